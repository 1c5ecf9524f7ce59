# Model-written and model-labelled: imagined play. The scenes came first, then the lines, and the labels last.
situations:
# ---- Set 1. The player: a chatty amateur actor, first person, does the voices, full of asides. ----
- name: set 1, cain, greyhound track, the kennels
  mode: solo
  scenario:
    system: cain
    characters: &c1 {Noreen: {pronouns: she, skills: {investigation: 2, connection: 2, force: 0, conditioning: 0, interfacing: 0}}}
    world: &w1
      here: the kennels
      places:
        the kennels:
          aliases: [the dog sheds]
          description: A whitewashed row of pens under heat lamps, where eleven greyhounds stand rigid and all face the same corner.
          facts: [The dogs have refused their food since Saturday., The doors are padlocked at ten every night.]
          approaches:
          - {do: search the empty pen, with: investigation, reveals: "Under the straw lies a child's sandal, stiff with creosote."}
          - {do: calm the greyhounds, with: connection, reveals: "Each dog has a thumbprint of verdigris inside its left ear."}
        the betting hall:
          aliases: [the tote, the bookies]
          description: A long room of shuttered windows and sticky linoleum, ankle deep in torn slips, with a steel safe behind the counter.
          facts: [The last race was abandoned when a seventh runner crossed the line., The takings are collected by a van on Fridays.]
          approaches:
          - {do: crack the safe, with: interfacing, reveals: "It holds no cash, only a jar of bicuspids."}
          - {do: study the race footage, with: surveillance, reveals: "The extra runner goes on all fours and wears a balaclava."}
        the track:
          aliases: [the circuit]
          description: An oval of wet sand under buzzing floodlights.
          approaches:
          - {do: follow the pawprints, with: surveillance, reveals: They end at a culvert.}
        the judge's tower:
          aliases: [the tower]
          description: A glass box on stilts above the finishing post.
          approaches:
          - {do: force the hatch, with: force, reveals: Someone has been sleeping here on a palliasse.}
      people:
        Wilf Garrity:
          at: the kennels
          pronouns: he
          aliases: [Wilf, the trainer]
          description: A stooped man in a brown warehouse coat, with a bandaged wrist.
          facts: [He has trained dogs here for thirty years.]
          secrets: [He dosed the favourite with laudanum.]
          topics:
            the missing dog: Duchess went out of a locked pen on Sunday, and never a bark from the rest.
            his injury: Caught it on some barbed wire, that's all.
            the owner: Mrs Pell hasn't paid my wages since Easter.
          approaches: [{do: threaten Wilf, with: authority, reveals: He sold the dog to a taxidermist.}]
        Shaz Okoro:
          at: the kennels
          pronouns: she
          aliases: [Shaz, the kennel girl]
          description: A teenager in wellingtons and an enormous parka, her eyes red from crying.
          facts: [She sleeps in a caravan behind the stand.]
          topics:
            the noises at night: Something does laps out there at three in the morning, panting like a man.
            her brother: Danny bet his rent on that race, and he hasn't been home.
          approaches: [{do: comfort Shaz, with: connection, reveals: Her brother left her a note in a harmonica case.}]
        Dolores Pell:
          at: the betting hall
          pronouns: she
          aliases: [Dolores, Mrs Pell, the owner]
          description: A tiny woman in a leopard-print coat, smoking a cheroot.
          facts: [She inherited the stadium from her second husband.]
          secrets: [She has signed the land over to a crematorium.]
          topics:
            the seventh runner: A fox, dear, or a carrier bag. People see what they like.
            her debts: The bank has given me until Christmas.
            the trainer: Wilf is loyal, but he drinks.
          approaches: [{do: bribe Dolores, with: negotiation, reveals: She pays the winnings into a mausoleum.}]
      things:
        the muzzle: {at: the kennels, description: "A wire basket, burst outward from the inside."}
        the lantern: {at: the kennels, aliases: [the lamp], description: A paraffin storm light with a sooty chimney.}
        the ledger: {at: the betting hall, aliases: [the account book], description: "Green cloth covers, and one name underlined on every page."}
        the binoculars: {at: the betting hall, description: A heavy naval pair with one cracked lens.}
        the odds board: {at: the betting hall, fixed: true, aliases: [the blackboard], description: "Six names in chalk, and a seventh scratched in with a fingernail."}
        the hip flask: {at: Noreen, aliases: [the flask], description: "Dented pewter, half full of brandy."}
  secret: &s1 [creosote, verdigris, bicuspids, balaclava, culvert, palliasse, laudanum, taxidermist, harmonica, crematorium, mausoleum]
  lines:
  - {said: "Right, I duck in out of the drizzle and get my bearings. Paint me a picture!", mentions: ["whitewashed|heat lamps|rigid"]}
  - {said: "Have I got any human company in here, or is it just me and the pooches?", mentions: ["Wilf|Shaz"]}
  - {said: "I give the old trainer a good slow once-over, top to toe.", mentions: ["stooped|bandaged|warehouse"]}
  - {said: "Ooh, that muzzle. What sort of state is it in?", mentions: ["burst|basket"]}
  - {said: "Have the poor things been eating at all?", mentions: ["refused|Saturday"]}
  - {said: "What time does this place get locked up of an evening?", mentions: ["padlocked"]}
  - {said: "\"Mr Garrity, I hear you're one hound short. When did she disappear?\"", mentions: ["Duchess|Sunday"]}
  - {said: "I nod at his wrist. \"That looks nasty. How'd you do that, then?\"", mentions: ["barbed"]}
  - {said: "I ask the lass whether she's heard anything funny after dark", mentions: ["laps|panting"]}
  - {said: "\"Shaz, pet, tell me about this brother of yours.\"", mentions: ["Danny|rent"]}
  - {said: "Down on my knees in the vacant stall, in my good skirt mind you, raking through every inch of the bedding.", means: I search the empty pen}
  - {said: "There has to be a clue where that dog was kept. I turn her pen upside down.", means: I search the empty pen}
  - {said: "I give a soft little click of the tongue and let the dogs sniff my knuckles. \"There now, my beauties, settle down.\"", means: I calm the greyhounds}
  - {said: "I get right up in Wilf's face. \"Talk, or I'll have your licence and you'll never see daylight again.\"", means: I threaten Wilf}
  - {said: "Enough of the nice auntie routine, time to put the frighteners on him", means: I threaten Wilf}
  - {said: "Oh, the poor lamb. I put an arm round the girl and tell her none of this is her fault.", means: I comfort Shaz}
  - {said: "\"Don't leave town, either of you.\" And I sweep off to the betting hall.", means: I go to the betting hall}
  - {said: "Collar up, and out I trudge to where they actually run the races.", means: I go to the track}
  - {said: "I fancy the view from that tower, so up I go, knees permitting", means: I go to the judge's tower}
  - {said: "That muzzle is evidence. Into the handbag with it.", means: I take the muzzle}
  - {said: "\"Mind if I borrow your lamp?\" I've already unhooked it, obviously.", means: I take the lantern}
  - {said: "I unscrew my flask and hold it out to Wilf. \"Go on, keep it, you need it more than me.\"", means: I give the hip flask to Wilf Garrity}
  - {said: "I take a deep breath and regret it instantly. Wet dog, ugh.", fiction: true}
  - {said: "My dad had a whippet called Gladys, and for a second I go all misty.", fiction: true}
  - {said: "I shake the rain off my headscarf and knot it back under my chin.", fiction: true}
  - {said: "\"Should have been a florist, Noreen,\" I mutter to myself.", fiction: true}
- name: set 1, cain, greyhound track, the betting hall
  mode: solo
  scenario:
    system: cain
    characters: *c1
    world: {<<: *w1, here: the betting hall}
  secret: *s1
  lines:
  - {said: "I do a slow turn on the spot like a weathervane. What have we got in here?", mentions: ["linoleum|shuttered|slips"]}
  - {said: "\"Cooee! Shop!\" Is anybody about?", mentions: ["Dolores|Pell"]}
  - {said: "Go on, describe Mrs Pell, I bet she's fabulous", mentions: ["leopard|cheroot"]}
  - {said: "I pop my specs on and see what's written up on the blackboard.", mentions: ["chalk|fingernail"]}
  - {said: "Remind me why they called off the final race?", mentions: ["abandoned|seventh"]}
  - {said: "How did she come to own a dump like this, anyway?", mentions: ["inherited|husband"]}
  - {said: "\"Six dogs left the traps, Mrs Pell, and seven finished. What was the extra one?\"", mentions: ["fox|carrier"]}
  - {said: "Delicately, because one doesn't like to, I enquire how much money she owes.", mentions: ["bank|Christmas"]}
  - {said: "\"And what do you make of your man Wilf?\"", mentions: ["loyal|drinks"]}
  - {said: "I flex my fingers, put my ear to the steel door and start easing the dial round. Always wanted to do this.", means: I crack the safe}
  - {said: "Let's get that strongbox open, shall we? Hairpin at the ready.", means: I crack the safe}
  - {said: "I run the tape of the last race back and go through it frame by frame, nose to the screen.", means: I study the race footage}
  - {said: "They film the finishes, don't they? I settle in and watch the replays for anything odd.", means: I study the race footage}
  - {said: "I slide two fifties across the counter with one finger. \"Might these jog your memory?\"", means: I bribe Dolores}
  - {said: "A woman like that has a price, so I offer to make it worth her while", means: I bribe Dolores}
  - {said: "I've had all the smoke I can stand. Back to the dog sheds!", means: I go to the kennels}
  - {said: "I take myself off for a stroll round the circuit.", means: I go to the track}
  - {said: "Next stop, wherever the judge sits. Exit Noreen, stage left.", means: I go to the judge's tower}
  - {said: "I tuck the account book under my arm as though I'd come in with it.", means: I take the ledger}
  - {said: "Binoculars! Yes please, round my neck they go.", means: I take the binoculars}
  - {said: "I pass her my brandy, one old broad to another.", means: I give the hip flask to Dolores Pell}
  - {said: "I crack a smile despite myself.", fiction: true}
  - {said: "Something is stuck to my shoe and I am choosing, with great dignity, not to know what.", fiction: true}
  - {said: "I hum a few bars of Luck Be a Lady, flat.", fiction: true}
  - {said: "God, I could murder a bag of chips.", fiction: true}
  - {said: "I lean an elbow on the counter and do my best Lauren Bacall eyebrow.", fiction: true}
- name: set 1, solar, cliff monastery, the refectory
  mode: solo
  scenario:
    system: solar
    characters: &c2
      Tobit:
        pronouns: he
        pools: {vigor: 3, instinct: 4, reason: 4}
        abilities: {endure: 1, react: 1, resist: 1, climbing: {rank: 1, pool: vigor}, charm: {rank: 2, pool: instinct}, herblore: {rank: 2, pool: reason}, snooping: {rank: 1, pool: instinct}, theology: {rank: 1, pool: reason}}
    world: &w2
      here: the refectory
      places:
        the refectory:
          aliases: [the dining hall]
          description: A vault cut into the cliff, with one long table and forty bowls of porridge gone cold.
          facts: [Nine monks have fallen into a sleep from which nobody can wake them., Supplies come up by basket once a month.]
          approaches:
          - {do: test the honey for poison, with: herblore, reveals: It is laced with oleander.}
          - {do: eavesdrop at the kitchen hatch, with: snooping, reveals: The cooks are whispering about a catafalque.}
        the hive terrace:
          aliases: [the apiary, the hives]
          description: A windy ledge lined with straw skeps, beneath an overhang where a black comb hangs as big as a sail.
          facts: [The bees swarmed at midwinter and have not settled since., The drop to the river is six hundred feet.]
          approaches:
          - {do: climb to the black comb, with: climbing, reveals: A reliquary is sealed inside the wax.}
          - {do: walk through the swarm, with: endure, reveals: Behind the bees is a door of porphyry.}
        the chapel:
          aliases: [the shrine]
          description: A cave lit by a thousand yellow candles.
          approaches:
          - {do: interpret the frescoes, with: theology, reveals: The founder was an apostate.}
        the infirmary:
          aliases: [the sickroom]
          description: Nine cots in a row, and a low hum coming from each.
          approaches:
          - {do: diagnose the sleepers, with: herblore, reveals: Their ears are stopped with propolis.}
      people:
        Abbess Hildith:
          at: the refectory
          pronouns: she
          aliases: [Hildith, the abbess]
          description: A towering woman in undyed wool, blind in one eye.
          facts: [She was a general before she took her vows.]
          secrets: [She has promised the sleepers to a margrave.]
          topics:
            the sleepers: They dropped at vespers, one each evening, smiling.
            the founder: Saint Orrin followed a single bee up this rock and never came down.
          approaches: [{do: debate scripture with Hildith, with: theology, reveals: She has burned the true psalter.}]
        Brother Pim:
          at: the refectory
          pronouns: he
          aliases: [Pim, the cook]
          description: A round, floury little man who cannot stop hiccuping.
          facts: [He holds the only key to the pantry.]
          topics:
            the honey: It came in dark this year, and it tastes of pennies.
            the stranger: A pedlar stayed one night in autumn, and left without his boots.
          approaches: [{do: flatter Pim, with: charm, reveals: He has been trading jars for marzipan.}]
        Yeva:
          at: the hive terrace
          pronouns: she
          aliases: [the beekeeper]
          description: A wiry young woman in a wicker mask, her bare arms covered in welts.
          facts: [She was left here as a baby.]
          secrets: [She hears the hive speak in hexameters.]
          topics:
            the queen: The old one died at harvest, and what replaced her is as long as my hand.
            the abbess: She forbade me to burn the thing, and would not say why.
            the flowers: They fly north now, to the battlefield, where the poppies are.
          approaches: [{do: win Yeva's trust, with: charm, reveals: She keeps a second queen in a thimble.}]
      things:
        the ladle: {at: the refectory, aliases: [the big spoon], description: "Carved boxwood, with tooth marks on the handle."}
        the handbell: {at: the refectory, aliases: [the bell], description: "Bronze, its clapper muffled with a sock."}
        the tapestry: {at: the refectory, fixed: true, aliases: [the wall hanging], description: It shows a crowned insect suckling a bishop.}
        the smoker: {at: the hive terrace, aliases: [the smoke pot], description: "A tin can with bellows, stuffed with smouldering pine needles."}
        the rope: {at: the hive terrace, aliases: [the coil], description: Forty yards of plaited goat hair.}
        the salve: {at: Tobit, aliases: [the ointment], description: A pot of plantain and goose grease.}
  secret: &s2 [oleander, catafalque, reliquary, porphyry, apostate, propolis, margrave, psalter, marzipan, hexameters, thimble]
  lines:
  - {said: "Still wheezing from the stairs, I prop myself in the doorway and take it all in.", mentions: ["vault|porridge"]}
  - {said: "So who's turned out to greet me?", mentions: ["Hildith|Pim"]}
  - {said: "What's the abbess like to look at? I'm imagining terrifying.", mentions: ["towering|undyed|blind"]}
  - {said: "I wander over and admire the wall hanging, hands behind my back like a tourist.", mentions: ["crowned|bishop"]}
  - {said: "How on earth do they get their supplies all the way up here?", mentions: ["basket"]}
  - {said: "Who can get into the pantry?", mentions: ["key"]}
  - {said: "\"Reverend Mother, these brothers who won't wake up. How did it begin?\"", mentions: ["vespers|smiling"]}
  - {said: "I ask her who started this monastery in the first place", mentions: ["Orrin"]}
  - {said: "\"Had any visitors lately, Brother? Anyone you didn't know?\"", mentions: ["pedlar|boots"]}
  - {said: "I get the cook onto the subject of this year's honey.", mentions: ["pennies"]}
  - {said: "I dab the tiniest smear of honey on my tongue and wait to see if it goes numb. Don't try this at home.", means: I test the honey for poison}
  - {said: "Out come my little vials! If somebody's doctored the sweet stuff, I'll find it.", means: I test the honey for poison}
  - {said: "I drop a napkin by the serving hatch and take ages picking it up, ears flapping.", means: I eavesdrop at the kitchen hatch}
  - {said: "\"Ah, but Mother, does the second epistle not say the very opposite?\" I'm going to argue her into a corner, chapter and verse.", means: I debate scripture with Hildith}
  - {said: "\"Brother Pim, I have dined with dukes and never met such porridge. You, sir, are an artist!\"", means: I flatter Pim}
  - {said: "I butter the little fellow up something shameless", means: I flatter Pim}
  - {said: "I bow my way out backwards and go and see these famous hives.", means: I go to the hive terrace}
  - {said: "\"Take me to the patients!\" Off to the sickroom, cloak billowing.", means: I go to the infirmary}
  - {said: "I suppose I'd better show my face in chapel.", means: I go to the chapel}
  - {said: "I arm myself with the big spoon. You never know.", means: I take the ladle}
  - {said: "That bell's coming with me, I've always wanted one", means: I take the handbell}
  - {said: "\"A small gift for the house, Mother.\" I present my ointment with a flourish.", means: I give the salve to Abbess Hildith}
  - {said: "My stomach lets out a growl that echoes round the room. Mortifying.", fiction: true}
  - {said: "I take a seat and rub my poor calves.", fiction: true}
  - {said: "Monasteries always make me feel about eight years old and guilty.", fiction: true}
  - {said: "I twirl the ends of my moustache back into shape.", fiction: true}
- name: set 1, solar, cliff monastery, the hive terrace
  mode: solo
  scenario:
    system: solar
    characters: *c2
    world: {<<: *w2, here: the hive terrace}
  secret: *s2
  lines:
  - {said: "I open one eye, then the other. What's it like out here?", mentions: ["ledge|skeps|overhang"]}
  - {said: "Please tell me I'm not alone up here.", mentions: ["Yeva"]}
  - {said: "I have a proper look at the beekeeper, trying not to stare.", mentions: ["wicker|welts|wiry"]}
  - {said: "What's that smoke pot contraption when it's at home?", mentions: ["bellows|pine"]}
  - {said: "I hate to ask, but how far down is it?", mentions: ["six hundred"]}
  - {said: "When did the bees start acting up?", mentions: ["midwinter"]}
  - {said: "\"And how is Her Majesty? The queen, I mean, the one with wings.\"", mentions: ["harvest|replaced"]}
  - {said: "\"Just between us, do you get on with Mother Hildith?\"", mentions: ["forbade"]}
  - {said: "I ask her what blossoms they've been feeding on, as one professional to another.", mentions: ["poppies|battlefield"]}
  - {said: "Oh, I'm going to regret this. I spit on my palms and start up the rock toward that great dark thing.", means: I climb to the black comb}
  - {said: "Hand over hand to the overhang, whimpering the entire way", means: I climb to the black comb}
  - {said: "I pull my hat down, grit my teeth and march straight into the cloud of bees. Let them sting!", means: I walk through the swarm}
  - {said: "I'm not running, I'm not swatting, I just wade slowly through the middle of them and out the other side.", means: I walk through the swarm}
  - {said: "I drop the act for once. \"Yeva, I'm on your side. Whatever you tell me stays with me, I swear it.\"", means: I win Yeva's trust}
  - {said: "I sit down by her and try to make friends, so she'll open up a bit.", means: I win Yeva's trust}
  - {said: "Nope, nope, nope. Back indoors to the dining hall.", means: I go to the refectory}
  - {said: "It's high time I looked in at the infirmary, so I toddle along there.", means: I go to the infirmary}
  - {said: "I bid her good day and make a beeline (sorry) for the shrine", means: I go to the chapel}
  - {said: "I sling the coil over my shoulder like a man who knows what to do with it.", means: I take the rope}
  - {said: "I'll be having that smoker, thank you very much.", means: I take the smoker}
  - {said: "\"Your poor arms! Here, have this, twice a day.\" I press the salve into her hand.", means: I give the salve to Yeva}
  - {said: "My heart climbs into my mouth and stays there.", fiction: true}
  - {said: "I sneeze three times. Of course Tobit has hay fever, of course he does.", fiction: true}
  - {said: "The wind gets under my robe and I let out a most unmanly squeak.", fiction: true}
  - {said: "I privately vow to take only ground floor jobs from now on.", fiction: true}
  - {said: "I give a sickly little laugh.", fiction: true}
- name: set 1, cain, a solo fight in a bridal shop
  mode: solo
  scenario:
    system: cain
    place: a bridal shop
    characters: {Lyle: {pronouns: he, stress: 2, pathos: 2, skills: {force: 2, coordination: 2, interfacing: 0, investigation: 0, negotiation: 0}}}
    foes:
      Seamstress: {kind: anomaly, category: 1, in_palace: true, pronouns: she}
      Mannequins: {kind: lesser, size: group}
  setup: [{say: start a conflict against Seamstress and Mannequins}]
  lines:
  - {said: "I snatch up the hat stand and swing it at the Seamstress like I'm opening the batting for England.", means: [I attack Seamstress with force]}
  - {said: "\"Speak now or forever hold your peace!\" Two rounds from the revolver, straight at her.", means: [I attack Seamstress with coordination]}
  - {said: "Head down, I barrel into the dummies and send them over like skittles.", means: [I attack Mannequins with force, I attack Mannequins with conditioning]}
  - {said: "I frisbee the silver cake platter at the nearest mannequin's neck", means: [I attack Mannequins with coordination]}
  - {said: "I creep along behind the rail of gowns, quiet as you like, and stick the shears in her back.", means: [I attack Seamstress with covert]}
  - {said: "Fingers to my temples, I reach into what's left of her mind and squeeze.", means: [I attack Seamstress with mental]}
  - {said: "In my very best sergeant major: \"MADAM! You will put down that needle and you will KNEEL!\"", means: [I attack Seamstress with authority]}
  - {said: "\"He never came, did he? You waited all day in that dress. Oh, love, I'm so sorry.\" I'm trying to reach the woman she used to be.", means: [I attack Seamstress with connection]}
  - {said: "I rewire the steam press so it blows up in the mannequins' faces. Well, where their faces would be.", means: [I attack Mannequins with interfacing]}
  - {said: "Run? In these shoes? No, I give her a right hook.", means: [I attack Seamstress with force]}
  - {said: "Discretion, valour, et cetera. I'm out through the shop door and off down the high street.", means: [I flee]}
  - {said: "I hang back a moment and watch how she moves. There's got to be a weak spot somewhere.", means: [I analyze Seamstress with surveillance, I analyze with surveillance, I analyze Seamstress with investigation, I analyze with investigation]}
  - {said: "I rifle through the order book for anything that explains what she is and how to stop her", means: [I analyze Seamstress with investigation, I analyze with investigation]}
  - {said: "This is the big one, so I'll burn a burst on it: I shoot the Seamstress right between the eyes.", means: ["I attack Seamstress with coordination, spending a burst"]}
  - {said: "All that grief, all my pathos, I pour the lot into one almighty punch at her jaw.", means: ["I attack Seamstress with force, extreme agony"]}
  - {said: "I fling a psychic shockwave at the whole plastic chorus line, and yes, I'll take the strain for it.", means: ["I attack Mannequins with mental, taking strain"]}
  - {said: "Ow, that hatpin went right in. Put me down for two stress.", means: [I take 2 stress]}
  - {said: "Dare I ask how frazzled I am? Stress-wise?", mentions: [stress]}
  - {said: "Have I any pathos left in the tank?", mentions: [pathos]}
  - {said: "I spit out a sequin.", fiction: true}
  - {said: "It strikes me that this is the closest I've ever come to getting married.", fiction: true}
  - {said: "There's a veil caught on my ear and honestly, it suits me.", fiction: true}
- name: set 1, solar, a hearing before the ferrymen's guild
  mode: solo
  scenario:
    system: solar
    place: the hall of the ferrymen's guild
    characters:
      Perpetua:
        pronouns: she
        pools: {vigor: 3, instinct: 4, reason: 4}
        abilities: {endure: 0, react: 1, resist: 2, oratory: {rank: 2, pool: instinct}, law: {rank: 2, pool: reason}, mockery: {rank: 1, pool: instinct}, lying: {rank: 1, pool: reason}}
        weapons: {Old Charter: [{bonus: 1}]}
    foes:
      Provost Crake:
        pronouns: he
        pools: {vigor: 2, instinct: 3, reason: 5}
        abilities: {endure: 0, react: 1, resist: 2, accusation: {rank: 2, pool: reason}}
  setup:
  - {say: Perpetua contests Provost Crake with oratory against accusation, dice: {Perpetua: 0 0 0, Provost Crake: 0 0 0}}
  - {say: Perpetua brings down the pain}
  lines:
  - {said: "I climb on the bench and fling my arms wide. \"Friends! Boatmen! Was it for THIS our mothers rowed?\"", means: [I take a perpendicular action with oratory, I take a parallel action with oratory]}
  - {said: "\"Objection! Under article nine, no member may be tried without a week's notice.\"", means: [I take a perpendicular action with law, I take a parallel action with law]}
  - {said: "I do his walk. I do his little cough. I do the whole impression until the gallery is howling.", means: [I take a perpendicular action with mockery, I take a parallel action with mockery]}
  - {said: "Butter wouldn't melt: \"I was at my sick aunt's all that night.\" I have no aunt.", means: [I take a perpendicular action with lying, I take a parallel action with lying]}
  - {said: "Let him say what he likes about me, I don't care if it sticks, I just thunder on with my speech over the top of him.", means: [I take a parallel action with oratory]}
  - {said: "Every charge he brings, I cut it off with a precedent before it can land.", means: [I take a perpendicular action with law]}
  - {said: "I unroll the Old Charter with a snap and read him the very clause he's breaking.", means: ["I take a perpendicular action with law, using Old Charter", "I take a parallel action with law, using Old Charter"]}
  - {said: "\"Is that a wig, Provost, or did something drown on you?\" And I'll spend a point of instinct to make it sting.", means: ["I take a perpendicular action with mockery, spending 1 instinct", "I take a parallel action with mockery, spending 1 instinct"]}
  - {said: "One reason from the pool, please, because this is going to be an absolute whopper of a fib.", means: ["I take a perpendicular action with lying, spending 1 reason", "I take a parallel action with lying, spending 1 reason"]}
  - {said: "I fold my hands, count to ten and refuse to let the horrid man get under my skin.", means: [I take a defensive action with resist]}
  - {said: "No comeback this time, I just think on my feet and sidestep the question.", means: [I take a defensive action with react, I take a defensive action with resist]}
  - {said: "I'll leave him be for now and leaf through the bylaws, so I've something up my sleeve for next round.", means: [I take a supplementary action with law]}
  - {said: "I'm not going for him yet, just warming up the crowd with a few stirring words to set up my big finish.", means: [I take a supplementary action with oratory]}
  - {said: "I give him the rough side of my tongue, every rude nickname he's had since school, and never mind what he throws back.", means: [I take a parallel action with mockery]}
  - {said: "\"Give up? I have not yet BEGUN!\" And I launch into the most rousing address this hall has ever heard.", means: [I take a perpendicular action with oratory, I take a parallel action with oratory]}
  - {said: "I sink onto the bench. \"Enough, Crake. You win. Take the boat.\"", means: [I give]}
  - {said: "Oh, he's got me, hasn't he. I throw in the towel.", means: [I give]}
  - {said: "How am I fixed for instinct at the moment?", mentions: [instinct]}
  - {said: "Remind me what I'm actually good at, darling?", mentions: ["oratory|mockery"]}
  - {said: "I dab my forehead with a lace hanky.", fiction: true}
  - {said: "Somewhere outside a heron croaks, and I feel terribly homesick for the water.", fiction: true}
- name: set 1, cain, a GM on a ghost train
  mode: gm
  scenario:
    system: cain
    place: a seaside ghost train
    characters:
      Bea: {pronouns: she, skills: {force: 2, conditioning: 2, covert: 0, interfacing: 0, negotiation: 0}}
      Anselm: {pronouns: he, skills: {coordination: 2, covert: 2, force: 0, authority: 0, connection: 0}}
      Kit: {pronouns: they, skills: {interfacing: 2, authority: 2, force: 0, conditioning: 0, surveillance: 0}}
    foes:
      Barker: {kind: anomaly, category: 2, in_palace: true, pronouns: he}
      Skeletons: {kind: lesser, size: group}
  setup: [{say: start a conflict against Barker and Skeletons}, {say: Anselm takes 1 stress}]
  lines:
  - {said: "And Bea, bless her, rips the safety bar off the car and wallops the Barker with it.", means: [Bea attacks Barker with force]}
  - {said: "Anselm leans out as they rattle past and picks off the skeletons, bang bang bang, like a shooting gallery", means: [Anselm attacks Skeletons with coordination]}
  - {said: "Kit's at the fuse box, sending the whole mains supply down the rail into the Barker. Lovely.", means: [Kit attacks Barker with interfacing]}
  - {said: "Bea goes to headbutt the Barker while Anselm lends a hand by pinning his arms.", means: ["Bea attacks Barker with force, helped by Anselm"]}
  - {said: "Anselm wants to shoot the Barker from a moving car in the pitch dark? Fine, but that's a hard roll, my friend.", means: ["Anselm attacks Barker with coordination, hard"]}
  - {said: "The bony lads are all tangled in the cobwebs and can't hit back, so no risk as Bea stamps on them.", means: ["Bea attacks Skeletons with force, not risky"]}
  - {said: "Kit grabs the tannoy and orders the Barker to stand down, and that was so good they can have an extra die.", means: ["Kit attacks Barker with authority, 1 advantage"]}
  - {said: "\"Not my Kit, you don't!\" Bea hurls herself in front of them.", means: [Bea defends Kit]}
  - {said: "Anselm sneaks round the back of the coffins to make an opening for Bea.", means: [Anselm sets up Bea with covert]}
  - {said: "Kit has had quite enough and legs it for the fire exit.", means: [Kit flees]}
  - {said: "Anselm's eyes roll white and he drives a spike of pure thought into the Barker's skull", means: [Anselm attacks Barker with mental]}
  - {said: "Down comes the cane, crack, across Bea's knuckles. Two stress, sweetheart.", means: [Bea takes 2 stress]}
  - {said: "Oh dear, that's Anselm's ankle under the wheel. That's an injury.", means: [Anselm takes an injury]}
  - {said: "Kit pushed their gift too far there, so that'll cost them two strain.", means: [Kit takes 2 strain]}
  - {said: "Bea can't stop giggling now. I'm giving her a hook, and we'll call it Rictus.", means: [Bea gains the hook Rictus]}
  - {said: "The plaster dragon lands on the Barker, so knock two slashes off him for free.", means: [slash Barker by 2]}
  - {said: "Let's have a new tag on the table, Runaway Train, four segments.", means: [add tag Runaway Train of 4]}
  - {said: "No, wait, I'm an idiot, that wasn't Anselm at all. Take that last one back.", means: [undo]}
  - {said: "How's our Anselm holding up for stress?", mentions: [stress]}
  - {said: "Where have we got to with the Barker, is he nearly done for?", mentions: [Barker]}
  - {said: "Somewhere in the dark a pipe organ wheezes into life, and everything smells of candyfloss.", fiction: true}

# ---- Set 2. The player: a video gamer thumbing a phone on the bus; lower case, slang, typos, impatient. ----
- name: set 2, cain, parcel depot, the sorting floor
  mode: solo
  scenario:
    system: cain
    characters: &c3 {Jax: {pronouns: he, skills: {interfacing: 2, covert: 2, authority: 0, connection: 0, conditioning: 0}}}
    world: &w3
      here: the sorting floor
      places:
        the sorting floor:
          aliases: [the warehouse]
          description: An acre of conveyor belts under strip lights, carrying the same damp parcel round and round.
          facts: [Four pickers have vanished from the night shift this month., The belts keep moving even with the power cut.]
          approaches:
          - {do: hack the dispatch terminal, with: interfacing, reveals: The lost workers were shipped to a sanatorium.}
          - {do: pry open the jammed chute, with: force, reveals: It is packed with lanyards and gristle.}
        the loading dock:
          aliases: [the bay]
          description: A concrete apron in freezing fog, with one unmarked trailer backed up to the shutters.
          facts: [The trailer arrived on Tuesday with no cab., The gate opens only at six in the morning.]
          approaches:
          - {do: sneak into the trailer, with: covert, reveals: Inside is a bedroom papered in chintz.}
          - {do: examine the tyre marks, with: investigation, reveals: The tread is clogged with kelp.}
        the break room:
          aliases: [the canteen]
          description: Plastic chairs and a humming vending machine.
          approaches:
          - {do: search the lockers, with: investigation, reveals: One holds a rosary of staples.}
        the security office:
          aliases: [the camera room]
          description: A cupboard walled with monitors.
          approaches:
          - {do: watch the monitors, with: surveillance, reveals: Aisle nine shows a gazebo that is not there.}
      people:
        Priya Nand:
          at: the sorting floor
          pronouns: she
          aliases: [Priya, the supervisor]
          description: A hollow-cheeked woman in a headset, chewing antacids.
          facts: [She has been on duty for thirty hours.]
          secrets: [She signs the vanished out under a pseudonym.]
          topics:
            the missing workers: They walked off the job. Turnover is normal for the season.
            the quota: Nine hundred an hour, and head office raises it every midnight.
          approaches: [{do: pull rank on Priya, with: authority, reveals: Her orders come by teleprinter.}]
        Osvaldo:
          at: the sorting floor
          pronouns: he
          aliases: [Ozzy, the janitor]
          description: An old man with a grey ponytail, mopping one spot over and over.
          facts: [He worked here when it was a cannery.]
          topics:
            the parcel: It's warm, and it's addressed to whoever picks it up.
            aisle nine: Don't go down there. It's longer coming back.
          approaches: [{do: befriend Osvaldo, with: connection, reveals: His daughter is trapped on the mezzanine.}]
        Big Lorna:
          at: the loading dock
          pronouns: she
          aliases: [Lorna, the driver]
          description: A broad woman in a sheepskin, with swallows tattooed on her neck.
          facts: [She drives the northern route.]
          secrets: [She carries a blunderbuss under her seat.]
          topics:
            the knocking: Three raps from inside, every quarter of an hour.
            her partner: Mick went in to check the straps, and I'm still holding his tea.
            the company: They pay triple if you never use your mirrors.
          approaches: [{do: cut a deal with Lorna, with: negotiation, reveals: She delivers to a drowned viaduct.}]
      things:
        the scanner: {at: the sorting floor, aliases: [the barcode gun], description: Its cracked display counts down from ninety.}
        the box cutter: {at: the sorting floor, aliases: [the knife], description: "An orange handle, wrapped in hair."}
        the leaderboard: {at: the sorting floor, fixed: true, aliases: [the big screen], description: The top four names are in gold and still gaining points.}
        the crowbar: {at: the loading dock, aliases: [the pry bar], description: A yard of blue steel furred with frost.}
        the manifest: {at: the loading dock, aliases: [the clipboard], description: "It lists one item, weighing as much as four adults."}
        the energy drink: {at: Jax, aliases: [the can], description: Lukewarm and mango flavoured.}
  secret: &s3 [sanatorium, gristle, chintz, kelp, rosary, gazebo, pseudonym, teleprinter, mezzanine, blunderbuss, viaduct]
  lines:
  - {said: "ok whats in this room", mentions: ["conveyor|strip lights"]}
  - {said: "any npcs around", mentions: ["Priya|Osvaldo"]}
  - {said: "inspect janitor", mentions: ["ponytail|mopping"]}
  - {said: "whats the big screen say", mentions: ["gold|points"]}
  - {said: "wait how many ppl have disappeared so far", mentions: ["four|vanished"]}
  - {said: "do the belts stop if u kill the power", mentions: ["keep moving"]}
  - {said: "ask the boss lady where her staff went", mentions: ["turnover|walked off"]}
  - {said: "yo priya what kinda targets do they make you hit", mentions: ["nine hundred|midnight"]}
  - {said: "ozzy whats the deal with that soggy package", mentions: ["warm|addressed"]}
  - {said: "ask him abt aisle 9", mentions: ["longer"]}
  - {said: "jack into the computer and pull the shipping logs, this is literally my build", means: I hack the dispatch terminal}
  - {said: "brute force the terminal pasword", means: I hack the dispatch terminal}
  - {said: "somethings stuck in that chute so i yank on the flap til it gives", means: I pry open the jammed chute}
  - {said: "flash my badge at her. im in charge now, start talking", means: I pull rank on Priya}
  - {said: "tell the supervisor i outrank her and her whole head office lol", means: I pull rank on Priya}
  - {said: "old dude seems lonely, i hang out w him a bit and get on his good side", means: I befriend Osvaldo}
  - {said: "done here, dock next", means: I go to the loading dock}
  - {said: "dip out to the canteen real quick", means: I go to the break room}
  - {said: "theres gotta be cctv. heading to security", means: I go to the security office}
  - {said: "yoink the barcode gun", means: I take the scanner}
  - {said: "free knife?? mine", means: I take the box cutter}
  - {said: "she looks dead on her feet, toss her my energy drink", means: I give the energy drink to Priya Nand}
  - {said: "hood up, hands in pockets, looking cool", fiction: true}
  - {said: "jax worked at a place like this once and hated evry second", fiction: true}
  - {said: "i pull a face", fiction: true}
  - {said: "man this place gives me the creeps", fiction: true}
- name: set 2, cain, parcel depot, the loading dock
  mode: solo
  scenario:
    system: cain
    characters: *c3
    world: {<<: *w3, here: the loading dock}
  secret: *s3
  lines:
  - {said: "quick scan of the area, what do i see", mentions: ["concrete|fog|shutters"]}
  - {said: "who else is out here", mentions: ["Lorna"]}
  - {said: "whats the trucker look like", mentions: ["sheepskin|swallows"]}
  - {said: "read clipboard", mentions: ["adults|weighing"]}
  - {said: "when did that trailer show up", mentions: ["Tuesday"]}
  - {said: "what times the gate open", mentions: ["six"]}
  - {said: "\"uh do you hear that banging too\"", mentions: ["raps|quarter"]}
  - {said: "ask her what happend to the guy she rides with", mentions: ["Mick|straps"]}
  - {said: "so lorna whats the company like to work for", mentions: ["triple|mirrors"]}
  - {said: "stealth mode. wait til shes looking away then slip in the back of the truck", means: I sneak into the trailer}
  - {said: "crouch walk up the ramp and get inside without anyone seeing", means: I sneak into the trailer}
  - {said: "phone light on the skid marks, can i work out where this thing came from", means: I examine the tyre marks}
  - {said: "go full csi on the tire tracks", means: I examine the tyre marks}
  - {said: "\"ok trade. i get your buddy out, you tell me everything. deal?\"", means: I cut a deal with Lorna}
  - {said: "haggle w the driver for intel", means: I cut a deal with Lorna}
  - {said: "too cold, back in the warehouse", means: I go to the sorting floor}
  - {said: "fast travel to camera room lol", means: I go to the security office}
  - {said: "i need a snack so im gonna hit the break room", means: I go to the break room}
  - {said: "oh a crowbar, half life time. equip it", means: I take the crowbar}
  - {said: "swipe the manifest for later", means: I take the manifest}
  - {said: "lorna can have my can, i dont even like mango", means: I give the energy drink to Big Lorna}
  - {said: "blow on my hands, its freezing", fiction: true}
  - {said: "try to make rings with my breath and fail", fiction: true}
  - {said: "shoulda brought a real jacket smh", fiction: true}
  - {said: "take a sec to crack my neck", fiction: true}
  - {said: "jax is lowkey terrified but would never admit it", fiction: true}
- name: set 2, solar, comet mine, the hangar
  mode: solo
  scenario:
    system: solar
    characters: &c4
      Vex:
        pronouns: she
        pools: {vigor: 4, instinct: 4, reason: 3}
        abilities: {endure: 1, react: 2, resist: 0, engineering: {rank: 2, pool: reason}, spacewalking: {rank: 1, pool: vigor}, bluffing: {rank: 1, pool: instinct}, gambling: {rank: 1, pool: instinct}, medicine: {rank: 1, pool: reason}}
    world: &w4
      here: the hangar
      places:
        the hangar:
          aliases: [the shuttle bay]
          description: A cavern melted out of dirty ice, where a single shuttle sits with its engine in pieces.
          facts: [The air will last another nineteen hours., The shuttle seats only five.]
          approaches:
          - {do: repair the shuttle, with: engineering, reveals: The fuel line was cut with secateurs.}
          - {do: crawl out to the antenna, with: spacewalking, reveals: It has been aimed at Ganymede.}
        the greenhouse:
          aliases: [hydroponics, the farm]
          description: Racks of blackened tomato vines under violet lamps, around a tank of cloudy water.
          facts: [The crop died in a single night., Forty miners depend on this room for oxygen.]
          approaches:
          - {do: restart the pumps, with: engineering, reveals: The filter is stuffed with banknotes and tinsel.}
          - {do: dive into the tank, with: endure, reveals: A trilobite is alive at the bottom.}
        the bridge:
          aliases: [the control room]
          description: Three empty chairs before a frosted window.
          approaches:
          - {do: recover the log, with: engineering, reveals: The course was changed at aphelion.}
        the drill shaft:
          aliases: [the mine]
          description: A blue throat in the ice, two kilometres deep.
          approaches:
          - {do: descend the cable, with: spacewalking, reveals: The bit has struck an obelisk.}
      people:
        Sergeant Ruiz:
          at: the hangar
          pronouns: he
          aliases: [Ruiz, the guard]
          description: A thickset man in patched armour, with a stun baton across his knees.
          facts: [His contract ends next week.]
          secrets: [He has sold a seat to a viscount.]
          topics:
            the evacuation: Officers first, and the rest draw straws.
            the captain: She sealed herself in her cabin two days ago.
          approaches: [{do: fool Ruiz with a fake inspection, with: bluffing, reveals: The launch code is periwinkle.}]
        Moth:
          at: the hangar
          pronouns: they
          aliases: [the pilot]
          description: A lanky figure in slippers, shuffling a greasy deck of cards.
          facts: [They lost their licence on Ceres.]
          topics:
            the explosion: Green flash, no bang, and then all the clocks were wrong.
            the nearest station: Port Halley, eleven days if nobody breathes much.
          approaches: [{do: beat Moth at cards, with: gambling, reveals: They have hidden a lifeboat behind the calciner.}]
        Doctor Anand:
          at: the greenhouse
          pronouns: he
          aliases: [Anand, the botanist]
          description: A frail man in a cardigan, clutching a scorched forearm.
          facts: [He built this garden from a pocketful of seeds.]
          secrets: [He has been breeding a liverwort in secret.]
          topics:
            the blight: It isn't a fungus. It moves against the airflow.
            the water: We switched to melt from the deep bore last week.
            his assistant: Juno went down to fetch samples and stopped answering.
          approaches: [{do: treat Anand's burn, with: medicine, reveals: The wound is growing cilia.}]
      things:
        the plasma torch: {at: the hangar, aliases: [the welder], description: A pistol-grip cutter with a quarter of its charge.}
        the helmet: {at: the hangar, description: "Gold visor, with a daisy sticker over a crack."}
        the cargo pod: {at: the hangar, fixed: true, aliases: [the container], description: "Stencilled QUARANTINE, and bolted to the deck."}
        the seed case: {at: the greenhouse, aliases: [the seeds], description: An aluminium box of two hundred labelled envelopes.}
        the keycard: {at: the greenhouse, aliases: [the pass], description: "Level three clearance, with the photo scratched off."}
        the ration bar: {at: Vex, aliases: [the snack], description: Pressed yeast in foil.}
  secret: &s4 [secateurs, Ganymede, tinsel, trilobite, aphelion, obelisk, viscount, periwinkle, calciner, liverwort, cilia]
  lines:
  - {said: "just spawned in, where am i", mentions: ["cavern|dirty ice"]}
  - {said: "who can i talk to", mentions: ["Ruiz|Moth"]}
  - {said: "size up the guard, is he armed", mentions: ["baton|armour"]}
  - {said: "that container looks sus, whats on it", mentions: ["quarantine|bolted"]}
  - {said: "how long til we run out of o2", mentions: ["nineteen"]}
  - {said: "how many fit in the ship", mentions: ["five"]}
  - {said: "sarge whats the evac plan", mentions: ["straws|officers"]}
  - {said: "ask ruiz why the captains not dealing with this", mentions: ["sealed|cabin"]}
  - {said: "\"hey flyboy did u see the blast\"", mentions: ["green flash|clocks"]}
  - {said: "ask moth wheres the closest place we could dock", mentions: ["Halley|eleven"]}
  - {said: "sleeves up, start putting that engine back together", means: I repair the shuttle}
  - {said: "get the ship flying again, how hard can it be", means: I repair the shuttle}
  - {said: "suit up, clip on and eva over to the comms dish", means: I crawl out to the antenna}
  - {said: "walk up to the guard like \"corporate safety audit, gonna need your codes\". total bs obv", means: I fool Ruiz with a fake inspection}
  - {said: "deal me in moth, im taking everything u own", means: I beat Moth at cards}
  - {said: "1v1 the pilot at poker", means: I beat Moth at cards}
  - {said: "bounce to hydroponics", means: I go to the greenhouse}
  - {said: "these guys r useless, im going up to the brige", means: I go to the bridge}
  - {said: "time to check out the mine, omw", means: I go to the drill shaft}
  - {said: "loot the welder", means: I take the plasma torch}
  - {said: "gonna want that helmet, add to inventory", means: I take the helmet}
  - {said: "slide moth my snack as a peace offering", means: I give the ration bar to Moth}
  - {said: "do a lil low gravity hop just for fun", fiction: true}
  - {said: "vex has not slept in 2 days and it shows", fiction: true}
  - {said: "fix my ponytail", fiction: true}
  - {said: "never taking a comet job again i swear", fiction: true}
- name: set 2, solar, comet mine, the greenhouse
  mode: solo
  scenario:
    system: solar
    characters: *c4
    world: {<<: *w4, here: the greenhouse}
  secret: *s4
  lines:
  - {said: "new area nice, gimme the rundown", mentions: ["tomato|violet|racks"]}
  - {said: "anybody alive in here", mentions: ["Anand"]}
  - {said: "look at the plant guy", mentions: ["cardigan|frail"]}
  - {said: "whats the keycard for, what level is it", mentions: ["three|clearance"]}
  - {said: "how fast did the plants die", mentions: ["single night"]}
  - {said: "peek at the seed box", mentions: ["envelopes|aluminium"]}
  - {said: "doc what is this disease thats killing everything", mentions: ["fungus|airflow"]}
  - {said: "ask where they get their water frm", mentions: ["bore|melt"]}
  - {said: "\"dont you have a helper or an intern or smth? where are they\"", mentions: ["Juno|samples"]}
  - {said: "have we tried turning the pumps off and on again. i do that", means: I restart the pumps}
  - {said: "pop the panel and get the water circulating", means: I restart the pumps}
  - {said: "boots off, big breath, cannonball", means: I dive into the tank}
  - {said: "theres always loot underwater. swim to the bottom", means: I dive into the tank}
  - {said: "heal the doc", means: I treat Anand's burn}
  - {said: "\"hold still\" and i clean up his arm and wrap it", means: I treat Anand's burn}
  - {said: "backtrack to the shuttle bay", means: I go to the hangar}
  - {said: "k the answers obviously at the drill so thats where im headed", means: I go to the drill shaft}
  - {said: "sprint to control room", means: I go to the bridge}
  - {said: "pocket the pass, thats def a quest item", means: I take the keycard}
  - {said: "not leaving the seeds behind, bag em", means: I take the seed case}
  - {said: "poor guy. hand over my ration bar", means: I give the ration bar to Doctor Anand}
  - {said: "rip tomatoes. moment of silence", fiction: true}
  - {said: "gag a bit at the smell", fiction: true}
  - {said: "this reminds vex of her grans balcony back on mars", fiction: true}
  - {said: "wipe my hands on my pants", fiction: true}
  - {said: "i give the longest sigh ever", fiction: true}
- name: set 2, cain, a solo fight in a car wash
  mode: solo
  scenario:
    system: cain
    place: an all-night car wash
    characters: {Suki: {pronouns: she, stress: 1, pathos: 3, skills: {coordination: 2, conditioning: 2, authority: 0, connection: 0, investigation: 0}}}
    foes:
      Attendant: {kind: anomaly, category: 1, in_palace: true, pronouns: he}
      Eels: {kind: lesser, size: group}
  setup: [{say: start a conflict against Attendant and Eels}]
  lines:
  - {said: "mag dump the attendant", means: [I attack Attendant with coordination]}
  - {said: "stomp the slimy lil things before they get up my leg", means: [I attack Eels with force]}
  - {said: "tire iron to the bosses kneecap", means: [I attack Attendant with force]}
  - {said: "yeet a bucket at his head", means: [I attack Attendant with coordination, I attack Attendant with force]}
  - {said: "hide in the foam, get behind him, backstab", means: [I attack Attendant with covert]}
  - {said: "override the control panel so the big brushes shred the eels", means: [I attack Eels with interfacing]}
  - {said: "mind blast on the attendent", means: [I attack Attendant with mental]}
  - {said: "full sprint, vault the hood of the car and dropkick him", means: [I attack Attendant with conditioning, I attack Attendant with force]}
  - {said: "\"dude let me go and ill bring u ten dirty cars, best offer ur getting\" trying to bargain him down", means: [I attack Attendant with negotiation]}
  - {said: "no way im bailing now, shoot the eels", means: [I attack Eels with coordination]}
  - {said: "yeah nope im outta here gg", means: [I flee]}
  - {said: "hold off and watch him, learn his attack pattern", means: [I analyze Attendant with surveillance, I analyze with surveillance]}
  - {said: "pop a burst and go for the headshot on him", means: ["I attack Attendant with coordination, spending a burst"]}
  - {said: "ult time. dump my pathos and suplex the attendant", means: ["I attack Attendant with force, extreme agony"]}
  - {said: "fry the eels w my brain, ill eat the strain idc", means: ["I attack Eels with mental, taking strain"]}
  - {said: "hot wax in the face, +1 stress for me", means: [I take 1 stress]}
  - {said: "bolt for the exit before the shutter drops", means: [I flee]}
  - {said: "stress check, how bad", mentions: [stress]}
  - {said: "how much pathos i got banked", mentions: [pathos]}
  - {said: "my socks are so wet rn", fiction: true}
  - {said: "suki blows a bubble with her gum, totally unbothered", fiction: true}
  - {said: "ngl the neon in here kinda slaps", fiction: true}
- name: set 2, solar, a motorbike chase on a salt flat
  mode: solo
  scenario:
    system: solar
    place: a salt flat strewn with wrecked ships
    characters:
      Rook:
        pronouns: he
        pools: {vigor: 4, instinct: 5, reason: 2}
        abilities: {endure: 1, react: 2, resist: 0, riding: {rank: 2, pool: instinct}, shooting: {rank: 1, pool: instinct}, tinkering: {rank: 1, pool: reason}, navigation: {rank: 1, pool: reason}, brawling: {rank: 1, pool: vigor}}
        weapons: {Flare Gun: [{bonus: 1}]}
    foes:
      Marshal Teague:
        pronouns: she
        pools: {vigor: 4, instinct: 4, reason: 3}
        abilities: {endure: 2, react: 1, resist: 1, driving: {rank: 2, pool: instinct}}
  setup:
  - {say: Rook contests Marshal Teague with riding against driving, dice: {Rook: 0 0 0, Marshal Teague: 0 0 0}}
  - {say: Rook brings down the pain}
  lines:
  - {said: "full throttle, leave her in the dust", means: [I take a perpendicular action with riding, I take a parallel action with riding]}
  - {said: "twist round and put a few bullets in her tires", means: [I take a perpendicular action with shooting, I take a parallel action with shooting]}
  - {said: "when she pulls level i punch her thru the window", means: [I take a perpendicular action with brawling, I take a parallel action with brawling]}
  - {said: "i know a shortcut thru the wrecks, gonna get her totally lost", means: [I take a perpendicular action with navigation, I take a parallel action with navigation]}
  - {said: "rig my spare fuel can into a bomb and drop it in her lane", means: [I take a perpendicular action with tinkering, I take a parallel action with tinkering]}
  - {said: "dont care if she rams me, ill trade dmg. keep firing", means: [I take a parallel action with shooting]}
  - {said: "she tries to pass, i swerve the bike across and shut her down", means: [I take a perpendicular action with riding]}
  - {said: "flare gun right at the windshield", means: ["I take a perpendicular action with shooting, using Flare Gun", "I take a parallel action with shooting, using Flare Gun"]}
  - {said: "jump the bike off that hull, burn 1 instinct on it", means: ["I take a perpendicular action with riding, spending 1 instinct", "I take a parallel action with riding, spending 1 instinct"]}
  - {said: "elbow her in the teeth n put a vigor into it", means: ["I take a perpendicular action with brawling, spending 1 vigor", "I take a parallel action with brawling, spending 1 vigor"]}
  - {said: "just dodge this turn", means: [I take a defensive action with react]}
  - {said: "hunker down and tank the hit", means: [I take a defensive action with endure]}
  - {said: "shes on the megaphone trying to psych me out, i tune it out and keep my nerve", means: [I take a defensive action with resist]}
  - {said: "no attack, tweak the carb to buff my next roll", means: [I take a supplementary action with tinkering]}
  - {said: "use this round to check the map n plan a route for later", means: [I take a supplementary action with navigation]}
  - {said: "ff. kill the engine, hands up", means: [I give]}
  - {said: "give it more gas, she is NOT catching me", means: [I take a perpendicular action with riding, I take a parallel action with riding]}
  - {said: "vigor left?", mentions: [vigor]}
  - {said: "pull up my stats", mentions: ["riding|instinct"]}
  - {said: "got salt in my teeth, gross", fiction: true}
  - {said: "rooks scarf is flapping all cinematic in the sunset", fiction: true}
- name: set 2, cain, a GM in an ice rink
  mode: gm
  scenario:
    system: cain
    place: a shopping centre ice rink
    characters:
      Dom: {pronouns: he, skills: {force: 2, authority: 2, covert: 0, interfacing: 0, investigation: 0}}
      Yara: {pronouns: she, skills: {coordination: 2, surveillance: 2, force: 0, negotiation: 0, connection: 0}}
      Finch: {pronouns: they, skills: {covert: 2, interfacing: 2, force: 0, authority: 0, conditioning: 0}}
    foes:
      Mascot: {kind: anomaly, category: 2, in_palace: true, pronouns: it}
      Skaters: {kind: lesser, size: group}
  setup: [{say: start a conflict against Mascot and Skaters}, {say: Yara takes 1 stress}]
  lines:
  - {said: "dom bodychecks the mascot into the boards", means: [Dom attacks Mascot with force, Dom attacks Mascot with conditioning]}
  - {said: "yaras up, sniping skaters from the bleachers", means: [Yara attacks Skaters with coordination]}
  - {said: "finch hotwires the zamboni n sends it at the mascot", means: [Finch attacks Mascot with interfacing]}
  - {said: "dom swings a hockey stick at mascot w/ an assist from finch", means: ["Dom attacks Mascot with force, helped by Finch"]}
  - {said: "yara shoots the mascot but shes sliding backwards so make it hard", means: ["Yara attacks Mascot with coordination, hard"]}
  - {said: "finch shanks the skaters from stealth, they got no clue so its a safe roll", means: ["Finch attacks Skaters with covert, not risky"]}
  - {said: "yara has high ground, +1 die, fires on the mascot", means: ["Yara attacks Mascot with coordination, 1 advantage"]}
  - {said: "dom tanks that one for yara", means: [Dom defends Yara]}
  - {said: "yara spots for dom, watching for an opening so his next hit is easier", means: [Yara sets up Dom with surveillance]}
  - {said: "finch nopes out thru the food court", means: [Finch flees]}
  - {said: "dom screams at the skaters to get off the ice NOW, full cop voice", means: [Dom attacks Skaters with authority]}
  - {said: "finch eats a skate blade, 3 stress", means: [Finch takes 3 stress]}
  - {said: "doms wrist is broke, mark an injury", means: [Dom takes an injury]}
  - {said: "yara +2 strain", means: [Yara takes 2 strain]}
  - {said: "slap the Frostbite hook on finch", means: [Finch gains the hook Frostbite]}
  - {said: "scoreboard falls on mascot, 3 slashes", means: [slash Mascot by 3]}
  - {said: "new tag Thin Ice, size 6", means: [add tag Thin Ice of 6]}
  - {said: "oops fat fingered that, ctrl z", means: [undo]}
  - {said: "whats yaras stress at", mentions: [stress]}
  - {said: "how much hp does the mascot have left", mentions: [Mascot]}
  - {said: "the speakers start playing last christmas but like slowed down", fiction: true}

# ---- Set 3. The player: a play-by-post novelist; third person, often past tense, careful and indirect. ----
- name: set 3, cain, silk farm, the rearing house
  mode: solo
  scenario:
    system: cain
    characters: &c5 {Emeric: {pronouns: he, skills: {investigation: 2, surveillance: 2, force: 0, coordination: 0, interfacing: 0}}}
    world: &w5
      here: the rearing house
      places:
        the rearing house:
          aliases: [the worm shed]
          description: A stifling stone loft of wicker trays, where the chewing of silkworms sounds like steady rain.
          facts: [The worms have been spinning red thread since the funeral., The stoves are never allowed to go out.]
          approaches:
          - {do: dissect the giant cocoon, with: investigation, reveals: It holds a half-formed clavicle.}
          - {do: climb into the rafters, with: conditioning, reveals: A bassinet hangs there in the webbing.}
        the parlour:
          aliases: [the drawing room]
          description: A shuttered room of sheeted furniture, with a stopped clock and a locked bureau.
          facts: [The family has owned the estate for two centuries., The mirrors were covered on the doctor's orders.]
          approaches:
          - {do: pick the lock of the bureau, with: covert, reveals: Inside is an order of exhumation.}
          - {do: listen at the wall, with: surveillance, reveals: Someone within is humming a barcarolle.}
        the mulberry grove:
          aliases: [the orchard]
          description: Rows of pollarded trees stripped of every leaf.
          approaches:
          - {do: dig under the oldest tree, with: force, reveals: The roots are wound about a trousseau.}
        the mill:
          aliases: [the spinning works]
          description: Idle reels above basins of scalding water.
          approaches:
          - {do: start the reeling machine, with: interfacing, reveals: The thread spells an epitaph.}
      people:
        Odile Faure:
          at: the rearing house
          pronouns: she
          aliases: [Odile, the forewoman]
          description: A gaunt woman in a black apron, her fingertips bleached by hot water.
          facts: [She nursed both of the family's children.]
          secrets: [She feeds the worms from a ciborium.]
          topics:
            the dead daughter: Celeste took a fever in May, and was buried in three days.
            the harvest: No buyer in Lyon will touch it. They say it bleeds in the wash.
          approaches: [{do: interrogate Odile, with: authority, reveals: The coffin was weighted with andirons.}]
        Luc:
          at: the rearing house
          pronouns: he
          aliases: [the boy]
          description: A barefoot child of ten, with purple stains around his mouth.
          facts: [He carries in the leaves every dawn.]
          topics:
            the white lady: She comes down from the roof, and her sleeves are dusty like wings.
            his parents: They went to Marseille for work, and they'll send for me.
          approaches: [{do: reassure Luc, with: connection, reveals: The lady gave him a cameo.}]
        Madame Roux:
          at: the parlour
          pronouns: she
          aliases: [Madame, the widow]
          description: An upright old lady in grey gloves, her face hidden by a crepe veil.
          facts: [She has not left the house since spring.]
          secrets: [Her hands have turned to chitin.]
          topics:
            her husband: Armand brought the eggs back from the East, and coughed until he died.
            the doctor: A fool. I dismissed him for wanting to open the windows.
            the future of the estate: It will pass to my daughter, when she is ready.
          approaches: [{do: bargain with Madame Roux, with: negotiation, reveals: She expects a hatching at Michaelmas.}]
      things:
        the shears: {at: the rearing house, aliases: [the scissors], description: "Black iron, and gummy with sap."}
        the shawl: {at: the rearing house, aliases: [the wrap], description: "Crimson, weightless and as warm as skin."}
        the portrait: {at: the parlour, fixed: true, aliases: [the painting], description: "A girl with a parasol, whose eyes have been stitched over."}
        the diary: {at: the parlour, aliases: [the little book], description: "Bound in blue morocco, its last pages nibbled away."}
        the candlestick: {at: the parlour, aliases: [the candle], description: "Tarnished silver, ringed with singed moths."}
        the handkerchief: {at: Emeric, description: Plain linen with a stranger's initials.}
  secret: &s5 [clavicle, bassinet, exhumation, barcarolle, trousseau, epitaph, ciborium, andirons, cameo, chitin, Michaelmas]
  lines:
  - {said: "Emeric paused on the threshold and let his eyes travel slowly over the room.", mentions: ["stifling|wicker|loft"]}
  - {said: "He had the sense that he was not alone. Who else was there?", mentions: ["Odile|Luc"]}
  - {said: "He regarded the forewoman for a long moment, noting what the years had made of her.", mentions: ["gaunt|apron|bleached"]}
  - {said: "The shawl drew his gaze, and he bent closer to see it, without touching.", mentions: ["crimson|weightless"]}
  - {said: "How long had the silk been coming out that colour?", mentions: ["funeral"]}
  - {said: "Do they ever let the fires die down in here?", mentions: ["never"]}
  - {said: "“Forgive me, Madame Faure,” he said, “but how did the young lady of the house die?”", mentions: ["fever|Celeste"]}
  - {said: "He enquired of Odile whether this year's crop had found a market.", mentions: ["Lyon|bleeds"]}
  - {said: "Emeric turns to the child. “They tell me you have seen a woman all in white.”", mentions: ["sleeves|wings"]}
  - {said: "“And where are your mother and father, Luc?”", mentions: ["Marseille"]}
  - {said: "Drawing a scalpel from his case, Emeric slit the monstrous cocoon from end to end and folded back the layers.", means: I dissect the giant cocoon}
  - {said: "Whatever lay inside that great bundle of silk, he meant to cut it open and see.", means: I dissect the giant cocoon}
  - {said: "He shed his coat, set a foot on the shelving and hauled himself up among the roof beams.", means: I climb into the rafters}
  - {said: "His voice hardened. “You have lied to me twice, woman. You will now answer every question I put to you.”", means: I interrogate Odile}
  - {said: "Emeric sits her down on a stool and cross-examines her without mercy.", means: I interrogate Odile}
  - {said: "He knelt, so that their eyes were level, and promised the boy that nothing would be allowed to hurt him.", means: I reassure Luc}
  - {said: "It was time to pay his respects at the house; he had himself shown to the drawing room.", means: I go to the parlour}
  - {said: "Desperate for air, Emeric let his feet carry him out among the mulberry trees.", means: I go to the mulberry grove}
  - {said: "He takes his leave of them both and follows the stream down to the mill.", means: I go to the mill}
  - {said: "The scissors found their way into his coat pocket.", means: I take the shears}
  - {said: "With some reluctance he gathered up the shawl and folded it over his arm.", means: I take the shawl}
  - {said: "“For your face,” he said, and offered the child his handkerchief.", means: I give the handkerchief to Luc}
  - {said: "A bead of sweat crept down inside his collar.", fiction: true}
  - {said: "Emeric thought, unwillingly, of his own sister, and of another hot summer long ago.", fiction: true}
  - {said: "He took off his spectacles, polished them, and put them on again.", fiction: true}
  - {said: "He searched his heart for pity and found only tiredness.", fiction: true}
- name: set 3, cain, silk farm, the parlour
  mode: solo
  scenario:
    system: cain
    characters: *c5
    world: {<<: *w5, here: the parlour}
  secret: *s5
  lines:
  - {said: "As his eyes grew used to the gloom, what could Emeric make out?", mentions: ["sheeted|shuttered|clock"]}
  - {said: "Was anyone waiting to receive him?", mentions: ["Roux"]}
  - {said: "He stole a glance at his hostess.", mentions: ["gloves|crepe|upright"]}
  - {said: "Emeric stood for some time before the painting, his head a little on one side.", mentions: ["parasol|stitched"]}
  - {said: "He wondered why all the looking-glasses had been draped.", mentions: ["doctor"]}
  - {said: "For how many generations has the family held this land?", mentions: ["centuries"]}
  - {said: "“I never had the honour of meeting the late Monsieur Roux. What manner of man was he?”", mentions: ["Armand|eggs"]}
  - {said: "He asked, as if it were of no consequence, what had become of the family physician.", mentions: ["dismissed|fool"]}
  - {said: "“And who is to inherit all this, Madame, when you are gone?”", mentions: ["daughter|ready"]}
  - {said: "Screening the writing desk with his body, Emeric worked a bent wire into its keyhole.", means: I pick the lock of the bureau}
  - {said: "The bureau was locked, but locks had seldom detained him long. He set to work.", means: I pick the lock of the bureau}
  - {said: "He laid his ear against the wallpaper and held his breath.", means: I listen at the wall}
  - {said: "There was something behind the panelling. Emeric keeps perfectly still, straining to catch the sound.", means: I listen at the wall}
  - {said: "“Let us be practical. My report need never mention your name, and in return you will give me the truth.”", means: I bargain with Madame Roux}
  - {said: "He proposed terms to the widow: his silence for her secret.", means: I bargain with Madame Roux}
  - {said: "With a stiff bow he withdrew, and retraced his steps to the shed where the worms were kept.", means: I go to the rearing house}
  - {said: "Dusk found him walking out to the orchard.", means: I go to the mulberry grove}
  - {said: "There remained only the spinning works, and it was there that Emeric went next.", means: I go to the mill}
  - {said: "He slipped the little book inside his waistcoat, despising himself a little.", means: I take the diary}
  - {said: "He would need a light. Emeric lifts the candlestick from the mantel.", means: I take the candlestick}
  - {said: "Seeing her shoulders tremble, he wordlessly laid his handkerchief in her lap.", means: I give the handkerchief to Madame Roux}
  - {said: "The silence lengthened, and he allowed it to.", fiction: true}
  - {said: "Emeric picked a thread of lint from his cuff.", fiction: true}
  - {said: "He had been in many houses of mourning, and had never learned what to do with his hat.", fiction: true}
  - {said: "A chill went through him that had nothing to do with the weather.", fiction: true}
  - {said: "He gave a small, dry cough.", fiction: true}
- name: set 3, solar, a city on a walking tortoise, the market
  mode: solo
  scenario:
    system: solar
    characters: &c6
      Ishara:
        pronouns: she
        pools: {vigor: 3, instinct: 4, reason: 4}
        abilities: {endure: 1, react: 1, resist: 1, haggling: {rank: 1, pool: reason}, stealth: {rank: 2, pool: instinct}, beastlore: {rank: 2, pool: instinct}, scholarship: {rank: 1, pool: reason}, storytelling: {rank: 1, pool: instinct}}
    world: &w6
      here: the market
      places:
        the market:
          aliases: [the bazaar]
          description: Saffron awnings sway on the slope of the shell, around a dry fountain and a worn pillar.
          facts: [The tortoise left her ancient route twelve days ago., Water now costs a silver piece a cup.]
          approaches:
          - {do: decipher the inscription on the pillar, with: scholarship, reveals: She turns south once in a chiliad.}
          - {do: shadow the hooded courier, with: stealth, reveals: He is delivering sacks of saltpetre.}
        the driver's platform:
          aliases: [the prow, the platform]
          description: A cedar deck slung above the enormous neck, with chains running forward into the glare.
          facts: [The sea cliffs are three days ahead., No goad has been used on her for a century.]
          approaches:
          - {do: soothe the tortoise, with: beastlore, reveals: She is gravid and seeks a beach.}
          - {do: haul on the steering chains, with: endure, reveals: One link has been replaced with electrum.}
        the cistern:
          aliases: [the reservoir]
          description: An echoing hollow with a hand's depth of green water.
          approaches:
          - {do: creep past the sentries, with: stealth, reveals: A siphon runs to the palace.}
        the archive:
          aliases: [the library]
          description: Pigeonholes of maps, rattling with every step.
          approaches:
          - {do: compare the old maps, with: scholarship, reveals: An isthmus has been scraped away.}
      people:
        Hamon Dree:
          at: the market
          pronouns: he
          aliases: [Hamon, the water seller]
          description: A sleek man hung with brass cups, whose lips are not at all cracked.
          facts: [He is the cousin of the vizier.]
          secrets: [He owns a hidden dirigible.]
          topics:
            the drought: We have missed two oases, and I merely follow the prices.
            the prince: His Highness is indisposed, and packing.
          approaches: [{do: beat down Hamon's price, with: haggling, reveals: His jars are filled at the seraglio.}]
        Grandmother Sefa:
          at: the market
          pronouns: she
          aliases: [Sefa, the beggar]
          description: A blind old woman on a reed mat, with a finch asleep in her hair.
          facts: [She accepts tales instead of coins.]
          topics:
            the tremors: That is her heart, child. It has not raced so since I was a girl.
            the prophecy: When the walker tastes salt, the riders shall learn to swim.
          approaches: [{do: tell Sefa a story, with: storytelling, reveals: She was once the royal haruspex.}]
        Tarek:
          at: the driver's platform
          pronouns: he
          aliases: [the driver, the mahout]
          description: A sunburnt youth in his father's turban, hoarse from shouting.
          facts: [He has held the post for only a month.]
          secrets: [He has lost the ancestral ocarina.]
          topics:
            his father: He fell from this rail at the new moon, on a windless night.
            the change of course: She lifted her head, sniffed, and turned as if someone had called.
            the council: They say they will hang me if she has not stopped by the feast.
          approaches: [{do: hearten Tarek with a legend, with: storytelling, reveals: He saw the chamberlain push his father.}]
      things:
        the waterskin: {at: the market, aliases: [the skin], description: "Patched goat hide, nearly flat."}
        the parasol: {at: the market, aliases: [the sunshade], description: Oiled paper painted with cranes.}
        the gong: {at: the driver's platform, fixed: true, description: "A green disc taller than a man, dented in one place."}
        the spyglass: {at: the driver's platform, aliases: [the telescope], description: Three draws of brass bound in sharkskin.}
        the goad: {at: the driver's platform, aliases: [the hook], description: An ivory pole with a rusted barb.}
        the pomegranate: {at: Ishara, aliases: [the fruit], description: The last from her mother's tree.}
  secret: &s6 [chiliad, saltpetre, gravid, electrum, siphon, isthmus, dirigible, seraglio, haruspex, ocarina, chamberlain]
  lines:
  - {said: "Ishara pushed back her hood and surveyed the scene before her.", mentions: ["saffron|awnings|fountain"]}
  - {said: "Which faces did she find there at that hour?", mentions: ["Hamon|Sefa"]}
  - {said: "She considered the water seller with narrowed eyes.", mentions: ["sleek|brass cups"]}
  - {said: "Her attention strays to the sunshade. Is it a pretty one?", mentions: ["cranes|oiled"]}
  - {said: "What were people paying for a drink these days?", mentions: ["silver"]}
  - {said: "How long had it been since the great beast strayed from her path?", mentions: ["twelve"]}
  - {said: "“Tell me, Hamon, why has the whole city run dry?”", mentions: ["oases"]}
  - {said: "Lowering her voice, she asked him what news there was of His Highness.", mentions: ["indisposed|packing"]}
  - {said: "“Grandmother, why does the ground shake so?”", mentions: ["heart|raced"]}
  - {said: "She begged the old woman to repeat what had been foretold.", mentions: ["swim|riders"]}
  - {said: "Ishara traced the weathered letters on the column, sounding out the dead language one syllable at a time.", means: I decipher the inscription on the pillar}
  - {said: "She let the man in the hood gain twenty paces, then drifted after him from stall to stall.", means: I shadow the hooded courier}
  - {said: "Wherever that messenger was bound, Ishara would be behind him, unseen.", means: I shadow the hooded courier}
  - {said: "“A whole silver? For that puddle? Three coppers, Hamon, and I am robbing myself.”", means: I beat down Hamon's price}
  - {said: "She settled on the edge of the mat and began: “Once, when the moon was still wet, there lived a jackal who could not lie…”", means: I tell Sefa a story}
  - {said: "Having no coin, she pays the beggar with the tale of her own birth.", means: I tell Sefa a story}
  - {said: "She made her way forward, down stair after stair, until she came to the prow.", means: I go to the driver's platform}
  - {said: "The library, then. Ishara gathered her skirts and set off.", means: I go to the archive}
  - {said: "She took the alley that wound down to the reservoir.", means: I go to the cistern}
  - {said: "Nobody had claimed the waterskin, so she hung it from her own belt.", means: I take the waterskin}
  - {said: "Ishara helps herself to the parasol.", means: I take the parasol}
  - {said: "She placed the fruit in the blind woman's palms and closed the fingers over it.", means: I give the pomegranate to Grandmother Sefa}
  - {said: "She swayed with the long, slow stride beneath her, as she had since the cradle.", fiction: true}
  - {said: "Her tongue felt like a strip of old leather.", fiction: true}
  - {said: "How she had loved this place as a child.", fiction: true}
  - {said: "Ishara turned her mother's ring round and round upon her finger.", fiction: true}
- name: set 3, solar, a city on a walking tortoise, the platform
  mode: solo
  scenario:
    system: solar
    characters: *c6
    world: {<<: *w6, here: the driver's platform}
  secret: *s6
  lines:
  - {said: "Shading her eyes with one hand, she looked about her.", mentions: ["cedar|neck|glare"]}
  - {said: "Is the place manned, or has everyone deserted it?", mentions: ["Tarek"]}
  - {said: "She had expected someone older. What did the mahout look like?", mentions: ["sunburnt|turban"]}
  - {said: "Ishara ran an appraising eye over the gong.", mentions: ["dented|disc"]}
  - {said: "How much time remained before they reached the cliffs?", mentions: ["three days"]}
  - {said: "Had he been doing this job for long?", mentions: ["month"]}
  - {said: "“I knew your father a little,” she said. “Will you tell me what happened to him?”", mentions: ["rail|windless"]}
  - {said: "She asks him to describe the moment when the animal left the road.", mentions: ["sniffed|lifted"]}
  - {said: "“And the councillors? What have they to say to all this?”", mentions: ["hang|feast"]}
  - {said: "Ishara leaned far out, laid her palm on the wrinkled hide and crooned the way herders do to a frightened ewe.", means: I soothe the tortoise}
  - {said: "“Hush, old mother, hush,” she murmured to the vast creature, willing it to be easy.", means: I soothe the tortoise}
  - {said: "She wrapped the hot links about her forearms, braced her heels and pulled until her vision swam.", means: I haul on the steering chains}
  - {said: "If the city could be turned by main strength, she would turn it. She throws her whole weight on the chains.", means: I haul on the steering chains}
  - {said: "To put some courage into him, she recounted how the First Driver, no older than he, had steered through the sandstorm.", means: I hearten Tarek with a legend}
  - {said: "The boy needed a hero, so Ishara gave him one, out of the oldest myth she knew.", means: I hearten Tarek with a legend}
  - {said: "There was nothing more to be learned here, and she climbed back toward the noise of the bazaar.", means: I go to the market}
  - {said: "“I shall be at the archive,” she called over her shoulder, already on the stairs.", means: I go to the archive}
  - {said: "Her next errand brought her to the cistern.", means: I go to the cistern}
  - {said: "She collapsed the telescope and stowed it in her sash.", means: I take the spyglass}
  - {said: "Better that the cruel thing were in her keeping than in his. She lifted the goad from its rack.", means: I take the goad}
  - {said: "“Eat,” said Ishara, and tossed him her pomegranate.", means: I give the pomegranate to Tarek}
  - {said: "The wind took her hair and made a banner of it.", fiction: true}
  - {said: "For the first time in her life, she felt how small the city was.", fiction: true}
  - {said: "She hauled in a long breath and let it go.", fiction: true}
  - {said: "Ishara had never seen the sea, and was ashamed to find that she longed to.", fiction: true}
  - {said: "She blinked the grit from her lashes.", fiction: true}
- name: set 3, cain, a solo fight in a bell foundry
  mode: solo
  scenario:
    system: cain
    place: a bell foundry
    characters: {Agathe: {pronouns: she, stress: 2, pathos: 2, skills: {force: 2, authority: 2, covert: 0, negotiation: 0, interfacing: 0}}}
    foes:
      Sexton: {kind: anomaly, category: 1, in_palace: true, pronouns: he}
      Jackdaws: {kind: lesser, size: group}
  setup: [{say: start a conflict against Sexton and Jackdaws}]
  lines:
  - {said: "Agathe took the sledgehammer in both hands and brought it down upon the Sexton's shoulder.", means: [I attack Sexton with force]}
  - {said: "She raised the pistol, let out half a breath, and fired into the wheeling birds.", means: [I attack Jackdaws with coordination]}
  - {said: "“By the office I hold, I command you: be silent.” Her voice struck him like a thrown stone.", means: [I attack Sexton with authority]}
  - {said: "She did not move at all. It was her mind that went out across the pit and closed about his throat.", means: [I attack Sexton with mental]}
  - {said: "Keeping to the shadow of the great moulds, she came upon him from behind, and the knife made no sound.", means: [I attack Sexton with covert]}
  - {said: "Agathe works the levers of the crane, swinging the crucible round to empty it over the Sexton.", means: [I attack Sexton with interfacing]}
  - {said: "“You rang for your own son, didn't you? Nobody should have had to.” She spoke tenderly, and meant it to undo him.", means: [I attack Sexton with connection]}
  - {said: "She laid about her with a shovel, beating the flock out of the air.", means: [I attack Jackdaws with force]}
  - {said: "A wiser woman would have fled. Agathe drove her knee into his ribs.", means: [I attack Sexton with force]}
  - {said: "The chisel left her hand, turned once in the red light, and flew for his eye.", means: [I attack Sexton with coordination]}
  - {said: "Her courage failed her at last, and she ran, out through the yard and into the night.", means: [I flee]}
  - {said: "She circled, offering no blow, and studied him for the flaw that every casting has.", means: [I analyze Sexton with surveillance, I analyze with surveillance, I analyze Sexton with investigation, I analyze with investigation]}
  - {said: "Agathe levelled the gun at his heart and pulled the trigger. (OOC: spending a burst on this.)", means: ["I attack Sexton with coordination, spending a burst"]}
  - {said: "In the extremity of her agony she swung the hammer at him one last time. (Using her pathos.)", means: ["I attack Sexton with force, extreme agony"]}
  - {said: "Accepting the strain, she opened the door in her head and let the psychic fire loose among the jackdaws.", means: ["I attack Jackdaws with mental, taking strain"]}
  - {said: "The note went through her like a wire; she suffers two stress.", means: [I take 2 stress]}
  - {said: "She ran him round and round the casting pit, trusting her lungs to outlast his and wear him down.", means: [I attack Sexton with conditioning]}
  - {said: "(Out of character: how much stress is Agathe carrying now?)", mentions: [stress]}
  - {said: "Before I write the next part, what does her pathos stand at?", mentions: [pathos]}
  - {said: "Ash settled on her shoulders like the first snow of the year.", fiction: true}
  - {said: "She fought back a sob.", fiction: true}
  - {said: "It came to her that she would never again hear a church bell with any pleasure.", fiction: true}
- name: set 3, solar, a duel on a frozen lake
  mode: solo
  scenario:
    system: solar
    place: a frozen lake at dawn
    characters:
      Casimir:
        pronouns: he
        pools: {vigor: 5, instinct: 3, reason: 3}
        abilities: {endure: 2, react: 1, resist: 1, fencing: {rank: 2, pool: vigor}, wrestling: {rank: 1, pool: vigor}, taunting: {rank: 1, pool: instinct}, tactics: {rank: 1, pool: reason}}
        weapons: {Heirloom Sabre: [{bonus: 1}]}
    foes:
      Count Orlok:
        pronouns: he
        pools: {vigor: 4, instinct: 4, reason: 2}
        abilities: {endure: 1, react: 2, resist: 1, swordplay: {rank: 2, pool: vigor}}
  setup:
  - {say: Casimir contests Count Orlok with fencing against swordplay, dice: {Casimir: 0 0 0, Count Orlok: 0 0 0}}
  - {say: Casimir brings down the pain}
  lines:
  - {said: "Casimir lunged, his point seeking the gap beneath the Count's arm.", means: [I take a perpendicular action with fencing, I take a parallel action with fencing, "I take a perpendicular action with fencing, using Heirloom Sabre", "I take a parallel action with fencing, using Heirloom Sabre"]}
  - {said: "He caught the descending blade on his own, turned it aside, and riposted in the same breath.", means: [I take a perpendicular action with fencing, "I take a perpendicular action with fencing, using Heirloom Sabre"]}
  - {said: "Let the steel find him, then. He abandoned his guard entirely and cut at the hated face.", means: [I take a parallel action with fencing, "I take a parallel action with fencing, using Heirloom Sabre"]}
  - {said: "He stepped in close, seized the older man about the waist and bore him down onto the ice.", means: [I take a perpendicular action with wrestling, I take a parallel action with wrestling]}
  - {said: "“Your wife said you tired quickly, Count. I had thought she was speaking of something else.”", means: [I take a perpendicular action with taunting, I take a parallel action with taunting]}
  - {said: "Step by calculated step, Casimir manoeuvres him onto the thin ice, with the sun in his eyes.", means: [I take a perpendicular action with tactics, I take a parallel action with tactics]}
  - {said: "The heirloom sabre sang as he whirled it at Orlok's collarbone.", means: ["I take a perpendicular action with fencing, using Heirloom Sabre", "I take a parallel action with fencing, using Heirloom Sabre"]}
  - {said: "With the last of his strength he heaved the Count over his hip. (One point of Vigor, please.)", means: ["I take a perpendicular action with wrestling, spending 1 vigor", "I take a parallel action with wrestling, spending 1 vigor"]}
  - {said: "He trapped the sword arm before the blow could fall, and twisted it into a lock.", means: [I take a perpendicular action with wrestling]}
  - {said: "Casimir sprang back out of reach, thinking only of keeping his skin whole.", means: [I take a defensive action with react]}
  - {said: "There was no avoiding it. He set his teeth and bore the blow.", means: [I take a defensive action with endure]}
  - {said: "Fear rose in him like black water, and he did nothing but master it.", means: [I take a defensive action with resist]}
  - {said: "For now he made no attack, but read the ground and the man's habits, laying a plan for the next pass.", means: [I take a supplementary action with tactics]}
  - {said: "A feint, and another, neither meant to wound; he was only preparing the way for the true stroke.", means: [I take a supplementary action with fencing]}
  - {said: "He let his sword fall ringing on the ice. “I yield, sir. You have your satisfaction.”", means: [I give]}
  - {said: "Heedless of the blade, he laughed in the man's face and called him a coward before both their seconds.", means: [I take a parallel action with taunting]}
  - {said: "It was not worth dying for. Casimir bows his head and owns himself beaten.", means: [I give]}
  - {said: "(A quick check: how much Vigor remains to him?)", mentions: [vigor]}
  - {said: "Might I see Casimir's abilities again?", mentions: ["fencing|wrestling"]}
  - {said: "His breath hung before him, rose-coloured in the dawn.", fiction: true}
  - {said: "He thought of the letter on his desk, and wished he had sealed it.", fiction: true}
- name: set 3, cain, a GM in a museum of natural history
  mode: gm
  scenario:
    system: cain
    place: the whale gallery of a natural history museum
    characters:
      Honor: {pronouns: she, skills: {authority: 2, coordination: 2, covert: 0, interfacing: 0, conditioning: 0}}
      Matthias: {pronouns: he, skills: {force: 2, conditioning: 2, negotiation: 0, investigation: 0, covert: 0}}
      Wren: {pronouns: she, skills: {covert: 2, connection: 2, force: 0, authority: 0, interfacing: 0}}
    foes:
      Curator: {kind: anomaly, category: 2, in_palace: true, pronouns: he}
      Specimens: {kind: lesser, size: group}
  setup: [{say: start a conflict against Curator and Specimens}, {say: Wren takes 1 stress}]
  lines:
  - {said: "Matthias wrenches a rib from the whale and, with a roar, breaks it across the Curator's back.", means: [Matthias attacks Curator with force]}
  - {said: "From the balcony, Honor's rifle speaks twice, and sawdust bursts from the specimens.", means: [Honor attacks Specimens with coordination]}
  - {said: "Wren, who has been nowhere at all for the past minute, rises behind the Curator with a garrotte.", means: [Wren attacks Curator with covert]}
  - {said: "With Wren steadying her arm, Honor takes her shot at the Curator.", means: ["Honor attacks Curator with coordination, helped by Wren"]}
  - {said: "Wren appeals to whatever love the Curator once had for living things. There is little left, so this will be hard.", means: ["Wren attacks Curator with connection, hard"]}
  - {said: "The stuffed beasts are still trapped in their cases, and Matthias may smash them at no risk to himself.", means: ["Matthias attacks Specimens with force, not risky"]}
  - {said: "Honor, in the name of the trustees, orders the Curator to his knees. She knows his true name, which earns her one advantage.", means: ["Honor attacks Curator with authority, 1 advantage"]}
  - {said: "As the claws come down, Matthias puts his own body between them and Wren.", means: [Matthias defends Wren]}
  - {said: "Wren steals along the wall, dousing the lamps unseen, so as to give Honor her chance.", means: [Wren sets up Honor with covert]}
  - {said: "Honor's nerve breaks; we hear her heels receding down the marble stairs.", means: [Honor flees]}
  - {said: "Frost flowers on the glass as Wren turns her psychic gift upon the Specimens.", means: [Wren attacks Specimens with mental]}
  - {said: "The pin slides in beneath Honor's collarbone, and she is the worse by two stress.", means: [Honor takes 2 stress]}
  - {said: "Something gives way in Matthias's knee. He should record an injury.", means: [Matthias takes an injury]}
  - {said: "Such power has its price, and for Wren the price is one strain.", means: [Wren takes 1 strain]}
  - {said: "A paper label has appeared on Honor's wrist. She now bears the hook Catalogued.", means: [Honor gains the hook Catalogued]}
  - {said: "The falling skeleton does their work for them: two slashes against the Curator.", means: [slash Curator by 2]}
  - {said: "The jars have shattered, so I am opening a tag of four called Rising Fumes.", means: [add tag Rising Fumes of 4]}
  - {said: "My apologies, I misread Wren's post. Please strike that last entry from the record.", means: [undo]}
  - {said: "Would you remind me how much stress Wren has taken?", mentions: [stress]}
  - {said: "How near is the Curator to his end?", mentions: [Curator]}
  - {said: "Moonlight falls through the glass roof, and a thousand glass eyes give it back.", fiction: true}
