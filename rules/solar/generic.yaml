# What the game offers to a table that has brought nothing of its own. All of it is our own writing.

abilities:
  vigor: [dueling, brawling, athletics, intimidate, sailing, riding]
  instinct: [taunt, stealth, charm, aim, notice, dancing]
  reason: [orate, deceit, first aid, lore, haggle, counsel]

secrets:
  - {name: Specialty, text: One bonus die in a narrow field.}
  - {name: Enhancement, text: Any number of pool points may be spent on one ability.}
  - {name: Mighty Blow, text: Each point of vigor spent adds 1 to harm that lands.}
  - {name: Imbuement, text: One weapon or armour counts at its full rating.}

keys:
  - {name: the Open Door, text: Shelter someone who has nowhere else to go; more if it costs you., pays: [1, 3], buyoff: Turn someone away.}
  - {name: the Last Word, text: Answer back when silence would be wiser; more before the powerful., pays: [1, 2, 5], buyoff: Let an insult stand.}
  - {name: the Old Debt, text: Work at paying what your family owes; more when you go without to do it., pays: [1, 3], buyoff: Disown the debt.}
  - {name: the Far Shore, text: Go somewhere that you have never been; more if you were warned off., pays: [1, 3], buyoff: Settle down.}
  - {name: the Borrowed Name, text: Pass as someone that you are not; more under questioning., pays: [1, 2, 5], buyoff: Say who you are.}

# For a foe with no cues of its own. {foe} is the foe and {target} the other party.
cues:
  actions:
    perpendicular:
      vigor:
        - "{foe:come} straight in, meaning to finish it."
        - "{foe:crowd} {target}, leaving no room for an answer."
        - "{foe:wait} for {target} to move, and {+move} first."
      instinct:
        - "{foe:see} where {target:be} weakest, and {+go} there."
        - "{foe:change} the rhythm without warning."
        - "{foe:let} {target} begin, and {+cut} across it."
      reason:
        - "{foe:take} {target's} position apart, one piece at a time."
        - "{foe:have} thought of that already, and {+say} so."
        - "{foe:lay} out the next step as though it were settled."
    parallel:
      - "{foe:stop} caring what it costs."
      - "{foe:leave} {foe.themself} wide open, and {+come} on regardless."
      - "{foe:ignore} whatever {target:be} doing."
    defensive:
      - "{foe:give} a little ground, and {+watch}."
      - "{foe:draw} in, offering nothing."
      - "{foe:wait} for it to blow over."
    supplementary:
      - "{foe:hold} back, working toward something."
      - "{foe:shift} to better ground."
      - "{foe:spend} the moment learning how {target:think}."

troubles:
  toll bridge:
    place: the toll bridge at Withy Cross
    details: [a chain slung between two posts, a board of charges with the figures painted over, a drover counting his coins again]
    arena: fight
    opening:
      - The toll at Withy Cross was a penny until last week. Now it is whatever the man on the bridge can see that you have.
      - A drover's girl is sitting on the bank beside forty geese, a long way from the market.
    stakes: open the bridge to everyone
    foe:
      name: Hob Tollan
      pronouns: he
      description: A wide man in the real toll-keeper's coat, which does not meet in front.
      temperament: reckless
      pools: {vigor: 3, instinct: 1, reason: 1}
      abilities: {endure: 1, brawling: 2, intimidate: 1}
      intentions: ["take {target}'s purse and boots", "throw {target} in the river"]
  press gang:
    place: the taproom of the Drowned Bell
    details: [a shilling at the bottom of a tankard, a back door that somebody has barred, a fiddler edging toward the window]
    arena: fight
    opening:
      - The fiddle stops in the middle of a bar. Two sailors have come in out of the rain, and they are counting heads.
      - They have already got the landlady's boy by the collar.
    stakes: keep the boy ashore
    number: 2
    foe:
      name: Sailor
      pronouns: he
      description: Tar to the elbows, and paid by the head.
      temperament: timid
      pools: {vigor: 1, instinct: 1, reason: 1}
      abilities: {endure: 1, brawling: 1}
      intentions: ["carry {target} off to sea"]
  forged will:
    place: the notary's upstairs room
    details: [a will with very fresh ink, a widow's gloves folded on the table, a clerk who will not look up]
    arena: debate
    opening:
      - The miller has been dead three days, and it appears that he left everything to his notary.
      - His widow cannot read. She has asked you to come with her, and to say something.
    stakes: have the will set aside
    foe:
      name: Notary Quill
      pronouns: she
      description: Small, grey and exact, with a blot on one cuff that she keeps turned inward.
      temperament: cunning
      pools: {vigor: 1, instinct: 2, reason: 4}
      abilities: {resist: 2, deceit: 2, lore: 2}
      intentions: ["have {target} shown the door", "have {target} charged with slander"]
  rooftop thief:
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
  poets' feast:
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
  night watch:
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
