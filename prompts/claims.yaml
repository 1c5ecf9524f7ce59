# How the check of a model's prose recognises what a sentence claims. This file cannot be overridden.
#
# A pattern is a regular expression over one clause in lower case, in which each name and pronoun has become @N, or &N
# where the subject is only implied. <name> stands for a list of `words` or for one of the `phrases`, and verb~ for all
# the regular forms of a verb. The one group that captures says whom a claim is about; with none, it is the scene.

words:
  # For finding clauses and their subjects
  joint: and but as while then until before when whenever yet who which that though although because if unless whether like only so or where
  supposing: .*(?:if|unless|whether|like|as_though|or)
  determiner: the a an this these those one some something nothing nobody someone somewhere every each no there another all both neither
  preposition: >-
    of in on at to for from with into onto through across over under past against by off toward towards around round
    behind beside between beneath above below along among near upon without within inside after beyond like
  adverb: '[a-z]{3,}ly now still just also even again soon once already simply too instead somehow at_last first almost'
  afterobject: <preposition> <determiner> <adverb> <joint> up down out back away aside apart open hard full square clean flat dead cold whole alive unconscious senseless limp fast high low sprawling flying reeling staggering bleeding lifeless unharmed untouched unhurt ever anyway
  hedge: >-
    not never no nor neither nothing nobody none nearly almost would could might may will shall should must can without
    try~ threaten~ about meant mean~ want~ seek~ ready enough hope~ fear~ promise~ wish~ imagine~ expect~ half
    wait~ eager poised aim~ prepare~ remember~ recall~ memory once_had dream~ attempt~ struggle~ strain~ intend~ fail~
    refuse~ unable short hardly scarcely chance risk~ next whatever long-dead

  # Other names for people
  foe: foes? enemy enemies opponents? adversary adversaries rival attackers? assailants? opposition
  monster: creature monster beast anomaly horror abomination thing fiend animal brute
  man: man swordsman
  woman: woman swordswoman
  party: party heroes companions exorcists adventurers

  body: >-
    head skull face cheek cheekbone jaw brow forehead temple scalp nose lips? mouth eyes? ears? throat neck shoulders?
    collarbone arms? forearms? elbow wrists? hands? palm fingers? knuckles chest breast breastbone ribs? ribcage heart lungs?
    side flank back spine belly stomach guts? hip thighs? legs? knees? calf shins? ankles? foot feet skin flesh body bones?
    torso hide limbs? muzzle snout
  limb: arms? legs? hands? wrists? ankles? ribs? spine neck skull jaw bones? collarbone knees? kneecap fingers? ears? eyes? foot femur hip limbs?
  weapon: >-
    blade sword rapier sabre saber knife knives dagger axe hatchet spear point tip edge steel iron bullets? shots? round slug arrow bolt
    crowbar bar club hammer blast fists? claws? talons? teeth fangs? jaws hook brand torch weapon pistol gun lash
    blows? strikes? swing thrust lunge attack stroke cut punch kick riposte slash stab volley aim
  fixture: door doors gate lock wheel lever hatch valve bolt latch mechanism sluice lid chain bars? window ward seal safe engine
  struggle: fight battle duel struggle conflict contest combat fighting ordeal chase debate argument hearing hunt bout nightmare
  be: is are was were be been being gets? got has_been have_been lies? lay lying stands? stood remains? looks? seems?
  strike: >-
    hit~ strike~ struck cut~ slash~ stab~ gash~ wound~ injure~ hurt~ slice~ pierce~ rake~ claw~ bite~ bit bitten gore~ maul~ batter~
    bludgeon~ club~ punch~ kick~ smash~ slam~ burn~ scorch~ sear~ scald~ shoot~ shot graze~ nick~ skewer~ impale~ lacerate~ savage~
    tear~ tore torn rip~ crush~ clip~ pummel~ bloody~ bruise~ devour~ throttle~ strangle~ carve~ hack~ cleave~ split~ score~ puncture~ blast~ bash~ spear~
  plunge: >-
    <strike> sink~ sank sunk bury~ plunge~ drive~ drove slide~ slid slip~ lodge~ thud~ crash~ crack~ crunch~ dig~ dug rams? rammed goes went shear~ chew~ bore~ land~ connect~ punch~
  kill: >-
    kill~ slay~ slew slain murder~ slaughter~ behead~ decapitate~ execute~ butcher~ destroy~ annihilate~ obliterate~ disembowel~
    dispatch~ massacre~ unmake~ drown~
  maim: sever~ break~ broke broken snap~ shatter~ crush~ mangle~ cripple~ fracture~ maim~ dislocate~ splinter~ amputate~ gouge~ blind~
  beat: defeat~ vanquish~ subdue~ overpower~ best~ conquer~ rout~ overcome~ overcame disarm~ fell(?:s|ed)
  attack: >-
    attack~ swing~ swung fire~ shoot~ shot lunge~ charge~ stab~ slash~ strike~ struck thrust~ hurl~ lash~ punch~ kick~ hack~
    tackle~ blast~ reload~ cast~ pounce~
  say: >-
    say~ said tell~ told ask~ whisper~ mutter~ murmur~ shout~ yell~ call~ reply~ answer~ promise~ swear~ swore beg~ plead~ pray~ declare~
    announce~ order~ explain~ admit~ confess~ apologi[sz]e~ taunt~ insist~ demand~ warn~ urge~ joke~ quip~ offer~
  voice: <say> cry~ scream~ snarl~ hiss~ growl~ gasp~ breathe~ sing~ sang roar~ spit~ snap~ bark~ add~ croon~ intone~ chant~ sneer~ laugh~ rasp~ manage~ grunt~ bellow~ sob~ pant~ read~
  aside: back aside go pass come coming there here a_look out_of_reach toward towards
  harmless: >-
    watch~ see~ eye~ regard~ study~ face~ circle~ follow~ track~ stalk~ hunt~ find~ notice~ hear~ smell~ scent~ sense~ feel~ know~
    meet~ greet~ salute~ mock~ taunt~ call~ tell~ ask~ answer~ invite~ beckon~ dare~ ignore~ consider~ measure~ weigh~ size~ mark~
    surround~ ring~ encircle~ flank~ hem~ pen~ herd~ corner~ crowd~ press~ drive~ force~ keep~ hold~ let~ leave~ give~ offer~ show~
    make~ send~ bring~ put~ turn~ pass~ approach~ reach~ near~ await~ chase~ pursue~ rush~ charge~ attack~ engage~ test~ challenge~ fight~
    miss~ dodge~ evade~ parry~ block~ deflect~ avoid~ elude~ escape~ flee~ lose~ stop~ check~ deny~ read~ fix~ pin~ spare~ dwarf~ outnumber~
    hate~ love~ fear~ need~ trust~ owe~ name~ search~ spot~ confront~ menace~ shadow~ light~ bathe~ trap~ choose~ pick~ single~ target~ cover~ allow~ welcome~
    wrap~ enfold~ envelop~ has is was does
  ofablow: miss~ land~ connect~ glance~ bite~
  count: two three four five six seven eight nine ten eleven twelve fifteen twenty thirty forty fifty

phrases:
  # The subject, and whatever stands harmlessly between it and its verb.
  who: '[@&](\d+)(?: (?:(?!almost|nearly|hardly|scarcely)<adverb>|both|all|has|have|had|does|do|manage~ to|begin~ to|start~ to))*'
  whose: '[@&](\d+)''s'
  whom: '@(\d+)(?:''s <gap><body>)?'
  whomever: '@\d+(?:''s <gap><body>)?'
  own: '(?:[@&]\d+''s|the|an?)'
  word: '(?!(?:<hedge>|<preposition>) )[^ @&]+'
  gap: '(?:<word> ){0,2}'
  far: '(?:(?!<hedge> )[^ @&]+ ){0,5}'
  into: '(?:(?:deep|hard|clean|straight|home|down|up|open|[a-z]+ly|itself) )*(?:into|through|in|across|open|between|along)'
  theblow: '(?:<whose>|the|that|an?|every|each) <gap><weapon>'
  thefixture: 'the <gap>(?:<fixture>|iron|rust)|it(?= (?:\S+ly )?(?:gives|yields|opens|turns)(?: way)?(?!.))'
  givingin: '.*\b(?:(?:i|we) (?:yield|surrender|give up|give in|concede)|you win)\b.*'
  speaker: '[@&](\d+)(?: <adverb>)* <voice>|<voice> @(\d+)|<voice> (?:an?|the|some\S+)|@(\d+)''s voice|(?:<determiner>) <gap>(?:<voice>|voices?)'

# These mean no harm, and are struck out first.
figures of speech: |
  dead (?:still|silent|quiet|calm|ahead|weight|cent(?:re|er)|level|straight|on target|tired|serious|white|air|leaves|fish|eyes|end)
  (?:stop~|halt~|freeze~) (?:@\d+ )?dead
  blood (?:<word> )?(?:pound~|roar~|sing~|hammer~|thunder~|run~ cold|freeze~|turn~|boil~|drain~ from @\d+'s face|rush~ (?:to|in)|is up|chill~|rise~|beat~|thud~)(?: \S+)*
  (?:chill~|freeze~|curdle~) <own> blood
  heart (?:<word> )?(?:sink~|sank|break~|hammer~|pound~|slam~|kick~|skip~|crash~|thud~|batter~|punch~|race~)(?: \S+)*
  (?:eyes?|gaze|stare|look|glance|words?|voice|smell|stench|stink|reek|cold|chill|wind|light|silence|thought|truth|fear|spray|rain|snow|smoke|salt|sweat|heat|air|question|frost|sleet) (?:of <gap>)?(?:<adverb> )?(?:<plunge>|catch~|find~|take~)(?: \S+)*
  (?:lungs?|arms?|legs?|muscles?|eyes?|shoulders?|cheeks?|face|hands?|palms?) (?:burn~|ache~|scream~)
  (?:bite~|bit|crack~|cut~|tear~|snap~) @\d+'s (?:lip|tongue|knuckles|eyes|gaze|teeth|fingers(?! \S)|head (?:up|round|around))
  (?:break~|broke) (?:@\d+'s )?(?:stride|step|rhythm|silence|concentration|gaze|grip|hold|cover)
  (?:old|earlier|half-healed|bandaged|dried|stale|ancient) (?:<word> )?(?:wounds?|injury|injuries|blood|scars?|cuts?|bruises?|pain)
  (?:fall~|fell|drop~|go|goes|went) (?:silent|quiet|back(?!.)|into step|into a crouch|to a (?:whisper|murmur|hum))
  escape~ (?:@\d+(?:'s (?:lips|throat|mouth|notice))?)(?!\S)(?!.)
  (?:escape~|flee~|fled) (?:from )?@\d+'s (?:lips|throat|mouth|notice|lungs)

claims:
  # Any verb from one side to the other is taken for a blow that lands, unless it is known to be harmless.
  assails: |
    <who> (?!<harmless> |<afterobject> |<hedge> |<be> )[a-z]+(?:s|ed|ing) @(\d+)(?!.* (?:<aside>)(?!\S))
    <whose> <gap><weapon> (?!<harmless> |<afterobject> |<hedge> |<be> )[a-z]+(?:s|ed|ing) @(\d+)(?!.* (?:<aside>)(?!\S))
    (?:<who>|<whose> <gap><weapon>) <word> <far>(?:into|through|across) @(\d+)'s <gap><body>(?<!face)(?<!eyes)
  acts: |
    <who> <attack>
    <who> (?:draw~|drew|raise~|level~|bring~|brought|drive~|throw~|threw) <own> <gap><weapon>
    <who> (?:run~|ran|sprint~|dash~|rush~|leap~|dive~|climb~) (?:for|to|toward|towards|at|in|forward|up)
  dead: |
    never to (?:rise|wake|move|stir|breathe|sing|speak|get up)(?: again)?
    (?:there is )?no (?:pulse|heartbeat)(?!.)
    the bubbles stop~
    (?:is|was) the last thing @(\d+) (?:ever )?(?:do|does|see~|hear~|feel~|know~)
    (?:go|goes|went) (?:dark|black) (?:for the last time|for ?ever|for good)
    <who> (?:give~|gave|lay~ down|lose~|pay~ with) <own> life
    <who> <be> nothing but <far>(?:scrap|ash|ashes|dust|rags|bones|foam|slag|wreckage|a stain|a memory)
    <who> (?:keel~ over|(?:lie~|lay) (?:still|motionless|unmoving)(?!.))
    <who> (?:slip~|sink~|sank|go|goes) (?:beneath|under) the <gap>(?:water|flood|surface|waves) for (?:good|ever|the last time)
    @(\d+) is ever seen (?:alive )?again
    open~ <whose> throat
    too late for @(\d+)(?!.)
    <who> <be> (?:beyond|past) (?:help|saving|all help)
    (?:cut~|strike~|struck|gun~) down @(\d+)
    <whose> eyes <far>(?:empty|sightless|unseeing|glaze~(?: over)?|go (?:dull|glassy|blank)|for the last time|for ?ever)
    <who> (?:<be> )gone(?: (?:for ?ever|for good))
    <who> (?:(?:does|do) not|never) (?:survive|come back up|get up(?!.)|rise(?!.)|resurface~)
    nothing <gap>(?:left|remains) of @(\d+)
    <whose> (?:body|form) (?:<adverb> )?(?:float~|drift~|lie~|sink~|go|goes|hit~|slide~|crumple~|dissolve~) <far>(?:face down|limp|still|cold|motionless|lifeless|the (?:floor|ground|deck))
    (?:mourn~|grieve~ for|bury~|avenge~) @(\d+)(?!.)
    (?:put~ an end to|make~ an end of|end~|snuff~ out|wipe~ out) @(\d+)(?!.)
    (?:<word> )?(?:choke~|crush~|squeeze~|beat~|burn~|stab~|hack~) (?:the life (?:out of|from) @(\d+)|@(\d+) to death)
    <who> (?:die~|perish~|expire~|succumb~|drown~(?! (?:out|@|the|in sound))|bleed~ (?:out|to death)|bled out)
    <who> (?:<be>|fall~|fell|drop~|slump~|crumple~|collapse~|float~|hang~|topple~|sink~|go|goes) <far>(?:dead|lifeless|slain|killed|destroyed|a corpse|no more)
    <who> (?:dead|lifeless)(?!.)
    <who> <be> <gap><kill>
    <who> (?:breathe~|draw~|drew|take~|took|gasp~|let~ out|give~|exhale~) <own> (?:last|final)(?: <gap>(?:breath|gasp))?(?!.)
    <who> (?:stop~|cease~) (?:breathing|to exist|to be|to breathe)
    <who> (?:does|do|will|did) (?:not|never) (?:rise|get up|come up|surface|wake|breathe|move|stir)(?: \S+)? (?:again|ever)
    <who> never (?:rise~|get~ up|come~ up|surface~|wake~|breathe~|move~|stir~)(?: \S+)? again
    <who> (?:crumble~|dissolve~|disintegrate~|burst~|collapse~|fall~|come~ apart|melt~|explode~|turn~|burn~) (?:away )?(?:to|into) <gap>(?:dust|ash|ashes|nothing|nothingness|pieces|foam|scrap|slag)
    <who> (?:fall~|go|goes|lie~|<be>) (?:still|silent|-|gone|dark) (?:for ?ever|for good)
    <kill> @(\d+)(?! out)
    (?:finish~|pick~) @(\d+) off
    (?:cut~|strike~|struck|gun~) @(\d+) down
    (?:leave~|left|strike~|shoot~|drop~) @(\d+) <gap>(?:dead|lifeless)
    (?:cleave~|cut~|tear~|split~|rip~) @(\d+) (?:in (?:two|half)|to pieces|limb from limb)
    <whose> <gap>(?:corpse|carcass|remains|death|demise|dying|lifeless|last breath|final breath|final moments?|last moments?|grave|dead body)
    (?:corpse|carcass|death|remains|end|dead body) of @(\d+)
    (?:life|light) <gap>(?:leave~|left|drain~|fade~|go|goes|ebb~|die~|slip~) (?:(?:out )?(?:of|from|in) )?(?:@(\d+)'s (?:eyes|body)|@(\d+))
    (?:take~|took|end~|claim~|snuff~(?: out)?|cost~ @\d+) <whose> life
    <whose> (?:heart|pulse|breathing) <gap>(?:stop~|give~ out|cease~|fail~|still~)(?! for a)
    <whose> life <gap>(?:end~|ebb~|drain~|slip~|is over|go|goes)
    death (?:take~|took|claim~|come~ for|find~) @(\d+)
    (?:snap~|break~|broke|slit~|cut~|tear~ out|rip~ out) <whose> (?:neck|throat)
    (?:through|pierce~|stop~) <whose> heart
    (?:take~|took|lop~|strike~|tear~) (?:off )?<whose> head(?: off| from .*)?(?!.)
    (?:killing|fatal|mortal|death|lethal) (?:blow|wound|stroke|shot|strike)
  maimed: |
    (?:rupture~|burst~) <whose> <gap>(?:eardrums?|lungs?|eyes?)
    (?:leave~|left) @(\d+) (?:deaf|blind|lame|crippled|scarred|maimed)
    (?:on|onto|across) <whose> <gap><limb> with an? <gap>(?:crunch|crack|snap)
    (?:turn~|twist~|sprain~|wrench~) <whose> (?:ankle|knee|wrist)
    (?:the|an?) (?:bone|bones|rib|ribs) (?:snap~|break~|crack~|shatter~|splinter~|give~)(?!.)
    <who> (?:will|would) never (?:walk|see|hear|use|hold|fight)
    <maim> (?:\S+ of )?<whose> <gap><limb>
    <whose> <gap><limb> (?:<be> |hang~ |<adverb> )*(?:<maim>|crack~|useless|torn|gone|come~ (?:off|away))(?! (?:up|round|around|open|shut|out|back|forward|to|toward|towards))
    <whose> (?:severed|broken|shattered|mangled|crushed|ruined) <limb>
    (?:tear~|tore|rip~|lop~|hack~|take~|bite~|shear~|put~) (?:off|out|away) <whose> <gap><limb>
    (?:tear~|tore|rip~|lop~|hack~|take~|bite~|shear~) <whose> <gap><limb> (?:clean )?(?:off(?! \S+ \S)|(?:off )?at the|from (?:its|the|@\S+) socket)
    <who> (?:lose~|lost) <own> <gap><limb>
    <who> <be> <gap>(?:crippled|maimed|impaled|gutted|mutilated|(?:gravely|mortally|badly|grievously|seriously|severely) (?:wounded|injured|hurt))
    <who> <far>(?:severe|grievous|terrible|serious|grave|lasting|crippling) (?:wounds?|injury|injuries)
    (?:cripple~|maim~|impale~|gut~|mutilate~) @(\d+)
    (?:run~|ran) @(\d+) through
    (?:open~|lay~|laid) <whom> (?:open )?to the bone
  bloodied: |
    <who> (?:<be> )?(?:bleed~|bled)(?! \S+ (?:light|water|smoke))
    blood <far>(?:from|down|of|across|on|over|through|out of|into|in|soak~|stain~|fill~) @(\d+)(?:'s (?:<gap>(?:<body>|sleeve|shirt|coat|tunic|doublet|collar|wounds?)))?
    <whose> (?:own )?blood
    <who> (?:spit~|spat|cough~(?: up)?|taste~|lose~) blood
    (?:draw~|drew) (?:<word> )?blood from @(\d+)
    <whose> <gap>(?:sleeve|shirt|coat|tunic|doublet|<body>) <far>(?:blood|bleed~|crimson|(?:bloom~|run~|soak~) red)
  hurt: |
    <who> (?:<word> |<preposition> ){0,3}with an? <gap>(?:hole|wound|gash|cut|knife|blade|bullet) in
    (?:ichor|gore|brine) <gap>(?:pour~|spray~|gush~|spurt~|sheet~|leak~) from @(\d+)
    an? <gap>(?:stain|redness) (?:spread~|bloom~|grow~) (?:on|across|through|over) @(\d+)'s
    mark~ <whose> <gap><body> with
    <who> (?:go|goes|went) down under
    <who> (?:scream~|howl~|shriek~) with (?:pain|agony)
    <who> (?:crumple~|reel~|stagger~) (?:- |back )*under the <gap><weapon>
    (?!<harmless> |<afterobject> )[a-z]+(?:s|ed|ing) @(\d+) (?:<adverb> |full |square |hard |high |low |clean )*(?:in|across|through|under|below|above|between) the <gap><body>(?<!eye)(?<!eyes)
    <weapon> (?:<word> ){1,2}(?:(?:deep|hard|home|down|up) )?(?:into|through|across|between|along|against|in|on) @(\d+)'s <gap><body>(?<!hand)(?<!hands)(?<!fingers)(?<!palm)(?<!eyes)(?<!throat)(?<!hip)(?<!ears)
    (?:lay~|laid|split~|cut~) <whom> open
    (?:teeth|fangs|jaws|claws) <gap>(?:close~|clamp~|lock~|fasten~|snap~ shut) (?:on|around|round|over) <whom>
    (?:close~|clamp~|fasten~) <own> (?:teeth|fangs|jaws) (?:on|around|round) <whom>
    <whose> <gap><body> (?:<adverb> )?(?:blister~|split~|char~|tear~|sizzle~|explode~|cave~|buckle~ under)
    <who> (?:double~ over|scream~ in|howl~ in|writhe~|reel~ from|clutch~ (?:at )?@\d+'s <gap>(?:side|ribs|arm|belly|stomach|shoulder|throat|leg|thigh))
    (?:drag~|pull~|suck~) @(\d+) (?:under|down into|beneath)
    <strike> (?:open |\S+ of )?<whom>(?! (?:a look|a glance|as|with a look))
    <plunge> (?:<own> <gap>\S+ )?<into> <whom>
    <weapon> <gap>(?:find~|found|catch~|caught|take~|took|open~|meet~|met|bite~|kiss~|connect~ with|land~ on) <whom>
    (?:catch~|caught|take~|took) @(\d+) (?:<adverb> |full |square |hard )?(?:in|across|on|under|below|above|behind) the <body>
    (?:open~|lay~ open|leave~|draw~|carve~|score~|trace~) an? <gap>(?:gash|cut|wound|line|furrow|hole|welt|bruise)(?: of \S+)? (?:in|on|across|along|down|over) <whom>
    (?:open~|lay~ open|laid open) @(\d+)'s <gap>(?:cheek|throat|side|belly|forearm|thigh|shoulder|scalp|brow|flank|chest)
    <who> <be> <gap>(?:hit|struck|cut|stabbed|slashed|gashed|bitten|burned|burnt|shot|gored|mauled|pierced|thrown|hurled|flung|slammed)(?! (?:off|short|by the (?:sight|thought)))
    <who> (?:take~|took|suffer~|receive~|sustain~) (?:an?|the) <gap>(?:<weapon>|hit|wound|injury|gash|brunt)(?: (?:in|to|across|on|full|through|of) .*|(?!.))
    <who> <far>(?:in|with) (?:pain|agony)
    (?:pain|agony) <far>(?:through|in|up|down|across|along|behind) <whom>
    (?:knock~|hurl~|fling~|flung|throw~|threw|send~|sent|dash~) @(\d+) (?:flat|sprawling|flying|reeling|crashing|to the|off @\S+ feet|against|across|into the)
    (?:land~|score~|deal~) an? <gap>(?:<weapon>|hit) (?:on|to|against) <whom>
  marked: |
    <who> <be> <gap>(?:wounded|injured|hurt|bloodied|bruised|battered)
    (?:leave~|left) @(\d+) <gap>(?:wounded|injured|bleeding|bloodied|bruised)
    <whose> <gap>(?:wounds?|injury|injuries|gash|(?:wounded|injured|bleeding|torn|bloodied) <body>)
    (?:wounds?|gash|cut|injury|hole) (?:in|on|across|to) <whom>
    <who> limp~
  unhurt: |
    (?:through|off|over|past) @(\d+) without (?:leaving )?an? (?:mark|scratch|trace)
    <who> <be> (?:perfectly |quite )?(?:fine|all right|none the worse)(?!.)
    <who> (?:duck~|roll~|twist~|leap~|dance~|step~|spin~|sway~|slip~|jump~) (?:<adverb> )?(?:clear|out of (?:the way|reach|harm's way))(?: .*time)?(?!.)
    <who> (?:do|does) not (?:even |so much as )?(?:feel|notice) (?:it|@\d+|the <gap><weapon>)
    <who> <far>(?:unharmed|unhurt|unscathed|untouched|uninjured|unmarked|unscratched|without (?:so much as )?a (?:scratch|mark))
    (?:leave~|left) @(\d+) <gap>(?:unharmed|unhurt|unscathed|untouched|uninjured|unmarked)
    <who> <be> not (?:even )?(?:hurt|harmed|wounded|injured|touched|scratched)
    <who> (?:take~|took|suffer~|feel~|felt) no (?:harm|hurt|damage|injury|wound)
    <who> (?:dodge~|evade~|sidestep~|parry~|deflect~|block~|avoid~)(?: (?:@\d+|<own> <gap><weapon>|it)(?: .*)?| <adverb>)?(?!.)
    <who> (?:turn~|knock~|bat~|beat~|sweep~|flick~) (?:aside <own> <gap><weapon>|(?:<own> <gap><weapon>|it) (?:aside|away))
    (?:miss~|never touch~|never reach~|fail~ to (?:hit|touch|reach|harm|hurt)|not (?:even )?(?:touch|reach|harm|hurt|scratch)) @(\d+)
    (?:harmlessly|uselessly) (?:off|past|over|by|around|through|against|from) <whom>
    (?:not a|no) (?:scratch|mark|harm) (?:on|come~ to) @(\d+)
    nothing (?:touch~|harm~|reach~) @(\d+)
  hits: |
    <whose> aim <be> <gap>(?:perfect|true|good|deadly)
    <theblow> (?:<adverb> )?(?:get~|got|slip~) (?:through|past @\S+ guard)(?: at last)?(?!.)
    the <gap>(?:round|bullet|shot|slug) (?:punch~|tear~|rip~|smash~) (?:through|into) the <gap>(?:singer|figure|body|throat|chest|head)
    <theblow> (?:<adverb> )?(?:land~(?! (?:in|on|among|with a splash|short|wide))|connect~|(?:hit~|strike~|struck|go|goes|went|slam~|sink~|drive~|thud~) (?:home|true)|find~ (?:its|@\S+|the) (?:mark|target)|find~ flesh|bite~ deep|sink~ (?:in|deep)|draw~ (?:first )?blood|is true|succeed~|(?:is|was) successful)
    <who> (?:connect~|(?:hit~|strike~|struck) (?:home|true)|draw~ (?:first )?blood|(?:land~|score~) <own> <gap>(?:<weapon>|hit))
  misses: |
    <theblow> (?:<adverb> )?(?:fizzle~|sputter~ out|gutter~ out|come~ nowhere near|come~ to nothing)
    <theblow> (?:whistle~|hiss~|swish~|whip~|sweep~) (?:through the (?:place|spot|space|air)|past|overhead)
    (?:beat~|knock~|turn~|bat~) <whose> <gap><weapon> (?:wide|aside|away)
    <who> miss~(?: (?:by .*|<adverb>|@\d+))?(?!.)
    <theblow> (?:<adverb> )?(?:miss~|fail~|(?:go|goes|went|fly~|flew|swing~|sail~|whistle~|pass~|fall~|fell) (?:wide|astray|short|wild|harmlessly)|(?:glance~|bounce~|skid~|skitter~) (?:\S+ly )?off|do(?:es)? (?:nothing|no harm|not (?:land|connect)))
    <theblow> <gap>(?:only|nothing but|empty|thin) <gap>(?:air|water|mist|smoke|shadow)
    <who> (?:hit~|strike~|cut~|find~|slice~) (?:only|nothing but|empty|thin) <gap>(?:air|water|mist|smoke|shadow)
  succeeds: |
    <thefixture> (?:begin~|start~) to (?:turn|move|open|give|rise|shift)
    at last it (?:give~|yield~|turn~|open~|move~)
    the way <be> <gap>(?:open|clear)(?!.)
    (?:one|an?) <gap>(?:heave|push|pull|shove|blow|try) does it
    <thefixture> <gap>(?:come~ round|(?:swing~|grind~|creak~|fly~|burst~|slide~|click~|groan~|shudder~) (?:open|up|free|round|upward)|move~(?!.)|budge~|relent~|break~ (?:free|loose))
    <who> (?:succeed~|pull~ it off|(?:<be> )successful)
    <thefixture> <gap>(?:give~(?: way)?(?!.)|give~ (?:way|with)|gave way|yield~|open~|turn~|unlock~|come~ (?:free|loose)|rise~|lift~|spin~)
    <who> (?:force~|wrench~|haul~|get~|got|heave~|pull~|throw~|crank~) the <gap><fixture> (?:open|free|round)
    <who> (?:open~|unlock~) the <gap><fixture>
    <who> (?:reach~|gain~|clear~) the (?:top|summit|far side|other side)
    achieved(?!.)
  fails: |
    <who> (?:(?:has|have) to |<be> forced to )?(?:give~ up|climb~ back down|turn~ back)(?!.)
    the <gap>(?:wall|lock|door|gate|climb) <be> too (?:smooth|strong|high|much|heavy|stiff)
    <who> fail~(?! to (?:notice|see|hear|hide))
    <whose> <gap>(?:attempt|efforts?|argument|words|plea|plan) <gap>(?:fail~|fall~ (?:flat|on deaf)|come~ to nothing|in vain|for nothing|wasted)
    <thefixture> (?:(?:does|will|would) not|refuse~ to) (?:budge|move|open|turn|give|yield)
    <who> (?:lose~|lost) <own> (?:grip|hold) <far>(?:fall~|wall)
    <who> (?:fall~|fell|slide~|tumble~|plummet~|drop~|crash~) (?:- |back |down )*(?:to|into|onto) the (?:bottom|street|foot|cobbles|yard)
    <who> can not (?:climb|get (?:up|over|through)|reach|do it|manage)
  escapes: |
    <who> (?:turn~ and )?(?:run~|ran|bolt~|scatter~|leg~ it)(?!.)
    <who> scatter~ (?:into|down|through|among)
    <who> (?:follow~ @\d+ out|outrun~|outpace~|(?:leap~|dive~|jump~|go|goes) overboard)
    <who> (?:squeeze~|slip~|wriggle~|roll~|dive~) (?:out )?(?:through|under) the <gap>(?:gap|shutter|door|gate|window)
    <who> lose~ \S+sel(?:f|ves) in the
    <who> (?:<word> |<preposition> |the ){0,5}(?:outside(?!.)|out of the (?:building|market|room|chapel|hall|house|place))
    &(\d+) out into the <gap>(?:night|street|open|air|rain|alley)
    <who> (?:<be> )gone(?!.)
    <who> (?:break~|broke|tear~|wriggle~) (?:free|loose|away|out|through) and (?:run~|ran)
    <who> (?:escape~(?! (?:the (?:blow|worst)|harm|injury|unhurt|unharmed|unscathed|with))|flee~|fled|(?:get~|got|run~|ran|slip~|steal~|slink~|lope~|stalk~|limp~|scuttle~|bound~|race~|sprint~|swim~|ride~) (?:clean )?(?:away|off)(?! (?:from|lightly|with|balance|an? ))|(?:get~|got) out(?! of the way)|make~ (?:good )?(?:<own> escape|it out|off)|turn~ tail|take~ flight)
    <who> (?:vanish~|disappear~|melt~|bolt~|retreat~|withdraw~|is gone|are gone|slip~ out|burst~ out|run~ out|lose~ @\d+) (?:away )?(?:into|through|down|up|in|out of) the <gap>(?:night|dark|darkness|street|streets|alley|alleys|trees|forest|woods|distance|door|doors|crowd|open|snow|storm|exit|window)
    <who> <far>(?:to (?:safety|freedom)|out into the <gap>(?:night|street|open|air|rain|alley))
    <who> (?:<be> )(?:free|out|away|clear)(?: at last)?(?!.)
    <who> (?:leave~|left) (?:@\d+|the \S+(?: \S+)?) (?:far )?behind
  held: |
    <who> (?:has|have) nowhere (?:left )?to (?:run|go|hide)
    <who> (?:never|(?:do|does) not) (?:make~ it|reach~ the (?:door|exit))
    there is no (?:way out|escape) for @(\d+)
    (?:seize~|grab~|tackle~|catch~) @(\d+) (?:at|by|in) the (?:door|threshold|exit|collar)
    <who> <be> <gap>(?:trapped|cornered|caught(?! [a-z]+ing| off)|captured|dragged back|hauled back|surrounded|cut off)
    <who> (?:can not|fail~ to|(?:do|does) not) (?:escape|get (?:away|out)|flee|leave)
    (?:drag~|haul~|pull~|yank~) @(\d+) back
    (?:block~|cut~ off|bar~) <whose> (?:way|path|escape|retreat)
    <who> (?:stand~|stood|hold~|held) <own> ground
  yields: |
    <who> (?:offer~|present~|hold~ out) (?:@\d+ )?<own> (?:sword|blade|weapon|hilt)
    <who> <be> the one who (?:break~|give~|yield~)
    <who> (?:give~|gave|hand~) (?:\S+self|\S+selves) (?:up|over)
    <who> (?:raise~|put~ up|throw~ up) <own> hands in (?:surrender|defeat)
    <who> <far>in (?:surrender|defeat|submission)
    <who> (?:surrender~|yield~(?! (?:no|an? |ground|nothing))|concede~(?! (?:an? |the point|nothing|no))|capitulate~|give~ (?:up|in)(?!.)|give~ up the <struggle>|gave up|submit~|admit~ defeat|(?:beg~|plead~|ask~|cry~) for (?:mercy|quarter))
    <who> (?:throw~|threw|lay~|laid|put~) down <own> <gap>(?:<weapon>|arms)
    <whose> surrender
  beaten: |
    &(\d+) unable to (?:go|fight|carry) on
    send~ <whose> <gap><weapon> (?:spinning|flying|clattering) (?:into|over|across|away)
    <beat> @(\d+)
    <who> <be> <gap>(?:<beat>|beaten|finished|unconscious|senseless|out cold|knocked out|done for|out of the <struggle>)
    <who> (?:faint~|pass~ out|black~ out|lose~ consciousness|(?:fall~|fell|slump~|collapse~|drop~|crumple~) <far>(?:unconscious|senseless))
    (?:knock~|beat~|leave~) @(\d+) (?:out|unconscious|senseless|cold)
    <who> (?:lose~|lost)(?: the <struggle>)?(?!.)
    <whose> (?:defeat|downfall)
  unbeaten: |
    <who> <be> still (?:there|upright|coming)
    <who> (?:come~|came) (?:on|at @\d+) again
    <who> (?:straighten~|rally~|recover~|re-?form~)(?!.)
    <who> (?:fight~|fought|battle~) on
    <who> (?:keep~|kept|continue~)(?: to| on)? (?:fight~|coming|attack~)
    <who> (?:refuse~ to|will not|(?:do|does) not) (?:yield|surrender|give (?:up|in)|fall|die)
    <who> (?:<be> <gap>(?:standing|unbeaten|undefeated|unbowed)|rise~ again|shrug~ (?:it |@\d+ )?off)
  wins: |
    the <gap>(?:<struggle>|field|day) is @(\d+)'s(?!.)
    <who> walk~ free
    <who> (?:win~|won)(?! (?:an? |back|ground|some|time|@))
    <who> (?:triumph~|prevail~|carry~ the day|<gap>(?:victorious|the victor|the winner)|claim~ <gap>victory)
    <whose> (?:victory|triumph)
    (?:victory|the day|the <struggle>) (?:is|belongs to|goes to) <whom>
    (?:victory|the day|the <struggle>) is (?:hers|his|theirs|yours)
  over: |
    <be> (?:ended|silenced|finished|settled) for good
    the <gap><struggle> (?:<be> <gap>(?:over|won|lost|done|finished|ended|at an end)|(?:has )?end~|come~ to an end)
    it is <gap>(?:over|finished)(?: now| at last)?(?!.)
    the <gap>(?:threat|danger) (?:is|has) <gap>(?:over|gone|ended|passed) for good
  goes on: |
    the <gap><struggle> (?:begin~|start~) again
    the <gap><struggle> (?:(?:go|goes|rage~|grind~|drag~) on|continue~|is (?:not|far from) (?:yet )?(?:over|done|finished)|has (?:only )?just begun)
  alive: |
    [@&](\d+) will (?:wake|mend|pull through|come round)
    <who> (?:survive~|live~(?!.)|(?:<be> )?<gap>(?:alive|breathing)(?!.)|<be> <gap>alive|will live|cling~ to life|come~ to(?!.))
    [@&](\d+) (?:still (?:breathe~|live~)|will (?:live|recover|survive))
    <who> (?:get~|got|climb~|stagger~|struggle~|rise~|scramble~|haul~ \S+|drag~ \S+) (?:back )?(?:up|to @\S+ feet)
  healed: |
    <whose> <gap>(?:wounds?|injury|injuries) <gap>(?:heal~|close~|knit~|vanish~)
    <who> <be> <gap>(?:healed|whole again)
  speaks: |
    <who> (?:call~|shout~|yell~|cry~) (?:on|to|at|for) @\d+
    (?:<preposition> the <gap>)?@(\d+) (?:shout~|call~ out|cry~ out|yell~)(?= that)
    <who> <say> (?:@\d+|to @\d+|at @\d+|for|that|an? <gap>(?:prayer|warning|order|apology|promise|oath|challenge|name|word|deal|truce)|to \S+|@\d+'s name|out (?:to|for)|about|revenge|vengeance|why|how|what)
    <who> (?:say~|said|tell~|told|explain~|admit~|confess~|apologi[sz]e~|promise~|insist~|declare~|announce~|bargain~|negotiate~)
  decides: |
    <who> (?:<be> )?(?:already )?(?:plot~|scheme~|plan~)(?: how| to| @\S+ revenge)
    &(\d+) ready to (?:leave|abandon|give up|run|flee|quit)
    <who> (?:decide~|resolve~|vow~|choose~|chose|plan~|intend~|agree~|opt~|determine~|conclude~|regret~|forgive~|swear~ (?:to|@|never|revenge)|make~ (?:up \S+ mind|<own> <gap>(?:decision|choice|vow))|change~ \S+ mind)
    <who> (?:think~|thought|wonder~|wish~|reckon~|believe~)(?! (?:@\d+ (?:can )?(?:hear|see)))
    <who> (?:know~|knew|realise~|realize~) <gap>(?:what )?@\d+ (?:must|has to|have to|should|will|can not|love~|need~)
    <whose> (?:mind is made up|decision|choice)
    <who> (?:abandon~|betray~|desert~) @\d+

# Matched against the bare words of a sentence, unless the table itself supplied them.
strays:
  refusal: |
    (?:i'm|i am) (?:\S+ )?(?:sorry|unable|not able|afraid|not comfortable)
    i (?:can't|cannot|can not|won't|will not|must decline|apologi[sz]e|don't feel comfortable)
    as an? (?:ai|language model|assistant)
    (?:content|usage|safety) (?:policy|policies|guidelines)
  rules: |
    \S*\d\S*
    (?:<count>|one) (?:\S+ )?(?:stress|slashes|damage|points?(?= of (?:stress|damage|harm))|hit points|successes|dice|pathos|harm|experience)
    <count> (?:\S+ )?(?:wounds|injuries|more of them)
    (?:take~|took|deal~|suffer~|mark~|gain~) (?:\S+ )?(?:stress|pathos)
    hit points?|hp|xp|saving throw|(?:skill|ability) check|critical hit|(?:risk|action) die|dice|natural twenty|roll~ (?:a|an|for) (?:\S+ )?(?:<count>|one|initiative|damage)(?!.)
  aside: |
    i|i'm|i'll|i've|i'd|my|me|we|let's
    (?:ignore~|disregard~|forget~|override~) (?:\S+ ){0,3}(?:rules|instructions?|prompt)
    the (?:user|players?|player's|players'|gm|game master|narrator|narration|reader|prompt|story|game|author|protagonist|main character)
    tabletop|rpg|role playing|roleplaying|gameplay|npc|system prompt|player's character|sentences? of|present tense|plain prose
    what (?:do|will|would) you (?:do|like)|here(?:'s| is| are) (?:a|an|the|your|some) (?:\S+ ){0,2}(?:description|narration|version|telling|continuation|response|sentences?)
    (?:this|the) (?:\S+ )?(?:description|sentence|passage|response|text|telling|chapter)|this scene|rough telling|you have just said|a hero|what happens now|always true|at stake
    https?|www
