name: Warden Marrack
pronouns: he
description: The Warden of Wrecks, grey and well brushed, who takes a third of whatever comes ashore and wears a drowned man's excellent boots.
temperament: steady
pools: {vigor: 4, instinct: 2, reason: 3}
abilities: {endure: 2, react: 1, resist: 1, dueling: 2, deceit: 1}
weapons: {Sword: 1}
intentions:
  - keep {target} from the lantern until the ship strikes
  - have {target} hanged as the wrecker
  - put {target} over the cliff
cues:
  enters:
    - "{foe} shuts his watch, sets his back to the lantern, and draws a sword with another man's initials on it."
  actions:
    perpendicular:
      vigor:
        - "{foe} cuts low, with the patience of a man scything."
        - "{foe} steps out of the glare, and his point arrives before he does."
        - "{foe} walks {target} backward, a foot at a time, toward the sound of the sea."
        - "{foe} kicks a drift of old lime at {target's} eyes, and lunges through it."
        - "{foe} locks hilts and leans."
      reason:
        - "{foe} remarks that the ship struck ten minutes ago, and that there is no more need for this."
        - "{foe} names the people in the village who have had a share, and it takes some time."
        - "{foe} asks whose word the magistrate will take, since they dine together."
    parallel:
      - "{foe} hears canvas out in the dark, and comes on with no guard at all."
      - "{foe} takes the hilt in both hands, like a man breaking open a crate."
    defensive:
      - "{foe} gives a yard and looks at his watch. He has only to wait."
      - "{foe} puts the lantern behind him, and becomes a hole in the light."
    supplementary:
      - "{foe} tries the ground with his heel, finding where the edge is sound."
      - "{foe} reaches back and turns up the wick."
  deals:
    vigor:
      bruised: ["{foe} opens {target's} sleeve, and the wind gets in.", "{foe} shoulders {target} into the kiln wall."]
      bloodied: ["{foe's} point goes in above the hip, and he notes the place as if for an inventory."]
      broken: ["{foe} strikes once more, and the lantern seems to go a long way off."]
    reason:
      bruised: ["{foe} says it so mildly that it might be true."]
      bloodied: ["{foe} mentions who paid for the roof that {target} grew up under, and with what."]
      broken: ["{foe} explains it all again, kindly, and there seems to be nothing else that could have been done."]
  takes:
    vigor:
      bruised: ["{foe's} hat goes over the cliff.", "The fine boots were made for a larger man, and {foe} stumbles in them."]
      bloodied: ["{foe} backs into the hot lantern, and leaves a red hand on the glass."]
      broken: ["{foe} goes down on one knee in the lime, and cannot find the other."]
    instinct:
      bruised: ["{foe} glances out to sea, and did not mean to."]
      bloodied: ["{foe} has begun to listen to the reef as other people do."]
      broken: ["{foe} shouts at the ship to bear away, with the wind full in his face."]
    reason:
      bruised: ["{foe} starts a sentence about custom, and leaves it."]
      bloodied: ["{foe} goes through the sum again, and this time there are people in it."]
      broken: ["{foe} looks at the lantern as though somebody else had lit it."]
  escalates:
    - "{foe} says that he is sorry, and that the sea will be blamed."
  gives:
    - "{foe} lets the sword fall, and stands aside from the light."
