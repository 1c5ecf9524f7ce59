# Model-written and model-labelled: imagined play. The scenes came first, then the lines, and the labels last.
situations:
- name: cain gm, the night sleeper (wry and chatty)
  mode: gm
  scenario:
    system: cain
    place: the dining car of a night sleeper
    characters:
      Odile: {pronouns: she, stress: 1, skills: {force: 2, conditioning: 2, covert: 0, interfacing: 0, negotiation: 0}}
      Bram: {pronouns: he, pathos: 1, skills: {coordination: 2, surveillance: 2, authority: 0, connection: 0, force: 0}}
      Yuki: {pronouns: they, skills: {covert: 2, interfacing: 2, force: 0, authority: 0, conditioning: 0}}
    foes:
      Conductor: {kind: anomaly, category: 2, in_palace: true, pronouns: he}
      Sleepers: {kind: lesser, size: group}
  setup: [{say: start a conflict against Conductor and Sleepers}, {say: Bram takes 1 stress}]
  lines:
  - {said: "Odile introduces the Conductor to the soup tureen, face first", means: Odile attacks Conductor with force}
  - {said: "Bram validates the Conductor's ticket with a .38", means: Bram attacks Conductor with coordination}
  - {said: "Apparently this is the quiet coach. Odile bowls into the Sleepers with both fists regardless. Someone will write a letter.", means: Odile attacks Sleepers with force}
  - {said: "Yuki frisbees the good china at the Sleepers", means: Yuki attacks Sleepers with coordination}
  - {said: "Yuki, who was under a tablecloth all along, surfaces unnoticed and puts a fish knife in the Conductor's kidney.", means: Yuki attacks Conductor with covert}
  - {said: "Bram thinks something psychically horrible at the Sleepers", means: Bram attacks Sleepers with mental}
  - {said: "Bram has the Conductor by the coat-tails, bless him, so that Odile can land a proper haymaker.", means: "Odile attacks Conductor with force, helped by Bram"}
  - {said: "Teamwork, of all things! Bram fires into the Sleepers with Yuki passing him loaded magazines like canapés.", means: "Bram attacks Sleepers with coordination, helped by Yuki"}
  - {said: "Yuki rams the Conductor with the drinks trolley, Odile supplying extra horsepower", means: "Yuki attacks Conductor with force, helped by Odile"}
  - {said: "We've just entered a tunnel and the lamps have died, so Bram's shot at the Conductor is going to be a hard one, sorry pal.", means: "Bram attacks Conductor with coordination, hard"}
  - {said: "Odile wants to headbutt the Conductor on a floor that's mostly gravy. Lovely. Difficult, but lovely.", means: "Odile attacks Conductor with force, hard"}
  - {said: "The Sleepers are still tangled in their blankets and couldn't hurt a fly, so Odile thumps them at no risk whatever.", means: "Odile attacks Sleepers with force, not risky"}
  - {said: "Bram plinks at the Conductor from the next carriage, perfectly safe", means: "Bram attacks Conductor with coordination, not risky"}
  - {said: "Have a bonus die, Yuki, he's busy consulting his watch. They lob the champagne bottle at the Conductor's head.", means: "Yuki attacks Conductor with coordination, 1 advantage"}
  - {said: "Odile drops elbow-first on the Sleepers from the luggage rack, and gravity earns her an advantage.", means: "Odile attacks Sleepers with force, 1 advantage"}
  - {said: "Odile appoints herself Bram's human shield", means: Odile defends Bram}
  - {said: "The ticket punch is heading for Yuki's ear. Bram, in a lapse of self-interest, gets in its way.", means: Bram defends Yuki}
  - {said: "Yuki yanks Odile clear of the grabbing hands, and will be mentioning it for weeks.", means: Yuki defends Odile}
  - {said: "Yuki fiddles the fuse box so the lights will come on exactly when Bram needs them.", means: Yuki sets up Bram with interfacing}
  - {said: "Bram plays lookout, calling the opening for Odile", means: Bram sets up Odile with surveillance}
  - {said: "Bram treats the Conductor to a good long stare, shopping for weak spots.", means: [Bram analyzes Conductor with surveillance, Bram analyzes with surveillance]}
  - {said: "Yuki has found the passenger list. They comb it for clues to what makes the Sleepers tick, because somebody has to do the reading.", means: [Yuki analyzes Sleepers with investigation, Yuki analyzes with investigation]}
  - {said: "Bram remembers an urgent appointment elsewhere and legs it", means: Bram flees}
  - {said: "This is Yuki's stop, it seems. Out the door and down the embankment they go, leaving the fight to the professionals.", means: Yuki flees}
  - {said: "scalding consommé, two stress for Odile", means: Odile takes 2 stress}
  - {said: "Bram sees his own name on a reserved berth and is a point of stress the worse for it.", means: Bram takes 1 stress}
  - {said: "The sliding door wins. That's an injury, Yuki, and no you can't claim compensation.", means: Yuki takes an injury}
  - {said: "Bram pockets two strain for his cleverness", means: Bram takes 2 strain}
  - {said: "Congratulations to Odile, proud new owner of the hook Unpaid Fare.", means: Odile gains the hook Unpaid Fare}
  - {said: "low bridge, so two slashes on the Conductor", means: slash Conductor by 2}
  - {said: "Nobody is driving, by the way. I'm starting a tag called Runaway Train, six long.", means: add tag Runaway Train of 6}
  - {said: "pretend I never said that", means: undo}
  - {said: "knock one off the Sleepers for falling over each other", means: slash Sleepers by 1}
  - {said: "how frazzled is Odile, stress-wise?", mentions: [stress]}
  - {said: "Which of you layabouts hasn't had a go this round?", mentions: [Odile|Bram|Yuki]}
  - {said: "dare I ask how much pathos Bram's hoarding", mentions: [pathos]}
  - {said: "Belgium goes by, for what that's worth", fiction: true}
  - {said: "The Conductor punches a ticket nobody gave him and tuts at the date.", fiction: true}
  - {said: "Odile shoots Bram a look. You know the one. His mother had it too.", fiction: true}
  - {said: "one of the Sleepers is snoring in three-part harmony", fiction: true}
- name: cain gm, the claims floor (eager newcomer)
  mode: gm
  scenario:
    system: cain
    place: an insurance firm's claims floor
    characters:
      Priya: {pronouns: she, pathos: 2, skills: {coordination: 2, investigation: 2, force: 0, covert: 0, conditioning: 0}}
      Gus: {pronouns: he, stress: 2, skills: {force: 2, authority: 2, covert: 0, interfacing: 0, connection: 0}}
      Lotte: {pronouns: she, skills: {interfacing: 2, covert: 2, authority: 0, negotiation: 0, connection: 0}}
    foes:
      Adjuster: {kind: anomaly, category: 1, in_palace: true, pronouns: she}
      Temps: {kind: lesser, size: group}
  setup: [{say: start a conflict against Adjuster and Temps}, {say: Lotte takes 1 stress}]
  lines:
  - {said: "can Gus whack the Adjuster with a keyboard?", means: Gus attacks Adjuster with force}
  - {said: "Ooh, Priya has a gun, right? She'd like to use it on the Temps please!", means: Priya attacks Temps with coordination}
  - {said: "Is Lotte allowed to chuck a stapler at the Adjuster?", means: Lotte attacks Adjuster with coordination}
  - {said: "Gus tips a whole filing cabinet onto the Temps!!", means: Gus attacks Temps with force}
  - {said: "We haven't tried the psychic stuff yet. Could Lotte blast the Adjuster with her mind? That sounds so cool.", means: Lotte attacks Adjuster with mental}
  - {said: "What if Gus roars YOU'RE ALL FIRED at the Temps to scare them to bits, let's do that.", means: Gus attacks Temps with authority}
  - {said: "Can two people go together? Gus tackles the Adjuster and Lotte helps by grabbing her ankles.", means: "Gus attacks Adjuster with force, helped by Lotte"}
  - {said: "I'd love Priya to shoot the Adjuster with Gus assisting, he's holding her arm steady.", means: "Priya attacks Adjuster with coordination, helped by Gus"}
  - {said: "may Priya pitch in while Lotte kicks the Temps?", means: "Lotte attacks Temps with force, helped by Priya"}
  - {said: "Priya is aiming at the Adjuster through frosted glass, so I think I get to call this one hard?", means: "Priya attacks Adjuster with coordination, hard"}
  - {said: "Gus has phone cord all round his wrists but he still punches the Temps. I'm making it a hard roll, sorry Gus!", means: "Gus attacks Temps with force, hard"}
  - {said: "The Temps are stuck in the lift doors, so can Lotte throw mugs at them without it being risky?", means: "Lotte attacks Temps with coordination, not risky"}
  - {said: "Her back's turned at the copier and she can't hit back. So Gus clobbers the Adjuster and there's no danger in it, yay!", means: "Gus attacks Adjuster with force, not risky"}
  - {said: "Could I give Priya an extra die for standing on the desk as she fires down at the Temps?", means: "Priya attacks Temps with coordination, 1 advantage"}
  - {said: "Gus body slams the toner-blinded Adjuster, with advantage!", means: "Gus attacks Adjuster with force, 1 advantage"}
  - {said: "can Gus take the hit instead of Priya?", means: Gus defends Priya}
  - {said: "Oh no, not Gus! Lotte wants to protect him, she holds up a whiteboard between him and the claws.", means: Lotte defends Gus}
  - {said: "is it ok if Priya jumps in front of Lotte", means: Priya defends Lotte}
  - {said: "Would it work for Lotte to hack the smart lights and give Priya a better chance next go?", means: Lotte sets up Priya with interfacing}
  - {said: "Gus isn't attacking this time. He shoves the desks apart so Lotte will have a clear run, is that a set-up?", means: Gus sets up Lotte with force}
  - {said: "Could Priya read the Adjuster's personnel file to work out her weakness?", means: [Priya analyzes Adjuster with investigation, Priya analyzes with investigation]}
  - {said: "can Lotte just watch the Temps for a pattern?", means: [Lotte analyzes Temps with surveillance, Lotte analyzes with surveillance]}
  - {said: "Is running away a thing? Because Lotte is doing it, straight down the fire stairs.", means: Lotte flees}
  - {said: "let Priya escape in the lift please", means: Priya flees}
  - {said: "can I hand Gus 1 stress for the paper cuts?", means: Gus takes 1 stress}
  - {said: "The ceiling tiles all come down on Priya, which feels like three stress to me!", means: Priya takes 3 stress}
  - {said: "Eek, the shredder got Gus's hand. Please write down an injury for him. I feel awful.", means: Gus takes an injury}
  - {said: "I believe Lotte gets one strain now", means: Lotte takes 1 strain}
  - {said: "My first ever hook! It's called Under Review and it goes on Priya.", means: Priya gains the hook Under Review}
  - {said: "could you slash the Temps twice for me?", means: slash Temps by 2}
  - {said: "Can we have a new tag named Fire Alarm with 4 boxes?", means: add tag Fire Alarm of 4}
  - {said: "oops, can I take that back?", means: undo}
  - {said: "The water cooler bursts over the Adjuster, so I'd like to mark one slash on her.", means: slash Adjuster by 1}
  - {said: "where do I see Gus's stress?", mentions: [stress]}
  - {said: "Sorry, I've lost track! Is there anyone still waiting for a turn?", mentions: [Priya|Gus|Lotte]}
  - {said: "what number does Priya have in coordination?", mentions: [coordination]}
  - {said: "all the phones start ringing at once, spooky!", fiction: true}
  - {said: "The Adjuster smiles and her teeth are tiny rubber stamps, I made that up myself.", fiction: true}
  - {said: "Gus throws Lotte a thumbs up", fiction: true}
  - {said: "There's a birthday cake on one desk. It's really old. Priya feels kind of sad about it.", fiction: true}
- name: cain gm, the bell tower (brisk veteran)
  mode: gm
  scenario:
    system: cain
    place: a parish bell tower
    characters:
      Kessler: {pronouns: he, stress: 2, skills: {force: 2, conditioning: 2, negotiation: 0, connection: 0, interfacing: 0}}
      Ines: {pronouns: she, pathos: 1, skills: {coordination: 2, covert: 2, authority: 0, force: 0, connection: 0}}
      Tobiah: {pronouns: he, skills: {investigation: 2, authority: 2, covert: 0, conditioning: 0, interfacing: 0}}
    foes:
      Sexton: {kind: anomaly, category: 2, in_palace: true, pronouns: he}
      Jackdaws: {kind: lesser, size: group}
  setup: [{say: start a conflict against Sexton and Jackdaws}, {say: Ines takes 1 stress}]
  lines:
  - {said: "Kessler, melee, Sexton", means: Kessler attacks Sexton with force}
  - {said: "Ines double-taps the Sexton centre mass", means: Ines attacks Sexton with coordination}
  - {said: "Adds first. Ines dumps a mag of birdshot into the Jackdaws.", means: Ines attacks Jackdaws with coordination}
  - {said: "Tobiah psi-nukes the flock", means: Tobiah attacks Jackdaws with mental}
  - {said: "Kessler cleaves through the Jackdaws with the service blade, standard roll.", means: Kessler attacks Jackdaws with force}
  - {said: "Ines backstabs the Sexton out of stealth", means: Ines attacks Sexton with covert}
  - {said: "Kessler leads a force roll on the Sexton, assist from Tobiah on the bell rope.", means: "Kessler attacks Sexton with force, helped by Tobiah"}
  - {said: "Tobiah's spotting, so help die to Ines. She takes the headshot on the Sexton. Go.", means: "Ines attacks Sexton with coordination, helped by Tobiah"}
  - {said: "Tobiah clubs the Jackdaws, Kessler aiding", means: "Tobiah attacks Jackdaws with force, helped by Kessler"}
  - {said: "Sexton has three-quarter cover behind the tenor bell. Ines fires anyway, sixes only.", means: "Ines attacks Sexton with coordination, hard"}
  - {said: "One-handed off a ladder makes Kessler's swing at the Jackdaws hard.", means: "Kessler attacks Jackdaws with force, hard"}
  - {said: "Sexton's stunned by the peal, so skip the risk die on Kessler's curb stomp.", means: "Kessler attacks Sexton with force, not risky"}
  - {said: "Out of their threat range, no risk. Tobiah snipes the Jackdaws through the louvres.", means: "Tobiah attacks Jackdaws with coordination, not risky"}
  - {said: "Ines shoots the Sexton, +1D for flanking", means: "Ines attacks Sexton with coordination, 1 advantage"}
  - {said: "Target's prone. Kessler ground-and-pounds the Sexton at one advantage.", means: "Kessler attacks Sexton with force, 1 advantage"}
  - {said: "Kessler tanks it for Tobiah", means: Kessler defends Tobiah}
  - {said: "Reaction incoming on Kessler. Ines intercepts.", means: Ines defends Kessler}
  - {said: "Tobiah bodyblocks for Ines", means: Tobiah defends Ines}
  - {said: "Tobiah spends his action barking fire orders to tee up Ines, authority.", means: Tobiah sets up Ines with authority}
  - {said: "Ines, covert setup, Kessler benefits", means: Ines sets up Kessler with covert}
  - {said: "Tobiah runs a lore check on the Sexton for vulnerabilities, off investigation.", means: [Tobiah analyzes Sexton with investigation, Tobiah analyzes with investigation]}
  - {said: "No damage this turn. Ines scopes the Jackdaws to learn their moveset.", means: [Ines analyzes Jackdaws with surveillance, Ines analyzes with surveillance]}
  - {said: "Tobiah bugs out", means: Tobiah flees}
  - {said: "Ines is dry and knows it. She fast-ropes to the nave and exits the encounter.", means: Ines flees}
  - {said: "Concussion from the bell ticks Kessler up three stress.", means: Kessler takes 3 stress}
  - {said: "chip damage, Tobiah, 1 stress", means: Tobiah takes 1 stress}
  - {said: "Clapper connects with her knee. Log an injury on Ines.", means: Ines takes an injury}
  - {said: "Tobiah overchannelled and eats 3 strain for it.", means: Tobiah takes 3 strain}
  - {said: "hook on Kessler: Ringing Ears", means: Kessler gains the hook Ringing Ears}
  - {said: "Falling masonry is a flat three slashes to the Sexton, no roll.", means: slash Sexton by 3}
  - {said: "Put a four-segment clock on the table and label it Rotten Beam.", means: add tag Rotten Beam of 4}
  - {said: "Misclick. Roll back one step.", means: undo}
  - {said: "Ines +2 stress, beaks", means: Ines takes 2 stress}
  - {said: "stress check on Kessler?", mentions: [stress]}
  - {said: "who's unactivated", mentions: [Kessler|Ines|Tobiah]}
  - {said: "Give me Tobiah's remaining bursts before we continue.", mentions: [burst]}
  - {said: "Flavour only: the clock strikes thirteen.", fiction: true}
  - {said: "The Sexton paces the gallery, counting coffins under his breath.", fiction: true}
  - {said: "Kessler cracks his neck", fiction: true}
  - {said: "Box text. Forty feet of dark, eight ropes, guano on everything.", fiction: true}
- name: cain gm, the peat bog (literary)
  mode: gm
  scenario:
    system: cain
    place: a peat bog at dusk
    characters:
      Maren: {pronouns: she, stress: 1, skills: {force: 2, connection: 2, interfacing: 0, covert: 0, negotiation: 0}}
      Cathal: {pronouns: he, skills: {coordination: 2, surveillance: 2, authority: 0, interfacing: 0, negotiation: 0}}
      Isaura: {pronouns: she, pathos: 2, skills: {investigation: 2, covert: 2, force: 0, conditioning: 0, interfacing: 0}}
    foes:
      Tanned King: {kind: anomaly, category: 2, in_palace: true, pronouns: he}
      Wisps: {kind: lesser, size: group}
  setup: [{say: start a conflict against Tanned King and Wisps}, {say: Cathal takes 1 stress}]
  lines:
  - {said: "Maren buries the turf spade in the King's leathern breast", means: Maren attacks Tanned King with force}
  - {said: "Cathal's rifle speaks once to the Wisps", means: Cathal attacks Wisps with coordination}
  - {said: "Two thousand years he has lain undisturbed. Isaura opens her mind like a furnace door and lets it scorch the Tanned King. The heather bows.", means: Isaura attacks Tanned King with mental}
  - {said: "A knife leaves Isaura's fingers, turning end over end toward the hollow of the King's throat.", means: Isaura attacks Tanned King with coordination}
  - {said: "Maren goes scything among the Wisps", means: Maren attacks Wisps with force}
  - {said: "Soundless as the mist, and no more heeded, Isaura steals behind the King and draws her wire tight.", means: Isaura attacks Tanned King with covert}
  - {said: "With Cathal's shoulder lent to hers, Maren drives the oak stake down through the Tanned King.", means: "Maren attacks Tanned King with force, helped by Cathal"}
  - {said: "Isaura holds the lantern aloft to aid him, and by its poor gold Cathal shoots the King.", means: "Cathal attacks Tanned King with coordination, helped by Isaura"}
  - {said: "They were girls together, once. Now Isaura slings stones at the Wisps, and Maren helps, pressing each into her palm.", means: "Isaura attacks Wisps with coordination, helped by Maren"}
  - {said: "Mired to the thigh, Maren will find it hard indeed, yet she hews at the King.", means: "Maren attacks Tanned King with force, hard"}
  - {said: "The fog has made nine lights of every one. Cathal fires upon the Wisps, and it is a cruelly difficult shot.", means: "Cathal attacks Wisps with coordination, hard"}
  - {said: "From the far causeway, where no harm can reach him, Cathal sends a bullet to the Tanned King without risk.", means: "Cathal attacks Tanned King with coordination, not risky"}
  - {said: "The rain has left the Wisps guttering and helpless. Maren stamps them out, and hazards nothing in the doing.", means: "Maren attacks Wisps with force, not risky"}
  - {said: "The risen moon, outlining the King, grants Cathal one die more as he squeezes the trigger.", means: "Cathal attacks Tanned King with coordination, 1 advantage"}
  - {said: "Firm ground is Maren's advantage as she cudgels the King", means: "Maren attacks Tanned King with force, 1 advantage"}
  - {said: "Maren makes of her body a wall before Isaura", means: Maren defends Isaura}
  - {said: "The noose was meant for Maren. It is Cathal who steps beneath it in her stead.", means: Cathal defends Maren}
  - {said: "Isaura shelters Cathal from the cold fire", means: Isaura defends Cathal}
  - {said: "Maren murmurs to Cathal of home and of her faith in him, that his next shot may fly the truer.", means: Maren sets up Cathal with connection}
  - {said: "Unseen, Isaura lays a false trail through the sedge, preparing Maren's moment.", means: Isaura sets up Maren with covert}
  - {said: "Every wound is a sentence. Isaura reads the King's threefold death, seeking to deduce how he might be ended again.", means: [Isaura analyzes Tanned King with investigation, Isaura analyzes with investigation]}
  - {said: "Heron-still, Cathal observes the Wisps until their dance should betray its law.", means: [Cathal analyzes Wisps with surveillance, Cathal analyzes with surveillance]}
  - {said: "Isaura forsakes the field", means: Isaura flees}
  - {said: "Courage is a finite oil. Cathal turns and runs for the road, and does not look behind him.", means: Cathal flees}
  - {said: "The black water exacts two stress of Maren", means: Maren takes 2 stress}
  - {said: "A drowned voice says Isaura's christening name, and one stress settles on her like frost.", means: Isaura takes 1 stress}
  - {said: "Something gives in the wrist, a green stick breaking. Cathal will carry that injury out of here.", means: Cathal takes an injury}
  - {said: "Two strain darken Isaura's soul", means: Isaura takes 2 strain}
  - {said: "Henceforth Maren bears a hook, and its name is Peat in the Lungs.", means: Maren gains the hook Peat in the Lungs}
  - {said: "The dry air does its slow work on the Tanned King: one slash.", means: slash Tanned King by 1}
  - {said: "Let there be a tag, Failing Light, of five marks", means: add tag Failing Light of 5}
  - {said: "Let that last be unwritten", means: undo}
  - {said: "A wind gets up from the west. It carries three slashes' worth of the Wisps away with it.", means: slash Wisps by 3}
  - {said: "How heavy lies the stress on Maren?", mentions: [stress]}
  - {said: "Whose deed is still owing this round?", mentions: [Maren|Cathal|Isaura]}
  - {said: "Tell me what store of pathos remains to Isaura.", mentions: [pathos]}
  - {said: "A curlew cuts the silence", fiction: true}
  - {said: "The King turns his flattened face to the sunset, as one recalling a debt.", fiction: true}
  - {said: "Cathal strikes a match. It shows him only his own hand, and how like his father's it has grown.", fiction: true}
  - {said: "The last colour flees the hills", fiction: true}
- name: cain gm, the car ferry (phone)
  mode: gm
  scenario:
    system: cain
    place: the vehicle deck of a car ferry
    characters:
      Dex: {pronouns: he, stress: 1, skills: {force: 2, interfacing: 2, connection: 0, negotiation: 0, investigation: 0}}
      Noor: {pronouns: she, skills: {coordination: 2, surveillance: 2, force: 0, authority: 0, connection: 0}}
      Fitz: {pronouns: they, pathos: 1, skills: {conditioning: 2, negotiation: 2, covert: 0, interfacing: 0, authority: 0}}
    foes:
      Bosun: {kind: anomaly, category: 1, in_palace: true, pronouns: he}
      Eels: {kind: lesser, size: group}
  setup: [{say: start a conflict against Bosun and Eels}, {say: Fitz takes 1 stress}]
  lines:
  - {said: "dex tyre irons the bosun lol", means: Dex attacks Bosun with force}
  - {said: "noor shoots eels rn", means: Noor attacks Eels with coordination}
  - {said: "ok back sry. fitz yeets a wheel chock at bosuns head", means: Fitz attacks Bosun with coordination}
  - {said: "fitz stmops on the eels", means: Fitz attacks Eels with force}
  - {said: "dex hotwires the deck crane n drives the boom into bosun", means: Dex attacks Bosun with interfacing}
  - {said: "noor brain zaps bosun", means: Noor attacks Bosun with mental}
  - {said: "dex decks bosun w/ help frm fitz who's got his legs", means: "Dex attacks Bosun with force, helped by Fitz"}
  - {said: "noor flare guns the eels + dex assists, hes herding em", means: "Noor attacks Eels with coordination, helped by Dex"}
  - {said: "2v1 time. fitz chokes bosun w a ratchet strap, noor helping pull", means: "Fitz attacks Bosun with force, helped by Noor"}
  - {said: "boat rolling bad so noors shot on bosun = hard", means: "Noor attacks Bosun with coordination, hard"}
  - {said: "dex tries 2 hit the eels w a chain. theyre under a van tho. hard roll", means: "Dex attacks Eels with force, hard"}
  - {said: "noor pops eels frm lorry roof, 0 risk they cant climb", means: "Noor attacks Eels with coordination, not risky"}
  - {said: "bosun pinned btwn 2 cars lmao. dex wails on him, not risky obv", means: "Dex attacks Bosun with force, not risky"}
  - {said: "fitz dropkicks bosun w adv bc hes facing the wrong way", means: "Fitz attacks Bosun with force, 1 advantage"}
  - {said: "headlights r right on him so +1 die, noor fires @ bosun", means: "Noor attacks Bosun with coordination, 1 advantage"}
  - {said: "dex covers noor", means: Dex defends Noor}
  - {said: "omg no. fitz dives in n takes the boathook for dex", means: Fitz defends Dex}
  - {said: "noor blocks it 4 fitz", means: Noor defends Fitz}
  - {said: "dex jimmies the ramp controls so noor gets a clean angle nxt turn", means: Dex sets up Noor with interfacing}
  - {said: "fitz keeps bosun haggling abt fares to make an opening for dex", means: Fitz sets up Dex with negotiation}
  - {said: "noor eyeballs bosun 4 weak pts", means: [Noor analyzes Bosun with surveillance, Noor analyzes with surveillance]}
  - {said: "fitz checks the cargo manifest. wants 2 figure out wtf the eels r n what kills em", means: [Fitz analyzes Eels with investigation, Fitz analyzes with investigation]}
  - {said: "fitz nopes outta the fight", means: Fitz flees}
  - {said: "noor is so done tbh. runs off up the stairs to the lifeboats. cya", means: Noor flees}
  - {said: "dex 2 stres frm bites", means: Dex takes 2 stress}
  - {said: "freezing wave comes thru the door so gimme 1 stress on noor", means: Noor takes 1 stress}
  - {said: "caravan rolls over fitzs foot. oof. injury", means: Fitz takes an injury}
  - {said: "1 strain 2 noor pls", means: Noor takes 1 strain}
  - {said: "dex swallowed some so he gets hook Bilge Fever", means: Dex gains the hook Bilge Fever}
  - {said: "slash eels x2", means: slash Eels by 2}
  - {said: "waters coming in btw. new tag Bow Doors size 4 thx", means: add tag Bow Doors of 4}
  - {said: "wait no undo tht", means: undo}
  - {said: "a motorbike slides into bosun, thats 1 slash on him", means: slash Bosun by 1}
  - {said: "hows dex on stress", mentions: [stress]}
  - {said: "who hasnt gone yet ppl", mentions: [Dex|Noor|Fitz]}
  - {said: "quick q. fitz got any pathos?", mentions: [pathos]}
  - {said: "every car alarm going off at once lol", fiction: true}
  - {said: "bosun just stands there dripping n humming a shanty, v creepy", fiction: true}
  - {said: "fitz throws up a lil. hates boats. always has", fiction: true}
  - {said: "noor pulls her hood up", fiction: true}
- name: cain gm, the tax archive (thinks aloud)
  mode: gm
  scenario:
    system: cain
    place: the basement archive of a tax office
    characters:
      Wendell: {pronouns: he, skills: {investigation: 2, coordination: 2, conditioning: 0, authority: 0, covert: 0}}
      Sabine: {pronouns: she, stress: 2, skills: {force: 2, authority: 2, interfacing: 0, covert: 0, connection: 0}}
      Kofi: {pronouns: he, pathos: 1, skills: {interfacing: 2, surveillance: 2, negotiation: 0, authority: 0, connection: 0}}
    foes:
      Auditor: {kind: anomaly, category: 2, in_palace: true, pronouns: it}
      Silverfish: {kind: lesser, size: group}
  setup: [{say: start a conflict against Auditor and Silverfish}, {say: Kofi takes 1 stress}]
  lines:
  - {said: "Would Sabine wait for an explanation? Of course not, she smashes the Auditor with the kick stool.", means: Sabine attacks Auditor with force}
  - {said: "hmm, Wendell shoots the Auditor, I suppose", means: Wendell attacks Auditor with coordination}
  - {said: "Since they're all bunched up anyway, Kofi flattens the Silverfish with a ledger.", means: Kofi attacks Silverfish with force}
  - {said: "Those rolling stacks are motorised, aren't they? Kofi overrides the panel to crush the Auditor between them. Should have thought of it sooner.", means: Kofi attacks Auditor with interfacing}
  - {said: "so, Wendell pitches the lamp at the Silverfish", means: Wendell attacks Silverfish with coordination}
  - {said: "Bullets seem wasted on bugs, so Sabine boils the Silverfish telekinetically instead.", means: Sabine attacks Silverfish with mental}
  - {said: "She couldn't topple it alone, could she? So Kofi lends a hand and Sabine heaves the safe onto the Auditor.", means: "Sabine attacks Auditor with force, helped by Kofi"}
  - {said: "Wendell fires on the Silverfish with Sabine flushing them out for him, which I reckon counts as help.", means: "Wendell attacks Silverfish with coordination, helped by Sabine"}
  - {said: "Kofi slugs the Auditor, backed up by Wendell, why not", means: "Kofi attacks Auditor with force, helped by Wendell"}
  - {said: "Can you even aim with your glasses broken? Barely. Wendell's pistol shot at the Auditor had better be hard.", means: "Wendell attacks Auditor with coordination, hard"}
  - {said: "There's no room to swing in that aisle, now I think of it, so Sabine's axe blow on the Auditor is a tough roll.", means: "Sabine attacks Auditor with force, hard"}
  - {said: "What could they do to him up a ladder? Nothing, so no risk as Kofi pelts the Silverfish with box files.", means: "Kofi attacks Silverfish with coordination, not risky"}
  - {said: "Given that it's lost in a column of sums, Sabine can knee the Auditor in complete safety.", means: "Sabine attacks Auditor with force, not risky"}
  - {said: "Wendell shoots the Auditor point blank. That's got to be worth a die, surely. Yes, one extra.", means: "Wendell attacks Auditor with coordination, 1 advantage"}
  - {said: "They're sluggish from all that glue, which I'd call an advantage for Sabine trampling the Silverfish.", means: "Sabine attacks Silverfish with force, 1 advantage"}
  - {said: "Who's nearest Wendell? Sabine, so she parries the thing coming at him.", means: Sabine defends Wendell}
  - {said: "Kofi guards Sabine, makes sense", means: Kofi defends Sabine}
  - {said: "Because he still owes him for Leeds, Wendell throws himself over Kofi.", means: Wendell defends Kofi}
  - {said: "If Kofi watches the security mirror and signals when to move, that sets Sabine up nicely, so he does.", means: Kofi sets up Sabine with surveillance}
  - {said: "maybe Sabine barks orders to line Wendell up, yes", means: Sabine sets up Wendell with authority}
  - {said: "What does it actually want, though? Wendell digs through the old returns to understand the Auditor.", means: [Wendell analyzes Auditor with investigation, Wendell analyzes with investigation]}
  - {said: "right, Kofi studies how the Silverfish move", means: [Kofi analyzes Silverfish with surveillance, Kofi analyzes with surveillance]}
  - {said: "Is any pension worth this? Wendell decides not and bolts for the street.", means: Wendell flees}
  - {said: "Kofi retreats altogether, can't blame him", means: Kofi flees}
  - {said: "One stress or two? Two, for Sabine, it was a heavy shelf.", means: Sabine takes 2 stress}
  - {said: "call it a stress on Wendell, then", means: Wendell takes 1 stress}
  - {said: "A spike through the palm is more than stress, really, so Kofi is taking an injury.", means: Kofi takes an injury}
  - {said: "oh, and Sabine's due two strain", means: Sabine takes 2 strain}
  - {said: "It knows his name now, and that ought to matter. Wendell picks up the hook In Arrears.", means: Wendell gains the hook In Arrears}
  - {said: "Paper hates sprinklers, so let's say the Auditor suffers two slashes.", means: slash Auditor by 2}
  - {said: "we probably need a Spreading Fire tag, length 6", means: add tag Spreading Fire of 6}
  - {said: "Hang on, was that even right? No. Reverse it.", means: undo}
  - {said: "three slashes off the Silverfish feels fair", means: slash Silverfish by 3}
  - {said: "now what was Sabine's stress again", mentions: [stress]}
  - {said: "I feel like I've skipped somebody, so who is left to act?", mentions: [Wendell|Sabine|Kofi]}
  - {said: "is Kofi carrying any injuries, I wonder", mentions: [injur]}
  - {said: "What would it smell like down here? Wet cardboard, I think, and pennies.", fiction: true}
  - {said: "the Auditor licks a finger, probably", fiction: true}
  - {said: "Wendell would be fighting a sneeze about now, with all this dust.", fiction: true}
  - {said: "funny how the strip lights hum", fiction: true}
- name: cain gm, the tin chapel (plain and earnest)
  mode: gm
  scenario:
    system: cain
    place: a tin chapel in a mining village
    characters:
      Ruth: {pronouns: she, stress: 1, skills: {connection: 2, coordination: 2, covert: 0, interfacing: 0, force: 0}}
      Emlyn: {pronouns: he, skills: {force: 2, conditioning: 2, covert: 0, negotiation: 0, investigation: 0}}
      Carys: {pronouns: she, pathos: 1, skills: {authority: 2, investigation: 2, covert: 0, interfacing: 0, conditioning: 0}}
    foes:
      Deacon: {kind: anomaly, category: 1, in_palace: true, pronouns: he}
      Mourners: {kind: lesser, size: group}
  setup: [{say: start a conflict against Deacon and Mourners}, {say: Emlyn takes 1 stress}]
  lines:
  - {said: "Emlyn hits the Deacon hard with a pick handle.", means: Emlyn attacks Deacon with force}
  - {said: "Ruth fires her revolver at the Mourners.", means: Ruth attacks Mourners with coordination}
  - {said: "Carys stands in the pulpit and commands the Deacon to go back into the ground, meaning to break his will.", means: Carys attacks Deacon with authority}
  - {said: "Emlyn knew some of these people. He picks up a bench and swings it into the Mourners. He is crying.", means: Emlyn attacks Mourners with force}
  - {said: "Carys throws the collection plate at him, the Deacon I mean.", means: Carys attacks Deacon with coordination}
  - {said: "Ruth hurts the Deacon with her psychic power.", means: Ruth attacks Deacon with mental}
  - {said: "Emlyn wrestles the Deacon onto the stove, and Carys does what she can to help him.", means: "Emlyn attacks Deacon with force, helped by Carys"}
  - {said: "The shotgun is too heavy for Ruth. With Emlyn supporting the barrel, she shoots at the Deacon.", means: "Ruth attacks Deacon with coordination, helped by Emlyn"}
  - {said: "Carys beats the Mourners with a broom, aided by Ruth.", means: "Carys attacks Mourners with force, helped by Ruth"}
  - {said: "The air is full of coal dust, which makes it difficult when Ruth tries to shoot the Deacon.", means: "Ruth attacks Deacon with coordination, hard"}
  - {said: "Emlyn punches the Mourners. His shoulder is hurt, so this will be hard for him.", means: "Emlyn attacks Mourners with force, hard"}
  - {said: "The Mourners are kneeling and will not fight back, so it isn't dangerous for Emlyn to strike them.", means: "Emlyn attacks Mourners with force, not risky"}
  - {said: "He cannot leave the chapel. Ruth takes a shot at the Deacon from the road, and nothing bad can happen to her if she misses.", means: "Ruth attacks Deacon with coordination, not risky"}
  - {said: "Carys stabs the Deacon with his own knife, and I am giving her one more die because he fears it.", means: "Carys attacks Deacon with force, 1 advantage"}
  - {said: "Resting on a pew gives Ruth advantage shooting the Mourners.", means: "Ruth attacks Mourners with coordination, 1 advantage"}
  - {said: "Emlyn keeps Ruth safe behind him.", means: Emlyn defends Ruth}
  - {said: "Carys promised to look after her brother. She puts herself between Emlyn and the Deacon.", means: Carys defends Emlyn}
  - {said: "Ruth pushes Carys out of harm's way.", means: Ruth defends Carys}
  - {said: "Ruth speaks kindly to Emlyn and steadies him so that his next roll goes better.", means: Ruth sets up Emlyn with connection}
  - {said: "Emlyn breaks the shutters open to give Ruth a clear shot afterwards.", means: Emlyn sets up Ruth with force}
  - {said: "Carys looks through the burial register to find out how the Deacon can be beaten.", means: [Carys analyzes Deacon with investigation, Carys analyzes with investigation]}
  - {said: "Ruth watches the Mourners carefully for a weakness.", means: [Ruth analyzes Mourners with surveillance, Ruth analyzes with surveillance]}
  - {said: "Ruth runs away.", means: Ruth flees}
  - {said: "Carys cannot bear any more of this. She leaves the fight by the vestry door and goes home.", means: Carys flees}
  - {said: "Please add two to Ruth's stress.", means: Ruth takes 2 stress}
  - {said: "Hearing her father's voice in the hymn causes Carys three stress.", means: Carys takes 3 stress}
  - {said: "A sheet of roofing comes down on Emlyn. He is now injured.", means: Emlyn takes an injury}
  - {said: "Ruth receives one strain.", means: Ruth takes 1 strain}
  - {said: "Emlyn has started coughing. I am giving him a hook called Black Lung.", means: Emlyn gains the hook Black Lung}
  - {said: "The Deacon gets two slashes.", means: slash Deacon by 2}
  - {said: "The floor is starting to go, so I would like a tag of five called Subsidence.", means: add tag Subsidence of 5}
  - {said: "I made a mistake. Please cancel the last thing.", means: undo}
  - {said: "Some of the Mourners crumble in the daylight, which is one slash against them.", means: slash Mourners by 1}
  - {said: "How much stress does Emlyn have now?", mentions: [stress]}
  - {said: "I want to be fair to everyone. Who has not acted?", mentions: [Ruth|Emlyn|Carys]}
  - {said: "What is Carys's authority rating?", mentions: [authority]}
  - {said: "Rain beats on the tin roof.", fiction: true}
  - {said: "The Deacon changes the numbers on the hymn board very slowly.", fiction: true}
  - {said: "Ruth was married in this room. She touches her ring.", fiction: true}
  - {said: "The Mourners hold their caps.", fiction: true}
- name: cain gm, the glacier (dictating)
  mode: gm
  scenario:
    system: cain
    place: a glacier's icefall
    characters:
      Anders: {pronouns: he, stress: 1, skills: {force: 2, conditioning: 2, interfacing: 0, negotiation: 0, covert: 0}}
      Pema: {pronouns: she, skills: {coordination: 2, surveillance: 2, authority: 0, negotiation: 0, interfacing: 0}}
      Luc: {pronouns: he, pathos: 2, skills: {investigation: 2, interfacing: 2, force: 0, authority: 0, covert: 0}}
    foes:
      Mountaineer: {kind: anomaly, category: 2, in_palace: true, pronouns: she}
      Huskies: {kind: lesser, size: group}
  setup: [{say: start a conflict against Mountaineer and Huskies}, {say: Luc takes 1 stress}]
  lines:
  - {said: "okay anders sinks his ice axe into the mountaineer", means: Anders attacks Mountaineer with force}
  - {said: "pema opens fire on the dogs", means: Pema attacks Huskies with coordination}
  - {said: "right so the sun is going down and everybody is cold and luc hurls a piton at the mountaineer's face and says that's for my brother", means: Luc attacks Mountaineer with coordination}
  - {said: "um anders boots the huskies crampons and all", means: Anders attacks Huskies with force}
  - {said: "next up luc shuts his eyes and sends a psychic shockwave through the pack", means: Luc attacks Huskies with mental}
  - {said: "pema isn't going to run she turns round and puts a harpoon bolt in the mountaineer", means: Pema attacks Mountaineer with coordination}
  - {said: "anders swings across and kicks the mountaineer with both feet and pema is helping she's got him on belay", means: "Anders attacks Mountaineer with force, helped by Pema"}
  - {said: "luc helps by calling the wind while pema takes the rifle shot at the mountaineer", means: "Pema attacks Mountaineer with coordination, helped by Luc"}
  - {said: "luc shovels the huskies over the head with a hand from anders", means: "Luc attacks Huskies with force, helped by Anders"}
  - {said: "it's a total whiteout you can't see your own gloves so when pema shoots at the huskies make that hard", means: "Pema attacks Huskies with coordination, hard"}
  - {said: "anders hammers the mountaineer hard roll because numb fingers", means: "Anders attacks Mountaineer with force, hard"}
  - {said: "there's a crevasse between them and the dogs can't cross so luc throws rocks at them no risk on that one", means: "Luc attacks Huskies with coordination, not risky"}
  - {said: "she's frozen in up to the shoulders so it's a safe roll for anders to bash the mountaineer", means: "Anders attacks Mountaineer with force, not risky"}
  - {said: "give pema a bonus die for the red jacket against the snow she's sniping the mountaineer", means: "Pema attacks Mountaineer with coordination, 1 advantage"}
  - {said: "anders charges the huskies with advantage since it's downhill", means: "Anders attacks Huskies with force, 1 advantage"}
  - {said: "anders shields luc with his pack", means: Anders defends Luc}
  - {said: "the lead dog goes for pema's throat and no wait luc sticks his arm in the way to save her", means: Luc defends Pema}
  - {said: "pema fends them off anders", means: Pema defends Anders}
  - {said: "luc rigs up the winch so anders will have an easier time on his turn", means: Luc sets up Anders with interfacing}
  - {said: "pema is just going to spot a route through the seracs with her binoculars as a set up for anders", means: Pema sets up Anders with surveillance}
  - {said: "luc has her old expedition diary and he's going through it for anything they can use against the mountaineer", means: [Luc analyzes Mountaineer with investigation, Luc analyzes with investigation]}
  - {said: "pema sizes up the huskies through the scope", means: [Pema analyzes Huskies with surveillance, Pema analyzes with surveillance]}
  - {said: "luc skis off and abandons the fight", means: Luc flees}
  - {said: "yeah pema has had enough she unclips from the rope and gets out of there sorry guys", means: Pema flees}
  - {said: "put two stress on anders for the cold", means: Anders takes 2 stress}
  - {said: "pema looks down which was a mistake and that costs her one stress", means: Pema takes 1 stress}
  - {said: "so luc lands on the ledge and you all hear the ankle go that is an injury for him", means: Luc takes an injury}
  - {said: "and three strain for luc", means: Luc takes 3 strain}
  - {said: "pema had her goggles off too long so she now has the hook snow blind", means: Pema gains the hook Snow Blind}
  - {said: "a block of ice falls on the mountaineer mark three slashes", means: slash Mountaineer by 3}
  - {said: "make a new tag avalanche six boxes", means: add tag Avalanche of 6}
  - {said: "no no scratch that", means: undo}
  - {said: "huskies get slashed once", means: slash Huskies by 1}
  - {said: "read me anders stress", mentions: [stress]}
  - {said: "hang on before the dogs go who have we not heard from this round", mentions: [Anders|Pema|Luc]}
  - {said: "how much strain is luc on", mentions: [strain]}
  - {said: "the ice groans somewhere way down", fiction: true}
  - {said: "the mountaineer is coiling a rope that's been cut and she keeps getting to the end and starting again", fiction: true}
  - {said: "anders stamps his feet and thinks about soup", fiction: true}
  - {said: "it's really beautiful actually everything's gone pink and the light hits the summit like a stove", fiction: true}
- name: cain gm, the baggage hall (literary)
  mode: gm
  scenario:
    system: cain
    place: an airport baggage hall at four in the morning
    characters:
      Solveig: {pronouns: she, skills: {coordination: 2, covert: 2, authority: 0, connection: 0, force: 0}}
      Idris: {pronouns: he, stress: 2, skills: {force: 2, negotiation: 2, covert: 0, interfacing: 0, surveillance: 0}}
      Wren: {pronouns: they, pathos: 1, skills: {interfacing: 2, investigation: 2, authority: 0, conditioning: 0, negotiation: 0}}
    foes:
      Stewardess: {kind: anomaly, category: 2, in_palace: true, pronouns: she}
      Suitcases: {kind: lesser, size: group}
  setup: [{say: start a conflict against Stewardess and Suitcases}, {say: Wren takes 1 stress}]
  lines:
  - {said: "Idris fells the Stewardess with a steel stanchion", means: Idris attacks Stewardess with force}
  - {said: "Three rounds, evenly spaced as an ellipsis, pass from Solveig's pistol into the Stewardess.", means: Solveig attacks Stewardess with coordination}
  - {said: "All his life he has carried other people's things. Idris tears the Suitcases apart at the hinges, barehanded.", means: Idris attacks Suitcases with force}
  - {said: "Wren coaxes the carousel's motor past all reason, until its plates are grinding the Suitcases to rags.", means: Wren attacks Suitcases with interfacing}
  - {said: "Solveig stitches the luggage with gunfire", means: Solveig attacks Suitcases with coordination}
  - {said: "Wren's will, unsheathed, lances the Stewardess's mind", means: Wren attacks Stewardess with mental}
  - {said: "It takes two to steer so long a serpent of trolleys: Idris rams it into the Stewardess, Wren assisting at the tail.", means: "Idris attacks Stewardess with force, helped by Wren"}
  - {said: "Abetted by Idris, who flings them up like clay pigeons, Solveig shoots the Suitcases from the air.", means: "Solveig attacks Suitcases with coordination, helped by Idris"}
  - {said: "Wren has never struck anyone. They strike the Stewardess now, Solveig's helping hand closed over their fist.", means: "Wren attacks Stewardess with force, helped by Solveig"}
  - {said: "Hard, to hit what is only a reflection in black glass; nonetheless Solveig looses a shot at the Stewardess.", means: "Solveig attacks Stewardess with coordination, hard"}
  - {said: "The belt drags ever backward under him. Only a six will serve as Idris lunges to throttle the Stewardess.", means: "Idris attacks Stewardess with force, hard"}
  - {said: "Overturned, wheels spinning, the Suitcases pose no peril, and Idris staves them in at his leisure.", means: "Idris attacks Suitcases with force, not risky"}
  - {said: "Safe on the mezzanine, risking nothing, Wren hurls duty-free gin at the Stewardess.", means: "Wren attacks Stewardess with coordination, not risky"}
  - {said: "Habit compels her to point out the exits. In that pause Solveig fires on the Stewardess, the richer by a die.", means: "Solveig attacks Stewardess with coordination, 1 advantage"}
  - {said: "Surprise lends Idris an advantage, and he falls upon the Suitcases with a fire axe.", means: "Idris attacks Suitcases with force, 1 advantage"}
  - {said: "Idris receives the blow intended for Wren", means: Idris defends Wren}
  - {said: "Solveig interposes herself, sparing Idris", means: Solveig defends Idris}
  - {said: "Love is mostly a matter of where one stands. Wren stands in front of Solveig as the zippered mouths close in.", means: Wren defends Solveig}
  - {said: "By rewriting the arrivals board, Wren contrives an opportunity for Solveig.", means: Wren sets up Solveig with interfacing}
  - {said: "Idris bargains sweetly for an upgrade, all to pave the way for Wren.", means: Idris sets up Wren with negotiation}
  - {said: "Wren pores over the luggage labels, piecing out what the Suitcases are and where they are frail.", means: [Wren analyzes Suitcases with investigation, Wren analyzes with investigation]}
  - {said: "Solveig's gaze searches the Stewardess for a flaw", means: [Solveig analyzes Stewardess with surveillance, Solveig analyzes with surveillance]}
  - {said: "Wren takes flight", means: Wren flees}
  - {said: "She has nothing to declare. Solveig deserts the battle by the green channel.", means: Solveig flees}
  - {said: "A thinning of the air, a ringing: two stress to Solveig.", means: Solveig takes 2 stress}
  - {said: "Idris is one stress wearier", means: Idris takes 1 stress}
  - {said: "The clasps bite to the bone. Set it down that Wren has an injury.", means: Wren takes an injury}
  - {said: "Such power is only ever borrowed, and Wren repays it in one strain.", means: Wren takes 1 strain}
  - {said: "Upon Idris falls the hook Final Call", means: Idris gains the hook Final Call}
  - {said: "Dawn touches her hem; score the Stewardess with two slashes.", means: slash Stewardess by 2}
  - {said: "Somewhere above, engines are descending. Begin a tag of four, and call it Last Arrival.", means: add tag Last Arrival of 4}
  - {said: "I recant my last ruling", means: undo}
  - {said: "The chute swallows its children, to the tune of two slashes on the Suitcases.", means: slash Suitcases by 2}
  - {said: "To what sum has Idris's stress come?", mentions: [stress]}
  - {said: "Who among the three has yet to stir?", mentions: [Solveig|Idris|Wren]}
  - {said: "Does any hook trouble Solveig?", mentions: [hook]}
  - {said: "One pram circles, unclaimed", fiction: true}
  - {said: "The Stewardess smooths her scarf and thanks them for choosing to perish with us today.", fiction: true}
  - {said: "Beyond the glass the runway lamps run off into the dark. No aircraft has wanted them for years.", fiction: true}
  - {said: "Idris shields his eyes from the fluorescence", fiction: true}
- name: cain gm, the call centre (phone)
  mode: gm
  scenario:
    system: cain
    place: an open-plan call centre
    characters:
      Jaz: {pronouns: she, stress: 1, skills: {force: 2, negotiation: 2, covert: 0, investigation: 0, surveillance: 0}}
      Milo: {pronouns: he, skills: {interfacing: 2, covert: 2, force: 0, authority: 0, conditioning: 0}}
      Tash: {pronouns: she, pathos: 2, skills: {coordination: 2, surveillance: 2, connection: 0, negotiation: 0, interfacing: 0}}
    foes:
      Supervisor: {kind: anomaly, category: 1, in_palace: true, pronouns: he}
      Operators: {kind: lesser, size: group}
  setup: [{say: start a conflict against Supervisor and Operators}, {say: Milo takes 1 stress}]
  lines:
  - {said: "jaz lamps the supervisor", means: Jaz attacks Supervisor with force}
  - {said: "tash unloads uzi > operators", means: Tash attacks Operators with coordination}
  - {said: "jaz used 2 work here lol. she swings a swivel chair thru the operators. cathartic af", means: Jaz attacks Operators with force}
  - {said: "milo flings scisors at supervisor", means: Milo attacks Supervisor with coordination}
  - {said: "milo hacks the switchboard 2 fry the operators thru their headsets", means: Milo attacks Operators with interfacing}
  - {said: "milo creeps round the cubicles unseen n shanks supervisor frm behind", means: Milo attacks Supervisor with covert}
  - {said: "jaz suplexes supervisor (tash helps, gives her a boost)", means: "Jaz attacks Supervisor with force, helped by Tash"}
  - {said: "milos on the cctv helping her aim. tash shoots supervisor thru the partition", means: "Tash attacks Supervisor with coordination, helped by Milo"}
  - {said: "milo rugby tackles operators, asst by jaz", means: "Milo attacks Operators with force, helped by Jaz"}
  - {said: "hold music so loud nobody can think so its hard for tash 2 gun down the operators but shes trying", means: "Tash attacks Operators with coordination, hard"}
  - {said: "jaz elbows supervisor, diff is hard cos cable round her neck", means: "Jaz attacks Supervisor with force, hard"}
  - {said: "operators r tethered to desks n cant reach. tash picks em off, no risk die", means: "Tash attacks Operators with coordination, not risky"}
  - {said: "hes on a call n ignoring her so jaz nuts the supervisor risk free", means: "Jaz attacks Supervisor with force, not risky"}
  - {said: "tash got the laser sight on supervisor so xtra die on the shot", means: "Tash attacks Supervisor with coordination, 1 advantage"}
  - {said: "wet floor, theyre all slipping lmaooo. jaz batters operators w the mop. 1 adv", means: "Jaz attacks Operators with force, 1 advantage"}
  - {said: "jaz protecc milo", means: Jaz defends Milo}
  - {said: "tash steps in so jaz doesnt get hit", means: Tash defends Jaz}
  - {said: "cords whipping at tash!! milo drags her under a desk b4 they land", means: Milo defends Tash}
  - {said: "milo puts all lines on hold as a setup 4 jaz, tech roll", means: Milo sets up Jaz with interfacing}
  - {said: "jaz sweet talks supervisor into turning round so tash has it easier after", means: Jaz sets up Tash with negotiation}
  - {said: "tash obsrves supervisor, looking for his tell", means: [Tash analyzes Supervisor with surveillance, Tash analyzes with surveillance]}
  - {said: "no atk frm milo. he pulls the call logs on the pc to analyse the operators", means: [Milo analyzes Operators with interfacing, Milo analyzes Operators with investigation, Milo analyzes with interfacing, Milo analyzes with investigation]}
  - {said: "milo dips, gtfo via fire exit", means: Milo flees}
  - {said: "tash runs 4 her life", means: Tash flees}
  - {said: "jaz +3 stress", means: Jaz takes 3 stress}
  - {said: "its her mum on line 2. her dead mum. tash cops 2 stress", means: Tash takes 2 stress}
  - {said: "milos eardrum pops so thats an injury on him soz", means: Milo takes an injury}
  - {said: "2 strain tash", means: Tash takes 2 strain}
  - {said: "giv jaz a hook, On Hold", means: Jaz gains the hook On Hold}
  - {said: "wallboard drops on supervisor for 2 slashes no roll needed", means: slash Supervisor by 2}
  - {said: "need a tag. Call Queue. 8 long", means: add tag Call Queue of 8}
  - {said: "ugh fat thumbs, revert", means: undo}
  - {said: "shift ends n half of em just leave so slash operators 3", means: slash Operators by 3}
  - {said: "tash pathos??", mentions: [pathos]}
  - {said: "was afk, whos still got a turn", mentions: [Jaz|Milo|Tash]}
  - {said: "wats milos stress at", mentions: [stress]}
  - {said: "screen says 9999 calls waiting", fiction: true}
  - {said: "operators all go 'ur call is important to us' in the same voice", fiction: true}
  - {said: "jaz kicks herself for wearing heels 2day", fiction: true}
  - {said: "supervisor has a worlds best boss mug. its full of hair. enjoy", fiction: true}
- name: cain gm, the flooded crypt (wry and chatty)
  mode: gm
  scenario:
    system: cain
    place: a flooded abbey crypt
    characters:
      Hester: {pronouns: she, pathos: 1, skills: {investigation: 2, coordination: 2, conditioning: 0, interfacing: 0, connection: 0}}
      Rollo: {pronouns: he, stress: 2, skills: {force: 2, conditioning: 2, investigation: 0, covert: 0, surveillance: 0}}
      Amadou: {pronouns: he, skills: {authority: 2, covert: 2, interfacing: 0, conditioning: 0, negotiation: 0}}
    foes:
      Bishop: {kind: anomaly, category: 2, in_palace: true, pronouns: he}
      Skeletons: {kind: lesser, size: group}
  setup: [{say: start a conflict against Bishop and Skeletons}, {say: Amadou takes 1 stress}]
  lines:
  - {said: "Rollo rearranges the Bishop's dental work", means: Rollo attacks Bishop with force}
  - {said: "Hester offers His Grace both barrels", means: Hester attacks Bishop with coordination}
  - {said: "Amadou bowls a skull down the aisle at the Skeletons, hoping for a strike and settling for a spare.", means: Amadou attacks Skeletons with coordination}
  - {said: "Rollo has a theological objection. It's a crowbar, and he puts it to the Skeletons at length.", means: Rollo attacks Skeletons with force}
  - {said: "Amadou pulls rank on the Bishop and excommunicates him at the top of his voice, which ought to sting.", means: Amadou attacks Bishop with authority}
  - {said: "Hester gives the Bishop a telepathic migraine", means: Hester attacks Bishop with mental}
  - {said: "Lift with the knees, gentlemen. Rollo brings a tomb lid down on the Bishop, with Amadou nominally helping.", means: "Rollo attacks Bishop with force, helped by Amadou"}
  - {said: "Hester shoots up the Skeletons from Rollo's shoulders, he being the help and also the furniture.", means: "Hester attacks Skeletons with coordination, helped by Rollo"}
  - {said: "Amadou brains the Bishop with a candlestick, Hester as accomplice", means: "Amadou attacks Bishop with force, helped by Hester"}
  - {said: "They're mostly gaps, is the trouble, so it's hard when Hester fires at the Skeletons.", means: "Hester attacks Skeletons with coordination, hard"}
  - {said: "Ever tried kicking in four feet of water? Rollo's about to, at the Bishop. I shall be calling it hard.", means: "Rollo attacks Bishop with force, hard"}
  - {said: "This lot were reassembled without arms, poor dears, so there's zero danger in Rollo pulverising the Skeletons.", means: "Rollo attacks Skeletons with force, not risky"}
  - {said: "From behind a nice stout grille, and therefore unriskily, Hester takes a pot at the Bishop.", means: "Hester attacks Bishop with coordination, not risky"}
  - {said: "That hat is an enormous target. Amadou throws his knife at the Bishop and may have a die on the house.", means: "Amadou attacks Bishop with coordination, 1 advantage"}
  - {said: "Rollo wallops the Bishop, plus one for the sodden vestments slowing him", means: "Rollo attacks Bishop with force, 1 advantage"}
  - {said: "Rollo gallantly catches the crozier meant for Hester", means: Rollo defends Hester}
  - {said: "Amadou would like it minuted that he's against this. He then covers Rollo with a coffin lid.", means: Amadou defends Rollo}
  - {said: "Hester, sighing, saves Amadou's bacon from the incoming femur", means: Hester defends Amadou}
  - {said: "Amadou skulks about snuffing candles, purely so Rollo can have the drop on somebody.", means: Amadou sets up Rollo with covert}
  - {said: "Rollo shoulders a sarcophagus over to make Hester a dry firing step for later, the sweetheart.", means: Rollo sets up Hester with force}
  - {said: "At last, a use for the Latin degree. Hester deciphers the epitaph to learn what the Bishop's vulnerable to.", means: [Hester analyzes Bishop with investigation, Hester analyzes with investigation]}
  - {said: "Amadou peers at the Skeletons to spot what's holding them up", means: [Amadou analyzes Skeletons with surveillance, Amadou analyzes with surveillance]}
  - {said: "Amadou exits, pursued by nothing, at speed", means: Amadou flees}
  - {said: "Discretion, valour, et cetera. Hester scarpers up the steps towards the gift shop.", means: Hester flees}
  - {said: "Something brushes Hester's ankle and I'm charging her a stress for it.", means: Hester takes 1 stress}
  - {said: "Rollo enjoys a mouthful of crypt and two stress", means: Rollo takes 2 stress}
  - {said: "Elbows don't bend that way, as a rule. One injury to Amadou, with my compliments.", means: Amadou takes an injury}
  - {said: "the bill comes to two strain, Hester", means: Hester takes 2 strain}
  - {said: "Rollo's been dunked by clergy, so he's lumbered with the hook Rebaptised.", means: Rollo gains the hook Rebaptised}
  - {said: "osteoporosis slashes the Skeletons by two", means: slash Skeletons by 2}
  - {said: "Did I mention the river? Do add a tag, Rising Water, a modest four.", means: add tag Rising Water of 4}
  - {said: "strike that from the record, I was talking rubbish", means: undo}
  - {said: "A stone cherub lands on the Bishop, and that's a free slash, divine judgement being what it is.", means: slash Bishop by 1}
  - {said: "break it to me gently, what's Rollo's stress", mentions: [stress]}
  - {said: "anybody still owed a turn, or may I be horrible?", mentions: [Hester|Rollo|Amadou]}
  - {said: "Remind me whether Hester has any bursts left to squander.", mentions: [burst]}
  - {said: "a hassock floats past, serenely", fiction: true}
  - {said: "The Bishop extends his ring to be kissed and seems hurt by the lack of takers.", fiction: true}
  - {said: "Rollo empties his boot. There's a newt in it. They regard one another.", fiction: true}
  - {said: "Hester takes a stab at remembering the Lord's Prayer", fiction: true}
- name: cain gm, the mangroves (eager newcomer)
  mode: gm
  scenario:
    system: cain
    place: a mangrove swamp at low tide
    characters:
      Teo: {pronouns: he, skills: {coordination: 2, covert: 2, authority: 0, interfacing: 0, negotiation: 0}}
      Bea: {pronouns: she, stress: 1, skills: {force: 2, conditioning: 2, interfacing: 0, investigation: 0, covert: 0}}
      Sunil: {pronouns: he, pathos: 1, skills: {surveillance: 2, connection: 2, force: 0, authority: 0, interfacing: 0}}
    foes:
      Heron: {kind: anomaly, category: 2, in_palace: true, pronouns: it}
      Crabs: {kind: lesser, size: group}
  setup: [{say: start a conflict against Heron and Crabs}, {say: Teo takes 1 stress}]
  lines:
  - {said: "Bea gets to chop the Heron with her machete now, yes?", means: Bea attacks Heron with force}
  - {said: "could Teo try his speargun on the Heron?", means: Teo attacks Heron with coordination}
  - {said: "This is my favourite idea so far. Sunil wants to squash the Crabs with the canoe paddle! Can he?", means: Sunil attacks Crabs with force}
  - {said: "how about Sunil lobs the lantern at the Crabs", means: Sunil attacks Crabs with coordination}
  - {said: "Am I right that Sunil can use his powers on the Heron? He's squeezing its neck with pure thought!", means: Sunil attacks Heron with mental}
  - {said: "Teo does a sneak attack on the Heron!", means: Teo attacks Heron with covert}
  - {said: "How does helping work? Teo's doing it, he's roped its beak, and Bea snaps the Heron's leg over her knee.", means: "Bea attacks Heron with force, helped by Teo"}
  - {said: "Can we say Sunil steadies the boat to help as Teo shoots the Crabs?", means: "Teo attacks Crabs with coordination, helped by Sunil"}
  - {said: "Sunil throws the anchor at the Heron and Bea helps him swing it!", means: "Sunil attacks Heron with coordination, helped by Bea"}
  - {said: "Its head is way up in the leaves, so should be a hard roll I think! Teo fires an arrow at the Heron.", means: "Teo attacks Heron with coordination, hard"}
  - {said: "Let me make it hard, because of their shells, when Bea punches the Crabs.", means: "Bea attacks Crabs with force, hard"}
  - {said: "Its beak is stuck in a tree! Do I just leave out the risk die? Bea hacks at the Heron with no risk then.", means: "Bea attacks Heron with force, not risky"}
  - {said: "Teo slingshots the Crabs from a high branch, totally safe roll!", means: "Teo attacks Crabs with coordination, not risky"}
  - {said: "Does Bea get advantage for jumping off the roots onto the Crabs? I say she does!", means: "Bea attacks Crabs with force, 1 advantage"}
  - {said: "I want to reward Teo for waiting till the sun's in its eyes, so one bonus die as he shoots the Heron.", means: "Teo attacks Heron with coordination, 1 advantage"}
  - {said: "could Bea block the beak for Sunil?", means: Bea defends Sunil}
  - {said: "I saw there's a defend move. Sunil would like to do that for Teo!", means: Sunil defends Teo}
  - {said: "Teo leaps in to rescue Bea from the pincers!", means: Teo defends Bea}
  - {said: "Can Sunil give Bea a big heartfelt pep talk to boost her next attack?", means: Sunil sets up Bea with connection}
  - {said: "Any chance Teo could secretly hide a tripline for Bea to take advantage of later?", means: Teo sets up Bea with covert}
  - {said: "Sunil's a birdwatcher! So can he watch the Heron really closely and learn where it's weak?", means: [Sunil analyzes Heron with surveillance, Sunil analyzes with surveillance]}
  - {said: "may Teo examine a dead one to figure the Crabs out?", means: [Teo analyzes Crabs with investigation, Teo analyzes with investigation]}
  - {said: "can Sunil paddle away and quit the battle?", means: Sunil flees}
  - {said: "Teo's player says he's too scared. He's making a break for the mainland, if that's allowed!", means: Teo flees}
  - {said: "pinch pinch, 2 stress for Sunil!", means: Sunil takes 2 stress}
  - {said: "Would one stress be fair for Bea after all those mosquitoes? Let's do it.", means: Bea takes 1 stress}
  - {said: "The beak goes right through his shoulder, so can you give Teo an injury?", means: Teo takes an injury}
  - {said: "please pop 2 strain on Sunil", means: Sunil takes 2 strain}
  - {said: "I'd like to try giving Bea a hook, and I'm naming it Swamp Fever!", means: Bea gains the hook Swamp Fever}
  - {said: "A crocodile takes a bite of it! Can that be 2 slashes on the Heron?", means: slash Heron by 2}
  - {said: "let's make a High Tide tag that goes up to 6!", means: add tag High Tide of 6}
  - {said: "Argh, wrong person! Is there an undo? Use it please.", means: undo}
  - {said: "the Crabs lose one slash to the current", means: slash Crabs by 1}
  - {said: "can you show me Teo's skills?", mentions: [coordination]}
  - {said: "has everybody been yet?", mentions: [Teo|Bea|Sunil]}
  - {said: "Is Bea's stress getting high, should I be worried?", mentions: [stress]}
  - {said: "the mud goes blup!", fiction: true}
  - {said: "Picture the Heron standing on one leg, tall as a lighthouse, not even blinking!", fiction: true}
  - {said: "Bea slaps a mosquito on her neck", fiction: true}
  - {said: "The Crabs all wave one claw at the same time. It's kind of cute? But also not.", fiction: true}
- name: cain gm, the tram depot (thinks aloud)
  mode: gm
  scenario:
    system: cain
    place: a tram depot after the last service
    characters:
      Zofia: {pronouns: she, stress: 1, skills: {interfacing: 2, force: 2, negotiation: 0, covert: 0, connection: 0}}
      Marek: {pronouns: he, skills: {coordination: 2, conditioning: 2, authority: 0, investigation: 0, interfacing: 0}}
      Halle: {pronouns: they, pathos: 2, skills: {surveillance: 2, covert: 2, force: 0, authority: 0, negotiation: 0}}
    foes:
      Motorman: {kind: anomaly, category: 2, in_palace: true, pronouns: he}
      Commuters: {kind: lesser, size: group}
  setup: [{say: start a conflict against Motorman and Commuters}, {say: Marek takes 1 stress}]
  lines:
  - {said: "What's to hand? A points lever. Zofia cracks the Motorman across the jaw with it.", means: Zofia attacks Motorman with force}
  - {said: "let's see, Marek sprays the Commuters with bullets", means: Marek attacks Commuters with coordination}
  - {said: "Seeing as he's touching the overhead wire, Zofia reroutes the substation to electrocute the Motorman.", means: Zofia attacks Motorman with interfacing}
  - {said: "Marek barges the Commuters, simplest thing really", means: Marek attacks Commuters with force}
  - {said: "Halle whips a brake shoe at the Motorman. Bit heavy to throw, but adrenaline's a wonderful thing.", means: Halle attacks Motorman with coordination}
  - {said: "He must have a mind in there somewhere, so Halle reaches into the Motorman's and twists.", means: Halle attacks Motorman with mental}
  - {said: "If Marek's holding the cab door open for her then that's assistance, and Zofia gets to sledgehammer the Motorman.", means: "Zofia attacks Motorman with force, helped by Marek"}
  - {said: "What's Halle doing meanwhile? Helping, I guess, pointing out targets while Marek shoots the Commuters.", means: "Marek attacks Commuters with coordination, helped by Halle"}
  - {said: "Halle jabs the Commuters with a pole, Zofia chipping in, fine", means: "Halle attacks Commuters with force, helped by Zofia"}
  - {said: "A moving tram, at night, from another moving tram? No way that's not hard. Marek fires at the Motorman.", means: "Marek attacks Motorman with coordination, hard"}
  - {said: "Zofia's down in the inspection pit, which makes hitting the Motorman with her wrench awkward enough to be hard.", means: "Zofia attacks Motorman with force, hard"}
  - {said: "They only ever queue, don't they, so I see no risk in Zofia laying into the Commuters.", means: "Zofia attacks Commuters with force, not risky"}
  - {said: "Marek shoots the Motorman from the gantry. Risky? Not really, he can't leave the rails.", means: "Marek attacks Motorman with coordination, not risky"}
  - {said: "Packed that tight you could hardly miss, so an advantage to Halle tossing the petrol bomb at the Commuters.", means: "Halle attacks Commuters with coordination, 1 advantage"}
  - {said: "run-up deserves a die, so Marek flying-kicks the Motorman with it", means: "Marek attacks Motorman with force, 1 advantage"}
  - {said: "Marek would cover Halle here, wouldn't he", means: Marek defends Halle}
  - {said: "Somebody has to stop that reaching Marek. Zofia does, she plants herself in the way.", means: Zofia defends Marek}
  - {said: "Halle hauls Zofia off the track before it hits her, luckily", means: Halle defends Zofia}
  - {said: "The clever play is switching the points to bring him past Marek's position, so Zofia works the signal panel to set that up for him.", means: Zofia sets up Marek with interfacing}
  - {said: "Halle sneaks a door open, mainly for Zofia's benefit next turn", means: Halle sets up Zofia with covert}
  - {said: "Is there a rhythm to his stops? Halle keeps their eyes on the Motorman to find out.", means: [Halle analyzes Motorman with surveillance, Halle analyzes with surveillance]}
  - {said: "Their tickets might explain them, so Zofia investigates the Commuters for a weakness.", means: [Zofia analyzes Commuters with investigation, Zofia analyzes with investigation]}
  - {said: "honestly I think Halle just runs for it", means: Halle flees}
  - {said: "Why stay, with an empty gun? Marek's over the depot wall and gone.", means: Marek flees}
  - {said: "six hundred volts is, what, three stress for Zofia", means: Zofia takes 3 stress}
  - {said: "That bell would get on anyone's nerves, so Halle should mark one stress.", means: Halle takes 1 stress}
  - {said: "Am I being mean? It's a tram. Marek suffers an injury.", means: Marek takes an injury}
  - {said: "nearly forgot Halle's point of strain", means: Halle takes 1 strain}
  - {said: "I want this to follow Zofia around, so it's a hook, Live Wire.", means: Zofia gains the hook Live Wire}
  - {said: "Hitting the buffers has to count for something. Two slashes to the Motorman, say.", means: slash Motorman by 2}
  - {said: "They need some time pressure, so let me open a tag called First Service at five.", means: add tag First Service of 5}
  - {said: "actually, on reflection, take that back", means: undo}
  - {said: "and I guess one slash for the Commuters", means: slash Commuters by 1}
  - {said: "did Halle have two pathos or three?", mentions: [pathos]}
  - {said: "so who does that leave to go", mentions: [Zofia|Marek|Halle]}
  - {said: "Before I do anything cruel, where's Marek's stress sitting?", mentions: [stress]}
  - {said: "there'd be pigeons in the rafters, I expect", fiction: true}
  - {said: "Do the Commuters have faces? No, just newspapers. That's worse.", fiction: true}
  - {said: "The Motorman winds his destination blind round to a blank, for reasons of his own.", fiction: true}
  - {said: "Zofia runs a hand through her hair", fiction: true}
- name: cain gm, the boardroom (brisk veteran)
  mode: gm
  scenario:
    system: cain
    place: a fortieth-floor boardroom
    characters:
      Vance: {pronouns: he, skills: {coordination: 2, authority: 2, connection: 0, covert: 0, interfacing: 0}}
      Okoro: {pronouns: she, stress: 2, skills: {force: 2, surveillance: 2, negotiation: 0, interfacing: 0, connection: 0}}
      Lin: {pronouns: she, pathos: 1, skills: {interfacing: 2, negotiation: 2, force: 0, conditioning: 0, authority: 0}}
    foes:
      Chairman: {kind: anomaly, category: 2, in_palace: true, pronouns: he}
      Shareholders: {kind: lesser, size: group}
  setup: [{say: start a conflict against Chairman and Shareholders}, {say: Vance takes 1 stress}]
  lines:
  - {said: "Okoro puts the Chairman through the table", means: Okoro attacks Chairman with force}
  - {said: "Vance, ranged on the Shareholders", means: Vance attacks Shareholders with coordination}
  - {said: "Top of the round. Okoro goes hand to hand with the Shareholders. Straight roll.", means: Okoro attacks Shareholders with force}
  - {said: "Lin frags the Chairman with an underarm grenade toss.", means: Lin attacks Chairman with coordination}
  - {said: "Lin pops a burst and mind-spikes the boss", means: Lin attacks Chairman with mental}
  - {said: "Social attack: Vance intimidates the Shareholders into breaking ranks.", means: Vance attacks Shareholders with authority}
  - {said: "Okoro grapples and slams the Chairman, Vance on the assist", means: "Okoro attacks Chairman with force, helped by Vance"}
  - {said: "Focus fire on the Chairman. Vance rolls the shot, Lin throws in her help.", means: "Vance attacks Chairman with coordination, helped by Lin"}
  - {said: "Teamwork action with Okoro supporting, as Lin batons the Shareholders.", means: "Lin attacks Shareholders with force, helped by Okoro"}
  - {said: "Called shot to the Chairman's pacemaker from Vance, so difficulty goes to hard.", means: "Vance attacks Chairman with coordination, hard"}
  - {said: "He outclasses her by two categories. Okoro's uppercut on the Chairman is hard.", means: "Okoro attacks Chairman with force, hard"}
  - {said: "Mooks are mid-vote and get no reaction. Okoro mops up the Shareholders in melee, riskless.", means: "Okoro attacks Shareholders with force, not risky"}
  - {said: "Vance has full cover, so no risk on his burst of fire at the Chairman.", means: "Vance attacks Chairman with coordination, not risky"}
  - {said: "Surprise round bonus, one die, Okoro knifing the Chairman.", means: "Okoro attacks Chairman with force, 1 advantage"}
  - {said: "Vance enfilades the Shareholders, advantage from the chokepoint", means: "Vance attacks Shareholders with coordination, 1 advantage"}
  - {said: "Okoro peels for Lin", means: Okoro defends Lin}
  - {said: "Okoro's one hit from dropping. Vance soaks this one for her.", means: Vance defends Okoro}
  - {said: "defend action, Lin on Vance", means: Lin defends Vance}
  - {said: "Lin jacks the blinds controller to feed Vance a setup die.", means: Lin sets up Vance with interfacing}
  - {said: "Okoro on overwatch, marking targets to buff Lin", means: Okoro sets up Lin with surveillance}
  - {said: "Okoro does recon on the Chairman for an exploit", means: [Okoro analyzes Chairman with surveillance, Okoro analyzes with surveillance]}
  - {said: "Intel turn. Lin cracks the company server and data-mines the Shareholders' weak point.", means: [Lin analyzes Shareholders with interfacing, Lin analyzes with interfacing]}
  - {said: "Lin disengages and extracts", means: Lin flees}
  - {said: "Vance calls it a wipe and withdraws from combat by the window cradle.", means: Vance flees}
  - {said: "Gavel splash deals Lin 2 stress.", means: Lin takes 2 stress}
  - {said: "tick Okoro's stress once", means: Okoro takes 1 stress}
  - {said: "Plate glass, no save. Vance marks an injury.", means: Vance takes an injury}
  - {said: "Lin, strain up by three", means: Lin takes 3 strain}
  - {said: "He signed it, so apply the hook Golden Handcuffs to Vance.", means: Vance gains the hook Golden Handcuffs}
  - {said: "Stock's crashing. Ongoing effect, Chairman auto-slashed for one.", means: slash Chairman by 1}
  - {said: "new clock, Hostile Takeover, six ticks", means: add tag Hostile Takeover of 6}
  - {said: "retcon that", means: undo}
  - {said: "Environmental hazard puts four slashes across the Shareholders.", means: slash Shareholders by 4}
  - {said: "Okoro's injury count?", mentions: [injur]}
  - {said: "Order check. Who's still up this round?", mentions: [Vance|Okoro|Lin]}
  - {said: "pull up Lin's sheet", mentions: [stress]}
  - {said: "Cosmetic: every portrait on the wall is the same man.", fiction: true}
  - {said: "Chairman monologues about synergy", fiction: true}
  - {said: "Vance shoots his cuffs", fiction: true}
  - {said: "Set dressing. Storm outside, city blacked out, sandwiches untouched.", fiction: true}
- name: cain gm, the megachurch (dictating)
  mode: gm
  scenario:
    system: cain
    place: the stage of a television megachurch
    characters:
      Darlene: {pronouns: she, stress: 1, skills: {authority: 2, coordination: 2, covert: 0, interfacing: 0, conditioning: 0}}
      Hank: {pronouns: he, skills: {force: 2, connection: 2, investigation: 0, covert: 0, interfacing: 0}}
      Joss: {pronouns: they, pathos: 1, skills: {interfacing: 2, surveillance: 2, force: 0, authority: 0, negotiation: 0}}
    foes:
      Pastor: {kind: anomaly, category: 2, in_palace: true, pronouns: he}
      Ushers: {kind: lesser, size: group}
  setup: [{say: start a conflict against Pastor and Ushers}, {say: Hank takes 1 stress}]
  lines:
  - {said: "hank breaks a guitar over the pastor", means: Hank attacks Pastor with force}
  - {said: "alright darlene gets the little derringer out of her purse and lets the pastor have it", means: Darlene attacks Pastor with coordination}
  - {said: "they're coming down both aisles with the buckets and hank just clotheslines the ushers he's been waiting all night for this", means: Hank attacks Ushers with force}
  - {said: "joss skims a cymbal at the ushers", means: Joss attacks Ushers with coordination}
  - {said: "so joss is at the control desk and programs the pyrotechnics to go off right under the pastor", means: Joss attacks Pastor with interfacing}
  - {said: "uh darlene smites the ushers psychically", means: Darlene attacks Ushers with mental}
  - {said: "hank shoves the pastor's head into the baptism tank and darlene helps hold him under", means: "Hank attacks Pastor with force, helped by Darlene"}
  - {said: "darlene shoots the pastor and she's getting help from joss who's got the follow spot on him", means: "Darlene attacks Pastor with coordination, helped by Joss"}
  - {said: "with hank's help joss topples a speaker stack on the ushers", means: "Joss attacks Ushers with force, helped by Hank"}
  - {said: "there's like forty of him on the big screens and she can't tell which is real so darlene firing at the pastor is gonna be hard", means: "Darlene attacks Pastor with coordination, hard"}
  - {said: "hank swings at the ushers blind in the dry ice call it difficult", means: "Hank attacks Ushers with force, hard"}
  - {said: "he won't do anything nasty while the cameras are on him so there isn't any risk when hank socks the pastor", means: "Hank attacks Pastor with force, not risky"}
  - {said: "joss is way up on the catwalk throwing lamps at the ushers not risky they've got no way up", means: "Joss attacks Ushers with coordination, not risky"}
  - {said: "the pastor's dangling on his flying wire like a piñata so add a die for darlene's shot at him", means: "Darlene attacks Pastor with coordination, 1 advantage"}
  - {said: "hank stage dives fists first on the ushers advantage for height", means: "Hank attacks Ushers with force, 1 advantage"}
  - {said: "hank gets in front of darlene", means: Hank defends Darlene}
  - {said: "he's reaching out to lay hands on joss and darlene says not my kid and knocks the arm away from them", means: Darlene defends Joss}
  - {said: "joss has hank's back and deflects it", means: Joss defends Hank}
  - {said: "joss cuts the feed to his earpiece which should open things up for hank", means: Joss sets up Hank with interfacing}
  - {said: "darlene uses her school principal voice and orders the front row to get down so that joss has a clear line next", means: Darlene sets up Joss with authority}
  - {said: "joss watches the pastor on the monitors to see where the trick is", means: [Joss analyzes Pastor with surveillance, Joss analyzes with surveillance]}
  - {said: "darlene goes through the donation records trying to work out what the ushers really are and how you stop them", means: [Darlene analyzes Ushers with investigation, Darlene analyzes with investigation]}
  - {said: "joss hightails it to the parking lot", means: Joss flees}
  - {said: "darlene says lord forgive me and she turns tail she's out of this fight", means: Darlene flees}
  - {said: "feedback gives joss two stress", means: Joss takes 2 stress}
  - {said: "he reads out darlene's sins to nine thousand people which is three stress for her easy", means: Darlene takes 3 stress}
  - {said: "hank goes off the edge of the stage onto the drum kit and picks up an injury", means: Hank takes an injury}
  - {said: "one strain darlene please", means: Darlene takes 1 strain}
  - {said: "hank put money in the bucket didn't he okay he gains a hook called tithed", means: Hank gains the hook Tithed}
  - {said: "his wig catches fire so slash the pastor one time", means: slash Pastor by 1}
  - {said: "start a tag named pledge drive and make it eight", means: add tag Pledge Drive of 8}
  - {said: "that's not what i said go back one", means: undo}
  - {said: "two slashes ushers from the stampede", means: slash Ushers by 2}
  - {said: "what's hank got in force", mentions: [force]}
  - {said: "is it just joss left or who else still needs to go", mentions: [Darlene|Hank|Joss]}
  - {said: "tell me how stressed darlene is", mentions: [stress]}
  - {said: "the choir hits a high note", fiction: true}
  - {said: "the pastor dabs his forehead with a hundred dollar bill and says friends i am not angry i am disappointed", fiction: true}
  - {said: "hank takes his hat off because it's still a church", fiction: true}
  - {said: "gold confetti keeps drifting down", fiction: true}
- name: cain gm, the burnt forest (plain and earnest)
  mode: gm
  scenario:
    system: cain
    place: a pine forest the day after a wildfire
    characters:
      Nadia: {pronouns: she, skills: {force: 2, authority: 2, covert: 0, interfacing: 0, negotiation: 0}}
      Owen: {pronouns: he, stress: 2, skills: {coordination: 2, surveillance: 2, negotiation: 0, authority: 0, interfacing: 0}}
      Kit: {pronouns: they, pathos: 1, skills: {covert: 2, investigation: 2, force: 0, authority: 0, conditioning: 0}}
    foes:
      Stag: {kind: anomaly, category: 2, in_palace: true, pronouns: it}
      Embers: {kind: lesser, size: group}
  setup: [{say: start a conflict against Stag and Embers}, {say: Kit takes 1 stress}]
  lines:
  - {said: "Nadia cuts into the Stag with her chainsaw.", means: Nadia attacks Stag with force}
  - {said: "Owen does not like killing animals. He aims behind the Stag's shoulder and pulls the trigger.", means: Owen attacks Stag with coordination}
  - {said: "Nadia pounds the Embers with a shovel.", means: Nadia attacks Embers with force}
  - {said: "Kit throws their hatchet at the Stag.", means: Kit attacks Stag with coordination}
  - {said: "Kit concentrates and tries to snuff out the Embers using only their mind.", means: Kit attacks Embers with mental}
  - {said: "Kit crawls through the ash without being seen and ambushes the Stag.", means: Kit attacks Stag with covert}
  - {said: "Nadia takes the Stag by the antlers and wrenches its neck, and Owen joins in to help.", means: "Nadia attacks Stag with force, helped by Owen"}
  - {said: "Kit is helping this time by holding the branches aside. Owen shoots the Stag through the gap.", means: "Owen attacks Stag with coordination, helped by Kit"}
  - {said: "Kit stamps on the Embers with Nadia's assistance.", means: "Kit attacks Embers with force, helped by Nadia"}
  - {said: "Because the Embers are so small and quick, Owen needs a hard roll to shoot them.", means: "Owen attacks Embers with coordination, hard"}
  - {said: "The heat keeps pushing her back. Nadia spears the Stag with a fence post, but it won't be easy, so treat it as hard.", means: "Nadia attacks Stag with force, hard"}
  - {said: "Owen is across the river and in no danger when he fires at the Stag.", means: "Owen attacks Stag with coordination, not risky"}
  - {said: "Her fire suit protects her completely, so Nadia can thrash the Embers without a risk die.", means: "Nadia attacks Embers with force, not risky"}
  - {said: "The Stag has stumbled into a stump hole. Nadia brings her axe down on it and gets an additional die.", means: "Nadia attacks Stag with force, 1 advantage"}
  - {said: "Owen has the advantage of the ridge for his shot at the Stag.", means: "Owen attacks Stag with coordination, 1 advantage"}
  - {said: "Nadia wraps her fire blanket around Kit to protect them.", means: Nadia defends Kit}
  - {said: "Owen takes the charge in Nadia's place.", means: Owen defends Nadia}
  - {said: "Kit sees that Owen is about to be gored. They try to stop it from reaching him.", means: Kit defends Owen}
  - {said: "Owen keeps watch on the smoke and tells Nadia the best moment, to improve her chances.", means: Owen sets up Nadia with surveillance}
  - {said: "Nadia fells a tree to set Owen up.", means: Nadia sets up Owen with force}
  - {said: "Kit examines the hoofprints for clues about the Stag's nature.", means: [Kit analyzes Stag with investigation, Kit analyzes with investigation]}
  - {said: "Owen holds his fire for now. He observes the Embers, hoping to understand how they hunt.", means: [Owen analyzes Embers with surveillance, Owen analyzes with surveillance]}
  - {said: "Kit tries to get away to the truck.", means: Kit flees}
  - {said: "Owen is ashamed, but he drops his rifle and escapes down the firebreak.", means: Owen flees}
  - {said: "The smoke gives Nadia one stress.", means: Nadia takes 1 stress}
  - {said: "Kit finds what is left of the campsite. They take two stress.", means: Kit takes 2 stress}
  - {said: "Owen's burns count as an injury.", means: Owen takes an injury}
  - {said: "Kit's strain goes up by two.", means: Kit takes 2 strain}
  - {said: "A spark has settled under her skin, so record the hook Smouldering for Nadia.", means: Nadia gains the hook Smouldering}
  - {said: "A dead pine falls across the Stag and does three slashes to it.", means: slash Stag by 3}
  - {said: "Create the tag Wind Change with four spaces.", means: add tag Wind Change of 4}
  - {said: "Please remove what I just entered.", means: undo}
  - {said: "It has begun to drizzle. Mark the Embers with two slashes.", means: slash Embers by 2}
  - {said: "Is Owen injured?", mentions: [injur]}
  - {said: "Which characters can still act this round?", mentions: [Nadia|Owen|Kit]}
  - {said: "I need to know Kit's current strain.", mentions: [strain]}
  - {said: "There are no birds at all.", fiction: true}
  - {said: "The Stag lowers its head and noses at a small burnt shape on the ground.", fiction: true}
  - {said: "Nadia gives Owen a tired smile.", fiction: true}
  - {said: "One green shoot has survived. Kit is glad to see it.", fiction: true}
- name: cain gm, the cable car (plain and earnest)
  mode: gm
  scenario:
    system: cain
    place: a stalled cable car and its pylon
    characters:
      Greta: {pronouns: she, stress: 1, skills: {conditioning: 2, force: 2, negotiation: 0, covert: 0, investigation: 0}}
      Paolo: {pronouns: he, pathos: 2, skills: {interfacing: 2, connection: 2, force: 0, authority: 0, covert: 0}}
      Asha: {pronouns: she, skills: {coordination: 2, investigation: 2, authority: 0, conditioning: 0, negotiation: 0}}
    foes:
      Spider: {kind: anomaly, category: 2, in_palace: true, pronouns: she}
      Skiers: {kind: lesser, size: group}
  setup: [{say: start a conflict against Spider and Skiers}, {say: Paolo takes 1 stress}]
  lines:
  - {said: "Greta drives a ski pole into the Spider.", means: Greta attacks Spider with force}
  - {said: "Asha empties her pistol into the Skiers.", means: Asha attacks Skiers with coordination}
  - {said: "Paolo has never been in a fight before. He closes his eyes and kicks the nearest of the Skiers as hard as he can.", means: Paolo attacks Skiers with force}
  - {said: "Paolo restarts the motor from the service panel so that the wheels run over the Spider.", means: Paolo attacks Spider with interfacing}
  - {said: "Asha shoots a flare into the Spider's eyes.", means: Asha attacks Spider with coordination}
  - {said: "Paolo attacks the Spider telepathically.", means: Paolo attacks Spider with mental}
  - {said: "Greta leans out and chops at the Spider while Paolo helps by holding her belt.", means: "Greta attacks Spider with force, helped by Paolo"}
  - {said: "Asha fires up at the Spider. Greta is lifting her through the hatch, so count Greta as helping.", means: "Asha attacks Spider with coordination, helped by Greta"}
  - {said: "Helped by Asha, Greta throttles the Skiers one by one.", means: "Greta attacks Skiers with force, helped by Asha"}
  - {said: "The cabin is swinging badly, and so Asha's attempt to shoot the Spider counts as hard.", means: "Asha attacks Spider with coordination, hard"}
  - {said: "Greta is wrapped in silk up to the elbows. She headbutts the Spider. It is a very difficult thing to do.", means: "Greta attacks Spider with force, hard"}
  - {said: "Paolo throws tools down at the Skiers, who are too far below for it to be risky.", means: "Paolo attacks Skiers with coordination, not risky"}
  - {said: "All the Spider's legs are caught in the pulley, so Greta is safe from harm as she clubs her.", means: "Greta attacks Spider with force, not risky"}
  - {said: "The soft belly is right above the window. Asha shoots the Spider there with one advantage.", means: "Asha attacks Spider with coordination, 1 advantage"}
  - {said: "Greta earns an extra die for their clumsy boots when she knocks the Skiers down.", means: "Greta attacks Skiers with force, 1 advantage"}
  - {said: "Greta stands guard over Paolo.", means: Greta defends Paolo}
  - {said: "Paolo holds up a snowboard so the fangs will miss Asha.", means: Paolo defends Asha}
  - {said: "Asha will not let it hurt Greta. She steps in to block.", means: Asha defends Greta}
  - {said: "Paolo repairs the floodlight to make Asha's next shot easier.", means: Paolo sets up Asha with interfacing}
  - {said: "Greta uses her stamina to hold the cabin still, creating an opening for Asha.", means: Greta sets up Asha with conditioning}
  - {said: "Asha inspects a strand of web and tries to deduce the Spider's weak point.", means: [Asha analyzes Spider with investigation, Asha analyzes with investigation]}
  - {said: "Greta studies the Skiers' movements.", means: [Greta analyzes Skiers with surveillance, Greta analyzes with surveillance]}
  - {said: "Paolo has children at home. He climbs down the pylon ladder and leaves the others to fight.", means: Paolo flees}
  - {said: "Asha makes her escape along the cable.", means: Asha flees}
  - {said: "The sudden drop is worth two stress to Asha.", means: Asha takes 2 stress}
  - {said: "Greta suffers one stress.", means: Greta takes 1 stress}
  - {said: "The cable runs over Paolo's fingers. I am sorry, but he has to take an injury.", means: Paolo takes an injury}
  - {said: "Give Paolo three strain.", means: Paolo takes 3 strain}
  - {said: "Greta was bitten, and now she has Slow Venom as a hook.", means: Greta gains the hook Slow Venom}
  - {said: "Lightning strikes the pylon. The Spider should be slashed four times.", means: slash Spider by 4}
  - {said: "I am adding Fraying Cable as a tag with a length of three.", means: add tag Fraying Cable of 3}
  - {said: "That was wrong, so undo it.", means: undo}
  - {said: "Put one slash on the Skiers.", means: slash Skiers by 1}
  - {said: "How many bursts does Paolo have?", mentions: [burst]}
  - {said: "Have I missed anyone's turn?", mentions: [Greta|Paolo|Asha]}
  - {said: "Could you tell me which hooks Greta has at the moment?", mentions: [hook]}
  - {said: "The village lights look very small.", fiction: true}
  - {said: "The Spider plucks the cable gently and listens to the note.", fiction: true}
  - {said: "Asha breathes on the window. She draws a little house in the mist.", fiction: true}
  - {said: "Paolo covers his mouth.", fiction: true}
- name: cain gm, the newsroom (wry and chatty)
  mode: gm
  scenario:
    system: cain
    place: the newsroom of a dying local paper
    characters:
      Fenn: {pronouns: he, stress: 1, skills: {investigation: 2, covert: 2, authority: 0, conditioning: 0, force: 0}}
      Dolores: {pronouns: she, skills: {force: 2, authority: 2, covert: 0, interfacing: 0, connection: 0}}
      Quill: {pronouns: they, pathos: 2, skills: {coordination: 2, interfacing: 2, negotiation: 0, authority: 0, conditioning: 0}}
    foes:
      Editor: {kind: anomaly, category: 1, in_palace: true, pronouns: she}
      Obituaries: {kind: lesser, size: group}
  setup: [{say: start a conflict against Editor and Obituaries}, {say: Quill takes 1 stress}]
  lines:
  - {said: "Dolores submits a typewriter to the Editor's forehead", means: Dolores attacks Editor with force}
  - {said: "Quill adds some bullet points to the Obituaries, using an actual gun, before you ask.", means: Quill attacks Obituaries with coordination}
  - {said: "Fenn was pub darts champion in 2009 and has never shut up about it. He throws the copy spike at the Editor.", means: Fenn attacks Editor with coordination}
  - {said: "Dolores rips the Obituaries to confetti", means: Dolores attacks Obituaries with force}
  - {said: "Fenn sidles up on the Editor's blind side, quiet as a correction on page thirty, and sticks her with the letter opener.", means: Fenn attacks Editor with covert}
  - {said: "Quill ignites the Obituaries by brainpower, the show-off", means: Quill attacks Obituaries with mental}
  - {said: "Dolores feeds the Editor bodily into the press. Additional shoving by Fenn, who'll want a credit for helping.", means: "Dolores attacks Editor with force, helped by Fenn"}
  - {said: "With Dolores kindly holding the target still by way of help, Quill shoots the Editor.", means: "Quill attacks Editor with coordination, helped by Dolores"}
  - {said: "Fenn flails at the Obituaries, ably assisted by Quill and an umbrella", means: "Fenn attacks Obituaries with force, helped by Quill"}
  - {said: "Edge-on they're one sheet thick, so good luck Quill, shooting the Obituaries is hard.", means: "Quill attacks Obituaries with coordination, hard"}
  - {said: "The woman has a hide thirty years of libel lawyers couldn't dent. Dolores thumps the Editor on a hard roll.", means: "Dolores attacks Editor with force, hard"}
  - {said: "The Editor's at lunch, which is to say unconscious, so Dolores can clout her with impunity, no risk.", means: "Dolores attacks Editor with force, not risky"}
  - {said: "Fenn bungs paperweights at the Obituaries through the serving hatch, a danger-free arrangement that suits him.", means: "Fenn attacks Obituaries with coordination, not risky"}
  - {said: "She's backlit in a glass office like a prize at the fair. Quill fires at the Editor, and yes, fine, extra die.", means: "Quill attacks Editor with coordination, 1 advantage"}
  - {said: "Dolores slices up the Obituaries, advantage because scissors beat paper", means: "Dolores attacks Obituaries with force, 1 advantage"}
  - {said: "Dolores protects her source, namely Fenn, from the blow", means: Dolores defends Fenn}
  - {said: "Stop the presses, Fenn's doing something brave. He's diving in front of Quill.", means: Fenn defends Quill}
  - {said: "Quill swats the red pen away from Dolores", means: Quill defends Dolores}
  - {said: "Quill persuades the office printer to work, a miracle in itself, as a distraction for Dolores to exploit.", means: Quill sets up Dolores with interfacing}
  - {said: "Fenn quietly loosens the Editor's chair, leaving Dolores an open goal.", means: Fenn sets up Dolores with covert}
  - {said: "Fenn commits some journalism, for once. He trawls the back issues for the Editor's Achilles heel.", means: [Fenn analyzes Editor with investigation, Fenn analyzes with investigation]}
  - {said: "Quill squints at the Obituaries till a pattern turns up", means: [Quill analyzes Obituaries with surveillance, Quill analyzes with surveillance]}
  - {said: "Fenn makes his excuses and flees", means: Fenn flees}
  - {said: "Quill isn't paid enough for this, or indeed at all. They do a runner through the loading bay.", means: Quill flees}
  - {said: "Fenn reads his own obituary, finds it's four lines, and takes two stress.", means: Fenn takes 2 stress}
  - {said: "a stress for Dolores, as a treat", means: Dolores takes 1 stress}
  - {said: "That's why the guillotine has a guard on it. Quill is down one fingertip and up one injury.", means: Quill takes an injury}
  - {said: "Quill's soul is docked a point of strain", means: Quill takes 1 strain}
  - {said: "Dolores acquires a shiny new hook, Misquoted, and no right of reply.", means: Dolores gains the hook Misquoted}
  - {said: "The circulation figures arrive and cost the Editor three slashes.", means: slash Editor by 3}
  - {said: "inevitably, a tag called Deadline, four boxes", means: add tag Deadline of 4}
  - {said: "We regret the error. Kindly retract my last.", means: undo}
  - {said: "spilt tea, Obituaries, two slashes", means: slash Obituaries by 2}
  - {said: "is Fenn any good at covert, on paper?", mentions: [covert]}
  - {said: "who's yet to contribute to this round", mentions: [Fenn|Dolores|Quill]}
  - {said: "Just out of ghoulish interest, what's Quill's stress up to?", mentions: [stress]}
  - {said: "the spider plant died under a previous government", fiction: true}
  - {said: "The Editor lights a cigarette off the last one and asks if anybody here can spell.", fiction: true}
  - {said: "Fenn kills a moment admiring his old byline photo. So much hair.", fiction: true}
  - {said: "the Obituaries rustle, peacefully, after a long illness", fiction: true}
- name: cain gm, the cathedral scaffold (phone)
  mode: gm
  scenario:
    system: cain
    place: scaffolding on a cathedral's west front
    characters:
      Remy: {pronouns: he, stress: 1, skills: {coordination: 2, conditioning: 2, negotiation: 0, authority: 0, investigation: 0}}
      Shona: {pronouns: she, skills: {force: 2, authority: 2, covert: 0, interfacing: 0, surveillance: 0}}
      Ezra: {pronouns: he, pathos: 1, skills: {investigation: 2, covert: 2, force: 0, conditioning: 0, connection: 0}}
    foes:
      Angel: {kind: anomaly, category: 2, in_palace: true, pronouns: it}
      Gargoyles: {kind: lesser, size: group}
  setup: [{say: start a conflict against Angel and Gargoyles}, {say: Ezra takes 1 stress}]
  lines:
  - {said: "shona mallets the angel in teh face", means: Shona attacks Angel with force}
  - {said: "remy nailguns gargoyles", means: Remy attacks Gargoyles with coordination}
  - {said: "k so. ezra bungs a brick at the angel. hes going to hell lol", means: Ezra attacks Angel with coordination}
  - {said: "shona swings a scaff pole at the gargs baseball style", means: Shona attacks Gargoyles with force}
  - {said: "ezra does his psy thing on angel, tryna crack it frm inside", means: Ezra attacks Angel with mental}
  - {said: "remy roundhouses angel", means: Remy attacks Angel with force}
  - {said: "shona rips a wing off angel & remy helps yank", means: "Shona attacks Angel with force, helped by Remy"}
  - {said: "ez says hes helping (holding ladder). remy shoots angel frm the top", means: "Remy attacks Angel with coordination, helped by Ezra"}
  - {said: "ezra chisels gargoyles ft. shona as helper", means: "Ezra attacks Gargoyles with force, helped by Shona"}
  - {said: "remy hanging upside down by 1 foot n firing at gargoyles so ye thats hard", means: "Remy attacks Gargoyles with coordination, hard"}
  - {said: "shona punches angel. its literal granite. hard obvs", means: "Shona attacks Angel with force, hard"}
  - {said: "gargs cant move while ezras looking at em so shona smashes them, safe roll", means: "Shona attacks Gargoyles with force, not risky"}
  - {said: "remy snipes angel frm other tower, too far 2 b risky", means: "Remy attacks Angel with coordination, not risky"}
  - {said: "theres a big crack in its neck already. shona axes angel right there +1d", means: "Shona attacks Angel with force, 1 advantage"}
  - {said: "ezra throws slates at gargoyles w advantage, theyre stuck in the netting", means: "Ezra attacks Gargoyles with coordination, 1 advantage"}
  - {said: "shona def ezra", means: Shona defends Ezra}
  - {said: "sword coming down on shona. remy swings over n takes it 4 her. legend", means: Remy defends Shona}
  - {said: "ezra sheilds remy w a plank", means: Ezra defends Remy}
  - {said: "ezra sneakily unties the tarp so remys nxt shot is easier", means: Ezra sets up Remy with covert}
  - {said: "shona bosses ezra into position, authority set up 4 him", means: Shona sets up Ezra with authority}
  - {said: "ezra researches angel in the guidebook, any weakness etc", means: [Ezra analyzes Angel with investigation, Ezra analyzes with investigation]}
  - {said: "remy watching gargs 2 suss their pattern", means: [Remy analyzes Gargoyles with surveillance, Remy analyzes with surveillance]}
  - {said: "ezra bails down the rubble chute", means: Ezra flees}
  - {said: "remys player has 2 go feed the cat. remy abseils off n escapes", means: Remy flees}
  - {said: "vertigo, shona 1 strss", means: Shona takes 1 stress}
  - {said: "glass everywhere so remy takes like 3 stress", means: Remy takes 3 stress}
  - {said: "ezra falls 2 levels. ribs. mark injury pls", means: Ezra takes an injury}
  - {said: "strain +2 ezra", means: Ezra takes 2 strain}
  - {said: "shonas hand going grey so new hook 4 her: Turning To Stone", means: Shona gains the hook Turning To Stone}
  - {said: "angel -2 slashes frm the crane hitting it", means: slash Angel by 2}
  - {said: "add tag Loose Bolts, 5 i think", means: add tag Loose Bolts of 5}
  - {said: "nvm ignore last msg", means: undo}
  - {said: "gutter gives way n takes some w it. 3 slashes gargoyles", means: slash Gargoyles by 3}
  - {said: "shona hurt at all? injuries i mean", mentions: [injur]}
  - {said: "any1 not acted", mentions: [Remy|Shona|Ezra]}
  - {said: "how many bursts ez got left", mentions: [burst]}
  - {said: "evensong going on below like nothings happening", fiction: true}
  - {said: "angel crying rainwater. face doesnt move tho. nope nope nope", fiction: true}
  - {said: "remy flicks his fringe", fiction: true}
  - {said: "u can see the whole city frm here its lush", fiction: true}
- name: cain gm, the slot canyon (brisk veteran)
  mode: gm
  scenario:
    system: cain
    place: a desert slot canyon
    characters:
      Reyes: {pronouns: she, stress: 1, skills: {coordination: 2, surveillance: 2, negotiation: 0, connection: 0, interfacing: 0}}
      Boone: {pronouns: he, skills: {force: 2, conditioning: 2, interfacing: 0, investigation: 0, negotiation: 0}}
      Sato: {pronouns: they, pathos: 2, skills: {covert: 2, investigation: 2, authority: 0, force: 0, connection: 0}}
    foes:
      Prospector: {kind: anomaly, category: 1, in_palace: true, pronouns: he}
      Coyotes: {kind: lesser, size: group}
  setup: [{say: start a conflict against Prospector and Coyotes}, {say: Boone takes 1 stress}]
  lines:
  - {said: "Boone bull-rushes the Prospector into the wall", means: Boone attacks Prospector with force}
  - {said: "Reyes fans the hammer at the Coyotes", means: Reyes attacks Coyotes with coordination}
  - {said: "Weapon swap, free. Boone bayonets the Coyotes.", means: Boone attacks Coyotes with force}
  - {said: "Sato goes for a thrown tomahawk on the Prospector, no mods.", means: Sato attacks Prospector with coordination}
  - {said: "Sato, psychic AoE on the trash", means: Sato attacks Coyotes with mental}
  - {said: "Sato's still hidden from last round. Silent takedown on the Prospector.", means: Sato attacks Prospector with covert}
  - {said: "High-low on the Prospector, with Boone rolling the tackle and Sato as helper.", means: "Boone attacks Prospector with force, helped by Sato"}
  - {said: "Reyes plugs the Prospector, aid from Boone's suppressing fire", means: "Reyes attacks Prospector with coordination, helped by Boone"}
  - {said: "Reyes burns her turn assisting. Sato pistols the Coyotes from ten yards.", means: "Sato attacks Coyotes with coordination, helped by Reyes"}
  - {said: "No line of sight means a ricochet, and a ricochet means hard, for Reyes shooting the Prospector.", means: "Reyes attacks Prospector with coordination, hard"}
  - {said: "Boone mauls the Coyotes, squeezing penalty, hard", means: "Boone attacks Coyotes with force, hard"}
  - {said: "They've got no ranged option. Reyes farms the Coyotes from the rim with the carbine, risk off.", means: "Reyes attacks Coyotes with coordination, not risky"}
  - {said: "Prospector's restrained in quicksand, so Boone gets a free punch, nothing at stake for him.", means: "Boone attacks Prospector with force, not risky"}
  - {said: "Reyes aimed last turn, which banks one advantage on this round to the Prospector's skull.", means: "Reyes attacks Prospector with coordination, 1 advantage"}
  - {said: "They're dazzled by the flare. Boone wades into the Coyotes swinging, pool up one.", means: "Boone attacks Coyotes with force, 1 advantage"}
  - {said: "Boone screens Reyes from the hit", means: Boone defends Reyes}
  - {said: "Pickaxe targets Sato, and Reyes interrupts to guard them.", means: Reyes defends Sato}
  - {said: "Sato bodyguards Boone", means: Sato defends Boone}
  - {said: "Reyes paints the target through her scope for Boone's follow-up.", means: Reyes sets up Boone with surveillance}
  - {said: "Support play. Boone muscles a boulder across the exit to build Reyes a kill box.", means: Boone sets up Reyes with force}
  - {said: "Sato IDs the Prospector's weakness, investigation", means: [Sato analyzes Prospector with investigation, Sato analyzes with investigation]}
  - {said: "Perception pass from Reyes to get a read on the Coyotes.", means: [Reyes analyzes Coyotes with surveillance, Reyes analyzes with surveillance]}
  - {said: "Sato breaks contact", means: Sato flees}
  - {said: "Bad matchup. Reyes exfils up-canyon and is off the map.", means: Reyes flees}
  - {said: "Heat attrition, one stress, Reyes.", means: Reyes takes 1 stress}
  - {said: "Dynamite goes off adjacent to Boone for four stress.", means: Boone takes 4 stress}
  - {said: "Hamstrung. Sato gets a wound, so that's one injury.", means: Sato takes an injury}
  - {said: "bill Sato 2 strain", means: Sato takes 2 strain}
  - {said: "Boone touched the nugget and is now running the hook Gold Fever.", means: Boone gains the hook Gold Fever}
  - {said: "Coyotes fail morale, slash two", means: slash Coyotes by 2}
  - {said: "Thunder upstream. Countdown tag, Flash Flood, three segments.", means: add tag Flash Flood of 3}
  - {said: "void the last entry", means: undo}
  - {said: "His own charge backfires, so advance the Prospector's track by two slashes.", means: slash Prospector by 2}
  - {said: "Sato's pathos total?", mentions: [pathos]}
  - {said: "actions outstanding, who?", mentions: [Reyes|Boone|Sato]}
  - {said: "Need Boone's conditioning dots for the next bit.", mentions: [conditioning]}
  - {said: "Colour: red walls, a ribbon of sky.", fiction: true}
  - {said: "Idle animation on the Prospector, who pans dry sand and giggles.", fiction: true}
  - {said: "Reyes spits", fiction: true}
  - {said: "RP beat. Boone kicks a pebble and says he misses rain.", fiction: true}
- name: cain gm, the night coach (dictating)
  mode: gm
  scenario:
    system: cain
    place: an overnight coach on an empty motorway
    characters:
      Colm: {pronouns: he, stress: 2, skills: {force: 2, negotiation: 2, covert: 0, interfacing: 0, surveillance: 0}}
      Farah: {pronouns: she, skills: {coordination: 2, interfacing: 2, authority: 0, force: 0, connection: 0}}
      Nico: {pronouns: he, pathos: 1, skills: {surveillance: 2, connection: 2, authority: 0, conditioning: 0, interfacing: 0}}
    foes:
      Hitchhiker: {kind: anomaly, category: 1, in_palace: true, pronouns: she}
      Passengers: {kind: lesser, size: group}
  setup: [{say: start a conflict against Hitchhiker and Passengers}, {say: Nico takes 1 stress}]
  lines:
  - {said: "colm goes for the hitchhiker with the little red window hammer", means: Colm attacks Hitchhiker with force}
  - {said: "farah blasts the passengers with the sawn off", means: Farah attacks Passengers with coordination}
  - {said: "sorry the dog was barking where were we yes nico flings his thermos at the hitchhiker's head it's still full", means: Nico attacks Hitchhiker with coordination}
  - {said: "colm punches his way through the passengers", means: Colm attacks Passengers with force}
  - {said: "then nico stares at the hitchhiker till his nose bleeds and tries to tear her apart with telekinesis", means: Nico attacks Hitchhiker with mental}
  - {said: "farah's crossbow at the hitchhiker go", means: Farah attacks Hitchhiker with coordination}
  - {said: "colm slams the toilet door on the hitchhiker over and over nico's helping him push", means: "Colm attacks Hitchhiker with force, helped by Nico"}
  - {said: "colm takes the wheel to help her out so farah can lean round and shoot the hitchhiker which she does", means: "Farah attacks Hitchhiker with coordination, helped by Colm"}
  - {said: "nico knees the passengers farah assisting", means: "Nico attacks Passengers with force, helped by Farah"}
  - {said: "you can only see her in the mirror so farah's firing over her shoulder at the hitchhiker and that's got to be hard", means: "Farah attacks Hitchhiker with coordination, hard"}
  - {said: "hard one for colm he's lying under a seat trying to kick the passengers", means: "Colm attacks Passengers with force, hard"}
  - {said: "they've all got their seat belts on and can't get up so colm batters the passengers and we don't need the risk die", means: "Colm attacks Passengers with force, not risky"}
  - {said: "farah shoots the hitchhiker through the floor of the luggage hold no danger she doesn't know she's there", means: "Farah attacks Hitchhiker with coordination, not risky"}
  - {said: "the brakes lock and she comes flying down the aisle straight onto colm's fist so he's punching the hitchhiker with an extra die", means: "Colm attacks Hitchhiker with force, 1 advantage"}
  - {said: "they're lined up in rows so one advantage to farah shooting the passengers", means: "Farah attacks Passengers with coordination, 1 advantage"}
  - {said: "colm takes that one for nico", means: Colm defends Nico}
  - {said: "nico throws himself across farah so the glass gets him and not her", means: Nico defends Farah}
  - {said: "farah wards them off colm", means: Farah defends Colm}
  - {said: "farah messes with the dashboard wiring to pop the door open ready for colm's go", means: Farah sets up Colm with interfacing}
  - {said: "colm starts offering her a deal a lift anywhere she likes he doesn't mean it he's only buying farah an opening", means: Colm sets up Farah with negotiation}
  - {said: "nico keeps an eye on the hitchhiker between the seats looking for what she flinches at", means: [Nico analyzes Hitchhiker with surveillance, Nico analyzes with surveillance]}
  - {said: "farah looks up the crash on her phone to get a handle on the passengers", means: [Farah analyzes Passengers with interfacing, Farah analyzes Passengers with investigation, Farah analyzes with interfacing, Farah analyzes with investigation]}
  - {said: "nico jumps out the back to get away", means: Nico flees}
  - {said: "we slow down for the roadworks and that's it colm's off he's running across the fields he's not coming back", means: Colm flees}
  - {said: "whiplash for farah two stress", means: Farah takes 2 stress}
  - {said: "she whispers something in colm's ear and his stress goes up one", means: Colm takes 1 stress}
  - {said: "nico hits the windscreen and i'm going to say broken collarbone so injury", means: Nico takes an injury}
  - {said: "oh and nico owes me two strain", means: Nico takes 2 strain}
  - {said: "stick a hook on farah call it highway hypnosis", means: Farah gains the hook Highway Hypnosis}
  - {said: "we pass the spot where she died and the hitchhiker takes two slashes just from that", means: slash Hitchhiker by 2}
  - {said: "i want a tag for low fuel four long", means: add tag Low Fuel of 4}
  - {said: "whoops delete that last bit", means: undo}
  - {said: "slash the passengers three", means: slash Passengers by 3}
  - {said: "where's colm at with stress", mentions: [stress]}
  - {said: "right who's not been", mentions: [Colm|Farah|Nico]}
  - {said: "can you check if nico has any pathos saved up", mentions: [pathos]}
  - {said: "same service station sign for the third time", fiction: true}
  - {said: "the hitchhiker wrings out her hair and asks is it much further in this tiny polite voice", fiction: true}
  - {said: "colm drums his fingers on the headrest", fiction: true}
  - {said: "the wipers are going even though it isn't raining and the radio's fighting with static it's all very cosy", fiction: true}
- name: cain gm, the architects' studio (eager newcomer)
  mode: gm
  scenario:
    system: cain
    place: an architects' office full of scale models
    characters:
      Imogen: {pronouns: she, pathos: 1, skills: {investigation: 2, interfacing: 2, force: 0, authority: 0, conditioning: 0}}
      Tariq: {pronouns: he, skills: {coordination: 2, negotiation: 2, covert: 0, conditioning: 0, authority: 0}}
      Moss: {pronouns: they, stress: 2, skills: {force: 2, covert: 2, negotiation: 0, interfacing: 0, connection: 0}}
    foes:
      Draughtsman: {kind: anomaly, category: 1, in_palace: true, pronouns: he}
      Figurines: {kind: lesser, size: group}
  setup: [{say: start a conflict against Draughtsman and Figurines}, {say: Tariq takes 1 stress}]
  lines:
  - {said: "would Moss be able to bonk the Draughtsman with a T-square?", means: Moss attacks Draughtsman with force}
  - {said: "Tariq goes pew pew at the Figurines!", means: Tariq attacks Figurines with coordination}
  - {said: "They're only an inch tall, aren't they? Moss stomps all over the Figurines like Godzilla! Best day ever.", means: Moss attacks Figurines with force}
  - {said: "Is throwing compasses like ninja stars okay, because Tariq's doing that to the Draughtsman.", means: Tariq attacks Draughtsman with coordination}
  - {said: "Can Imogen reprogram the laser cutter so it zaps the Draughtsman?", means: Imogen attacks Draughtsman with interfacing}
  - {said: "Imogen's trying her mind bolt on the Figurines!", means: Imogen attacks Figurines with mental}
  - {said: "They want to do a combo! Moss smacks the Draughtsman with a drawing board and Tariq is the helper, he has the other end.", means: "Moss attacks Draughtsman with force, helped by Tariq"}
  - {said: "Could Imogen lend a hand with the desk lamp so Tariq can shoot the Draughtsman now?", means: "Tariq attacks Draughtsman with coordination, helped by Imogen"}
  - {said: "can Imogen swat the Figurines with Moss helping?", means: "Imogen attacks Figurines with force, helped by Moss"}
  - {said: "The room's gone all Escher and down is sideways! Tariq shoots at the Draughtsman, and can I set that to hard?", means: "Tariq attacks Draughtsman with coordination, hard"}
  - {said: "Moss's boots are glued to the floor, so their swipe at the Draughtsman should be the difficult kind of roll.", means: "Moss attacks Draughtsman with force, hard"}
  - {said: "Since they're trapped under a glass case, may I skip the risk when Moss hammers the Figurines?", means: "Moss attacks Figurines with force, not risky"}
  - {said: "He's rubbed out his own arms by accident! Imogen throws a stool at the Draughtsman and it's not a risky one.", means: "Imogen attacks Draughtsman with coordination, not risky"}
  - {said: "They're all crowded on the model bridge, so is that a bonus die for Tariq firing at the Figurines? Yes!", means: "Tariq attacks Figurines with coordination, 1 advantage"}
  - {said: "Moss tackles the Draughtsman from behind, so advantage, right?", means: "Moss attacks Draughtsman with force, 1 advantage"}
  - {said: "can Moss be Imogen's shield?", means: Moss defends Imogen}
  - {said: "Wait wait, before the scalpel lands! Tariq wants to stop it hitting Moss.", means: Tariq defends Moss}
  - {said: "Imogen sticks up for Tariq and blocks it!", means: Imogen defends Tariq}
  - {said: "Can Tariq argue with him about fees so Moss gets an easier hit afterwards?", means: Tariq sets up Moss with negotiation}
  - {said: "I just learned about set-ups! Imogen does one for Tariq by programming the projector to mark the target.", means: Imogen sets up Tariq with interfacing}
  - {said: "Might Imogen search the blueprints for a hint about defeating the Draughtsman?", means: [Imogen analyzes Draughtsman with investigation, Imogen analyzes with investigation]}
  - {said: "can Tariq look the Figurines over to see who's leading them?", means: [Tariq analyzes Figurines with surveillance, Tariq analyzes with surveillance]}
  - {said: "is Imogen able to just run off? she's going to", means: Imogen flees}
  - {said: "There's only one door he hasn't erased yet. Tariq dashes out through it to escape!", means: Tariq flees}
  - {said: "tiny spears, so one stress to Imogen!", means: Imogen takes 1 stress}
  - {said: "Do I just tell you that Moss takes 2 stress?", means: Moss takes 2 stress}
  - {said: "He rubs out two of Tariq's fingers! That's a proper injury I think, please add it.", means: Tariq takes an injury}
  - {said: "can Imogen have 1 strain added", means: Imogen takes 1 strain}
  - {said: "Moss is shrinking a little bit, so could they get a hook named Not To Scale?", means: Moss gains the hook Not To Scale}
  - {said: "Ink spills all over his plans! I'm allowed to slash the Draughtsman by 3 for that, aren't I?", means: slash Draughtsman by 3}
  - {said: "I'd love a tag called Closing Walls, size five, to scare them.", means: add tag Closing Walls of 5}
  - {said: "sorry, could we rewind one?", means: undo}
  - {said: "the robot vacuum does 2 slashes to the Figurines!", means: slash Figurines by 2}
  - {said: "how do I check Imogen's strain?", mentions: [strain]}
  - {said: "whose turns are we missing?", mentions: [Imogen|Tariq|Moss]}
  - {said: "Can you remind me what Moss's best skills are?", mentions: [force]}
  - {said: "all the little model windows light up!", fiction: true}
  - {said: "The Draughtsman sharpens a pencil, only the pencil is his finger, ew!", fiction: true}
  - {said: "One of the models is this exact office. There are three tiny people in it. Dun dun dun!", fiction: true}
  - {said: "Tariq pushes his glasses up", fiction: true}
- name: cain gm, the convent cloister (literary)
  mode: gm
  scenario:
    system: cain
    place: a snowbound convent cloister and chapel
    characters:
      Agathe: {pronouns: she, stress: 1, skills: {authority: 2, investigation: 2, covert: 0, interfacing: 0, conditioning: 0}}
      Lucan: {pronouns: he, skills: {force: 2, conditioning: 2, negotiation: 0, interfacing: 0, surveillance: 0}}
      Perpetua: {pronouns: she, pathos: 2, skills: {coordination: 2, covert: 2, authority: 0, connection: 0, interfacing: 0}}
    foes:
      Abbess: {kind: anomaly, category: 2, in_palace: true, pronouns: she}
      Novices: {kind: lesser, size: group}
  setup: [{say: start a conflict against Abbess and Novices}, {say: Lucan takes 1 stress}]
  lines:
  - {said: "Lucan's sabre descends on the Abbess", means: Lucan attacks Abbess with force}
  - {said: "Perpetua answers the Abbess with an arrow", means: Perpetua attacks Abbess with coordination}
  - {said: "He asks their pardon first. Then Lucan whirls the great censer on its chain and crashes it through the Novices. Smoke hangs where they were singing.", means: Lucan attacks Novices with force}
  - {said: "Like a sower, Perpetua casts a handful of bright blades among the Novices.", means: Perpetua attacks Novices with coordination}
  - {said: "\"Kneel,\" says Agathe, in a voice that has broken greater things than the Abbess, and means to break her.", means: Agathe attacks Abbess with authority}
  - {said: "Agathe's thought sears through the Novices like lightning through lace", means: Agathe attacks Novices with mental}
  - {said: "Agathe seizes the veil, and with that help Lucan dashes the Abbess against the well-head.", means: "Lucan attacks Abbess with force, helped by Agathe"}
  - {said: "Her hands are shaking. Lucan comes to her aid and stills them, and Perpetua discharges the old pistol at the Abbess.", means: "Perpetua attacks Abbess with coordination, helped by Lucan"}
  - {said: "Agathe, seconded by Perpetua, belabours the Novices with her cane", means: "Agathe attacks Novices with force, helped by Perpetua"}
  - {said: "White habits in white snow make a hard mark, but Perpetua bends her bow at the Novices.", means: "Perpetua attacks Novices with coordination, hard"}
  - {said: "She wears his mother's face. It is the hardest of rolls, then, by which Lucan runs the Abbess through.", means: "Lucan attacks Abbess with force, hard"}
  - {said: "The bell for silence binds their hands, and Lucan, unimperilled, cuts the Novices down.", means: "Lucan attacks Novices with force, not risky"}
  - {said: "No risk attends Perpetua, who shoots the Abbess from beyond the threshold she may never cross.", means: "Perpetua attacks Abbess with coordination, not risky"}
  - {said: "The iron was blessed at Easter, and adds its die to Lucan's as he smites the Abbess.", means: "Lucan attacks Abbess with force, 1 advantage"}
  - {said: "Their own candles betray them. Perpetua, so advantaged, fires upon the Novices.", means: "Perpetua attacks Novices with coordination, 1 advantage"}
  - {said: "Lucan offers his back to the scourge, that Agathe be spared", means: Lucan defends Agathe}
  - {said: "Perpetua turns the stroke aside from Lucan", means: Perpetua defends Lucan}
  - {said: "\"Not this one,\" Agathe says. She spreads her coat before Perpetua like a wing.", means: Agathe defends Perpetua}
  - {said: "With one imperious word Agathe parts the procession, and so makes a road for Lucan.", means: Agathe sets up Lucan with authority}
  - {said: "Perpetua stealthily unbars the grille, against Lucan's coming need", means: Perpetua sets up Lucan with covert}
  - {said: "Every rule has its exception. Agathe hunts through the Order's charter for the clause that would unmake the Abbess.", means: [Agathe analyzes Abbess with investigation, Agathe analyzes with investigation]}
  - {said: "From the arcade Perpetua keeps vigil on the Novices, learning where their line is thinnest.", means: [Perpetua analyzes Novices with surveillance, Perpetua analyzes with surveillance]}
  - {said: "Perpetua quits the fray for the white woods", means: Perpetua flees}
  - {said: "For the second time in her life, Agathe runs away from this convent.", means: Agathe flees}
  - {said: "The cold tithes Perpetua one stress", means: Perpetua takes 1 stress}
  - {said: "They sing the office of the dead, and it is his name they sing. Three stress come upon Lucan.", means: Lucan takes 3 stress}
  - {said: "Red on the snow, and an injury to Agathe", means: Agathe takes an injury}
  - {said: "The gift leaves its soot in Agathe, two strain deep.", means: Agathe takes 2 strain}
  - {said: "She opens her mouth and nothing comes. Perpetua is bound by the hook Vow of Silence.", means: Perpetua gains the hook Vow of Silence}
  - {said: "Doubt enters the Abbess and leaves a single slash", means: slash Abbess by 1}
  - {said: "Inscribe a new tag, Matins, with seven strokes to run.", means: add tag Matins of 7}
  - {said: "No; let it be as it was a moment ago.", means: undo}
  - {said: "The roof sheds its burden on the Novices, and they are diminished by two slashes.", means: slash Novices by 2}
  - {said: "What injuries does Lucan bear?", mentions: [injur]}
  - {said: "Name those who have not yet played their part this round.", mentions: [Agathe|Lucan|Perpetua]}
  - {said: "How far has the strain advanced in Agathe?", mentions: [strain]}
  - {said: "Snow blunts every edge", fiction: true}
  - {said: "The Abbess tells her beads, and each is a milk tooth.", fiction: true}
  - {said: "Agathe remembers this pear tree. She once broke a branch of it, and never confessed.", fiction: true}
  - {said: "Lucan bows his head", fiction: true}
- name: cain gm, the sea cliffs (thinks aloud)
  mode: gm
  scenario:
    system: cain
    place: a ledge on the sea cliffs of an empty island
    characters:
      Ailsa: {pronouns: she, skills: {coordination: 2, conditioning: 2, interfacing: 0, negotiation: 0, authority: 0}}
      Magnus: {pronouns: he, stress: 1, skills: {force: 2, connection: 2, covert: 0, interfacing: 0, investigation: 0}}
      Devi: {pronouns: she, pathos: 2, skills: {investigation: 2, surveillance: 2, force: 0, authority: 0, covert: 0}}
    foes:
      Selkie: {kind: anomaly, category: 2, in_palace: true, pronouns: she}
      Gannets: {kind: lesser, size: group}
  setup: [{say: start a conflict against Selkie and Gannets}, {say: Devi takes 1 stress}]
  lines:
  - {said: "well, Magnus gaffs the Selkie, obviously", means: Magnus attacks Selkie with force}
  - {said: "What else did she bring the twelve-bore for? Ailsa lets fly at the Gannets.", means: Ailsa attacks Gannets with coordination}
  - {said: "There's no shortage of stones, at any rate, so Devi shies one at the Selkie.", means: Devi attacks Selkie with coordination}
  - {said: "Magnus wrings some Gannets' necks, grim but practical", means: Magnus attacks Gannets with force}
  - {said: "Talking hasn't worked, has it. Devi floods the Selkie's head with psychic noise. Might regret that.", means: Devi attacks Selkie with mental}
  - {said: "Ailsa could wait, but no, she headlocks the Selkie and squeezes.", means: Ailsa attacks Selkie with force}
  - {said: "Magnus clubs the Selkie, and as Ailsa's netting her for him I'll allow the help.", means: "Magnus attacks Selkie with force, helped by Ailsa"}
  - {said: "Two heads are better, I suppose. Devi helps judge the range and Ailsa harpoons the Selkie with a long throw.", means: "Ailsa attacks Selkie with coordination, helped by Devi"}
  - {said: "Devi thrashes the Gannets, with Magnus's help presumably", means: "Devi attacks Gannets with force, helped by Magnus"}
  - {said: "In a force nine? Ailsa's welcome to shoot at the Gannets, and she does, but it'll be hard.", means: "Ailsa attacks Gannets with coordination, hard"}
  - {said: "A wet seal is about the slipperiest thing there is, hence hard for Magnus to wrestle the Selkie down.", means: "Magnus attacks Selkie with force, hard"}
  - {said: "Sitting birds won't leave their eggs, so I can't call it risky when Magnus lays about the Gannets with an oar.", means: "Magnus attacks Gannets with force, not risky"}
  - {said: "Ailsa fires down at the Selkie. Could that go wrong for her, two hundred feet up? No, so no risk.", means: "Ailsa attacks Selkie with coordination, not risky"}
  - {said: "She's clumsy on land, come to think of it, so Magnus has a die extra to stab the Selkie.", means: "Magnus attacks Selkie with force, 1 advantage"}
  - {said: "wind's behind her, so advantage on Devi's slingshot at the Gannets", means: "Devi attacks Gannets with coordination, 1 advantage"}
  - {said: "knowing Magnus, he shields Devi", means: Magnus defends Devi}
  - {said: "Would Ailsa let him get dragged under? Never. She gets between Magnus and those teeth.", means: Ailsa defends Magnus}
  - {said: "Devi beats the beaks away from Ailsa, good for her", means: Devi defends Ailsa}
  - {said: "Timing's everything here, so Devi watches the waves and counts Ailsa in for her next move.", means: Devi sets up Ailsa with surveillance}
  - {said: "Devi's wobbling, and what she needs is a friend, so Magnus reassures her to set up her roll.", means: Magnus sets up Devi with connection}
  - {said: "There's always a hidden skin in these stories, isn't there? Devi sifts the folklore to pin down the Selkie's weakness.", means: [Devi analyzes Selkie with investigation, Devi analyzes with investigation]}
  - {said: "Ailsa had better observe the Gannets first, find a gap in their dives", means: [Ailsa analyzes Gannets with surveillance, Ailsa analyzes with surveillance]}
  - {said: "Devi clears off up the path, sensibly", means: Devi flees}
  - {said: "It's the boat now or never, I'd say. Magnus gives up the fight and rows for the mainland.", means: Magnus flees}
  - {said: "that song's probably two stress on Magnus", means: Magnus takes 2 stress}
  - {said: "Nobody dangles like that and stays calm, so Ailsa can have one stress.", means: Ailsa takes 1 stress}
  - {said: "A beak at sixty miles an hour, what does that do? Injures Devi, is what. Mark it.", means: Devi takes an injury}
  - {said: "which puts three strain on Devi, ouch", means: Devi takes 3 strain}
  - {said: "He listened too long, I think, so Magnus ends up with the hook Sea Longing.", means: Magnus gains the hook Sea Longing}
  - {said: "Does the rockfall catch her? Let's say so, two slashes on the Selkie.", means: slash Selkie by 2}
  - {said: "I ought to be tracking the ground, really, so Crumbling Ledge can be a tag of four.", means: add tag Crumbling Ledge of 4}
  - {said: "hm, no, that shouldn't have happened, undo", means: undo}
  - {said: "the squall's good for a slash on the Gannets", means: slash Gannets by 1}
  - {said: "has Magnus got a hook already, I forget", mentions: [hook]}
  - {said: "That can't be the whole round, so who's still to move?", mentions: [Ailsa|Magnus|Devi]}
  - {said: "what's Ailsa rolling for coordination these days", mentions: [coordination]}
  - {said: "the surf would be pounding away below, I imagine", fiction: true}
  - {said: "Is the Selkie angry? More homesick, I think. She keeps glancing at the horizon.", fiction: true}
  - {said: "Ailsa probably licks the salt off her lips", fiction: true}
  - {said: "Odd to think people lived here once, with the gable ends still standing up there.", fiction: true}
