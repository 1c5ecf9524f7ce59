# A case for the hunt generator. docs/content.md explains the keys.
titles: ["No Longer Available", "The Night Queue at {town}", "Six Minutes, Unwatched"]
anomaly: moderator
host: she
breadth: 2
climax: fight
briefings:
  - Things are being removed from a business park outside {town}. So far it has lost a footbridge, the smell of rain and an employee called {missing}, whose mother has rung to ask why she has been knitting such a large jumper.
  - Head office has a file on {town} that was forty pages long on Monday and is now eleven. Nobody has had it out of the safe. What remains concerns a firm that checks films for the internet, and somebody named {missing}, who went to work there and left a grey oblong in the car park.
first:
  name: the atrium of Building Four
  why: where the firm with no name on its door rents two floors
  arrival: The atrium is five storeys of glass, kept at sixteen degrees. People crossing it all swerve at the same spot, where there used to be a fountain, and none of them looks down.
  details: [a grey oblong where a fountain was, a wall of staff photographs, turnstiles that open for nobody]
  ways: {interfacing: pull the records from the turnstiles, authority: demand the night shift's roll, covert: slip in behind the cleaners}
  clue: A night moderator called {host} {surname} badged in seven weeks ago and has never badged out. In February she deleted the only film of the last six minutes of Anton Reyes, a packer who froze in a cold store. Everything that has vanished since is logged under her number.
  setback: {cost: hook, hook: On Camera, text: "Every camera in the atrium turns to you, without hurry. Your face comes up on the welcome screen with a thin yellow box round it."}
  people:
    the receptionist:
      pronouns: he
      aliases: [front desk, concierge]
      description: He is young and beautifully pressed, and has one ankle hooked round the leg of his desk.
      voice: Bright and scripted, with his eyes on a spot above your head.
      topics:
        the firm: I can't confirm that there is a tenant on three and four. If there were, they would come out at six in the morning and stand in the shrubbery for a bit.
        the fountain: We have never had a fountain. I do seem to have a key for it.
        "{missing}": I have a birthday card here that thirty people have signed to that name. We are all being very nice about it.
        the cameras: We put in twelve. I wouldn't count them, if I were you, because they notice.
      approaches:
        - {do: ask what is written on his wrist, with: negotiation, reveals: "It is a list of his sisters, which he checks every hour. There are three names on it and a clean gap, and he has always thought of himself as one of five."}
  things:
    a grey oblong where a fountain was:
      fixed: true
      aliases: [oblong, fountain, grey]
      description: It has rounded corners, and is flat from whichever side you look. A coin thrown at it makes no sound, and afterwards it is hard to say what the throwing was about.
traumas:
  - name: the key that she pressed to make it stop
    truth: She tried three times to save the film for the police, and it came back to her screen each time, because saving had been switched off. The fourth time she pressed Remove, and she remembers only the fourth.
    mercy: You read her the log, all four lines, with the times. She asks to hear the first three again, and her finger comes up off the desk.
    keepsake: a keycap worn blank
    spoken: You tell her that she pressed Hold three times, and that it had been wired to nothing. Her right hand stops in the air and taps out three small strokes, as if it had been trying to tell her so for months.
    shown: You hold up the blank keycap. Every pane of her face zooms in on it, and one long finger curls back into her palm.
    place:
      name: the disk-shredding bay
      why: where the data centre destroys what it has finished with
      arrival: Behind the data centre a machine is eating hard drives, and the crumbs go up a belt into a skip. One workstation has been fed to it eleven times, and is sitting at the head of the queue again.
      details: [a workstation that will not shred, a skip full of bright crumbs, certificates of destruction on a spike]
      ways: {force: drag the workstation off the belt, interfacing: wake the drive and read it, coordination: reach past the cutters for the disk}
      clue: The workstation kept a log of her keys. On the night of the film she pressed Hold for Police three times before she pressed Remove, and each time the answer was, Disabled by Team Leader.
      setback: {cost: kit, text: "The belt starts by itself and takes a strap of your bag. By the time the strap parts, something of yours has become a cupful of glitter, and a certificate has been printed for it."}
      things:
        a workstation that will not shred:
          fixed: true
          aliases: [workstation, computer, keyboard]
          description: It is a cheap black box with its keyboard still attached, and frost on the vents. One key has been worn as smooth as a tooth, and is coming loose.
    person:
      name: he
      why: who led her team on the night shift
      where: a hired car on the roof of the multi-storey
      arrival: "{name} has parked where he can see both ramps. He has been living here since his flat lost its door."
      details: [a glass trophy on the dashboard, shirts hung from the grab handle, a plaster over the reversing camera]
      ways: {authority: take him through that night's orders, surveillance: listen while he rehearses his statement, connection: mention a friend in his head office}
      clue: The client was timing them that week, and one saved film could have cost sixty jobs, so {first} turned the key off. When she came to his desk shaking, he let her think that her finger had slipped.
      setback: {cost: time, text: "{first} sees something in the wing mirror and drives off. It takes most of an hour to find him again, two levels down, with the seat reclined."}
      want: somebody to keep watch on the ramps while he sleeps
      price: time
      thanks: He sleeps for three hours with his lanyard in his fist. Level two goes while you are watching, and when he wakes he is ready to talk.
      lie:
        about: the Hold key
        exposed: "{first} says that she never tried to save the film, yet her workstation logged three attempts, each one blocked by her team leader."
        admits: "{first} turns the trophy to face the windscreen. \"It was one tick in one box,\" he says, \"and I was going to untick it on the Friday.\""
      people:
        "{name}":
          aliases: [team leader, manager]
          description: He is twenty-nine, in a company gilet, and has shaved without a mirror for some time.
          voice: Fluent in the language of meetings, with a click in his dry throat.
          topics:
            "{host}": She was my top performer, at nine hundred tickets a night. She used to say sorry to each one under her breath, and we were working with her on that.
            the Hold key: Any agent can hold a film for the police, at any time, with one key. She never touched it. I can't speak to her reasons.
            the removals: First it was things that might upset people, like the bend where the cyclist died. Last week it was a bench. I suppose that somebody had cried on it.
            the client: We call them Orchid. I don't know who they are, but they know when I go to the toilet.
          approaches:
            - {do: ask what the worst one was for him, with: negotiation, reveals: "He has never watched one. He fainted in training and was promoted by mistake, and he walks the floor with his contact lenses out."}
      things:
        a glass trophy on the dashboard:
          aliases: [trophy, award]
          description: It is engraved Fastest Team, February. He has been using it to scrape the ice off the inside of the windows.
  - name: the words that she watched with the sound off
    truth: She worked with the sound off, and has believed ever since that the dying man was cursing whoever watched. He knew that some stranger would have to check his film, and he was apologising for spoiling their night.
    mercy: You say his words aloud, at the speed that he said them. Her lips move with yours, and she answers that it was all right, she had only an hour to go.
    keepsake: a pair of headphones still in their wrapper
    spoken: You tell her what he was saying, which was sorry to whoever gets this, and that he hoped it was nearly home time. Sound comes out of her for the first time, a small wet breath, before she finds the switch.
    shown: You hold up the headphones in their wrapper. She tilts her head towards them, and all the fans slow down so that she can listen.
    place:
      name: the box room at Larch Court
      why: which she rents by the week from an app
      arrival: The door opens to a code, and nobody in the other five rooms has ever seen her. She has removed the bed, the window and the colour of the carpet, and kept a shaving mirror.
      details: [a shaving mirror on a stack of notebooks, headphones still in their wrapper, a shelf labelled Tenant 6]
      ways: {investigation: put the notebooks in order, surveillance: watch the mirror from one side, conditioning: sit out the cold in her place}
      clue: She saw the film with the sound off, and has practised the dead man's mouth in this mirror until the glass does it by itself. Her notebooks hold four hundred guesses at his words, and every guess is an accusation.
      setback: {cost: stress, amount: 1, text: "The door is removed while your back is turned. For ten minutes you are in a grey box with no edges to feel for, and then it is restored, a little to the left."}
      things:
        a shaving mirror on a stack of notebooks:
          fixed: true
          aliases: [mirror, notebooks, notebook]
          description: It is turned to the side that magnifies. A patch of mist comes and goes low on the glass, and the gaps between are getting longer.
    person:
      name: she
      why: who teaches lip-reading on Wednesday evenings
      where: a glass meeting room let by the hour
      arrival: "{name} sits with her back to the only solid wall. From here she can read every conversation on three floors, and she wishes that she could stop."
      details: [a horseshoe of empty chairs, a chart of mouths, a lamp aimed at the teacher's face]
      ways: {negotiation: face the light and ask plainly, coordination: mouth the question without a sound, connection: come recommended by an old pupil}
      clue: "{host} mouthed a dead man's words in class, and ran before {first} could tell her what they were. He said, \"Sorry to whoever gets this. I hope it's nearly home time.\""
      setback: {cost: hook, hook: Noticed, text: "{first} looks past you and stops moving. On every floor of the building opposite, people at their desks have begun silently saying your name."}
      want: to be told what the thing on the dead screens keeps shouting, since it has no lips
      price: stress
      thanks: You put your ear to a dead screen, and repeat what you hear. {first} thanks you, says that she had imagined worse, and gives you a moment before she begins.
      people:
        "{name}":
          aliases: [teacher, lip-reader]
          description: She is seventy and has been deaf for fifty years of it. She wears scarlet lipstick as a teaching aid.
          voice: Level and very distinct. Tells people to take their hands away from their faces.
          topics:
            "{host}": She paid for ten weeks and came for six. The others want to follow their grandchildren. She wanted one sentence, and wouldn't say whose.
            lip-reading: Only a third of it shows. You fill in the rest with what you expect, so a frightened person reads dreadful things.
            the offices: They all say the same thing over there, behind their cups. They say, wasn't there somebody at that desk?
            the class: I had nine pupils, according to the biscuits.
          approaches:
            - {do: notice whom she keeps glancing at, with: surveillance, reveals: "For two years she has been following a courtship in the accounts office opposite. The man was removed last week, and she is the only person who knows why the woman keeps buying two coffees."}
      things:
        a chart of mouths:
          aliases: [chart, mouths]
          description: Twelve photographs show the shapes of English. A note points out that pat, bat and mat look exactly alike. The mouth for O has been blurred, as possibly distressing.
  - name: the father whom she answered with a form letter
    truth: The dead man's father appealed thirty-one times for the film, and she sent him the standard refusal every time. Once she added a word of her own, and that word is what he has lived on.
    mercy: You tell her that he keeps the nineteenth letter in his hat, and has no wish to see the film any more. He would only like to meet whoever was with his son.
    keepsake: a refusal with one word added
    spoken: You tell her that the father noticed the word that she added, and knows that there was a person there. She begins on the standard reply, and sticks at Dear.
    shown: You hold up the refusal with its one extra word. A yellow box closes round the word and stays there, blinking, while she fails to find a rule against it.
    place:
      name: the wall of brass letterboxes
      why: which is the only address that the firm gives out
      arrival: Two thousand companies have their headquarters in this corridor, each in a box the size of a loaf. One box is so cold that its neighbours have frosted over.
      details: [a letterbox furred with frost, a bell marked Do Not Ring, a plastic fern with a lens in it]
      ways: {covert: pick the lock of the frozen box, authority: serve a notice on the box's owner, force: lever the whole panel off the wall}
      clue: The box holds thirty-one handwritten appeals for the film from the dead man's father, who signs himself Anton's dad. Each is stapled to a copy of the same refusal, sent under her number, and on the nineteenth she has typed one extra word, Sorry.
      setback: {cost: hook, hook: Followed, text: "A printer starts up behind the wall, and a slip drops at your feet to say that your interest has been noted. Outside, a white car with nobody in it switches on its lights."}
      things:
        a letterbox furred with frost:
          fixed: true
          aliases: [letterbox, box, frost]
          description: It is number 1140. Beside the slot the brass has been rubbed bright, at the height where a short man might rest his forehead.
    person:
      name: he
      why: the father of the man in the film
      where: a budget hotel with no staff, beside the ring road
      arrival: "{name} has taken the room that faces the business park. He is sitting on the bed in his hat, watching the windows."
      details: [a pad of blue writing paper, a packer's thermal jacket on a hanger, a row of tiny milk cartons]
      ways: {negotiation: ask what his son was like, investigation: work out why he stays here, conditioning: sit up with him until morning}
      clue: "{first} keeps the one refusal that said Sorry inside his hat. A machine would have said it every time, so he knows that a person watched his son to the end, and he has come here to thank her."
      setback: {cost: stress, amount: 2, text: "{first} takes out a photograph of his son to show you, and it turns grey between his fingers. He says that it doesn't matter, he has one more."}
      want: his last photograph of his son put where it cannot be removed
      price: kit
      thanks: You seal it in a lined pouch that was meant for worse things. {first} opens the flap twice to check, and then takes off his hat.
      lie:
        about: the film
        exposed: "{first} says that he never asked for the film, but the firm's letterbox holds thirty-one appeals for it from Anton's dad."
        admits: "{first} squares the writing pad against the edge of the table. \"I promised his mother that I'd let it alone,\" he says, \"and she thinks that I'm here for the fishing.\""
      people:
        "{name}":
          aliases: [father, old man]
          description: He is a short, tidy, retired bus fitter, with blue ink on the side of his hand.
          voice: Mild and formal, as though through a hatch.
          topics:
            Anton: He had his mother's surname and my feet. There was no signal in that freezer, only the firm's wireless, and it would let him on the one app. So he made a film, and nobody tuned in.
            the film: I never asked for it, and I never wrote to those people. What would a man want with a thing like that?
            the hotel: You get a number on your telephone, and the door opens. I have been here five weeks, and I say good morning to the ironing board.
            the windows: There's one on the fourth floor that never goes dark. Last night there were fewer on either side of it.
          approaches:
            - {do: try the jacket's pockets, with: covert, reveals: "They are full of hand warmers, all used. He cracks a fresh pair every night and puts them in, and buys them at different shops so as not to be asked."}
      things:
        a packer's thermal jacket on a hanger:
          fixed: true
          aliases: [jacket, coat]
          description: It is orange, and good to forty below. It was found on its peg outside the cold store, because he was only popping in for a second.
  - name: the inquest at which she kept her mouth shut
    truth: The film showed that the cold store's inside handle was broken, and she was the only one who saw it. She had signed an agreement, so she sat at the back of the inquest and heard the dead man called careless.
    mercy: You tell her that an inquest can be opened again, and that what she remembers is evidence. She begins, hoarsely, with the date and the colour of the handle.
    keepsake: a witness form filled in and never signed
    spoken: You tell her that she saw the broken handle, and that no agreement can forbid her to tell a coroner. The black bar across her mouth lifts at one corner, and she holds it down with both hands.
    shown: You hold up the witness form. She reads down to the space for a signature, and her hand makes the first letter of her name in the air.
    place:
      name: the wellness pod
      why: where moderators may spend nine minutes a shift
      arrival: The pod is a white egg at the end of a corridor, with a beanbag in it and a recording of a stream. A timer over the door has already started on you.
      details: [a beanbag that crackles like paper, a colouring book, a smoke alarm with two lenses]
      ways: {covert: search it without the lenses seeing, investigation: go through the colouring book, surveillance: listen underneath the recorded stream}
      clue: She has hidden drawings all over the pod, each of a cold store door with its inside handle snapped off, as the film showed it. With them are a pass for the inquest's public seats and a witness form, complete but for her signature.
      setback: {cost: strain, amount: 1, text: "Your nine minutes run out. The pod locks, and a calm voice leads you through a breathing exercise while something leafs through the inside of your head."}
      people:
        the wellness coach:
          pronouns: she
          aliases: [coach, counsellor]
          description: She waits outside in soft grey knitwear, holding a tablet with five faces on it, from glum to delighted.
          voice: Hushed and upbeat. Turns every statement into a question.
          topics:
            "{host}": She always picked the second happiest face? The ones who do that are the ones I lie awake about?
            the agreement: They can't tell their families what they see, or a doctor, or me? So we mostly talk about hydration?
            the pod: It's a completely private space? I get a transcript?
          approaches:
            - {do: ask to see her qualifications, with: authority, reveals: "She was hired to water the office plants, and was given this job when they were replaced with plastic ones. She loses the worst transcripts on purpose, and has eaten two."}
      things:
        a colouring book:
          aliases: [book, colouring]
          description: It is called Calm Gardens, and the whole shift shares it. Nobody has ever used the red pencil, and the white one is down to a stub.
    person:
      name: she
      why: the coroner's officer who handled the death
      where: a self-storage unit full of paper
      arrival: "{name} has stopped trusting anything with a plug. She is copying out her cases by hand, by the light of a bicycle lamp."
      details: [a photograph of a very new handle, box files up to the roof, a telephone in a biscuit tin]
      ways: {authority: ask for the file by its number, interfacing: prove that nothing here is listening, connection: get a word from the mortuary}
      clue: The verdict blamed the dead man, for the door had a sound handle by the time the police came. {first} saw a young woman at the back stand up, and sit down again. One witness would reopen it, and no agreement could stop her.
      setback: {cost: time, text: "{first} asks you the name of the footbridge that vanished, as a test, and pulls down the shutter when you hesitate. It stays down until she has finished the box that she is on."}
      want: the dead man's file held in the world while she copies it
      price: strain
      thanks: You bear down on each page as something tugs at it from the other side. {first} blots the last line just as the original goes grey.
      people:
        "{name}":
          aliases: [officer, coroner's officer]
          description: She is a former police sergeant in fingerless gloves, with carbon paper on her chin.
          voice: Low and exact. Gives the time before she says anything important.
          topics:
            the inquest: It took fifty minutes. The cold store sent three barristers, and the family brought sandwiches, thinking that it would last all day.
            the film: His telephone said that he had broadcast for six minutes, and kept no copy. I asked the platform, and was invited to rate their reply.
            the paper: Whatever it is does the computers first and the typing second. It's slow on my handwriting, like everyone else.
          approaches:
            - {do: compare a copy with its original, with: investigation, reveals: "She adds a line to every case that is in none of the originals, such as, He kept pigeons. She has been collecting them from the families for nineteen years, and never had a box to put them in."}
      things:
        a photograph of a very new handle:
          aliases: [photograph, handle, photo]
          description: It is Exhibit 4. The door is scarred by twenty years of trolleys, and the handle still has blue film on it.
palace:
  name: the seventh data hall
  why: in a data centre that was built with six
  clue: The data centre draws power for seven halls, and its plans show six. Walk down the last cold aisle, and agree when you are warned that what follows may be upsetting.
  arrival: The racks run on for miles under a white light, at twenty-five below. In them, tagged and dimmed, are a footbridge, a fountain, a wet Tuesday and everything else that might have hurt somebody to look at.
  details: [a desk facing a freezer door, racks of removed things, a counter showing the length of the queue]
  things:
    a desk facing a freezer door:
      fixed: true
      aliases: [desk, door, freezer]
      description: The desk has a water bottle on it, marked with encouraging times of day. The door stands by itself in the aisle, with a small window. She has removed it every night since February, and it is always next.
opening: At the end of the aisle {missing} is shut in a glass server cabinet, blurred from the feet to the chest and labelled Under Review. The chair at the desk swivels round, and a thin yellow box is drawn about your face.
stakes: stop her before she reaches the end of the queue
victim:
  deed: restore {missing} from the locked cabinet
  skill: interfacing
  freed: The cabinet asks whether you are sure, and {missing} falls out of it with every edge sharp. All over {town}, telephones find a name that they had been missing.
  left: The cabinet is opened at last, but the review has gone too far. {missing} comes out alive with a face that nobody can quite bring into focus, and has to be introduced at home every morning.
endings:
  execute: Her panes go dark one at a time, and the last shows a tired young woman taking off a lanyard. The footbridge is back by morning, and the fountain. There is now nobody living who saw those six minutes.
  spare: The glass slides off her, and {host} {surname} is sitting on a cold floor with her hands in her armpits. She asks whether you have six minutes, and tells you all of it, from the beginning. Outside, it starts to smell of rain.
  fail: The ring road at {town} has a roundabout with three exits and four signs. Everybody there is perfectly calm, and the population is revised each quarter.
returns:
  survivor: A padded envelope comes from {missing}, whom you restored from the cabinet at {town}, signed in full on both sides and across the flap. Inside is a pass that still opens most glass doors, with a note asking you to say the name aloud now and then.
  spared: On a television in a shop window, {host} {surname}, once the Moderator, is coming down the steps of a coroner's court beside a short man in a hat. The sound is off, but you can see that she is talking and talking. The day seems more manageable afterwards.
  failed: There is a grey oblong with rounded corners at the end of your street, and you cannot think what used to be there. The Moderator has finished with {town}. In the next dark window that you pass, there is a yellow box round your face.
office:
  execute: Your report on {town} has kept all its pages for a week, and the matter is considered closed. Records would like to know who ordered the fountain that has appeared in their corridor.
  spare: The young woman from {town} has given a statement of ninety pages, and her employer's lawyers have written to us. We have sent them the standard reply.
  fail: We have an expenses claim from you for a journey to {town}. Please state what that is.
rests:
  - You hire a sleeping capsule by the hour, and put a sock over the thing in the ceiling. On waking you count your belongings, and get the same answer twice.
  - You sit against the data centre's outlet vents, in the only warm wind on the estate. Several cats and a security guard are already there, and make room.
  - A van in the lay-by sells tea for cash, and its owner has never been on the internet. You stay for three mugs, entirely unrecorded.
omens:
  - A word that you were about to use has gone, and there is a smooth place in your mouth where it was.
  - An ambulance goes by, blurred, with its siren replaced by light piano music.
  - Your reflection in a glass door takes a moment to load.
  - Your telephone thanks you for your report, and says that the person you were thinking of has been dealt with.
servant:
  name: Placeholders
  size: group
  article: the
  description: They are grey, round-headed outlines of people, wearing the lanyards of the staff whom they replace.
  wants: to escort anything upsetting from the premises
  cues:
    enters:
      - "{foe} stand up from a row of empty desks, all the same height, with nothing on the fronts of their heads."
    hit:
      - One of {foe} breaks into coarse squares, and the squares blow away.
      - A stranger's freckles show for a moment on one of {foe}, and it covers them with its hands.
      - "{foe} freeze in mid-stride, and start again one short."
      - One of {foe} folds flat, and its lanyard clatters on the floor.
    missed:
      - "{foe} turn sideways, and have no thickness at all."
      - "{foe} thank you for your feedback."
      - One of {foe} goes out, and another is supplied.
    defeated:
      - "{foe} fade from the heads down, leaving a heap of passes with real faces on them."
      - A little wheel turns on the chest of each of {foe}, and goes on turning, and nothing more comes.
  reactions:
    - name: Escort
      cues:
        - "{foe} take {target} above the elbows, with hands as cold as railings."
        - "{foe} walk {target} briskly into a glass wall."
        - "{foe} close on {target} from both sides, like a turnstile."
        - "{foe} ram a cardboard box of desk things into {target's} stomach."
    - name: Lanyard
      cues:
        - One of {foe} drops a visitor's pass over {target's} head, and hauls on it.
        - "{foe} swipe the edge of a card down {target's} cheek, and try again more slowly."
        - "{foe} clip a badge to {target}, through the skin."
        - A dozen ribbons whip out from {foe} and take {target's} feet away.
    - name: Default
      kind: threat
      cues:
        - "{foe} bring out a smooth grey head, hollow, in {target's} size."
        - "{foe} leave a gap in their line, and turn towards {target}."
      lands:
        - The grey comes down over {target's} face, and has to be torn off like a plaster.
        - For several breaths there is nothing to tell {target} from the rest, and coming back hurts.
      ends:
        - The spare head rolls away under something.
        - "{foe} close up their line, and mark the vacancy as filled."
