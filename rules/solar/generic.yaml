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
        - "{foe:come} straight in, meaning to finish it."
        - "{foe:crowd} {target}, leaving no room for an answer."
        - "{foe:wait} for {target} to move, and {+move} first."
      instinct:
        - "{foe:see} where {target:be} weakest, and {+go} there."
        - "{foe:change} the rhythm without warning."
        - "{foe:let} {target} begin, and {+cut} across it."
      reason:
        - "{foe:take} {target's} position apart, one piece at a time."
        - "{foe:have} thought of that already, and {+say} so."
        - "{foe:lay} out the next step as though it were settled."
    parallel:
      - "{foe:stop} caring what it costs."
      - "{foe:leave} {foe.themself} wide open, and {+come} on regardless."
      - "{foe:ignore} whatever {target:be} doing."
    defensive:
      - "{foe:give} a little ground, and {+watch}."
      - "{foe:draw} in, offering nothing."
      - "{foe:wait} for it to blow over."
    supplementary:
      - "{foe:hold} back, working toward something."
      - "{foe:shift} to better ground."
      - "{foe:spend} the moment learning how {target:think}."
