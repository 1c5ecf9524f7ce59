# Model-written and model-labelled.
# Voice: slangy and offhand, part street and part internet.
situations:
- name: cain, a greyhound track where a dead dog keeps winning, by the rail
  mode: solo
  scenario:
    system: cain
    characters: &cast
      Jax: {skills: {covert: 2, force: 2, negotiation: 1, conditioning: 1, interfacing: 1, investigation: 0}}
    world: &world
      here: the trackside
      places:
        the trackside:
          aliases: [the track, the stands]
          description: Wet sand and torn slips under buzzing pylons.
          facts: [The last race goes off at eleven., One lap is four hundred metres.]
          approaches:
          - {do: chase down the mechanical hare, with: conditioning, reveals: It is wearing a man's wristwatch.}
          - {do: inspect the starting traps, with: investigation, reveals: Trap six is lined with ashes.}
        the kennels:
          aliases: [the dog pens]
          description: Wire runs, a dripping hose and thirty silent hounds.
          facts: [The vet calls on Wednesdays., The dogs are fed on tripe.]
          approaches:
          - {do: break down the end door, with: force, reveals: The stall is laid out for a seance.}
          - {do: steal from the medicine cabinet, with: covert, reveals: Every vial is formaldehyde.}
        the betting office:
          aliases: [the bookies, the tote]
          description: Stubby pens, a sticky carpet and a wall of odds.
          facts: [The minimum stake is two quid., The biggest payout ever was ninety grand.]
          approaches:
          - {do: hack the tote machine, with: interfacing, reveals: The stakes are entered in souls.}
          - {do: observe the punters, with: surveillance, reveals: The vicar has no reflection.}
        the bar:
          aliases: [the lounge]
          description: Flat lager and a carvery lamp.
      people:
        Sid the Hat:
          at: the trackside
          pronouns: he
          aliases: [Sid, the tipster]
          description: A camel coat, a trilby and a gold tooth.
          wants: one big win
          facts: [He was a flyweight boxer.]
          topics:
            the favourite: Midnight Sal. Buried her myself, and she has won nine since.
            his debts: Twelve large, to people with no necks.
            the blackout: Lights went for a minute and the crowd came back smaller.
          approaches:
          - {do: intimidate Sid, with: authority, reveals: He staked a kidney and it was collected.}
        Bernie:
          at: the kennels
          pronouns: she
          aliases: [the trainer]
          description: Wellies, a wax jacket and a bandaged thumb.
          wants: to rehome the dogs
          facts: [She grew up in Tipperary.]
          topics:
            the bite: Cold as a key, and it will not heal.
            the howling: They stopped all at once on Sunday.
            the owner: Pays by post, in old fivers.
          approaches:
          - {do: comfort Bernie, with: connection, reveals: The dog has the eyes of her sister Maureen.}
        Mr Lacey:
          at: the betting office
          pronouns: he
          aliases: [Lacey, the bookmaker]
          description: Pinstripes, dyed hair and very clean nails.
          wants: to sell the ground for flats
          facts: [He drives a maroon Jaguar.]
          topics:
            the winners: They never come back to collect.
            the robbery: Two lads with hammers, found later in the canal.
            credit: Always available, on special terms.
          approaches:
          - {do: cut a deal with Lacey, with: negotiation, reveals: Every race is rigged from below.}
      things:
        the race card: {at: the trackside, aliases: [the programme], description: One name is circled in lipstick.}
        the muzzle: {at: the kennels, description: Steel mesh bent outward.}
        the leash: {at: the kennels, aliases: [the lead], description: Red leather with grave dirt in the stitching.}
        the trophy: {at: the betting office, aliases: [the cup], description: Silver plate and weeping rust.}
        the fruit machine: {at: the betting office, fixed: true, description: All three reels show skulls.}
        the cash roll: {at: Jax, aliases: [the money], description: Three hundred in twenties.}
        the burner phone: {at: Jax, description: A taped-up Nokia with one contact.}
  secret: &secrets [Maureen, wristwatch, ashes, souls, formaldehyde, rigged, seance, vicar, kidney]
  lines:
  - {said: "aight whats the vibe out here", mentions: ["wet sand|pylons"]}
  - {said: "who's knocking about", mentions: ["Sid"]}
  - {said: "lemme clock this geezer real quick", mentions: ["camel|trilby"]}
  - {said: "whats his deal, like whats he after", mentions: ["big win"]}
  - {said: "did my guy used to scrap or smth", mentions: ["flyweight|boxer"]}
  - {said: "when's the last race kick off fam", mentions: ["eleven"]}
  - {said: "how longs a lap round this thing", mentions: ["four hundred"]}
  - {said: "yo sid which mutt's the dead cert", mentions: ["Midnight Sal"]}
  - {said: "ask him how deep in the hole he is", mentions: ["twelve large"]}
  - {said: "hit him up about the night the leccy cut out", mentions: ["crowd came back|a minute"]}
  - {said: "have a butchers at the programme", mentions: ["lipstick"]}
  - {said: "what am i packing", mentions: ["cash roll|burner"]}
  - {said: "how much dosh is in my roll", mentions: ["three hundred"]}
  - {said: "where else can a man go round here", mentions: ["kennels|betting office"]}
  - {said: "oi mate who d'you owe", mentions: ["twelve large"]}
  - {said: "peep the burner", mentions: ["Nokia|one contact"]}
  - {said: "imma leg it after the fake bunny", means: "I chase down the mechanical hare"}
  - {said: "yolo, hop the rail and run that robot rabbit down", means: "I chase down the mechanical hare"}
  - {said: "gonna have a proper nose round the boxes the dogs launch out of", means: "I inspect the starting traps"}
  - {said: "go full csi on them traps", means: "I inspect the starting traps"}
  - {said: "get all up in his grill til he spills", means: "I intimidate Sid"}
  - {said: "put the frighteners on the old boy", means: "I intimidate Sid"}
  - {said: "yoink the programme", means: "I take the race card"}
  - {said: "race card? dibs, in the pocket it goes", means: "I take the race card"}
  - {said: "bung sid my whole wad, no strings", means: "I give the cash roll to Sid the Hat"}
  - {said: "chuck him the burner", means: "I give the burner phone to Sid the Hat"}
  - {said: "bounce to the dog pens", means: "I go to the kennels"}
  - {said: "this is dead, im dipping to the bookies", means: "I go to the betting office"}
  - {said: "pint o'clock, off to the boozer", means: "I go to the bar"}
  - {said: "mosey on over to see the trainer", means: "I go to the kennels"}
  - {said: "gonna straight up rip the turnstile out the ground", means: "I roll force"}
  - {said: "ninja past security all sneaky like", means: "I roll covert"}
  - {said: "tell him he's gonna be eating through a straw unless he talks", means: "I intimidate Sid"}
  - {said: "bruh this place is grim", fiction: true}
  - {said: "fist bump sid", fiction: true}
  - {said: "chase my gum with a swig of monster", fiction: true}
  - {said: "hood up, lookin hard", fiction: true}
  - {said: "ngl the kennels are gonna stink", fiction: true}
  - {said: "shut my trap for once", fiction: true}
  - {said: "lowkey buzzing rn", fiction: true}

- name: cain, a greyhound track where a dead dog keeps winning, with the dogs
  mode: solo
  scenario:
    system: cain
    characters: *cast
    world: {<<: *world, here: the kennels}
  secret: *secrets
  lines:
  - {said: "scope the place out", mentions: ["wire runs|hose"]}
  - {said: "anyone in here or nah", mentions: ["Bernie"]}
  - {said: "whats the lady rocking", mentions: ["wellies|wax jacket"]}
  - {said: "wheres she from originally", mentions: ["Tipperary"]}
  - {said: "what's she want outta this", mentions: ["rehome"]}
  - {said: "what do the doggos get for scran", mentions: ["tripe"]}
  - {said: "when's the vet roll through", mentions: ["Wednesday"]}
  - {said: "ask her what took a chunk out her thumb", mentions: ["will not heal|cold as"]}
  - {said: "yo how come the pups aint making any noise", mentions: ["Sunday"]}
  - {said: "ask bern who the ghost dog belongs to", mentions: ["fivers"]}
  - {said: "eyeball the face cage thingy", mentions: ["mesh|bent"]}
  - {said: "gimme the deets on that lead", mentions: ["red leather|grave dirt"]}
  - {said: "pocket check, what've i got", mentions: ["cash roll|burner"]}
  - {said: "where we able to go from here", mentions: ["betting office|trackside"]}
  - {said: "sis did one of em chomp you??", mentions: ["will not heal|cold as"]}
  - {said: "give her the once over", mentions: ["wellies|wax jacket"]}
  - {said: "boot the last door clean off its hinges", means: "I break down the end door"}
  - {said: "sod it, i go full hulk on that door down the end", means: "I break down the end door"}
  - {said: "take a run up and yeet myself through the far door", means: "I break down the end door"}
  - {said: "nick some meds while she aint looking", means: "I steal from the medicine cabinet"}
  - {said: "five finger discount on the drug cupboard", means: "I steal from the medicine cabinet"}
  - {said: "aw she's in bits, i give her a hug and tell her it's gonna be ok", means: "I comfort Bernie"}
  - {said: "do the whole shoulder to cry on thing for her", means: "I comfort Bernie"}
  - {said: "snag the lead", means: "I take the leash"}
  - {said: "im having that muzzle ta", means: "I take the muzzle"}
  - {said: "slide her the cash, it's for the dogs innit", means: "I give the cash roll to Bernie"}
  - {said: "hook bernie up with my phone", means: "I give the burner phone to Bernie"}
  - {said: "peace out, back to the track", means: "I go to the trackside"}
  - {said: "time to roll up on lacey", means: "I go to the betting office"}
  - {said: "swing by the lounge", means: "I go to the bar"}
  - {said: "parkour along the top of the fence without stacking it", means: "I roll coordination"}
  - {said: "peg it flat out before the pack catches me", means: "I roll conditioning"}
  - {said: "omg puppies", fiction: true}
  - {said: "nearly have a breakdown over the smell lmao", fiction: true}
  - {said: "bernie's a real one fr", fiction: true}
  - {said: "steal a sec to fix my hair", fiction: true}
  - {said: "that muzzle is cursed af", fiction: true}
  - {said: "wipe my creps on the mat", fiction: true}
  - {said: "could murder a kebab rn", fiction: true}

- name: cain, a greyhound track where a dead dog keeps winning, in the bookies
  mode: solo
  scenario:
    system: cain
    characters: *cast
    world: {<<: *world, here: the betting office}
  secret: *secrets
  lines:
  - {said: "so what's this gaff like", mentions: ["carpet|stubby"]}
  - {said: "who's running the counter", mentions: ["Lacey"]}
  - {said: "get a load of the suit, what's he look like", mentions: ["pinstripes|dyed"]}
  - {said: "what whip does he drive", mentions: ["Jaguar"]}
  - {said: "whats this dude's endgame", mentions: ["flats"]}
  - {said: "whats the least i can chuck on a dog", mentions: ["two quid"]}
  - {said: "most anyone's ever bagged here?", mentions: ["ninety grand"]}
  - {said: "ask him what happens to folks who hit it big", mentions: ["never come back"]}
  - {said: "heard you got turned over bruv, what's the story", mentions: ["hammers|canal"]}
  - {said: "ask if i can bet on tick", mentions: ["special terms"]}
  - {said: "check out the bling cup", mentions: ["silver plate|rust"]}
  - {said: "squiz at the slots", mentions: ["skulls|reels"]}
  - {said: "what's on me again", mentions: ["cash roll|burner"]}
  - {said: "list me the spots i can hit", mentions: ["kennels|trackside"]}
  - {said: "any chance of a tab, boss man?", mentions: ["special terms"]}
  - {said: "count my paper", mentions: ["three hundred"]}
  - {said: "pwn the betting terminal", means: "I hack the tote machine"}
  - {said: "while he's yapping i jack into the tote box and crack it", means: "I hack the tote machine"}
  - {said: "post up in the corner and keep tabs on the gamblers", means: "I observe the punters"}
  - {said: "people-watch the regulars for anyone sus", means: "I observe the punters"}
  - {said: "yo lacey, you scratch my back i scratch yours, name your price", means: "I cut a deal with Lacey"}
  - {said: "wheel and deal with the bookie for the inside scoop", means: "I cut a deal with Lacey"}
  - {said: "swipe the cup", means: "I take the trophy"}
  - {said: "that trophy's coming home with me lol", means: "I take the trophy"}
  - {said: "fork over the dough to him", means: "I give the cash roll to Mr Lacey"}
  - {said: "fine, he can have the burner", means: "I give the burner phone to Mr Lacey"}
  - {said: "skedaddle back to the pooches", means: "I go to the kennels"}
  - {said: "im outtie, hitting the bar", means: "I go to the bar"}
  - {said: "nip out to the stands", means: "I go to the trackside"}
  - {said: "try and bust the steel shutter open with my bare mitts", means: "I roll force"}
  - {said: "sneak round the back of the bouncer without him clocking me", means: "I roll covert"}
  - {said: "do some leet computer stuff to get into the tote system", means: "I hack the tote machine"}
  - {said: "cant hack this carpet man", fiction: true}
  - {said: "slouch against the fruit machine", fiction: true}
  - {said: "lacey gives me the ick", fiction: true}
  - {said: "finger guns", fiction: true}
  - {said: "bet my nan would love it here", fiction: true}
  - {said: "cut a lil shape to the hold music", fiction: true}
  - {said: "big yikes", fiction: true}
