# Model-written and model-labelled.
situations:
- name: solar, a knife fight on a rope bridge, told like a novel
  mode: solo
  scenario:
    system: solar
    place: a rope bridge over a gorge
    characters:
      Ishara:
        pronouns: she
        pools: {vigor: 5, instinct: 4, reason: 3}
        abilities: {endure: 1, react: 2, resist: 0, knife fighting: {rank: 2, pool: vigor}, acrobatics: {rank: 1, pool: instinct}, goading: {rank: 1, pool: instinct}, grappling: {rank: 1, pool: vigor}}
        weapons: {Kris: [{bonus: 1}]}
    foes:
      Headsman:
        pronouns: he
        pools: {vigor: 6, instinct: 2, reason: 3}
        abilities: {endure: 2, react: 0, resist: 1, axe: {rank: 2, pool: vigor}}
  setup:
  - say: Ishara contests Headsman with knife fighting against axe
    dice: {Ishara: 0 0 -, Headsman: 0 0 0}
  - say: Ishara brings down the pain
  lines:
  - said: I turn the haft aside with my forearm and, in the same breath, cut for his ribs.
    means: I take a perpendicular action with knife fighting
  - said: Let the axe fall where it likes. I step inside it and bury my blade in him.
    means: I take a parallel action with knife fighting
  - said: I give ground, plank by plank, swaying out from under each stroke.
    means: I take a defensive action with react
  - said: I show him the low line twice, and do not strike, so that he will believe in it the third time.
    means: I take a supplementary action with knife fighting
  - said: Far below, the river makes no sound at all.
    fiction: true
  - said: My fingers open, and the knife goes turning down into the mist. "Take me back, then."
    means: I give
  - said: '"Surrender? You first," I say, and slash at his knuckles as he swings.'
    means: I take a perpendicular action with knife fighting
  - said: I wrap both arms in the ropes, set my teeth, and resolve merely to survive this.
    means: I take a defensive action with endure
  - said: I swing up onto the hand-rope, to have the height of him when my moment comes.
    means: I take a supplementary action with acrobatics
  - said: I catch his wrists at the top of the stroke and strain to bend them back.
    means: I take a perpendicular action with grappling
  - said: '"Forty necks, and all of them tied down for you. How does it feel when one moves?"'
    means:
    - I take a perpendicular action with goading
    - I take a parallel action with goading
  - said: What harm have I suffered so far?
    mentions:
    - harm|unhurt|unmarked
  - said: We shall both bleed, then. I stab and stab and make no attempt to guard.
    means: I take a parallel action with knife fighting
  - said: He tells me how my brother begged. I close my heart, and will not let the words in.
    means: I take a defensive action with resist
  - said: I think how easy it would be to yield, and how my mother would have hated it.
    fiction: true
  - said: The Kris slides along his axe and on towards his throat.
    means: I take a perpendicular action with knife fighting, using Kris
  - said: I have no more to spend on this. I sink to my knees and let him have what he came for.
    means: I give
  - said: I laugh at him softly, not to wound yet, only to ripen his temper for later.
    means: I take a supplementary action with goading
  - said: Heedless of what he does to my back, I lock an arm about his neck and tighten it.
    means: I take a parallel action with grappling
  - said: A strand of hair has stuck to my lip.
    fiction: true
  - said: With a point of vigor behind it, I meet his rush and thrust beneath his arm.
    means: I take a perpendicular action with knife fighting, spending 1 vigor
  - said: I drop flat, and the blade passes over me like weather.
    means: I take a defensive action with react
  - said: I swing out over nothing and come back with both heels at his chest.
    means:
    - I take a perpendicular action with acrobatics
    - I take a parallel action with acrobatics
  - said: I will never give him the satisfaction. I go for his eyes with the point.
    means:
    - I take a perpendicular action with knife fighting
    - I take a parallel action with knife fighting
  - said: I look at the Headsman properly for the first time.
    mentions:
    - Headsman
  - said: It is not worth dying for. I stand aside and let him cross.
    means: I give
  - said: I take a fistful of his belt and settle my weight, making ready for the throw.
    means: I take a supplementary action with grappling
  - said: The bridge creaks, like an old woman turning in bed.
    fiction: true
  - said: He expects me to beg for quarter; I only duck, and duck again.
    means: I take a defensive action with react
  - said: I take the blow on my pack and shoulders, and stay standing.
    means: I take a defensive action with endure
  - said: 'A wound for a wound: while he hews at me I open his thigh with the Kris.'
    means: I take a parallel action with knife fighting, using Kris
  - said: '"My people have no word for surrender," I remark. It is not true; we have several.'
    fiction: true
  - said: I spend an instinct and twist away from the edge, thinking of nothing but not being hit.
    means: I take a defensive action with react, spending 1 instinct
  - said: '"Enough," I whisper. "You have won."'
    means: I give
  - said: An eagle passes beneath us.
    fiction: true

- name: solar, a debate before a guild of dyers, played in direct speech
  mode: solo
  scenario:
    system: solar
    place: the hall of the dyers' guild
    characters:
      Matthias:
        pronouns: he
        pools: {vigor: 2, instinct: 4, reason: 6}
        abilities: {endure: 0, react: 1, resist: 2, rhetoric: {rank: 2, pool: reason}, accounting: {rank: 1, pool: reason}, slander: {rank: 1, pool: instinct}, charm: {rank: 1, pool: instinct}}
    foes:
      Mistress Varga:
        pronouns: she
        pools: {vigor: 3, instinct: 4, reason: 5}
        abilities: {endure: 1, react: 0, resist: 2, politics: {rank: 2, pool: reason}}
  setup:
  - say: Matthias contests Mistress Varga with rhetoric against politics
    dice: {Matthias: '- 0 0', Mistress Varga: 0 0 0}
  - say: Matthias brings down the pain
  lines:
  - said: '"You say tradition, madam. I answer that the founders themselves broke with it, and so your whole case falls."'
    means: I take a perpendicular action with rhetoric
  - said: I ignore her charge entirely and turn to the benches. "Brothers, do you want your sons to starve?"
    means: I take a parallel action with rhetoric
  - said: '"Page twelve: ninety marks for alum, and no alum. Where did it go?"'
    means:
    - I take a perpendicular action with accounting
    - I take a parallel action with accounting
  - said: '"Say what you like about me." I fold my arms and let it wash over me.'
    means: I take a defensive action with resist
  - said: '"Might someone open a window?"'
    fiction: true
  - said: '"I withdraw the motion. The chair is yours, Mistress Varga."'
    means: I give
  - said: '"One hears you were seen leaving the Weavers'' master''s house at dawn."'
    means:
    - I take a perpendicular action with slander
    - I take a parallel action with slander
  - said: '"Bear with me while I add these columns. You''ll see why in a moment."'
    means: I take a supplementary action with accounting
  - said: '"Concede? I have barely begun! Your second point contradicts your first."'
    means: I take a perpendicular action with rhetoric
  - said: '"Dear friends, how well you all look," I say, warming the room for what I''ll ask next'
    means: I take a supplementary action with charm
  - said: how many points are in my reason pool?
    mentions:
    - reason
    - 6|six
  - said: '"No, those are not the figures. Here are the figures," and I correct her line by line'
    means: I take a perpendicular action with accounting
  - said: '"Call me a thief all you please. I''ll be telling them about your first husband meanwhile."'
    means: I take a parallel action with slander
  - said: '"I shall not rise to that."'
    means: I take a defensive action with resist
  - said: I take a sip of water. "Excuse me."
    fiction: true
  - said: '"You''re right. God help me, you''re right, and I''ve nothing more to say."'
    means: I give
  - said: '"Let us first agree what a guild is for," I begin, laying the ground for later'
    means: I take a supplementary action with rhetoric
  - said: '"Ilona, we were friends once. Don''t look at me like that, you know you can''t stay angry."'
    means:
    - I take a perpendicular action with charm
    - I take a parallel action with charm
  - said: '"I give you this much, it''s a pretty speech. But it proves the opposite of what you want."'
    means: I take a perpendicular action with rhetoric
  - said: '"My father gave up his seat in this very room," I recall.'
    fiction: true
  - said: 'A point of reason on this: "If the law binds the apprentice, as you claim, then it binds the mistress too!"'
    means: I take a perpendicular action with rhetoric, spending 1 reason
  - said: She springs the question on me and I sidestep fast. "Ah, was that the bell?"
    means:
    - I take a defensive action with react
    - I take a defensive action with resist
  - said: I whisper to my neighbour, "Ask yourself who paid for her new roof," and leave it to spread before I strike
    means: I take a supplementary action with slander
  - said: how does Varga look?
    mentions:
    - Varga
  - said: '"Have it your way. Strike my name from the ballot."'
    means: I give
  - said: While she rails I simply go on reading out her debts, louder. "Item, six marks. Item, eleven."
    means: I take a parallel action with accounting
  - said: '"Mind the inkwell, clerk."'
    fiction: true
  - said: '"Go on for another three hours if you wish. I can stand here." My legs disagree, but I bear it'
    means: I take a defensive action with endure
  - said: '"They want me to yield. Shall I yield, brothers? Shall a free dyer bend the knee?"'
    means:
    - I take a perpendicular action with rhetoric
    - I take a parallel action with rhetoric
  - said: '"A fine one to talk of honesty, when everybody knows you water your indigo!" I throw it right back at her'
    means: I take a perpendicular action with slander
  - said: I straighten my chain of office.
    fiction: true
  - said: 'Spending a reason to keep my composure: "You will not shame me, madam."'
    means: I take a defensive action with resist, spending 1 reason
  - said: '"Enough, before we tear the guild in two. I''ll sign."'
    means: I give
  - said: I meet her scowl with a smile and turn the insult into a compliment. "From you, that's praise."
    means: I take a perpendicular action with charm
  - said: '"Is it noon already?"'
    fiction: true

- name: solar, a chase over the rooftops, typed tersely
  mode: solo
  scenario:
    system: solar
    place: the rooftops of the tanners' quarter
    characters:
      Nix:
        pronouns: they
        pools: {vigor: 4, instinct: 5, reason: 3}
        abilities: {endure: 1, react: 2, resist: 0, running: {rank: 2, pool: vigor}, hiding: {rank: 1, pool: instinct}, streetwise: {rank: 1, pool: reason}, sling: {rank: 1, pool: instinct}}
    foes:
      Thieftaker:
        pronouns: he
        pools: {vigor: 5, instinct: 3, reason: 3}
        abilities: {endure: 2, react: 1, resist: 0, pursuit: {rank: 2, pool: vigor}}
  setup:
  - say: Nix contests Thieftaker with running against pursuit
    dice: {Nix: 0 - 0, Thieftaker: 0 0 0}
  - say: Nix brings down the pain
  lines:
  - said: he speeds up i speed up, stay just ahead
    means: I take a perpendicular action with running
  - said: flat out, dont care wat he throws at me
    means: I take a parallel action with running
  - said: duck his grab
    means: I take a defensive action with react
  - said: think ahead, which alley gets me an edge next round
    means: I take a supplementary action with streetwise
  - said: tiles r slippy
    fiction: true
  - said: cant run any more. sit down, hands up
    means: I give
  - said: behind a chimney, let him blunder past
    means:
    - I take a perpendicular action with hiding
    - I take a parallel action with hiding
  - said: ping a stone at his knee as he jumps to stop him landing
    means: I take a perpendicular action with sling
  - said: not giving up!! sprint for the next roof
    means:
    - I take a perpendicular action with running
    - I take a parallel action with running
  - said: stitch in my side, just grit teeth n hang on
    means: I take a defensive action with endure
  - said: instinct left?
    mentions:
    - instinct
    - 5|five
  - said: lead him thru the lime pits, i know this bit n he dosnt
    means:
    - I take a perpendicular action with streetwise
    - I take a parallel action with streetwise
  - said: load a stone n line it up for next go
    means: I take a supplementary action with sling
  - said: he yells theyll hang my sister. block it out
    means: I take a defensive action with resist
  - said: cat stares at me
    fiction: true
  - said: ok he catches me
    means: I give
  - said: let him hit me, im slinging one at his face regardless
    means: I take a parallel action with sling
  - said: 1 vigor, outpace him b4 he can cut me off
    means: I take a perpendicular action with running, spending 1 vigor
  - said: he shouts surrender, i just dodge the net
    means: I take a defensive action with react
  - said: lost a shoe lol
    fiction: true
  - said: pace myself now to get a run up for the big gap
    means: I take a supplementary action with running
  - said: toss him the purse. u win mate
    means: I give
  - said: rub soot on my face so im harder to spot later
    means: I take a supplementary action with hiding
  - said: he goes to head me off so i take the shortcut he dont know
    means: I take a perpendicular action with streetwise
  - said: look at thieftaker
    mentions:
    - Thieftaker
  - said: only dodging, spend an instinct
    means: I take a defensive action with react, spending 1 instinct
  - said: old jem gave himself up once n look how that went
    fiction: true
  - said: run him ragged even if it wrecks me too
    means: I take a parallel action with running
  - said: he searches the loft, i keep shifting to where he just looked
    means: I take a perpendicular action with hiding
  - said: stinks up here
    fiction: true
  - said: take the fall n roll w the bruises
    means: I take a defensive action with endure
  - said: giving him nothing. stone right between the eyes
    means:
    - I take a perpendicular action with sling
    - I take a parallel action with sling
  - said: stop n hold out wrists for the irons
    means: I give
  - said: leg it
    means:
    - I take a perpendicular action with running
    - I take a parallel action with running
  - said: bells going for curfew
    fiction: true

- name: solar, a prize fight in a mining camp, with a slangy player
  mode: solo
  scenario:
    system: solar
    place: a roped ring in a mining camp
    characters:
      Dunya:
        pronouns: she
        pools: {vigor: 6, instinct: 3, reason: 2}
        abilities: {endure: 2, react: 1, resist: 0, boxing: {rank: 2, pool: vigor}, dirty tricks: {rank: 1, pool: instinct}, trash talk: {rank: 1, pool: instinct}, ringcraft: {rank: 1, pool: reason}}
    foes:
      Ox Pelham:
        pronouns: he
        pools: {vigor: 6, instinct: 2, reason: 2}
        abilities: {endure: 2, react: 0, resist: 1, brawling: {rank: 2, pool: vigor}}
  setup:
  - say: Dunya contests Ox Pelham with boxing against brawling
    dice: {Dunya: 0 0 0, Ox Pelham: + 0 0}
  - say: Dunya brings down the pain
  lines:
  - said: slip his jab and counter right on the button
    means: I take a perpendicular action with boxing
  - said: zero defence, just swinging for the fences, we can both eat it
    means: I take a parallel action with boxing
  - said: turtle up and soak it
    means: I take a defensive action with endure
  - said: bob n weave baby, can't touch this
    means: I take a defensive action with react
  - said: I gob in the bucket
    fiction: true
  - said: yeah I'm toast, towel's going in
    means: I give
  - said: gonna spend this round sussing his footwork so I can cash in later
    means: I take a supplementary action with ringcraft
  - said: as he winds up I stamp on his foot to shut it down
    means: I take a perpendicular action with dirty tricks
  - said: '"my nan hits harder than you and she''s DEAD"'
    means:
    - I take a perpendicular action with trash talk
    - I take a parallel action with trash talk
  - said: throw in the towel? I'll throw in his teeth. uppercut
    means:
    - I take a perpendicular action with boxing
    - I take a parallel action with boxing
  - said: how's my vigor holding up
    mentions:
    - vigor
    - 6|six
  - said: couple of lazy feelers, just finding my range for the big one
    means: I take a supplementary action with boxing
  - said: he can clobber me all he likes, I'm kneeing him in the nuts
    means: I take a parallel action with dirty tricks
  - said: he's chatting about my mum but I ain't biting
    means: I take a defensive action with resist
  - said: crowd's going absolutely mental
    fiction: true
  - said: tap tap tap, I'm out, he can have the belt
    means: I give
  - said: sneaky handful of grit from the corner, saving it for next round
    means: I take a supplementary action with dirty tricks
  - said: burn a vigor and beat him to the punch
    means: I take a perpendicular action with boxing, spending 1 vigor
  - said: I give him a left hook to think about
    means:
    - I take a perpendicular action with boxing
    - I take a parallel action with boxing
  - said: my cornerman's muttering about quitting, bless him
    fiction: true
  - said: cut off the ring so his charge runs him smack into the post
    means: I take a perpendicular action with ringcraft
  - said: toe to toe slugfest, hit for hit
    means: I take a parallel action with boxing
  - said: start winding him up now so he gets sloppy after
    means: I take a supplementary action with trash talk
  - said: what's Ox looking like
    mentions:
    - Ox|Pelham
  - said: stuff this, I stay down for the count
    means: I give
  - said: rope-a-dope, chuck a vigor at it, just taking it on the arms
    means: I take a defensive action with endure, spending 1 vigor
  - said: I wink at the bookie
    fiction: true
  - said: he goes "give up, girl" and I just dance outta range
    means: I take a defensive action with react
  - said: thumb in the eye, ref's not looking
    means:
    - I take a perpendicular action with dirty tricks
    - I take a parallel action with dirty tricks
  - said: keep roasting him the whole time he's pummelling me, don't even guard
    means: I take a parallel action with trash talk
  - said: never quit a fight in my life, me
    fiction: true
  - said: block the haymaker, dig one in his liver
    means: I take a perpendicular action with boxing
  - said: '"alright big man, you got me, no more"'
    means: I give
  - said: no way am I tapping. chin down, ride it out
    means: I take a defensive action with endure
  - said: hitch my shorts up
    fiction: true
