# Model-written and model-labelled.
# Voice: terse phone typing, lower case, with typos and dropped words.
situations:
- name: cain, an ice rink that will not thaw, on the ice
  mode: solo
  scenario:
    system: cain
    characters: &cast
      Nell: {skills: {investigation: 2, covert: 2, coordination: 1, interfacing: 1, force: 0, authority: 0}}
    world: &world
      here: the rink
      places:
        the rink:
          aliases: [the ice]
          description: Knee-high fog lies between scuffed boards under one working floodlight.
          facts: [The power to the chillers was cut in March., The stands seat nine hundred.]
          approaches:
          - {do: chip through the centre circle, with: force, reveals: A boy called Wojtek is frozen there with his eyes open.}
          - {do: study the skate marks, with: investigation, reveals: They spell an apology written backwards.}
          - {do: climb to the scoreboard, with: conditioning, reveals: Its bulbs have been replaced with molars.}
        the skate hire:
          aliases: [the hire desk, the rental counter]
          description: Pigeonholes of brown boots and a reek of disinfectant.
          facts: [Hire costs four pounds an hour., The last public session was on Valentine's Day.]
          approaches:
          - {do: pick the lock of locker twelve, with: covert, reveals: It holds six cut-off braids.}
          - {do: search the lost property, with: investigation, reveals: Every mitten is labelled Annika.}
        the plant room:
          aliases: [the machine room]
          description: Frosted pipes crowd round a silent compressor.
          facts: [The thermometer reads minus thirty-one., The coolant is ammonia.]
          approaches:
          - {do: restart the control panel, with: interfacing, reveals: The pressure log traces a heartbeat.}
          - {do: listen at the vent, with: surveillance, reveals: A woman below is singing a lullaby.}
        the car park:
          aliases: [outside]
          description: Hot tarmac and one abandoned minibus.
      people:
        Coach Varga:
          at: the rink
          pronouns: she
          aliases: [Varga, the coach]
          description: A fur hat, a stopwatch and blue lips.
          wants: to finish one last practice
          facts: [She won bronze at Calgary.]
          secrets: [She gave her pupils sedatives.]
          topics:
            the accident: Nobody fell. My skaters do not fall.
            her pupils: Seven of them, all lazy but one.
            the music: It starts by itself at five every morning.
          approaches:
          - {do: order Varga to confess, with: authority, reveals: She gave her pupils sedatives.}
        Dev:
          at: the skate hire
          pronouns: he
          aliases: [the attendant]
          description: A lanky teenager in two hoodies, with chilblains.
          wants: to get his back pay
          facts: [He has worked here eighteen months.]
          topics:
            the owner: He cleared off to Spain with the till.
            the footprints: Small and wet, and they stop at the wall.
            the coach: She sleeps in the penalty box.
          approaches:
          - {do: befriend Dev, with: connection, reveals: His missing sister rings him nightly from Tromso.}
        Mr Oakes:
          at: the plant room
          pronouns: he
          aliases: [Oakes, the engineer]
          description: A boiler suit, and icicles in his moustache.
          wants: to retire to his allotment
          facts: [He installed the system in 1987.]
          topics:
            the leak: It drips upward, and I have stopped mopping.
            the inspection: The council man lasted ten minutes.
            his hand: Lost two fingers to that valve.
          approaches:
          - {do: bribe Oakes, with: negotiation, reveals: The safety certificate is forged.}
      things:
        the resurfacer: {at: the rink, fixed: true, aliases: [the zamboni], description: A dented blue machine with a pizza advert on its side.}
        the hockey stick: {at: the rink, description: Splintered ash wrapped in pink tape.}
        the white skates: {at: the skate hire, description: "Size three, with rust on the blades."}
        the team photo: {at: the skate hire, description: Seven children in sequins with one face scratched out.}
        the wrench: {at: the plant room, aliases: [the spanner], description: Long as a forearm and stamped Sheffield.}
        the thermos: {at: Nell, aliases: [the flask], description: "Tartan, half full of oxtail soup."}
        the torch: {at: Nell, aliases: [the flashlight], description: Rubber-cased with a cracked lens.}
  secret: &secrets [Wojtek, molars, backwards, Annika, lullaby, heartbeat, Tromso, sedatives, forged, braids]
  lines:
  - {said: "wats it like in here", mentions: ["fog|floodlight"]}
  - {said: "anyone els around", mentions: ["Varga"]}
  - {said: "exits?", mentions: ["skate hire|plant room|car park"]}
  - {said: "wat do i hav on me", mentions: ["thermos|torch"]}
  - {said: "chek out the woman", mentions: ["fur hat|stopwatch"]}
  - {said: "wat does she want", mentions: ["practice"]}
  - {said: "she ever win anythin", mentions: ["bronze"]}
  - {said: "how many ppl fit in the stands", mentions: ["nine hundred"]}
  - {said: "when did the power go of", mentions: ["March"]}
  - {said: "look at the big ice machine", mentions: ["dented|pizza"]}
  - {said: "closer look at stcik", mentions: ["splintered|pink tape"]}
  - {said: "ask her if somone got hurt here", mentions: ["nobody fell"]}
  - {said: "ask abt the kids she trains", mentions: ["seven|lazy"]}
  - {said: "ask varga whos playin that song", mentions: ["five every morning"]}
  - {said: "whats in my flask", mentions: ["oxtail"]}
  - {said: "ask coach re acident", mentions: ["nobody fell"]}
  - {said: "smash the ice in the midle", means: "I chip through the centre circle"}
  - {said: "kneel down n start hackin at center ice", means: "I chip through the centre circle"}
  - {said: "dig a hole where the faceoff spot is", means: "I chip through the centre circle"}
  - {said: "try 2 work out the pattern in the scratches", means: "I study the skate marks"}
  - {said: "analyse blade trakcs", means: "I study the skate marks"}
  - {said: "shimmy up to the score thing", means: "I climb to the scoreboard"}
  - {said: "gloves off, haul myself up to the scorebord", means: "I climb to the scoreboard"}
  - {said: "flash badge tell her to own up NOW", means: "I order Varga to confess"}
  - {said: "pull rank on coach, demand truth", means: "I order Varga to confess"}
  - {said: "go rentals", means: "I go to the skate hire"}
  - {said: "nothin here, of to plant rm", means: "I go to the plant room"}
  - {said: "back outside", means: "I go to the car park"}
  - {said: "grab stik", means: "I take the hockey stick"}
  - {said: "hockey stick is mine now", means: "I take the hockey stick"}
  - {said: "she looks frozen, hand her my flask", means: "I give the thermos to Coach Varga"}
  - {said: "lend varga the flashlite", means: "I give the torch to Coach Varga"}
  - {said: "cartwheel over the cracking ice w/o landing on the splits", means: "I roll coordination"}
  - {said: "brr", fiction: true}
  - {said: "zip coat up", fiction: true}
  - {said: "lean on the zamboni", fiction: true}
  - {said: "nod at varga", fiction: true}
  - {said: "eat a chip from my pocket", fiction: true}
  - {said: "always hated hockey lol", fiction: true}
  - {said: "breath foggs up over the rink", fiction: true}

- name: cain, an ice rink that will not thaw, at the hire desk
  mode: solo
  scenario:
    system: cain
    characters: *cast
    world: {<<: *world, here: the skate hire}
  secret: *secrets
  lines:
  - {said: "look arnd", mentions: ["pigeonholes|disinfectant"]}
  - {said: "whos workin here", mentions: ["Dev"]}
  - {said: "how much 2 rent", mentions: ["four pounds"]}
  - {said: "when were they last open to public", mentions: ["Valentine"]}
  - {said: "wats the kid look like", mentions: ["lanky|hoodies"]}
  - {said: "how longs he worked here", mentions: ["eighteen"]}
  - {said: "whats he after", mentions: ["back pay"]}
  - {said: "look at pic", mentions: ["sequins|scratched"]}
  - {said: "wat size r the white ones", mentions: ["size three"]}
  - {said: "ask him wheres his boss", mentions: ["Spain"]}
  - {said: "ask dev who left the trakcs on the floor", mentions: ["small and wet|the wall"]}
  - {said: "ask wat he thinks of varga", mentions: ["penalty box"]}
  - {said: "ask who runs this place n where they went", mentions: ["Spain"]}
  - {said: "my torch ok?", mentions: ["cracked|rubber"]}
  - {said: "were can i go frm here", mentions: ["plant room|car park"]}
  - {said: "x the foto", mentions: ["sequins|scratched"]}
  - {said: "hairpin in locker 12", means: "I pick the lock of locker twelve"}
  - {said: "wait til hes not lookin then jimmy no 12", means: "I pick the lock of locker twelve"}
  - {said: "lockpik the locker", means: "I pick the lock of locker twelve"}
  - {said: "dig thru lost n found", means: "I search the lost property"}
  - {said: "tip out the box of stuff ppl left behind n go thru it", means: "I search the lost property"}
  - {said: "be nice to him get him to open up", means: "I befriend Dev"}
  - {said: "bond w the kid over crap jobs so he trusts me", means: "I befriend Dev"}
  - {said: "pocket the pic", means: "I take the team photo"}
  - {said: "takin the sktes", means: "I take the white skates"}
  - {said: "sling white skates over shoulder n keep em", means: "I take the white skates"}
  - {said: "giv dev the soup", means: "I give the thermos to Dev"}
  - {said: "he can hav my torch", means: "I give the torch to Dev"}
  - {said: "bak to the ice", means: "I go to the rink"}
  - {said: "say bye n head to machine rm", means: "I go to the plant room"}
  - {said: "go find the enginer", means: "I go to the plant room"}
  - {said: "carpark", means: "I go to the car park"}
  - {said: "shelves r toppling, hold em up w brute strength", means: "I roll force"}
  - {said: "pick my nails", fiction: true}
  - {said: "ugh feet smell", fiction: true}
  - {said: "drum fingers on hire desk", fiction: true}
  - {said: "feel bad for dev tbh", fiction: true}
  - {said: "lost my train of thought", fiction: true}
  - {said: "retie laces", fiction: true}
  - {said: "that photo gives me the creeps", fiction: true}

- name: cain, an ice rink that will not thaw, among the pipes
  mode: solo
  scenario:
    system: cain
    characters: *cast
    world: {<<: *world, here: the plant room}
  secret: *secrets
  lines:
  - {said: "descibe room", mentions: ["frosted|compressor"]}
  - {said: "how cold is it", mentions: ["thirty-one"]}
  - {said: "wat coolant they use", mentions: ["ammonia"]}
  - {said: "who else is dwn here", mentions: ["Oakes"]}
  - {said: "look at old guy", mentions: ["boiler suit|icicles"]}
  - {said: "when did he put all this in", mentions: ["1987"]}
  - {said: "wat does oaks want", mentions: ["allotment"]}
  - {said: "check spaner", mentions: ["Sheffield|forearm"]}
  - {said: "ask him wats dripping", mentions: ["upward"]}
  - {said: "ask if anyone oficial came to check the place", mentions: ["council"]}
  - {said: "ask wat happend to his fingers", mentions: ["valve"]}
  - {said: "ask abt leek", mentions: ["upward"]}
  - {said: "inv", mentions: ["thermos|torch"]}
  - {said: "ways out", mentions: ["skate hire|car park"]}
  - {said: "size him up", mentions: ["boiler suit|icicles"]}
  - {said: "peek in thermos", mentions: ["oxtail"]}
  - {said: "boot up the console", means: "I restart the control panel"}
  - {said: "turn controls off n on agian", means: "I restart the control panel"}
  - {said: "wipe frost off then try get the panel runnin", means: "I restart the control panel"}
  - {said: "ear to the grate", means: "I listen at the vent"}
  - {said: "shush him n try hear wats comin out the duct", means: "I listen at the vent"}
  - {said: "lsiten vent", means: "I listen at the vent"}
  - {said: "slip him 50 to talk", means: "I bribe Oakes"}
  - {said: "offer the old man cash for the real story", means: "I bribe Oakes"}
  - {said: "nab the spanner", means: "I take the wrench"}
  - {said: "might need a weapon, pick up wrnch", means: "I take the wrench"}
  - {said: "pass him the light", means: "I give the torch to Mr Oakes"}
  - {said: "thermos 2 oakes", means: "I give the thermos to Mr Oakes"}
  - {said: "too cold im goin outside", means: "I go to the car park"}
  - {said: "return to rnik", means: "I go to the rink"}
  - {said: "go see dev", means: "I go to the skate hire"}
  - {said: "hold breath n tough it out thru the gas cloud", means: "I roll conditioning"}
  - {said: "run flat out thru the freezing spray til im past it", means: "I roll conditioning"}
  - {said: "teeth chatering", fiction: true}
  - {said: "need to vent. swear a bit", fiction: true}
  - {said: "hands in armpits", fiction: true}
  - {said: "smile at oakes", fiction: true}
  - {said: "try control my shivers", fiction: true}
  - {said: "step over the wrench", fiction: true}
  - {said: "miss the warm car park", fiction: true}
