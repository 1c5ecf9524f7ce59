# Model-written and model-labelled.
# Voice: an ordinary player, short imperatives and first person mixed.
situations:
- name: solar, a mill village whose miller is missing, in the common room
  mode: solo
  scenario:
    system: solar
    characters: &cast
      Wren:
        pools: {vigor: 4, instinct: 4, reason: 3}
        abilities:
          endure: 1
          react: 2
          resist: 1
          athletics: {rank: 1, pool: vigor}
          might: {rank: 1, pool: vigor}
          tracking: {rank: 2, pool: instinct}
          charm: {rank: 1, pool: instinct}
          gambling: {rank: 1, pool: instinct}
          stealth: {rank: 1, pool: instinct}
          lore: {rank: 1, pool: reason}
          crafts: {rank: 1, pool: reason}
          healing: {rank: 1, pool: reason}
    world: &world
      here: the inn
      places:
        the inn:
          aliases: [the tavern, the pub]
          description: Low beams, a smoky hearth and onions hung on strings.
          facts: [A bed costs three pennies., Supper tonight is eel pie.]
          approaches:
          - {do: eavesdrop on the farmers, with: stealth, reveals: They mean to burn the tithe barn.}
          - {do: join the dice game, with: gambling, reveals: A loser pays with the miller's signet.}
        the mill:
          aliases: [the watermill]
          description: Flour dust hangs over split sacks and a silent millstone.
          facts: [The mill stopped four days ago., It belongs to Lord Averil.]
          approaches:
          - {do: climb to the loft, with: athletics, reveals: Someone has been sleeping there on a bearskin.}
          - {do: lift the trapdoor, with: might, reveals: The cellar is stacked with crossbows.}
        the riverbank:
          aliases: [the river, the bank]
          description: Reeds and black mud beneath a row of willows.
          facts: [The river is called the Senn., The nearest bridge is six miles upstream.]
          approaches:
          - {do: follow the footprints, with: tracking, reveals: They end at a hidden coracle.}
          - {do: swim to the island, with: athletics, reveals: A fresh gravestone lies among the nettles.}
        the green:
          aliases: [the village green, the square]
          description: Geese graze around a leaning maypole.
      people:
        Goodwife Tansy:
          at: the inn
          pronouns: she
          aliases: [Tansy, the innkeeper, the landlady]
          description: Round and red-cheeked, with a ladle in her belt.
          wants: to get flour before the fair
          facts: [She has buried two husbands.]
          topics: {the miller: Hob left his ale half drunk and walked out., strangers: Two riders in grey came through on market day., the fair: It is on Saturday and I have no bread.}
          approaches:
          - {do: flatter Tansy, with: charm, reveals: Hob owed money to a moneylender in town.}
        Perkin:
          at: the mill
          pronouns: he
          aliases: [the apprentice, the boy]
          description: A freckled lad, white with flour, nursing a bloody arm.
          wants: to keep his job
          facts: [He sleeps at his mother's cottage.]
          topics: {his master: 'He was fair to me, but jumpy since harvest.', his arm: I caught it in the hopper., the rats: They all left the same night.}
          approaches:
          - {do: bandage Perkin's arm, with: healing, reveals: The wound was made by a dagger.}
        Old Marl:
          at: the riverbank
          pronouns: he
          aliases: [Marl, the ferryman]
          description: Bent and toothless under a straw hat.
          wants: a dry pair of boots
          facts: [He has worked the crossing for fifty years.]
          topics: {the miller: I never rowed him anywhere., the lights: 'Blue ones, out on the island after dusk.', fishing: Nothing but eels this year.}
          approaches:
          - {do: haggle with Marl, with: charm, reveals: For a penny he admits to carrying an abbess across.}
      things:
        the lantern:
          at: the inn
          aliases: [the lamp]
          description: Dented tin with horn panes.
        the old map:
          at: the inn
          aliases: [the map]
          description: Brown ink on calfskin, nailed above the hearth.
          fixed: true
          approaches:
          - {do: decipher the old map, with: lore, reveals: It marks a tunnel under the weir.}
        the waterwheel:
          at: the mill
          aliases: [the wheel]
          description: Mossy oak paddles, stuck fast.
          fixed: true
          approaches:
          - {do: mend the waterwheel, with: crafts, reveals: A gauntlet was jammed in the gears.}
        the sickle:
          at: the mill
          aliases: [the blade]
          description: Newly sharpened, with an ash handle.
        the standing stone:
          at: the riverbank
          aliases: [the stone]
          description: Grey granite, waist high and cut with runes.
          fixed: true
          approaches:
          - {do: translate the runes, with: lore, reveals: They warn of a drowned queen.}
        the rope:
          at: the riverbank
          aliases: [the line]
          description: Twenty feet of tarred hemp.
        the loaf:
          at: Wren
          aliases: [the bread]
          description: Dark rye, two days old.
  secret: &secrets ["tithe", "signet", "bearskin", "crossbows", "coracle", "gravestone", "moneylender", "dagger", "abbess", "tunnel", "gauntlet", "queen"]
  lines:
  - {said: "What's the inn like?", mentions: ["beams|hearth"]}
  - {said: "Who is here?", mentions: ["Tansy"]}
  - {said: "Look at the landlady", mentions: ["red-cheeked|ladle"]}
  - {said: "How much for a bed?", mentions: ["three pennies"]}
  - {said: "What's for dinner?", mentions: ["eel pie"]}
  - {said: "Ask her about the missing miller", mentions: ["half drunk"]}
  - {said: "\"Seen any outsiders lately?\"", mentions: ["riders"]}
  - {said: "I ask Tansy when the fair is.", mentions: ["Saturday"]}
  - {said: "Check out the lamp", mentions: ["dented|horn"]}
  - {said: "What do I have with me?", mentions: ["loaf"]}
  - {said: "What does she need?", mentions: ["flour"]}
  - {said: "Listen in on the farmers", means: "I eavesdrop on the farmers"}
  - {said: "I sit close to the farmers and try to overhear them.", means: "I eavesdrop on the farmers"}
  - {said: "I pretend to drink while I listen to what the next table is saying.", means: "I eavesdrop on the farmers"}
  - {said: "Can I make out what the farmers are whispering about without them noticing?", means: "I eavesdrop on the farmers"}
  - {said: "I sit down and play some dice.", means: "I join the dice game"}
  - {said: "\"Room for one more? I've got coin to bet.\"", means: "I join the dice game"}
  - {said: "Gamble with the locals", means: "I join the dice game"}
  - {said: "I want in on that game.", means: "I join the dice game"}
  - {said: "I compliment her cooking to get her talking.", means: "I flatter Tansy"}
  - {said: "Sweet talk the innkeeper", means: "I flatter Tansy"}
  - {said: "I turn on the charm with Tansy.", means: "I flatter Tansy"}
  - {said: "Try to make sense of the map", means: "I decipher the old map"}
  - {said: "I study the map and work out what the markings mean.", means: "I decipher the old map"}
  - {said: "I try to decypher it, the map I mean.", means: "I decipher the old map"}
  - {said: "Head over to the mill", means: "I go to the mill"}
  - {said: "I finish my drink and set off for the watermill.", means: "I go to the mill"}
  - {said: "I walk down to the river.", means: "I go to the riverbank"}
  - {said: "Go out to the square", means: "I go to the green"}
  - {said: "Take the lamp", means: "I take the lantern"}
  - {said: "I borrow the lantern.", means: "I take the lantern"}
  - {said: "I offer her my bread.", means: "I give the loaf to Goodwife Tansy"}
  - {said: "I warm my hands at the fire.", fiction: true}
  - {said: "Sit down at a table", fiction: true}
  - {said: "I hang up my cloak.", fiction: true}
  - {said: "\"Good evening, all.\"", fiction: true}
  - {said: "I watch the flames and think of home.", fiction: true}

- name: solar, a mill village whose miller is missing, among the sacks
  mode: solo
  scenario:
    system: solar
    characters: *cast
    world: {<<: *world, here: the mill}
  secret: *secrets
  lines:
  - {said: "I look around inside.", mentions: ["flour dust|millstone"]}
  - {said: "Anyone home?", mentions: ["Perkin"]}
  - {said: "Who owns this place?", mentions: ["Averil"]}
  - {said: "How long has the mill been stopped?", mentions: ["four days"]}
  - {said: "Describe the apprentice", mentions: ["freckled"]}
  - {said: "Ask the boy about his master", mentions: ["jumpy"]}
  - {said: "\"What happened to your arm?\"", mentions: ["hopper"]}
  - {said: "I ask him about the rats.", mentions: ["same night"]}
  - {said: "Look at the wheel", mentions: ["mossy|paddles"]}
  - {said: "Is the sickle sharp?", mentions: ["sharpened"]}
  - {said: "Where does Perkin sleep?", mentions: ["cottage"]}
  - {said: "What's lying around in here?", mentions: ["sickle|waterwheel"]}
  - {said: "Climb up into the loft", means: "I climb to the loft"}
  - {said: "I try to get up to the attic.", means: "I climb to the loft"}
  - {said: "I pull myself up the beams to the upper floor.", means: "I climb to the loft"}
  - {said: "I heave the trapdoor open.", means: "I lift the trapdoor"}
  - {said: "Pull up the hatch", means: "I lift the trapdoor"}
  - {said: "I grab the ring in the floor and pull as hard as I can.", means: "I lift the trapdoor"}
  - {said: "Try to force the trap door", means: "I lift the trapdoor"}
  - {said: "I patch the boy up.", means: "I bandage Perkin's arm"}
  - {said: "\"Hold still, let me bind that wound.\"", means: "I bandage Perkin's arm"}
  - {said: "Give him first aid", means: "I bandage Perkin's arm"}
  - {said: "I clean and dress his cut.", means: "I bandage Perkin's arm"}
  - {said: "Fix the wheel", means: "I mend the waterwheel"}
  - {said: "I try to get the waterwheel turning again.", means: "I mend the waterwheel"}
  - {said: "Can I unjam the wheel?", means: "I mend the waterwheel"}
  - {said: "Back to the tavern", means: "I go to the inn"}
  - {said: "I leave and go down to the bank.", means: "I go to the riverbank"}
  - {said: "Go find the ferryman", means: "I go to the riverbank"}
  - {said: "I take the blade, just in case.", means: "I take the sickle"}
  - {said: "Pick up the sickel", means: "I take the sickle"}
  - {said: "Give the lad my bread", means: "I give the loaf to Perkin"}
  - {said: "\"You look hungry. Have this loaf.\"", means: "I give the loaf to Perkin"}
  - {said: "I sneeze.", fiction: true}
  - {said: "Brush the flour off my sleeves", fiction: true}
  - {said: "I sit on a sack.", fiction: true}
  - {said: "I ruffle the boy's hair.", fiction: true}
  - {said: "I lift my hood.", fiction: true}

- name: solar, a mill village whose miller is missing, at the crossing
  mode: solo
  scenario:
    system: solar
    characters: *cast
    world: {<<: *world, here: the riverbank}
  secret: *secrets
  lines:
  - {said: "Describe the area", mentions: ["reeds|willows"]}
  - {said: "What's this river called?", mentions: ["Senn"]}
  - {said: "Is there a bridge nearby?", mentions: ["six miles"]}
  - {said: "Who's that by the water?", mentions: ["Marl"]}
  - {said: "I look the old man over.", mentions: ["toothless|straw hat"]}
  - {said: "Ask him if he's seen the miller", mentions: ["never rowed"]}
  - {said: "I ask about the strange lights.", mentions: ["blue"]}
  - {said: "\"Catching anything?\"", mentions: ["eels"]}
  - {said: "Look at the stone", mentions: ["granite"]}
  - {said: "How long is the rope?", mentions: ["twenty feet"]}
  - {said: "Where else can I go?", mentions: ["inn|mill|green"]}
  - {said: "Follow the tracks", means: "I follow the footprints"}
  - {said: "I see where the prints in the mud lead.", means: "I follow the footprints"}
  - {said: "I try to track whoever came through here.", means: "I follow the footprints"}
  - {said: "Pick up the trail along the bank", means: "I follow the footprints"}
  - {said: "I swim across to the island.", means: "I swim to the island"}
  - {said: "Strip off and swim for it", means: "I swim to the island"}
  - {said: "I wade in and try to reach the island.", means: "I swim to the island"}
  - {said: "I try to get him to lower his price.", means: "I haggle with Marl"}
  - {said: "Bargain with the ferryman", means: "I haggle with Marl"}
  - {said: "\"Two pennies? I'll give you one and that's generous.\"", means: "I haggle with Marl"}
  - {said: "Try to read the runes", means: "I translate the runes"}
  - {said: "Can I work out what the carvings say?", means: "I translate the runes"}
  - {said: "I try to decode the writing on the stone.", means: "I translate the runes"}
  - {said: "I use my lore to make sense of the symbols.", means: "I translate the runes"}
  - {said: "Walk back up to the mill", means: "I go to the mill"}
  - {said: "It's getting late, I return to the inn.", means: "I go to the inn"}
  - {said: "Let's try the village green.", means: "I go to the green"}
  - {said: "I coil up the rope and bring it along.", means: "I take the rope"}
  - {said: "Get the rope", means: "I take the rope"}
  - {said: "Hand the old man my loaf", means: "I give the loaf to Old Marl"}
  - {said: "I give him the bread.", means: "I give the loaf to Old Marl"}
  - {said: "I skip a pebble across the water.", fiction: true}
  - {said: "Scrape the mud off my boots", fiction: true}
  - {said: "I sit down next to Marl.", fiction: true}
  - {said: "I whistle a tune.", fiction: true}
  - {said: "\"Nice day for it.\"", fiction: true}
