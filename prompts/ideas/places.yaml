# Sorts of place, the words that call for each, and sights, sounds and smells there to be read aloud.
sorts:
  tavern: tavern inn pub bar alehouse taproom saloon hostelry taphouse beerhall bierkeller roadhouse speakeasy barroom snug cantina
  shop: shop store emporium boutique pawnshop bookshop chandlery haberdashery pharmacy grocery supermarket newsagent showroom minimart toyshop
  market: market marketplace bazaar souk fair fairground mart stall arcade agora fete fishmarket cornmarket haymarket flea-market
  office: office study counting-house chancery registry headquarters cubicle boardroom bank agency secretariat ministry newsroom consulate embassy
  chapel: chapel church cathedral temple abbey minster basilica sanctuary oratory chantry nave chancel mosque synagogue priory kirk
  graveyard: graveyard cemetery churchyard necropolis boneyard kirkyard burial-ground burying-ground gravefield barrowfield crypt catacomb ossuary charnel columbarium
  hospital: hospital infirmary clinic ward surgery sickbay sickroom hospice sanatorium asylum dispensary lazaret lazaretto pesthouse sanitarium
  school: school classroom schoolroom schoolhouse academy college university seminary lyceum kindergarten polytechnic preschool conservatoire homeroom lecture-hall
  library: library archive scriptorium athenaeum bookroom reading-room stacks bookstack repository depository muniment record-office carrel map-room file-room
  kitchen: kitchen scullery pantry larder cookhouse bakehouse bakery kitchenette buttery stillroom canteen servery cookshop cookroom back-kitchen
  bedroom: bedroom bedchamber boudoir dormitory dorm nursery bedsit guestroom bunkroom bunkhouse stateroom dorter suite guest-room spare-room
  parlour: parlour parlor lounge salon drawing-room sitting-room living-room front-room morning-room dayroom sunroom den solar dining-room smoking-room
  cellar: cellar basement undercroft vault cellarage subcellar sub-basement wine-cellar coal-hole root-cellar bunker icehouse crawlspace souterrain boiler-room
  attic: attic loft garret roofspace eaves rafter cockloft boxroom lumber-room mansard hayloft sail-loft apple-loft roof-space sollar
  corridor: corridor passage passageway hallway landing lobby vestibule foyer anteroom antechamber gallery cloister aisle entryway breezeway
  great-hall: hall ballroom refectory guildhall longhouse throne-room throneroom great-hall banqueting-hall mead-hall feast-hall rotunda atrium castle palace
  courtroom: courtroom courthouse court tribunal assize lawcourt courtmartial court-martial inquest trial hearing consistory judicature sessions-house moot
  prison: prison gaol jail cell dungeon lockup brig penitentiary oubliette bridewell cellblock jailhouse guardhouse reformatory borstal
  workshop: workshop smithy forge foundry factory mill garage workroom atelier studio manufactory shed sawmill machine-shop toolshed
  warehouse: warehouse storehouse storeroom stockroom depot granary barn godown hangar entrepot stowage storage armoury arsenal silo
  station: station platform terminus terminal concourse railway railhead subway metro halt waiting-room ticket-hall booking-hall interchange coach-stop
  street: street road lane alley alleyway avenue boulevard thoroughfare backstreet mews pavement square plaza crescent wynd sidewalk
  harbour: harbour harbor port dock quay wharf jetty pier marina waterfront dockyard quayside dockside boatyard shipyard
  shore: shore beach coast strand seashore seaside shoreline coastline cove bay foreshore dune sandbar shingle tideline mudflat
  river: river stream brook creek beck riverbank riverside ford weir rivulet tributary millrace waterway canal towpath
  wood: wood forest woodland copse grove thicket spinney coppice glade clearing greenwood wildwood pinewood jungle rainforest
  field: field meadow pasture paddock moor heath grassland farmland prairie steppe moorland hillside lea cornfield hayfield downland
  garden: garden orchard allotment park lawn arbour shrubbery flowerbed parterre rockery greenhouse glasshouse conservatory vineyard arboretum
  cave: cave cavern grotto tunnel mine pothole adit underground burrow sea-cave lair drift-mine colliery rock-shelter
  roof: roof rooftop housetop roofline roofscape leads gable ridgepole dome cupola spire steeple turret chimneystack roof-terrace
  ship: ship vessel galleon frigate schooner steamer liner freighter trawler ferry yacht barque sloop warship tanker deck galley
  theatre: theatre theater playhouse auditorium stage backstage opera amphitheatre cabaret music-hall concert-hall hippodrome odeon proscenium greenroom
  pool: pool pond lake mere tarn lagoon millpond fishpond duckpond loch reservoir waterhole moat lakeside lough lido
  house: house home cottage farmhouse mansion manor villa bungalow townhouse apartment flat lodge dwelling residence vicarage tenement
  town: town village city hamlet borough suburb settlement township district neighbourhood metropolis parish burgh downtown slum
pools:
  detail tavern: |
    The floor is tacky near the taps, and lets go of each boot with a small kiss.
    A list of debts is chalked on the wall. One of them has had to turn the corner.
    The air smells of spilt beer and fried onions, with wet dog underneath.
    One mug hangs apart from the others, on a nail of its own, and has been dusted.
    A game has been left on a corner table, with a crust standing in for a lost piece.
    A tap drips into a jug, and the note climbs very slowly as the jug fills.
    Five of the stools match. The sixth is new, and so is a patch of the wall behind it.
  detail shop: |
    The goods at the front have faded, and the same goods behind them are still bright.
    A bad coin has been nailed up beside the counter, as a warning to the others.
    One item has been marked down three times, each time in larger writing.
    The shelves look full, but the stock has been pulled forward and is only one row deep.
    A parcel waits behind the counter with a name on it, under a good deal of dust.
    The place smells of wrapping paper and polish, and faintly of a dinner in the back.
    A pale path is worn across the floor, from the door to the cheapest shelf.
  detail market: |
    A cabbage leaf has been trodden so flat that it looks painted on the ground.
    The smells come in strips, a pace or two wide: fish, then leather, then something frying in sugar.
    A pair of scales hangs empty, with one pan noticeably lower than the other.
    Numbers are daubed on the ground to mark the pitches, and one boundary has been moved several times.
    An onion has rolled under a trestle and been there long enough to sprout.
    Empty baskets are stacked higher than a door, and creak as they lean.
    A price has been rubbed out and rewritten so often that it sits in a grey cloud.
  detail office: |
    A heap of papers marked Urgent has gone yellow at the bottom.
    A cup stands on a pile of correspondence, with a wrinkled skin on what is left in it.
    The air smells of ink, dust and an apple forgotten in a drawer.
    The visitor's chair is a little lower than the other one, and has no arms.
    Balls of crumpled paper lie round the basket. The basket itself is empty.
    A list of duties is pinned to the wall, with the same initials against all the worst ones.
    One drawer is too full to shut, and a corner of paper sticks out of it like a tongue.
  detail chapel: |
    The air is cool and still, and smells of wax, stone and old cloth.
    The smallest sound goes up into the roof and is kept there for a while.
    A bucket stands in the most solemn part of the building, under a brown mark on the ceiling.
    The floor is worn into shallow dishes at the places where the prayers are said.
    A list of benefactors runs down one wall, in letters that shrink with the size of the gift.
    A small bird has got in, and crosses from one high ledge to another with a dry flutter.
    A broom has been tucked out of sight, with a neat heap of sweepings behind it.
  detail graveyard: |
    One memorial has a space left under the first name, and the space has been kept very clean.
    Dead flowers are heaped in a corner, with the ribbons still on them.
    The same surname goes along a whole row, and the spelling changes halfway.
    A spade leans out of the way, with its edge worn as bright as a spoon.
    The air smells of turned earth, damp stone and water left too long in jars.
    The oldest inscriptions have softened to a few dents, like writing on a wet cake of soap.
    Broken markers have been stacked to one side, with the names turned inward.
  detail hospital: |
    A sharp, clean smell lies over everything, and does not quite cover the sweetish one beneath.
    One bed has been stripped, and its mattress is folded back on itself.
    A basin stands under a cloth, and a pink spot is slowly coming through.
    A pair of outdoor shoes waits against the wall, with the stockings tucked inside.
    Small bottles stand in a row, and chink together at any footstep.
    A bowl of broth has gone cold on a tray, with the spoon still clean beside it.
    Crutches of several sizes lean in a corner, their pads flattened and grey.
  detail school: |
    A lesson has been half wiped from the board, leaving an answer with no question.
    The desks nearest the back are the most deeply carved, and the spelling is worse.
    The air smells of chalk, damp coats and bread eaten in secret.
    One seat has been moved away from the rest, and turned a little towards the wall.
    Pellets of chewed paper have dried on the ceiling, in a tight and creditable group.
    A box of lost things holds five gloves, no two of them related.
    The same sentence runs all the way down an abandoned page, leaning further over with each line.
  detail library: |
    The air smells of glue and old paper, sweet and dry, like a stale biscuit.
    There is a gap in one row, and the volumes on either side have leaned together over it.
    A silverfish runs out from under a binding, and pours itself into a crack.
    A stack has been left on a table, bristling with torn slips that stop halfway down.
    The labels change handwriting partway along a shelf, and the system changes with them.
    Somewhere out of sight, a book slides slowly sideways and falls flat.
    Everything within easy reach is rubbed and shabby. The top shelves are as handsome as new.
  detail kitchen: |
    The chopping board is worn into a hollow, and smells of onion whatever is done to it.
    Pans hang in order of size, with one empty hook near the heavy end.
    A bowl sits under a damp cloth, and the cloth has begun to rise.
    Mouse tracks cross a dusting of flour, pause at the salt, and go on.
    A long curl of peel lies on the table, with the knife where it stopped.
    A burnt pot has been left to soak, and has grown a lid of cold white fat.
    Herbs hang from a nail, so dry that they drop a few crumbs whenever the door moves.
  detail bedroom: |
    A chair has vanished under clothes that are too worn to put away and too clean to wash.
    A cup of water stands by the bed, with tiny bubbles all round the inside.
    The air is close, and smells of warm linen, hair and soap.
    One slipper lies in the middle of the floor. The heel of the other shows under the bed.
    A comb lies on the sill, with a few hairs wound through its teeth.
    A crack in the ceiling runs directly over the pillow, in roughly the shape of a hare.
    A blanket has been hung over the window, and pinned down along both sides.
  detail parlour: |
    The best chair has hardly been sat in. The one next to it is nearly worn out.
    A rug lies at an odd angle, and the edge of a burn shows from under it.
    The air smells of beeswax, with a trace of dried petals from a bowl.
    The ornaments are arranged in pairs, except for one, which has been moved to the middle.
    Some mending has been pushed behind a cushion, with the needle still in it.
    There is a darker oblong on the wall, and the picture now hanging there is too small to hide it.
    The good cups are out on show, one of them turned so that its missing handle faces the wall.
  detail cellar: |
    A white crust grows out of the walls, as fine as fur, and drops off at a touch.
    A level brown line runs round every wall at knee height, where the water once stood.
    The air is cold, and smells of earth, vinegar and wet sacking.
    Forgotten roots have sprouted in a corner, and sent long white shoots towards the way out.
    The lowest part of the ceiling has a rag tied to it, and a dent beside the rag.
    Something overhead creaks, and a thread of dust comes down and goes on coming.
    A stack of boxes has rotted from the bottom, and is slowly kneeling.
  detail attic: |
    An old wasps' nest hangs from a beam, as grey and delicate as a paper lantern.
    Planks have been laid across the joists to make a path, which stops short of the far corner.
    The air smells of dry timber and mice, and is thick enough to taste.
    Three bowls stand about under the slope of the roof, each with its own ring of dried drips.
    Small claws scrape across the other side of the roof, slip, and recover.
    A chair with three legs has been kept, and the fourth is tied to it with string.
    Nail points come through overhead in rows, and one has a wisp of hair on it.
  detail corridor: |
    The floor is worn pale down the middle, and keeps its true colour along the walls.
    A ball of fluff travels along the foot of the wall, stops, and goes on again.
    A single chair stands halfway along, facing nothing, with a mark on the wall at head height.
    Every footstep comes back from the far end, just late enough to sound like company.
    A smell of boiled cabbage begins at a certain point, and ends a few paces later.
    The corner is chipped at several heights, by everything that has ever been carried round it.
    The walls have been freshly painted for part of the way, up to a ragged edge.
  detail great-hall: |
    The ceiling is so high that its cobwebs have been left to grow as large as sails.
    Any small noise crosses the floor, climbs the far wall, and comes back sounding important.
    A scrap of garland from some old celebration still hangs where no ladder will reach.
    Long scrapes in the floor show where the tables go when there is something to celebrate.
    A row of hangings stirs, one after another, as a draught walks the length of the wall.
    The gilding is real at the grand end. Towards the doors it turns into yellow paint.
    A smell of cold gravy and polish has soaked into the place, from generations of dinners.
  detail courtroom: |
    The rail where the accused stands has lost its polish in two places, a shoulder's width apart.
    The highest seat has a cushion on it. None of the others does.
    The book for swearing on is black at one corner, and has hardly ever been opened.
    Bundles of papers lie tied with tape, and the fattest is being used to prop a door.
    The air smells of ink, damp coats and old, anxious sweat.
    A row of small ducks has been scratched along a ledge, in the course of some very long speech.
    A jug of water stands ready for witnesses, with a fine skin of dust on it.
  detail prison: |
    A tally on the wall starts out in neat rows, and ends as a few scratches far apart.
    The air smells of slops, wet stone and thin soup, in no fixed order.
    A path is worn into the floor, three paces long, with a polished spot at each end.
    A tiny horse, modelled out of chewed bread, stands drying on a ledge.
    The bars are dull at the top and bottom, and bright at the height of the hands.
    Somewhere a heavy door shifts against its bolt, and the sound visits every wall in turn.
    The walls have been whitewashed many times, and the names keep coming up through it.
  detail workshop: |
    Each tool has its outline drawn on the wall, and one outline is empty.
    A half-made piece is clamped to the bench, with a correction chalked on it.
    The air smells of oil and scorching, and has a tang like a coin.
    Odd nails and fittings have been sorted into pots, the last and largest of which holds everything else.
    Measurements are scribbled all over the doorpost, along with the height of a child.
    Spoiled attempts fill a box in the corner, each a little better than the one beneath.
    An apron hangs on a nail, so stiff with work that it keeps its owner's stomach.
  detail warehouse: |
    The stacks go up into the gloom, each chalked with a mark that has been crossed out and changed.
    A sack has been gnawed at one corner, and is building a small, perfect cone on the floor.
    One stretch of floor is clean and empty, with drag marks leading to the doors.
    A hook hangs from a chain overhead, turning a little one way and then the other.
    The air smells of sacking and raw timber, with a streak of something like pepper.
    A seat and a card table have been made out of crates, just out of sight of the entrance.
    A load settles somewhere at the back, with a long creak and a short one.
  detail station: |
    The list of departures has been corrected by hand, and the correction has been corrected.
    A single bag stands by a bench, with three old labels on it and no new one.
    A pigeon with a bad foot works its way along the edge, inspecting everything twice.
    A glove has been set up on a post, where it points the way out.
    The air smells of grease, dust and pies that have been kept warm too long.
    The benches are worn at the ends and nearly new in the middle.
    A bunch of flowers has been pushed head first into the rubbish, still wrapped.
  detail street: |
    A hole in the roadway has been filled with broken crockery and stamped flat.
    Notices have been pasted over one another so thickly that they peel from the wall in a slab.
    A smell of frying comes from one side, and meets a smell of drains in the middle.
    A cat sits in a doorway with its feet together, like a caller who has already knocked.
    A child's game is chalked on the ground, with the last square scuffed away.
    The corner stone is scarred at the height of a wheel hub, in several colours.
    One doorstep has been scrubbed white, exactly as far as the neighbour's.
  detail harbour: |
    A mooring rope lifts dripping out of the water, tightens with a groan, and sinks back.
    Corks, peel and a drowned hat have collected in a corner, and rise and fall together.
    The air smells of tar, weed and fish that was landed some time ago.
    A gull stands on a post with one foot on a crab, looking elsewhere.
    An iron ring has worn a deep curve into the wall beneath it, and stained it orange.
    Steps go down into the water, each one greener than the last.
    Water slaps and gulps somewhere underfoot, among the piles and hollows.
  detail shore: |
    The last tide has left a long line of weed, with a single boot sole in it.
    A baulk of timber lies half buried, bleached white and drilled all over by worms.
    The tracks of a wading bird run along the wet ground like stitching, and stop where it flew.
    The air tastes of salt, with a whiff of something large and dead further along.
    An empty crab shell lies on its back, holding a spoonful of clear water.
    Small holes open in the wet ground as the water draws off, and each blows one bubble.
    A ring of blackened stones sits above the reach of the water, full of burnt shells.
  detail river: |
    A branch caught in the current bows, goes under, and comes up to do it again.
    Dry straw hangs in the growth along the bank, showing how high the water can come.
    A patch of yellowish foam goes round and round in an eddy, never quite getting away.
    The air smells of mud and crushed mint, and is colder close to the water.
    Something drops off the bank with a plop, and a line of bubbles heads for the other side.
    Long weed streams out under the surface, all combed the same way.
    A stake stands in the shallows, with a cut end of rope trailing from it.
  detail wood: |
    Two trunks have grown across each other, and groan where they rub.
    A fallen tree has hauled up a wall of roots, with stones still clenched in it.
    A neat ring of feathers lies on the ground, with nothing in the middle.
    Fungus climbs a dead trunk in shelves, and smells like a wet flannel.
    Something small drops from high up, hitting several branches on the way.
    A narrow track runs off through the undergrowth, with a roof on it at knee height.
    An old blaze on a trunk has nearly healed over, and no second one is in sight.
  detail field: |
    A bird goes up from almost underfoot, with a noise like a shaken cloth.
    A patch of growth has been pressed flat in an oval, where something large has been lying.
    A lone gatepost stands with its hinge still on, and no fence on either side.
    The jawbone of a sheep lies in the open, very clean, with the teeth loose in it.
    A strip of darker green runs dead straight across the ground, over something long buried.
    The air smells of bruised grass and, from somewhere further off, of dung.
    Stones have been cleared into a heap, so long ago that a thorn is growing out of it.
  detail garden: |
    A fork stands in the earth where the weeding stopped, and a tendril has started up the handle.
    Broken snail shells lie round one flat stone, where a bird does its butchering.
    A row of labels stands in bare soil, each with a hopeful name on it.
    The path goes round by the corner, and a bald strip shows the way that is actually taken.
    The air smells of damp earth, and of a heap of clippings gone warm in the middle.
    A toad sits under a cracked pot, with only its throat moving.
    An old branch rests on a crutch, which has been padded with a stocking.
  detail cave: |
    A drop gathers on the roof, hangs, and falls into the cup it has worn for itself.
    The air smells of wet clay, and moves very slightly, always in the same direction.
    An arrow has been drawn on the rock in soot. A second one, lower down, points back.
    A puddle lies so still and clear that it seems to be an empty hollow.
    The bones of some small animal lie on a ledge, all in their proper order.
    Water is running somewhere behind the rock, with a sound like talk in another room.
    A boot print in the mud is perfectly sharp, and might be from this morning or a lifetime ago.
  detail roof: |
    A seedling has rooted in the gutter, and has got as far as its fifth leaf.
    A child's ball is lodged in an angle, bleached white on the upper side.
    A loose fragment skitters down the slope and over the edge. The sound of its landing comes a good deal later.
    A workman has scratched the outline of a boot up here, with initials inside it.
    The smell of cooking drifts up from below, along with a thin thread of smoke.
    An old nest is wedged in a corner, made of twigs, hair and one length of ribbon.
    Patches of three different ages overlap at one spot, and a fourth is needed.
  detail ship: |
    Everything that hangs from a hook leans a little, all together, and then leans back.
    A long groan starts at one end of the hull and works its way to the other.
    The smell of the bilge comes up through the paint, like eggs and old pennies.
    Something small is rolling about in a locker, arriving at each end with a click.
    The fittings have been painted so many times that their corners have gone soft.
    A rope lies coiled in a perfect flat spiral, with one wet footprint on it.
    Water mutters along the other side of the hull, about a hand's breadth away.
  detail theatre: |
    A piece of painted marble leans against a wall, and ripples when the air moves.
    Small crosses mark the stage, showing where to stand and where to fall.
    The air smells of dust, face paint and costumes that cannot be washed.
    A roast fowl made of plaster sits on a dish, chipped white at one knee.
    Several lines of a speech are written on the back of the scenery, in large, desperate letters.
    Nutshells have drifted under the cheap seats, and a single glove lies under the dear ones.
    The least creak from the stage carries to the very back, perfectly distinct.
  detail pool: |
    A ring spreads from the middle of the water, and takes a long time to reach the edge.
    A string of bubbles comes up from one spot, stops, and starts again a little nearer.
    A feather sits on the surface, quite dry, turning slowly round.
    The bottom is clear for a pace or two, and then the brown closes over it.
    The air smells of cold mud and leaves that have been a long time under water.
    A cord is tied to a peg at the edge, and slants down out of sight.
    The rim of a sunken pot shows in the shallows, furred with green.
  detail house: |
    Heights are marked on a door frame, in two columns, one of which overtakes the other.
    Boots stand in a row by the door, all worn down on the same side.
    The place smells of soap, old cooking and whatever is kept in the bottom of the cupboard.
    One door will not stay shut, and a smooth stone is kept there for the purpose.
    A dish near the entrance holds buttons, a tooth and a key too small for any of the doors.
    A board creaks in another room, and then its neighbour, as the building settles.
    A damp patch has been hidden behind a piece of furniture, and has grown out on both sides.
  detail town: |
    A dog barks a few streets off, and the news is passed along to the outskirts.
    The same shade of green is on door after door, as though a great deal of it once came cheap.
    The old name of a street shows beside the new one, and is the one that is kept clean.
    A smell of baking and a smell of drains take turns from corner to corner.
    A grand building has been begun and left at shoulder height, and washing is hung in it.
    A line cut in a wall records a flood, or a boast, well above the tops of the doors.
    Birds sit all along one particular roof, and leave the ones on either side alone.
  detail unsorted: |
    A thread of cold air crosses {place} at ankle height, smelling of wet stone.
    A button lies {there}, with a tuft of cloth still sewn to it.
    A fly makes a slow circuit of {place}, and comes back to the spot where it began.
    A faint smell of burnt feathers hangs {there}, stronger in some spots than others.
    Something ticks {there}, five or six times, like metal cooling, and then leaves off.
    A small white feather drifts down, slips sideways at the last moment, and settles.
    Half a footprint shows in a patch of grit, with the heel dug in hard.
    A beetle lies on its back, rowing slowly, a finger's width from something it could grip.
    A length of string lies underfoot, still tied in the shape of the parcel it came off.
    An apple core has been set down on its end, very neatly, and has gone brown.
    A single strand of cobweb catches the light, and vanishes again when it sags.
    Bits of a broken cup have been nudged into a heap, with the handle on top.
    From a long way off comes a dull knock, then two more, like a barrel being shifted.
    A scrap of paper lies folded very small, and is slowly coming open by itself.
