name: Wedding Guests
kind: lesser
size: horde
pronouns: they
article: the
nicknames: [guests]
description: A whole reception in rotted finery, who have been dancing since a June long ago because nobody may leave before the bride.
wants: to find somebody who will do for a bride, so that they can all go home

cues:
  enters:
    - The double doors bulge, and {foe} come through them in a conga, worn down to the ankles.
    - "{foe} turn from the buffet all together and ask, bride or groom?"
    - Grey confetti starts to fall, and under it {foe} are getting up from their tables.
    - A spoon rings on a glass. {foe} have been smiling for so long that it has healed that way.
  hit:
    - A row of aunts goes over like hatstands.
    - An usher bursts at the waistcoat, and he is rice all the way through.
    - A gap opens among {foe}, with a few shoes still stepping in it.
    - Several of {foe} drop into chairs, with a groan of pure gratitude.
    - Hats go bowling across the floor, and {foe} lose the beat.
  missed:
    - "{foe} change partners, and it passes between them."
    - "{foe} applaud warmly."
    - "{foe} all duck, as that is the next part of the dance."
    - Somebody's uncle takes it for an invitation, and bows.
  faltering:
    - There is more floor than dancers now, and {foe} spread out to hide it.
    - "{foe} are holding each other up, and some are holding up only a jacket."
    - Here and there among {foe}, somebody has started asking about taxis.
    - The record has stuck, and {foe} keep taking the same half step.
  defeated:
    - The lights come up. {foe} stand blinking, and then sift down into their shoes.
    - The last couple turns a little longer, and stops, and leans.
    - "{foe} go to look for their coats, saying what a lovely day they had for it."
    - The needle lifts, and {foe} lie down among the streamers and sleep.
  retreats:
    - "{foe} conga away through the kitchens, kicking on the beat."
    - Somebody calls that the car is leaving, and {foe} stream out to wave at the empty drive.
    - "{foe} are wanted on the lawn for photographs."
    - "{foe} sink back behind the tablecloths, shushing each other."
  triumphs:
    - "{foe} lay some extra places, and the band goes back to the first number."
    - "{foe} join hands in a ring and close it."
    - Somebody is writing out new place cards, in beautiful italics.
    - "{foe} raise their empty glasses to absent friends."

reactions:
  - name: Excuse Me
    weight: 4
    cues:
      - "{foe} pass {target} from partner to partner, each turning the arm a little further."
      - A bridesmaid takes {target} round the waist and waltzes {target.them} into a pillar.
      - "{foe} link elbows with {target} on both sides and set off in different directions."
      - A stiletto comes down on {target's} instep, and pivots.
      - "{foe} swing {target} down the whole length of the set, and nobody is there to catch."
      - "{foe} put their left legs in, and {target:be} where they put them."
  - name: Kisses
    faces: [3, 4, 5, 6]
    weight: 3
    cues:
      - An aunt pinches {target's} cheek, says how {target.they:have} grown, and keeps twisting.
      - "{foe} queue to kiss {target}, and each kiss takes away a little warmth."
      - A hand like a bundle of cutlery shakes {target's} and will not be done.
      - Somebody pins a carnation on {target}, a good way in.
      - "{foe} pelt {target} with rice, hard as airgun shot."
  - name: Cake Knife
    faces: [1, 2, 3]
    weight: 3
    cues:
      - Many hands fold over the handle of the cake knife and, smiling for the camera, lean it into {target}.
      - The best man breaks a bottle on {target} as though launching a ship.
      - The top table goes over on {target}, candlesticks and all.
      - A page boy runs under the tablecloths with a carving fork and finds {target's} calf.
      - "{foe} bring the bottom tier down on {target}. The icing has set like a kerbstone."

  - name: Bouquet
    kind: threat
    weight: 2
    cues:
      - A black bouquet goes up, turning over and over, and {foe} all step back from {target}.
      - "{foe} advance on {target} with a yellowed veil held out between them."
      - A whisper goes round that {target:be} about the right size for the dress.
    lands:
      - The bouquet strikes {target} and takes root, wires and all.
      - "{foe} lace {target} into the bodice until something cracks, and then the silk gives."
      - "{foe} all rush to congratulate {target}, and the ones at the back keep pushing."
    ends:
      - The flowers hit the floor and break like crockery.
      - A sigh goes through {foe}. It was not her after all.
      - The veil snags on a chair and tears from end to end.
  - name: The Bumps
    kind: threat
    weight: 2
    cues:
      - "{foe} scoop {target} into a gilt chair and start to count, eyeing the ceiling."
      - "{foe} pull a tablecloth taut and edge it in behind {target's} knees."
      - Hands close on {target's} wrists and ankles, and somebody calls for a good big swing.
    lands:
      - "{target:go} up through the chandelier, and {foe} turn away to refill their glasses."
      - "{foe} give {target} one for luck, against the rafters."
      - "{foe} cheer, and let go, and {target:land} among the stacked chairs."
    ends:
      - "{foe} lose count, and fall to arguing."
      - "{foe} heave, and fling a cushion very high."
      - The whole scrum topples sideways into the trifle.

  - name: Conga
    kind: complication
    effect: {complication: hard, hard: [force, coordination, covert]}
    cues:
      - A conga line winds round and round the room until it has no end to get past.
      - Cold hands settle on every pair of hips, and begin to steer.
      - The floor fills, and there is no way across it except in time to the music.
    lands: [The line kicks just at the wrong moment., Somebody cuts in.]
    ends: [The line breaks and its halves wander off., The floor clears for a slow one.]
  - name: Speeches
    kind: complication
    effect: {complication: stress}
    cues:
      - The father of the bride unfolds his notes, and the microphone begins to howl.
      - The best man starts a story about everyone present, and it is all true.
      - "{foe} tap their glasses, and keep tapping, until the note gets into the teeth."
    lands: [He turns over another page and everybody's ears run., Everyone is a year older by the end of the anecdote.]
    ends: [The microphone cuts out with a thump., The speaker is pulled down by his coat tails.]
  - name: Plus Ones
    kind: complication
    effect: {complication: shield}
    cues:
      - The evening guests arrive, brushing the soil from their shoulders.
      - More cousins crawl out from under the tables and stand in front.
      - "{foe} close up for a group photograph, tall ones at the back."
    lands: [A cousin steps into the gap., It is mostly spent on somebody whom nobody knows.]
    ends: [The family has run out of cousins., Nobody else is coming.]
  - name: Free Bar
    kind: complication
    effect: {complication: fury}
    cues:
      - The shutter goes up on the bar, and {foe} remember what was said at the christening.
      - Jackets come off all round the room, and are handed to wives.
      - "{foe} drain something brown from the vases, and their smiles slip."
    lands: [There is drink behind it., This one has been coming for years.]
    ends: [A towel goes over the taps., "{foe} turn tearful and say that they love everybody."]
  - name: Last Dance
    kind: complication
    effect: {complication: countdown}
    cues:
      - "{foe} cross arms and join hands round the walls, and start to sing about old acquaintance."
      - The band announces the last dance, and begins it slowly, and gets a little faster.
      - The mirror ball starts to spin up, whining, and its spots of light leave scorch marks.
    lands:
      - "{foe} all rush into the middle, and everybody else is the middle."
      - The music reaches its end, and the whole room comes down on the last beat.
    ends:
      - The tune falls apart, as nobody knows the next verse.
      - A fuse goes, and the music slurs to a stop.
  - name: Seating Plan
    kind: complication
    effect: {complication: scene}
    cues:
      - An usher consults a card, and everyone is at a different table, a long way from the door.
      - The walls sag into wet canvas, and outside the marquee is another marquee.
      - A flashbulb goes off, and when it fades this is the church.
    lands: [The door is always beyond the next table., Another usher is waiting with another card.]
    ends: [Behind the bunting there is a fire exit., The easel goes over and takes the arrangements with it.]
