title: The Bell on the Grave
place: the new ground at Saint Ebba's-in-the-Reeds
details: [a small bell on a string that goes into the earth, two wooden spades, mist standing as high as the headstones]
arena: fight
opening:
  - They buried the schoolmistress at noon, with a bell above the grave as the marsh custom is, and at midnight it has begun to ring.
  - Two men who supply the anatomists have got there first. One has closed his hand round the bell, and they are sitting down to wait until she is saleable.
stakes: get the grave open while she is still ringing
number: 2
foe:
  name: Digger
  pronouns: he
  description: Clay-coloured all over, with felt tied round his boots and a habit of looking at people lengthwise.
  temperament: timid
  pools: {vigor: 2, instinct: 2, reason: 1}
  abilities: {endure: 1, brawling: 1, stealth: 1}
  intentions: ["keep {target} quiet until morning", "leave {target} tied in a sack"]
  cues:
    enters: ["{foe} gets up without a sound, and guesses {target's} height to the half inch."]
    actions:
      perpendicular:
        - "{foe} swings a wooden spade, flat side foremost."
        - "{foe} reaches for {target's} mouth with a hand that smells of clay."
        - "{foe} shakes out a long sack, and comes on behind it."
        - "{foe} tries for the grip under the arms that he uses at work."
        - "{foe} is suddenly on the other side, and already swinging."
      parallel:
        - "{foe} hacks about him as if he were cutting through roots."
        - "{foe} rushes in with his breath held."
      defensive:
        - "{foe} shuts his lantern and keeps very still."
        - "{foe} backs away with the spade held crosswise."
      supplementary:
        - "{foe} fills one hand from a pocketful of earth."
        - "{foe} pads round in a wide ring on his felt soles."
    takes:
      vigor:
        bruised: ["Dry clay falls off {foe} in flakes.", "{foe} gasps, being unused to people who move."]
        bloodied: ["{foe} clutches his side, and knows the Latin for what has gone."]
        broken: ["{foe} lies down, and from habit crosses his hands."]
      instinct:
        bruised: ["{foe} looks behind him.", "{foe} asks who said that, though nobody did."]
        bloodied: ["{foe} whispers that he hears bells in the daytime now."]
        broken: ["{foe} stops his ears, and begins begging pardon of a long list of people."]
      reason:
        bruised: ["{foe} mumbles that it is all for the advancement of learning.", "{foe} loses count of the money."]
        bloodied: ["{foe} sees that the law has another word for this, and what is done about it."]
        broken: ["{foe} has understood who will get him when his own turn comes."]
    escalates: ["{foe} remarks softly that the doctors would take two."]
    gives: ["{foe} lays down his spade, and walks backward until he is not there."]
people:
  the sexton:
    pronouns: he
    aliases: [gravedigger]
    description: He is tied to the yew with his own bell rope, and has worn the bark off it.
    voice: Cracked from shouting.
    wants: to undo his afternoon's work
    topics:
      the bell: Forty years I've hung them, and it's always been the wind. There's no wind.
      the grave: Three feet, no more, for the water. I gave her a reed to breathe by. They've not found the reed.
      the diggers: They use wood because iron rings on the stones. They can't bear a noise.
  the pupil:
    pronouns: she
    aliases: [child, girl]
    description: Seven years old, in a nightgown, with a coal shovel. She was here before anybody.
    voice: Clear and unsurprised.
    wants: to hand in her sums
    topics:
      the schoolmistress: I told them she wasn't. She came and stood at the end of my bed and said that it was stuffy.
      the bell: It's three and then one. That's how she rings us in from the yard.
      the mist: That's only the others. They've come to watch.
    approaches:
      - do: follow where the pupil keeps looking
        with: notice
        reveals: A thread runs from her wrist to the bells of nine older graves, and one pull would ring them all. She says that she did not tie it. The diggers have emptied all nine, and would know it.
things:
  a small bell on a string that goes into the earth:
    fixed: true
    aliases: [bell, string]
    description: It makes no sound inside the man's fist. The string goes tight and slack, tight and slack, with great patience.
endings:
  won: ["The lid comes up, and the schoolmistress looks at you, breathes for a while, and asks why that child is out of bed.", "When you turn round the mist has gone, and the grass is trodden flat for a long way."]
  lost: ["By the time that you can get to the grave it is open and empty, and cart tracks lead toward the city.", "You learn later that she sat up on the anatomist's table, and that he has thought it best to lock her in the madhouse."]
  draw: ["You get her out alive at cockcrow, while the diggers make off with their cart and their spades.", "She was down there a long time, and she keeps turning to answer people whom you cannot see."]
changes:
  won: The schoolmistress of Saint Ebba's is teaching again after her funeral, and nobody is ever late.
  lost: A woman in the city madhouse claims to be the buried schoolmistress of Saint Ebba's, and one child writes to her every week.
  draw: The schoolmistress of Saint Ebba's was dug up alive, and now calls a register with nine more names than there are children.
keys:
  the Given Word: She once made you promise to listen for her bell, and you laughed, and promised.
  the Old Debt: She taught your whole family its letters on credit, and you had thought until a minute ago that it was too late to pay.
