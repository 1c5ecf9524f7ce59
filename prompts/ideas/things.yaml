# Sorts of thing, the words that call for each, and portraits of them to be read aloud.
sorts:
  door: door gate hatch trapdoor portcullis doorway shutter postern wicket hatchway gateway portal lychgate backdoor turnstile
  window: window pane windowpane casement skylight fanlight porthole dormer oriel transom lancet windscreen windshield shopfront rooflight
  seat: seat chair armchair stool bench pew throne sofa couch settee settle divan ottoman recliner deckchair barstool wheelchair
  table: table desk counter workbench countertop worktop tabletop trestle bureau escritoire sideboard nightstand washstand worktable credenza
  bed: bed cot bunk mattress hammock cradle crib bedroll bedstead berth futon palliasse bassinet sickbed four-poster
  chest: chest box trunk crate coffer casket strongbox safe locker cabinet cupboard wardrobe footlocker lockbox cashbox toolbox
  book: book tome volume ledger diary journal notebook logbook bible grimoire almanac manual novel album hymnal psalter textbook codex paperback
  letter: letter note missive telegram memo memorandum document paper deed contract invitation summons warrant receipt scroll dispatch certificate postcard
  picture: picture painting portrait photograph photo sketch drawing engraving etching watercolour snapshot miniature mural fresco tapestry lithograph
  statue: statue statuette figurine idol bust effigy sculpture gargoyle carving totem colossus caryatid waxwork mannequin figurehead
  altar: altar shrine reliquary tabernacle altarpiece altarstone reredos retable font lararium stupa butsudan kamidana feretory sacrarium
  mirror: mirror looking-glass hand-mirror pier-glass cheval-glass shaving-glass shaving-mirror dressing-glass wing-mirror wall-mirror pocket-mirror hand-glass rearview overmantel reflector
  clock: clock watch timepiece wristwatch pocketwatch chronometer horologe longcase pocket-watch fob-watch alarm-clock carriage-clock wall-clock cuckoo-clock clockface
  lamp: lamp lantern candle candlestick candelabra candelabrum chandelier sconce torch flashlight lamppost streetlamp nightlight taper rushlight
  key: key latchkey passkey keycard keyring keychain keyfob doorkey housekey master-key skeleton-key car-key gate-key room-key swipecard
  jewel: jewel gem gemstone ring necklace brooch locket pendant amulet bracelet earring tiara crown diamond ruby emerald sapphire pearl
  coin: coin penny shilling sixpence farthing guinea florin ducat doubloon groat dime nickel halfpenny denarius drachma coinage
  bottle: bottle flask vial phial jar jug decanter flagon carafe demijohn pitcher ewer amphora hipflask thermos cruet
  food: food meal bread loaf cheese pie cake stew soup roast supper dinner breakfast lunch sandwich pudding porridge ration
  garment: garment coat cloak jacket shirt dress gown robe uniform overcoat raincoat waistcoat tunic cardigan blouse apron cape
  edged-weapon: sword knife dagger blade sabre rapier cutlass axe machete bayonet scimitar stiletto dirk halberd spear katana longsword
  gun: gun pistol revolver rifle shotgun musket carbine blunderbuss flintlock handgun firearm derringer sidearm arquebus matchlock
  hand-tool: tool hammer mallet chisel spanner wrench crowbar shovel spade pickaxe trowel screwdriver handsaw hoe rake pitchfork awl sledgehammer
  machine: machine engine generator pump motor mechanism contraption apparatus turbine loom lathe winch windlass dynamo machinery compressor
  telephone: telephone phone mobile cellphone smartphone handset receiver payphone landline intercom entryphone radiophone speakerphone carphone walkie-talkie
  vehicle: vehicle car van lorry truck cart wagon carriage coach cab taxi bus hearse ambulance jeep limousine stagecoach
  boat: boat dinghy skiff rowboat canoe punt coracle gondola lifeboat longboat kayak dory wherry sampan motorboat barge narrowboat raft tug
  tree: tree oak elm yew willow beech birch pine fir sycamore chestnut cedar poplar hawthorn rowan maple
  plant: plant bush shrub fern vine ivy herb weed creeper bramble nettle houseplant geranium rosebush hedge seedling
  grave: grave tomb gravestone headstone tombstone sepulchre sarcophagus mausoleum barrow cairn cenotaph memorial tumulus graveside gravesite
  corpse: corpse body cadaver remains carcass carcase deceased skeleton mummy bone carrion skull ribcage torso roadkill
  stain: stain bloodstain smear smudge splash spatter splatter blot blotch splotch spill inkblot inkstain discolouration residue
  stairs: stairs stair staircase stairway stairwell step steps flight backstairs escalator doorstep ladder stepladder companionway stile
  wall: wall rampart parapet battlement partition bulkhead palisade stockade fence brickwork masonry stonework bulwark seawall barricade
  well: well cistern wellhead wellshaft borehole shaft pit sinkhole sump mineshaft pitshaft cenote stepwell wishing-well draw-well
  instrument: instrument violin fiddle piano harp lute flute guitar drum trumpet cello accordion harpsichord lyre banjo bagpipe clarinet
  toy: toy doll dolly teddy puppet marionette rattle plaything ragdoll hobbyhorse dollhouse yo-yo kite rocking-horse jack-in-the-box
  bag: bag sack satchel purse pouch rucksack backpack knapsack handbag briefcase suitcase holdall saddlebag haversack valise kitbag
  rope: rope cord twine string hawser lanyard tether noose lasso halyard clothesline washing-line towrope bellrope cordage
  bell: bell handbell gong chime cowbell sleighbell carillon tocsin tam-tam church-bell dinner-bell shop-bell alarm-bell ship-bell windchime
  sign: sign signpost signboard notice placard poster plaque nameplate billboard hoarding fingerpost milestone inscription noticeboard waymarker
  fireplace: fireplace hearth grate stove brazier furnace inglenook fireside firepit hearthstone kiln woodstove chimneypiece firebox campfire
  shelf: shelf shelves shelving bookshelf bookshelves bookcase rack dresser mantelpiece mantel mantelshelf whatnot pigeonhole etagere racking
  map: map chart floorplan blueprint roadmap streetmap plan survey gazetteer atlas groundplan sea-chart sketch-map street-plan town-plan
pools:
  portrait-of-thing door: |
    {subject:have} been forced once and mended in a hurry. The marks of the lever show on either side of the repair.
    {subject:have} been pushed in the same spot for so long that the place is polished, and about the shape of a palm.
    A tuft of grey wool is caught in the edge of {subject}, where a sleeve went through too fast.
    {subject:sit} a little out of true, and {+have} scraped a bright line along one side of the opening.
    Beside {subject} lies a wooden wedge, split at the thick end from being kicked into place.
    A tally has been chalked on {subject}, in bundles of five. The last bundle is one stroke short.
  portrait-of-thing window: |
    A crack runs across one corner of {subject}. Its end has been marked with a dab of paint, and it has since gone past.
    {subject:be} clean as far as an arm can reach. Beyond that curve the grime is as thick as felt.
    A flaw in {subject} puts a kink in every straight line on the other side.
    Along the bottom of {subject} lies a row of dead flies, all with their legs neatly folded.
    {subject:bear} the greasy print of a forehead, with the edge of a cupped hand on either side.
    A folded rag has been stuffed along one edge of {subject}, to stop a rattle or a draught.
  portrait-of-thing seat: |
    {subject:be} worn more on the left, by years of leaning over to hear what is being said.
    {subject:creak} under any weight, and again a little while after the weight has gone.
    A hairpin and some very old crumbs have worked their way into a crevice of {subject}.
    One edge of {subject} has been picked ragged by a thumbnail, just where a waiting hand would fall.
    {subject:seem} to have been made for somebody with longer legs and a better opinion of sitting up straight.
    A flattened cushion has been left on {subject}. It has been turned over so often that both sides are the bad side.
  portrait-of-thing table: |
    {subject:be} ringed with the marks of cups, overlapping like the links of a chain.
    Something has been written at {subject} with such force that the last flourish is dented into the surface.
    {subject:slope} very slightly. Anything round sets off, takes its time, and drops from the same corner.
    {subject:have} been wiped in wide, hurried arcs, and the crumbs have all fetched up along the far edge.
    A row of small scorches runs along one side of {subject}, each about as long as a finger joint.
    A sum has been scratched into a corner of {subject}. It has been done twice, with different answers.
  portrait-of-thing bed: |
    {subject:keep} the shape of a sleeper who lies on one side, with the knees drawn up.
    {subject:smell} of old sweat, and of the lavender that was brought in to deal with it.
    The blanket on {subject} has been darned in three colours, and is going again beside the darn.
    The covers of {subject} are twisted into a rope, and most of the rope is at the foot.
    {subject:have} been put straight with great severity. One long hair has escaped the inspection.
    A single small stocking has worked its way down to the far end of {subject}, and been pressed flat.
  portrait-of-thing chest: |
    A name has been scraped off {subject}, leaving only the tail of the last letter.
    The corners of {subject} are battered blunt, and one carries a streak of green paint from some narrow doorway.
    {subject:give} off a breath of camphor along the crack where {subject.they:open}.
    A corner of striped cloth is caught in {subject}, where {subject.they:have} been shut in a hurry.
    {subject:be} dusty on top, apart from the clean round footprint of something that used to stand there.
    A row of chips along the edge of {subject} records an attempt with the wrong implement and very little patience.
  portrait-of-thing book: |
    {subject:have} been opened at one place so often that the pages there are as soft as cloth.
    {subject:have} been soaked and dried again, and will never quite shut. The pages crackle as they turn.
    A flat brown sprig marks a place in {subject}, and has printed its own likeness on the facing page.
    A second hand has been through the margins of {subject}, mostly with question marks.
    The first few pages of {subject} are grey with thumbing. The last are as clean as the day they were made.
    {subject:have} been rebound with black thread, by somebody more used to sewing on buttons.
  portrait-of-thing letter: |
    {subject:have} been folded and unfolded so often that light shows through the creases.
    {subject:have} been crushed into a ball, and afterwards smoothed out with considerable care.
    A brown ring on {subject} shows where a cup has stood, squarely on the opening words.
    One word in {subject} has been underlined so hard that it can be read from the back.
    {subject:have} the curve of something carried next to the body, and {+smell} faintly of cloves.
    On the back of {subject}, in a different hand, is a reminder about onions.
  portrait-of-thing picture: |
    {subject:have} faded unevenly. The shadows have held up well, and everything else is turning the colour of broth.
    One spot near the middle of {subject} has been touched so often that it is wearing away.
    Whoever made {subject} took great pains over the background, where every small thing is perfectly distinct.
    At the very edge of {subject} is part of a shadow, cast by something that was left out.
    A tidemark of old damp crosses the bottom of {subject}, like a second horizon.
    A date has been put in the corner of {subject}, struck through, and put again a year earlier.
  portrait-of-thing statue: |
    {subject:have} lost the tip of the nose, and the replacement is a slightly better colour than the rest.
    Dirt has settled in every hollow of {subject}, giving the face the look of a long illness.
    {subject:be} finely finished in front. Round the back, the maker has plainly gone to dinner.
    One eye of {subject} is set a little higher than the other, so that {subject.they:seem} to doubt what is being said.
    A spider has run a line from the chin of {subject}, and is doing good business.
    A fine crack circles the neck of {subject}, with a bead of yellowed glue at the back.
  portrait-of-thing altar: |
    The front edge of {subject} is worn smooth and dark, where people have taken hold to get up off their knees.
    Wax has run down one side of {subject} in so many layers that it has ribs.
    Before {subject} lie a heel of bread, a twist of hair and a very small shoe.
    An older pattern shows under the ornament of {subject}, wherever the newer work has chipped.
    Scraps of folded paper have been pushed into every crevice of {subject}. The newest have begun to push out the oldest.
    {subject:smell} of stale incense and, underneath it, of ordinary scrubbing soap.
  portrait-of-thing mirror: |
    {subject:have} gone black in freckles round the edge, so that every face appears to be rising out of a pond.
    A single crack crosses {subject}, and the two halves disagree slightly about where things are.
    One patch of {subject} has been rubbed clean with a cuff, just large enough for a pair of eyes.
    {subject:have} a greenish cast, and {+make} the healthiest face look like bad news.
    A word has been written on {subject} with a fingertip, and wiped off. A breath brings back the first stroke.
    A slight ripple in {subject} makes things at the edge seem to duck when the viewer moves.
  portrait-of-thing clock: |
    {subject:have} a limp in the tick, one beat heavy and the next one light.
    {subject:run} seven minutes fast, with the air of having been set that way on purpose.
    The long hand of {subject} trembles for a moment before each move, like a diver on a ledge.
    A tiny scratch on the face of {subject} marks a quarter past four.
    The hands of {subject} do not match. One is a graceful original, and the other has been snipped out of tin.
    A very small moth has got in behind the hands of {subject}, and lies at the bottom by the six.
  portrait-of-thing lamp: |
    The scorched wing of a moth is stuck to {subject}, with the pattern still perfect.
    {subject:have} been knocked crooked and bent back by hand, very nearly to where {subject.they} began.
    When lit, {subject:throw} a lopsided yellow light that gives every nose a long shadow.
    {subject:smell} of burnt dust, and {+make} a small ticking noise while warming or cooling.
    One side of {subject} is dull with greasy fingerprints, laid one over another like fish scales.
    A scrap of bent tin has been fixed to {subject}, to keep the light from falling on one side.
  portrait-of-thing key: |
    {subject:be} worn so smooth at the working end that any lock must be going largely on trust.
    A loop of red wool is tied to {subject}, gone nearly black at the knot.
    {subject:have} a slight twist, from being tried very hard in the wrong place.
    A label hangs from {subject}, with three words on it. Two are crossed out, and the third is Back.
    {subject:be} marked with a dab of blue paint and a notch, for finding by day or by touch.
    Pocket fluff is packed along every edge of {subject}, and {subject.they:smell} of peppermint.
  portrait-of-thing jewel: |
    {subject:catch} whatever light there is, and {+throw} a small trembling spot of it on the nearest face.
    {subject:be} brilliant from the front. At the back is a grey line of soap and old skin.
    There is one tiny flaw in {subject}, shaped like an eyelash, which shows only from the side.
    A long fair hair is wound twice round {subject}, and has snapped off short at one end.
    A dealer has made a neat little test scratch on {subject}, where it was not supposed to show.
    {subject:mist} over at a breath, and {+clear} again slowly from the edges inward.
  portrait-of-thing coin: |
    {subject:have} been through so many hands that the design is down to a few soft bumps.
    {subject:bear} the dent of a tooth, left by somebody who had been cheated before.
    {subject:be} struck a little off centre, so that the lettering runs over the edge.
    {subject:be} bright on one face and nearly black on the other, from lying a long time undisturbed.
    A hole has been started in {subject}, as if for a string, and given up halfway through.
    {subject:smell} of fish, and a single dry scale still clings to the rim.
  portrait-of-thing bottle: |
    A ladder of small scratches runs down {subject}, where the level has been checked by a suspicious owner.
    One drip has run down the side of {subject} and dried there, collecting fluff on the way.
    {subject:have} been labelled at least twice, and only the corners of either label remain.
    {subject:be} furred with dust, except for four fingers on one side and a thumb on the other.
    The lip of {subject} is chipped just where it pours, so that everything comes out in two streams.
    A length of waxed thread is wound round the top of {subject}, and finished with a tiny, expert knot.
  portrait-of-thing food: |
    {subject:have} been sampled from one side, and rearranged to hide the fact.
    A fly is walking round the edge of {subject}, stopping now and then to rub its hands.
    {subject:smell} faintly of smoke, and of having been kept next to the onions.
    {subject:have} been shared out by eye, and one portion is a clear mark of favour.
    A sprig of something green has been laid on {subject}, and has since fainted.
    A clean checked cloth lies half over {subject}, still creased from being kept for best.
  portrait-of-thing garment: |
    {subject:have} been let out once and taken in twice. The old stitch holes run beside the seams like footprints.
    {subject:smell} of smoke and damp wool, with a trace of some sweeter scent about the neck.
    A three-cornered tear in {subject} has been mended with tiny stitches, in thread of almost the right colour.
    A name has been unpicked from the inside of {subject}, leaving a few red ends.
    {subject:have} faded everywhere except deep in the folds, where the colour is still quite startling.
    Burrs and short pale animal hairs cling all along the hem of {subject}.
  portrait-of-thing edged-weapon: |
    {subject:have} been sharpened so often that the edge has a shallow curve the maker never gave it.
    The grip of {subject} is bound with cord, which has gone black and taken the shape of the fingers.
    There is one deep nick in {subject}, and the metal round it has been polished with particular care.
    {subject:be} spotless, apart from a thin brown line where the metal meets the handle.
    A thumbprint has rusted into the flat of {subject}, complete to the last whorl.
    {subject:smell} of clove oil, and {+give} a thin, clear note at the lightest knock.
  portrait-of-thing gun: |
    The finish of {subject} has worn to bare metal beside the trigger, where a finger rests and waits.
    {subject:smell} of oil and old burnt powder. A thread of cleaning rag is caught in the action.
    A split in the butt of {subject} has been bound with wire, and every end tucked neatly under.
    The maker's mark has been filed off {subject}, leaving a bright, shallow dish.
    A speck of white paint has been put at the muzzle of {subject}, to help an eye that is getting older.
    Every screw in {subject} is chewed at the slot, from being taken out far more often than it needs.
  portrait-of-thing hand-tool: |
    {subject:be} dark with sweat at one end and bright with work at the other.
    Initials have been cut into {subject} in two places, by an owner who has lent things before.
    {subject:have} been used to stir paint, and {+wear} a stiff green sock of it.
    A strip of rag is wound round the grip of {subject}, at the place where the blister comes.
    {subject:have} a slight bend, from one afternoon of being used for the wrong job.
    {subject:have} been cleaned and greased after use, and every passing speck of grit has stuck.
  portrait-of-thing machine: |
    One part of {subject} is much newer than the rest, and is held on with twisted wire.
    A dish has been set under {subject} to catch a slow black drip. It is nearly full.
    There is a dent in the side of {subject}, ringed in chalk, to show where to hit.
    {subject:smell} of old grease, and every moving part wears a collar of oily fluff.
    A shred of sleeve is wound deep into the works of {subject}, too far in to be worth fetching.
    Beside {subject} lie three small pieces, left over from the last time {subject.they} came apart.
  portrait-of-thing telephone: |
    {subject:have} been dropped at least once, and one corner is held together with yellowing tape.
    A number is stuck to {subject} on a scrap of paper, with no name and two underlinings.
    {subject:be} worn shiny where the hand goes, and {+smell} faintly of other people's breakfasts.
    A smear of face powder has worked into the little holes where {subject:speak}.
    Every so often {subject:give} a small dry click, like a tongue getting ready to say something.
    A child has put a gold star on {subject}, and an adult has got about half of it off.
  portrait-of-thing vehicle: |
    {subject:sit} low on one side, from years of carrying the same weight in the same place.
    A long scrape runs down the flank of {subject}, with a little of the gatepost still in it.
    One wheel of {subject} does not match the others, and is a good deal cleaner.
    {subject:be} splashed with two colours of dried mud, the red on top of the grey.
    {subject:have} been repainted, and the ridges of some older lettering show when the light is sideways.
    A good-luck charm has been tied to the front of {subject}, next to a substantial dent.
  portrait-of-thing boat: |
    A finger's depth of brown water lies in the bottom of {subject}, with a bailer floating in it.
    {subject:have} been patched so often that the patches have begun to overlap, like slates.
    An older name shows through the paint on {subject}, one letter longer than there is room for.
    {subject:wear} a beard of green weed along the waterline, and {+smell} of mud and old bait.
    The mooring line of {subject} is three different ropes, joined by three different knots.
    One side of {subject} is rubbed raw, from always coming in to land a little too fast.
  portrait-of-thing tree: |
    {subject:have} grown round an iron spike, and the bark has closed on it like a lip.
    Two sets of initials have been cut into {subject}, and have stretched with the years until neither can be read.
    A rotten end of rope hangs from {subject}, much higher than anybody could now reach.
    {subject:have} lost a limb long ago, and the hollow holds a cupful of black water.
    The roots of {subject} stand out of the ground like knuckles, with a stone gripped between two of them.
    Low on {subject} is a greasy patch stuck with hairs, where some animal comes to scratch.
  portrait-of-thing plant: |
    {subject:have} been cut hard back at some time, and {+have} answered with twice as many shoots.
    Something has been eating {subject}, in neat half circles, starting from the bottom.
    {subject:lean} so far towards the best light that the other side is nearly all stalk.
    A thread of blue wool is snagged in {subject}, and a new shoot has begun to climb it.
    A snail has sealed itself to a stem of {subject}, at the top of a wandering silver line.
    One stem of {subject} has been freshly snapped, and gives off a bitter green smell.
  portrait-of-thing grave: |
    A jar of brown stalks stands by {subject}, with a ring inside it for each time the water dried.
    {subject:have} sunk a little at one end, as if making an effort to get comfortable.
    One side of {subject} is kept beautifully tidy, to about the reach of a kneeling person's arm.
    A row of small pebbles has been left on {subject}, no two from the same sort of ground.
    A cup has been left beside {subject}, upside down to keep it clean for next time.
    A line of ants goes in at a crack by {subject}, and another line comes out.
  portrait-of-thing corpse: |
    A fly walks the whole length of {subject}, in no hurry, with nothing to brush it off.
    {subject:take} up very little room, a good deal less than seems enough for a life.
    A cloth has been laid over part of {subject}. It is much too small, and has been carefully straightened.
    An old injury shows on {subject}, healed crooked long before any of this.
    A small feather has settled on {subject}, and lies there without the least tremor.
    Grit clings to the underside of {subject}, and a beetle has already moved into the shade there.
  portrait-of-thing stain: |
    {subject:have} been scrubbed at, which has made {subject.them} paler and about twice the size.
    {subject:be} darkest round the edge, with a fine wavering outline like a coast on a map.
    One side of {subject} stops in a dead straight line, where something lay that has since been moved.
    A single hair is stuck fast in {subject}, with one end lifting in the air.
    Three small spots lead away from {subject}, each with a little tail, and each fainter than the last.
    {subject:have} found every scratch and crease underneath, and {+have} crept along them in tiny branches.
  portrait-of-thing stairs: |
    {subject:be} worn mostly on one side, by people who went up carrying things.
    One tread of {subject} is a little higher than it ought to be, and is scarred by toes.
    A dab of white paint marks the worst place on {subject}. The second worst has no warning.
    {subject:give} a different note going up from the one {subject.they:give} coming down.
    Something heavy has been dragged down {subject}, taking a small bite from each edge it met.
    Half a muddy footprint has dried on {subject}, the front half, taken at a run.
  portrait-of-thing wall: |
    A gap in {subject} has been filled with whatever came to hand, and the outline is as plain as a scar.
    {subject:bulge} at about waist height, like a stomach let out after dinner.
    A slogan on {subject} has been painted out so exactly that the shapes of the letters remain.
    A long, greasy shine runs along {subject}, at the height of passing shoulders.
    A row of rusty hooks sticks out of {subject}, each with a brown streak weeping from it.
    A crack wanders up {subject}. A sliver of wood has been wedged in to measure it, and is now loose.
  portrait-of-thing well: |
    {subject:breathe} out a slow, cold air that smells of wet stone and old iron.
    Any word spoken over {subject} comes back a moment late, and in a deeper voice.
    A rope has worn a groove in the lip of {subject}, deep enough to lay a finger in.
    Far down in {subject} something drips, with just long enough between drips to seem to have stopped.
    A hat has lodged partway down {subject}, a little beyond the reach of any stick.
    A crumb of grit falls from the edge of {subject}, and ticks against the side on the way down.
  portrait-of-thing instrument: |
    The finish has worn off {subject} wherever the player touches, leaving a map of a few favourite tunes.
    {subject:hum} very faintly whenever a voice nearby happens on the right note.
    A crack in {subject} has been mended so lovingly that the repair is the best workmanship there.
    A list of tunes is pasted to {subject}. The last has been crossed out, with the word Never.
    Some small loose thing inside {subject} buzzes along with the low notes.
    A faded ribbon is tied to {subject}, from a wedding or a prize, and has never been undone.
  portrait-of-thing toy: |
    {subject:have} been loved nearly colourless, and one part has been thoughtfully chewed.
    {subject:have} been mended twice, once by an adult and once by the owner.
    A name is written on {subject} in large, effortful letters, one of them facing the wrong way.
    A strip of rag has been tied round {subject} as a bandage, and finished with a great many knots.
    {subject:have} been buried at some time and dug up again. There is still earth in the crevices.
    {subject:be} sticky on one side, and {+smell} of jam and warm sleep.
  portrait-of-thing bag: |
    {subject:have} carried the same square object for so long that its corners have worn through.
    The fastening of {subject} has given up, and a bootlace is doing the job.
    Something has leaked in one corner of {subject}, and dried stiff, smelling of aniseed.
    One seam of {subject} has been opened and sewn up again, with much smaller stitches than the rest.
    {subject:be} rubbed to a shine on the side that travels next to the body.
    Two sets of initials are marked on {subject}, the second trying to make use of the first.
  portrait-of-thing rope: |
    {subject:have} been cut and joined again, with a knot that took somebody a long time to learn.
    Partway along {subject} is a chafed place, where the strands stand out like whiskers.
    {subject:keep} the kinks of having been tied for a long while round something square.
    One end of {subject} is neatly bound with red thread. The other has been chewed.
    {subject:be} grey on the outside, and still clean and pale down in the twist.
    {subject:smell} of tar and wet dog, and {+creak} under the slightest strain.
  portrait-of-thing bell: |
    {subject:be} dull all over, except for one bright spot where the blow always lands.
    A hairline crack runs up {subject}, and puts a sour little buzz at the end of the note.
    A wisp of rag still clings to {subject}, from some occasion that called for quiet.
    Small letters run round the rim of {subject}. The maker misjudged the space, and the last word is badly squeezed.
    {subject:hold} a note for a long time, and {+go} on trembling after there is nothing left to hear.
    Old polish has dried in the crevices of {subject}, in crusts of white and green.
  portrait-of-thing sign: |
    The lettering of {subject} starts out large and confident, and has to huddle at the end.
    One letter of {subject} has worn away, and been put back by a less gifted hand.
    {subject:have} been used for target practice, by somebody who improved as the day went on.
    Older words show faintly under those on {subject}, too broken to be read at a glance.
    A small, rude drawing has been added to one corner of {subject}, and somebody else has given it a hat.
    A streak of rust runs down across {subject}, supplying a comma where none was meant.
  portrait-of-thing fireplace: |
    The ash in {subject} keeps the shape of a bundle of papers, and would collapse at a breath.
    A tongue of soot reaches up one side of {subject}, from a day when things got out of hand.
    A pair of stockings has been left by {subject} to dry, and one is scorched at the toe.
    Among the cinders of {subject} lie a few bent nails and a blackened hinge.
    Kindling is laid out beside {subject} in order of size, with every end level.
    A ring of small burns surrounds {subject}, showing exactly how far the sparks can jump.
  portrait-of-thing shelf: |
    {subject:sag} in the middle, so that everything there leans together as if conferring.
    There is one clean oblong in the dust of {subject}, with a track leading to the edge.
    {subject:have} been carefully labelled, for an entirely different set of things.
    A wad of folded paper keeps one end of {subject} level. There is handwriting on it.
    A mouse uses the back of {subject} as a road, and has left evidence at regular intervals.
    The front edge of {subject} is dark with fingering in one place, where the useful things go.
  portrait-of-thing map: |
    {subject:have} worn through along a crease, taking a narrow strip of the world with {subject.them}.
    One spot on {subject} has been pointed at so often that it is now a grey smudge.
    {subject:have} been corrected in brown ink, by somebody who went and looked, and came back annoyed.
    {subject:be} crowded with detail in the middle. Towards one edge the lines grow few and suspiciously straight.
    A line of pinpricks crosses {subject}, and shows only with a light behind it.
    The corners of {subject} are marked by whatever has held them down, including something buttered.
  portrait-of-thing unsorted: |
    A small chalk cross has been put on {subject}, and half rubbed off again.
    {subject:be} faded on one side, from a long time spent facing the same way.
    One patch of {subject} has been wiped clean, which shows up the state of the rest.
    A strand of cobweb trails from {subject}, lifting and settling with every movement of the air.
    {subject:smell} faintly of smoke, of the stale kind that takes years to get in.
    There is a sooty thumbprint on {subject}, as crisp as if it had been put there for a signature.
    A fleck of blue paint has dried on {subject}, from some job that was going on nearby.
    A tiny beetle is making its way across {subject}, and goes round each blemish with care.
    A short length of red thread clings to {subject}, with a knot at one end.
    {subject:have} taken a hard knock at some time, and the place has been touched up in nearly the right colour.
    Fine pale grit has collected along one edge of {subject}, like sugar on a lip.
    Three fine scratches run side by side across {subject}, and stop all together.
