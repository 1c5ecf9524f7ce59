# A case for the hunt generator. docs/content.md explains the keys.
titles: ["You May Now Begin", "Show Your Working", "The Resit"]
anomaly: invigilator
host: she
breadth: 2
climax: fight
briefings:
  - Adults in {town} are being found at their kitchen tables, writing, and cannot be made to stop. {missing} has worn a biro down to the finger. All of them sat an examination in the same gymnasium, on the same morning, nineteen years ago.
  - Everyone in {town} has been having the dream about the examination, and six of them have not woken up. {missing} is the latest. The hospital reports that the patients raise a hand when they need turning.
first:
  name: the cottage hospital
  why: where {missing} lies, still writing
  arrival: The beds have moved in the night, and stand in rows, a metre apart. The only sound on the ward is the scratching.
  details: [beds in examination rows, a drift of written paper, a wall clock that is much too loud]
  ways: {investigation: read what they are writing, authority: ask for the notes, surveillance: sit up with the night nurse}
  clue: They are all answering question nine, and all stop at the same line. At the top of every sheet is the same candidate, {host} {surname}.
  setback: {cost: strain, text: "Every pen on the ward stops, and the sleepers turn their shut eyes on you for making a disturbance. When the scratching starts again, your own hand is moving with it."}
  people:
    the night nurse:
      pronouns: she
      aliases: [nurse]
      description: She has been on since Sunday, and goes between the beds in her socks, with a pencil sharpener.
      voice: A whisper, and cross with herself for whispering.
      topics:
        the patients: Nothing wrong with them but a pulse of a hundred and ten. Take the pen away and they use a fingernail, so we don't.
        the beds: I push them back every morning. I've never seen them move. I look up from the drugs round, and there's an aisle, and I'm walking down it with my hands behind me.
        the clock: We took the battery out on Monday. It has said ten minutes to go ever since, and it still ticks.
        the paper: Four reams a night. I did start to read one, and I got that feeling in my stomach, and I'm fifty-three.
      approaches:
        - do: ask what is in her apron pocket
          with: negotiation
          reveals: It is a page of long division. She has been working question nine on her breaks, meaning to whisper it to them, and she failed mathematics twice.
    "{missing}":
      pronouns: they
      aliases: [patient, sleeper]
      description: Propped on three pillows, fast asleep, with one arm curled round the page so that you cannot copy.
      voice: A mutter, with the lips hardly moving.
      topics:
        the examination: Ssh. She'll see. I didn't know that there was a back page.
        waking up: Nobody may leave in the last fifteen minutes.
        question nine: Two trains leave at the same time. I had it a minute ago. Is there any more paper?
      approaches:
        - do: peep under the curled arm
          with: covert
          reveals: Inside the wrist, in ink that has come up through nineteen years of skin, are three formulas. {missing} took them into the gymnasium that morning, and was too frightened to look.
  things:
    a wall clock that is much too loud:
      fixed: true
      aliases: [clock]
      description: An ordinary hospital clock, except that it has grown a wire cage, of the kind that keeps off footballs. The minute hand gathers itself to move, and does not.
traumas:
  - name: the right answer that she rubbed out
    truth: She had it right, with ten minutes to spare. Then she saw that the boy in front had something different, and he was always right.
    mercy: You hold the page to the light, so that she can read what is pressed into it. You tick it.
    keepsake: a pink eraser, worn to a pebble
    spoken: You tell her that she had it right, with ten minutes to spare, before she looked at the boy in front. Her second hand stops, goes back one mark, and shivers there.
    shown: You hold up the pink eraser. She stops in the aisle, and her bitten thumb begins to rub at the side of her finger.
    place:
      name: the exam board's warehouse
      why: where old scripts are kept
      arrival: The scripts stand in bales to the roof. From somewhere in the middle comes the small, steady noise of rubbing out.
      details: [bales of scripts tied with tape, a forklift, crumbs of eraser in drifts]
      ways: {investigation: find her year and her number, interfacing: drive the forklift, conditioning: shift the bales by hand}
      clue: Her answer to question nine is wrong. Under it the paper is rubbed thin, and the dents of another answer can still be read.
      setback: {cost: stress, amount: 2, text: "A bale comes off the top of the stack and bursts beside you. You are knocked flat by the whole of one summer's geography."}
      things:
        crumbs of eraser in drifts:
          fixed: true
          aliases: [crumbs, eraser, drifts]
          description: Pink, ankle deep and still warm. Each crumb has a speck of pencil rolled up in it. The drifts get deeper toward one bale, like the lines on a map.
    person:
      name: he
      why: who sat at the desk in front
      where: an accountant's office over the bank
      arrival: "{name} has done very well, and has a rubber plant to prove it."
      details: [a framed certificate, a desk with nothing on it, a pen that he keeps clicking]
      ways: {negotiation: admire the certificate, authority: ask about irregularities, surveillance: watch what his hand is writing}
      clue: "{first} had not done the revision. He wrote any old number, very large, and leaned back to look clever. He heard the rubbing start behind him."
      setback: {cost: time, text: "{first} remembers a client, and has you shown to a very comfortable sofa. Through the frosted glass you can see him for two hours, alone, clicking his pen."}
      want: one night's sleep without the dream
      price: strain
      thanks: You sit by the sofa and have the dream for him. In the morning {first} is grateful enough to be honest.
      people:
        "{name}":
          aliases: [accountant]
          description: Thirty-five, in a beautiful suit, with a stripe of concealer under each eye and ink on his shirt cuff.
          voice: Smooth and amused. Rounds everything up.
          topics:
            "{host}": Was she the one behind? Plaits? Bright girl. I believe that she rather looked up to me.
            the examination: Hardly remember it. Warm day, wasps, a desk that rocked. Eleven questions, and a misprint on page four. Hardly at all.
            the dream: Everyone has it. In mine I'm doing splendidly, and someone taps my shoulder and asks me to show my working.
            the certificate: That's from the second go. Or the third. Nobody ever looks at the date.
          approaches:
            - do: get into his computer
              with: interfacing
              reveals: Every set of accounts goes out at night to a retired bookkeeper, and comes back right. {first} pays her a third of what he earns, and calls her his aunt.
      things:
        a framed certificate:
          fixed: true
          aliases: [certificate, frame]
          description: Hung where the client must face it. Since this morning somebody has been over it in red, under the glass, and written SEE ME.
  - name: the father who waited outside with the engine running
    truth: She thought that he kept the engine on because he was impatient. He kept it on so that the car would be warm, and he had brought a cake either way.
    mercy: You tell her what was on the back seat. The hands of the clock stop, and then tremble.
    keepsake: a cake ribbon from the glove box
    spoken: You tell her that he kept the engine running so that the car would be warm for her. The dial swings round to the high windows, and mists over from the inside.
    shown: You hold up the cake ribbon, and she lowers her dial to it. She knows the baker's name, and cannot think what it was doing in the car.
    place:
      name: the lock-up garage
      why: where the family car was left
      arrival: The garage has been shut for years, and exhaust is curling out from under the door.
      details: [a saloon car idling on an empty tank, a baker's box on the back seat, tools on painted outlines]
      ways: {force: get the door up, interfacing: make the engine stop, conditioning: hold your breath and go in}
      clue: There is a baker's box on the back seat. The icing says WELL TRIED, and under it is a second lid, for a cake that says WELL DONE.
      setback: {cost: stress, text: "The engine revs, once, and a lungful of nineteen-year-old exhaust rolls over you. You sit on the kerb until the garages stop going round."}
      things:
        a saloon car idling on an empty tank:
          fixed: true
          aliases: [car, saloon, engine]
          description: The tyres have rotted, and the engine ticks over sweetly. The heater is full on, with every vent turned toward the passenger seat.
    person:
      name: she
      why: her father's sister
      where: a wool shop in the arcade
      arrival: "{name} is counting stitches, and holds up a finger until the end of the row."
      details: [a wall of wool by colour, a photograph turned to the shelf, a bell over the door]
      ways: {connection: come recommended by a customer, negotiation: hold the skein and wait, covert: look at the photograph}
      clue: "{first} says that he never could talk. {host} saw the car from the gymnasium window, smoking like a fuse, and went home over the fields. He waited until dark."
      setback: {cost: time, text: "{first} drops a stitch, looks at you, and pulls out eleven inches. She does not speak again until she has knitted it all back."}
      want: help in clearing her brother's house
      price: time
      thanks: It is mostly jam jars and string. Halfway up the loft ladder, {first} starts talking.
      lie:
        about: her brother
        exposed: "{first} says that her brother went to the examination empty-handed, but a baker's box is still on the back seat of his car, with icing for either result."
        admits: '{first} lays the needles down in the middle of a row. "I went with him to order it," she says, "and it was easier to call him a cold fish than to think of him bringing it home again."'
      people:
        "{name}":
          aliases: [aunt]
          description: Lean and quick, with a spare needle through her bun and something long and grey growing from her lap.
          voice: Tart, in bursts, between counting.
          topics:
            "{host}": I send a jumper every birthday, and she writes to apologise for the trouble. Nineteen jumpers. I've had to guess the arms.
            her brother: Died in March. Forty, forty-one. If he was fond of you, he'd check your tyres. He never gave her examination a thought. He went empty-handed, and only wanted to beat the traffic.
            the house: It has to be cleared by the end of the month, and I can't do the loft with my hip. He threw nothing away, and he labelled none of it.
            the photograph: It fades, facing the window. That's the only reason.
          approaches:
            - do: measure the grey knitting by eye
              with: surveillance
              reveals: It is a man's pullover, in her brother's size. {first} had got as far as the armholes in March, and has not been able to cast off, so it is now nine feet long.
      things:
        a photograph turned to the shelf:
          aliases: [photograph, photo]
          description: A man and a schoolgirl beside a car, a yard apart, both at attention. He is holding an umbrella out over her, and getting wet.
  - name: the results envelope that she never opened
    truth: She has carried the envelope for nineteen years, and arranged her whole life round what is in it. She passed.
    mercy: You offer her the envelope, and say that you will stay while she opens it. It takes a long time.
    keepsake: the envelope, still sealed
    spoken: You tell her that she passed, and that it has been in the envelope for nineteen years. She says that there must be no talking, but it comes out as a question.
    shown: You hold up the sealed envelope. The whole height of the gown leans away from it, and she cannot look at anything else.
    place:
      name: the bedsit over the launderette
      why: where she has lived ever since
      arrival: The room is very clean, and everything in it faces away from the mantelpiece.
      details: [a mantelpiece with one thing on it, application forms filled in up to Qualifications, a bed made like a parcel]
      ways: {covert: let yourself in quietly, coordination: cross from the fire escape, investigation: read the unsent forms}
      clue: Behind the clock is a brown envelope, soft as cloth with handling. It has never been opened, and it is as heavy as a brick.
      setback: {cost: hook, hook: Noticed, text: "Something in the room squeaks like a desk, and the machines downstairs all stop together. On the wallpaper, in red, somebody has written your name and the time."}
      things:
        a bed made like a parcel:
          fixed: true
          aliases: [bed]
          description: The blanket is so tight that it cannot have been slept in for weeks. On the pillow, squared up, are two pens, a spare pen and a peppermint.
    person:
      name: she
      why: the school secretary
      where: the bowls club
      arrival: "{name} remembers every child by surname and initial, and has an opinion on each."
      details: [a trophy cabinet, a tea urn, a green too perfect to walk on]
      ways: {coordination: give her a decent game, authority: ask for the record, negotiation: get a surname slightly wrong}
      clue: "{surname}, says {first}. Passed, by one mark, with a place held open for two years. They wrote three times."
      setback: {cost: hook, hook: Complaint, text: "{first} observes that you have put a foot on the green, in those shoes. She takes your surname and initial, and she knows whom to write to."}
      want: a donation to the pavilion roof
      price: kit
      thanks: Several useful things go into the raffle. {first} writes a receipt, and then recites from memory.
      people:
        "{name}":
          aliases: [secretary]
          description: In whites, with a pleated skirt and a tape measure, which she produces for disputes and wins.
          voice: Crisp. Surname first, then initial, then verdict.
          topics:
            "{host}": "{surname}. Never late, never absent, bit her plaits. Results are confidential, and I am not to be got round."
            the school: Two hundred and six on the roll, and one radiator that worked. It is a car park. I still will not walk across the headmaster's study.
            "{missing}": Third row, by the wall bars. Could have tried harder. I gather that this has now been seen to.
            the roof: Eleven hundred pounds, and it drips on the urn. I think more kindly of people who have given.
          approaches:
            - do: ask what else she saved from the skip
              with: connection
              reveals: "{first} has every register in her spare bedroom. She calls one of them each morning, quietly, and marks in pencil those whom she has seen in the deaths column."
      things:
        a trophy cabinet:
          fixed: true
          aliases: [cabinet, trophies]
          description: Behind the bowls cups is a school shield, rescued from a skip. It has a small silver plate for each year's scholar. The last has been polished thin, and is blank.
  - name: the teacher who said that she was the school's one hope
    truth: The school was to close unless someone won the scholarship, and he told her so, the night before. It had already been decided. He knew.
    mercy: You show her the date on the closure order. It was never hers to save.
    keepsake: the closure order, dated a month before
    spoken: You tell her that the school was lost before she ever sat down, and that he knew it when he spoke to her. Her shoulders come down a yard, and she stumbles for want of the weight.
    shown: You hold up the closure order. She reads it through once, as she was taught, and then goes back to the date.
    place:
      name: the council archive
      why: where the school's papers went
      arrival: The reading room has a notice that says SILENCE, and today it is being enforced by something.
      details: [rolling shelves with a wheel, a microfilm reader, pencils on strings]
      ways: {investigation: follow the minutes back, interfacing: thread the microfilm, connection: know somebody in Records}
      clue: The order to close the school was signed in May, and the examination was in June. One member of staff has initialled it.
      setback: {cost: kit, text: "Something in your bag clinks. A long black sleeve comes over your shoulder and confiscates it until the end of term."}
      people:
        the archivist:
          pronouns: they
          aliases: [librarian, records clerk]
          description: A young person in a lanyard, who has wrapped the wheels of the trolley in dusters.
          voice: Breathes the words, and flinches after each sentence.
          topics:
            the silence: A man coughed on Tuesday. Something took his paper away and tore it across, and he's been out in the corridor ever since, facing the wall.
            the school: Education Committee, bay nine. It's all on film. That reel's always warm when I fetch it, as if it had just been had out.
            the trolley: It had a squeak. I've done my shoes as well, and I bring only soft things for lunch.
          approaches:
            - do: pass a note asking what is wrong
              with: covert
              reveals: The archivist writes back that it was they who coughed on Tuesday. The man at the next table got the blame, and they have been taking sandwiches out to him ever since.
      things:
        rolling shelves with a wheel:
          fixed: true
          aliases: [shelves, wheel]
          description: Ten tons of minutes on rails. They have spaced themselves a metre apart, and a slow, soft tread is going up and down between them, always one bay over.
    person:
      name: he
      why: who taught her mathematics
      where: a nursing home conservatory
      arrival: "{name} is doing the crossword in ink, and has been on the same clue since breakfast."
      details: [a tartan rug, a gown in a dry cleaner's bag, geraniums]
      ways: {negotiation: ask about his best pupil, authority: speak to him like an inspector, surveillance: see what he has put in the crossword}
      clue: "{first} told her that two hundred children were depending on her. He thought that it would bring out her best. She was sixteen."
      setback: {cost: stress, text: "{first} takes you for a pupil, and tells you in a ringing voice that he had expected so much more of you. It goes in a surprisingly long way."}
      want: to be told that he meant well
      price: stress
      thanks: You say it, and it costs something. {first} knows that it is not enough, and tells you the rest.
      lie:
        about: the school
        exposed: "{first} says that nobody knew of the closure until after the examination, but the order in the archive is dated May, and has a teacher's initials on it."
        admits: '{first} writes BURDEN in nine across, and caps his pen. "Those are my initials," he says. "I had known for a month."'
      people:
        "{name}":
          aliases: [teacher]
          description: A long, fine, ruined head on a neck too small for its collar. There is chalk in the creases of his knuckles still.
          voice: Ringing and encouraging, as if to the back row. Trails off.
          topics:
            "{host}": One gets a single mind like that in a career. She saw round corners. I asked a great deal of her, because one does, of the best.
            the school: We were very happy. It was a question of numbers, in the end. I should have thought that I was good at those. None of us had heard a word about closing until the examination was over and marked.
            the crossword: Nine across. A load laid on another, six letters. I know perfectly well what it is. I am not ready to put it in.
            the gown: I keep having it cleaned. It goes out at night, you see, and comes back with floor polish on the hem.
          approaches:
            - do: look under the tartan rug
              with: covert
              reveals: "{first} has a writing case on his knees, with nineteen letters in it, all stamped. Each gets as far as Dear Miss {surname}, and has been corrected in red."
      things:
        a gown in a dry cleaner's bag:
          fixed: true
          aliases: [gown, bag]
          description: Black, gone green at the seams, with eleven cleaner's tickets pinned one over another. The polythene draws in and fills out again, slowly.
palace:
  name: the gymnasium
  why: which was pulled down years ago and is there on weekday mornings
  clue: There is a car park where the school stood. At nine o'clock its white lines are the lines of a badminton court, and there is a door.
  arrival: The desks go back in rows until they meet the horizon. Each has a paper on it, face down, and several have your name.
  details: [wall bars going up out of sight, a desk with one short leg, a box of confiscated watches]
  things:
    a desk with one short leg:
      fixed: true
      aliases: [desk]
      description: It rocks at every stroke of a pen. Somebody has wedged it with a folded bus pass, and inked on the lid, very small, the word please.
opening: The sleepers are here in their pyjamas, bent over question nine. {missing} is in the third row, by the wall bars, with a desk clamped over both knees. Somebody is walking up the aisle behind you, slowly, in soft shoes.
stakes: get the candidates to put down their pens
endings:
  execute: The clock falls in, and the gown comes down over the desks like a tent. In the hospital one of the sleepers says, "Is that the time?"
  spare: She says, in quite a small voice, that you may all stop writing. A woman of thirty-five walks out with you into the car park, and looks at the summer.
  fail: The scratching can be heard all over {town} now, on still nights. Head office has had the road signs taken down.
victim:
  deed: ease the pen out of {missing}'s hand
  skill: coordination
  freed: The fingers come undone one at a time, and the pen rolls off the desk. {missing} looks round, remembers being thirty-five, and walks out without asking.
  left: "{missing} is still writing when the rest have stopped, and does not wake for another nine days. The right hand never uncurls, and {missing} will not leave any room again without being given permission."
returns:
  survivor: A padded envelope has come from {missing}, whom you got out of the examination at {town}. The note is typed, with apologies, and says that the hand is mending. With it is a steel geometry set for the bag, which the sender never wishes to see again.
  spared: You are held up at a crossing by a learner driver, and it is {host} {surname}, who was the Invigilator of {town}. She stalls, laughs, and simply has another go. You find that your shoulders have come down.
  failed: The examination that you left running at {town} has reached the next county, where the cattle stand in rows. Last night you had the dream yourself. Since you woke, a pair of soft shoes has been keeping just behind you.
office:
  execute: Your report on {town} has been marked, and you were given six out of ten. Head office is trying to find out by whom.
  spare: The woman from {town} has applied for a post in Records, and has filled in the whole form. Head office finds her alarmingly well qualified.
  fail: Head office has received four tons of written answers from {town}, and expects more on Friday. It asks whether you would care to explain, using one side of the paper only.
rests:
  - The cottage hospital finds you a trolley in the linen room. You leave your pen outside the door, and sleep without being asked anything.
  - You lie on the bank of the {town} recreation ground with a bag of chips. Somebody is mowing, a long way off, and it feels like the day after the last paper.
  - The cinema is showing something with car chases, to nobody. You sleep through it twice, in a row that has no numbers.
omens:
  - Every sheet of paper that you are carrying has turned itself face down.
  - A voice at your shoulder says that you have fifteen minutes left. It does not say of what.
  - You cannot remember your own name until you have found it, printed, on a card at the corner of the table.
  - The whole street goes quiet, and everyone in it puts up a hand.
servant:
  name: Prefects
  size: group
  article: the
  description: Tall children in blazers, with enamel badges where their eyes should be.
  wants: to take the names of anyone talking
  cues:
    enters:
      - "{foe} file in by order of height, with nothing up their sleeves but rolled paper, and tell you to stand still."
    hit:
      - A badge pings off one of {foe}, and there is only ruled paper behind it.
      - A blazer comes unstitched, and a term's worth of lines slides out.
      - One of {foe} goes over flat, like a figure cut from a school photograph.
      - "{foe} break step, and ink runs out of their turn-ups."
    missed:
      - "{foe} say that they suppose that was meant to be clever."
      - "{foe} turn sideways, all together, and are too thin to be troubled."
      - One of {foe} notes it down under insolence.
    defeated:
      - A bell goes, and {foe} are a row of blazers on pegs.
      - The badges drop out and roll away, and {foe} come apart into foolscap.
  reactions:
    - name: Ruler
      cues:
        - "{foe} bring a steel ruler down across {target's} knuckles."
        - "{foe} march {target} into the wall, in single file."
        - One of {foe} bends a ruler back, and lets it go against {target's} ear.
        - "{foe} measure {target's} collar, find it wrong, and correct it with the edge."
    - name: Badge Pin
      cues:
        - One of {foe} unpins an eye, and sticks it into {target's} arm.
        - "{foe} award {target} a badge for effort, straight through the breastbone."
        - A long brass pin finds the back of {target's} knee, and {foe} all look at the ceiling.
        - "{foe} brush past {target} in a line, with every pin undone."
    - name: Detention
      kind: threat
      cues:
        - One of {foe} opens a little book and asks how {target:spell} it.
        - "{foe} chalk a small square on the ground, and close in to stand {target} in it."
      lands:
        - The name goes into the book, and a hundred wet afternoons go through {target} at once.
        - "{foe} set {target} a thousand lines, and each is written on the skin."
      ends:
        - The pencil point breaks, and none of {foe} has a sharpener.
        - "{foe} shut the book, and say that this is a final warning."
