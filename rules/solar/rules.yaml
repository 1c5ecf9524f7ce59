# Every number and reading of the game. A campaign's `house_rules` can override any key here.

# Where readings of the rules differ. The first value named is the default.
late_dice: false  # true: a pool point or a gift die may be added after the roll is seen
opening_bonus: margin  # or level: the bonus dice with which the contest's winner opens
supplementary: contested  # or parallel: the attack lands and the dice are banked, whoever is higher
broken: pool  # or all: every action of a broken character costs a point and has the penalty die
self_healing: false  # true: a character may clear a mark by paying its level from its pool
healing_in_conflict: false  # true: healing is a whole action, against which attacks land in full
shake_out: false  # true: marks slide to the lowest boxes when a conflict ends
group_harm: winners  # or losers: who decides which member of a group takes the harm

points_a_check: 1
failed_link_dice: 1  # the penalty dice that a level of 0 hands on in a chain
bloodied_from: 4
broken_from: 6
bruise_dice: 1
bloodied_dice: 1
broken_cost: 1
drop_out_at: 6  # for a member of a group
plain_rating: 1  # the most that a weapon or armour gives without Imbuement
least_harm: 1  # armour lessens a hit to no less than this
specialty_dice: 1
healing_abilities: [first aid, counsel]

default_pools: {vigor: 3, instinct: 3, reason: 3}
new_character:
  pool_points: 11
  least_pool: 1
  most_pool: 7
  innate: [2, 1, 0]
  abilities: [2, 1, 1, 1]
  advances: 5
xp_an_advance: 5
buyoff_xp: 10
most_keys: 5

# Ours and not the book's: the only player's character may pay a mark off, for at most a full pool.
lone_healing: true
# Also ours: facing a trouble that aims at a Key hits it, for its least XP, or its next if the pain came down and was not lost.
troubles_hit_keys: true

# The rest is ours and not the book's. It serves foes made in play, and the companion as Story Guide.
calibres:
  nuisance: {rank: 1, pool: 1}
  match: {rank: 2, pool: 3}
  master: {rank: 3, pool: 5}
temperaments:
  steady:
    manner: presses on, covers up when hurt, and knows when it is beaten
    actions: {perpendicular: 7, parallel: 1, defensive: 1, supplementary: 1}
    wary: 2
    spends: 0.4
    escalates: 0.3
    gives_at: 5
  proud:
    manner: spends freely, raises the stakes, and gives only when broken
    actions: {perpendicular: 7, parallel: 1, defensive: 1, supplementary: 2}
    wary: 2
    spends: 0.6
    escalates: 0.8
    gives_at: 6
  reckless:
    manner: trades blows and never gives
    actions: {perpendicular: 4, parallel: 5, defensive: 0, supplementary: 0}
    wary: 1
    spends: 0.8
    escalates: 1
    gives_at: 7
  cunning:
    manner: prepares, waits, and strikes with dice in hand
    actions: {perpendicular: 5, parallel: 0, defensive: 2, supplementary: 3}
    wary: 3
    spends: 0.5
    escalates: 0.5
    gives_at: 5
  timid:
    manner: defends often, and gives at the first real hurt
    actions: {perpendicular: 4, parallel: 0, defensive: 4, supplementary: 1}
    wary: 4
    spends: 0.3
    escalates: 0
    gives_at: 4
