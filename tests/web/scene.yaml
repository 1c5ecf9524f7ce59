system: cain
title: The <i>Crypt</i>
place: the crypt
characters:
  Mara: {pronouns: she, skills: {force: 2}, description: <img src=x onerror="window.hacked = 1">}
  Oren: {pronouns: he, skills: {conditioning: 2}}
foes:
  Cultists:
    size: group
    wants: a hidden purpose
    reactions:
      - {name: Knives, cues: ["{foe} draw <b>knives</b> on {target}."]}
      - {name: Unchosen Hymn, kind: complication}
conflict: {stakes: clear the crypt}
