# Model-written and model-labelled.
# Voice: non-native English, with dropped articles, odd prepositions and false friends.
situations:
- name: solar, a mountain tea estate whose spring has stopped, among the bushes
  mode: solo
  scenario:
    system: solar
    characters: &cast
      Milos:
        pools: {vigor: 4, instinct: 4, reason: 3}
        abilities:
          endure: 1
          react: 2
          resist: 1
          strength: {rank: 1, pool: vigor}
          climbing: {rank: 1, pool: vigor}
          tracking: {rank: 2, pool: instinct}
          stealth: {rank: 1, pool: instinct}
          bargaining: {rank: 1, pool: instinct}
          herbalism: {rank: 1, pool: reason}
          ritual: {rank: 1, pool: reason}
    world: &world
      here: the terraces
      places:
        the terraces:
          aliases: [the fields, the plantation]
          description: Steps of yellowing bushes fall away into cloud.
          facts: [It has not rained for fifty days., The harvest begins at the new moon.]
          approaches:
          - {do: follow the mule tracks, with: tracking, reveals: They end at a buried copper pipe.}
          - {do: diagnose the withered leaves, with: herbalism, reveals: The roots are full of quicksilver.}
        the drying house:
          aliases: [the barn, the factory]
          description: Bamboo trays are stacked to the roof above charcoal braziers.
          facts: [The leaf dries for three nights., The tea is sold in the port of Ansa.]
          approaches:
          - {do: eavesdrop on the sorters, with: stealth, reveals: The heir means to elope.}
          - {do: move the stone press, with: strength, reveals: A mortgage deed lies under it.}
        the spring shrine:
          aliases: [the temple, the source]
          description: A dry basin under a cliff hung with faded flags.
          facts: [The shrine is four centuries old., Visitors must go barefoot.]
          approaches:
          - {do: scale the dry waterfall, with: climbing, reveals: A new dam sends the water to the dye works.}
          - {do: summon the water spirit, with: ritual, reveals: A thin serpent whispers the name Darun.}
        the rope bridge:
          description: Grey planks over a gorge.
        the village:
          description: Twenty slate roofs and a noodle stall.
      people:
        Auntie Pema:
          at: the terraces
          pronouns: she
          aliases: [Pema, the picker]
          description: A wide straw hat and green-stained thumbs.
          wants: to send her grandson to school
          facts: [She is seventy-two.]
          topics:
            the strangers: Three men with measuring chains, in the spring.
            the landlord: He counts every leaf and never says good morning.
            wages: One coin a basket.
          approaches:
          - {do: haggle with Pema for news, with: bargaining, reveals: The headman was bribed.}
        Master Joru:
          at: the drying house
          pronouns: he
          aliases: [Joru, the owner, the landlord]
          description: A thin man in quilted silk, with a long fingernail.
          wants: to win the emperor's medal
          facts: [He inherited the estate from his mother.]
          secrets: [His stepbrother has a better claim.]
          topics:
            the taste: Bitter this year, like licking a spoon.
            his son: A dreamer, always out with his flute.
            the fire: We lost the east loft and forty chests.
        Sister Anil:
          at: the spring shrine
          pronouns: she
          aliases: [Anil, the nun]
          description: A shaved head and a saffron shawl.
          wants: to hear the water again
          facts: [She has lived here since she was six.]
          topics:
            the drought: It stopped between one prayer and the next.
            offerings: Milk and marigolds, never meat.
            her dream: A white fish, gasping on a stair.
      things:
        the sickle: {at: the terraces, description: A small curved blade with a horn handle.}
        the basket: {at: the terraces, description: Woven cane with a forehead strap.}
        the scales: {at: the drying house, fixed: true, description: Brass pans and weights shaped like ducks.}
        the tea brick: {at: the drying house, description: Hard and black and stamped with a crane.}
        the hand bell: {at: the spring shrine, description: Green bronze with a wooden clapper.}
        the waterskin: {at: Milos, description: Goat hide and nearly full.}
        the silver coin: {at: Milos, description: Square-holed and worn smooth.}
  secret: &secrets [Darun, quicksilver, copper pipe, mortgage, elope, serpent, bribed, stepbrother, dye works]
  lines:
  - {said: "How it looks like, this place?", mentions: ["yellowing|cloud"]}
  - {said: "There is some person here?", mentions: ["Pema"]}
  - {said: "I look on the old woman", mentions: ["straw hat|thumbs"]}
  - {said: "How many years she has?", mentions: ["seventy-two"]}
  - {said: "What she is wanting?", mentions: ["grandson|school"]}
  - {said: "Since when is no rain?", mentions: ["fifty"]}
  - {said: "When they start to collect the crop?", mentions: ["new moon"]}
  - {said: "I ask to her if unknown peoples was coming here", mentions: ["three men|measuring"]}
  - {said: "I make her question, how is her chef, he is good man?", mentions: ["every leaf"]}
  - {said: "Please madam, how much money you earn for this work?", mentions: ["one coin"]}
  - {said: "I want see better the knife for cutting plants", mentions: ["curved|horn"]}
  - {said: "From what is made the basket?", mentions: ["cane"]}
  - {said: "Which things I have with me?", mentions: ["waterskin|silver coin"]}
  - {said: "To where I can go from here?", mentions: ["drying house|village"]}
  - {said: "I control how much water rests in my bag", mentions: ["nearly full"]}
  - {said: "I ask Pema did she saw any foreigner", mentions: ["three men|measuring"]}
  - {said: "I go behind the footsteps of the donkey for see where they finish", means: "I follow the mule tracks"}
  - {said: "In the ground are marks of animal, so I am pursuing them", means: "I follow the mule tracks"}
  - {said: "I try understand which illness have the plants", means: "I diagnose the withered leaves"}
  - {said: "Because I know herbs, I make examination of the dead leafs to find the cause", means: "I diagnose the withered leaves"}
  - {said: "I negotiate with her a price for the informations", means: "I haggle with Pema for news"}
  - {said: "I say, grandmother, I carry your load all day and in change you tell me the gossips, ok?", means: "I haggle with Pema for news"}
  - {said: "I catch the sickle from the floor and keep", means: "I take the sickle"}
  - {said: "I put the basket on my back for bring with me", means: "I take the basket"}
  - {said: "She has thirst so I give to her my water", means: "I give the waterskin to Auntie Pema"}
  - {said: "I gift the money to old woman", means: "I give the silver coin to Auntie Pema"}
  - {said: "Now I am going in the house where they dry tea", means: "I go to the drying house"}
  - {said: "After say goodbye I walk until the temple", means: "I go to the spring shrine"}
  - {said: "I descend to village", means: "I go to the village"}
  - {said: "I direct myself at the bridge", means: "I go to the rope bridge"}
  - {said: "The earth is sliding under me, I try jump away very fast", means: "I roll react"}
  - {said: "I continue work in the terrible sun without drink, I must support it", means: "I roll endure"}
  - {said: "I search where the mule was going, by its prints", means: "I follow the mule tracks"}
  - {said: "I am little bit tired from the way", fiction: true}
  - {said: "I make a reverence to Auntie Pema", fiction: true}
  - {said: "The terraces remember me my country", fiction: true}
  - {said: "I am stubborn like a mule, my mother said always", fiction: true}
  - {said: "I clean the sweat of my front", fiction: true}
  - {said: "I take a small pause", fiction: true}
  - {said: "I sit me down near of the basket", fiction: true}

- name: solar, a mountain tea estate whose spring has stopped, among the trays
  mode: solo
  scenario:
    system: solar
    characters: *cast
    world: {<<: *world, here: the drying house}
  secret: *secrets
  lines:
  - {said: "Please describe me the inside", mentions: ["bamboo|braziers"]}
  - {said: "Who is in this room actually?", mentions: ["Joru"]}
  - {said: "How is looking the patron?", mentions: ["quilted|fingernail"]}
  - {said: "From who he got this farm?", mentions: ["mother"]}
  - {said: "What is his wish?", mentions: ["medal"]}
  - {said: "How much time needs the leaf for be dry?", mentions: ["three nights"]}
  - {said: "In which city they sell it?", mentions: ["Ansa"]}
  - {said: "I ask him if the tea has good flavour this season", mentions: ["bitter|spoon"]}
  - {said: "I demand to him politely about his boy", mentions: ["flute|dreamer"]}
  - {said: "Sir, I see black on the wall, something was burning here?", mentions: ["east loft|forty chests"]}
  - {said: "I watch the balance for weighing", mentions: ["brass|ducks"]}
  - {said: "I observe near the block of tea", mentions: ["crane|stamped"]}
  - {said: "What is in my pockets?", mentions: ["waterskin|silver coin"]}
  - {said: "Which other places exist?", mentions: ["terraces|village"]}
  - {said: "I ask does he have childrens", mentions: ["flute|dreamer"]}
  - {said: "How is my coin, can you describe?", mentions: ["square|smooth"]}
  - {said: "I hide me behind trays and hear what the workers are speaking", means: "I eavesdrop on the sorters"}
  - {said: "Without that they notice, I listen the conversation of the women who sort", means: "I eavesdrop on the sorters"}
  - {said: "I spy the talking of employees", means: "I eavesdrop on the sorters"}
  - {said: "I push with all my force the big stone machine", means: "I move the stone press"}
  - {said: "First I remove my jacket, then I try displace the press", means: "I move the stone press"}
  - {said: "The heavy thing for pressing, I pull it to the side", means: "I move the stone press"}
  - {said: "I put the block of tea in my sack", means: "I take the tea brick"}
  - {said: "I will bring with me this brick", means: "I take the tea brick"}
  - {said: "I deliver my coin to the mister", means: "I give the silver coin to Master Joru"}
  - {said: "I borrow him my waterskin", means: "I give the waterskin to Master Joru"}
  - {said: "I come back to the fields", means: "I go to the terraces"}
  - {said: "Here is nothing more, so I go visit the nun", means: "I go to the spring shrine"}
  - {said: "I am leaving for the village now", means: "I go to the village"}
  - {said: "Let's go at rope bridge", means: "I go to the rope bridge"}
  - {said: "I escalate the outside wall until the high roof, even it is dangerous", means: "I roll climbing"}
  - {said: "The brazier falls on me! I evade", means: "I roll react"}
  - {said: "The smoke makes me to cry a little", fiction: true}
  - {said: "I press my lips and say nothing", fiction: true}
  - {said: "This Joru is not sympathetic for me", fiction: true}
  - {said: "I am very moved from the nice smell", fiction: true}
  - {said: "I warm the hands", fiction: true}
  - {said: "My uncle had same scales in his shop", fiction: true}
  - {said: "I say thank you and I smile with education", fiction: true}

- name: solar, a mountain tea estate whose spring has stopped, at the dry basin
  mode: solo
  scenario:
    system: solar
    characters: *cast
    world: {<<: *world, here: the spring shrine}
  secret: *secrets
  lines:
  - {said: "What I can see around?", mentions: ["basin|flags"]}
  - {said: "Is somebody living here?", mentions: ["Anil"]}
  - {said: "I regard the religious woman", mentions: ["shaved|saffron"]}
  - {said: "Since how long she stays in this place?", mentions: ["was six"]}
  - {said: "What she wants?", mentions: ["water again"]}
  - {said: "How much old is the temple?", mentions: ["four centuries"]}
  - {said: "It is permitted enter with shoes?", mentions: ["barefoot"]}
  - {said: "I ask her how it happened that the water finished", mentions: ["one prayer"]}
  - {said: "Sister, which gifts the people must bring for the god?", mentions: ["marigolds|milk"]}
  - {said: "I ask to Anil what she sees when she is sleeping", mentions: ["white fish"]}
  - {said: "I give a look to the little bell", mentions: ["bronze|clapper"]}
  - {said: "I ask why all is so dry", mentions: ["one prayer"]}
  - {said: "Tell me again my inventary", mentions: ["waterskin|silver coin"]}
  - {said: "Where is possible to go?", mentions: ["terraces|village"]}
  - {said: "Of which material is my water bottle?", mentions: ["goat"]}
  - {said: "I ask if she had some vision in the night", mentions: ["white fish"]}
  - {said: "I go up by the rocks where before was falling the water", means: "I scale the dry waterfall"}
  - {said: "With much attention I am climbing the cascade", means: "I scale the dry waterfall"}
  - {said: "Although I have fear of high, I mount the cliff of the waterfall", means: "I scale the dry waterfall"}
  - {said: "I make the ceremony for call the ghost of the source", means: "I summon the water spirit"}
  - {said: "I put me on knees and invoke the goddess of water that she appears", means: "I summon the water spirit"}
  - {said: "Spirit of the spring, I call you, please come out to us!", means: "I summon the water spirit"}
  - {said: "I pick the bell and put in pocket", means: "I take the hand bell"}
  - {said: "The small bell I keep for me", means: "I take the hand bell"}
  - {said: "I offer to the nun all my water", means: "I give the waterskin to Sister Anil"}
  - {said: "Like donation, I let her my silver", means: "I give the silver coin to Sister Anil"}
  - {said: "I return me to the barn", means: "I go to the drying house"}
  - {said: "I must speak again with Pema so I go there", means: "I go to the terraces"}
  - {said: "When prayer is finished I continue until the bridge", means: "I go to the rope bridge"}
  - {said: "I go down in the village for sleep", means: "I go to the village"}
  - {said: "A voice in my head orders me to jump, I fight against with my will", means: "I roll resist"}
  - {said: "I try to lift the giant statue who is fallen", means: "I roll strength"}
  - {said: "My mouth is dry from emotion", fiction: true}
  - {said: "I stay in silence next of Sister Anil", fiction: true}
  - {said: "I am in good spirit today", fiction: true}
  - {said: "The wind moves the flags, is very beautiful", fiction: true}
  - {said: "I close the eyes one moment", fiction: true}
  - {said: "I hope never more to see that rope bridge", fiction: true}
  - {said: "I have shame for my dirty feet", fiction: true}
