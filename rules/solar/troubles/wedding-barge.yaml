title: The Letter That Missed the Boat
place: the Swan Reaches above Candle Weir
details: [a wedding barge trailing ribbons, a borrowed skiff with a saucepan for a bailer, lock gates standing open a mile ahead]
arena: chase
opening:
  - Annis told the ferryman that she would marry the corn factor unless he gave her a reason by Saturday, and he has been up all week writing it.
  - It is Saturday, the wedding barge has cast off, and her aunt at the tiller has just seen you take the letter and shaken out more sail.
stakes: put the letter in the bride's hand before the lock
foe:
  name: Aunt Jessamy
  pronouns: she
  description: Forty years a river pilot, in a wedding hat tied down with tarred twine.
  temperament: cunning
  pools: {vigor: 3, instinct: 2, reason: 2}
  abilities: {react: 1, sailing: 2, notice: 1, taunt: 1}
  intentions: ["leave {target} far astern", "give {target} a thorough ducking"]
  cues:
    enters: ["{foe} wets a finger, holds it up, and gives {target} a pitying nod."]
    actions:
      perpendicular:
        - "{foe} cuts across {target's} course with inches in hand."
        - "{foe} makes for a gap that is on nobody's chart but hers."
        - "{foe} sets about stealing {target's} wind."
        - "{foe} holds straight on until the last instant, and then goes hard over."
        - "{foe} hails {target} with some advice meant for beginners."
      parallel:
        - "{foe} crams on everything that she has, and lets it creak."
        - "{foe} takes the ribbons of her hat in her teeth, and gives way to nobody."
      defensive:
        - "{foe} eases off, and keeps plenty of room on both sides."
        - "{foe} becomes deaf on the side toward {target}."
      supplementary:
        - "{foe} glances at the sky, and begins counting under her breath."
        - "{foe} coils a line, slowly, with a use in mind."
    takes:
      vigor:
        bruised: ["{foe's} hat loses a cherry.", "{foe} is jolted, and says a word from the docks."]
        bloodied: ["{foe's} old shoulder fails her, and she has to manage with one arm."]
        broken: ["{foe} cannot close her hands any more, and lets everything run."]
      instinct:
        bruised: ["{foe} looks back, which she teaches people never to do.", "{foe} says that it is the wind in her eyes."]
        bloodied: ["{foe} shouts that she married for love herself, and look at her, and then cannot say that she was sorry."]
        broken: ["{foe} is twenty again for a moment, and it takes all the way off her."]
      reason:
        bruised: ["{foe} misjudges something by a foot, and is shocked.", "{foe} says that people cannot eat poetry, but less firmly."]
        bloodied: ["{foe} tries to remember when she last asked anybody what they wanted."]
        broken: ["{foe} has laid a perfect course, and sees that it goes to the wrong place."]
    escalates: ["{foe} takes off the hat."]
    gives: ["{foe} heaves to, and says that anybody who can keep up like that had better be heard."]
people:
  the ferryman:
    pronouns: he
    aliases: [lover, suitor]
    description: He is bailing, with ink on his chin. He has crossed this river nine thousand times, and has never been along it.
    voice: Starts every sentence twice.
    wants: to have said it, whatever she answers
    topics:
      Annis: She's crossed with me every day for three years. She's got no business on the other side. I've only just thought of that.
      the letter: It was eleven pages. I've got it down to a line.
      the lock: The chapel's just below. Once the gates shut, there's no way round but the weir.
  the withy cutter:
    pronouns: she
    aliases: [cutter, old woman]
    description: She is keeping pace along the bank on a donkey, for the interest.
    voice: Calls out cheerfully, like someone at a horse race.
    wants: to see how it comes out
    topics:
      the bride: Sitting backward, she is. I never saw a bride so taken up with where she's been.
      the river: There's a cut behind the eyot, if you don't mind swans.
      the corn factor: A nice man. He's brought some work to do.
    approaches:
      - do: trade gossip with the withy cutter
        with: charm
        reveals: Jessamy ran from her own wedding on this very reach, with a penniless eel man, and buried him after nine happy years. She always slackens at the willow where he waited.
        against: Aunt Jessamy
things:
  the ferryman's letter:
    aliases: [letter, note]
    description: It is written on the back of a table of fares. It says, 'I have been rowing slower on purpose.'
endings:
  won: ["Annis reads the line, says 'I know you have', and steps off the barge in her wedding shoes.", "You go home in the bow with the saucepan, and it takes a remarkably long time."]
  lost: ["The gates close, and you watch the ribbons sink out of sight as the lock empties.", "When the bells begin, the ferryman asks for the letter back, and uses it to stop a leak."]
  draw: ["The letter reaches her wet through, with nothing legible but the fares.", "She puts off the wedding for a month, and calls across to you that he can come and say it himself."]
changes:
  won: Annis has married the ferryman of the Swan Reaches, and the crossing now takes half the time.
  lost: Annis has married the corn factor below Candle Weir, and the Swan Reaches ferry runs very punctually.
  draw: The corn factor's wedding at Candle Weir is put off, and the ferryman has been heard rehearsing in midstream.
keys:
  the Far Shore: You have never been down these reaches, and everyone says that they are no place for a skiff.
  the Long Odds: It is a leaking boat against the best pilot on the river, and a man on the bank is offering twenty to one.
