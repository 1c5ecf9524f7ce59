# A scenario for the Solar System. Only `system` is needed. Play it with: companion play NAME --from THIS-FILE
system: solar
title: Quarter Day
summary: The rent is due, and the rent is not here.
place: the doorstep of the chandler's shop
arena: fight  # fight, debate, chase, stealth or contest
details: [a handcart, neighbours at every window]  # things for the narrator to mention
stakes: keep the bailiff out until sunset  # what the players want
opening: [There is a knock that has been practised.]  # read out when play begins, so it should give nothing away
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
  # A foe goes wherever the players do, unless it has an `at` under the world's `people`, or `place` is not `here`.
  # Stroud: {use: my-foe}  # a foe's file, beside this one or in rules/solar/foes/

# Places to walk between, people to question and things to pick up. Every key is optional: see docs/worlds.md.
world:
  here: the doorstep of the chandler's shop  # where play begins; left out, at `place`
  places:
    the doorstep of the chandler's shop:
      description: One worn step, and a door that opens inwards.
    the back room:
      aliases: [the workshop]
      description: Tallow vats, and wicks hung up to dry.
      facts: [The yard door is bolted.]  # anyone may learn these by looking
      approaches:  # rolls that the place invites; people and things can have them too
      - do: go through the rent book
        with: candle lore  # any ability
        reveals: The landlord was paid twice at midsummer.
        finds: [the receipt]  # hidden places, people and things that a success brings to light
        against: Bailiff  # a foe, against whom it can be used
  people:
    Old Tam:
      at: the back room
      pronouns: he
      description: An apprentice of sixty.
      voice: Slow. Never finishes a proverb.
      wants: to keep his bed by the vats
      secrets: [He drank the rent.]  # the GM's, until they are revealed
      topics:  # said freely, when asked
        the rent: It was in the jar on Sunday.
  things:
    the receipt: {at: the back room, hidden: true}  # `at` is a place, a person or a character
    the great vat: {at: the back room, fixed: true}  # it cannot be carried off

# Leave this out to begin before any contest.
contest: {winners: [Bailiff], losers: [Kessa], margin: 1}
endings:
  won: [The sun goes down on a shut door.]
