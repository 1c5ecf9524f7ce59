# What a speaker means to do: the words that call for each intent, plain and uncanny lines, and lines on what the GM named.
sorts:
  greeting: greet greeting hello hi welcome hail salute introduction meet arrive good-morning good-evening good-day say-hello answer-the-door open-the-door walk-in first-words say-hi bid-welcome introduce-himself introduce-herself introduce-themselves answer-the-phone knock enter come-in
  refusing: refuse refusal decline reject rebuff spurn veto unwilling won't balk withhold turn-down turn-away turn-them-down turn-them-away turn-him-down turn-her-down say-no brush-off will-not bar-the-way block-the-way deny-entry refuse-entry slam-the-door not-budge won't-budge have-none-of-it put-foot-down cut-off
  agreeing: agree agreement accept consent assent concur approve comply acquiesce willing persuaded convinced say-yes go-along shake-on give-permission grant-permission give-the-nod give-blessing accede cooperate strike-a-deal
  threatening: threaten threat menace intimidate bully blackmail extort coerce browbeat ultimatum terrorise lean-on scare-off frighten-off strong-arm or-else close-in advance-on bear-down-on loom-over mutter-threats whisper-threats growl-threats hiss-threats shout-threats make-threats veiled-threat put-the-frighteners-on hold-at-gunpoint hold-at-knifepoint
  pleading: plead plea beg implore entreat entreaty beseech appeal grovel wheedle coax cajole pray desperate mercy supplicate whimper beg-for-mercy plead-for-mercy beg-for-life plead-for-life on-bended-knee importune ask-for-mercy urge
  evading: evade evasive evasion dodge deflect avoid sidestep prevaricate equivocate hedge stonewall cagey shifty hide conceal change-the-subject clam-up dodge-the-question duck-the-question avoid-the-question beat-about-the-bush beat-around-the-bush no-comment noncommittal tight-lipped dissemble obfuscate hem-and-haw
  parting: goodbye good-bye farewell parting leave depart goodnight good-night bye adieu send-off see-off see-them-off say-goodbye take-leave sign-off walk-away visiting-hours visiting-time time-is-up show-out usher-out see-out wave-off wave-goodbye bid-farewell say-goodnight dismissal godspeed end-the-interview end-the-meeting call-it-a-night parting-words parting-line parting-remark
  unknowing: ignorant ignorance clueless unaware oblivious baffled stumped puzzled confused mystified shrug not-know don't-know doesn't-know didn't-know no-idea no-clue know-nothing never-heard draw-a-blank confusion bewildered perplexed bemused flummoxed nonplussed befuddled at-a-loss none-the-wiser can't-remember not-remember can't-recall not-understand doesn't-understand
  wanting: want wish desire need crave yearn long-for long-to longing hanker covet hope eager keen ambition intend itch pine dream-of dying-for dying-to hunger-for thirst-for lust-after ache-for aspire set-heart-on
  taunting: taunt mock mockery jeer sneer goad tease bait needle ridicule heckle provoke dare jibe gibe deride make-fun poke-fun laugh-at trash-talk wind-up snigger jape lampoon catcall take-the-mickey take-the-mick
  confessing: confess confession admit admission divulge unburden guilty come-clean own-up break-down fess-up spill-the-beans tell-the-truth blurt-out take-the-blame make-a-clean-breast get-off-chest admit-guilt plead-guilty come-out-with-it unburden-himself unburden-herself crack-under finally-crack
  thanking: thank thanks thankful grateful gratefully gratitude appreciate appreciative appreciation indebted obliged beholden thank-you give-thanks say-thanks say-thank-you express-gratitude show-gratitude offer-thanks much-obliged
  grieving: grieve grief mourn mournful lament weep wept sob cry tears tearful sad sorrow sorrowful bereaved bereft heartbroken upset miss eulogy grief-stricken wail bewail distraught inconsolable grief-struck burst-into-tears in-tears break-down-in-tears
  warning: warn warning caution alert forewarn beware foretell prophesy omen discourage dissuade tip-off warn-off forebode portend prophecy doomsay warn-away predict-doom talk-out
  bargaining: bargain haggle barter negotiate negotiation trade swap exchange deal price terms toll fee payment parley counter-offer name-a-price dicker wrangle beat-down drive-a-hard-bargain make-a-deal cut-a-deal offer-a-deal set-terms
  apologising: apologise apologize apology apologetic sorry regret ashamed contrite repent penitent atone sheepish say-sorry make-amends beg-pardon ask-forgiveness beg-forgiveness embarrassed embarrassment abashed mortified shamefaced chastened rueful eat-humble-pie eat-words ask-for-forgiveness beg-for-forgiveness
  accusing: accuse accusation accusatory denounce confront allege allegation incriminate implicate indict suspect point-the-finger hold-responsible cry-thief cry-murder cry-witch recriminate arraign
  comforting: comfort console consolation reassure reassurance soothe calm sympathise sympathize sympathy sympathetic commiserate condolence solace calm-down cheer-up placate pacify mollify appease talk-down put-at-ease offer-comfort offer-condolences
  boasting: boast boastful brag proud proudly pride swagger bluster preen cocky vaunt conceited show-off talk-big take-credit swank big-up name-drop blow-own-trumpet sing-own-praises self-congratulation
  dying: nearly-dead die dying expire perish deathbed last-words final-words last-breath final-breath dying-words dying-breath mortally-wounded fatally-wounded bleed-out pass-away fade-away last-gasp dying-wish breathe-last death-rattle dying-request
  lying: lie lying liar fib bluff deceive mislead fabricate falsehood untruth perjure dishonest alibi cover-story cover-up tell-a-lie spin-a-yarn falsely-claim perjury mendacious deceitful hoodwink bamboozle lie-through-teeth bear-false-witness tall-story
  beseeching: ask-for-help beg-for-help plead-for-help appeal-for-help need-help want-help seek-help request-help ask-for-aid beg-for-aid ask-them-for-help beg-them-for-help ask-a-favour call-for-aid cry-for-aid seek-aid request-aid request-assistance ask-for-assistance beg-a-favour
  ordering: order command instruct instruction direct decree dictate bid forbid forbade prohibit ban boss give-orders bark-orders issue-orders shout-orders snap-orders take-charge take-command pull-rank boss-about boss-around
  frightened: frightened scared afraid terrified petrified horrified fear fearful terror fright dread panic panicking panicked panicky spooked cower scream hysterical freak-out lose-nerve cold-feet chicken-out bottle-out tremble cringe flinch shriek terror-stricken panic-stricken unnerved scared-stiff gibber lose-courage
  complaining: complain complaint grumble moan gripe grouse whine whinge carp grouch bellyache protest object grumpy annoyed irritated peeved disgruntled resent sulk fed-up sick-of tired-of bemoan grizzle quibble exasperated frustrated aggrieved vexed miffed make-a-fuss kick-up-a-fuss mutter-complaints
  raging: rage furious furiously fury angry angrily anger livid irate enraged outraged incensed seethe fume rant indignant apoplectic cross mad explode tantrum lose-temper blow-up wrath wrathful infuriated irascible see-red go-berserk lose-rag hit-the-roof fly-off-the-handle storm-out storm-off lash-out tirade mutter-curses
  demanding: demand insist insistent insistence require exact requisition commandeer confiscate seize stipulate clamour adamant press-for hold-out-for call-in-a-debt collect-a-debt stand-and-deliver
  denying: deny denial disown disclaim disavow repudiate refute rebut contradict dispute gainsay protest-innocence plead-innocent plead-innocence claim-innocence plead-not-guilty wash-hands-of maintain-innocence deny-everything deny-all-knowledge
  conceding: concede concession surrender yield capitulate submit relinquish forfeit beaten defeated admit-defeat accept-defeat give-up give-in back-down stand-down climb-down hand-over throw-in-the-towel knuckle-under white-flag cry-quarter lay-down-arms sue-for-peace come-quietly acknowledge-defeat admit-was-wrong
  defying: defy defiant defiantly defiance resist rebel rebellious disobey challenge unbowed stubborn mutiny stand-up-to stand-firm hold-firm face-down last-stand refuse-to-surrender refuse-to-yield stand-ground hold-ground dig-in-heels fight-back undaunted insubordinate mutinous not-back-down won't-back-down
  offering: offer proffer volunteer give gift lend donate share serve provide bestow hold-out hand-out pour lend-a-hand offer-help pass-round hand-round
  bribing: bribe bribery backhander kickback sweetener inducement suborn corrupt hush-money pay-off buy-off buy-silence grease-palms offer-a-bribe offer-money slip-money cross-palm slip-a-coin offer-gold blood-money palm-greasing make-an-offer
  asking: ask question enquire inquire enquiry inquiry query request quiz probe pry wonder curious inquisitive nosy want-to-know sound-out pump-for fish-for debrief
  explaining: explain explanation clarify describe lecture expound elaborate outline summarise exposition spell-out go-over fill-in talk-through sum-up recap elucidate enlighten
  pretending: pretend pretence feign fake sham act-normal act-natural act-casual act-innocent make-believe brave-face keep-up-appearances play-down downplay laugh-off shrug-off make-light all-is-well play-dumb play-innocent play-along put-on-an-act keep-up-the-act impersonate pose-as business-as-usual save-face
  rejoicing: reunite reunited reunion rejoice celebrate celebration cheer happy glad delighted delight overjoyed joy joyful jubilant elated thrilled ecstatic excited pleased relieved relief whoop over-the-moon get-back welcome-back welcome-home gleeful euphoric exhilarated jump-for-joy weep-for-joy cry-for-joy tears-of-joy sigh-of-relief is-returned are-returned is-found is-rescued is-saved rescued
  worrying: worry worried fret anxious anxiety nervous uneasy concerned concern apprehensive troubled fuss brood agonise misgiving jittery on-edge lose-sleep fretful agitated unsettled perturbed disquiet wring-hands second-thoughts fear-the-worst
  doubting: doubt doubtful dubious sceptical skeptical scepticism disbelieve disbelief distrust mistrust suspicious unconvinced unsure uncertain incredulous wary scoff not-believe not-convinced smell-a-rat not-buy-it doesn't-believe don't-believe won't-believe refuse-to-believe not-trust doesn't-trust raise-an-eyebrow leery
  flirting: flirt flirtatious flirty seduce seductive woo charm romance romantic amorous smitten coquettish proposition chat-up make-eyes make-a-pass sweet-talk pick-up-line chat-up-line make-advances come-on-to hit-on sweet-nothings flutter-eyelashes bat-eyelashes serenade pay-court lovestruck
  praising: praise compliment admire admiration commend congratulate congratulations flatter flattery extol laud gush toast impressed recommend enthuse speak-well rave-about suck-up butter-up fawn toady ingratiate curry-favour kowtow sing-praises pay-tribute raise-a-glass well-done
  insulting: insult abuse belittle disparage demean offend slight snub scorn scornful contempt contemptuous rude criticise criticize badmouth put-down run-down call-names slag-off revile vilify denigrate humiliate name-calling hurl-abuse hurl-insults look-down-on
  remembering: remember recall recollect recollection reminisce reminiscence memory nostalgic nostalgia wistful relive flashback look-back think-back hark-back old-days old-times cast-mind-back memory-lane good-old-days homesick dredge-up
  promising: promise vow swear swore sworn pledge oath guarantee assure assurance undertake commit give-word give-his-word give-her-word give-their-word swear-fealty swear-loyalty swear-allegiance cross-heart word-of-honour take-an-oath
  inviting: invite invitation beckon usher hospitality ask-in ask-them-in ask-along ask-over ask-round welcome-in wave-over usher-in wave-in beckon-in offer-a-seat offer-shelter ask-to-stay ask-to-dinner
  hurrying: hurry rush hasten haste hustle chivvy impatiently urgent urgently hurry-up hurry-along speed-up in-a-hurry no-time get-a-move-on make-haste look-lively step-on-it hurry-on chop-chop shake-a-leg pressed-for-time
  rallying: rally rouse exhort incite rallying-cry call-to-arms galvanise fire-up whip-up stir-up rousing-speech battle-cry war-cry battlecry warcry lead-the-charge charge-in charge-at attack
  retorting: retort comeback come-back riposte rejoinder repartee counter backchat answer-back talk-back snap-back fire-back shoot-back hit-back have-the-last-word get-the-last-word bite-back sass give-lip
  catching: catch caught nab collar apprehend bust gotcha unmask red-handed in-the-act catch-out walk-in-on burst-in-on stumble-on find-them catch-in-the-act catch-red-handed catch-snooping catch-stealing catch-trespassing
  despairing: despair hopeless hopelessness despondent desolate forlorn dejected disheartened demoralised crushed broken bleak wretched miserable doomed lose-hope lose-heart give-up-hope no-hope all-is-lost abandon-hope lose-faith lose-all-hope wits-end disconsolate downcast crestfallen defeatist fatalistic
  surprised: surprise surprised astonished astonishment amazed astounded startled shocked shock stunned flabbergasted dumbfounded gobsmacked aghast gasp taken-aback double-take thunderstruck speechless agog open-mouthed caught-off-guard bowled-over
  drunk: drunk drunken drunkenly tipsy sozzled sloshed plastered hammered inebriated intoxicated legless squiffy tiddly wasted slur hiccup in-his-cups in-her-cups worse-for-drink blotto paralytic pie-eyed three-sheets half-cut one-too-many
  hurt: hurt wounded injured injury pain agony bleed ache wince groan limp bruised battered stabbed winded sore stung in-pain maimed mauled scalded concussed writhe clutch-wound cry-out-in-pain scream-in-pain
  calling: call shout yell holler bellow bawl summon call-out cry-out shout-out call-after call-over send-for ring-for whistle-for halloo ahoy shout-for shout-after yell-for
  hinting: hint imply insinuate suggest allude allusion implication insinuation innuendo clue cryptic nudge foreshadow drop-a-hint let-slip tip-the-wink hint-darkly speak-in-riddles
  gossiping: gossip gossipy rumour rumor hearsay scandal tattle natter blab tittle-tattle chinwag titbit dish-the-dirt tell-tales spread-rumours spread-gossip swap-gossip share-gossip talk-behind-back scuttlebutt muckrake
  scolding: scold chide rebuke reprimand reproach reprove admonish berate upbraid chastise nag disapprove tell-off tell-them-off tell-him-off tell-her-off telling-off tick-off dress-down dressing-down lambast castigate harangue remonstrate chew-out bawl-out take-to-task read-the-riot-act tear-a-strip-off give-an-earful tut wag-finger teach-a-lesson shout-at yell-at snap-at give-a-talking-to
  gloating: gloat crow exult smug smugly triumph triumphant victorious revel monologue rub-it-in villain-speech victory-speech reveal-the-plan explain-the-plan explain-his-plan explain-her-plan explain-their-plan lord-it-over savour-victory last-laugh self-satisfied evil-laugh
  saying: say said tell told mention talk speak spoke announcement declare state remark comment observe note report inform claim reply answer discuss chat mutter murmur point-out bring-up bring-news deliver-news relay proclaim small-talk make-conversation
  waking: wake wake-up awaken come-round come-to revive regain-consciousness stir groggy dazed awake awoke woke woken reawaken half-asleep bleary bleary-eyed regain-senses
  justifying: justify justification rationalise defend-himself defend-herself defend-themselves defend-actions defend-decision explain-himself explain-herself explain-themselves explain-actions explain-motive excuse-himself excuse-herself self-justification no-choice greater-good unrepentant
  excusing: excuse make-excuses
  recounting: recount testify testimony witness eyewitness what-happened what-saw what-she-saw what-he-saw what-they-saw what-he-heard what-she-heard give-evidence give-statement give-account
  directing: give-directions directions point-the-way
  alarming: raise-the-alarm sound-the-alarm look-out watch-out
  avenging: revenge vengeance avenge swear-revenge vow-revenge promise-revenge swear-vengeance vow-vengeance get-back-at parting-shot parting-threat escape flee retreat get-away dragged-away led-away taken-away
  cornered: cornered trapped at-bay found-out unmasked exposed
  stalling: stall play-for-time buy-time stall-for-time distract keep-talking
  blaming: blame shift-the-blame lay-the-blame pin-the-blame scapegoat
  vouching: vouch vouch-for defend stand-up-for stick-up-for speak-up-for protect cover-for
  forgiving: forgive forgave forgiveness pardon absolve make-peace make-up-with
  recruiting: recruit enlist hire win-over join-him join-her offer-a-job offer-work persuade convince talk-round
  betrayed: tricked duped cheated fooled betrayal been-betrayed been-used been-lied-to been-deceived
  betraying: turn-on turn-traitor change-sides switch-sides true-colours
  musing: mutter-to-himself mutter-to-herself to-himself to-herself to-themselves under-breath think-aloud muse ponder
  sarcastic: sarcastic sarcasm sarcastically snide sardonic ironic snarky cutting-remark dry-remark sarcastic-remark snide-remark snide-comment sarcastic-comment
  loving: love declare-love confess-love confess-feelings propose proposal propose-marriage
  summoning-help: call-for-help cry-for-help shout-for-help scream-for-help yell-for-help radio-for-help call-for-backup call-the-guards call-for-guards call-for-reinforcements
  halting: halt who-goes-there stop-them challenge-intruders
  arresting: arrest read-rights take-into-custody
  duelling: duel challenge-to-a-duel throw-down-the-gauntlet
  sacrificing: sacrifice stay-behind hold-them-off go-on-without
  hushing: hush shush be-quiet keep-quiet-now
  breaking-news: break-news break-bad-news bad-news
  selling: sell hawk peddle tout sales-pitch wares
  raving: rave delirious delirium feverish babble possessed trance in-sleep sleep-talk
  tired: tired exhausted weary yawn worn-out
  advising: advise advice counsel mentor words-of-advice
  briefing: brief briefing debrief-them set-a-task give-a-quest give-a-mission give-a-job
  disappointed: disappointed disappointment let-down
  jealous: jealous jealousy envy envious
  bored: bored boredom
  introducing: introduce make-introductions
  planning: suggest-a-plan propose-a-plan have-a-plan have-an-idea plot scheme outline-a-plan
  rewarding: reward
  encouraging: encourage encouragement inspire spur hearten embolden motivate pep-talk egg-on urge-on spur-on gee-up psych-up raise-morale boost-morale half-time team-talk
  ejecting: order-out throw-out kick-out turf-out show-the-door send-packing shoo shoo-away evict banish
  slipping: give-himself-away give-herself-away give-the-game-away say-too-much slip-up slip-of-the-tongue
  teaching: teach demonstrate tutor show-the-ropes
  confiding: whisper confide share-a-secret tell-a-secret in-confidence
  disgusted: disgusted disgust revolted sickened appalled
  sampling: taste sample sniff inspect examine appraise
  vindicated: told-you-so told-them-so told-so proved-right
  joking: joke crack-a-joke jest lighten-the-mood gallows-humour
  quipping: one-liner quip wisecrack witty-remark
  diagnosing: diagnose diagnosis prognosis examine-the-patient examine-the-wound
  sentencing: sentence pass-sentence pass-judgement condemn
  relenting: change-mind relent reconsider come-round-to-the-idea won-over
  well-wishing: wish-luck wish-well good-luck wish-good-luck
  questioning: interrogate cross-examine cross-question question-a-suspect question-the-suspect grill take-a-statement take-statements
  fobbing-off: put-on-hold fob-off give-the-runaround keep-waiting red-tape unhelpful obstructive
  luring: lure entice tempt mimic imitate
  challenging: pick-a-fight start-a-fight spoil-for-a-fight square-up-to
  serving: take-order take-an-order serve-drinks serve-food
  waiting: impatient wait-for tap-foot
  lost: get-lost got-lost lose-way lost-way
  cold: shiver freezing
  hungry: hungry starving
  resigning: resign quit had-enough
  hesitating: hesitate hesitant reluctant reluctantly torn undecided waver dither
  awed: awe awed awestruck marvel wonderstruck
  recognising: recognise recognize
  realising: realise realize work-it-out penny-drops figure-it-out
  freed: freed released set-free untied
  reporting: report-back make-a-report give-a-report
  admitting: let-pass let-through let-in wave-through stand-aside
  braving: sound-brave be-brave act-brave act-tough hide-fear bravado
  striking: strike before-striking draw-sword draw-a-weapon take-aim pull-the-trigger ambush
  contacting: make-contact pass-a-message give-the-password
  guiding: guide show-around secret-way give-a-tour
  picturing: describe-the-man describe-the-woman describe-the-stranger describe-the-thief describe-the-attacker describe-the-killer describe-the-suspect give-a-description
  surviving: after-the-battle after-the-fight survey-the-damage count-the-cost
  unveiling: reveal unveil unmask-himself unmask-herself
  dismissing: dismiss sack send-away
  cursing: curse
  announcing: announce
  working: work polish sweep mend cook count-money count-coins clean tidy
  bitter: bitter bitterly resentful embittered
  ruling: read-the-rules explain-the-rules house-rules ground-rules lay-down-the-law
  phoning: phone telephone
  counting: count-down countdown
  addressing: address make-a-speech give-a-speech
  quieting: call-for-order call-for-silence call-for-quiet restore-order
  welcoming-death: welcome-death face-death accept-fate face-execution
  self-blaming: self-reproach remorse remorseful
  laying-claim: lay-claim stake-a-claim assert-a-right
  inspecting: check-tickets check-papers
  presenting: compere open-the-show warm-up-the-audience
  feeding: feed ladle dish-up dish-out
  showing: show present produce display hold-up point-at lay-out
  reminding: remind
  closing-up: last-orders call-time closing-time close-up shut-up-shop
  cheering: cheer-on applaud
  dealing: offer-terms
  leading: lead lead-the-way escort show-the-way show-in show-round
  quarrelling: argue quarrel bicker squabble
pools:
  speech waking unsorted: |
    “Where am I?” {actor:mumble}, trying to sit up. “How long have I been here?”
    “Five more minutes,” {actor:murmur}, and then {+see} the faces. “Oh. What happened?”
    “My head,” {actor:groan}. “Who are you? Why is everybody staring at me?”
    “I was having such a strange dream{dear},” {actor:say} thickly. “Or I hope I was.”
  # Plain lines for the intents that have none elsewhere
  speech complaining unsorted: |
    “Nobody asks me, nobody tells me, and who has to clear up afterwards?” {actor:grumble}. “I do.”
    “One hour's peace{dear},” {actor:say}. “That's all I wanted out of today, and look at it.”
    “I'm cold, I'm tired, and I've had nothing to eat since yesterday,” {actor:complain}.
    “Why is it always me?” {actor:ask}. “There are plenty of other people to put upon.”
    “Nothing is ever done properly round here{dear},” {actor:say}, “and I'm sick of saying so.”
    “All these years of hard work,” {actor:mutter}, “and not one word of thanks.”
  speech raging unsorted: |
    “How dare you?” {actor:shout}. “How dare you stand there and look me in the face?”
    “Enough!” {actor:roar}. “I have had enough of the whole pack of you!”
    “Don't tell me to calm down{dear},” {actor:say}, shaking. “I have never been so angry in my life.”
    “Get out of my sight,” {actor:say}, hoarse with fury, “while I can still keep my hands to myself.”
    “Fools!” {actor:bellow}. “Useless, idle, blundering fools!”
    “Somebody is going to pay for this,” {actor:say} through {actor.their} teeth, “and I don't much care who.”
  speech demanding unsorted: |
    “I want what I'm owed{dear},” {actor:say}, “all of it, and today.”
    “Fetch whoever is in charge,” {actor:demand}. “I'm not moving until you do.”
    “You will give me an answer,” {actor:say}, “and you will give it now.”
    “Hand over what you're carrying{dear},” {actor:say}, holding out a palm. “I'm waiting.”
    “I didn't come here to be put off,” {actor:snap}. “Give me what I came for.”
    “I have a right to know what's going on,” {actor:say} loudly, “and I insist on being told.”
  speech denying unsorted: |
    “I did no such thing{dear},” {actor:say}, “and I'd like to know who says I did.”
    “That's a lie,” {actor:say} at once. “Every word of it.”
    “Me?” {actor:cry}. “You can't possibly think it was me!”
    “It never happened{dear},” {actor:say}. “Ask me all night and you'll get the same answer.”
    “No, no, you've got hold of the wrong person altogether,” {actor:say}, backing away.
    “I deny it,” {actor:say} coldly. “If you have any proof, produce it.”
  speech conceding unsorted: |
    “Enough{dear},” {actor:say}, raising both hands. “You win.”
    “I know when I'm beaten,” {actor:say}, and {actor.their} shoulders drop. “What are your terms?”
    “Stop, stop, I give up!” {actor:cry}. “I'll come quietly.”
    “You were better than I was{dear},” {actor:say}. “I shan't give you any more trouble.”
    “I've nothing left to try,” {actor:say}, and {+sit} down on the spot. “Have it your way.”
    “I surrender,” {actor:say} stiffly. “I hope you'll treat me decently.”
  speech defying unsorted: |
    “Do your worst{dear},” {actor:say}, lifting {actor.their} chin. “I'm staying where I am.”
    “You don't give me orders,” {actor:say}. “You never did, and you never will.”
    “Knock me down, then!” {actor:shout}. “I'll get up as often as you do it.”
    “Yes, I'm afraid of you,” {actor:say}, standing very straight, “and the answer is still no.”
    “I have bowed my head for the last time{dear},” {actor:say}.
    “If you want me out of the way,” {actor:say}, planting {actor.their} feet, “come and move me.”
  speech offering unsorted: |
    “Tell me what you need{dear},” {actor:say}. “If I have it, it's yours.”
    “You could do with another pair of hands,” {actor:say}, “and mine are free.”
    “I haven't much{dear}, but you're welcome to half,” {actor:say}.
    “Let me help,” {actor:say}. “I don't want anything for it.”
    “I can find you a meal and somewhere to sleep,” {actor:offer}, “if that's any use.”
    “I know my way about here{dear},” {actor:say}. “Say the word and I'll take you wherever you're going.”
  speech bribing unsorted: |
    “What would it cost for you not to have seen me{dear}?” {actor:ask} softly.
    “I don't suppose they pay you what you're worth,” {actor:murmur}. “I would.”
    “Here's a month's wages,” {actor:say}, holding the money low. “All you have to do is look the other way.”
    “Call it a present{dear},” {actor:say}, counting out money. “Friends give presents, and friends do favours.”
    “I'll pay, I'll pay double,” {actor:whisper}, “and nobody need ever know.”
    “Think of a sum,” {actor:say}. “You can have it tonight, if this goes no further.”
  speech asking unsorted: |
    “What exactly is going on here{dear}?” {actor:ask}. “Start from the beginning.”
    “Who sent you?” {actor:ask}. “And what did they tell you about me?”
    “May I ask what you've found out so far?” {actor:say}, drawing closer.
    “Where have you come from{dear}, and where are you making for?” {actor:ask}.
    “Tell me honestly,” {actor:say}. “How bad is it?”
    “And what do you mean to do next?” {actor:ask}, and {+wait} for the answer.
  speech explaining unsorted: |
    “It started as a small thing{dear},” {actor:say}. “By the time anybody thought to stop it, too many people depended on it.”
    “There's what people were told, and there's what happened,” {actor:say}. “They were told it was an accident.”
    “It's simpler than it looks,” {actor:say}. “Somebody wanted more than their share, and the rest of us looked the other way.”
    “It was meant to be for a week or two,” {actor:say}. “Then nobody could find a way to end it.”
    “It all comes back to one bad bargain{dear},” {actor:say}. “We've been paying for it ever since.”
    “Everything depends on doing things in the right order,” {actor:say}. “Somebody didn't, and here we are.”
  speech pretending unsorted: |
    “Everything's fine{dear},” {actor:say} brightly. “Why wouldn't it be?”
    “Trouble? Here?” {actor:say}, and {+laugh} for a little too long. “We've never been quieter.”
    “I'm only tired,” {actor:say}, putting {actor.their} shaking hands out of sight. “Now, what can I do for you?”
    “It's all perfectly in hand{dear},” {actor:say}, with a fixed smile. “There's no need for you to go and look.”
    “I didn't hear anything,” {actor:say}, rather loudly. “Isn't it mild for the time of year?”
    “Never better, thank you,” {actor:say}, and the smile lasts just as long as you are looking.
  speech rejoicing unsorted: |
    “At last!” {actor:cry}, flinging up both arms. “Oh, at long last!”
    “I could kiss you{dear},” {actor:say}, laughing. “I could kiss everybody!”
    “This is the best day of my life,” {actor:say}, “and I want the whole world told.”
    “I never dared to hope,” {actor:say}, smiling through tears, “and now look!”
    “Food, drink, music!” {actor:shout}. “Nobody does another stroke of work today!”
    “Let me just stand here a moment{dear},” {actor:say} softly. “I'd forgotten what it's like to be happy.”
  speech worrying unsorted: |
    “We should have heard by now{dear},” {actor:say}. “Why haven't we heard?”
    “I expect it will be all right,” {actor:say}, pacing. “You do think it will be all right?”
    “I lay awake all night counting what could go wrong,” {actor:say}, “and I've thought of more since.”
    “I don't like this{dear},” {actor:murmur}. “I've had a knot in my stomach all day.”
    “Suppose we're too late?” {actor:ask}, twisting {actor.their} fingers. “What do we do then?”
    “You will be careful, won't you?” {actor:say}. “I shan't rest until this is over.”
  speech doubting unsorted: |
    “I'll believe that when I see it{dear},” {actor:say}.
    “And who saw this, apart from you?” {actor:ask}, narrowing {actor.their} eyes.
    “I'd like to believe you,” {actor:say} slowly, “but it doesn't add up.”
    “Are you quite sure{dear}?” {actor:ask}. “People do make mistakes, when they're tired.”
    “Rubbish,” {actor:say}. “Bring me some proof, and then I'll listen.”
    “Tell me again,” {actor:say}, frowning, “and let's see if it comes out the same.”
  speech flirting unsorted: |
    “I had somewhere to be{dear},” {actor:say}, smiling at you, “and now I can't think where.”
    “Is anybody waiting for you at home?” {actor:ask}. “Do say no.”
    “Come and stand a bit closer,” {actor:murmur}. “I can hear you perfectly well. I'd just like it.”
    “You have a lovely voice,” {actor:say}, and {+blush}. “I didn't mean to say that aloud.”
    “Yes, I'm staring{dear},” {actor:say}. “You're welcome to stare back.”
    “When all this is over, you might ask me to supper,” {actor:say}. “I might be free.”
  speech praising unsorted: |
    “That was well done{dear},” {actor:say}. “I don't know anybody who could have done it better.”
    “Magnificent!” {actor:cry}, clapping. “I shall be telling people about this for years.”
    “I had my doubts about you,” {actor:say}, “and I was wrong on every count.”
    “You have a real gift{dear},” {actor:say} warmly. “I hope somebody has told you so before.”
    “Good work,” {actor:say}, with a slow nod. “You won't often hear that from me.”
    “If I had ten more like you, I'd sleep soundly at night,” {actor:say}.
  speech insulting unsorted: |
    “I've met turnips with more sense than you{dear},” {actor:say}.
    “You're a coward and a fool,” {actor:say}, “and those are your good points.”
    “Stand further off, would you?” {actor:say}, wrinkling {actor.their} nose. “I've just eaten.”
    “Somebody went to the trouble of bringing you up{dear},” {actor:say}. “What a waste of their time.”
    “You miserable, crawling little worm,” {actor:spit}.
    “I was told to expect very little of you,” {actor:say}, “and I'm still disappointed.”
  speech remembering unsorted: |
    “It was all so different when I was young{dear},” {actor:say}. “We knew everybody, and nobody barred a door.”
    “It rained that whole day,” {actor:say}, far away. “I can still smell the wet wool.”
    “Wait, it's coming back to me,” {actor:say}, shutting {actor.their} eyes. “I can see just where everybody was standing.”
    “My mother used to sing while she worked,” {actor:say} softly. “I have the tune still, but I've lost the words.”
    “We had nothing in those days{dear},” {actor:say}, “and I don't believe I've laughed so much since.”
    “I haven't thought of that in years,” {actor:murmur}, “and here it all is, as clear as this morning.”
  speech promising unsorted: |
    “You have my word{dear},” {actor:say}, “and I've never broken it yet.”
    “I swear it,” {actor:say}, hand on heart, “by everybody I ever loved.”
    “I won't let you down,” {actor:say}. “Not this time.”
    “When you need me{dear}, I'll be there,” {actor:promise}, “if I have to crawl.”
    “Consider it done,” {actor:say}, and {+offer} a hand. “Hold me to that.”
    “However long it takes and whatever it costs,” {actor:say} quietly, “I will see this through.”
  speech inviting unsorted: |
    “Come and join me{dear},” {actor:say}, making room. “I'd be glad of the company.”
    “You'll stay and eat, won't you?” {actor:ask}. “There's more than enough.”
    “Come and see me this evening,” {actor:say}, “and bring your friends.”
    “This way{dear}, this way,” {actor:say}, beckoning. “Make yourself at home.”
    “I should be honoured to have you as my guest,” {actor:say}, with a small bow.
    “Why not come along with me?” {actor:ask}. “We can talk as we go.”
  speech hurrying unsorted: |
    “Come on{dear}, come on!” {actor:cry}. “We should have been gone long ago.”
    “Leave everything and move,” {actor:snap}. “Now!”
    “Tell me on the way,” {actor:say}, already several steps ahead.
    “Quickly{dear}, please,” {actor:say}, glancing behind. “There's hardly any time left.”
    “Is that as fast as you can go?” {actor:demand}. “Pick your feet up!”
    “I can't stop, I'm late already,” {actor:pant}. “Keep up if you want to talk.”
  speech encouraging unsorted: |
    “With me!” {actor:roar}. “All together, and don't stop for anything!”
    “On your feet{dear},” {actor:say}. “We've come through worse, and we'll come through this.”
    “Stand fast!” {actor:shout}. “Not one step back!”
    “Look at who's beside you,” {actor:call}. “That's who you're doing this for!”
    “You can do this{dear},” {actor:say} steadily. “I wouldn't be here if I thought otherwise.”
    “They think we're finished!” {actor:cry}. “Let's go and show them!”
    “You've come through worse than this{dear},” {actor:say}. “I was there, and I remember.”
  speech retorting unsorted: |
    “That's rich, coming from you{dear},” {actor:retort}.
    “When I want your opinion, I'll know I've run out of people to ask,” {actor:say}.
    “Did you think of that yourself,” {actor:ask}, “or did somebody help you with the long words?”
    “I've been called worse{dear},” {actor:say}, “and by better.”
    “Say that again,” {actor:snap}, “a bit nearer.”
    “And yet you're the one who's still standing here talking to me,” {actor:reply}.
  speech catching unsorted: |
    “And what do you think you're doing{dear}?” {actor:ask}, from just behind you.
    “Got you!” {actor:shout}. “I knew I only had to wait.”
    “Don't stop on my account,” {actor:say}. “I've been watching for some time.”
    “Stay just as you are,” {actor:order}, “and keep your hands where I can see them.”
    “You!” {actor:gasp}. “Of all the people I thought I might catch!”
    “I saw that{dear},” {actor:say}. “You have until I count three to explain yourself.”
  speech despairing unsorted: |
    “It's no use{dear},” {actor:say} dully. “It never was.”
    “Nobody is coming,” {actor:say}, sinking down. “We've been fools to think so.”
    “I've tried everything,” {actor:whisper}. “There's nothing left to try.”
    “Go on without me, if you still see any point,” {actor:say}, not looking up.
    “All that work{dear}, all those years,” {actor:say}, “and it has come to nothing.”
    “What are we going to do?” {actor:wail}. “Oh, what is to become of us?”
  speech surprised unsorted: |
    “What?” {actor:say}, blinking. “Say that again, slowly.”
    “Well, I never saw that coming{dear},” {actor:say}, and {+feel} about for somewhere to sit.
    “Good grief!” {actor:yelp}. “You nearly stopped my heart.”
    “But that's impossible,” {actor:say}, staring. “Isn't it?”
    “You're joking{dear},” {actor:say}, and then {actor.their} face changes. “You're not joking.”
    “Of all the things I expected today,” {actor:gasp}, “this was the very last.”
  speech drunk unsorted: |
    “I have had one drink{dear},” {actor:say}, holding up three fingers.
    “You're my best friend, you are,” {actor:slur}. “What's your name?”
    “I'm perfectly steady,” {actor:announce}, swaying. “It's the ground that wants talking to.”
    “Listen, no, listen, this is important,” {actor:say}, and {+hiccup}. “It's gone.”
    “Who says I've had enough?” {actor:bellow}. “I'll fight him. I'll fight both of him!”
    “I only drink so I can sleep{dear},” {actor:mumble}, “and look, still awake.”
  speech hurt unsorted: |
    “Don't touch it{dear},” {actor:gasp}. “Just give me a moment.”
    “It's only a scratch,” {actor:say}, through clenched teeth, sweating hard.
    “How bad is it?” {actor:ask}, with {actor.their} eyes screwed shut. “I can't look.”
    “Oh, that hurts,” {actor:groan}. “Oh, that really hurts.”
    “Lend me your shoulder{dear},” {actor:pant}. “I think I can walk, if we go slowly.”
    “Gently!” {actor:cry}. “Gently, for pity's sake!”
  speech calling unsorted: |
    “Hello?” {actor:call}. “Is anybody there?”
    “Over here{dear}!” {actor:shout}. “Follow my voice!”
    “Where are you?” {actor:cry}. “Answer me, if you can hear!”
    “You there!” {actor:bellow}. “Yes, you! Come here a moment!”
    “Come back{dear}!” {actor:call}, and {+listen}, and {+call} again.
    “Somebody come!” {actor:yell}. “Anybody! Quickly!”
  speech hinting unsorted: |
    “I can't tell you{dear},” {actor:say}, “but in your place I'd ask who has done well out of all this.”
    “You've been asking the right questions,” {actor:murmur}, “only of the wrong people.”
    “I'd take a second look at what you've already been shown,” {actor:say}. “That's all I'm saying.”
    “Not everybody you've talked to has told you the truth{dear},” {actor:remark}, and {+leave} it there.
    “It's surprising what a person might see round here,” {actor:say} idly, “if they stayed up late.”
    “If you were to guess,” {actor:say} carefully, “I shouldn't be obliged to say you were wrong.”
  speech gossiping unsorted: |
    “You didn't hear this from me{dear},” {actor:whisper}, “but a certain person hasn't slept at home all week.”
    “Not a scrap of money last winter, and now new clothes for the whole family,” {actor:say}. “Well, you tell me.”
    “Those two haven't spoken since the funeral,” {actor:confide}, “and it wasn't grief that did it.”
    “Haven't you heard{dear}?” {actor:ask}, delighted. “The wedding's off, and she's keeping the presents.”
    “He calls her his cousin,” {actor:say}, with a sniff. “That's the third cousin this year.”
    “I'm not one to talk,” {actor:say}, leaning in, “but there was shouting next door until dawn, and they're meant to be away.”
  speech scolding unsorted: |
    “What were you thinking{dear}?” {actor:demand}. “Were you thinking at all?”
    “You ought to be ashamed of yourself,” {actor:say}. “At your age!”
    “I expected better of you,” {actor:say} quietly. “I really did.”
    “How many times must you be told{dear}?” {actor:ask}, wagging a finger.
    “Look at me when I'm talking to you,” {actor:snap}. “Somebody could have been killed.”
    “I don't want excuses,” {actor:say}. “You made this mess, and you will put it right.”
  speech gloating unsorted: |
    “You did everything I wanted{dear},” {actor:say}, “and you thought it was all your own idea.”
    “I won before you ever arrived,” {actor:say}. “The rest was only for the pleasure of watching.”
    “All I had to do was leave a trail and wait,” {actor:say}, smiling. “And here you are.”
    “Years of nodding and being overlooked,” {actor:crow}, “and not one of you ever wondered what I was doing!”
    “You came so close{dear},” {actor:say}. “Shall I tell you just where you went wrong?”
    “They all said I couldn't do it,” {actor:say}, spreading {actor.their} arms. “Well, look at me now.”
  speech saying unsorted: |
    “It's been a strange sort of day{dear},” {actor:say}, “and it isn't over yet.”
    “I didn't think it would come to this,” {actor:say}, “but here we are.”
    “One thing at a time{dear},” {actor:say}. “That's how I've always got through.”
    “You see how it is with me,” {actor:say}. “I shan't pretend otherwise.”
    “Bear with me{dear},” {actor:say}. “I've a good deal on my mind.”
    “If anybody had told me this yesterday,” {actor:say}, “I'd have laughed.”

  # Ghosts, monsters and the dead, who may be many and may have no body
  speech greeting uncanny: |
    “Visitors,” {actor:whisper}, from every side at once. “After so long, visitors.”
    “You are warm{dear},” {actor:say}. “It is years since anything here was warm.”
    “There you are,” {actor:murmur}, very close to your ear. “You were expected much sooner.”
    “Ah, you can hear,” {actor:say}, in a voice like wind under a door. “So few of the living can.”
  speech threatening uncanny: |
    “Others came here before you,” {actor:whisper}. “You are standing on them.”
    “You will have to sleep some time{dear},” {actor:say}, and the air turns bitterly cold.
    “Go now,” {actor:say}, so low that the ground hums, “or stay for ever.”
    “Such a small, busy heart,” {actor:hiss}. “It would be so easy to stop.”
  speech taunting uncanny: |
    “Over here{dear},” {actor:whisper}, and then, from behind you, “No, here.”
    “Run, by all means,” {actor:say}. “The last ones ran beautifully.”
    “Is that what the living fight with now?” {actor:ask}, and laughter comes up out of the ground.
    “So brave, so loud,” {actor:croon}, “and so very easy to break.”
  speech wanting uncanny: |
    “Warmth,” {actor:whisper}. “Only a little. You have so much.”
    “Give back what was taken,” {actor:moan}. “Give it back, give it back.”
    “Hungry{dear},” {actor:say}, drawing the word out. “So long in the dark, and so hungry.”
    “To sleep,” {actor:sigh}. “To lie down at last, and not be woken.”
  speech pleading uncanny: |
    “Don't go{dear},” {actor:whisper}. “Please. It is so long between voices.”
    “Not back into the dark,” {actor:wail}. “Anything but the dark again!”
    “Have pity,” {actor:beg}, in a thin, far-off voice. “You will be like this one day.”
    “Make it end,” {actor:moan}. “Please, you have hands, you can make it end.”
  speech dying uncanny: |
    “Oh,” {actor:whisper}, growing fainter. “Is that the morning?”
    “Not yet!” {actor:shriek}, and the sound thins to a thread. “Not after so long!”
    “Quiet{dear},” {actor:sigh}, as the chill goes out of the air. “It is going quiet at last.”
    “Remember,” {actor:say}, from further and further away. “Somebody must remember.”
  speech refusing uncanny: |
    “No,” {actor:say}, and the echo goes on saying it for much too long.
    “That is not for the living to ask{dear},” {actor:whisper}.
    “Kings have begged for that,” {actor:say}, “and they were refused too.”
    “Never,” {actor:hiss}, and frost creeps over the ground. “Not until the stars go out.”
  speech warning uncanny: |
    “Turn back{dear},” {actor:whisper}. “What lies ahead is older, and it does not talk.”
    “Be gone before the next nightfall,” {actor:moan}. “Nobody leaves after that.”
    “If you hear your name called, do not answer,” {actor:say}. “The others all answered.”
    “Softly, softly,” {actor:breathe}. “The thing below is only sleeping.”
  speech bargaining uncanny: |
    “One year of your life{dear},” {actor:whisper}. “From the far end, where you will hardly miss it.”
    “Your happiest memory,” {actor:say}. “Leave that here, and you may have what you came for.”
    “Money is no good here,” {actor:hiss}. “Three drops of blood, freely given.”
    “All of you may pass,” {actor:murmur}, “if one of you swears to come back alone.”
  speech raging uncanny: |
    “Out!” {actor:howl}, and the ground shudders. “Out, out, out!”
    “Thieves!” {actor:shriek}, from every direction. “Trespassers! Warm, greedy, breathing thieves!”
    “You dare?” {actor:roar}, and a freezing wind gets up from nowhere. “You dare, in this place?”
    “Nothing is forgotten,” {actor:scream}, “and nothing is forgiven!”
  speech conceding uncanny: |
    “Enough,” {actor:whisper}, and the cold draws back. “You are the stronger. Pass.”
    “Take what you came for{dear},” {actor:sigh}. “Nothing here will hinder you now.”
    “Beaten,” {actor:hiss}, “and by a thing that will not last a century. Name your terms.”
    “The night is yours,” {actor:say}, in a much smaller voice. “Give your command, and it will be obeyed.”
  speech gloating uncanny: |
    “Who did you think was calling you here{dear}?” {actor:whisper}. “And you came, every step.”
    “It needed a living hand to open the way,” {actor:say}. “How kind of you to bring two.”
    “Too late,” {actor:sing}, round and round you. “Too late, too late, too late.”
    “They thought a little earth and a few prayers would be enough,” {actor:say}, and {+laugh}. “And where are they now?”
  speech inviting uncanny: |
    “Come closer{dear},” {actor:whisper}. “A place has been kept for you.”
    “Stay,” {actor:croon}. “Nobody here is ever tired, and nobody ever has to leave.”
    “Put out your light and follow,” {actor:call}, from a little further off. “It is not far.”
    “Come down and join the dance,” {actor:sing}. “There is always room for one more.”
  speech grieving uncanny: |
    “Gone, all gone,” {actor:moan}, “and nobody left who knows their names.”
    “They said they would come back,” {actor:whisper}. “It has been such a long time.”
    “There were children here once{dear},” {actor:say}, and the sound of weeping comes from all around.
    “No flowers,” {actor:sob}. “No stone, no song. Nobody even came.”
  speech evading uncanny: |
    “That was long ago{dear},” {actor:sigh}, “and so much has worn away.”
    “Hush,” {actor:whisper}. “That is not spoken of here.”
    “Ask again when you are dead,” {actor:say}, from somewhere else entirely.
    “Questions, questions,” {actor:murmur}, growing fainter. “The living never bring anything else.”

  # Lines on what the GM named. {text} is a noun phrase, {aim} a bare verb phrase, {news} a clause.
  speech-on saying about: |
    “I've been meaning to talk to you about {text}{dear},” {actor:say}. “Have you a moment?”
    “Now, about {text},” {actor:say}. “I'll tell you what I know, and you can judge for yourself.”
    “I've been thinking a good deal about {text} lately,” {actor:remark}.
    “While you're here{dear}, there's the matter of {text},” {actor:say}.
  speech-on saying for: |
    “I've come for {text}{dear},” {actor:say}.
    “Let me put in a word for {text},” {actor:say}, “since nobody else has.”
    “There's a lot to be said for {text},” {actor:remark}.
    “If you want my view{dear}, I'm all for {text},” {actor:say}.
  speech-on saying object: |
    “I ought to mention {text}{dear},” {actor:say}, “before I forget.”
    “Which brings me to {text},” {actor:say}.
    “You'll have heard about {text}, I suppose?” {actor:ask}. “If not, you're hearing now.”
    “Your attention, please,” {actor:say}. “This concerns {text}.”
  speech-on saying to: |
    “You'd better {aim}{dear},” {actor:say}.
    “What I'd like you to do is {aim},” {actor:say}. “Can you manage that?”
    “One more thing,” {actor:add}. “Be sure to {aim}.”
    “{aim}{dear},” {actor:say}. “That's the best thing you can do now.”
  speech-on saying not-to: |
    “Don't {aim}{dear},” {actor:say}. “I mean that.”
    “I'd much rather you didn't {aim},” {actor:say}.
    “Oh, and you're not to {aim},” {actor:add}. “Is that understood?”
    “It would be best not to {aim}{dear},” {actor:say}, “all things considered.”
  speech-on saying that: |
    “{news}{dear},” {actor:say}. “I thought you should know.”
    “You may as well hear it from me,” {actor:say}. “{news}.”
    “Listen, everybody,” {actor:announce}. “{news}.”
    “By the way{dear}, {news},” {actor:say}.

  speech-on greeting object: |
    “Well, if it isn't {text}!” {actor:cry}. “Welcome, welcome.”
    “Ah, {text},” {actor:say} warmly. “I hoped I'd see you today.”
    “A very good day to {text},” {actor:say}, with a bow.
    “{text}, at last!” {actor:say}. “Come here and let me look at you.”

  speech-on refusing about: |
    “If this is about {text}{dear}, the answer is no,” {actor:say}.
    “I will not discuss {text},” {actor:say}, “today or any other day.”
    “You won't change my mind about {text},” {actor:say}, “so save your breath.”
    “I'm sorry{dear},” {actor:say}. “I can't oblige you over {text}, and please don't ask again.”
  speech-on refusing object: |
    “I want nothing to do with {text}{dear},” {actor:say}.
    “{text}?” {actor:say}. “No. Certainly not.”
    “I'm sure you mean well,” {actor:say}, “but I must say no to {text}.”
    “You can forget about {text}{dear},” {actor:say} flatly. “I've given you my answer.”
  speech-on refusing to: |
    “I will not {aim}{dear},” {actor:say}, “and that's the end of it.”
    “{aim}?” {actor:say}. “Not for anything you could offer me.”
    “I'm sorry, truly,” {actor:say}, “but I can't {aim}, and I won't.”
    “You can ask until you're hoarse{dear},” {actor:say}. “I'm not going to {aim}.”

  speech-on agreeing about: |
    “You're right about {text}{dear},” {actor:say}. “I've thought so for some time.”
    “On the matter of {text}, you'll get no argument from me,” {actor:say}.
    “Yes, exactly!” {actor:cry}. “That's just how I feel about {text}.”
    “All right,” {actor:sigh}. “You've brought me round about {text}.”
  speech-on agreeing object: |
    “I'll say yes to {text}{dear}, and gladly,” {actor:say}.
    “{text}?” {actor:say}, and {+think} for a moment. “Yes. Very well.”
    “I accept {text},” {actor:say}, “and you may tell anybody I said so.”
    “Go on, then{dear},” {actor:say}. “I'd be a fool to turn down {text}.”
  speech-on agreeing to: |
    “All right{dear}, I'll {aim},” {actor:say}. “Don't make me sorry.”
    “{aim}?” {actor:say}. “Of course I will. You had only to ask.”
    “Very well,” {actor:say}, after a long pause. “I agree to {aim}.”
    “If you need me to {aim}{dear}, then that's what I'll do,” {actor:say}.
  speech-on agreeing not-to: |
    “All right{dear}, I won't {aim},” {actor:say}. “Happy now?”
    “Since it matters so much to you, I agree not to {aim},” {actor:say}.
    “You've made your point,” {actor:sigh}. “I shan't {aim}.”
    “You'd rather I didn't {aim}{dear}?” {actor:ask}. “Then I won't.”
  speech-on agreeing that: |
    “You're quite right{dear},” {actor:say}. “{news}.”
    “{news},” {actor:agree}. “There's no getting round it.”
    “Yes, {news},” {actor:say}. “I've been saying so all along.”
    “I agree that {news},” {actor:say}. “So what do we do about it?”

  speech-on threatening about: |
    “Think hard about {text}{dear},” {actor:say} softly, “before you cross me again.”
    “You and I are going to have a reckoning,” {actor:say}, “and it will start with {text}.”
    “I haven't forgotten about {text},” {actor:say}. “Push me, and you'll wish I had.”
    “Shall we talk about {text}{dear}?” {actor:ask}. “Or will you do as you're told?”
  speech-on threatening object: |
    “It would be a pity if anything happened to {text}{dear},” {actor:say}.
    “I know just where to find {text},” {actor:say}. “Bear that in mind.”
    “One wrong move,” {actor:snarl}, “and I take it out on {text}.”
    “Nobody can watch over {text} day and night,” {actor:say} softly, “and I'm very patient.”
  speech-on threatening to: |
    “Cross me{dear}, and I will {aim},” {actor:say}. “Don't think I won't.”
    “I can {aim} whenever I please,” {actor:say} softly. “Give me a reason.”
    “I'll {aim}!” {actor:shout}. “I swear I will!”
    “You have one chance to do as I say{dear},” {actor:say}. “After that, I shall {aim}.”
  speech-on threatening not-to: |
    “Carry on like this{dear}, and I won't {aim},” {actor:say}. “Then where will you be?”
    “I don't have to {aim}, you know,” {actor:say}. “Think about that before you speak again.”
    “Either I get my way or I refuse to {aim},” {actor:say}. “Choose.”
    “You're counting on me to {aim}{dear},” {actor:say} softly. “Suppose I didn't?”
  speech-on threatening that: |
    “{news}{dear},” {actor:say} softly. “Take that as a threat, by all means.”
    “Understand me,” {actor:say}, very distinctly. “{news}, and there's not a thing you can do about it.”
    “Before you cross me, remember that {news},” {actor:say}.
    “{news},” {actor:snarl}. “So tread very carefully.”

  speech-on pleading about: |
    “Please{dear}, think again about {text},” {actor:beg}. “It isn't too late.”
    “Only hear me out about {text},” {actor:plead}. “I'll never ask you for anything else.”
    “I've come to beg you about {text},” {actor:say}, “and I don't care who sees me do it.”
    “Is there nothing you can do about {text}{dear}?” {actor:ask}, close to tears. “Nothing at all?”
  speech-on pleading for: |
    “I'm begging you for {text}{dear},” {actor:say}. “On my knees, if you like.”
    “All I ask for is {text},” {actor:plead}. “Is that so much?”
    “{text}, please,” {actor:beg}. “Take anything else I have.”
    “I never thought I'd have to beg for {text},” {actor:say}, and {actor.their} voice cracks. “Please.”
  speech-on pleading to: |
    “Please{dear}, {aim},” {actor:beg}. “I'll never ask you for anything again.”
    “I'm begging you to {aim},” {actor:say}. “There's nobody else I can turn to.”
    “If you have any pity in you, {aim}!” {actor:cry}.
    “Say you'll {aim}{dear},” {actor:whisper}. “Please, just say you will.”
  speech-on pleading not-to: |
    “Please don't {aim}{dear},” {actor:beg}. “Anything but that.”
    “You mustn't {aim}, you mustn't!” {actor:cry}. “Oh, why won't you listen?”
    “Promise me you won't {aim},” {actor:whisper}. “Please. I need to hear you say it.”
    “I'll do whatever you want{dear},” {actor:plead}, “only don't {aim}.”
  speech-on pleading that: |
    “{news}{dear},” {actor:plead}. “You have to believe me.”
    “But {news}!” {actor:cry}. “Doesn't that count for anything?”
    “Please, please listen,” {actor:beg}. “{news}.”
    “{news},” {actor:say}, close to tears. “Have a heart.”

  speech-on evading about: |
    “{text}?” {actor:say}. “Now, who has been putting that into your head?”
    “There's really very little to say about {text}{dear},” {actor:say} quickly. “Have you eaten?”
    “We can go into {text} another time,” {actor:say}, “when I'm less busy.”
    “That depends what you mean by {text},” {actor:say}, and {+leave} it at that.
  speech-on evading object: |
    “Never mind {text}{dear},” {actor:say}. “Tell me about yourself.”
    “I'm coming to {text},” {actor:say}, “all in good time. Where was I?”
    “Must we bother with {text} just now?” {actor:ask}. “It's been such a long day.”
    “Ah, yes, {text},” {actor:say}. “Sorry, was that somebody calling me?”

  speech-on unknowing about: |
    “I don't know the first thing about {text}{dear},” {actor:say}. “I wish I did.”
    “{text}?” {actor:say} blankly. “You've lost me.”
    “Nobody ever told me anything about {text},” {actor:say}. “Should they have?”
    “You'll have to ask somebody else about {text}{dear},” {actor:say}. “I'd only be guessing.”
  speech-on unknowing that: |
    “I had no idea that {news}{dear},” {actor:say}. “None at all.”
    “{news}?” {actor:say} blankly. “That's the first I've heard of it.”
    “Nobody told me that {news},” {actor:say}. “Nobody tells me anything.”
    “How was I to know that {news}?” {actor:ask}.

  speech-on wanting object: |
    “I want {text}{dear},” {actor:say}. “It's as simple as that.”
    “Give me {text},” {actor:say}, “and I'll never want for anything again.”
    “I've set my heart on {text},” {actor:say}, “and I don't give up easily.”
    “What do I want{dear}?” {actor:say}. “{text}. Nothing else will do.”
  speech-on wanting for: |
    “Oh, what I'd give for {text}{dear},” {actor:sigh}.
    “I've been longing for {text} until I can think of nothing else,” {actor:say}.
    “If I had one wish, it would be for {text},” {actor:say} softly.
    “I'd walk a hundred miles for {text},” {actor:say}, “barefoot.”
  speech-on wanting to: |
    “All I want is to {aim}{dear},” {actor:say}. “I think about it day and night.”
    “I need to {aim},” {actor:say}, “and I can't wait much longer.”
    “If I could only {aim},” {actor:sigh}, “I'd be content.”
    “I mean to {aim}{dear},” {actor:say}, “one way or another.”
  speech-on wanting not-to: |
    “I don't want to {aim}{dear},” {actor:say}. “I really don't.”
    “The last thing I want is to {aim},” {actor:say}.
    “I'd give a great deal not to {aim},” {actor:sigh}.
    “Must I {aim}?” {actor:ask}. “Isn't there any other way?”
  speech-on wanting that: |
    “I only hope that {news}{dear},” {actor:say}. “Nothing else matters to me.”
    “Tell me that {news},” {actor:say}. “That's all I want to hear.”
    “I'd give anything to know that {news},” {actor:sigh}.
    “My one wish is that {news},” {actor:say} quietly.

  speech-on taunting about: |
    “Do tell us about {text}{dear},” {actor:jeer}. “We could all do with a laugh.”
    “Still sore about {text}?” {actor:ask}, grinning. “I would be.”
    “Everybody knows about {text},” {actor:say}. “They only keep a straight face until you've gone by.”
    “Oh dear, did I mention {text}?” {actor:say} sweetly. “How careless. Shall I do it again?”
  speech-on taunting for: |
    “Three cheers for {text}!” {actor:jeer}. “What, nobody?”
    “You'll be famous for {text}{dear},” {actor:say}. “Children will sing rude songs.”
    “Is there a prize for {text}?” {actor:ask}, smirking. “You must be so proud.”
    “I really must thank you for {text},” {actor:say}. “I haven't laughed so much in years.”
  speech-on taunting object: |
    “{text}!” {actor:hoot}. “Oh, stop, I can't breathe.”
    “Am I supposed to be impressed by {text}{dear}?” {actor:ask}.
    “Make way, everybody, for {text},” {actor:jeer}. “Try not to laugh.”
    “I was promised a challenge,” {actor:say}, “and what do I get? {text}.”
  speech-on taunting to: |
    “Go on{dear}, {aim},” {actor:jeer}. “I dare you.”
    “You, {aim}?” {actor:say}, and {+laugh}. “You haven't the nerve.”
    “Let's see you {aim}, then,” {actor:say}. “We're all waiting.”
    “A child could {aim}{dear},” {actor:say}. “Shall I go and find you one?”
  speech-on taunting that: |
    “{news}{dear},” {actor:jeer}, “and everybody knows it.”
    “Have you all heard?” {actor:call}, grinning. “{news}!”
    “{news},” {actor:say} sweetly. “Does that sting? I do hope so.”
    “Face it{dear}, {news},” {actor:sneer}. “What are you going to do, cry?”

  speech-on confessing about: |
    “I haven't been honest with you about {text}{dear},” {actor:say}. “I'd like to start now.”
    “You want the truth about {text}?” {actor:ask}. “I'm the one to blame.”
    “I've kept quiet about {text} for too long,” {actor:say}, “and it's making me ill.”
    “All right!” {actor:cry}. “I'll tell you about {text}, and my part in it all.”
  speech-on confessing object: |
    “I confess to {text}{dear},” {actor:say}. “Do what you like with me.”
    “You needn't look any further,” {actor:say} quietly. “I'm the one who must answer for {text}.”
    “Yes, I admit {text},” {actor:say}. “I'm too tired to go on hiding.”
    “I've had {text} on my conscience every day since,” {actor:whisper}.
  speech-on confessing that: |
    “{news}{dear},” {actor:say}. “There. Now you know.”
    “The truth is that {news},” {actor:admit}. “I should have told you at the start.”
    “All right, {news}!” {actor:cry}. “Is that what you wanted to hear?”
    “I've never said this to anybody,” {actor:whisper}. “{news}.”

  speech-on thanking for: |
    “Thank you for {text}{dear},” {actor:say}. “I shan't forget.”
    “How can I ever repay you for {text}?” {actor:ask}.
    “I'm not good at this,” {actor:mutter}, “but, well, thanks for {text}.”
    “Bless you for {text}{dear}!” {actor:cry}. “Not many would have taken the trouble.”
  speech-on thanking about: |
    “About {text}{dear},” {actor:say}. “I never thanked you properly, so I'm doing it now.”
    “You've been so good about {text},” {actor:say}. “I'm more grateful than I can say.”
    “I'm in your debt over {text},” {actor:say}, “and I pay my debts.”
    “Whenever I think of {text}, I'll think kindly of you,” {actor:say}. “Thank you.”
  speech-on thanking that: |
    “{news}{dear},” {actor:say}, “and I can't thank you enough.”
    “I'm so grateful that {news},” {actor:say}. “You can't know what it means to me.”
    “Thank goodness {news},” {actor:breathe}.
    “{news},” {actor:say}. “I shall be thankful for that as long as I live.”

  speech-on grieving about: |
    “I can't think about {text} without crying{dear},” {actor:say}, “and I can't think about anything else.”
    “Don't ask me about {text},” {actor:whisper}. “Not yet. I can't get the words out.”
    “They tell me I'll get over {text},” {actor:say}. “I don't want to.”
    “I wake up and for a moment I'm all right,” {actor:say}, “and then I remember about {text}.”
  speech-on grieving for: |
    “I've wept for {text} until I've no tears left{dear},” {actor:say}.
    “Somebody ought to mourn for {text},” {actor:say}, “and there seems to be only me.”
    “Oh, {text},” {actor:sob}. “Gone, and I never said goodbye.”
    “I shall grieve for {text} as long as I live,” {actor:say} quietly.
  speech-on grieving object: |
    “I miss {text}{dear},” {actor:say}. “Every hour of every day.”
    “What am I to do without {text}?” {actor:ask}, and {actor.their} voice breaks.
    “I never thought I'd lose {text},” {actor:whisper}. “I thought there was all the time in the world.”
    “Everything I look at reminds me of {text},” {actor:say}, weeping openly.
  speech-on grieving that: |
    “{news}{dear},” {actor:whisper}, “and I don't know how to bear it.”
    “{news},” {actor:sob}. “How can everything just go on as before?”
    “I keep telling myself that {news},” {actor:say}, “and it hurts as much every time.”
    “It breaks my heart that {news},” {actor:say}, and for a while {+say} nothing more.

  speech-on warning about: |
    “Beware of {text}{dear},” {actor:say}. “I wish somebody had said as much to me.”
    “Has nobody warned you about {text}?” {actor:ask}. “Then listen, because your life may depend on it.”
    “Don't take any chances with {text},” {actor:say}. “The last people who did were sorry.”
    “If you remember one thing I've told you{dear}, be careful of {text},” {actor:say}.
  speech-on warning to: |
    “If you know what's good for you{dear}, you'll {aim},” {actor:warn}.
    “{aim},” {actor:say} urgently. “You may not get a second warning.”
    “Whatever else you do, {aim},” {actor:say}. “I've seen what happens to those who don't.”
    “I'm telling you as a friend{dear},” {actor:say}. “{aim}, while you still can.”
  speech-on warning not-to: |
    “Whatever you do{dear}, don't {aim},” {actor:warn}.
    “You'll be tempted to {aim},” {actor:say}. “Don't. No good ever came of it.”
    “I wouldn't {aim} if I were you,” {actor:say} quietly. “Not if you want to grow old.”
    “You must never {aim}{dear},” {actor:say}. “Say it back to me, so I know you've heard.”
  speech-on warning that: |
    “Be careful{dear},” {actor:say}. “{news}.”
    “{news},” {actor:warn}. “Don't say nobody told you.”
    “Listen to me, there isn't long,” {actor:say}. “{news}, and you need to be ready.”
    “Before you go any further{dear}, you should know that {news},” {actor:say} gravely.

  speech-on bargaining about: |
    “I'm sure we can come to terms over {text}{dear},” {actor:say}. “What are you offering?”
    “I'll meet you halfway on {text},” {actor:say}, “and not an inch further.”
    “Let me have my way about {text},” {actor:say}, “and you can have yours about the rest.”
    “That's your best offer, for {text}?” {actor:ask}. “Try again, and try harder.”
  speech-on bargaining for: |
    “What will you take for {text}{dear}?” {actor:ask}. “And be sensible.”
    “That much, for {text}?” {actor:cry}. “Halve it, and we can start talking.”
    “A week's pay and one favour, in exchange for {text},” {actor:say}. “You won't do better.”
    “I'll pay fairly for {text}{dear},” {actor:say}, “half now and half when I'm satisfied.”
  speech-on bargaining object: |
    “You can have {text}{dear},” {actor:say}, “as soon as we've agreed a price.”
    “I've had two offers for {text} already,” {actor:say}. “Can you beat them?”
    “For {text}, a month's wages,” {actor:say}, “and I'm robbing myself.”
    “You want {text}, and I want paying,” {actor:say}. “I think we shall get along.”
  speech-on bargaining to: |
    “I'll {aim}{dear},” {actor:say}, “but not for nothing.”
    “What is it worth to you for me to {aim}?” {actor:ask}.
    “Pay me half now, and I'll {aim},” {actor:say}. “The rest when it's done.”
    “I'll {aim}, and you'll owe me a favour,” {actor:say}. “Do we have a bargain?”

  speech-on apologising about: |
    “I'm so sorry about {text}{dear},” {actor:say}. “Tell me how to put things right.”
    “About {text},” {actor:say} awkwardly. “I was in the wrong, and I know it.”
    “I feel dreadful about {text},” {actor:say}. “I've hardly slept.”
    “I owe you an apology over {text},” {actor:say}, “and I should have made it sooner.”
  speech-on apologising for: |
    “I'm sorry for {text}{dear},” {actor:say}. “You deserved better from me.”
    “Can you ever forgive me for {text}?” {actor:ask}, in a small voice.
    “There's no excuse for {text},” {actor:say}, “so I won't make one. I'm sorry.”
    “I apologise for {text},” {actor:say} stiffly. “You'll have no cause to complain again.”
  speech-on apologising that: |
    “I'm sorry that {news}{dear},” {actor:say}. “Truly I am.”
    “{news}, and it's my fault,” {actor:say}. “Please forgive me.”
    “I'm afraid {news},” {actor:say}. “I can only apologise.”
    “I know that {news},” {actor:say} wretchedly, “and I'd give anything to make it up to you.”

  speech-on accusing about: |
    “I accuse you of {text},” {actor:say}, loudly enough for everybody to hear.
    “You know all about {text}, don't you{dear}?” {actor:say}. “You've known from the start.”
    “You'll answer for {text},” {actor:say}. “Did you think nobody would work it out?”
    “Don't play the innocent with me!” {actor:cry}. “I know about {text}, and I know it was you.”
  speech-on accusing for: |
    “I blame you for {text}{dear},” {actor:say}. “You, and nobody else.”
    “We all know who's responsible for {text},” {actor:say}, “and I'm talking to them.”
    “I have you to thank for {text}, don't I?” {actor:say} bitterly.
    “Somebody has to answer for {text},” {actor:shout}, “and it's going to be you!”
  speech-on accusing object: |
    “It was {text}{dear},” {actor:say}. “I'd swear to that before anybody.”
    “If you want to know where the blame lies, look at {text},” {actor:say}.
    “I accuse {text}!” {actor:cry}. “There, somebody had to say it.”
    “Whichever way I follow this back, I come to {text},” {actor:say}. “That's no accident.”
  speech-on accusing that: |
    “{news}{dear},” {actor:say}. “Go on, deny it.”
    “I know perfectly well that {news},” {actor:say}, “and soon everybody else will.”
    “{news}!” {actor:shout}. “Did you think I wouldn't find out?”
    “I say that {news},” {actor:declare}, “and I'll say it in front of anybody you like.”

  speech-on comforting about: |
    “Don't torment yourself about {text}{dear},” {actor:say} gently. “You've done all that anybody could.”
    “I know about {text},” {actor:say}, “and you don't have to face any of this alone.”
    “Talk to me about {text}, or just sit,” {actor:say}. “I'm not going anywhere.”
    “Let me do the worrying about {text} for a while{dear},” {actor:say}. “You rest.”
  speech-on comforting that: |
    “Hush, now{dear},” {actor:say} softly. “{news}.”
    “{news},” {actor:say} gently. “Hold on to that.”
    “Listen to me,” {actor:say}. “{news}, and I wouldn't say so if it weren't true.”
    “Take a breath{dear}, and remember that {news},” {actor:murmur}.

  speech-on boasting about: |
    “You'll have heard about {text}, of course,” {actor:say}. “People will keep congratulating me.”
    “When it comes to {text}{dear}, there's nobody to touch me,” {actor:declare}.
    “I don't like to go on about {text},” {actor:say}, “but you may as well sit down.”
    “Who else round here can boast of {text}?” {actor:demand}. “Nobody, that's who!”
  speech-on boasting that: |
    “{news}{dear},” {actor:say} proudly. “How many people can say that?”
    “I'll have you know that {news},” {actor:declare}. “Ask anybody.”
    “{news}!” {actor:crow}. “And that's not the half of it.”
    “I'm not one to boast,” {actor:say}, good and loud, “but {news}.”

  speech-on dying about: |
    “Don't forget about {text}{dear},” {actor:whisper}, with the last of {actor.their} breath.
    “So it ends with {text},” {actor:murmur}, very faintly. “I did wonder.”
    “Come closer, I haven't long,” {actor:gasp}. “Tell them about {text}.”
    “Strange,” {actor:breathe}, fading. “At the very end, all I can think of is {text}.”
  speech-on dying that: |
    “Tell them that {news},” {actor:whisper}, with the last of {actor.their} breath.
    “Listen{dear}, I haven't long,” {actor:gasp}. “{news}.”
    “{news},” {actor:murmur}, very faintly. “I couldn't go without telling somebody.”
    “When I'm gone{dear}, remember that {news},” {actor:breathe}.

  speech-on lying about: |
    “I know nothing whatever about {text}{dear},” {actor:say}, a shade too quickly.
    “I've told you the whole truth about {text},” {actor:say} smoothly. “Why would I leave anything out?”
    “{text}?” {actor:say}, after the smallest pause. “There's a perfectly innocent explanation.”
    “Whatever you've heard about {text}, somebody has been making up stories,” {actor:say}, without blinking.
  speech-on lying that: |
    “{news}{dear},” {actor:say}, without a flicker. “I swear it.”
    “The simple truth is that {news},” {actor:say}, as if from memory.
    “{news},” {actor:say}, a shade too quickly. “Anybody will tell you the same.”
    “I give you my word that {news},” {actor:say} warmly. “Would I lie to you?”

  speech-on beseeching about: |
    “Please help me with {text}{dear},” {actor:say}. “I can't manage alone.”
    “I don't know what to do about {text},” {actor:say}. “You would know. Won't you help?”
    “I've been to everybody about {text}, and you're the last,” {actor:say}. “Please don't turn me away.”
    “It's about {text}{dear},” {actor:say}, out of breath. “I need your help, and I need it now.”
  speech-on beseeching for: |
    “I need help for {text}{dear},” {actor:say}, “and I've nowhere else to go.”
    “Please help,” {actor:beg}. “I wouldn't ask, except for {text}.”
    “Will nobody lift a finger for {text}?” {actor:cry}. “Will you?”
    “I've come to you for {text},” {actor:say}, “because they told me you help people.”
  speech-on beseeching to: |
    “Please help me {aim}{dear},” {actor:beg}. “I can't do it alone.”
    “I have to {aim}, and I don't know how,” {actor:say}. “Will you help me?”
    “With you beside me I could {aim},” {actor:say}. “Without you I haven't a hope.”
    “Won't somebody help me to {aim}?” {actor:cry}. “Please, anybody!”

  speech-on ordering about: |
    “Go and see about {text}{dear},” {actor:order}, “and report back to me.”
    “On the matter of {text}, you will do exactly as I say,” {actor:say}.
    “I'm making you responsible for {text},” {actor:say}. “No arguments.”
    “Deal with {text},” {actor:snap}. “Now, if you please.”
  speech-on ordering object: |
    “I want {text}{dear},” {actor:say}, “and be quick about it.”
    “{text}, at once!” {actor:call}. “Don't keep me waiting.”
    “You there,” {actor:say}. “See to {text}, and don't come back until you have.”
    “I'll have {text},” {actor:say}. “Now, please, while I'm still in a good temper.”
  speech-on ordering to: |
    “{aim}{dear},” {actor:say}. “That's an order.”
    “You will {aim},” {actor:say}, “and you will do it without arguing.”
    “Don't just stand there!” {actor:bark}. “{aim}!”
    “Your orders are to {aim},” {actor:say}. “Any questions? Good.”
  speech-on ordering not-to: |
    “You are not to {aim}{dear},” {actor:say}. “Is that clear?”
    “I forbid you to {aim},” {actor:say}, “and I expect to be obeyed.”
    “Do not {aim}!” {actor:bark}. “That's an order!”
    “On no account will you {aim},” {actor:say}, “whoever tells you otherwise.”
  speech-on ordering that: |
    “My orders are that {news},” {actor:say}. “See to it.”
    “I have decided that {news}{dear},” {actor:say}, “and there will be no discussion.”
    “Hear this, all of you,” {actor:call}. “It is my command that {news}.”
    “You will see to it that {news},” {actor:say}, “or you will answer to me.”

  speech-on frightened about: |
    “I'm so afraid of {text}{dear},” {actor:whisper}. “Please don't leave me on my own.”
    “Not {text},” {actor:say}, and {actor.their} voice climbs. “Oh, please, not {text}.”
    “Don't talk about {text}!” {actor:cry}. “Look at me, I can't stop shaking.”
    “I go cold all over at the thought of {text},” {actor:say}, barely aloud.
  speech-on frightened for: |
    “I'm terrified for {text}{dear},” {actor:whisper}. “I keep imagining the worst.”
    “What's going to become of {text}?” {actor:ask}, trembling.
    “If anything happens to {text},” {actor:begin}, and {+be} too frightened to finish.
    “Can't you see the danger to {text}?” {actor:cry}. “Do something, please!”
  speech-on frightened object: |
    “Nothing frightens me as much as {text}{dear},” {actor:whisper}.
    “I can't face {text},” {actor:say}, trembling. “Don't make me.”
    “I have nightmares about {text},” {actor:say}, “and I wake up screaming.”
    “Save me from {text}!” {actor:cry}. “Please, I'll do anything!”
  speech-on frightened to: |
    “I daren't {aim}{dear},” {actor:whisper}. “I just daren't.”
    “{aim}?” {actor:say}, and {actor.their} voice cracks. “No, no, don't make me.”
    “Every time I try to {aim}, I start shaking,” {actor:say}.
    “Call me a coward if you like,” {actor:say}. “I'm too frightened to {aim}.”
  speech-on frightened that: |
    “I'm so afraid that {news}{dear},” {actor:whisper}.
    “{news},” {actor:say}, shaking. “I know it, I can feel it.”
    “What if {news}?” {actor:cry}. “What do we do then?”
    “Tell me I'm wrong, please,” {actor:say}, barely aloud. “I think {news}.”

  speech-on complaining about: |
    “I am sick and tired of {text}{dear},” {actor:grumble}, “and I don't care who knows it.”
    “As if I hadn't enough to put up with,” {actor:mutter}, “without {text} on top.”
    “What did I ever do to deserve {text}?” {actor:demand}. “That's what I'd like to know.”
    “Don't get me started on {text}{dear},” {actor:say}. “I've complained and complained, and does anybody listen?”
  speech-on complaining that: |
    “{news}{dear},” {actor:grumble}, “and does anybody care? They do not.”
    “So {news},” {actor:mutter}. “Typical. Absolutely typical.”
    “{news}, and I'm expected to put up with it,” {actor:complain}.
    “It's really too bad that {news},” {actor:say} peevishly. “Somebody ought to do something.”

  speech-on raging about: |
    “I have had enough of {text}!” {actor:roar}. “Enough, do you hear me?”
    “Don't you dare talk to me about {text}{dear},” {actor:say}, shaking with fury.
    “{text}!” {actor:shout}. “Of all the things to be plagued with! I could scream!”
    “Every time I think of {text}, my blood boils,” {actor:snarl}.
  speech-on raging for: |
    “I will never forgive you for {text}!” {actor:shout}. “Never!”
    “Somebody is going to pay for {text}{dear},” {actor:say}, hoarse with rage.
    “Damn you for {text}!” {actor:roar}. “Get out of my sight!”
    “What possible excuse can there be for {text}?” {actor:demand}. “No, don't you dare answer!”
  speech-on raging object: |
    “Damn {text}!” {actor:roar}. “Damn the whole rotten business!”
    “A curse on {text},” {actor:spit}, “today and every day after.”
    “I wish I had never heard of {text}!” {actor:shout}.
    “I hate {text}{dear},” {actor:say}, shaking. “I never knew I could hate so much.”
  speech-on raging that: |
    “{news}!” {actor:roar}. “And you expect me to be calm?”
    “Do you mean to tell me that {news}?” {actor:shout}. “I will not stand for it!”
    “{news}{dear},” {actor:say}, very quietly, shaking with rage, “and somebody is going to answer for it.”
    “It is an outrage that {news}!” {actor:cry}. “An absolute outrage!”

  speech-on demanding about: |
    “I want the truth about {text}{dear},” {actor:say}, “and I want it now.”
    “What do you intend to do about {text}?” {actor:demand}. “Well? I'm waiting.”
    “I'm not leaving until I have an answer about {text},” {actor:say}.
    “You will tell me everything about {text},” {actor:say}, “and you will leave nothing out.”
  speech-on demanding object: |
    “I want {text}{dear},” {actor:say}, “and I am not asking.”
    “You will give me {text},” {actor:say}. “Today, and without any more argument.”
    “I demand {text}!” {actor:shout}. “I have every right!”
    “I came for {text},” {actor:say}, “and I shall stay right here until I get what I came for.”
  speech-on demanding to: |
    “I demand to {aim},” {actor:say}, “this instant.”
    “I have every right to {aim}{dear},” {actor:say}, “and you have none to stop me.”
    “You will let me {aim},” {actor:snap}, “or you will fetch somebody who can.”
    “I came here to {aim},” {actor:say} loudly, “and I will not be put off.”
  speech-on demanding that: |
    “I insist that {news}{dear},” {actor:say}, “and I won't hear another word.”
    “For the last time,” {actor:snap}, “I insist that {news}!”
    “My position is that {news},” {actor:say}, “and I shall not be moved from it.”
    “I must insist that {news},” {actor:say}, a good deal louder. “Have I made myself clear?”

  speech-on denying about: |
    “I had nothing to do with {text}{dear},” {actor:say}. “Nothing at all.”
    “There's not a word of truth in what they say about {text},” {actor:say}.
    “{text}?” {actor:cry}. “I don't know what you're talking about!”
    “You can't blame me for {text},” {actor:say}, “so you can stop trying.”
  speech-on denying object: |
    “I deny {text}{dear},” {actor:say}, “and you will never hear me say otherwise.”
    “{text}?” {actor:cry}. “Me? Never!”
    “Whoever told you about {text} was lying,” {actor:say} flatly.
    “You'll find nothing to connect me with {text},” {actor:say}, “because there's nothing to find.”
  speech-on denying that: |
    “It is not true that {news}{dear},” {actor:say}, “and you may tell everybody so.”
    “Who says {news}?” {actor:demand}. “Bring them here and I'll call them a liar.”
    “{news}?” {actor:say}. “Nonsense. Utter nonsense.”
    “I absolutely deny that {news},” {actor:say}. “You haven't a scrap of proof.”

  speech-on conceding about: |
    “You were right about {text}{dear},” {actor:say}, “and I was wrong.”
    “Have it your way about {text},” {actor:sigh}. “I've no fight left.”
    “I know when I'm beaten,” {actor:say}. “You'll hear no more from me about {text}.”
    “All right, all right!” {actor:cry}. “I give in over {text}.”
  speech-on conceding object: |
    “Take {text}, then{dear},” {actor:say} wearily. “You've won.”
    “I give up {text},” {actor:say}. “I hope you're satisfied.”
    “I can't fight you for {text} any longer,” {actor:say}. “It's over.”
    “You can have {text}!” {actor:cry}. “Only let that be the end of it.”
  speech-on conceding that: |
    “Very well{dear}, {news},” {actor:sigh}. “I can't argue any more.”
    “I grant you that {news},” {actor:say}, “though it chokes me to say so.”
    “{news},” {actor:say} at last. “You win.”
    “I didn't want to believe that {news},” {actor:say}, “but there it is.”

  speech-on defying about: |
    “I will never give way over {text}{dear},” {actor:say}. “Do your worst.”
    “You don't get to tell me what to do about {text},” {actor:say}.
    “I'm not sorry about {text}!” {actor:shout}. “And you can't make me say I am!”
    “If you want a fight over {text}, you can have one,” {actor:say} steadily.
  speech-on defying object: |
    “I am not afraid of {text}{dear},” {actor:say}. “Not any more.”
    “I will not bow to {text},” {actor:say}, “if I'm the only one left standing.”
    “To hell with {text}!” {actor:shout}. “I'll do as I please!”
    “It will take more than {text} to stop me,” {actor:say}.
  speech-on defying to: |
    “I defy you to {aim},” {actor:say}, and {+stand} {actor.their} ground.
    “Go ahead and {aim}{dear},” {actor:say}. “You'll get nothing out of me.”
    “{aim}, then!” {actor:shout}. “See if I give an inch!”
    “Just you try to {aim},” {actor:say} steadily. “I'll be waiting.”

  speech-on offering object: |
    “Can I offer you {text}{dear}?” {actor:ask}. “I'd be glad if you said yes.”
    “You look as if you could do with {text},” {actor:say}. “Go on, I insist.”
    “What would you say to {text}?” {actor:ask}. “I want nothing in return.”
    “You're welcome to {text}{dear},” {actor:say}. “You have only to say the word.”
  speech-on offering to: |
    “I could {aim}{dear}, if that would help,” {actor:offer}.
    “Let me {aim},” {actor:say}. “It's the least I can do.”
    “Would you like me to {aim}?” {actor:ask}. “It's no trouble.”
    “Somebody has to {aim},” {actor:say}, “and it may as well be me.”

  speech-on bribing about: |
    “Perhaps {text} would help you to see things my way{dear},” {actor:murmur}.
    “Let's talk about {text},” {actor:say} softly, “and about how generous I can be.”
    “I'm sure we can reach a private understanding over {text},” {actor:say}. “You wouldn't be the poorer.”
    “Nobody else need ever know about {text}{dear},” {actor:whisper}, “and you'd do very nicely out of it.”
  speech-on bribing for: |
    “I'd pay well for {text}{dear},” {actor:murmur}, “and nobody would hear of it from me.”
    “How much for {text}?” {actor:ask} softly. “Just between ourselves.”
    “A month's wages, in return for {text},” {actor:whisper}. “Who would it hurt?”
    “I know there are rules about {text},” {actor:say}, counting out money. “Tell me when to stop.”
  speech-on bribing to: |
    “There's money in it for you if you'll {aim}{dear},” {actor:murmur}.
    “What would it cost for you to {aim}?” {actor:ask} softly. “Don't be modest.”
    “All you have to do is {aim},” {actor:say}, “and you go home a good deal richer.”
    “{aim},” {actor:whisper}, “and I'll double whatever they're paying you.”
  speech-on bribing not-to: |
    “How much would you want not to {aim}{dear}?” {actor:ask} quietly.
    “You could {aim},” {actor:say}, “or you could be rich. Think it over.”
    “Don't {aim}, and I'll make it worth your while,” {actor:whisper}.
    “A month's wages, just for forgetting to {aim},” {actor:murmur}. “People forget things every day.”

  speech-on asking about: |
    “What can you tell me about {text}{dear}?” {actor:ask}.
    “I hope you don't mind my asking,” {actor:say}, “but what's all this about {text}?”
    “Tell me about {text},” {actor:say}. “Everything, even what seems unimportant.”
    “Have you heard anything about {text}{dear}?” {actor:ask}. “Anything at all?”
  speech-on asking for: |
    “Could I trouble you for {text}{dear}?” {actor:ask}.
    “I've come to ask for {text},” {actor:say}. “I was told you were the one to see.”
    “Is there any chance of {text}?” {actor:ask} hopefully.
    “I don't like asking{dear},” {actor:say}, “but I do need {text}.”
  speech-on asking to: |
    “Would you {aim}{dear}?” {actor:ask}. “I'd be very grateful.”
    “I have a favour to ask,” {actor:say}. “I need you to {aim}.”
    “I don't suppose you could {aim}?” {actor:ask} hopefully.
    “Be so good as to {aim}{dear},” {actor:say}, “if it's not too much trouble.”
  speech-on asking not-to: |
    “Please don't {aim}{dear},” {actor:say}. “I have my reasons.”
    “Could I ask you not to {aim}?” {actor:say}. “It would mean a lot to me.”
    “I'd take it as a kindness if you didn't {aim},” {actor:say}.
    “You won't {aim}, will you{dear}?” {actor:ask}. “As a favour to me?”
  speech-on asking that: |
    “All I ask is that {news}{dear},” {actor:say}.
    “Could you see to it that {news}?” {actor:ask}. “I'd be obliged.”
    “I have one request,” {actor:say}, “which is that {news}.”
    “Is it too much to ask that {news}?” {actor:say}.

  speech-on explaining about: |
    “Let me explain about {text}{dear},” {actor:say}. “Stop me if I go too fast.”
    “Most people have the wrong idea about {text},” {actor:say}. “Here's how things really stand.”
    “None of this will make sense until you know about {text},” {actor:say}, “so I'll start there.”
    “There are three things to know about {text},” {actor:say} patiently, “and I'll take them in order.”
  speech-on explaining object: |
    “I can explain {text}{dear},” {actor:say}, “if you'll let me get to the end.”
    “To understand {text}, you have to go back to the beginning,” {actor:say}. “So listen.”
    “There's no great mystery about {text},” {actor:say}. “I'll put it as simply as I can.”
    “You'll be wondering about {text},” {actor:say}. “I'll go one step at a time.”
  speech-on explaining that: |
    “You see{dear}, {news},” {actor:explain}. “Everything else follows from that.”
    “What you have to understand is that {news},” {actor:say} patiently.
    “It's quite simple,” {actor:say}. “{news}. Are you with me so far?”
    “{news},” {actor:say}, “and that's the long and the short of it.”

  speech-on pretending about: |
    “Oh, I'm not in the least bothered about {text}{dear},” {actor:say}, much too brightly.
    “{text}?” {actor:say}, with a laugh that wobbles. “I'd quite forgotten.”
    “There's no need for anybody to look into {text},” {actor:say} airily. “Everything is just as it should be.”
    “Such a fuss about {text}!” {actor:say}, smiling hard. “And all over nothing.”
  speech-on pretending to: |
    “I happen to {aim}{dear},” {actor:say}, a little too firmly. “Is that so hard to believe?”
    “Why would anybody pretend to {aim}?” {actor:ask}, all innocence.
    “Don't I seem to {aim}?” {actor:ask} brightly. “Well, there you are, then.”
    “It comes quite naturally to me to {aim},” {actor:say}, and {+check} whether you believe it.
  speech-on pretending not-to: |
    “Me, {aim}?” {actor:say}, all innocence. “Whatever gave you that idea?”
    “How could I possibly {aim}{dear}?” {actor:ask}, a little too lightly.
    “You seem to expect me to {aim},” {actor:say} blandly. “I can't think why.”
    “I happen not to {aim},” {actor:say}, with great carelessness. “Shall we talk of something else?”
  speech-on pretending that: |
    “{news}{dear},” {actor:say} brightly. “Why ever would you think otherwise?”
    “As you can see, {news},” {actor:say}, with a smile that takes some holding.
    “Oh, {news},” {actor:say}, and {+laugh} a little too long. “Really and truly.”
    “{news},” {actor:say} firmly, and then again, more quietly, “{news}.”

  speech-on rejoicing about: |
    “Have you heard about {text}{dear}?” {actor:cry}. “Isn't life wonderful?”
    “I'm so happy about {text} that I could dance,” {actor:say}, laughing.
    “{text}!” {actor:shout}. “Oh, this is the best day I've had in years!”
    “Every time I think of {text}, I start smiling again,” {actor:say}.
  speech-on rejoicing object: |
    “Here's to {text}!” {actor:cry}. “Come on, everybody, let me hear you!”
    “Three cheers for {text}!” {actor:shout}, and {+supply} all three.
    “Today we celebrate {text}{dear},” {actor:say}, beaming, “and tomorrow can look after itself.”
    “To think that I've lived to celebrate {text},” {actor:say}, laughing and crying at once.
  speech-on rejoicing to: |
    “How good it is to {aim}{dear}!” {actor:cry}.
    “I can't tell you how happy I am to {aim},” {actor:say}, beaming.
    “To {aim}, after all this time!” {actor:say}. “I could sing.”
    “I never thought I'd be lucky enough to {aim},” {actor:say}, and {+laugh} for joy.
  speech-on rejoicing that: |
    “{news}!” {actor:cry}. “Oh, tell everybody!”
    “Have you heard{dear}?” {actor:ask}, beaming. “{news}!”
    “{news},” {actor:say}, laughing. “I keep saying it, just to hear how it sounds.”
    “I'm so glad that {news},” {actor:say}. “I feel ten years younger.”

  speech-on worrying about: |
    “I can't stop worrying about {text}{dear},” {actor:say}. “Tell me I'm being silly.”
    “What are we going to do about {text}?” {actor:ask}, not for the first time.
    “I was awake half the night thinking about {text},” {actor:say}.
    “I have a bad feeling about {text},” {actor:murmur}, “and it's getting worse.”
  speech-on worrying for: |
    “I'm worried for {text}{dear},” {actor:say}. “So much could go wrong.”
    “You don't think anything could happen to {text}, do you?” {actor:ask}.
    “I shan't rest until I have good news of {text},” {actor:say}.
    “I can look after myself,” {actor:say}. “It's {text} that I lie awake over.”
  speech-on worrying that: |
    “What if {news}{dear}?” {actor:ask}. “Have you thought of that?”
    “I keep thinking that {news},” {actor:say}, “and I can't settle to anything.”
    “It worries me that {news},” {actor:say}. “Doesn't it worry you?”
    “I may be fretting over nothing,” {actor:murmur}, “but I'm afraid {news}.”

  speech-on doubting about: |
    “I have my doubts about {text}{dear},” {actor:say}, “and you haven't settled them.”
    “Are you quite sure about {text}?” {actor:ask}. “Because I'm not.”
    “What I've been told about {text} doesn't add up,” {actor:say} slowly.
    “{text}?” {actor:say}. “Hm. I'll need a lot more convincing.”
    “I don't trust {text}{dear},” {actor:say}, “and I've seldom been sorry for it.”
  speech-on doubting object: |
    “I wouldn't put much faith in {text}{dear},” {actor:say}.
    “You expect me to trust {text}?” {actor:ask}. “On what grounds?”
    “I'd like to believe in {text},” {actor:say}, “but I've been fooled before.”
    “Everybody else seems satisfied with {text},” {actor:say} slowly. “I am not.”
  speech-on doubting that: |
    “I very much doubt that {news}{dear},” {actor:say}.
    “{news}?” {actor:say}. “And what proof have you of that?”
    “You say that {news},” {actor:say} slowly. “I'd like to hear it from somebody else.”
    “Do you honestly believe that {news}?” {actor:ask}. “I can't, and I've tried.”

  speech-on flirting about: |
    “I could listen to you talk about {text} all night{dear},” {actor:murmur}.
    “You must tell me more about {text},” {actor:say}, smiling. “Somewhere quieter, perhaps.”
    “I only brought up {text} to keep you here a little longer,” {actor:admit}.
    “I'm trying to think about {text}{dear},” {actor:say}, “and you're making it very difficult, looking like that.”

  speech-on praising about: |
    “I can't say enough good things about {text}{dear},” {actor:say}.
    “You have every right to be proud of {text},” {actor:say} warmly.
    “I'm not easily impressed,” {actor:say}, “but I am impressed by {text}.”
    “I shall be telling everybody about {text}!” {actor:cry}. “Marvellous, simply marvellous.”
  speech-on praising for: |
    “You deserve great credit for {text}{dear},” {actor:say}, “and I'll see that you get it.”
    “Well done for {text},” {actor:say}. “Not one in a hundred would have managed.”
    “I do admire you for {text},” {actor:say}. “I wanted you to know.”
    “They ought to put up a statue to you for {text}!” {actor:cry}.
  speech-on praising object: |
    “I've never known anything to equal {text}{dear},” {actor:say}, “and I'm hard to please.”
    “Ah, {text}!” {actor:sigh}. “You could go a long way and not find better.”
    “I have nothing but praise for {text},” {actor:say} warmly.
    “I won't hear a word against {text},” {actor:declare}. “Splendid, in every way.”

  speech-on insulting about: |
    “I'd keep quiet about {text} if I were you{dear},” {actor:sneer}. “People think little enough of you already.”
    “I thought you a fool even before I knew about {text},” {actor:say}.
    “{text},” {actor:say}, with disgust. “Yes, that's just about your level.”
    “What would a lump like you know about {text}?” {actor:ask}.
  speech-on insulting for: |
    “I despise you for {text}{dear},” {actor:say}, “and I didn't think much of you before.”
    “Only an idiot would want to be known for {text},” {actor:sneer}. “So it suits you.”
    “Is there any excuse for {text},” {actor:ask}, “or were you simply born stupid?”
    “I'd spit on you for {text},” {actor:say}, “but it would be a waste of spit.”
  speech-on insulting object: |
    “I've scraped better things than {text} off my heel{dear},” {actor:say}.
    “{text}?” {actor:sneer}. “A disgrace. An utter, stinking disgrace.”
    “I wouldn't wish {text} on a dog,” {actor:say}.
    “I've tried to think of one good thing to say about {text},” {actor:say}, “and I've given up.”

  speech-on remembering about: |
    “I was just thinking about {text}{dear},” {actor:say} softly. “How it all comes back.”
    “Did I ever tell you about {text}?” {actor:ask}. “It seems like another life now.”
    “Wait, I do remember something about {text},” {actor:say}. “Give me a moment.”
    “I've forgotten so much,” {actor:murmur}, “but not one thing about {text}.”
  speech-on remembering object: |
    “I remember {text} as clearly as yesterday{dear},” {actor:say}.
    “Ah, {text},” {actor:sigh}. “I was a different person in those days.”
    “I have only to shut my eyes to remember {text},” {actor:say} softly. “Every detail.”
    “You don't forget {text},” {actor:say}, “not if you live to be a hundred.”
  speech-on remembering that: |
    “Wait{dear}, I've just remembered,” {actor:say}. “{news}.”
    “{news},” {actor:say} slowly. “How could I have forgotten that?”
    “One thing I do recall is that {news},” {actor:say}. “I'm certain of it.”
    “Of course!” {actor:cry}. “{news}! It's all coming back to me.”

  speech-on promising about: |
    “You have my word about {text}{dear},” {actor:say}, “and I don't give it lightly.”
    “Leave {text} to me,” {actor:say}. “I won't let you down.”
    “I'll do what's right about {text},” {actor:promise}, “whatever it costs me.”
    “You need never worry about {text} again,” {actor:say}. “I swear it.”
  speech-on promising object: |
    “You shall have {text}{dear},” {actor:say}. “I give you my word.”
    “I promise you {text},” {actor:say}, “and anybody here may hold me to that.”
    “You can count on {text},” {actor:say}. “Have I ever failed you?”
    “{text}, as sure as I stand here,” {actor:say}. “That's a promise.”
  speech-on promising to: |
    “I will {aim}{dear},” {actor:say}. “You have my word.”
    “I swear to {aim},” {actor:say}, “if it's the last thing I do.”
    “I said I'd {aim}, and I shall,” {actor:say}. “I keep my promises.”
    “You can trust me to {aim}{dear},” {actor:promise}, “come what may.”
  speech-on promising not-to: |
    “I won't {aim}{dear},” {actor:say}. “I promise.”
    “Nothing will ever make me {aim},” {actor:say}. “I swear it.”
    “You have my word that I shall not {aim},” {actor:say} solemnly.
    “If I should ever {aim},” {actor:say}, “may I never have another day's luck.”
  speech-on promising that: |
    “{news}{dear},” {actor:say}. “I promise you.”
    “You have my solemn word that {news},” {actor:say}.
    “I swear, by all I hold dear, that {news},” {actor:declare}.
    “{news},” {actor:say} steadily, “and I'll stake my life on it.”

  speech-on inviting for: |
    “Will you join me for {text}{dear}?” {actor:ask}. “I'd be glad of the company.”
    “You must stay for {text},” {actor:say}. “I won't hear of your going.”
    “Come along for {text},” {actor:say}, “and bring anybody you like.”
    “I should be honoured if you would come for {text},” {actor:say}.
  speech-on inviting to: |
    “Won't you {aim}{dear}?” {actor:ask}. “I'd like it very much.”
    “You're most welcome to {aim},” {actor:say} warmly.
    “Do {aim},” {actor:say}. “I shall be so disappointed if you don't.”
    “How would you like to {aim}{dear}?” {actor:ask}. “Go on, say yes.”

  speech-on hurrying about: |
    “Hurry up with {text}{dear}!” {actor:call}. “We haven't got all day.”
    “How much longer are you going to be over {text}?” {actor:demand}.
    “Be quick about {text},” {actor:urge}. “Every moment counts.”
    “We've lost enough time over {text} already,” {actor:snap}. “Come on!”
  speech-on hurrying to: |
    “Quickly{dear}, {aim}!” {actor:cry}. “There's no time to lose.”
    “If we're going to {aim}, it has to be now,” {actor:say}.
    “Hurry up and {aim}!” {actor:snap}. “What are you waiting for?”
    “There's just time to {aim}{dear},” {actor:pant}, “if nobody stops to argue.”

  speech-on rallying/encouraging about: |
    “Are we going to be beaten by {text}?” {actor:shout}. “We are not!”
    “Think of {text}{dear},” {actor:urge}, “and give it everything you have left.”
    “Don't lose heart over {text},” {actor:call}. “We've come through worse together!”
    “One day they'll ask you about {text},” {actor:cry}, “and you'll say, I was there!”
  speech-on rallying/encouraging for: |
    “For {text}!” {actor:roar}. “With me, all of you!”
    “Who will stand with me for {text}?” {actor:cry}. “Let me hear you!”
    “One more effort{dear},” {actor:urge}. “One more, for {text}.”
    “If you ever cared for {text},” {actor:shout}, “now is the time to show it!”
  speech-on rallying/encouraging to: |
    “Now is the time to {aim}!” {actor:roar}. “Who's with me?”
    “You can {aim}{dear},” {actor:say}. “I know you can.”
    “They say we haven't the courage to {aim},” {actor:shout}. “Let's prove them wrong!”
    “Come on!” {actor:cry}. “{aim}, and give it all you've got!”
  speech-on rallying/encouraging not-to: |
    “Don't {aim}!” {actor:roar}. “Not now, after all we've been through!”
    “You didn't come this far to {aim}{dear},” {actor:say}. “Chin up.”
    “Are we going to {aim}?” {actor:shout}. “Never!”
    “Let others {aim},” {actor:cry}. “You're made of better stuff!”
  speech-on rallying/encouraging that: |
    “Take heart, all of you!” {actor:shout}. “{news}!”
    “{news},” {actor:cry}, “so up you get, and follow me!”
    “Remember that {news}{dear},” {actor:say}, “and hold your head up.”
    “{news}!” {actor:roar}. “Now, who's with me?”

  speech-on retorting about: |
    “You're a fine one to talk about {text}{dear},” {actor:retort}.
    “When I want your views on {text}, I'll ask for them,” {actor:snap}.
    “And what would you know about {text}?” {actor:demand}. “Take your time.”
    “Oh, we're bringing up {text}, are we?” {actor:say}. “Then I have a list of my own.”
  speech-on retorting that: |
    “That's all very well{dear},” {actor:retort}, “but {news}.”
    “In case you hadn't noticed, {news},” {actor:snap}.
    “{news},” {actor:reply} at once. “Have you a clever answer for that?”
    “Say what you like,” {actor:say}. “{news}, and you know it.”

  speech-on catching about: |
    “And what's all this about {text}{dear}?” {actor:ask}, from just behind you.
    “Caught in the act!” {actor:cry}. “Now let's hear you explain {text}.”
    “I suppose you have a good reason for {text},” {actor:say}. “I've been standing here some time.”
    “So I was right about {text},” {actor:say}. “Stay exactly where you are.”
  speech-on catching object: |
    “Well, well, {text},” {actor:say}. “I thought I'd catch somebody if I waited.”
    “Aha!” {actor:cry}. “{text}, right under my nose!”
    “I turn my back for one moment, and what do I find?” {actor:demand}. “{text}!”
    “{text}, eh?” {actor:say}, from the shadows. “Don't trouble to run. I've seen enough.”

  speech-on despairing about: |
    “There's nothing to be done about {text}{dear},” {actor:say} dully. “There never was.”
    “I've given up hoping about {text},” {actor:say}. “It hurts less.”
    “What's the use of talking about {text}?” {actor:cry}. “It's all too late!”
    “I could have borne the rest,” {actor:whisper}, “but I can see no way past {text}.”
  speech-on despairing that: |
    “{news}{dear},” {actor:say} dully. “So that's the end of that.”
    “Don't you understand?” {actor:cry}. “{news}! There's no hope left!”
    “{news},” {actor:whisper}, “and nothing we do will make any difference.”
    “What's the use of going on, when {news}?” {actor:ask}.

  speech-on surprised about: |
    “{text}?” {actor:gasp}. “Well, I never!”
    “The last thing I expected was {text}{dear},” {actor:say}. “Give me a moment.”
    “Did you know about {text}?” {actor:ask}, astonished. “Am I the only one who didn't?”
    “I can't get over {text},” {actor:say}. “Never in a hundred guesses!”
  speech-on surprised to: |
    “I never expected to {aim}{dear}!” {actor:cry}.
    “Well, this is a shock,” {actor:say}. “I didn't get up this morning thinking I'd {aim}.”
    “To {aim}, today of all days!” {actor:gasp}. “Who would have thought it?”
    “If you'd told me yesterday that I would {aim}, I'd have laughed at you,” {actor:say}.
  speech-on surprised that: |
    “{news}?” {actor:gasp}. “Are you sure?”
    “Wait{dear}, wait,” {actor:say}. “Do you mean to say that {news}?”
    “So {news}!” {actor:cry}. “Well, you could knock me down with a feather.”
    “I would never have guessed that {news},” {actor:say}, quite dazed.

  speech-on drunk about: |
    “I'll tell you about {text}{dear},” {actor:slur}. “No, listen. Listen. What was I telling you about?”
    “Here's to {text}!” {actor:bellow}, and {+hiccup}. “Or have we done that one?”
    “Nobody understands about {text},” {actor:mumble}, getting tearful. “Only me. And you. You're lovely.”
    “I'm not drunk,” {actor:say}, with enormous care. “I just have very strong feelings about {text}.”
  speech-on drunk that: |
    “{news}{dear},” {actor:slur}, “and I'd say the same sober.”
    “Shh, shh, it's a secret,” {actor:say}, at the top of {actor.their} voice. “{news}!”
    “The thing is,” {actor:say}, and {+hiccup}, “the thing is, {news}.”
    “{news}!” {actor:bellow}, swaying. “And I'll fight anybody who says different!”

  speech-on hurt about: |
    “Don't ask me about {text}{dear},” {actor:say}, wincing. “It hurts too much to talk.”
    “I didn't know anything could hurt like {text},” {actor:whisper}.
    “I'd be all right,” {actor:say}, through {actor.their} teeth, “if it weren't for {text}.”
    “Oh, {text},” {actor:groan}. “I shan't get over this in a hurry.”
  speech-on hurt that: |
    “{news}{dear},” {actor:say}, “and it hurts more than I can tell you.”
    “{news},” {actor:say}, in a tight voice. “No, leave me be a moment.”
    “Do you know what it feels like, knowing that {news}?” {actor:ask}, wincing.
    “I'm trying not to make a fuss,” {actor:say} unsteadily, “but {news}.”

  speech-on calling for: |
    “Somebody fetch {text}!” {actor:shout}. “Quickly!”
    “I need {text} here, now!” {actor:call}. “Can anybody hear me?”
    “{text}!” {actor:cry}, and then again, louder, “{text}!”
    “How long must I shout for {text}?” {actor:bellow}. “Is everybody asleep?”
  speech-on calling object: |
    “{text}!” {actor:call}. “Where have you got to?”
    “Has anybody seen {text}?” {actor:shout}. “Anybody at all?”
    “I want {text}!” {actor:bellow}. “Here, this instant!”
    “Pass the word for {text}!” {actor:call}. “And hurry!”
  speech-on calling to: |
    “You there!” {actor:shout}. “{aim}!”
    “{aim}{dear}!” {actor:call}. “Can you hear me? {aim}!”
    “For pity's sake, {aim}!” {actor:yell}.
    “Hey!” {actor:bellow}. “I need you to {aim}, right now!”
  speech-on calling not-to: |
    “Wait!” {actor:shout}. “Don't {aim}!”
    “Don't {aim}{dear}!” {actor:call}. “Do you hear me? Don't!”
    “No, no, no!” {actor:yell}. “You mustn't {aim}!”
    “You there!” {actor:bellow}. “Don't you dare {aim}!”
  speech-on calling that: |
    “{news}!” {actor:shout}. “Pass it on!”
    “Can you hear me{dear}?” {actor:call}. “{news}!”
    “Everybody, listen!” {actor:yell}. “{news}!”
    “{news}!” {actor:cry}, and then again, louder, “{news}!”

  speech-on hinting about: |
    “In your place{dear}, I'd give some thought to {text},” {actor:murmur}. “I say no more than that.”
    “Odd that nobody has mentioned {text} to you,” {actor:remark}. “Very odd.”
    “I'm not allowed to talk about {text},” {actor:say}. “You might wonder why.”
    “Have you asked anybody about {text}?” {actor:ask} idly. “No reason. I only wondered.”
  speech-on hinting that: |
    “I'm not saying that {news}{dear},” {actor:murmur}. “I'm being very careful not to say it.”
    “Has it never crossed your mind that {news}?” {actor:ask} idly.
    “Somebody who kept their eyes open might get the idea that {news},” {actor:remark}.
    “If you were to guess that {news},” {actor:say} softly, “I shouldn't argue.”

  speech-on gossiping about: |
    “Have you heard about {text}{dear}?” {actor:whisper}. “Oh, come closer, you'll enjoy this.”
    “The things they're saying about {text}!” {actor:say}, delighted. “And I believe every one.”
    “I promised not to breathe a word about {text},” {actor:confide}, “so you mustn't either.”
    “I'm not one to talk,” {actor:say}, “but we haven't been told the half about {text}.”
  speech-on gossiping that: |
    “You didn't hear it from me{dear},” {actor:whisper}, “but {news}.”
    “They're saying that {news},” {actor:confide}. “Well, I can't say I'm surprised.”
    “{news}!” {actor:say}, with relish. “I had it from somebody who would know.”
    “It's all over the place that {news},” {actor:say}. “Don't tell me you hadn't heard!”

  speech-on scolding about: |
    “How many times have I spoken to you about {text}{dear}?” {actor:demand}.
    “I want a word with you about {text},” {actor:say} sternly, “and you won't enjoy it.”
    “I'm disappointed in you over {text},” {actor:say}. “You know better.”
    “{text}, indeed!” {actor:snap}. “What have you got to say for yourself?”
  speech-on scolding for: |
    “You should be ashamed of yourself for {text}{dear},” {actor:say}.
    “There is no excuse for {text},” {actor:snap}, “so don't go looking for one.”
    “{text}!” {actor:cry}. “Is that how you were brought up?”
    “You will apologise for {text},” {actor:say} sternly, “and you will sound as if you mean it.”
  speech-on scolding to: |
    “How many times must I tell you to {aim}{dear}?” {actor:demand}.
    “Would it kill you to {aim}?” {actor:snap}. “Just once?”
    “You're quite old enough to {aim} without being told,” {actor:say}.
    “{aim}{dear},” {actor:say} sharply, “and don't make that face at me.”
  speech-on scolding not-to: |
    “Haven't I told you not to {aim}{dear}?” {actor:demand}.
    “You know perfectly well that you're not to {aim},” {actor:snap}.
    “Decent people do not {aim},” {actor:say} severely. “I'm surprised at you.”
    “Don't you ever {aim} again,” {actor:say}. “Do you hear me?”
  speech-on scolding that: |
    “{news}{dear},” {actor:say} sternly, “and it simply isn't good enough.”
    “Do you realise that {news}?” {actor:demand}. “Well, what have you to say?”
    “{news}!” {actor:snap}. “You ought to be ashamed.”
    “I shouldn't have to point out that {news},” {actor:say}. “I expected better.”

  speech-on gloating about: |
    “You never guessed about {text}, did you{dear}?” {actor:say}. “I was ahead of you the whole way.”
    “I'm especially pleased about {text},” {actor:purr}. “Do let me enjoy your face a moment.”
    “{text}!” {actor:crow}. “Just as I planned, from first to last!”
    “Think about {text}{dear},” {actor:say}, smiling, “whenever you wonder which of us won.”
  speech-on gloating that: |
    “{news}{dear},” {actor:purr}, “and there's nothing whatever you can do about it.”
    “{news}!” {actor:crow}. “Oh, I've waited so long to say that.”
    “Hadn't you realised?” {actor:ask}, smiling. “{news}. Just as I intended.”
    “The best of it is that {news},” {actor:say}. “Go on, tell me how clever I am.”
  speech justifying unsorted: |
    “Somebody had to do it{dear},” {actor:say}. “Everybody else stood about hoping, and I was the one who acted.”
    “I did what was needed, and I took no pleasure in it,” {actor:say}. “You'd have done the same, if you'd seen what was coming.”
    “I asked for help first. I asked for years,” {actor:say}. “Where were all you good people then?”
    “A little harm now, or a great deal later,” {actor:say}. “That was the choice, and I'd make it again.”
    “I gave everything I had, and got nothing for it,” {actor:say}. “I only took what I was owed.”
    “All I ever wanted was to {aim},” {actor:say}. “Show me another way, and I'll say I was wrong.”
  speech-on justifying/explaining/confessing why: |
    “You want to know why {news}?” {actor:say}. “Because I was frightened, and it was the only thing I could think of.”
    “Why {news}? Because nobody else would{dear},” {actor:say}, “and it wouldn't wait.”
    “I'll tell you why {news},” {actor:say}. “I made a promise, and I couldn't see another way to keep it.”
    “I've asked myself why {news},” {actor:say}. “I thought it would stop things getting worse. I really did.”
  speech-on justifying object/about: |
    “Say what you like about {text},” {actor:say}. “It was that or lose everything, and I chose.”
    “I won't apologise for {text}{dear},” {actor:say}. “People are safe today who wouldn't have been.”
    “You think I wanted {text}?” {actor:say}. “I tried every other way first.”
  speech-on asking/demanding/worrying/doubting wh: |
    “Just tell me {text}{dear},” {actor:say}. “That's all I want to know.”
    “I'd like to know {text},” {actor:say}, “and I'd like the truth.”
    “Nobody will tell me {text},” {actor:say}. “Will you?”
  speech-on unknowing/denying/lying/evading wh/why: |
    “I've no idea {text}{dear},” {actor:say}. “Nobody tells me anything.”
    “How should I know {text}?” {actor:say}. “You're asking the wrong person.”
    “I couldn't tell you {text} if my life depended on it,” {actor:say}.
  speech excusing unsorted: |
    “It was like that when I got here{dear},” {actor:say}. “I only touched it to see how bad it was.”
    “Nobody told me!” {actor:say}. “If somebody had only said, it would all have been different.”
    “I was just about to see to it,” {actor:say}, “and then one thing happened, and then another.”
    “I haven't been well{dear},” {actor:say}, “and I've had nobody to help me.”
  speech recounting unsorted: |
    “I heard it before I saw anything{dear},” {actor:say}. “A crash, and then somebody running. By the time I got there, it was over.”
    “There were two voices, and one was begging,” {actor:say}. “Then there was only one. I stayed where I was, and I'm not proud of it.”
    “Everything was just as usual, and then it all went quiet,” {actor:say}. “I looked round, and somebody was walking away, not even hurrying.”
    “It was so quick,” {actor:say}. “I only turned my back for a minute. When I looked again, it was as you found it.”
    “I saw a shape, that's all, carrying something heavy,” {actor:say}. “It knew its way about. That's what I can't forget.”
  speech directing unsorted: |
    “Straight on as far as you can go, then left{dear},” {actor:say}. “If you start going down, you've missed it.”
    “Back the way you came, and take the second turning,” {actor:say}. “It doesn't look like much, but that's it.”
    {actor:point}. “That way, and keep to the right. You'll think you've gone wrong, and then you'll be there.”
    “It's no distance{dear},” {actor:say}. “Bear left, then left again, and don't take the short cut.”
  speech rallying unsorted: |
    “Come on, then!” {actor:roar}. “All of you, or one at a time!”
    “No quarter!” {actor:bellow}. “Not one of them leaves!”
    “For everything you took from us!” {actor:scream}.
    “With me!” {actor:cry}. “With me, and don't stop for anything!”
    “Here I stand!” {actor:shout}. “Come and move me!”
  speech rallying uncanny: |
    “Mine!” {actor:howl}. “All of you, mine!”
    “Down!” {actor:roar}, in several voices at once. “Down, with the others!”
    {actor:let} out a shriek that you feel in your teeth, and there is one word in it: “Stay!”
  speech alarming unsorted: |
    “Look out!” {actor:scream}. “Behind you!”
    “Get down!” {actor:yell}. “Get down, now!”
    “Run!” {actor:shout}. “Leave it, leave everything, just run!”
    “Get back!” {actor:cry}. “Get away from there!”
    “It's coming!” {actor:scream}. “Move, move!”
  speech-on alarming about/object: |
    “Look out!” {actor:scream}. “{text}! Get clear!”
    “{text}!” {actor:yell}. “Move, move, move!”
  speech-on alarming that: |
    “{news}!” {actor:scream}. “Run!”
    “Look out!” {actor:yell}. “{news}!”
  speech-on alarming to: |
    “{aim}!” {actor:scream}. “Now, now!”
    “Quick!” {actor:yell}. “{aim}, or you're dead!”
  speech-on alarming not-to: |
    “No!” {actor:scream}. “Don't {aim}!”
    “Stop!” {actor:yell}. “Whatever you do, don't {aim}!”
  speech avenging unsorted: |
    “This isn't over,” {actor:say}. “I have a long memory, and now I have nothing else to do.”
    “Enjoy it while you can,” {actor:say}. “One day you'll have something you can't bear to lose, and I'll be there.”
    “I know your names,” {actor:say}. “I'll say them every night until I've crossed off the last.”
    “You'll pay for this!” {actor:shout}. “If it takes the rest of my life, you'll pay!”
  speech cornered unsorted: |
    “Stay back,” {actor:say}, looking for a way out. “I mean it. You don't know what I'll do.”
    “Now, wait. Wait,” {actor:say}, with both hands raised. “There's still a way for all of us to walk away from this.”
    “All right, you've got me,” {actor:say}. “But I'm not the one you want, and I can tell you who is.”
    “You think it ends with me?” {actor:say}, breathing hard. “I'm the only thing that's been holding it back.”
  speech stalling unsorted: |
    “Before you go{dear}, there was one other thing,” {actor:say}. “Now, what was it? Give me a moment.”
    “Would you go through that once more?” {actor:ask}. “Slowly, from the beginning. I want to be sure I have it.”
    “There's no hurry, is there?” {actor:say}, glancing past you. “You haven't told me a thing about yourselves.”
    “Yes, of course, directly,” {actor:say}, and {+begin} a slow search of every pocket.
  speech blaming unsorted: |
    “Don't look at me,” {actor:say}. “I only did as I was told.”
    “None of this was my idea{dear},” {actor:say}. “I said at the time that it would end badly.”
    “If other people had done their jobs,” {actor:say}, “we wouldn't be standing here.”
  speech-on blaming object: |
    “If you want somebody to blame, try {text},” {actor:say}. “I had nothing to do with it.”
    “It was {text}{dear}, from first to last,” {actor:say}. “I said so at the time.”
    “We'd none of us be in this mess but for {text},” {actor:say} bitterly.
  speech vouching unsorted: |
    “You've got the wrong person{dear},” {actor:say}. “I'd stake my own name on it.”
    “You'll have to go through me first,” {actor:say}, and {+do} not move.
    “I've known good people and bad,” {actor:say}, “and that is one of the good ones.”
  speech-on vouching object/for: |
    “I won't hear a word against {text},” {actor:say}. “Not from you, and not from anybody.”
    “You leave {text} out of this{dear},” {actor:say}. “If you have a quarrel, have it with me.”
    “I'll answer for {text},” {actor:say}. “If I'm wrong, you know where to find me.”
  speech forgiving unsorted: |
    “It's done{dear}, and I'm tired of carrying it,” {actor:say}. “Let's say no more.”
    “I was angry for a long while,” {actor:say}. “I went to look for it just now, and it had gone.”
    “You were frightened. So was I,” {actor:say}. “Come here.”
    “I shan't forget it,” {actor:say}, “but I forgive you. Don't make me do it twice.”
  speech recruiting unsorted: |
    “I could use people like you{dear},” {actor:say}. “The pay is fair, and you'd be on the side that's going to win.”
    “We want the same thing, you and I,” {actor:say}. “Why should we do it twice, and badly?”
    “Who else has ever offered you what you're worth?” {actor:ask}. “Come in with me, and see.”
    “Help me to {aim},” {actor:say}, “and you can name your share.”
  speech-on recruiting to: |
    “All you have to do is {aim}{dear},” {actor:say}. “You'll thank me afterwards.”
    “Think what you stand to gain if you {aim},” {actor:say}. “Now think what you lose if you don't.”
    “You know you're going to {aim} in the end,” {actor:say}. “Why not now, while it still does some good?”
  speech betrayed unsorted: |
    “You knew,” {actor:say} slowly. “All that time, you knew, and you let me go on.”
    “I believed every word,” {actor:say}. “What a fool I must have looked.”
    “No. No, we had an agreement,” {actor:say}, and then, more quietly, “We never did, did we?”
    “I'd have given it to you,” {actor:say}. “That's what I can't get past. You only had to ask.”
  speech betraying unsorted: |
    “I'm sorry{dear},” {actor:say}, stepping away from you. “They asked me first.”
    “I did like you,” {actor:say}. “That part was true. It just wasn't enough.”
    “Did you never wonder why I was so helpful?” {actor:ask}. “Stay where you are, please.”
  speech musing unsorted: |
    “It doesn't add up,” {actor:mutter}. “However I go at it, there's one left over.”
    “One more day,” {actor:murmur}. “Just get through one more day.”
    “Should have left when I had the chance,” {actor:mutter}.
    “All I wanted was to {aim},” {actor:mutter}. “Was that so much?”
  speech sarcastic unsorted: |
    “Oh, well done{dear},” {actor:say}. “I can't think how we managed before you came.”
    “What a good plan,” {actor:say}. “Did it take all of you?”
    “No, do go on,” {actor:say}. “I had nothing to do today but this.”
    “Marvellous,” {actor:say} flatly. “I was just thinking that things were going too well.”
  speech loving unsorted: |
    “I had a speech ready, and it's gone,” {actor:say}. “I love you. That was most of it.”
    “Every good thing that happens, I want to tell you first,” {actor:say}. “I'd like to go on doing that for the rest of my life.”
    “You needn't answer,” {actor:say}. “But it's you, and it has been for a long time.”
  speech summoning-help unsorted: |
    “Help!” {actor:shout}. “Somebody, anybody! Over here!”
    “Here, quickly!” {actor:yell}. “Bring everybody you can find!”
    “Can anybody hear me?” {actor:cry}. “I need help, and I need it now!”
  speech halting unsorted: |
    “Stop there,” {actor:call}. “Names and business, and keep your hands where I can see them.”
    “That's far enough,” {actor:say}. “Who are you, and who said you could come this way?”
    “Stand still!” {actor:shout}. “I shan't ask twice.”
  speech arresting unsorted: |
    “You're coming with me,” {actor:say}. “You can walk, or you can be carried.”
    “You are under arrest,” {actor:say}. “Save the explanation. You'll have plenty of time to polish it.”
    “Hands out in front, please,” {actor:say}. “Let's not make it any worse than it is.”
  speech duelling unsorted: |
    “You and I, and nobody else,” {actor:say}. “Name the time, and bring somebody to carry you home.”
    “You will take that back,” {actor:say}, “or you will meet me at dawn.”
    “Choose your weapon,” {actor:say}. “It's all one to me which you lose with.”
  speech sacrificing unsorted: |
    “Go on{dear}. I'll hold them as long as I can,” {actor:say}. “Don't waste it.”
    “One of us has to stay, and I'm the slowest,” {actor:say}. “Don't argue. There isn't time.”
    “I'll be right behind you,” {actor:say}, and you both know better.
  speech hushing unsorted: |
    “Not a sound,” {actor:breathe}. “Listen. There it is again.”
    “Keep your voice down{dear},” {actor:whisper}. “We're not the only ones here.”
    {actor:put} a finger to {actor.their} lips. “Later. Not here.”
  speech breaking-news unsorted: |
    “You'd better sit down{dear},” {actor:say}. “We were too late. I'm so sorry.”
    “There's no kind way to say this,” {actor:say}. “It's what we were afraid of.”
    “I wanted you to hear it from me,” {actor:say}. “It's over, and it didn't go our way.”
  speech selling unsorted: |
    “You won't find better{dear}, and you won't find cheaper,” {actor:say}. “I know, because I've looked.”
    “Go on, hold it. Feel the weight,” {actor:say}. “That's the last one, and somebody's coming back for it at five.”
    “For anybody else, double,” {actor:say}. “But I like your face, and I want to get home.”
  speech-on selling object: |
    “What you need is {text}{dear},” {actor:say}, “and by great good luck, you've come to me.”
    “Just look at that: {text}, and at such a price,” {actor:say}. “I'm robbing myself.”
  speech raving unsorted: |
    “Shut it, shut it, they're getting in,” {actor:mumble}. “Who left it open? Was it me?”
    “I counted them twice,” {actor:whisper}, staring through you. “There's always one more.”
    “Tell Mother I'm nearly home,” {actor:murmur}. “I can see the gate. Why is it so far down?”
  speech tired unsorted: |
    “Five minutes{dear},” {actor:say}. “Just let me shut my eyes for five minutes.”
    “I can't remember when I last lay down,” {actor:say}. “Is it still today?”
    “You go on,” {actor:say}, swaying. “My legs have stopped listening.”
  speech advising unsorted: |
    “Ask twice, and believe the second answer{dear},” {actor:say}. “The first is only manners.”
    “Know how you're getting out before you go in,” {actor:say}. “That's all I've ever learned.”
    “Eat when you can, sleep when you can,” {actor:say}, “and never trust anybody who's in a hurry for you to decide.”
  speech-on advising to: |
    “If I were you, I'd {aim}{dear},” {actor:say}. “I've seen what happens to those who don't.”
    “Take my advice and {aim},” {actor:say}. “It costs nothing, and it may save you a great deal.”
  speech-on advising not-to: |
    “If I were you, I wouldn't {aim}{dear},” {actor:say}. “I knew somebody who did.”
    “Take my advice, and don't {aim},” {actor:say}. “No good ever came of it.”
  speech briefing unsorted: |
    “Get in, find out what's happened, and get out again,” {actor:say}. “If you're caught, I've never heard of you.”
    “You have until tomorrow night,” {actor:say}. “The last people I sent had a week, and I'm still waiting for them.”
    “I want it done quietly{dear}, and I want to be the first to hear,” {actor:say}. “Whatever you find, bring it to me.”
    “It ought to be simple,” {actor:say}. “If it turns out not to be, don't be brave. Come back and tell me.”
  speech disappointed unsorted: |
    “I'm not angry{dear},” {actor:say}. “I had just thought better of you.”
    “I spoke up for you,” {actor:say}. “I told everybody that you were different.”
    “Well. It was my mistake for hoping,” {actor:say}, and {+look} away.
  speech jealous unsorted: |
    “Some people have it all handed to them,” {actor:say}. “I've worked twice as hard, and who looks at me?”
    “No, I'm pleased. I'm delighted,” {actor:say}. “I only wonder what's so special, that's all.”
    “That should have been me,” {actor:say} quietly.
  speech-on jealous about: |
    “It's always {text}, isn't it?” {actor:say}. “Nobody ever asks what I can do.”
    “I'm sick of hearing about {text},” {actor:say}. “I was here first.”
  speech bored unsorted: |
    “Nothing ever happens here{dear},” {actor:say}. “Yesterday I saw a beetle. I'm still thinking about it.”
    {actor:yawn}. “Is it important? Only I was in the middle of staring at that.”
    “Three more hours,” {actor:say}. “I've counted everything there is to count.”
  speech introducing unsorted: |
    “I don't think you've met,” {actor:say}. “I've told each of you a good deal about the other, and some of it was true.”
    “Here's somebody you ought to know{dear},” {actor:say}. “You'll be glad of it before long.”
    “Come and be introduced,” {actor:say}, “and do try to make a good impression.”
  speech-on introducing object: |
    “This is {text},” {actor:say}. “You'll want to stay on the right side of each other.”
    “May I present {text}?” {actor:say}. “You have more in common than you'd think.”
    “I don't believe you know {text},” {actor:say}. “It's high time that you did.”
  speech planning unsorted: |
    “One of us makes a noise at the front,” {actor:say}, “and the rest go round the back. It's old, but it works.”
    “We let them think they've won{dear},” {actor:say}. “Then we follow, and see where they go.”
    “We walk straight in as though we were expected,” {actor:say}. “Nobody ever stops you if you're carrying something.”
    “We wait until they're all looking the other way,” {actor:say}, “and then we have about two minutes.”
  speech rewarding unsorted: |
    “It's all there{dear}, and a little over,” {actor:say}. “You earned the little over.”
    “Take it,” {actor:say}. “It isn't what you deserve, but it's what I have.”
    “As agreed,” {actor:say}. “And if you ever need a friend, you have one.”
  speech reacting unsorted: |
    “Well,” {actor:say}, after a moment. “I didn't expect that.”
    “So that's how it is{dear},” {actor:say}. “All right. What now?”
    “That changes things,” {actor:say} slowly. “Give me a moment to think.”
    “I'll remember this,” {actor:say}. “I don't suppose I'll be able to help it.”
  speech receiving unsorted: |
    “You actually did it,” {actor:say}, turning it over and over. “I'd stopped letting myself hope.”
    “Is this all of it?” {actor:ask}, and {+check}. “So it is. I'm in your debt.”
    “Thank you{dear},” {actor:say}, and {+hold} it close. “I shan't ask how you came by it.”
  speech ejecting unsorted: |
    “Out,” {actor:say}, pointing. “All of you. Now.”
    “You've had all the time that you're getting,” {actor:say}. “Go, and don't let me find you here again.”
    “I'm going to count to five{dear},” {actor:say}, “and I'm starting at three.”
  speech slipping unsorted: |
    “I never went near it,” {actor:say}. “Anyway, it was already open when I... when I heard about it.”
    “I don't know a thing about the money,” {actor:say}, and then, “You did mention money, didn't you?”
    “Nobody could have seen me,” {actor:say}. “Seen anybody, I mean. Nobody could have seen anybody.”
  speech teaching unsorted: |
    “Watch my hands{dear},” {actor:say}. “Slowly first. Speed comes by itself.”
    “Everybody gets it wrong the first time,” {actor:say}. “The trick is to notice before it matters.”
    “It's nine parts patience,” {actor:say}. “The tenth is knowing when to stop.”
  speech-on teaching/explaining wh: |
    “You want to know {text}?” {actor:say}. “It's simpler than people think, and one mistake undoes it all.”
    “It took me years to learn {text}{dear},” {actor:say}, “and nearly all of that was learning what to leave alone.”
    “Only three people know {text},” {actor:say}, “and you're about to be the fourth, so listen.”
  speech confiding unsorted: |
    “Not here,” {actor:whisper}. “Find me later, on your own. There's something you ought to see.”
    “One of the people you've spoken to was lying,” {actor:whisper}. “Don't look round.”
    “I'm frightened{dear},” {actor:whisper}. “Don't tell the others.”
  speech-on confiding that: |
    “{news},” {actor:whisper}. “You didn't hear it from me.”
    {actor:lean} close. “Keep this to yourself, but {news}.”
    “Nobody else knows this{dear},” {actor:whisper}. “{news}.”
  speech disgusted unsorted: |
    “Oh, that's foul,” {actor:say}, turning away. “Who would do such a thing?”
    “Take it away,” {actor:say}. “I don't want to be able to remember it.”
    “I've seen some things in my time,” {actor:say}, swallowing, “but never that.”
  speech sampling unsorted: |
    “Hm,” {actor:say}, and {+try} again. “No. That's not right at all.”
    “Somebody has been at this{dear},” {actor:say}, “and they thought I wouldn't notice.”
    “I've known better,” {actor:say} at last, “and I've known worse, but not often.”
  speech vindicated unsorted: |
    “What did I say?” {actor:demand}. “What were my very words?”
    “I'm not going to say I told you so{dear},” {actor:say}. “I'm just going to stand here while you think it.”
    “It gives me no pleasure to be right,” {actor:say}, with pleasure.
  speech joking unsorted: |
    “Look on the bright side{dear},” {actor:say}. “If this goes wrong, none of us has to clear up.”
    “I've been in worse spots,” {actor:say}. “Give me a day or two and I'll think of one.”
    “My mother said I'd come to a bad end,” {actor:say}. “She'll be so pleased.”
  speech quipping unsorted: |
    “And stay there,” {actor:say}.
    “I did ask nicely,” {actor:say}.
    “Anybody else?” {actor:ask}. “No? Pity. I was just warming up.”
    “That went better than the rehearsal,” {actor:say}.
  speech diagnosing unsorted: |
    “It's serious, but it isn't hopeless,” {actor:say}. “Rest, warmth, and nobody doing anything heroic.”
    “I've seen this once before{dear},” {actor:say}. “I'd hoped not to see it twice. We have a day, perhaps two.”
    “It looks worse than it is,” {actor:say}. “What worries me is the part that doesn't show.”
  speech sentencing unsorted: |
    “I have heard enough,” {actor:say}. “You will be taken from here, and you will not be coming back.”
    “You were trusted, and that is what I cannot pardon,” {actor:say}. “It will be done at dawn.”
    “You may keep your life,” {actor:say}. “Everything else is forfeit. Be gone by nightfall.”
  speech relenting unsorted: |
    “Wait,” {actor:say}. “Come back. I may have been hasty.”
    “Oh, very well{dear},” {actor:say}. “I'll regret it, but I'd regret the other thing more.”
    “I've been thinking about what you said,” {actor:say}. “I didn't want you to be right, but you are.”
  speech well-wishing unsorted: |
    “Good luck{dear},” {actor:say}. “I hope you won't need it, but take it anyway.”
    “Come back in one piece,” {actor:say}. “I'll be here, worrying.”
    “If anybody can do it, you can,” {actor:say}. “Off you go, before I think about that.”
  speech questioning unsorted: |
    “Let's go through it once more,” {actor:say}. “Where were you, and who can swear to it?”
    “That isn't what you said the first time,” {actor:say}. “Which one would you like me to believe?”
    “I already know most of it,” {actor:say}. “I'm only giving you the chance to be the one who tells me.”
  speech fobbing-off unsorted: |
    “I'm afraid that isn't something I deal with{dear},” {actor:say}. “If you'd care to wait, somebody will be with you.”
    “One moment, please,” {actor:say}, in the voice of somebody who means an hour.
    “You'd have to put that in writing,” {actor:say}, “and the person who reads them is away.”
  speech luring unsorted: |
    “Over here,” {actor:call} softly. “Just a little further. You're nearly there.”
    “It's only me,” {actor:say}. “You know my voice, don't you? Come where I can see you.”
    “I have just what you've been looking for,” {actor:say}. “Come closer, and I'll show you.”
  speech challenging unsorted: |
    “What are you looking at?” {actor:demand}. “No, come on. I want to hear you say it.”
    “You're in my way,” {actor:say}, “and I don't feel like going round.”
    “I don't like your face,” {actor:say}. “Hold still, and I'll see what I can do with it.”
  speech serving unsorted: |
    “What'll it be{dear}?” {actor:ask}. “There's the usual, or there's what's left.”
    “Sit where you like,” {actor:say}. “I'll be with you as soon as I've a hand free.”
    “There you are{dear},” {actor:say}. “Mind, it's hot. Anything else?”
  speech waiting unsorted: |
    “In your own time{dear},” {actor:say}. “I'm only getting older.”
    “How much longer?” {actor:ask}. “You said a minute ten minutes ago.”
    “Well?” {actor:say}. “I haven't got all day.”
  speech lost unsorted: |
    “We've been past here before,” {actor:say}. “I remember thinking that we'd been past here before.”
    “It should be just ahead,” {actor:say}. “It should have been just ahead for some time.”
    “Does anybody remember which way we came?” {actor:ask}.
  speech cold unsorted: |
    “I can't feel my feet,” {actor:say}, teeth rattling. “Are they still there?”
    “Keep moving{dear},” {actor:say}. “If I stop, I shan't start again.”
    “I'd give a year's pay for a blanket,” {actor:say}.
  speech hungry unsorted: |
    “Are you going to finish that?” {actor:ask}.
    “I've had nothing since yesterday{dear},” {actor:say}, “and that was mostly water.”
    “Don't talk about food,” {actor:say}. “No, do. Slowly.”
  speech resigning unsorted: |
    “That's it,” {actor:say}. “I've had enough. Find somebody else.”
    “I said I'd stay until it got dangerous{dear},” {actor:say}. “I've been generous about when that was.”
    “Keep what you owe me,” {actor:say}. “It's worth it to be going.”
  speech hesitating unsorted: |
    “I want to{dear}. I do,” {actor:say}. “But if it goes wrong, it's me they'll come for.”
    “Yes,” {actor:say}. “No. Wait. Tell me again what happens if I don't.”
    “I suppose so,” {actor:say}, not moving. “You're sure there's no other way?”
  speech awed unsorted: |
    “Oh,” {actor:breathe}. “Oh, look at it. Nobody said it would be like this.”
    “I've heard about it all my life,” {actor:whisper}, “and they didn't tell the half.”
    “Don't say anything{dear},” {actor:say}. “I want to remember this.”
  speech recognising unsorted: |
    “Wait,” {actor:say}, looking closer. “It can't be. After all this time?”
    “I never forget a face,” {actor:say} slowly, “and I've tried with that one.”
    “I knew it the moment I looked,” {actor:say}. “I was only hoping to be wrong.”
  speech realising unsorted: |
    “Wait,” {actor:say}. “Wait. If that's true, then we've had it backwards from the start.”
    “Oh, no,” {actor:say} slowly. “It was in front of me the whole time.”
    “That's why,” {actor:whisper}. “That's why it had to be today.”
  speech freed unsorted: |
    “I thought nobody was coming,” {actor:say}. “I'd stopped listening for it.”
    “What day is it?” {actor:ask}. “No, tell me on the way. Just get me out.”
    “Thank you, thank you,” {actor:say}. “There were others. Did you find the others?”
  speech reporting unsorted: |
    “I got as close as I dared,” {actor:say}. “There are more of them than we thought, and they're getting ready to move.”
    “Nothing to the left, nothing to the right,” {actor:say}. “Straight ahead, I'm afraid, there's plenty.”
    “It's done{dear},” {actor:say}, “but I was seen.”
  speech admitting unsorted: |
    “Go on, then,” {actor:say}, standing aside. “I never saw you.”
    “You may pass,” {actor:say}. “Touch nothing, and be out before I think better of it.”
    “Through you go{dear},” {actor:say}. “If anybody asks, you were very convincing.”
  speech braving unsorted: |
    “I'm not scared,” {actor:say}, rather high. “I'm only standing back here to guard the rear.”
    “I've seen worse,” {actor:say}. “Much worse. You go first, and I'll tell you about it.”
    “It's the cold,” {actor:say}, hiding {actor.their} hands. “I always shake in the cold.”
  speech striking unsorted: |
    “It's nothing personal,” {actor:say}. “It hardly ever is.”
    “Hold still,” {actor:say} softly. “It's quicker if you hold still.”
    “You should have looked behind you,” {actor:say}.
  speech contacting unsorted: |
    “Don't look at me,” {actor:murmur}. “We have a friend in common, and about a minute.”
    “I believe you dropped this,” {actor:say}, and then, lower, “Read it later. You were followed.”
    “You're late,” {actor:say}, gazing at something else. “Smile, as if I'd said something pleasant.”
  speech guiding unsorted: |
    “This way{dear},” {actor:say}. “Tread where I tread, and mind your head.”
    “Hardly anybody knows about this,” {actor:say}, “and I'd like to keep it so.”
    “Stay close,” {actor:say}. “It gets narrow, then it gets worse, and then we're there.”
  speech picturing unsorted: |
    “Tall, and very clean,” {actor:say}. “Kept the gloves on the whole time, and never raised the voice.”
    “Ordinary, that's the trouble,” {actor:say}. “But there was a limp, on the left, and a smell of cloves.”
    “I never saw the face,” {actor:say}. “Good boots, though. And a ring, turned so that the stone was on the inside.”
  speech surviving unsorted: |
    “Is that all of us?” {actor:ask}. “Count again. Please count again.”
    “We're alive,” {actor:say}, as though trying the words for size. “See to the wounded first.”
    “I thought it would feel like winning,” {actor:say}.
  speech unveiling unsorted: |
    “You may as well know,” {actor:say}. “It has been me from the very beginning.”
    “I've kept this to myself for a long time,” {actor:say}. “Look closely, and tell me you never guessed.”
    “No more pretending,” {actor:say}, in quite a different voice.
  speech-on unveiling that: |
    “Haven't you guessed?” {actor:ask}. “{news}.”
    “{news},” {actor:say}, and {+watch} it sink in. “You've no idea how long I've wanted to say that.”
    “There's no point in hiding it now,” {actor:say}. “{news}.”
  speech dismissing unsorted: |
    “That will be all,” {actor:say}. “You may go.”
    “I have no further need of you,” {actor:say}, without looking up.
    “Leave us,” {actor:say}, “and don't linger where you can hear.”
  speech cursing unsorted: |
    “May you never sleep twice in the same place,” {actor:say}, “and never once in peace.”
    “A curse on you, and on whoever shelters you!” {actor:cry}.
    “You will get what you came for,” {actor:say}, “and it will be the ruin of you.”
  speech announcing unsorted: |
    “Your attention, please,” {actor:call}. “If you would all come this way, we are ready to begin.”
    “If I may interrupt,” {actor:say}, “it is time.”
    “Quiet, please, everybody,” {actor:call}. “I shall only say this once.”
  speech-on announcing object: |
    “Your attention, please,” {actor:call}. “I have the honour to announce {text}.”
    “If you are all quite ready,” {actor:say}, “{text}.”
  speech-on announcing that: |
    “Your attention, please,” {actor:call}. “{news}.”
    “I am asked to tell you that {news},” {actor:say}.
    “Listen, everybody,” {actor:call}. “{news}.”
  speech working unsorted: |
    “Talk if you want to{dear},” {actor:say}, not stopping. “I can listen with my hands full.”
    “It won't do itself,” {actor:say}. “I've tried leaving it, to see.”
    “Mind where you stand{dear},” {actor:say}. “I've only just done that bit.”
  speech bitter unsorted: |
    “All those years,” {actor:say}, “and not one of them could remember my name.”
    “Oh, they're sorry now,” {actor:say}. “It costs nothing, now.”
    “I did everything right{dear},” {actor:say}. “You can see how well that's paid.”
  speech ruling unsorted: |
    “Three rules,” {actor:say}. “Touch nothing, go nowhere alone, and when I say leave, leave.”
    “While you're here, you do as I say,” {actor:say}. “You get one warning, and that was it.”
    “What's shut stays shut{dear},” {actor:say}, “and what you see stays here.”
  speech phoning unsorted: |
    “No, I can't talk now,” {actor:say}, turning away. “Because they're here. Yes, now.”
    “You told me it was dealt with,” {actor:hiss}. “Then deal with it again.”
    “Yes. Yes. I understand,” {actor:say}, and then, after a long pause, “How soon?”
  speech counting unsorted: |
    “Ten,” {actor:say}. “Nine. Whatever you're going to do, do it. Seven.”
    “On three,” {actor:say}. “One. Two. Everybody ready? Too late. Three!”
    “Five,” {actor:call}. “Four. Hold on to something. Two.”
  speech addressing unsorted: |
    “You've all heard the rumours,” {actor:say}. “Some of them are true. Here is what we're going to do about it.”
    “I won't tell you it will be easy,” {actor:say}. “I will tell you that I'd choose no other company to do it in.”
    “Look at whoever is next to you,” {actor:say}. “That's who you're doing this for.”
  speech quieting unsorted: |
    “Order!” {actor:shout}. “I will have order, or I will have you all put out!”
    “Silence,” {actor:say}, and {+wait} until there is. “Thank you. One at a time.”
    “The next person to speak,” {actor:say}, “had better be me.”
  speech welcoming-death unsorted: |
    “I'm not afraid,” {actor:say}, and it seems to be true. “I've been ready for a long time.”
    “Get on with it,” {actor:say}. “I'm expected.”
    “Don't look so sorry,” {actor:say}. “You're the ones who have to stay.”
  speech-on demanding doing: |
    “I insist on {text}{dear},” {actor:say}, “and there's no use arguing.”
    “Nothing you say will stop me {text},” {actor:say}, “so save your breath.”
    “I've made up my mind about {text},” {actor:say}. “You can like it or not.”
  speech-on doing: |
    “Now then,” {actor:say}. “It's time to {aim}. Attend, everybody.”
    “I am going to {aim}{dear},” {actor:say}, “and I'd be glad not to be interrupted.”
    “Give me a moment to {aim},” {actor:say}. “Then you may have all my attention.”
    “Somebody has to {aim}{dear},” {actor:say}, “and it may as well be me.”
  speech-on summoning about: |
    “Come along{dear},” {actor:call}. “Time for {text}.”
    “{text}!” {actor:call}, and then again, more coaxingly. “Come on, now. {text}.”
    “This way for {text},” {actor:call}. “Don't keep me waiting.”
  speech-on welcoming about: |
    “Welcome to {text}{dear},” {actor:say}. “You found us, then.”
    “So this is {text},” {actor:say}, “and you're welcome to it. Come along in.”
    “Welcome, all of you,” {actor:say}. “Is this your first time at {text}?”
  speech-on auctioning about: |
    “And so we come to {text}{dear},” {actor:say}. “Who will start me off?”
    “{text}!” {actor:call}. “You won't see the like again. What am I bid?”
    “I have {text} here, and I am open to offers,” {actor:announce}. “Come, don't be shy. Do I hear a hundred?”
  speech auctioning unsorted: |
    “Who will start me off?” {actor:call}. “Come{dear}, don't be shy. Do I hear a hundred?”
    “It's against you at the back,” {actor:call}. “Any more? Going once. Going twice.”
    “What am I bid?” {actor:ask}. “I warn you, I count a cough.”
  speech-on proposing about: |
    “Why don't we {text}{dear}?” {actor:say}. “Has anybody a better idea?”
    “If I were you, I'd {text},” {actor:say}. “But it's for you to decide.”
    “You could always {text},” {actor:say}. “Think about it.”
  speech-on pointing about: |
    “There{dear},” {actor:say}, pointing. “Do you see {text}?”
    “Look,” {actor:say}. “{text}. No, further over. There.”
    “Follow my finger,” {actor:say}, “and you can't miss {text}.”
  speech-on wondering about: |
    “I wonder {text},” {actor:say}, to nobody in particular.
    “I keep asking myself {text},” {actor:say}, “and I don't like any of the answers.”
    “If only I knew {text},” {actor:murmur}.
  speech-on declaring about: |
    “I declare {text},” {actor:announce}, “and you are all my witnesses.”
    “Consider {text},” {actor:say}. “That is my last word.”
    “Attention, please!” {actor:call}. “I hereby declare {text}.”
  speech-on sending about: |
    “Go and {text}{dear},” {actor:say}, “and come straight back.”
    “I need you to {text},” {actor:say}. “Off you go, now.”
    “Run and {text},” {actor:say}. “I'd go myself, but I'm wanted here.”
  speech-on reporting about: |
    “I have to report {text},” {actor:say}. “No, it can't wait.”
    “It's about {text},” {actor:say}. “Listen carefully, because I may not be able to say this twice.”
    “I'm reporting {text},” {actor:say}, “and I want it written down that I did.”
  speech-on pricing about: |
    “For {text}?” {actor:say}. “A month's pay{dear}, and cheap at that.”
    “You can have {text} for ten days' wages and a favour,” {actor:say}. “I don't haggle.”
    “Think of a fair price for {text},” {actor:say}. “Now double it.”
  speech self-introducing unsorted: |
    “I'm {actor.name}{dear},” {actor:say}. “And who might you be?”
    “You can call me {actor.name},” {actor:say}. “Everybody does.”
    “We haven't met,” {actor:say}. “{actor.name}. If you need anything here, you come to me.”
  aside person: |
    “There,” {actor:say}. “Now you know where I stand.”
    “Don't look so surprised{dear},” {actor:say}.
    “I know what I'm doing,” {actor:say}. “You needn't watch me like that.”
    “Well?” {actor:say}. “Has nobody anything to say?”
    “Somebody has to{dear},” {actor:say}, “and it may as well be me.”
    “You'd do the same in my place,” {actor:say}.
    “Make of that what you like,” {actor:say}.
  aside foe: |
    “Did you think that I wouldn't?” {actor:ask}.
    “Watch closely,” {actor:say}. “I want you to remember this.”
    “Does anybody object?” {actor:ask}. “No? I thought not.”
    “You have only yourselves to thank,” {actor:say}.
    “And I have hardly begun,” {actor:say}.
  speech self-blaming unsorted: |
    “It's my fault{dear},” {actor:say}. “Don't tell me that it isn't.”
    “I keep going back over it,” {actor:say}, “and every time there's a moment when I could have stopped it.”
    “I should have known,” {actor:say}. “I did know. That's the worst of it.”
    “If I'd only done one thing differently,” {actor:say}, and {+break} off.
  speech laying-claim unsorted: |
    “It is mine by right,” {actor:say}, “and I have come to take it.”
    “I have waited long enough for what belongs to me,” {actor:say}. “Stand aside.”
    “From today it's mine,” {actor:say}. “Anybody who disputes that may step forward.”
    “I'm not asking for a favour{dear},” {actor:say}. “I'm taking what is my own.”
  speech inspecting unsorted: |
    “Have them ready, please,” {actor:say}, holding out a hand. “Everybody. No exceptions.”
    “I'll need to see yours,” {actor:say}. “Take your time. I'm not going anywhere.”
    “Nobody goes any further until I've seen them,” {actor:say}.
    “And yours?” {actor:ask}. “You do have one, I hope.”
  speech presenting unsorted: |
    “Hello, hello, hello, everybody!” {actor:cry}, arms flung wide. “Are you ready? I can't hear you!”
    “Welcome, one and all!” {actor:call}. “Sit tight, because have we got a treat for you today!”
    “There you all are!” {actor:cry}. “I've been so looking forward to seeing you. Shall we begin?”
    “What a lot of lovely faces!” {actor:say}. “Now, is everybody sitting comfortably?”
  speech feeding unsorted: |
    “Eat{dear}, eat!” {actor:say}. “There's nothing of you.”
    “You'll have a little more,” {actor:say}, and it is not a question.
    “I'll not have it said that anybody left here wanting,” {actor:say}. “Take it.”
    “Nonsense, of course you have room,” {actor:say}.
  speech showing unsorted: |
    “See for yourself{dear},” {actor:say}. “I'm not making it up.”
    “Take a good look,” {actor:say}, “and then tell me that I'm wrong.”
    “There,” {actor:say}. “What do you make of that?”
    “I think that this speaks for itself,” {actor:say}.
  speech reminding unsorted: |
    “You haven't forgotten, I hope,” {actor:say}. “I certainly haven't.”
    “Cast your mind back{dear},” {actor:say}. “It wasn't so long ago.”
    “I shouldn't have to remind you,” {actor:say}, “but it seems that I do.”
  speech-on reminding about/object: |
    “Have you forgotten {text}?” {actor:ask}. “Because I haven't.”
    “Remember {text}{dear},” {actor:say}. “That's all I ask.”
    “I shouldn't have to remind you of {text},” {actor:say}.
  speech-on reminding that: |
    “Don't forget that {news}{dear},” {actor:say}.
    “Need I remind you that {news}?” {actor:ask}.
    “{news},” {actor:say}. “Or had that slipped your mind?”
  speech-on reminding to: |
    “Don't forget to {aim}{dear},” {actor:say}.
    “You will remember to {aim}, won't you?” {actor:ask}.
    “And mind that you {aim},” {actor:add}.
  speech closing-up unsorted: |
    “If you want another, it's now or never!” {actor:shout}.
    “Time, everybody!” {actor:call}. “Have you no homes to go to?”
    “Five minutes, and then I'm locking up,” {actor:say}, “whichever side of the door you're on.”
  speech cheering unsorted: |
    “That's the way!” {actor:shout}. “Go on, go on!”
    “Bravo!” {actor:cry}. “Again!”
    “Did you see that?” {actor:shout}. “Did you see?”
  speech dealing unsorted: |
    “Those are my terms,” {actor:say}. “You won't get better.”
    “Everybody gains{dear},” {actor:say}. “I call that fair.”
    “Think it over,” {actor:say}, “but don't think for long.”
  speech-on dealing to: |
    “I'm prepared to {aim},” {actor:say}. “You won't get better terms.”
    “Here is my offer{dear},” {actor:say}. “I'll {aim}. Take it or leave it.”
    “Suppose that I were to {aim},” {actor:say}. “Would we have a bargain?”
  speech leading unsorted: |
    “This way{dear},” {actor:say}. “Stay close, and watch where you put your feet.”
    “Follow me,” {actor:say}. “It's easier to show you than to tell you.”
    “Not far now,” {actor:say}, over one shoulder. “Do keep up.”
  speech-on accusing doing: |
    “I'll say it to your face,” {actor:say}. “I accuse you of {text}.”
    “Did you think that you'd get away with {text}?” {actor:ask}. “Did you think I wouldn't know?”
    “There's no use denying it{dear},” {actor:say}. “You're guilty of {text}, and we both know it.”
  speech handing-over unsorted: |
    “Here{dear},” {actor:say}. “Go on, before I change my mind.”
    “I'm trusting you with this,” {actor:say}. “Don't make me sorry.”
    “There,” {actor:say}. “It's your worry now, and not mine.”
    “You'll have more need than I will,” {actor:say}.
  speech herding unsorted: |
    “Move along, please!” {actor:call}. “All of you, and now.”
    “You heard me,” {actor:say}, pointing. “I shan't say it twice.”
    “No questions and no dawdling,” {actor:say}. “Go!”
  speech quarrelling unsorted: |
    “That is not what I said,” {actor:snap}, “and you know it.”
    “Who put you in charge?” {actor:demand}. “I don't remember being asked.”
    “Will you let me finish?” {actor:say}. “Will you just, for once, let me finish?”
  speech-on quarrelling about: |
    “I've heard all that I want to from you about {text},” {actor:snap}.
    “You were wrong about {text} before,” {actor:say}, “and you're wrong now.”
  speech-on quarrelling that: |
    “I tell you that {news},” {actor:say}, “and nothing you've said shows otherwise.”
    “Look at the facts,” {actor:say}. “{news}.”
    “{news},” {actor:say}. “Answer that, if you can.”
