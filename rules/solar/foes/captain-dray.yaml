name: Captain Dray
pronouns: he
description: The harbour's licensed duellist, who has won eleven other people's quarrels and keeps the receipts.
temperament: proud
traits: [duellist]
pools: {vigor: 4, instinct: 3, reason: 2}
abilities: {endure: 1, react: 2, resist: 0, dueling: 2, taunt: 1}
intentions:
  - make {target} sign the ferry over
  - mark {target}'s face, so that the whole harbour remembers
  - leave {target} on the slip for the tide
cues:
  enters:
    - "{foe} looks at the blade that he has just knocked aside, and at the hand that has picked it up again, and takes off his coat."
  actions:
    perpendicular:
      vigor:
        - "{foe} takes {target's} blade in a tight circle and comes in behind it."
        - "{foe} advances as he does in the fencing school, heel and toe, counting under his breath."
        - "{foe} beats the steel aside and lunges, long and low."
        - "{foe} drops his point as if tired, then flicks it up at the wrist."
        - "{foe} steers {target} toward the green end of the slip, where the footing is worst."
        - "{foe} cuts at the head, and turns it at the last instant into a thrust."
      instinct:
        - "{foe} asks, between passes, whether anyone has thought who will feed the cat."
        - "{foe} corrects {target's} grip, aloud, for the benefit of the quay."
        - "{foe} stifles a yawn with his free hand."
    parallel:
      - "{foe} has had enough of science, and comes in with his whole weight behind the guard."
      - "{foe} does not trouble to parry. He has been paid for a result."
      - "{foe} runs at {target} with his arm straight and his eyes half shut."
    defensive:
      - "{foe} retires three measured steps, point in line."
      - "{foe} puts a bollard between himself and trouble."
      - "{foe} closes up like a shop, with nothing showing but the tip of his sword."
    supplementary:
      - "{foe} circles until the low sun is over his shoulder."
      - "{foe} taps the blade twice, lightly, to see what it does."
      - "{foe} offers the same opening as before, a little wider."
  deals:
    vigor:
      bruised:
        - "{foe's} point goes through a sleeve and some of what is in it."
        - "{foe} raps {target} across the knuckles with the flat."
      bloodied:
        - "{foe} goes in under the guard, and his blade comes back a different colour."
        - "{foe} lays {target's} forearm open as neatly as a letter."
      broken:
        - "{foe} lunges to his full length, and the quay goes silent."
    instinct:
      bruised: ["{foe} says one short thing, and somebody on the quay laughs."]
      bloodied: ["{foe} mentions the price that he was paid for this, and it is insultingly small."]
      broken: ["{foe} repeats what {target's} father said when he begged for more time, and does the voice."]
  takes:
    vigor:
      bruised:
        - "A silver button rolls away down the slip, and {foe} watches it go."
        - "{foe} shakes out his fingers, and stops counting."
        - "{foe} examines the slit in his shirt like a bill that he means to query."
      bloodied:
        - "{foe} puts a hand to his side and does not look at it afterwards."
        - "Red runs down inside {foe's} cuff and makes the grip slippery."
      broken:
        - "{foe's} sword has become very heavy, and its point wanders on the stones."
    instinct:
      bruised:
        - "The fishwives enjoy that, and {foe's} ears go pink."
        - "{foe} opens his mouth, and finds that he has nothing ready."
      bloodied:
        - "The laugh goes right along the quay, and {foe} hears his fee dropping with every yard."
      broken:
        - "Even his own second is smiling. {foe} will never be hired in this harbour again."
    reason:
      bruised: ["{foe} frowns, as at a sum that has come out wrong."]
      bloodied: ["It dawns on {foe} that he may not be paid for this at all."]
      broken: ["{foe} can no longer think of one good reason to be standing here."]
  escalates:
    - "Something goes out of {foe's} face. This has stopped being a matter of business."
    - "{foe} wipes his blade on his sleeve, and stops smiling for the crowd."
  gives:
    - "{foe} reverses his sword and holds it out, hilt first, not quite steadily."
