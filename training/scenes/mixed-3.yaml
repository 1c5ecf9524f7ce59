# Model-written and model-labelled.
# Imagined play, not recordings of real players. Misspellings are deliberate.
situations:
- name: cain, a travelling circus in winter quarters, in the big top
  mode: solo
  scenario:
    system: cain
    characters: &lead
      Marguerite: {pronouns: she, skills: {surveillance: 2, connection: 2, force: 0, interfacing: 0, authority: 0}}
    world: &circus
      here: the big top
      places:
        the big top:
          aliases: [the tent, the ring]
          description: Patched canvas sags over tiers of empty benches and a circle of damp sawdust.
          facts: [It seats eight hundred.]
          approaches:
          - {do: climb to the trapeze platform, with: conditioning, reveals: Someone has been sleeping up there under a Montenegrin flag.}
          - {do: inspect the safety net, with: investigation, reveals: The cords were eaten through with vitriol.}
        the menagerie:
          aliases: [the cages, the animal pens]
          description: A lane of barred wagons, deep in straw, where every beast faces the same corner.
          facts: [Feeding time is at five.]
          approaches:
          - {do: sneak into the tiger's cage, with: covert, reveals: A wedding ring engraved Anneliese lies in the bedding.}
          - {do: dig up the fresh mound, with: force, reveals: It holds a trunk full of plaster kneecaps.}
        the costume wagon:
          aliases: [wardrobe, the dressing room]
          description: Racks of sequins and tulle crowd round a paraffin stove.
          facts: [All the mirrors have been turned to the wall.]
          approaches:
          - {do: crack the strongbox, with: interfacing, reveals: A life policy names one Grigoriev.}
          - {do: search the coat pockets, with: investigation, reveals: There are two ferry tickets to Esbjerg.}
          - {do: spy through the shutters, with: surveillance, reveals: A figure on stilts is pacing out a pentagon.}
        the ticket booth:
          aliases: [the box office]
          description: A striped hut with a cracked window.
        the carousel:
          aliases: [the merry-go-round]
          description: Wooden horses under a tarpaulin.
      people:
        Augustin Roke:
          at: the big top
          pronouns: he
          aliases: [Roke, Augustin, the ringmaster]
          description: A huge ruin of a man, with dyed sideburns and a tailcoat over his pyjamas.
          voice: Booming, even when he whispers.
          wants: to be on the road by April
          facts: [He inherited the show from his aunt.]
          secrets: [He has mortgaged everything to the Castellane brothers.]
          topics:
            the fall: Forty feet, at the Saturday matinee, and the band played on.
            Lucia: The finest flyer I ever had. She came to us at seven years old.
            the applause: We hear it after dark, from the empty seats. A full house, by the sound.
          approaches:
          - {do: threaten Roke, with: authority, reveals: The Castellane brothers own him.}
        Nkechi Obi:
          at: the menagerie
          pronouns: she
          aliases: [Nkechi, the keeper, the vet]
          description: Broad and unhurried, in rubber boots, with claw marks down her neck.
          facts: [She trained at Edinburgh.]
          secrets: [She doses the animals with laudanum.]
          topics:
            the animals: They have not touched their meat in a fortnight, and they are getting fatter.
            the ringmaster: He pays late and cries easily.
            the missing clown: Bobo went to fetch water on Tuesday. We found the bucket.
          approaches:
          - {do: befriend Nkechi, with: connection, reveals: She has been giving them laudanum.}
        Pim Vandersloot:
          at: the costume wagon
          pronouns: he
          aliases: [Pim, the tailor, the dresser]
          description: Neat and ancient, with a mouthful of pins and a tape measure for a tie.
          facts: [He was a contortionist until his hip went.]
          secrets: [He sewed a caul into her hem.]
          topics:
            her costume: White, with swan feathers. I buried her in it, and on Friday it was back on the rail.
            the catcher: Marco has not spoken since. He sits and chalks his hands.
            the fire of 1988: We lost two elephants and the calliope.
          approaches:
          - {do: buy Pim's story, with: negotiation, reveals: He sewed a caul into her hem for luck.}
      things:
        the cannon:
          at: the big top
          fixed: true
          description: Painted with silver stars, and powered by a spring.
        the whip:
          at: the big top
          description: Plaited kangaroo hide, with an ivory grip.
        the programme:
          at: the big top
          aliases: [the playbill]
          description: Last season's, with the top act cut out by scissors.
        the hip flask:
          at: Marguerite
          description: Pewter, a leaving present, and half full of plum spirit.
        the cattle prod:
          at: the menagerie
          description: Home-made, and wired to a motorbike battery.
        the ring of keys:
          at: the menagerie
          description: Eleven of them, each tagged with an animal's name.
        the pinking shears:
          at: the costume wagon
          aliases: [the scissors]
          description: Sheffield steel, with a ribbon through one handle.
        the dummy:
          at: the costume wagon
          fixed: true
          description: Padded to a slim girl's measurements, and bent at the neck.
  secret: &circus-secrets [Montenegrin, vitriol, Anneliese, kneecaps, Grigoriev, Esbjerg, pentagon, Castellane, laudanum, sewed a caul]
  lines:
  - said: "I duck in under the flap and let my eyes adjust. what's in here?"
    mentions: ["canvas|benches|sawdust"]
  - said: "am i alone"
    mentions: ["Roke|ringmaster"]
  - said: "what sort of state is the ringmaster in"
    mentions: ["sideburns|pyjamas|ruin"]
  - said: "how many people does this tent hold?"
    mentions: ["eight hundred"]
  - said: "Marguerite walks round the cannon, curious"
    mentions: ["silver stars|spring"]
  - said: "leaf through the programme"
    mentions: ["cut out|last season"]
  - said: "\"Mr Roke, talk me through the day she fell.\""
    mentions: ["forty feet|matinee"]
  - said: "I ask what Lucia was like"
    mentions: ["finest flyer|seven years"]
  - said: "\"Someone told me you've been hearing clapping?\""
    mentions: ["after dark|full house"]
  - said: "what other places are there on the site"
    mentions: ["menagerie", "costume wagon"]
  - said: "shoes off and up the rope ladder, all the way to where she jumped from"
    means: "I climb to the trapeze platform"
  - said: "I need to see it from the top so I'm climbing to the trapeeze"
    means: "I climb to the trapeze platform"
  - said: "I go along the net knot by knot, checking for tampering"
    means: "I inspect the safety net"
  - said: "why didn't the net catch her. I give it a proper forensic going over"
    means: "I inspect the safety net"
  - said: "\"One phone call from me and your licence is confetti. Start talking.\""
    means: "I threaten Roke"
  - said: "she gets right in the big man's face and tries to scare the truth out of him"
    means: "I threaten Roke"
  - said: "I'll go and see the animals"
    means: "I go to the menagerie"
  - said: "\"Don't leave town.\" then across the field to wardrobe"
    means: "I go to the costume wagon"
  - said: "box office next"
    means: "I go to the ticket booth"
  - said: "ooh I'm having that whip"
    means: "I take the whip"
  - said: "the playbill goes into an evidence bag"
    means: "I take the programme"
  - said: "Marguerite coils up the whip and hangs it on her belt"
    means: "I take the whip"
  - said: "he looks like he needs a drink. I hand over my flask"
    means: "I give the hip flask to Augustin Roke"
  - said: "I scuff a line in the sawdust with my toe"
    fiction: true
  - said: "haven't been to a circus since I was six. it gives me the creeps"
    fiction: true
  - said: "Marguerite shakes out her umbrella"
    fiction: true
  - said: "I take a little bow to the empty seats"
    fiction: true

- name: cain, a travelling circus in winter quarters, in the menagerie
  mode: solo
  scenario:
    system: cain
    characters: *lead
    world: {<<: *circus, here: the menagerie}
  secret: *circus-secrets
  lines:
  - said: "describe the surroundings"
    mentions: ["barred|straw|same corner"]
  - said: "who looks after this lot?"
    mentions: ["Nkechi|keeper"]
  - said: "I take a proper look at her"
    mentions: ["rubber boots|claw marks"]
  - said: "when do they get fed"
    mentions: ["five|fortnight"]
  - said: "\"Are the animals all right? They seem off.\""
    mentions: ["fortnight|fatter"]
  - said: "ask the vet her opinion of the ringmaster"
    mentions: ["pays late|cries"]
  - said: "\"I hear you're a clown short.\""
    mentions: ["Bobo|bucket"]
  - said: "how many keys are on that ring"
    mentions: ["eleven"]
  - said: "what's the deal with the prod"
    mentions: ["motorbike|home-made"]
  - said: "where did nkechi study"
    mentions: ["Edinburgh"]
  - said: "while it's asleep I ease the bolt back and creep in with the tiger"
    means: "I sneak into the tiger's cage"
  - said: "this is so stupid. tiptoeing into the tigers cage"
    means: "I sneak into the tiger's cage"
  - said: "that earth's been turned recently. I find a spade and get to work"
    means: "I dig up the fresh mound"
  - said: "excavate the mound"
    means: "I dig up the fresh mound"
  - said: "Marguerite wants to know what's buried there, and digs with her bare hands if she has to"
    means: "I dig up the fresh mound"
  - said: "I muck in with the buckets and chat about the dogs I grew up with, hoping she warms to me"
    means: "I befriend Nkechi"
  - said: "try making friends w the keeper"
    means: "I befriend Nkechi"
  - said: "I head back into the tent"
    means: "I go to the big top"
  - said: "she said the tailor would know more, so the costume wagon it is"
    means: "I go to the costume wagon"
  - said: "I drift over towards the merry go round"
    means: "I go to the carousel"
  - said: "swipe the keys off the nail"
    means: "I take the ring of keys"
  - said: "not going any further without that cattle prod in my hand"
    means: "I take the cattle prod"
  - said: "\"For the cold nights. No, keep it.\" my hip flask is hers now"
    means: "I give the hip flask to Nkechi Obi"
  - said: "I breathe through my mouth, the stink is unbelievable"
    fiction: true
  - said: "ugh, stepped in something"
    fiction: true
  - said: "Marguerite sneezes. Straw always does it."
    fiction: true
  - said: "\"Nice kitty,\" I murmur, not meaning it"
    fiction: true

- name: cain, a travelling circus in winter quarters, in the costume wagon
  mode: solo
  scenario:
    system: cain
    characters: *lead
    world: {<<: *circus, here: the costume wagon}
  secret: *circus-secrets
  lines:
  - said: "I glance about"
    mentions: ["sequins|tulle|stove"]
  - said: "tell me about the little old man"
    mentions: ["pins|tape measure|contortionist"]
  - said: "is there a mirror in here?"
    mentions: ["turned to the wall"]
  - said: "I take a closer look at the dressmaker's dummy"
    mentions: ["padded|bent at the neck"]
  - said: "what kind of scissors are they"
    mentions: ["Sheffield|ribbon"]
  - said: "\"Pim, what was she wearing that day?\""
    mentions: ["swan|rail"]
  - said: "I ask after the man who was supposed to catch her"
    mentions: ["Marco|chalks"]
  - said: "get him onto the subject of the fire"
    mentions: ["elephants|calliope"]
  - said: "was he ever a performer himself"
    mentions: ["contortionist"]
  - said: "check inventory"
    mentions: ["flask"]
  - said: "ear to the strongbox, I turn the dial and feel for the clicks"
    means: "I crack the strongbox"
  - said: "Marguerite has a go at getting the safe open"
    means: "I crack the strongbox"
  - said: "I work my way down the rack, dipping into every pocket"
    means: "I search the coat pockets"
  - said: "rummage thru the coats"
    means: "I search the coat pockets"
  - said: "people forget things in their jackets. I frisk the lot"
    means: "I search the coat pockets"
  - said: "something's moving outside. I kill the light and put my eye to the gap in the shutters"
    means: "I spy through the shutters"
  - said: "I lay three fifties on the sewing table. \"For the whole story, Pim. Is that enough?\""
    means: "I buy Pim's story"
  - said: "offer the tailor cash to talk"
    means: "I buy Pim's story"
  - said: "was that a roar?? I sprint for the cages"
    means: "I go to the menagerie"
  - said: "I say goodnight and walk back over to the big top"
    means: "I go to the big top"
  - said: "slip the shears up my sleeve"
    means: "I take the pinking shears"
  - said: "\"I'll bring these back, promise,\" and I leave the table with his scissors"
    means: "I take the pinking shears"
  - said: "I make him a present of the flask"
    means: "I give the hip flask to Pim Vandersloot"
  - said: "I hold my hands out to the stove"
    fiction: true
  - said: "there's glitter all over my good coat now"
    fiction: true
  - said: "She perches on a stool and crosses her ankles."
    fiction: true
  - said: "I go quiet for a bit. poor girl"
    fiction: true

- name: solar, a mountain monastery choosing its abbot, in the cloister
  mode: solo
  scenario:
    system: solar
    characters: &pilgrim
      Dorje:
        pronouns: he
        pools: {vigor: 3, instinct: 4, reason: 4}
        abilities:
          endure: 0
          react: 1
          resist: 2
          acrobatics: {rank: 1, pool: vigor}
          prowling: {rank: 1, pool: instinct}
          empathy: {rank: 1, pool: instinct}
          herbalism: {rank: 2, pool: reason}
          debate: {rank: 1, pool: reason}
          letters: {rank: 1, pool: reason}
    world: &abbey
      here: the cloister
      places:
        the cloister:
          aliases: [the garden]
          description: Red pillars surround a frozen carp pond and beds of grey herbs.
          facts: [The vote will be held at the third bell tomorrow.]
          approaches:
          - {do: identify the uprooted plant, with: herbalism, reveals: It is wolfsbane and the root is gone.}
          - {do: leap to the abbot's balcony, with: acrobatics, reveals: His pillow hides a letter from Khotan.}
        the scriptorium:
          aliases: [the library]
          description: Slanted desks stand in rows under butter lamps, and scrolls fill the walls like honeycomb.
          facts: [No book may leave the room, on pain of a year's silence.]
          approaches:
          - {do: translate the abbot's will, with: letters, reveals: The heir's name was scraped off and it was Lobsang.}
          - {do: slip behind the forbidden screen, with: prowling, reveals: A forger's kit is wrapped in ermine.}
        the refectory:
          aliases: [the dining hall]
          description: Long low tables, and a cauldron of barley.
        the burial terrace:
          aliases: [the graveyard]
          description: Cairns and prayer flags, above a mile of air.
      people:
        Sister Anzu:
          at: the cloister
          pronouns: she
          aliases: [Anzu, the gardener, the nun]
          description: Round and wind-burnt, with soil under her nails and a straw cape.
          facts: [She keeps the abbey's bees.]
          secrets: [She is the dead abbot's daughter by a woman of Merv.]
          topics:
            the abbot's death: He drank his tea, said that it was bitter, and lay down.
            the candidates: The prior wants it badly, and the cellarer wants it quietly.
            the pass: It will not be clear until the cuckoo comes.
        Novice Ren:
          at: the cloister
          pronouns: he
          aliases: [Ren, the novice, the lad]
          description: Twelve or so, with jug ears and a robe that trails behind him.
          secrets: [He carried the cup and was given a nutmeg to forget it.]
          topics:
            his chores: I sweep, I fetch the yak butter, and I wind the water clock.
          approaches:
          - {do: coax the truth from Ren, with: empathy, reveals: He was given a nutmeg to forget who filled the cup.}
        Prior Halvard:
          at: the scriptorium
          pronouns: he
          aliases: [Halvard, the prior]
          description: Gaunt and very clean, with rock-crystal spectacles.
          facts: [He was a tax collector before he took vows.]
          secrets: [He has promised the relics to the Satrap.]
          topics:
            the election: Forty-one brothers, forty-one pebbles, and one urn.
            the relics: A finger, a sandal, and a tooth that sings in thunderstorms.
          approaches:
          - {do: dispute doctrine with the prior, with: debate, reveals: In his heat he quotes the Satrap's own chaplain.}
        Mistress Quen:
          at: the scriptorium
          pronouns: she
          aliases: [Quen, the copyist, the scribe]
          description: A stooping laywoman, with gold leaf stuck in her eyebrows.
          facts: [She is paid in candles.]
          topics:
            the missing page: It was cut out with a razor, on the night of the wake.
            her work: Nine years on one psalter, and I have reached the letter M.
      things:
        the sickle:
          at: the cloister
          description: A little moon of bronze, sticky with sap.
        the teacup:
          at: the cloister
          description: Celadon, mended with lacquer, with a brown crust in the bottom.
        the prayer beads:
          at: Dorje
          aliases: [the rosary]
          description: A hundred and eight apricot stones, worn smooth by your teacher.
        the reading glass:
          at: the scriptorium
          aliases: [the lens]
          description: A polished beryl in a horn frame.
        the pot of ink:
          at: the scriptorium
          description: Vermilion, and nearly dry.
        the mural:
          at: the scriptorium
          fixed: true
          description: The founder crosses the mountains on the back of a crane.
  secret: &abbey-secrets [wolfsbane, Khotan, Lobsang, wrapped in ermine, of Merv, nutmeg, Satrap]
  lines:
  - said: "so where have I ended up, what's it look like"
    mentions: ["pillars|carp|herbs"]
  - said: "is there anybody out here with me"
    mentions: ["Anzu", "Ren"]
  - said: "when's the vote?"
    mentions: ["third bell"]
  - said: "Dorje regards the nun for a moment. What does he see?"
    mentions: ["wind-burnt|straw cape|soil"]
  - said: "peek into the teacup"
    mentions: ["celadon|crust"]
  - said: "\"Sister, how did the abbot die?\""
    mentions: ["bitter|lay down"]
  - said: "I ask the gardener who's in the running for the job"
    mentions: ["cellarer|wants it badly"]
  - said: "\"What do they have you doing all day, lad?\""
    mentions: ["sweep|yak butter|water clock"]
  - said: "ask anzu when the pass reopens"
    mentions: ["cuckoo"]
  - said: "what are my beads made of again"
    mentions: ["apricot"]
  - said: "something's been pulled out of this bed. I rub a leaf, sniff it, try to place the species"
    means: "I identify the uprooted plant"
  - said: "I know my herbs, can I work out what that torn up one is"
    means: "I identify the uprooted plant"
  - said: "run up, one foot on the pillar, and jump for the balcony rail"
    means: "I leap to the abbot's balcony"
  - said: "Dorje vaults up to the old man's rooms"
    means: "I leap to the abbot's balcony"
  - said: "I kneel so we're eye to eye. \"You're not in trouble, Ren. But I think something is hurting you to keep.\""
    means: "I coax the truth from Ren"
  - said: "gently get the novice to spill what he knows"
    means: "I coax the truth from Ren"
  - said: "I bow to them both and make for the library"
    means: "I go to the scriptorium"
  - said: "dinner time surely. refectory"
    means: "I go to the refectory"
  - said: "I ought to visit the grave, so I take the steps up to the burial terrace"
    means: "I go to the burial terrace"
  - said: "wrap the cup in my sleeve and keep it"
    means: "I take the teacup"
  - said: "i pick up the sickel"
    means: "I take the sickle"
  - said: "I hang my prayer beads round the boy's neck. a gift"
    means: "I give the prayer beads to Novice Ren"
  - said: "Anzu gets the beads, my teacher would have wanted that"
    means: "I give the prayer beads to Sister Anzu"
  - said: "I watch my breath cloud and fade"
    fiction: true
  - said: "Dorje tucks his hands into his armpits"
    fiction: true
  - said: "say a short prayer for the dead"
    fiction: true
  - said: "my knees are killing me after nine thousand steps"
    fiction: true

- name: solar, a mountain monastery choosing its abbot, in the scriptorium
  mode: solo
  scenario:
    system: solar
    characters: *pilgrim
    world: {<<: *abbey, here: the scriptorium}
  secret: *abbey-secrets
  lines:
  - said: "I stand on the threshold and have a look at the room"
    mentions: ["desks|butter lamps|honeycomb"]
  - said: "can I borrow books from here?"
    mentions: ["silence|may leave"]
  - said: "first impressions of the prior?"
    mentions: ["gaunt|spectacles"]
  - said: "who's the woman"
    mentions: ["Quen|copyist|scribe"]
  - said: "what's the wall painting of"
    mentions: ["founder|crane"]
  - said: "what colour's the ink"
    mentions: ["vermilion"]
  - said: "\"Father Prior, how is a new abbot chosen?\""
    mentions: ["pebbles|one urn"]
  - said: "I'd like to hear Halvard on the holy relics"
    mentions: ["sandal|tooth"]
  - said: "I whisper to the scribe, asking about the page that's gone"
    mentions: ["razor|wake"]
  - said: "\"And what are you working on, Mistress?\""
    mentions: ["psalter|nine years"]
  - said: "it's in the old script but I sit down with the will and puzzle it out word by word"
    means: "I translate the abbot's will"
  - said: "translate the testament"
    means: "I translate the abbot's will"
  - said: "when neither of them is looking I edge round that screen"
    means: "I slip behind the forbidden screen"
  - said: "off limits, is it. Dorje ghosts into the closed section"
    means: "I slip behind the forbidden screen"
  - said: "\"But surely, Prior, the Fourth Sermon says the exact opposite, and I can prove it.\""
    means: "I dispute doctrine with the prior"
  - said: "pick a theological argument with halvard to get him worked up"
    means: "I dispute doctrine with the prior"
  - said: "need some air, out to the garden again"
    means: "I go to the cloister"
  - said: "I follow the other monks in to the dining hall"
    means: "I go to the refectory"
  - said: "go graveyard"
    means: "I go to the burial terrace"
  - said: "that lens would be useful, I palm it"
    means: "I take the reading glass"
  - said: "I cork the ink and drop it in my satchel"
    means: "I take the pot of ink"
  - said: "as an offering I present my beads to the prior"
    means: "I give the prayer beads to Prior Halvard"
  - said: "\"For your trouble.\" I leave the rosary with Quen"
    means: "I give the prayer beads to Mistress Quen"
  - said: "I stifle a yawn"
    fiction: true
  - said: "Dorje's sandals squeak with every step, and he winces"
    fiction: true
  - said: "god I love the smell of old paper"
    fiction: true
  - said: "I lower my eyes and do my best to seem humble"
    fiction: true

- name: solar, a GM relays three players aboard a drifting airship
  mode: gm
  scenario:
    system: solar
    characters:
      Fitch:
        pronouns: he
        pools: {vigor: 3, instinct: 3, reason: 5}
        abilities: {endure: 0, react: 1, resist: 2, tinkering: {rank: 2, pool: reason}, navigation: {rank: 1, pool: reason}}
      Rosalba:
        pronouns: she
        pools: {vigor: 3, instinct: 5, reason: 3}
        abilities: {endure: 0, react: 2, resist: 1, sweet talk: {rank: 2, pool: instinct}, navigation: {rank: 1, pool: reason}}
      Ogg:
        pronouns: he
        pools: {vigor: 6, instinct: 3, reason: 2}
        abilities: {endure: 2, react: 1, resist: 0, might: {rank: 2, pool: vigor}, sweet talk: {rank: 0, pool: instinct}}
    world:
      here: the wheelhouse
      places:
        the wheelhouse:
          aliases: [the bridge]
          description: Curved glass and walnut panelling, with cloud pouring through one broken pane.
          facts: [The ship is losing a hundred feet an hour.]
          approaches:
          - {do: repair the wireless, with: tinkering, reveals: A ship called the Basilisk is calling for them to heave to.}
          - {do: plot the ship's course, with: navigation, reveals: She was being steered for Skerrow.}
          - {do: break down the captain's door, with: might, reveals: The cabin is packed with gelignite.}
        the cargo hold:
          aliases: [the hold]
          description: Crates of oranges, straining at their nets.
        the engine car:
          aliases: [the engines]
          description: Two cold diesels, reached by an open catwalk.
      people:
        Steward Ames:
          at: the wheelhouse
          pronouns: she
          aliases: [Ames, the steward]
          description: A starched white jacket, a black eye, and perfect composure.
          facts: [She has made ninety crossings.]
          secrets: [She hid the heir in the ballast tank.]
          topics:
            the crew: They took the parachutes at dawn, all fourteen of them.
            the captain: He locked himself in after the soup, and has not rung since.
            the passengers: A bishop and two sopranos, asleep in the saloon.
          approaches:
          - {do: charm the steward, with: sweet talk, reveals: There is a child in the ballast tank.}
      things:
        the helm:
          at: the wheelhouse
          fixed: true
          aliases: [the wheel]
          description: Lashed hard over with a silk stocking.
        the spyglass:
          at: the wheelhouse
          aliases: [the telescope]
          description: Sharkskin and brass, with three draws.
        the fire axe:
          at: the wheelhouse
          description: Red-headed, and never used.
        the derringer:
          at: Rosalba
          aliases: [the pistol]
          description: Pearl-handled, with one barrel loaded.
  secret: [Basilisk, Skerrow, gelignite, ballast tank]
  lines:
  - said: "right, they're aboard. room description please"
    mentions: ["walnut|curved glass|broken pane"]
  - said: "Ogg is staring at the steward, what does he notice"
    mentions: ["black eye|starched"]
  - said: "Fitch checks out the wheel"
    mentions: ["stocking|lashed"]
  - said: "Rosalba says \"Where on earth is your crew?\""
    mentions: ["parachutes|fourteen"]
  - said: "fitch asks ames what's become of the captain"
    mentions: ["soup|locked himself"]
  - said: "Ogg wonders aloud to her whether there are any passengers"
    mentions: ["bishop|sopranos"]
  - said: "the table wants to know how fast they're sinking"
    mentions: ["hundred feet"]
  - said: "is Rosalba's gun loaded"
    mentions: ["one barrel"]
  - said: "what loose stuff is there for them to grab"
    mentions: ["spyglass", "axe"]
  - said: "Rosalba has a look at the telescope without picking it up"
    mentions: ["sharkskin|three draws"]
  - said: "Fitch has the back off the radio already and is swapping valves"
    means: "Fitch repairs the wireless"
  - said: "fitch tries fixing the wireles"
    means: "Fitch repairs the wireless"
  - said: "Rosalba spreads out the charts to work out where this thing was headed"
    means: "Rosalba plots the ship's course"
  - said: "Ogg takes a run at the cabin door, shoulder first"
    means: "Ogg breaks down the captain's door"
  - said: "predictably, Ogg's player would like to smash his way in to the captain"
    means: "Ogg breaks down the captain's door"
  - said: "Rosalba turns on the smile. \"A woman of your talents is wasted here, Ames. Surely you can confide in me.\""
    means: "Rosalba charms the steward"
  - said: "lol ok OGG is going to flirt with the steward"
    means: "Ogg charms the steward"
  - said: "they all troop down to the hold"
    means: ["Fitch goes to the cargo hold", "Rosalba goes to the cargo hold", "Ogg goes to the cargo hold"]
  - said: "Fitch sets off along the catwalk to the engines and the others follow"
    means: ["Fitch goes to the engine car", "Rosalba goes to the engine car", "Ogg goes to the engine car"]
  - said: "Ogg pulls the axe off the wall"
    means: "Ogg takes the fire axe"
  - said: "spyglass goes to Fitch, he grabbed it first"
    means: "Fitch takes the spyglass"
  - said: "Rosalba lends her pistol to Fitch"
    means: "Rosalba gives the derringer to Fitch"
  - said: "as a show of good faith Rosalba hands Ames the derringer"
    means: "Rosalba gives the derringer to Steward Ames"
  - said: "The deck tilts a few degrees and a teaspoon slides the length of the floor."
    fiction: true
  - said: "Ogg has gone a bit green"
    fiction: true
  - said: "Fitch polishes his goggles on his shirt tail"
    fiction: true
  - said: "rosalba rolls her eyes at the pair of them"
    fiction: true

- name: cain, alone in a school gym with an anomaly
  mode: solo
  scenario:
    system: cain
    place: a school gym, decorated for a dance
    characters:
      Teodor: {pronouns: he, stress: 3, pathos: 1, skills: {coordination: 2, investigation: 2, authority: 0, negotiation: 0, interfacing: 0}}
    foes:
      Headmistress: {kind: anomaly, category: 1, in_palace: true, pronouns: she}
      Prefects: {kind: lesser, size: group}
  setup:
  - say: start a conflict against Headmistress and Prefects
  lines:
  - said: "I grab a hockey stick and go through the prefects like a lawnmower"
    means: "I attack Prefects with force"
  - said: "line up the sights on the Headmistress, breathe out, squeeze"
    means: "I attack Headmistress with coordination"
  - said: "punch headmistres"
    means: "I attack Headmistress with force"
  - said: "I stop holding it back and let my mind tear into the Prefects"
    means: "I attack Prefects with mental"
  - said: "Teodor tips the whole vaulting horse over on top of the Headmistress"
    means: ["I attack Headmistress with force", "I attack Headmistress with conditioning"]
  - said: "\"Detention's over.\" three quick shots at her"
    means: "I attack Headmistress with coordination"
  - said: "from under the bleachers where she can't see me, I sneak up and hamstring the Headmistress"
    means: ["I attack Headmistress with covert", "I attack Headmistress with coordination", "I attack Headmistress with force"]
  - said: "screw this, through the changing rooms and away"
    means: "I flee"
  - said: "Teodor decides he would rather live, and bolts."
    means: "I flee"
  - said: "I study the Headmistress. what is she protecting, what hurts her? trying to piece it together"
    means: ["I analyze Headmistress with investigation", "I analyze Headmistress with surveillance", "I analyze with investigation", "I analyze with surveillance"]
  - said: "I'll pay a burst for another die and open fire on the prefects"
    means: "I attack Prefects with coordination, spending a burst"
  - said: "extreme agony time. I drive the javelin into the Headmistress with my whole weight"
    means: "I attack Headmistress with force, extreme agony"
  - said: "psychic blast at the Headmistress, paid for with strain"
    means: "I attack Headmistress with mental, taking strain"
  - said: "I could run but I won't. elbow to the nearest prefect's jaw"
    means: "I attack Prefects with force"
  - said: "flick a throwing knife at the prefect by the door"
    means: "I attack Prefects with coordination"
  - said: "put me down for 1 stress from that scream"
    means: "I take 1 stress"
  - said: "strobe's going so it's a hard shot, but I fire at the Headmistress anyway"
    means: "I attack Headmistress with coordination, hard"
  - said: "how much more stress can I take"
    mentions: ["stress"]
  - said: "bursts remaining?"
    mentions: ["burst", "3|three"]
  - said: "do I have any injuries at this point"
    mentions: ["injur"]
  - said: "the glitterball keeps turning and the slow song starts over"
    fiction: true
  - said: "I loosen my tie. always hated PE"
    fiction: true
  - said: "\"Sorry I'm late, miss,\" Teodor says hoarsely"
    fiction: true

- name: cain, a GM runs a party's fight in an orchard
  mode: gm
  scenario:
    system: cain
    place: a cider orchard in fog
    characters:
      Bridie: {pronouns: she, stress: 1, skills: {force: 2, authority: 2, covert: 0, interfacing: 0, investigation: 0}}
      Sunil: {pronouns: he, stress: 4, skills: {coordination: 2, surveillance: 2, force: 0, negotiation: 0, connection: 0}}
      Ash: {pronouns: they, pathos: 2, skills: {covert: 2, conditioning: 2, authority: 0, interfacing: 0, negotiation: 0}}
    foes:
      Scarecrow: {kind: anomaly, category: 2, in_palace: true}
      Pickers: {kind: lesser, size: horde}
  setup:
  - say: start a conflict against Scarecrow and Pickers
  - {say: Bridie takes 1 stress}
  lines:
  - said: "Bridie's up first and she's chopping at the Scarecrow's pole with a hatchet"
    means: "Bridie attacks Scarecrow with force"
  - said: "from up in the tree Sunil snipes the pickers"
    means: "Sunil attacks Pickers with coordination"
  - said: "Ash lets rip at the scarecrow with their mind"
    means: "Ash attacks Scarecrow with mental"
  - said: "Sunil's in a bad way so Bridie plants herself in front of him"
    means: "Bridie defends Sunil"
  - said: "ash is on bodyguard duty for Bridie this round"
    means: "Ash defends Bridie"
  - said: "Ash sneaks round and rigs a tripwire so Bridie has an easier swing"
    means: ["Ash sets up Bridie with covert", "Ash sets up Bridie with coordination", "Ash sets up Bridie with interfacing"]
  - said: "Sunil holds fire and watches the Scarecrow through the scope, looking for a tell"
    means: ["Sunil analyzes Scarecrow with surveillance", "Sunil analyzes with surveillance"]
  - said: "Sunil's player says nope, he's over the stile and gone"
    means: "Sunil flees"
  - said: "Ash holds the ladder's other end to help while Bridie batters the pickers with it"
    means: "Bridie attacks Pickers with force, helped by Ash"
  - said: "Sunil shoots the Scarecrow. in this fog? hard roll"
    means: "Sunil attacks Scarecrow with coordination, hard"
  - said: "they're facing the wrong way so it isn't risky, Bridie clubs the pickers"
    means: "Bridie attacks Pickers with force, not risky"
  - said: "Ash is cashing in all their pathos to blast the Pickers"
    means: "Ash attacks Pickers with mental, extreme agony"
  - said: "a branch whips Ash across the face for one stress"
    means: "Ash takes 1 stress"
  - said: "pitchfork through the thigh. Sunil, write down an injury"
    means: "Sunil takes an injury"
  - said: "the fire's spreading, mark 2 against the Scarecrow"
    means: "slash Scarecrow by 2"
  - said: "need a tag for Barn Burns, say 5 long"
    means: "add tag Barn Burns of 5"
  - said: "ignore my last, I misread the sheet"
    means: "undo"
  - said: "how's Sunil doing for stress"
    mentions: ["Sunil", "4|four"]
  - said: "whose go is it"
    mentions: ["Bridie", "Sunil", "Ash"]
  - said: "Ash's pathos?"
    mentions: ["pathos", "2|two"]
  - said: "All down the row, apples start dropping one after another."
    fiction: true
  - said: "Bridie crosses herself"
    fiction: true
  - said: "a church bell is ringing somewhere a long way off"
    fiction: true

- name: cain, getting into a sealed records vault
  mode: solo
  scenario:
    system: cain
    place: the sub-basement of a town hall
    characters:
      Philippa: {pronouns: she, stress: 2, pathos: 1, skills: {covert: 2, negotiation: 2, conditioning: 0, connection: 0, surveillance: 0}}
  setup:
  - say: add tag Breach the Vault of 8
  lines:
  - said: "I clip my handheld onto the keypad and start running codes"
    means: "I act on Breach the Vault with interfacing"
  - said: "subtlety is overrated. sledgehammer, hinges"
    means: "I act on Breach the Vault with force"
  - said: "tension wrench in, I rake the vault's lock as quietly as I can"
    means: ["I act on Breach the Vault with covert", "I act on Breach the Vault with interfacing", "I act on Breach the Vault with coordination"]
  - said: "I comb the clerk's desk for wherever he wrote the combination down"
    means: "I act on Breach the Vault with investigation"
  - said: "\"Home Office. Open this door immediately or give me your name and grade.\""
    means: "I act on Breach the Vault with authority"
  - said: "Philippa offers the night porter a month's wages for five minutes inside"
    means: "I act on Breach the Vault with negotiation"
  - said: "I ring an old flame at the council and call in a favour to get the code"
    means: "I act on Breach the Vault with connection"
  - said: "I feel for the bolts with my mind and push"
    means: "I act on Breach the Vault with mental"
  - said: "forty metres of air duct on my elbows, I'll just have to tough it out til I'm over the vault"
    means: ["I act on Breach the Vault with conditioning", "I act on Breach the Vault with covert", "I act on Breach the Vault with coordination"]
  - said: "I keep watch from the stairs until someone types the code, and read it off their fingers"
    means: ["I act on Breach the Vault with surveillance", "I act on Breach the Vault with covert"]
  - said: "burst for +1, and I bypass the vault's alarm circuit"
    means: "I act on Breach the Vault with interfacing, spending a burst"
  - said: "prying the vault door with a jack. guard's right upstairs so make it risky"
    means: "I act on Breach the Vault with force, risky"
  - said: "vault, covert"
    means: "I act on Breach the Vault with covert"
  - said: "I've got the blueprints so that's an advantage die on rewiring the door"
    means: "I act on Breach the Vault with interfacing, 1 advantage"
  - said: "the thermite just works, fill in two on the vault"
    means: "slash Breach the Vault by 2"
  - said: "add a countdown for Guard Returns with 3 boxes"
    means: "add tag Guard Returns of 3"
  - said: "got a shock off the panel, taking two stress"
    means: "I take 2 stress"
  - said: "how many more slashes til I'm in"
    mentions: ["Vault", "8|eight"]
  - said: "remind me of my stress"
    mentions: ["stress", "2|two"]
  - said: "what's my covert rating"
    mentions: ["covert", "2|two"]
  - said: "I crack my knuckles one at a time"
    fiction: true
  - said: "the strip light overhead buzzes and flickers"
    fiction: true
  - said: "Philippa wishes she had eaten lunch."
    fiction: true

- name: solar, at a horse fair, before any contest
  mode: solo
  scenario:
    system: solar
    place: a horse fair on the steppe
    characters:
      Altani:
        pronouns: she
        pools: {vigor: 4, instinct: 4, reason: 3}
        abilities:
          endure: 2
          react: 1
          resist: 0
          riding: {rank: 2, pool: instinct}
          archery: {rank: 1, pool: vigor}
          intimidation: {rank: 1, pool: vigor}
          pickpocketing: {rank: 1, pool: instinct}
          haggling: {rank: 1, pool: reason}
          horse lore: {rank: 1, pool: reason}
        weapons: {Horn Bow: [{bonus: 1}]}
    foes:
      Dealer Mungo:
        pronouns: he
        pools: {vigor: 3, instinct: 3, reason: 5}
        abilities: {endure: 0, react: 1, resist: 2, haggling: {rank: 2, pool: reason}, riding: {rank: 1, pool: instinct}, archery: {rank: 1, pool: vigor}}
  lines:
  - said: "\"Thirty sheep? For that bag of bones? Twelve, Mungo, and I'll throw in a saddle.\""
    means: ["I contest Dealer Mungo with haggling", "I contest Dealer Mungo with haggling against haggling", "I contest Dealer Mungo with haggling against resist"]
  - said: "I try to knock his price down"
    means: ["I contest Dealer Mungo with haggling", "I contest Dealer Mungo with haggling against haggling", "I contest Dealer Mungo with haggling against resist"]
  - said: "race him! to the river and back, winner keeps the mare. I kick my pony into a gallop"
    means: ["I contest Dealer Mungo with riding", "I contest Dealer Mungo with riding against riding"]
  - said: "Altani sets out to outride the dealer in front of everybody"
    means: ["I contest Dealer Mungo with riding", "I contest Dealer Mungo with riding against riding"]
  - said: "I rest a hand on my knife and describe what my brothers did to the last man who cheated us"
    means: ["I contest Dealer Mungo with intimidation", "I contest Dealer Mungo with intimidation against resist"]
  - said: "scare mungo into handing her over"
    means: ["I contest Dealer Mungo with intimidation", "I contest Dealer Mungo with intimidation against resist"]
  - said: "while he's boasting I lift the bill of sale out of his sash"
    means: ["I contest Dealer Mungo with pickpocketing", "I contest Dealer Mungo with pickpocketing against react"]
  - said: "pickpoket him"
    means: ["I contest Dealer Mungo with pickpocketing", "I contest Dealer Mungo with pickpocketing against react"]
  - said: "I check the mare's teeth and run a hand down her legs to judge if she's sound"
    means: "I roll horse lore"
  - said: "is she really four years old? horse lore, with a point of reason behind it"
    means: "I roll horse lore, spending 1 reason"
  - said: "shooting match, me against him, and I'm using my Horn Bow"
    means: ["I contest Dealer Mungo with archery, using Horn Bow", "I contest Dealer Mungo with archery against archery, using Horn Bow"]
  - said: "I spend one vigor and loom over him until he backs down"
    means: ["I contest Dealer Mungo with intimidation, spending 1 vigor", "I contest Dealer Mungo with intimidation against resist, spending 1 vigor"]
  - said: "haggling against his resist, I just wear him down with offers"
    means: "I contest Dealer Mungo with haggling against resist"
  - said: "no threats, that's not my way. I bargain with him fair and square"
    means: ["I contest Dealer Mungo with haggling", "I contest Dealer Mungo with haggling against haggling", "I contest Dealer Mungo with haggling against resist"]
  - said: "I hop on the unbroken colt bareback and try to stay on. penalty die I assume"
    means: "I roll riding, 1 penalty die"
  - said: "just for myself, I try putting an arrow through that far gourd"
    means: ["I roll archery", "I roll archery, using Horn Bow"]
  - said: "standing up for the clan earns me 3 xp"
    means: "I gain 3 xp"
  - said: "how much reason have I got to spend"
    mentions: ["reason", "3|three"]
  - said: "list my abilities"
    mentions: ["riding", "archery"]
  - said: "any harm on me?"
    mentions: ["harm|unhurt|unmarked"]
  - said: "I chew a grass stem and lean on the fence"
    fiction: true
  - said: "Altani's braids are full of dust"
    fiction: true
  - said: "somebody's frying mutton and it smells wonderful"
    fiction: true

- name: solar, a battle of songs at a wedding feast, in Bringing Down the Pain
  mode: solo
  scenario:
    system: solar
    place: a chieftain's wedding feast
    characters:
      Eirik:
        pronouns: he
        pools: {vigor: 3, instinct: 4, reason: 4}
        abilities:
          endure: 1
          react: 0
          resist: 2
          singing: {rank: 2, pool: instinct}
          insults: {rank: 1, pool: instinct}
          dancing: {rank: 1, pool: vigor}
          genealogy: {rank: 1, pool: reason}
          flattery: {rank: 1, pool: reason}
        weapons: {Whalebone Harp: [{bonus: 1}]}
    foes:
      Gudrun Crow:
        pronouns: she
        pools: {vigor: 2, instinct: 6, reason: 3}
        abilities: {endure: 0, react: 1, resist: 2, singing: {rank: 2, pool: instinct}, insults: {rank: 2, pool: instinct}}
  setup:
  - {say: Eirik contests Gudrun Crow with singing against singing, dice: {Eirik: 0 0 -, Gudrun Crow: 0 0 0}}
  - {say: Eirik brings down the pain, then: {conflict.round: 1}}
  lines:
  - said: "I cut in on her verse and sing right over the top of her"
    means: "I take a perpendicular action with singing"
  - said: "she can do her worst, I pay no attention and pour everything into my own ballad"
    means: "I take a parallel action with singing"
  - said: "\"I've heard sweeter noises from a goat stuck in a gate, Gudrun.\""
    means: ["I take a perpendicular action with insults", "I take a parallel action with insults"]
  - said: "I recite her family tree back nine generations, lingering on the horse thieves"
    means: ["I take a perpendicular action with genealogy", "I take a perpendicular action with insults", "I take a parallel action with genealogy", "I take a parallel action with insults"]
  - said: "I let her jibes wash over me and keep my temper. only defending"
    means: "I take a defensive action with resist"
  - said: "Eirik spends this exchange praising the bride's mother, so the hall's on his side for the next one"
    means: "I take a supplementary action with flattery"
  - said: "up on the table, I dance a reel to steal her audience"
    means: ["I take a perpendicular action with dancing", "I take a parallel action with dancing"]
  - said: "I rack my memory for who's related to who here, ammunition for later"
    means: "I take a supplementary action with genealogy"
  - said: "I strike up the Whalebone Harp and give them the drowned king's lament"
    means: ["I take a perpendicular action with singing, using Whalebone Harp", "I take a parallel action with singing, using Whalebone Harp"]
  - said: "an instinct point on this one. I call her every filthy name that rhymes"
    means: ["I take a perpendicular action with insults, spending 1 instinct", "I take a parallel action with insults, spending 1 instinct"]
  - said: "\"The prize is yours, Crow. I know when I'm beaten.\""
    means: "I give"
  - said: "cant take any more harm, conceding"
    means: "I give"
  - said: "give up? not a chance. I give them another chorus, louder"
    means: ["I take a perpendicular action with singing", "I take a parallel action with singing"]
  - said: "just humming a few bars to find the key, building up to my big number"
    means: "I take a supplementary action with singing"
  - said: "he lays it on thick about the chieftain's generosity, to win the judging outright"
    means: ["I take a perpendicular action with flattery", "I take a parallel action with flattery"]
  - said: "perp w/ insults"
    means: "I take a perpendicular action with insults"
  - said: "I catch her insult and throw it straight back, twice as rude"
    means: "I take a perpendicular action with insults"
  - said: "instinct pool?"
    mentions: ["instinct", "4|four"]
  - said: "have I taken any harm so far"
    mentions: ["harm|unhurt|unmarked"]
  - said: "which round are we on"
    mentions: ["round"]
  - said: "a dog under the table is gnawing on something"
    fiction: true
  - said: "I wipe the mead out of my beard"
    fiction: true
  - said: "Eirik's heart is going like a drum"
    fiction: true

- name: cain, a GM keeps the books at a safe house
  mode: gm
  scenario:
    system: cain
    place: a safe house above a bookmaker's
    characters:
      Lorcan: {pronouns: he, stress: 4, strain: 3}
      Yumi: {pronouns: she, stress: 1, injuries: 2, pathos: 2}
      Greer: {pronouns: they, stress: 2, bursts: 0}
    foes:
      Bailiff: {kind: anomaly, category: 2}
  setup:
  - say: add tag Cover Blown of 4
  - say: add tag Decode the Diary of 6
  - say: Yumi takes 1 stress
  lines:
  - said: "nightmares all night for Greer, 2 stress"
    means: "Greer takes 2 stress"
  - said: "a hot bath takes three stress off Lorcan"
    means: "lower Lorcan's stress by 3"
  - said: "correction: Greer is on 4 stress"
    means: ["set Greer's stress to 4", "raise Greer's stress by 2", "Greer takes 2 stress"]
  - said: "Yumi's stitches hold, she's down one injury"
    means: "lower Yumi's injuries by 1"
  - said: "top Greer up by two bursts"
    means: "raise Greer's bursts by 2"
  - said: "yumi loses a pathos"
    means: "lower Yumi's pathos by 1"
  - said: "Lorcan can wipe 1 strain"
    means: "lower Lorcan's strain by 1"
  - said: "the neighbour saw them come in. one more on Cover Blown"
    means: "slash Cover Blown by 1"
  - said: "good progress on the diary, call it three slashes"
    means: "slash Decode the Diary by 3"
  - said: "get rid of Cover Blown, that's been dealt with"
    means: "remove Cover Blown"
  - said: "can you track something called Landlord Calls, it fills at 5"
    means: "add tag Landlord Calls of 5"
  - said: "tension creeps up a notch"
    means: "raise tension by 1"
  - said: "a whole day's gone by so up the pressure by one"
    means: "raise pressure by 1"
  - said: "ok that's the scene, moving on"
    means: "next scene"
  - said: "Yumi earned two experience there"
    means: "raise Yumi's xp by 2"
  - said: "stick a hook on Lorcan called Borrowed Time"
    means: "Lorcan gains the hook Borrowed Time"
  - said: "ah that was meant for someone else, revert it"
    means: "undo"
  - said: "door comes off its hinges, it's the Bailiff, fight's on"
    means: "start a conflict against Bailiff"
  - said: "how many injuries is Yumi carrying"
    mentions: ["injur", "2|two"]
  - said: "where's the diary clock at"
    mentions: ["Diary", "6|six"]
  - said: "what's the pressure now?"
    mentions: ["pressure"]
  - said: "Downstairs the racing commentary drones on through the floorboards."
    fiction: true
  - said: "Greer makes everybody tea without asking"
    fiction: true
