title: The Twenty-Third Name
place: the mason's shed at Averil Dyke
details: [a slate with twenty-two names cut in it, a space at the bottom one line deep, a flood mark above the door]
arena: debate
opening:
  - Twenty-three people drowned when the dyke broke, and the stone goes up tomorrow with twenty-two names on it.
  - The one left off is the boy who should have been watching the sluice. His father has asked you to speak to the woman who is paying, and she lost both her daughters.
stakes: have the boy's name cut with the others
foe:
  name: Isaude Renn
  pronouns: she
  description: The dyke-reeve, very upright, with two hair ribbons wound round her wrist.
  temperament: steady
  pools: {vigor: 2, instinct: 2, reason: 3}
  abilities: {resist: 2, orate: 2, intimidate: 1}
  intentions: ["have {target} let the matter rest", "make {target} say aloud who was to blame"]
  cues:
    enters: ["{foe} folds her hands, and says that she can spare a quarter of an hour, since nobody is waiting at home."]
    actions:
      perpendicular:
        - "{foe} says two names, and their ages."
        - "{foe} asks where {target's} own family slept that night."
        - "{foe} describes, without raising her voice, what she found when the water went down."
        - "{foe} sets out what is owed to the dead, as she would a rate."
        - "{foe} looks at {target}, and lets the silence run on."
      parallel:
        - "{foe} says the thing that she has until now said only at night."
        - "{foe} talks straight on, with the tears running unattended."
      defensive:
        - "{foe} says that the matter has been decided."
        - "{foe} winds a ribbon one turn tighter."
      supplementary:
        - "{foe} hears it all out, and keeps one sentence back to use."
        - "{foe} takes a small shoe from her pocket, and only holds it."
    takes:
      vigor:
        bruised: ["{foe} steps back, and straightens her collar.", "{foe} sways, for she has not been eating."]
        bloodied: ["{foe} puts out a hand for something to lean on."]
        broken: ["{foe} sits down on the ground in her good black dress."]
      instinct:
        bruised: ["{foe's} chin trembles once, and is corrected.", "{foe} very nearly smiles at something remembered."]
        bloodied: ["{foe} says that if she stops being angry she does not know what she will do all day."]
        broken: ["{foe} makes the sound that she did not make at the funeral."]
      reason:
        bruised: ["{foe} says that that is beside the point, and goes on looking at it.", "{foe} gets an hour wrong that she knows by heart."]
        bloodied: ["{foe} begins a sentence with 'If I had only', and stops."]
        broken: ["{foe} has nobody left to blame, and looks quite lost."]
    escalates: ["{foe} says that she has been reasonable for a year, and is tired of it."]
    gives: ["{foe} nods, several times, and asks for a moment by herself."]
people:
  the boy's father:
    pronouns: he
    aliases: [father, eel catcher]
    description: He waits outside in the rain, because he does not think that he should come in.
    voice: Quiet, and leaves room for you to disagree.
    wants: to have somewhere to put his hand
    topics:
      the boy: Col. It's only three letters. He was fourteen, and it was his third night running, because the men were at the harvest.
      the sluice: He may have slept. I've never said he didn't. But they found him at the wheel, with the skin off his palms.
      Isaude Renn: Her girls taught him to whistle. I can't hate her. I've had a try.
  the mason:
    pronouns: she
    aliases: [stonecutter]
    description: Grey with slate dust, and sharpening a chisel that is already sharp.
    voice: Short sentences, with a tap between them.
    wants: to cut it right the first time
    topics:
      the space: I set out for twenty-three. She's not asked why it looks uneven.
      the stone: It'll last four hundred years. That's a long time to be left out.
      the dyke: I saw the breach after. It went from the bottom. Sluices don't do that.
    approaches:
      - do: draw the mason out about the breach
        with: lore
        reveals: The footing was rotten, and no sluice could have saved it. Isaude Renn put off the repair for a year to spare the village the rate, and she still carries the mason's estimate.
        against: Isaude Renn
things:
  a slate with twenty-two names cut in it:
    fixed: true
    aliases: [slate, stone, names]
    description: Two of the names are already darker than the rest, from being touched. At the bottom, three letters have been drawn in chalk and rubbed out, more than once.
endings:
  won: ["It takes the mason twenty minutes, and Isaude Renn holds the lamp.", "You go out to tell the father, but he has been counting the taps."]
  lost: ["The mason fills the space with a border of rushes.", "The father thanks you for your trouble, and asks whether you think that chalk lasts at all, out of doors."]
  draw: ["She will allow the name on the back of the stone, on the side toward the water.", "The father tells you that Col always did face that way."]
changes:
  won: The flood stone at Averil Dyke bears all twenty-three names, and the dyke-reeve and the sluice boy's father weed round it by turns.
  lost: The flood stone at Averil Dyke leaves out the sluice boy, and somebody chalks him in again after every rain.
  draw: The sluice boy's name is on the back of the flood stone at Averil Dyke, and a path has been worn round to it.
keys:
  the Even Scales: He drowned as thoroughly as the others, and three letters are all that anyone can pay him now.
  the Given Word: You told his father that it would be done, before you had seen her face.
