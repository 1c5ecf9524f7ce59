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
    people:
      the goose girl:
        pronouns: she
        aliases: [girl, drover's girl]
        description: About twelve, with a hazel switch and a running count of forty under her breath.
        voice: Matter-of-fact, and older than her years.
        topics:
          the toll: He wants ten geese. It was four until he saw me count them.
          Hob Tollan: He was the smith's striker until he struck the smith. He goes straight at things. He's never had to learn a second way.
          the toll-keeper: Old Sim? There's somebody knocking in the toll house cellar. It's been getting politer since Tuesday.
    things:
      a chain slung between two posts:
        fixed: true
        aliases: [chain, posts]
        description: Each link is as big as a fist, and the padlock is new. The left-hand post is rotten at the foot, and moves when a goose leans on it.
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
    people:
      the landlady:
        pronouns: she
        aliases: [boy's mother]
        description: Floured to the elbows and perfectly still, with one hand under the bar.
        voice: Low and level, without taking her eyes off the collar.
        topics:
          the boy: Davy's thirteen, and sick on the ferry. They had his father off that same stool.
          the sailors: Off the Perseverance, at a crown a head. They'll not stay for a real fight. They aren't paid for teeth.
      the fiddler:
        pronouns: he
        aliases: [musician]
        description: One leg is already over the sill, and he is holding the fiddle out in the rain, to save it first.
        voice: Rapid and apologetic.
        topics:
          the back door: A man gave me twopence to play loudly at nine o'clock. I thought that he liked the tune.
          the shilling: Drink down to it and you've taken the King's money. I've had mine out of a saucer for years.
    things:
      a shilling at the bottom of a tankard:
        aliases: [shilling, tankard, coin]
        description: The tankard is yours. You do not remember ordering it, and there is about one mouthful left.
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
    people:
      the widow:
        pronouns: she
        aliases: [miller's widow]
        description: In borrowed black, with flour still in the seam of her wedding ring.
        voice: Slow and sure of what she saw. Ashamed of nothing but the reading.
        topics:
          the will: He made one at harvest, and read it out to me in bed. It was shorter than that, and I was in it.
          the miller: The stones took his right thumb at midsummer. He did everything left-handed after, and swore at it.
      the clerk:
        pronouns: he
        aliases: [notary's clerk]
        description: Nineteen, and copying the same line for the third time.
        voice: Barely audible. Answers exactly what is asked.
        topics:
          the will: I witnessed it. That is, I witnessed that it was on the table.
          the ink: We opened that bottle yesterday. I am only saying because I have to keep the account.
    things:
      a will with very fresh ink:
        fixed: true
        aliases: [will, ink, signature]
        description: It is dated a month ago, and takes a fingerprint. The miller's name is signed in a fine, flowing, right-handed script.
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
