# Suited to a chase: whatever they pass is wrapped, labelled and loaded.
name: Removal Men
kind: lesser
size: group
pronouns: they
article: the
nicknames: [movers, removers]
description: Men in brown warehouse coats who never run and are never far behind, with a van that has no back wall.
wants: to clear the address of everything on their list, and anyone who has touched it

cues:
  enters:
    - A tailboard drops, and {foe} walk down it in step, folding their sleeves back.
    - "{foe} come round the corner carrying the corner."
    - Somebody is whistling through his teeth. {foe} have finished their tea.
    - The foreman licks his thumb and turns to the next page, and {foe} all look up.
  hit:
    - One of {foe} sits down in the road, leaking sawdust and wood wool.
    - A brown coat splits up the back. The man inside is mostly crumpled newspaper.
    - "{foe} lose their grip, and something enormous that was not there lands on their feet."
    - The foreman's pencil snaps, and {foe} all miss the same step.
    - One of {foe} folds flat along his creases.
  missed:
    - "{foe} tilt a little, to you, to me, and it goes by."
    - One of {foe} catches it, wraps it in newspaper and passes it back down the line.
    - The foreman notes it down as existing damage.
    - A mattress happens to be going past, and {foe} are behind it.
  faltering:
    - "{foe} are short-handed now, and have started dragging what they used to lift."
    - The whistling has gone flat, and there are gaps in it.
    - "{foe} have patched each other with parcel tape, and it is lifting at the edges."
    - The foreman mutters that nobody said anything about stairs.
  defeated:
    - "{foe} look at their watches, climb into their own tea chests, and pull the lids down."
    - The foreman tears the page off his clipboard, and {foe} blow away down the street with it.
    - There is a row of brown coats in the gutter, neatly folded.
    - "{foe} put down what they are carrying, and seem to have been the lesser part of it."
  retreats:
    - "{foe} agree that this will need the bigger van."
    - "{foe} walk backwards up the ramp, and the shutter rattles down."
    - The foreman leaves a card to say that they called.
    - "{foe} knock off, in the middle of a stride."
  triumphs:
    - "{foe} sweep up after themselves, and leave a paler patch where everything used to be."
    - The foreman ticks the last line and looks about for somebody to sign.
    - The van pulls away very gently, so that nothing in the back will shift.
    - "{foe} read the meter, and post the keys through a door that they then take with them."

reactions:
  - name: Wardrobe
    weight: 4
    cues:
      - "{foe} come out of a side turning with a wardrobe, and {target:meet} the mirrored door."
      - Somebody says to mind your backs, just after the sideboard has hit {target}.
      - "{foe} swing a rolled carpet round, and the far end takes {target} off at the knees."
      - A chest of drawers tips as it passes and empties its drawers on {target}, heaviest first.
      - "{foe} ease a sofa through the space where {target:be}, and keep on easing."
      - A bedstead comes down a flight of steps by itself and pins {target} to the railings.
  - name: Parcel Tape
    faces: [3, 4, 5, 6]
    weight: 3
    cues:
      - Tape shrieks off the roll and catches {target} across the throat.
      - One of {foe} draws level and slaps FRAGILE on {target}, and for a moment it is true.
      - A strip of brown tape takes {target} by the wrist, and takes the skin when it goes.
      - Hairy string whips round {target's} shins and knots itself.
      - A webbing strap drops over {target's} ribs and ratchets tight before it slips.
  - name: Paving
    faces: [2, 3, 4, 5, 6]
    weight: 3
    cues:
      - "{foe} take up the ground like stair carpet, with {target} still on it."
      - The step that {target's} foot was coming down on has been packed.
      - One of {foe} lifts away a handrail just as it takes {target's} weight.
      - "{foe} unscrew the light from above {target} and leave the bollard where it is."
      - A drain cover goes by under somebody's arm, and {target:find} the drain.
  - name: Van
    faces: [1, 2]
    weight: 4
    cues:
      - The van backs out of an alley much narrower than itself, beeping softly, into {target}.
      - A wing mirror the size of a tea tray clips {target} from behind.
      - The van's doors swing open as it passes and bat {target} into a wall.
      - The van mounts the kerb at a walking pace and presses {target} along the brickwork.
      - The tailboard comes down across {target's} shoulders.

  - name: Piano
    kind: threat
    weight: 2
    cues:
      - An upright piano turns slowly on a rope, keeping pace above {target}.
      - "{foe} bring a piano to the top of the slope, sight along it at {target}, and take their hands away."
      - A shadow with pedals spreads around {target's} feet.
    lands:
      - The piano reaches {target} with every note it has.
      - Walnut and wire burst over {target}, and the chord hangs about for some time.
      - The iron frame catches {target} and carries {target.them} through a fence.
    ends:
      - The piano goes into somebody's front garden and plays itself out.
      - "{foe} stand round the wreck of the piano, sucking their teeth."
      - A castor rolls by, and that is all of the piano that arrives.
  - name: Tea Chest
    kind: threat
    weight: 2
    cues:
      - One of {foe} runs a tape measure down {target's} back, and another starts knocking a crate together.
      - "{foe} close in on {target} with a tea chest and a mouthful of nails."
      - The foreman finds {target} on the list, between the standard lamp and the sundries.
    lands:
      - "{foe} fold {target} into the chest, in places where people do not fold, and the bottom drops out."
      - The lid goes down on {target} and the nails come through, before the plywood splits.
      - "{foe} pack {target}, and drop the box, and the box bursts."
    ends:
      - "{foe} nail the lid down on a quantity of straw."
      - The foreman rubs something out and blows on the page.
      - The crate falls open into flat boards.

  - name: Dust Sheets
    kind: complication
    effect: {complication: hard, hard: [coordination, surveillance, investigation]}
    cues:
      - Dust sheets settle over cars, walls and turnings, until everything is the same soft shape.
      - "{foe} shake out a sheet, and it goes on unfolding over the rooftops."
      - The way ahead has been covered up for the winter.
    lands: [What looked like a gap is a pillar box under a cloth., Grey cotton drags at every step.]
    ends: [The wind gets under the sheets and takes them off over the chimneys., The cloth rips and there are edges to things again.]
  - name: Dead Weight
    kind: complication
    effect: {complication: stress}
    cues:
      - The foreman says to take the other end, and everybody's arms drop with the weight of something that is not there.
      - "{foe} start handing things over, and each thing stays, unseen, across the shoulders."
      - Every house that anyone here has ever left climbs on to their backs.
    lands: [The load shifts and every spine creaks., Knees tremble under furniture that nobody can see.]
    ends: [Something heavy is put down at last., Everyone's arms float up by themselves.]
  - name: Blankets
    kind: complication
    effect: {complication: shield}
    cues:
      - "{foe} wrap each other in grey blankets, with extra on the corners."
      - "{foe} advance behind a stained double mattress."
      - "{foe} stuff their coats with yesterday's papers."
    lands: [The padding takes the edge off it., It lands with a dull and well-insured thud.]
    ends: [The blankets slither off into the gutter., The padding bursts in a flurry of flock.]
  - name: Overtime
    kind: complication
    effect: {complication: fury}
    cues:
      - A church clock strikes, and {foe} go on to time and a half.
      - The foreman says never mind the paintwork.
      - "{foe} spit on their hands, and the spit smokes."
    lands: [Nobody is being careful with the corners now., They put their backs into it.]
    ends: ["{foe} remember what they are being paid.", The foreman calls for a bit of care.]
  - name: Last Load
    kind: complication
    effect: {complication: countdown}
    cues:
      - "{foe} have got their fingers under the far end of the street, and are waiting for the word to lift."
      - The horizon is being unhooked, from left to right.
      - Chalk marks appear on everything in sight, the sky included.
    lands:
      - The whole street goes up on its end, and everybody slides down it with the dustbins.
      - The ground is whisked away, and everyone lands on the bare boards underneath.
    ends:
      - The street is set down again, not quite square.
      - It will not go in the van. {foe} leave it where it is.
  - name: Wrong Address
    kind: complication
    effect: {complication: scene}
    cues:
      - The next turning has been delivered from some other town, and has the sea at the end of it.
      - "{foe} set down somebody's entire upstairs landing across the way ahead."
      - The road runs in at a front door and carries on as a hallway.
    lands: [None of the street names is any help., The same wallpaper comes round again.]
    ends: [A fire door bangs open on a street that belongs here., There is a bus stop with a number that makes sense.]
