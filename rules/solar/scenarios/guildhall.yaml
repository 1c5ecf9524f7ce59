system: solar
title: The Cracked Bell
summary: A war of words. The guild has just voted to blame an apprentice for its mistress's bad bronze.
place: the Bellfounders' hall
arena: debate
details:
  - the cracked bell on a bed of straw
  - an apprentice's cap, wrung out of shape
  - the casting book, shut with a clasp
  - six benches of masters in their furs
  - a clerk who writes down everything
stakes: clear the apprentice's name
# With nobody to heal them, a lone hero needs both of these.
house_rules: {self_healing: true, shake_out: true}

characters:
  Tomas:
    pronouns: he
    description: The guild's assayer, who has never made a speech, and has weighed the metal twice.
    pools: {vigor: 2, instinct: 4, reason: 5}
    abilities: {endure: 0, react: 1, resist: 2, orate: 2, lore: 1, taunt: 1, counsel: 1}
    weapons: {Assay: 1}
    secrets: [Specialty (metals)]
    keys: [the Last Word]

foes:
  Dame Orsolya: {use: dame-orsolya}

contest: {winners: [Dame Orsolya], losers: [Tomas], margin: 2}
opening:
  - The cathedral's new bell cracked on its first stroke, in front of the bishop, and somebody must have done it.
  - Dame Orsolya has proposed that it was Pim, who is twelve and worked the bellows. You said a few words about cheap tin, and the hands went up against you.
  - The assay is still in your pocket. You have not yet sat down.
endings:
  won:
    - The hands go up again, slowly at first, and the clerk rules a line through the boy's name and then through the line.
    - Pim puts his cap back on. It will never be the same shape.
  lost:
    - Pim's indentures are torn across, and he is given the halves to take home.
    - The bell is recast in the spring, from the same tin.
  draw:
    - The meeting breaks up in uproar, and the question is left on the table with the bell.
