# Model-written and model-labelled.
# Voice: an ordinary player who likes to speak in character and ask questions.
situations:
- name: solar, a desert waystation with a failing well, at the well
  mode: solo
  scenario:
    system: solar
    characters: &cast
      Samir:
        pools: {vigor: 3, instinct: 4, reason: 4}
        abilities:
          endure: 2
          react: 1
          resist: 1
          climbing: {rank: 1, pool: vigor}
          labour: {rank: 1, pool: vigor}
          animals: {rank: 1, pool: instinct}
          thievery: {rank: 1, pool: instinct}
          deceit: {rank: 2, pool: instinct}
          prayer: {rank: 1, pool: instinct}
          trade: {rank: 2, pool: reason}
          scholarship: {rank: 1, pool: reason}
    world: &world
      here: the courtyard
      places:
        the courtyard:
          aliases: [the yard]
          description: Striped awnings shade a stone well and a few kneeling camels.
          facts: [The well is ninety feet deep., The gates close at sunset.]
          approaches:
          - {do: climb down the well, with: climbing, reveals: The spring has been plugged with cannonballs.}
          - {do: calm the frightened camel, with: animals, reveals: A scorpion charm is tied under its saddle.}
        the bazaar:
          aliases: [the market]
          description: Narrow stalls are heaped with dates, saffron and copper pots.
          facts: [Water sells for a silver a cup., The next caravan leaves in five days.]
          approaches:
          - {do: tail the veiled buyer, with: thievery, reveals: He reports to the vizier.}
          - {do: pose as a tax collector, with: deceit, reveals: The traders confess to a hidden cistern.}
        the shrine:
          aliases: [the temple]
          description: A cracked blue dome, with sand drifted across the floor.
          facts: [The shrine is sacred to the Rain Mother., Shoes are left at the door.]
          approaches:
          - {do: dig out the buried doorway, with: labour, reveals: Steps lead down to an aqueduct.}
          - {do: pray at the altar, with: prayer, reveals: You dream of a chained djinn.}
        the dunes:
          aliases: [the desert]
          description: Red sand runs to the horizon.
      people:
        Captain Zahra:
          at: the courtyard
          pronouns: she
          aliases: [Zahra, the captain, the guard]
          description: Lean and scarred, in a white turban.
          wants: to prevent a riot
          facts: [She commands twelve guards.]
          topics: {the well: It went dry in a single night., bandits: 'They keep to the salt flats, mostly.', the merchant: 'Idris is getting rich, and I cannot prove how.'}
          approaches:
          - {do: bluff Zahra, with: deceit, reveals: She has orders to abandon the station.}
        Idris:
          at: the bazaar
          pronouns: he
          aliases: [the merchant, the water seller]
          description: Plump and perfumed, with rings on every finger.
          wants: to marry into the nobility
          facts: [He comes from Qasr Amun.]
          topics: {his water: 'Carried from the coast at ruinous expense, friend.', the captain: An honest woman. So tiring., the road: 'Eight days east, if the wind is kind.'}
          approaches:
          - {do: bargain with Idris, with: trade, reveals: He lets slip that he has a partner named Faruk.}
        Sister Noor:
          at: the shrine
          pronouns: she
          aliases: [Noor, the priestess]
          description: Blind and tiny, wrapped in indigo.
          wants: to hear rain once more
          facts: [She is ninety-one.]
          topics: {the drought: It is no curse. Curses are louder., the pilgrims: None have come since the spring feast., her dreams: 'Always a door, and water behind it.'}
          approaches:
          - {do: debate scripture with Noor, with: scholarship, reveals: One verse was forged by her own teacher.}
      things:
        the winch:
          at: the courtyard
          aliases: [the crank]
          description: A cedar drum with a snapped handle.
          fixed: true
          approaches:
          - {do: repair the winch, with: labour, reveals: The handle was sawn halfway through.}
        the bucket:
          at: the courtyard
          aliases: [the pail]
          description: Stitched goatskin, bone dry.
        the strongbox:
          at: the bazaar
          aliases: [the chest]
          description: Black iron, chained to the stall.
          fixed: true
          approaches:
          - {do: pick the lock of the strongbox, with: thievery, reveals: It holds a plumber's receipt.}
        the scarf:
          at: the bazaar
          aliases: [the shawl]
          description: Green silk with a tasselled edge.
        the mural:
          at: the shrine
          aliases: [the painting]
          description: Faded herons wade through a painted marsh.
          fixed: true
          approaches:
          - {do: interpret the mural, with: scholarship, reveals: The birds stand where the old sluices are.}
        the candle: {at: the shrine, description: A stub of beeswax.}
        the waterskin:
          at: Samir
          aliases: [the canteen, the water]
          description: A third full and lukewarm.
  secret: &secrets ["cannonballs", "scorpion", "vizier", "cistern", "aqueduct", "djinn", "abandon", "Faruk", "forged", "sawn", "plumber", "sluices"]
  lines:
  - {said: "What can I see from here?", mentions: ["awnings|camels"]}
  - {said: "How deep is the well?", mentions: ["ninety"]}
  - {said: "Who's in charge around here?", mentions: ["Zahra"]}
  - {said: "What does the captain look like?", mentions: ["scarred|turban"]}
  - {said: "\"Captain, what happened to the well?\"", mentions: ["single night"]}
  - {said: "\"Any trouble with raiders?\" I ask her.", mentions: ["salt flats"]}
  - {said: "I ask what she knows about the merchant.", mentions: ["getting rich"]}
  - {said: "When do they shut the gates?", mentions: ["sunset"]}
  - {said: "How many men does she have?", mentions: ["twelve"]}
  - {said: "How much is left in my waterskin?", mentions: ["third"]}
  - {said: "I look at the bucket.", mentions: ["goatskin"]}
  - {said: "I lower myself into the well.", means: "I climb down the well"}
  - {said: "Can I climb down there?", means: "I climb down the well"}
  - {said: "I swing my legs over the edge and start down the shaft.", means: "I climb down the well"}
  - {said: "I descend to the bottom of the well.", means: "I climb down the well"}
  - {said: "I try to soothe the camel.", means: "I calm the frightened camel"}
  - {said: "\"Easy, girl, easy,\" I say, trying to settle the animal.", means: "I calm the frightened camel"}
  - {said: "I approach the scared camel slowly and try to quiet it.", means: "I calm the frightened camel"}
  - {said: "I lie and tell her the sultan sent me.", means: "I bluff Zahra"}
  - {said: "\"I'm a royal inspector,\" I lie. \"You can tell me your orders.\"", means: "I bluff Zahra"}
  - {said: "I try to trick the captain into thinking I already know everything.", means: "I bluff Zahra"}
  - {said: "I try to fix the crank.", means: "I repair the winch"}
  - {said: "Could I put a new handle on the winch?", means: "I repair the winch"}
  - {said: "I see if I can get the winch working.", means: "I repair the winch"}
  - {said: "\"Let me mend that winch for you.\"", means: "I repair the winch"}
  - {said: "I wander over to the market.", means: "I go to the bazaar"}
  - {said: "I'd like to visit the bazar.", means: "I go to the bazaar"}
  - {said: "I make my way to the temple.", means: "I go to the shrine"}
  - {said: "I head out into the desert.", means: "I go to the dunes"}
  - {said: "I pick up the pail.", means: "I take the bucket"}
  - {said: "\"Here, Captain, take my water.\"", means: "I give the waterskin to Captain Zahra"}
  - {said: "I hold out my canteen for her to take.", means: "I give the waterskin to Captain Zahra"}
  - {said: "I wipe the sweat from my forehead.", fiction: true}
  - {said: "I bow politely.", fiction: true}
  - {said: "\"Peace be upon you.\"", fiction: true}
  - {said: "I find some shade and sit.", fiction: true}
  - {said: "Well, this is a fine mess.", fiction: true}

- name: solar, a desert waystation with a failing well, among the stalls
  mode: solo
  scenario:
    system: solar
    characters: *cast
    world: {<<: *world, here: the bazaar}
  secret: *secrets
  lines:
  - {said: "What's for sale here?", mentions: ["dates|saffron|scarf"]}
  - {said: "How much does water cost?", mentions: ["silver"]}
  - {said: "When does the next caravan leave?", mentions: ["five days"]}
  - {said: "I take a good look at the merchant.", mentions: ["plump|rings"]}
  - {said: "Where is he from?", mentions: ["Qasr Amun"]}
  - {said: "\"Where do you get all this water?\"", mentions: ["coast"]}
  - {said: "\"What do you make of the captain?\"", mentions: ["honest"]}
  - {said: "I ask Idris about the road ahead.", mentions: ["eight days"]}
  - {said: "What colour is the scarf?", mentions: ["green"]}
  - {said: "Tell me about the chest.", mentions: ["black iron|chained"]}
  - {said: "Who can I talk to here?", mentions: ["Idris"]}
  - {said: "What is Idris after?", mentions: ["nobility"]}
  - {said: "I follow the man in the veil.", means: "I tail the veiled buyer"}
  - {said: "I shadow the veiled customer through the crowd.", means: "I tail the veiled buyer"}
  - {said: "I want to see where that buyer goes, keeping my distance.", means: "I tail the veiled buyer"}
  - {said: "I pretend to be the tax man.", means: "I pose as a tax collector"}
  - {said: "\"Tax office! Open your books, all of you.\"", means: "I pose as a tax collector"}
  - {said: "Can I pass myself off as someone collecting taxes?", means: "I pose as a tax collector"}
  - {said: "I act like an official here for the taxes.", means: "I pose as a tax collector"}
  - {said: "I haggle with him.", means: "I bargain with Idris"}
  - {said: "\"A silver? That's robbery. I'll pay half.\"", means: "I bargain with Idris"}
  - {said: "I try to make a deal with the merchant.", means: "I bargain with Idris"}
  - {said: "I try to beat his price down.", means: "I bargain with Idris"}
  - {said: "I try to unlock the chest while he's busy.", means: "I pick the lock of the strongbox"}
  - {said: "I get out my picks and work on the strongbox.", means: "I pick the lock of the strongbox"}
  - {said: "Can I jimmy the lock on that box?", means: "I pick the lock of the strongbox"}
  - {said: "I go back to the yard.", means: "I go to the courtyard"}
  - {said: "I should go find the captain.", means: "I go to the courtyard"}
  - {said: "I say goodbye and walk to the shrine.", means: "I go to the shrine"}
  - {said: "\"I'll take the scarf.\"", means: "I take the scarf"}
  - {said: "I help myself to the shawl.", means: "I take the scarf"}
  - {said: "I hand the merchant my waterskin.", means: "I give the waterskin to Idris"}
  - {said: "I pass him the canteen.", means: "I give the waterskin to Idris"}
  - {said: "I breathe in the smell of spices.", fiction: true}
  - {said: "I laugh at his joke.", fiction: true}
  - {said: "I keep a hand on my purse.", fiction: true}
  - {said: "\"A fine stall you have.\"", fiction: true}
  - {said: "I stroke my beard.", fiction: true}

- name: solar, a desert waystation with a failing well, under the dome
  mode: solo
  scenario:
    system: solar
    characters: *cast
    world: {<<: *world, here: the shrine}
  secret: *secrets
  lines:
  - {said: "What is it like inside?", mentions: ["dome|sand"]}
  - {said: "Whose shrine is this?", mentions: ["Rain Mother"]}
  - {said: "Is there anyone here?", mentions: ["Noor"]}
  - {said: "Can you describe the priestess?", mentions: ["blind|indigo"]}
  - {said: "How old is she?", mentions: ["ninety-one"]}
  - {said: "\"Sister, what's causing the drought?\"", mentions: ["no curse"]}
  - {said: "I ask her whether pilgrims still visit.", mentions: ["spring feast"]}
  - {said: "\"Tell me about your dreams.\"", mentions: ["a door"]}
  - {said: "What's in the painting?", mentions: ["herons"]}
  - {said: "I look at the candle.", mentions: ["beeswax"]}
  - {said: "What do I have on me?", mentions: ["waterskin"]}
  - {said: "I start clearing the sand away from the doorway.", means: "I dig out the buried doorway"}
  - {said: "I dig with my hands to uncover the door.", means: "I dig out the buried doorway"}
  - {said: "Can I shovel out that buried entrance?", means: "I dig out the buried doorway"}
  - {said: "I kneel and say a prayer.", means: "I pray at the altar"}
  - {said: "\"Rain Mother, hear me and send me a sign.\"", means: "I pray at the altar"}
  - {said: "I ask the goddess for guidance at the altar.", means: "I pray at the altar"}
  - {said: "I spend some time praying.", means: "I pray at the altar"}
  - {said: "I argue theology with her.", means: "I debate scripture with Noor"}
  - {said: "I challenge the priestess on what the holy texts say.", means: "I debate scripture with Noor"}
  - {said: "I quote scripture back at her to prove my point.", means: "I debate scripture with Noor"}
  - {said: "I try to work out what the mural means.", means: "I interpret the mural"}
  - {said: "I study the painting for hidden meanings.", means: "I interpret the mural"}
  - {said: "Can I puzzle out the symbolism on the wall?", means: "I interpret the mural"}
  - {said: "I try to interpet the picture.", means: "I interpret the mural"}
  - {said: "I return to the market.", means: "I go to the bazaar"}
  - {said: "Off to the dunes, then.", means: "I go to the dunes"}
  - {said: "I leave her in peace and head for the courtyard.", means: "I go to the courtyard"}
  - {said: "I take the candle with me.", means: "I take the candle"}
  - {said: "I slip the candle into my robe.", means: "I take the candle"}
  - {said: "\"You need this water more than I do, Sister.\"", means: "I give the waterskin to Sister Noor"}
  - {said: "I give the old woman my waterskin.", means: "I give the waterskin to Sister Noor"}
  - {said: "I take off my sandals.", fiction: true}
  - {said: "I lower my voice.", fiction: true}
  - {said: "\"Thank you, Sister.\"", fiction: true}
  - {said: "I enjoy the cool for a moment.", fiction: true}
  - {said: "I shake the sand out of my hair.", fiction: true}
