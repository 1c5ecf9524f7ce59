# Model-written and model-labelled.
from:
  system: solar
  title: The Grey Mare of Karakol
  summary: A stolen mare is up for sale at the autumn horse fair.
  place: the auction ring
  arena: fight
  details:
  - dust hanging in the low sun
  - horsetail banners
  - a ring of shouting drovers
  stakes: take back the grey mare
  characters:
    Saule:
      pronouns: she
      pools:
        vigor: 4
        instinct: 4
        reason: 3
      abilities:
        endure: 1
        react: 2
        resist: 1
        riding:
          rank: 2
          pool: instinct
        wrestling:
          rank: 2
          pool: vigor
        haggling:
          rank: 1
          pool: reason
      keys:
      - the Lost Herd
  foes:
    Toktar:
      pronouns: he
      article: false
      abilities:
        endure: 1
        brawling: 2
      intentions:
      - drive Saule from the fair
  world:
    here: the picket lines
    places:
      the auction ring:
        description: A circle of trampled earth roped off with horsehair.
      the picket lines:
        description: Four hundred horses tethered in the wind.
        approaches:
        - do: examine the brands
          with: riding
          reveals: The grey mare's brand has been burned over.
          against: Toktar
      the tea yurt:
        description: Felt walls and dung smoke and a dented samovar.
    people:
      Granny Umit:
        at: the tea yurt
        pronouns: she
        description: A tea seller with one gold tooth.
        voice: Dry. Speaks in proverbs.
        wants: to see Toktar shamed
        topics:
          Toktar: He came with six horses and now he has nine. Such fertile geldings.
      Berik:
        at: the picket lines
        pronouns: he
        description: A skinny groom with a split lip.
        wants: to be paid
        topics:
          the grey mare: She came in by night. She bites everyone but me.
seed: 9
mode: gm
stops:
- play: []
  lines:
  - {said: "The wind combs through four hundred manes.", is: ["fiction"]}
  - {said: "Saule asks the groom if he has seen a grey mare.", is: ["ask / Berik / the grey mare"]}
  - {said: "Saule walks the line, checking each horse's brand.", is: ["approach / examine the brands"]}
  - {said: "Berik spits and goes on brushing.", is: ["fiction"]}
  - {said: "Saule: \"Who split your lip?\"", is: ["greet / Berik"]}
  - {said: "A foal whinnies for its mother.", is: ["fiction"]}
  - {said: "Saule strides off to the auction.", is: ["go / the auction ring"]}
  - {said: "Saule looks the boy over.", is: ["look / Berik"]}
  - {said: "The sun climbs over the steppe.", is: ["fiction"]}
  - {said: "Saule vaults onto an unbroken colt and tries to stay on.", is: ["roll"], with: ["riding"]}
  - {said: "Saule asks him what a bay gelding fetches this year.", is: ["greet / Berik"]}
  - {said: "Saule strokes a soft nose.", is: ["fiction"]}
  - {said: "Saule goes for the tea yurt", is: ["go / the tea yurt"]}
  - {said: "Saule tells Berik her herd was stolen.", is: ["tell / Berik"]}
  - {said: "Carts creak in from the south.", is: ["fiction"]}
  - {said: "Saule tries to bribe the lad into leaving a tether loose.", is: ["roll"], with: ["haggling"]}
  - {said: "Saule looks at the saddles piled nearby.", is: ["glimpse"]}
  - {said: "Children race between the ropes, shrieking.", is: ["fiction"]}
  - {said: "Saule crouches by him. \"When did the grey come in?\"", is: ["ask / Berik / the grey mare"]}
  - {said: "How many days does the fair last?", is: ["wonder"]}
  - {said: "It smells of rain.", is: ["fiction"]}
  - {said: "Saule parts the hair on a flank to see if the mark was burned over.", is: ["approach / examine the brands"]}
  - {said: "Saule takes a gallop with friends for the sheer joy of it.", is: ["refresh / instinct"]}
  - {said: "Saule pulls her hat down.", is: ["fiction"]}
  - {said: "Saule greets the groom politely.", is: ["greet / Berik"]}
  - {said: "Saule earns XP for the Lost Herd.", is: ["key / the Lost Herd"]}
  - {said: "The groom is plainly nervous.", is: ["fiction"]}
  - {said: "Saule surveys the picket lines.", is: ["around / the picket lines"]}
  - {said: "Saule tries to slip past the watchmen unseen.", is: ["roll"], with: ["stealth"]}
  - {said: "An eagle circles, very high.", is: ["fiction"]}
  - {said: "How do pools refresh?", is: ["rules"]}
  - {said: "Saule wants to hear from him who can handle that grey mare.", is: ["ask / Berik / the grey mare"]}
  - {said: "Morning wears into afternoon.", is: ["fiction"]}
  - {said: "What does Berik want?", is: ["wants / Berik"]}
  - {said: "Saule asks where he sleeps at night.", is: ["greet / Berik"]}
  - {said: "The travellers water their own ponies.", is: ["fiction"]}
  - {said: "Saule twists his arm to make him name his master.", is: ["roll"], with: ["intimidate", "wrestling"]}
  - {said: "Saule nods goodbye and goes looking for Toktar.", is: ["go / the auction ring"]}
  - {said: "Add a character for Saule's brother.", is: ["add character"]}
  - {said: "Saule explains to him that the mare is hers.", is: ["tell / Berik"]}
- play: ["go to the auction ring"]
  lines:
  - {said: "The auctioneer's voice cracks on a high bid.", is: ["fiction"]}
  - {said: "Saule tries to beat Toktar down on the mare's price.", is: ["contest / Toktar"], with: ["haggling"]}
  - {said: "Saule sizes up Toktar.", is: ["look / Toktar"]}
  - {said: "Dust settles on everybody's shoulders.", is: ["fiction"]}
  - {said: "Saule races him twice round the ring.", is: ["contest / Toktar"], with: ["riding"]}
  - {said: "Saule examines the banners.", is: ["look / horsetail banners"]}
  - {said: "A drover laughs until he coughs.", is: ["fiction"]}
  - {said: "Saule grabs his belt and tries to throw him.", is: ["contest / Toktar"], with: ["wrestling"]}
  - {said: "Saule scans the faces of the drovers.", is: ["look / a ring of shouting drovers"]}
  - {said: "Saule leans on the rope.", is: ["fiction"]}
  - {said: "Saule leaves to get some tea.", is: ["go / the tea yurt"]}
  - {said: "Saule tries to spot who is rigging the bids.", is: ["roll"], with: ["notice"]}
  - {said: "The shadows grow long.", is: ["fiction"]}
  - {said: "Toktar swings a fist at Saule to see her off.", is: ["contest / Toktar"], with: ["brawling"]}
  - {said: "What is Toktar here for?", is: ["wants / Toktar"]}
  - {said: "A piebald stallion is led in and sold.", is: ["fiction"]}
  - {said: "Saule has a look at the auctioneer's tally stick.", is: ["glimpse"]}
  - {said: "Saule returns to the horse lines.", is: ["go / the picket lines"]}
  - {said: "Toktar picks his teeth.", is: ["fiction"]}
  - {said: "Saule tries to rouse the crowd against horse thieves.", is: ["roll"], with: ["orate"]}
  - {said: "Who keeps the law at this fair?", is: ["wonder"]}
  - {said: "Somebody strikes up a dombra.", is: ["fiction"]}
  - {said: "Saule stares him down.", is: ["contest / Toktar"], with: ["intimidate"]}
  - {said: "Saule looks about the ring.", is: ["around / the auction ring"]}
  - {said: "A woman goes by selling dumplings.", is: ["fiction"]}
  - {said: "Saule blows off steam wrestling her cousins for fun.", is: ["refresh / vigor"]}
  - {said: "Show Saule's sheet.", is: ["sheet"]}
  - {said: "\"Robbery,\" Saule sighs.", is: ["fiction"]}
  - {said: "Saule lunges to catch a bolting horse.", is: ["roll"], with: ["react", "riding"]}
  - {said: "Saule gazes into the hanging dust.", is: ["look / dust hanging in the low sun"]}
  - {said: "Dogs squabble under a wagon.", is: ["fiction"]}
  - {said: "Saule fools Toktar into believing the mare is lame.", is: ["contest / Toktar"], with: ["deceit", "haggling"]}
  - {said: "Key of the Lost Herd pays out here.", is: ["key / the Lost Herd"]}
  - {said: "The wind swings round to the north.", is: ["fiction"]}
  - {said: "Who's at the ring?", is: ["who"]}
  - {said: "Saule relaxes over a long game of togyzkumalak.", is: ["refresh / reason"]}
  - {said: "Two old men shake hands on a deal.", is: ["fiction"]}
  - {said: "saule outbids him", is: ["contest / Toktar"], with: ["haggling"]}
  - {said: "That's the session.", is: ["end session"]}
  - {said: "What could she try now?", is: ["hint"]}
- play: ["go to the tea yurt", "go to the auction ring"]
  lines:
  - {said: "The crowd has thinned since noon.", is: ["fiction"]}
  - {said: "Saule wagers she can outride Toktar, and spurs away.", is: ["contest / Toktar"], with: ["riding"]}
  - {said: "Saule picks a tea leaf off her tongue.", is: ["fiction"]}
  - {said: "Saule dickers with him: two geldings for the grey.", is: ["contest / Toktar"], with: ["haggling"]}
  - {said: "Saule notes what Toktar is wearing.", is: ["look / Toktar"]}
  - {said: "Torches are lit around the rope.", is: ["fiction"]}
  - {said: "Saule tries to leap the rope ahead of the stewards.", is: ["roll"], with: ["athletics", "react"]}
  - {said: "Saule heads back to Granny Umit.", is: ["go / the tea yurt"]}
  - {said: "A boy rakes the trampled earth.", is: ["fiction"]}
  - {said: "Saule goads him in front of his men, to make him lose face.", is: ["contest / Toktar"], with: ["taunt"]}
  - {said: "What does Saule know by now?", is: ["known"]}
  - {said: "Geese pass over in a long skein.", is: ["fiction"]}
  - {said: "Saule locks arms with the big man to force him down.", is: ["contest / Toktar"], with: ["wrestling"]}
  - {said: "Saule studies the hoofprints.", is: ["glimpse"]}
  - {said: "The drovers pass round a skin of kumis.", is: ["fiction"]}
  - {said: "Saule goes to find Berik again.", is: ["go / the picket lines"]}
  - {said: "Saule attempts to calm a rearing stallion.", is: ["roll"], with: ["riding"]}
  - {said: "Toktar's men snigger among themselves.", is: ["fiction"]}
  - {said: "Saule looks at whose colours fly from the poles.", is: ["look / horsetail banners"]}
  - {said: "Toktar tries to shove her out of the ring.", is: ["contest / Toktar"], with: ["brawling"]}
  - {said: "The first star comes out.", is: ["fiction"]}
  - {said: "How far is the nearest town?", is: ["wonder"]}
  - {said: "Saule dances the evening away with a handsome herder.", is: ["refresh / instinct"]}
  - {said: "Saule tightens her sash.", is: ["fiction"]}
  - {said: "Saule bargains with a pedlar for a cheap bridle.", is: ["roll"], with: ["haggling"]}
  - {said: "Remind us of the story so far.", is: ["recap"]}
  - {said: "Mutton smoke drifts over from the camp.", is: ["fiction"]}
  - {said: "Saule tries to filch the bill of sale from Toktar's coat.", is: ["contest / Toktar"], with: ["stealth"]}
  - {said: "Saule watches the shouting men.", is: ["look / a ring of shouting drovers"]}
  - {said: "The auctioneer mops his neck.", is: ["fiction"]}
  - {said: "What happens on a tied contest?", is: ["rules"]}
  - {said: "Saule sweet-talks him into parting with the mare.", is: ["contest / Toktar"], with: ["charm", "haggling"]}
  - {said: "A few drops of rain pock the dust.", is: ["fiction"]}
  - {said: "what's in her saddlebags", is: ["carried"]}
  - {said: "Saule casts an eye over the whole place.", is: ["around / the auction ring"]}
  - {said: "Everyone waits for the next lot.", is: ["fiction"]}
  - {said: "Saule tries to judge whether that horse has been dyed.", is: ["roll"], with: ["notice", "riding"]}
  - {said: "On to the next story.", is: ["next case"]}
  - {said: "Saule hums her mother's herding song.", is: ["fiction"]}
  - {said: "Describe Saule for the table.", is: ["look / Saule"]}
- play: ["Saule contests Toktar with riding against react", "Saule brings down the pain"]
  lines:
  - {said: "Saule drives her horse straight at him.", is: ["perpendicular"], with: ["riding"]}
  - {said: "Toktar smashes an elbow into her ribs.", is: ["perpendicular"], with: ["brawling"]}
  - {said: "The drovers roar.", is: ["fiction"]}
  - {said: "Saule ducks and stays out of reach.", is: ["defensive"], with: ["react"]}
  - {said: "Saule circles to get the sun behind her for the next pass.", is: ["supplementary"], with: ["riding"]}
  - {said: "Saule heaves him over her hip.", is: ["perpendicular"], with: ["wrestling"]}
  - {said: "A banner snaps in the wind.", is: ["fiction"]}
  - {said: "Toktar hunches up and takes it.", is: ["defensive"], with: ["endure"]}
  - {said: "Toktar scoops up dirt, ready for his next swing.", is: ["supplementary"], with: ["brawling"]}
  - {said: "Saule lets go of the halter and gives in.", is: ["yield"]}
  - {said: "Saule jeers that he rides like a sack of millet.", is: ["perpendicular"], with: ["taunt"]}
  - {said: "Coins change hands at the ropes.", is: ["fiction"]}
  - {said: "Saule now just wants to make him confess.", is: ["rethink"]}
  - {said: "Toktar drags her from the saddle.", is: ["perpendicular"], with: ["brawling"]}
  - {said: "Saule checks how Toktar looks.", is: ["look / Toktar"]}
  - {said: "Saule watches his footwork for an opening to use later.", is: ["supplementary"], with: ["notice"]}
  - {said: "The grey mare tosses her head.", is: ["fiction"]}
  - {said: "Saule gets him in a headlock. \"Whose horse?\"", is: ["perpendicular"], with: ["wrestling"]}
  - {said: "Toktar only blocks, forearms high.", is: ["defensive"], with: ["brawling", "react"]}
  - {said: "Does the bonus die carry over?", is: ["rules"]}
  - {said: "Saule shouts down his price till no buyer will back him.", is: ["perpendicular"], with: ["haggling", "orate"]}
  - {said: "Saule spits out grit.", is: ["fiction"]}
  - {said: "Toktar backs off, beaten.", is: ["yield"]}
  - {said: "Toktar bellows that he'll break her neck if she stays.", is: ["perpendicular"], with: ["intimidate"]}
  - {said: "Saule claims her Key for fighting for the herd.", is: ["key / the Lost Herd"]}
  - {said: "Saule works her grip into his belt to set up a throw.", is: ["supplementary"], with: ["wrestling"]}
  - {said: "The sun touches the horizon.", is: ["fiction"]}
  - {said: "Saule lashes at him with her whip.", is: ["perpendicular"], with: ["aim", "riding"]}
  - {said: "Saule wheels away, purely defending.", is: ["defensive"], with: ["riding", "react"]}
  - {said: "Saule glances at the crowd.", is: ["look / a ring of shouting drovers"]}
  - {said: "toktar headbutts her", is: ["perpendicular"], with: ["brawling"]}
  - {said: "A child climbs a cart to see better.", is: ["fiction"]}
  - {said: "What's Toktar's harm at?", is: ["sheet"]}
  - {said: "Toktar changes his goal to keeping the mare at any cost.", is: ["rethink"]}
  - {said: "Saule sweeps his legs.", is: ["perpendicular"], with: ["wrestling"]}
  - {said: "Saule looks at the knot on the mare's halter.", is: ["glimpse"]}
  - {said: "The auctioneer has given up entirely.", is: ["fiction"]}
  - {said: "Saule gets the drovers on her side before her next move.", is: ["supplementary"], with: ["orate", "haggling"]}
  - {said: "Saule ignores his insults and stands firm.", is: ["defensive"], with: ["resist"]}
  - {said: "Saule crushes him against the post with her horse's shoulder.", is: ["perpendicular"], with: ["riding"]}
- play: []
  lines:
  - {said: "Dust boils up gold around them.", is: ["fiction"]}
  - {said: "Toktar comes in with both fists.", is: ["perpendicular"], with: ["brawling"]}
  - {said: "Saule grits her teeth and rides out the blows.", is: ["defensive"], with: ["endure"]}
  - {said: "Saule pins him face down in the dung.", is: ["perpendicular"], with: ["wrestling"]}
  - {said: "Saule shortens her reins and lines up a charge.", is: ["supplementary"], with: ["riding"]}
  - {said: "Horses scream along the pickets.", is: ["fiction"]}
  - {said: "Saule leans from the saddle and rips the lead rope from his hand.", is: ["perpendicular"], with: ["riding"]}
  - {said: "Saule has had it, she'll leave the fair.", is: ["yield"]}
  - {said: "Toktar jumps clear of the hooves.", is: ["defensive"], with: ["react"]}
  - {said: "Toktar kicks at her knee.", is: ["perpendicular"], with: ["brawling"]}
  - {said: "An old woman shakes her head at the pair.", is: ["fiction"]}
  - {said: "Saule's intention shifts to getting away alive.", is: ["rethink"]}
  - {said: "Toktar plants his feet, winding up for a big one.", is: ["supplementary"], with: ["endure", "brawling"]}
  - {said: "Saule snarls that her whole clan is an hour behind her.", is: ["perpendicular"], with: ["intimidate"]}
  - {said: "What's Toktar trying to achieve?", is: ["wants / Toktar"]}
  - {said: "Somebody's hat rolls across the ring.", is: ["fiction"]}
  - {said: "Saule bends his wrist back until he howls.", is: ["perpendicular"], with: ["wrestling"]}
  - {said: "Saule just fends off his grabs.", is: ["defensive"], with: ["wrestling", "react"]}
  - {said: "Saule feigns a limp to lure him in next time.", is: ["supplementary"], with: ["deceit", "react"]}
  - {said: "Saule looks up at the horsetails.", is: ["look / horsetail banners"]}
  - {said: "Toktar clubs her with a tent peg.", is: ["perpendicular"], with: ["brawling"]}
  - {said: "Thunder mutters out on the plain.", is: ["fiction"]}
  - {said: "explain parallel and perpendicular", is: ["rules"]}
  - {said: "Saule denounces him as a thief before the elders.", is: ["perpendicular"], with: ["orate"]}
  - {said: "Toktar raises a hand: she can have the horse.", is: ["yield"]}
  - {said: "Toktar covers his head.", is: ["defensive"], with: ["endure", "brawling"]}
  - {said: "Saule's braid has come undone.", is: ["fiction"]}
  - {said: "Saule rears her mount over him.", is: ["perpendicular"], with: ["riding"]}
  - {said: "XP for the Lost Herd, please.", is: ["key / the Lost Herd"]}
  - {said: "Saule whistles to the mare, priming her to bolt on cue.", is: ["supplementary"], with: ["riding"]}
  - {said: "Toktar mocks her dead father to break her spirit.", is: ["perpendicular"], with: ["taunt"]}
  - {said: "The onlookers fall suddenly quiet.", is: ["fiction"]}
  - {said: "Saule takes stock of the ring.", is: ["around / the auction ring"]}
  - {said: "Toktar decides he'd rather take her prisoner instead.", is: ["rethink"]}
  - {said: "Saule drops on him knees first.", is: ["perpendicular"], with: ["wrestling", "brawling"]}
  - {said: "Are knives allowed at the fair?", is: ["wonder"]}
  - {said: "Evening cold creeps in.", is: ["fiction"]}
  - {said: "saule dodges", is: ["defensive"], with: ["react"]}
  - {said: "Saule eyes the stewards' tent.", is: ["glimpse"]}
  - {said: "Toktar barges her into the rope.", is: ["perpendicular"], with: ["brawling"]}
