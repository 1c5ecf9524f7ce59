# Model-written and model-labelled: imagined play. The scenes came first, then the lines, and the labels last.
situations:
- name: cain, a bungalow kitchen (wry and chatty)
  mode: solo
  scenario:
    system: cain
    place: a bungalow kitchen
    characters: {Noreen: {pronouns: she, stress: 1, pathos: 2, skills: {force: 2, authority: 2, covert: 0, interfacing: 0, surveillance: 0}}}
    foes:
      Lodger: {kind: anomaly, category: 1, in_palace: true, pronouns: he}
      Silverfish: {kind: lesser, size: group}
  setup: [{say: start a conflict against Lodger and Silverfish}]
  lines:
  - {said: "frying pan, meet Lodger", means: I attack Lodger with force}
  - {said: "I shut his head in the fridge door a few times, since he's so fond of other people's leftovers.", means: I attack Lodger with force}
  - {said: "a brisk clog dance on the bugs", means: [I attack Silverfish with force, I attack Silverfish with coordination]}
  - {said: "A sensible woman would be out the cat flap by now. Noreen brains him with the rolling pin.", means: I attack Lodger with force}
  - {said: "I introduce my knee to the tenant's deposit", means: I attack Lodger with force}
  - {said: "Never liked that Welsh dresser. Over it goes on top of the Silverfish, commemorative plates and all.", means: I attack Silverfish with force}
  - {said: "Might as well blow a burst on carving him like a Sunday joint.", means: "I attack Lodger with force, spending a burst"}
  - {said: "give him a thick ear", means: I attack Lodger with force}
  - {said: "The good china goes at his head one saucer at a time, Greek wedding fashion.", means: I attack Lodger with coordination}
  - {said: "I serve his eviction notice in nine millimetre", means: I attack Lodger with coordination}
  - {said: "Is it overkill to use a shotgun on insects? Yes. Both barrels along the skirting board.", means: I attack Silverfish with coordination}
  - {said: "bung a tin of peaches at him", means: I attack Lodger with coordination}
  - {said: "I was ladies' darts champion three years running, so the corkscrew's going in his left eye from here.", means: I attack Lodger with coordination}
  - {said: "Cash in the pathos, dear, I'm emptying the revolver into his cardigan.", means: "I attack Lodger with coordination, extreme agony"}
  - {said: "I think something extremely unkind at him until his nose bleeds", means: I attack Lodger with mental}
  - {said: "psychic pest control on the crawlies", means: I attack Silverfish with mental}
  - {said: "Look, no hands. The whole cutlery drawer levitates and makes for the Lodger, sharp ends first.", means: I attack Lodger with mental}
  - {said: "I'll take the strain and the migraine that comes with it, and poach his brain in its shell.", means: "I attack Lodger with mental, taking strain"}
  - {said: "\"Feet OFF my table, young man, and get down on that floor where I can see you.\"", means: I attack Lodger with authority}
  - {said: "I offer him six months rent free if he'll just put the claws away, which I consider handsome.", means: I attack Lodger with negotiation}
  - {said: "rewire the toaster to electrocute him", means: I attack Lodger with interfacing}
  - {said: "I lurk in the pantry among the chutneys and do him from behind as he shuffles past.", means: I attack Lodger with covert}
  - {said: "He can chase me round the kitchen island until he drops. I did Zumba for nine years.", means: I attack Lodger with conditioning}
  - {said: "\"Nobody ever asked you down for Christmas dinner, did they, pet?\" I'm aiming for whatever heart he has left.", means: I attack Lodger with connection}
  - {said: "Having been through his post, I confront him with the date on his own death certificate.", means: I attack Lodger with investigation}
  - {said: "I keep a beady eye out for his next blink and get him during it", means: [I attack Lodger with surveillance, I attack Lodger with force]}
  - {said: "Before I break anything else, I'll watch how he moves and see where he's tender.", means: [I analyze Lodger with surveillance, I analyze with surveillance]}
  - {said: "deduce what makes our Lodger tick", means: [I analyze Lodger with investigation, I analyze with investigation]}
  - {said: "Well, this has been lovely. I'm out the back door and over next door's hedge.", means: I flee}
  - {said: "exit Noreen, at speed, in slippers", means: I flee}
  - {said: "That was the hot ring I just leaned on, so put me down for a stress.", means: I take 1 stress}
  - {said: "dare I ask what my stress is", mentions: [stress]}
  - {said: "Any bursts left in the tin?", mentions: [burst]}
  - {said: "Remind me how much pathos the old girl has put by.", mentions: [pathos]}
  - {said: "That wallpaper is the real crime here.", fiction: true}
  - {said: "I kick myself for not bringing the Marigolds", fiction: true}
  - {said: "My mother had that very same frying pan. Forty years and she never once washed it.", fiction: true}
  - {said: "The kettle clicks off, bless it, still trying to help.", fiction: true}
  - {said: "Noreen shoots the ceiling a long-suffering look", fiction: true}
  - {said: "\"Light duties, they told me,\" I mutter.", fiction: true}
- name: cain, a night coach (eager newcomer)
  mode: solo
  scenario:
    system: cain
    place: a night coach on the motorway
    characters: {Kip: {pronouns: he, stress: 2, pathos: 2, skills: {conditioning: 2, connection: 2, authority: 0, investigation: 0, covert: 0}}}
    foes:
      Hitchhiker: {kind: anomaly, category: 1, in_palace: true, pronouns: she}
  setup: [{say: start a conflict against Hitchhiker}]
  lines:
  - {said: "Can I just punch her?", means: I attack Hitchhiker with force}
  - {said: "Ooh, buses have those little red hammers for the windows! I want to bonk her with one.", means: I attack Hitchhiker with force}
  - {said: "could I ram her down the aisle with somebody's suitcase", means: I attack Hitchhiker with force}
  - {said: "Am I allowed to rip off an armrest and club the ghost lady with it?", means: I attack Hitchhiker with force}
  - {said: "I know I could run away but I don't wanna! Sword time!", means: I attack Hitchhiker with force}
  - {said: "is a headbutt okay? doing a headbutt", means: I attack Hitchhiker with force}
  - {said: "So a burst gets me one more die, right? Then I'll use one and shove her down the toilet stairs.", means: "I attack Hitchhiker with force, spending a burst"}
  - {said: "Let me try strangling her with a seatbelt!", means: I attack Hitchhiker with force}
  - {said: "oh wait I have a gun, I shoot!", means: I attack Hitchhiker with coordination}
  - {said: "Would it work if I chucked my thermos at her from the back row?", means: I attack Hitchhiker with coordination}
  - {said: "Can Kip aim through the gap between the headrests and fire?", means: I attack Hitchhiker with coordination}
  - {said: "This might be silly. I'd like to frisbee the driver's clipboard at her neck. Like Oddjob!", means: I attack Hitchhiker with coordination}
  - {said: "pew pew, right in the thumb", means: I attack Hitchhiker with coordination}
  - {said: "I haven't tried extreme agony yet, so can I do that with a pistol shot?", means: "I attack Hitchhiker with coordination, extreme agony"}
  - {said: "Can I do the brain zap thing?", means: I attack Hitchhiker with mental}
  - {said: "If I've got telekinesis I want to drop everything in the overhead racks on her with it!", means: I attack Hitchhiker with mental}
  - {said: "mind powers on the monster please", means: I attack Hitchhiker with mental}
  - {said: "You said I can pay with strain instead? Okay, strain it is, I'm screaming psychically into her head.", means: "I attack Hitchhiker with mental, taking strain"}
  - {said: "Can I sprint the whole length of the bus and tackle her?", means: [I attack Hitchhiker with conditioning, I attack Hitchhiker with force]}
  - {said: "What if I crawl under the seats super quietly and get her ankles before she notices?", means: I attack Hitchhiker with covert}
  - {said: "Do I know how to drive? I take the controls and slam on the brakes so she goes through the windscreen!", means: I attack Hitchhiker with interfacing}
  - {said: "may I order her to stand down", means: I attack Hitchhiker with authority}
  - {said: "Maybe she wants a deal, so I say we'll drop her at any stop she likes if she lets the passengers go.", means: I attack Hitchhiker with negotiation}
  - {said: "Aw, I feel bad for her. Can my attack be telling her that her mum still leaves the porch light on?", means: I attack Hitchhiker with connection}
  - {said: "Could I use the clues from the crash report against her and prove she never got home?", means: I attack Hitchhiker with investigation}
  - {said: "can I tire her out by jumping seat to seat", means: I attack Hitchhiker with conditioning}
  - {said: "Can I watch her for a weak spot?", means: [I analyze Hitchhiker with surveillance, I analyze with surveillance]}
  - {said: "I'd love to use my psychic senses to find out what she's vulnerable to, if that's a thing.", means: [I analyze Hitchhiker with mental, I analyze with mental]}
  - {said: "Nope nope nope. Can I pop the emergency exit and get out of here?", means: I flee}
  - {said: "is it okay if Kip runs away now", means: I flee}
  - {said: "I think seeing her face should give me 2 stress, so I'm marking that.", means: I take 2 stress}
  - {said: "Sorry, how many of the burst thingies do I have?", mentions: [burst]}
  - {said: "what's my stress at now?", mentions: [stress]}
  - {said: "Which skills am I good at again?", mentions: [conditioning]}
  - {said: "omg this is so creepy, I love it", fiction: true}
  - {said: "Kip always got carsick on school trips. He's remembering that a lot right now.", fiction: true}
  - {said: "I push my glasses up like an anime guy", fiction: true}
  - {said: "I picture the motorway lights going over us all orange, one after another.", fiction: true}
  - {said: "He's fighting back a little sob, poor thing.", fiction: true}
  - {said: "\"And I paid extra for legroom!\" Haha. Sorry.", fiction: true}
- name: cain, a hardware shop (brisk veteran)
  mode: solo
  scenario:
    system: cain
    place: a hardware shop
    characters: {Rask: {pronouns: he, stress: 3, pathos: 3, skills: {force: 2, coordination: 2, connection: 0, negotiation: 0, investigation: 0}}}
    foes:
      Keycutter: {kind: anomaly, category: 2, in_palace: true, pronouns: he}
      Apprentices: {kind: lesser, size: group}
  setup: [{say: start a conflict against Keycutter and Apprentices}]
  lines:
  - {said: "Melee on Keycutter, sledge.", means: I attack Keycutter with force}
  - {said: "Cleave the adds with a spade.", means: I attack Apprentices with force}
  - {said: "No disengage. Staying in his face, crowbar to the collarbone.", means: I attack Keycutter with force}
  - {said: "Force, boss, plus one die off a burst.", means: "I attack Keycutter with force, spending a burst"}
  - {said: "Grapple him and feed his hand into his own grinder.", means: I attack Keycutter with force}
  - {said: "Action economy first. Paint rack comes down on the Apprentices.", means: I attack Apprentices with force}
  - {said: "Going nova: all pathos into a pickaxe swing at the big guy.", means: "I attack Keycutter with force, extreme agony"}
  - {said: "Curb stomp the nearest mook.", means: I attack Apprentices with force}
  - {said: "Double tap, centre mass, Keycutter.", means: I attack Keycutter with coordination}
  - {said: "Nail gun from the end of aisle four, walking it across the minions.", means: I attack Apprentices with coordination}
  - {said: "Called shot on his loupe.", means: I attack Keycutter with coordination}
  - {said: "Improvised thrown, saw blade, same fellow behind the counter.", means: I attack Keycutter with coordination}
  - {said: "His talisman's nearly full. Mag dump with a burst on it. Should close it out.", means: "I attack Keycutter with coordination, spending a burst"}
  - {said: "Overhand a hatchet at Keycutter before he can fall back.", means: I attack Keycutter with coordination}
  - {said: "Blast on the boss.", means: I attack Keycutter with mental}
  - {said: "Psychic AoE, centred on the trash mobs.", means: I attack Apprentices with mental}
  - {said: "Saving my bursts. Eat the strain, mind spike him.", means: "I attack Keycutter with mental, taking strain"}
  - {said: "Tick off a burst and TK the screw bins through Keycutter like grapeshot.", means: I attack Keycutter with mental}
  - {said: "Break line of sight, flank via timber, backstab him.", means: I attack Keycutter with covert}
  - {said: "Kite the Apprentices till they're gassed.", means: I attack Apprentices with conditioning}
  - {said: "Environmental kill. Bypass the cutout on his key machine and overspeed it while he's leaning in.", means: I attack Keycutter with interfacing}
  - {said: "Intimidate on the shop lads: tools down, now.", means: I attack Apprentices with authority}
  - {said: "Social attack, bargaining angle, his lease back in exchange for surrender.", means: I attack Keycutter with negotiation}
  - {said: "Leverage the dead son, play it sympathetic, make him crack.", means: I attack Keycutter with connection}
  - {said: "Overwatch on the mirror, punish his tell the moment I spot it.", means: [I attack Keycutter with surveillance, I attack Keycutter with coordination]}
  - {said: "Hit him with the ledger evidence, Investigation.", means: I attack Keycutter with investigation}
  - {said: "Recon turn. Eyes on Keycutter, want his attack pattern.", means: [I analyze Keycutter with surveillance, I analyze with surveillance]}
  - {said: "Lore check for his vulnerabilities.", means: [I analyze Keycutter with investigation, I analyze with investigation]}
  - {said: "Bad math. Exfil through the loading dock.", means: I flee}
  - {said: "Bugging out.", means: I flee}
  - {said: "Mark two stress on me, missed it last round.", means: I take 2 stress}
  - {said: "Burst count?", mentions: [burst]}
  - {said: "Read me my stress track.", mentions: [stress]}
  - {said: "Pathos banked?", mentions: [pathos]}
  - {said: "Rask cracks his neck.", fiction: true}
  - {said: "Lost a character in a shop like this once. Good one, too.", fiction: true}
  - {said: "Flavour only: sawdust hanging in the strip light.", fiction: true}
  - {said: "Classic second-phase nonsense.", fiction: true}
  - {said: "He knocks the ash off a cigarette he has no time to finish.", fiction: true}
  - {said: "\"Had worse Mondays.\"", fiction: true}
- name: cain, a barley field (literary)
  mode: solo
  scenario:
    system: cain
    place: a barley field at harvest
    characters: {Isaude: {pronouns: she, stress: 1, pathos: 2, skills: {connection: 2, surveillance: 2, interfacing: 0, authority: 0, conditioning: 0}}}
    foes:
      Gleaner: {kind: anomaly, category: 1, in_palace: true, pronouns: she}
      Rooks: {kind: lesser, size: group}
  setup: [{say: start a conflict against Gleaner and Rooks}]
  lines:
  - {said: "The scythe remembers its trade in my hands, and takes the Gleaner at the knees.", means: I attack Gleaner with force}
  - {said: "I bury the pitchfork in her breast.", means: I attack Gleaner with force}
  - {said: "Behind me lies the lane, and the whole sweet possibility of flight. I turn my back on it and bring the flail down upon the crone.", means: I attack Gleaner with force}
  - {said: "Isaude threshes the birds with a fence rail.", means: I attack Rooks with force}
  - {said: "We go down together in the stubble, and my thumbs find the dry reed of her throat.", means: I attack Gleaner with force}
  - {said: "All my pathos, every hoarded grain of it, goes into one stroke of the billhook across her stooped back.", means: "I attack Gleaner with force, extreme agony"}
  - {said: "My fist answers her.", means: I attack Gleaner with force}
  - {said: "One of them alights upon my wrist. I wring its neck, as my grandmother would have done, and reach for the next rook.", means: I attack Rooks with force}
  - {said: "The fowling piece speaks once, and the black congregation comes down in tatters.", means: I attack Rooks with coordination}
  - {said: "I send a flint singing toward her brow.", means: I attack Gleaner with coordination}
  - {said: "Between one heartbeat and the next there is a small still room. From there I fire on the old woman.", means: I attack Gleaner with coordination}
  - {said: "The sickle leaves my hand and wheels, a thin new moon, toward her neck.", means: I attack Gleaner with coordination}
  - {said: "A bullet, then, for the widow.", means: I attack Gleaner with coordination}
  - {said: "Spending a burst to steady my wrist, I pick the Rooks from the sky like stitches from a hem.", means: "I attack Rooks with coordination, spending a burst"}
  - {said: "I unlatch the furnace behind my eyes and let it look at her.", means: I attack Gleaner with mental}
  - {said: "My will closes on the flock like frost.", means: I attack Rooks with mental}
  - {said: "Let the strain come; it knows the way. I reach into her mind and pull up everything by the roots.", means: "I attack Gleaner with mental, taking strain"}
  - {said: "By thought alone I unravel her.", means: I attack Gleaner with mental}
  - {said: "Low as a hare, unheard, I come through the standing barley and am at her back with the knife.", means: I attack Gleaner with covert}
  - {said: "\"Kneel,\" I tell her, in the voice of every bailiff she ever feared.", means: I attack Gleaner with authority}
  - {said: "\"The last sheaf shall be yours, this year and always. Only give up the child and lie down.\"", means: I attack Gleaner with negotiation}
  - {said: "I take her ruined hands and grieve with her for that hungry winter, until the rage begins to go out of her.", means: I attack Gleaner with connection}
  - {said: "The combine has slept since August. I coax its engine awake and steer the turning reel over her.", means: I attack Gleaner with interfacing}
  - {said: "Furrow after furrow I make her follow, trusting my lungs to outlast hers.", means: I attack Gleaner with conditioning}
  - {said: "From the parish register I recite the facts that undo her: the name, the year, the ditch.", means: I attack Gleaner with investigation}
  - {said: "I listen for where the stalks whisper, and meet her there with the blade.", means: [I attack Gleaner with surveillance, I attack Gleaner with force]}
  - {said: "I am only an eye now, attending to her gait for the place where it falters.", means: [I analyze Gleaner with surveillance, I analyze with surveillance]}
  - {said: "What sorrow holds her together? I search her face, feeling for it, wanting only to understand.", means: [I analyze Gleaner with connection, I analyze with connection, I analyze Gleaner with surveillance]}
  - {said: "I yield her the field, and run.", means: I flee}
  - {said: "Courage leaves me as water leaves a basket. Over the stile, down the hollow way, and I do not stop until there are lamps.", means: I flee}
  - {said: "The sight of the small shoes costs me one stress.", means: I take 1 stress}
  - {said: "How heavily does the stress lie on me?", mentions: [stress]}
  - {said: "Tell me what bursts remain to her, my poor Isaude.", mentions: [burst]}
  - {said: "Do I bear any injuries yet?", mentions: [injur|unhurt|stress]}
  - {said: "Far off, a church clock strikes seven.", fiction: true}
  - {said: "The low sun throws our shadows the length of the field.", fiction: true}
  - {said: "I was nine when I first ran away from home. It was such an evening as this, and no one noticed.", fiction: true}
  - {said: "I crush an ear of barley and breathe it in.", fiction: true}
  - {said: "How patient the earth is with all of us.", fiction: true}
  - {said: "A poppy has caught in her bootlace. It seems to Isaude the only red thing in the world that means no harm.", fiction: true}
- name: cain, a Tokyo convenience store (phone)
  mode: solo
  scenario:
    system: cain
    place: a convenience store in Tokyo
    characters: {Mika: {pronouns: she, stress: 2, pathos: 2, skills: {coordination: 2, interfacing: 2, authority: 0, conditioning: 0, connection: 0}}}
    foes:
      Salaryman: {kind: anomaly, category: 1, in_palace: true, pronouns: he}
      Mascots: {kind: lesser, size: group}
  setup: [{say: start a conflict against Salaryman and Mascots}]
  lines:
  - {said: "whack salaryman w umbrella", means: I attack Salaryman with force}
  - {said: "dunk his face in the oden pot n hold it there lol", means: I attack Salaryman with force}
  - {said: "ngl kinda wanna dip. but nah. elbow 2 his jaw", means: I attack Salaryman with force}
  - {said: "dropkick mascots", means: I attack Mascots with force}
  - {said: "gonna choke the suit guy out w his own tie", means: I attack Salaryman with force}
  - {said: "katana thru him +burst", means: "I attack Salaryman with force, spending a burst"}
  - {said: "theres a mop rite? swinging it at the plushie things as hard as i can", means: I attack Mascots with force}
  - {said: "smahs him into the atm", means: I attack Salaryman with force}
  - {said: "yeet a can of coffee @ him", means: I attack Salaryman with coordination}
  - {said: "shoto salaryman", means: I attack Salaryman with coordination}
  - {said: "pop up from behind the onigiri n spray the mascots w my smg", means: I attack Mascots with coordination}
  - {said: "2% battery so quick one. headshot on the office dude, use all my pathos", means: "I attack Salaryman with coordination, extreme agony"}
  - {said: "flick chopsticks at his eyes ninja style bc why not", means: I attack Salaryman with coordination}
  - {said: "reload n keep firing at em, the cute ones", means: I attack Mascots with coordination}
  - {said: "psy blast him rn", means: I attack Salaryman with mental}
  - {said: "melt the mascots w my mind, ill take strain idc", means: "I attack Mascots with mental, taking strain"}
  - {said: "ok new plan. mika squishes him telekinetically. like a juice box", means: I attack Salaryman with mental}
  - {said: "1 burst, brain fry, salaryman", means: I attack Salaryman with mental}
  - {said: "hack the auto doors so they keep slamming on him", means: I attack Salaryman with interfacing}
  - {said: "sneak atk frm the stockroom on mr overtime", means: I attack Salaryman with covert}
  - {said: "i do my best ceo voice n yell ur FIRED clear ur desk", means: I attack Salaryman with authority}
  - {said: "tell him ill cover his shift if he lets the clerk go, deal or no", means: I attack Salaryman with negotiation}
  - {said: "hes just tired tbh. i get thru to him gently, ur kid misses u man, u can stop", means: I attack Salaryman with connection}
  - {said: "do laps of the aisles til the mascots keel over", means: I attack Mascots with conditioning}
  - {said: "hit him w proof his company folded in 97", means: I attack Salaryman with investigation}
  - {said: "rig microwave 2 blow next to him", means: I attack Salaryman with interfacing}
  - {said: "scope him out 4 weakness", means: [I analyze Salaryman with surveillance, I analyze with surveillance]}
  - {said: "not attacking yet, pulling up the cctv files on the store pc to work out how he operates", means: [I analyze Salaryman with interfacing, I analyze with interfacing, I analyze Salaryman with investigation]}
  - {said: "gtfo", means: I flee}
  - {said: "yeah no im done. legging it to the station byeee", means: I flee}
  - {said: "+1 stress 4 me pls", means: I take 1 stress}
  - {said: "hw much stress", mentions: [stress]}
  - {said: "bursts left??", mentions: [burst]}
  - {said: "wait do i even hav any pathos atm", mentions: [pathos]}
  - {said: "lmaooo the door jingle is still going", fiction: true}
  - {said: "id kill for a egg sando rn", fiction: true}
  - {said: "mika blows her bangs outta her face", fiction: true}
  - {said: "ugh he looks like my dad. same sad lil briefcase n everything", fiction: true}
  - {said: "jetlag hitting so hard", fiction: true}
  - {said: "rain on the window, neon all smeary, v aesthetic", fiction: true}
- name: cain, an attic (thinking aloud)
  mode: solo
  scenario:
    system: cain
    place: the attic of a terraced house
    characters: {Osric: {pronouns: he, stress: 1, pathos: 2, skills: {investigation: 2, covert: 2, conditioning: 0, authority: 0, negotiation: 0}}}
    foes:
      Nanny: {kind: anomaly, category: 1, in_palace: true, pronouns: she}
      Dolls: {kind: lesser, size: group}
  setup: [{say: start a conflict against Nanny and Dolls}]
  lines:
  - {said: "What do people keep in attics? Golf clubs. I take a five iron to the Dolls.", means: I attack Dolls with force}
  - {said: "Since the hatch is behind her and escape's off the table, I'll just have to slug her.", means: I attack Nanny with force}
  - {said: "Porcelain breaks, so, stomp them.", means: I attack Dolls with force}
  - {said: "I heave the rocking horse up and bring it down on Nanny. Which will do my back no good.", means: I attack Nanny with force}
  - {said: "Hmm, stab her, I suppose.", means: I attack Nanny with force}
  - {said: "It's only plaster between the joists, so if I body-slam the governess she ought to go straight through, and that's what I do.", means: I attack Nanny with force}
  - {said: "What am I saving bursts for, my retirement? One goes on cracking her skull against the chimney breast.", means: "I attack Nanny with force, spending a burst"}
  - {said: "Why not the trunk lid, on her fingers?", means: I attack Nanny with force}
  - {said: "No room to swing under these rafters, which leaves the pistol, so two rounds into her apron.", means: I attack Nanny with coordination}
  - {said: "They're lined up like a coconut shy, aren't they? I bowl a cricket ball at the toys.", means: I attack Dolls with coordination}
  - {said: "Fine, shoot her, see what happens.", means: I attack Nanny with coordination}
  - {said: "I lob the snow globe at her bonnet, though I doubt it's heavy enough.", means: I attack Nanny with coordination}
  - {said: "Would an old air rifle still work? Only one way to know. I plink at the Dolls with it.", means: I attack Dolls with coordination}
  - {said: "If ever there was a time for pathos it's this, so it all rides on a knife thrown at her throat.", means: "I attack Nanny with coordination, extreme agony"}
  - {said: "She's not really flesh, is she? Then it's my psyche against hers, and I bear down.", means: I attack Nanny with mental}
  - {said: "Pyrokinesis on the Dolls, probably unwisely.", means: I attack Dolls with mental}
  - {said: "Because I'll want the burst later, I accept strain for this and drive a psychic needle into her.", means: "I attack Nanny with mental, taking strain"}
  - {said: "Hands full, so I'll mind-slam her.", means: I attack Nanny with mental}
  - {said: "Who does a servant obey? The master of the house. \"You are dismissed, Nanny, without a character.\"", means: I attack Nanny with authority}
  - {said: "She can't see under dust sheets any better than I can, so I hide beneath one and ambush her.", means: I attack Nanny with covert}
  - {said: "The letters prove the baby died of fever, so I lay out the evidence and watch her story fall to bits.", means: I attack Nanny with investigation}
  - {said: "Perhaps she'd trade: me for the boy, and I put that to her.", means: I attack Nanny with negotiation}
  - {said: "Has anyone ever thanked her? I do, and mean it, and hope that hurts more than bullets.", means: I attack Nanny with connection}
  - {said: "Old wiring plus wet floor, so I splice the light circuit to shock her.", means: I attack Nanny with interfacing}
  - {said: "Little legs tire, so I'll outlast them.", means: I attack Dolls with conditioning}
  - {said: "That board creaks whenever she lunges, so I listen for it and catch her out.", means: [I attack Nanny with surveillance, I attack Nanny with force]}
  - {said: "Why does she never leave the cot? I go over what I know, trying to work out her weakness.", means: [I analyze Nanny with investigation, I analyze with investigation]}
  - {said: "Better observe the Dolls for a pattern first.", means: [I analyze Dolls with surveillance, I analyze with surveillance]}
  - {said: "Can I win this? I cannot. Down the ladder and out of the house.", means: I flee}
  - {said: "Retreat, then, much as it galls me.", means: I flee}
  - {said: "Realistically that lullaby would get to him, so Osric takes 2 stress.", means: I take 2 stress}
  - {said: "Now, where had my stress got to?", mentions: [stress]}
  - {said: "It all depends on bursts, really, so how many have I got?", mentions: [burst]}
  - {said: "Was my Covert a one or a two?", mentions: [covert]}
  - {said: "Why does nobody ever throw anything away?", fiction: true}
  - {said: "It strikes me that I never had a nanny. We had the television.", fiction: true}
  - {said: "Funny how mothballs smell of childhood.", fiction: true}
  - {said: "I brush a cobweb off my sleeve, as if that mattered.", fiction: true}
  - {said: "I wonder whether the neighbours can hear any of this. Probably they think it's pigeons.", fiction: true}
  - {said: "Am I frightened? A bit, yes.", fiction: true}
- name: cain, a sheep farm (plain and earnest)
  mode: solo
  scenario:
    system: cain
    place: a lambing shed on a hill farm
    characters: {Gwen: {pronouns: she, stress: 2, pathos: 1, skills: {force: 2, conditioning: 2, interfacing: 0, covert: 0, negotiation: 0}}}
    foes:
      Shepherd: {kind: anomaly, category: 1, in_palace: true, pronouns: he}
      Collies: {kind: lesser, size: group}
  setup: [{say: start a conflict against Shepherd and Collies}]
  lines:
  - {said: "I hit the Shepherd with a shovel.", means: I attack Shepherd with force}
  - {said: "I don't like hurting animals. I kick the dogs off me anyway.", means: I attack Collies with force}
  - {said: "I pull the crook out of his hands and beat him with it.", means: I attack Shepherd with force}
  - {said: "I will not leave the girl here and run. I go at the old man with my axe.", means: I attack Shepherd with force}
  - {said: "Gwen wrestles him into the water trough.", means: I attack Shepherd with force}
  - {said: "I swing the steel gate into him as hard as I can, and I use a burst for it.", means: "I attack Shepherd with force, spending a burst"}
  - {said: "I cut him with the shears.", means: I attack Shepherd with force}
  - {said: "I wrap a chain around my hand and fight the pack with that.", means: I attack Collies with force}
  - {said: "I take careful aim with the farmer's rifle and shoot him in the chest.", means: I attack Shepherd with coordination}
  - {said: "I throw stones at the Collies.", means: I attack Collies with coordination}
  - {said: "This has to work. I spend my pathos and fire my last bolt at the Shepherd.", means: "I attack Shepherd with coordination, extreme agony"}
  - {said: "I toss the lit lantern so that it lands on his coat.", means: I attack Shepherd with coordination}
  - {said: "I open fire on the sheepdogs.", means: I attack Collies with coordination}
  - {said: "I make a loop in the rope and try to lasso him around the neck from across the pen.", means: I attack Shepherd with coordination}
  - {said: "I use my powers to hurt him.", means: I attack Shepherd with mental}
  - {said: "I concentrate and send a wave of psychic pain through the hounds.", means: I attack Collies with mental}
  - {said: "I know what it will do to me. I take strain and crush the Shepherd with my mind.", means: "I attack Shepherd with mental, taking strain"}
  - {said: "Without touching it, I lift a hay bale by willpower and drive it into him.", means: I attack Shepherd with mental}
  - {said: "I shout \"Lie down!\" at the dogs, firmly, the way their owner would.", means: I attack Collies with authority}
  - {said: "I tell him that losing the flock was not his fault. I want him to feel it and give up.", means: I attack Shepherd with connection}
  - {said: "I promise to save the farm from sale in return for his giving in.", means: I attack Shepherd with negotiation}
  - {said: "I turn the electric fence up on them.", means: I attack Collies with interfacing}
  - {said: "I creep along behind the ewes and surprise him from the side.", means: I attack Shepherd with covert}
  - {said: "I hang on to his back until he is exhausted.", means: [I attack Shepherd with conditioning, I attack Shepherd with force]}
  - {said: "I use the vet's report to show him that he has been wrong all along.", means: I attack Shepherd with investigation}
  - {said: "I climb up to the beam and jump down on him.", means: [I attack Shepherd with conditioning, I attack Shepherd with force]}
  - {said: "I study the Shepherd closely to learn how he can be hurt.", means: [I analyze Shepherd with surveillance, I analyze with surveillance, I analyze Shepherd with investigation]}
  - {said: "I try to figure out what controls the dogs.", means: [I analyze Collies with investigation, I analyze with investigation]}
  - {said: "I run away down the hill.", means: I flee}
  - {said: "I am sorry, but I can't do this. I get on the quad bike and leave.", means: I flee}
  - {said: "I should take three stress for that bite.", means: I take 3 stress}
  - {said: "Please tell me my current stress.", mentions: [stress]}
  - {said: "Am I injured?", mentions: [injur|unhurt|stress]}
  - {said: "I would like to know how many psyche bursts I still have.", mentions: [burst]}
  - {said: "I feel sorry for the lambs.", fiction: true}
  - {said: "My uncle used to shoot rabbits on a hill like this. I always covered my ears.", fiction: true}
  - {said: "The wind is beating on the tin roof.", fiction: true}
  - {said: "I squeeze my wedding ring for a moment.", fiction: true}
  - {said: "\"I'm still here,\" I say quietly to myself.", fiction: true}
  - {said: "It is very cold. Gwen can see her breath.", fiction: true}
- name: cain, a car ferry (dictating)
  mode: solo
  scenario:
    system: cain
    place: the car deck of a ferry
    characters: {Declan: {pronouns: he, stress: 1, pathos: 2, skills: {interfacing: 2, force: 2, covert: 0, investigation: 0, connection: 0}}}
    foes:
      Purser: {kind: anomaly, category: 1, in_palace: true, pronouns: he}
      Drowned: {kind: lesser, size: group}
  setup: [{say: start a conflict against Purser and Drowned}]
  lines:
  - {said: "okay so I get the tyre iron out of the boot and I wallop the purser with it", means: I attack Purser with force}
  - {said: "um slam a car door on him", means: I attack Purser with force}
  - {said: "I'm going to run for the stairs no scratch that I turn round and deck him", means: I attack Purser with force}
  - {said: "plough into the drowned with the fire axe", means: I attack Drowned with force}
  - {said: "right he's annoyed me now I grab him by the epaulettes and bounce his head off a bonnet and put a burst on that", means: "I attack Purser with force, spending a burst"}
  - {said: "lash the wet ones with one of those big lorry chains", means: I attack Drowned with force}
  - {said: "uppercut the officer", means: I attack Purser with force}
  - {said: "declan picks him up bodily and dumps him over the rail onto the ramp", means: I attack Purser with force}
  - {said: "flare gun straight at his chest", means: I attack Purser with coordination}
  - {said: "I lean across the roof of the volvo and squeeze off three rounds at the dead passengers", means: I attack Drowned with coordination}
  - {said: "there must be duty free lying about so I start pelting him with bottles of gin", means: I attack Purser with coordination}
  - {said: "skim a hubcap at the purser", means: I attack Purser with coordination}
  - {said: "hang on the dog's barking okay I'm back I wait for the ship to roll and snipe him with extreme agony", means: "I attack Purser with coordination, extreme agony"}
  - {said: "I chuck the boat hook at him like a javelin if that makes sense", means: I attack Purser with coordination}
  - {said: "do a psychic shockwave at the drowned", means: I attack Drowned with mental}
  - {said: "I get inside his head and just sort of twist and I'll have the strain rather than the burst", means: "I attack Purser with mental, taking strain"}
  - {said: "use my mind to slide the caravan into him", means: I attack Purser with mental}
  - {said: "yeah go on burn a burst and freeze his blood with my power", means: I attack Purser with mental}
  - {said: "I hotwire the nearest van and reverse it over the whole soggy lot of them", means: I attack Drowned with interfacing}
  - {said: "work the hydraulics so the upper deck comes down on the purser", means: I attack Purser with interfacing}
  - {said: "I pull rank and say I'm the captain of this vessel and you will stand aside mister", means: I attack Purser with authority}
  - {said: "roll under a lorry where he can't see me and hamstring him on the sly", means: I attack Purser with covert}
  - {said: "I say look I'll pay everybody's fare double if you call this off what do you say", means: I attack Purser with negotiation}
  - {said: "I talk to the drowned really kindly about the people waiting on the quay so they lose the will to fight", means: I attack Drowned with connection}
  - {said: "drag him under and hold my breath longer than he can", means: [I attack Purser with conditioning, I attack Purser with force]}
  - {said: "I throw the inquiry findings in his face it was him that left the bow doors open", means: I attack Purser with investigation}
  - {said: "I just want to watch him in the wing mirror for a sec and see if there's a gap in his guard", means: [I analyze Purser with surveillance, I analyze with surveillance]}
  - {said: "examine the drowned for clues to what stops them", means: [I analyze Drowned with investigation, I analyze with investigation]}
  - {said: "right abandon ship I'm off", means: I flee}
  - {said: "this is going badly isn't it I scarper up the stairwell and don't come back", means: I flee}
  - {said: "give me one stress for the cold water", means: I take 1 stress}
  - {said: "how am I doing for stress", mentions: [stress]}
  - {said: "sorry what have I got in interfacing again", mentions: [interfacing]}
  - {said: "and is there any pathos on my sheet", mentions: [pathos]}
  - {said: "I think I might throw up actually", fiction: true}
  - {said: "all the car alarms are going off one after another it's almost pretty", fiction: true}
  - {said: "we used to get this boat every summer and dad would fight with the roof rack for an hour", fiction: true}
  - {said: "I wring out my hat", fiction: true}
  - {said: "should have flown he says to nobody", fiction: true}
  - {said: "god it stinks of diesel down here", fiction: true}
- name: cain, a Paris patisserie (wry and chatty)
  mode: solo
  scenario:
    system: cain
    place: a patisserie in Paris
    characters: {Barnaby: {pronouns: he, stress: 2, pathos: 2, skills: {negotiation: 2, coordination: 2, conditioning: 0, surveillance: 0, interfacing: 0}}}
    foes:
      Confectioner: {kind: anomaly, category: 1, in_palace: true, pronouns: she}
      Wasps: {kind: lesser, size: group}
  setup: [{say: start a conflict against Confectioner and Wasps}]
  lines:
  - {said: "Yesterday's baguette is legally a cudgel, and Madame gets it across the ear.", means: I attack Confectioner with force}
  - {said: "swat the Wasps with a baking tray", means: I attack Wasps with force}
  - {said: "My French doesn't stretch to this. I express myself by putting her through the display case.", means: I attack Confectioner with force}
  - {said: "I knead her, vigorously, with both fists", means: I attack Confectioner with force}
  - {said: "Far be it from me to flee a cake shop; I fetch her one with the marble slab.", means: I attack Confectioner with force}
  - {said: "a Glasgow kiss on both cheeks for the proprietress", means: I attack Confectioner with force}
  - {said: "Into her own oven she goes, with my shoulder behind her and all my pathos behind that. Very Hansel of me.", means: "I attack Confectioner with force, extreme agony"}
  - {said: "Barnaby divides her into eight equal portions with the cake knife.", means: I attack Confectioner with force}
  - {said: "One has waited all one's life for this. Custard pie, twelve feet, full in her face.", means: I attack Confectioner with coordination}
  - {said: "ventilate the chef", means: I attack Confectioner with coordination}
  - {said: "I take potshots at the stripy little sods, with a burst to make up for my eyesight.", means: "I attack Wasps with coordination, spending a burst"}
  - {said: "The brass weights off the scales get bunged at her in ascending order.", means: I attack Confectioner with coordination}
  - {said: "champagne cork, aimed at her eye", means: I attack Confectioner with coordination}
  - {said: "\"Pardon,\" I say, having been well brought up. Then I shoot her through the meringue.", means: I attack Confectioner with coordination}
  - {said: "I caramelise her with the power of my mind", means: I attack Confectioner with mental}
  - {said: "Time for the spooky nonsense. Fingers to temples, and the swarm pops like bubble wrap.", means: I attack Wasps with mental}
  - {said: "A spot of telepathic whisking for her frontal lobes, and charge it to strain.", means: "I attack Confectioner with mental, taking strain"}
  - {said: "poltergeist the copper pans at her", means: I attack Confectioner with mental}
  - {said: "\"Hygiene inspectorate! This establishment is closed, and you will put down that piping bag.\"", means: I attack Confectioner with authority}
  - {said: "I dangle a Michelin star, payable on her releasing the customers.", means: I attack Confectioner with negotiation}
  - {said: "Industrial mixer, trailing apron strings, me at the control panel. I select speed ten.", means: I attack Confectioner with interfacing}
  - {said: "Under cover of a flour cloud I tiptoe round and shank her.", means: I attack Confectioner with covert}
  - {said: "God help me, I try sincerity, and tell her that her father would have been proud.", means: I attack Confectioner with connection}
  - {said: "I've done my homework, and I prove to her from the invoices that she uses margarine.", means: I attack Confectioner with investigation}
  - {said: "jog the Wasps to death, stamina permitting", means: I attack Wasps with conditioning}
  - {said: "I haggle the swarm into quitting, opening bid one jar of jam", means: I attack Wasps with negotiation}
  - {said: "I give her the once-over, looking for the soggy bottom in her defences.", means: [I analyze Confectioner with surveillance, I analyze with surveillance]}
  - {said: "a quick psychic rummage to learn what she's afraid of", means: [I analyze Confectioner with mental, I analyze with mental]}
  - {said: "I take French leave", means: I flee}
  - {said: "Discretion, valour, et cetera. Barnaby is last seen sprinting for the Metro.", means: I flee}
  - {said: "Boiling sugar down the collar has to be worth 2 stress, so I'll have those.", means: I take 2 stress}
  - {said: "How frazzled am I, in stress terms?", mentions: [stress]}
  - {said: "what's the balance on my burst account", mentions: [burst]}
  - {said: "Do refresh my memory as to my Negotiation score.", mentions: [negotiation]}
  - {said: "Nine euros for an eclair. And they call her the monster.", fiction: true}
  - {said: "I could murder a croissant", fiction: true}
  - {said: "Somewhere outside an accordion is being inflicted on tourists.", fiction: true}
  - {said: "I lick a bit of icing off my knuckle", fiction: true}
  - {said: "I honeymooned two streets from here. On balance this is going better.", fiction: true}
  - {said: "My diet, I note, has taken a beating.", fiction: true}
- name: cain, a pet shop (eager newcomer)
  mode: solo
  scenario:
    system: cain
    place: a pet shop after closing
    characters: {Tilly: {pronouns: she, stress: 1, pathos: 2, skills: {connection: 2, covert: 2, force: 0, authority: 0, investigation: 0}}}
    foes:
      Fancier: {kind: anomaly, category: 1, in_palace: true, pronouns: he}
      Parrots: {kind: lesser, size: group}
  setup: [{say: start a conflict against Fancier and Parrots}]
  lines:
  - {said: "Is there a scratching post? I wanna use it like a baseball bat on him!", means: I attack Fancier with force}
  - {said: "can she bite him", means: I attack Fancier with force}
  - {said: "I'm rubbish at Force but could I tip the big aquarium over onto the Fancier anyway?", means: I attack Fancier with force}
  - {said: "Ok ok I bash the birds with a sack of kibble!", means: I attack Parrots with force}
  - {said: "Does kicking his shin count? Because that's my move.", means: I attack Fancier with force}
  - {said: "Instead of escaping, can I jam a birdcage over his head and punch it?", means: I attack Fancier with force}
  - {said: "I just found the pathos box on my sheet!! Let's spend it on a massive karate chop to the shop guy.", means: "I attack Fancier with force, extreme agony"}
  - {said: "ooh, garrotte him with a dog lead?", means: I attack Fancier with force}
  - {said: "Any chance I can fire the tennis ball launcher at the Parrots?", means: I attack Parrots with coordination}
  - {said: "can I throw cat food tins at him", means: I attack Fancier with coordination}
  - {said: "I've never shot anything before! Here goes, both hands, aiming at the Fancier.", means: I attack Fancier with coordination}
  - {said: "Is it possible to add a burst to a slingshot attack? I'm doing that, gravel at his glasses.", means: "I attack Fancier with coordination, spending a burst"}
  - {said: "I wanna cast the fish net over the flock and bring them down, like a really neat throw.", means: I attack Parrots with coordination}
  - {said: "tranquiliser dart in his bum, please!", means: I attack Fancier with coordination}
  - {said: "Can I go full Eleven on him, nosebleed and everything?", means: I attack Fancier with mental}
  - {said: "could I psychic the Parrots to bits", means: I attack Parrots with mental}
  - {said: "Strain sounds scary but I'll risk it. Mind lightning at the bad guy!", means: "I attack Fancier with mental, taking strain"}
  - {said: "Do my powers let me put a nightmare in his head? I do that!", means: I attack Fancier with mental}
  - {said: "Can I hide in the rabbit hutch and jump him when he's not looking?", means: I attack Fancier with covert}
  - {said: "I'd like to try befriending the Parrots so they don't want to fight for him any more.", means: I attack Parrots with connection}
  - {said: "can I yell SIT at him like a dog trainer", means: I attack Fancier with authority}
  - {said: "How about a swap, he stops and I find every animal a home? I offer that.", means: I attack Fancier with negotiation}
  - {said: "Could Tilly mess with the thermostat circuits so the heat lamps cook him?", means: I attack Fancier with interfacing}
  - {said: "I did cross country at school, so can I make him chase me till he's wheezing?", means: I attack Fancier with conditioning}
  - {said: "Wait, the receipts! He sold his own brother! I do the big detective accusation!", means: I attack Fancier with investigation}
  - {said: "can I hug the evil out of him with empathy", means: I attack Fancier with connection}
  - {said: "Is there a way to scan him for weaknesses? I look really really carefully.", means: [I analyze Fancier with surveillance, I analyze with surveillance]}
  - {said: "can I puzzle out how the Parrots work", means: [I analyze Parrots with investigation, I analyze with investigation]}
  - {said: "Am I allowed to just leave? I'm leaving. Fast!", means: I flee}
  - {said: "eek, I bolt for the street", means: I flee}
  - {said: "Can I give myself 1 stress? That peck seemed painful.", means: I take 1 stress}
  - {said: "Have I got loads of stress or only a bit?", mentions: [stress]}
  - {said: "um what number is my pathos", mentions: [pathos]}
  - {said: "Did I use up all my bursts already?", mentions: [burst]}
  - {said: "Nooo, the poor hamsters!", fiction: true}
  - {said: "Tilly had a goldfish called Punch. He lived for eleven years!", fiction: true}
  - {said: "I give the tortoise a tiny wave", fiction: true}
  - {said: "My heart is actually pounding, is that normal for this game?", fiction: true}
  - {said: "The tanks make everything all blue and wobbly in my head.", fiction: true}
  - {said: "she strikes a cool pose for a second", fiction: true}
- name: cain, a sleeper train in Siberia (brisk veteran)
  mode: solo
  scenario:
    system: cain
    place: a sleeper train in Siberia
    characters: {Vesna: {pronouns: she, stress: 3, pathos: 3, skills: {covert: 2, coordination: 2, connection: 0, authority: 0, interfacing: 0}}}
    foes:
      Conductress: {kind: anomaly, category: 2, in_palace: true, pronouns: she}
      Conscripts: {kind: lesser, size: group}
  setup: [{say: start a conflict against Conductress and Conscripts}]
  lines:
  - {said: "CQC on the Conductress, knife in reverse grip.", means: I attack Conductress with force}
  - {said: "Corridor's a chokepoint. I hold it and chop Conscripts as they queue.", means: I attack Conscripts with force}
  - {said: "Samovar, off its bracket, into her teeth.", means: I attack Conductress with force}
  - {said: "Pistol-whip the attendant.", means: I attack Conductress with force}
  - {said: "Retreat's a trap option here. Bull rush the soldiers, burst for the extra d6.", means: "I attack Conscripts with force, spending a burst"}
  - {said: "Armbar her and take the elbow past its stop.", means: I attack Conductress with force}
  - {said: "Drop the top bunk on her neck and lean.", means: I attack Conductress with force}
  - {said: "Agony on this one. Service weapon, overhead cut, primary target Conductress.", means: "I attack Conductress with force, extreme agony"}
  - {said: "Wallbang her through the compartment partition.", means: I attack Conductress with coordination}
  - {said: "Frag out, into the squad.", means: I attack Conscripts with coordination}
  - {said: "Mozambique drill on the sin.", means: I attack Conductress with coordination}
  - {said: "Short burst from the AK at the grunts, and I mean the gun, no resources spent.", means: I attack Conscripts with coordination}
  - {said: "Vodka, rag, lighter. Molotov downrange at the uniformed lady.", means: I attack Conductress with coordination}
  - {said: "Coord roll, kneecapping her, one burst in.", means: "I attack Conductress with coordination, spending a burst"}
  - {said: "Psyche vs Conductress.", means: I attack Conductress with mental}
  - {said: "Blasphemy on the troops, strain-funded.", means: "I attack Conscripts with mental, taking strain"}
  - {said: "She's soaking physical. Swap to psi and overload her nervous system.", means: I attack Conductress with mental}
  - {said: "Kinetic push, mind only, to pin and pulp her against the vestibule door.", means: I attack Conductress with mental}
  - {said: "Stealth takedown on the rear Conscripts.", means: I attack Conscripts with covert}
  - {said: "Play dead in the berth, shiv her when she checks my ticket.", means: I attack Conductress with covert}
  - {said: "They're wired for orders. Parade-ground bark: ground arms, faces to the wall.", means: I attack Conscripts with authority}
  - {said: "Bribe her to fold, five thousand roubles.", means: I attack Conductress with negotiation}
  - {said: "Tech play: dump the brake line while she's on the coupling.", means: I attack Conductress with interfacing}
  - {said: "Take it to the roof and win on endurance, she freezes before I do.", means: I attack Conductress with conditioning}
  - {said: "Morale damage. Heart-to-heart with the boys about their mothers.", means: I attack Conscripts with connection}
  - {said: "Cash the clue: timetable proves this train never ran, rub her nose in it.", means: I attack Conductress with investigation}
  - {said: "Perception on her, fishing for openings.", means: [I analyze Conductress with surveillance, I analyze with surveillance]}
  - {said: "No damage this turn. Cross-reference the dossier for how the Conductress goes down.", means: [I analyze Conductress with investigation, I analyze with investigation]}
  - {said: "Break contact, off the train.", means: I flee}
  - {said: "Not worth a TPK of one. Full withdrawal.", means: I flee}
  - {said: "Frostbite tax, 1 stress to Vesna.", means: I take 1 stress}
  - {said: "Stress total?", mentions: [stress]}
  - {said: "Injury count, quick.", mentions: [injur|unhurt|stress]}
  - {said: "Confirm my dots in Coordination.", mentions: [coordination]}
  - {said: "Train levels. Always a train level.", fiction: true}
  - {said: "Birches going by outside, day four of them.", fiction: true}
  - {said: "Vesna's thumb worries the notch on her holster, old habit.", fiction: true}
  - {said: "Backstory beat: her brother deserted on this line. She never heard from him again.", fiction: true}
  - {said: "Literally railroaded, ha.", fiction: true}
  - {said: "She spits, and it ticks on the floor as ice.", fiction: true}
- name: cain, a Venetian canal (literary)
  mode: solo
  scenario:
    system: cain
    place: a flooded palazzo in Venice
    characters: {Anselm: {pronouns: he, stress: 2, pathos: 2, skills: {investigation: 2, negotiation: 2, conditioning: 0, interfacing: 0, covert: 0}}}
    foes:
      Contessa: {kind: anomaly, category: 2, in_palace: true, pronouns: she}
      Maskers: {kind: lesser, size: group}
  setup: [{say: start a conflict against Contessa and Maskers}]
  lines:
  - {said: "With a gondolier's oar I lay about me among the revellers, and papier-mache falls like blossom.", means: I attack Maskers with force}
  - {said: "I run her through.", means: I attack Contessa with force}
  - {said: "She offers her hand for the dance. I accept it, and break it at the wrist.", means: I attack Contessa with force}
  - {said: "The candelabrum descends upon her powdered head.", means: I attack Contessa with force}
  - {said: "Anselm, who has fled from every important thing in his life, stays, and drives the lady backward through her own mirror.", means: I attack Contessa with force}
  - {said: "I hold her beneath the green water, a burst lending my arms what conviction they lack.", means: "I attack Contessa with force, spending a burst"}
  - {said: "There is a marble senator on a plinth. I topple his four centuries onto the Maskers.", means: I attack Maskers with force}
  - {said: "Steel finds the seam of her bodice.", means: I attack Contessa with force}
  - {said: "My shot parts the chain, and a ton of Murano comes chiming down on the dancers.", means: I attack Maskers with coordination}
  - {said: "I loose the stiletto at her across the ballroom.", means: I attack Contessa with coordination}
  - {said: "The duelling pistol is older than my country. I sight along it at her beauty spot and press.", means: I attack Contessa with coordination}
  - {said: "Six chambers, six painted faces, and I deal to each in turn.", means: I attack Maskers with coordination}
  - {said: "A flung goblet bursts against her temple.", means: I attack Contessa with coordination}
  - {said: "In an extremity of agony, my pathos spent to the last coin, I put a quarrel from the crossbow through the noblewoman's heart.", means: "I attack Contessa with coordination, extreme agony"}
  - {said: "My mind rises over hers like the tide.", means: I attack Contessa with mental}
  - {said: "I do not move. It is the thing in my skull that moves, and behind the masks, one by one, it puts out the lights.", means: I attack Maskers with mental}
  - {said: "Though the strain should split me like a piling, I call the pale fire out of my soul and clothe her in it.", means: "I attack Contessa with mental, taking strain"}
  - {said: "I dream her drowning, and force the dream on her.", means: I attack Contessa with mental}
  - {said: "This is a city of merchants, so I name a price: her portrait restored, against her capitulation.", means: I attack Contessa with negotiation}
  - {said: "Behind a borrowed beak I pass for one of her guests, until I am near enough for the needle.", means: I attack Contessa with covert}
  - {said: "\"The ball is over. Unmask, all of you, and begone.\"", means: I attack Maskers with authority}
  - {said: "I too have waited at a window for someone who did not come. I tell her so, tenderly, and feel it wound.", means: I attack Contessa with connection}
  - {said: "Date by date, from the plague rolls, I demonstrate to her that she is dead.", means: I attack Contessa with investigation}
  - {said: "I waltz her until she fails, my breath against her centuries.", means: I attack Contessa with conditioning}
  - {said: "A few persuasions of the valves, and the flood pumps reverse themselves upon the masquerade.", means: I attack Maskers with interfacing}
  - {said: "Only one of her reflections ripples the water; my vigilance finds it, and I strike there.", means: [I attack Contessa with surveillance, I attack Contessa with force]}
  - {said: "I read her as one reads a fresco, for the crack.", means: [I analyze Contessa with surveillance, I analyze with surveillance, I analyze Contessa with investigation]}
  - {said: "Gently, harming nothing, I let my second sight wander over her to learn what she is made of.", means: [I analyze Contessa with mental, I analyze with mental]}
  - {said: "I give myself to the canal, and swim for my life.", means: I flee}
  - {said: "Let others be brave. The alleys take me in, and the music dwindles at my back.", means: I flee}
  - {said: "Set down two stress against my name.", means: I take 2 stress}
  - {said: "What store of pathos have my sorrows earned?", mentions: [pathos]}
  - {said: "And the tally of my stress, what is it?", mentions: [stress]}
  - {said: "I would know whether a single burst is left to me.", mentions: [burst]}
  - {said: "Light trembles on the ceiling like a thought.", fiction: true}
  - {said: "Everything here is sinking, and has the grace not to mention it.", fiction: true}
  - {said: "A pain I had thought forgotten stabs me. Clara wore that scent.", fiction: true}
  - {said: "I smooth my ruined cuffs.", fiction: true}
  - {said: "Across the lagoon the bells are quarrelling over midnight.", fiction: true}
  - {said: "No one escapes Venice, my tutor used to say. He died in Leeds.", fiction: true}
- name: cain, a student flat (phone)
  mode: solo
  scenario:
    system: cain
    place: a student flat
    characters: {Jaz: {pronouns: they, stress: 2, pathos: 2, skills: {interfacing: 2, connection: 2, authority: 0, surveillance: 0, conditioning: 0}}}
    foes:
      Landlord: {kind: anomaly, category: 1, in_palace: true, pronouns: he}
      Mould: {kind: lesser, size: group}
  setup: [{say: start a conflict against Landlord and Mould}]
  lines:
  - {said: "lamp him", means: I attack Landlord with force}
  - {said: "traffic cone 2 the landlords skull, every flat has 1", means: I attack Landlord with force}
  - {said: "hack at the mould w a spatula", means: I attack Mould with force}
  - {said: "who said anything abt running. im suplexing him thru the coffee table", means: I attack Landlord with force}
  - {said: "throwing hands w the owner", means: I attack Landlord with force}
  - {said: "this is for my deposit!! skateboard in his teeth, pathos all in", means: "I attack Landlord with force, extreme agony"}
  - {said: "jaz boots him down the stairs", means: I attack Landlord with force}
  - {said: "press the hot iron in his face n twist, soz not soz", means: I attack Landlord with force}
  - {said: "lob dirty mugs at him frm the sofa, we hav like 30", means: I attack Landlord with coordination}
  - {said: "glock. landlord. x2", means: I attack Landlord with coordination}
  - {said: "squirt bleach at the fungus, aiming rly precise", means: I attack Mould with coordination}
  - {said: "dartboards right there so 3 darts at his neck w/ a burst", means: "I attack Landlord with coordination, spending a burst"}
  - {said: "360 noscope him", means: I attack Landlord with coordination}
  - {said: "brb kettle. k back. i wang the xbox controller at his head", means: I attack Landlord with coordination}
  - {said: "mnd blast mould", means: I attack Mould with mental}
  - {said: "force choke him like vader, no touchy", means: I attack Landlord with mental}
  - {said: "cba spending a burst so strain pls, psychic dmg on landlord", means: "I attack Landlord with mental, taking strain"}
  - {said: "eyes go white n i set the black stuff on fire w my brain", means: I attack Mould with mental}
  - {said: "override the boiler so it vents on him", means: I attack Landlord with interfacing}
  - {said: "u need 24hrs notice to enter, GET OUT. full scary voice", means: I attack Landlord with authority}
  - {said: "offer 2 months upfront if he backs off", means: I attack Landlord with negotiation}
  - {said: "hide bhind shower curtain then get him when he walks in", means: I attack Landlord with covert}
  - {said: "aw he grew up here. i go soft on him, must of been lonely mate, try n make him cry", means: I attack Landlord with connection}
  - {said: "checked land registry n he doesnt even own it lmao. hitting him w that", means: I attack Landlord with investigation}
  - {said: "cardio him to death up n down 4 floors", means: I attack Landlord with conditioning}
  - {said: "mod the dehumidifier to nuke the spores", means: I attack Mould with interfacing}
  - {said: "peep thru keyhole, any weak pts on him", means: [I analyze Landlord with surveillance, I analyze with surveillance]}
  - {said: "research wot kills this mould b4 i try anything", means: [I analyze Mould with investigation, I analyze with investigation]}
  - {said: "im outtie, fire escape", means: I flee}
  - {said: "nope. nopenope. running to sams n never coming bk", means: I flee}
  - {said: "breathed it in so add 2 stress", means: I take 2 stress}
  - {said: "stress lvl?", mentions: [stress]}
  - {said: "got ne bursts", mentions: [burst]}
  - {said: "wats my best skill agn i forgot", mentions: [interfacing|connection]}
  - {said: "this is literally my irl flat", fiction: true}
  - {said: "900 a month btw. bills not incl", fiction: true}
  - {said: "jaz pulls their hood strings tight n sighs", fiction: true}
  - {said: "my essay is gonna kill me before he does", fiction: true}
  - {said: "upstairs still blasting dnb like nothings happening", fiction: true}
  - {said: "miss my mum :(", fiction: true}
- name: cain, an outback roadhouse (thinking aloud)
  mode: solo
  scenario:
    system: cain
    place: a roadhouse in the Australian outback
    characters: {Marnie: {pronouns: she, stress: 1, pathos: 2, skills: {surveillance: 2, conditioning: 2, negotiation: 0, covert: 0, connection: 0}}}
    foes:
      Trucker: {kind: anomaly, category: 1, in_palace: true, pronouns: he}
      Dingoes: {kind: lesser, size: group}
  setup: [{say: start a conflict against Trucker and Dingoes}]
  lines:
  - {said: "Run where, exactly? It's four hundred kilometres to anything. I break a pool cue over him.", means: I attack Trucker with force}
  - {said: "Big man, bad knees, so I stamp on one.", means: I attack Trucker with force}
  - {said: "A gun near the pumps would be stupid, which is why it's the wheel brace for the dogs.", means: I attack Dingoes with force}
  - {said: "Glass him? Yeah, glass him.", means: I attack Trucker with force}
  - {said: "I kick the jack out so the ute drops on the driver. Feels a bit mean, now I say it.", means: I attack Trucker with force}
  - {said: "Two dice won't do it, three might, so a burst goes into this haymaker at his gut.", means: "I attack Trucker with force, spending a burst"}
  - {said: "Machete for the pack, I reckon.", means: I attack Dingoes with force}
  - {said: "Seeing as he's bent over the counter already, I ram the till drawer into his nose.", means: I attack Trucker with force}
  - {said: "Where would they keep the roo rifle? Under the bar. I put a round in him with it.", means: I attack Trucker with coordination}
  - {said: "Billiard balls should carry, so I peg them at the Dingoes.", means: I attack Dingoes with coordination}
  - {said: "The souvenir boomerang won't come back, but it only has to get as far as his forehead.", means: I attack Trucker with coordination}
  - {said: "Leader first, logically, so I shoot the biggest dog.", means: I attack Dingoes with coordination}
  - {said: "I plug the gas bottle he's standing next to, with my pathos thrown in. Does that work outside films?", means: "I attack Trucker with coordination, extreme agony"}
  - {said: "Oh, just wing him with the revolver.", means: I attack Trucker with coordination}
  - {said: "He hasn't slept in thirty years, has he? I pour all thirty into his head psychically.", means: I attack Trucker with mental}
  - {said: "Simple minds, so telepathic terror for the animals.", means: I attack Dingoes with mental}
  - {said: "What's a little more strain between friends? I crumple his ribs by thinking about it.", means: "I attack Trucker with mental, taking strain"}
  - {said: "Given that it costs a burst regardless, I may as well go big and levitate the ice machine into him.", means: I attack Trucker with mental}
  - {said: "It's forty-six degrees and I'm the fit one, so I lead him round the yard until the heat fells him.", means: I attack Trucker with conditioning}
  - {said: "What scares a truckie? Highway patrol. \"Out of the cab, hands on your head, NOW.\"", means: I attack Trucker with authority}
  - {said: "Everyone has a price, and I'm guessing his is me delivering that last load, so I propose it.", means: I attack Trucker with negotiation}
  - {said: "His own rig would do it, if I release the air brakes and let it roll on him.", means: I attack Trucker with interfacing}
  - {said: "Downwind, presumably, then stalk them and pounce.", means: I attack Dingoes with covert}
  - {said: "There's a kid's photo on his dash. I ask about her, warmly, because that's where he'll break.", means: I attack Trucker with connection}
  - {said: "The logbook doesn't add up, and I take him through it line by line till he buckles.", means: I attack Trucker with investigation}
  - {said: "Their eyes shine, handily, so I track them in the dark and nail each as it shows.", means: [I attack Dingoes with surveillance, I attack Dingoes with coordination]}
  - {said: "Is he favouring one side? I hang back and watch to find out.", means: [I analyze Trucker with surveillance, I analyze with surveillance]}
  - {said: "There has to be a rule to these dogs, so let me reason out what it is.", means: [I analyze Dingoes with investigation, I analyze with investigation]}
  - {said: "Half a tank is enough, surely. I dive in the car and floor it out of there.", means: I flee}
  - {said: "On reflection, I'm clearing off.", means: I flee}
  - {said: "No water since noon, so that's a point of stress for me, to be fair.", means: I take 1 stress}
  - {said: "Can I afford a hit, what's my stress?", mentions: [stress]}
  - {said: "I had two pathos, didn't I, or was it three?", mentions: [pathos]}
  - {said: "Let's see, what are my skills?", mentions: [surveillance|conditioning]}
  - {said: "Who builds a shop out here, anyway?", fiction: true}
  - {said: "I'd forgotten how many stars there are. Makes you feel like a crumb.", fiction: true}
  - {said: "I fan myself with my hat, for all the good it does.", fiction: true}
  - {said: "Dad would have known what to do, or said he did.", fiction: true}
  - {said: "Beats office work, I suppose.", fiction: true}
  - {said: "Is that a shooting star? No, a satellite.", fiction: true}
- name: cain, a launderette (plain and earnest)
  mode: solo
  scenario:
    system: cain
    place: a launderette
    characters: {Samuel: {pronouns: he, stress: 2, pathos: 2, skills: {connection: 2, authority: 2, coordination: 0, covert: 0, surveillance: 0}}}
    foes:
      Washerwoman: {kind: anomaly, category: 1, in_palace: true, pronouns: she}
  setup: [{say: start a conflict against Washerwoman}]
  lines:
  - {said: "I push her into the big dryer and slam it on her arm.", means: I attack Washerwoman with force}
  - {said: "Samuel strikes her with his hammer.", means: I attack Washerwoman with force}
  - {said: "The door is open and I could get away. I choose to stay and hit her with the bench.", means: I attack Washerwoman with force}
  - {said: "I twist a wet sheet round her neck and pull it tight.", means: I attack Washerwoman with force}
  - {said: "I knock the creature down.", means: I attack Washerwoman with force}
  - {said: "I think of everyone she has taken. Using my pathos, I tear the pipe off the wall and swing it at her.", means: "I attack Washerwoman with force, extreme agony"}
  - {said: "I charge at it with the laundry trolley.", means: I attack Washerwoman with force}
  - {said: "Her hands are near the mangle, so I force them into the rollers.", means: I attack Washerwoman with force}
  - {said: "I fire my handgun at her.", means: I attack Washerwoman with coordination}
  - {said: "There is a box of soap powder beside me. I throw it at her eyes.", means: I attack Washerwoman with coordination}
  - {said: "My aim is poor, so I will spend one burst when I take the shot.", means: "I attack Washerwoman with coordination, spending a burst"}
  - {said: "I put coins in a sock and sling it at the woman from across the room.", means: I attack Washerwoman with coordination}
  - {said: "Kneeling behind the machines, I try to put a bullet in her shoulder.", means: I attack Washerwoman with coordination}
  - {said: "He hurls the flat iron at her.", means: I attack Washerwoman with coordination}
  - {said: "I attack her mind with mine.", means: I attack Washerwoman with mental}
  - {said: "I close my eyes and make the water inside her boil with my gift.", means: I attack Washerwoman with mental}
  - {said: "I want to keep my bursts. I will suffer strain for a psychic bolt instead.", means: "I attack Washerwoman with mental, taking strain"}
  - {said: "I burn her with my psyche.", means: I attack Washerwoman with mental}
  - {said: "\"You have worked long enough, and I forgive you for the stain.\" I say it with love, to weaken her.", means: I attack Washerwoman with connection}
  - {said: "In the name of CAIN, I command her to submit.", means: I attack Washerwoman with authority}
  - {said: "I ask what she would accept to end this, and I offer her my own shirt.", means: I attack Washerwoman with negotiation}
  - {said: "I open the fuse box and send the current through her puddle.", means: I attack Washerwoman with interfacing}
  - {said: "I slip between the hanging coats so she loses sight of me, then stab her in the back.", means: I attack Washerwoman with covert}
  - {said: "I keep going through the steam until she wears out.", means: I attack Washerwoman with conditioning}
  - {said: "I found out whose blood is on the dress. I present her with the proof.", means: I attack Washerwoman with investigation}
  - {said: "With a burst, I stare her down and forbid her to touch him.", means: "I attack Washerwoman with authority, spending a burst"}
  - {said: "I pay attention to her movements so I can find a weak point.", means: [I analyze Washerwoman with surveillance, I analyze with surveillance]}
  - {said: "I try to understand what she is feeling and why.", means: [I analyze Washerwoman with connection, I analyze with connection]}
  - {said: "I escape through the back room.", means: I flee}
  - {said: "I am too badly hurt to go on. Samuel turns and runs home.", means: I flee}
  - {said: "The steam scalded me, and I take 2 stress from it.", means: I take 2 stress}
  - {said: "How much stress does Samuel have?", mentions: [stress]}
  - {said: "What is my Authority?", mentions: [authority]}
  - {said: "Could you check the number of bursts on my sheet?", mentions: [burst]}
  - {said: "My hands are shaking.", fiction: true}
  - {said: "I came here with my mother on Saturdays. She let me push the coins in.", fiction: true}
  - {said: "One red sock goes round and round in a machine.", fiction: true}
  - {said: "I hope my daughter is asleep by now.", fiction: true}
  - {said: "I touch the cross in my pocket.", fiction: true}
  - {said: "I hate that part of me wants to run. I am ashamed of it.", fiction: true}
- name: cain, an orchard (dictating)
  mode: solo
  scenario:
    system: cain
    place: a cider orchard in winter
    characters: {Philippa: {pronouns: she, stress: 1, pathos: 2, skills: {authority: 2, coordination: 2, interfacing: 0, covert: 0, conditioning: 0}}}
    foes:
      Beekeeper: {kind: anomaly, category: 1, in_palace: true, pronouns: he}
      Scarecrows: {kind: lesser, size: group}
  setup: [{say: start a conflict against Beekeeper and Scarecrows}]
  lines:
  - {said: "chainsaw the scarecrows", means: I attack Scarecrows with force}
  - {said: "I snap off a branch a good thick one and I thrash the beekeeper with it", means: I attack Beekeeper with force}
  - {said: "he thinks I'm going to make a run for it well I'm not I rugby tackle him into the hives", means: [I attack Beekeeper with force, I attack Beekeeper with conditioning]}
  - {said: "er rip the stuffing out of them with my bare hands", means: I attack Scarecrows with force}
  - {said: "let's say I get his arm in the cider press and wind it down with everything I've got including the pathos", means: "I attack Beekeeper with force, extreme agony"}
  - {said: "punch him through the veil", means: I attack Beekeeper with force}
  - {said: "she swings the ladder round in a big circle to flatten the straw men", means: I attack Scarecrows with force}
  - {said: "pruning saw across his wrist please", means: I attack Beekeeper with force}
  - {said: "I pick up some frozen windfalls they're like rocks and I hurl them at him one after the other", means: I attack Beekeeper with coordination}
  - {said: "give the scarecrows a load of buckshot", means: I attack Scarecrows with coordination}
  - {said: "is this thing on right I draw a bead on the man in the veil and pull the trigger", means: I attack Beekeeper with coordination}
  - {said: "flick my lighter into the middle of the dummies nice and accurate and spend a burst", means: "I attack Scarecrows with coordination, spending a burst"}
  - {said: "an arrow in his thigh", means: I attack Beekeeper with coordination}
  - {said: "I quick draw and fire at the beekeeper from the hip sort of cowboy style", means: I attack Beekeeper with coordination}
  - {said: "fill his skull with psychic buzzing see how he likes it", means: I attack Beekeeper with mental}
  - {said: "telekinesis to tear the scarecrows apart", means: I attack Scarecrows with mental}
  - {said: "what was it called strain yes I take that and hit him with a mental lance", means: "I attack Beekeeper with mental, taking strain"}
  - {said: "I hold out my palm and will his heart to stop", means: I attack Beekeeper with mental}
  - {said: "I bellow back on your poles this instant like a headmistress", means: I attack Scarecrows with authority}
  - {said: "I tell him I'm so sorry about your wife nobody told the bees did they and I let that sink in", means: I attack Beekeeper with connection}
  - {said: "bargain with him half the orchard stays wild if he gives up", means: I attack Beekeeper with negotiation}
  - {said: "get the crop sprayer going fiddle with the pressure and douse him", means: I attack Beekeeper with interfacing}
  - {said: "I stand dead still pretending to be a scarecrow and when he's gone by I knife him", means: I attack Beekeeper with covert}
  - {said: "run them ragged up and down the rows", means: I attack Scarecrows with conditioning}
  - {said: "I've got the lab results it was his own spray that killed them and I read it out to him", means: I attack Beekeeper with investigation}
  - {said: "threaten him with the full weight of the organisation", means: I attack Beekeeper with authority}
  - {said: "get the binoculars on him and look for a hole in that suit", means: [I analyze Beekeeper with surveillance, I analyze with surveillance]}
  - {said: "I want to have a think about the scarecrows and piece together what's animating them", means: [I analyze Scarecrows with investigation, I analyze with investigation]}
  - {said: "over the wall and away", means: I flee}
  - {said: "no I've had enough of this I'm making a run for the village", means: I flee}
  - {said: "I got stung a fair bit so put three stress on", means: I take 3 stress}
  - {said: "read out my stress would you", mentions: [stress]}
  - {said: "how many bursts was it I had", mentions: [burst]}
  - {said: "just checking has philippa picked up any injuries at all", mentions: [injur|unhurt|stress]}
  - {said: "I stamp my feet a bit because they've gone numb", fiction: true}
  - {said: "lovely frost on the mistletoe", fiction: true}
  - {said: "first time I ever got drunk was on cider I was fourteen and it knocked me flat", fiction: true}
  - {said: "honestly scarecrows have always given me the creeps", fiction: true}
  - {said: "she hums a bit of a carol without noticing", fiction: true}
  - {said: "not today thank you very much she says under her breath", fiction: true}
- name: cain, a caravan (wry and chatty)
  mode: solo
  scenario:
    system: cain
    place: a static caravan by the sea
    characters: {Lorraine: {pronouns: she, stress: 3, pathos: 2, skills: {negotiation: 2, force: 2, investigation: 0, covert: 0, conditioning: 0}}}
    foes:
      Entertainer: {kind: anomaly, category: 1, in_palace: true, pronouns: he}
      Gulls: {kind: lesser, size: group}
  setup: [{say: start a conflict against Entertainer and Gulls}]
  lines:
  - {said: "I fold him up in the sofa bed, against the grain", means: I attack Entertainer with force}
  - {said: "He's asked for a volunteer from the audience. I volunteer the tent mallet, to his kneecap.", means: I attack Entertainer with force}
  - {said: "cricket bat, seagulls, six runs", means: I attack Gulls with force}
  - {said: "That's the way to do it, says Lorraine, clobbering the comedian with the gas bottle.", means: I attack Entertainer with force}
  - {said: "I've paid till Saturday and I'm not being chased off. He can have the deckchair round his chops.", means: I attack Entertainer with force}
  - {said: "rearrange his dentures", means: I attack Entertainer with force}
  - {said: "I'll treat myself to a burst, being on holiday, and kebab him on the windbreak pole.", means: "I attack Entertainer with force, spending a burst"}
  - {said: "The chip thieves get a good hiding with my handbag.", means: I attack Gulls with force}
  - {said: "a boule, overarm, at his toupee", means: I attack Entertainer with coordination}
  - {said: "Pull! I do a bit of clay pigeon through the skylight, only with Gulls.", means: I attack Gulls with coordination}
  - {said: "As heckles go, a bullet is unsubtle, but it's the one he's getting.", means: I attack Entertainer with coordination}
  - {said: "I won a gonk at the knife-throwing once, so let's see about pinning his bow tie to his windpipe.", means: I attack Entertainer with coordination}
  - {said: "harpoon laughing boy with the speargun", means: I attack Entertainer with coordination}
  - {said: "Extreme agony, which is also my review of his act. I give him the whole clip.", means: "I attack Entertainer with coordination, extreme agony"}
  - {said: "For my next trick I saw him in half using only my brain.", means: I attack Entertainer with mental}
  - {said: "microwave the flying rats, psychically", means: I attack Gulls with mental}
  - {said: "Oh, stick it on my strain tab. I beam every wet bank holiday I've ever had straight into his cortex.", means: "I attack Entertainer with mental, taking strain"}
  - {said: "he gets the evil eye, the actual supernatural one", means: I attack Entertainer with mental}
  - {said: "\"Summer season at Blackpool, top of the bill, and all you do is let the kiddies go. Shake on it?\"", means: I attack Entertainer with negotiation}
  - {said: "I deploy the voice that once silenced a whole hen party and tell him to get OFF.", means: I attack Entertainer with authority}
  - {said: "A little creative surgery on the karaoke machine, and his microphone's live in both senses.", means: I attack Entertainer with interfacing}
  - {said: "ambush him from the world's smallest toilet", means: I attack Entertainer with covert}
  - {said: "Cruellest thing I can think of is kindness. I tell him he really did make me laugh, in 1988, and he can rest now.", means: I attack Entertainer with connection}
  - {said: "I've traced every one of his jokes to its rightful owner, and I cite my sources at him.", means: I attack Entertainer with investigation}
  - {said: "out-conga him till he collapses", means: I attack Entertainer with conditioning}
  - {said: "The birds are offered one large cod to change sides, terms negotiable.", means: I attack Gulls with negotiation}
  - {said: "Like any good neighbour I twitch the nets and take note of his weaknesses.", means: [I analyze Entertainer with surveillance, I analyze with surveillance]}
  - {said: "do a Miss Marple on what keeps him going", means: [I analyze Entertainer with investigation, I analyze with investigation]}
  - {said: "Lorraine has left the building", means: I flee}
  - {said: "Sod this for a game of soldiers. I'm through the window and off across the dunes.", means: I flee}
  - {said: "I'm awarding myself two stress for having to hear that song.", means: I take 2 stress}
  - {said: "Go on, break it to me, how's the stress?", mentions: [stress]}
  - {said: "am I flush with pathos or skint", mentions: [pathos]}
  - {said: "What does it say I've got in Force, out of interest?", mentions: [force]}
  - {said: "Sea view, the brochure said.", fiction: true}
  - {said: "The rain is hammering the roof like it's owed money.", fiction: true}
  - {said: "I crack a smile, purely from muscle memory", fiction: true}
  - {said: "My sister's in Tenerife this week. I hope she burns.", fiction: true}
  - {said: "these flip-flops are killing me", fiction: true}
  - {said: "We came here to get away from it all, which is a laugh.", fiction: true}
- name: cain, a Marrakesh souk (eager newcomer)
  mode: solo
  scenario:
    system: cain
    place: a carpet shop in Marrakesh
    characters: {Yusuf: {pronouns: he, stress: 1, pathos: 2, skills: {negotiation: 2, conditioning: 2, interfacing: 0, surveillance: 0, authority: 0}}}
    foes:
      Weaver: {kind: anomaly, category: 1, in_palace: true, pronouns: she}
      Moths: {kind: lesser, size: group}
  setup: [{say: start a conflict against Weaver and Moths}]
  lines:
  - {said: "Can I use a rolled-up rug as a battering ram on her?", means: I attack Weaver with force}
  - {said: "There's got to be a carpet beater! Splat the Moths!", means: I attack Moths with force}
  - {said: "may I slash her with the scimitar off the wall", means: I attack Weaver with force}
  - {said: "My friend said always run from these things. But what if I smash the loom down on her head instead? Yeah, that!", means: I attack Weaver with force}
  - {said: "roundhouse kick the spider lady!!", means: I attack Weaver with force}
  - {said: "Is this where I say I spend a burst? I spend a burst and clang her with the brass tray.", means: "I attack Weaver with force, spending a burst"}
  - {said: "Could I yank her threads so hard she faceplants into the wall?", means: I attack Weaver with force}
  - {said: "can I squish the insects with a slipper", means: I attack Moths with force}
  - {said: "Ooh, can I do the Indiana Jones thing where he just shoots her?", means: I attack Weaver with coordination}
  - {said: "I'd like to throw the teapot at the Weaver, if it's still hot.", means: I attack Weaver with coordination}
  - {said: "Do I have throwing stars? Say I do. Three at the Moths!", means: I attack Moths with coordination}
  - {said: "can I ricochet a bullet off a lantern into her", means: I attack Weaver with coordination}
  - {said: "Hopefully I'm doing this right: pathos, plus flinging her own shuttle at her like a dart.", means: "I attack Weaver with coordination, extreme agony"}
  - {said: "paprika bomb, tossed at her face?", means: I attack Weaver with coordination}
  - {said: "Am I psychic enough to tie her brain in a knot? Trying it!", means: I attack Weaver with mental}
  - {said: "magic mind fire on the swarm!", means: I attack Moths with mental}
  - {said: "Can I take strain to make all the needles fly at her with my powers?", means: "I attack Weaver with mental, taking strain"}
  - {said: "I wanna do a kamehameha, but like a psychic one, at the boss.", means: I attack Weaver with mental}
  - {said: "It's a market, so can I haggle her down? Ten souls is robbery, I'll give her my watch and that's final!", means: I attack Weaver with negotiation}
  - {said: "could I parkour off the rafters and land on her", means: [I attack Weaver with conditioning, I attack Weaver with force]}
  - {said: "Would it be OK to wrap myself in a carpet and do a surprise attack when she unrolls it?", means: I attack Weaver with covert}
  - {said: "Can I turn the lamp into a bug zapper with some wires and get the Moths?", means: I attack Moths with interfacing}
  - {said: "I flash my badge and shout at her to freeze! Do we have badges?", means: I attack Weaver with authority}
  - {said: "Can Yusuf reach her emotionally, like say her work is beautiful and somebody should have told her?", means: I attack Weaver with connection}
  - {said: "I solved it, the pattern is her daughter's name! Can I hit her with that deduction?", means: I attack Weaver with investigation}
  - {said: "let me outlast the bugs through sheer toughness", means: I attack Moths with conditioning}
  - {said: "Before I attack, can I peek at her to see if she has a glowy weak bit?", means: [I analyze Weaver with surveillance, I analyze with surveillance]}
  - {said: "can I investigate what would beat her", means: [I analyze Weaver with investigation, I analyze with investigation]}
  - {said: "Could I get away into the crowd? I really don't want to die in my first game.", means: I flee}
  - {said: "I pick the run option!", means: I flee}
  - {said: "I forgot to write down the stress from before, it was 1, can you add it?", means: I take 1 stress}
  - {said: "Where do I see my stress?", mentions: [stress]}
  - {said: "is Yusuf any good at Negotiation", mentions: [negotiation]}
  - {said: "Quick question, how many bursts are there left for me?", mentions: [burst]}
  - {said: "I've always wanted to go to Morocco!", fiction: true}
  - {said: "Yusuf sneezes from all the dust. Twice!", fiction: true}
  - {said: "I bet it smells like mint and leather in here.", fiction: true}
  - {said: "he throws his scarf over his shoulder dramatically", fiction: true}
  - {said: "His gran had a rug just like that one. He used to race toy cars round the border.", fiction: true}
  - {said: "wow, she's a really good villain", fiction: true}
- name: cain, a peat bog (brisk veteran)
  mode: solo
  scenario:
    system: cain
    place: a peat bog at dawn
    characters: {Tormod: {pronouns: he, stress: 2, pathos: 3, skills: {conditioning: 2, surveillance: 2, negotiation: 0, interfacing: 0, connection: 0}}}
    foes:
      Chieftain: {kind: anomaly, category: 2, in_palace: true, pronouns: he}
      Wisps: {kind: lesser, size: group}
  setup: [{say: start a conflict against Chieftain and Wisps}]
  lines:
  - {said: "Peat spade, two-handed, Chieftain.", means: I attack Chieftain with force}
  - {said: "Close the gap and shield-bash him with the Land Rover's door.", means: I attack Chieftain with force}
  - {said: "He's still wearing the noose. Free handle. I haul on it till something snaps.", means: I attack Chieftain with force}
  - {said: "Sweep attack, fence post, all Wisps in reach.", means: I attack Wisps with force}
  - {said: "Power attack the bog body, bursting.", means: "I attack Chieftain with force, spending a burst"}
  - {said: "Can't flee in difficult terrain anyway. Ground and pound on the mummy.", means: I attack Chieftain with force}
  - {said: "Bayonet him.", means: I attack Chieftain with force}
  - {said: "Sweep the leg, then heel through his sternum, standard combo.", means: I attack Chieftain with force}
  - {said: "Prone, bipod, two hundred metres, one round at the king.", means: I attack Chieftain with coordination}
  - {said: "Birdshot on the lights.", means: I attack Wisps with coordination}
  - {said: "Return to sender: his spear, thrown.", means: I attack Chieftain with coordination}
  - {said: "Peat burns. Thermite grenade at his feet, dumping pathos for dice.", means: "I attack Chieftain with coordination, extreme agony"}
  - {said: "Ranged on Wisps while I backpedal, not leaving the fight.", means: I attack Wisps with coordination}
  - {said: "Finesse build, so a quick precise wrist-flick of the dirk at his eye.", means: I attack Chieftain with coordination}
  - {said: "Incorporeal, so psi. Snuff the Wisps.", means: I attack Wisps with mental}
  - {said: "Overchannel for strain, soul-rend on Chieftain.", means: "I attack Chieftain with mental, taking strain"}
  - {said: "Mental, same big target.", means: I attack Chieftain with mental}
  - {said: "Pop a burst for the usual psychic nuke, ground zero on him.", means: I attack Chieftain with mental}
  - {said: "Attrition: make him slog after me through the mire until he's spent.", means: I attack Chieftain with conditioning}
  - {said: "Ghillie up in the heather, alpha strike him from concealment.", means: I attack Chieftain with covert}
  - {said: "Warrior culture, so dominance play. I claim the kingship and demand his knee.", means: I attack Chieftain with authority}
  - {said: "Parley as offence, the torc returned if he stays down.", means: I attack Chieftain with negotiation}
  - {said: "Jury-rig the turf cutter, send it at him unmanned.", means: I attack Chieftain with interfacing}
  - {said: "Forensics say his own sons did it. Weaponise that.", means: I attack Chieftain with investigation}
  - {said: "Empathy route on the Wisps, they're lost kids, talk them to sleep.", means: I attack Wisps with connection}
  - {said: "Attack via Surveillance, reading the ripples to catch him surfacing.", means: I attack Chieftain with surveillance}
  - {said: "Glass him through the scope for soft spots, hold fire.", means: [I analyze Chieftain with surveillance, I analyze with surveillance]}
  - {said: "Psychic ping on the Wisps, info only.", means: [I analyze Wisps with mental, I analyze with mental]}
  - {said: "Pop smoke and extract.", means: I flee}
  - {said: "Overtuned encounter. I'm gone, back along the causeway.", means: I flee}
  - {said: "Self-inflicted, 3 stress, log it.", means: I take 3 stress}
  - {said: "Sitrep on stress.", mentions: [stress]}
  - {said: "How many bursts in the tank?", mentions: [burst]}
  - {said: "Skill list, please, I've lost my printout.", mentions: [conditioning|surveillance]}
  - {said: "Wet socks. Of course.", fiction: true}
  - {said: "Establishing shot: curlew, mist, one dead pine.", fiction: true}
  - {said: "Tormod kills the last of his cold tea.", fiction: true}
  - {said: "Ran a bog one-shot in '09, nobody survived.", fiction: true}
  - {said: "Pure RP, he thinks about retiring. He won't.", fiction: true}
  - {said: "Respect to whoever statted this guy.", fiction: true}
- name: cain, a dead father's study (literary)
  mode: solo
  scenario:
    system: cain
    place: the study of a country rectory
    characters: {Honor: {pronouns: she, stress: 2, pathos: 3, skills: {investigation: 2, connection: 2, coordination: 0, interfacing: 0, conditioning: 0}}}
    foes:
      Patriarch: {kind: anomaly, category: 2, in_palace: true, pronouns: he}
  setup: [{say: start a conflict against Patriarch}]
  lines:
  - {said: "The poker is still warm when I lay it across his jaw.", means: I attack Patriarch with force}
  - {said: "I slap him, at last.", means: I attack Patriarch with force}
  - {said: "He always said the Word had weight. I raise the family Bible in both hands and prove it on his skull.", means: I attack Patriarch with force}
  - {said: "Forty volumes of sermons, and the oak that holds them, come down on him at my pulling.", means: I attack Patriarch with force}
  - {said: "The child I was has already fled to the stairs. The woman remains, and opens his cheek with the paper knife.", means: I attack Patriarch with force}
  - {said: "His own cane learns the other side of the lesson.", means: I attack Patriarch with force}
  - {said: "With twenty years of pathos in my shoulders, I bear the old tyrant backward into the grate.", means: "I attack Patriarch with force, extreme agony"}
  - {said: "Honor's nails rake the thing's face.", means: I attack Patriarch with force}
  - {said: "Like Luther, I let fly the inkwell at the devil.", means: I attack Patriarch with coordination}
  - {said: "The revolver was in the second drawer, where it always was. It kicks in my hand, and a hole appears in his waistcoat.", means: I attack Patriarch with coordination}
  - {said: "The paperweight describes a bright arc to his brow.", means: I attack Patriarch with coordination}
  - {said: "I give up a burst for one instant of perfect stillness, and in it I shoot.", means: "I attack Patriarch with coordination, spending a burst"}
  - {said: "Bishop, rook and queen, I pelt him with his ivory court.", means: I attack Patriarch with coordination}
  - {said: "Lead crosses the carpet I was never allowed to.", means: I attack Patriarch with coordination}
  - {said: "Everything I never said gathers behind my forehead and leaves it as lightning.", means: I attack Patriarch with mental}
  - {said: "I set my psyche's teeth in him.", means: I attack Patriarch with mental}
  - {said: "There is a price, and its name is strain. I pay, and the unseen hand I was born with closes on his throat.", means: "I attack Patriarch with mental, taking strain"}
  - {said: "Room by room I go through his memory, telepath and arsonist.", means: I attack Patriarch with mental}
  - {said: "\"I loved you, you know. It was not even difficult.\" I watch it go in deeper than any blade.", means: I attack Patriarch with connection}
  - {said: "I arraign him out of his own diaries, entry upon damning entry.", means: I attack Patriarch with investigation}
  - {said: "\"Be silent, sir. This is my house now.\"", means: I attack Patriarch with authority}
  - {said: "I propose a treaty: his name on the stone, in gilt, for my brother's freedom.", means: I attack Patriarch with negotiation}
  - {said: "This house taught me to make no sound. I use its teaching to come behind his chair with the curtain cord.", means: I attack Patriarch with covert}
  - {said: "I stand, and go on standing, until his fury exhausts itself on my endurance.", means: I attack Patriarch with conditioning}
  - {said: "A quarter turn of the gas fitting, a small adjustment to the igniter, and his lamp betrays him.", means: I attack Patriarch with interfacing}
  - {said: "I pity him aloud, and spend a burst on the pitying.", means: "I attack Patriarch with connection, spending a burst"}
  - {said: "I observe him as I did through the banisters, noting what makes him flinch.", means: [I analyze Patriarch with surveillance, I analyze with surveillance]}
  - {said: "Somewhere in these papers is the secret of his undoing. I sift them for it.", means: [I analyze Patriarch with investigation, I analyze with investigation]}
  - {said: "For the second time in my life, I quit this house at a run.", means: I flee}
  - {said: "The French windows, the wet lawn, the road: I am gone.", means: I flee}
  - {said: "He uses my pet name. I take three stress, as one takes a coat.", means: I take 3 stress}
  - {said: "How near the brim does my stress stand?", mentions: [stress]}
  - {said: "Count my pathos for me.", mentions: [pathos]}
  - {said: "What gift has Honor for Investigation, by the sheet?", mentions: [investigation]}
  - {said: "The room is smaller than my fear of it.", fiction: true}
  - {said: "Dust turns in the lamplight, in no hurry to be judged.", fiction: true}
  - {said: "He struck me only once. It was the waiting for the second time that raised me.", fiction: true}
  - {said: "A laugh escapes me, thin as thread.", fiction: true}
  - {said: "My finger traces the old burn on the desk.", fiction: true}
  - {said: "Outside, the yew keeps its own counsel. It has buried better men.", fiction: true}
- name: cain, an airliner (phone)
  mode: solo
  scenario:
    system: cain
    place: the cabin of a grounded airliner
    characters: {Dev: {pronouns: he, stress: 1, pathos: 2, skills: {covert: 2, negotiation: 2, force: 0, investigation: 0, authority: 0}}}
    foes:
      Stewardess: {kind: anomaly, category: 1, in_palace: true, pronouns: she}
      Sleepers: {kind: lesser, size: group}
  setup: [{say: start a conflict against Stewardess and Sleepers}]
  lines:
  - {said: "drinks cart into her shins full speed", means: I attack Stewardess with force}
  - {said: "fire extinguisher + her face", means: I attack Stewardess with force}
  - {said: "punch my way thru the passengers 1 row at a time", means: I attack Sleepers with force}
  - {said: "exits r here here n here lol. ignoring them, stabbing her w a plastic fork", means: I attack Stewardess with force}
  - {said: "0 in force but yolo, burst n clothesline the flight attendant", means: "I attack Stewardess with force, spending a burst"}
  - {said: "kick her in2 the galley", means: I attack Stewardess with force}
  - {said: "shut the overhead bin on her head repeatedly til it latches", means: I attack Stewardess with force}
  - {said: "beat sleepers w laptop", means: I attack Sleepers with force}
  - {said: "nick the air marshals gun n fire at her down the aisle", means: I attack Stewardess with coordination}
  - {said: "chuck mini vodkas at the zombies", means: I attack Sleepers with coordination}
  - {said: "taser dart her frm row 12", means: I attack Stewardess with coordination}
  - {said: "omg wait. meal tray as a discus at her throat. agony too", means: "I attack Stewardess with coordination, extreme agony"}
  - {said: "cap her", means: I attack Stewardess with coordination}
  - {said: "trickshot btwn the seats at the cabin crew thing", means: I attack Stewardess with coordination}
  - {said: "pop her eardrums psychicly", means: I attack Stewardess with mental}
  - {said: "get in the sleepers dreams n wreck em frm inside, strain ok", means: "I attack Sleepers with mental, taking strain"}
  - {said: "tk her into the ceiling", means: I attack Stewardess with mental}
  - {said: "guns r boring. using powers on her, the big hurty one", means: I attack Stewardess with mental}
  - {said: "pretend 2 b asleep under the blanket then shank her as she leans in", means: I attack Stewardess with covert}
  - {said: "trade her all my airmiles 4 surrendering", means: I attack Stewardess with negotiation}
  - {said: "THIS IS UR CAPTAIN every1 back in ur seats NOW", means: I attack Sleepers with authority}
  - {said: "cockpit panel, reprogram cabin pressure to crush her", means: I attack Stewardess with interfacing}
  - {said: "ask if any1 ever checks on HER. u dont have to smile hun. tryna break her w niceness", means: I attack Stewardess with connection}
  - {said: "confront her w the black box evidence", means: I attack Stewardess with investigation}
  - {said: "hurdle seats til shes knackered chasing me", means: I attack Stewardess with conditioning}
  - {said: "stealth kill the back row, burst 4 xtra die", means: "I attack Sleepers with covert, spending a burst"}
  - {said: "jst watching her routine for a opening", means: [I analyze Stewardess with surveillance, I analyze with surveillance]}
  - {said: "analyse sleepers, detective mode", means: [I analyze Sleepers with investigation, I analyze with investigation]}
  - {said: "down the slide n away wheee", means: I flee}
  - {said: "cant win this. bailing. cya", means: I flee}
  - {said: "dev takes 1 stress btw, hates planes", means: I take 1 stress}
  - {said: "pathos = ?", mentions: [pathos]}
  - {said: "am i hurt, any injurys", mentions: [injur|unhurt|stress]}
  - {said: "pls show stress", mentions: [stress]}
  - {said: "still better than ryanair", fiction: true}
  - {said: "flight or fight haha get it", fiction: true}
  - {said: "dev pops his ears", fiction: true}
  - {said: "seatbelt sign just going bing bing bing in the dark", fiction: true}
  - {said: "he was meant 2 b at his cousins wedding rn. bought a suit n all", fiction: true}
  - {said: "why is there always a baby crying smh", fiction: true}
- name: cain, an antique shop (thinking aloud)
  mode: solo
  scenario:
    system: cain
    place: an antique shop
    characters: {Ferdinand: {pronouns: he, stress: 2, pathos: 2, skills: {investigation: 2, interfacing: 2, conditioning: 0, connection: 0, authority: 0}}}
    foes:
      Pawnbroker: {kind: anomaly, category: 1, in_palace: true, pronouns: he}
      Automata: {kind: lesser, size: group}
  setup: [{say: start a conflict against Pawnbroker and Automata}]
  lines:
  - {said: "Is the halberd a reproduction? Doesn't matter. It goes into the Pawnbroker's ribs.", means: I attack Pawnbroker with force}
  - {said: "Clockwork hates a hammer, so hammer.", means: I attack Automata with force}
  - {said: "I shatter the Ming vase on his crown, and try not to think what it was worth.", means: I attack Pawnbroker with force}
  - {said: "If I ran he'd only follow, so better to have it out here, and I drive my shoulder into the dealer.", means: I attack Pawnbroker with force}
  - {said: "Warming pan to his face, maybe? Yes.", means: I attack Pawnbroker with force}
  - {said: "The grandfather clock's top-heavy, which is all the excuse I need to push it over on the wind-up men.", means: I attack Automata with force}
  - {said: "Pathos doesn't keep, does it? So I use it up throttling him across the counter.", means: "I attack Pawnbroker with force, extreme agony"}
  - {said: "Knuckleduster, his chin, crude but there we are.", means: I attack Pawnbroker with force}
  - {said: "Assuming the blunderbuss is loaded, and why wouldn't it be, I discharge it at the Automata.", means: I attack Automata with coordination}
  - {said: "He's out of reach, so thrown candlestick.", means: I attack Pawnbroker with coordination}
  - {said: "Head or heart? He hasn't a heart. I shoot for the head.", means: I attack Pawnbroker with coordination}
  - {said: "Those old 78s have quite an edge, come to think of it, so I spin a few at the shopkeeper.", means: I attack Pawnbroker with coordination}
  - {said: "It's a tiny target, hence the burst: one bullet through each machine's winding key.", means: "I attack Automata with coordination, spending a burst"}
  - {said: "Blowpipe at him, for want of better.", means: I attack Pawnbroker with coordination}
  - {said: "Why get my hands dirty? I burst their mainsprings by concentration alone.", means: I attack Automata with mental}
  - {said: "A psychic jab at him, to start with.", means: I attack Pawnbroker with mental}
  - {said: "I flay his thoughts open with my power and take the strain. I'll regret that around Thursday.", means: "I attack Pawnbroker with mental, taking strain"}
  - {said: "Everything in here is soaked in grief, so I channel the lot through my psyche and into him.", means: I attack Pawnbroker with mental}
  - {said: "They're only mechanisms, after all, so I reset their cams to make them tear each other up.", means: I attack Automata with interfacing}
  - {said: "What would hurt him most? Being wrong. I prove from the hallmarks that his treasure's a fake.", means: I attack Pawnbroker with investigation}
  - {said: "He can't resist a deal, so I pledge ten years of my life against his giving in.", means: I attack Pawnbroker with negotiation}
  - {said: "Wardrobe's roomy, so hide, then spring on him.", means: I attack Pawnbroker with covert}
  - {said: "Bullies cave, in my experience, so I loom and order him to open the cage.", means: I attack Pawnbroker with authority}
  - {said: "He kept that one ring unsold, and why? I tell him softly that I know what it is to miss someone.", means: I attack Pawnbroker with connection}
  - {said: "Springs run down and I don't, so I keep moving till they stop.", means: I attack Automata with conditioning}
  - {said: "Shutter motor, perhaps, shorted so it guillotines him.", means: I attack Pawnbroker with interfacing}
  - {said: "How are these things powered? I look over the mechanism with an engineer's eye, for a flaw.", means: [I analyze Automata with interfacing, I analyze with interfacing, I analyze Automata with investigation]}
  - {said: "Worth sizing him up first, I think.", means: [I analyze Pawnbroker with surveillance, I analyze with surveillance, I analyze Pawnbroker with investigation]}
  - {said: "What would a wiser man do? Leave. I make a dash for the street.", means: I flee}
  - {said: "Cut my losses and scram, I think.", means: I flee}
  - {said: "Broken mirror, bare hand, call it one stress to me.", means: I take 1 stress}
  - {said: "Hold on, how stressed is he by now?", mentions: [stress]}
  - {said: "Before I commit, what's left in the way of bursts?", mentions: [burst]}
  - {said: "I never remember, how good is my Interfacing?", mentions: [interfacing]}
  - {said: "Do any two of these clocks agree?", fiction: true}
  - {said: "Odd to think that all this was somebody's best, once.", fiction: true}
  - {said: "I polish my spectacles, which is what I do instead of screaming.", fiction: true}
  - {said: "Didn't Aunt Vi have that stuffed owl? Hers had both eyes, though.", fiction: true}
  - {said: "Breakages must be paid for, indeed.", fiction: true}
  - {said: "Striking man, in a way, if you like cheekbones.", fiction: true}
- name: cain, a Norwegian mountain hut (plain and earnest)
  mode: solo
  scenario:
    system: cain
    place: a mountain hut in Norway
    characters: {Ingrid: {pronouns: she, stress: 1, pathos: 2, skills: {conditioning: 2, coordination: 2, negotiation: 0, investigation: 0, interfacing: 0}}}
    foes:
      Guide: {kind: anomaly, category: 1, in_palace: true, pronouns: he}
      Wolves: {kind: lesser, size: group}
  setup: [{say: start a conflict against Guide and Wolves}]
  lines:
  - {said: "I drive my ice axe into the Guide.", means: I attack Guide with force}
  - {said: "I take a burning log from the stove and club the Wolves with it.", means: I attack Wolves with force}
  - {said: "My crampons are still on. I kick him in the stomach.", means: I attack Guide with force}
  - {said: "Ingrid jabs the animals with a ski pole.", means: I attack Wolves with force}
  - {said: "There is no point in running in this storm, so I grab the frozen man and throw him against the wall.", means: I attack Guide with force}
  - {said: "I need this to count. I add a burst and chop at him with the wood splitter.", means: "I attack Guide with force, spending a burst"}
  - {said: "I break a stool over him.", means: I attack Guide with force}
  - {said: "When the first wolf puts its head in, I crush it with the door.", means: I attack Wolves with force}
  - {said: "I rest the hunting rifle on the windowsill and pick off the Wolves.", means: I attack Wolves with coordination}
  - {said: "I shoot a signal rocket at him.", means: I attack Guide with coordination}
  - {said: "He was my friend once. I put my pathos into the shot and aim for his heart.", means: "I attack Guide with coordination, extreme agony"}
  - {said: "From the loft, I throw my hunting knife at the mountaineer.", means: I attack Guide with coordination}
  - {said: "I fling hot coals at the beasts.", means: I attack Wolves with coordination}
  - {said: "She draws her bow and lets an arrow go at the Guide.", means: I attack Guide with coordination}
  - {said: "I strike him with psychic energy.", means: I attack Guide with mental}
  - {said: "Using only my thoughts, I break off the icicles and send them into the pack.", means: I attack Wolves with mental}
  - {said: "I accept the strain. I push into his mind and try to break it.", means: "I attack Guide with mental, taking strain"}
  - {said: "One burst goes to a telepathic attack on the Wolves.", means: I attack Wolves with mental}
  - {said: "I ski uphill with him behind me until his strength gives out.", means: I attack Guide with conditioning}
  - {said: "I stand tall and roar at the Wolves to make them cower.", means: I attack Wolves with authority}
  - {said: "\"I would have cut the rope too, Arne. Nobody hates you.\" I hope this reaches him.", means: I attack Guide with connection}
  - {said: "If he lets us be, I will carry his body down in spring, and I put that bargain to him.", means: I attack Guide with negotiation}
  - {said: "I bury myself in the snow and take him unawares.", means: I attack Guide with covert}
  - {said: "I alter the generator so it shocks him.", means: I attack Guide with interfacing}
  - {said: "The hut book shows that he knew about the weather. I make him face that fact.", means: I attack Guide with investigation}
  - {said: "I listen hard for his steps on the roof and attack the exact spot.", means: [I attack Guide with surveillance, I attack Guide with coordination, I attack Guide with force]}
  - {said: "I watch the Wolves to see which one leads them.", means: [I analyze Wolves with surveillance, I analyze with surveillance]}
  - {said: "I go through the clues again. I want to know what can destroy him.", means: [I analyze Guide with investigation, I analyze with investigation]}
  - {said: "I put on my skis and get away as fast as I can.", means: I flee}
  - {said: "Ingrid gives up the fight and retreats.", means: I flee}
  - {said: "Please add two stress to me for the cold.", means: I take 2 stress}
  - {said: "Is my stress high?", mentions: [stress]}
  - {said: "I am not sure how much pathos I have.", mentions: [pathos]}
  - {said: "What rating do I have in Conditioning?", mentions: [conditioning]}
  - {said: "The fire is getting low.", fiction: true}
  - {said: "He taught me to tie my first knot. I still do it his way.", fiction: true}
  - {said: "I blow on my fingers.", fiction: true}
  - {said: "The northern lights are out, and I wish I could enjoy them.", fiction: true}
  - {said: "I have never felt so far from home.", fiction: true}
  - {said: "A tear runs down her face. It freezes on the way.", fiction: true}
- name: cain, a Mexican street market (dictating)
  mode: solo
  scenario:
    system: cain
    place: a night market in Oaxaca
    characters: {Ximena: {pronouns: she, stress: 2, pathos: 2, skills: {force: 2, surveillance: 2, interfacing: 0, negotiation: 0, covert: 0}}}
    foes:
      Bride: {kind: anomaly, category: 1, in_palace: true, pronouns: she}
      Mariachis: {kind: lesser, size: group}
  setup: [{say: start a conflict against Bride and Mariachis}]
  lines:
  - {said: "I take the guitar off one of them and smash it over the rest of the band", means: I attack Mariachis with force}
  - {said: "meat cleaver into the bride", means: I attack Bride with force}
  - {said: "so there's a taco stand right I grab her by the veil and mash her face on the griddle", means: I attack Bride with force}
  - {said: "everybody else is running away but not me I go in swinging at the lady in white", means: I attack Bride with force}
  - {said: "uh piledriver her like a luchador with a burst", means: "I attack Bride with force, spending a burst"}
  - {said: "flip the fruit stall onto the musicians", means: I attack Mariachis with force}
  - {said: "I treat her like a piñata basically big stick lots of hitting", means: I attack Bride with force}
  - {said: "backhand her", means: I attack Bride with force}
  - {said: "I point a firework at the mariachis line it up carefully and let it go", means: I attack Mariachis with coordination}
  - {said: "two pistols both at her", means: I attack Bride with coordination}
  - {said: "pitch a sugar skull at the bride fastball right between the eyes", means: I attack Bride with coordination}
  - {said: "shoot the trumpet player sorry I mean shoot all of them the whole group", means: I attack Mariachis with coordination}
  - {said: "okay this is the big one all the pathos I slide under the table firing up at her", means: "I attack Bride with coordination, extreme agony"}
  - {said: "crack the bullwhip at her throat", means: [I attack Bride with coordination, I attack Bride with force]}
  - {said: "I make every candle flame leap on to her dress with my mind", means: I attack Bride with mental}
  - {said: "psychic feedback on the band", means: I attack Mariachis with mental}
  - {said: "don't take a burst off me I'll do strain and I rip at her soul with my powers", means: "I attack Bride with mental, taking strain"}
  - {said: "ximena's eyes roll back and she hammers the ghost with pure thought", means: I attack Bride with mental}
  - {said: "I say he didn't deserve you mija I got left too and I hold her gaze till she starts to come apart", means: I attack Bride with connection}
  - {said: "offer the players triple their fee to walk out on her", means: I attack Mariachis with negotiation}
  - {said: "I shout silencio and order them to drop the instruments", means: I attack Mariachis with authority}
  - {said: "blend into the parade with my face painted and stick her before she knows I'm there", means: I attack Bride with covert}
  - {said: "reroute the festival lights so the cable fries her", means: I attack Bride with interfacing}
  - {said: "dance her off her feet however many hours it takes", means: I attack Bride with conditioning}
  - {said: "I dug up the marriage records he already had a wife and I hit her with that", means: I attack Bride with investigation}
  - {said: "I keep my eyes peeled for the real one among the dancers and get her the second I clock her", means: [I attack Bride with surveillance, I attack Bride with force]}
  - {said: "listen to the music for a bit to pick out where the band is weakest", means: [I analyze Mariachis with surveillance, I analyze with surveillance]}
  - {said: "read her aura for a weakness", means: [I analyze Bride with mental, I analyze with mental]}
  - {said: "vamos I'm getting out of here", means: I flee}
  - {said: "you know what forget it I jump on the back of a moped and we're gone", means: I flee}
  - {said: "that scream was horrible mark me up two stress", means: I take 2 stress}
  - {said: "hey what's ximena's stress right now", mentions: [stress]}
  - {said: "bursts how many", mentions: [burst]}
  - {said: "can you tell me which skills I've got two in", mentions: [force|surveillance]}
  - {said: "marigold petals absolutely everywhere", fiction: true}
  - {said: "my abuela used to sing this one when she was chopping onions", fiction: true}
  - {said: "I cross myself quickly", fiction: true}
  - {said: "always the bridesmaid never the undead horror am I right", fiction: true}
  - {said: "the smell of the chocolate hits me and for a second I'm six again", fiction: true}
  - {said: "it's a shame really it's such a beautiful dress", fiction: true}
