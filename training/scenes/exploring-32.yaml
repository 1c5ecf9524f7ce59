# Model-written and model-labelled.
# Voice: an ordinary GM relaying three players, quickly and not always with capitals.
situations:
- name: solar, a mountain fort on the eve of a siege, in the snow
  mode: gm
  scenario:
    system: solar
    characters: &cast
      Brenna:
        pools: {vigor: 5, instinct: 3, reason: 2}
        abilities:
          endure: 2
          react: 1
          resist: 1
          strength: {rank: 2, pool: vigor}
          climbing: {rank: 1, pool: vigor}
          leadership: {rank: 1, pool: instinct}
          awareness: {rank: 1, pool: instinct}
      Osric:
        pools: {vigor: 2, instinct: 3, reason: 5}
        abilities:
          endure: 1
          react: 1
          resist: 2
          learning: {rank: 2, pool: reason}
          physic: {rank: 1, pool: reason}
          smithing: {rank: 1, pool: reason}
          awareness: {rank: 1, pool: instinct}
      Fen:
        pools: {vigor: 3, instinct: 5, reason: 2}
        abilities:
          endure: 1
          react: 2
          resist: 1
          climbing: {rank: 2, pool: vigor}
          burglary: {rank: 2, pool: instinct}
          guile: {rank: 1, pool: instinct}
          awareness: {rank: 1, pool: instinct}
    world: &world
      here: the battlements
      places:
        the battlements:
          aliases: [the walls, the ramparts]
          description: Snow blows across a narrow walk above the pass.
          facts: [The wall is fifty feet high., The garrison is eighty strong.]
          approaches:
          - {do: count the enemy campfires, with: awareness, reveals: Half of them are decoys.}
          - {do: scale the watchtower, with: climbing, reveals: Someone has been signalling from the top.}
        the great hall:
          aliases: [the hall]
          description: Smoke-stained banners hang over one long table.
          facts: [The fort was built by King Aldous., Council meets at dawn.]
          approaches:
          - {do: study the old siege records, with: learning, reveals: 'The fort fell once, through the latrines.'}
          - {do: spy on the envoy, with: burglary, reveals: He passes a purse to the chaplain.}
        the cellars:
          aliases: [the storeroom, the basement]
          description: Barrels stand in dripping vaults that smell of vinegar.
          facts: [There is food for nine days., The cellars flood every thaw.]
          approaches:
          - {do: clear the rubble, with: strength, reveals: A mineshaft leads out under the wall.}
          - {do: test the grain for poison, with: physic, reveals: It is laced with nightshade.}
        the stables:
          aliases: [the stable]
          description: Six thin horses steam in the cold.
      people:
        Sergeant Hild:
          at: the battlements
          pronouns: she
          aliases: [Hild, the sergeant]
          description: Broken-nosed, in a wolfskin cloak.
          wants: more archers
          facts: [She was born in the valley.]
          topics: {the enemy: They came up the pass three nights ago., the men: 'Cold, hungry and mostly farm boys.', the weather: 'A blizzard by tomorrow, says my knee.'}
          approaches:
          - {do: rally Hild, with: leadership, reveals: She knows of a plan to defect.}
        Lord Casimir:
          at: the great hall
          pronouns: he
          aliases: [Casimir, the lord, the commander]
          description: Young and sleepless, in armour too large for him.
          wants: to be worthy of his father
          facts: [He took command a month ago.]
          topics: {reinforcements: My uncle promised two hundred lances., surrender: They gave us until the new moon., his father: A fever took him at midwinter.}
          approaches:
          - {do: trick Casimir into confessing, with: guile, reveals: He has already countersigned their terms.}
        Cook Marta:
          at: the cellars
          pronouns: she
          aliases: [Marta, the cook]
          description: Stout and flushed, with a rattling cough.
          wants: to feed everyone one hot meal
          facts: [She has served three lords.]
          topics: {the supplies: Somebody has been at the bacon., the sickness: It began with the night watch., the tapping: 'Behind the east wall, like little hammers.'}
          approaches:
          - {do: treat Marta's cough, with: physic, reveals: She caught it meeting a smuggler.}
      things:
        the ballista:
          at: the battlements
          aliases: [the big crossbow]
          description: An oak frame with a frayed string.
          fixed: true
          approaches:
          - {do: repair the ballista, with: smithing, reveals: The string was cut with a razor.}
        the horn:
          at: the battlements
          aliases: [the war horn]
          description: Ox horn banded with copper.
        the iron chest:
          at: the great hall
          aliases: [the chest]
          description: Studded, and stamped with a boar.
          fixed: true
          approaches:
          - {do: unlock the iron chest, with: burglary, reveals: The treasury is nothing but pebbles.}
        the goblet:
          at: the great hall
          aliases: [the cup]
          description: Pewter, with dregs of plum wine.
        the grate:
          at: the cellars
          aliases: [the bars]
          description: Rusty iron over a black drain.
          fixed: true
          approaches:
          - {do: bend the bars of the grate, with: strength, reveals: A ladder has been left on the other side.}
        the blanket: {at: Osric, description: 'Thick grey wool, much darned.'}
  secret: &secrets ["decoys", "signalling", "latrines", "chaplain", "mineshaft", "nightshade", "defect", "countersigned", "smuggler", "razor", "pebbles", "ladder"]
  lines:
  - {said: "What does the party see up here?", mentions: ["snow|narrow walk"]}
  - {said: "how high is the wall", mentions: ["fifty"]}
  - {said: "How many defenders are there?", mentions: ["eighty"]}
  - {said: "Brenna looks at the sergeant", mentions: ["broken-nosed|wolfskin"]}
  - {said: "Osric asks her about the enemy army", mentions: ["three nights"]}
  - {said: "Brenna asks how the soldiers are holding up", mentions: ["farm boys"]}
  - {said: "fen asks hild about the weather", mentions: ["blizzard"]}
  - {said: "Osric takes a look at the ballista", mentions: ["oak|frayed"]}
  - {said: "Fen wants to see the horn", mentions: ["copper"]}
  - {said: "who's up on the wall", mentions: ["Hild"]}
  - {said: "What does Osric have with him?", mentions: ["blanket"]}
  - {said: "Fen tries to count the fires down in the pass", means: "Fen counts the enemy campfires"}
  - {said: "Fen wants to estimate the enemy numbers from their camp", means: "Fen counts the enemy campfires"}
  - {said: "brenna peers out and tallies the campfires", means: "Brenna counts the enemy campfires"}
  - {said: "Fen climbs the tower", means: "Fen scales the watchtower"}
  - {said: "fen is going up the outside of the watchtower", means: "Fen scales the watchtower"}
  - {said: "Can Fen get to the top of the tower?", means: "Fen scales the watchtower"}
  - {said: "Brenna has a go at climbing the lookout tower", means: "Brenna scales the watchtower"}
  - {said: "Brenna gives the sergeant a pep talk", means: "Brenna rallies Hild"}
  - {said: "Brenna says \"Chin up, Sergeant. Stand with me and we'll hold this wall.\"", means: "Brenna rallies Hild"}
  - {said: "brenna tries to raise her spirits", means: "Brenna rallies Hild"}
  - {said: "Osric tries to fix the big crossbow", means: "Osric repairs the ballista"}
  - {said: "Osric restrings the ballista", means: "Osric repairs the ballista"}
  - {said: "osric gets his tools out and works on the balista", means: "Osric repairs the ballista"}
  - {said: "Brenna wants to get the ballista working", means: "Brenna repairs the ballista"}
  - {said: "Osric goes in to the hall", means: "Osric goes to the great hall"}
  - {said: "fen heads down to the storeroom", means: "Fen goes to the cellars"}
  - {said: "Brenna is off to the stables", means: "Brenna goes to the stables"}
  - {said: "Brenna grabs the war horn", means: "Brenna takes the horn"}
  - {said: "Fen nicks the horn", means: "Fen takes the horn"}
  - {said: "Osric offers the sergeant his blanket", means: "Osric gives the blanket to Sergeant Hild"}
  - {said: "osric hands fen the blanket", means: "Osric gives the blanket to Fen"}
  - {said: "Fen blows on his fingers", fiction: true}
  - {said: "Brenna salutes", fiction: true}
  - {said: "Osric complains about the cold", fiction: true}
  - {said: "brenna pulls her cloak tighter", fiction: true}
  - {said: "Fen catches a snowflake on his tongue", fiction: true}

- name: solar, a mountain fort on the eve of a siege, at the long table
  mode: gm
  scenario:
    system: solar
    characters: *cast
    world: {<<: *world, here: the great hall}
  secret: *secrets
  lines:
  - {said: "describe the hall", mentions: ["banners|long table"]}
  - {said: "Who's in the room?", mentions: ["Casimir"]}
  - {said: "What does the lord look like?", mentions: ["sleepless|armour"]}
  - {said: "Brenna asks him if help is coming", mentions: ["lances"]}
  - {said: "Osric asks about surrendering", mentions: ["new moon"]}
  - {said: "Fen asks what happened to his dad", mentions: ["fever"]}
  - {said: "Osric wants to know who built the fort", mentions: ["Aldous"]}
  - {said: "when does the council meet", mentions: ["dawn"]}
  - {said: "Fen eyes the chest", mentions: ["studded|boar"]}
  - {said: "what's in the cup", mentions: ["plum wine"]}
  - {said: "How long has Casimir been in command?", mentions: ["a month"]}
  - {said: "where can they go next", mentions: ["battlements|cellars|stables"]}
  - {said: "Osric reads up on the previous sieges", means: "Osric studies the old siege records"}
  - {said: "osric digs into the old records", means: "Osric studies the old siege records"}
  - {said: "Osric researches how the fort was attacked before", means: "Osric studies the old siege records"}
  - {said: "Brenna pores over the siege histories", means: "Brenna studies the old siege records"}
  - {said: "Fen secretly watches the envoy", means: "Fen spies on the envoy"}
  - {said: "fen hides behind a banner to see what the messenger does", means: "Fen spies on the envoy"}
  - {said: "Fen keeps tabs on the ambassador", means: "Fen spies on the envoy"}
  - {said: "Fen bluffs that they already know his secret", means: "Fen tricks Casimir into confessing"}
  - {said: "Fen tries to con the lord into admitting it", means: "Fen tricks Casimir into confessing"}
  - {said: "Osric tries to catch him out with a trick question", means: "Osric tricks Casimir into confessing"}
  - {said: "Fen picks the lock on the chest", means: "Fen unlocks the iron chest"}
  - {said: "fen quietly tries to get the chest open", means: "Fen unlocks the iron chest"}
  - {said: "Fen wants a crack at that lock", means: "Fen unlocks the iron chest"}
  - {said: "Osric tries his hand at the chest's lock", means: "Osric unlocks the iron chest"}
  - {said: "Brenna goes back up to the walls", means: "Brenna goes to the battlements"}
  - {said: "Osric takes the stairs to the basement", means: "Osric goes to the cellars"}
  - {said: "fen wanders off to the stable", means: "Fen goes to the stables"}
  - {said: "Fen pockets the cup", means: "Fen takes the goblet"}
  - {said: "Osric picks up the goblet", means: "Osric takes the goblet"}
  - {said: "Osric gives the young lord his blanket", means: "Osric gives the blanket to Lord Casimir"}
  - {said: "Osric lets Brenna have the blanket", means: "Osric gives the blanket to Brenna"}
  - {said: "Brenna kneels before the lord", fiction: true}
  - {said: "Fen puts his feet up on the table", fiction: true}
  - {said: "osric cleans his spectacles", fiction: true}
  - {said: "They all sit down", fiction: true}
  - {said: "Brenna glares at Fen", fiction: true}

- name: solar, a mountain fort on the eve of a siege, among the barrels
  mode: gm
  scenario:
    system: solar
    characters: *cast
    world: {<<: *world, here: the cellars}
  secret: *secrets
  lines:
  - {said: "they look around", mentions: ["barrels|vaults"]}
  - {said: "How much food is left?", mentions: ["nine days"]}
  - {said: "is anyone down here", mentions: ["Marta"]}
  - {said: "Osric looks at the cook", mentions: ["stout|flushed"]}
  - {said: "Brenna asks her about the provisions", mentions: ["bacon"]}
  - {said: "Osric asks when people started getting ill", mentions: ["night watch"]}
  - {said: "Fen says \"What's that tapping noise?\"", mentions: ["east wall"]}
  - {said: "Brenna looks at the grate", mentions: ["rusty"]}
  - {said: "do the cellars ever flood", mentions: ["thaw"]}
  - {said: "What does Marta want?", mentions: ["hot meal"]}
  - {said: "what's Osric's blanket like", mentions: ["wool|darned"]}
  - {said: "Brenna starts shifting the rocks", means: "Brenna clears the rubble"}
  - {said: "brenna digs through the cave-in", means: "Brenna clears the rubble"}
  - {said: "Brenna hauls the fallen stones out of the way", means: "Brenna clears the rubble"}
  - {said: "Fen tries moving the debris", means: "Fen clears the rubble"}
  - {said: "Osric checks if the grain has been poisoned", means: "Osric tests the grain for poison"}
  - {said: "osric takes a sample of the wheat and analyses it", means: "Osric tests the grain for poison"}
  - {said: "Osric wants to see whether someone tampered with the grain", means: "Osric tests the grain for poison"}
  - {said: "Osric mixes up a remedy for the cook", means: "Osric treats Marta's cough"}
  - {said: "Osric tries to heal her", means: "Osric treats Marta's cough"}
  - {said: "osric says \"Sit down, Marta, let me see to that cough.\"", means: "Osric treats Marta's cough"}
  - {said: "Brenna tries to pull the bars apart", means: "Brenna bends the bars of the grate"}
  - {said: "Brenna forces the grate", means: "Brenna bends the bars of the grate"}
  - {said: "can brenna bend the bars wide enough to get through", means: "Brenna bends the bars of the grate"}
  - {said: "Fen strains at the bars too", means: "Fen bends the bars of the grate"}
  - {said: "Brenna marches back to the great hall", means: "Brenna goes to the great hall"}
  - {said: "Fen runs up to the ramparts", means: "Fen goes to the battlements"}
  - {said: "osric leaves for the stables", means: "Osric goes to the stables"}
  - {said: "Osric goes to find Lord Casimir", means: "Osric goes to the great hall"}
  - {said: "Osric gives her the blanket", means: "Osric gives the blanket to Cook Marta"}
  - {said: "Osric tells the cook to keep his blanket", means: "Osric gives the blanket to Cook Marta"}
  - {said: "Osric throws the blanket to Fen", means: "Osric gives the blanket to Fen"}
  - {said: "Fen sits on a barrel", fiction: true}
  - {said: "Osric clears his throat", fiction: true}
  - {said: "Brenna's stomach rumbles", fiction: true}
  - {said: "fen holds his nose", fiction: true}
  - {said: "Brenna thanks the cook", fiction: true}
