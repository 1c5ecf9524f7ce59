# What a place smells and sounds of, by the nouns that its author used of it. {text} is the noun, as in "the candles".
sorts:
  rain: rain drizzle downpour
  snow: snow ice frost blizzard snowdrift icicle
  water: water river canal stream tide puddle lake pond
  salt: salt brine seaweed kelp
  fire: fire brazier hearth stove furnace embers bonfire coals boiler
  candles: candle taper tallow
  livestock: camel horse mule donkey goat sheep cattle cow oxen pig elephant llama reindeer yak pony
  birds: gull pigeon crow rook hen geese parrot starling
  bees: bee hive beehive
  machines: engine generator pump turbine lorry truck machinery tractor
  electrics: monitor server computer neon floodlight fridge freezer
  straw: straw hay thatch sawdust
  timber: timber plank beam rafter floorboard pew
  paper: book ledger scroll parchment newspaper
  metal: steel girder rust ironwork
  sand: sand dune dust
  flowers: flower blossom roses lily garland lavender jasmine
  food: cheese bread fish spice onion sausage coffee apple honey stew soup meat
  drink: wine beer ale cider rum brandy
  canvas: canvas awning banner tarpaulin bunting
  people: guests crowd dancers customers drinkers pilgrims
  boats: boat barge dinghy gondola punt
pools:
  smell-from rain: |
    Everything smells of rain, and of the wet ground under it.
    The rain has washed the air clean, and the strongest smell left is your own damp clothes.
  smell-from snow: |
    The air smells of {text}, thin and clean, and stings the inside of the nose.
    It is almost too cold to smell anything, beyond a faint tang like wet tin.
  smell-from water: |
    The smell of {text} is in everything, cool and flat and a little green.
    You can smell {text} with your eyes shut, and almost taste it.
  smell-from salt: |
    The air is so sharp with {text} that you taste it on your lips.
    Everything smells of {text}, clean and bitter.
  smell-from fire: |
    There is a dry, scorched smell from {text}, which has got into everything near.
    The smell of {text} catches at the back of the throat, all soot and old ash.
  smell-from candles: |
    The air is soft with the smell of wax and wick.
    The smell of {text} is mild and fatty, and clings to your sleeves.
  smell-from livestock/birds: |
    The smell of {text} is warm and rank, and gets into everything.
    You could find {text} by nose alone.
  smell-from bees: |
    The air is thick with wax and honey, almost too sweet to breathe.
    A warm, yeasty sweetness comes off {text}.
  smell-from machines/metal: |
    The air smells of oil and metal, and leaves a taste like a coin.
    There is a smell of old grease from {text}, with rust underneath.
  smell-from electrics: |
    There is a faint, dry smell of warm dust from {text}.
  smell-from straw/timber/paper: |
    The smell of {text} is dry and faintly sweet, and tickles the nose.
    The air smells of {text}, with a little dust in every breath.
  smell-from sand: |
    The air smells of {text} and very little else, and dries the mouth.
  smell-from flowers: |
    The scent of {text} comes and goes in sweet, heavy waves.
    You smell {text} before anything else, and go on smelling little else.
  smell-from food/drink: |
    The smell of {text} is thick enough to lean on.
    Everything here smells of {text}, and before long so will you.
  smell-from people: |
    The air is warm with the smell of {text}: cloth, hair and breath.
  sound-from rain: |
    The rain patters on everything, with a different note for each thing that it strikes.
    Under every other sound is the steady hiss of the rain.
  sound-from snow: |
    Every sound comes small and clear through the cold, and is gone at once.
    Something creaks with the cold, and then there is only your own breath.
  sound-from water: |
    You can hear {text}, lapping and muttering to itself.
    Every sound comes back off {text} a little changed.
  sound-from fire: |
    There is a small tick from {text}, and the sound of something settling.
  sound-from livestock: |
    You can hear {text} shifting and breathing, with now and then a long, put-upon sigh.
    There is a snort from {text}, and a heavy shuffling of feet.
  sound-from birds: |
    There is a burst of complaint from {text}, and a clatter of wings.
  sound-from bees: |
    The hum of {text} is so steady that you feel it in your teeth.
    One bee goes past your ear, a thin note on top of thousands.
  sound-from electrics: |
    A thin, steady hum comes from {text}, just on the edge of hearing.
  sound-from metal: |
    Somewhere in {text} there is a tick, and then a long, low groan.
  sound-from timber: |
    There is a creak from {text}, and then another, further off.
  sound-from straw: |
    Something small rustles in {text}, and stops when it is listened to.
  sound-from sand: |
    A breath of air moves {text}, with a hiss almost too faint to hear.
  sound-from canvas: |
    A draught gets at {text}, with a slow, soft slap.
  sound-from people: |
    The talk of {text} runs together into one murmur, with a single word standing out now and then.
  sound-from boats: |
    Water slops round {text}, with a hollow, wooden note.
