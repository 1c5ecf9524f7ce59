title: Unmasking at Midnight
place: the mirror gallery of the Palazzo Vey
details: [two hundred guests dressed as moths, a packet of letters tied with a bootlace, a clock with a gilt reaper on it]
arena: stealth
opening:
  - For six years the Margrave's daughter has been writing to the under-gardener, and a guest at tonight's masque has got hold of the letters.
  - They are to be read aloud at midnight as an entertainment. You have a borrowed mask, somebody else's invitation, and forty minutes.
stakes: get the letters away before midnight
foe:
  name: Countess Ferelith
  pronouns: she
  description: Silver from head to foot, with a fan that she listens behind. She has never forgotten a walk.
  temperament: cunning
  pools: {vigor: 1, instinct: 4, reason: 3}
  abilities: {react: 1, notice: 2, dancing: 1, taunt: 1}
  intentions: ["find out {target's} real business", "expose {target} before everyone who matters"]
  cues:
    enters: ["{foe} lowers her fan one inch, and says that she is sure that they have met."]
    actions:
      perpendicular:
        - "{foe} lets her eye travel down to {target's} shoes."
        - "{foe} asks after a mutual friend, who may or may not exist."
        - "{foe} turns, in the middle of a laugh, to look exactly where she should not."
        - "{foe} holds out her hand for a dance that would bring {target} into the light."
        - "{foe} drops a glove, to see who has been brought up to fetch it."
      parallel:
        - "{foe} snaps the fan shut and openly stares."
        - "{foe} sweeps toward {target}, and lets her train take its chance."
      defensive:
        - "{foe} withdraws behind the fan, all but the eyebrows."
        - "{foe} is all at once a quarter turn away, being bored."
      supplementary:
        - "{foe} repairs her mouth in a little mirror that is not pointed at her mouth."
        - "{foe} says nothing, invitingly."
    takes:
      vigor:
        bruised: ["A stick of {foe's} fan cracks.", "{foe} sheds some silver."]
        bloodied: ["{foe} breaks a heel, and is a different height on each side."]
        broken: ["{foe} sinks down in the middle of her skirts, and cannot be got up."]
      instinct:
        bruised: ["{foe} looks the wrong way, and knows it.", "{foe's} fan misses a beat."]
        bloodied: ["{foe} remarks that nobody ever wrote to her like that, and it does not come out as a joke."]
        broken: ["{foe's} face comes to rest, and it is a lonely one."]
      reason:
        bruised: ["{foe} puts the wrong name to somebody.", "{foe} says 'How amusing', to gain time."]
        bloodied: ["{foe} realises that there is something going on which she has not been told."]
        broken: ["{foe} knows everything about everyone, and cannot think what good it has done her."]
    escalates: ["{foe} says that she had only meant to tease."]
    gives: ["{foe} yawns, and declares that the whole thing has gone stale."]
people:
  the Margrave's daughter:
    pronouns: she
    aliases: [daughter, Lady Oriel]
    description: She is dressed as a tiger moth, and there is earth under one fingernail.
    voice: Smiles for the room and speaks without moving it.
    wants: to tell her father herself, in her own words
    topics:
      the letters: They are mostly about pruning. You would have to know what we meant by it, and she will do the voices.
      the gardener: I should only be laughed at. He would be turned off by morning, and he has a pear tree just coming into bearing.
      Countess Ferelith: They're in her left sleeve. She changes partners at every eighth bar, and raises that arm to do it.
  the candle snuffer:
    pronouns: he
    aliases: [footman, snuffer]
    description: An elderly footman with a long pole, whom nobody has looked at since the old Margrave's time.
    voice: Grave and confidential.
    wants: to see the young people get away with it
    topics:
      the mirrors: She watches the room in them. The third from the end is a door, and shows her nothing.
      the clock: I wind it. It has been known to lose five minutes, in a good cause.
      the invitation: You are the Baron Ostrey's cousin. You have been abroad, and you dislike fish.
    approaches:
      - do: ask the snuffer what he remembers of the Countess
        with: charm
        reveals: Thirty years ago she was to run away with a music master, and her nerve failed. When the band plays his tune, The Linnet, she shuts her eyes until it is over.
        against: Countess Ferelith
things:
  a moth mask:
    aliases: [mask]
    description: It is grey velvet with feathered horns, and was made for a narrower face. The ribbon is good for about one more bow.
endings:
  won: ["Midnight strikes, the Countess calls for silence, and she has nothing to put in it.", "From the terrace you see a tiger moth crossing the lawn toward the glasshouse, carrying her shoes."]
  lost: ["You hear the letters read, with the voices, and the laughter lasts until the one about the first frost.", "By morning there is a spade standing in the kitchen garden with nobody's coat on it."]
  draw: ["You come away with all the letters but one, and that one is unsigned.", "It is read at midnight, and you watch a dozen married people turn pale with hope."]
changes:
  won: The Margrave's daughter has told her father that she means to marry a gardener, and he has been out to look at the man's pears.
  lost: The Margrave's under-gardener was dismissed after the moth masque, and the Margrave's daughter will let nobody else touch his trees.
  draw: An unsigned love letter was read out at the Palazzo Vey, and all the gentry have taken up pruning.
keys:
  the Borrowed Name: The footman has just announced you as somebody else, and it sounded better than the truth ever has.
  the Last Word: The Countess is saying that servants cannot really feel things, and the one thing that you must not do is draw attention.
  the Long Odds: One dance with her would put you within an inch of that sleeve, and within an inch of those eyes.
rematch:
  title: The Last Couple Standing
  place: the assembly rooms at Linnet Spa
  details: [a chalked floor, a forfeit written on a dance card, an old music master leading the band]
  arena: contest
  opening:
    - Countess Ferelith has bought up the debts of an old music master, and means to have him put in prison on Monday for reasons that she will not give.
    - She offers to tear up the bills for anyone who can outlast her on the floor, and he has to play for it.
  since:
    won: She has not been asked anywhere since you left her speechless at midnight, and she knows you at once by your walk.
    lost: She won at the masque and has slept badly ever since, and she seems almost relieved to see you.
    draw: She kept the one letter that you left her, and has read it so often that it has sent her here.
  stakes: win the music master's bills from her
  intentions:
    - keep the music master's bills
    - dance {target} off the floor
  people:
    the music master:
      pronouns: he
      aliases: [musician, old man]
      description: His cuffs are inked to hide the fraying, and he has not looked at his music since she came in.
      voice: Gentle, and a little behind the beat.
      wants: to tell her that he was never angry
      topics:
        Countess Ferelith: I waited at a coach office for her once. She has never forgiven me for it.
        the debts: Strings, chiefly, and coal. It is the first interest that she has shown in thirty years.
        the dance: She is tireless in quick time. It's the slow ones that she cannot get through.
  endings:
    won: ["The Countess tears the bills across, and stands there with nothing in her hands.", "You take the fiddle from the music master, and give him a small push."]
    lost: ["The Countess curtsies to you, and puts the bills back in her sleeve.", "The music master wipes his strings, and asks whether you think that she might visit."]
    draw: ["The candles give out before either of you does, and she grants him a year's grace.", "You hear her stipulate that he must bring the interest in person, weekly."]
  changes:
    won: Countess Ferelith has been seen at a coach office with an old music master, and this time she got in.
    lost: The music master of Linnet Spa is in the debtors' prison, and a silver carriage stops under his window whenever he practises.
    draw: The music master of Linnet Spa calls on Countess Ferelith every Thursday to pay her fourpence, and it takes him all afternoon.
