# Suited to a trial or an interrogation: he never lays a finger on anyone.
name: Adjuster
kind: lesser
size: one
pronouns: he
article: the
description: A dry, attentive man from the insurers, whose briefcase holds a file on everything that anyone has ever been sorry for.
wants: to establish that it was somebody's own fault, and have them sign to say so

cues:
  enters:
    - "{foe} is already seated, and has already poured everyone the drink that they gave up."
    - "{foe} squares a folder against the edge of the table and says that this is only a formality."
    - Both catches of a briefcase spring open, and the room gets a little colder for {foe's} convenience.
    - "{foe} wipes his spectacles, and the eyes come away with them. He puts them back on."
  hit:
    - "{foe} turns to the relevant page, and it is blank."
    - A bead of blue-black ink runs out from under {foe's} hairline.
    - "{foe} says that he will have to come back to that, and his voice has a crease in it."
    - A paper clip pings off somewhere inside {foe}, and one side of his face comes loose.
  missed:
    - "{foe} has a form for that, and it is already filled in."
    - "{foe} waits until it is over, and asks how that is spelt."
    - "{foe} makes a very small tick."
    - "{foe} observes that this is excluded under the general conditions."
  faltering:
    - "{foe} has begun to go through his own pockets, and to initial what he finds."
    - The print is sliding off {foe's} papers and collecting in his cuffs.
    - "{foe} reads the same clause again, with the stress on a different word."
    - The light shows through {foe} now, and he has a watermark.
  defeated:
    - "{foe} finds his own name under Cause of Loss, and sits looking at it."
    - "{foe} caps his pen and says, with difficulty, that it seems to have been nobody's fault."
    - "{foe} slides off his chair a sheet at a time."
    - The briefcase shuts on its own, and {foe} has nothing further.
  retreats:
    - "{foe} adjourns to a date that is not on any calendar."
    - "{foe} says that he must consult a colleague, and steps into the filing cabinet."
    - "{foe} leaves a compliments slip on the chair, still warm."
    - "{foe} gathers his papers and goes out under the door."
  triumphs:
    - "{foe} blots the page, and thanks everyone for being so frank."
    - "{foe} tears off the pink copy and leaves it on the table, to keep."
    - "{foe} enters a figure in the last column. It is a very small one."
    - "{foe} says that there is a right of appeal, and that he hears those too."

reactions:
  - name: Small Question
    weight: 4
    cues:
      - "{foe} asks {target} who else knew that the door was unlocked, and lets the clock tick."
      - "{foe} asks what {target} would have done with another minute, and has the answer typed out ready."
      - "{foe} wonders, just for his notes, when {target} last slept through the night."
      - "{foe} asks {target} the same question as before, in the voice of an old schoolteacher."
      - "{foe} asks whether {target} would call that typical, and the word goes in like a splinter."
      - "{foe} says only, and then? He says it until {target's} ears sing."
  - name: Read Back
    faces: [2, 3, 4, 5, 6]
    weight: 3
    cues:
      - "{foe} reads {target's} words back with nothing changed, and they are monstrous."
      - "{foe} presses a key on a little machine, and out comes {target's} breathing from last night."
      - "{foe} underlines something, and a thin red line opens across {target's} palm."
      - "{foe} strikes out a sentence, and it is pulled from {target's} throat like a hair."
      - "{foe} quotes tomorrow's statement to {target}, pausing at the places where it is smudged."
  - name: Photograph
    faces: [1, 2, 3]
    weight: 3
    cues:
      - "{foe} slides a photograph across to {target}. It was taken from inside the wardrobe."
      - "{foe} lays out pictures of {target's} first home, with the damage ringed in red."
      - "{foe} holds up an X-ray, and {target's} ribs begin to ache in the place where he is pointing."
      - "{foe} shows {target} a family group, and moves his thumb to show who was under it."
      - "{foe} turns a photograph face up, and the smoke from it gets into {target's} lungs."
  - name: Valuation
    faces: [1, 2, 3]
    effect: {hook: On File}
    cues:
      - "{foe} looks {target} over and names a sum, less wear and tear. The wear and tear arrives at once."
      - "{foe} starts a new folder with {target's} name on it, and it is already thick."
      - "{foe} staples something, and it goes through {target's} tongue."

  - name: Sign Here
    kind: threat
    weight: 2
    cues:
      - "{foe} uncaps a pen, and {target's} fingers begin to curl to fit it."
      - A confession inches across the table towards {target}, with a pencil cross at the bottom.
      - "{foe} starts to trace {target's} signature in the air, and he is getting it right."
    lands:
      - The name appears on the line, and the ink for it is drawn from {target's} arm.
      - "{foe} blots the page, and the whole weight of the blame settles on {target's} chest."
      - The stamp comes down on the paper, and {target:be} underneath it too.
    ends:
      - The nib crosses, and spits ink up {foe's} cuff.
      - The line stays empty. {foe} puts the page to the bottom of the pile.
      - "{foe} finds that it is last year's form."
  - name: Next Witness
    kind: threat
    weight: 2
    cues:
      - "{foe} says that there is somebody outside who remembers {target} very well. Wet footsteps approach."
      - A shape waits behind the frosted glass, just the height of someone from {target's} past.
      - "{foe} sets out another chair, a child's one, facing {target}."
    lands:
      - The witness comes in, and looks at {target}, and is not even angry.
      - The witness tells it all, quietly, and each word leaves a bruise on {target}.
      - The witness points at {target}, and the finger goes in up to the knuckle.
    ends:
      - The footsteps stop, and go back down the corridor.
      - "{foe} calls the name again, and nobody comes."
      - The door opens on a mop and bucket.

  - name: Small Print
    kind: complication
    effect: {complication: hard, hard: [negotiation, authority, connection]}
    cues:
      - "{foe} defines his terms, and several ordinary words stop working."
      - Tiny lettering crawls out along the bottom of everything that is said.
      - "{foe} rules that from now on all answers must be yes or no."
    lands: [The sentence comes out with conditions attached., The right word has been withdrawn.]
    ends: [Words mean what they used to., The little letters drop off and lie about like midges.]
  - name: Strip Light
    kind: complication
    effect: {complication: stress}
    cues:
      - The light overhead starts to flicker, in time with nobody's pulse.
      - "{foe} turns up the radiator and moves the water jug to his own side."
      - The clock goes back to the start of the interview, and everyone is still as tired.
    lands: [The buzzing gets in behind everybody's eyes., Another whole night goes by in that room.]
    ends: [The tube pops and the dimness is like cold water., Somewhere a window has come open.]
  - name: Privilege
    kind: complication
    effect: {complication: shield}
    cues:
      - "{foe} explains that he is here only on behalf of other parties, and becomes hard to focus on."
      - "{foe} builds a low wall of box files and continues from behind it."
      - A black bar appears across {foe's} eyes, and stays there when he moves.
    lands: [Part of it is struck from the record., Some of that is referred to another department.]
    ends: ["{foe} is obliged to answer for himself.", The other parties have stopped returning his calls.]
  - name: Red Ink
    kind: complication
    effect: {complication: fury}
    cues:
      - "{foe} puts away the blue pen and takes out the other one."
      - "{foe} says that he had hoped to keep this friendly, and removes his wristwatch."
      - "{foe} switches off the recorder."
    lands: [He presses hard enough to mark the copies., This time he adds interest.]
    ends: [The red pen runs dry., "{foe} recollects himself, and straightens his tie."]
  - name: Summing Up
    kind: complication
    effect: {complication: countdown}
    cues:
      - In the next room a typewriter starts on the findings, without waiting to hear the rest.
      - "{foe} begins to add up a long column, under his breath."
      - "{foe} stands an egg timer on the file. What runs through it is not sand."
    lands:
      - "{foe} reads out the total, and everybody's share of it falls due."
      - The typewriter rings its bell, and the finding goes through the room like a paper knife.
    ends:
      - "{foe} loses his place, and must begin again from the top."
      - The keys jam in a bunch, and the typing stops.
  - name: Site Visit
    kind: complication
    effect: {complication: scene}
    cues:
      - "{foe} proposes a look at the scene, and the table is standing in it, on the night in question."
      - The walls go up like blinds. Behind them are rows and rows of people with notebooks.
      - "{foe} unfolds a floor plan until everyone is standing on it."
    lands: [The night in question begins again., Somebody at the back asks for that to be repeated.]
    ends: [It is a small room again with a ring on the table., "{foe} folds the place up along the wrong creases."]
