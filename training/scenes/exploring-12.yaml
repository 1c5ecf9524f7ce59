# Model-written and model-labelled.
# A frontier town. The player types fast on a phone; misspellings are deliberate.
situations:
- name: solar, a frontier town after a payroll robbery, in the livery
  mode: solo
  scenario:
    system: solar
    characters: &hattie
      Hattie:
        pools: {vigor: 4, instinct: 4, reason: 3}
        abilities:
          endure: 2
          react: 1
          resist: 0
          horsemanship: {rank: 2, pool: instinct}
          scouting: {rank: 1, pool: instinct}
          brawling: {rank: 1, pool: vigor}
          carousing: {rank: 1, pool: vigor}
          doctoring: {rank: 1, pool: reason}
          figuring: {rank: 1, pool: reason}
          locksmithing: {rank: 1, pool: reason}
          menace: {rank: 1, pool: vigor}
    world: &town
      here: the livery stable
      places:
        the livery stable:
          aliases: [the livery, the barn]
          description: Ten stalls and a cold forge, with swallows nesting in the rafters.
          facts: [Boarding is two bits a day., The town is called Perdition Flats.]
          approaches:
          - do: ride the runaway mustang
            with: horsemanship
            reveals: Given its head, it makes for Coffin Gulch.
          - do: search the hayloft
            with: scouting
            reveals: Three flour-sack hoods are hidden under a sidesaddle.
          - do: treat the wounded guard
            with: doctoring
            reveals: He was shot from behind with a derringer.
        the assay office:
          aliases: [the assayer's]
          description: Crucibles and acid jars stand behind a brass grille.
          facts: [Silver is fetching ninety cents an ounce., The building used to be a chapel.]
          approaches:
          - do: crack the safe
            with: locksmithing
            reveals: The payroll is in there, wrapped in a petticoat.
          - do: audit the ore ledgers
            with: figuring
            reveals: The mine has been barren since Easter.
          - do: throw out the hired tough
            with: brawling
            reveals: He drops a letter from Senator Pruitt.
        the Dry Mule:
          aliases: [the saloon, the bar]
          description: A plank on two kegs, and a piano with no black keys.
          approaches:
          - do: arm-wrestle the miners
            with: brawling
            reveals: They have been stockpiling dynamite.
        the depot:
          aliases: [the station]
          description: A water tower and one bench, beside rails that shimmer.
      people:
        Amos Pike:
          at: the livery stable
          pronouns: he
          aliases: [Amos, the hostler]
          description: Bowlegged, in red suspenders, with a cheek full of chaw.
          voice: Never uses two words.
          wants: no trouble
          facts: [He was a bugler in the war.]
          secrets: [His nephew Lonnie held the robbers' horses.]
          topics:
            the robbery: They dropped a cottonwood across the ford and waited.
            the marshal: Laid up with gout, and not hurrying to mend.
            strangers: One fellow selling Bibles, and he left Monday.
            the weather: Hail by sundown, my knee says.
          approaches:
          - do: drink Amos under the table
            with: carousing
            reveals: Lonnie held the horses.
        Cornelius Voss:
          at: the assay office
          pronouns: he
          aliases: [Voss, the assayer]
          description: Pomaded and sallow, with pince-nez and sleeve garters.
          voice: Fussy and exact.
          wants: a ticket east
          facts: [He studied in Philadelphia.]
          secrets: [He has booked passage to Valparaiso.]
          topics:
            the payroll: Eight thousand, in double eagles.
            the mine owner: The Colonel stays up at his mansion and breeds peacocks.
            the insurance: A firm in Hartford will make good every penny.
            the miners: They will strike by Saturday, the ingrates.
          approaches:
          - do: threaten Voss
            with: menace
            reveals: His share will take him to Valparaiso.
        Sal Ybarra:
          at: the Dry Mule
          pronouns: she
          aliases: [Sal, the barkeep]
          description: Six feet tall, with a gold tooth.
          topics:
            credit: The whole town is on my slate.
            the stage driver: He switched shifts that morning, the lucky dog.
            the railroad: It brings more out than in.
      things:
        the lariat:
          at: the livery stable
          aliases: [the lasso, the rope]
          description: Braided rawhide, stiff with tallow.
        the lantern:
          at: the livery stable
          aliases: [the lamp]
          description: Sooty, with a wick trimmed crooked.
        the stagecoach:
          at: the livery stable
          fixed: true
          aliases: [the coach]
          description: One door is peppered with buckshot.
        the pocket watch:
          at: Hattie
          aliases: [the watch]
          description: Engraved to Josiah, for faithful service.
        the ore sample:
          at: the assay office
          aliases: [the rock, the sample]
          description: A fist of quartz, threaded with grey.
        the telegram:
          at: the assay office
          aliases: [the wire]
          description: It says SHIPMENT DELAYED AWAIT INSTRUCTIONS.
        the survey chart:
          at: the assay office
          fixed: true
          aliases: [the chart, the map]
          description: Every claim along Antelope Creek is shaded pink.
  secret: &town-secrets [Coffin, sidesaddle, derringer, petticoat, barren, Pruitt, dynamite, Lonnie, Valparaiso]
  lines:
  - {said: "ok wat does the barn look liek", mentions: ["swallows|rafters"]}
  - {said: "how mcuh to board a horse here", mentions: [two bits]}
  - {said: "sry whats this town caled again", mentions: [Perdition]}
  - {said: "descibe amos", mentions: ["bowlegged|suspenders"]}
  - {said: "i walk round the stagecoch lookin at the damage", mentions: [buckshot]}
  - {said: "whats engravd on my watch", mentions: [Josiah]}
  - {said: "was amos in teh war", mentions: [bugler]}
  - {said: "hows the lasso look, any good", mentions: ["rawhide|tallow"]}
  - {said: "ask him how the holdup whent down", mentions: [cottonwood]}
  - {said: "amos why isnt the marshall doing anythign", mentions: [gout]}
  - {said: "seen any new faces in town latley?", mentions: [Bibles]}
  - {said: "i ask if he thinks its gona rain", mentions: [sundown]}
  - {said: "exmaine lantern", mentions: ["sooty|crooked"]}
  - {said: "tell me bout the robery old timer", mentions: [cottonwood]}
  - {said: "i jump on the wild horse bareback n hang on", means: I ride the runaway mustang}
  - {said: "that bronc the bandits lost, im gona mount up and see were it takes me", means: I ride the runaway mustang}
  - {said: "sadle the mustnag and try to stay on", means: I ride the runaway mustang}
  - {said: "up the ladder, diging thru the straw for anythin stashed", means: I search the hayloft}
  - {said: "i tear apart the bales upstairs incase sombody hid somthing", means: I search the hayloft}
  - {said: "hes bleeding out!! i get the bullet out and stich him up", means: I treat the wounded guard}
  - {said: "boil water tear up some bandges and do wat i can for the hurt guy", means: I treat the wounded guard}
  - {said: "i get out two cups and match amos shot for shot til his tounge loosens", means: I drink Amos under the table}
  - {said: "get the hostler hammerd so he blabs", means: I drink Amos under the table}
  - {said: "bet i can hold more whisky then you old man. i start pouring", means: I drink Amos under the table}
  - {said: "hed over to the salloon", means: I go to the Dry Mule}
  - {said: "goto assay ofice", means: I go to the assay office}
  - {said: "i walk down too the train staton", means: I go to the depot}
  - {said: "k bye amos, of to the assayers", means: I go to the assay office}
  - {said: "tkae the lariat", means: I take the lariat}
  - {said: "itll be dark soon so im bringin the lamp", means: I take the lantern}
  - {said: "i coil up the rope n hang it on my belt", means: I take the lariat}
  - {said: "pik up lanturn", means: I take the lantern}
  - {said: "i giv amos my watch", means: I give the pocket watch to Amos Pike}
  - {said: "here hang onto this for me. hands him the pocketwatch", means: I give the pocket watch to Amos Pike}
  - {said: "i tip my hat to amos", fiction: true}
  - {said: "hattie takes a seat on a bukket", fiction: true}
  - {said: "scrape the muck of my boots", fiction: true}
  - {said: "i give a big ol sneeze form the dust", fiction: true}
  - {said: "leanin on the coach chewing a straw", fiction: true}
  - {said: "here we go agian i mutter", fiction: true}
  - {said: "i put on my best tough gal look", fiction: true}
  - {said: "bonk my hat on the lantern lol oops", fiction: true}

- name: solar, a frontier town after a payroll robbery, at the assayer's
  mode: solo
  scenario:
    system: solar
    characters: *hattie
    world: {<<: *town, here: the assay office}
  secret: *town-secrets
  lines:
  - {said: "lok around", mentions: ["crucibles|grille"]}
  - {said: "whats sliver going for these days", mentions: [ninety]}
  - {said: "was this bulding always an office", mentions: [chapel]}
  - {said: "wats the assayer guy look like", mentions: ["pomaded|garters"]}
  - {said: "were did voss go to school", mentions: [Philadelphia]}
  - {said: "i read the telegarm upside down on the desk", mentions: ["shipment|delayed"]}
  - {said: "whats on the map on teh wall", mentions: [Antelope]}
  - {said: "take a closer look at taht rock", mentions: [quartz]}
  - {said: "mr voss how much money was in the payrol", mentions: ["eagles|eight thousand"]}
  - {said: "ask who ownes the mine", mentions: ["Colonel|peacocks"]}
  - {said: "was it insurred?", mentions: [Hartford]}
  - {said: "i ask him how the workers are takeing it", mentions: ["strike|ingrates"]}
  - {said: "wat does the wire say", mentions: ["shipment|delayed"]}
  - {said: "talk to vos about insurence", mentions: [Hartford]}
  - {said: "ear aginst the iron door, i turn the dial real slow", means: I crack the safe}
  - {said: "i try to work out the combonation by feel", means: I crack the safe}
  - {said: "gona get that strongbox open, i no my way round tumblers", means: I crack the safe}
  - {said: "i go thru his books adding up evry colum to see if there cooked", means: I audit the ore ledgers}
  - {said: "do the numbers even match?? i check tonnage aginst payouts line by line", means: I audit the ore ledgers}
  - {said: "grab the goon by his coller and chuck him in the street", means: I throw out the hired tough}
  - {said: "that bodygaurd is leaving thru the window. i tackle him", means: I throw out the hired tough}
  - {said: "i put my colt on the counter. talk or theyll be mesuring you for a box", means: I threaten Voss}
  - {said: "tell him ill hand him to the miners with a rope if he dosnt fess up", means: I threaten Voss}
  - {said: "scare the crap outa the assayer", means: I threaten Voss}
  - {said: "bak to the stabel", means: I go to the livery stable}
  - {said: "i need a drink, goin to the dry mule", means: I go to the Dry Mule}
  - {said: "run to the depo b4 the train comes", means: I go to the depot}
  - {said: "leave n cross the street to the bar", means: I go to the Dry Mule}
  - {said: "i fold the telegram into my hat band", means: I take the telegram}
  - {said: "grba the ore", means: I take the ore sample}
  - {said: "im keepin this rock as a souvineer", means: I take the ore sample}
  - {said: "snach the wire off his desk", means: I take the telegram}
  - {said: "i pass my watch threw the bars to voss", means: I give the pocket watch to Cornelius Voss}
  - {said: "let the assayer have the pocket wacth", means: I give the pocket watch to Cornelius Voss}
  - {said: "i roll my eyes at voss", fiction: true}
  - {said: "take off my gloves one finger at a tiem", fiction: true}
  - {said: "my nose goes all wrinkly from the fumes", fiction: true}
  - {said: "i give a shurg", fiction: true}
  - {said: "stand under the chart with my thums in my belt", fiction: true}
  - {said: "hattie looks board out of her mind", fiction: true}
  - {said: "jingle my spurs abit", fiction: true}
  - {said: "i crack a smile dispite myself", fiction: true}
