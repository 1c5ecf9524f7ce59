# A foe for CAIN. Only the name is needed: without reactions it uses the generic ones.
# In rules/cain/foes/ in your data folder, `add foe` and the file's name brings it into any campaign.
name: Night Nurse
kind: lesser  # or anomaly, which also takes category, in_palace and traumas
size: one  # one, group or horde: a tag of 2, 4 or 6
pronouns: she  # he, she, they or it
article: the  # "" for a personal name
description: Starched, soft-shoed and long dead, with a watch pinned upside down.
wants: to get everyone back into bed  # secret until the foe is analyzed

# Sentences for the narrator. {foe} is the foe and {target} the executioner.
cues:
  enters: ["{foe} looks in to see who is still awake."]
  hit: ["{foe} makes a note on the chart."]
  defeated: ["{foe} goes off duty at last, from the shoes up."]

reactions:
  - name: Cold Hands
    kind: attack  # attack, threat, complication, or for an anomaly severe
    weight: 3  # how often the companion picks it, beside the others
    cues: ["{foe} takes {target's} pulse, and keeps it."]
  - name: Something to Help You Sleep
    kind: threat
    faces: [1, 2, 3]  # the risk dice that it fits; left out, all six
    effect: {affliction: Drowsy, hard: [surveillance]}  # also stress, nonlethal, injury, strain and hook
    cues: ["{foe} flicks a syringe and asks for {target's} arm."]
    lands: ["It is only a scratch, and the floor comes up very slowly."]
    ends: ["The syringe rolls away under a bed."]
  - name: Lights Out
    kind: complication
    effect: {complication: hard}  # hard, stress, shield, fury, countdown or scene
    cues: ["{foe} turns off the lamps, all of them, by looking at them."]
