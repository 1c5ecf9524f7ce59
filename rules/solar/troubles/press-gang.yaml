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
