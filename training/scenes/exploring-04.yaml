# Model-written and model-labelled.
# Voice: fast and excitable, full of typos. Misspellings are deliberate.
situations:
- name: solar, an orbital farm gone silent, in the docking bay
  mode: solo
  scenario:
    system: solar
    characters: &cast
      Zeke:
        pools: {vigor: 4, instinct: 3, reason: 4}
        abilities:
          endure: 2
          react: 1
          resist: 0
          spacewalking: {rank: 1, pool: vigor}
          brawn: {rank: 1, pool: vigor}
          engineering: {rank: 2, pool: reason}
          biology: {rank: 1, pool: reason}
          bluffing: {rank: 1, pool: instinct}
    world: &world
      here: the docking bay
      places:
        the docking bay:
          aliases: [the hangar, the dock]
          description: Hazard stripes, drifting crates and a strobing amber beacon.
          facts: [Gravity here is one tenth of normal., The last freighter called eleven weeks ago.]
          approaches:
          - {do: repair the shuttle, with: engineering, reveals: Its fuel line was chewed through by ladybirds.}
          - {do: cross the outer hull, with: spacewalking, reveals: Roots have strangled the antenna.}
          - {do: shift the fallen girder, with: brawn, reveals: Under it lies a courier from Vantablue.}
        the greenhouse:
          aliases: [hydroponics, the garden]
          description: Terraces of tomatoes curve overhead under violet lamps.
          facts: [The sprinklers run every quarter hour., The crop feeds a colony on Callisto.]
          approaches:
          - {do: analyse the blight, with: biology, reveals: The mould has neurons.}
          - {do: hack through the vines, with: brawn, reveals: The crew hang asleep in giant gourds.}
          - {do: reroute the irrigation, with: engineering, reveals: The water is being drawn off to Silo Omega.}
        the crew quarters:
          aliases: [the bunks, the dorms]
          description: Twelve hammocks, all neatly zipped.
        the reactor:
          aliases: [the core]
          description: A humming drum behind leaded glass.
          approaches:
          - {do: brave the radiation, with: endure, reveals: A sunflower is growing from the rods.}
      people:
        Porter Nine:
          at: the docking bay
          pronouns: it
          aliases: [Porter, the robot, the droid]
          description: A six-armed loader with a painted bow tie.
          facts: [It was built by Okuda Heavy Industries.]
          secrets: [It was told to jettison the quarantine buoy.]
          topics:
            the crew: They went to a harvest party and have not clocked back in.
            the distress call: Sent in error, by somebody leaning on a button.
            docking fees: Eighty credits an hour, payable on departure.
          approaches:
          - {do: trick Porter Nine, with: bluffing, reveals: It jettisoned the quarantine buoy.}
        Doctor Imre:
          at: the greenhouse
          pronouns: she
          aliases: [Imre, the botanist, the doctor]
          description: Barefoot, in a lab coat yellow with pollen.
          facts: [She has not slept for five days.]
          secrets: [She has grafted a cutting to her spine.]
          topics:
            the new seeds: They came off a comet, and they sprout in minutes.
            the commander: Ruiz wanted to burn the lot, the philistine.
            the bees: They swarmed into the ducts and learned to spell.
            leaving: And miss the flowering? Certainly not.
          approaches:
          - {do: pose as an inspector, with: bluffing, reveals: She has grafted a cutting to her spine.}
        Pip:
          at: the crew quarters
          pronouns: they
          aliases: [the kid]
          description: Nine or ten, in a helmet far too large.
          topics:
            hiding: The laundry chute is best.
            food: Only tins. Never anything fresh.
            their dad: He said to count to a million.
      things:
        the vending machine: {at: the docking bay, fixed: true, description: Sold out of everything but squid noodles.}
        the plasma cutter: {at: the docking bay, aliases: [the cutter], description: A pistol grip and a scorched ceramic nozzle.}
        the oxygen tank: {at: the docking bay, aliases: [the air tank], description: The gauge shows sixty percent.}
        the shears: {at: the greenhouse, aliases: [the clippers], description: "Titanium, and gummed with sap."}
        the seed packet: {at: the greenhouse, aliases: [the packet], description: "Silver foil, marked batch thirteen."}
        the ration bar: {at: Zeke, aliases: [the snack], description: It claims to taste of banana.}
        the data chip: {at: Zeke, aliases: [the chip], description: It holds a salvage licence that expired in March.}
  secret: &secrets [ladybirds, antenna, Vantablue, neurons, gourds, Omega, sunflower, quarantine, grafted]
  lines:
  - {said: "ok im out the airlock waht do i see", mentions: ["hazard|crates|beacon"]}
  - {said: "is ther gravity??", mentions: [one tenth]}
  - {said: "wen was the last time a ship came", mentions: [eleven weeks]}
  - {said: "omg a robot whats it look liek", mentions: ["six-armed|bow tie"]}
  - {said: "who made the droid", mentions: [Okuda]}
  - {said: "anythign good in the vending machien", mentions: [squid]}
  - {said: "how full is teh air tank", mentions: [sixty]}
  - {said: "i inspcet the cutter", mentions: ["nozzle|pistol grip"]}
  - {said: "wait whats on my chip agian", mentions: ["salvage|licence"]}
  - {said: "hey buddy wheres evrybody gone", mentions: [harvest party]}
  - {said: "i tell it we got there SOS and ask whats up with that", mentions: ["in error|button"]}
  - {said: "do i hav to pay to park here lol", mentions: [eighty]}
  - {said: "aks porter abotu the crew", mentions: [harvest party]}
  - {said: "lookign around the hanger", mentions: ["hazard|crates|beacon"]}
  - {said: "i get my wrenchs out and try get that little ship flyign again", means: I repair the shuttle}
  - {said: "pop the engine cowl n fix whatevers busted", means: I repair the shuttle}
  - {said: "repiar shuttel", means: I repair the shuttle}
  - {said: "helmet on, mag boots on, im goin round the OUTSIDE", means: I cross the outer hull}
  - {said: "eva time!! clip my tehter and crawl along the stations skin", means: I cross the outer hull}
  - {said: "i get under that big beam and LIFT", means: I shift the fallen girder}
  - {said: "drag the colapsed metal thing outta the way", means: I shift the fallen girder}
  - {said: "i tell the bot im its new owner and it has to unlock its logs (total lie)", means: I trick Porter Nine}
  - {said: "gonna feed it a fake overide code and act confidant", means: I trick Porter Nine}
  - {said: "con the droid into spillign", means: I trick Porter Nine}
  - {said: "i flaot over to hydroponcis", means: I go to the greenhouse}
  - {said: "lets go chekc out the bunks", means: I go to the crew quarters}
  - {said: "straight 2 the reacter", means: I go to the reactor}
  - {said: "bye robot!! off to the gardne", means: I go to the greenhouse}
  - {said: "PLASMA CUTTER. mine. thanks", means: I take the plasma cutter}
  - {said: "i strap the oxigen on my back", means: I take the oxygen tank}
  - {said: "tkae the cutter", means: I take the plasma cutter}
  - {said: "i hand portr my chip", means: I give the data chip to Porter Nine}
  - {said: "tip the robot with my snack lmao", means: I give the ration bar to Porter Nine}
  - {said: "stick the data chip in one of its hands, it can keep it", means: I give the data chip to Porter Nine}
  - {said: "i do a lil summersault cuz i can", fiction: true}
  - {said: "give the robot a thumbs up", fiction: true}
  - {said: "i take a selfei", fiction: true}
  - {said: "my ears go pop", fiction: true}
  - {said: "drumming on the vending machine wiht my fingers", fiction: true}
  - {said: "i look SO cool in this suit btw", fiction: true}
  - {said: "crack my knukles", fiction: true}
  - {said: "i cross my arms and tap my foot", fiction: true}

- name: solar, an orbital farm gone silent, in the greenhouse
  mode: solo
  scenario:
    system: solar
    characters: *cast
    world: {<<: *world, here: the greenhouse}
  secret: *secrets
  lines:
  - {said: "woah ok discribe this place", mentions: ["tomatoes|violet"]}
  - {said: "how ofen do the sprinklers come on", mentions: [quarter hour]}
  - {said: "whos all this food even for", mentions: [Callisto]}
  - {said: "i stare at the sceintist lady", mentions: ["barefoot|pollen"]}
  - {said: "has imre been sleepign at all", mentions: [five days]}
  - {said: "whats it say on the pakcet", mentions: [thirteen]}
  - {said: "what r the clippers made of", mentions: [titanium]}
  - {said: "wat flavor is my ration bar", mentions: [banana]}
  - {said: "doc where did u get these new seeds", mentions: ["comet|sprout"]}
  - {said: "i ask her wheres whoevers in charge", mentions: ["Ruiz|philistine"]}
  - {said: "um what happend to ur bees", mentions: ["swarmed|ducts"]}
  - {said: "dont u wanna get off this station??", mentions: [flowering]}
  - {said: "ask abuot the comander", mentions: ["Ruiz|philistine"]}
  - {said: "get a closer look at thsoe shears", mentions: ["titanium|gummed"]}
  - {said: "scrape sum of the black gunk off a leaf and run it thru my scaner", means: I analyse the blight}
  - {said: "i wanna figure out what desease these plants have, microscope time", means: I analyse the blight}
  - {said: "anaylze blihgt", means: I analyse the blight}
  - {said: "i go full machete on the overgrowth", means: I hack through the vines}
  - {said: "rip and tear untill theres a path thru the creepers", means: I hack through the vines}
  - {said: "mess with the valvs so the water goes somwhere else", means: I reroute the irrigation}
  - {said: "i bypass the pump and swich the pipes around", means: I reroute the irrigation}
  - {said: "maam im from the space health department, suprise audit!! (im not)", means: I pose as an inspector}
  - {said: "i flash my libary card and pretend head office sent me to check on her", means: I pose as an inspector}
  - {said: "act like im a saftey offical so she talks", means: I pose as an inspector}
  - {said: "nope nope nope back to the hanger", means: I go to the docking bay}
  - {said: "i run to teh dorms", means: I go to the crew quarters}
  - {said: "goin down to the core", means: I go to the reactor}
  - {said: "i wanna go back to were the robot was", means: I go to the docking bay}
  - {said: "swipe the seeds packet", means: I take the seed packet}
  - {said: "ill be needing those sheers, into the belt they go", means: I take the shears}
  - {said: "pick up clipers", means: I take the shears}
  - {said: "she looks starvign, here have my snack", means: I give the ration bar to Doctor Imre}
  - {said: "i giv imre the chip", means: I give the data chip to Doctor Imre}
  - {said: "chuck the doc my ration bar", means: I give the ration bar to Doctor Imre}
  - {said: "ACHOO", fiction: true}
  - {said: "this lady gives me the creeeps", fiction: true}
  - {said: "i take a big step back", fiction: true}
  - {said: "i go ewwww", fiction: true}
  - {said: "wave awkwardly at imre", fiction: true}
  - {said: "pat my pocket were the chip is, nervous habbit", fiction: true}
  - {said: "wipe the fog off my viser", fiction: true}
  - {said: "i strike a heroic pose", fiction: true}
