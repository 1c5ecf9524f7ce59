# A scenario for the Solar System. Only `system` is needed. Play it with: companion play NAME --from THIS-FILE
system: solar
title: Quarter Day
summary: The rent is due, and the rent is not here.
place: the doorstep of the chandler's shop
arena: fight  # fight, debate, chase, stealth or contest
details: [a handcart, neighbours at every window]  # things for the narrator to mention
stakes: keep the bailiff out until sunset  # what the players want
opening: [There is a knock that has been practised.]
# people: 3  # how many are playing, which is each player's gift dice
# house_rules: {self_healing: true}  # any key of the game's rules.yaml

characters:
  Kessa:
    pronouns: she
    pools: {vigor: 4, instinct: 4, reason: 3}
    abilities: {endure: 1, react: 2, dueling: 2, candle lore: {rank: 1, pool: reason}}
    weapons: {Snuffer: [{bonus: 1}, {bonus: 2, against: bailiff}]}  # more than 1 needs Imbuement
    secrets: [Imbuement (Snuffer)]
    keys: [the Old Debt]

foes:
  Bailiff:
    pronouns: he
    article: true
    abilities: {endure: 2, brawling: 2}
    intentions: [take the furniture]
  # Stroud: {use: my-foe}  # a foe's file, beside this one or in rules/solar/foes/

# Leave this out to begin before any contest.
contest: {winners: [Bailiff], losers: [Kessa], margin: 1}
endings:
  won: [The sun goes down on a shut door.]
