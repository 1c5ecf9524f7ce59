# What the narrator knows about single words. A file of this name in your own prompts folder adds to these lists.

classes:
  # Verbs that say what someone does and leave the result to the dice. They are told as they were said.
  attempts: >-
    try attempt swing slash stab thrust lunge hack chop jab strike punch kick shove push pull tug heave haul drag
    throw hurl fling toss lob fire shoot aim loose charge rush run sprint dash dart race leap jump dive duck roll spring
    climb scramble crawl creep sneak slip edge step walk move go come head turn spin circle wade swim ride drive steer
    pedal wheel row reach grope feel lash flail batter hammer pound bang beat claw bite snap swipe sweep whip ram barge
    shout yell scream roar bellow call cry whisper mutter say speak talk tell ask beg plead argue reason appeal order
    command demand warn threaten taunt mock insult jeer flatter lie bluff boast promise offer bargain haggle accuse
    question sing chant pray recite read look watch peer stare glare study examine inspect search scan listen check
    think concentrate focus channel draw raise lift level point wave brandish use wield grip hold brace stand lean
    press work pry wrench twist yank fiddle tinker dig saw feint flick shine flash show play keep take bring put
    send blast unleash cast summon open pour spray splash empty wait crouch kneel smile laugh bow dance explain remind
    insist challenge confront address lead follow chase guard cover shield help urge coax rally signal whistle consult
    stamp stomp slam swat poke prod jam wedge pick grab snatch seize tackle wrestle grapple elbow headbutt vault
    shoulder thump whack bash hit cut slice flank advance close drop light shake rattle sidestep weave plant get make set
  # Other verbs. A first person is turned into a third only where every verb is known.
  deeds: >-
    accept add admire admit adjust agree allow announce answer apologise apologize approach arrange arrive assure attack
    back balance bark bat beckon begin believe bend bet blink blow blush bolt borrow bounce breathe brush
    buckle build bump bury butter button buy calculate caress cheer chew choose chuck chuckle cite claim clamber
    clap clasp clean clench click cling clutch coil collapse collect comb compare complain compliment confess consider
    continue cook copy cough count crack cradle crane crank crash cringe crumple cup curl curse curtsy dab dangle dare
    decide declare defend deliver deny descend describe dial dip do doff drain drape dream drift drink drum
    dump dust ease eat eavesdrop embrace enjoy enter exhale expect eye face fall fan fasten feed fetch fidget fight fill
    fish flap flatten flex flinch flirt float flop flush fold forget frown fumble gamble gasp gather gaze gesture
    giggle give glance gnaw grease greet grimace grin grind grit groan growl grumble grunt gulp hand hang hate hear
    hesitate hiss hoist hop hope hover howl hug hum hunch hunt hurry ignore imagine inch inhale interrogate introduce
    invite invoke jerk jog join jot juggle kiss knot know lay leaf learn leave lend let lick like linger load
    loop loosen lounge love lower lug lurch lurk march mark massage measure meet mention mop motion mumble munch
    murmur need nibble nod note nudge observe pace pack pad paint pant park pass pat pause pay peek peel
    perch phone photograph pile pinch pocket polish ponder pop pose present pretend prop propose protest prowl puff
    pump quote rap realise realize refuse relax release reload rely remark remove repeat reply report resist rest
    retreat return rifle ring rinse rise rock rub rummage salute scoop scowl scrape scratch scribble scrub see sell
    settle shave shift shiver shrug shudder shuffle sidle sift sigh sign sink sip sit size sketch skid skim skip sleep
    slide sling slouch slump smear smell smirk smoke smooth snarl sneer sniff snort sob spend spit spread sprinkle spy
    square squat squeeze squint stagger stalk stay steady stick stifle stir stoop straighten strain strap stretch stride
    strip stroke stroll struggle stuff stumble suck suggest surrender swagger swallow swap sway swear swig switch
    tail tap tip taste tease tend test thank thread thumb tidy tighten tilt tiptoe toast touch trace track trade trail
    tremble trot trudge trust tuck tumble type uncork understand undo unfold unpack unroll unwrap visit wake
    bake barter brew canter carve decipher decode disguise entertain forage forge gallop impersonate meditate navigate
    negotiate outdrink paddle perform preach rewire scale scan scout sense sew spar stitch translate treat waltz whittle
    appraise assess befriend caulk conceal console darn deduce diagnose divert estimate feign frisk gauge goad identify
    improvise outrun patch predict ransack roast scour serenade solder splice splint staunch strum survey tame tether
    wander want warm wash wear weep weigh wince wind wink wipe wish wonder wrap wriggle wring write yawn yield
  # Verbs of speech, which is uttered whatever comes of it.
  utterances: say speak talk tell ask beg plead argue shout yell scream roar call cry whisper order command demand warn threaten taunt mock offer accuse sing pray explain insist claim
  # Verbs that leave it to their object to say what is done.
  light: do make give deliver tell play join lead put perform strike spin create cause win have start offer try fight take get
  # Verbs, and sorts of deed from `doings`, that are done even when nothing comes of them, and so are not told as a try.
  regardless: >-
    listening watching searching inspecting performing playing dancing speaking haggling gambling asking lying praying
    taunting cooking sparring read reread pore skim research browse leaf flick thumb consult count think ponder consider
    phone telephone ring dial radio tap touch wait sniff smell taste wave smile plead beg appeal
  # Verbs after which "to" is no purpose, but the very thing that is tried.
  causatives: get cause teach bring help train manage
  # Verbs after which, with an object, "to" brings in somebody else's deed: "persuades Nib to row".
  urgings: get persuade convince coax beg bribe urge order command tell ask force teach dare warn trick challenge signal invite
  adverbs: just also still now even again simply never first
  # After these, "her" owns nothing: "hits her hard".
  manners: hard harder flat twice one two full square straight sideways backwards aside apart senseless cold dead instead anyway more next last fast tight clear free loose
  subjects: he she they we you it who which
  subordinators: until while when as because before after if where so
  small: not no so too very there here this these those less unless perhaps always sometimes yes thus once
  # Verbs that claim more than one roll gives. They are always told as a try: "tries to behead it".
  lethal: kill slay murder behead decapitate destroy execute defeat impale maim banish disembowel
  # Verbs that say a blow lands, and those that claim another result. After a failure they are told as a try.
  contacts: >-
    hit cut slice slash stab punch kick strike shoot headbutt elbow thump whack bash slam ram grab snatch seize tackle
    shove blast pick pry open climb boot club brain smack slap clobber bite hack chop sneak slip coax wrench
  verbs: >-
    finish end break smash shatter crush snap tear rip sever
    split impale skewer pierce wound maim blind stun knock floor fell trip disarm pin bind tie trap catch capture burn
    ignite melt freeze drown choke strangle throttle convince persuade calm soothe comfort charm seduce fool trick
    deceive scare frighten intimidate distract lure bribe shame humiliate silence stop halt block parry dodge evade
    deflect escape flee lose outrun hide vanish find spot notice discover recall remember figure solve unlock force
    fix mend repair rig wire hotwire start disable sabotage short overload steal free rescue save carry clear cross
    topple tip overturn flip banish dispel heal bandage win shut lock bar barricade douse prise lever unhook untie hook
    prove refute expose outwit outflank dazzle reassure interrupt protect
  # A clause with one of these is about the rules, and is not told.
  jargon: >-
    dice rolled advantage advantages bonus penalty stress agony pathos risky skill ability vigor
    conditioning coordination interfacing parallel perpendicular supplementary defensive successes
  determiners: the a an my his her their its our your this that these those some every each another both all no
  prepositions: >-
    at on in into onto to towards toward from of off over under through across along around round behind between beneath
    below above beside by near with without against past up down out inside outside for about after before away back upon
  joins: and but or then while so as until where when that which who
  objects: him her them it me us everyone everybody someone somebody something everything
  openers: something someone somebody nothing nobody everything everyone whoever whatever what who how whether
  auxiliaries: is are was were has have had can will does do
  # Verbs whose object is in the doer's hand.
  wields: swing thrust throw hurl fling toss lob fire aim draw raise level point wave brandish use wield bring drive ram jab shine empty jam wedge slam
  goals: escape survive flee hide win
  titles: >-
    mr mrs ms miss dr doctor sir dame lady lord madam madame mother father sister brother saint st uncle aunt auntie old
    captain sergeant colonel major general admiral lieutenant king queen prince princess duke duchess count countess
    baron baroness reeve squire provost sheriff marshal elder chief master mistress professor judge inspector constable bishop abbot granny
    prior prioress abbess friar deacon deaconess canon dean vicar rector parson pastor reverend rabbi imam cardinal archbishop
    commander commodore corporal private brigadier ensign bosun skipper detective superintendent commissioner officer agent deputy
    bailiff steward foreman overseer warden governor mayor senator councillor alderman chancellor ambassador consul magistrate minister president emperor empress
    earl viscount marquis marquise margrave chevalier don dona signor signora senor senora herr frau monsieur mademoiselle
    nurse matron coach chef cook nanny grandma grandpa grandad cousin widow goodwife guildmaster headmaster headmistress
  women: >-
    woman girl lady widow wife mother sister daughter aunt grandmother granny maid barmaid landlady waitress actress nun
    abbess prioress queen princess duchess countess baroness witch bride matron hostess female mum mom niece granddaughter grandma stepmother girlfriend priestess manageress mrs ms miss dame madam madame
  men: >-
    man boy lad lord widower husband father dad grandad brother son uncle grandfather barman landlord doorman fisherman watchman
    abbot prior friar monk king prince duke baron male nephew grandson grandpa stepfather boyfriend groom guy bloke mr sir
  plurals: townsfolk villagefolk kinfolk clergy cattle men women children people folk dead geese mice teeth feet police brethren
  roles: >-
    cultist guard soldier bandit thug pirate sailor raider brigand assassin thief knight priest monk witch wizard
    sorcerer hunter warden watchman sentry captain sergeant officer agent duke duchess count baron king queen prince
    judge magistrate bishop abbot mayor governor merchant smuggler spy rival stranger widow bride butcher surgeon doctor
    nurse clerk porter driver keeper hound dog wolf rat crow spider snake serpent bear boar beast monster creature thing
    horror ghost ghoul wraith spectre shade shadow demon devil angel giant troll ogre goblin orc dragon zombie skeleton
    vampire anomaly choir crowd mob swarm horde pack gang crew band council court jury watch guest drone machine boss
    gardener caretaker janitor teacher manager director presenter operator preacher farmer foreman overseer auditor coroner provost alderman steward notary marshal sheriff conductor passenger champion duellist duelist inquisitor prosecutor envoy mercenary marine twin sister brother leader chief
  # One stands on a surface, at a spot and in anything else.
  surfaces: >-
    bridge footbridge deck roof rooftop rooftops platform stairs staircase road street beach shore pier quay wharf jetty
    moor heath hill hillside mountain cliff ledge wall walls battlements ramparts balcony terrace stage floor field
    green common lawn pitch verge bank promenade veranda porch plain river lake ice island ship boat barge ferry train bus causeway towpath path track motorway landing scaffold
    runway airstrip tarmac quarterdeck foredeck terraces steps slope slopes ridge plateau glacier dunes sands coast farm
    highway motorway trail pavement embankment viaduct gantry catwalk walkway parapet rampart raft yacht tram moon planet
  spots: >-
    gate gates door crossroads docks dock ford edge foot top summit table inn party ball wedding fair border crossing
    till checkout counter desk reception entrance exit barrier turnstile stall kiosk stop junction checkpoint well pump
    fountain altar grave graveside bedside fireside roadside seaside waterfront mouth head end bottom corner lock weir
    quarry farm funeral feast festival auction races airport terminal base post outpost site lift hatch window
  rooms: >-
    room hall chapel church cathedral office cellar attic kitchen library warehouse factory station tunnel cave crypt
    ward hospital school market square yard courtyard garden forest wood woods marsh alley tavern palace tower ballroom
  nowhere: here there somewhere nowhere anywhere outside inside home

# How a skill goes about things, by any word of its name.
approaches:
  force: force might strength brawn brawl brawling wrestling fighting melee
  endurance: conditioning endure endurance athletics running climbing swimming stamina survival
  agility: coordination acrobatics agility react dodge riding sailing boating driving piloting dancing
  stealth: covert stealth sneak sneaking theft thievery burglary hiding
  blade: dueling duelling duel fencing sword swords swordplay swordsmanship blade blades knife knives spear
  shot: shooting archery marksman marksmanship gunnery firearms pistols bow aim guns
  persuasion: negotiation persuasion persuade diplomacy oratory rhetoric sway charm haggle haggling bargain debate etiquette courtesy law argue speech savoir
  command: authority command leadership intimidation intimidate orate
  nerve: resist willpower composure courage
  empathy: connection empathy counsel comfort seduction romance music singing storytelling
  taunt: taunt mockery wit repartee insult gossip
  deceit: deceit deception lying bluff disguise intrigue guile
  craft: interfacing craft crafts engineering mechanics tinkering hacking repair medicine aid alchemy locks
  reason: investigation lore scholarship research logic tactics knowledge navigation history reason letters
  watch: surveillance perception notice tracking awareness scouting discern insight
  power: mental psyche magic sorcery psychic witchcraft ritual prayer pray spells

# What sort of thing a weapon or tool is, by its last word.
tools:
  blade: sword sabre saber rapier cutlass blade knife dagger machete scalpel razor bayonet foil scythe sickle
  pole: spear pike lance harpoon boathook pole pitchfork halberd trident
  heavy: >-
    axe hatchet cleaver hammer sledgehammer mallet maul mace club cudgel bat crowbar bar pipe wrench spanner shovel spade
    poker staff stick cane oar plank chair stool bench extinguisher cutters candlestick pan pin baton truncheon
  shot: gun pistol revolver rifle shotgun musket carbine blunderbuss bow crossbow longbow sling cannon
  tool: >-
    torch lamp lantern flare rope chain whip net cloak coat bottle brick stone rock umbrella suitcase trolley keys key
    card badge file atlas map book ledger letter mirror bell microphone lighter candle screwdriver hook shield bucket

# What sort of deed each verb is, for the lines that tell how it went. `pick-lock` is the verb with that word soon
# after it, and `do-speech` is any light verb with it: "makes a speech", "gives a short speech".
doings:
  listening: listen eavesdrop overhear hear do-ear press-ear
  watching: >-
    watch observe scan peer peek spy survey scout see look spot notice glimpse squint make-out keep-watch keep-eye
    do-look do-view keep-lookout stand-watch stand-guard
  searching: search rummage look-through comb rifle ransack frisk hunt forage scour sift look-for go-through dig-through
  finding: find locate discover
  inspecting: examine inspect check study appraise assess test diagnose investigate identify analyse look-over size-up
  sensing: sense feel smell sniff taste scry divine dowse
  judging: read-face read-mood read-expression tell-whether tell-if tell-lying see-lying see-through
  reading: read decipher translate research decode skim pore
  remembering: recall remember recognise recognize rack-brains rack-memory
  reckoning: calculate reckon estimate deduce solve figure navigate plot predict count work-out piece-together
  writing: write draft pen draw-up compose-letter compose-poem
  forging: forge copy counterfeit fake-signature fake-letter fake-papers
  crafting: build carve sew stitch weave whittle sketch paint improvise fashion knit draw-map
  sneaking: sneak creep tiptoe sidle slink edge-past steal-past slip-past slip-by slip-away crawl-past
  hiding: hide lurk conceal stash lie-low duck-behind
  disguising: disguise impersonate masquerade pose-as dress-as pass-off pass-as blend-in do-disguise
  climbing: climb clamber scale scramble shin abseil lower-myself lower-himself lower-herself
  leaping: jump leap vault hurdle swing-across
  running: run-to run-for run-after run-across run-away run-back sprint dash race chase outrun flee catch-up
  swimming: swim dive-water dive-pool dive-river dive-sea wade ford tread-water
  balancing: balance teeter inch edge keep-footing keep-balance keep-feet walk-along walk-plank walk-rope cross-beam cross-plank
  dodging: dodge duck sidestep evade dive-clear dive-aside dive-cover
  squeezing: squeeze wriggle worm squirm
  catching: catch snatch grab-before grab-falling
  aiming: throw-rope throw-line throw-hook throw-grapnel throw-dart toss-rope toss-line lasso hit-target shoot-target skim-stone
  riding: ride gallop canter mount spur
  driving: drive steer pilot reverse fly swerve
  boating: sail row paddle punt scull tack moor steer-boat steer-skiff steer-ship steer-barge pole
  forcing: >-
    force-door force-open force-lock force-window force-gate bend-bars pry prise lever heave break wrench kick-door kick-open kick-down shoulder put-shoulder smash-open smash-door
    smash-lock smash-padlock barge-open smash-window push-open push-aside shove-aside shove-open pull-open pull-free tear rip
  barring: bar barricade bolt-door bolt-gate wedge-door wedge-shut jam-door jam-shut block-door board-up
  carrying: carry lift haul drag lug hoist
  digging: dig shovel excavate
  enduring: >-
    endure withstand bear weather trudge march stay-awake keep-awake keep-going hold-breath hold-on hang-on hold-out
    hold-shut push-on press-on
  steeling: resist steel keep-nerve hold-nerve keep-calm stay-calm keep-temper keep-face keep-cool hold-tongue
  drinking: outdrink drink quaff stay-sober do-drinking
  gambling: gamble bet wager do-cards do-poker do-chess do-dominoes do-backgammon
  tinkering: rewire hack hotwire tinker fiddle rig disarm disable bypass sabotage wire reprogram override tune
  unlocking: unlock pick-lock pick-padlock pick-it crack-safe
  mending: fix repair mend patch splice darn caulk solder restore
  tying: tie knot lash-together lash-down tether
  kindling: kindle ignite light-fire start-fire make-fire build-fire set-alight set-fire
  cooking: cook bake roast stew fry do-stew do-soup do-supper do-dinner do-meal do-breakfast
  mixing: brew distil concoct do-antidote do-potion do-poultice mix-antidote mix-potion mix-draught
  tending: >-
    revive resuscitate bandage tend nurse treat heal splint staunch stitch-wound stitch-up stitch-arm stitch-leg bind-wound dress-wound
    clean-wound set-bone set-leg set-arm stop-bleeding patch-wound patch-arm patch-leg patch-hand do-aid
  taming: >-
    tame calm-horse calm-camel calm-mule calm-dog calm-animal calm-beast calm-mare calm-pony calm-ox calm-cat calm-horses
    soothe-horse soothe-dog soothe-animal soothe-mule soothe-camel coax-horse coax-mule coax-dog coax-cat coax-camel
  performing: >-
    perform juggle entertain recite mime do-story do-tale do-joke do-trick do-show do-poem
  playing: >-
    sing strum serenade hum do-song do-tune do-fiddle do-lute do-harp do-flute do-piano do-guitar do-violin do-pipes
    do-jig do-organ
  dancing: dance waltz do-dance do-dancing
  speaking: >-
    preach orate address rally inspire toast lecture harangue do-speech do-toast do-sermon do-eulogy do-case propose-toast
  coaxing: >-
    persuade convince coax plead beg bribe sway urge appeal wheedle reason-with talk-into talk-round talk-way talk-out
    talk-down win-over dissuade
  charming: charm flatter flirt seduce befriend compliment woo chat-up
  haggling: haggle bargain barter negotiate beat-price
  asking: ask-around canvass question quiz interview pump-for
  cowing: threaten intimidate order command demand bully interrogate scare frighten stare-down lean-on
  lying: lie bluff pretend fib pose claim feign fool deceive trick do-lie
  distracting: distract lure divert do-distraction do-diversion do-scene
  taunting: taunt mock insult goad needle shame ridicule provoke
  soothing: calm comfort soothe reassure console
  praying: pray meditate chant bless
  pilfering: steal pickpocket palm filch swipe pinch nick pocket pick-pocket lift-purse lift-wallet lift-keys lift-key sneak-key
  trailing: track trace follow-tracks follow-trail follow-footprints follow-prints follow-scent pick-trail
  tailing: follow tail trail shadow stalk
  sparring: duel spar fence do-duel challenge-duel
  clubbing: smash bash club batter whack clobber bludgeon hammer
  cutting: stab slash cut slice
  thrusting: thrust lunge jab prod poke
  shooting: shoot fire snipe
  punching: punch kick headbutt elbow knee stamp stomp slap
  grappling: wrestle grapple tackle shove push trip barge ram
  hurling: throw hurl fling lob toss

# The approaches that go with a sort of deed whose verbs have other senses: with a skill for noticing things, "runs a
# hand along the shelf" is not running. Any approach suits a sort that is not here, and an unlisted skill suits any sort.
suits:
  listening: watch reason stealth agility power
  watching: watch reason agility
  searching: watch reason agility stealth craft
  finding: watch reason agility endurance
  inspecting: watch reason craft agility
  sensing: watch reason power agility empathy
  reading: watch reason craft
  reckoning: watch reason craft agility
  forging: reason craft deceit stealth agility
  haggling: persuasion empathy command deceit reason
  writing: reason craft deceit stealth command persuasion empathy
  crafting: craft agility reason
  sneaking: stealth agility
  hiding: stealth agility deceit
  climbing: endurance agility force stealth
  leaping: endurance agility force
  running: endurance agility
  swimming: endurance agility force
  balancing: endurance agility
  dodging: endurance agility
  squeezing: endurance agility stealth
  catching: endurance agility force
  driving: agility craft
  forcing: force endurance
  carrying: force endurance
  digging: force endurance
  enduring: force endurance nerve
  drinking: force endurance nerve
  tinkering: craft reason stealth agility
  tying: craft agility endurance
  coaxing: persuasion empathy command deceit
  asking: persuasion empathy reason watch
  cowing: persuasion command force nerve taunt
  lying: deceit persuasion stealth empathy command
  soothing: persuasion empathy command agility nerve
  pilfering: stealth agility deceit
  trailing: watch reason agility endurance
  tailing: watch stealth
