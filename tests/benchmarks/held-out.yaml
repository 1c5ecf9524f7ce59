# Model-written and model-labelled: imagined play. The scenes came first, then the lines, and the labels last.
situations:
# ---- Set 1. The player: a joker on a phone, lower case, slangy, quick and careless.
- name: bowling alley, the lanes
  mode: solo
  scenario:
    system: cain
    characters: {Roz: {pronouns: she, skills: {investigation: 2, interfacing: 2, force: 0, authority: 0, conditioning: 0}}}
    world: &bowl
      here: the lanes
      places:
        the lanes:
          aliases: [the bowling floor]
          description: Twelve strips of oiled maple run away under ultraviolet light, and lane nine keeps resetting with nobody on it.
          facts: [The Starlite closes at eleven on league nights., Three bowlers have vanished since Easter.]
          approaches:
          - {do: hack the scoring console, with: interfacing, reveals: Every night a player called Ozymandias bowls a perfect game.}
          - {do: reach into the ball return, with: coordination, reveals: A human molar is wedged between the rollers.}
        the snack bar:
          aliases: [the diner, the cafe]
          description: Red vinyl booths face a counter where grey frankfurters turn under a heat lamp.
          facts: [The fire exit has been chained since February.]
          approaches:
          - {do: force the freezer door, with: force, reveals: Three pairs of shoes stand inside in a drift of naphthalene.}
          - {do: search the bins, with: investigation, reveals: Someone has thrown away a pawnbroker's ticket for three watches.}
        the pinsetter room:
          aliases: [the machine room]
          description: A greasy catwalk runs behind a dozen clattering machines.
          approaches:
          - {do: stop the machines, with: interfacing, reveals: In the quiet something hums a barcarolle.}
        the manager's office:
          aliases: [the office]
          description: A windowless cupboard holds a desk, a safe and a dead fern.
          approaches:
          - {do: crack the safe, with: covert, reveals: The deeds carry a codicil signed in lane oil.}
      people:
        Duane Kowalczyk:
          at: the lanes
          pronouns: he
          aliases: [Duane, the league captain]
          description: A barrel of a man in a turquoise satin shirt, with a brace on his wrist.
          facts: [Duane drives a cement mixer for a living.]
          secrets: [He wagered his teammates against a stranger in a fedora.]
          topics:
            the missing bowlers: They each stayed behind for one more frame, and their cars are still outside.
            lane nine: It hooks left whatever you throw, and the boards are warm.
            the championship: We have won six years straight, fair and square.
          approaches: [{do: intimidate Duane, with: authority, reveals: He wagered his teammates against a stranger in a fedora.}]
        Marisol Vega:
          at: the snack bar
          pronouns: she
          aliases: [Marisol, the waitress]
          description: A hollow-eyed girl in a paper hat, with a plaster on every finger.
          facts: [Marisol is saving up to study dentistry.]
          secrets: [She leaves a plate of tamales out for it every night.]
          topics:
            the noises: After closing I hear pins falling, strike after strike, until dawn.
            her boss: Mr Pruitt has not come out of that room in a fortnight.
          approaches: [{do: comfort Marisol, with: connection, reveals: She leaves a plate of tamales out for it every night.}]
        Lyle Pruitt:
          at: the manager's office
          pronouns: he
          aliases: [Pruitt, the owner]
          description: An unshaven man in a cardigan, counting the same coins again and again.
          topics:
            the debts: The bank gets the building at Christmas.
            his father: He laid every board himself.
          approaches: [{do: bargain with Pruitt, with: negotiation, reveals: His father is interred under the foul line.}]
      things:
        the bowling pin: {at: the lanes, aliases: [the skittle], description: A chipped pin with a thumbprint scorched into its neck.}
        the scorecard: {at: the lanes, aliases: [the score sheet], description: A pencilled card that stops halfway through the seventh frame.}
        the bread knife: {at: the snack bar, aliases: [the blade], description: A long serrated knife with a taped handle.}
        the ring of keys: {at: the snack bar, aliases: [the keys], description: Nine brass keys on a plastic flamingo.}
        the jukebox: {at: the snack bar, fixed: true, description: A chrome Wurlitzer in which every record is the same polka.}
        the photograph: {at: Roz, aliases: [the photo], description: A snapshot of four grinning men holding a silver cup.}
  secret: &bowls [Ozymandias, molar, naphthalene, pawnbroker, barcarolle, codicil, fedora, tamales, interred]
  lines:
  - {said: "ok whats this dump look like", mentions: ["maple|ultraviolet"]}
  - {said: "anybody else in here or just me", mentions: [Duane]}
  - {said: "i give the league guy a once over", mentions: ["turquoise|satin|brace"]}
  - {said: "squint at the score sheet, anything on it?", mentions: ["seventh|pencilled"]}
  - {said: "wait what time does this place shut", mentions: [eleven]}
  - {said: "what does duane do for work", mentions: [cement]}
  - {said: "\"so duane. your buddies who disappeared. talk to me\"", mentions: ["cars|one more frame"]}
  - {said: "ask him whats up with number 9", mentions: ["hooks|warm"]}
  - {said: "\"heard you guys are the champs, hows that going\"", mentions: ["six years|fair and square"]}
  - {said: "is there anything weird about that pin", mentions: ["thumbprint|scorched"]}
  - {said: "plug my phone into the score computer and get into its logs, hackerman style", means: I hack the scoring console}
  - {said: "bet the admin password on that console is 1234. trying it", means: I hack the scoring console}
  - {said: "sleeve up, arm down the hole the balls come out of. yes i know", means: I reach into the ball return}
  - {said: "feel around inside the ball retrun", means: I reach into the ball return}
  - {said: "i get right in his face. \"you can tell me now or you can tell me with TWO bad wrists\"", means: I intimidate Duane}
  - {said: "time to scare the crap out of duane", means: I intimidate Duane}
  - {said: "im starving, off to wherever they sell the nachos", means: I go to the snack bar}
  - {said: "duck round the back to the machine room", means: I go to the pinsetter room}
  - {said: "roz would like to speak to the manager. she marches to his office", means: "I go to the manager's office"}
  - {said: "yoink the pin", means: I take the bowling pin}
  - {said: "that scorecard is going in my back pocket thanks", means: I take the scorecard}
  - {said: "hand duane the photo, he can keep it", means: I give the photograph to Duane Kowalczyk}
  - {said: "i do a lil moonwalk in the rental shoes", fiction: true}
  - {said: "roz hasnt bowled since her 10th birthday and shes still mad about it", fiction: true}
  - {said: "take a sec to crack my neck", fiction: true}
  - {said: "my teeth are glowing in this light lmao. big grin", fiction: true}
- name: bowling alley, the snack bar
  mode: solo
  scenario:
    system: cain
    characters: {Roz: {pronouns: she, skills: {investigation: 2, interfacing: 2, force: 0, authority: 0, conditioning: 0}}}
    world: {<<: *bowl, here: the snack bar}
  secret: *bowls
  lines:
  - {said: "quick scan of the room", mentions: ["vinyl|frankfurters"]}
  - {said: "whos working tonight", mentions: [Marisol]}
  - {said: "how does the waitress look, she ok?", mentions: ["hollow-eyed|plaster"]}
  - {said: "ooh jukebox. whats it got", mentions: ["polka|Wurlitzer"]}
  - {said: "can you actually get out by the fire exit", mentions: [chained]}
  - {said: "eyeball the keys without touching", mentions: [flamingo]}
  - {said: "\"you ever hear anything freaky when youre locking up?\"", mentions: ["pins falling|dawn"]}
  - {said: "ask her about the guy she works for", mentions: [fortnight]}
  - {said: "remind me whats in my photo", mentions: ["grinning|silver cup"]}
  - {said: "marisol, whats the deal with these noises", mentions: ["pins falling|dawn"]}
  - {said: "boot the freezer till it opens", means: I force the freezer door}
  - {said: "no key no problem, i put my shoulder into the walk-in", means: I force the freezer door}
  - {said: "raccoon mode. going through the trash", means: I search the bins}
  - {said: "tip the bins out on the floor and poke thru it all with a straw", means: I search the bins}
  - {said: "\"hey. hey. none of this is your fault ok? i got you\" and i squeeze her hand", means: I comfort Marisol}
  - {said: "poor kid. i sit with her til she calms down", means: I comfort Marisol}
  - {said: "back out to the lanes", means: I go to the lanes}
  - {said: "cool, gonna go pay pruitt a visit in his office", means: "I go to the manager's office"}
  - {said: "lets try the pinsetter room next, nothing bad ever happens in those", means: I go to the pinsetter room}
  - {said: "swipe the keys", means: I take the ring of keys}
  - {said: "not going anywhere without that knife. mine now", means: I take the bread knife}
  - {said: "slide the snapshot across the counter to her, \"hang on to this for me\"", means: I give the photograph to Marisol Vega}
  - {said: "my stomach makes a noise like a whale", fiction: true}
  - {said: "spin round on a stool. wheee", fiction: true}
  - {said: "i give up on ever eating a hot dog again", fiction: true}
  - {said: "ugh this jacket is gonna smell like fryer for a week", fiction: true}
- name: salt-flat waystation, the yard
  mode: solo
  scenario:
    system: solar
    characters: &jib
      Jib:
        pronouns: he
        pools: {vigor: 3, instinct: 5, reason: 3}
        abilities: {endure: 1, react: 2, resist: 0, tracking: {rank: 2, pool: instinct}, climbing: {rank: 1, pool: vigor}, sweet talk: {rank: 1, pool: instinct}, tinkering: {rank: 1, pool: reason}}
    world: &salt
      here: the camel yard
      places:
        the camel yard:
          aliases: [the yard, the stables]
          description: Forty camels kneel inside a wall of salt blocks, under a windmill with tattered sails.
          facts: [The next oasis is nine days to the east., The gate is barred at moonrise.]
          approaches:
          - {do: follow the footprints, with: tracking, reveals: They end at a buried amphora by the wall.}
          - {do: climb the windmill, with: climbing, reveals: A heliograph is winking far out on the flats.}
        the cistern:
          aliases: [the well, the water tank]
          description: Steps wind down into a pillared vault where one green puddle is all that remains.
          facts: [The water began to drop twelve days ago.]
          approaches:
          - {do: repair the pump, with: tinkering, reveals: The valve was stopped on purpose with bitumen.}
          - {do: crawl up the inlet pipe, with: endure, reveals: A new siphon leads off toward the north.}
        the tea house:
          aliases: [the inn]
          description: Stranded merchants doze on carpets round a cold samovar.
          approaches:
          - {do: listen to the gossip, with: react, reveals: Somebody has been paying in doubloons.}
        the shrine:
          aliases: [the chapel]
          description: A whitewashed dome is hung with the bells of dead pack animals.
          approaches:
          - {do: lift the altar stone, with: endure, reveals: A gazetteer of hidden springs lies beneath.}
      people:
        Old Tamsa:
          at: the camel yard
          pronouns: she
          aliases: [Tamsa, the drover]
          description: A tiny woman in indigo veils, chewing a liquorice root.
          facts: [Tamsa has made the crossing sixty times.]
          secrets: [Her nephew rides with the brigands.]
          topics:
            the stolen camel: My white racer, gone in the night, and her hobble neatly untied.
            the sandstorm: It will be on us by Thursday, and it will strip paint.
          approaches: [{do: flatter Tamsa, with: sweet talk, reveals: Her nephew rides with the brigands.}]
        Warden Hask:
          at: the cistern
          pronouns: he
          aliases: [Hask, the water keeper]
          description: A stooped official with cracked lips and a chain of office too big for him.
          facts: [Hask was appointed by the Salt Guild.]
          secrets: [He was paid in lapis to look away.]
          topics:
            the rations: One cup a head at sunrise, and no exceptions.
            the missing engineer: Oriel went down with a lamp on market day and never came up.
            the guild: They send me forms when I ask for barrels.
          approaches: [{do: coax the truth out of Hask, with: sweet talk, reveals: He was paid in lapis to look away.}]
        Brother Umm:
          at: the shrine
          pronouns: he
          aliases: [Umm, the hermit]
          description: A sunburnt giant who whispers.
          topics:
            the bells: Each rings once when a caravan is lost.
            the rain: I saw it as a boy.
          approaches: [{do: fast with Umm, with: resist, reveals: He dreams of a leviathan under the crust.}]
      things:
        the coil of rope: {at: the camel yard, aliases: [the line], description: Thirty feet of plaited goat hair.}
        the goggles: {at: the camel yard, aliases: [the eye shields], description: Slitted bone on a sweat-stained strap.}
        the lantern: {at: the cistern, aliases: [the lamp], description: A dented copper lamp with a pane of horn.}
        the wrench: {at: the cistern, aliases: [the spanner], description: A bronze tool stamped with a heron.}
        the mosaic: {at: the cistern, fixed: true, description: Blue tiles show a goddess wringing out her hair.}
        the bag of dates: {at: Jib, aliases: [the dates], description: A sticky pouch that is mostly stones by now.}
  secret: &salts [amphora, heliograph, bitumen, siphon, doubloons, gazetteer, brigands, lapis, leviathan]
  lines:
  - {said: "alright paint me a picture, where am i", mentions: ["Forty|salt blocks"]}
  - {said: "any humans around or is it all camels", mentions: [Tamsa]}
  - {said: "check out the old lady", mentions: ["indigo|liquorice"]}
  - {said: "what are those goggles made of", mentions: [bone]}
  - {said: "how far to the next oasis", mentions: [nine days]}
  - {said: "when do they lock the gate", mentions: [moonrise]}
  - {said: "\"yo grandma i hear somebody nicked one of your animals\"", mentions: ["racer|hobble"]}
  - {said: "ask tamsa if theres bad weather coming", mentions: ["Thursday|strip paint"]}
  - {said: "how many times has she done the crossing", mentions: [sixty]}
  - {said: "peek at the rope", mentions: ["goat|plaited"]}
  - {said: "nose to the ground, see where these tracks go", means: I follow the footprints}
  - {said: "somebody walked out of here and left prints. im on their trail", means: I follow the footprints}
  - {said: "shimmy up the windmill for the view", means: I climb the windmill}
  - {said: "jib goes up the mill hand over hand like an idiot", means: I climb the windmill}
  - {said: "\"sixty crossings? no way, you dont look a day over thirty\" full charm", means: I flatter Tamsa}
  - {said: "butter her up", means: I flatter Tamsa}
  - {said: "too hot. down to the well", means: I go to the cistern}
  - {said: "i could murder a cup of tea, heading to the inn", means: I go to the tea house}
  - {said: "wander over to teh shrine", means: I go to the shrine}
  - {said: "rule one always bring rope. over the shoulder it goes", means: I take the coil of rope}
  - {said: "dibs on the goggles", means: I take the goggles}
  - {said: "she can have my dates, im sick of them", means: I give the bag of dates to Old Tamsa}
  - {said: "one of the camels looks at me so i make the same face back", fiction: true}
  - {said: "shake like a pound of sand out of my boot", fiction: true}
  - {said: "jib is never leaving home again and this time he means it", fiction: true}
  - {said: "i give a big dramatic sigh", fiction: true}
- name: salt-flat waystation, the cistern
  mode: solo
  scenario:
    system: solar
    characters: *jib
    world: {<<: *salt, here: the cistern}
  secret: *salts
  lines:
  - {said: "let my eyes adjust, what do i see", mentions: ["vault|puddle"]}
  - {said: "who's down here", mentions: [Hask]}
  - {said: "size up the warden", mentions: ["stooped|cracked lips"]}
  - {said: "whats the mosaic a picture of", mentions: [goddess]}
  - {said: "how long has the water been going down", mentions: [twelve days]}
  - {said: "any markings on the spanner?", mentions: [heron]}
  - {said: "\"so how much are we each allowed to drink, chief\"", mentions: ["One cup|sunrise"]}
  - {said: "ask what happened to the engineer", mentions: ["Oriel|market day"]}
  - {said: "\"cant your guild do something??\"", mentions: ["forms|barrels"]}
  - {said: "who gave hask this job anyway", mentions: [Salt Guild]}
  - {said: "lemme see if i can get that pump going again", means: I repair the pump}
  - {said: "take the pump apart, clean it, put it back together, pray", means: I repair the pump}
  - {said: "suck in my gut and wriggle into the pipe", means: I crawl up the inlet pipe}
  - {said: "the water comes from somewhere right? in i go, up the inlet on my elbows", means: I crawl up the inlet pipe}
  - {said: "arm round his shoulders. \"cmon buddy, just between us, what really happened\"", means: I coax the truth out of Hask}
  - {said: "hes hiding something, i wheedle til he spills", means: I coax the truth out of Hask}
  - {said: "back up to the camels", means: I go to the camel yard}
  - {said: "nope im out. tea house", means: I go to the tea house}
  - {said: "might as well take a walk to the chapel", means: I go to the shrine}
  - {said: "gimme that lamp", means: I take the lantern}
  - {said: "stick the wrench in my belt", means: I take the wrench}
  - {said: "guy looks half dead, i toss him the dates", means: I give the bag of dates to Warden Hask}
  - {said: "yell ECHO and wait", fiction: true}
  - {said: "first time ive been cool in a week. bliss", fiction: true}
  - {said: "jib daydreams about a really big melon", fiction: true}
  - {said: "wipe my face with my scarf, which makes it worse", fiction: true}
- name: car wash, a solo fight
  mode: solo
  scenario:
    system: cain
    place: an all-night car wash
    characters: {Teo: {pronouns: he, stress: 1, pathos: 2, skills: {force: 2, coordination: 2, authority: 0, investigation: 0, negotiation: 0}}}
    foes:
      Valet: {kind: anomaly, category: 1, in_palace: true, pronouns: he}
      Suds: {kind: lesser, size: group}
  setup: [{say: start a conflict against Valet and Suds}]
  lines:
  - {said: "tire iron, valet, face", means: [I attack Valet with force]}
  - {said: "mag dump into the suds", means: [I attack Suds with coordination]}
  - {said: "im not running from a guy in a bow tie. i headbutt him", means: [I attack Valet with force]}
  - {said: "frisbee a hubcap at the valets neck", means: [I attack Valet with coordination]}
  - {said: "creep round behind the big brushes and shank him before he knows im there", means: [I attack Valet with covert]}
  - {said: "hotwire the control panel so the dryers blast the suds on max", means: [I attack Suds with interfacing]}
  - {said: "i stare at the valet and pop his head with my brain", means: [I attack Valet with mental]}
  - {said: "psychic shockwave on the foam things, ill eat the strain for it", means: ["I attack Suds with mental, taking strain"]}
  - {said: "shoot the valet and burn a burst cause i am NOT missing again", means: ["I attack Valet with coordination, spending a burst"]}
  - {said: "all my pathos on this one. sledgehammer swing right into his ribs", means: ["I attack Valet with force, extreme agony"]}
  - {said: "hang back and watch how the valet moves, theres gotta be a pattern", means: [I analyze Valet with surveillance, I analyze with surveillance]}
  - {said: "nope nope nope, out the exit ramp, bye", means: [I flee]}
  - {said: "full sprint down the conveyor and tackle him", means: [I attack Valet with conditioning, I attack Valet with force]}
  - {said: "\"VALET. drop the keys and get on the ground, thats an order\"", means: [I attack Valet with authority]}
  - {said: "oof soap in the eyes, put me down for 2 stress", means: [I take 2 stress]}
  - {said: "stomp the suds like bubble wrap", means: [I attack Suds with force]}
  - {said: "i go soft and talk to whoever he used to be. \"nobody ever even said thanks did they man. i get it\"", means: [I attack Valet with connection]}
  - {said: "hows my stress looking", mentions: [stress]}
  - {said: "got any pathos left?", mentions: [pathos]}
  - {said: "i smell like a pine air freshener now. great", fiction: true}
  - {said: "teo spits out a bubble", fiction: true}
  - {said: "these were new shoes man", fiction: true}
- name: rooftops, a chase
  mode: solo
  scenario:
    system: solar
    place: the rooftops of the dyers' quarter
    characters:
      Pim:
        pronouns: she
        pools: {vigor: 4, instinct: 5, reason: 2}
        abilities: {endure: 1, react: 2, resist: 0, sprinting: {rank: 2, pool: vigor}, throwing: {rank: 1, pool: instinct}, taunting: {rank: 1, pool: instinct}, city lore: {rank: 1, pool: reason}}
        weapons: {Weighted Bolas: [{bonus: 1}]}
    foes:
      Magpie:
        pronouns: he
        pools: {vigor: 3, instinct: 5, reason: 3}
        abilities: {endure: 0, react: 2, resist: 1, tumbling: {rank: 2, pool: instinct}}
  setup:
  - {say: Pim contests Magpie with sprinting against tumbling, dice: {Pim: 0 0 0, Magpie: 0 0 0}}
  - {say: Pim brings down the pain}
  lines:
  - {said: "leg it after him", means: [I take a perpendicular action with sprinting, I take a parallel action with sprinting]}
  - {said: "rip up a roof tile and chuck it at his head", means: [I take a perpendicular action with throwing, I take a parallel action with throwing]}
  - {said: "\"my nan runs faster than you and shes DEAD\"", means: [I take a perpendicular action with taunting, I take a parallel action with taunting]}
  - {said: "i grew up on these streets, i know a shortcut that cuts him off before he gets to the bridge", means: [I take a perpendicular action with city lore, I take a parallel action with city lore]}
  - {said: "whirl the bolas and let fly at his ankles", means: ["I take a perpendicular action with throwing, using Weighted Bolas", "I take a parallel action with throwing, using Weighted Bolas"]}
  - {said: "dont care what he does to me, flat out run til i catch him", means: [I take a parallel action with sprinting]}
  - {said: "hes going for the ladder so i race to get there first and block it", means: [I take a perpendicular action with sprinting]}
  - {said: "DUCK", means: [I take a defensive action with react]}
  - {said: "stitch is killing me, i just grit my teeth and hang in there this round", means: [I take a defensive action with endure]}
  - {said: "hes trying to get in my head. not listening la la la", means: [I take a defensive action with resist]}
  - {said: "stop a sec and think where these roofs lead, so i get a bonus next go", means: [I take a supplementary action with city lore]}
  - {said: "spend a vigor and floor it", means: ["I take a perpendicular action with sprinting, spending 1 vigor", "I take a parallel action with sprinting, spending 1 vigor"]}
  - {said: "ugh fine he can keep the purse. im done", means: [I give]}
  - {said: "i give him an earful about his stupid little cape, loud enough for the whole street to laugh", means: [I take a perpendicular action with taunting, I take a parallel action with taunting]}
  - {said: "lob a flowerpot at him, 1 instinct on it", means: ["I take a perpendicular action with throwing, spending 1 instinct", "I take a parallel action with throwing, spending 1 instinct"]}
  - {said: "not trying to hurt him yet, just heckling to set up my next move", means: [I take a supplementary action with taunting]}
  - {said: "jump sideways out of the way of the barrel, thats all", means: [I take a defensive action with react]}
  - {said: "how much vigor have i got", mentions: [vigor]}
  - {said: "whats in my pools rn", mentions: [instinct]}
  - {said: "pim is now blue from the knees down btw", fiction: true}
  - {said: "nice sunset up here tho", fiction: true}
- name: garden centre, a GM's fight
  mode: gm
  scenario:
    system: cain
    place: a garden centre after closing
    characters:
      Bex: {pronouns: she, skills: {force: 2, conditioning: 2, covert: 0, interfacing: 0, negotiation: 0}}
      Omar: {pronouns: he, skills: {coordination: 2, surveillance: 2, force: 0, authority: 0, connection: 0}}
      Wick: {pronouns: they, skills: {covert: 2, interfacing: 2, force: 0, authority: 0, conditioning: 0}}
    foes:
      Topiary: {kind: anomaly, category: 2, in_palace: true, pronouns: it}
      Gnomes: {kind: lesser, size: group}
  setup: [{say: start a conflict against Topiary and Gnomes}, {say: Omar takes 1 stress}]
  lines:
  - {said: "bex goes ham on the topiary with a shovel", means: [Bex attacks Topiary with force]}
  - {said: "omars picking off gnomes with the pistol", means: [Omar attacks Gnomes with coordination]}
  - {said: "wick rigs the sprinkler controls to dump weedkiller on the topiary, omar lends a hand", means: ["Wick attacks Topiary with interfacing, helped by Omar"]}
  - {said: "omar wants to shoot the topiary thru two panes of glass in the dark. sure buddy, thats hard", means: ["Omar attacks Topiary with coordination, hard"]}
  - {said: "gnomes are stuck in the pond so bex can smash them no risk", means: ["Bex attacks Gnomes with force, not risky"]}
  - {said: "wick sneaks up and knifes the topiary, give em an extra die for the fog", means: ["Wick attacks Topiary with covert, 1 advantage"]}
  - {said: "bex jumps in front of omar to take the hit", means: [Bex defends Omar]}
  - {said: "omar spots for bex, watching for a gap so she gets an opening", means: [Omar sets up Bex with surveillance]}
  - {said: "wick has had enough and bolts for the car park", means: [Wick flees]}
  - {said: "omar does the mind zap thing on the gnomes", means: [Omar attacks Gnomes with mental]}
  - {said: "bex punts a gnome into the other gnomes lol", means: [Bex attacks Gnomes with force, Bex attacks Gnomes with coordination]}
  - {said: "thorns get wick, 2 stress", means: [Wick takes 2 stress]}
  - {said: "yeah thats a broken arm bex, mark an injury", means: [Bex takes an injury]}
  - {said: "1 strain to omar for that stunt", means: [Omar takes 1 strain]}
  - {said: "wick picks up a hook, calling it Greenfly", means: [Wick gains the hook Greenfly]}
  - {said: "shelf lands on the topiary, 2 slashes", means: [slash Topiary by 2]}
  - {said: "new tag Greenhouse Fire, length 4", means: [add tag Greenhouse Fire of 4]}
  - {said: "oops wrong guy, scratch that", means: [undo]}
  - {said: "whats omars stress at", mentions: [stress]}
  - {said: "how beat up is the topiary", mentions: [Topiary]}
  - {said: "somewhere a wind chime goes off all by itself. spooky", fiction: true}
# ---- Set 2. The player: a would-be novelist, mostly third person, often past tense, fond of dialogue.
- name: sleeper train, the dining car
  mode: solo
  scenario:
    system: cain
    characters: {Anselm: {pronouns: he, skills: {investigation: 2, connection: 2, force: 0, interfacing: 0, conditioning: 0}}}
    world: &train
      here: the dining car
      places:
        the dining car:
          aliases: [the restaurant car]
          description: Pink lampshades tremble over tables laid for a dinner that nobody came to eat.
          facts: [The train has stood in the tunnel for five hours., It was due in Trieste at dawn.]
          approaches:
          - {do: examine the wine glasses, with: investigation, reveals: One glass is filmed with laudanum.}
          - {do: watch the reflections in the window, with: surveillance, reveals: The glass shows an extra diner in an astrakhan collar.}
        the baggage van:
          aliases: [the luggage car]
          description: Trunks and mailbags are stacked to the roof around a zinc coffin furred with frost.
          facts: [The coffin was loaded at Linz.]
          approaches:
          - {do: pry open the coffin, with: force, reveals: It holds nothing but a wedding trousseau.}
          - {do: sort through the mailbags, with: investigation, reveals: Every letter is addressed to Euphemia.}
        the sleeping compartment:
          aliases: [my berth, the cabin]
          description: Two narrow bunks face a basin of cold water.
          approaches:
          - {do: search under the mattress, with: investigation, reveals: Someone has hidden a scapular there.}
        the locomotive:
          aliases: [the engine, the cab]
          description: The fire is out and the dials all point straight down.
          approaches:
          - {do: work the radio, with: interfacing, reveals: A voice recites the banns over and over.}
      people:
        Countess Orlok:
          at: the dining car
          pronouns: she
          aliases: [the Countess, the widow]
          description: An upright old woman in jet beads, laying out a game of patience.
          facts: [The Countess boarded at Vienna.]
          secrets: [She forbade the elopement.]
          topics:
            her daughter: She was nineteen, and she had a weak chest, and that is all.
            the tunnel: Two hundred men died digging it, and my husband held the shares.
            the other passengers: They went forward one by one to complain, and none returned.
          approaches: [{do: console the Countess, with: connection, reveals: She forbade the elopement.}]
        Emil Radek:
          at: the baggage van
          pronouns: he
          aliases: [Radek, the guard]
          description: A young man with a waxed moustache, his uniform buttoned crookedly.
          facts: [Radek has worked this line for three winters.]
          secrets: [He was to have been the bridegroom.]
          topics:
            the driver: He climbed down to look at a signal and I heard his boots go off at a run.
            the knocking: It starts at each quarter hour, always four raps.
          approaches: [{do: bribe Radek, with: negotiation, reveals: He was to have been the bridegroom.}]
        Sister Agathe:
          at: the sleeping compartment
          pronouns: she
          aliases: [Agathe, the nun]
          description: A freckled novice with inky cuffs.
          topics:
            her dream: A girl walked down the corridor trying every handle.
            the convent: They are expecting me for vespers.
          approaches: [{do: pray with Agathe, with: connection, reveals: She carries a stolen reliquary.}]
      things:
        the candlestick: {at: the dining car, aliases: [the candle], description: Heavy silver engraved with a winged wheel.}
        the passenger list: {at: the dining car, aliases: [the manifest], description: Thirty typed names with all but four struck through.}
        the signal lamp: {at: the baggage van, aliases: [the lantern], description: A railway lamp with a cracked crimson lens.}
        the fire axe: {at: the baggage van, aliases: [the hatchet], description: Its hickory haft has been gnawed.}
        the birdcage: {at: the baggage van, fixed: true, description: A gilt cage bolted to the wall where a linnet sits frozen in mid-song.}
        the hip flask: {at: Anselm, aliases: [the brandy], description: Battered pewter from a regiment that no longer exists.}
  secret: &trains [laudanum, astrakhan, trousseau, Euphemia, scapular, banns, elopement, bridegroom, reliquary]
  lines:
  - {said: "Anselm paused upon the threshold and let his gaze travel the length of the carriage.", mentions: ["lampshades|tables laid"]}
  - {said: "Was he alone, or did some other soul keep vigil here?", mentions: [Countess]}
  - {said: "He studied the widow over the rim of his spectacles.", mentions: ["jet beads|patience"]}
  - {said: "Without lifting it from the cloth, he runs his eye down the manifest.", mentions: ["Thirty|struck"]}
  - {said: "How long have we been stopped?", mentions: [five hours]}
  - {said: "Where had the Countess joined the train, he wondered?", mentions: [Vienna]}
  - {said: "\"Forgive me, madame, but I understand you had a child. A girl.\"", mentions: ["nineteen|weak chest"]}
  - {said: "\"Thirty places laid,\" he murmured. \"Wherever has everybody else got to?\"", mentions: ["complain|none returned"]}
  - {said: "He turns the conversation, as lightly as he can, to the tunnel.", mentions: ["Two hundred|shares"]}
  - {said: "The candlestick caught his attention; was there some device upon it?", mentions: ["winged wheel|engraved"]}
  - {said: "One by one he held the goblets to the light, sniffing at the dregs of each.", means: I examine the wine glasses}
  - {said: "Something was wrong with the wine. Anselm goes over the glasses with his pocket lens.", means: I examine the wine glasses}
  - {said: "He sat quite still and kept his eyes on the black pane, attending only to what was mirrored there.", means: I watch the reflections in the window}
  - {said: "Pretending to read, I keep watch on the room's reflection.", means: I watch the reflections in the window}
  - {said: "He covered her thin hand with his own. \"You have carried this alone for long enough, I think.\"", means: I console the Countess}
  - {said: "Anselm, who has buried a child himself, offers the old woman what solace he can.", means: I console the Countess}
  - {said: "With a stiff little bow he took his leave, and made his way rearward to the luggage car.", means: I go to the baggage van}
  - {said: "There was nothing for it but to walk up to the engine.", means: I go to the locomotive}
  - {said: "Weary to the bone, he retires to his berth.", means: I go to the sleeping compartment}
  - {said: "The list of passengers vanished, neatly folded, into his breast pocket.", means: I take the passenger list}
  - {said: "He would need light where he was going. He helped himself to the candlestick.", means: I take the candlestick}
  - {said: "\"For the cold, madame.\" He passes her his flask.", means: I give the hip flask to Countess Orlok}
  - {said: "He had always loathed trains; they reminded him of being sent away.", fiction: true}
  - {said: "Anselm wound his watch, though it did not need winding.", fiction: true}
  - {said: "A shiver took him, and passed.", fiction: true}
  - {said: "His thoughts go back to Marthe, and the pear tree, and the last good summer.", fiction: true}
- name: sleeper train, the baggage van
  mode: solo
  scenario:
    system: cain
    characters: {Anselm: {pronouns: he, skills: {investigation: 2, connection: 2, force: 0, interfacing: 0, conditioning: 0}}}
    world: {<<: *train, here: the baggage van}
  secret: *trains
  lines:
  - {said: "He drew the door shut behind him and took stock of his surroundings.", mentions: ["Trunks|zinc"]}
  - {said: "\"Hullo?\" he called into the gloom. \"Is somebody there?\"", mentions: [Radek]}
  - {said: "What manner of man is the guard?", mentions: ["moustache|crookedly"]}
  - {said: "He stooped to peer between the bars of the little cage.", mentions: [linnet]}
  - {said: "At which station was the coffin put aboard?", mentions: [Linz]}
  - {said: "Anselm regards the axe with some misgiving. What state is it in?", mentions: ["hickory|gnawed"]}
  - {said: "\"And the fellow who was driving this train, Radek? What has become of him?\"", mentions: ["boots|climbed down"]}
  - {said: "\"That tapping. Tell me you hear it too.\"", mentions: ["quarter hour|four raps"]}
  - {said: "Has the young man been long on this line?", mentions: [three winters]}
  - {said: "He enquired, in an undertone, about the knocking.", mentions: ["quarter hour|four raps"]}
  - {said: "God forgive him. He worked his fingers beneath the lid of the casket and heaved.", means: I pry open the coffin}
  - {said: "The dead could keep their dignity another night; Anselm levers the coffin open.", means: I pry open the coffin}
  - {said: "Kneeling, he untied the first sack and began going through the post, envelope by envelope.", means: I sort through the mailbags}
  - {said: "I rummage in the mail.", means: I sort through the mailbags}
  - {said: "A banknote appeared between two gloved fingers. \"I don't suppose the railway pays you what you're worth.\"", means: I bribe Radek}
  - {said: "Every man has his price, and Anselm offers the guard fifty crowns for what he knows.", means: I bribe Radek}
  - {said: "He could bear the cold no longer, and fled back to the restaurant car.", means: I go to the dining car}
  - {said: "Forward, then, through carriage after empty carriage, until he reached the locomotive.", means: I go to the locomotive}
  - {said: "His steps carried him to the sleeping compartment almost of their own accord.", means: I go to the sleeping compartment}
  - {said: "He unhooked the lantern and bore it with him.", means: I take the signal lamp}
  - {said: "Though never a violent man, he arms himself with the hatchet.", means: I take the fire axe}
  - {said: "The boy needed it more than he did. Anselm pressed the brandy into his hands.", means: I give the hip flask to Emil Radek}
  - {said: "His breath hung before him like a small, reproachful ghost.", fiction: true}
  - {said: "He takes off his hat, out of habit, in the presence of the dead.", fiction: true}
  - {said: "He searched his memory for a prayer and found only a nursery rhyme.", fiction: true}
  - {said: "Anselm turned up his collar and stamped his feet.", fiction: true}
- name: bathhouse, the steam hall
  mode: solo
  scenario:
    system: solar
    characters: &yse
      Ysolde:
        pronouns: she
        pools: {vigor: 2, instinct: 4, reason: 5}
        abilities: {endure: 0, react: 1, resist: 2, herb lore: {rank: 2, pool: reason}, stealth: {rank: 1, pool: instinct}, swimming: {rank: 1, pool: vigor}, persuasion: {rank: 1, pool: reason}}
    world: &bath
      here: the steam hall
      places:
        the steam hall:
          aliases: [the hot room]
          description: Shafts of daylight fall through a pierced dome on to a scalding pool rimmed with porphyry.
          facts: [The poet Lucan was found drowned here yesterday., Weapons are forbidden anywhere in the baths.]
          approaches:
          - {do: dive to the bottom of the pool, with: swimming, reveals: A carnelian earring is caught in the drain.}
          - {do: eavesdrop on the bathers, with: stealth, reveals: They say he was writing a lampoon.}
        the oil room:
          aliases: [the massage room]
          description: Shelves of stoppered jars climb the walls above two cedar couches.
          facts: [The oils are delivered every new moon by barge.]
          approaches:
          - {do: test the oils for poison, with: herb lore, reveals: The almond oil is laced with henbane.}
          - {do: pick the lock of the cabinet, with: stealth, reveals: Inside is a promissory note for a thousand marks.}
        the furnace:
          aliases: [the boiler room]
          description: Stokers feed olive stones to a fire that has not gone out in a century.
          approaches:
          - {do: rake the ashes, with: endure, reveals: A scrap of vellum has survived.}
        the roof garden:
          aliases: [the terrace]
          description: Wet towels flap among potted lemon trees.
          approaches:
          - {do: inspect the flower beds, with: herb lore, reveals: Somebody has pulled up the mandrake.}
      people:
        Senator Balbus:
          at: the steam hall
          pronouns: he
          aliases: [Balbus, the senator]
          description: A vast pink man in a very small towel, with rings sunk into every finger.
          facts: [Balbus made his fortune in anchovies.]
          secrets: [He was being blackmailed.]
          topics:
            the dead poet: A gifted boy, but he would rhyme about his betters.
            the election: I shall carry the river wards by a landslide.
          approaches: [{do: persuade Balbus to confide, with: persuasion, reveals: He was being blackmailed.}]
        Nerissa:
          at: the oil room
          pronouns: she
          aliases: [the masseuse]
          description: A blind woman with a wrestler's forearms and a shaven head.
          facts: [Nerissa was born in the marsh country.]
          secrets: [She smelled ambergris on the killer.]
          topics:
            her last customer: He was all knots, and he kept turning toward the door.
            her blindness: A fever took my eyes at seven, and left me my nose.
            her wages: Two coppers a back, and the house keeps one.
          approaches: [{do: reassure Nerissa, with: persuasion, reveals: She smelled ambergris on the killer.}]
        Grum:
          at: the furnace
          pronouns: he
          aliases: [the stoker]
          description: A sooty goblin with no eyebrows.
          topics:
            the fire: She is my mother and my wife.
            the pipes: They carry every whisper down to me.
          approaches: [{do: outstare Grum, with: resist, reveals: He saw a palanquin at the back door.}]
      things:
        the ladle: {at: the steam hall, aliases: [the dipper], description: A long brass ladle shaped like a swan.}
        the sandal: {at: the steam hall, aliases: [the shoe], description: A single gilded sandal with a snapped thong.}
        the fountain: {at: the steam hall, fixed: true, description: A marble dolphin dribbles into a scallop shell.}
        the razor: {at: the oil room, aliases: [the blade], description: A crescent of obsidian in an ivory grip.}
        the appointment book: {at: the oil room, aliases: [the ledger], description: Wax leaves pricked with dots for reading by touch.}
        the sprig of lavender: {at: Ysolde, aliases: [the flower], description: A dry stem tied with yellow thread.}
  secret: &baths [carnelian, lampoon, henbane, promissory, vellum, mandrake, blackmailed, ambergris, palanquin]
  lines:
  - {said: "The vapour parts, and Ysolde sees the place for the first time. Describe it for me.", mentions: ["dome|porphyry"]}
  - {said: "Whose shapes can she make out through the steam?", mentions: [Balbus]}
  - {said: "She allows herself one long, unflattering look at the senator.", mentions: ["pink|rings"]}
  - {said: "Her eye falls upon the abandoned shoe, and lingers.", mentions: ["gilded|thong"]}
  - {said: "Might one lawfully carry a weapon in here?", mentions: [forbidden]}
  - {said: "How did Balbus come by all his money?", mentions: [anchovies]}
  - {said: "\"You knew poor Lucan, I believe, Senator. What did you make of him?\"", mentions: ["gifted|betters"]}
  - {said: "\"And how go your prospects with the voters?\" she asks, all innocence.", mentions: ["landslide|river wards"]}
  - {said: "She contemplates the fountain.", mentions: ["dolphin|scallop"]}
  - {said: "Ysolde raises the matter of the election.", mentions: ["landslide|river wards"]}
  - {said: "She fills her lungs and slips beneath the scalding water, kicking down and down until her fingers meet tile.", means: I dive to the bottom of the pool}
  - {said: "Whatever he dropped must be lying on the floor of the pool still. She plunges in after it.", means: I dive to the bottom of the pool}
  - {said: "Behind a pillar, a towel over her hair, she listens to what the other patrons are whispering.", means: I eavesdrop on the bathers}
  - {said: "She drifts near the gossiping bathers and becomes all ears.", means: I eavesdrop on the bathers}
  - {said: "\"It will all come out by morning, Balbus. Would you not rather it came out to a friend?\"", means: I persuade Balbus to confide}
  - {said: "Patiently, reason upon reason, she convinces him to unburden himself.", means: I persuade Balbus to confide}
  - {said: "Gathering her robe, she pads away to the massage room.", means: I go to the oil room}
  - {said: "She must have air. Up the stairs she goes, to the terrace.", means: I go to the roof garden}
  - {said: "Ysolde descends toward the roar of the furnace.", means: I go to the furnace}
  - {said: "In one smooth motion the sandal is off the floor and up her sleeve.", means: I take the sandal}
  - {said: "She appropriates the dipper; it has a useful heft.", means: I take the ladle}
  - {said: "With a curtsey that is very nearly sincere, she presents him with her lavender.", means: I give the sprig of lavender to Senator Balbus}
  - {said: "Her hair, so carefully pinned that morning, surrenders to the damp.", fiction: true}
  - {said: "She hums a line of one of his sonnets and cannot finish it.", fiction: true}
  - {said: "A bead of sweat makes its slow pilgrimage down her spine.", fiction: true}
  - {said: "Ysolde takes heart. She has been in hotter water than this.", fiction: true}
- name: bathhouse, the oil room
  mode: solo
  scenario:
    system: solar
    characters: *yse
    world: {<<: *bath, here: the oil room}
  secret: *baths
  lines:
  - {said: "She lets the curtain fall behind her and looks about.", mentions: ["jars|cedar"]}
  - {said: "Is the room attended?", mentions: [Nerissa]}
  - {said: "Ysolde observes the masseuse a while, knowing she will not be caught staring.", mentions: ["forearms|shaven"]}
  - {said: "She bends over the ledger where it lies, curious how it is written.", mentions: ["dots|Wax"]}
  - {said: "How often do the oils arrive?", mentions: ["new moon|barge"]}
  - {said: "Where does Nerissa hail from?", mentions: [marsh]}
  - {said: "\"The man who lay on this couch last. How did he seem to you?\"", mentions: [knots]}
  - {said: "\"Were you always without your sight?\" The question is out before she can stop it.", mentions: ["fever|seven"]}
  - {said: "She asks whether they pay her decently.", mentions: [coppers]}
  - {said: "What a wicked-looking razor. She gives it a closer look.", mentions: ["obsidian|ivory"]}
  - {said: "Unstoppering jar after jar, she touches a drop of each to her tongue, alert for the bitterness of venom.", means: I test the oils for poison}
  - {said: "If one of these unguents has been tampered with, her training will tell her. She sets to work.", means: I test the oils for poison}
  - {said: "A hairpin, a held breath, and she is teasing at the cabinet's little lock.", means: I pick the lock of the cabinet}
  - {said: "Locked cupboards have always offended her. She has this one open as quietly as she can.", means: I pick the lock of the cabinet}
  - {said: "\"No one will ever learn it came from you. You are safe with me, I swear it.\"", means: I reassure Nerissa}
  - {said: "Seeing how those strong hands shake, Ysolde does her best to put the woman's fears to rest.", means: I reassure Nerissa}
  - {said: "She returns, reluctantly, to the hot room.", means: I go to the steam hall}
  - {said: "The answer lies below, among the stokers, and so to the boiler room she goes.", means: I go to the furnace}
  - {said: "She takes the back stair to the roof.", means: I go to the roof garden}
  - {said: "\"I shall have to borrow this,\" she says, tucking the appointment book under her arm.", means: I take the appointment book}
  - {said: "She palms the razor.", means: I take the razor}
  - {said: "She folds Nerissa's fingers around the little dry flower. A gift one need not see.", means: I give the sprig of lavender to Nerissa}
  - {said: "The scent carries her straight back to her grandmother's kitchen.", fiction: true}
  - {said: "She rolls her aching shoulders and envies the rich.", fiction: true}
  - {said: "Somewhere beyond the wall, a bell tells the hour.", fiction: true}
  - {said: "Ysolde sneezes, twice, with great dignity.", fiction: true}
- name: cemetery, a solo fight
  mode: solo
  scenario:
    system: cain
    place: a flooded cemetery
    characters: {Cordelia: {pronouns: she, stress: 2, pathos: 2, skills: {coordination: 2, authority: 2, interfacing: 0, negotiation: 0, conditioning: 0}}}
    foes:
      Mourner: {kind: anomaly, category: 1, in_palace: true, pronouns: she}
      Cherubs: {kind: lesser, size: group}
  setup: [{say: start a conflict against Mourner and Cherubs}]
  lines:
  - {said: "Cordelia raised her father's revolver, let out half a breath, and put a bullet through the Mourner's veil.", means: [I attack Mourner with coordination]}
  - {said: "She wrenches a railing from the nearest grave and lays about the cherubs until the marble flies.", means: [I attack Cherubs with force]}
  - {said: "\"Kneel,\" she told the Mourner, in the voice that had once silenced a regiment.", means: [I attack Mourner with authority]}
  - {said: "From tomb to tomb she steals, unseen, until she can slide her knife into the weeping woman's back.", means: [I attack Mourner with covert]}
  - {said: "She opens the locked room in her mind and lets what lives there loose upon the Cherubs.", means: [I attack Cherubs with mental]}
  - {said: "Let it cost her; she will bear the strain. Her will closes on the Mourner like a psychic vice.", means: ["I attack Mourner with mental, taking strain"]}
  - {said: "Spending a burst to steady her hand, she fires into the flock of stone infants.", means: ["I attack Cherubs with coordination, spending a burst"]}
  - {said: "Every grief she has ever swallowed, every point of pathos, goes into the blow as she brings the spade down on the Mourner.", means: ["I attack Mourner with force, extreme agony"]}
  - {said: "She held her fire and watched the Mourner narrowly, waiting for some weakness to betray itself.", means: [I analyze Mourner with surveillance, I analyze with surveillance]}
  - {said: "Courage has its limits. Cordelia turned and ran for the lychgate.", means: [I flee]}
  - {said: "\"I lost mine too,\" she says softly to the Mourner, holding out her arms. \"I know. I know how it is.\"", means: [I attack Mourner with connection]}
  - {said: "The black water closes over her head, and she suffers one stress.", means: [I take 1 stress]}
  - {said: "Any sane woman would flee. Cordelia drives her fist into the Mourner's jaw.", means: [I attack Mourner with force]}
  - {said: "She snatches up an urn and hurls it, spinning, into the midst of the Cherubs.", means: [I attack Cherubs with coordination, I attack Cherubs with force]}
  - {said: "\"A bargain, Mourner: let the living go, and I will see that he has his headstone.\"", means: [I attack Mourner with negotiation]}
  - {said: "She pores over the epitaphs, piecing together from names and dates what the Mourner is and how she may be undone.", means: [I analyze Mourner with investigation, I analyze with investigation]}
  - {said: "Two shots, close together, for the Cherubs.", means: [I attack Cherubs with coordination]}
  - {said: "How much stress is the poor woman carrying by now?", mentions: [stress]}
  - {said: "Remind me what remains of her pathos.", mentions: [pathos]}
  - {said: "The rain fell on the just and the unjust, and chiefly on Cordelia.", fiction: true}
  - {said: "It strikes her that she has never chosen her own epitaph.", fiction: true}
  - {said: "A drowned wreath nudges her knee and sails on.", fiction: true}
- name: betrothal dinner, a quarrel
  mode: solo
  scenario:
    system: solar
    place: a betrothal dinner in a merchant's town house
    characters:
      Florian:
        pronouns: he
        pools: {vigor: 2, instinct: 4, reason: 5}
        abilities: {endure: 0, react: 1, resist: 2, wit: {rank: 2, pool: instinct}, logic: {rank: 1, pool: reason}, lying: {rank: 1, pool: instinct}, etiquette: {rank: 1, pool: reason}, pleading: {rank: 1, pool: instinct}}
        weapons: {Old Love Letter: [{bonus: 1}]}
    foes:
      Aunt Perpetua:
        pronouns: she
        pools: {vigor: 2, instinct: 3, reason: 6}
        abilities: {endure: 0, react: 1, resist: 2, scorn: {rank: 2, pool: reason}}
  setup:
  - {say: Florian contests Aunt Perpetua with wit against scorn, dice: {Florian: 0 0 0, Aunt Perpetua: 0 0 0}}
  - {say: Florian brings down the pain}
  lines:
  - {said: "\"How brave of you, madam, to wear the same opinions three seasons running,\" he quips, and the table titters.", means: [I take a perpendicular action with wit, I take a parallel action with wit]}
  - {said: "He lays out his case point by point: if the firm needs an heir, and he is the only suitor, then it follows that she must consent.", means: [I take a perpendicular action with logic, I take a parallel action with logic]}
  - {said: "Without a blush Florian invents a rich uncle, with vineyards and a bad cough.", means: [I take a perpendicular action with lying, I take a parallel action with lying]}
  - {said: "He goes down on his knees among the crumbs. \"I beg you. She is all I have ever wanted.\"", means: [I take a perpendicular action with pleading, I take a parallel action with pleading]}
  - {said: "Before she can finish the insult he cuts across it with a perfectly correct toast, which good manners oblige her to drink.", means: [I take a perpendicular action with etiquette]}
  - {said: "Let her say what she likes of him; he no longer cares how it wounds. He goes for her vanity with the cruellest joke he knows.", means: [I take a parallel action with wit]}
  - {said: "He draws out the old love letter, in her own girlish hand, and implores her to remember what it was to be young.", means: ["I take a perpendicular action with pleading, using Old Love Letter", "I take a parallel action with pleading, using Old Love Letter"]}
  - {said: "Florian says nothing at all. He keeps his temper, and lets her contempt break over him like surf.", means: [I take a defensive action with resist, I take a defensive action with endure]}
  - {said: "He will not be shamed. He merely steels his mind against her.", means: [I take a defensive action with resist]}
  - {said: "The wine leaves her glass in a long red arc, and he ducks.", means: [I take a defensive action with react]}
  - {said: "For now he only pours for the cousins and observes every courtesy, laying the ground for what he will say later.", means: [I take a supplementary action with etiquette]}
  - {said: "Spending a point of reason, he demonstrates that her own figures contradict her.", means: ["I take a perpendicular action with logic, spending 1 reason", "I take a parallel action with logic, spending 1 reason"]}
  - {said: "He folds his napkin. \"You have won, madam. I shall not call again.\"", means: [I give]}
  - {said: "He gives her his solemn word that he has never touched a card in his life, which is quite untrue.", means: [I take a perpendicular action with lying, I take a parallel action with lying]}
  - {said: "He plants one small, harmless fib now, meaning to build on it over dessert.", means: [I take a supplementary action with lying]}
  - {said: "An epigram, and a point of instinct to sharpen it.", means: ["I take a perpendicular action with wit, spending 1 instinct", "I take a parallel action with wit, spending 1 instinct"]}
  - {said: "He meets her accusation head on and refutes it, premise by premise, so that it cannot land.", means: [I take a perpendicular action with logic]}
  - {said: "How much reason has he left to draw upon?", mentions: [reason]}
  - {said: "Let me see Florian's abilities.", mentions: [wit]}
  - {said: "At the far end of the table, the ice swan quietly loses its head.", fiction: true}
  - {said: "His collar, borrowed for the evening, has begun to itch.", fiction: true}
- name: opera house, a GM's fight
  mode: gm
  scenario:
    system: cain
    place: the stage of a burnt-out opera house
    characters:
      Lucian: {pronouns: he, skills: {force: 2, authority: 2, covert: 0, interfacing: 0, negotiation: 0}}
      Maud: {pronouns: she, skills: {coordination: 2, covert: 2, force: 0, authority: 0, connection: 0}}
      Ines: {pronouns: she, skills: {connection: 2, interfacing: 2, force: 0, covert: 0, conditioning: 0}}
    foes:
      Diva: {kind: anomaly, category: 2, in_palace: true, pronouns: she}
      Ushers: {kind: lesser, size: group}
  setup: [{say: start a conflict against Diva and Ushers}, {say: Maud takes 1 stress}]
  lines:
  - {said: "Lucian strides through the footlights and brings his sabre down upon the Diva with both hands.", means: [Lucian attacks Diva with force]}
  - {said: "From the ruined box, Maud's rifle speaks, and speaks again, at the Ushers.", means: [Maud attacks Ushers with coordination]}
  - {said: "With Maud holding the torch for her, Ines rewires the lighting board to send its whole current through the Diva.", means: ["Ines attacks Diva with interfacing, helped by Maud"]}
  - {said: "Maud attempts to shoot the Diva while swinging from a rope, which I shall call a hard roll.", means: ["Maud attacks Diva with coordination, hard"]}
  - {said: "Safe on the balcony, and risking nothing, Lucian thunders at the Ushers to stand down.", means: ["Lucian attacks Ushers with authority, not risky"]}
  - {said: "Ines speaks tenderly to the Diva of her first night and her mother in the stalls; she has earned one advantage by bringing the roses.", means: ["Ines attacks Diva with connection, 1 advantage"]}
  - {said: "As the sandbag plummets toward Ines, Lucian throws himself over her.", means: [Lucian defends Ines]}
  - {said: "Maud slinks through the wings, unnoticed, to make an opening for Lucian.", means: [Maud sets up Lucian with covert]}
  - {said: "Her nerve in tatters, Ines makes for the stage door and does not look back.", means: [Ines flees]}
  - {said: "Ines shuts her eyes, and a wave of pure thought rolls over the Ushers.", means: [Ines attacks Ushers with mental]}
  - {said: "The Diva never hears Maud rise from the trapdoor behind her, garrotte in hand.", means: [Maud attacks Diva with covert]}
  - {said: "The high C goes through Lucian like a wire, and costs him three stress.", means: [Lucian takes 3 stress]}
  - {said: "Maud lands badly in the orchestra pit. That, I am afraid, is an injury.", means: [Maud takes an injury]}
  - {said: "The effort leaves its mark on Ines: two strain.", means: [Ines takes 2 strain]}
  - {said: "Lucian cannot get the melody out of his head, and acquires the hook Encore.", means: [Lucian gains the hook Encore]}
  - {said: "Down comes the chandelier, and the Diva is slashed three times.", means: [slash Diva by 3]}
  - {said: "Let us have a tag called Final Curtain, six long.", means: [add tag Final Curtain of 6]}
  - {said: "No, forgive me, I spoke too soon. Strike that last from the record.", means: [undo]}
  - {said: "How does Maud fare for stress?", mentions: [stress]}
  - {said: "How near is the Diva to her end?", mentions: [Diva]}
  - {said: "Ash sifts down from the gods like a slow, grey ovation.", fiction: true}
# ---- Set 3. The player: a retired first-timer, polite and hesitant, who thinks aloud and has no game jargon.
- name: radio station, the studio
  mode: solo
  scenario:
    system: cain
    characters: {Maureen: {pronouns: she, skills: {connection: 2, surveillance: 2, force: 0, covert: 0, conditioning: 0}}}
    world: &radio
      here: the studio
      places:
        the studio:
          aliases: [the booth]
          description: Egg-box foam lines a stuffy room where the red light stays on and every phone line is blinking.
          facts: [The late show goes out from midnight until four., The station broadcasts on 96.4 FM.]
          approaches:
          - {do: trace the call, with: interfacing, reveals: It comes from a demolished maisonette.}
          - {do: listen to the static, with: surveillance, reveals: Under the hiss a child is reciting a catechism.}
        the record library:
          aliases: [the archive]
          description: Rolling shelves of vinyl stand over a carpet that squelches with damp.
          facts: [The collection holds eighty thousand records.]
          approaches:
          - {do: search the card index, with: investigation, reveals: One request was filed every year by a Mrs Thackeray.}
          - {do: push the shelves apart, with: force, reveals: Behind them is a bricked-up dumbwaiter.}
        the reception:
          aliases: [the lobby, the front desk]
          description: A rubber plant leans over a sofa and a heap of unclaimed prizes.
          approaches:
          - {do: check the security tapes, with: surveillance, reveals: A figure in a sou'wester arrives nightly and never leaves.}
        the transmitter hut:
          aliases: [the mast]
          description: A concrete shed hums at the foot of the aerial.
          approaches:
          - {do: cut the power, with: interfacing, reveals: The klystron keeps glowing regardless.}
      people:
        Barry Fontaine:
          at: the studio
          pronouns: he
          aliases: [Barry, the presenter, the DJ]
          description: A permed man in tinted glasses, sweating through a velour top.
          facts: [Barry has hosted the show for twenty-two years.]
          secrets: [He once cut off a desperate caller to play a jingle for linoleum.]
          topics:
            the caller: She rings at ten past two and asks for the same song, and then somebody dies.
            the ratings: Best we have ever had, God help me.
            his producer: Colin walked out on Sunday and left his coat.
          approaches: [{do: calm Barry down, with: connection, reveals: He once cut off a desperate caller to play a jingle for linoleum.}]
        Priya Nair:
          at: the record library
          pronouns: she
          aliases: [Priya, the archivist]
          description: A brisk young woman in wellingtons and white cotton gloves.
          facts: [Priya is an unpaid volunteer.]
          secrets: [She took the acetate home and played it.]
          topics:
            the song: It is a waltz from 1961, and we have never owned a copy.
            the leak: The plumber says it is seawater, forty miles inland.
          approaches: [{do: order Priya to cooperate, with: authority, reveals: She took the acetate home and played it.}]
        Stan Hobb:
          at: the reception
          pronouns: he
          aliases: [Stan, the night watchman]
          description: An elderly man with a thermos and a crossword.
          topics:
            the visitors: Nobody signs in after ten.
            his dog: She will not come past the gate now.
          approaches: [{do: bargain with Stan, with: negotiation, reveals: He sleeps through his rounds on barbiturates.}]
      things:
        the cassette: {at: the studio, aliases: [the tape], description: A C90 labelled DO NOT AIR in green biro.}
        the torch: {at: the studio, aliases: [the flashlight], description: A rubber torch with the station's owl logo.}
        the clock: {at: the studio, fixed: true, description: Its second hand is sweeping backwards.}
        the scissors: {at: the record library, aliases: [the shears], description: Long editing scissors freckled with rust.}
        the logbook: {at: the record library, aliases: [the diary], description: A swollen binder with all of November torn out.}
        the packet of mints: {at: Maureen, aliases: [the sweets], description: Half a tube of extra strong peppermints.}
  secret: &radios [maisonette, catechism, Thackeray, dumbwaiter, "sou'wester", klystron, linoleum, acetate, barbiturates]
  lines:
  - {said: "Sorry, I'm new to this. Could you tell me what the room is like?", mentions: ["foam|red light"]}
  - {said: "Is there anyone in here with me?", mentions: [Barry]}
  - {said: "I'd like to have a proper look at the presenter, if that isn't rude.", mentions: ["permed|velour"]}
  - {said: "Does the tape have anything written on it?", mentions: ["DO NOT AIR|biro"]}
  - {said: "What time is his programme on, do we know?", mentions: [midnight]}
  - {said: "Has Barry been doing this long?", mentions: [twenty-two]}
  - {said: "I say, \"Now then Barry, who is this woman who keeps phoning you?\"", mentions: ["ten past two|same song"]}
  - {said: "Shouldn't he have a producer with him? I'll ask him that.", mentions: ["Colin|coat"]}
  - {said: "\"And are you getting many listeners, with all this going on?\"", mentions: ["Best we have|God help"]}
  - {said: "I glance up at the clock", mentions: [backwards]}
  - {said: "Can I find out where she's ringing from? Like dialling 1471. I'll try that.", means: I trace the call}
  - {said: "I'm no good with gadgets but I'll have a go at tracing the number.", means: I trace the call}
  - {said: "I think I'll shut my eyes and listen very hard to that crackling, in case there's something in it.", means: I listen to the static}
  - {said: "Maureen turns up her hearing aid and concentrates on the static.", means: I listen to the static}
  - {said: "Oh the poor man. I pat his arm and say \"Deep breaths, love, in and out, you're all right.\"", means: I calm Barry down}
  - {said: "He's no use to anybody in that state so I'd better settle his nerves first.", means: I calm Barry down}
  - {said: "I think I'll pop along to where they keep the records.", means: I go to the record library}
  - {said: "Could I go back down to the front desk please?", means: I go to the reception}
  - {said: "Right, coat on, I'm going out to the mast.", means: I go to the transmitter hut}
  - {said: "I'll put the cassette in my handbag for later.", means: I take the cassette}
  - {said: "A torch is always handy isn't it. I'll have that.", means: I take the torch}
  - {said: "I let Barry have my mints, he looks as if he needs them.", means: I give the packet of mints to Barry Fontaine}
  - {said: "I used to have the wireless on all night when Ken was poorly.", fiction: true}
  - {said: "I give my glasses a little polish on my cardigan.", fiction: true}
  - {said: "Maureen is secretly rather thrilled to be somewhere so glamorous.", fiction: true}
  - {said: "I tut.", fiction: true}
- name: radio station, the record library
  mode: solo
  scenario:
    system: cain
    characters: {Maureen: {pronouns: she, skills: {connection: 2, surveillance: 2, force: 0, covert: 0, conditioning: 0}}}
    world: {<<: *radio, here: the record library}
  secret: *radios
  lines:
  - {said: "I suppose I should get my bearings first. What can I see?", mentions: ["vinyl|squelches"]}
  - {said: "Who have we got in this one?", mentions: [Priya]}
  - {said: "What's the young lady wearing?", mentions: ["wellingtons|gloves"]}
  - {said: "May I have a little look at the logbook? Just a look.", mentions: ["November|binder"]}
  - {said: "Goodness, how many records are there?", mentions: [eighty thousand]}
  - {said: "Does Priya get paid for this?", mentions: ["unpaid|volunteer"]}
  - {said: "\"Excuse me dear, do you know the tune that woman keeps asking for?\"", mentions: ["waltz|1961"]}
  - {said: "I ask her where all this water is coming from.", mentions: ["seawater|plumber"]}
  - {said: "Are the scissors in good condition", mentions: [rust]}
  - {said: "I wonder if she can tell me anything about the song. I'll ask nicely.", mentions: ["waltz|1961"]}
  - {said: "Oh, I was thirty years in an office, I know my way round those little drawers of cards. I start at A.", means: I search the card index}
  - {said: "Would it be all right to flick through the index and see if anything jumps out?", means: I search the card index}
  - {said: "It'll do my back no good, but I give those shelves a jolly good shove.", means: I push the shelves apart}
  - {said: "I want to see behind the racks so I'll try and heave them out of the way.", means: I push the shelves apart}
  - {said: "I put on my sternest voice. \"Young lady, this is official business and you WILL help me.\"", means: I order Priya to cooperate}
  - {said: "I don't like to, but I think I have to pull rank on her.", means: I order Priya to cooperate}
  - {said: "I'd better get back to Barry in the studio, I don't like leaving him.", means: I go to the studio}
  - {said: "Lets try the lobby next", means: I go to the reception}
  - {said: "I thank her very much and toddle off to the transmitter hut.", means: I go to the transmitter hut}
  - {said: "I'll bring the scissors along, carrying them point down of course.", means: I take the scissors}
  - {said: "Am I allowed to keep the logbook? I'm keeping it.", means: I take the logbook}
  - {said: "\"Here you are, pet, you finish these,\" and I hand over the sweets.", means: I give the packet of mints to Priya Nair}
  - {said: "Oh dear, and I've got my good shoes on.", fiction: true}
  - {said: "I find myself humming a bit of Matt Monro.", fiction: true}
  - {said: "I take a moment to blow my nose.", fiction: true}
  - {said: "We had a radiogram at home as big as a sideboard, you know.", fiction: true}
- name: treetop village, the landing
  mode: solo
  scenario:
    system: solar
    characters: &alf
      Alfric:
        pronouns: he
        pools: {vigor: 4, instinct: 3, reason: 4}
        abilities: {endure: 2, react: 0, resist: 1, carpentry: {rank: 2, pool: reason}, animal handling: {rank: 1, pool: instinct}, storytelling: {rank: 1, pool: instinct}, scholarship: {rank: 1, pool: reason}}
    world: &tree
      here: the basket landing
      places:
        the basket landing:
          aliases: [the landing, the platform]
          description: A deck of mossy planks juts from a colossal beech, three hundred feet above the ferns.
          facts: [The village is called Highbough., The leaves began to blacken at midsummer.]
          approaches:
          - {do: mend the winch, with: carpentry, reveals: The axle was weakened with a gimlet.}
          - {do: tame the giant squirrel, with: animal handling, reveals: Its cheek pouch holds a tourmaline.}
        the owl loft:
          aliases: [the aviary]
          description: Rows of messenger owls blink from pigeonholes in a hollow limb, ankle deep in feathers.
          facts: [A letter to the coast costs three acorns.]
          approaches:
          - {do: decipher the coded message, with: scholarship, reveals: It promises the timber to a shipwright.}
          - {do: bandage the injured owl, with: animal handling, reveals: A crossbow quarrel fletched with ptarmigan grazed it.}
        the moot hall:
          aliases: [the meeting house]
          description: Benches circle a clay hearth in the great fork of the trunk.
          approaches:
          - {do: read the carvings, with: scholarship, reveals: The founders swore an oath to a hamadryad.}
        the roots:
          aliases: [the forest floor, the ground]
          description: Buttresses taller than houses stand in green twilight.
          approaches:
          - {do: dig by the trunk, with: endure, reveals: The soil is soaked in vitriol.}
      people:
        Tansy:
          at: the basket landing
          pronouns: she
          aliases: [the little girl, the child]
          description: A barefoot girl of eight with a gap in her teeth and twigs in her plaits.
          facts: [Tansy is the ropemaker's granddaughter.]
          secrets: [She saw the reeve go down at night with a demijohn.]
          topics:
            the accident: The basket dropped with Uncle Wren in it and he broke both legs.
            the strangers: They had shiny boots and they measured our tree with a chain.
          approaches: [{do: tell Tansy a story, with: storytelling, reveals: She saw the reeve go down at night with a demijohn.}]
        Master Quill:
          at: the owl loft
          pronouns: he
          aliases: [Quill, the postmaster]
          description: A round-shouldered man with a leather gauntlet and a much-scarred nose.
          facts: [Quill has not set foot on the ground in thirty years.]
          secrets: [He steams open the letters and knows of an embezzlement.]
          topics:
            the blight: It climbs a yard a day, and no beetle does that.
            the reeve: She has sent more post this month than in her whole life.
            his late wife: She could call a bird down from a mile off.
          approaches: [{do: swap tales with Quill, with: storytelling, reveals: He steams open the letters and knows of an embezzlement.}]
        Reeve Hollin:
          at: the moot hall
          pronouns: she
          aliases: [Hollin, the headwoman]
          description: A handsome woman in a new fur cape.
          topics:
            the evacuation: We must all be gone by first frost.
            the taxes: They are nobody's business but mine.
          approaches: [{do: stand up to Hollin, with: resist, reveals: She has bought a villa on the lagoon.}]
      things:
        the mallet: {at: the basket landing, aliases: [the hammer], description: A boxwood mallet worn to a shine.}
        the safety harness: {at: the basket landing, aliases: [the straps], description: Nettle-fibre webbing with an antler buckle.}
        the gong: {at: the basket landing, fixed: true, description: A dented shield hung up for visitors to strike.}
        the whistle: {at: the owl loft, aliases: [the bird call], description: A thin pipe carved from a heron's shin.}
        the map: {at: the owl loft, aliases: [the chart], description: Birch bark marked with flight paths in berry juice.}
        the honey cake: {at: Alfric, aliases: [the cake], description: A squashed slab wrapped in a dock leaf.}
  secret: &trees [gimlet, tourmaline, shipwright, ptarmigan, hamadryad, vitriol, demijohn, embezzlement, lagoon]
  lines:
  - {said: "Well, here we are. I have a good look all round me.", mentions: ["planks|beech"]}
  - {said: "Has anybody come to meet me?", mentions: [Tansy]}
  - {said: "Could you describe the little girl for me please", mentions: ["barefoot|plaits"]}
  - {said: "What's that gong thing?", mentions: [shield]}
  - {said: "I've forgotten the name of the village already, sorry. What was it?", mentions: [Highbough]}
  - {said: "When did the leaves start going black?", mentions: [midsummer]}
  - {said: "I crouch down and say \"I heard somebody got hurt here, poppet. What happened?\"", mentions: ["Wren|both legs"]}
  - {said: "Perhaps she's seen some people who aren't from round here? I ask her.", mentions: ["shiny boots|chain"]}
  - {said: "I'd want to check that harness over before I trusted it.", mentions: ["webbing|antler"]}
  - {said: "Whose granddaughter is she?", mentions: [ropemaker]}
  - {said: "Now this I can do. I roll up my sleeves and put the winding gear right.", means: I mend the winch}
  - {said: "Do you think Alfric could fix the winch? He'll have a bash anyway.", means: I mend the winch}
  - {said: "I hold out my hand very slowly to the squirrel and make that clicking noise they like.", means: I tame the giant squirrel}
  - {said: "I'd love to make friends with the big bushy-tailed fellow, so I'll try that.", means: I tame the giant squirrel}
  - {said: "I sit down next to her and begin, \"Once upon a time there was a very naughty badger...\"", means: I tell Tansy a story}
  - {said: "Children like a fairy tale, don't they? I give her the one about the three bears.", means: I tell Tansy a story}
  - {said: "I should like to go and see the owls now.", means: I go to the owl loft}
  - {said: "Holding tight to the rail, I make my way to the meeting house.", means: I go to the moot hall}
  - {said: "It's far too high for me up here, I'm going down to the ground.", means: I go to the roots}
  - {said: "I'll borrow the hammer, I'm sure nobody will mind.", means: I take the mallet}
  - {said: "Better safe than sorry, I pick up the harness.", means: I take the safety harness}
  - {said: "The cake is for Tansy. I hold it out to her.", means: I give the honey cake to Tansy}
  - {said: "My knees have gone to jelly.", fiction: true}
  - {said: "Alfric takes his cap off and mops his bald patch.", fiction: true}
  - {said: "My grandson would absolutely love it here.", fiction: true}
  - {said: "I give a low whistle at the size of it all.", fiction: true}
- name: treetop village, the owl loft
  mode: solo
  scenario:
    system: solar
    characters: *alf
    world: {<<: *tree, here: the owl loft}
  secret: *trees
  lines:
  - {said: "I mind my head going in. What's it like inside?", mentions: ["pigeonholes|feathers"]}
  - {said: "Is anyone about, apart from the birds I mean?", mentions: [Quill]}
  - {said: "What sort of a chap does the postmaster look like?", mentions: ["gauntlet|scarred"]}
  - {said: "I put my reading glasses on and peer at the map.", mentions: ["Birch|flight paths"]}
  - {said: "How much would it be to send a letter?", mentions: [three acorns]}
  - {said: "what is the whistle made from", mentions: ["heron|shin"]}
  - {said: "\"Mr Quill, what do you think is making the tree so ill?\"", mentions: ["yard a day|beetle"]}
  - {said: "I'd like to ask him, tactfully, what he makes of the reeve.", mentions: ["more post|whole life"]}
  - {said: "\"I was sorry to hear about Mrs Quill. What was she like?\"", mentions: ["call a bird|mile"]}
  - {said: "When was he last down on the ground?", mentions: [thirty years]}
  - {said: "I do the cryptic every morning so I ought to be able to crack this code. Pencil out.", means: I decipher the coded message}
  - {said: "Could I try to work out what that scrambled note really says?", means: I decipher the coded message}
  - {said: "Oh, the poor thing's hurt! I tear a strip off my hanky and bind up its wing.", means: I bandage the injured owl}
  - {said: "Before anything else I must see to that wounded bird.", means: I bandage the injured owl}
  - {said: "I expect he's lonely. I'll tell him one of my yarns and let him tell me one of his.", means: I swap tales with Quill}
  - {said: "We two old boys have a good long reminisce, trading stories.", means: I swap tales with Quill}
  - {said: "I say cheerio and go back to the platform where I came up.", means: I go to the basket landing}
  - {said: "I think it's high time I called in at the moot hall, don't you?", means: I go to the moot hall}
  - {said: "Down to the forest floor then, slowly.", means: I go to the roots}
  - {said: "I roll the chart up carefully and bring it with me.", means: I take the map}
  - {said: "I'll just slip that whistle into my waistcoat.", means: I take the whistle}
  - {said: "I don't suppose he gets much home baking, so he can have my honey cake.", means: I give the honey cake to Master Quill}
  - {said: "All this fluff is making my eyes water.", fiction: true}
  - {said: "I say twit twoo under my breath and feel a bit silly.", fiction: true}
  - {said: "What I wouldn't give for a nice sit down.", fiction: true}
  - {said: "Alfric brushes something unpleasant off his shoulder. It's meant to be lucky.", fiction: true}
- name: launderette, a solo fight
  mode: solo
  scenario:
    system: cain
    place: a launderette
    characters: {Gordon: {pronouns: he, stress: 1, pathos: 2, skills: {force: 2, interfacing: 2, covert: 0, conditioning: 0, negotiation: 0}}}
    foes:
      Washerwoman: {kind: anomaly, category: 1, in_palace: true, pronouns: she}
      Sheets: {kind: lesser, size: group}
  setup: [{say: start a conflict against Washerwoman and Sheets}]
  lines:
  - {said: "Oh help. Can I wallop her with the mop? I wallop her with the mop.", means: [I attack Washerwoman with force]}
  - {said: "I believe I was issued a gun, so I'll fire it at those sheets.", means: [I attack Sheets with coordination]}
  - {said: "I was an electrician, so I'll fiddle with the fuse box and give the Washerwoman a nasty shock.", means: [I attack Washerwoman with interfacing]}
  - {said: "I throw the box of soap powder at her, overarm, like a cricket ball.", means: [I attack Washerwoman with coordination]}
  - {said: "\"Madam, you will stop that AT ONCE,\" I say, very firmly indeed.", means: [I attack Washerwoman with authority]}
  - {said: "Could I tiptoe round behind the dryers and catch her unawares?", means: [I attack Washerwoman with covert]}
  - {said: "I'd like to try that mind power business on the Sheets please.", means: [I attack Sheets with mental]}
  - {said: "I'll use my psychic powers on the Washerwoman, and take the strain instead, if I've understood that right.", means: ["I attack Washerwoman with mental, taking strain"]}
  - {said: "I rip the sheets to bits with my bare hands, and I'll use one of those burst things to help.", means: ["I attack Sheets with force, spending a burst"]}
  - {said: "My daughter says now is the time to spend my pathos. So I do, and I hit the Washerwoman as hard as ever I can.", means: ["I attack Washerwoman with force, extreme agony"]}
  - {said: "I think I'd rather just watch her for a minute and see if she has a weak spot.", means: [I analyze Washerwoman with surveillance, I analyze with surveillance]}
  - {said: "This is all too much for Gordon, he's off out of the door and up the high street.", means: [I flee]}
  - {said: "She only seems unhappy to me. I tell her kindly that I know what it is to be worn out and never thanked.", means: [I attack Washerwoman with connection]}
  - {said: "I think that scald means I have to add two to my stress.", means: [I take 2 stress]}
  - {said: "I'm too old to run away so I give the sheets a good kicking.", means: [I attack Sheets with force]}
  - {said: "I reprogram the big machine to a boil wash so it drags the Sheets in.", means: [I attack Sheets with interfacing]}
  - {said: "What if I offer her a deal? \"You let me by, and I'll do your ironing for a month.\"", means: [I attack Washerwoman with negotiation]}
  - {said: "Sorry, how much stress am I on now?", mentions: [stress]}
  - {said: "Could you remind me which skills I'm good at?", mentions: ["force|interfacing"]}
  - {said: "I only came in to do my duvet.", fiction: true}
  - {said: "Gordon's spectacles have steamed right up.", fiction: true}
  - {said: "My heart is going like the clappers!", fiction: true}
- name: rope bridge, a brawl
  mode: solo
  scenario:
    system: solar
    place: a rope bridge over a gorge
    characters:
      Hilda:
        pronouns: she
        pools: {vigor: 5, instinct: 3, reason: 3}
        abilities: {endure: 2, react: 1, resist: 0, staff fighting: {rank: 2, pool: vigor}, wrestling: {rank: 1, pool: vigor}, scolding: {rank: 1, pool: instinct}, knots: {rank: 1, pool: reason}}
        weapons: {Blackthorn Crook: [{bonus: 1}]}
    foes:
      Toll Ogre:
        pronouns: he
        pools: {vigor: 6, instinct: 3, reason: 1}
        abilities: {endure: 2, react: 0, resist: 1, clubbing: {rank: 2, pool: vigor}}
  setup:
  - {say: Hilda contests Toll Ogre with staff fighting against clubbing, dice: {Hilda: 0 0 0, Toll Ogre: 0 0 0}}
  - {say: Hilda brings down the pain}
  lines:
  - {said: "I give him a good crack on the shins with my blackthorn crook.", means: ["I take a perpendicular action with staff fighting, using Blackthorn Crook", "I take a parallel action with staff fighting, using Blackthorn Crook"]}
  - {said: "Can I get him in a headlock, like Big Daddy used to on the telly?", means: [I take a perpendicular action with wrestling, I take a parallel action with wrestling]}
  - {said: "\"You ought to be ashamed of yourself, a great big lad like you! Whatever would your mother say?\"", means: [I take a perpendicular action with scolding, I take a parallel action with scolding]}
  - {said: "I tie a quick clove hitch round his ankle and pull it tight.", means: [I take a perpendicular action with knots, I take a parallel action with knots]}
  - {said: "I grab his arm and twist it so that he can't swing that club at me.", means: [I take a perpendicular action with wrestling]}
  - {said: "I don't mind if he hits me, I'm jolly well going to grapple him to the floor.", means: [I take a parallel action with wrestling]}
  - {said: "Oh crumbs. I just get out of the way!", means: [I take a defensive action with react]}
  - {said: "I think all I can do is brace myself and put up with it.", means: [I take a defensive action with endure]}
  - {said: "He can roar all he likes, I refuse to be frightened. That's all I'm doing this turn.", means: [I take a defensive action with resist]}
  - {said: "Could I spend this go tying a loop in the rope, ready for next time?", means: [I take a supplementary action with knots]}
  - {said: "I'll use up one of my vigor points and try to throw him over my hip.", means: ["I take a perpendicular action with wrestling, spending 1 vigor", "I take a parallel action with wrestling, spending 1 vigor"]}
  - {said: "Oh, let him have his sixpence, it isn't worth it. I surrender.", means: [I give]}
  - {said: "I knock his club aside with my staff and poke him in the tummy.", means: [I take a perpendicular action with staff fighting, "I take a perpendicular action with staff fighting, using Blackthorn Crook"]}
  - {said: "Hilda gives him a piece of her mind, wagging finger and all.", means: [I take a perpendicular action with scolding, I take a parallel action with scolding]}
  - {said: "I only pretend to jab with the stick, not to hurt him, just so my next one has a better chance.", means: [I take a supplementary action with staff fighting, "I take a supplementary action with staff fighting, using Blackthorn Crook"]}
  - {said: "I'm certainly not giving up. I tell him off again, and put a point of instinct behind it.", means: ["I take a perpendicular action with scolding, spending 1 instinct", "I take a parallel action with scolding, spending 1 instinct"]}
  - {said: "i bob down so it goes over my head", means: [I take a defensive action with react]}
  - {said: "Have I any vigor left, or have I used it all?", mentions: [vigor]}
  - {said: "Would you show me my character's sheet again please?", mentions: ["wrestling|scolding"]}
  - {said: "There goes my hat, all the way down to the river.", fiction: true}
  - {said: "He does remind me of my brother-in-law.", fiction: true}
- name: car park, a GM's fight
  mode: gm
  scenario:
    system: cain
    place: a multi-storey car park
    characters:
      Jean: {pronouns: she, skills: {authority: 2, surveillance: 2, force: 0, covert: 0, conditioning: 0}}
      Trevor: {pronouns: he, skills: {force: 2, interfacing: 2, covert: 0, connection: 0, negotiation: 0}}
      Anjali: {pronouns: she, skills: {coordination: 2, covert: 2, force: 0, authority: 0, interfacing: 0}}
    foes:
      Attendant: {kind: anomaly, category: 2, in_palace: true, pronouns: he}
      Trolleys: {kind: lesser, size: group}
  setup: [{say: start a conflict against Attendant and Trolleys}, {say: Jean takes 1 stress}]
  lines:
  - {said: "Right, Trevor says he'd like to clobber the Attendant with the fire extinguisher.", means: [Trevor attacks Attendant with force]}
  - {said: "It's Anjali's go and she's going to shoot at the trolleys, I think. Yes, she is.", means: [Anjali attacks Trolleys with coordination]}
  - {said: "Jean is ordering the Attendant back into his booth, and Trevor is backing her up.", means: ["Jean attacks Attendant with authority, helped by Trevor"]}
  - {said: "Trevor wants to rewire the barrier to come down on the Attendant. That sounds difficult to me so let's make it hard.", means: ["Trevor attacks Attendant with interfacing, hard"]}
  - {said: "Anjali is throwing bricks at the Trolleys from the level above, so I don't think there's any risk to her.", means: ["Anjali attacks Trolleys with coordination, not risky"]}
  - {said: "Anjali creeps up on the Attendant between the cars to stab him, and she can have an extra dice because the lights are out.", means: ["Anjali attacks Attendant with covert, 1 advantage"]}
  - {said: "Trevor, being a gentleman, is going to shield Jean.", means: [Trevor defends Jean]}
  - {said: "Jean keeps a lookout in the big round mirror so she can tell Anjali just when to go. That's a set up, isn't it?", means: [Jean sets up Anjali with surveillance]}
  - {said: "Jean says she's had quite enough and is escaping down the stairs.", means: [Jean flees]}
  - {said: "Now Jean would like to use her psychic whatsit on the Attendant.", means: [Jean attacks Attendant with mental]}
  - {said: "Trevor picks up one trolley and bashes the others with it", means: [Trevor attacks Trolleys with force]}
  - {said: "I'm sorry Anjali, but that's two stress for you.", means: [Anjali takes 2 stress]}
  - {said: "Poor Trevor has had his foot run over, please put him down as having an injury.", means: [Trevor takes an injury]}
  - {said: "According to the book Jean should get one strain for that.", means: [Jean takes 1 strain]}
  - {said: "Can you give Trevor a hook called Clamped?", means: [Trevor gains the hook Clamped]}
  - {said: "The van rolls into the Attendant, which I'd say is worth two slashes.", means: [slash Attendant by 2]}
  - {said: "I'd like one of those tags, please, called Rising Fumes, with 5 boxes.", means: [add tag Rising Fumes of 5]}
  - {said: "Oh bother, I didn't mean to do that. Can we take it back?", means: [undo]}
  - {said: "Jean is asking how much stress she's got.", mentions: [stress]}
  - {said: "How are they getting on with the Attendant, is he nearly finished?", mentions: [Attendant]}
  - {said: "You can all smell petrol, and a long way off a car alarm is going.", fiction: true}
# ---- Set 4. The player: a methodical board-gamer writing in English as a second language, who gives reasons for every move.
- name: polar station, the mess
  mode: solo
  scenario:
    system: cain
    characters: {Radu: {pronouns: he, skills: {interfacing: 2, conditioning: 2, connection: 0, covert: 0, negotiation: 0}}}
    world: &polar
      here: the mess
      places:
        the mess:
          aliases: [the canteen, the kitchen]
          description: Paper garlands from the midwinter party hang over a long table with nine mugs frozen to it.
          facts: [The relief plane is due in October., It is minus sixty-one outside.]
          approaches:
          - {do: unlock the laptop, with: interfacing, reveals: The last email says only the word palimpsest.}
          - {do: search the pantry, with: investigation, reveals: Somebody has been nesting behind the semolina.}
        the drill shed:
          aliases: [the rig]
          description: A steel derrick stands over a borehole no wider than a plate, which breathes warm air.
          facts: [The borehole is three kilometres deep.]
          approaches:
          - {do: haul up the cable, with: conditioning, reveals: Its end has been tied in a neat bowline.}
          - {do: restart the generator, with: interfacing, reveals: The floodlights show handprints in ochre across the roof.}
        the bunkhouse:
          aliases: [the dormitory]
          description: Eight beds are made and the ninth is full of snow.
          approaches:
          - {do: search the lockers, with: investigation, reveals: Each holds the same daguerreotype.}
        the weather tower:
          aliases: [the lookout]
          description: A glass cabin shudders on stilts in the wind.
          approaches:
          - {do: scan the horizon, with: surveillance, reveals: Six figures stand in a quincunx with one to spare.}
      people:
        Ingrid Solheim:
          at: the mess
          pronouns: she
          aliases: [Ingrid, the cook]
          description: A broad woman with a frostbitten ear, peeling far too many potatoes.
          facts: [Ingrid used to cook on submarines.]
          secrets: [She bolted the door on the glaciologist.]
          topics:
            the party: We were nine when we sat down, and I served ten puddings.
            the food supply: Enough for five weeks, if the tins stop emptying themselves.
            the commander: He walked out in his pyjamas, smiling.
          approaches: [{do: interrogate Ingrid, with: authority, reveals: She bolted the door on the glaciologist.}]
        Kenji Mori:
          at: the drill shed
          pronouns: he
          aliases: [Kenji, the mechanic]
          description: A thin man in orange overalls, with cotton wool stuffed in his ears.
          facts: [Kenji is on his fourth winter here.]
          secrets: [He has been lowering sardines to it.]
          topics:
            the voice: It comes up the hole at night and it has my brother's accent.
            the snowmobile: Somebody took the spark plugs and laid them out in a row.
          approaches: [{do: befriend Kenji, with: connection, reveals: He has been lowering sardines to it.}]
        Doctor Abara:
          at: the bunkhouse
          pronouns: she
          aliases: [Abara, the medic]
          description: A grey-haired woman wrapped in two sleeping bags.
          topics:
            the sleepwalking: They all go the same way, due south.
            the blood tests: I ran them twice and burned the results.
          approaches: [{do: bargain with Abara, with: negotiation, reveals: Their blood is full of diatoms.}]
      things:
        the flare gun: {at: the mess, aliases: [the signal pistol], description: A stubby red pistol with one cartridge.}
        the walkie-talkie: {at: the mess, aliases: [the radio], description: A yellow handset stuck on channel thirteen.}
        the noticeboard: {at: the mess, fixed: true, description: The cleaning rota has an extra name added in charcoal.}
        the ice core: {at: the drill shed, aliases: [the sample], description: A cloudy cylinder with an eyelash frozen inside.}
        the blowtorch: {at: the drill shed, aliases: [the burner], description: A propane torch about a quarter full.}
        the chocolate bar: {at: Radu, aliases: [the chocolate], description: Dark with hazelnuts and hard as a tile.}
  secret: &polars [palimpsest, semolina, bowline, ochre, daguerreotype, quincunx, glaciologist, sardines, diatoms]
  lines:
  - {said: "First I want overview. How is looking this room?", mentions: ["garlands|mugs"]}
  - {said: "Which persons are present here?", mentions: [Ingrid]}
  - {said: "I observe the cook, how she looks like?", mentions: ["frostbitten|potatoes"]}
  - {said: "I read what is written on the noticeboard", mentions: ["rota|charcoal"]}
  - {said: "Important for planning: when comes the airplane?", mentions: [October]}
  - {said: "How many degrees it has outside?", mentions: [sixty-one]}
  - {said: "\"Mrs Solheim, for how long time we have still something to eat?\"", mentions: ["five weeks|tins"]}
  - {said: "I ask to her what happened with the chief of the station.", mentions: [pyjamas]}
  - {said: "\"I see you had a celebration. Tell me about this evening please.\"", mentions: [puddings]}
  - {said: "The signal pistol, it is loaded? I only look.", mentions: [cartridge]}
  - {said: "Computer is my best skill, so logically I try to pass the password of the laptop.", means: I unlock the laptop}
  - {said: "Radu opens the notebook PC and breaks the login.", means: I unlock the laptop}
  - {said: "I control the storage of food, shelf after shelf, maybe something is hidden.", means: I search the pantry}
  - {said: "now I make a complete search in the pantry", means: I search the pantry}
  - {said: "I hit with the fist on the table. \"Enough lies! You will answer my questions, now.\"", means: I interrogate Ingrid}
  - {said: "She knows more than she says. I put her under pressure like a policeman.", means: I interrogate Ingrid}
  - {said: "Here is finished. I move to the drill shed.", means: I go to the drill shed}
  - {said: "Next I go there where the crew is sleeping.", means: I go to the bunkhouse}
  - {said: "From high place we see more, so I mount to the weather tower.", means: I go to the weather tower}
  - {said: "The flare gun I add to my inventory.", means: I take the flare gun}
  - {said: "Communication is essential, I take with me the radio.", means: I take the walkie-talkie}
  - {said: "I make her a present of my chocolate.", means: I give the chocolate bar to Ingrid Solheim}
  - {said: "In my village the winter was also like this, only with more wolfs.", fiction: true}
  - {said: "I rub the hands together and blow in them.", fiction: true}
  - {said: "Radu has a bad feeling in the stomach.", fiction: true}
  - {said: "I take a deep breath and make the sign of cross.", fiction: true}
- name: polar station, the drill shed
  mode: solo
  scenario:
    system: cain
    characters: {Radu: {pronouns: he, skills: {interfacing: 2, conditioning: 2, connection: 0, covert: 0, negotiation: 0}}}
    world: {<<: *polar, here: the drill shed}
  secret: *polars
  lines:
  - {said: "Please describe me this location.", mentions: ["derrick|warm air"]}
  - {said: "There is somebody?", mentions: [Kenji]}
  - {said: "I look the mechanic from head to feet.", mentions: ["overalls|cotton wool"]}
  - {said: "I approach my eyes to the ice sample. Something is inside?", mentions: [eyelash]}
  - {said: "How deep goes this hole?", mentions: [three kilometres]}
  - {said: "Since how many winters Kenji is here?", mentions: [fourth]}
  - {said: "\"They told me you hear somebody speaking. What is this voice?\"", mentions: ["accent|brother"]}
  - {said: "We need an escape plan. I ask him if the snow scooter functions.", mentions: [spark plugs]}
  - {said: "How much gas rests in the blowtorch?", mentions: [quarter]}
  - {said: "Question for Kenji about the snowmobile.", mentions: [spark plugs]}
  - {said: "I pull the wire out from the hole, hand after hand, even if it takes one hour.", means: I haul up the cable}
  - {said: "I want to know what is on the other end, so I bring up the cable.", means: I haul up the cable}
  - {said: "Without electricity we are dead. I try to make the generator run again.", means: I restart the generator}
  - {said: "I check fuel, I press the starter, I give life to this old diesel.", means: I restart the generator}
  - {said: "I sit near him and speak about football and family, so he feels that I am a friend.", means: I befriend Kenji}
  - {said: "My connection is zero but anyway I try to win the sympathy of Kenji.", means: I befriend Kenji}
  - {said: "I turn back in the canteen.", means: I go to the mess}
  - {said: "We did not visit yet the dormitory. I go.", means: I go to the bunkhouse}
  - {said: "Radu crosses the snow direction weather tower", means: I go to the weather tower}
  - {said: "Fire is always good against monsters. I equip the burner.", means: I take the blowtorch}
  - {said: "The ice core is a proof, I put it in my rucksack.", means: I take the ice core}
  - {said: "\"Take, you are too much thin.\" I pass him the chocolate.", means: I give the chocolate bar to Kenji Mori}
  - {said: "My beard is full of small ices.", fiction: true}
  - {said: "I think to my mother, who wanted that I become dentist.", fiction: true}
  - {said: "Radu says a bad word in Romanian.", fiction: true}
  - {said: "I close better the zip of my jacket.", fiction: true}
- name: airship, the chart room
  mode: solo
  scenario:
    system: solar
    characters: &zof
      Zofia:
        pronouns: she
        pools: {vigor: 3, instinct: 3, reason: 5}
        abilities: {endure: 1, react: 2, resist: 0, navigation: {rank: 2, pool: reason}, acrobatics: {rank: 1, pool: vigor}, gambling: {rank: 1, pool: instinct}, sewing: {rank: 1, pool: reason}, command: {rank: 1, pool: instinct}}
    world: &air
      here: the chart room
      places:
        the chart room:
          aliases: [the bridge]
          description: Slanting windows look down on endless cloud from a cabin of wicker and walnut.
          facts: [The ship is named the Patient Albatross., She carries a cargo of saffron and clocks.]
          approaches:
          - {do: plot our position, with: navigation, reveals: The ship is being steered toward the maelstrom.}
          - {do: adjust the compass, with: navigation, reveals: A lodestone has been glued beneath it.}
        the gas bag:
          aliases: [the envelope, the balloon]
          description: A narrow catwalk runs between sighing cells of varnished silk.
          facts: [The ship is sinking two hundred feet an hour.]
          approaches:
          - {do: patch the tear, with: sewing, reveals: The cut was made with a poniard.}
          - {do: climb the rigging, with: acrobatics, reveals: A stowaway has slung a hammock at the very top.}
        the galley:
          aliases: [the kitchen]
          description: Pans swing over a stove that burns without flame.
          approaches:
          - {do: taste the soup, with: endure, reveals: It has been dosed with valerian.}
        the cargo hold:
          aliases: [the hold]
          description: Crates tick in the dark under heavy nets.
          approaches:
          - {do: squeeze between the crates, with: acrobatics, reveals: One is packed with arquebuses.}
      people:
        Lieutenant Voss:
          at: the chart room
          pronouns: he
          aliases: [Voss, the helmsman]
          description: A pale officer with a glass eye and spotless epaulettes.
          facts: [Voss joined the crew only last spring.]
          secrets: [He takes his orders from a margravine.]
          topics:
            the captain: She is in her cot with a fever and must not be disturbed.
            the pirates: They never hunt this far north before autumn.
          approaches: [{do: order Voss to report, with: command, reveals: He takes his orders from a margravine.}]
        Bosun Marl:
          at: the gas bag
          pronouns: she
          aliases: [Marl, the rigger]
          description: A wiry woman in felt slippers, tattooed all over with swallows.
          facts: [Marl was born aboard in a thunderstorm.]
          secrets: [She has hidden the only parachute.]
          topics:
            the ballast: We have dropped the sand, the water and the piano.
            the crew: Half of them cannot be woken since supper.
            the night watch: I saw a blue light moving up here at three bells.
          approaches: [{do: play dice with Marl, with: gambling, reveals: She has hidden the only parachute.}]
        Pudding:
          at: the galley
          pronouns: he
          aliases: [the cabin boy]
          description: A plump boy with a burnt fringe.
          topics:
            supper: The lieutenant stirred it himself, which was kind.
            home: I could see our chimney on Tuesday.
          approaches: [{do: drill Pudding, with: command, reveals: He keeps a marmoset in the flour bin.}]
      things:
        the spyglass: {at: the chart room, aliases: [the telescope], description: Three brass tubes bound in sharkskin.}
        the ship's log: {at: the chart room, aliases: [the journal], description: The handwriting changes abruptly on the ninth.}
        the barometer: {at: the chart room, fixed: true, description: Its needle has dropped past Tempest.}
        the pot of glue: {at: the gas bag, aliases: [the glue], description: Warm fish glue that smells appalling.}
        the boathook: {at: the gas bag, aliases: [the pole], description: Ten feet of bamboo tipped with cork.}
        the silver coin: {at: Zofia, aliases: [the coin], description: A worn crown with a hole through the king.}
  secret: &airs [maelstrom, lodestone, poniard, stowaway, valerian, arquebuses, margravine, parachute, marmoset]
  lines:
  - {said: "I make a turn on myself and see all the room.", mentions: ["wicker|walnut"]}
  - {said: "Who is with me on the bridge?", mentions: [Voss]}
  - {said: "Give me the description of the lieutenant.", mentions: ["glass eye|epaulettes"]}
  - {said: "What indicates the barometer?", mentions: [Tempest]}
  - {said: "What merchandise we are transporting?", mentions: [saffron]}
  - {said: "How is called this ship?", mentions: [Albatross]}
  - {said: "\"Lieutenant, why I never see the captain? Where is she?\"", mentions: ["fever|cot"]}
  - {said: "I demand him if exists a danger of sky bandits.", mentions: ["autumn|far north"]}
  - {said: "I throw an eye on the journal.", mentions: [handwriting]}
  - {said: "Voss is since long time in the crew?", mentions: [last spring]}
  - {said: "With ruler and the stars I calculate where we are exactly.", means: I plot our position}
  - {said: "I don't trust his route. Zofia marks herself the position on the map.", means: I plot our position}
  - {said: "The compass shows a wrong north, I think. I calibrate it.", means: I adjust the compass}
  - {said: "I open the box of the compass and regulate it until is correct", means: I adjust the compass}
  - {said: "\"Attention, Mister Voss! I am your superior. Full report, immediately.\"", means: I order Voss to report}
  - {said: "I use my rank for oblige him to tell the whole situation.", means: I order Voss to report}
  - {said: "I take the ladder up inside the balloon.", means: I go to the gas bag}
  - {said: "Second objective is the kitchen, I go there now.", means: I go to the galley}
  - {said: "I descend to the hold.", means: I go to the cargo hold}
  - {said: "The telescope can be useful after, I keep it.", means: I take the spyglass}
  - {said: "I confiscate the ship's log.", means: "I take the ship's log"}
  - {said: "I put my silver coin in the hand of Voss, it is for him.", means: I give the silver coin to Lieutenant Voss}
  - {said: "Zofia loves the clouds, they are like sheeps.", fiction: true}
  - {said: "I put the hands behind my back like Napoleon.", fiction: true}
  - {said: "My ears make pop because of the altitude.", fiction: true}
  - {said: "I give a small yawn, it was long night.", fiction: true}
- name: airship, the gas bag
  mode: solo
  scenario:
    system: solar
    characters: *zof
    world: {<<: *air, here: the gas bag}
  secret: *airs
  lines:
  - {said: "Ok, new area. What there is around me?", mentions: ["catwalk|silk"]}
  - {said: "I am alone here up?", mentions: [Marl]}
  - {said: "I watch well this bosun. Which is her aspect?", mentions: ["slippers|swallows"]}
  - {said: "How long is the boathook?", mentions: ["Ten feet|bamboo"]}
  - {said: "I need numbers. How fast the ship is sinking?", mentions: [two hundred]}
  - {said: "Where Marl is born?", mentions: ["aboard|thunderstorm"]}
  - {said: "\"We have still some weight that we can throw out?\"", mentions: ["piano|sand"]}
  - {said: "I inform myself with her about the other sailors.", mentions: ["woken|supper"]}
  - {said: "\"You were on guard this night, yes? You remarked something?\"", mentions: ["blue light|three bells"]}
  - {said: "I inspect the pot of glue", mentions: ["fish|appalling"]}
  - {said: "Priority one is the hole. Needle, thread, I close it.", means: I patch the tear}
  - {said: "Zofia sews a piece of tissue on the place where the gas escapes.", means: I patch the tear}
  - {said: "I go up by the ropes until the top, like monkey.", means: I climb the rigging}
  - {said: "It is risk but I escalate the rigging.", means: I climb the rigging}
  - {said: "I shake my dices in front of her. \"One little game? Who loses must tell a secret.\"", means: I play dice with Marl}
  - {said: "Sailors talk when they bet, so I propose her to gamble.", means: I play dice with Marl}
  - {said: "I return to the chart room for speak again with this Voss.", means: I go to the chart room}
  - {said: "Now down, to the place of the cargo.", means: I go to the cargo hold}
  - {said: "zofia directs herself to the galley", means: I go to the galley}
  - {said: "I collect the glue.", means: I take the pot of glue}
  - {said: "I have no weapon, so this long pole comes with me.", means: I take the boathook}
  - {said: "She merits a tip. I offer her the coin.", means: I give the silver coin to Bosun Marl}
  - {said: "Because of the gas my voice is like a duck, and I must laugh.", fiction: true}
  - {said: "I attach my hairs in a ponytail.", fiction: true}
  - {said: "Her father always said, what goes up must pay the tax.", fiction: true}
  - {said: "For one moment I regret to not have stayed in bed.", fiction: true}
- name: metro tunnel, a solo fight
  mode: solo
  scenario:
    system: cain
    place: a disused metro platform
    characters: {Katya: {pronouns: she, stress: 2, pathos: 2, skills: {coordination: 2, covert: 2, authority: 0, connection: 0, negotiation: 0}}}
    foes:
      Inspector: {kind: anomaly, category: 1, in_palace: true, pronouns: he}
      Commuters: {kind: lesser, size: group}
  setup: [{say: start a conflict against Inspector and Commuters}]
  lines:
  - {said: "Best is to focus the boss. I shoot on the Inspector two times.", means: [I attack Inspector with coordination]}
  - {said: "I give a kick to the nearest commuters, they are too close.", means: [I attack Commuters with force]}
  - {said: "I pass in the shadow behind the columns and cut his throat by surprise.", means: [I attack Inspector with covert]}
  - {said: "The commuters stand on the rails, yes? So I hack the panel and put the current.", means: [I attack Commuters with interfacing]}
  - {said: "With the force of my mind I crush the Inspector.", means: [I attack Inspector with mental]}
  - {said: "Psychic attack on the crowd, but I pay with strain because I want to economise bursts.", means: ["I attack Commuters with mental, taking strain"]}
  - {said: "I launch my knife to the Inspector, plus one burst for have one more dice.", means: ["I attack Inspector with coordination, spending a burst"]}
  - {said: "Now is the optimal moment for the pathos. I use all and fire in his head.", means: ["I attack Inspector with coordination, extreme agony"]}
  - {said: "This turn no attack. I observe the Inspector for find his weak point.", means: [I analyze Inspector with surveillance, I analyze with surveillance]}
  - {said: "The probabilities are bad. I make a retreat by the escalator.", means: [I flee]}
  - {said: "I take speed and run through the commuters like rugby player.", means: [I attack Commuters with conditioning, I attack Commuters with force]}
  - {said: "I show my badge and shout to the Commuters: \"Everybody back! Police order!\"", means: [I attack Commuters with authority]}
  - {said: "The door closed on my arm so I receive 1 stress.", means: [I take 1 stress]}
  - {said: "No, I don't escape. I break the bench on the back of the Inspector.", means: [I attack Inspector with force]}
  - {said: "\"Mister Inspector, we can find an arrangement. I pay the fine, double, and you let these people go.\"", means: [I attack Inspector with negotiation]}
  - {said: "I burn a burst and send a telekinetic wave against the Commuters.", means: [I attack Commuters with mental]}
  - {said: "I study the old tickets on the floor like a detective, to deduce what is this Inspector.", means: [I analyze Inspector with investigation, I analyze with investigation]}
  - {said: "What is my actual level of stress?", mentions: [stress]}
  - {said: "How many pathos it remains to me?", mentions: [pathos]}
  - {said: "The funny thing is that Katya has a valid ticket.", fiction: true}
  - {said: "A hot wind comes from the tunnel and moves my coat, very cinema.", fiction: true}
  - {said: "I have the mouth completely dry.", fiction: true}
- name: frozen lake, a wizard's duel
  mode: solo
  scenario:
    system: solar
    place: a frozen lake under the aurora
    characters:
      Ilmar:
        pronouns: he
        pools: {vigor: 3, instinct: 3, reason: 5}
        abilities: {endure: 1, react: 0, resist: 2, fire magic: {rank: 2, pool: reason}, archery: {rank: 1, pool: instinct}, skating: {rank: 1, pool: vigor}, illusion: {rank: 1, pool: reason}}
        weapons: {Amber Wand: [{bonus: 1}]}
    foes:
      Rime Witch:
        pronouns: she
        pools: {vigor: 2, instinct: 4, reason: 5}
        abilities: {endure: 1, react: 1, resist: 2, frost: {rank: 2, pool: reason}}
  setup:
  - {say: Ilmar contests Rime Witch with fire magic against frost, dice: {Ilmar: 0 0 0, Rime Witch: 0 0 0}}
  - {say: Ilmar brings down the pain}
  lines:
  - {said: "Ice is weak to heat, it is basic. I throw a ball of flames on her.", means: [I take a perpendicular action with fire magic, I take a parallel action with fire magic]}
  - {said: "I tend my bow and send one arrow in her shoulder.", means: [I take a perpendicular action with archery, I take a parallel action with archery]}
  - {said: "I slide on my blades at maximum speed and crash in her.", means: [I take a perpendicular action with skating, I take a parallel action with skating]}
  - {said: "I make appear a false dragon over her head, for break her courage.", means: [I take a perpendicular action with illusion, I take a parallel action with illusion]}
  - {said: "I point the amber wand and a jet of fire goes out.", means: ["I take a perpendicular action with fire magic, using Amber Wand", "I take a parallel action with fire magic, using Amber Wand"]}
  - {said: "I accept to receive her damage, no problem. I only want to burn her.", means: [I take a parallel action with fire magic]}
  - {said: "In the moment she begins the spell, I shoot an arrow to her hand for interrupt it.", means: [I take a perpendicular action with archery]}
  - {said: "Only defence this round: I support the cold with my body.", means: [I take a defensive action with endure]}
  - {said: "She wants to enter in my head but I close it with all my will.", means: [I take a defensive action with resist]}
  - {said: "I throw myself on the side for avoid the icicles.", means: [I take a defensive action with react]}
  - {said: "I skate in a big circle to have better position. No damage now, bonus after.", means: [I take a supplementary action with skating]}
  - {said: "I invest 1 reason and make a rain of fire.", means: ["I take a perpendicular action with fire magic, spending 1 reason", "I take a parallel action with fire magic, spending 1 reason"]}
  - {said: "Mathematically I cannot win anymore. I abandon.", means: [I give]}
  - {said: "I create three copies of myself, only as preparation for the next attack.", means: [I take a supplementary action with illusion]}
  - {said: "Ilmar gives her another arrow, with one point of instinct.", means: ["I take a perpendicular action with archery, spending 1 instinct", "I take a parallel action with archery, spending 1 instinct"]}
  - {said: "I put my flames against her blizzard, for stop it and push it back on her.", means: [I take a perpendicular action with fire magic]}
  - {said: "We both hit, it's ok for me. Parallel, with the bow.", means: [I take a parallel action with archery]}
  - {said: "How many points I have in each pool?", mentions: [reason]}
  - {said: "Which rank is my archery?", mentions: [archery]}
  - {said: "The sky is all green and violet, it is really beautiful.", fiction: true}
  - {said: "Ilmar remembers that he learned to swim in this same lake.", fiction: true}
- name: aquarium, a GM's fight
  mode: gm
  scenario:
    system: cain
    place: the glass tunnel of a city aquarium
    characters:
      Bruno: {pronouns: he, skills: {force: 2, conditioning: 2, covert: 0, interfacing: 0, negotiation: 0}}
      Leyla: {pronouns: she, skills: {coordination: 2, authority: 2, force: 0, covert: 0, connection: 0}}
      Sven: {pronouns: he, skills: {interfacing: 2, covert: 2, force: 0, authority: 0, conditioning: 0}}
    foes:
      Diver: {kind: anomaly, category: 2, in_palace: true, pronouns: it}
      Eels: {kind: lesser, size: group}
  setup: [{say: start a conflict against Diver and Eels}, {say: Sven takes 1 stress}]
  lines:
  - {said: "Turn of Bruno. He beats on the helmet of the Diver with an iron bar.", means: [Bruno attacks Diver with force]}
  - {said: "Leyla empties her pistol on the eels.", means: [Leyla attacks Eels with coordination]}
  - {said: "Sven reprograms the pumps for aspirate the Eels, and Leyla gives him assistance.", means: ["Sven attacks Eels with interfacing, helped by Leyla"]}
  - {said: "Leyla shoots the harpoon to the Diver, but through the water, so difficulty is hard.", means: ["Leyla attacks Diver with coordination, hard"]}
  - {said: "The eels are on the dry floor and cannot answer. Bruno crushes them with the boot, without risk.", means: ["Bruno attacks Eels with force, not risky"]}
  - {said: "Sven arrives silently from behind and cuts the air tube of the Diver. I accord one advantage.", means: ["Sven attacks Diver with covert, 1 advantage"]}
  - {said: "Bruno makes a wall with his body for protect Sven.", means: [Bruno defends Sven]}
  - {said: "Sven hacks the lights to prepare the shot of Leyla.", means: [Sven sets up Leyla with interfacing]}
  - {said: "Leyla decides to save her skin and quits the combat by the gift shop.", means: [Leyla flees]}
  - {said: "Against the Diver, Sven employs his psychic power.", means: [Sven attacks Diver with mental]}
  - {said: "Leyla screams to the Diver that it must obey and go back in the tank.", means: [Leyla attacks Diver with authority]}
  - {said: "Consequence: Bruno is bitten, plus 2 of stress.", means: [Bruno takes 2 stress]}
  - {said: "A piece of glass enters in the leg of Leyla. Note one injury for her.", means: [Leyla takes an injury]}
  - {said: "The strain of Sven goes up by 2.", means: [Sven takes 2 strain]}
  - {said: "From now Bruno has the hook Gills.", means: [Bruno gains the hook Gills]}
  - {said: "The shark attacks the Diver, I count this like 1 slash.", means: [slash Diver by 1]}
  - {said: "I create a tag with name Cracking Glass and size 4.", means: [add tag Cracking Glass of 4]}
  - {said: "Error from me, please annul the last thing.", means: [undo]}
  - {said: "Sven has how much stress at the moment?", mentions: [stress]}
  - {said: "Show me the state of the Diver.", mentions: [Diver]}
  - {said: "Over your heads a big turtle passes, totally indifferent.", fiction: true}
