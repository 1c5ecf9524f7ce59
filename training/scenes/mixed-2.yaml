# Model-written and model-labelled.
situations:
- name: cain, a roadside aquarium in hurricane season, in the gift shop
  mode: solo
  scenario:
    system: cain
    characters: &cal
      Calloway: {skills: {authority: 2, covert: 2, conditioning: 0, connection: 0, surveillance: 0}}
    world: &aquarium
      here: the gift shop
      places:
        the gift shop:
          aliases: [the shop, the entrance]
          description: Plush dolphins and snow globes, with sandbags stacked against a turnstile.
          facts: [Admission is eight dollars.]
          approaches:
          - do: review the security footage
            with: surveillance
            reveals: Each victim walks in backward, carrying a magnolia.
          - do: crack the safe
            with: covert
            reveals: It holds a death certificate made out in Pascagoula.
          - do: search the trash
            with: investigation
            reveals: There are receipts for forty gallons of formalin.
        the mermaid theater:
          aliases: [the theater, the big tank]
          description: Folding seats face a wall of green glass, with a plaster castle behind it.
          facts: [The tank is twenty feet deep.]
          approaches:
          - do: swim to the bottom of the tank
            with: conditioning
            reveals: Behind the castle, stairs go down to a baptistery.
          - do: decipher the scratches on the glass
            with: investigation
            reveals: They spell Evangeline, from the inside.
          - do: break down the dressing room door
            with: force
            reveals: Six wet tuxedos hang in there, still breathing.
        the pump room:
          aliases: [the basement]
          description: Sweating pipes and a knee-deep slick of brine.
          approaches:
          - do: shut down the filters
            with: interfacing
            reveals: The mesh is clogged with dentures.
        the boardwalk:
          aliases: [the pier]
          description: Gray planks run out over the bayou and stop.
      people:
        Earl Thibodeaux:
          at: the gift shop
          pronouns: he
          aliases: [Earl, the owner]
          description: A big pink man in a captain's cap, towing an oxygen bottle.
          voice: A carnival barker running out of air.
          wants: one last full house
          facts: [He won the place at dominoes in 1988.]
          secrets: [He padlocked the hatch to collect from Meridian Mutual.]
          topics:
            the drownings: Six men, all found in their own beds with lungs full of salt water.
            Lorna: My star. She could stay under five minutes and come up smiling.
            the storm: It comes ashore Sunday, and I ain't leaving.
          approaches:
          - do: interrogate Earl
            with: authority
            reveals: He padlocked the hatch, for a check from Meridian Mutual.
        Jolene Pike:
          at: the mermaid theater
          pronouns: she
          aliases: [Jolene, the swimmer]
          description: Thirty, in a terry robe, with sequins stuck to her shins.
          voice: Hoarse and wry.
          wants: to sleep through one night
          facts: [She is studying to be a paralegal.]
          secrets: [She picks the men out with a kumquat left on their seats.]
          topics:
            the accident: Lorna's air hose kinked during the Easter matinee, and they all clapped.
            Earl: He owes me eleven weeks of pay.
            the singing: It starts around dusk, and you feel it in your fillings.
          approaches:
          - do: befriend Jolene
            with: connection
            reveals: She marks each man's seat with a kumquat.
      things:
        the key ring:
          at: the gift shop
          aliases: [the keys]
          description: A dozen brass keys on a cork float.
        the stuffed marlin:
          at: the gift shop
          fixed: true
          aliases: [the fish]
          description: Nine feet of varnish, dripping steadily from the gills.
        the polaroid:
          at: Calloway
          aliases: [the photo]
          description: A motel mattress, soaked through and strewn with kelp.
        the diving mask:
          at: the mermaid theater
          aliases: [the goggles]
          description: Perished black rubber, with a barnacle on the lens.
        the tiara:
          at: the mermaid theater
          aliases: [the crown]
          description: Cockle shells and rhinestones on a coat hanger.
  secret: &aquarium-secrets [magnolia, Pascagoula, formalin, baptistery, Evangeline, tuxedos, dentures, Meridian, kumquat]
  lines:
  - {said: "alright... what kinda place is this", mentions: ["dolphins|snow globes|sandbags"]}
  - {said: "how much to get in?", mentions: ["eight dollars"]}
  - {said: "anybody minding the store", mentions: ["Earl|owner"]}
  - {said: "gimme a description of Earl", mentions: ["captain's cap|oxygen|pink"]}
  - {said: "I squint up at the marlin", mentions: ["varnish|gills"]}
  - {said: "pull out my polaroid... what's it show again", mentions: ["mattress|kelp"]}
  - {said: "those keys, what do they look like", mentions: ["brass|cork"]}
  - {said: "how'd Earl come to own this dump", mentions: ["dominoes"]}
  - {said: "\"Tell me about the men that drowned, Mr. Thibodeaux.\"", mentions: ["own beds|salt water"]}
  - {said: "who's Lorna, Earl?", mentions: ["five minutes|my star"]}
  - {said: "\"Y'all not evacuating for the storm?\"", mentions: ["Sunday"]}
  - {said: "I bring up Lorna, casual like", mentions: ["five minutes|my star"]}
  - {said: "ask the owner re: drownings", mentions: ["own beds|salt water"]}
  - {said: "he's got cameras right? I rewind the tapes and watch the nights those guys visited", means: "I review the security footage"}
  - {said: "settle in at the little monitor and fast forward thru a week of security video", means: "I review the security footage"}
  - {said: "soon as his back's turned I'm working the dial on that safe", means: "I crack the safe"}
  - {said: "ear to the safe door... nice and quiet... click click", means: "I crack the safe"}
  - {said: "dump the wastebasket out and sort thru it", means: "I search the trash"}
  - {said: "folks always throw away the good stuff. I dig in his garbage", means: "I search the trash"}
  - {said: "\"Federal agent, Earl. Start talking or I shut you down tonight.\"", means: "I interrogate Earl"}
  - {said: "I get in his face and grill him till he cracks", means: "I interrogate Earl"}
  - {said: "push thru the turnstile and go see the mermaid show", means: "I go to the mermaid theater"}
  - {said: "guess I'll try the basement", means: "I go to the pump room"}
  - {said: "need air. I step out on the pier", means: "I go to the boardwalk"}
  - {said: "Calloway moseys on over to the big tank", means: "I go to the mermaid theater"}
  - {said: "take me to the pump rm", means: "I go to the pump room"}
  - {said: "I'll be having those keys, thank you kindly", means: "I take the key ring"}
  - {said: "snag the keyring off the counter", means: "I take the key ring"}
  - {said: "I tuck the photo in his shirt pocket. \"Something to remember them by.\"", means: "I give the polaroid to Earl Thibodeaux"}
  - {said: "hand Earl the polaroid", means: "I give the polaroid to Earl Thibodeaux"}
  - {said: "not gonna bother with the safe... boardwalk", means: "I go to the boardwalk"}
  - {said: "lean on Earl some. scare him", means: "I interrogate Earl"}
  - {said: "I mop my neck with a bandana", fiction: true}
  - {said: "light a cigarette", fiction: true}
  - {said: "tip my hat to the man", fiction: true}
  - {said: "lord it's humid... shirt's stuck to my back", fiction: true}
  - {said: "Calloway slaps a mosquito", fiction: true}
  - {said: "I chew on a toothpick, thinking", fiction: true}

- name: cain, a roadside aquarium in hurricane season, by the tank
  mode: solo
  scenario:
    system: cain
    characters: *cal
    world: {<<: *aquarium, here: the mermaid theater}
  secret: *aquarium-secrets
  lines:
  - {said: "let my eyes adjust... what's in here", mentions: ["folding seats|green glass|castle"]}
  - {said: "how deep's that tank", mentions: ["twenty feet"]}
  - {said: "am I alone?", mentions: ["Jolene|swimmer"]}
  - {said: "what's the swimmer wearing", mentions: ["robe|sequins"]}
  - {said: "take a gander at the tiara", mentions: ["cockle|rhinestones"]}
  - {said: "that diving mask any good?", mentions: ["perished|barnacle"]}
  - {said: "what's Jolene studying", mentions: ["paralegal"]}
  - {said: "\"Miss Pike, were you here for the accident?\"", mentions: ["air hose|matinee"]}
  - {said: "Earl treat you okay?", mentions: ["eleven weeks"]}
  - {said: "\"Folks say they hear singing.\"", mentions: ["dusk|fillings"]}
  - {said: "I ask her what went wrong the day Lorna died", mentions: ["air hose|matinee"]}
  - {said: "ask jolene bout her boss Earl", mentions: ["eleven weeks"]}
  - {said: "when's the singing start, Jolene", mentions: ["dusk|fillings"]}
  - {said: "well hell. shoes off, over the rim, and down to the bottom", means: "I swim to the bottom of the tank"}
  - {said: "I gotta see what's behind that castle... big breath and in I go", means: "I swim to the bottom of the tank"}
  - {said: "run my penlight over those scratches on the glass, see if they make any sense", means: "I decipher the scratches on the glass"}
  - {said: "I do a rubbing of the claw marks and try to decipher em", means: "I decipher the scratches on the glass"}
  - {said: "put my boot through the dressing room door", means: "I break down the dressing room door"}
  - {said: "dressing room's locked huh. not for long. shoulder first", means: "I break down the dressing room door"}
  - {said: "I sit a seat away and tell her about the partner I lost. maybe she'll tell me hers", means: "I befriend Jolene"}
  - {said: "be real kind to her, try and get her to confide in me", means: "I befriend Jolene"}
  - {said: "\"You don't have to carry this by yourself, darlin. I'm on your side.\"", means: "I befriend Jolene"}
  - {said: "back up front to the shop", means: "I go to the gift shop"}
  - {said: "follow the pipes down to the pump room", means: "I go to the pump room"}
  - {said: "no way am I swimming. I go out to the boardwalk", means: "I go to the boardwalk"}
  - {said: "head on back to the entrence", means: "I go to the gift shop"}
  - {said: "bag the tiara as evidence", means: "I take the tiara"}
  - {said: "might need them goggles... grabbing em", means: "I take the diving mask"}
  - {said: "I pick the crown up and keep it", means: "I take the tiara"}
  - {said: "mask goes in my coat", means: "I take the diving mask"}
  - {said: "\"You hang on to this.\" I pass her the picture", means: "I give the polaroid to Jolene Pike"}
  - {said: "let Jolene keep the polaroid", means: "I give the polaroid to Jolene Pike"}
  - {said: "I take my hat off, out of respect", fiction: true}
  - {said: "a chill goes right down my spine", fiction: true}
  - {said: "Calloway cracks his knuckles", fiction: true}
  - {said: "flop down in the front row", fiction: true}
  - {said: "\"Should've been a dentist,\" I sigh", fiction: true}
  - {said: "I straighten my tie in the reflection", fiction: true}

- name: solar, an ice age clan whose herds have not come, in camp
  mode: solo
  scenario:
    system: solar
    characters: &tuva
      Tuva:
        pools: {vigor: 4, instinct: 5, reason: 2}
        abilities:
          endure: 2
          react: 1
          resist: 0
          tracking: {rank: 2, pool: instinct}
          climbing: {rank: 1, pool: vigor}
          healing: {rank: 1, pool: reason}
          barter: {rank: 1, pool: reason}
          dreaming: {rank: 1, pool: instinct}
          boasting: {rank: 1, pool: vigor}
    world: &steppe
      here: the winter camp
      places:
        the winter camp:
          aliases: [camp, the huts]
          description: Five domes of mammoth bone huddle round a smoking dung fire.
          facts: [There is meat left for four days.]
          approaches:
          - do: seek a vision
            with: dreaming
            reveals: The herds stand penned in a valley called Ommerak.
        the ford:
          aliases: [the river, the crossing]
          description: Grey floes grind over gravel, below a red bluff.
          facts: [The ice will bear a child but not a grown hunter.]
          approaches:
          - do: track the herd
            with: tracking
            reveals: Men on snowshoes turned the herd north.
          - do: climb the bluff
            with: climbing
            reveals: A palisade runs right across the far pass.
          - do: tend the wounded wolf
            with: healing
            reveals: The point in its flank is obsidian, which nobody here uses.
        the painted cave:
          aliases: [the cave]
          description: Horses and handprints run away into the dark.
          approaches:
          - do: squeeze into the last chamber
            with: climbing
            reveals: The sacred aurochs has been scraped away.
        the birch wood:
          aliases: [the forest, the trees]
          description: Thin white trunks, and empty snares.
      people:
        Mother Ahn:
          at: the winter camp
          pronouns: she
          aliases: [Ahn, the elder]
          description: Tiny and blind, in a cape of swan feathers.
          voice: Scolding, with long silences.
          wants: to keep the clan together
          facts: [She has seen sixty winters.]
          secrets: [She traded the calling horn to Skarrow.]
          topics:
            the reindeer: They always came by the second snow. This is the seventh.
            the stranger: He walked in from the sunrise side, and he eats too well.
          approaches:
          - do: impress Mother Ahn
            with: boasting
            reveals: She gave up the calling horn to Skarrow, and wants it fetched back.
        Borr:
          at: the winter camp
          pronouns: he
          aliases: [the hunter]
          description: A young giant, grey with fever, his thigh wrapped in moss.
          secrets: [He ran away and left Hethu to die.]
          topics:
            the last hunt: Three of us went out. The fog came down at the split boulder.
          approaches:
          - do: treat Borr's wound
            with: healing
            reveals: As the fever breaks he says that Hethu was taken alive.
        Nine Shells:
          at: the ford
          pronouns: he
          aliases: [the trader, the stranger]
          description: Plump and tattooed, in sealskin boots.
          voice: Friendly, with the words in the wrong order.
          wants: to be gone before the thaw
          facts: [He pulls his own sledge.]
          secrets: [He scouts for the Ulgani.]
          topics:
            his home: Two moons of walking, where the water is bitter and has no other side.
            the reindeer: Sick maybe, or drowned maybe. Very sad.
            the wolf: Since yesterday it lies there. Good hat, soon.
          approaches:
          - do: barter with Nine Shells
            with: barter
            reveals: The Ulgani have the herd, and he knows a way in.
      things:
        the spear:
          at: the winter camp
          description: Yew, with a barbed antler head.
        the fat lamp:
          at: the winter camp
          aliases: [the lamp]
          description: A hollowed pebble with a juniper wick.
        the ivory bird:
          at: Tuva
          aliases: [the carving]
          description: A diving loon no longer than a thumb, made by her father.
        the fishing net:
          at: the ford
          description: Nettle cord, stiff with frost.
        the cairn:
          at: the ford
          fixed: true
          aliases: [the stones]
          description: Chest high, and topped with a bear skull daubed in ochre.
  secret: &steppe-secrets [Ommerak, snowshoes, palisade, obsidian, aurochs, Skarrow, Hethu, Ulgani]
  lines:
  - {said: "Please describe the surroundings", mentions: ["mammoth|domes|dung"]}
  - {said: "How many days of food we have?", mentions: ["four days"]}
  - {said: "Who is with me in the camp?", mentions: ["Ahn", "Borr"]}
  - {said: "How does Borr look like?", mentions: ["giant|fever|moss"]}
  - {said: "I regard the ivory bird in my hand", mentions: ["loon|thumb"]}
  - {said: "From what is made the spear?", mentions: ["yew|antler"]}
  - {said: "Which age has Mother Ahn?", mentions: ["sixty"]}
  - {said: "\"Mother, why the reindeer do not come?\"", mentions: ["second snow|seventh"]}
  - {said: "I ask to the elder her opinion of the stranger", mentions: ["sunrise|eats too well"]}
  - {said: "Borr, what has happened on the last hunt?", mentions: ["fog|boulder"]}
  - {said: "I make a look at the lamp", mentions: ["pebble|juniper"]}
  - {said: "Tuva questions Ahn about the herds of reindeer", mentions: ["second snow|seventh"]}
  - {said: "\"Brother, tell me of the day you went hunting\"", mentions: ["fog|boulder"]}
  - {said: "I breathe the smoke and beat the drum until the spirits show me something", means: "I seek a vision"}
  - {said: "I lie down near the fire to search a vision of the herd", means: "I seek a vision"}
  - {said: "I open the bandage of Borr and clean his leg with hot water", means: "I treat Borr's wound"}
  - {said: "I prepare willow bark for make his fever go down", means: "I treat Borr's wound"}
  - {said: "I hit my chest. \"I killed the cave lion alone! Send me, Mother, I am the best you have!\"", means: "I impress Mother Ahn"}
  - {said: "I tell to the old woman all my great deeds so she chooses me", means: "I impress Mother Ahn"}
  - {said: "Tuva tries to cure the hunter", means: "I treat Borr's wound"}
  - {said: "I want to enter in trance", means: "I seek a vision"}
  - {said: "I go down at the river", means: "I go to the ford"}
  - {said: "Now I walk until the cave with the paintings", means: "I go to the painted cave"}
  - {said: "I leave to control my snares in the forest", means: "I go to the birch wood"}
  - {said: "We have talked enough, direction the ford", means: "I go to the ford"}
  - {said: "I arm myself with the spear", means: "I take the spear"}
  - {said: "It will be dark so I bring the lamp with me", means: "I take the fat lamp"}
  - {said: "I offer my carving to Mother Ahn as a present", means: "I give the ivory bird to Mother Ahn"}
  - {said: "I put the little bird in the hand of Borr, it is for him now", means: "I give the ivory bird to Borr"}
  - {said: "I don't need the spear. I go to the birch wood", means: "I go to the birch wood"}
  - {said: "I take the speer", means: "I take the spear"}
  - {said: "Tuva parts for the painted cave", means: "I go to the painted cave"}
  - {said: "I warm my hands over the fire", fiction: true}
  - {said: "My stomach makes a big noise", fiction: true}
  - {said: "Tuva braids again her hair", fiction: true}
  - {said: "I lower the head with respect", fiction: true}
  - {said: "I think to my father and I am sad", fiction: true}
  - {said: "I shake the snow from my furs", fiction: true}

- name: solar, an ice age clan whose herds have not come, at the river
  mode: solo
  scenario:
    system: solar
    characters: *tuva
    world: {<<: *steppe, here: the ford}
  secret: *steppe-secrets
  lines:
  - {said: "I arrive. What is there to see?", mentions: ["floes|gravel|bluff"]}
  - {said: "The ice is enough strong for me?", mentions: ["child|grown hunter"]}
  - {said: "There is somebody here?", mentions: ["Nine Shells|trader|stranger"]}
  - {said: "I observe the trader, how is he?", mentions: ["plump|tattooed|sealskin"]}
  - {said: "What is this pile of stones?", mentions: ["bear skull|ochre"]}
  - {said: "The net is in which state?", mentions: ["nettle|frost"]}
  - {said: "\"From where do you come, Nine Shells?\"", mentions: ["two moons|bitter"]}
  - {said: "I demand him if he has seen the reindeer", mentions: ["sick|drowned"]}
  - {said: "\"And this wolf, since when is it here?\"", mentions: ["yesterday|good hat"]}
  - {said: "Stranger, speak me of your home", mentions: ["two moons|bitter"]}
  - {said: "Who pulls his sledge?", mentions: ["own sledge"]}
  - {said: "I look the cairn more near", mentions: ["bear skull|ochre"]}
  - {said: "I ask what he knows on the wolf", mentions: ["yesterday|good hat"]}
  - {said: "I go on my knees in the mud to read the hoof marks, where did they go?", means: "I track the herd"}
  - {said: "Tuva follows the traces along the bank", means: "I track the herd"}
  - {said: "I mount the red cliff with hands and feet", means: "I climb the bluff"}
  - {said: "From the top one must see far. I escalate the rock", means: "I climb the bluff"}
  - {said: "I approach softly the hurt wolf and try to pull out what is in its side", means: "I tend the wounded wolf"}
  - {said: "Poor animal. I put herbs on its wound", means: "I tend the wounded wolf"}
  - {said: "\"Three fox furs for what you know. It is a good price.\"", means: "I barter with Nine Shells"}
  - {said: "I negotiate with him, my flints against his informations", means: "I barter with Nine Shells"}
  - {said: "I search the footprints of the herd", means: "I track the herd"}
  - {said: "I return to the huts", means: "I go to the winter camp"}
  - {said: "I let him there and go to the cave", means: "I go to the painted cave"}
  - {said: "I walk in direction of the birches", means: "I go to the birch wood"}
  - {said: "It comes night, so back to camp", means: "I go to the winter camp"}
  - {said: "I roll the net and put it on my back", means: "I take the fishing net"}
  - {said: "This net can feed us, I keep it", means: "I take the fishing net"}
  - {said: "I make a gift of the ivory bird to the stranger, asking nothing", means: "I give the ivory bird to Nine Shells"}
  - {said: "With a heavy heart I give him the carving of my father", means: "I give the ivory bird to Nine Shells"}
  - {said: "Tuva picks up the fishing net", means: "I take the fishing net"}
  - {said: "I propose him an exchange", means: "I barter with Nine Shells"}
  - {said: "I pull my hood against the wind", fiction: true}
  - {said: "Tuva sneezes", fiction: true}
  - {said: "I throw a small piece of ice in the current", fiction: true}
  - {said: "I cross the arms and I do not smile", fiction: true}
  - {said: "\"Good morning, river,\" I say, like always", fiction: true}
  - {said: "I sit one moment on my heels", fiction: true}

- name: cain, alone in a primary school at night
  mode: solo
  scenario:
    system: cain
    place: a school assembly hall
    characters:
      Farida: {stress: 3, pathos: 1, skills: {coordination: 2, surveillance: 2, authority: 0, negotiation: 0, connection: 0}}
    foes:
      Headmistress: {kind: anomaly, category: 2, in_palace: true, pronouns: she}
      Puppets: {kind: lesser, size: group}
  setup:
  - say: start a conflict against Headmistress and Puppets
  lines:
  - {said: "omg ok i shoot the headmistress right in her horrible glasses", means: "I attack Headmistress with coordination"}
  - {said: "grabbing a lil plastic chair and just WHALING on the puppets", means: "I attack Puppets with force"}
  - {said: "mind blast on the headmistress pls 🙏", means: "I attack Headmistress with mental"}
  - {said: "yeah no im out, thru the cloakroom and over the fence byeee", means: "I flee"}
  - {said: "i peek from behind the piano and try to figure out what makes the headmistress tick", means: ["I analyze Headmistress with surveillance", "I analyze Headmistress with investigation", "I analyze with surveillance", "I analyze with investigation"]}
  - {said: "spray n pray at the puppets lmao", means: "I attack Puppets with coordination"}
  - {said: "use a burst for an extra dice, headshot on the headmistress", means: "I attack Headmistress with coordination, spending a burst"}
  - {said: "dumping every bit of pathos into shooting her", means: "I attack Headmistress with coordination, extreme agony"}
  - {said: "fry the puppets w my brain but ill take strain for it", means: "I attack Puppets with mental, taking strain"}
  - {said: "sneak under the stage, pop up behind the headmistress, scissors in the back", means: ["I attack Headmistress with covert", "I attack Headmistress with force", "I attack Headmistress with coordination"]}
  - {said: "i pull the climbing frame down on top of the puppets", means: ["I attack Puppets with force", "I attack Puppets with conditioning"]}
  - {said: "\"detention's OVER\" *punches headmistress*", means: "I attack Headmistress with force"}
  - {said: "tempted to run ngl but no. i stomp on the puppets", means: "I attack Puppets with force"}
  - {said: "oh i shouldve taken 1 stress from the bell, adding it now", means: "I take 1 stress"}
  - {said: "farida runs for her life", means: "I flee"}
  - {said: "frisbee a cymbal at the headmistresses neck", means: "I attack Headmistress with coordination"}
  - {said: "waitwait go back i didnt mean that", means: "undo"}
  - {said: "follow the puppets strings w my eyes, i wanna understand how they work", means: ["I analyze Puppets with surveillance", "I analyze Puppets with investigation", "I analyze with surveillance", "I analyze with investigation"]}
  - {said: "dropkick the head mistress off the stage", means: ["I attack Headmistress with force", "I attack Headmistress with conditioning"]}
  - {said: "think thats an injury for me :(", means: "I take an injury"}
  - {said: "i scream inside her skull til something pops", means: "I attack Headmistress with mental"}
  - {said: "whats my stress looking like 😬", mentions: ["stress"]}
  - {said: "do i even have pathos", mentions: ["pathos", "1|one"]}
  - {said: "how many bursts was it again", mentions: ["burst", "3|three"]}
  - {said: "theres glitter in my mouth. why", fiction: true}
  - {said: "i do a tiny nervous laugh", fiction: true}
  - {said: "farida suddenly feels about six years old", fiction: true}

- name: cain, a GM runs a fight on an oil rig
  mode: gm
  scenario:
    system: cain
    place: the drill floor of an oil rig
    characters:
      Magnus: {pronouns: he, skills: {force: 2, authority: 2, covert: 0, interfacing: 0, investigation: 0}}
      Teague: {pronouns: he, stress: 1, skills: {covert: 2, coordination: 2, authority: 0, connection: 0, force: 0}}
      Yara: {pronouns: she, stress: 4, skills: {surveillance: 2, interfacing: 2, conditioning: 0, negotiation: 0, force: 0}}
    foes:
      Diver: {kind: anomaly, category: 2, in_palace: true}
      Gulls: {kind: lesser, size: horde}
  setup:
  - say: start a conflict against Diver and Gulls
  - {say: Teague takes 1 stress}
  lines:
  - {said: "magnus -> diver, pipe wrench, full swing", means: "Magnus attacks Diver with force"}
  - {said: "teague unloads his smg into the gulls", means: "Teague attacks Gulls with coordination"}
  - {said: "yara blasts the diver, psychic", means: "Yara attacks Diver with mental"}
  - {said: "magnus bodyblocks for yara", means: "Magnus defends Yara"}
  - {said: "yara calls out its movements over comms to line teague up", means: ["Yara sets up Teague with surveillance", "Yara sets up Teague with authority", "Yara sets up Teague with connection", "Yara sets up Teague with interfacing"]}
  - {said: "teague bails. over the rail, into the lifeboat, gone", means: "Teague flees"}
  - {said: "yara scans the diver for weaknesses", means: ["Yara analyzes Diver with surveillance", "Yara analyzes Diver with investigation", "Yara analyzes with surveillance", "Yara analyzes with investigation"]}
  - {said: "teague creeps up on the diver & knifes the air line, yara assisting", means: ["Teague attacks Diver with covert, helped by Yara", "Teague attacks Diver with coordination, helped by Yara", "Teague attacks Diver with force, helped by Yara"]}
  - {said: "deck's pitching so make it hard: teague shoots diver", means: "Teague attacks Diver with coordination, hard"}
  - {said: "magnus swats gulls w/ a shovel, safe roll, skip the risk die", means: "Magnus attacks Gulls with force, not risky"}
  - {said: "+1d for the floodlight, yara fires her pistol at the diver", means: "Yara attacks Diver with coordination, 1 advantage"}
  - {said: "wave hits, magnus 3 stress", means: "Magnus takes 3 stress"}
  - {said: "injury for yara (ribs)", means: "Yara takes an injury"}
  - {said: "flare stack goes up, diver gets 2 slashes", means: "slash Diver by 2"}
  - {said: "track \"Blowout\", 8 boxes", means: "add tag Blowout of 8"}
  - {said: "1 strain to teague", means: "Teague takes 1 strain"}
  - {said: "misclick, revert", means: "undo"}
  - {said: "hook on magnus: Salt Lung", means: "Magnus gains the hook Salt Lung"}
  - {said: "yara swings the crane into the diver from the control cab", means: ["Yara attacks Diver with interfacing", "Yara attacks Diver with coordination"]}
  - {said: "magnus doesnt flee, he picks up a drum and heaves it at the diver", means: ["Magnus attacks Diver with force", "Magnus attacks Diver with coordination", "Magnus attacks Diver with conditioning"]}
  - {said: "teague sticks by magnus and keeps the birds off him", means: "Teague defends Magnus"}
  - {said: "yara stress?", mentions: ["Yara", "4|four"]}
  - {said: "who's left to go", mentions: ["Magnus", "Teague", "Yara"]}
  - {said: "magnus burst count", mentions: ["burst", "3|three"]}
  - {said: "the whole rig groans. sleet, diesel, black sea on every side", fiction: true}
  - {said: "a hard hat rolls slowly across the deck", fiction: true}
  - {said: "magnus spits over the side", fiction: true}

- name: solar, breaking a contract in a 1930s film studio
  mode: solo
  scenario:
    system: solar
    place: the studio chief's office
    characters:
      Vivian:
        pools: {vigor: 2, instinct: 6, reason: 4}
        abilities:
          endure: 0
          react: 1
          resist: 2
          acting: {rank: 2, pool: instinct}
          wisecracks: {rank: 1, pool: instinct}
          blackmail: {rank: 1, pool: reason}
          business: {rank: 1, pool: reason}
        weapons: {Stolen Negatives: [{bonus: 1}]}
    foes:
      Sol Brandt:
        pronouns: he
        pools: {vigor: 4, instinct: 2, reason: 5}
        abilities: {endure: 1, react: 0, resist: 2, bullying: {rank: 2, pool: vigor}, business: {rank: 2, pool: reason}}
  setup:
  - {say: Vivian contests Sol Brandt with acting against bullying, dice: {Vivian: 0 0 0, Sol Brandt: 0 0 0}}
  - {say: Vivian brings down the pain, then: {conflict.round: 1}}
  lines:
  - {said: "I let one perfect tear roll down. \"After all I've given this studio, Sol.\"", means: ["I take a perpendicular action with acting", "I take a parallel action with acting"]}
  - {said: "\"I've seen better heads on a glass of beer, darling.\"", means: ["I take a perpendicular action with wisecracks", "I take a parallel action with wisecracks"]}
  - {said: "I mention -- ever so lightly -- that his wife might like to hear about Palm Springs.", means: ["I take a perpendicular action with blackmail", "I take a parallel action with blackmail"]}
  - {said: "I run the numbers for him: my last three pictures grossed more than the rest of his slate.", means: ["I take a perpendicular action with business", "I take a parallel action with business"]}
  - {said: "Out of my purse come the Stolen Negatives. \"Tear up the contract or these go to the papers.\"", means: ["I take a perpendicular action with blackmail, using Stolen Negatives", "I take a parallel action with blackmail, using Stolen Negatives"]}
  - {said: "Let him roar. I examine my manicure and don't let a word of it in.", means: "I take a defensive action with resist"}
  - {said: "I don't care what he does to my career, I'm not defending myself -- I just keep twisting the knife about his secret.", means: "I take a parallel action with blackmail"}
  - {said: "Every time he starts a threat I step on his line with a gag.", means: "I take a perpendicular action with wisecracks"}
  - {said: "I skim the contract for a loophole to use in a minute.", means: "I take a supplementary action with business"}
  - {said: "Oh, hand me the pen. I'll sign.", means: "I give"}
  - {said: "I fold. He's got me and we both know it.", means: "I give"}
  - {said: "Spending an instinct -- full hysterics, the works, right down on his rug.", means: ["I take a perpendicular action with acting, spending 1 instinct", "I take a parallel action with acting, spending 1 instinct"]}
  - {said: "\"Give up? Sweetheart, I haven't started.\" And I launch into the deathbed scene from my last picture.", means: ["I take a perpendicular action with acting", "I take a parallel action with acting"]}
  - {said: "A little tremble of the lip for now, just laying groundwork for the big scene.", means: "I take a supplementary action with acting"}
  - {said: "\"Ten percent of the gross and script approval, or I walk across the street.\"", means: ["I take a perpendicular action with business", "I take a parallel action with business"]}
  - {said: "I pretend to faint.", means: ["I take a perpendicular action with acting", "I take a parallel action with acting", "I take a supplementary action with acting"]}
  - {said: "One point of reason on this: I tell him I know about the second set of books, and so could the Treasury.", means: ["I take a perpendicular action with blackmail, spending 1 reason", "I take a parallel action with blackmail, spending 1 reason"]}
  - {said: "I give him my best line about his toupee.", means: ["I take a perpendicular action with wisecracks", "I take a parallel action with wisecracks"]}
  - {said: "All I do this round is hold my nerve.", means: "I take a defensive action with resist"}
  - {said: "We both talk at once, him shouting, me reciting box office figures, nobody listening.", means: "I take a parallel action with business"}
  - {said: "I bluff that I've already signed with a rival, and sell it with everything I've got.", means: ["I take a perpendicular action with acting", "I take a parallel action with acting", "I take a perpendicular action with business", "I take a parallel action with business"]}
  - {said: "What's left in my instinct, darling?", mentions: ["instinct", "6|six"]}
  - {said: "Has he done me any harm yet?", mentions: ["harm|unhurt|unmarked"]}
  - {said: "Reason pool -- how many?", mentions: ["reason", "4|four"]}
  - {said: "I peel off one glove, a finger at a time.", fiction: true}
  - {said: "Outside the window two Roman centurions go by eating hot dogs.", fiction: true}
  - {said: "Vivian powders her nose.", fiction: true}

- name: solar, a horseback chase for the border
  mode: solo
  scenario:
    system: solar
    place: canyon country, ten miles from the border
    characters:
      Cruz:
        pools: {vigor: 4, instinct: 5, reason: 3}
        abilities:
          endure: 2
          react: 1
          resist: 0
          riding: {rank: 2, pool: instinct}
          shooting: {rank: 1, pool: instinct}
          roping: {rank: 1, pool: vigor}
          trailcraft: {rank: 1, pool: reason}
        weapons: {Buffalo Rifle: [{bonus: 1}]}
    foes:
      Marshal Tate:
        pronouns: she
        pools: {vigor: 4, instinct: 4, reason: 4}
        abilities: {endure: 1, react: 2, resist: 0, riding: {rank: 2, pool: instinct}, shooting: {rank: 1, pool: instinct}}
  setup:
  - {say: Cruz contests Marshal Tate with riding against riding, dice: {Cruz: 0 0 0, Marshal Tate: 0 0 0}}
  - {say: Cruz brings down the pain, then: {conflict.round: 1}}
  lines:
  - {said: "spurs in. ride flat out an dont look back", means: ["I take a perpendicular action with riding", "I take a parallel action with riding"]}
  - {said: "i swing my horse across the trail to cut her off", means: "I take a perpendicular action with riding"}
  - {said: "twist round in the saddle an fire at her", means: ["I take a perpendicular action with shooting", "I take a parallel action with shooting"]}
  - {said: "haul out the Buffalo Rifle and put one thru her hat", means: ["I take a perpendicular action with shooting, using Buffalo Rifle", "I take a parallel action with shooting, using Buffalo Rifle"]}
  - {said: "throw a loop an yank her clean out the saddle", means: ["I take a perpendicular action with roping", "I take a parallel action with roping"]}
  - {said: "hang off the side of the horse so she cant hit me thats all im doin", means: ["I take a defensive action with react", "I take a defensive action with riding"]}
  - {said: "take to the creek bed to hide my tracks an lose her", means: ["I take a perpendicular action with trailcraft", "I take a parallel action with trailcraft", "I take a perpendicular action with riding", "I take a parallel action with riding"]}
  - {said: "look over the country ahead for a shortcut i can use next go", means: "I take a supplementary action with trailcraft"}
  - {said: "horse is blown. i rein in an put my hands up", means: "I give"}
  - {said: "she got me. i quit", means: "I give"}
  - {said: "spend 1 instinct an jump the ravine", means: ["I take a perpendicular action with riding, spending 1 instinct", "I take a parallel action with riding, spending 1 instinct"]}
  - {said: "let her shoot i dont care. im shootin too", means: "I take a parallel action with shooting"}
  - {said: "heat dust thirst whatever i just hang on an outlast it", means: "I take a defensive action with endure"}
  - {said: "shake out my lariat an get it spinnin ready for next round", means: "I take a supplementary action with roping"}
  - {said: "aint givin up. whip the mare up the scree", means: ["I take a perpendicular action with riding", "I take a parallel action with riding"]}
  - {said: "shoot back to keep her head down an spoil her aim", means: "I take a perpendicular action with shooting"}
  - {said: "a vigor on this one. lasso a dead tree an drag it down in her path", means: ["I take a perpendicular action with roping, spending 1 vigor", "I take a parallel action with roping, spending 1 vigor"]}
  - {said: "ease the mare a bit now so shes got a sprint in her later", means: "I take a supplementary action with riding"}
  - {said: "lead her up a box canyon i know the back way out of", means: ["I take a perpendicular action with trailcraft", "I take a parallel action with trailcraft", "I take a perpendicular action with riding", "I take a parallel action with riding"]}
  - {said: "cruz gallups for the border", means: ["I take a perpendicular action with riding", "I take a parallel action with riding"]}
  - {said: "give the horse her head", means: ["I take a perpendicular action with riding", "I take a parallel action with riding"]}
  - {said: "how much vigor i got", mentions: ["vigor", "4|four"]}
  - {said: "am i hurt any", mentions: ["harm|unhurt|unmarked"]}
  - {said: "whats my instinct down to", mentions: ["instinct", "5|five"]}
  - {said: "my hat blows off. liked that hat", fiction: true}
  - {said: "buzzards circlin way up", fiction: true}
  - {said: "mouth tastes like dust an pennies", fiction: true}
