# More dialogue for the GM to read aloud, by intent and manner of speaking, and then secrets given up and hearsay.
pools:
  # unsorted
  speech confessing unsorted: |
    “It was me{dear},” {actor:say}. “I kept thinking there would be a better moment to tell you.”
    “You can stop asking people,” {actor:say}, looking at {actor.their} hands. “I did it.”
    “I did it{dear}, and I knew what I was doing,” {actor:say}. “I'd like to say I didn't.”
    “I've been hiding the truth from you,” {actor:say}, and {+take} a long breath. “I'm the one to blame.”
    “Nobody made me{dear},” {actor:admit}. “I could have stopped at any point, and I went on.”
    “Yes, it was my doing,” {actor:say}, and {actor.their} shoulders come down. “That's the first time I've heard it aloud.”
    “I'd better own up before somebody else is blamed,” {actor:say}. “Let me get to the end, and then say what you like.”
  speech thanking unsorted: |
    “Thank you{dear},” {actor:say}. “You didn't have to, and I know it.”
    “I've been trying to think of something bigger than thank you,” {actor:say}, “but it's all I have.”
    “I'm in your debt{dear},” {actor:say}, gripping your hand hard, “and glad to be.”
    “Plenty of people would have looked the other way,” {actor:say}. “Thank you for not being one of them.”
    “If you ever need anything{dear}, come to me first,” {actor:say}. “I'd like the chance to thank you properly.”
    “Tell me your name again, slowly,” {actor:say}. “I want to have it right when I tell people who I have to thank.”
    “I'm more grateful than I look,” {actor:say}, and {+have} to stop and swallow. “A good deal more.”
  speech grieving unsorted: |
    “I keep forgetting{dear},” {actor:say}, “just for a moment, and then the loss is new all over again.”
    “I thought there would be more time,” {actor:say}, and the tears run down unwiped. “I was so sure of it.”
    “Don't tell me it gets easier{dear},” {actor:say}, in a voice worn thin with crying. “I'm not ready for it to.”
    “Everybody is just carrying on,” {actor:say}, wet-eyed. “How can they, when they know what's been lost?”
    “I'd give all I have for one ordinary day of it back,” {actor:say}, and {+cover} {actor.their} face.
    “It hurts here{dear},” {actor:say}, pressing a fist to {actor.their} breastbone. “Nobody told me grief had a place.”
    “Gone,” {actor:say}, and {+try} the word again, more quietly. “I can say it. I just can't bear it.”
  speech warning unsorted: |
    “You're in more danger than you think{dear},” {actor:say}, “and I'd not forgive myself if I kept quiet.”
    “Stay together, whatever happens,” {actor:say}, catching at your sleeve. “It isn't safe for one alone.”
    “I'm telling you this as a friend{dear},” {actor:say}. “Go on as you are, and you're going to get hurt.”
    “Be careful who hears you asking,” {actor:say}, dropping {actor.their} voice. “I'd hate to see harm come to you.”
    “Wherever you go next{dear}, find the way out first,” {actor:say}. “You may need it in a hurry.”
    “If it looks easy, turn back,” {actor:say}, and {+wait} until you nod. “That's when you'll be in real danger.”
    “I can't stop you,” {actor:say}, “but please watch your backs. Not everybody wishes you as well as I do.”
  speech bargaining unsorted: |
    “Half now and half afterwards{dear},” {actor:say}, “and the first half is a week's pay.”
    “My price is one favour,” {actor:say}, holding up a finger. “I say what, and I say when.”
    “Show me what you're carrying{dear},” {actor:say}. “I choose one thing, and then we have a bargain.”
    “A third of whatever you get out of this,” {actor:say}, and {+offer} a hand. “I was going to ask for half.”
    “It'll cost you a month's wages{dear},” {actor:say}. “Try elsewhere by all means, and it'll be two when you come back.”
    “Here are my terms,” {actor:say}. “Whatever you find out, I hear it first, and my name stays out of it.”
    “Settle my debts and you can have what you want,” {actor:say}. “Ask how much they are before you shake on it.”
  speech apologising unsorted: |
    “I'm sorry{dear},” {actor:say}. “I had a whole speech, but the rest of it was excuses.”
    “I was wrong, and you paid for it,” {actor:say}, making {actor.themself} meet your eye. “I'm sorry.”
    “You deserved better from me{dear},” {actor:say}. “I apologise, and I should have done it sooner.”
    “You needn't forgive me,” {actor:say}. “I only wanted you to have heard me say I'm sorry.”
    “I can't take it back{dear},” {actor:say}, “but I'm sorry, and if you'll tell me how to mend it, I'll start now.”
    “I owe you an apology,” {actor:say}, and {+bow} {actor.their} head. “I behaved badly, and I knew better.”
    “Forgive me, if you can,” {actor:say}. “I keep going over it, and I come out worse every time.”
  speech accusing unsorted: |
    “It was you{dear},” {actor:say}, pointing. “I've tried it every other way, and nothing else fits.”
    “You did this,” {actor:say}, “and then you had the face to come and talk to me.”
    “Look at me and say it wasn't you{dear},” {actor:say}, and {+give} you no time to. “No. I thought not.”
    “You've been lying since you first opened your mouth,” {actor:say}, taking a step towards you.
    “You knew{dear},” {actor:say}, and {actor.their} voice shakes. “You knew all along, and you let it happen.”
    “Wherever the trouble is, there you are,” {actor:say}. “I say you're behind it, and I'll say so to anybody.”
    “This is your fault,” {actor:say}, one word at a time, “and I want to hear you admit it.”
  speech comforting unsorted: |
    “You don't have to say anything{dear},” {actor:say}, settling beside you. “I'll stay as long as you like.”
    “You did what you could with what you knew,” {actor:say}. “Nobody has ever done more than that.”
    “Breathe out{dear},” {actor:say}, and {+lay} a hand on your shoulder. “There. That's all you need do for now.”
    “It won't always feel like this,” {actor:say} quietly. “You needn't believe me yet.”
    “You're not on your own with it{dear},” {actor:say}. “Lean on me. I can take the weight.”
    “Cry if you want to,” {actor:say}, moving to screen you from view. “I shan't think any the less of you.”
    “Of course it hurts,” {actor:say}, and {+take} your hand. “Hold on to me until the worst has gone by.”
  speech boasting unsorted: |
    “You won't find anybody better than me{dear},” {actor:say}. “People have looked.”
    “They said it couldn't be done,” {actor:say}, rocking on {actor.their} heels, “so I did it twice.”
    “I've forgotten more than most people ever learn{dear},” {actor:say}, “and I've never missed it.”
    “Ask anybody about me,” {actor:say}, and {+tap} {actor.their} chest. “Whatever they tell you, double it.”
    “I've never been beaten{dear},” {actor:say}. “I was once very nearly equalled, but I had a fever.”
    “It would take three of anybody else to do what I do,” {actor:say}, “and they'd want a rest afterwards.”
    “One day you'll be telling people you met me,” {actor:say}, lifting {actor.their} chin, “and they won't believe you.”
  speech dying unsorted: |
    “Stay until it's over{dear},” {actor:whisper}. “It won't be long.” It is not.
    “Tell them I wasn't afraid,” {actor:say}, with the last of {actor.their} breath. “Tell them anyway.”
    “I had so much still to do,” {actor:say}, faintly surprised, and {+do} not speak again.
    “It's stopped hurting{dear},” {actor:murmur}, and {actor.their} hand slowly comes open.
    “Don't leave me here afterwards,” {actor:whisper}. “Take me home.” The next breath does not come.
    “Say my name now and then,” {actor:say}, and {actor.their} eyes settle on a point beyond you and stay there.
    “You'll have to go on without me{dear},” {actor:say}, and {+let} out one long, last breath.
  speech lying unsorted: |
    “I was nowhere near{dear},” {actor:say}, meeting your eye without a flicker. “I was at home, in bed, with a cold.”
    “I had nothing to do with it,” {actor:say}, and the answer comes out whole, like something learnt by heart.
    “This is the first I've heard of it{dear},” {actor:say}, and {+remember} to look surprised.
    “I was with friends the whole time,” {actor:say} easily. “Three of them, and they'll all tell you the same, word for word.”
    “It wasn't me, and I'll swear to that on anything you like,” {actor:say}, with a hand already on {actor.their} heart.
    “Whoever told you that has mixed me up with somebody else{dear},” {actor:say}. “I have one of those faces.”
    “Never, not once,” {actor:say}, in a perfectly steady voice. “What reason could I have to lie to you?”
  speech beseeching unsorted: |
    “Please help me{dear},” {actor:say}. “I've asked everybody else, and you're the first who has let me finish.”
    “I can't do this alone,” {actor:say}, catching hold of your sleeve. “I've tried. Please, will you help?”
    “I've no claim on you{dear}, I know that,” {actor:say}. “I'm begging for your help all the same.”
    “If you won't help, there's nobody after you,” {actor:say}, and {+clasp} {actor.their} hands. “Please say you will.”
    “You'd know what to do{dear}, and I don't,” {actor:say}. “Please don't leave me to face it by myself.”
    “Take anything I have,” {actor:say}, holding out both hands, “only help me, while it can still do some good.”
    “I need your help, and I'll kneel for it if I must,” {actor:say}, and {+be} halfway down already.
    “Help me to {aim}{dear},” {actor:beg}. “I'll never ask you for anything else.”
    “I have to {aim}, and I can't do it without you,” {actor:say}, searching your face. “Please.”
    “Nobody else will help me to {aim},” {actor:say}, and {actor.their} voice cracks. “I'm begging you. Will you?”
  speech ordering unsorted: |
    “Go and find out what's happening{dear},” {actor:say}, “and bring it straight back to me.”
    “I'm putting this in your hands,” {actor:say}. “See to it, and come and tell me when it's done.”
    “Drop whatever you're doing and follow me{dear},” {actor:say}, and {+set} off without looking back.
    “Stay here and keep watch,” {actor:say}, pointing to the spot. “Nobody gets past until I say so.”
    “Do it now{dear}, and do it quietly,” {actor:say}. “You can tell me what's wrong with the idea afterwards.”
    “Talk to everybody, and get their names,” {actor:order}. “Start with whoever is keenest to leave.”
    “You have your instructions,” {actor:say}, and {+stand} aside to let you by. “Carry them out.”
  speech frightened unsorted: |
    “Did you hear that{dear}?” {actor:whisper}, gripping your arm. “Please tell me it was you.”
    “We shouldn't be here,” {actor:say}, staring past your shoulder. “I'm frightened, and I want to go now.”
    “Don't leave me on my own{dear},” {actor:say}, edging behind you. “Not even for a moment.”
    “Keep your voice down,” {actor:breathe}, hardly moving {actor.their} lips. “We don't know what's listening.”
    “I can't make them stop{dear},” {actor:say}, showing you {actor.their} shaking hands. “I've never been so scared.”
    “Look behind me,” {actor:say}, standing very still, “and tell me there's nothing there. I daren't.”
    “Something terrible is coming,” {actor:say}, between quick, shallow breaths, “and I can't think where to hide.”

  # curt
  speech confessing curt: |
    “I did it{dear},” {actor:say}. “Alone. No excuse.”
    “You want who's to blame,” {actor:say}, and {+jab} a thumb at {actor.their} own chest. “Me.”
  speech thanking curt: |
    “Thanks{dear},” {actor:say}, with one hard nod. “Don't say it often. Mean it.”
    “Owe you one,” {actor:say}, and {+shake} your hand exactly once. “Won't forget.”
  speech grieving curt: |
    “Gone{dear},” {actor:say}, and {actor.their} chin trembles until it is brought under control. “Can't talk about it.”
    “No sympathy,” {actor:say}, scrubbing at {actor.their} eyes with a wrist. “One kind word and I'm finished.”
  speech warning curt: |
    “It's dangerous{dear},” {actor:say}. “Eyes open. I want you back whole.”
    “Advice,” {actor:say}, stopping you with one hand. “You're not safe. Don't split up.”
  speech bargaining curt: |
    “A week's pay{dear},” {actor:say}, palm out. “In advance. No haggling.”
    “Half of what you make,” {actor:say}. “That's the price. Yes or no?”
  speech apologising curt: |
    “My fault{dear},” {actor:say}. “Sorry. Won't happen again.”
    “You were right, I wasn't,” {actor:say}, and {+force} out two more words. “I apologise.”
  speech accusing curt: |
    “You did it{dear},” {actor:say}. “Don't waste my time denying it.”
    “Liar,” {actor:say}, and {+level} a finger at you. “Your doing. All of it.”
  speech comforting curt: |
    “Not your fault{dear},” {actor:say}. “I'd tell you if it was.”
    “I'm here,” {actor:say}, and {+grip} your shoulder. “Staying, too. Take your time.”
  speech boasting curt: |
    “I'm the best there is{dear},” {actor:say}. “Second isn't close.”
    “Never failed,” {actor:say}, and {+sniff}. “Never looked like failing.”
  speech dying curt: |
    “No fuss{dear},” {actor:say}, and {+shut} {actor.their} eyes for the last time.
    “I'm done,” {actor:say}. “You're not. Go on.” There is no breath after that.
  speech lying curt: |
    “Wasn't there{dear},” {actor:say}, without a blink. “Home all day. Next question.”
    “Not me,” {actor:say}, before you have quite finished asking. “You've been told wrong.”
  speech beseeching curt: |
    “I need help{dear},” {actor:say}, and it visibly costs something. “Yours. Please.”
    “Can't do it alone,” {actor:say}, through {actor.their} teeth. “Tried. Help me.”
  speech ordering curt: |
    “Go, look, report back{dear},” {actor:say}. “In that order.”
    “Your job now,” {actor:say}, and {+snap} {actor.their} fingers. “Get it done. Move.”
  speech frightened curt: |
    “Quiet{dear},” {actor:say}, rigid from head to foot. “Heard something. Don't like it.”
    “We leave,” {actor:say}, with {actor.their} eyes darting everywhere. “Now. Yes, I'm scared.”

  # warm
  speech confessing warm: |
    “It was me{dear},” {actor:say} softly. “I can't go on being trusted by you and not tell you.”
    “You've worn yourself out looking,” {actor:say}, with a wretched smile, “and all the time I was the one who did it.”
  speech thanking warm: |
    “Oh, thank you{dear},” {actor:say}, and {+gather} you into a hug. “Whoever brought you up should be proud.”
    “There'll always be a place for you at my table,” {actor:say}, with shining eyes. “Thank you, with all my heart.”
  speech grieving warm: |
    “I have all this love left over{dear},” {actor:say}, weeping openly, “and nowhere to put it.”
    “It was such a happy time,” {actor:say}, and the smile holds until the tears reach it. “I do miss it so.”
  speech warning warm: |
    “Do be careful{dear},” {actor:say}, squeezing your arm. “There's danger in this, and I've grown fond of you.”
    “Promise me you'll run if you have to,” {actor:say}. “It isn't safe, and I shan't rest until I see you back.”
  speech bargaining warm: |
    “For you{dear}, a day's pay,” {actor:say}, “and don't tell anybody, or they'll all want it at that price.”
    “Cover what it costs me, and do me a good turn when I ask,” {actor:say}, patting your hand. “Is that a bargain?”
  speech apologising warm: |
    “Oh, I am sorry{dear},” {actor:say}, reaching for your hands. “You of all people.”
    “I've hurt you, and I wouldn't have done it for the world,” {actor:say}. “Can you forgive me?”
  speech accusing warm: |
    “It was you, wasn't it{dear}?” {actor:say} sadly. “I did so want it to be somebody else.”
    “I know you did it,” {actor:say}, very gently, “and I think you'd feel better for telling me why.”
  speech comforting warm: |
    “Come here{dear},” {actor:say}, and {+wrap} both arms round you. “There, now. I've got you.”
    “You've been brave for such a long time,” {actor:say}, rubbing your back. “You can put it down for a bit.”
  speech boasting warm: |
    “You're in the best hands there are{dear},” {actor:say}, beaming, “though I say it myself.”
    “They all come to me in the end, bless them,” {actor:say} fondly. “Nobody else has my knack.”
  speech dying warm: |
    “Don't cry{dear},” {actor:whisper}. “I'm glad it's you with me.” The smile outlasts the breath.
    “Look after one another,” {actor:say}, and {+press} your hand, and then the pressure is gone.
  speech lying warm: |
    “Me{dear}? I was sitting up with a sick neighbour,” {actor:say}, with the kindest of smiles. “The whole time.”
    “I had no part in it,” {actor:say}, and {+hold} your gaze a little too tenderly. “You know I'd never lie to you.”
  speech beseeching warm: |
    “I hate to add to your troubles{dear},” {actor:say}, taking your hand, “but I do so need your help. Please.”
    “You have a good heart, I saw it at once,” {actor:say}. “I'm begging it to help me now.”
  speech ordering warm: |
    “Off you go and see to it{dear},” {actor:say}, turning you round by the shoulders, “and come straight back.”
    “I want you to take charge of this for me,” {actor:say}, kindly and firmly. “Start now, please. You'll do it well.”
  speech frightened warm: |
    “Stay close to me{dear},” {actor:say}, and the hand that finds yours is ice cold. “Something's badly wrong.”
    “I'm sure it's nothing,” {actor:say}, trying to smile, and {+flinch} at a small sound. “Oh, I am frightened, for all of us.”

  # formal
  speech confessing formal: |
    “I wish to make a statement{dear},” {actor:say}, standing very straight. “The act was mine, and mine alone.”
    “The account I have given of myself is untrue,” {actor:say}. “I am the person responsible.”
  speech thanking formal: |
    “Please accept my sincere thanks{dear},” {actor:say}, and {+bow} a little lower than manners require.
    “I am very greatly obliged to you,” {actor:say}. “It is a common phrase, and I have never meant it until now.”
  speech grieving formal: |
    “It has been a very great loss{dear},” {actor:say}, and {+stop}, and {+wait} until {actor.their} voice can be trusted.
    “You must excuse me,” {actor:say}, as a tear runs down an otherwise orderly face. “I have no practice at mourning.”
  speech warning formal: |
    “It is my duty to tell you that you are in danger{dear},” {actor:say}. “It is also my wish.”
    “I must advise you to take every precaution,” {actor:say}. “I should be truly sorry to hear that you had come to harm.”
  speech bargaining formal: |
    “My fee is a month's wages{dear},” {actor:say}, “half on agreement and half on completion.”
    “I propose the following terms,” {actor:say}. “One fifth of any proceeds, and my expenses met in full.”
  speech apologising formal: |
    “I apologise without reservation{dear},” {actor:say}. “My conduct fell far short of what you were owed.”
    “I beg your pardon,” {actor:say}, with {actor.their} head bowed. “There is an explanation, but it is not an excuse.”
  speech accusing formal: |
    “I hold you responsible{dear},” {actor:say}, “and I am prepared to repeat that before witnesses.”
    “I put it to you that this was your doing,” {actor:say}, “and that you have taken some pains to conceal it.”
  speech comforting formal: |
    “No one could reasonably have asked more of you{dear},” {actor:say}. “I hope you will allow yourself to believe it.”
    “Please take all the time you need,” {actor:say}, offering a folded cloth for your eyes. “I shall remain with you.”
  speech boasting formal: |
    “I believe I may claim to have no equal{dear},” {actor:say}. “I have made enquiries.”
    “My record is without a blemish,” {actor:say}, with a small bow. “I understand that it is held up to beginners.”
  speech dying formal: |
    “I regret that I must leave matters unfinished,” {actor:say}, quite distinctly, and {+do} not breathe again.
    “It has been an honour{dear},” {actor:whisper}. “Kindly inform those who should know.” Then {actor.their} head sinks.
  speech lying formal: |
    “I deny it entirely{dear},” {actor:say}, with polished calm. “I was engaged elsewhere at the time in question.”
    “You have been misinformed,” {actor:say}, as if reading it from a card. “I have no knowledge of the matter whatever.”
  speech beseeching formal: |
    “I have no right to your assistance{dear},” {actor:say}, and {actor.their} composure slips. “I entreat you to give it.”
    “I have exhausted every proper course,” {actor:say}. “I am therefore begging you, most earnestly, to help me.”
  speech ordering formal: |
    “You will attend to this at once{dear},” {actor:say}, “and report the outcome to me in person.”
    “Be so good as to make a full enquiry,” {actor:say}. “You may regard that as an order.”
  speech frightened formal: |
    “I do not wish to cause alarm{dear},” {actor:say}, staring past you, “but I find that I am extremely afraid.”
    “Might I suggest that we withdraw?” {actor:say}, with sweat standing on {actor.their} lip. “At once. Please, at once.”

  # nervous
  speech confessing nervous: |
    “It was, I mean, it was me{dear},” {actor:blurt}. “I did it. I've felt sick ever since.”
    “I did it, I did, I'm the one,” {actor:say}, all in a rush, and {+screw} {actor.their} eyes shut.
  speech thanking nervous: |
    “Thank you{dear}, really, thank you,” {actor:say}. “Have I said that? I'd like to say it again.”
    “Nobody's ever, that is, people don't usually,” {actor:begin}, and {+seize} your hand instead. “Thank you.”
  speech grieving nervous: |
    “I keep thinking, if I'd only, if I had just,” {actor:say}, and the rest is lost in sobbing.
    “What do I do now{dear}?” {actor:ask}, twisting {actor.their} wet fingers. “I don't know how to be, not with so much gone.”
  speech warning nervous: |
    “You didn't hear it from me{dear},” {actor:whisper}, “but you're not safe. Please, please be careful.”
    “It's not my place, I know,” {actor:say}, plucking at your sleeve, “only it's dangerous, and somebody ought to tell you.”
  speech bargaining nervous: |
    “I'd have to have a week's pay{dear},” {actor:say}, and {+swallow}. “First, I mean. Is that too much?”
    “Enough to get me far away from here,” {actor:say}, very fast. “That's, yes, that's my price.”
  speech apologising nervous: |
    “I'm sorry{dear}, I'm so sorry,” {actor:say}, wringing {actor.their} hands. “I never meant it to go like that.”
    “I practised this, and now it's gone,” {actor:stammer}. “It was, mostly it was that I'm sorry.”
  speech accusing nervous: |
    “It was you{dear},” {actor:say}, from a safe distance, pointing a finger that will not keep still. “It was.”
    “I know what you did,” {actor:blurt}, and {+back} away a step. “You did it, and I won't, I won't say you didn't.”
  speech comforting nervous: |
    “I never know what to say{dear},” {actor:say}, patting your arm very lightly, “but I'm here, if that helps.”
    “It's all right, or, well, it will be,” {actor:say}, and {+edge} closer. “I get like this too. It does pass.”
  speech boasting nervous: |
    “I'm actually, well, rather good{dear},” {actor:say}, with a gulp. “The best, in fact. People have said.”
    “Nobody else could do it, and I did,” {actor:say}, in a burst. “First try. With everybody watching.”
  speech dying nervous: |
    “Is it now{dear}?” {actor:whisper}. “Don't let go.” You are still holding on when the trembling stops.
    “I was always so afraid of this,” {actor:breathe}, “and it's only quiet.” Nothing follows.
  speech lying nervous: |
    “I was asleep{dear},” {actor:say}, and for once there is no stumble at all. “At home, alone, the whole time.”
    “No, no, not me, I wasn't even there,” {actor:say}, and {+fix} you with a wide, determined stare. “Ask anybody.”
  speech beseeching nervous: |
    “I'm sorry to ask{dear}, I am, but please help me,” {actor:say}. “I don't know who else, there isn't anybody else.”
    “Could you, would you help?” {actor:ask}, clutching at your arm. “Please. It's taken me all this time to dare.”
  speech ordering nervous: |
    “Go and see to it{dear},” {actor:say}, and {+clear} {actor.their} throat. “That's, um, that's an order.”
    “You go first and have a look,” {actor:say}, pointing unsteadily. “Now, please. I do mean now.”
  speech frightened nervous: |
    “What was that{dear}? What was it?” {actor:gasp}, turning right round. “Oh, I knew it, I knew we weren't safe.”
    “I can't, my legs won't,” {actor:say}, through chattering teeth. “Don't let anything get me. Please.”

  # pompous
  speech confessing pompous: |
    “It was I{dear},” {actor:declare}. “I will not have it put down to some lesser person.”
    “I had thought myself above such a thing,” {actor:say}, and {+seem} to shrink a little. “Nevertheless, I did it.”
  speech thanking pompous: |
    “You have my gratitude{dear},” {actor:announce}. “Very few people can say that.”
    “I could scarcely have done better myself,” {actor:say}, and {+extend} two fingers to be shaken. “I thank you.”
  speech grieving pompous: |
    “A person in my position does not weep{dear},” {actor:say}, weeping. “It is only that the loss is so very great.”
    “All that I have made of myself,” {actor:say}, in a voice suddenly small, “and I would give it up to have back what I have lost.”
  speech warning pompous: |
    “Be guided by me{dear}: you are in danger,” {actor:say}. “I should dislike losing you, having taken an interest.”
    “I myself would hesitate to go on,” {actor:say}, raising a finger, “which should tell you how great the peril is.”
  speech bargaining pompous: |
    “One does not haggle{dear},” {actor:say}. “One mentions three months' wages, and waits.”
    “I shall require half the proceeds,” {actor:announce}, “and, naturally, the whole of the credit.”
  speech apologising pompous: |
    “It appears that I was in error{dear},” {actor:say}, as if the words were foreign. “I apologise.”
    “I am not in the habit of begging pardon,” {actor:say}, and {+lower} {actor.their} chin at last. “I beg yours.”
  speech accusing pompous: |
    “You are the culprit{dear},” {actor:proclaim}, flinging out an arm. “Did you suppose that I, of all people, would not see it?”
    “I lay this at your door,” {actor:say}, drawing {actor.themself} up, “and I am never mistaken in such matters.”
  speech comforting pompous: |
    “You are not to blame{dear},” {actor:say}. “I have considered the matter, and that is the end of it.”
    “Even I have known despair,” {actor:say}, and {+rest} a hand on your shoulder, with unexpected care. “It passes.”
  speech boasting pompous: |
    “I have been called the finest mind of the age{dear},” {actor:say}, “by people who hardly knew the half of it.”
    “When the history of these times is written,” {actor:say}, gazing into the distance, “it will be largely about me.”
  speech dying pompous: |
    “I shall be remembered{dear},” {actor:say}, and then, with the last breath, “Shan't I?”
    “Lift me up. I will not be found like this,” {actor:whisper}, and {+be} gone before it can be done.
  speech lying pompous: |
    “I{dear}? Preposterous,” {actor:say}, superbly. “I was dining with people far too important to be asked.”
    “I have never stooped to such a thing in my life,” {actor:declare}, “and my word has always been thought sufficient.”
  speech beseeching pompous: |
    “I have never had to ask for help{dear},” {actor:say}, and the grand voice wavers. “I am asking. I implore you.”
    “All my influence has come to nothing,” {actor:say}, and {+sink} stiffly to one knee. “Help me. Please.”
  speech ordering pompous: |
    “You will deal with this immediately{dear},” {actor:say}, waving a hand. “I do not need to be told how.”
    “I have selected you for a task,” {actor:announce}. “Get to the bottom of this business, and report to nobody but me.”
  speech frightened pompous: |
    “Nothing would dare to harm me{dear},” {actor:say}, an octave too high, and {+get} behind you. “Would it?”
    “I demand to be taken somewhere safe,” {actor:say}, staring about, with {actor.their} lips trembling. “Anywhere. Please.”

  # weary
  speech confessing weary: |
    “It was me{dear},” {actor:sigh}. “I'm too tired to go on remembering what I've told to whom.”
    “I did it,” {actor:say}, and {+close} {actor.their} eyes. “Perhaps now I'll sleep.”
  speech thanking weary: |
    “Thank you{dear},” {actor:say}, letting out a long breath. “I'd forgotten what it was like to be helped.”
    “That's one thing less to carry,” {actor:say}, and {+find} the remains of a smile. “I'm grateful. Truly.”
  speech grieving weary: |
    “I've no tears left{dear},” {actor:say}, red-eyed. “I wake up, and I remember, and then there's the whole day.”
    “You'd think I'd be used to losing by now,” {actor:say}, with {actor.their} head in {actor.their} hands. “Not this. Not this one.”
  speech warning weary: |
    “It's dangerous{dear},” {actor:sigh}. “I tell everybody. It would be nice if one of you listened.”
    “I've seen how this sort of thing ends,” {actor:say}, rubbing {actor.their} eyes. “Take care, or it'll end that way for you.”
  speech bargaining weary: |
    “I'd say ten days' pay, you'd say four{dear},” {actor:sigh}. “Call it seven and spare us both.”
    “A month's wages,” {actor:say}, hardly lifting {actor.their} head, “and afterwards you leave me in peace. That's the price.”
  speech apologising weary: |
    “I'm sorry{dear},” {actor:say}, dragging a hand down {actor.their} face. “I was tired, and that's no excuse.”
    “I've made a mess of it again,” {actor:sigh}, “and I'm sorry it was you it landed on.”
  speech accusing weary: |
    “We both know it was you{dear},” {actor:sigh}. “Must we go the long way round?”
    “You did it, and now you'll say you didn't,” {actor:say} heavily. “Go on, then. Get it over.”
  speech comforting weary: |
    “I've been where you are{dear},” {actor:say}, sinking down beside you. “It gets lighter. Slowly, but it does.”
    “You've done enough,” {actor:say}, and {+lean} a shoulder against yours. “Rest. I'll do the worrying for a while.”
  speech boasting weary: |
    “It's a curse, being the only one who's any good{dear},” {actor:sigh}. “They never let you alone.”
    “I could do it better than any of them in my sleep,” {actor:say}, through a yawn. “I often have.”
  speech dying weary: |
    “Don't wake me this time{dear},” {actor:murmur}, and the lines go slowly out of {actor.their} face.
    “It's been such a long way,” {actor:whisper}. “I think I'll stop here.” The breath goes out, and stays out.
  speech lying weary: |
    “I was in bed{dear},” {actor:say}, with a well-placed yawn. “Where would I find the strength for anything else?”
    “It wasn't me,” {actor:sigh}, watching you from under heavy lids. “I was working. I'm always working.”
  speech beseeching weary: |
    “I've gone as far as I can alone{dear},” {actor:say}, swaying a little. “Please. Help me the rest of the way.”
    “I've asked so many people,” {actor:say}, hoarse with it. “I have one please left in me. Please help.”
  speech ordering weary: |
    “Go and sort it out{dear},” {actor:say}, flapping a hand, “and don't come back until you have.”
    “Somebody has to do it, and it's you,” {actor:sigh}. “That's an order. Don't make me give it twice.”
  speech frightened weary: |
    “I daren't shut my eyes{dear},” {actor:say}, and {+jerk} round at some small noise. “I'm so tired of being afraid.”
    “If anything comes, I can't run,” {actor:whisper}, staring past you. “I've nothing left, and I'm terrified.”

  # sly
  speech confessing sly: |
    “Well, yes, it was me{dear},” {actor:say}, spreading {actor.their} hands. “You'll remember that I told you freely.”
    “Suppose somebody had done it,” {actor:begin}, and then {+see} your face. “Oh, very well. I did.”
  speech thanking sly: |
    “Thank you{dear},” {actor:murmur}. “I've looked all round it for the catch, and I do believe you were being kind.”
    “I'm obliged to you,” {actor:say}, tapping the side of {actor.their} nose, “and you'll find my thanks are worth having.”
  speech grieving sly: |
    “I always think there's a way round{dear},” {actor:say}, and the smile falls apart. “There's no way round gone.”
    “I've cried to order often enough,” {actor:say}, staring at {actor.their} wet fingers. “I didn't know the real thing hurt so.”
  speech warning sly: |
    “A word in your ear{dear}, and no charge,” {actor:murmur}. “You're in danger. Sleep somewhere unexpected.”
    “If I had a friend in your shoes,” {actor:say}, looking elsewhere, “I'd tell that friend to watch out, and to start now.”
  speech bargaining sly: |
    “A mere tenth{dear},” {actor:purr}, “and one small favour, which we needn't go into yet.”
    “A week's pay for doing it,” {actor:say}, rubbing finger and thumb together, “and another for forgetting that I did.”
  speech apologising sly: |
    “I was too clever by half{dear}, and I'm sorry,” {actor:say}. “You may check that for tricks. There aren't any.”
    “I have three excellent excuses,” {actor:say}, with a sidelong look, “but you deserve the apology instead. I'm sorry.”
  speech accusing sly: |
    “It was neatly done{dear},” {actor:murmur}, “and it was you who did it. I know good work when I see it.”
    “Such an honest face,” {actor:say}, with {actor.their} head on one side. “Nobody but me would guess that you're behind all this.”
  speech comforting sly: |
    “I know a guilty party when I see one{dear},” {actor:say} softly, “and you're not it. Go easy on yourself.”
    “Let it out,” {actor:murmur}, slipping an arm through yours. “You're safe with me. This is one secret I'll keep for nothing.”
  speech boasting sly: |
    “You've never heard of my best work{dear},” {actor:say}, with a wink. “That's how good it was.”
    “I've outwitted the cleverest people alive,” {actor:murmur}, “and most of them still think they won.”
  speech dying sly: |
    “No talking my way out of this one{dear},” {actor:whisper}, and the quick eyes grow still.
    “Come closer, and I'll tell you something true,” {actor:breathe}. “I don't want to go.” It is the last thing {actor.they:say}.
  speech lying sly: |
    “I only wish I had been there{dear},” {actor:say} smoothly. “I was miles off, and I can find you people to say so.”
    “Not my doing,” {actor:say}, with a look of perfect innocence. “If it were, do you think you'd have heard about it?”
  speech beseeching sly: |
    “No tricks this time{dear},” {actor:say}, and the smile is gone. “I'm in trouble, and I'm begging you to help.”
    “It would take somebody of your rare gifts,” {actor:begin}, and then {+give} it up. “Please. Help me. I've nobody else.”
  speech ordering sly: |
    “Run along and see to it{dear},” {actor:murmur}, “and if anybody asks, it was your own idea.”
    “Here is what you'll do,” {actor:say}, drawing you aside. “Watch, listen, and bring it all to me before anybody else.”
  speech frightened sly: |
    “I always know the way out{dear},” {actor:whisper}, with {actor.their} eyes darting. “I can't see one, and it scares me sick.”
    “After you,” {actor:say}, but the smile is twitching badly. “No, I insist. Something's there, and I daren't go first.”

  # menacing
  speech confessing menacing: |
    “Yes, I did it{dear},” {actor:say}, without lowering {actor.their} eyes. “Now think what else I might do.”
    “It was me,” {actor:say} softly. “You wanted so much to know. Do you feel safer?”
  speech thanking menacing: |
    “You have my thanks{dear},” {actor:say}, unsmiling. “If anybody troubles you, give me the name.”
    “I remember a good turn as long as I remember a bad one,” {actor:say}, “and that is a very long time. Thank you.”
  speech grieving menacing: |
    “I cared for one thing in this world{dear},” {actor:say}, dry-eyed and shaking, “and now I have to live without it.”
    “Let me mourn,” {actor:say}, very low, with tears on {actor.their} face. “When I have finished, keep out of my way.”
  speech warning menacing: |
    “I'm not the worst thing you could meet{dear},” {actor:say}. “Be careful. I would prefer you alive.”
    “You're in danger, and for once not from me,” {actor:say} quietly. “I know the signs. Watch your back.”
  speech bargaining menacing: |
    “Half{dear},” {actor:say}. “Argue, and you'll look back on half as a kindness.”
    “The price is one favour, when I ask, without questions,” {actor:say}. “Nobody has ever failed to pay.”
  speech apologising menacing: |
    “I wronged you{dear}, and I'm sorry,” {actor:say}. “You will not tell anybody that you heard me say so.”
    “I apologise,” {actor:say}, and {+unclench} one hand, finger by finger. “When I hurt people, I like to have meant it.”
  speech accusing menacing: |
    “It was you{dear},” {actor:say}, almost tenderly. “I only want to watch you decide whether to deny it.”
    “I know what you did,” {actor:say}, and {+come} a step closer. “I've thought about very little else.”
  speech comforting menacing: |
    “Nothing is going to touch you now{dear},” {actor:say}. “It would have to come through me.”
    “Weep if you need to,” {actor:say}, and {+turn} to stand guard. “Nobody will dare to notice.”
  speech boasting menacing: |
    “Plenty have tried to stop me{dear},” {actor:say}. “You'll notice that you haven't met any of them.”
    “I have never had to ask for anything twice,” {actor:say}, flexing {actor.their} fingers. “My name usually does it.”
  speech dying menacing: |
    “This doesn't end with me{dear},” {actor:whisper}, and {+die} with {actor.their} eyes still fixed on yours.
    “You'll see my face whenever you shut your eyes,” {actor:say}, and there is no breath left for more.
  speech lying menacing: |
    “I was never there{dear},” {actor:say} evenly. “Find me one person who is willing to say that I was.”
    “I had no hand in it,” {actor:say}, and {+hold} your gaze until it hurts. “That is what happened. Learn it.”
  speech beseeching menacing: |
    “I can't frighten this into going away{dear},” {actor:say}, with both fists clenched. “So I am begging. Help me.”
    “People beg me. It doesn't go the other way,” {actor:say}, and {+bow} {actor.their} head. “Please. I need your help.”
  speech ordering menacing: |
    “You'll do this for me{dear}, and you'll do it now,” {actor:say}. “Come back with it done, or keep going.”
    “Find out who is responsible,” {actor:say} softly, “and bring them to me, still able to talk.”
  speech frightened menacing: |
    “You know what I am{dear},” {actor:whisper}, backing away from something behind you. “Think what it takes to frighten me.”
    “Not a sound,” {actor:hiss}, and the hand that grips your arm is slick and shaking. “You'll bring it down on us.”

  # secrets and hearsay
  confession: |
    {actor:tell} it with {actor.their} head down, a few words at a time: {text}.
    {actor:start} twice and {+stop} twice, and the third time it comes out whole: {text}.
    {actor:make} sure that nobody else can hear, and {+give} up the truth in a whisper: {text}.
    {actor:look} you in the eye and {+say} it without any ornament: {text}.
    {actor:be} silent for so long that the matter seems closed, and then it all comes in a rush: {text}.
    {actor:let} out a long breath, like somebody setting down a load, and {+admit} it: {text}.
  rumour: |
    They say that {absent:have} paid off every debt in a single week, and nobody can think what with.
    The story goes that {absent:keep} a bag packed, and {+sleep} with one hand on it.
    People say that {absent:have} been seen near {elsewhere} three times, and {+deny} all three.
    It is whispered that {absent:have} asked two different people what they would give for {subject}.
    Word is that {actor:go} by another name in other parts, and that somebody has come asking for it.
    They say that {actor:send} money away every month, and {+burn} whatever comes back.
    According to the gossips, {actor:know} a way into {elsewhere} that is not on any plan.
    Some say that {actor:have} been paid to stay near {place} and take note of who comes.
    They say that {foe:have} a friend among the people in charge, and {+hear} everything within the hour.
    The talk is that {foe:have} been beaten just once, and that the one who did it is still living.
    People say that {foe:go} a long way round to avoid {elsewhere}, and will not be asked why.
    It is said that {foe:have} offered a year's wages for {subject}, and no questions asked.
    They say that somebody was paid to watch {elsewhere}, and gave the money back after two days.
    The story is that something was hidden near {place} years ago, by somebody who meant to be back in a week.
    Old people say that {place} once went by another name, and they change the subject when asked what it was.
    Somebody has been quietly buying up everything near {elsewhere}, they say, and paying whatever is asked.
    They say that the last person to take an interest in {subject} left in a hurry, with wages still owing.
    There is talk that somebody has had a copy made of {subject}, good enough to fool anybody.
    They say that a stranger has been asking after you, and already knew most of the answers.
    Word is that a whole family left without a goodbye, and that somebody is still paying their rent.
    People say that the last funeral hereabouts needed only two bearers, and that neither was out of breath.
    It is going round that somebody in authority has sent the children away to relatives, and the valuables with them.
    They say that two people who have not spoken in twenty years were seen with their heads together, counting something.
    The story goes that a page has been cut out of the local records, and that three people have each paid to have it burnt.
  speech hosting unsorted: |
    “Fresh faces, ladies and gentlemen!” {actor:cry}. “Come on down, and let's have a big hand!”
    “And who have we here?” {actor:call}, beaming. “Step into the light, and tell everybody your name.”
    “Welcome, welcome!” {actor:cry}. “Nervous? You should be. Take your places, and let us begin!”
