# Lines of dialogue for the GM to read aloud, by what the speaker means to do and by manner of speaking.
sorts:
  curt: curt curtly brisk briskly brusque brusquely terse tersely short clipped abrupt abruptly blunt bluntly snap snappish impatient impatiently laconic taciturn monosyllabic monosyllable businesslike sharp sharply crisp brief few stern irritable testy tetchy staccato snippy snappy offhand peremptory no-nonsense matter-of-fact tight-lipped uncommunicative waspish prickly crabby
  warm: warm warmly kind kindly gentle gently friendly motherly fatherly grandmotherly maternal avuncular tender tenderly fond fondly soothing soothe comforting comfortable cosy homely welcoming hospitable affectionate caring reassuring sympathetic mellow amiable genial cordial compassionate loving lovingly doting paternal grandfatherly neighbourly benevolent solicitous good-natured kind-hearted
  formal: formal formally polite politely courteous courteously correct correctly precise precisely proper prim primly stiff stiffly official officious measured exact pedantic clerical bureaucratic ceremonious courtly punctilious professional respectful deferential civil legalistic educated dignified starchy decorous mannerly genteel stilted diplomatic scholarly donnish lawyerly fastidious ceremonial well-spoken
  nervous: nervous nervously anxious anxiously timid timidly shy shyly jumpy jittery twitchy stammer stammering stutter stuttering mumble mumbling hesitant hesitate frightened scared afraid fearful worried flustered apologetic apologise quaver quavering tremble trembling shaky meek panicky uneasy breathless embarrassed bashful sheepish diffident timorous skittish fidgety fretful faltering halting tremulous tongue-tied terrified agitated
  sly: sly slyly cunning crafty wily shifty oily smooth smoothly silky slick wheedle wheedling insinuate insinuating conspiratorial ingratiating unctuous smarmy purr purring flatter flattering devious evasive coy roguish sidelong confiding persuasive shrewd honeyed furtive sneaky scheming conniving calculating obsequious fawning sycophantic slimy glib suave silver-tongued
  pompous: pompous pompously grand grandly haughty haughtily arrogant lofty loftily superior condescending patronising imperious lordly snobbish snooty posh plummy smug vain boast boastful bombastic bluster blustering declaim pontificate lecture theatrical orotund disdainful self-important proud supercilious pretentious conceited snobby sniffy overbearing grandiose grandiloquent magisterial regal aristocratic patronizing
  weary: weary wearily tired tiredly exhausted sigh sighing yawn yawning sleepy sleepless drained jaded resigned bored listless sluggish overworked fatigued spent haggard slow slowly plodding glum gloomy morose lugubrious world-weary long-suffering defeated drowsy lethargic careworn dejected despondent doleful dispirited apathetic gloomily sleepily worn-out
  cheerful: cheerful cheerfully cheery bright brightly jolly merry merrily breezy breezily chirpy chirp bubbly sunny hearty heartily jovial laugh laughing chuckle eager eagerly enthusiastic upbeat perky lively happy happily jaunty exuberant boisterous joke joking chipper gleeful joyful joyous blithe buoyant ebullient effusive sprightly vivacious playful jocular
  menacing: menacing menacingly menace threatening threaten sinister cold coldly icy icily chilling cruel cruelly dangerous ominous hiss hissing venomous malicious spiteful steely predatory intimidating hostile vicious ruthless pitiless deadly baleful malevolent sadistic murderous merciless callous evil villainous forbidding glacial chillingly ominously
  pious: pious piously devout devoutly holy religious reverent reverently pray prayer prayerful preach preaching preachy sermon sermonise scripture bless blessing saintly sanctimonious righteous zealous fervent intone chant solemn solemnly priestly godly psalm evangelical puritanical fanatical monkish liturgical worshipful god-fearing churchy devotional
  childlike: childlike childish childishly child girlish boyish babyish innocent innocently naive lisp lisping piping squeaky giggle giggling giggly young youthful little guileless artless sulky sulk petulant whiny whine precocious wide-eyed infantile kittenish pouting pouty bratty
  rambling: rambling ramble chatty chatter chattering talkative garrulous voluble gossip gossipy prattle babble babbling gabble witter natter waffle digress digression tangent anecdote meander meandering long-winded wordy verbose loquacious scatty muddled dither reminisce nonstop confused befuddled doddery blather blether discursive prolix scatterbrained burble
  rough: rough roughly gruff gruffly coarse crude rude rudely growl growling grunt gravel gravelly rasp rasping raspy hoarse harsh bark bellow shout swear swearing curse profane foul-mouthed surly salty earthy slang uncouth guttural snarl loud boorish loutish vulgar churlish brutish thuggish raucous throaty croaky growly sweary
  dreamy: dreamy dreamily dream dreaming distant distantly faraway vague vaguely absent absently absent-minded distracted drift drifting airy ethereal wistful wistfully murmur murmuring misty hazy dazed trance otherworldly fey whimsical mystical cryptic riddle poetic singsong sing-song entranced hypnotised mesmerised spacey trancelike rapt enigmatic moony unworldly
  dry: dry drily dryly wry wryly sardonic sarcastic sarcastically sarcasm ironic ironically irony deadpan droll drawl drawling cynical sceptical acerbic acid caustic tart mordant witty arch amused understated understatement mocking unimpressed flat snide snarky sarky scathing withering facetious flippant acidic skeptical tongue-in-cheek
  grieving: grieving grieve grief grief-stricken mourn mourning mournful bereaved bereft sad sadly sorrow sorrowful tearful tearfully weep weeping sob sobbing cry crying choked broken heartbroken hollow numb desolate forlorn melancholy stricken anguished inconsolable distraught woeful plaintive weepy teary wailing lamenting brokenly heartsick
pools:
  # unsorted
  speech greeting unsorted: |
    “I thought I heard somebody{dear},” {actor:say}. “Were you looking for me, or am I just what you found?”
    “Hello there,” {actor:say}, and {+look} you over from the feet up. “What brings you this way?”
    “You've caught me between one thing and the next{dear},” {actor:say}, “so now is as good a time as any.”
    “You look like somebody with a question,” {actor:say}, turning to face you properly. “Let's hear it.”
    “Come a bit nearer{dear}, and then neither of us need shout,” {actor:say}, beckoning.
    “If it's good news, go ahead,” {actor:say}. “If it's the other sort, say hello first.”
  speech refusing unsorted: |
    “I've said all I'm going to{dear},” {actor:say}, and {+fold} {actor.their} arms.
    “I can see why you'd ask,” {actor:say}. “In your place I'd ask too, and in mine you'd say no.”
    “Ask me for something else{dear}, and you may have better luck,” {actor:say}, shaking {actor.their} head.
    “No,” {actor:say}, after giving it some honest thought. “I'm the one who would have to live with it afterwards.”
    “I'm sorry{dear}, and I'll be just as sorry the next time you ask,” {actor:say}.
    “You'll have to manage that without me,” {actor:say}, and {+take} a step back to make it official.
  speech agreeing unsorted: |
    “All right{dear},” {actor:say}, letting out a breath. “Quickly, before I think of a reason not to.”
    “That's fair,” {actor:say}, and {+hold} out a hand. “You keep your end up and I'll keep mine.”
    “Yes, I can do that much{dear},” {actor:say}. “Just remember afterwards whose idea it was.”
    “I had a no all ready,” {actor:admit}, “and now I can't think what it was for.”
    “Since you ask it to my face{dear}, yes,” {actor:say}, with one firm nod.
    “We'll try it your way,” {actor:say}. “I haven't a better one, and I have been looking.”
  speech threatening unsorted: |
    “I've been reasonable so far{dear},” {actor:say}, “and I'd like you to notice that I'm stopping.”
    “Carry on like this, and I'll make it my business to spoil yours,” {actor:say}, without blinking.
    “You can still walk away from this{dear},” {actor:say}. “I shan't be mentioning it again.”
    “I have a good memory for faces,” {actor:say}, and {+take} a long time over yours.
    “Try it{dear}, and we'll both find out what I'm like,” {actor:say}, planting {actor.their} feet.
    “I can make a great deal of trouble for you,” {actor:say}, “and I can start now.”
  speech pleading unsorted: |
    “I'm no good at asking{dear},” {actor:say}, “so please don't make me do it twice.”
    “If it were you standing here, you'd want somebody to listen,” {actor:say}, searching your face.
    “Please{dear},” {actor:say}, holding out both empty hands. “Tell me what it would take, and I'll find it somehow.”
    “Don't answer yet,” {actor:say} quickly. “As long as you haven't answered, it might still be yes.”
    “You'll have forgotten this in a year{dear}, and I never shall,” {actor:say}. “Please.”
    “One chance is all I'm asking,” {actor:say}, and {actor.their} voice gives way on the last word.
  speech evading unsorted: |
    “That's an odd thing to ask{dear},” {actor:say}. “Who else have you been talking to?”
    “There's really nothing to tell,” {actor:say}, treading on the heels of the question.
    “It's a long story{dear}, and you'd only be bored,” {actor:say}, looking just past your ear.
    “That depends on what you've heard,” {actor:say}, and {+wait} to be told.
    “Let's come back to that{dear},” {actor:say}, rubbing the back of {actor.their} neck. “Have you come far?”
    “I couldn't say,” {actor:answer}, having plainly tried several other words first.
  speech parting unsorted: |
    “I won't keep you{dear},” {actor:say}. “Let me know how it comes out, if it comes out well.”
    “Mind how you go,” {actor:say}, and {+lift} a hand about as high as the shoulder.
    “That's all I have for now{dear},” {actor:say}. “I'll think of the rest as soon as you're out of earshot.”
    “Until next time, then,” {actor:say}, “and let's hope it's for a duller reason.”
    “Look after yourself{dear},” {actor:say}, turning away, and then {+turn} back to add, “I mean it.”
    “We've both got things to be getting on with,” {actor:say}, and {+nod} goodbye.
    “Go carefully{dear},” {actor:say}. “I'd like to see all of you again, and in the same number of pieces.”
  speech unknowing unsorted: |
    “I can't tell you anything about {text}{dear},” {actor:say}. “I would if I could.”
    “You've got me there,” {actor:say}, and {+turn} up both palms. “I honestly don't know.”
    “I could guess{dear}, but then you'd go off and believe it,” {actor:say}.
    “I don't know,” {actor:say}, frowning, “and now that you've asked, it's going to bother me.”
    “You're asking the wrong person{dear},” {actor:say}, “and I couldn't even tell you who the right one is.”
    “No idea,” {actor:say}, after a real effort. “If you find out, come back and tell me.”
  speech wanting unsorted: |
    “I only want to {aim}{dear},” {actor:say}. “Is that so much?”
    “I'll be plain with you,” {actor:say}. “I mean to {aim}, with your help or without it.”
    “All I need is a chance to {aim}{dear},” {actor:say}, “and then I'll be no more bother.”
    “Help me to {aim},” {actor:say}, leaning closer, “and you'll find I don't forget it.”
    “Whatever else happens{dear}, I have to {aim},” {actor:say}, and {+set} {actor.their} jaw.
    “You asked what I'm after,” {actor:say}, “or you were about to. I want to {aim}.”
  speech taunting unsorted: |
    “Was that it{dear}, or is there a second half?” {actor:ask}.
    “You were doing better before you started trying,” {actor:say}, and {+beckon} you on.
    “I saw that one coming{dear},” {actor:say}. “I had time to get bored of it.”
    “You can stop whenever you like,” {actor:say}. “Everybody would understand.”
    “Have another go{dear}, and I'll pretend that one was practice,” {actor:say}.
    “This went better in your head, didn't it?” {actor:say}, beginning to smile.

  # curt
  speech greeting curt: |
    “You're here, I'm busy{dear},” {actor:say}, all in one breath. “Start with the end.”
    “Name and business,” {actor:say}, barely turning {actor.their} head. “Business first.”
    “Yes, hello, very well, thank you,” {actor:say}, before anybody has asked. “What is it?”
  speech refusing curt: |
    “No{dear},” {actor:say}. “There's a longer answer, and it's also no.”
    “Heard you, understood you, won't,” {actor:say}, counting them off on three fingers.
    “Out of the question{dear},” {actor:say}, and {+chop} the air with one hand. “Next.”
  speech agreeing curt: |
    “Done{dear},” {actor:say}. “Stop talking, or you'll talk me out of it.”
    “Fine,” {actor:say}, with a nod that travels about an inch. “Once.”
    “Yes, and don't thank me,” {actor:say}. “It takes too long.”
  speech threatening curt: |
    “That's one{dear},” {actor:say}, raising a finger. “I don't count to three.”
    “Stop, or be stopped,” {actor:say}, and {+give} you about a breath to choose.
    “This is the warning,” {actor:say}, and {+pause}. “All of it.”
  speech pleading curt: |
    “Please{dear},” {actor:say}, as if pulling a tooth. “There, I've said it.”
    “I don't beg,” {actor:say}, and {actor.their} jaw works for a moment. “I'm begging.”
    “Name your price{dear}, any price,” {actor:say}, through {actor.their} teeth. “Quickly.”
  speech evading curt: |
    “Not relevant{dear},” {actor:say}, very fast even for {actor.them}. “Next question.”
    “Already answered that,” {actor:say}, although {actor.they:have} done nothing of the kind.
    “Private,” {actor:say}, and {+shut} {actor.their} mouth so hard that the teeth click.
  speech parting curt: |
    “That's everything{dear},” {actor:say}, already turning away. “If it isn't, it'll keep.”
    “We're done,” {actor:say}, and after some thought {+add}, “Don't die.”
    “Goodbye{dear},” {actor:say}, with half a nod. “Next time, bring fewer words with you.”
  speech unknowing curt: |
    “Know nothing about {text},” {actor:say}, with one shake of the head. “Ask elsewhere.”
    “Don't know{dear},” {actor:say} at once. “Don't guess, either, so don't wait.”
    “No idea,” {actor:say}, and {+let} a moment pass. “Still none.”
  speech wanting curt: |
    “I need to {aim}{dear},” {actor:say}, jerking {actor.their} head. “Help or move.”
    “One thing matters,” {actor:say}, holding up one finger, “and that's to {aim}.”
  speech taunting curt: |
    “Slow{dear},” {actor:say}, like somebody marking a child's exercise. “Sloppy, too.”
    “Seen it before,” {actor:say}, hardly moving {actor.their} lips. “Done better.”
    “Finished, are you?” {actor:ask}, and {+raise} one eyebrow. “Hard to tell.”

  # warm
  speech greeting warm: |
    “There you are{dear},” {actor:say}, as if you were all that had been missing. “When did you last eat?”
    “Come over here where I can see you,” {actor:say}, opening both arms. “Oh, you have been through it.”
    “Get your breath first{dear},” {actor:say}. “Whatever it is, it'll be smaller once you've told somebody.”
  speech refusing warm: |
    “No{dear},” {actor:say} gently, “and I shan't like you any less for asking.”
    “I'd do a good deal for you,” {actor:say}, with a sorry smile, “and you've gone and picked the one thing.”
    “You can be cross with me for as long as you need,” {actor:say}. “It's still no.”
  speech agreeing warm: |
    “Of course{dear},” {actor:say}. “How long have you been working up to asking that?”
    “You had a yes before you opened your mouth,” {actor:say}, “but it was a lovely speech.”
    “Leave that with me{dear}, and have one thing less to carry,” {actor:say}, patting {actor.their} chest.
  speech threatening warm: |
    “I think the best of everybody{dear},” {actor:say}, and the smile goes out. “Don't be the one who cures me.”
    “I should be so sorry afterwards,” {actor:say} softly, “but it would be afterwards.”
    “I'm soft about most things,” {actor:say}, drawing {actor.themself} up, “and you have just found the bone.”
  speech pleading warm: |
    “There's a kind heart in there{dear}, I'm never wrong,” {actor:say}. “Let it have its way this once.”
    “I'd do it for you,” {actor:say}, reaching out a hand. “I'd not even have let you finish asking.”
    “I'm used to being on the other end of this{dear},” {actor:say}, trying to smile. “Please.”
  speech evading warm: |
    “Now, you don't want to go upsetting yourself with that{dear},” {actor:say}. “Are you sleeping properly?”
    “Listen to us, going on about me,” {actor:say}, a shade too brightly, “when I've heard nothing about you.”
    “Some things are kinder left to lie,” {actor:say}, and for once {+fail} to meet your eye.
  speech parting warm: |
    “Go carefully{dear},” {actor:say}. “I shall worry either way, but it's nice to be wrong.”
    “Come and find me when it's over,” {actor:say}, “and you needn't have won.”
    “Off you go{dear}, before I start straightening you,” {actor:say}, putting {actor.their} hands firmly behind {actor.their} back.
  speech unknowing warm: |
    “I wish I knew the first thing about {text},” {actor:say}, “if only to see your face clear.”
    “I don't know{dear}, and I do hate sending you off with nothing,” {actor:say}.
    “Oh, you've asked so nicely, too,” {actor:say}, a hand on {actor.their} heart, “and I haven't the least idea.”
  speech wanting warm: |
    “I don't need much{dear},” {actor:say}. “If I could only {aim}, I'd call myself lucky.”
    “I'll tell you, because you've a listening face,” {actor:say}. “I do so want to {aim}.”
  speech taunting warm: |
    “Oh, that was a good try{dear},” {actor:say}, and the worst of it is that {actor.they:mean} it.
    “You're getting overtired,” {actor:say} kindly. “Shall we stop and let you have a little rest?”
    “Somebody must be very proud of you,” {actor:say}, “and we needn't tell them about this.”

  # formal
  speech greeting formal: |
    “How do you do{dear},” {actor:say}, inclining {actor.their} head. “You have my attention for as long as is reasonable.”
    “I do not believe that we have an appointment,” {actor:say}, “but I am prepared to proceed as though we had.”
    “You are welcome{dear},” {actor:say}, with a small, exact bow. “Kindly state the matter in the order in which it occurred.”
  speech refusing formal: |
    “I regret that I must decline{dear},” {actor:say}. “The regret is sincere, and so is the rest.”
    “Your request has been given every consideration,” {actor:say}, after a pause of about one second, “and is refused.”
    “You are at liberty to ask again,” {actor:say}, hands clasped behind {actor.their} back, “and I to repeat myself.”
  speech agreeing formal: |
    “I can find no objection{dear},” {actor:say}, “and you may be sure that I have been thorough.”
    “You have my word,” {actor:say}, offering a hand at the full length of the arm. “It has never yet been returned.”
    “Very well{dear},” {actor:say}. “Let it be understood that I consent to what was said, and to nothing adjacent.”
  speech threatening formal: |
    “I am obliged to give you notice{dear},” {actor:say}. “Once I have given it, my obligations are at an end.”
    “Should you persist, there will be steps,” {actor:say}, “and I shall take every one of them personally.”
    “I have been civil throughout,” {actor:say}, very upright. “You will wish to remember what that was like.”
  speech pleading formal: |
    “I am aware that I have no claim on you{dear},” {actor:say}, not quite steadily. “I am nevertheless making one.”
    “I respectfully request,” {actor:begin}, and {+stop}, and {+swallow}. “No, I mean please.”
    “If there is a proper form for begging, I was never taught it,” {actor:say}. “Kindly consider it observed.”
  speech evading formal: |
    “I am not in a position to comment{dear},” {actor:say}, “nor to describe the position that I am in.”
    “Everything that I have told you is accurate,” {actor:say}, choosing each word like a stepping stone, “so far as it goes.”
    “That is a most proper question{dear},” {actor:say}, “and it deserves a more suitable occasion.”
  speech parting formal: |
    “I believe that concludes the matter{dear},” {actor:say}, and {+bow} from the neck. “I am obliged to you for your time.”
    “I shall detain you no longer,” {actor:say}. “I wish you every success that is consistent with good order.”
    “Goodbye,” {actor:say}, and then, unbending as far as {actor.they} can, “it has not been disagreeable.”
  speech unknowing formal: |
    “I have no information concerning {text},” {actor:say}, “and it would be improper to manufacture some.”
    “That lies outside my knowledge{dear},” {actor:say}. “I apologise for the omission.”
    “I do not know{dear},” {actor:say}, after due reflection. “I can put it at greater length, should you prefer.”
  speech wanting formal: |
    “It is my intention to {aim}{dear},” {actor:say}. “Your assistance would be noted with gratitude.”
    “I have one request, and I shall make it once,” {actor:say}. “I wish to {aim}.”
  speech taunting formal: |
    “Do let me know when you have begun{dear},” {actor:say}, with perfect courtesy.
    “I acknowledge receipt of your best effort,” {actor:say}, “and regret that it does not meet the standard.”
    “Would you care to withdraw that and submit another?” {actor:enquire} politely.

  # nervous
  speech greeting nervous: |
    “Oh, it's you{dear}, good, I mean, is it good?” {actor:say}, one hand pressed to {actor.their} chest.
    “Hello, sorry, I wasn't doing anything,” {actor:say}, and {+try} three different places to keep {actor.their} hands.
    “Did you want me{dear}, or, or somebody behind me?” {actor:ask}, glancing round hopefully.
  speech refusing nervous: |
    “I can't{dear}, I'm sorry, I really, no,” {actor:say}, backing away a step with each word.
    “Would it be all right if I didn't?” {actor:ask}. “Only I'm, well, I'm not going to.”
    “No,” {actor:say}, and {+look} appalled at the noise. “Sorry, that came out as, but yes, no.”
  speech agreeing nervous: |
    “All right{dear}, yes, all right,” {actor:say}, nodding far too many times. “Oh, I've said it now.”
    “Yes, if you're sure,” {actor:say}, gnawing a thumbnail. “Could you say that you're sure, out loud?”
    “I will{dear}, I will,” {actor:say} faintly, “as long as nobody minds my being sick first.”
  speech threatening nervous: |
    “I'm warning you{dear}, I panic,” {actor:say}, “and I never know what I've done until people tell me.”
    “Don't, just don't,” {actor:say}, pointing a finger that will not hold still. “I can scream for a very long time.”
    “You'll be sorry,” {actor:say}, in a voice that cracks halfway. “I'll be sorry too, but, but you first.”
  speech pleading nervous: |
    “Please{dear}, please, I'm no good at this, I'm no good at anything like this,” {actor:say}, wringing {actor.their} hands.
    “Just tell me what to say and I'll say it,” {actor:whisper}. “Was that it, was that right?”
    “I know I'm a nuisance{dear}, I'll stop being one, I'll stop for ever, only please,” {actor:say}, out of breath.
  speech evading nervous: |
    “Why, has somebody said something?” {actor:ask}. “Not that there's, I mean, what would they say?”
    “Nothing{dear}, nobody, never,” {actor:say}, and {+swallow}. “Sorry, what was the question?”
    “Is it hot, is anybody else hot?” {actor:say}, with a laugh that goes on after {actor.their} face has stopped.
  speech parting nervous: |
    “Is that all{dear}, is it over?” {actor:ask}. “Lovely, I mean, what a shame.”
    “Goodbye, and if anybody asks, well, don't let anybody ask,” {actor:say}, looking both ways.
    “Do be careful{dear},” {actor:say}, hugging {actor.their} own elbows. “Of, you know, all of it.”
  speech unknowing nervous: |
    “Nobody told me about {text},” {actor:say}, eyes widening. “Was I meant to, is there going to be trouble?”
    “I don't know{dear}, I really don't,” {actor:say}. “I know I look as if I'm lying, it's just my face.”
    “Oh no, I don't know that one,” {actor:say} miserably. “Could you ask me a different one?”
  speech wanting nervous: |
    “It's only that I'd, I'd like to {aim}{dear},” {actor:mumble}, “if that's not in anybody's way.”
    “I have to {aim},” {actor:blurt}, and {+clap} a hand over {actor.their} mouth.
  speech taunting nervous: |
    “You're losing to me{dear},” {actor:say}, astonished. “To me, and I'm frightened of moths.”
    “Is that, is that the best you can do?” {actor:ask}. “Please say it is.”
    “Ha,” {actor:say}, and {+flinch}, and then, as nothing has happened, “ha again.”

  # sly
  speech greeting sly: |
    “Just the face I was hoping for{dear},” {actor:say}, with a smile that was ready some time ago.
    “You look like somebody who needs a friend,” {actor:murmur}, “and by great good luck I have a vacancy.”
    “Don't tell me what you want{dear},” {actor:say}, sidling closer. “Let me guess, and then we'll discuss what it's worth.”
  speech refusing sly: |
    “Nothing would please me more{dear},” {actor:say}, spreading {actor.their} hands, “but I'm giving up pleasures.”
    “I never say no,” {actor:purr}. “I say, what a pity, and let people get there on their own.”
    “I've been all the way round that offer,” {actor:say}, “and I can't find the part with me in it.”
  speech agreeing sly: |
    “For you{dear}, certainly,” {actor:say}. “We'll think of some little way for you to thank me.”
    “Agreed, exactly as you worded it,” {actor:say}, and {actor.their} lips move, getting the wording by heart.
    “Call it a favour{dear},” {actor:say}, with a wink. “I do like to have a few put by.”
  speech threatening sly: |
    “I'd never say a word against you{dear},” {actor:say}. “I'd only pause, in the right company, when your name came up.”
    “You've been so lucky up to now,” {actor:remark}, studying {actor.their} nails. “I'd hate to see it noticed.”
    “Everybody has something they'd rather keep quiet,” {actor:say} pleasantly, “and I do love a hunt.”
  speech pleading sly: |
    “Think how useful I'd be if I were grateful{dear},” {actor:say}, the smile slipping. “Nobody has ever tried it.”
    “No tricks, look, I've run out,” {actor:say}, showing both sides of both hands. “This is what's underneath.”
    “Anybody could turn me down{dear},” {actor:wheedle}. “It would take somebody really remarkable not to.”
  speech evading sly: |
    “What a clever question{dear},” {actor:say}. “It seems a shame to spoil it with an answer.”
    “Suppose I did know,” {actor:say}, head on one side. “Would you trust the sort of person who'd tell you?”
    “People say all sorts of things,” {actor:say} smoothly, “and I'm sometimes one of them.”
  speech parting sly: |
    “We never had this talk{dear},” {actor:say}, “and I've enjoyed it enormously.”
    “Don't trouble to look for me,” {actor:say}, tapping the side of {actor.their} nose. “I'll know when you're desperate.”
    “Until next time{dear},” {actor:say}. “You've told me so much more than you said.”
  speech unknowing sly: |
    “If I had anything on {text}, we'd be haggling by now,” {actor:say}, with real regret.
    “I don't know{dear},” {actor:admit}, “and you may have that one for nothing.”
    “Now that I don't know,” {actor:say}, eyes narrowing. “Who would pay to, do you suppose?”
  speech wanting sly: |
    “Suppose a person wished to {aim}{dear},” {actor:murmur}. “Might another person happen to be looking the other way?”
    “It's the merest trifle,” {actor:say}, finger and thumb almost touching. “I should like to {aim}.”
  speech taunting sly: |
    “Do keep on{dear},” {actor:say}. “You're doing just what I'd have asked you to.”
    “That's twice you've shown me that,” {actor:murmur}, “and I only needed the once.”
    “You're watching me so carefully,” {actor:say}, delighted. “I wonder what you've stopped watching.”

  # pompous
  speech greeting pompous: |
    “Yes{dear}, it is I,” {actor:announce}. “Take a moment, most people need one.”
    “You may approach,” {actor:say}, presenting the better side of {actor.their} face. “You will want to remember this accurately.”
    “You did right to come to me{dear},” {actor:declare}. “It shows a judgement that one would never guess from your appearance.”
  speech refusing pompous: |
    “I have been asked that by far better people{dear},” {actor:say}, “and I refused them beautifully.”
    “I shall do you the kindness of not having heard,” {actor:say}, addressing the air above your head.
    “One does not harness a swan to a plough,” {actor:say}, and {+wait} for you to work out which is the swan.
  speech agreeing pompous: |
    “I was about to propose it myself{dear},” {actor:say}. “You have merely interrupted me in the right direction.”
    “I consent,” {actor:proclaim}, and {+leave} a generous gap for applause.
    “Very well{dear},” {actor:say}, with a wave. “It will be good for the enterprise to have a name attached.”
  speech threatening pompous: |
    “When I have finished with you{dear}, you will be a footnote,” {actor:say}, “and I shall see that it is misspelt.”
    “You are about to incur my displeasure,” {actor:say}, swelling visibly. “There are people who have had to move house.”
    “I have only to lift this finger,” {actor:say}, and {+show} you which.
  speech pleading pompous: |
    “I am prepared{dear}, on this one occasion, to be pitied,” {actor:say}, chin high and wobbling.
    “Think of the loss to the world,” {actor:cry}, and then, in a much smaller voice, “think of me.”
    “I should kneel{dear}, if I knew how it was done,” {actor:say}. “Does one begin with the left?”
  speech evading pompous: |
    “It is far too intricate for you{dear},” {actor:say}, reddening. “I can barely follow it myself.”
    “A person in my position cannot be expected to recall everything that a person in my position does,” {actor:say}.
    “I shall not dignify that,” {actor:say}, and {+clear} {actor.their} throat for a remarkably long time.
  speech parting pompous: |
    “You must try to manage without me now{dear},” {actor:say}. “Others have, after a fashion.”
    “It has been a great privilege,” {actor:say} graciously, “and you are not to feel that you must repay it.”
    “That will be all{dear},” {actor:say}, with a flick of the fingers. “You may tell people that we spoke.”
  speech unknowing pompous: |
    “I have never troubled myself with {text},” {actor:say}, “from which you may judge the importance of the subject.”
    “If I do not know it{dear}, and I do not, it can scarcely be called knowledge,” {actor:say}.
    “I have not been informed,” {actor:say}, nostrils flaring, “and somebody is going to be spoken to.”
  speech wanting pompous: |
    “I have resolved to {aim}{dear},” {actor:announce}, “and there is a small part in it for you.”
    “Posterity expects me to {aim},” {actor:say}, one hand on {actor.their} breast, “and I hate to keep it waiting.”
  speech taunting pompous: |
    “I had hoped for an opponent{dear},” {actor:say}, peering round you. “Is one on the way?”
    “Do attend,” {actor:say}. “You will never again be beaten to so high a standard.”
    “I am using about a tenth of myself,” {actor:observe}, “and it begins to look like extravagance.”

  # weary
  speech greeting weary: |
    “Go on{dear},” {actor:say}, without opening {actor.their} eyes. “What's happened now?”
    “I'd just been thinking that nobody had wanted me for a bit,” {actor:sigh}. “My own fault.”
    “Hello{dear},” {actor:say}, through the end of a yawn. “Is it something I can do without moving?”
  speech refusing weary: |
    “No{dear},” {actor:sigh}. “Could you imagine the argument, and that I won it?”
    “I had one yes left in me,” {actor:say}, rubbing {actor.their} eyes, “and it went some time ago.”
    “I've seen how that ends,” {actor:say} heavily, “and it ends with me clearing up.”
  speech agreeing weary: |
    “All right{dear},” {actor:say}, shoulders sinking. “It's less work than saying no to you.”
    “Why not,” {actor:sigh}. “Put it on the heap with everything else I've promised.”
    “Yes{dear}, fine, yes,” {actor:say}, and {+begin} the long business of straightening {actor.their} back.
  speech threatening weary: |
    “I'm too tired to do it gently{dear},” {actor:say}, “so please don't make me do it.”
    “I have a very small amount of patience left,” {actor:say}, “and you're standing on it.”
    “You are between me and a lie-down,” {actor:say}, slowly raising {actor.their} head. “Think about that.”
  speech pleading weary: |
    “Let one thing be easy{dear},” {actor:say}, hardly above a breath. “Just the one, and let it be this.”
    “I've nothing left to persuade you with,” {actor:say}, arms hanging. “I'm only asking.”
    “I'd go down on my knees{dear},” {actor:say}, “but you'd have to get me up again.”
  speech evading weary: |
    “Must we dig that up{dear}, when it took so long to bury?” {actor:ask}, and at once {+look} sorry to have spoken.
    “Ask me when I've slept,” {actor:say}, though {actor.their} eyes have suddenly come wide awake.
    “It all runs together, after a while,” {actor:say}, and {+rub} {actor.their} face for as long as the question lasts.
  speech parting weary: |
    “Off you go{dear},” {actor:sigh}. “Try to have the next disaster somewhere I can't hear it.”
    “I expect I'll see you again,” {actor:say}. “Things do keep on.”
    “Goodbye{dear},” {actor:say}, and {+start} a wave that {actor.they:do} not finish.
  speech unknowing weary: |
    “I know nothing about {text},” {actor:say}, “and it's been one of my few comforts.”
    “I don't know{dear},” {actor:sigh}. “I stopped finding things out, because it only led to more things.”
    “Couldn't tell you,” {actor:say}, after so long a pause that {actor.they} may have dropped off.
  speech wanting weary: |
    “I just want to {aim}{dear},” {actor:say}, “and then sleep until somebody else is in charge.”
    “I used to want all sorts of things,” {actor:sigh}. “Now I'd settle for a chance to {aim}.”
  speech taunting weary: |
    “They all try that one{dear},” {actor:sigh}. “Next you'll try the other one.”
    “Could you lose a bit faster?” {actor:ask}. “I've been on my feet for ages.”
    “Wake me when you get to the hard part,” {actor:say}, and the yawn is real.

  # cheerful
  speech greeting cheerful: |
    “How marvellous{dear}, company!” {actor:cry}. “I'd nearly run out of things to say to myself.”
    “Hello, hello!” {actor:call}, waving with the whole arm. “You look dreadful, come and tell me all about it.”
    “I had a feeling something nice would turn up{dear},” {actor:say}, beaming, “and you'll do splendidly.”
  speech refusing cheerful: |
    “Not a chance{dear},” {actor:say} happily, “but wasn't it fun to ask?”
    “Oh, that's very good, no,” {actor:say}, wiping away a tear of laughter. “Do you have any more?”
    “Never in this world!” {actor:say}, beaming. “There, now that's one thing settled already.”
  speech agreeing cheerful: |
    “I'd love to{dear},” {actor:say}, rubbing {actor.their} hands. “If it goes wrong, think what a story it'll make.”
    “Yes!” {actor:cry}, bouncing on {actor.their} heels. “Tell me the rest of it anyway, I like the details.”
    “Done{dear}, and done again,” {actor:say}, with a clap. “I haven't been this unwise for weeks.”
  speech threatening cheerful: |
    “I enjoy everything I do{dear},” {actor:say} brightly, “so just think how I'll enjoy that.”
    “Do it again and I'll ruin you!” {actor:say}, with a sunny smile. “No hard feelings, of course.”
    “The good news,” {actor:say}, twinkling, “is that you've still got time to run.”
  speech pleading cheerful: |
    “Come on{dear}, be a sport,” {actor:say}, and the smile shakes at the corners. “Please be a sport.”
    “I can generally find a bright side,” {actor:say}, “and I've looked and looked, and it's you or nothing.”
    “We'll laugh about this one day{dear},” {actor:say}. “Say we will, do say we will.”
  speech evading cheerful: |
    “Oh, that old business{dear},” {actor:laugh}. “Who wants to be gloomy, when we're all getting on so well?”
    “All fine, all lovely, never better!” {actor:say}, showing a great many teeth.
    “Do you know, that reminds me of a joke,” {actor:say}, and visibly {+hunt} for one.
  speech parting cheerful: |
    “Cheerio{dear},” {actor:call}, both thumbs up. “If you can't be lucky, be quick!”
    “What a treat that was,” {actor:say}, waving already. “Let's do it again, if we're all spared!”
    “Chin up{dear},” {actor:say}, demonstrating with {actor.their} own. “Most things miss, you know.”
  speech unknowing cheerful: |
    “I know nothing whatever about {text}!” {actor:say}, delighted. “Isn't there a lot to find out?”
    “Not the foggiest{dear},” {actor:say} brightly, “but you've come to the right place for encouragement.”
    “Haven't a clue!” {actor:say}, and {+rub} {actor.their} hands. “Shall we all have a guess?”
  speech wanting cheerful: |
    “I'm going to {aim}{dear},” {actor:say}, beaming, “and I haven't the faintest idea how.”
    “Do you know what would be lovely?” {actor:say}, eyes shining. “To {aim}!”
  speech taunting cheerful: |
    “Oh, nearly{dear}, so nearly!” {actor:cry}, clapping. “Do have another go.”
    “Isn't this fun?” {actor:call}. “Well, perhaps not from your side.”
    “That's the spirit!” {actor:laugh}. “Now all you need is the ability.”

  # menacing
  speech greeting menacing: |
    “Come closer{dear},” {actor:say} softly. “I dislike raising my voice, and so does everybody who has heard it.”
    “You found me,” {actor:say}, not moving at all. “People generally put their effort into the opposite.”
    “How well you look{dear},” {actor:say}, taking stock. “Everything still where it should be.”
  speech refusing menacing: |
    “No{dear},” {actor:say}. “And because I am in a good mood, that is all that happens.”
    “I am going to forget that you asked,” {actor:say} quietly. “Help me.”
    “Say it again,” {actor:suggest}, “slowly, and listen to who you are saying it to.”
  speech agreeing menacing: |
    “You shall have it{dear},” {actor:say}. “Later on, I should like you to remember that you asked.”
    “Agreed,” {actor:say}, smiling with the mouth only. “I always keep my word, and I see to it that others do.”
    “Yes{dear},” {actor:say}, after letting the silence run. “It suits me to have you in my debt.”
  speech threatening menacing: |
    “I shan't do anything now{dear},” {actor:say}. “I shall wait until you have stopped expecting it.”
    “Think of everything you could not bear to lose,” {actor:murmur}, watching your eyes. “Thank you.”
    “You will have to sleep at some point,” {actor:observe}, “and I am very good at waiting.”
  speech pleading menacing: |
    “I am asking{dear},” {actor:say}, as if the word were a stone in {actor.their} mouth. “Nobody else has ever seen this.”
    “Please,” {actor:say}, very low. “Take it while it is still a request.”
    “Do this for me{dear}, and there is one person alive whom I will never harm,” {actor:say}, breathing hard.
  speech evading menacing: |
    “What a lot you notice{dear},” {actor:say}. “It must be a worry to your family.”
    “I could tell you,” {actor:say}, “and then you would be somebody who knew.”
    “That question has a long drop behind it,” {actor:say}, and one eyelid flickers. “Step back.”
  speech parting menacing: |
    “Go safely{dear},” {actor:say}. “I should hate anything to happen to you by accident.”
    “We'll meet again,” {actor:say}, “although you may not know it at the time.”
    “Run along{dear},” {actor:murmur}. “I like to see how fast people are.”
  speech unknowing menacing: |
    “Nobody has told me about {text},” {actor:say} slowly. “I shall be asking them why.”
    “I don't know{dear},” {actor:say}. “You are going to believe that the first time.”
    “You have found something that I do not know,” {actor:say}, quite still. “Try not to enjoy it.”
  speech wanting menacing: |
    “I am going to {aim}{dear},” {actor:say}. “All that you decide is where you are standing at the time.”
    “I wish to {aim},” {actor:say} softly, “and so far I have been nice about it.”
  speech taunting menacing: |
    “Keep going{dear},” {actor:murmur}. “I like the part where they realise.”
    “I could have ended this twice,” {actor:say}. “Ask yourself what I am saving you for.”
    “Use everything you have,” {actor:say} gently. “I want you to know afterwards that you did.”

  # pious
  speech greeting pious: |
    “Peace be on you{dear},” {actor:say}, and after a closer look, “as much as can be spared.”
    “Nobody meets by chance,” {actor:say}, joining {actor.their} hands. “You are either a blessing or a trial, and I give thanks for both.”
    “I prayed for somebody to be sent{dear},” {actor:say}, “and it is not for me to question the choice.”
  speech refusing pious: |
    “I have only the one soul{dear},” {actor:say}, “and I am trying to hand it back clean.”
    “I have laid it before a higher judgement,” {actor:say}, after closing {actor.their} eyes very briefly, “and we both say no.”
    “I will pray for you,” {actor:say} firmly, “and that is the whole of what I will do.”
  speech agreeing pious: |
    “If it is laid on me{dear}, I will carry it,” {actor:say}, bowing {actor.their} head.
    “So be it,” {actor:say}, with a glance upward. “If it is wrong, I trust that we shall be stopped.”
    “We are told to give to those who ask{dear},” {actor:say}, “and I can find no exception for you.”
  speech threatening pious: |
    “You will be forgiven{dear},” {actor:say}. “My part is only to arrange the meeting.”
    “It is all being written down,” {actor:say}, pointing upward, “and you are near the foot of the page.”
    “Judgement is slow,” {actor:say}, unclasping {actor.their} hands, “and the faithful are sometimes allowed to help.”
  speech pleading pious: |
    “By whatever you hold holy{dear}, and I shan't ask what it is,” {actor:beg}, hands knotted together.
    “You will need mercy yourself one day,” {actor:say}, sinking to {actor.their} knees. “Put a little by.”
    “I have asked heaven until I am hoarse{dear},” {actor:whisper}, “and now I am asking you.”
  speech evading pious: |
    “That is known where it needs to be known{dear},” {actor:say}, raising {actor.their} eyes well clear of yours.
    “Which of us is without fault?” {actor:ask} hurriedly. “Let us not go into which.”
    “Silence is a discipline,” {actor:say}, “and I feel called to it just now.”
  speech parting pious: |
    “May you be kept from harm{dear},” {actor:say}, raising a hand in blessing, “and from causing any.”
    “I shall name you in my prayers,” {actor:say}, “near the beginning, while I am fresh.”
    “Go in peace{dear},” {actor:say}, “or as near to it as your nature allows.”
  speech unknowing pious: |
    “I have been granted no light on {text},” {actor:say} humbly, “and doubtless that is for my own good.”
    “Heaven knows{dear},” {actor:say}, meaning it exactly, “and has not seen fit to pass it on.”
    “I do not know,” {actor:say}, and {+bow} {actor.their} head. “Thank you, I was getting proud.”
  speech wanting pious: |
    “I am called to {aim}{dear},” {actor:say}. “I did ask whether it might be somebody else.”
    “Every prayer I say ends the same way,” {actor:confess}. “Let me be spared to {aim}.”
  speech taunting pious: |
    “I was promised trials{dear},” {actor:say} serenely, “and I had expected them to be harder.”
    “Pride goes first,” {actor:intone}, “and I see that your wits have gone with it.”
    “Shall I stop, so that you can pray?” {actor:ask}. “I can lend you the words.”

  # childlike
  speech greeting childlike: |
    “I saw you first{dear},” {actor:say}, pointing, “so that means I've won.”
    “Are you a goody or a baddy?” {actor:ask}, staring hard. “You have to say, it's the rules.”
    “Hello{dear},” {actor:say}, standing on one leg. “I can do this for ages, and why is your face like that?”
  speech refusing childlike: |
    “Shan't{dear},” {actor:say}, and {+shut} {actor.their} eyes so that you will not be there.
    “No, and no to the next thing,” {actor:say}, lower lip out, “and no for ever, and one more.”
    “I can't hear you,” {actor:sing}, a finger in each ear, “and anyway it's a stupid idea.”
  speech agreeing childlike: |
    “All right{dear}, but I'm in charge,” {actor:say}, “and you have to tell people I was.”
    “Promise, double promise, hope to be eaten,” {actor:say}, and solemnly {+spit} to seal it.
    “Yes, yes, yes{dear},” {actor:say}, hopping. “Is it now, are we doing it now?”
  speech threatening childlike: |
    “I'm going to tell{dear},” {actor:say}, “and I'm going to make it sound worse.”
    “I bite,” {actor:say}, and {+show} you what with. “I don't let go, either.”
    “I was nice to a beetle once,” {actor:say}, watching you steadily, “and then I stopped.”
  speech pleading childlike: |
    “I'll be good{dear},” {actor:say}, chin trembling. “I'll be so good you won't know I'm there.”
    “Please, please, the biggest please there is,” {actor:beg}, stretching both arms to show the size.
    “You can have my best thing{dear},” {actor:whisper}. “You can have it for keeps.”
  speech evading childlike: |
    “It wasn't me{dear},” {actor:say} at once, “and it was like that already.”
    “I haven't got a secret,” {actor:say}, twisting one foot behind the other, “and you'll never guess it.”
    “I've forgotten,” {actor:say}, with both hands over {actor.their} mouth, in case it gets out.
  speech parting childlike: |
    “You have to come back{dear},” {actor:say}. “People say they will, but you have to really.”
    “Bye, bye, bye,” {actor:call}, and then, to be sure of having the last one, “bye.”
    “I'm not going to wave{dear}, because then it doesn't count as going,” {actor:say}, holding one hand down with the other.
  speech unknowing childlike: |
    “Nobody tells me about {text},” {actor:complain}. “Nobody tells me about anything good.”
    “Don't know{dear},” {actor:say}, shrugging right up to the ears. “I know about worms, if you want.”
    “Is it seven?” {actor:ask} hopefully. “When I don't know, I say seven.”
  speech wanting childlike: |
    “I want to {aim}{dear},” {actor:say}, and {+stamp}. “I've wanted to for ages and ages.”
    “If I had three wishes, I'd wish to {aim},” {actor:confide}, “and then the same twice more, in case.”
  speech taunting childlike: |
    “You're not very good at this{dear},” {actor:say}, with interest. “Didn't anybody show you?”
    “Didn't count, didn't count!” {actor:sing}, and {+put} out {actor.their} tongue.
    “Are you going to cry?” {actor:ask}, craning to see. “Can I watch?”

  # rambling
  speech greeting rambling: |
    “Now I was just saying{dear}, or I was about to, only there was nobody to say it to, and here you are,” {actor:say}.
    “Hello, you've a look of somebody I used to know,” {actor:say}, “only taller, or was that the brother, no, he had the ears.”
    “I won't keep you{dear},” {actor:begin}, settling {actor.their} weight, “because I know what it is to be kept, I was kept once for a whole afternoon.”
  speech refusing rambling: |
    “I would{dear}, only I did once, or something like it, and never again, I said, and I'd hate to make myself a liar,” {actor:say}.
    “Well, on the one hand no,” {actor:say}, “and then on the other, because you must look at both, and I always do, also no.”
    “To cut it short, which I can, people are surprised, I cut something short only last year, I'm afraid not,” {actor:say}.
  speech agreeing rambling: |
    “Well, why not{dear}, as the man said, and they did tell him why not, afterwards, but he'd had the good of it,” {actor:say}.
    “Yes, and I'll tell you for why, there are three reasons, four with my knee,” {actor:say}, and {+start} on the knee.
    “I will{dear}, I said I would, didn't I, or did I only think it, it's so noisy in here,” {actor:say}, tapping {actor.their} head.
  speech threatening rambling: |
    “Somebody crossed me once{dear}, lovely teeth he had, I often think of them, I've got one somewhere,” {actor:say}.
    “I'm not one for threats,” {actor:say}, “I never get to the end of them, I find I've gone and done it halfway through.”
    “I talk, you'll have noticed, I talk to everybody, it all comes out,” {actor:say}, “and just think if I got on to you.”
  speech pleading rambling: |
    “I know I go on{dear}, I know I do, only if I stop you'll answer, and it might be no,” {actor:say}.
    “I wouldn't ask, I never ask, ask anybody, well, don't, there isn't time, oh, please,” {actor:say}, all on one breath.
    “I had it all in order{dear}, with reasons, and a bit to finish on, and all I can find now is please,” {actor:say}.
  speech evading rambling: |
    “I'm coming to that{dear}, but you'll need to understand about geese first,” {actor:say}, talking noticeably faster.
    “Funny you should ask, well, I say funny, it's a funny word, funny, when you keep saying it,” {actor:say}, and {+keep} saying it.
    “Now was that before or after my bad tooth, because that's a story in itself,” {actor:say}, seizing on it gratefully.
  speech parting rambling: |
    “Well, I'll let you go{dear}, and that reminds me, no, it'll keep, well, it won't, but go on,” {actor:say}.
    “Goodbye, and mind the, what's it called, you'll know it when you've trodden in it,” {actor:call}.
    “One last thing{dear}, and then the other thing, and then I've done,” {actor:say}, “no, they've both gone, goodbye.”
  speech unknowing rambling: |
    “Now I could talk for hours about {text},” {actor:say}, “and I'm happy to, so long as you understand I don't know anything.”
    “Oh, now, wait{dear}, I do know this, it's, no, I'm thinking of pickling,” {actor:say}.
    “I knew somebody who'd have known,” {actor:say}, “or she'd have said she did, she was wrong about everything, lovely woman.”
  speech wanting rambling: |
    “The long and the short of it{dear}, and I'll give you the long afterwards, is I want to {aim},” {actor:say}.
    “Where was I, oh yes, trying to {aim},” {actor:say}, “that's where I always am, really.”
  speech taunting rambling: |
    “You remind me of a goat I knew{dear}, kept running at the same post, we ate him in the end,” {actor:say}.
    “I've seen it done worse,” {actor:say}, “now where was that, don't tell me, no, I'm thinking of you just now.”
    “Don't mind me talking, I always do when my mind's not needed,” {actor:say}, “I'm the same shelling peas.”

  # rough
  speech greeting rough: |
    “Well now{dear}, you look like something I'd scrape off,” {actor:growl}, amiably enough. “What d'you want?”
    “Oi, you with the face,” {actor:call}, jerking {actor.their} chin. “Lost, or just nosy?”
    “Spit it out{dear},” {actor:say}, scratching under one arm. “I'm not getting any prettier.”
  speech refusing rough: |
    “I'd sooner lick a dead dog{dear},” {actor:say}, “and I'd let you pick the dog.”
    “Will I hell,” {actor:say}, and {+spit} to one side by way of a full stop.
    “You can take that, fold it small,” {actor:growl}, “and I'll leave the rest to you.”
  speech agreeing rough: |
    “Go on, then{dear}, damn you,” {actor:say}, and {+spit} on {actor.their} palm and {+hold} it out.
    “It's a pig of an idea,” {actor:grunt}, “but I've kissed worse.”
    “Right{dear}, you're on,” {actor:say}, cracking {actor.their} neck. “Muck it up and I never met you.”
  speech threatening rough: |
    “One more word{dear}, and you'll be chewing with your neck,” {actor:growl}.
    “I'll turn you inside out and wear you for the warmth,” {actor:say}, rolling {actor.their} shoulders.
    “This one's for asking nicely,” {actor:say}, showing a fist, and then the other. “This one never learned.”
  speech pleading rough: |
    “Look{dear}, I've not got the words, I never had the schooling for it,” {actor:say} hoarsely. “Just bloody please.”
    “Want me to crawl?” {actor:rasp}. “Say how far, damn you, and I'll crawl.”
    “I'm no prize{dear}, I know that,” {actor:say}, wiping {actor.their} nose on {actor.their} wrist, “but have a heart.”
  speech evading rough: |
    “That's nothing to you{dear},” {actor:growl}, much louder than there is any need for. “Writing my life, are you?”
    “Saw nothing, heard nothing, had my back to it,” {actor:say}, and then, too late, “to what?”
    “Keep poking that nose in,” {actor:mutter}, eyes sliding away, “and it'll come out shorter.”
  speech parting rough: |
    “Go on{dear}, clear off,” {actor:say}, “and don't get killed, it makes work.”
    “You're not as big a fool as you look,” {actor:grunt}, by way of goodbye. “Couldn't be.”
    “Keep your head down and your backside lower{dear},” {actor:say}, with a jerk of the thumb.
  speech unknowing rough: |
    “What would I know about {text}?” {actor:snort}. “Look at me.”
    “Damned if I know{dear},” {actor:say}, digging in one ear and inspecting the result.
    “Search me,” {actor:grunt}. “You'd get more out of a turnip, and better manners.”
  speech wanting rough: |
    “I'm going to {aim}{dear},” {actor:growl}, “and anybody who doesn't like it can form a line.”
    “All I bloody want is to {aim},” {actor:say}. “You'd think I'd asked for the moon on toast.”
  speech taunting rough: |
    “I've had more trouble off a boil{dear},” {actor:jeer}, “and better company.”
    “Come on, you streak of dishwater,” {actor:roar}. “Put your back in it, if you've got one!”
    “All wind and elbows, you are,” {actor:say}, and {+laugh} until {actor.they:cough}.

  # dreamy
  speech greeting dreamy: |
    “Have you just come{dear}, or are you just going?” {actor:ask}, surfacing slowly.
    “I was thinking about somebody arriving,” {actor:murmur}, “and you've come out quite like it.”
    “Hello{dear},” {actor:say}, gazing a little above your head. “Wait a moment, the rest of me is on its way.”
  speech refusing dreamy: |
    “No{dear}, I don't think so,” {actor:murmur}. “It's the wrong colour, as ideas go.”
    “I've tried to picture myself doing it,” {actor:say}, eyes half shut, “and it keeps being somebody else.”
    “Perhaps when the rivers come back from the sea,” {actor:say}, kindly, as though naming a day next week.
  speech agreeing dreamy: |
    “Yes{dear},” {actor:say}, from a long way off. “I rather thought I already had.”
    “Why not?” {actor:murmur}, letting one hand drift sideways. “I was floating in that direction anyway.”
    “All right{dear},” {actor:say}, smiling slowly. “It has a nice sound, like a boat being untied.”
  speech threatening dreamy: |
    “I keep imagining this place without you{dear},” {actor:murmur}, “and it closes up so smoothly.”
    “You'd look peaceful under water,” {actor:say}, tilting {actor.their} head. “I do hope I stop thinking about it.”
    “I'm hardly ever all here,” {actor:say}, and for a moment {actor.their} eyes focus exactly. “Don't fetch me.”
  speech pleading dreamy: |
    “I keep trying to wake up{dear}, and it keeps being this,” {actor:say}. “Please make it something else.”
    “I'm only held on by a thread,” {actor:whisper}, “and I think you have the other end.”
    “Couldn't it go the gentle way{dear}, this once?” {actor:ask}, reaching out as though in the dark.
  speech evading dreamy: |
    “I may have dreamt that{dear},” {actor:say}, after one quick, wide-awake glance, “and it's rude to tell people your dreams.”
    “I put that thought down somewhere,” {actor:murmur}, “and things have grown over it so nicely.”
    “Do you suppose fish know about rain?” {actor:ask}, and {+begin} to hum, a little too steadily.
  speech parting dreamy: |
    “Goodbye{dear},” {actor:murmur}. “I like how people get smaller, and don't seem to mind.”
    “I'll keep the place where you were standing,” {actor:say}, already looking at it.
    “If you come across me anywhere{dear}, do send me home,” {actor:say}, with a drifting wave.
  speech unknowing dreamy: |
    “When I think about {text}, there's only a sort of white field,” {actor:say}. “It's restful, but it's no use to you.”
    “I don't know{dear},” {actor:murmur}, quite content. “Isn't it roomy, not knowing?”
    “No, nothing comes,” {actor:say}, after listening for some time with {actor.their} head on one side.
  speech wanting dreamy: |
    “I should so like to {aim}{dear},” {actor:murmur}. “I've imagined it until it's worn quite thin.”
    “There's a tune that goes round in me,” {actor:say}, “and all the words are that I must {aim}.”
  speech taunting dreamy: |
    “Are we still doing this{dear}, after all this time?” {actor:ask}. “I'd gone on to something else.”
    “You're like a moth at a shutter,” {actor:murmur}. “Such a soft little noise.”
    “I'm forgetting you already,” {actor:say}, in wonder, “and you haven't even stopped.”

  # dry
  speech greeting dry: |
    “Ah, there you are{dear},” {actor:say}. “I was in some danger of enjoying myself.”
    “You have the look of somebody about to explain something,” {actor:observe}. “I'll try to bear up.”
    “Do join me{dear},” {actor:say}, without moving a muscle. “As you see, I'm beside myself.”
  speech refusing dry: |
    “Tempting{dear},” {actor:say}, “but I've grown attached to things not being on fire.”
    “Let me think about it,” {actor:say}, and {+blink} once. “There, that was a struggle.”
    “I'll put it on my list,” {actor:say}, “just after drowning.”
  speech agreeing dry: |
    “Very well{dear},” {actor:say}, without a flicker. “I've been meaning to regret something.”
    “Against all expectation, that's sensible,” {actor:say}, raising an eyebrow. “Take a moment, if you need one.”
    “Yes{dear}, all right,” {actor:say}. “Somebody ought to be there to describe it afterwards.”
  speech threatening dry: |
    “By all means carry on{dear},” {actor:say}. “Is there anybody you'd like informed?”
    “I'm told I can be quite unpleasant,” {actor:remark}, “though seldom twice by the same person.”
    “There are two ways this can go,” {actor:say}, “and I'm fine in both.”
  speech pleading dry: |
    “You'll notice I haven't said anything clever{dear},” {actor:say}. “That's how bad it is.”
    “This is me grovelling,” {actor:say}, not quite steadily. “I'm sorry it looks so like the usual thing.”
    “I'd be mildly obliged{dear},” {actor:say}, and {+shut} {actor.their} eyes, “in the sense of desperate.”
  speech evading dry: |
    “Yes{dear}, you've unmasked me, I'm behind it all,” {actor:say}, and you are left without an actual answer.
    “What an interesting question,” {actor:say}. “I hope you find somebody to ask.”
    “I lead a very dull life,” {actor:say}, a fraction late, “and I go to some trouble to keep it looking so.”
  speech parting dry: |
    “Well now{dear}, this has certainly taken some time,” {actor:say}. “We must do it less often.”
    “Do try to survive,” {actor:say}. “I'd only be asked to say a few words.”
    “Goodbye{dear},” {actor:say}, lifting one finger. “I'll save the weeping until you're out of sight.”
  speech unknowing dry: |
    “My ignorance of {text} is complete,” {actor:say}. “It's the only thing I ever finished.”
    “No idea{dear},” {actor:say}. “I have an intelligent face, and it causes a lot of disappointment.”
    “I don't know,” {actor:say}, “but do ask again louder, in case that's the difficulty.”
  speech wanting dry: |
    “I had a wild notion that I might {aim}{dear},” {actor:say}. “One does get these fancies.”
    “I'd like to {aim},” {actor:say}, “ideally while I'm alive to see it.”
  speech taunting dry: |
    “Devastating{dear},” {actor:say}. “I may have to sit down, some time next week.”
    “I see what you were going for,” {actor:remark}, “and I hope it's keeping well.”
    “Was that the plan?” {actor:ask}. “No, it's nice that you had one.”

  # grieving
  speech greeting grieving: |
    “Oh,” {actor:say}, looking up quickly, and the look fades. “Forgive me{dear}, I thought for a moment you were somebody else.”
    “Don't be kind, if you can help it,” {actor:say}, wiping {actor.their} face. “I can manage anything else.”
    “Hello{dear},” {actor:say}, in a voice that has not been used for a while. “People do still come and go, then.”
  speech refusing grieving: |
    “I can't{dear},” {actor:say}. “It's taking everything I have just to stand here like this.”
    “No,” {actor:say}, eyes red and steady. “I've had enough taken, and I'm not handing over any more.”
    “Ask me when it's stopped hurting,” {actor:say}, turning {actor.their} face away. “They tell me it does.”
  speech agreeing grieving: |
    “Yes{dear}, all right,” {actor:say}. “It'll be an hour I don't have to think of a use for.”
    “I may as well,” {actor:say} dully. “The thing I was afraid of has already happened.”
    “I will{dear},” {actor:say}, drying {actor.their} eyes with the heel of a hand. “Something ought to come right for somebody.”
  speech threatening grieving: |
    “I used to have a reason to be careful{dear},” {actor:say}, very quietly. “Think about that.”
    “I've been looking for somewhere to put all this,” {actor:say}, fists shaking, “and you would do.”
    “I know just what the worst thing feels like,” {actor:say}, dry-eyed at last, “and I can show you.”
  speech pleading grieving: |
    “Not this as well{dear},” {actor:say}, and {actor.their} voice splits. “Please, not this as well.”
    “If you've ever lost anything, think of it now,” {actor:whisper}, “and then answer me.”
    “I keep thinking, if I'd only asked in time{dear},” {actor:say}. “So I'm asking.”
  speech evading grieving: |
    “I can't talk about that{dear},” {actor:say}, and {+cover} {actor.their} face, and {+watch} you between the fingers.
    “It won't bring anything back,” {actor:say}, too quickly, “so what does it matter who did what?”
    “Leave me one thing that nobody else has handled,” {actor:say}, and {+press} {actor.their} lips white.
  speech parting grieving: |
    “I won't say goodbye{dear},” {actor:say}, looking down. “I've gone off it.”
    “If there's somebody you're fond of, tell them,” {actor:say}, by way of farewell. “Don't wait for a good moment.”
    “Thank you for stopping{dear},” {actor:say}. “It was nice to have the quiet interrupted.”
  speech unknowing grieving: |
    “I can't tell you about {text},” {actor:say}. “I haven't been taking much in.”
    “I don't know{dear},” {actor:say}, and {+turn} to ask somebody who is not there.
    “I'm sorry, I don't know,” {actor:say}, blinking hard. “It's all I seem to say to anybody now.”
  speech wanting grieving: |
    “I only want to {aim}{dear},” {actor:say}. “It won't mend anything, I do know that.”
    “If I can just {aim},” {actor:say}, pressing a fist to {actor.their} breastbone, “I think I might be able to sleep.”
  speech taunting grieving: |
    “I suppose that was meant to hurt{dear},” {actor:say}. “I get worse than that from waking up.”
    “Go on,” {actor:say}, with a terrible small laugh. “See if you can find something I still mind losing.”
    “All the good that's gone out of the world,” {actor:say}, looking you up and down, “and it kept you.”

  # no words at all
  speech voiceless: |
    {actor:move} off a little way, {+stop}, and {+wait}. When that has no effect, {actor.they:come} back and {+do} it all again, more slowly.
    {actor:put} {actor.themself} squarely in your way, and {+stay} there with the patience of a gatepost.
    {actor:turn} towards you, then towards something further off, then towards you again, as one does with the slow of understanding.
    {actor:sink} as low as {actor.they} can go, and {+edge} forward an inch at a time, asking permission for each.
    {actor:draw} {actor.themself} up to full size and {+hold} there, quivering. It is a last warning in any language.
    {actor:give} you one small nudge, and after a decent interval a second, considerably harder.
    {actor:turn} away from you by slow degrees, and then {+shift} back a fraction to be sure that the snub has been noticed.
    {actor:come} close, {+make} one slow circuit of you, and {+settle} alongside. You appear to have passed.
