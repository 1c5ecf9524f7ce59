# Model-written and model-labelled.
situations:
- name: cain, a ski hotel out of season, in the lounge
  mode: solo
  scenario:
    system: cain
    characters: &ilse
      Ilse: {skills: {surveillance: 2, connection: 2, force: 0, covert: 0, interfacing: 0}}
    world: &hotel
      here: the guest lounge
      places:
        the guest lounge:
          aliases: [the lounge, the bar]
          description: Dust sheets cover the sofas, and icicles hang from a rack of antlers.
          facts: [The thermometer reads minus nine although it is August.]
          approaches:
          - do: search the fireplace
            with: investigation
            reveals: A child's mitten is wedged in the flue, with the name Liesbeth sewn in.
          - do: hack the booking computer
            with: interfacing
            reveals: Room twelve is booked for ever to a Dr Oberhauser.
        the lift station:
          aliases: [the cable car, the gondola]
          description: A great iron wheel turns overhead, bringing empty red cabins out of the fog.
          facts: [The ride to the summit takes fourteen minutes.]
          approaches:
          - do: throw the emergency brake
            with: force
            reveals: The cable is plaited with edelweiss and human hair.
          - do: watch the cabins
            with: surveillance
            reveals: Someone lies flat in every seventh cabin, holding a rosary.
          - do: climb the pylon
            with: conditioning
            reveals: From up there the old slide has the shape of a cradle.
        the kitchens:
          aliases: [the scullery]
          description: Copper pans, and thirty bowls of soup laid out to freeze.
          approaches:
          - do: pick the lock of the cold store
            with: covert
            reveals: The missing guests are stacked behind the venison.
        the chapel:
          aliases: [the church]
          description: A shingled hut among larches, with its door torn off.
      people:
        Gerda Amsel:
          at: the guest lounge
          pronouns: she
          aliases: [Gerda, the manager]
          description: A broad woman with a grey plait, barefoot in a summer frock.
          voice: Relentlessly hospitable.
          wants: to reopen by Christmas
          facts: [She was born in the attic of this hotel.]
          secrets: [She silenced the warning klaxon so that the guests could sleep.]
          topics:
            the avalanche: It took the east wing at five in the morning, on Shrove Tuesday.
            the missing hikers: Three Danes. They paid in advance and left their passports.
            the cold: A draught, nothing more. I have written to the glazier.
          approaches:
          - do: comfort Gerda
            with: connection
            reveals: She switched off the klaxon that night.
          - do: order Gerda to cooperate
            with: authority
            reveals: The inquest was bought by Councillor Zwingli.
        Matteo Rusk:
          at: the lift station
          pronouns: he
          aliases: [Matteo, the mechanic]
          description: Small and sunburnt, in greasy overalls, with two fingers gone.
          voice: One sentence at a time.
          wants: enough money to leave
          facts: [He used to race bobsleighs.]
          secrets: [He sends marzipan up to the thing every night.]
          topics:
            the summit: There is a shut restaurant up there, and lately a lamp in its window.
            Gerda: She has not worn shoes since they dug her out.
            the motor: I drained the diesel in June. It made no difference.
          approaches:
          - do: strike a deal with Matteo
            with: negotiation
            reveals: It stays up there as long as he sends it marzipan.
      things:
        the ice axe:
          at: the guest lounge
          aliases: [the axe]
          description: A hickory shaft, and a pick spotted with rust.
        the mural:
          at: the guest lounge
          fixed: true
          aliases: [the painting]
          description: Skaters on a lake, every one with the face scratched out.
        the thermos:
          at: Ilse
          aliases: [the flask]
          description: Tartan, and half full of black coffee.
        the coil of rope:
          at: the lift station
          description: Sixty metres of blue nylon, chewed at one end.
        the walkie-talkie:
          at: the lift station
          aliases: [the radio]
          description: Yellow plastic, with the dial taped to channel six.
  secret: &hotel-secrets [Liesbeth, Oberhauser, edelweiss, rosary, cradle, venison, klaxon, Zwingli, marzipan]
  lines:
  - {said: "Okay, I'm through the door. Paint me a picture.", mentions: ["dust sheets|icicles|antlers"]}
  - {said: "Just how cold is it in here?", mentions: ["minus nine"]}
  - {said: "Has anyone come out to meet me?", mentions: ["Gerda|manager"]}
  - {said: "I size up the manager while she talks.", mentions: ["plait|barefoot|frock"]}
  - {said: "There's a mural? What of?", mentions: ["skaters|scratched"]}
  - {said: "Is there anything left in my thermos?", mentions: ["half full|coffee"]}
  - {said: "What sort of condition is that axe in?", mentions: ["hickory|rust"]}
  - {said: "Where was Gerda born, do I know?", mentions: ["attic"]}
  - {said: "\"Frau Amsel, I'm sorry to bring it up, but I need to hear about the avalanche.\"", mentions: ["east wing|Shrove"]}
  - {said: "\"Some walkers checked in here and never came home. Do you remember them?\"", mentions: ["Danes|passports"]}
  - {said: "I ask why on earth it's so cold.", mentions: ["draught|glazier"]}
  - {said: "Ilse steers the conversation round to the day the snow came down on the hotel.", mentions: ["east wing|Shrove"]}
  - {said: "Gerda, these hikers. Who were they?", mentions: ["Danes|passports"]}
  - {said: "I get down on the hearth, stick my head in and feel about up the chimney.", means: "I search the fireplace"}
  - {said: "Nobody has lit that fireplace in months. I'd like to know why, so I give it a thorough going-over.", means: "I search the fireplace"}
  - {said: "While she's fussing I wake up the PC and try to get past the password.", means: "I hack the booking computer"}
  - {said: "Could I try pulling the reservation records off their system?", means: "I hack the booking computer"}
  - {said: "I take both her frozen hands in mine. \"It must have been so lonely up here. You can tell me.\"", means: "I comfort Gerda"}
  - {said: "She's grieving, not lying. I sit with her and try to console her.", means: "I comfort Gerda"}
  - {said: "I flip open my ID. \"This is an official inquiry and you will answer me.\"", means: "I order Gerda to cooperate"}
  - {said: "Enough of the nice approach. I pull rank.", means: "I order Gerda to cooperate"}
  - {said: "I zip up and walk over to where the gondolas leave from.", means: "I go to the lift station"}
  - {said: "Let's see the kitchens next.", means: "I go to the kitchens"}
  - {said: "I'll leave the axe where it is and go and find the chapel.", means: "I go to the chapel"}
  - {said: "\"Excuse me a moment.\" Off to the scullery.", means: "I go to the kitchens"}
  - {said: "Ilse heads for the lift staton.", means: "I go to the lift station"}
  - {said: "I lift the ice axe off its pegs and hang it from my belt.", means: "I take the ice axe"}
  - {said: "I'd feel better armed. That axe will do.", means: "I take the ice axe"}
  - {said: "\"You need this more than I do.\" I pass her the flask.", means: "I give the thermos to Gerda Amsel"}
  - {said: "Gerda can have my thermos, poor woman.", means: "I give the thermos to Gerda Amsel"}
  - {said: "I try the oldest trick there is, admin/admin, on the hotel computer.", means: "I hack the booking computer"}
  - {said: "I say a polite goodbye and go up to the little church.", means: "I go to the chapel"}
  - {said: "I blow on my fingers and tuck them under my arms.", fiction: true}
  - {said: "Ilse pulls her hat down over her ears.", fiction: true}
  - {said: "(I'm thinking of the winter my brother broke his leg.)", fiction: true}
  - {said: "I nod politely.", fiction: true}
  - {said: "\"Lovely. Just lovely,\" I say under my breath.", fiction: true}
  - {said: "I perch on the arm of a sofa.", fiction: true}

- name: cain, a ski hotel out of season, at the lift
  mode: solo
  scenario:
    system: cain
    characters: *ilse
    world: {<<: *hotel, here: the lift station}
  secret: *hotel-secrets
  lines:
  - {said: "What's it like out here?", mentions: ["iron wheel|red cabins|fog"]}
  - {said: "How long is the ride to the top?", mentions: ["fourteen"]}
  - {said: "Who's working the lift?", mentions: ["Matteo|mechanic"]}
  - {said: "Describe Matteo, please.", mentions: ["sunburnt|overalls|two fingers"]}
  - {said: "I glance at the walkie-talkie. What's it tuned to?", mentions: ["channel six"]}
  - {said: "How much rope is that?", mentions: ["sixty"]}
  - {said: "What did the mechanic do before this job?", mentions: ["bobsleighs"]}
  - {said: "\"What's up at the summit, Matteo?\"", mentions: ["restaurant|lamp"]}
  - {said: "I ask him what he thinks of his boss, Gerda.", mentions: ["shoes|dug her out"]}
  - {said: "\"Can't you simply switch the motor off?\"", mentions: ["diesel|June"]}
  - {said: "I wonder aloud, for his benefit, what is at the top of the mountain.", mentions: ["restaurant|lamp"]}
  - {said: "Ask about the moter.", mentions: ["diesel|June"]}
  - {said: "\"Is Frau Amsel all right? She seemed odd.\"", mentions: ["shoes|dug her out"]}
  - {said: "I grab the big emergency lever with both hands and haul until the wheel stops.", means: "I throw the emergency brake"}
  - {said: "This thing needs to stop turning. I jam a scaffold pole in the works and put my back into it.", means: "I throw the emergency brake"}
  - {said: "I find a dark corner and watch the cars come round for an hour, checking each one.", means: "I watch the cabins"}
  - {said: "Binoculars out. I keep my eyes on the cabins as they come down, in case one isn't empty.", means: "I watch the cabins"}
  - {said: "There's a ladder on that first tower, isn't there? Up I go.", means: "I climb the pylon"}
  - {said: "I want some height, so I shin up the pylon, ice and all.", means: "I climb the pylon"}
  - {said: "\"Five hundred francs and a train ticket. All you have to do is talk.\"", means: "I strike a deal with Matteo"}
  - {said: "He wants out and I have an expense account. I propose a deal.", means: "I strike a deal with Matteo"}
  - {said: "I count banknotes onto the bench until he starts talking.", means: "I strike a deal with Matteo"}
  - {said: "Back inside to the lounge before I lose a toe.", means: "I go to the guest lounge"}
  - {said: "I follow the path through the larches to the chapel.", means: "I go to the chapel"}
  - {said: "I'm not getting in one of those. Kitchens instead.", means: "I go to the kitchens"}
  - {said: "Ilse returns to the bar.", means: "I go to the guest lounge"}
  - {said: "I sling the rope over my shoulder.", means: "I take the coil of rope"}
  - {said: "\"I'll bring it back.\" I clip his radio to my jacket.", means: "I take the walkie-talkie"}
  - {said: "Pocket the walkie talkie.", means: "I take the walkie-talkie"}
  - {said: "We'll be needing that rope, so I'll have it.", means: "I take the coil of rope"}
  - {said: "I hold the thermos out to him. \"Keep it.\"", means: "I give the thermos to Matteo Rusk"}
  - {said: "I leave my flask with the mechanic as a peace offering.", means: "I give the thermos to Matteo Rusk"}
  - {said: "I stamp my feet to get the blood moving.", fiction: true}
  - {said: "My breath hangs in front of me and I watch it go.", fiction: true}
  - {said: "Ilse has never liked heights, and swallows hard.", fiction: true}
  - {said: "I shrug.", fiction: true}
  - {said: "I wipe my glasses on the end of my scarf.", fiction: true}
  - {said: "I draw a little face in the frost on the railing.", fiction: true}

- name: solar, a generation ship short of water, on the orchard deck
  mode: solo
  scenario:
    system: solar
    characters: &kesi
      Kesi:
        pools: {vigor: 3, instinct: 3, reason: 5}
        abilities:
          endure: 0
          react: 1
          resist: 2
          engineering: {rank: 2, pool: reason}
          botany: {rank: 1, pool: reason}
          spacewalking: {rank: 1, pool: vigor}
          pilfering: {rank: 1, pool: instinct}
          persuasion: {rank: 1, pool: instinct}
    world: &ark
      here: the orchard deck
      places:
        the orchard deck:
          aliases: [the orchard, the farm]
          description: Rows of pear trees curve up overhead, browning under violet lamps.
          facts: [The sprinklers come on once every nine days.]
          approaches:
          - do: test the soil
            with: botany
            reveals: The beds have been dosed with borax.
          - do: dismantle the irrigation pump
            with: engineering
            reveals: A third of the flow is bled off to Bulkhead Ysolde.
        the ration office:
          aliases: [the depot, the stores]
          description: A steel counter, a roped queue, and shelves of numbered jugs.
          facts: [The allowance is two litres a head.]
          approaches:
          - do: steal Voss's key
            with: pilfering
            reveals: The key is cut for a hidden natatorium.
          - do: test the water meter
            with: engineering
            reveals: It was set to pour short by a fitter called Brannock.
        the aft airlock:
          aliases: [the airlock]
          description: Patched suits hang in a line beside a frosted porthole.
          approaches:
          - do: inspect the outer tanks
            with: spacewalking
            reveals: There is no leak, only a painted tarpaulin.
        the bridge:
          aliases: [the command deck]
          description: Six empty couches face one small yellow star.
      people:
        Grandfather Oyelu:
          at: the orchard deck
          pronouns: he
          aliases: [Oyelu, the gardener]
          description: Long and bent, in a straw apron, with pollen in his eyebrows.
          voice: Gentle. Addresses the trees as often as people.
          wants: one more harvest
          facts: [He is ninety-four years old.]
          secrets: [He hides a stowaway in the mulch shed.]
          topics:
            the drought: It began the week of the captain's jubilee.
            the quartermaster: I taught Voss her letters. She bit the other children.
            landfall: Seventy years off. I shall attend as compost.
          approaches:
          - do: coax the truth out of Oyelu
            with: persuasion
            reveals: A stowaway he shelters has seen where the pipes go.
        Quartermaster Voss:
          at: the ration office
          pronouns: she
          aliases: [Voss, the quartermaster]
          description: Shaven-headed and upright, with a starched collar and suspiciously clean nails.
          voice: Quotes regulations by number.
          wants: a seat on the council
          facts: [She has held the post for six years.]
          secrets: [She answers to the Lotophagi.]
          topics:
            the leak: A micrometeorite holed tank four. It is all in the bulletin.
            the captain: Indisposed, with gout, and receiving nobody.
          approaches:
          - do: win Voss over
            with: persuasion
            reveals: A club called the Lotophagi gives her orders.
        Bix:
          at: the ration office
          pronouns: he
          aliases: [the boy, the porter]
          description: Twelve or so, with cracked lips and a yoke across his shoulders.
          topics:
            the deliveries: Forty jugs go up the spoke every night, and come back smelling of soap.
      things:
        the pruning shears:
          at: the orchard deck
          aliases: [the clippers]
          description: Ground down from a piece of hull plate, with cork grips.
        the plaque:
          at: the orchard deck
          fixed: true
          description: It says that the first pip was carried from Mombasa.
        the water token:
          at: Kesi
          aliases: [the chit]
          description: A tin hexagon, stamped with a raindrop.
        the clipboard:
          at: the ration office
          description: A list of households, half of them struck through in purple.
        the canteen:
          at: the ration office
          aliases: [the water bottle]
          description: Battered aluminium in a felt sleeve.
  secret: &ark-secrets [borax, Ysolde, natatorium, Brannock, tarpaulin, stowaway, Lotophagi]
  lines:
  - {said: "ok whats around me", mentions: ["pear trees|violet"]}
  - {said: "how often do the sprinklers run", mentions: ["nine days"]}
  - {said: "anyone else on this deck", mentions: ["Oyelu|gardener"]}
  - {said: "how old is oyelu lol", mentions: ["ninety-four"]}
  - {said: "read plaque", mentions: ["Mombasa"]}
  - {said: "wait what does my token look like again", mentions: ["hexagon|raindrop"]}
  - {said: "lemme see those shears", mentions: ["hull plate|cork"]}
  - {said: "grandfather when did the drought start", mentions: ["jubilee"]}
  - {said: "ask him abt voss", mentions: ["letters|bit the other"]}
  - {said: "\"you think we'll ever make landfall?\"", mentions: ["seventy|compost"]}
  - {said: "i ask the old guy why everythings so dry", mentions: ["jubilee"]}
  - {said: "whats the gardener look like", mentions: ["apron|pollen"]}
  - {said: "so whats ur take on the quartermaster, gramps", mentions: ["letters|bit the other"]}
  - {said: "scoop some dirt and run it thru my test kit", means: "I test the soil"}
  - {said: "trees dont die this fast from thirst. i check the roots n soil for poison", means: "I test the soil"}
  - {said: "pull the cover off the pump and see where the waters actually going", means: "I dismantle the irrigation pump"}
  - {said: "im an engineer, gonna strip down the irrigation", means: "I dismantle the irrigation pump"}
  - {said: "\"cmon grandfather its me. whatever ur scared of i can help, just tell me\"", means: "I coax the truth out of Oyelu"}
  - {said: "hes holding smth back, i gently work on him til he spills", means: "I coax the truth out of Oyelu"}
  - {said: "take a wrench to the pump", means: "I dismantle the irrigation pump"}
  - {said: "analyse the soil pls", means: "I test the soil"}
  - {said: "k off to the ration office", means: "I go to the ration office"}
  - {said: "airlock", means: "I go to the aft airlock"}
  - {said: "i ride the spoke up to the bridge", means: "I go to the bridge"}
  - {said: "time to go see voss at the depot", means: "I go to the ration office"}
  - {said: "kesi jogs aft to where the suits are kept", means: "I go to the aft airlock"}
  - {said: "yoink the shears", means: "I take the pruning shears"}
  - {said: "clippers go in my back pocket", means: "I take the pruning shears"}
  - {said: "i fold his fingers round my water token. \"for the trees\"", means: "I give the water token to Grandfather Oyelu"}
  - {said: "give gramps the chit", means: "I give the water token to Grandfather Oyelu"}
  - {said: "not touching the pump yet, command deck first", means: "I go to the bridge"}
  - {said: "ill take those pruning sheers", means: "I take the pruning shears"}
  - {said: "i lie on the grass for a sec", fiction: true}
  - {said: "*licks dry lips*", fiction: true}
  - {said: "kesi pats the nearest tree like its a horse", fiction: true}
  - {said: "ugh. i rub my eyes", fiction: true}
  - {said: "i wave bye to a passing bee", fiction: true}
  - {said: "retie my bootlaces", fiction: true}

- name: solar, a generation ship short of water, at the ration counter
  mode: solo
  scenario:
    system: solar
    characters: *kesi
    world: {<<: *ark, here: the ration office}
  secret: *ark-secrets
  lines:
  - {said: "look around", mentions: ["steel counter|queue|jugs"]}
  - {said: "whats the daily allowance rn", mentions: ["two litres"]}
  - {said: "whos here", mentions: ["Voss", "Bix"]}
  - {said: "check out voss, whats her vibe", mentions: ["shaven|collar|nails"]}
  - {said: "whats on the clipboard", mentions: ["households|purple"]}
  - {said: "aw whos the kid", mentions: ["Bix", "cracked lips|yoke|twelve"]}
  - {said: "how longs voss had this job", mentions: ["six years"]}
  - {said: "\"so wheres this famous leak, quartermaster\"", mentions: ["micrometeorite|tank four"]}
  - {said: "i ask her if i can see the captain", mentions: ["gout|indisposed"]}
  - {said: "bix what do u know about the deliveries", mentions: ["spoke|soap"]}
  - {said: "crouch down n ask the boy where he delivers all that water", mentions: ["spoke|soap"]}
  - {said: "just looking at the canteen, not taking it", mentions: ["aluminium|felt"]}
  - {said: "voss. the captain. where", mentions: ["gout|indisposed"]}
  - {said: "i bump into her, sorry sorry, and come away w the key off her belt", means: "I steal Voss's key"}
  - {said: "pickpocket voss", means: "I steal Voss's key"}
  - {said: "when she turns to the shelves my hand goes for her key", means: "I steal Voss's key"}
  - {said: "bet that dispenser is rigged. i open it up and check the calibration", means: "I test the water meter"}
  - {said: "measure what the meter says vs what actually comes out", means: "I test the water meter"}
  - {said: "\"people are dying voss. ur better than this. help me and ill say u came forward\"", means: "I win Voss over"}
  - {said: "try n talk her over to our side", means: "I win Voss over"}
  - {said: "i appeal to her conscience, if shes got one", means: "I win Voss over"}
  - {said: "back 2 the orchard", means: "I go to the orchard deck"}
  - {said: "fine ill go look myself. heading to the aft airlock", means: "I go to the aft airlock"}
  - {said: "storm out, straight up to the brige", means: "I go to the bridge"}
  - {said: "i wander back to the pear trees", means: "I go to the orchard deck"}
  - {said: "swipe clipboard", means: "I take the clipboard"}
  - {said: "canteen. mine. thx", means: "I take the canteen"}
  - {said: "i hook the water bottle onto my belt", means: "I take the canteen"}
  - {said: "kid looks half dead, he gets my token", means: "I give the water token to Bix"}
  - {said: "slap my chit down in front of voss, all hers", means: "I give the water token to Quartermaster Voss"}
  - {said: "\"here bix, go get a drink\" and i toss him the token", means: "I give the water token to Bix"}
  - {said: "tuck the clipboard under my arm like i work here", means: "I take the clipboard"}
  - {said: "i drum my fingers on the counter", fiction: true}
  - {said: "roll my eyes so hard", fiction: true}
  - {said: "kesi yawns", fiction: true}
  - {said: "i wink at bix", fiction: true}
  - {said: "my tongue feels like a sock", fiction: true}
  - {said: "lean on the wall n cross my arms", fiction: true}

- name: cain, alone in an abattoir
  mode: solo
  scenario:
    system: cain
    place: the killing floor of an abattoir
    characters:
      Dmitri: {stress: 2, pathos: 2, skills: {force: 2, covert: 2, connection: 0, negotiation: 0, interfacing: 0}}
    foes:
      Drover: {kind: anomaly, category: 1, in_palace: true, pronouns: he}
      Hogs: {kind: lesser, size: group}
  setup:
  - say: start a conflict against Drover and Hogs
  lines:
  - {said: "Meat hook off the rail, swing it into the Drover's neck", means: "I attack Drover with force"}
  - {said: "Shotgun. Hogs. Both barrels.", means: "I attack Hogs with coordination"}
  - {said: "I slip between the carcasses, get behind the Drover, and open his throat before he knows", means: ["I attack Drover with covert", "I attack Drover with force", "I attack Drover with coordination"]}
  - {said: "Blast the Drover.", means: "I attack Drover with mental"}
  - {said: "Kick the first hog that gets close", means: "I attack Hogs with force"}
  - {said: "Dmitri reaches out with his mind and crushes the pigs", means: "I attack Hogs with mental"}
  - {said: "Not dying in a sausage factory. Down the offal chute and away", means: "I flee"}
  - {said: "Leg it", means: "I flee"}
  - {said: "Stay low, study the Drover. Want a weak spot", means: ["I analyze Drover with surveillance", "I analyze Drover with investigation", "I analyze with surveillance", "I analyze with investigation"]}
  - {said: "Burst for +1 die, cleaver into the Drover", means: "I attack Drover with force, spending a burst"}
  - {said: "All my pathos into this one. Sledgehammer, Drover's skull", means: "I attack Drover with force, extreme agony"}
  - {said: "Psychic bolt at the Drover. Pay in strain, not a burst", means: "I attack Drover with mental, taking strain"}
  - {said: "Rugby tackle the drover into the scalding tank", means: ["I attack Drover with force", "I attack Drover with conditioning"]}
  - {said: "Throw a boning knife at the Drover's eye", means: "I attack Drover with coordination"}
  - {said: "\"Come on then, piggies.\" Wade in with the shovel", means: "I attack Hogs with force"}
  - {said: "He thinks I'm going to run. I shoot him in the knee", means: "I attack Drover with coordination"}
  - {said: "Put me down for 1 stress, slipped on the tiles", means: "I take 1 stress"}
  - {said: "Tip the steel table over onto the hogs", means: ["I attack Hogs with force", "I attack Hogs with conditioning"]}
  - {said: "Undo that", means: "undo"}
  - {said: "Careful aim, one round, Drover", means: "I attack Drover with coordination"}
  - {said: "What are these hogs, really? I take my turn to work it out from the brands and ear tags", means: ["I analyze Hogs with surveillance", "I analyze Hogs with investigation", "I analyze with surveillance", "I analyze with investigation"]}
  - {said: "Stress?", mentions: ["stress"]}
  - {said: "How much pathos am I sitting on", mentions: ["pathos", "2|two"]}
  - {said: "Bursts remaining?", mentions: ["burst", "3|three"]}
  - {said: "Wipe the blood out of my eyes", fiction: true}
  - {said: "Going vegetarian after this", fiction: true}
  - {said: "Dmitri kisses his crucifix", fiction: true}

- name: cain, a GM runs a fight in a multi-storey car park
  mode: gm
  scenario:
    system: cain
    place: the lowest level of a car park
    characters:
      Odile: {pronouns: she, stress: 1, skills: {coordination: 2, surveillance: 2, force: 0, connection: 0, negotiation: 0}}
      Bram: {pronouns: he, stress: 3, skills: {force: 2, conditioning: 2, covert: 0, interfacing: 0, investigation: 0}}
      Suki: {pronouns: she, skills: {interfacing: 2, investigation: 2, force: 0, authority: 0, conditioning: 0}}
    foes:
      Valet: {kind: anomaly, category: 2, in_palace: true}
      Dummies: {kind: lesser, size: horde}
  setup:
  - say: start a conflict against Valet and Dummies
  - {say: Suki takes 1 stress}
  lines:
  - {said: "Right, Bram's up. He wrenches a bollard out of the concrete and clubs the Valet.", means: "Bram attacks Valet with force"}
  - {said: "Odile rests her rifle on a car bonnet and starts picking off dummies.", means: "Odile attacks Dummies with coordination"}
  - {said: "Suki goes psychic on the Valet.", means: "Suki attacks Valet with mental"}
  - {said: "Bram says he's covering Suki, anything coming for her has to go through him.", means: "Bram defends Suki"}
  - {said: "Suki hacks the lights to dazzle it so that Odile gets a clean shot.", means: "Suki sets up Odile with interfacing"}
  - {said: "Odile isn't shooting this round, she's watching the Valet for a tell.", means: ["Odile analyzes Valet with surveillance", "Odile analyzes Valet with investigation", "Odile analyzes with surveillance", "Odile analyzes with investigation"]}
  - {said: "Suki legs it up the ramp, she's out of the fight.", means: "Suki flees"}
  - {said: "Bram and Odile both push the hatchback into the dummies; Bram rolls, Odile's helping.", means: ["Bram attacks Dummies with force, helped by Odile", "Bram attacks Dummies with conditioning, helped by Odile"]}
  - {said: "Odile fires at the Valet through the smoke, so that'll be a hard roll.", means: "Odile attacks Valet with coordination, hard"}
  - {said: "The dummies are stuck behind the barrier and can't hit back, no risk. Bram smashes them.", means: "Bram attacks Dummies with force, not risky"}
  - {said: "Bonus die to Odile for the laser sight, she shoots the Valet.", means: "Odile attacks Valet with coordination, 1 advantage"}
  - {said: "A wing mirror clips Odile for 2 stress.", means: "Odile takes 2 stress"}
  - {said: "The van pins Bram's leg. That's an injury, I'm afraid.", means: "Bram takes an injury"}
  - {said: "Three slashes to the Dummies from the petrol fire.", means: "slash Dummies by 3"}
  - {said: "I'm starting a six-part countdown called Flooding.", means: "add tag Flooding of 6"}
  - {said: "Suki, mark a strain please.", means: "Suki takes 1 strain"}
  - {said: "Sorry all, my mistake, take that back.", means: "undo"}
  - {said: "Bram gets a hook: Lost Keys.", means: "Bram gains the hook Lost Keys"}
  - {said: "Bram burns a burst and punches the valet through a windscreen.", means: "Bram attacks Valet with force, spending a burst"}
  - {said: "Odile throws herself over Bram to shield him.", means: "Odile defends Bram"}
  - {said: "Bram bellows and waves his arms to draw the dummies off, making room for Suki's move.", means: ["Bram sets up Suki with authority", "Bram sets up Suki with conditioning", "Bram sets up Suki with force", "Bram sets up Suki with covert", "Bram defends Suki"]}
  - {said: "How stressed is Bram at the moment?", mentions: ["Bram", "3|three"]}
  - {said: "Who's still to act this round?", mentions: ["Odile", "Bram", "Suki"]}
  - {said: "Does Odile have bursts to spend?", mentions: ["burst", "3|three"]}
  - {said: "One by one, every car alarm on the level starts up.", fiction: true}
  - {said: "The strip lights buzz, and somewhere above you a tyre squeals.", fiction: true}
  - {said: "Odile pushes her fringe out of her eyes.", fiction: true}

- name: solar, winning back a stolen child at the fairy court
  mode: solo
  scenario:
    system: solar
    place: the hall under the hill
    characters:
      Maeve:
        pools: {vigor: 3, instinct: 4, reason: 5}
        abilities:
          endure: 1
          react: 0
          resist: 2
          riddling: {rank: 2, pool: reason}
          bargaining: {rank: 1, pool: reason}
          flattery: {rank: 1, pool: instinct}
          singing: {rank: 1, pool: instinct}
        weapons: {Rowan Harp: [{bonus: 1}]}
    foes:
      Queen Sloe:
        pronouns: she
        pools: {vigor: 2, instinct: 6, reason: 4}
        abilities: {endure: 0, react: 1, resist: 2, glamour: {rank: 2, pool: instinct}, riddling: {rank: 1, pool: reason}}
  setup:
  - {say: Maeve contests Queen Sloe with riddling against glamour, dice: {Maeve: 0 0 0, Queen Sloe: 0 0 0}}
  - {say: Maeve brings down the pain, then: {conflict.round: 1}}
  lines:
  - {said: "Maeve lifts her chin and answers the Queen's question with a harder one: what has a bed but never sleeps?", means: ["I take a perpendicular action with riddling", "I take a parallel action with riddling"]}
  - {said: "She offers seven years of her own life for the boy, and not a day more.", means: ["I take a perpendicular action with bargaining", "I take a parallel action with bargaining"]}
  - {said: "\"Surely one so radiant, whom the moon herself envies, has no need of a plain mortal babe.\"", means: ["I take a perpendicular action with flattery", "I take a parallel action with flattery"]}
  - {said: "Maeve begins the lullaby she sang over his cot, and lets the whole court hear it.", means: ["I take a perpendicular action with singing", "I take a parallel action with singing"]}
  - {said: "Paying no heed whatever to the Queen's enchantments, and letting them land as they may, she sings on.", means: "I take a parallel action with singing"}
  - {said: "The glamour washes over her; she shuts her eyes, holds on to her own name, and does nothing but withstand it.", means: "I take a defensive action with resist"}
  - {said: "She hums a few bars, only to find the key, so that next round's song will be the stronger.", means: "I take a supplementary action with singing"}
  - {said: "Maeve unslings the Rowan Harp and sings a lament to its strings.", means: ["I take a perpendicular action with singing, using Rowan Harp", "I take a parallel action with singing, using Rowan Harp"]}
  - {said: "She spends a point of Reason and poses the riddle her grandmother never told the answer to.", means: ["I take a perpendicular action with riddling, spending 1 reason", "I take a parallel action with riddling, spending 1 reason"]}
  - {said: "It is no use. Maeve kneels and says the Queen may keep him.", means: "I give"}
  - {said: "I think I'll concede here, actually.", means: "I give"}
  - {said: "\"I shall never yield him. Riddle me this instead, Majesty.\"", means: ["I take a perpendicular action with riddling", "I take a parallel action with riddling"]}
  - {said: "Each time the Queen opens her mouth to cast, Maeve cuts across her with a better offer.", means: "I take a perpendicular action with bargaining"}
  - {said: "A few compliments first, merely to soften her up for what comes after.", means: "I take a supplementary action with flattery"}
  - {said: "\"I would give you my voice, my shadow and the colour of my hair. Will you trade?\"", means: ["I take a perpendicular action with bargaining", "I take a parallel action with bargaining"]}
  - {said: "She sings a ballad made up on the spot, all in praise of the Queen's beauty.", means: ["I take a perpendicular action with singing", "I take a parallel action with singing", "I take a perpendicular action with flattery", "I take a parallel action with flattery"]}
  - {said: "Maeve will take whatever harm is coming, so long as her own riddle strikes home too.", means: "I take a parallel action with riddling"}
  - {said: "With one Instinct spent, she heaps praise upon the Queen's wisdom and mercy.", means: ["I take a perpendicular action with flattery, spending 1 instinct", "I take a parallel action with flattery, spending 1 instinct"]}
  - {said: "Purely on the defensive this time: she steels her will.", means: "I take a defensive action with resist"}
  - {said: "She takes this exchange to puzzle over the wording of the Queen's last rhyme, for an edge later.", means: "I take a supplementary action with riddling"}
  - {said: "Maeve haggles like a fishwife.", means: ["I take a perpendicular action with bargaining", "I take a parallel action with bargaining"]}
  - {said: "How stands her Reason pool?", mentions: ["reason", "5|five"]}
  - {said: "Has Maeve been harmed at all so far?", mentions: ["harm|unhurt|unmarked"]}
  - {said: "Which round are we in?", mentions: ["round", "1|one|first"]}
  - {said: "A moth settles on Maeve's sleeve.", fiction: true}
  - {said: "She smooths her apron with damp palms.", fiction: true}
  - {said: "Somewhere far above, it must be nearly milking time.", fiction: true}

- name: solar, swords on a temple roof
  mode: solo
  scenario:
    system: solar
    place: the roof of a mountain temple
    characters:
      Shen:
        pools: {vigor: 5, instinct: 4, reason: 2}
        abilities:
          endure: 1
          react: 2
          resist: 0
          swordplay: {rank: 2, pool: vigor}
          boxing: {rank: 1, pool: vigor}
          acrobatics: {rank: 1, pool: instinct}
          tactics: {rank: 1, pool: reason}
        weapons: {Willow Blade: [{bonus: 1}]}
    foes:
      Abbot Gao:
        pronouns: he
        pools: {vigor: 5, instinct: 3, reason: 4}
        abilities: {endure: 2, react: 1, resist: 0, halberd: {rank: 2, pool: vigor}, boxing: {rank: 1, pool: vigor}}
  setup:
  - {say: Shen contests Abbot Gao with swordplay against halberd, dice: {Shen: 0 0 0, Abbot Gao: 0 0 0}}
  - {say: Shen brings down the pain, then: {conflict.round: 1}}
  lines:
  - {said: "I catch his halberd on my sword and riposte!!", means: "I take a perpendicular action with swordplay"}
  - {said: "FLYING KICK to the chest", means: ["I take a perpendicular action with boxing", "I take a parallel action with boxing", "I take a perpendicular action with acrobatics", "I take a parallel action with acrobatics"]}
  - {said: "forget defence, I lunge for his heart even if he skewers me", means: "I take a parallel action with swordplay"}
  - {said: "backflip out of reach, just dodging this round", means: ["I take a defensive action with react", "I take a defensive action with acrobatics"]}
  - {said: "I circle along the ridge reading his stance, saving it up for next turn", means: "I take a supplementary action with tactics"}
  - {said: "the Willow Blade sings out of its sheath and I cut at his wrist!", means: ["I take a perpendicular action with swordplay, using Willow Blade", "I take a parallel action with swordplay, using Willow Blade"]}
  - {said: "1 vigor for a bonus die, huge overhead slash", means: ["I take a perpendicular action with swordplay, spending 1 vigor", "I take a parallel action with swordplay, spending 1 vigor"]}
  - {said: "I lay my sword on the tiles and bow. he has won", means: "I give"}
  - {said: "ok ok I surrender!!", means: "I give"}
  - {said: "I grit my teeth and just soak the blow", means: "I take a defensive action with endure"}
  - {said: "nothing but parries, not even trying to hit him", means: ["I take a defensive action with react", "I take a defensive action with swordplay"]}
  - {said: "step inside the pole so he can't swing and hammer his ribs with my fists", means: "I take a perpendicular action with boxing"}
  - {said: "vault up to the bell gable so I've got the high ground for my next strike", means: ["I take a supplementary action with acrobatics", "I take a supplementary action with tactics"]}
  - {said: "\"Yield? NEVER!\" and I come at him in a whirl of steel", means: ["I take a perpendicular action with swordplay", "I take a parallel action with swordplay"]}
  - {said: "we trade punches, neither of us blocking", means: "I take a parallel action with boxing"}
  - {said: "feint low with the sword to open him up for later", means: ["I take a supplementary action with swordplay", "I take a supplementary action with tactics"]}
  - {said: "I give him three quick cuts, left right left", means: ["I take a perpendicular action with swordplay", "I take a parallel action with swordplay"]}
  - {said: "burn an instinct, somersault over his head and knock him off the edge as I land", means: ["I take a perpendicular action with acrobatics, spending 1 instinct", "I take a parallel action with acrobatics, spending 1 instinct", "I take a perpendicular action with boxing, spending 1 instinct", "I take a parallel action with boxing, spending 1 instinct"]}
  - {said: "I lure him onto the rotten tiles so he falls through!", means: ["I take a perpendicular action with tactics", "I take a parallel action with tactics"]}
  - {said: "shen stabs the abott", means: ["I take a perpendicular action with swordplay", "I take a parallel action with swordplay"]}
  - {said: "duck!!!", means: "I take a defensive action with react"}
  - {said: "whats my vigor at", mentions: ["vigor", "5|five"]}
  - {said: "am I wounded??", mentions: ["harm|unhurt|unmarked"]}
  - {said: "got any instinct to spend?", mentions: ["instinct", "4|four"]}
  - {said: "my sleeves snap in the wind, very cinematic", fiction: true}
  - {said: "a single plum petal drifts between us", fiction: true}
  - {said: "I smile for the first time in ten years", fiction: true}
