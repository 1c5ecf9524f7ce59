# Model-written and model-labelled.
situations:
- name: solar, a GM runs a wizards' duel
  mode: gm
  scenario:
    system: solar
    place: the top of a ruined tower
    characters:
      Orla:
        pronouns: she
        pools: {vigor: 2, instinct: 4, reason: 6}
        abilities: {endure: 0, react: 1, resist: 2, fire magic: {rank: 2, pool: reason}, illusions: {rank: 1, pool: instinct}, warding: {rank: 1, pool: reason}}
      Tam:
        pronouns: he
        pools: {vigor: 5, instinct: 4, reason: 2}
        abilities: {endure: 2, react: 1, resist: 0, staff: {rank: 2, pool: vigor}, encouragement: {rank: 1, pool: instinct}}
    foes:
      Warlock:
        pronouns: he
        pools: {vigor: 3, instinct: 4, reason: 6}
        abilities: {endure: 1, react: 1, resist: 2, lightning: {rank: 2, pool: reason}, curses: {rank: 1, pool: instinct}}
  setup:
  - say: Orla contests Warlock with fire magic against lightning
    dice: {Orla: 0 0 -, Warlock: 0 0 0}
  - say: Orla brings down the pain
  - say: Tam joins Orla's side
  lines:
  - said: Orla throws a fireball at him
    means:
    - Orla takes a perpendicular action with fire magic
    - Orla takes a parallel action with fire magic
  - said: The warlock calls a bolt down on Orla
    means:
    - Warlock takes a perpendicular action with lightning
    - Warlock takes a parallel action with lightning
  - said: Orla puts up a magic shield
    means: Orla takes a defensive action with warding
  - said: Tam hits the warlock with his stick
    means:
    - Tam takes a perpendicular action with staff
    - Tam takes a parallel action with staff
  - said: Storm clouds are gathering above them
    fiction: true
  - said: Orla meets his bolt with a wall of flame and pushes it back
    means: Orla takes a perpendicular action with fire magic
  - said: Tam cheers Orla on
    means: Tam takes a supplementary action with encouragement
  - said: The warlock puts a hex on Tam
    means:
    - Warlock takes a perpendicular action with curses
    - Warlock takes a parallel action with curses
  - said: Orla makes copies of herself to confuse him next round
    means: Orla takes a supplementary action with illusions
  - said: how much reason does Orla have
    mentions:
    - Orla
    - 6|six
  - said: Tam dives behind a pillar
    means: Tam takes a defensive action with react
  - said: The warlock kneels and begs for mercy
    means: Warlock gives
  - said: Orla drops her defences and pours everything into burning him
    means: Orla takes a parallel action with fire magic
  - said: The warlock gathers the storm for a bigger strike next turn
    means: Warlock takes a supplementary action with lightning
  - said: Tam's hair is standing on end
    fiction: true
  - said: Orla fights off the voice in her head
    means:
    - Orla takes a defensive action with resist
    - Orla takes a defensive action with warding
  - said: Tam knocks his hand away just as he casts
    means: Tam takes a perpendicular action with staff
  - said: Orla spends 1 reason and sets his robes on fire
    means:
    - Orla takes a perpendicular action with fire magic, spending 1 reason
    - Orla takes a parallel action with fire magic, spending 1 reason
  - said: Tam takes harm 3 to vigor from the blast
    means: Tam takes harm 3 in vigor
  - said: what does the warlock look like
    mentions:
    - Warlock
  - said: Orla hands him the book, she's beaten
    means: Orla gives
  - said: The warlock lets the flames hit him and blasts her anyway
    means: Warlock takes a parallel action with lightning
  - said: Orla makes him see the floor crumbling under his feet
    means:
    - Orla takes a perpendicular action with illusions
    - Orla takes a parallel action with illusions
  - said: '"I knew we should''ve stayed at the inn," says Tam'
    fiction: true
  - said: Tam keeps the warlock busy with his staff so Orla gets a bonus
    means: Tam takes a supplementary action with staff
  - said: Orla draws a protective circle to help her next turn
    means: Orla takes a supplementary action with warding
  - said: Tam grits his teeth through the pain
    means: Tam takes a defensive action with endure
  - said: Orla bounces the curse back at him
    means: Orla takes a perpendicular action with warding
  - said: The warlock steps aside
    means: Warlock takes a defensive action with react
  - said: A loose stone tumbles off the edge
    fiction: true
  - said: Tam's out, he throws down his staff
    means: Tam gives
  - said: set the warlocks reason to 4
    means: set Warlock's reason to 4
  - said: '"You can do this, Orla!" Tam shouts'
    means: Tam takes a supplementary action with encouragement

- name: solar, an argument with a queen over war
  mode: solo
  scenario:
    system: solar
    place: a throne room
    characters:
      Darius:
        pronouns: he
        pools: {vigor: 3, instinct: 4, reason: 5}
        abilities: {endure: 1, react: 0, resist: 2, diplomacy: {rank: 2, pool: reason}, flattery: {rank: 1, pool: instinct}, strategy: {rank: 1, pool: reason}, gossip: {rank: 1, pool: instinct}}
    foes:
      Queen Maud:
        pronouns: she
        pools: {vigor: 3, instinct: 4, reason: 5}
        abilities: {endure: 1, react: 1, resist: 2, command: {rank: 2, pool: reason}}
  setup:
  - say: Darius contests Queen Maud with diplomacy against command
    dice: {Darius: 0 0 -, Queen Maud: 0 0 0}
  - say: Darius brings down the pain
  lines:
  - said: I propose a treaty that would let both sides save face.
    means:
    - I take a perpendicular action with diplomacy
    - I take a parallel action with diplomacy
  - said: I tell her she's far too wise to be drawn into this war.
    means:
    - I take a perpendicular action with flattery
    - I take a parallel action with flattery
  - said: I explain that her army can't hold the pass in winter.
    means:
    - I take a perpendicular action with strategy
    - I take a parallel action with strategy
  - said: I stand there and take her anger without flinching.
    means: I take a defensive action with resist
  - said: I bow.
    fiction: true
  - said: I mention what people are saying about her general and the ambassador.
    means:
    - I take a perpendicular action with gossip
    - I take a parallel action with gossip
  - said: '"As you wish, Your Majesty. I''ll say no more."'
    means: I give
  - said: I compliment her first, to put her in a good mood for my next point.
    means: I take a supplementary action with flattery
  - said: She says they insulted her, and I counter that they've already offered an apology.
    means: I take a perpendicular action with diplomacy
  - said: How much reason do I have?
    mentions:
    - reason
    - 5|five
  - said: I lay out the maps so I can make my case next round.
    means: I take a supplementary action with strategy
  - said: Even if she has me arrested for it, I keep pleading for peace.
    means: I take a parallel action with diplomacy
  - said: I ask the servants what she's really worried about, so I can use it later.
    means: I take a supplementary action with gossip
  - said: '"With respect, that plan would leave the capital undefended."'
    means: I take a perpendicular action with strategy
  - said: The courtiers have gone very quiet.
    fiction: true
  - said: I spend a point of reason and offer a compromise.
    means:
    - I take a perpendicular action with diplomacy, spending 1 reason
    - I take a parallel action with diplomacy, spending 1 reason
  - said: I don't let her intimidate me.
    means: I take a defensive action with resist
  - said: I back down.
    means: I give
  - said: I ignore her threats and go on listing how many men she'll lose.
    means: I take a parallel action with strategy
  - said: What does the queen look like?
    mentions:
    - Maud|Queen
  - said: '"No one has ever ruled as justly as you. Don''t spoil it now."'
    means:
    - I take a perpendicular action with flattery
    - I take a parallel action with flattery
  - said: I quickly change the subject before she can pin me down.
    means:
    - I take a defensive action with react
    - I take a defensive action with resist
  - said: I try to find some common ground to build on.
    means: I take a supplementary action with diplomacy
  - said: I fiddle with my ring.
    fiction: true
  - said: I answer her accusation by hinting that I know about her secret visitor.
    means: I take a perpendicular action with gossip
  - said: She keeps me kneeling for an hour and I put up with it.
    means: I take a defensive action with endure
  - said: I urge her to at least meet with thier envoy.
    means:
    - I take a perpendicular action with diplomacy
    - I take a parallel action with diplomacy
  - said: It's no use, let her have her war.
    means: I give
  - said: I won't give in. I ask her again to send terms.
    means:
    - I take a perpendicular action with diplomacy
    - I take a parallel action with diplomacy
  - said: Sunlight comes through the stained glass.
    fiction: true
  - said: I spend a reason to hold my nerve.
    means: I take a defensive action with resist, spending 1 reason
  - said: I turn her insult into a compliment about her sharp wit.
    means: I take a perpendicular action with flattery
  - said: Have I taken any harm?
    mentions:
    - harm|unhurt|unmarked

- name: solar, a music contest at a harvest fair
  mode: solo
  scenario:
    system: solar
    place: a stage at a harvest fair
    characters:
      Molly:
        pronouns: she
        pools: {vigor: 3, instinct: 6, reason: 3}
        abilities: {endure: 1, react: 1, resist: 1, fiddle: {rank: 2, pool: instinct}, singing: {rank: 1, pool: instinct}, dancing: {rank: 1, pool: vigor}, jokes: {rank: 1, pool: reason}}
    foes:
      Old Barnaby:
        pronouns: he
        pools: {vigor: 3, instinct: 5, reason: 4}
        abilities: {endure: 1, react: 1, resist: 2, pipes: {rank: 2, pool: instinct}}
  setup:
  - say: Molly contests Old Barnaby with fiddle against pipes
    dice: {Molly: 0 0 -, Old Barnaby: 0 0 0}
  - say: Molly brings down the pain
  lines:
  - said: I play the fastest reel I know
    means:
    - I take a perpendicular action with fiddle
    - I take a parallel action with fiddle
  - said: I take his tune and play it back at him better
    means: I take a perpendicular action with fiddle
  - said: I sing a sad ballad to win the crowd over
    means:
    - I take a perpendicular action with singing
    - I take a parallel action with singing
  - said: I retune my strings so I'm ready for the next round
    means: I take a supplementary action with fiddle
  - said: Somebody's selling toffee apples nearby
    fiction: true
  - said: I do a jig across the stage
    means:
    - I take a perpendicular action with dancing
    - I take a parallel action with dancing
  - said: I crack a joke about his bagpipes
    means:
    - I take a perpendicular action with jokes
    - I take a parallel action with jokes
  - said: I put my fiddle down and admit he's better
    means: I give
  - said: I block out the booing
    means: I take a defensive action with resist
  - said: how much instinct do i have
    mentions:
    - instinct
    - 6|six
  - said: I ignore what he's doing and play my own song
    means: I take a parallel action with fiddle
  - said: I warm up the audience with a funny story before my big number
    means: I take a supplementary action with jokes
  - said: My fingers are bleeding but I just bear it
    means: I take a defensive action with endure
  - said: I sing over the top of him to drown him out
    means: I take a perpendicular action with singing
  - said: I wave to my mum
    fiction: true
  - said: I spend an instinct on a really hard solo
    means:
    - I take a perpendicular action with fiddle, spending 1 instinct
    - I take a parallel action with fiddle, spending 1 instinct
  - said: I duck the tomato
    means: I take a defensive action with react
  - said: I hum the chorus so the crowd will know it when I sing it next
    means: I take a supplementary action with singing
  - said: '"You win, old man. Buy me a drink."'
    means: I give
  - said: what's Barnaby look like
    mentions:
    - Barnaby
  - said: He heckles me and I come right back with a better line
    means: I take a perpendicular action with jokes
  - said: I match him note for note
    means: I take a perpendicular action with fiddle
  - said: I get people clapping with a few steps, to set up my finale
    means: I take a supplementary action with dancing
  - said: The lanterns are being lit
    fiction: true
  - said: I dance my heart out and pay no attention to him
    means: I take a parallel action with dancing
  - said: I try not to let his playing shake my confidence
    means: I take a defensive action with resist
  - said: I play something slow and beautifull
    means:
    - I take a perpendicular action with fiddle
    - I take a parallel action with fiddle
  - said: I walk off the stage, he can have the prize
    means: I give
  - said: I make up a verse about the judges and belt it out
    means:
    - I take a perpendicular action with singing
    - I take a parallel action with singing
    - I take a perpendicular action with jokes
    - I take a parallel action with jokes
  - said: '"Good crowd tonight," I say'
    fiction: true
  - said: I'm not quitting, I start another tune
    means:
    - I take a perpendicular action with fiddle
    - I take a parallel action with fiddle
  - said: I start off quiet on the fiddle and build toward a big finish later
    means: I take a supplementary action with fiddle
  - said: I spin and kick in front of him to steal his moment
    means: I take a perpendicular action with dancing

- name: solar, a ranger in a mountain village, before any contest
  mode: solo
  scenario:
    system: solar
    place: a village below a mountain pass
    characters:
      Hilde:
        pronouns: she
        pools: {vigor: 5, instinct: 4, reason: 3}
        abilities: {endure: 2, react: 1, resist: 0, tracking: {rank: 2, pool: instinct}, bow: {rank: 1, pool: instinct}, riding: {rank: 1, pool: instinct}, herbalism: {rank: 1, pool: reason}, swimming: {rank: 1, pool: vigor}, persuasion: {rank: 1, pool: reason}, intimidate: {rank: 1, pool: vigor}}
    foes:
      Bandit:
        pronouns: he
        pools: {vigor: 4, instinct: 4, reason: 2}
        abilities: {endure: 1, react: 2, resist: 0, sword: {rank: 2, pool: vigor}, sneaking: {rank: 1, pool: instinct}}
      Elder:
        pronouns: she
        pools: {vigor: 2, instinct: 3, reason: 5}
        abilities: {endure: 0, react: 0, resist: 2, tradition: {rank: 2, pool: reason}}
  setup:
  - say: set Hilde's vigor to 3
  - say: set Hilde's reason to 1
  lines:
  - said: I look for footprints in the mud
    means: I roll tracking
  - said: I shoot the bandit
    means:
    - I contest Bandit with bow
    - I contest Bandit with bow against react
    - I contest Bandit with bow against sword
  - said: I try to convince the elder to lend us some men
    means:
    - I contest Elder with persuasion
    - I contest Elder with persuasion against resist
    - I contest Elder with persuasion against tradition
  - said: I gather some plants to treat the fever
    means: I roll herbalism
  - said: I warm my hands by the fire
    fiction: true
  - said: I swim across the river
    means: I roll swimming
  - said: '"Tell me where your camp is or I''ll leave you for the wolves"'
    means:
    - I contest Bandit with intimidate
    - I contest Bandit with intimidate against resist
  - said: I chase the bandit down on horseback
    means:
    - I contest Bandit with riding
    - I contest Bandit with riding against react
    - I contest Bandit with riding against sneaking
    - I contest Bandit with riding against endure
  - said: I jump clear of the rockslide
    means: I roll react
  - said: how much vigor have I got left
    mentions:
    - vigor
    - 3|three
  - said: I follow the bandit's trail into the woods
    means:
    - I contest Bandit with tracking
    - I contest Bandit with tracking against sneaking
    - I roll tracking
  - said: I try to jump my horse over the fence
    means: I roll riding
  - said: I loom over the elder and tell her to hand over the key
    means:
    - I contest Elder with intimidate
    - I contest Elder with intimidate against resist
  - said: I march all night through the snow
    means: I roll endure
  - said: Smoke rises from the chimneys
    fiction: true
  - said: I check whether these berries are poisonous
    means: I roll herbalism
  - said: I spend an instinct and put an arrow in the bandit's leg
    means:
    - I contest Bandit with bow, spending 1 instinct
    - I contest Bandit with bow against react, spending 1 instinct
    - I contest Bandit with bow against sword, spending 1 instinct
  - said: I talk the bandit into giving himself up
    means:
    - I contest Bandit with persuasion
    - I contest Bandit with persuasion against resist
  - said: I spend the evening swapping riddles with the priest to get my reason back
    means:
    - I refresh reason
    - I refresh reason with the priest
  - said: what does the elder look like
    mentions:
    - Elder
  - said: I try to shoot a rabbit for dinner
    means: I roll bow
  - said: I dive in after the child
    means: I roll swimming
  - said: '"If you don''t move the village now, everyone here will die," I tell the elder'
    means:
    - I contest Elder with persuasion
    - I contest Elder with persuasion against resist
    - I contest Elder with persuasion against tradition
  - said: I give my horse a pat
    fiction: true
  - said: I try not to be frightened by the howling
    means: I roll resist
  - said: the frostbite gives me harm 2 in vigor
    means: I take harm 2 in vigor
  - said: I work out how many wolves came thru here
    means: I roll tracking
  - said: I brew a sleeping draught, using a point of reason
    means: I roll herbalism, spending 1 reason
  - said: I join the village wrestling match to refresh vigor
    means:
    - I refresh vigor
    - I refresh vigor with the villagers
  - said: '"Cold one today," I say to the blacksmith'
    fiction: true
  - said: I gallop down the slope, penalty die for the ice
    means: I roll riding, 1 penalty die
  - said: I scare the bandit off
    means:
    - I contest Bandit with intimidate
    - I contest Bandit with intimidate against resist
  - said: describe the village
    mentions:
    - village

- name: solar, just caught sneaking into a warehouse
  mode: solo
  scenario:
    system: solar
    place: a warehouse by the canal
    characters:
      Vic:
        pronouns: they
        pools: {vigor: 3, instinct: 5, reason: 4}
        abilities: {endure: 1, react: 2, resist: 0, sneaking: {rank: 2, pool: instinct}, lockpicking: {rank: 1, pool: reason}, excuses: {rank: 1, pool: instinct}}
    foes:
      Night Watchman:
        pronouns: he
        pools: {vigor: 4, instinct: 4, reason: 3}
        abilities: {endure: 1, react: 1, resist: 1, vigilance: {rank: 2, pool: instinct}}
  setup:
  - say: Vic contests Night Watchman with sneaking against vigilance
    dice: {Vic: 0 0 -, Night Watchman: 0 0 0}
  lines:
  - said: ok, he catches me
    means: accept
  - said: no, i really need to get in there. pain
    means: I bring down the pain
  - said: i put my hands up and go quietly
    means: accept
  - said: im not getting caught on one roll
    means: I bring down the pain
  - said: my heart is pounding
    fiction: true
  - said: thats fine, getting caught could be fun
    means: accept
  - said: i want to fight it out
    means: I bring down the pain
  - said: i'll go with that
    means: accept
  - said: can we do the longer conflict instead
    means: I bring down the pain
  - said: whats my instinct
    mentions:
    - instinct
    - 5|five
  - said: '"Alright, you got me."'
    means: accept
  - said: '"You''ll have to catch me first!"'
    means: I bring down the pain
  - said: i fail then
    means: accept
  - said: i dont want to accept this
    means: I bring down the pain
  - said: a rat runs along the wall
    fiction: true
  - said: leave it, i don't want to take harm
    means: accept
  - said: i'll risk the harm, let's go
    means: I bring down the pain
  - said: sure, carry on with the story
    means: accept
  - said: this isnt over
    means: I bring down the pain
  - said: what does the watchman look like
    mentions:
    - Watchman
  - said: i let him march me out
    means: accept
  - said: time to bring down some pain
    means: I bring down the pain
  - said: i wont contest it
    means: accept
  - said: i squint in the lantern light
    fiction: true
  - said: i refuse to be taken, make it a full conflict
    means: I bring down the pain
  - said: bad luck, he wins this one
    means: accept
  - said: i escelate
    means: I bring down the pain
  - said: keep the result
    means: accept
  - said: i keep at it, he's going to have to work for this
    means: I bring down the pain
  - said: it smells like fish in here
    fiction: true
  - said: no point dragging it out
    means: accept
  - said: zoom in on this, i want another chance
    means: I bring down the pain
  - said: look around
    mentions:
    - warehouse
