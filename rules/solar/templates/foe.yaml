# A foe for the Solar System. Only the name is needed: without cues it uses the generic ones.
# In rules/solar/foes/ in your data folder, `add foe` and the file's name brings it into any campaign.
name: Bailiff Stroud
pronouns: he  # he, she, they or it
description: A patient man with a writ, a handcart and very large forearms.
temperament: steady  # steady, proud, reckless, cunning or timid
pools: {vigor: 4, instinct: 2, reason: 3}
abilities:
  endure: 2
  brawling: 2  # a well-known ability needs only its rank
  distraint: {rank: 1, pool: reason}
weapons: {Staff: 1}
intentions:  # mildest first; a foe may escalate after defending or a tie
  - take the furniture
  - take {target} to the debtors' prison

# Sentences for the narrator. {foe} is the foe and {target} the other party.
cues:
  enters: ["{foe} folds the writ and puts it somewhere safe."]
  actions:  # perpendicular, parallel, defensive, supplementary; a list, or lists by pool
    perpendicular:
      vigor: ["{foe} moves {target} aside like a wardrobe."]
      reason: ["{foe} reads out the relevant clause."]
  takes:  # by pool, then bruised, bloodied or broken; `deals` has the same shape
    reason:
      bloodied: ["{foe} looks at the date on the writ, and then looks again."]
  gives: ["{foe} says that he will call another day."]
