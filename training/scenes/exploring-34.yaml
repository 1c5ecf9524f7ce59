# Model-written and model-labelled.
# Voice: an ordinary player, a mix of plain sentences, questions and speech.
situations:
- name: solar, a smugglers' port and a ship that came home empty, among the crates
  mode: solo
  scenario:
    system: solar
    characters: &cast
      Marisol:
        pools: {vigor: 4, instinct: 4, reason: 3}
        abilities:
          endure: 1
          react: 2
          resist: 1
          swimming: {rank: 1, pool: vigor}
          acrobatics: {rank: 2, pool: vigor}
          brawn: {rank: 1, pool: vigor}
          sneaking: {rank: 1, pool: instinct}
          streetwise: {rank: 2, pool: instinct}
          empathy: {rank: 1, pool: instinct}
          bluster: {rank: 1, pool: instinct}
          bookkeeping: {rank: 1, pool: reason}
          seamanship: {rank: 2, pool: reason}
          forgery: {rank: 1, pool: reason}
    world: &world
      here: the quay
      places:
        the quay:
          aliases: [the docks, the harbour]
          description: Gulls squabble over fish crates along a slimy stone wall.
          facts: [High tide is at six., The port is called Saint Orrin.]
          approaches:
          - {do: ask around among the dockers, with: streetwise, reveals: A longboat came ashore the night before.}
          - {do: dive under the pier, with: swimming, reveals: Twenty kegs are chained to the piles.}
        the ship:
          aliases: [the Petrel, the deck]
          description: Torn sails hang over a deck scrubbed strangely clean.
          facts: [She sailed with a crew of twenty-two., Her cargo was sugar.]
          approaches:
          - {do: climb the rigging, with: acrobatics, reveals: A plague flag is stuffed in the crow's nest.}
          - {do: break down the cabin door, with: brawn, reveals: The table is set for a wedding.}
        the customs house:
          aliases: [the customs office]
          description: Tall stools and pigeonholes behind a brass rail.
          facts: [The duty on rum is one part in ten., The office shuts at four.]
          approaches:
          - {do: forge a landing permit, with: forgery, reveals: It gets you a file marked Admiralty.}
          - {do: sneak into the bonded store, with: sneaking, reveals: 'The missing sugar is there, labelled as chalk.'}
        the chapel:
          aliases: [the church]
          description: Model boats hang from whitewashed beams.
      people:
        Nan Tully:
          at: the quay
          pronouns: she
          aliases: [Nan, the fishwife]
          description: Forearms like hams, and a clay pipe.
          wants: news of her nephew
          facts: [She has sold herring here for forty years.]
          topics: {the ship: Drifted in on Sunday with nobody at the wheel., the governor: He taxes the very salt in the sea., her nephew: Jem signed on as a cook's mate.}
          approaches:
          - {do: buy a tip from Nan, with: streetwise, reveals: The captain was seen alive at the lighthouse.}
        Pip:
          at: the ship
          pronouns: he
          aliases: [the cabin boy, the boy]
          description: Shivering and thin, in an officer's coat.
          wants: to go home to his mother
          facts: [He was found in the bread locker.]
          topics: {the crew: They were there at supper and gone at breakfast., the storm: 'There was no storm, miss.', the captain: He kept looking behind us.}
          approaches:
          - {do: soothe Pip, with: empathy, reveals: He was paid a guinea to keep quiet.}
        Inspector Crane:
          at: the customs house
          pronouns: he
          aliases: [Crane, the inspector, the official]
          description: Inky cuffs and a powdered wig.
          wants: a promotion to the capital
          facts: [He gets seasick.]
          topics: {smuggling: 'Entirely stamped out, madam.', the owner: 'A widow named Ashby, and well insured.', the auction: The vessel will be sold on Monday.}
          approaches:
          - {do: browbeat Crane, with: bluster, reveals: He takes a kickback on every run.}
      things:
        the rowboat:
          at: the quay
          aliases: [the dinghy, the boat]
          description: Peeling blue paint and a sprung plank.
          fixed: true
          approaches:
          - {do: patch up the rowboat, with: seamanship, reveals: A locket is wedged under the seat.}
        the boathook:
          at: the quay
          aliases: [the hook]
          description: Six feet of ash with an iron tip.
        the chart:
          at: the ship
          aliases: [the map]
          description: Coffee-stained, and pricked with compass holes.
          approaches:
          - {do: retrace the voyage on the chart, with: seamanship, reveals: She stopped two days at an unmarked atoll.}
        the spyglass:
          at: the ship
          aliases: [the telescope]
          description: Brass, wrapped in sharkskin.
        the ledger:
          at: the customs house
          aliases: [the account book]
          description: A fat green volume with marbled edges.
          approaches:
          - {do: check the ledger for fraud, with: bookkeeping, reveals: The insurance was doubled a week ago.}
        the flask of rum:
          at: Marisol
          aliases: [the rum, the flask]
          description: Dark Jamaican, nearly full.
  secret: &secrets ["longboat", "kegs", "plague", "wedding", "Admiralty", "chalk", "lighthouse", "guinea", "kickback", "locket", "atoll", "doubled"]
  lines:
  - {said: "What's going on at the docks?", mentions: ["gulls|crates"]}
  - {said: "When is high tide?", mentions: ["six"]}
  - {said: "What's the name of this port?", mentions: ["Saint Orrin"]}
  - {said: "I look at the fishwife.", mentions: ["forearms|clay pipe"]}
  - {said: "\"What do you know about that empty ship?\"", mentions: ["Sunday"]}
  - {said: "I ask her about the governor.", mentions: ["taxes"]}
  - {said: "Ask Nan about her nephew", mentions: ["Jem"]}
  - {said: "What condition is the dinghy in?", mentions: ["peeling|plank"]}
  - {said: "Take a look at the boathook", mentions: ["iron tip"]}
  - {said: "Is there anyone to talk to?", mentions: ["Nan"]}
  - {said: "Do I still have my rum?", mentions: ["flask|Jamaican"]}
  - {said: "I chat to the dock workers and see what they've heard.", means: "I ask around among the dockers"}
  - {said: "Ask around for rumours", means: "I ask around among the dockers"}
  - {said: "I work my way along the quay questioning the labourers.", means: "I ask around among the dockers"}
  - {said: "I canvass the dockhands.", means: "I ask around among the dockers"}
  - {said: "I slip into the water and swim beneath the pier.", means: "I dive under the pier"}
  - {said: "Can I dive down and see what's under the jetty?", means: "I dive under the pier"}
  - {said: "I take a breath and go under the dock.", means: "I dive under the pier"}
  - {said: "I offer her a few coins for information.", means: "I buy a tip from Nan"}
  - {said: "\"There's a shilling in it if you tell me something useful.\"", means: "I buy a tip from Nan"}
  - {said: "Pay the fishwife for what she knows", means: "I buy a tip from Nan"}
  - {said: "I fix the loose plank.", means: "I patch up the rowboat"}
  - {said: "Try to make the dinghy seaworthy", means: "I patch up the rowboat"}
  - {said: "I plug the leak in the little boat.", means: "I patch up the rowboat"}
  - {said: "I repair the rowbaot.", means: "I patch up the rowboat"}
  - {said: "I board the Petrel.", means: "I go to the ship"}
  - {said: "Go up the gangplank onto the ship", means: "I go to the ship"}
  - {said: "I stroll over to the customs office.", means: "I go to the customs house"}
  - {said: "I visit the church.", means: "I go to the chapel"}
  - {said: "I pick up the hook.", means: "I take the boathook"}
  - {said: "I offer Nan my flask.", means: "I give the flask of rum to Nan Tully"}
  - {said: "\"Have the rum, Nan, it's yours.\"", means: "I give the flask of rum to Nan Tully"}
  - {said: "I shoo a gull away.", fiction: true}
  - {said: "I take a deep breath of sea air.", fiction: true}
  - {said: "I sit on a crate.", fiction: true}
  - {said: "\"Morning, Nan.\"", fiction: true}
  - {said: "It's good to be back on land.", fiction: true}

- name: solar, a smugglers' port and a ship that came home empty, on deck
  mode: solo
  scenario:
    system: solar
    characters: *cast
    world: {<<: *world, here: the ship}
  secret: *secrets
  lines:
  - {said: "I have a look around the deck.", mentions: ["torn sails|scrubbed"]}
  - {said: "How big was the crew?", mentions: ["twenty-two"]}
  - {said: "What was she carrying?", mentions: ["sugar"]}
  - {said: "Is anyone still aboard?", mentions: ["Pip"]}
  - {said: "What does the boy look like?", mentions: ["shivering|coat"]}
  - {said: "\"Where did everybody go?\"", mentions: ["supper"]}
  - {said: "I ask him if they hit bad weather.", mentions: ["no storm"]}
  - {said: "Ask Pip about the captain", mentions: ["behind us"]}
  - {said: "Look at the telescope", mentions: ["sharkskin"]}
  - {said: "What does the map look like?", mentions: ["coffee-stained"]}
  - {said: "Where was he found?", mentions: ["bread locker"]}
  - {said: "Anything here worth taking?", mentions: ["chart|spyglass"]}
  - {said: "I go up the mast.", means: "I climb the rigging"}
  - {said: "Climb to the crow's nest", means: "I climb the rigging"}
  - {said: "I scramble up the ropes for a better view.", means: "I climb the rigging"}
  - {said: "I head aloft.", means: "I climb the rigging"}
  - {said: "I kick the captain's door in.", means: "I break down the cabin door"}
  - {said: "Smash my way into the cabin", means: "I break down the cabin door"}
  - {said: "I ram the door with my shoulder.", means: "I break down the cabin door"}
  - {said: "I try to comfort the poor kid.", means: "I soothe Pip"}
  - {said: "\"You're safe now, Pip. Nobody's going to hurt you.\"", means: "I soothe Pip"}
  - {said: "I speak softly to him until he calms down.", means: "I soothe Pip"}
  - {said: "I use the map to work out where they sailed.", means: "I retrace the voyage on the chart"}
  - {said: "Can I figure out the ship's route from the chart?", means: "I retrace the voyage on the chart"}
  - {said: "Reconstruct their course", means: "I retrace the voyage on the chart"}
  - {said: "I follow the pinholes on the chart to see where she's been.", means: "I retrace the voyage on the chart"}
  - {said: "I go back ashore to the docks.", means: "I go to the quay"}
  - {said: "Time to see the inspector.", means: "I go to the customs house"}
  - {said: "I tuck the telescope into my belt.", means: "I take the spyglass"}
  - {said: "I roll up the map and take it.", means: "I take the chart"}
  - {said: "Grab the chart", means: "I take the chart"}
  - {said: "I hand the boy my rum.", means: "I give the flask of rum to Pip"}
  - {said: "Give him the flask", means: "I give the flask of rum to Pip"}
  - {said: "I run my hand along the rail.", fiction: true}
  - {said: "I take off my hat out of respect.", fiction: true}
  - {said: "I hum an old shanty.", fiction: true}
  - {said: "Something is very wrong with this ship.", fiction: true}
  - {said: "I crouch down next to Pip.", fiction: true}

- name: solar, a smugglers' port and a ship that came home empty, at the rail
  mode: solo
  scenario:
    system: solar
    characters: *cast
    world: {<<: *world, here: the customs house}
  secret: *secrets
  lines:
  - {said: "Describe this place.", mentions: ["stools|pigeonholes"]}
  - {said: "Who's behind the rail?", mentions: ["Crane"]}
  - {said: "I look the inspector up and down.", mentions: ["cuffs|wig"]}
  - {said: "What time do they close?", mentions: ["four"]}
  - {said: "What's the tax on rum?", mentions: ["one part in ten"]}
  - {said: "\"Much smuggling around here?\"", mentions: ["stamped out"]}
  - {said: "I ask him who owns the Petrel.", mentions: ["Ashby"]}
  - {said: "Ask when the auction is", mentions: ["Monday"]}
  - {said: "What does the ledger look like?", mentions: ["green|marbled"]}
  - {said: "What's Crane hoping for?", mentions: ["promotion"]}
  - {said: "Where else is there to go?", mentions: ["quay|ship|chapel"]}
  - {said: "I fake a permit.", means: "I forge a landing permit"}
  - {said: "Can I make myself some false papers?", means: "I forge a landing permit"}
  - {said: "I copy his signature onto a blank landing form.", means: "I forge a landing permit"}
  - {said: "I slip into the storeroom when nobody's watching.", means: "I sneak into the bonded store"}
  - {said: "Try to get into the warehouse unseen", means: "I sneak into the bonded store"}
  - {said: "I creep past him into the bonded store.", means: "I sneak into the bonded store"}
  - {said: "I bully the inspector.", means: "I browbeat Crane"}
  - {said: "\"Do you know who I am? Answer me or I'll have your job!\"", means: "I browbeat Crane"}
  - {said: "I slam my fist on the desk and shout until he gives in.", means: "I browbeat Crane"}
  - {said: "Intimidate him", means: "I browbeat Crane"}
  - {said: "I go over the accounts looking for anything fishy.", means: "I check the ledger for fraud"}
  - {said: "See if the books have been cooked", means: "I check the ledger for fraud"}
  - {said: "I add up the figures in the ledger to see if they match.", means: "I check the ledger for fraud"}
  - {said: "Audit the leger", means: "I check the ledger for fraud"}
  - {said: "I leave and walk down to the harbour.", means: "I go to the quay"}
  - {said: "Back to the Petrel.", means: "I go to the ship"}
  - {said: "Let's head to the chapel.", means: "I go to the chapel"}
  - {said: "I walk off with the account book.", means: "I take the ledger"}
  - {said: "I put the ledger under my coat.", means: "I take the ledger"}
  - {said: "I hand over my flask to the inspector.", means: "I give the flask of rum to Inspector Crane"}
  - {said: "I make him a present of the rum.", means: "I give the flask of rum to Inspector Crane"}
  - {said: "I wait my turn.", fiction: true}
  - {said: "I give a mock curtsy.", fiction: true}
  - {said: "I drum my fingers on the rail.", fiction: true}
  - {said: "\"Good afternoon, Inspector.\"", fiction: true}
  - {said: "I try to keep a straight face.", fiction: true}
