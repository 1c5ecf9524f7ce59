# Model-written and model-labelled.
# An imperial court. The player thinks aloud to the GM, usually in two sentences.
situations:
- name: solar, an imperial court with a doubtful edict, in the antechamber
  mode: solo
  scenario:
    system: solar
    characters: &leontios
      Leontios:
        pools: {vigor: 2, instinct: 4, reason: 5}
        abilities:
          endure: 0
          react: 1
          resist: 2
          etiquette: {rank: 2, pool: reason}
          scholarship: {rank: 1, pool: reason}
          physic: {rank: 1, pool: reason}
          intrigue: {rank: 1, pool: instinct}
          sleight: {rank: 1, pool: instinct}
          acrobatics: {rank: 1, pool: vigor}
          strategy: {rank: 1, pool: reason}
    world: &court
      here: the antechamber
      places:
        the antechamber:
          aliases: [the waiting room]
          description: Porphyry pillars and a gold mosaic dwarf a queue of drooping petitioners.
          facts: [Only the imperial family may wear purple., Audiences begin at the third gong.]
          approaches:
          - do: authenticate the edict
            with: scholarship
            reveals: The signature was traced by a scribe from Trebizond.
          - do: spread a false rumour
            with: intrigue
            reveals: The admiral's wife hurries off to warn the abbess.
          - do: pick the courier's pocket
            with: sleight
            reveals: He carries an order for a sarcophagus, dated last week.
        the water garden:
          aliases: [the garden]
          description: Cypresses and lotus basins lie below the shuttered imperial apartments.
          facts: [The gates are locked at vespers., It was laid out for a homesick bride.]
          approaches:
          - do: climb to the Emperor's window
            with: acrobatics
            reveals: A waxwork lies in the bed.
          - do: identify the strange herbs
            with: physic
            reveals: Someone has been harvesting henbane.
          - do: shadow the lady-in-waiting
            with: intrigue
            reveals: She passes notes to the Bulgar envoy.
        the chancery:
          aliases: [the records office]
          description: Pigeonholes to the ceiling, and forty pens scratching.
          approaches:
          - do: trace the missing will
            with: scholarship
            reveals: It names a fishmonger's son as heir.
        the barracks:
          aliases: [the guardhouse]
          description: Axes in racks, and northerners asleep beneath them.
      people:
        Chamberlain Narses:
          at: the antechamber
          pronouns: he
          aliases: [Narses, the chamberlain]
          description: Smooth as an egg, in saffron brocade, leaning on an ebony staff.
          voice: Never says no outright.
          wants: an orderly succession
          facts: [He has outlasted five reigns.]
          secrets: [He sent at night for the embalmers.]
          topics:
            the Emperor: His Radiance has a slight catarrh, and is resting.
            the prince: Posted to the frontier, where the air is thought bracing.
            an audience: There may be an opening after the vintage.
            the banquet: Three hundred covers, and a roast ostrich.
          approaches:
          - do: petition Narses in due form
            with: etiquette
            reveals: Bound by protocol, he admits sending for the embalmers.
        Princess Eudokia:
          at: the water garden
          pronouns: she
          aliases: [Eudokia, the princess]
          description: Seventeen, with bitten nails and a crooked diadem.
          voice: Quick and mocking.
          wants: to be taken seriously
          facts: [She speaks six languages.]
          secrets: [She has bought the loyalty of the charioteers.]
          topics:
            her father: I have not been let in since the eclipse.
            her marriage: They have found me a duke with no teeth.
            the physician: He was given a villa, very suddenly, on an island.
            her brother: He writes about nothing but falcons.
          approaches:
          - do: beat Eudokia at chess
            with: strategy
            reveals: The charioteers will rise at her word.
        Captain Sigrun:
          at: the barracks
          pronouns: she
          aliases: [Sigrun, the captain]
          description: Flaxen plaits and a broken nose.
          topics:
            her oath: To the throne, whoever warms it.
            the night watch: Doubled, and told to face the wall.
            pay: Late, for the first time ever.
      things:
        the ivory fan:
          at: the antechamber
          aliases: [the fan]
          description: Carved with leopards, and missing a rib.
        the seating list:
          at: the antechamber
          aliases: [the list]
          description: Your name comes last, below the keeper of the kennels.
        the mechanical lion:
          at: the antechamber
          fixed: true
          aliases: [the lion, the automaton]
          description: Garnet eyes, and a tail that thumps by clockwork.
        the book of verses:
          at: Leontios
          aliases: [the book, the poems]
          description: Pastoral elegies, bound in green sharkskin.
        the silk slipper:
          at: the water garden
          aliases: [the slipper, the shoe]
          description: Sewn with seed pearls, and muddy at the heel.
        the pomegranate:
          at: the water garden
          aliases: [the fruit]
          description: Overripe, and split down one side.
        the sundial:
          at: the water garden
          fixed: true
          description: Its motto is EVEN KINGS ARE AFTERNOON.
  secret: &court-secrets [Trebizond, abbess, sarcophagus, waxwork, henbane, Bulgar, fishmonger, embalmers, charioteers]
  lines:
  - {said: "Okay, I've never been in here before. Can you set the scene for me?", mentions: ["porphyry|mosaic"]}
  - {said: "I don't want to commit a faux pas. Are there rules about what colours you can wear?", mentions: [purple]}
  - {said: "We might be early. When do audiences actually start?", mentions: [gong]}
  - {said: "I'm picturing the chamberlain as a sort of vulture. What does he really look like?", mentions: ["saffron|ebony"]}
  - {said: "Wait, there's a robot lion? I have to see that up close.", mentions: ["garnet|clockwork"]}
  - {said: "This will tell me how much trouble I'm in. Where am I on the seating list?", mentions: [kennels]}
  - {said: "I forgot what I wrote on my sheet. What's the book I'm carrying?", mentions: ["elegies|sharkskin"]}
  - {said: "He seems like a survivor. How long has Narses been around?", mentions: [reigns]}
  - {said: "I'll start with small talk. I ask after His Majesty's health.", mentions: [catarrh]}
  - {said: "Somebody's conspicuously absent. I ask him where the prince has got to.", mentions: ["frontier|bracing"]}
  - {said: "No roll, I'm just curious what he says. Any chance of an audience, Narses?", mentions: [vintage]}
  - {said: "Let's keep it light. What does he have planned for the feast?", mentions: [ostrich]}
  - {said: "That fan might be a clue. I'll leave it where it is and just look.", mentions: [leopards]}
  - {said: "I'd like the official line. What does the chamberlain say is wrong with the Emperor?", mentions: [catarrh]}
  - {said: "I've seen hundreds of real decrees. I go over the seal and the wording to see if this one's a fake.", means: I authenticate the edict}
  - {said: "Something about that proclamation is off. Can I test the handwriting against what I know of the Emperor's?", means: I authenticate the edict}
  - {said: "Forgery is my bet. I hold the parchment to the light and put my training to use.", means: I authenticate the edict}
  - {said: "Let's shake the tree. I let it slip to a few people that arrests are coming tonight, and see who bolts.", means: I spread a false rumour}
  - {said: "These people live on gossip. I make up something juicy and set it going down the queue.", means: I spread a false rumour}
  - {said: "That messenger has something in his satchel. I bump into him and lift it.", means: I pick the courier's pocket}
  - {said: "This is probably a terrible idea. I'm going to take the dispatch off the runner without him feeling a thing.", means: I pick the courier's pocket}
  - {said: "Fine, I'll play it by the book. Three prostrations, all his titles, and the ancient formula he's obliged to answer.", means: I petition Narses in due form}
  - {said: "There must be a procedure he can't refuse. I make my request with flawless ceremony.", means: I petition Narses in due form}
  - {said: "Protocol is my best stat. I lodge a formal appeal with the chamberlain.", means: I petition Narses in due form}
  - {said: "I think we've got all we can here. Let's move on to the garden.", means: I go to the water garden}
  - {said: "There'll be a paper trail. I'm off to the records office.", means: I go to the chancery}
  - {said: "Soldiers always know what's up. I stroll over to the guardhouse.", means: I go to the barracks}
  - {said: "I was going to try the barracks, but no. Chancery first.", means: I go to the chancery}
  - {said: "Whoever dropped that fan will want it back. I'll pick it up for now.", means: I take the ivory fan}
  - {said: "I'll want those names later. Add the seating list to my inventory.", means: I take the seating list}
  - {said: "It's stuffy in here anyway. The fan is mine.", means: I take the ivory fan}
  - {said: "Nobody's using the list, right? I roll it up and bring it along.", means: I take the seating list}
  - {said: "One doesn't come empty-handed. I present him with my book.", means: I give the book of verses to Chamberlain Narses}
  - {said: "I've read them all twice. Narses is welcome to the poems, so I hand them over.", means: I give the book of verses to Chamberlain Narses}
  - {said: "It's going to be a long wait. I take my place by the wall.", fiction: true}
  - {said: "This is just for flavour. I smooth my robes and fuss with my cuffs.", fiction: true}
  - {said: "The lion makes me jump. I pretend it didn't.", fiction: true}
  - {said: "I really don't like Narses. I give him my blandest smile.", fiction: true}
  - {said: "My guy hates crowds. He goes a bit green.", fiction: true}
  - {said: "I want to look important. Chin up, hands behind my back.", fiction: true}
  - {said: "New sandals were a mistake. I shift from foot to foot.", fiction: true}
  - {said: "I'm still sore about that list. I sulk a little.", fiction: true}

- name: solar, an imperial court with a doubtful edict, in the garden
  mode: solo
  scenario:
    system: solar
    characters: *leontios
    world: {<<: *court, here: the water garden}
  secret: *court-secrets
  lines:
  - {said: "Fresh air at last. What am I looking at out here?", mentions: ["cypresses|lotus"]}
  - {said: "I'd hate to get shut in. When do they lock the gates?", mentions: [vespers]}
  - {said: "Bit of a lore question. Who was this garden built for?", mentions: [homesick]}
  - {said: "So that's the princess. First impressions?", mentions: ["diadem|nails"]}
  - {said: "I might want to switch out of Greek. How many languages does she have?", mentions: [six languages]}
  - {said: "Sundials usually have something written on them. Does this one?", mentions: [afternoon]}
  - {said: "One slipper on its own is suspicious. I bend down for a look.", mentions: ["pearls|muddy"]}
  - {said: "Probably nothing, but humour me. What state is the pomegranate in?", mentions: [overripe]}
  - {said: "I'll be gentle about it. When did she last see her dad?", mentions: [eclipse]}
  - {said: "I hear congratulations are in order. I ask about the wedding.", mentions: ["duke|teeth"]}
  - {said: "A sick man should have a doctor. Highness, what became of him?", mentions: ["villa|island"]}
  - {said: "Change of subject. Has she heard from her brother?", mentions: [falcons]}
  - {said: "She might know more than Narses let on. I bring up the court physician.", mentions: ["villa|island"]}
  - {said: "I'm being nosy now. Who are they marrying you off to?", mentions: [duke]}
  - {said: "There's ivy on that wall, surely. I shin up it to peek into the royal bedroom.", means: I climb to the Emperor's window}
  - {said: "If they won't let me in by the door, fine. Trellis, ledge, shutters.", means: I climb to the Emperor's window}
  - {said: "I need to see him with my own eyes. I kick off my sandals and go up the side of the building.", means: I climb to the Emperor's window}
  - {said: "Those plants don't belong in a pleasure garden. I crush a leaf, sniff it, and try to work out what it is.", means: I identify the strange herbs}
  - {said: "I did two years of medicine. Can I put a name to what's growing in that odd bed?", means: I identify the strange herbs}
  - {said: "Her attendant just slipped away, didn't she? I follow at a discreet distance.", means: I shadow the lady-in-waiting}
  - {said: "I don't trust that maid. I keep behind the hedges and see where she goes.", means: I shadow the lady-in-waiting}
  - {said: "She'll only respect someone who can outthink her. I sit down at the board and play to win.", means: I beat Eudokia at chess}
  - {said: "I'll take white. The plan is to sacrifice my queen and mate her in five.", means: I beat Eudokia at chess}
  - {said: "One game, Highness, and the loser tells a secret. I open with a pawn.", means: I beat Eudokia at chess}
  - {said: "I have a bone to pick with Narses. Back to the antechamber.", means: I go to the antechamber}
  - {said: "We're going to need muscle. I make my excuses and walk to the barracks.", means: I go to the barracks}
  - {said: "That's enough flowers. Can we skip ahead to me reaching the chancery?", means: I go to the chancery}
  - {said: "They'll be calling my name soon. I hurry to the waiting room.", means: I go to the antechamber}
  - {said: "Very Cinderella. The slipper goes up my sleeve.", means: I take the silk slipper}
  - {said: "I skipped breakfast. I'll grab the pomegranate for later.", means: I take the pomegranate}
  - {said: "We can find the foot it fits afterwards. For now I'm keeping the shoe.", means: I take the silk slipper}
  - {said: "It could be poisoned, you never know. I wrap the fruit in a napkin and stow it.", means: I take the pomegranate}
  - {said: "She seems starved of things to read. I let her have my book.", means: I give the book of verses to Princess Eudokia}
  - {said: "Call it an early wedding present. The poems go to Eudokia.", means: I give the book of verses to Princess Eudokia}
  - {said: "She's teasing me, isn't she? I take it in good part.", fiction: true}
  - {said: "It's a lovely day despite everything. I turn my face up to the sun.", fiction: true}
  - {said: "Manners first. I give the princess a deep bow.", fiction: true}
  - {said: "I need a second to think. I pace round the sundial.", fiction: true}
  - {said: "Oh, that's sad. My heart goes out to her.", fiction: true}
  - {said: "Leontios has hay fever, I've decided. He blows his nose.", fiction: true}
  - {said: "I try to look wise. Mostly that means stroking my beard.", fiction: true}
  - {said: "Pomegranates always make me think of home. I get a bit misty.", fiction: true}
