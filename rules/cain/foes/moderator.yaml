name: Moderator
kind: anomaly
category: 3
pronouns: she
article: the
description: A tall stoop of frosted glass in an office cardigan, with a face of many small screens, a black bar for a mouth and one forefinger a yard long.
wants: to take down everything that could hurt anybody to see, until the queue is empty
traumas:
  - the key that she pressed to make it stop
  - the words that she watched with the sound off
  - the father whom she answered with a form letter

cues:
  enters:
    - "{foe} arrives from the top down, in strips, and is blurred for a second before she sharpens."
    - The lights come on one bank at a time, following somebody, and {foe} is under the last of them.
    - Every screen in sight shows the back of your head. {foe} is standing where the camera would be.
    - A wall is removed, and {foe} rolls through the gap on a typist's chair.
  hit:
    - One of the screens in {foe's} face cracks, and shows a bit of somebody's holiday.
    - "{foe} jumps back half a second, and has to go through it twice."
    - Frost slides off {foe} in a sheet, and there is a bitten thumbnail under it.
    - "{foe} drops something that she had removed, and a bicycle bell rings across the floor."
    - A green stripe opens down {foe} from crown to hem, and stays.
    - "{foe} flinches with every picture in her face."
    - A caption under {foe} says that she is crying out, and she wipes it away.
  missed:
    - "{foe} cuts out the second in which it happened."
    - "{foe} reviews it, and finds that no action is needed."
    - It reaches {foe} blurred and muted, with a warning on the front.
    - "{foe} has seen nine hundred worse since midnight."
    - "{foe} skips ahead, and is already somewhere else."
  faltering:
    - "{foe} is removing things at random now, a ceiling tile, a shadow, one of her own shoes."
    - More and more of {foe's} screens are showing the same steel door.
    - "{foe} holds her right wrist in her left hand, to keep it working."
    - Meltwater is running from {foe's} cuffs, and a pair of red-rimmed eyes can be seen behind the glass.
  defeated:
    - "{foe's} finger comes down once more, and stops a hair above the key. All her screens let the film play."
    - The fans run down. {foe} slides to the floor, and asks in a caption whether she may take her break.
    - "{foe} reaches for the next item, and it is herself, and she sits looking at it."
    - The black bar drops from {foe's} mouth and breaks, and her breath smokes in the cold.
  retreats:
    - "{foe} shrinks to a small bright square, and slides off into a corner of the air."
    - "{foe} is replaced by a notice saying that she is unavailable in your region."
    - "{foe} removes the distance between herself and a far door."
    - A timer chimes, and {foe} goes off to be well for nine minutes.
  triumphs:
    - "{foe} chooses a reason from a list, and moves on to the next."
    - "{foe} looks round at the clean grey quiet, in which nobody is upset."
    - "{foe} rounds off the corners of the place where it happened."
    - A little shower of confetti tells {foe} that she has met her target.

reactions:
  - name: Remove
    weight: 4
    cues:
      - "{foe} taps the air, and a neat square of {target's} shoulder is gone."
      - "{foe} takes down the floor under {target}, and puts it back too soon."
      - The breath that was in {target's} lungs is withdrawn.
      - "{foe} points at {target's} jaw, and there is a cold socket where a tooth was."
      - "{foe} cuts three beats out of {target's} pulse, and joins up the ends."
      - "{foe} draws a box round {target}, slightly too small, and crops to it."
  - name: Autoplay
    faces: [3, 4, 5, 6]
    weight: 3
    cues:
      - "{foe} shows {target} an ordinary night's work, in one second."
      - A film starts on the insides of {target's} eyelids, and another is lined up after it.
      - "{foe} leans her face close to {target's}, and takes the blur off."
      - Somebody else's fall from a ladder plays through {target's} bones.
      - "{foe} finds the worst moment of {target's} life, and drags it back and forth."
  - name: Cold Storage
    faces: [1, 2, 3]
    weight: 3
    cues:
      - "{foe} swings a steel door out of nowhere, and shuts it on {target}."
      - A rack shoots out on its rails and takes {target} in the ribs.
      - "{foe} lays her palm on {target's} neck, and it freezes there, and she pulls it away."
      - Air at forty below comes up through the floor and into {target's} clothes.
      - "{foe} drops a bus shelter that she removed in April, from a height, on {target}."
  - name: Flag
    faces: [1, 2]
    effect: {hook: Flagged}
    cues:
      - "{foe} pushes a small red flag in under {target's} collarbone, to come back to later."
      - A yellow outline burns itself round {target's} face, and follows when it turns.
      - "{foe} types a ticket number along {target's} forearm, hard enough to bruise."

  - name: Are You Sure
    kind: threat
    weight: 2
    cues:
      - "{foe} selects {target}, all over, in pale blue."
      - Two buttons appear in the air above {target}, and {foe's} finger starts towards the left one.
      - A thin bar begins to fill across {target's} chest.
    lands:
      - For a count of five there is no such person as {target}, and the return is like hitting water.
      - The finger comes down, and takes a layer off {target} on every side.
      - Most of what is taken from {target} is put back, in a hurry and in the wrong order.
    ends:
      - The blue drains away, and {foe} is left pointing at nothing.
      - The request times out.
      - "{foe's} finger slips, and a fire extinguisher ceases to exist."
  - name: Six Minutes
    kind: threat
    weight: 2
    cues:
      - Four white walls begin to slide together round {target}, with a door that is smooth on the inside.
      - A red dot lights in front of {target}, beside the words 0 Watching.
      - "{foe} props a telephone on a box of frozen peas, and turns it to face {target}."
    lands:
      - The door thuds shut on {target}, and opens a moment later on blue lips and split knuckles.
      - The cold goes through {target} all the way to the part where it feels warm.
      - Ice knits {target's} lashes together, and nobody comes.
    ends:
      - The door bounces off its latch and swings wide.
      - The red dot goes out, and the walls lose interest.
      - "{foe} cannot watch this one again, and looks away."

  - name: Blur
    kind: complication
    effect: {complication: hard, hard: [surveillance, investigation, coordination]}
    cues:
      - "{foe} decides that the scene is unsuitable, and everything beyond arm's length goes soft."
      - The air breaks up into squares the size of dinner plates.
      - A warning hangs in front of each thing, and has to be waved aside.
    lands: [The edge of it is a foot from where it looks., One smear is very like another.]
    ends: [Everything snaps back into focus., The squares divide and divide until they are things again.]
  - name: Queue
    kind: complication
    effect: {complication: stress}
    cues:
      - "{foe} shares her workload, and a small bright picture opens in the corner of every eye."
      - A soft chime announces a new item, and then another, and then it is continuous.
      - Every flat surface starts to play something that a stranger has reported.
    lands: [The next one has a dog in it., Everybody sees something that will be there at bedtime.]
    ends: [The chiming stops in the middle of a note., The pictures shrink to dots and go out.]
  - name: Policy
    kind: complication
    effect: {complication: shield}
    cues:
      - Panes of small print slide down round {foe}, one behind another.
      - "{foe} updates her terms, and it appears that everyone has accepted them."
      - "{foe} withdraws behind frosted glass, and is only a shape and a job title."
    lands: [Much of it is passed to another department., It loses its force somewhere in clause fourteen.]
    ends: [The panes craze and come down like hail., "Two of the rules contradict each other, and {foe} is left in the open."]
  - name: Target
    kind: complication
    effect: {complication: fury}
    cues:
      - A figure above {foe's} head turns from green to amber, and she speeds up.
      - "{foe} is told that somebody in another country is doing this faster."
      - "{foe} unfolds a second forefinger, and then a third."
    lands: [She no longer looks before she presses., It comes at double speed.]
    ends: [The figure goes back to green., "{foe's} hand cramps, and she has to shake it out."]
  - name: Purge
    kind: complication
    effect: {complication: countdown}
    cues:
      - A pleasant voice says that everything in this area will be cleared shortly.
      - "{foe} selects all, and small ticks start appearing on things, from the far end."
      - Red lamps turn overhead, and the fire nozzles swivel down.
    lands:
      - Light, air and floor are all taken away together, and only roughly replaced.
      - A white line sweeps through the place from end to end, and everybody is less for it.
    ends:
      - The pleasant voice says that it will ask again tomorrow.
      - The ticks come off things, and the lamps stop turning.
  - name: Unavailable
    kind: complication
    effect: {complication: scene}
    cues:
      - "{foe} removes the surroundings, and leaves a pale chequered plain with no horizon."
      - Glass partitions rise on every side, and in each office somebody is watching this on a screen.
      - The exits turn grey, one after another, with an apology on each.
    lands: [Another direction is discontinued., The way back leads to a notice that it cannot be found.]
    ends: [The world comes back a patch at a time., A green running man lights up over a real door.]

  - name: Permanent Deletion
    kind: severe
    faces: [1]
    weight: 6
    effect: {affliction: Hard to Remember, hard: [connection, authority]}
    conditions:
      - The target's name has been written down by hand.
      - Somebody is watching the target and does not look away.
      - The cameras have been covered.
      - A door has been wedged open.
    cues:
      - "{foe} opens the whole of {target's} life, from the first photograph, and holds down the key."
      - "{foe} says sorry to {target}, under her breath, and starts on the backups."
      - All of {foe's} screens show {target}, in the minds of everyone who would care, and they begin to go out.
