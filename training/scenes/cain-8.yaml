# Model-written and model-labelled: imagined play. The scenes came first, then the lines, and the labels last.
situations:
- name: cain gm, the launderette (wry and chatty)
  mode: gm
  scenario:
    system: cain
    place: an all-night launderette
    characters:
      Odile: {pronouns: she, stress: 1, skills: {force: 2, authority: 2, covert: 0, interfacing: 0, connection: 0}}
      Bram: {pronouns: he, pathos: 1, skills: {coordination: 2, interfacing: 2, force: 0, authority: 0, negotiation: 0}}
      Kiku: {pronouns: she, skills: {covert: 2, connection: 2, force: 0, conditioning: 0, authority: 0}}
    foes:
      Mangle: {kind: anomaly, category: 2, in_palace: true, pronouns: it}
      Sheets: {kind: lesser, size: group}
  setup: [{say: start a conflict against Mangle and Sheets}, {say: add tag Flood of 6}, {say: Bram takes 1 stress}]
  lines:
  - {said: "Odile, diplomat that she is, puts a fire extinguisher through the Mangle's face.", means: Odile attacks Mangle with force}
  - {said: "Bram treats the Mangle to both barrels", means: Bram attacks Mangle with coordination}
  - {said: "Nobody ever checks behind the tumble dryers. Kiku creeps out from there and sticks the Mangle before it knows she exists.", means: Kiku attacks Mangle with covert}
  - {said: "Bram voids the warranty by rewiring number six to electrocute the Sheets, with Kiku holding the cables for him.", means: "Bram attacks Sheets with interfacing, helped by Kiku"}
  - {said: "Odile runs the Sheets ragged, lap after lap", means: Odile attacks Sheets with conditioning}
  - {said: "Out comes the headmistress voice. Odile orders the Mangle to stop that this instant, and since it has no ears to speak of we'll call that hard.", means: "Odile attacks Mangle with authority, hard"}
  - {said: "Kiku goes for the Mangle's feelings, telling it she too knows what it's like to be lonely at four in the morning.", means: Kiku attacks Mangle with connection}
  - {said: "Bram haggles with the Mangle, God help us", means: Bram attacks Mangle with negotiation}
  - {said: "Kiku gives the Sheets a psychic boil wash, no risk", means: "Kiku attacks Sheets with mental, not risky"}
  - {said: "Somebody actually read the handout! Odile uses the coroner's evidence to hit the Mangle where the old fault was, and Bram chips in with the page numbers.", means: "Odile attacks Mangle with investigation, helped by Bram"}
  - {said: "Bram tracks the Mangle in the security mirror and clips it the moment it shows, and he can have an advantage die for smugness.", means: ["Bram attacks Mangle with surveillance, 1 advantage", "Bram attacks Mangle with coordination, 1 advantage"]}
  - {said: "Kiku and a mop versus the Sheets, brute force, Odile assisting", means: "Kiku attacks Sheets with force, helped by Odile"}
  - {said: "Odile fries the Mangle with her brain", means: Odile attacks Mangle with mental}
  - {said: "Against her better judgement Odile steps between Bram and the rollers.", means: Odile defends Bram}
  - {said: "Bram plays human shield for Kiku", means: Bram defends Kiku}
  - {said: "That one was meant for Odile. Kiku hauls her clear by the collar, and will be mentioning it for weeks.", means: Kiku defends Odile}
  - {said: "Bram fiddles the fuse box so the lights die just when Kiku needs them to.", means: Bram sets up Kiku with interfacing}
  - {said: "Odile barks Bram into a better firing position", means: Odile sets up Bram with authority}
  - {said: "Kiku isn't after the glory, apparently. She sneaks a washing line across the aisle to give Odile an opening.", means: Kiku sets up Odile with covert}
  - {said: "Bram watches the Mangle for a pattern, like it's telly", means: [Bram analyzes Mangle with surveillance, Bram analyzes with surveillance]}
  - {said: "Kiku rummages through the service log in the touching hope of learning what the Mangle can't stand.", means: [Kiku analyzes Mangle with investigation, Kiku analyzes with investigation]}
  - {said: "Bram discovers an urgent appointment elsewhere and legs it", means: Bram flees}
  - {said: "They don't pay her enough for this. Odile is out the door and halfway to the bus stop.", means: Odile flees}
  - {said: "two stress to Odile, with my compliments", means: Odile takes 2 stress}
  - {said: "Steam is hot, who knew. That'll be three stress, Kiku.", means: Kiku takes 3 stress}
  - {said: "Bram's hand comes out rather flatter than it went in, which I think we can call an injury.", means: Bram takes an injury}
  - {said: "Kiku's little light show costs her 2 strain", means: Kiku takes 2 strain}
  - {said: "Congratulations, Odile, you are the proud owner of a hook called Damp.", means: Odile gains the hook Damp}
  - {said: "lop two off the Mangle", means: slash Mangle by 2}
  - {said: "The water's at your shins now, so Flood gets another slash.", means: slash Flood by 1}
  - {said: "You're all far too relaxed. Let's have a new tag, Boiler, four long.", means: add tag Boiler of 4}
  - {said: "pretend I never said that", means: undo}
  - {said: "Odile earns herself one strain", means: Odile takes 1 strain}
  - {said: "Dare I ask how much stress Bram is lugging about?", mentions: [stress]}
  - {said: "which of you layabouts hasn't gone yet", mentions: ["Odile|Bram|Kiku"]}
  - {said: "Remind me whether Kiku has any bursts left to squander.", mentions: [burst]}
  - {said: "One red sock goes round and round in number nine, living its best life.", fiction: true}
  - {said: "Odile shoots Bram a look", fiction: true}
  - {said: "The sign says the management accepts no responsibility. Never a truer word.", fiction: true}
  - {said: "Kiku picks lint off her cuff", fiction: true}
- name: cain gm, the planetarium (eager newcomer)
  mode: gm
  scenario:
    system: cain
    place: a shuttered planetarium
    characters:
      Tobias: {pronouns: he, skills: {conditioning: 2, surveillance: 2, covert: 0, negotiation: 0, authority: 0}}
      Neve: {pronouns: she, stress: 2, skills: {investigation: 2, negotiation: 2, force: 0, conditioning: 0, covert: 0}}
      Ravi: {pronouns: he, pathos: 2, skills: {force: 2, coordination: 2, interfacing: 0, connection: 0, investigation: 0}}
    foes:
      Astronomer: {kind: anomaly, category: 1, in_palace: true, pronouns: he}
      Moons: {kind: lesser, size: group}
  setup: [{say: start a conflict against Astronomer and Moons}, {say: add tag Eclipse of 5}, {say: Neve takes 1 stress}]
  lines:
  - {said: "Can Ravi rip a seat out of the floor and whack the Astronomer with it?", means: Ravi attacks Astronomer with force}
  - {said: "ooh, Neve shoots at the Moons!", means: Neve attacks Moons with coordination}
  - {said: "I hope this is allowed! Tobias wants to sprint up the curve of the dome and drop on the Astronomer, and Ravi is giving him a leg up.", means: ["Tobias attacks Astronomer with conditioning, helped by Ravi"]}
  - {said: "Is it okay if Neve hacks the projector to burn the Moons with the laser?", means: Neve attacks Moons with interfacing}
  - {said: "can Tobias do a sneak attack on the Astronomer", means: Tobias attacks Astronomer with covert}
  - {said: "Neve found his faked star charts last session, remember? She wants to hit the Astronomer with the proof, and I think that deserves an advantage!", means: "Neve attacks Astronomer with investigation, 1 advantage"}
  - {said: "Could Tobias use his surveillance to attack the Moons, by spotting where their orbits cross?", means: Tobias attacks Moons with surveillance}
  - {said: "Neve tries bribing the Astronomer into giving up!", means: Neve attacks Astronomer with negotiation}
  - {said: "Ravi would like to yell 'STAND DOWN' at the Moons, and can I make it a hard roll?", means: "Ravi attacks Moons with authority, hard"}
  - {said: "Aw, I feel bad for him. Can Neve reach the Astronomer by talking kindly about his daughter, with Tobias joining in?", means: "Neve attacks Astronomer with connection, helped by Tobias"}
  - {said: "psychic blast from Ravi at the Astronomer please!", means: Ravi attacks Astronomer with mental}
  - {said: "Tobias throws his knife at the Astronomer from way up in the booth, so I guess it isn't risky?", means: "Tobias attacks Astronomer with coordination, not risky"}
  - {said: "can Neve help while Ravi stomps the Moons", means: "Ravi attacks Moons with force, helped by Neve"}
  - {said: "Wait wait, can Ravi take the hit instead of Neve?", means: Ravi defends Neve}
  - {said: "Tobias jumps in to protect Ravi!", means: Tobias defends Ravi}
  - {said: "Oh no, not Tobias! Neve wants to block it for him. That's a thing, right?", means: Neve defends Tobias}
  - {said: "Is Tobias allowed to be lookout and call where it's going, so Ravi's next go is easier?", means: Tobias sets up Ravi with surveillance}
  - {said: "Neve keeps him bargaining so Tobias gets a chance!", means: Neve sets up Tobias with negotiation}
  - {said: "I just read about set-ups and I want to try one. Ravi shoves the big globe aside to clear a shot for Neve.", means: Ravi sets up Neve with force}
  - {said: "May Neve look through his notebooks to work out the Astronomer's weakness?", means: [Neve analyzes Astronomer with investigation, Neve analyzes with investigation]}
  - {said: "can Ravi sense psychically what the Moons are", means: [Ravi analyzes Moons with mental, Ravi analyzes with mental]}
  - {said: "can Neve just run away?", means: Neve flees}
  - {said: "This is so scary! Tobias is going to escape through the gift shop if that's all right.", means: Tobias flees}
  - {said: "I think Ravi gets 2 stress now?", means: Ravi takes 2 stress}
  - {said: "Sorry, Tobias, I have to give you one stress for that!", means: Tobias takes 1 stress}
  - {said: "Eek, my first one ever. Can you put an injury on Neve?", means: Neve takes an injury}
  - {said: "could you add 3 strain for Ravi", means: Ravi takes 3 strain}
  - {said: "Am I allowed to give Tobias a hook named Starstruck?", means: Tobias gains the hook Starstruck}
  - {said: "yay, three slashes on the Astronomer!", means: slash Astronomer by 3}
  - {said: "Can we move Eclipse along by two, since it's getting darker?", means: slash Eclipse by 2}
  - {said: "I've always wanted to do a countdown. Please make a tag called Falling Dome with 6 boxes!", means: add tag Falling Dome of 6}
  - {said: "oops, can I take that back?", means: undo}
  - {said: "Does the chandelier landing on them count? I'm saying yes, slash the Moons once.", means: slash Moons by 1}
  - {said: "How do I see how much pathos Ravi has?", mentions: [pathos]}
  - {said: "did I forget anybody's turn?", mentions: ["Tobias|Neve|Ravi"]}
  - {said: "Sorry, one more question! Is Neve's stress really high?", mentions: [stress]}
  - {said: "All the little painted stars start to twinkle, it's so pretty!", fiction: true}
  - {said: "Ravi throws Neve a thumbs up", fiction: true}
  - {said: "Tobias came here on a school trip once. He was sick on the coach!", fiction: true}
  - {said: "it smells like old popcorn in here", fiction: true}
- name: cain gm, the container port (brisk veteran)
  mode: gm
  scenario:
    system: cain
    place: a container port
    characters:
      Vasquez: {pronouns: she, skills: {coordination: 2, surveillance: 2, connection: 0, negotiation: 0, investigation: 0}}
      Holt: {pronouns: he, stress: 2, skills: {force: 2, conditioning: 2, covert: 0, interfacing: 0, negotiation: 0}}
      Min: {pronouns: they, skills: {interfacing: 2, covert: 2, force: 0, authority: 0, conditioning: 0}}
    foes:
      Stevedore: {kind: anomaly, category: 3, in_palace: true, pronouns: he}
      Stowaways: {kind: lesser, size: group}
  setup: [{say: start a conflict against Stevedore and Stowaways}, {say: add tag Tide of 6}, {say: Min takes 1 stress}]
  lines:
  - {said: "Holt melees the Stevedore, force", means: Holt attacks Stevedore with force}
  - {said: "Vasquez mag-dumps into the Stowaways", means: Vasquez attacks Stowaways with coordination}
  - {said: "Top of the order. Min backstabs the Stevedore out of stealth, plus one die for position.", means: "Min attacks Stevedore with covert, 1 advantage"}
  - {said: "Min jacks the crane controls and drops a forty-footer on the Stevedore, assist from Vasquez.", means: "Min attacks Stevedore with interfacing, helped by Vasquez"}
  - {said: "Holt kites the Stowaways till they gas out, conditioning roll.", means: Holt attacks Stowaways with conditioning}
  - {said: "Vasquez is on overwatch. Surveillance attack on the Stevedore, out of threat range so drop the risk die.", means: "Vasquez attacks Stevedore with surveillance, not risky"}
  - {said: "Min cashes in the manifest clue for damage on the Stevedore, rolling investigation.", means: Min attacks Stevedore with investigation}
  - {said: "Social attack, Vasquez offering the Stowaways terms, sixes only.", means: "Vasquez attacks Stowaways with negotiation, hard"}
  - {said: "Holt pulls rank on the Stevedore", means: Holt attacks Stevedore with authority}
  - {said: "Talk-down play. Holt appeals to the Stevedore as one docker's son to another, Min lending a die.", means: "Holt attacks Stevedore with connection, helped by Min"}
  - {said: "Min psi-nukes the Stowaways", means: Min attacks Stowaways with mental}
  - {said: "Vasquez headshots the Stevedore with Holt on the assist.", means: "Vasquez attacks Stevedore with coordination, helped by Holt"}
  - {said: "Holt cleaves through the Stowaways, difficulty hard", means: "Holt attacks Stowaways with force, hard"}
  - {said: "Holt tanks for Min", means: Holt defends Min}
  - {said: "Interrupt. Vasquez intercepts the hit going to Holt.", means: Vasquez defends Holt}
  - {said: "Min burns their reaction to bodyblock for Vasquez.", means: Min defends Vasquez}
  - {said: "Vasquez lays suppressing fire to tee up Holt.", means: Vasquez sets up Holt with coordination}
  - {said: "Min buffs Vasquez via hacked floodlights", means: Min sets up Vasquez with interfacing}
  - {said: "No damage this action. Holt pins his arms, force, as the setup for Min.", means: Holt sets up Min with force}
  - {said: "Vasquez scopes the Stevedore for weak points", means: [Vasquez analyzes Stevedore with surveillance, Vasquez analyzes with surveillance]}
  - {said: "Min spends the turn on intel, pulling the Stowaways' data off the port terminal.", means: [Min analyzes Stowaways with interfacing, Min analyzes with interfacing]}
  - {said: "Min bugs out", means: Min flees}
  - {said: "Maths says wipe. Vasquez disengages and exfils by the east gate.", means: Vasquez flees}
  - {said: "Holt eats 3 stress", means: Holt takes 3 stress}
  - {said: "Chip damage from the chain, Vasquez marks one stress.", means: Vasquez takes 1 stress}
  - {said: "Straight through armour. Injury box for Holt. Moving on.", means: Holt takes an injury}
  - {said: "Min, strain plus two", means: Min takes 2 strain}
  - {said: "Complication lands on Vasquez as a hook, label it Tagged.", means: Vasquez gains the hook Tagged}
  - {said: "Stevedore's talisman, two ticks", means: slash Stevedore by 2}
  - {said: "End of round upkeep, advance the Tide clock one segment.", means: slash Tide by 1}
  - {said: "Spin up an eight-segment clock named Customs.", means: add tag Customs of 8}
  - {said: "Misread my notes. Retcon the last entry.", means: undo}
  - {said: "log 1 strain against Holt", means: Holt takes 1 strain}
  - {said: "stress readout on Holt", mentions: [stress]}
  - {said: "Who's still got an action banked this round?", mentions: ["Vasquez|Holt|Min"]}
  - {said: "Resource check before we go on. What's Min's burst count?", mentions: [burst]}
  - {said: "Sodium lights, drizzle, steel boxes stacked six high.", fiction: true}
  - {said: "Holt cracks his neck", fiction: true}
  - {said: "Flavour only. A foghorn goes off somewhere past the breakwater.", fiction: true}
  - {said: "Vasquez kills her cigarette on a bollard.", fiction: true}
- name: cain gm, the orangery (literary)
  mode: gm
  scenario:
    system: cain
    place: a ruined orangery
    characters:
      Isaude: {pronouns: she, skills: {connection: 2, investigation: 2, force: 0, interfacing: 0, conditioning: 0}}
      Corvin: {pronouns: he, stress: 1, skills: {force: 2, authority: 2, covert: 0, interfacing: 0, connection: 0}}
      Perpetua: {pronouns: she, pathos: 1, skills: {covert: 2, coordination: 2, authority: 0, negotiation: 0, force: 0}}
    foes:
      Dowager: {kind: anomaly, category: 2, in_palace: true, pronouns: she}
      Wasps: {kind: lesser, size: group}
  setup: [{say: start a conflict against Dowager and Wasps}, {say: add tag Frost of 6}, {say: Isaude takes 1 stress}]
  lines:
  - {said: "Corvin's sabre falls upon the Dowager with all the weight of a closing tomb.", means: Corvin attacks Dowager with force}
  - {said: "Perpetua's pistol speaks once to the Dowager", means: Perpetua attacks Dowager with coordination}
  - {said: "The ferns do not so much as tremble. Out of their shadow, unseen, Perpetua slides a hatpin between the Dowager's ribs.", means: Perpetua attacks Dowager with covert}
  - {said: "Isaude takes the Dowager's withered hand and grieves with her until the monster in her cracks, Corvin adding his own low condolence.", means: "Isaude attacks Dowager with connection, helped by Corvin"}
  - {said: "'Kneel,' Corvin commands the Dowager.", means: Corvin attacks Dowager with authority}
  - {said: "Date by date, letter by letter, Isaude lays the evidence of the poisoning before the Dowager, and each fact is a wound.", means: Isaude attacks Dowager with investigation}
  - {said: "The old machinery remembers its office. With Isaude aiding her at the valves, Perpetua coaxes the heating engine into scalding the Wasps.", means: "Perpetua attacks Wasps with interfacing, helped by Isaude"}
  - {said: "Lungs aflame, Corvin outlasts the Wasps in a long and punishing chase, and the roll shall be hard.", means: "Corvin attacks Wasps with conditioning, hard"}
  - {said: "Isaude's thought, unsheathed, scythes through the Wasps", means: Isaude attacks Wasps with mental}
  - {said: "A season of peace in exchange for the child: such is the bargain with which Isaude assails the Dowager, at no risk to herself.", means: "Isaude attacks Dowager with negotiation, not risky"}
  - {said: "Patient as a heron, Perpetua watches for the Dowager's one unguarded instant and strikes in it.", means: [Perpetua attacks Dowager with surveillance]}
  - {said: "The low sun is in the old woman's eyes, and grants one advantage. Corvin dashes a marble urn down upon the Dowager.", means: "Corvin attacks Dowager with force, 1 advantage"}
  - {said: "Corvin steadying her wrist, Perpetua looses a volley among the Wasps.", means: "Perpetua attacks Wasps with coordination, helped by Corvin"}
  - {said: "Corvin makes of his body a wall for Isaude", means: Corvin defends Isaude}
  - {said: "She has buried one sister already. Isaude interposes herself, that the blow may not find Perpetua.", means: Isaude defends Perpetua}
  - {said: "Perpetua turns aside the talon meant for Corvin", means: Perpetua defends Corvin}
  - {said: "With honeyed terms and counter-terms Isaude holds the creature's gaze, purchasing Perpetua her moment.", means: Isaude sets up Perpetua with negotiation}
  - {said: "Corvin hews a path for Isaude", means: Corvin sets up Isaude with force}
  - {said: "Let another have the laurels. Perpetua steals away to unlatch a hidden door, so that Corvin may come at the thing from behind.", means: Perpetua sets up Corvin with covert}
  - {said: "In the mildewed family Bible Isaude seeks the secret of what the Dowager is.", means: [Isaude analyzes Dowager with investigation, Isaude analyzes with investigation]}
  - {said: "Corvin's eye studies the wheeling of the Wasps", means: [Corvin analyzes Wasps with surveillance, Corvin analyzes with surveillance]}
  - {said: "Perpetua quits the field", means: Perpetua flees}
  - {said: "Courage is a candle, and hers is out. Isaude gathers her skirts and flies across the lawns, never to look back.", means: Isaude flees}
  - {said: "Two stress settles upon Corvin like soot", means: Corvin takes 2 stress}
  - {said: "The stings are small and without number. Perpetua suffers three stress.", means: Perpetua takes 3 stress}
  - {said: "A falling pane lays Isaude's arm open, and she must bear the injury.", means: Isaude takes an injury}
  - {said: "The gift exacts its tithe of Isaude: one strain.", means: Isaude takes 1 strain}
  - {said: "Something has taken root beneath his tongue. Henceforth Corvin carries the hook Bitter Seed.", means: Corvin gains the hook Bitter Seed}
  - {said: "score the Dowager's talisman thrice", means: slash Dowager by 3}
  - {said: "Frost creeps onward by two slashes", means: slash Frost by 2}
  - {said: "Let there be hung a new talisman, four strokes long, and let its name be Nightfall.", means: add tag Nightfall of 4}
  - {said: "let that last be unwritten", means: undo}
  - {said: "Perpetua is the poorer by a single stress", means: Perpetua takes 1 stress}
  - {said: "What burden of stress does Corvin now bear?", mentions: [stress]}
  - {said: "Who yet waits in the wings this round?", mentions: ["Isaude|Corvin|Perpetua"]}
  - {said: "I lose the thread of her sorrows. Tell me Perpetua's pathos.", mentions: [pathos]}
  - {said: "An orange, long since hollow, lets go of its bough.", fiction: true}
  - {said: "The light strikes the broken glass and bleeds", fiction: true}
  - {said: "Isaude was married in such a room. It had smelled, even then, of endings.", fiction: true}
  - {said: "Corvin shields his eyes from the sunset", fiction: true}
- name: cain gm, the multistorey (phone)
  mode: gm
  scenario:
    system: cain
    place: a multistorey car park
    characters:
      Jax: {pronouns: he, stress: 1, skills: {force: 2, conditioning: 2, investigation: 0, negotiation: 0, covert: 0}}
      Priya: {pronouns: she, skills: {interfacing: 2, negotiation: 2, force: 0, conditioning: 0, authority: 0}}
      Lou: {pronouns: they, skills: {coordination: 2, covert: 2, authority: 0, connection: 0, force: 0}}
    foes:
      Warden: {kind: anomaly, category: 1, in_palace: true, pronouns: he}
      Clamps: {kind: lesser, size: group}
  setup: [{say: start a conflict against Warden and Clamps}, {say: add tag Fumes of 5}, {say: Lou takes 1 stress}]
  lines:
  - {said: "jax decks warden w tyre iron", means: Jax attacks Warden with force}
  - {said: "lou shoots clamps x2 pistols", means: Lou attacks Clamps with coordination}
  - {said: "omg ok. priya hacks a tesla n rams it into warden, lou helping", means: "Priya attacks Warden with interfacing, helped by Lou"}
  - {said: "lou sneaks round the van n shanks warden from behind w/ adv", means: "Lou attacks Warden with covert, 1 advantage"}
  - {said: "jax parkours down the ramp to wear clamps out, its hard btw", means: "Jax attacks Clamps with conditioning, hard"}
  - {said: "priya atk warden negotiation", means: Priya attacks Warden with negotiation}
  - {said: "jax screams at clamps to back tf off, authority i think, priya backs him up", means: "Jax attacks Clamps with authority, helped by Priya"}
  - {said: "lol he forged the tickets. priya hits warden w the evidence she dug up", means: Priya attacks Warden with investigation}
  - {said: "lou mind blasts teh warden", means: Lou attacks Warden with mental}
  - {said: "priya goes heart 2 heart on warden abt his divorce to break him, not risky tho", means: "Priya attacks Warden with connection, not risky"}
  - {said: "lou uses surveil to pick off clamps as they show up on cctv", means: Lou attacks Clamps with surveillance}
  - {said: "sry was afk. jax curbstomps clamps + lou assists", means: "Jax attacks Clamps with force, helped by Lou"}
  - {said: "priya yeets a cone at warden", means: Priya attacks Warden with coordination}
  - {said: "jax def priya", means: Jax defends Priya}
  - {said: "nooo not jax. lou dives in n takes it 4 him", means: Lou defends Jax}
  - {said: "priya covers lou from the hit bc theyre nearly dead", means: Priya defends Lou}
  - {said: "priya sets off all the car alarms from her fone so jax gets an opening", means: Priya sets up Jax with interfacing}
  - {said: "lou setup 4 priya, covert", means: Lou sets up Priya with covert}
  - {said: "change of plan. jax sprints laps as bait so lou has a clean shot nxt", means: Jax sets up Lou with conditioning}
  - {said: "priya googles warden tryna find his weakness", means: [Priya analyzes Warden with interfacing, Priya analyzes Warden with investigation, Priya analyzes with interfacing, Priya analyzes with investigation]}
  - {said: "lou just watches clamps for a sec to suss how they work", means: [Lou analyzes Clamps with surveillance, Lou analyzes with surveillance]}
  - {said: "priya nopes outta there", means: Priya flees}
  - {said: "jax is done lmao. he bails down the stairwell. gg", means: Jax flees}
  - {said: "jax +2 stress", means: Jax takes 2 stress}
  - {said: "priya gets clipped by the barrier so thats 1 stres for her", means: Priya takes 1 stress}
  - {said: "oof. ankle went crunch. injury on lou pls", means: Lou takes an injury}
  - {said: "3 strain 2 lou", means: Lou takes 3 strain}
  - {said: "gonna stick a hook on jax called Ticketed", means: Jax gains the hook Ticketed}
  - {said: "warden 2 slashes", means: slash Warden by 2}
  - {said: "engines r still running so tick fumes up 1", means: slash Fumes by 1}
  - {said: "new tag Cops len 4", means: add tag Cops of 4}
  - {said: "ugh fat fingers. undo tht", means: undo}
  - {said: "knock 3 off clamps cos the van rolled on em", means: slash Clamps by 3}
  - {said: "whos left 2 go", mentions: ["Jax|Priya|Lou"]}
  - {said: "hw much stress jax got rn", mentions: [stress]}
  - {said: "lost track soz. does priya still hav bursts?", mentions: [burst]}
  - {said: "whole level stinks of petrol n chips tbh", fiction: true}
  - {said: "lou flips their hood up", fiction: true}
  - {said: "theres a baby on board sticker on the burnt out fiesta. grim", fiction: true}
  - {said: "jax kicks a can down the ramp just cos", fiction: true}
- name: cain gm, the lido (thinks aloud)
  mode: gm
  scenario:
    system: cain
    place: a drained lido
    characters:
      Hanne: {pronouns: she, skills: {conditioning: 2, authority: 2, covert: 0, interfacing: 0, investigation: 0}}
      Osric: {pronouns: he, pathos: 1, skills: {investigation: 2, surveillance: 2, force: 0, conditioning: 0, authority: 0}}
      Dayo: {pronouns: he, stress: 2, skills: {coordination: 2, connection: 2, interfacing: 0, negotiation: 0, covert: 0}}
    foes:
      Lifeguard: {kind: anomaly, category: 2, in_palace: true, pronouns: she}
      Bathers: {kind: lesser, size: group}
  setup: [{say: start a conflict against Lifeguard and Bathers}, {say: add tag Deep End of 6}, {say: Hanne takes 1 stress}]
  lines:
  - {said: "What else is a boathook for? Hanne clubs the Lifeguard with it.", means: Hanne attacks Lifeguard with force}
  - {said: "Since they're all bunched up by the steps, Dayo may as well fire into the Bathers, with advantage I suppose.", means: "Dayo attacks Bathers with coordination, 1 advantage"}
  - {said: "hm, Osric ambushes the Lifeguard, then", means: Osric attacks Lifeguard with covert}
  - {said: "Would the pumps still work? Say they do. Osric reprograms them to suck the Bathers into the drain, and Dayo pitches in.", means: "Osric attacks Bathers with interfacing, helped by Dayo"}
  - {said: "Hanne's the fit one, so she tries to exhaust the Lifeguard by racing her length after length.", means: Hanne attacks Lifeguard with conditioning}
  - {said: "They're used to obeying whistles, aren't they, so Hanne orders the Bathers out of the pool.", means: Hanne attacks Bathers with authority}
  - {said: "Dayo tells the Lifeguard the drowning wasn't her fault, which ought to hurt her more than a bullet, though it's got to be hard.", means: "Dayo attacks Lifeguard with connection, hard"}
  - {said: "Osric turns the inquest findings against the Lifeguard, I think", means: Osric attacks Lifeguard with investigation}
  - {said: "Can she even reach him on the high board? No, so there's no risk. Osric crushes the Lifeguard telekinetically.", means: "Osric attacks Lifeguard with mental, not risky"}
  - {said: "Everyone wants something, so Dayo works on the Lifeguard with an offer to reopen the pool, Hanne helping to sweeten it.", means: "Dayo attacks Lifeguard with negotiation, helped by Hanne"}
  - {said: "surveillance, probably, for Osric's attack on the Bathers", means: Osric attacks Bathers with surveillance}
  - {said: "It'd take two to lift that bench, so Osric helps and Hanne batters the Bathers with it.", means: "Hanne attacks Bathers with force, helped by Osric"}
  - {said: "Dayo shoots the Lifeguard, why not", means: Dayo attacks Lifeguard with coordination}
  - {said: "Could Osric survive that? I doubt it. Hanne had better get in front of him.", means: Hanne defends Osric}
  - {said: "Dayo guards Hanne, obviously", means: Dayo defends Hanne}
  - {said: "Because he owes him one from Lisbon, Osric takes the blow for Dayo.", means: Osric defends Dayo}
  - {said: "If somebody spotted for Dayo he'd do better, so that's what Osric does, binoculars up.", means: Osric sets up Dayo with surveillance}
  - {said: "Dayo's pep talk sets Hanne up, I reckon", means: [Dayo sets up Hanne with connection]}
  - {said: "Hanne bellows at the crowd to part so Osric gets a clear run. Not glamorous, but someone has to.", means: Hanne sets up Osric with authority}
  - {said: "Why does she never leave that chair? Osric goes through the accident book to figure the Lifeguard out.", means: [Osric analyzes Lifeguard with investigation, Osric analyzes with investigation]}
  - {said: "maybe Dayo just reads the Lifeguard's emotions for a weak spot", means: [Dayo analyzes Lifeguard with connection, Dayo analyzes with connection]}
  - {said: "Seeing as there's nothing to be gained by drowning, Osric gets out over the turnstile and away.", means: Osric flees}
  - {said: "so Dayo retreats, I guess", means: Dayo flees}
  - {said: "How far is that drop, three metres? Call it 3 stress for Hanne.", means: Hanne takes 3 stress}
  - {said: "one stress for Osric seems fair", means: Osric takes 1 stress}
  - {said: "You don't hit tile head first and walk it off, so Dayo's injured.", means: Dayo takes an injury}
  - {said: "Osric should take two strain, come to think of it", means: Osric takes 2 strain}
  - {said: "Now what would linger? Hanne picks up a hook, Wet Lungs. Yes, I like that.", means: Hanne gains the hook Wet Lungs}
  - {said: "That was worth about two slashes on the Lifeguard, wasn't it.", means: slash Lifeguard by 2}
  - {said: "Deep End goes up one, logically", means: slash Deep End by 1}
  - {said: "We need some way to track the chlorine, so I'll start a Gas tag at, oh, five.", means: add tag Gas of 5}
  - {said: "Was that right? No, it wasn't. Reverse it.", means: undo}
  - {said: "and a point of strain for Dayo, presumably", means: Dayo takes 1 strain}
  - {said: "now who haven't we heard from this round", mentions: ["Hanne|Osric|Dayo"]}
  - {said: "Before I hit him again I'd better know where Dayo's stress stands.", mentions: [stress]}
  - {said: "did Osric have any pathos, I wonder", mentions: [pathos]}
  - {said: "Why are empty pools always sadder than empty houses? Something about the ladders.", fiction: true}
  - {said: "there'd be leaves in the gutters, I imagine", fiction: true}
  - {said: "Hanne runs a thumb along the cracked tile, probably without noticing.", fiction: true}
  - {said: "Dayo shivers, as you would", fiction: true}
- name: cain gm, the primary school (plain and earnest)
  mode: gm
  scenario:
    system: cain
    place: a primary school at night
    characters:
      Ruth: {pronouns: she, skills: {connection: 2, authority: 2, covert: 0, interfacing: 0, force: 0}}
      Callum: {pronouns: he, stress: 1, skills: {force: 2, conditioning: 2, negotiation: 0, investigation: 0, interfacing: 0}}
      Yusuf: {pronouns: he, skills: {interfacing: 2, surveillance: 2, force: 0, authority: 0, conditioning: 0}}
    foes:
      Caretaker: {kind: anomaly, category: 1, in_palace: true, pronouns: he}
      Drawings: {kind: lesser, size: group}
  setup: [{say: start a conflict against Caretaker and Drawings}, {say: add tag Bell of 4}, {say: Yusuf takes 1 stress}]
  lines:
  - {said: "Callum punches the Caretaker.", means: Callum attacks Caretaker with force}
  - {said: "Yusuf aims carefully and fires his service pistol at the Drawings.", means: Yusuf attacks Drawings with coordination}
  - {said: "Ruth really does care about him. She tries to weaken the Caretaker by reminding him that the children loved him.", means: Ruth attacks Caretaker with connection}
  - {said: "Ruth sternly tells the Drawings to get back on the wall, and Callum supports her.", means: "Ruth attacks Drawings with authority, helped by Callum"}
  - {said: "They are only paper. Yusuf overrides the sprinkler panel to soak the Drawings, and that gives him an advantage.", means: "Yusuf attacks Drawings with interfacing, 1 advantage"}
  - {said: "Callum uses his stamina to tire the Caretaker out.", means: Callum attacks Caretaker with conditioning}
  - {said: "Yusuf hides among the coats and stabs the Caretaker as he passes, which will be difficult, so it is hard.", means: "Yusuf attacks Caretaker with covert, hard"}
  - {said: "With Yusuf's help, Ruth confronts the Caretaker with what they found in the school records.", means: "Ruth attacks Caretaker with investigation, helped by Yusuf"}
  - {said: "Ruth bargains with the Caretaker to wear him down.", means: Ruth attacks Caretaker with negotiation}
  - {said: "Yusuf listens for the Caretaker's keys in the dark and hits him by the sound, using surveillance.", means: Yusuf attacks Caretaker with surveillance}
  - {said: "Ruth burns the Drawings with her powers.", means: Ruth attacks Drawings with mental}
  - {said: "The Drawings are stuck in the door and cannot fight back. Callum tears them up by hand. This is not risky.", means: "Callum attacks Drawings with force, not risky"}
  - {said: "Ruth helps Callum tackle the Caretaker.", means: ["Callum attacks Caretaker with force, helped by Ruth"]}
  - {said: "Callum keeps Ruth from being hit.", means: Callum defends Ruth}
  - {said: "Yusuf is the youngest, and Ruth promised his mother. She puts herself in the way to protect him.", means: Ruth defends Yusuf}
  - {said: "Yusuf holds up a desk lid to stop the attack from reaching Callum.", means: Yusuf defends Callum}
  - {said: "Yusuf turns on the loudspeaker system to make Ruth's next action easier.", means: Yusuf sets up Ruth with interfacing}
  - {said: "Callum holds him still for Yusuf's turn.", means: Callum sets up Yusuf with force}
  - {said: "Ruth does not want to hurt anyone this turn. She speaks gently to the poor man so that he lowers his guard for Callum.", means: Ruth sets up Callum with connection}
  - {said: "Yusuf observes the Caretaker to learn about him.", means: [Yusuf analyzes Caretaker with surveillance, Yusuf analyzes with surveillance]}
  - {said: "Ruth examines the names and dates on the Drawings to understand how they can be stopped.", means: [Ruth analyzes Drawings with investigation, Ruth analyzes with investigation]}
  - {said: "Yusuf leaves the fight.", means: Yusuf flees}
  - {said: "Callum is ashamed, but he cannot go on. He runs away across the playground.", means: Callum flees}
  - {said: "Please give Ruth two stress.", means: Ruth takes 2 stress}
  - {said: "The broom catches Callum in the ribs and causes him four stress.", means: Callum takes 4 stress}
  - {said: "I am sorry about this. Yusuf's wrist is broken, so he has an injury now.", means: Yusuf takes an injury}
  - {said: "Ruth's strain goes up by two.", means: Ruth takes 2 strain}
  - {said: "I would like Callum to have a hook called Detention.", means: Callum gains the hook Detention}
  - {said: "Mark one slash on the Caretaker.", means: slash Caretaker by 1}
  - {said: "It is nearly morning. The Bell tag should get two more slashes.", means: slash Bell by 2}
  - {said: "We need a tag for the Fire, and it should be six long.", means: add tag Fire of 6}
  - {said: "I made a mistake. Please cancel the last thing.", means: undo}
  - {said: "The Drawings get slashed twice.", means: slash Drawings by 2}
  - {said: "Has everyone had a turn?", mentions: ["Ruth|Callum|Yusuf"]}
  - {said: "I want to check whether Callum has any injuries so far.", mentions: [injur]}
  - {said: "Show me Ruth's sheet.", mentions: [stress]}
  - {said: "The chairs are very small, and each one has a name on it.", fiction: true}
  - {said: "Ruth takes a deep breath.", fiction: true}
  - {said: "There is a hamster in the corner. It has slept through everything.", fiction: true}
  - {said: "Callum wipes his hands on his trousers.", fiction: true}
- name: cain gm, the sleeper train (dictating)
  mode: gm
  scenario:
    system: cain
    place: a sleeper train
    characters:
      Marta: {pronouns: she, skills: {negotiation: 2, covert: 2, force: 0, conditioning: 0, interfacing: 0}}
      Felix: {pronouns: he, pathos: 2, skills: {coordination: 2, investigation: 2, authority: 0, connection: 0, force: 0}}
      Gus: {pronouns: he, stress: 2, skills: {force: 2, interfacing: 2, covert: 0, negotiation: 0, surveillance: 0}}
    foes:
      Conductor: {kind: anomaly, category: 2, in_palace: true, pronouns: he}
      Porters: {kind: lesser, size: group}
  setup: [{say: start a conflict against Conductor and Porters}, {say: add tag Viaduct of 6}, {say: Marta takes 1 stress}]
  lines:
  - {said: "gus slams the conductor into the wall", means: Gus attacks Conductor with force}
  - {said: "okay so felix leans out of the compartment and puts three rounds into the porters", means: Felix attacks Porters with coordination}
  - {said: "right it's dark in the tunnel nobody can see a thing marta slips up behind the conductor with the garrotte give her one advantage", means: "Marta attacks Conductor with covert, 1 advantage"}
  - {said: "gus hotwires the automatic doors to crush the porters and felix is helping him with that", means: "Gus attacks Porters with interfacing, helped by Felix"}
  - {said: "marta um tries cutting a deal with the conductor", means: Marta attacks Conductor with negotiation}
  - {said: "felix has worked out from the timetable that this train crashed in nineteen sixty and he throws that deduction in the conductor's face", means: Felix attacks Conductor with investigation}
  - {said: "gus chases the conductor along the roof till he drops that's conditioning and make it hard because of the wind", means: "Gus attacks Conductor with conditioning, hard"}
  - {said: "marta flashes her badge to cow the porters", means: Marta attacks Porters with authority}
  - {said: "hang on let me think yes marta gets through to the conductor by asking who's waiting for him at home with help from gus", means: "Marta attacks Conductor with connection, helped by Gus"}
  - {said: "felix zaps the conductor psychically", means: Felix attacks Conductor with mental}
  - {said: "felix attacks the porters by keeping watch through the keyhole and catching each one going past no risk on this one", means: "Felix attacks Porters with surveillance, not risky"}
  - {said: "gus ploughs the drinks trolley through the porters and marta pushes too", means: "Gus attacks Porters with force, helped by Marta"}
  - {said: "marta flings a steak knife at the conductor", means: Marta attacks Conductor with coordination}
  - {said: "gus shields marta", means: Gus defends Marta}
  - {said: "no wait before that lands felix wants to knock gus out of the way and take it himself", means: Felix defends Gus}
  - {said: "marta gets a suitcase up in front of felix to save him from the hit", means: Marta defends Felix}
  - {said: "marta argues about the price of her fare to keep him busy so that felix has an easier shot", means: Marta sets up Felix with negotiation}
  - {said: "gus rigs the brakes to give marta an edge", means: Gus sets up Marta with interfacing}
  - {said: "so this isn't an attack felix is shooting out the lamps to set things up for gus", means: Felix sets up Gus with coordination}
  - {said: "felix combs the passenger list for clues about what makes the conductor tick", means: [Felix analyzes Conductor with investigation, Felix analyzes with investigation]}
  - {said: "marta sizes up the porters by watching them", means: [Marta analyzes Porters with surveillance, Marta analyzes with surveillance]}
  - {said: "felix jumps off the train to get away", means: Felix flees}
  - {said: "well that's enough for marta she says good luck boys and makes her escape through the luggage van", means: Marta flees}
  - {said: "put gus down for two stress", means: Gus takes 2 stress}
  - {said: "the samovar goes over and it's all down his legs poor thing so felix gets uh three stress", means: Felix takes 3 stress}
  - {said: "the ticket punch goes right through marta's hand that's an injury", means: Marta takes an injury}
  - {said: "two strain felix", means: Felix takes 2 strain}
  - {said: "and gus now has a hook which I'm calling one way", means: Gus gains the hook One Way}
  - {said: "cross three off the conductor", means: slash Conductor by 3}
  - {said: "you can hear the track changing we're getting close now so one more slash on viaduct", means: slash Viaduct by 1}
  - {said: "make me a new tag called derailment and give it eight spaces", means: add tag Derailment of 8}
  - {said: "no no scratch that", means: undo}
  - {said: "oh and I forgot earlier marta should have had one strain", means: Marta takes 1 strain}
  - {said: "who's not been yet", mentions: ["Marta|Felix|Gus"]}
  - {said: "can you read me out how stressed gus is at the moment", mentions: [stress]}
  - {said: "what's felix got in pathos", mentions: [pathos]}
  - {said: "outside there's just snow and birch trees going by forever and ever", fiction: true}
  - {said: "the teaspoons rattle in their glasses", fiction: true}
  - {said: "gus says he always wanted to go first class and this isn't how he pictured it and everyone sort of laughs", fiction: true}
  - {said: "marta catches her reflection in the window", fiction: true}
- name: cain gm, the wedding marquee (wry and chatty)
  mode: gm
  scenario:
    system: cain
    place: a wedding marquee
    characters:
      Fenella: {pronouns: she, skills: {authority: 2, negotiation: 2, covert: 0, conditioning: 0, interfacing: 0}}
      Dougal: {pronouns: he, stress: 2, skills: {force: 2, connection: 2, investigation: 0, interfacing: 0, covert: 0}}
      Wren: {pronouns: they, skills: {covert: 2, interfacing: 2, force: 0, authority: 0, connection: 0}}
    foes:
      Bride: {kind: anomaly, category: 2, in_palace: true, pronouns: she}
      Ushers: {kind: lesser, size: group}
  setup: [{say: start a conflict against Bride and Ushers}, {say: add tag Vows of 6}, {say: Wren takes 1 stress}]
  lines:
  - {said: "Dougal introduces the Ushers to a trestle table", means: Dougal attacks Ushers with force}
  - {said: "It's traditional to throw rice. Fenella throws the cake knife, at the Bride, overarm.", means: Fenella attacks Bride with coordination}
  - {said: "Disguised as the world's least convincing waiter, Wren sidles up and poisons the Bride's fizz while Dougal runs interference as their helper.", means: "Wren attacks Bride with covert, helped by Dougal"}
  - {said: "Wren weaponises the DJ's laptop against the Ushers", means: Wren attacks Ushers with interfacing}
  - {said: "Forty minutes of ceilidh, no breaks: Dougal means to dance the Bride into the ground, and yes, it's hard.", means: "Dougal attacks Bride with conditioning, hard"}
  - {said: "Fenella browbeats the Ushers like the mother-in-law she was born to be.", means: Fenella attacks Ushers with authority}
  - {said: "Tissues out, everyone. Dougal undoes the Bride with a heartfelt speech about being jilted himself, Fenella prompting when he blubs.", means: "Dougal attacks Bride with connection, helped by Fenella"}
  - {said: "Fenella hammers the Bride with a revised prenup offer", means: Fenella attacks Bride with negotiation}
  - {said: "Any just cause or impediment? Why yes, Wren has researched several, and lets the Bride have the whole dossier, at one advantage.", means: "Wren attacks Bride with investigation, 1 advantage"}
  - {said: "From the perfect safety of the photo booth, so not risky, Wren gives the Bride a supernatural migraine.", means: "Wren attacks Bride with mental, not risky"}
  - {said: "Fenella's eagle eye, otherwise known as surveillance, is what she's attacking the Ushers with.", means: Fenella attacks Ushers with surveillance}
  - {said: "Dougal headbutts the Bride, classy, aided and abetted by Wren", means: "Dougal attacks Bride with force, helped by Wren"}
  - {said: "Wren wings an Usher or three with the revolver", means: Wren attacks Ushers with coordination}
  - {said: "Chivalry isn't dead, merely concussed. Dougal throws himself over Fenella.", means: Dougal defends Fenella}
  - {said: "Fenella, sighing, parries for Wren", means: Fenella defends Wren}
  - {said: "All eight stone of Wren attempts to stand between Dougal and the consequences.", means: Wren defends Dougal}
  - {said: "Wren cues up the spotlight on the lighting desk, purely so Fenella can make an entrance with a bonus.", means: Wren sets up Fenella with interfacing}
  - {said: "Fenella bosses the guests out of Dougal's run-up", means: Fenella sets up Dougal with authority}
  - {said: "Subtle it is not. Dougal heaves over the chocolate fountain to make an opening for Wren.", means: Dougal sets up Wren with force}
  - {said: "Fenella pores over the seating plan for what it gives away about the Bride's soft spots.", means: [Fenella analyzes Bride with investigation, Fenella analyzes with investigation]}
  - {said: "Wren has a psychic nose at what the Ushers really are", means: [Wren analyzes Ushers with mental, Wren analyzes with mental]}
  - {said: "Wren does a runner", means: Wren flees}
  - {said: "Lovely do, must dash. Fenella abandons the fight and her hat.", means: Fenella flees}
  - {said: "Dougal catches the bouquet, and with it three stress, because it has teeth.", means: Dougal takes 3 stress}
  - {said: "have a stress, Fenella, on the house", means: Fenella takes 1 stress}
  - {said: "Knees don't bend that way, as a rule. Chalk up an injury for Wren.", means: Wren takes an injury}
  - {said: "Wren's bill comes to three strain", means: Wren takes 3 strain}
  - {said: "As a wedding favour Dougal goes home with the hook Betrothed.", means: Dougal gains the hook Betrothed}
  - {said: "the Ushers are down two slashes and a buttonhole", means: slash Ushers by 2}
  - {said: "The vicar, bless him, is ploughing on regardless. Nudge Vows up by two.", means: slash Vows by 2}
  - {said: "Since that tent pole is mostly splinters, I'm opening a three-box tag called Collapse.", means: add tag Collapse of 3}
  - {said: "strike that from the record, your honour", means: undo}
  - {said: "Oh, go on, I'm feeling generous. One free slash on the Bride.", means: slash Bride by 1}
  - {said: "anyone still loitering without having acted?", mentions: ["Fenella|Dougal|Wren"]}
  - {said: "Purely out of malice, I'd like to know Dougal's stress.", mentions: [stress]}
  - {said: "is Fenella injured, or just like that", mentions: [injur]}
  - {said: "An uncle sleeps on at table nine. He has been to worse weddings.", fiction: true}
  - {said: "Dougal attacks a vol-au-vent", fiction: true}
  - {said: "The ice swan is weeping steadily into the prawns.", fiction: true}
  - {said: "Fenella straightens her fascinator", fiction: true}
- name: cain gm, the aquarium (eager newcomer)
  mode: gm
  scenario:
    system: cain
    place: a city aquarium
    characters:
      Pip: {pronouns: she, skills: {covert: 2, conditioning: 2, authority: 0, force: 0, negotiation: 0}}
      Anselm: {pronouns: he, stress: 1, skills: {authority: 2, investigation: 2, covert: 0, conditioning: 0, coordination: 0}}
      Zora: {pronouns: she, pathos: 1, skills: {coordination: 2, interfacing: 2, connection: 0, negotiation: 0, investigation: 0}}
    foes:
      Angler: {kind: anomaly, category: 2, in_palace: true, pronouns: it}
      Eels: {kind: lesser, size: group}
  setup: [{say: start a conflict against Angler and Eels}, {say: add tag Cracks of 6}, {say: Pip takes 1 stress}]
  lines:
  - {said: "Zora gets to harpoon the Angler, right?", means: Zora attacks Angler with coordination}
  - {said: "Would it work if Anselm bashed the Eels with the donation box, and Pip helped swing it?", means: "Anselm attacks Eels with force, helped by Pip"}
  - {said: "She's got this amazing idea! Pip hides inside the fake shipwreck and jumps the Angler when it isn't looking. Does that get advantage? Let's say yes!", means: "Pip attacks Angler with covert, 1 advantage"}
  - {said: "any chance Zora can reprogram the tank heaters to cook the Eels", means: Zora attacks Eels with interfacing}
  - {said: "Pip's going to outswim the Eels until they're worn out, which sounds like a hard one to me!", means: "Pip attacks Eels with conditioning, hard"}
  - {said: "let's have Anselm intimidate the Angler!", means: Anselm attacks Angler with authority}
  - {said: "Do clues work as weapons? Anselm wants to use what he deduced from the feeding logs to hurt the Angler.", means: Anselm attacks Angler with investigation}
  - {said: "What if Pip befriends the little boy inside the Angler, as her attack?", means: Pip attacks Angler with connection}
  - {said: "Anselm is offering the Angler a trade, the light for its freedom, and I'd love Zora to be his helper.", means: "Anselm attacks Angler with negotiation, helped by Zora"}
  - {said: "Zora's first ever psychic attack, on the Eels!", means: Zora attacks Eels with mental}
  - {said: "She's behind really thick glass. So can Zora do a not-risky surveillance attack on the Angler?", means: "Zora attacks Angler with surveillance, not risky"}
  - {said: "How do we do teamwork? Zora shoots the Eels and Anselm helps her aim!", means: "Zora attacks Eels with coordination, helped by Anselm"}
  - {said: "can Pip just kick the Angler", means: Pip attacks Angler with force}
  - {said: "is Anselm close enough to shield Pip? he does!", means: Anselm defends Pip}
  - {said: "Zora wants to be brave and stop the bite from getting to Anselm.", means: Zora defends Anselm}
  - {said: "let Pip defend Zora, pretty please", means: Pip defends Zora}
  - {said: "Could Zora open the sluice from the computer so that Pip has a better chance after?", means: Zora sets up Pip with interfacing}
  - {said: "Pip swims round as a decoy to set Zora up!", means: Pip sets up Zora with conditioning}
  - {said: "Not sure what this is called. Anselm looks up the floor plan and finds Pip the best spot to attack from.", means: Anselm sets up Pip with investigation}
  - {said: "Can Anselm read the information plaques to find out what hurts the Eels?", means: [Anselm analyzes Eels with investigation, Anselm analyzes with investigation]}
  - {said: "Pip spies on the Angler to learn its moves!", means: [Pip analyzes Angler with surveillance, Pip analyzes Angler with covert, Pip analyzes with surveillance]}
  - {said: "Is it cheating to leave? Anselm's making a break for the exit.", means: Anselm flees}
  - {said: "Zora wants out of this fight, now!", means: Zora flees}
  - {said: "zap, that's two stress on Pip!", means: Pip takes 2 stress}
  - {said: "Would you mind adding a stress to Anselm for the freezing water?", means: Anselm takes 1 stress}
  - {said: "It bit her really badly! So Zora gets an injury, if I've understood the rules.", means: Zora takes an injury}
  - {said: "do I just say Zora has 2 more strain?", means: Zora takes 2 strain}
  - {said: "Ha, it's a fish, so this is perfect. Can Anselm get a hook called Lured?", means: Anselm gains the hook Lured}
  - {said: "may I slash the Angler two times", means: slash Angler by 2}
  - {said: "The glass is going creeeak, so I'd like to fill in three on Cracks!", means: slash Cracks by 3}
  - {said: "Is there a way to get a Low Oxygen tag that goes up to 5?", means: add tag Low Oxygen of 5}
  - {said: "Argh, wrong person! Is there an undo button?", means: undo}
  - {said: "a teeny 1 strain for Pip too", means: Pip takes 1 strain}
  - {said: "whose go can it be now?", mentions: ["Pip|Anselm|Zora"]}
  - {said: "Where does it say how many bursts Zora gets?", mentions: [burst]}
  - {said: "can I peek at Anselm's character sheet", mentions: [stress]}
  - {said: "Everything's lit up wobbly blue from the water!", fiction: true}
  - {said: "Pip waves at a turtle", fiction: true}
  - {said: "There's a plushie octopus floating past. I love him, he's called Kevin.", fiction: true}
  - {said: "Anselm's shoes go squelch", fiction: true}
- name: cain gm, the missile silo (brisk veteran)
  mode: gm
  scenario:
    system: cain
    place: a decommissioned missile silo
    characters:
      Renko: {pronouns: he, stress: 1, skills: {authority: 2, coordination: 2, covert: 0, connection: 0, interfacing: 0}}
      Sable: {pronouns: she, skills: {covert: 2, surveillance: 2, authority: 0, force: 0, negotiation: 0}}
      Tuck: {pronouns: he, pathos: 2, skills: {force: 2, interfacing: 2, negotiation: 0, investigation: 0, covert: 0}}
    foes:
      Colonel: {kind: anomaly, category: 3, in_palace: true, pronouns: he}
      Conscripts: {kind: lesser, size: group}
  setup: [{say: start a conflict against Colonel and Conscripts}, {say: add tag Launch of 8}, {say: Sable takes 1 stress}]
  lines:
  - {said: "Tuck, sledge, Colonel, go", means: Tuck attacks Colonel with force}
  - {said: "Renko double-taps the Colonel from high ground, +1D.", means: "Renko attacks Colonel with coordination, 1 advantage"}
  - {said: "Sable ganks the Conscripts from the vents", means: Sable attacks Conscripts with covert}
  - {said: "Environmental kill. Tuck slices the blast-door controls and shuts it on the Conscripts. Sable aids.", means: "Tuck attacks Conscripts with interfacing, helped by Sable"}
  - {said: "Attrition play from Tuck, grinding the Colonel down on raw endurance.", means: Tuck attacks Colonel with conditioning}
  - {said: "Renko goes for a morale break on the Conscripts with a direct order, Tuck in support.", means: "Renko attacks Conscripts with authority, helped by Tuck"}
  - {said: "They did the legwork, they get the payoff. Sable exploits the court-martial file against the Colonel.", means: Sable attacks Colonel with investigation}
  - {said: "Sable vs Colonel, surveillance, offensive", means: Sable attacks Colonel with surveillance}
  - {said: "Renko's playing face, pushing a ceasefire deal on the Colonel at hard difficulty.", means: "Renko attacks Colonel with negotiation, hard"}
  - {said: "Tuck hits the Conscripts with an empathy play", means: Tuck attacks Conscripts with connection}
  - {said: "Target's stunned, free hit, skip the risk. Sable mind-spikes the Colonel.", means: "Sable attacks Colonel with mental, not risky"}
  - {said: "Focus fire on the Colonel, Sable leading the roll with her rifle and Renko helping.", means: "Sable attacks Colonel with coordination, helped by Renko"}
  - {said: "Renko frags the Conscripts", means: Renko attacks Conscripts with coordination}
  - {said: "Tuck soaks it for Sable", means: Tuck defends Sable}
  - {said: "Renko declares a defend, Tuck being the protected party.", means: Renko defends Tuck}
  - {said: "Can't lose the face this early. Sable peels the hit off Renko.", means: Sable defends Renko}
  - {said: "Sable paints the target for Renko, surveillance", means: Sable sets up Renko with surveillance}
  - {said: "Renko shot-calls on authority to feed Tuck a bonus next action.", means: Renko sets up Tuck with authority}
  - {said: "Standard combo. Tuck loops the cameras, Sable gets the benefit.", means: Tuck sets up Sable with interfacing}
  - {said: "recon action, Sable eyeballing the Conscripts", means: [Sable analyzes Conscripts with surveillance, Sable analyzes with surveillance]}
  - {said: "Renko makes a lore check on the Colonel's vulnerabilities using investigation.", means: [Renko analyzes Colonel with investigation, Renko analyzes with investigation]}
  - {said: "Sable breaks contact", means: Sable flees}
  - {said: "Tuck's one hit from dropping. He pulls out of the encounter.", means: Tuck flees}
  - {said: "ding Renko for 2 stress", means: Renko takes 2 stress}
  - {said: "Splash from the grenade puts four stress on Tuck's track.", means: Tuck takes 4 stress}
  - {said: "Sable, injury, gut wound", means: Sable takes an injury}
  - {said: "Overcast has a price. Bump Sable's strain by three.", means: Sable takes 3 strain}
  - {said: "apply hook Irradiated to Tuck", means: Tuck gains the hook Irradiated}
  - {said: "Fiat damage on the Colonel, three slashes, no roll.", means: slash Colonel by 3}
  - {said: "Launch ticks twice", means: slash Launch by 2}
  - {said: "Phase two. Reinforcements goes on the board as a six-clock.", means: add tag Reinforcements of 6}
  - {said: "roll back one step", means: undo}
  - {said: "Ongoing burn shaves a slash off the Conscripts.", means: slash Conscripts by 1}
  - {said: "outstanding activations this round?", mentions: ["Renko|Sable|Tuck"]}
  - {said: "Tuck's pathos total", mentions: [pathos]}
  - {said: "Pull Renko's statblock, I need his stress.", mentions: [stress]}
  - {said: "Boxed text. Red lamps, wet concrete, a 1983 calendar.", fiction: true}
  - {said: "Renko taps his dog tags for luck", fiction: true}
  - {said: "The shaft drops ten storeys and hums like a fridge.", fiction: true}
  - {said: "Tuck spits over the rail", fiction: true}
- name: cain gm, the bell foundry (literary)
  mode: gm
  scenario:
    system: cain
    place: a bell foundry
    characters:
      Amadou: {pronouns: he, skills: {force: 2, conditioning: 2, covert: 0, interfacing: 0, negotiation: 0}}
      Linnet: {pronouns: she, stress: 1, skills: {surveillance: 2, negotiation: 2, force: 0, authority: 0, conditioning: 0}}
      Severin: {pronouns: he, pathos: 1, skills: {interfacing: 2, investigation: 2, connection: 0, force: 0, conditioning: 0}}
    foes:
      Sexton: {kind: anomaly, category: 2, in_palace: true, pronouns: he}
      Echoes: {kind: lesser, size: group}
  setup: [{say: start a conflict against Sexton and Echoes}, {say: add tag Knell of 6}, {say: Amadou takes 1 stress}]
  lines:
  - {said: "Amadou's hammer tolls upon the Sexton's skull", means: Amadou attacks Sexton with force}
  - {said: "From Linnet's fingers a knife takes wing, and makes its nest in the Sexton's throat.", means: Linnet attacks Sexton with coordination}
  - {said: "Smoke is a kind of cloak. Wearing it, Linnet comes upon the Echoes unperceived and cuts, the murk affording her an advantage.", means: "Linnet attacks Echoes with covert, 1 advantage"}
  - {said: "Severin, who speaks the dialect of levers, bids the casting machine empty its bronze over the Sexton, and Amadou lends his arm to the work.", means: "Severin attacks Sexton with interfacing, helped by Amadou"}
  - {said: "As the shore wearies the sea, so by mere enduring does Amadou weary the Echoes.", means: Amadou attacks Echoes with conditioning}
  - {said: "Severin, magisterial, commands the Echoes to silence", means: Severin attacks Echoes with authority}
  - {said: "There was a girl thrown into the melt. Severin has traced her through forty ledgers, and now he drives the proof into the Sexton.", means: Severin attacks Sexton with investigation}
  - {said: "Linnet tempts the Sexton with a price for his silence, Severin seconding each clause.", means: "Linnet attacks Sexton with negotiation, helped by Severin"}
  - {said: "Pity is the hardest blade to hold, and hard the roll, as Amadou calls the Sexton brother and means it.", means: "Amadou attacks Sexton with connection, hard"}
  - {said: "Linnet's vigilance is the weapon she turns upon the Echoes", means: Linnet attacks Echoes with surveillance}
  - {said: "Behind Severin's brow a white star opens, and the Sexton is seared by it.", means: Severin attacks Sexton with mental}
  - {said: "Nothing can touch her among the rafters; there is no risk. Linnet rains bullets on the Echoes.", means: "Linnet attacks Echoes with coordination, not risky"}
  - {said: "Succoured by Linnet, Amadou wrestles the Sexton earthward", means: "Amadou attacks Sexton with force, helped by Linnet"}
  - {said: "Amadou receives the stroke in Severin's stead", means: Amadou defends Severin}
  - {said: "Over Linnet, like a rook over its young, Severin spreads his coat against the onslaught.", means: Severin defends Linnet}
  - {said: "It is absurd, a reed sheltering an oak. Still Linnet stands guard before Amadou.", means: Linnet defends Amadou}
  - {said: "Linnet's watchful cry shows Amadou where to strike", means: Linnet sets up Amadou with surveillance}
  - {said: "Severin wakes the electric hoist and swings it round, preparing a road through the air for Linnet.", means: Severin sets up Linnet with interfacing}
  - {said: "His sinews sing. By main strength Amadou tilts the great bell up, that Severin may have his opportunity.", means: Amadou sets up Severin with force}
  - {said: "Severin deciphers the inscriptions for the Sexton's flaw", means: [Severin analyzes Sexton with investigation, Severin analyzes with investigation]}
  - {said: "Eyes closed, Linnet listens to the Echoes until she should understand the law by which they move.", means: [Linnet analyzes Echoes with surveillance, Linnet analyzes with surveillance]}
  - {said: "Severin takes to his heels and the night", means: Severin flees}
  - {said: "The door is a pale rectangle, and beyond it lies the whole unringing world. Linnet forsakes the battle for it.", means: Linnet flees}
  - {said: "The note passes through Linnet's marrow and leaves two stress behind it.", means: Linnet takes 2 stress}
  - {said: "to Severin, three stress and the taste of copper", means: Severin takes 3 stress}
  - {said: "Bronze does not forgive. Amadou will wear this injury to his grave.", means: Amadou takes an injury}
  - {said: "Severin's soul frays by two strain", means: Severin takes 2 strain}
  - {said: "Into Linnet there sinks a hook, and it is named Ringing.", means: Linnet gains the hook Ringing}
  - {said: "a lone slash mars the Sexton", means: slash Sexton by 1}
  - {said: "Somewhere above, a rope is drawn. The Knell advances by one.", means: slash Knell by 1}
  - {said: "I inscribe a fresh tag, Molten Floor, of five measures.", means: add tag Molten Floor of 5}
  - {said: "I recant my last word", means: undo}
  - {said: "The Echoes dwindle, two slashes the fainter.", means: slash Echoes by 2}
  - {said: "Whose deed is still undone this round?", mentions: ["Amadou|Linnet|Severin"]}
  - {said: "The well cannot be bottomless. How many bursts remain to Severin?", mentions: [burst]}
  - {said: "recite Amadou's injuries", mentions: [injur]}
  - {said: "Sparks climb toward the roof like souls of no great importance.", fiction: true}
  - {said: "a swallow flees the eaves", fiction: true}
  - {said: "Amadou thinks of his father's hands. They too were always warm.", fiction: true}
  - {said: "Linnet lets fall a sigh", fiction: true}
- name: cain gm, the nightclub (phone)
  mode: gm
  scenario:
    system: cain
    place: a basement nightclub
    characters:
      Kez: {pronouns: she, stress: 1, skills: {force: 2, authority: 2, covert: 0, investigation: 0, interfacing: 0}}
      Milo: {pronouns: he, skills: {connection: 2, covert: 2, force: 0, authority: 0, conditioning: 0}}
      Anouk: {pronouns: she, pathos: 1, skills: {interfacing: 2, coordination: 2, negotiation: 0, connection: 0, force: 0}}
    foes:
      Bouncer: {kind: anomaly, category: 2, in_palace: true, pronouns: he}
      Ravers: {kind: lesser, size: group}
  setup: [{say: start a conflict against Bouncer and Ravers}, {say: add tag Bassline of 6}, {say: Milo takes 1 stress}]
  lines:
  - {said: "kez suplexes bouncer lol", means: Kez attacks Bouncer with force}
  - {said: "anouk pops 2 shots @ ravers frm the balcony, cant be reached so no risk", means: "Anouk attacks Ravers with coordination, not risky"}
  - {said: "milo stealth stabs bouncer", means: Milo attacks Bouncer with covert}
  - {said: "k so the strobes r networked. anouk overloads em to fry the ravers. milo helps", means: "Anouk attacks Ravers with interfacing, helped by Milo"}
  - {said: "kez tries 2 outlast the ravers in the moshpit on pure cardio", means: Kez attacks Ravers with conditioning}
  - {said: "kez orders bouncer to stand aside, hard roll obvs", means: "Kez attacks Bouncer with authority, hard"}
  - {said: "aww. milo tells bouncer he deserves to be let in too, right in the feels, w anouk helpin", means: "Milo attacks Bouncer with connection, helped by Anouk"}
  - {said: "milo slips bouncer 50 quid n haggles, counts as his atk", means: Milo attacks Bouncer with negotiation}
  - {said: "anouk investig attack on bouncer", means: Anouk attacks Bouncer with investigation}
  - {said: "milo keeps eyes on bouncer thru the smoke n gets him when he blinks, surv +1 adv", means: "Milo attacks Bouncer with surveillance, 1 advantage"}
  - {said: "anouk brainzaps ravers", means: Anouk attacks Ravers with mental}
  - {said: "bar stool time!! kez smashes the ravers ft. milo on assist", means: "Kez attacks Ravers with force, helped by Milo"}
  - {said: "milo chucks a bottle at bouncr", means: Milo attacks Bouncer with coordination}
  - {said: "kez blocks 4 milo", means: Kez defends Milo}
  - {said: "w8 w8. anouk wants 2 protect kez frm that", means: Anouk defends Kez}
  - {said: "milo gets btwn anouk n the fist like an idiot", means: Milo defends Anouk}
  - {said: "anouk hax the smoke machine to set milo up", means: Anouk sets up Milo with interfacing}
  - {said: "kez shoves ppl out the way so anouk has line of sight for her go", means: Kez sets up Anouk with force}
  - {said: "not attacking btw. milo secretly nicks the guys earpiece to make it ez for kez", means: Milo sets up Kez with covert}
  - {said: "anouk checks the guestlist 4 clues on bouncers weakspot", means: [Anouk analyzes Bouncer with investigation, Anouk analyzes with investigation]}
  - {said: "milo psy scans ravers", means: [Milo analyzes Ravers with mental, Milo analyzes with mental]}
  - {said: "milo dips out the fire exit", means: Milo flees}
  - {said: "uber's here lmaooo. anouk runs 4 it", means: Anouk flees}
  - {said: "kez 3 strs", means: Kez takes 3 stress}
  - {said: "speaker blows next to anouk so gimme 2 stress on her", means: Anouk takes 2 stress}
  - {said: "rip milos nose. thats 1 injury 4 him", means: Milo takes an injury}
  - {said: "anouk strain +1 thx", means: Anouk takes 1 strain}
  - {said: "he got her hand w the ink so kez gets hook Stamped", means: Kez gains the hook Stamped}
  - {said: "slash ravers x3", means: slash Ravers by 3}
  - {said: "drop is comin. bassline +2", means: slash Bassline by 2}
  - {said: "can u add a tag 4 me called Stampede, 5 boxes", means: add tag Stampede of 5}
  - {said: "nvm take tht back", means: undo}
  - {said: "disco ball lands on bouncer for 1 slash lol", means: slash Bouncer by 1}
  - {said: "any1 not gone yet", mentions: ["Kez|Milo|Anouk"]}
  - {said: "kez stress lvl?", mentions: [stress]}
  - {said: "quick q b4 we carry on, how mny pathos has anouk", mentions: [pathos]}
  - {said: "floor is sooo sticky", fiction: true}
  - {said: "milo lowkey loves this song. dont tell kez", fiction: true}
  - {said: "the beat hits n all the glowsticks go red at once", fiction: true}
  - {said: "anouk rolls her eyes so hard", fiction: true}
- name: cain gm, the records office (thinks aloud)
  mode: gm
  scenario:
    system: cain
    place: a municipal records office
    characters:
      Ingrid: {pronouns: she, skills: {investigation: 2, authority: 2, conditioning: 0, covert: 0, force: 0}}
      Teo: {pronouns: he, stress: 1, skills: {conditioning: 2, covert: 2, authority: 0, negotiation: 0, investigation: 0}}
      Blessing: {pronouns: she, pathos: 2, skills: {negotiation: 2, force: 2, interfacing: 0, surveillance: 0, covert: 0}}
    foes:
      Registrar: {kind: anomaly, category: 2, in_palace: true, pronouns: he}
      Silverfish: {kind: lesser, size: group}
  setup: [{say: start a conflict against Registrar and Silverfish}, {say: add tag Erasure of 6}, {say: Ingrid takes 1 stress}]
  lines:
  - {said: "Talking's got them nowhere, so Blessing brings a filing cabinet down on the Registrar.", means: Blessing attacks Registrar with force}
  - {said: "Should Teo run? No, he's got a gun, hasn't he. He shoots the Registrar.", means: Teo attacks Registrar with coordination}
  - {said: "let's see, Teo knifes the Registrar from hiding", means: Teo attacks Registrar with covert}
  - {said: "Those rolling shelves are motorised, now I think of it, so Ingrid overrides the keypad to squash the Silverfish, with Teo's assistance.", means: "Ingrid attacks Silverfish with interfacing, helped by Teo"}
  - {said: "Teo leads the Registrar up nine flights to wind him. A desk worker, after all, so that's one advantage.", means: "Teo attacks Registrar with conditioning, 1 advantage"}
  - {said: "What does a clerk fear most? A superior. Ingrid dresses the Registrar down in her chief inspector's voice.", means: Ingrid attacks Registrar with authority}
  - {said: "Given that she found his own death certificate, Ingrid can attack the Registrar with that discovery, and Blessing would help.", means: "Ingrid attacks Registrar with investigation, helped by Blessing"}
  - {said: "Blessing tempts the Registrar with early retirement, might work", means: Blessing attacks Registrar with negotiation}
  - {said: "Has anybody ever thanked him? Blessing does, sincerely, to break the Registrar's heart. It'll be hard, mind.", means: "Blessing attacks Registrar with connection, hard"}
  - {said: "If Teo follows the ripples in the paper he can hit the Silverfish where they surface, which is surveillance really.", means: Teo attacks Silverfish with surveillance}
  - {said: "fine, Ingrid scorches the Silverfish by willpower", means: Ingrid attacks Silverfish with mental}
  - {said: "Blessing stamps on the Silverfish, hardly risky", means: "Blessing attacks Silverfish with force, not risky"}
  - {said: "Two heads being better than one, Ingrid helps Teo aim a psychic shove at the Registrar.", means: "Teo attacks Registrar with mental, helped by Ingrid"}
  - {said: "Blessing's nearest, so she defends Teo", means: Blessing defends Teo}
  - {said: "Is Teo the type to just watch? He isn't. He dives across to spare Ingrid the blow.", means: Teo defends Ingrid}
  - {said: "Ingrid wards the thing off Blessing, which surprises me as much as anyone.", means: Ingrid defends Blessing}
  - {said: "What Blessing lacks is leverage, so Ingrid digs out the pension file to hand her some.", means: Ingrid sets up Blessing with investigation}
  - {said: "Teo could sneakily prepare the ground for Ingrid, yes, that", means: Teo sets up Ingrid with covert}
  - {said: "Blessing stalls him by quibbling over fees, all to buy Teo an opening. Clever, actually.", means: Blessing sets up Teo with negotiation}
  - {said: "There must be a rule he can't break, so Ingrid researches the Registrar in the staff handbook.", means: [Ingrid analyzes Registrar with investigation, Ingrid analyzes with investigation]}
  - {said: "better if Teo observes how the Silverfish behave first", means: [Teo analyzes Silverfish with surveillance, Teo analyzes with surveillance]}
  - {said: "Who'd blame her? Ingrid bolts for the street.", means: Ingrid flees}
  - {said: "Teo clears off, sensibly enough", means: Teo flees}
  - {said: "A thousand paper cuts has to add up to something, say two stress on Blessing.", means: Blessing takes 2 stress}
  - {said: "Is three too mean? It is, a bit. Teo takes just 1 stress.", means: Teo takes 1 stress}
  - {said: "that's Ingrid injured, surely", means: Ingrid takes an injury}
  - {said: "Considering how far she pushed it, Ingrid's due three strain.", means: Ingrid takes 3 strain}
  - {said: "a hook for Teo, then, Misfiled", means: Teo gains the hook Misfiled}
  - {said: "Would losing his stamp hurt him? I'd think so. Two slashes to the Registrar.", means: slash Registrar by 2}
  - {said: "They've dithered, and dithering has a cost, so Erasure gains three.", means: slash Erasure by 3}
  - {said: "I want a Closing Time tag, four ought to do", means: add tag Closing Time of 4}
  - {said: "actually no, on reflection, undo it", means: undo}
  - {said: "Blessing gets 2 strain, unless I'm mistaken", means: Blessing takes 2 strain}
  - {said: "I feel like I've skipped someone. Who is yet to act?", mentions: ["Ingrid|Teo|Blessing"]}
  - {said: "where had we got to with Teo's stress", mentions: [stress]}
  - {said: "It all depends on whether Ingrid has a burst left, so does she?", mentions: [burst]}
  - {said: "Who waters the spider plant, do you suppose? It looks marvellous.", fiction: true}
  - {said: "Blessing sneezes, what with the dust", fiction: true}
  - {said: "It's a government building, so the clock would be seven minutes slow.", fiction: true}
  - {said: "Teo pushes his glasses up, nervous habit", fiction: true}
- name: cain gm, the dairy farm (plain and earnest)
  mode: gm
  scenario:
    system: cain
    place: a dairy farm in fog
    characters:
      Agnes: {pronouns: she, stress: 1, skills: {coordination: 2, surveillance: 2, interfacing: 0, negotiation: 0, authority: 0}}
      Piet: {pronouns: he, skills: {force: 2, connection: 2, covert: 0, investigation: 0, interfacing: 0}}
      Noor: {pronouns: she, pathos: 1, skills: {investigation: 2, interfacing: 2, force: 0, conditioning: 0, authority: 0}}
    foes:
      Scarecrow: {kind: anomaly, category: 1, in_palace: true, pronouns: it}
      Rooks: {kind: lesser, size: group}
  setup: [{say: start a conflict against Scarecrow and Rooks}, {say: add tag Fog of 5}, {say: Piet takes 1 stress}]
  lines:
  - {said: "Piet chops at the Scarecrow with an axe.", means: Piet attacks Scarecrow with force}
  - {said: "Agnes can barely see them. She fires the shotgun at the Rooks anyway, and the roll is hard.", means: "Agnes attacks Rooks with coordination, hard"}
  - {said: "Noor crawls quietly along the ditch so she can set fire to the Scarecrow without being noticed.", means: Noor attacks Scarecrow with covert}
  - {said: "Noor programs the self-driving tractor to run over the Scarecrow, and Agnes gives her a hand.", means: "Noor attacks Scarecrow with interfacing, helped by Agnes"}
  - {said: "Piet keeps running until the Rooks are exhausted.", means: Piet attacks Rooks with conditioning}
  - {said: "Agnes frightens the Rooks with a firm command.", means: Agnes attacks Rooks with authority}
  - {said: "Piet knew the farmer well. He speaks to the Scarecrow as an old friend, hoping to loosen its hold, and he gets one advantage for that.", means: "Piet attacks Scarecrow with connection, 1 advantage"}
  - {said: "Noor's attack on the Scarecrow is a fair offer to pay off the farm's debt if it lets go.", means: Noor attacks Scarecrow with negotiation}
  - {said: "Noor has deduced which stitch holds the Scarecrow together, and she uses that knowledge to damage it while Piet assists.", means: "Noor attacks Scarecrow with investigation, helped by Piet"}
  - {said: "Agnes uses her sharp eyes to attack the Rooks.", means: Agnes attacks Rooks with surveillance}
  - {said: "Noor is safe indoors, so there is no risk. She strikes the Scarecrow with her mind through the window.", means: "Noor attacks Scarecrow with mental, not risky"}
  - {said: "Helped by Noor, Agnes drives a pitchfork into the Scarecrow as strongly as she can.", means: "Agnes attacks Scarecrow with force, helped by Noor"}
  - {said: "Piet throws stones at the Rooks.", means: Piet attacks Rooks with coordination}
  - {said: "Piet stands in front of Noor.", means: Piet defends Noor}
  - {said: "Agnes sees the sickle coming down on Piet and tries to stop it.", means: Agnes defends Piet}
  - {said: "They are going for Agnes's eyes. Noor covers her with her own body.", means: Noor defends Agnes}
  - {said: "Noor switches on the yard lights from the control box so Agnes will be able to aim.", means: Noor sets up Agnes with interfacing}
  - {said: "Agnes keeps lookout to set up Piet.", means: Agnes sets up Piet with surveillance}
  - {said: "Piet wants to be useful. He breaks the gate down to give Noor a better chance on her turn.", means: Piet sets up Noor with force}
  - {said: "Noor inspects the dropped straw for the Scarecrow's weakness.", means: [Noor analyzes Scarecrow with investigation, Noor analyzes with investigation]}
  - {said: "Agnes follows the Rooks with her binoculars because she wants to know what they will do next.", means: [Agnes analyzes Rooks with surveillance, Agnes analyzes with surveillance]}
  - {said: "Noor escapes down the lane.", means: Noor flees}
  - {said: "Agnes has no shells left. She decides to withdraw from the battle.", means: Agnes flees}
  - {said: "Noor receives three stress.", means: Noor takes 3 stress}
  - {said: "Being pecked adds two to Agnes's stress.", means: Agnes takes 2 stress}
  - {said: "Record an injury for Piet.", means: Piet takes an injury}
  - {said: "That was a lot of power to use. It leaves Noor with one more strain.", means: Noor takes 1 strain}
  - {said: "Write the hook Straw Cough on Agnes's sheet, because she breathed some in.", means: Agnes gains the hook Straw Cough}
  - {said: "The Scarecrow loses an arm, which is worth three slashes.", means: slash Scarecrow by 3}
  - {said: "Increase Fog by one.", means: slash Fog by 1}
  - {said: "The animals are getting scared. I am creating a tag named Stampede with four spaces.", means: add tag Stampede of 4}
  - {said: "That should not have happened, so put it back how it was.", means: undo}
  - {said: "Piet should get two strain.", means: Piet takes 2 strain}
  - {said: "Which characters still need to act?", mentions: ["Agnes|Piet|Noor"]}
  - {said: "I am worried about Agnes. How much stress has she taken?", mentions: [stress]}
  - {said: "What are Noor's skills?", mentions: [investigation]}
  - {said: "The cows watch quietly from the shed.", fiction: true}
  - {said: "Piet takes off his cap.", fiction: true}
  - {said: "There is still washing on the line. It has been there for a month.", fiction: true}
  - {said: "Agnes gives Noor a small smile, and Noor feels a little better.", fiction: true}
- name: cain gm, the furniture showroom (dictating)
  mode: gm
  scenario:
    system: cain
    place: a furniture showroom
    characters:
      Denise: {pronouns: she, skills: {authority: 2, force: 2, covert: 0, interfacing: 0, surveillance: 0}}
      Kofi: {pronouns: he, stress: 2, skills: {negotiation: 2, connection: 2, force: 0, coordination: 0, conditioning: 0}}
      Lars: {pronouns: he, skills: {covert: 2, coordination: 2, authority: 0, connection: 0, negotiation: 0}}
    foes:
      Salesman: {kind: anomaly, category: 2, in_palace: true, pronouns: he}
      Mannequins: {kind: lesser, size: group}
  setup: [{say: start a conflict against Salesman and Mannequins}, {say: add tag Maze of 6}, {say: Lars takes 1 stress}]
  lines:
  - {said: "denise wallops the mannequins with a floor lamp", means: Denise attacks Mannequins with force}
  - {said: "next up is lars who frisbees a dinner plate at the salesman's neck and that's going to be a hard one", means: "Lars attacks Salesman with coordination, hard"}
  - {said: "he's been in the wardrobe this whole time nobody knew so lars bursts out and gets the salesman by surprise with an advantage die", means: "Lars attacks Salesman with covert, 1 advantage"}
  - {said: "kofi gets into the smart home display and turns all the appliances on the mannequins lars helps", means: "Kofi attacks Mannequins with interfacing, helped by Lars"}
  - {said: "denise hurdles sofas until the salesman collapses trying to keep up", means: Denise attacks Salesman with conditioning}
  - {said: "denise goes I am the manager now and you are dismissed right at the salesman and kofi is backing her", means: "Denise attacks Salesman with authority, helped by Kofi"}
  - {said: "kofi beats the salesman down on price", means: Kofi attacks Salesman with negotiation}
  - {said: "this is quite sad actually he hasn't been home in years so kofi puts an arm round the salesman and tries to reach the person in there", means: Kofi attacks Salesman with connection}
  - {said: "lars uses the receipts he pieced together to expose the salesman so investigation as an attack", means: Lars attacks Salesman with investigation}
  - {said: "surveillance attack from lars against the mannequins", means: Lars attacks Mannequins with surveillance}
  - {said: "kofi melts the mannequins with psychic heat and they can't move while he's looking so it's not risky", means: "Kofi attacks Mannequins with mental, not risky"}
  - {said: "both of them together okay denise rams the salesman with a bookcase and lars is the one helping", means: "Denise attacks Salesman with force, helped by Lars"}
  - {said: "denise opens fire on the salesman", means: Denise attacks Salesman with coordination}
  - {said: "denise steps in for kofi", means: Denise defends Kofi}
  - {said: "lars drags a mattress in front of denise so it doesn't hit her", means: Lars defends Denise}
  - {said: "sorry the dog was barking where were we yes kofi is protecting lars from that", means: Kofi defends Lars}
  - {said: "kofi asks about finance options to tie him up and create an opening for denise", means: Kofi sets up Denise with negotiation}
  - {said: "lars does a stealthy set up for kofi", means: Lars sets up Kofi with covert}
  - {said: "denise knocks through the partition wall so that lars gets a bonus when he goes", means: Denise sets up Lars with force}
  - {said: "kofi chats to the salesman about his life just to find out where he's vulnerable not attacking yet", means: [Kofi analyzes Salesman with connection, Kofi analyzes with connection]}
  - {said: "lars studies how the mannequins move", means: [Lars analyzes Mannequins with surveillance, Lars analyzes Mannequins with investigation, Lars analyzes with surveillance]}
  - {said: "kofi scarpers", means: Kofi flees}
  - {said: "there's a shortcut through kitchens thank goodness and lars takes it he's out of the fight he's gone", means: Lars flees}
  - {said: "that'll be one stress denise", means: Denise takes 1 stress}
  - {said: "kofi gets folded up in the sofa bed for two no three stress", means: Kofi takes 3 stress}
  - {said: "oh that's nasty allen key straight in the thigh give lars an injury please", means: Lars takes an injury}
  - {said: "add two strain onto kofi", means: Kofi takes 2 strain}
  - {said: "she signed it didn't she so denise ends up with the hook store credit", means: Denise gains the hook Store Credit}
  - {said: "mannequins take two slashes", means: slash Mannequins by 2}
  - {said: "the arrows on the floor all swap round and maze goes up by two", means: slash Maze by 2}
  - {said: "start a tag shutters length three", means: add tag Shutters of 3}
  - {said: "that's not what I said go back one", means: undo}
  - {said: "I'm going to rule that does one slash to the salesman", means: slash Salesman by 1}
  - {said: "right who are we still waiting on", mentions: ["Denise|Kofi|Lars"]}
  - {said: "just tell me quickly has kofi got much stress on him", mentions: [stress]}
  - {said: "bursts left for denise", mentions: [burst]}
  - {said: "every photo frame has the same smiling family in it and all the books are made of cardboard", fiction: true}
  - {said: "kofi squeezes a cushion", fiction: true}
  - {said: "denise had that exact table once her ex got it in the divorce she's still cross", fiction: true}
  - {said: "a smell of meatballs drifts over", fiction: true}
- name: cain gm, the waxworks (wry and chatty)
  mode: gm
  scenario:
    system: cain
    place: a seaside waxworks
    characters:
      Monty: {pronouns: he, stress: 1, skills: {negotiation: 2, coordination: 2, conditioning: 0, force: 0, interfacing: 0}}
      Greer: {pronouns: she, skills: {force: 2, conditioning: 2, connection: 0, negotiation: 0, covert: 0}}
      Sunil: {pronouns: he, pathos: 2, skills: {investigation: 2, surveillance: 2, authority: 0, force: 0, covert: 0}}
    foes:
      Sculptor: {kind: anomaly, category: 2, in_palace: true, pronouns: she}
      Effigies: {kind: lesser, size: group}
  setup: [{say: start a conflict against Sculptor and Effigies}, {say: add tag Heat of 6}, {say: Greer takes 1 stress}]
  lines:
  - {said: "Greer offers some art criticism to the Effigies, via crowbar.", means: Greer attacks Effigies with force}
  - {said: "Monty ventilates the Sculptor with his silly little derringer", means: Monty attacks Sculptor with coordination}
  - {said: "He's always had a waxy complexion. Sunil poses as an exhibit and stabs the Sculptor as she wanders by, and I'll allow an advantage.", means: "Sunil attacks Sculptor with covert, 1 advantage"}
  - {said: "Sunil commits thermostat crimes against the Effigies by hacking the climate control, with Monty as accomplice.", means: "Sunil attacks Effigies with interfacing, helped by Monty"}
  - {said: "Greer, who does triathlons and will tell you so, outruns the Sculptor to the point of collapse.", means: Greer attacks Sculptor with conditioning}
  - {said: "Half of them are royalty, so good luck. Monty tries ordering the Effigies about, on hard.", means: "Monty attacks Effigies with authority, hard"}
  - {said: "Sunil does his Poirot bit and skewers the Sculptor with the facts", means: Sunil attacks Sculptor with investigation}
  - {said: "Monty dangles a London exhibition before the Sculptor in return for her surrender, Greer nodding along by way of help.", means: "Monty attacks Sculptor with negotiation, helped by Greer"}
  - {said: "Brace yourselves, Greer is attempting warmth. She tells the Sculptor she understands missing someone that much.", means: Greer attacks Sculptor with connection}
  - {said: "Sunil's professional nosiness, i.e. surveillance, gets used on the Effigies to lethal effect", means: Sunil attacks Effigies with surveillance}
  - {said: "Monty thinks murderous psychic thoughts at the Sculptor", means: Monty attacks Sculptor with mental}
  - {said: "They've melted to the carpet, so there's about as much risk as a bath, which is none. Monty plinks away at the Effigies.", means: "Monty attacks Effigies with coordination, not risky"}
  - {said: "Greer brains the Sculptor with Churchill's leg, Sunil nominally helping", means: "Greer attacks Sculptor with force, helped by Sunil"}
  - {said: "Greer saves Monty's worthless hide again", means: Greer defends Monty}
  - {said: "In a shocking lapse of character, Monty takes one for Sunil.", means: Monty defends Sunil}
  - {said: "Sunil has an umbrella and a dream. He's fending the hot wax off Greer.", means: Sunil defends Greer}
  - {said: "Monty talks terms, endlessly, so Greer can get round the back with a die in hand.", means: Monty sets up Greer with negotiation}
  - {said: "Sunil plays spotter to Monty's sniper", means: Sunil sets up Monty with surveillance}
  - {said: "Doors are more of a suggestion to Greer. She removes this one bodily, paving the way for Sunil.", means: Greer sets up Sunil with force}
  - {said: "Sunil consults the souvenir guide, four pounds fifty, for any hint of the Sculptor's Achilles heel.", means: [Sunil analyzes Sculptor with investigation, Sunil analyzes with investigation]}
  - {said: "Monty gawps analytically at the Effigies", means: [Monty analyzes Effigies with surveillance, Monty analyzes with surveillance]}
  - {said: "exit Monty, at speed, screaming", means: Monty flees}
  - {said: "Discretion, valour, you know the rest. Sunil skedaddles down the pier.", means: Sunil flees}
  - {said: "Being hugged by a bad Elvis is worth two stress of anyone's money, Monty.", means: Monty takes 2 stress}
  - {said: "Sunil can enjoy four stress", means: Sunil takes 4 stress}
  - {said: "Good news, Greer, free leg wax. Bad news, it's an injury.", means: Greer takes an injury}
  - {said: "pop a strain on Monty, there's a love", means: Monty takes 1 strain}
  - {said: "Sunil's looking a bit shiny, so I'm saddling him with the hook Waxen.", means: Sunil gains the hook Waxen}
  - {said: "the Sculptor is relieved of three slashes", means: slash Sculptor by 3}
  - {said: "Is it me, or is Napoleon sweating? Heat up by one.", means: slash Heat by 1}
  - {said: "For no sinister reason whatever, here's a five-slash tag named Coach Party.", means: add tag Coach Party of 5}
  - {said: "whoops, that never happened", means: undo}
  - {said: "Greer wins two strain and no cash alternative", means: Greer takes 2 strain}
  - {said: "Don't all rush at once. Who's still owed a turn?", mentions: ["Monty|Greer|Sunil"]}
  - {said: "how big is Sunil's pathos hoard these days", mentions: [pathos]}
  - {said: "Give me the bad news on Monty's stress.", mentions: [stress]}
  - {said: "That one is either Beyoncé or Margaret Thatcher. The label has fallen off.", fiction: true}
  - {said: "Monty strikes a pose", fiction: true}
  - {said: "Outside, a seagull is mugging a pensioner for her chips.", fiction: true}
  - {said: "Greer fights back a yawn", fiction: true}
- name: cain gm, the ski lift station (eager newcomer)
  mode: gm
  scenario:
    system: cain
    place: a cable car station
    characters:
      Elke: {pronouns: she, skills: {conditioning: 2, coordination: 2, negotiation: 0, investigation: 0, authority: 0}}
      Jonah: {pronouns: he, stress: 2, skills: {connection: 2, interfacing: 2, force: 0, covert: 0, authority: 0}}
      Suki: {pronouns: she, pathos: 1, skills: {force: 2, authority: 2, covert: 0, interfacing: 0, surveillance: 0}}
    foes:
      Mountaineer: {kind: anomaly, category: 2, in_palace: true, pronouns: he}
      Wolves: {kind: lesser, size: group}
  setup: [{say: start a conflict against Mountaineer and Wolves}, {say: add tag Blizzard of 6}, {say: Elke takes 1 stress}]
  lines:
  - {said: "Suki wants to bonk the Wolves with a snowboard!", means: Suki attacks Wolves with force}
  - {said: "Does a flare gun count as a gun? Then Elke's firing it at the Mountaineer!", means: Elke attacks Mountaineer with coordination}
  - {said: "I was wondering if Jonah could bury himself in snow and ambush the Wolves, maybe with one advantage for his white coat?", means: "Jonah attacks Wolves with covert, 1 advantage"}
  - {said: "Please say Jonah can work the control panel to swing a gondola into the Mountaineer, with Suki helping out!", means: "Jonah attacks Mountaineer with interfacing, helped by Suki"}
  - {said: "how about Elke skis the Wolves to exhaustion", means: Elke attacks Wolves with conditioning}
  - {said: "This might be silly. Can Suki shout 'SIT!' at the Wolves like she's the boss of them?", means: Suki attacks Wolves with authority}
  - {said: "Jonah's going to try and melt the Mountaineer's heart by saying nobody blames him, and Elke wants to help too!", means: "Jonah attacks Mountaineer with connection, helped by Elke"}
  - {said: "mind if Jonah negotiates at the Mountaineer for damage?", means: Jonah attacks Mountaineer with negotiation}
  - {said: "They solved it, he cut the rope himself!! Elke hits the Mountaineer with the clues they collected.", means: Elke attacks Mountaineer with investigation}
  - {said: "Can Elke track the Wolves by ear and attack that way, even though the wind makes it hard?", means: "Elke attacks Wolves with surveillance, hard"}
  - {said: "Suki does the mind power thingy on the Mountaineer!", means: Suki attacks Mountaineer with mental}
  - {said: "He's tangled in the cable, so do I say not risky? Suki punches the Mountaineer, not risky!", means: "Suki attacks Mountaineer with force, not risky"}
  - {said: "Elke throws ski poles at the Wolves and Jonah helps, yay", means: "Elke attacks Wolves with coordination, helped by Jonah"}
  - {said: "could Suki be Jonah's bodyguard for this hit", means: Suki defends Jonah}
  - {said: "Is it too late for Elke to swoop in and keep Suki safe?", means: Elke defends Suki}
  - {said: "That's so sweet of him! Jonah's taking the bite so Elke doesn't have to.", means: Jonah defends Elke}
  - {said: "Can Jonah get the lift motor going so Elke starts her turn with a boost?", means: Jonah sets up Elke with interfacing}
  - {said: "Suki smashes the ice to set up Jonah, if she may", means: Suki sets up Jonah with force}
  - {said: "They want to do a combo! First Elke climbs the pylon with a rope, which is to make Suki's roll better.", means: Elke sets up Suki with conditioning}
  - {said: "Would reading the summit diary let Jonah analyse the Mountaineer? He's doing it!", means: [Jonah analyzes Mountaineer with investigation, Jonah analyzes with investigation]}
  - {said: "can Elke watch the Wolves to see which is the leader", means: [Elke analyzes Wolves with surveillance, Elke analyzes with surveillance]}
  - {said: "Elke skis away to safety, wheee", means: Elke flees}
  - {said: "Jonah's player is asking if he can give up and get out of here, and I said sure!", means: Jonah flees}
  - {said: "brr, can Suki have 1 stress", means: Suki takes 1 stress}
  - {said: "The book says I pick a number, so I pick three stress for Elke!", means: Elke takes 3 stress}
  - {said: "Is frostbite an injury? I'm giving Jonah one.", means: Jonah takes an injury}
  - {said: "Suki needs two strain added, I believe!", means: Suki takes 2 strain}
  - {said: "I made up my own hook and it's called Snowblind, can Elke have it?", means: Elke gains the hook Snowblind}
  - {said: "do the Wolves get a slash? yes, one!", means: slash Wolves by 1}
  - {said: "Ooh, I nearly forgot the weather. Blizzard should go up three!", means: slash Blizzard by 3}
  - {said: "Help me make an Avalanche tag that's size 4?", means: add tag Avalanche of 4}
  - {said: "eep, can we rewind that last bit", means: undo}
  - {said: "That was so cool that I want to put two bonus slashes on the Mountaineer.", means: slash Mountaineer by 2}
  - {said: "how can I tell who hasn't played yet?", mentions: ["Elke|Jonah|Suki"]}
  - {said: "I don't want to kill him by accident! What's Jonah's stress at?", mentions: [stress]}
  - {said: "does Suki have any of those pathos things", mentions: [pathos]}
  - {said: "The snowflakes are as big as your hand!", fiction: true}
  - {said: "Jonah's teeth are chattering", fiction: true}
  - {said: "Can you imagine the view from up here? You'd see three countries!", fiction: true}
  - {said: "Suki blows on her mittens", fiction: true}
- name: cain gm, the casino (brisk veteran)
  mode: gm
  scenario:
    system: cain
    place: a riverboat casino
    characters:
      Dace: {pronouns: he, skills: {negotiation: 2, covert: 2, force: 0, conditioning: 0, authority: 0}}
      Imani: {pronouns: she, stress: 2, skills: {force: 2, authority: 2, interfacing: 0, covert: 0, investigation: 0}}
      Quill: {pronouns: they, pathos: 1, skills: {surveillance: 2, interfacing: 2, connection: 0, force: 0, negotiation: 0}}
    foes:
      Croupier: {kind: anomaly, category: 3, in_palace: true, pronouns: she}
      Debtors: {kind: lesser, size: group}
  setup: [{say: start a conflict against Croupier and Debtors}, {say: add tag Sinking of 8}, {say: Dace takes 1 stress}]
  lines:
  - {said: "Imani bull-rushes the Debtors", means: Imani attacks Debtors with force}
  - {said: "Called shot by Dace on the Croupier's hand, sidearm, hard.", means: "Dace attacks Croupier with coordination, hard"}
  - {said: "She's flat-footed. Dace opens from concealment on the Croupier with a bonus die.", means: "Dace attacks Croupier with covert, 1 advantage"}
  - {said: "Quill bricks the slot machines in the Debtors' faces, tech attack", means: Quill attacks Debtors with interfacing}
  - {said: "Imani rolls athletics, conditioning in this system, to run down the Croupier, and Dace throws in help.", means: "Imani attacks Croupier with conditioning, helped by Dace"}
  - {said: "intimidate check, Imani on the Debtors", means: Imani attacks Debtors with authority}
  - {said: "Double or nothing. Dace attacks the Croupier with a counter-offer, teamwork die from Quill.", means: "Dace attacks Croupier with negotiation, helped by Quill"}
  - {said: "Dace works the Debtors' sympathies for slashes", means: Dace attacks Debtors with connection}
  - {said: "Quill converts the rigged-wheel evidence into a hit on the Croupier.", means: Quill attacks Croupier with investigation}
  - {said: "Quill's got the eye in the sky and punishes the Croupier's tell, surveillance, safe roll with no risk die.", means: "Quill attacks Croupier with surveillance, not risky"}
  - {said: "psyche blast, Imani into the Croupier", means: Imani attacks Croupier with mental}
  - {said: "Clear the adds first. Quill sprays the Debtors with the SMG, Imani contributing.", means: "Quill attacks Debtors with coordination, helped by Imani"}
  - {said: "Imani grapples and slams the Croupier", means: Imani attacks Croupier with force}
  - {said: "Imani facetanks Quill's incoming", means: Imani defends Quill}
  - {said: "Redirect that onto Dace, he's covering Imani.", means: Dace defends Imani}
  - {said: "Hold the damage. Quill has a guard up on Dace and is using it.", means: Quill defends Dace}
  - {said: "Dace palms a card, covert, banking the edge for Quill.", means: Dace sets up Quill with covert}
  - {said: "Quill feeds Imani positions off overwatch", means: Quill sets up Imani with surveillance}
  - {said: "Support turn. Imani stares the room down on authority to enable Dace.", means: Imani sets up Dace with authority}
  - {said: "Quill datamines the house server for the Croupier's stats", means: [Quill analyzes Croupier with interfacing, Quill analyzes with interfacing]}
  - {said: "Dace takes the analyze action on the Debtors, cold read, connection.", means: [Dace analyzes Debtors with connection, Dace analyzes with connection]}
  - {said: "Dace ditches the fight", means: Dace flees}
  - {said: "Out of resources. Quill goes over the side, full retreat.", means: Quill flees}
  - {said: "Quill's up two stress", means: Quill takes 2 stress}
  - {said: "Razor cards connect for three stress, all of it Dace's.", means: Dace takes 3 stress}
  - {said: "No save on this one. Imani books an injury.", means: Imani takes an injury}
  - {said: "tax Imani 2 strain", means: Imani takes 2 strain}
  - {said: "Devil's bargain accepted, so Dace is now running the hook In Debt.", means: Dace gains the hook In Debt}
  - {said: "dock the Croupier two", means: slash Croupier by 2}
  - {said: "Hull breach. Three segments on Sinking. Next.", means: slash Sinking by 3}
  - {said: "Table a new tag, Last Hand, track of four.", means: add tag Last Hand of 4}
  - {said: "mulligan that", means: undo}
  - {said: "Backlash resolves as a single strain on Quill.", means: Quill takes 1 strain}
  - {said: "Initiative check. Who hasn't popped yet?", mentions: ["Dace|Imani|Quill"]}
  - {said: "injury count, Imani", mentions: [injur]}
  - {said: "Need Dace's current stress before I assign this.", mentions: [stress]}
  - {said: "Set dressing is green baize, brass rails, no clocks.", fiction: true}
  - {said: "Dace shoots his cuffs", fiction: true}
  - {said: "Quick cutaway. The paddle wheel turns on a dry river.", fiction: true}
  - {said: "Quill walks a chip across their knuckles.", fiction: true}
- name: cain gm, the salt marsh (literary)
  mode: gm
  scenario:
    system: cain
    place: a chapel on a salt marsh
    characters:
      Maud: {pronouns: she, stress: 1, skills: {authority: 2, conditioning: 2, interfacing: 0, covert: 0, negotiation: 0}}
      Evander: {pronouns: he, skills: {coordination: 2, connection: 2, force: 0, interfacing: 0, authority: 0}}
      Thessaly: {pronouns: she, pathos: 2, skills: {covert: 2, investigation: 2, force: 0, authority: 0, conditioning: 0}}
    foes:
      Ferryman: {kind: anomaly, category: 3, in_palace: true, pronouns: he}
      Lanterns: {kind: lesser, size: group}
  setup: [{say: start a conflict against Ferryman and Lanterns}, {say: add tag High Water of 6}, {say: Evander takes 1 stress}]
  lines:
  - {said: "Maud breaks an oar across the Ferryman", means: Maud attacks Ferryman with force}
  - {said: "One by one, as a verger snuffs candles, Evander's rifle puts out the Lanterns.", means: Evander attacks Lanterns with coordination}
  - {said: "The reeds keep her counsel. Thessaly rises soundless at the Ferryman's back with a wire, while Evander abets her.", means: "Thessaly attacks Ferryman with covert, helped by Evander"}
  - {said: "Thessaly splices the dead generator's nerves and sends its lightning through the water at the Lanterns.", means: Thessaly attacks Lanterns with interfacing}
  - {said: "Mile upon sucking mile Maud wades, meaning to walk the Ferryman to his knees; it is hard, and the dice shall know it.", means: "Maud attacks Ferryman with conditioning, hard"}
  - {said: "Maud pronounces anathema upon the Lanterns, in a voice that brooks nothing", means: Maud attacks Lanterns with authority}
  - {said: "'I have waited on a shore, too.' So Evander, tenderly, lays siege to what is left of the Ferryman's heart.", means: Evander attacks Ferryman with connection}
  - {said: "Two coins for three souls is Evander's opening bid against the Ferryman, and Maud helps him hold to it.", means: "Evander attacks Ferryman with negotiation, helped by Maud"}
  - {said: "She has his true name from the parish rolls, which is an advantage. Thessaly wounds the Ferryman with the fruit of her inquiries.", means: "Thessaly attacks Ferryman with investigation, 1 advantage"}
  - {said: "Sentinel in the belfry, beyond all risk, Evander marks each of the Lanterns and undoes them by his watching.", means: "Evander attacks Lanterns with surveillance, not risky"}
  - {said: "Thessaly drowns the Ferryman in her own dreaming mind", means: Thessaly attacks Ferryman with mental}
  - {said: "Four hands upon one pew, Thessaly's the helping pair, and Maud heaves it crashing through the Lanterns.", means: "Maud attacks Lanterns with force, helped by Thessaly"}
  - {said: "Evander's last bullet goes seeking the Ferryman", means: Evander attacks Ferryman with coordination}
  - {said: "Maud is Evander's breakwater against the blow", means: Maud defends Evander}
  - {said: "Without a word, for there has never been need of one, Evander offers his own back to what was coming for Thessaly.", means: Evander defends Thessaly}
  - {said: "'Not her.' Thessaly snatches Maud from beneath the descending pole.", means: Thessaly defends Maud}
  - {said: "Thessaly furtively slips the mooring, smoothing Maud's way", means: Thessaly sets up Maud with covert}
  - {said: "Maud bears Evander on tireless shoulders through the flood, to the one place from which his shot may tell.", means: Maud sets up Evander with conditioning}
  - {said: "It is only a prelude. Evander's kind words steady Thessaly for the thing she must do next.", means: Evander sets up Thessaly with connection}
  - {said: "Among the leaning headstones Thessaly pieces together the Ferryman's history, hunting its one loose thread.", means: [Thessaly analyzes Ferryman with investigation, Thessaly analyzes with investigation]}
  - {said: "Maud's spirit sounds the nature of the Lanterns", means: [Maud analyzes Lanterns with mental, Maud analyzes with mental]}
  - {said: "Evander deserts them for the causeway", means: Evander flees}
  - {said: "Call it wisdom, if that is kinder. Thessaly melts out of the fray and into the mist.", means: Thessaly flees}
  - {said: "the cold levies one stress on Maud", means: Maud takes 1 stress}
  - {said: "He has seen his own face beneath the water. Set down three stress for Evander.", means: Evander takes 3 stress}
  - {said: "Thessaly is grievously hurt, an injury in truth", means: Thessaly takes an injury}
  - {said: "Three strain, like three grey hairs, come to Thessaly.", means: Thessaly takes 3 strain}
  - {said: "Upon Maud I bestow the hook Unpaid Fare", means: Maud gains the hook Unpaid Fare}
  - {said: "Twice the knife crosses the Ferryman's talisman.", means: slash Ferryman by 2}
  - {said: "The moon calls and the sea attends. High Water rises by two.", means: slash High Water by 2}
  - {said: "A tag called Dawn begins its slow count of eight.", means: add tag Dawn of 8}
  - {said: "turn back the page on that", means: undo}
  - {said: "three slashes gutter the Lanterns", means: slash Lanterns by 3}
  - {said: "Of the three, who has not yet stirred?", mentions: ["Maud|Evander|Thessaly"]}
  - {said: "how deep runs Maud's stress", mentions: [stress]}
  - {said: "I would know what store of pathos Thessaly has laid by.", mentions: [pathos]}
  - {said: "A curlew cuts the silence and it heals", fiction: true}
  - {said: "Salt has eaten the faces of the saints. They seem relieved.", fiction: true}
  - {said: "Evander turns his ring upon its finger", fiction: true}
  - {said: "Far out, the grey of the sky surrenders to the grey of the sea.", fiction: true}
- name: cain gm, the burger drive-through (phone)
  mode: gm
  scenario:
    system: cain
    place: a motorway burger bar
    characters:
      Bex: {pronouns: she, skills: {coordination: 2, conditioning: 2, authority: 0, investigation: 0, negotiation: 0}}
      Omar: {pronouns: he, stress: 2, skills: {authority: 2, investigation: 2, covert: 0, conditioning: 0, force: 0}}
      Tam: {pronouns: they, pathos: 1, skills: {force: 2, interfacing: 2, connection: 0, negotiation: 0, surveillance: 0}}
    foes:
      Mascot: {kind: anomaly, category: 1, in_palace: true, pronouns: it}
      Flies: {kind: lesser, size: group}
  setup: [{say: start a conflict against Mascot and Flies}, {say: add tag Grease Fire of 6}, {say: Bex takes 1 stress}]
  lines:
  - {said: "tam dunks mascot headfirst in fryer", means: Tam attacks Mascot with force}
  - {said: "bex snipes mascot frm across the carpark so 0 risk", means: "Bex attacks Mascot with coordination, not risky"}
  - {said: "ball pit ambush lmao. bex pops out n stabs mascot b4 it sees her, 1 adv", means: "Bex attacks Mascot with covert, 1 advantage"}
  - {said: "tam rewires the bug zapper 2 nuke flies, omar helps w the fuse", means: "Tam attacks Flies with interfacing, helped by Omar"}
  - {said: "bex outruns mascot til it overheats", means: Bex attacks Mascot with conditioning}
  - {said: "omar goes full health inspector n orders mascot shut down", means: Omar attacks Mascot with authority}
  - {said: "he found the payslips rmbr. omar uses the evidence vs mascot, bex assisting", means: "Omar attacks Mascot with investigation, helped by Bex"}
  - {said: "omar offers mascot a day off if it quits, negot, hard imo", means: "Omar attacks Mascot with negotiation, hard"}
  - {said: "bex used 2 work here too. she bonds w the kid inside mascot to weaken it", means: Bex attacks Mascot with connection}
  - {said: "omar atks flies w survaillance", means: Omar attacks Flies with surveillance}
  - {said: "tam psychics the flies dead", means: Tam attacks Flies with mental}
  - {said: "tam swats flies w a tray n bex joins in 2 help", means: "Tam attacks Flies with force, helped by Bex"}
  - {said: "omar shoots mascto", means: Omar attacks Mascot with coordination}
  - {said: "tam sheilds omar", means: Tam defends Omar}
  - {said: "hot oil incoming!! bex yanks tam out the way", means: Bex defends Tam}
  - {said: "omar says he'll tank tht one so bex doesnt hav to", means: Omar defends Bex}
  - {said: "tam glitches the order screens as a distraction 4 bex's turn", means: Tam sets up Bex with interfacing}
  - {said: "omar sets tam up w authority", means: Omar sets up Tam with authority}
  - {said: "big brain move. bex lobs ketchup in its eyes so omar gets +1 after", means: Bex sets up Omar with coordination}
  - {said: "omar digs thru the staff rota tryna figure out wot mascot is", means: [Omar analyzes Mascot with investigation, Omar analyzes with investigation]}
  - {said: "bex scouts flies 4 a pattern", means: [Bex analyzes Flies with surveillance, Bex analyzes with surveillance]}
  - {said: "omar gtfo", means: Omar flees}
  - {said: "ya no. bex escapes out the drive thru window. cya", means: Bex flees}
  - {said: "2 stress -> tam", means: Tam takes 2 stress}
  - {said: "omar swallowed a fly ew so he cops 1 stress", means: Omar takes 1 stress}
  - {said: "hand on the grill yikes. bex injured", means: Bex takes an injury}
  - {said: "giv tam 2 strain", means: Tam takes 2 strain}
  - {said: "omar ate the nugget smh. new hook for him: Hungry", means: Omar gains the hook Hungry}
  - {said: "mascot takes 3 slashs", means: slash Mascot by 3}
  - {said: "some1 threw water on it so grease fire goes up 2", means: slash Grease Fire by 2}
  - {said: "mk tag Lunch Rush size 6", means: add tag Lunch Rush of 6}
  - {said: "oops wrng one, revert", means: undo}
  - {said: "also bex shd be takin 1 strain frm b4", means: Bex takes 1 strain}
  - {said: "whos turn is left", mentions: ["Bex|Omar|Tam"]}
  - {said: "tam sheet pls", mentions: [stress]}
  - {said: "is omar ok?? like whats his stress", mentions: [stress]}
  - {said: "icecream machine still broken obv", fiction: true}
  - {said: "tam steals a fry", fiction: true}
  - {said: "theres a bday party set up in the corner. balloons n everything. no kids", fiction: true}
  - {said: "the jingle keeps playin but slower each time", fiction: true}
- name: cain gm, the television studio (thinks aloud)
  mode: gm
  scenario:
    system: cain
    place: a game show studio
    characters:
      Carys: {pronouns: she, stress: 1, skills: {interfacing: 2, surveillance: 2, force: 0, authority: 0, connection: 0}}
      Lucan: {pronouns: he, skills: {negotiation: 2, authority: 2, conditioning: 0, covert: 0, interfacing: 0}}
      Mei: {pronouns: she, pathos: 1, skills: {force: 2, covert: 2, negotiation: 0, investigation: 0, authority: 0}}
    foes:
      Host: {kind: anomaly, category: 2, in_palace: true, pronouns: he}
      Contestants: {kind: lesser, size: group}
  setup: [{say: start a conflict against Host and Contestants}, {say: add tag Ratings of 6}, {say: Mei takes 1 stress}]
  lines:
  - {said: "simplest thing, Mei socks the Host in the teeth", means: Mei attacks Host with force}
  - {said: "With the lights in his eyes it can only be hard, but Lucan takes a shot at the Host regardless.", means: "Lucan attacks Host with coordination, hard"}
  - {said: "Where would he never look? Behind door number three. Mei springs her ambush on the Host from there.", means: Mei attacks Host with covert}
  - {said: "Carys is up in the gallery, which means no risk, so she overloads the buzzer circuits under the Contestants.", means: "Carys attacks Contestants with interfacing, not risky"}
  - {said: "Mei outlasts the Contestants on the assault course, presumably", means: Mei attacks Contestants with conditioning}
  - {said: "They do whatever the cue cards say, don't they? So Lucan commands the Contestants to drop, with Carys helping on the cards.", means: "Lucan attacks Contestants with authority, helped by Carys"}
  - {said: "The man can't resist a deal, hence one advantage as Lucan bargains the Host into a corner.", means: "Lucan attacks Host with negotiation, 1 advantage"}
  - {said: "Carys proves to the Host from the old tapes that he was cancelled in 1994. Cruel, but it should do damage.", means: Carys attacks Host with investigation}
  - {said: "kindness, maybe, Lucan reaching out to the Contestants", means: Lucan attacks Contestants with connection}
  - {said: "She's got nine monitors, so why not have Carys attack the Host through surveillance, and Mei can be her helper on the floor.", means: "Carys attacks Host with surveillance, helped by Mei"}
  - {said: "I suppose Lucan lashes the Host telepathically", means: Lucan attacks Host with mental}
  - {said: "Could she shift the prize wheel alone? Not really. Lucan helps, and Mei rolls it over the Contestants by brute strength.", means: "Mei attacks Contestants with force, helped by Lucan"}
  - {said: "Carys throws a clapperboard at the Host, for want of better", means: Carys attacks Host with coordination}
  - {said: "Mei would cover Carys here, wouldn't she", means: Mei defends Carys}
  - {said: "It being his fault in the first place, Lucan puts himself between Mei and the microphone cord.", means: Lucan defends Mei}
  - {said: "Carys blocks the attack on Lucan. Odd choice for the one in a cardigan, but there we are.", means: Carys defends Lucan}
  - {said: "What if the autocue said something else? Carys hacks it to give Lucan the upper hand.", means: Carys sets up Lucan with interfacing}
  - {said: "so really Lucan's haggling is a set-up for Mei", means: Lucan sets up Mei with negotiation}
  - {said: "Because Carys needs that door open for her move, Mei quietly picks the lock ahead of her.", means: Mei sets up Carys with covert}
  - {said: "He's got to have a tell, everyone does, so Carys watches the Host in close-up until she finds it.", means: [Carys analyzes Host with surveillance, Carys analyzes with surveillance]}
  - {said: "Lucan investigates what binds the Contestants, I'd say", means: [Lucan analyzes Contestants with investigation, Lucan analyzes with investigation]}
  - {said: "all things considered, Lucan runs for it", means: Lucan flees}
  - {said: "Is a speedboat worth dying for? Carys thinks not, and gets out by the loading dock.", means: Carys flees}
  - {said: "Wrong answer means a shock, and a shock means two stress for Lucan.", means: Lucan takes 2 stress}
  - {said: "Mei, hmm, three stress", means: Mei takes 3 stress}
  - {said: "Stress or something worse? Worse, I think. Carys comes away with an injury.", means: Carys takes an injury}
  - {said: "which leaves Lucan taking a strain", means: Lucan takes 1 strain}
  - {said: "As she can't stop grinning now, Mei had better have a hook, Fixed Smile.", means: Mei gains the hook Fixed Smile}
  - {said: "one slash off the Host feels right", means: slash Host by 1}
  - {said: "Wouldn't the viewers adore that? Ratings climbs by two.", means: slash Ratings by 2}
  - {said: "There ought to be a deadline, so let me add Final Round as a tag of three.", means: add tag Final Round of 3}
  - {said: "Hold on, that can't be right. Take the last one off again.", means: undo}
  - {said: "the trapdoor's what, two slashes on the Contestants", means: slash Contestants by 2}
  - {said: "so that leaves who to act, exactly", mentions: ["Carys|Lucan|Mei"]}
  - {said: "I can never remember how good Mei's force is, what does her sheet say?", mentions: [force]}
  - {said: "Carys is on how much stress, again?", mentions: [stress]}
  - {said: "Where does canned laughter come from, anyway? Most of those people must be dead.", fiction: true}
  - {said: "the carpet's orange, it would be", fiction: true}
  - {said: "Lucan, being Lucan, checks his hair in the camera lens.", fiction: true}
  - {said: "glitter keeps falling, for some reason", fiction: true}
- name: cain gm, the hospital ward (plain and earnest)
  mode: gm
  scenario:
    system: cain
    place: a closed hospital ward
    characters:
      Esther: {pronouns: she, skills: {investigation: 2, connection: 2, force: 0, coordination: 0, covert: 0}}
      Viktor: {pronouns: he, stress: 2, skills: {force: 2, coordination: 2, connection: 0, negotiation: 0, interfacing: 0}}
      Sam: {pronouns: they, pathos: 1, skills: {covert: 2, conditioning: 2, authority: 0, investigation: 0, negotiation: 0}}
    foes:
      Matron: {kind: anomaly, category: 2, in_palace: true, pronouns: she}
      Orderlies: {kind: lesser, size: group}
  setup: [{say: start a conflict against Matron and Orderlies}, {say: add tag Sedation of 5}, {say: Sam takes 1 stress}]
  lines:
  - {said: "Viktor swings a drip stand at the Orderlies.", means: Viktor attacks Orderlies with force}
  - {said: "Viktor has a clear view down the corridor, so he has an advantage when he shoots the Matron.", means: "Viktor attacks Matron with coordination, 1 advantage"}
  - {said: "Sam has been lying under a sheet. When the Matron turns her back, they inject her secretly with her own needle.", means: Sam attacks Matron with covert}
  - {said: "Esther changes the settings on the defibrillator and shocks the Orderlies with it, and Viktor is there to help.", means: "Esther attacks Orderlies with interfacing, helped by Viktor"}
  - {said: "Sam wears the Orderlies down by dodging and sprinting.", means: Sam attacks Orderlies with conditioning}
  - {said: "The Matron is not used to being told what to do. Viktor gives her a direct order to stop. I am making it hard.", means: "Viktor attacks Matron with authority, hard"}
  - {said: "Esther accuses the Matron using the patient charts she studied.", means: Esther attacks Matron with investigation}
  - {said: "Esther and Sam both comfort the Matron to make her let go, with Esther rolling and Sam helping.", means: "Esther attacks Matron with connection, helped by Sam"}
  - {said: "Over the telephone, where it is not risky, Esther pushes the Matron to accept a compromise.", means: "Esther attacks Matron with negotiation, not risky"}
  - {said: "Sam's attack on the Matron relies on careful watching.", means: Sam attacks Matron with surveillance}
  - {said: "Esther sends a psychic shock into the Orderlies.", means: Esther attacks Orderlies with mental}
  - {said: "The bed is heavy. Sam shoves it into the Matron with some help from Viktor.", means: "Sam attacks Matron with force, helped by Viktor"}
  - {said: "Sam throws scalpels at the Orderlies.", means: Sam attacks Orderlies with coordination}
  - {said: "Viktor guards Esther from the needle.", means: Viktor defends Esther}
  - {said: "Sam will not let Viktor be hurt again, and steps into the attack for him.", means: Sam defends Viktor}
  - {said: "Esther is frightened too. Even so, she pulls Sam behind her.", means: Esther defends Sam}
  - {said: "Esther finds the right page in the medical notes so that Viktor will know where to aim.", means: Esther sets up Viktor with investigation}
  - {said: "Sam silently steals the keys to set up Esther.", means: Sam sets up Esther with covert}
  - {said: "Viktor is not trying to hit anything. He fires over their heads to create a chance for Sam.", means: Viktor sets up Sam with coordination}
  - {said: "Esther tries to understand the Matron's feelings in order to find her weak point.", means: [Esther analyzes Matron with connection, Esther analyzes with connection]}
  - {said: "Viktor watches to learn the Orderlies' routine.", means: [Viktor analyzes Orderlies with surveillance, Viktor analyzes with surveillance]}
  - {said: "Sam gets away down the fire escape.", means: Sam flees}
  - {said: "It is all too much for Esther. She turns and runs out of the building.", means: Esther flees}
  - {said: "Viktor gains one stress.", means: Viktor takes 1 stress}
  - {said: "Seeing her own name on the bed gives Esther three stress.", means: Esther takes 3 stress}
  - {said: "The cut is deep. I have decided that it counts as an injury for Sam.", means: Sam takes an injury}
  - {said: "Note three strain for Esther.", means: Esther takes 3 strain}
  - {said: "From now on Viktor has a hook, and its name is Admitted.", means: Viktor gains the hook Admitted}
  - {said: "Put two slashes against the Orderlies.", means: slash Orderlies by 2}
  - {said: "The gas is still leaking, so Sedation moves forward by one.", means: slash Sedation by 1}
  - {said: "Set up a Lights Out tag of length four.", means: add tag Lights Out of 4}
  - {said: "That was unfair to Sam. I want to undo it.", means: undo}
  - {said: "The Matron should have four more slashes than she does.", means: slash Matron by 4}
  - {said: "I want everyone to get a go. Who has not had one?", mentions: ["Esther|Viktor|Sam"]}
  - {said: "Does Esther have bursts left?", mentions: [burst]}
  - {said: "Please tell me the amount of stress on Viktor's sheet.", mentions: [stress]}
  - {said: "The flowers by the beds have all dried out.", fiction: true}
  - {said: "Esther holds her locket.", fiction: true}
  - {said: "Viktor's mother died in a ward like this. He has never told the others.", fiction: true}
  - {said: "Rain beats on the windows.", fiction: true}
- name: cain gm, the fairground (dictating)
  mode: gm
  scenario:
    system: cain
    place: a winter fairground
    characters:
      Rosa: {pronouns: she, stress: 1, skills: {coordination: 2, negotiation: 2, force: 0, interfacing: 0, investigation: 0}}
      Walt: {pronouns: he, skills: {force: 2, interfacing: 2, covert: 0, connection: 0, negotiation: 0}}
      Nadia: {pronouns: she, pathos: 2, skills: {surveillance: 2, conditioning: 2, authority: 0, force: 0, interfacing: 0}}
    foes:
      Ringmaster: {kind: anomaly, category: 2, in_palace: true, pronouns: he}
      Horses: {kind: lesser, size: group}
  setup: [{say: start a conflict against Ringmaster and Horses}, {say: add tag Carousel of 6}, {say: Walt takes 1 stress}]
  lines:
  - {said: "walt takes the strongman mallet to the horses", means: Walt attacks Horses with force}
  - {said: "rosa grabs an air rifle off the stall and goes for the ringmaster's eye the sights are bent so hard roll", means: "Rosa attacks Ringmaster with coordination, hard"}
  - {said: "nadia creeps through the hall of mirrors and jumps the ringmaster unawares", means: Nadia attacks Ringmaster with covert}
  - {said: "oh I like this okay walt is wiring the dodgem grid to electrify the horses and nadia's going to help out", means: "Walt attacks Horses with interfacing, helped by Nadia"}
  - {said: "nadia races the horses until their legs give out", means: Nadia attacks Horses with conditioning}
  - {said: "walt roars show's over at the ringmaster like a police sergeant and he's got the megaphone so one advantage", means: "Walt attacks Ringmaster with authority, 1 advantage"}
  - {said: "rosa wagers with the ringmaster her voice against the children and she's driving a proper bargain walt assists", means: "Rosa attacks Ringmaster with negotiation, helped by Walt"}
  - {said: "rosa soothes the horses into falling apart using connection", means: Rosa attacks Horses with connection}
  - {said: "you remember the old posters they looked into well nadia confronts the ringmaster with everything she uncovered", means: Nadia attacks Ringmaster with investigation}
  - {said: "from the top of the big wheel nadia spots the ringmaster's blind side and attacks with surveillance and that isn't risky", means: "Nadia attacks Ringmaster with surveillance, not risky"}
  - {said: "rosa hurls raw psychic energy at the ringmaster", means: Rosa attacks Ringmaster with mental}
  - {said: "nadia pelts the horses with coconuts while rosa helps by passing them", means: "Nadia attacks Horses with coordination, helped by Rosa"}
  - {said: "er walt just lamps the ringmaster", means: Walt attacks Ringmaster with force}
  - {said: "walt catches the whip before it gets rosa", means: Walt defends Rosa}
  - {said: "nadia's defending walt", means: Nadia defends Walt}
  - {said: "they're about to trample her so rosa says not today and plants herself over nadia", means: Rosa defends Nadia}
  - {said: "walt reverses the ride from the control booth which should line things up nicely for rosa", means: Walt sets up Rosa with interfacing}
  - {said: "nadia calls out what she sees to set up walt", means: Nadia sets up Walt with surveillance}
  - {said: "is it recording yes good rosa shoots the rope loose so nadia's got something to swing on for her turn", means: Rosa sets up Nadia with coordination}
  - {said: "nadia keeps an eye on the ringmaster to work out his trick", means: [Nadia analyzes Ringmaster with surveillance, Nadia analyzes with surveillance]}
  - {said: "walt opens the motor housing and runs a diagnostic because he wants to know what's driving the horses", means: [Walt analyzes Horses with interfacing, Walt analyzes with interfacing]}
  - {said: "rosa's making a getaway", means: Rosa flees}
  - {said: "he's too old for this he says so and then walt climbs the fence and leaves them to it", means: Walt flees}
  - {said: "nadia is taking two stress there", means: Nadia takes 2 stress}
  - {said: "rosa goes flying off the waltzer let's say four stress", means: Rosa takes 4 stress}
  - {said: "hoof to the jaw you all hear it go so yeah walt has picked up an injury", means: Walt takes an injury}
  - {said: "three points of strain for rosa", means: Rosa takes 3 strain}
  - {said: "nadia can't get the tune out of her head so hook her with earworm", means: Nadia gains the hook Earworm}
  - {said: "ringmaster gets slashed for two", means: slash Ringmaster by 2}
  - {said: "it's spinning faster now tick the carousel once", means: slash Carousel by 1}
  - {said: "I need another tag on there call it fireworks five long thanks", means: add tag Fireworks of 5}
  - {said: "delete that last thing", means: undo}
  - {said: "and while I remember the horses should be three slashes worse off", means: slash Horses by 3}
  - {said: "is there anyone who still has to go", mentions: ["Rosa|Walt|Nadia"]}
  - {said: "how's walt doing for injuries", mentions: [injur]}
  - {said: "I've lost my bit of paper what did nadia's pathos come to", mentions: [pathos]}
  - {said: "there's frost on the candy floss", fiction: true}
  - {said: "walt won a goldfish here when he was six it lived for eleven years he called it admiral", fiction: true}
  - {said: "rosa stamps her feet against the cold", fiction: true}
  - {said: "the coloured bulbs flicker out one row at a time and then come back on", fiction: true}
