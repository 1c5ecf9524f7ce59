# Model-written and model-labelled.
situations:
- name: solar, a sword duel in a courtyard
  mode: solo
  scenario:
    system: solar
    place: a castle courtyard at dawn
    characters:
      Elena:
        pronouns: she
        pools: {vigor: 5, instinct: 4, reason: 3}
        abilities: {endure: 1, react: 2, resist: 0, swordplay: {rank: 2, pool: vigor}, athletics: {rank: 1, pool: vigor}, taunting: {rank: 1, pool: instinct}, tactics: {rank: 1, pool: reason}}
        weapons: {Sabre: [{bonus: 1}]}
    foes:
      Captain Roth:
        pronouns: he
        pools: {vigor: 5, instinct: 3, reason: 3}
        abilities: {endure: 2, react: 1, resist: 1, fencing: {rank: 2, pool: vigor}}
  setup:
  - say: Elena contests Captain Roth with swordplay against fencing
    dice: {Elena: 0 0 -, Captain Roth: 0 0 0}
  - say: Elena brings down the pain
  lines:
  - said: I parry and thrust at his chest
    means: I take a perpendicular action with swordplay
  - said: I attack him with my sword
    means:
    - I take a perpendicular action with swordplay
    - I take a parallel action with swordplay
  - said: I dodge out of the way
    means: I take a defensive action with react
  - said: I circle him and study his footwork so I can use it next round
    means: I take a supplementary action with tactics
  - said: My breath fogs in the cold air
    fiction: true
  - said: I ignore his blade and just go for the kill
    means: I take a parallel action with swordplay
  - said: I drop my sword and surrender
    means: I give
  - said: '"Is that the best the royal guard can do?"'
    means:
    - I take a perpendicular action with taunting
    - I take a parallel action with taunting
  - said: I jump up on the cart to get the high ground
    means:
    - I take a supplementary action with athletics
    - I take a supplementary action with tactics
  - said: how much vigor do I have
    mentions:
    - vigor
    - 5|five
  - said: I just block, I'm not attacking this turn
    means:
    - I take a defensive action with swordplay
    - I take a defensive action with react
  - said: I grit my teeth and take the hit
    means: I take a defensive action with endure
  - said: I feint left to set up my next attack
    means:
    - I take a supplementary action with swordplay
    - I take a supplementary action with tactics
  - said: I try to knock the sword out of his hand as he swings
    means: I take a perpendicular action with swordplay
  - said: A few servants have come out to watch
    fiction: true
  - said: I spend a vigor and lunge
    means:
    - I take a perpendicular action with swordplay, spending 1 vigor
    - I take a parallel action with swordplay, spending 1 vigor
  - said: I slash at his arm with the sabre
    means:
    - I take a perpendicular action with swordplay, using Sabre
    - I take a parallel action with swordplay, using Sabre
  - said: I don't let his insults get to me
    means: I take a defensive action with resist
  - said: I don't care if he hits me, I stab him in the stomach
    means: I take a parallel action with swordplay
  - said: what does Roth look like
    mentions:
    - Roth
  - said: '"Enough. You win, Captain."'
    means: I give
  - said: I make fun of him so he'll be angry and careless next round
    means: I take a supplementary action with taunting
  - said: I duck under his swing and cut at his legs
    means: I take a perpendicular action with swordplay
  - said: I push my hair out of my eyes
    fiction: true
  - said: I run at him and knock him over
    means:
    - I take a perpendicular action with athletics
    - I take a parallel action with athletics
  - said: I roll away from the blow
    means:
    - I take a defensive action with react
    - I take a defensive action with athletics
  - said: I let him charge and use his momentum to trap him in the corner
    means: I take a perpendicular action with tactics
  - said: I'm not giving up, I swing again
    means:
    - I take a perpendicular action with swordplay
    - I take a parallel action with swordplay
  - said: I move so the sun will be in his eyes
    means: I take a supplementary action with tactics
  - said: '"My father taught me in this yard," I say'
    fiction: true
  - said: I can't beat him, I yeild
    means: I give
  - said: I use a point of instinct to jump back
    means: I take a defensive action with react, spending 1 instinct
  - said: I meet his attack head on and push him back with my blade
    means: I take a perpendicular action with swordplay

- name: solar, a debate before a town council
  mode: solo
  scenario:
    system: solar
    place: a town council chamber
    characters:
      Walter:
        pronouns: he
        pools: {vigor: 2, instinct: 4, reason: 6}
        abilities: {endure: 0, react: 1, resist: 2, persuasion: {rank: 2, pool: reason}, history: {rank: 1, pool: reason}, lying: {rank: 1, pool: instinct}, intimidation: {rank: 1, pool: vigor}}
    foes:
      Mayor Quill:
        pronouns: she
        pools: {vigor: 3, instinct: 4, reason: 5}
        abilities: {endure: 1, react: 0, resist: 2, public speaking: {rank: 2, pool: reason}}
  setup:
  - say: Walter contests Mayor Quill with persuasion against public speaking
    dice: {Walter: 0 0 -, Mayor Quill: 0 0 0}
  - say: Walter brings down the pain
  lines:
  - said: I argue that the dam will ruin every farm in the valley
    means:
    - I take a perpendicular action with persuasion
    - I take a parallel action with persuasion
  - said: I answer her points one by one
    means: I take a perpendicular action with persuasion
  - said: I remind them what happened in the flood eighty years ago
    means:
    - I take a perpendicular action with history
    - I take a parallel action with history
  - said: I stay calm and let her talk
    means: I take a defensive action with resist
  - said: Someone coughs at the back of the room
    fiction: true
  - said: I claim I have a letter from the governor, which I don't
    means:
    - I take a perpendicular action with lying
    - I take a parallel action with lying
  - said: '"Vote for this and you''ll regret it. I know where you all live."'
    means:
    - I take a perpendicular action with intimidation
    - I take a parallel action with intimidation
  - said: Fine, I withdraw my objection
    means: I give
  - said: I look through the old records for something to use later
    means: I take a supplementary action with history
  - said: How much reason do I have left?
    mentions:
    - reason
    - 6|six
  - said: I ignore what she said and appeal directly to the council
    means: I take a parallel action with persuasion
  - said: '"That''s not true, and here''s why."'
    means: I take a perpendicular action with persuasion
  - said: I refuse to be provoked
    means: I take a defensive action with resist
  - said: I start with a few things everyone agrees on, to build up to my real point
    means: I take a supplementary action with persuasion
  - said: I shuffle my notes
    fiction: true
  - said: I spend a reason and make my best case
    means:
    - I take a perpendicular action with persuasion, spending 1 reason
    - I take a parallel action with persuasion, spending 1 reason
  - said: She says it's always been done this way, so I point out that the founders did the opposite
    means:
    - I take a perpendicular action with history
    - I take a perpendicular action with persuasion
  - said: I deny ever taking the money, even though I did
    means:
    - I take a perpendicular action with lying
    - I take a defensive action with lying
  - said: '"You''re right, Mayor. I have nothing else to say."'
    means: I give
  - said: what's the mayor like
    mentions:
    - Quill|Mayor
  - said: I slam my fist on the table and shout her down
    means: I take a perpendicular action with intimidation
  - said: Let her drag my name through the mud, I keep making my case
    means: I take a parallel action with persuasion
  - said: I plant a false rumour now so it pays off later
    means: I take a supplementary action with lying
  - said: It has started raining outside
    fiction: true
  - said: I dodge the question
    means:
    - I take a defensive action with react
    - I take a defensive action with resist
  - said: I stand over her clerk and glare, to soften them up for my next point
    means: I take a supplementary action with intimidation
  - said: I try to convince them theres a cheaper way
    means:
    - I take a perpendicular action with persuasion
    - I take a parallel action with persuasion
  - said: I've been on my feet for hours but I just tough it out
    means: I take a defensive action with endure
  - said: I sit down and let her have the vote
    means: I give
  - said: I nod to my wife in the gallery
    fiction: true
  - said: I quote the original town charter
    means:
    - I take a perpendicular action with history
    - I take a parallel action with history
  - said: '"I''m not backing down. Think of your children!"'
    means:
    - I take a perpendicular action with persuasion
    - I take a parallel action with persuasion
  - said: am I harmed at all?
    mentions:
    - harm|unhurt|unmarked

- name: solar, a GM runs a tavern brawl
  mode: gm
  scenario:
    system: solar
    place: a dockside tavern
    characters:
      Bram:
        pronouns: he
        pools: {vigor: 6, instinct: 3, reason: 2}
        abilities: {endure: 2, react: 1, resist: 0, brawling: {rank: 2, pool: vigor}, drinking: {rank: 1, pool: vigor}, threats: {rank: 1, pool: instinct}}
      Lena:
        pronouns: she
        pools: {vigor: 3, instinct: 5, reason: 4}
        abilities: {endure: 0, react: 2, resist: 1, throwing: {rank: 2, pool: instinct}, sneaking: {rank: 1, pool: instinct}, fast talk: {rank: 1, pool: reason}}
    foes:
      Gorse:
        pronouns: he
        pools: {vigor: 6, instinct: 3, reason: 3}
        abilities: {endure: 2, react: 1, resist: 1, club: {rank: 2, pool: vigor}, bullying: {rank: 1, pool: instinct}}
  setup:
  - say: Bram contests Gorse with brawling against club
    dice: {Bram: 0 0 -, Gorse: 0 0 0}
  - say: Bram brings down the pain
  - say: Lena joins Bram's side
  lines:
  - said: Bram punches Gorse in the jaw
    means:
    - Bram takes a perpendicular action with brawling
    - Bram takes a parallel action with brawling
  - said: Gorse swings his club at Bram
    means:
    - Gorse takes a perpendicular action with club
    - Gorse takes a parallel action with club
  - said: Lena throws a mug at his head
    means:
    - Lena takes a perpendicular action with throwing
    - Lena takes a parallel action with throwing
  - said: Bram catches the club and headbutts him
    means: Bram takes a perpendicular action with brawling
  - said: The fiddler keeps playing
    fiction: true
  - said: Lena ducks behind the bar
    means: Lena takes a defensive action with react
  - said: Lena creeps round behind him to get ready for next round
    means: Lena takes a supplementary action with sneaking
  - said: Gorse just takes the punch
    means: Gorse takes a defensive action with endure
  - said: Gorse puts his hands up and says he's had enough
    means: Gorse gives
  - said: how much vigor does Bram have
    mentions:
    - Bram
    - 6|six
  - said: Bram doesn't bother defending, he just keeps hitting
    means: Bram takes a parallel action with brawling
  - said: Lena distracts Gorse with a lot of chatter to help Bram
    means: Lena takes a supplementary action with fast talk
  - said: '"Walk away or I''ll break both your arms," says Bram'
    means:
    - Bram takes a perpendicular action with threats
    - Bram takes a parallel action with threats
  - said: Gorse shouts in Lena's face to scare her
    means:
    - Gorse takes a perpendicular action with bullying
    - Gorse takes a parallel action with bullying
  - said: Beer is dripping off the table
    fiction: true
  - said: Bram covers his head and rides it out
    means:
    - Bram takes a defensive action with endure
    - Bram takes a defensive action with brawling
  - said: Bram takes a level 2 harm to vigor from the stool
    means: Bram takes harm 2 in vigor
  - said: Gorse knocks Bram's fist aside and cracks him in the ribs
    means: Gorse takes a perpendicular action with club
  - said: Lena gives up and sits down
    means: Lena gives
  - said: what does Gorse look like
    mentions:
    - Gorse
  - said: Bram downs a whole jug to psych himself up for the next swing
    means: Bram takes a supplementary action with drinking
  - said: Lena spends an instinct and throws a bottle to stop his swing
    means: Lena takes a perpendicular action with throwing, spending 1 instinct
  - said: Lena keeps her nerve and ignores him
    means: Lena takes a defensive action with resist
  - said: Lena winks at the barmaid
    fiction: true
  - said: Gorse goes all out with the club and doesn't care what hits him
    means: Gorse takes a parallel action with club
  - said: Bram grabs his collar to line up a big punch next turn
    means: Bram takes a supplementary action with brawling
  - said: Lena tells Gorse the watch is right outside and he'd better run
    means:
    - Lena takes a perpendicular action with fast talk
    - Lena takes a parallel action with fast talk
  - said: Gorse sidesteps
    means: Gorse takes a defensive action with react
  - said: Bram stays down, he conceeds
    means: Bram gives
  - said: '"That was my drink," Bram says sadly'
    fiction: true
  - said: Bram tackles him, with a penalty die for the wet floor
    means:
    - Bram takes a perpendicular action with brawling, 1 penalty die
    - Bram takes a parallel action with brawling, 1 penalty die
  - said: Lena should be at 4 instinct
    means: set Lena's instinct to 4
  - said: the watch shows up and breaks it up, conflict over
    means: end the conflict

- name: solar, a thief at a city gate, before any contest
  mode: solo
  scenario:
    system: solar
    place: a busy city gate
    characters:
      Pia:
        pronouns: she
        pools: {vigor: 3, instinct: 5, reason: 4}
        abilities: {endure: 0, react: 2, resist: 1, stealth: {rank: 2, pool: instinct}, pickpocketing: {rank: 1, pool: instinct}, climbing: {rank: 1, pool: vigor}, bluffing: {rank: 1, pool: instinct}, bargaining: {rank: 1, pool: reason}, knife: {rank: 1, pool: vigor}, first aid: {rank: 1, pool: reason}}
    foes:
      Guard:
        pronouns: he
        pools: {vigor: 4, instinct: 3, reason: 3}
        abilities: {endure: 1, react: 1, resist: 1, spear: {rank: 2, pool: vigor}, alertness: {rank: 1, pool: instinct}}
      Merchant:
        pronouns: she
        pools: {vigor: 2, instinct: 3, reason: 5}
        abilities: {endure: 0, react: 1, resist: 2, trading: {rank: 2, pool: reason}}
  setup:
  - say: set Pia's instinct to 3
  - say: set Pia's vigor to 2
  lines:
  - said: I sneak past the guard
    means:
    - I contest Guard with stealth
    - I contest Guard with stealth against alertness
    - I contest Guard with stealth against react
  - said: I steal the merchant's purse
    means:
    - I contest Merchant with pickpocketing
    - I contest Merchant with pickpocketing against react
  - said: I climb the wall
    means: I roll climbing
  - said: I tell the guard I'm a messenger from the duke
    means:
    - I contest Guard with bluffing
    - I contest Guard with bluffing against resist
    - I contest Guard with bluffing against alertness
  - said: I pull my cloak around me
    fiction: true
  - said: I try to get the merchant to lower her price
    means:
    - I contest Merchant with bargaining
    - I contest Merchant with bargaining against trading
    - I contest Merchant with bargaining against resist
  - said: I stab the guard
    means:
    - I contest Guard with knife
    - I contest Guard with knife against spear
    - I contest Guard with knife against react
  - said: I bandage the beggar's leg
    means: I roll first aid
  - said: I jump out of the way of the cart
    means: I roll react
  - said: how much instinct do I have?
    mentions:
    - instinct
    - 3|three
  - said: I lift the keys off the guard's belt
    means:
    - I contest Guard with pickpocketing
    - I contest Guard with pickpocketing against alertness
    - I contest Guard with pickpocketing against react
  - said: '"Five silver and not a penny more," I tell the merchant'
    means:
    - I contest Merchant with bargaining
    - I contest Merchant with bargaining against trading
    - I contest Merchant with bargaining against resist
  - said: I hide in the hay wagon so the guard won't see me
    means:
    - I contest Guard with stealth
    - I contest Guard with stealth against alertness
    - I contest Guard with stealth against react
  - said: I try not to give in to the smell of those pies
    means: I roll resist
  - said: A donkey brays in the queue
    fiction: true
  - said: I offer the guard a few coins to let me in
    means:
    - I contest Guard with bargaining
    - I contest Guard with bargaining against resist
  - said: I go dancing with my friends tonight to get my instinct back
    means:
    - I refresh instinct
    - I refresh instinct with my friends
  - said: I tell the merchant this glass ring is a real diamond
    means:
    - I contest Merchant with bluffing
    - I contest Merchant with bluffing against resist
    - I contest Merchant with bluffing against trading
  - said: I spend an instinct and slip by the gaurd while he's busy
    means:
    - I contest Guard with stealth, spending 1 instinct
    - I contest Guard with stealth against alertness, spending 1 instinct
    - I contest Guard with stealth against react, spending 1 instinct
  - said: I look at the guard
    mentions:
    - Guard
  - said: I scramble up onto the gatehouse roof
    means: I roll climbing
  - said: I stand in the sun all day without water and try not to faint
    means: I roll endure
  - said: I pick a random pocket in the crowd
    means: I roll pickpocketing
  - said: I count my coins
    fiction: true
  - said: '"My mother''s sick inside the city, please," I lie to the guard'
    means:
    - I contest Guard with bluffing
    - I contest Guard with bluffing against resist
    - I contest Guard with bluffing against alertness
  - said: I fell off the wall, that's harm 1 to vigor
    means: I take harm 1 in vigor
  - said: I follow the merchant without her noticing
    means:
    - I contest Merchant with stealth
    - I contest Merchant with stealth against react
  - said: I check if the carter's wound is infected
    means: I roll first aid
  - said: I go wrestling with the stable boys to refresh my vigor
    means:
    - I refresh vigor
    - I refresh vigor with the stable boys
  - said: '"Morning," I say to the woman next to me'
    fiction: true
  - said: I pull my dagger and go for the guard's throat
    means:
    - I contest Guard with knife
    - I contest Guard with knife against spear
    - I contest Guard with knife against react
  - said: I climb the tower in the dark, with a penalty die
    means: I roll climbing, 1 penalty die
  - said: what's around here
    mentions:
    - gate

- name: solar, just unhorsed at a tournament
  mode: solo
  scenario:
    system: solar
    place: a tournament field
    characters:
      Gareth:
        pronouns: he
        pools: {vigor: 5, instinct: 3, reason: 3}
        abilities: {endure: 2, react: 1, resist: 0, jousting: {rank: 2, pool: vigor}, riding: {rank: 1, pool: instinct}, courtesy: {rank: 1, pool: reason}}
    foes:
      Sir Alder:
        pronouns: he
        pools: {vigor: 5, instinct: 4, reason: 3}
        abilities: {endure: 2, react: 1, resist: 1, lance: {rank: 2, pool: vigor}}
  setup:
  - say: Gareth contests Sir Alder with jousting against lance
    dice: {Gareth: 0 0 -, Sir Alder: 0 0 0}
  lines:
  - said: I accept the loss
    means: accept
  - said: No, I want to keep fighting
    means: I bring down the pain
  - said: ok he wins
    means: accept
  - said: I get back up and draw my sword, this isn't over
    means: I bring down the pain
  - said: I spit out some mud
    fiction: true
  - said: Let's bring the pain
    means: I bring down the pain
  - said: That's fair, I lost
    means: accept
  - said: I'm not letting him win that easily
    means: I bring down the pain
  - said: I congratulate him and leave the field
    means: accept
  - said: how much vigor do I have
    mentions:
    - vigor
    - 5|five
  - said: I want to go to the extended conflict
    means: I bring down the pain
  - said: I'll take it
    means: accept
  - said: '"We''re not finished, Alder!"'
    means: I bring down the pain
  - said: '"Well ridden, sir. The day is yours."'
    means: accept
  - said: The flags are snapping in the wind
    fiction: true
  - said: I don't accept that
    means: I bring down the pain
  - said: fine, let's move on
    means: accept
  - said: This matters too much to me, I'm escalating
    means: I bring down the pain
  - said: I don't want to risk getting hurt, let it go
    means: accept
  - said: what does Sir Alder look like
    mentions:
    - Alder
  - said: I refuse to yield
    means: I bring down the pain
  - said: I hand over my horse like we agreed
    means: accept
  - said: let's do it round by round
    means: I bring down the pain
  - said: My helmet has a big dent in it
    fiction: true
  - said: Oh well, I lose then
    means: accept
  - said: I'll fight him until one of us can't stand
    means: I bring down the pain
  - said: I'm not going to push it
    means: accept
  - said: no way, bring down teh pain
    means: I bring down the pain
  - said: I admit defeat
    means: accept
  - said: I brush the grass off my arm
    fiction: true
  - said: I'm going to fight this result
    means: I bring down the pain
  - said: the result can stand
    means: accept
  - said: where are we
    mentions:
    - tournament|field
