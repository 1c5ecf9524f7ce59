# Sorts of thing, the words that call for each, and portraits of them to be read aloud.
sorts:
  door: door gate hatch trapdoor portcullis doorway shutter postern wicket hatchway gateway lychgate backdoor turnstile front-door back-door side-door fire-door cellar-door barn-door trap-door double-door entrance exit entry threshold archway arch doorframe doorpost lintel airlock floodgate sluice blast-door hatchcover stable-door sally-port cat-flap
  window: window pane windowpane casement skylight fanlight porthole dormer oriel transom lancet windscreen windshield shopfront rooflight sash lattice glazing stained-glass bay-window rose-window shop-window french-window window-frame clerestory viewport peephole spyhole sidelight lunette arrowslit arrow-slit mullion
  seat: seat chair armchair stool bench pew throne sofa couch settee settle divan ottoman recliner deckchair barstool wheelchair footstool rocker rocking-chair highchair pouffe hassock chaise chaise-longue loveseat banquette lounger sunlounger wingchair window-seat park-bench bath-chair camp-stool beanbag seating saddle faldstool howdah
  table: table desk counter workbench countertop worktop tabletop trestle bureau escritoire sideboard nightstand washstand worktable credenza lectern podium rostrum pulpit dressing-table dining-table card-table coffee-table side-table writing-desk school-desk rolltop drawing-board butcher-block slab plinth pedestal desktop tea-trolley refectory-table operating-table billiard-table
  bed: bed cot bunk mattress hammock cradle crib bedroll bedstead berth futon palliasse bassinet sickbed four-poster deathbed daybed bunkbed camp-bed truckle sleeping-bag stretcher gurney sofa-bed feather-bed hospital-bed box-bed pallet-bed bedside
  chest: chest box trunk coffer casket strongbox safe locker cabinet cupboard wardrobe footlocker lockbox cashbox toolbox drawer closet armoire tallboy commode caddy tin case snuffbox hatbox shoebox moneybox matchbox jewellery-box sea-chest treasure-chest filing-cabinet till coffin fridge refrigerator freezer ammo-box deedbox bandbox tinderbox lunchbox
  book: book tome volume ledger diary journal notebook logbook bible grimoire almanac manual novel album hymnal psalter textbook codex paperback hardback spellbook scrapbook sketchbook guestbook casebook daybook cookbook handbook guidebook prayerbook storybook register dictionary encyclopaedia bestiary chronicle treatise catalogue directory missal memoir breviary lexicon anthology gospel phrasebook songbook chapbook thesaurus notepad
  letter: letter note missive telegram memo memorandum document paper deed contract invitation summons warrant receipt scroll dispatch certificate postcard envelope message page parchment will testament petition decree charter licence permit passport ticket invoice bill prescription report card leaflet pamphlet menu list affidavit communique edict subpoena testimonial voucher cheque papyrus
  desk-papers: papers paperwork file folder dossier correspondence documents notes records accounts manuscript typescript printout transcript in-tray out-tray clipboard binder blotter sheaf stationery minutes forms reports case-file casefile clipping cutting newspaper magazine mail
  picture: picture painting portrait sketch drawing engraving etching watercolour miniature mural fresco tapestry lithograph canvas print woodcut illustration landscape seascape still-life self-portrait oil-painting icon triptych mosaic frieze artwork masterpiece caricature cartoon doodle likeness sampler embroidery diptych aquatint
  photograph: photograph photo snapshot snap polaroid daguerreotype tintype mugshot headshot selfie negative enlargement ambrotype photomontage group-photo school-photo wedding-photo family-photo passport-photo
  poster: poster playbill handbill flyer flier broadsheet broadside advertisement advert billboard hoarding pin-up wanted-poster film-poster showbill flyposter propaganda proclamation
  statue: statue statuette figurine idol bust effigy sculpture gargoyle carving totem colossus caryatid waxwork figurehead grotesque cherub sphinx bronze relief bas-relief monument gnome snowman herm graven-image totem-pole statuary madonna buddha moai colossi
  altar: altar shrine reliquary tabernacle altarpiece altarstone reredos retable font lararium stupa butsudan kamidana feretory sacrarium high-altar side-altar offering-table offering-stone altar-rail communion-table wayside-shrine prie-dieu stoup aumbry ark
  mirror: mirror looking-glass hand-mirror pier-glass cheval-glass shaving-glass shaving-mirror dressing-glass wing-mirror wall-mirror pocket-mirror hand-glass rearview overmantel reflector compact vanity scrying-glass speculum
  clock: clock watch timepiece wristwatch pocketwatch chronometer horologe longcase pocket-watch fob-watch alarm-clock carriage-clock wall-clock cuckoo-clock clockface stopwatch timer timeclock grandfather-clock mantel-clock station-clock church-clock chronograph half-hunter grandmother-clock
  lamp: lamp lantern candle candlestick candelabra candelabrum chandelier sconce torch flashlight lamppost streetlamp nightlight taper rushlight bulb lightbulb lampshade streetlight gaslight gaslamp oil-lamp storm-lantern hurricane-lamp desk-lamp headlamp headlight floodlight spotlight searchlight striplight footlight tealight cresset flambeau glowstick anglepoise worklight penlight oil-lantern
  key: key latchkey passkey keycard keyring keychain keyfob doorkey housekey master-key skeleton-key car-key gate-key room-key swipecard lockpick picklock fob cell-key locker-key ignition-key winding-key
  jewel: jewel gem gemstone ring necklace brooch locket pendant amulet bracelet earring tiara crown diamond ruby emerald sapphire pearl jewellery jewelry bangle anklet circlet coronet diadem torc choker cameo signet cufflink charm medallion opal amethyst garnet topaz bead rosary trinket moonstone bloodstone armlet hatpin tiepin necklet
  coin: coin penny shilling sixpence farthing guinea florin ducat doubloon groat dime nickel halfpenny denarius drachma coinage pennies pence sovereign half-crown cent obol shekel dinar peso thaler guilder sesterce token medal gold-piece silver-piece tuppence threepence rouble rupee franc krugerrand moidore
  bottle: bottle flask vial phial jar jug decanter flagon carafe demijohn pitcher ewer amphora hipflask thermos cruet carboy magnum beaker urn vase canister teapot coffeepot wineskin waterskin gourd inkwell inkpot test-tube alembic jerrycan ampoule
  food: food meal bread loaf cheese pie cake stew soup roast supper dinner breakfast lunch sandwich pudding porridge ration meat ham sausage bacon broth gruel pastry pasty tart biscuit bun scone dumpling fruit apple egg rice noodle curry pizza snack leftovers provisions burger hamburger hotdog kebab omelette casserole hardtack pottage pancake crumpet muffin doughnut gingerbread kipper venison mutton haggis flatbread jerky
  feast: feast banquet buffet spread picnic smorgasbord repast blowout beanfeast barbecue refreshments delicacies dishes platter courses wedding-breakfast high-tea harvest-supper hog-roast potluck
  garment: garment coat cloak jacket shirt dress gown robe uniform overcoat raincoat waistcoat tunic cardigan blouse apron cape clothes clothing costume outfit suit frock jumper sweater shawl nightdress nightgown greatcoat cassock habit vestment livery overalls smock doublet kimono hoodie swimsuit trousers breeches skirt petticoat bodice corset jerkin tabard surcoat toga sari kilt poncho anorak parka blazer tuxedo pyjamas oilskin spacesuit jumpsuit wetsuit hat boots shoes gloves cap scarf
  armour: armour armor breastplate cuirass chainmail hauberk helmet helm gauntlet greave pauldron vambrace gorget shield buckler brigandine gambeson plate-mail chain-mail body-armour flak-jacket visor panoply barding sallet bascinet morion sabaton cuisse chestplate
  mask: mask masque facemask death-mask half-mask gas-mask gasmask domino vizard false-face respirator balaclava faceplate carnival-mask plague-mask ski-mask disguise
  edged-weapon: sword knife dagger blade sabre rapier cutlass axe machete bayonet scimitar stiletto dirk halberd spear katana longsword knives broadsword greatsword shortsword claymore falchion hatchet battleaxe tomahawk cleaver razor scalpel penknife switchblade flick-knife kukri sickle scythe pike lance glaive harpoon javelin trident poleaxe billhook gladius seax poniard sgian-dubh epee sword-cane swordstick assegai naginata
  gun: gun pistol revolver rifle shotgun musket carbine blunderbuss flintlock handgun firearm derringer sidearm arquebus matchlock six-shooter automatic semi-automatic machine-gun machinegun submachine-gun tommy-gun sawn-off twelve-bore fowling-piece wheellock pepperbox repeater airgun flare-gun sniper-rifle assault-rifle blaster raygun phaser railgun autopistol musketoon cannon
  hand-tool: tool hammer mallet chisel spanner wrench crowbar shovel spade pickaxe trowel screwdriver handsaw hoe rake pitchfork awl sledgehammer saw hacksaw pliers pincers tongs shears scissors secateurs drill auger gimlet rasp adze mattock jemmy poker clamp vice bolt-cutters wire-cutters lever implement pick-axe icepick bradawl pruner wirecutters boltcutters marlinspike blowtorch
  pole-tool: pole boathook boat-hook oar paddle scull broom broomstick besom mop stave quarterstaff stick walking-stick cane crutch rod fishing-rod bargepole punt-pole gaff flagpole pikestaff ramrod cue prop pikepole alpenstock shillelagh cudgel truncheon ski-pole beanpole
  machine: machine engine generator pump motor mechanism contraption apparatus turbine loom lathe winch windlass dynamo machinery compressor device gadget boiler clockwork gearbox cog piston flywheel crane hoist press mangle projector typewriter centrifuge conveyor reactor waterwheel treadmill capstan washer dryer sewing-machine spinning-wheel spinning-jenny handloom derrick treadwheel millwheel piledriver orrery photocopier jukebox trebuchet ballista fabricator replicator
  telephone: telephone phone mobile cellphone smartphone handset receiver payphone landline intercom entryphone radiophone speakerphone carphone answerphone answering-machine mouthpiece earpiece hotline field-telephone satphone flip-phone cell-phone house-phone videophone
  radio: radio wireless transistor walkie-talkie transmitter transceiver radiogram shortwave tuner scanner loudspeaker speaker tannoy stereo hi-fi boombox crystal-set ham-radio radio-set baby-monitor commlink comlink communicator
  screen: screen television tv telly computer monitor laptop display console touchscreen workstation pc cctv readout viewscreen flatscreen radar sonar oscilloscope video-feed datapad dataslate vidscreen holoscreen
  recording: recording tape record reel film cassette videotape audiotape video vhs dvd cd disc disk vinyl lp footage microfilm microfiche newsreel spool wax-cylinder home-movie mixtape
  vehicle: vehicle car van lorry truck carriage coach cab taxi bus hearse ambulance jeep limousine stagecoach automobile motorcar sedan hatchback coupe convertible pickup minibus minivan camper campervan caravan tractor trailer fire-engine patrol-car hansom brougham landau buggy motorbike motorcycle bicycle bike forklift bulldozer snowmobile scooter charabanc landrover motorhome hovercar roadster phaeton barouche
  cart: cart wagon waggon handcart pushcart wheelbarrow dray wain haywain tumbril oxcart dogcart haycart trolley rickshaw chariot buckboard handbarrow minecart ox-cart donkey-cart tumbrel handtruck sack-barrow hay-wagon
  train: train locomotive loco tram streetcar railcar express steam-train goods-train freight-train night-train tube-train boxcar caboose monorail funicular shunter rolling-stock steam-engine
  boat: boat dinghy skiff rowboat canoe punt coracle gondola lifeboat longboat kayak dory wherry sampan motorboat barge narrowboat raft tug launch speedboat sailboat houseboat riverboat ferryboat tugboat steamboat rowing-boat fishing-boat pedalo dugout catamaran outrigger smack dhow pinnace currach keelboat whaleboat jollyboat johnboat pirogue felucca umiak liferaft
  tree: tree oak elm yew willow beech birch pine fir sycamore chestnut cedar poplar hawthorn rowan maple alder aspen larch spruce cypress hazel holly hornbeam linden walnut olive palm redwood baobab banyan mangrove eucalyptus acacia conifer evergreen apple-tree ash-tree bough sequoia mulberry magnolia juniper blackthorn treetrunk
  plant: plant bush shrub fern vine ivy herb weed creeper bramble nettle houseplant geranium rosebush hedge seedling sapling hedgerow briar thorn thistle gorse heather bracken reed bulrush bamboo cactus aspidistra laurel privet rhododendron nightshade hemlock mistletoe foliage undergrowth vegetation wolfsbane mandrake belladonna henbane honeysuckle wisteria knotweed sedge
  flowers: flower bouquet posy nosegay wreath garland bloom blossom petal rose lily tulip daisy daffodil violet poppy orchid carnation chrysanthemum marigold sunflower bluebell snowdrop primrose peony foxglove lavender lilac wildflower corsage buttonhole buttercup cowslip hyacinth dahlia pansy cornflower crocus lotus
  grave: grave tomb gravestone headstone tombstone sepulchre sarcophagus mausoleum cairn cenotaph memorial tumulus graveside gravesite burial plot mound burial-mound grave-marker footstone dolmen cist war-grave mass-grave resting-place plague-pit
  corpse: corpse body cadaver remains carcass carcase deceased mummy carrion torso roadkill dead-body dead-man dead-woman stiff corse bog-body murder-victim
  bones: bone skeleton skull ribcage rib jawbone jaw spine backbone vertebra vertebrae femur thighbone shinbone pelvis collarbone knucklebone fingerbone cranium bonepile tusk antler fossil tibia clavicle breastbone hipbone whalebone
  remains: ash ashes debris wreckage rubble wreck cinder clinker shard fragment splinter smithereens rubbish refuse litter trash garbage junk scrap detritus flotsam jetsam remnant mess heap midden slag
  wound: wound bruise scar burn cut gash graze scratch bite bitemark injury laceration puncture stab-wound bullet-wound welt weal blister scab sore lesion scald bruising swelling contusion abrasion incision stitches rash ulcer gunshot-wound pustule bubo frostbite
  footprints: footprint footmark bootprint shoeprint pawprint hoofprint hoofmark pawmark spoor prints footstep tread tyre-track tyre-mark wheel-rut rut drag-mark skid-mark imprint tracks
  stain: stain bloodstain smear smudge splash spatter splatter blot blotch splotch spill inkblot inkstain discolouration residue blood gore mark spot patch streak speck fleck splodge dribble tidemark watermark wine-stain grease-spot blemish handprint
  slime: slime ooze goo gunk gunge sludge muck mucus ichor ectoplasm jelly gloop glop scum slurry mud tar slobber drool bile pus secretion discharge algae
  stairs: stairs stair staircase stairway step steps flight backstairs escalator doorstep companionway stile fire-escape spiral-stair spiral-staircase gangplank gangway stoop loft-ladder
  wall: wall rampart parapet battlement partition bulkhead palisade stockade fence brickwork masonry stonework bulwark seawall barricade barrier railing balustrade panelling wainscot wallpaper plaster plasterwork facade frontage buttress embankment dyke dam breastwork earthwork paling pillar column drywall crenellation
  floor-ceiling: floor ceiling floorboard flooring flagstone flagging tile tiling parquet linoleum lino boards planking decking paving cobble cobblestone dancefloor dance-floor vaulting cornice joist terrazzo
  curtain-carpet: curtain carpet rug drape drapery hanging wall-hanging arras mat doormat hearthrug runner matting carpeting blind net-curtain valance tablecloth cloth dustsheet backcloth fabric upholstery
  pipe-drain: pipe drain gutter drainpipe downpipe downspout pipework plumbing piping pipeline conduit duct vent culvert outflow outfall plughole manhole grating gully standpipe tap faucet spigot valve hose radiator
  well: well wellhead wellshaft borehole shaft pit sinkhole sump mineshaft pitshaft cenote stepwell wishing-well draw-well hole chasm abyss crevasse chute airshaft liftshaft lift-shaft blowhole swallow-hole
  fountain: fountain birdbath bird-bath drinking-fountain water-feature waterspout horse-trough basin cascade fount fountainhead jet wall-fountain bubbler water-jet
  instrument: instrument violin fiddle piano harp lute flute guitar drum trumpet cello accordion harpsichord lyre banjo bagpipe clarinet organ harmonium viola mandolin zither dulcimer sitar ukulele oboe bassoon recorder fife piccolo horn bugle cornet trombone tuba saxophone harmonica concertina tambourine hurdy-gurdy pianola sackbut shawm rebec psaltery theorbo balalaika xylophone glockenspiel panpipes tabor spinet clavichord
  music: music tune melody song waltz lullaby hymn anthem ballad jig dirge march refrain chorus chord harmony singing humming chanting chant fanfare symphony sonata nocturne jazz shanty carol aria muzak
  toy: toy doll dolly teddy puppet marionette rattle plaything ragdoll hobbyhorse dollhouse yo-yo kite rocking-horse jack-in-the-box teddy-bear ball marble spinning-top hoop skipping-rope jigsaw building-block tin-soldier toy-soldier music-box pinwheel whirligig kaleidoscope catapult plushie poppet pogo-stick dollshouse peashooter
  bag: bag sack satchel purse pouch rucksack backpack knapsack handbag briefcase suitcase holdall saddlebag haversack valise kitbag pack bundle luggage baggage wallet duffel carpetbag portmanteau pannier tote schoolbag mailbag postbag moneybag reticule sporran quiver basket hamper parcel package bookbag gamebag nosebag bumbag toolbag carryall
  crate-barrel: crate barrel cask keg tun hogshead firkin tub butt pallet packing-case tea-chest container carton cargo freight consignment shipment oil-drum water-butt churn bin bucket pail
  rope: rope cord twine string hawser lanyard tether noose lasso halyard clothesline washing-line towrope bellrope cordage lifeline guy-rope guyline rigging mooring lariat leash halter bowstring whipcord knot coil bindings net netting bell-pull ratline mainstay backstay bowline guy-line towline ropework
  bell: bell handbell gong chime cowbell sleighbell carillon tocsin tam-tam church-bell dinner-bell shop-bell alarm-bell ship-bell windchime doorbell school-bell desk-bell temple-bell passing-bell wind-chime cymbal clapper
  sign: sign signpost signboard notice placard plaque nameplate fingerpost milestone inscription noticeboard waymarker label signage guidepost marker road-sign street-sign shop-sign inn-sign warning-sign sandwich-board blackboard chalkboard whiteboard timetable epitaph motto nameboard
  handwriting: handwriting writing script scrawl scribble signature autograph penmanship calligraphy lettering longhand shorthand copperplate cursive marginalia annotation jotting postscript initials ink
  symbol: symbol sigil rune glyph hieroglyph pentagram pentacle hexagram circle ritual-circle magic-circle summoning-circle chalk-circle emblem insignia crest seal spiral diagram pattern marking witch-mark ideogram pictogram mandala graffiti tattoo
  flag: flag banner pennant pennon standard ensign bunting streamer colours gonfalon oriflamme guidon burgee tricolour banderole jolly-roger battle-flag prayer-flag windsock
  fireplace: fireplace hearth grate stove brazier furnace inglenook fireside firepit hearthstone kiln woodstove chimneypiece firebox oven range cooker hob chimney flue chimney-breast incinerator log-burner fire-basket cookstove potbelly-stove athanor
  fire: fire blaze flame inferno bonfire campfire wildfire pyre conflagration firestorm beacon ember coals watchfire cookfire balefire hellfire brushfire house-fire forest-fire fireball
  smoke-fog: smoke fog mist haze steam vapour vapor fume smog murk miasma gas fogbank fog-bank woodsmoke gunsmoke sea-fret haar pea-souper pall plume incense exhaust
  water: water puddle flood floodwater seawater rainwater bathwater bilge bilgewater meltwater groundwater backwater shallows depths ripple tide leak seepage trickle brine waters
  sky: sky skies moon star cloud heavens firmament horizon skyline constellation starlight night-sky sun aurora comet crescent-moon full-moon half-moon milky-way zenith overcast cloudscape
  storm: storm thunderstorm tempest gale squall hurricane typhoon cyclone tornado whirlwind thunder lightning downpour cloudburst deluge rainstorm hailstorm snowstorm blizzard sandstorm monsoon thunderhead stormcloud wind
  shadow: shadow silhouette shade darkness dark gloom blackness dimness umbra penumbra half-light gloaming pitch-dark murkiness obscurity
  light: light glow gleam glimmer shimmer glare radiance shine beam ray brightness luminescence phosphorescence aura halo nimbus flicker moonlight sunlight daylight lamplight candlelight firelight torchlight sunbeam moonbeam witchlight corpse-light
  rift: rift portal vortex wormhole breach rupture fissure anomaly void singularity maelstrom warp hellmouth hellgate stargate waygate moongate time-slip distortion
  medicine: medicine medication pill capsule drug potion elixir tonic tincture draught philtre remedy cure antidote serum vaccine dose syrup linctus ointment salve balm poultice powder sedative painkiller laudanum morphine poison tablets aspirin antibiotic antiseptic anaesthetic liniment unguent opium chloroform arsenic strychnine cyanide antivenom stimpack
  shelf: shelf shelves shelving bookshelf bookshelves bookcase rack dresser mantelpiece mantel mantelshelf whatnot pigeonhole etagere racking ledge niche alcove cubbyhole cubby showcase display-case vitrine wine-rack spice-rack plate-rack gun-rack shoe-rack
  map: map chart floorplan blueprint roadmap streetmap plan survey gazetteer atlas groundplan sea-chart sketch-map street-plan town-plan schematic layout floor-plan treasure-map star-chart star-map wall-map battle-map road-map route-map portolan mappa-mundi
  cage: cage birdcage pen coop hutch kennel aviary enclosure gibbet bars crow-cage holding-pen corral sty pigsty pound animal-cage iron-cage
  trap: trap snare mantrap man-trap bear-trap beartrap mousetrap rat-trap gin gin-trap tripwire trip-wire deadfall pitfall booby-trap boobytrap pressure-plate springe spring-gun landmine
  bridge: bridge footbridge drawbridge viaduct aqueduct overpass flyover span catwalk walkway gantry rope-bridge swing-bridge toll-bridge pontoon skybridge boardwalk
  tower: tower watchtower belfry belltower bell-tower clocktower clock-tower campanile minaret lighthouse obelisk pylon mast spire steeple turret pagoda windmill water-tower skyscraper smokestack folly
  tent: tent marquee pavilion yurt tepee tipi wigwam awning canopy bivouac big-top bell-tent pup-tent tarpaulin tarp lean-to gazebo windbreak
  hands: hand finger fingertip fingernail thumb fist knuckle wrist palms forefinger grip handshake digit mitt ring-finger
  face: face features expression countenance visage complexion profile cheek brow forehead chin mouth lip smile grin frown scowl sneer grimace smirk
  eyes: eye eyeball gaze stare glance iris irises eyelid eyelash squint peepers glower look eyeshine eye-socket
  voice: voice accent tone whisper murmur mutter drawl lilt brogue intonation speech timbre undertone diction twang burr
  gallows: gallows scaffold guillotine pillory stocks
  lens: spyglass telescope binoculars microscope spectacles magnifying-glass sextant compass camera
  wand: wand sceptre orb crystal crystal-ball talisman artefact artifact relic
  treasure: treasure hoard gold loot riches
  controls: control-panel panel keypad server dashboard switchboard button switch dial
  hologram: hologram projection illusion mirage
  aircraft: plane aeroplane helicopter aircraft airship drone glider
  bow: bow crossbow longbow
  rock: boulder rock monolith standing-stone stone megalith
  cup: cup goblet mug tankard chalice bowl plate
  pot: cauldron pot pan kettle
  drink: beer wine tea coffee cocktail ale whisky drink pint
  fungus: mushroom fungus toadstool moss lichen mould
  web: web cobweb nest
  bomb: bomb dynamite grenade explosive
  lock: lock padlock
  hair: hair beard moustache
  fangs: teeth claws fangs talons jaws
  hulk: shipwreck hulk
  stall: stall booth kiosk barrow market-stall
  tank: tank aquarium fish-tank cistern vat trough
  ladder: ladder stepladder rope-ladder
  current: current undertow eddy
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
  portrait-of-thing desk-papers: |
    {subject:have} been gone through in a hurry and squared up afterwards. Several pages are upside down.
    {subject:be} yellow at the bottom and white at the top, like the layers in a cliff.
    A rusty pin in {subject} holds the torn corner of a page, and the rest of that page is missing.
    The same figure has been ringed in three places in {subject}, harder each time.
    Slips stick out of {subject} to mark the places that mattered. One is a dried strip of orange peel.
    A drink has been spilt over {subject}, and the middle pages have dried into a single board.
  portrait-of-thing photograph: |
    One figure in {subject} moved at the wrong moment, and has only a pale smear for a face.
    A strip has been cut from one side of {subject}, leaving a hand on somebody's shoulder.
    {subject:have} been carried about for so long that a white crease runs right across the middle.
    The shadow of whoever held the camera lies across the bottom of {subject}.
    On the back of {subject} are four dabs of old glue, and a date in pencil with a question mark.
    Everything in {subject} is slightly blurred, except for one unimportant thing at the back.
  portrait-of-thing poster: |
    {subject:have} been pasted over an older sheet, and one eye of the old picture looks out through a tear.
    The reds have faded out of {subject}, taking the most important word with them.
    One corner of {subject} has come unstuck, and lifts and taps with every draught.
    Somebody has tried to rip {subject} down, and got one long strip out of the middle.
    {subject:shout} in enormous letters at the top, and {+dwindle} to very small print at the bottom.
    The damp has got behind {subject}, and raised blisters all across the lettering.
  portrait-of-thing feast: |
    {subject:have} been laid so close that the dishes overlap, and the smaller ones ride on the larger.
    Steam stands over {subject}, smelling of roast fat, hot bread and burnt sugar.
    The grandest dish of {subject} sits in the middle, glazed like a jewel, and nobody has dared to start on it.
    The good things in {subject} are all at one end. Towards the other there is a great deal of bread.
    A pyramid of fruit crowns {subject}, with every bruise turned carefully inward.
    A thread of red sauce has escaped from {subject}, and is making its way between the plates.
  portrait-of-thing armour: |
    There is one deep dent in {subject}, beaten out from behind, and still plain when the light is sideways.
    {subject:be} scarred all over in front, and almost new at the back.
    The straps of {subject} have been let out twice, with holes made by a nail.
    {subject:smell} of oil on the outside, and of years of sweat within.
    A badge has been scoured off {subject}, leaving a bright patch of the same shape.
    A small charm is tied inside {subject}, where only the wearer would know of it.
  portrait-of-thing mask: |
    {subject:seem} calm from straight ahead. Tilted a little, {subject.they:begin} to leer.
    The inside of {subject} is stained dark at the brow and cheeks, in the shape of somebody's face.
    The eyeholes of {subject} are not quite level, so that one eye always seems to be narrowing.
    The fastening of {subject} has been knotted shorter, and a few hairs are caught in the knot.
    A crack runs down {subject} from one eye, like the track of a tear.
    {subject:smell} of old breath, and {+be} slightly damp about the mouth.
  portrait-of-thing pole-tool: |
    {subject:have} two dark, polished bands, just where a pair of hands would go.
    A long split in {subject} has been bound with tarred twine, and creaks under any weight.
    The working end of {subject} is worn to a slant, from always being used the same way round.
    {subject:have} taken a slight bow, from years of being leaned in the same corner.
    A row of notches runs up {subject}, for measuring the depth of something.
    {subject:be} heavier than {subject.they:look}, and {+balance} at a spot marked with a twist of wire.
  portrait-of-thing radio: |
    {subject:give} out a soft, steady hiss, with something like far-off talk at the bottom of it.
    One setting on {subject} has been marked with a dab of red nail varnish.
    A length of bent wire has been fixed to {subject}, and aimed with great care at nothing in particular.
    {subject:crackle} whenever anybody comes close, and {+settle} when they move away.
    A knob is missing from {subject}, and the stub is scarred by pliers.
    {subject:smell} of warm dust, and one tiny light on the front brightens and dims like breathing.
  portrait-of-thing screen: |
    The ghost of some old picture is burnt into {subject}, and shows through whatever else is there.
    A pale band rolls slowly up {subject}, bending everything it passes.
    {subject:give} off a thin, high whine, and a bluish light that makes every face look ill.
    Fingerprints cluster on one part of {subject}, where somebody has pointed again and again.
    In the dark parts of {subject} hangs a small, dim reflection of everything behind you.
    A scrap of paper is stuck to the edge of {subject}, with one word on it and four numbers.
  portrait-of-thing recording: |
    The label on {subject} has been written over twice. The latest hand has put only a date.
    One passage of {subject} has been played so often that it is worn to a blur.
    {subject:begin} with a thump and a few seconds of nothing, as somebody gets out of the way.
    Partway through {subject} there is a jump, where a piece has been taken out.
    A faint, regular tick runs all through {subject}, like a clock in another room.
    {subject:go} on for a good while after the end, with nothing there but hiss.
  portrait-of-thing cart: |
    One wheel of {subject} squeals at the same point in every turn, and the grease has been put everywhere else.
    The floor of {subject} is worn silver, with grain and grit from old loads packed in the cracks.
    A stone travels with {subject} on a length of cord, for putting behind the wheel on hills.
    One side of {subject} has been replaced with part of a door, keyhole and all.
    {subject:be} caked to the axle with dried mud, which drops off in curved pieces.
    {subject:have} been painted gaily once, and a few red and yellow curls survive under the rim.
  portrait-of-thing train: |
    {subject:tick} and {+sigh} from end to end, and {+give} off a smell of hot metal and old grease.
    {subject:be} streaked from front to back with the dirt of a long run, all in level lines.
    The wheels of {subject} are black with filth, except for the rims, which shine like knives.
    A number is painted on the side of {subject}, and has been wiped clean with one sweep of a rag.
    Moths and a single feather are plastered to the front of {subject}.
    A clank starts at one end of {subject}, and is handed along to the other.
  portrait-of-thing flowers: |
    {subject:be} a day past the best, with a brown line round the edge of every petal.
    The scent of {subject} is thick and sweet, with a trace of rot at the bottom.
    Yellow pollen has dropped from {subject}, and somebody has drawn a finger through it.
    A small green spider is sitting in {subject}, with its front legs held wide.
    One petal lets go of {subject}, and rocks down through the air.
    {subject:be} so bright that everything nearby looks as though it needs washing.
  portrait-of-thing bones: |
    {subject:be} the colour of weak tea on one side, and bleached white on the other.
    Rows of tiny grooves run over {subject}, where small teeth have been at work.
    An old break shows in {subject}, knitted into a lump. Beside it is a newer one that never healed.
    A thread of root has grown through {subject}, and out the other side.
    {subject:be} dry and very light, and {+give} a hollow click at the least disturbance.
    One straight, clean nick has been cut in {subject}. No animal made that.
  portrait-of-thing remains: |
    One small thing lies in the middle of {subject} without a mark on it: the handle of a cup.
    Every so often {subject:settle} a little, with a trickle and a puff of dust.
    Somebody has already been through {subject} with a stick, and left long furrows.
    Here and there in {subject} is a corner or a curve that can almost be recognised.
    A scrap of patterned cloth sticks out of {subject}, and stirs with the air.
    {subject:give} off a dry, bitter smell that catches at the back of the throat.
  portrait-of-thing wound: |
    The skin round {subject} is tight and shiny, and a different colour from the rest.
    {subject:be} worst at one end, and {+trail} away at the other, showing which way the harm came.
    Somebody has tried to treat {subject}, and a few threads of the dressing still cling there.
    {subject:be} about the length of a finger, purple in the middle and yellowing at the rim.
    Fine red lines wander away from {subject}, like roads out of a town.
    {subject:lie} across the mark of an older hurt, in almost exactly the same place.
  portrait-of-thing footprints: |
    {subject:be} pressed deeper on one side, as if by a limp or a heavy load.
    The edges of {subject} are still sharp, and a crumb topples in from the rim as you look.
    At one point {subject:be} blurred and doubled, where whatever passed this way stopped and turned.
    The same small notch shows again and again in {subject}, as good as a signature.
    Somebody has made a few sweeps at brushing out {subject}, and given up.
    {subject:carry} specks of a reddish dirt that does not belong here.
  portrait-of-thing slime: |
    {subject:have} grown a thin skin, which wrinkles as the stuff underneath creeps on.
    A bubble swells slowly in {subject}, stands for a moment, and sighs open.
    {subject:smell} of drains and sweet rot, and {+shine} with oily colours.
    {subject:cling} to whatever has touched {subject.them}, in long strings that sag and do not break.
    A fly has landed on {subject}, and is now a little way under the surface.
    Round the edges {subject:have} dried to a silver crust, like the track of an enormous snail.
  portrait-of-thing floor-ceiling: |
    A brown stain has spread across {subject} in rings, one for each time the water got in.
    One patch of {subject} is newer than the rest, and about the size of a door.
    A crack sets out across {subject} from one corner, and forks twice on the way.
    {subject:sag} towards the middle, by just enough to make everything else look crooked.
    Four small holes in {subject} show where something heavy used to be fixed.
    Traces of an older, grander pattern survive round the edges of {subject}.
  portrait-of-thing curtain-carpet: |
    {subject:have} faded in stripes where the light falls, and {+be} still rich and dark in between.
    Moths have been at {subject}, and the pattern gives way here and there to bare threads.
    The least touch brings a puff of dust out of {subject}, smelling of old smoke and dog.
    There is a bulge in {subject}, which may be only a fold.
    One edge of {subject} ripples now and then, in a draught from somewhere unseen.
    A burn in {subject} has been patched with a piece of the same stuff, put in sideways.
  portrait-of-thing pipe-drain: |
    {subject:gurgle}, {+fall} quiet, and then {+give} two slow knocks from a long way in.
    A rag has been tied round one part of {subject}, and has rusted as hard as the rest.
    A breath comes and goes through {subject}, smelling of wet iron and bad eggs.
    A green and orange streak leads away from {subject}, marking the path of a very old drip.
    A hank of grey hair and fluff is caught in {subject}, all combed one way.
    Sounds travel along {subject} from somewhere else, small and hollow, and very nearly words.
  portrait-of-thing fountain: |
    A beard of green slime hangs from {subject}, wherever the water has been used to run.
    A few small coins lie in the bottom of {subject}, all just beyond the reach of an arm.
    The rim of {subject} is polished in patches, by generations of elbows.
    Now and then {subject:cough}, somewhere down in the pipe, and {+spit}.
    A white crust has grown over {subject}, and softened every edge like icing.
    A toy boat made from a leaf and a twig has run aground in {subject}.
  portrait-of-thing music: |
    {subject:rise} and {+sink}, so that parts are lost, and the ear has to fill them in.
    One note in {subject} is slightly flat, and comes round again as surely as a loose stair.
    {subject:be} a shade too slow, which makes even the bright parts sound like a farewell.
    The low notes of {subject} come through the ground, a moment ahead of the rest.
    {subject:keep} seeming about to end, and then {+find} a way back to the beginning.
    {subject:have} the plain, worn shape of something first heard in a nursery.
  portrait-of-thing crate-barrel: |
    The marks on {subject} have been struck out and redone three times, for three different destinations.
    {subject:have} been opened and shut again, and bright scratches show all round the top.
    A dark, sticky patch has spread from under {subject}, and the ants have found it.
    {subject:sound} hollow near the top, and very solid from halfway down.
    A rat has made a start on the bottom of {subject}, and left a little heap of gnawings.
    An arrow on the side of {subject} shows which way is up. It is pointing at the ground.
  portrait-of-thing handwriting: |
    {subject:start} out upright and careful, and {+lean} further and further towards the end.
    The strokes of {subject} are pressed so hard that in one place they have gone through.
    {subject:be} small and cramped, the work of somebody brought up not to waste paper.
    A fine tremor runs through {subject}, worst on the long strokes.
    {subject:be} all loops and flourishes, with far more care for the look than for the reader.
    There is one blot in {subject}, where the writer stopped for a long time before going on.
  portrait-of-thing symbol: |
    The lines of {subject} have been gone over many times, and never once stray.
    {subject:draw} the eye round and inward, and there seems to be one more turn than there is room for.
    One stroke of {subject} is fresher than the others, as though it had been broken and made good.
    Dust lies all round {subject}, and stops a finger's width short on every side.
    Faint guide marks show under {subject}, where somebody measured it all out first.
    {subject:be} made with great care for most of the way, and finished in a desperate hurry.
  portrait-of-thing flag: |
    The free end of {subject} has been whipped to a fringe, and is a good deal shorter than it was.
    {subject:have} faded until the proudest colour is a sort of pink.
    {subject:hang} slack, {+lift} just enough to show half a design, and {+drop} again.
    Three small holes in {subject} have been neatly hemmed round, to keep them.
    Lines of old stitching on {subject} show where a different device has been unpicked.
    {subject:be} home-made, and one of the colours has clearly been somebody's shirt.
  portrait-of-thing fire: |
    {subject:mutter} and {+tick}, and now and then {+spit} a spark a surprising distance.
    Deep in {subject} are small orange caves, which brighten, crumble and fall in.
    The air above {subject} wobbles, and everything seen through it swims.
    {subject:lean} all one way, {+flatten}, and {+stand} up again taller.
    {subject:have} found something that burns green, and {+be} making it last.
    {subject:throw} huge, unsteady shadows, and {+make} the dark beyond them twice as thick.
  portrait-of-thing smoke-fog: |
    {subject:lie} in flat layers, which fold slowly over one another when anything moves.
    {subject:thin} for a moment, {+show} the edge of a shape, and {+close} again.
    Every light in {subject} wears a ring, and every sound seems to come from the wrong side.
    {subject:leave} a taste on the lips, and a fine, greasy film on everything else.
    A long arm of {subject} feels its way along the ground, ahead of the rest.
    Things lose their colour a few paces into {subject}, and their shape a few paces after that.
  portrait-of-thing water: |
    {subject:hold} a dim, upside-down copy of everything, which shivers at each footfall.
    A skin of dust rides on {subject}, turning slowly, with a straw caught in it.
    {subject:be} too dark to show a bottom, and might be an inch deep or a great deal more.
    The edge of {subject} creeps forward, hesitates at a crack, and fills it.
    Cold comes off {subject}, with a smell of stone and old leaves.
    A ring opens on {subject} and spreads, although nothing was seen to fall.
  portrait-of-thing sky: |
    {subject:look} very high and very far off, and everything underneath seems small and low.
    A thin rag of cloud is drawn across {subject}, bright along one edge.
    A line of birds crosses {subject}, too high for any sound to come down.
    {subject:have} a yellowish, bruised look, of the kind that country people shake their heads at.
    Looked at for long, {subject:seem} to hold still while the ground slides the other way.
    A faint haze softens {subject}, like breath on a window.
  portrait-of-thing storm: |
    {subject:come} in great shoves, with a pause before each, as if for a run-up.
    Under the noise of {subject} is a lower note, so steady that it is felt more than heard.
    {subject:have} turned the light a dirty yellow, and rubbed out everything in the distance.
    Somewhere in {subject} a loose thing is banging, faster and faster, until suddenly it stops.
    Leaves, twigs and somebody's washing go by in {subject}, well above head height.
    {subject:drop} for a moment to almost nothing, and then {+come} back from the other side.
  portrait-of-thing shadow: |
    {subject:be} deeper in the middle than the light can account for.
    The edge of {subject} wavers a little, even when everything else is still.
    {subject:lie} across the ground like spilt ink, and {+climb} whatever is in the way.
    The longer {subject:be} looked at, the more there seems to be a shape there, with shoulders.
    The air is colder in {subject}, and the change comes as sharply as a step.
    {subject:seem} to reach a little further than {subject.they} did a moment ago.
  portrait-of-thing light: |
    Specks of dust turn slowly in {subject}, flaring as they enter and going out as they leave.
    {subject:swell} and {+sink} very slightly, like the breathing of somebody asleep.
    {subject:pick} out the edges of things, and {+leave} all the middles dark.
    Colours go wrong in {subject}. Reds turn nearly black, and skin looks like wax.
    A moth has found {subject}, and its shadow blunders about, as big as a bird.
    {subject:reach} only so far, and beyond that line the dark looks solid.
  portrait-of-thing rift: |
    The edges of {subject} crawl and fray, like paper burning without a flame.
    Air slides steadily into {subject}, taking dust and small scraps along. None of it comes back.
    Things seen past the rim of {subject} are bent, and move a moment late.
    A light from some other time of day falls out of {subject}, and lays shadows the wrong way.
    {subject:hum} on one low note, and {+smell} like the air after lightning.
    From the side {subject:be} thinner than a hair. From the front, {subject.they:go} back for miles.
  portrait-of-thing medicine: |
    {subject:smell} strongly of mint, which has been put in to hide something worse.
    The directions for {subject} have been altered by hand, and the dose has gone up.
    {subject:be} a cloudy yellowish white, like an old tooth.
    There is a good deal less of {subject} than the date on the label would allow.
    {subject:give} off a bitterness that can be tasted from a foot away.
    A scrap of paper is kept with {subject}, with a row of ticks on it that stops three short of the end.
  portrait-of-thing cage: |
    One part of {subject} has been gnawed and worried at from the inside, until it shines.
    The fastening of {subject} has been backed up with a chain, and the chain with a twist of wire.
    Filthy straw lines the bottom of {subject}, pressed into a hollow in the furthest corner.
    A dry dish lies just outside {subject}, a very little too far away.
    One side of {subject} bulges outward, and has been hammered partly back.
    A sharp, sour smell clings to {subject}, and tufts of something are stuck in the joints.
  portrait-of-thing trap: |
    {subject:be} dirty all over, except for the part that has to move, which has been freshly greased.
    Dust has been sprinkled over {subject} by hand, a little too evenly.
    A tuft of hair and a brown crust on {subject} show that the design is sound.
    {subject:be} made of odds and ends, by somebody with a great deal of patience.
    A small mark has been scratched near {subject}, so that the owner will know where not to step.
    The trigger of {subject} is so fine that a passing beetle is worth watching.
  portrait-of-thing bridge: |
    {subject:dip} in the middle, and the way across is worn to a shine on either side of the dip.
    One stretch of {subject} is newer than the rest, and there is a scrape leading up to it.
    Every footstep on {subject} is repeated from underneath, a moment later.
    Initials crowd the middle of {subject}, where people stop to look over.
    Cold air comes up round {subject}, and a fringe of old cobweb streams from the underside.
    {subject:be} just too narrow for two to pass without one of them giving way.
  portrait-of-thing tower: |
    With the clouds moving behind, {subject:seem} always to be just beginning to fall.
    {subject:change} colour two thirds of the way up, where the money ran out and was found again.
    Birds circle the top of {subject}, and their cries come down very small.
    Long streaks run down {subject}, white from the birds and brown from the rain.
    The shadow of {subject} lies a long way across the ground, and nothing much grows in it.
    High on {subject} is one small, dark opening, with a rag fluttering from it.
  portrait-of-thing tent: |
    {subject:swell} and {+slacken} with the air, like the side of a sleeping animal.
    {subject:have} been patched in several colours, and {+smell} of mildew and old smoke.
    One corner of {subject} is held down with a stone, and another with a boot.
    A pool has gathered in a sag of {subject}, and hangs there with a leaf in it.
    Light comes through {subject} in pinholes, and turns everything underneath the colour of tea.
    The cords of {subject} reach much further than expected, at just the height of a shin.
  portrait-of-thing hands: |
    Dirt is worked so deep into the creases of {subject} that every line stands out like a map.
    A fine tremor runs through {subject}, and stops whenever it is noticed.
    {subject:be} crossed with small white scars, all from the same kind of slip.
    {subject:be} scrubbed pink and very cold, and {+smell} of harsh soap.
    The skin of {subject} is as hard as horn in some places, and in others as soft as a child's.
    There is a dark stain on {subject}, which has been washed at and has only spread.
  portrait-of-thing face: |
    {subject:be} a little lopsided, so that one half seems to know something the other does not.
    Tiredness shows through {subject}, like damp through paint.
    A tiny muscle jumps at one side of {subject}, rests, and jumps again.
    {subject:be} held very carefully in place, and {+slip} for an instant when attention moves elsewhere.
    For a moment the light catches {subject} differently, and shows how {subject.they} must have looked in childhood.
    The lines around {subject} were made by years of some quite different expression.
  portrait-of-thing eyes: |
    {subject:stay} on each thing a little too long, and then {+move} all at once to the next.
    {subject:be} pale and steady, and {+give} back nothing but a small point of light.
    There is a red, rubbed look about {subject}, from smoke or tears or want of sleep.
    {subject:keep} sliding away to one side, always towards the same spot.
    {subject:seem} much older than the rest of the face.
    {subject:be} fixed on something a long way behind you, with great attention.
  portrait-of-thing voice: |
    {subject:be} low and level, with a rough edge, like a drawer that sticks.
    A different accent shows through {subject} on certain words, and is quickly covered up.
    {subject:sink} at the end of every phrase, so that the last word has to be guessed.
    There is a small whistle in {subject}, and a catch of breath before each beginning.
    {subject:be} soft and unhurried, and {+carry} much further than {subject.they} should.
    {subject:have} the cracked, careful sound of not having been used for days.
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
  portrait-of-thing gallows: |
    {subject:be} built of heavy, weathered timber, and kept in better repair than anything nearby.
    The ground round {subject} has been trodden bare, by people who came to watch.
    A crow has a regular place on {subject}, and does not move for you.
    Somebody has left a small bunch of weeds at the foot of {subject}, tied with thread.
  portrait-of-thing lens: |
    The glass of {subject} is spotless, though everything else is worn with handling.
    {subject:have} been dropped once, and a hair-fine crack catches the light at one edge.
    Somebody else's initials have been scratched on {subject}, and then scratched out.
    {subject:be} heavier than expected, and very finely made.
  portrait-of-thing wand: |
    {subject:be} faintly warm, as if just put down by somebody else.
    Light seems to take a moment longer than it should to leave {subject}.
    Tiny marks run all round {subject}, worn nearly smooth by other hands.
    Close to {subject}, the hairs on your wrist stand up and lean.
  portrait-of-thing treasure: |
    {subject:catch} the light and {+give} it back yellow, on every face.
    Coins of a dozen reigns are mixed up in {subject}, some worn as smooth as buttons.
    Something shifts in {subject}, and a small, bright trickle runs down to your feet.
  portrait-of-thing controls: |
    A small light on {subject} blinks, waits, and blinks again.
    The markings on {subject} have worn away wherever fingers go most.
    A handwritten warning has been taped to {subject}, and underlined twice.
  portrait-of-thing hologram: |
    {subject:waver} at the edges, and {+cast} no shadow.
    Dust drifts straight through {subject}, sparkling as it goes.
    Every few moments {subject:jump}, very slightly, and {+be} whole again.
  portrait-of-thing aircraft: |
    {subject:look} much too thin-skinned to trust, and one panel is a different colour from the rest.
    Streaks of oil run back along {subject}, combed straight by the wind.
    A name has been painted on the nose of {subject}, over an earlier one.
  portrait-of-thing bow: |
    {subject:be} dark with handling at the grip, and the string is new.
    A row of small notches has been cut in {subject}, with room left for more.
    The string of {subject} gives a low hum at the least touch.
  portrait-of-thing rock: |
    {subject:be} grey and pitted, and cold on the side away from the light.
    A pale vein runs slantwise through {subject}, as straight as a ruled line.
    There are marks on {subject} that might be the work of time, and might be writing.
  portrait-of-thing cup: |
    The rim of {subject} is worn on one side, by somebody who always held it the same way.
    A dark ring has dried in the bottom of {subject}.
    {subject:have} been dropped at least once, and {+stand} a little crooked.
  portrait-of-thing pot: |
    {subject:be} black underneath, and scoured bright round the rim.
    Rings inside {subject} mark the levels of a great many boilings.
    {subject:have} been patched near the handle, and the patch has been patched.
  portrait-of-thing drink: |
    {subject:be} dark, with a glint of amber where the light gets through.
    {subject:have} been poured to the very brim, and a drop is feeling its way down the outside.
    The smell of {subject} reaches you first, and promises a good deal.
  portrait-of-thing fungus: |
    {subject:be} damp and plump, and {+smell} like a cellar.
    A fine dust lifts from {subject} at the least movement of the air.
    {subject:have} spread from one dark crack, and something has been nibbling at the edges.
  portrait-of-thing web: |
    {subject:be} woven thick in the middle, and {+tremble} when you breathe.
    Small, dry scraps are caught up in {subject}, and some of them had legs.
    One side of {subject} has been torn, and very lately mended.
  portrait-of-thing bomb: |
    {subject:be} smaller than you expected, and very neatly made.
    {subject:give} off a faint, oily smell, and you find that you are standing on tiptoe.
    Somebody has left a clear thumbprint on {subject}, and was evidently sweating.
  portrait-of-thing lock: |
    {subject:be} a good deal newer than anything nearby, and freshly oiled.
    Bright scratches round the keyhole of {subject} show that you are not the first to try.
    {subject:be} heavy and plain, and made by somebody who expected trouble.
  portrait-of-thing hair: |
    {subject:be} thick and wiry, with one streak gone white.
    {subject:have} been combed with water, and {+be} already getting loose.
    {subject:have} been trimmed at home, by somebody in a hurry.
  portrait-of-thing fangs: |
    {subject:be} long and yellow, and darker towards the root.
    One of {subject} has snapped off short, and the stump is sharper than the rest.
    {subject:curve} inwards, so that nothing caught would find it easy to leave.
  portrait-of-thing hulk: |
    {subject:lie} over on one side, with the ribs showing.
    Weed hangs from {subject} in long rags, and water runs out of every seam.
    Three letters of a name can still be read on {subject}.
  display: |
    {subject} are set edge to edge, from waist height to as far up as anybody could reach. The oldest have faded almost to nothing.
    There is a gap among {subject}, and a clean shape to show what size the missing one was.
    Somebody keeps {subject} dusted and dead straight, all but one, which has been left to go grey.
    The same face turns up again and again among {subject}, a little older each time, and a little nearer the edge.
  portrait-of-thing stall: |
    The goods on {subject} are heaped as high as they will go, with the best turned to the front.
    {subject:be} two planks and an awning, and every inch of it is earning its keep.
    There is a stool behind {subject}, a cash box under the stool, and a string from the box to the owner's ankle.
  portrait-of-thing tank: |
    A crusted line runs round the inside of {subject}, to show where the level used to stand.
    One corner of {subject} has been patched, and then the patch has been patched.
    Something small and bright is lying at the very bottom of {subject}, just out of reach.
  portrait-of-thing ladder: |
    One rung of {subject} has been replaced with something that was never meant for the job.
    The rungs of {subject} are worn smooth in the middle, and slick to the hand.
    {subject:shift} at the first touch, and {+seem} to think about it before settling.
  portrait-of-thing current: |
    The surface looks lazy, but a twig dropped into {subject} is out of sight in a moment.
    {subject:pile} up against anything in the way, and {+leave} a long crease behind it.
    Small whirlpools open along the edge of {subject}, travel a yard or two, and close.
