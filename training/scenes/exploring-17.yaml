# Model-written and model-labelled.
# Voice: mostly direct speech, in quotation marks or without them.
situations:
- name: cain, a children's television studio that broadcasts after closing, on the set
  mode: solo
  scenario:
    system: cain
    characters: &cast
      Ruben: {skills: {negotiation: 2, connection: 2, authority: 1, investigation: 1, conditioning: 1, covert: 0}}
    world: &world
      here: the sound stage
      places:
        the sound stage:
          aliases: [the set, the studio floor]
          description: A plywood meadow under a smiling cardboard sun.
          facts: [The show was cancelled in 1994., The fire doors are chained from outside.]
          approaches:
          - {do: search the puppet house, with: investigation, reveals: Its floor is paved with milk teeth.}
          - {do: force the trapdoor, with: force, reveals: Stairs lead down to a copy of an orphanage.}
        the gallery:
          aliases: [the control room]
          description: Twelve screens hiss above a desk of worn faders.
          facts: [The signal goes out on channel nine., The next broadcast is at ten past three.]
          approaches:
          - {do: trace the signal, with: interfacing, reveals: It comes from a bungalow in Barnsley.}
          - {do: watch the old tapes, with: surveillance, reveals: A girl called Tabitha ages in none of them.}
        the wardrobe:
          aliases: [the costume store]
          description: Rails of animal suits hang in mothballed rows.
          facts: [There are eighty costumes in stock., The laundry is collected on Thursdays.]
          approaches:
          - {do: hide among the costumes, with: covert, reveals: The understudy comes in and takes off his face.}
          - {do: unpick the bear suit, with: coordination, reveals: A human tongue is in the lining.}
        the reception:
          aliases: [the lobby]
          description: Dead ferns and signed portraits.
      people:
        Uncle Jolly:
          at: the sound stage
          pronouns: he
          aliases: [Jolly, the presenter]
          description: A striped blazer and greasepaint cracked like a riverbed.
          wants: to hear applause again
          facts: [His real name is Norman Pike.]
          secrets: [The puppet holds him hostage.]
          topics:
            the audience: They come in their pyjamas and never blink.
            the last episode: We played hide and seek, and nobody won.
            the producer: She pays me in luncheon vouchers.
          approaches:
          - {do: calm Uncle Jolly, with: connection, reveals: The puppet holds him hostage.}
        Miriam Sayle:
          at: the gallery
          pronouns: she
          aliases: [Miriam, Sayle, the producer]
          description: Shoulder pads, a headset and nicotine fingers.
          wants: a national slot
          facts: [She used to make war documentaries.]
          topics:
            the ratings: Four million, all under ten.
            the complaints: Parents ring up crying, so I unplugged the phone.
            the scripts: They arrive by fax, still warm.
          approaches:
          - {do: threaten Miriam with arrest, with: authority, reveals: She keeps the licence by blackmail.}
        Pim:
          at: the wardrobe
          pronouns: they
          aliases: [the dresser]
          description: Tiny, with a mouthful of pins and a velvet waistcoat.
          wants: a night's sleep
          facts: [They trained at the opera.]
          topics:
            the stains: Jam, I tell myself.
            the night guard: He tried on the rabbit and we never got him out.
            the measurements: Smaller every week.
          approaches:
          - {do: strike a deal with Pim, with: negotiation, reveals: They stitched the children in.}
      things:
        the camera: {at: the sound stage, fixed: true, description: A grey pedestal model with its red light on.}
        the glove puppet: {at: the sound stage, aliases: [Mr Buttons], description: A balding fox with one amber eye.}
        the running order: {at: the gallery, aliases: [the schedule], description: A clipboard on which every item says Bedtime.}
        the master key: {at: the gallery, description: Brass on a rainbow lanyard.}
        the shears: {at: the wardrobe, aliases: [the scissors], description: Ten inches long with ribbon round the grips.}
        the cigarettes: {at: Ruben, aliases: [the smokes], description: A crushed packet with five left.}
        the business card: {at: Ruben, description: Cream stock with a number and no name.}
  secret: &secrets [Tabitha, milk teeth, tongue, hostage, Barnsley, orphanage, understudy, stitched, blackmail]
  lines:
  - {said: "\"Right. What am I looking at here?\"", mentions: ["plywood|cardboard"]}
  - {said: "\"Hello? Anybody in?\"", mentions: ["Jolly"]}
  - {said: "\"Step into the light, sir, let me get a look at you.\"", mentions: ["blazer|greasepaint"]}
  - {said: "That can't be what your mother called you. What's your real name?", mentions: ["Norman"]}
  - {said: "\"What is it you want, exactly?\"", mentions: ["applause"]}
  - {said: "\"When did they take this programme off the air?\"", mentions: ["1994"]}
  - {said: "Can we get out through the fire doors?", mentions: ["chained"]}
  - {said: "\"Who comes to watch you at this hour?\" I ask him.", mentions: ["pyjamas"]}
  - {said: "\"Tell me about the final show you did.\"", mentions: ["hide and seek"]}
  - {said: "So how does Miriam treat you?", mentions: ["vouchers"]}
  - {said: "\"And who's this little fellow?\" I say, peering at the puppet.", mentions: ["fox|amber"]}
  - {said: "\"Is that camera running?\"", mentions: ["red light"]}
  - {said: "\"Let's see, what did I bring with me?\"", mentions: ["cigarettes|business card"]}
  - {said: "Where else is there to go in this building?", mentions: ["gallery|wardrobe"]}
  - {said: "\"Those kids in the seats, Jolly. What's the matter with them?\"", mentions: ["pyjamas"]}
  - {said: "\"How many smokes have I got left?\"", mentions: ["five"]}
  - {said: "\"Excuse me while I turn this little cottage inside out.\"", means: "I search the puppet house"}
  - {said: "\"Let's see what the puppets keep at home,\" I say, and go through every room of it.", means: "I search the puppet house"}
  - {said: "Stand back, I'm going to break this hatch open.", means: "I force the trapdoor"}
  - {said: "\"Open, you swine,\" I grunt, heaving at the flap in the floor.", means: "I force the trapdoor"}
  - {said: "\"Easy now. Breathe with me. Nobody's going to hurt you, you're safe.\"", means: "I calm Uncle Jolly"}
  - {said: "Hey, hey, look at me, it's all right, just settle down and we'll get through this together", means: "I calm Uncle Jolly"}
  - {said: "\"You're coming with me, Mr Buttons.\"", means: "I take the glove puppet"}
  - {said: "I'll be having that puppet, thank you.", means: "I take the glove puppet"}
  - {said: "\"Here, have my smokes. Keep the packet.\"", means: "I give the cigarettes to Uncle Jolly"}
  - {said: "\"My card. Ring if you think of anything.\"", means: "I give the business card to Uncle Jolly"}
  - {said: "\"I'll be up in the control room if you need me.\"", means: "I go to the gallery"}
  - {said: "Time I had a word with your producer. I'm going up.", means: "I go to the gallery"}
  - {said: "\"Costume store's this way, is it? Thanks,\" and off I go.", means: "I go to the wardrobe"}
  - {said: "That's enough for me, I'm going back to the lobby.", means: "I go to the reception"}
  - {said: "\"Only one way up to those lights,\" I say, and haul myself up forty feet of rope.", means: "I roll conditioning"}
  - {said: "\"Heads!\" I yell, and try to catch the falling lamp before it hits him.", means: "I roll coordination"}
  - {said: "\"Don't mind me, just checking Mr Buttons' house for evidence.\"", means: "I search the puppet house"}
  - {said: "\"God, I used to love this show.\"", fiction: true}
  - {said: "\"Keep calm, Ruben,\" I mutter to myself.", fiction: true}
  - {said: "Evening, Jolly.", fiction: true}
  - {said: "\"Hello, Mum,\" I say, with a wave at the camera.", fiction: true}
  - {said: "I force a smile. \"Lovely.\"", fiction: true}
  - {said: "Well, that's going to be in my nightmares.", fiction: true}
  - {said: "\"Never did trust a puppet.\"", fiction: true}

- name: cain, a children's television studio that broadcasts after closing, in the control room
  mode: solo
  scenario:
    system: cain
    characters: *cast
    world: {<<: *world, here: the gallery}
  secret: *secrets
  lines:
  - {said: "\"So this is the nerve centre,\" I say, looking round.", mentions: ["screens|faders"]}
  - {said: "Who's up here?", mentions: ["Miriam"]}
  - {said: "\"Turn round, madam, I like to see who I'm talking to.\"", mentions: ["shoulder pads|headset"]}
  - {said: "\"What did you do before children's telly?\"", mentions: ["documentaries"]}
  - {said: "What are you hoping to get out of all this?", mentions: ["national"]}
  - {said: "\"Which channel is this going out on?\"", mentions: ["channel nine"]}
  - {said: "\"When are you next on air?\"", mentions: ["ten past three"]}
  - {said: "How many people actually tune in?", mentions: ["four million"]}
  - {said: "\"Hasn't anybody objected to what you're putting out?\"", mentions: ["unplugged|crying"]}
  - {said: "\"Who writes this stuff, Miriam?\"", mentions: ["fax"]}
  - {said: "\"And the mums and dads, they're happy, are they?\" I ask her.", mentions: ["unplugged|crying"]}
  - {said: "\"What's it say on that schedule?\"", mentions: ["Bedtime"]}
  - {said: "Let me just have a look at that key.", mentions: ["rainbow|brass"]}
  - {said: "\"What's printed on my card, again?\"", mentions: ["cream|no name"]}
  - {said: "\"Where can I get to from here?\"", mentions: ["wardrobe|reception"]}
  - {said: "Viewing figures any good?", mentions: ["four million"]}
  - {said: "\"Shove over. I'm going to find out where this feed is coming from.\"", means: "I trace the signal"}
  - {said: "Give me two minutes with that patch bay and I'll follow the transmission to its source.", means: "I trace the signal"}
  - {said: "\"Put the archive on. I'll sit through every episode if I have to.\"", means: "I watch the old tapes"}
  - {said: "\"Let's see what's on these,\" I say, feeding in the first cassette and staring hard.", means: "I watch the old tapes"}
  - {said: "\"Talk, or you leave this building in handcuffs.\"", means: "I threaten Miriam with arrest"}
  - {said: "I can have you in a cell by breakfast, Ms Sayle. Your choice.", means: "I threaten Miriam with arrest"}
  - {said: "I lean on the desk. \"Obstruction is seven years. Shall I call the van?\"", means: "I threaten Miriam with arrest"}
  - {said: "\"I'm confiscating this key.\"", means: "I take the master key"}
  - {said: "\"You won't be needing the schedule,\" I say, tucking it under my arm.", means: "I take the running order"}
  - {said: "That lanyard's coming with me, key and all.", means: "I take the master key"}
  - {said: "\"You look like you've run out. Take mine,\" and I toss her the cigarettes.", means: "I give the cigarettes to Miriam Sayle"}
  - {said: "Here's my card, hang on to it.", means: "I give the business card to Miriam Sayle"}
  - {said: "\"I'm going back down to the set.\"", means: "I go to the sound stage"}
  - {said: "\"Don't leave town,\" I tell her, and walk down to wardrobe.", means: "I go to the wardrobe"}
  - {said: "Reception next, I think. Off we go.", means: "I go to the reception"}
  - {said: "\"Locked us in, has it? Not for long,\" and I ram the steel door with my shoulder.", means: "I roll force"}
  - {said: "\"Not a sound,\" I breathe, and try to slip past the thing in the corridor unseen.", means: "I roll covert"}
  - {said: "\"Is that the time?\" I say, tapping my watch and yawning.", fiction: true}
  - {said: "Charming woman, Miriam.", fiction: true}
  - {said: "\"I should have been a dentist.\"", fiction: true}
  - {said: "I trace a circle in the dust. \"Hm.\"", fiction: true}
  - {said: "\"No, no, I'll stand, thanks.\"", fiction: true}
  - {said: "\"These cigarettes will be the death of me.\"", fiction: true}
  - {said: "Sorry, bit of a cough.", fiction: true}

- name: cain, a children's television studio that broadcasts after closing, among the animal suits
  mode: solo
  scenario:
    system: cain
    characters: *cast
    world: {<<: *world, here: the wardrobe}
  secret: *secrets
  lines:
  - {said: "\"Good grief. What is this place?\"", mentions: ["rails|mothballed"]}
  - {said: "\"Is someone back there?\"", mentions: ["Pim"]}
  - {said: "I squint at the dresser. \"Let's have a look at you.\"", mentions: ["pins|waistcoat"]}
  - {said: "Where did you learn your trade?", mentions: ["opera"]}
  - {said: "\"What would you like, Pim, more than anything?\"", mentions: ["sleep"]}
  - {said: "\"How many outfits do you keep in here?\"", mentions: ["eighty"]}
  - {said: "What day does the washing get picked up?", mentions: ["Thursday"]}
  - {said: "\"What are these red marks on the fur?\" I ask them.", mentions: ["jam"]}
  - {said: "\"There used to be a security man. What became of him?\"", mentions: ["rabbit"]}
  - {said: "\"What sizes are they asking you to make?\"", mentions: ["smaller"]}
  - {said: "Pim, where's the watchman got to?", mentions: ["rabbit"]}
  - {said: "\"Those are some scissors. Let me see.\"", mentions: ["ten inches|ribbon"]}
  - {said: "\"What have I got in my pockets?\"", mentions: ["cigarettes|business card"]}
  - {said: "Which ways lead out of here?", mentions: ["gallery|reception"]}
  - {said: "\"Is that blood on the cuff, Pim?\"", mentions: ["jam"]}
  - {said: "\"Remind me what state my cigarettes are in.\"", mentions: ["crushed|five"]}
  - {said: "\"Someone's coming. I'll get in behind the rails, you never saw me.\"", means: "I hide among the costumes"}
  - {said: "I'm going to stand very still between the badger and the owl and wait to see who turns up.", means: "I hide among the costumes"}
  - {said: "\"Shh,\" I say, and burrow out of sight in the furs.", means: "I hide among the costumes"}
  - {said: "\"Hold the teddy steady. I'm opening this seam one thread at a time.\"", means: "I unpick the bear suit"}
  - {said: "Sorry, Bruin, your stitches have to come out.", means: "I unpick the bear suit"}
  - {said: "\"You tell me everything, I get you out of here tonight. Fair?\"", means: "I strike a deal with Pim"}
  - {said: "What if I kept your name out of my report? In exchange for the truth, naturally.", means: "I strike a deal with Pim"}
  - {said: "\"I'm borrowing your scissors.\"", means: "I take the shears"}
  - {said: "\"Better with me than with you,\" I say, picking up the shears.", means: "I take the shears"}
  - {said: "\"For your nerves,\" I say, handing over the packet.", means: "I give the cigarettes to Pim"}
  - {said: "Take this card, Pim, and don't lose it.", means: "I give the business card to Pim"}
  - {said: "\"I'm off to see Uncle Jolly.\"", means: "I go to the sound stage"}
  - {said: "Back up to the gallery, then.", means: "I go to the gallery"}
  - {said: "\"Meet me in the lobby,\" I say on my way there.", means: "I go to the reception"}
  - {said: "\"Come on, legs!\" I shout, and sprint to outrun the thing in the rabbit suit.", means: "I roll conditioning"}
  - {said: "\"I can bypass this,\" I say, and start rewiring the live alarm box.", means: "I roll interfacing"}
  - {said: "\"Bless you,\" I say, to nobody.", fiction: true}
  - {said: "I hide a grin. \"Very fetching.\"", fiction: true}
  - {said: "\"I can't bear mothballs.\"", fiction: true}
  - {said: "You're doing a grand job, Pim.", fiction: true}
  - {said: "\"My gran had shears like those.\"", fiction: true}
  - {said: "\"No big deal,\" I tell myself, straightening my tie.", fiction: true}
  - {said: "Ow. Trod on a pin.", fiction: true}
