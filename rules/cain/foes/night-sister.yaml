# Suited to sneaking: she goes by ear and by lamplight, and whoever is found is nursed.
name: Night Sister
kind: anomaly
category: 3
pronouns: she
article: the
description: A column of starch and navy serge whose cap brushes the ceiling, with a gauze mask, a shaded lamp, and as many arms under her cape as the night requires.
wants: to get everybody through to a morning that she will not allow to come
traumas:
  - the twenty minutes that she slept at the desk
  - the promise that she made in the delivery room
  - the friend in bed one who has asked to go

cues:
  enters:
    - A ring of dim light slides along the floor, and {foe} comes after it without any footsteps.
    - "{foe} straightens up from a pillow, and goes on straightening until her cap folds against the ceiling."
    - The ticking of a fob watch comes round the corner some time before {foe} does.
    - "{foe} asks the darkness, very kindly, who is out of bed."
  hit:
    - "{foe} swings her lamp the wrong way, and a few more yards of floor are lost to her."
    - A crease runs up {foe's} apron, and she stops to try to smooth it.
    - The flame shrinks in {foe's} lamp, and the shadows get roomier.
    - "{foe} misses a bed, and has to go back for it."
    - One of the arms under {foe's} cape goes to sleep, and hangs down with its thermometer.
    - The watch on {foe's} breast gives a loud tick, and has moved on by a minute.
    - "{foe} puts a hand on a bed rail, and for a moment lets it take her weight."
  missed:
    - "{foe} heard it being thought of, and is already standing somewhere else."
    - "{foe} lays a finger to her mask, and it dies away as if into cotton wool."
    - The lino gives one squeak, and {foe's} cap comes round like an owl's head.
    - "{foe} notes it on a chart as restlessness."
    - "{foe} draws a curtain across it, and carries on with her round."
  faltering:
    - "{foe's} eyelids keep sliding down, and she fastens them up with tape."
    - A blackbird has started somewhere outside, and {foe} cannot spare a hand to stop it.
    - "{foe} is taking the same pulse over and over, and it is her own."
    - The starch is going out of {foe}, and her cap no longer reaches the lights.
  defeated:
    - Cold air moves along the floor, smelling of wet grass, and {foe} is too far away to shut it out.
    - "{foe} sets down her lamp, and looks at the hand that was holding it."
    - "{foe's} knees bend, with a noise like a deckchair, and she is sitting on the end of a bed."
    - Grey light finds {foe} in the middle of the floor, whispering that it cannot be that time already.
  retreats:
    - Somebody coughs three floors away, and {foe} has gone to them.
    - "{foe} pulls a screen round herself, and there is only a folded blanket behind it."
    - "{foe} says that she will look in again later, and turns her lamp down to nothing."
    - "{foe} backs through a pair of swing doors, which close without meeting."
  triumphs:
    - "{foe} writes some new names on strips of plaster, and sticks them over the beds."
    - "{foe} turns each pillow to the cool side, and promises that nothing will ever happen now."
    - The breathing falls back into step, a little louder than before, and {foe} listens with her head bowed.
    - "{foe} enters in the report book that all had a good night."

reactions:
  - name: Lamp
    weight: 4
    cues:
      - "{foe} tilts her shade, and the light lies on {target's} skin like a hot iron."
      - The beam finds {target's} foot under a bed, and shows every bone in it, smoking.
      - "{foe} thumbs up {target's} eyelid, and shines the lamp to the back of the skull."
      - "{foe} looks {target} over by lamplight, and every old injury opens to be seen."
      - "{foe} passes without stopping, and a spill of burning oil runs down {target's} neck."
      - The ring of light crosses {target}, and takes a night's sleep with it for somebody who needs it more.
  - name: Medicine Round
    faces: [3, 4, 5, 6]
    weight: 3
    cues:
      - An arm comes under the curtain from three beds away, and gives {target} a sharp scratch.
      - "{foe} pinches {target's} nose, and in goes a spoonful of something that numbs all the way down."
      - "{foe} slips a thermometer between {target's} teeth, and closes the jaw on it until it snaps."
      - "{foe} draws a pint from {target} in passing, and murmurs that it will not be missed."
      - A pad of ether settles over {target's} face from behind, as lightly as a moth.
  - name: Resuscitation
    faces: [1, 2, 3]
    weight: 3
    cues:
      - "{foe} finds {target} keeping very still, fears the worst, and starts on the chest with both hands."
      - "{foe} breathes into {target}, far more than there is room for."
      - "{foe} brings a fist down on {target's} breastbone, whispering come on, come on, come on."
      - Two cold paddles come out from under the cape, and {target's} heels leave the floor.
      - "{foe} reaches in under {target's} ribs, and squeezes the heart into a rhythm that she likes better."
  - name: Admission
    faces: [1, 2]
    effect: {hook: Under Observation}
    cues:
      - "{foe} snaps a name band round {target's} wrist, and it sinks in until only the writing shows."
      - "{foe} leaves a needle taped in the back of {target's} hand, with a tube that leads off into the dark."
      - "{foe} sets an icy stethoscope between {target's} shoulders, and now she would know that heart anywhere."

  - name: Hospital Corners
    kind: threat
    weight: 2
    cues:
      - "{foe} shakes out a sheet, and it drifts down the room towards {target's} hiding place."
      - An empty bed rolls up behind {target}, and turns itself down.
      - "{foe} starts along the row, looking under each bed, and there are four to go before {target}."
    lands:
      - The sheet comes down on {target}, and is tucked in until the ribs creak.
      - "{foe} lifts {target} out by the armpits, and folds {target.them} into a bed made for somebody much shorter."
      - Blanket after blanket is laid on {target}, each with the weight of a wet door.
    ends:
      - The sheet settles over a drip stand, and {foe} tells it to go to sleep.
      - Somebody calls for water, and {foe} turns back with one bed left to look under.
      - A corner comes untucked, and the whole thing slithers to the floor.
  - name: Listening
    kind: threat
    weight: 2
    cues:
      - "{foe} stops dead, and counts the heartbeats in the room, and is coming to {target's}."
      - All the sleepers hold their breath together, leaving only {target's}.
      - The end of a stethoscope comes nosing over the lino towards {target}, on yards and yards of tube.
    lands:
      - "{foe} says there you are, just beside {target's} ear, and her fingers close like forceps."
      - "{foe} hushes {target's} pulse, and lets it start again only when she has finished counting."
      - The rubber tube takes two turns round {target's} chest, and reels in.
    ends:
      - The radiators begin to knock, and {foe} loses count.
      - An old man starts calling for his pigeons, and covers everything.
      - "{foe} decides that it was only the lift, and moves on."

  - name: Polish
    kind: complication
    effect: {complication: hard, hard: [force, coordination, conditioning]}
    cues:
      - A shine spreads over the floor from {foe's} hem, as slick as a frozen pond.
      - Drip stands gather in the gangway, hung all over with little glass bottles.
      - Something sweet is let into the air, and everybody's limbs fill with warm sand.
    lands: [Any quick movement would bring the whole place awake., Each foot has to be put down like an egg.]
    ends: [There is a strip of matting to walk on., A draught clears the head and the way together.]
  - name: Breathing
    kind: complication
    effect: {complication: stress}
    cues:
      - "{foe} beats time with one finger, and every chest in the room has to keep to it."
      - The tubes overhead begin to sip at the air, wherever it is warmest.
      - All down the dark, very politely, old voices start asking whether they might go now.
    lands: [One breath in every three goes to somebody else., Everybody is a little older than they were.]
    ends: [A snore breaks the rhythm., The tubes go slack and drip on the floor.]
  - name: Screens
    kind: complication
    effect: {complication: shield}
    cues:
      - Curtains run along their rails to meet round {foe}, leaving just her shadow.
      - "{foe} ties on a gown over her gown, and a second mask over the first."
      - "{foe} turns on the night lights one by one, until there is hardly a shadow left to use."
    lands: [Much of it is soaked up like a spill., It gains about half of what it should have.]
    ends: [The curtain rings pop off one after another., "{foe's} precautions come undone at the back."]
  - name: Haemorrhage Bell
    kind: complication
    effect: {complication: fury}
    cues:
      - A red bulb starts to wink above a door, and {foe} rolls up all her sleeves.
      - "{foe} finds a bed empty that should be full, and stops being gentle."
      - "{foe}, who has told so many juniors never to run, runs."
    lands: [There is no time to warm her hands., She does it as hard as it would take to save a life.]
    ends: [The red bulb fades to a wire., "{foe} buttons her cuffs and drops to a walk."]
  - name: Lights On
    kind: complication
    effect: {complication: countdown}
    cues:
      - "{foe} says that she is going to have to put the big lights on, and sets off for the switch."
      - At the far end the ceiling tubes begin to stutter, one bay at a time, coming this way.
      - "{foe} lifts her watch, and gives whoever it is one minute to get back into bed."
    lands:
      - White light falls on everybody like a dropped tray, and leaves them blistered.
      - Every sleeper sits up and screams, and it goes through everyone who is standing.
    ends:
      - A fuse goes with a small tut, and the dusk closes in again.
      - "{foe} looks at the sleeping faces, and has not the heart."
  - name: More Beds
    kind: complication
    effect: {complication: scene}
    cues:
      - The far wall draws away without a sound, and beds slide in to fill the gap.
      - Bedsteads grow up on all sides as tall as railings, and the floor is a nursery floor seen by a crawler.
      - The closed wards open one into another, all dust sheets and moonlight, with somebody under every sheet.
    lands: [The end of the room is as far off as ever., Here is the same locker with the same glass of teeth.]
    ends: [The walls come back to where the builders left them., An exit sign glows green a few steps away.]

  - name: Not On My Ward
    kind: severe
    faces: [1]
    weight: 6
    effect: {affliction: Sedated, hard: [surveillance, coordination]}
    conditions:
      - Somebody has rung a bell at the other end of the ward.
      - Her lamp has been turned down.
      - The target is dressed as staff.
      - The party has not woken a patient.
    cues:
      - "{foe} has had nineteen deaths to put somewhere, every night for three years, and she opens her cape and gives them to {target}."
      - "{foe} stops {target's} heart so as to bring it back, and does so again, and again, weeping with relief each time."
      - "{foe} gathers {target} up in all her arms, and holds on as she would against the tide."
