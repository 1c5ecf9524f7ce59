# Model-written and model-labelled.
from:
  system: solar
  title: The Price of Water
  summary: The well is locked and the caravan must leave at dawn.
  place: the well court
  arena: debate
  details:
  - kneeling camels
  - a padlocked well
  - brass lamps
  stakes: get the well unlocked before dawn
  opening:
  - The great gate shuts behind the last camel.
  characters:
    Samira:
      pronouns: she
      pools:
        vigor: 3
        instinct: 4
        reason: 4
      abilities:
        endure: 1
        react: 1
        resist: 2
        haggling:
          rank: 2
          pool: reason
        orate:
          rank: 2
          pool: instinct
      keys:
      - the Caravan
    Bashir:
      pronouns: he
      pools:
        vigor: 5
        instinct: 4
        reason: 2
      abilities:
        endure: 2
        react: 1
        resist: 1
        dueling: 2
        stealth:
          rank: 1
          pool: instinct
      weapons:
        Scimitar:
        - bonus: 1
  foes:
    Qadir:
      pronouns: he
      abilities:
        resist: 1
        endure: 1
        haggling:
          rank: 2
          pool: reason
      intentions:
      - take half the camels
  world:
    here: the gatehouse
    places:
      the gatehouse:
        description: Sand has drifted against doors tall enough for a laden camel.
      the well court:
        aliases:
        - the courtyard
        description: Two storeys of arches look down on a well with an iron lid.
      the stables:
        description: Thirsty animals shift in the dark, and the troughs are full of dust.
      the counting room:
        description: Ledgers lie stacked beneath a shuttered window.
        approaches:
        - do: read the ledgers
          with: haggling
          reveals: The founder left the water free to all travellers.
          finds:
          - the charter
          against: Qadir
    people:
      Qadir:
        at: the well court
        pronouns: he
        description: The keeper of the well wears its key on a silk cord.
        voice: Oily and courteous.
        wants: to pay off his debts
      Nuri:
        at: the gatehouse
        pronouns: he
        description: A one-eyed gatekeeper with a bag of dates.
        topics:
          the well: Locked since the new moon. Qadir says it is running dry.
      Laleh:
        at: the stables
        pronouns: she
        description: A stable girl with straw in her braid.
        secrets:
        - She has seen Qadir sell water to raiders.
        topics:
          Qadir: He keeps his papers in the counting room, and he never sleeps.
    things:
      the charter:
        at: the counting room
        hidden: true
  endings:
    won:
    - The iron lid swings back, and every camel lifts its head.
seed: 4
mode: gm
stops:
- play: []
  lines:
  - {said: "The bar drops into place.", is: ["fiction"]}
  - {said: "Samira asks Nuri where they can draw water.", is: ["ask / Nuri / the well"]}
  - {said: "Bashir asks how he lost the eye.", is: ["greet / Nuri"]}
  - {said: "Sand hisses against the doors.", is: ["fiction"]}
  - {said: "Samira leads the caravan on to the well.", is: ["go / the well court"]}
  - {said: "The drivers unwind their scarves.", is: ["fiction"]}
  - {said: "Bashir looks the gatekeeper over.", is: ["look / Nuri"]}
  - {said: "Bashir: \"Is the well sweet?\"", is: ["ask / Nuri / the well"]}
  - {said: "Nuri spits out a date stone.", is: ["fiction"]}
  - {said: "Samira bargains down the entry fee.", is: ["roll"], with: ["haggling", "haggle"]}
  - {said: "Samira asks who else came through today.", is: ["greet / Nuri"]}
  - {said: "The first stars come out.", is: ["fiction"]}
  - {said: "Bashir examines the great gate.", is: ["glimpse"]}
  - {said: "Samira tells Nuri their skins are empty.", is: ["tell / Nuri"]}
  - {said: "Samira pats her camel's neck.", is: ["fiction"]}
  - {said: "Bashir goes to see the stables.", is: ["go / the stables"]}
  - {said: "Bashir sneaks up to the roof.", is: ["roll"], with: ["stealth"]}
  - {said: "A jackal cries.", is: ["fiction"]}
  - {said: "Samira looks about her.", is: ["around / the gatehouse"]}
  - {said: "\"Peace be on you,\" Samira greets him.", is: ["greet / Nuri"]}
  - {said: "They all shake out their cloaks.", is: ["fiction"]}
  - {said: "How far is the next oasis?", is: ["wonder"]}
  - {said: "Bashir surrenders his scimitar to the porter.", is: ["give / Scimitar / Nuri"]}
  - {said: "Cooking smells drift over the wall.", is: ["fiction"]}
  - {said: "Samira implores him to waive the curfew.", is: ["roll"], with: ["orate", "charm"]}
  - {said: "Bashir unwinds with jokes and dates among the drivers.", is: ["refresh / instinct"]}
  - {said: "Bashir stretches his back.", is: ["fiction"]}
  - {said: "What does Nuri want?", is: ["wants / Nuri"]}
  - {said: "Samira seeks out the counting room.", is: ["go / the counting room"]}
  - {said: "A baby wails upstairs.", is: ["fiction"]}
  - {said: "Samira asks if there's a room free.", is: ["greet / Nuri"]}
  - {said: "How do Keys work?", is: ["rules"]}
  - {said: "The day's heat ebbs.", is: ["fiction"]}
  - {said: "Samira got everyone in safe: XP for the Caravan.", is: ["key / the Caravan"]}
  - {said: "Bashir searches the drifts for tracks.", is: ["roll"], with: ["notice"]}
  - {said: "\"Made it,\" Samira breathes.", is: ["fiction"]}
  - {said: "Bashir checks his blade.", is: ["look / Scimitar"]}
  - {said: "Samira enquires about the state of the well", is: ["ask / Nuri / the well"]}
  - {said: "Add another character.", is: ["add character"]}
  - {said: "Samira looks at the drifted sand.", is: ["glimpse"]}
- play: ["go to the well court"]
  lines:
  - {said: "The lamps gutter.", is: ["fiction"]}
  - {said: "Samira offers Qadir ten dinars for the key.", is: ["contest / Qadir"], with: ["haggling"]}
  - {said: "Bashir inspects the padlock on the well.", is: ["look / a padlocked well"]}
  - {said: "A camel groans.", is: ["fiction"]}
  - {said: "Bashir tells the keeper to open it or bleed.", is: ["contest / Qadir"], with: ["intimidate"]}
  - {said: "Samira studies Qadir.", is: ["look / Qadir"]}
  - {said: "Faces appear in the upper arches.", is: ["fiction"]}
  - {said: "Bashir tries to pick the lock.", is: ["roll"], with: ["tinkering"]}
  - {said: "Samira lectures him on the sacred law of water.", is: ["contest / Qadir"], with: ["orate"]}
  - {said: "Samira licks her cracked lips.", is: ["fiction"]}
  - {said: "Bashir heads for the stables.", is: ["go / the stables"]}
  - {said: "Samira looks at the lamps.", is: ["look / brass lamps"]}
  - {said: "Someone tunes an oud.", is: ["fiction"]}
  - {said: "Bashir tries to steal the key off him.", is: ["contest / Qadir"], with: ["stealth"]}
  - {said: "Bashir scans the upper gallery.", is: ["glimpse"]}
  - {said: "They set down their loads.", is: ["fiction"]}
  - {said: "What's Qadir after?", is: ["wants / Qadir"]}
  - {said: "Samira poses as the sultan's inspector to cow him.", is: ["contest / Qadir"], with: ["deceit"]}
  - {said: "Bats flicker overhead.", is: ["fiction"]}
  - {said: "Samira listens at the lid for water.", is: ["roll"], with: ["notice"]}
  - {said: "Samira slips off to the counting room.", is: ["go / the counting room"]}
  - {said: "A servant sweeps the flags.", is: ["fiction"]}
  - {said: "Bashir looks over the camels.", is: ["look / kneeling camels"]}
  - {said: "Bashir draws on the keeper.", is: ["contest / Qadir"], with: ["dueling"]}
  - {said: "Bashir murmurs a prayer.", is: ["fiction"]}
  - {said: "Samira takes in the courtyard.", is: ["around / the well court"]}
  - {said: "How deep is the well?", is: ["wonder"]}
  - {said: "The moon clears the wall.", is: ["fiction"]}
  - {said: "Samira relaxes over chess with a pilgrim.", is: ["refresh / vigor"]}
  - {said: "Bashir lets Qadir see the scimitar.", is: ["show / Scimitar / Qadir"]}
  - {said: "Samira comforts a thirsty child.", is: ["fiction"]}
  - {said: "Bashir climbs to the second storey.", is: ["roll"], with: ["athletics"]}
  - {said: "Samira goes back to Nuri.", is: ["go / the gatehouse"]}
  - {said: "Flies crawl on the empty bucket.", is: ["fiction"]}
  - {said: "Show Samira's pools.", is: ["sheet"]}
  - {said: "Samira flatters him for one bucketful.", is: ["contest / Qadir"], with: ["charm", "orate"]}
  - {said: "An hour goes by.", is: ["fiction"]}
  - {said: "Samira eyes the silk cord.", is: ["glimpse"]}
  - {said: "What should they try?", is: ["hint"]}
  - {said: "Bashir hands Samira his sword.", is: ["give / Scimitar / Samira"]}
- play: ["go to the stables", "go to the counting room", "go to the gatehouse", "go to the well court"]
  lines:
  - {said: "The court has gone quiet.", is: ["fiction"]}
  - {said: "Samira tries again, with a bolt of silk for the water.", is: ["contest / Qadir"], with: ["haggling"]}
  - {said: "Pilgrims snore under the arches.", is: ["fiction"]}
  - {said: "Bashir heaves at the iron lid.", is: ["roll"], with: ["athletics", "endure"]}
  - {said: "Bashir watches the keeper.", is: ["look / Qadir"]}
  - {said: "A lamp burns out.", is: ["fiction"]}
  - {said: "Samira goads Qadir into proving it's dry.", is: ["contest / Qadir"], with: ["taunt"]}
  - {said: "Samira leaves to check on the animals in the stables.", is: ["go / the stables"]}
  - {said: "Bashir scratches his beard.", is: ["fiction"]}
  - {said: "Bashir grabs him by the robe and shakes.", is: ["contest / Qadir"], with: ["brawling"]}
  - {said: "Samira takes another look at the well.", is: ["look / a padlocked well"]}
  - {said: "The night turns cold.", is: ["fiction"]}
  - {said: "Samira rallies the travellers.", is: ["roll"], with: ["orate"]}
  - {said: "What do they know by now?", is: ["known"]}
  - {said: "They share the last of the bread.", is: ["fiction"]}
  - {said: "Bashir makes for where the accounts are kept.", is: ["go / the counting room"]}
  - {said: "Samira looks at the flagstones.", is: ["glimpse"]}
  - {said: "A cat crosses the yard.", is: ["fiction"]}
  - {said: "Samira argues that dead guests pay no bills.", is: ["contest / Qadir"], with: ["orate", "haggling"]}
  - {said: "Samira takes the scimitar.", is: ["take / Scimitar"]}
  - {said: "Dust spins in a corner.", is: ["fiction"]}
  - {said: "Samira tries to recall who holds the water rights.", is: ["roll"], with: ["lore"]}
  - {said: "Who's here now?", is: ["who"]}
  - {said: "\"Him again,\" sighs Bashir.", is: ["fiction"]}
  - {said: "Bashir spars for fun with the guards.", is: ["refresh / vigor"]}
  - {said: "Bashir fibs that the stable's on fire to get him away.", is: ["contest / Qadir"], with: ["deceit"]}
  - {said: "A shutter bangs.", is: ["fiction"]}
  - {said: "Bashir returns to the gate.", is: ["go / the gatehouse"]}
  - {said: "Bashir peers at a brass lamp.", is: ["look / brass lamps"]}
  - {said: "Samira rubs her sore feet.", is: ["fiction"]}
  - {said: "Samira claims her Caravan key.", is: ["key / the Caravan"]}
  - {said: "When is dawn?", is: ["wonder"]}
  - {said: "Two merchants bicker over a rug.", is: ["fiction"]}
  - {said: "Bashir hunts for damp ground.", is: ["roll"], with: ["notice"]}
  - {said: "Samira vows to ruin him unless he unlocks it.", is: ["contest / Qadir"], with: ["intimidate"]}
  - {said: "The wind drops.", is: ["fiction"]}
  - {said: "Samira lets her hair down, singing with the women.", is: ["refresh / instinct"]}
  - {said: "Samira looks at Bashir.", is: ["look / Bashir"]}
  - {said: "Let's wrap up.", is: ["end session"]}
  - {said: "bashir cuts the cord while he's distracted", is: ["contest / Qadir"], with: ["stealth"]}
- play: ["Samira contests Qadir with haggling against haggling", "Samira brings down the pain"]
  lines:
  - {said: "Samira offers one camel, not a hair more.", is: ["perpendicular"], with: ["haggling"]}
  - {said: "Qadir doubles his price.", is: ["perpendicular"], with: ["haggling"]}
  - {said: "The onlookers murmur.", is: ["fiction"]}
  - {said: "Samira refuses to be rattled.", is: ["defensive"], with: ["resist"]}
  - {said: "Samira watches for what he covets, to use later.", is: ["supplementary"], with: ["notice"]}
  - {said: "Bashir slashes at the keeper.", is: ["perpendicular"], with: ["dueling"]}
  - {said: "A moth circles the lamp.", is: ["fiction"]}
  - {said: "Qadir stops his ears.", is: ["defensive"], with: ["resist"]}
  - {said: "Samira denounces him before the whole court.", is: ["perpendicular"], with: ["orate"]}
  - {said: "Samira gives in.", is: ["yield"]}
  - {said: "Bashir slips into position behind him.", is: ["supplementary"], with: ["stealth"]}
  - {said: "A camel shifts its knees.", is: ["fiction"]}
  - {said: "Qadir threatens to turn them out into the desert.", is: ["perpendicular"], with: ["intimidate"]}
  - {said: "Samira now wants the key for good.", is: ["rethink"]}
  - {said: "Samira sidesteps his grasp.", is: ["defensive"], with: ["react"]}
  - {said: "Samira looks hard at Qadir.", is: ["look / Qadir"]}
  - {said: "Samira lies that she knows another spring.", is: ["perpendicular"], with: ["deceit"]}
  - {said: "Sand trickles off the roof.", is: ["fiction"]}
  - {said: "Qadir counts up their debts, readying his next demand.", is: ["supplementary"], with: ["haggling"]}
  - {said: "Samira calls him king of a dry hole.", is: ["perpendicular"], with: ["taunt"]}
  - {said: "Bashir weathers the blows.", is: ["defensive"], with: ["endure"]}
  - {said: "What does a bonus die do?", is: ["rules"]}
  - {said: "Samira straightens her veil.", is: ["fiction"]}
  - {said: "Samira says, \"Water now, a tenth of my profit later.\"", is: ["perpendicular"], with: ["haggling"]}
  - {said: "Qadir hands over the key, beaten.", is: ["yield"]}
  - {said: "Samira warms up the crowd first.", is: ["supplementary"], with: ["orate"]}
  - {said: "Bashir glances at the balconies.", is: ["glimpse"]}
  - {said: "Bashir twists his arm.", is: ["perpendicular"], with: ["brawling"]}
  - {said: "A boy giggles somewhere.", is: ["fiction"]}
  - {said: "Samira only parries his figures.", is: ["defensive"], with: ["haggling", "resist"]}
  - {said: "Samira smiles and appeals to his vanity.", is: ["perpendicular"], with: ["charm"]}
  - {said: "How harmed is Qadir?", is: ["sheet"]}
  - {said: "Midnight passes.", is: ["fiction"]}
  - {said: "Qadir swears the water is nearly gone, to break her.", is: ["perpendicular"], with: ["deceit"]}
  - {said: "Bashir eyes the well.", is: ["look / a padlocked well"]}
  - {said: "Bashir takes his stance for a strike to come.", is: ["supplementary"], with: ["dueling"]}
  - {said: "Samira scores her Key of the Caravan.", is: ["key / the Caravan"]}
  - {said: "Samira calls down heaven's curse on misers.", is: ["perpendicular"], with: ["orate"]}
  - {said: "Smoke curls upward.", is: ["fiction"]}
  - {said: "Samira holds her ground.", is: ["defensive"], with: ["resist"]}
- play: []
  lines:
  - {said: "A cock crows too early.", is: ["fiction"]}
  - {said: "Qadir demands the white camel as a deposit.", is: ["perpendicular"], with: ["haggling"]}
  - {said: "Samira makes him look at the thirsty children.", is: ["perpendicular"], with: ["orate"]}
  - {said: "Qadir is unmoved and just shakes his head.", is: ["defensive"], with: ["resist"]}
  - {said: "Samira lays out her wares to tempt him for later.", is: ["supplementary"], with: ["haggling"]}
  - {said: "The drivers hold their breath.", is: ["fiction"]}
  - {said: "Bashir thumbs his edge. \"Choose, keeper.\"", is: ["perpendicular"], with: ["intimidate"]}
  - {said: "Qadir jumps back.", is: ["defensive"], with: ["react"]}
  - {said: "Qadir changes his goal to having them expelled.", is: ["rethink"]}
  - {said: "samira undercuts him again", is: ["perpendicular"], with: ["haggling"]}
  - {said: "An old woman clicks her beads.", is: ["fiction"]}
  - {said: "Samira bows her head. \"Take the camels.\"", is: ["yield"]}
  - {said: "Samira recalls the old water law, to cite next.", is: ["supplementary"], with: ["lore"]}
  - {said: "Bashir snatches at the key from the shadows.", is: ["perpendicular"], with: ["stealth"]}
  - {said: "Samira bears the thirst and outlasts his tirade.", is: ["defensive"], with: ["endure"]}
  - {said: "Samira looks at her camels.", is: ["look / kneeling camels"]}
  - {said: "The east begins to pale.", is: ["fiction"]}
  - {said: "Qadir ridicules her mangy beasts.", is: ["perpendicular"], with: ["taunt"]}
  - {said: "What does Qadir intend?", is: ["wants / Qadir"]}
  - {said: "Samira slaps him.", is: ["perpendicular"], with: ["brawling"]}
  - {said: "Samira feigns despair so he'll overreach.", is: ["supplementary"], with: ["deceit"]}
  - {said: "Bashir parries.", is: ["defensive"], with: ["dueling", "react"]}
  - {said: "Bashir coughs on the dust.", is: ["fiction"]}
  - {said: "Samira promises every caravan will hear of this.", is: ["perpendicular"], with: ["orate", "intimidate"]}
  - {said: "Samira looks at the key.", is: ["glimpse"]}
  - {said: "Samira aims for just one night's water instead.", is: ["rethink"]}
  - {said: "Bashir throws a lamp at him.", is: ["perpendicular"], with: ["aim"]}
  - {said: "Doves stir in the arches.", is: ["fiction"]}
  - {said: "Samira ignores the jibe.", is: ["defensive"], with: ["resist"]}
  - {said: "Qadir adds a fee for the stabling.", is: ["perpendicular"], with: ["haggling"]}
  - {said: "Samira picks up the scimitar.", is: ["take / Scimitar"]}
  - {said: "Bashir sizes up the guards for an edge.", is: ["supplementary"], with: ["notice"]}
  - {said: "When does the conflict end?", is: ["rules"]}
  - {said: "Samira bluffs that she's read his books.", is: ["perpendicular"], with: ["deceit"]}
  - {said: "A door closes upstairs.", is: ["fiction"]}
  - {said: "Bashir sheathes his sword and yields.", is: ["yield"]}
  - {said: "Bashir lunges.", is: ["perpendicular"], with: ["dueling"]}
  - {said: "Is anyone else armed?", is: ["wonder"]}
  - {said: "Qadir hunkers down and waits her out.", is: ["defensive"], with: ["endure", "resist"]}
  - {said: "Samira holds out her hand on a last price.", is: ["perpendicular"], with: ["haggling"]}
