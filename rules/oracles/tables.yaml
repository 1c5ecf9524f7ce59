# The oracle's odds, and the tables behind `inspire`. They suit any setting.
# A {slot} calls another table here, or {first name}, {surname}, {town} or {faraway name}.
# A row with {thread} or {someone} takes one that the player tracks, and is passed over while there is none.

odds: {almost certain: 90, likely: 75, even: 50, unlikely: 25, almost impossible: 10}
scene_altered: 20      # in a hundred
scene_interrupted: 15

tables:
  inspiration: ["{deed} {theme}"]
  name: ["{first name} {surname}; or, from further off, {faraway name}"]
  place: ["{site}, {state}"]
  person: ["{calling} who {manner}, and wants {want}"]
  object: ["{thing}, {flaw}"]

  deed: [abandon, bargain for, betray, borrow, break, bury, carry, confess, copy, count, deny, dig up, divide, escort, feed,
    follow, forge, forgive, guard, hide, hoard, inherit, interrupt, lose, mend, mistake, mourn, name, outgrow, overhear, pawn,
    poison, postpone, refuse, rehearse, replace, return, ruin, sell, share, shelter, smuggle, steal, summon, swap, test,
    trap, unlock, wake, warn of]
  theme: [a debt, an old promise, a child's secret, the way home, a rival's work, the last of the food, a good name,
    a family likeness, an invitation, a boundary, the wrong body, a habit, a gift, the only witness, an apology, a map,
    a lie that worked, somebody's place, the night watch, a cure, an heirloom, a grudge, a celebration, the evidence,
    a second chance, an animal, a uniform, a signal, the water supply, a marriage, a superstition, an empty room, a verdict,
    a stranger's luggage, a song, a shortcut, a wage, the weather, an order from above, a sickbed, a key, a rumour,
    a truce, a disguise, an apprentice, a fire, a grave, a letter, a threshold, a mistake]

  site: [a ferry landing, a bathhouse, a pawnshop, a schoolroom, a bell tower, a laundry, a toll bridge, a hospital kitchen,
    a quarry, a lodging house, a court of law, a walled garden, a boatyard, a slaughterhouse, an archive, a rooftop,
    a wayside shrine, a covered market, a cistern, a theatre's back stairs, a granary, a prison yard, a lighthouse,
    a rich man's stables, a burial ground, a printer's workshop, a mill, a border post, an orchard, a gaming room]
  state: [shut since the funeral, dressed for a feast that nobody came to, ankle deep in water, under new and nervous owners,
    where everyone is pretending to work, half pulled down, much too warm, crowded with people waiting for news,
    scrubbed clean in just one corner, where someone has been living in secret, with every door wedged open,
    in the middle of an auction, smelling of smoke from last night, guarded by one old dog, where nobody will speak above a whisper,
    built on top of an older one, with a fresh name painted over the old, full of someone else's furniture,
    lit as though for an inspection, where a quarrel has just stopped, overrun with birds, about to close for the night,
    being measured by strangers, left in the middle of a meal]

  calling: [a midwife, a debt collector, a gravedigger, a cook, a deserter, a clerk, a locksmith, a widower, a street singer,
    a magistrate's daughter, a carter, a nurse, a failed priest, a pedlar, a night watchman, a twin, a landlady, a surveyor,
    an old champion, a translator, an errand boy, a tailor, a poacher, a teacher]
  manner: [answers a moment too soon, is always eating, will not sit with a back to the door, laughs at bad news,
    calls everyone by the wrong name, keeps a list, dresses above the station, has been crying, repeats your last words,
    is kind only to animals, apologises for everything, never finishes a sentence, knows what everything costs,
    stands too close, is plainly ill, quotes a dead mother, cannot leave a silence alone, has ink to the elbows,
    whistles when lying, looks at your shoes]
  want: [to be asked, a debt forgotten, to get away tonight, someone else blamed, a letter delivered by hand, to see the sea,
    the old days back, a rival shamed, one good night's sleep, to be believed, a child kept out of it, what was promised,
    to be somebody's first choice, a thing put back before it is missed, to confess, a witness, to be left alone,
    an introduction, a decent burial for a friend, to know who talked]

  thing: [a ring of keys, a ledger, a child's shoe, a knife, a portrait, a bottle, a travelling coat, a bundle of letters, a lamp,
    a set of scales, a mask, a wedding ring, a caged bird, a coil of rope, a medal, a prayer book, a purse, a hand mirror,
    a pair of spectacles, a music box]
  flaw: [still warm, with a name scratched out, mended more than once, far too fine for its owner, wet through,
    wrapped as a present, one of a pair, hidden in a hurry, smelling of cloves, that you have seen before, a careful fake,
    with a price still on it, burnt at one end, heavier than it should be, addressed to you, buried and dug up again]

  twist:
    - Somebody arrives who should be a long way from here.
    - What you were relying on has been moved, and lately.
    - You have been overheard.
    - It is later than you thought, and something has already begun.
    - An enemy needs your help, and knows how that sounds.
    - Somebody has been here first, asking the same questions.
    - A kindness that you did comes back, in an awkward shape.
    - The way that you came in is no longer a way out.
    - You are taken for somebody else, and it would be useful not to say so.
    - Whoever is in charge here has just stopped being in charge.
    - A bystander decides to be brave.
    - The weather turns, and everyone crowds into the same shelter.
    - Two things that you thought were separate have the same person behind them.
    - Something small that you are carrying turns out to be wanted very much.
    - "A stranger steps in: {person}."
    - "You come upon {object}."
    - "The trail leads somewhere else: {place}."
    - "Somebody nearby is trying to {deed} {theme}."
    - "{someone} turns up, in trouble."
    - "{someone} has not told you the half of it."
    - "{someone} has changed sides, or says so."
    - "Word comes from {someone}, who now wants {want}."
    - "{someone} has been seen where they swore they never go."
    - "Time is running out for this: {thread}."
    - "Here, of all places, is a step forward in this: {thread}."
    - "Somebody else has taken up the same cause, clumsily: {thread}."
    - "You have had one fact wrong from the start in this: {thread}."

  alteration:
    - The person you came for has sent somebody else.
    - There is an audience.
    - You are expected.
    - It has to be done in half the time.
    - The place is being packed up around you.
    - Everyone is in a far better mood than they should be.
    - You have arrived in the middle of a quarrel.
    - There is a price for getting in.
    - It is dark, and the lights are somebody else's.
    - What you came for is here, and so is its owner.
    - You must leave something of yours at the door.
    - It is all as you pictured it, except for {object}.
    - It happens instead at {place}.
    - "{someone} is already there."
    - "It has a bearing on something else: {thread}."
