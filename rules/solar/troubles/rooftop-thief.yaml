place: the roofs of the dyers' quarter
details: [wet cloth hung out in long blue streets, a plank across an alley, a chimney that leans when it is leaned on]
arena: chase
opening:
  - Somebody has just gone out of the window with the only letter that proves who you are.
  - She is two roofs away already, and has stopped to read it.
stakes: get the letter back
foe:
  name: Sparrow
  pronouns: she
  description: All elbows, with her shoes hung round her neck.
  temperament: steady
  pools: {vigor: 2, instinct: 4, reason: 1}
  abilities: {react: 2, athletics: 2, taunt: 1}
  intentions: ["get clean away", "leave {target} hanging from a gutter"]
people:
  the dyer:
    pronouns: she
    aliases: [woman]
    description: Blue to the shoulders, pegging out cloth on the leads, and not at all surprised to have company.
    voice: Shouts, round a mouthful of pegs.
    topics:
      Sparrow: Through here twice a week. She can't abide not being watched. Call her slow, and she'll come back to argue.
      the roofs: Keep off the red tiles and don't trust the chimney. She always goes round by the bell tower. The plank's quicker, if you're light.
things:
  a plank across an alley:
    fixed: true
    aliases: [plank]
    description: Nine inches wide, five floors up, and slick with indigo. One small bare footprint is drying in the very middle.
