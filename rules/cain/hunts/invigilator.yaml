# A case for the hunt generator. docs/content.md explains the keys.
titles: ["You May Now Begin", "Show Your Working", "The Resit"]
anomaly: invigilator
host: she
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
    "{missing}":
      pronouns: they
      aliases: [patient, sleeper]
      description: Propped on three pillows, fast asleep, with one arm curled round the page so that you cannot copy.
      voice: A mutter, with the lips hardly moving.
      topics:
        the examination: Ssh. She'll see. I didn't know that there was a back page.
        waking up: Nobody may leave in the last fifteen minutes.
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
    place:
      name: the exam board's warehouse
      why: where old scripts are kept
      arrival: The scripts stand in bales to the roof. From somewhere in the middle comes the small, steady noise of rubbing out.
      details: [bales of scripts tied with tape, a forklift, crumbs of eraser in drifts]
      ways: {investigation: find her year and her number, interfacing: drive the forklift, conditioning: shift the bales by hand}
      clue: Her answer to question nine is wrong. Under it the paper is rubbed thin, and the dents of another answer can still be read.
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
      things:
        a framed certificate:
          fixed: true
          aliases: [certificate, frame]
          description: Hung where the client must face it. Since this morning somebody has been over it in red, under the glass, and written SEE ME.
  - name: the father who waited outside with the engine running
    truth: She thought that he kept the engine on because he was impatient. He kept it on so that the car would be warm, and he had brought a cake either way.
    mercy: You tell her what was on the back seat. The hands of the clock stop, and then tremble.
    keepsake: a cake ribbon from the glove box
    place:
      name: the lock-up garage
      why: where the family car was left
      arrival: The garage has been shut for years, and exhaust is curling out from under the door.
      details: [a saloon car idling on an empty tank, a baker's box on the back seat, tools on painted outlines]
      ways: {force: get the door up, interfacing: make the engine stop, conditioning: hold your breath and go in}
      clue: There is a baker's box on the back seat. The icing says WELL TRIED, and under it is a second lid, for a cake that says WELL DONE.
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
      want: help in clearing her brother's house
      price: time
      thanks: It is mostly jam jars and string. Halfway up the loft ladder, {first} starts talking.
      people:
        "{name}":
          aliases: [aunt]
          description: Lean and quick, with a spare needle through her bun and something long and grey growing from her lap.
          voice: Tart, in bursts, between counting.
          topics:
            "{host}": I send a jumper every birthday, and she writes to apologise for the trouble. Nineteen jumpers. I've had to guess the arms.
            her brother: Died in March. Forty, forty-one. If he was fond of you, he'd check your tyres.
            the house: It has to be cleared by the end of the month, and I can't do the loft with my hip. He threw nothing away, and he labelled none of it.
            the photograph: It fades, facing the window. That's the only reason.
      things:
        a photograph turned to the shelf:
          aliases: [photograph, photo]
          description: A man and a schoolgirl beside a car, a yard apart, both at attention. He is holding an umbrella out over her, and getting wet.
  - name: the results envelope that she never opened
    truth: She has carried the envelope for nineteen years, and arranged her whole life round what is in it. She passed.
    mercy: You offer her the envelope, and say that you will stay while she opens it. It takes a long time.
    keepsake: the envelope, still sealed
    place:
      name: the bedsit over the launderette
      why: where she has lived ever since
      arrival: The room is very clean, and everything in it faces away from the mantelpiece.
      details: [a mantelpiece with one thing on it, application forms filled in up to Qualifications, a bed made like a parcel]
      ways: {covert: let yourself in quietly, coordination: cross from the fire escape, investigation: read the unsent forms}
      clue: Behind the clock is a brown envelope, soft as cloth with handling. It has never been opened, and it is as heavy as a brick.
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
      things:
        a trophy cabinet:
          fixed: true
          aliases: [cabinet, trophies]
          description: Behind the bowls cups is a school shield, rescued from a skip. It has a small silver plate for each year's scholar. The last has been polished thin, and is blank.
  - name: the teacher who said that she was the school's one hope
    truth: The school was to close unless someone won the scholarship, and he told her so, the night before. It had already been decided. He knew.
    mercy: You show her the date on the closure order. It was never hers to save.
    keepsake: the closure order, dated a month before
    place:
      name: the council archive
      why: where the school's papers went
      arrival: The reading room has a notice that says SILENCE, and today it is being enforced by something.
      details: [rolling shelves with a wheel, a microfilm reader, pencils on strings]
      ways: {investigation: follow the minutes back, interfacing: thread the microfilm, connection: know somebody in Records}
      clue: The order to close the school was signed in May, and the examination was in June. One member of staff has initialled it.
      people:
        the archivist:
          pronouns: they
          aliases: [librarian, records clerk]
          description: A young person in a lanyard, who has wrapped the wheels of the trolley in dusters.
          voice: Breathes the words, and flinches after each sentence.
          topics:
            the silence: A man coughed on Tuesday. Something took his paper away and tore it across, and he's been out in the corridor ever since, facing the wall.
            the school: Education Committee, bay nine. It's all on film. That reel's always warm when I fetch it, as if it had just been had out.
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
      want: to be told that he meant well
      price: stress
      thanks: You say it, and it costs something. {first} knows that it is not enough, and tells you the rest.
      people:
        "{name}":
          aliases: [teacher]
          description: A long, fine, ruined head on a neck too small for its collar. There is chalk in the creases of his knuckles still.
          voice: Ringing and encouraging, as if to the back row. Trails off.
          topics:
            "{host}": One gets a single mind like that in a career. She saw round corners. I asked a great deal of her, because one does, of the best.
            the school: We were very happy. It was a question of numbers, in the end. I should have thought that I was good at those.
            the crossword: Nine across. A load laid on another, six letters. I know perfectly well what it is. I am not ready to put it in.
            the gown: I keep having it cleaned. It goes out at night, you see, and comes back with floor polish on the hem.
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
opening: The sleepers are here in their pyjamas, bent over question nine. Somebody is walking up the aisle behind you, slowly, in soft shoes.
stakes: get the candidates to put down their pens
endings:
  execute: The clock falls in, and the gown comes down over the desks like a tent. In the hospital {missing} says, "Is that the time?"
  spare: She says, in quite a small voice, that you may all stop writing. A woman of thirty-five walks out with you into the car park, and looks at the summer.
  fail: The scratching can be heard all over {town} now, on still nights. Head office has had the road signs taken down.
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
  reactions:
    - {name: Ruler, cues: ["{foe} bring a steel ruler down across {target's} knuckles.", "{foe} march {target} into the wall, in single file."]}
    - {name: Detention, kind: threat, cues: ["One of {foe} opens a little book and asks how {target:spell} it."]}
