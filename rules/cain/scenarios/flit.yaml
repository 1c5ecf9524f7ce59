system: cain
title: Moonlight Flit
summary: A chase. Get an old man and his mantel clock over the river before the street is packed away behind him.
place: the terraces between Albion Row and the river
details:
  - a milk float with the key left in
  - a back alley strung with washing
  - a pale oblong where the chip shop used to be
  - scaffolding up the side of the Methodist hall
  - a steep flight of steps with a rail down the middle
  - Mr Okafor's wheelchair, which pulls to the left
facts:
  - Mr Okafor is the last tenant of Albion Row, and will not let go of his late wife's mantel clock.
  - The Removal Men do not work south of the river.

characters:
  Hugo:
    pronouns: he
    description: A lapsed rugby prop with a bad knee, who apologises to things as he goes through them.
    gear: [sledgehammer, tow rope]
    skills: {conditioning: 2, force: 2, covert: 0, interfacing: 0, investigation: 0}
  Priya:
    pronouns: she
    description: A minicab driver for eleven years, who knows which dead ends are lying.
    gear: [street atlas, ring of keys]
    skills: {coordination: 2, interfacing: 2, force: 0, authority: 0, connection: 0}
  Wendy:
    pronouns: she
    description: A small grey housing officer whom nobody has ever seen arrive.
    gear: [warrant card, bicycle lamp]
    skills: {covert: 2, authority: 2, force: 0, conditioning: 0, interfacing: 0}

foes:
  Removal Men: {use: removal-men}

conflict:
  kind: chase
  goals: {Footbridge: 16}
  limit: 4
  stakes: get Mr Okafor over the footbridge
  their_stakes: load the last item on the list
  opening:
    - Albion Row had forty houses at teatime. At ten past two in the morning it has one, and men in brown coats are carrying out the stairs.
    - Mr Okafor is in his wheelchair on the pavement, in hat and pyjamas, with the mantel clock on his knees. He is the last item on their list.
    - They do not work south of the river, and the footbridge is half a mile off, downhill.
  endings:
    won:
      - The wheelchair rattles over the last plank. On the north bank the brown coats stop in a line, with their toes at the edge of the bridge.
      - Mr Okafor feels in his pyjama pocket for the key, and winds the clock.
    time:
      - The footbridge goes by in the other direction, in sections, on the shoulders of men in brown coats.
      - They lift Mr Okafor chair and all, quite gently. For a while the clock can be heard striking inside the van.
    lost:
      - By morning there is a long, swept space between the gasworks and the river, and the maps agree that there always was.
    fled:
      - From a safe distance there is the sound of a shutter coming down.
      - A hat is left on the pavement. Presently a man comes back for it.
    draw:
      - The foreman looks at the sky, which is getting light, and says that they will be back on Monday.
