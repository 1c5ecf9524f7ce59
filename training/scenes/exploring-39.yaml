# Model-written and model-labelled: imagined play. The scenes came first, then the lines, and the labels last.
situations:
- name: cain, Harrow Fen, the launderette (wry and chatty)
  mode: solo
  scenario:
    system: cain
    characters: &c1 {Odile: {pronouns: she, skills: {investigation: 2, connection: 2, force: 0, authority: 0, conditioning: 0}}}
    world: &w1
      here: the launderette
      places:
        the launderette:
          aliases: [the laundry]
          description: Twelve yellow machines sweat under a strip light.
          facts: [The shop closes at midnight.]
          approaches:
          - {do: search the lost property, with: investigation, reveals: Every odd sock holds a molar.}
          - {do: drag the dryer away from the wall, with: force, reveals: A crawlway runs behind it.}
        the chemist's:
          aliases: [the pharmacy]
          description: Mahogany drawers rise behind a marble counter.
          facts: [Sleeping pills have been sold out since Easter.]
          approaches:
          - {do: hack the prescription computer, with: interfacing, reveals: Forty households take clozapine.}
          - {do: sneak into the dispensary, with: covert, reveals: A hammock hangs there with straps on it.}
        the bowling green:
          aliases: [the bowls club]
          description: A perfect lawn steams beside a tin pavilion.
          facts: [The last match was played against Upwell.]
          approaches:
          - {do: dig up the dead turf, with: conditioning, reveals: A christening gown lies beneath.}
          - {do: climb the flagpole, with: coordination, reveals: From above the stripes form a spiral.}
        the bus shelter: {description: A concrete box faces the beet fields.}
      people:
        Doreen Platt:
          at: the launderette
          pronouns: she
          aliases: [Doreen, the attendant]
          description: A tiny woman in a lilac tabard, with scalded hands.
          facts: [She has worked here thirty years.]
          topics: {the wet sheets: They come in soaked with ditchwater every morning., her son: Kevin went off to Peterborough and never writes.}
          approaches:
          - {do: comfort Doreen, with: connection, reveals: Kevin drowned in the culvert.}
          - {do: bribe Doreen, with: negotiation, reveals: The verger brings the muddiest load.}
        Anil Bose:
          at: the chemist's
          pronouns: he
          aliases: [Anil, Bose, the pharmacist]
          description: A stooped man with a bow tie and bloodshot eyes.
          facts: [He lives in the flat upstairs.]
          topics: {the sleepwalkers: They all head for the sluice at three., the doctor: She retired to Portugal in a hurry.}
          approaches:
          - {do: threaten Anil, with: authority, reveals: He has been handing out placebos.}
          - {do: watch Anil for signs of lying, with: surveillance, reveals: He flinches at the word baptism.}
        Major Tull:
          at: the bowling green
          pronouns: he
          aliases: [Tull, the major, the greenkeeper]
          description: A barrel of a man in a mildewed blazer.
          facts: [He has been club champion nine times.]
          topics: {the footprints: Barefoot vandals cross my grass nightly., the flood: It reached the church clock in fifty-three.}
          approaches:
          - {do: flatter Tull, with: connection, reveals: He opened the floodgate himself.}
          - {do: read Tull's mind, with: mental, reveals: He dreams of a coracle full of children.}
      things:
        the wooden tongs: {at: the launderette, aliases: [the tongs], description: They are bleached white at the tips.}
        the box of soap: {at: the launderette, aliases: [the detergent], description: The brand was discontinued in 1974.}
        the noticeboard: {at: the launderette, fixed: true, description: Every card advertises a bed for sale.}
        the smelling salts: {at: the chemist's, aliases: [the salts], description: A ribbed green bottle reeks of ammonia.}
        the crutch: {at: the chemist's, description: It is aluminium and caked with silt.}
        the weighing machine: {at: the chemist's, fixed: true, aliases: [the scales], description: Its needle rests at four stone.}
        the rake: {at: the bowling green, description: Long hair is wound through its teeth.}
        the silver cup: {at: the bowling green, aliases: [the trophy], description: It brims with tadpoles.}
        the roller: {at: the bowling green, fixed: true, description: It is cast iron and chained to a post.}
        the school photograph: {at: Odile, aliases: [the photo], description: Twenty pupils squint on a dyke.}
        the flask of coffee: {at: Odile, aliases: [the thermos], description: It is tartan and lukewarm.}
  secret: &s1 [molar, crawlway, clozapine, hammock, christening, spiral, culvert, verger, placebos, baptism, floodgate, coracle]
  lines:
  - {said: "Ah, the glamour of fieldwork. Give me the tour of this palace, then.", mentions: [yellow|strip light]}
  - {said: "anybody else enjoying the ambience?", mentions: [Doreen]}
  - {said: "I size up the attendant", mentions: [tabard|scalded]}
  - {said: "When does this temple of hygiene shut for the night?", mentions: [midnight]}
  - {said: "\"Not to pry, Doreen, but why is the whole town's bedding sopping?\"", mentions: [ditchwater]}
  - {said: "Mothers love this question. I ask what her boy is up to these days.", mentions: [Peterborough]}
  - {said: "what's pinned on the noticeboard", mentions: [bed for sale]}
  - {said: "Being a connoisseur of detergent, I read the side of the box.", mentions: [discontinued]}
  - {said: "anything odd about those tongs?", mentions: [bleached]}
  - {said: "How long has the poor woman been serving her sentence here?", mentions: [thirty]}
  - {said: "another squint at my school photo", mentions: [pupils|dyke]}
  - {said: "Four years of training for this. I go elbow-deep in the bin of unclaimed clothes. Mother would be so proud.", means: I search the lost property}
  - {said: "rummage through lost and found", means: I search the lost property}
  - {said: "Let's turn out the pockets of whatever the good citizens have left behind.", means: I search the lost property}
  - {said: "I hug the tumble dryer like an old flame and walk it out from the wall.", means: I drag the dryer away from the wall}
  - {said: "heave that dryer aside", means: I drag the dryer away from the wall}
  - {said: "\"Oh, love. You've had nobody to tell, have you? Sit down, the towels can wait.\"", means: I comfort Doreen}
  - {said: "I fold her poor raw hands in mine", means: I comfort Doreen}
  - {said: "Warmth is not my department, but I have a stab at consoling the old dear.", means: I comfort Doreen}
  - {said: "\"There's fifty quid here that could be yours if your memory perked up.\"", means: I bribe Doreen}
  - {said: "Expenses will cover it. I grease the attendant's palm and file it under stationery.", means: I bribe Doreen}
  - {said: "time to buy her cooperation", means: I bribe Doreen}
  - {said: "I bark at the lads loitering outside to clear off, in my best headmistress voice.", means: I roll authority}
  - {said: "That fuse box looks older than God. I try rewiring it to kill the power to the whole street.", means: I roll interfacing}
  - {said: "off to bother the pharmacist at his shop", means: I go to the chemist's}
  - {said: "I've had all the steam my hair can stand. Bowls club next, for the thrills.", means: I go to the bowling green}
  - {said: "Odile sweeps out to the bus shelter with what remains of her dignity.", means: I go to the bus shelter}
  - {said: "I arm myself with the tongs", means: I take the wooden tongs}
  - {said: "The soap powder is hereby requisitioned for the war effort.", means: I take the box of soap}
  - {said: "She needs caffeine more than I do, which is saying something. Doreen gets my thermos.", means: I give the flask of coffee to Doreen Platt}
  - {said: "I search my soul and find mostly lint", fiction: true}
  - {said: "My last relationship ended in a place like this. He kept the duvet.", fiction: true}
  - {said: "I drag a hand down my face", fiction: true}
  - {said: "\"Join the exorcists, they said, see the world,\" I mutter.", fiction: true}
  - {said: "Somewhere a button goes round and round, clanking, and I feel we have a lot in common.", fiction: true}
  - {said: "cold comfort, as my gran would say", fiction: true}
- name: cain, Harrow Fen, the chemist's (phone)
  mode: solo
  scenario: {system: cain, characters: *c1, world: {<<: *w1, here: the chemist's}}
  secret: *s1
  lines:
  - {said: "k whats it like in here", mentions: [Mahogany|marble]}
  - {said: "whos on the till", mentions: [Anil]}
  - {said: "quick look @ the pharmacist", mentions: [bow tie|bloodshot]}
  - {said: "do they have any sleeping pills in stock rn or no", mentions: [Easter]}
  - {said: "ask him abt the ppl walking round in their sleep", mentions: [sluice]}
  - {said: "wait the surgery was shut. \"hey where did ur doctor go?\"", mentions: [Portugal]}
  - {said: "wat do the scales say", mentions: [four stone]}
  - {said: "that crutch is kinda sus ngl. lemme see it up close", mentions: [silt]}
  - {said: "smelling salts desc pls", mentions: [ammonia]}
  - {said: "does bose live nearby or does he commute in", mentions: [upstairs]}
  - {said: "get anils take on the sleepwalking thing b4 anything else", mentions: [sluice]}
  - {said: "crack his pc", means: I hack the prescription computer}
  - {said: "bet the pw is 1234 lol. tryna get into the rx records", means: I hack the prescription computer}
  - {said: "plug my usb in the terminal n pull everyones prescriptions off it", means: I hack the prescription computer}
  - {said: "slip into the back where he mixes the meds while hes not lookin", means: I sneak into the dispensary}
  - {said: "stealth 2 dispensary", means: I sneak into the dispensary}
  - {said: "\"talk or ur licence is gone by tmrw mate\"", means: I threaten Anil}
  - {said: "ok done being nice. i yank him over the counter by the bow tie til were nose 2 nose", means: I threaten Anil}
  - {said: "scare the crap out of bose", means: I threaten Anil}
  - {said: "dont trust this guy tbh. checking him for tells while he talks", means: I watch Anil for signs of lying}
  - {said: "i lean back n keep my eyes on his face to catch any twitch when he fibs", means: I watch Anil for signs of lying}
  - {said: "try 2 spot if hes bsing", means: I watch Anil for signs of lying}
  - {said: "rip the steel shutter off the front window w my bare hands", means: I roll force}
  - {said: "gonna reach out psychically n feel for any ghosts in the building", means: I roll mental}
  - {said: "bk to laundry", means: I go to the launderette}
  - {said: "nothing else here imo. heading ovr to the bowling green. 8% battery btw", means: I go to the bowling green}
  - {said: "omw to the bus stop", means: I go to the bus shelter}
  - {said: "yoink the salts", means: I take the smelling salts}
  - {said: "no weapon yet smh. ill bring the crutch along", means: I take the crutch}
  - {said: "hand the class pic over to anil, he can keep it", means: I give the school photograph to Anil Bose}
  - {said: "lmao this town needs a nap", fiction: true}
  - {said: "odile does a big hacking cough. hayfever szn", fiction: true}
  - {said: "smells like my nans bathroom cabinet in here fr", fiction: true}
  - {said: "i sneak a yawn into my sleeve", fiction: true}
  - {said: "used to get a lolly from the chemist if i was brave. miss that tbh", fiction: true}
  - {said: "sky outside is threatening rain again bc ofc it is", fiction: true}
- name: cain, Harrow Fen, the bowling green (literary)
  mode: solo
  scenario: {system: cain, characters: *c1, world: {<<: *w1, here: the bowling green}}
  secret: *s1
  lines:
  - {said: "Odile pauses at the wicket and lets the whole prospect compose itself before her.", mentions: [lawn|pavilion]}
  - {said: "Who shares this twilight with me?", mentions: [Tull]}
  - {said: "I contemplate the old soldier.", mentions: [blazer]}
  - {said: "The scoreboard has not been touched in months. Against whom was the final match played?", mentions: [Upwell]}
  - {said: "\"Whose feet, Major, have been leaving these prints upon your grass?\"", mentions: [vandals]}
  - {said: "Every fen town has its deluge. I invite him to recall the year the waters came.", mentions: [church clock]}
  - {said: "Her gaze falls upon the rake.", mentions: [hair]}
  - {said: "I bend over the trophy to learn what it holds.", mentions: [tadpoles]}
  - {said: "And the roller, what of that?", mentions: [cast iron|chained]}
  - {said: "Was Tull ever champion here?", mentions: [nine]}
  - {said: "In the softest of voices she enquires about the flood.", mentions: [church clock]}
  - {said: "Grass does not die in so neat an oblong. I kneel and tear back the sod, and go on down into the black earth.", means: I dig up the dead turf}
  - {said: "I excavate the withered patch.", means: I dig up the dead turf}
  - {said: "Spadeful by spadeful, Odile opens the brown place in the lawn.", means: I dig up the dead turf}
  - {said: "Hand over hand I ascend the white mast, its halyard ticking at my cheek.", means: I climb the flagpole}
  - {said: "Up the flagpole, then.", means: I climb the flagpole}
  - {said: "\"I have seen the lawns of Cambridge, sir, and beside yours they are pasture.\"", means: I flatter Tull}
  - {said: "\"Such an eye, such a bearing! England has stopped making men like you.\"", means: I flatter Tull}
  - {said: "Vanity is the last organ to fail. I feed his, compliment by compliment.", means: I flatter Tull}
  - {said: "I rest two fingers on his temple and let his thoughts seep into mine.", means: I read Tull's mind}
  - {said: "She trespasses among the major's memories.", means: I read Tull's mind}
  - {said: "His mouth will never say it. So I open the inward eye, and listen to what he is thinking instead.", means: I read Tull's mind}
  - {said: "With a hairpin and great patience I coax the lock of the pavilion, making no sound.", means: I roll covert}
  - {said: "A cyclist bolts from the hedge and away along the drove. I run him down, though my lungs should burst.", means: I roll conditioning}
  - {said: "I retrace my steps to the launderette.", means: I go to the launderette}
  - {said: "The lamps are coming on. Odile turns up her collar and walks toward the green cross of the pharmacy.", means: I go to the chemist's}
  - {said: "Let the lane carry me as far as the bus shelter.", means: I go to the bus shelter}
  - {said: "She shoulders the rake.", means: I take the rake}
  - {said: "I lift the silver cup from its plinth and bear it off beneath my coat.", means: I take the silver cup}
  - {said: "Wordlessly I surrender the photograph into the major's keeping.", means: I give the school photograph to Major Tull}
  - {said: "The moon climbs the poplars.", fiction: true}
  - {said: "I dig my nails into my palms.", fiction: true}
  - {said: "My father wore whites on Sundays. I remember the creases better than his face.", fiction: true}
  - {said: "This light flatters nobody.", fiction: true}
  - {said: "\"You were sea once,\" she whispers to the horizon, \"and you have not forgiven us.\"", fiction: true}
  - {said: "A great weariness takes me.", fiction: true}
- name: cain, the cable ship, the galley (eager newcomer)
  mode: solo
  scenario:
    system: cain
    characters: &c2 {Teo: {pronouns: he, skills: {interfacing: 2, surveillance: 2, force: 0, negotiation: 0, covert: 0}}}
    world: &w2
      here: the galley
      places:
        the galley:
          aliases: [the kitchen]
          description: Steel pans swing above a greasy range.
          facts: [There is food for eleven more days.]
          approaches:
          - {do: break open the freezer, with: force, reveals: A bosun sits inside rimed in verdigris.}
          - {do: sift through the slop bin, with: investigation, reveals: Somebody has been chewing gutta-percha.}
        the cable tank:
          aliases: [the hold]
          description: Miles of black line lie coiled in a dripping pit.
          facts: [The break lies four thousand metres down.]
          approaches:
          - {do: splice the severed cable, with: interfacing, reveals: A lullaby comes up the wire.}
          - {do: dive into the flooded sump, with: conditioning, reveals: A rosary is jammed in the drain.}
        the bridge:
          aliases: [the wheelhouse]
          description: Green dials glow beneath salted windows.
          facts: [The nearest port is Horta.]
          approaches:
          - {do: restore the wiped voyage recorder, with: interfacing, reveals: A mayday was ignored on Tuesday.}
          - {do: scan the fog for lights, with: surveillance, reveals: A paddlewheeler is keeping pace.}
        the sickbay: {description: Two cots stand stripped.}
      people:
        Benny Salonga:
          at: the galley
          pronouns: he
          aliases: [Benny, the cook]
          description: A broad man with a swallow tattoo and a hairnet.
          facts: [He comes from Cebu.]
          topics: {the missing bosun: He left his pudding and walked aft., the knocking: It starts under the floor at breakfast.}
          approaches:
          - {do: befriend Benny, with: connection, reveals: He sets a plate for a stowaway.}
          - {do: strike a deal with Benny, with: negotiation, reveals: He has a duplicate of the armoury key.}
        Sunniva Roe:
          at: the cable tank
          pronouns: she
          aliases: [Sunniva, Roe, the jointer]
          description: A gaunt woman in orange overalls, her ears plugged with wax.
          facts: [She has been on shift for fifty hours.]
          topics: {the fault: It was bitten through from the inside., the company: They pay double if we keep no notes.}
          approaches:
          - {do: calm Sunniva down, with: connection, reveals: She heard her stillborn daughter.}
          - {do: pick Sunniva's pocket, with: covert, reveals: She carries a detonator.}
        Captain Marsh:
          at: the bridge
          pronouns: she
          aliases: [Marsh, the captain, the skipper]
          description: A silver-haired officer in carpet slippers.
          facts: [She has commanded this ship for six years.]
          topics: {the course: We hold due west until I say., the radio: Nothing but static since Sunday.}
          approaches:
          - {do: pull rank on Marsh, with: authority, reveals: Her sealed orders are to scuttle.}
          - {do: persuade Marsh to turn back, with: negotiation, reveals: The rudder has not answered for a fortnight.}
      things:
        the cleaver: {at: the galley, aliases: [the chopper], description: Its edge is notched with copper.}
        the tin of peaches: {at: the galley, aliases: [the peaches], description: The lid bulges.}
        the menu board: {at: the galley, fixed: true, description: It promises mutton every day.}
        the headphones: {at: the cable tank, aliases: [the headset], description: The pads are still warm.}
        the blowtorch: {at: the cable tank, description: It is half full of butane.}
        the winch: {at: the cable tank, fixed: true, description: Its drum is furred with barnacles.}
        the flare gun: {at: the bridge, aliases: [the pistol], description: One red cartridge is loaded.}
        the tide tables: {at: the bridge, aliases: [the almanac], description: October has been torn out.}
        the compass: {at: the bridge, fixed: true, description: Its card tilts toward the seabed.}
        the pack of cigarettes: {at: Teo, aliases: [the smokes], description: Seven are left.}
        the telegram: {at: Teo, description: It says COME LOWER.}
  secret: &s2 [verdigris, gutta-percha, lullaby, rosary, mayday, paddlewheeler, stowaway, armoury, stillborn, detonator, scuttle, fortnight]
  lines:
  - {said: "Ooh, my first ship! Can I have a look around?", mentions: [pans|range]}
  - {said: "Is somebody in here with me?", mentions: [Benny]}
  - {said: "Could you tell me what the cook looks like, please?", mentions: [tattoo|hairnet]}
  - {said: "How long will the food last?", mentions: [eleven]}
  - {said: "Am I allowed to just ask him what happened to the bosun?", mentions: [pudding]}
  - {said: "Okay, trying the voice now, don't laugh. \"What's that banging noise I keep hearing?\"", mentions: [breakfast]}
  - {said: "can I read the menu?", mentions: [mutton]}
  - {said: "I'd love a closer peek at the cleaver, without touching it.", mentions: [notched]}
  - {said: "Do the peaches look okay?", mentions: [bulges]}
  - {said: "Where's Benny from originally?", mentions: [Cebu]}
  - {said: "Oh wait, I have a telegram on my sheet! What's written on it?", mentions: [LOWER]}
  - {said: "Can I smash the padlock off the freezer?", means: I break open the freezer}
  - {said: "There's always something in the cold store in movies. I want to wrench that door until it gives!", means: I break open the freezer}
  - {said: "Would it be gross if I poked through the food scraps for clues? Doing it anyway!", means: I sift through the slop bin}
  - {said: "let me go through the garbage!", means: I sift through the slop bin}
  - {said: "Teo rolls up his sleeves and picks over the slops bit by bit, if that's a thing he can do.", means: I sift through the slop bin}
  - {said: "\"You cook just like my uncle did, Benny, I think you and I are going to be great pals!\"", means: I befriend Benny}
  - {said: "Can I sit and peel potatoes next to him so he warms to me?", means: I befriend Benny}
  - {said: "I want to make friends with him!", means: I befriend Benny}
  - {said: "\"How about this: you help me, and I get you the first seat on the helicopter.\"", means: I strike a deal with Benny}
  - {said: "Is bargaining a thing in this game? If so I try to work out a trade with the cook.", means: I strike a deal with Benny}
  - {said: "maybe I can negotiate with Benny?", means: I strike a deal with Benny}
  - {said: "Can I hide in the dumbwaiter so the next crewman who comes by won't see me?", means: I roll covert}
  - {said: "There's a rat on the pipes, right? I try to nail it with a thrown spoon from across the room!", means: I roll coordination}
  - {said: "Can we do the bridge next?", means: I go to the bridge}
  - {said: "I'm scared but I climb down to where they keep the cable.", means: I go to the cable tank}
  - {said: "to the sickbay, please!", means: I go to the sickbay}
  - {said: "Is it okay if I keep the cleaver for protection?", means: I take the cleaver}
  - {said: "Snacks might matter later! The canned fruit goes in my backpack.", means: I take the tin of peaches}
  - {said: "Could I let Benny have my smokes?", means: I give the pack of cigarettes to Benny Salonga}
  - {said: "This is so much spookier than I expected!", fiction: true}
  - {said: "Teo's tummy rumbles", fiction: true}
  - {said: "I break into a nervous grin", fiction: true}
  - {said: "I've decided he gets seasick. He's really embarrassed about it, because his dad was a fisherman.", fiction: true}
  - {said: "\"You can deal with this, Teo,\" I whisper to myself.", fiction: true}
  - {said: "Haha, I would freeze up completely if this were real life.", fiction: true}
- name: cain, the cable ship, the cable tank (brisk veteran)
  mode: solo
  scenario: {system: cain, characters: *c2, world: {<<: *w2, here: the cable tank}}
  secret: *s2
  lines:
  - {said: "Box text.", mentions: [coiled|pit]}
  - {said: "NPCs present?", mentions: [Sunniva]}
  - {said: "Visual on the jointer.", mentions: [overalls|wax]}
  - {said: "Need a number for how deep the break is.", mentions: [four thousand]}
  - {said: "Standard interview, no roll. Roe, on what caused the fault.", mentions: [bitten]}
  - {said: "\"Your employers, what's their angle in this?\"", mentions: [double]}
  - {said: "Eyeball the winch.", mentions: [barnacles]}
  - {said: "Not putting them on, I've played this game before. Just inspecting the headphones.", mentions: [warm]}
  - {said: "Fuel state on the blowtorch?", mentions: [butane]}
  - {said: "How long has she been on shift without a rest?", mentions: [fifty]}
  - {said: "Next dialogue option with her is the company.", mentions: [double]}
  - {said: "Patch the line.", means: I splice the severed cable}
  - {said: "This is what my build is for. Strip both cut ends and join them, core to core.", means: I splice the severed cable}
  - {said: "Interfacing to get the cable carrying signal again, no burst.", means: I splice the severed cable}
  - {said: "Loot's always underwater. Boots off, big breath, down the sump.", means: I dive into the flooded sump}
  - {said: "Swim check to reach the bottom of the flooded bit.", means: I dive into the flooded sump}
  - {said: "\"Eyes on me, Roe. In for four, out for four. You're safe.\"", means: I calm Sunniva down}
  - {said: "De-escalate her.", means: I calm Sunniva down}
  - {said: "Steady hands on both her shoulders until the shaking stops.", means: I calm Sunniva down}
  - {said: "Bump her on the walkway, two fingers into the overalls as I pass.", means: I pick Sunniva's pocket}
  - {said: "Zero dice, don't care. Lifting whatever she's carrying without her noticing.", means: I pick Sunniva's pocket}
  - {said: "Pickpocket the NPC.", means: I pick Sunniva's pocket}
  - {said: "Securing our six. I bend a steel bar round the hatch wheel by main strength.", means: I roll force}
  - {said: "Psychic sweep of the hull for the sin's location.", means: I roll mental}
  - {said: "Room's cleared. Relocate to the wheelhouse.", means: I go to the bridge}
  - {said: "Backtrack to galley.", means: I go to the galley}
  - {said: "Cut to Teo arriving in the sickbay, skip the corridors.", means: I go to the sickbay}
  - {said: "Blowtorch into inventory.", means: I take the blowtorch}
  - {said: "Bag and tag the headset as evidence.", means: I take the headphones}
  - {said: "Done with the handout. Transfer the telegram to Roe.", means: I give the telegram to Sunniva Roe}
  - {said: "Textbook boss arena.", fiction: true}
  - {said: "Lost a whole party in a hold like this once. Good campaign.", fiction: true}
  - {said: "Teo picks his teeth.", fiction: true}
  - {said: "Pure flavour, he hums a shanty half a tone flat.", fiction: true}
  - {said: "Morale's taking a dive.", fiction: true}
  - {said: "\"Not today, you wet bastard,\" under my breath, to the Atlantic generally.", fiction: true}
- name: cain, the cable ship, the bridge (dictating)
  mode: solo
  scenario: {system: cain, characters: *c2, world: {<<: *w2, here: the bridge}}
  secret: *s2
  lines:
  - {said: "okay so describe what I can see up here", mentions: [dials|windows]}
  - {said: "who's on watch", mentions: [Marsh]}
  - {said: "um what's the skipper wearing", mentions: [slippers]}
  - {said: "I've lost track of where we are to be honest which port is the closest one", mentions: [Horta]}
  - {said: "I say captain where exactly are we headed", mentions: [due west]}
  - {said: "ask her whether anything's come in over the radio lately", mentions: [static]}
  - {said: "take a look at the compass", mentions: [seabed]}
  - {said: "is that flare gun loaded", mentions: [cartridge]}
  - {said: "I flip through the tide tables where they're lying just to see", mentions: [October]}
  - {said: "how many years has she had this command", mentions: [six]}
  - {said: "hang on the dog wants out right I'm back I wanted to hear from marsh about our course", mentions: [due west]}
  - {said: "recover the black box data", means: I restore the wiped voyage recorder}
  - {said: "somebody erased that thing for a reason so I hook up my laptop and try to undelete the recording it's never really gone", means: I restore the wiped voyage recorder}
  - {said: "I press my face to the glass and search the murk for any kind of lamp out there", means: I scan the fog for lights}
  - {said: "keep a lookout through the fog", means: I scan the fog for lights}
  - {said: "I don't think we're alone out here you know I sweep the mist from bow to stern for another ship's lights", means: I scan the fog for lights}
  - {said: "I say as of this minute this vessel is under my authority and you will answer to me", means: I pull rank on Marsh}
  - {said: "slap my badge down in front of her and point at the clearance level", means: I pull rank on Marsh}
  - {said: "remind her I outrank her", means: I pull rank on Marsh}
  - {said: "captain please no contract is worth forty lives bring her about and take us home", means: I persuade Marsh to turn back}
  - {said: "talk her into turning around", means: I persuade Marsh to turn back}
  - {said: "she seems like a reasonable person really so I make the case for heading back to land fuel crew weather all of it", means: I persuade Marsh to turn back}
  - {said: "I climb out on the icy rail and try to balance my way along to the aerial without falling", means: I roll coordination}
  - {said: "dust the door handle for fingerprints and work out who's been in", means: I roll investigation}
  - {said: "go down to the hold no sorry the kitchen", means: I go to the galley}
  - {said: "right that's enough of her I take the ladder all the way to the cable tank mind my head", means: I go to the cable tank}
  - {said: "walk over to the sick bay", means: I go to the sickbay}
  - {said: "I'll stick the flare pistol in my belt for now", means: I take the flare gun}
  - {said: "pick up the almanac", means: I take the tide tables}
  - {said: "this really ought to be with her rather than me so I pass the captain the telegram there you go", means: I give the telegram to Captain Marsh}
  - {said: "I pull my hat down over my ears", fiction: true}
  - {said: "god it's lonely out here", fiction: true}
  - {said: "my granddad was in the merchant navy he never talked about it he just wouldn't eat fish", fiction: true}
  - {said: "the wipers go back and forth and back and forth on nothing", fiction: true}
  - {said: "teo wishes he could turn back the clock about a week", fiction: true}
  - {said: "my brain's in a fog today", fiction: true}
- name: cain, the pier theatre, the stage (thinks aloud)
  mode: solo
  scenario:
    system: cain
    characters: &c3 {Wren: {pronouns: they, skills: {covert: 2, coordination: 2, force: 0, interfacing: 0, conditioning: 0}}}
    world: &w3
      here: the stage
      places:
        the stage:
          aliases: [the boards]
          description: A painted beanstalk sags before six hundred empty seats.
          facts: [The curtain goes up at half past seven.]
          approaches:
          - {do: prise up the trapdoor, with: force, reveals: The joists are hung with bladderwrack.}
          - {do: listen at the prompt box, with: surveillance, reveals: A voice is reciting obituaries.}
        the wardrobe:
          aliases: [the costume room]
          description: Rails of spangled frocks smell of camphor.
          facts: [The costumes were bought from a bankrupt circus.]
          approaches:
          - {do: unpick the lining of the dame's gown, with: coordination, reveals: A caul is sewn inside.}
          - {do: sense the spirit in the mirror, with: mental, reveals: A soubrette is burning in it.}
        the box office:
          aliases: [the ticket booth]
          description: A cramped kiosk is papered with old playbills.
          facts: [A seat in the stalls costs twelve pounds.]
          approaches:
          - {do: crack the safe, with: interfacing, reveals: It holds nothing but cockleshells.}
          - {do: audit the booking ledger, with: investigation, reveals: Row M is sold in perpetuity.}
        the end of the pier: {description: Gulls hunch on a rusty rail.}
      people:
        Lenny Fairbrass:
          at: the stage
          pronouns: he
          aliases: [Lenny, the comedian]
          description: An old comic with rouge in his wrinkles.
          facts: [He has played the dame for forty seasons.]
          topics: {the laughter: It comes from the balcony when the house is locked., his old partner: Sid and I fell out over billing.}
          approaches:
          - {do: make Lenny laugh, with: connection, reveals: He stole the act from a ventriloquist.}
          - {do: accuse Lenny of murder, with: authority, reveals: He loosened the counterweight.}
        Mrs Okafor:
          at: the wardrobe
          pronouns: she
          aliases: [Okafor, the seamstress]
          description: A tall woman with a mouthful of pins.
          facts: [She trained at Covent Garden.]
          topics: {the fire: It took the chorus in eight minutes., the understudy: That girl shrinks an inch a week.}
          approaches:
          - {do: apologise to Mrs Okafor, with: connection, reveals: The last exorcist left in a hamper.}
          - {do: pose as a new cast member, with: covert, reveals: Newcomers are measured for shrouds.}
        Colin Speight:
          at: the box office
          pronouns: he
          aliases: [Colin, the manager]
          description: A damp young man in a borrowed dinner jacket.
          facts: [He inherited the theatre from his aunt.]
          topics: {the debts: The bank wants ninety thousand by spring., the complaints: People say their seats are wet.}
          approaches:
          - {do: order Colin to cancel the show, with: authority, reveals: A codicil forbids a dark night.}
          - {do: flirt with Colin, with: connection, reveals: He has booked a ferry to Zeebrugge.}
      things:
        the script: {at: the stage, aliases: [the prompt book], description: The last act is inked out.}
        the wand: {at: the stage, description: Its tinsel star is scorched.}
        the ghost light: {at: the stage, fixed: true, description: A bare bulb buzzes in a cage.}
        the shears: {at: the wardrobe, aliases: [the scissors], description: They are Sheffield steel and left-handed.}
        the red wig: {at: the wardrobe, description: Its roots are growing out grey.}
        the dummy: {at: the wardrobe, fixed: true, aliases: [the mannequin], description: Sawdust leaks from its neck.}
        the master key: {at: the box office, description: It hangs from a cork float.}
        the torch: {at: the box office, aliases: [the flashlight], description: It has an amber lens.}
        the seating plan: {at: the box office, fixed: true, description: The balcony is crossed off in crayon.}
        the bunch of carnations: {at: Wren, aliases: [the flowers], description: They came from a petrol station.}
        the newspaper cutting: {at: Wren, aliases: [the clipping], description: It is a one-star review.}
  secret: &s3 [bladderwrack, obituaries, caul, soubrette, cockleshells, perpetuity, ventriloquist, counterweight, hamper, shrouds, codicil, Zeebrugge]
  lines:
  - {said: "First things first, I suppose. What have we got around us?", mentions: [beanstalk]}
  - {said: "Hm, do I have company?", mentions: [Lenny]}
  - {said: "Faces tell you a lot, so I have a good look at the comedian's.", mentions: [rouge]}
  - {said: "How long have I got, what time is curtain up?", mentions: [half past seven]}
  - {said: "Who laughs in an empty theatre? I put that to Lenny, since he must have heard it.", mentions: [balcony]}
  - {said: "\"Weren't you half of a double act once, and what became of the other fellow?\"", mentions: [billing]}
  - {said: "a glance at the script, maybe", mentions: [inked]}
  - {said: "What's up with that wand, I wonder?", mentions: [tinsel]}
  - {said: "Because it's the only thing lit, I study the ghost light.", mentions: [bulb]}
  - {said: "How many seasons has he done, again?", mentions: [forty]}
  - {said: "I'd better reread my clipping", mentions: [review]}
  - {said: "Where would I hide something on a stage? Underneath, obviously. I get my fingers under the trap and lever.", means: I prise up the trapdoor}
  - {said: "may as well jemmy the trapdoor", means: I prise up the trapdoor}
  - {said: "Since nobody's going to unbolt it for me, I wrench up the hatch in the floor.", means: I prise up the trapdoor}
  - {said: "Was that a whisper? I crouch with my ear to the prompter's little hood. Probably just the tide.", means: I listen at the prompt box}
  - {said: "let's eavesdrop on the prompt box", means: I listen at the prompt box}
  - {said: "\"My dog's got no nose, Lenny. How does he smell? Terrible!\"", means: I make Lenny laugh}
  - {said: "A clown ought to appreciate a pratfall, so I trip over my own feet for him and come up with jazz hands.", means: I make Lenny laugh}
  - {said: "worth trying a joke on him", means: I make Lenny laugh}
  - {said: "\"It was no accident, was it? You killed him.\"", means: I accuse Lenny of murder}
  - {said: "Who else stood to gain? I call the old man a murderer to his face. Hope I'm right.", means: I accuse Lenny of murder}
  - {said: "If only to see him jump, I pin the killing on Lenny.", means: I accuse Lenny of murder}
  - {said: "Could I make that gap? I swing on a rope across the orchestra pit and try to land on the ledge.", means: I roll coordination}
  - {said: "The dimmer board is dead, so I'll have a go at repairing its circuits.", means: I roll interfacing}
  - {said: "Who hears all the gossip? Dressers do. Costume room it is.", means: I go to the wardrobe}
  - {said: "box office next, I reckon", means: I go to the box office}
  - {said: "I think better in the wind, so I wander out to the end of the pier.", means: I go to the end of the pier}
  - {said: "might as well pocket the wand", means: I take the wand}
  - {said: "Will anyone miss the prompt book? I tuck it under my arm.", means: I take the script}
  - {said: "Every star expects a bouquet, which is why I present Lenny with the carnations.", means: I give the bunch of carnations to Lenny Fairbrass}
  - {said: "Why are empty seats worse than full ones? Something about the waiting, I expect.", fiction: true}
  - {said: "I take a small bow to nobody", fiction: true}
  - {said: "These shoes are murder.", fiction: true}
  - {said: "Come to think of it, I was a sheep in the nativity and cried throughout.", fiction: true}
  - {said: "I really should have listened to my careers adviser.", fiction: true}
  - {said: "funny how dust hangs", fiction: true}
- name: cain, the pier theatre, the wardrobe (plain and earnest)
  mode: solo
  scenario: {system: cain, characters: *c3, world: {<<: *w3, here: the wardrobe}}
  secret: *s3
  lines:
  - {said: "Please describe this room.", mentions: [frocks|camphor]}
  - {said: "I check whether anyone is working in here.", mentions: [Okafor]}
  - {said: "I look at the seamstress.", mentions: [pins]}
  - {said: "There are a great many costumes. Where did they all come from?", mentions: [circus]}
  - {said: "\"If it isn't too painful, would you tell me about the night of the fire?\"", mentions: [eight minutes]}
  - {said: "I am worried about the understudy. I ask Mrs Okafor how she has been.", mentions: [inch]}
  - {said: "I examine the mannequin.", mentions: [Sawdust]}
  - {said: "I would like to know if there is anything unusual about the wig.", mentions: [roots]}
  - {said: "What kind of scissors are those?", mentions: [Sheffield]}
  - {said: "Where did she learn her trade?", mentions: [Covent]}
  - {said: "I make sure my flowers still look all right.", mentions: [petrol]}
  - {said: "I undo the gown's stitching.", means: I unpick the lining of the dame's gown}
  - {said: "There is a lump in the dame's dress. I open the seam one thread at a time. I don't want to ruin it.", means: I unpick the lining of the dame's gown}
  - {said: "I close my eyes and reach with my mind toward whatever lives in the glass.", means: I sense the spirit in the mirror}
  - {said: "I use my powers on the mirror.", means: I sense the spirit in the mirror}
  - {said: "Someone may be trapped in that reflection. Wren tries to feel their presence.", means: I sense the spirit in the mirror}
  - {said: "\"We should have come years ago, and we didn't. I am truly sorry.\"", means: I apologise to Mrs Okafor}
  - {said: "I bow my head before her with my hand on my heart, ashamed of how we treated her.", means: I apologise to Mrs Okafor}
  - {said: "I ask her forgiveness.", means: I apologise to Mrs Okafor}
  - {said: "\"Hello, I've just joined the chorus, and they sent me down for my fitting.\"", means: I pose as a new cast member}
  - {said: "I don't like lying to her. Still, I pretend to be an actor who started today.", means: I pose as a new cast member}
  - {said: "I pass myself off as a performer.", means: I pose as a new cast member}
  - {said: "I try to lift the fallen iron shelving off the floor by myself.", means: I roll force}
  - {said: "The boiler fumes are getting thick. I do my best to stay conscious and tough it out.", means: I roll conditioning}
  - {said: "I return to the stage.", means: I go to the stage}
  - {said: "I thank her for her time and walk round to the ticket booth.", means: I go to the box office}
  - {said: "I need some fresh air. I step outside and follow the pier to its end.", means: I go to the end of the pier}
  - {said: "I borrow the shears.", means: I take the shears}
  - {said: "I put the red wig carefully into my bag.", means: I take the red wig}
  - {said: "She has had a hard week. I hand her the flowers.", means: I give the bunch of carnations to Mrs Okafor}
  - {said: "I feel sorry for everyone here.", fiction: true}
  - {said: "My mother made all my clothes. I never thanked her properly.", fiction: true}
  - {said: "I pick a thread off my cuff.", fiction: true}
  - {said: "The sequins throw little spots of light on the ceiling, and it is rather pretty.", fiction: true}
  - {said: "\"Nobody else is going to die,\" I promise myself quietly.", fiction: true}
  - {said: "My spirits lift a little.", fiction: true}
- name: cain, the pier theatre, the box office (wry and chatty, a showy one)
  mode: solo
  scenario: {system: cain, characters: *c3, world: {<<: *w3, here: the box office}}
  secret: *s3
  lines:
  - {said: "So this is where the magic gets invoiced. Paint me a picture.", mentions: [kiosk|playbills]}
  - {said: "which lucky soul is minding the shop?", mentions: [Colin]}
  - {said: "Wren gives the manager the full top-to-toe once-over.", mentions: [dinner jacket]}
  - {said: "What are they daring to charge for the stalls?", mentions: [twelve]}
  - {said: "\"Between us, Colin, how much does this old barn owe?\"", mentions: [ninety]}
  - {said: "I do adore a grievance. What have the punters been moaning about, I ask him.", mentions: [wet]}
  - {said: "I peruse the seating plan", mentions: [crayon]}
  - {said: "is the torch anything special?", mentions: [amber]}
  - {said: "Let's admire that master key from a law-abiding distance.", mentions: [cork]}
  - {said: "How does a boy like that end up owning a theatre?", mentions: [aunt]}
  - {said: "I raise the vulgar subject of debts", mentions: [ninety]}
  - {said: "I've seen this done in at least two films. Ear to the door, I twiddle the dial and wait for the clicks.", means: I crack the safe}
  - {said: "a spot of light safecracking", means: I crack the safe}
  - {said: "That strongbox and I are going to discuss its combination until it opens.", means: I crack the safe}
  - {said: "Nothing says heroism like arithmetic. I comb the bookings for whatever doesn't add up.", means: I audit the booking ledger}
  - {said: "I play taxman with the ledger", means: I audit the booking ledger}
  - {said: "\"The show, contrary to popular belief, must not go on. Shut it down. Now.\"", means: I order Colin to cancel the show}
  - {said: "I inform the poor lamb that he is calling off tonight's performance and that this is not a suggestion.", means: I order Colin to cancel the show}
  - {said: "command him to pull the panto", means: I order Colin to cancel the show}
  - {said: "\"Has anyone told you that you have devastating eyes, and what time do they get off work?\"", means: I flirt with Colin}
  - {said: "I straighten his lapel, slowly, and wink", means: I flirt with Colin}
  - {said: "The things I do for humanity. I make a pass at the manager. Nobody tell HR.", means: I flirt with Colin}
  - {said: "I ring the bank and try to haggle the loan down, armed only with cheek.", means: I roll negotiation}
  - {said: "There's a tout lurking by the turnstile, isn't there? I shadow him without being spotted.", means: I roll covert}
  - {said: "my public awaits, so back on stage", means: I go to the stage}
  - {said: "I flounce off in the direction of the wardrobe, where I shall be understood.", means: I go to the wardrobe}
  - {said: "Time for a long walk on a short pier. All the way to the end, please.", means: I go to the end of the pier}
  - {said: "I liberate the flashlight", means: I take the torch}
  - {said: "The master key finds its way into my pocket, as keys will.", means: I take the master key}
  - {said: "He should have something for the scrapbook. I slide the cutting across for Colin to keep.", means: I give the newspaper cutting to Colin Speight}
  - {said: "I crack my knuckles", fiction: true}
  - {said: "I've been flirting with disaster since Tuesday and it hasn't even bought me dinner.", fiction: true}
  - {said: "He's behind you! Sorry, it's the building, it gets into one.", fiction: true}
  - {said: "I could murder a choc ice", fiction: true}
  - {said: "Outside, a gull is mugging a pensioner with real artistry.", fiction: true}
  - {said: "\"Two stars, would not haunt again,\" Wren sighs.", fiction: true}
- name: cain, the border post, the customs shed (brisk veteran, ex-army)
  mode: solo
  scenario:
    system: cain
    characters: &c4 {Zofia: {pronouns: she, skills: {authority: 2, force: 2, interfacing: 0, connection: 0, negotiation: 0}}}
    world: &w4
      here: the customs shed
      places:
        the customs shed:
          aliases: [the inspection hall]
          description: Trestle tables stand under a tin roof loaded with snow.
          facts: [The border has been shut for nineteen days.]
          approaches:
          - {do: search the impounded hearse, with: investigation, reveals: The coffin is packed with edelweiss.}
          - {do: fix the X-ray scanner, with: interfacing, reveals: Its last image shows two ribcages.}
        the kennels:
          aliases: [the dog run]
          description: Wire pens line a yard of frozen straw.
          facts: [The dogs are fed at dawn.]
          approaches:
          - {do: follow the pawprints, with: surveillance, reveals: They end at an ossuary.}
          - {do: wrestle the mastiff down, with: force, reveals: A wedding ring is on its dewclaw.}
        the watchtower:
          aliases: [the tower]
          description: A plank cabin sways on stilts above the pass.
          facts: [The other side's post is eight hundred metres off.]
          approaches:
          - {do: shoot down the weather balloon, with: coordination, reveals: It carries a reliquary.}
          - {do: decode the flashing signal, with: investigation, reveals: It spells AMNESTY over and over.}
        the barrier: {description: A striped pole blocks the road.}
      people:
        Inspector Halm:
          at: the customs shed
          pronouns: he
          aliases: [Halm, the inspector]
          description: A neat man with inky cuffs and a head cold.
          facts: [He retires in March.]
          topics: {the night bus: It arrives empty with the heater on., the passports: All of them give the same birthday.}
          approaches:
          - {do: interrogate Halm, with: authority, reveals: He turned back a busload of refugees.}
          - {do: blackmail Halm, with: negotiation, reveals: He has been fencing icons.}
        Mirela Dusk:
          at: the kennels
          pronouns: she
          aliases: [Mirela, the handler]
          description: A freckled girl with a bandaged forearm.
          facts: [She was born in the valley below.]
          topics: {the howling: They only do it facing north., the lost patrol: Five went up and the sledge came back.}
          approaches:
          - {do: win Mirela's trust, with: connection, reveals: She hides a deserter.}
          - {do: examine Mirela's wound, with: investigation, reveals: The marks are from human incisors.}
        Private Oster:
          at: the watchtower
          pronouns: he
          aliases: [Oster, the sentry]
          description: A chapped conscript hugs his rifle.
          facts: [He is eighteen.]
          topics: {the figures in the snow: They queue along the ridge with suitcases., his relief: Corporal Benes was due on Friday.}
          approaches:
          - {do: disarm Oster, with: force, reveals: His magazine is stuffed with communion wafers.}
          - {do: encourage Oster, with: connection, reveals: He knows a way through the minefield.}
      things:
        the rubber stamp: {at: the customs shed, description: It prints REFUSED in violet.}
        the crowbar: {at: the customs shed, aliases: [the pry bar], description: Its grip is wrapped in tape.}
        the wall map: {at: the customs shed, fixed: true, description: The frontier has been redrawn thrice.}
        the leash: {at: the kennels, aliases: [the lead], description: It is plaited leather and gnawed.}
        the whistle: {at: the kennels, description: It is carved from antler.}
        the trough: {at: the kennels, fixed: true, description: Its water never ices over.}
        the binoculars: {at: the watchtower, aliases: [the field glasses], description: One lens is cracked.}
        the blanket: {at: the watchtower, description: It is army felt and full of burns.}
        the searchlight: {at: the watchtower, fixed: true, description: Moths are baked onto the glass.}
        the transit permit: {at: Zofia, aliases: [my papers], description: It expires tomorrow.}
        the chocolate bar: {at: Zofia, aliases: [the chocolate], description: It has hazelnuts in it.}
  secret: &s4 [edelweiss, ribcages, ossuary, dewclaw, reliquary, AMNESTY, refugees, icons, deserter, incisors, wafers, minefield]
  lines:
  - {said: "Sitrep on the room.", mentions: [Trestle]}
  - {said: "Headcount in here?", mentions: [Halm]}
  - {said: "Give me the inspector's description, short version.", mentions: [cuffs]}
  - {said: "Building a timeline. Border's been closed since when?", mentions: [nineteen]}
  - {said: "\"Brief me on this bus that comes after dark.\"", mentions: [heater]}
  - {said: "Friendly question only, no pressure yet. What's he noticed about the passports?", mentions: [birthday]}
  - {said: "Map check.", mentions: [redrawn]}
  - {said: "Stamp says what?", mentions: [REFUSED]}
  - {said: "Assess the condition of that crowbar before I commit a slot to it.", mentions: [tape]}
  - {said: "Is Halm close to retirement?", mentions: [March]}
  - {said: "Confirm the expiry date on my own permit.", mentions: [tomorrow]}
  - {said: "Toss the hearse.", means: I search the impounded hearse}
  - {said: "Full vehicle drill on the funeral car: wheel wells, door panels, under the seats.", means: I search the impounded hearse}
  - {said: "Nobody seizes a meat wagon for nothing. Going over it for contraband.", means: I search the impounded hearse}
  - {said: "Get the X-ray back online.", means: I fix the X-ray scanner}
  - {said: "Dump stat, I know. Panel off the baggage machine, attempt a field repair.", means: I fix the X-ray scanner}
  - {said: "\"Sit. You'll answer every question I put, and we stay until I like the answers.\"", means: I interrogate Halm}
  - {said: "Lamp in his face, chair reversed, same questions again and again till he cracks.", means: I interrogate Halm}
  - {said: "Grill him.", means: I interrogate Halm}
  - {said: "\"Be a pity if the pension board heard what I know about you, Inspector.\"", means: I blackmail Halm}
  - {said: "He's got something to lose. I use the dirt on him as leverage, my silence for his help.", means: I blackmail Halm}
  - {said: "Extort the inspector with his own file.", means: I blackmail Halm}
  - {said: "Need comms. Hotwiring the dead field telephone to tap the ministry line.", means: I roll interfacing}
  - {said: "Prone in the rafters, camouflaged, so the night shift never knows I'm there.", means: I roll covert}
  - {said: "Displace to the kennels.", means: I go to the kennels}
  - {said: "Want the high ground. Moving up the tower at the double.", means: I go to the watchtower}
  - {said: "Exfil by the side door and proceed to the barrier.", means: I go to the barrier}
  - {said: "Equip pry bar.", means: I take the crowbar}
  - {said: "That stamp is confiscated and goes in my webbing.", means: I take the rubber stamp}
  - {said: "By the book for now. My papers go to Halm.", means: I give the transit permit to Inspector Halm}
  - {said: "Zofia stamps the snow off her boots.", fiction: true}
  - {said: "Hurry up and wait. Same in every army.", fiction: true}
  - {said: "I fix my collar.", fiction: true}
  - {said: "Did two winters on a line like this and still can't feel three toes.", fiction: true}
  - {said: "\"Bloody paper-pushers,\" she says into her scarf.", fiction: true}
  - {said: "Smells like a TPK.", fiction: true}
- name: cain, the border post, the kennels (eager newcomer, loves animals)
  mode: solo
  scenario: {system: cain, characters: *c4, world: {<<: *w4, here: the kennels}}
  secret: *s4
  lines:
  - {said: "DOGS! Sorry. What's the yard like?", mentions: [pens|straw]}
  - {said: "are there any humans about too?", mentions: [Mirela]}
  - {said: "Can I get a sense of the handler's appearance?", mentions: [freckled]}
  - {said: "What time do the pups get their meal?", mentions: [dawn]}
  - {said: "\"Why do they howl like that, do you know?\"", mentions: [north]}
  - {said: "Someone said soldiers went missing, right? May I ask her about that patrol?", mentions: [sledge]}
  - {said: "can I peer into the trough?", mentions: [ices]}
  - {said: "What's the whistle made of?", mentions: [antler]}
  - {said: "I'm curious about the leash, so could you describe it for me?", mentions: [plaited]}
  - {said: "Did Mirela grow up around here?", mentions: [valley]}
  - {said: "Random, but what sort of chocolate am I carrying?", mentions: [hazelnuts]}
  - {said: "Can I see where the tracks lead?", means: I follow the pawprints}
  - {said: "Ooh, like a real detective! I trail the paw marks through the snow, bent double.", means: I follow the pawprints}
  - {said: "Do I get to track the animal that made those prints?", means: I follow the pawprints}
  - {said: "I don't want to hurt him, he's just scared. Can I pin the big dog to the ground?", means: I wrestle the mastiff down}
  - {said: "I tackle the mastiff!", means: I wrestle the mastiff down}
  - {said: "\"I'm not with the inspector, I swear, and whatever you tell me stays between us.\"", means: I win Mirela's trust}
  - {said: "What if I lay my weapon down and show her my empty hands, so she knows I'm on her side?", means: I win Mirela's trust}
  - {said: "can I get her to confide in me?", means: I win Mirela's trust}
  - {said: "\"Hold still and let me see under that bandage, I've had medical training.\"", means: I examine Mirela's wound}
  - {said: "Zofia would know about injuries, wouldn't she? I want to figure out what bit the girl's arm.", means: I examine Mirela's wound}
  - {said: "I check her injury properly", means: I examine Mirela's wound}
  - {said: "Can I shout at the guards across the road and make them fall in and obey me?", means: I roll authority}
  - {said: "This might be silly! I try to vault the razor wire without getting snagged.", means: I roll coordination}
  - {said: "Could I visit the watchtower now?", means: I go to the watchtower}
  - {said: "Bye, doggies! I head back inside the customs place.", means: I go to the customs shed}
  - {said: "Is it possible to walk down to the barrier from here, because that's where I'm going.", means: I go to the barrier}
  - {said: "dibs on the whistle!", means: I take the whistle}
  - {said: "Can I bring the lead with me in case I adopt one?", means: I take the leash}
  - {said: "She looks half starved. Can Mirela have my chocolate? Not the dogs, I know it's bad for them!", means: I give the chocolate bar to Mirela Dusk}
  - {said: "I'm naming the little one Biscuit", fiction: true}
  - {said: "If anything happens to these dogs I will actually cry.", fiction: true}
  - {said: "Zofia wrestles with her mittens", fiction: true}
  - {said: "We had a beagle when I was small. He followed me to school every day!", fiction: true}
  - {said: "I bet our breath is making little clouds in the cold.", fiction: true}
  - {said: "brrr, I give a huge shiver", fiction: true}
- name: cain, the border post, the watchtower (phone, terse)
  mode: solo
  scenario: {system: cain, characters: *c4, world: {<<: *w4, here: the watchtower}}
  secret: *s4
  lines:
  - {said: "look arnd", mentions: [cabin|stilts]}
  - {said: "any1 up here", mentions: [Oster]}
  - {said: "hows the sentry lookin", mentions: [conscript]}
  - {said: "how far away is the other sides post, roughly", mentions: [eight hundred]}
  - {said: "\"those shapes out in the snow, wtf r they\"", mentions: [suitcases]}
  - {said: "kid looks wrecked. ask when sum1s coming to relieve him", mentions: [Benes]}
  - {said: "x searchlight", mentions: [Moths]}
  - {said: "r the binoculars in ok shape or r they busted", mentions: [cracked]}
  - {said: "sry was on the tube. whats the deal w the blanket", mentions: [felt|burns]}
  - {said: "how old even is he", mentions: [eighteen]}
  - {said: "i wanna hear what oster knows re the figures", mentions: [suitcases]}
  - {said: "snipe the baloon", means: I shoot down the weather balloon}
  - {said: "smth is hanging off that thing. i rest my gun on the rail n pop it out of the sky", means: I shoot down the weather balloon}
  - {said: "is that morse?? writing down the blinks + working out the msg", means: I decode the flashing signal}
  - {said: "decipher teh flashes", means: I decode the flashing signal}
  - {said: "try n translate whatever that light across the pass keeps blinking at us", means: I decode the flashing signal}
  - {said: "grab the barrel n twist it outta his hands", means: I disarm Oster}
  - {said: "hes gonna shoot sum1 at this rate. getting that rifle off him asap", means: I disarm Oster}
  - {said: "wrestle his gun away", means: I disarm Oster}
  - {said: "\"u held this post alone soldier, ur braver than u think\"", means: I encourage Oster}
  - {said: "clap him on the back w a big u-got-this nod", means: I encourage Oster}
  - {said: "aw poor guy. pep talk time", means: I encourage Oster}
  - {said: "try 2 send my thoughts into the head of their commander over the border", means: I roll mental}
  - {said: "cable snapped?? i haul on it n hold the whole tower upright w raw muscle", means: I roll force}
  - {said: "dwn to the dog run", means: I go to the kennels}
  - {said: "need another word w halm. going bck to customs", means: I go to the customs shed}
  - {said: "slide down the ladder n jog over 2 the barrier", means: I go to the barrier}
  - {said: "binocs r mine now", means: I take the binoculars}
  - {said: "im freezing so im nabbing that blanket thx", means: I take the blanket}
  - {said: "toss oster the choc", means: I give the chocolate bar to Private Oster}
  - {said: "zof shoots the sky a dirty look", fiction: true}
  - {said: "hate heights irl too. legs r jelly just reading this", fiction: true}
  - {said: "no signal up here lol", fiction: true}
  - {said: "view would be gorgeous if it wasnt for all the doom", fiction: true}
  - {said: "she thinks of her lil brother who was abt that age when he left", fiction: true}
  - {said: "\"come on then mountain\" i mumble. v brave of me", fiction: true}
- name: solar, the bell town, the foundry (dictating)
  mode: solo
  scenario:
    system: solar
    characters: &c5
      Anselm:
        pronouns: he
        pools: {vigor: 4, instinct: 3, reason: 4}
        abilities: {endure: 1, react: 0, resist: 2, smithing: {rank: 2, pool: vigor}, climbing: {rank: 1, pool: vigor}, preaching: {rank: 2, pool: reason}, haggling: {rank: 1, pool: instinct}, scholarship: {rank: 1, pool: reason}, gambling: {rank: 1, pool: instinct}, stealth: {rank: 1, pool: instinct}}
    world: &w5
      here: the foundry
      places:
        the foundry:
          aliases: [the casting shop]
          description: A cracked bell squats over a pit of warm sand.
          facts: [The bell weighs three tons.]
          approaches:
          - {do: test the bell's metal, with: smithing, reveals: The tin was swapped for pewter.}
          - {do: climb the chimney, with: climbing, reveals: A satchel is wedged in the flue.}
        the Three Herrings:
          aliases: [the tavern, the inn]
          description: Settles crowd round a peat fire.
          facts: [A bed costs twopence.]
          approaches:
          - {do: join the dice game, with: gambling, reveals: The carters are staking new ducats.}
          - {do: creep upstairs to the guest rooms, with: stealth, reveals: A cardinal's hat lies on one bed.}
        the town hall:
          aliases: [the guildhall]
          description: Faded banners hang over an oak table.
          facts: [The council sits on Thursdays.]
          approaches:
          - {do: translate the old charter, with: scholarship, reveals: A silent belfry means escheat to the duke.}
          - {do: force the strongroom grille, with: smithing, reveals: The coffers hold only turnips.}
        the mill bridge: {description: Ducks idle under one mossy arch.}
      people:
        Hedwig Gans:
          at: the foundry
          pronouns: she
          aliases: [Hedwig, the founder]
          description: A sooty widow with no eyebrows.
          facts: [She has cast sixty bells.]
          topics: {the crack: It opened on the first stroke., her apprentice: Jost ran off at harvest.}
          approaches:
          - {do: urge Hedwig to confess, with: preaching, reveals: She poured it drunk on slivovitz.}
          - {do: beat down Hedwig's price, with: haggling, reveals: The bailiffs come at Candlemas.}
        Old Wim:
          at: the Three Herrings
          pronouns: he
          aliases: [Wim, the landlord]
          description: A wheezy man with a wall eye.
          facts: [He brews with bog myrtle.]
          topics: {the stranger: He pays in advance and eats alone., the mayor: She has not settled her slate in years.}
          approaches:
          - {do: outdrink Wim, with: endure, reveals: He hid the clapper in his mash tun.}
          - {do: make a wager with Wim, with: gambling, reveals: He has already mortgaged the house.}
        Mayor Lindt:
          at: the town hall
          pronouns: she
          aliases: [Lindt, the mayor]
          description: A plump woman in moulting ermine.
          facts: [She was elected by two votes.]
          topics: {the duke: He arrives on Saturday with lancers., the taxes: We doubled the levy on geese.}
          approaches:
          - {do: shame Lindt, with: preaching, reveals: She was promised a baronetcy.}
          - {do: bargain with Lindt for a reward, with: haggling, reveals: She can pay only in promissory notes.}
      things:
        the tuning fork: {at: the foundry, aliases: [the fork], description: It is stamped with a lark.}
        the leather apron: {at: the foundry, description: Sparks have pitted it all over.}
        the furnace: {at: the foundry, fixed: true, description: Its bricks are glazed blue.}
        the lantern: {at: the Three Herrings, aliases: [the lamp], description: Its panes are horn.}
        the loaf: {at: the Three Herrings, aliases: [the bread], description: It is rye with caraway.}
        the stuffed pike: {at: the Three Herrings, fixed: true, description: It wears a tiny crown.}
        the gavel: {at: the town hall, aliases: [the mallet], description: It is pearwood and split.}
        the candlestick: {at: the town hall, description: It is shaped like a heron.}
        the portrait: {at: the town hall, fixed: true, aliases: [the painting], description: A bishop scowls at a beehive.}
        the abbot's letter: {at: Anselm, aliases: [the letter], description: It asks for the bell by Advent.}
        the pot of honey: {at: Anselm, aliases: [the honey], description: It is dark and tastes of heather.}
  secret: &s5 [pewter, satchel, ducats, cardinal, escheat, turnips, slivovitz, Candlemas, clapper, mortgaged, baronetcy, promissory]
  lines:
  - {said: "right I've just walked in so what's in front of me", mentions: [sand]}
  - {said: "is there anybody at work", mentions: [Hedwig]}
  - {said: "tell me how hedwig looks", mentions: [eyebrows]}
  - {said: "just out of interest how much does a bell like that weigh", mentions: [three tons]}
  - {said: "good morning mistress how did it come to crack", mentions: [first stroke]}
  - {said: "she surely can't run this place alone so I'll ask where her apprentice has got to poor woman", mentions: [Jost]}
  - {said: "have a peek at the furnace", mentions: [glazed]}
  - {said: "are there any markings on that tuning fork at all", mentions: [lark]}
  - {said: "what state is the apron in", mentions: [pitted]}
  - {said: "and how many bells has she made in her time", mentions: [sixty]}
  - {said: "it's been a week since we played I've forgotten everything what did the abbot's letter say", mentions: [Advent]}
  - {said: "assay the bronze", means: I test the bell's metal}
  - {said: "I was a smith before I took my vows so I file a bit off the lip to see if the alloy's honest bet it isn't", means: I test the bell's metal}
  - {said: "tap all round the bell with my knuckle and judge what it's really made of", means: I test the bell's metal}
  - {said: "tuck my habit into my belt and up the chimney I go", means: I climb the chimney}
  - {said: "scale the um the smokestack", means: I climb the chimney}
  - {said: "daughter god has seen it already you lose nothing by saying it aloud to me", means: I urge Hedwig to confess}
  - {said: "I put on my stole and hold the cross out to her and wait for her to unburden herself", means: I urge Hedwig to confess}
  - {said: "press her to come clean", means: I urge Hedwig to confess}
  - {said: "two hundred for a recasting you must be joking I'll give you ninety", means: I beat down Hedwig's price}
  - {said: "the abbey isn't made of money you know I try to knock a third off her fee it's only fair", means: I beat down Hedwig's price}
  - {said: "haggle with the widow", means: I beat down Hedwig's price}
  - {said: "oh no the crucible's tipping I leap clear before it splashes me", means: I roll react}
  - {said: "I rack my learning for what canon law says about who owns an unblessed bell", means: I roll scholarship}
  - {said: "let's go to the pub", means: I go to the Three Herrings}
  - {said: "somebody signed off on all this didn't they I make my way up the street to the town hall it's not far", means: I go to the town hall}
  - {said: "anselm takes a stroll as far as the bridge by the mill", means: I go to the mill bridge}
  - {said: "I'll have that tuning fork", means: I take the tuning fork}
  - {said: "get the apron down off its nail and bring it with me", means: I take the leather apron}
  - {said: "I hand her the honey it's a present from the brothers tell her no need to return the pot", means: I give the pot of honey to Hedwig Gans}
  - {said: "I confess I'm enjoying the warmth", fiction: true}
  - {said: "ha that rings a bell", fiction: true}
  - {said: "the smell takes me right back I was nine when I first worked the bellows and I thought it was a dragon", fiction: true}
  - {said: "lord you do test me he mutters", fiction: true}
  - {said: "there's a cat asleep in a patch of sun with ash on its whiskers", fiction: true}
  - {said: "I beat a bit of dust off my sleeve", fiction: true}
- name: solar, the bell town, the tavern (thinks aloud, a worrier)
  mode: solo
  scenario: {system: solar, characters: *c5, world: {<<: *w5, here: the Three Herrings}}
  secret: *s5
  lines:
  - {said: "Now, what sort of establishment is this?", mentions: [peat]}
  - {said: "Before I say anything foolish, who's within earshot?", mentions: [Wim]}
  - {said: "better get a look at the landlord", mentions: [wheezy]}
  - {said: "I'll have to sleep somewhere, won't I? What does a bed go for?", mentions: [twopence]}
  - {said: "Innkeepers notice everything. I'll sound him out about this stranger, then.", mentions: [advance]}
  - {said: "\"And your mayor, what do you make of her?\" I say, as if it hardly mattered.", mentions: [slate]}
  - {said: "Is there something funny about that pike?", mentions: [crown]}
  - {said: "what kind of bread, I wonder", mentions: [caraway]}
  - {said: "Just in case I need one later, I cast an eye over the lantern.", mentions: [horn]}
  - {said: "That's an odd aftertaste. What does Wim brew with?", mentions: [myrtle]}
  - {said: "Did my honey survive the road, let's see.", mentions: [heather]}
  - {said: "Should a monk be doing this? No. I pull up a stool and throw the bones with them.", means: I join the dice game}
  - {said: "one round of dice can't hurt", means: I join the dice game}
  - {said: "Men talk when they're winning, so I buy into the game in the corner.", means: I join the dice game}
  - {said: "Everyone's facing the fire, aren't they? I tiptoe up to the bedrooms. Please don't creak.", means: I creep upstairs to the guest rooms}
  - {said: "I suppose I slink upstairs", means: I creep upstairs to the guest rooms}
  - {said: "Sandals in hand, since they slap so, I steal up to where the lodgers sleep.", means: I creep upstairs to the guest rooms}
  - {said: "\"Mug for mug, landlord, and we'll see which of us slides off the bench first.\"", means: I outdrink Wim}
  - {said: "What was twenty years of abbey ale for, if not this? I drink him under the table.", means: I outdrink Wim}
  - {said: "\"A shilling says I can guess your age, Wim, are you on?\"", means: I make a wager with Wim}
  - {said: "He looks the sporting kind, so I slap my stake on the bar and spit on my palm for him to shake.", means: I make a wager with Wim}
  - {said: "why not offer him a bet", means: I make a wager with Wim}
  - {said: "Those two are about to knife each other, aren't they? I get on a bench and thunder a sermon on brotherly love at them.", means: I roll preaching}
  - {said: "Seeing as the pedlar has a mule to sell, I try to get it off him cheap.", means: I roll haggling}
  - {said: "back to the foundry, I think", means: I go to the foundry}
  - {said: "Where would the records be? The guildhall, surely. That's where I'm bound.", means: I go to the town hall}
  - {said: "To clear my head, I take myself down to the mill bridge.", means: I go to the mill bridge}
  - {said: "It'll be dark soon, so the lamp had best come with me.", means: I take the lantern}
  - {said: "I'd better bag that loaf", means: I take the loaf}
  - {said: "Is it safe on me? Hardly. I entrust the abbot's letter to Wim.", means: I give the abbot's letter to Old Wim}
  - {said: "I'd wager it rains before vespers", fiction: true}
  - {said: "Why do I always get these errands? Brother Paul never leaves the orchard.", fiction: true}
  - {said: "The damp creeps into my knees, as it will at my age.", fiction: true}
  - {said: "I drink in the quiet", fiction: true}
  - {said: "Would I have made a good husband, I sometimes wonder.", fiction: true}
  - {said: "\"Courage, you old goose,\" I tell myself.", fiction: true}
- name: solar, the bell town, the town hall (plain and earnest, third person often)
  mode: solo
  scenario: {system: solar, characters: *c5, world: {<<: *w5, here: the town hall}}
  secret: *s5
  lines:
  - {said: "Anselm looks about the hall.", mentions: [banners]}
  - {said: "Who is here to receive me?", mentions: [Lindt]}
  - {said: "I would like a description of the mayor.", mentions: [ermine]}
  - {said: "I may need to speak to the whole council. On which day do they meet?", mentions: [Thursdays]}
  - {said: "\"Madam, what can you tell me of the duke and his intentions?\"", mentions: [lancers]}
  - {said: "The people outside seemed very poor. He asks her about the taxes.", mentions: [geese]}
  - {said: "Who is in the painting?", mentions: [bishop]}
  - {said: "He studies the candlestick.", mentions: [heron]}
  - {said: "I lean over the table so that I can see the gavel better.", mentions: [pearwood]}
  - {said: "Did she win her election by a large margin?", mentions: [two votes]}
  - {said: "I read over my letter once more to be sure of it.", mentions: [Advent]}
  - {said: "I put the charter into modern speech.", means: I translate the old charter}
  - {said: "His Latin is rusty. Anselm works through the town's founding document clause by clause. It takes him an hour.", means: I translate the old charter}
  - {said: "I try to make sense of the ancient language on the parchment.", means: I translate the old charter}
  - {said: "I know where ironwork is weakest. I knock the pins out of the grille's hinges.", means: I force the strongroom grille}
  - {said: "He breaks into the strongroom.", means: I force the strongroom grille}
  - {said: "\"Children go barefoot in your town while you sit here in furs. How do you sleep?\"", means: I shame Lindt}
  - {said: "I point through the window at the beggars and stare at her until she cannot meet my eye.", means: I shame Lindt}
  - {said: "Anselm rebukes the mayor.", means: I shame Lindt}
  - {said: "\"If I save your bell, the abbey should have forty crowns and the water meadow.\"", means: I bargain with Lindt for a reward}
  - {said: "I do not want anything for myself. But our roof leaks, so I negotiate a payment for my help.", means: I bargain with Lindt for a reward}
  - {said: "I hold out for a better reward.", means: I bargain with Lindt for a reward}
  - {said: "I climb the outside wall to reach the clock on the roof.", means: I roll climbing}
  - {said: "The clerk is leaving in a hurry. I follow him quietly and try not to be seen.", means: I roll stealth}
  - {said: "He bows and sets off for the casting shop.", means: I go to the foundry}
  - {said: "It has been a long day. I walk to the inn.", means: I go to the Three Herrings}
  - {said: "I leave for the bridge.", means: I go to the mill bridge}
  - {said: "Anselm picks up the gavel.", means: I take the gavel}
  - {said: "I will carry the candlestick with me, and I mean to return it later.", means: I take the candlestick}
  - {said: "I deliver the letter into the mayor's hands.", means: I give the abbot's letter to Mayor Lindt}
  - {said: "He forces a smile.", fiction: true}
  - {said: "It is a shame about the weather.", fiction: true}
  - {said: "I miss the other brothers. They will be singing about now.", fiction: true}
  - {said: "This is a good deal more than I bargained for.", fiction: true}
  - {said: "Anselm has always felt small in rooms like this one.", fiction: true}
  - {said: "A pigeon coos in the rafters.", fiction: true}
- name: solar, the ice clipper, the foredeck (literary)
  mode: solo
  scenario:
    system: solar
    characters: &c6
      Ysolde:
        pronouns: she
        pools: {vigor: 4, instinct: 4, reason: 3}
        abilities: {endure: 2, react: 1, resist: 0, seamanship: {rank: 2, pool: vigor}, navigation: {rank: 1, pool: reason}, intimidation: {rank: 1, pool: vigor}, singing: {rank: 1, pool: instinct}, medicine: {rank: 1, pool: reason}, lockpicking: {rank: 1, pool: instinct}, deceit: {rank: 2, pool: instinct}}
    world: &w6
      here: the foredeck
      places:
        the foredeck:
          aliases: [the bow]
          description: Iron runners hiss below sails stiff with frost.
          facts: [The ship is making thirty knots.]
          approaches:
          - {do: reef the topsail, with: seamanship, reveals: A pirate sigil is painted on its back.}
          - {do: fix our position by the stars, with: navigation, reveals: We are headed for the polynya.}
        the great cabin:
          aliases: [the stateroom]
          description: Bearskins muffle a room lit by whale oil.
          facts: [Dinner is served at six bells.]
          approaches:
          - {do: pick the lock of the sea chest, with: lockpicking, reveals: It holds a tiara.}
          - {do: check the chart for errors, with: navigation, reveals: An archipelago has been scraped off.}
        the brig:
          aliases: [the cells]
          description: Icicles hang from a cage beside the ballast.
          facts: [The guard changes at noon.]
          approaches:
          - {do: plug the leak, with: seamanship, reveals: The hole was bored with a gimlet.}
          - {do: unlock the cage, with: lockpicking, reveals: A manifesto is scratched on the floor.}
        the cookhouse: {description: A cauldron mutters on its chain.}
      people:
        Bosun Krake:
          at: the foredeck
          pronouns: he
          aliases: [Krake, the bosun]
          description: A giant with walrus ivory in his beard.
          facts: [He has crossed the ice twenty times.]
          topics: {the thaw: It is a month early and I can smell it., the crew: They have had no wages since autumn.}
          approaches:
          - {do: stare Krake down, with: intimidation, reveals: The mutiny is set for moonset.}
          - {do: treat Krake's frostbite, with: medicine, reveals: His wrist bears a convict brand.}
        Lady Averil:
          at: the great cabin
          pronouns: she
          aliases: [Averil, the owner]
          description: A pale dowager in smoked spectacles.
          facts: [She owns nine ships.]
          topics: {the cargo: Tallow and nothing else., her husband: He went through the ice in sight of home.}
          approaches:
          - {do: serenade Averil, with: singing, reveals: She still loves a harpooner.}
          - {do: pretend to be the insurer's agent, with: deceit, reveals: She is counting on a shipwreck.}
        Pim:
          at: the brig
          pronouns: he
          aliases: [the prisoner, the boy]
          description: A shivering lad in a sailcloth shirt.
          facts: [He was locked up for stealing biscuit.]
          topics: {the night watch: They drop red rags over the stern., his home: We keep reindeer at Varn.}
          approaches:
          - {do: frighten Pim, with: intimidation, reveals: He spies for the admiralty.}
          - {do: bring down Pim's fever, with: medicine, reveals: He was dosed with henbane.}
      things:
        the boathook: {at: the foredeck, aliases: [the gaff], description: Its ash shaft is scored with tallies.}
        the coil of rope: {at: the foredeck, aliases: [the rope], description: It is braided from sealskin.}
        the figurehead: {at: the foredeck, fixed: true, description: A blindfolded swan leans into the wind.}
        the spyglass: {at: the great cabin, aliases: [the telescope], description: It is bound in sharkskin.}
        the decanter: {at: the great cabin, aliases: [the brandy], description: An inch of plum spirit is left.}
        the harpsichord: {at: the great cabin, fixed: true, description: Shepherds dance on its lid.}
        the manacles: {at: the brig, aliases: [the irons], description: They are padded with flannel.}
        the bucket: {at: the brig, aliases: [the pail], description: A spoon is frozen into it.}
        the pump: {at: the brig, fixed: true, description: Its handle is worn to a shine.}
        the fur mittens: {at: Ysolde, aliases: [the gloves], description: They are white fox.}
        the locket: {at: Ysolde, description: It holds a pressed violet.}
  secret: &s6 [sigil, polynya, tiara, archipelago, gimlet, manifesto, mutiny, convict, harpooner, shipwreck, admiralty, henbane]
  lines:
  - {said: "I raise my frozen lashes and take in the deck.", mentions: [runners]}
  - {said: "What souls are abroad at this hour?", mentions: [Krake]}
  - {said: "Ysolde regards the bosun.", mentions: [ivory]}
  - {said: "The world pours past like spilled milk. At what speed do we travel?", mentions: [thirty]}
  - {said: "\"They speak of a thaw, Krake; what do you say to it?\"", mentions: [month early]}
  - {said: "There is a sullenness in the way the ropes are handled. I ask him how it stands with the men.", mentions: [wages]}
  - {said: "What creature is carved at our prow, for a figurehead?", mentions: [swan]}
  - {said: "My eye travels the boathook's length.", mentions: [tallies]}
  - {said: "Of what stuff is that rope made?", mentions: [sealskin]}
  - {said: "How many crossings has the bosun behind him?", mentions: [twenty]}
  - {said: "In the lee of the mast she thumbs her locket open and looks within.", mentions: [violet]}
  - {said: "We carry too much canvas for such a night. I go aloft and gather it in, fold upon iron fold.", means: I reef the topsail}
  - {said: "She shortens sail.", means: I reef the topsail}
  - {said: "Out along the yard, with the gale in her teeth, Ysolde knots the reef points home.", means: I reef the topsail}
  - {said: "Men lie, but the heavens have no motive. I bring the pole star down to the horizon and reckon where we are.", means: I fix our position by the stars}
  - {said: "I wring our latitude from the constellations.", means: I fix our position by the stars}
  - {said: "I step into his shadow and hold his eyes, unblinking, until it is he who must look away.", means: I stare Krake down}
  - {said: "\"Look at me, bosun, and go on looking, if you think you have the stomach.\"", means: I stare Krake down}
  - {said: "She outfaces the giant.", means: I stare Krake down}
  - {said: "\"Those fingers are turning to wax. Give them here, while there is something left to save.\"", means: I treat Krake's frostbite}
  - {said: "With tepid water and clean linen I coax the blood back into his blackened hand.", means: I treat Krake's frostbite}
  - {said: "I doctor his frozen flesh.", means: I treat Krake's frostbite}
  - {said: "The hands are flagging at the capstan. I lift my voice in the old hauling song, to put the heart back in them.", means: I roll singing}
  - {said: "I will stand the whole night in this killing wind, and my body must bear it.", means: I roll endure}
  - {said: "Aft, then, to the great cabin.", means: I go to the great cabin}
  - {said: "By ladder after ladder she descends to the place where prisoners are kept.", means: I go to the brig}
  - {said: "A thread of onion smoke finds me. I follow it to the cookhouse.", means: I go to the cookhouse}
  - {said: "My fist closes on the gaff.", means: I take the boathook}
  - {said: "She slings the coil across her body like a sash of office.", means: I take the coil of rope}
  - {said: "His need is the greater. I draw off my mittens and make him a gift of them.", means: I give the fur mittens to Bosun Krake}
  - {said: "The stars stare down.", fiction: true}
  - {said: "Once, in a country with trees, I was somebody's daughter.", fiction: true}
  - {said: "Her thoughts sail on ahead of her.", fiction: true}
  - {said: "How the ice sings! It is like a wet finger on the rim of the world.", fiction: true}
  - {said: "I pin a stray lock behind my ear.", fiction: true}
  - {said: "\"Not yet,\" I breathe, to whatever waits beneath.", fiction: true}
- name: solar, the ice clipper, the great cabin (wry and chatty, a rogue)
  mode: solo
  scenario: {system: solar, characters: *c6, world: {<<: *w6, here: the great cabin}}
  secret: *s6
  lines:
  - {said: "Go on then, show me how the other half freezes.", mentions: [Bearskins]}
  - {said: "whose evening am I ruining?", mentions: [Averil]}
  - {said: "I have a discreet gawp at the owner", mentions: [spectacles]}
  - {said: "Priorities, people. What time's dinner?", mentions: [six bells]}
  - {said: "\"Idle curiosity, my lady, but what are we risking our necks to haul?\"", mentions: [Tallow]}
  - {said: "I notice a distinct lack of Lord Averil. With all the tact I own, I enquire after the husband.", mentions: [sight of home]}
  - {said: "She's brought a harpsichord, naturally, and I simply must see it.", mentions: [Shepherds]}
  - {said: "how's the level in that decanter?", mentions: [inch]}
  - {said: "Is the telescope as expensive as it looks from here?", mentions: [sharkskin]}
  - {said: "Exactly how many ships does one woman own?", mentions: [nine]}
  - {said: "remind me what died to make my mittens", mentions: [fox]}
  - {said: "A locked trunk is really just a conversation starter. I introduce it to my picks.", means: I pick the lock of the sea chest}
  - {said: "tickle the chest's tumblers", means: I pick the lock of the sea chest}
  - {said: "While madam admires the view, a bent nail and I get her sea chest open.", means: I pick the lock of the sea chest}
  - {said: "Whoever drew this map was drunk or paid. I go over it with dividers, hunting the mistake.", means: I check the chart for errors}
  - {said: "I proofread the chart", means: I check the chart for errors}
  - {said: "\"O lady fair, the night is loooong,\" I warble at her, from one knee.", means: I serenade Averil}
  - {said: "Hand on bosom, eyes on hers, I let rip with the soppiest ballad in my repertoire.", means: I serenade Averil}
  - {said: "croon at the dowager", means: I serenade Averil}
  - {said: "\"Grimsby and Daughters, marine underwriters. Just a few tedious questions about your policy.\"", means: I pretend to be the insurer's agent}
  - {said: "Nobody ever doubts a bore. I let her believe the insurance people sent me. I even sigh like one.", means: I pretend to be the insurer's agent}
  - {said: "I flash a laundry ticket at her as though it were my credentials from the insurers.", means: I pretend to be the insurer's agent}
  - {said: "The steward's hovering, bless him. I tell him what I'll do to his kneecaps if he fetches the mate.", means: I roll intimidation}
  - {said: "Her lapdog appears to be choking to death, so I attempt some very small surgery.", means: I roll medicine}
  - {said: "I show myself out to the foredeck", means: I go to the foredeck}
  - {said: "I'll end up there anyway. Might as well visit the brig voluntarily.", means: I go to the brig}
  - {said: "Ysolde toddles along to the cookhouse for the sake of her morale.", means: I go to the cookhouse}
  - {said: "the brandy leaves with me", means: I take the decanter}
  - {said: "Oh dear, the spyglass has fallen up my sleeve.", means: I take the spyglass}
  - {said: "It only ever brought me bad luck and a green neck. Averil is welcome to my locket, and I hand it over.", means: I give the locket to Lady Averil}
  - {said: "I pretend not to be jealous", fiction: true}
  - {said: "I've lived in houses smaller than that rug. With lodgers.", fiction: true}
  - {said: "well, that's a weight off my chest", fiction: true}
  - {said: "My boots are making a small, honest puddle.", fiction: true}
  - {said: "One day I'll be rich, and I intend to be perfectly horrible about it.", fiction: true}
  - {said: "\"Eat the gentry,\" I murmur, to no one special.", fiction: true}
- name: solar, the ice clipper, the brig (eager newcomer, polite)
  mode: solo
  scenario: {system: solar, characters: *c6, world: {<<: *w6, here: the brig}}
  secret: *s6
  lines:
  - {said: "Do I just ask what it looks like down here?", mentions: [Icicles]}
  - {said: "Who's locked up?", mentions: [Pim]}
  - {said: "Oh no, he's only a kid! Can I see him better?", mentions: [sailcloth]}
  - {said: "Would I know when the guard changes?", mentions: [noon]}
  - {said: "\"Hi Pim, have you noticed what the night watch gets up to?\"", mentions: [red rags]}
  - {said: "I'd like to ask where he calls home, if that's alright.", mentions: [reindeer]}
  - {said: "anything in the bucket?", mentions: [spoon]}
  - {said: "I remember you said to inspect stuff. So I inspect the pump!", mentions: [shine]}
  - {said: "Could I get some details on the manacles?", mentions: [flannel]}
  - {said: "What was he locked up for?", mentions: [biscuit]}
  - {said: "can I look inside my locket?", mentions: [violet]}
  - {said: "Wait, water's coming in?! Can I stuff the hole with rags and tar?", means: I plug the leak}
  - {said: "I want to stop the leak!", means: I plug the leak}
  - {said: "Could Ysolde hammer a wedge in where the hull is dribbling, since she's a sailor?", means: I plug the leak}
  - {said: "I just noticed I have lockpicking! I use it on his cell door.", means: I unlock the cage}
  - {said: "can I spring the padlock on the bars?", means: I unlock the cage}
  - {said: "\"Do you know what we do to liars? We leave them on the ice for the wolves.\"", means: I frighten Pim}
  - {said: "I feel awful about this. I slam my fist on the bars and snarl right in his face. Sorry, Pim!", means: I frighten Pim}
  - {said: "Is it okay to scare him a bit?", means: I frighten Pim}
  - {said: "\"You're burning up, sweetie, so swallow this willow bark for me.\"", means: I bring down Pim's fever}
  - {said: "How about I wrap some ice in my scarf and hold it to his forehead?", means: I bring down Pim's fever}
  - {said: "let me try curing his temperature!", means: I bring down Pim's fever}
  - {said: "Can I fib to the guard on the stairs that the captain wants him right away?", means: I roll deceit}
  - {said: "Eek, is that barrel rolling at me? I dodge!", means: I roll react}
  - {said: "May I go back up to the bow?", means: I go to the foredeck}
  - {said: "The owner needs to hear about this! I march straight to her stateroom.", means: I go to the great cabin}
  - {said: "Would it be alright to pop over to the cookhouse now?", means: I go to the cookhouse}
  - {said: "can I take the handcuffs?", means: I take the manacles}
  - {said: "I don't know what it's for yet, but I'm adding the pail to my stuff.", means: I take the bucket}
  - {said: "Can I push my gloves through the bars for him to wear?", means: I give the fur mittens to Pim}
  - {said: "my heart is breaking!", fiction: true}
  - {said: "I think Ysolde is secretly frightened of the dark. She'd never admit it, though.", fiction: true}
  - {said: "I plug my nose, ew", fiction: true}
  - {said: "This reminds me of the time our boiler died over Christmas.", fiction: true}
  - {said: "A ship on skates is honestly the coolest thing, pun intended!", fiction: true}
  - {said: "her teeth are chattering", fiction: true}
- name: solar, the opera house, the green room (phone, gossipy)
  mode: solo
  scenario:
    system: solar
    characters: &c7
      Nico:
        pronouns: he
        pools: {vigor: 3, instinct: 5, reason: 3}
        abilities: {endure: 0, react: 2, resist: 1, flattery: {rank: 2, pool: instinct}, acrobatics: {rank: 1, pool: vigor}, music: {rank: 2, pool: reason}, mechanics: {rank: 1, pool: reason}, bribery: {rank: 1, pool: instinct}, fencing: {rank: 1, pool: vigor}, observation: {rank: 1, pool: reason}}
    world: &w7
      here: the green room
      places:
        the green room:
          aliases: [the singers' lounge]
          description: Wilting lilies crowd a row of gilt sofas.
          facts: [Tonight's opera is The Drowned Shepherd.]
          approaches:
          - {do: search the bouquets, with: observation, reveals: One conceals a stiletto.}
          - {do: play the unfinished aria, with: music, reveals: Its notes spell an acrostic.}
        the fly loft:
          aliases: [the flies]
          description: Canvas clouds dangle in a forest of hemp.
          facts: [The drop to the boards is seventy feet.]
          approaches:
          - {do: repair the thunder machine, with: mechanics, reveals: It is packed with saltpetre.}
          - {do: cross the beam to the chandelier, with: acrobatics, reveals: Its chain is eaten by vitriol.}
        the royal box:
          aliases: [the prince's box]
          description: Crimson plush swells under plaster cherubs.
          facts: [The prince always leaves at the interval.]
          approaches:
          - {do: watch the audience for conspirators, with: observation, reveals: Six men wear a yellow cockade.}
          - {do: work the hidden panel open, with: mechanics, reveals: A stair leads to the nunnery.}
        the stage door: {description: Sedan chairs wait in the drizzle.}
      people:
        La Fiorentina:
          at: the green room
          pronouns: she
          aliases: [Fiorentina, the diva, the soprano]
          description: A towering beauty with a marmoset on her shoulder.
          facts: [She is paid a thousand florins a night.]
          topics: {her rival: Bettina sings like a gate., the composer: He vanished after the dress rehearsal.}
          approaches:
          - {do: praise Fiorentina's voice, with: flattery, reveals: A castrato sings her top notes.}
          - {do: pay Fiorentina for information, with: bribery, reveals: She was told to hold the fermata.}
        Gaspare:
          at: the fly loft
          pronouns: he
          aliases: [the stagehand, the flyman]
          description: A bandy old sailor with tarry thumbs.
          facts: [He sleeps up here in a net.]
          topics: {the accident: A sandbag missed the tenor by a whisker., the new hands: They cannot tie a bowline.}
          approaches:
          - {do: tip Gaspare to talk, with: bribery, reveals: He lent his key to a Jesuit.}
          - {do: teach Gaspare the cue, with: music, reveals: Somebody moved it to the cadenza.}
        Count Orsolo:
          at: the royal box
          pronouns: he
          aliases: [Orsolo, the count, the chamberlain]
          description: A powdered courtier with a star-shaped patch.
          facts: [He is the prince's cousin.]
          topics: {the succession: The heir is four and sickly., the guards: I gave them the evening off.}
          approaches:
          - {do: duel Orsolo, with: fencing, reveals: He wears a cuirass under his silk.}
          - {do: butter up Orsolo, with: flattery, reveals: He has ordered coronation robes.}
      things:
        the fan: {at: the green room, description: It is painted with storks.}
        the black mask: {at: the green room, description: It is velvet and damp inside.}
        the clock: {at: the green room, fixed: true, description: It runs ten minutes fast.}
        the knife: {at: the fly loft, aliases: [the blade], description: Its handle is whalebone.}
        the oil can: {at: the fly loft, description: Its spout is bent double.}
        the windlass: {at: the fly loft, fixed: true, description: Chalk numbers cover its frame.}
        the opera glasses: {at: the royal box, aliases: [the lorgnette], description: They are mother-of-pearl.}
        the snuffbox: {at: the royal box, description: An enamel boar charges across it.}
        the throne: {at: the royal box, fixed: true, description: It has been newly bolted down.}
        the love letter: {at: Nico, aliases: [the note], description: It is signed with a B.}
        the orange: {at: Nico, description: It is stuck with cloves.}
  secret: &s7 [stiletto, acrostic, saltpetre, vitriol, cockade, nunnery, castrato, fermata, Jesuit, cadenza, cuirass, coronation]
  lines:
  - {said: "ooh backstage!! whats the vibe, wat can i see", mentions: [lilies]}
  - {said: "who else is hanging out", mentions: [Fiorentina]}
  - {said: "fit check on the diva", mentions: [marmoset]}
  - {said: "which opera is on 2nite", mentions: [Drowned]}
  - {said: "i need the tea. asking her abt her rival", mentions: [Bettina]}
  - {said: "\"sooo wheres the guy who composed this, havent seen him\"", mentions: [dress rehearsal]}
  - {said: "peep the clock", mentions: [ten minutes]}
  - {said: "is there like a pic or smth painted on the fan", mentions: [storks]}
  - {said: "not grabbing it yet. jst wanna look at the mask", mentions: [velvet]}
  - {said: "how much do they pay her btw", mentions: [florins]}
  - {said: "who signed that love letter i got again?", mentions: [signed]}
  - {said: "dig thru the flowers", means: I search the bouquets}
  - {said: "way 2 many bunches for one singer imo. going stem by stem for anything stashed in em", means: I search the bouquets}
  - {said: "nico checks inside evry bouquet in case sum1 hid smth", means: I search the bouquets}
  - {said: "sit at the keys n sightread the song he never finished", means: I play the unfinished aria}
  - {said: "bash out the aria", means: I play the unfinished aria}
  - {said: "\"omg signora that high C, the angels r literally jealous\"", means: I praise Fiorentina's voice}
  - {said: "she does one scale n i clutch my heart + applaud like shes a goddess", means: I praise Fiorentina's voice}
  - {said: "divas gonna diva. i gush abt her singing. laying it on THICK", means: I praise Fiorentina's voice}
  - {said: "\"20 gold for whatever u know, no1 has to hear abt it\"", means: I pay Fiorentina for information}
  - {said: "drop a fat purse in her lap n tap my ear", means: I pay Fiorentina for information}
  - {said: "fine ill pay her 4 intel", means: I pay Fiorentina for information}
  - {said: "the tenor just drew on me?? rapier out, fighting him off", means: I roll fencing}
  - {said: "backflip over the sofas n catch the monkey midair", means: I roll acrobatics}
  - {said: "up 2 the flies", means: I go to the fly loft}
  - {said: "wanna see how the rich live. nxt stop royal box", means: I go to the royal box}
  - {said: "blow her a kiss n dip out to the stage door", means: I go to the stage door}
  - {said: "swipe teh mask", means: I take the black mask}
  - {said: "that fan is so cute. its coming home w me", means: I take the fan}
  - {said: "gift her my orange bc its all i have lol", means: I give the orange to La Fiorentina}
  - {said: "i play w my cuffs", fiction: true}
  - {said: "nico has never been this close to a celeb. hes sweating sm", fiction: true}
  - {said: "its giving funeral parlour", fiction: true}
  - {said: "omg im gonna pay for this tmrw, its 2am", fiction: true}
  - {said: "u can hear the orchestra tuning thru the wall n its kinda lovely", fiction: true}
  - {said: "\"shoulda been a baker\" he grumbles 2 himself", fiction: true}
- name: solar, the opera house, the fly loft (brisk veteran, story-gamer)
  mode: solo
  scenario: {system: solar, characters: *c7, world: {<<: *w7, here: the fly loft}}
  secret: *s7
  lines:
  - {said: "Frame the scene.", mentions: [clouds|hemp]}
  - {said: "Cast list for this location?", mentions: [Gaspare]}
  - {said: "Thumbnail of the flyman.", mentions: [bandy]}
  - {said: "Want the stakes clear first. How long is the drop?", mentions: [seventy]}
  - {said: "\"Heard you had an accident up here, so walk me through it.\"", mentions: [sandbag]}
  - {said: "Free play, no conflict. I get his opinion of the new hands.", mentions: [bowline]}
  - {said: "Zoom in on the windlass.", mentions: [Chalk]}
  - {said: "Any distinguishing features on the knife?", mentions: [whalebone]}
  - {said: "Oil can's probably set dressing, but describe it anyway.", mentions: [spout]}
  - {said: "Where does Gaspare sleep?", mentions: [net]}
  - {said: "Quick refresher on what that orange in my kit looks like.", mentions: [cloves]}
  - {said: "Unjam the thunder rig.", means: I repair the thunder machine}
  - {said: "Chekhov's sound effect. I strip the storm gadget down and get it rumbling again.", means: I repair the thunder machine}
  - {said: "Mechanics check, intent is a working thunder machine.", means: I repair the thunder machine}
  - {said: "Tightrope it to the chandelier.", means: I cross the beam to the chandelier}
  - {said: "I accept the fall as a consequence. Arms out, heel to toe along the timber to the big light.", means: I cross the beam to the chandelier}
  - {said: "Nico edges over the beam, no safety line.", means: I cross the beam to the chandelier}
  - {said: "\"Here's a week's wine money, grandad, now who's been up here?\"", means: I tip Gaspare to talk}
  - {said: "Coins on the rail, one at a time, until his tongue loosens.", means: I tip Gaspare to talk}
  - {said: "Cheapest route through this NPC is cash. Slip him a backhander.", means: I tip Gaspare to talk}
  - {said: "\"Listen for the horns, ta-ta-TUM, count three, and that's when you haul.\"", means: I teach Gaspare the cue}
  - {said: "Drill him on his cue.", means: I teach Gaspare the cue}
  - {said: "Spot check down into the wings for anyone carrying a weapon.", means: I roll observation}
  - {said: "Vertigo's kicking in, fine. I master the fear by sheer will.", means: I roll resist}
  - {said: "Hard cut to the prince's box.", means: I go to the royal box}
  - {said: "Scene's done its job. Back down to the green room.", means: I go to the green room}
  - {said: "Reposition at the stage door via the back stairs.", means: I go to the stage door}
  - {said: "Loot the blade.", means: I take the knife}
  - {said: "Writing the oil can on my sheet as carried gear.", means: I take the oil can}
  - {said: "Offloading the love letter onto Gaspare, it's his problem now.", means: I give the love letter to Gaspare}
  - {said: "Nico crosses himself.", fiction: true}
  - {said: "Never met a chandelier that survived act three.", fiction: true}
  - {said: "Colour only. He grew up under a circus wagon, and the smell of rope makes him homesick.", fiction: true}
  - {said: "Cue ominous cellos.", fiction: true}
  - {said: "I tip my head back and breathe.", fiction: true}
  - {said: "Camera lingers on a single feather drifting down through the dark.", fiction: true}
- name: solar, the opera house, the royal box (thinks aloud, a schemer)
  mode: solo
  scenario: {system: solar, characters: *c7, world: {<<: *w7, here: the royal box}}
  secret: *s7
  lines:
  - {said: "So how is a prince's box furnished, then?", mentions: [plush]}
  - {said: "ah, but is it occupied?", mentions: [Orsolo]}
  - {said: "Know your enemy, they say. I take stock of the chamberlain's appearance.", mentions: [powdered]}
  - {said: "Timing will matter, so when does the prince usually leave?", mentions: [interval]}
  - {said: "\"Suppose the worst befell His Highness, who would succeed him?\" Too blunt, possibly.", mentions: [sickly]}
  - {said: "Shouldn't there be soldiers on that door? I ask the count where the guards are.", mentions: [evening off]}
  - {said: "the throne deserves a look", mentions: [bolted]}
  - {said: "What's that design on the snuffbox, now?", mentions: [boar]}
  - {said: "Purely to price them, I look over the opera glasses.", mentions: [pearl]}
  - {said: "Is Orsolo related to the prince somehow?", mentions: [cousin]}
  - {said: "let me see that note of mine again", mentions: [signed]}
  - {said: "Who comes to an opera and ignores the stage? Plotters. I rake the stalls for them, row by row.", means: I watch the audience for conspirators}
  - {said: "best scan the crowd for accomplices", means: I watch the audience for conspirators}
  - {said: "Given the view from here, I study the house for anybody trading signals.", means: I watch the audience for conspirators}
  - {said: "That wall sounds hollow, doesn't it? I feel for the spring and fiddle until it slides.", means: I work the hidden panel open}
  - {said: "There has to be a catch, so I tinker with the secret door's mechanism.", means: I work the hidden panel open}
  - {said: "\"Draw, my lord, unless that sword is only jewellery.\"", means: I duel Orsolo}
  - {said: "What else is a glove for? I strike him across the cheek with mine and come on guard.", means: I duel Orsolo}
  - {said: "steel it is, then, me against the count", means: I duel Orsolo}
  - {said: "\"Everyone knows whose genius really governs this city, Excellency.\"", means: I butter up Orsolo}
  - {said: "Since he so plainly wants it, I bow to the carpet and kiss his ring in rapture.", means: I butter up Orsolo}
  - {said: "a little fawning should soften him", means: I butter up Orsolo}
  - {said: "Has the usher a price? They all do. I try buying his silence with a florin.", means: I roll bribery}
  - {said: "It's only three yards, so I somersault over the rail into the neighbours' balcony.", means: I roll acrobatics}
  - {said: "the fly loft, then, and quickly", means: I go to the fly loft}
  - {said: "How would an assassin leave? By the stage door. I hurry round there.", means: I go to the stage door}
  - {said: "On reflection I'm more use in the green room, so down I trot.", means: I go to the green room}
  - {said: "may as well palm the snuffbox", means: I take the snuffbox}
  - {said: "He can afford another pair, which is why I help myself to the lorgnette.", means: I take the opera glasses}
  - {said: "What will he do with it, I wonder? I put the love letter in Orsolo's hand.", means: I give the love letter to Count Orsolo}
  - {said: "I draw a long breath", fiction: true}
  - {said: "Is there anything sadder than a plaster baby? Probably, but not tonight.", fiction: true}
  - {said: "Mother always said I'd rise in the world, though I doubt she meant by the stairs.", fiction: true}
  - {said: "my stomach turns a somersault", fiction: true}
  - {said: "Odd, how a thousand candles make everyone look kind.", fiction: true}
  - {said: "I flatter myself I look well in this light.", fiction: true}
- name: solar, the desert fort, the gate yard (plain and earnest)
  mode: solo
  scenario:
    system: solar
    characters: &c8
      Tamar:
        pronouns: she
        pools: {vigor: 4, instinct: 4, reason: 3}
        abilities: {endure: 2, react: 1, resist: 0, tracking: {rank: 2, pool: instinct}, animal handling: {rank: 1, pool: instinct}, command: {rank: 2, pool: reason}, swimming: {rank: 1, pool: vigor}, storytelling: {rank: 1, pool: instinct}, accounting: {rank: 1, pool: reason}, wrestling: {rank: 1, pool: vigor}}
    world: &w8
      here: the gate yard
      places:
        the gate yard:
          aliases: [the courtyard]
          description: Mud walls throw a strip of shade over the hitching posts.
          facts: [The next well is four days east.]
          approaches:
          - {do: read the tracks at the gate, with: tracking, reveals: A palanquin left by night.}
          - {do: soothe the maddened camel, with: animal handling, reveals: A scorpion was tied under its girth.}
        the cistern:
          aliases: [the reservoir]
          description: Pillars stand knee-deep in green shadow.
          facts: [The ration is two cups a day.]
          approaches:
          - {do: swim down to the inlet, with: swimming, reveals: It is stopped with bitumen.}
          - {do: trace the wet footprints, with: tracking, reveals: They lead to a sarcophagus.}
        the toll office:
          aliases: [the counting room]
          description: Pigeonholes bulge behind a beaded curtain.
          facts: [The toll is one dinar a beast.]
          approaches:
          - {do: go through the toll accounts, with: accounting, reveals: Forty loads of myrrh were never entered.}
          - {do: lure the falcon off the rafter, with: animal handling, reveals: Its jesses hold a ransom demand.}
        the ramparts: {description: A torn flag hangs above the dunes.}
      people:
        Sergeant Idris:
          at: the gate yard
          pronouns: he
          aliases: [Idris, the sergeant]
          description: A grizzled soldier with a hennaed beard.
          facts: [He has fourteen men left.]
          topics: {the late caravan: It was due at the new moon., the raiders: They ride grey mares and light no fires.}
          approaches:
          - {do: order Idris to report, with: command, reveals: The commandant has absconded.}
          - {do: throw Idris in a bout, with: wrestling, reveals: He wears the enemy's amulet.}
        Mother Saba:
          at: the cistern
          pronouns: she
          aliases: [Saba, the water keeper]
          description: A blind crone with blue tattoos on her chin.
          facts: [Her family has kept the water for seven generations.]
          topics: {the falling level: It drops a hand every night., the djinn: He is polite if you leave him salt.}
          approaches:
          - {do: tell Saba a tale, with: storytelling, reveals: She remembers a buried aqueduct.}
          - {do: demand Saba's obedience, with: command, reveals: She has sworn fealty to the raiders.}
        Fenn the Clerk:
          at: the toll office
          pronouns: he
          aliases: [Fenn, the clerk]
          description: A sunburnt northerner with a twitch.
          facts: [He was posted here for a bad poem.]
          topics: {the governor: She has answered none of my petitions., the salt merchants: They take the south road now.}
          approaches:
          - {do: pin Fenn to the floor, with: wrestling, reveals: His belt is lined with sapphires.}
          - {do: catch Fenn out on his figures, with: accounting, reveals: He draws pay for a phantom platoon.}
      things:
        the spear: {at: the gate yard, aliases: [the lance], description: A horsetail hangs below its point.}
        the saddlebag: {at: the gate yard, description: It is woven in red zigzags.}
        the gong: {at: the gate yard, fixed: true, description: An arrow has dented it.}
        the ladle: {at: the cistern, aliases: [the dipper], description: It is half a gourd.}
        the clay lamp: {at: the cistern, description: It burns sesame oil.}
        the inscription: {at: the cistern, fixed: true, aliases: [the carving], description: It curses whoever wastes a drop.}
        the abacus: {at: the toll office, description: Its beads are olive stones.}
        the brass seal: {at: the toll office, aliases: [the seal], description: It shows a lion and a palm.}
        the scales: {at: the toll office, fixed: true, description: One pan hangs low.}
        the waterskin: {at: Tamar, aliases: [my canteen], description: It is a third full.}
        the bag of dates: {at: Tamar, aliases: [the dates], description: They are sticky and full of grit.}
  secret: &s8 [palanquin, scorpion, bitumen, sarcophagus, myrrh, ransom, absconded, amulet, aqueduct, fealty, sapphires, platoon]
  lines:
  - {said: "I take a moment to see what the courtyard is like.", mentions: [Mud walls]}
  - {said: "Is anyone on duty?", mentions: [Idris]}
  - {said: "I look the sergeant over.", mentions: [hennaed]}
  - {said: "We must not run out of water. How far is it to the next well?", mentions: [four days]}
  - {said: "\"My brother is with the caravan that hasn't come. When did you expect it?\"", mentions: [new moon]}
  - {said: "I ask him to share what he knows of the bandits.", mentions: [mares]}
  - {said: "Has the gong been damaged?", mentions: [dented]}
  - {said: "I may recognise that saddlebag. I look at its pattern.", mentions: [zigzags]}
  - {said: "Describe the spear, please.", mentions: [horsetail]}
  - {said: "How many soldiers does Idris still have?", mentions: [fourteen]}
  - {said: "I see how much is left in my waterskin.", mentions: [third]}
  - {said: "I kneel in the gateway and work out from the marks who has come and gone.", means: I read the tracks at the gate}
  - {said: "Tamar interprets the hoofprints.", means: I read the tracks at the gate}
  - {said: "The wind will cover them soon. I learn what I can from the prints in the sand.", means: I read the tracks at the gate}
  - {said: "That animal is in pain. I approach it slowly, murmuring, and stroke its neck until it settles.", means: I soothe the maddened camel}
  - {said: "I quiet the camel.", means: I soothe the maddened camel}
  - {said: "\"Stand to attention, Sergeant, and give me a full account of this post.\"", means: I order Idris to report}
  - {said: "I use my rank to make him tell me the true situation.", means: I order Idris to report}
  - {said: "I require a report from him.", means: I order Idris to report}
  - {said: "I lock my arms round his waist and heave him over my hip.", means: I throw Idris in a bout}
  - {said: "\"Step into the ring with me, Idris, and I will put you on your back.\"", means: I throw Idris in a bout}
  - {said: "He only respects strength. I wrestle him fairly in front of his men.", means: I throw Idris in a bout}
  - {said: "The travellers' children are terrified. I try to win them over with a fable about a clever fox.", means: I roll storytelling}
  - {said: "I keep hauling stones in the noon heat for as long as my body can stand it.", means: I roll endure}
  - {said: "I go down to the cistern.", means: I go to the cistern}
  - {said: "I ought to register my arrival. I cross to the toll office.", means: I go to the toll office}
  - {said: "Tamar takes the steps up onto the fort's walls.", means: I go to the ramparts}
  - {said: "I collect the spear.", means: I take the spear}
  - {said: "I put the saddlebag over my shoulder so that I can return it to its owner.", means: I take the saddlebag}
  - {said: "His lips are cracked. I let the sergeant have my canteen.", means: I give the waterskin to Sergeant Idris}
  - {said: "I throw back my hood.", fiction: true}
  - {said: "I hope my brother is alive.", fiction: true}
  - {said: "We used to race each other to the gate at home. He always let me win.", fiction: true}
  - {said: "The heat makes the far hills look as though they are floating.", fiction: true}
  - {said: "I have lost track of the days.", fiction: true}
  - {said: "\"The desert will not have him,\" Tamar says under her breath.", fiction: true}
- name: solar, the desert fort, the cistern (literary, spare)
  mode: solo
  scenario: {system: solar, characters: *c8, world: {<<: *w8, here: the cistern}}
  secret: *s8
  lines:
  - {said: "As the glare drains from my eyes, what emerges?", mentions: [Pillars]}
  - {said: "Something breathes in this dimness. Who?", mentions: [Saba]}
  - {said: "I let my gaze rest on the water keeper.", mentions: [tattoos]}
  - {said: "To what daily ration has thirst reduced them?", mentions: [two cups]}
  - {said: "\"Grandmother, why does the water sink?\"", mentions: [hand every night]}
  - {said: "Every well has its tenant. Tamar asks, half smiling, about the djinn.", mentions: [salt]}
  - {said: "I read the words cut in the stone.", mentions: [curses]}
  - {said: "What feeds the little clay lamp?", mentions: [sesame]}
  - {said: "She considers the dipper, that humble sceptre.", mentions: [gourd]}
  - {said: "How long have Saba's people had the keeping of this place?", mentions: [seven]}
  - {said: "I peer into my bag of dates.", mentions: [grit]}
  - {said: "I leave my robe on the step. Then I go under, kicking toward the mouth where the spring should enter.", means: I swim down to the inlet}
  - {said: "She plunges for the inlet.", means: I swim down to the inlet}
  - {said: "On one hoarded breath I sound the pool, down to the pipe that feeds it.", means: I swim down to the inlet}
  - {said: "Someone has walked here dripping. Heel by fading heel, I pursue them among the columns.", means: I trace the wet footprints}
  - {said: "I follow the damp spoor.", means: I trace the wet footprints}
  - {said: "\"There was, and there was not, a king who married the rain,\" I begin, settling at her feet.", means: I tell Saba a tale}
  - {said: "The old are paid in one coin only. I spin her the legend of the city of brass.", means: I tell Saba a tale}
  - {said: "Tamar unwinds a story for her.", means: I tell Saba a tale}
  - {said: "\"This fort is mine now, old woman, and you will do as you are bidden.\"", means: I demand Saba's obedience}
  - {said: "I strike my staff on the flags before her, once, and wait for her to kneel.", means: I demand Saba's obedience}
  - {said: "I exact her submission.", means: I demand Saba's obedience}
  - {said: "A cobra lifts from the ledge. Swaying as it sways, I try to charm it back into its crevice.", means: I roll animal handling}
  - {said: "A sweet voice in my skull bids me lie down and sleep, and I set my whole will against it.", means: I roll resist}
  - {said: "I rise again to the gate yard.", means: I go to the gate yard}
  - {said: "What water conceals, ink may betray. Her feet turn toward the counting room.", means: I go to the toll office}
  - {said: "Hungry for horizon, I mount to the ramparts.", means: I go to the ramparts}
  - {said: "I gather up the lamp.", means: I take the clay lamp}
  - {said: "The ladle she claims, and hangs from her sash.", means: I take the ladle}
  - {said: "Into the blind woman's lap I pour my dates, every one.", means: I give the bag of dates to Mother Saba}
  - {said: "My reflection swims and breaks.", fiction: true}
  - {said: "I trace the old scar on my wrist.", fiction: true}
  - {said: "It rained the year I turned six. We stood in the street with our mouths open, like the newly saved.", fiction: true}
  - {said: "Each drip tells the same story.", fiction: true}
  - {said: "Grief, she thinks, is only thirst with a name.", fiction: true}
  - {said: "Far overhead, the afternoon goes on burning without us.", fiction: true}
- name: solar, the desert fort, the toll office (dictating, hurried)
  mode: solo
  scenario: {system: solar, characters: *c8, world: {<<: *w8, here: the toll office}}
  secret: *s8
  lines:
  - {said: "so what's this office like then", mentions: [Pigeonholes]}
  - {said: "anyone behind the desk", mentions: [Fenn]}
  - {said: "give me an idea of what sort of man the clerk is to look at", mentions: [sunburnt]}
  - {said: "I've got three camels with me remember so what's the toll going to be", mentions: [dinar]}
  - {said: "excuse me have you had any word from the governor", mentions: [petitions]}
  - {said: "it's awfully quiet for a trade route isn't it I ask what's become of the salt traders", mentions: [south road]}
  - {said: "look at the scales", mentions: [pan]}
  - {said: "what's the emblem on the ceiling no not ceiling the seal the brass seal", mentions: [lion]}
  - {said: "er can you describe the abacus", mentions: [olive]}
  - {said: "why did fenn get posted all the way out here", mentions: [poem]}
  - {said: "one sec just parking okay I bring up the governor with him", mentions: [petitions]}
  - {said: "audit the books", means: I go through the toll accounts}
  - {said: "follow the money that's what I always say I sit down with the toll register and add up every column myself", means: I go through the toll accounts}
  - {said: "compare what came through the gate with what got written in the accounts", means: I go through the toll accounts}
  - {said: "hold up my fist with a scrap of meat and whistle for the bird", means: I lure the falcon off the rafter}
  - {said: "coax the hawk down", means: I lure the falcon off the rafter}
  - {said: "I sweep his legs and put my knee in his back", means: I pin Fenn to the floor}
  - {said: "he's going to bolt I can just feel it so tamar gets the clerk on the ground and holds him there sorry mate", means: I pin Fenn to the floor}
  - {said: "flatten him and keep him down", means: I pin Fenn to the floor}
  - {said: "you said sixty camels a minute ago and now it's forty five so which is it fenn", means: I catch Fenn out on his figures}
  - {said: "that's funny I say because twelve times nine has never made ninety where I come from care to try again", means: I catch Fenn out on his figures}
  - {said: "trip him up on his own numbers", means: I catch Fenn out on his figures}
  - {said: "there's a mob of drovers at the window and it's getting ugly I roar at them to form a line and be silent", means: I roll command}
  - {said: "the shelves are coming down I jump out of the way", means: I roll react}
  - {said: "back out to the courtyard", means: I go to the gate yard}
  - {said: "I'm boiling in here honestly I'm heading down to the reservoir where it's cool", means: I go to the cistern}
  - {said: "next I want to be up on the ramparts so take me there", means: I go to the ramparts}
  - {said: "pocket the seal", means: I take the brass seal}
  - {said: "oh and I'm taking the abacus with me as well", means: I take the abacus}
  - {said: "he looks like he hasn't eaten in days so here fenn have my dates they're a bit squashed", means: I give the bag of dates to Fenn the Clerk}
  - {said: "I pin my hair back up", fiction: true}
  - {said: "no accounting for taste I suppose", fiction: true}
  - {said: "this heat is really taking its toll on her ha ha I didn't even mean that one", fiction: true}
  - {said: "a fly keeps walking round the rim of the inkwell like it's on patrol", fiction: true}
  - {said: "my first job was in a room like this I lasted a week and I cried every lunchtime", fiction: true}
  - {said: "she catches her breath", fiction: true}
