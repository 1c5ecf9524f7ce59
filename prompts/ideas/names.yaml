# Invented names for inns, ships, shops, streets, gangs and animals, and short sketches to follow a person's name.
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
