# Model-written and model-labelled.
situations:
- name: solar, a miner and an overseer at the pithead, before any contest
  mode: solo
  scenario:
    system: solar
    characters:
      Gwil:
        pronouns: he
        pools:
          vigor: 5
          instinct: 4
          reason: 3
        abilities:
          endure: 1
          react: 2
          resist: 0
          melee:
            rank: 2
            pool: vigor
          mining:
            rank: 2
            pool: vigor
          oratory:
            rank: 1
            pool: reason
          intimidation:
            rank: 1
            pool: instinct
          deceit:
            rank: 1
            pool: instinct
        weapons:
          Pick: 1
    foes:
      Overseer Thrane:
        pronouns: she
        pools:
          vigor: 5
          instinct: 3
          reason: 3
        abilities:
          endure: 1
          react: 1
          resist: 1
          whip:
            rank: 2
            pool: vigor
          command:
            rank: 1
            pool: reason
    world:
      here: the pithead
      places:
        the pithead:
          description: A winding wheel over a boarded shaft.
        the lamp room:
          description: Numbered hooks, nine of them bare.
        the slag heap:
          description: A grey hill that still smokes.
      people:
        Overseer Thrane:
          at: the pithead
          pronouns: she
          aliases:
          - Thrane
          - the overseer
          description: A broad woman with an eyepatch and a coiled whip.
          topics:
            the collapse: The roof came down at four this morning.
            the props: They were sound when I bought them.
            the owners: They want it sealed by tonight.
        Old Huw:
          at: the pithead
          pronouns: he
          aliases:
          - Huw
          - the winder
          description: A bent winder with a bad cough.
          topics:
            the knocking: I heard it not an hour ago.
            the cage: It will hold six.
      things:
        the pick:
          at: Gwil
          description: A short pick, bright at the point.
        the shovel:
          at: the pithead
          description: A wide coal shovel.
        the ore cart:
          at: the pithead
          description: An iron tub on narrow rails.
          fixed: true
        the lamp:
          at: the pithead
          description: A brass safety lamp.
        the canteen:
          at: the pithead
          description: Tin, full of cold tea.
  lines:
  - said: I lift the pick and tell her to stand aside
    means:
    - I contest Overseer Thrane with intimidation
    - I contest Overseer Thrane with intimidation against resist
    - I contest Overseer Thrane with intimidation against command
    - I contest Overseer Thrane with intimidation, using Pick
    - I contest Overseer Thrane with intimidation against resist, using Pick
    - I contest Overseer Thrane with intimidation against command, using Pick
  - said: I chop at her knees with the edge of the shovel
    means:
    - I contest Overseer Thrane with melee
    - I contest Overseer Thrane with melee against whip
    - I contest Overseer Thrane with melee against react
  - said: I threaten to tell the widows about the props
    means:
    - I contest Overseer Thrane with intimidation
    - I contest Overseer Thrane with intimidation against resist
    - I contest Overseer Thrane with intimidation against command
  - said: I swing the lamp at her face
    means:
    - I contest Overseer Thrane with melee
    - I contest Overseer Thrane with melee against whip
    - I contest Overseer Thrane with melee against react
  - said: I spit out some coal dust
    fiction: true
  - said: I try to make her see the owners will blame her for the collapse
    means:
    - I contest Overseer Thrane with oratory
    - I contest Overseer Thrane with oratory against resist
    - I contest Overseer Thrane with oratory against command
  - said: swing pick at her head
    means:
    - I contest Overseer Thrane with melee
    - I contest Overseer Thrane with melee against whip
    - I contest Overseer Thrane with melee against react
    - I contest Overseer Thrane with melee, using Pick
    - I contest Overseer Thrane with melee against whip, using Pick
    - I contest Overseer Thrane with melee against react, using Pick
  - said: I come at her on her eyepatch side and punch her
    means:
    - I contest Overseer Thrane with melee
    - I contest Overseer Thrane with melee against whip
    - I contest Overseer Thrane with melee against react
  - said: I grab the shovel and flatten her
    means:
    - I contest Overseer Thrane with melee
    - I contest Overseer Thrane with melee against whip
    - I contest Overseer Thrane with melee against react
  - said: I grab her whip and pull her into a headbutt
    means:
    - I contest Overseer Thrane with melee
    - I contest Overseer Thrane with melee against whip
    - I contest Overseer Thrane with melee against react
  - said: I go at her with my pick
    means:
    - I contest Overseer Thrane with melee
    - I contest Overseer Thrane with melee against whip
    - I contest Overseer Thrane with melee against react
    - I contest Overseer Thrane with melee, using Pick
    - I contest Overseer Thrane with melee against whip, using Pick
    - I contest Overseer Thrane with melee against react, using Pick
  - said: I throw a shovelful of coal in her face
    means:
    - I contest Overseer Thrane with melee
    - I contest Overseer Thrane with melee against whip
    - I contest Overseer Thrane with melee against react
  - said: I tackle her
    means:
    - I contest Overseer Thrane with melee
    - I contest Overseer Thrane with melee against whip
    - I contest Overseer Thrane with melee against react
  - said: '"You bought rotten props and pocketed the difference!"'
    means:
    - I contest Overseer Thrane with intimidation
    - I contest Overseer Thrane with intimidation against resist
    - I contest Overseer Thrane with intimidation against command
    - I contest Overseer Thrane with oratory
    - I contest Overseer Thrane with oratory against resist
    - I contest Overseer Thrane with oratory against command
  - said: I use my pick to test whether the ground by the shaft is sound
    means: I roll mining
  - said: I tip her into the ore cart
    means:
    - I contest Overseer Thrane with melee
    - I contest Overseer Thrane with melee against whip
    - I contest Overseer Thrane with melee against react
  - said: I dig my pick into her shoulder
    means:
    - I contest Overseer Thrane with melee
    - I contest Overseer Thrane with melee against whip
    - I contest Overseer Thrane with melee against react
    - I contest Overseer Thrane with melee, using Pick
    - I contest Overseer Thrane with melee against whip, using Pick
    - I contest Overseer Thrane with melee against react, using Pick
  - said: I lie and tell her that her own nephew was caught in the collapse
    means:
    - I contest Overseer Thrane with deceit
    - I contest Overseer Thrane with deceit against resist
    - I contest Overseer Thrane with deceit against command
  - said: I drive the pick into her foot
    means:
    - I contest Overseer Thrane with melee
    - I contest Overseer Thrane with melee against whip
    - I contest Overseer Thrane with melee against react
    - I contest Overseer Thrane with melee, using Pick
    - I contest Overseer Thrane with melee against whip, using Pick
    - I contest Overseer Thrane with melee against react, using Pick
  - said: I take the canteen and belt her with it
    means:
    - I contest Overseer Thrane with melee
    - I contest Overseer Thrane with melee against whip
    - I contest Overseer Thrane with melee against react
  - said: I was meant to be on that shift
    fiction: true
  - said: I give Huw the canteen for his cough
    means: I give the canteen to Old Huw
  - said: I take the lamp, I'll need it below
    means: I take the lamp
  - said: I size her up, what does she look like?
    mentions:
    - eyepatch|whip
  - said: I send the ore cart rolling into her
    means:
    - I contest Overseer Thrane with melee
    - I contest Overseer Thrane with melee against whip
    - I contest Overseer Thrane with melee against react
  - said: '"Seal that shaft and I''ll put you at the bottom of it."'
    means:
    - I contest Overseer Thrane with intimidation
    - I contest Overseer Thrane with intimidation against resist
    - I contest Overseer Thrane with intimidation against command
  - said: '"There are nine men alive down there. I''m begging you, open it."'
    means:
    - I contest Overseer Thrane with oratory
    - I contest Overseer Thrane with oratory against resist
    - I contest Overseer Thrane with oratory against command
  - said: I kick the lamp at her
    means:
    - I contest Overseer Thrane with melee
    - I contest Overseer Thrane with melee against whip
    - I contest Overseer Thrane with melee against react
  - said: I ask Huw about the knocking
    mentions:
    - hour
  - said: I hit her with the pick handle
    means:
    - I contest Overseer Thrane with melee
    - I contest Overseer Thrane with melee against whip
    - I contest Overseer Thrane with melee against react
    - I contest Overseer Thrane with melee, using Pick
    - I contest Overseer Thrane with melee against whip, using Pick
    - I contest Overseer Thrane with melee against react, using Pick
  - said: '"When did the collapse happen?"'
    mentions:
    - four|morning
  - said: '"Can''t you hear the knocking? How can you just stand there?"'
    means:
    - I contest Overseer Thrane with oratory
    - I contest Overseer Thrane with oratory against resist
    - I contest Overseer Thrane with oratory against command
    - I contest Overseer Thrane with intimidation
    - I contest Overseer Thrane with intimidation against resist
    - I contest Overseer Thrane with intimidation against command
  - said: The wheel creaks in the wind
    fiction: true
  - said: '"The owners sent word, they want it opened," I say, making it up'
    means:
    - I contest Overseer Thrane with deceit
    - I contest Overseer Thrane with deceit against resist
    - I contest Overseer Thrane with deceit against command
- name: solar, a cook and a mutineer in the galley, before any contest
  mode: solo
  scenario:
    system: solar
    characters:
      Noor:
        pronouns: she
        pools:
          vigor: 5
          instinct: 4
          reason: 3
        abilities:
          endure: 1
          react: 2
          resist: 0
          fighting:
            rank: 2
            pool: vigor
          cooking:
            rank: 2
            pool: reason
          charm:
            rank: 1
            pool: instinct
          bullying:
            rank: 1
            pool: instinct
          throwing:
            rank: 1
            pool: instinct
        weapons:
          Carving Knife: 1
    foes:
      Skerritt:
        pronouns: he
        pools:
          vigor: 5
          instinct: 3
          reason: 3
        abilities:
          endure: 1
          react: 1
          resist: 1
          cutlass:
            rank: 2
            pool: vigor
          scheming:
            rank: 1
            pool: reason
    world:
      here: the galley
      places:
        the galley:
          description: A cramped cabin that tilts with every swell.
        the storeroom:
          description: Casks of biscuit and salt pork.
        the main deck:
          description: Wet canvas and shouting.
      people:
        Skerritt:
          at: the galley
          pronouns: he
          aliases:
          - the bosun
          - the mutineer
          description: A tattooed bosun with gold teeth and a pigtail.
          topics:
            the captain: He is locked in the chain locker.
            the rations: Half a biscuit a day, while the officers eat ham.
            the treasure: It is three days south of here.
      things:
        the carving knife:
          at: Noor
          description: Ground thin by years of sharpening.
        the kettle:
          at: the galley
          description: Copper, just off the boil.
        the stove:
          at: the galley
          description: An iron range in a box of sand.
          fixed: true
        the pan:
          at: the galley
          description: A long-handled pan full of onions.
        the pepper pot:
          at: the galley
          description: Pewter, and nearly full.
  lines:
  - said: I look at him
    mentions:
    - tattooed|pigtail
  - said: I pin his sleeve to the table with my knife and hit him
    means:
    - I contest Skerritt with fighting
    - I contest Skerritt with fighting against cutlass
    - I contest Skerritt with fighting against react
    - I contest Skerritt with fighting, using Carving Knife
    - I contest Skerritt with fighting against cutlass, using Carving Knife
    - I contest Skerritt with fighting against react, using Carving Knife
  - said: I try to talk him out of going after the treasure
    means:
    - I contest Skerritt with charm
    - I contest Skerritt with charm against resist
    - I contest Skerritt with charm against scheming
  - said: I retie my apron strings
    fiction: true
  - said: The ship rolls and the spoons rattle
    fiction: true
  - said: I grab his pigtail and smack his head on the stove
    means:
    - I contest Skerritt with fighting
    - I contest Skerritt with fighting against cutlass
    - I contest Skerritt with fighting against react
  - said: I tuck the pepper pot into my apron
    means: I take the pepper pot
  - said: '"You don''t care about the rations, you just want the treasure."'
    means:
    - I contest Skerritt with bullying
    - I contest Skerritt with bullying against resist
    - I contest Skerritt with bullying against scheming
    - I contest Skerritt with charm
    - I contest Skerritt with charm against resist
    - I contest Skerritt with charm against scheming
  - said: I pull the carving knife and go for his throat
    means:
    - I contest Skerritt with fighting
    - I contest Skerritt with fighting against cutlass
    - I contest Skerritt with fighting against react
    - I contest Skerritt with fighting, using Carving Knife
    - I contest Skerritt with fighting against cutlass, using Carving Knife
    - I contest Skerritt with fighting against react, using Carving Knife
  - said: I hand him my carving knife, handle first, and step back
    means: I give the carving knife to Skerritt
  - said: I serve him the bottom of the frying pan
    means:
    - I contest Skerritt with fighting
    - I contest Skerritt with fighting against cutlass
    - I contest Skerritt with fighting against react
  - said: I carve a slice out of his arm with my knife
    means:
    - I contest Skerritt with fighting
    - I contest Skerritt with fighting against cutlass
    - I contest Skerritt with fighting against react
    - I contest Skerritt with fighting, using Carving Knife
    - I contest Skerritt with fighting against cutlass, using Carving Knife
    - I contest Skerritt with fighting against react, using Carving Knife
  - said: what's in the pan?
    mentions:
    - onions
  - said: '"Please, Skerritt. Let the captain out and nobody has to hang."'
    means:
    - I contest Skerritt with charm
    - I contest Skerritt with charm against resist
    - I contest Skerritt with charm against scheming
  - said: I throw my knife at him
    means:
    - I contest Skerritt with throwing
    - I contest Skerritt with throwing against cutlass
    - I contest Skerritt with throwing against react
    - I contest Skerritt with throwing, using Carving Knife
    - I contest Skerritt with throwing against cutlass, using Carving Knife
    - I contest Skerritt with throwing against react, using Carving Knife
  - said: I swing the kettle into his jaw
    means:
    - I contest Skerritt with fighting
    - I contest Skerritt with fighting against cutlass
    - I contest Skerritt with fighting against react
  - said: '"I''ve been slipping you extra rations for weeks. Don''t do this to me."'
    means:
    - I contest Skerritt with charm
    - I contest Skerritt with charm against resist
    - I contest Skerritt with charm against scheming
  - said: I point the knife at him and tell him to get out of my galley
    means:
    - I contest Skerritt with bullying
    - I contest Skerritt with bullying against resist
    - I contest Skerritt with bullying against scheming
    - I contest Skerritt with bullying, using Carving Knife
    - I contest Skerritt with bullying against resist, using Carving Knife
    - I contest Skerritt with bullying against scheming, using Carving Knife
  - said: I hit him with the pan
    means:
    - I contest Skerritt with fighting
    - I contest Skerritt with fighting against cutlass
    - I contest Skerritt with fighting against react
  - said: The onions are making my eyes water
    fiction: true
  - said: '"Hurt the captain and you''ll never dare eat on this ship again."'
    means:
    - I contest Skerritt with bullying
    - I contest Skerritt with bullying against resist
    - I contest Skerritt with bullying against scheming
  - said: I hurl the kettle at his head
    means:
    - I contest Skerritt with throwing
    - I contest Skerritt with throwing against cutlass
    - I contest Skerritt with throwing against react
  - said: I force his hand down onto the stove
    means:
    - I contest Skerritt with fighting
    - I contest Skerritt with fighting against cutlass
    - I contest Skerritt with fighting against react
  - said: I pour the kettle over him
    means:
    - I contest Skerritt with fighting
    - I contest Skerritt with fighting against cutlass
    - I contest Skerritt with fighting against react
    - I contest Skerritt with throwing
    - I contest Skerritt with throwing against cutlass
    - I contest Skerritt with throwing against react
  - said: I take the pan and knock his gold teeth out
    means:
    - I contest Skerritt with fighting
    - I contest Skerritt with fighting against cutlass
    - I contest Skerritt with fighting against react
  - said: I bounce the pepper pot off his forehead
    means:
    - I contest Skerritt with throwing
    - I contest Skerritt with throwing against cutlass
    - I contest Skerritt with throwing against react
  - said: I flip the hot onions into his face
    means:
    - I contest Skerritt with throwing
    - I contest Skerritt with throwing against cutlass
    - I contest Skerritt with throwing against react
    - I contest Skerritt with fighting
    - I contest Skerritt with fighting against cutlass
    - I contest Skerritt with fighting against react
  - said: I slash him with the carving knife
    means:
    - I contest Skerritt with fighting
    - I contest Skerritt with fighting against cutlass
    - I contest Skerritt with fighting against react
    - I contest Skerritt with fighting, using Carving Knife
    - I contest Skerritt with fighting against cutlass, using Carving Knife
    - I contest Skerritt with fighting against react, using Carving Knife
  - said: I knee him in the groin
    means:
    - I contest Skerritt with fighting
    - I contest Skerritt with fighting against cutlass
    - I contest Skerritt with fighting against react
  - said: I use the pan to cook up a proper supper for the crew
    means: I roll cooking
  - said: I throw pepper in his eyes
    means:
    - I contest Skerritt with throwing
    - I contest Skerritt with throwing against cutlass
    - I contest Skerritt with throwing against react
  - said: I warn him what the navy does to men who lock up their captain
    means:
    - I contest Skerritt with bullying
    - I contest Skerritt with bullying against resist
    - I contest Skerritt with bullying against scheming
  - said: I ask him about the treasure
    mentions:
    - south
  - said: '"Where''s the captain?"'
    mentions:
    - locker
- name: solar, a farmer just beaten by a horse thief in the barn
  mode: solo
  scenario:
    system: solar
    characters:
      Piet:
        pronouns: he
        pools:
          vigor: 5
          instinct: 4
          reason: 3
        abilities:
          endure: 1
          react: 2
          resist: 0
          fighting:
            rank: 2
            pool: vigor
          farming:
            rank: 2
            pool: vigor
          persuasion:
            rank: 1
            pool: reason
          threats:
            rank: 1
            pool: instinct
        weapons:
          Sickle: 1
    foes:
      Corva:
        pronouns: she
        pools:
          vigor: 5
          instinct: 3
          reason: 3
        abilities:
          endure: 1
          react: 1
          resist: 1
          wrestling:
            rank: 2
            pool: vigor
          trickery:
            rank: 1
            pool: reason
    world:
      here: the barn
      places:
        the barn:
          description: Hay bales and one occupied stall.
        the farmyard:
          description: Mud, hens and a broken gate.
        the top field:
          description: Barley ready for cutting.
      people:
        Corva:
          at: the barn
          pronouns: she
          aliases:
          - the thief
          description: A rangy woman in a stolen cavalry coat, with a long braid.
          topics:
            the mare: She will fetch sixty at the fair.
            the war: I walked away from it in spring.
            his son: I served with him at the river.
      things:
        the sickle:
          at: Piet
          description: A hooked blade with a twine grip.
        the pitchfork:
          at: the barn
          description: Three tines, one of them bent.
        the trough:
          at: the barn
          description: Stone, brimming with green water.
          fixed: true
        the milking stool:
          at: the barn
          description: Three legs and a worn seat.
        the bridle:
          at: the barn
          description: Old leather with a brass buckle.
  setup:
  - say: Piet contests Corva with fighting against wrestling
    dice:
      Piet: 0 0 -
      Corva: 0 0 0
  lines:
  - said: I'm not finished, I stick the pitchfork in her leg
    means: I bring down the pain
  - said: I stay down and let her take the mare
    means: accept
  - said: I give her the pitchfork, points first
    means: I bring down the pain
  - said: '"Get away from my horse or I''ll gut you. I mean it."'
    means: I bring down the pain
  - said: '"Is that all you''ve got, deserter? I''m still standing!"'
    means: I bring down the pain
  - said: I slash at the hand holding the reins
    means: I bring down the pain
  - said: I cut at her ankles with my sickle
    means: I bring down the pain
  - said: I lash her with the bridle
    means: I bring down the pain
  - said: I kick her knee out
    means: I bring down the pain
  - said: '"How did you know my son?"'
    mentions:
    - river|served
  - said: I scramble up and swing the sickle at her
    means: I bring down the pain
  - said: The mare stamps in her stall
    fiction: true
  - said: I take the stool and break it over her
    means: I bring down the pain
  - said: I keep fighting, I loop the bridle round her neck
    means: I bring down the pain
  - said: '"You left my son to die at the river, and I''ll make you pay for it!"'
    means: I bring down the pain
  - said: I punch her in the mouth
    means: I bring down the pain
  - said: I slam her against the trough
    means: I bring down the pain
  - said: '"Take her, then. Just feed her properly."'
    means: accept
  - said: I tackle her into the hay
    means: I bring down the pain
  - said: I won't let it go, I go after her with the fork
    means: I bring down the pain
  - said: I look at the pitchfork
    mentions:
    - tines|bent
  - said: Not a chance. I shove her head in the trough
    means: I bring down the pain
  - said: I throw the milking stool at her back
    means: I bring down the pain
  - said: I hook the sickle in her coat and pull her off the mare
    means: I bring down the pain
  - said: I catch her braid and drag her down
    means: I bring down the pain
  - said: There's straw down my shirt
    fiction: true
  - said: '"You''re not taking that mare while I''m still breathing."'
    means: I bring down the pain
  - said: what does she look like?
    mentions:
    - cavalry|braid
  - said: My ribs ache when I breathe
    fiction: true
  - said: I grab the pitchfork and go for her
    means: I bring down the pain
  - said: '"You ran from the war, but you won''t run from me!"'
    means: I bring down the pain
  - said: I pick up my sickle and charge her
    means: I bring down the pain
  - said: I drop the sickle, she's beaten me
    means: accept
  - said: I reap her legs out from under her with the sickle
    means: I bring down the pain
- name: solar, a mason brings down the pain on a zealot in a bell tower
  mode: solo
  scenario:
    system: solar
    characters:
      Ysolde:
        pronouns: she
        pools:
          vigor: 5
          instinct: 4
          reason: 3
        abilities:
          endure: 1
          react: 2
          resist: 0
          fighting:
            rank: 2
            pool: vigor
          masonry:
            rank: 2
            pool: reason
          reasoning:
            rank: 1
            pool: reason
          intimidation:
            rank: 1
            pool: instinct
          throwing:
            rank: 1
            pool: instinct
        weapons:
          Mallet: 1
    foes:
      Brother Malk:
        pronouns: he
        pools:
          vigor: 5
          instinct: 3
          reason: 3
        abilities:
          endure: 1
          react: 1
          resist: 1
          staff:
            rank: 2
            pool: vigor
          preaching:
            rank: 1
            pool: reason
    world:
      here: the belfry
      places:
        the belfry:
          description: Open arches and half-finished scaffolding.
        the nave:
          description: Cold flagstones far below.
        the roof:
          description: Steep lead sheets.
      people:
        Brother Malk:
          at: the belfry
          pronouns: he
          aliases:
          - Malk
          - the monk
          description: A gaunt monk with a shaved head and a rope belt.
          topics:
            the prophecy: The tower must fall before the feast.
            the abbot: He doubted, and so he slipped.
            the pilgrims: Three hundred are praying underneath us.
        Wren:
          at: the belfry
          pronouns: she
          aliases:
          - the hod carrier
          description: A dusty girl clinging to the ladder.
          topics:
            the scaffold: The north side is loose.
            the guards: I sent for them at dawn.
      things:
        the mallet:
          at: Ysolde
          description: A round beech mallet.
        the chisel:
          at: the belfry
          description: A cold chisel with a mushroomed head.
        the bell:
          at: the belfry
          description: Two tons of green bronze.
          fixed: true
        the brick:
          at: the belfry
          description: Yellow, with a thumbprint fired in.
        the trowel:
          at: the belfry
          description: Crusted with lime mortar.
  setup:
  - say: Ysolde contests Brother Malk with fighting against staff
    dice:
      Ysolde: 0 0 -
      Brother Malk: 0 0 0
  - say: Ysolde brings down the pain
  lines:
  - said: I duck behind the bell
    means: I take a defensive action with react
  - said: '"What sort of god asks for this?"'
    means:
    - I take a perpendicular action with reasoning
    - I take a parallel action with reasoning
    - I take a perpendicular action with intimidation
    - I take a parallel action with intimidation
  - said: '"What does the prophecy say?"'
    mentions:
    - feast
  - said: The wind tugs at my apron
    fiction: true
  - said: I tell him he'll burn for what he did to the abbot
    means:
    - I take a perpendicular action with intimidation
    - I take a parallel action with intimidation
  - said: I throw the mallet at his knees
    means:
    - I take a perpendicular action with throwing
    - I take a parallel action with throwing
    - I take a perpendicular action with throwing, using Mallet
    - I take a parallel action with throwing, using Mallet
  - said: '"There are three hundred pilgrims down there. Please, think of them."'
    means:
    - I take a perpendicular action with reasoning
    - I take a parallel action with reasoning
  - said: I snatch up the chisel and fling it at his face
    means:
    - I take a perpendicular action with throwing
    - I take a parallel action with throwing
  - said: I kick him off the scaffold
    means:
    - I take a perpendicular action with fighting
    - I take a parallel action with fighting
  - said: Jackdaws wheel round the tower
    fiction: true
  - said: I hit him with my mallet
    means:
    - I take a perpendicular action with fighting
    - I take a parallel action with fighting
    - I take a perpendicular action with fighting, using Mallet
    - I take a parallel action with fighting, using Mallet
  - said: I take the brick and bash his skull
    means:
    - I take a perpendicular action with fighting
    - I take a parallel action with fighting
  - said: I slash his cheek with the trowel
    means:
    - I take a perpendicular action with fighting
    - I take a parallel action with fighting
  - said: '"Wren, what''s wrong with the scaffold?"'
    mentions:
    - north|loose
  - said: I chip away at him with the mallet, ribs first
    means:
    - I take a perpendicular action with fighting
    - I take a parallel action with fighting
    - I take a perpendicular action with fighting, using Mallet
    - I take a parallel action with fighting, using Mallet
  - said: I lower the mallet, I can't stop him
    means: I give
  - said: I take a look at him
    mentions:
    - gaunt|shaved
  - said: I grab the chisel and stab at his arm
    means:
    - I take a perpendicular action with fighting
    - I take a parallel action with fighting
  - said: '"The abbot didn''t slip. You pushed him."'
    means:
    - I take a perpendicular action with intimidation
    - I take a parallel action with intimidation
    - I take a perpendicular action with reasoning
    - I take a parallel action with reasoning
  - said: I spent three summers on these arches
    fiction: true
  - said: I smash his fingers with the mallet
    means:
    - I take a perpendicular action with fighting
    - I take a parallel action with fighting
    - I take a perpendicular action with fighting, using Mallet
    - I take a parallel action with fighting, using Mallet
  - said: I give him another one with the mallet
    means:
    - I take a perpendicular action with fighting
    - I take a parallel action with fighting
    - I take a perpendicular action with fighting, using Mallet
    - I take a parallel action with fighting, using Mallet
  - said: I swing the bell into him
    means:
    - I take a perpendicular action with fighting
    - I take a parallel action with fighting
  - said: '"Touch that keystone and I''ll throw you off this tower."'
    means:
    - I take a perpendicular action with intimidation
    - I take a parallel action with intimidation
  - said: I plead with him to let the pilgrims get out first
    means:
    - I take a perpendicular action with reasoning
    - I take a parallel action with reasoning
  - said: I flick mortar in his eyes with the trowel
    means:
    - I take a perpendicular action with throwing
    - I take a parallel action with throwing
    - I take a perpendicular action with fighting
    - I take a parallel action with fighting
  - said: I ring the bell with his head
    means:
    - I take a perpendicular action with fighting
    - I take a parallel action with fighting
  - said: My knuckles are white with lime
    fiction: true
  - said: I look at the bell
    mentions:
    - bronze|tons
  - said: I ignore the staff and just pound him with the mallet
    means:
    - I take a parallel action with fighting
    - I take a parallel action with fighting, using Mallet
  - said: I throw the brick at him
    means:
    - I take a perpendicular action with throwing
    - I take a parallel action with throwing
  - said: I beat his staff aside with the mallet and hit him in the chest
    means:
    - I take a perpendicular action with fighting
    - I take a perpendicular action with fighting, using Mallet
  - said: '"You''ve read the prophecy wrong, Brother. It says nothing about this tower."'
    means:
    - I take a perpendicular action with reasoning
    - I take a parallel action with reasoning
  - said: I grab his rope belt and sling him into the wall
    means:
    - I take a perpendicular action with fighting
    - I take a parallel action with fighting
- name: solar, a fisherman brings down the pain on a smuggler in a sea cave
  mode: solo
  scenario:
    system: solar
    characters:
      Joao:
        pronouns: he
        pools:
          vigor: 5
          instinct: 4
          reason: 3
        abilities:
          endure: 1
          react: 2
          resist: 0
          close combat:
            rank: 2
            pool: vigor
          sailing:
            rank: 2
            pool: instinct
          persuasion:
            rank: 1
            pool: reason
          menace:
            rank: 1
            pool: instinct
          bluffing:
            rank: 1
            pool: instinct
        weapons:
          Gaff: 1
    foes:
      Mother Quint:
        pronouns: she
        pools:
          vigor: 5
          instinct: 3
          reason: 3
        abilities:
          endure: 1
          react: 1
          resist: 1
          dagger:
            rank: 2
            pool: vigor
          bargaining:
            rank: 1
            pool: reason
    world:
      here: the sea cave
      places:
        the sea cave:
          description: A shelf of weedy rock above the rising tide.
        the cove:
          description: Shingle and an upturned dinghy.
        the cliff path:
          description: Steps cut into the chalk.
      people:
        Mother Quint:
          at: the sea cave
          pronouns: she
          aliases:
          - Quint
          - the smuggler
          description: A stocky woman in sealskin, with a clay pipe in her teeth.
          topics:
            the wreck: Somebody moved the light, that is all.
            his brother: Nuno asked too many questions.
            the cargo: Brandy, forty kegs of it.
      things:
        the gaff:
          at: Joao
          description: A steel hook on a short pole.
        the net:
          at: the sea cave
          description: Tarred mesh weighted with lead.
        the keg:
          at: the sea cave
          description: Stamped with a French crown.
        the mooring post:
          at: the sea cave
          description: Black oak crusted with barnacles.
          fixed: true
        the paddle:
          at: the sea cave
          description: Short, and bleached by salt.
  setup:
  - say: Joao contests Mother Quint with close combat against dagger
    dice:
      Joao: 0 0 -
      Mother Quint: 0 0 0
  - say: Joao brings down the pain
  lines:
  - said: The tide is over my ankles now
    fiction: true
  - said: I throw the net over her and drag her down
    means:
    - I take a perpendicular action with close combat
    - I take a parallel action with close combat
  - said: '"What''s the cargo?"'
    mentions:
    - brandy
  - said: I whip her with the weighted end of the net
    means:
    - I take a perpendicular action with close combat
    - I take a parallel action with close combat
  - said: '"Tell me where Nuno is or I''ll feed you to the crabs."'
    means:
    - I take a perpendicular action with menace
    - I take a parallel action with menace
  - said: I grind her face into the mooring post
    means:
    - I take a perpendicular action with close combat
    - I take a parallel action with close combat
  - said: I show her the point of the gaff and tell her she's next
    means:
    - I take a perpendicular action with menace
    - I take a parallel action with menace
    - I take a perpendicular action with menace, using Gaff
    - I take a parallel action with menace, using Gaff
  - said: I look at the keg
    mentions:
    - French|crown
  - said: A wave booms at the back of the cave
    fiction: true
  - said: I lift the keg and bring it down on her
    means:
    - I take a perpendicular action with close combat
    - I take a parallel action with close combat
  - said: I grab the paddle and smack her with it
    means:
    - I take a perpendicular action with close combat
    - I take a parallel action with close combat
  - said: I think of Nuno as a boy, asleep in the bow
    fiction: true
  - said: I only try to fend her off this round
    means:
    - I take a defensive action with react
    - I take a defensive action with close combat
  - said: describe her for me
    mentions:
    - sealskin|pipe
  - said: I threaten to burn her whole cargo
    means:
    - I take a perpendicular action with menace
    - I take a parallel action with menace
  - said: gaff her again
    means:
    - I take a perpendicular action with close combat
    - I take a parallel action with close combat
    - I take a perpendicular action with close combat, using Gaff
    - I take a parallel action with close combat, using Gaff
  - said: I kick the keg at her
    means:
    - I take a perpendicular action with close combat
    - I take a parallel action with close combat
  - said: I throw the gaff in the water and surrender
    means: I give
  - said: I hold her head under the water
    means:
    - I take a perpendicular action with close combat
    - I take a parallel action with close combat
  - said: I sink my gaff into her shoulder and land her like a tuna
    means:
    - I take a perpendicular action with close combat
    - I take a parallel action with close combat
    - I take a perpendicular action with close combat, using Gaff
    - I take a parallel action with close combat, using Gaff
  - said: '"The revenue men already have your cargo," I bluff'
    means:
    - I take a perpendicular action with bluffing
    - I take a parallel action with bluffing
  - said: I take the stab and keep beating her with the paddle
    means: I take a parallel action with close combat
  - said: I punch the pipe down her throat
    means:
    - I take a perpendicular action with close combat
    - I take a parallel action with close combat
  - said: I beg her to think of the families from the wreck
    means:
    - I take a perpendicular action with persuasion
    - I take a parallel action with persuasion
  - said: Salt stings the cuts on my hands
    fiction: true
  - said: I pretend my brother has already talked to the magistrate
    means:
    - I take a perpendicular action with bluffing
    - I take a parallel action with bluffing
  - said: '"Just give me my brother back. Please, he''s all I''ve got."'
    means:
    - I take a perpendicular action with persuasion
    - I take a parallel action with persuasion
  - said: I rip her sealskin open with the gaff
    means:
    - I take a perpendicular action with close combat
    - I take a parallel action with close combat
    - I take a perpendicular action with close combat, using Gaff
    - I take a parallel action with close combat, using Gaff
  - said: I swing the gaff at her
    means:
    - I take a perpendicular action with close combat
    - I take a parallel action with close combat
    - I take a perpendicular action with close combat, using Gaff
    - I take a parallel action with close combat, using Gaff
  - said: I jab the paddle into her throat
    means:
    - I take a perpendicular action with close combat
    - I take a parallel action with close combat
  - said: '"You moved the light. That wreck was murder."'
    means:
    - I take a perpendicular action with menace
    - I take a parallel action with menace
    - I take a perpendicular action with persuasion
    - I take a parallel action with persuasion
  - said: I roll the keg into her legs
    means:
    - I take a perpendicular action with close combat
    - I take a parallel action with close combat
  - said: I hook her dagger away with the gaff and hit her on the backswing
    means:
    - I take a perpendicular action with close combat
    - I take a perpendicular action with close combat, using Gaff
  - said: I take the gaff to her ankles
    means:
    - I take a perpendicular action with close combat
    - I take a parallel action with close combat
    - I take a perpendicular action with close combat, using Gaff
    - I take a parallel action with close combat, using Gaff
