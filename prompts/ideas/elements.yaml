# Lights, weathers, noises and gatherings, which do things in ways of their own. The verbs are in phases.yaml.
# `steady` is for one that is only named, and `busy` for one that does something of no known sort.
sorts:
  lamp: light lamp lantern candle torch floodlight spotlight searchlight streetlight streetlamp headlight headlamp bulb lightbulb chandelier beam neon neon-sign striplight flashlight candlelight torchlight lamplight power electricity beacon lighthouse glow screen tube fluorescent-tube
  fire: fire flame campfire bonfire ember blaze firelight
  sun: sun day daylight
  sunrise: sunrise dawn daybreak morning first-light
  sunset: sunset dusk twilight nightfall night evening darkness
  moon: moon moonlight moonrise
  stars: star starlight night-sky
  rain: rain drizzle downpour shower monsoon
  snow: snow snowfall snowstorm blizzard
  fog: fog mist haze smog
  wind: wind gale breeze
  storm: storm thunderstorm tempest squall hurricane cloud weather
  lightning: lightning thunder
  sandstorm: sandstorm dust-storm
  heat: heat heatwave
  cold: cold frost chill temperature
  tide: tide water floodwater river
  spray: sprinkler hose fountain
  smoke: smoke steam gas fumes
  shadow: shadow
  bell: bell gong church-bell clock
  alarm: alarm siren klaxon phone telephone doorbell buzzer
  engine: engine generator motor reactor machine machinery pump
  music: music band orchestra
  crowd: crowd audience congregation room mob
  silence: silence hush quiet stillness
  tension: tension mood atmosphere standoff
  feast: feast banquet party celebration festival revels
  wedding: wedding marriage wedding-ceremony
  funeral: funeral burial wake
  battle: battle fighting skirmish siege melee
  brawl: brawl riot fight punch-up scuffle
  duel: duel swordfight
  procession: procession parade
  rite: ritual rite ceremony seance séance service mass coronation
  auction: auction
  journey: journey trip voyage trek ride march
  rift: portal rift vortex wormhole
  slide: avalanche landslide rockslide rockfall cave-in
  quake: earthquake quake tremor
  blast: explosion blast
  surf: wave surf breakers sea
  dance: ball masquerade dance
  chase: chase pursuit
  execution: execution hanging
  traffic: traffic
  volley: arrow volley gunfire bullet
  hail: hail hailstorm sleet
  radio: radio wireless walkie-talkie intercom
  gun: gun pistol rifle musket cannon shotgun revolver
pools:
  element lamp waxing: |
    The dark jumps back, and for a moment everything is too bright to look at.
    The light wavers, steadies, and gives every object a hard black shadow.
    Colours come back, nearest first, and things turn out not to be quite where you had thought.
  element lamp waning: |
    The light shrinks to one red speck, and then the dark closes over that too.
    A green ghost of the light floats wherever you look. Behind it there is nothing at all.
    The shadows rush in from every side, and small sounds are suddenly very near.
  element lamp wavering: |
    Everything comes and goes in snatches, and each time the shadows are somewhere else.
    The light sinks almost to nothing, hangs there, and struggles back.
    Faces jump out of the dark and drop back into it, each caught in the middle of a look.
  element lamp swinging: |
    The shadows stretch out, shrink back and stretch again, until the ground itself seems to tilt.
    The light slides over one thing after another, and never stays long enough to be sure of any.
    You are dazzled, then blind, then dazzled again.
  element fire waxing: |
    A small flame feels its way along, finds what it wants, and stands up.
    The crackle deepens to a roar, and the heat pushes you back a step.
    Sparks go up in a rush, and every face turns orange.
  element fire waning: |
    The last flame sinks into the embers, and the cold moves in a little closer.
    Something settles with a soft crunch, and a grey fur creeps over the red.
    The ring of light draws in, until it holds only a red glow and a thread of smoke.
  element fire wavering/swinging: |
    The flames duck and stand up again, and the shadows leap to keep up.
    Light runs to and fro over every face, so that nobody's expression holds still.
    A blue flame skips along the edge, goes out, and turns up somewhere else.
  element sun/sunrise waxing: |
    Grey light finds {place} a piece at a time, and then the first gold touches the highest edge.
    The first rays strike across {place} almost level, and show up every speck in the air.
    Colour seeps back into {place}, and with it comes the first thin warmth.
  element sunrise steady/busy: |
    A line of pale green opens low in the east, and warms slowly to gold.
    The stars go out one by one. Then a bead of fire shows on the horizon, and everything has a shadow.
    The sky turns from slate to pearl to pink, and somewhere one bird tries a note.
  element sun waning: |
    The last light lies across {place} in long orange bars, and then slides off.
    Colour drains out of {place}, the reds first, and the warmth goes with it.
    The shadows {there} stretch until they touch, and faces become hard to read.
  element sunset steady/busy/waxing/waning: |
    The west burns down from gold to a dull red, and the dark rises out of the ground.
    One long streak of light lies along the horizon, with a single star above it.
    The shadows {there} stretch until they touch, and the air turns cool.
  element moon waxing/steady/busy: |
    Moonlight slides over {place}, and turns it all to silver and soot.
    The edge of a cloud whitens, and then there is light enough to count your fingers by.
    In the moonlight everything has a sharp black shadow, and no colour at all.
  element moon/stars waning: |
    The silver goes off everything, and the distance closes in to the length of an arm.
    For a moment a pale smear shows in the sky, and then not even that.
    The shadows lose their edges, and run together into one.
  element stars waxing/steady/busy/wavering: |
    There is one star, then a dozen, and then more wherever you look between them.
    The stars are hard and bright, and so thick overhead that the dark seems the rarer thing.
    One star slips loose, scratches a short line down the sky, and is gone.
  element rain waxing/busy: |
    A few fat drops smack down, well apart, and then the whole sky lets go.
    The smell of wet dust comes first, and then a hiss that sweeps over {place} from one side to the other.
    In a moment everything is streaming, and voices have to be raised.
  element rain/storm/lightning waning: |
    The drumming thins to a patter, and then to separate drips.
    A pale gap opens in the cloud, and every wet surface takes up the light.
    The air is left cool and rinsed, and full of the sound of trickling.
  element snow waxing/busy: |
    One flake wanders down, then three, and then the distance is rubbed out.
    White gathers along every ledge and edge, and all the sounds grow soft.
    The flakes come thick and silent, and a footprint is filled almost as soon as it is made.
  element snow waning: |
    The last few flakes wander down, and the distance comes back, very white and sharp.
    A dark patch shows through here and there, and something begins to drip.
    The air clears, and it is so still that you can hear your own collar creak.
  element fog waxing/busy/swinging: |
    It takes the distance first, then the middle ground, and then your own feet.
    It comes low and without a sound, and beads coldly on every sleeve.
    One landmark after another turns grey, turns flat, and is gone.
  element fog/smoke/sandstorm waning: |
    It thins to rags, and shapes come through, grey at first and then in colour.
    A gap opens, closes, and opens wider, and everything is nearer than you had thought.
    The last of it trails away along the ground, and leaves the view bare.
  element wind waxing/busy/swinging: |
    Everything loose begins to tap and flap, and then to strain.
    The first gust flings grit in your face. The second makes you take a step.
    A low note starts up somewhere, and climbs to a howl.
  element wind waning: |
    Everything that was flapping hangs straight, and your ears ring with the quiet.
    One last gust turns over a scrap of something, and lets it lie.
    You find that you have been leaning, and that you have been shouting.
  element storm waxing/busy/swinging: |
    The light turns yellow, then slate, and the first gust slams into {place} with the rain right behind it.
    Lightning shows {place} stark white for an instant, and the thunder lands on top of it.
    Rain drives across {place} in sheets, and everything that can bang or rattle does.
  element lightning waxing/busy/steady/wavering: |
    For an instant everything is white and perfectly still. Then the crack comes, and shakes the ground.
    A crooked line stays printed on your eyes, while the thunder tumbles away into the distance.
    Flash and crash come almost together, and leave a smell like hot metal.
  element sandstorm waxing/busy/steady/swinging: |
    A brown wall stands up along the horizon, and leans over you, and the sun goes out.
    Grit hisses against everything, and finds its way between your teeth.
    The air turns the colour of rust, and an outstretched hand is the edge of the world.
  element cold waxing/waning/busy/steady: |
    Your next breath comes out white, and the hair stands up along your arms.
    The chill starts at the ankles, and climbs.
    A fine frost creeps over the nearest surface, ticking as it goes.
  element heat waxing/busy/steady: |
    The air thickens and wobbles, and sweat starts out along every hairline.
    Each breath is like one taken over an oven.
    Cloth sticks to skin, and anything made of metal is too hot to hold.
  element tide waxing: |
    Each push of water reaches a little further than the last, and gives less of it back.
    It fills the low places first, quietly, and then joins them up.
    A mark that was dry a minute ago is wet, and now it is under.
  element tide waning: |
    The water draws off with a long, sucking hiss, and leaves everything shining.
    Dark, dripping shapes stand up out of it, one after another.
    A line of scum and weed is left behind, to show how high it came.
  element spray waxing/busy: |
    There is a cough and a hiss, and then the air is full of cold water.
    Water patters on everything, runs together, and begins to look for the low places.
    The spray is fine and steady, and you are wet through before you have found the edge of it.
  element smoke waxing/busy/swinging: |
    It comes in a thin, flat layer at first, and then in rolls.
    Edges blur, eyes sting, and the far side of {place} is lost.
    It curls round whatever is in its way, and closes again behind.
  element shadow waxing/busy/wavering/swinging: |
    The dark slides over the ground like spilt ink, and takes one thing after another.
    The outline stretches, thins, and bends where there is nothing to bend it.
    Wherever you look it is still. The movement is always just to one side.
  element bell waxing/busy/swinging: |
    The first stroke makes the air jump, and each of the rest lands on the hum of the one before.
    The sound rolls out over {place}, and comes back faintly from a long way off.
    You find yourself counting the strokes. The last one takes a long time to die.
  element alarm waxing/busy/steady: |
    The noise is shrill and sudden, and every shoulder jumps.
    It breaks off just long enough to raise your hopes, and starts again.
    The same hard note drills through {place}, over and over, waiting for somebody to do something.
  element bell/alarm/engine/music waning: |
    The sound goes on in your ears for a moment after it has left the air.
    Into the gap come all the small noises that it had been covering.
    The quiet is so sudden that it feels like a missed stair.
  element engine waxing: |
    It coughs twice, catches, and shakes itself into a steady beat.
    A hum begins down in the ground, and climbs until it finds its pitch.
    There is a clank, a smell of hot dust, and then a throb that gets into everything.
  element music waxing: |
    A few notes feel their way in, and then the whole tune arrives at once.
    Feet find the beat before their owners have noticed.
    The first chord cuts across the talk, and heads come round.
  element crowd waning: |
    The hush starts at the front and spreads backwards, until one voice is left going on alone.
    Talk dies in patches. Somebody coughs, and wishes that they had not.
    One face after another turns the same way, and you can hear cloth rustle.
  element silence steady/busy/waxing/waning: |
    It is so quiet that you can hear your own pulse, and somebody else's swallow.
    The silence presses on the ears like deep water, and nobody wants to be the one to break it.
    Small sounds come out of hiding: a breath, a creak, cloth moving on cloth.
  element tension steady/busy/waxing: |
    Nobody is looking straight at anybody, and everybody knows where everybody's hands are.
    Somebody starts to say something, and turns it into a cough.
    Every small movement is made slowly, and is watched all the way to the end.
  element feast steady/busy/waxing: |
    Dishes go from hand to hand overhead, and everybody is shouting to be heard by a neighbour.
    The air is hot with food and breath. A song starts at one end, and is drowned by a laugh from the other.
    Cups are filled before they are empty, and somebody is already asleep, smiling, among the crusts.
  element wedding steady/busy/waxing: |
    Everybody is in stiff best clothes, and all the heads turn together as the couple appear.
    The vows are too quiet to hear from the back, but the sigh that follows them reaches everybody.
    Petals are trodden into the ground, and the two families eye each other across the flowers.
  element funeral steady/busy/waxing: |
    The mourners stand close together, looking at their feet, while the old words are said.
    The bearers go by in short, careful steps. Somebody's breath catches, and is got under control.
    Nobody knows what to do with their hands. One mourner stands well apart, quite dry-eyed.
  element battle steady/busy/waxing: |
    The line bends, holds, and bends again, and the noise is like one long shout.
    Dust hides most of it. Figures run out of the murk, strike or fall, and are swallowed again.
    Orders are being screamed that nobody can hear, and the ground is already slippery.
  element brawl steady/busy/waxing: |
    One shove becomes three, something smashes, and then everybody is in it.
    A knot of bodies lurches one way and then the other, shedding hats and curses.
    Things are being thrown by people who have no idea what it is about.
  element duel steady/busy/waxing: |
    The two of them circle, each watching the other's eyes, and the ground between them seems to shrink.
    There is a long stillness, a flurry too quick to follow, and then both are looking to see who is hurt.
    One gives a step, and then another, and it is hard to say whether that is weakness or a plan.
  element procession steady/busy/waxing: |
    It comes at a slow walk, rank behind rank, with banners tilting overhead.
    The drums pass first, and then the great people, and then everybody who would like to be thought great.
    Children run alongside, and the tail of it is still coming when the head is out of sight.
  element rite steady/busy/waxing: |
    One voice speaks and the rest answer, and every movement is made as it has been made many times before.
    The flames stand up very straight. Hands are raised, and nobody seems to breathe.
    The words go round and round, lower each time, until the waiting is almost too much to bear.
  element auction steady/busy/waxing: |
    The price climbs by nods and lifted fingers, and the auctioneer never seems to draw breath.
    One bidder after another looks at the floor, until two are left, carefully not looking at each other.
    The hammer hangs in the air for a long moment, and somebody at the back clears their throat.
  element journey steady/busy: |
    The first miles go by in talk, and the rest in silence.
    One landmark stays ahead for hours, is briefly alongside, and then is gone behind.
    The light moves round, the shadows change sides, and everything that you carry finds a place to rub.
  element rift waxing/busy/wavering: |
    A bright crack runs down the empty air, and is pulled wide from the other side.
    Dust and small things begin to slide towards it, and your ears pop.
    Its edges crawl like burning paper, and the light that comes through belongs to some other day.
  element rift waning: |
    It narrows to a slit, then a thread, and is gone with a clap of air.
    The other place shrinks to a coin, and then to a spark.
    Whatever was being drawn towards it drops to the ground, and the air smells scorched.
  element slide steady/waxing/busy/waning: |
    There is a crack, high up, and then the whole slope lets go.
    It starts as a trickle and a mutter, and arrives as a wall, with the wind running ahead of it.
    The roar goes on and on. When the air clears, the ground is a different shape.
  element quake steady/waxing/busy: |
    Small things begin to chatter, and then the ground shrugs under your feet.
    A groan comes up from far below, and everything upright sways out of true.
    A crack runs past you faster than a dog, and dust spurts from the whole length of it.
  element blast steady/waxing/busy: |
    The flash comes first, then a slap of hot air, and the noise lands on top of both.
    Everything loose leaps outward, and a moment later it begins to rain fragments.
    One great thud swallows every other sound, and leaves a thin, high ringing in its place.
  element surf waxing/swinging/busy: |
    Each wave stands up, leans, and comes down with a boom that you feel in your feet.
    Spray goes up in a white wall, hangs, and falls like thrown gravel.
    The water drags back, hissing, and the next wave is already higher than the last.
  element surf waning: |
    The water draws off with a long, sucking hiss, and leaves everything shining.
    Each wave is a little lower than the last, and the gaps between them lengthen.
    The white goes out of the water, and leaves a slow, grey heave.
  element dance steady/busy/waxing: |
    Couples wheel past in a hiss of fine cloth, each watching the others over a partner's shoulder.
    The floor trembles in time with the music, and the air is hot with scent.
    Round the edge stand those who have not been asked, being very interested in their drinks.
  element chase steady/busy/waxing: |
    Corners come too fast, things go over with a crash, and the gap will neither close nor open.
    There is nothing but breath and speed, and the next turning.
    The quarry is lost, glimpsed, and lost again, each time a little nearer.
  element execution steady/busy/waxing: |
    The sentence is read out in a flat voice, and the prisoner looks over everybody's heads.
    The onlookers have been noisy all morning. At the first step up, they stop.
    The executioner checks everything twice, and will not meet anybody's eye.
  element traffic steady/busy/waxing: |
    Nothing moves for a long time, and then everything moves a yard.
    It goes by in one unbroken grumble, with a gust of warm grit behind each of the big ones.
    Somebody tries to cut in, somebody else objects, and the objection is passed back down the line.
  element volley steady/busy/waxing: |
    There is a hiss overhead, and then a rattle of impacts all round you.
    One strikes a hand's breadth from your foot, and another plucks at a sleeve.
    They come in a flurry, then a pause just long enough to tempt you, and then another flurry.
  element hail steady/waxing/busy/swinging: |
    It comes down like flung gravel, and drowns every other sound.
    White pellets bounce knee high, and collect in every corner.
    It stings wherever it finds skin, and stops as suddenly as it began.
  element radio waxing/busy/wavering: |
    There is a click and a wash of static, with a voice somewhere at the bottom of it.
    Half a word gets through, then a whistle, then the same half word again.
    The hiss swells and sinks, and for a moment there is breathing in it.
  element gun waxing: |
    The bang is flat and enormous, and leaves a whine in both ears.
    There is a stab of flame and a slap of sound, and everybody looks to see who is hit.
    The echo goes bounding away, and a bitter smoke drifts after it.
