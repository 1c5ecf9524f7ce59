# Sorts of place, the words that call for each, and sights, sounds and smells there to be read aloud.
sorts:
  tavern: tavern inn pub bar alehouse taproom saloon hostelry taphouse beerhall bierkeller roadhouse speakeasy barroom snug cantina public-house coaching-inn wine-bar wineshop gin-palace gin-shop grogshop pothouse shebeen dive taverna bodega beer-garden brewpub common-room club clubhouse nightclub gastropub bierhaus beer-hall cocktail-bar public-bar saloon-bar lounge-bar drinking-den juke-joint
  restaurant: restaurant cafe café diner bistro brasserie cafeteria canteen tearoom teashop teahouse tea-room coffeehouse coffee-shop coffee-house eatery chophouse trattoria pizzeria steakhouse grill takeaway chippy noodle-bar snack-bar food-court mess mess-hall refectory dining-hall burger-bar burger-chain burger-joint chip-shop sandwich-bar ice-cream-parlour greasy-spoon milk-bar carvery motorway-services drive-through kebab-shop
  hotel-lobby: hotel lobby foyer reception motel hostel guesthouse guest-house boarding-house lodging-house hotel-lobby front-desk resort pension bed-and-breakfast entrance-hall atrium caravanserai caravansary youth-hostel reception-desk
  shop: shop store emporium boutique pawnshop bookshop chandlery haberdashery pharmacy grocery supermarket newsagent showroom minimart toyshop bookstore drugstore sweetshop junkshop corner-shop gift-shop antique-shop department-store general-store trading-post post-office off-licence delicatessen deli kiosk outfitter ironmongery barbershop dealership charity-shop hardware-store convenience-store pet-shop record-shop garden-centre tobacconist greengrocer florist superstore curiosity-shop
  market: market bazaar souk mart arcade agora fishmarket cornmarket haymarket flea-market market-square market-hall night-market street-market cattle-market black-market meat-market exchange corn-exchange shambles forum mall precinct jumble-sale shopping-centre shopping-mall car-boot-sale farmers-market spice-market marketplace
  fairground: fairground fair funfair carnival circus fete midway sideshow amusement-park theme-park pleasure-ground showground carousel merry-go-round roundabout helter-skelter ghost-train funhouse ferris-wheel big-top festival zoo
  office: office study counting-house chancery registry headquarters cubicle boardroom bank agency secretariat ministry newsroom consulate embassy bureau department workplace chambers back-office front-office typing-pool mailroom staffroom meeting-room conference-room incident-room customs-house town-hall city-hall police-station hq call-centre job-centre estate-agency tax-office orderly-room
  chapel: chapel church cathedral temple minster basilica sanctuary oratory chantry nave chancel mosque synagogue kirk vestry sacristy transept apse baptistery sanctum tabernacle meeting-house meetinghouse prayer-room prayer-hall lady-chapel side-chapel gurdwara fane bethel confessional choir-loft organ-loft mission-hall
  monastery: monastery abbey priory convent nunnery friary cloister hermitage charterhouse chapterhouse chapter-house lamasery ashram retreat preceptory beguinage novitiate garth
  graveyard: graveyard cemetery churchyard necropolis boneyard kirkyard burial-ground burying-ground gravefield barrowfield columbarium burial-site burial-place burial-chamber war-cemetery potters-field memorial-garden lichyard
  morgue: morgue mortuary deadhouse dead-house autopsy-room dissecting-room dissection-room embalming-room post-mortem-room funeral-parlour funeral-home crematorium cold-room anatomy-theatre chapel-of-rest
  hospital: hospital infirmary clinic ward surgery sickbay sickroom hospice sanatorium asylum dispensary lazaret lazaretto pesthouse sanitarium madhouse bedlam medbay sick-bay field-hospital nursing-home care-home operating-theatre operating-room emergency-room consulting-room treatment-room aid-post dressing-station health-centre quarantine casualty-department intensive-care maternity-ward isolation-ward med-bay medical-bay leprosarium hospital-wing
  laboratory: laboratory lab cleanroom clean-room research-station research-lab test-chamber testing-room observatory darkroom science-lab crime-lab chemistry-lab specimen-room prep-room vivarium institute biolab cloning-lab research-facility alchemy-lab
  school: school classroom schoolroom schoolhouse academy college university seminary lyceum kindergarten polytechnic preschool conservatoire homeroom lecture-hall campus lecture-theatre lecture-room seminar-room boarding-school high-school primary-school grammar-school sunday-school dame-school madrasa orphanage art-room form-room prep-school nursery-school exam-hall
  library: library archive scriptorium athenaeum bookroom reading-room stacks bookstack repository depository muniment record-office carrel map-room file-room records-room record-room muniment-room print-room book-room reference-room bibliotheca
  museum: museum gallery exhibition exhibit art-gallery picture-gallery portrait-gallery collection trophy-room waxworks exhibition-hall display-room heritage-centre cabinet-of-curiosities sculpture-court treasury
  kitchen: kitchen scullery pantry larder cookhouse bakehouse bakery kitchenette buttery stillroom servery cookshop cookroom back-kitchen dairy creamery smokehouse brewhouse soup-kitchen field-kitchen cold-store spence butlery
  laundry: laundry laundrette launderette laundromat washhouse wash-house laundry-room drying-room linen-room ironing-room utility-room airing-room dry-cleaner steamie washery bleachery
  bathroom: bathroom washroom lavatory toilet restroom privy latrine loo wc water-closet outhouse garderobe shower shower-room bath bathhouse bath-house sauna steam-room hammam ensuite powder-room gents cloakroom changing-room locker-room
  bedroom: bedroom bedchamber boudoir dormitory dorm nursery bedsit guestroom bunkroom bunkhouse stateroom dorter suite guest-room spare-room quarters sleeping-quarters lodgings hotel-room motel-room master-bedroom bridal-suite night-nursery dressing-room barracks billet digs sleeping-chamber crew-quarters servants-quarters
  parlour: parlour parlor lounge salon drawing-room sitting-room living-room front-room morning-room dayroom sunroom den solar dining-room smoking-room withdrawing-room reception-room family-room breakfast-room music-room billiard-room games-room sewing-room best-room wardroom brothel
  cellar: cellar basement undercroft vault cellarage subcellar sub-basement wine-cellar coal-hole root-cellar bunker icehouse crawlspace souterrain boiler-room coal-cellar beer-cellar storm-cellar furnace-room plant-room pump-room strongroom air-raid-shelter bomb-shelter hypocaust fallout-shelter priest-hole wine-vault
  attic: attic loft garret roofspace eaves rafter cockloft boxroom lumber-room mansard sail-loft apple-loft roof-space sollar box-room junk-room loft-space attic-room roof-void pigeon-loft
  corridor: corridor passage passageway hallway vestibule anteroom antechamber aisle entryway breezeway walkway gangway colonnade porch portico wing back-passage service-corridor long-gallery mezzanine
  lift-stairwell: lift elevator stairwell landing lift-shaft elevator-shaft service-lift goods-lift freight-elevator paternoster stair-tower stairhead half-landing lift-lobby service-stair back-stair
  great-hall: hall guildhall longhouse throne-room throneroom great-hall banqueting-hall mead-hall feast-hall rotunda palace audience-chamber presence-chamber council-chamber banquet-hall assembly-hall moot-hall state-room durbar valhalla village-hall church-hall drill-hall school-hall
  ballroom: ballroom dancehall dance-hall dancefloor dance-floor assembly-room function-room palais disco discotheque ball masquerade dancing-room hall-of-mirrors winter-garden
  courtroom: courtroom courthouse court tribunal assize lawcourt courtmartial court-martial inquest trial hearing consistory judicature sessions-house moot law-court high-court crown-court witness-box jury-room jury-box star-chamber inquiry public-gallery press-gallery magistrates-court
  prison: prison gaol jail cell dungeon lockup brig penitentiary oubliette bridewell cellblock jailhouse guardhouse reformatory borstal gulag stockade workhouse holding-cell prison-camp death-row detention-centre remand-centre interrogation-room torture-chamber clink nick solitary guardroom condemned-cell custody-suite prison-yard exercise-yard debtors-prison
  workshop: workshop smithy forge garage workroom atelier studio machine-shop toolshed tannery pottery joinery cooperage printshop print-shop bindery woodshop metalshop repair-shop body-shop boathouse toolroom weaving-room saddlery ropewalk dyeworks machine-room
  factory: factory mill foundry manufactory sawmill plant works ironworks steelworks gasworks brickworks waterworks glassworks refinery cannery brewery distillery smelter sweatshop assembly-line production-line shop-floor factory-floor power-station power-plant pumping-station engine-room turbine-hall cotton-mill textile-mill weaving-shed watermill steel-mill paper-mill bottling-plant abattoir slaughterhouse
  warehouse: warehouse storehouse storeroom stockroom depot granary godown hangar entrepot stowage storage armoury arsenal silo hold cargo-hold cargo-bay loading-bay loading-dock goods-shed goods-yard magazine stores supply-room lumberyard timber-yard ships-hold lock-up-garage distribution-centre freight-yard scrapyard junkyard
  barn-stable: barn stable byre cowshed hayloft stableyard farmyard barnyard farm farmstead steading pigsty sty piggery henhouse shippon milking-parlour tack-room loose-box livery-stable sheepfold tithe-barn kennels ranch cattle-shed lambing-shed chicken-coop coach-house threshing-floor cowhouse
  cabin: cabin hut chalet shed shack hovel shanty bothy lodge croft log-cabin hunting-lodge beach-hut woodshed outbuilding summerhouse dacha shieling lean-to treehouse prefab portakabin potting-shed garden-shed bike-shed boat-shed shepherds-hut nissen-hut site-hut
  station: station platform terminus terminal concourse railway railhead subway metro halt waiting-room ticket-hall booking-hall interchange coach-stop bus-stop bus-station railway-station train-station coach-station tram-stop ticket-office airport departure-lounge siding junction air-terminal spaceport starport bus-depot bus-shelter
  carriage: carriage train bus tram coach compartment sleeper dining-car buffet-car sleeping-car railcar streetcar omnibus trolleybus stagecoach pullman guards-van night-bus tube-train caboose
  car-park: car-park carpark parking parking-lot parking-garage multi-storey multistorey lot forecourt lay-by layby truck-stop petrol-station gas-station filling-station service-station motor-pool driveway motorway-service-station rest-stop service-area park-and-ride
  street: street lane alley alleyway avenue boulevard thoroughfare backstreet mews pavement square plaza crescent wynd sidewalk high-street side-street main-street terrace cul-de-sac promenade esplanade piazza parade ginnel snicket row back-alley market-street cobbled-street shopping-street
  road: road highway motorway freeway turnpike track trail path footpath bridleway byway causeway crossroads roadside wayside verge highroad carriageway bypass cart-track dirt-road drove-road switchback route dual-carriageway hard-shoulder slip-road country-lane toll-road holloway caravan-route
  bridge: bridge footbridge drawbridge viaduct aqueduct overpass flyover span toll-bridge rope-bridge swing-bridge suspension-bridge railway-bridge bridgehead pontoon crossing
  tunnel-sewer: tunnel sewer culvert drain storm-drain underpass conduit outfall cloaca cistern sewerage duct service-tunnel railway-tunnel underground undercity cesspit service-duct ventilation-shaft air-duct crawlway escape-tunnel secret-tunnel
  harbour: harbour harbor port dock quay wharf jetty pier marina waterfront dockyard quayside dockside boatyard shipyard seaport haven anchorage mooring slipway breakwater landing-stage drydock dry-dock docklands harbourside wharfside staithe ferry-port boat-landing fish-dock canal-basin
  shore: shore beach coast strand seashore seaside shoreline coastline cove bay foreshore sandbar shingle tideline mudflat sands sandbank spit inlet estuary seafront headland reef rockpool island isle islet skerry
  sea: sea ocean deep waves open-sea high-seas open-water strait channel gulf sound firth fjord swell surf seaway main briny
  river: river stream brook creek beck riverbank riverside ford weir rivulet tributary millrace waterway canal towpath rapids waterfall falls cascade torrent burn rill riverbed watercourse millstream headwater confluence delta embankment shallows
  marsh: marsh swamp bog fen mire morass quagmire wetland marshland swampland fenland bayou slough saltmarsh salt-marsh reedbed reed-bed peat-bog water-meadow everglade carr muskeg quag
  wood: wood forest woodland copse grove thicket spinney coppice glade clearing greenwood wildwood pinewood jungle rainforest backwoods timberland plantation treeline underwood undergrowth covert holt dell dingle weald taiga beechwood oakwood bush birchwood pine-forest
  field: field meadow pasture paddock moor heath grassland farmland prairie steppe moorland hillside lea cornfield hayfield downland plain savannah savanna veldt pampas common green heathland countryside wheatfield stubble hill hilltop valley vale dale downs wold village-green wheat-field sheepwalk
  mountain: mountain peak summit ridge crag cliff pass mountainside mountaintop mount alp highlands fell tor scree precipice escarpment gorge ravine canyon foothill plateau outcrop ledge volcano clifftop massif quarry mountain-pass rockface cliff-face couloir caldera
  desert: desert dune wasteland waste badlands sandhill sand-sea erg wadi oasis salt-flat saltpan salt-pan dustbowl outback scrubland barrens mesa arroyo drylands planet asteroid
  snowfield: snowfield snow glacier tundra icefield ice ice-sheet icecap ice-cap floe ice-floe pack-ice iceberg snowdrift snowscape permafrost arctic antarctic ice-shelf piste
  garden: garden orchard allotment park lawn arbour shrubbery flowerbed parterre rockery greenhouse glasshouse conservatory vineyard arboretum grounds parkland hothouse orangery bower pergola maze hedge-maze topiary kitchen-garden rose-garden herb-garden walled-garden backyard patio vegetable-patch knot-garden physic-garden botanic-garden polytunnel
  camp: camp campsite encampment campground bivouac base-camp basecamp laager caravan-park trailer-park tent-city outpost camping-ground wagon-circle siege-camp hideout war-camp refugee-camp logging-camp mining-camp army-camp base
  battlefield: battlefield battleground trench front frontline front-line no-mans-land warzone war-zone killing-field killing-ground foxhole redoubt siege siege-lines earthworks minefield crater shell-hole bomb-crater firing-line
  cave: cave cavern grotto mine pothole adit burrow sea-cave lair drift-mine colliery rock-shelter warren hollow cleft coalmine goldmine saltmine coalface workings diggings lava-tube ice-cave cave-mouth underworld mine-tunnel mine-gallery tin-mine silver-mine copper-mine slate-mine mineworkings labyrinth
  castle: castle fortress fort keep citadel stronghold bastion donjon barbican gatehouse bailey battlements ramparts fastness hillfort chateau alcazar kremlin motte tower-house blockhouse garrison curtain-wall wall-walk castle-wall city-wall guard-tower kasbah
  ruin: ruin shell rubble remains bombsite bomb-site ghost-town excavation dig dig-site henge stone-circle lost-city ziggurat pyramid
  roof: roof rooftop housetop roofline roofscape leads gable ridgepole dome cupola spire steeple turret chimneystack roof-terrace rooves slates thatch guttering chimney-pots roof-garden flat-roof belvedere widows-walk helipad balcony
  ship: ship vessel galleon frigate schooner steamer liner freighter trawler ferry yacht barque sloop warship tanker deck galley clipper brigantine caravel carrack cutter ketch junk longship trireme man-of-war battleship destroyer cruiser submarine steamship quarterdeck forecastle hulk poop-deck main-deck gun-deck orlop whaleship whaling-ship troopship lightship merchantman ironclad dreadnought corvette paddle-steamer crows-nest
  spaceship: spaceship starship spacecraft space-station spacestation shuttle rocket orbiter lander mothership saucer starliner star-cruiser space-hulk airlock module capsule pod escape-pod moonbase command-deck cryobay starfighter colony-ship generation-ship cryo-bay cryo-chamber docking-bay shuttle-bay hab-module orbital-station
  theatre: theatre theater playhouse auditorium stage backstage opera amphitheatre cabaret music-hall concert-hall hippodrome odeon proscenium greenroom opera-house cinema picture-house picturehouse green-room orchestra-pit dress-circle rehearsal-room vaudeville soundstage tv-studio television-studio film-set bandstand
  stadium-gym: stadium gym gymnasium arena sports-hall sports-centre leisure-centre sports-ground pitch playing-field racetrack racecourse velodrome rink ice-rink ballpark grandstand bleachers dojo boxing-ring tennis-court colosseum training-ground sports-field football-ground cricket-ground bowling-alley squash-court tiltyard tourney-ground fighting-pit dog-track
  pool: pool pond lake mere tarn lagoon millpond fishpond duckpond loch reservoir waterhole moat lakeside lough lido swimming-pool poolside plunge-pool paddling-pool lily-pond dewpond lakeshore lochan spring hot-spring watering-hole oxbow billabong baths
  house: house home cottage farmhouse mansion manor villa bungalow townhouse apartment flat dwelling residence vicarage tenement rectory parsonage manse homestead abode maisonette penthouse semi duplex brownstone grange hacienda manor-house country-house safehouse almshouse council-house terraced-house show-home stately-home
  town: town village city hamlet borough suburb settlement township district neighbourhood metropolis parish burgh downtown slum capital quarter ghetto uptown outskirts old-town market-town boomtown shantytown colony community estate housing-estate town-centre city-centre
  playground: playground play-area schoolyard
  crime-scene: crime-scene murder-scene
  control-room: control-room server-room cockpit flight-deck command-centre security-room ship-bridge wheelhouse
  casino: casino gambling-den gaming-room card-room
  building-site: construction-site building-site
  building: building office-block tower-block
  courtyard: courtyard yard quadrangle quad stable-yard
  crypt: crypt catacomb ossuary charnel charnel-house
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
  detail restaurant: |
    One table has a folded scrap of card under a leg, and rocks anyway.
    The kitchen door swings, and lets out a clatter, a curse and a gust of frying.
    The best dish on the bill of fare has been struck out, so long ago that the line has faded.
    A meal has been left half eaten, with the chair pushed back and the money beside the plate.
    The smell of today's dinner lies on top of the smell of all the others.
    The table in the corner is laid for one, and has a dent in its cushion that fits a regular.
  detail hotel-lobby: |
    Keys hang in rows behind the desk, and one hook has been empty long enough to grow a cobweb.
    A little bell sits on the counter, worn bright on top by impatient palms.
    The carpet is splendid round the edges, and down to the string between the door and the desk.
    A trunk waits by the wall, labelled and strapped, with a plant now standing on it.
    The register lies open, and the last three guests have very similar handwriting.
    The air smells of polish and wet coats, with breakfast coming from somewhere at all hours.
  detail fairground: |
    The air smells of burnt sugar, hot fat and trampled grass.
    The best prizes hang along the top of a stall, faded from years of not being won.
    Two tunes are playing from different directions, and meet here in a sort of limp.
    A painted horse bares its teeth, with one glass eye and one daubed in to match.
    Behind the bright fronts it is all props, ropes and somebody's washing.
    Planks have been laid over the worst of the mud, and squelch at both ends.
  detail monastery: |
    A bell gives a single stroke, and soft footsteps start up in several directions.
    A row of pegs holds a row of identical cloaks, each with a different darn.
    The paving is worn into a groove, all the way round, by people walking and not going anywhere.
    The air smells of cold stone, beeswax and boiled beans.
    Chanting comes through the walls, so low and level that it might be the building itself.
    Wooden bowls are stacked by a doorway. One has been set apart, upside down.
  detail morgue: |
    The table has a raised rim, and slopes very slightly towards a hole at one end.
    The cold is steady and damp, and smells of something sharp poured over something sweet.
    A bundle of blank labels hangs from a nail, each with its loop of string already tied.
    A sheet has been drawn over a long shape, and is a few inches too short.
    Somebody's belongings lie in a dish: a ring, some small change and half a comb.
    A drip falls into a drain in the floor, and is the only thing here with any hurry in it.
  detail laboratory: |
    A cloudy liquid is creeping through a coil of glass, and lets fall one drop at a time.
    The bench is pocked and ringed with burns, and one goes all the way through.
    Jars stand along a shelf, and the pale thing in the last one has turned to face the glass.
    A column of figures runs neatly down a page, and ends in one that is ringed three times.
    The air stings a little, and smells of vinegar, scorching and bad eggs.
    A small cage stands open, with fresh straw in it and the water still rocking in the dish.
  detail museum: |
    One stand is empty, apart from its label and a clean shape in the dust.
    The glass of the cases is smeared at two heights, by fingers above and noses below.
    Each footstep goes ahead through the rooms, and can be heard arriving in the last.
    The air is dry and still, and smells of floor wax and mothballs.
    A label gives a confident date, and a smaller label underneath takes it back.
    An attendant's chair stands in the corner, placed to face one exhibit in particular.
  detail laundry: |
    Sheets hang in rows to the floor, and one sways a little after the others have stopped.
    The air is hot and wet, and tastes of soap. The walls run with it.
    Odd socks and stockings are pinned along a line, waiting to be claimed.
    Something has been left to soak in a tub, and the water has turned pink.
    A dish holds what has come out of the pockets: buttons, coins and a note washed blank.
    Grey suds creep across the floor to the drain, and stand over it in a trembling heap.
  detail bathroom: |
    A drip has worn a long brown stain, and goes on adding to it.
    A sliver of soap lies in a puddle of itself, with one hair set in it.
    Every small sound rings, and comes back hard and close.
    Black mould has started in one top corner, and is working its way along the cracks.
    A damp towel lies in a heap, and one wet footprint leads away from it.
    The drain clears its throat, and sends up a breath of somewhere much older.
  detail lift-stairwell: |
    A draught comes up from far below, smelling of dust and cold iron.
    The handrail is rubbed bright, and carries a faint tremor from somebody on another floor.
    The floor numbers are worn with touching, all but the lowest, which looks new.
    A door bangs somewhere overhead, and the noise comes down past you and keeps going.
    The walls are gouged at the corners, by furniture that went up and did not want to.
    Voices arrive from another level, perfectly clear for three or four words, and are shut off.
  detail ballroom: |
    The floor is polished so deep that a second room hangs upside down in it.
    Mirrors face each other down the walls, and repeat every movement into a green distance.
    Little gilt chairs line the edges, all turned to watch the middle.
    The chandelier shivers at each footstep, and gives out a tiny, icy chatter.
    Thousands of heels have scuffed a great pale oval into the boards.
    The air smells of wax and stale scent. A single glove lies where the musicians sit.
  detail factory: |
    The machines stand in rows, and the floor in front of each is worn into two hollows.
    Every ledge and beam wears a thick fur of whatever is made here.
    A warning is painted beside one machine, with a drawing of a hand that is short of fingers.
    The air tastes of hot oil and metal, and the high windows have not let in daylight for years.
    A chain hangs from the roof, swaying a little, and clinks against a pipe.
    A bin of rejects stands at the end of the line, all spoiled in exactly the same way.
  detail barn-stable: |
    Light comes between the boards in thin blades, with chaff turning in them.
    The air is warm and thick, and smells of hay, dung and old leather.
    The top of a half door has been chewed into a deep curve.
    Something rustles through the straw, stops, and rustles on.
    Harness hangs from a peg, stiff with age, still in the shape of the animal.
    Mud nests line a beam, with a white ridge on the floor beneath each one.
  detail cabin: |
    The gaps in the walls are stuffed with moss and rag, and the wind has found the one that was missed.
    Everything hangs from its own nail, and can be reached from the middle of the floor.
    The place smells of old smoke, damp wood and mice.
    Dry kindling has been left ready by the last person here, for whoever should be next.
    The door has swollen, and has scraped a quarter circle into the floor.
    A twig drags to and fro across the roof, a very short way above your heads.
  detail carriage: |
    Everything sways together, and one loose fitting buzzes on a note of its own.
    The window has a greasy patch on it, at the height of a sleeping head.
    The seats give out a smell of dust, damp coats and orange peel.
    An empty bottle rolls out from under a seat, looks about, and rolls back.
    A parcel rides by itself overhead, and edges a little further out at each jolt.
    A face has been drawn in the mist on the glass, and has begun to run.
  detail car-park: |
    Each empty space has its own dark stain, a little forward of the middle.
    One car has been here so long that its tyres have spread, and a word is written in its dust.
    A lamp buzzes, goes out, and thinks about it before coming on again.
    A glitter of broken glass lies in one bay, in small, square crumbs.
    The air smells of exhaust and wet concrete. Somewhere an engine is ticking as it cools.
    A post at the turn is striped with the paint of everybody who has misjudged it.
  detail road: |
    The way runs on ahead, dips out of sight, and shows again much smaller.
    A marker leans at the verge, with the distance still clear and the name worn off.
    Something small has been flattened in the middle, and a crow steps off it only when it must.
    A single shoe lies at the edge, pointing the way you are going.
    A bunch of dead flowers is tied to a post, just where the bend tightens.
    Two deep ruts swerve off to one side, and there are none coming back.
  detail bridge: |
    Footsteps change their note at the start of the span, and turn hollow.
    The wind is stronger in the middle, and comes from underneath.
    The edge is worn smooth at the halfway point, where everybody stops to look down.
    One stretch of the side is newer than the rest, and about as wide as a cart.
    A knotted end of rope is tied to the edge, and hangs down out of sight.
    Birds mutter somewhere beneath your feet, and one drops out and swings away.
  detail tunnel-sewer: |
    The walls curve away into the dark, ringed with lines where the water has stood.
    Every splash and footfall runs off ahead, and comes back some time later from behind.
    A slow, foul air moves through, warm in some places and cold in others.
    Pale spikes hang from the joints overhead, each with a drop trembling on the end.
    Two small eyes shine on a ledge, and go out.
    A number is daubed beside a side opening, and has been crossed out by a shakier hand.
  detail sea: |
    The swell comes in long, slow hills, and the horizon goes and returns with each one.
    The water changes colour along a sharp line, from green to nearly black.
    A plank goes by, bearded with weed, a very long way from wherever it was nailed.
    Salt dries white on every surface, and can be tasted on every breath.
    One bird follows low over the water, without ever seeming to move its wings.
    A patch of the surface goes smooth and bulges, as something large turns over beneath it.
  detail marsh: |
    The ground quakes for yards around each step, and the footprint fills with brown water.
    A bubble rises and bursts, and lets out a smell of bad eggs.
    The reeds hiss together, well above head height, and close up behind.
    The brightest, smoothest patch of green has no tracks on it at all.
    A line of old stakes marks a way across, leaning more and more until it goes under.
    The frogs stop, all together, some way off. Then the nearer ones stop.
  detail mountain: |
    A stone lets go somewhere above, and can be heard bouncing for a very long time.
    The wind is thin and steady, and smells of nothing but cold rock.
    A bird is circling a long way below, with the light on its back.
    A heap of stones marks the way, and the next heap is only just in sight.
    Cloud pours through a gap in the rocks, and takes away the view in a few breaths.
    What looked like the top turns out to be a shoulder, with a higher one behind it.
  detail desert: |
    Sand hisses along the ground at ankle height, and is already softening your tracks.
    The distance wobbles, and a line of hills floats a little above its own feet.
    The ribs of some pack animal stand out of the ground, polished as white as plates.
    The silence is so complete that the creak of a strap seems to carry for miles.
    A row of tiny tracks runs from one stone to the next, keeping to the shade.
    The air is dry enough to crack lips, and has no smell at all.
  detail snowfield: |
    The crust bears for three steps, and gives way on the fourth.
    Loose snow streams along the surface like smoke, all in one direction.
    Ground and sky are the same white, and a dark speck might be a glove or a house.
    Every hole and hollow is filled with a deep, clear blue.
    A long groan comes from far underfoot, and travels away to one side.
    A line of tracks crosses the white, and ends between the marks of two wings.
  detail camp: |
    A ring of stones holds a bed of white ash, still warm a finger's depth down.
    Wet stockings hang from a line, slowly taking on the flavour of the smoke.
    Paths have already been trodden, to the water, to the fire and to a discreet distance.
    A blackened pot stands with the spoon upright in what is left.
    Pale oblongs of flattened ground show where others slept, and have moved on.
    Canvas slaps, a rope creaks, and the food has been hung well out of reach of something.
  detail battlefield: |
    The ground is churned to one colour, and it takes a moment to see that some of the lumps have sleeves.
    Crows walk about in no hurry, too full to fly far.
    Letters and scraps of paper are blowing everywhere, out of packs that have been gone through.
    A helmet lies on its crown, half full of brown water.
    The air smells of wet earth and burning, with something sweeter when the wind drops.
    A line of dropped gear shows exactly where one side began to run.
  detail castle: |
    The walls are so thick that each window lies at the end of its own small tunnel.
    The steps are hollowed in the middle, and wind the way that suits a defender.
    Cold comes out of the stone in all seasons, with a smell of soot and wet straw.
    There are holes in the roof of the gateway, and old stains round the holes.
    A patch of paler stone shows where the wall was once opened from outside.
    Jackdaws quarrel high up, and a rope slaps and slaps against a pole.
  detail ruin: |
    A doorway stands by itself, with the same weeds on both sides of it.
    A flight of steps climbs a wall, turns, and ends in the air.
    A tree has got its roots between the stones, and is now all that holds them up.
    A scrap of painted colour survives in one sheltered corner, as bright as the day it was done.
    Half a carved face looks up out of the rubble, with rainwater in its eye.
    A trickle of grit runs down somewhere, and one more small stone joins the heap.
  detail spaceship: |
    A hum comes through the deck, so constant that it is only noticed when it changes.
    The air tastes of metal, and of having been breathed a great many times before.
    There are handholds on every surface, including the ceiling, and all of them are worn.
    One amber light keeps blinking on a panel. A strip of tape has been stuck over it.
    The hull ticks and pings, as one side warms and the other cools.
    A small green plant is strapped beside a vent, with its leaves trembling in the draught.
  detail stadium-gym: |
    Lines are marked on the ground for several contests, and worn away where the arguments happen.
    Any shout goes all the way round the place, and comes back as a small crowd.
    The air smells of old sweat, leather and liniment.
    A score is still up from the last meeting, and it was not close.
    Rows of benches look on, with one forgotten coat among them like a spectator.
    A board of champions hangs by the entrance, and one name has been scratched out.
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
  detail playground: |
    One swing has been wound over the top bar, out of everybody's reach.
    A hopscotch grid has faded to its last three squares.
    A small glove has been stuck on the railings, and is waving at nobody.
    The ground is worn to a hollow wherever feet come down.
  detail crime-scene: |
    Everything has been left exactly as it fell, and people step round it with their hands behind their backs.
    A dark stain has dried at the edges, and somebody has trodden in one corner of it.
    One shoe lies on its side, a surprisingly long way from everything else.
    Among the disorder, one small thing has been set straight again.
  detail control-room: |
    Rows of small lights burn steadily, all but one, which has had tape stuck over it.
    The air is cold and dry, and hums on a single note.
    Half the switches have been relabelled by hand. One label just says No.
    A cup has been left among the controls, in a ring made by many earlier cups.
  detail casino: |
    Cards whisper, counters click, and there is no way of telling what time it is.
    The cloth on the tables is worn pale where the losers rest their hands.
    A cheer goes up from one corner, and nobody at the other tables turns round.
    Somebody well dressed stands against the wall, watching hands.
  detail building-site: |
    Planks lie across the mud, and each one tips a little as it is trodden on.
    A stair climbs one storey, and stops in the open air.
    Loose sheeting cracks and bellies on the scaffolding.
  detail building: |
    The front has been kept up, and the sides have been left to themselves.
    Every window is the same, except for one, high up, which stands open.
    A paler patch over the door shows where an older name came down.
  detail courtyard: |
    The walls hold a square of sky, and every footstep goes round all four of them.
    Weeds have taken the cracks, except along the line where people cross.
    A bucket stands in one corner, with a drowned leaf in it.
    The ground dips to a drain in the middle, ringed with green.
  detail crypt: |
    The dead lie in rows, in niches, and the lowest names have worn away.
    The air is cold and dry, and tastes of chalk.
    One lid sits a finger's width out of true, and there is no dust along that edge.
    The roof is low enough to make you bow, which may have been the idea.
