title: Three Shots at the Weathercock
place: the inn yard of the Cock and Compass
details: [a weathercock with a hole for an eye, a pair of crossbows on a barrel, a ship's papers under a pint pot]
arena: contest
opening:
  - A young skipper has lost her boat at cards, a plank at a time, to a squire who has never been on the water and means to keep ducks in it.
  - He will stake it again on three shots at the weathercock. Her hands are shaking too much, and she has nothing left to bet but you.
stakes: win back the skipper's boat
foe:
  name: Squire Dunnock
  pronouns: he
  description: Red, loud and lucky, with dice in every pocket. He once bet on the sex of his own heir, and hedged.
  temperament: reckless
  pools: {vigor: 2, instinct: 4, reason: 1}
  abilities: {react: 1, aim: 2, taunt: 1}
  intentions: ["win the coat off {target's} back", "have {target} for a month as his loader"]
  cues:
    enters: ["{foe} slaps down a guinea, and asks what they are betting on."]
    actions:
      perpendicular:
        - "{foe} shuts one eye, and for a moment is perfectly still and sober."
        - "{foe} lets fly from the hip, in the middle of an anecdote."
        - "{foe} calls his mark beforehand, and chooses a smaller one than he need."
        - "{foe} takes aim over his shoulder, using the lid of his snuffbox."
        - "{foe} offers five to one, loudly, against {target's} nerve."
      parallel:
        - "{foe} shouts 'Double it!' without waiting to hear what it is."
        - "{foe} has his own neckcloth tied over his eyes."
      defensive:
        - "{foe} claims that a dog moved."
        - "{foe} lays off a little on the other side."
      supplementary:
        - "{foe} drops a pinch of snuff, and watches which way it drifts."
        - "{foe} turns his lucky hat three times."
    takes:
      vigor:
        bruised: ["{foe} catches his thumb in something.", "{foe's} gout sends him a short message."]
        bloodied: ["{foe} has gone from red to plum, and his arm will not stay up."]
        broken: ["{foe} goes over backward, offering evens that he will rise."]
      instinct:
        bruised: ["{foe} laughs, and looks to see whether his hat is on the right way.", "{foe} blinks at the wrong moment."]
        bloodied: ["{foe} feels his luck get up and leave, like a dog off a bed."]
        broken: ["{foe} admits that the house is very quiet in the evenings."]
      reason:
        bruised: ["{foe} finds that he has bet against himself.", "{foe} asks somebody what seven to four comes to."]
        bloodied: ["{foe} adds up his winnings, for the first time ever, and they are a loss."]
        broken: ["{foe} cannot think of anything that he wants to win."]
    escalates: ["{foe} throws in the lower meadow, and looks hard at {target's} boots."]
    gives: ["{foe} pays up with a roar, and says that it is the best day he has had in years."]
people:
  the skipper:
    pronouns: she
    aliases: [young skipper, boatwoman]
    description: She is twenty-two and green in the face, and still has the tiller, which he forgot to win.
    voice: Small and wretched, with bursts of seamanship.
    wants: to sail on the morning tide and never see a card again
    topics:
      the boat: The Second Thoughts. She was my mother's. I'm chartered for the Outer Holms tomorrow, and there's a berth if you want it.
      the cards: I only sat down to win the harbour dues. He didn't even cheat. I watched and watched.
      the stake: I may have said that you'd carry his guns for a month. I said that you'd be glad to.
  the ostler:
    pronouns: he
    aliases: [stableman]
    description: He holds the stakes, and goes up the ladder afterward for the bolts.
    voice: Speaks round a straw, in odds.
    wants: to get the horses indoors first
    topics:
      the crossbows: The pretty one throws left. He always offers a guest the pretty one.
      the weathercock: Tail's one, body's two, and through the eye wins outright. It swings when the kitchen door opens.
      Squire Dunnock: Never welshed in his life. He'd sooner lose than not be asked.
    approaches:
      - do: buy a tip from the ostler
        with: haggle
        reveals: The squire cannot refuse a side bet. If anyone says that he could not do it on one leg, or left-handed, or with a hen under his arm, he will send for the hen.
        against: Squire Dunnock
things:
  a pair of crossbows on a barrel:
    aliases: [crossbows, crossbow, bows]
    description: One is inlaid with mother-of-pearl nymphs. The other has been used to prop a window, and is dead true.
endings:
  won: ["The ostler lifts the pint pot and hands you the papers, with a ring on them.", "The skipper swears off cards for life, and the squire offers her three to one that she does not keep it up."]
  lost: ["The squire has the boat hauled to his pond by eight oxen, and you walk behind with his guns.", "The skipper comes too, to show the ducks where everything is."]
  draw: ["The weathercock comes off its spike and falls down the well, so that nothing can be proved.", "You leave the two of them owning half a boat each, and the squire asking which end goes first."]
changes:
  won: The Second Thoughts has been won back from Squire Dunnock, and is trading to the Outer Holms under her own skipper.
  lost: Squire Dunnock keeps his ducks in a seagoing ketch, and the Outer Holms have had no post for weeks.
  draw: Squire Dunnock has gone to sea as half owner of the Second Thoughts, and is losing his estate to the cook.
keys:
  the Long Odds: It is sixty yards, in a crosswind, by lantern, and your heart has lifted disgracefully.
  the Old Debt: The squire holds one of your family's notes as well, and he would throw it in for the asking.
  the Far Shore: That boat is bound for islands that you have only seen on the edge of a chart.
