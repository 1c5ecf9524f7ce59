place: the granary yard after curfew
details: [a lantern on a pole, sacks with the famine seal still on them, a dog that has not made up its mind]
arena: fight
opening:
  - The granary is said to be empty, so it is odd that carts leave it every night.
  - The sergeant who waves them through has just noticed that he has an audience.
stakes: get a sack of the grain out as proof
foe:
  name: Sergeant Crake
  pronouns: he
  description: Twenty years in the watch, and only the last one for sale.
  temperament: steady
  pools: {vigor: 3, instinct: 2, reason: 2}
  abilities: {endure: 2, dueling: 2, intimidate: 1}
  intentions: ["lock {target} up until the carts are gone", "make sure that {target} tells nobody"]
people:
  the carter:
    pronouns: he
    aliases: [driver]
    description: Hunched on the box with his hat pulled down, thinner than his horse.
    voice: Mumbles, and would like it known that he only drives.
    topics:
      the grain: Down to the barges, and sold back to us upriver at treble. I get a capful a night. I've four at home.
      Sergeant Crake: Straightest man in the watch, until his wife took ill. He's not drawn that sword on a townsman yet. I'd not like to be the first.
things:
  sacks with the famine seal still on them:
    fixed: true
    aliases: [sacks, sack, seal, grain]
    description: FOR THE RELIEF OF THE POOR, in red wax. One has split, and somebody has swept up after it, grain by grain, with a feather.
