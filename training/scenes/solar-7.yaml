# Model-written and model-labelled: imagined play. The scenes came first, then the lines, and the labels last.
situations:
- name: "solar, a duel on a salt barge"
  mode: solo
  scenario:
    system: solar
    place: "a salt barge adrift at dawn"
    characters:
      Odile:
        pronouns: she
        pools: {vigor: 5, instinct: 3, reason: 3}
        abilities: {endure: 1, react: 1, resist: 1, fencing: {rank: 2, pool: vigor}, dirty fighting: {rank: 2, pool: instinct}, mockery: {rank: 1, pool: reason}, acrobatics: {rank: 1, pool: vigor}}
        weapons: {Widow Rapier: [{bonus: 1}]}
    foes:
      Viscount Harrac:
        pronouns: he
        pools: {vigor: 4, instinct: 3, reason: 4}
        abilities: {endure: 1, react: 0, resist: 2, duelling: {rank: 2, pool: vigor}}
  setup:
  - {say: Odile contests Viscount Harrac with fencing against duelling, dice: {Odile: 0 0 0, Viscount Harrac: 0 0 0}}
  - {say: Odile brings down the pain}
  lines:
  - {said: "A lunge, for old times' sake.", means: ["I take a perpendicular action with fencing", "I take a parallel action with fencing"]}
  - {said: "Salt, meet eyes.", means: ["I take a perpendicular action with dirty fighting", "I take a parallel action with dirty fighting"]}
  - {said: "\"Did your fencing master die young, or just of shame?\"", means: ["I take a perpendicular action with mockery", "I take a parallel action with mockery"]}
  - {said: "Somewhere my mother is telling people I went into the church.", fiction: true}
  - {said: "The Widow Rapier would like a word with his left kidney.", means: ["I take a perpendicular action with fencing, using Widow Rapier", "I take a parallel action with fencing, using Widow Rapier"]}
  - {said: "When that showy thrust comes in, I turn it aside and riposte along the same line.", means: "I take a perpendicular action with fencing"}
  - {said: "There are rules to duelling, and I've read them with interest. Knee to the groin.", means: ["I take a perpendicular action with dirty fighting", "I take a parallel action with dirty fighting"]}
  - {said: "Ducking, with what dignity remains.", means: "I take a defensive action with react"}
  - {said: "I swing round the mast on a halyard and deliver both boots to his waistcoat.", means: ["I take a perpendicular action with acrobatics", "I take a parallel action with acrobatics"]}
  - {said: "A few idle digs about his tailor, nothing that'll hurt yet, purely so he's nicely cross for my next move.", means: "I take a supplementary action with mockery"}
  - {said: "Dare I ask how the vigor is looking?", mentions: ["vigor"]}
  - {said: "One vigor says this cut lands on his cheek.", means: ["I take a perpendicular action with fencing, spending 1 vigor", "I take a parallel action with fencing, spending 1 vigor"]}
  - {said: "Let him skewer me, I've other shirts. I run him through while he's at it.", means: "I take a parallel action with fencing"}
  - {said: "I stamp on his gouty toe.", means: ["I take a perpendicular action with dirty fighting", "I take a parallel action with dirty fighting"]}
  - {said: "I salute a passing heron, the only gentleman present.", fiction: true}
  - {said: "I do his little lisp back at him, loud enough for both seconds to enjoy.", means: ["I take a perpendicular action with mockery", "I take a parallel action with mockery"]}
  - {said: "Fine, he can have his apology.", means: I give}
  - {said: "He's left his whole right side open, the lamb. It'd be rude not to put a point in it.", means: ["I take a perpendicular action with fencing", "I take a parallel action with fencing"]}
  - {said: "I grit my teeth and merely go on being punctured, as stoically as possible.", means: "I take a defensive action with endure"}
  - {said: "I foul his lunge by hooking the front ankle out from under it.", means: "I take a perpendicular action with dirty fighting"}
  - {said: "Cartwheel, heel to chin.", means: ["I take a perpendicular action with acrobatics", "I take a parallel action with acrobatics"]}
  - {said: "Up onto the salt heap in one vault, since I fancy having the high ground next exchange.", means: "I take a supplementary action with acrobatics"}
  - {said: "Ugh, it's in my stockings.", fiction: true}
  - {said: "Is biting done, among the nobility? I sink my teeth into his wrist, and there's a point of instinct behind it.", means: ["I take a perpendicular action with dirty fighting, spending 1 instinct", "I take a parallel action with dirty fighting, spending 1 instinct"]}
  - {said: "Remind me what I'm armed with, apart from charm.", mentions: ["Widow Rapier|rapier"]}
  - {said: "Flick at the forearm.", means: ["I take a perpendicular action with fencing", "I take a parallel action with fencing"]}
  - {said: "Each time he draws breath to attack I head it off with a remark about his wife, so he fluffs the stroke.", means: "I take a perpendicular action with mockery"}
  - {said: "He's trying to rattle me, bless him. I decline to be rattled and leave it at that.", means: "I take a defensive action with resist"}
  - {said: "I introduce the rapier to his thigh.", means: ["I take a perpendicular action with fencing, using Widow Rapier", "I take a parallel action with fencing, using Widow Rapier"]}
  - {said: "No guard whatsoever, just a headbutt, and we can both bleed.", means: "I take a parallel action with dirty fighting"}
  - {said: "Tap, tap on his blade, only testing his wrist for later.", means: "I take a supplementary action with fencing"}
  - {said: "I laugh at his footwork until he goes puce.", means: ["I take a perpendicular action with mockery", "I take a parallel action with mockery"]}
  - {said: "Six in the morning. Who decided honour couldn't wait until after lunch?", fiction: true}
  - {said: "Well, this has been bracing. I drop my sword on the deck and declare him the winner.", means: I give}
- name: "solar, a brawl at the cheese fair"
  mode: solo
  scenario:
    system: solar
    place: "a marquee at a cheese fair"
    characters:
      Tobbin:
        pronouns: he
        pools: {vigor: 6, instinct: 4, reason: 2}
        abilities: {endure: 1, react: 1, resist: 1, wrestling: {rank: 2, pool: vigor}, throwing: {rank: 2, pool: instinct}, brute strength: {rank: 1, pool: vigor}, boasting: {rank: 1, pool: reason}}
        weapons: {Iron Ladle: [{bonus: 1}]}
    foes:
      Big Marnie:
        pronouns: she
        pools: {vigor: 4, instinct: 3, reason: 4}
        abilities: {endure: 1, react: 0, resist: 2, brawling: {rank: 2, pool: vigor}}
  setup:
  - {say: Tobbin contests Big Marnie with wrestling against brawling, dice: {Tobbin: 0 0 0, Big Marnie: 0 0 0}}
  - {say: Tobbin brings down the pain}
  lines:
  - {said: "Can I get her in a headlock?", means: ["I take a perpendicular action with wrestling", "I take a parallel action with wrestling"]}
  - {said: "Ooh, could I chuck a cheese at her head?", means: ["I take a perpendicular action with throwing", "I take a parallel action with throwing"]}
  - {said: "This is so much fun already!", fiction: true}
  - {said: "Am I strong enough to tip the whole trestle table onto her? Because that's what I want to do!", means: ["I take a perpendicular action with brute strength", "I take a parallel action with brute strength"]}
  - {said: "Tobbin yells that he once pinned a bull, two bulls actually, so she'd better be scared!", means: ["I take a perpendicular action with boasting", "I take a parallel action with boasting"]}
  - {said: "Can I just dodge?", means: "I take a defensive action with react"}
  - {said: "Is it okay if I catch her arm as she swings and use it to flip her, so the punch never lands?", means: "I take a perpendicular action with wrestling"}
  - {said: "Sorry, how many instinct points do I have again?", mentions: ["instinct"]}
  - {said: "I whack her with my Iron Ladle as hard as I can!", means: ["I take a perpendicular action with brute strength, using Iron Ladle", "I take a parallel action with brute strength, using Iron Ladle"]}
  - {said: "I haven't tried spending anything yet. I'd like to put one vigor into a body slam, please!", means: ["I take a perpendicular action with wrestling, spending 1 vigor", "I take a parallel action with wrestling, spending 1 vigor"]}
  - {said: "Could I drag some barrels in behind her first, so I get extra dice on my next turn?", means: "I take a supplementary action with brute strength"}
  - {said: "Pickle jar at her face!", means: ["I take a perpendicular action with throwing", "I take a parallel action with throwing"]}
  - {said: "I don't mind if she hits me, I just want to tackle her into the churns!", means: "I take a parallel action with wrestling"}
  - {said: "Aww, I hope the goat from earlier got out okay.", fiction: true}
  - {said: "Suplex!!", means: ["I take a perpendicular action with wrestling", "I take a parallel action with wrestling"]}
  - {said: "Can I surrender? I'd like to surrender.", means: I give}
  - {said: "Would it work to pick her up and squeeze till she squeaks?", means: ["I take a perpendicular action with brute strength", "I take a parallel action with brute strength"]}
  - {said: "I curl up and try to tough it out.", means: "I take a defensive action with endure"}
  - {said: "Wait, the ladle's on my sheet, right? I send it flying at her forehead!", means: ["I take a perpendicular action with throwing, using Iron Ladle", "I take a parallel action with throwing, using Iron Ladle"]}
  - {said: "Before I really go for her, may I tell the crowd how great I am to psych myself up for a bonus?", means: "I take a supplementary action with boasting"}
  - {said: "Let me try twisting her arm up behind her back.", means: ["I take a perpendicular action with wrestling", "I take a parallel action with wrestling"]}
  - {said: "She's charging, eek! I bowl a big round cheddar at her shins to stop her getting here.", means: "I take a perpendicular action with throwing"}
  - {said: "Tobbin throws a sad look at his squashed sandwich.", fiction: true}
  - {said: "Is bragging an attack? Then I brag about my six county belts until she wilts, with a reason point.", means: ["I take a perpendicular action with boasting, spending 1 reason", "I take a parallel action with boasting, spending 1 reason"]}
  - {said: "I shove her into the tent pole!", means: ["I take a perpendicular action with brute strength", "I take a parallel action with brute strength"]}
  - {said: "What's my number in wrestling?", mentions: ["wrestling"]}
  - {said: "What if we both just hit each other at the same time, no blocking, and I use the bench?", means: "I take a parallel action with brute strength"}
  - {said: "Mind if I pelt her with those little wax ones?", means: ["I take a perpendicular action with throwing", "I take a parallel action with throwing"]}
  - {said: "She called me a runt but I'm not going to let it get to me, that's my whole go.", means: "I take a defensive action with resist"}
  - {said: "I only want to get a good grip on her belt for now, ready for a big move after.", means: "I take a supplementary action with wrestling"}
  - {said: "My brother used to do this to me. I sit on her and bend her leg the wrong way!", means: ["I take a perpendicular action with wrestling", "I take a parallel action with wrestling"]}
  - {said: "I push back against her push so she's the one who goes over!", means: "I take a perpendicular action with brute strength"}
  - {said: "\"Sorry, everyone! Sorry about the brie!\"", fiction: true}
  - {said: "Okay she's way too big, Tobbin taps out.", means: I give}
- name: "solar, a courier chase"
  mode: solo
  scenario:
    system: solar
    place: "the stacked freeways of a neon city"
    characters:
      Juno:
        pronouns: they
        pools: {vigor: 4, instinct: 4, reason: 4}
        abilities: {endure: 1, react: 1, resist: 1, cycling: {rank: 2, pool: vigor}, parkour: {rank: 2, pool: instinct}, streetwise: {rank: 1, pool: reason}, hacking: {rank: 1, pool: reason}}
        weapons: {Carbon Fixie: [{bonus: 1}]}
    foes:
      Repo Kade:
        pronouns: he
        pools: {vigor: 4, instinct: 3, reason: 4}
        abilities: {endure: 1, react: 0, resist: 2, driving: {rank: 2, pool: instinct}}
  setup:
  - {say: Juno contests Repo Kade with cycling against driving, dice: {Juno: 0 0 0, Repo Kade: 0 0 0}}
  - {say: Juno brings down the pain}
  lines:
  - {said: "Cycling, open the gap.", means: ["I take a perpendicular action with cycling", "I take a parallel action with cycling"]}
  - {said: "Hack his dash, kill the nav.", means: ["I take a perpendicular action with hacking", "I take a parallel action with hacking"]}
  - {said: "Parkour over the toll barrier, one instinct.", means: ["I take a perpendicular action with parkour, spending 1 instinct", "I take a parallel action with parkour, spending 1 instinct"]}
  - {said: "Perp with cycling: he goes for the ram, I brake-check and cut inside.", means: "I take a perpendicular action with cycling"}
  - {said: "Pool check.", mentions: ["vigor|instinct|reason"]}
  - {said: "I know this district. Routing him down the dead end behind the noodle market.", means: ["I take a perpendicular action with streetwise", "I take a parallel action with streetwise"]}
  - {said: "Full defence, React.", means: "I take a defensive action with react"}
  - {said: "Sprint the downhill, Fixie bonus applies.", means: ["I take a perpendicular action with cycling, using Carbon Fixie", "I take a parallel action with cycling, using Carbon Fixie"]}
  - {said: "Supp action, pulling the traffic feed to bank dice.", means: "I take a supplementary action with hacking"}
  - {said: "Classic GM move, that ramp.", fiction: true}
  - {said: "Parallel. I'll eat whatever he rolls and hammer the pedals.", means: "I take a parallel action with cycling"}
  - {said: "Wall-run to the upper deck and leave him under it.", means: ["I take a perpendicular action with parkour", "I take a parallel action with parkour"]}
  - {said: "Reason's there to be burned, so one point. Flipping every light ahead of him to red.", means: ["I take a perpendicular action with hacking, spending 1 reason", "I take a parallel action with hacking, spending 1 reason"]}
  - {said: "Not worth a major. I concede.", means: I give}
  - {said: "Lose him in the night market.", means: ["I take a perpendicular action with streetwise", "I take a parallel action with streetwise"]}
  - {said: "Soak on Endure, nothing else.", means: "I take a defensive action with endure"}
  - {said: "Opposing his action directly by spoofing the lock-on before it pings me.", means: "I take a perpendicular action with hacking"}
  - {said: "Juno spits out a moth.", fiction: true}
  - {said: "Same intent as before. Threading two buses at speed so he has to stand on the anchors.", means: ["I take a perpendicular action with cycling", "I take a parallel action with cycling"]}
  - {said: "Chain streetwise into next volley, just working out which alleys are open tonight.", means: "I take a supplementary action with streetwise"}
  - {said: "Brick his engine remotely.", means: ["I take a perpendicular action with hacking", "I take a parallel action with hacking"]}
  - {said: "Where's my harm track at?", mentions: ["harm|unhurt"]}
  - {said: "Bike on the shoulder, three flights of fire escape, gap jump.", means: ["I take a perpendicular action with parkour", "I take a parallel action with parkour"]}
  - {said: "Unopposed both ways, he does his thing while I pop his airbags over the net.", means: "I take a parallel action with hacking"}
  - {said: "Out of the saddle up the flyover, vigor for a bonus die.", means: ["I take a perpendicular action with cycling, spending 1 vigor", "I take a parallel action with cycling, spending 1 vigor"]}
  - {said: "Flavour only: the rain's gone pink under the billboards.", fiction: true}
  - {said: "He's on the loudhailer with threats? Resist, defensive.", means: "I take a defensive action with resist"}
  - {said: "I lead him through Eel Gang turf, where they strip cars at stop signs.", means: ["I take a perpendicular action with streetwise", "I take a parallel action with streetwise"]}
  - {said: "Drafting a truck this round to set up the breakaway.", means: "I take a supplementary action with cycling"}
  - {said: "Bunny-hop the median on the Carbon Fixie and make him overshoot.", means: ["I take a perpendicular action with cycling, using Carbon Fixie", "I take a parallel action with cycling, using Carbon Fixie"]}
  - {said: "Counter the door swipe with a vault over his hood, winner deals.", means: "I take a perpendicular action with parkour"}
  - {said: "Kong the railing, keep gaining.", means: ["I take a perpendicular action with parkour", "I take a parallel action with parkour"]}
  - {said: "Last courier I ran died on this exact interchange. Good times.", fiction: true}
  - {said: "Giving, he gets the package.", means: I give}
- name: "solar, the trial of a drowned bell"
  mode: solo
  scenario:
    system: solar
    place: "a flooded chapter house"
    characters:
      Anselm:
        pronouns: he
        pools: {vigor: 2, instinct: 4, reason: 5}
        abilities: {endure: 1, react: 1, resist: 1, law: {rank: 2, pool: reason}, oratory: {rank: 2, pool: instinct}, theology: {rank: 1, pool: reason}, interrogation: {rank: 1, pool: instinct}}
        weapons: {Tide Charter: [{bonus: 1}]}
    foes:
      Prioress Veyl:
        pronouns: she
        pools: {vigor: 4, instinct: 3, reason: 4}
        abilities: {endure: 1, react: 0, resist: 2, rhetoric: {rank: 2, pool: reason}}
  setup:
  - {say: Anselm contests Prioress Veyl with law against rhetoric, dice: {Anselm: 0 0 0, Prioress Veyl: 0 0 0}}
  - {say: Anselm brings down the pain}
  lines:
  - {said: "Anselm cites the statute of wrecks, under which nothing the sea has once held may be held guilty again.", means: ["I take a perpendicular action with law", "I take a parallel action with law"]}
  - {said: "Light trembles on the vaulting like a thing remembered.", fiction: true}
  - {said: "I turn to the jurors and give them the night of the flood, every lantern of it, until the oldest weeps.", means: ["I take a perpendicular action with oratory", "I take a parallel action with oratory"]}
  - {said: "\"Where were you, Mother, when the rope was cut?\"", means: ["I take a perpendicular action with interrogation", "I take a parallel action with interrogation"]}
  - {said: "Can bronze sin, that was never promised heaven? I put the doctrine of souls to her and let it close like a door.", means: ["I take a perpendicular action with theology", "I take a parallel action with theology"]}
  - {said: "Her scorn passes over me, and I am unmoved.", means: "I take a defensive action with resist"}
  - {said: "I unroll the Tide Charter and read its ninth clause against her.", means: ["I take a perpendicular action with law, using Tide Charter", "I take a parallel action with law, using Tide Charter"]}
  - {said: "Scarcely has she called her witness when I rise to object, for no bondsman may testify against his parish.", means: "I take a perpendicular action with law"}
  - {said: "For now I merely leaf through the Fathers, laying up texts against the hour I shall need them.", means: "I take a supplementary action with theology"}
  - {said: "He pours a point of instinct into the peroration.", means: ["I take a perpendicular action with oratory, spending 1 instinct", "I take a parallel action with oratory, spending 1 instinct"]}
  - {said: "How much reason remains to me?", mentions: ["reason"]}
  - {said: "Let her say of me what she will, and let it wound. I speak on over her, to the gallery, of mercy.", means: "I take a parallel action with oratory"}
  - {said: "I press her on the missing hour.", means: ["I take a perpendicular action with interrogation", "I take a parallel action with interrogation"]}
  - {said: "I was christened under that bell. They say I did not cry.", fiction: true}
  - {said: "I name her teaching heresy.", means: ["I take a perpendicular action with theology", "I take a parallel action with theology"]}
  - {said: "The defence is abandoned; let them melt it.", means: I give}
  - {said: "There is a precedent, grey and patient, from the reign of the child king. I lay it across her case.", means: ["I take a perpendicular action with law", "I take a parallel action with law"]}
  - {said: "The ninth hour in cold water, and I simply stay upon my feet.", means: "I take a defensive action with endure"}
  - {said: "Her psalm I meet with its own next verse, which undoes it.", means: "I take a perpendicular action with theology"}
  - {said: "I appeal to the widows in the back pews.", means: ["I take a perpendicular action with oratory", "I take a parallel action with oratory"]}
  - {said: "Gently, and to no present purpose, I ask the sexton small questions whose answers will serve me by and by.", means: "I take a supplementary action with interrogation"}
  - {said: "With one measure of reason spent, I show that this court has no jurisdiction below the waterline.", means: ["I take a perpendicular action with law, spending 1 reason", "I take a parallel action with law, spending 1 reason"]}
  - {said: "He turns his ring, as he does when it rains.", fiction: true}
  - {said: "Thrice she has told the tale, and thrice differently. Which, I demand, is the one she swore to?", means: ["I take a perpendicular action with interrogation", "I take a parallel action with interrogation"]}
  - {said: "What weapon does my sheet allow me?", mentions: ["Tide Charter|charter"]}
  - {said: "Heedless of the charge she is building against my own name, I hound her about the key.", means: "I take a parallel action with interrogation"}
  - {said: "\"Even the deluge, Prioress, ended in a covenant.\"", means: ["I take a perpendicular action with theology", "I take a parallel action with theology"]}
  - {said: "I sidestep the snare in her question, no more.", means: "I take a defensive action with react"}
  - {said: "Her own seal hangs from the charter, and I confront her with it.", means: ["I take a perpendicular action with law, using Tide Charter", "I take a parallel action with law, using Tide Charter"]}
  - {said: "A soft exordium first, wounding no one, to ready the room for what comes after.", means: "I take a supplementary action with oratory"}
  - {said: "Into the very swell of her denunciation I lift my voice, and bear it down.", means: "I take a perpendicular action with oratory"}
  - {said: "I move that the indictment be struck.", means: ["I take a perpendicular action with law", "I take a parallel action with law"]}
  - {said: "An eel goes by beneath the witness stand, on business of its own.", fiction: true}
  - {said: "There is nothing left in me to say. I close my books and bow to her verdict.", means: I give}
- name: "solar, haggling for a camel"
  mode: solo
  scenario:
    system: solar
    place: "a livestock market at noon"
    characters:
      Zahra:
        pronouns: she
        pools: {vigor: 2, instinct: 5, reason: 4}
        abilities: {endure: 1, react: 1, resist: 1, haggling: {rank: 2, pool: reason}, appraisal: {rank: 2, pool: reason}, flattery: {rank: 1, pool: instinct}, bluffing: {rank: 1, pool: instinct}}
        weapons: {Heavy Purse: [{bonus: 1}]}
    foes:
      Uncle Dawud:
        pronouns: he
        pools: {vigor: 4, instinct: 3, reason: 4}
        abilities: {endure: 1, react: 0, resist: 2, trade: {rank: 2, pool: reason}}
  setup:
  - {say: Zahra contests Uncle Dawud with haggling against trade, dice: {Zahra: 0 0 0, Uncle Dawud: 0 0 0}}
  - {say: Zahra brings down the pain}
  lines:
  - {said: "offer 40 not a coin more", means: ["I take a perpendicular action with haggling", "I take a parallel action with haggling"]}
  - {said: "pt out the teeth, this thing is 20 yrs old min", means: ["I take a perpendicular action with appraisal", "I take a parallel action with appraisal"]}
  - {said: "tell him hes the wisest trader in the whole souk", means: ["I take a perpendicular action with flattery", "I take a parallel action with flattery"]}
  - {said: "lmao the camel spat", fiction: true}
  - {said: "say theres a guy 2 stalls down selling for half. there isnt", means: ["I take a perpendicular action with bluffing", "I take a parallel action with bluffing"]}
  - {said: "nope not falling for the sob story, just holding firm", means: "I take a defensive action with resist"}
  - {said: "plonk heavy purse on the table, 45 cash rn", means: ["I take a perpendicular action with haggling, using Heavy Purse", "I take a parallel action with haggling, using Heavy Purse"]}
  - {said: "he says 90 i counter w 50 before he can finish", means: "I take a perpendicular action with haggling"}
  - {said: "instinct left?", mentions: ["instinct"]}
  - {said: "just walk round it checking hooves for now so i get dice nxt turn", means: "I take a supplementary action with appraisal"}
  - {said: "fake walking away, 1 instinct", means: ["I take a perpendicular action with bluffing, spending 1 instinct", "I take a parallel action with bluffing, spending 1 instinct"]}
  - {said: "ok new plan. 55 but he throws in the saddle + a wk of feed", means: ["I take a perpendicular action with haggling", "I take a parallel action with haggling"]}
  - {said: "idc what he does to my wallet im just gonna keep hammering the price", means: "I take a parallel action with haggling"}
  - {said: "brb kettle", fiction: true}
  - {said: "that hump is stuffed w straw n i show everyone", means: ["I take a perpendicular action with appraisal", "I take a parallel action with appraisal"]}
  - {said: "ugh fine pay full price", means: I give}
  - {said: "omg his beard tho. i gush abt it till he goes soft on the price", means: ["I take a perpendicular action with flattery", "I take a parallel action with flattery"]}
  - {said: "he tries to grab my hand to seal it, i yank it back", means: "I take a defensive action with react"}
  - {said: "lowball again n spend a reason", means: ["I take a perpendicular action with haggling, spending 1 reason", "I take a parallel action with haggling, spending 1 reason"]}
  - {said: "shut down his purebred claim by showing the brand is fake", means: "I take a perpendicular action with appraisal"}
  - {said: "claim im the sultans buyer", means: ["I take a perpendicular action with bluffing", "I take a parallel action with bluffing"]}
  - {said: "zahra fans herself, its like 45 degrees", fiction: true}
  - {said: "bit of small talk re his lovely tea, warming him up for later", means: "I take a supplementary action with flattery"}
  - {said: "its limping!! i tell him what a lame one is rly worth", means: ["I take a perpendicular action with appraisal", "I take a parallel action with appraisal"]}
  - {said: "whats my haggling at", mentions: ["haggling"]}
  - {said: "let him roast me whatever, both take the hit, i swear blind i only have 30 on me", means: "I take a parallel action with bluffing"}
  - {said: "split the diff?", means: ["I take a perpendicular action with haggling", "I take a parallel action with haggling"]}
  - {said: "sit thru the heat n the 6th glass of tea, thats all", means: "I take a defensive action with endure"}
  - {said: "use 1 instinct, \"a man this generous cant possibly mean 80\"", means: ["I take a perpendicular action with flattery, spending 1 instinct", "I take a parallel action with flattery, spending 1 instinct"]}
  - {said: "drop a hint i have other options, not pushing yet just setup", means: "I take a supplementary action with bluffing"}
  - {said: "jingle the purse n ask for 10 off", means: ["I take a perpendicular action with haggling, using Heavy Purse", "I take a parallel action with haggling, using Heavy Purse"]}
  - {said: "he says hes got another buyer. block that by pretending the buyer is my cousin n already left town", means: "I take a perpendicular action with bluffing"}
  - {said: "ngl i already named her biscuit", fiction: true}
  - {said: "he wins im out", means: I give}
- name: "solar, a seduction on the night train"
  mode: solo
  scenario:
    system: solar
    place: "the dining car of a sleeper train"
    characters:
      Lucan:
        pronouns: he
        pools: {vigor: 3, instinct: 5, reason: 4}
        abilities: {endure: 1, react: 1, resist: 1, flirting: {rank: 2, pool: instinct}, dancing: {rank: 2, pool: vigor}, poetry: {rank: 1, pool: reason}, reading people: {rank: 1, pool: reason}, wealth: {rank: 1, pool: reason}}
        weapons: {Silver Cigarette Case: [{bonus: 1}]}
    foes:
      Madame Orsolya:
        pronouns: she
        pools: {vigor: 4, instinct: 3, reason: 4}
        abilities: {endure: 1, react: 0, resist: 2, wit: {rank: 2, pool: reason}}
  setup:
  - {say: Lucan contests Madame Orsolya with flirting against wit, dice: {Lucan: 0 0 0, Madame Orsolya: 0 0 0}}
  - {say: Lucan brings down the pain}
  lines:
  - {said: "What have I got to lose? I hold her gaze a good deal longer than is polite.", means: ["I take a perpendicular action with flirting", "I take a parallel action with flirting"]}
  - {said: "There's a gramophone and an aisle, so obviously I sweep her into a tango.", means: ["I take a perpendicular action with dancing", "I take a parallel action with dancing"]}
  - {said: "She had a book of verse earlier, didn't she. I murmur the sonnet about the two stations.", means: ["I take a perpendicular action with poetry", "I take a parallel action with poetry"]}
  - {said: "Champagne, I think, the whole case.", means: ["I take a perpendicular action with wealth", "I take a parallel action with wealth"]}
  - {said: "Why do I always fall for people getting off at the next stop?", fiction: true}
  - {said: "No, no, that smile is bait, so I just keep my head.", means: "I take a defensive action with resist"}
  - {said: "She keeps touching that pale band on her finger, which tells me enough to say exactly what she's lonely for.", means: ["I take a perpendicular action with reading people", "I take a parallel action with reading people"]}
  - {said: "Better to know before I leap. I only watch what makes her eyes move, and save it for next time.", means: "I take a supplementary action with reading people"}
  - {said: "Out comes the silver case, and I lean in close to light hers.", means: ["I take a perpendicular action with flirting, using Silver Cigarette Case", "I take a parallel action with flirting, using Silver Cigarette Case"]}
  - {said: "If she's going to tease, then I'll catch the tease in midair and send it back as an invitation.", means: "I take a perpendicular action with flirting"}
  - {said: "Hang on, is there any instinct left in the tank?", mentions: ["instinct"]}
  - {said: "A wink, why not.", means: ["I take a perpendicular action with flirting", "I take a parallel action with flirting"]}
  - {said: "She'll cut me to ribbons for it, and I'm going to let her. I recite the one I wrote myself.", means: "I take a parallel action with poetry"}
  - {said: "This is worth a vigor, surely: I dip her as the train takes the bend.", means: ["I take a perpendicular action with dancing, spending 1 vigor", "I take a parallel action with dancing, spending 1 vigor"]}
  - {said: "Hm, snow again.", fiction: true}
  - {said: "Who am I kidding? She's won, I say goodnight.", means: I give}
  - {said: "Money's vulgar, but it works, so I hire the observation car for the two of us.", means: ["I take a perpendicular action with wealth", "I take a parallel action with wealth"]}
  - {said: "That glass is coming at my face, isn't it? I lean out of the way.", means: "I take a defensive action with react"}
  - {said: "Maybe a couplet on her napkin.", means: ["I take a perpendicular action with poetry", "I take a parallel action with poetry"]}
  - {said: "Since I can see the brush-off coming, I name the fear behind it before she gets it out.", means: "I take a perpendicular action with reading people"}
  - {said: "I brush her wrist and ask if her compartment is as cold as mine. That deserves an instinct point, so take one.", means: ["I take a perpendicular action with flirting, spending 1 instinct", "I take a parallel action with flirting, spending 1 instinct"]}
  - {said: "A tip to the steward now, so the lights are low when I do make my move.", means: "I take a supplementary action with wealth"}
  - {said: "I fiddle with my cufflink, which was my father's, come to think of it.", fiction: true}
  - {said: "I tell her she's bored, not tired, because she is.", means: ["I take a perpendicular action with reading people", "I take a parallel action with reading people"]}
  - {said: "Am I actually any good at dancing, on paper?", mentions: ["dancing"]}
  - {said: "Waltz her, I suppose.", means: ["I take a perpendicular action with dancing", "I take a parallel action with dancing"]}
  - {said: "Dignity's overrated, so I leave myself wide open and make eyes at her shamelessly.", means: "I take a parallel action with flirting"}
  - {said: "Fourth plum brandy, and all I need to do is stay upright.", means: "I take a defensive action with endure"}
  - {said: "What if the cigarette case had my berth number in it? I slide it over with a slow smile.", means: ["I take a perpendicular action with flirting, using Silver Cigarette Case", "I take a parallel action with flirting, using Silver Cigarette Case"]}
  - {said: "Just a few easy steps, to get her used to my lead for later.", means: "I take a supplementary action with dancing"}
  - {said: "Her eyes get compared to the Danube at night, in rhyme. Corny, probably.", means: ["I take a perpendicular action with poetry", "I take a parallel action with poetry"]}
  - {said: "She's turning to leave, so I make the turn into a spin that brings her back.", means: "I take a perpendicular action with dancing"}
  - {said: "Funny how everyone looks guilty in a train window.", fiction: true}
  - {said: "Better to lose gracefully, so I let her have it her way.", means: I give}
- name: "solar, a contest at the anvil"
  mode: solo
  scenario:
    system: solar
    place: "a guild forge under a mountain"
    characters:
      Brenna:
        pronouns: she
        pools: {vigor: 5, instinct: 2, reason: 4}
        abilities: {endure: 1, react: 1, resist: 1, smithing: {rank: 2, pool: vigor}, runes: {rank: 2, pool: reason}, chemistry: {rank: 1, pool: reason}, showmanship: {rank: 1, pool: instinct}}
        weapons: {Grandfather Hammer: [{bonus: 1}]}
    foes:
      Master Okk:
        pronouns: he
        pools: {vigor: 4, instinct: 3, reason: 4}
        abilities: {endure: 1, react: 0, resist: 2, metalwork: {rank: 2, pool: vigor}}
  setup:
  - {say: Brenna contests Master Okk with smithing against metalwork, dice: {Brenna: 0 0 0, Master Okk: 0 0 0}}
  - {say: Brenna brings down the pain}
  lines:
  - {said: "I draw the steel out into a longer, straighter blade than his.", means: ["I take a perpendicular action with smithing", "I take a parallel action with smithing"]}
  - {said: "I carve the sign for sharpness into the tang.", means: ["I take a perpendicular action with runes", "I take a parallel action with runes"]}
  - {said: "I mix saltpetre and bone ash into the quench so that mine comes out harder.", means: ["I take a perpendicular action with chemistry", "I take a parallel action with chemistry"]}
  - {said: "I wish my father could see this.", fiction: true}
  - {said: "I toss a silk scarf in the air and slice it in front of the judges.", means: ["I take a perpendicular action with showmanship", "I take a parallel action with showmanship"]}
  - {said: "I strike with Grandfather Hammer.", means: ["I take a perpendicular action with smithing, using Grandfather Hammer", "I take a parallel action with smithing, using Grandfather Hammer"]}
  - {said: "The heat is very bad now. I only try to bear it.", means: "I take a defensive action with endure"}
  - {said: "I spend this turn bringing the coals to the right colour, so my next work will go better.", means: "I take a supplementary action with smithing"}
  - {said: "He is sending a crack into my metal, and I cut a binding rune to turn it back on his.", means: "I take a perpendicular action with runes"}
  - {said: "How much vigor does Brenna have?", mentions: ["vigor"]}
  - {said: "This weld matters most. I fold the billet again and spend a point of vigor.", means: ["I take a perpendicular action with smithing, spending 1 vigor", "I take a parallel action with smithing, spending 1 vigor"]}
  - {said: "I pay no attention to what he is doing to me and just forge, whatever it costs.", means: "I take a parallel action with smithing"}
  - {said: "I etch the pattern with acid.", means: ["I take a perpendicular action with chemistry", "I take a parallel action with chemistry"]}
  - {said: "She wipes her hands on her apron.", fiction: true}
  - {said: "I make the sparks fly high for the crowd.", means: ["I take a perpendicular action with showmanship", "I take a parallel action with showmanship"]}
  - {said: "His is the better sword, and I tell the judges so.", means: I give}
  - {said: "Using one reason, I inscribe the old word for winter along the edge.", means: ["I take a perpendicular action with runes, spending 1 reason", "I take a parallel action with runes, spending 1 reason"]}
  - {said: "I do not let his remarks about my family shake me.", means: "I take a defensive action with resist"}
  - {said: "I grind a finer edge.", means: ["I take a perpendicular action with smithing", "I take a parallel action with smithing"]}
  - {said: "I answer his hollow grind with a better one, stroke against stroke, so that he gains nothing by it.", means: "I take a perpendicular action with smithing"}
  - {said: "I measure out some flux to have ready.", means: "I take a supplementary action with chemistry"}
  - {said: "His ore has sulphur in it. I prove that with a drop of vinegar where everyone can see.", means: ["I take a perpendicular action with chemistry", "I take a parallel action with chemistry"]}
  - {said: "\"I have wanted this since I was seven.\"", fiction: true}
  - {said: "It is old but it is true. I set the shoulders of the blade with my grandfather's hammer.", means: ["I take a perpendicular action with smithing, using Grandfather Hammer", "I take a parallel action with smithing, using Grandfather Hammer"]}
  - {said: "Please tell me my rank in runes.", mentions: ["runes"]}
  - {said: "I wake the glyphs so they glow.", means: ["I take a perpendicular action with runes", "I take a parallel action with runes"]}
  - {said: "Even though it leaves my work open to him, I climb on the anvil and show the hall my blade.", means: "I take a parallel action with showmanship"}
  - {said: "I jump back from the spilled slag.", means: "I take a defensive action with react"}
  - {said: "I temper the spine to a good even blue.", means: ["I take a perpendicular action with smithing", "I take a parallel action with smithing"]}
  - {said: "I chalk the staves lightly first. It will help when I come to cut them.", means: "I take a supplementary action with runes"}
  - {said: "Brenna twirls the tongs and bows, to win the apprentices over.", means: ["I take a perpendicular action with showmanship", "I take a parallel action with showmanship"]}
  - {said: "To stop his smoke from spoiling my steel, I throw on a powder that drives it into his own hearth.", means: "I take a perpendicular action with chemistry"}
  - {said: "The mountain hums a little when both fires are lit.", fiction: true}
  - {said: "I withdraw from the contest.", means: I give}
- name: "solar, a wizards' duel on a glacier"
  mode: solo
  scenario:
    system: solar
    place: "a blue crevasse field"
    characters:
      Ysolde:
        pronouns: she
        pools: {vigor: 4, instinct: 3, reason: 5}
        abilities: {endure: 1, react: 1, resist: 1, fire magic: {rank: 2, pool: vigor}, illusion: {rank: 2, pool: instinct}, summoning: {rank: 1, pool: reason}, telekinesis: {rank: 1, pool: reason}}
        weapons: {Ember Wand: [{bonus: 1}]}
    foes:
      Hoarfrost Jarl:
        pronouns: he
        pools: {vigor: 4, instinct: 3, reason: 4}
        abilities: {endure: 1, react: 0, resist: 2, ice magic: {rank: 2, pool: vigor}}
  setup:
  - {say: Ysolde contests Hoarfrost Jarl with fire magic against ice magic, dice: {Ysolde: 0 0 0, Hoarfrost Jarl: 0 0 0}}
  - {say: Ysolde brings down the pain}
  lines:
  - {said: "fireball at his chest", means: ["I take a perpendicular action with fire magic", "I take a parallel action with fire magic"]}
  - {said: "I lift that big slab of ice with my mind and drop it on him", means: ["I take a perpendicular action with telekinesis", "I take a parallel action with telekinesis"]}
  - {said: "okay so I make it look like there's solid snow over the crevasse and let him walk onto it", means: ["I take a perpendicular action with illusion", "I take a parallel action with illusion"]}
  - {said: "my eyelashes are freezing together", fiction: true}
  - {said: "call up the salamander and set it on him", means: ["I take a perpendicular action with summoning", "I take a parallel action with summoning"]}
  - {said: "he's throwing icicles so I meet them with a sheet of flame that carries on into him", means: "I take a perpendicular action with fire magic"}
  - {said: "dive behind the boulder", means: "I take a defensive action with react"}
  - {said: "I point the ember wand and burn his beard off", means: ["I take a perpendicular action with fire magic, using Ember Wand", "I take a parallel action with fire magic, using Ember Wand"]}
  - {said: "how much reason have I got there", mentions: ["reason"]}
  - {said: "I'm not attacking yet I'm drawing the circle so the next one is stronger", means: "I take a supplementary action with summoning"}
  - {said: "spend one reason and fling him against the wall without touching him", means: ["I take a perpendicular action with telekinesis, spending 1 reason", "I take a parallel action with telekinesis, spending 1 reason"]}
  - {said: "you know what let him freeze me I don't care I'm setting everything around him alight", means: "I take a parallel action with fire magic"}
  - {said: "phantom wolves all round him", means: ["I take a perpendicular action with illusion", "I take a parallel action with illusion"]}
  - {said: "I used to come sledging up here with my sister before any of this", fiction: true}
  - {said: "melt the ledge he's standing on", means: ["I take a perpendicular action with fire magic", "I take a parallel action with fire magic"]}
  - {said: "alright that's enough I yield the mountain is his", means: I give}
  - {said: "there's that storm hawk who owes me a favour so I say its name and send it at his eyes yeah", means: ["I take a perpendicular action with summoning", "I take a parallel action with summoning"]}
  - {said: "I just hunch up and take the cold", means: "I take a defensive action with endure"}
  - {said: "catch his spear in midair with a thought and send it back", means: "I take a perpendicular action with telekinesis"}
  - {said: "um a big jet of white flame and put a vigor on that please", means: ["I take a perpendicular action with fire magic, spending 1 vigor", "I take a parallel action with fire magic, spending 1 vigor"]}
  - {said: "make a couple of copies of myself just to give me an edge next round", means: "I take a supplementary action with illusion"}
  - {said: "I show him his own hall burning with his sons inside none of it real", means: ["I take a perpendicular action with illusion", "I take a parallel action with illusion"]}
  - {said: "she blows on her fingers", fiction: true}
  - {said: "what level is my summoning", mentions: ["summoning"]}
  - {said: "crush his crown inward by willpower", means: ["I take a perpendicular action with telekinesis", "I take a parallel action with telekinesis"]}
  - {said: "no shields this time we both get hurt I open the gate and let the big one out at him", means: "I take a parallel action with summoning"}
  - {said: "sparks from the wand right in his face", means: ["I take a perpendicular action with fire magic, using Ember Wand", "I take a parallel action with fire magic, using Ember Wand"]}
  - {said: "he's whispering at me to lie down and sleep and I'm shutting it out that's all I do", means: "I take a defensive action with resist"}
  - {said: "conjure imps to bite him", means: ["I take a perpendicular action with summoning", "I take a parallel action with summoning"]}
  - {said: "I gather heat in my palms and hold it for later", means: "I take a supplementary action with fire magic"}
  - {said: "hang on no not that I mean the loose rocks I levitate those and hail them down on his head", means: ["I take a perpendicular action with telekinesis", "I take a parallel action with telekinesis"]}
  - {said: "as he aims I shift my image two yards left so he misses and blasts his own bridge", means: "I take a perpendicular action with illusion"}
  - {said: "wow the northern lights are out that's lovely", fiction: true}
  - {said: "I kneel and let him win", means: I give}
- name: "solar, a disputation about a comet"
  mode: solo
  scenario:
    system: solar
    place: "the lecture theatre of a royal academy"
    characters:
      Pell:
        pronouns: he
        pools: {vigor: 2, instinct: 3, reason: 6}
        abilities: {endure: 1, react: 1, resist: 1, astronomy: {rank: 2, pool: reason}, mathematics: {rank: 2, pool: reason}, satire: {rank: 1, pool: instinct}, rhetoric: {rank: 1, pool: instinct}}
        weapons: {Brass Orrery: [{bonus: 1}]}
    foes:
      Dean Crabbe:
        pronouns: she
        pools: {vigor: 4, instinct: 3, reason: 4}
        abilities: {endure: 1, react: 0, resist: 2, scholarship: {rank: 2, pool: reason}}
  setup:
  - {say: Pell contests Dean Crabbe with astronomy against scholarship, dice: {Pell: 0 0 0, Dean Crabbe: 0 0 0}}
  - {say: Pell brings down the pain}
  lines:
  - {said: "I regret to inform the Dean that her comet is in the wrong constellation.", means: ["I take a perpendicular action with astronomy", "I take a parallel action with astronomy"]}
  - {said: "Long division, at her, in public.", means: ["I take a perpendicular action with mathematics", "I take a parallel action with mathematics"]}
  - {said: "I propose, straight-faced, that we fine the heavens for disagreeing with her book.", means: ["I take a perpendicular action with satire", "I take a parallel action with satire"]}
  - {said: "The Regius Professor has either nodded off or died, and it's not my place to check.", fiction: true}
  - {said: "Three rolling clauses and a pause you could park a coach in, all aimed at the undecided benches.", means: ["I take a perpendicular action with rhetoric", "I take a parallel action with rhetoric"]}
  - {said: "Time for the toy. I crank the Brass Orrery until her theory collides with Mars.", means: ["I take a perpendicular action with astronomy, using Brass Orrery", "I take a parallel action with astronomy, using Brass Orrery"]}
  - {said: "I sit through her sneer like a man waiting for a bus.", means: "I take a defensive action with resist"}
  - {said: "She's halfway through her proof when I stop it dead with the minus sign she dropped on line two.", means: "I take a perpendicular action with mathematics"}
  - {said: "A quiet rummage in my star charts, ammunition for later.", means: "I take a supplementary action with astronomy"}
  - {said: "Have I any reason left, in the technical sense?", mentions: ["reason"]}
  - {said: "I derive the whole orbit on the blackboard, one reason's worth, showing my working like a swot.", means: ["I take a perpendicular action with mathematics, spending 1 reason", "I take a parallel action with mathematics, spending 1 reason"]}
  - {said: "This will cost me my fellowship and she's welcome to take it. I read out my mock epic, The Crabbiad.", means: "I take a parallel action with satire"}
  - {said: "Parallax, madam, parallax.", means: ["I take a perpendicular action with astronomy", "I take a parallel action with astronomy"]}
  - {said: "I appear to have chalk on my entire front.", fiction: true}
  - {said: "I ask the hall whether we serve truth or tenure.", means: ["I take a perpendicular action with rhetoric", "I take a parallel action with rhetoric"]}
  - {said: "Oh, have it your way, it's swamp gas.", means: I give}
  - {said: "A short fable about a crab who walked backwards into a professorship.", means: ["I take a perpendicular action with satire", "I take a parallel action with satire"]}
  - {said: "Is that an inkwell? I get out from under it.", means: "I take a defensive action with react"}
  - {said: "Forty nights on a roof with a head cold, and for what? For this: I hit her with the observations.", means: ["I take a perpendicular action with astronomy", "I take a parallel action with astronomy"]}
  - {said: "Her appeal to authority gets intercepted and returned as an appeal to courage.", means: "I take a perpendicular action with rhetoric"}
  - {said: "I show that her figures make the moon nine feet wide.", means: ["I take a perpendicular action with mathematics", "I take a parallel action with mathematics"]}
  - {said: "I warm the undergraduates up with a harmless skit so they'll be mine when it counts.", means: "I take a supplementary action with satire"}
  - {said: "Lovely acoustics for a career to end in.", fiction: true}
  - {said: "Summing up, grandly, with an instinct point for the tremble in the voice.", means: ["I take a perpendicular action with rhetoric, spending 1 instinct", "I take a parallel action with rhetoric, spending 1 instinct"]}
  - {said: "Did I really put ranks in satire, and how many?", mentions: ["satire"]}
  - {said: "I let the orrery demonstrate the eclipse she missed.", means: ["I take a perpendicular action with astronomy, using Brass Orrery", "I take a parallel action with astronomy, using Brass Orrery"]}
  - {said: "She can savage my character all she likes while my back's turned; I'm busy demolishing her tables with calculus.", means: "I take a parallel action with mathematics"}
  - {said: "Hour five, no lunch. I concentrate on not fainting.", means: "I take a defensive action with endure"}
  - {said: "I lampoon her footnotes.", means: ["I take a perpendicular action with satire", "I take a parallel action with satire"]}
  - {said: "Checking my sums first, for a bonus and for novelty's sake.", means: "I take a supplementary action with mathematics"}
  - {said: "Far be it from me to gloat. I merely mention that the tail points away from the sun, which sinks her.", means: ["I take a perpendicular action with astronomy", "I take a parallel action with astronomy"]}
  - {said: "She reaches for Jupiter to save her, and I cut that off with where Jupiter actually was.", means: "I take a perpendicular action with astronomy"}
  - {said: "My old tutor said never argue with anyone who owns a mace. Wise woman, dreadful breath.", fiction: true}
  - {said: "I recant, with jazz hands.", means: I give}
- name: "solar, a showdown at the water tower"
  mode: solo
  scenario:
    system: solar
    place: "a dusty railhead town"
    characters:
      Cal:
        pronouns: he
        pools: {vigor: 4, instinct: 5, reason: 2}
        abilities: {endure: 1, react: 1, resist: 1, gunslinging: {rank: 2, pool: instinct}, roping: {rank: 2, pool: vigor}, riding: {rank: 1, pool: vigor}, intimidation: {rank: 1, pool: reason}}
        weapons: {Pearl Colt: [{bonus: 1}]}
    foes:
      Marshal Teague:
        pronouns: she
        pools: {vigor: 4, instinct: 3, reason: 4}
        abilities: {endure: 1, react: 0, resist: 2, shooting: {rank: 2, pool: instinct}}
  setup:
  - {say: Cal contests Marshal Teague with gunslinging against shooting, dice: {Cal: 0 0 0, Marshal Teague: 0 0 0}}
  - {say: Cal brings down the pain}
  lines:
  - {said: "draw n fire", means: ["I take a perpendicular action with gunslinging", "I take a parallel action with gunslinging"]}
  - {said: "lasso her off the porch", means: ["I take a perpendicular action with roping", "I take a parallel action with roping"]}
  - {said: "spur the horse str8 over her", means: ["I take a perpendicular action with riding", "I take a parallel action with riding"]}
  - {said: "tumbleweed goes by lol", fiction: true}
  - {said: "\"u got 3 kids teague. think abt that\"", means: ["I take a perpendicular action with intimidation", "I take a parallel action with intimidation"]}
  - {said: "pearl colt, 2 in the shoulder", means: ["I take a perpendicular action with gunslinging, using Pearl Colt", "I take a parallel action with gunslinging, using Pearl Colt"]}
  - {said: "hit the dirt!!", means: "I take a defensive action with react"}
  - {said: "shoot the gun outta her hand b4 she gets the shot off", means: "I take a perpendicular action with gunslinging"}
  - {said: "circle round so the suns behind me, bonus for nxt rd", means: "I take a supplementary action with riding"}
  - {said: "am i hurt atm", mentions: ["harm|unhurt"]}
  - {said: "fan the hammer w an instinct pt", means: ["I take a perpendicular action with gunslinging, spending 1 instinct", "I take a parallel action with gunslinging, spending 1 instinct"]}
  - {said: "not even taking cover. walk down the street blasting, she can hit me too", means: "I take a parallel action with gunslinging"}
  - {said: "rope round her ankles n yank", means: ["I take a perpendicular action with roping", "I take a parallel action with roping"]}
  - {said: "cal tips his hat to the undertaker", fiction: true}
  - {said: "stare her down til her hand shakes", means: ["I take a perpendicular action with intimidation", "I take a parallel action with intimidation"]}
  - {said: "hands up, she can arrest me", means: I give}
  - {said: "ok burning 1 vigor. rear up so the hooves come down on her", means: ["I take a perpendicular action with riding, spending 1 vigor", "I take a parallel action with riding, spending 1 vigor"]}
  - {said: "bite on my bandana n tough out the leg wound", means: "I take a defensive action with endure"}
  - {said: "ricochet off the bell into her back bc why not", means: ["I take a perpendicular action with gunslinging", "I take a parallel action with gunslinging"]}
  - {said: "snag her rifle w the lariat as she raises it so she cant aim", means: "I take a perpendicular action with roping"}
  - {said: "reload + line up, saving it for next go", means: "I take a supplementary action with gunslinging"}
  - {said: "shes by the trough right? loop her n drag her thru it", means: ["I take a perpendicular action with roping", "I take a parallel action with roping"]}
  - {said: "5% battery if i vanish thats why", fiction: true}
  - {said: "empty the colt at her", means: ["I take a perpendicular action with gunslinging, using Pearl Colt", "I take a parallel action with gunslinging, using Pearl Colt"]}
  - {said: "hw much vigor", mentions: ["vigor"]}
  - {said: "tell her real quiet what happened to the last marshal", means: ["I take a perpendicular action with intimidation", "I take a parallel action with intimidation"]}
  - {said: "gallop right into her fire, tank it, trample", means: "I take a parallel action with riding"}
  - {said: "she says give up son. not listening, thats my turn", means: "I take a defensive action with resist"}
  - {said: "hip shot", means: ["I take a perpendicular action with gunslinging", "I take a parallel action with gunslinging"]}
  - {said: "shake out a loop n get it spinning, prep only", means: "I take a supplementary action with roping"}
  - {said: "sideswipe her into the rail w my mustang", means: ["I take a perpendicular action with riding", "I take a parallel action with riding"]}
  - {said: "shes abt to call the deputies so i growl smth that makes the words die in her throat", means: "I take a perpendicular action with intimidation"}
  - {said: "man i miss my ranch. shoulda stayed w the cows", fiction: true}
  - {said: "gg i drop the gunbelt", means: I give}
- name: "solar, an exorcism in a nursery"
  mode: solo
  scenario:
    system: solar
    place: "the attic nursery of a shut-up house"
    characters:
      Wren:
        pronouns: she
        pools: {vigor: 3, instinct: 4, reason: 5}
        abilities: {endure: 1, react: 1, resist: 1, exorcism: {rank: 2, pool: reason}, prayer: {rank: 2, pool: instinct}, folklore: {rank: 1, pool: reason}, herbalism: {rank: 1, pool: vigor}, empathy: {rank: 1, pool: instinct}}
        weapons: {Blessed Handbell: [{bonus: 1}]}
    foes:
      Grey Nanny:
        pronouns: she
        pools: {vigor: 4, instinct: 3, reason: 4}
        abilities: {endure: 1, react: 0, resist: 2, haunting: {rank: 2, pool: instinct}}
  setup:
  - {say: Wren contests Grey Nanny with exorcism against haunting, dice: {Wren: 0 0 0, Grey Nanny: 0 0 0}}
  - {say: Wren brings down the pain}
  lines:
  - {said: "Can I order her out of the house, like with the Latin and everything?", means: ["I take a perpendicular action with exorcism", "I take a parallel action with exorcism"]}
  - {said: "I pray really hard for the saints to take her!", means: ["I take a perpendicular action with prayer", "I take a parallel action with prayer"]}
  - {said: "Oh no, the rocking horse is moving, I hate it!", fiction: true}
  - {said: "Do I have sage? I burn a bunch right under her nose!", means: ["I take a perpendicular action with herbalism", "I take a parallel action with herbalism"]}
  - {said: "Could I use that old fairy tale trick where you spill seeds and she has to count them till she falls apart?", means: ["I take a perpendicular action with folklore", "I take a parallel action with folklore"]}
  - {said: "Is it allowed to attack by being kind? I tell her I know how much she misses the baby.", means: ["I take a perpendicular action with empathy", "I take a parallel action with empathy"]}
  - {said: "Can I just try not to be possessed?", means: "I take a defensive action with resist"}
  - {said: "I ring my Blessed Handbell to drive her out!", means: ["I take a perpendicular action with exorcism, using Blessed Handbell", "I take a parallel action with exorcism, using Blessed Handbell"]}
  - {said: "When she starts the lullaby I want to drown it out with a Hail Mary so it can't work on me.", means: "I take a perpendicular action with prayer"}
  - {said: "May I think back over the village stories first, to help my next roll?", means: "I take a supplementary action with folklore"}
  - {said: "Where do I see how much reason I've got?", mentions: ["reason"]}
  - {said: "I'd love to spend a reason point on the banishing rite.", means: ["I take a perpendicular action with exorcism, spending 1 reason", "I take a parallel action with exorcism, spending 1 reason"]}
  - {said: "She can scratch me all she wants, I'm finishing the ritual anyway!", means: "I take a parallel action with exorcism"}
  - {said: "Wren hugs herself and wishes she'd brought a cardigan.", fiction: true}
  - {said: "Would it hurt her if I knelt and asked God for light? I do that.", means: ["I take a perpendicular action with prayer", "I take a parallel action with prayer"]}
  - {said: "I think I want to stop fighting and let her keep the house.", means: I give}
  - {said: "\"It wasn't your fault, you can rest now.\"", means: ["I take a perpendicular action with empathy", "I take a parallel action with empathy"]}
  - {said: "Eep, duck the flying doll!", means: "I take a defensive action with react"}
  - {said: "Ghosts can't stand cold iron in the legends, so I try the poker!", means: ["I take a perpendicular action with folklore", "I take a parallel action with folklore"]}
  - {said: "Is there a way to push her out right as she's pushing in? I do the casting-out against her grab.", means: "I take a perpendicular action with exorcism"}
  - {said: "Let me grind up some rue for later.", means: "I take a supplementary action with herbalism"}
  - {said: "Begone, spirit!", means: ["I take a perpendicular action with exorcism", "I take a parallel action with exorcism"]}
  - {said: "I had wallpaper just like this when I was little. That's so creepy!", fiction: true}
  - {said: "One instinct on a psalm against her, if that's how it works.", means: ["I take a perpendicular action with prayer, spending 1 instinct", "I take a parallel action with prayer, spending 1 instinct"]}
  - {said: "Which abilities do I have, again?", mentions: ["abilities|exorcism|prayer"]}
  - {said: "How about I clang the bell three times and command her by name?", means: ["I take a perpendicular action with exorcism, using Blessed Handbell", "I take a parallel action with exorcism, using Blessed Handbell"]}
  - {said: "I'm going to walk straight into her cold, even though it'll hurt me as well, and make her feel understood.", means: "I take a parallel action with empathy"}
  - {said: "It's freezing, so could I use my go just to withstand it?", means: "I take a defensive action with endure"}
  - {said: "I splash my wormwood tea over her.", means: ["I take a perpendicular action with herbalism", "I take a parallel action with herbalism"]}
  - {said: "Just a tiny blessing on myself, so I'm stronger next turn!", means: "I take a supplementary action with prayer"}
  - {said: "I just realised she's scared too. I gently talk to her about that until her grip loosens.", means: ["I take a perpendicular action with empathy", "I take a parallel action with empathy"]}
  - {said: "Turning your coat inside out bounces a haunting back, doesn't it? I block her with that!", means: "I take a perpendicular action with folklore"}
  - {said: "Is it bad that I kind of like her?", fiction: true}
  - {said: "Too scary, you win, Nanny!", means: I give}
- name: "solar, a chase through the skerries"
  mode: solo
  scenario:
    system: solar
    place: "a reef-strewn strait in a rising gale"
    characters:
      Captain Iveth:
        pronouns: she
        pools: {vigor: 4, instinct: 4, reason: 4}
        abilities: {endure: 1, react: 1, resist: 1, sailing: {rank: 2, pool: instinct}, gunnery: {rank: 2, pool: reason}, weather magic: {rank: 1, pool: vigor}, command: {rank: 1, pool: reason}}
        weapons: {Long Nine: [{bonus: 1}]}
    foes:
      Commodore Strake:
        pronouns: he
        pools: {vigor: 4, instinct: 3, reason: 4}
        abilities: {endure: 1, react: 0, resist: 2, seamanship: {rank: 2, pool: instinct}}
  setup:
  - {say: Captain Iveth contests Commodore Strake with sailing against seamanship, dice: {Captain Iveth: 0 0 0, Commodore Strake: 0 0 0}}
  - {say: Captain Iveth brings down the pain}
  lines:
  - {said: "I crowd on canvas until the masts complain, and draw away from him.", means: ["I take a perpendicular action with sailing", "I take a parallel action with sailing"]}
  - {said: "The stern guns speak.", means: ["I take a perpendicular action with gunnery", "I take a parallel action with gunnery"]}
  - {said: "Gulls blow past like torn-up letters.", fiction: true}
  - {said: "She unties the third knot in the witch's cord, and the squall falls upon his topsails.", means: ["I take a perpendicular action with weather magic", "I take a parallel action with weather magic"]}
  - {said: "\"Pull, my hearts, pull and be free of him!\"", means: ["I take a perpendicular action with command", "I take a parallel action with command"]}
  - {said: "Long Nine has waited all morning. I lay her on his foremast and touch the match.", means: ["I take a perpendicular action with gunnery, using Long Nine", "I take a parallel action with gunnery, using Long Nine"]}
  - {said: "As he bears down to board, I put the helm over and steal the very wind he meant to use.", means: "I take a perpendicular action with sailing"}
  - {said: "We batten down and suffer it.", means: "I take a defensive action with endure"}
  - {said: "I edge up to windward, asking nothing of this hour but advantage in the next.", means: "I take a supplementary action with sailing"}
  - {said: "What store of vigor is left her?", mentions: ["vigor"]}
  - {said: "A point of vigor goes out of me with the breath, and lightning finds his mainmast.", means: ["I take a perpendicular action with weather magic, spending 1 vigor", "I take a parallel action with weather magic, spending 1 vigor"]}
  - {said: "Let his broadside come; we shall not flinch from it, but give him ours in the same thunder.", means: "I take a parallel action with gunnery"}
  - {said: "Between the two black rocks called the Sisters there is a ship's width, and no more. I take her through, where he cannot follow.", means: ["I take a perpendicular action with sailing", "I take a parallel action with sailing"]}
  - {said: "I think of the orchard I shall never plant.", fiction: true}
  - {said: "I drive the weary watch aloft once more, and my voice alone wins us a cable's length.", means: ["I take a perpendicular action with command", "I take a parallel action with command"]}
  - {said: "Strike the colours.", means: I give}
  - {said: "Chain shot, into his rigging.", means: ["I take a perpendicular action with gunnery", "I take a parallel action with gunnery"]}
  - {said: "I throw myself flat as the splinters fly.", means: "I take a defensive action with react"}
  - {said: "Fog, at my whistling, swallows him among the reefs.", means: ["I take a perpendicular action with weather magic", "I take a parallel action with weather magic"]}
  - {said: "He has found a fair breeze, and I kill it in his sails before it can bring him on.", means: "I take a perpendicular action with weather magic"}
  - {said: "The guns are double-shotted and run out, there to bide their time.", means: "I take a supplementary action with gunnery"}
  - {said: "Spending of my instinct, I gybe across the tide race and leave him wallowing.", means: ["I take a perpendicular action with sailing, spending 1 instinct", "I take a parallel action with sailing, spending 1 instinct"]}
  - {said: "The cook is singing somewhere below, badly, bravely.", fiction: true}
  - {said: "One more ball from the Nine, low, at the waterline.", means: ["I take a perpendicular action with gunnery, using Long Nine", "I take a parallel action with gunnery, using Long Nine"]}
  - {said: "How stands my gunnery?", mentions: ["gunnery"]}
  - {said: "They look to me, grey with salt. I order the cargo over the side, and we leap ahead of him.", means: ["I take a perpendicular action with command", "I take a parallel action with command"]}
  - {said: "Careless of what he rakes from our decks, I hold my course and run for open sea.", means: "I take a parallel action with sailing"}
  - {said: "His trumpet promises pardon. I stop my heart against it, and do nothing more.", means: "I take a defensive action with resist"}
  - {said: "I call down hail on him.", means: ["I take a perpendicular action with weather magic", "I take a parallel action with weather magic"]}
  - {said: "A word to each gun captain, that they be steadier when the moment comes.", means: "I take a supplementary action with command"}
  - {said: "I outpoint him round the headland.", means: ["I take a perpendicular action with sailing", "I take a parallel action with sailing"]}
  - {said: "His marines are swinging over, and I rally the waist to throw them back.", means: "I take a perpendicular action with command"}
  - {said: "She lays her palm on the rail as on the neck of an old horse.", fiction: true}
  - {said: "Enough have drowned for my pride. We heave to, and I send him my sword.", means: I give}
- name: "solar, a cook-off for the emperor"
  mode: solo
  scenario:
    system: solar
    place: "a palace kitchen"
    characters:
      Mateo:
        pronouns: he
        pools: {vigor: 3, instinct: 5, reason: 4}
        abilities: {endure: 1, react: 1, resist: 1, cooking: {rank: 2, pool: instinct}, brewing: {rank: 2, pool: reason}, sabotage: {rank: 1, pool: reason}, charm: {rank: 1, pool: instinct}}
        weapons: {Copper Wok: [{bonus: 1}]}
    foes:
      Chef Bellamy:
        pronouns: she
        pools: {vigor: 4, instinct: 3, reason: 4}
        abilities: {endure: 1, react: 0, resist: 2, cuisine: {rank: 2, pool: instinct}}
  setup:
  - {say: Mateo contests Chef Bellamy with cooking against cuisine, dice: {Mateo: 0 0 0, Chef Bellamy: 0 0 0}}
  - {say: Mateo brings down the pain}
  lines:
  - {said: "sear the scallops and send them out", means: ["I take a perpendicular action with cooking", "I take a parallel action with cooking"]}
  - {said: "I pour the judges my smoked plum ale which is way better than her wine", means: ["I take a perpendicular action with brewing", "I take a parallel action with brewing"]}
  - {said: "swap her sugar for salt", means: ["I take a perpendicular action with sabotage", "I take a parallel action with sabotage"]}
  - {said: "god I'm actually hungry now", fiction: true}
  - {said: "I go over to the empress mother and give her my best smile and tell her the dish is named after her", means: ["I take a perpendicular action with charm", "I take a parallel action with charm"]}
  - {said: "noodles in the copper wok really high heat blow her out of the water", means: ["I take a perpendicular action with cooking, using Copper Wok", "I take a parallel action with cooking, using Copper Wok"]}
  - {said: "whoa get away from the grease fire", means: "I take a defensive action with react"}
  - {said: "she's doing a lemon thing to ruin their palates for mine so I answer it with a cream course that cancels hers", means: "I take a perpendicular action with cooking"}
  - {said: "just chopping onions and getting stock going for next round", means: "I take a supplementary action with cooking"}
  - {said: "tell me my instinct", mentions: ["instinct"]}
  - {said: "right this is the big one the souffle and I'm using an instinct point", means: ["I take a perpendicular action with cooking, spending 1 instinct", "I take a parallel action with cooking, spending 1 instinct"]}
  - {said: "she can mess with my station all she wants I'm not looking up I'm plating the duck", means: "I take a parallel action with cooking"}
  - {said: "while she's at the pantry I turn her oven all the way up", means: ["I take a perpendicular action with sabotage", "I take a parallel action with sabotage"]}
  - {said: "he tucks the towel back in his belt like his nan used to", fiction: true}
  - {said: "tap the ginger beer for them", means: ["I take a perpendicular action with brewing", "I take a parallel action with brewing"]}
  - {said: "yeah no I can't beat that I hand her my apron", means: I give}
  - {said: "sweet talk the head taster", means: ["I take a perpendicular action with charm", "I take a parallel action with charm"]}
  - {said: "she's screaming that I'm a fraud and I just breathe and don't rise to it", means: "I take a defensive action with resist"}
  - {said: "what have we got left eggs okay the most perfect omelette anyone ever ate goes up to the table", means: ["I take a perpendicular action with cooking", "I take a parallel action with cooking"]}
  - {said: "she's about to flambe so I pinch her gas line shut to stop it", means: "I take a perpendicular action with sabotage"}
  - {said: "start a quick ferment now so it pays off later", means: "I take a supplementary action with brewing"}
  - {said: "one reason to loosen the leg on her cake stand", means: ["I take a perpendicular action with sabotage, spending 1 reason", "I take a parallel action with sabotage, spending 1 reason"]}
  - {said: "there's a cat asleep in the flour bin", fiction: true}
  - {said: "toss the crab in my wok with chilli and serve it", means: ["I take a perpendicular action with cooking, using Copper Wok", "I take a parallel action with cooking, using Copper Wok"]}
  - {said: "is brewing a one or a two for me", mentions: ["brewing"]}
  - {said: "I've had this mead ageing nine years and I think it's time so out it comes to top her dessert", means: ["I take a perpendicular action with brewing", "I take a parallel action with brewing"]}
  - {said: "forget defending my dish let her trash it I'm out front winning the room over", means: "I take a parallel action with charm"}
  - {said: "burnt my hand but I'm just going to push through the pain this turn", means: "I take a defensive action with endure"}
  - {said: "dumplings next", means: ["I take a perpendicular action with cooking", "I take a parallel action with cooking"]}
  - {said: "be nice to the waiters so they'll help me out afterwards", means: "I take a supplementary action with charm"}
  - {said: "a little vinegar in her custard oops", means: ["I take a perpendicular action with sabotage", "I take a parallel action with sabotage"]}
  - {said: "when she starts complaining to the steward I slide in and get him laughing so it backfires", means: "I take a perpendicular action with charm"}
  - {said: "honestly who needs eleven kinds of fork", fiction: true}
  - {said: "I forfeit", means: I give}
- name: "solar, a card game for a riverboat"
  mode: solo
  scenario:
    system: solar
    place: "the saloon of a paddle steamer"
    characters:
      Delphine:
        pronouns: she
        pools: {vigor: 3, instinct: 4, reason: 5}
        abilities: {endure: 1, react: 1, resist: 1, cards: {rank: 2, pool: reason}, sleight of hand: {rank: 2, pool: instinct}, psychology: {rank: 1, pool: reason}, carousing: {rank: 1, pool: vigor}}
        weapons: {Marked Deck: [{bonus: 1}]}
    foes:
      Colonel Yancey:
        pronouns: he
        pools: {vigor: 4, instinct: 3, reason: 4}
        abilities: {endure: 1, react: 0, resist: 2, gambling: {rank: 2, pool: reason}}
  setup:
  - {say: Delphine contests Colonel Yancey with cards against gambling, dice: {Delphine: 0 0 0, Colonel Yancey: 0 0 0}}
  - {say: Delphine brings down the pain}
  lines:
  - {said: "Check-raise.", means: ["I take a perpendicular action with cards", "I take a parallel action with cards"]}
  - {said: "Bottom-deal myself the ace.", means: ["I take a perpendicular action with sleight of hand", "I take a parallel action with sleight of hand"]}
  - {said: "He tilts when he's pitied. I needle that, psychology.", means: ["I take a perpendicular action with psychology", "I take a parallel action with psychology"]}
  - {said: "Match him bourbon for bourbon till he can't count.", means: ["I take a perpendicular action with carousing", "I take a parallel action with carousing"]}
  - {said: "Nice, a riverboat, haven't had one since the old campaign.", fiction: true}
  - {said: "Playing the hand with Marked Deck for the extra harm.", means: ["I take a perpendicular action with cards, using Marked Deck", "I take a parallel action with cards, using Marked Deck"]}
  - {said: "He bets big, I come over the top to shut it down, perpendicular.", means: "I take a perpendicular action with cards"}
  - {said: "Poker face, defensive only.", means: "I take a defensive action with resist"}
  - {said: "Reading for tells, roll it forward as bonus dice.", means: "I take a supplementary action with psychology"}
  - {said: "Reason total?", mentions: ["reason"]}
  - {said: "Shove on the river, buying a die from reason.", means: ["I take a perpendicular action with cards, spending 1 reason", "I take a parallel action with cards, spending 1 reason"]}
  - {said: "Going parallel on cards, we both bleed chips.", means: "I take a parallel action with cards"}
  - {said: "Palm the queen, swap at showdown.", means: ["I take a perpendicular action with sleight of hand", "I take a parallel action with sleight of hand"]}
  - {said: "She stacks her chips by colour, pure habit.", fiction: true}
  - {said: "Slow-play the full house and let him hang himself.", means: ["I take a perpendicular action with cards", "I take a parallel action with cards"]}
  - {said: "Stakes are his, I'm out of the conflict.", means: I give}
  - {said: "One reason. I get in his head about the son who won't write.", means: ["I take a perpendicular action with psychology, spending 1 reason", "I take a parallel action with psychology, spending 1 reason"]}
  - {said: "He grabs for my sleeve, straight React to avoid.", means: "I take a defensive action with react"}
  - {said: "Rounds for the table, keep it loud, wear the old man out.", means: ["I take a perpendicular action with carousing", "I take a parallel action with carousing"]}
  - {said: "Contesting his cut with a pass that undoes it.", means: "I take a perpendicular action with sleight of hand"}
  - {said: "Limp a couple of cheap hands as setup, no harm intended.", means: "I take a supplementary action with cards"}
  - {said: "Ring in my marked cards on the shuffle and deal him a cooler.", means: ["I take a perpendicular action with sleight of hand, using Marked Deck", "I take a parallel action with sleight of hand, using Marked Deck"]}
  - {said: "Five-minute break after this one.", fiction: true}
  - {said: "Value bet, three streets.", means: ["I take a perpendicular action with cards", "I take a parallel action with cards"]}
  - {said: "List my gear.", mentions: ["Marked Deck|deck"]}
  - {said: "Make him doubt his read.", means: ["I take a perpendicular action with psychology", "I take a parallel action with psychology"]}
  - {said: "Trading harm, no opposition. I drink him under the table and take what comes.", means: "I take a parallel action with carousing"}
  - {said: "Endure versus the cigar smoke and the hour.", means: "I take a defensive action with endure"}
  - {said: "False riffle to stack his hand, instinct spend.", means: ["I take a perpendicular action with sleight of hand, spending 1 instinct", "I take a parallel action with sleight of hand, spending 1 instinct"]}
  - {said: "Supplementary, holding out a king for later.", means: "I take a supplementary action with sleight of hand"}
  - {said: "Pot odds are fine. Call and table the flush.", means: ["I take a perpendicular action with cards", "I take a parallel action with cards"]}
  - {said: "I call out the speech play as he makes it so it rebounds on him.", means: "I take a perpendicular action with psychology"}
  - {said: "\"Colonel of what, exactly?\" she wonders, not aloud.", fiction: true}
  - {said: "Math's bad from here. Take the boat.", means: I give}
- name: "solar, a border office"
  mode: solo
  scenario:
    system: solar
    place: "a customs shed on a mountain pass"
    characters:
      Ferenc:
        pronouns: he
        pools: {vigor: 3, instinct: 4, reason: 5}
        abilities: {endure: 1, react: 1, resist: 1, bureaucracy: {rank: 2, pool: reason}, bribery: {rank: 2, pool: instinct}, forgery: {rank: 1, pool: reason}, connections: {rank: 1, pool: instinct}, pleading: {rank: 1, pool: vigor}}
        weapons: {Ministry Stamp: [{bonus: 1}]}
    foes:
      Inspector Halm:
        pronouns: she
        pools: {vigor: 4, instinct: 3, reason: 4}
        abilities: {endure: 1, react: 0, resist: 2, regulations: {rank: 2, pool: reason}}
  setup:
  - {say: Ferenc contests Inspector Halm with bureaucracy against regulations, dice: {Ferenc: 0 0 0, Inspector Halm: 0 0 0}}
  - {say: Ferenc brings down the pain}
  lines:
  - {said: "Doesn't form twelve supersede form nine? I file a twelve and demand a receipt.", means: ["I take a perpendicular action with bureaucracy", "I take a parallel action with bureaucracy"]}
  - {said: "Everybody has rent to pay, so a banknote goes inside the passport.", means: ["I take a perpendicular action with bribery", "I take a parallel action with bribery"]}
  - {said: "If she wants a visa she shall have one, the ink's nearly dry, I made it myself.", means: ["I take a perpendicular action with forgery", "I take a parallel action with forgery"]}
  - {said: "I might mention my godfather the deputy minister, in fact I do.", means: ["I take a perpendicular action with connections", "I take a parallel action with connections"]}
  - {said: "How does a room get this brown?", fiction: true}
  - {said: "On my knees, then, begging.", means: ["I take a perpendicular action with pleading", "I take a parallel action with pleading"]}
  - {said: "What's a stamp for, after all? I bring the Ministry Stamp down on my own application.", means: ["I take a perpendicular action with bureaucracy, using Ministry Stamp", "I take a parallel action with bureaucracy, using Ministry Stamp"]}
  - {said: "She wants me to blurt something, which is why I'm only going to sit here and stay calm.", means: "I take a defensive action with resist"}
  - {said: "Ah, but she can't impound anything under appeal, so I block the seizure by lodging one.", means: "I take a perpendicular action with bureaucracy"}
  - {said: "It'd be smart to read the notice board first and pick up something for the next round.", means: "I take a supplementary action with bureaucracy"}
  - {said: "Now what did I have in instinct?", mentions: ["instinct"]}
  - {said: "I offer her the whole ham, plus an instinct point. Painful, that was a good ham.", means: ["I take a perpendicular action with bribery, spending 1 instinct", "I take a parallel action with bribery, spending 1 instinct"]}
  - {said: "It'll humiliate me and she'll use every word, but so be it, I sob about my sick mother.", means: "I take a parallel action with pleading"}
  - {said: "A one becomes a seven easily enough, so I alter the date and hand it back.", means: ["I take a perpendicular action with forgery", "I take a parallel action with forgery"]}
  - {said: "I straighten my hat, for all the good that does.", fiction: true}
  - {said: "Who do I know up here? Her superintendent, that's who, and I ring him.", means: ["I take a perpendicular action with connections", "I take a parallel action with connections"]}
  - {said: "Is it worth prison? No, I take the refusal and go home.", means: I give}
  - {said: "Nothing for it but to outlast the bench and the draught.", means: "I take a defensive action with endure"}
  - {said: "Since her hand's heading for the alarm, I stop it with a gold watch.", means: "I take a perpendicular action with bribery"}
  - {said: "\"Please, it's my daughter's wedding,\" and I mean it, too.", means: ["I take a perpendicular action with pleading", "I take a parallel action with pleading"]}
  - {said: "Practising the consul's signature under the desk should help in a minute.", means: "I take a supplementary action with forgery"}
  - {said: "Triplicate, because she'll hate that, with one reason spent.", means: ["I take a perpendicular action with bureaucracy, spending 1 reason", "I take a parallel action with bureaucracy, spending 1 reason"]}
  - {said: "Twenty years ago there wasn't even a border here. Just goats.", fiction: true}
  - {said: "I wonder what my forgery rank is.", mentions: ["forgery"]}
  - {said: "A letter of transit only needs to look right, so I fake one and finish it with the stamp.", means: ["I take a perpendicular action with forgery, using Ministry Stamp", "I take a parallel action with forgery, using Ministry Stamp"]}
  - {said: "Let her tear my luggage apart meanwhile, what do I care, I'm writing her up for a procedural breach.", means: "I take a parallel action with bureaucracy"}
  - {said: "Perhaps a donation to the officers' fund?", means: ["I take a perpendicular action with bribery", "I take a parallel action with bribery"]}
  - {said: "Oops, the shutter, I snatch my fingers back.", means: "I take a defensive action with react"}
  - {said: "Name-drop the bishop, that usually does it.", means: ["I take a perpendicular action with connections", "I take a parallel action with connections"]}
  - {said: "The porter knew my cousin, didn't he? I chat with him so I've someone in my corner later.", means: "I take a supplementary action with connections"}
  - {said: "I insist on the complaints book, since that goes to the capital.", means: ["I take a perpendicular action with bureaucracy", "I take a parallel action with bureaucracy"]}
  - {said: "She's lifting the red DENIED thing, so I get my entreaties in between it and the page.", means: "I take a perpendicular action with pleading"}
  - {said: "That clock's been at ten past since I came in, I swear.", fiction: true}
  - {said: "Well, that's me beaten.", means: I give}
- name: "solar, the hunt for an old boar"
  mode: solo
  scenario:
    system: solar
    place: "a beech wood in November"
    characters:
      Garrick:
        pronouns: he
        pools: {vigor: 5, instinct: 4, reason: 3}
        abilities: {endure: 1, react: 1, resist: 1, spear fighting: {rank: 2, pool: vigor}, archery: {rank: 2, pool: instinct}, traps: {rank: 1, pool: reason}, tracking: {rank: 1, pool: instinct}}
        weapons: {Ash Spear: [{bonus: 1}]}
    foes:
      Old Tusk:
        pronouns: it
        pools: {vigor: 4, instinct: 3, reason: 4}
        abilities: {endure: 1, react: 0, resist: 2, goring: {rank: 2, pool: vigor}}
  setup:
  - {say: Garrick contests Old Tusk with spear fighting against goring, dice: {Garrick: 0 0 0, Old Tusk: 0 0 0}}
  - {say: Garrick brings down the pain}
  lines:
  - {said: "I shoot an arrow behind its shoulder.", means: ["I take a perpendicular action with archery", "I take a parallel action with archery"]}
  - {said: "I thrust at its neck.", means: ["I take a perpendicular action with spear fighting", "I take a perpendicular action with spear fighting, using Ash Spear", "I take a parallel action with spear fighting", "I take a parallel action with spear fighting, using Ash Spear"]}
  - {said: "I pull the cord and drop the log on it.", means: ["I take a perpendicular action with traps", "I take a parallel action with traps"]}
  - {said: "I feel sorry for it, in a way.", fiction: true}
  - {said: "I follow the blood trail closely and give it no chance to rest.", means: ["I take a perpendicular action with tracking", "I take a parallel action with tracking"]}
  - {said: "I take the Ash Spear in both hands and drive it in.", means: ["I take a perpendicular action with spear fighting, using Ash Spear", "I take a parallel action with spear fighting, using Ash Spear"]}
  - {said: "It is charging. I set the butt in the ground so it runs onto the point before it can reach me.", means: ["I take a perpendicular action with spear fighting", "I take a perpendicular action with spear fighting, using Ash Spear"]}
  - {said: "I roll out of its path.", means: "I take a defensive action with react"}
  - {said: "I study the prints to learn which leg is lame, for use later.", means: "I take a supplementary action with tracking"}
  - {said: "How badly is Garrick wounded?", mentions: ["harm|unhurt"]}
  - {said: "I draw to the ear and loose, spending one instinct.", means: ["I take a perpendicular action with archery, spending 1 instinct", "I take a parallel action with archery, spending 1 instinct"]}
  - {said: "I know it will gore me. I accept that and stab for the heart.", means: ["I take a parallel action with spear fighting", "I take a parallel action with spear fighting, using Ash Spear"]}
  - {said: "I lead it over the pit with the stakes.", means: ["I take a perpendicular action with traps", "I take a parallel action with traps"]}
  - {said: "Leaves keep falling, very quietly.", fiction: true}
  - {said: "Another shaft, into the flank.", means: ["I take a perpendicular action with archery", "I take a parallel action with archery"]}
  - {said: "I cannot do it. I give up the hunt.", means: I give}
  - {said: "The village needs this meat. I put a vigor point into a low jab under the ribs.", means: ["I take a perpendicular action with spear fighting, spending 1 vigor", "I take a perpendicular action with spear fighting, using Ash Spear, spending 1 vigor", "I take a parallel action with spear fighting, spending 1 vigor", "I take a parallel action with spear fighting, using Ash Spear, spending 1 vigor"]}
  - {said: "I brace and take the blow.", means: "I take a defensive action with endure"}
  - {said: "I jerk the snare tight on its hind leg.", means: ["I take a perpendicular action with traps", "I take a parallel action with traps"]}
  - {said: "I put an arrow in its snout to break the rush.", means: "I take a perpendicular action with archery"}
  - {said: "I bend a sapling and rig it, to be ready for the next pass.", means: "I take a supplementary action with traps"}
  - {said: "It thinks it has lost me in the bracken. I read the signs and run it down until it is blown.", means: ["I take a perpendicular action with tracking", "I take a parallel action with tracking"]}
  - {said: "Garrick touches the charm his daughter made.", fiction: true}
  - {said: "I hit it across the eyes with the shaft of my spear.", means: ["I take a perpendicular action with spear fighting, using Ash Spear", "I take a parallel action with spear fighting, using Ash Spear"]}
  - {said: "What is my archery score?", mentions: ["archery"]}
  - {said: "From the stump, I try for the eye with my bow.", means: ["I take a perpendicular action with archery", "I take a parallel action with archery"]}
  - {said: "I stand in the open and keep shooting, and do nothing to protect myself.", means: "I take a parallel action with archery"}
  - {said: "The squealing is terrible, but I hold my nerve.", means: "I take a defensive action with resist"}
  - {said: "I spring the spiked branch on it with a point of reason.", means: ["I take a perpendicular action with traps, spending 1 reason", "I take a parallel action with traps, spending 1 reason"]}
  - {said: "I nock and take careful aim without shooting yet.", means: "I take a supplementary action with archery"}
  - {said: "I lunge at it as it turns.", means: ["I take a perpendicular action with spear fighting", "I take a perpendicular action with spear fighting, using Ash Spear", "I take a parallel action with spear fighting", "I take a parallel action with spear fighting, using Ash Spear"]}
  - {said: "I kick the tripline taut so that it falls instead of hitting me.", means: "I take a perpendicular action with traps"}
  - {said: "\"You killed my dog,\" I say quietly. I am not even angry any more.", fiction: true}
  - {said: "The boar has beaten me, and I let it go.", means: I give}
- name: "solar, a dogfight in the rings"
  mode: solo
  scenario:
    system: solar
    place: "the ice rings of a gas giant"
    characters:
      Rook:
        pronouns: she
        pools: {vigor: 3, instinct: 5, reason: 4}
        abilities: {endure: 1, react: 1, resist: 1, piloting: {rank: 2, pool: instinct}, shooting: {rank: 2, pool: instinct}, electronics: {rank: 1, pool: reason}, demolitions: {rank: 1, pool: reason}}
        weapons: {Rail Cannon: [{bonus: 1}]}
    foes:
      Ace Varga:
        pronouns: he
        pools: {vigor: 4, instinct: 3, reason: 4}
        abilities: {endure: 1, react: 0, resist: 2, dogfighting: {rank: 2, pool: instinct}}
  setup:
  - {say: Rook contests Ace Varga with piloting against dogfighting, dice: {Rook: 0 0 0, Ace Varga: 0 0 0}}
  - {say: Rook brings down the pain}
  lines:
  - {said: "Guns, guns, guns.", means: ["I take a perpendicular action with shooting", "I take a parallel action with shooting"]}
  - {said: "Drag him through the debris and scrape him off on a berg.", means: ["I take a perpendicular action with piloting", "I take a parallel action with piloting"]}
  - {said: "EW suite, fry his avionics.", means: ["I take a perpendicular action with electronics", "I take a parallel action with electronics"]}
  - {said: "Mine out the back, short fuse.", means: ["I take a perpendicular action with demolitions", "I take a parallel action with demolitions"]}
  - {said: "Comms are all static and somebody's bad jazz.", fiction: true}
  - {said: "Rail Cannon, centre mass.", means: ["I take a perpendicular action with shooting, using Rail Cannon", "I take a parallel action with shooting, using Rail Cannon"]}
  - {said: "Scissors against his attack run, force the overshoot into the ice. That's opposed.", means: "I take a perpendicular action with piloting"}
  - {said: "Break left, pure evasion.", means: "I take a defensive action with react"}
  - {said: "Painting him for a lock, dice carry over.", means: "I take a supplementary action with electronics"}
  - {said: "Status on instinct.", mentions: ["instinct"]}
  - {said: "Deflection shot with an instinct kicker.", means: ["I take a perpendicular action with shooting, spending 1 instinct", "I take a parallel action with shooting, spending 1 instinct"]}
  - {said: "Head-on joust, neither of us blocks. Hold the trigger down.", means: "I take a parallel action with shooting"}
  - {said: "That moonlet's mostly methane. Detonate it as he passes.", means: ["I take a perpendicular action with demolitions", "I take a parallel action with demolitions"]}
  - {said: "Rook taps the photo on the dash.", fiction: true}
  - {said: "High-g spiral till his airframe cracks, pool point from instinct.", means: ["I take a perpendicular action with piloting, spending 1 instinct", "I take a parallel action with piloting, spending 1 instinct"]}
  - {said: "Punching out, his win.", means: I give}
  - {said: "Feed ghost returns to his radar so he flies into a rock.", means: ["I take a perpendicular action with electronics", "I take a parallel action with electronics"]}
  - {said: "Tanking the g-load on Endure.", means: "I take a defensive action with endure"}
  - {said: "Strafe the engines.", means: ["I take a perpendicular action with shooting", "I take a parallel action with shooting"]}
  - {said: "Jam the missile and walk it back to sender, perp.", means: "I take a perpendicular action with electronics"}
  - {said: "Manoeuvre only, getting on his six for the follow-up.", means: "I take a supplementary action with piloting"}
  - {said: "Shaped charge on the drop tank, jettison, boom. Mark off a reason.", means: ["I take a perpendicular action with demolitions, spending 1 reason", "I take a parallel action with demolitions, spending 1 reason"]}
  - {said: "Squadron's going to be insufferable about this.", fiction: true}
  - {said: "He's at harm three or so, I figure. Finish it with the railgun.", means: ["I take a perpendicular action with shooting, using Rail Cannon", "I take a parallel action with shooting, using Rail Cannon"]}
  - {said: "Demolitions rank, quick.", mentions: ["demolitions"]}
  - {said: "Flip and burn, cook his canopy in my exhaust.", means: ["I take a perpendicular action with piloting", "I take a parallel action with piloting"]}
  - {said: "Danger close, I take mine and he takes his: blow the whole rack.", means: "I take a parallel action with demolitions"}
  - {said: "Ignore the trash talk, Resist, no attack.", means: "I take a defensive action with resist"}
  - {said: "Overload his reactor telemetry.", means: ["I take a perpendicular action with electronics", "I take a parallel action with electronics"]}
  - {said: "Arm the charges now, cash in next volley.", means: "I take a supplementary action with demolitions"}
  - {said: "Snap burst as he crosses the nose.", means: ["I take a perpendicular action with shooting", "I take a parallel action with shooting"]}
  - {said: "Shoot his torpedo in the tube before launch, cancelling his action.", means: "I take a perpendicular action with shooting"}
  - {said: "Hell of a view, for the record.", fiction: true}
  - {said: "Bingo fuel and no outs. I signal surrender.", means: I give}
- name: "solar, a quarrel over a will"
  mode: solo
  scenario:
    system: solar
    place: "a solicitor's parlour after the funeral"
    characters:
      Philippa:
        pronouns: she
        pools: {vigor: 2, instinct: 5, reason: 5}
        abilities: {endure: 1, react: 1, resist: 1, guilt-tripping: {rank: 2, pool: instinct}, genealogy: {rank: 2, pool: reason}, gossip: {rank: 1, pool: instinct}, accounting: {rank: 1, pool: reason}}
        weapons: {Late Aunt's Diary: [{bonus: 1}]}
    foes:
      Cousin Rupert:
        pronouns: he
        pools: {vigor: 4, instinct: 3, reason: 4}
        abilities: {endure: 1, react: 0, resist: 2, bullying: {rank: 2, pool: vigor}}
  setup:
  - {say: Philippa contests Cousin Rupert with guilt-tripping against bullying, dice: {Philippa: 0 0 0, Cousin Rupert: 0 0 0}}
  - {say: Philippa brings down the pain}
  lines:
  - {said: "\"No, you have the house, Rupert. I only nursed her for eleven years.\"", means: ["I take a perpendicular action with guilt-tripping", "I take a parallel action with guilt-tripping"]}
  - {said: "I trace the family tree to the awkward twig where he turns out not to be on it.", means: ["I take a perpendicular action with genealogy", "I take a parallel action with genealogy"]}
  - {said: "I let slip about Brighton.", means: ["I take a perpendicular action with gossip", "I take a parallel action with gossip"]}
  - {said: "Funny thing, arithmetic. I total up his little loans from her, with interest, aloud.", means: ["I take a perpendicular action with accounting", "I take a parallel action with accounting"]}
  - {said: "The ham sandwiches are curling in sympathy.", fiction: true}
  - {said: "A choice bit of scandal from the Late Aunt's Diary, in her voice.", means: ["I take a perpendicular action with gossip, using Late Aunt's Diary", "I take a parallel action with gossip, using Late Aunt's Diary"]}
  - {said: "I let him bellow and think about hydrangeas.", means: "I take a defensive action with resist"}
  - {said: "The moment he claims he paid for the roof, I stop him with the receipt.", means: "I take a perpendicular action with accounting"}
  - {said: "Off to top up Aunt Vi's sherry and collect some dirt for later use.", means: "I take a supplementary action with gossip"}
  - {said: "What's in the instinct kitty?", mentions: ["instinct"]}
  - {said: "One brave, wounded sniff, with a point of instinct on top.", means: ["I take a perpendicular action with guilt-tripping, spending 1 instinct", "I take a parallel action with guilt-tripping, spending 1 instinct"]}
  - {said: "He may call me whatever he likes and I shan't lift a finger. I just go on about how she asked for him at the end.", means: "I take a parallel action with guilt-tripping"}
  - {said: "Second cousin, dear, and once removed.", means: ["I take a perpendicular action with genealogy", "I take a parallel action with genealogy"]}
  - {said: "Black has never been my colour.", fiction: true}
  - {said: "I audit him.", means: ["I take a perpendicular action with accounting", "I take a parallel action with accounting"]}
  - {said: "Take the beastly house, it's got dry rot.", means: I give}
  - {said: "One hates to spread things. I tell the room why he really left the bank.", means: ["I take a perpendicular action with gossip", "I take a parallel action with gossip"]}
  - {said: "I dodge the flying teacake.", means: "I take a defensive action with react"}
  - {said: "I wonder aloud who it was that missed her ninetieth for golf.", means: ["I take a perpendicular action with guilt-tripping", "I take a parallel action with guilt-tripping"]}
  - {said: "He plays the eldest-male card, which I trump with great-uncle Osbert's first marriage.", means: "I take a perpendicular action with genealogy"}
  - {said: "A peaceful minute with the bank statements, sharpening things for the next round.", means: "I take a supplementary action with accounting"}
  - {said: "Reason point, please: the parish register has him born fourteen months after his father sailed.", means: ["I take a perpendicular action with genealogy, spending 1 reason", "I take a parallel action with genealogy, spending 1 reason"]}
  - {said: "I dab at an eye, chiefly because of the lilies.", fiction: true}
  - {said: "I show him the diary page where she waited up for him all Christmas, and watch him shrivel.", means: ["I take a perpendicular action with guilt-tripping, using Late Aunt's Diary", "I take a parallel action with guilt-tripping, using Late Aunt's Diary"]}
  - {said: "Just how good am I at genealogy, officially?", mentions: ["genealogy"]}
  - {said: "His expenses as executor include a boat, I observe.", means: ["I take a perpendicular action with accounting", "I take a parallel action with accounting"]}
  - {said: "Mutual destruction it is! He can tell them mine while I tell them his, starting with the au pair.", means: "I take a parallel action with gossip"}
  - {said: "I weather another hour on the horsehair sofa.", means: "I take a defensive action with endure"}
  - {said: "Cue the martyred sigh.", means: ["I take a perpendicular action with guilt-tripping", "I take a parallel action with guilt-tripping"]}
  - {said: "I get the family Bible down, purely as groundwork.", means: "I take a supplementary action with genealogy"}
  - {said: "A word in his wife's ear about the florist.", means: ["I take a perpendicular action with gossip", "I take a parallel action with gossip"]}
  - {said: "As he winds up to shout, I forestall it with \"In her own parlour, and her not cold.\"", means: "I take a perpendicular action with guilt-tripping"}
  - {said: "Auntie would have adored this. She always did like a blood sport.", fiction: true}
  - {said: "I know when I'm licked, and I sign.", means: I give}
- name: "solar, a duel inside a child's dream"
  mode: solo
  scenario:
    system: solar
    place: "a dreamed city of staircases"
    characters:
      Senna:
        pronouns: they
        pools: {vigor: 3, instinct: 5, reason: 4}
        abilities: {endure: 1, react: 1, resist: 1, dream walking: {rank: 2, pool: instinct}, shapeshifting: {rank: 2, pool: vigor}, curses: {rank: 1, pool: reason}, storytelling: {rank: 1, pool: reason}}
        weapons: {Moth Lantern: [{bonus: 1}]}
    foes:
      Sleep Eater:
        pronouns: it
        pools: {vigor: 4, instinct: 3, reason: 4}
        abilities: {endure: 1, react: 0, resist: 2, nightmare: {rank: 2, pool: instinct}}
  setup:
  - {say: Senna contests Sleep Eater with dream walking against nightmare, dice: {Senna: 0 0 0, Sleep Eater: 0 0 0}}
  - {say: Senna brings down the pain}
  lines:
  - {said: "I take hold of the dream by its hem and turn the stair to water beneath the thing.", means: ["I take a perpendicular action with dream walking", "I take a parallel action with dream walking"]}
  - {said: "I become a lynx and go for its throat.", means: ["I take a perpendicular action with shapeshifting", "I take a parallel action with shapeshifting"]}
  - {said: "\"May you hunger, and may all you swallow be morning.\"", means: ["I take a perpendicular action with curses", "I take a parallel action with curses"]}
  - {said: "Once, I begin, there was a monster who was very small; and as I tell it, it dwindles.", means: ["I take a perpendicular action with storytelling", "I take a parallel action with storytelling"]}
  - {said: "Every window here looks onto the same afternoon.", fiction: true}
  - {said: "Raising the Moth Lantern, I burn a hole in its nightmare.", means: ["I take a perpendicular action with dream walking, using Moth Lantern", "I take a parallel action with dream walking, using Moth Lantern"]}
  - {said: "I remember my name, and hold to it.", means: "I take a defensive action with resist"}
  - {said: "It stoops as an owl, and I rise as an eagle to meet and overbear it.", means: "I take a perpendicular action with shapeshifting"}
  - {said: "I wander a while in the deeper sleep, learning doors I shall want presently.", means: "I take a supplementary action with dream walking"}
  - {said: "Is my instinct much diminished?", mentions: ["instinct"]}
  - {said: "I lay the ninefold malediction on it, and pay a point of reason for the words.", means: ["I take a perpendicular action with curses, spending 1 reason", "I take a parallel action with curses, spending 1 reason"]}
  - {said: "Its teeth may have what they find. I am a bear now, and I only maul.", means: "I take a parallel action with shapeshifting"}
  - {said: "I dream the sun up, full in its face.", means: ["I take a perpendicular action with dream walking", "I take a parallel action with dream walking"]}
  - {said: "Senna misses the weight of having a body.", fiction: true}
  - {said: "I tell the ending in which it loses.", means: ["I take a perpendicular action with storytelling", "I take a parallel action with storytelling"]}
  - {said: "I loosen my hands, and the dream is the Eater's.", means: I give}
  - {said: "Vigor, one draught of it, and I am a serpent tightening.", means: ["I take a perpendicular action with shapeshifting, spending 1 vigor", "I take a parallel action with shapeshifting, spending 1 vigor"]}
  - {said: "I slip aside like smoke.", means: "I take a defensive action with react"}
  - {said: "A hex upon its thousand eyes.", means: ["I take a perpendicular action with curses", "I take a parallel action with curses"]}
  - {said: "It has begun the old tale of the cellar. I take the sentence from its mouth and finish it otherwise.", means: "I take a perpendicular action with storytelling"}
  - {said: "To the child I whisper only a beginning, a seed for later harvest.", means: "I take a supplementary action with storytelling"}
  - {said: "Here distance is a matter of opinion. I fold the street shut upon it.", means: ["I take a perpendicular action with dream walking", "I take a parallel action with dream walking"]}
  - {said: "Far above, in the waking world, someone is running a bath.", fiction: true}
  - {said: "By the lantern's light I pronounce its withering.", means: ["I take a perpendicular action with curses, using Moth Lantern", "I take a parallel action with curses, using Moth Lantern"]}
  - {said: "What rank have I in shapeshifting?", mentions: ["shapeshifting"]}
  - {said: "Wasps, a whole gown of them, is what I turn into, and I settle on it stinging.", means: ["I take a perpendicular action with shapeshifting", "I take a parallel action with shapeshifting"]}
  - {said: "Though it feed on me all the while, unhindered, I spit my grandmother's blight into it.", means: "I take a parallel action with curses"}
  - {said: "The weight comes down on my chest, and I abide.", means: "I take a defensive action with endure"}
  - {said: "The child knows a story about a brave tailor. I recount it so well that the shears appear in the creature's side.", means: ["I take a perpendicular action with storytelling", "I take a parallel action with storytelling"]}
  - {said: "I let my bones go soft, in readiness for the next shape.", means: "I take a supplementary action with shapeshifting"}
  - {said: "With a point of instinct I unmake the dark it stands in.", means: ["I take a perpendicular action with dream walking, spending 1 instinct", "I take a parallel action with dream walking, spending 1 instinct"]}
  - {said: "The floor it would drop from under me I dream back again, and over its head.", means: "I take a perpendicular action with dream walking"}
  - {said: "I have been afraid so long it is almost company.", fiction: true}
  - {said: "It is the stronger, and I own it.", means: I give}
- name: "solar, a prison yard bout"
  mode: solo
  scenario:
    system: solar
    place: "the exercise yard of an island prison"
    characters:
      Dunne:
        pronouns: he
        pools: {vigor: 6, instinct: 3, reason: 2}
        abilities: {endure: 1, react: 1, resist: 1, boxing: {rank: 2, pool: vigor}, insults: {rank: 2, pool: instinct}, anatomy: {rank: 1, pool: reason}, athletics: {rank: 1, pool: vigor}}
        weapons: {Lead Knuckles: [{bonus: 1}]}
    foes:
      Mad Ollie:
        pronouns: he
        pools: {vigor: 4, instinct: 3, reason: 4}
        abilities: {endure: 1, react: 0, resist: 2, brawling: {rank: 2, pool: vigor}}
  setup:
  - {say: Dunne contests Mad Ollie with boxing against brawling, dice: {Dunne: 0 0 0, Mad Ollie: 0 0 0}}
  - {say: Dunne brings down the pain}
  lines:
  - {said: "jab jab cross", means: ["I take a perpendicular action with boxing", "I take a parallel action with boxing"]}
  - {said: "I tell him his mum hits harder and she visits me more", means: ["I take a perpendicular action with insults", "I take a parallel action with insults"]}
  - {said: "I was a medic so I know exactly where the nerve is in his arm and I dig my thumb in", means: ["I take a perpendicular action with anatomy", "I take a parallel action with anatomy"]}
  - {said: "run him round the yard till he's gasping", means: ["I take a perpendicular action with athletics", "I take a parallel action with athletics"]}
  - {said: "smells like cabbage out here", fiction: true}
  - {said: "slip the lead knuckles on and crack him in the jaw", means: ["I take a perpendicular action with boxing, using Lead Knuckles", "I take a parallel action with boxing, using Lead Knuckles"]}
  - {said: "bob and weave that's it", means: "I take a defensive action with react"}
  - {said: "wait for the haymaker and beat it with a counter right over the top", means: "I take a perpendicular action with boxing"}
  - {said: "I'm only watching how he breathes to find the bad rib for next time", means: "I take a supplementary action with anatomy"}
  - {said: "what's my vigor down to", mentions: ["vigor"]}
  - {said: "uppercut and stick a vigor on it", means: ["I take a perpendicular action with boxing, spending 1 vigor", "I take a parallel action with boxing, spending 1 vigor"]}
  - {said: "hands down toe to toe he gets his I get mine", means: "I take a parallel action with boxing"}
  - {said: "call him a grass in front of everybody", means: ["I take a perpendicular action with insults", "I take a parallel action with insults"]}
  - {said: "forty one days left that's all I had forty one days", fiction: true}
  - {said: "no I'm not backing off I'm going to the body with both hands", means: ["I take a perpendicular action with boxing", "I take a parallel action with boxing"]}
  - {said: "I stay down for the count", means: I give}
  - {said: "pressure point under the ear", means: ["I take a perpendicular action with anatomy", "I take a parallel action with anatomy"]}
  - {said: "cover up and soak it", means: "I take a defensive action with endure"}
  - {said: "sprint jump off the bench and land on him use a vigor for that", means: ["I take a perpendicular action with athletics, spending 1 vigor", "I take a parallel action with athletics, spending 1 vigor"]}
  - {said: "right as he's winding up I say the thing about his ears so he loses it and hits the wall instead", means: "I take a perpendicular action with insults"}
  - {said: "bounce on my toes get loose build up for the next one", means: "I take a supplementary action with athletics"}
  - {said: "left hook", means: ["I take a perpendicular action with boxing", "I take a parallel action with boxing"]}
  - {said: "the guard in the tower's eating an apple like it's the telly", fiction: true}
  - {said: "the liver's just under there on the right so that's exactly where the knuckles go", means: ["I take a perpendicular action with anatomy, using Lead Knuckles", "I take a parallel action with anatomy, using Lead Knuckles"]}
  - {said: "how much damage have I taken so far", mentions: ["harm|unhurt"]}
  - {said: "oi ollie you big wet lettuce is that all you've got", means: ["I take a perpendicular action with insults", "I take a parallel action with insults"]}
  - {said: "I just charge flat out and bowl him over never mind what I run into", means: "I take a parallel action with athletics"}
  - {said: "he's going on about my wife and I am not biting", means: "I take a defensive action with resist"}
  - {said: "so he's dropped his guard a bit hasn't he good straight one on the nose then", means: ["I take a perpendicular action with boxing", "I take a parallel action with boxing"]}
  - {said: "throw a few feints not to land just to open him up for after", means: "I take a supplementary action with boxing"}
  - {said: "hurdle the bench and barge him", means: ["I take a perpendicular action with athletics", "I take a parallel action with athletics"]}
  - {said: "he's going for the choke but I know which way a wrist doesn't bend so I stop it there", means: "I take a perpendicular action with anatomy"}
  - {said: "I crack my neck", fiction: true}
  - {said: "okay okay he can have the top bunk I'm done", means: I give}
- name: "solar, courting the lighthouse keeper"
  mode: solo
  scenario:
    system: solar
    place: "the rocks below a lighthouse"
    characters:
      Pim:
        pronouns: he
        pools: {vigor: 3, instinct: 5, reason: 3}
        abilities: {endure: 1, react: 1, resist: 1, singing: {rank: 2, pool: instinct}, painting: {rank: 2, pool: reason}, sincerity: {rank: 1, pool: instinct}, clowning: {rank: 1, pool: vigor}}
        weapons: {Little Concertina: [{bonus: 1}]}
    foes:
      Keeper Astrid:
        pronouns: she
        pools: {vigor: 4, instinct: 3, reason: 4}
        abilities: {endure: 1, react: 0, resist: 2, aloofness: {rank: 2, pool: reason}}
  setup:
  - {say: Pim contests Keeper Astrid with singing against aloofness, dice: {Pim: 0 0 0, Keeper Astrid: 0 0 0}}
  - {say: Pim brings down the pain}
  lines:
  - {said: "Can I serenade her?", means: ["I take a perpendicular action with singing", "I take a parallel action with singing"]}
  - {said: "I want to show her the portrait I did of her in the storm!", means: ["I take a perpendicular action with painting", "I take a parallel action with painting"]}
  - {said: "What if I just honestly tell her I love her? I'll do that.", means: ["I take a perpendicular action with sincerity", "I take a parallel action with sincerity"]}
  - {said: "Could I juggle three mackerel and fall over to make her laugh?", means: ["I take a perpendicular action with clowning", "I take a parallel action with clowning"]}
  - {said: "I'm blushing in real life!", fiction: true}
  - {said: "Ooh, I have a Little Concertina! I play it and sing the one about the selkie.", means: ["I take a perpendicular action with singing, using Little Concertina", "I take a parallel action with singing, using Little Concertina"]}
  - {said: "That was so mean, but can I try to not be crushed?", means: "I take a defensive action with resist"}
  - {said: "She's about to say I only like the idea of her, and I want to stop that by naming real things I love.", means: "I take a perpendicular action with sincerity"}
  - {said: "Is it possible to only sketch for now, and get a bonus when I finish it?", means: "I take a supplementary action with painting"}
  - {said: "Do I still have some instinct to use?", mentions: ["instinct"]}
  - {said: "Big high note, with one of my instinct points!", means: ["I take a perpendicular action with singing, spending 1 instinct", "I take a parallel action with singing, spending 1 instinct"]}
  - {said: "Even if she breaks my heart at the same time, I'm not guarding it, I say everything.", means: "I take a parallel action with sincerity"}
  - {said: "Silly walk along the sea wall!", means: ["I take a perpendicular action with clowning", "I take a parallel action with clowning"]}
  - {said: "Pim waves at a seal.", fiction: true}
  - {said: "Am I allowed to paint her whole boat with sunflowers? I do it to win her over.", means: ["I take a perpendicular action with painting", "I take a parallel action with painting"]}
  - {said: "I think she really means no, so I'll accept it and go home.", means: I give}
  - {said: "\"I row out here every day because it's the best part of my day.\"", means: ["I take a perpendicular action with sincerity", "I take a parallel action with sincerity"]}
  - {said: "She's emptying a bucket?! Jump back!", means: "I take a defensive action with react"}
  - {said: "Let's try a lullaby through the keyhole.", means: ["I take a perpendicular action with singing", "I take a parallel action with singing"]}
  - {said: "When she goes to shut the window, can I foil it by getting my hat comically stuck in there?", means: "I take a perpendicular action with clowning"}
  - {said: "I hum some scales to warm up for the real song.", means: "I take a supplementary action with singing"}
  - {said: "I'd like to use a reason point and dash off a watercolour of the view she misses from home.", means: ["I take a perpendicular action with painting, spending 1 reason", "I take a parallel action with painting, spending 1 reason"]}
  - {said: "Do you think puffins get married? I bet they do.", fiction: true}
  - {said: "I make the concertina do rude noises and act all shocked at it!", means: ["I take a perpendicular action with clowning, using Little Concertina", "I take a parallel action with clowning, using Little Concertina"]}
  - {said: "Is clowning one of my good ones?", mentions: ["clowning"]}
  - {said: "I admit I'm terrified of the sea and came anyway.", means: ["I take a perpendicular action with sincerity", "I take a parallel action with sincerity"]}
  - {said: "She can heckle as much as she likes, I'll take it and keep belting out the chorus!", means: "I take a parallel action with singing"}
  - {said: "A wave's coming, so I just hang on and get soaked.", means: "I take a defensive action with endure"}
  - {said: "Maybe I mime being a lighthouse at her?", means: ["I take a perpendicular action with clowning", "I take a parallel action with clowning"]}
  - {said: "Can I goof around with her dog first so it's on my side afterwards?", means: "I take a supplementary action with clowning"}
  - {said: "Okay, I've got it. I sing her name in a little made-up ballad!", means: ["I take a perpendicular action with singing", "I take a parallel action with singing"]}
  - {said: "She says nothing here is beautiful, and I cut her off by holding up my canvas to prove it wrong.", means: "I take a perpendicular action with painting"}
  - {said: "I should not have worn my nice shoes.", fiction: true}
  - {said: "How do I give in? I give in.", means: I give}
- name: "solar, a court martial"
  mode: solo
  scenario:
    system: solar
    place: "a requisitioned schoolroom"
    characters:
      Lieutenant Amara:
        pronouns: she
        pools: {vigor: 3, instinct: 3, reason: 6}
        abilities: {endure: 1, react: 1, resist: 1, forensics: {rank: 2, pool: reason}, deduction: {rank: 2, pool: reason}, tactics: {rank: 1, pool: reason}, reputation: {rank: 1, pool: instinct}}
        weapons: {Field Logbook: [{bonus: 1}]}
    foes:
      Major Voss:
        pronouns: he
        pools: {vigor: 4, instinct: 3, reason: 4}
        abilities: {endure: 1, react: 0, resist: 2, law: {rank: 2, pool: reason}}
  setup:
  - {say: Lieutenant Amara contests Major Voss with forensics against law, dice: {Lieutenant Amara: 0 0 0, Major Voss: 0 0 0}}
  - {say: Lieutenant Amara brings down the pain}
  lines:
  - {said: "I show the panel that the bullet came from an officer's pistol.", means: ["I take a perpendicular action with forensics", "I take a parallel action with forensics"]}
  - {said: "If the bridge was down at four, he cannot have had the order at five. I say so.", means: ["I take a perpendicular action with deduction", "I take a parallel action with deduction"]}
  - {said: "I explain on the map why holding that ridge was impossible.", means: ["I take a perpendicular action with tactics", "I take a parallel action with tactics"]}
  - {said: "I stand on my twelve years of good service.", means: ["I take a perpendicular action with reputation", "I take a parallel action with reputation"]}
  - {said: "There are still children's drawings on the wall.", fiction: true}
  - {said: "I use the Field Logbook to show that his times do not add up.", means: ["I take a perpendicular action with deduction, using Field Logbook", "I take a parallel action with deduction, using Field Logbook"]}
  - {said: "He calls me a coward. I keep my composure and say nothing.", means: "I take a defensive action with resist"}
  - {said: "He offers the signed order, and I stop it being admitted by showing the ink is too fresh.", means: "I take a perpendicular action with forensics"}
  - {said: "I examine the tunic carefully so that I can use it later.", means: "I take a supplementary action with forensics"}
  - {said: "I would like to know my reason pool.", mentions: ["reason"]}
  - {said: "With one point of reason, I demonstrate that my retreat saved the whole flank.", means: ["I take a perpendicular action with tactics, spending 1 reason", "I take a parallel action with tactics, spending 1 reason"]}
  - {said: "I will not answer his charges, and they may hurt me. I simply ask every soldier who trusts my name to stand.", means: "I take a parallel action with reputation"}
  - {said: "I present the powder burns.", means: ["I take a perpendicular action with forensics", "I take a parallel action with forensics"]}
  - {said: "Private Ellis was nineteen.", fiction: true}
  - {said: "Only one man had the cipher key, so I conclude aloud that it was him.", means: ["I take a perpendicular action with deduction", "I take a parallel action with deduction"]}
  - {said: "I plead guilty.", means: I give}
  - {said: "I remind them who held Karsa Ford.", means: ["I take a perpendicular action with reputation", "I take a parallel action with reputation"]}
  - {said: "My wound has opened, and I just try to stay standing.", means: "I take a defensive action with endure"}
  - {said: "His guns were on the wrong slope. I take the court through what that cost us.", means: ["I take a perpendicular action with tactics", "I take a parallel action with tactics"]}
  - {said: "I interrupt his account at the point where it contradicts itself, so he cannot finish it.", means: "I take a perpendicular action with deduction"}
  - {said: "I set out the sand table to prepare my next argument.", means: "I take a supplementary action with tactics"}
  - {said: "I match the mud on his boots to the quarry, and I am spending a reason on it.", means: ["I take a perpendicular action with forensics, spending 1 reason", "I take a parallel action with forensics, spending 1 reason"]}
  - {said: "She squares her cap on the desk.", fiction: true}
  - {said: "I read our positions from the logbook to prove the attack was badly planned.", means: ["I take a perpendicular action with tactics, using Field Logbook", "I take a parallel action with tactics, using Field Logbook"]}
  - {said: "What does my sheet say for tactics?", mentions: ["tactics"]}
  - {said: "I point out the gap in his story.", means: ["I take a perpendicular action with deduction", "I take a parallel action with deduction"]}
  - {said: "While he attacks my record unopposed, I go on laying out the fingerprints.", means: "I take a parallel action with forensics"}
  - {said: "I catch myself just before I walk into his trick question.", means: "I take a defensive action with react"}
  - {said: "I let my medals speak against him, for one instinct.", means: ["I take a perpendicular action with reputation, spending 1 instinct", "I take a parallel action with reputation, spending 1 instinct"]}
  - {said: "I think quietly about who gained from this. It should help me in the next exchange.", means: "I take a supplementary action with deduction"}
  - {said: "The wounds were in their backs, from our own shells, and I enter the surgeon's photographs.", means: ["I take a perpendicular action with forensics", "I take a parallel action with forensics"]}
  - {said: "When he says I could have flanked them, I refute it with the width of the marsh.", means: "I take a perpendicular action with tactics"}
  - {said: "I am more tired than frightened.", fiction: true}
  - {said: "I do not want my men called to testify. I accept the court's judgment.", means: I give}
- name: "solar, a getaway on the coast road"
  mode: solo
  scenario:
    system: solar
    place: "a cliff road at night"
    characters:
      Nico:
        pronouns: he
        pools: {vigor: 3, instinct: 5, reason: 4}
        abilities: {endure: 1, react: 1, resist: 1, driving: {rank: 2, pool: instinct}, marksmanship: {rank: 2, pool: instinct}, mechanics: {rank: 1, pool: reason}, navigation: {rank: 1, pool: reason}}
        weapons: {Tuned Alfa: [{bonus: 1}]}
    foes:
      Sergeant Brandt:
        pronouns: she
        pools: {vigor: 4, instinct: 3, reason: 4}
        abilities: {endure: 1, react: 0, resist: 2, pursuit: {rank: 2, pool: instinct}}
  setup:
  - {say: Nico contests Sergeant Brandt with driving against pursuit, dice: {Nico: 0 0 0, Sergeant Brandt: 0 0 0}}
  - {say: Nico brings down the pain}
  lines:
  - {said: "floor it", means: ["I take a perpendicular action with driving", "I take a parallel action with driving"]}
  - {said: "lean out n pop her front tyre", means: ["I take a perpendicular action with marksmanship", "I take a parallel action with marksmanship"]}
  - {said: "rig the carb for more boost so we pull away", means: ["I take a perpendicular action with mechanics", "I take a parallel action with mechanics"]}
  - {said: "map says theres a farm track. take it n come out miles ahead", means: ["I take a perpendicular action with navigation", "I take a parallel action with navigation"]}
  - {said: "this song slaps btw", fiction: true}
  - {said: "let the tuned alfa rip on the straight", means: ["I take a perpendicular action with driving, using Tuned Alfa", "I take a parallel action with driving, using Tuned Alfa"]}
  - {said: "swerve!", means: "I take a defensive action with react"}
  - {said: "she goes for the pit, i brake so she spins herself", means: "I take a perpendicular action with driving"}
  - {said: "check the atlas for whats coming up, dice for l8r", means: "I take a supplementary action with navigation"}
  - {said: "how many inst pts", mentions: ["instinct"]}
  - {said: "handbrake turn thru the hairpin +1 instinct", means: ["I take a perpendicular action with driving, spending 1 instinct", "I take a parallel action with driving, spending 1 instinct"]}
  - {said: "ram her. yes ik we both take dmg", means: "I take a parallel action with driving"}
  - {said: "1 shot thru the radiator", means: ["I take a perpendicular action with marksmanship", "I take a parallel action with marksmanship"]}
  - {said: "nico adjusts the fuzzy dice", fiction: true}
  - {said: "pop the sump valve so she gets a road full of oil", means: ["I take a perpendicular action with mechanics", "I take a parallel action with mechanics"]}
  - {said: "pulling over, im caught", means: I give}
  - {said: "spend reason, pick the tunnel i know is too low for her van", means: ["I take a perpendicular action with navigation, spending 1 reason", "I take a parallel action with navigation, spending 1 reason"]}
  - {said: "just hold on thru the crash barrier n take it", means: "I take a defensive action with endure"}
  - {said: "lights off, drift the bend, gone", means: ["I take a perpendicular action with driving", "I take a parallel action with driving"]}
  - {said: "shes aiming at my wheels so i shoot first to spoil it", means: "I take a perpendicular action with marksmanship"}
  - {said: "tinker w the nitro line so its ready nxt go", means: "I take a supplementary action with mechanics"}
  - {said: "the alfas narrower than her thing right? squeeze between the 2 lorries n lose her", means: ["I take a perpendicular action with driving, using Tuned Alfa", "I take a parallel action with driving, using Tuned Alfa"]}
  - {said: "shouldve been a dentist tbh", fiction: true}
  - {said: "snipe her spotlight, instinct pt pls", means: ["I take a perpendicular action with marksmanship, spending 1 instinct", "I take a parallel action with marksmanship, spending 1 instinct"]}
  - {said: "do i hav mechanics", mentions: ["mechanics"]}
  - {said: "shortcut thru the vineyard", means: ["I take a perpendicular action with navigation", "I take a parallel action with navigation"]}
  - {said: "dont care if she rams us im just aiming n firing", means: "I take a parallel action with marksmanship"}
  - {said: "radio says theyve got my brother. not letting it get 2 me", means: "I take a defensive action with resist"}
  - {said: "nudge her into the cliff wall", means: ["I take a perpendicular action with driving", "I take a parallel action with driving"]}
  - {said: "ease off n get the line right, setting up the next corner", means: "I take a supplementary action with driving"}
  - {said: "unbolt the spare so it bounces in2 her windscreen lol", means: ["I take a perpendicular action with mechanics", "I take a parallel action with mechanics"]}
  - {said: "roadblock ahead?? beat it w a detour that leaves her stuck behind her own cones", means: "I take a perpendicular action with navigation"}
  - {said: "moon on the sea is kinda pretty. anyway", fiction: true}
  - {said: "nah its over, keys out the window", means: I give}
- name: "solar, bargaining with the ferryman"
  mode: solo
  scenario:
    system: solar
    place: "the near bank of the river of the dead"
    characters:
      Hesper:
        pronouns: she
        pools: {vigor: 3, instinct: 4, reason: 5}
        abilities: {endure: 1, react: 1, resist: 1, negotiation: {rank: 2, pool: reason}, necromancy: {rank: 2, pool: vigor}, riddles: {rank: 1, pool: reason}, lying: {rank: 1, pool: instinct}}
        weapons: {Black Obol: [{bonus: 1}]}
    foes:
      Ferryman:
        pronouns: he
        pools: {vigor: 4, instinct: 3, reason: 4}
        abilities: {endure: 1, react: 0, resist: 2, bargaining: {rank: 2, pool: reason}}
  setup:
  - {say: Hesper contests Ferryman with negotiation against bargaining, dice: {Hesper: 0 0 0, Ferryman: 0 0 0}}
  - {say: Hesper brings down the pain}
  lines:
  - {said: "What would he even want? I offer ten years off my own end for my brother back.", means: ["I take a perpendicular action with negotiation", "I take a parallel action with negotiation"]}
  - {said: "They're dead and that's my department, so I turn his passengers on him.", means: ["I take a perpendicular action with necromancy", "I take a parallel action with necromancy"]}
  - {said: "He must be bored stiff, so: what has a bed and never sleeps, and he forfeits if he's stumped.", means: ["I take a perpendicular action with riddles", "I take a parallel action with riddles"]}
  - {said: "I'll say the Queen below already agreed, which she hasn't.", means: ["I take a perpendicular action with lying", "I take a parallel action with lying"]}
  - {said: "You'd think there'd be a bench.", fiction: true}
  - {said: "The Black Obol ought to tip it, so I put that on the table as my price.", means: ["I take a perpendicular action with negotiation, using Black Obol", "I take a parallel action with negotiation, using Black Obol"]}
  - {said: "Forgetting would be so easy, and that's exactly why I just cling to my memories.", means: "I take a defensive action with resist"}
  - {said: "He's about to add a clause, isn't he? I head it off with a counteroffer.", means: "I take a perpendicular action with negotiation"}
  - {said: "It can't hurt to ask the shades what worked for others, and keep that for my next try.", means: "I take a supplementary action with necromancy"}
  - {said: "Let me think, reason is at what?", mentions: ["reason"]}
  - {said: "The one about the coffin maker, I reckon, and a reason point with it.", means: ["I take a perpendicular action with riddles, spending 1 reason", "I take a parallel action with riddles, spending 1 reason"]}
  - {said: "It'll drain me and I won't stop him draining me, but I raise every bone in the river against his hull.", means: "I take a parallel action with necromancy"}
  - {said: "Six months here, six there, how about that.", means: ["I take a perpendicular action with negotiation", "I take a parallel action with negotiation"]}
  - {said: "I trail a finger through the mist. Warmer than I expected, oddly.", fiction: true}
  - {said: "Would he know a false name? I swear the boy's been listed by mistake for a twin.", means: ["I take a perpendicular action with lying", "I take a parallel action with lying"]}
  - {said: "Some prices are too high, so I let him keep my brother.", means: I give}
  - {said: "One vigor, since it's blood they like, and dead hands seize his pole.", means: ["I take a perpendicular action with necromancy, spending 1 vigor", "I take a parallel action with necromancy, spending 1 vigor"]}
  - {said: "Oar! I'd better duck.", means: "I take a defensive action with react"}
  - {said: "Another conundrum for him, harder.", means: ["I take a perpendicular action with riddles", "I take a parallel action with riddles"]}
  - {said: "Because he's going to check the ledger, I stop him with a fib about it being last year's.", means: "I take a perpendicular action with lying"}
  - {said: "First I should find out what his terms even are, just to strengthen my hand.", means: "I take a supplementary action with negotiation"}
  - {said: "Everyone wants a day off, don't they? I propose rowing his shift in exchange.", means: ["I take a perpendicular action with negotiation", "I take a parallel action with negotiation"]}
  - {said: "He owed me money, too, the little toad.", fiction: true}
  - {said: "If the obol's been on a corpse's tongue it can carry a command, so I bind him through it.", means: ["I take a perpendicular action with necromancy, using Black Obol", "I take a parallel action with necromancy, using Black Obol"]}
  - {said: "How's my lying, I can never remember.", mentions: ["lying"]}
  - {said: "I claim I'm dying anyway, that might move him.", means: ["I take a perpendicular action with lying", "I take a parallel action with lying"]}
  - {said: "Whatever he takes out of me meanwhile he can take, I just keep pushing my terms.", means: "I take a parallel action with negotiation"}
  - {said: "The cold's the real problem, so I simply put up with it.", means: "I take a defensive action with endure"}
  - {said: "\"What do you carry all day and never hold?\" Let him choke on that.", means: ["I take a perpendicular action with riddles", "I take a parallel action with riddles"]}
  - {said: "An easy one to start, only to get him in the mood for the real puzzle.", means: "I take a supplementary action with riddles"}
  - {said: "Two souls later for one now, final offer.", means: ["I take a perpendicular action with negotiation", "I take a parallel action with negotiation"]}
  - {said: "Why answer his question at all? I parry it with a riddle that swallows his.", means: "I take a perpendicular action with riddles"}
  - {said: "Strange, no echo.", fiction: true}
  - {said: "That's it, I suppose, I accept his terms.", means: I give}
- name: "solar, a tourney for a goose"
  mode: solo
  scenario:
    system: solar
    place: "a muddy tiltyard"
    characters:
      Sir Wystan:
        pronouns: he
        pools: {vigor: 5, instinct: 4, reason: 2}
        abilities: {endure: 1, react: 1, resist: 1, jousting: {rank: 2, pool: vigor}, axe fighting: {rank: 2, pool: vigor}, shield work: {rank: 1, pool: instinct}, animal handling: {rank: 1, pool: instinct}}
        weapons: {Borrowed Lance: [{bonus: 1}]}
    foes:
      Dame Hildegard:
        pronouns: she
        pools: {vigor: 4, instinct: 3, reason: 4}
        abilities: {endure: 1, react: 0, resist: 2, swordplay: {rank: 2, pool: vigor}}
  setup:
  - {say: Sir Wystan contests Dame Hildegard with jousting against swordplay, dice: {Sir Wystan: 0 0 0, Dame Hildegard: 0 0 0}}
  - {say: Sir Wystan brings down the pain}
  lines:
  - {said: "Tally-ho, full tilt at her breastplate.", means: ["I take a perpendicular action with jousting", "I take a perpendicular action with jousting, using Borrowed Lance", "I take a parallel action with jousting", "I take a parallel action with jousting, using Borrowed Lance"]}
  - {said: "Chivalry having failed, the hatchet.", means: ["I take a perpendicular action with axe fighting", "I take a parallel action with axe fighting"]}
  - {said: "I apply the rim of my shield to her visor, as a sort of review.", means: ["I take a perpendicular action with shield work", "I take a parallel action with shield work"]}
  - {said: "Her charger and I have an understanding involving apples. I click my tongue and he bucks her.", means: ["I take a perpendicular action with animal handling", "I take a parallel action with animal handling"]}
  - {said: "It's like wearing a stove.", fiction: true}
  - {said: "The Borrowed Lance goes at her shoulder, and I'll apologise to its owner later.", means: ["I take a perpendicular action with jousting, using Borrowed Lance", "I take a parallel action with jousting, using Borrowed Lance"]}
  - {said: "I clench everything and wait for it to be over.", means: "I take a defensive action with endure"}
  - {said: "I catch her swing on the boss and shove it straight back into her teeth.", means: "I take a perpendicular action with shield work"}
  - {said: "A pep talk for Turnip, so he runs in the right direction next pass.", means: "I take a supplementary action with animal handling"}
  - {said: "Any vigor left in the old carcass?", mentions: ["vigor"]}
  - {said: "Another course, with a vigor point and my eyes open this time.", means: ["I take a perpendicular action with jousting, spending 1 vigor", "I take a perpendicular action with jousting, using Borrowed Lance, spending 1 vigor", "I take a parallel action with jousting, spending 1 vigor", "I take a parallel action with jousting, using Borrowed Lance, spending 1 vigor"]}
  - {said: "Defence is for people with a plan. I aim for her middle and let her aim for mine.", means: ["I take a parallel action with jousting", "I take a parallel action with jousting, using Borrowed Lance"]}
  - {said: "I chop at her pauldron like it's kindling.", means: ["I take a perpendicular action with axe fighting", "I take a parallel action with axe fighting"]}
  - {said: "All this for a goose, and it isn't even a nice goose.", fiction: true}
  - {said: "Shield bash, with feeling.", means: ["I take a perpendicular action with shield work", "I take a parallel action with shield work"]}
  - {said: "I yield, madam, and so does my spine.", means: I give}
  - {said: "Turnip, bite.", means: ["I take a perpendicular action with animal handling", "I take a parallel action with animal handling"]}
  - {said: "I discover an urgent need to be slightly to the left.", means: "I take a defensive action with react"}
  - {said: "Overhead, two hands on the axe, one vigor, no finesse.", means: ["I take a perpendicular action with axe fighting, spending 1 vigor", "I take a parallel action with axe fighting, spending 1 vigor"]}
  - {said: "My point knocks hers off line and carries on into her, that being the theory of the sport.", means: ["I take a perpendicular action with jousting", "I take a perpendicular action with jousting, using Borrowed Lance"]}
  - {said: "I snug up the shield straps with a view to future heroics.", means: "I take a supplementary action with shield work"}
  - {said: "The bards want a helm shot. Far be it from me to disappoint, so I couch and ride for her plume.", means: ["I take a perpendicular action with jousting", "I take a perpendicular action with jousting, using Borrowed Lance", "I take a parallel action with jousting", "I take a parallel action with jousting, using Borrowed Lance"]}
  - {said: "I blow a kiss to entirely the wrong lady.", fiction: true}
  - {said: "Hook her knee with the beard of the axe and see how she likes the mud.", means: ["I take a perpendicular action with axe fighting", "I take a parallel action with axe fighting"]}
  - {said: "What ironmongery do I actually own?", mentions: ["Borrowed Lance|lance"]}
  - {said: "I whistle up the prize goose and point it at her.", means: ["I take a perpendicular action with animal handling", "I take a parallel action with animal handling"]}
  - {said: "We take turns being anvils: she hits me, I don't stop her, I hack away regardless.", means: "I take a parallel action with axe fighting"}
  - {said: "The crowd's chanting something unkind, and I rise above it.", means: "I take a defensive action with resist"}
  - {said: "What's left of the lance can go in her ribs.", means: ["I take a perpendicular action with jousting, using Borrowed Lance", "I take a parallel action with jousting, using Borrowed Lance"]}
  - {said: "One practice canter down the rail, to get the range for next time.", means: "I take a supplementary action with jousting"}
  - {said: "I flatten her against the barrier behind my coat of arms.", means: ["I take a perpendicular action with shield work", "I take a parallel action with shield work"]}
  - {said: "Her sword's coming down, so I meet it with the axe and try to make two short ones.", means: "I take a perpendicular action with axe fighting"}
  - {said: "Father wanted a scholar. For once I see his point.", fiction: true}
  - {said: "Tell the herald she's won and I'm having a lie-down.", means: I give}
- name: "solar, a robot pit final"
  mode: solo
  scenario:
    system: solar
    place: "a warehouse arena"
    characters:
      Kiki:
        pronouns: she
        pools: {vigor: 2, instinct: 4, reason: 6}
        abilities: {endure: 1, react: 1, resist: 1, robotics: {rank: 2, pool: reason}, engineering: {rank: 2, pool: reason}, hacking: {rank: 1, pool: instinct}, fast talk: {rank: 1, pool: instinct}}
        weapons: {Saw Drone: [{bonus: 1}]}
    foes:
      Doc Torque:
        pronouns: he
        pools: {vigor: 4, instinct: 3, reason: 4}
        abilities: {endure: 1, react: 0, resist: 2, tinkering: {rank: 2, pool: reason}}
  setup:
  - {say: Kiki contests Doc Torque with robotics against tinkering, dice: {Kiki: 0 0 0, Doc Torque: 0 0 0}}
  - {say: Kiki brings down the pain}
  lines:
  - {said: "send my bot in, flipper under his wheels", means: ["I take a perpendicular action with robotics", "I take a parallel action with robotics"]}
  - {said: "his chassis has 1 weak weld. put all the load right on it", means: ["I take a perpendicular action with engineering", "I take a parallel action with engineering"]}
  - {said: "get in2 his controller n invert the steering", means: ["I take a perpendicular action with hacking", "I take a parallel action with hacking"]}
  - {said: "babble at the ref til he docks torque a point", means: ["I take a perpendicular action with fast talk", "I take a parallel action with fast talk"]}
  - {said: "omg someone made a sign w my name", fiction: true}
  - {said: "saw drone go brrr on his armour", means: ["I take a perpendicular action with robotics, using Saw Drone", "I take a parallel action with robotics, using Saw Drone"]}
  - {said: "shrapnel, duck", means: "I take a defensive action with react"}
  - {said: "hes tryna jam me so i hijack the jammer n point it at him", means: "I take a perpendicular action with hacking"}
  - {said: "quick gear ratio swap, no attack, just for bonus nxt", means: "I take a supplementary action with engineering"}
  - {said: "rsn pool?", mentions: ["reason"]}
  - {said: "autonomous kill mode, 1 reason", means: ["I take a perpendicular action with robotics, spending 1 reason", "I take a parallel action with robotics, spending 1 reason"]}
  - {said: "full send, let him shred my bot while mine shreds his", means: "I take a parallel action with robotics"}
  - {said: "ddos his pit laptop", means: ["I take a perpendicular action with hacking", "I take a parallel action with hacking"]}
  - {said: "kiki chugs a warm energy drink", fiction: true}
  - {said: "did the maths on the floor panel. lever it so his 90kg tips in the pit", means: ["I take a perpendicular action with engineering", "I take a parallel action with engineering"]}
  - {said: "throwing in the towel", means: I give}
  - {said: "instinct pt, talk so fast he thinks his batterys on fire n lets go of the sticks", means: ["I take a perpendicular action with fast talk, spending 1 instinct", "I take a parallel action with fast talk, spending 1 instinct"]}
  - {said: "hes smirking. staying zen, nothing else", means: "I take a defensive action with resist"}
  - {said: "grabber arm, crush", means: ["I take a perpendicular action with robotics", "I take a parallel action with robotics"]}
  - {said: "catch his hammer w my claw mid swing n twist it off", means: "I take a perpendicular action with robotics"}
  - {said: "sniff his packets 4 later", means: "I take a supplementary action with hacking"}
  - {said: "push bad firmware to him w 1 instinct", means: ["I take a perpendicular action with hacking, spending 1 instinct", "I take a parallel action with hacking, spending 1 instinct"]}
  - {said: "this thing used 2 be my mums dishwasher lol", fiction: true}
  - {said: "drone dives on his drive belt", means: ["I take a perpendicular action with robotics, using Saw Drone", "I take a parallel action with robotics, using Saw Drone"]}
  - {said: "engineering is wat rank", mentions: ["engineering"]}
  - {said: "bodge a spring ram outta spares n fire it at his side", means: ["I take a perpendicular action with engineering", "I take a parallel action with engineering"]}
  - {said: "not dodging, he can land the hit, im busy wiping his motor config", means: "I take a parallel action with hacking"}
  - {said: "fumes r awful, just power thru", means: "I take a defensive action with endure"}
  - {said: "con him that times up so he stops moving", means: ["I take a perpendicular action with fast talk", "I take a parallel action with fast talk"]}
  - {said: "recalibrate servos so the nxt hit counts", means: "I take a supplementary action with robotics"}
  - {said: "ok hes on the wall. pin him there w the bot n grind", means: ["I take a perpendicular action with robotics", "I take a parallel action with robotics"]}
  - {said: "he goes to protest my weight n i talk over him so it never lands", means: "I take a perpendicular action with fast talk"}
  - {said: "rip left wheel u were a real one", fiction: true}
  - {said: "ff, he can have the trophy", means: I give}
- name: "solar, a flight through the bathhouse"
  mode: solo
  scenario:
    system: solar
    place: "a vast steamy bathhouse"
    characters:
      Tansy:
        pronouns: she
        pools: {vigor: 4, instinct: 5, reason: 3}
        abilities: {endure: 1, react: 1, resist: 1, running: {rank: 2, pool: vigor}, swimming: {rank: 2, pool: vigor}, stealth: {rank: 1, pool: instinct}, disguise: {rank: 1, pool: reason}, climbing: {rank: 1, pool: instinct}}
        weapons: {Smoke Pellets: [{bonus: 1}]}
    foes:
      Warden Gault:
        pronouns: he
        pools: {vigor: 4, instinct: 3, reason: 4}
        abilities: {endure: 1, react: 0, resist: 2, tailing: {rank: 2, pool: instinct}}
  setup:
  - {say: Tansy contests Warden Gault with running against tailing, dice: {Tansy: 0 0 0, Warden Gault: 0 0 0}}
  - {say: Tansy brings down the pain}
  lines:
  - {said: "Can I just leg it?", means: ["I take a perpendicular action with running", "I take a parallel action with running"]}
  - {said: "I dive in the big pool and swim for the far side where he can't follow!", means: ["I take a perpendicular action with swimming", "I take a parallel action with swimming"]}
  - {said: "Could I lose him by creeping through the steam?", means: ["I take a perpendicular action with stealth", "I take a parallel action with stealth"]}
  - {said: "Ooh, towel on my head, mud mask, and I stroll right past him as a duchess!", means: ["I take a perpendicular action with disguise", "I take a parallel action with disguise"]}
  - {said: "Is that pillar climbable? Up I go, away from him.", means: ["I take a perpendicular action with climbing", "I take a parallel action with climbing"]}
  - {said: "Sorry, naked people!", fiction: true}
  - {said: "I'd like to use my Smoke Pellets and vanish.", means: ["I take a perpendicular action with stealth, using Smoke Pellets", "I take a parallel action with stealth, using Smoke Pellets"]}
  - {said: "Can I wriggle away from his grab and nothing else?", means: "I take a defensive action with react"}
  - {said: "He's trying to cut me off, so I race him to the door to get there first!", means: "I take a perpendicular action with running"}
  - {said: "May I pinch an attendant's robe now, to make my next thing easier?", means: "I take a supplementary action with disguise"}
  - {said: "Um, how do I check my vigor?", mentions: ["vigor"]}
  - {said: "Sprint down the long hall, and yes to spending a vigor!", means: ["I take a perpendicular action with running, spending 1 vigor", "I take a parallel action with running, spending 1 vigor"]}
  - {said: "I don't care if he whacks me on the way, I'm dashing straight past!", means: "I take a parallel action with running"}
  - {said: "What about going underwater through the drain tunnel? I try it!", means: ["I take a perpendicular action with swimming", "I take a parallel action with swimming"]}
  - {said: "It smells like eucalyptus, I'd love to come here properly.", fiction: true}
  - {said: "Oh well, I let him catch me.", means: I give}
  - {said: "Do points work on climbing? One instinct to scramble up to the skylight.", means: ["I take a perpendicular action with climbing, spending 1 instinct", "I take a parallel action with climbing, spending 1 instinct"]}
  - {said: "It's the really hot room, so I just try to stand it.", means: "I take a defensive action with endure"}
  - {said: "Tiptoe out behind the laundry cart!", means: ["I take a perpendicular action with stealth", "I take a parallel action with stealth"]}
  - {said: "Just as he looks behind the screen, can I slip round the other side so his search fails?", means: "I take a perpendicular action with stealth"}
  - {said: "I want to hop up on the lockers, only to get a better start next turn.", means: "I take a supplementary action with climbing"}
  - {said: "I pretend to be a statue in the fountain so he runs the wrong way.", means: ["I take a perpendicular action with disguise", "I take a parallel action with disguise"]}
  - {said: "Tansy runs a hand through her wet hair.", fiction: true}
  - {said: "Would it be okay to drop a pellet and bolt?", means: ["I take a perpendicular action with running, using Smoke Pellets", "I take a parallel action with running, using Smoke Pellets"]}
  - {said: "Wait, do I even have swimming?", mentions: ["swimming"]}
  - {said: "Front crawl across the cold plunge!", means: ["I take a perpendicular action with swimming", "I take a parallel action with swimming"]}
  - {said: "Let him throw stuff, I'll take the bruises and keep going up the pipes.", means: "I take a parallel action with climbing"}
  - {said: "He's shouting that it'll be worse if I run. I try not to believe him!", means: "I take a defensive action with resist"}
  - {said: "He's old, right? I do laps of the gallery until he's puffed!", means: ["I take a perpendicular action with running", "I take a parallel action with running"]}
  - {said: "Big deep breaths at the pool edge, getting ready for a dive later.", means: "I take a supplementary action with swimming"}
  - {said: "Fake beard made of loofah to fool him, with a reason point!", means: ["I take a perpendicular action with disguise, spending 1 reason", "I take a parallel action with disguise, spending 1 reason"]}
  - {said: "He's got the pool hook, so I kick under it and pull him off balance instead.", means: "I take a perpendicular action with swimming"}
  - {said: "All this over one bar of soap!", fiction: true}
  - {said: "Is giving up an option? Then I hand it back and go quietly.", means: I give}
- name: "solar, a mayoral debate"
  mode: solo
  scenario:
    system: solar
    place: "a televised town hall"
    characters:
      Marguerite:
        pronouns: she
        pools: {vigor: 2, instinct: 5, reason: 5}
        abilities: {endure: 1, react: 1, resist: 1, politics: {rank: 2, pool: reason}, propaganda: {rank: 2, pool: instinct}, journalism: {rank: 1, pool: reason}, blackmail: {rank: 1, pool: instinct}, mimicry: {rank: 1, pool: instinct}}
        weapons: {Leaked Memo: [{bonus: 1}]}
    foes:
      Mayor Stubbs:
        pronouns: he
        pools: {vigor: 4, instinct: 3, reason: 4}
        abilities: {endure: 1, react: 0, resist: 2, oratory: {rank: 2, pool: instinct}}
  setup:
  - {say: Marguerite contests Mayor Stubbs with politics against oratory, dice: {Marguerite: 0 0 0, Mayor Stubbs: 0 0 0}}
  - {say: Marguerite brings down the pain}
  lines:
  - {said: "Peel off his union bloc with a harbour pledge.", means: ["I take a perpendicular action with politics", "I take a parallel action with politics"]}
  - {said: "Roll the attack ad.", means: ["I take a perpendicular action with propaganda", "I take a parallel action with propaganda"]}
  - {said: "My reporting, on air: three sources on the sewer contract.", means: ["I take a perpendicular action with journalism", "I take a parallel action with journalism"]}
  - {said: "Off mic, I mention I have the motel photos.", means: ["I take a perpendicular action with blackmail", "I take a parallel action with blackmail"]}
  - {said: "Do his voice, get the laugh.", means: ["I take a perpendicular action with mimicry", "I take a parallel action with mimicry"]}
  - {said: "Moderator's a total NPC.", fiction: true}
  - {said: "Break the story with Leaked Memo as the weapon.", means: ["I take a perpendicular action with journalism, using Leaked Memo", "I take a parallel action with journalism, using Leaked Memo"]}
  - {said: "Stay on message, Resist only.", means: "I take a defensive action with resist"}
  - {said: "Live fact-check, perpendicular to his jobs claim.", means: "I take a perpendicular action with journalism"}
  - {said: "Working the ward bosses for carry-over dice.", means: "I take a supplementary action with politics"}
  - {said: "Read me my pools.", mentions: ["instinct|reason"]}
  - {said: "Instinct for a die. Get the hall chanting \"Stubbs sold us.\"", means: ["I take a perpendicular action with propaganda, spending 1 instinct", "I take a parallel action with propaganda, spending 1 instinct"]}
  - {said: "He smears, I smear, both land. Leaflets from the balcony.", means: "I take a parallel action with propaganda"}
  - {said: "Wedge him on the bypass vote, since either answer loses him a ward.", means: ["I take a perpendicular action with politics", "I take a parallel action with politics"]}
  - {said: "She sips her water, label out.", fiction: true}
  - {said: "Calling him to concede.", means: I give}
  - {said: "Slide the memo onto his lectern: withdraw or it goes wide.", means: ["I take a perpendicular action with blackmail, using Leaked Memo", "I take a parallel action with blackmail, using Leaked Memo"]}
  - {said: "Gotcha question, I just sidestep.", means: "I take a defensive action with react"}
  - {said: "Follow the money out loud, dates and sums, one reason.", means: ["I take a perpendicular action with journalism, spending 1 reason", "I take a parallel action with journalism, spending 1 reason"]}
  - {said: "Step on his catchphrase by saying it first in his accent, which kills it.", means: "I take a perpendicular action with mimicry"}
  - {said: "No harm this volley. Phoning a source to prep.", means: "I take a supplementary action with journalism"}
  - {said: "Announce his deputy's endorsement.", means: ["I take a perpendicular action with politics", "I take a parallel action with politics"]}
  - {said: "Ran a whole campaign arc like this once. Ended in a flood.", fiction: true}
  - {said: "I act out his ribbon-cutting, wheeze and all.", means: ["I take a perpendicular action with mimicry", "I take a parallel action with mimicry"]}
  - {said: "Blackmail's at what, adept?", mentions: ["blackmail"]}
  - {said: "Brand him the landlords' mayor and repeat till it sticks.", means: ["I take a perpendicular action with propaganda", "I take a parallel action with propaganda"]}
  - {said: "No block, I'll wear the hit, and I squeeze him over the second family.", means: "I take a parallel action with blackmail"}
  - {said: "Hot lights, hour three, turtling with Endure.", means: "I take a defensive action with endure"}
  - {said: "Whip the council against him from the stage, paying a reason.", means: ["I take a perpendicular action with politics, spending 1 reason", "I take a parallel action with politics, spending 1 reason"]}
  - {said: "Seed the slogan now, payoff later.", means: "I take a supplementary action with propaganda"}
  - {said: "He knows what's in my safe. I remind him of the deadline.", means: ["I take a perpendicular action with blackmail", "I take a parallel action with blackmail"]}
  - {said: "Block his motion on a point of order and make him own it.", means: "I take a perpendicular action with politics"}
  - {said: "Somebody's baby has the best take so far.", fiction: true}
  - {said: "Polls are gone, so I fold here.", means: I give}
- name: "solar, a sewing match with a spider"
  mode: solo
  scenario:
    system: solar
    place: "a silk-hung hollow oak"
    characters:
      Linnet:
        pronouns: she
        pools: {vigor: 2, instinct: 5, reason: 4}
        abilities: {endure: 1, react: 1, resist: 1, tailoring: {rank: 2, pool: instinct}, witchcraft: {rank: 2, pool: reason}, etiquette: {rank: 1, pool: reason}, wit: {rank: 1, pool: instinct}}
        weapons: {Bone Needle: [{bonus: 1}]}
    foes:
      Lady Attercop:
        pronouns: she
        pools: {vigor: 4, instinct: 3, reason: 4}
        abilities: {endure: 1, react: 0, resist: 2, weaving: {rank: 2, pool: instinct}}
  setup:
  - {say: Linnet contests Lady Attercop with tailoring against weaving, dice: {Linnet: 0 0 0, Lady Attercop: 0 0 0}}
  - {say: Linnet brings down the pain}
  lines:
  - {said: "She's got eight hands, so I'd better win on cut: a bias sleeve, flawless.", means: ["I take a perpendicular action with tailoring", "I take a parallel action with tailoring"]}
  - {said: "Why play fair? I charm her thread into knots.", means: ["I take a perpendicular action with witchcraft", "I take a parallel action with witchcraft"]}
  - {said: "It's terribly rude to work in white before the Queen does, and I point that out ever so correctly.", means: ["I take a perpendicular action with etiquette", "I take a parallel action with etiquette"]}
  - {said: "\"Lovely, and did the fly come with it?\" Couldn't resist.", means: ["I take a perpendicular action with wit", "I take a parallel action with wit"]}
  - {said: "I wonder if those bundles up there were tailors.", fiction: true}
  - {said: "This calls for the Bone Needle, so I run a seam too fine to see.", means: ["I take a perpendicular action with tailoring, using Bone Needle", "I take a parallel action with tailoring, using Bone Needle"]}
  - {said: "If I look at the eyes I'm lost, so I only keep my mind my own.", means: "I take a defensive action with resist"}
  - {said: "She's souring my silk, is she? I turn the spell round with a red thread and spit.", means: "I take a perpendicular action with witchcraft"}
  - {said: "Measure twice, they say, so that's all I do, and the cutting will go better.", means: "I take a supplementary action with tailoring"}
  - {said: "Where am I on instinct, I wonder?", mentions: ["instinct"]}
  - {said: "Buttonholes, forty, and I'd say that merits an instinct point.", means: ["I take a perpendicular action with tailoring, spending 1 instinct", "I take a parallel action with tailoring, spending 1 instinct"]}
  - {said: "There's no time to guard my table, so she can do her worst while I finish the bodice.", means: "I take a parallel action with tailoring"}
  - {said: "Moths would be nasty, wouldn't they. I witch some out of my thimble and onto her lace.", means: ["I take a perpendicular action with witchcraft", "I take a parallel action with witchcraft"]}
  - {said: "I suck my pricked thumb.", fiction: true}
  - {said: "A perfect curtsey to the judges, to show her up.", means: ["I take a perpendicular action with etiquette", "I take a parallel action with etiquette"]}
  - {said: "Look at it, though, it's dew and moonlight. I admit defeat.", means: I give}
  - {said: "Something about her work being all holes, with one instinct to sharpen it.", means: ["I take a perpendicular action with wit, spending 1 instinct", "I take a parallel action with wit, spending 1 instinct"]}
  - {said: "Web incoming, so I'd best jump.", means: "I take a defensive action with react"}
  - {said: "Pleats, I think, hundreds.", means: ["I take a perpendicular action with tailoring", "I take a parallel action with tailoring"]}
  - {said: "Since she's opening her mouth to sneer, I get the punchline in ahead and spoil it.", means: "I take a perpendicular action with wit"}
  - {said: "Paying my respects to each judge by title now should count for something later.", means: "I take a supplementary action with etiquette"}
  - {said: "A poppet's only sewing, really, so I make one of her and stick the needle in.", means: ["I take a perpendicular action with witchcraft, using Bone Needle", "I take a parallel action with witchcraft, using Bone Needle"]}
  - {said: "Mother always said I'd come to a sticky end, ha.", fiction: true}
  - {said: "What's she not got? Pockets, so I put in six.", means: ["I take a perpendicular action with tailoring", "I take a parallel action with tailoring"]}
  - {said: "My witchcraft is what, one, two?", mentions: ["witchcraft"]}
  - {said: "Because a hostess must offer the guest first pick, I claim her best silk by the rules of the house.", means: ["I take a perpendicular action with etiquette", "I take a parallel action with etiquette"]}
  - {said: "I'll get bitten for it and I shan't prevent that, but I put the evil eye on her loom.", means: "I take a parallel action with witchcraft"}
  - {said: "The venom's only a little one, so I ride it out.", means: "I take a defensive action with endure"}
  - {said: "A pun on spinsters, may as well.", means: ["I take a perpendicular action with wit", "I take a parallel action with wit"]}
  - {said: "Maybe steep the thread in moonwater, for next round's sake.", means: "I take a supplementary action with witchcraft"}
  - {said: "I embroider a wren so real it embarrasses her roses. Quite pleased with that.", means: ["I take a perpendicular action with tailoring", "I take a parallel action with tailoring"]}
  - {said: "As fast as she unpicks my hem I lock it with backstitch, so that it's her claw that snags.", means: "I take a perpendicular action with tailoring"}
  - {said: "Is it me, or is it getting darker in here?", fiction: true}
  - {said: "No sense going on, the prize is hers.", means: I give}
- name: "solar, turning a spy at the opera"
  mode: solo
  scenario:
    system: solar
    place: "a curtained opera box"
    characters:
      Valeska:
        pronouns: she
        pools: {vigor: 3, instinct: 5, reason: 4}
        abilities: {endure: 1, react: 1, resist: 1, seduction: {rank: 2, pool: instinct}, poisons: {rank: 2, pool: reason}, hypnosis: {rank: 1, pool: reason}, knife fighting: {rank: 1, pool: vigor}}
        weapons: {Garter Stiletto: [{bonus: 1}]}
    foes:
      Attache Morel:
        pronouns: he
        pools: {vigor: 4, instinct: 3, reason: 4}
        abilities: {endure: 1, react: 0, resist: 2, spying: {rank: 2, pool: reason}}
  setup:
  - {say: Valeska contests Attache Morel with seduction against spying, dice: {Valeska: 0 0 0, Attache Morel: 0 0 0}}
  - {say: Valeska brings down the pain}
  lines:
  - {said: "I let the strap slide off my shoulder and ask him to stay", means: ["I take a perpendicular action with seduction", "I take a parallel action with seduction"]}
  - {said: "two drops in his champagne", means: ["I take a perpendicular action with poisons", "I take a parallel action with poisons"]}
  - {said: "swing the locket slowly and tell him how heavy his eyelids are", means: ["I take a perpendicular action with hypnosis", "I take a parallel action with hypnosis"]}
  - {said: "okay forget subtle I cut him across the hand", means: ["I take a perpendicular action with knife fighting", "I take a perpendicular action with knife fighting, using Garter Stiletto", "I take a parallel action with knife fighting", "I take a parallel action with knife fighting, using Garter Stiletto"]}
  - {said: "the soprano has been dying for twenty minutes", fiction: true}
  - {said: "garter stiletto under the ribs", means: ["I take a perpendicular action with knife fighting, using Garter Stiletto", "I take a parallel action with knife fighting, using Garter Stiletto"]}
  - {said: "he's very handsome and I am simply not going to let that work", means: "I take a defensive action with resist"}
  - {said: "he's getting up to signal his man so I stop him with a kiss", means: "I take a perpendicular action with seduction"}
  - {said: "for now I just match my breathing to his so he'll go under easier later", means: "I take a supplementary action with hypnosis"}
  - {said: "read me back how much instinct there is", mentions: ["instinct"]}
  - {said: "whisper what we could be doing instead of act three and that's with an instinct point", means: ["I take a perpendicular action with seduction, spending 1 instinct", "I take a parallel action with seduction, spending 1 instinct"]}
  - {said: "if he shoots he shoots I'm not dodging I go in with the blade", means: ["I take a parallel action with knife fighting", "I take a parallel action with knife fighting, using Garter Stiletto"]}
  - {said: "my lipstick's got the sleeping stuff in it so I make sure he gets a good dose", means: ["I take a perpendicular action with poisons", "I take a parallel action with poisons"]}
  - {said: "she fans herself with the programme", fiction: true}
  - {said: "you want to tell me the name don't you count back from ten", means: ["I take a perpendicular action with hypnosis", "I take a parallel action with hypnosis"]}
  - {said: "he's got me I tell him who I work for", means: I give}
  - {said: "hand on his knee", means: ["I take a perpendicular action with seduction", "I take a parallel action with seduction"]}
  - {said: "twist away from the syringe", means: "I take a defensive action with react"}
  - {said: "spend a reason the ring has a little hinge and the powder goes on his oysters", means: ["I take a perpendicular action with poisons, spending 1 reason", "I take a parallel action with poisons, spending 1 reason"]}
  - {said: "knock his gun hand aside with the knife and nick the wrist so he can't fire", means: ["I take a perpendicular action with knife fighting", "I take a perpendicular action with knife fighting, using Garter Stiletto"]}
  - {said: "mix the two vials in my bag ready for next turn", means: "I take a supplementary action with poisons"}
  - {said: "so he likes being needed right well I go all soft and breathless and draw him behind the curtain", means: ["I take a perpendicular action with seduction", "I take a parallel action with seduction"]}
  - {said: "I actually wanted to be a singer once isn't that funny", fiction: true}
  - {said: "quick slash with the stiletto", means: ["I take a perpendicular action with knife fighting, using Garter Stiletto", "I take a parallel action with knife fighting, using Garter Stiletto"]}
  - {said: "what have I got in hypnosis", mentions: ["hypnosis"]}
  - {said: "one reason and I put him in a trance in time with the cellos", means: ["I take a perpendicular action with hypnosis, spending 1 reason", "I take a parallel action with hypnosis, spending 1 reason"]}
  - {said: "I know he's getting secrets out of me too and I let him I just keep reeling him in", means: "I take a parallel action with seduction"}
  - {said: "whatever he put in my glass I'm just trying to stay conscious", means: "I take a defensive action with endure"}
  - {said: "scratch him with the venom pin", means: ["I take a perpendicular action with poisons", "I take a parallel action with poisons"]}
  - {said: "only a glance over the shoulder for now laying the ground", means: "I take a supplementary action with seduction"}
  - {said: "undo his tie very slowly", means: ["I take a perpendicular action with seduction", "I take a parallel action with seduction"]}
  - {said: "he starts to shout and I catch his eye and say sleep before it comes out", means: "I take a perpendicular action with hypnosis"}
  - {said: "oh somebody's dropped their glasses into the stalls", fiction: true}
  - {said: "no more I surrender the microfilm", means: I give}
