# A case for `new hunt`. `companion check` on this file reads it and plays it thirty times.
# Any text may use {town}, {host} and {surname} (whom the anomaly came from), and {missing} (its victim).
titles: ["Last Orders at {town}"]
host: he
briefings:
  - The {town} Arms closed in March, and the regulars are still inside. {missing} went to fetch one of them on Friday.

# The name of a file in rules/cain/foes/, or a foe written out. Reactions that it lacks come from the usual table.
anomaly:
  name: Landlord
  article: the
  pronouns: he
  description: A wall of apron with a brass bell for a head, which he cannot bring himself to ring.
  wants: to keep anybody from going home
servant: {name: Regulars, size: group, article: the}

breadth: 2  # how many leads are open at once: 1 is a trail
climax: fight  # or trial, chase, sneaking or contest

# Every lead needs a clue and two ways to it. A way is a skill, and words to follow "you could".
first:
  name: the brewery yard
  why: which still delivers there
  arrival: Nine barrels are waiting on the dray, and the horse has been gone for forty years.
  details: [a stack of delivery notes]
  ways: {investigation: go through the delivery notes, authority: question the drayman}
  clue: The order has doubled every week since {host} {surname} lost the licence.
  setback: {cost: time, text: The notes are filed by the colour of the ink.}  # or stress, strain, kit or hook

# A hunt draws three. A trauma is discovered when both its place and its person have given their clues.
traumas:
  - name: the night that he called time early
    truth: He closed early once, to watch the boxing, and an old man froze on the way home.
    mercy: You ring the bell for him, and hold the door.  # told if he is spared through this trauma
    keepsake: a pewter tankard
    spoken: You name the night. Every glass on the shelf stops ringing.  # told when it is said in the fight
    shown: You hold up the tankard, and he reaches for a cloth.
    place:
      name: the bus stop on the hill
      why: where a regular was found
      arrival: Somebody leaves a fresh half of mild here every morning.
      ways: {surveillance: wait for whoever brings it, investigation: look under the bench}
      clue: The last bus passed at eleven. The old man had been waiting since ten.
    person:
      name: she  # he, she or they draws a name, which {name} and {first} then stand for
      why: the barmaid
      where: the chip shop
      arrival: "{name} is wiping a counter that is already clean."
      ways: {negotiation: ask about that winter, connection: order what the regulars did}
      clue: "{first} put the chairs up at ten, because he told her to."
      want: somebody to cover her shift  # `oblige` gets the clue with no roll, at a price
      price: time
      thanks: After two hours at the fryer, {first} talks.
      lie:  # the place's clue exposes it, and `confront` then gets the clue with no roll
        about: closing time
        exposed: "{first} says eleven, but the old man was at the stop by ten."
        admits: "{first} puts down the cloth."
      people:  # as in a scenario's world; `things` go here too
        "{name}":
          voice: Brisk. Calls everyone pet.
          topics: {closing time: "Eleven, same as always, pet."}
          approaches: [{do: ask why she left, with: negotiation, reveals: She had started to like it in there.}]
  - name: the house that he could not go upstairs to
    truth: His wife left from the flat upstairs, and he has slept behind the bar ever since.
    mercy: You go up the stairs ahead of him, and put the light on.
    keepsake: the key to the flat
    place:
      name: the removal depot
      why: which cleared the flat
      arrival: One crate has been stored here for six years.
      ways: {force: open the crate, covert: read the manifest}
      clue: She took everything but the bed.
    person:
      name: she
      why: who was his wife
      where: a bungalow by the bypass
      arrival: "{name} has no clocks."
      ways: {negotiation: ask what happened, authority: say that it is official}
      clue: "{first} waited upstairs every night for nineteen years."
  - name: the slate that he never called in
    truth: Everybody in town owes him money, and he thinks that it is why they came.
    mercy: You wipe the slate, and nobody leaves.
    keepsake: a stub of chalk
    place:
      name: the building society
      why: which foreclosed
      arrival: The file smells of beer.
      ways: {interfacing: search the accounts, authority: demand the file}
      clue: He was owed twice what he owed.
    person:
      name: he
      why: who owed the most
      where: the allotments
      arrival: "{name} crosses to the far side of the beans."
      ways: {conditioning: dig beside him, negotiation: say that the debt is void}
      clue: "{first} tried three times to pay, and was given a drink."

palace:
  name: the lock-in
  why: where it is five to eleven
  clue: There is a light under the cellar flap.
  arrival: The bar goes back for a quarter of a mile.
opening: The regulars are sunk in their stools to the waist, and {missing} is in to the knee.
stakes: call time
victim:
  deed: pull {missing} off the stool
  skill: force
  freed: "{missing} comes away with a sound like a cork."
  left: "{missing} is got out with the rest, and will never again leave a room first."
endings:
  execute: The bell cracks, and it is morning.
  spare: He rings the bell himself, and people begin looking for their coats.
  fail: The door is bricked up, and the singing goes on.
omens: [Every clock that you pass says five to eleven.]  # for the Admin's moves
rests: [You sleep in the dray.]

# Told on later hunts.
office:
  execute: Head office notes that {town} has one public house fewer.
  spare: Head office asks whether the drinks at {town} were strictly necessary.
  fail: Head office has had the {town} road closed.
returns:
  survivor: A parcel comes from {missing}, with a corkscrew in it.
  spared: You hear that {host} {surname} keeps a tea stall now, and shuts it at four.
  failed: Somebody across the street raises a glass to you.
