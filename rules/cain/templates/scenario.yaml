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

foes:
  Orderlies: {size: group, description: Big quiet men with straps.}
  # Matron: {use: my-foe}  # a foe's file, beside this one or in rules/cain/foes/
  # Rats: {size: horde, table: rats.csv}  # a roll table as its reactions

# Leave this out to begin before the conflict.
conflict:
  kind: fight  # fight, chase, sneaking, contest or trial
  stakes: get the last patient out
  their_stakes: admit two more
  # goals: {Fire Escape: 5}  # tags to fill, in place of beating the foes
  # limit: 4  # in rounds
  opening: ["The ward is dark, and one of the beds has been turned down for you."]
  endings:
    won: [The fire door bangs open on an ordinary wet night.]
