# Every number of the game. Printings differ, so a campaign's `house_rules` can override any key here.
# A list of six is read by the face of a die, from 1 to 6.

skills: [force, conditioning, coordination, covert, interfacing, investigation, surveillance, negotiation, authority, connection]
default_skill: 1
highest_skill: 3  # that an advance can buy
highest_sheet_skill: 4  # that a sheet or the Admin can give
success_on: 4
hard_success_on: 6
most_advantages: 3
dice_with_no_skill: 2  # the lowest is kept
risk_scale: [far worse than expected, worse than expected, worse than expected, as expected, as expected, better than expected]

bursts: 3
strain_die: 3
most_pathos: 3

anomaly_attack: [5, 3, 3, 2, 2, 2]
lesser_attack: [4, 3, 3, 2, 2, 2]
threat_stress: [0, 5, 5, 3, 3, 3]
threat_injures_on: [1]
threats_a_round: 1
threat_roll_risky: false
complication_length: [6, 4, 4, 4, 2, 2]
complications_a_scene: 3
complication_size: 1  # the stress at a round's end, the slash that a foe ignores, the stress that it adds
countdown_rounds: 2
countdown_stress: 3
severe_on: [1]
severe_dice: 6
severe_conditions: 4
traumas: 3
counter_die: 3
defence_relief: [1, 1, 1, 1, 1, 2]
defence_cost: [1, 1, 1, 0, 0, 0]

max_stress: 6  # a sheet may have its own max_stress, max_injuries and max_strain
brink_injuries: 3
deadly_stress: 7
hook_length: 3

tension_length: 3
most_pressure: 6
overflow_strain: 10
overflow_limit: 6  # a d6 plus strain marks must not be above this
execution_base: 6  # a later printing has 8
lesser_length: {one: 2, group: 4, horde: 6}
retreat_slashes: 4
recovery_die: 3

execute_scrip: 5
spare_scrip: 3
fail_scrip_lost: 1
rest_dice: 2
rest_die: 3
kit_points: 5
kit_advantage: true  # our ruling: gear just produced helps its owner's next roll of any skill but Mental
strong_skills: 2  # a new executioner has this many skills at strong_skill,
strong_skill: 2
weak_skills: 3  # and this many at 0
advance_xp: 4
advance_scrip: 3
category_hunts: [1, 2, 4, 7]  # the hunts to survive for category 2, 3, 4 and 5

# Where a later printing differs. It has 2 for both numbers, and true for the rest.
overflow_cap_loss: 0  # each overflow that is resisted lowers the strain that brings the next by this much
session_clears_pathos: false
most_highest_skills: 10  # advances can bring this many skills to highest_skill
nonlethal_kills_at_brink: false
defy_fate_sets_injuries: false  # true leaves them one short of the brink, however few there were
hunts_set_category: true  # a sheet's category is at least what its hunts_survived have earned
hunt_end_clears_stress: false  # either way, the next hunt starts with none
advantage_needs_burst: false  # true: strain cannot buy the extra die, so it is refused with no burst left
one_burst_a_roll: false  # true: the burst that fuels a roll of Mental also buys its extra die

# The rest is ours and not the book's. It serves generated hunts and solo play.
palace_clues: 4  # the clues that show the way to the palace
keepsake_successes: 2  # the successes on one search that also turn up a keepsake
hook_strain: 2  # what a full hook costs when the companion springs it
lone_rule: hunts  # where an executioner with no living comrade gets the next two: hunts (generated ones), always or never
lone_advantages: 1  # on each roll in a conflict
lone_relief: 0  # off the stress of each reaction
category_lead: 0  # a generated anomaly's category is this much above the highest in the party
palace_rounds: 6  # when the companion is the Admin, a hunt fails if the fight in the palace outlasts these; 0 for no limit
truth_advantages: 1  # on the roll to speak a truth to an anomaly, or to free its victim
days_off: 2  # between two hunts
day_off_strain: 1  # what each takes off
calm_strain: 3  # what a calming draught from the stores takes off
