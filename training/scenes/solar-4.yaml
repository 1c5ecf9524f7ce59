# Model-written and model-labelled.
situations:
- name: solar, a gunfight in a main street
  mode: solo
  scenario:
    system: solar
    place: the main street of a frontier town
    characters:
      Jesse:
        pronouns: he
        pools: {vigor: 4, instinct: 5, reason: 3}
        abilities: {endure: 1, react: 2, resist: 1, gunfighting: {rank: 2, pool: instinct}, brawling: {rank: 1, pool: vigor}, staring down: {rank: 1, pool: instinct}, trickery: {rank: 1, pool: reason}}
        weapons: {Colt: [{bonus: 1}]}
    foes:
      Marshal Boone:
        pronouns: he
        pools: {vigor: 4, instinct: 4, reason: 4}
        abilities: {endure: 2, react: 1, resist: 1, rifle: {rank: 2, pool: instinct}}
  setup:
  - say: Jesse contests Marshal Boone with gunfighting against rifle
    dice: {Jesse: 0 0 -, Marshal Boone: 0 0 0}
  - say: Jesse brings down the pain
  lines:
  - said: I shoot him
    means:
    - I take a perpendicular action with gunfighting
    - I take a parallel action with gunfighting
  - said: I dive behind the water trough
    means: I take a defensive action with react
  - said: I try to shoot the rifle out of his hands before he fires
    means: I take a perpendicular action with gunfighting
  - said: I take my time and aim for the next shot
    means: I take a supplementary action with gunfighting
  - said: Dust blows down the street
    fiction: true
  - said: I walk straight at him firing, I don't care if I get hit
    means: I take a parallel action with gunfighting
  - said: I toss my gun in the dirt and raise my hands
    means: I give
  - said: I look him dead in the eye until he loses his nerve
    means:
    - I take a perpendicular action with staring down
    - I take a parallel action with staring down
  - said: I rush him and punch him in the mouth
    means:
    - I take a perpendicular action with brawling
    - I take a parallel action with brawling
  - said: How much instinct do I have left
    mentions:
    - instinct
    - 5|five
  - said: I hold my hat up on a stick so he gives away his position for next round
    means: I take a supplementary action with trickery
  - said: I press my hand on the wound and hang on
    means: I take a defensive action with endure
  - said: I grab the barrel as he aims and elbow him
    means: I take a perpendicular action with brawling
  - said: I fire the Colt at his shoulder
    means:
    - I take a perpendicular action with gunfighting, using Colt
    - I take a parallel action with gunfighting, using Colt
  - said: A shutter bangs closed across the street
    fiction: true
  - said: I spend an instinct and return fire
    means: I take a perpendicular action with gunfighting, spending 1 instinct
  - said: I yell "behind you!" to make him miss
    means: I take a perpendicular action with trickery
  - said: I keep my cool
    means: I take a defensive action with resist
  - said: '"Don''t shoot, Marshal. I''m coming out."'
    means: I give
  - said: what's Boone look like
    mentions:
    - Boone
  - said: I reload and get ready
    means: I take a supplementary action with gunfighting
  - said: I give him a long cold look to rattle him before I make my move
    means: I take a supplementary action with staring down
  - said: I keep swinging at him even with the gun in my ribs
    means: I take a parallel action with brawling
  - said: I chew on my toothpick
    fiction: true
  - said: I hit the ground
    means: I take a defensive action with react
  - said: I play dead so I can suprise him next turn
    means: I take a supplementary action with trickery
  - said: I pin him down with shots so he can't aim
    means: I take a perpendicular action with gunfighting
  - said: He says give up and I put a bullet through his hat
    means:
    - I take a perpendicular action with gunfighting
    - I take a parallel action with gunfighting
    - I take a perpendicular action with staring down
    - I take a parallel action with staring down
  - said: I'm out of fight, he can take me in
    means: I give
  - said: '"Nice day for it," I say'
    fiction: true
  - said: we both just blaze away at each other
    means: I take a parallel action with gunfighting
  - said: I roll under the wagon, spending an instinct
    means: I take a defensive action with react, spending 1 instinct
  - said: I trick him into stepping on the rotten boards
    means:
    - I take a perpendicular action with trickery
    - I take a parallel action with trickery

- name: solar, a family argument over an inheritance
  mode: solo
  scenario:
    system: solar
    place: a farmhouse kitchen
    characters:
      Ruth:
        pronouns: she
        pools: {vigor: 3, instinct: 4, reason: 5}
        abilities: {endure: 1, react: 0, resist: 2, reasoning: {rank: 2, pool: reason}, guilt tripping: {rank: 1, pool: instinct}, bookkeeping: {rank: 1, pool: reason}, shouting: {rank: 1, pool: vigor}}
    foes:
      Uncle Abe:
        pronouns: he
        pools: {vigor: 4, instinct: 3, reason: 4}
        abilities: {endure: 1, react: 1, resist: 2, stubbornness: {rank: 2, pool: reason}}
  setup:
  - say: Ruth contests Uncle Abe with reasoning against stubbornness
    dice: {Ruth: 0 0 -, Uncle Abe: 0 0 0}
  - say: Ruth brings down the pain
  lines:
  - said: I explain why selling the farm makes no sense
    means:
    - I take a perpendicular action with reasoning
    - I take a parallel action with reasoning
  - said: '"After everything Mum did for you, this is how you repay her?"'
    means:
    - I take a perpendicular action with guilt tripping
    - I take a parallel action with guilt tripping
  - said: I show him the accounts and how much we made last year
    means:
    - I take a perpendicular action with bookkeeping
    - I take a parallel action with bookkeeping
  - said: I yell at him
    means:
    - I take a perpendicular action with shouting
    - I take a parallel action with shouting
  - said: The kettle starts to whistle
    fiction: true
  - said: I bite my tongue and let him rant
    means: I take a defensive action with resist
  - said: Fine, he can sell it
    means: I give
  - said: I go through the receipts to get my numbers ready
    means: I take a supplementary action with bookkeeping
  - said: I point out that he just contradicted himself
    means: I take a perpendicular action with reasoning
  - said: how much reason have I got
    mentions:
    - reason
    - 5|five
  - said: I talk over him at the top of my voice so he can't finish
    means: I take a perpendicular action with shouting
  - said: I put Dad's photo on the table to soften him up for later
    means: I take a supplementary action with guilt tripping
  - said: He says we're broke, so I prove from the ledger that we're not
    means: I take a perpendicular action with bookkeeping
  - said: I don't answer his insults, I just carry on with my argument
    means: I take a parallel action with reasoning
  - said: I pour myself some tea
    fiction: true
  - said: I spend a reason and go through the options logically
    means:
    - I take a perpendicular action with reasoning, spending 1 reason
    - I take a parallel action with reasoning, spending 1 reason
  - said: I try not to cry
    means: I take a defensive action with resist
  - said: '"Do what you want, Abe. I''m tired."'
    means: I give
  - said: I remind him who looked after him when he was ill
    means:
    - I take a perpendicular action with guilt tripping
    - I take a parallel action with guilt tripping
  - said: what does my uncle look like
    mentions:
    - Abe
  - said: I get him to agree to a few basic facts first
    means: I take a supplementary action with reasoning
  - said: We both scream at each other and neither of us listens
    means: I take a parallel action with shouting
  - said: It's three in the morning but I stay awake and stick it out
    means: I take a defensive action with endure
  - said: The dog slinks under the table
    fiction: true
  - said: He calls me selfish and I ask who it was that missed the funeral
    means: I take a perpendicular action with guilt tripping
  - said: I duck when he throws the plate
    means: I take a defensive action with react
  - said: '"If we wait one more year the land will be worth double"'
    means:
    - I take a perpendicular action with reasoning
    - I take a parallel action with reasoning
    - I take a perpendicular action with bookkeeping
    - I take a parallel action with bookkeeping
  - said: I sign the papers
    means: I give
  - said: I'm not droping this, I tell him again why he's wrong
    means:
    - I take a perpendicular action with reasoning
    - I take a parallel action with reasoning
  - said: I look out the window at the fields
    fiction: true
  - said: I use a point of reason to stay calm
    means: I take a defensive action with resist, spending 1 reason
  - said: Let him say what he likes about me, I keep on about how he abandoned us
    means: I take a parallel action with guilt tripping
  - said: do I have any harm
    mentions:
    - harm|unhurt|unmarked

- name: solar, a GM runs a fight with a sea serpent
  mode: gm
  scenario:
    system: solar
    place: a fishing boat in open water
    characters:
      Astrid:
        pronouns: she
        pools: {vigor: 5, instinct: 4, reason: 3}
        abilities: {endure: 2, react: 1, resist: 0, harpoon: {rank: 2, pool: vigor}, leadership: {rank: 1, pool: reason}, swimming: {rank: 1, pool: vigor}}
      Peder:
        pronouns: he
        pools: {vigor: 3, instinct: 5, reason: 4}
        abilities: {endure: 0, react: 2, resist: 1, sailing: {rank: 2, pool: instinct}, nets: {rank: 1, pool: instinct}, sea lore: {rank: 1, pool: reason}}
    foes:
      Serpent:
        pools: {vigor: 6, instinct: 4, reason: 2}
        abilities: {endure: 2, react: 1, resist: 1, bite: {rank: 2, pool: vigor}, crushing: {rank: 1, pool: vigor}}
  setup:
  - say: Astrid contests Serpent with harpoon against bite
    dice: {Astrid: 0 0 -, Serpent: 0 0 0}
  - say: Astrid brings down the pain
  - say: Peder joins Astrid's side
  lines:
  - said: astrid hurls her harpoon at its eye
    means:
    - Astrid takes a perpendicular action with harpoon
    - Astrid takes a parallel action with harpoon
  - said: the serpent snaps at astrid
    means:
    - Serpent takes a perpendicular action with bite
    - Serpent takes a parallel action with bite
  - said: peder steers the boat to give astrid a better angle
    means: Peder takes a supplementary action with sailing
  - said: peder throws a net over its head to stop it biting
    means: Peder takes a perpendicular action with nets
  - said: waves slap against the hull
    fiction: true
  - said: astrid stabs it in the mouth as it lunges
    means: Astrid takes a perpendicular action with harpoon
  - said: the serpent wraps around the boat and squeezes
    means:
    - Serpent takes a perpendicular action with crushing
    - Serpent takes a parallel action with crushing
  - said: peder ducks under the tail
    means: Peder takes a defensive action with react
  - said: astrid gets the crew organised for the next attack
    means: Astrid takes a supplementary action with leadership
  - said: how much vigor does the serpent have
    mentions:
    - Serpent
    - 6|six
  - said: the serpent gives up and sinks back into the deep
    means: Serpent gives
  - said: peder tries to remember where these things are weakest, to help astrid
    means: Peder takes a supplementary action with sea lore
  - said: astrid hangs on to the mast and takes the battering
    means: Astrid takes a defensive action with endure
  - said: astrid lets it bite her so she can drive the harpoon in
    means: Astrid takes a parallel action with harpoon
  - said: peder mutters a prayer
    fiction: true
  - said: peder rams it with the boat
    means:
    - Peder takes a perpendicular action with sailing
    - Peder takes a parallel action with sailing
  - said: astrid spends a vigor and stabs again
    means:
    - Astrid takes a perpendicular action with harpoon, spending 1 vigor
    - Astrid takes a parallel action with harpoon, spending 1 vigor
  - said: peder gets harm 2 in vigor from the falling mast
    means: Peder takes harm 2 in vigor
  - said: the serpent twists out of the way
    means: Serpent takes a defensive action with react
  - said: what does the serpent look like
    mentions:
    - Serpent
  - said: astrid cuts the catch loose and lets it have the fish, she's giving in
    means: Astrid gives
  - said: peder turns the boat hard to avoid it, only defending
    means:
    - Peder takes a defensive action with sailing
    - Peder takes a defensive action with react
  - said: astrid dives in and swims under it to get in position
    means: Astrid takes a supplementary action with swimming
  - said: gulls are circling overhead
    fiction: true
  - said: the serpent ignores the harpoon and goes for peder with its teeth
    means: Serpent takes a parallel action with bite
  - said: peder tries to keep his fear under control
    means: Peder takes a defensive action with resist
  - said: '"all together now, hit it!" astrid orders the crew'
    means:
    - Astrid takes a perpendicular action with leadership
    - Astrid takes a parallel action with leadership
  - said: peder gets the net ready for next round
    means: Peder takes a supplementary action with nets
  - said: astrid throws, with a penalty die becuase of the spray
    means:
    - Astrid takes a perpendicular action with harpoon, 1 penalty die
    - Astrid takes a parallel action with harpoon, 1 penalty die
  - said: '"we should have stayed in port" says peder'
    fiction: true
  - said: peder's done, he curls up in the cabin and takes no more part
    means: Peder gives
  - said: astrid is down to 3 vigor
    means: set Astrid's vigor to 3
  - said: the storm separates them, end the conflict
    means: end the conflict

- name: solar, a detective at a country house, before any contest
  mode: solo
  scenario:
    system: solar
    place: the drawing room of a country house
    characters:
      Edith:
        pronouns: she
        pools: {vigor: 2, instinct: 4, reason: 6}
        abilities: {endure: 0, react: 1, resist: 2, investigation: {rank: 2, pool: reason}, interrogation: {rank: 1, pool: reason}, disguise: {rank: 1, pool: instinct}, lockpicking: {rank: 1, pool: instinct}, chemistry: {rank: 1, pool: reason}, small talk: {rank: 1, pool: instinct}, judo: {rank: 1, pool: vigor}}
    foes:
      Butler:
        pronouns: he
        pools: {vigor: 3, instinct: 4, reason: 4}
        abilities: {endure: 1, react: 1, resist: 2, discretion: {rank: 2, pool: reason}}
      Colonel:
        pronouns: he
        pools: {vigor: 5, instinct: 3, reason: 3}
        abilities: {endure: 2, react: 1, resist: 0, boxing: {rank: 2, pool: vigor}, bluster: {rank: 1, pool: instinct}}
  setup:
  - say: set Edith's reason to 4
  - say: set Edith's instinct to 2
  lines:
  - said: I search the room for clues
    means: I roll investigation
  - said: I question the butler about where he was last night
    means:
    - I contest Butler with interrogation
    - I contest Butler with interrogation against discretion
    - I contest Butler with interrogation against resist
  - said: I pick the lock on the desk
    means: I roll lockpicking
  - said: I test the wine for poison
    means: I roll chemistry
  - said: I take off my gloves
    fiction: true
  - said: I chat with the colonel about the weather and see what he lets slip
    means:
    - I contest Colonel with small talk
    - I contest Colonel with small talk against resist
    - I contest Colonel with small talk against bluster
  - said: I dress up as a maid so the butler won't recognise me
    means:
    - I contest Butler with disguise
    - I contest Butler with disguise against react
    - I contest Butler with disguise against resist
    - I contest Butler with disguise against discretion
  - said: I throw the colonel over my hip
    means:
    - I contest Colonel with judo
    - I contest Colonel with judo against boxing
    - I contest Colonel with judo against react
  - said: I examine the body
    means: I roll investigation
  - said: How much reason do I have?
    mentions:
    - reason
    - 4|four
  - said: '"You were in the study at ten, weren''t you, Colonel?"'
    means:
    - I contest Colonel with interrogation
    - I contest Colonel with interrogation against resist
    - I contest Colonel with interrogation against bluster
  - said: I catch the vase before it falls
    means: I roll react
  - said: I mingle with the guests and pick up the gossip
    means: I roll small talk
  - said: I try to get the safe open
    means: I roll lockpicking
  - said: The grandfather clock strikes nine
    fiction: true
  - said: I spend a reason and go over the footprints by the window
    means: I roll investigation, spending 1 reason
  - said: I grab the butler and pin his arm behind his back
    means:
    - I contest Butler with judo
    - I contest Butler with judo against react
    - I contest Butler with judo against endure
  - said: I do the crossword with the vicar to refresh my reason
    means:
    - I refresh reason
    - I refresh reason with the vicar
  - said: I try to work out what this white powder is
    means:
    - I roll chemistry
    - I roll investigation
  - said: What's the butler like?
    mentions:
    - Butler
  - said: I stay up all night keeping watch and try not to nod off
    means:
    - I roll endure
    - I roll resist
  - said: I make friendly conversation with the butler to get him to open up
    means:
    - I contest Butler with small talk
    - I contest Butler with small talk against discretion
    - I contest Butler with small talk against resist
  - said: I put on a wig and make myself look twenty years older
    means: I roll disguise
  - said: I sit down by the fire
    fiction: true
  - said: I try to keep my composure at the sight of the blood
    means: I roll resist
  - said: I press the colonel until he tells me the truth
    means:
    - I contest Colonel with interrogation
    - I contest Colonel with interrogation against resist
    - I contest Colonel with interrogation against bluster
  - said: The fumes get to me, I take harm 1 in vigor
    means: I take harm 1 in vigor
  - said: I open the cellar door with a hairpin, penalty die for the dark
    means: I roll lockpicking, 1 penalty die
  - said: I go out dancing with Freddie to get my instinct back
    means:
    - I refresh instinct
    - I refresh instinct with Freddie
  - said: '"Thank you, no sugar," I tell the maid'
    fiction: true
  - said: I compare the handwritting on the two letters
    means: I roll investigation
  - said: I pose as an army doctor to fool the colonel
    means:
    - I contest Colonel with disguise
    - I contest Colonel with disguise against resist
    - I contest Colonel with disguise against react
  - said: What does the room look like?
    mentions:
    - drawing room|country house

- name: solar, just out-haggled at a desert market
  mode: solo
  scenario:
    system: solar
    place: a caravan market at an oasis
    characters:
      Samira:
        pronouns: she
        pools: {vigor: 3, instinct: 4, reason: 5}
        abilities: {endure: 1, react: 0, resist: 2, haggling: {rank: 2, pool: reason}, appraisal: {rank: 1, pool: reason}, camel handling: {rank: 1, pool: instinct}}
    foes:
      Trader Yusuf:
        pronouns: he
        pools: {vigor: 2, instinct: 4, reason: 5}
        abilities: {endure: 0, react: 1, resist: 2, salesmanship: {rank: 2, pool: reason}}
  setup:
  - say: Samira contests Trader Yusuf with haggling against salesmanship
    dice: {Samira: 0 0 -, Trader Yusuf: 0 0 0}
  lines:
  - said: I pay his price.
    means: accept
  - said: Absolutely not, I'm going to keep arguing.
    means: I bring down the pain
  - said: Okay, he got the better of me.
    means: accept
  - said: I want to bring the pain on this one.
    means: I bring down the pain
  - said: I brush a fly away.
    fiction: true
  - said: It's only money, I'll let it stand.
    means: accept
  - said: '"I''ll stand here all day if I have to, Yusuf."'
    means: I bring down the pain
  - said: '"You''re a thief, but we have a deal."'
    means: accept
  - said: I reject that outcome.
    means: I bring down the pain
  - said: How much reason do I have?
    mentions:
    - reason
    - 5|five
  - said: We shake hands on it.
    means: accept
  - said: Let's make this a proper conflict.
    means: I bring down the pain
  - said: I'm happy to lose this, go on.
    means: accept
  - said: I can't let him have my camel, I'm fighting this.
    means: I bring down the pain
  - said: The camels are grumbling in the shade.
    fiction: true
  - said: I'll save the pain for something more important.
    means: accept
  - said: I'm not settling for that.
    means: I bring down the pain
  - said: Alright, I count out the coins.
    means: accept
  - said: Take it to the next level, I'm not beaten yet.
    means: I bring down the pain
  - said: What does Yusuf look like?
    mentions:
    - Yusuf
  - said: He wins, next scene please.
    means: accept
  - said: I double down and go the distance.
    means: I bring down the pain
  - said: I won't argue any more.
    means: accept
  - said: I adjust my headscarf.
    fiction: true
  - said: No deal. We go on until one of us gives.
    means: I bring down the pain
  - said: Fair enough.
    means: accept
  - said: I'd rather take harm than loose this.
    means: I bring down the pain
  - said: I sigh and go along with it.
    means: accept
  - said: I challenge the result.
    means: I bring down the pain
  - said: It's very hot today.
    fiction: true
  - said: I'll take the failure.
    means: accept
  - said: Let's play out the whole thing in rounds.
    means: I bring down the pain
  - said: What's the market like?
    mentions:
    - market|oasis
