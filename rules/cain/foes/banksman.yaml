name: Banksman
kind: anomaly
category: 3
pronouns: he
article: the
description: A pit-top man drawn out tall on winding rope, with cage gates for ribs, a lamp for a face, and nine hundred brass tallies hung on him like scales.
wants: to go on sending people down the shaft until the count comes right
traumas:
  - the tally that he slipped into his pocket for his brother
  - the number that he read out wrong to the lodge
  - the wage packets that he could not bear to open

cues:
  enters:
    - A bell rings three times under the ground, and {foe} rises out of it, level and without a jolt.
    - "{foe} ducks in under the telephone wires, chinking, and asks whether anybody is carrying matches."
    - What looked like a street lamp turns round, and {foe} holds out his hand for a tally.
    - The counting comes first, low and steady, and {foe} walks in at about the six hundreds.
  hit:
    - Tallies spray from {foe's} shoulder and roll away, and he tries to see where each one goes.
    - A strand parts in {foe's} arm with a note like a piano being dropped.
    - The glass of {foe's} lamp cracks across, and there is a wet blue eye behind it.
    - "{foe} loses his place, swears, and goes back to the last round number."
    - One of the gates in {foe's} chest jumps its runner and hangs askew.
    - "{foe} doubles over and coughs up a shovelful of small coal."
    - Orange water spurts from {foe's} side, and he stops the hole with his cap.
  missed:
    - "{foe} has had worse from his own street, and says so."
    - The gates clash shut across {foe}, and nothing gets through them.
    - "{foe} drops six feet into the ground, lets it pass, and is wound up again."
    - It is lost in the roar of the fan, and {foe} cups a hand to where his ear was.
    - "{foe} turns his back and goes on counting, as he did for a whole year."
  faltering:
    - Bare hooks are showing all over {foe}, and he tries to cover them with his arms.
    - "{foe's} lamp has sunk to the colour of weak tea."
    - "{foe} has stopped saying numbers and started saying nicknames."
    - "{foe} leans on the rail and fights for breath, a spoonful at a time."
  defeated:
    - "{foe} rings once, for stop, and the wheels run down above him."
    - The rope goes slack in all his limbs, and {foe} settles on his heels as colliers sit.
    - "{foe} comes to the last tally on his body, and finds that it is his own."
    - "{foe} unclips his lamp and looks about for somebody to hand it in to."
  retreats:
    - "{foe} rings twice and goes down through the pavement, looking straight ahead."
    - A hooter sounds across the roofs, and {foe} says that he has never been late yet.
    - "{foe} turns up his collar and takes the back lane, where there are fewer windows."
    - Smoke rolls over from a brazier that is not there, and {foe} goes off inside it.
  triumphs:
    - "{foe} hangs a bright new tally on his chest, and starts the count again."
    - "{foe} drops the gate and tells everybody to keep their elbows in."
    - The wheels blur, and {foe} chalks up a full shift.
    - "{foe} makes it one short, even now, and looks towards the village."

reactions:
  - name: Brass
    weight: 4
    cues:
      - "{foe} deals a tally at {target}, edge on, and it goes in as if into a slot."
      - "{foe} swings a wire strung with two hundred tallies across {target's} jaw."
      - "{foe} presses a hot disc to {target's} wrist, and it leaves a number."
      - "{foe} pats {target} down for matches, with hands like coal shovels."
      - "{foe} counts {target} with one finger, and the finger cracks a rib."
      - A whole shift's brass comes down on {target} out of {foe's} sleeve.
  - name: Dust
    faces: [3, 4, 5, 6]
    weight: 3
    cues:
      - "{foe} breathes out, and a working life of dust goes into {target's} chest."
      - "{foe} beats his cap on his knee, and the grit takes the skin off {target's} face."
      - The shaft gusts, and blue scars open across {target's} knuckles and brow.
      - "{foe} turns his lamp on {target}, and the dust in the beam catches fire."
      - Black slurry rises in {target's} throat while {foe} says that the Board's doctor can find nothing wrong.
  - name: Winding Rope
    faces: [1, 2, 3]
    weight: 3
    cues:
      - "{foe} pays out twenty feet of arm and lays it across {target's} back."
      - A greased loop takes {target} by the ankle, up to the wheels and down again.
      - "{foe} sends a loaded tub along the rails at {target's} knees."
      - "{foe} draws {target} in and drops the gate of his chest on {target's} fingers."
      - A broken strand whips out of {foe} and opens {target's} coat from hip to collar.
  - name: The Word
    faces: [1, 2]
    effect: {hook: Blacklisted}
    cues:
      - "{foe} calls {target} a scab, quietly, and it comes up through the skin in gloss paint."
      - "{foe} reads out {target's} number, and half a brick arrives from forty years away."
      - "{foe} chalks a cross on {target's} back, and it burns through to the spine."

  - name: Men Riding
    kind: threat
    weight: 2
    cues:
      - The ground under {target} turns to steel plate, and sways a little.
      - "{foe} rings three, and mesh starts to unfold on every side of {target}."
      - "{foe} tells {target} that there is room for one more, and reaches for the bell."
    lands:
      - The floor drops half a mile with {target} on it, and stops dead.
      - "{foe} overwinds, and runs {target} up into the girders."
      - The shaft wall goes by an inch from {target's} face, and then by less than an inch.
    ends:
      - The catches shoot home, and the cage sits where it is.
      - "{foe} gets no answering bell from below, and will not wind without one."
      - The mesh rusts through and falls in flakes.
  - name: Weight Coming On
    kind: threat
    weight: 2
    cues:
      - A thread of dust trickles on to {target's} head, out of clear air.
      - Timber starts to tick and groan above {target}, and the mice leave.
      - "{foe} sets his boot against a prop that is holding up the dark over {target}."
    lands:
      - A stone the size of a double bed comes down across {target's} legs.
      - The roof meets the floor, with {target} for packing.
      - Shale buries {target} to the neck, and {foe} stands looking at his watch.
    ends:
      - The roof grumbles, and finds somewhere else to lean.
      - The prop holds, with a split in it as long as an arm.
      - The fall comes down a yard wide of anybody.

  - name: Inrush
    kind: complication
    effect: {complication: hard, hard: [force, coordination, conditioning]}
    cues:
      - A pump that nobody had noticed stops, and orange water comes over the tops of everybody's boots.
      - The shaft fills to the brim and goes on filling.
      - "{foe} wrings out his cap, and forty years of flood come out of it."
    lands: [The water drags at every step like wet sacking., Something drowned and leathery rolls against the shins.]
    ends: [A pump coughs and takes up the stroke., The flood sinks and leaves a rusty line on everything.]
  - name: Blackdamp
    kind: complication
    effect: {complication: stress}
    cues:
      - The fan slows, and every flame in sight shrinks to a bead.
      - A canary drops out of {foe's} sleeve and lies with its feet curled.
      - Stale air creeps out of the old workings, knee high and rising.
    lands: [Each breath has already been used by somebody else., A headache closes on everybody like a tight helmet.]
    ends: [The fan picks up and cold air comes through., The canary shakes itself and complains.]
  - name: The Line
    kind: complication
    effect: {complication: shield}
    cues:
      - Donkey jackets rise from the ground and link sleeves in front of {foe}.
      - "{foe} draws gate after gate across himself, and pins each one."
      - "{foe} shows a permit signed by the lodge, and the air round him sets hard."
    lands: [The line bows and takes most of it., Very little of that is allowed through.]
    ends: [The jackets drift back to work in ones and twos., "The pins shear, and {foe} is on his own again."]
  - name: Firedamp
    kind: complication
    effect: {complication: fury}
    cues:
      - A tall blue cap grows on the flame behind {foe's} glass.
      - "{foe} remembers what the prime minister called them, and his rope begins to smoke."
      - Gas hisses from every seam of {foe}, and he stops being careful about sparks.
    lands: [It comes with a sheet of blue flame behind it., There is a whole year's temper in that one.]
    ends: [The flame drops back to yellow., "{foe} swallows it again, from long habit."]
  - name: Shotfiring
    kind: complication
    effect: {complication: countdown}
    cues:
      - Demolition charges appear on the legs of the headgear, with the wires already run.
      - A siren starts, and a small crowd in old overcoats gathers at a safe distance.
      - "{foe} says that they blew it up on a Sunday, and that it is nearly Sunday now."
    lands:
      - The legs go, and both wheels come down through the roof on everybody.
      - The blast lifts the whole pit top a foot, and drops it in pieces.
    ends:
      - The wires come loose and lie there fizzing.
      - The siren winds down, and the crowd goes home to its dinner.
  - name: Inbye
    kind: complication
    effect: {complication: scene}
    cues:
      - The sky comes down to four feet, and has fossils in it.
      - Steel arches march off in every direction, with terraced houses squeezed between them.
      - An air door slams, and on this side of it there has never been any daylight.
    lands: [The roadway narrows by another arch., The chalked arrows all point further in.]
    ends: [A grey coin of sky appears overhead and grows., There is rain on the wind and room to stand.]

  - name: One Short
    kind: severe
    faces: [1]
    weight: 6
    effect: {affliction: Pit Blind, hard: [surveillance, coordination]}
    conditions:
      - Every tally in sight has been hung on its hook.
      - Somebody has a lit safety lamp.
      - The target has handed him a tally.
      - The party has not crossed a picket line.
    cues:
      - "{foe} finishes the count and strikes {target} off it. For one second and forty years, nobody on the surface knows that there is anyone to dig for."
      - "{foe} opens both gates and folds {target} inside, where the whole depth of the shaft is kept."
      - "{foe} reaches behind {target's} eyes and hands the lamps in."
