# Short set pieces that a GM asks for by a noun: words that are spoken, words that are written, and little scenes to tell.
sorts:
  # spoken
  toast: toast wedding-toast birthday-toast loyal-toast drinking-toast best-man-speech
  wedding-vow: wedding-vow marriage-vow bridal-vow wedding-oath betrothal handfasting nuptials
  oath: oath vow pledge swearing-in creed oath-of-office blood-oath fealty
  prayer: prayer orison supplication litany devotions intercession
  blessing: blessing benediction benison good-wishes godspeed consecration
  curse: curse hex malediction imprecation jinx anathema evil-eye
  sermon: sermon homily preaching moral-lesson religious-address hellfire-sermon
  eulogy: eulogy funeral-speech funeral-oration tribute obituary memorial-address graveside-words funeral graveside
  speech: speech oration rallying-cry pep-talk public-address rallying-speech battle-speech harangue
  monologue: monologue soliloquy villain-speech evil-speech manifesto rant tirade diatribe
  announcement: announcement tannoy loudspeaker intercom public-notice pa-system megaphone loudhailer announce tannoy loudspeaker intercom
  broadcast: broadcast bulletin newscast news-report newsflash transmission radio-message radio-show forecast
  proclamation: proclamation decree edict ordinance declaration royal-command town-crier
  verdict: verdict judgement judgment ruling sentencing summing-up adjudication
  sales-pitch: sales-pitch pitch patter spiel advert advertisement commercial street-cry slogan
  joke: joke jest gag pun funny-story
  riddle: riddle conundrum brain-teaser puzzle enigma word-puzzle
  song: song ballad ditty lyric chorus refrain folk-song
  lullaby: lullaby cradle-song bedtime-song sleep-song night-song
  nursery-rhyme: nursery-rhyme rhyme skipping-rhyme counting-rhyme skipping-song playground-chant children's-song clapping-game
  chant: chant mantra war-chant marching-chant work-chant
  incantation: incantation spell magic-words invocation conjuration enchantment summoning ritual-words
  poem: poem verse couplet poetry sonnet stanza ode
  prophecy: prophecy prediction foretelling oracle prognostication augury
  fortune: fortune horoscope tarot tarot-reading palm-reading card-reading tea-leaves fortune-cookie fortune-telling
  proverb: proverb saying adage maxim aphorism motto old-saying folk-wisdom words-of-wisdom
  password: password passphrase watchword countersign code-phrase code-word secret-phrase
  excuse: excuse pretext alibi cover-story cop-out
  small-talk: small-talk chit-chat chitchat pleasantry idle-chat banter chatter icebreaker
  overheard: overheard-conversation conversation overheard-remark overheard-talk snatch-of-talk snippet eavesdropping
  phone-call: phone-call telephone-call caller
  whisper: whisper murmur aside mutter undertone whispered-words
  heckle: heckle heckler jeer catcall barracking jibe
  legend: legend ghost-story myth folk-tale folktale fable fairy-tale urban-legend tall-tale campfire-story folklore story tale
  superstition: superstition superstitious old-wives-tale folk-belief local-belief local-custom taboo folk-custom old-belief village-custom lucky-custom luck-ritual bad-luck-sign popular-belief country-lore
  crowd-shout: crowd-shout crowd-yell crowd-cry crowd-roar crowd-chant crowd-scream mob-shout mob-yell mob-cry mob-chant mob-roar protest-chant outcry clamour hue-and-cry
  formal-opening: formal-opening opening-words opening-remarks opening-address opening-speech opening-ceremony opening-formula call-to-order welcome-address words-of-welcome preamble convocation inauguration open-the-hearing open-the-trial open-the-meeting open-the-ceremony open-proceedings open-the-feast open-the-festival open-the-fair open-the-games
  # written
  book-entry: book-entry visitors-book visitor-book visitor's-book guest-book guestbook register register-entry hotel-register parish-register ledger ledger-entry list guest-list passenger-list sign-in-sheet signing-in-book roster roll-book daybook
  label: label tag sticker luggage-label luggage-tag name-tag price-tag gift-tag bottle-label jar-label parcel-label specimen-label shipping-label docket
  rules-list: rules-list house-rules list-of-rules posted-rules rules-on-the-wall rules-board rules-of-the-house club-rules school-rules ward-rules regulations by-laws bylaws code-of-conduct dos-and-don'ts
  note: note message scrap-of-paper slip-of-paper jotting scribble post-it
  letter: letter missive correspondence epistle dispatch mail
  love-letter: love-letter love-note valentine billet-doux romantic-letter
  ransom-note: ransom-note ransom ransom-demand ransom-letter
  diary-entry: diary-entry diary journal journal-entry memoir notebook
  inscription: inscription engraving carving plaque rune dedication
  epitaph: epitaph gravestone headstone tombstone grave-marker tomb-inscription
  graffiti: graffiti graffito scrawl daubing wall-writing writing-on-the-wall
  notice: notice sign signboard signpost placard noticeboard
  poster: poster handbill flyer flier leaflet playbill billboard pamphlet
  headline: headline front-page newspaper news-story article clipping press-cutting broadsheet
  log-entry: log-entry log logbook account-book accounts
  report: report official-report police-report incident-report case-file dossier case-notes
  text-message: text-message text sms instant-message direct-message chat-message
  menu: menu bill-of-fare specials specials-board dish-of-the-day chalkboard
  will: will last-will testament bequest codicil legacy
  # told
  omen: omen portent harbinger bad-sign ill-omen foreshadowing presage
  dream: dream daydream reverie dream-sequence dreamscape
  nightmare: nightmare bad-dream night-terror fever-dream
  vision: vision hallucination premonition revelation second-sight psychic-flash mirage
  flashback: flashback memory recollection reminiscence glimpse-of-the-past
  clue: clue evidence hint lead piece-of-evidence giveaway
  red-herring: red-herring false-lead false-clue false-trail misdirection false-alarm
  trap: trap booby-trap snare pitfall tripwire deadfall
  encounter: encounter random-encounter chance-meeting roadside-encounter run-in random-event
  passer-by: passer-by passers-by passerby passersby bystander onlooker pedestrian wayfarer
  distraction: distraction diversion commotion disturbance kerfuffle ruckus
  jump-scare: jump-scare jumpscare scare fright shock jolt
  treasure: treasure loot hoard booty plunder spoils valuables stash swag
  pocket-contents: pocket-contents pocket belongings possessions personal-effects purse-contents odds-and-ends
  meal: meal dinner supper breakfast lunch feast banquet food repast
  journey: journey travel-montage travel trip trek voyage travelogue
  time-passing: time-passing passage-of-time time-skip timeskip time-jump montage long-wait downtime
  quiet-moment: quiet-moment lull respite interlude calm-moment peaceful-moment moment-of-peace
  comic-relief: comic-relief light-relief comedy slapstick farce funny-moment levity
  side-job: side-job side-quest sidequest odd-job errand job quest commission plot-hook
  postcard: postcard holiday-card
  shanty: shanty sea-shanty sea-song sailors-song rowing-song work-song
  drinking-song: drinking-song tavern-song pub-song bawdy-song
  love-song: love-song serenade
  hymn: hymn psalm anthem carol
  dirge: dirge funeral-song sad-song mourning-song
  marching-song: marching-song soldiers-song battle-song war-song
  warning-sign: warning-sign warning-notice danger-sign keep-out-sign warning-label
  voicemail: voicemail voice-message answerphone answering-machine phone-message answerphone-message recorded-message
  threatening-letter: threatening-note threatening-letter threatening-message death-threat poison-pen-letter anonymous-letter anonymous-note warning-note
  blackmail-letter: blackmail-note blackmail-letter
  resignation: resignation resignation-letter letter-of-resignation
  dismissal: dismissal-letter letter-of-dismissal eviction-notice
  farewell-letter: farewell-letter farewell-note goodbye-note goodbye-letter suicide-note last-letter
  invitation: invitation invitation-card summons
  telegram: telegram cable wire-message
  orders: written-orders sealed-orders
  reference: letter-of-introduction letter-of-recommendation safe-conduct
  wanted-poster: wanted-poster wanted-notice reward-poster bounty-notice
  missing-poster: missing-poster missing-person-poster missing-persons-poster
  shopping-list: shopping-list to-do-list
  inn-sign: tavern-sign inn-sign pub-sign shop-sign
  recipe: recipe formula
  contract: contract bill-of-sale deed-of-sale receipt iou promissory-note
  grace: grace
  distress-call: distress-call distress-signal mayday sos distress-message
  memo: email memo memorandum circular
  greeting-card: birthday-card greetings-card greeting-card leaving-card get-well-card
  jingle: jingle
  safety-talk: safety-announcement safety-briefing safety-warning
pools:
  # Spoken: the words alone, for the program to say whose they are.
  piece toast: |
    “To those who are here, to those who are on their way, and to those whose chairs we still put out.”
    “May the roof stay on, may the fire stay in, and may our debts be written down in the rain. Drink up!”
    “I have known some of you all my life and some of you since supper, and I wouldn't swap one. To good company!”
    “On your feet, everybody, and fill that cup. To the same faces round the same table, a year from tonight!”
    “Here's to our enemies. May they have long stairs and short candles.”
    “We have had a hard year, and we are still standing. To better days, and to the people who got us through these.”
  piece wedding-vow: |
    “I take you as you are today, and as you will be when we are both grey. Where you live is my home.”
    “You shall have half my bread, half my blanket and the whole of my heart. I promise it before everybody here.”
    “I will sit up when you are ill, and wait up when you are late. I will never bar the door against you.”
    “I had a long speech ready, and then I saw your face. Yes, with all my heart, for as long as I live.”
    “Your people shall be my people, and your quarrels mine. Here is my hand, and I shall not ask for it back.”
    “I can't promise you an easy life. I promise that you won't face one day of it alone.”
  piece oath: |
    “I swear to come when I am called, to stand where I am put, and to leave nobody behind.”
    “By my name and my mother's name, I will see this finished. If I turn back, let no door open to me.”
    “What I hear among you, I will not repeat. Not for money, not for love, and not to save my neck.”
    “I shall tell what I saw, adding nothing for a friend and leaving out nothing for an enemy. So I swear.”
    “Witness this, all of you. I will not sleep two nights under one roof until this wrong is put right.”
    “My hands are yours to work, and my voice is yours to send. I am bound until you free me or bury me.”
  piece prayer: |
    “You who keep watch when we cannot, count us tonight, and let the number be the same in the morning.”
    “I have not asked for much, and I know that I have not come often. Please, bring them home.”
    “For the bread, thanks. For the roof, thanks. For the troubles that passed our door and never knocked, thanks above all.”
    “Make my hands steady and my mind clear. If I must be afraid, let it be afterwards.”
    “Forgive the harm that I meant, and mend the harm that I did not. Let me do better tomorrow.”
    “Be near the sick, the lost and all who are out in this weather. Come to me last, for I can wait.”
  piece blessing: |
    “May your road be dry, your load be light, and somebody be glad to see you at the end of it.”
    “Bow your head. Go in safety, do what is right, and come back to those who love you.”
    “Peace on this roof and on all beneath it, from the oldest in the corner to the youngest in the cradle.”
    “May harm look for you and find you gone. May help look for you and find you in.”
    “Strength to your arm, sense to your head, and sound sleep when the work is done.”
    “Whatever luck I have left, I give to you. May every kindness you have done come and find you.”
  piece curse: |
    “May every fire go out as you sit down to it, and every friend remember somewhere else to be.”
    “You will hear my voice each time that you are about to fall asleep. I wish you a very long life.”
    “Salt in your well, rot in your roof, and nettles where your hearth was!”
    “May you get all that you wanted, one day after it could have done you any good.”
    “Let your bread taste of ashes and your drink of iron, until you give back what you took.”
    “I curse you waking and I curse you sleeping. When at last you cry for help, may nobody know your voice.”
  piece sermon: |
    “You ask why heaven is silent. Friends, your neighbour has been knocking all winter, and who did you suppose had sent her?”
    “No house falls in a night. It falls by one small leak that everybody agreed to overlook, and so does a soul.”
    “There is a reckoning coming, and it will not ask what you meant to do! It will ask to see your hands!”
    “Some of you believe that you have gone too far to be forgiven. I tell you that the way back is one step long.”
    “I have buried the rich and I have buried the poor, and I never had to order a wider hole for the money.”
    “A lamp loses nothing by lighting another. Go home, find somebody who is sitting in the dark, and try it.”
  piece eulogy: |
    “We have lost the one who always stayed behind to clear up. I think we shall be finding out for years how much was done for us.”
    “Our friend was stubborn, loud and usually late. I would give everything I own to be kept waiting once more.”
    “Twice this morning I thought, I must go round later and say who came. I don't know when that stops, and I hope it never does.”
    “Look round at how many have come. Each of us thought that we were the favourite, and that was a life's work.”
    “It was too soon, and it was not fair, and I won't stand here and say otherwise. But it was a good life, and we were lucky to be in it.”
    “The work is done, the debts are paid, and the tools are put away clean. Rest now, old friend, and we will take it from here.”
  piece speech: |
    “They told us to be patient, and we were patient. They told us to be quiet, and we were quiet. Well, can they hear us now?”
    “Look at the person on your left, and the person on your right. That is all the help that is coming, and I say it is enough!”
    “I will not tell you that there is no danger. I will tell you that I shall be at the front, where you can all see whether I run.”
    “Friends, our grandparents built this place with less than we have now. Shall we be the ones who let it go?”
    “You are angry, and you have every right to be. Give me until morning, and if I have no answer by then, I will march with you.”
    “One day a child will ask where you were today. I want every one of you to enjoy answering!”
  piece monologue: |
    “I asked nicely, you know. For eleven years I asked nicely, and nobody so much as looked up. They are all looking now.”
    “You think that I haven't counted the cost? I know every name. Somebody had to be strong enough to go on regardless.”
    “Who do you suppose left that trail for you? I needed you here, today, and you have been wonderfully punctual.”
    “I never forced a single one of them. I named a price, and your good, decent neighbours formed a queue.”
    “They will hate me for a generation. Then their children will grow up safe and fed, and put up a statue.”
    “I lost everything in one night, and next morning the world went to work as usual. This time, the world is going to stop.”
  piece announcement: |
    “Your attention, please. The main entrance is closed until further notice, and everybody is asked to leave by the side.”
    “Would anybody with medical training please come to the front at once? Everybody else, kindly stand clear.”
    “We have a small boy here who has lost his mother. He says that she is tall and will be cross.”
    “We regret that there will be a delay. Please stay where you are, and we will tell you more as soon as we know it.”
    “We close in a quarter of an hour. Please finish your business and take all your belongings with you.”
    “Attention, everybody! An item of value has gone missing, and all bags will be searched on the way out.”
  piece broadcast: |
    “We interrupt this programme with an urgent message. All roads out of the district are closed, and residents are asked to stay indoors.”
    “Here is the news. The search has entered its third day, and the authorities are appealing for a witness who left without giving a name.”
    “And now the weather. Fog will thicken after dark, with gales to follow, and no journey should be made that can wait.”
    “Calling anybody, calling anybody. There are six of us, with water for two days, and we will try again on the hour.”
    “Officials said this evening that there is no cause for alarm. They declined to say why their own families have left.”
    “It's just gone midnight, and you're still with me. This next one is for a listener who says: come home, nobody is angry.”
  piece proclamation: |
    “Hear this! From tonight, no person shall be out of doors between dusk and dawn, on pain of arrest.”
    “Be it known that all strangers must present themselves by noon tomorrow, and give their names and their business.”
    “By order, three days of feasting are declared! All work shall stop, and all small debts are forgiven.”
    “Whoever feeds, hides or warns the fugitives shall share their punishment. Whoever gives them up shall have their goods.”
    “Owing to the present danger, one part in five of every household's stores is required. The collectors will begin at once.”
    “A full pardon is offered to all who lay down their arms before the new moon. It will not be offered twice.”
  piece verdict: |
    “The court has heard enough. The accused is guilty on every count, and will be held until sentence is passed.”
    “We find the accused not guilty, and free to go. We should like a word with the chief witness.”
    “The charge is not proven. That is a long way from innocent, and I advise you never to come before me again.”
    “You broke the law, and in your place I hope that I should have done the same. The fine is one coin, and I shall pay it.”
    “You are to be gone from this district by sunrise, with what you can carry, and you are not to return.”
    “Both sides have lied to me, so both will pay. The property is forfeit, and the matter is closed.”
  piece sales-pitch: |
    “Pick it up, feel the weight! You'll buy one of these in your life, and your grandchildren will fight over it.”
    “I'm not asking ten, and I'm not asking eight. Five, to the first hand that I see, and don't tell my family!”
    “You can get one cheaper across the way. Most of my customers did, the first time.”
    “Tired, aching, can't sleep? One spoonful of this at bedtime, and your own mother will ask who the youngster is!”
    “This is the last I have, and it's promised to somebody else. Still, he is late, and I like your face.”
    “Fresh this morning and gone by noon! Try a piece for nothing, and then walk away if you can!”
  piece joke: |
    “My uncle asked the doctor how long he had left. The doctor said, put it this way: I'd like paying today.”
    “Our village is so poor that a thief broke in last week and left us a chair.”
    “The judge asked why I had robbed the same shop five times. I said, I believe in supporting local trade.”
    “I complained that there was no rabbit in the rabbit pie. The cook said, no, he's been lucky all week.”
    “I told the landlord that there were rats in my room. He was horrified, and asked how many, so that he could charge them.”
    “Grandfather always swore that he'd take his money with him. We've had the floor up twice, and him once.”
  piece riddle: |
    “I have two long legs and a dozen ribs, and I lean on the wall while you walk all over me. What am I?” The answer is a ladder.
    “I go down empty and singing, and come up full and weeping. What am I?” The answer is a bucket in a well.
    “I carry your face but never your name, and I raise my left hand when you raise your right. What am I?” The answer is a reflection.
    “I have one foot in each field and my back to the sky, and all day I cross the river without moving. What am I?” The answer is a bridge.
    “My teeth never eat, I sleep in your pocket, and you can't get home without giving me a turn. What am I?” The answer is a key.
    “I weigh nothing, yet I am heavy to carry, and if you give me to everybody I am gone. What am I?” The answer is a secret.
  piece song: |
    “Oh, the river runs down and the road runs away, and my love took them both on the very same day.”
    “So fill it again, for the night's getting thin, and the morning can knock, but we won't let it in!”
    “Haul, boys, haul, for the wind's in the west, and it's three days to harbour, a drink and a rest!”
    “I left a light in the window, I left the door on the latch; now there's moss growing over the doorstep, and birds coming in through the thatch.”
    “There were forty marched out when the barley was green, and the barley's been cut, and not one has been seen.”
    “She married the baker for love of his bread, and now there are crumbs on both sides of the bed!”
  piece lullaby: |
    “Hush, little sparrow, the day's put away; the sun's in his blanket, the mouse in the hay.”
    “Sleep, my small one, sleep till light; I'll mind the door and I'll mind the night.”
    “The boats are all in and the nets are all dry, and there's nobody up but the moon going by.”
    “One eye for the evening, and one for the dew; close them both, darling, and I'll close mine too.”
    “Rain on the rooftop and wind in the tree, and you in the warm, with your head upon me.”
    “Your father's away where the tall rushes grow; he'll be home with the swallows, so hush now, hush low.”
  piece nursery-rhyme: |
    “Goose in the garden, pig in the pie, Grandmother's stockings are hung out to dry!”
    “One for the baker, two for the cook, three for the fish that jumped off the hook!”
    “Button, button, roll downstairs, who's been eating the parson's pears?”
    “The cat wore a bonnet, the dog wore a shoe, they went to the wedding, and out goes you!”
    “Up the hill and round the mill and in at the kitchen door; how many dumplings did I eat? One, two, three, four!”
    “Snail, snail, where do you roam? All round the cabbage, and never leave home.”
  piece chant: |
    “We are here! We are many! We will not go home!”
    “Heave and hold, heave and hold! One for the young and one for the old!”
    “Out of the dark, the spark. Out of the spark, the flame. Out of the flame, the day.”
    “Who holds the line? We hold the line, till the day is done!”
    “Left foot, right foot, mud and stone; nobody, nobody walks alone.”
    “Earth below us, sky above us, keep us, keep us, keep us whole.”
  piece incantation: |
    “By salt, by smoke, by iron cold, I draw the knot, and the knot shall hold.”
    “I call you once by water. I call you twice by fire. I call you a third time by your own name, and you must come.”
    “Hinge, remember turning; bolt, forget your bed. What was shut, stand open, for the word is said.”
    “Thread to needle, skin to skin; hurt go out, and health come in.”
    “Dust, rise up, and shadow, slide; show me what you have to hide.”
    “Back from the threshold, back from the stair! Back to the darkness, and stay buried there!”
  piece poem: |
    “The year lets fall its leaves without a sound; I wish my griefs went half so lightly to the ground.”
    “I kept the cup you drank from on the shelf, and dust it oftener than I do myself.”
    “All night the snow came down on field and stone, and made one country of the roads we'd known.”
    “The swifts are back, and screaming round the tower; I'd give my seventy years to have their hour.”
    “Here kings rode by, with banners, drums and brass; and here, a little later, came the grass.”
    “If I had all the words the wise men do, I'd trade them for an afternoon with you.”
  piece prophecy: |
    “When the river runs backward and the bells ring by themselves, the one who was buried will ask for the crown.”
    “Three will come as friends. One will bring the key, one will bring the fire, and one has already been paid.”
    “The walls will stand against every army, and fall to a child who knocks.”
    “There will be a summer without birds and a winter without snow. In the spring that follows, look to the sea.”
    “The last of that family is living, and does not know it. On the day that they learn their name, the tyrant's luck will end.”
    “Before the moon is full twice more, the highest in this land will beg at the door of the lowest.”
  piece fortune: |
    “I see a journey over water, and a stranger who knows your name. Take the journey, and be careful of the stranger.”
    “Money is coming to you. So is the person it belongs to.”
    “Somebody you have given up for lost is thinking of you. You will have word before the month is out.”
    “You will be made two offers. The second will sound better, and the first will be honest.”
    “Oh, this is a good one! A small kindness that you have quite forgotten is about to save you a great deal of trouble.”
    “Beware of a fair-haired man, a borrowed coat and the top of any stairs. I would rather not look any further.”
  piece proverb: |
    “Mend the roof while you can still choose the day.”
    “The fox is always sorry to hear about the hens.”
    “A borrowed coat is never warm.”
    “Ask the way from somebody who is coming back.”
    “Grief is a heavy sack, but it has two handles.”
    “Those who dig for old quarrels always find them fresh.”
  piece password: |
    “The swallows are late this year.”
    “I have come about my aunt's bees.”
    “Cold hearth, warm welcome.”
    “Seven herons, and one of them lame.”
    “Is it too late in the season for plums?”
    “No moon, no names.”
  piece excuse: |
    “I would have come sooner, but my sister was taken ill, and there was nobody else to mind the children.”
    “It was like that when I got here. I only picked it up to see how badly it was broken.”
    “Nobody told me that it was today! I was told next week, and I can very nearly prove it.”
    “I was looking for the way out, and all these doors are exactly alike.”
    “I did send word. Do you mean to say that the boy never came? And after I paid him, too.”
    “I only shut my eyes for a moment. I've been on my feet since yesterday, and I'm sorry.”
  piece small-talk: |
    “They say we'll have rain by evening. Mind you, they said that yesterday, and I took the washing in for nothing.”
    “Have you come far? I've a cousin out that way, though we don't speak.”
    “Have you seen what they're asking for eggs? I remember when that would have bought you the hen.”
    “Those look like good boots. I can never get a pair that suits both feet.”
    “It's quiet today, isn't it? You should have been here last week, you couldn't move.”
    “My youngest has just started walking. We've had to put everything we own on one high shelf.”
  piece overheard: |
    “No, I counted twice, and there's one crate more than we loaded. Well, I'm not going to be the one who opens it.”
    “She thinks he's at his brother's. He hasn't got a brother, I asked.”
    “Half now and half when it's done, that was the agreement. Keep your voice down, there are people about.”
    “Three nights running there's been a light in that empty house. And who has the only key? Exactly.”
    “You'll have to tell them sooner or later. It'll be far worse if they hear it from the doctor.”
    “Strangers, yes, and asking all sorts of questions. I said I knew nothing, and so will you.”
  piece phone-call: |
    “It's me. I've found what you were asking about, and I don't want to say it over the phone. Come tonight.”
    “You don't know me, but your number was in my brother's coat. He hasn't been home since Tuesday.”
    “Pick up, pick up, please pick up. All right, listen: whatever I told you this morning, don't go.”
    “This is the hospital. We have a patient here who won't give a name, and who keeps asking for you.”
    “You have been asking a lot of questions. This is the polite call, and we only make one.”
    “Hello, love, it's nothing urgent. Only two men came round asking for you, so I've given them tea.”
  piece whisper: |
    “Don't look now, but we have been followed ever since we set out.”
    “Not here. Meet me round the back, when the others have gone.”
    “Take the cup if they offer it, but don't drink.”
    “That was a lie, every word. I was there, and I can show you.”
    “When I cough, make for the door, and don't wait for me.”
    “Please act as though you know me. I'll explain as soon as we're outside.”
  piece heckle: |
    “Speak up! No, on second thoughts, don't!”
    “That's what you told us last year!”
    “Who's paying you to say that? They've been robbed!”
    “Easy for you to talk, you've had your dinner!”
    “Get off! My goat could do better, and she's been dead a month!”
    “Answer the question! Tell them where the money went!”
  piece legend: |
    “They say that a bride was lost on the marsh, on the way to her wedding. On still nights she asks travellers the way, and those who point are never seen again.”
    “There was a village where the lake is now, until it turned a beggar away. In a dry summer you can see the chimneys, and one of them still smokes.”
    “Nine men went down to dig the old well, and ten came up. They all knew each other, and to this day nobody can say which was the extra one.”
    “A girl from these parts once beat Death at dice, and won a year for everybody in the valley. That's why no stone in our graveyard bears that date.”
    “An army lies asleep under that hill, waiting until it is needed. A shepherd found the way in once, and the sentry opened one eye and asked, is it time?”
    “The old ferryman drowned with a fare still owing. If you find wet footprints at your door, put out a coin, and don't stay to see it taken.”
  # Written: the words on the page, the wall or the stone.
  piece note: |
    “They know. Take only what you can carry, and meet me at the bridge.”
    “Waited two hours. The key is in the usual place. Burn this.”
    “Third step from the top, under the loose board. Half of it is yours.”
    “Do not believe the doctor. I am not ill, and I did not ask to be moved.”
    “Gone to have it out with him. If I am not back by morning, you know who to tell.”
    “Supper is in the pot. Somebody called for you twice, and would not leave a name.”
  piece letter: |
    “Dear sister, we are all well, and you must not believe what you hear. All the same, I am sending you the children.”
    “Sir, this is the third time that I have written about the debt. The fourth time, I shall send somebody.”
    “My old friend, I have found what we were looking for all those years ago, and I wish that I had not. Come at once, and tell nobody.”
    “Dear Mother, the food is bad but the others are kind. We move on tomorrow, they won't say where. Keep my bed for me.”
    “Madam, I regret that we have no record of your husband. Nobody of that name has ever been employed here.”
    “By the time you read this, I shall be a long way off. I took the money, and the man they are holding had no part in it.”
  piece love-letter: |
    “My dearest, it has been nine days, and I have saved up so much to tell you that I shall probably just stand there.”
    “I passed you today and had to nod like a stranger. I have thought of nothing else since. The same place, after dark?”
    “I am no hand at writing. I have mended your gate, and I would like to go on mending it for the rest of my life.”
    “Let them say what they like, and let them keep the money. Send me one word, and I will be under your window by midnight.”
    “You left your scarf here. I ought to return it, but it still smells of your hair, so you will have to come and fetch it.”
    “Thirty years, and I still listen for your step. I thought that you should have that in writing.”
  piece ransom-note: |
    “We have the one you are missing. Bring the money to the old bridge at midnight, and come alone.”
    “Your friend is warm and fed. Whether that continues is up to you. You have three days to pay.”
    “You have something of ours, and now we have somebody of yours. We suggest an exchange, at dawn.”
    “We enclose a lock of hair. Pay by tomorrow night, or the next parcel will be heavier.”
    “I saw what you did, and I can prove it. Leave the money behind the graveyard wall, or everybody will know.”
    “Stop asking questions and go home. We know where you sleep, and we have already been inside.”
  piece diary-entry: |
    “Rain again. Saw the same man across the road, third day running. Have decided not to worry the others.”
    “I said yes! We are to tell nobody until the spring, and I don't know how I shall keep it off my face.”
    “Went through the figures again, and there is no mistake. Tomorrow I shall ask him to his face where it all went.”
    “A year ago today. Nobody mentioned it. I laid the extra place without thinking.”
    “I have moved the box to a safer spot, and I shall not write down where. Somebody has been reading this.”
    “I lied today, and was believed, and another person will suffer for it. I had thought that I would feel worse.”
  piece inscription: |
    “Raised by those who came home, in memory of those who did not.”
    “Enter with empty hands, and you may leave with full ones.”
    “The water reached this line. We built again.”
    “Sealed in the year of the great sickness, by the agreement of all. Let no later age think that it knows better.”
    “For one who kept faith, from one who should have.”
    “Stand here at sunrise on the shortest day, and follow your shadow.”
  piece epitaph: |
    “She fed everybody who came to the door.”
    “Lost at sea, aged twenty-two. This stone is so that his mother has somewhere to go.”
    “Here lies a stranger, who came in the snow and saved three of our children. We never learned the name.”
    “Fifty-one years married, and four days apart.”
    “He said that the ice would hold.”
    “Wrongly accused and hastily hanged. Those who know the truth pass this stone every day.”
  piece graffiti: |
    “They eat, we pay.”
    “Ask them what happened to the other twelve.”
    “I waited here all night for you. Keep the ring.”
    “Whoever is in charge here owes me a week's wages.”
    “Don't drink the water. Tell your friends.”
    “We are still here, and there are more of us than you think.”
  piece notice: |
    “Private. Knock, and wait to be asked.”
    “Closed until further notice. Do not ask when.”
    “All visitors must report on arrival. There are no exceptions, whoever you know.”
    “Please leave this place as you found it. We shall know if you have not.”
    “Whoever has been moving things is asked to stop. You have been seen.”
    “No admittance after dark. This is for your own good.”
  piece poster: |
    “Wanted, for robbery and arson: a tall man with a burnt left hand. Large reward. Do not approach him alone.”
    “Missing since the night of the fair: our daughter, aged nine, in a green coat. Any news, at any hour.”
    “For three nights only! Fire-eaters, rope-dancers and the horse that counts! Children half price.”
    “Strong hands needed for work in the north. Good pay, all meals, no questions. Single persons preferred.”
    “Public meeting tonight! Come and hear what they do not want you to know, and bring your neighbours.”
    “Your home needs defending. Your friends have already joined. What will you tell them?”
  piece headline: |
    “Third Disappearance in a Month: Authorities Urge Calm”
    “Warehouse Burns to the Ground; Owner Cannot Be Found”
    “Missing Heir Walks In at Own Memorial”
    “Treasurer Resigns, Denies Everything, Leaves Country”
    “Strange Lights Over the Hills: Hundreds Watch Until Dawn”
    “Child Found Alive After Six Days in Flooded Mine”
  piece log-entry: |
    “Received, twelve crates. Stored, eleven. Told not to enquire.”
    “Paid to the night watchman, one month's wages, for looking after his own business.”
    “Second watch. Wind rising. A light seen to the north, where no light should be; signalled, and had no reply.”
    “Day nineteen. Rations halved again. Two more sick, and the guide has gone in the night.”
    “To the widow, the usual sum, as every month. Not to appear in the fair copy.”
    “One visitor, in at midnight, name not given. No time of leaving recorded.”
  piece report: |
    “The door was found locked from the inside, and the room empty. No further action is recommended.”
    “Five witnesses were questioned separately. All five gave the same account, in exactly the same words.”
    “The cause of death is recorded as drowning. The examiner wishes it noted that the clothing was dry.”
    “The premises were inspected and found unsafe, for the third year running. The earlier reports appear to have been mislaid.”
    “The subject was followed from dawn until dusk, and met nobody. At dusk, the subject wished our officer good night by name.”
    “Order was restored by morning, with nine arrests. It has not been established who gave the command to advance.”
  piece text-message: |
    “Where are you? Call me as soon as you get this. Don't go home first.”
    “Running late. Think I'm being followed, so I'm going the long way round.”
    “Found it. You were right. Come and see before they move it.”
    “Delete this number. If anybody asks, we haven't spoken since last year.”
    “Sorry, that last one wasn't meant for you. Please don't open the picture.”
    “Are you eating properly? Saw your street on the news. Love, Mum.”
  piece menu: |
    “Pea soup, mutton pie, baked apple. Bread is free with the soup, and not otherwise.”
    “Today: fish stew. Tomorrow: fish stew, thicker.”
    “Oysters on ice, roast duck with bitter cherries, and pears in red wine. Prices on request.”
    “Eggs any way, sausage and onions, fried bread. Served from dawn until we run out.”
    “Spiced lentils, flatbread hot from the oven, grilled lamb, and honey cakes. Ask about the pickles.”
    “Rabbit with dumplings, or dumplings without rabbit. Cheese to follow. No singing.”
  piece will: |
    “To my eldest, the house. To my youngest, the key of the cellar, which is worth a good deal more.”
    “I leave everything to the nurse who sat with me. My family may have the chairs that they never came to sit in.”
    “My estate shall go to whichever of my heirs first spends a whole winter under my roof.”
    “To the child I never acknowledged, I leave half of all I own, and my apology. My lawyer has the name.”
    “If my death appears to be an accident, nobody is to have a penny until it has been looked into.”
    “I have little to leave. Give my tools to somebody who will use them, and be good to the dog.”
  # Told: narration, in the GM's own voice.
  piece omen: |
    A crow drops out of a clear sky and lands at your feet, stone dead, with a green twig in its beak.
    Every dog within earshot begins to howl. They all stop on the same breath.
    Far off, a bell tolls thirteen times, slowly, as if the ringer wanted to be sure that you had the count.
    A long line of mice crosses {place} in plain view, carrying their young, all heading away from where you are going.
    Every shadow {there} leans the wrong way for the space of a heartbeat, and then swings back.
    A white moth settles on each of you in turn. It passes over one of you, and flies away.
  piece dream: |
    In the dream, your childhood home has one more door than it used to. Behind the door is an orchard, and a table laid for you.
    You dream of a boat gliding over flooded fields. Far below, the people are bringing in the harvest, and one looks up and waves.
    In the dream, an old friend sits mending your coat, and says, “You're nearly there, but you have been asking the wrong person.”
    You dream that it is snowing {there}, warm as feathers. A line of small footprints leads to one particular spot, and stops.
    In the dream, everybody you have ever met is at the same wedding. They have saved you a seat, and nobody will say who is getting married.
    You dream of a white deer walking through an empty town. At every corner it waits for you, with a key hanging from one antler.
  piece nightmare: |
    In the nightmare, your friends sit round a table, talking kindly about you in the past tense. Earth is trickling from the ceiling onto your face.
    You dream of a staircase going down into the dark. Somebody is climbing it on all fours, very fast, and calling you by your childhood name.
    In the nightmare, black water is rising {there}. Everybody else carries on talking as it closes over their mouths.
    You dream that somebody you love is standing with their back to you. From every side, it is still their back.
    In the nightmare, a figure sits at the foot of your bed, trying on your face. It asks you to keep still, since it has nearly got the smile right.
    You dream of a corridor of doors, with fists beating on every one. Then the beating stops, and all the handles turn together.
  piece vision: |
    For one breath you see {place} in ruins, black with soot, and a single figure picking through the ash. Then all is as it was.
    The world goes white. A pair of hands is burying a small box under a split tree, and one of the hands has a finger missing.
    You see the whole country from a great height, at night. One by one the lights are going out, in a line that leads here.
    A woman made of light stands before you, soaked to the skin. She points north, holds up three fingers, and is gone.
    All at once you see everybody who has ever stood {there}. They turn, rank upon rank, and look at the same spot on the ground.
    You see a cell, and a prisoner scratching one more mark on the wall. The prisoner looks straight at you and says, “Hurry.”
  piece flashback: |
    It is years ago, on a summer evening. Somebody is calling you in to supper, and everybody who will later be lost is still at the table.
    The years fall away, and there are young voices {there}. Two friends are shaking hands on a promise that only one of them will keep.
    It is the night you left home. Rain is running off the roof, and somebody is pushing a parcel of food at you, instead of saying goodbye.
    You are small again, and supposed to be asleep. Through the wall, a grown-up voice says, “The child must never be told.”
    It is the morning before all this began. A stranger stops you to ask the way, and has a face that you have seen again since.
    Long ago, in a cold room, your old teacher is setting the same task for the tenth time. “One day you'll need this in a hurry,” says the dry voice.
  piece clue: |
    There are two sets of footprints coming in, and one going out. The set going out is much deeper.
    A scrap of good blue cloth has caught on a sharp edge {there}. It smells strongly of lamp oil.
    A half-burnt paper lies {there}. What is left shows tomorrow's date, and the words “before they change the guard”.
    One patch {there} has been scrubbed clean, and is still damp. At the very edge of it is a thin brown line.
    Two cups have been pushed out of sight. One is empty; the other is full, with white grit at the bottom.
    A small key has been trodden into the dirt {there}. Its label bears the number fourteen, and the string has been cut.
  piece red-herring: |
    A trail of dark red drops leads away from {place}. At the far end of it, somebody is carrying a leaking basket of cherries.
    A man bolts at the sight of you. He owes money all over the district, and has taken you for the collectors.
    A list of names lies {there}, with three of them heavily crossed out. It will turn out to be the guests for a wedding.
    A woman has been seen digging by night, and lies about it when asked. She has buried her neighbour's cockerel.
    A fine glove lies {there}, with initials stitched on the cuff. Its owner lost it a month ago, and has been abroad ever since.
    Two people break off whispering whenever you come near. They are in love, and their families have not been told.
  piece trap: |
    A wire is stretched across the way at ankle height. It runs up into the shadows, to a net full of stones.
    The ground ahead sags a little in the middle. It is only cloth and scattered dirt, laid over a deep pit.
    A purse lies in plain view {there}. A black thread leads from it to a row of bells.
    A catch clicks underfoot. Behind you, a heavy iron grating begins to slide down across the way out.
    The only handhold has been sawn nearly through, and the cut has been rubbed with dirt to hide it.
    A pair of steel jaws lies open under a scatter of rubbish, chained to a stake. The hinge has been freshly oiled.
  piece encounter: |
    A family comes the other way, with everything they own on their backs. The father asks if you really mean to go on in that direction.
    Three armed strangers have put a rope across the way. They say that there is a toll, but disagree about how much.
    A woman is sitting on a trunk {there}, in her wedding clothes. She asks where you are going, and says that will do.
    A big, thin dog steps into your path, with a broken chain on its neck. It barks, runs a little way, and looks back.
    A man with his wrists tied stumbles out in front of you, and says that he can explain. Voices are shouting, not far behind him.
    An old pedlar has a fire going and a pot on, and offers a share of both in return for news.
  piece passer-by: |
    A woman goes by with a goose under one arm, telling it exactly what she thinks of her brother.
    An old man shuffles past with a bunch of flowers, rehearsing an apology under his breath.
    A girl runs through in boots much too big for her, holding a coin out in front of her in one fist.
    A labourer trudges by, white with dust from head to foot, carrying a sleeping child on one shoulder.
    A well-dressed young man hurries past with one shoe on, and wishes you good day.
    A tall woman in mourning passes slowly, eating a hot pie with great enjoyment.
  piece distraction: |
    A stack of crates goes over with a crash, and onions roll in every direction. Every head turns.
    Somebody screams, “Thief!” A small figure darts away, and half the bystanders set off after it.
    Two people begin a blazing quarrel {there}, and one of them starts throwing the other's belongings.
    Thick smoke comes rolling across {place}, and voices start shouting for water.
    A pigeon blunders in among everybody at head height, with a dog in full cry behind it.
    A large man announces that he feels faint, and goes down, taking two helpers with him.
  piece jump-scare: |
    Everything is perfectly still. Then a hand shoots out at floor level and snatches at the nearest ankle.
    A bird bursts out of the dark, straight at your faces, all claws and clattering wings.
    The light flickers. When it steadies, there is a face an inch from yours.
    A body drops from above, jerks to a stop, and swings. It is a coat, stuffed with straw.
    What looked like a heap of rags sits bolt upright and screams.
    There is a long silence. Then a voice directly behind you says, “Found you.”
  piece treasure: |
    Wrapped in an old shirt are forty gold coins, all bearing the head of a ruler whose face has been scratched away.
    A flat case opens on a necklace of dark red stones. There is a hollow for a matching ring, and no ring.
    You find six silver spoons, a roll of fine silk, and a jar of saffron worth more than all the rest.
    Under a layer of straw lies a dagger with an ivory grip, and pearls set all the way down the sheath.
    A child's stocking, knotted at the top, is heavy with uncut emeralds.
    There is a fat bundle of money, a gold chain, and the deed to a house, with the owner's name left blank.
  piece pocket-contents: |
    The pockets hold a few coins, a heel of bread, and a key with a twist of red wool through it.
    There is a comb, a pair of dice that always roll the same, and a list of debts with all but one crossed off.
    Out come a clean handkerchief, a child's milk tooth, and a letter that has been refolded until it is as soft as cloth.
    One pocket holds a small knife and an apple. The other holds far more money than the clothes would suggest.
    There is a wedding ring, wrapped in a scrap of paper. On the paper is a rough plan of {place}.
    The pockets give up a candle end, a piece of chalk, and three buttons from three different uniforms.
  piece meal: |
    There is mutton stew, thick with barley, and a loaf so hot that it steams when it is torn.
    The meal is river fish, fried crisp in butter, with green herbs and a jug of cold, sharp cider.
    Out comes a roast goose, crackling and brown, with baked apples bursting all round it. More dishes are queuing behind.
    It is thin cabbage soup and yesterday's bread, shared out with great care so that the guests get the most.
    There are bowls of rice and spiced beans, with pickles hot enough to clear the head, and sweet tea to follow.
    The food is cold and plain: hard cheese, a raw onion, and a sausage cut into exactly equal lengths.
  piece journey: |
    The road runs through fields, then through pasture, then through nothing but heather. By the last stretch, the only other traveller is a hawk.
    It rains as you set out, and it rains all the way. Villages go by with their shutters closed, until at last there are lights ahead.
    The way follows the river, past mills, ferries and children who wave. The far hills turn slowly from blue to green.
    There is a wrong turning, a long delay, and a bridge that is no longer there. You arrive late, with the mud of three districts on you.
    You travel through the night, with the moon keeping pace behind the trees. Dawn shows different country, and a different shape of roof.
    The route climbs, bend after bend, and the air grows thin and cold. Then the ground falls away, and your destination lies spread out below.
  piece time-passing: |
    The hours go by. Shadows creep across {place}, the sounds of the day thin out, and somewhere a lamp is lit.
    One day follows another. Bruises turn yellow, the gossip finds a new subject, and the neighbours begin to nod to you.
    The night wears on. A dog barks and gives up, the cold comes in, and at last the dark begins to turn grey.
    Weeks pass. The leaves turn and fall, and one morning there is ice on the puddles.
    The minutes crawl. Footsteps approach and go by, approach and go by, and a fly walks the whole way round the rim of a cup.
    Winter comes and goes. By the time the roads are dry again, there are two new graves, and a baby that you have not met.
  piece quiet-moment: |
    For a little while, nobody needs anything. The light lies warm {there}, and dust turns slowly in it.
    Rain begins, soft and steady, somewhere just beyond your shelter. There is nothing to be done until it stops.
    A cat appears, considers each of you, and goes to sleep against the nearest foot.
    Somebody a long way off is practising a tune. They stumble at the same place twice, and the third time they get it right.
    The wind drops. It is so still {there} that you can hear each other breathing, and one bird, very high up.
    There is a pot of hot broth, and just enough to go round. The steam goes straight up, and there is time to talk.
  piece comic-relief: |
    A goat wanders in, looks everybody over, and begins to eat the most important piece of paper in sight.
    In the solemn hush, somebody's stomach lets out a long, rising groan, like a question.
    A man strides up, delivers a furious speech, and then peers at you more closely. He apologises, and asks for directions.
    A very small dog arrives, dragging a very large stolen sausage, and growls at you to mind your own business.
    A stranger makes a magnificent exit. A moment later, the stranger comes back for a hat, and has to do it all again.
    A small child studies the most imposing of you for some time, and then asks loudly whether that is their real face.
  piece side-job: |
    A widow wants a sealed box carried to her sister in the next town. She will pay double if you promise not to shake it.
    A shopkeeper's stock is vanishing from a locked room, a little every night. There is good money for anybody who will sit up and watch.
    An old man asks you to find his son, who left after a quarrel ten years ago. He has one address, and not much time.
    A nervous witness needs company on the way to court tomorrow. It is only a mile, and the last witness did not get there.
    A farmer's prize ram has been stolen, and she knows by whom. She wants it stolen back before the fair.
    A young woman has pawned her mother's ring, and it has been sold on. She offers all her savings if you can recover it by the end of the week.
  # The same, to make the flesh creep.
  eerie-piece announcement: |
    “Would the person who came in with you please return to the basement. Thank you.”
    “Attention, please. We have counted you again, and there is still one too many.”
    “The lights will shortly be going out. If somebody takes your hand, it is not a member of staff.”
    “The exits have been removed for your comfort. We thank you for staying with us.”
  eerie-piece broadcast: |
    “This is a message for all households. If your missing relatives come home tonight, do not let them in.”
    “Please disregard our earlier advice to look at the sky. Those who have already looked should wait outside to be collected.”
    “Here are the names of those who died tomorrow. We apologise for the length of the list.”
    “That is the end of our programmes, for everybody but you. Come a little closer to the set.”
  eerie-piece song: |
    “Oh, my love came home with the weeds in her hair, and she dripped all night on the bedside chair.”
    “We'll all be together, together, my dear; there's room in the ground, and it's warmer down here.”
    “I gave him my ribbon, I gave him my comb; he asked for my skin, and he wore it home.”
    “Dance, dance, till your shoes fill red; the fiddler can't stop, for the fiddler's dead.”
  eerie-piece lullaby: |
    “Hush, little darling, and lie very still; he's only got one of his hands on the sill.”
    “Sleep, my baby, don't you stir; your mother's gone, but I look like her.”
    “Close your eyes and close them tight; I'll need to borrow them tonight.”
    “Rock, rock, in your bed of clay; nobody's coming to take you away.”
  eerie-piece nursery-rhyme: |
    “One on the doorstep, two on the stair, three on the pillow and stroking your hair.”
    “Sister's in the apple tree, brother's in the well; Mother's in the chimney, and I promised not to tell.”
    “Knock, knock, long and thin, who forgot and let him in?”
    “Five little children went out to play; six came home, and one won't go away.”
  eerie-piece phone-call: |
    “Hello? It's very dark here, and I can hear you all walking about on top of me.”
    “I just rang to say how peaceful you looked last night. I put the blanket back.”
    “Listen, this is you, ringing from tomorrow. When the knocking starts, don't answer it, whoever it sounds like.”
    “I'm at the end of your road now. I'm sorry to be so slow, I'm not used to these legs.”
  eerie-piece whisper: |
    “Don't turn round. I haven't finished putting on my face.”
    “You are so warm. I had forgotten how warm you all are.”
    “That isn't your friend. Your friend is down here, with us.”
    “Breathe out again. I like to have it after you.”
  eerie-piece note: |
    “It can only hear you when you read. I am so sorry.”
    “You have found this note four times now. Please, this time, leave.”
    “Thank you for leaving the window open. I have made myself comfortable.”
    “If I come back and tell you that I am all right, count my fingers.”
  eerie-piece diary-entry: |
    “The scratching in the wall has stopped at last. It has started in the mattress.”
    “Mother came down to supper again. None of us likes to mention the funeral.”
    “My reflection was late this morning. It looked as if it had been running.”
    “I feel much better today. This hand is easy to write with, and the family suspects nothing.”
  eerie-piece graffiti: |
    “It learns the voices of the ones it takes.”
    “Don't look up. It thinks you haven't noticed.”
    “I got out, I got out, I got out. This is the same wall.”
    “If you can read this, you are standing where I was.”
  eerie-piece inscription: |
    “We buried it nine times. This is the deepest that we could go.”
    “This stone was not set here to keep you out.”
    “It will say that it is a child. It was saying so when our grandfathers built this wall.”
    “Here lies the greater part of our mother. May the rest soon grow tired.”
  eerie-piece notice: |
    “Visitors are reminded that there are no children in this building. Please do not follow them.”
    “Count your party on the way in and on the way out. If the number has gone up, tell nobody, and ring the bell.”
    “This door is to be kept locked, however politely it asks.”
    “Found: a large number of teeth. The owner has been informed, and is on the way.”
  eerie-piece text-message: |
    “Who's that standing behind you in the picture you just sent?”
    “Why did you all leave? I could hear you through the lid.”
    “Got your message, and I've unlocked the back door like you said. Is that you on the stairs?”
    “Turn your screen down a little. It's hurting my eyes.”
  eerie-piece prayer: |
    “You who wait beneath us, we have left the door unbarred. Take the guests, and be content.”
    “Do not hear us. Do not see us. Sleep another year, and forget that we were ever made.”
    “Bless Mother, bless Father, and bless the tall man in the corner, and please let him blink.”
    “Hollow us, O hungry one. Sweep us clean, and come and live in us.”
  eerie-piece chant: |
    “Down, and under, and in. Down, and under, and in. Open the ground and open the skin.”
    “One mouth, one hunger. One mouth, one hunger. Room for one more.”
    “It wakes, it turns, it climbs, it hears. It wakes, it turns, it climbs, it's here.”
    “We were many, we are one. Shut the eyes and drown the sun.”
  # Customs, crowds and officials, and more words on pages and walls.
  piece superstition: |
    “Never count the people at a funeral. Whoever you count last will be the next.”
    “If you hear your name called after dark, wait for the second call. The dead only ask once.”
    “Always leave a house by the door you came in at, or your luck stays behind.”
    “Put a pinch of salt in your left shoe before a journey, and you'll live to come home.”
    “Nobody here whistles near water. It brings up the wind, and the drowned come with it.”
    “The first slice of a new loaf goes on the windowsill. Do that, and there'll be no sickness in the house.”
  piece crowd-shout: |
    “Bring them out! Bring them out! Bring them out!”
    “Shame! Shame on you! Tell us the truth!”
    “We've waited long enough! Open up, or we'll open up for you!”
    “There they are! Over there! Don't let them get away!”
    “Here they come! Make room! Lift the children up, let them see!”
    “Three cheers! Hurrah! Hurrah! Louder at the back! Hurrah!”
  piece book-entry: |
    “Monday, a doctor and wife, one night. Tuesday, two surveyors, paid in advance. Wednesday, the doctor again, with a different wife.”
    “The schoolteacher: in at nine, out at ten. The roofer: in at noon, out at three. A friend of the family: in at midnight.” The last column is blank.
    “A lovely stay, thank you.” Then, “Very kind people, shall come again.” Then, in pencil, “Ask for a room that locks from the inside.”
    “Bread, paid. Soap, paid. Window mended, still owing. To the gravedigger, for saying nothing, paid double.”
    “Third of May, a daughter born to the baker. Ninth of May, the baker's father buried. Twelfth of May, the baker's father buried again.”
    “Present: the chairman, the treasurer, both sisters. Absent: the secretary, drowned.” The secretary has signed at the bottom.
  piece label: |
    “Fragile. This way up. Keep dry, and away from heat.”
    “Number seven of twelve. Not to be stored with the others.”
    “To be left until called for. Paid for twenty years.”
    “Poison. Wash your hands after touching, and then wash the basin.”
    “If found, please return to the house behind the school. Reward given, no questions asked.”
    “For my daughter, when she is old enough to ask.”
  piece formal-opening: |
    “Silence, please, and all rise. These proceedings are now open, and everything said here will be written down.”
    “This hearing will come to order. We are here to establish the facts, and nobody leaves until we have them.”
    “The court is now in session. Let the accused stand, and let the charge be read.”
    “I see that enough of us are present, so I declare this meeting open. One speaker at a time, and kindly address the chair.”
    “Friends and honoured guests, we are gathered as custom requires, and you are all witnesses. Let the ceremony begin.”
    “Close the doors. If anybody knows a reason why we should not proceed, say so now. No? Then we begin.”
  piece rules-list: |
    “No fighting. No gambling. No animals on the furniture. Breakages must be paid for.”
    “One: wipe your feet. Two: visitors leave by ten. Three: the top floor is private. Four: do not ask about rule three.”
    “Weapons are to be left at the door. Quarrels are to be left with them. Both may be collected on the way out.”
    “Rise at the first bell. Eat at the second. Silence after the third. Latecomers go without.”
    “All are welcome. Take what you need, wash what you use, and ask nobody why they came.”
    “Shutters closed by dusk. No naked flames. Nobody goes down to the cellar alone. Last one in bolts the door.”
  # Pieces to or about a person, a couple or a thing: the subject is never the speaker.
  piece-at toast/speech/blessing wedding: |
    “To the two who are marrying today. May they quarrel briefly, make it up thoroughly, and grow old in the same house!”
    “A wedding makes one family out of two, and we shall all have to get used to it. To the happy couple!”
  piece-at toast/speech funeral: |
    “We came to say goodbye, and none of us is any good at it. To the one who should be here.”
  piece-on inscription: |
    “Made to last. Use me well, and pass me on.”
    “I was not given. I was lent.”
    “For one who will know what to do with it.”
    “Twice lost, twice found. There will be no third time.”
  piece-on notice/warning-sign: |
    “Do not touch {subject}. You will not be told twice.”
    “Any fault in {subject} must be reported at once. Do not try to mend it yourself.”
  piece-on toast: |
    “On your feet, everybody, and raise your glasses. To {subject}, and to many good years ahead!”
    “I had a long speech ready, but you all look thirsty. To {subject}!”
    “We'd be a poorer lot without {subject}, and we don't say so often enough. So let's say it now, and drink.”
    “Here's to {subject}! May good luck come early, stay late, and bring friends.”
    “When we are old, and somebody asks what we were proudest of, I hope we say {subject}. Drink with me.”
  piece-on eulogy: |
    “We have come to say goodbye to {subject}. I thought there would be more time. I think we all did.”
    “Everybody here has a story about {subject}. Tell yours today, and go on telling it, for that is all we can keep.”
    “I woke this morning, and for a moment I forgot that we had lost {subject}. It was the best moment of my week.”
    “I won't tell you that {subject} never gave us any trouble. I will tell you that I'd give anything to have that trouble back.”
    “Look round, and see how many have come. That says more about {subject} than I can. We were lucky, and we miss {subject.them}.”
  piece-on blessing: |
    “May {subject} be kept safe from fire, from flood and from ill will, this day and every day.”
    “A blessing on {subject}, in fair weather and in foul, in the daylight and in the dark.”
    “May the years be gentle with {subject}, and may there always be a friend close by.”
    “Let all that is good find {subject}, and let all that is harmful lose the way.”
    “Peace be upon {subject}, and upon all who love {subject.them}, for as long as the rivers run.”
  piece-on curse: |
    “A curse on {subject}! Rot within, ruin without, and nobody left to care!”
    “May {subject} never know another quiet night, from this one to the end of the world.”
    “Let every friend turn from {subject}. Let every hand that helps {subject.them} wither.”
    “By my blood and my last breath, I curse {subject}. What was done to me shall come back seven times.”
    “May {subject} be brought low, and trodden under, and forgotten, and may I live to see it.”
  piece-on prayer: |
    “You who watch over us all, watch over {subject} tonight. We have done what we can, and the rest is in your hands.”
    “I have never asked for much, and I'm not asking for myself. Please, let no harm come to {subject}.”
    “We give thanks for {subject}. Forgive us the days when we forgot to be grateful.”
    “Have mercy on {subject}. If there is a price to pay, come to me for it.”
    “Hear us as we pray for {subject}. Show us what is right, and give us the courage to do it.”
  piece-on song: |
    “Oh, sing of {subject}, and sing good and loud, till the dead in the graveyard come join in the crowd!”
    “I've been over the mountains and over the sea, but there's none like {subject}, no, none, not for me.”
    “When I think of {subject}, the night's not so long; so I'll think of {subject}, and finish my song.”
    “Oh, who gets the blame when the beer has run dry? We all blame {subject}, and no one knows why!”
    “Farewell to {subject}, farewell to the shore; the tide's going out, and I'll see you no more.”
  piece-on poem: |
    “I thought about {subject} as the light began to go, and all the things I might have said a long, long time ago.”
    “Let others praise the moon, the rose, the sea; I'll praise {subject}, worth far more to me.”
    “The frost will take the garden, and the years will take the wall; but I'll recall {subject}, if I recall at all.”
    “I set out to capture {subject} in rhyme; I've run out of paper, and patience, and time.”
    “Speak softly of {subject} when the evening fires are low, for some things lie much nearer to the heart than people know.”
  piece-on epitaph: |
    “In memory of {subject}. Dearly loved, and lost too soon.”
    “Here {subject:lie}. Tread softly, stranger; this was all the world to us.”
    “To {subject}, at rest after long service. We did not say thank you in time.”
    “Remember {subject}. This stone was paid for by those who had least to spare.”
    “Here {subject:rest}, and the truth with {subject.them}.”
  piece-on legend: |
    “They say that as long as {subject:remain} with us, this place can never fall. That's why the old people come by every morning to look.”
    “The story goes that Death once came for {subject}, and went away empty-handed. Every seventh winter he comes back to try again.”
    “In the year of the great flood, the water rose as far as {subject}, stopped, and drew back. It took everything else in the valley.”
    “They say that {subject:cast} two shadows on midsummer night. A girl followed the second one once, and came home an old woman.”
    “A beggar once spoke kindly of {subject} when nobody else would, and woke with his boots full of gold. People round here have minded their tongues ever since.”
  piece-on prophecy: |
    “Before the third winter, the mighty will kneel before {subject}, and one of them will be hiding a knife.”
    “Twice {subject} shall be lost, and twice found. The third time, do not go looking.”
    “When the wells turn bitter and the birds fly by night, look to {subject}, for no other help is coming.”
    “Because of {subject}, one house shall rise and another shall burn, and the same hand shall do both.”
    “A child not yet born will come asking for {subject}. On that day the long quarrel will end.”
  piece-on speech: |
    “Friends and honoured guests, I have been asked to speak about {subject}. Few duties have given me more pleasure, and few have been so overdue.”
    “There were those who had no faith in {subject}. Some of them are here today. I invite them to lead the applause.”
    “Our grandchildren will ask what we did about {subject}. Let us act today so that we can look at them when we answer.”
    “Much has been said about {subject}, and little of it by those who know. I stand before you to put the record straight.”
    “It is not easy to measure what we owe to {subject}. Let it be written down that on this day we gathered, and we gave thanks.”
  piece-on announcement: |
    “Your attention, please. Would anybody with information about {subject} come forward at once.”
    “Until further notice, nobody is to approach {subject} without permission. This is for your own safety.”
    “Quiet, please! The rumours about {subject} are untrue. A full statement will be made in the morning.”
    “It is my pleasure to announce a celebration in honour of {subject}, tomorrow at sunset. Everybody is invited.”
    “There will be a meeting tonight concerning {subject}. All are expected to attend, and names will be taken.”
  piece-on joke: |
    “I won't hear a word said against {subject}. I'm deaf on that side, so come round here and say it again.”
    “What's the difference between {subject} and a toothache? You can pay somebody to get rid of a toothache.”
    “I asked a fortune-teller about {subject}. She took one look at the cards and gave me my money back.”
    “They say you can't put a price on {subject}. I did, and I've had no offers.”
    “My doctor told me to avoid all excitement. He recommended an evening with {subject}.”
  piece-on omen: |
    Three crows circle above {subject}, without a sound, and then fly off in three different directions.
    A shadow falls across {subject}, and stays there, though there is nothing to cast it.
    At the mention of {subject}, every light sinks low, and a bell tolls once in the distance.
    A dog stops dead in front of {subject}, whines, and backs away with its belly to the ground.
    One shaft of pale light comes to rest on {subject}, and a white feather drifts down through it.
  piece-on dream: |
    You dream of {subject}, far off across a field of snow. However long you walk, the distance stays the same.
    In the dream, you find {subject} in your childhood home, and your family cannot understand why you are surprised.
    You dream that black water is rising round {subject}. A crowd stands watching, and every face turns to you.
    In the dream, a child leads you by the sleeve to {subject}, and says, “Look again. You missed it the first time.”
    You dream of {subject} in an orchard, on a golden evening, with all the trouble long over. Then somebody begins knocking, under the grass.
  piece-on epilogue: |
    The years that follow are kind to {subject}. There are quiet seasons, good neighbours, and no more trouble worth the telling.
    In time, {subject:become} rather famous. People travel a long way to see {subject.them}, and the story grows with every visitor.
    It takes a long while, and many willing hands, but {subject:come} through. By the third spring, a stranger would never guess what had happened.
    Things are never the same for {subject}. Fewer people come by each year, and at last nobody comes at all.
    One autumn morning, {subject:be} simply gone. There are reports from distant places, and none is ever confirmed.
    The blame settles on {subject}, fairly or not, and never lifts. Years later, people still lower their voices to tell the story.
  piece warning-sign: |
    “Danger. Keep out. Nobody will come if you shout.”
    “Do not enter alone. Tell somebody where you are going, and when to give up waiting.”
    “No entry beyond this point. The last person to ignore this sign is the reason for it.”
    “Unsafe. Touch nothing, and if you hear a noise, leave at once.”
    “Turn back. This is the only warning.”
  piece postcard: |
    “Arrived safely. Weather mixed, food worse. Have you told them yet?”
    “Having a lovely time, and sleeping right through the night for once. You should get away too. I mean it.”
    “I have marked my window with a cross. Saw somebody yesterday who was the image of you-know-who.”
    “Staying on another week. Please water everything, and don't open the parcel.”
  piece shanty: |
    “Oh, the captain's dry and the crew is wet, haul away, boys, haul! And we've not seen a penny of our wages yet, haul away for home!”
    “I left my girl on the harbour wall, heave and away we go! She'll be wed by spring, and she's told them all, heave and away we go!”
    “There's weed on the keel and there's worm in the bread, roll, boys, roll her down! And the sea makes up a very cold bed, so roll her into town!”
    “One more pull and the anchor's free, way, hey, and up she comes! There's nothing ashore for the likes of me, way, hey, and up she comes!”
  piece drinking-song: |
    “So fill it again, for the night's getting thin, and the morning can knock, but we won't let it in!”
    “Here's one for the thirst, and here's one for the cold, and here's one for the fear that we'll never grow old!”
    “Oh, I sold my coat and I sold my chair, and I'd sell my bed, but I'm never there! So pour, landlord, pour!”
    “The first is for manners, the second for cheer, the third's for forgetting how we got here!”
  piece love-song: |
    “I have no gold, I have no land, I've only this one empty hand, and it is yours, my dear, if you will fill it.”
    “Leave your window wide, my love, and leave your candle low, for I have walked a long way round to pass where you might go.”
    “The tide may turn, the year may turn, the leaves turn on the tree, and I'll be standing where I stood until you turn to me.”
  piece hymn: |
    “Keep us through the hours of darkness, keep the traveller on the way; gather in the lost and weary, bring us all at last to day.”
    “For the seed and for the harvest, for the rain upon the stone, we give thanks with all our voices, who are never left alone.”
    “Though the hills be worn to meadows, though the rivers all run dry, still the hand that made us holds us, and will never pass us by.”
  piece dirge: |
    “Lay him low and let him lie, the work is done, the well is dry, and we who stay must say goodbye.”
    “There were forty marched out when the barley was green, and the barley's been cut, and not one has been seen.”
    “Set one less cup, and one less chair, and leave the lamp upon the stair, though nobody is coming there.”
  piece marching-song: |
    “It's ten miles out and it's ten miles back, with a hole in my boot and a stone in my pack, and it's left, boys, left, right, left!”
    “They promised us beef and they promised us pay, and they'll promise the same to the next lot, they say!”
    “Over the hill there's another hill, and over that there's more; and we'll be home for the harvest, boys, as we were told before!”
  piece voicemail: |
    “It's me. Pick up, please pick up. All right, listen: whatever I told you this morning, don't go.”
    “Only me. Ring back when you get this. It's probably nothing, but I'd rather not say it to a machine.”
    “I've found something, and you need to see it. Come on your own. Hold on, there's somebody at the door.”
    “I'm going to be late. If anybody asks, you haven't heard from me. And delete this.”
  piece threatening-letter: |
    “Stop asking questions and go home. We know where you sleep, and we have already been inside.”
    “You were lucky last time. We only need you to be unlucky once.”
    “You looked well yesterday, on your way out. It would be a pity if that changed. Let the matter drop.”
    “This is the polite letter. There is only ever one.”
  piece blackmail-letter: |
    “I know where you were that night, and I can prove it. My silence costs less than you fear. Instructions will follow.”
    “I enclose one page. I have the other eleven. You have until the end of the week.”
    “Your family thinks so well of you. Pay by Friday, and they can go on thinking it.”
  piece resignation: |
    “I resign, with effect from today. I have given this place my best years, and I should like to say that it noticed.”
    “Please accept my resignation. I can no longer do what is asked of me and also sleep. The keys are enclosed.”
    “I shall not be coming in again. You know why, and if anybody asks me, so will they.”
  piece dismissal: |
    “Your place here is at an end, as of today. Kindly return the keys, and take your belongings with you.”
    “After careful thought, we find that we must ask you to go. The decision is final, and no reason need be given.”
    “You are to be gone by the end of the week. We thank you for your many years, and ask you not to call.”
  piece farewell-letter: |
    “By the time you read this, I shall be gone. None of it was your fault. Please believe that, if you believe nothing else.”
    “I have tried to say this to your face, and could not. Thank you for everything. Do not look for me.”
    “The debts are paid and the key is in the usual place. I was happier here than I ever let you see.”
  piece invitation: |
    “The pleasure of your company is requested tomorrow, at eight. A place has been laid, and an empty chair would be noticed.”
    “You are warmly invited to join a few friends on Saturday evening. Please bring this card, and come as you are.”
    “Your presence is expected at sunset. There is a matter to discuss which concerns you closely.”
  piece telegram: |
    “Come at once. Worse than we thought. Tell nobody.”
    “Arriving Thursday. Do nothing until then. On no account open box.”
    “Man you asked about died last year. Who have you been talking to?”
  piece orders: |
    “You will hold your position until relieved. No relief can be promised. Destroy this when read.”
    “Proceed at once, and by the quietest road. Bring back what you find, and do not examine it.”
    “You are to give the bearer every assistance, and to report in private on all that the bearer does.”
  piece reference: |
    “The bearer is known to me, and has my full trust. Any kindness shown will be counted as shown to myself.”
    “Let the bearer pass freely, with companions and baggage. Whoever hinders them will answer to me.”
    “I commend these people to you. They are less respectable than they look, and a great deal more useful.”
  piece wanted-poster: |
    “Wanted, for robbery and worse. Goes by several names. A year's wages to whoever brings word. Do not approach.”
    “Reward offered, alive if convenient. Middle height, soft voice, scar through the left eyebrow.”
    “Wanted for questioning. Anybody giving food or shelter to this person will be held equally guilty.”
  piece missing-poster: |
    “Missing since Tuesday. Last seen walking home, in a grey coat. Any news at all, at any hour, please.”
    “Have you seen this face? Quiet, a little deaf, and never late before. The family will pay for word.”
    “Still missing. If you are reading this yourself, nobody is angry. Please come home.”
  piece shopping-list: |
    “Bread. Candles. Soap. Rope, the thick kind. More soap.”
    “Pay the rent. Mend the latch. Write to Mother. Move it before Sunday.”
    “Eggs, onions, salt, something for the rats. Ask about a stronger lock.”
  piece inn-sign: |
    “Good beds, honest measure, and no questions. Pay first.”
    “Established longer than anybody can remember. Under new management since the incident.”
    “No credit given. Do not ask, even if we are related.”
    “Open early, open late. If shut, knock louder.”
  written saying: |
    “I must see you, and it cannot wait. Come alone, and do not mention this to anybody, however well you know them.”
    “I have not been honest with you, and I should like to put that right while I still can. You know where to find me.”
    “Things here are not as I described them. I dare not put more on paper. Burn this, and come.”
    “If you are reading this, I have not come back. Look again at what I showed you first. I missed something.”
  written beseeching/pleading/summoning-help: |
    “I have nobody else to ask. Things here are much worse than I have let anybody know. Please come, and come soon.”
    “You once said that I might call on you if I were ever in trouble. I am in trouble.”
    “I can pay very little, and I cannot promise that it is safe. I am asking all the same. Help me.”
  written apologising: |
    “I have begun this five times. I was wrong, you were right, and I am sorrier than I know how to write.”
    “I do not ask you to answer. I only want you to know that I think of what I did every day.”
    “Forgive me. I was frightened, and you were the one who paid for it.”
  written confessing: |
    “It was I who did it, and nobody helped me. I have let another take the blame, and I cannot bear it any longer.”
    “I set this down while I have the courage. Everything that I swore to was false.”
    “You will have guessed by now. I did not plan it, but I did not stop it either, and I have hidden it ever since.”
  written warning: |
    “You are being watched, and by somebody you trust. Change your plans, and tell nobody the new ones.”
    “Do not go tomorrow. Be ill, be late, be anything, but do not go.”
    “They know your names. Leave tonight, and not by the way that you came.”
  written thanking: |
    “I was too shaken to thank you properly. I shall not forget what you did, and my door is always open to you.”
    “Please accept the enclosed. It is a poor return, but I wanted you to have something of mine.”
    “Because of you, I slept last night. I thought that you would like to know.”
  written complaining/raging: |
    “This is the third time that I have written, and I have yet to receive so much as an excuse. There will not be a fourth.”
    “I have been patient for longer than anybody could expect. Put it right by the end of the week, or I go higher.”
    “I wish it recorded that I warned you, that I was ignored, and that it has turned out exactly as I said.”
  written inviting/calling: |
    “Come tomorrow, at dusk. I have something to show you, and I would rather do it in private.”
    “I should be glad of your company this evening. Bring your friends, if you can vouch for them.”
    “Meet me in the usual place, an hour before dawn. Wait no more than ten minutes.”
  written threatening/avenging: |
    “Stop now, and nothing more will happen. Go on, and I shall begin with the people you love.”
    “I have not forgotten. I am only choosing my time.”
    “You have until the end of the week. After that, I shall not be writing.”
  written parting: |
    “I have gone, and it is better that you do not know where. Think kindly of me when you can.”
    “I was never any good at goodbyes. Thank you for all of it.”
    “Do not wait up, and do not come after me. This is something that I have to do alone.”
  written loving/flirting: |
    “I saw you today, and forgot what I was saying. It keeps happening. I thought that you should know the cause.”
    “I have nothing to tell you, except that I would rather be telling it to you than doing anything else.”
    “Say the word, and I shall come. Say nothing, and I shall go on hoping.”
  piece grace: |
    “For the bread, thanks. For the roof, thanks. For the troubles that passed our door and never knocked, thanks above all.”
    “Bless this food, and the hands that made it, and those who have none tonight.”
    “For what is on the table and for who is round it, may we be truly thankful.”
  piece recipe: |
    “Take three measures of the first and one of the second. Warm gently, and do not leave it, whoever calls.”
    “Steep overnight, strain twice, and keep from the light. The last ingredient is not to be written down.”
    “As Mother made it, but with half the salt. Stir one way only. If it turns black, bury it and begin again.”
  piece contract: |
    “Received in full, for the goods as agreed, no questions to be asked by either party.”
    “The undersigned will deliver by the last day of the month, or forfeit everything listed overleaf.”
    “Half paid now, and half on delivery. Should the matter become known, neither party has met the other.”
  piece distress-call: |
    “Mayday, mayday. Anybody, please. There are four of us left, and we cannot hold out until morning.”
    “If you can hear this, we need help at once. We have injured. We have... wait. Something is outside.”
    “This message will repeat. Send help. Send help. Correction: do not send anybody.”
  piece memo: |
    “It has come to our attention that rumours are circulating. There is no cause for concern. Do not discuss it.”
    “Your request has been considered and declined. Work is to continue on schedule.”
    “With immediate effect, all questions about the incident are to be referred to this office. There was no incident.”
  written-on that: |
    “Just so you know, {news}. More when I can.”
    “{news}. I thought you should hear it from me.”
    “No time to explain, but {news}. Keep this to yourself.”
  written-on about: |
    “I must talk to you about {text}, and not in writing. Do nothing until we have met.”
    “Be careful of {text}. I know more than I did, and I like it less.”
  piece greeting-card: |
    “Thinking of you today. Don't do anything that I would do.”
    “With all good wishes. I didn't know what to get you, so here is a card.”
    “Best wishes from all of us. Some of us mean it more than others.”
  piece jingle: |
    “Come on down, come on in, that's where all the smiles begin!”
    “Rain or shine, night or day, you'll be glad you came our way!”
    “Why go far and why pay more? Everything is through our door!”
  piece-weather announcement/broadcast/proclamation/notice/warning-sign/report/log-entry: |
    “We are expecting {text} before long. Make fast anything loose, and stay under cover until you are told otherwise.”
    “Owing to {text}, there will be delays. There is no cause for alarm, but nobody is to go outside.”
    “A warning of {text}. It will be worse before it is better. Keep warm drinks and lights to hand, and children by you.”
  piece-about announcement/proclamation/broadcast: |
    “Your attention, please. Many of you have been asking about {text}. The matter is in hand, and you will be told more shortly.”
    “This concerns {text}. Please stay calm, stay where you are, and do as you are asked.”
    “A word about {text}. Whatever you may have heard, nothing has been decided. Anybody who knows more should come forward.”
  piece-about notice/poster/memo: |
    “All questions about {text} are to be put to the person in charge, and to nobody else.”
    “Important: new rules concerning {text} take effect today. Ignorance will be no excuse.”
    “Concerning {text}: the earlier notice was issued in error, and should be disregarded.”
  piece-about speech/sermon/monologue: |
    “I have been asked not to speak of {text}. So I shall speak of nothing else, and you will hear me out.”
    “You all know why we are here. We have talked round {text} for long enough, and today it will be settled.”
    “Think of {text}. Think hard. And then ask yourselves what you will say, years from now, when you are asked what you did.”
  piece-about proverb: |
    “Those who talk most of {text} know least.”
    “Never joke about {text} before you are safe home.”
    “Ask the old about {text}, and the young about the way.”
  piece-about legend: |
    They say that the first person to learn the truth about {text} came home white-haired, and lived sixty years without speaking of it.
    The old tale of {text} begins with a stranger who asked for shelter. One household gave it, and theirs is the only name still remembered.
    There are two stories about {text}. In the one told to children, a promise was kept. In the other it was not, and the debt is still running.
  piece-about diary-entry/log-entry/report: |
    “More talk of {text} today. I said nothing, but I have begun keeping a note of the times.”
    “I was wrong about {text}. I shall set it all down tomorrow, when I am steadier.”
    “Asked again about {text}, and was told again not to concern myself. That makes three times.”
  piece-about voicemail/phone-call/text-message/telegram/note/letter: |
    “It's about {text}. I can't say more like this. Come as soon as you can.”
    “Whatever they tell you about {text}, don't agree to anything until we have spoken.”
    “Have news about {text}. Not good. Tell nobody.”
  piece-about overheard/small-talk/whisper: |
    “Have you heard the latest about {text}?” “Not here. Keep your voice down.”
    “I said all along how it would be with {text}.” “You did. You haven't stopped.”
    “And not a word about {text}, mind.” “Who would I tell?”
  piece-for prayer/blessing: |
    “We ask for {text}. We have not earned it, but we ask.”
    “Grant us {text}, and we will not forget who gave it.”
    “Hear us, who seldom trouble you. All that we want is {text}. The rest we will manage ourselves.”
  piece-for sales-pitch: |
    “You've tried the rest, and look where it got you. Now try {text}!”
    “Ask anybody about {text}! Then come back, and be glad that there's any left.”
    “Why go without {text} for one more day? At this price, you can't afford to!”
  piece-that announcement/proclamation/broadcast: |
    “Your attention, please. {news}. That is all.”
    “Let everybody take note that {news}. Kindly pass the word.”
    “I am to inform you that {news}. I repeat: {news}.”
  piece-that notice/poster/warning-sign/memo: |
    “Please note that {news}. By order.”
    “Notice is hereby given that {news}.”
    “{news}. No exceptions will be made.”
  piece-about warning-sign: |
    “Danger. Beware of {text}. You have been warned.”
    “Do not underestimate {text}. Others have.”
    “Persons going past this point do so at their own risk, on account of {text}.”
  piece-on wanted-poster: |
    “Wanted: {subject}. A year's wages to whoever brings word. Do not approach.”
    “Have you seen {subject}? Anybody giving food or shelter will be held equally guilty.”
    “Reward for the capture of {subject}, alive if convenient.”
  piece-about headline: |
    “The truth about {text}: a witness speaks at last.”
    “Uproar over {text}. Meeting ends in blows.”
    “{text}: who knew, and when?”
    “Still no answers on {text}.”
  piece safety-talk: |
    “Please take a moment to find your nearest way out. It may be behind you.”
    “If you hear the alarm, leave your belongings and walk. Do not run, and do not go back for anything.”
    “In an emergency, stay calm and do as you are told. Children and those who need help will go first.”
  piece-about dream/nightmare/vision: |
    You dream of {text}, seen from a long way off. However fast you walk, you come no nearer, until you stop, and it is right behind you.
    In the dream, somebody you love is explaining {text} to you, very urgently, and you cannot hear a word.
    You dream of {text}, and all is well, and then you notice one small thing that is wrong. You wake before you can name it.
