name: Foundling
kind: anomaly
category: 1
pronouns: it
article: the
description: A stooped heap of unclaimed coats, tall as a signal post, with umbrella ribs for bones and a child's mitten on a string.
wants: to keep everyone who has ever been left waiting, until somebody comes for them
traumas:
  - the mother who was only going to buy the tickets
  - the name that the station announcer got wrong
  - the red suitcase that turned out to be empty

cues:
  enters:
    - A rail of overcoats turns round, all together, and {foe} asks whether anyone has come about a boy.
    - What looked like the end of the shelving gets up off its knees. A label on its lapel says PLEASE LOOK AFTER.
    - "{foe} comes down the aisle with its sleeves dragging, stopping to pat each suitcase on the lid."
    - There is a smell of wet wool, and then {foe} is standing much too close, holding out a mitten to be taken.
  hit:
    - A seam gives, and {foe} spills years of small change across the floor.
    - Something spindly snaps inside {foe}, and a shoulder folds like an umbrella in a gale.
    - A whole mackintosh sloughs off {foe} and lies there, only a mackintosh.
    - "{foe} rocks back, and every telephone in its pockets starts to ring."
    - Moths pour from the collar of {foe}, and it is a size smaller when they have gone.
    - "{foe} clutches at the torn place, and door keys run out between its gloves."
    - "{foe} flinches in every sleeve, and a shower of old tickets comes down."
  missed:
    - There is nothing in that coat. {foe} is in the next one along.
    - "{foe} takes it in the wool, folds it up, and puts it away in a pocket."
    - A little dust goes up from {foe}, smelling of other people's halls.
    - "{foe} has bent to pick up a dropped button, and does not seem to have noticed."
    - "{foe} pulls its collars up over its head, and counts until it is over."
  faltering:
    - "{foe} is down to its linings, and a pair of short grey socks shows beneath the hem."
    - "{foe} keeps looking over its shoulder for a clock."
    - It gathers up its fallen coats as it goes, and drops more than it gathers.
    - In a much smaller voice, {foe} says that it has been good, it has stayed just where it was put.
  defeated:
    - The last overcoat slides to the floor. Under it is something the size of a schoolboy, sitting very straight, with its feet not touching the ground.
    - "{foe} sits down on a trunk and comes apart into laundry. The mitten stays up, waiting to be held."
    - All along the shelves the labels untie themselves, and {foe} has no hands left to stop them.
    - "{foe} sinks into its own hems and asks, politely, what time it is now."
  retreats:
    - "{foe} backs in among the hanging coats until there is no telling which is which."
    - "{foe} climbs into a suitcase far too small for it, and the catches snap shut from inside."
    - A train goes by somewhere, and {foe} runs after the sound with all its sleeves flying.
    - "{foe} drops in a heap of jumble. The mitten is hauled away under a door by its string."
  triumphs:
    - "{foe} licks a pencil and begins to write out fresh labels."
    - "{foe} clears a space on a low shelf, and lines it with something warm."
    - The lights go off an aisle at a time, and {foe} says that somebody is sure to be along soon.
    - "{foe} does up all its buttons, wrongly, and sits down again to wait."

reactions:
  - name: Umbrellas
    weight: 4
    cues:
      - "{foe} opens an armful of broken umbrellas in {target's} face, spokes first."
      - A ferrule darts out between the coat buttons and finds {target} under the ribs.
      - A cane handle hooks {target} by the ankle, and the floor comes up hard.
      - Black umbrellas flap down from the rafters and mob {target} like rooks.
      - "{foe} draws a rib out of its own side and whips it across {target's} knuckles."
      - An umbrella closes over {target's} head, still wet with some other year's rain, and tightens.
  - name: Odd Gloves
    faces: [2, 3, 4, 5, 6]
    weight: 4
    cues:
      - Odd gloves swarm up {target's} legs, pinching, trying every pocket.
      - A driving glove takes {target} by the hair while a woollen one feels for the eyes.
      - "{foe} takes {target's} hand as if to cross a road, and grips until the small bones shift."
      - An evening glove slides over {target's} mouth, tasting of face powder, and presses.
      - A gardening glove drops on {target's} neck and digs in, still warm inside.
  - name: Steamer Trunk
    faces: [1, 2, 3]
    weight: 3
    cues:
      - "{foe} swings a steamer trunk by its strap, and the brass corner catches {target} in the chest."
      - A trunk walks itself to the edge of a high shelf and steps off above {target}.
      - A loaded trolley comes out of the dark with nobody pushing and runs {target} into the racks.
      - "{foe} slams a lid on {target's} arm and sits on it, the way one does to make things fit."
      - "{foe} hurls a suitcase at {target}. It is packed with wet sand and a bucket and spade."
  - name: Tannoy
    faces: [4, 5, 6]
    weight: 2
    cues:
      - A loudspeaker asks for the parents of {target} to come to the desk, and keeps asking, from inside the skull.
      - "{foe} opens its collar and lets out the shriek of train brakes, an inch from {target's} ear."
      - A chime sounds, and a pleasant voice tells {target} exactly who is not coming.
      - The loudspeakers read out {target's} name, slightly wrong, until it brings on a nosebleed.
      - "{foe} howls for its mother through every speaker at once, and {target's} fillings buzz."
  - name: Label
    faces: [1, 2, 3]
    effect: {hook: Unclaimed}
    cues:
      - "{foe} threads a luggage label through the skin of {target's} wrist and ties a careful bow."
      - A rubber stamp comes down on {target's} collarbone, and the date sinks in like a burn.
      - String bites into {target's} throat. The card on the end of it is already filled in.

  - name: Top Shelf
    kind: threat
    weight: 2
    cues:
      - "{foe} measures {target} with its sleeves, then looks up at a gap on the highest shelf."
      - A scarf loops itself under {target's} arms, and far overhead a pulley takes up the slack.
      - "{foe} wheels a ladder into place and reaches for {target's} collar."
    lands:
      - "{target:go} up past shelf after shelf, and there is no room at the top after all, and {foe} lets go."
      - "{foe} rams {target} into a space meant for a hatbox."
      - The shelf takes {target's} weight for a moment and then tears out of the wall.
    ends:
      - The gap on the shelf stays empty. {foe} puts a hat in it, for now.
      - "{foe} loses its hold and stands looking into its empty sleeves."
      - A ladder goes over with a long clatter, and nobody is on it.
  - name: Spare Coat
    kind: threat
    weight: 2
    cues:
      - "{foe} says that {target:look} cold, and holds open a coat whose lining is breathing."
      - An empty duffel coat steps up behind {target} and lifts its arms.
      - "{foe} unbuttons itself from neck to hem and shuffles towards {target}. There is plenty of room in there."
    lands:
      - The coat closes on {target} and buttons itself to the crown of the head, and then it shrinks.
      - Wet wool wraps {target} round and wrings, until a seam bursts.
      - "{target:vanish} into the folds for what sounds like a whole winter, and {target.they:come} out blue at the lips."
    ends:
      - The coat closes on air and hugs itself.
      - Buttons skitter away under the shelves, and the coat hangs open, harmless.
      - "{foe} folds the coat over its arm, hurt, and says it was only being kind."

  - name: Rush Hour
    kind: complication
    effect: {complication: hard, hard: [force, coordination, conditioning]}
    cues:
      - The coats climb down from their hangers and fill the aisles, shoulder to shoulder, all late for something.
      - A whistle blows, and a crowd of empty raincoats comes shoving through.
      - Suddenly everything is at hip height to a hurrying crowd, all belts and briefcases.
    lands:
      - Damp shoulders press in on every side, and there is no room to lift an arm.
      - A briefcase clips a knee, and nobody inside the coat says sorry.
    ends:
      - The crowd drops where it stands, a platform's worth of washing.
      - The last raincoat hurries off round a corner, and there is room to move.
  - name: Mothballs
    kind: complication
    effect: {complication: stress}
    cues:
      - Mothballs patter down like hail, and the air turns sweet and sharp.
      - "{foe} shakes out its furs, and a white camphor fog rolls along the floor."
      - The vents cough, and begin to breathe out the inside of an old wardrobe.
    lands:
      - The camphor gets into every throat and scours it.
      - Eyes stream, and each breath goes less far down than the last.
    ends:
      - A draught comes through, smelling of diesel and outdoors.
      - The fumes thin to a faint smell of grandmothers.
  - name: Layers
    kind: complication
    effect: {complication: shield}
    cues:
      - "{foe} pulls on a sheepskin, and a greatcoat over that, and a cyclist's cape over that."
      - Coats fly off the rails and wrap {foe} until it is as round as a toddler dressed for snow.
      - "{foe} winds a football scarf about itself, yard after yard."
    lands:
      - Some of the force is lost in all that wool.
      - Another coat is showing under the torn one.
    ends:
      - The extra coats peel away, and {foe} stands shivering.
      - The padding comes off in a piece and keeps its shape on the floor.
  - name: Tantrum
    kind: complication
    effect: {complication: fury}
    cues:
      - "{foe} holds its breath until every button strains, and begins to drum its heels."
      - "{foe} screams that she said a minute, she said a minute, and the shelves jump on their bolts."
      - All the sleeves of {foe} ball up at the ends.
    lands:
      - "{foe} hits out with its whole weight, the way a child does."
      - There is no holding back in it now.
    ends:
      - The screaming runs down into hiccups.
      - "{foe} wipes the place where its nose would be, on a stranger's cuff."
  - name: Last Train
    kind: complication
    faces: [2, 3, 4, 5, 6]
    effect: {complication: countdown}
    cues:
      - Rails surface through the lino and begin to sing. A voice advises everyone to stand well back.
      - A departure board rattles round to DUE, and a warm wind starts to blow down the aisle.
      - Far off between the shelves a headlamp appears, the size of a sequin.
    lands:
      - The train comes through without stopping, every window lit, the same woman in each, and its wind throws everyone into the racks.
      - The express fills the aisle with iron and noise and flings everybody aside like litter.
    ends:
      - The board rattles round to CANCELLED.
      - Points clank over somewhere, and the headlamp slides away behind the shelves.
  - name: Stocktaking
    kind: complication
    effect: {complication: scene}
    cues:
      - The shelves trundle into a new order, and the way out is filed somewhere else.
      - A shutter comes down over the door, with a card on it that says BACK SOON.
      - The aisles fold up like a timetable and open again on a deserted platform.
    lands:
      - Another aisle slides across where the door used to be.
      - Every turning comes back to the same bench.
    ends:
      - The shelves grind back to their places, and there is the door.
      - A green exit sign stutters on, a long way off.

  - name: Wait Here
    kind: severe
    faces: [1]
    weight: 6
    effect: {affliction: Left Behind, hard: [connection, authority]}
    conditions:
      - Somebody has called it by its right name.
      - Somebody is holding the target's hand.
      - The party has brought something that it lost.
      - Nobody has made it a promise.
    cues:
      - "{foe} sits {target} on a bench and says it will only be a minute. Then all the years that it waited go by, with nothing left out."
      - "{foe} lets go of {target's} hand. The crowd closes, the clock spins, and it is closing time for ever and ever."
      - Every coat turns its back on {target} and walks away, each with the walk of somebody dear.
