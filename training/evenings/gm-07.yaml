# Model-written and model-labelled.
from:
  system: solar
  title: The Saint's Jaw
  summary: Two houses claim the jawbone of Saint Orrin, and the pass closes tomorrow.
  place: the chapter house
  arena: debate
  details:
  - butter lamps
  - a cracked bell
  - snow blowing under the door
  stakes: keep the relic on the mountain
  characters:
    Tenzi:
      pronouns: she
      pools:
        vigor: 3
        instinct: 3
        reason: 5
      abilities:
        endure: 1
        react: 1
        resist: 2
        oratory:
          rank: 2
          pool: reason
        scripture:
          rank: 2
          pool: reason
      keys:
      - the Vow
    Bram:
      pronouns: he
      pools:
        vigor: 5
        instinct: 4
        reason: 2
      abilities:
        endure: 2
        react: 1
        resist: 1
        brawling: 2
        climbing:
          rank: 2
          pool: vigor
  foes:
    Legate Corvane:
      pronouns: he
      abilities:
        resist: 2
        oratory:
          rank: 2
          pool: reason
      intentions:
      - carry the relic down to the capital
  world:
    here: the gatehouse
    places:
      the gatehouse:
        description: A stone arch over the last of nine hundred steps.
      the chapter house:
        description: Forty cold seats around one brazier.
      the ossuary:
        description: Six centuries of monks, shelved by bone.
        facts:
        - One niche has been dusted recently.
        approaches:
        - do: read the burial rolls
          with: scripture
          reveals: The saint willed his bones to the mountain.
          against: Legate Corvane
    people:
      Legate Corvane:
        at: the chapter house
      Brother Yule:
        at: the gatehouse
        pronouns: he
        description: A porter with frostbitten ears.
        voice: Cheerful and gossipy.
        wants: a quiet winter
        secrets:
        - He swapped the jaw for a goatherd's.
        topics:
          the legate: Came up with twelve mules and an empty casket. Just the right size, too.
      Abbess Marrow:
        at: the ossuary
        pronouns: she
        description: Blind, tiny and ninety.
        voice: Dry and brief.
        wants: to die with the relic still here
        topics:
          the relic: It has spoken twice. Both times it said no.
    things:
      the jawbone:
        at: the ossuary
        aliases:
        - the relic
seed: 7
mode: gm
stops:
- play: []
  lines:
  - {said: "The wind drops, and the prayer flags hang limp.", is: ["fiction"]}
  - {said: "Tenzi asks the monk what he makes of the legate.", is: ["ask / Brother Yule / the legate"]}
  - {said: "Bram asks Yule who carved all those steps.", is: ["greet / Brother Yule"]}
  - {said: "Bram sits on the top step and rubs his calves.", is: ["fiction"]}
  - {said: "Tenzi thanks him and leads the way to the chapter house.", is: ["go / the chapter house"]}
  - {said: "Bram looks the brother up and down.", is: ["look / Brother Yule"]}
  - {said: "Somewhere above, a horn calls the noon prayer.", is: ["fiction"]}
  - {said: "Tenzi lowers her voice. \"Has the envoy from the capital come?\"", is: ["ask / Brother Yule / the legate"]}
  - {said: "Bram scales the icy arch to get on the roof.", is: ["roll"], with: ["climbing"]}
  - {said: "Tenzi: \"How long have you kept this gate, brother?\"", is: ["greet / Brother Yule"]}
  - {said: "Brother Yule blows on his fingers.", is: ["fiction"]}
  - {said: "Tenzi peers at the carving on the keystone.", is: ["glimpse"]}
  - {said: "Bram heads down to the ossuary", is: ["go / the ossuary"]}
  - {said: "Tenzi tells Yule that the relic is staying here.", is: ["tell / Brother Yule"]}
  - {said: "They all stamp the snow off their boots.", is: ["fiction"]}
  - {said: "How old is this monastery?", is: ["wonder"]}
  - {said: "Tenzi pleads with the porter to bar the gate against orders.", is: ["roll"], with: ["oratory", "charm"]}
  - {said: "Clouds fill the valley like milk in a bowl.", is: ["fiction"]}
  - {said: "Bram has a look round the gatehouse.", is: ["around / the gatehouse"]}
  - {said: "Bram wants to know from the monk when supper is.", is: ["greet / Brother Yule"]}
  - {said: "Tenzi straightens Bram's scarf for him.", is: ["fiction"]}
  - {said: "Bram unwinds with a long, rowdy snowball fight with the novices.", is: ["refresh / vigor"]}
  - {said: "how do bonus dice work again", is: ["rules"]}
  - {said: "A raven lands on the wall and eyes the newcomers.", is: ["fiction"]}
  - {said: "Bram asks what Corvane brought with him.", is: ["ask / Brother Yule / the legate"]}
  - {said: "Bram grabs Yule's robe and threatens him with the quick way down.", is: ["roll"], with: ["intimidate"]}
  - {said: "An hour passes.", is: ["fiction"]}
  - {said: "What is Yule after?", is: ["wants / Brother Yule"]}
  - {said: "Tenzi takes XP for keeping her Vow.", is: ["key / the Vow"]}
  - {said: "Two pilgrims shuffle past, muttering their beads.", is: ["fiction"]}
  - {said: "Tenzi bows and wishes the brother good morning.", is: ["greet / Brother Yule"]}
  - {said: "Tenzi goes to pay her respects to the abbess.", is: ["go / the ossuary"]}
  - {said: "Tenzi tries to recall the verse that grants travellers sanctuary.", is: ["roll"], with: ["scripture"]}
  - {said: "\"Never again,\" Bram wheezes.", is: ["fiction"]}
  - {said: "Bram lets the monk know the lower bridge is out.", is: ["tell / Brother Yule"]}
  - {said: "Where can the party go from here?", is: ["exits"]}
  - {said: "Yule seems glad of the company.", is: ["fiction"]}
  - {said: "Tenzi relaxes over a friendly game of riddles with Yule.", is: ["refresh / reason"]}
  - {said: "We'll stop there for tonight, folks.", is: ["end session"]}
  - {said: "Tenzi asks him whether the steps ice over in spring.", is: ["greet / Brother Yule"]}
- play: ["go to the chapter house"]
  lines:
  - {said: "The brazier spits a coal onto the flags.", is: ["fiction"]}
  - {said: "Tenzi argues to Corvane that the relic belongs to the mountain.", is: ["contest / Legate Corvane"], with: ["oratory"]}
  - {said: "Bram examines the crack in the bell.", is: ["look / a cracked bell"]}
  - {said: "Monks file in and take their seats in silence.", is: ["fiction"]}
  - {said: "Tenzi takes the measure of the legate.", is: ["look / Legate Corvane"]}
  - {said: "Tenzi quotes the founder's rule to prove him wrong.", is: ["contest / Legate Corvane"], with: ["scripture"]}
  - {said: "Bram warms his hands.", is: ["fiction"]}
  - {said: "Tenzi bends for a closer look at the lamps.", is: ["look / butter lamps"]}
  - {said: "Bram tries to throw Corvane out bodily.", is: ["contest / Legate Corvane"], with: ["brawling"]}
  - {said: "It is getting dark outside.", is: ["fiction"]}
  - {said: "Tenzi slips off to consult the abbess among the bones.", is: ["go / the ossuary"]}
  - {said: "Bram shins up a pillar to reach the rafters.", is: ["roll"], with: ["climbing"]}
  - {said: "A novice sneezes and looks mortified.", is: ["fiction"]}
  - {said: "What does the legate hope to get here?", is: ["wants / Legate Corvane"]}
  - {said: "Legate Corvane sets out to talk Tenzi into submission.", is: ["contest / Legate Corvane"], with: ["oratory"]}
  - {said: "The smell of rancid butter hangs over everything.", is: ["fiction"]}
  - {said: "Bram checks out the names cut in the seats.", is: ["glimpse"]}
  - {said: "Bram goes back out to the gate", is: ["go / the gatehouse"]}
  - {said: "Tenzi bows her head a moment.", is: ["fiction"]}
  - {said: "Tenzi studies the snow coming in under the door.", is: ["look / snow blowing under the door"]}
  - {said: "Bram lies to the legate that the relic was stolen last winter.", is: ["contest / Legate Corvane"], with: ["deceit"]}
  - {said: "Corvane pulls his furs closer.", is: ["fiction"]}
  - {said: "Tenzi takes in the whole hall.", is: ["around / the chapter house"]}
  - {said: "Tenzi spends the evening happily debating philosophy with old friends.", is: ["refresh / reason"]}
  - {said: "The party finds seats near the fire.", is: ["fiction"]}
  - {said: "How much Reason has Tenzi got left?", is: ["sheet"]}
  - {said: "Bram sneaks behind the benches, trying not to be seen.", is: ["roll"], with: ["stealth"]}
  - {said: "Who sent the legate?", is: ["wonder"]}
  - {said: "Far off, an avalanche grumbles.", is: ["fiction"]}
  - {said: "Bram looms over Corvane to scare him off.", is: ["contest / Legate Corvane"], with: ["intimidate"]}
  - {said: "who's in the room", is: ["who"]}
  - {said: "\"Cold enough for you?\" Bram mutters to nobody.", is: ["fiction"]}
  - {said: "Tenzi attempts to decipher the archaic charter.", is: ["roll"], with: ["scripture", "lore"]}
  - {said: "A new player is joining, I need another character.", is: ["add character"]}
  - {said: "The oldest monk has already dozed off.", is: ["fiction"]}
  - {said: "Bram lets off steam with a night of beer and arm wrestling.", is: ["refresh / vigor"]}
  - {said: "Tenzi bargains with him to accept a copy instead.", is: ["contest / Legate Corvane"], with: ["haggle", "oratory"]}
  - {said: "That hits Tenzi's Key of the Vow.", is: ["key / the Vow"]}
  - {said: "Someone brings round salted tea.", is: ["fiction"]}
  - {said: "I'm stuck for what they should do next.", is: ["hint"]}
- play: ["go to the ossuary", "go to the gatehouse", "go to the chapter house"]
  lines:
  - {said: "The fire has burned low since they left.", is: ["fiction"]}
  - {said: "Tenzi rises and challenges the legate before the whole chapter.", is: ["contest / Legate Corvane"], with: ["oratory"]}
  - {said: "What was odd about that niche in the ossuary?", is: ["fact / the ossuary / One niche has been dusted rece"]}
  - {said: "Bram shuts the door behind them.", is: ["fiction"]}
  - {said: "Bram squints at Corvane's face.", is: ["look / Legate Corvane"]}
  - {said: "Hail rattles on the roof tiles.", is: ["fiction"]}
  - {said: "Tenzi confronts him with the curse on those who move holy bones.", is: ["contest / Legate Corvane"], with: ["scripture"]}
  - {said: "Tenzi wants another word with the abbess and goes to find her.", is: ["go / the ossuary"]}
  - {said: "A lay brother tops up the lamps one by one.", is: ["fiction"]}
  - {said: "Bram has a go at mending the bell's clapper.", is: ["roll"], with: ["tinkering"]}
  - {said: "What have they found out so far?", is: ["known"]}
  - {said: "Tenzi gives Bram a tired smile.", is: ["fiction"]}
  - {said: "Bram needles the legate until he loses his temper.", is: ["contest / Legate Corvane"], with: ["taunt"]}
  - {said: "Tenzi inspects the old bell.", is: ["look / a cracked bell"]}
  - {said: "Chanting drifts up from below.", is: ["fiction"]}
  - {said: "Bram trudges off to see Yule again.", is: ["go / the gatehouse"]}
  - {said: "Tenzi strains to overhear what the clerks are whispering.", is: ["roll"], with: ["notice"]}
  - {said: "The legate's secretary sharpens a pen.", is: ["fiction"]}
  - {said: "Tenzi looks up at the painted ceiling.", is: ["glimpse"]}
  - {said: "Legate Corvane tries to win the monks away from Tenzi with a speech.", is: ["contest / Legate Corvane"], with: ["oratory"]}
  - {said: "Everyone's breath smokes in the cold.", is: ["fiction"]}
  - {said: "Is there another path down the mountain?", is: ["wonder"]}
  - {said: "Tenzi restores her Reason over a leisurely game of go.", is: ["refresh / reason"]}
  - {said: "Bram yawns hugely.", is: ["fiction"]}
  - {said: "Bram takes a look at those butter lamps", is: ["look / butter lamps"]}
  - {said: "Tenzi flatters Corvane, hoping to coax a week's delay from him.", is: ["contest / Legate Corvane"], with: ["charm", "oratory"]}
  - {said: "Midnight comes and goes.", is: ["fiction"]}
  - {said: "Give the table a recap.", is: ["recap"]}
  - {said: "Bram tries to last the all-night vigil on the freezing floor.", is: ["roll"], with: ["endure"]}
  - {said: "The companions share a heel of barley bread.", is: ["fiction"]}
  - {said: "Bram glances around to see what has changed.", is: ["around / the chapter house"]}
  - {said: "Had any of the niches been cleaned?", is: ["fact / the ossuary / One niche has been dusted rece"]}
  - {said: "Outside, the mules bray.", is: ["fiction"]}
  - {said: "Bram tries to lift the warrant from Corvane's sleeve.", is: ["contest / Legate Corvane"], with: ["stealth"]}
  - {said: "When can somebody bring down the pain?", is: ["rules"]}
  - {said: "A murmur runs along the benches and dies.", is: ["fiction"]}
  - {said: "Bram enjoys an evening of songs and flirting with the muleteers.", is: ["refresh / instinct"]}
  - {said: "What's Bram carrying?", is: ["carried"]}
  - {said: "Tenzi tucks a blanket round a shivering novice.", is: ["fiction"]}
  - {said: "end of session", is: ["end session"]}
- play: ["Tenzi contests Legate Corvane with oratory against oratory", "Tenzi brings down the pain"]
  lines:
  - {said: "Tenzi thunders that six centuries outweigh one emperor's whim.", is: ["perpendicular"], with: ["oratory"]}
  - {said: "Legate Corvane paints the capital's sick, dying for want of the relic.", is: ["perpendicular"], with: ["oratory"]}
  - {said: "The monks hold their breath.", is: ["fiction"]}
  - {said: "Tenzi folds her hands and lets his words wash over her.", is: ["defensive"], with: ["resist"]}
  - {said: "Tenzi leafs through the sutras for a passage to use later.", is: ["supplementary"], with: ["scripture"]}
  - {said: "Bram punches the legate in the mouth.", is: ["perpendicular"], with: ["brawling"]}
  - {said: "A lamp gutters and goes out.", is: ["fiction"]}
  - {said: "Legate Corvane stands unmoved, only weathering the sermon.", is: ["defensive"], with: ["resist"]}
  - {said: "Tenzi hurls the saint's own last words at him.", is: ["perpendicular"], with: ["scripture"]}
  - {said: "Legate Corvane warms up the elders in readiness for his main point.", is: ["supplementary"], with: ["oratory"]}
  - {said: "Tenzi bows her head and concedes.", is: ["yield"]}
  - {said: "Snow hisses against the shutters.", is: ["fiction"]}
  - {said: "Tenzi changes her aim: now she wants to go with the relic.", is: ["rethink"]}
  - {said: "Tenzi mocks him as a grave robber in silk.", is: ["perpendicular"], with: ["taunt", "oratory"]}
  - {said: "Bram looks at how the legate is holding up.", is: ["look / Legate Corvane"]}
  - {said: "Bram braces and just soaks up whatever comes.", is: ["defensive"], with: ["endure"]}
  - {said: "An old monk begins quietly to weep.", is: ["fiction"]}
  - {said: "Legate Corvane threatens to have the monastery dissolved.", is: ["perpendicular"], with: ["intimidate", "oratory"]}
  - {said: "Tenzi watches for a flaw in his reasoning to exploit next.", is: ["supplementary"], with: ["notice"]}
  - {said: "What does a defensive action do?", is: ["rules"]}
  - {said: "Tenzi: \"Will you tell the pilgrims they climbed for nothing?\"", is: ["perpendicular"], with: ["oratory"]}
  - {said: "Bram scratches his beard.", is: ["fiction"]}
  - {said: "Bram climbs to the gallery to gain a better position.", is: ["supplementary"], with: ["climbing"]}
  - {said: "Legate Corvane gives up his claim.", is: ["yield"]}
  - {said: "Tenzi bluffs that the bones will crumble in lowland air.", is: ["perpendicular"], with: ["deceit", "oratory"]}
  - {said: "How much harm has Tenzi taken?", is: ["sheet"]}
  - {said: "The light in the high windows turns blue.", is: ["fiction"]}
  - {said: "Tenzi merely parries each charge, making none of her own.", is: ["defensive"], with: ["oratory", "resist"]}
  - {said: "Legate Corvane reads out the decree in a crushing voice.", is: ["perpendicular"], with: ["oratory"]}
  - {said: "Tenzi gets XP, she's suffering for her vow.", is: ["key / the Vow"]}
  - {said: "Tenzi glances over the cracked bell.", is: ["look / a cracked bell"]}
  - {said: "More brothers crowd into the doorway.", is: ["fiction"]}
  - {said: "Bram growls that men fall off mountains all the time.", is: ["perpendicular"], with: ["intimidate"]}
  - {said: "Legate Corvane switches his intention to getting Tenzi expelled.", is: ["rethink"]}
  - {said: "Tenzi starts a chant among the monks to build up her next appeal.", is: ["supplementary"], with: ["oratory"]}
  - {said: "Bram peers at the seal on the decree.", is: ["glimpse"]}
  - {said: "Tenzi cites canon law against his warrant", is: ["perpendicular"], with: ["scripture"]}
  - {said: "Somebody drops a bowl, and it rolls for ages.", is: ["fiction"]}
  - {said: "Bram ducks out of the way.", is: ["defensive"], with: ["react"]}
  - {said: "Bram leaves for the gatehouse.", is: ["go / the gatehouse"]}
- play: []
  lines:
  - {said: "Legate Corvane presses his advantage, ridiculing her as a provincial.", is: ["perpendicular"], with: ["oratory"]}
  - {said: "Thunder rolls round the peaks.", is: ["fiction"]}
  - {said: "Tenzi answers with the parable of the uprooted pine.", is: ["perpendicular"], with: ["scripture"]}
  - {said: "Tenzi shuts her eyes and holds to her faith.", is: ["defensive"], with: ["resist"]}
  - {said: "Legate Corvane lays a trap with an innocent question, for later.", is: ["supplementary"], with: ["oratory"]}
  - {said: "Bram tackles him across the benches.", is: ["perpendicular"], with: ["brawling"]}
  - {said: "The scribe's pen scratches on.", is: ["fiction"]}
  - {said: "Tenzi shames him by naming every monk who died guarding it.", is: ["perpendicular"], with: ["oratory"]}
  - {said: "Tenzi has had enough. He can take it.", is: ["yield"]}
  - {said: "Tenzi prays to gather strength for the next exchange.", is: ["supplementary"], with: ["scripture", "resist"]}
  - {said: "What is Corvane's intention again?", is: ["wants / Legate Corvane"]}
  - {said: "Tenzi wipes her brow.", is: ["fiction"]}
  - {said: "Legate Corvane tempts her with a new roof and a bishopric.", is: ["perpendicular"], with: ["haggle", "oratory"]}
  - {said: "Legate Corvane deflects the question and plays safe.", is: ["defensive"], with: ["oratory", "resist"]}
  - {said: "Tenzi no longer cares about the relic, she means to disgrace him.", is: ["rethink"]}
  - {said: "Tenzi begs him, softly, to remember his own first vows.", is: ["perpendicular"], with: ["oratory", "charm"]}
  - {said: "Smoke from the brazier curls into the rafters.", is: ["fiction"]}
  - {said: "Which bit of the ossuary had been dusted?", is: ["fact / the ossuary / One niche has been dusted rece"]}
  - {said: "Bram rolls his sleeves and squares up, readying his next blow.", is: ["supplementary"], with: ["brawling", "intimidate"]}
  - {said: "Bram jeers at the legate's soft hands to rattle him.", is: ["perpendicular"], with: ["taunt"]}
  - {said: "Tenzi refuses to rise to the bait.", is: ["defensive"], with: ["resist"]}
  - {said: "A cat strolls across the floor between them.", is: ["fiction"]}
  - {said: "Can Corvane save those two dice?", is: ["rules"]}
  - {said: "Legate Corvane accuses Tenzi of heresy.", is: ["perpendicular"], with: ["oratory"]}
  - {said: "How does Tenzi look?", is: ["look / Tenzi"]}
  - {said: "Tenzi sounds out which elders will back her next argument.", is: ["supplementary"], with: ["notice", "oratory"]}
  - {said: "The novices exchange nervous looks.", is: ["fiction"]}
  - {said: "Bram flings a butter lamp at him.", is: ["perpendicular"], with: ["aim", "brawling"]}
  - {said: "Legate Corvane throws up his hands and yields.", is: ["yield"]}
  - {said: "Bram keeps his guard up, nothing more.", is: ["defensive"], with: ["react", "brawling"]}
  - {said: "Tenzi points to the bell and declares its crack an omen against him.", is: ["perpendicular"], with: ["scripture", "oratory"]}
  - {said: "Down in the kitchens the supper gong sounds.", is: ["fiction"]}
  - {said: "Bram scans the chapter house.", is: ["around / the chapter house"]}
  - {said: "New goal for Tenzi: just delay him until spring.", is: ["rethink"]}
  - {said: "tenzi hits back with a speech", is: ["perpendicular"], with: ["oratory"]}
  - {said: "Mark the Vow for Tenzi.", is: ["key / the Vow"]}
  - {said: "By now the tea has frozen in the cups.", is: ["fiction"]}
  - {said: "Tenzi sets out the old charters so her next point lands harder.", is: ["supplementary"], with: ["scripture"]}
  - {said: "Tenzi looks at the mural behind him.", is: ["glimpse"]}
  - {said: "Legate Corvane demands obedience in the emperor's name.", is: ["perpendicular"], with: ["oratory"]}
