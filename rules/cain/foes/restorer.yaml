# Suited to a trial: she argues, and whatever she establishes about a person becomes so.
name: Restorer
kind: anomaly
category: 3
pronouns: she
article: the
description: A woman made of six centuries of other people's paint, in a linen overall and a magnifying visor, with her dead twin's face laid over her own and never quite dry.
wants: to have it established, beyond scholarly doubt, that her sister is the one who lived
traumas:
  - the face that she has been taking from the mirror
  - the masterpiece that she signed with her sister's name
  - the morning when her sister went up the scaffold in her place

cues:
  enters:
    - "{foe} walks up out of the background of a landscape, getting larger, with her notes under her arm."
    - A damp swab goes round and round on the empty air, and {foe} is uncovered behind it.
    - "{foe} steps over the sill of a gilt frame, and asks whether everybody can hear at the back."
    - What had seemed a stain on the plaster turns out, as the light moves, to be {foe}, waiting to speak.
  hit:
    - A flake drops from {foe's} cheek, and the skin beneath it is forty years older.
    - "{foe} concedes the point, and a crack runs from her collar to her hairline."
    - "{foe} loses her place, and her notes slide off in all directions."
    - A murmur goes round the walls, and {foe's} varnish turns milky.
    - "{foe} reaches for her brush with the right hand, and hastily changes to the left."
    - An earlier mouth shows through {foe's} smile, and it is turned down.
    - "{foe} slackens on her stretcher, and ripples."
  missed:
    - "{foe} says that this was dealt with in the literature some time ago."
    - "{foe} touches out the damage with three strokes, and nobody could say where it was."
    - "{foe} finds it spirited, but late, and probably Flemish."
    - It goes into a painted distance behind {foe}, and disturbs some cattle.
    - "{foe} lowers her visor, looks at it closely, and asks if there is anything else."
  faltering:
    - "{foe} has begun to say I where she means she, and to go back and correct it."
    - "{foe} is retouching her face between sentences, and it is coming off faster than it goes on."
    - "{foe} gives two different dates for the same event, and hears herself."
    - There is more bare canvas than paint to {foe} now, and somebody tired has been drawn on it in charcoal.
  defeated:
    - "{foe} turns over her last page, and there is nothing on the back. She says that she withdraws the attribution."
    - The young face slides from {foe} in one piece, and she catches it, and holds it in her lap.
    - "{foe} looks round for a seconder, and every portrait has lowered its eyes."
    - "{foe} rinses her brush, points it with her lips, and says that on balance she is probably the other one."
  retreats:
    - "{foe} moves an adjournment, and paints a door to leave by."
    - "{foe} says that she must check a reference, and dwindles down an avenue of poplars."
    - "{foe} darkens until she cannot be told from the brown behind her."
    - "{foe} turns herself to the wall, and there is only a stretcher with some old labels on it."
  triumphs:
    - "{foe} thanks the last speaker, and begins mixing a flesh tint."
    - "{foe} takes the silence for assent, and has it minuted."
    - There is a dry patter of applause from the frames, and {foe} inclines her sister's head.
    - "{foe} lays a coat of varnish over the proceedings, from left to right."

reactions:
  - name: Condition Report
    weight: 4
    cues:
      - "{foe} lists {target's} losses and abrasions, and each one opens as she names it."
      - "{foe} draws attention to an old repair in {target}, and shows how easily it lifts."
      - "{foe} observes that {target's} hands are weakly drawn, and the strength goes out of them."
      - "{foe} turns a violet lamp on {target}, and every lie ever told shows up as a dark blotch."
      - "{foe} describes {target} as having been cut down at some time from something larger."
      - "{foe} rings a place on {target's} chest in white chalk, and says that this is where it will go."
  - name: Provenance
    faces: [3, 4, 5, 6]
    weight: 3
    cues:
      - "{foe} points out a gap in {target's} history between the ages of nine and twelve, and those years come loose."
      - "{foe} reads out everyone who has ever parted with {target}, with the prices."
      - "{foe} produces an earlier and better version of {target}, from a private collection."
      - "{foe} shows that {target's} happiest memory is a copy, made from a photograph."
      - "{foe} demotes {target} to a follower of {target.themself}, and the drop is sickening."
  - name: Solvent
    faces: [1, 2, 3]
    weight: 3
    cues:
      - "{foe} illustrates her point with a swab, and shows the room {target's} colour on it."
      - "{foe} takes a small sample from {target}, through all the layers, without pausing in her sentence."
      - "{foe} uncorks her next argument, and the fumes strip {target's} throat."
      - "{foe} cleans a test square on {target's} forehead, down to the thoughts."
      - "{foe} says that {target's} confidence is a Victorian addition, and has it off."
  - name: Retouching
    faces: [1, 2]
    effect: {hook: A Likeness}
    cues:
      - "{foe} leans over in the course of her reply and corrects {target's} left eye to grey, and it smarts like lime."
      - "{foe} remarks on a resemblance, and the bones of {target's} chin creak into agreement."
      - "{foe} puts one wet stroke at the corner of {target's} mouth, and somebody else's smile takes root."

  - name: One Small Question
    kind: threat
    weight: 2
    cues:
      - "{foe} asks {target} to confirm a date, very pleasantly, with one finger in a large book."
      - "{foe} agrees with {target} three times running, and the portraits sit forward."
      - "{foe} wonders whether she might take {target} back to something said earlier."
    lands:
      - The book falls open at the proof, and the contradiction goes through {target} like a picture wire.
      - "{foe} quotes {target} against {target.themself}, and the two halves pull."
      - "{foe} says, I see, and lets the silence press on {target} until something gives."
    ends:
      - "{foe} finds that the page she wanted is uncut."
      - The date holds, and {foe} takes her finger out of the book.
      - "{foe} says that she will come back to that, and does not."
  - name: Fair Warning
    kind: threat
    weight: 2
    cues:
      - "{foe} moves that {target} be sold as a decorative item, and raises a small hammer."
      - A gilt frame assembles round {target}, a side at a time, while {foe} invites opinions.
      - A lot number appears on {target's} brow, and the bidding starts insultingly low.
    lands:
      - The hammer taps, and every bone in {target} is knocked down with it.
      - The fourth side closes, and presses {target} as flat as a fern.
      - Nobody bids for {target} at all, and it goes on for a very long time.
    ends:
      - The motion finds no seconder.
      - The frame springs at the corners, and drops in four sticks.
      - "{foe} announces stiffly that the lot has been withdrawn."

  - name: Old Varnish
    kind: complication
    effect: {complication: hard, hard: [investigation, surveillance, negotiation]}
    cues:
      - "{foe} says that the question is obscure, and the air turns the colour of gravy."
      - Two centuries of candle smoke settle on the evidence.
      - A brown glaze runs down over everything, and the facts retire into it.
    lands: [It might be a date or it might be a cow., Every word comes out mellow and indistinct.]
    ends: [A clean streak opens and the sky in it is startlingly blue., The brown rolls up like a blind.]
  - name: Footnotes
    kind: complication
    effect: {complication: stress}
    cues:
      - "{foe} begins citing her authorities, and each arrives as a small sharp numeral."
      - The portraits start whispering references, in German.
      - A line is ruled across the room at knee height, and small print rises behind it.
    lands: [Another dozen citations find bare skin., Everybody's head aches with things that ought to have been read.]
    ends: [The last authority turns out to be citing the first., The small print sinks through the floorboards.]
  - name: Consensus
    kind: complication
    effect: {complication: shield}
    cues:
      - Eminent dead scholars gather in front of {foe}, nodding, three deep.
      - "{foe} puts up a red rope and a sheet of glass, and continues from behind them."
      - Certificates flutter down and paste themselves over {foe}, each with a seal.
    lands: [Most of it is absorbed by received opinion., It is noted as a minority view.]
    ends: [The experts remember that they always had doubts., "{foe} is left with nothing in front of her but her own word."]
  - name: Pique
    kind: complication
    effect: {complication: fury}
    cues:
      - "{foe} says, with the greatest respect, and all her reds come up."
      - Somebody calls {foe} by her own name, and she exchanges the brush for the scalpel.
      - "{foe} lays aside her prepared remarks."
    lands: [It is put on with the knife., This time it is frankly personal.]
    ends: ["{foe} begs the committee's pardon, and finds her place.", Her colour sinks back into the canvas.]
  - name: The Vote
    kind: complication
    effect: {complication: countdown}
    cues:
      - "{foe} moves that the question be now put, and painted hands begin to rise."
      - The cathedral clock gathers itself, and {foe} reminds everyone that the meeting ends at evensong.
      - "{foe} tests the air with a knuckle, and says that it is very nearly dry."
    lands:
      - The ayes have it, and everyone who disagreed is cracked across like an old plate.
      - The finding sets hard, with everybody in it, and has to be broken out of.
    ends:
      - The meeting is found to lack a quorum.
      - One hand wavers and goes down, and the others follow it.
  - name: Next Slide
    kind: complication
    effect: {complication: scene}
    cues:
      - "{foe} asks for the next slide, and the hearing continues inside it, on a frozen Dutch canal."
      - The floor tips up into the perspective of 1380, and the furniture clings on.
      - "{foe} refers everyone to the scene itself, and there are planks underfoot, a hundred feet above the nave."
    lands: [The slide changes again and is upside down., Whoever steps back to think becomes very small.]
    ends: [The lantern shows a blank white square., The walls return to their proper century.]

  - name: Reattribution
    kind: severe
    faces: [1]
    weight: 6
    effect: {affliction: Of Doubtful Authorship, hard: [authority, connection]}
    conditions:
      - Somebody present will vouch for the target.
      - The target has something signed and dated.
      - Daylight has been let into the room.
      - Nobody has called her Damaris.
    cues:
      - "{foe} demonstrates, in nine unanswerable steps, that there is a young woman underneath {target}, and sets about getting her out."
      - "{foe} turns to {target} with her whole learning, and shows that every feature was borrowed, and calls in the loans."
      - "{foe} screws a brass label to {target's} breastbone, with her sister's name on it and both the dates."
