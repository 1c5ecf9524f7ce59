# A scenario for CAIN. Only `system` is needed. Play it with: companion play NAME --from THIS-FILE
system: cain
title: Visiting Hours
summary: A short fight on a ward that closed years ago.
place: the top ward of the old infirmary
details: [a row of stripped beds, a trolley with one squeaking wheel]  # things for the narrator to mention
# style: plain  # dread, swashbuckling or plain
# facts: [The lifts do not stop at this floor.]  # as if said with `remember`
# house_rules: {execution_base: 8}  # any key of the game's rules.yaml

characters:
  Mara:
    pronouns: she
    description: A night porter who has seen worse.
    gear: [fire axe]
    skills: {force: 2, coordination: 2, covert: 0, authority: 0, interfacing: 0}  # the rest are 1
  Oren:
    pronouns: he
    skills: {investigation: 2, conditioning: 2, force: 0, covert: 0, connection: 0}
    # max_stress: 7  # a veteran's own limits; also max_injuries and max_strain
    # bonds: {Mara: She carried him out of the last one.}
    # marks: {Glass Eye: Sees through one wall.}  # what each strain mark gives

foes:
  Orderlies: {size: group, description: Big quiet men with straps.}
  # Matron: {use: my-foe}  # a foe's file, beside this one or in rules/cain/foes/
  # Rats: {size: horde, table: rats.csv}  # a roll table as its reactions

# Places to walk between, people to question and things to pick up. Every key is optional: see docs/worlds.md.
world:
  here: the records room  # where play begins; left out, at `place`
  places:
    the top ward of the old infirmary:
      description: Twelve beds, and one lamp at the far end.
    the records room:
      aliases: [the archive]
      description: Brown files to the ceiling.
      facts: [The newest file is dated tomorrow.]  # anyone may learn these by looking
      approaches:  # rolls that the place invites; people and things can have them too
      - do: read the duty roster
        with: investigation  # a skill
        reveals: The orderlies must obey anyone who wears the watch.
        finds: [the fob watch]  # hidden places, people and things that a success brings to light
        against: Orderlies  # a foe, against whom it can be used
  people:
    Mr Quill:
      at: the records room
      pronouns: he
      description: A clerk with ink on both cuffs.
      voice: Whispers. Apologises often.
      wants: to finish the filing
      secrets: [He signed the last admission himself.]  # the GM's, until they are revealed
      topics:  # said freely, when asked
        the top ward: Nobody is discharged from there, I am sorry to say.
  things:
    the fob watch: {at: the records room, hidden: true}  # `at` is a place, a person or a character
    the card index: {at: the records room, fixed: true}  # it cannot be carried off

# Leave this out for a scenario with no conflict of its own.
conflict:
  at: the top ward of the old infirmary  # it waits until the party goes there; left out, play begins with it
  kind: fight  # fight, chase, sneaking, contest or trial
  stakes: get the last patient out
  their_stakes: admit two more
  # goals: {Fire Escape: 5}  # tags to fill, in place of beating the foes
  # limit: 4  # in rounds
  opening: ["The ward is dark, and one of the beds has been turned down for you."]
  endings:
    won: [The fire door bangs open on an ordinary wet night.]
