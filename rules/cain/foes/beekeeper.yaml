name: Beekeeper
kind: anomaly
category: 3
pronouns: he
article: the
description: A white suit and veil that a widower's bees have filled with comb and go on wearing, because nobody has told them.
wants: to keep the household just as it was, with somebody sealed in the wife's chair
traumas:
  - the news that he could not bring himself to tell the bees
  - the swarm that he went out to take on her last afternoon
  - the final jar with her writing on the label

cues:
  enters:
    - "{foe} comes down between the hives with his knees bending in slightly different places at each step."
    - The humming drops to a man's pitch, and says good afternoon.
    - "{foe} straightens up from a hive. Behind the veil a face is being put together, a feature at a time."
    - A white suit on the washing line fills from the ankles up, and unpegs itself.
  hit:
    - The canvas splits, and {foe} bleeds slow and gold.
    - A slab of comb breaks off inside {foe} and slides down into his boot.
    - The face behind the veil flies apart, and comes back with the mouth too low.
    - "{foe} dents, and stays dented, and the hum goes up a tone."
    - Bees patter out of {foe's} cuff and walk in circles on the ground.
    - "{foe} staggers, and a handful of bees forget that they were a knee."
    - A shudder goes through {foe}, and honey starts from all his seams.
  missed:
    - "{foe} parts down the middle to let it by."
    - The suit hangs empty for an instant, and then he pours back in.
    - "{foe} says in a great many tiny voices that they can tell when you are nervous."
    - It sinks into wax, and the wax is mended before he has turned round.
    - "{foe} gives the smoker a puff or two, and waits for things to settle."
  faltering:
    - There are not enough bees for both arms, and {foe} lets one hang.
    - "{foe} is sagging in the heat of himself, and leaves a golden footprint at each step."
    - The hum keeps breaking off, as though listening for someone in the house.
    - A wedding ring has worked its way to the front of the veil, and the bees are trying to cover it.
  defeated:
    - The suit kneels, and then lies down. The bees hang above it in the shape of a man with his hat in his hands.
    - "{foe} knocks on the nearest hive with a door key, and at last begins to tell them."
    - The veil falls in. All down the orchard the hives go quiet, to hear.
    - "{foe} sinks against an apple tree, and it is suddenly, properly, October."
  retreats:
    - "{foe} goes up out of his own collar in a long brown rope, and away over the roofs."
    - "{foe} puffs the smoker at his feet, and when it clears there are just the boots."
    - "{foe} says that she will be wondering where he is, and drains into a crack in the wall."
    - The light goes, and {foe} goes in with it, as bees do.
  triumphs:
    - "{foe} begins, tenderly, to cap things over with wax."
    - "{foe} calls towards the house that there will be company for tea."
    - The hum settles to the sound of a long, contented afternoon.
    - "{foe} writes the year on some new labels, large ones."

reactions:
  - name: Stings
    weight: 4
    cues:
      - "{foe} points, and his arm goes on pointing all the way to {target's} face."
      - Bees walk in at {target's} collar and cuffs, quite calmly, and then all sting together.
      - "{foe} lays a glove on {target's} shoulder, and the glove is barbed all over."
      - A brown scarf of bees winds round {target's} neck and draws tight.
      - A single bee goes into {target's} ear, and a long way down.
      - "{foe} shakes out his veil over {target} like a cloth full of crumbs."
  - name: Smoker
    faces: [3, 4, 5, 6]
    weight: 3
    cues:
      - "{foe} gives {target} a puff of smoke, and it is burning letters, and it scalds."
      - The bellows wheeze, and {target's} lungs fill with smouldering sacking.
      - "{foe} presses the hot tin spout to {target's} breastbone and says there, there."
      - Smoke pours over {target}, smelling of a sickroom with the windows shut.
      - Sparks from the smoker settle in {target's} hair and burrow.
  - name: Hive Tool
    faces: [1, 2, 3]
    weight: 3
    cues:
      - "{foe} sets a steel blade under {target's} collarbone and levers, to see how things are coming on."
      - "{foe} swings a full frame at {target}, heavy as a paving slab."
      - "{foe} draws a hot knife along {target's} arm, as if taking the caps off comb."
      - "{foe} picks {target} up by the edges and gives {target.them} a sharp downward shake."
      - A whole hive topples on {target}, storey after storey.
  - name: Brood
    faces: [1, 2]
    effect: {hook: Humming}
    cues:
      - Something long and gentle stings {target} behind the ear, and leaves more than the sting.
      - "{foe} thumbs a plug of wax into a cut on {target's} arm. Under the wax, something turns over."
      - "{foe} dabs a spot of blue paint on {target's} neck, and it burns down to the bone."

  - name: Balling
    kind: threat
    weight: 2
    cues:
      - Bees begin to settle on {target}, layer on layer, not stinging, only shivering themselves warm.
      - The swarm draws into a hollow globe, with {target} at the centre.
      - "{foe} says that this is how they deal with hornets, and nods towards {target}."
    lands:
      - The ball closes, and the heat inside it climbs until {target's} buttons are too hot to touch.
      - When the bees lift, {target:be} scarlet and steaming.
      - The swarm clenches on {target} like an oven glove.
    ends:
      - The ball slumps, and slides off in handfuls.
      - The bees lose their centre and mill about.
      - A cold gust gets in among the swarm and scatters it.
  - name: Her Chair
    kind: threat
    weight: 2
    cues:
      - "{foe} plumps a cushion on a wicker chair, and calls {target} by a woman's name."
      - Wax starts to build up round {target's} shoes, in perfect little rooms.
      - "{foe} comes towards {target} with a shawl, dripping."
    lands:
      - Hot wax closes over {target} to the eyes, and it takes skin with it when it cracks.
      - "{foe} tucks {target} in, and spoons honey into {target.them} until there is no room for air."
      - The wicker knits itself through {target's} clothes and some way further.
    ends:
      - "{foe} looks again, and says that he is sorry, he took you for someone."
      - The wax shatters like a dropped plate.
      - The shawl slides to the grass, and the bees go back to it.

  - name: Honey
    kind: complication
    effect: {complication: hard, hard: [force, coordination, conditioning]}
    cues:
      - Honey wells up through the ground, ankle deep and warm as a bath.
      - The afternoon light thickens, and starts to run down things.
      - Every jar on every shelf pops its lid and keeps on pouring.
    lands: [Each movement draws a long gold thread behind it., The ground is slow to give a foot back.]
    ends: [The honey sugars and breaks like a crust of snow., It drains away and leaves everything tacky.]
  - name: Drone
    kind: complication
    effect: {complication: stress}
    cues:
      - All the hives find the same note, and it is the note of the human skull.
      - The humming moves indoors, behind the eyes.
      - "{foe} starts to hum the tune that she liked, with every bee he has."
    lands: [The note shakes a little blood from every nose., Everybody's joints buzz in their sockets.]
    ends: [The note splits into ordinary bees., A blackbird can be heard.]
  - name: Wax
    kind: complication
    effect: {complication: shield}
    cues:
      - Workers pour over {foe}, plating him in new white comb.
      - "{foe's} seams fill with brown resin and set."
      - "{foe} thickens, as a candle does with dipping."
    lands: [The wax takes the print of it and little more., Some of it is lost in empty cells.]
    ends: [The wax comes away in a sheet., "{foe's} shell softens and runs into his boots."]
  - name: Alarm
    kind: complication
    effect: {complication: fury}
    cues:
      - A smell of pear drops spreads from {foe}, and every bee turns to face the same way.
      - Thunder mutters beyond the orchard, and the hum sharpens to a whine.
      - The face behind the veil stops troubling to look kind.
    lands: [They come in stings first., The whole colony is behind it.]
    ends: [The sweet sharp smell blows over., The whine sinks back to a murmur.]
  - name: Swarm
    kind: complication
    effect: {complication: countdown}
    cues:
      - A thin piping starts in one hive, and is answered from the next.
      - Beards of bees swell from every hive mouth, and the lids begin to lift.
      - "{foe} looks at the sky and says that they will be up before long."
    lands:
      - Every hive goes up at once, and for a while there is no air that is not bees.
      - The sun goes brown, and the swarm comes down on everyone like hot gravel.
    ends:
      - The piping stops, and the bees file back indoors.
      - The lids settle on the hives with a row of small knocks.
  - name: Comb
    kind: complication
    effect: {complication: scene}
    cues:
      - The sky is lowered on like a lid, and everything goes on in a warm, ribbed dark.
      - Curtains of comb come down on all sides, with just room to sidle between them.
      - The path turns into a passage with too many walls, and each room off it is the same bedroom.
    lands: [Another cell is walled off behind., It is the same bedroom again with the same dent in the pillow.]
    ends: [Daylight breaks in through the wax., There is grass underfoot again and a gate.]

  - name: The Telling
    kind: severe
    faces: [1]
    weight: 6
    effect: {affliction: Swollen Shut, hard: [surveillance, coordination]}
    conditions:
      - The hives have been draped in black.
      - Somebody has her door key.
      - The target is covered from head to foot.
      - The party has not harmed a hive.
    cues:
      - "{foe} lifts his veil to {target}. For an instant the bees all know, and they have only the one way to grieve."
      - "{foe} asks {target} where she is, and every hive in the orchard empties to hear the answer."
      - "{foe} puts his arms round {target}, and the suit drops empty, and all that was in it stays."
