# Model-written and model-labelled.
# Voice: an ordinary player, brisk commands with the odd typo.
situations:
- name: solar, a freighter adrift with its captain gone, at the controls
  mode: solo
  scenario:
    system: solar
    characters: &cast
      Juno:
        pools: {vigor: 3, instinct: 3, reason: 5}
        abilities:
          endure: 1
          react: 1
          resist: 2
          muscle: {rank: 1, pool: vigor}
          spacewalking: {rank: 1, pool: vigor}
          notice: {rank: 1, pool: instinct}
          persuasion: {rank: 1, pool: instinct}
          command: {rank: 1, pool: instinct}
          engineering: {rank: 2, pool: reason}
          computers: {rank: 2, pool: reason}
          navigation: {rank: 1, pool: reason}
          medicine: {rank: 1, pool: reason}
    world: &world
      here: the bridge
      places:
        the bridge:
          aliases: [the cockpit, the flight deck]
          description: Three worn seats face a frosted viewport full of stars.
          facts: [The ship is the Marigold., There is air for thirty hours.]
          approaches:
          - {do: plot the ship's course, with: navigation, reveals: The drift ends at a prison moon.}
          - {do: scan for other ships, with: notice, reveals: A corvette is trailing with its lights off.}
        the cargo hold:
          aliases: [the hold, the cargo bay]
          description: Stacked containers creak in orange webbing.
          facts: [The manifest lists seed potatoes., The cargo is bound for Ceres.]
          approaches:
          - {do: search the containers, with: notice, reveals: One is fitted with bunks.}
          - {do: force the jammed airlock, with: muscle, reveals: The captain's glove is caught in the seal.}
        the engine room:
          aliases: [engineering]
          description: Hot pipes and warning lights surround a cold reactor.
          facts: [The engine was last serviced two years ago., Radiation is within safe limits.]
          approaches:
          - {do: restart the reactor, with: engineering, reveals: It was shut down with the quartermaster's code.}
          - {do: go outside to patch the hull, with: spacewalking, reveals: The hole was made by a harpoon.}
        the galley:
          aliases: [the kitchen, the mess]
          description: A bolted table and a humming noodle machine.
      people:
        Lieutenant Park:
          at: the bridge
          pronouns: she
          aliases: [Park, the pilot]
          description: Shaven-headed, in a patched flight jacket.
          wants: to get home to her daughter
          facts: [She has flown this route nineteen times.]
          topics: {the captain: He went aft at midnight and never came back., the distress call: Sent twice. No reply., the crew: 'Three of us left, and I trust one.'}
          approaches:
          - {do: order Park to report, with: command, reveals: She changed course for a kickback.}
        Bosco:
          at: the cargo hold
          pronouns: he
          aliases: [the loader, the deckhand]
          description: Huge and tattooed, with a metal jaw.
          wants: his share of the pay
          facts: [He grew up on Mars.]
          topics: {the cargo: Heavier than it ought to be., the knocking: 'Comes from the back row, every night.', the pilot: 'Good hands, bad temper.'}
          approaches:
          - {do: talk Bosco into helping, with: persuasion, reveals: He has been feeding a stowaway.}
        Chief Amari:
          at: the engine room
          pronouns: she
          aliases: [Amari, the chief, the mechanic]
          description: Grey-haired and oily, with a burnt hand.
          wants: to save her engine
          facts: [She helped build the ship.]
          topics: {the explosion: 'One bang, and then everything went dark.', spare parts: Sold at the last port., the captain: 'We argued about money, as usual.'}
          approaches:
          - {do: treat Amari's burn, with: medicine, reveals: It came from a blaster.}
      things:
        the terminal:
          at: the bridge
          aliases: [the console, the computer]
          description: A scratched touchscreen asking for a password.
          fixed: true
          approaches:
          - {do: decrypt the captain's log, with: computers, reveals: He feared a mutiny.}
        the keycard:
          at: the bridge
          aliases: [the card, the pass]
          description: Yellow plastic, marked level two.
        the drone:
          at: the cargo hold
          aliases: [the robot]
          description: A six-legged lifter with one dim eye.
          fixed: true
          approaches:
          - {do: reprogram the drone, with: computers, reveals: Its last job was to move a coffin.}
        the crowbar:
          at: the cargo hold
          aliases: [the pry bar]
          description: A metre of chipped red steel.
        the coolant valve:
          at: the engine room
          aliases: [the valve]
          description: An iced-over wheel, hissing softly.
          fixed: true
          approaches:
          - {do: close the coolant valve, with: muscle, reveals: Behind the vapour is a detonator.}
        the toolbox:
          at: the engine room
          aliases: [the tools]
          description: Dented, and covered in band stickers.
        the oxygen bottle:
          at: Juno
          aliases: [the oxygen, the air tank]
          description: Good for about an hour.
  secret: &secrets ["prison", "corvette", "bunks", "glove", "quartermaster", "harpoon", "kickback", "stowaway", "blaster", "mutiny", "coffin", "detonator"]
  lines:
  - {said: "Look around the cockpit", mentions: ["seats|viewport"]}
  - {said: "How much air do we have left?", mentions: ["thirty hours"]}
  - {said: "What's the ship called?", mentions: ["Marigold"]}
  - {said: "Who's on the bridge?", mentions: ["Park"]}
  - {said: "Look at the pilot", mentions: ["shaven|flight jacket"]}
  - {said: "Ask her where the captain is", mentions: ["midnight"]}
  - {said: "Ask Park if anyone answered the SOS", mentions: ["no reply"]}
  - {said: "Ask about the rest of the crew", mentions: ["trust one"]}
  - {said: "Look at the keycard", mentions: ["yellow|level two"]}
  - {said: "What's on the screen?", mentions: ["password"]}
  - {said: "Check inventory", mentions: ["oxygen"]}
  - {said: "Work out where we're heading", means: "I plot the ship's course"}
  - {said: "Calculate our trajectory", means: "I plot the ship's course"}
  - {said: "I pull up the star charts and figure out where we'll end up.", means: "I plot the ship's course"}
  - {said: "Plot a corse", means: "I plot the ship's course"}
  - {said: "Run a sensor sweep", means: "I scan for other ships"}
  - {said: "Check the radar for anyone nearby", means: "I scan for other ships"}
  - {said: "I use the scanners to see if there are any vessels out there.", means: "I scan for other ships"}
  - {said: "\"Lieutenant, full report. That's an order.\"", means: "I order Park to report"}
  - {said: "Pull rank on the pilot", means: "I order Park to report"}
  - {said: "I command her to tell me everything.", means: "I order Park to report"}
  - {said: "Hack into the captain's log", means: "I decrypt the captain's log"}
  - {said: "Try to break the encryption on his diary", means: "I decrypt the captain's log"}
  - {said: "I try to bypass the password on the terminal.", means: "I decrypt the captain's log"}
  - {said: "Can I unlock the captain's files?", means: "I decrypt the captain's log"}
  - {said: "Head to engineering", means: "I go to the engine room"}
  - {said: "Go down to the cargo bay", means: "I go to the cargo hold"}
  - {said: "Next stop, the hold.", means: "I go to the cargo hold"}
  - {said: "I go to the kitchen.", means: "I go to the galley"}
  - {said: "Grab the card", means: "I take the keycard"}
  - {said: "Pocket the key card", means: "I take the keycard"}
  - {said: "Give her my oxygen", means: "I give the oxygen bottle to Lieutenant Park"}
  - {said: "Strap into a seat", fiction: true}
  - {said: "I stare out at the stars.", fiction: true}
  - {said: "Take a deep breath", fiction: true}
  - {said: "I pat Park on the shoulder.", fiction: true}
  - {said: "\"Well, that's just great.\"", fiction: true}

- name: solar, a freighter adrift with its captain gone, among the containers
  mode: solo
  scenario:
    system: solar
    characters: *cast
    world: {<<: *world, here: the cargo hold}
  secret: *secrets
  lines:
  - {said: "What's in here?", mentions: ["containers|drone|crowbar"]}
  - {said: "What are we supposed to be hauling?", mentions: ["potatoes"]}
  - {said: "Where's the cargo going?", mentions: ["Ceres"]}
  - {said: "Describe Bosco", mentions: ["tattooed|metal jaw"]}
  - {said: "Ask him about the cargo", mentions: ["heavier"]}
  - {said: "\"What's that banging?\"", mentions: ["back row"]}
  - {said: "Ask the loader his opinion of the pilot", mentions: ["bad temper"]}
  - {said: "Look at the robot", mentions: ["six-legged"]}
  - {said: "Look at the crowbar", mentions: ["red steel"]}
  - {said: "Where's he from?", mentions: ["Mars"]}
  - {said: "Anyone else down here?", mentions: ["Bosco"]}
  - {said: "Which ways can I go?", mentions: ["bridge|engine room|galley"]}
  - {said: "Open up the crates and see what's inside", means: "I search the containers"}
  - {said: "Go through the cargo", means: "I search the containers"}
  - {said: "I check each container for anything hidden.", means: "I search the containers"}
  - {said: "Serach the boxes", means: "I search the containers"}
  - {said: "Pull the airlock open by hand", means: "I force the jammed airlock"}
  - {said: "I throw my weight against the stuck hatch.", means: "I force the jammed airlock"}
  - {said: "Try to pry the airlock door", means: "I force the jammed airlock"}
  - {said: "Convince him to help me", means: "I talk Bosco into helping"}
  - {said: "\"We're all dead unless you work with me, Bosco.\"", means: "I talk Bosco into helping"}
  - {said: "Try to get the big guy on my side", means: "I talk Bosco into helping"}
  - {said: "Persuade the deckhand", means: "I talk Bosco into helping"}
  - {said: "Hack the robot", means: "I reprogram the drone"}
  - {said: "I plug into the drone and change its orders.", means: "I reprogram the drone"}
  - {said: "Override the lifter's software", means: "I reprogram the drone"}
  - {said: "Back up to the cockpit", means: "I go to the bridge"}
  - {said: "Go see the chief", means: "I go to the engine room"}
  - {said: "Move on to the engine room", means: "I go to the engine room"}
  - {said: "Get the crowbar", means: "I take the crowbar"}
  - {said: "That pry bar could be handy, I take it.", means: "I take the crowbar"}
  - {said: "Hand him the air tank", means: "I give the oxygen bottle to Bosco"}
  - {said: "Bosco can have my oxygen.", means: "I give the oxygen bottle to Bosco"}
  - {said: "Zip up my jumpsuit", fiction: true}
  - {said: "I lean against a container.", fiction: true}
  - {said: "Fist bump Bosco", fiction: true}
  - {said: "I hum to myself.", fiction: true}
  - {said: "I force a smile.", fiction: true}

- name: solar, a freighter adrift with its captain gone, by the reactor
  mode: solo
  scenario:
    system: solar
    characters: *cast
    world: {<<: *world, here: the engine room}
  secret: *secrets
  lines:
  - {said: "Describe the room", mentions: ["pipes|warning lights"]}
  - {said: "Is the radiation dangerous?", mentions: ["safe limits"]}
  - {said: "When was the engine last serviced?", mentions: ["two years"]}
  - {said: "Who's working here?", mentions: ["Amari"]}
  - {said: "Look at the mechanic", mentions: ["grey-haired|oily"]}
  - {said: "Ask her about the blast", mentions: ["one bang"]}
  - {said: "\"Do we have any spares?\"", mentions: ["last port"]}
  - {said: "Ask the chief about the captain", mentions: ["argued"]}
  - {said: "Look at the valve", mentions: ["iced|hissing"]}
  - {said: "What's the toolbox like?", mentions: ["stickers"]}
  - {said: "How long will my oxygen bottle last?", mentions: ["an hour"]}
  - {said: "Fire up the reactor", means: "I restart the reactor"}
  - {said: "Try to bring the engine back online", means: "I restart the reactor"}
  - {said: "I run the startup sequence.", means: "I restart the reactor"}
  - {said: "Reboot the core", means: "I restart the reactor"}
  - {said: "Suit up and fix the breach", means: "I go outside to patch the hull"}
  - {said: "I do a spacewalk to seal the hole.", means: "I go outside to patch the hull"}
  - {said: "Go EVA and repair the hull", means: "I go outside to patch the hull"}
  - {said: "Bandage her hand", means: "I treat Amari's burn"}
  - {said: "\"Let me put something on that burn.\"", means: "I treat Amari's burn"}
  - {said: "I give the chief medical attention.", means: "I treat Amari's burn"}
  - {said: "Shut off the coolant", means: "I close the coolant valve"}
  - {said: "Crank the valve closed", means: "I close the coolant valve"}
  - {said: "I turn the wheel to stop the leak.", means: "I close the coolant valve"}
  - {said: "Tighten the vavle", means: "I close the coolant valve"}
  - {said: "Go to the mess", means: "I go to the galley"}
  - {said: "Return to the flight deck", means: "I go to the bridge"}
  - {said: "I head back to the hold.", means: "I go to the cargo hold"}
  - {said: "Take the tools", means: "I take the toolbox"}
  - {said: "I bring the toolbox along.", means: "I take the toolbox"}
  - {said: "Pass the oxygen to Amari", means: "I give the oxygen bottle to Chief Amari"}
  - {said: "Give the chief my spare air", means: "I give the oxygen bottle to Chief Amari"}
  - {said: "Roll up my sleeves", fiction: true}
  - {said: "I wipe my hands on a rag.", fiction: true}
  - {said: "Swear under my breath", fiction: true}
  - {said: "I close my eyes for a second.", fiction: true}
  - {said: "\"Hang in there, Chief.\"", fiction: true}
