# Model-written and model-labelled.
# A generation ship. The player is terse and types in lower case.
situations:
- name: solar, a generation ship losing water, on the farm deck
  mode: solo
  scenario:
    system: solar
    characters: &ikaro
      Ikaro:
        pools: {vigor: 3, instinct: 4, reason: 4}
        abilities:
          endure: 1
          react: 2
          resist: 0
          engineering: {rank: 2, pool: reason}
          computers: {rank: 1, pool: reason}
          biology: {rank: 1, pool: reason}
          athletics: {rank: 1, pool: vigor}
          persuasion: {rank: 1, pool: instinct}
          deceit: {rank: 1, pool: instinct}
    world: &ship
      here: the farm deck
      places:
        the farm deck:
          aliases: [hydroponics, the farm]
          description: Terraces of wilting barley curve up overhead beneath violet strip lights.
          facts: [The air is kept at thirty-one degrees., Harvest is due in six weeks.]
          approaches:
          - do: analyse the dying roots
            with: biology
            reveals: They have been fed glycol from the sleepers' coolant loop.
          - do: crawl through the irrigation duct
            with: athletics
            reveals: An unlisted pipe branches off towards Ring Epsilon.
          - do: repair the flow meter
            with: engineering
            reveals: Somebody slowed it with a magnet.
        the sleeper vault:
          aliases: [cryo, the vault]
          description: Frosted caskets rise in a honeycomb around a narrow catwalk.
          facts: [Eight hundred founders are stored here., The only sound is a slow ticking.]
          approaches:
          - do: hack the revival records
            with: computers
            reveals: Navigator Oyelaran was woken three years ago.
          - do: prise open the dark casket
            with: athletics
            reveals: It holds nothing but sandbags.
          - do: restore the backup power
            with: engineering
            reveals: Half the current is being drawn off to a nursery.
        the commons:
          aliases: [the mess, the canteen]
          description: Long benches, and a mural of an ocean painted by people who never saw one.
        the helm:
          aliases: [the bridge]
          description: Five vacant couches face a pitted dome.
          approaches:
          - do: recalculate the course
            with: computers
            reveals: The ship has been diverted to Achernar.
      people:
        Bruna Sato:
          at: the farm deck
          pronouns: she
          aliases: [Bruna, the grower, the farmer]
          description: Broad and freckled, in patched dungarees.
          voice: Blunt. Counts on her fingers.
          wants: to bring in one more crop
          facts: [She was born in a stalled elevator.]
          secrets: [She leaves food out for the stowaways.]
          topics:
            the water: We lose nine tonnes a day, and no floor is ever wet.
            the council: I have filed four petitions. They sent me a medal.
            her apprentice: Wim went to check a valve on Launch Day and never clocked out.
            the bees: They quit the hives and swarmed aft, all in one morning.
          approaches:
          - do: persuade Bruna to confide
            with: persuasion
            reveals: She has been feeding stowaways.
        Warden Eskil:
          at: the sleeper vault
          pronouns: he
          aliases: [Eskil, the warden]
          description: Hairless and chalky, wrapped in a quilted parka.
          voice: Whispers, as if someone might wake.
          wants: to hand on a full count
          facts: [He inherited the post from his aunt.]
          secrets: [He was blackmailed into opening a casket.]
          topics:
            the arrival: Another ninety years. Neither of us will see it.
            visitors: Only the schoolchildren, once a term, and they leave smears.
            dreams: The manual says they have none, but I have seen their eyelids flutter.
            the alarm: It rang last month. I put it down to a corroded sensor.
          approaches:
          - do: pose as an inspector to Eskil
            with: deceit
            reveals: He was blackmailed into the waking.
        Speaker Adaeze:
          at: the commons
          pronouns: she
          aliases: [Adaeze, the speaker]
          description: Silver braids and a chain of office made from washers.
          secrets: [She has drafted a lottery for the airlock.]
          topics:
            rationing: Two cups each, until further notice.
            the election: Postponed, for the sake of calm.
            the captain: Indisposed, and not receiving.
      things:
        the pruning knife:
          at: the farm deck
          aliases: [the knife]
          description: A hooked ceramic blade, sticky with sap.
        the seed tin:
          at: the farm deck
          aliases: [the seeds]
          description: The lid is stamped Svalbard.
        the cistern:
          at: the farm deck
          fixed: true
          aliases: [the tank]
          description: Three quarters empty, with a crust of algae.
        the ration chit:
          at: Ikaro
          aliases: [the chit]
          description: A hexagon of blue plastic, good for one shower.
        the thermal blanket:
          at: the sleeper vault
          aliases: [the blanket]
          description: Crinkled foil, scorched along one edge.
        the access badge:
          at: the sleeper vault
          aliases: [the badge, the keycard]
          description: The portrait has been scratched off with a pin.
        the memorial plaque:
          at: the sleeper vault
          fixed: true
          aliases: [the plaque]
          description: It reads CARRY US GENTLY.
  secret: &ship-secrets [glycol, Epsilon, magnet, Oyelaran, sandbags, nursery, Achernar, stowaways, blackmailed, lottery]
  lines:
  - {said: "whats here", mentions: ["barley|violet"]}
  - {said: "quick scan of the deck", mentions: ["barley|terraces"]}
  - {said: "how hot is it", mentions: [thirty-one]}
  - {said: "harvest when?", mentions: [six weeks]}
  - {said: "size up the grower", mentions: ["freckled|dungarees"]}
  - {said: "x tank", mentions: [algae]}
  - {said: "any label on the seed tin", mentions: [Svalbard]}
  - {said: "whats my chit good for", mentions: [shower]}
  - {said: "where was bruna born", mentions: [elevator]}
  - {said: "bruna. how much water we losing", mentions: [tonnes]}
  - {said: "ask if shes told the council", mentions: ["petitions|medal"]}
  - {said: "didnt you have an apprentice", mentions: ["valve|clocked"]}
  - {said: "ask her where the bees went", mentions: ["hives|swarmed"]}
  - {said: "eyeball the knife, dont touch", mentions: ["ceramic|hooked"]}
  - {said: "pull up a plant, run tests on it", means: I analyse the dying roots}
  - {said: "tissue sample under the scope. find whats killing the crop", means: I analyse the dying roots}
  - {said: "take a culture off the roots and work it up", means: I analyse the dying roots}
  - {said: "grate off. squeeze in. follow the pipe", means: I crawl through the irrigation duct}
  - {said: "go down the water channel on my belly", means: I crawl through the irrigation duct}
  - {said: "gauge is busted. strip it, rebuild it", means: I repair the flow meter}
  - {said: "get that meter reading true again", means: I repair the flow meter}
  - {said: "tell her whatever it is stays between us. want the real story", means: I persuade Bruna to confide}
  - {said: "shes holding back. talk her round", means: I persuade Bruna to confide}
  - {said: "cant save your crop unless you level with me bruna", means: I persuade Bruna to confide}
  - {said: "cryo next", means: I go to the sleeper vault}
  - {said: "done here. mess hall", means: I go to the commons}
  - {said: "take the lift to the bridge", means: I go to the helm}
  - {said: "leave, head for where the founders are frozen", means: I go to the sleeper vault}
  - {said: "knife goes in my belt", means: I take the pruning knife}
  - {said: "pocket seeds", means: I take the seed tin}
  - {said: "nab the tin", means: I take the seed tin}
  - {said: "get knife", means: I take the pruning knife}
  - {said: "chit to bruna. she needs it more", means: I give the ration chit to Bruna Sato}
  - {said: "toss her my ration chit", means: I give the ration chit to Bruna Sato}
  - {said: "wipe sweat off my neck", fiction: true}
  - {said: "lean on the cistern", fiction: true}
  - {said: "nod at bruna", fiction: true}
  - {said: "take a knee", fiction: true}
  - {said: "give a low whistle", fiction: true}
  - {said: "mouth goes dry", fiction: true}
  - {said: "try to look busy", fiction: true}
  - {said: "hum the old school anthem", fiction: true}

- name: solar, a generation ship losing water, among the sleepers
  mode: solo
  scenario:
    system: solar
    characters: *ikaro
    world: {<<: *ship, here: the sleeper vault}
  secret: *ship-secrets
  lines:
  - {said: "lights on. layout?", mentions: ["honeycomb|catwalk"]}
  - {said: "how many frozen in here", mentions: [eight hundred]}
  - {said: "any sound?", mentions: [ticking]}
  - {said: "warden looks like what", mentions: ["hairless|parka"]}
  - {said: "how did eskil get this job", mentions: [inherited]}
  - {said: "read plaque", mentions: [gently]}
  - {said: "whose face is on the badge", mentions: [scratched]}
  - {said: "check out that blanket", mentions: ["foil|scorched"]}
  - {said: "eskil how long till we arrive", mentions: [ninety]}
  - {said: "ask who else comes down here", mentions: [schoolchildren]}
  - {said: '"do they dream"', mentions: ["eyelids|flutter"]}
  - {said: "bring up the alarm with him", mentions: ["corroded|sensor"]}
  - {said: "you get many visitors?", mentions: ["schoolchildren|smears"]}
  - {said: "glance at my ration chit", mentions: ["hexagon|shower"]}
  - {said: "jack in, crack the log of who got thawed", means: I hack the revival records}
  - {said: "bypass the login. want the wake history", means: I hack the revival records}
  - {said: "brute force the terminal password", means: I hack the revival records}
  - {said: "one pod has no lights. fingers under the lid, heave", means: I prise open the dark casket}
  - {said: "lever the dead one open", means: I prise open the dark casket}
  - {said: "rewire the breakers, bring the reserve cells online", means: I restore the backup power}
  - {said: "give the spare generator a going over till it runs", means: I restore the backup power}
  - {said: '"safety audit. council sent me." total lie', means: I pose as an inspector to Eskil}
  - {said: "act official, bluff him that im here to review his work", means: I pose as an inspector to Eskil}
  - {said: "fake being from oversight so he talks", means: I pose as an inspector to Eskil}
  - {said: "too cold. back to hydroponics", means: I go to the farm deck}
  - {said: "off to the canteen", means: I go to the commons}
  - {said: "helm. now", means: I go to the helm}
  - {said: "ride the spoke up to the farm", means: I go to the farm deck}
  - {said: "keycard is mine now", means: I take the access badge}
  - {said: "roll up blanket, into pack", means: I take the thermal blanket}
  - {said: "scoop up the badge", means: I take the access badge}
  - {said: "ill have that foil thing", means: I take the thermal blanket}
  - {said: "hand over chit to warden", means: I give the ration chit to Warden Eskil}
  - {said: "eskil can have my chit", means: I give the ration chit to Warden Eskil}
  - {said: "blow on my fingers", fiction: true}
  - {said: "bow head at the plaque", fiction: true}
  - {said: "give eskil a thumbs up", fiction: true}
  - {said: "take it slow. breathe", fiction: true}
  - {said: "toes going numb. stamp feet", fiction: true}
  - {said: "look sheepish", fiction: true}
  - {said: '"night, grandma." quietly', fiction: true}
  - {said: "zip collar up like the wardens", fiction: true}
