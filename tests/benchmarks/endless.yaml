# A fight that corrections can keep going for ever.
system: cain
characters:
  Mara: {skills: {force: 2}}
  Oren: {skills: {coordination: 2}}
foes:
  Cultists: {size: horde}
tags: {Barricade: 20}
conflict: {}
