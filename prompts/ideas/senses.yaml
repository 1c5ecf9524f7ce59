# Smells, sounds and eerie touches by sort of place, and weather, hours, views, aftermaths and finds for any, to be read aloud.
pools:
  smell tavern: |
    Stale beer has soaked so far into the wood that the tables smell of it even when scrubbed.
    The air is thick with hot fat, old smoke and the sourness of the slop bucket.
  sound tavern: |
    A barrel is being rolled somewhere behind the wall, and lands with a thud that stirs the mugs.
    A stool with one short leg knocks on the floor at the least excuse.
  eerie tavern/restaurant: |
    A full drink stands at an empty table, and the froth on it is still settling.
    Every seat is worn shiny except the best one, in the corner, which is grey with dust.
    The stools have all been turned to face the cellar door.

  smell shop: |
    The place smells of soap, string and the insides of new boxes.
    A smell of coins and polish hangs about the counter, with mouse somewhere below it.
  sound shop: |
    The bell over the door goes on humming long after it has stopped ringing.
    A loaded shelf creaks, and something small rolls to the back of it.
  eerie shop: |
    The bell over the door gives one small note. The door has not moved.
    A parcel lies ready on the counter, and the name on it is very nearly one of yours.
    One shelf holds nothing but worn shoes, each pair neatly labelled with a date.

  smell market/fairground: |
    Bruised fruit sweetens the air, until a whiff of the fish stall cuts through it.
    The smell of ground spice catches in the throat, over a base of trodden greens.
  sound market/fairground: |
    Weights clank into a scale pan, one large and then two small.
    A crate goes over somewhere, and its contents can be heard rolling a long way.
  eerie market/fairground: |
    The pitches are crammed edge to edge, except round one bare patch that has been given a wide berth.
    One stall is sheeted over and roped down, and the flies are walking in under the hem.
    A row of empty meat hooks hangs quite still, apart from one.

  smell office: |
    The room smells of ink and of paper that has been shut up for years.
    The smell of a hasty meal lingers among the files.
  sound office: |
    A stack of papers slides, a sheet at a time, and then all at once.
    Beyond the wall, something is being stamped, with a pause and a thump for each page.
  eerie office: |
    A list of names lies on the desk, ruled through one by one. The ink of the last line is wet.
    The chair behind the desk has been turned to face the wall, and the seat is warm.
    The top page of a report begins in a neat hand, and ends as one word written over and over.

  smell chapel/monastery: |
    Old incense has sunk into the walls, and comes out faintly with the damp.
    The air smells of snuffed wicks and of flowers left too long in their water.
  sound chapel/monastery: |
    Each footstep comes back from the far wall, a little late.
    A beam ticks high overhead, and the quiet closes over it again.
  eerie chapel/monastery: |
    Every candle has just gone out, and the threads of smoke are all leaning the same way.
    The inside of the door is scored with scratches, up to about the height of a reaching arm.
    The echo of your footsteps goes on for two or three steps more than you took.

  smell graveyard: |
    The air smells of turned earth and mossy stone.
    Dead flowers are rotting somewhere close by, with a sweetish, brown smell.
  sound graveyard: |
    Grit crunches underfoot, and seems far too loud for the company.
    A rusty hinge groans somewhere among the graves, on two falling notes.
  eerie graveyard: |
    One of the oldest graves has fresh flowers on it, and a plate, scraped clean.
    A name has been chiselled off its stone so lately that the dust still lies in the grooves.
    A new grave stands open and ready, with no name to it. It has been lengthened at one end.

  smell hospital/laboratory/morgue: |
    A sharp, clean smell lies over everything, and does not quite cover the one beneath.
    The air smells of boiled linen, thin broth and bitter medicine.
  sound hospital/laboratory/morgue: |
    A cough starts up behind a wall, and another answers it from further off.
    Metal instruments drop into a basin, one after another.
  eerie hospital/laboratory/morgue: |
    An empty bed has its straps still buckled, and the shape of a body in the mattress.
    A bell rings for attention from the far end, where the beds have all been stripped.
    The record at the foot of an empty bed has been filled in up to the end of next week.

  smell school: |
    The place smells of ink, floor polish and a great many damp coats.
    Long-ago dinners hang in the air, and most of them were cabbage.
  sound school: |
    A lesson is being chanted somewhere beyond the wall, with one voice trailing behind.
    A bench scrapes in another room, and a bell clangs briefly.
  eerie school: |
    The pupils' drawings are pinned in a row, and each has the same tall shape in the background.
    One seat has been dragged well away from the others, and fastened to the floor.
    A name has been scraped out of the register, yet is marked present every day.

  smell library: |
    The air smells of old bindings, dry and slightly sweet.
    Dust and glue tickle the nose, with a thread of mildew from the lowest shelves.
  sound library: |
    The shelves creak under their load, first near and then far off.
    A page turns somewhere out of sight, and the sound carries the length of the room.
  eerie library: |
    A volume slides over on the far side of the shelf, as if the one beside it had been taken out.
    A book lies open, and every mention of one name has been cut from it with a very small blade.
    The dust along one shelf has been marked by a fingertip. The line stops level with your shoulder.

  smell kitchen: |
    Years of onions have got into the walls, and the smell of bread lies on top.
    The air smells of scorched fat, wet cloths and something sharp being pickled.
  sound kitchen: |
    A pot lid lifts, rattles and settles again.
    Water drips into a stack of pans, and finds a different note as each one fills.
  eerie kitchen: |
    The knives hang in order of size, and there is a gap at the large end.
    A meal has been left half chopped, and has grown a grey fur. The pot beside it is hot.
    Flour has been sifted evenly over the floor in front of the larder, as if to catch footprints.

  smell bedroom: |
    The room smells of slept-in sheets and yesterday's clothes.
    A faint scent of lavender and soap comes from wherever the linen is kept.
  sound bedroom: |
    The bed frame creaks by itself whenever a foot falls on a certain board.
    Voices come through the wall as a low hum, with all the words taken out.
  eerie bedroom: |
    A chair has been drawn up close to the pillow, facing it, and the seat is worn.
    The dust under the bed has been wiped away in one long patch, about the size of a person.
    There are three bolts on the door, and all of them are on the outside.

  smell parlour: |
    The room smells of beeswax, and of cushions that are kept for visitors.
    A bowl of dried petals gives off the last of its scent, mixed with dust.
  sound parlour: |
    Ornaments chink together on their shelf at every step.
    A stuffed chair lets out a long breath, slowly recovering from its last sitter.
  eerie parlour: |
    Every portrait in the room has been turned to the wall, and the backs have been dusted.
    Cups have been set out, still steaming, and there is exactly one for each of you.
    The furniture has all been pushed back from one corner, where the floor is scrubbed pale.

  smell cellar/crypt: |
    The air smells of wet stone, and of things put away long ago.
    A cold, vinegary mustiness rises from the floor and settles on the tongue.
  sound cellar/crypt: |
    Footsteps cross overhead, and a little grit patters down behind them.
    Something small scuttles along the foot of the wall and stops.
  eerie cellar/crypt: |
    One stretch of wall is newer than the rest, and a gap has been left in it at the height of a mouth.
    A stool stands facing the furthest corner, with a blanket folded on it.
    The inside of the door has no handle, and the wood round the place for one is worn to splinters.

  smell attic: |
    The air smells of dry timber, old cloth and birds' nests.
    Dust lies so thick that it can be tasted, with a tang of camphor behind it.
  sound attic: |
    Small claws skitter along the other side of the roof.
    The rafters creak one after another, from one end to the other.
  eerie attic: |
    A nest of blankets lies behind the lumber, next to a hole that looks down into the room below.
    Small bare footprints cross the dust to a trunk. None lead away.
    Of all the sheeted shapes under the rafters, only one has no dust on it.

  smell corridor/lift-stairwell/hotel-lobby: |
    A smell of cooking has come a long way to get here, and arrived cold.
    The air smells of floor polish, with a different whiff from under each door.
  sound corridor/lift-stairwell/hotel-lobby: |
    A door shuts somewhere out of sight, and the sound travels the whole length of the walls.
    The floor gives back each step sharply, so that a few people sound like many.
  eerie corridor/lift-stairwell/hotel-lobby: |
    Every door stands open by the same few inches.
    A latch clicks softly behind you, and then another, one door nearer.
    A greasy line runs along the wall at shoulder height, and partway down it turns up towards the ceiling.

  smell great-hall/ballroom/castle/museum/stadium-gym: |
    The smoke of old feasts has soaked into the roof, and the place still smells faintly of roast meat.
    The air smells of cold stone, wax and dusty hangings.
  sound great-hall/ballroom/castle/museum/stadium-gym: |
    A single cough goes round the walls and comes back as several.
    A hanging stirs high up, and its rod taps against the wall.
  eerie great-hall/ballroom/castle/museum/stadium-gym: |
    Places have been laid for a great company, and dust has filled the spoons.
    The chair of honour lies on its back, with two long scrapes leading away from it.
    A whisper runs along the roof, too blurred for words, and stops when you do.

  smell courtroom: |
    The room smells of polished wood, ink and nervous sweat.
    A stale smell of crowded clothes lingers over the public benches.
  sound courtroom: |
    A bench cracks in the hush, as sharp as a call to order.
    Keys jingle somewhere beyond the prisoner's door, coming no nearer.
  eerie courtroom: |
    The rail where the accused stands has ten small hollows dug into it.
    A verdict lies ready, signed and sealed, with a space left for the name.
    From somewhere under the floor come three slow knocks, and then a pause, as if for an answer.

  smell prison: |
    The air smells of slop buckets, rust and unwashed blankets.
    Harsh soap has been sluiced over everything, and the smell of sweat has come back up through it.
  sound prison: |
    A door slams far off, and a lock turns over, and then another.
    A slow tapping comes through the wall, breaks off, and starts again from the beginning.
  eerie prison: |
    A tally of days covers one wall, and carries on across the ceiling, well out of reach.
    One cell stands empty and locked, and a fresh meal has been pushed under its door.
    A bed has been dragged against the inside of a cell door, as if the lock were not enough.

  smell workshop/factory/laundry: |
    The air smells of oil, shavings and hot metal.
    A reek of glue and scorched leather catches at the back of the nose.
  sound workshop/factory/laundry: |
    Hanging tools clink together whenever the floor is trodden on.
    Something lately heated is ticking as it cools.
  eerie workshop/factory/laundry: |
    Each tool has its outline drawn on the wall. One outline is of nothing you can put a name to.
    The vice has been padded with cloth, and left open to about the width of a wrist.
    A wheel is still turning, slower and slower, at a bench thick with dust.

  smell barn-stable: |
    The air is warm with hay, dung and the breath of large animals.
    Old straw and oiled leather come first, and then a sting of stale bedding.
    The place smells of meal, dust and damp hides.
  smell warehouse: |
    The air smells of sacking, tarred rope and mice.
    Something has leaked among the stacks, and gives off a heavy, syrupy smell.
  sound warehouse/barn-stable: |
    A stack settles with a groan, somewhere down the rows.
    Wings clatter up under the roof, and the echo takes a while to land.
  eerie warehouse/barn-stable: |
    One crate has air holes bored in it, and they have been stopped up from the inside.
    The goods have been stacked to leave a narrow, winding lane, which ends at a single chair.
    Something drags along the next row, keeping pace with you, and halts when you halt.

  smell station/carriage: |
    The air smells of grease, grit and food eaten standing up.
    A smell of worn luggage and long waiting clings to the benches.
  sound station/carriage: |
    A departure is called out, and the echo swallows everything but the last word.
    A luggage barrow rumbles by out of sight, with one wheel squealing.
  eerie station/carriage: |
    A row of bags stands ready for boarding, with cobwebs between the handles.
    One destination has been painted out on every board and sign.
    The same face looks out from a dozen notices of the missing, each with a different name.

  smell street/car-park/road: |
    A smell of frying drifts from one doorway, and a smell of drains from the next.
    The gutter gives off a sour breath of peelings and old wash-water.
  sound street/car-park/road: |
    Wheels rattle over a bad patch of road, somewhere round the corner.
    A door bangs, a dog barks, and a second dog takes it up further along.
  eerie street/car-park/road: |
    Every window on one side is covered, and the coverings twitch in turn as you pass.
    The same small mark has been chalked on every door but one.
    Footsteps keep time with yours, some way behind, and take one more step whenever you stop.

  smell harbour: |
    The air smells of tar, weed and fish scales.
    A reek of bilge and black mud comes up from between the hulls.
  sound harbour: |
    Water slaps and gulps beneath the edge of the quay.
    Mooring ropes creak as they take the strain, and sigh as they give it up.
  eerie harbour: |
    A mooring rope runs straight down into the water, as taut as a bar, and now and then it twitches.
    One boat lies alone, with empty berths on either side, though the rest are moored three deep.
    Wet footprints come up the steps from the water. None go down.

  smell shore: |
    The air smells of salt, and of weed rotting along the tideline.
    Something dead has washed up nearby, and the smell of it comes and goes.
  sound shore: |
    Each wave falls, spreads, and draws back with a long hiss.
    A seabird cries once, far out, and another answers from the land.
  eerie shore: |
    A set of clothes lies folded above the tideline, weighted with a stone. Further on there is another.
    A broad, smooth track leads up out of the water, as if something heavy had been dragged, or had crawled.
    The birds stand in a line along the water's edge, all silent, all facing inland.

  smell river/marsh/bridge: |
    The air smells of mud, cold water and crushed mint.
    A green, rank smell rises from the slack water by the bank.
  sound river/marsh/bridge: |
    The current gurgles round a snag, on the same few notes over and over.
    Something drops off the bank with a plop, just too soon to be seen.
  eerie river/marsh/bridge: |
    A shoe floats past. A little later, so does the other.
    A long, pale shape turns over beneath the surface, and does not move on with the current.
    The noise of the water keeps almost becoming voices, and one of them seems to be counting.

  smell wood: |
    The air smells of leaf mould and broken bark.
    A rank whiff of some animal crosses the way, and then there is only moss and resin.
  sound wood: |
    Two branches rub together overhead, with a creak like a door.
    Something drops through the boughs, hitting several on the way, and thumps to the ground.
  eerie wood: |
    The small noises of the wood stop all at once, and the silence is nearest on your left.
    Strips of cloth are knotted to the branches, far higher than anybody could reach.
    You pass a split tree with a stone wedged in it. Some time later you pass it again, and the stone has gone.

  smell field/mountain: |
    The air smells of bruised grass and bare earth.
    A whiff of dung comes and goes, with something like honey behind it.
  sound field/mountain: |
    Stems hiss against your legs at every step.
    A bird bursts up almost underfoot, and goes off scolding.
  eerie field/mountain: |
    A post stands far off, about the height of a person. It seems no further away for all your walking.
    An animal track runs dead straight across the ground, except where it bends wide round nothing at all.
    A line of flattened grass leads up to just behind you, and the stems are still rising.

  smell garden: |
    The air smells of dug soil and of herbs brushed in passing.
    A warm, sweet rot drifts over from the heap where the clippings go.
  sound garden: |
    A bird is turning over dead leaves under a bush, with a noise like something much larger.
    Water trickles somewhere behind the greenery, and a gate clicks on its latch.
  eerie garden: |
    One bed grows far thicker than the others, in a patch about six feet by two.
    Every plant along the path has had its top snipped off and laid neatly at its foot.
    A gap has been worn in the shrubs, just large enough to stand in, and it looks straight at the gate.

  smell cave/tunnel-sewer: |
    The air smells of wet clay and cold stone, like a coin on the tongue.
    A sharp stink of droppings comes from somewhere further in.
  sound cave/tunnel-sewer: |
    A drip falls into unseen water, and the note rings on in the rock.
    A pebble, knocked loose, goes on clattering downwards for a long time.
  eerie cave/tunnel-sewer: |
    The air moves past you into the depths, pauses, and comes slowly back, a little warmer.
    A guide rope leads away into a crack too narrow for a head.
    Arrows have been scratched on the wall to show the way out. Somebody has gone along and reversed them.

  smell roof: |
    The air smells of soot and bird droppings.
    Cooking smells rise from below, thinned by the climb, and mix with the sludge in the gutters.
  sound roof: |
    Noises from the ground arrive small and clear, and slightly late.
    A loose fragment skitters down to the edge, and there is a long wait before it lands.
  eerie roof: |
    A pair of shoes stands side by side at the very edge, with their heels to the drop.
    Muddy handprints come up over the edge, on the side where there is nothing to climb.
    Small bones have been laid out along the highest part, sorted by size.

  smell ship/sea: |
    Everything smells of salt, wet rope and paint.
    A breath of bilge comes up from below, with old cooking close behind it.
  sound ship/sea: |
    The hull groans from end to end, and water chuckles along the other side of it.
    Something loose rolls across, knocks, and rolls back.
  eerie ship/sea: |
    Three knocks sound on the hull, from below the waterline. After a while they come again, further aft.
    One bunk has been stripped and scrubbed, and is still wet through with salt water.
    A line trails over the side, and the end, when it swings clear, is tied in a neat, empty loop.

  smell theatre: |
    The place smells of face paint, dust and old costumes.
    A smell of glue and painted canvas drifts from the stage, and meets stale perfume coming the other way.
  sound theatre: |
    A board creaks on the stage, and carries perfectly to the furthest seat.
    Ropes and pulleys mutter somewhere behind the scenery.
  eerie theatre: |
    From somewhere among the furthest seats comes what might be a single clap.
    The masks hang in a row, all facing the front but one, which is facing you.
    A piece of scenery stands ready, and it is a very good likeness of a room where you once slept.

  smell pool/bathroom: |
    The water gives off a cold, flat smell, like the inside of a stone jar.
    A green smell of slime and wet stone hangs along the edge.
  sound pool/bathroom: |
    Water laps at the edge with a small, patient clucking.
    Something breaks the surface further out, with a sound like a drawn cork.
  eerie pool/bathroom: |
    Rings spread from the middle of the water, at about the pace of slow breathing.
    A line of bubbles crosses the surface towards you, and stops a yard from the edge.
    Something pale lies on the bottom, and it looks a little nearer the surface each time the water clears.

  smell house/cabin: |
    The place smells of other people's dinners, soap and shoes.
    A smell of damp has been covered with something flowery, and is winning.
  sound house/cabin: |
    The building settles with a creak, first in one room and then in the next.
    A door that does not fit its frame bumps softly, somewhere at the back.
  eerie house/cabin: |
    A child's height is marked up a door frame, year by year. The marks go on to the top.
    Every mirror has been taken down, and each has left a clean shape on the wall.
    A floorboard creaks in the next room, and then, much more carefully, creaks back.

  smell town: |
    The air smells of baking, drains and smoke, in a different mixture at each corner.
    The local trade has a sour smell of its own, which has got into the very walls.
  sound town: |
    A bell marks the hour, and another, further off, disagrees with it.
    Hammering, barking and the rumble of wheels come over the roofs as one low mutter.
  eerie town: |
    There are toys on several doorsteps, all weathered grey, and no sound of children anywhere.
    Every door has a new lock, and all of them are of the same make.
    The dogs fall silent street by street, and the silence is coming this way.

  smell restaurant: |
    The air smells of frying, and of something hot that has been kept waiting.
    There is a smell of wiped tables, with the last meal still showing through it.
    Warm air comes from the kitchen side, with onions in it and something scorched.
  sound restaurant: |
    Somewhere out of sight, plates are being stacked by somebody with a grudge.
    A spoon rings against a cup, and a chair leg scrapes.
    Something hisses in the kitchen, and subsides.
  smell camp: |
    The air smells of old smoke, leather and people who have slept in their clothes.
    Something was cooked here not long ago, and the smell of it has got into the bedding.
    There is a smell of ashes, rope and stale water.
  sound camp: |
    Somebody is scraping out a pot, and taking a long time about it.
    A strap creaks, a buckle clinks, and somebody coughs.
    The small sounds of the camp go out into the open, and nothing comes back.
  smell desert: |
    The air smells of hot stone and nothing else, and dries the nose at the first breath.
    There is a thin, bitter smell of dust, with no trace of anything green.
  sound desert: |
    The silence is so wide that you can hear the blood in your ears.
    Grit whispers along the ground, and stops.
  smell unsorted: |
    A faint smell of smoke comes and goes, too thin to follow.
    The air smells of damp and dust, like a sack left folded too long.
    There is a tang of rust here, which settles on the back of the tongue.
    Something sweet has spoiled nearby, and not very lately.
    A trace of soap hangs in the air, as if somebody well scrubbed had just gone by.
    A smell of cold earth rises from somewhere low down.
  sound unsorted: |
    Something creaks nearby, takes the strain, and is quiet.
    A slow drip is falling somewhere, with just long enough between drops to seem finished.
    An insect whines close to one ear, and then close to the other.
    A dull thud comes from a long way off, felt in the feet as much as heard.
    There is a small, dry rustling low down, which stops when it is listened to.
    It is quiet enough to hear your own clothes move.
  eerie unsorted: |
    All the small background noises stop together, as if they had been listening too.
    A set of footprints runs beside your own, in the dust of the way you came.
    Dead flies lie in a neat row, evenly spaced, with their heads all pointing one way.
    Something close by makes a sound like a breath being let out very carefully.
    A tally has been scratched low down, where it would hardly be noticed. There is one fresh stroke for each of you.
    One patch of air is as warm as a seat just left, and it is directly behind you.
  weather unsorted: |
    A thin rain has begun, so fine that it hangs in the air and beads on every sleeve.
    The sky is low and the colour of pewter, and the wind keeps changing its mind.
    It is bright and bitterly clear, and every shadow has an edge like a cut.
    Cloud is piling up along one side of the sky, and the light beneath it has turned yellow.
    Mist lies in long bands, and sounds come through it from the wrong directions.
    The air is heavy and quite still, and a long way off thunder is moving the furniture.
    The wind comes in shoves, with a spit of rain at the front of each.
    Sun and shadow chase each other across the ground, and it is never warm for long.
    A shower has just gone through, and everything drips and shines.
  view unsorted: |
    From here the country lies spread out like a map, and the way that you came looks absurdly short.
    Ridge stands behind ridge, each paler than the last, until one of them turns out to be cloud.
    Far below, a single figure is crossing the open ground, too small to have a face.
    You can see for miles, and in all of it one thread of smoke is the only thing that moves.
    The near ground falls away out of sight, so that the distance seems to begin at your feet.
    Birds are wheeling below you, and it is odd to see the tops of their wings.
    The light lies along the horizon in one long stripe, and everything between is shadow.
  aftermath unsorted: |
    Dust is still coming down {there}, and nothing is quite where it was before.
    The ground is scuffed in long arcs, from which anybody could read the whole struggle.
    It is so quiet {there} now that you can hear each other breathing.
    Something that was knocked over has only just stopped rolling.
    There are marks on everything at about the height of a shoulder, and one much higher.
    With the danger gone, {place:look} smaller than before, and badly in need of sweeping.
  find unsorted: |
    There is something here that does not belong with the rest: a small, heavy parcel, tied up in a hurry.
    Tucked out of sight is a note, in a shaky hand. It says, “Not this one. They have changed it.”
    Pushed well down out of sight is a small key on a loop of faded ribbon.
    There is a bundle of letters, tied with string. The top one has never been opened.
    Somebody has hidden a heel of bread here, a blanket and a stub of candle, and not long ago.
    Your fingers close on a purse. It holds seven foreign coins and a milk tooth.
    Wrapped in oilcloth is a short knife, freshly sharpened, with a name scraped off the handle.
    There is one glove, stiff with something dark, and a button clenched inside it.
    A folded paper lists five names. Three of them have been crossed out, in different inks.
    At the very back is a child's wooden horse, rubbed smooth, with a ring hung round its neck.
    There is a flat tin with a lock of hair in it, and a date scratched inside the lid.
  dusk unsorted: |
    The last of the light lies across {place} in long orange bars, and the corners have already gone.
    Colour is draining out of {place}, the reds first, and every face is getting harder to read.
    Dusk has made {place} blue and soft at the edges, and the warmth is going with the light.
    The shadows {there} have grown until they touch, and it is not yet worth lighting a lamp.
  dawn unsorted: |
    Grey light is finding {place} a piece at a time, and everything is cold to the touch.
    It is barely morning {there}. Shapes have come back, but they have no colours yet.
    The first sun strikes across {place} almost level, and shows up every speck in the air.
    Day is breaking over {place}, thin and yellow, and the first sounds carry a long way.
  night unsorted: |
    By night {place:be} mostly edges, and each small sound seems to come from close by.
    The dark has filled {place} to the brim, and you find your way by memory and your shins.
    What little light there is {there} only shows how much cannot be seen.
    It is the dead of night {there}, and cold has crept into everything.
  afar: |
    From here {place:look} small enough to pick up, and perfectly quiet.
    Distance has taken the colour out of {place}, and left an outline in shades of blue.
    Something moves {there}, too far off to have a shape, and something else catches the light.
    You can cover {place} with one hand, and it is hard to believe that anything could happen there.
  view afloat: |
    Grey water heaves away on every side, each wave shouldering up the next, until it cannot be told from the sky.
    The horizon tilts, hangs there, and tilts back. There is nothing on it at all.
    Long swells come out of the distance in ranks, and here and there one breaks white for no reason that you can see.
    The sea is the colour of slate, and streaked with foam. One bird is keeping pace, low over the water.
    Far out on the water, something small shows, goes under, and shows again.
  fought-in: |
    Everything {there} has become either cover or a weapon. Something goes over with a crash, and nobody turns to look.
    You see {place} in pieces, between one blow and the next: a raised arm, a gap, a way out with somebody in it.
    The noise fills {place}, and comes back from every side. Whatever could be knocked over is already underfoot.
    There is nowhere to stand clear. Shadows lunge and tangle, and broken things skitter away from every step.
  darkness: |
    The dark there is so complete that your eyes begin inventing things to put in it.
    The light goes in a pace or two, and gives up. Beyond that there are only small sounds, and the feel of cooler air.
    As your eyes adjust, the black separates into shapes. You would rather that one of them had not moved.
  far-lights: |
    {subject:lie} in a low string along the dark, trembling a little with the distance.
    {subject:be} only a smudge at first. Then they come apart, one by one, into windows and lamps.
    One of {subject} goes out as you watch. Somebody over there is going to bed.
