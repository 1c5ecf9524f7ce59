system: cain
characters:
  Mara: {pronouns: she, skills: {force: 2, coordination: 2}}
  Oren: {pronouns: he, skills: {investigation: 2, conditioning: 2}}
foes:
  Cultists: {size: group}
conflict: {stakes: clear the crypt, opening: [They are waiting.], endings: {won: [It is over.]}}
