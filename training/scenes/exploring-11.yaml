# Model-written and model-labelled.
# An Osaka bathhouse. The player writes in the third person.
situations:
- name: cain, an Osaka bathhouse that steals reflections, in the changing room
  mode: solo
  scenario:
    system: cain
    characters: &reiko
      Reiko: {skills: {surveillance: 2, coordination: 2, connection: 1, investigation: 1, covert: 1, force: 0, negotiation: 0}}
    world: &bathhouse
      here: the changing room
      places:
        the changing room:
          aliases: [the locker room]
          description: Wicker baskets, a rattan floor, and newspaper taped over all the glass.
          facts: [Closing time is half past one., The television is showing sumo.]
          approaches:
          - do: pick the lock of locker nine
            with: coordination
            reveals: Inside hangs a face, thin as tofu skin.
          - do: watch the covered mirror
            with: surveillance
            reveals: A schoolgirl moves behind it, counting on an abacus.
          - do: clone the lost phone
            with: interfacing
            reveals: Its last message came from a clinic in Nishinomiya.
        the boiler yard:
          aliases: [the yard, out back]
          description: Stacks of demolition timber crowd the foot of a brick chimney, under a dripping awning.
          facts: [The only way out is an alley to the tram stop., A calico cat lives here.]
          approaches:
          - do: rake through the ashes
            with: investigation
            reveals: Dozens of yearbooks have been burned here.
          - do: heave the cover off the old well
            with: force
            reveals: It is full to the brim with quicksilver.
          - do: tail the delivery driver
            with: covert
            reveals: He takes sealed barrels to the Kurogane foundation.
        the bathing hall:
          aliases: [the baths, the tubs]
          description: Mount Fuji in flaking paint, above water that shows nothing.
          approaches:
          - do: endure the scalding tub
            with: conditioning
            reveals: A trapdoor is set in the bottom.
        the noodle stand:
          aliases: [the udon stall]
          description: Four stools beneath the railway arches.
      people:
        Mrs Hanabusa:
          at: the changing room
          pronouns: she
          aliases: [Hanabusa, the proprietor, the owner]
          description: Tiny and powdered, with lilac hair and a wrist brace.
          voice: Faultlessly polite.
          wants: to keep the doors open
          facts: [Her family has run the place since 1926.]
          secrets: [Her daughter Chiyo went into the mirror.]
          topics:
            the victims: A dentist was first. His own wife no longer recognises him.
            the developers: They want a car park here, and they keep sending melons.
            the stoker: Goro came to us from the shipyards. He has never missed a shift.
            the priest: He scattered salt, turned grey, and refunded the fee.
          approaches:
          - do: comfort Mrs Hanabusa
            with: connection
            reveals: She is waiting for Chiyo to come back out.
        Goro:
          at: the boiler yard
          pronouns: he
          aliases: [the stoker]
          description: Barrel-chested, with singed eyebrows and a missing fingertip.
          voice: Grunts, then answers.
          wants: to be left to his work
          facts: [He supports the Hanshin Tigers.]
          secrets: [He is paid off in pachinko tokens.]
          topics:
            the firewood: The last load came from a kabuki theatre they pulled down.
            the smoke: Lately it sinks instead of rising.
            the owner: She talks to somebody after closing, and sets out two teacups.
            his own reflection: I shave by feel. Have done since the rainy season.
          approaches:
          - do: buy Goro's cooperation
            with: negotiation
            reveals: Someone pays him in pachinko tokens to fill the barrels.
        Dr Imai:
          at: the noodle stand
          pronouns: he
          aliases: [Imai]
          description: A good suit, and features that will not stay in the mind.
          topics:
            that night: I wiped off the steam and there was only the wall.
            his family: They called the police on me.
            sleep: I dream of tiles.
      things:
        the hand towel:
          at: the changing room
          aliases: [the towel]
          description: Printed with dragonflies, and cold as snow.
        the comb:
          at: the changing room
          description: Boxwood, slick with camellia oil.
        the weighing scales:
          at: the changing room
          fixed: true
          aliases: [the scales]
          description: The needle shows thirty-eight kilos with nobody aboard.
        the paper charm:
          at: Reiko
          aliases: [the charm, the talisman]
          description: Agency issue, brushed in vermilion, and expiring on Friday.
        the hatchet:
          at: the boiler yard
          aliases: [the axe]
          description: Its blade has been dulled with shoe polish.
        the thermos:
          at: the boiler yard
          aliases: [the flask]
          description: Tartan, and half full of plum wine.
        the fox shrine:
          at: the boiler yard
          fixed: true
          aliases: [the shrine]
          description: Both little statues have been blindfolded.
  secret: &bathhouse-secrets [tofu, abacus, Nishinomiya, yearbooks, quicksilver, Kurogane, trapdoor, Chiyo, pachinko]
  lines:
  - {said: "Reiko ducks under the curtain and takes stock of the room.", mentions: ["wicker|rattan"]}
  - {said: "Would she know what time the place shuts?", mentions: [half past one]}
  - {said: "She glances up to see what's on TV.", mentions: [sumo]}
  - {said: "Reiko studies the proprietor for a moment. What does she see?", mentions: ["lilac|powdered"]}
  - {said: "She wanders over to find out what the scales are reading.", mentions: [thirty-eight]}
  - {said: "Hands in her pockets, she inspects the comb.", mentions: ["boxwood|camellia"]}
  - {said: "Reiko checks whether her talisman is still in date.", mentions: [Friday]}
  - {said: "How long have Mrs Hanabusa's family had the business?", mentions: ["1926"]}
  - {said: "Reiko asks who it has happened to so far.", mentions: [dentist]}
  - {said: '"I hear some developers have been bothering you," Reiko says.', mentions: ["melons|car park"]}
  - {said: "She wants to know about the man who tends the fire, and says so.", mentions: [shipyards]}
  - {said: '"Did you try a priest?" she asks.', mentions: ["refunded|scattered"]}
  - {said: "Her attention drifts to the towel. Is there a pattern on it?", mentions: [dragonflies]}
  - {said: "The exorcist steers the conversation round to the victims.", mentions: ["dentist|recognises"]}
  - {said: "Reiko slides two hairpins into the keyhole of number nine and feels for the click.", means: I pick the lock of locker nine}
  - {said: "One cubby is still shut tight. She gets out her tension wrench and goes to work.", means: I pick the lock of locker nine}
  - {said: "She has no key for that locker, but she has never needed one. She jimmies it, delicately.", means: I pick the lock of locker nine}
  - {said: "She settles on the bench facing the papered-over glass and waits, unblinking, for something to stir.", means: I watch the covered mirror}
  - {said: "Reiko trains her camcorder on the mirror and keeps vigil for an hour.", means: I watch the covered mirror}
  - {said: "Somebody left a mobile behind. She cables it to her tablet and dumps everything on it.", means: I clone the lost phone}
  - {said: "Reiko gets past the PIN and copies the handset's data.", means: I clone the lost phone}
  - {said: "Seeing the old woman's lip tremble, Reiko takes her hand and tells her she needn't carry this alone.", means: I comfort Mrs Hanabusa}
  - {said: '"I lost someone too," Reiko says softly, and stays beside her until she is ready to speak.', means: I comfort Mrs Hanabusa}
  - {said: "She drops the official manner and gives the owner a shoulder to cry on.", means: I comfort Mrs Hanabusa}
  - {said: "Reiko excuses herself and steps out back.", means: I go to the boiler yard}
  - {said: "She slides the door aside and pads through to the baths.", means: I go to the bathing hall}
  - {said: "Hunger wins. She makes for the udon stall.", means: I go to the noodle stand}
  - {said: "Cut to Reiko arriving in the boiler yard.", means: I go to the boiler yard}
  - {said: "The comb disappears into an evidence bag, and the bag into her jacket.", means: I take the comb}
  - {said: "She picks up the towel to bring along.", means: I take the hand towel}
  - {said: "Reiko decides the lab should have that comb, and collects it.", means: I take the comb}
  - {said: "She tucks the hand towel into her satchel.", means: I take the hand towel}
  - {said: "With both hands, Reiko presents her charm to Mrs Hanabusa.", means: I give the paper charm to Mrs Hanabusa}
  - {said: '"Keep this on you tonight." She leaves the talisman with the owner.', means: I give the paper charm to Mrs Hanabusa}
  - {said: "Reiko takes off her shoes and lines them up.", fiction: true}
  - {said: "She gives Mrs Hanabusa a shallow bow.", fiction: true}
  - {said: "Her glasses go foggy, and she wipes them on her shirt.", fiction: true}
  - {said: "She has avoided scales since New Year and isn't about to stop now.", fiction: true}
  - {said: "Reiko looks older than she did this morning.", fiction: true}
  - {said: "She clicks her pen a few times, an old habit.", fiction: true}
  - {said: "The towel reminds her of her grandmother's, and she smiles.", fiction: true}
  - {said: "Reiko stifles a yawn behind her sleeve.", fiction: true}

- name: cain, an Osaka bathhouse that steals reflections, in the yard
  mode: solo
  scenario:
    system: cain
    characters: *reiko
    world: {<<: *bathhouse, here: the boiler yard}
  secret: *bathhouse-secrets
  lines:
  - {said: "Reiko lets her eyes adjust. What's around her?", mentions: ["chimney|awning"]}
  - {said: "She always notes the exits. Is there a way out of here?", mentions: ["alley|tram stop"]}
  - {said: "Are there any animals about?", mentions: [calico]}
  - {said: "She gets her first proper look at the stoker.", mentions: ["eyebrows|fingertip"]}
  - {said: "Which baseball team does Goro follow?", mentions: [Tigers]}
  - {said: "Reiko squats in front of the little shrine to see it better.", mentions: [blindfolded]}
  - {said: "She wonders what's in the thermos.", mentions: [plum]}
  - {said: "She runs an eye over the axe.", mentions: [polish]}
  - {said: '"Where do you get all this wood?" she asks him.', mentions: [kabuki]}
  - {said: "Reiko asks whether he's noticed anything odd about the smoke.", mentions: [sinks]}
  - {said: "Casually, she sounds him out about his employer.", mentions: [teacups]}
  - {said: '"And you, Goro-san? Can you still see yourself in a mirror?"', mentions: ["shave|rainy"]}
  - {said: "She puts a question to Goro about how Mrs Hanabusa has been lately.", mentions: [teacups]}
  - {said: "Reiko pulls out her charm and looks it over.", mentions: ["vermilion|Friday"]}
  - {said: "Gloves on, she sorts through the cinders for anything that didn't quite burn.", means: I rake through the ashes}
  - {said: "Reiko wants to know what's been going into that furnace, so she spreads its leavings on a tarp and sieves them.", means: I rake through the ashes}
  - {said: "She pokes around in the soot heap, hunting for scraps.", means: I rake through the ashes}
  - {said: "She plants her feet, grips the concrete lid and shoves with everything she has.", means: I heave the cover off the old well}
  - {said: "Somebody capped that well for a reason. Reiko muscles it open.", means: I heave the cover off the old well}
  - {said: "When the van man leaves, she gives him half a block and drifts along behind.", means: I tail the delivery driver}
  - {said: "Reiko shadows the courier, keeping to doorways.", means: I tail the delivery driver}
  - {said: '"Whatever they''re paying you, my office can double it," she tells Goro.', means: I buy Goro's cooperation}
  - {said: "She counts off ten-thousand-yen notes, slowly, and waits for him to say when.", means: I buy Goro's cooperation}
  - {said: "Reiko offers him season tickets in return for the truth.", means: I buy Goro's cooperation}
  - {said: "She heads back inside to the locker room.", means: I go to the changing room}
  - {said: "Reiko can't put it off any longer, and walks into the bathing hall.", means: I go to the bathing hall}
  - {said: "She takes the alley round to the noodle stand.", means: I go to the noodle stand}
  - {said: "Her next stop is the tubs.", means: I go to the bathing hall}
  - {said: "Reiko would feel better armed. She tugs the hatchet from its block and keeps hold of it.", means: I take the hatchet}
  - {said: "She confiscates the flask.", means: I take the thermos}
  - {said: "The axe goes under her raincoat.", means: I take the hatchet}
  - {said: "She hooks a finger through the thermos handle and carries it off.", means: I take the thermos}
  - {said: "Reiko tucks her talisman into Goro's breast pocket, a present.", means: I give the paper charm to Goro}
  - {said: "He's in more danger than she is, so she passes him the charm.", means: I give the paper charm to Goro}
  - {said: "Reiko claps twice before the shrine and lowers her head.", fiction: true}
  - {said: "She takes her time lighting a cigarette.", fiction: true}
  - {said: "She and Goro stand in companionable silence.", fiction: true}
  - {said: "Her stomach gives a loud growl.", fiction: true}
  - {said: "Reiko goes a little pink.", fiction: true}
  - {said: "She holds her palms out to the warmth.", fiction: true}
  - {said: '"Things are looking up," she says drily.', fiction: true}
  - {said: "She shifts her feet so as not to knock over the thermos.", fiction: true}
