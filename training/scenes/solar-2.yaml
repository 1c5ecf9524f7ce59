# Model-written and model-labelled.
situations:
- name: solar, a spear duel at a river ford
  mode: solo
  scenario:
    system: solar
    place: a shallow river ford
    characters:
      Kaya:
        pronouns: she
        pools: {vigor: 5, instinct: 5, reason: 2}
        abilities: {endure: 1, react: 2, resist: 0, spear fighting: {rank: 2, pool: vigor}, wrestling: {rank: 1, pool: vigor}, war cry: {rank: 1, pool: instinct}, observation: {rank: 1, pool: reason}}
    foes:
      Raider:
        pronouns: he
        pools: {vigor: 6, instinct: 3, reason: 2}
        abilities: {endure: 2, react: 1, resist: 0, battle axe: {rank: 2, pool: vigor}}
  setup:
  - say: Kaya contests Raider with spear fighting against battle axe
    dice: {Kaya: 0 0 -, Raider: 0 0 0}
  - say: Kaya brings down the pain
  lines:
  - said: i jab at him with my spear
    means:
    - I take a perpendicular action with spear fighting
    - I take a parallel action with spear fighting
  - said: i keep him back with the point and stab when he comes in
    means: I take a perpendicular action with spear fighting
  - said: i jump back out of reach
    means: I take a defensive action with react
  - said: i watch him carefully to find an opening for later
    means: I take a supplementary action with observation
  - said: the water is freezing
    fiction: true
  - said: i throw him down into the river
    means:
    - I take a perpendicular action with wrestling
    - I take a parallel action with wrestling
  - said: i scream at him to frighten him
    means:
    - I take a perpendicular action with war cry
    - I take a parallel action with war cry
  - said: i give up, he can cross
    means: I give
  - said: i let him hit me so i can run him through
    means: I take a parallel action with spear fighting
  - said: whats my instinct at
    mentions:
    - instinct
    - 5|five
  - said: i brace myself and take it
    means: I take a defensive action with endure
  - said: i grab his arm before the axe comes down and twist
    means: I take a perpendicular action with wrestling
  - said: i plant my spear and get ready for his charge next turn
    means: I take a supplementary action with spear fighting
  - said: i knock the axe aside and stab his shoulder
    means: I take a perpendicular action with spear fighting
  - said: a heron flies off downstream
    fiction: true
  - said: spend 1 vigor, thrust at his throat
    means:
    - I take a perpendicular action with spear fighting, spending 1 vigor
    - I take a parallel action with spear fighting, spending 1 vigor
  - said: i only defend this round, blocking with the shaft
    means:
    - I take a defensive action with spear fighting
    - I take a defensive action with react
  - said: i let out a yell to pump myself up for the next attack
    means: I take a supplementary action with war cry
  - said: i hold his head under water even while hes hitting me
    means: I take a parallel action with wrestling
  - said: how hurt am i
    mentions:
    - harm|unhurt|unmarked
  - said: i throw down my spear
    means: I give
  - said: i try not to panic
    means: I take a defensive action with resist
  - said: i sweep his legs with the butt of the spear
    means:
    - I take a perpendicular action with spear fighting
    - I take a parallel action with spear fighting
  - said: i think of my little brother back at camp
    fiction: true
  - said: i duck
    means: I take a defensive action with react
  - said: all out attack, no defence
    means: I take a parallel action with spear fighting
  - said: i get a grip on his belt so i can throw him next round
    means: I take a supplementary action with wrestling
  - said: he tells me to surrender and i answer by stabbing him
    means:
    - I take a perpendicular action with spear fighting
    - I take a parallel action with spear fighting
  - said: '"stop, please, take what you want"'
    means: I give
  - said: i wipe the water out of my eyes
    fiction: true
  - said: i use a vigor to stay on my feet thru the blow
    means: I take a defensive action with endure, spending 1 vigor
  - said: i check where the riverbed is slippery so i can use it
    means: I take a supplementary action with observation
  - said: look at the raider
    mentions:
    - Raider

- name: solar, a GM runs a murder trial
  mode: gm
  scenario:
    system: solar
    place: a provincial courtroom
    characters:
      Nora:
        pronouns: she
        pools: {vigor: 2, instinct: 4, reason: 6}
        abilities: {endure: 0, react: 1, resist: 2, law: {rank: 2, pool: reason}, questioning: {rank: 1, pool: reason}, empathy: {rank: 1, pool: instinct}}
      Sam:
        pronouns: he
        pools: {vigor: 4, instinct: 4, reason: 4}
        abilities: {endure: 1, react: 1, resist: 1, medicine: {rank: 2, pool: reason}, storytelling: {rank: 1, pool: instinct}}
    foes:
      Prosecutor Hale:
        pronouns: he
        pools: {vigor: 3, instinct: 3, reason: 5}
        abilities: {endure: 1, react: 0, resist: 2, argument: {rank: 2, pool: reason}, sarcasm: {rank: 1, pool: instinct}}
  setup:
  - say: Nora contests Prosecutor Hale with law against argument
    dice: {Nora: 0 0 -, Prosecutor Hale: 0 0 0}
  - say: Nora brings down the pain
  - say: Sam joins Nora's side
  lines:
  - said: Nora objects that the confession isn't admissible
    means: Nora takes a perpendicular action with law
  - said: Hale tells the jury that nobody else had a motive
    means:
    - Prosecutor Hale takes a perpendicular action with argument
    - Prosecutor Hale takes a parallel action with argument
  - said: Sam explains that the wound couldn't have been made by that knife
    means:
    - Sam takes a perpendicular action with medicine
    - Sam takes a parallel action with medicine
  - said: Nora cross-examines the witness
    means:
    - Nora takes a perpendicular action with questioning
    - Nora takes a parallel action with questioning
  - said: The judge polishes his glasses
    fiction: true
  - said: Sam goes over the autopsy report to give Nora something to work with
    means: Sam takes a supplementary action with medicine
  - said: Hale makes a snide remark about Nora's first case
    means:
    - Prosecutor Hale takes a perpendicular action with sarcasm
    - Prosecutor Hale takes a parallel action with sarcasm
  - said: Nora keeps a straight face and doesn't take the bait
    means: Nora takes a defensive action with resist
  - said: Hale drops the charges
    means: Prosecutor Hale gives
  - said: How much reason does Nora have?
    mentions:
    - Nora
    - 6|six
  - said: Nora asks a few harmless questions to set a trap for later
    means: Nora takes a supplementary action with questioning
  - said: Sam tells the jury the story of how the accused saved his life
    means:
    - Sam takes a perpendicular action with storytelling
    - Sam takes a parallel action with storytelling
  - said: Hale rebuts her point directly
    means: Prosecutor Hale takes a perpendicular action with argument
  - said: Nora ignores Hale and speaks to the jury about what the boy's mother is going through
    means: Nora takes a parallel action with empathy
  - said: There's a murmur from the gallery
    fiction: true
  - said: Nora spends a reason and cites an earlier ruling
    means:
    - Nora takes a perpendicular action with law, spending 1 reason
    - Nora takes a parallel action with law, spending 1 reason
  - said: Nora changes the plea to guilty, she's done
    means: Nora gives
  - said: Sam holds firm under the pressure
    means: Sam takes a defensive action with resist
  - said: '"Where exactly were you at midnight?" Nora asks, cutting across Hale'
    means: Nora takes a perpendicular action with questioning
  - said: describe Hale
    mentions:
    - Hale
  - said: Hale doesn't answer her, he just pushes on with his own case
    means: Prosecutor Hale takes a parallel action with argument
  - said: Nora reads the jurors' faces to see what will move them next
    means: Nora takes a supplementary action with empathy
  - said: That humiliation is a level 2 harm to Sam's instinct
    means: Sam takes harm 2 in instinct
  - said: Sam loosens his collar
    fiction: true
  - said: Hale lays the groundwork for his closing speech
    means: Prosecutor Hale takes a supplementary action with argument
  - said: Sam corrects Hale about the time of death
    means: Sam takes a perpendicular action with medicine
  - said: Hale stays composed and waits it out
    means: Prosecutor Hale takes a defensive action with resist
  - said: Nora looks up a precedent for next round
    means: Nora takes a supplementary action with law
  - said: Sam steps down, he can't take any more of this
    means: Sam gives
  - said: '"All rise," says the baliff'
    fiction: true
  - said: Sam warms up the jury with an anecdote so Nora's speech lands better
    means: Sam takes a supplementary action with storytelling
  - said: Put Nora's reason at 4
    means: set Nora's reason to 4
  - said: The judge declares a mistrial, so we'll end it here
    means: end the conflict

- name: solar, hunted through a forest
  mode: solo
  scenario:
    system: solar
    place: a pine forest in the snow
    characters:
      Finn:
        pronouns: he
        pools: {vigor: 4, instinct: 5, reason: 3}
        abilities: {endure: 1, react: 2, resist: 0, running: {rank: 2, pool: vigor}, hiding: {rank: 1, pool: instinct}, survival: {rank: 1, pool: reason}, archery: {rank: 1, pool: instinct}}
        weapons: {Longbow: [{bonus: 1}]}
    foes:
      Tracker:
        pronouns: she
        pools: {vigor: 4, instinct: 5, reason: 3}
        abilities: {endure: 2, react: 1, resist: 1, hunting: {rank: 2, pool: instinct}}
  setup:
  - say: Finn contests Tracker with running against hunting
    dice: {Finn: 0 0 -, Tracker: 0 0 0}
  - say: Finn brings down the pain
  lines:
  - said: I run as fast as I can
    means:
    - I take a perpendicular action with running
    - I take a parallel action with running
  - said: I hide under a fallen tree and let her go past
    means:
    - I take a perpendicular action with hiding
    - I take a parallel action with hiding
  - said: I cover my tracks so she loses the trail
    means:
    - I take a perpendicular action with survival
    - I take a perpendicular action with hiding
  - said: I turn and shoot an arrow at her
    means:
    - I take a perpendicular action with archery
    - I take a parallel action with archery
  - said: Snow slides off a branch nearby
    fiction: true
  - said: I dive out of the way of her arrow
    means: I take a defensive action with react
  - said: I can't go on, I let her catch me
    means: I give
  - said: I look for a deer path that will give me a head start next round
    means: I take a supplementary action with survival
  - said: I push through the cold and just keep myself going
    means: I take a defensive action with endure
  - said: How much vigor is left?
    mentions:
    - vigor
    - 4|four
  - said: She tries to cut me off so I put on a burst of speed
    means: I take a perpendicular action with running
  - said: I nock an arrow and take aim for next turn
    means: I take a supplementary action with archery
  - said: I stand in the open and shoot, even if she hits me too
    means: I take a parallel action with archery
  - said: I lead her onto the thin ice
    means:
    - I take a perpendicular action with survival
    - I take a parallel action with survival
  - said: My stomach growls
    fiction: true
  - said: I spend a vigor and sprint for the river
    means:
    - I take a perpendicular action with running, spending 1 vigor
    - I take a parallel action with running, spending 1 vigor
  - said: She calls out that she has my friend, but I don't listen
    means: I take a defensive action with resist
  - said: I rub snow on my cloak so I'll be harder to see later
    means:
    - I take a supplementary action with hiding
    - I take a supplementary action with survival
  - said: I come out with my hands up
    means: I give
  - said: What does the tracker look like?
    mentions:
    - Tracker
  - said: I fire the longbow to stop her getting any closer
    means: I take a perpendicular action with archery, using Longbow
  - said: I just keep running and don't worry about the arrows
    means: I take a parallel action with running
  - said: I get behind a tree
    means:
    - I take a defensive action with react
    - I take a defensive action with hiding
  - said: I wish I'd stayed at home
    fiction: true
  - said: I set a snare for her to walk into later
    means: I take a supplementary action with survival
  - said: I stay completely still in the bushes while she searches
    means:
    - I take a perpendicular action with hiding
    - I take a defensive action with hiding
  - said: I jog for a bit to save my strength for the final dash
    means: I take a supplementary action with running
  - said: '"Alright! Don''t shoot, I''ll come with you."'
    means: I give
  - said: I wade up the stream to throw off her dogs
    means:
    - I take a perpendicular action with survival
    - I take a perpendicular action with hiding
  - said: It's starting to get dark
    fiction: true
  - said: I'm not stopping, I race down the hill
    means:
    - I take a perpendicular action with running
    - I take a parallel action with running
  - said: I spend an instinct to doge
    means: I take a defensive action with react, spending 1 instinct
  - said: I shoot her in the leg
    means:
    - I take a perpendicular action with archery
    - I take a parallel action with archery

- name: solar, a mechanic on a space station, before any contest
  mode: solo
  scenario:
    system: solar
    place: the docking ring of a space station
    characters:
      Juno:
        pronouns: she
        pools: {vigor: 3, instinct: 4, reason: 5}
        abilities: {endure: 1, react: 1, resist: 1, repair: {rank: 2, pool: reason}, computers: {rank: 1, pool: reason}, piloting: {rank: 1, pool: instinct}, shooting: {rank: 1, pool: instinct}, charm: {rank: 1, pool: instinct}, fistfighting: {rank: 1, pool: vigor}, searching: {rank: 1, pool: reason}}
    foes:
      Dockmaster:
        pronouns: he
        pools: {vigor: 3, instinct: 3, reason: 5}
        abilities: {endure: 1, react: 0, resist: 2, regulations: {rank: 2, pool: reason}}
      Smuggler:
        pronouns: she
        pools: {vigor: 4, instinct: 5, reason: 3}
        abilities: {endure: 1, react: 2, resist: 0, pistol: {rank: 2, pool: instinct}, deception: {rank: 1, pool: instinct}}
  setup:
  - say: set Juno's reason to 3
  - say: set Juno's instinct to 2
  lines:
  - said: I try to fix the engine
    means: I roll repair
  - said: I hack into the station's records
    means: I roll computers
  - said: I flirt with the dockmaster so he'll waive the fee
    means:
    - I contest Dockmaster with charm
    - I contest Dockmaster with charm against resist
    - I contest Dockmaster with charm against regulations
  - said: I shoot the smuggler
    means:
    - I contest Smuggler with shooting
    - I contest Smuggler with shooting against pistol
    - I contest Smuggler with shooting against react
  - said: I sip my coffee
    fiction: true
  - said: I fly the shuttle into the bay by hand
    means: I roll piloting
  - said: I punch the dockmaster
    means:
    - I contest Dockmaster with fistfighting
    - I contest Dockmaster with fistfighting against react
    - I contest Dockmaster with fistfighting against endure
  - said: I go through the cargo looking for the missing crate
    means: I roll searching
  - said: I grab the rail before I get sucked out
    means: I roll react
  - said: what's my reason at
    mentions:
    - reason
    - 3|three
  - said: '"Come on, we''re old friends. Tell me who the buyer is," I say to the smuggler with a smile'
    means:
    - I contest Smuggler with charm
    - I contest Smuggler with charm against resist
    - I contest Smuggler with charm against deception
  - said: I patch the leak in the air line
    means: I roll repair
  - said: I try to outfly the smuggler through the debris
    means:
    - I contest Smuggler with piloting
    - I contest Smuggler with piloting against react
  - said: I hold my breath and get across the airless section
    means: I roll endure
  - said: A freighter drifts past the window
    fiction: true
  - said: I spend a reason to crack the door code
    means: I roll computers, spending 1 reason
  - said: I play chess with the doctor to get my reason back
    means:
    - I refresh reason
    - I refresh reason with the doctor
  - said: I pat the smuggler down for the hidden chip
    means:
    - I contest Smuggler with searching
    - I contest Smuggler with searching against deception
    - I contest Smuggler with searching against react
  - said: I knock the smuggler out with a right hook
    means:
    - I contest Smuggler with fistfighting
    - I contest Smuggler with fistfighting against react
    - I contest Smuggler with fistfighting against endure
  - said: tell me about the dockmaster
    mentions:
    - Dockmaster
  - said: I try to keep calm when the alarms go off
    means: I roll resist
  - said: I shoot out the security camera
    means: I roll shooting
  - said: I change the docking log so the dockmaster doesn't catch us
    means:
    - I contest Dockmaster with computers
    - I contest Dockmaster with computers against regulations
    - I contest Dockmaster with computers against resist
  - said: I wipe my hands on my overalls
    fiction: true
  - said: I burned myself on the coolant, harm 2 vigor
    means: I take harm 2 in vigor
  - said: I check the cabin for bugs
    means: I roll searching
  - said: I rewire the airlock, one penalty die since I have no tools
    means: I roll repair, 1 penalty die
  - said: I draw on the smugler before she can fire
    means:
    - I contest Smuggler with shooting
    - I contest Smuggler with shooting against pistol
    - I contest Smuggler with shooting against react
  - said: I spend the night drinking with the crew to refresh instinct
    means:
    - I refresh instinct
    - I refresh instinct with the crew
  - said: '"Home sweet home," I say to the ship'
    fiction: true
  - said: I buy the dockmaster a drink and try to win him over
    means:
    - I contest Dockmaster with charm
    - I contest Dockmaster with charm against resist
  - said: I see if I can get the old robot working
    means:
    - I roll repair
    - I roll computers
  - said: I look around
    mentions:
    - docking|station

- name: solar, just beaten at cards on a riverboat
  mode: solo
  scenario:
    system: solar
    place: the saloon of a riverboat
    characters:
      Cole:
        pronouns: he
        pools: {vigor: 3, instinct: 5, reason: 4}
        abilities: {endure: 0, react: 2, resist: 1, gambling: {rank: 2, pool: instinct}, cheating: {rank: 1, pool: instinct}, revolver: {rank: 1, pool: instinct}}
    foes:
      Madame Rue:
        pronouns: she
        pools: {vigor: 2, instinct: 5, reason: 5}
        abilities: {endure: 0, react: 1, resist: 2, cards: {rank: 2, pool: instinct}}
  setup:
  - say: Cole contests Madame Rue with gambling against cards
    dice: {Cole: 0 0 -, Madame Rue: 0 0 0}
  lines:
  - said: I push the money across the table, she won
    means: accept
  - said: I'm not done yet, I want to take this all the way
    means: I bring down the pain
  - said: yeah ok
    means: accept
  - said: I can't afford to lose this, let's escalate
    means: I bring down the pain
  - said: I light a cigar
    fiction: true
  - said: I'll live with it
    means: accept
  - said: '"Deal again. Nobody leaves until one of us is ruined."'
    means: I bring down the pain
  - said: I lost, what happens next
    means: accept
  - said: bring it down, the pain I mean
    means: I bring down the pain
  - said: how much instinct have I got
    mentions:
    - instinct
    - 5|five
  - said: '"You play a fine game, madame. It''s all yours."'
    means: accept
  - said: I won't take that result
    means: I bring down the pain
  - said: not worth the fight
    means: accept
  - said: I want to play it out properly, blow by blow
    means: I bring down the pain
  - said: The paddle wheel churns outside
    fiction: true
  - said: I sign over the deed and go to bed
    means: accept
  - said: She's not getting my ranch without a fight
    means: I bring down the pain
  - said: I'm fine with losing this one
    means: accept
  - said: nope, I'm pushing back
    means: I bring down the pain
  - said: describe Madame Rue
    mentions:
    - Rue
  - said: No pain, I'll just take the loss
    means: accept
  - said: I'm willing to get hurt over this, keep going
    means: I bring down the pain
  - said: let her have it
    means: accept
  - said: I swirl the whiskey in my glass
    fiction: true
  - said: I'd like to start the long contest please
    means: I bring down the pain
  - said: I acept
    means: accept
  - said: I dig my heels in and make her earn it
    means: I bring down the pain
  - said: I tip my hat and walk away from the table
    means: accept
  - said: I'm not giving up that easy
    means: I bring down the pain
  - said: The piano player starts a new tune
    fiction: true
  - said: guess that's that
    means: accept
  - said: let's go all the way with this one
    means: I bring down the pain
  - said: I concede
    means: accept
