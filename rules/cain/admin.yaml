# What the companion draws on when it plays the Admin between conflicts.
# A cost is time (tension), stress (nonlethal), strain, kit or a hook. {name} is the place or the person.

place_setbacks:
  - {cost: time, text: "Two hours go on a cupboard that turns out to hold nothing but other cupboards' keys."}
  - {cost: time, text: "A constable wants to know who authorised this, and then wants to ring them, and then wants to ring again."}
  - {cost: time, text: "The same corner gets searched three times. It goes on looking like a different corner."}
  - {cost: time, text: "Something promising comes to light, and takes until dusk to prove that it belongs to some other sorrow altogether."}
  - {cost: stress, amount: 2, text: "Something that looked as though it would bear weight does not. It is not a long fall, but it has edges."}
  - {cost: stress, amount: 2, text: "For as long as it takes to breathe in, the place is exactly as it was on the day. Then it is only a place again, and very cold."}
  - {cost: stress, text: "A hand goes into a dark gap, and something in there holds it, gently, and lets go."}
  - {cost: stress, text: "Nothing turns up but dust, and a headache that ticks."}
  - {cost: strain, amount: 2, text: "There is nothing to see, so the other sense opens by itself. It finds nothing either, and it does not want to close."}
  - {cost: strain, text: "The grief here has soaked in like damp. Some of it comes away on the skin, and feels at home."}
  - {cost: kit, text: "A bag is put down for a moment. When it is picked up it is lighter, and has been neatly fastened."}
  - {cost: kit, text: "A good tool snaps off in a bad lock, which was not locked."}
  - {cost: hook, hook: Noticed, text: "Nothing is found. But everything that was moved has been put back by the time the search is over."}
  - {cost: hook, hook: On Camera, text: "The search draws a blank, under the small red light of a camera that nobody saw on the way in."}

person_setbacks:
  - {cost: time, text: "{name} talks for an hour and a half, warmly and in detail, about something else."}
  - {cost: time, text: "{name} has just remembered an errand, and it is a long wait on a hard chair."}
  - {cost: time, text: "{name} would like to see some identification, and then to think about it."}
  - {cost: time, text: "{name} gets as far as the first word. Then a telephone rings, and the moment has to be built again from the bottom."}
  - {cost: stress, amount: 2, text: "{name} asks, quite mildly, what sort of person does this for a living, and waits for the answer."}
  - {cost: stress, text: "It was the wrong thing to say. {name} does not cry, and it would be easier to watch."}
  - {cost: stress, text: "{name} says that the last people who came asking had the same shoes, and that they did no good either."}
  - {cost: strain, amount: 2, text: "{name} will not say it, but thinks it so loudly that the shape of it gets in, without the words."}
  - {cost: strain, text: "Patience slips, and every light in the place dips with it. {name} pretends not to have seen."}
  - {cost: kit, text: "{name} takes the official pass away to look at in a better light, and comes back without it."}
  - {cost: hook, hook: Complaint, text: "{name} says nothing at all, and writes down the time and a description."}
  - {cost: hook, hook: Noticed, text: "{name} starts to answer, looks at something just behind you, and says that it was all a long time ago."}

# When tension fills in a generated hunt. An omen takes its words from the case.
moves:
  - {name: Omen, effect: omen, weight: 4}
  - name: Ambush
    effect: servant
    weight: 3
    texts:
      - The questions have been heard, and something has been sent to put a stop to them.
      - For some time now there has been one more set of footsteps than there are people.
      - The ordinary noises stop, one at a time, like guests leaving.
  - name: Visitation
    effect: anomaly
    weight: 2
    texts:
      - It has come out to see who is asking. This far from its palace it will not stay long, if it is hurt.
      - The air goes wrong, and the edges of things begin to belong somewhere else. It has not waited to be found.
  - name: Covered Tracks
    effect: place
    weight: 2
    texts:
      - Word comes that something has been through {name} in the night, tidying.
      - The council has put up boards round {name}. Nobody at the council remembers ordering it.
  - name: Frightened Witness
    effect: person
    weight: 2
    texts:
      - "{name} has had a visit in the small hours, and is no longer answering the telephone."
      - "{name} has dreamt about this conversation, and about what happened afterwards."
  - name: Another Taken
    effect: growth
    weight: 2
    texts:
      - Head office rings with another name for the list. It happened an hour ago, two streets away.
      - There is a new photograph taped to the lamp posts, and the tape is still clean.
  - name: Fellow Feeling
    effect: strain
    amount: 2
    texts:
      - For a moment the anomaly's reasons seem perfectly good ones. The moment leaves a mark.
      - The thing that makes an executioner useful turns over in its sleep, and answers a call that was not meant for it.
  - name: Audit
    effect: kit
    texts:
      - A courier from head office arrives with a form, and leaves with some of the equipment. It is needed for a training day.
      - Stores have found an irregularity in a docket, and want the item back until it is cleared up.
  - name: Marked
    effect: hook
    hook: Noticed
    texts:
      - There is a message at the lodgings, in no handwriting, that has every executioner's name right.
      - Every dog in the street turns to watch, and then looks at something a few paces behind.

# When tension fills in a hunt of the table's own. These cost nothing unless the table says so.
prompts:
  - The anomaly takes somebody else, and it is somebody the executioners have met.
  - Something that serves the anomaly has picked up the executioners' trail.
  - The police close off the very place that matters.
  - A witness loses their nerve and starts packing.
  - The anomaly shows itself, briefly, somewhere crowded.
  - Head office wants results by morning, and is sending someone to watch.
  - The palace spreads, and an ordinary street is now partly inside it.
  - Somebody who loves the host has started destroying evidence.
  - A reporter has a photograph of one of the executioners.
  - The anomaly makes an offer, through a mouth that is not its own.
  - A safe place stops being safe.
  - Somebody tries to deal with the anomaly alone, tonight.

hooks_due:
  - It has been gathering for days, and it comes all at once, on a staircase, between one step and the next.
  - What was put off has kept count. It takes what it is owed, from somewhere that does not show.
  - There is a bad quarter of an hour in a locked washroom, and afterwards the mirror is slow to agree.

rests:
  - A room over a pub, a radiator that knocks, and five hours that are very like sleep.
  - Eggs and tea in an all-night cafe, at the table that faces the door.
  - The van is parked behind a garden centre, and the seats go back nearly far enough.
  - A launderette is warm and has nobody in it. The clothes go round, and for a while that is all that happens.
  - The back pew of an unlocked church, with a coat for a blanket and the case file for a pillow.
  - A long bath in a cheap hotel, with a chair wedged under the handle.

# What a kit point produces, by the skill that it helps.
tools:
  force: [a crowbar, a pair of bolt cutters, a car jack]
  conditioning: [a climbing rope, a pair of waders, a flask of strong coffee]
  coordination: [a set of lock picks, a folding ladder, a pair of long tweezers]
  covert: [a workman's tabard, a shaded torch, a skeleton key]
  interfacing: [a roll of small screwdrivers, a borrowed password, a circuit tester]
  investigation: [a fingerprint kit, an ultraviolet lamp, a file of press cuttings]
  surveillance: [a pair of binoculars, a pocket recorder, a long lens]
  negotiation: [an envelope of banknotes, a bottle of something good, a book of vouchers]
  authority: [a warrant card, a letter on ministry paper, a clipboard]
  connection: [a box of cakes, an old photograph, a packet of cigarettes]
