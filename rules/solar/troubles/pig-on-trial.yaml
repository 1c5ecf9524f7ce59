title: The Crown Against Margery
place: the moot hall at Nether Swale
details: [a sow in the dock wearing a borrowed bonnet, the remains of a charter, a jury that has brought apple sauce]
arena: debate
opening:
  - A sow named Margery has eaten the town charter, and is being tried for treason.
  - The law allows her an advocate, and you were the only person who did not step backward.
stakes: have the sow acquitted
foe:
  name: Proctor Bellwether
  pronouns: he
  description: A pink, sonorous man who once got a conviction against some weevils, and has the judgment framed.
  temperament: proud
  pools: {vigor: 1, instinct: 2, reason: 4}
  abilities: {resist: 1, orate: 2, lore: 2}
  intentions: ["have {target} laughed out of the parish", "have {target} named as an accomplice"]
  cues:
    enters: ["{foe} takes hold of his own lapels, as if he might otherwise rise from the ground."]
    actions:
      perpendicular:
        - "{foe} cites the Bishop against Certain Eels, and the cases that followed it."
        - "{foe} asks what would become of the realm if everybody did it."
        - "{foe} points at {target} with his whole arm, and lets the sleeve swing."
        - "{foe} sinks his voice to a throb, and mentions the children."
        - "{foe} says it in Latin, and then in louder Latin."
      parallel:
        - "{foe} has reached his peroration, and could not stop for a flood."
        - "{foe} flings down his notes and trusts to his lungs."
      defensive:
        - "{foe} objects, and undertakes to supply the grounds later."
        - "{foe} smiles upward, like a man hearing a child recite."
      supplementary:
        - "{foe} sucks a lozenge in a threatening manner."
        - "{foe} marks a place in a thick book with a length of pink tape."
    takes:
      vigor:
        bruised: ["{foe's} wig goes round a quarter turn.", "{foe} swallows his lozenge."]
        bloodied: ["{foe} has lost his wind, and there was a great deal of it to lose."]
        broken: ["{foe} sinks into his gown like a pudding taken out too soon."]
      instinct:
        bruised: ["{foe} goes a deeper pink.", "{foe} calls for silence, of which there was already plenty."]
        bloodied: ["{foe} cries that he could have prosecuted people, if he had had the connections."]
        broken: ["{foe} takes off his wig and wipes his eyes with it."]
      reason:
        bruised: ["{foe} says that he was coming to that.", "{foe} turns over two pages, and reads some of the wrong one."]
        bloodied: ["{foe} finds that the eels won on appeal."]
        broken: ["{foe} follows his argument to its end, and it convicts him."]
    escalates: ["{foe} begs leave to enlarge the indictment."]
    gives: ["{foe} rests his case, and looks as though he would like to lie down beside it."]
people:
  the swineherd:
    pronouns: he
    aliases: [owner, pig man]
    description: He has washed both of them for the occasion, in the same water.
    voice: Thick with feeling.
    wants: to take her home and scratch her back with the usual stick
    topics:
      Margery: She's never touched a document before. She's in pig, too, and I don't see how the little ones can be traitors.
      the bonnet: The court said that she must be decently covered. It's my mother's, and she wants it back either way.
      the jury: That's the butcher, the butcher's brother, and ten men who've been asked to dinner.
  the town clerk:
    pronouns: she
    aliases: [clerk]
    description: She is taking down the prisoner's remarks, and has had to settle on a spelling.
    voice: Toneless, with something struggling underneath.
    wants: to keep a straight face until the adjournment
    topics:
      the charter: It gave us a market, a mayor and the right to hold a court. I have not liked to raise that last point.
      the law: She is entitled to a jury of her peers. I only record these things.
      Proctor Bellwether: He had the charter out on loan that day, for his studies.
    approaches:
      - do: go through the exhibits with the clerk
        with: lore
        reveals: The surviving corner of the charter has gravy on it. The proctor wrapped his pie in it, and left it on the wall of the sty while he tied his shoe.
        against: Proctor Bellwether
things:
  the remains of a charter:
    aliases: [charter, remains, exhibit]
    description: There are four inches of vellum and half a king. The only words left are 'and their heirs for ever, notwithstanding'.
endings:
  won: ["Margery leaves the court without a stain on her character, and eats the verdict on the way out.", "The swineherd tells you that the pick of the litter will bear your name."]
  lost: ["Margery is found guilty, and since nobody can face the swineherd, the sentence is banishment.", "You walk the two of them to the parish boundary, where he gives you the bonnet to take back."]
  draw: ["The court rules that since the charter is inside Margery, she is now the charter.", "You see her led away to the town hall, to be kept in a dry place and produced on civic occasions."]
changes:
  won: The sow Margery was acquitted of treason at Nether Swale, and has had eleven loyal piglets.
  lost: Nether Swale has banished a sow for treason, and her swineherd lives with her in a hut one yard over the boundary.
  draw: The charter of Nether Swale is now legally a sow, and the mayor was sworn in with his hand on her.
keys:
  the Last Word: The proctor has just said that no person of sense could possibly reply.
  the Open Door: The prisoner has looked all round the hall for a friend, and has laid her chin on your foot.
rematch:
  title: A Writ for the Bees
  place: the glebe orchard at Upper Swale
  details: [six straw hives with a summons pinned to each, a wheelbarrow with a squeak, a sentry box made from a wardrobe]
  arena: stealth
  opening:
    - A bee has stung the rural dean, and since the hives will not give up the culprit, all six are to be smoked out at sunrise.
    - They would be safe across the brook, in another diocese, but the prosecutor is sitting up with them himself.
  since:
    won: Proctor Bellwether has been oinked at in the street ever since he met you, and he needs this conviction badly.
    lost: Proctor Bellwether has been insufferable since he beat you over the sow, and feels ready for forty thousand defendants.
    draw: Proctor Bellwether must now bow to a sow on feast days, and he has given the constable your description.
  stakes: get the hives over the brook before sunrise
  intentions:
    - keep the hives where they are until sunrise
    - have {target} fined for aiding a fugitive
  people:
    the beekeeper:
      pronouns: she
      aliases: [bee wife]
      description: She is veiled to the waist, and has been round to tell each hive the charge.
      voice: A low, level hum.
      wants: to move them without waking them
      topics:
        the bees: Carry them level and think about something pleasant. They can tell.
        the dean: He sat on her. I'd have done the same.
        Proctor Bellwether: He practises his speech on the hour, with his eyes shut. It runs to twenty minutes.
  endings:
    won: ["The sun comes up on six hives humming in another jurisdiction.", "You eat bread and honey on the bank while the proctor reads the summons across the water."]
    lost: ["The smoke goes up at sunrise, and the defendants go up ahead of it and away over the hill.", "You are left with the beekeeper, six empty hives, and a fine."]
    draw: ["You have three hives over the brook when the other three wake up.", "The last that you see of the proctor, he is adjourning toward the pond."]
  changes:
    won: The bees of Upper Swale have fled justice into the next diocese, and their honey is sold as Outlaw's.
    lost: Proctor Bellwether has driven the bees out of Upper Swale, and there will be no apples there this year.
    draw: Half the bees of Upper Swale are in exile, and the rest have occupied Proctor Bellwether's wig stand.
