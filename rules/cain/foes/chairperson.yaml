# Suited to a trial: she does all her harm through the chair.
name: Chairperson
kind: anomaly
category: 3
pronouns: she
article: the
description: A neat woman in a lilac cardigan, made of two hundred and twelve letters and sealed in clear plastic, who is always seated and always a little higher than you.
wants: to have it minuted that everything was done properly, and to remove whoever remembers otherwise
traumas:
  - the neighbour who found her on the bathroom floor
  - the vote that she cast for a dead man
  - the wheelchair ramp that she measured twice

cues:
  enters:
    - A teaspoon rings on a glass, and {foe} is at the head of a table that was not there before.
    - "{foe} comes through the letterbox, flat and still warm, and straightens her cardigan."
    - "{foe} notes the time, and those present, and reads out apologies from several people who are dead."
    - There is a smell of hot plastic, and {foe} wonders whether we might make a start.
  hit:
    - A bubble of air gets in under {foe's} plastic, and travels slowly up her cheek.
    - "{foe} loses her place in the agenda, and somebody at the back coughs."
    - A crease goes across {foe} from shoulder to hip, and turns white.
    - "{foe} asks for that to be left out of the minutes, and the pen writes it down."
    - A paragraph comes loose inside {foe} and drops to the bottom of her.
    - "{foe} takes a sip of water, and the glass chatters against her teeth."
    - The ink runs in {foe's} face, and for a moment it says something quite different.
  missed:
    - "{foe} rules it out of order, and it has not happened."
    - "{foe} thanks the floor for its contribution, and wipes herself clean with a tissue."
    - It is referred to a subcommittee, which {foe} says will meet in due course.
    - "{foe} regrets that anything of that kind must be submitted fourteen days in advance."
    - "{foe} turns edge on until it is over, and then moves to the next item."
  faltering:
    - "{foe} is peeling at all four corners, and holds two of them down with her elbows."
    - "{foe} calls for order, although nobody is making a sound."
    - Damp has got into {foe}, and the words Yours sincerely are spreading across her throat.
    - "{foe} keeps counting the room, and getting a smaller majority."
  defeated:
    - "{foe} counts the hands twice, and declares, correctly, that she has lost."
    - The gavel rolls off the table, and {foe} cannot bend far enough to pick it up.
    - "{foe} asks whether there is any other business, and her voice gives out on the last word."
    - "{foe} vacates the chair. Standing up, she is about five feet two."
  retreats:
    - "{foe} declares the meeting inquorate, and folds herself in three."
    - "{foe} says that she will be putting this in writing, and a blind comes down where she was."
    - "{foe} adjourns for refreshments, and goes out through the serving hatch."
    - "{foe} slips into a lilac binder, and the rings snap shut."
  triumphs:
    - "{foe} records that it was unanimous, and by then it is."
    - "{foe} thanks everybody for coming, and asks them to stack their chairs and themselves."
    - "{foe} signs the minutes as a true record, and the past adjusts."
    - "{foe} clears a little space on the mantelpiece, and puts down a doily."

reactions:
  - name: Point of Order
    weight: 4
    cues:
      - "{foe} taps her gavel on the table, and it lands on {target's} knuckles twenty feet away."
      - "{foe} reminds {target} to speak through the chair, and the chair back tightens like a jaw."
      - "{foe} says that she will just stop {target} there, and for three beats that includes the heart."
      - "{foe} asks for proof of {target's} residence, and the air is withdrawn pending an answer."
      - "{foe} strikes out {target's} last remark, and the pen goes through the tongue."
      - "{foe} says with respect, and it hits {target} like a car door."
  - name: Correspondence
    faces: [3, 4, 5, 6]
    weight: 3
    cues:
      - "{foe} refers {target} to her letter of the ninth, which arrives at neck height."
      - "{foe} circulates a paper, and it cuts {target} on each time round."
      - Envelopes force themselves between {target's} lips, one for every day of a year.
      - "{foe} reads out what a number of residents feel about {target}, and each feeling leaves a bruise."
      - "{foe} attaches a copy for {target's} information, with a staple."
  - name: Covenant
    faces: [1, 2, 3]
    weight: 3
    cues:
      - "{foe} finds {target} to be two inches over the permitted height, and the ceiling enforces it."
      - "{foe} reads out the clause on overhanging growth, and shears close on {target's} ear."
      - "{foe} rules that {target's} colouring is out of keeping, and it starts to drain."
      - "{foe} establishes a right of way across {target}, and something heavy uses it."
      - "{foe} produces a plan on which the boundary runs through {target's} shoulder, and the fence posts follow."
  - name: Minuted
    faces: [1, 2]
    effect: {hook: On the Agenda}
    cues:
      - "{foe} asks how to spell {target's} name, and each letter is pulled out by the root."
      - "{foe} opens a new binder, and punches two holes in {target} to fit it."
      - "{foe} sticks a yellow notice to {target's} chest, with the glue that never comes off."

  - name: Show of Hands
    kind: threat
    weight: 2
    cues:
      - "{foe} proposes to hear no more from {target}, and asks for all those in favour."
      - Hands begin to rise out of the carpet round {target}, wearing good watches.
      - "{foe} says that it is nothing personal, and puts {target} to the vote."
    lands:
      - The motion is carried, and forty hands carry {target} with it, into the wall.
      - Every hand that went up comes down on {target}.
      - "{foe} announces the result, and the weight of opinion cracks {target's} collarbone."
    ends:
      - The hands hesitate, and turn into a good deal of hair patting.
      - "{foe} finds that she has no seconder, and goes rather still."
      - The vote is tied, and {foe} cannot find the rule that gives her another.
  - name: Costs
    kind: threat
    weight: 2
    cues:
      - "{foe} starts an adding machine, and the paper curls across the floor towards {target}."
      - "{foe} mentions that the expense of listening to {target} is recoverable."
      - Small numbered stickers appear on {target's} coat, shoes and front teeth.
    lands:
      - "{foe} tears off the total, and it is taken from {target} in warmth, breath and blood."
      - The paper winds up {target's} body and tightens by eight per cent.
      - "{foe} places a charge on {target's} bones, and calls it in."
    ends:
      - The adding machine jams, and prints a row of noughts.
      - "{foe} discovers an error of fourpence, and has to withdraw the whole account."
      - The stickers curl up and drop off.

  - name: Remain Seated
    kind: complication
    effect: {complication: hard, hard: [force, coordination, conditioning]}
    cues:
      - "{foe} asks everybody to remain seated, and a dining chair arrives behind each pair of knees."
      - A full cup and saucer appears in every hand, over a cream carpet.
      - "{foe} mentions that the pile is new, and it grows up round everybody's shins."
    lands: [It is very hard to move without making a scene., The upholstery takes a firmer grip.]
    ends: ["Somebody spills something, and the world does not end.", The chairs let go with a sound of warm vinyl.]
  - name: Previous Minutes
    kind: complication
    effect: {complication: stress}
    cues:
      - "{foe} proposes to read the minutes of the last meeting, and of all the others."
      - A level voice starts on the history of the hedge, from inside everybody's fillings.
      - "{foe} begins to list the dates and times at which a family was heard laughing."
    lands: [Another page turns and takes a little skin with it., The reading goes on behind the eyes like a drill next door.]
    ends: [The minutes are taken as read., The voice reaches a page that has been torn out.]
  - name: Lamination
    kind: complication
    effect: {complication: shield}
    cues:
      - "{foe} passes herself through the rollers again, and comes out stiffer."
      - "{foe} declares that she is only acting on behalf of the members, and a gloss comes over her."
      - Standing orders rise round {foe} in clear, hard sheets.
    lands: [Most of it wipes off., It skids on the shine and leaves a faint scuff.]
    ends: [The plastic clouds and lifts along one edge., "{foe} says I by mistake, and the seal is broken."]
  - name: Disappointment
    kind: complication
    effect: {complication: fury}
    cues:
      - "{foe} takes off her glasses, and says that she had hoped it would not come to this."
      - The ink in {foe} turns red from the feet up.
      - "{foe} drops the word Polite from the top of the notice."
    lands: [This one is underlined twice., It comes by recorded delivery and has to be signed for.]
    ends: ["{foe} puts her glasses on again and recollects herself.", The red fades to a businesslike blue.]
  - name: Guillotine
    kind: complication
    effect: {complication: countdown}
    cues:
      - "{foe} says that she is conscious of the time, and winds up a kitchen timer shaped like a hen."
      - "{foe} moves that the debate be closed at nine, and the arm of a vast paper trimmer lifts over the room."
      - A carriage clock on the top table starts counting down twenty-eight days, several to the second.
    lands:
      - Time is up, and the blade comes down across everything that anybody was about to say.
      - The notice expires, and the room is cleared by something that does not use the doors.
    ends:
      - An extension is granted, with very bad grace.
      - The ticking stops, and the rest is held over to another meeting.
  - name: Closed Session
    kind: complication
    effect: {complication: scene}
    cues:
      - "{foe} resolves to exclude the public, and the doors are papered over."
      - The walls curve round into a cul-de-sac, with a lit window and a lifted blind every few feet.
      - The room becomes the hall of Number Nine, seen from inside, with a shadow on the glass of the door.
    lands: [Every way out leads back to the top table., The letterbox lifts again and something else drops on the mat.]
    ends: [A door comes back with a draught under it., "Somewhere outside, somebody is kicking a ball against a wall."]

  - name: Removal
    kind: severe
    faces: [1]
    weight: 6
    effect: {affliction: Struck Off, hard: [surveillance, coordination]}
    conditions:
      - An amendment is still on the table.
      - Somebody has a copy of the standing orders.
      - The target has been seconded by a resident.
      - The party has taken its shoes off.
    cues:
      - "{foe} resolves that there has never been any such person as {target}, and the eyes and hands are the first to comply."
      - "{foe} serves all two hundred and twelve letters on {target} at once, with the sleepless night that followed each."
      - "{foe} explains to {target}, kindly and with references, why it is nobody's fault, and feeds {target.them} into the rollers."
