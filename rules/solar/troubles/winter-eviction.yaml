title: The Doors of Teasel Row
place: the last cottage in Teasel Row
details: [a cart stacked with front doors, snow blowing across a kitchen floor, a cradle with a lot number chalked on it]
arena: fight
opening:
  - The law forbids turning a tenant out in January, so the landlord is merely having the doors taken away for painting.
  - His bailiff has done eleven houses since breakfast, and behind the twelfth door is a child four days old.
stakes: get the doors back on their hinges before dark
foe:
  name: Bailiff Gorringe
  pronouns: she
  description: Square and warm in a coat of other people's rabbit skins, with a crowbar worn bright at the grip.
  temperament: steady
  pools: {vigor: 4, instinct: 1, reason: 2}
  abilities: {endure: 2, brawling: 2, intimidate: 1}
  intentions: ["put {target} out of the way", "seize {target's} goods for the costs"]
  cues:
    enters: ["{foe} licks her chalk, looks {target} over, and names a low figure."]
    actions:
      perpendicular:
        - "{foe} hooks her crowbar at {target's} ankle."
        - "{foe} leads with the shoulder that she uses on locks."
        - "{foe} reaches for {target} as she would for one end of a dresser."
        - "{foe} brings a nailed boot down where {target's} toes ought to be."
        - "{foe} comes very close, and says what happened to the last one."
      parallel:
        - "{foe} swings the bar two-handed, with no thought for breakages."
        - "{foe} walks straight into it, having been hit with saucepans by experts."
      defensive:
        - "{foe} holds up her writ and stands behind it."
        - "{foe} turns up her fur collar, and lets it all go by."
      supplementary:
        - "{foe} studies {target}, looking for the hinges."
        - "{foe} shifts her grip down the bar for leverage."
    takes:
      vigor:
        bruised: ["{foe} loses a handful of rabbit.", "{foe} rocks on her heels, and adds it to the costs."]
        bloodied: ["{foe} has to use the crowbar as a walking stick."]
        broken: ["{foe} falls flat and all of a piece, like a door."]
      instinct:
        bruised: ["{foe} says that she has been called worse, and tries to think when.", "The chalk snaps in {foe's} fingers."]
        bloodied: ["{foe} shouts that nobody came when it was her mother's bed in the street."]
        broken: ["{foe} has started to shiver, inside all that fur."]
      reason:
        bruised: ["{foe} says that she only serves them.", "{foe} checks the back of the writ."]
        bloodied: ["{foe} notices that the only name signed to any of this is hers."]
        broken: ["{foe} reads her orders through to the end, and cannot make them mean anything else."]
    escalates: ["{foe} puts away the chalk, and turns the bar claw outward."]
    gives: ["{foe} writes 'nothing of value' across the writ, and lets it drop."]
people:
  the weaver:
    pronouns: she
    aliases: [mother, tenant]
    description: She should not be out of bed, and she is standing with her back against the door and the baby inside her shawl.
    voice: Hoarse and shaking, with rage more than cold.
    wants: to shut her own door
    topics:
      the rent: Paid to Lady Day. I have the tally. He's had an offer for the ground, that's all we've done wrong.
      the baby: She hasn't a name yet. I'll not name her on a day like this.
      the neighbours: They're sitting in their kitchens with snow on the table. If one of us stood up, they all would.
  the bailiff's boy:
    pronouns: he
    aliases: [boy, lad]
    description: He is holding a bag of hinge pins, and his chilblains have split.
    voice: Sniffs between clauses.
    wants: to be in some other trade by spring
    topics:
      the doors: I've numbered them, so they could go back. Nobody told me to.
      the paint: There isn't any paint.
      Bailiff Gorringe: She gave me these mittens. She got them off a man in Cutler Street, but she did give me them.
    approaches:
      - do: get the boy to show you the writ
        with: haggle
        reveals: The landlord took care not to sign it. If anyone in the Row comes to harm, the bailiff will answer for it alone, and she has not noticed.
        against: Bailiff Gorringe
things:
  a cart stacked with front doors:
    fixed: true
    aliases: [cart, doors]
    description: It is standing on a slope with one stone under the wheel. The top door has children's heights cut up the edge, five of them.
endings:
  won: ["The whole Row comes out to carry, and you hear twelve doors shut, one after another, down the street.", "The last one opens again, and the weaver asks what your name is and whether it would do for a girl."]
  lost: ["The cart goes off up the hill with twelve doors on it.", "You help to nail up a blanket, and by midnight you are helping to carry the loom to the church porch."]
  draw: ["The twelfth door stays where it is, and the other eleven go.", "That night you share one kitchen with forty-three people, who are making plans."]
changes:
  won: Teasel Row has its doors back, and its landlord cannot find a bailiff who will go down there.
  lost: Teasel Row was emptied in the January snow, and its weavers are living in the church porch.
  draw: All Teasel Row is wintering behind its one remaining door, and has sworn to pay no rent until the rest come home.
keys:
  the Open Door: There are twelve households here who will need somewhere to sleep, and you have already begun counting your blankets.
  the Old Debt: You know that chalk mark, because it was on your family's table, and you are still paying for the table.
  the Last Word: The bailiff asks whether anybody has anything to say, in the tone of one who has never had an answer.
rematch:
  title: Tools of the Trade
  place: the towpath below Fuller's Lock
  details: [a dray with a loom roped on it, a thread unwinding from the tailboard, a saleroom bell in the distance]
  arena: chase
  opening:
    - No bailiff may seize the tools of a trade, so a blind weaver's loom has been written down as firewood.
    - It is half a mile ahead of you on a dray, and once it is through the saleroom gate it is sold.
  since:
    won: Bailiff Gorringe has had only the meanest jobs since Teasel Row, and when she sees who is behind her she reaches for the whip.
    lost: Bailiff Gorringe was made head bailiff for clearing Teasel Row, and she lifts her crowbar to you as to an old acquaintance.
    draw: Bailiff Gorringe was docked a week's pay for the door that you saved, and she means to deliver this load entire.
  stakes: stop the loom before it reaches the saleroom
  intentions:
    - get the loom through the saleroom gate
    - leave {target} in the canal
  people:
    the blind weaver:
      pronouns: he
      aliases: [weaver, old man]
      description: He is following the dray by its thread, winding as he comes.
      voice: Courteous, and white with anger.
      wants: to finish the piece that is on it
      topics:
        the loom: My grandmother built it. I could learn another, in about twenty years.
        the towpath: It goes the long way round the bend. There's a stile by the smell of wild garlic that cuts off half.
        the dray: The near hind wheel is dry. I can hear it from here, and it won't stand a gallop.
  endings:
    won: ["The dray comes to a stand within sight of the gate, and the loom goes home.", "The weaver runs his hands over it, finds his place, and forgets that you are there."]
    lost: ["You reach the gate as the hammer falls, at ninepence.", "The weaver comes up behind you with a neat ball of thread, and asks how much farther it is."]
    draw: ["The frame goes in at the gate, but you are left with the reed, the heddles and the unfinished cloth.", "The weaver says that those are the parts that know him."]
  changes:
    won: The blind weaver of Fuller's Lock has his loom again, and the justices are reading through everything that Bailiff Gorringe ever listed as firewood.
    lost: The blind weaver of Fuller's Lock lost his loom to Bailiff Gorringe, and sits at the lock with a cup.
    draw: The bargemen of Fuller's Lock are building their blind weaver a new loom out of old tillers.
