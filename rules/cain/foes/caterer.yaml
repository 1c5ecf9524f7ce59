name: Caterer
kind: anomaly
category: 3
pronouns: he
article: the
description: A cook who has risen like dough to fill his kitchen, with an oven for a belly, an arm for every pan and a black tie under his apron. He makes the food out of himself, and weeps brine.
wants: to go on serving until everybody has had enough, and to believe nobody who says so
traumas:
  - the aeroplane that he watched leave without him
  - the funeral table at which the food ran out
  - the winter when his mother said that she had eaten

cues:
  enters:
    - "{foe} comes through a serving hatch, and goes on coming through it for some time."
    - A smell of frying onions rolls in, and behind it {foe}, with eleven dishes and his arms wide.
    - The dough in a covered bowl lifts its cloth, and keeps lifting, and {foe} asks who is hungry.
    - "{foe} shouts to mind your backs, and the wall minds its back."
  hit:
    - "{foe's} crust breaks, and lets out a long sob of steam."
    - "{foe} drops a tureen, and three of his hands go after it."
    - Melted cheese runs from {foe's} side, and he looks about for some bread to put under it.
    - "{foe} sinks in the middle, like a cake when a door is slammed."
    - One of {foe's} arms comes away, done to a turn.
    - "{foe} bellows a word that his mother would have hit him for."
    - The oven door jolts open in {foe's} belly, and coals skitter over the floor.
  missed:
    - "{foe} catches it in a pan, tosses it twice and adds garlic."
    - "{foe} says that this is only hunger talking."
    - It is lost in the clatter, and {foe} cups a hand to his ear.
    - "{foe} stoops to look at something in the oven, and it goes over him."
    - "{foe} folds it into himself, and leaves it to prove."
  faltering:
    - "{foe} is scraping his own ribs with a spoon, to make up a portion."
    - The dishes that {foe} sends out are getting plainer, and the last was hot water with an onion in it.
    - "{foe's} apron goes round him twice now, and the black suit shows underneath."
    - "{foe} calls an order over his shoulder to his mother, and waits for the answer."
  defeated:
    - "{foe} reaches into the last pot, and the spoon rings on the bottom. He sits down, for the first time in weeks."
    - One after another {foe's} arms put down what they are carrying, until there are two, and he covers his face with them.
    - "{foe} unties his apron, pours a little wine on a piece of bread, and cannot go on."
    - The fire in {foe} goes out with a pop, and his stomach is heard to rumble.
  retreats:
    - "{foe} smells something catching, and rushes off through a door much smaller than he is."
    - "{foe} throws water in a hot pan, and is gone when the steam thins."
    - "{foe} says that nobody is to move, there is more coming, and pours himself down a cellar flap."
    - "{foe} backs away up an extractor hood, passing down pastries to the last."
  triumphs:
    - "{foe} wipes each slack chin with a corner of his apron, and goes to see about the main course."
    - "{foe} stands with all his hands on his hips, watching the chewing, very nearly happy."
    - "{foe} calls for another table to be put on the end."
    - "{foe} wraps up what is left of the fight in foil, for later."

reactions:
  - name: Second Helping
    weight: 4
    cues:
      - "{foe} pinches {target's} nose, and posts in a dumpling full of boiling broth."
      - "{foe} skims a cheese pie at {target}, as wide and heavy as a manhole cover."
      - "{foe} says to taste this, and the spoon goes into {target} as far as the elbow."
      - A whole roast piglet arrives in {target's} arms, at speed, still spitting.
      - "{foe} ladles beans over {target} until somebody says when, and he cannot hear."
      - A heavy dinner appears inside {target}, without having been swallowed.
  - name: Hot Fat
    faces: [3, 4, 5, 6]
    weight: 3
    cues:
      - "{foe} bastes {target}, with a loving turn of the wrist."
      - "{foe} throws brandy in a pan, and the flame leans over and licks {target}."
      - "{foe} opens his belly to check on the bread, and the heat knocks {target} flat."
      - "{foe} weeps over {target}, and the tears are at a rolling boil."
      - "{foe} rubs red pepper paste into {target's} grazes, right to the edges."
  - name: Kneading
    faces: [1, 2, 3]
    weight: 3
    cues:
      - "{foe} flours {target}, and leans in with the heels of six hands."
      - "{foe} presses {target} under a lid with a rock on it, as he does the chicken."
      - "{foe} clasps {target} to his bosom, which is cast iron and has been on all day."
      - "{foe} slaps {target} against the wall, to stick there and bake."
      - A rolling pin as long as a bench goes over {target}, there and back.
  - name: Leaven
    faces: [1, 2]
    effect: {hook: Rising}
    cues:
      - "{foe} pinches off a bit of his own arm and thumbs it down {target's} throat, where it starts to work."
      - "{foe} slashes {target} three times, like a loaf, and the cuts puff up."
      - "{foe} drops a hot damp cloth over {target}, and something under the ribs begins to double in size."

  - name: Stockpot
    kind: threat
    weight: 2
    cues:
      - "{foe} drags up a cauldron, and looks from it to {target}, judging quantities."
      - "{foe} tucks a bay leaf behind {target's} ear."
      - A pot the size of a skip begins to tilt on its shelf above {target}.
    lands:
      - Forty gallons of mutton broth come down on {target}, bones and all.
      - "{foe} dunks {target}, counts ten, and tastes the water."
      - The lid clangs down over {target}, and dances there a while.
    ends:
      - The pot boils over and puts out its own fire.
      - "{foe} sniffs the broth, and is distracted by its needing salt."
      - The cauldron rolls away, booming, with carrots falling out of it.
  - name: For My Mother
    kind: threat
    weight: 2
    cues:
      - "{foe} loads a spoon as big as a shovel, and tells {target} that this one is for his mother."
      - "{foe} starts building a plate for {target}, and has to fetch the steps."
      - "{foe} counts {target's} ribs from where he stands, and his lip trembles."
    lands:
      - The spoon goes into {target}, and then one for his father, and one for each of the cousins.
      - The whole plateful is got into {target} somehow, and stitches are heard to go.
      - "{foe} holds {target's} jaw shut and strokes the throat, crooning."
    ends:
      - The spoon bends, and its load goes down {foe's} own apron.
      - "{foe} sees a hair in it, and bears it away in horror."
      - The great helping leans, and slides off the plate.

  - name: Butter
    kind: complication
    effect: {complication: hard, hard: [force, coordination, conditioning]}
    cues:
      - "{foe} decides that it all wants more butter, and it comes in under the doors."
      - The floor turns to soft cheese, with an egg yolk trembling in the middle.
      - A warm yellow drizzle sets in, and every surface shines.
    lands: [There is no getting a grip on anything., One foot goes off by itself.]
    ends: [A sack of flour bursts and soaks it up., The grease sets white and can be walked on.]
  - name: Heatwave
    kind: complication
    effect: {complication: stress}
    cues:
      - "{foe} lights every ring that he has, and the air begins to wobble."
      - The one fan slows, droops and drips off its spindle.
      - The sun comes down and sits on the roof like a lid.
    lands: [Every breath is like a mouthful of soup., Everybody is a little nearer done.]
    ends: [A door bangs open on a breath of rain., The flames cough and sink to a simmer.]
  - name: Crust
    kind: complication
    effect: {complication: shield}
    cues:
      - "{foe} brushes himself with egg, and turns a hard, glorious brown."
      - "{foe} takes a saucepan lid in each spare hand, and closes them up like scales."
      - "{foe} packs himself in salt, a hand deep, and it bakes on."
    lands: [It raises a few flakes and a lovely smell., "It makes a hollow knock, as on a good loaf."]
    ends: [The crust cracks from top to bottom., "{foe's} covering comes off in pieces, and he is very soft inside."]
  - name: Rush
    kind: complication
    effect: {complication: fury}
    cues:
      - Order slips start pouring out of the air, and {foe} roars that he has only the fourteen hands.
      - "{foe} notices that something has been left on the side of a plate."
      - A coach party is announced, and {foe} picks up the big cleaver.
    lands: [It is served with a bang., He has stopped measuring.]
    ends: [The last slip goes on the spike., "{foe} mops his neck, and is sorry that he shouted."]
  - name: Pressure Cooker
    kind: complication
    effect: {complication: countdown}
    cues:
      - A valve on top of {foe's} head begins to jiggle and hiss.
      - "{foe} clamps down the lid of something enormous, and says that it will be five minutes."
      - A whistle starts, low down, and rivets creep out of the biggest pot.
    lands:
      - The lid goes through the roof, and everybody is hit by stew.
      - There is a white thud, and kidney beans come through the air like grapeshot.
    ends:
      - The whistle slides down the scale and ends in a dribble.
      - The steam goes off sideways, and strips some wallpaper.
  - name: More Guests
    kind: complication
    effect: {complication: scene}
    cues:
      - Tables butt in from every side, fully laid, with people already arguing at them.
      - Vines come down through the ceiling, and it is a village yard with four hundred mourners in it, all holding plates.
      - "{foe} shouts that there is plenty of room, and the walls go back to let in the cousins."
    lands: [Somebody passes a baby across the fight., The way through is blocked by a line of dancers.]
    ends: [The guests begin the long business of saying goodbye., The tables fold their legs and lie down.]

  - name: The Funeral Feast
    kind: severe
    faces: [1]
    weight: 6
    effect: {affliction: Stuffed, hard: [conditioning, covert]}
    conditions:
      - Somebody has drunk to his mother by name.
      - The target has left a little on the plate.
      - The gas has been turned off at the main.
      - Somebody has offered him something to eat.
    cues:
      - "{foe} lays the whole funeral dinner, for four hundred, and sets one chair at it for {target}."
      - "{foe} calls {target} Mother, and begs {target.them} to eat, and brings out everything that he has been keeping warm for twenty-six years."
      - "{foe} finds that there is nothing left in the kitchen, and opens his chest, and serves {target} that."
