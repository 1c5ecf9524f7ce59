title: The King's Shilling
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
  cues:
    enters: ["{foe} wipes his nose on his wrist, and remarks that it is a grand life at sea."]
    actions:
      perpendicular:
        - "{foe} swings a knotted rope's end at {target's} ear."
        - "{foe} comes in low and bow-legged, with both arms out."
        - "{foe} tries to get a bread sack over {target's} head."
        - "{foe} grabs for {target's} belt as if it were a halyard."
        - "{foe} throws a tarry fist, and leans well back from it."
      parallel:
        - "{foe} remembers the bosun, and charges."
        - "{foe} flails away with his cap down over his eyes."
      defensive:
        - "{foe} covers his remaining teeth."
        - "{foe} makes room for anybody else who would like a turn."
      supplementary:
        - "{foe} ties a running noose without looking at it."
        - "{foe} sidles round toward {target's} blind side, whistling."
    takes:
      vigor:
        bruised: ["{foe} hops, and swears in the language of some other port.", "{foe} staggers, and blames the land."]
        bloodied: ["{foe} spits a tooth into his palm, and it was one of the pair that met."]
        broken: ["{foe} goes down with all hands."]
      instinct:
        bruised: ["{foe} checks how far it is to the way out.", "{foe} says that there is no call to be personal."]
        bloodied: ["{foe} blurts out that he only went in for a drink himself, nine years ago."]
        broken: ["{foe} wants his mother, and gives her last known address."]
      reason:
        bruised: ["{foe} says that the officer has the warrant.", "{foe} scratches under his pigtail."]
        bloodied: ["{foe} works out his share of a crown, after stoppages."]
        broken: ["{foe} can think of no reason for going back to the ship at all."]
    escalates: ["{foe} pulls a belaying pin out of his trousers, and looks unhappy about it."]
    gives: ["{foe} shows both palms, and says that he must have been thinking of somebody else."]
people:
  the landlady:
    pronouns: she
    aliases: [boy's mother]
    description: Floured to the elbows and perfectly still, with one hand under the bar.
    wants: to see her son asleep in his own bed tonight
    voice: Low and level, without taking her eyes off the collar.
    topics:
      the boy: Davy's thirteen, and sick on the ferry. They had his father off that same stool.
      the sailors: Off the Perseverance, at a crown a head. They'll not stay for a real fight. They aren't paid for teeth.
      the bar: It's a bung mallet. I get one swing, and I'll not take it while he's that close to Davy.
  the fiddler:
    pronouns: he
    aliases: [musician]
    description: One leg is already over the sill, and he is holding the fiddle out in the rain, to save it first.
    wants: to get the fiddle home in one piece
    voice: Rapid and apologetic.
    topics:
      the back door: A man gave me twopence to play loudly at nine o'clock. I thought that he liked the tune.
      the shilling: Drink down to it and you've taken the King's money. I've had mine out of a saucer for years.
      the boy: He turns my pages. I can't read music, but he does so like to help.
    approaches:
      - do: get the fiddler to say what else he overheard
        with: intimidate
        reveals: The sailors have no warrant, and their boat leaves at the half hour with them or without them. If they miss it, they will be posted as deserters.
things:
  a shilling at the bottom of a tankard:
    aliases: [shilling, tankard, coin]
    description: The tankard is yours. You do not remember ordering it, and there is about one mouthful left.
endings:
  won: ["The sailors go back into the rain with nobody between them.", "The landlady boxes Davy's ear, holds him until he complains, and tells you that your money is no good here for life."]
  lost: ["You reach the quay in time to hear the oars, and somebody being sick over the side.", "Back at the Drowned Bell, his mother is wiping the same yard of the bar."]
  draw: ["Davy slides out of his jacket and up the stairs, and the sailors take the fiddler as being better than nothing.", "He hands you the fiddle through the window, and asks you to keep it dry."]
changes:
  won: The Perseverance sailed short-handed, and the Drowned Bell now serves its ale in glasses.
  lost: Young Davy of the Drowned Bell was pressed aboard the Perseverance, and his mother meets every ship.
  draw: The press gang missed the boy at the Drowned Bell and took the fiddler, and there has been no dancing there since.
keys:
  the Open Door: The boy will need somewhere to be until that ship has sailed, and he is looking at you.
  the Old Debt: Your family has eleven years of suppers on this woman's slate, and she has never once mentioned it.
