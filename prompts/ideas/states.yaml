# A thing, place or creature in the state that an adjective asks for, with kinds of weather and injuries.
sorts:
  frozen: frozen icy iced frosted frosty icebound frostbitten freezing glacial ice-covered
  burnt: burnt burned charred scorched singed blackened burnt-out burned-out fire-damaged seared
  flooded: flooded drowned waterlogged submerged sunken swamped inundated sodden soaked drenched underwater
  ruined: ruined ruinous wrecked destroyed crumbling collapsed dilapidated tumbledown devastated ravaged
  abandoned: abandoned deserted derelict disused forsaken forgotten neglected unused discarded
  rotten: rotten rotting rotted decayed decaying mouldy moldy mouldering putrid decomposed festering mildewed
  rusty: rusty rusted rusting corroded oxidised rust-eaten rust-stained
  bloody: bloody bloodied bloodstained blood-stained blood-soaked blood-spattered gory covered-in-blood soaked-in-blood
  overgrown: overgrown mossy weedy ivied ivy-covered moss-covered vine-covered weed-choked
  dusty: dusty cobwebbed cobwebby dust-covered musty undusted covered-in-dust
  ancient: ancient antique age-old primeval prehistoric timeworn archaic centuries-old
  brand-new: brand-new new pristine immaculate spotless unspoilt newly-made newly-built
  huge: huge enormous vast gigantic giant massive immense colossal towering oversized
  filthy: filthy dirty grimy grubby greasy squalid soiled unwashed mucky
  glowing: glowing luminous shining radiant phosphorescent luminescent glimmering aglow
  dark: dark darkened unlit gloomy shadowy shadowed dim murky pitch-black lightless
  crowded: full-swing rush-hour market-day crowded packed busy thronged bustling teeming crammed overcrowded mobbed
  locked: locked padlocked bolted barred sealed chained secured locked-up
  ornate: ornate ornamented decorated gilded jewelled elaborate opulent lavish fancy embellished
  makeshift: makeshift improvised homemade home-made jury-rigged ramshackle crude cobbled-together
  dried-up: dried-up dried dry dried-out parched desiccated withered shrivelled arid drained
  broken: broken smashed shattered cracked damaged split fractured busted
  muddy: muddy muddied mud-caked mud-spattered miry boggy silted
  smoky: smoky smokey smoking smouldering smoldering smoke-filled fuming
  empty: empty vacant after-hours after-closing closed
pools:
  state flooded place: |
    Only the highest parts of {subject} stand clear. The rest goes on below, wavering and green, with fish passing through it.
    Water lies where people used to walk in {subject}, and weed streams from everything that they left.
    {subject:lie} under dark water, whole and quiet, as if waiting for everybody to come back.
  weather-still rain: |
    The rain keeps on, steady and soaking, and shows no sign of tiring.
    It is still raining, and everything that can drip is dripping.
  weather-still snow: |
    The snow keeps coming, and has already softened every edge in sight.
    It is bitterly cold, and the snow finds its way in at every collar and cuff.
  weather-still fog: |
    The fog has not lifted. If anything, it has come a few paces closer.
  weather-still wind/storm: |
    There is no let-up. Each gust seems to be the worst, until the next one.
  weather-still heat: |
    There is not a cloud anywhere. The glare comes up off everything, and the heat is like a weight on the head.
    The sky is white with heat, and the distance shakes with it.
  weather-still cold: |
    The cold has not eased, and every breath smokes.
  state frozen: |
    Ice has closed over {subject}, thick and clear as glass.
    {subject:be} white with frost and frozen hard.
    Icicles hang from every edge of {subject}.
    Cold rolls off {subject}, and a crust of ice creaks and ticks.
  state burnt: |
    Fire has left {subject} black and blistered.
    {subject:be} charred all down one side, and {+reek} of old smoke.
    Flakes of ash lift from {subject} whenever the air stirs.
    Scorch marks show where the flames climbed over {subject}.
  state flooded: |
    {subject:be} half under still, brown water.
    Floodwater laps at {subject}, carrying twigs and scum.
    Water has got into every part of {subject}, and is still rising.
    {subject:show} only a little above the water.
  state ruined: |
    Barely enough is left of {subject} to show the original shape.
    {subject:have} caved in, and fragments lie all around.
    One whole side of {subject} is gone, and the rest is crumbling.
    {subject:be} a wreck, with gaping holes where the light comes through.
  state abandoned: |
    Nobody has been near {subject} for years, and the spiders have moved in.
    {subject:have} been left to fade, and no tracks come or go.
    Whoever cared for {subject} left in a hurry, and never came back.
    Dirt has drifted against {subject}, with nobody left to sweep it away.
  state rotten: |
    {subject:have} gone soft and black with rot.
    Grey mould furs {subject}, and the smell is sickly sweet.
    Pale grubs are working through the rotten parts of {subject}.
    {subject:sag} with decay, and {+ooze} a thin brown liquid.
  state rusty: |
    Rust runs down {subject} in long orange streaks.
    Every scrap of metal on {subject} is scabbed with rust.
    {subject:shed} flakes of rust at the least disturbance.
    Rust has eaten deep into {subject}, leaving ragged brown holes.
  state bloody: |
    {subject:be} splashed with blood, some of it still wet.
    Blood has run down {subject} and dried almost black.
    Bloody handprints overlap on {subject}.
    Flies are gathering on the blood that streaks {subject}.
  state overgrown: |
    Ivy has wound over {subject} until only an outline shows.
    {subject:be} half lost in nettles and brambles.
    Thick green moss has spread across {subject}.
    Weeds sprout from every crevice of {subject}.
  state dusty: |
    Dust lies on {subject}, thick enough to write in.
    {subject:be} grey with dust and strung with cobwebs.
    The least draught lifts a cloud of dust from {subject}.
    Years of dust have dulled all the colours of {subject}.
  state ancient: |
    Centuries have worn every edge of {subject} smooth.
    {subject:be} older than anybody's records, and deeply lined with age.
    Age has faded {subject} to the colour of bone.
    {subject:bear} marks in a script that nobody has used for a thousand years.
  state brand-new: |
    {subject:be} so new as to show not a single scratch.
    Every colour on {subject} is fresh and bright.
    {subject:look} as if finished only this morning.
    A clean, new smell still clings to {subject}.
  state huge: |
    {subject:be} easily three times the size that anybody would expect.
    {subject:dwarf} everything nearby.
    Every part of {subject} seems meant for giants.
    The sheer size of {subject} is hard to take in at one look.
  state filthy: |
    {subject:be} coated in greasy black grime.
    Layers of dirt hide the true colour of {subject}.
    {subject:stink}, and new stains lie on top of old ones.
    Flies crawl over the filth that cakes {subject}.
  state glowing: |
    {subject:give} off a steady, pale green light.
    A golden glow swells and fades deep within {subject}.
    {subject:shine} brightly enough to read by.
    Blue light seeps from {subject} and tints everything nearby.
  state dark: |
    {subject:be} little more than a black shape in the gloom.
    Shadow lies over {subject}, hiding every detail.
    Not a glimmer of light comes from {subject}.
    What little light reaches {subject} is swallowed at once.
  state crowded: |
    People are packed shoulder to shoulder wherever there is a view of {subject}.
    {subject:be} almost hidden by the press of bodies.
    A noisy crowd surges about {subject}, all elbows and raised voices.
    More people keep arriving at {subject}, though there is no room for them.
  state locked: |
    {subject:be} locked fast, and there is no sign of a key.
    A heavy chain and padlock secure {subject}.
    Somebody has locked up {subject}, and then added a second lock.
    Fresh scratches surround the lock that guards {subject}, but it has held.
  state ornate: |
    Gilded leaves and vines curl all over {subject}.
    {subject:be} decorated so richly that no plain patch remains.
    Tiny carved birds adorn {subject}, no two alike.
    {subject:glitter} with silverwork and coloured stones.
  state makeshift: |
    {subject:have} been put together from scraps and string.
    No two parts of {subject} match, and all were meant for other uses.
    Somebody made {subject} in a hurry, from whatever lay to hand.
    Only knots and wedges keep {subject} together.
  state dried-up: |
    {subject:be} bone dry and crazed with fine cracks.
    A pale crust shows where the last moisture left {subject}.
    {subject:have} dried out so thoroughly as to be turning to powder.
    Not a drop is left in {subject}, only dry, curling flakes.
  state broken: |
    A jagged crack runs right across {subject}.
    {subject:have} been smashed, and the pieces lie where they fell.
    Part of {subject} has broken away, leaving a sharp edge.
    Somebody has tried to mend {subject}, but the break has opened again.
  state muddy: |
    {subject:be} plastered with wet brown mud.
    Mud has dried on {subject} in thick, cracked plates.
    Black mud slides off {subject} in slow lumps.
    {subject:be} half sunk in mud that smells of ditches.
  state smoky: |
    Smoke curls from {subject} in thin grey threads.
    {subject:be} wrapped in a stinging haze of smoke.
    Thick smoke hides {subject}, parts, and closes again.
    Bitter blue smoke hangs about {subject}, and will not clear.
  weather rain: |
    Rain falls straight and steady, and the puddles are joining up.
    A fine drizzle drifts down, soaking everything without a sound.
    The rain comes down hard enough to bounce.
    A few fat drops strike the ground, and then the whole sky lets go.
  weather snow: |
    Snow falls in big, slow flakes, muffling every sound.
    Fine snow blows along the ground and piles into drifts.
    The snow is falling fast enough to fill a footprint in a minute.
    Fresh snow covers everything, and the low sky promises more.
  weather fog: |
    Fog has closed in, and the world ends ten paces away.
    Shapes loom out of the fog and sink back into it.
    A cold white mist lies waist-deep over the ground.
    The fog beads on every surface, and makes far sounds seem near.
  weather wind: |
    The wind comes in hard gusts, flinging grit before it.
    A steady gale snatches words away as soon as they are spoken.
    Everything loose is flapping or rattling in the wind.
    The wind rises to a howl, drops, and rises again.
  weather storm: |
    Lightning splits the sky, and the thunder follows at once.
    Black clouds roll overhead, and the rain drives sideways.
    Thunder shakes the ground, and hail comes rattling after it.
    Each flash of lightning shows the storm tearing at everything in sight.
  weather heat: |
    The air shimmers with heat, and nothing stirs.
    The heat is thick and damp, without a breath of wind.
    The sun beats down until stone is too hot to touch.
    Even the shade is hot, and the breeze might have come from an oven.
  weather cold: |
    The air is bitterly cold, and every breath hangs white.
    Frost has turned the ground as hard as iron.
    A raw cold finds its way through every seam.
    It is so cold and still that the smallest sound carries for a mile.
  injury: |
    {subject:have} a deep gash along the forearm, bleeding steadily.
    {subject's} scalp is split above one ear, and the blood has run down to the neck.
    {subject's} ankle is purple, and swollen to twice its size.
    {subject:have} two broken ribs, and {+wince} at every breath.
    {subject's} shoulder is out of its socket, and the arm hangs useless.
    {subject:have} a ragged wound in the thigh, which has just missed the artery.
    {subject's} wrist is broken, and bent at an ugly angle.
    {subject:have} a raw, blistered burn across the back of one hand.
  state empty: |
    There is nobody in {subject}, and every small sound has the whole place to itself.
    Without people, {subject:seem} twice the size, and to be waiting for them.
    Everything in {subject} is just as the last person left it, and your own steps sound like an intrusion.
