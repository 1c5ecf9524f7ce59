# What the game offers to a table that has brought nothing of its own. All of it is our own writing.

abilities:
  vigor: [dueling, brawling, athletics, intimidate, sailing, riding]
  instinct: [taunt, stealth, charm, aim, notice, dancing]
  reason: [orate, deceit, first aid, lore, haggle, counsel]

secrets:
  - {name: Specialty, text: One bonus die in a narrow field.}
  - {name: Enhancement, text: Any number of pool points may be spent on one ability.}
  - {name: Mighty Blow, text: Each point of vigor spent adds 1 to harm that lands.}
  - {name: Imbuement, text: One weapon or armour counts at its full rating.}

# `signs` are words in a player's line at which the companion asks whether the Key was hit.
keys:
  - {name: the Open Door, text: Shelter someone who has nowhere else to go; more if it costs you., pays: [1, 3], buyoff: Turn someone away.,
    signs: [shelter, take in, my cloak, my coat, my bed, stay with me, come with me, safe with me, hide her, hide him, hide them]}
  - {name: the Last Word, text: Answer back when silence would be wiser; more before the powerful., pays: [1, 2, 5], buyoff: Let an insult stand.,
    signs: [answer back, talk back, retort, insult, mock, sneer, to his face, to her face, interrupt]}
  - {name: the Old Debt, text: Work at paying what your family owes; more when you go without to do it., pays: [1, 3], buyoff: Disown the debt.,
    signs: [debt, owe, repay, pay off, send the money, creditor, wages]}
  - {name: the Far Shore, text: Go somewhere that you have never been; more if you were warned off., pays: [1, 3], buyoff: Settle down.,
    signs: [explore, never been, set sail, set off, the unknown, off the map, forbidden]}
  - {name: the Borrowed Name, text: Pass as someone that you are not; more under questioning., pays: [1, 2, 5], buyoff: Say who you are.,
    signs: [pretend to be, pose as, disguise, false name, pass myself off, claim to be, impersonate]}
  - {name: the Even Scales, text: See that someone gets what they are owed; more when the law says otherwise., pays: [1, 3], buyoff: Profit by a wrong.,
    signs: [fair share, justice, give it back, pay them, pay her, pay him, cheated, rightful]}
  - {name: the Long Odds, text: Stake something on a chance; more if you cannot afford to lose it., pays: [1, 3], buyoff: Walk away from a sure thing.,
    signs: [bet, wager, gamble, stake, double or nothing, dare]}
  - {name: the Given Word, text: Keep a promise that has become awkward; more when nobody would have known., pays: [1, 3], buyoff: Break an oath.,
    signs: [promise, swear, my word, oath, vow]}

# For a foe with no cues of its own. {foe} is the foe and {target} the other party.
cues:
  actions:
    perpendicular:
      vigor:
        - "{foe:go} straight for {target}, meaning to win quickly."
        - "{foe:try} to overpower {target} by sheer force."
        - "{foe:put} every ounce of strength into an attack on {target}."
      instinct:
        - "{foe:probe} for {target's} weak spot."
        - "{foe:try} a sudden change of pace."
        - "{foe:feint}, trying to catch {target} off guard."
      reason:
        - "{foe:look} for the hole in {target's} position."
        - "{foe:try} to think one move ahead of {target}."
        - "{foe:set} out, step by step, to prove {target} wrong."
    parallel:
      - "{foe:go} straight at {target}, whatever the cost."
      - "{foe:press} the attack on {target}, heedless of the risk."
      - "{foe:go} for {target} with no thought of defence."
    defensive:
      - "{foe:give} a little ground, trying to hold {target} off."
      - "{foe:do} what {foe.they:can} to hold out."
      - "{foe:try} to fend {target} off."
    supplementary:
      - "{foe:hold} back, and {+watch} for a better moment."
      - "{foe:look} for a stronger position."
      - "{foe:study} {target}, looking for a habit to use."
