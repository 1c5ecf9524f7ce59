# Model-written and model-labelled.
from:
  system: solar
  title: The Toll at Harrow Span
  summary: The toll has tripled, and the fever medicine must cross before the snow.
  place: the toll gate
  arena: debate
  details:
  - an iron chain across the road
  - frayed prayer flags
  stakes: get the medicine across tonight
  characters:
    Ysolde:
      pronouns: she
      pools:
        vigor: 3
        instinct: 3
        reason: 5
      abilities:
        endure: 1
        react: 1
        resist: 2
        haggle:
          rank: 2
          pool: reason
        letters:
          rank: 1
          pool: reason
      keys:
      - Conscience
    Brann:
      pronouns: he
      pools:
        vigor: 5
        instinct: 4
        reason: 2
      abilities:
        endure: 2
        react: 1
        brawling: 2
        climbing:
          rank: 1
          pool: vigor
  foes:
    Captain Orsk:
      pronouns: he
      abilities:
        endure: 1
        resist: 1
        brawling: 2
      intentions:
      - seize the mules
  world:
    here: the mule yard
    places:
      the mule yard:
        description: Stranded carts stand around a frozen trough.
        facts:
        - No wheel has crossed the bridge for three days.
      the toll house:
        description: A stove, a strongbox and a window over the gorge.
        approaches:
        - do: read the ledger
          with: letters
          reveals: The duke never raised the toll.
          against: Captain Orsk
      the toll gate:
        aliases:
        - the bridge
        description: One stone arch leaps the gorge, with a chain across its mouth.
    people:
      Granny Tull:
        at: the mule yard
        pronouns: she
        description: A chestnut seller in three shawls.
        voice: Dry and unhurried.
        wants: to see Orsk humbled
        topics:
          the toll: It was two pennies until the captain took up dice.
      Wick:
        at: the toll house
        pronouns: he
        description: A young clerk with chilblains.
        voice: Nervous and formal.
        wants: to stay out of trouble
        secrets:
        - He forged the duke's seal.
        topics:
          the captain: The captain is not to be disturbed before he has won something.
    things:
      the ledger:
        at: the toll house
  endings:
    won:
    - The chain drops
    - and the mules step out over the gorge.
seed: 2
mode: gm
stops:
- play: []
  lines:
  - {said: "Snow begins to fall on the carts.", is: ["fiction"]}
  - {said: "Ysolde asks the old woman what it costs to cross.", is: ["ask / Granny Tull / the toll"]}
  - {said: "Brann asks Granny how she keeps warm.", is: ["greet / Granny Tull"]}
  - {said: "A mule brays, and another answers.", is: ["fiction"]}
  - {said: "Brann peers into the frozen trough.", is: ["glimpse"]}
  - {said: "Ysolde marches up to the gate.", is: ["go / the toll gate"]}
  - {said: "The carters huddle closer to their fire.", is: ["fiction"]}
  - {said: "Brann: \"Has the toll always been this steep?\"", is: ["ask / Granny Tull / the toll"]}
  - {said: "Ysolde tries to beat a carter down on the price of fodder.", is: ["roll"], with: ["haggle"]}
  - {said: "Ysolde tucks a blanket round the lead mule.", is: ["fiction"]}
  - {said: "Ysolde asks who built the bridge.", is: ["greet / Granny Tull"]}
  - {said: "Ysolde looks Granny Tull up and down.", is: ["look / Granny Tull"]}
  - {said: "The light is going already.", is: ["fiction"]}
  - {said: "Brann wrestles the drovers for fun until he feels himself again.", is: ["refresh / vigor"]}
  - {said: "Ysolde explains to Granny that they carry medicine.", is: ["tell / Granny Tull"]}
  - {said: "Granny Tull hums through her few teeth.", is: ["fiction"]}
  - {said: "How long has the bridge been shut?", is: ["fact / the mule yard / No wheel has crossed the bridg"]}
  - {said: "Brann trudges over to the toll house.", is: ["go / the toll house"]}
  - {said: "They unload the packs together.", is: ["fiction"]}
  - {said: "Brann strains to heave a cart out of the ice.", is: ["roll"], with: ["athletics", "endure"]}
  - {said: "Ysolde surveys the yard.", is: ["around / the mule yard"]}
  - {said: "Brann stamps his feet and curses the cold.", is: ["fiction"]}
  - {said: "\"Is there another road over?\" Ysolde asks her.", is: ["greet / Granny Tull"]}
  - {said: "Ysolde unwinds over a game of draughts with a pedlar.", is: ["refresh / reason"]}
  - {said: "Somewhere below, the river roars.", is: ["fiction"]}
  - {said: "How deep is the gorge?", is: ["wonder"]}
  - {said: "Ysolde coaxes Granny to lend them her savings.", is: ["roll"], with: ["charm"]}
  - {said: "A child peeks out from under a tarpaulin.", is: ["fiction"]}
  - {said: "Ysolde gave her gloves to a freezing boy, so she earns XP for Conscience.", is: ["key / Conscience"]}
  - {said: "Ysolde inspects the nearest wagon.", is: ["glimpse"]}
  - {said: "Woodsmoke hangs low over everything.", is: ["fiction"]}
  - {said: "Brann bids the old lady good evening.", is: ["greet / Granny Tull"]}
  - {said: "How do pools refresh?", is: ["rules"]}
  - {said: "Brann searches the snow for signs of a smugglers' path.", is: ["roll"], with: ["notice"]}
  - {said: "\"Three days,\" Ysolde sighs.", is: ["fiction"]}
  - {said: "Brann spends a merry evening flirting and singing with the muleteers.", is: ["refresh / instinct"]}
  - {said: "Ysolde wonders aloud to Granny why the fee went up.", is: ["ask / Granny Tull / the toll"]}
  - {said: "What does Granny Tull need?", is: ["wants / Granny Tull"]}
  - {said: "A new player is joining us, add a character.", is: ["add character"]}
  - {said: "Brann says goodbye and goes to see the bridge for himself.", is: ["go / the toll gate"]}
- play: ["go to the toll house"]
  lines:
  - {said: "The stove ticks and settles.", is: ["fiction"]}
  - {said: "Ysolde asks the clerk where his captain is.", is: ["ask / Wick / the captain"]}
  - {said: "Ysolde runs a finger down the ledger, checking the sums.", is: ["approach / read the ledger"], with: ["letters"]}
  - {said: "Wick blows on his fingers.", is: ["fiction"]}
  - {said: "Brann asks what's in the strongbox.", is: ["greet / Wick"]}
  - {said: "Brann looks out of the window.", is: ["glimpse"]}
  - {said: "Wind rattles the shutters.", is: ["fiction"]}
  - {said: "Brann looms over the boy and demands the key.", is: ["roll"], with: ["intimidate"]}
  - {said: "Ysolde tucks the ledger under her arm.", is: ["take / the ledger"]}
  - {said: "They thaw out by the fire for a while.", is: ["fiction"]}
  - {said: "Brann says, \"What sort of man is your captain?\"", is: ["ask / Wick / the captain"]}
  - {said: "Ysolde studies Wick's face.", is: ["look / Wick"]}
  - {said: "Ysolde leaves a pot of salve on the desk.", is: ["fiction"]}
  - {said: "Brann has a go at the strongbox lock.", is: ["roll"], with: ["tinkering"]}
  - {said: "Ysolde asks how old he is.", is: ["greet / Wick"]}
  - {said: "Meltwater pools round their boots.", is: ["fiction"]}
  - {said: "Ysolde tells Wick that people will die without this cargo.", is: ["tell / Wick"]}
  - {said: "Brann glances at the big book.", is: ["look / the ledger"]}
  - {said: "A kettle starts to sing.", is: ["fiction"]}
  - {said: "Ysolde slides a coin across, angling for a stamped pass.", is: ["roll"], with: ["haggle", "charm"]}
  - {said: "Ysolde goes out to face the captain.", is: ["go / the toll gate"]}
  - {said: "The clerk blushes to his ears.", is: ["fiction"]}
  - {said: "Brann has a look about the room.", is: ["around / the toll house"]}
  - {said: "\"Does the captain pay you on time?\" asks Ysolde.", is: ["greet / Wick"]}
  - {said: "An hour passes.", is: ["fiction"]}
  - {said: "Ysolde combs the accounts for missing money", is: ["approach / read the ledger"], with: ["letters", "notice"]}
  - {said: "Who owns this toll house?", is: ["wonder"]}
  - {said: "Brann yawns enormously.", is: ["fiction"]}
  - {said: "Ysolde relaxes by swapping riddles with the lad.", is: ["refresh / reason"]}
  - {said: "Brann heads back to the mules.", is: ["go / the mule yard"]}
  - {said: "A raven lands on the sill.", is: ["fiction"]}
  - {said: "Ysolde forges a travel warrant.", is: ["roll"], with: ["letters", "deceit"]}
  - {said: "Ysolde examines the strongbox.", is: ["glimpse"]}
  - {said: "How much Reason has Ysolde left?", is: ["sheet"]}
  - {said: "Outside, a guard coughs.", is: ["fiction"]}
  - {said: "Brann nods hello to Wick.", is: ["greet / Wick"]}
  - {said: "Brann tries to palm the seal unseen.", is: ["roll"], with: ["stealth"]}
  - {said: "Give me a recap for the table.", is: ["recap"]}
  - {said: "Brann kicks back and shares his flask and some gossip with the clerk.", is: ["refresh / instinct"]}
  - {said: "What's Wick after?", is: ["wants / Wick"]}
- play: ["go to the toll gate"]
  lines:
  - {said: "The prayer flags snap in the wind.", is: ["fiction"]}
  - {said: "Ysolde offers Orsk half the toll, take it or leave it.", is: ["contest / Captain Orsk"], with: ["haggle"]}
  - {said: "Brann tries to knock the captain flat.", is: ["contest / Captain Orsk"], with: ["brawling"]}
  - {said: "Mist boils up out of the gorge.", is: ["fiction"]}
  - {said: "Brann examines the chain.", is: ["look / an iron chain across the road"]}
  - {said: "Ysolde takes the measure of the officer.", is: ["look / Captain Orsk"]}
  - {said: "A sentry picks his teeth.", is: ["fiction"]}
  - {said: "Ysolde claims to Orsk that the governor is an hour behind them.", is: ["contest / Captain Orsk"], with: ["deceit"]}
  - {said: "Brann climbs out along the underside of the arch.", is: ["roll"], with: ["athletics"]}
  - {said: "The mules refuse to look down.", is: ["fiction"]}
  - {said: "Ysolde looks up at the tattered flags.", is: ["look / frayed prayer flags"]}
  - {said: "Ysolde pleads with him to think of the sick.", is: ["contest / Captain Orsk"], with: ["orate", "charm"]}
  - {said: "Ysolde pulls her hood tighter.", is: ["fiction"]}
  - {said: "Brann peers over the edge.", is: ["glimpse"]}
  - {said: "Brann works at the pin that holds the chain.", is: ["roll"], with: ["tinkering"]}
  - {said: "Dusk turns the snow blue.", is: ["fiction"]}
  - {said: "Brann growls, \"Lift it, Captain, or go over the side.\"", is: ["contest / Captain Orsk"], with: ["intimidate"]}
  - {said: "Ysolde turns back to have a word with the clerk.", is: ["go / the toll house"]}
  - {said: "A few carters drift up to watch.", is: ["fiction"]}
  - {said: "What does Orsk want?", is: ["wants / Captain Orsk"]}
  - {said: "Ysolde looks around the gate.", is: ["around / the toll gate"]}
  - {said: "Brann spits into the void.", is: ["fiction"]}
  - {said: "Ysolde mocks the captain until he loses his temper.", is: ["contest / Captain Orsk"], with: ["taunt"]}
  - {said: "How many soldiers are posted here?", is: ["wonder"]}
  - {said: "An icicle falls and shatters.", is: ["fiction"]}
  - {said: "Brann sneaks past the sentries.", is: ["roll"], with: ["stealth"]}
  - {said: "Brann returns to the yard.", is: ["go / the mule yard"]}
  - {said: "The party stands a moment in silence.", is: ["fiction"]}
  - {said: "Ysolde quotes the toll charter at him to prove the fee unlawful.", is: ["contest / Captain Orsk"], with: ["letters"]}
  - {said: "How do contests work?", is: ["rules"]}
  - {said: "Far across the bridge a bell tolls.", is: ["fiction"]}
  - {said: "Ysolde tries to decipher the old script on the flags.", is: ["roll"], with: ["lore", "letters"]}
  - {said: "Ysolde eyes the stonework of the arch.", is: ["glimpse"]}
  - {said: "Ysolde ties a ribbon beside the others.", is: ["fiction"]}
  - {said: "Award Ysolde her Conscience key for standing up for the carters.", is: ["key / Conscience"]}
  - {said: "ysolde barters a mule for passage", is: ["contest / Captain Orsk"], with: ["haggle"]}
  - {said: "\"Long way down,\" Brann remarks.", is: ["fiction"]}
  - {said: "Any suggestions for what comes next?", is: ["hint"]}
  - {said: "Brann blows off steam in a snowball fight with the guards.", is: ["refresh / vigor"]}
  - {said: "End the session here.", is: ["end session"]}
- play: ["Ysolde contests Captain Orsk with haggle against resist", "Ysolde brings down the pain"]
  lines:
  - {said: "Ysolde names a lower price and dares him to refuse it.", is: ["perpendicular"], with: ["haggle"]}
  - {said: "Captain Orsk backhands her across the mouth.", is: ["perpendicular"], with: ["brawling"]}
  - {said: "The wind rises to a howl.", is: ["fiction"]}
  - {said: "Ysolde lets his threats wash over her.", is: ["defensive"], with: ["resist"]}
  - {said: "Ysolde watches his face for a tell she can use later.", is: ["supplementary"], with: ["notice"]}
  - {said: "Brann charges the captain.", is: ["perpendicular"], with: ["brawling"]}
  - {said: "The sentries exchange uneasy looks.", is: ["fiction"]}
  - {said: "Orsk plants his feet and soaks it up.", is: ["defensive"], with: ["endure"]}
  - {said: "Ysolde cites the statute that hangs men for stopping medicine.", is: ["perpendicular"], with: ["letters"]}
  - {said: "Ysolde gives up and hands over the reins.", is: ["yield"]}
  - {said: "A mule stamps.", is: ["fiction"]}
  - {said: "Ysolde stirs up the carters so they'll back her next demand.", is: ["supplementary"], with: ["orate"]}
  - {said: "Orsk roars that he'll throw them all in irons.", is: ["perpendicular"], with: ["intimidate"]}
  - {said: "Ysolde ducks away from his grab.", is: ["defensive"], with: ["react"]}
  - {said: "Ysolde changes her aim: now she wants Orsk disgraced.", is: ["rethink"]}
  - {said: "Snow gathers on the chain.", is: ["fiction"]}
  - {said: "Ysolde sneers, \"Some soldier, robbing the sick.\"", is: ["perpendicular"], with: ["taunt"]}
  - {said: "Brann looks the captain over.", is: ["look / Captain Orsk"]}
  - {said: "Brann climbs the gatepost to get the high ground.", is: ["supplementary"], with: ["athletics"]}
  - {said: "Captain Orsk folds his arms and refuses to listen.", is: ["defensive"], with: ["resist"]}
  - {said: "Ysolde brushes hair from her eyes.", is: ["fiction"]}
  - {said: "Ysolde lies that the mules carry plague.", is: ["perpendicular"], with: ["deceit"]}
  - {said: "How do bonus dice get spent?", is: ["rules"]}
  - {said: "Orsk wrestles her for the halter", is: ["perpendicular"], with: ["brawling"]}
  - {said: "Somebody lights a lantern.", is: ["fiction"]}
  - {said: "Ysolde digs out her papers, ready for the next argument.", is: ["supplementary"], with: ["letters"]}
  - {said: "Brann covers up and takes the punches.", is: ["defensive"], with: ["endure", "brawling"]}
  - {said: "Ysolde glances at the far bank.", is: ["glimpse"]}
  - {said: "Ysolde lays a hand on his sleeve and sweetly asks him to relent.", is: ["perpendicular"], with: ["charm"]}
  - {said: "Orsk backs down.", is: ["yield"]}
  - {said: "The crowd has gone very quiet.", is: ["fiction"]}
  - {said: "Ysolde offers double on the way home, nothing now.", is: ["perpendicular"], with: ["haggle"]}
  - {said: "What harm has Ysolde taken?", is: ["sheet"]}
  - {said: "Orsk circles for a better grip.", is: ["supplementary"], with: ["brawling"]}
  - {said: "Brann promises to break both his arms.", is: ["perpendicular"], with: ["intimidate"]}
  - {said: "Ysolde just says no, and keeps saying it.", is: ["defensive"], with: ["resist"]}
  - {said: "Brann checks how the chain is fixed.", is: ["look / an iron chain across the road"]}
  - {said: "Ysolde takes XP for Conscience.", is: ["key / Conscience"]}
  - {said: "A loose flag sails off into the dark.", is: ["fiction"]}
  - {said: "Ysolde shames him before his own men.", is: ["perpendicular"], with: ["orate"]}
- play: []
  lines:
  - {said: "Sleet hisses on the brazier.", is: ["fiction"]}
  - {said: "Orsk shoves Ysolde against the parapet.", is: ["perpendicular"], with: ["brawling"]}
  - {said: "Ysolde twists aside just in time.", is: ["defensive"], with: ["react"]}
  - {said: "Ysolde tots up what feeding six mules will cost him. \"You'll lose money.\"", is: ["perpendicular"], with: ["haggle"]}
  - {said: "Ysolde pretends to waver, to draw him in.", is: ["supplementary"], with: ["deceit"]}
  - {said: "An old carter shakes his head.", is: ["fiction"]}
  - {said: "Brann hurls a lump of ice at his head.", is: ["perpendicular"], with: ["aim"]}
  - {said: "Orsk shrugs off the insult.", is: ["defensive"], with: ["resist"]}
  - {said: "Orsk no longer cares about the mules; he means to arrest her.", is: ["rethink"]}
  - {said: "Ysolde threatens to write to his colonel.", is: ["perpendicular"], with: ["letters", "intimidate"]}
  - {said: "The moon slides out from the clouds.", is: ["fiction"]}
  - {said: "Brann edges round behind him for later.", is: ["supplementary"], with: ["stealth"]}
  - {said: "brann headbutts orsk", is: ["perpendicular"], with: ["brawling"]}
  - {said: "Ysolde grits her teeth and clings to the bridle.", is: ["defensive"], with: ["endure"]}
  - {said: "Ysolde says, \"Enough. Take them.\"", is: ["yield"]}
  - {said: "Ysolde's gaze goes to the prayer flags.", is: ["look / frayed prayer flags"]}
  - {said: "Captain Orsk draws his sabre and lunges.", is: ["perpendicular"], with: ["dueling"]}
  - {said: "Brann wipes his nose on his sleeve.", is: ["fiction"]}
  - {said: "Ysolde jingles her purse to soften him up first.", is: ["supplementary"], with: ["haggle"]}
  - {said: "Ysolde describes the feverish children until he can't bear it.", is: ["perpendicular"], with: ["orate", "charm"]}
  - {said: "What is the captain's intent again?", is: ["wants / Captain Orsk"]}
  - {said: "Orsk blocks with his forearm.", is: ["defensive"], with: ["brawling", "react"]}
  - {said: "Harness bells jingle behind them.", is: ["fiction"]}
  - {said: "Brann whips the chain up to trip him.", is: ["perpendicular"], with: ["athletics", "brawling"]}
  - {said: "Is the bridge icy?", is: ["wonder"]}
  - {said: "Ysolde racks her memory for a useful precedent.", is: ["supplementary"], with: ["lore", "letters"]}
  - {said: "Orsk laughs in her face and calls her a pedlar's brat.", is: ["perpendicular"], with: ["taunt"]}
  - {said: "Ysolde keeps her temper and gives nothing away.", is: ["defensive"], with: ["resist"]}
  - {said: "A dog barks down in the yard.", is: ["fiction"]}
  - {said: "Brann looks at the guards' weapons.", is: ["glimpse"]}
  - {said: "Ysolde throws in a cask of brandy as her final offer.", is: ["perpendicular"], with: ["haggle"]}
  - {said: "Ysolde will settle for just keeping the mules now.", is: ["rethink"]}
  - {said: "Can Brann join a conflict midway?", is: ["rules"]}
  - {said: "Orsk takes a breath and gathers his strength for the next blow.", is: ["supplementary"], with: ["endure"]}
  - {said: "Ysolde stamps on his instep.", is: ["perpendicular"], with: ["brawling"]}
  - {said: "Their breath smokes in the cold.", is: ["fiction"]}
  - {said: "Captain Orsk throws up his hands and concedes.", is: ["yield"]}
  - {said: "Brann dodges back out of range.", is: ["defensive"], with: ["react"]}
  - {said: "Ysolde casts about her at the gateway.", is: ["around / the toll gate"]}
  - {said: "Brann bluffs that fifty drovers are on their way.", is: ["perpendicular"], with: ["deceit"]}
