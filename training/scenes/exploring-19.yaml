# Model-written and model-labelled.
# Voice: imperative text-adventure commands, with the old abbreviations.
situations:
- name: solar, a mining station riding a comet, just docked
  mode: solo
  scenario:
    system: solar
    characters: &cast
      Juno:
        pools: {vigor: 4, instinct: 3, reason: 4}
        abilities:
          endure: 2
          react: 1
          resist: 0
          hauling: {rank: 1, pool: vigor}
          climbing: {rank: 1, pool: vigor}
          sneaking: {rank: 1, pool: instinct}
          persuasion: {rank: 1, pool: instinct}
          repair: {rank: 2, pool: reason}
          computers: {rank: 1, pool: reason}
          science: {rank: 1, pool: reason}
    world: &world
      here: the docking bay
      places:
        the docking bay:
          aliases: [the hangar, the dock]
          description: Empty clamps and drifting frost under an amber beacon.
          facts: [The next tug is due in nineteen days., There is air for sixty hours.]
          approaches:
          - {do: repair the distress transmitter, with: repair, reveals: Its last call went to the warship Halcyon.}
          - {do: shift the cargo crates, with: hauling, reveals: A freezer of embryos is hidden behind them.}
        the drill head:
          aliases: [the mine, the dig]
          description: A blue cavern, with a stalled auger the size of a house.
          facts: [The shaft is eight hundred metres deep., Work stopped on Tuesday.]
          approaches:
          - {do: descend the borehole, with: climbing, reveals: A fossil hand juts from the bottom.}
          - {do: analyse the black ice, with: science, reveals: It is veined with platinum circuits.}
        the command module:
          aliases: [ops, the control centre]
          description: Three couches face a starred viewport.
          facts: [Closest approach to the sun is in April., The station belongs to Meridian Volatiles.]
          approaches:
          - {do: hack the mainframe, with: computers, reveals: The company has sent an order to scuttle.}
          - {do: crawl through the air duct, with: sneaking, reveals: Director Okonkwo is tied up at the far end.}
        the galley:
          aliases: [the mess, the kitchen]
          description: Squeeze tubes and one wilting basil plant.
      people:
        Porter Six:
          at: the docking bay
          pronouns: it
          aliases: [Porter, the robot]
          description: A yellow loader on treads, with a painted smile.
          wants: a fresh battery
          facts: [It was built on Ceres.]
          topics:
            the lifeboat: Launched empty, at four in the morning.
            the crew: Twelve registered. Two responding.
            the tremors: Every ninety minutes, and strengthening.
          approaches:
          - {do: reprogram Porter Six, with: computers, reveals: It recorded the mutiny.}
        Hana Brandt:
          at: the drill head
          pronouns: she
          aliases: [Hana, Brandt, the miner]
          description: A patched pressure suit and a broken nose.
          wants: to get home to her son
          facts: [This is her fifth tour.]
          topics:
            the cave-in: The roof came down without a sound and took Lopez.
            the bonus: Double rate, if we kept our mouths shut.
            the voices: They come through your boots, counting.
          approaches:
          - {do: win Hana's trust, with: persuasion, reveals: The stoppage was her sabotage.}
        Doctor Sung:
          at: the command module
          pronouns: he
          aliases: [Sung, the doctor, the medic]
          description: Unshaven, in a cardigan, with a tremble in one hand.
          wants: to lift the quarantine
          facts: [He studied in Busan.]
          secrets: [He is a clone.]
          topics:
            the sickness: First thirst, then sleepwalking.
            the director: Indisposed. That is all I will say.
            the rations: Three weeks of noodles.
      things:
        the crowbar: {at: the docking bay, description: Titanium with a chewed rubber grip.}
        the helmet: {at: the docking bay, description: A gold visor and the name LOPEZ.}
        the core sample: {at: the drill head, description: A smoky cylinder that is warm to the touch.}
        the orrery: {at: the command module, fixed: true, description: Wire planets and a ball-bearing comet.}
        the keycard: {at: the command module, aliases: [the pass], description: Red plastic marked Level Four.}
        the power cell: {at: Juno, aliases: [the battery], description: Two thirds charged.}
        the flare: {at: Juno, description: Magnesium and good for ten minutes.}
  secret: &secrets [Halcyon, mutiny, embryos, fossil, sabotage, clone, scuttle, Okonkwo, platinum]
  lines:
  - {said: "l", mentions: ["clamps|beacon"]}
  - {said: "i", mentions: ["power cell|flare"]}
  - {said: "list exits", mentions: ["drill head|galley"]}
  - {said: "x robot", mentions: ["treads|smile"]}
  - {said: "inspect pry bar", mentions: ["titanium|rubber"]}
  - {said: "examine space helmet", mentions: ["visor|LOPEZ"]}
  - {said: "check remaining air", mentions: ["sixty"]}
  - {said: "find out when next ship arrives", mentions: ["nineteen"]}
  - {said: "ask droid about escape pod", mentions: ["launched empty"]}
  - {said: "ask it where everyone is", mentions: ["twelve|responding"]}
  - {said: "query porter re shaking", mentions: ["ninety"]}
  - {said: "ask robot what it wants", mentions: ["fresh battery"]}
  - {said: "ask robot where it was made", mentions: ["Ceres"]}
  - {said: "check charge on battery", mentions: ["two thirds"]}
  - {said: "who is here", mentions: ["Porter"]}
  - {said: "survey hangar", mentions: ["clamps|beacon"]}
  - {said: "fix radio", means: "I repair the distress transmitter"}
  - {said: "open casing then solder SOS set back together", means: "I repair the distress transmitter"}
  - {said: "get mayday sender working", means: "I repair the distress transmitter"}
  - {said: "push boxes", means: "I shift the cargo crates"}
  - {said: "brace feet and drag freight aside", means: "I shift the cargo crates"}
  - {said: "rewrite robot's code", means: "I reprogram Porter Six"}
  - {said: "plug into loader and override its instructions", means: "I reprogram Porter Six"}
  - {said: "get crowbar", means: "I take the crowbar"}
  - {said: "pick up helm", means: "I take the helmet"}
  - {said: "add pry bar to inventory", means: "I take the crowbar"}
  - {said: "offer battery to robot", means: "I give the power cell to Porter Six"}
  - {said: "hand porter flare", means: "I give the flare to Porter Six"}
  - {said: "enter mine", means: "I go to the drill head"}
  - {said: "leave bay, proceed to ops", means: "I go to the command module"}
  - {said: "walk kitchen", means: "I go to the galley"}
  - {said: "dodge swinging crane arm", means: "I roll react"}
  - {said: "withstand decompression until hatch seals", means: "I roll endure"}
  - {said: "wave at robot", fiction: true}
  - {said: "shift weight to other foot", fiction: true}
  - {said: "whistle", fiction: true}
  - {said: "sit on crate", fiction: true}
  - {said: "take deep breath", fiction: true}
  - {said: "feel sorry for owner of helmet", fiction: true}
  - {said: "scratch nose", fiction: true}

- name: solar, a mining station riding a comet, at the ice face
  mode: solo
  scenario:
    system: solar
    characters: *cast
    world: {<<: *world, here: the drill head}
  secret: *secrets
  lines:
  - {said: "describe surroundings", mentions: ["cavern|auger"]}
  - {said: "x woman", mentions: ["pressure suit|broken nose"]}
  - {said: "look at ice tube", mentions: ["smoky|warm"]}
  - {said: "check depth of shaft", mentions: ["eight hundred"]}
  - {said: "when did drilling stop", mentions: ["Tuesday"]}
  - {said: "ask miner about collapse", mentions: ["Lopez|roof"]}
  - {said: "ask her about extra pay", mentions: ["double rate"]}
  - {said: "ask hana if she hears things", mentions: ["boots|counting"]}
  - {said: "ask brandt how many stints she has done", mentions: ["fifth"]}
  - {said: "what does she want", mentions: ["her son"]}
  - {said: "list people", mentions: ["Hana"]}
  - {said: "show inventory", mentions: ["power cell|flare"]}
  - {said: "where can i go", mentions: ["docking bay|galley"]}
  - {said: "read label on flare", mentions: ["magnesium|ten minutes"]}
  - {said: "question woman about whispering", mentions: ["boots|counting"]}
  - {said: "x core", mentions: ["smoky|warm"]}
  - {said: "climb down hole", means: "I descend the borehole"}
  - {said: "tie rope to strut, rappel into shaft", means: "I descend the borehole"}
  - {said: "lower self into pit", means: "I descend the borehole"}
  - {said: "run tests on dark ice", means: "I analyse the black ice"}
  - {said: "determine composition of black stuff in wall", means: "I analyse the black ice"}
  - {said: "convince miner I am on her side", means: "I win Hana's trust"}
  - {said: "lower voice and persuade her to confide in me", means: "I win Hana's trust"}
  - {said: "get sample", means: "I take the core sample"}
  - {said: "put core in backpack", means: "I take the core sample"}
  - {said: "give woman flare", means: "I give the flare to Hana Brandt"}
  - {said: "donate cell to hana", means: "I give the power cell to Hana Brandt"}
  - {said: "return to hangar", means: "I go to the docking bay"}
  - {said: "go control centre", means: "I go to the command module"}
  - {said: "say goodbye then exit to mess", means: "I go to the galley"}
  - {said: "find doctor", means: "I go to the command module"}
  - {said: "heave fallen girder off walkway", means: "I roll hauling"}
  - {said: "fight off compulsion to remove suit", means: "I roll resist"}
  - {said: "shiver", fiction: true}
  - {said: "smile at hana", fiction: true}
  - {said: "wipe visor", fiction: true}
  - {said: "crack joke to break ice", fiction: true}
  - {said: "trust to luck", fiction: true}
  - {said: "curse drill head", fiction: true}
  - {said: "stamp feet for warmth", fiction: true}

- name: solar, a mining station riding a comet, in ops
  mode: solo
  scenario:
    system: solar
    characters: *cast
    world: {<<: *world, here: the command module}
  secret: *secrets
  lines:
  - {said: "look", mentions: ["couches|viewport"]}
  - {said: "x man", mentions: ["cardigan|unshaven"]}
  - {said: "examine model of planets", mentions: ["wire|ball-bearing"]}
  - {said: "read card", mentions: ["Level Four|red plastic"]}
  - {said: "who owns station", mentions: ["Meridian"]}
  - {said: "check date of perihelion", mentions: ["April"]}
  - {said: "ask medic about symptoms", mentions: ["thirst|sleepwalking"]}
  - {said: "ask him where his boss is", mentions: ["indisposed"]}
  - {said: "ask sung how much food is left", mentions: ["noodles"]}
  - {said: "ask doctor where he trained", mentions: ["Busan"]}
  - {said: "what does sung want", mentions: ["quarantine"]}
  - {said: "inv", mentions: ["power cell|flare"]}
  - {said: "exits", mentions: ["docking bay|galley"]}
  - {said: "see who is present", mentions: ["Sung"]}
  - {said: "talk to man about disease", mentions: ["thirst|sleepwalking"]}
  - {said: "look closely at him", mentions: ["cardigan|unshaven"]}
  - {said: "break into computer", means: "I hack the mainframe"}
  - {said: "sit at terminal and bypass login", means: "I hack the mainframe"}
  - {said: "crack station's system password", means: "I hack the mainframe"}
  - {said: "enter vent", means: "I crawl through the air duct"}
  - {said: "remove grille, wriggle inside quietly", means: "I crawl through the air duct"}
  - {said: "sneak along ventilation shaft", means: "I crawl through the air duct"}
  - {said: "get pass", means: "I take the keycard"}
  - {said: "pocket red card", means: "I take the keycard"}
  - {said: "acquire keycard", means: "I take the keycard"}
  - {said: "give battery to him", means: "I give the power cell to Doctor Sung"}
  - {said: "present flare to medic", means: "I give the flare to Doctor Sung"}
  - {said: "go back to dig", means: "I go to the drill head"}
  - {said: "head for dock", means: "I go to the docking bay"}
  - {said: "stand up and visit galley", means: "I go to the galley"}
  - {said: "patch cracked window before it blows", means: "I roll repair"}
  - {said: "snatch hand clear of slamming blast door", means: "I roll react"}
  - {said: "sit on couch", fiction: true}
  - {said: "yawn", fiction: true}
  - {said: "hum along with orrery", fiction: true}
  - {said: "shrug at doctor", fiction: true}
  - {said: "let out hacking cough", fiction: true}
  - {said: "daydream about galley coffee", fiction: true}
  - {said: "air out sweaty gloves", fiction: true}
