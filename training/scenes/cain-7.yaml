# Model-written and model-labelled: imagined play. The scenes came first, then the lines, and the labels last.
situations:
# Wry and chatty. A drowned bride haunts a wedding-dress warehouse, with her mannequins.
- name: cain fight, the bridal warehouse
  mode: solo
  scenario:
    system: cain
    place: a bridal warehouse
    characters: {Odile: {pronouns: she, stress: 1, pathos: 2, skills: {force: 2, coordination: 2, authority: 0, interfacing: 0, negotiation: 0}}}
    foes:
      Bride: {kind: anomaly, category: 1, in_palace: true, pronouns: she}
      Mannequins: {kind: lesser, size: group}
  setup: [{say: start a conflict against Bride and Mannequins}]
  lines:
  - {said: "Something borrowed, something blue, something crowbar. Right across her teeth.", means: I attack Bride with force}
  - {said: "I deck the nearest dummy", means: I attack Mannequins with force}
  - {said: "Odile catches the bouquet, and by bouquet I mean her neck, and squeezes.", means: I attack Bride with force}
  - {said: "Run? In these shoes? I'll headbutt the woman instead.", means: I attack Bride with force}
  - {said: "A clothes rail to the plastic brigade's kneecaps, with a burst for good measure.", means: ["I attack Mannequins with force, spending a burst"]}
  - {said: "she gets my elbow", means: I attack Bride with force}
  - {said: "I object to this marriage, twice, with a nine millimetre.", means: I attack Bride with coordination}
  - {said: "potshots at the shop dummies", means: I attack Mannequins with coordination}
  - {said: "Mum always said never to run with scissors. She said nothing about lobbing them at a dead woman's eye, so off they go.", means: I attack Bride with coordination}
  - {said: "I've been hoarding pathos like coupons. All of it goes on one shot through her veil.", means: ["I attack Bride with coordination, extreme agony"]}
  - {said: "I frisbee a hatbox at Miss Havisham", means: I attack Bride with coordination}
  - {said: "I jog the mannequins round the aisles until their cheap little joints give out.", means: I attack Mannequins with conditioning}
  - {said: "Cardio, my old enemy. I hang on to her train and let her drag me till she's knackered.", means: I attack Bride with conditioning}
  - {said: "I tiptoe up behind her with the garrotte", means: I attack Bride with covert}
  - {said: "Posing as one more dummy, I wait for the other dummies to shuffle past and knife them from the rear.", means: I attack Mannequins with covert}
  - {said: "Never had a forklift licence. I hotwire it anyway and plough into the mannequins.", means: I attack Mannequins with interfacing}
  - {said: "I rewire the steam press to scald her", means: I attack Bride with interfacing}
  - {said: "I've dug up the cancelled order, and I hit her with the awkward fact that he never paid the deposit.", means: I attack Bride with investigation}
  - {said: "I keep a beady eye out for the moment the veil lifts and strike exactly then.", means: I attack Bride with surveillance}
  - {said: "I offer her a full refund to stand down", means: I attack Bride with negotiation}
  - {said: "Time for my floor manager voice. \"Back in the window, the lot of you, NOW.\"", means: I attack Mannequins with authority}
  - {said: "\"I got dumped too, love, and it does stop hurting,\" I tell her, horribly sincere.", means: I attack Bride with connection}
  - {said: "I give her a psychic migraine", means: I attack Bride with mental}
  - {said: "I melt the dummies with my brain and put the strain on my tab.", means: ["I attack Mannequins with mental, taking strain"]}
  - {said: "I watch how madam moves, for weak spots", means: [I analyze Bride with surveillance, I analyze with surveillance]}
  - {said: "Paperwork, my one true love. I comb the fitting ledger for a clue to what would undo her.", means: [I analyze Bride with investigation, I analyze with investigation]}
  - {said: "I put out a psychic feeler to learn what's animating those dummies.", means: [I analyze Mannequins with mental, I analyze with mental]}
  - {said: "Lovely ceremony, must dash. I'm out through the loading bay.", means: I flee}
  - {said: "Odile makes herself scarce", means: I flee}
  - {said: "Discretion being the better part of not dying, I leg it.", means: I flee}
  - {said: "Sat on a pincushion, so put me down for 1 stress.", means: I take 1 stress}
  - {said: "dare I ask about my stress?", mentions: [stress]}
  - {said: "How much pathos is left in the piggy bank?", mentions: [pathos]}
  - {said: "remind me how bad my negotiation is", mentions: [negotiation]}
  - {said: "Four grand for that much polyester. And they call her the monster.", fiction: true}
  - {said: "I fight back a sneeze", fiction: true}
  - {said: "My cousin ran away from her own wedding, and I've never respected anyone more.", fiction: true}
  - {said: "I shoot my cuffs", fiction: true}
  - {said: "The tannoy is still playing Pachelbel, naturally.", fiction: true}
  - {said: "ivory was never my colour", fiction: true}
# Eager newcomer. A ticket collector with too many arms on a stalled night train.
- name: cain fight, the night train
  mode: solo
  scenario:
    system: cain
    place: a stalled sleeper train
    characters: {Benji: {pronouns: he, stress: 2, pathos: 1, skills: {force: 2, connection: 2, covert: 0, surveillance: 0, authority: 0}}}
    foes:
      Conductor: {kind: anomaly, category: 1, in_palace: true, pronouns: he}
  setup: [{say: start a conflict against Conductor}]
  lines:
  - {said: "can I just punch him?", means: I attack Conductor with force}
  - {said: "Ooh, is there a fire extinguisher? I want to bash the ticket guy with it!", means: I attack Conductor with force}
  - {said: "Could Benji slam the compartment door on all those arms?", means: I attack Conductor with force}
  - {said: "I don't want to run away yet, I want to tackle him!", means: I attack Conductor with force}
  - {said: "I think I get an extra die for a burst, right? I'll use one and swing my sword!", means: ["I attack Conductor with force, spending a burst"]}
  - {said: "let me kick the monster!", means: I attack Conductor with force}
  - {said: "Wait, I have a gun?! Okay, I fire it at him!", means: I attack Conductor with coordination}
  - {said: "can I chuck a teapot at his head", means: I attack Conductor with coordination}
  - {said: "Would it be okay if I aimed really carefully and shot the lantern out of his chest?", means: I attack Conductor with coordination}
  - {said: "I'd love to try that pathos thing while I throw my knife at him.", means: ["I attack Conductor with coordination, extreme agony"]}
  - {said: "pew pew, both pistols!", means: I attack Conductor with coordination}
  - {said: "Can I make him chase me up and down the carriages until he's worn out?", means: I attack Conductor with conditioning}
  - {said: "Am I allowed to hide in the luggage rack and stab him when he walks under?", means: I attack Conductor with covert}
  - {said: "sneak attack, please!", means: I attack Conductor with covert}
  - {said: "Trains have electric doors, don't they? I hack them so they crush him!", means: I attack Conductor with interfacing}
  - {said: "Can I use the clues from the crash report against him, like a detective proving he did it?", means: I attack Conductor with investigation}
  - {said: "Maybe I could track his reflection in the window and get him the second he looks away?", means: I attack Conductor with surveillance}
  - {said: "can I bribe him into backing off?", means: I attack Conductor with negotiation}
  - {said: "This might be silly. I flash my badge and order him off the train!", means: I attack Conductor with authority}
  - {said: "Aw, he's just lonely! Can I tell him his daughter still misses him, so he stops?", means: I attack Conductor with connection}
  - {said: "I wanna appeal to his heart", means: I attack Conductor with connection}
  - {said: "mind blast, can I mind blast?", means: I attack Conductor with mental}
  - {said: "I'm okay with getting strain if it lets me crush him with telekinesis!", means: ["I attack Conductor with mental, taking strain"]}
  - {said: "How about I use a burst and zap the inspector psychically?", means: I attack Conductor with mental}
  - {said: "can I watch him for a pattern?", means: [I analyze Conductor with surveillance, I analyze with surveillance]}
  - {said: "Those punched tickets have to mean something! I go through them to figure out his weakness.", means: [I analyze Conductor with investigation, I analyze with investigation]}
  - {said: "Is it possible to pull up the train's computer logs and learn how he works?", means: [I analyze Conductor with interfacing, I analyze with interfacing]}
  - {said: "can I run away please", means: I flee}
  - {said: "Nope nope nope! I jump off the train and don't look back!", means: I flee}
  - {said: "I think Benji had better escape while he still has legs.", means: I flee}
  - {said: "That would totally freak him out, so can I give myself 2 stress?", means: I take 2 stress}
  - {said: "how many bursts do I get?", mentions: [burst]}
  - {said: "Sorry, still learning the sheet. What's my force number?", mentions: [force]}
  - {said: "am I injured at all?", mentions: [injur]}
  - {said: "oh wow, that's so creepy", fiction: true}
  - {said: "Benji's heart is pounding like crazy!", fiction: true}
  - {said: "He's never been on a sleeper train before. He thought there'd be more mints.", fiction: true}
  - {said: "I grip my lucky keyring", fiction: true}
  - {said: "I imagine snow is hitting the windows really softly.", fiction: true}
  - {said: "I gulp loudly", fiction: true}
# Brisk veteran. A furnace-bodied foreman and his slag crew.
- name: cain fight, the foundry
  mode: solo
  scenario:
    system: cain
    place: a derelict foundry
    characters: {Kovac: {pronouns: he, stress: 3, pathos: 3, skills: {coordination: 2, covert: 2, connection: 0, negotiation: 0, investigation: 0}}}
    foes:
      Foreman: {kind: anomaly, category: 2, in_palace: true, pronouns: he}
      Slaglings: {kind: lesser, size: group}
  setup: [{say: start a conflict against Foreman and Slaglings}]
  lines:
  - {said: "Melee on the boss.", means: I attack Foreman with force}
  - {said: "Cleave through the adds.", means: I attack Slaglings with force}
  - {said: "Close to contact and put the sledge into Foreman, burst for plus one.", means: ["I attack Foreman with force, spending a burst"]}
  - {said: "No retreat. Shield bash, big guy.", means: I attack Foreman with force}
  - {said: "Nova round. Dumping pathos into an overhead chop on the main target.", means: ["I attack Foreman with force, extreme agony"]}
  - {said: "Double tap, his centre mass.", means: I attack Foreman with coordination}
  - {said: "Frag out on the mob.", means: I attack Slaglings with coordination}
  - {said: "Action economy's against me. Thinning the minions with the SMG.", means: I attack Slaglings with coordination}
  - {said: "Called shot on his furnace door, and tick off a burst for the die.", means: ["I attack Foreman with coordination, spending a burst"]}
  - {said: "Holding the exit open for later but staying in, rifle on Foreman.", means: I attack Foreman with coordination}
  - {said: "Mag dump into him, agony on.", means: ["I attack Foreman with coordination, extreme agony"]}
  - {said: "Kite the trash along the gantry until they gas out.", means: I attack Slaglings with conditioning}
  - {said: "Attrition play. I tank the heat and outlast him.", means: I attack Foreman with conditioning}
  - {said: "Backstab the boss from stealth.", means: I attack Foreman with covert}
  - {said: "Silent takedowns on the stragglers in the pack, one at a time.", means: I attack Slaglings with covert}
  - {said: "Environmental kill. Override the crane controls, ladle comes down on the mooks.", means: I attack Slaglings with interfacing}
  - {said: "Cashing in my legwork on the accident file to slash his talisman.", means: I attack Foreman with investigation}
  - {said: "Overwatch from the catwalk, punishing him the instant I spot a tell.", means: I attack Foreman with surveillance}
  - {said: "Social damage, I pitch him severance terms.", means: I attack Foreman with negotiation}
  - {said: "Pull rank on the crew.", means: I attack Slaglings with authority}
  - {said: "Zero dice, I know. Empathy angle on him anyway, the men he lost.", means: I attack Foreman with connection}
  - {said: "Psi AoE on the swarm.", means: I attack Slaglings with mental}
  - {said: "Saving my bursts, so I eat strain to mind-spike Foreman.", means: ["I attack Foreman with mental, taking strain"]}
  - {said: "Intimidate the boss into folding.", means: I attack Foreman with authority}
  - {said: "Recon turn. Eyes on his attack cycle, looking for the gap.", means: [I analyze Foreman with surveillance, I analyze with surveillance]}
  - {said: "Lore check for the boss's vulnerabilities.", means: [I analyze Foreman with investigation, I analyze with investigation]}
  - {said: "Running a thermal scan off the tablet to profile the adds.", means: [I analyze Slaglings with interfacing, I analyze with interfacing]}
  - {said: "Disengage and exfil.", means: I flee}
  - {said: "This is a wipe. Pop smoke, break contact.", means: I flee}
  - {said: "Calling the op and pulling out by the rail spur.", means: I flee}
  - {said: "Mark me two stress for the heat.", means: I take 2 stress}
  - {said: "Burst count?", mentions: [burst]}
  - {said: "Give me a read on my stress track before I commit.", mentions: [stress]}
  - {said: "What am I rolling for covert?", mentions: [covert]}
  - {said: "Kovac cracks his neck.", fiction: true}
  - {said: "Lost a whole squad in a place like this. Good campaign.", fiction: true}
  - {said: "Flavour only, the sweat is cutting tracks through the soot on his face.", fiction: true}
  - {said: "Classic lava level.", fiction: true}
  - {said: "I strike a match for the cigarette I've been saving.", fiction: true}
  - {said: "\"Not paid enough for this,\" he says to nobody.", fiction: true}
# Literary. A heron-headed widow in a ruined glasshouse.
- name: cain fight, the glasshouse
  mode: solo
  scenario:
    system: cain
    place: a ruined glasshouse
    characters: {Isaure: {pronouns: she, stress: 0, pathos: 2, skills: {connection: 2, surveillance: 2, interfacing: 0, conditioning: 0, authority: 0}}}
    foes:
      Heron: {kind: anomaly, category: 1, in_palace: true, pronouns: it}
  setup: [{say: start a conflict against Heron}]
  lines:
  - {said: "The spade rises, catches the moon, and descends upon that long grey neck.", means: I attack Heron with force}
  - {said: "I break its wing across my knee.", means: I attack Heron with force}
  - {said: "Flight would be wisdom. Isaure, who has never been wise, drives her sabre into the bird.", means: I attack Heron with force}
  - {said: "All my hoarded pathos I pour into a single blow of the axe.", means: ["I attack Heron with force, extreme agony"]}
  - {said: "My fist finds feather, then bone.", means: I attack Heron with force}
  - {said: "We go down together among the ferns, and I bear its skull against the flagstones again and again.", means: I attack Heron with force}
  - {said: "The revolver speaks.", means: I attack Heron with coordination}
  - {said: "A shard of pane leaves my fingers, spinning, bound for its yellow eye.", means: I attack Heron with coordination}
  - {said: "There is a stillness between heartbeats. In it I spend a burst and loose the arrow.", means: ["I attack Heron with coordination, spending a burst"]}
  - {said: "I answer the creature in lead.", means: I attack Heron with coordination}
  - {said: "With a seamstress's quick precision she flicks three needles into its breast.", means: I attack Heron with coordination}
  - {said: "Let it thrash. I have more breath than it has, and I cling on until its strength is spent.", means: I attack Heron with conditioning}
  - {said: "Unseen among the palms, I bring the knife to its back.", means: I attack Heron with covert}
  - {said: "The old boiler still remembers its trade. I coax valve and dial until the pipes vent upon the thing.", means: I attack Heron with interfacing}
  - {said: "Letter by dated letter, I lay before it the evidence that unmakes its story.", means: I attack Heron with investigation}
  - {said: "I out-watch the watcher, and strike when it blinks.", means: I attack Heron with surveillance}
  - {said: "\"The garden for the child,\" I propose, \"and you will get no fairer bargain.\"", means: I attack Heron with negotiation}
  - {said: "I bid it kneel.", means: I attack Heron with authority}
  - {said: "Somewhere under the plumage is a widow. It is to her I speak, gently, of my own dead.", means: I attack Heron with connection}
  - {said: "I wound it with pity.", means: I attack Heron with connection}
  - {said: "My thought closes on it like frost.", means: I attack Heron with mental}
  - {said: "Let the strain come, and stay. I unfold my mind and set the fowl alight.", means: ["I attack Heron with mental, taking strain"]}
  - {said: "In the voice of every magistrate who ever lived, a burst burning behind it, I command the beast to yield.", means: ["I attack Heron with authority, spending a burst"]}
  - {said: "Out of the dark, my ambush.", means: I attack Heron with covert}
  - {said: "I study its gait for some frailty.", means: [I analyze Heron with surveillance, I analyze with surveillance]}
  - {said: "From the small bones in its nest I try to deduce what manner of thing it is, and what it fears.", means: [I analyze Heron with investigation, I analyze with investigation]}
  - {said: "Every monster is a grief. I open my heart to this one, seeking only to understand where it hurts.", means: [I analyze Heron with connection, I analyze with connection]}
  - {said: "I take to my heels.", means: I flee}
  - {said: "Isaure abandons the field, and the wet lawns receive her running.", means: I flee}
  - {said: "Courage has its tides, and mine is out. I fly that place.", means: I flee}
  - {said: "Its cry lodges in me; write down one stress.", means: I take 1 stress}
  - {said: "How heavy lies my stress?", mentions: [stress]}
  - {said: "Tell me what store of pathos remains to her.", mentions: [pathos]}
  - {said: "Do I bear any injuries?", mentions: [injur]}
  - {said: "Rain beats upon the broken panes.", fiction: true}
  - {said: "My father kept orchids. He spoke to them more kindly than to us.", fiction: true}
  - {said: "A curl escapes her hood.", fiction: true}
  - {said: "It strikes me that nothing here has been watered in years, and yet it all blooms.", fiction: true}
  - {said: "I throw back my hair.", fiction: true}
  - {said: "How tired the moon looks, caught in all that iron.", fiction: true}
# Phone typist. A mascot suit with nobody inside, and its claw-machine toys.
- name: cain fight, the arcade
  mode: solo
  scenario:
    system: cain
    place: a seaside arcade
    characters: {Jaz: {pronouns: they, stress: 2, pathos: 2, skills: {interfacing: 2, coordination: 2, authority: 0, investigation: 0, conditioning: 0}}}
    foes:
      Mascot: {kind: anomaly, category: 1, in_palace: true, pronouns: he}
      Plushies: {kind: lesser, size: group}
  setup: [{say: start a conflict against Mascot and Plushies}]
  lines:
  - {said: "smack him w a stool", means: I attack Mascot with force}
  - {said: "stomp teh toys", means: I attack Plushies with force}
  - {said: "not leavin lol. bat to his big foam head", means: I attack Mascot with force}
  - {said: "gonna rip the stuffing outta the teddies w my bare hands tbh", means: I attack Plushies with force}
  - {said: "dropkick masoct +1 burst", means: ["I attack Mascot with force, spending a burst"]}
  - {said: "ok hes asking for it. suplex thru the air hockey table", means: I attack Mascot with force}
  - {said: "shoot costume guy", means: I attack Mascot with coordination}
  - {said: "yeet skeeballs @ the plushies", means: I attack Plushies with coordination}
  - {said: "use my pathos n go for a headshot on him pls", means: ["I attack Mascot with coordination, extreme agony"]}
  - {said: "soz was on the bus. shotty blast into the bears", means: I attack Plushies with coordination}
  - {said: "cld run but nah im throwin darts at his eyes", means: I attack Mascot with coordination}
  - {said: "do laps round the machines til he collapses, that suit must b boiling", means: I attack Mascot with conditioning}
  - {said: "sneak round n shank him", means: I attack Mascot with covert}
  - {said: "hack the claw 2 shred the toys", means: I attack Plushies with interfacing}
  - {said: "omg idea. overload the dance machine while hes stood on it, spend a burst", means: ["I attack Mascot with interfacing, spending a burst"]}
  - {said: "hit him w the proof i dug up abt who died in the suit", means: I attack Mascot with investigation}
  - {said: "track the lil guys in the ceiling mirror n nail em as they pop out", means: I attack Plushies with surveillance}
  - {said: "offer him all my tix if he quits", means: I attack Mascot with negotiation}
  - {said: "yell at the teddys 2 SIT like im their boss", means: I attack Plushies with authority}
  - {said: "kinda feel bad 4 him ngl. i tell him the kids rly did love him n he can rest", means: I attack Mascot with connection}
  - {said: "brain zap on mascot", means: I attack Mascot with mental}
  - {said: "psychic wave on the stuffies, ill take strain idc", means: ["I attack Plushies with mental, taking strain"]}
  - {said: "they dont know im under the counter. ambush the plushys", means: I attack Plushies with covert}
  - {said: "tk crush his head w a burst", means: I attack Mascot with mental}
  - {said: "scope him out 4 weak pts", means: [I analyze Mascot with surveillance, I analyze with surveillance]}
  - {said: "hang on. diggin thru the staff files 2 work out wat hurts him", means: [I analyze Mascot with investigation, I analyze with investigation]}
  - {said: "use my psychic sense 2 see wats controlling the toys", means: [I analyze Plushies with mental, I analyze with mental]}
  - {said: "gtfo", means: I flee}
  - {said: "yh no. jaz dips out the fire exit", means: I flee}
  - {said: "bail n sprint down the pier asap", means: I flee}
  - {said: "+1 stress 4 me", means: I take 1 stress}
  - {said: "hw much stress rn", mentions: [stress]}
  - {said: "any bursts left??", mentions: [burst]}
  - {said: "forgot lol. whats my interfacing at", mentions: [interfacing]}
  - {said: "lmaooo cursed", fiction: true}
  - {said: "used 2 smash the high score here every summer", fiction: true}
  - {said: "jaz pops their gum", fiction: true}
  - {said: "carpets sticky. whole place stinks of donuts n feet", fiction: true}
  - {said: "wld kill for some chips rn", fiction: true}
  - {said: "my mascara is def running", fiction: true}
# Thinks aloud. A dead anaesthetist in a shut hospital wing.
- name: cain fight, the operating theatre
  mode: solo
  scenario:
    system: cain
    place: an abandoned operating theatre
    characters: {Tobias: {pronouns: he, stress: 1, pathos: 3, skills: {investigation: 2, force: 2, covert: 0, connection: 0, interfacing: 0}}}
    foes:
      Anaesthetist: {kind: anomaly, category: 2, in_palace: true, pronouns: she}
  setup: [{say: start a conflict against Anaesthetist}]
  lines:
  - {said: "What's the heaviest thing in here? The oxygen tank, surely, so that's what I club her with.", means: I attack Anaesthetist with force}
  - {said: "Since she needs that mask to breathe, I wrench it off her face, tubes and all.", means: I attack Anaesthetist with force}
  - {said: "hm, a knee to the gut, I suppose", means: I attack Anaesthetist with force}
  - {said: "Should I flee? No, she'd only follow. I ram the gurney into her.", means: I attack Anaesthetist with force}
  - {said: "I hack at the doctor with the bone saw, using pathos, because what else am I saving it for?", means: ["I attack Anaesthetist with force, extreme agony"]}
  - {said: "why not just thump her", means: I attack Anaesthetist with force}
  - {said: "I shoot her. Probably unwise with all this gas about.", means: I attack Anaesthetist with coordination}
  - {said: "Scalpels are basically darts, aren't they, so I send a couple her way.", means: I attack Anaesthetist with coordination}
  - {said: "One die isn't enough, so a burst goes on this pistol shot.", means: ["I attack Anaesthetist with coordination, spending a burst"]}
  - {said: "well, bullets then", means: I attack Anaesthetist with coordination}
  - {said: "I could study her all night and be none the wiser. Better to pitch the ether bottle at her head.", means: I attack Anaesthetist with coordination}
  - {said: "Who can go longer without air, her or me? I hold my breath and keep her working till she flags.", means: I attack Anaesthetist with conditioning}
  - {said: "She can't see past that lamp, which is why I creep round it and stick her with her own syringe.", means: I attack Anaesthetist with covert}
  - {said: "maybe rig the defibrillator to shock her, yes", means: I attack Anaesthetist with interfacing}
  - {said: "The doses in the chart don't add up, do they? I confront her with every falsified figure.", means: I attack Anaesthetist with investigation}
  - {said: "right, I turn the inquest findings on her", means: I attack Anaesthetist with investigation}
  - {said: "If I listen for the hiss I'll know where she is in the fog, so I do, and strike at the sound.", means: I attack Anaesthetist with surveillance}
  - {said: "Everyone wants something. I dangle a cleared name in exchange for her surrender.", means: I attack Anaesthetist with negotiation}
  - {said: "Doctors obey consultants, so I bark at her to step away from that table.", means: I attack Anaesthetist with authority}
  - {said: "perhaps kindness, I tell her she's forgiven", means: I attack Anaesthetist with connection}
  - {said: "fine, telepathic assault it is", means: I attack Anaesthetist with mental}
  - {said: "Is it worth the strain? It is, and I take it to force a nightmare into her head.", means: ["I attack Anaesthetist with mental, taking strain"]}
  - {said: "let's see, stamina, I wear her down", means: I attack Anaesthetist with conditioning}
  - {said: "a bit of haggling might break her, so I haggle", means: I attack Anaesthetist with negotiation}
  - {said: "Why does she keep guarding her left? I hold off and observe until I know.", means: [I analyze Anaesthetist with surveillance, I analyze with surveillance]}
  - {said: "There must be a flaw in her somewhere, so I reason it out from the case notes.", means: [I analyze Anaesthetist with investigation, I analyze with investigation]}
  - {said: "okay, read her aura for a weakness", means: [I analyze Anaesthetist with mental, I analyze with mental]}
  - {said: "Can I win this? I really can't. Out through the scrub room I go.", means: I flee}
  - {said: "on reflection, I retreat", means: I flee}
  - {said: "Dead men file no reports, so Tobias makes a break for the stairs.", means: I flee}
  - {said: "I did breathe some of that, so in fairness I should take 2 stress.", means: I take 2 stress}
  - {said: "now where's my stress got to?", mentions: [stress]}
  - {said: "Was it two pathos I had, or three?", mentions: [pathos]}
  - {said: "how good am I at investigation, again?", mentions: [investigation]}
  - {said: "Why are hospitals always this green? Somebody must have chosen it.", fiction: true}
  - {said: "I had my tonsils cut out in a room just like this one.", fiction: true}
  - {said: "funny how the clock still runs", fiction: true}
  - {said: "I push my glasses up, not that it helps.", fiction: true}
  - {said: "I wonder if she ever dreams", fiction: true}
  - {said: "Am I frightened? A little, I think, around the knees.", fiction: true}
# Plain and earnest. A walking scarecrow and its crows.
- name: cain fight, the barn
  mode: solo
  scenario:
    system: cain
    place: a threshing barn
    characters: {Ruth: {pronouns: she, stress: 2, pathos: 1, skills: {conditioning: 2, force: 2, interfacing: 0, covert: 0, negotiation: 0}}}
    foes:
      Scarecrow: {kind: anomaly, category: 1, in_palace: true, pronouns: he}
      Rooks: {kind: lesser, size: group}
  setup: [{say: start a conflict against Scarecrow and Rooks}]
  lines:
  - {said: "I run him through with the pitchfork.", means: I attack Scarecrow with force}
  - {said: "I swat the birds with a shovel.", means: I attack Rooks with force}
  - {said: "The children are still in the loft, so I cannot run. I charge the straw man and knock him down.", means: I attack Scarecrow with force}
  - {said: "Ruth takes hold of his arm and pulls until it tears off.", means: I attack Scarecrow with force}
  - {said: "I would like to spend one burst and cut at his legs with the scythe.", means: ["I attack Scarecrow with force, spending a burst"]}
  - {said: "I fire both barrels at the flock.", means: I attack Rooks with coordination}
  - {said: "Straw burns easily. I toss the oil lamp at his chest.", means: I attack Scarecrow with coordination}
  - {said: "I sling stones at the crows.", means: I attack Rooks with coordination}
  - {said: "This shot has to count. I use my pathos and put a bullet in his sack head.", means: ["I attack Scarecrow with coordination, extreme agony"]}
  - {said: "I steady my rifle on the cart and pick the birds off the rafters.", means: I attack Rooks with coordination}
  - {said: "I outlast him.", means: I attack Scarecrow with conditioning}
  - {said: "I grew up doing farm work all day. I keep the crows flying after me until they drop from tiredness.", means: I attack Rooks with conditioning}
  - {said: "I crawl quietly behind the bales and slit his back open before he notices me.", means: I attack Scarecrow with covert}
  - {said: "I get the threshing machine going and set its controls to drag him in.", means: I attack Scarecrow with interfacing}
  - {said: "I have worked out whose coat he wears, and I use that discovery against him.", means: I attack Scarecrow with investigation}
  - {said: "I keep careful watch on the birds and catch each one as it begins its dive.", means: I attack Rooks with surveillance}
  - {said: "I bargain with him to give up.", means: I attack Scarecrow with negotiation}
  - {said: "I stand as tall as I can. \"Get off this land,\" I order him.", means: I attack Scarecrow with authority}
  - {said: "I remind him kindly of the family he once protected, hoping it will soften him.", means: I attack Scarecrow with connection}
  - {said: "I scatter the rooks with my powers.", means: I attack Rooks with mental}
  - {said: "I accept the strain and pull his stitches apart with my mind.", means: ["I attack Scarecrow with mental, taking strain"]}
  - {said: "I snap his pole in two.", means: I attack Scarecrow with force}
  - {said: "I shout the flock into submission.", means: I attack Rooks with authority}
  - {said: "I trample the ones pecking at the floor.", means: I attack Rooks with force}
  - {said: "I do not attack yet. I look closely at the birds to see how they can be beaten.", means: [I analyze Rooks with surveillance, I analyze with surveillance]}
  - {said: "I examine the straw he dropped for clues to his weakness.", means: [I analyze Scarecrow with investigation, I analyze with investigation]}
  - {said: "I try to understand what he is feeling, so that I know how to reach him later.", means: [I analyze Scarecrow with connection, I analyze with connection]}
  - {said: "I run for my life.", means: I flee}
  - {said: "I am sorry, but I can't do this alone. I leave the fight to find help.", means: I flee}
  - {said: "Ruth gets away across the field.", means: I flee}
  - {said: "Please add one stress to Ruth.", means: I take 1 stress}
  - {said: "How stressed is Ruth now?", mentions: [stress]}
  - {said: "I want to plan properly. Could you tell me the number of bursts I have?", mentions: [burst]}
  - {said: "What is my conditioning rating?", mentions: [conditioning]}
  - {said: "I miss my brother.", fiction: true}
  - {said: "I knock the chaff off my sleeves.", fiction: true}
  - {said: "It was a good harvest this year. It is a shame nobody brought it in.", fiction: true}
  - {said: "Ruth promised herself long ago that she would never be the kind who runs.", fiction: true}
  - {said: "Thin light comes through the gaps in the boards.", fiction: true}
  - {said: "My hands are shaking.", fiction: true}
# Dictating. A bloated lifeguard in a drained public baths.
- name: cain fight, the public baths
  mode: solo
  scenario:
    system: cain
    place: a municipal swimming baths
    characters: {Marek: {pronouns: he, stress: 1, pathos: 2, skills: {force: 2, authority: 2, investigation: 0, surveillance: 0, covert: 0}}}
    foes:
      Lifeguard: {kind: anomaly, category: 1, in_palace: true, pronouns: he}
  setup: [{say: start a conflict against Lifeguard}]
  lines:
  - {said: "okay I whack him with the rescue pole", means: I attack Lifeguard with force}
  - {said: "so I get him by the whistle cord and bounce his face off the tiles", means: I attack Lifeguard with force}
  - {said: "no I'm not backing out I've come too far for that I shoulder him into the deep end", means: I attack Lifeguard with force}
  - {said: "um uppercut", means: I attack Lifeguard with force}
  - {said: "use a burst on this one and bring the hammer down on his collarbone", means: ["I attack Lifeguard with force, spending a burst"]}
  - {said: "I throw a left hook at the drowned man", means: I attack Lifeguard with force}
  - {said: "open fire on him", means: I attack Lifeguard with coordination}
  - {said: "there's those rubber diving bricks lying around right I hurl one at his nose", means: I attack Lifeguard with coordination}
  - {said: "I was going to shoot the lights no wait shoot him just shoot him", means: I attack Lifeguard with coordination}
  - {said: "line up the harpoon gun and let it go with all my pathos behind it", means: ["I attack Lifeguard with coordination, extreme agony"]}
  - {said: "flare pistol at his chest please", means: I attack Lifeguard with coordination}
  - {said: "I used to swim for the county so I make him follow me length after length till he's got nothing left", means: I attack Lifeguard with conditioning}
  - {said: "duck into a cubicle and jump him when he's gone by", means: I attack Lifeguard with covert}
  - {said: "I reprogram the filter pumps so they suck him against the grate", means: I attack Lifeguard with interfacing}
  - {said: "I found the rota earlier it shows he left his post I throw that evidence in his face", means: I attack Lifeguard with investigation}
  - {said: "follow the ripples with my eyes and get him right as he surfaces", means: I attack Lifeguard with surveillance}
  - {said: "I say look let's do a deal you stop this and I keep the pool open", means: I attack Lifeguard with negotiation}
  - {said: "order him out of the water", means: I attack Lifeguard with authority}
  - {said: "right sergeant major time I roar at him that he is relieved of duty and I'm putting a burst in", means: ["I attack Lifeguard with authority, spending a burst"]}
  - {said: "really softly I go it wasn't your fault mate nobody could have saved her", means: I attack Lifeguard with connection}
  - {said: "boil him with my mind", means: I attack Lifeguard with mental}
  - {said: "go psychic on the thing and I'll have the strain instead of paying", means: ["I attack Lifeguard with mental, taking strain"]}
  - {said: "er short the pool lights to electrocute him", means: I attack Lifeguard with interfacing}
  - {said: "just tire the guy out", means: I attack Lifeguard with conditioning}
  - {said: "size him up from a distance", means: [I analyze Lifeguard with surveillance, I analyze with surveillance]}
  - {said: "hang on the accident book's here I go through that to find out what he's vulnerable to", means: [I analyze Lifeguard with investigation, I analyze with investigation]}
  - {said: "peek inside his mind only to learn what scares him", means: [I analyze Lifeguard with mental, I analyze with mental]}
  - {said: "get me out of here", means: I flee}
  - {said: "yeah that's enough for one night I'm over the turnstile and gone", means: I flee}
  - {said: "Marek scarpers through the changing rooms and out to the street", means: I flee}
  - {said: "I swallowed some of that water which is disgusting give me one stress", means: I take 1 stress}
  - {said: "read me my stress", mentions: [stress]}
  - {said: "sorry I can't see the screen have I got any pathos", mentions: [pathos]}
  - {said: "what's my authority score", mentions: [authority]}
  - {said: "the chlorine really hits you", fiction: true}
  - {said: "there's a sign that says no running no bombing which is a bit rich", fiction: true}
  - {said: "I wring out my tie", fiction: true}
  - {said: "my dad threw me in a pool when I was five that's how we learned in those days", fiction: true}
  - {said: "everything echoes in here even my breathing", fiction: true}
  - {said: "under my breath I go come on Marek", fiction: true}
# Deadpan office wit. A many-mouthed auditor and its temps.
- name: cain fight, the thirteenth floor
  mode: solo
  scenario:
    system: cain
    place: an open-plan office
    characters: {Priya: {pronouns: she, stress: 3, pathos: 1, skills: {negotiation: 2, interfacing: 2, conditioning: 0, covert: 0, connection: 0}}}
    foes:
      Auditor: {kind: anomaly, category: 2, in_palace: true, pronouns: it}
      Temps: {kind: lesser, size: group}
  setup: [{say: start a conflict against Auditor and Temps}]
  lines:
  - {said: "I introduce its face to the photocopier", means: I attack Auditor with force}
  - {said: "Per my last punch, here is another, addressed to the accountant.", means: I attack Auditor with force}
  - {said: "Restructuring time. I wade into the interns with the blade off the paper guillotine.", means: I attack Temps with force}
  - {said: "A sensible person would be halfway down the fire stairs, whereas I am tipping a filing cabinet onto the thing.", means: I attack Auditor with force}
  - {said: "keyboard, meet skull, the big one's", means: I attack Auditor with force}
  - {said: "I expense one burst and bodycheck the agency staff through a partition.", means: ["I attack Temps with force, spending a burst"]}
  - {said: "It gets three bullet points from my Glock.", means: I attack Auditor with coordination}
  - {said: "I wing a stapler at the bean counter", means: I attack Auditor with coordination}
  - {said: "You're all fired. Well, fired upon, from behind reception, on full auto.", means: I attack Temps with coordination}
  - {said: "Nine years of pathos and no pay rise go into the round I put between its spectacles.", means: ["I attack Auditor with coordination, extreme agony"]}
  - {said: "I pelt the underlings with mugs", means: I attack Temps with coordination}
  - {said: "Lift's out, what a pity. I lead the temps up twenty flights and let the stairs finish them.", means: I attack Temps with conditioning}
  - {said: "Being invisible at work finally pays off as I slip behind it with a letter opener.", means: I attack Auditor with covert}
  - {said: "I feed it ransomware", means: I attack Auditor with interfacing}
  - {said: "Have they tried being turned off and on again? I spike the mains through all their headsets.", means: I attack Temps with interfacing}
  - {said: "I audit the Auditor, skewering it with each discrepancy I found in its own books.", means: I attack Auditor with investigation}
  - {said: "With the CCTV telling me which cubicle it's in, I catch it right as it stands up.", means: I attack Auditor with surveillance}
  - {said: "I poach its minions with permanent contracts", means: I attack Temps with negotiation}
  - {said: "\"Settle now for sixty percent or get nothing,\" I tell the horror, sliding a figure across.", means: I attack Auditor with negotiation}
  - {said: "I deploy the most feared words in the language. \"My office. Now,\" I snap at it.", means: I attack Auditor with authority}
  - {said: "I ask the poor drones when anyone last thanked them, and watch the solidarity do its damage.", means: I attack Temps with connection}
  - {said: "I shred it telekinetically", means: I attack Auditor with mental}
  - {said: "What's a little more strain? I take some and scramble the temps' brains with mine.", means: ["I attack Temps with mental, taking strain"]}
  - {said: "I throttle it with my lanyard", means: I attack Auditor with force}
  - {said: "I do my due diligence on the creature, combing its memos for a soft spot.", means: [I analyze Auditor with investigation, I analyze with investigation]}
  - {said: "Performance review. I observe the temps and note their areas of weakness.", means: [I analyze Temps with surveillance, I analyze with surveillance]}
  - {said: "I trawl its hard drive for vulnerabilities", means: [I analyze Auditor with interfacing, I analyze with interfacing]}
  - {said: "I tender my resignation by sprinting out of the building.", means: I flee}
  - {said: "Gosh, is that the time? Priya bolts.", means: I flee}
  - {said: "I beat a hasty retreat", means: I flee}
  - {said: "It used the word synergy. That's 1 stress to me, log it.", means: I take 1 stress}
  - {said: "Quick wellness check, where are we on stress?", mentions: [stress]}
  - {said: "what's left in the burst budget?", mentions: [burst]}
  - {said: "Is my covert as dismal as I remember?", mentions: [covert]}
  - {said: "This could have been an email.", fiction: true}
  - {said: "I once ran a workshop on conflict resolution. There were biscuits.", fiction: true}
  - {said: "even the ficus has given up", fiction: true}
  - {said: "I blow on my cold coffee out of habit", fiction: true}
  - {said: "Somewhere a printer is jamming, and I find that oddly comforting.", fiction: true}
  - {said: "these heels are murdering me", fiction: true}
# Polite, hesitant newcomer. A stuffed bear come alive in a museum.
- name: cain fight, the museum
  mode: solo
  scenario:
    system: cain
    place: a natural history museum
    characters: {Wren: {pronouns: she, stress: 1, pathos: 2, skills: {covert: 2, investigation: 2, authority: 0, conditioning: 0, negotiation: 0}}}
    foes:
      Grizzly: {kind: anomaly, category: 1, in_palace: true, pronouns: it}
  setup: [{say: start a conflict against Grizzly}]
  lines:
  - {said: "May I wallop the bear with a mammoth bone?", means: I attack Grizzly with force}
  - {said: "is stabbing allowed? I stab it", means: I attack Grizzly with force}
  - {said: "My friend said I should run from this one. I'd rather climb on its back and pummel it, though!", means: I attack Grizzly with force}
  - {said: "Any chance I could heave the big display case over on top of it?", means: I attack Grizzly with force}
  - {said: "I'll try bopping its snout", means: I attack Grizzly with force}
  - {said: "If it's not against the rules I'll add my pathos and slice its belly seam open.", means: ["I attack Grizzly with force, extreme agony"]}
  - {said: "could I shoot the animal?", means: I attack Grizzly with coordination}
  - {said: "There'd be spears in the Stone Age exhibit, wouldn't there? Let me launch one at it like a javelin!", means: I attack Grizzly with coordination}
  - {said: "Do you mind if Wren spends a burst and goes for its glass eye with her crossbow?", means: ["I attack Grizzly with coordination, spending a burst"]}
  - {said: "ooh, I fling fossils at it", means: I attack Grizzly with coordination}
  - {said: "First time firing a gun in a game! Here goes, right at its chest.", means: I attack Grizzly with coordination}
  - {said: "What if I keep running circles round it, not away, until its old stitching gives out?", means: I attack Grizzly with conditioning}
  - {said: "can I pounce from hiding?", means: I attack Grizzly with covert}
  - {said: "I'm good at sneaky stuff, apparently! So I blend in with the wax cavemen and get it from behind, plus a burst.", means: ["I attack Grizzly with covert, spending a burst"]}
  - {said: "Is it alright to fiddle with the security panel so the steel shutter drops on its neck?", means: I attack Grizzly with interfacing}
  - {said: "I'd like to hurt it with what I found in the archives, that it's really three different bears sewn together.", means: I attack Grizzly with investigation}
  - {said: "Could I keep a lookout from the balcony and hit it exactly when I see it rear up?", means: I attack Grizzly with surveillance}
  - {said: "might I trade it its cub for a surrender?", means: I attack Grizzly with negotiation}
  - {said: "You're meant to act big with bears, I read that. I go \"BAD bear, DOWN\" in my sternest voice!", means: I attack Grizzly with authority}
  - {said: "can I soothe the rage out of it?", means: I attack Grizzly with connection}
  - {said: "I was hoping to show the poor beast that someone's sorry it was killed, to take the fight out of it.", means: I attack Grizzly with connection}
  - {said: "psychic powers, go, get it!", means: I attack Grizzly with mental}
  - {said: "I'm not totally sure what strain does. I'll take it anyway and slam the bear into the ceiling with my thoughts!", means: ["I attack Grizzly with mental, taking strain"]}
  - {said: "can I wrestle it down?", means: I attack Grizzly with force}
  - {said: "Before I do anything brave, could I read up on its specimen card to find a weak point?", means: [I analyze Grizzly with investigation, I analyze with investigation]}
  - {said: "let me spy on how it fights", means: [I analyze Grizzly with surveillance, I analyze with surveillance]}
  - {said: "Can my powers sense things too? I'd like to sense what's keeping it alive.", means: [I analyze Grizzly with mental, I analyze with mental]}
  - {said: "Would it be awful if I just ran off through the gift shop? Because I'm doing that.", means: I flee}
  - {said: "I'd like to escape now", means: I flee}
  - {said: "Wren squeaks and hightails it for the main doors!", means: I flee}
  - {said: "I think that roar should cost me a stress, so I'll mark one.", means: I take 1 stress}
  - {said: "is my stress very high?", mentions: [stress]}
  - {said: "Silly question, maybe. Does Wren have pathos at the moment?", mentions: [pathos]}
  - {said: "how many dice is my investigation?", mentions: [investigation]}
  - {said: "I love the whale skeleton", fiction: true}
  - {said: "Wren came here on a school trip once and got lost by the beetles.", fiction: true}
  - {said: "eek, those claws!", fiction: true}
  - {said: "I tug my beanie down over my ears.", fiction: true}
  - {said: "Her backstory is that she ran away from home at sixteen. I wrote two pages!", fiction: true}
  - {said: "it smells of mothballs, I bet", fiction: true}
# Tactical veteran, military jargon. A thing of cable and static at a radar station.
- name: cain fight, the radar station
  mode: solo
  scenario:
    system: cain
    place: an arctic radar station
    characters: {Sato: {pronouns: she, stress: 2, pathos: 2, skills: {surveillance: 2, coordination: 2, connection: 0, negotiation: 0, authority: 0}}}
    foes:
      Operator: {kind: anomaly, category: 2, in_palace: true, pronouns: she}
      Huskies: {kind: lesser, size: group}
  setup: [{say: start a conflict against Operator and Huskies}]
  lines:
  - {said: "Buttstroke to her jaw.", means: I attack Operator with force}
  - {said: "CQC on the dogs, entrenching tool.", means: I attack Huskies with force}
  - {said: "Negative on withdrawal. Fix bayonet, rush the primary.", means: I attack Operator with force}
  - {said: "Grapple the caster into a ground and pound, pathos committed.", means: ["I attack Operator with force, extreme agony"]}
  - {said: "Boot the lead hound.", means: I attack Huskies with force}
  - {said: "Force, Operator, one burst.", means: ["I attack Operator with force, spending a burst"]}
  - {said: "Snipe the BBEG.", means: I attack Operator with coordination}
  - {said: "Three-round burst into the pack.", means: I attack Huskies with coordination}
  - {said: "Pool's thin. Buying a die with a burst, then a slug through her headset.", means: ["I attack Operator with coordination, spending a burst"]}
  - {said: "Ignore the mutts and focus fire on the radio woman.", means: I attack Operator with coordination}
  - {said: "They're trying to cut off my escape. Fine, I hose them down with the LMG.", means: I attack Huskies with coordination}
  - {said: "Coord attack, her.", means: I attack Operator with coordination}
  - {said: "Endurance contest with the sled team, dragging them through deep snow till they're blown.", means: I attack Huskies with conditioning}
  - {said: "Flank unseen, wire round her throat.", means: I attack Operator with covert}
  - {said: "She lives on that signal. I jam her frequency and feed it back at max gain.", means: I attack Operator with interfacing}
  - {said: "EMP the HVT off the console.", means: I attack Operator with interfacing}
  - {said: "Exploiting the intel from her last transcript, straight at the hole in her story.", means: I attack Operator with investigation}
  - {said: "NVGs down, I spot each canine through the whiteout and drop it before it closes.", means: I attack Huskies with surveillance}
  - {said: "Parley as an attack, offering a relief ship for her capitulation.", means: I attack Operator with negotiation}
  - {said: "Command voice on the animals, heel.", means: I attack Huskies with authority}
  - {said: "Hearts and minds. I tell her, one soldier to another, that I know what being left behind is.", means: I attack Operator with connection}
  - {said: "Nuke her with psi, usual burst cost.", means: I attack Operator with mental}
  - {said: "Overchannel for strain and lay a psychic shockwave across the pack.", means: ["I attack Huskies with mental, taking strain"]}
  - {said: "Surveillance is my best stat. Attacking her with it, timing my hit to the dish sweep.", means: I attack Operator with surveillance}
  - {said: "Glass the primary for weak points.", means: [I analyze Operator with surveillance, I analyze with surveillance]}
  - {said: "No damage this round. Sigint on her broadcast with the spectrum analyser, I want her mechanics.", means: [I analyze Operator with interfacing, I analyze with interfacing]}
  - {said: "Forensics on the dead dog to establish what drops the rest.", means: [I analyze Huskies with investigation, I analyze with investigation]}
  - {said: "Bugging out.", means: I flee}
  - {said: "Position's untenable. Falling back to the snowcat and leaving the AO.", means: I flee}
  - {said: "Sato aborts and makes for extraction at a dead run.", means: I flee}
  - {said: "Cold exposure, self-assigning 1 stress.", means: I take 1 stress}
  - {said: "Sitrep on injuries.", mentions: [injur]}
  - {said: "Pathos banked?", mentions: [pathos]}
  - {said: "Resource check before I go loud. How many bursts in hand?", mentions: [burst]}
  - {said: "Aurora's out.", fiction: true}
  - {said: "Sato stamps some feeling back into her feet.", fiction: true}
  - {said: "My old sergeant used to say only fools and officers never retreat. Miss that man.", fiction: true}
  - {said: "RP beat, she touches the dog tags that aren't hers.", fiction: true}
  - {said: "Wind cuts like a razor up here.", fiction: true}
  - {said: "Always hated the quiet postings.", fiction: true}
# Literary, noir. A torch singer made of smoke.
- name: cain fight, the supper club
  mode: solo
  scenario:
    system: cain
    place: a burnt-out supper club
    characters: {Lucan: {pronouns: he, stress: 2, pathos: 3, skills: {investigation: 2, coordination: 2, interfacing: 0, conditioning: 0, covert: 0}}}
    foes:
      Chanteuse: {kind: anomaly, category: 1, in_palace: true, pronouns: she}
      Waiters: {kind: lesser, size: group}
  setup: [{say: start a conflict against Chanteuse and Waiters}]
  lines:
  - {said: "I give the staff a taste of brass knuckles.", means: I attack Waiters with force}
  - {said: "The champagne was a bad year. I break the bottle over the singer's head.", means: I attack Chanteuse with force}
  - {said: "Lucan lays into her with the microphone stand, like a man chopping wood for a winter he won't see.", means: I attack Chanteuse with force}
  - {said: "The door was right there, and a smarter man would have used it. I go over the table at the white jackets, fists first.", means: I attack Waiters with force}
  - {said: "My blackjack kisses her temple.", means: I attack Chanteuse with force}
  - {said: "One burst, spent like a last dollar, rides on the haymaker I send at the lady.", means: ["I attack Chanteuse with force, spending a burst"]}
  - {said: "I empty the thirty-eight into her sequins.", means: I attack Chanteuse with coordination}
  - {said: "They came for their tip. I pay it in buckshot.", means: I attack Waiters with coordination}
  - {said: "An ashtray sails from my hand toward the songbird's throat, heavy as a verdict.", means: I attack Chanteuse with coordination}
  - {said: "In extreme agony, and with perfect aim, he squeezes the trigger on her.", means: ["I attack Chanteuse with coordination, extreme agony"]}
  - {said: "I plug the dame.", means: I attack Chanteuse with coordination}
  - {said: "She wants a dance, so I give her one, hour upon hour, until it is her legs that fail.", means: I attack Chanteuse with conditioning}
  - {said: "The velvet curtain keeps my secret until the stiletto is between her ribs.", means: I attack Chanteuse with covert}
  - {said: "Shadow by shadow, I pick off the busboys.", means: I attack Waiters with covert}
  - {said: "Two wires crossed behind the amplifier, and her own high note comes back to gut her.", means: I attack Chanteuse with interfacing}
  - {said: "The matchbook, the policy, the bolted door. I add them up aloud until the sum draws her blood.", means: I attack Chanteuse with investigation}
  - {said: "The bar mirror shows me every move the servers make, and I meet each one a second early.", means: I attack Waiters with surveillance}
  - {said: "I buy off her boys.", means: I attack Waiters with negotiation}
  - {said: "\"Show's over, sister,\" I say, with the whole weight of the law on it.", means: I attack Chanteuse with authority}
  - {said: "I was in the front row that night. I tell her so, and that I never stopped loving her, and let it go in deep.", means: I attack Chanteuse with connection}
  - {said: "I snuff her with a thought.", means: I attack Chanteuse with mental}
  - {said: "The strain tastes of pennies as I take it on and sweep the waiters aside by will alone.", means: ["I attack Waiters with mental, taking strain"]}
  - {said: "I name my price for her silence.", means: I attack Chanteuse with negotiation}
  - {said: "A chair comes apart on the headwaiter and his friends, with my compliments.", means: I attack Waiters with force}
  - {said: "Everybody has a tell. I lean on the bar and watch for hers.", means: [I analyze Chanteuse with surveillance, I analyze with surveillance]}
  - {said: "I sift the ashes for what can kill her.", means: [I analyze Chanteuse with investigation, I analyze with investigation]}
  - {said: "I let my second sight drift over the help, feeling for whatever string holds them upright.", means: [I analyze Waiters with mental, I analyze with mental]}
  - {said: "I take a powder.", means: I flee}
  - {said: "Some fights you win by being elsewhere. Lucan goes out through the kitchen and keeps going.", means: I flee}
  - {said: "I turn tail and let the alley swallow me.", means: I flee}
  - {said: "It was our song. Chalk up two stress against my name.", means: I take 2 stress}
  - {said: "What's the damage, stress-wise?", mentions: [stress]}
  - {said: "A man ought to know what's in his pockets. How many bursts in mine?", mentions: [burst]}
  - {said: "How does my coordination stand?", mentions: [coordination]}
  - {said: "The neon bleeds on the wet floor.", fiction: true}
  - {said: "I knock back what's left in my flask.", fiction: true}
  - {said: "Nobody escapes this town. They just move to a different part of it.", fiction: true}
  - {said: "I took a bullet once for less than a voice like that.", fiction: true}
  - {said: "Lucan snaps his hat brim.", fiction: true}
  - {said: "Regret sits down beside me and orders a double.", fiction: true}
# Phone typist with typos. A long-necked thing in a multi-storey car park.
- name: cain fight, the car park
  mode: solo
  scenario:
    system: cain
    place: a multi-storey car park
    characters: {Deon: {pronouns: he, stress: 1, pathos: 1, skills: {conditioning: 2, force: 2, investigation: 0, negotiation: 0, surveillance: 0}}}
    foes:
      Longneck: {kind: anomaly, category: 1, in_palace: true, pronouns: it}
  setup: [{say: start a conflict against Longneck}]
  lines:
  - {said: "tire iron 2 the knees", means: I attack Longneck with force}
  - {said: "pucnh it", means: I attack Longneck with force}
  - {said: "u think im runnin?? nah fam. headlock on the giraffe thing", means: I attack Longneck with force}
  - {said: "rip the barrier arm off n batter it til it stops movin", means: I attack Longneck with force}
  - {said: "all in, pathos too, machete thru its neck", means: ["I attack Longneck with force, extreme agony"]}
  - {said: "deon rugby tackles the freak in2 a parked van", means: I attack Longneck with force}
  - {said: "shoto it in the face", means: I attack Longneck with coordination}
  - {said: "got 1 clip left i think. unload on that mf", means: I attack Longneck with coordination}
  - {said: "skim a hubcap at its throat like capt america, burst 4 xtra die", means: ["I attack Longneck with coordination, spending a burst"]}
  - {said: "molotov it", means: I attack Longneck with coordination}
  - {said: "lean ovr the bonnet n pop 2 rounds at the creature", means: I attack Longneck with coordination}
  - {said: "im fitter than it. run it ragged up n down the ramps", means: I attack Longneck with conditioning}
  - {said: "grind it down w stamina + a burst", means: ["I attack Longneck with conditioning, spending a burst"]}
  - {said: "hide undr a car n slice its ankles wen it goes past", means: I attack Longneck with covert}
  - {said: "theres a tesla rite? hack it n autopilot it straight at the thing", means: I attack Longneck with interfacing}
  - {said: "use the hit n run evidence i found 2 break it", means: I attack Longneck with investigation}
  - {said: "keep eyes on its shadow so i can tag it soon as it rounds the pillar", means: I attack Longneck with surveillance}
  - {said: "cut it a deal, drivers name if it backs down", means: I attack Longneck with negotiation}
  - {said: "stare it down n order it 2 heel", means: I attack Longneck with authority}
  - {said: "its just a scared kid innit. i talk 2 it like a big bro so it stops", means: I attack Longneck with connection}
  - {said: "psi bolt", means: I attack Longneck with mental}
  - {said: "dont wanna waste a burst so strain me n mind yeet it off the roof", means: ["I attack Longneck with mental, taking strain"]}
  - {said: "atk w telepathy", means: I attack Longneck with mental}
  - {said: "stealth kill attempt lets gooo", means: I attack Longneck with covert}
  - {said: "jus watchin it 4 now 2 learn its moves", means: [I analyze Longneck with surveillance, I analyze with surveillance]}
  - {said: "wait. rip the dashcam data on my phone n see if it shows a weakness", means: [I analyze Longneck with interfacing, I analyze with interfacing]}
  - {said: "investigate wat its weak 2", means: [I analyze Longneck with investigation, I analyze with investigation]}
  - {said: "im outtie", means: I flee}
  - {said: "this aint it chief. down the stairwell n away", means: I flee}
  - {said: "jump in my car n get tf away from here", means: I flee}
  - {said: "add 2 stress pls, stacked it on the ramp", means: I take 2 stress}
  - {said: "stress lvl?", mentions: [stress]}
  - {said: "do i hav any injuries atm", mentions: [injur]}
  - {said: "qq b4 i go. hw many dice in force", mentions: [force]}
  - {said: "bruh that NECK", fiction: true}
  - {said: "£9 an hr to park here is the real horror", fiction: true}
  - {said: "deon kicks a can", fiction: true}
  - {said: "failed my driving test 3x. hit a bollard on the last 1", fiction: true}
  - {said: "lights keep flickerin n theres an alarm goin off somwhere", fiction: true}
  - {said: "lowkey wish id stayed in bed", fiction: true}
# Thinks aloud, with afterthoughts. A bell-chested abbot and his choir.
- name: cain fight, the belfry
  mode: solo
  scenario:
    system: cain
    place: an abbey belfry
    characters: {Noor: {pronouns: she, stress: 0, pathos: 2, skills: {authority: 2, coordination: 2, covert: 0, interfacing: 0, conditioning: 0}}}
    foes:
      Abbot: {kind: anomaly, category: 2, in_palace: true, pronouns: he}
      Choristers: {kind: lesser, size: group}
  setup: [{say: start a conflict against Abbot and Choristers}]
  lines:
  - {said: "I brain the old monk with a candlestick. That's a sin, presumably.", means: I attack Abbot with force}
  - {said: "It's a long way down, isn't it? Good, I shove him toward the trapdoor as hard as I can.", means: I attack Abbot with force}
  - {said: "They're bunched on the stairs, so one good barge should topple the whole choir, and I give it one.", means: I attack Choristers with force}
  - {said: "oh, just clobber the priest", means: I attack Abbot with force}
  - {said: "Where would I even run to? I swing the clapper into his ribs, with a burst.", means: ["I attack Abbot with force, spending a burst"]}
  - {said: "singers first, I think, with the machete", means: I attack Choristers with force}
  - {said: "Bronze cracks if you hit it right, hence the rifle round I'm putting in his chest.", means: I attack Abbot with coordination}
  - {said: "I sling roof slates at the choirboys, and feel dreadful about it.", means: I attack Choristers with coordination}
  - {said: "If not now, when? Pathos in, and I let fly at him with the crossbow.", means: ["I attack Abbot with coordination, extreme agony"]}
  - {said: "a quick shot at him, can't hurt", means: I attack Abbot with coordination}
  - {said: "Talking hasn't worked, has it, so the robed lot get the rest of the magazine.", means: I attack Choristers with coordination}
  - {said: "He's four hundred years old, so how much puff can he have? I keep him climbing after me until it's gone.", means: I attack Abbot with conditioning}
  - {said: "Nobody ever looks up, so I drop on him from the dark of the rafters without a sound.", means: I attack Abbot with covert}
  - {said: "A clock's only a machine. I reset the striking gear so the hammers come down on the choir.", means: I attack Choristers with interfacing}
  - {said: "I quote the burial register at him, the entry proving he walled them in. Let him explain that.", means: I attack Abbot with investigation}
  - {said: "They all have to breathe at the end of a verse, so I listen for it and hit them in the gap.", means: I attack Choristers with surveillance}
  - {said: "suppose I barter, a burial for his surrender", means: I attack Abbot with negotiation}
  - {said: "they're schoolboys really, so I command silence", means: I attack Choristers with authority}
  - {said: "Who outranks an abbot? Today I do, and I order him to his knees with my pathos behind it.", means: ["I attack Abbot with authority, extreme agony"]}
  - {said: "Because nobody ever mothered them, I comfort the little ones until the song falls apart.", means: I attack Choristers with connection}
  - {said: "mind over metal, I crack him psychically", means: I attack Abbot with mental}
  - {said: "I scream inside all their heads at once, taking the strain. I'll regret that tomorrow.", means: ["I attack Choristers with mental, taking strain"]}
  - {said: "actually no, knife, thrown, at him", means: I attack Abbot with coordination}
  - {said: "might as well choke him with the bell rope", means: I attack Abbot with force}
  - {said: "Is one of them leading the others? I watch the choir to find out.", means: [I analyze Choristers with surveillance, I analyze with surveillance]}
  - {said: "I puzzle over the inscription on his chest, since these things usually spell out their own undoing.", means: [I analyze Abbot with investigation, I analyze with investigation]}
  - {said: "empathy, maybe, to work out what drives him", means: [I analyze Abbot with connection, I analyze with connection]}
  - {said: "What am I proving by staying? Down the rope and off across the cloister.", means: I flee}
  - {said: "I make a run for it, cowardly as that sounds.", means: I flee}
  - {said: "no, time to clear off", means: I flee}
  - {said: "That bell went off right by my ear, which has to be worth one stress, so I take it.", means: I take 1 stress}
  - {said: "Have I picked up any stress yet, or did I imagine it?", mentions: [stress]}
  - {said: "hmm, bursts, how many?", mentions: [burst]}
  - {said: "It depends on my authority, really. What have I got in that?", mentions: [authority]}
  - {said: "How did they ever haul the bells up here? Oxen, I suppose.", fiction: true}
  - {said: "odd, I still know the hymn", fiction: true}
  - {said: "I cross myself, though I haven't believed in years.", fiction: true}
  - {said: "the pigeons had the sense to flee", fiction: true}
  - {said: "You can see the river from here, which would be lovely on any other night.", fiction: true}
  - {said: "I'm wrestling with my conscience a bit", fiction: true}
# Plain and earnest, often third person. A thing of nets on a trawler.
- name: cain fight, the trawler
  mode: solo
  scenario:
    system: cain
    place: the deck of a trawler
    characters: {Anders: {pronouns: he, stress: 3, pathos: 2, skills: {force: 2, surveillance: 2, covert: 0, negotiation: 0, investigation: 0}}}
    foes:
      Netmother: {kind: anomaly, category: 2, in_palace: true, pronouns: she}
  setup: [{say: start a conflict against Netmother}]
  lines:
  - {said: "Anders sinks the gaff into her side.", means: I attack Netmother with force}
  - {said: "I saw through her ropes with my gutting knife.", means: I attack Netmother with force}
  - {said: "He could take the lifeboat and go, but he will not. He picks up the anchor chain and lashes her with it.", means: I attack Netmother with force}
  - {said: "I pin the sea hag against the rail and keep hitting her.", means: I attack Netmother with force}
  - {said: "For my crew, I use every point of pathos and bury the hatchet in her head.", means: ["I attack Netmother with force, extreme agony"]}
  - {said: "He strikes her with an oar.", means: I attack Netmother with force}
  - {said: "I harpoon her from the bow.", means: I attack Netmother with coordination}
  - {said: "The deck is rolling badly. Anders braces himself and fires the seal rifle at the monster.", means: I attack Netmother with coordination}
  - {said: "I send a distress flare into the middle of her, and I pay a burst to help my aim.", means: ["I attack Netmother with coordination, spending a burst"]}
  - {said: "I lob lead weights at her face.", means: I attack Netmother with coordination}
  - {said: "With quick fingers I unpick the knots that hold her body together.", means: I attack Netmother with coordination}
  - {said: "You land a big fish by tiring it. I hold the line for as long as it takes to exhaust her.", means: I attack Netmother with conditioning}
  - {said: "Anders comes up through the aft hatch where she cannot see him and takes her by surprise.", means: I attack Netmother with covert}
  - {said: "I work the winch controls to tear her apart.", means: I attack Netmother with interfacing}
  - {said: "The logbook showed me that she cut the lines herself. I accuse her and give my proof.", means: I attack Netmother with investigation}
  - {said: "He keeps his eyes on the swell and strikes when he sees it put her off balance.", means: I attack Netmother with surveillance}
  - {said: "I promise her the whole catch in return for giving in.", means: I attack Netmother with negotiation}
  - {said: "As captain, I demand she leave my ship.", means: I attack Netmother with authority}
  - {said: "I lost a son to the sea too. I share that with her so she will let go of her anger.", means: I attack Netmother with connection}
  - {said: "Anders attacks her mind directly.", means: I attack Netmother with mental}
  - {said: "It will hurt, but he takes strain to freeze her solid with his gift.", means: ["I attack Netmother with mental, taking strain"]}
  - {said: "I use one of my bursts to hurl her back with psychic force.", means: I attack Netmother with mental}
  - {said: "I plead with her from the heart.", means: I attack Netmother with connection}
  - {said: "I stamp on her fingers.", means: I attack Netmother with force}
  - {said: "From the wheelhouse I observe which part of her she protects.", means: [I analyze Netmother with surveillance, I analyze with surveillance]}
  - {said: "We need to know more about her. Anders takes sonar readings of her body.", means: [I analyze Netmother with interfacing, I analyze with interfacing]}
  - {said: "I research her weakness in the old log.", means: [I analyze Netmother with investigation, I analyze with investigation]}
  - {said: "I abandon ship.", means: I flee}
  - {said: "He has done all he can. He drops into the dinghy and rows away from her.", means: I flee}
  - {said: "I dive over the side and swim for the shore to save myself.", means: I flee}
  - {said: "Anders suffers two stress from the freezing water.", means: I take 2 stress}
  - {said: "I am worried about him. How much stress is he carrying?", mentions: [stress]}
  - {said: "Please show my pathos.", mentions: [pathos]}
  - {said: "How skilled is Anders in surveillance?", mentions: [surveillance]}
  - {said: "Waves smash over the bow.", fiction: true}
  - {said: "Anders thinks of his wife, who will be putting the kettle on about now.", fiction: true}
  - {said: "I wipe the salt from my eyes.", fiction: true}
  - {said: "My grandfather built this boat. He cut every plank himself.", fiction: true}
  - {said: "He is ashamed that he ever thought of running.", fiction: true}
  - {said: "The gulls have all gone quiet.", fiction: true}
# Dictating, with fillers. A dinner lady of lard and her prefects.
- name: cain fight, the school canteen
  mode: solo
  scenario:
    system: cain
    place: a school canteen
    characters: {Shona: {pronouns: she, stress: 2, pathos: 3, skills: {coordination: 2, connection: 2, interfacing: 0, surveillance: 0, conditioning: 0}}}
    foes:
      Cook: {kind: anomaly, category: 1, in_palace: true, pronouns: she}
      Prefects: {kind: lesser, size: group}
  setup: [{say: start a conflict against Cook and Prefects}]
  lines:
  - {said: "frying pan round the dinner lady's ear", means: I attack Cook with force}
  - {said: "alright so I pick up a bench and I just plough through the kids in blazers", means: I attack Prefects with force}
  - {said: "she thinks I'm going to run doesn't she well I nut her", means: I attack Cook with force}
  - {said: "belt the prefects with a tray", means: I attack Prefects with force}
  - {said: "let me think yeah take a burst off me and I'll go at the big woman with her own cleaver", means: ["I attack Cook with force, spending a burst"]}
  - {said: "Shona vaults the counter and plants both feet in her stomach", means: I attack Cook with force}
  - {said: "spin plates at the pupils", means: I attack Prefects with coordination}
  - {said: "sorry the dog was barking where were we I put two bullets in the chef", means: I attack Cook with coordination}
  - {said: "I want to use the pathos for this it's a carving knife thrown right at her hairnet", means: ["I attack Cook with coordination, extreme agony"]}
  - {said: "blast her with the sawn off", means: I attack Cook with coordination}
  - {said: "basically a food fight except I'm bowling tins of beans at their heads the whole gang of them", means: I attack Prefects with coordination}
  - {said: "I did cross country so I keep the students going round and round the tables until they're dead on their feet", means: I attack Prefects with conditioning}
  - {said: "creep through the serving hatch and stick her while her back's turned", means: I attack Cook with covert}
  - {said: "tamper with the oven so it blows up on her", means: I attack Cook with interfacing}
  - {said: "remember the health inspector's report I tracked down I nail her with what was really in the pies", means: I attack Cook with investigation}
  - {said: "I'm clocking their patrol the entire time and the moment there's a gap I pick one off", means: I attack Prefects with surveillance}
  - {said: "tempt the monitors into quitting with cigarettes", means: I attack Prefects with negotiation}
  - {said: "full headmistress I go detention all of you sit down this instant", means: I attack Prefects with authority}
  - {said: "I take her hand and I say you fed us all for thirty years and I'm grateful you can stop now", means: I attack Cook with connection}
  - {said: "erm psychic attack the cook", means: I attack Cook with mental}
  - {said: "lift all the cutlery with my mind and fire it at the prefects and yes I know that's strain I'm taking it", means: ["I attack Prefects with mental, taking strain"]}
  - {said: "guilt trip her with a burst", means: ["I attack Cook with connection, spending a burst"]}
  - {said: "dunk her head in the custard and hold it there", means: I attack Cook with force}
  - {said: "catapult at the head boy and his mates", means: I attack Prefects with coordination}
  - {said: "don't hit anyone yet I only want to watch her and see where she's slow", means: [I analyze Cook with surveillance, I analyze with surveillance]}
  - {said: "piece together from the register what these prefects actually are", means: [I analyze Prefects with investigation, I analyze with investigation]}
  - {said: "psychically probe her for weaknesses", means: [I analyze Cook with mental, I analyze with mental]}
  - {said: "do a runner", means: I flee}
  - {said: "no no no forget it I'm out the window and across the playing field", means: I flee}
  - {said: "I think we're done here I back out the double doors and peg it", means: I flee}
  - {said: "stick another stress on my sheet for the smell", means: I take 1 stress}
  - {said: "what's Shona's stress up to", mentions: [stress]}
  - {said: "hang on before I decide tell me how many bursts she's still got", mentions: [burst]}
  - {said: "is connection one of my good skills", mentions: [connection]}
  - {said: "god it's always cabbage", fiction: true}
  - {said: "we used to run away at lunchtime and go to the chip shop me and Karen", fiction: true}
  - {said: "I flick a pea off my shoulder", fiction: true}
  - {said: "the chairs are so tiny I don't remember them being that tiny", fiction: true}
  - {said: "I feel about eleven years old", fiction: true}
  - {said: "somebody's scratched a heart into the table that's quite sweet actually", fiction: true}
# Wry, hammy. A prize-winning marrow god at a village show.
- name: cain fight, the produce tent
  mode: solo
  scenario:
    system: cain
    place: a village show marquee
    characters: {Giles: {pronouns: he, stress: 1, pathos: 2, skills: {negotiation: 2, force: 2, covert: 0, surveillance: 0, interfacing: 0}}}
    foes:
      Marrow: {kind: anomaly, category: 1, in_palace: true, pronouns: it}
  setup: [{say: start a conflict against Marrow}]
  lines:
  - {said: "I julienne the brute", means: I attack Marrow with force}
  - {said: "They call it a squash for a reason. I demonstrate with the tent mallet.", means: I attack Marrow with force}
  - {said: "No Giles has ever fled from a vegetable, and this one sets about it with a cricket bat.", means: I attack Marrow with force}
  - {said: "I put the boot in", means: I attack Marrow with force}
  - {said: "Spare no expense, there goes a burst. I prune the overgrown courgette with a billhook.", means: ["I attack Marrow with force, spending a burst"]}
  - {said: "With a cheery wave to the vicar I carve myself a generous slice of the enemy.", means: I attack Marrow with force}
  - {said: "I pepper it with birdshot", means: I attack Marrow with coordination}
  - {said: "Mrs Pym's rock cakes have found their calling. I bowl one overarm at the gourd.", means: I attack Marrow with coordination}
  - {said: "It's the size of a caravan, so even I should manage to hit it with the Webley.", means: I attack Marrow with coordination}
  - {said: "Wringing out every drop of pathos like the ham I am, I send a horseshoe whistling at its stalk.", means: ["I attack Marrow with coordination, extreme agony"]}
  - {said: "have some ventilation, says my shotgun", means: I attack Marrow with coordination}
  - {said: "It's ninety percent water and it's a hot day. I keep it lumbering after me till it wilts.", means: I attack Marrow with conditioning}
  - {said: "I skulk under the trestles and nobble its roots on the sly.", means: I attack Marrow with covert}
  - {said: "I jury-rig the robot mower and sic it on the thing", means: I attack Marrow with interfacing}
  - {said: "J'accuse! I produce the fertiliser receipts and prove, devastatingly, that it was doped.", means: I attack Marrow with investigation}
  - {said: "Years of curtain-twitching pay off as I spot a tendril winding up and get in first.", means: I attack Marrow with surveillance}
  - {said: "I sweet-talk it into settling for second prize", means: I attack Marrow with negotiation}
  - {said: "Everyone has a price, even produce. I offer a heated greenhouse for its surrender, and throw in a burst.", means: ["I attack Marrow with negotiation, spending a burst"]}
  - {said: "\"By the power vested in me by the parish council, you are DISQUALIFIED,\" I thunder.", means: I attack Marrow with authority}
  - {said: "Apparently one should talk to plants, so I tell it warmly that it was loved at any size.", means: I attack Marrow with connection}
  - {said: "I purée it by sheer force of mind", means: I attack Marrow with mental}
  - {said: "My doctor told me to avoid strain. I take a helping and microwave the beast psychically.", means: ["I attack Marrow with mental, taking strain"]}
  - {said: "I give it a jolly good thrashing", means: I attack Marrow with force}
  - {said: "I read it the riot act", means: I attack Marrow with authority}
  - {said: "I cast a judge's eye over it for soft patches", means: [I analyze Marrow with surveillance, I analyze with surveillance]}
  - {said: "When all else fails, read the seed packet. I scour the small print for what kills it.", means: [I analyze Marrow with investigation, I analyze with investigation]}
  - {said: "Against my better judgement I read the vegetable's mind, purely for intelligence purposes.", means: [I analyze Marrow with mental, I analyze with mental]}
  - {said: "Exit Giles, pursued by a marrow.", means: I flee}
  - {said: "I skedaddle", means: I flee}
  - {said: "I've just remembered an urgent appointment in another county. Under the canvas and away!", means: I flee}
  - {said: "My dignity has not survived, so dock me a point of stress, as in give me one.", means: I take 1 stress}
  - {said: "How frayed are the old nerves, in stress terms?", mentions: [stress]}
  - {said: "any injuries worth boasting about?", mentions: [injur]}
  - {said: "Flatter me. What's my negotiation?", mentions: [negotiation]}
  - {said: "Still less vicious than the jam judging.", fiction: true}
  - {said: "I pinch the bridge of my nose", fiction: true}
  - {said: "My runner beans got a Highly Commended in 2009. I don't like to go on about it.", fiction: true}
  - {said: "the brass band is butchering Jerusalem", fiction: true}
  - {said: "I can already see the headstone, and it's going to be very embarrassing for Mother.", fiction: true}
  - {said: "I could murder a scone", fiction: true}
# Excitable newcomer. A ringmaster and his clowns.
- name: cain fight, the big top
  mode: solo
  scenario:
    system: cain
    place: a rotting circus tent
    characters: {Mika: {pronouns: they, stress: 0, pathos: 1, skills: {coordination: 2, conditioning: 2, investigation: 0, authority: 0, interfacing: 0}}}
    foes:
      Ringmaster: {kind: anomaly, category: 1, in_palace: true, pronouns: he}
      Clowns: {kind: lesser, size: group}
  setup: [{say: start a conflict against Ringmaster and Clowns}]
  lines:
  - {said: "can I bonk the clowns?", means: I attack Clowns with force}
  - {said: "Is the strongman's barbell still there? I wanna swing it at top hat guy!", means: I attack Ringmaster with force}
  - {said: "So can Mika grab his whip and yank him face first into the pole?", means: I attack Ringmaster with force}
  - {said: "I know I could flee but where's the fun in that? Roundhouse kick on the leader!", means: I attack Ringmaster with force}
  - {said: "Okay if I burn a burst to bulldoze the whole troupe?", means: ["I attack Clowns with force, spending a burst"]}
  - {said: "katana time, on him!", means: I attack Ringmaster with force}
  - {said: "throwing knives at the showman, yes?", means: I attack Ringmaster with coordination}
  - {said: "Please tell me I can aim the human cannonball cannon at those jokers and fire it.", means: I attack Clowns with coordination}
  - {said: "This is going to be so cool. I hang upside down from the trapeze and shoot him!", means: I attack Ringmaster with coordination}
  - {said: "I've got one pathos, can I put it into flinging flaming torches at the painted guys?", means: ["I attack Clowns with coordination, extreme agony"]}
  - {said: "do I get to gun down the clowns? doing it", means: I attack Clowns with coordination}
  - {said: "They've got those giant shoes! Can I race them round the ring till they all keel over?", means: I attack Clowns with conditioning}
  - {said: "can I out-endure the boss?", means: I attack Ringmaster with conditioning}
  - {said: "Could I put on a red nose as a disguise, get close, and shiv him before he realises?", means: I attack Ringmaster with covert}
  - {said: "I want to mess with the tiny car's engine so it explodes with them inside!", means: I attack Clowns with interfacing}
  - {said: "We found out he cut the safety net, right? Can I reveal all my evidence to wreck him?", means: I attack Ringmaster with investigation}
  - {said: "How about I keep my eyes peeled for which one of him casts a shadow, and nail that one?", means: I attack Ringmaster with surveillance}
  - {said: "can I persuade the clowns to quit for better pay?", means: I attack Clowns with negotiation}
  - {said: "I grab the megaphone and boss the bozos into lying down!", means: I attack Clowns with authority}
  - {said: "Is hugging an attack? I hug him and say he doesn't need applause to matter.", means: I attack Ringmaster with connection}
  - {said: "can I explode his head with ESP?", means: I attack Ringmaster with mental}
  - {said: "Sign me up for strain, I'm juggling the clowns with telekinesis and dropping them!", means: ["I attack Clowns with mental, taking strain"]}
  - {said: "lemme slap that moustache off", means: I attack Ringmaster with force}
  - {said: "trick shot at him with a burst!", means: ["I attack Ringmaster with coordination, spending a burst"]}
  - {said: "Can I spend my turn just watching the clowns' routine so I know where they slip up?", means: [I analyze Clowns with surveillance, I analyze with surveillance]}
  - {said: "I bet the old posters have hints! I hunt through them for how to beat him.", means: [I analyze Ringmaster with investigation, I analyze with investigation]}
  - {said: "can I mind-read his weakness?", means: [I analyze Ringmaster with mental, I analyze with mental]}
  - {said: "Too many clowns!! Can I get out of here? I'm getting out of here.", means: I flee}
  - {said: "run awaaaay!", means: I flee}
  - {said: "I'd like to steal the unicycle and make my getaway on it.", means: I flee}
  - {said: "Mika's scared of clowns, so how about I take 1 stress for that?", means: I take 1 stress}
  - {said: "wait, do I have stress?", mentions: [stress]}
  - {said: "Where can I see how many bursts Mika has?", mentions: [burst]}
  - {said: "what did I put in coordination?", mentions: [coordination]}
  - {said: "this is the best game ever", fiction: true}
  - {said: "Mika always wanted to run away and join the circus. Not this one, though!", fiction: true}
  - {said: "I strike a heroic pose", fiction: true}
  - {said: "I'm picturing the music all slow and out of tune.", fiction: true}
  - {said: "ew, sawdust in my socks", fiction: true}
  - {said: "My scarf is flapping dramatically even though there's no wind!", fiction: true}
# Brisk optimiser. A glass-skinned croupier in a casino vault.
- name: cain fight, the casino
  mode: solo
  scenario:
    system: cain
    place: a shuttered casino
    characters: {Vesna: {pronouns: she, stress: 4, pathos: 3, skills: {force: 2, covert: 2, connection: 0, surveillance: 0, conditioning: 0}}}
    foes:
      Croupier: {kind: anomaly, category: 2, in_palace: true, pronouns: he}
  setup: [{say: start a conflict against Croupier}]
  lines:
  - {said: "Basic attack, greatsword.", means: I attack Croupier with force}
  - {said: "Glass means weak to blunt. Maul to the dealer's torso.", means: I attack Croupier with force}
  - {said: "Fleeing's a trap option, so I stay on him and keep swinging.", means: I attack Croupier with force}
  - {said: "Bull rush him into the slots.", means: I attack Croupier with force}
  - {said: "I'm near the top of the track anyway. Pathos into a piledriver.", means: ["I attack Croupier with force, extreme agony"]}
  - {said: "Two dice base and a third from a burst, all going into a pommel smash.", means: ["I attack Croupier with force, spending a burst"]}
  - {said: "Swap to sidearm and plink him.", means: I attack Croupier with coordination}
  - {said: "Ranged on the anomaly.", means: I attack Croupier with coordination}
  - {said: "He's got reach. I hang back by the roulette table and chip away with shuriken.", means: I attack Croupier with coordination}
  - {said: "Quickdraw and fan the hammer at him, boosted with a burst.", means: ["I attack Croupier with coordination, spending a burst"]}
  - {said: "Saving my pathos, so just a vanilla pistol shot at the target.", means: I attack Croupier with coordination}
  - {said: "Rope-a-dope till he's winded.", means: I attack Croupier with conditioning}
  - {said: "Break line of sight, restealth, gank him from the cashier's cage.", means: I attack Croupier with covert}
  - {said: "Assassinate from concealment, cashing pathos.", means: ["I attack Croupier with covert, extreme agony"]}
  - {said: "Vault door's on a time lock. I splice it to cycle shut on him.", means: I attack Croupier with interfacing}
  - {said: "Offensive investigation, I expose how his deck is stacked and break his game.", means: I attack Croupier with investigation}
  - {said: "Readied action off the eye in the sky, hitting him when I see the palm.", means: I attack Croupier with surveillance}
  - {said: "Face approach. Double or nothing, I bargain him into staking his own hide.", means: I attack Croupier with negotiation}
  - {said: "Badge him and shut his table down.", means: I attack Croupier with authority}
  - {said: "Dump stat, but whatever. I reach the ruined gambler inside him with a heart-to-heart.", means: I attack Croupier with connection}
  - {said: "Pop a burst, psychic lance.", means: I attack Croupier with mental}
  - {said: "Strain's cheaper than dying, so I pay that way and shatter him with TK.", means: ["I attack Croupier with mental, taking strain"]}
  - {said: "Alpha strike with the brain powers.", means: I attack Croupier with mental}
  - {said: "Leg sweep into curb stomp.", means: I attack Croupier with force}
  - {said: "Perception to find his weak spot.", means: [I analyze Croupier with surveillance, I analyze with surveillance]}
  - {said: "Info first, DPS later. Cross-referencing the debt book for his gimmick.", means: [I analyze Croupier with investigation, I analyze with investigation]}
  - {said: "Jack into the house system and datamine his resistances.", means: [I analyze Croupier with interfacing, I analyze with interfacing]}
  - {said: "Cutting my losses and leaving the encounter.", means: I flee}
  - {said: "Math says I die next round. Full withdraw.", means: I flee}
  - {said: "Rolling to escape.", means: I flee}
  - {said: "Missed a tick last round, bump my stress by one.", means: I take 1 stress}
  - {said: "Current stress total?", mentions: [stress]}
  - {said: "Confirm I'm sitting on three pathos.", mentions: [pathos]}
  - {said: "Need it for the odds. Force rating?", mentions: [force]}
  - {said: "House always wins, huh.", fiction: true}
  - {said: "Vesna rolls a chip across her knuckles.", fiction: true}
  - {said: "Hit a jackpot in Split once. Gone by breakfast.", fiction: true}
  - {said: "No clocks, no windows, and a carpet designed by a sadist.", fiction: true}
  - {said: "Her poker face slips a little.", fiction: true}
  - {said: "Nice monster design, credit where it's due.", fiction: true}
# Literary, gothic. An ink-drowned archivist and a cloud of moths.
- name: cain fight, the flooded library
  mode: solo
  scenario:
    system: cain
    place: a flooded library
    characters: {Emeric: {pronouns: he, stress: 2, pathos: 1, skills: {investigation: 2, authority: 2, conditioning: 0, interfacing: 0, negotiation: 0}}}
    foes:
      Archivist: {kind: anomaly, category: 2, in_palace: true, pronouns: he}
      Moths: {kind: lesser, size: group}
  setup: [{say: start a conflict against Archivist and Moths}]
  lines:
  - {said: "I smite him with the lectern.", means: I attack Archivist with force}
  - {said: "Setting my shoulder to the stacks, I bring three centuries of theology down upon the librarian.", means: I attack Archivist with force}
  - {said: "They are soft as ash, and as many. I crush the insects by the fistful.", means: I attack Moths with force}
  - {said: "I have run from him in every dream since boyhood. Tonight my hands close about his throat.", means: I attack Archivist with force}
  - {said: "Steel bites the old man's shoulder.", means: I attack Archivist with force}
  - {said: "Emeric gives up his one coin of pathos and cleaves the keeper from collar to hip.", means: ["I attack Archivist with force, extreme agony"]}
  - {said: "My pistol punctuates him.", means: I attack Archivist with coordination}
  - {said: "They have always loved a flame. I cast the lantern into the thick of them.", means: I attack Moths with coordination}
  - {said: "Across the black water goes my dagger, end over end, a burst spent to keep it true to his heart.", means: ["I attack Archivist with coordination, spending a burst"]}
  - {said: "I rake the pale cloud with shot.", means: I attack Moths with coordination}
  - {said: "Sighting along the barrel as along a line of verse, I fire upon that dripping brow.", means: I attack Archivist with coordination}
  - {said: "Waist-deep and tireless, I draw him through gallery after gallery until weariness unstrings him.", means: I attack Archivist with conditioning}
  - {said: "Silence is the rule here. I keep it, all the way to his unguarded back, and the blade keeps it too.", means: I attack Archivist with covert}
  - {said: "I wake the fumigation engine, lever by lever, and turn its breath upon the swarm.", means: I attack Moths with interfacing}
  - {said: "I refute him with his own catalogue.", means: I attack Archivist with investigation}
  - {said: "Patient as an owl, I mark where the winged things settle and fall upon them there.", means: I attack Moths with surveillance}
  - {said: "The lost folio is in my coat. I set it before him as the price of his defeat, and ask if he will pay.", means: I attack Archivist with negotiation}
  - {said: "\"Begone,\" I command the fluttering host.", means: I attack Moths with authority}
  - {said: "\"Master, it is your pupil, and I forgave you long ago,\" I say, and reach for what is left of his heart.", means: I attack Archivist with connection}
  - {said: "My will unwrites him.", means: I attack Archivist with mental}
  - {said: "Something tears behind my eyes; I welcome the strain, and every wing in the air kindles at my thought.", means: ["I attack Moths with mental, taking strain"]}
  - {said: "I pronounce sentence on him, and will be obeyed.", means: I attack Archivist with authority}
  - {said: "With an atlas for a flail I beat the vermin from the air.", means: I attack Moths with force}
  - {said: "An inkwell, hurled, meets his spectacles.", means: I attack Archivist with coordination}
  - {said: "A man confesses in his margins. I pore over his, seeking the flaw in him.", means: [I analyze Archivist with investigation, I analyze with investigation]}
  - {said: "I attend to the wheeling of the moths until its grammar becomes plain to me.", means: [I analyze Moths with surveillance, I analyze with surveillance]}
  - {said: "My inner eye sounds him for secrets.", means: [I analyze Archivist with mental, I analyze with mental]}
  - {said: "I quit that dreadful room.", means: I flee}
  - {said: "Let the chronicle call me craven. I wade for the stair, and the daylight, and do not turn.", means: I flee}
  - {said: "Terror lends Emeric wings, and he is gone from the fight.", means: I flee}
  - {said: "The cold has reached my marrow, and I accept a single stress for it.", means: I take 1 stress}
  - {said: "What is the tally of my stress?", mentions: [stress]}
  - {said: "How many bursts yet smoulder in me?", mentions: [burst]}
  - {said: "I scarcely feel my limbs. Is any injury written on my sheet?", mentions: [injur]}
  - {said: "Pages drift by like drowned lilies.", fiction: true}
  - {said: "I learned my letters at that very desk. The ruler struck whenever I erred.", fiction: true}
  - {said: "The hours flee, and the ink runs after them.", fiction: true}
  - {said: "I press a hand to my breast.", fiction: true}
  - {said: "All that patient thought, and in the end it was only something for the damp to read.", fiction: true}
  - {said: "Emeric chokes on a sob.", fiction: true}
# Phone typist, slangy. An influencer's ring-lit ghost and her followers.
- name: cain fight, the penthouse
  mode: solo
  scenario:
    system: cain
    place: a penthouse studio
    characters: {Kiki: {pronouns: she, stress: 1, pathos: 3, skills: {interfacing: 2, connection: 2, conditioning: 0, authority: 0, surveillance: 0}}}
    foes:
      Idol: {kind: anomaly, category: 1, in_palace: true, pronouns: she}
      Followers: {kind: lesser, size: group}
  setup: [{say: start a conflict against Idol and Followers}]
  lines:
  - {said: "throw hands w her", means: I attack Idol with force}
  - {said: "tripod go brrr on the fans faces", means: I attack Followers with force}
  - {said: "oh she did NOT. grab her by the extensions n slam her on the marble", means: I attack Idol with force}
  - {said: "no running, im elbowin my way thru the stans n breakin noses", means: I attack Followers with force}
  - {said: "stab the influencer w my stiletto, usin pathos btw", means: ["I attack Idol with force, extreme agony"]}
  - {said: "sock her 1", means: I attack Idol with force}
  - {said: "360 noscope her", means: I attack Idol with coordination}
  - {said: "chuckin perfume bottles at the crowd like grenades", means: I attack Followers with coordination}
  - {said: "brb kettle. k back, taser dart at miss perfect w 1 burst", means: ["I attack Idol with coordination, spending a burst"]}
  - {said: "spray n pray at the simps", means: I attack Followers with coordination}
  - {said: "kiki lines up n puts a bullet rite thru her ring light halo", means: I attack Idol with coordination}
  - {said: "these ppl never go outside lol. make em chase me round the terrace til theyre wrecked", means: I attack Followers with conditioning}
  - {said: "stay off cam n jump her from the walk in wardrobe", means: I attack Idol with covert}
  - {said: "ddos her", means: I attack Idol with interfacing}
  - {said: "push a virus 2 all their phones so they blow up, add burst thx", means: ["I attack Followers with interfacing, spending a burst"]}
  - {said: "i did my research n i got RECEIPTS. expose her w all of it", means: I attack Idol with investigation}
  - {said: "watch her livestream 2 see exactly where she is n clip her mid pose", means: I attack Idol with surveillance}
  - {said: "bribe her fanbase w merch", means: I attack Followers with negotiation}
  - {said: "go full mod n order every1 to log off NOW", means: I attack Followers with authority}
  - {said: "real talk tho. tell her babe u were enough without the filters, try n get thru to her", means: I attack Idol with connection}
  - {said: "fry her brain w mine", means: I attack Idol with mental}
  - {said: "mass psychic slap on the mob n yh gimme the strain", means: ["I attack Followers with mental, taking strain"]}
  - {said: "pitch her a brand deal 2 make her stand down", means: I attack Idol with negotiation}
  - {said: "bodyslam the ghost girl", means: I attack Idol with force}
  - {said: "hack her analytics 2 c where shes vulnerable", means: [I analyze Idol with interfacing, I analyze with interfacing]}
  - {said: "not attackin yet. vibe check her w empathy, whats she insecure abt", means: [I analyze Idol with connection, I analyze with connection]}
  - {said: "observe the fans 4 a pattern", means: [I analyze Followers with surveillance, I analyze with surveillance]}
  - {said: "nopeing outta here", means: I flee}
  - {said: "cba dying 2day. leggin it to the lift byeee", means: I flee}
  - {said: "flee flee flee down the fire escape omg", means: I flee}
  - {said: "she called me mid so im takin 2 stress", means: I take 2 stress}
  - {said: "pathos count pls", mentions: [pathos]}
  - {said: "idk if im ok. wats my stress lookin like", mentions: [stress]}
  - {said: "is my conditioning 0 or 1", mentions: [conditioning]}
  - {said: "ok but the view slaps", fiction: true}
  - {said: "i used 2 follow her irl. bought the lipgloss n everything", fiction: true}
  - {said: "kiki fixes her fringe", fiction: true}
  - {said: "her outfit is fire n i hate that", fiction: true}
  - {said: "broke a nail smh", fiction: true}
  - {said: "all these candles n it still smells like smth died", fiction: true}
# Thinks aloud, an engineer's reasoning. A coal-black pit pony thing underground.
- name: cain fight, the colliery
  mode: solo
  scenario:
    system: cain
    place: a coal mine gallery
    characters: {Idris: {pronouns: he, stress: 2, pathos: 2, skills: {interfacing: 2, conditioning: 2, connection: 0, authority: 0, covert: 0}}}
    foes:
      Knocker: {kind: anomaly, category: 1, in_palace: true, pronouns: it}
  setup: [{say: start a conflict against Knocker}]
  lines:
  - {said: "It's made of coal, and what do you do with coal? I take the pickaxe to it.", means: I attack Knocker with force}
  - {said: "There's no room to swing, so it'll have to be short jabs to the body.", means: I attack Knocker with force}
  - {said: "brute force, then", means: I attack Knocker with force}
  - {said: "I heave the loaded tub down the rails into the creature. Half a ton ought to register.", means: I attack Knocker with force}
  - {said: "Running would only get me lost down here, so I turn round and crack it with the pit prop.", means: I attack Knocker with force}
  - {said: "Do I need the burst later? Doubt it. It goes on a shovel blow to the neck.", means: ["I attack Knocker with force, spending a burst"]}
  - {said: "aim between the eyes, I reckon, and fire", means: I attack Knocker with coordination}
  - {said: "Three seconds of fuse, ten yards, that works out, so I toss the dynamite at its feet.", means: I attack Knocker with coordination}
  - {said: "I let off the nail gun at it. Not what the manufacturer intended.", means: I attack Knocker with coordination}
  - {said: "Given that I may only get the one shot, the pathos goes in with the bullet.", means: ["I attack Knocker with coordination, extreme agony"]}
  - {said: "a rock, say, chucked at its lamp", means: I attack Knocker with coordination}
  - {said: "Does it get tired? Only one way to know. I keep it scrambling after me up the incline till one of us drops.", means: I attack Knocker with conditioning}
  - {said: "logically, I exhaust it", means: I attack Knocker with conditioning}
  - {said: "It hunts by sound, so boots off, and I pad up behind to put the spike in.", means: I attack Knocker with covert}
  - {said: "The coal cutter's still got power, hasn't it? I bypass the interlock and drive it into the beast.", means: I attack Knocker with interfacing}
  - {said: "reverse the conveyor to mangle it, that'd do", means: I attack Knocker with interfacing}
  - {said: "Seeing as I've deduced which seam it died in, I use that to pull its story to bits.", means: I attack Knocker with investigation}
  - {said: "It taps twice before it comes through the wall. So I listen, and I'm there to meet it with a blow.", means: I attack Knocker with surveillance}
  - {said: "What did they strike for in the first place? Back pay, so that's what I offer for its surrender.", means: I attack Knocker with negotiation}
  - {said: "worth a go, I order it off shift", means: I attack Knocker with authority}
  - {said: "I tell it my own grandad never came up either, one mining family to another. That might get under its skin.", means: I attack Knocker with connection}
  - {said: "failing that, psychokinesis to its skull", means: I attack Knocker with mental}
  - {said: "As strain is a problem for future me, I take it and bring the roof down on the goblin with my mind.", means: ["I attack Knocker with mental, taking strain"]}
  - {said: "ah, sod it, I lamp it one", means: I attack Knocker with force}
  - {said: "What's it giving off? I run the gas meter over it to get an idea of what it's made of.", means: [I analyze Knocker with interfacing, I analyze with interfacing]}
  - {said: "best watch its habits first", means: [I analyze Knocker with surveillance, I analyze with surveillance]}
  - {said: "The scratch marks all stop at the water, so I follow that clue to work out its weakness.", means: [I analyze Knocker with investigation, I analyze with investigation]}
  - {said: "That creaking is the roof, isn't it? I'm off to the cage as fast as I can go.", means: I flee}
  - {said: "all things considered, I scram", means: I flee}
  - {said: "I get clear of the thing and head for the surface, there being no medal for staying.", means: I flee}
  - {said: "I'm claustrophobic, come to think of it, so call that two stress on me.", means: I take 2 stress}
  - {said: "Can I afford another hit? What's my stress say?", mentions: [stress]}
  - {said: "let me see, I've how many bursts?", mentions: [burst]}
  - {said: "my interfacing's a two, isn't it?", mentions: [interfacing]}
  - {said: "Who carved all this by hand? Boys of twelve, mostly.", fiction: true}
  - {said: "warmer than you'd think, down here", fiction: true}
  - {said: "I tap my helmet for luck, daft habit.", fiction: true}
  - {said: "Mam always said there was no escaping the pit, and look at me now.", fiction: true}
  - {said: "my head's hammering", fiction: true}
  - {said: "I suppose it's raining up top. It generally is.", fiction: true}
# Plain and earnest. A night nurse of wax and the dolls in an orphanage.
- name: cain fight, the dormitory
  mode: solo
  scenario:
    system: cain
    place: an orphanage dormitory
    characters: {Amara: {pronouns: she, stress: 1, pathos: 2, skills: {connection: 2, force: 2, interfacing: 0, covert: 0, investigation: 0}}}
    foes:
      Matron: {kind: anomaly, category: 2, in_palace: true, pronouns: she}
      Dolls: {kind: lesser, size: group}
  setup: [{say: start a conflict against Matron and Dolls}]
  lines:
  - {said: "I hit the nurse with a bed slat.", means: I attack Matron with force}
  - {said: "I smash their china heads together.", means: I attack Dolls with force}
  - {said: "I ran from her when I was little. This time I walk straight up and punch her.", means: I attack Matron with force}
  - {said: "Amara drags the wax woman away from the cots and throws her to the floor.", means: I attack Matron with force}
  - {said: "I really need this to work. With a burst added, I sweep my baton through the toys.", means: ["I attack Dolls with force, spending a burst"]}
  - {said: "I twist her arm until it cracks.", means: I attack Matron with force}
  - {said: "I take one careful shot at her.", means: I attack Matron with coordination}
  - {said: "Kneeling down to their height, I shoot the puppets one after another.", means: I attack Dolls with coordination}
  - {said: "The kettle on the stove is boiling. I throw it at her so that she melts.", means: I attack Matron with coordination}
  - {said: "I draw on my pathos and keep firing at the old woman until the gun clicks.", means: ["I attack Matron with coordination, extreme agony"]}
  - {said: "I knock the dolls down with thrown blocks.", means: I attack Dolls with coordination}
  - {said: "They run on clockwork, so I stay moving and make them wind themselves down.", means: I attack Dolls with conditioning}
  - {said: "I pretend to be asleep under a blanket. When she bends over me, I surprise her with the knife.", means: I attack Matron with covert}
  - {said: "I rig the heaters to overload beside her.", means: I attack Matron with interfacing}
  - {said: "I read out the names I uncovered in the punishment book, as proof of what she did.", means: I attack Matron with investigation}
  - {said: "They only move when nobody is looking. I keep every one in sight and break the ones that twitch.", means: I attack Dolls with surveillance}
  - {said: "I try to convince her to yield by offering fair terms.", means: I attack Matron with negotiation}
  - {said: "\"You are dismissed, and you will never touch a child again,\" I tell her firmly.", means: I attack Matron with authority}
  - {said: "I sing the dolls a loving lullaby to end their anger.", means: I attack Dolls with connection}
  - {said: "Someone must have hurt her first. I put my pathos into showing her real compassion.", means: ["I attack Matron with connection, extreme agony"]}
  - {said: "I burn her with psychic fire.", means: I attack Matron with mental}
  - {said: "I choose strain rather than a burst, and shatter the porcelain things with a thought.", means: ["I attack Dolls with mental, taking strain"]}
  - {said: "I sternly send them all to bed.", means: I attack Dolls with authority}
  - {said: "I ambush the figurines from the linen cupboard.", means: I attack Dolls with covert}
  - {said: "I watch her rounds to find an opening.", means: [I analyze Matron with surveillance, I analyze with surveillance]}
  - {said: "One of the dolls is already broken. I inspect it to learn how to stop the others.", means: [I analyze Dolls with investigation, I analyze with investigation]}
  - {said: "I reach out with my psychic senses to discover what she is most afraid of.", means: [I analyze Matron with mental, I analyze with mental]}
  - {said: "I give up the fight and run.", means: I flee}
  - {said: "It is too much for her. Amara climbs out of the window and hurries off into the night.", means: I flee}
  - {said: "I withdraw to safety.", means: I flee}
  - {said: "Seeing my old bed upsets me, so I gain 1 stress.", means: I take 1 stress}
  - {said: "Has Amara been injured?", mentions: [injur]}
  - {said: "I have lost count of my pathos. How much is there?", mentions: [pathos]}
  - {said: "I would like to check my stress.", mentions: [stress]}
  - {said: "I hold back my tears.", fiction: true}
  - {said: "There are twenty beds, and every one is neatly made.", fiction: true}
  - {said: "We used to have pillow fights in here. I always lost.", fiction: true}
  - {said: "Amara squeezes her locket.", fiction: true}
  - {said: "\"I am not a child any more,\" I whisper to myself.", fiction: true}
  - {said: "I hope the girl who ran away that winter found a home.", fiction: true}
# Dictating while walking. A roadkill stag at a motorway services.
- name: cain fight, the petrol station
  mode: solo
  scenario:
    system: cain
    place: a motorway petrol station
    characters: {Colm: {pronouns: he, stress: 2, pathos: 1, skills: {coordination: 2, surveillance: 2, negotiation: 0, connection: 0, investigation: 0}}}
    foes:
      Stag: {kind: anomaly, category: 1, in_palace: true, pronouns: he}
      Foxes: {kind: lesser, size: group}
  setup: [{say: start a conflict against Stag and Foxes}]
  lines:
  - {said: "grab the antlers and wrench his neck round", means: I attack Stag with force}
  - {said: "okay new plan I've got the wheel brace out of the boot and I'm leathering the deer with it", means: I attack Stag with force}
  - {said: "kick the little ones off my legs hard", means: I attack Foxes with force}
  - {said: "I run at him not away from him at him with the axe", means: I attack Stag with force}
  - {said: "can you put my pathos on this I'm lifting a gas bottle over my head and flattening the pack with it", means: ["I attack Foxes with force, extreme agony"]}
  - {said: "uh knife the big one", means: I attack Stag with force}
  - {said: "rifle shot behind his shoulder", means: I attack Stag with coordination}
  - {said: "so they're all coming across the forecourt yeah and I'm just picking them off with the handgun", means: I attack Foxes with coordination}
  - {said: "light a rag stuff it in a bottle and pitch it at the buck oh and spend a burst", means: ["I attack Stag with coordination, spending a burst"]}
  - {said: "give the scavengers both barrels", means: I attack Foxes with coordination}
  - {said: "I did think about driving off but no I wind the window down and shoot the beast", means: I attack Stag with coordination}
  - {said: "he's got a broken leg hasn't he so I keep him galloping round the pumps till he's spent", means: I attack Stag with conditioning}
  - {said: "stalk him from downwind and hamstring him", means: I attack Stag with covert}
  - {said: "I get into the car wash control box and turn the brushes on full with the foxes still in there", means: I attack Foxes with interfacing}
  - {said: "I traced the number plate didn't I so I hit him with the truth about who ran him down", means: I attack Stag with investigation}
  - {said: "look for their eyes shining in the dark and whack each one as I spot it", means: I attack Foxes with surveillance}
  - {said: "barter sausage rolls for the foxes clearing off", means: I attack Foxes with negotiation}
  - {said: "I put my hand up like a traffic cop and bellow at him to halt", means: I attack Stag with authority}
  - {said: "this is going to sound soft but I tell the poor animal I'm sorry nobody stopped and I'll stay with him", means: I attack Stag with connection}
  - {said: "stop his heart telepathically", means: I attack Stag with mental}
  - {said: "do the mind thing on all the foxes at once flatten them and mark the strain", means: ["I attack Foxes with mental, taking strain"]}
  - {said: "scare the vermin into backing down", means: I attack Foxes with authority}
  - {said: "rig the pump to blow under him", means: I attack Stag with interfacing}
  - {said: "right I burn a burst and drive a psychic spike in between the antlers", means: I attack Stag with mental}
  - {said: "binoculars on him to find a weak point", means: [I analyze Stag with surveillance, I analyze with surveillance]}
  - {said: "wait wait I want to study the tracks first and figure out what the foxes are after", means: [I analyze Foxes with investigation, I analyze with investigation]}
  - {said: "get on the shop computer and run back the footage to learn what hurt him last time", means: [I analyze Stag with interfacing, I analyze with interfacing]}
  - {said: "floor it and get away", means: I flee}
  - {said: "ah here I'm not getting gored for this I'm over the crash barrier and off up the embankment", means: I flee}
  - {said: "Colm breaks off and escapes", means: I flee}
  - {said: "oh and I cut myself on the glass earlier so that's one stress for Colm", means: I take 1 stress}
  - {said: "how am I doing for stress", mentions: [stress]}
  - {said: "just remind me there because I've no sheet in front of me what's my surveillance", mentions: [surveillance]}
  - {said: "have I still a burst", mentions: [burst]}
  - {said: "not a single car has gone by", fiction: true}
  - {said: "I hit a badger on this road once and I cried the whole way to Athlone", fiction: true}
  - {said: "I crush my coffee cup", fiction: true}
  - {said: "he's sort of beautiful in a horrible way with the frost on him", fiction: true}
  - {said: "my nose is running with the cold", fiction: true}
  - {said: "the radio in the shop is still doing the traffic news like nothing's wrong", fiction: true}
