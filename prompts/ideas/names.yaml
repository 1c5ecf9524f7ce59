# Invented names for places, things, groups and creatures, the nouns that call for each kind, and short sketches to follow a person's name.
sorts:
  inn: inn tavern pub public-house bar alehouse taproom saloon hostelry coaching-inn roadhouse boozer wine-bar beerhall taphouse cantina gin-palace beer-hall cocktail-bar coffee-shop dive
  ship: ship boat vessel barge ferry yacht trawler schooner galleon frigate sloop steamer liner freighter tanker tug warship galley brig submarine longship caravel carrack corvette destroyer battleship cruiser narrowboat steamboat lifeboat whaler cutter clipper steamship
  shop: shop store stall boutique emporium bakery grocer grocery butcher chandlery pawnshop bookshop pharmacy apothecary smithy launderette newsagent kiosk supermarket chip-shop takeaway delicatessen ironmonger florist barbershop toyshop sweetshop tobacconist off-licence
  street: street road lane alley alleyway avenue boulevard square terrace crescent row passage thoroughfare highway backstreet side-street cul-de-sac plaza mews wynd promenade esplanade high-street
  gang: gang crew mob bandit outlaw robber thief thieves smuggler pirate brigand raider thug gangster mafia cartel syndicate racket street-gang biker-gang highwaymen cutthroats marauders bootleggers hooligans crime-family
  animal: animal pet dog hound puppy cat kitten horse pony mare stallion mule donkey goat cow pig parrot bird raven hawk ferret rat mount steed familiar hamster gerbil guinea-pig rabbit goldfish budgie budgerigar canary tortoise racehorse warhorse greyhound sheepdog falcon owl camel elephant monkey ox bull sheep hen cockerel mouse eel mascot
  title: title film movie play book novel painting portrait picture show programme series opera musical poem story tome volume sculpture artwork memoir pamphlet sitcom soap-opera documentary ballet pantomime novella thriller treatise autobiography
  song: song tune record dance ballad album single track melody hymn anthem jig reel waltz lullaby ditty march carol dirge aria madrigal jingle polka tango nursery-rhyme
  newspaper: newspaper paper gazette magazine journal tabloid broadsheet periodical newsletter news-sheet rag daily weekly local-paper zine fanzine scandal-sheet
  band: band pop-group rock-band orchestra choir quartet trio duo ensemble troupe musician minstrel players combo jazz-band boy-band brass-band punk-band quintet supergroup
  company: company firm business corporation corp megacorp conglomerate enterprise bank agency manufacturer contractor employer trading-house trading-company startup consortium burger-chain fast-food-chain restaurant-chain hotel-chain supermarket-chain franchise insurer publisher record-label brewery multinational
  order: order cult guild society faction sect brotherhood sisterhood fellowship league lodge coven cabal circle club organisation organization movement secret-society conspiracy union fraternity sorority priesthood knighthood religious-order
  school: school academy college university institute seminary polytechnic boarding-school high-school primary-school grammar-school conservatory kindergarten schoolhouse campus prep-school finishing-school nursery-school conservatoire
  hospital: hospital clinic infirmary asylum sanatorium sanitarium hospice surgery nursing-home care-home madhouse almshouse pesthouse medical-centre ward lazaretto leprosarium field-hospital rest-home
  hotel: hotel motel guesthouse guest-house boarding-house lodging-house lodgings hostel resort bed-and-breakfast spa doss-house flophouse rooming-house caravanserai holiday-camp youth-hostel
  house: house manor estate farm mansion villa cottage hall grange farmhouse farmstead homestead ranch plantation manor-house country-house stately-home residence bungalow vicarage rectory parsonage chalet townhouse hacienda croft smallholding
  castle: castle fort fortress keep citadel stronghold tower palace bastion watchtower garrison fastness outpost chateau stockade hillfort donjon border-fort
  church: church chapel temple cathedral abbey shrine monastery convent priory minster sanctuary nunnery friary basilica meeting-house kirk chantry hermitage oratory
  town: town village city hamlet settlement borough suburb port township capital district neighbourhood parish colony metropolis seaport boomtown shantytown
  country: country nation kingdom realm land empire republic province duchy principality state region territory homeland county dukedom barony fiefdom sultanate caliphate
  river: river stream brook creek beck canal waterway tributary estuary rivulet torrent watercourse rill millstream rapids
  mountain: mountain peak hill summit crag ridge volcano fell tor pinnacle mountain-range highland cliff massif alp mesa butte escarpment
  wood: wood forest woodland grove copse thicket jungle spinney coppice wildwood greenwood rainforest pinewood glade chase
  island: island isle islet atoll archipelago skerry reef cay holm eyot sandbank desert-island sea-stack
  weapon: weapon sword blade dagger knife axe spear bow hammer mace sabre rapier gun pistol rifle revolver shotgun cannon crossbow lance harpoon cutlass scimitar halberd longbow musket katana warhammer battleaxe blaster
  relic: relic artefact artifact jewel gem gemstone diamond amulet talisman ring crown idol heirloom treasure chalice orb necklace magic-item reliquary sceptre grail circlet brooch locket pendant ruby emerald sapphire
  spell: spell charm enchantment incantation hex curse ritual rite cantrip conjuration invocation sorcery magic working glamour
  drink: drink cocktail liquor liqueur mead brew beverage tipple moonshine punch grog sherry absinthe
  dish: dish meal food recipe stew soup pie pudding cake pastry delicacy speciality specialty dessert snack sandwich cheese burger curry casserole broth sausage biscuit dumpling
  drug: drug medicine poison potion pill tonic remedy cure antidote elixir toxin venom narcotic sedative serum medication tincture draught painkiller stimulant opiate philtre salve ointment vaccine
  illness: illness disease sickness plague fever pox infection virus epidemic ailment malady syndrome contagion affliction pestilence disorder flu pandemic ague murrain
  festival: festival feast fair holiday carnival celebration fete gala pageant parade feast-day holy-day ceremony festivity jubilee saints-day solstice harvest-home
  game: game card-game dice-game board-game drinking-game parlour-game video-game playground-game sport pastime contest gambling-game ball-game arcade-game
  machine: machine vehicle computer car van lorry truck engine robot device contraption invention gadget aircraft plane airship automaton mainframe wagon loom tractor submersible supercomputer android droid mech zeppelin helicopter
  god: god goddess deity divinity demigod godling patron-god sea-god sun-god household-god old-god elder-god higher-power immortal creator
  monster: monster demon ghost beast creature spirit fiend devil phantom spectre wraith ghoul vampire werewolf dragon troll ogre bogeyman horror cryptid apparition kraken wyrm wyvern banshee poltergeist lich hag serpent revenant
  nickname: nickname alias stage-name epithet moniker pseudonym sobriquet handle byname street-name pen-name false-name ring-name call-sign callsign
  operation: operation codename code-name mission project plan scheme plot heist campaign sting manoeuvre experiment initiative protocol
  product: product brand weedkiller soap cereal toothpaste cigarette app software soft-drink
  coast: cove bay beach inlet harbour headland coast shore lagoon
  lake: lake pond mere loch tarn pool reservoir
  sea: sea ocean strait gulf
  marsh: marsh swamp bog fen moor heath
  desert: desert wasteland waste badlands plain steppe
  valley: valley vale dale gorge canyon ravine pass
  cave: cave cavern mine dungeon tomb crypt ruin lair pit catacomb labyrinth
  bridge: bridge ford crossing gate
  planet: planet moon star world space-station asteroid star-system
  prison: prison gaol jail penitentiary
  theatre: theatre cinema playhouse music-hall opera-house
  team: team football-team football-club squad regiment mercenary-company mercenary-band adventuring-party unit
  family: family clan dynasty noble-house tribe surname
  war: war battle rebellion uprising massacre treaty disaster
  plant: plant flower herb rose tree mushroom fungus weed orchid
  broadcast: podcast radio-station radio-show website blog channel forum
  starship: spaceship starship spacecraft shuttle
  airline: airline airways air-carrier
  quiz: quiz quiz-show game-show gameshow panel-show panel-game
  talk-show: chat-show talk-show breakfast-show variety-show talent-show
  wine: wine vintage claret champagne
  beer: beer ale lager stout cider
  spirit: whisky whiskey gin rum brandy vodka
  circus: circus travelling-show funfair sideshow menagerie
  railway: railway railroad railway-company railway-line
  train: train express locomotive sleeper
  shipping-line: shipping-line cruise-line ferry-company
  law-firm: law-firm solicitors accountancy-firm
  restaurant: restaurant bistro brasserie diner cafe tearoom teashop coffeehouse
  nightclub: nightclub night-club jazz-club speakeasy casino cabaret
  perfume: perfume scent cologne fragrance
  tower-block: tower-block block-of-flats apartment-block apartment-building tenement housing-estate skyscraper high-rise
  channel: tv-channel tv-station television-station television-channel tv-network
  storm: storm hurricane wind gale blizzard
  shanty: shanty sea-shanty sea-song
  act: act circus-act magic-act double-act
pools:
  name inn modern: |
    the Last Bus
    the Signalman's Rest
    the Gasman's Arms
    the Late Licence
    the Pylon and Pheasant
    the Blown Fuse
    the Halfway Motel
    the Neon Heron
    the Spare Tyre
    the Night Shift
    the Flyover Arms
    the Wrong Number
    the Hotel Miramar Annexe
    the Jolly Projectionist
    the Third Rail
  name inn old: |
    the Drowned Bell
    the Goose and Gibbet
    the Three Left Boots
    the Bishop's Ferret
    the Lame Drover
    the Salted Eel
    the Widow's Ladle
    the Hare in Irons
    the Short Candle
    the Owl and Bellows
    the Honest Miller
    the Moon in the Bucket
    the Sow and Psalter
    the Second Cockcrow
    the Pilgrim's Blister
  name ship modern: |
    the Baltic Dividend
    the Maureen Again
    the Northern Tonnage
    the Second Mortgage
    the Pacific Clementine
    the Radio Sweetheart
    the Overtime
    the Polar Courier
    the Diesel Duchess
    the Early Retirement
    the Consolidated Star
    the Girl Denise
    the Meridian Trader
    the Weekend Widow
    the Atlantic Prudence
  name ship old: |
    the Patient Margery
    the Widow's Portion
    the Grey Petrel
    the Fair Warning
    the Tardy Bridegroom
    the Pride of the Shallows
    the Gilded Herring
    the Reprisal's Daughter
    the Three Good Aunts
    the Salt Magpie
    the Unrepentant
    the Merry Penitent
    the Cormorant's Share
    the Hope Deferred
    the Lantern of the North
  name shop modern: |
    Pruitt's Electrical
    the Suds and Spin
    Nearly New
    Okafor's Late Stores
    Keys While You Wait
    the Battery Hen
    Lomax Radio Repairs
    Second Spin Records
    the Corner Cut-Price
    Dhillon and Daughters
    Everything Must Go
    Marvel Dry Cleaning
    the Flash and Frame
    Tibbs Discount Carpets
    Valve and Socket
  name shop old: |
    Tallow and Wick
    Widow Garrity's Sundries
    the Sign of the Brass Thimble
    Orrin Peck and Nephew
    the Honest Ounce
    Mother Sallow's Simples
    the Golden Last
    Crake's Pledges
    the Pestle and Toad
    Hobb's Rope and Twine
    the Three Bobbins
    Quill and Pounce
    the Baker's Thumb
    Fennimore's Curiosities
    the Sign of the Blue Glove
  name street modern: |
    Gasworks Approach
    Substation Road
    Tramshed Lane
    Aerodrome Way
    Alderman Potts Avenue
    Cooling Tower View
    Telegraph Rise
    Depot Crescent
    Old Cinema Parade
    Bypass Gardens
    Dynamo Street
    Reservoir Drive
    Cannery Sidings
    New Prospect Close
    Exchange Underpass
  name street old: |
    Tallow Lane
    Eelwives' Steps
    Cutpurse Passage
    Bellfounders' Row
    Little Gallows Street
    Penitents' Climb
    Goosegrease Alley
    Old Pillory Yard
    Blind Fiddler's Court
    Dyers' Ditch
    Crooked Candle Street
    Saltcart Way
    Hangdog Wynd
    Lepers' Gate
    Threadbare Row
  name gang modern: |
    the Night Bus Crew
    the Gasworks Boys
    the Dial Tones
    the Car Park Kings
    the Short Circuits
    the Top Floor Firm
    the Bolt Cutters
    the Launderette Mob
    the Flyover Saints
    the Dead Batteries
    the Removal Men
    the Cold Store Girls
    the Red Diesels
    the Meter Readers
    the Closing Time Club
  name gang old: |
    the Candle Snuffers
    the Tanyard Dogs
    the Gallows Cousins
    the Wet Boots
    the Brotherhood of the Short Knife
    the Sooty Hands
    the Midnight Tithemen
    the Ragged Aldermen
    the Clipped Pennies
    the Ditch Parsons
    the Widow's Lads
    the Eel Street Irregulars
    the Hempen Company
    the Crows of the Causeway
    the Barefoot Bailiffs
  name animal modern: |
    Diesel
    Biscuit
    Sprocket
    Radar
    Mr Pickles
    Ketchup
    Turbo
    Doreen
    Hubcap
    Waffles
    Pixel
    the Manager
    Teabag
    Disco
    Kevin
  name animal old: |
    Tallow
    Bramble
    Old Tithe
    Farthing
    Greycoat
    Posset
    Burdock
    Dame Trot
    Cinder
    Thimble
    Barleycorn
    Sexton
    Malkin
    Clover
    Trencher
  name title modern: |
    A Room Above the Dry Cleaner's
    The Last Tram to Anywhere
    Nobody Leaves on a Tuesday
    Woman with Unplugged Telephone
    The Quiet Floor
    Murder at Low Water
    Six Weeks of August
    Don't Wait Up, Mrs Lomax
    The Concrete Orchard
    They Came from the Reservoir
    A Short History of My Brother
    Kiss Me in Arrivals
  name title old: |
    The Miller's Second Funeral
    A Mirror for Bad Stewards
    The Tragedy of the Younger Twin
    Lady with a Dead Finch
    A True Account of the Salt Countries
    The Bishop Outwitted
    Of Tides and Their Causes
    The Siege Lifted at Evening
    Three Husbands and a Goose
    The Almanac of Lost Days
    The Penitent Highwayman
    A Garland for the Drowned
  name song modern: |
    Leave the Landing Light On
    Last Bus Blues
    Your Side of the Wardrobe
    Do the Wobbly Ladder
    Static on a Sunday
    Half a Tank from Home
    Cheap Umbrella
    Nobody Rang
    The Launderette Shuffle
    Sweetheart, Reverse the Charges
    All Night at the Ice Rink
    Postcards from the Ring Road
  name song old: |
    The Maid of the Eel Weir
    Tom Lost His Breeches
    The Drover's Last Mile
    Haul Her Home Empty
    The Hangman's Hornpipe
    Lament for the Nine Boats
    Kiss Me Behind the Hayrick
    The Widow's Quickstep
    Barley in the Morning
    The Gander's Reel
    Cold Lies the Ferryman
    Three Times Round the Well
  name newspaper modern: |
    the Evening Semaphore
    the Daily Lookout
    the Estuary Echo
    the Morning Particular
    the Borough Clarion
    the Sunday Searchlight
    the Late Final
    the Docklands Dispatch
    the Weekly Ratepayer
    the Northern Bystander
    the Ring Road Reporter
    the Plain Speaker's Post
  name newspaper old: |
    the Market Cross Intelligencer
    the Weekly Bellman
    the Impartial Eavesdropper
    the Harbour Mercury
    the Coffee Room Courant
    the Loyal Trumpet
    the Carrier's Packet
    the Penny Lantern
    the True and Faithful Newsbearer
    the Town Wasp
    the Gentleman's Remembrancer
    the Flying Sheet
  name band modern: |
    the Damp Matches
    Velvet Forecourt
    Doreen and the Deposits
    the Replacement Buses
    Moth Hotel
    the Late Fees
    Sunday Dentist
    the Lennie Marsh Five
    Pylon Choir
    the Unclaimed Coats
    Glass Canteen
    Nine Volt Widow
  name band old: |
    the Hedgerow Consort
    the Five Thirsty Fiddlers
    Mother Crake's Minstrels
    the Tanyard Waits
    the Cracked Tabor Company
    the Wandering Larks
    the Duke's Leftovers
    the Pipe and Pot Players
    the Sisters of the Low String
    the Merry Mourners
    Blind Hob's Noise
    the Harvest Serenaders
  name company modern: |
    Harbin and Voss Holdings
    Consolidated Gravel
    Brightwell Cold Storage
    Northgate Mutual Assurance
    Pellam Dynamics
    Kestrel Overnight Freight
    Amalgamated Filament
    Okafor Lomax Partners
    Evermild Pharmaceuticals
    Tessick Data Services
    Greyfield Land and Water
    United Domestic Solvents
  name company old: |
    the Amber Coast Company
    Crake, Crake and Tolliver
    the House of the Three Scales
    the Merchant Venturers of the Long Quay
    Garrity and Heirs
    the Far Isles Pepper Company
    the Old Salt Partnership
    Fennimore Brothers, Carriers
    the Woolstaplers' Bank
    the Northern Fur and Tallow Company
    the House of Orsolani
    the Deep Seam Proprietors
  name order: |
    the Order of the Shuttered Lamp
    the Society of the Empty Chair
    the Children of the Ninth Tide
    the Honourable Guild of Latchmakers
    the Quiet Table
    the Sisters of the Last Furrow
    the Friends of the Long Winter
    the League of the Grey Ribbon
    the Unsleeping Brethren
    the Fellowship of the Second Key
    the Keepers of the Low Door
    the Circle of the Turned Cup
  name school modern: |
    Alderman Potts High School
    Reservoir Road Primary
    Harbin Technical College
    the Edith Marlby Academy
    Northmoor Polytechnic
    Cannery Lane Infants
    the Voss Institute
    Larkrise Park Comprehensive
    Greyfield School for Girls
    the University of the Estuary
    Tolliver House Preparatory
    the Pellam Street Night School
  name school old: |
    Dame Orrin's School
    the College of the Seven Lamps
    the Chandlers' Free School
    the Greycap Foundation
    Master Quill's Academy
    the Hall of Patient Study
    the Poor Scholars' House
    Bishop Averil's College
    the School Under the Bell
    the Lyceum of the North Gate
    Widow Tarn's Seminary
    the Inkhorn Hall
  name hospital modern: |
    Estuary General
    the Edith Marlby Memorial Hospital
    Northmoor Royal Infirmary
    the Voss Clinic
    Fairlawns Sanatorium
    Reservoir Road Medical Centre
    the Dockworkers' Free Hospital
    Greyfield County Hospital
    the Pellam Institute for Nervous Cases
    Cedar Bank Nursing Home
    the Harbin Wing
    Stillmere Psychiatric
  name hospital old: |
    the House of the Clean Linen
    Saint Averil's Infirmary
    the Hospice of the Open Hand
    the Grey Sisters' Mercy
    the Lazar House at Withy End
    the Mariners' Last Harbour
    the Hospital of the Twelve Beds
    Mother Sallow's Refuge
    the Almshouse of the Warm Hearth
    the Pilgrims' Ease
    the Fever House on the Marsh
    the Duke's Charity
  name hotel modern: |
    the Grand Estuary
    the Hotel Pellam
    the Junction View Motel
    the Marlby Court
    the Blue Awning
    the Sandpiper Sands
    the Commercial and Railway
    the Hotel Belmarine
    the Sleepwell Lodge
    the Harbin Plaza
    Mrs Tibbs's Guest House
    the Aerodrome Palace
  name hotel old: |
    the Traveller's Featherbed
    Widow Garrity's Lodgings
    the Seven Chimneys
    the Envoy's Rest
    the House of Forty Keys
    the Warming Pan
    the Old Post Stage
    the Pilgrims' Dormitory
    the Golden Bolster
    Madame Orsolani's Rooms
    the Lantern at the Ford
    the Two in a Bed
  name house: |
    Rookshaw Hall
    Withy End
    Coldpiece Farm
    Marlby Grange
    the Old Tithings
    Harrowmere
    Five Alders
    Tolliver's Folly
    Larkspite Manor
    High Sallows
    Thistledown Acre
    Dunnock Lodge
  name castle: |
    Castle Harrowgarth
    the Widow's Tooth
    Crakenhold
    Fort Perseverance
    the Grey Warden
    Stormgarth Keep
    the Tower of the Last Watch
    Ravensallow
    Castle Ammerstone
    the Anvil of the Marches
    Highmarl
    the King's Knuckle
  name church: |
    Saint Averil's
    the Chapel of the Nine Candles
    Our Lady of the Shallows
    the Temple of the Unshut Door
    Saint Orrin-in-the-Marsh
    the Shrine of the Small Mercy
    Withy Abbey
    the House of the Morning Bell
    the Netmenders' Chapel
    All Travellers
    the Priory of the White Thorn
    the Sanctuary of the Kept Flame
  name town modern: |
    Marlby Junction
    New Harbin
    Pellam Sands
    Greyfield Cross
    Port Tolliver
    Cinder Halt
    Northmoor Vale
    Voss Springs
    Lomax Ferry
    East Cannering
    Sallow Bay
    Dunnock Heights
  name town old: |
    Withyford
    Market Sallow
    Crake's Crossing
    Eelbridge
    Nether Tarnwick
    Goosemarket
    Saltgarth
    Bishop's Dunnock
    Harrowstead
    Much Orrin
    Coldwether
    Thornhithe
  name country: |
    Varrowmark
    Ostrevia
    the Seven Cantons of Tarn
    Kessarine
    the Amber Littoral
    Dravenia Minor
    Halmorra
    the Free Coast of Sarn
    Tessavorn
    Upper Ilvany
    Orsolund
    the Marrish Isles
  name river: |
    the Sallow
    the Long Marl
    the Eelwater
    the Tarnrush
    the Little Grieve
    the Withy Brook
    the Orrin
    the Slow Annis
    the Blackladle
    the Miller's Ruin
    the Ammerlode
    the Winterwend
  name mountain: |
    the Old Grandmother
    Mount Harrowgarth
    the Broken Tooth
    Crake Fell
    the Three Bailiffs
    Whiteshawl
    the Cloud Anvil
    Kessar Peak
    the Drover's Despair
    Grey Tarnhorn
    the Sleeping Ox
    Mount Ilvan
  name wood: |
    Rookshaw Wood
    the Hushwood
    Hangdog Copse
    the Widow's Acres
    Sallow Chase
    the Forest of Ammer
    Nine Owls Wood
    the Old Unfelled
    Charcoal Hollow
    Tanglemarl
    the King's Briars
    Lost Pig Spinney
  name island: |
    Gannet Holm
    the Isle of Orrin
    Little Penance
    Saltgarth Rock
    the Drowned Sow
    Tolliver's Landfall
    Kessa
    the Three Loaves
    Seal Wife Skerry
    Nowater Cay
    Great Marrish
    the Isle of Late Return
  name weapon modern: |
    the Last Word
    Old Doreen
    the Complaints Department
    the Harbin Forty
    Second Thoughts
    the Door Knocker
    Sweet Loretta
    the Nightwatchman's Friend
    the Voss Repeater
    Short Notice
    the Debt Collector
    Little Thunderclap
  name weapon old: |
    Winter's Tithe
    Gatebiter
    the Grey Answer
    Oathmender
    Crowfeeder
    the Widow's Needle
    Long Margery
    Helmsorrow
    the Patient Thorn
    Quarrel's End
    Dawnreaper
    the Bishop's Rebuke
  name relic: |
    the Tear of Saint Averil
    the Drowned King's Signet
    the Orsolani Emerald
    the Cup of Nine Winters
    the Unlit Lamp
    the Ferryman's Penny
    the Star of Kessarine
    the Salt Crown
    the Weeping Ivory
    the Bell Without a Tongue
    the Heart of Halmorra
    the Widow's Opal
  name spell: |
    the Lesser Unlatching
    Orrin's Borrowed Face
    the Ninefold Knot
    the Hush
    Mother Sallow's Sweet Sleep
    the Calling of Small Winds
    the Salt Fence
    Candle in the Bone
    the Backward Footprint
    the Long Forgetting
    the Ember's Errand
    Averil's Mending
  name drink modern: |
    the Blown Gasket
    the Late Checkout
    Harbin Export
    the Pink Alibi
    Old Signalman
    the Night Bus Home
    Voss Dry
    the Rusty Hubcap
    the Second Opinion
    Fizzo-Lime
    the Brass Monday
    Estuary Pale
  name drink old: |
    Sexton's Comfort
    Old Knee-Bender
    Widow's Milk
    Harvest Thunder
    Black Posset
    Drover's Dark
    the Bishop's Nightcap
    Eelwife's Gin
    Sallow Gold
    Ditch Brandy
    Three-Day Cider
    Ploughman's Pardon
  name dish: |
    drover's hotpot
    eel-in-a-blanket
    widow's pudding
    three-day pie
    Marlby dumplings
    beggar's goose
    smoked ferryman
    saint's thumbs
    thunder soup
    harbour hash
    honey knuckles
    Tolliver tart
  name drug modern: |
    Somnarel
    Blue Pardon
    Evermild
    Calmadrine
    Glass Sugar
    Compound Nineteen
    Vossamine
    Lights Out
    Lucidane Forte
    Grey Ticket
    Tessicol
    Soft Landing
  name drug old: |
    Widow's Patience
    Mother Sallow's Drops
    greycap tincture
    the Heir's Friend
    feverbane
    Sexton's Sugar
    moonmilk cordial
    Doctor Crake's Restorative
    hushwort
    the Long Supper
    adder's honey
    Footsore Balm
  name illness modern: |
    Harbin's syndrome
    estuary fever
    the grey flu
    Voss-Pellam disease
    cannery lung
    the Northmoor strain
    night-shift palsy
    creeping aphasia
    Marlby's wasting
    reservoir rash
    type nine encephalitis
    the fades
  name illness old: |
    the grey sweat
    tanner's cough
    the marsh shivers
    Saint Orrin's fire
    the weeping pox
    candle fever
    the nine-day sleep
    drover's rot
    the blue hunger
    the long dwindling
    saltlung
    the bellringer's palsy
  name festival: |
    Lantern Eve
    the Feast of the Last Sheaf
    Eel Sunday
    the Night of Open Doors
    Goose Running
    the Drowning of Winter
    Saint Averil's Fair
    Backwards Day
    the Blessing of the Nets
    Embertide
    the Week of Masks
    First Plum
  name game modern: |
    Dead Man's Parking
    Five-Card Landlord
    Crater Patrol Deluxe
    Last One to the Lamp Post
    Bust the Banker
    Double Overtime
    Kerb Rats
    Who's in the Lift
    Turbo Badger
    Liar's Receipt
    Bottle Caps High
    Tower Block Tag
  name game old: |
    Beggar the Bishop
    Three Bones
    Fox in the Granary
    Hangman's Trumps
    Pennies Down the Well
    Blind Drover
    Crowns and Crows
    Kiss the Ladle
    Nine Stones Home
    Widow's Bluff
    Shove-the-Miller
    Last Candle
  name machine modern: |
    the Harbin Mark Four
    Big Doreen
    the Estuary Flyer
    the Voss Calculator
    the Night Mule
    the Pellam Tourer Six
    Old Unreliable
    the Tessick Nine Hundred
    the Silver Commuter
    the Governess
    the Iron Typist
    the Northmoor Sleeper
  name machine old: |
    the Brass Ox
    Fennimore's Patent Engine
    Groaning Margery
    the Clockwork Clerk
    the Flying Tollgate
    the Great Orrery of Kessarine
    Old Wallbreaker
    the Iron Drudge
    the Tide Harness
    the Duke's Thunder Cart
    Crake's Perpetual Wheel
    the Copper Nightingale
  name god: |
    Ammerai, Mother of Rivers
    the Lame Harvester
    Orrun the Doorkeeper
    the Lady of Last Chances
    Kessuth, Who Counts the Dead
    the Twice-Drowned
    Old Father Ember
    Ilvane of the Crossroads
    the Listener Below
    Halm the Oathkeeper
    the Shepherd of Storms
    Sarneth the Unwaking
  name monster: |
    Long Annot
    the Tallow Man
    the Beast of Sallow Chase
    Mother Underfloor
    the Grey Lodger
    Old Wetfoot
    Vorrugath
    the Weeping Drover
    the Thing at Withy End
    Jack-in-the-Rafters
    the Marl Worm
    the Smiling Aunt
  name nickname modern: |
    Two Sugars
    the Dentist's Boy
    Lucky Receipts
    Johnny Voltage
    the Night Manageress
    Small Change
    Dolly Neon
    No Comment
    the Human Ladder
    Fuses
    Rita Mirage
    Mr Next Week
  name nickname old: |
    the Unwashed
    Halfpenny Jack
    Threefinger Nan
    the Twice-Hanged
    Softboots
    the Lark of the Lowlands
    Old Vinegar
    the Late-Crowned
    Mudlark Meg
    Ironsleeve
    the Widow's Terror
    Tom o' the Ditches
  name operation modern: |
    Operation Wet Cement
    Project Nightjar Blue
    Operation Paper Lantern
    Case Marmalade
    Operation Spare Room
    Project Low Ceiling
    Operation Glass Heron
    the Tuesday Protocol
    Operation Cold Supper
    Project Second Kettle
    Operation Tin Orchard
    Exercise Long Division
  name operation old: |
    the Michaelmas Errand
    the Goose Plot
    the Matter of the Second Key
    the Quiet Harvest
    the Design upon the North Gate
    the Widow's Wedding
    the Candle Enterprise
    the Business at the Ford
    the Long Fishing
    the Salt Stratagem
    the King's Laundry
    the Affair of the Nine Barrels
  sketch: |
    who counts the change twice
    a stickler with ink on both cuffs
    who apologises to furniture after bumping into it
    a worrier with a pocketful of string
    who has never been seen to sit down
    who finishes other people's sentences, wrongly
    a slow talker with very quick eyes
    who smells of cloves and wet dog
    who remembers every debt to the day
    a gossip with a hand always half raised
    who laughs a moment after everybody else
    an optimist with two fingers missing
    who is always just finishing a mouthful
    who knows a cousin for every purpose
    a light sleeper with a heavy tread
    who whispers good news and shouts the rest
    who keeps a crust back for later
    a flatterer with a cold, damp handshake
    who has been about to leave for years
    who reads anything left lying face up
    a peacemaker with a twice-broken nose
    who hums when the figures come out wrong
    who stands too close and speaks too softly
    a borrower of small things and long afternoons
    who takes every joke away to be examined
    who agrees warmly and then does nothing
    a pessimist who is enjoying a good year
    who calls everybody by the wrong name, confidently
    who trusts animals and makes no other exceptions
    an early riser who mentions it often
    who blushes when telling the truth
    who never passes a door without trying it
    a mimic with no face to speak of
    who weeps easily and misses nothing
    who carries a spare of everything
    a fidget with beautifully kept nails
    who answers questions in order of preference
    who goes to every funeral and stays to eat
    a bad loser with a lovely singing voice
    who sniffs each cup before drinking
  name product: |
    Brightwell's Original
    Evergood
    Old Reliable
    Number Nine
    Halcyon
    Pruitt's Patent
    Surefire
  name coast: |
    Gannet Hole
    Widow's Apron
    Brandy Gut
    Saint Averil's Landing
    Slackwater
    the Kettle
    Cold Comfort Sands
  name lake: |
    Blackmere
    the Maiden's Glass
    Heron Water
    Drownbell Pool
    Stillwater
    the Long Eye
  name sea: |
    the Grey Reach
    the Sundering
    the Widow's Acre
    the Amber Deep
    the Narrows of Orrin
    the Slow Water
  name marsh: |
    Sallow Moss
    the Sinks
    Lantern Level
    Adder Flats
    the Quaking Mile
    Curlew Waste
  name desert: |
    the Anvil
    the Long Thirst
    the Salt Table
    the White Mile
    the Empty Hand
    the Glass Barrens
  name valley: |
    Harrow Gap
    the Needle's Eye
    Coldharbour Cleft
    the Drover's Stair
    Echo Bottom
    the Long Shadow
  name cave: |
    the Gullet
    Old Patience
    the Nine Descents
    Harrow Deep
    the Whispering Dark
    King's Folly
  name bridge: |
    Pennytoll
    the Widow's Step
    Saint Averil's Crossing
    Old Crookback
    Drover's Rest
    the Long Reach
  name planet: |
    Harbin's Reach
    Tethys Minor
    Far Meridian
    Cinder
    New Providence
    Kessler Nine
    Lastlight
  name prison: |
    Coldbath
    Harrowgate Keep
    the Stone Jug
    Gannet Rock
    Saint Dismas
    the Long Wait
  name theatre: |
    the Alhambra
    the Gilded Lily
    the Orpheum
    Pruitt's Palace of Wonders
    the Little Regent
    the Halcyon
  name team: |
    the Marlby Irregulars
    the Grey Herons
    the Old Contraries
    the Ninth Wanderers
    the Red Lanterns
    the Saturday Men
  name family: |
    Harrowgarth
    Vane
    Ashcombe
    Corvane
    Maltravers
    Orrin
    Thessaly
  name war: |
    the Salt Quarrel
    the Nine Days
    the Widows' Harvest
    the Michaelmas Reckoning
    the Long Winter
    the Affair of the Two Bridges
  name plant: |
    widow's thimble
    sexton's beard
    lantern-wort
    maiden's regret
    grey bonnet
    beggar's gold
  name broadcast: |
    the Small Hours
    Dead Air
    Night Signal
    the Back Channel
    Open Line
    Static and Friends
  name starship: |
    the Long Odds
    the Patient Meridian
    the Second Daylight
    the Kessler's Daughter
    the Quiet Margin
    the Far Enough
  name airline: |
    Northern Isles Airways
    Meridian Air
    Silver Tern Airlines
    Transpolar
    Air Caldera
    Blue Strait Airways
  name quiz: |
    Double or Nothing
    Beat the Bell
    Ask Me Another
    The Golden Question
    Last One Sitting
    Name Your Price
  name talk-show: |
    Tonight at the Regent
    Pull Up a Chair
    Live from Studio Nine
    The Saturday Hour
    Look Who's Here
  name wine: |
    Saint Aubin Red
    Clos de la Lune
    the Abbot's Reserve
    Widow's Slope
    Château Verlaine
    Late Harvest Gold
  name beer: |
    Old Thumper's Best
    Drayman's Ruin
    Black Heron
    Harvest Moon
    Three Ferrets
    Sexton's Winter Warmer
  name spirit: |
    Old Lamplighter
    Harker's Twelve-Year
    Black Anchor
    Widow Crane's Finest
    Kestrel Reserve
  name circus: |
    the Bellandi Brothers' Marvels
    Pruitt's Travelling Wonders
    Madame Zelenka's Grand Spectacular
    the Midnight Caravan
    Fanshawe's World of Astonishments
  name railway: |
    the Great Northern and Coastal
    the Marlby and District Line
    the Three Valleys Railway
    the Saltmarsh Light Railway
    the Grand Junction
  name train: |
    the Northern Belle
    the Midnight Mail
    the Silver Arrow
    the Coast Flyer
    the Iron Duchess
  name shipping-line: |
    the Blue Pennant Line
    Harker and Orient
    the Northern Packet Company
    the Three Capes Line
  name law-firm: |
    Harker, Finch and Dunn
    Pell and Pell
    Ashgrove and Partners
    Crane, Lomax and Webb
  name restaurant: |
    the Copper Kettle
    Marco's
    the Blue Plate
    the Corner Table
    Salt and Sorrel
    the Second Helping
  name nightclub: |
    the Blue Flamingo
    the Velvet Room
    Club Paradiso
    the Gilded Cage
    Midnight Sal's
  name perfume: |
    Midnight Orchid
    Reverie
    Ashes of Violet
    Number Eleven
    First Frost
  name tower-block: |
    Marlby Heights
    Nightingale Court
    Corporation Point
    Alderman Pell House
    Larkfield Towers
  name channel: |
    Channel Nine
    Meridian Television
    Northern Counties TV
    Beacon Broadcasting
  name storm: |
    the Widowmaker
    Black Agnes
    the Great Unroofing
    the Long Howl
  name-around trade: |
    the Northern Star {text}
    the Blackwater {text}
    the Marlby {text}
    the Three Crowns {text}
  name-around place: |
    Blackwater {text}
    Gannet {text}
    Saint Brannock's {text}
    Highmoor {text}
    King's {text}
  name-around thing/person: |
    the Golden {text}
    the Marlby {text}
    Harker's {text}
    the Blackwater {text}
    the Widow's {text}
  name shanty: |
    Haul Away for Home
    The Bosun's Other Wife
    Salt in the Tea
    Roll, You Old Grey Water
  name act: |
    the Flying Bellandis
    the Great Orlando
    Pruitt and Daughter
    the Astounding Zelenka Sisters
  name unsorted: |
    Old Faithful
    the Duchess
    Goliath
    Second Thoughts
    the Pride of Marlby
    Long Margery
  name for-children: |
    Tumbledown Farm
    Mr Button's Busy Day
    The Wobbles
    Up the Wooden Hill
    Pockets!
    Captain Custard and Friends
    Who's in the Cupboard?
