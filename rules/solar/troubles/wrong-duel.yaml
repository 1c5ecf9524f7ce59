title: Satisfaction Before Breakfast
place: the mushroom meadow at Long Sallow
details: [a case of swords lined with yellow plush, a surgeon eating a boiled egg, a ring of interested cows]
arena: fight
opening:
  - You are crossing a meadow at dawn when an old gentleman tells you that you are late, and a scoundrel.
  - He has come to fight somebody called Fanshawe, and he is too vain to put on his spectacles.
stakes: make the Chevalier declare himself satisfied
foe:
  name: Chevalier Ombry
  pronouns: he
  description: Seventy-one, laced very tight, with a dyed moustache and the best wrist in the province.
  temperament: proud
  pools: {vigor: 3, instinct: 2, reason: 1}
  abilities: {react: 1, dueling: 2, taunt: 1}
  intentions: ["have an apology from {target} on both knees", "give {target} a scar to remember him by"]
  cues:
    enters: ["{foe} salutes, magnificently, a point about a yard to {target's} left."]
    actions:
      perpendicular:
        - "{foe} lunges, with a report from both knees."
        - "{foe} names the thrust, and the master who invented it, and then delivers it."
        - "{foe} feels for {target's} guard with his blade, and seems to see much better that way."
        - "{foe} stamps, cries 'Hola!', and goes for the third button."
        - "{foe} calls {target} something that was unforgivable fifty years ago."
      parallel:
        - "{foe} flings away his hat and charges the general blur."
        - "{foe} bares his breast, as far as the flannel, and comes on."
      defensive:
        - "{foe} draws a small, perfect circle in the air, and retires behind it."
        - "{foe} raises a point of etiquette until he has his breath back."
      supplementary:
        - "{foe} keeps up the conversation, so as to take a bearing."
        - "{foe} flexes his blade and has a word with it."
    takes:
      vigor:
        bruised: ["{foe} calls out 'A touch!' with real pleasure.", "Something twangs in {foe's} corset."]
        bloodied: ["{foe} has gone down into a lunge, and it takes him three tries to come back."]
        broken: ["{foe} subsides, and begins on some last words that he will not be needing."]
      instinct:
        bruised: ["{foe's} moustache begins to run.", "{foe} demands to know who sniggered."]
        bloodied: ["{foe} asks, in a smaller voice, whether he is being ridiculous."]
        broken: ["{foe} lets out his breath, and is an old man a long way from his bed."]
      reason:
        bruised: ["{foe} says that the code is silent on that.", "{foe} squints, and has a moment of doubt."]
        bloodied: ["{foe} tries to recall the exact insult, and gets one from a different decade."]
        broken: ["{foe} puts on his spectacles, and says 'Oh.'"]
    escalates: ["{foe} declares that first blood is for children."]
    gives: ["{foe} offers his sword hilt first, and pronounces honour satisfied."]
people:
  the surgeon:
    pronouns: she
    aliases: [doctor]
    description: She has attended nineteen of his duels, and brings her own salt.
    voice: Brisk, with her mouth full.
    wants: to get through one morning without sewing
    topics:
      Fanshawe: Went abroad in the spring. The Chevalier has been here every Tuesday since, and you're the first thing to turn up that wasn't a cow.
      the insult: Fanshawe said that a certain lady's quince jelly was cloudy.
      the swords: Don't be misled by the rest of him. From the elbow down he's twenty-five.
  the second:
    pronouns: she
    aliases: [housekeeper, lady]
    description: His housekeeper, in a man's cloak, holding his spectacles and a muffler.
    voice: Fond and exasperated, with forty years' practice at both.
    wants: to get him in out of the wet grass
    topics:
      Chevalier Ombry: He has fought for my jelly, my hat and my singing. He has never once said that he liked them.
      the jelly: It was cloudy.
      the rules: It's over when he says that he's satisfied. I have not known him to say it about anything.
    approaches:
      - do: ask the second what all the duels are really about
        with: charm
        reveals: He has had a proposal to her written out since the year of the comet, and keeps it in his hat. Whenever he comes near to reading it, he challenges somebody instead.
        against: Chevalier Ombry
things:
  a case of swords lined with yellow plush:
    aliases: [case, swords, sword]
    description: One of the pair is worn thin with use. The other has been held by nineteen different people, and is sticky.
endings:
  won: ["The Chevalier declares himself satisfied, and looks round in some alarm at a morning with nothing else in it.", "You leave him being wound into his muffler, and clearing his throat."]
  lost: ["You find that you have apologised for Fanshawe, at length, and signed it.", "The surgeon looks you over and gives you the top of her egg."]
  draw: ["The cows come between you, and by the time that they have gone it is raining.", "The Chevalier adjourns the affair, and takes you home to breakfast as his mortal enemy."]
changes:
  won: Chevalier Ombry has stopped haunting the meadow at Long Sallow, and has been seen pricing rings.
  lost: Chevalier Ombry has had Fanshawe's apology printed, and Fanshawe is said to be coming home to deny it.
  draw: Chevalier Ombry's duel at Long Sallow stands adjourned, and people take the long way round on Tuesdays.
keys:
  the Borrowed Name: Here is a whole name going spare, with a reputation attached, and you wonder how Fanshawe stands.
  the Last Word: You could explain the mistake in a sentence, but he did say scoundrel.
rematch:
  title: The Chevalier Retreats
  place: the vestry at Quince Parva
  details: [an open window with a hassock under it, a buttonhole coming to pieces, an organist starting again]
  arena: debate
  opening:
    - Chevalier Ombry is to marry his housekeeper at eleven, and at ten past you find him half out of the vestry window.
    - He explains that she deserves a younger man, and that he is going to look for one.
  since:
    won: He proposed on the strength of his defeat in the meadow, and he holds you entirely responsible.
    lost: He proposed in the glow of beating you, and he begs you, Fanshawe, as a fellow coward, to give him a leg up.
    draw: She proposed to him herself after that wet breakfast, and as his mortal enemy you have been given a seat near the front.
  stakes: get the Chevalier to the altar
  intentions:
    - get out of the window and away
    - have {target} break it to the bride
  people:
    the bride:
      pronouns: she
      aliases: [housekeeper]
      description: She is on the other side of the vestry door, in grey silk, and has brought her knitting.
      voice: Calm, through the keyhole.
      wants: to be come to, without having to fetch him
      topics:
        Chevalier Ombry: He thinks I'll end by nursing him. What does he suppose I have been doing?
        the window: It gives on the nettles. I had them left.
        the wedding: I'll wait until the end of this sleeve.
  endings:
    won: ["The Chevalier goes up the aisle on your arm like a man going into a breach.", "At the rail he puts on his spectacles, sees her clearly for the first time in years, and has to be prompted."]
    lost: ["You are left holding one of his shoes, and listening to somebody brave going through nettles.", "The bride casts off, and asks you to tell people that there is still ham."]
    draw: ["He will not come in, and he can no longer get out.", "You hold the book while the parson marries the half of him that is in the vestry."]
  changes:
    won: Chevalier Ombry has married his housekeeper, and his swords are holding up her raspberries.
    lost: Chevalier Ombry fled his own wedding at Quince Parva, and his housekeeper has given notice after forty years.
    draw: Chevalier Ombry was married in a window at Quince Parva, and the bishop is considering whether it counts.
