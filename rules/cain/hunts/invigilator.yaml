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
palace:
  name: the gymnasium
  why: which was pulled down years ago and is there on weekday mornings
  clue: There is a car park where the school stood. At nine o'clock its white lines are the lines of a badminton court, and there is a door.
  arrival: The desks go back in rows until they meet the horizon. Each has a paper on it, face down, and several have your name.
  details: [wall bars going up out of sight, a desk with one short leg, a box of confiscated watches]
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
