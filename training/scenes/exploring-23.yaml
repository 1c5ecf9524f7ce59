# Model-written and model-labelled.
# Voice: an ordinary player, first person, full sentences.
situations:
- name: cain, a motel whose guests never check out, at reception
  mode: solo
  scenario:
    system: cain
    characters: &cast
      Nadia:
        skills: {investigation: 2, covert: 2, negotiation: 1, interfacing: 1, force: 0, authority: 0}
    world: &world
      here: the front office
      places:
        the front office:
          aliases: [reception, the lobby]
          description: Wood panelling, a dying fern and a buzzing vacancy sign.
          facts: [A room costs forty dollars a night., The motel opened in 1962.]
          approaches:
          - {do: search the filing cabinet, with: investigation, reveals: The same family has been billed every night for nine years.}
          - {do: sneak behind the counter, with: covert, reveals: A peephole there looks into every room at once.}
        room nine:
          aliases: [the guest room]
          description: An unmade bed, orange curtains and a smell of wet carpet.
          facts: [The room was last rented on Tuesday., The window has been painted shut.]
          approaches:
          - {do: break down the bathroom door, with: force, reveals: The tub is full of wristwatches.}
          - {do: examine the stain on the carpet, with: investigation, reveals: It is brine and it spreads from underneath.}
        the pool:
          aliases: [the swimming pool, the courtyard]
          description: Green water and stacked loungers inside a chain-link fence.
          facts: [The deep end is eight feet., Swimming stops at ten.]
          approaches:
          - {do: dive to the drain, with: conditioning, reveals: A staircase goes down beneath the grate.}
          - {do: watch the upstairs windows, with: surveillance, reveals: The same silhouette stands in all of them.}
        the parking lot:
          aliases: [the car park, the lot]
          description: Cracked asphalt and five dusty station wagons.
      people:
        Mr Purcell:
          at: the front office
          pronouns: he
          aliases: [Purcell, the manager]
          description: A thin man in a mustard cardigan, with a comb-over.
          wants: to sell up and move to Florida
          facts: [He inherited the place from his aunt.]
          topics: {the missing guest: She paid cash and never came down for breakfast., the noises: 'That is only the plumbing, miss.', the staff: 'Just Lupe and the boy, and I can barely pay them.'}
          approaches:
          - {do: persuade Purcell to show the register, with: negotiation, reveals: Every page is signed Abernathy.}
        Lupe:
          at: room nine
          pronouns: she
          aliases: [the maid, the housekeeper]
          description: Grey braids, rubber gloves and tired eyes.
          wants: to finish her shift before dark
          facts: [She has cleaned here for eleven years.]
          topics: {the missing guest: A polite lady. She asked for extra towels every hour., her boss: He never sleeps and he never tips., the smell: Bleach does nothing. It is back by morning.}
          approaches:
          - {do: comfort Lupe, with: connection, reveals: She saw her dead godmother in the mirror.}
        Cody:
          at: the pool
          pronouns: he
          aliases: [the pool boy, the kid]
          description: Sunburnt and gangly, in a backwards cap.
          wants: to save up for a motorbike
          facts: [He is seventeen.]
          topics: {the water: I drain it every Friday and it fills itself., the cars: Nobody ever comes back for them., last night: I heard a splash around three.}
          approaches:
          - {do: intimidate Cody, with: authority, reveals: He has been pawning the luggage.}
      things:
        the computer:
          at: the front office
          aliases: [the PC]
          description: A beige machine with a sticky keyboard.
          fixed: true
          approaches:
          - {do: hack the computer, with: interfacing, reveals: Bookings run through to the year 2140.}
        the master key:
          at: the front office
          aliases: [the key]
          description: Brass, on a green plastic fob.
        the suitcase:
          at: room nine
          aliases: [the luggage, the case]
          description: Blue leather with a combination lock.
          approaches:
          - {do: pick the lock of the suitcase, with: covert, reveals: It is packed with seaweed.}
        the postcard:
          at: room nine
          aliases: [the card]
          description: A picture of Niagara Falls, never stamped.
        the pump:
          at: the pool
          aliases: [the filter]
          description: A rusty motor, rattling under a tin cover.
          fixed: true
          approaches:
          - {do: repair the pump, with: interfacing, reveals: It coughs up a set of dentures.}
        the net:
          at: the pool
          aliases: [the skimmer]
          description: Torn mesh on a long aluminium pole.
        the flashlight:
          at: Nadia
          aliases: [the torch]
          description: Heavy black steel with fresh batteries.
  secret: &secrets ["billed", "peephole", "wristwatches", "brine", "staircase", "silhouette", "Abernathy", "godmother", "pawning", "2140", "seaweed", "dentures"]
  lines:
  - {said: "I take a look around the office.", mentions: ["panelling|fern"]}
  - {said: "Is anyone at the desk?", mentions: ["Purcell"]}
  - {said: "What does the manager look like?", mentions: ["cardigan|comb-over"]}
  - {said: "How much is a room?", mentions: ["forty"]}
  - {said: "I ask him about the woman who disappeared.", mentions: ["paid cash"]}
  - {said: "\"What are those sounds at night?\"", mentions: ["plumbing"]}
  - {said: "Ask Purcell who else works here", mentions: ["barely pay"]}
  - {said: "I look at the key.", mentions: ["brass|fob"]}
  - {said: "What am I carrying?", mentions: ["flashlight"]}
  - {said: "How old is this motel?", mentions: ["1962"]}
  - {said: "Where can I go from here?", mentions: ["room nine|pool|parking lot"]}
  - {said: "I go through the files.", means: "I search the filing cabinet"}
  - {said: "I open the cabinet and look for anything useful.", means: "I search the filing cabinet"}
  - {said: "Check the filing cabinet for clues", means: "I search the filing cabinet"}
  - {said: "I rifle through the drawers looking for old records.", means: "I search the filing cabinet"}
  - {said: "I slip behind the desk while he isn't looking.", means: "I sneak behind the counter"}
  - {said: "Can I get behind the counter without him noticing?", means: "I sneak behind the counter"}
  - {said: "I quietly creep round to his side of the counter.", means: "I sneak behind the counter"}
  - {said: "I try to talk him into letting me see the guest book.", means: "I persuade Purcell to show the register"}
  - {said: "\"Come on, one quick look at the register and I'll be out of your hair.\"", means: "I persuade Purcell to show the register"}
  - {said: "Convince the manager to show me who checked in", means: "I persuade Purcell to show the register"}
  - {said: "I try to presuade him to hand over the register.", means: "I persuade Purcell to show the register"}
  - {said: "I try to get into his PC.", means: "I hack the computer"}
  - {said: "I try to crack the password.", means: "I hack the computer"}
  - {said: "Break into the booking system", means: "I hack the computer"}
  - {said: "I head to room 9.", means: "I go to room nine"}
  - {said: "Let's go see the guest room.", means: "I go to room nine"}
  - {said: "I walk out to the swimming pool.", means: "I go to the pool"}
  - {said: "I thank him and go out to the lot.", means: "I go to the parking lot"}
  - {said: "I grab the key.", means: "I take the master key"}
  - {said: "I put the master key in my pocket.", means: "I take the master key"}
  - {said: "I hand him my flashlight.", means: "I give the flashlight to Mr Purcell"}
  - {said: "I wipe my feet on the mat.", fiction: true}
  - {said: "I lean on the counter and wait.", fiction: true}
  - {said: "\"Evening. Long drive.\"", fiction: true}
  - {said: "I shake the rain off my coat.", fiction: true}
  - {said: "I give him a tired smile.", fiction: true}

- name: cain, a motel whose guests never check out, in the room
  mode: solo
  scenario:
    system: cain
    characters: *cast
    world: {<<: *world, here: room nine}
  secret: *secrets
  lines:
  - {said: "What do I see?", mentions: ["unmade|orange curtains"]}
  - {said: "Who's in here with me?", mentions: ["Lupe"]}
  - {said: "Describe the maid.", mentions: ["braids|gloves"]}
  - {said: "I ask her about the lady who was staying here.", mentions: ["towels"]}
  - {said: "I ask Lupe what she thinks of her boss.", mentions: ["never tips"]}
  - {said: "\"What is that smell?\" I ask her.", mentions: ["bleach"]}
  - {said: "What's on the postcard?", mentions: ["Niagara"]}
  - {said: "What does the suitcase look like?", mentions: ["blue leather"]}
  - {said: "Does the window open?", mentions: ["painted shut"]}
  - {said: "When was this room last rented?", mentions: ["Tuesday"]}
  - {said: "How long has she worked here?", mentions: ["eleven"]}
  - {said: "Is there anything I can pick up?", mentions: ["suitcase|postcard"]}
  - {said: "I kick in the bathroom door.", means: "I break down the bathroom door"}
  - {said: "I put my shoulder into the door.", means: "I break down the bathroom door"}
  - {said: "Force the bathroom open", means: "I break down the bathroom door"}
  - {said: "It's locked? Then I bash it down.", means: "I break down the bathroom door"}
  - {said: "I kneel down and inspect the stain.", means: "I examine the stain on the carpet"}
  - {said: "I try to figure out what made the mark on the floor.", means: "I examine the stain on the carpet"}
  - {said: "Investigate the wet patch on the carpet", means: "I examine the stain on the carpet"}
  - {said: "I try to calm her down.", means: "I comfort Lupe"}
  - {said: "\"It's okay, you're safe with me. You can tell me what happened.\"", means: "I comfort Lupe"}
  - {said: "I sit with the maid and reassure her.", means: "I comfort Lupe"}
  - {said: "I try to get the suitcase unlocked.", means: "I pick the lock of the suitcase"}
  - {said: "I use my lockpicks on the case.", means: "I pick the lock of the suitcase"}
  - {said: "Try to crack the combination", means: "I pick the lock of the suitcase"}
  - {said: "I fiddle with the lock on her lugage until it opens.", means: "I pick the lock of the suitcase"}
  - {said: "I go back to reception.", means: "I go to the front office"}
  - {said: "I want to go see the manager again.", means: "I go to the front office"}
  - {said: "Head down to the pool", means: "I go to the pool"}
  - {said: "I'll keep the postcard.", means: "I take the postcard"}
  - {said: "I pick up the card.", means: "I take the postcard"}
  - {said: "I bring the suitcase with me.", means: "I take the suitcase"}
  - {said: "I let Lupe borrow my torch.", means: "I give the flashlight to Lupe"}
  - {said: "I cover my nose with my sleeve.", fiction: true}
  - {said: "I sit on the edge of the bed.", fiction: true}
  - {said: "I've got a bad feeling about that bathroom.", fiction: true}
  - {said: "I step aside so she can work.", fiction: true}
  - {said: "I sigh and rub my eyes.", fiction: true}

- name: cain, a motel whose guests never check out, by the water
  mode: solo
  scenario:
    system: cain
    characters: *cast
    world: {<<: *world, here: the pool}
  secret: *secrets
  lines:
  - {said: "Look around the pool area", mentions: ["green water|loungers"]}
  - {said: "Is anybody out here?", mentions: ["Cody"]}
  - {said: "How deep is it?", mentions: ["eight feet"]}
  - {said: "I look at the kid.", mentions: ["sunburnt|gangly"]}
  - {said: "How old is Cody?", mentions: ["seventeen"]}
  - {said: "I ask him why the water is so green.", mentions: ["Friday"]}
  - {said: "\"Whose cars are those?\"", mentions: ["comes back"]}
  - {said: "Ask the boy if he noticed anything last night", mentions: ["splash"]}
  - {said: "What does the pump look like?", mentions: ["rusty"]}
  - {said: "I have a look at the net.", mentions: ["mesh|aluminium"]}
  - {said: "What does he want?", mentions: ["motorbike"]}
  - {said: "I jump in and swim to the bottom.", means: "I dive to the drain"}
  - {said: "I hold my breath and go down to the drain.", means: "I dive to the drain"}
  - {said: "Swim down and check the drain", means: "I dive to the drain"}
  - {said: "I take off my shoes and dive in.", means: "I dive to the drain"}
  - {said: "I keep an eye on the windows upstairs.", means: "I watch the upstairs windows"}
  - {said: "I sit back and observe the second floor for a while.", means: "I watch the upstairs windows"}
  - {said: "Stake out the upper rooms from here", means: "I watch the upstairs windows"}
  - {said: "I try to scare him into talking.", means: "I intimidate Cody"}
  - {said: "\"Tell me what you know or I'm calling the cops.\"", means: "I intimidate Cody"}
  - {said: "I get in the kid's face and threaten him.", means: "I intimidate Cody"}
  - {said: "Lean on Cody until he talks", means: "I intimidate Cody"}
  - {said: "I try to fix the pump.", means: "I repair the pump"}
  - {said: "Can I get the filter working again?", means: "I repair the pump"}
  - {said: "I take the cover off and tinker with the motor.", means: "I repair the pump"}
  - {said: "I go over to the car park.", means: "I go to the parking lot"}
  - {said: "Back to room nine.", means: "I go to room nine"}
  - {said: "I return to the lobby.", means: "I go to the front office"}
  - {said: "I pick up the pool net.", means: "I take the net"}
  - {said: "Grab the skimmer", means: "I take the net"}
  - {said: "\"Here, hold my flashlight.\"", means: "I give the flashlight to Cody"}
  - {said: "I pass the torch to the kid.", means: "I give the flashlight to Cody"}
  - {said: "I light a cigarette.", fiction: true}
  - {said: "I stretch out on a lounger.", fiction: true}
  - {said: "I wave at Cody.", fiction: true}
  - {said: "I swat a mosquito.", fiction: true}
  - {said: "I never did like swimming.", fiction: true}
