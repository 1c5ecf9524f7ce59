# The turns that the passages beside this file tell. A beat or a cast names people from `people`.
people:
  Mara: {pronouns: she, player: true}
  Oren: {pronouns: he, player: true}
  Ines: {pronouns: they, player: true, wounds: 1, standing: worn}
  Drowned Choir: {pronouns: it, article: true, description: a congregation of the drowned that sings with one voice}
  Lamplighter: {pronouns: it, article: true, standing: worn, description: a tall thing of soot and brass}
  Cultists: {pronouns: they, plural: true, article: true, description: robed zealots with gutting knives}
  Kessa: {pronouns: she, player: true}
  Tobin: {pronouns: he, player: true}
  Captain Varro: {pronouns: he, description: a duellist of the harbour watch}
  Magistrate Ull: {pronouns: she, description: an old judge}
  Wolf: {pronouns: it, article: true}
scenes:
  axe-and-hurt:
    place: a flooded chapel
    cast: [Mara, Oren, Drowned Choir]
    beats:
      - {kind: attack, actor: Mara, target: Drowned Choir, result: success, degree: 2, standing: worn, words: swings the fire axe at the choir}
      - {kind: strike, actor: Drowned Choir, target: Mara, degree: 2}
      - {kind: harm, actor: Drowned Choir, target: Mara, degree: 2, standing: worn}
  miss-and-hurt:
    place: a flooded chapel
    cast: [Mara, Oren, Drowned Choir]
    beats:
      - {kind: attack, actor: Oren, target: Drowned Choir, result: failure, words: fires his pistol}
      - {kind: strike, actor: Drowned Choir, target: Oren, degree: 1}
      - {kind: harm, actor: Drowned Choir, target: Oren, degree: 1, standing: fresh}
  clean-hit:
    place: a tram depot at night
    you: Mara
    cast: [Mara, Lamplighter]
    beats:
      - {kind: attack, actor: Mara, target: Lamplighter, result: success, degree: 1, standing: worn, words: hit it with the crowbar}
      - {kind: lull, actor: Lamplighter}
  miss-and-threat:
    place: a fish market after closing
    cast: [Mara, Oren, Cultists]
    beats:
      - {kind: attack, actor: Mara, target: Cultists, result: failure}
      - {kind: threat, actor: Cultists, target: Oren, subject: Drawn knives, degree: 2}
  injury:
    place: a tram depot at night
    cast: [Ines, Oren, Lamplighter]
    beats:
      - {kind: attack, actor: Ines, target: Lamplighter, result: failure}
      - {kind: strike, actor: Lamplighter, target: Ines, degree: 3}
      - {kind: wound, actor: Lamplighter, target: Ines, standing: failing}
  death:
    place: a flooded chapel
    cast: [Mara, Oren, Drowned Choir]
    beats:
      - {kind: strike, actor: Drowned Choir, target: Oren, degree: 3}
      - {kind: death, actor: Drowned Choir, target: Oren}
  execution:
    place: a tram depot at night
    cast: [Mara, Oren, Lamplighter]
    beats:
      - {kind: attack, actor: Oren, target: Lamplighter, result: success, degree: 3, standing: finished, words: blasts it}
      - {kind: ending, outcome: won, others: [Mara, Oren]}
  flight:
    place: a fish market after closing
    cast: [Mara, Oren, Cultists]
    beats:
      - {kind: flight, actor: Mara, result: success}
      - {kind: lull, actor: Cultists}
  caught:
    place: a fish market after closing
    you: Oren
    cast: [Oren, Cultists]
    beats:
      - {kind: flight, actor: Oren, result: failure}
      - {kind: complication, actor: Cultists, subject: Shutters down, degree: 2}
  stuck-door:
    place: the crypt under the chapel
    cast: [Mara, Oren, Drowned Choir]
    beats:
      - {kind: effort, actor: Mara, subject: Open the sluice gate, result: failure, words: heaves at the wheel}
      - {kind: lull, actor: Drowned Choir}
  covered:
    place: a flooded chapel
    cast: [Mara, Oren, Drowned Choir]
    beats:
      - {kind: strike, actor: Drowned Choir, target: Mara, degree: 1}
      - {kind: shield, actor: Oren, target: Mara}
      - {kind: unharmed, actor: Drowned Choir, target: Mara}
  opening:
    place: a flooded chapel
    cast: [Mara, Oren, Drowned Choir]
    beats:
      - {kind: opening, others: [Drowned Choir], subject: a flooded chapel, text: silence the choir before high tide}
  duel-hit:
    place: the deck of a grain barge
    cast: [Kessa, Captain Varro]
    beats:
      - {kind: attack, actor: Kessa, target: Captain Varro, result: success, degree: 2, standing: worn, words: lunges with her rapier}
      - {kind: harm, actor: Kessa, target: Captain Varro, degree: 2, standing: worn}
  duel-parried:
    place: the deck of a grain barge
    cast: [Kessa, Captain Varro]
    beats:
      - {kind: attack, actor: Kessa, target: Captain Varro, result: failure}
      - {kind: defence, actor: Captain Varro, target: Kessa, result: success}
  duel-stung:
    place: the deck of a grain barge
    you: Kessa
    cast: [Kessa, Captain Varro]
    beats:
      - {kind: attack, actor: Captain Varro, target: Kessa, result: success, degree: 1, standing: fresh}
      - {kind: harm, actor: Captain Varro, target: Kessa, degree: 1, standing: fresh}
  duel-won:
    place: the deck of a grain barge
    cast: [Kessa, Captain Varro]
    beats:
      - {kind: surrender, target: Captain Varro}
      - {kind: ending, outcome: won, others: [Kessa], text: passage down the river}
  duel-lost:
    place: the deck of a grain barge
    cast: [Kessa, Captain Varro]
    beats:
      - {kind: surrender, target: Kessa}
      - {kind: ending, outcome: lost, others: [Captain Varro], text: the letters}
  hearing:
    place: a crowded courtroom
    arena: debate
    cast: [Tobin, Kessa, Magistrate Ull]
    beats:
      - {kind: attack, actor: Tobin, target: Magistrate Ull, result: success, degree: 1, standing: worn, arena: debate, words: 'says "the seal is forged"'}
      - {kind: harm, actor: Tobin, target: Magistrate Ull, degree: 1, standing: worn, arena: debate}
  wolf-leaves:
    place: a snowbound pass
    cast: [Tobin, Wolf]
    beats:
      - {kind: attack, actor: Tobin, target: Wolf, result: success, degree: 2, standing: failing, words: thrusts the burning brand at it}
      - {kind: retreat, target: Wolf}
      - {kind: ending, outcome: retreated}
  climb:
    place: the wall of the customs house
    arena: stealth
    cast: [Tobin, Kessa]
    beats:
      - {kind: effort, actor: Tobin, subject: Climb the wall, result: success, degree: 2, standing: finished, arena: stealth}
