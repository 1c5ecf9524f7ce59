# What `rule QUESTION` answers. A {slot} is a key of rules.yaml, filled from the campaign's house rules.
# `when` adds a sentence for a key's value. `asks` are ways to ask.

synonyms:
  conflict: [fight, combat, battle, bdtp, duel]
  ability: [skill]
  guide: [gm, referee]
  harm: [damage, wound, wounded, hurt, injury]
  heal: [cure, recover, patch, treat]
  give: [surrender, yield, concede, quit]
  defensive: [defend, defence, defense, parry, dodge, block]
  supplementary: [supplemental, prepare]
  armour: [armor, shield]
  vigor: [vigour]
  xp: [experience]
  intention: [intent, goal, stakes]
  group: [team, party, side]
  death: [dead, dying, kill, killed, fatal]
  tie: [draw, equal]

topics:
  - topic: Pools and abilities
    asks: [what are vigor instinct and reason, innate abilities, ranks, ability not on my sheet, untrained, unskilled]
    answer: Each ability belongs to vigor, instinct or reason, and has a rank from 0, unskilled, to 4, grand master. Everyone has endure, react and resist. An ability that is not on the sheet is rank 0.
  - topic: Checks
    asks: [how do I roll, fudge dice, success level, what is a level, can I use d6, ordinary dice]
    answer: Roll three Fudge dice and add the rank, to no less than 0. That level is 0 a failure, 1 marginal, 2 good, 3 great, 4 amazing, 5 legendary, 6 ultimate, 7 transcendent. On a d6, 1 and 2 are minus, 3 and 4 blank, 5 and 6 plus.
  - topic: Failing
    asks: [what happens if I fail a roll, can I try again, can I reroll, am I allowed to retry, what if it goes badly, what happens if I accept, what if I lose]
    answer: A failed check does not get what it was after, and the story goes on from there. If you lose a contest, `accept` gives the winner what was at stake, or you may `bring down the pain` and fight it out.
  - topic: Death
    asks: [can I die, will I be killed, can my character die in a conflict]
    answer: Harm never kills. A character dies only by losing a conflict in which that was the other side's stated intention.
  - topic: Time
    asks: [is there a time limit, does that cost time, how many rounds do I have]
    answer: No rule keeps time, and a conflict has no limit in rounds. Looking, asking and going somewhere cost nothing.
  - topic: Transcendence
    asks: [what happens on level 7, a level of seven, retire a character]
    answer: A level of 7 ends that character's story once the conflict is over, if the player agrees. Say that they transcend, or play on.
  - topic: Bonus and penalty dice
    asks: [do bonus and penalty dice cancel, what is a bonus die, penalty die, which dice do I keep, extra dice, why only three dice, why four dice]
    answer: They cancel one for one. Roll what is left along with the three, and keep the best three for a bonus or the worst three for a penalty.
  - topic: Spending pool points
    asks: [buy a bonus die, buy bonus dice, how many points can I spend, spend after the roll, add dice after rolling]
    answer: A point from the ability's own pool buys a bonus die, at most {points_a_check} a check.
    when:
      late_dice: {"false": It must be spent before the roll., "true": It may be spent after the roll is seen.}
  - topic: Gift dice
    asks: [give dice to another player, how do gift dice work, how many gift dice do I have]
    answer: A player may give a bonus die to another's check. Each has as many a game session as there are people playing.
    when:
      late_dice: {"false": It must be given before the roll., "true": It may be given after the roll is seen.}
  - topic: Contests
    asks: [opposed roll, resisted check, who wins a tied contest, margin]
    answer: Both roll, and the higher level wins by the difference, which is the margin. Whoever started the contest loses a tie. Between groups, each side rolls a group check.
  - topic: Chains
    asks: [helping someone, group check, linked rolls, chain abilities together]
    answer: Each roll's level is bonus dice for the next roll only, and a level of 0 hands on {failed_link_dice} penalty die. The last roll is the result.
  - topic: Bringing Down the Pain
    asks: [when can I bring down the pain, start an extended conflict, can the guide bring down the pain, opening bonus dice]
    answer: Straight after a contest, any player's character who was in it may set its result aside and fight it out in rounds. The Story Guide's characters never do. Each side states an intention.
    when:
      opening_bonus: {margin: The contest's winner opens with the margin as bonus dice., level: The contest's winner opens with their level as bonus dice.}
  - topic: Rounds
    asks: [who goes first, initiative, declare an action, change my mind, turn order, what kinds of action are there]
    answer: Everyone declares in the open, and may think again until the dice are rolled. An action is perpendicular, parallel, defensive or supplementary. All roll at once, so harm counts only from the next round.
  - topic: Perpendicular and parallel
    asks: [difference between parallel and perpendicular, attack, trade blows, how much harm do I deal, tie in a round]
    answer: Perpendicular actions get in each other's way, so the lower roll takes the difference as harm, and a tie harms nobody. Parallel actions do not, so each takes the other's whole level. Say `attacks` for the first and `trades blows` for the second.
  - topic: Defensive actions
    asks: [how do I defend, what does defending do, which abilities can defend, what does a defence gain]
    answer: Roll endure, react or resist. If the attack is higher, take the difference; if it is lower, bank the difference as bonus dice for your next action. Won or lost, you may then change your intention.
  - topic: Supplementary actions
    asks: [prepare my next action, set up, build bonus dice]
    answer: A supplementary action prepares the next one, and takes nothing off an attack.
    when:
      supplementary:
        contested: If the attack is higher, take its whole level; if yours is, bank your whole level as bonus dice.
        parallel: You take the attack's whole level and bank your own as bonus dice, whichever is higher.
  - topic: Disputes
    asks: [one wants perpendicular and the other parallel, we disagree on the kind of action, forced to defend]
    answer: If neither yields, whoever wanted perpendicular must defend, with the innate ability of the opponent's pool, or else go parallel too.
  - topic: Changing intention
    asks: [can I change my intention, new intention, switch target, escalate]
    answer: Only after a defensive action, a tie between perpendicular actions, or when your target is out. A new target is a change of intention.
  - topic: Giving
    asks: [how does a conflict end, can I give up, what do I lose if I give, forced to give, harm past six, both go down at once]
    answer: Between rounds either side may give, and the other has its intention. Harm of 7 or more, dealt or pushed there, forces a give. If both sides are forced in one round, it is a draw.
  - topic: The harm track
    asks: [how does harm work, box already marked, bumping, which pool takes the harm]
    answer: Harm marks the one box of its level, or the next free box above, of six. The mark belongs to the pool of the ability that caused it, unless the table agrees on another, as in `make that harm instinct`. It need not be physical.
  - topic: Bruised and bloodied
    asks: [what does bruised do, what does bloodied do, penalty for harm]
    answer: A mark below box {bloodied_from} is a bruise, which gives {bruise_dice} penalty die on the next action. From there up you are bloodied, with {bloodied_dice} penalty die on that pool's abilities while the mark lasts.
  - topic: Broken
    asks: [what does broken do, harm 6, box six, no points left]
    answer: A mark in box {broken_from} makes acting cost {broken_cost} pool point, which buys no die, and gives a penalty die. With no point to pay, the ability cannot be used.
    when:
      broken: {pool: This holds for the abilities of the mark's pool., all: This holds for every ability.}
  - topic: Weapons and armour
    asks: [what does a weapon add, improvised weapon, does armour stop harm, ratings, imbuement]
    answer: A weapon adds 1 to 3 to harm that lands, and never to the roll. Say `using` it, and it counts until you put it down, use another or change ability. A rating may name a foe, an ability or a kind of conflict, such as combat, debate or chase. Almost anything is a +{plain_rating} weapon, and more needs the Secret of Imbuement. Armour subtracts alike, to no less than {least_harm}.
  - topic: Healing
    asks: [how do I heal someone, first aid, counsel, heal myself, remove harm]
    answer: A check of {healing_abilities} on another character clears the mark at that level, or else the highest below it.
    when:
      self_healing: {"false": Nobody in a party heals their own harm., "true": A character may also clear a mark of their own by paying its level from its pool.}
      lone_healing: {"false": Being alone gives no other way., "true": "By a house rule, the only player's character may pay a mark off, for its level or a full pool, whichever is less."}
  - topic: Healing in a conflict
    asks: [can I heal during the conflict, heal in the middle of a fight, first aid while the pain is down]
    answer: The source leaves this open, so it is a house rule.
    when:
      healing_in_conflict: {"false": "Here, healing must wait until the conflict is over.", "true": "Here it is allowed, as the healer's whole action, and attacks on the healer land in full."}
  - topic: Shaking out
    asks: [what happens to harm after the conflict, does harm go away, shake out]
    answer: Marks last until they are healed.
    when:
      shake_out: {"false": They stay where they are when a conflict ends., "true": "When a conflict ends they slide to the lowest boxes, keeping their order and pools."}
  - topic: More than two sides
    asks: [three way fight, own intentions, two against one, join a conflict, attack someone who is busy]
    answer: With intentions of their own, each names one target and rolls once a round. An attack on someone busy elsewhere lands in full. A defence is held against each attacker, and earns dice only by beating the best.
  - topic: Groups
    asks: [shared intention, who leads, who in the group takes the harm, spend points for an ally, drop out]
    answer: A group with one intention rolls as a chain, and the last roller's action is the group's. Members may spend points for one another. One who takes harm at {drop_out_at} or higher drops out.
    when:
      group_harm: {winners: "The winning side puts a hit on one member, or splits it into shares that add up to it.", losers: "The losing side puts a hit on one member, or splits it into shares that add up to it."}
  - topic: New characters
    asks: [make a character, character creation, starting points]
    answer: Share {new_character.pool_points} points among the pools, {new_character.least_pool} to {new_character.most_pool} in each. The innate abilities are at 2, 1 and 0, with one other at 2 and three at 1. Add a Secret, a Key and {new_character.advances} advances.
  - topic: Refreshing pools
    asks: [get pool points back, refill a pool, rest]
    answer: A scene of recreation with someone else refills one pool.
  - topic: Keys and advances
    asks: [how do I get xp, hit a key, buy off a key, cost to raise an ability, learn a new ability, what can I buy, level up, get better at an ability, improve]
    answer: A Key pays XP when you say that it was hit, or {buyoff_xp} to be bought off for good, and you may hold {most_keys}. {xp_an_advance} XP buy an advance. A pool point, a Secret or a Key costs one, and a rank costs its new number.
  - topic: Secrets
    asks: [what does enhancement do, specialty, mighty blow, use a secret]
    answer: Enhancement lifts the limit on points for one ability. Specialty gives {specialty_dice} bonus die in a narrow field. Mighty Blow adds 1 harm for each vigor spent. Imbuement frees a weapon's full rating. Any other Secret is a name, a text and a cost.
