# Model-written and model-labelled.
# Voice: florid first person, long sentences.
situations:
- name: solar, a desert caravanserai whose well has failed, in the courtyard
  mode: solo
  scenario:
    system: solar
    characters: &cast
      Ysmay:
        pools: {vigor: 3, instinct: 4, reason: 4}
        abilities:
          endure: 1
          react: 0
          resist: 2
          climbing: {rank: 1, pool: vigor}
          tracking: {rank: 2, pool: instinct}
          beastcraft: {rank: 1, pool: instinct}
          lore: {rank: 1, pool: reason}
          oratory: {rank: 1, pool: reason}
          thievery: {rank: 1, pool: instinct}
    world: &world
      here: the courtyard
      places:
        the courtyard:
          aliases: [the yard]
          description: Striped awnings sag between arcades of rosy mud brick, around a withered fig.
          facts: [The nearest oasis is nine days off., The gates are barred at moonrise.]
          approaches:
          - {do: climb down the well, with: climbing, reveals: The spring is stoppered with a plug of obsidian.}
          - {do: follow the wet footprints, with: tracking, reveals: They end at a hatch beneath the dovecote.}
          - {do: calm the white camel, with: beastcraft, reveals: A djinn's anklet is hidden in its girth.}
        the star chamber:
          aliases: [the observatory]
          description: A dome of lapis tiles, pierced by a single slit, above drifts of cushions.
          facts: [The air is thick with frankincense., It was raised by Queen Tahmina.]
          approaches:
          - {do: decipher the wall inscription, with: lore, reveals: The water was only lent by Marduwan.}
          - {do: unlock the cedar chest, with: thievery, reveals: It is packed with melting snow.}
          - {do: chart the comet, with: lore, reveals: It will stand over Qasr Ubar tomorrow.}
        the bathhouse:
          aliases: [the baths, the hammam]
          description: Empty marble basins where lizards doze.
        the salt tombs:
          aliases: [the graves, the necropolis]
          description: Glittering beehive mounds beyond the wall.
          approaches:
          - {do: outlast the sandstorm, with: endure, reveals: The wind uncovers a stair of malachite.}
      people:
        Bahram the Drover:
          at: the courtyard
          pronouns: he
          aliases: [Bahram, the drover]
          description: A hennaed beard, cracked lips and a sheepskin worn in all weathers.
          facts: [He has seven daughters.]
          secrets: [He sells water by night from a hidden goatskin.]
          topics:
            the drought: One evening the bucket came up full of moths.
            the road ahead: Bandits hold the pass at Kharzan.
            the astrologer: She has not come down to supper since the equinox.
          approaches:
          - {do: shame Bahram into honesty, with: oratory, reveals: He has a hidden goatskin.}
        Sitara:
          at: the star chamber
          pronouns: she
          aliases: [the astrologer, the seer]
          description: Tiny and ancient, with indigo fingertips and milky eyes.
          facts: [She was born in the floating city of Oum.]
          secrets: [She wagered the spring at backgammon.]
          topics:
            the omens: A two-headed kid was dropped, and the owls fly at noon.
            my fate: You will die in a feather bed, greatly annoyed.
            the innkeeper: Farid counts his lentils twice and trusts neither sum.
            the rain: Not before the pomegranates split.
          approaches:
          - {do: persuade Sitara to confess, with: oratory, reveals: She lost the spring at backgammon.}
        Farid:
          at: the bathhouse
          pronouns: he
          aliases: [the innkeeper]
          description: Plump, anxious and powdered with dust.
          topics:
            the guests: Sixty throats, and all of them complaining.
            the price of water: A dinar the cup, and I weep to ask it.
            his father: He dug here because a hoopoe told him to.
      things:
        the sundial: {at: the courtyard, fixed: true, description: A basalt slab carved with scorpions.}
        the copper ewer: {at: the courtyard, aliases: [the jug], description: "Swan-necked, and green with verdigris."}
        the coil of rope: {at: the courtyard, aliases: [the rope], description: Twenty fathoms of plaited horsehair.}
        the crystal lens: {at: the star chamber, aliases: [the glass], description: "Broad as a palm, and rimmed with electrum."}
        the almanac: {at: the star chamber, aliases: [the book], description: "Bound in gazelle hide, its margins crowded with sums."}
        the pouch of dates: {at: Ysmay, aliases: [the dates], description: Five are left and they are sticky with honey.}
        the signet ring: {at: Ysmay, aliases: [the ring], description: A carnelian cut with a leaping hare.}
  secret: &secrets [obsidian, dovecote, anklet, Marduwan, snow, Ubar, malachite, goatskin, backgammon]
  lines:
  - {said: "Unwinding the veil from my parched face, I let my gaze wander over this sorry refuge.", mentions: ["awnings|mud brick|withered fig"]}
  - {said: "How far, I wonder, must one ride to reach the next sweet water?", mentions: [nine days]}
  - {said: "At what hour do they shut the gates against the night?", mentions: [moonrise]}
  - {said: "What manner of man is this drover, to the eye?", mentions: ["hennaed|sheepskin"]}
  - {said: "Has the fellow any children to mourn him?", mentions: [daughters]}
  - {said: "I bend, curious despite my weariness, over the face of the old sundial.", mentions: ["basalt|scorpions"]}
  - {said: "My eye lingers on the jug, though my hands stay folded. Is it fine work?", mentions: ["swan|verdigris"]}
  - {said: "Pray, how long is that rope?", mentions: [fathoms]}
  - {said: "I turn my ring to the dying sun and contemplate its device.", mentions: ["carnelian|hare"]}
  - {said: '"Peace upon you, uncle. How came so famous a well to run dry?"', mentions: [moths]}
  - {said: "With every courtesy I inquire what perils await a traveller who presses on.", mentions: ["bandits|Kharzan"]}
  - {said: '"They say a reader of the heavens lodges here. What do you know of her?"', mentions: ["equinox|supper"]}
  - {said: "I would hear from Bahram's own mouth the tale of this drought.", mentions: [moths]}
  - {said: "Paint the yard for me, if you would, in all its faded splendour.", mentions: ["awnings|mud brick|withered fig"]}
  - {said: "Commending my soul to the Merciful, I swing over the lip and descend, stone by stone, into that black throat.", means: I climb down the well}
  - {said: "The answer lies at the bottom of the shaft, and so, bracing back and heels against its sides, down I go.", means: I climb down the well}
  - {said: "I shall lower myself into the well, though it be the last folly of my life.", means: I climb down the well}
  - {said: "Damp soles, in such a place! Stooping like a hound, I pursue the trail wherever it may wind.", means: I follow the wet footprints}
  - {said: "Someone has walked here dripping, and I mean to learn whither before the sun drinks the evidence.", means: I follow the wet footprints}
  - {said: "Crooning the lullaby of my mother's tents, I approach the pale and frantic beast with open palm.", means: I calm the white camel}
  - {said: "I catch the poor creature's halter and breathe into its nostrils until it leaves off plunging.", means: I calm the white camel}
  - {said: '"Children thirst, Bahram, and you stand there and lie. What would your ancestors say of you?"', means: I shame Bahram into honesty}
  - {said: "Before all the company I lash the drover's conscience until the truth must come out of him.", means: I shame Bahram into honesty}
  - {said: "I gentle the camel with all the art I possess.", means: I calm the white camel}
  - {said: "Gathering my skirts, I ascend the winding stair to the observatory.", means: I go to the star chamber}
  - {said: "I take my leave of him and bend my steps toward the baths.", means: I go to the bathhouse}
  - {said: "Perhaps the dead will prove better company. Out I wander among the graves.", means: I go to the salt tombs}
  - {said: "It is high time I presented myself to the master of this inn.", means: I go to the bathhouse}
  - {said: "The rope I loop over my shoulder, against some future need.", means: I take the coil of rope}
  - {said: "That forlorn ewer shall have a new mistress; into my saddlebag with it.", means: I take the copper ewer}
  - {said: "I relieve the courtyard of its jug.", means: I take the copper ewer}
  - {said: "Moved by his hollow cheeks, I bestow upon him the last of my dates.", means: I give the pouch of dates to Bahram the Drover}
  - {said: "I work the signet from my finger and fold his rough hand over it.", means: I give the signet ring to Bahram the Drover}
  - {said: '"Eat, uncle, your need is the greater," and the pouch passes from me to Bahram.', means: I give the pouch of dates to Bahram the Drover}
  - {said: "I beat the dust of a hundred leagues from my sleeves.", fiction: true}
  - {said: "I give silent thanks to whichever god attends to fools.", fiction: true}
  - {said: "I take refuge in a sliver of shade and fan myself.", fiction: true}
  - {said: "To Bahram I sweep a bow fit for a sultan.", fiction: true}
  - {said: "My thoughts go home, unbidden, to the orchards of my girlhood.", fiction: true}
  - {said: "I drape my cloak across the sundial and sigh prodigiously.", fiction: true}
  - {said: "I must look a perfect scarecrow, and the notion makes me laugh.", fiction: true}
  - {said: "A bead of sweat makes its slow pilgrimage down my spine.", fiction: true}

- name: solar, a desert caravanserai whose well has failed, under the dome
  mode: solo
  scenario:
    system: solar
    characters: *cast
    world: {<<: *world, here: the star chamber}
  secret: *secrets
  lines:
  - {said: "Breathless from the stair, I stand and drink in the wonder of the place.", mentions: ["lapis|cushions"]}
  - {said: "What perfume is it that hangs so heavily here?", mentions: [frankincense]}
  - {said: "By whose command was such a chamber built?", mentions: [Tahmina]}
  - {said: "From beneath lowered lashes I regard the seer.", mentions: ["indigo|milky"]}
  - {said: "From what far country does Sitara hail?", mentions: [floating city]}
  - {said: "I stoop to admire the lens where it lies.", mentions: [electrum]}
  - {said: "And that venerable book, how is it bound?", mentions: [gazelle]}
  - {said: "I peep mournfully into my pouch to see what remains.", mentions: ["honey|sticky"]}
  - {said: '"Grandmother, have there been signs and portents of late?"', mentions: ["two-headed|owls"]}
  - {said: '"Tell me, and spare me nothing, what the stars hold in store for me."', mentions: [feather bed]}
  - {said: "Delicately, I sound her on the character of our host.", mentions: [lentils]}
  - {said: '"Will the heavens never open upon this land again?"', mentions: [pomegranates]}
  - {said: "I beg her to tell me when it will rain.", mentions: [pomegranates]}
  - {said: '"And Farid? Is he a man to be relied upon?"', mentions: [lentils]}
  - {said: "Summoning every dead tongue my tutors beat into me, I wrestle meaning from the carven script.", means: I decipher the wall inscription}
  - {said: "Glyph by crumbling glyph, I render the writing on the wall into common speech.", means: I decipher the wall inscription}
  - {said: "I draw a pin from my hair and whisper it into the coffer's keyhole.", means: I unlock the cedar chest}
  - {said: "No hasp was ever forged that could refuse me, and that fragrant trunk shall be no exception.", means: I unlock the cedar chest}
  - {said: "While she dozes I coax the chest open.", means: I unlock the cedar chest}
  - {said: "Night has come, and with rule and compass I reckon the course of that long-haired star.", means: I chart the comet}
  - {said: "I set my eye to the slit and plot, degree by degree, whither the fiery wanderer is bound.", means: I chart the comet}
  - {said: '"You carry some dreadful weight, mother. Lay it down, I implore you, and tell me what you did."', means: I persuade Sitara to confess}
  - {said: "I marshal all my eloquence to bring the old woman to unburden herself.", means: I persuade Sitara to confess}
  - {said: "Kneeling, I plead with her, for the sake of all who thirst below, to own the truth.", means: I persuade Sitara to confess}
  - {said: "I withdraw backwards, as from royalty, and regain the yard.", means: I go to the courtyard}
  - {said: "To the necropolis, then, while my courage holds!", means: I go to the salt tombs}
  - {said: "My weary feet carry me down to the hammam.", means: I go to the bathhouse}
  - {said: "I shall return to where I left the drover.", means: I go to the courtyard}
  - {said: "The almanac finds a new home beneath my arm.", means: I take the almanac}
  - {said: "Reverently I lift the crystal and swaddle it in my sash.", means: I take the crystal lens}
  - {said: "I cannot bear to leave such a book behind, and so I do not.", means: I take the almanac}
  - {said: "I lay my ring in her lap, a gift freely made.", means: I give the signet ring to Sitara}
  - {said: '"A poor offering, wise one, but sweet." I surrender the dates.', means: I give the pouch of dates to Sitara}
  - {said: "Let the astrologer have my father's seal; it has brought me nothing but grief.", means: I give the signet ring to Sitara}
  - {said: "I subside among the cushions like a struck tent.", fiction: true}
  - {said: "I take heart, a little, from the hush.", fiction: true}
  - {said: "I give way at last to a most unladylike yawn.", fiction: true}
  - {said: "Sitara puts me in mind of my old nurse, and my throat tightens.", fiction: true}
  - {said: "I twist the signet ring round and round, as I always do when uneasy.", fiction: true}
  - {said: "I look back upon my squandered youth with great fondness.", fiction: true}
  - {said: "I let my shoulders go slack and slip off my sandals.", fiction: true}
  - {said: '"How small we are," I murmur to the dark.', fiction: true}
