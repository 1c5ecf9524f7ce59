# Model-written and model-labelled.
# A desert caravan. The player is florid.
situations:
- name: solar, a salt caravan without its guide, at the camel lines
  mode: solo
  scenario:
    system: solar
    characters: &tahmina
      Tahmina:
        pools: {vigor: 3, instinct: 5, reason: 3}
        abilities:
          endure: 2
          react: 1
          resist: 0
          tracking: {rank: 2, pool: instinct}
          beastcraft: {rank: 1, pool: instinct}
          climbing: {rank: 1, pool: vigor}
          lore: {rank: 1, pool: reason}
          bargaining: {rank: 1, pool: reason}
          poetry: {rank: 1, pool: instinct}
          thievery: {rank: 1, pool: instinct}
    world: &caravan
      here: the camel lines
      places:
        the camel lines:
          aliases: [the pickets, the camp]
          description: Kneeling beasts groan among slabs of salt, around a smouldering dung fire.
          facts: [The caravan numbers seventy animals., The wind blows from the southeast.]
          approaches:
          - do: follow the guide's footprints
            with: tracking
            reveals: He walked out to meet a rider with a limping mule.
          - do: calm the white camel
            with: beastcraft
            reveals: An emerald is sewn beneath her girth.
          - do: rifle the merchant's saddlebags
            with: thievery
            reveals: He carries manacles enough for the whole company.
        the ruined well:
          aliases: [the well]
          description: A broken cupola leans over the shaft, beside a lone tamarisk.
          facts: [It was dug by Queen Zabiba., The next water is five marches away.]
          approaches:
          - do: climb down the shaft
            with: climbing
            reveals: The spring has been plugged with fleeces.
          - do: decipher the inscription
            with: lore
            reveals: A buried aqueduct runs north from here.
          - do: sift the sand for traces
            with: tracking
            reveals: Soldiers of the Satrap camped here yesterday.
        the striped pavilion:
          aliases: [the pavilion, the merchant's tent]
          description: Carpets three deep, and a caged finch.
        the great dune:
          aliases: [the dune, the ridge]
          description: A copper slope that booms at dusk.
          approaches:
          - do: read the stars
            with: lore
            reveals: The caravan has been led in a circle towards Ubaresh.
      people:
        Yusra:
          at: the camel lines
          pronouns: she
          aliases: [the drover]
          description: Wiry, with indigo on her hands and a tattooed chin.
          voice: Gentler to beasts than to people.
          wants: to lose no animal
          facts: [She has made the crossing twenty-two times.]
          secrets: [She is betrothed to the guide.]
          topics:
            the guide: Harun ate his lentils, said his prayers, and was gone by moonset.
            the waterskins: Enough until the day after tomorrow, if nobody washes.
            raiders: They keep to the basalt country at this season.
            the merchant: He counts us every evening, like a miser with his coins.
          approaches:
          - do: move Yusra with a poem
            with: poetry
            reveals: She and Harun are betrothed.
        Brother Matta:
          at: the ruined well
          pronouns: he
          aliases: [Matta, the hermit]
          description: A skeleton in goatskin, with cataracts and a merry mouth.
          voice: Laughs before each answer.
          wants: something sweet
          facts: [He lives on locusts.]
          secrets: [He hides the guide in an ossuary.]
          topics:
            the drought: The bucket came up dusty on the feast of lamps.
            djinn: Excellent neighbours, though they cheat at riddles.
            his past: I gathered taxes, and I am still apologising.
            travellers: A pilgrim band went by in winter, barefoot and quarrelling.
          approaches:
          - do: barter for Matta's secret
            with: bargaining
            reveals: Harun lies hidden in the ossuary.
        Master Qabus:
          at: the striped pavilion
          pronouns: he
          aliases: [Qabus, the merchant]
          description: Plump and perfumed, with a hennaed beard.
          secrets: [He has sold the company to the quarries.]
          topics:
            the cargo: Worth its weight in gold across the river.
            wages: On arrival, as is customary.
            turning back: Out of the question.
      things:
        the goad:
          at: the camel lines
          aliases: [the stick]
          description: Acacia wood, bound with scarlet thread.
        the guide's veil:
          at: the camel lines
          aliases: [the veil]
          description: Neatly folded, and smelling of cloves.
        the bridal litter:
          at: the camel lines
          fixed: true
          aliases: [the litter, the howdah]
          description: Hung with cowries, and quite unoccupied.
        the pouch of dates:
          at: Tahmina
          aliases: [the dates]
          description: The last of her mother's orchard, soft as toffee.
        the coil of rope:
          at: the ruined well
          aliases: [the rope]
          description: Palm fibre, cleanly severed at one end.
        the clay bowl:
          at: the ruined well
          aliases: [the bowl]
          description: Glazed turquoise, with an ibis painted inside.
        the stone trough:
          at: the ruined well
          fixed: true
          aliases: [the trough]
          description: A scorpion dozes in the bottom.
  secret: &caravan-secrets [mule, emerald, manacles, fleeces, aqueduct, Satrap, Ubaresh, betrothed, ossuary, quarries]
  lines:
  - {said: "As dawn spills its first rose across the waste, I let my gaze wander over all that lies about me.", mentions: ["slabs|dung"]}
  - {said: "How many beasts, all told, make up our weary procession?", mentions: [seventy]}
  - {said: "From what quarter of the heavens does the wind come this morning?", mentions: [southeast]}
  - {said: "I regard the drover at length, as one regards a map of some hard country.", mentions: ["indigo|tattooed"]}
  - {said: "My eye is caught, and held, by that forlorn and splendid howdah.", mentions: [cowries]}
  - {said: "Scarcely daring to breathe, I bend over the veil he left behind, the better to see it.", mentions: ["folded|cloves"]}
  - {said: "Is Yusra an old hand upon this road? How often has she crossed?", mentions: [twenty-two]}
  - {said: "Pray, what manner of thing is that goad?", mentions: ["acacia|scarlet"]}
  - {said: '"Sister of the long road, tell me what has become of him who was to lead us."', mentions: ["lentils|moonset"]}
  - {said: "Dreading the answer, I inquire how long our waterskins may yet sustain us.", mentions: ["tomorrow|washes"]}
  - {said: '"And ought we to fear raiders, Yusra, in so God-forgotten a place?"', mentions: [basalt]}
  - {said: "In a voice pitched for her ear alone I solicit her opinion of the merchant.", mentions: [miser]}
  - {said: "I contemplate my little pouch of dates, that last relic of home.", mentions: ["orchard|toffee"]}
  - {said: "I would hear from her own lips how the guide passed his final evening among us.", mentions: ["lentils|prayers"]}
  - {said: "The sand is a page and his heels have written on it; stooping low, I pursue the sentence to its end.", means: I follow the guide's footprints}
  - {said: "Before the wind can steal it, I take up the vanished man's trail.", means: I follow the guide's footprints}
  - {said: "Like a hound I cast about his sleeping place for spoor, and go where it leads.", means: I follow the guide's footprints}
  - {said: "Palm open, crooning as my grandmother crooned, I approach the pale and frantic beast until her trembling ceases.", means: I calm the white camel}
  - {said: "That milk-coloured creature will do herself an injury. I catch her halter and gentle her.", means: I calm the white camel}
  - {said: "While every back is turned, my fingers make a discreet pilgrimage through Qabus's luggage.", means: I rifle the merchant's saddlebags}
  - {said: "May heaven forgive me, I unbuckle our employer's panniers and plunge in to the elbow.", means: I rifle the merchant's saddlebags}
  - {said: "I recite for her the old ode of the abandoned campsite, hoping its grief will unlock her own.", means: I move Yusra with a poem}
  - {said: '"O moon, that saw him go and would not speak..." Verse upon verse I spin, to melt the drover''s heart.', means: I move Yusra with a poem}
  - {said: "Where questions fail, couplets may prevail; I improvise some upon lost love and aim them at her soul.", means: I move Yusra with a poem}
  - {said: "Gathering my robes about me, I bend my steps toward the ruined well.", means: I go to the ruined well}
  - {said: "It is high time I presented myself at the merchant's tent, and thither I sweep.", means: I go to the striped pavilion}
  - {said: "Alone, a mote upon immensity, I toil away to the great dune.", means: I go to the great dune}
  - {said: "I take my leave of her and let my feet bear me to the pavilion.", means: I go to the striped pavilion}
  - {said: "Tenderly I gather up the veil and lay it within my sleeve.", means: I take the guide's veil}
  - {said: "The goad shall serve me for a sceptre; I claim it.", means: I take the goad}
  - {said: "My hand closes upon that humble stick, and it is mine henceforth.", means: I take the goad}
  - {said: "I will not leave his veil to the jackals. It travels with me.", means: I take the guide's veil}
  - {said: '"Eat, for sorrow is hungry work." I press my dates into her hands.', means: I give the pouch of dates to Yusra}
  - {said: "Upon Yusra I bestow the pouch, and all the sweetness in it.", means: I give the pouch of dates to Yusra}
  - {said: "I take heart, for the morning is very beautiful.", fiction: true}
  - {said: "I give thanks to the Merciful for another dawn.", fiction: true}
  - {said: "In the thin shade of the litter I sit and shake the desert from my slippers.", fiction: true}
  - {said: "My thoughts go home, as pigeons do, and I sigh.", fiction: true}
  - {said: "I incline my head to Yusra with all the gravity of a queen in exile.", fiction: true}
  - {said: "With slow ceremony I darken my eyelids with kohl.", fiction: true}
  - {said: "A look of exquisite melancholy settles upon my features.", fiction: true}
  - {said: '"Ah, desert, thou old devourer," I murmur to no one.', fiction: true}

- name: solar, a salt caravan without its guide, at the well
  mode: solo
  scenario:
    system: solar
    characters: *tahmina
    world: {<<: *caravan, here: the ruined well}
  secret: *caravan-secrets
  lines:
  - {said: "Shading my brow against the white tyranny of noon, I drink in the scene.", mentions: ["cupola|tamarisk"]}
  - {said: "By whose command, in what forgotten age, was this well dug?", mentions: [Zabiba]}
  - {said: "And how far, alas, must one journey to the next water?", mentions: [marches]}
  - {said: "What figure does he cut, this holy solitary?", mentions: ["goatskin|cataracts"]}
  - {said: "On what can a hermit possibly live in such desolation?", mentions: [locusts]}
  - {said: "With a hope I know to be foolish, I peer into the trough.", mentions: [scorpion]}
  - {said: "I pause to admire the bowl, that one small shout of colour.", mentions: ["turquoise|ibis"]}
  - {said: "My eyes travel the length of the rope. In what condition is it?", mentions: [severed]}
  - {said: '"Venerable one, when did the drought lay its hand upon this place?"', mentions: ["feast|dusty"]}
  - {said: "Half in jest, I ask whether the djinn do not trouble his nights.", mentions: ["riddles|neighbours"]}
  - {said: '"You were not born in this wilderness, father. What were you, before?"', mentions: [taxes]}
  - {said: "I beg him to say whether any other wayfarers have passed this way.", mentions: ["pilgrim|barefoot"]}
  - {said: "Seating myself at his feet, I invite Matta to unfold the tale of his past.", mentions: ["taxes|apologising"]}
  - {said: "Describe for me, if you would, the old man's countenance.", mentions: ["cataracts|merry"]}
  - {said: "I swing my legs over the lip and entrust myself, hold by crumbling hold, to the dark.", means: I climb down the shaft}
  - {said: "Down I go into the earth's parched throat, back braced to one wall and feet to the other.", means: I climb down the shaft}
  - {said: "If the water will not rise to me, then I shall descend to it.", means: I climb down the shaft}
  - {said: "Those weathered glyphs once had a voice. I summon all my schooling to render them into living speech.", means: I decipher the inscription}
  - {said: "Letter by antique letter, I wrestle the meaning from what is carved upon the rim.", means: I decipher the inscription}
  - {said: "On hands and knees I let the grains run through my fingers, hunting any sign of who has lately stood here.", means: I sift the sand for traces}
  - {said: "The ground remembers its guests. I comb it, inch by inch, for ash or hoofmark.", means: I sift the sand for traces}
  - {said: '"A jar of honey each year, old man, in exchange for what you are not telling me. Two jars? Come, let us say two."', means: I barter for Matta's secret}
  - {said: "Even saints have a price, and I settle down to haggle for what this one conceals.", means: I barter for Matta's secret}
  - {said: "I propose a commerce between us, my protection for his hidden knowledge, and drive the terms hard.", means: I barter for Matta's secret}
  - {said: "Heavy of heart, I retrace my path to the camp.", means: I go to the camel lines}
  - {said: "The ridge beckons, and I, poor moth, obey.", means: I go to the great dune}
  - {said: "Wrath lends me wings, and they carry me straight to the striped pavilion.", means: I go to the striped pavilion}
  - {said: "Bidding the hermit peace, I return to where the camels are tethered.", means: I go to the camel lines}
  - {said: "I sling the rope across my shoulder like a slain serpent.", means: I take the coil of rope}
  - {said: "So lovely a bowl deserves to see the world; into my satchel it goes.", means: I take the clay bowl}
  - {said: "I relieve the ground of its burden of rope.", means: I take the coil of rope}
  - {said: "With both hands I lift the little clay vessel, and keep it.", means: I take the clay bowl}
  - {said: "Asking nothing in return, I lay my dates in the hermit's lap.", means: I give the pouch of dates to Brother Matta}
  - {said: '"Accept this poor alms, father." The pouch passes from my hand to his.', means: I give the pouch of dates to Brother Matta}
  - {said: "For one unworthy moment I give way to tears.", fiction: true}
  - {said: "I take refuge in silence, as the wise have ever done.", fiction: true}
  - {said: "Matta's mirth is catching, and I laugh until my cracked lips sting.", fiction: true}
  - {said: "I rest my hip against the trough and fan myself languidly.", fiction: true}
  - {said: "I let go of my pride, and of my hair, which tumbles down.", fiction: true}
  - {said: "I look every inch the beggar now, and wear it like brocade.", fiction: true}
  - {said: "Softly I sing a snatch of a song about rain.", fiction: true}
  - {said: "I touch my brow and breast in reverence to the hermit.", fiction: true}
