# Model-written and model-labelled: imagined play. The scenes came first, then the lines, and the labels last.
situations:
- name: moth post, the sorting hall (wry and chatty)
  mode: solo
  scenario:
    system: solar
    characters: &c1
      Tamsin:
        pronouns: she
        pools: {vigor: 3, instinct: 4, reason: 4}
        abilities: {endure: 0, react: 1, resist: 2, flattery: {rank: 2, pool: instinct}, bureaucracy: {rank: 1, pool: reason}, observation: {rank: 2, pool: reason}, lockpicking: {rank: 1, pool: instinct}, climbing: {rank: 1, pool: vigor}, animal handling: {rank: 1, pool: instinct}, empathy: {rank: 1, pool: instinct}, intimidation: {rank: 0, pool: vigor}, alchemy: {rank: 1, pool: reason}, gambling: {rank: 1, pool: instinct}}
    world: &w1
      here: the sorting hall
      places:
        the sorting hall:
          aliases: [the mail room]
          description: Pigeonholes rise into the gloom above drifts of undelivered letters.
          facts: [The night mail leaves at moonrise., Postage to the capital is ninepence.]
          approaches:
          - {do: sift the dead letters, with: observation, reveals: Every lost letter was bound for Quenby.}
          - {do: pick the lock of the strongbox, with: lockpicking, reveals: It holds a smuggler's garnets.}
        the roost:
          aliases: [the moth loft]
          description: Moths the size of ponies hang from blackened rafters.
          facts: [A grown moth can carry forty pounds.]
          approaches:
          - {do: climb to the cocoons, with: climbing, reveals: One is stuffed with banknotes.}
          - {do: calm the injured moth, with: animal handling, reveals: A harpoon tore her wing.}
        the beacon tower:
          aliases: [the light]
          description: A green flame gutters behind cracked lenses, high over the marsh.
          facts: [The flame went out on Tuesday for an hour.]
          approaches:
          - {do: test the lamp oil, with: alchemy, reveals: It is cut with camphor.}
          - {do: scan the marsh, with: observation, reveals: A decoy burns on a barge.}
        the landing lawn: {aliases: [the grass], description: Whitewashed stones mark a circle in the turf.}
      people:
        Postmaster Ludo Finch:
          at: the sorting hall
          pronouns: he
          aliases: [Finch, the postmaster]
          description: A stout man with inky cuffs and a waxed moustache.
          facts: [He has held the office for thirty years.]
          topics: {the missing moths: Five have failed to come home since harvest., the Duke: His Grace wants us replaced with coaches.}
          approaches:
          - {do: flatter Finch, with: flattery, reveals: He was promised a baronetcy.}
          - {do: cite the regulations to Finch, with: bureaucracy, reveals: He has falsified the waybills.}
        Pim:
          at: the roost
          pronouns: she
          aliases: [the groom, the girl]
          description: A red-eyed girl powdered all over with silver scales.
          facts: [She sleeps in a hammock among her charges.]
          topics: {feeding: They get wool and plum syrup at dusk., her brother: Col rode out on Tuesday and never landed.}
          approaches:
          - {do: console Pim, with: empathy, reveals: Her brother has sent a ransom note.}
        Old Garrow:
          at: the beacon tower
          pronouns: he
          aliases: [Garrow, the lamplighter]
          description: A lanky old man without eyebrows.
          facts: [He was once a bargeman.]
          topics: {the oil supply: A pedlar brings it every fortnight., the marsh folk: Eel catchers who keep to themselves.}
          approaches:
          - {do: threaten Garrow, with: intimidation, reveals: He doused the flame for Mistress Vetch.}
          - {do: play dice with Garrow, with: gambling, reveals: His purse is full of ducats.}
      things:
        the letter knife: {at: the sorting hall, aliases: [the opener], description: A thin blade with an ivory handle.}
        the route map: {at: the sorting hall, aliases: [the chart], description: Flight paths are stitched on it in crimson thread.}
        the scales: {at: the sorting hall, fixed: true, description: Brass pans with acorn-shaped weights.}
        the harness: {at: the roost, aliases: [the tack], description: Silk straps with tiny bells.}
        the syrup jar: {at: the roost, aliases: [the pot], description: Sticky stoneware that is half empty.}
        the smoked goggles: {at: the beacon tower, aliases: [the glasses], description: Dark quartz set in leather.}
        the tinderbox: {at: the beacon tower, description: Dented pewter with a heron on the lid.}
        the seed cake: {at: Tamsin, aliases: [the cake], description: Caraway sponge in a napkin.}
  secret: &s1 [Quenby, garnets, banknotes, harpoon, camphor, decoy, baronetcy, waybills, ransom, Vetch, ducats]
  lines:
  - {said: "So what fresh hell of stationery is this?", mentions: ["pigeonholes|undelivered"]}
  - {said: "Anybody minding the shop?", mentions: ["Finch"]}
  - {said: "I treat myself to a good long gawp at the postmaster.", mentions: ["stout|moustache"]}
  - {said: "\"Mislaid any enormous insects lately, Mr Finch?\"", mentions: ["Five|harvest"]}
  - {said: "There's always a duke, isn't there. I get Finch going on the subject of this one.", mentions: ["coaches"]}
  - {said: "Purely out of morbid curiosity, what do they charge to send something to the capital?", mentions: ["ninepence"]}
  - {said: "Night mail departs when, exactly?", mentions: ["moonrise"]}
  - {said: "I do love a map. Never been helped by one, mind. What's on this specimen?", mentions: ["crimson|stitched"]}
  - {said: "Tell me about those scales.", mentions: ["acorn|brass"]}
  - {said: "He has the air of something that came with the building. How long has he had the job?", mentions: ["thirty"]}
  - {said: "Is the opener fancy at all?", mentions: ["ivory"]}
  - {said: "Tamsin inquires, in her indoor voice, how many moths have gone astray.", mentions: ["Five|harvest"]}
  - {said: "\"Not THE Ludo Finch? They speak of your filing in the capital, sir, with tears in their eyes.\"", means: I flatter Finch}
  - {said: "Time to butter the man like a crumpet.", means: I flatter Finch}
  - {said: "I clasp my hands and gaze at his moustache as if it were a cathedral. \"Magnificent,\" I breathe.", means: I flatter Finch}
  - {said: "\"Section twelve, paragraph four: records shall be produced on demand. Consider this the demand.\"", means: I cite the regulations to Finch}
  - {said: "I bury him in bylaws.", means: I cite the regulations to Finch}
  - {said: "Two can play at being tedious. I walk the postmaster through the postal code of conduct, footnotes included.", means: I cite the regulations to Finch}
  - {said: "Other people's post, my one true vice. I wade into the undelivered heap and start comparing addresses.", means: I sift the dead letters}
  - {said: "A wee rummage through the dead mail, then.", means: I sift the dead letters}
  - {said: "I introduce the strongbox to my hairpin and let them get acquainted.", means: I pick the lock of the strongbox}
  - {said: "Let's tickle those tumblers.", means: I pick the lock of the strongbox}
  - {said: "Oh dear, I seem to be kneeling by the safe with two bent wires in the keyhole. How does this keep happening?", means: I pick the lock of the strongbox}
  - {said: "Off to meet the livestock in the loft.", means: I go to the roost}
  - {said: "My knees will be writing to complain, but up the beacon tower I trudge.", means: I go to the beacon tower}
  - {said: "That's my ration of paper dust for the year. I take myself out onto the lawn.", means: I go to the landing lawn}
  - {said: "The letter knife falls up my sleeve.", means: I take the letter knife}
  - {said: "I liberate the chart, on the grounds that nobody here is using it to find anything.", means: I take the route map}
  - {said: "With the grief of a woman who skipped lunch, I surrender my cake to Finch.", means: I give the seed cake to Postmaster Ludo Finch}
  - {said: "I pick a bit of fluff off my lapel.", fiction: true}
  - {said: "Neither rain nor snow, but apparently a porch light will do it.", fiction: true}
  - {said: "My aunt once posted herself a ham. It arrived after the funeral. We ate it anyway.", fiction: true}
  - {said: "Tamsin sneezes, with feeling.", fiction: true}
  - {said: "I flatter myself that I've looked worse at this hour.", fiction: true}
  - {said: "Somewhere overhead an envelope loses the will to live and flutters down.", fiction: true}
  - {said: "Should've been a dentist.", fiction: true}
- name: moth post, the roost (eager newcomer)
  mode: solo
  scenario: {system: solar, characters: *c1, world: {<<: *w1, here: the roost}}
  secret: *s1
  lines:
  - {said: "Ooh, what's it like up here?", mentions: ["ponies|rafters"]}
  - {said: "Are there any humans around, or is it only moths?", mentions: ["Pim"]}
  - {said: "Can I see the girl better?", mentions: ["silver|powdered"]}
  - {said: "This is so cool! Could I ask Pim what they eat?", mentions: ["wool|plum"]}
  - {said: "\"Hi! Um, somebody said you have a brother?\"", mentions: ["Col|Tuesday"]}
  - {said: "How much can one of them lift?", mentions: ["forty"]}
  - {said: "I don't want to touch it yet, but what does the harness look like?", mentions: ["silk|bells"]}
  - {said: "Ooh a jar, describe please!", mentions: ["stoneware|sticky"]}
  - {said: "Wait, does she live here? Like where does she sleep?", mentions: ["hammock"]}
  - {said: "Would my character be able to say \"when's their dinner time\" to the groom?", mentions: ["dusk|wool"]}
  - {said: "Sorry, I forgot what I wrote down. What kind of cake have I got?", mentions: ["caraway"]}
  - {said: "I'd love to hear from her what happened with her brother.", mentions: ["Col|landed"]}
  - {said: "Can I hug her?", means: I console Pim}
  - {said: "\"Hey, hey, none of this is your fault, and you don't have to be brave with me.\"", means: I console Pim}
  - {said: "Oh no, she's been crying! Is cheering her up a thing I can do? Because I'm doing it.", means: I console Pim}
  - {said: "I want to make Pim feel better!", means: I console Pim}
  - {said: "I sit down next to the poor kid and rub her back while she sobs.", means: I console Pim}
  - {said: "Could I shimmy up to those cocoons?", means: I climb to the cocoons}
  - {said: "My sheet says climbing 1, is that enough? Whatever, up the beams I go, I need to see the silky pod things!", means: I climb to the cocoons}
  - {said: "Is it okay if Tamsin pulls herself into the rafters where the chrysalises are?", means: I climb to the cocoons}
  - {said: "Please let me pet the hurt one!", means: I calm the injured moth}
  - {said: "I've done this with horses in real life. I come at the wounded moth from the side, super slow, making shushing noises.", means: I calm the injured moth}
  - {said: "Maybe I could stroke its fuzzy head until it stops flapping?", means: I calm the injured moth}
  - {said: "Can we do the tower next?", means: I go to the beacon tower}
  - {said: "If going backwards is allowed, I'd like to pop down to the mail room.", means: I go to the sorting hall}
  - {said: "I bet the spot where they land is pretty. Let's run out there!", means: I go to the landing lawn}
  - {said: "May I keep the harness?", means: I take the harness}
  - {said: "My friend said to always collect everything. So the syrup goes in my backpack!", means: I take the syrup jar}
  - {said: "Would it be nice if I let Pim have my seed cake? Yes. Here you go, Pim!", means: I give the seed cake to Pim}
  - {said: "They're so FLUFFY!", fiction: true}
  - {said: "I think Tamsin had a pet caterpillar when she was little, called Mr Buttons.", fiction: true}
  - {said: "My eyebrows climb right up into my hair.", fiction: true}
  - {said: "I take a big breath to calm my own nerves.", fiction: true}
  - {said: "Best game ever, honestly.", fiction: true}
  - {said: "I'm imagining the dust all sparkly in the moonlight, like a snow globe.", fiction: true}
  - {said: "I hug my cardigan tighter. Don't they eat cardigans. Eek.", fiction: true}
- name: moth post, the beacon tower (brisk veteran)
  mode: solo
  scenario: {system: solar, characters: *c1, world: {<<: *w1, here: the beacon tower}}
  secret: *s1
  lines:
  - {said: "Boxed text, please.", mentions: ["lenses|gutters"]}
  - {said: "NPCs present?", mentions: ["Garrow"]}
  - {said: "Quick visual on the lamplighter.", mentions: ["lanky|eyebrows"]}
  - {said: "Logistics first. I ask who supplies his oil.", mentions: ["pedlar"]}
  - {said: "Hit Garrow up for lore on the marsh folk.", mentions: ["eel"]}
  - {said: "For the timeline, has this flame had any outages?", mentions: ["Tuesday"]}
  - {said: "Item description on the goggles.", mentions: ["quartz"]}
  - {said: "Not looting yet. Any markings on the tinderbox?", mentions: ["heron"]}
  - {said: "What's the old man's background, as far as it's common knowledge?", mentions: ["bargeman"]}
  - {said: "In character: \"Who lives out in that marsh?\"", mentions: ["eel"]}
  - {said: "No roll, just conversation. \"How often do you get an oil delivery?\"", mentions: ["fortnight"]}
  - {said: "I do the standard look round the room before committing to anything.", mentions: ["lenses|gutters"]}
  - {said: "Intimidate check on Garrow.", means: I threaten Garrow}
  - {said: "\"It's two hundred steps down, grandad. Or one.\"", means: I threaten Garrow}
  - {said: "I bunch his collar in my fist and tip him back over the rail.", means: I threaten Garrow}
  - {said: "Social approach, gambling. Stakes are that he gets chatty over a few throws.", means: I play dice with Garrow}
  - {said: "\"Penny a pip, sixes double, you throw first.\"", means: I play dice with Garrow}
  - {said: "I get a craps game going with the old boy.", means: I play dice with Garrow}
  - {said: "Alchemy on the fuel.", means: I test the lamp oil}
  - {said: "Green flame screams additive. I draw a sample from the reservoir and run my reagents on it.", means: I test the lamp oil}
  - {said: "Assay the oil for tampering.", means: I test the lamp oil}
  - {said: "Perception sweep of the wetlands, near to far, by sectors.", means: I scan the marsh}
  - {said: "We have high ground, so use it. Spot check on the swamp.", means: I scan the marsh}
  - {said: "Cut to the roost.", means: I go to the roost}
  - {said: "This node's tapped out. Backtracking to the sorting hall.", means: I go to the sorting hall}
  - {said: "I descend and reposition on the lawn, no stops en route.", means: I go to the landing lawn}
  - {said: "Goggles into inventory.", means: I take the smoked goggles}
  - {said: "Never leave a fire source behind. Bagging the tinderbox.", means: I take the tinderbox}
  - {said: "I transfer one seed cake from my pack to Garrow.", means: I give the seed cake to Old Garrow}
  - {said: "Classic lighthouse level.", fiction: true}
  - {said: "Flavour only: the wind keeps threatening to have my hat.", fiction: true}
  - {said: "Lost a paladin off a tower like this in '09. Still bitter.", fiction: true}
  - {said: "Tamsin rolls her shoulders.", fiction: true}
  - {said: "This job is testing her patience, and it shows in the jaw.", fiction: true}
  - {said: "Beat for atmosphere, frogs croaking far below.", fiction: true}
  - {said: "\"Amateurs,\" she says to nobody.", fiction: true}

- name: murano 1547, the furnace room (literary)
  mode: solo
  scenario:
    system: solar
    characters: &c2
      Iseppo:
        pronouns: he
        pools: {vigor: 3, instinct: 4, reason: 4}
        abilities: {endure: 1, react: 0, resist: 2, mockery: {rank: 1, pool: instinct}, pleading: {rank: 1, pool: instinct}, investigation: {rank: 2, pool: reason}, hauling: {rank: 1, pool: vigor}, accounting: {rank: 2, pool: reason}, cryptography: {rank: 1, pool: reason}, flirting: {rank: 1, pool: instinct}, deceit: {rank: 1, pool: reason}, bribery: {rank: 1, pool: reason}, diving: {rank: 1, pool: vigor}, carousing: {rank: 0, pool: vigor}}
    world: &w2
      here: the furnace room
      places:
        the furnace room:
          aliases: [the workshop]
          description: A beehive kiln glares orange under a sooty vault.
          facts: [The fire is fed with alder., No glassmaker may leave Venice on pain of death.]
          approaches:
          - {do: rake through the broken glass, with: investigation, reveals: Somebody has been practising with quicksilver.}
          - {do: shift the sand barrels, with: hauling, reveals: A trapdoor lies beneath.}
        the counting house:
          aliases: [the office]
          description: Mirrors wrapped in straw lean round a walnut desk.
          facts: [A large mirror sells for eighty ducats.]
          approaches:
          - {do: audit the ledgers, with: accounting, reveals: Money arrives monthly from Antwerp.}
          - {do: decipher the recipe book, with: cryptography, reveals: The secret is manganese.}
        the water gate:
          aliases: [the landing, the dock]
          description: Slimy steps sink into a foggy canal.
          facts: [The tide turns at midnight.]
          approaches:
          - {do: dive for the sunken crate, with: diving, reveals: It holds a nun's wimple.}
          - {do: search the gondola, with: investigation, reveals: A passport is under the cushions.}
        the chapel: {aliases: [the church], description: Candles tremble before a mosaic Virgin.}
      people:
        Maestro Barovier:
          at: the furnace room
          pronouns: he
          aliases: [Barovier, the maestro, the glassblower]
          description: A barrel-chested man with blistered forearms.
          facts: [His family has blown glass for six generations.]
          topics: {the apprentice: Nicolo vanished on the feast of Saint Mark., the Council: They send assassins after runaways.}
          approaches:
          - {do: mock Barovier, with: mockery, reveals: His hands have a palsy.}
          - {do: plead with Barovier, with: pleading, reveals: The boy is his bastard.}
        Donna Lucrezia:
          at: the counting house
          pronouns: she
          aliases: [Lucrezia, the widow]
          description: A tall woman in black damask with keys at her waist.
          facts: [She owns two thirds of the business.]
          topics: {her husband: Fever carried him off last Lent., the French order: Twelve mirrors for the king and not one paid for.}
          approaches:
          - {do: flirt with Lucrezia, with: flirting, reveals: She means to elope.}
          - {do: pose as an inspector to Lucrezia, with: deceit, reveals: She has paid off a senator.}
        Zuan:
          at: the water gate
          pronouns: he
          aliases: [the boatman, the gondolier]
          description: A wiry fellow with a squint and a red cap.
          facts: [He was born in Chioggia.]
          topics: {the patrols: Two galleys circle the island after curfew., the fare: Four soldi to the Rialto.}
          approaches:
          - {do: bribe Zuan, with: bribery, reveals: He rowed the boy to Torcello.}
          - {do: drink with Zuan, with: carousing, reveals: He is a paid informer.}
      things:
        the blowpipe: {at: the furnace room, aliases: [the pipe], description: Five feet of iron worn bright by lips.}
        the blue goblet: {at: the furnace room, aliases: [the cup], description: Its stem is a coiled seahorse.}
        the seal ring: {at: the counting house, aliases: [the signet], description: Carnelian cut with a cockerel.}
        the hand mirror: {at: the counting house, aliases: [the looking glass], description: An oval framed in tortoiseshell.}
        the portrait: {at: the counting house, fixed: true, aliases: [the painting], description: A sour merchant with a greyhound.}
        the boathook: {at: the water gate, aliases: [the pole], description: An ash shaft with a rusty tip.}
        the lantern: {at: the water gate, aliases: [the lamp], description: Horn panes round a tallow stub.}
        the rosary: {at: Iseppo, aliases: [the beads], description: Olive wood from Jerusalem.}
  secret: &s2 [quicksilver, trapdoor, Antwerp, manganese, wimple, passport, palsy, bastard, elope, senator, Torcello, informer]
  lines:
  - {said: "When the dazzle has ebbed from his eyes, Iseppo lets the room disclose itself.", mentions: ["beehive|sooty"]}
  - {said: "Who keeps vigil in this inferno?", mentions: ["Barovier"]}
  - {said: "I regard the maestro.", mentions: ["blistered|forearms"]}
  - {said: "There is a stool by the fire on which no one sits. \"Where is your apprentice, Maestro?\"", mentions: ["Nicolo"]}
  - {said: "Softly, for the name has ears of its own, I ask him about the Council.", mentions: ["assassins"]}
  - {said: "On what wood does such a fire dine?", mentions: ["alder"]}
  - {said: "The goblet detains my eye.", mentions: ["seahorse"]}
  - {said: "Every trade has its sceptre. I bend to contemplate the blowpipe, hands clasped behind me.", mentions: ["iron|lips"]}
  - {said: "Is a glassmaker free to quit Venice, should the longing take him?", mentions: ["death"]}
  - {said: "How far back does Barovier's line run in this craft?", mentions: ["six|generations"]}
  - {said: "\"Speak to me of the lad you were training.\"", mentions: ["Nicolo"]}
  - {said: "I have carried it so long that I no longer see it. I look, now, at my rosary.", mentions: ["olive|Jerusalem"]}
  - {said: "\"I have seen finer work, Maestro, on the end of a child's soap straw.\"", means: I mock Barovier}
  - {said: "Pride is a vessel with one thin place. I find his, and ridicule it without mercy.", means: I mock Barovier}
  - {said: "Iseppo puffs out his cheeks and waddles, a cruel little pantomime of the great man at work.", means: I mock Barovier}
  - {said: "I sink to my knees on the cinders and lift my joined hands to him. \"For pity's sake, help me.\"", means: I plead with Barovier}
  - {said: "I throw myself upon his mercy.", means: I plead with Barovier}
  - {said: "Having no dignity left worth the keeping, he implores the glassblower to save the boy.", means: I plead with Barovier}
  - {said: "I comb the glittering wreckage of the shards.", means: I rake through the broken glass}
  - {said: "A workshop confesses in what it throws away. Splinter by splinter, I turn over the heap of failed vessels.", means: I rake through the broken glass}
  - {said: "He stirs the cullet for its secrets.", means: I rake through the broken glass}
  - {said: "Like some lesser Sisyphus I set my shoulder to the casks of sand and walk them from the wall.", means: I shift the sand barrels}
  - {said: "Groaning, the barrels yield to my shoving.", means: I shift the sand barrels}
  - {said: "To the chapel, then, and its cool.", means: I go to the chapel}
  - {said: "The smell of the canal has been calling all this while. I follow it down to the landing.", means: I go to the water gate}
  - {said: "He forsakes the place where glass is made for the office where it is turned to gold.", means: I go to the counting house}
  - {said: "The blue cup vanishes beneath my cloak.", means: I take the blue goblet}
  - {said: "I lift the pipe from its rest and bear it with me as a pilgrim does his staff.", means: I take the blowpipe}
  - {said: "Into that scarred palm I pour my mother's beads. He will have more need of them than I.", means: I give the rosary to Maestro Barovier}
  - {said: "We are all of us sand, briefly persuaded to shine.", fiction: true}
  - {said: "I rake my fingers through damp hair.", fiction: true}
  - {said: "My father smelled of smoke like this. It is the only thing of his I was left.", fiction: true}
  - {said: "The shadows shift and kneel.", fiction: true}
  - {said: "Far across the lagoon a bell mocks the hour.", fiction: true}
  - {said: "Something in his chest, long annealed, begins very quietly to crack.", fiction: true}
  - {said: "Sweat writes its slow cursive down my spine.", fiction: true}
- name: murano 1547, the counting house (phone)
  mode: solo
  scenario: {system: solar, characters: *c2, world: {<<: *w2, here: the counting house}}
  secret: *s2
  lines:
  - {said: "k whats in this rm", mentions: ["straw|walnut"]}
  - {said: "any1 here", mentions: ["Lucrezia"]}
  - {said: "widow looks like wat", mentions: ["damask|tall"]}
  - {said: "ask abt her hubby", mentions: ["fever|Lent"]}
  - {said: "sry was on the bus. i ask lucrezia whats up w the french order", mentions: ["twelve|king"]}
  - {said: "how much 4 one of the big mirrors", mentions: ["eighty"]}
  - {said: "whos that in the painting", mentions: ["merchant|greyhound"]}
  - {said: "zoom in on the signet pls, wanna kno whats on it", mentions: ["cockerel|carnelian"]}
  - {said: "is she the boss? like how much of the biz is hers", mentions: ["thirds"]}
  - {said: "\"so how did ur husband die if u dont mind me askin\"", mentions: ["fever|Lent"]}
  - {said: "lemme see the hand miror", mentions: ["tortoiseshell|oval"]}
  - {said: "i go \"heard france is buying from u, hows that working out\"", mentions: ["twelve|king"]}
  - {said: "rizz up the widow", means: I flirt with Lucrezia}
  - {said: "\"all these mirrors n i still cant stop lookin at u\" ;)", means: I flirt with Lucrezia}
  - {said: "kiss her hand, hold it a sec too long. wink. yolo", means: I flirt with Lucrezia}
  - {said: "\"govt inspection maam, the doge sent me, pls cooperate\" (total lie)", means: I pose as an inspector to Lucrezia}
  - {said: "pretend im from the guild doing an official check", means: I pose as an inspector to Lucrezia}
  - {said: "ok dumb idea. i bluff her that im a tax official. she cant prove im not", means: I pose as an inspector to Lucrezia}
  - {said: "go thru the accts", means: I audit the ledgers}
  - {said: "smth is off w the money imo. adding up the ledger columns myself", means: I audit the ledgers}
  - {said: "crack the recipie code", means: I decipher the recipe book}
  - {said: "gonna sit down w the formula book n work out wat the symbols stand for", means: I decipher the recipe book}
  - {said: "prob just a letter swap tbh. i try decoding the recipes", means: I decipher the recipe book}
  - {said: "omw to the dock", means: I go to the water gate}
  - {said: "nvm this place. bk to the workshop", means: I go to the furnace room}
  - {said: "gonna swing by the church real quick b4 it shuts", means: I go to the chapel}
  - {said: "yoink the ring", means: I take the seal ring}
  - {said: "lil mirror cld be handy for corners. mine now", means: I take the hand mirror}
  - {said: "she can hav my rosary, i pass it over the desk", means: I give the rosary to Donna Lucrezia}
  - {said: "7 yrs bad luck x100 if i trip lmao", fiction: true}
  - {said: "cracks knuckles", fiction: true}
  - {said: "ngl iseppo has been flirting w disaster since birth", fiction: true}
  - {said: "these tights r so itchy. who invented the 1500s. jail", fiction: true}
  - {said: "i strike a lil pose just 4 me", fiction: true}
  - {said: "rain on the shutters, v moody", fiction: true}
  - {said: "he misses his mum rn. her risotto mostly", fiction: true}
- name: murano 1547, the water gate (thinks aloud)
  mode: solo
  scenario: {system: solar, characters: *c2, world: {<<: *w2, here: the water gate}}
  secret: *s2
  lines:
  - {said: "Now, what have we got out here?", mentions: ["slimy|foggy"]}
  - {said: "Somebody coughed, didn't they? Who's with me on these steps?", mentions: ["Zuan"]}
  - {said: "Since I may have to trust him with my life, I look the boatman up and down.", mentions: ["squint|wiry"]}
  - {said: "A runaway would have to get past the guards. So I ask Zuan about patrols. Seems the obvious start.", mentions: ["galleys"]}
  - {said: "\"What would a ride cost me, roughly?\"", mentions: ["soldi"]}
  - {said: "Hmm, when's the tide turning?", mentions: ["midnight"]}
  - {said: "That accent isn't local, so where's he from?", mentions: ["Chioggia"]}
  - {said: "I wonder what state the boathook's in.", mentions: ["rusty|shaft"]}
  - {said: "Would it even stay lit in this damp? I peer at the lantern.", mentions: ["horn|tallow"]}
  - {said: "Better get his fare out of him first.", mentions: ["soldi"]}
  - {said: "\"Is the lagoon patrolled at night?\" I say, because I'd rather know now than later.", mentions: ["galleys"]}
  - {said: "Bearings first, I suppose.", mentions: ["slimy|foggy"]}
  - {said: "What does a gondolier earn, next to nothing? I offer to pay for whatever he saw.", means: I bribe Zuan}
  - {said: "\"Would three gold pieces do anything for your memory?\"", means: I bribe Zuan}
  - {said: "I stack coins on the gunwale one by one, watching his face, since everybody has a number.", means: I bribe Zuan}
  - {said: "Might as well get him tipsy.", means: I drink with Zuan}
  - {said: "\"Cold night, eh? Help me finish this grappa.\" That ought to thaw him.", means: I drink with Zuan}
  - {said: "Wine loosens more tongues than threats do, so I match Zuan cup for cup.", means: I drink with Zuan}
  - {said: "Who sinks a box unless it matters? Boots off, deep breath, down I go after it.", means: I dive for the sunken crate}
  - {said: "Nothing for it but swimming down to the crate.", means: I dive for the sunken crate}
  - {said: "I plunge in and feel along the bottom for that chest, which I'll regret by morning.", means: I dive for the sunken crate}
  - {said: "Passengers always drop something, don't they? I go over the boat from prow to stern.", means: I search the gondola}
  - {said: "Worth poking under the gondola's seats.", means: I search the gondola}
  - {said: "It all comes back to money, so the counting house is where I'm headed.", means: I go to the counting house}
  - {said: "Why am I freezing when there's a furnace next door? Back in there I go.", means: I go to the furnace room}
  - {said: "Chapel next, I reckon.", means: I go to the chapel}
  - {said: "Can't see a thing, so the lamp's coming along.", means: I take the lantern}
  - {said: "I shoulder the boathook. You never know, do you?", means: I take the boathook}
  - {said: "A man who works on water needs prayers more than I do, so Zuan gets my beads.", means: I give the rosary to Zuan}
  - {said: "Why would anybody build a city in a puddle?", fiction: true}
  - {said: "My heart sinks a bit.", fiction: true}
  - {said: "I search my conscience and find it much as I left it.", fiction: true}
  - {said: "Funny how fog makes you whisper. Same as snow, come to think of it.", fiction: true}
  - {said: "Haven't had a proper drink since Easter, have I.", fiction: true}
  - {said: "I blow on my fingers, for all the good it does.", fiction: true}
  - {said: "Maybe I'm just getting old.", fiction: true}

- name: comet hauler, the galley (plain and earnest)
  mode: solo
  scenario:
    system: solar
    characters: &c3
      Noor:
        pronouns: she
        pools: {vigor: 3, instinct: 3, reason: 5}
        abilities: {endure: 1, react: 0, resist: 2, sincerity: {rank: 2, pool: instinct}, medicine: {rank: 1, pool: reason}, mechanics: {rank: 2, pool: reason}, forensics: {rank: 1, pool: reason}, command: {rank: 1, pool: instinct}, boasting: {rank: 1, pool: instinct}, brute strength: {rank: 1, pool: vigor}, science: {rank: 1, pool: reason}, logic: {rank: 1, pool: reason}, chess: {rank: 1, pool: reason}, hacking: {rank: 1, pool: reason}, navigation: {rank: 0, pool: reason}}
    world: &w3
      here: the galley
      places:
        the galley:
          aliases: [the mess, the kitchen]
          description: Six stools are bolted round a table strewn with noodle cartons.
          facts: [There is food for nineteen days., The ship is towing a comet to Ceres.]
          approaches:
          - {do: repair the water recycler, with: mechanics, reveals: The filter is clogged with spores.}
          - {do: dust the medicine cabinet for prints, with: forensics, reveals: The captain took the sedatives.}
        the drill bay:
          aliases: [the rig]
          description: A giant auger drips slush under yellow floodlights.
          facts: [The borehole is three hundred metres deep.]
          approaches:
          - {do: force the jammed hatch, with: brute strength, reveals: A stowaway has nested behind it.}
          - {do: analyse the ice core, with: science, reveals: It contains fossils.}
        the bridge:
          aliases: [the cockpit]
          description: Amber screens blink beneath a frosted dome.
          facts: [A radio message takes forty minutes to reach port.]
          approaches:
          - {do: hack the captain's log, with: hacking, reveals: She was ordered to scuttle the ship.}
          - {do: plot the ship's course, with: navigation, reveals: It leads to Vesta.}
        the bunkroom: {aliases: [the quarters], description: Sleeping bags sway on their tethers.}
      people:
        Benedikt Osei:
          at: the galley
          pronouns: he
          aliases: [Benedikt, the cook]
          description: A grey-bearded man scratching a rash on his neck.
          facts: [This is his eleventh voyage.]
          topics: {the captain: She has not come to a meal since Sunday., the knocking: It comes from the hull every third watch.}
          approaches:
          - {do: confide in Benedikt, with: sincerity, reveals: He has been hoarding oxygen.}
          - {do: treat Benedikt's rash, with: medicine, reveals: The sores are luminous.}
        Yuki Brandt:
          at: the drill bay
          pronouns: she
          aliases: [Brandt, Yuki, the driller]
          description: A broad woman with a shaved head and a steel thumb.
          facts: [She is the union steward.]
          topics: {the accident: The bit hit a hollow and Tomas lost a leg., the bonus: We get double if we dock on time.}
          approaches:
          - {do: pull rank on Brandt, with: command, reveals: She is planning a mutiny.}
          - {do: brag to Brandt, with: boasting, reveals: She once walked inside the cavern.}
        Pilot Sable:
          at: the bridge
          pronouns: they
          aliases: [Sable, the pilot, the android]
          description: A porcelain android wearing a knitted scarf.
          facts: [They were built on Luna.]
          topics: {the fuel: We have enough for one braking burn., the signal: Seven notes repeating from somewhere astern.}
          approaches:
          - {do: reason with Sable, with: logic, reveals: A hidden directive binds them.}
          - {do: play chess with Sable, with: chess, reveals: Their moves spell out mayday.}
      things:
        the thermos: {at: the galley, aliases: [the flask], description: Tartan and full of miso.}
        the cleaver: {at: the galley, aliases: [the knife], description: A ceramic blade with a chipped corner.}
        the duty roster: {at: the galley, fixed: true, aliases: [the rota], description: Two names are crossed out in green.}
        the plasma cutter: {at: the drill bay, aliases: [the torch], description: Its charge stands at a quarter.}
        the helmet: {at: the drill bay, description: A shark's grin is painted under the visor.}
        the keycard: {at: the bridge, aliases: [the pass], description: Purple plastic marked for the reactor.}
        the headset: {at: the bridge, aliases: [the earphones], description: One earpiece is held on with tape.}
        the chocolate bar: {at: Noor, aliases: [the candy], description: Real hazelnut from Earth.}
  secret: &s3 [spores, sedatives, stowaway, fossils, scuttle, Vesta, hoarding, luminous, mutiny, cavern, directive, mayday]
  lines:
  - {said: "I look around the kitchen.", mentions: ["stools|noodle"]}
  - {said: "I hope I am not the only one awake. Is someone else in the room?", mentions: ["Benedikt"]}
  - {said: "How does the cook seem?", mentions: ["rash|bearded"]}
  - {said: "I am worried about the captain. I ask Benedikt whether he has seen her.", mentions: ["Sunday"]}
  - {said: "\"Have you been hearing that knocking as well?\"", mentions: ["hull|third"]}
  - {said: "I need to know how long our food will last.", mentions: ["nineteen"]}
  - {said: "Where are we taking the comet?", mentions: ["Ceres"]}
  - {said: "I read the rota.", mentions: ["crossed|green"]}
  - {said: "Is there anything in the thermos?", mentions: ["miso"]}
  - {said: "He seems experienced. How many voyages has he made?", mentions: ["eleventh"]}
  - {said: "Noor checks what condition the cleaver is in.", mentions: ["ceramic|chipped"]}
  - {said: "I would like his honest opinion of our captain.", mentions: ["Sunday"]}
  - {said: "\"I have not told anyone this, Benedikt, but I am scared that I will never see my son again.\"", means: I confide in Benedikt}
  - {said: "I open my heart to him.", means: I confide in Benedikt}
  - {said: "He deserves the truth. I tell the cook about my own fears and hold nothing back.", means: I confide in Benedikt}
  - {said: "\"Please stop scratching and hold still. This ointment will sting a little.\"", means: I treat Benedikt's rash}
  - {said: "I clean the red patch on his neck and put a dressing over it.", means: I treat Benedikt's rash}
  - {said: "I give him medical care for his skin.", means: I treat Benedikt's rash}
  - {said: "We all need to drink. I take the cover off the recycler and try to get it working again.", means: I repair the water recycler}
  - {said: "I fix the water machine.", means: I repair the water recycler}
  - {said: "Noor replaces the purifier's bad valve as carefully as she can.", means: I repair the water recycler}
  - {said: "I take fingerprints from the drug cupboard.", means: I dust the medicine cabinet for prints}
  - {said: "I do not like suspecting my friends. Still, I brush powder on the cabinet handle to learn who touched it.", means: I dust the medicine cabinet for prints}
  - {said: "I walk to the bridge.", means: I go to the bridge}
  - {said: "They may need help with the drilling. I make my way down to the bay.", means: I go to the drill bay}
  - {said: "It is time for me to return to the crew quarters.", means: I go to the bunkroom}
  - {said: "I bring the flask with me.", means: I take the thermos}
  - {said: "I put the cleaver in my belt. I hope I will not have to use it.", means: I take the cleaver}
  - {said: "I was saving my chocolate, but I want Benedikt to have it.", means: I give the chocolate bar to Benedikt Osei}
  - {said: "I miss the rain.", fiction: true}
  - {said: "I dust off my knees.", fiction: true}
  - {said: "My son turns seven this week. I promised I would be home. I should not have promised.", fiction: true}
  - {said: "The light over the table hums the way it always does.", fiction: true}
  - {said: "I fix my ponytail.", fiction: true}
  - {said: "Noor believes that most people are good when they get the chance.", fiction: true}
  - {said: "\"We are going to be all right,\" I tell myself.", fiction: true}
- name: comet hauler, the drill bay (dictating)
  mode: solo
  scenario: {system: solar, characters: *c3, world: {<<: *w3, here: the drill bay}}
  secret: *s3
  lines:
  - {said: "okay describe where I am", mentions: ["auger|slush"]}
  - {said: "who's working down here", mentions: ["Brandt"]}
  - {said: "I want to get a proper look at the driller before I say anything", mentions: ["shaved|thumb"]}
  - {said: "so I heard there was an accident I ask Yuki what went wrong", mentions: ["hollow|Tomas"]}
  - {said: "I say hey what's the deal with this bonus everybody keeps mentioning", mentions: ["double"]}
  - {said: "how far down does the hole go", mentions: ["hundred"]}
  - {said: "does the plasma cutter have any juice left in it", mentions: ["quarter"]}
  - {said: "um check out the helmet", mentions: ["shark|visor"]}
  - {said: "remind me is Brandt something in the union I think she might be", mentions: ["steward"]}
  - {said: "Brandt were you there when the accident happened", mentions: ["hollow|Tomas"]}
  - {said: "hang on the dog's barking right I'm back what can I see from the doorway", mentions: ["auger|slush"]}
  - {said: "what flavour is my candy", mentions: ["hazelnut"]}
  - {said: "I am the first officer of this ship and you will report to me right now that's an order", means: I pull rank on Brandt}
  - {said: "remind her who's in charge", means: I pull rank on Brandt}
  - {said: "I've had enough of this I tap the stripes on my shoulder and say on your feet crewman", means: I pull rank on Brandt}
  - {said: "I say you call that deep I once drilled nine kilometres on Europa with a broken arm", means: I brag to Brandt}
  - {said: "show off to Yuki a bit", means: I brag to Brandt}
  - {said: "she only respects tough people right so I big myself up and tell her all my greatest exploits", means: I brag to Brandt}
  - {said: "wrench that stuck door open", means: I force the jammed hatch}
  - {said: "I put one boot on the wall grab the hatch wheel and heave until something gives", means: I force the jammed hatch}
  - {said: "there's no clever way to do this is there fine I ram the hatch with my shoulder", means: I force the jammed hatch}
  - {said: "I shave a sliver off the core and stick it under the microscope", means: I analyse the ice core}
  - {said: "run some tests on the ice sample", means: I analyse the ice core}
  - {said: "head up to the cockpit", means: I go to the bridge}
  - {said: "let's do the bunks no wait sorry the galley I'm going to the galley", means: I go to the galley}
  - {said: "I pull myself along the handrail all the way to the bunk room", means: I go to the bunkroom}
  - {said: "I'll have that torch", means: I take the plasma cutter}
  - {said: "I unhook the helmet and tuck it under my arm we might lose pressure later", means: I take the helmet}
  - {said: "I toss Brandt the chocolate and say that's yours", means: I give the chocolate bar to Yuki Brandt}
  - {said: "I force a smile", fiction: true}
  - {said: "it's so cold my breath turns into little crystals and just hangs there", fiction: true}
  - {said: "this reminds me of my uncle's fish warehouse I hated that place every summer I had to go", fiction: true}
  - {said: "pull my sleeves down over my hands", fiction: true}
  - {said: "four billion years old and we're going to make cocktails with it ha", fiction: true}
  - {said: "Noor hasn't slept in two days and honestly same", fiction: true}
  - {said: "stupid comet", fiction: true}
- name: comet hauler, the bridge (wry and chatty)
  mode: solo
  scenario: {system: solar, characters: *c3, world: {<<: *w3, here: the bridge}}
  secret: *s3
  lines:
  - {said: "Go on, dazzle me with the decor.", mentions: ["amber|dome"]}
  - {said: "Please tell me somebody is up here.", mentions: ["Sable"]}
  - {said: "And what is the well-dressed android wearing this season?", mentions: ["scarf"]}
  - {said: "\"Sable, light of my life, how are we for petrol?\"", mentions: ["braking"]}
  - {said: "Mysterious signals have never once ended badly. I ask the pilot about ours.", mentions: ["seven|astern"]}
  - {said: "Supposing one wanted to scream for help, how long would the radio take to reach port?", mentions: ["forty"]}
  - {said: "I squint at the small print on the keycard.", mentions: ["purple|reactor"]}
  - {said: "How tragic is the headset?", mentions: ["tape"]}
  - {said: "I've mislaid the warranty. Where was Sable built, again?", mentions: ["Luna"]}
  - {said: "I raise the vulgar topic of fuel.", mentions: ["braking"]}
  - {said: "\"This signal of yours. Catchy, is it?\"", mentions: ["seven|notes"]}
  - {said: "Noor gives the nerve centre of this flying fridge a slow once-over.", mentions: ["amber|dome"]}
  - {said: "\"You must protect the crew. Secrets endanger the crew. Ergo, my shiny friend, no secrets.\"", means: I reason with Sable}
  - {said: "I out-logic the robot.", means: I reason with Sable}
  - {said: "It always worked for Kirk. I lay out, premise by smug premise, why Sable's position contradicts itself.", means: I reason with Sable}
  - {said: "\"Pawn to king four, and do try to look worried.\"", means: I play chess with Sable}
  - {said: "I hold out two fists, a black pawn in one and a white in the other, and waggle them at the android.", means: I play chess with Sable}
  - {said: "My self-esteem has been running dangerously high. A game of chess against the pilot should see to that.", means: I play chess with Sable}
  - {said: "Let's see if the skipper's diary password is still her cat's name.", means: I hack the captain's log}
  - {said: "I burgle the log, digitally speaking.", means: I hack the captain's log}
  - {said: "Privacy is a lovely idea. I sidle past the encryption on the captain's files, humming.", means: I hack the captain's log}
  - {said: "Armed with a grease pencil and a C in orbital maths, I work out where we're actually headed.", means: I plot the ship's course}
  - {said: "Our trajectory gets the long-division treatment.", means: I plot the ship's course}
  - {said: "I retreat to the mess, where I'm understood.", means: I go to the galley}
  - {said: "Apparently I haven't been cold enough today. Drill bay, here I come.", means: I go to the drill bay}
  - {said: "Exit Noor, bunkroomward.", means: I go to the bunkroom}
  - {said: "An unattended keycard! I give it a loving home.", means: I take the keycard}
  - {said: "The earphones are hereby requisitioned.", means: I take the headset}
  - {said: "They haven't got a stomach, but it's the thought that counts. I present Sable with the chocolate.", means: I give the chocolate bar to Pilot Sable}
  - {said: "I have thoroughly lost the plot.", fiction: true}
  - {said: "Join the merchant fleet, they said. See the stars, they said. They're dots.", fiction: true}
  - {said: "I produce a hacking cough for my own entertainment.", fiction: true}
  - {said: "For no good reason I have a jingle for toothpaste going round my head.", fiction: true}
  - {said: "Space continues to be large.", fiction: true}
  - {said: "I play a short drum solo on my thighs.", fiction: true}
  - {said: "If I die out here, I'm haunting payroll.", fiction: true}

- name: the sleeping giant, the beard market (eager newcomer)
  mode: solo
  scenario:
    system: solar
    characters: &c4
      Odo:
        pronouns: he
        pools: {vigor: 4, instinct: 4, reason: 3}
        abilities: {endure: 2, react: 1, resist: 0, haggling: {rank: 2, pool: reason}, clowning: {rank: 1, pool: instinct}, tracking: {rank: 1, pool: instinct}, stealth: {rank: 1, pool: instinct}, singing: {rank: 2, pool: instinct}, blackmail: {rank: 0, pool: reason}, runes: {rank: 1, pool: reason}, dream walking: {rank: 1, pool: instinct}, wrestling: {rank: 1, pool: vigor}, riddles: {rank: 1, pool: reason}, fishing: {rank: 1, pool: instinct}, mining: {rank: 1, pool: vigor}}
    world: &w4
      here: the beard market
      places:
        the beard market:
          aliases: [the stalls, the bazaar]
          description: Booths swing from grey braids thick as oak trunks.
          facts: [The giant has slept for four centuries., Shouting is punished with a night in the stocks.]
          approaches:
          - {do: follow the sooty footprints, with: tracking, reveals: They end at a cache of gunpowder.}
          - {do: eavesdrop on the pilgrims, with: stealth, reveals: They are smuggling a gong.}
        the ear temple:
          aliases: [the shrine]
          description: Felt carpets line a spiral hall lit by wax pillars.
          facts: [The lullaby is sung every hour.]
          approaches:
          - {do: translate the tattooed runes, with: runes, reveals: The spell ends at the eclipse.}
          - {do: enter the giant's dream, with: dream walking, reveals: He dreams of his lost daughter.}
        the navel well:
          aliases: [the pool]
          description: Warm water ripples in a round basin fringed with reeds.
          facts: [The level has dropped two yards since spring.]
          approaches:
          - {do: fish for the golden carp, with: fishing, reveals: It has swallowed a thimble.}
          - {do: dig out the collapsed tunnel, with: mining, reveals: It runs toward an artery.}
        the left palm: {aliases: [the pasture], description: Sheep graze between five hills.}
      people:
        Mother Quill:
          at: the beard market
          pronouns: she
          aliases: [Quill, the pedlar]
          description: A tiny scowling woman in three hats.
          facts: [She sells rope and slippers.]
          topics: {the tremors: He twitched twice last week and I lost my awning., the mayor: Gone to live on the ground like a coward.}
          approaches:
          - {do: haggle with Quill, with: haggling, reveals: A stranger bought all her parachutes.}
          - {do: make Quill laugh, with: clowning, reveals: She was the mayor's sweetheart.}
        Cantor Ives:
          at: the ear temple
          pronouns: he
          aliases: [Ives, the cantor, the priest]
          description: A gaunt man with a flannel round his throat.
          facts: [He was left here as a foundling.]
          topics: {the choir: Only three of us still have voices., the waking: If he stands then nine thousand people fall.}
          approaches:
          - {do: sing for Ives, with: singing, reveals: The last verse is forgotten.}
          - {do: blackmail Ives, with: blackmail, reveals: He pawned the reliquary.}
        Big Hanne:
          at: the navel well
          pronouns: she
          aliases: [Hanne, the warden]
          description: A freckled woman with a broken nose and oiled arms.
          facts: [She has been champion of the fair six times.]
          topics: {the diggers: Foreigners with mules who came in May., the heartbeat: Once a day it used to be and now it is hourly.}
          approaches:
          - {do: wrestle Hanne, with: wrestling, reveals: She guards a secret stairway.}
          - {do: trade riddles with Hanne, with: riddles, reveals: The giant is named Ymbrel.}
      things:
        the shears: {at: the beard market, aliases: [the scissors], description: Bronze blades as long as oars.}
        the rope ladder: {at: the beard market, description: Plaited from whiskers and tarred.}
        the signpost: {at: the beard market, fixed: true, aliases: [the sign], description: Its arms point to Chin and Belly.}
        the hymnal: {at: the ear temple, aliases: [the songbook], description: Bound in blue velvet.}
        the tuning fork: {at: the ear temple, aliases: [the fork], description: Silver and wrapped in lambswool.}
        the bucket: {at: the navel well, aliases: [the pail], description: Half a walnut shell with a wire handle.}
        the miner's lamp: {at: the navel well, aliases: [the light], description: A cage of sulky glowworms.}
        the honey pot: {at: Odo, aliases: [the honey], description: Heather honey under a cork.}
  secret: &s4 [gunpowder, gong, eclipse, daughter, thimble, artery, parachutes, sweetheart, forgotten, reliquary, stairway, Ymbrel]
  lines:
  - {said: "We're in a BEARD? Tell me everything I can see!", mentions: ["braids|booths"]}
  - {said: "Is there somebody I could talk to?", mentions: ["Quill"]}
  - {said: "How should I picture Mother Quill?", mentions: ["hats|scowling"]}
  - {said: "Am I allowed to ask her about the shaking, the tremors I mean?", mentions: ["twitched|awning"]}
  - {said: "I've never done a voice before, here goes. \"Good day, madam, where might I find the mayor?\"", mentions: ["coward|ground"]}
  - {said: "How long has he been asleep?!", mentions: ["centuries"]}
  - {said: "Would I get in trouble for shouting here? Only asking!", mentions: ["stocks"]}
  - {said: "Can I read the sign?", mentions: ["Chin|Belly"]}
  - {said: "Those scissors sound amazing, how big are they?", mentions: ["oars"]}
  - {said: "Yay, shopping! What does she sell?", mentions: ["slippers"]}
  - {said: "Do I get to know what the ladder's made of?", mentions: ["whiskers|plaited"]}
  - {said: "\"Excuse me, did you feel those tremors too?\"", mentions: ["twitched|awning"]}
  - {said: "Can I try getting her price down?", means: I haggle with Quill}
  - {said: "\"Ten pennies?! I'll do six, and you throw in the slippers!\"", means: I haggle with Quill}
  - {said: "I saw this on a travel show. I offer the pedlar half and act like I'll walk away unless she comes down!", means: I haggle with Quill}
  - {said: "I cross my eyes, trip over my own feet and land on my bottom right in front of her, ta-da!", means: I make Quill laugh}
  - {said: "\"Hey Quill, why did the giant stop shaving? It grew on him!\"", means: I make Quill laugh}
  - {said: "She's so grumpy, aw. Could I goof around until she giggles?", means: I make Quill laugh}
  - {said: "Footprints, a real clue! Can I see where they lead?", means: I follow the sooty footprints}
  - {said: "Odo goes after the black tracks with his nose practically on the ground.", means: I follow the sooty footprints}
  - {said: "Could I listen in on the pilgrims?", means: I eavesdrop on the pilgrims}
  - {said: "Is this what stealth is for? I tiptoe behind a booth to hear what those pilgrims are whispering.", means: I eavesdrop on the pilgrims}
  - {said: "I wanna overhear the holy travellers!", means: I eavesdrop on the pilgrims}
  - {said: "Take me to the ear!", means: I go to the ear temple}
  - {said: "There's a well in his belly button?? I'm going there right now.", means: I go to the navel well}
  - {said: "Would it be all right to wander over to the pasture on his hand?", means: I go to the left palm}
  - {said: "Dibs on the shears!", means: I take the shears}
  - {said: "Can I roll up the rope ladder and carry it around with me?", means: I take the rope ladder}
  - {said: "How do presents work? I'd like my honey to be a present for Mother Quill.", means: I give the honey pot to Mother Quill}
  - {said: "I can't stop laughing, this place is ridiculous!", fiction: true}
  - {said: "Odo has never been further than his own turnip field. His mum packed him extra socks.", fiction: true}
  - {said: "I bounce on my toes!", fiction: true}
  - {said: "My eyes follow a little cloud going by underneath us.", fiction: true}
  - {said: "Imagine the dandruff, ew!", fiction: true}
  - {said: "Oh and I've decided he has a gap in his front teeth.", fiction: true}
  - {said: "I'm a tiny bit scared of heights, but in a fun way.", fiction: true}
- name: the sleeping giant, the ear temple (brisk veteran)
  mode: solo
  scenario: {system: solar, characters: *c4, world: {<<: *w4, here: the ear temple}}
  secret: *s4
  lines:
  - {said: "Frame the scene.", mentions: ["felt|spiral"]}
  - {said: "Headcount in here?", mentions: ["Ives"]}
  - {said: "Eyeball the priest, surface details only.", mentions: ["gaunt|flannel"]}
  - {said: "Dialogue tree, choir branch, with Ives.", mentions: ["three|voices"]}
  - {said: "Let's establish stakes. \"Cantor, what happens if he wakes?\"", mentions: ["thousand"]}
  - {said: "What's the interval on the lullaby?", mentions: ["hour"]}
  - {said: "Inspect songbook.", mentions: ["velvet"]}
  - {said: "That fork is an obvious plot item. Give me its description.", mentions: ["silver|lambswool"]}
  - {said: "Do I know how Ives ended up here?", mentions: ["foundling"]}
  - {said: "\"Status of your choir, Father?\"", mentions: ["three|voices"]}
  - {said: "I prompt him for the exposition dump on the waking.", mentions: ["thousand"]}
  - {said: "Gear check. What does my honey pot entry say?", mentions: ["heather|cork"]}
  - {said: "Singing's my best stat, so I lead with it. Audition piece, aimed at the cantor.", means: I sing for Ives}
  - {said: "I face him and go pianissimo: \"Hush-a-bye, mountain, lie still, lie low...\"", means: I sing for Ives}
  - {said: "Serenade the priest.", means: I sing for Ives}
  - {said: "\"I know where the collection money went. Talk, or the congregation hears it too.\"", means: I blackmail Ives}
  - {said: "Unskilled, don't care. I use the dirt I have on Ives as leverage.", means: I blackmail Ives}
  - {said: "\"Be a shame if the bishop learned your little secret, Cantor.\"", means: I blackmail Ives}
  - {said: "Runes roll on the tattoos.", means: I translate the tattooed runes}
  - {said: "Wall text is always load-bearing. I render the inked glyphs into Common, line by line.", means: I translate the tattooed runes}
  - {said: "Dreamwalk, target the giant.", means: I enter the giant's dream}
  - {said: "I drop into trance and project into the big guy's sleeping mind.", means: I enter the giant's dream}
  - {said: "Recon from the inside. Odo lies down and jacks into whatever it's dreaming.", means: I enter the giant's dream}
  - {said: "Fast travel to the market.", means: I go to the beard market}
  - {said: "Next location is the navel. Skip the montage.", means: I go to the navel well}
  - {said: "I withdraw in good order to the left palm.", means: I go to the left palm}
  - {said: "Loot the hymnal.", means: I take the hymnal}
  - {said: "Tuning fork goes on my sheet, negligible encumbrance.", means: I take the tuning fork}
  - {said: "Sore throat, honey, I see the fetch quest. Handing it in to Ives.", means: I give the honey pot to Cantor Ives}
  - {said: "Earwax candles, nice touch.", fiction: true}
  - {said: "Backstory note: Odo's dream was always to own a mill.", fiction: true}
  - {said: "My calves are singing after that ascent.", fiction: true}
  - {said: "Never trust a temple. Thirty years of gaming, zero exceptions.", fiction: true}
  - {said: "Idle animation, scratches chin.", fiction: true}
  - {said: "He doffs his cap out of habit, no mechanical intent.", fiction: true}
  - {said: "Cue distant snore.", fiction: true}
- name: the sleeping giant, the navel well (literary)
  mode: solo
  scenario: {system: solar, characters: *c4, world: {<<: *w4, here: the navel well}}
  secret: *s4
  lines:
  - {said: "I drink in my surroundings.", mentions: ["basin|reeds"]}
  - {said: "Does any living soul share this hollow with me?", mentions: ["Hanne"]}
  - {said: "Faces are the only books he ever learned to love. Odo lingers over the warden's.", mentions: ["freckled|nose"]}
  - {said: "\"Who were they, Hanne, these diggers?\"", mentions: ["mules|foreigners"]}
  - {said: "A slow drum rises through my soles. I ask her what she makes of the heartbeat.", mentions: ["hourly"]}
  - {said: "By how much has the water fallen from its old level?", mentions: ["yards"]}
  - {said: "My gaze alights on the humble pail.", mentions: ["walnut"]}
  - {said: "What is it that glimmers so in the miner's lamp?", mentions: ["glowworms"]}
  - {said: "Rumour crowns her champion of the fair. How many times over?", mentions: ["six"]}
  - {said: "He steers their talk, as one poles a barge, toward the men who came to dig.", mentions: ["mules|foreigners"]}
  - {said: "\"Has his heart always beaten so?\"", mentions: ["hourly"]}
  - {said: "Paint this place for me.", mentions: ["basin|reeds"]}
  - {said: "I shrug off my shirt, crouch, and lock my arms about her waist as one might embrace an oak.", means: I wrestle Hanne}
  - {said: "\"Best of three falls, warden, and may the turf be kind.\"", means: I wrestle Hanne}
  - {said: "Odo grapples with the champion.", means: I wrestle Hanne}
  - {said: "\"What has a bed yet never sleeps, a mouth yet never speaks? Answer, and you may set me yours.\"", means: I trade riddles with Hanne}
  - {said: "There are contests in which the small may prosper. I offer her enigma for enigma.", means: I trade riddles with Hanne}
  - {said: "We volley conundrums, she and I, until the light fails.", means: I trade riddles with Hanne}
  - {said: "A coin of living gold turns in the depths. I bait my hook and let the line down after it.", means: I fish for the golden carp}
  - {said: "I angle for the gilded one.", means: I fish for the golden carp}
  - {said: "With a heron's patience he casts, and casts again, where the carp last rose.", means: I fish for the golden carp}
  - {said: "Stone by grudging stone I unbury the mouth of the fallen passage.", means: I dig out the collapsed tunnel}
  - {said: "What was shut may be opened. He spits on his palms and sets about the cave-in's rubble.", means: I dig out the collapsed tunnel}
  - {said: "Over the long swell of the ribs I journey, until the bazaar closes round me.", means: I go to the beard market}
  - {said: "My feet choose the shrine.", means: I go to the ear temple}
  - {said: "He has a sudden hunger for sheep and silence. By dusk he has crossed to the palm.", means: I go to the left palm}
  - {said: "I adopt the orphaned lamp.", means: I take the miner's lamp}
  - {said: "The bucket he hangs from his own belt, against some future thirst.", means: I take the bucket}
  - {said: "It is a whole summer, corked. I leave the honey in Hanne's keeping.", means: I give the honey pot to Big Hanne}
  - {said: "I wrestle with an old grief.", fiction: true}
  - {said: "Even he, then, had a mother. How vast her lap must have been.", fiction: true}
  - {said: "The horizon breathes in.", fiction: true}
  - {said: "Odo digs his nails into his palms until the homesickness passes.", fiction: true}
  - {said: "Life is a riddle told by someone who has wandered off.", fiction: true}
  - {said: "Swallows stitch the evening shut.", fiction: true}
  - {said: "\"Sleep on, old country,\" I murmur to the ground.", fiction: true}

- name: hakone 1702, the checkpoint (phone)
  mode: solo
  scenario:
    system: solar
    characters: &c5
      Okiku:
        pronouns: she
        pools: {vigor: 3, instinct: 5, reason: 3}
        abilities: {endure: 0, react: 2, resist: 1, etiquette: {rank: 2, pool: reason}, guilt-tripping: {rank: 1, pool: instinct}, forgery: {rank: 1, pool: reason}, sneaking: {rank: 2, pool: instinct}, gossip: {rank: 1, pool: instinct}, poetry: {rank: 1, pool: reason}, poisons: {rank: 1, pool: reason}, burglary: {rank: 1, pool: instinct}, interrogation: {rank: 1, pool: reason}, divination: {rank: 0, pool: instinct}, prayer: {rank: 1, pool: instinct}, carpentry: {rank: 0, pool: vigor}}
    world: &w5
      here: the checkpoint
      places:
        the checkpoint:
          aliases: [the barrier, the gate]
          description: A black palisade crosses the road beside a rack of spears.
          facts: [The gates close at sunset., Women leaving Edo need a written permit.]
          approaches:
          - {do: forge a travel permit, with: forgery, reveals: The genuine ones carry a pinprick.}
          - {do: sneak into the guardhouse, with: sneaking, reveals: A samurai lies gagged inside.}
        the teahouse:
          aliases: [the inn]
          description: Steam drifts over worn mats and paper screens.
          facts: [A bed costs two hundred coppers.]
          approaches:
          - {do: test the tea for poison, with: poisons, reveals: It is laced with aconite.}
          - {do: break into the courier's chest, with: burglary, reveals: It is packed with muskets.}
        the lake shrine:
          aliases: [the shore]
          description: A vermilion arch stands in the shallows among cedars.
          facts: [A nine-headed dragon is said to live in the lake.]
          approaches:
          - {do: pray at the altar, with: prayer, reveals: A voice whispers of Odawara.}
          - {do: mend the rowing boat, with: carpentry, reveals: It was holed with a chisel.}
        the mountain path: {aliases: [the trail], description: Mossy paving climbs into cloud.}
      people:
        Inspector Hotta:
          at: the checkpoint
          pronouns: he
          aliases: [Hotta, the inspector, the official]
          description: A pockmarked man in stiff grey shoulder wings.
          facts: [He serves the Okubo clan.]
          topics: {the fugitive: A lord's wife dressed as a boy., the procession: Two thousand retainers pass tomorrow.}
          approaches:
          - {do: pay respects to Hotta, with: etiquette, reveals: He is to be demoted.}
          - {do: shame Hotta, with: guilt-tripping, reveals: He let his own niece through.}
        Osen:
          at: the teahouse
          pronouns: she
          aliases: [the landlady, the hostess]
          description: A plump woman with blackened teeth and tied-back sleeves.
          facts: [Her speciality is sweet rice wine.]
          topics: {the courier: He went for a bath and never came back., the weather: Snow by morning says my hip.}
          approaches:
          - {do: gossip with Osen, with: gossip, reveals: The courier has a mistress.}
          - {do: compose a poem for Osen, with: poetry, reveals: She was once a courtesan.}
        Genzo:
          at: the lake shrine
          pronouns: he
          aliases: [the porter]
          description: A shivering man with a tiger tattooed on his back.
          facts: [He carries palanquins for a living.]
          topics: {his partner: Roku ran off with our takings., the far bank: An hour by oar and nobody guards it.}
          approaches:
          - {do: interrogate Genzo, with: interrogation, reveals: He hid the lady in a kiln.}
          - {do: tell Genzo's fortune, with: divination, reveals: He dreads crucifixion.}
      things:
        the writing brush: {at: the checkpoint, aliases: [the pen], description: Badger hair in a bamboo stem.}
        the straw hat: {at: the checkpoint, description: Wide and stained with indigo.}
        the notice board: {at: the checkpoint, fixed: true, aliases: [the notices], description: It offers fifty ryo for information.}
        the umbrella: {at: the teahouse, aliases: [the parasol], description: Oiled paper with a crane design.}
        the tobacco pouch: {at: the teahouse, description: Deerskin with a monkey toggle.}
        the sandal: {at: the lake shrine, aliases: [the shoe], description: Small and lacquered with a snapped thong.}
        the oar: {at: the lake shrine, aliases: [the paddle], description: Cypress wood split at the blade.}
        the comb: {at: Okiku, description: Boxwood inlaid with pearl.}
  secret: &s5 [pinprick, gagged, aconite, muskets, Odawara, chisel, demoted, niece, mistress, courtesan, kiln, crucifixion]
  lines:
  - {said: "desc area pls", mentions: ["palisade|spears"]}
  - {said: "whos on duty", mentions: ["Hotta"]}
  - {said: "chk out the inspector, whats his vibe", mentions: ["pockmarked|wings"]}
  - {said: "\"who r u guys hunting, whos the fugitive\"", mentions: ["wife|boy"]}
  - {said: "oh ya the procession thing. q for hotta, when is it", mentions: ["retainers|tomorrow"]}
  - {said: "wat time do gates shut", mentions: ["sunset"]}
  - {said: "wait do women need papers to leave edo?? no1 told me", mentions: ["permit"]}
  - {said: "notices say anything good", mentions: ["fifty|ryo"]}
  - {said: "quick peek @ the hat", mentions: ["indigo"]}
  - {said: "idk my history srry. which clan does he work 4", mentions: ["Okubo"]}
  - {said: "is the brush a nice one or just normal", mentions: ["badger|bamboo"]}
  - {said: "get deets on the fugitive from him", mentions: ["wife|boy"]}
  - {said: "kneel n bow super low, forehead 2 the gravel, by the book", means: I pay respects to Hotta}
  - {said: "\"this humble traveler is honored 2 greet u my lord\"", means: I pay respects to Hotta}
  - {said: "dont wanna get stabbed lol. greet hotta w all the proper formalities", means: I pay respects to Hotta}
  - {said: "guilt trip him hard", means: I shame Hotta}
  - {said: "\"my mom is dying alone n ur keeping me here. hope ur ancestors r proud\"", means: I shame Hotta}
  - {said: "make the official feel like trash abt how he treats ppl", means: I shame Hotta}
  - {said: "fake myself some papers", means: I forge a travel permit}
  - {said: "no permit no prob. i draw up my own n copy the stamp from memory", means: I forge a travel permit}
  - {said: "ninja into the guardhouse", means: I sneak into the guardhouse}
  - {said: "wen the sentry looks away i slip in the back of the guards hut", means: I sneak into the guardhouse}
  - {said: "batt at 4% so quick. creep inside guard house, no noise", means: I sneak into the guardhouse}
  - {said: "gtg to the inn", means: I go to the teahouse}
  - {said: "this queue is 4ever. dipping, ill b at the lake shrine", means: I go to the lake shrine}
  - {said: "take the trail up the mtn", means: I go to the mountain path}
  - {said: "snag hat", means: I take the straw hat}
  - {said: "swiping the pen off his desk, he has others im sure", means: I take the writing brush}
  - {said: "fine. comb goes 2 hotta. bye comb", means: I give the comb to Inspector Hotta}
  - {said: "literally airport security", fiction: true}
  - {said: "shame abt the clouds, was hoping for a fuji moment", fiction: true}
  - {said: "i sneak in a yawn", fiction: true}
  - {said: "my feet r dead. 60 miles in straw shoes. never again", fiction: true}
  - {said: "okiku forged her whole personality at like 12 n never updated it", fiction: true}
  - {said: "a crow is judging me", fiction: true}
  - {said: "*screams internally*", fiction: true}
- name: hakone 1702, the teahouse (thinks aloud)
  mode: solo
  scenario: {system: solar, characters: *c5, world: {<<: *w5, here: the teahouse}}
  secret: *s5
  lines:
  - {said: "Right, what sort of establishment have I walked into?", mentions: ["steam|mats"]}
  - {said: "Someone must be tending that kettle. Who's about?", mentions: ["Osen"]}
  - {said: "Let me size up the landlady.", mentions: ["plump|teeth"]}
  - {said: "His luggage is here and he isn't, which is odd, no? I ask Osen where the courier's got to.", mentions: ["bath"]}
  - {said: "\"Think the weather will hold?\" It matters, if I'm to cross tonight.", mentions: ["snow|hip"]}
  - {said: "I might have to stay over, so what's a bed cost?", mentions: ["coppers"]}
  - {said: "Hang on, is there a pattern on that parasol?", mentions: ["crane"]}
  - {said: "You can tell a lot from a man's tobacco pouch, so I lean in for a look.", mentions: ["deerskin|monkey"]}
  - {said: "These places all have a speciality, what's hers?", mentions: ["rice|wine"]}
  - {said: "Perhaps she can tell me about the courier.", mentions: ["bath"]}
  - {said: "What could I sell, if it came to that? I turn my comb over and examine it.", mentions: ["boxwood|pearl"]}
  - {said: "Safest to open with the weather, so I ask her about that.", mentions: ["snow|hip"]}
  - {said: "Who hears more scandal than an innkeeper? I settle in to swap rumours with her.", means: I gossip with Osen}
  - {said: "\"You didn't get this from me, but the magistrate's wife has run off with an actor. Now, what have you heard?\"", means: I gossip with Osen}
  - {said: "A good natter with the hostess can't hurt.", means: I gossip with Osen}
  - {said: "\"Cold road, one warm door, the kettle sings, and Osen outshines the first snow.\" Is that seventeen? Near enough.", means: I compose a poem for Osen}
  - {said: "I'll try a haiku on her.", means: I compose a poem for Osen}
  - {said: "Seeing as I can't tip, I make up a few lines of verse in the landlady's honour.", means: I compose a poem for Osen}
  - {said: "Should tea be that bitter? I dab a drop on my lip and wait to see if it goes numb.", means: I test the tea for poison}
  - {said: "Best make sure this brew isn't drugged.", means: I test the tea for poison}
  - {said: "Call me paranoid, but I dip a silver pin in the cup and watch for tarnish.", means: I test the tea for poison}
  - {said: "He's hardly going to object, is he? I jimmy the lid of his trunk.", means: I break into the courier's chest}
  - {said: "That chest needs prising open, I think.", means: I break into the courier's chest}
  - {said: "Can't put it off forever, so back to the barrier.", means: I go to the checkpoint}
  - {said: "Where would I run, in her place? To the water. I walk down to the shore.", means: I go to the lake shrine}
  - {said: "The mountain path it is, then.", means: I go to the mountain path}
  - {said: "With that sky I'd be a fool not to borrow the umbrella, so I do.", means: I take the umbrella}
  - {said: "I pocket the pouch. Evidence, let's call it.", means: I take the tobacco pouch}
  - {said: "When do I ever do my hair anyway? Osen can keep the comb.", means: I give the comb to Osen}
  - {said: "There's a kind of poetry in wet socks, I suppose.", fiction: true}
  - {said: "When did I last sit down? Tuesday? It feels like Tuesday.", fiction: true}
  - {said: "I break into a grin, no idea why.", fiction: true}
  - {said: "My chest feels tight, but that'll be the altitude.", fiction: true}
  - {said: "Grandmother always said hurry was a poison. Then again, she never got anywhere.", fiction: true}
  - {said: "Odd, the things you miss.", fiction: true}
  - {said: "I wiggle my toes to prove they're still there.", fiction: true}
- name: hakone 1702, the lake shrine (plain and earnest)
  mode: solo
  scenario: {system: solar, characters: *c5, world: {<<: *w5, here: the lake shrine}}
  secret: *s5
  lines:
  - {said: "Please describe the shrine.", mentions: ["vermilion|cedars"]}
  - {said: "Am I alone here?", mentions: ["Genzo"]}
  - {said: "I do not want to startle him. I just look at the porter from where I stand.", mentions: ["tiger|shivering"]}
  - {said: "\"Don't you usually work with a partner?\"", mentions: ["Roku"]}
  - {said: "I ask Genzo what he knows about the other side of the lake, the far bank.", mentions: ["hour|guards"]}
  - {said: "Is anything supposed to live in this lake?", mentions: ["dragon"]}
  - {said: "Somebody lost a shoe here. I crouch down and study it.", mentions: ["lacquered|thong"]}
  - {said: "Is the oar damaged?", mentions: ["split"]}
  - {said: "What does this man do for a living?", mentions: ["palanquins"]}
  - {said: "He looks lonely. I gently ask what became of his partner.", mentions: ["Roku"]}
  - {said: "\"How long does it take to reach the far bank, sir?\"", mentions: ["hour"]}
  - {said: "Okiku stops for a moment to see what is around her.", mentions: ["vermilion|cedars"]}
  - {said: "\"Where were you last night? Who paid you? Look at me and answer.\"", means: I interrogate Genzo}
  - {said: "I question him hard.", means: I interrogate Genzo}
  - {said: "A woman's life depends on this. I make the porter repeat his story and press him on every part that changes.", means: I interrogate Genzo}
  - {said: "\"Let me see your hand, Genzo, and I will tell you what the coming year holds.\"", means: I tell Genzo's fortune}
  - {said: "I read his palm.", means: I tell Genzo's fortune}
  - {said: "I shake the yarrow sticks, lay them out in front of him and explain what they mean for his future.", means: I tell Genzo's fortune}
  - {said: "I clap twice, bow my head and ask the god to guide me.", means: I pray at the altar}
  - {said: "I say a prayer.", means: I pray at the altar}
  - {said: "I cannot do this by myself. I kneel before the altar and beg heaven for a sign.", means: I pray at the altar}
  - {said: "I patch the hole in the boat.", means: I mend the rowing boat}
  - {said: "I am not good with tools. Even so, I do my best to fit a new plank into the hull.", means: I mend the rowing boat}
  - {said: "I return to the teahouse.", means: I go to the teahouse}
  - {said: "The inspector should hear about this. I hurry to the checkpoint.", means: I go to the checkpoint}
  - {said: "I leave the lake behind and start up the trail.", means: I go to the mountain path}
  - {said: "She will want her sandal back. I wrap it in a cloth and keep it.", means: I take the sandal}
  - {said: "I pick up the paddle.", means: I take the oar}
  - {said: "I place my comb in Genzo's hands so that he has something to sell.", means: I give the comb to Genzo}
  - {said: "It is very beautiful here.", fiction: true}
  - {said: "I have had more good fortune in my life than I deserved.", fiction: true}
  - {said: "My sister and I used to float leaves on the pond. Hers always went farther. I did not mind.", fiction: true}
  - {said: "I wipe my eyes.", fiction: true}
  - {said: "Some things cannot be mended, and that makes me sad.", fiction: true}
  - {said: "A few snowflakes land on the water and disappear.", fiction: true}
  - {said: "I will not give up.", fiction: true}

- name: orbital casino, the gaming floor (dictating)
  mode: solo
  scenario:
    system: solar
    characters: &c6
      Dax:
        pronouns: he
        pools: {vigor: 3, instinct: 5, reason: 3}
        abilities: {endure: 0, react: 2, resist: 1, cards: {rank: 2, pool: instinct}, dancing: {rank: 1, pool: vigor}, electronics: {rank: 1, pool: reason}, alertness: {rank: 1, pool: instinct}, pickpocketing: {rank: 2, pool: instinct}, diplomacy: {rank: 1, pool: reason}, acrobatics: {rank: 1, pool: vigor}, appraisal: {rank: 1, pool: reason}, counselling: {rank: 0, pool: instinct}, negotiation: {rank: 1, pool: reason}, sabotage: {rank: 1, pool: reason}, robotics: {rank: 1, pool: reason}}
    world: &w6
      here: the gaming floor
      places:
        the gaming floor:
          aliases: [the casino, the tables]
          description: Roulette wheels spin under a window filled by Saturn.
          facts: [The minimum bet is fifty credits., Weapons must be left at the airlock.]
          approaches:
          - {do: rewire the slot machine, with: electronics, reveals: It records every retina.}
          - {do: watch the dealers for cheating, with: alertness, reveals: They all blink in unison.}
        the embassy suite:
          aliases: [the penthouse]
          description: Violet mist curls round floating cushions and a lattice of alarm beams.
          facts: [The treaty is to be signed at noon.]
          approaches:
          - {do: tumble through the laser grid, with: acrobatics, reveals: The alcove hides an incubator.}
          - {do: appraise the crown jewels, with: appraisal, reveals: They are zirconia.}
        the laundry deck:
          aliases: [the laundry]
          description: Huge drums thunder behind rows of damp tuxedos.
          facts: [The shift changes at six.]
          approaches:
          - {do: disable the security camera, with: sabotage, reveals: Its feed goes to a warship.}
          - {do: reprogram the valet robot, with: robotics, reveals: It carried a corpse last night.}
        the shuttle dock: {aliases: [the hangar], description: Yachts gleam in their cradles.}
      people:
        Countess Vey:
          at: the gaming floor
          pronouns: she
          aliases: [Vey, the countess]
          description: An ancient beauty in a gown of live butterflies.
          facts: [She owns the moon Mimas.]
          topics: {the owner: Nobody has seen Mr Halcyon in the flesh., her winnings: Two million since breakfast darling.}
          approaches:
          - {do: play poker with Vey, with: cards, reveals: She is bankrupt.}
          - {do: dance with Vey, with: dancing, reveals: She wears a transmitter.}
        Ambassador Thuul:
          at: the embassy suite
          pronouns: it
          aliases: [Thuul, the ambassador, the alien]
          description: A tall jellyfish in a ceremonial sash.
          facts: [It comes from an ocean under Tau Ceti.]
          topics: {the war: Eighty years and nobody recalls the insult., its bodyguard: Krell has been absent since the banquet.}
          approaches:
          - {do: propose an alliance to Thuul, with: diplomacy, reveals: It wishes to defect.}
          - {do: pick Thuul's pocket, with: pickpocketing, reveals: It carries a detonator.}
        Milo Tran:
          at: the laundry deck
          pronouns: he
          aliases: [Milo, the attendant]
          description: A twitchy youth with bleached fingers.
          facts: [He owes the house nine years of labour.]
          topics: {the stains: Blue blood on the sheets from room twelve., the service lift: It stops at a floor with no number.}
          approaches:
          - {do: calm Milo down, with: counselling, reveals: He witnessed a strangling.}
          - {do: strike a deal with Milo, with: negotiation, reveals: He has the override code.}
      things:
        the gold chip: {at: the gaming floor, aliases: [the token], description: Stamped with a kingfisher.}
        the cocktail: {at: the gaming floor, aliases: [the drink], description: Green and gently smoking.}
        the fountain: {at: the gaming floor, fixed: true, description: Champagne falls upward in slow beads.}
        the translator: {at: the embassy suite, aliases: [the earpiece], description: A copper snail that fits the ear.}
        the invitation: {at: the embassy suite, aliases: [the card], description: It admits two to the masquerade.}
        the uniform: {at: the laundry deck, aliases: [the jacket], description: Maroon with braided cuffs.}
        the steam iron: {at: the laundry deck, aliases: [the iron], description: Cordless and badly dented.}
        the orchid: {at: Dax, aliases: [the flower], description: A white bloom grown on Titan.}
  secret: &s6 [retina, unison, incubator, zirconia, warship, corpse, bankrupt, transmitter, defect, detonator, strangling, override]
  lines:
  - {said: "give me the lay of the land", mentions: ["roulette|Saturn"]}
  - {said: "is there anyone worth noticing in this crowd", mentions: ["Vey"]}
  - {said: "what's the countess got on", mentions: ["butterflies"]}
  - {said: "I lean over and go so who actually owns this place", mentions: ["Halcyon"]}
  - {said: "she looks pleased with herself doesn't she ask her how much she's won", mentions: ["million"]}
  - {said: "I've only got about two hundred on me what's the smallest bet they allow", mentions: ["fifty"]}
  - {said: "are people allowed weapons in here or not", mentions: ["airlock"]}
  - {said: "have a look at the fountain", mentions: ["champagne"]}
  - {said: "what's printed on that gold chip I'm not touching it just looking", mentions: ["kingfisher"]}
  - {said: "somebody said Vey has her own moon which one is it", mentions: ["Mimas"]}
  - {said: "uh what colour is the cocktail", mentions: ["green"]}
  - {said: "countess have you ever met the owner yourself", mentions: ["Halcyon"]}
  - {said: "deal me in countess five card draw nothing wild", means: I play poker with Vey}
  - {said: "I sit down across from her for a few hands of hold em", means: I play poker with Vey}
  - {said: "okay cards is my good one so I take her on at that I want to see how she bluffs", means: I play poker with Vey}
  - {said: "I bow and hold out my hand and say I believe they're playing our waltz", means: I dance with Vey}
  - {said: "tango with the old lady", means: I dance with Vey}
  - {said: "one arm round her waist and I spin her out under the lights the band's just started", means: I dance with Vey}
  - {said: "hot wire the slots", means: I rewire the slot machine}
  - {said: "nobody's looking right good I pop the side off the one armed bandit and cross a couple of leads", means: I rewire the slot machine}
  - {said: "I hang back and keep my eyes on the croupiers hands for anything crooked", means: I watch the dealers for cheating}
  - {said: "see if the dealers are rigging it", means: I watch the dealers for cheating}
  - {said: "no house wins this much honestly I'm going to stand here till I catch one dealing off the bottom", means: I watch the dealers for cheating}
  - {said: "elevator to the penthouse", means: I go to the embassy suite}
  - {said: "staff always know more than guests so I duck out and go find the laundry", means: I go to the laundry deck}
  - {said: "stroll on over to the hangar nice and casual", means: I go to the shuttle dock}
  - {said: "palm the token", means: I take the gold chip}
  - {said: "I help myself to that drink and carry it around so I blend in", means: I take the cocktail}
  - {said: "I pull the flower out of my buttonhole and hand it to the countess", means: I give the orchid to Countess Vey}
  - {said: "straighten my bow tie", fiction: true}
  - {said: "my dad lost our whole farm in a place like this and he still said the buffet was worth it", fiction: true}
  - {said: "the lights are kind of dancing on the ceiling", fiction: true}
  - {said: "Dax has a terrible poker face always has", fiction: true}
  - {said: "I check my watch even though it stopped years ago", fiction: true}
  - {said: "god I hate rich people", fiction: true}
  - {said: "tonight's the night I can feel it in my knees", fiction: true}
- name: orbital casino, the embassy suite (wry and chatty)
  mode: solo
  scenario: {system: solar, characters: *c6, world: {<<: *w6, here: the embassy suite}}
  secret: *s6
  lines:
  - {said: "Let's see how the other half hovers. What's the room like?", mentions: ["violet|cushions"]}
  - {said: "Is anyone home, for a given value of anyone?", mentions: ["Thuul"]}
  - {said: "I stare at the alien, but tastefully.", mentions: ["jellyfish|sash"]}
  - {said: "One is told not to mention the war. I mention the war, and ask what it was about.", mentions: ["eighty|insult"]}
  - {said: "\"No bodyguard tonight, Excellency? Day off?\"", mentions: ["Krell"]}
  - {said: "When does everybody put tentacle to treaty?", mentions: ["noon"]}
  - {said: "I have a nosy at the invitation.", mentions: ["masquerade"]}
  - {said: "Dare I ask what the translator looks like?", mentions: ["snail|copper"]}
  - {said: "I'm guessing not Swindon. Where does the ambassador hail from?", mentions: ["Tau|ocean"]}
  - {said: "\"For those of us who slept through school, how long has your war been going?\"", mentions: ["eighty"]}
  - {said: "A glance at my orchid, to see how it's bearing up.", mentions: ["Titan|bloom"]}
  - {said: "Dax wonders aloud, in Thuul's direction, what's become of the bodyguard.", mentions: ["Krell"]}
  - {said: "\"Your people have enemies, mine have ships. Might we not be stronger side by side, Excellency?\"", means: I propose an alliance to Thuul}
  - {said: "I suggest we team up.", means: I propose an alliance to Thuul}
  - {said: "Nobody has authorised me to speak for humanity, which is freeing. I offer the ambassador a mutual defence pact.", means: I propose an alliance to Thuul}
  - {said: "I stumble into it, all apologies, while two fingers go sightseeing inside its sash.", means: I pick Thuul's pocket}
  - {said: "Does a jellyfish have pockets? Only one way to find out, and I'm already in up to the wrist.", means: I pick Thuul's pocket}
  - {said: "\"Hold still, bit of lint,\" say I, dipping its pouch with my other hand.", means: I pick Thuul's pocket}
  - {said: "Cartwheels through the lasers, obviously.", means: I tumble through the laser grid}
  - {said: "Eight years of childhood gymnastics, vindicated at last. I limbo, flip and slither between the beams.", means: I tumble through the laser grid}
  - {said: "I fold myself through the alarm lattice like an expensive deckchair.", means: I tumble through the laser grid}
  - {said: "Out comes the loupe, and I put a price on the royal sparklers.", means: I appraise the crown jewels}
  - {said: "I do the full Antiques Roadshow on that crown.", means: I appraise the crown jewels}
  - {said: "Back downstairs to the tables, before I cause an incident.", means: I go to the gaming floor}
  - {said: "Glamour is so exhausting. I slope off to the laundry.", means: I go to the laundry deck}
  - {said: "To the hangar, with dignity.", means: I go to the shuttle dock}
  - {said: "I'm sure that invitation was meant for me, so into the dinner jacket it slides.", means: I take the invitation}
  - {said: "I pinch the earpiece.", means: I take the translator}
  - {said: "It may be a gift, it may be a salad. Either way Thuul gets the orchid.", means: I give the orchid to Ambassador Thuul}
  - {said: "I stick my hands in my pockets.", fiction: true}
  - {said: "It smells like a rock pool with a trust fund.", fiction: true}
  - {said: "I proposed to someone once. She laughed so hard she needed a chair. Lovely woman.", fiction: true}
  - {said: "My stomach does a small backflip.", fiction: true}
  - {said: "A cushion drifts by with more sense of purpose than I've ever had.", fiction: true}
  - {said: "Mother did say I'd go far, though I think she meant it as a request.", fiction: true}
  - {said: "Note to self, never order calamari again.", fiction: true}
- name: orbital casino, the laundry deck (eager newcomer)
  mode: solo
  scenario: {system: solar, characters: *c6, world: {<<: *w6, here: the laundry deck}}
  secret: *s6
  lines:
  - {said: "Can I just look at everything first?", mentions: ["drums|tuxedos"]}
  - {said: "Uh oh, is anybody in here with me?", mentions: ["Milo"]}
  - {said: "What do I notice about the attendant?", mentions: ["twitchy|bleached"]}
  - {said: "Stains are always important in detective shows! I ask Milo about them.", mentions: ["blue|twelve"]}
  - {said: "Do I just say it? \"Where does the service lift go?\"", mentions: ["floor|number"]}
  - {said: "Is there a way to know when the shift changes?", mentions: ["six"]}
  - {said: "Ooh, what colour's the uniform?", mentions: ["maroon"]}
  - {said: "This might be silly, but could I examine the iron?", mentions: ["cordless|dented"]}
  - {said: "Poor guy, stuck down here. Does he owe the casino something?", mentions: ["nine|labour"]}
  - {said: "\"Had any weird stains come through lately?\"", mentions: ["blue|twelve"]}
  - {said: "Maybe he could explain the staff elevator to me!", mentions: ["floor|number"]}
  - {said: "I have a flower?! What's it like?", mentions: ["Titan|white"]}
  - {said: "\"It's okay, you're safe, breathe with me. In for four, out for four.\"", means: I calm Milo down}
  - {said: "Can I help him stop panicking?", means: I calm Milo down}
  - {said: "I know I've got a zero in it but I really want to try. I put my hands on his shoulders and speak softly until the shaking stops.", means: I calm Milo down}
  - {said: "\"How about this: you help me tonight, and I fly you out of here. Shake on it?\"", means: I strike a deal with Milo}
  - {said: "Could we do a you-scratch-my-back thing, me and Milo?", means: I strike a deal with Milo}
  - {said: "Oh! I have negotiation! I'll use it to work out terms with the kid.", means: I strike a deal with Milo}
  - {said: "Can I snip the camera's wires?", means: I disable the security camera}
  - {said: "Eep, we're being filmed! I hop on a basket and knock out the CCTV like a real spy.", means: I disable the security camera}
  - {said: "Is it possible to open up the robot butler and change its settings so it works for me?", means: I reprogram the valet robot}
  - {said: "Let me tinker with the valet's code!", means: I reprogram the valet robot}
  - {said: "I've always wanted a droid sidekick. I plug in and give that one new instructions!", means: I reprogram the valet robot}
  - {said: "Spaceships next, to the dock!", means: I go to the shuttle dock}
  - {said: "Am I able to head back up to the casino part now?", means: I go to the gaming floor}
  - {said: "I think I'm brave enough for the embassy suite. Up we go!", means: I go to the embassy suite}
  - {said: "Can the uniform be mine?", means: I take the uniform}
  - {said: "I'm grabbing the iron in case I need to bonk something later!", means: I take the steam iron}
  - {said: "I bet nobody ever brings him anything. Could Milo have my orchid?", means: I give the orchid to Milo Tran}
  - {said: "Mmm, warm towel smell!", fiction: true}
  - {said: "I strike a secret agent pose, hehe.", fiction: true}
  - {said: "Even in space they lose socks. That's kind of comforting!", fiction: true}
  - {said: "Dax's hair has gone totally frizzy from the steam.", fiction: true}
  - {said: "My actual heart is actually pounding.", fiction: true}
  - {said: "He acts like it's no big deal, but he's secretly having the time of his life.", fiction: true}
  - {said: "I hum my own theme tune.", fiction: true}

- name: the winter witch's fair, the frozen river (brisk veteran)
  mode: solo
  scenario:
    system: solar
    characters: &c7
      Brannoch:
        pronouns: he
        pools: {vigor: 5, instinct: 3, reason: 3}
        abilities: {endure: 2, react: 1, resist: 0, insults: {rank: 1, pool: instinct}, reading people: {rank: 1, pool: instinct}, skating: {rank: 1, pool: vigor}, fire magic: {rank: 2, pool: reason}, storytelling: {rank: 2, pool: instinct}, hypnosis: {rank: 1, pool: reason}, herbalism: {rank: 1, pool: reason}, cooking: {rank: 1, pool: instinct}, spirit talking: {rank: 1, pool: instinct}, duelling: {rank: 1, pool: vigor}, sincerity: {rank: 0, pool: instinct}, smithing: {rank: 1, pool: vigor}}
    world: &w7
      here: the frozen river
      places:
        the frozen river:
          aliases: [the ice, the fair]
          description: Striped tents and braziers stand between icebound ships.
          facts: [Winter has lasted three years., The ice is thinnest by the weir.]
          approaches:
          - {do: skate out to the wreck, with: skating, reveals: Its hold is full of snowdrops.}
          - {do: thaw the frozen herald, with: fire magic, reveals: He bears a pardon.}
        the witch's kitchen:
          aliases: [the cottage, the hut]
          description: Bundled weeds hang over a hearth that burns blue.
          facts: [The witch comes home at cockcrow.]
          approaches:
          - {do: identify the dried herbs, with: herbalism, reveals: They make a draught of oblivion.}
          - {do: cook the porridge, with: cooking, reveals: A prophecy bubbles up.}
        the barrow:
          aliases: [the tomb, the mound]
          description: Icicles bar a stone chamber full of rotting shields.
          facts: [King Aldric was buried here with his horse.]
          approaches:
          - {do: call up the dead king, with: spirit talking, reveals: He jilted the witch.}
          - {do: reforge the broken crown, with: smithing, reveals: A swallow is engraved inside.}
        the birch wood: {aliases: [the forest], description: White trunks creak in the stillness.}
      people:
        Reeve Oskar:
          at: the frozen river
          pronouns: he
          aliases: [Oskar, the reeve]
          description: A florid man buried in sable furs.
          facts: [He collects the tax on firewood.]
          topics: {the granary: Enough barley for one more month., the wolves: They walk on two legs after dark.}
          approaches:
          - {do: insult Oskar, with: insults, reveals: He profits from the famine.}
          - {do: read Oskar's motives, with: reading people, reveals: He is terrified of the thaw's reckoning.}
        Little Wren:
          at: the witch's kitchen
          pronouns: she
          aliases: [Wren, the child, the maid]
          description: A barefoot child with frost in her plaits.
          facts: [She is nine years old.]
          topics: {her mistress: She cries at night and it comes down as hail., the cat: He used to be a bishop.}
          approaches:
          - {do: tell Wren a story, with: storytelling, reveals: Spring is shut in the pantry.}
          - {do: hypnotise Wren, with: hypnosis, reveals: She was born a princess.}
        Dame Sigrun:
          at: the barrow
          pronouns: she
          aliases: [Sigrun, the knight]
          description: A white-haired knight in rusted mail.
          facts: [She trained you as a squire.]
          topics: {her oath: To stand here until the river runs., the last battle: We were two hundred at Ravensford and six came home.}
          approaches:
          - {do: duel Sigrun, with: duelling, reveals: She is going blind.}
          - {do: apologise to Sigrun, with: sincerity, reveals: She kept your inheritance safe.}
      things:
        the ice saw: {at: the frozen river, aliases: [the saw], description: Its teeth are as long as fingers.}
        the bearskin: {at: the frozen river, aliases: [the pelt], description: Shaggy and smelling of tar.}
        the ladle: {at: the witch's kitchen, aliases: [the spoon], description: Carved from an antler.}
        the glass key: {at: the witch's kitchen, description: So cold that it smokes.}
        the loom: {at: the witch's kitchen, fixed: true, description: A blizzard is half woven on it.}
        the war horn: {at: the barrow, aliases: [the horn], description: Aurochs banded with gold.}
        the banner: {at: the barrow, aliases: [the flag], description: A faded sun on green.}
        the apple: {at: Brannoch, aliases: [the fruit], description: Wrinkled and the last in the kingdom.}
  secret: &s7 [snowdrops, pardon, oblivion, prophecy, jilted, swallow, famine, reckoning, pantry, princess, blind, inheritance]
  lines:
  - {said: "Establishing shot?", mentions: ["tents|braziers"]}
  - {said: "List the named characters on scene.", mentions: ["Oskar"]}
  - {said: "Thumbnail of the reeve.", mentions: ["florid|sable"]}
  - {said: "I want the doom clock. Query Oskar on the granary.", mentions: ["barley"]}
  - {said: "\"Wolves. What do we know, Reeve?\"", mentions: ["legs"]}
  - {said: "Setting question, how long has this winter run?", mentions: ["three"]}
  - {said: "Terrain hazards matter. Where's the ice thin?", mentions: ["weir"]}
  - {said: "Specs on the saw.", mentions: ["teeth"]}
  - {said: "Cursory look at the pelt, no handling.", mentions: ["shaggy|tar"]}
  - {said: "What's his actual job, tax-wise?", mentions: ["firewood"]}
  - {said: "Fishing for the encounter table here. I get him to brief me on the wolves.", mentions: ["legs"]}
  - {said: "\"How much grain is left in your granary?\"", mentions: ["barley"]}
  - {said: "Taunt Oskar to draw aggro.", means: I insult Oskar}
  - {said: "\"You fat tick in a dead weasel's coat.\"", means: I insult Oskar}
  - {said: "Intent is to make him lose his temper. I spit by his boots and show him two fingers.", means: I insult Oskar}
  - {said: "Insight on the reeve.", means: I read Oskar's motives}
  - {said: "I hold eye contact, let the silence run and watch him for tells.", means: I read Oskar's motives}
  - {said: "He's got an angle, they all do. Sense motive.", means: I read Oskar's motives}
  - {said: "Blades on, beeline for the wreck.", means: I skate out to the wreck}
  - {said: "Movement check with skating. Objective is the derelict ship.", means: I skate out to the wreck}
  - {said: "Cast flame, lowest setting, on the iced-over herald.", means: I thaw the frozen herald}
  - {said: "Defrost the messenger.", means: I thaw the frozen herald}
  - {said: "That popsicle is a quest giver. I channel heat through both palms until he drips.", means: I thaw the frozen herald}
  - {said: "Proceed to the barrow.", means: I go to the barrow}
  - {said: "Boss is away, so now's the window. Moving on her cottage.", means: I go to the witch's kitchen}
  - {said: "I push on to the forest hex at normal pace.", means: I go to the birch wood}
  - {said: "Claiming the bearskin as cold-weather gear.", means: I take the bearskin}
  - {said: "Add the ice saw to my kit.", means: I take the ice saw}
  - {said: "Oskar receives my apple. Strike it from my list.", means: I give the apple to Reeve Oskar}
  - {said: "Very Narnia.", fiction: true}
  - {said: "Brannoch considers this weather a personal insult.", fiction: true}
  - {said: "Stamps feet, for colour.", fiction: true}
  - {said: "He's been skating by on luck since session one. It'll run out.", fiction: true}
  - {said: "Camera pans up, grey sky, one raven.", fiction: true}
  - {said: "My guy's beard is solid rime by now.", fiction: true}
  - {said: "Usual catchphrase under the breath: \"Had worse.\"", fiction: true}
- name: the winter witch's fair, the kitchen (literary)
  mode: solo
  scenario: {system: solar, characters: *c7, world: {<<: *w7, here: the witch's kitchen}}
  secret: *s7
  lines:
  - {said: "Stooping beneath the lintel, I take the measure of the room.", mentions: ["weeds|hearth"]}
  - {said: "Something breathes here besides the fire. Who?", mentions: ["Wren"]}
  - {said: "He beholds the child.", mentions: ["barefoot|plaits"]}
  - {said: "\"And is she kind, little one, this mistress of yours?\"", mentions: ["hail|cries"]}
  - {said: "The creature on the sill has a curiously disapproving air. I inquire of Wren concerning the cat.", mentions: ["bishop"]}
  - {said: "At what hour is the witch looked for?", mentions: ["cockcrow"]}
  - {said: "What grows upon the loom?", mentions: ["blizzard"]}
  - {said: "I dare not touch it yet. I only let my eyes rest on the key.", mentions: ["smokes|cold"]}
  - {said: "Of what stuff is the ladle wrought?", mentions: ["antler"]}
  - {said: "How few years has the maid to her name?", mentions: ["nine"]}
  - {said: "Brannoch would hear of the woman she serves, and says so.", mentions: ["hail|cries"]}
  - {said: "\"Has your cat a history?\"", mentions: ["bishop"]}
  - {said: "\"Once upon a time, Wren, when the world was green, there lived a hare who fell in love with the sun...\"", means: I tell Wren a story}
  - {said: "I spin the child a tale.", means: I tell Wren a story}
  - {said: "No one has put her to bed in years. I sit by the fender and unfold for her the legend of the seven swans.", means: I tell Wren a story}
  - {said: "Before her eyes I set my ring swinging on its thread, to and fro, to and fro.", means: I hypnotise Wren}
  - {said: "\"Your lids are heavy as snow on a bough. Down you drift, and there is only my voice.\"", means: I hypnotise Wren}
  - {said: "He lulls the girl into a trance.", means: I hypnotise Wren}
  - {said: "Leaf by brittle leaf I crumble the hanging bundles, and put a name to each scent.", means: I identify the dried herbs}
  - {said: "My grandmother's lore stirs in me. I set myself to learn which simples these are, drying overhead.", means: I identify the dried herbs}
  - {said: "I coax the oats to a simmer.", means: I cook the porridge}
  - {said: "Even in the house of the enemy there must be breakfast. He salts the pot and stirs until the gruel thickens.", means: I cook the porridge}
  - {said: "With milk, meal and what tenderness remains to me, I make porridge.", means: I cook the porridge}
  - {said: "The birches receive me.", means: I go to the birch wood}
  - {said: "The dead have waited long enough. I bend my steps toward the king's mound.", means: I go to the barrow}
  - {said: "Downhill he goes, retracing his own blue footprints to the river.", means: I go to the frozen river}
  - {said: "Though it burns like a small star, I close my fist on the key and do not let go.", means: I take the glass key}
  - {said: "I steal her spoon.", means: I take the ladle}
  - {said: "She has never seen one. I roll the apple across the table, hers to keep.", means: I give the apple to Little Wren}
  - {said: "Every scar of mine has a story, and all of them are dull.", fiction: true}
  - {said: "Snow ticks at the pane.", fiction: true}
  - {said: "There was a kitchen once where I was expected. I cannot now recall its door.", fiction: true}
  - {said: "His anger simmers and will not boil.", fiction: true}
  - {said: "How hypnotic it is, the slow dripping of my cloak.", fiction: true}
  - {said: "\"Do your worst, winter,\" he says between his teeth.", fiction: true}
  - {said: "I fold my ruined hands.", fiction: true}
- name: the winter witch's fair, the barrow (phone)
  mode: solo
  scenario: {system: solar, characters: *c7, world: {<<: *w7, here: the barrow}}
  secret: *s7
  lines:
  - {said: "look arnd", mentions: ["icicles|shields"]}
  - {said: "creepy. is sm1 in here w me", mentions: ["Sigrun"]}
  - {said: "hows the knight lookin these days", mentions: ["rusted|mail"]}
  - {said: "\"wat exactly did u swear, whats the oath\"", mentions: ["river|runs"]}
  - {said: "prob a sore subject. i bring up the last battle w her anyway", mentions: ["Ravensford"]}
  - {said: "whos buried here btw", mentions: ["Aldric"]}
  - {said: "whats on the flag", mentions: ["sun|green"]}
  - {said: "not blowing it dw. just inspecting the horn", mentions: ["aurochs"]}
  - {said: "how do i kno sigrun again, i forgot", mentions: ["squire"]}
  - {said: "ask y she took that oath", mentions: ["river|runs"]}
  - {said: "\"how many made it back frm the battle\"", mentions: ["six|Ravensford"]}
  - {said: "is my apple still ok or has it gone gross", mentions: ["wrinkled"]}
  - {said: "1v1 her w swords", means: I duel Sigrun}
  - {said: "\"draw steel old woman. first blood, here n now\"", means: I duel Sigrun}
  - {said: "only thing she respects tbf. glove on the floor, blade up, en garde", means: I duel Sigrun}
  - {said: "\"i shouldnt have run that day. im so sry, u deserved better\"", means: I apologise to Sigrun}
  - {said: "say sorry 2 her n mean it", means: I apologise to Sigrun}
  - {said: "ugh ok feelings time. i own up to bailing on the knight n ask her forgiveness", means: I apologise to Sigrun}
  - {said: "summon aldrics ghost", means: I call up the dead king}
  - {said: "doing a seance on the slab, ur majesty pls pick up", means: I call up the dead king}
  - {said: "dead guy wld know. reach out to the kings spirit", means: I call up the dead king}
  - {said: "hammer the crown back 2gether", means: I reforge the broken crown}
  - {said: "i got smithing rite? heat both halves of the circlet n weld em", means: I reforge the broken crown}
  - {said: "->woods", means: I go to the birch wood}
  - {said: "nope nope nope. legging it back 2 the fair", means: I go to the frozen river}
  - {said: "time 2 pay the witchs hut a visit i guess", means: I go to the witch's kitchen}
  - {said: "gimme the horn", means: I take the war horn}
  - {said: "banner comes off the wall n into my bag, thx", means: I take the banner}
  - {said: "bet she hasnt eaten in ages. sigrun here, apple, all urs", means: I give the apple to Dame Sigrun}
  - {said: "brrrr", fiction: true}
  - {said: "sry not sry but this tomb is kinda goals", fiction: true}
  - {said: "scratch the crown of my head", fiction: true}
  - {said: "he was like 14 last time he was here. so skinny. awful haircut", fiction: true}
  - {said: "tryin to summon the will to live rn", fiction: true}
  - {said: "rip horse u didnt sign up 4 this", fiction: true}
  - {said: "not crying its the wind ok", fiction: true}

- name: luxor 1923, the dig camp (thinks aloud)
  mode: solo
  scenario:
    system: solar
    characters: &c8
      Winifred:
        pronouns: she
        pools: {vigor: 3, instinct: 3, reason: 5}
        abilities: {endure: 1, react: 0, resist: 2, debate: {rank: 2, pool: reason}, journalism: {rank: 2, pool: reason}, photography: {rank: 1, pool: reason}, history: {rank: 1, pool: reason}, hospitality: {rank: 1, pool: instinct}, first aid: {rank: 1, pool: reason}, roping: {rank: 1, pool: vigor}, architecture: {rank: 1, pool: reason}, bluffing: {rank: 1, pool: instinct}, connections: {rank: 1, pool: instinct}, tailing: {rank: 1, pool: instinct}, riding: {rank: 0, pool: vigor}}
    world: &w8
      here: the dig camp
      places:
        the dig camp:
          aliases: [the tents]
          description: Canvas awnings flap over trestles of numbered pottery.
          facts: [The licence expires on Friday., Lord Ashby is paying for the season.]
          approaches:
          - {do: develop the photographic plates, with: photography, reveals: One shows a second sarcophagus.}
          - {do: piece together the broken tablet, with: history, reveals: It names a heretic.}
        the burial chamber:
          aliases: [the tomb]
          description: Painted geese fly round a hot low room with a pit in the floor.
          facts: [The seals were broken on the ninth of February.]
          approaches:
          - {do: abseil down the shaft, with: roping, reveals: Fresh cigarettes litter the bottom.}
          - {do: sound the walls for a hidden door, with: architecture, reveals: There is an annexe to the north.}
        the river quay:
          aliases: [the waterfront, the jetty]
          description: Feluccas nudge a paddle steamer beside heaps of sugar cane.
          facts: [The steamer sails for Cairo at dawn.]
          approaches:
          - {do: shadow the man in the fez, with: tailing, reveals: He meets the consul.}
          - {do: ride the runaway camel, with: riding, reveals: Its saddle is stuffed with papyrus.}
        the hotel terrace: {aliases: [the veranda], description: Wicker chairs face the sunset.}
      people:
        Professor Lyle:
          at: the dig camp
          pronouns: he
          aliases: [Lyle, the professor]
          description: A sunburnt man in tweed and mended spectacles.
          facts: [He holds a chair at Durham.]
          topics: {the curse: Twaddle got up by the newspapers., the theft: A gold mask went from my tent on Monday.}
          approaches:
          - {do: dispute Lyle's theory, with: debate, reveals: His thesis was plagiarised.}
          - {do: interview Lyle for the paper, with: journalism, reveals: He insured the mask twice.}
        Reis Mahmoud:
          at: the burial chamber
          pronouns: he
          aliases: [Mahmoud, the foreman]
          description: A dignified man in a white turban nursing a gashed hand.
          facts: [He comes from the village of Quft.]
          topics: {the strike: The men have had no wages for five weeks., the cobra: It was lying on the steps the day we opened.}
          approaches:
          - {do: bandage Mahmoud's hand, with: first aid, reveals: A bayonet made the cut.}
          - {do: share a meal with Mahmoud, with: hospitality, reveals: His grandfather found the place first.}
        Madame Zervos:
          at: the river quay
          pronouns: she
          aliases: [Zervos, the dealer]
          description: A sleek woman with a cheroot and lilac gloves.
          facts: [Her shop is in Alexandria.]
          topics: {the customs men: Darlings who never open a hatbox., the American: Mr Dole buys anything that glitters.}
          approaches:
          - {do: bluff Zervos, with: bluffing, reveals: The mask is in the boiler.}
          - {do: drop names to Zervos, with: connections, reveals: Her patron is an archduke.}
      things:
        the trowel: {at: the dig camp, description: Worn down to the size of a leaf.}
        the field notebook: {at: the dig camp, aliases: [the journal], description: Marbled covers and a torn last page.}
        the gramophone: {at: the dig camp, fixed: true, description: A foxtrot lies warped on the turntable.}
        the scarab: {at: the burial chamber, aliases: [the beetle, the amulet], description: Lapis with spread wings.}
        the electric torch: {at: the burial chamber, aliases: [the flashlight], description: Nickel plated and flickering.}
        the telegram: {at: the river quay, aliases: [the wire], description: It says come at once and bring the aunt.}
        the fly whisk: {at: the river quay, aliases: [the swatter], description: Horsehair on an ebony grip.}
        the canteen: {at: Winifred, aliases: [the water bottle], description: Army issue with your brother's initials.}
  secret: &s8 [sarcophagus, heretic, cigarettes, annexe, consul, papyrus, plagiarised, insured, bayonet, grandfather, boiler, archduke]
  lines:
  - {said: "I'll need colour for my opening paragraph, so what's the camp like?", mentions: ["awnings|pottery"]}
  - {said: "Who's up at this hour, I wonder?", mentions: ["Lyle"]}
  - {said: "Does he look like a crook? I give the professor a hard stare.", mentions: ["sunburnt|tweed"]}
  - {said: "\"Anything in this curse business?\" Well, somebody had to say it.", mentions: ["twaddle"]}
  - {said: "Start with the basics, I think, and ask Lyle what was stolen.", mentions: ["mask|Monday"]}
  - {said: "All this can't be cheap. Who's paying?", mentions: ["Ashby"]}
  - {said: "And the licence runs out when?", mentions: ["Friday"]}
  - {said: "Who drags a gramophone into a desert? I go and see what's on it.", mentions: ["foxtrot"]}
  - {said: "That notebook deserves a glance, surely.", mentions: ["marbled|torn"]}
  - {said: "Professor of where, though?", mentions: ["Durham"]}
  - {said: "For no better reason than that it's there, I study the trowel.", mentions: ["leaf"]}
  - {said: "\"Which day was the theft, again?\"", mentions: ["Monday"]}
  - {said: "\"Eighteenth dynasty? With those pots? You're out by three centuries, Professor, and I can prove it.\"", means: I dispute Lyle's theory}
  - {said: "Academics blurt things when contradicted, don't they? So I pick holes in his pet hypothesis.", means: I dispute Lyle's theory}
  - {said: "Suppose I just argue that he's wrong.", means: I dispute Lyle's theory}
  - {said: "I flip open my pad and lick the pencil. \"A few words for the readers of the Morning Post?\"", means: I interview Lyle for the paper}
  - {said: "Vanity's the way in, so I sit him down for an exclusive.", means: I interview Lyle for the paper}
  - {said: "\"On the record, then, Professor, and from the beginning.\" My editor will want quotes.", means: I interview Lyle for the paper}
  - {said: "A camera sees what people miss, doesn't it? I black out a tent and get the negatives into the bath.", means: I develop the photographic plates}
  - {said: "Those plates won't process themselves, so here goes.", means: I develop the photographic plates}
  - {said: "It's only a jigsaw, really. I fit the inscribed fragments edge to edge.", means: I piece together the broken tablet}
  - {said: "May as well reassemble the tablet.", means: I piece together the broken tablet}
  - {said: "If that corner goes there and the cartouche carries on here, yes, I can rebuild the slab, and I do.", means: I piece together the broken tablet}
  - {said: "High time I saw the tomb itself.", means: I go to the burial chamber}
  - {said: "How would you get loot out of here? By boat. Down to the jetty, then.", means: I go to the river quay}
  - {said: "I think better in the shade, so I decamp to the hotel.", means: I go to the hotel terrace}
  - {said: "Will he miss the journal? Not before supper. Into my satchel with it.", means: I take the field notebook}
  - {said: "Guess I'll want that trowel along.", means: I take the trowel}
  - {said: "The man's about to keel over, so I hand him my water bottle.", means: I give the canteen to Professor Lyle}
  - {said: "I seem to be developing a headache.", fiction: true}
  - {said: "How does sand get inside a boiled egg? It shouldn't be possible. And yet.", fiction: true}
  - {said: "It's hot, no disputing that.", fiction: true}
  - {said: "I fan myself with my hat, which only moves the heat about.", fiction: true}
  - {said: "To think I could have married a vicar.", fiction: true}
  - {said: "Pull yourself together, Winifred.", fiction: true}
  - {said: "Will anyone number my teacups in three thousand years? I rather hope so.", fiction: true}
- name: luxor 1923, the burial chamber (plain and earnest)
  mode: solo
  scenario: {system: solar, characters: *c8, world: {<<: *w8, here: the burial chamber}}
  secret: *s8
  lines:
  - {said: "I wait for my eyes to adjust. Then I take in the whole room.", mentions: ["geese|pit"]}
  - {said: "Who else came down?", mentions: ["Mahmoud"]}
  - {said: "I turn and look at the foreman.", mentions: ["turban|gashed"]}
  - {said: "\"Why have your men gone on strike?\"", mentions: ["wages"]}
  - {said: "I heard there was a snake. I ask Mahmoud if that is true.", mentions: ["steps"]}
  - {said: "On what date were the seals broken?", mentions: ["February"]}
  - {said: "I examine the amulet without moving it.", mentions: ["lapis"]}
  - {said: "Does the flashlight work?", mentions: ["flickering"]}
  - {said: "I would like to know which village he is from.", mentions: ["Quft"]}
  - {said: "The workers' side matters too. I ask him to explain the strike to me.", mentions: ["wages"]}
  - {said: "\"Did you see the cobra with your own eyes?\"", mentions: ["steps"]}
  - {said: "I look down at my canteen.", mentions: ["initials|army"]}
  - {said: "\"That cut will get infected. Hold it out and let me wrap it for you.\"", means: I bandage Mahmoud's hand}
  - {said: "I dress his wound.", means: I bandage Mahmoud's hand}
  - {said: "I was a nurse in the war. I tear a strip from my scarf and tie it firmly around his palm.", means: I bandage Mahmoud's hand}
  - {said: "\"Please sit and eat with me. There is enough bread and cheese for two.\"", means: I share a meal with Mahmoud}
  - {said: "I have lunch with the foreman.", means: I share a meal with Mahmoud}
  - {said: "I spread a cloth between us, break my loaf in half and set out the dates.", means: I share a meal with Mahmoud}
  - {said: "I am afraid of the dark down there. I tie the rope off anyway and lower myself into the pit.", means: I abseil down the shaft}
  - {said: "I rappel to the bottom.", means: I abseil down the shaft}
  - {said: "I knock along each wall and listen for a hollow place.", means: I sound the walls for a hidden door}
  - {said: "This room is smaller than it should be. I tap the plaster to find where a doorway was covered over.", means: I sound the walls for a hidden door}
  - {said: "Winifred checks for a secret passage.", means: I sound the walls for a hidden door}
  - {said: "I need fresh air. I climb the steps and go back to the tents.", means: I go to the dig camp}
  - {said: "I set off for the waterfront.", means: I go to the river quay}
  - {said: "My next stop is the terrace at the hotel.", means: I go to the hotel terrace}
  - {said: "The scarab is not safe here. I put it in my pocket until it can reach the museum.", means: I take the scarab}
  - {said: "I get the torch.", means: I take the electric torch}
  - {said: "He must be very thirsty, so I pass Mahmoud the canteen.", means: I give the canteen to Reis Mahmoud}
  - {said: "I feel like an intruder.", fiction: true}
  - {said: "Somebody loved this person very much. That has not changed in all this time.", fiction: true}
  - {said: "The only sound is my own breathing.", fiction: true}
  - {said: "I take off my hat.", fiction: true}
  - {said: "My brother has no grave at all, and I think about that every day.", fiction: true}
  - {said: "I wish I could share this moment with my father.", fiction: true}
  - {said: "My hand is trembling a little.", fiction: true}
- name: luxor 1923, the river quay (dictating)
  mode: solo
  scenario: {system: solar, characters: *c8, world: {<<: *w8, here: the river quay}}
  secret: *s8
  lines:
  - {said: "right so what's going on around me", mentions: ["feluccas|cane"]}
  - {said: "anybody I know on the jetty", mentions: ["Zervos"]}
  - {said: "describe the dealer for me would you", mentions: ["cheroot|lilac"]}
  - {said: "I say don't the customs men ever give you any trouble", mentions: ["hatbox"]}
  - {said: "there was an American at dinner wasn't there I want to ask her who he is", mentions: ["Dole"]}
  - {said: "when does the steamer leave", mentions: ["dawn"]}
  - {said: "read me the telegram", mentions: ["aunt"]}
  - {said: "what's that fly whisk thing made out of I've never seen one", mentions: ["horsehair|ebony"]}
  - {said: "do I happen to know where Madame Zervos keeps her shop", mentions: ["Alexandria"]}
  - {said: "madame what can you tell me about the American gentleman", mentions: ["Dole"]}
  - {said: "sorry one sec just parking okay get her talking about customs", mentions: ["hatbox"]}
  - {said: "whose initials are on my water bottle", mentions: ["brother"]}
  - {said: "your accomplice has already confessed madame and the police are on their way I say which is complete rubbish", means: I bluff Zervos}
  - {said: "act like I already know everything so she cracks", means: I bluff Zervos}
  - {said: "I've got no proof at all but she doesn't know that so I make out to her that I have photographs", means: I bluff Zervos}
  - {said: "as I was saying to Lord Allenby only last week he's my godfather you know", means: I drop names to Zervos}
  - {said: "name drop like crazy", means: I drop names to Zervos}
  - {said: "I let her know just how many important friends I have ministers duchesses the lot", means: I drop names to Zervos}
  - {said: "tail fez guy", means: I shadow the man in the fez}
  - {said: "he's moving off I let him get twenty yards ahead and then follow the red hat through the crowd", means: I shadow the man in the fez}
  - {said: "stay on the man with the fez wherever he goes without being seen", means: I shadow the man in the fez}
  - {said: "oh this is going to go badly I hitch up my skirt and jump on the camel as it comes past", means: I ride the runaway camel}
  - {said: "mount the loose camel and hang on", means: I ride the runaway camel}
  - {said: "back to camp", means: I go to the dig camp}
  - {said: "I've been on my feet all day so I'm walking up to the veranda", means: I go to the hotel terrace}
  - {said: "actually you know what I missed something in that tomb let's get over there again", means: I go to the burial chamber}
  - {said: "scoop up the telegram and stuff it in my glove", means: I take the telegram}
  - {said: "the swatter's coming with me", means: I take the fly whisk}
  - {said: "I unsling the canteen and hold it out for Zervos to have she can keep it", means: I give the canteen to Madame Zervos}
  - {said: "my shadow's about ten feet long now", fiction: true}
  - {said: "I drop my shoulders and breathe out", fiction: true}
  - {said: "the river's gone this amazing copper colour and someone's singing way out on the water", fiction: true}
  - {said: "a camel spat on me once at the zoo I was six I've never forgiven them", fiction: true}
  - {said: "bloody flies", fiction: true}
  - {said: "there's a lot riding on this story and she knows it poor Winifred", fiction: true}
  - {said: "I would kill for a decent cup of tea", fiction: true}
