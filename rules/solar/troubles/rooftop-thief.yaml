title: A Letter of Introduction
place: the roofs of the dyers' quarter
details: [wet cloth hung out in long blue streets, a plank across an alley, a chimney that leans when it is leaned on]
arena: chase
opening:
  - Somebody has just gone out of the window with the only letter that proves who you are.
  - She is two roofs away already, and has stopped to read it.
stakes: get the letter back
foe:
  name: Sparrow
  pronouns: she
  description: All elbows, with her shoes hung round her neck.
  temperament: steady
  pools: {vigor: 2, instinct: 4, reason: 1}
  abilities: {react: 2, athletics: 2, taunt: 1}
  intentions: ["get clean away", "leave {target} hanging from a gutter"]
  cues:
    enters: ["{foe} stands on one leg, scratches it with the other, and offers to count to ten."]
    actions:
      perpendicular:
        - "{foe} takes three quick steps and jumps for something that looks too far."
        - "{foe} darts left, having signalled right with her whole body."
        - "{foe} dives for the gap under {target's} arm."
        - "{foe} goes at the nearest upright thing with fingers and toes."
        - "{foe} runs backward for a bit, so as to criticise {target's} style."
      parallel:
        - "{foe} leaps first, and leaves the landing to be arranged."
        - "{foe} takes her shoelaces in her teeth and goes flat out."
      defensive:
        - "{foe} keeps one inch more than an arm's length away."
        - "{foe} drops into a crouch, ready to go in any direction."
      supplementary:
        - "{foe} measures a distance with one eye shut."
        - "{foe} watches to see which of {target's} feet goes first."
    takes:
      vigor:
        bruised: ["{foe} skins an elbow, of which she has plenty.", "{foe's} own shoes swing round and kick her."]
        bloodied: ["{foe} turns an ankle, and is suddenly a good deal smaller."]
        broken: ["{foe} lies on her back with her ribs going, and every one of them can be counted."]
      instinct:
        bruised: ["{foe} stops to say that she is not.", "{foe} puts out her tongue, without conviction."]
        bloodied: ["{foe} hesitates, which she has never done, and does not know how to stop."]
        broken: ["{foe} pulls her jersey over her knees, and says that she does not care, several times."]
      reason:
        bruised: ["{foe} frowns, and her lips move.", "{foe} says that she knew that."]
        bloodied: ["{foe} begins to see how much the people who pay her have been keeping."]
        broken: ["{foe} has run out of places to go next."]
    escalates: ["{foe} stops grinning, and knots her shoes behind her."]
    gives: ["{foe} says that she was getting bored in any case, and turns out her pockets."]
people:
  the dyer:
    pronouns: she
    aliases: [woman]
    description: Blue to the shoulders, pegging out cloth on the leads, and not at all surprised to have company.
    wants: to get forty yards dry without a footprint on them
    voice: Shouts, round a mouthful of pegs.
    topics:
      Sparrow: Through here twice a week. She can't abide not being watched. Call her slow, and she'll come back to argue.
      the roofs: Keep off the red tiles and don't trust the chimney. She always goes round by the bell tower. The plank's quicker, if you're light.
      the letter: She can't read, you know. She holds them up like that to annoy.
  the pigeon keeper:
    pronouns: he
    aliases: [old man, fancier]
    description: He has not been down to the street in six years, and has a bird asleep in his hat.
    voice: Soft and throaty, from the company that he keeps.
    wants: to have less running while the hens are sitting
    topics:
      Sparrow: I found her in the loft one winter, in among the squabs. I put down a bit extra, and she stayed.
      the letter: There's a man by the bell tower who buys names. He gives her fourpence, and sells them on for ten crowns.
      the chimney: It has been about to fall since the old king. I'd not hurry it.
    approaches:
      - do: persuade the pigeon keeper that you mean her no harm
        with: charm
        reveals: Two falling notes are his whistle for supper. Sparrow has never once heard them without stopping and turning round.
        against: Sparrow
things:
  a plank across an alley:
    fixed: true
    aliases: [plank]
    description: Nine inches wide, five floors up, and slick with indigo. One small bare footprint is drying in the very middle.
endings:
  won: ["You have the letter back, with a blue thumbprint on it, and you are once more who you say you are.", "From a safe distance, Sparrow asks what it says."]
  lost: ["The roofs are empty in every direction, and you are blue to the knees.", "Somewhere below, a stranger is about to become you."]
  draw: ["You are left with the half of the letter that has your name on it, and she has the half with the seal.", "She salutes you with it, and drops out of sight."]
changes:
  won: The thief Sparrow has had to give something back for the first time, and the dyers' quarter will not let her forget it.
  lost: A man by the dyers' bell tower has sold a stolen letter of introduction, and somebody is running up bills with it downriver.
  draw: Half a letter with a good seal on it is for sale in the dyers' quarter, and the thief Sparrow cannot get a penny for it.
keys:
  the Borrowed Name: It took you a long time to become the person in that letter, and you do not have a spare.
  the Long Odds: The plank would save you a whole roof, and you put it at about one chance in three.
rematch:
  title: The Sparrow Who Would Not Sing
  place: the lock-up under Madder Steps
  details: [a barred window too high for anyone else, a pair of shoes on a nail, a confession wanting only a mark]
  arena: debate
  opening:
    - The man who buys stolen names has been raided, and he has told the watch that it was all the work of one child.
    - Sparrow will be shipped to the salt pans in the morning unless she speaks against him, and she is proud of never having told on anybody.
  since:
    won: You are the only person who ever caught up with her, so yours was the name that she gave when they asked if she had any family.
    lost: She greets you as the slowest person that she ever robbed, but she moves along the bench.
    draw: She still has her half of your letter, and has been using it to teach herself the alphabet as far as it goes.
  stakes: get Sparrow to speak up for herself
  intentions:
    - keep her mouth shut until morning
    - send {target} away ashamed of asking
  people:
    the turnkey:
      pronouns: she
      aliases: [gaoler]
      description: A broad, worried woman who has brought in a second dinner and called it a mistake.
      voice: Gruff, and lowers it to no purpose.
      wants: to have that cell empty for the right reason
      topics:
        Sparrow: She could be out of that window in a wink. She's stopping because he told her that he'd come for her.
        the confession: He wrote it. She thinks it says that she's the best thief in the city.
        the salt pans: Seven years, and flat as a plate. There's not a thing to climb.
  endings:
    won: ["Sparrow talks for two hours, with dates, and the turnkey sends out for more ink.", "At dawn she leaves beside you by the door, which she says feels like cheating."]
    lost: ["Sparrow puts her mark on the confession, and draws wings on it.", "You watch the cart go, and she is still looking up the street for him."]
    draw: ["She will not say a word against him, but she stops believing that he is coming.", "When you look back from the steps, the window is empty and so is the nail."]
  changes:
    won: The name-seller of the dyers' quarter is in gaol on Sparrow's evidence, and she has been apprenticed to a steeplejack.
    lost: The child thief Sparrow has been sent to the salt pans, and the man who sold her takings has opened a larger shop.
    draw: Sparrow has escaped from the lock-up at Madder Steps, and the name-seller's roof has been losing a tile every night since.
