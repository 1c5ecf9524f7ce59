# Model-written and model-labelled.
from:
  system: solar
  title: The Wedding on the Patient Heron
  summary: A barge wedding must be finished before the boat reaches the toll chain.
  place: the wedding deck
  arena: debate
  details:
  - paper lanterns
  - a trestle of eel pies
  - a garlanded tiller
  stakes: see Linnet married before the toll chain
  characters:
    Oda:
      pronouns: she
      description: The bride's aunt and the barge's skipper.
      pools:
        vigor: 4
        instinct: 3
        reason: 4
      abilities:
        endure: 2
        react: 1
        resist: 1
        boating:
          rank: 2
          pool: vigor
        brawling: 1
        sway:
          rank: 1
          pool: instinct
      keys:
      - the Family
    Fitch:
      pronouns: he
      description: A struck-off notary who plays the fiddle.
      pools:
        vigor: 2
        instinct: 4
        reason: 5
      abilities:
        endure: 0
        react: 1
        resist: 2
        river law:
          rank: 2
          pool: reason
        deceit:
          rank: 2
          pool: instinct
      keys:
      - the Coward
  foes:
    Reeve Maldry:
      pronouns: he
      description: A toll officer in a sealskin hat.
      abilities:
        resist: 2
        endure: 1
        river law:
          rank: 2
          pool: reason
      intentions:
      - stop the wedding and seize the barge
  world:
    here: the wedding deck
    places:
      the wedding deck:
        description: Scrubbed planks under a patched red awning.
      the galley:
        description: A hot cupboard of a room, mostly cake.
      the hold:
        description: Dowry chests standing in an inch of bilge.
        approaches:
        - do: go through the dowry papers
          with: river law
          reveals: The debt on the barge was paid off nine years ago.
          finds:
          - the quittance
          against: Reeve Maldry
    people:
      Linnet:
        at: the wedding deck
        pronouns: she
        description: The bride, barefoot, with tar on her hem.
        voice: Quick and sharp.
        wants: to marry Joss today
        topics:
          the groom: He went below an hour ago to be sick.
      Granny Sedge:
        at: the galley
        pronouns: she
        description: A tiny cook with a clay pipe.
        voice: Rude and unhurried.
        secrets:
        - She was once engaged to the Reeve.
        topics:
          the debt: Your father never owed a penny he did not write down. Try the hold.
      Joss:
        at: the hold
        pronouns: he
        description: The groom, a miller's son, green in the face.
        voice: Polite and miserable.
        wants: dry land
    things:
      the quittance:
        at: the hold
        hidden: true
      the wedding cake:
        at: the galley
        fixed: true
seed: 6
mode: gm
stops:
- play: []
  lines:
  - {said: "The lanterns sway.", is: ["fiction"]}
  - {said: "Oda asks Linnet where the groom is.", is: ["ask / Linnet / the groom"]}
  - {said: "Fitch asks the bride if she's nervous.", is: ["greet / Linnet"]}
  - {said: "A fiddler tunes up.", is: ["fiction"]}
  - {said: "Oda urges Maldry to let the wedding be.", is: ["contest / Reeve Maldry"], with: ["sway"]}
  - {said: "Fitch sizes up the reeve.", is: ["look / Reeve Maldry"]}
  - {said: "Willows slide past.", is: ["fiction"]}
  - {said: "Fitch tries to fool the reeve with a false receipt.", is: ["contest / Reeve Maldry"], with: ["deceit"]}
  - {said: "Oda goes to the galley.", is: ["go / the galley"]}
  - {said: "Oda kisses Linnet's forehead.", is: ["fiction"]}
  - {said: "Fitch eyes the pies.", is: ["look / a trestle of eel pies"]}
  - {said: "Oda steers round a snag.", is: ["roll"], with: ["boating"]}
  - {said: "The guests cheer.", is: ["fiction"]}
  - {said: "Oda tells Linnet it's all in hand.", is: ["tell / Linnet"]}
  - {said: "Fitch: \"Lost your young man?\"", is: ["ask / Linnet / the groom"]}
  - {said: "A heron lifts off.", is: ["fiction"]}
  - {said: "What does Maldry want?", is: ["wants / Reeve Maldry"]}
  - {said: "Fitch climbs down to the hold.", is: ["go / the hold"]}
  - {said: "They all raise a cup.", is: ["fiction"]}
  - {said: "Oda dances for the joy of it.", is: ["refresh / vigor"]}
  - {said: "Oda asks who made the dress.", is: ["greet / Linnet"]}
  - {said: "The awning flaps.", is: ["fiction"]}
  - {said: "Fitch looks at the riverbank.", is: ["glimpse"]}
  - {said: "Oda tries to throw the reeve overboard.", is: ["contest / Reeve Maldry"], with: ["brawling"]}
  - {said: "Linnet twists her ring.", is: ["fiction"]}
  - {said: "Oda looks over the deck.", is: ["around / the wedding deck"]}
  - {said: "What would Linnet like?", is: ["wants / Linnet"]}
  - {said: "The sun sinks.", is: ["fiction"]}
  - {said: "Fitch searches the crowd for bailiffs.", is: ["roll"], with: ["notice"]}
  - {said: "How far is the next lock?", is: ["wonder"]}
  - {said: "Fitch straightens his hat.", is: ["fiction"]}
  - {said: "Oda checks the tiller.", is: ["look / a garlanded tiller"]}
  - {said: "Oda earns Family XP.", is: ["key / the Family"]}
  - {said: "Children race by.", is: ["fiction"]}
  - {said: "Fitch congratulates the bride.", is: ["greet / Linnet"]}
  - {said: "How do I set a difficulty?", is: ["rules"]}
  - {said: "Midges rise.", is: ["fiction"]}
  - {said: "Fitch unwinds flirting with the cousins.", is: ["refresh / instinct"]}
  - {said: "Oda looks at Linnet.", is: ["look / Linnet"]}
  - {said: "Oda warns Maldry off her boat.", is: ["contest / Reeve Maldry"], with: ["intimidate"]}
- play: ["go to the galley"]
  lines:
  - {said: "A pot boils over.", is: ["fiction"]}
  - {said: "Oda asks Granny what the family owes.", is: ["ask / Granny Sedge / the debt"]}
  - {said: "Fitch asks what's in the cake.", is: ["greet / Granny Sedge"]}
  - {said: "Pipe smoke fills the room.", is: ["fiction"]}
  - {said: "Oda admires the cake up close.", is: ["look / the wedding cake"]}
  - {said: "Fitch cons Maldry into going ashore.", is: ["contest / Reeve Maldry"], with: ["deceit"]}
  - {said: "Granny Sedge cackles.", is: ["fiction"]}
  - {said: "Oda heads below to the hold.", is: ["go / the hold"]}
  - {said: "Fitch asks, \"Is the debt real?\"", is: ["ask / Granny Sedge / the debt"]}
  - {said: "Everyone squeezes in.", is: ["fiction"]}
  - {said: "Oda carries off the cake.", is: ["take / the wedding cake"]}
  - {said: "Fitch tries to pinch the brandy unseen.", is: ["roll"], with: ["stealth"]}
  - {said: "Feet thump overhead.", is: ["fiction"]}
  - {said: "Oda tells Granny the reeve means trouble.", is: ["tell / Granny Sedge"]}
  - {said: "Fitch looks at the cook.", is: ["look / Granny Sedge"]}
  - {said: "The icing sweats.", is: ["fiction"]}
  - {said: "Oda talks Maldry toward a day's grace.", is: ["contest / Reeve Maldry"], with: ["sway"]}
  - {said: "Oda asks if she needs a hand.", is: ["greet / Granny Sedge"]}
  - {said: "Fitch mops his brow.", is: ["fiction"]}
  - {said: "Fitch looks round the galley.", is: ["around / the galley"]}
  - {said: "Oda peeks in the oven.", is: ["glimpse"]}
  - {said: "Pans clink as the barge rolls.", is: ["fiction"]}
  - {said: "What does Granny want?", is: ["wants / Granny Sedge"]}
  - {said: "Fitch goes back on deck.", is: ["go / the wedding deck"]}
  - {said: "Oda hugs the old woman.", is: ["fiction"]}
  - {said: "Oda dives for the toppling cake.", is: ["roll"], with: ["react"]}
  - {said: "Oda enjoys a hearty feed and a drink with Granny.", is: ["refresh / vigor"]}
  - {said: "A coal pops.", is: ["fiction"]}
  - {said: "\"Seen the priest?\" asks Fitch.", is: ["greet / Granny Sedge"]}
  - {said: "Is there a hatch here?", is: ["wonder"]}
  - {said: "Minutes pass.", is: ["fiction"]}
  - {said: "Oda bundles the reeve out.", is: ["contest / Reeve Maldry"], with: ["brawling"]}
  - {said: "What have they learned?", is: ["known"]}
  - {said: "A mouse darts by.", is: ["fiction"]}
  - {said: "Oda watches Maldry.", is: ["look / Reeve Maldry"]}
  - {said: "Oda wheedles Granny's savings out of her.", is: ["roll"], with: ["sway", "charm"]}
  - {said: "\"Smells good,\" says Fitch.", is: ["fiction"]}
  - {said: "Fitch relaxes debating recipes.", is: ["refresh / reason"]}
  - {said: "Fitch scans the shelves.", is: ["glimpse"]}
  - {said: "Session over.", is: ["end session"]}
- play: ["go to the hold"]
  lines:
  - {said: "Bilge slops about.", is: ["fiction"]}
  - {said: "Oda asks Joss how he feels.", is: ["greet / Joss"]}
  - {said: "Fitch goes through the papers in the dowry chests.", is: ["approach / go through the dowry papers"], with: ["notice", "lore"]}
  - {said: "The groom groans.", is: ["fiction"]}
  - {said: "Oda looks at the chests.", is: ["glimpse"]}
  - {said: "Fitch tells Maldry a tale of a paid debt.", is: ["contest / Reeve Maldry"], with: ["deceit"]}
  - {said: "Timbers creak.", is: ["fiction"]}
  - {said: "Oda tells Joss that Linnet's waiting.", is: ["tell / Joss"]}
  - {said: "Oda tries to talk courage into the lad.", is: ["roll"], with: ["sway"]}
  - {said: "Oda rubs his back.", is: ["fiction"]}
  - {said: "Fitch looks at the groom.", is: ["look / Joss"]}
  - {said: "Fitch asks, \"Second thoughts?\"", is: ["greet / Joss"]}
  - {said: "A rat swims past.", is: ["fiction"]}
  - {said: "Oda climbs back on deck.", is: ["go / the wedding deck"]}
  - {said: "Oda tries to plug the leak.", is: ["roll"], with: ["boating", "tinkering"]}
  - {said: "Music thuds above.", is: ["fiction"]}
  - {said: "Fitch peers round the hold.", is: ["around / the hold"]}
  - {said: "Oda backs the reeve against the hull.", is: ["contest / Reeve Maldry"], with: ["intimidate"]}
  - {said: "They stoop under the beams.", is: ["fiction"]}
  - {said: "What does Joss want?", is: ["wants / Joss"]}
  - {said: "Oda digs through the documents for a receipt.", is: ["approach / go through the dowry papers"], with: ["notice"]}
  - {said: "The candle dips.", is: ["fiction"]}
  - {said: "Oda asks about his father's mill.", is: ["greet / Joss"]}
  - {said: "Fitch nips to the galley.", is: ["go / the galley"]}
  - {said: "Fitch lifts his hem.", is: ["fiction"]}
  - {said: "Oda heaves a chest clear of the water.", is: ["roll"], with: ["athletics", "endure"]}
  - {said: "Is the water rising?", is: ["wonder"]}
  - {said: "It stinks of tar.", is: ["fiction"]}
  - {said: "Fitch keeps an eye on Maldry.", is: ["look / Reeve Maldry"]}
  - {said: "Oda presses the reeve to take instalments.", is: ["contest / Reeve Maldry"], with: ["sway", "haggle"]}
  - {said: "\"Poor lamb,\" says Oda.", is: ["fiction"]}
  - {said: "What now?", is: ["hint"]}
  - {said: "Fitch looks at the bilge.", is: ["glimpse"]}
  - {said: "Reeds scrape the hull.", is: ["fiction"]}
  - {said: "Give Oda her Family XP.", is: ["key / the Family"]}
  - {said: "Fitch says hello to Joss.", is: ["greet / Joss"]}
  - {said: "A bell rings on deck.", is: ["fiction"]}
  - {said: "Fitch winds down playing cards with Joss.", is: ["refresh / reason"]}
  - {said: "Show Fitch's sheet.", is: ["sheet"]}
  - {said: "Fitch picks a chest's lock.", is: ["roll"], with: ["tinkering"]}
- play: ["Oda contests Reeve Maldry with boating against endure", "Oda brings down the pain"]
  lines:
  - {said: "Oda swings the barge hard to floor Maldry.", is: ["perpendicular"], with: ["boating"]}
  - {said: "Reeve Maldry reads out the writ of seizure at her.", is: ["perpendicular"], with: ["lore", "intimidate"]}
  - {said: "Water laps the chests.", is: ["fiction"]}
  - {said: "Oda won't be bullied.", is: ["defensive"], with: ["resist"]}
  - {said: "Oda finds the slow current to buy an edge.", is: ["supplementary"], with: ["boating"]}
  - {said: "Fitch claims they're already wed.", is: ["perpendicular"], with: ["deceit"]}
  - {said: "Joss retches.", is: ["fiction"]}
  - {said: "Maldry clings to a beam.", is: ["defensive"], with: ["endure"]}
  - {said: "Oda punches the reeve.", is: ["perpendicular"], with: ["brawling"]}
  - {said: "Oda gives way.", is: ["yield"]}
  - {said: "The lantern swings.", is: ["fiction"]}
  - {said: "Fitch looks for a flaw to use later.", is: ["supplementary"], with: ["notice"]}
  - {said: "Oda begs Maldry to remember being young.", is: ["perpendicular"], with: ["sway"]}
  - {said: "Oda now just wants to save the barge.", is: ["rethink"]}
  - {said: "Oda ducks.", is: ["defensive"], with: ["react"]}
  - {said: "Fitch rifles the dowry papers.", is: ["approach / go through the dowry papers"], with: ["notice", "lore"]}
  - {said: "Guests peer down the hatch.", is: ["fiction"]}
  - {said: "Oda calls the reeve a leech.", is: ["perpendicular"], with: ["taunt"]}
  - {said: "Oda tells Joss to get upstairs.", is: ["tell / Joss"]}
  - {said: "Maldry ignores her pleas.", is: ["defensive"], with: ["resist"]}
  - {said: "Oda looks at Maldry.", is: ["look / Reeve Maldry"]}
  - {said: "A duck quacks outside.", is: ["fiction"]}
  - {said: "Maldry threatens her with gaol.", is: ["perpendicular"], with: ["intimidate"]}
  - {said: "Oda rolls her sleeves and squares up for the next blow.", is: ["supplementary"], with: ["brawling"]}
  - {said: "How does harm work?", is: ["rules"]}
  - {said: "Fitch flings the bailer at the reeve.", is: ["perpendicular"], with: ["aim"]}
  - {said: "Oda pushes back her hair.", is: ["fiction"]}
  - {said: "Maldry tears up the writ and concedes.", is: ["yield"]}
  - {said: "Fitch eyes the ladder.", is: ["glimpse"]}
  - {said: "Oda snares Maldry in a mooring line.", is: ["perpendicular"], with: ["boating", "brawling"]}
  - {said: "Oda braces and takes it.", is: ["defensive"], with: ["endure"]}
  - {said: "The fiddle falters.", is: ["fiction"]}
  - {said: "Oda claims the Family key.", is: ["key / the Family"]}
  - {said: "Oda offers the dowry to buy the reeve off.", is: ["perpendicular"], with: ["haggle", "sway"]}
  - {said: "Fitch asks Joss for the time.", is: ["greet / Joss"]}
  - {said: "Fitch plants a doubt for Oda to build on.", is: ["supplementary"], with: ["deceit"]}
  - {said: "Dusk falls.", is: ["fiction"]}
  - {said: "Maldry shoves Oda.", is: ["perpendicular"], with: ["brawling"]}
  - {said: "Oda's pools?", is: ["sheet"]}
  - {said: "Oda shames the reeve before the family.", is: ["perpendicular"], with: ["sway", "orate"]}
- play: []
  lines:
  - {said: "The hull shudders.", is: ["fiction"]}
  - {said: "Oda dunks Maldry in the bilge.", is: ["perpendicular"], with: ["brawling"]}
  - {said: "Maldry dodges.", is: ["defensive"], with: ["react"]}
  - {said: "Fitch argues the writ is void midstream.", is: ["perpendicular"], with: ["lore"]}
  - {said: "Oda gets the guests behind her for what's next.", is: ["supplementary"], with: ["sway"]}
  - {said: "A chest bumps the wall.", is: ["fiction"]}
  - {said: "Oda growls, \"Can you swim?\"", is: ["perpendicular"], with: ["intimidate"]}
  - {said: "Fitch keeps a straight face under questioning.", is: ["defensive"], with: ["resist"]}
  - {said: "Maldry switches to arresting Oda.", is: ["rethink"]}
  - {said: "Oda rocks the boat until the reeve is sick.", is: ["perpendicular"], with: ["boating"]}
  - {said: "The groom whimpers.", is: ["fiction"]}
  - {said: "Oda says, \"Take the barge, then.\"", is: ["yield"]}
  - {said: "Maldry looks up a clause for later.", is: ["supplementary"], with: ["lore"]}
  - {said: "Fitch waves a forged pardon at the reeve.", is: ["perpendicular"], with: ["deceit"]}
  - {said: "Oda asks Joss if he has the ring.", is: ["greet / Joss"]}
  - {said: "Rain patters on deck.", is: ["fiction"]}
  - {said: "Oda blocks the staff.", is: ["defensive"], with: ["endure", "brawling"]}
  - {said: "Maldry sneers at her father's name.", is: ["perpendicular"], with: ["taunt"]}
  - {said: "Oda hunts among the dowry letters.", is: ["approach / go through the dowry papers"], with: ["notice"]}
  - {said: "What is Maldry's goal?", is: ["wants / Reeve Maldry"]}
  - {said: "Fitch sneezes.", is: ["fiction"]}
  - {said: "Oda appeals to the reeve's mercy.", is: ["perpendicular"], with: ["sway"]}
  - {said: "Fitch creeps into position.", is: ["supplementary"], with: ["stealth"]}
  - {said: "Oda shrugs off the threat.", is: ["defensive"], with: ["resist"]}
  - {said: "Oda glances at the hatch.", is: ["glimpse"]}
  - {said: "oda kicks his shins", is: ["perpendicular"], with: ["brawling"]}
  - {said: "An owl calls.", is: ["fiction"]}
  - {said: "Oda's new aim is to put Maldry ashore.", is: ["rethink"]}
  - {said: "Fitch tells Joss it's nearly over.", is: ["tell / Joss"]}
  - {said: "Maldry presses her to sign for half.", is: ["perpendicular"], with: ["haggle"]}
  - {said: "Someone laughs above.", is: ["fiction"]}
  - {said: "Maldry rides out the lurch.", is: ["defensive"], with: ["endure"]}
  - {said: "How near is the toll chain?", is: ["wonder"]}
  - {said: "Oda slides a chest into the reeve.", is: ["perpendicular"], with: ["athletics", "brawling"]}
  - {said: "Oda checks on Joss.", is: ["look / Joss"]}
  - {said: "Oda readies a rope for her next move.", is: ["supplementary"], with: ["boating"]}
  - {said: "Fitch throws in the towel.", is: ["yield"]}
  - {said: "The wick smokes.", is: ["fiction"]}
  - {said: "Can they both attack at once?", is: ["rules"]}
  - {said: "Oda bellows the vows over Maldry's objections.", is: ["perpendicular"], with: ["orate", "sway"]}
