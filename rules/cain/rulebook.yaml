# What `rule QUESTION` answers. A {slot} is a key of rules.yaml, filled from the campaign's house rules, and
# {key:faces} reads a list by the face of a die. `when` adds a sentence for a key's value. `asks` are ways to ask.

synonyms:
  executioner: [exorcist, character, player, pc]
  anomaly: [sin, monster, boss]
  tag: [talisman, clock]
  defiance: [blasphemy]
  mental: [psyche, psychic]
  admin: [gm, referee]
  dice: [d6]
  flee: [escape, run, fled]
  defend: [protect, guard, shield, defence, defense, defender]
  death: [dead, dying, kill, killed, fatal]
  heal: [recover, cure, regain, restore]
  stress: [damage, hurt, hp]
  injury: [wound, injured]
  conflict: [fight, combat, battle]
  foe: [enemy, opponent]
  ally: [friend, teammate]
  xp: [experience]
  analyze: [analyse, study]
  category: [cat, rank]
  scrip: [money, pay, paid, reward]
  kit: [gear, equipment]

topics:
  - topic: Skills
    asks: [what skills are there, list of skills, highest skill, which skill do I use]
    answer: The skills are {skills}, each from 0 to {highest_skill}, though a veteran's sheet may say {highest_sheet_skill}. Mental is not bought. It is half the category, rounded up.
    settings: [most_highest_skills]
  - topic: Rolls
    asks: [how many dice do I roll, what counts as a success, action roll, dice pool, what number do I need]
    answer: Roll a d6 for each point of the skill and each advantage. Each die of {success_on} or more is a success, and slashes the tag once.
  - topic: Failing
    asks: [what happens if I fail a roll, can I try again, am I allowed to retry, what if it goes badly, second attempt]
    answer: A roll with no success does not get what it was after, and gives 1 pathos. What it costs besides is up to the risk die, or to the lead that was being searched. Nothing forbids another try, at the same risk.
  - topic: No dice
    asks: [roll with zero dice, skill is 0, no points in a skill, zero skill, untrained]
    answer: With no dice in the pool, roll {dice_with_no_skill} and keep the lowest. One advantage turns that into an ordinary roll of one die.
  - topic: Advantages
    asks: [extra dice, bonus dice, do advantages stack, maximum advantage]
    answer: Each advantage adds a die, up to {most_advantages} on a roll, and more are ignored. They come from a burst, a set-up, a created tag, gear or the Admin's call.
  - topic: Hard rolls
    asks: [why is my roll hard, attack an anomaly with a gun or weapon, difficulty, only sixes, not hard]
    answer: On a hard roll a die needs {hard_success_on}. Attacking an anomaly with any skill but Mental is hard, and afflictions and complications can make other rolls so. The Admin can call any roll hard or not hard.
  - topic: The risk die
    asks: [risky roll, what is risk, does risk cancel a success, not risky, risk of 1]
    answer: A risky action adds one die that is read apart, and never cancels a success. It is {risk_scale:faces}. Everything in a conflict is risky but defending and helping.
  - topic: Fate rolls
    asks: [roll fate, luck, leave it to chance]
    answer: When nobody's skill is in question, roll one die. Things turn out {risk_scale:faces}.
  - topic: Tags
    asks: [what is a slash, segments, track, fill a tag, extra successes]
    answer: A tag is a track that stands for a goal, an obstacle or a foe. Each success slashes it once, and slashes beyond its length are lost.
  - topic: Bursts
    asks: [mental burst, out of bursts, no bursts left, spend a burst, get bursts back]
    answer: An executioner has {bursts} bursts a hunt. One buys an advantage, once a roll, or fuels a power. With none left, or by choice, take a d{strain_die} of strain in its place. Resting brings them back.
    when:
      advantage_needs_burst: {"true": Strain only fuels powers. It cannot buy the advantage.}
  - topic: Mental and the blast
    asks: [what does a blast cost, mental skill, roll mental]
    answer: Mental is half the category, rounded up. Every roll of it is a power and costs a burst. Everyone has the blast, which is the one attack on an anomaly that is not hard.
    when:
      one_burst_a_roll: {"true": The same burst can also buy the roll an advantage.}
  - topic: Powers
    asks: [add a power from my book, use a power, defiance, ability, spell]
    answer: A power from your own book is entered with a name, a text, a cost in bursts and a simple effect. Say `add a power` to enter one, and `Mara uses` and its name to use it.
  - topic: Pathos and extreme agony
    asks: [divine agony, gain pathos, pathos for a miss, how often can I use agony]
    answer: A roll with no success, an injury, an affliction or a filled hook gives 1 pathos, up to {most_pathos}. Extreme agony spends all of it on one roll, a die a point and beyond the limit on advantages, once a game session.
    when:
      session_clears_pathos: {"true": Pathos clears when the game session ends.}
  - topic: Conflicts
    asks: [start a conflict, stakes, chase or trial, what is a conflict scene]
    answer: A conflict is any scene in which two sides want different things and neither will budge, be it a fight, a chase, sneaking, a contest or a trial. Each side states its stakes, and then the place and the tags are set out.
  - topic: Rounds and turns
    asks: [who goes first, initiative, turn order, can I act twice, actions per round, what can I do on my turn]
    answer: Executioners go in any order, once each, and then the round passes. An action is to act, defend, set up, analyze or flee. Foes have no turns.
  - topic: Time limits
    asks: [is there a time limit, deadline, how long do I have, what happens after the last round, round limit, run out of time, does that cost time]
    answer: A conflict may have a limit in rounds, which `status` shows, and is lost when that runs out. Outside a conflict nothing runs out. On a hunt, each new scene adds tension and each rest adds pressure, which make the anomaly tougher.
  - topic: Defending
    asks: [defend an ally, two defenders, take a hit for someone, how long does a guard last, defend myself]
    answer: Defending an ally takes your action, with no roll and no risk. When a reaction next deals them stress, roll a die. Their stress is less by {defence_relief:faces}, and you take {defence_cost:faces}. Only the earliest defender rolls, and the guard ends then or with your next action.
  - topic: Teamwork
    asks: [help an ally, helpers, assist, act together, does helping add a die]
    answer: Helpers spend their action. The leader rolls once, with the best skill among them and no extra die, and there is one risk die. All of them take the reaction's stress in full, and the pathos on a failure.
  - topic: Setting up
    asks: [set up an ally, setup, give an ally an advantage, two set-ups]
    answer: A set-up is a roll of its own, with a risk die. On a success the ally's next roll gains an advantage, or is not hard, or is not risky. A roll takes only one set-up.
  - topic: Analyzing
    asks: [create a tag, find a weak spot, learn what a foe can do, weakness]
    answer: Analyzing is a roll with a risk die that slashes a tag, reveals what a foe can do, or creates a tag. A created tag lasts for the scene, and gives everyone's Act rolls an advantage or makes them not hard or not risky.
  - topic: Fleeing
    asks: [flee from a conflict, can I run away if it goes badly, get away, leave the conflict, come back after fleeing]
    answer: Fleeing needs no action roll unless the Admin has set a tag for the way out, but the risk die is rolled and its reaction lands first. Whoever is out is safe, and stays out for the scene.
  - topic: Reactions
    asks: [when does the foe act, do foes get a turn, reaction table, several foes react, does the foe react to a miss]
    answer: Each risky action, hit or miss, draws exactly one reaction, however many foes there are. The Admin picks an attack, a threat or a complication from the foe's table, and the risk die sets its size.
  - topic: Attacks
    asks: [how much stress does a foe deal, foe attack stress, anomaly attack stress]
    answer: By the risk die, an anomaly's attack deals stress of {anomaly_attack:faces}. A lesser foe's deals {lesser_attack:faces}.
  - topic: Threats
    asks: [answer a threat, stop a threat, who can roll against a threat, threat lands, free roll]
    answer: Before anyone else acts, one executioner may make a free roll against a threat, even one who has acted. Any success cancels it. Otherwise it lands. A risk die of {threat_injures_on} gives an injury, and the stress goes by that die too ({threat_stress:faces}). A round has at most {threats_a_round}.
    when:
      threat_roll_risky: {"true": The free roll is risky., "false": The free roll has no risk die.}
  - topic: Complications
    asks: [get rid of a complication, clear a complication, countdown, do complications stack]
    answer: A complication is a tag whose length is {complication_length:faces} of the risk die. Act on it, with any skill that suits, to fill it. Until then it makes rolls hard, deals stress each round, shields or enrages the foe, counts down, or changes the scene. A scene has at most {complications_a_scene}, and equal effects do not add up.
  - topic: Severe attacks
    asks: [severe attack conditions, anomaly's biggest attack, ultimate]
    answer: Once a hunt, on a risk die of {severe_on}, an anomaly may throw {severe_dice} dice, one fewer for each condition on its sheet that the party meets. The target and any helpers take 1 stress a die, and a 1 adds the attack's own effect.
  - topic: Traumas
    asks: [counter with a trauma, what are traumas for, can a counter finish the anomaly]
    answer: An anomaly has {traumas} traumas. Each that you have discovered can counter one reaction, after the risk die is seen. A d{counter_die} comes off the stress and is slashed on the Execution tag, though never on its last segment.
  - topic: Ending a conflict
    asks: [how do we win, give up, surrender, when does the conflict end, last blow]
    answer: A conflict ends when a side reaches its goal or gives up, or a limit runs out. The goal is usually every foe's tag. The action that reaches it still draws a reaction, which can only be an attack.
  - topic: Stress and injuries
    asks: [maximum stress, stress track is full, when my stress fills up, take an injury, excess stress carries over, health]
    answer: Maximum stress is {max_stress} less injuries. Reaching it gives an injury and clears the track, and the excess goes on the new, shorter one. An injury that is dealt directly clears stress too. A sheet may have a maximum of its own.
    when:
      hunt_end_clears_stress: {"true": Stress clears as soon as a hunt ends.}
  - topic: Death
    asks: [when do I die, can I die, will I die if it hits me again, brink of death, defy fate, third injury, can I survive death, successor]
    answer: With {brink_injuries} injuries an executioner is on the brink, and any more stress or injury kills. So does {deadly_stress} stress at once. The player may defy fate instead. Then stress clears, one injury heals, and the executioner overflows.
    when:
      defy_fate_sets_injuries: {"true": "Injuries are left one short of the brink, however few there were."}
  - topic: Nonlethal stress
    asks: [non-lethal, can nonlethal stress injure]
    answer: Nonlethal stress stops one short of the maximum, so it never injures.
    when:
      nonlethal_kills_at_brink: {"true": On the brink of death it kills like any other., "false": Nor does it kill.}
  - topic: Afflictions
    asks: [how long does an affliction last, condition, get rid of an affliction]
    answer: An affliction is a named condition that lasts for the hunt, and may make the rolls of some skills hard.
  - topic: Hooks
    asks: [hook fills, spring a hook, when is a hook slashed]
    answer: A hook is a consequence in waiting, with {hook_length} segments. It is slashed when its owner's risk die is 1, when tension fills, and when it is gained again. Once it is full the Admin may spring it.
  - topic: Tension and pressure
    asks: [when does tension go up, pressure rises, admin move, maximum pressure, time passes]
    answer: Tension gains 1 when a scene that is no conflict passes, and once a scene on a risk die of 1 outside a conflict. At {tension_length} it empties, pressure gains 1 and the Admin makes a move. At pressure {most_pressure} the anomaly's category gains 1.
  - topic: Strain and overflow
    asks: [too much strain, how much strain is safe, sin overflow, resist, strain marks, get rid of strain, gain sin]
    answer: Strain of {overflow_strain} or more overflows at the scene's end. With no strain marks you resist it surely. Otherwise a die plus your marks must be {overflow_limit} or less, or show 1. Passing clears strain and gives a mark, and failing is the end. Strain halves, rounded up, after a hunt.
    settings: [overflow_cap_loss]
  - topic: The Execution tag
    asks: [how many slashes to beat the anomaly, how tough is a foe, length of a foe's tag, lesser foe group or horde]
    answer: An anomaly's tag is {execution_base} long, plus pressure, plus its category. A lesser foe's is {lesser_length.one} for one, {lesser_length.group} for a group and {lesser_length.horde} for a horde.
  - topic: The palace
    asks: [why did the anomaly retreat, does the anomaly heal, lair, outside its palace]
    answer: Outside its palace an anomaly retreats after {retreat_slashes} slashes in one fight. It heals a d{recovery_die} of them when it is next met or when pressure rises. Inside, it fights to the end.
  - topic: Sparing and executing
    asks: [is there a way to spare it, do I have to kill it, can I show mercy, can I spare her instead, what happens when the anomaly is beaten]
    answer: Once an anomaly's tag is full it is at your mercy, and not before. On a hunt, executing it pays {execute_scrip} scrip and sparing it {spare_scrip}, and one that is spared may turn up again. Talk and its own traumas fill the tag as blows do.
  - topic: Resting
    asks: [what does a rest do, what if I rest, is it safe to rest, heal stress, sleep]
    answer: Outside a conflict, each executioner rolls {rest_dice}d{rest_die} and gives each die to stress, bursts or a hook. Pressure gains 1, and at {most_pressure} there is no time left to rest. Injuries stay.
  - topic: Kit
    asks: [produce gear, kit points, what does an item do, how do I get a weapon]
    answer: An executioner has {kit_points} kit points a hunt, to produce gear that they turn out to have brought, as in `Mara produces a crowbar`.
    when:
      kit_advantage: {"true": "It gives an advantage on their next roll of any skill but Mental."}
  - topic: XP and advances
    asks: [how do I get xp, spend my xp, level up, raise a skill, what does an agenda do]
    answer: When the game session ends, an executioner gains XP for surviving, for following their agenda, and for an injury or an affliction. {advance_xp} XP buy an advance, which is a point in a skill, a power, an ability or {advance_scrip} scrip. Say `Mara advances`.
  - topic: Between hunts
    asks: [downtime options, what can I do with days off, what is scrip for, what can I buy]
    answer: By our own rules there are {days_off} days off between two hunts, and each takes off {day_off_strain} strain. `downtime` spends one on somebody or something outside the work, and `shop` spends scrip.
  - topic: Leads and clues
    asks: [how do I find the palace, how many clues do I need, how do I discover a trauma, what is a keepsake, how do I free the victim]
    answer: In a generated hunt, each lead has a clue, and {palace_clues} clues show the way to the palace. A place's clue and a person's together reveal a trauma. In the palace you may speak each truth that you know, show each keepsake that you found, and free the victim.
