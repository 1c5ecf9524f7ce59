place: the long table at the vintners' feast
details: [a laurel wreath on a cushion, a candle marked off in minutes, a patron pretending to be asleep]
arena: debate
opening:
  - The town's favourite poet has risen, glass in hand, with a few lines about a friend of yours.
  - They scan perfectly, and by tomorrow every errand boy will have them by heart.
stakes: make him take it back before the whole table
foe:
  name: Lucan Merrow
  pronouns: he
  description: Beautiful, and never more than a glance from a mirror.
  temperament: proud
  pools: {vigor: 1, instinct: 4, reason: 2}
  abilities: {react: 1, resist: 1, taunt: 2, charm: 1}
  intentions: ["make {target} the joke of the evening", "make {target} a byword in three provinces"]
people:
  the cupbearer:
    pronouns: they
    aliases: [servant, waiter]
    description: They have filled the poet's glass five times, and have heard all of this before.
    voice: Murmurs at your shoulder while pouring.
    topics:
      Lucan Merrow: He makes it all up on the spot. I've heard him making it up on the spot since Thursday, in the pantry.
      the patron: Wide awake. He pays whoever gets the last laugh, and he is a little tired of paying the same man.
things:
  a laurel wreath on a cushion:
    fixed: true
    aliases: [wreath, laurel, cushion]
    description: It goes to the best verse of the night. It has already been let out at the back to fit Lucan Merrow's curls.
