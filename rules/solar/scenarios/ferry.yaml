system: solar
title: First Blood at Low Water
summary: A duel. You have just lost the family ferry to a hired sword, unless you refuse to leave it there.
place: the ferry slip at low water
arena: fight
details:
  - a line of green weed across the stones
  - a bollard with a coat folded on it
  - the ferry's bell, tied silent
  - a row of fishwives along the quay wall
  - a clerk holding the deed and a dry pen
stakes: keep the ferry
# With nobody to heal them, a lone hero needs both of these.
house_rules: {self_healing: true, shake_out: true}

characters:
  Isaude:
    pronouns: she
    description: A ferryman's daughter with a rower's shoulders, who learned the sword from passengers short of the fare.
    pools: {vigor: 5, instinct: 4, reason: 2}
    abilities: {endure: 2, react: 1, resist: 0, dueling: 2, taunt: 1, sailing: 1, brawling: 1}
    weapons: {Cutlass: 1}
    secrets: [Mighty Blow]
    keys: [the Old Debt]

foes:
  Captain Dray: {use: captain-dray}

contest: {winners: [Captain Dray], losers: [Isaude], margin: 1}
opening:
  - The harbour company wants the last free ferry on the river, and the law allows it to ask with a sword.
  - It has taken Captain Dray one pass. Your father's cutlass is lying on the weed, and the clerk has uncorked his ink.
  - Everyone agrees that it is over. Nobody has asked you.
endings:
  won:
    - The clerk corks his ink. Somebody unties the ferry's bell, and the first passengers are already coming down the slip.
  lost:
    - By noon the ferry has been painted in the company's green, and the fare has doubled.
    - They keep the bell. You can hear it from wherever you are in the town.
  draw:
    - The tide settles it, coming in over the slip with nothing signed. The company will write.
