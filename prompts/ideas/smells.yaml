# Sorts of smell, the words that call for each, and lines about it.
sorts:
  baking: bread bake loaf cake pie pastry bun scone biscuit dough yeast
  cooking: cook roast fry stew soup meat bacon sausage onion dinner supper breakfast food broth curry chips feast ham cheese
  brewing: coffee tea cocoa chocolate spice cinnamon
  drink: beer ale wine rum whisky gin brandy cider mead malt mash hops liquor
  perfume: perfume scent cologne aftershave flower rose lily lilies lavender blossom jasmine orchid soap
  incense: incense candle wax myrrh tobacco cigar pipe cigarette
  smoke: smoke burn burnt fire ash soot bonfire gunpowder woodsmoke char
  rot: rot rotten corpse body bodies death dead decay carcass carrion zombie ghoul rubbish bin sewage drain midden dung
  blood: blood gore wound rust
  chemical: chemical bleach disinfectant petrol gas fuel oil diesel acid sulphur brimstone ozone paint weedkiller potion medicine poison ether tar
  earth: earth soil compost mud moss mould damp rain leaf leaves grass mushroom root peat
  animal: animal dog horse goat sheep beast fur wolf bear monster creature troll dragon sweat breath
  brine: fish seaweed salt brine weed kelp
  paper: book paper parchment ink leather dust letter
pools:
  smell-of baking: |
    The smell of {text} is warm and brown and faintly sweet, and your stomach answers it aloud.
    You smell {text}: hot crust, with a breath of yeast behind it.
    The smell of {text} arrives in a warm wave, and it is suddenly a long time since you ate.
  smell-of cooking: |
    The smell of {text} is rich and salty, with something just catching at the bottom of the pan.
    You smell {text}, all hot fat and pepper, and your mouth waters before you can stop it.
    The smell of {text} hangs warm and thick, and will be in your clothes tomorrow.
  smell-of brewing: |
    The smell of {text} is dark and warm, with a bitter edge that clears the head.
    You smell {text}, toasted and a little sweet, and your shoulders come down an inch.
    The smell of {text} curls under everything else, and prickles pleasantly in the nose.
  smell-of drink: |
    The smell of {text} is sweet on top and sour underneath, and warms the back of the nose.
    You smell {text}, ripe and heady, like windfalls in a wet barrel.
    The fumes of {text} are enough by themselves to loosen the knees a little.
  smell-of perfume: |
    The scent of {text} is sweet and powdery, and stays on the air like a held note.
    You catch the scent of {text}, fresh at first, with something heavy and honeyed behind it.
    The scent of {text} is gone when you sniff for it, and back the moment you stop.
  smell-of incense: |
    The smell of {text} is warm and resinous, and lies in the air in layers.
    You smell {text}, sweet and dry, with a tickle at the back of the throat.
    The smell of {text} is heavy enough to make the eyelids droop.
  smell-of smoke: |
    The smell of {text} is bitter and dry, and you can taste it on your teeth.
    You smell {text}, a thin, sharp thread at first, and then all round you.
    The smell of {text} stings the eyes, and gets into hair and cloth to stay.
  smell-of rot: |
    The smell of {text} is thick and sweetish, and settles at the back of the throat.
    The stench of {text} meets you like a wall. Breathing through the mouth only lets you taste it.
    The reek of {text} comes in slow waves, and your stomach turns over with each.
  smell-of blood: |
    The smell of {text} is like wet iron, and leaves a taste of coins.
    You smell {text}, flat and metallic, and some old part of you wants to leave.
    The smell of {text} is heavy and salt, and clings to the roof of the mouth.
  smell-of chemical: |
    The reek of {text} is sharp enough to make the eyes water.
    The smell of {text} goes straight up the nose, and leaves a small ache behind the forehead.
    You smell {text}, harsh and oily, and your tongue prickles with it.
  smell-of earth: |
    The smell of {text} is dark and damp, like the underside of a stone.
    You smell {text}, cool and brown, with a trace of mushroom.
    The smell of {text} is rich and a little sour, and seems to rise from about your feet.
  smell-of animal: |
    The smell of {text} is hot and rank, like wet fur and old straw.
    You smell {text}, a sour, living musk that seems to thicken the air.
    The smell of {text} is strong and greasy, and gets to you in warm gusts.
  smell-of brine: |
    The smell of {text} is cold and salt, with a whiff of low tide behind it.
    You smell {text}, sharp and briny, and can taste it when you lick your lips.
    The smell of {text} is oily and green, and sticks to whatever it touches.
  smell-of paper: |
    The smell of {text} is dry and slightly sweet, like the inside of an old drawer.
    You smell {text}, musty and mild, and feel a sneeze gathering.
    The smell of {text} has a little mildew in it, and a great many years.
  smell-of unsorted: |
    The smell of {text} is faint at first, and then it is in your hair and your clothes.
    The smell of {text} is warm and a little stale, like a room that has been slept in.
    There is old smoke in the smell of {text}, and something like pennies underneath.
    The smell of {text} has a sharp edge to it, and you would know it again anywhere.
