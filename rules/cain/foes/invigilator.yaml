name: Invigilator
kind: anomaly
category: 2
pronouns: she
article: the
description: A black gown that reaches the gymnasium roof, with a clock where the face should be and a schoolgirl's bitten nails.
wants: to keep the examination going until she has thought of the answer
traumas:
  - the right answer that she rubbed out
  - the father who waited outside with the engine running
  - the results envelope that she never opened

cues:
  enters:
    - Soft soles come up the aisle from behind, and stop. {foe} is reading over everybody's shoulder at once.
    - The clock comes down from the wall on a long black neck, and {foe} says that you may turn over.
    - "{foe} passes between the desks, laying a sheet of paper face down on each, and each sheet flinches."
    - What seemed to be the stage curtains draws in its hem and calls for silence.
  hit:
    - Chalk dust bursts from {foe} and hangs there in her shape.
    - A crack runs across {foe's} dial, and the minute hand catches on it.
    - The gown tears, and it is lined with the same sentence, begun over and over.
    - "{foe} jolts, and a numeral drops off her face and rolls under a desk."
    - Ink spreads through {foe's} gown from the inside, blacker than the cloth.
    - "{foe} loses count, and something behind her dial unwinds with a whirr."
    - A tremor runs up the whole height of {foe}, and broken pencils rain from her sleeves.
  missed:
    - "{foe} is at the far end of the hall, and has been for some time."
    - "{foe} writes in the air that this does not answer the question."
    - The gown billows round it and falls straight again.
    - "{foe} puts her hands back a moment, and it has not happened yet."
    - "{foe} says that she cannot help with the wording, and walks on."
  faltering:
    - "{foe} is ticking unevenly, and has started to chew her sleeve."
    - The gown has ridden up, and there is a sticking plaster on one knee.
    - "{foe} whispers that she knew this, she knew it last night."
    - "{foe} keeps turning her dial to the window, where a car is idling."
  defeated:
    - The gown comes down like a tent. At a desk in the middle of it a girl has put her head on her arms.
    - Both hands of the clock swing loose to the bottom, and {foe} lays down her pen.
    - "{foe} folds up small enough for one of the chairs, and asks if she may be excused."
    - The ticking stops, and outside it has been the summer holidays for years.
  retreats:
    - "{foe} collects the papers in a single sweep and says that there will be a resit."
    - "{foe} wipes herself off the air with a board rubber, from the top down."
    - "{foe} paces away down an aisle until perspective disposes of her."
    - A bell rings, and there is only a gown on a hook.
  triumphs:
    - "{foe} straightens a few more desks into the back row."
    - "{foe} announces that there has been an error in the paper, and that everyone will begin again."
    - "{foe} hangs her face back on the wall, where all the candidates can see it."
    - The scratching of pens resumes, a little louder than before.

reactions:
  - name: Ruler
    weight: 4
    cues:
      - A yard of boxwood comes down out of the rafters, edge first, across {target's} hands.
      - "{foe} rules a margin down the room, and it runs through {target}."
      - "{foe} raps {target} on the crown, and every tooth feels it."
      - "{foe} corrects {target's} posture with a crack across the spine."
      - A desk lid bangs on {target's} fingers, and {foe} has not so much as turned round.
  - name: Red Pen
    faces: [2, 3, 4, 5, 6]
    weight: 4
    cues:
      - "{foe} makes a small cross in the air, and it opens on {target's} cheek."
      - The words SEE ME rise in weals along {target's} forearm.
      - "{foe} rings {target's} throat in red and puts a question mark beside it."
      - A wavy line runs under {target's} ribs, stinging as it goes.
      - "{foe} takes marks off {target}, from somewhere that they were needed."
  - name: Compasses
    faces: [1, 2, 3]
    weight: 3
    cues:
      - "{foe} plants the point of her compasses in {target's} foot and describes a circle."
      - A pair of dividers as tall as a door comes stalking over the desks and steps on {target}.
      - The minute hand swings out from {foe's} face and catches {target} on its way to the hour.
      - "{foe} bisects the angle of {target's} elbow."
      - Every pencil in the hall rolls to the edge of its desk, lifts, and flies at {target}.
  - name: Blank
    faces: [1, 2, 3]
    effect: {affliction: Gone Blank, hard: [investigation, interfacing]}
    cues:
      - "{foe} draws a board rubber across {target's} forehead, and it comes away full."
      - "{foe} asks {target} something very easy, and takes the answer out by the root."
      - White paper fills {target's} sight from edge to edge, with a noise like a drill.

  - name: Rub Out
    kind: threat
    weight: 2
    cues:
      - "{foe} frowns at {target}, and takes out a grey india rubber the size of a loaf."
      - "{target's} outline turns to pencil, and {foe} bends closer."
      - "{foe} says that {target:do} not look right, and that it was better before."
    lands:
      - "{foe} scrubs at {target} until the surface goes, and brushes the crumbs away with her little finger."
      - Part of {target} is rubbed out and drawn in again, hurriedly, not so well.
      - The rubber drags across {target} and leaves a hot grey smear.
    ends:
      - The rubber skids, and takes out a stretch of the wall bars instead.
      - "{foe} hesitates. It might have been right the first time."
      - The rubber crumbles in {foe's} fingers.
  - name: Empty Desk
    kind: threat
    weight: 2
    cues:
      - A desk with {target's} name on it scrapes forward, and its chair draws back.
      - "{foe} points at {target}, and then at the only empty seat."
      - The rows shuffle, and a small iron chair nudges the backs of {target's} knees.
    lands:
      - The desk shuts round {target} and tightens to the size for a child.
      - "{target:be} made to sit the whole paper in the space of a breath, and it is in no known alphabet."
      - The chair takes {target} and tucks itself in, hard, again and again.
    ends:
      - The desk goes over with its legs in the air.
      - "{foe} marks somebody absent."
      - The name card slips off the desk and skates away under the radiator.

  - name: Silence
    kind: complication
    effect: {complication: hard, hard: [negotiation, authority, connection, covert]}
    cues:
      - "{foe} lays a finger across her dial, and voices stop working. Shoes become deafening."
      - The word SILENCE appears on the board, and then on the inside of every mouth.
      - A hush comes down in which a swallow can be heard from the far wall.
    lands: [Every head in the hall turns at the sound., The words come out as a little dry chalk.]
    ends: [Somebody coughs and the whole hall takes it up., Noise comes in from a playing field.]
  - name: June Heat
    kind: complication
    effect: {complication: stress}
    cues:
      - The sun comes round to all the high windows at once, and none of them opens.
      - The floor varnish softens, and the air thickens with plimsolls and fright.
      - The radiators knock and come on, in the middle of a heatwave.
    lands: [The heat leans on the back of every neck., Everybody's tongue is blotting paper.]
    ends: [A pane falls out and lets in the smell of cut grass., A cloud goes over at last.]
  - name: Mark Scheme
    kind: complication
    effect: {complication: shield}
    cues:
      - "{foe} announces that no credit will be given unless the working is shown."
      - "{foe} opens a sealed booklet, and from now on knows what was supposed to happen."
      - Desks stack themselves round {foe}, legs outward.
    lands: [It earns only partial credit., "{foe} deducts something for presentation."]
    ends: [The rules turn out to be for a different paper., "{foe} is left with nothing to mark against."]
  - name: Panic
    kind: complication
    effect: {complication: fury}
    cues:
      - "{foe} discovers that there were questions on the back."
      - "{foe} catches sight of her own face in a window, and sees the time."
      - Outside, a car horn sounds, briefly, and {foe} begins to shake.
    lands: [She is pressing hard enough to go through the page., It is wild and blotted and much too fast.]
    ends: ["{foe} breathes in, and reads the question again.", The ticking slows to a walk.]
  - name: Pens Down
    kind: complication
    effect: {complication: countdown}
    cues:
      - "{foe} chalks up the finishing time, and it is very nearly now."
      - "{foe} says that candidates should be checking their work. The hammer of the bell draws back."
      - The ticking gets into the floor, and the desks hop with it.
    lands:
      - The bell goes, inside everybody's bones.
      - "{foe} says stop, and for a moment every heart in the room obeys."
    ends:
      - "{foe} grudgingly allows extra time."
      - The hammer falls on a bell that is no longer there.
  - name: More Rows
    kind: complication
    effect: {complication: scene}
    cues:
      - The walls draw off, and the desks go on to the horizon, a yard apart.
      - The floor turns over like a page, and there is more hall on the other side.
      - The painted lines of the netball court rise up and become corridors.
    lands: [The doors are a day's walk off., Every aisle has the same initials carved in it.]
    ends: [It is only a gymnasium and not a big one., The walls come back with a bump.]

  - name: Results
    kind: severe
    faces: [1]
    weight: 6
    effect: {affliction: Found Wanting, hard: [authority, negotiation]}
    conditions:
      - The party knows the question that she could not answer.
      - The party has her envelope.
      - Somebody has told her that it does not matter.
      - The target has not cheated or lied in her sight.
    cues:
      - "{foe} slits a brown envelope and reads out what {target's} whole life has come to, subject by subject."
      - Every candidate turns round in their seat, and {foe} holds {target} up as an example.
      - "{foe} pins a list to the air, and it unrolls through the floor, and drags {target} down it to the very bottom."
