title: No Badge, No Water
place: Tallow Street, with both sides alight
details: [a red fire engine going the wrong way, pale patches where the tin badges were, burning fat running in the gutter]
arena: chase
opening:
  - The only fire engine in town belongs to the Salamander Assurance, and its captain has looked along Tallow Street and found nobody paid up.
  - He is driving it away through the smoke with six hundred gallons aboard, to stand by a warehouse that is not yet warm.
stakes: turn the engine round while there is a street to save
foe:
  name: Captain Brandreth
  pronouns: he
  description: Splendid in a brass helmet, with a list of subscribers where another man would keep a handkerchief.
  temperament: reckless
  pools: {vigor: 4, instinct: 2, reason: 1}
  abilities: {endure: 1, riding: 2, intimidate: 1}
  intentions: ["leave {target} in the road", "run {target} down"]
  cues:
    enters: ["{foe} runs a finger down his list, fails to find {target}, and gathers the reins."]
    actions:
      perpendicular:
        - "{foe} stands up and gives his horses their heads."
        - "{foe} swerves to crowd {target} off the way."
        - "{foe} takes a turn at a speed meant for going straight."
        - "{foe} sends the long whip back at {target's} knuckles."
        - "{foe} roars through a speaking trumpet that he stops for nobody."
      parallel:
        - "{foe} pulls down his helmet and aims for the worst of it."
        - "{foe} throws away the brake handle."
      defensive:
        - "{foe} hunches until there is nothing to be seen of him but brass."
        - "{foe} rings his bell so as not to hear."
      supplementary:
        - "{foe} takes another turn of the reins round his fist."
        - "{foe} says something low to his leader, and her ears go back."
    takes:
      vigor:
        bruised: ["{foe's} helmet rings like a dropped pan.", "{foe} loses an epaulette."]
        bloodied: ["The reins have cut through {foe's} gloves, and then gone on cutting."]
        broken: ["{foe} pitches over, and his helmet rolls on without him."]
      instinct:
        bruised: ["{foe} flinches at a voice in the distance.", "{foe} shouts that he does not make the rules."]
        bloodied: ["{foe} says that he used to go in, that he went in eleven times, and that they docked him for the coat."]
        broken: ["{foe} takes off the helmet, because he can see his face in the peak."]
      reason:
        bruised: ["{foe} loses his place in the list.", "{foe} quotes the wrong clause."]
        bloodied: ["{foe} tries to say what he is for, and gets as far as the name of the company."]
        broken: ["{foe} stares at the list as if it were in a foreign alphabet."]
    escalates: ["{foe} bawls that the company accepts no liability for what happens next."]
    gives: ["{foe} crumples the list, and asks where he is wanted."]
people:
  the chandler:
    pronouns: she
    aliases: [candle maker]
    description: She is running beside you with no eyebrows, carrying a receipt and somebody else's cat.
    voice: Raw with smoke and fury.
    wants: to make him look at what he is leaving
    topics:
      the badge: Twenty-two years I paid. It ran out on Tuesday. He got down and prised it off my wall, with the roof burning.
      the street: Everyone's out, I counted. But it's forty homes and every tool we own.
      the short cut: He has to go round by the pump. You can go through my shop, while it's there.
  the pump hand:
    pronouns: he
    aliases: [fireman]
    description: He has jumped off the back of the engine, and is tearing the company's buttons from his coat.
    voice: Young, and close to tears.
    wants: to do what he thought that he had joined for
    topics:
      the engine: She'd have this out in half an hour. She's a lovely engine.
      the crew: There's five still aboard, and three were born in this street. They only want telling.
      the warehouse: It's the chairman's. It's full of marble.
    approaches:
      - do: get the pump hand to tell you about the horses
        with: riding
        reveals: The greys were the parish's before the company bought them. At the old cry of 'Water, ho!' they turn toward a fire whoever has the reins, and the captain used to give that cry himself.
        against: Captain Brandreth
things:
  a tin badge:
    aliases: [badge, badges, salamander]
    description: It shows a salamander sitting comfortably in the flames, over the words WE ARE WITH YOU. The date is on the back.
endings:
  won: ["The engine comes back down Tallow Street at a gallop, and you take a place at the pump between people whose names you never learn.", "At dawn thirty houses are standing, and the chandler is nailing her badge to the company's door."]
  lost: ["The bell dwindles away toward the docks, and you go back and pass buckets until there is nothing to throw them on.", "The warehouse comes through the night beautifully."]
  draw: ["The engine goes on, but its hose and most of its crew stay with you.", "Between you, you save the north side of the street, which stands looking at where the south side was."]
changes:
  won: Tallow Street was saved from the fire, and the town has taken the Salamander's engine to serve every house alike.
  lost: Tallow Street burned to the ground while the engine stood idle, and the Salamander Assurance has doubled its subscribers.
  draw: Half of Tallow Street burned, and the firemen who deserted the Salamander Assurance have started a free brigade there.
keys:
  the Even Scales: These people have paid for that engine several times over, a shilling a quarter.
  the Long Odds: There is a way to head him off through the chandler's shop, if the ceiling stays up for ten more seconds.
