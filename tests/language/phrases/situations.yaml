fight:
  scenario: &party
    system: cain
    characters:
      Talia: {pronouns: she, pathos: 2, skills: {force: 2, coordination: 2, covert: 0}}
      Declan: {pronouns: he, skills: {investigation: 2, conditioning: 2, force: 0}}
      Yusuf: {pronouns: he, skills: {surveillance: 2, negotiation: 2}}
    foes:
      Drowned Choir: {size: horde}
  setup: {start a conflict: }
threat:
  scenario: *party
  setup:
    start a conflict:
    Talia attacks with force: {action: 4 1, risk: 2, reaction: threat}
chase:
  scenario: *party
  setup: {"start a conflict with goal Getaway of 5, limit 3 rounds": }
alone:
  scenario: &alone
    system: cain
    characters:
      Noor: {skills: {force: 2, coordination: 2}}
    foes:
      Lamplighter: {kind: anomaly, in_palace: true}
  setup: {start a conflict: }
between:
  scenario: *alone
peace:
  scenario: &solar
    system: solar
    characters:
      Rowan:
        pronouns: she
        pools: {vigor: 4, instinct: 4, reason: 3}
        abilities: {endure: 1, react: 2, swordplay: {rank: 2, pool: vigor}, savoir-faire: {rank: 1, pool: instinct}}
        weapons: {Sabre: 1}
        harm: {1: vigor}
      Piet:
        pronouns: he
        pools: {vigor: 3, instinct: 3, reason: 5}
        abilities: {endure: 1, resist: 2, first aid: 2, scrapping: {rank: 1, pool: vigor}}
    foes:
      Morlock:
        pronouns: he
        abilities: {endure: 2, react: 1, scrapping: {rank: 2, pool: vigor}, deceit: 1}
lost:
  scenario: *solar
  setup:
    Rowan contests Morlock with swordplay against scrapping: {Rowan: 0 0 -, Morlock: + 0 0}
pain:
  scenario: *solar
  setup:
    Rowan contests Morlock with swordplay against scrapping: {Rowan: 0 0 0, Morlock: 0 0 0}
    Rowan brings down the pain:
    Rowan attacks:
    Morlock attacks: {Rowan: + 0 0, Morlock: 0 0 +}
