# Life between hunts, and what one hunt leaves for the next.

# What Stores will part with for scrip. The text is told when it is bought.
shop:
  - name: a coroner's magnifying glass
    scrip: 4
    effect: tool
    skill: investigation
    text: It comes in a wash-leather bag, with a note asking you not to use it on photographs of yourself.
  - name: a tin of funeral shortbread
    scrip: 4
    effect: tool
    skill: negotiation
    text: People find it hard to refuse you anything with their mouths full, and Stores have never known the tin to be empty.
  - name: a pair of night porter's shoes
    scrip: 4
    effect: tool
    skill: covert
    text: They make no sound on any surface, which is how the last owner came to be locked in.
  - name: a wartime hearing aid
    scrip: 4
    effect: tool
    skill: surveillance
    text: It picks up a whisper at forty yards, sometimes a little before it is whispered.
  - name: an inspector's lanyard
    scrip: 4
    effect: tool
    skill: authority
    text: The ministry on the card was abolished years ago, but everybody who reads it feels that they owe it a letter.
  - name: a silver filling
    scrip: 9
    effect: burst
    text: The service dentist puts it into a perfectly good tooth, where it holds a little extra charge and aches before bad news.
  - name: a bag with a second bottom
    scrip: 5
    effect: kit
    text: It takes one more thing than it ought to, and you sign a form agreeing not to look for a third bottom.
  - name: a lined overcoat
    scrip: 10
    effect: armour
    text: It is quilted with shredded personnel files, which nothing has ever been known to get through quickly.
  - name: a bottle of the grey linctus
    scrip: 2
    effect: calm
    text: You drink it at the hatch, under supervision, and the thing inside you turns round three times and lies down.
  - name: a look at tomorrow's in-tray
    scrip: 3
    effect: tip
    text: A typist goes to fill the kettle, slowly, leaving the top page of your next case where a person might see it.
  - name: a hot-water bottle
    scrip: 1
    effect: comfort
    text: It is stamped PROPERTY OF HEAD OFFICE, as you are, and it stays warm until nearly four.
  - name: a voucher for the upstairs canteen
    scrip: 1
    effect: comfort
    text: The pudding is the same as it is downstairs, but there is a window, and the custard comes in a jug.
  - name: a potted geranium
    scrip: 2
    effect: comfort
    text: It has outlived three executioners, and comes with their notes on watering.
  - name: a second-hand wireless
    scrip: 3
    effect: comfort
    text: It gets the cricket and the shipping forecast, and Stores have taped over the station that you should not listen to.

# People to visit. The scenes are told in order, one to a visit. In `mourns`, {name} is the dead executioner.
friends:
  - name: Nuala
    pronouns: she
    who: your sister
    description: She has a biro in her hair and somebody else's gym bag on her shoulder, and believes that you inspect drains.
    voice: Fast and scolding, and always doing something else with her hands.
    scenes:
      - Nuala has the contents of your mother's sideboard all over her floor, and hands you a bin bag instead of saying hello. "You missed the funeral tea, the solicitor and the skip," she says. "Whose drains were they, the Queen of Sheba's?" She has kept you a plate, under another plate.
      - Nuala is sorting photographs into yours, hers and nobody's. She stops at one of you aged six, on a beach, with all the gulls standing round you in a perfect ring. "Mum always said that you'd had a sandwich," she says. She puts it on a fourth pile, by itself.
      - Nuala leaves you on the step for a moment before she lets you in. "I rang the water board, and they've never heard of you," she says. "Then a man rang me back, from somewhere else, and asked how the extension was coming along." She peels far more potatoes than two people need.
      - There was an envelope taped behind the sideboard drawer, and Nuala has it on the table. It holds eleven years of letters from head office, asking for you, and the carbons of your mother's replies. "She told them that you had a chest," says Nuala. "She kept them off until you were grown, with a chest."
      - Nuala drives you to the cemetery, and scrubs the stone with a washing-up brush. "I thought that she loved you more, the way she watched you," she says, without turning round. "I've been cross for twenty years, and I don't know what I'll do with my evenings." She passes you the brush for the other side.
      - The sideboard has gone, and there is a divan where it stood, made up. Nuala drops a door key into your pocket, tied to a rubber plug. "If anyone asks, it's drains," she says. "If that man rings again, you've got a chest."
    mourns: Nuala is told that {name} died in a culvert. She asks the man from head office to say it again, looking at her, and he finds that he cannot.
  - name: Dilys Prothero
    pronouns: she
    who: your landlady
    description: A small, upright widow in a nylon housecoat, who has let her top room to the service for thirty years.
    voice: Chapel Welsh, and speaks mostly in house rules.
    scenes:
      - Mrs Prothero catches you on the stairs, and goes over the rules. "No baths after ten, no visitors, and nothing to be brought home that is still moving," she says. "I do not get fond, so you needn't expect it." There are two eggs at breakfast, although the terms say one.
      - Mrs Prothero needs somebody to hold the steps while she sees to the box room. Seven suitcases are on the shelf there, each with a name and a pair of dates. "My top-floor people," she says, dusting along them. "Head office never sends for their things, and I will not have them go to jumble."
      - You come in at three in the morning, and Mrs Prothero is in the hall in her hairnet, winding the clock. "It wanted doing," she says. It is an electric clock. She counts your arms and legs, and goes up.
      - Mrs Prothero has the fourth suitcase open on the kitchen table, with a pair of dancing shoes on top. "Mr Lovibond asked me to the Locarno, and I said that I did not get fond," she says. "He went out on the Thursday to something in a reservoir." She lets you do the left shoe while she polishes the right.
      - Mrs Prothero has traced the families of six suitcases, and wants them carried to the post office. She has each one weighed, and argues about the price. "Thirty years I have had that shelf on my mind," she says on the way back. The fourth is still at home, because he had nobody else.
      - There is a tea dance at the community centre, and Mrs Prothero requires an escort as far as the door. She goes twice round the floor with a retired butcher, looking furious and ten years younger. "I have put jam on that shelf now, right along," she tells you afterwards. "So there is no room for your case, and you will have to keep coming back."
    mourns: Mrs Prothero cooks two eggs for {name} the next morning, knowing perfectly well. Then she goes upstairs and begins moving jam.
  - name: Lucan Oyelaran
    pronouns: he
    who: a retired executioner
    description: The only person known to have drawn the service pension. He lives in a caravan by the sea, and wears one glove.
    voice: Slow, deep and amused, with long stops for his pipe.
    scenes:
      - Lucan is building a boat beside his caravan, and gives you the other end of a plank. "Forty-one hunts, and they had to look up how to do a pension," he says. "They send a girl every quarter to see whether I'm still a person." He asks nothing about your work, and shows you how to steam larch.
      - Lucan is painting names along the inside of the hull, where the boards will cover them. "The hosts," he says. "Head office numbers them, but I always asked." You count forty, and he says that the light is going.
      - It is raining, so Lucan takes off his glove to show you. The hand is clear as a jelly, with a small tide going in and out of it. "It was only the fingertips when I left," he says. "It gets to the shoulder about next spring, and I should like to be afloat by then."
      - Lucan has a bus timetable out, and has not touched the boat. "Number forty-one was a dinner lady, and I reported her done," he says. "I gave her my sandwiches and my railway warrant, and I have never dared to find out what came of it." He has an address, worn nearly off the paper.
      - You go with Lucan on two buses, and stand across the road from a bungalow. A stout old woman comes out, shouts at a cat, and pegs up three tea towels. "Look at that," he says, holding on to the bus stop. "Nothing came of it at all."
      - The boat goes down the shingle on rollers, and floats, somewhat to Lucan's surprise. He trails his bare hand over the side, where it cannot be told from the water. "It's gone back to the wrist since the bungalow, and the girl from head office is livid," he says. He lets you steer as far as the buoy.
    mourns: Lucan takes up a board in the bottom of the boat, and paints {name} under it in his best letters. He stays out past the buoy until it is too dark to see him.
  - name: Pim Achterberg
    pronouns: they
    who: a clerk in Stores
    description: A pale, tidy person in sleeve protectors, who has only ever been seen from the waist up, through a hatch.
    voice: Soft and exact. Gives the stock number of anything that they mention.
    scenes:
      - Pim has the hatch half down for lunch, but raises it four inches on seeing who it is. "You bring things back clean," they say. "It has been remarked on, by me." Half a cheese sandwich is slid across, with a docket.
      - Pim is doing the annual count, and it will not come out. "Item 7719, one, in fair condition, held in this room since before I came," they say. "I have been over every shelf for nine years." You read out boot sizes to them until the cleaners arrive.
      - Pim turns back their collar without a word, and shows you a small brass tag. "I found it at the barber's," they say. "It seems that I was brought in from a hunt, quite young, and somebody put me on the wrong form." They add that the count has come out, at any rate.
      - Pim has been reading the regulations, and has not slept. "Stock cannot resign, or have a pension, or leave the building," they say. "I had always thought that I simply didn't care for outdoors." They ask you what rain is like from underneath, and take notes.
      - Pim pushes a requisition through the hatch, already filled in, with a pencil cross where you should sign. It lends you item 7719 for one afternoon, for training purposes. They turn out to be quite tall, and they stand in the park for three hours with their face tipped up. "It's less regular than I had imagined," they say.
      - The hatch is shut, and Pim is waiting on your side of it, in a new mackintosh. "Anything that has been out in the wet may be written off by the clerk in charge," they say. "I wrote myself off on Friday, and on Monday I applied for the vacancy." They give you the brass tag, and there is no docket.
    mourns: Pim is sent the form for closing the account of {name}, and enters every item as still out on loan. Each quarter they type a reminder, and put it in a drawer.
  - name: Bogdan Cheetham
    pronouns: he
    who: your dry cleaner
    description: A wide, mournful man with pins in his lapel, who has the service contract because he has never asked what anything is.
    voice: Sighs first. Discusses everything as a kind of stain.
    scenes:
      - Bogdan spreads your coat on the counter, and goes over it like a doctor. "Blood, candle, pond, and this one is somebody's childhood," he says. "Thursday." He gives you tea in the back, among the warm shirts, because you look as if you want pressing yourself.
      - A wedding dress goes by on the rail, and Bogdan stops the motor to straighten it. "My wife's, brought in for a spot of gravy, and then she was ill," he says. "I do it every month." There is no gravy on it that you can see.
      - The shop is very damp, and all the sleeves on the rail are pointing towards the back. Bogdan says that it is the boiler. "She has started to hang a little fuller, that's all," he says. "You're not here on business, are you?"
      - Bogdan has turned the sign to CLOSED, and is sitting on the floor under the dress. "I know what I get out of your coats, and I know what it comes from," he says. "Last night she had hands, and I was glad." He asks how long it generally takes, and whether it would be you that they sent.
      - Bogdan wants somebody there while he does it. He finds the ticket in his wallet, rings up four pounds fifty, and hands the dress across the counter to himself. "Collected," he says, and then he cries for an hour and a quarter, with his head on the steam press. All along the rail the sleeves go down.
      - There is a photograph by the till of Bogdan's niece on some church steps, in the dress, taken up two inches. "Red wine, all down the front, by nine o'clock," he says with deep satisfaction. "I have told her to leave it." He has relined your pockets, and will not discuss it.
    mourns: Head office sends Bogdan the coat that {name} was wearing. He gets everything out of it, though it takes him nine days, and then he makes himself take it off the rail.
  - name: Perpetua Njoroge
    pronouns: she
    who: the doctor who passes you fit
    description: A brisk family doctor, who does Wednesdays for the service and keeps a separate stethoscope for it.
    voice: Dry and quick. Says hm where others would scream.
    scenes:
      - Dr Njoroge listens to your chest, and then asks whatever else is in there to breathe in as well. "Hm," she says, and picks up the rubber stamp. "They have issued me with only the one, and it says FIT." She gives you a lollipop from the jar for her other patients.
      - Dr Njoroge has a chess set out on the examination couch, since the appointment is for forty minutes and the stamp takes two. She plays fast, and hates to lose a pawn. "I have passed two hundred and twelve of you," she says. "Nine send Christmas cards."
      - Dr Njoroge leaves her queen where anybody could take it. "There was a lad last week who could not hold a cup, and I stamped him," she says. "He lasted until Saturday." She sets the pieces up again, and then sits looking at them.
      - There is half a potato on the blotter, and Dr Njoroge is at work on it with a scalpel. "I came top in surgery, you know," she says. She inks it, and tries it on the back of your hand. It says UNFIT, with the N the wrong way round.
      - Two men from head office are leaving as you arrive, with the contents of Dr Njoroge's vegetable rack in evidence bags. "Five people got a month in bed before anybody noticed," she says. "I am to be spoken to by a committee." She beats you in nineteen moves, humming.
      - The committee has found that it cannot get another doctor, and a small parcel has come. Dr Njoroge lets you unwrap the second stamp, which is real rubber and may be used four times a year. "I am keeping one of the four by me," she says, looking at you over her glasses. "It's your move."
    mourns: Dr Njoroge gets out the card for {name}, and looks for a long time at the last thing that she stamped on it. She leaves the chessmen as they stood, and has her patients sit at the other end of the couch.

# A day off, with nobody in particular.
pastimes:
  - You ride a bus to the end of its route, where there is a turning circle and a field. The driver shares his flask, and then you both go back.
  - The municipal baths are empty on a weekday morning. You do twenty lengths, and the water behaves like water for every one of them.
  - You go to a matinee about a haunted house. They get it all wrong, and everybody is home by the end.
  - You set out to make a stew that takes six hours. Nobody rings during any of them, and it needs salt.
  - At a jumble sale you come away with a jigsaw of a harbour. It has one piece too many, which you leave in the box and do not report.
  - Head office holds its sports day on a field behind the incinerator. You come third in the sack race, and Records win the tug of war without appearing to pull.
  - You hire a rod, and sit by the canal until the lamps come on. The man on the next stool says "Aye" at about two o'clock, and you have seldom had a better talk.
  - A neighbour asks you to walk her elderly spaniel. He takes you round all his places, and at the last of them he leans on your leg.
  - You spend the day on your expenses. There is no column for a thing that was eaten by a corridor, so it goes under Postage.
  - You have your hair cut by somebody who asks whether you are going anywhere nice. She tells you about her conservatory, and the towel is hot.
  - It rains, and you stay in bed with a library book about canals. A previous reader has pencilled Nonsense beside a paragraph on locks.
  - You take a day return to the seaside, out of season. One kiosk is open, and you eat whelks in a shelter while the tide comes in exactly when the board said that it would.
  - A pub quiz team is one short, and takes you on. You turn out to know a great deal about coffins, and win a share in a joint of pork.
  - You attend a compulsory course on lifting boxes. The instructor has no idea what any of you do, and says that you all have very tense backs.
  - You take everything that you own to the launderette, and watch it go round. A small boy explains dinosaurs to you for the whole of the rinse.
  - A wedding is coming out of a church as you pass, and you are waved into the photograph by mistake. Somewhere there will always be a mantelpiece with you on it, at the end of a row.

# What an overflow of strain leaves. {name} is the executioner in `gained` and `shows`, and a witness in `noticed`.
marks:
  - name: Late Shadow
    gained: When {name} gets up, the shadow stays where it was for a count of two. It has never quite caught up since.
    shows: "{name} has a shadow that does everything two seconds late."
    noticed:
      - "{name} watches your shadow finish a gesture, and loses the thread."
      - "{name} waits politely until all of you has arrived."
      - "{name} moves one foot, so that your shadow will not touch it when it comes."
      - "{name} looks from you to your shadow and back, like somebody checking a bill."
  - name: Winter Breath
    gained: Something cold settles at the bottom of {name}'s lungs, and unpacks. Every breath comes out as fog from now on, in any weather.
    shows: "{name} breathes out fog, even in a heatwave."
    noticed:
      - "{name} sees your words come out white, and does up a button."
      - "{name} breathes out on the sly, to compare."
      - "{name} says that there is no smoking, and then sees that you are not."
      - "{name} brushes a little frost off the sleeve that was nearest to your mouth."
  - name: Second Pupil
    gained: There is an itch in {name}'s left eye, and then a small wet click. A second pupil has opened beside the first, and has interests of its own.
    shows: "{name} has two pupils in the left eye, and they seldom agree."
    noticed:
      - "{name} tries to meet your eye, and has to choose."
      - "{name} turns round to find out what your other pupil is looking at."
      - "{name} asks whether you have had that seen to, and addresses the rest to your ear."
      - "{name} begins to blink a great deal, on your behalf."
  - name: Spare Finger
    gained: "{name} counts to five on one hand, and has a finger left over. It is somebody else's, and has the dent of a wedding ring."
    shows: "{name} has a sixth finger on the right hand, much older than the others."
    noticed:
      - "{name} glances at your hand, and you can see the lips counting."
      - "{name} starts to offer a handshake, and turns it into a scratch."
      - "{name} says that an uncle had a finger just like that one, and then goes rather white."
      - "{name} has seen your sixth finger beckoning, and very nearly comes."
  - name: Drowned Hair
    gained: "{name} comes up gasping, as if from deep water, without having been near any. The hair never dries, and drifts in a current that is not there."
    shows: "{name} has wet hair that sways slowly about, like weed."
    noticed:
      - "{name} looks at your hair, and holds out a palm for rain."
      - "{name} has begun to sway a little, in time with the top of your head."
      - "{name} sniffs, and asks whether the tide is out."
      - "{name} sees something small and silver dart behind your ear, and decides against mentioning it."
  - name: Pilot Light
    gained: There is a soft thump behind {name}'s breastbone, like a boiler catching. A blue flame stays lit in there, and shows the ribs.
    shows: "{name} has a small blue light in the chest, which shows through any number of shirts."
    noticed:
      - "{name} tells you that you have left a torch on in your pocket."
      - "{name} holds both hands out towards your chest to warm them, and snatches them back."
      - "{name} watches the light under your buttons jump whenever you ask a question."
      - "{name} asks, keeping well back, whether anybody else can smell gas."
  - name: Under-Voice
    gained: "{name} cries out, and two people are heard. The second is an old woman, who has joined in with every word since."
    shows: "{name} speaks with an old woman's voice running just underneath."
    noticed:
      - "{name} looks behind you for the lady."
      - "{name} answers you rather loudly and slowly, and calls you dear."
      - "{name} hears your other voice get to the end of the sentence first, and swallows."
      - "{name} asks whether you would mind speaking one at a time."
  - name: Crazed Glaze
    gained: With a noise like a cooling teapot, fine cracks run all over {name}'s skin. They do not bleed, and they do not close.
    shows: "{name} has skin that is crazed all over, like an old plate."
    noticed:
      - "{name} studies the cracks in your cheek, and takes care not to jog you."
      - "{name} hears your knuckles chink together, and winces."
      - "{name} starts to recommend a hand cream, and tails off."
      - "{name} picks a small white chip off your collar, and does not know whether to give it back."

# What each hook costs when it comes due. The texts must be true anywhere, indoors or out.
hooks:
  Noticed:
    cost: stress
    amount: 2
    texts:
      - The anomaly has been glancing your way for some time, and now it looks. It is like being leaned on by a horse.
      - Something says your name, just behind your ear, in the voice of somebody practising. Then it says the name that only your family used.
      - You put a hand in your pocket, and another hand is already there. It gives yours a squeeze, hard enough to grind the bones.
  Complaint:
    cost: time
    texts:
      - The complaint has reached head office, and a man has come all this way to take your side of it. He writes in longhand, and asks how to spell anomaly.
      - You are suspended pending an inquiry, by messenger. A second messenger reinstates you three hours later, having stopped for lunch.
      - Head office requires a written apology before you take another step. The first two drafts are sent back for sounding sorry in the wrong way.
  On Camera:
    cost: kit
    amount: 2
    texts:
      - The pictures of you have found somebody who wants to sell them. He has no use for scrip, and takes his pick from your bag.
      - Head office has seen the pictures, in which some of your equipment can be clearly made out. A courier finds you, and withdraws it as no longer secret.
      - A constable walks up with a blurred print of you, and holds it beside your face. You are let off with a caution, but what you were carrying is kept as evidence.
  Followed:
    cost: stress
    amount: 2
    texts:
      - Whatever has been keeping ten paces behind you stops keeping them. You are on your face before you hear it, and alone by the time that you roll over.
      - You turn round quickly, once too often, and this time it has not troubled to hide. Afterwards you can remember only how close it was, and your nose is bleeding.
      - The footsteps behind you break into a run, and go straight through you. It takes a good while to get your heart back into step.
  Owing:
    cost: kit
    amount: 2
    texts:
      - Somebody's large nephew has come about the favour that you owe. He goes through your bag with great courtesy, and leaves a receipt.
      - A note is put into your hand, with the amount of your debt and the word Today. The bearer will accept goods, and knows which are the good ones.
      - Your bag is suddenly lighter, although it has not left your side. In the space is a slip of paper that says Paid, with thanks.
  Humming:
    cost: strain
    amount: 2
    texts:
      - The humming under your skin stops, and something chews its way out through the sore place. It dries its wings on your collar, and it thinks of you as home.
      - You open your mouth to speak, and a long, level drone comes out. For a minute or two there are a great many of you, and they all agree.
      - What the Beekeeper left in you has been building. You can taste wax, and there is a row of small, regular rooms where a memory used to be.
  On File:
    cost: time
    texts:
      - The Adjuster's folder on you is complete, and a copy is delivered by hand. It cannot be put down until every page has been initialled, and it starts at your birth.
      - A clerk from the insurers catches up with you about an incident when you were nine. You cannot seem to walk away until he has the whole of it in triplicate.
      - Your pass, your bank card and your signature have all been frozen while the Adjuster reviews your claim to them. It takes hours to prove that you are the same person.
  On Hold:
    cost: time
    texts:
      - The Operator's voice says in your ear that she is trying to connect you, and everything stops. When you are put through to the world again, it is two hours further on.
      - A thin little tune starts up inside your head, and you stand with one foot raised. You are told at intervals that you are moving up the queue.
      - There is a click, and you can neither hear nor be heard. It is a long while before a drowned voice asks whether you have finished, caller, and lets you go.
  Unclaimed:
    cost: strain
    amount: 2
    texts:
      - The date on the Foundling's label has run out. For a quarter of an hour nobody alive remembers you, and something that is not alive offers to take you on.
      - The string draws tight, and you know just how it is to be left on a shelf. The thing that makes you an executioner is the only one that comes for you.
      - You try to think who would come to fetch you, and every face has its back turned. A little dust has settled on your shoulders, and it does not brush off.

# How a case that is like an old one is worse this time. With `place` and `person`, {name} is the lead.
twists:
  - name: Misfiled
    effect: pressure
    text: Somebody took this for a copy of the old case, and filed it as closed. It has had three weeks to itself.
  - name: Wrong Town
    effect: pressure
    text: Travel made out your warrant from the old file, and sent you to where it happened last time. You arrive two days late.
  - name: Economies
    effect: kit
    text: Since the service has dealt with one of these before, Stores have classed it as routine and packed accordingly.
  - name: Old Wound
    effect: strain
    text: The thing inside you remembers the last one of these. It wakes as you arrive, like a dog that knows the road.
  - name: Expected
    effect: hook
    hook: Noticed
    text: This one has somehow heard how the other was hunted. It knew your face before you had read its file.
  - name: Second Opinion
    effect: hook
    hook: Followed
    text: Head office thinks it odd that the same thing should happen twice, and wonders whether it is something that you do. Somebody in quiet shoes has been sent to see.
  - name: Cordon
    effect: place
    text: The local police have read about the last time, and mean to do better. They have sealed off {name}, and lost the list of who is allowed in.
  - name: Cuttings
    effect: person
    text: Somebody has sent {name} the newspaper reports of the other case, with what happened to the witnesses underlined.

# What head office makes of somebody whose last two hunts ended in the same way.
records:
  execute:
    - Head office notes two executions running, and has used you as an example in a leaflet.
    - Your last two reports were each one line long, and the typists have started to draw lots for them.
    - After two clean endings you have been moved up a list, although nobody will say of what.
    - The department that writes to next of kin has sent you a card, thanking you for the steady work.
    - Head office is delighted with your last two results, and has asked the doctor to find out whether you enjoyed them.
    - Since your second execution in a row, people have been letting you have the lift to yourself.
  spare:
    - Head office observes that you have now spared two in a row, and encloses a copy of your job title.
    - Your last two hosts are both alive, and Accounts would like to know whose budget they come out of.
    - Somebody has pencilled Sympathetic on your file, and somebody more senior has gone over it in ink.
    - After a second act of mercy you have been put down for a refresher course, with a dummy.
    - Head office reminds you that anybody whom you spare is kept under review, as is anybody who makes a habit of it.
    - Word of the two that you let live has reached the canteen, where a woman whom you do not know gives you extra chips.
  fail:
    - Head office has had to amend the map twice on your account, and the printers are asking for a retainer.
    - After two failures together, your name on the pigeonhole has been redone in chalk.
    - Head office does not blame you for the last two hunts, and has set up a working party to establish why not.
    - Stores have heard about your last two outings, and would now like a deposit.
    - In view of your two most recent results, a young person has been round to ask what size your coat is.
    - You are being sent out again after two defeats because head office believes in you, and because the others are dead or on leave.
