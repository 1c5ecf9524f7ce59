name: Operator
kind: anomaly
category: 2
pronouns: she
article: the
description: A drowned telephonist on a high stool, with a mouthpiece grown into her breastbone and a great many arms of plaited brown cord.
wants: to keep every line open until her sister answers
traumas:
  - the sister who never picked up
  - the young man who said that he was working late
  - the supervisor who told her never to leave the board

cues:
  enters:
    - A stool turns round with a long, wet creak, and {foe} asks what number you require.
    - "{foe} rises out of the water with her back quite straight, plugging and unplugging with a dozen hands."
    - Every bell in the room gives one small ting. {foe} says that she is sorry to have kept you.
  hit:
    - A cord parts, and somebody's conversation runs out of {foe} and across the floor.
    - Bakelite cracks, and {foe} says that it is a very bad line.
    - "{foe} jerks on her stool, and a row of little lamps goes dark."
    - Sand and shrimps pour from the mouthpiece of {foe}.
    - "{foe} drops a handful of plugs, and feels about for them under the water."
    - Blue sparks walk up {foe's} cardigan and undo a shoulder.
  missed:
    - "{foe} puts it through to another extension."
    - The cords part like a bead curtain, and close again.
    - Without looking round, {foe} lifts one finger. She will be with you in a moment.
    - There is a click, and {foe} is speaking from the other side of the room.
  faltering:
    - "{foe} is down to two arms, and they are a girl's, with bitten nails."
    - "{foe} has lost her telephone voice. The one underneath is local, and frightened."
    - "{foe} keeps lifting her chin, as if to hold it clear of something."
  defeated:
    - The cords go slack all together. {foe} lifts off her headset, and rubs the place where it has been.
    - "{foe} slides from the stool and sits in the water, nineteen years old, asking whether everybody got upstairs."
  retreats:
    - "{foe} pours herself into a socket, and the plug drops out behind her."
    - The water closes over {foe}, leaving the engaged tone.
  triumphs:
    - "{foe} finds a free socket, and thanks you for holding."
    - "{foe} notes the time in her log, turns back to the board, and tries the number again."

reactions:
  - name: Cords
    weight: 4
    cues:
      - A wet cord cracks across {target's} face, brass end first.
      - "{foe} throws a loop round {target's} neck and takes in the slack, hand over hand over hand."
      - Something plaited takes {target} by the ankle, under the water, and pulls.
      - "{foe} pushes a plug in under {target's} collarbone, and listens."
      - Cords whip round {target's} wrists and haul in two directions.
  - name: Bells
    faces: [3, 4, 5, 6]
    weight: 3
    cues:
      - "{foe} winds a handle, and {target's} back teeth ring."
      - Sixty bells go off at once, just behind {target's} eyes.
      - "{foe} throws a key, and the current comes through the water and up {target's} legs, twice, and twice again."
      - A receiver swings out of the dark on its flex and catches {target} over the ear.
  - name: High Water
    faces: [1, 2, 3]
    weight: 3
    cues:
      - "{foe} opens her mouth, and the sea comes out of it and throws {target} against the bricks."
      - A wave crosses the room with a farm gate in it, and {target:be} in the way.
      - "{foe} lays a cold hand on {target's} head, and presses it under."
  - name: Crossed Line
    faces: [1, 2, 3]
    effect: {hook: On Hold}
    cues:
      - "{foe} asks {target} to hold, and one heartbeat is a very long time in coming."
      - A wire slips in at {target's} ear. Somebody else's bad news starts up, very small, and does not stop.

  - name: Headset
    kind: threat
    weight: 2
    cues:
      - "{foe} says that she could do with some relief, and holds out a second headset toward {target}."
      - A steel headband comes down from the ceiling above {target}, opening like a crab.
    lands:
      - The band closes on {target's} skull, and every call that was ever missed comes through at once.
      - The earpieces screw themselves in, and {target:hear} the whole village drowning as it would have done.
    ends:
      - The headset snaps shut on nothing, and sinks.
      - "{foe} hangs the headset up again, and says that she will manage."
  - name: Trunk Call
    kind: threat
    weight: 2
    cues:
      - A cable as thick as a thigh lifts out of the water and turns toward {target}.
      - "{foe} tells {target} that it is long distance, and the floor begins to slope."
    lands:
      - "{target:go} down the line for miles, in the dark, and {+come} back the same way."
      - The cable wraps {target} twice round and squeezes until the pips go.
    ends:
      - The cable flops back, and is only tar and copper.
      - "{foe} regrets that all the lines to the city are down."

  - name: Tangle
    kind: complication
    effect: {complication: hard, hard: [force, coordination, conditioning]}
    cues:
      - "{foe} connects everything to everything, until the room is strung like a harp."
      - Loops of flex float up on every side, as thick as weed.
    lands:
      - There is a cord in the way of every elbow.
      - Each step drags a yard of wet flex after it.
    ends:
      - The plugs pop out one after another, and the cords reel home.
  - name: Engaged
    kind: complication
    effect: {complication: shield}
    cues:
      - "{foe} winds herself in cord to the eyes, and says that the number is engaged."
      - The board folds round {foe} like a screen round a bed.
    lands:
      - Only part of it gets through.
      - The worst of it is taken as a message.
    ends:
      - There is a click, and {foe} is free to take your call.
  - name: Spring Tide
    kind: complication
    faces: [2, 3, 4, 5, 6]
    effect: {complication: countdown}
    cues:
      - The clock goes back to ten past one. Something enormous leans on the seaward wall.
      - Thin jets start from between the bricks, and {foe} advises all subscribers to go upstairs.
    lands:
      - The flood comes in exactly as it did, to the ceiling, and takes its time about leaving.
    ends:
      - The jets droop and dribble, and somewhere a drain clears its throat.

  - name: No Reply
    kind: severe
    faces: [1]
    weight: 6
    effect: {affliction: Cut Off, hard: [connection, negotiation]}
    conditions:
      - Somebody has called her by her own name.
      - Somebody has told her that her sister is safe.
      - The party has brought her log or her plug.
      - Nobody has answered a telephone tonight.
    cues:
      - "{foe} connects {target} to the one person who matters most. It rings, and the water rises, and it rings."
      - "{foe} pulls out a plug, and every voice that {target:have} ever loved stops in the middle of a word."
