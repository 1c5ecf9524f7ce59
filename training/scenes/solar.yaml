# Model-written and model-labelled.
situations:
- name: solar, a tinker alone at a mountain toll gate
  mode: solo
  scenario:
    system: solar
    place: a toll gate on a mountain pass
    house_rules: {self_healing: true}
    characters:
      Ysolde:
        pronouns: she
        pools: {vigor: 4, instinct: 4, reason: 4}
        abilities:
          endure: 1
          react: 2
          resist: 0
          climbing: {rank: 1, pool: vigor}
          staff fighting: {rank: 1, pool: vigor}
          sneaking: {rank: 1, pool: instinct}
          bargaining: {rank: 2, pool: reason}
          tinkering: {rank: 1, pool: reason}
          lying: {rank: 1, pool: instinct}
        weapons: {Iron Staff: [{bonus: 1}]}
    foes:
      Tollkeeper:
        pronouns: he
        pools: {vigor: 4, instinct: 2, reason: 3}
        abilities: {endure: 2, react: 0, resist: 1, cudgel: {rank: 2, pool: vigor}, bargaining: {rank: 1, pool: reason}}
  setup:
  - say: Ysolde takes harm 2 in vigor
  - say: set Ysolde's instinct to 1
  - say: set Ysolde's reason to 2
  - say: set Ysolde's vigor to 3
  lines:
  - said: I go up the cliff beside the gate, hand over hand
    means: I roll climbing
  - said: '"Six pennies? For a road in this state? I''ll give you two and mend your kettle."'
    means:
    - I contest Tollkeeper with bargaining
    - I contest Tollkeeper with bargaining against bargaining
    - I contest Tollkeeper with bargaining against resist
  - said: wait for dusk and slip past the Tollkeeper while he's at his supper
    means: I contest Tollkeeper with sneaking
  - said: I have a look at the winch and try to get the ratchet unstuck
    means: I roll tinkering
  - said: I tell the tollkeeper I'm the duke's own clockmaker and exempt from all tolls
    means:
    - I contest Tollkeeper with lying
    - I contest Tollkeeper with lying against resist
  - said: enough chat. I crack him across the shins with my stick
    means:
    - I contest Tollkeeper with staff fighting
    - I contest Tollkeeper with staff fighting, using Iron Staff
  - said: I scratch the mule between the ears
    fiction: true
  - said: I push on through the sleet all night and hope my legs hold
    means: I roll endure
  - said: rocks! I jump clear
    means: I roll react
  - said: the voices in the wind want me to step off the path. I try not to listen
    means: I roll resist
  - said: putting a point of reason into this, I beat the Tollkeeper down to half price
    means:
    - I contest Tollkeeper with bargaining, spending 1 reason
    - I contest Tollkeeper with bargaining against bargaining, spending 1 reason
  - said: spend a vigor and scale the gatehouse wall
    means: I roll climbing, spending 1 vigor
  - said: I spend the evening dancing and flirting with the drovers to get my instinct back
    means:
    - I refresh instinct
    - I refresh instinct with the drovers
  - said: a long game of chess with the old pilgrim, which should top up my reason
    means:
    - I refresh reason
    - I refresh reason with the old pilgrim
  - said: how's my vigor
    mentions: ["vigor", "3|three"]
  - said: Below me the valley is filling up with cloud like a basin.
    fiction: true
  - said: I fall the last ten feet. call it harm 3, vigor
    means: I take harm 3 in vigor
  - said: that was humiliating, I'll take a level 1 harm to instinct
    means: I take harm 1 in instinct
  - said: I strap up my knee and pay the vigor to clear that level 2 harm
    means: I heal own harm 2
  - said: make a lockpick out of a spoon
    means: I roll tinkering
  - said: Ysolde tiptoes across the loose scree, trying not to make a sound
    means: I roll sneaking
  - said: I square up to the Tollkeeper with the Iron Staff and try to drive him back from the gate
    means:
    - I contest Tollkeeper with staff fighting, using Iron Staff
    - I contest Tollkeeper with staff fighting against cudgel, using Iron Staff
  - said: '"Cold one," I say, stamping my feet'
    fiction: true
  - said: it's pitch dark so a penalty die, but I climb down to the ledge anyway
    means: I roll climbing, 1 penalty die
  - said: i swear blind to him that i paid on the way up
    means:
    - I contest Tollkeeper with lying
    - I contest Tollkeeper with lying against resist
  - said: arm wrestling and ale with the carters till I feel like myself again. refill vigor
    means:
    - I refresh vigor
    - I refresh vigor with the carters
  - said: I bet him I can sit out in the snow longer than he can
    means:
    - I contest Tollkeeper with endure
    - I contest Tollkeeper with endure against endure
  - said: I count my pennies twice and get the same sad answer
    fiction: true
  - said: snatch the key off his belt before he can blink
    means:
    - I contest Tollkeeper with react
    - I contest Tollkeeper with sneaking
  - said: can I fix the cart axle with what's in my pack? I'll give it a try
    means: I roll tinkering
  - said: what harm have I got marked
    mentions: ["harm", "2|two"]
  - said: I don't want a fight, I just want a better price, so I keep haggling with him
    means:
    - I contest Tollkeeper with bargaining
    - I contest Tollkeeper with bargaining against bargaining
  - said: ford the stream even though it's ice water up to my chest
    means: I roll endure
  - said: good tools for once, so a bonus die to repair his clock
    means: I roll tinkering, 1 bonus die
  - said: my pots and pans clank gently in the wind
    fiction: true
  - said: shin up the pine tree for a look round
    means: I roll climbing

- name: solar, just beaten at cards on a river barge
  mode: solo
  scenario:
    system: solar
    place: the saloon of a river barge
    characters:
      Corvin:
        pronouns: he
        pools: {vigor: 3, instinct: 5, reason: 3}
        abilities:
          endure: 0
          react: 2
          resist: 1
          cards: {rank: 2, pool: reason}
          knife fighting: {rank: 1, pool: vigor}
          flattery: {rank: 1, pool: instinct}
          swimming: {rank: 1, pool: vigor}
    foes:
      Widow Askew:
        pronouns: she
        pools: {vigor: 2, instinct: 4, reason: 5}
        abilities: {endure: 0, react: 1, resist: 2, cards: {rank: 2, pool: reason}, scorn: {rank: 1, pool: instinct}}
  setup:
  - {say: Corvin contests Widow Askew with cards against cards, dice: {Corvin: "- 0 0", Widow Askew: "+ 0 0"}}
  lines:
  - said: no. absolutely not. she is not walking off with my father's watch, we're doing this the long way
    means: I bring down the pain
  - said: fair enough, she got me
    means: accept
  - said: '"Deal again, madam. We are nowhere near finished."'
    means: I bring down the pain
  - said: I push the coins across the table and let it go
    means: accept
  - said: I'm not taking that result
    means: I bring down the pain
  - said: ugh, fine. I lose
    means: accept
  - said: I turn my empty glass round and round on the baize
    fiction: true
  - said: bring the pain!!
    means: I bring down the pain
  - said: '"Well played." I bow, and she keeps the pot'
    means: accept
  - said: this matters too much to leave on one roll, let's go to rounds
    means: I bring down the pain
  - said: not worth getting hurt over, the loss stands
    means: accept
  - said: I refuse to be beaten by her. escalate
    means: I bring down the pain
  - said: I can live with that
    means: accept
  - said: how much reason have I got to play with
    mentions: ["reason", "3|three"]
  - said: Corvin slams his palm down on the stakes before she can rake them in. He'll fight this to the bitter end.
    means: I bring down the pain
  - said: Corvin shrugs and concedes the hand.
    means: accept
  - said: The paddle wheel thumps away under the floor.
    fiction: true
  - said: she thinks I'll just swallow it? I'm going to make her work for every penny
    means: I bring down the pain
  - said: I could drag this out but I won't. she wins
    means: accept
  - said: I was going to let it slide, but no, I'm fighting it
    means: I bring down the pain
  - said: ok take the L and move on
    means: accept
  - said: let's zoom in and play it out blow by blow
    means: I bring down the pain
  - said: no pain this time, I'll take what the dice said
    means: accept
  - said: her rings click against each other as she shuffles
    fiction: true
  - said: over my dead body
    means: I bring down the pain
  - said: '"The watch is yours, Mrs Askew. Wind it every morning."'
    means: accept
  - said: I don't accept that
    means: I bring down the pain
  - said: yeah that's how it goes, leave it there
    means: accept
  - said: am I harmed at all?
    mentions: ["harm|unhurt|unmarked"]
  - said: full conflict please, I'll risk the harm
    means: I bring down the pain
  - said: I know when I'm licked
    means: accept
  - said: a moth is battering itself against the lamp
    fiction: true
  - said: bring down teh pain
    means: I bring down the pain
  - said: let her have her win
    means: accept
  - said: it's not over till I say it's over. I pull my chair back in
    means: I bring down the pain
  - said: I can feel my ears going red
    fiction: true

- name: solar, a duel in a salt pan at dawn
  mode: solo
  scenario:
    system: solar
    place: a salt pan at dawn
    characters:
      Amaranth:
        pronouns: she
        pools: {vigor: 5, instinct: 4, reason: 2}
        abilities:
          endure: 1
          react: 2
          resist: 0
          swordplay: {rank: 2, pool: vigor}
          wrestling: {rank: 1, pool: vigor}
          taunting: {rank: 1, pool: instinct}
          tactics: {rank: 1, pool: reason}
        weapons: {Falchion: [{bonus: 1}]}
    foes:
      Ser Odo:
        pronouns: he
        pools: {vigor: 5, instinct: 3, reason: 3}
        abilities: {endure: 2, react: 1, resist: 0, spear: {rank: 2, pool: vigor}}
  setup:
  - {say: Amaranth contests Ser Odo with swordplay against spear, dice: {Amaranth: 0 0 0, Ser Odo: 0 0 0}}
  - {say: Amaranth brings down the pain}
  lines:
  - said: I beat his spear aside and lunge
    means: I take a perpendicular action with swordplay
  - said: I don't care if he runs me through as long as my blade lands too
    means: I take a parallel action with swordplay
  - said: jump back out of reach and keep dodging
    means: I take a defensive action with react
  - said: I circle so the sun's in his eyes, setting up for next round
    means: I take a supplementary action with tactics
  - said: I throw down my sword. "Enough. She's yours to escort."
    means: I give
  - said: get inside the point, grab him round the waist and throw him
    means:
    - I take a perpendicular action with wrestling
    - I take a parallel action with wrestling
  - said: salt crunches under my boots
    fiction: true
  - said: '"Did your nurse teach you that thrust, Odo?"'
    means:
    - I take a perpendicular action with taunting
    - I take a parallel action with taunting
  - said: nothing but parries this round
    means: I take a defensive action with react
  - said: I tuck my chin in, brace, and soak whatever he's got
    means: I take a defensive action with endure
  - said: Falchion, two hands, straight at his collarbone
    means:
    - I take a perpendicular action with swordplay, using Falchion
    - I take a parallel action with swordplay, using Falchion
  - said: a point of vigor on this one, I meet his charge and cut at his hands
    means: I take a perpendicular action with swordplay, spending 1 vigor
  - said: blow for blow. no guard, just hacking
    means: I take a parallel action with swordplay
  - said: a few light feints to feel him out and earn some dice
    means: I take a supplementary action with swordplay
  - said: I yield
    means: I give
  - said: what's left in my vigor pool?
    mentions: ["vigor", "5|five"]
  - said: he wants me to surrender. I answer with a cut at his face
    means:
    - I take a perpendicular action with swordplay
    - I take a parallel action with swordplay
  - said: Our seconds stand well back, holding the horses.
    fiction: true
  - said: I study his footwork, looking for the habit I can punish later
    means: I take a supplementary action with tactics
  - said: roll under the spear and away
    means: I take a defensive action with react
  - said: Amaranth catches the shaft and tries to wrench him off his feet before he can strike
    means: I take a perpendicular action with wrestling
  - said: let him stab, I'm busy telling everyone watching what he did at the siege. I want it to hurt
    means: I take a parallel action with taunting
  - said: I needle him a bit so he'll be sloppy when I do go in
    means: I take a supplementary action with taunting
  - said: can't take another wound. I go down on one knee and offer him the hilt
    means: I give
  - said: I lick my lips and taste salt
    fiction: true
  - said: I give ground, ducking and weaving, and spend an instinct to do it well
    means: I take a defensive action with react, spending 1 instinct
  - said: riposte!
    means: I take a perpendicular action with swordplay
  - said: I give him a taste of steel
    means:
    - I take a perpendicular action with swordplay
    - I take a parallel action with swordplay
  - said: I take the spear in the side if I must, and headbutt and gouge him all the same
    means: I take a parallel action with wrestling
  - said: have I taken any harm yet
    mentions: ["harm|unhurt|unmarked"]
  - said: he can shout what he likes, I keep my temper and don't rise to it
    means: I take a defensive action with resist
  - said: the sun clears the hills and the whole pan goes pink
    fiction: true
  - said: this isn't worth dying for. he wins
    means: I give
  - said: I outthink him, steering him onto the thin crust so that he crashes through mid-thrust
    means:
    - I take a perpendicular action with tactics
    - I take a parallel action with tactics
  - said: all out attack with the falchion, forget defence, and burn a vigor
    means: I take a parallel action with swordplay, spending 1 vigor, using Falchion
  - said: I think of my sister asleep back at the inn
    fiction: true

- name: solar, a disputation before the college of astronomers
  mode: solo
  scenario:
    system: solar
    place: the lecture hall of a college of astronomers
    characters:
      Idris:
        pronouns: he
        pools: {vigor: 2, instinct: 3, reason: 6}
        abilities:
          endure: 0
          react: 1
          resist: 2
          logic: {rank: 2, pool: reason}
          astronomy: {rank: 1, pool: reason}
          wit: {rank: 1, pool: instinct}
          intimidation: {rank: 1, pool: vigor}
        weapons: {Star Tables: [{bonus: 1}]}
    foes:
      Dean Halloran:
        pronouns: she
        pools: {vigor: 2, instinct: 4, reason: 5}
        abilities: {endure: 0, react: 1, resist: 2, scripture: {rank: 2, pool: reason}, rhetoric: {rank: 1, pool: instinct}}
  setup:
  - {say: Idris contests Dean Halloran with logic against scripture, dice: {Idris: "0 0 -", Dean Halloran: 0 0 0}}
  - {say: Idris brings down the pain}
  lines:
  - said: '"If the heavens cannot change, Dean, then what did we all see on Tuesday? Your premise eats your conclusion."'
    means:
    - I take a perpendicular action with logic
    - I take a parallel action with logic
  - said: I cut in and refute each point as she makes it
    means: I take a perpendicular action with logic
  - said: I ignore her sermon completely and go on chalking the comet's orbit, let the figures do the damage
    means: I take a parallel action with astronomy
  - said: she's calling me a heretic. I breathe slowly and let it wash over me
    means: I take a defensive action with resist
  - said: I get her to agree to a couple of harmless-looking premises that I'll spring on her later
    means: I take a supplementary action with logic
  - said: '"I recant." It''s barely a whisper'
    means: I give
  - said: there's chalk all down the front of my gown
    fiction: true
  - said: I make a crack about her needing a ladder to see over her own footnotes
    means:
    - I take a perpendicular action with wit
    - I take a parallel action with wit
  - said: I loom over her lectern and ask, softly, if she really wants me as an enemy
    means:
    - I take a perpendicular action with intimidation
    - I take a parallel action with intimidation
  - said: out come the Star Tables, forty years of observations, and I bury her in planetary positions
    means:
    - I take a perpendicular action with astronomy, using Star Tables
    - I take a parallel action with astronomy, using Star Tables
  - said: one reason for a bonus die, and I show her argument is circular
    means:
    - I take a perpendicular action with logic, spending 1 reason
    - I take a parallel action with logic, spending 1 reason
  - said: I spend this round setting up the orrery for a demonstration
    means: I take a supplementary action with astronomy
  - said: just deflect her questions with jokes for now, I'm only trying not to get hurt
    means:
    - I take a defensive action with resist
    - I take a defensive action with react
  - said: I gather up my papers and leave her the hall. she's won
    means: I give
  - said: how many reason points do I have
    mentions: ["reason", "6|six"]
  - said: An undergraduate in the back row has fallen asleep with his mouth open.
    fiction: true
  - said: '"I grant you the moon, Dean, but that only makes my case stronger, since it follows that..."'
    means:
    - I take a perpendicular action with logic
    - I take a parallel action with logic
  - said: she can wreck my reputation, fine, I'm wrecking hers at the same time with every rude epigram I know
    means: I take a parallel action with wit
  - said: hold my position, concede nothing, attack nothing
    means: I take a defensive action with resist
  - said: Idris contradicts her on the date of the eclipse, and he has it to the minute
    means: I take a perpendicular action with astronomy
  - said: a little joke first to get the students on side for my next point
    means: I take a supplementary action with wit
  - said: I'm out of arguments. I concede
    means: I give
  - said: I polish my spectacles
    fiction: true
  - said: recant? never. I thump the desk and shout her down
    means: I take a perpendicular action with intimidation
  - said: I only patch the holes in my own proof this turn, no counterattack
    means: I take a defensive action with resist
  - said: we just talk past each other, her with her verses and me with my syllogisms
    means: I take a parallel action with logic
  - said: I steel myself against the threat of the stake, and I'll pay a reason for it
    means: I take a defensive action with resist, spending 1 reason
  - said: what's my harm track like
    mentions: ["harm|unhurt|unmarked"]
  - said: reductio ad absurdum
    means:
    - I take a perpendicular action with logic
    - I take a parallel action with logic
  - said: My old tutor won't meet my eye.
    fiction: true
  - said: ok ok she can have the professorship, I'm done
    means: I give
  - said: I stare at her in silence to rattle her before I make my real move
    means: I take a supplementary action with intimidation
  - said: i explane the phases of venus to her like shes five
    means:
    - I take a perpendicular action with astronomy
    - I take a parallel action with astronomy
  - said: she throws the inkwell?! I duck
    means: I take a defensive action with react
  - said: quick comeback, turning her own insult round on her, spending an instinct
    means: I take a perpendicular action with wit, spending 1 instinct
  - said: the college bell strikes eleven
    fiction: true

- name: solar, a GM runs a brawl in a bathhouse
  mode: gm
  scenario:
    system: solar
    place: the steam room of a bathhouse
    characters:
      Torvald:
        pronouns: he
        pools: {vigor: 6, instinct: 3, reason: 2}
        abilities: {endure: 2, react: 1, resist: 0, brawling: {rank: 2, pool: vigor}, threats: {rank: 1, pool: instinct}}
        weapons: {Ladle: [{bonus: 1}]}
      Pia:
        pronouns: she
        pools: {vigor: 3, instinct: 5, reason: 3}
        abilities: {endure: 0, react: 2, resist: 1, throwing: {rank: 2, pool: instinct}, trickery: {rank: 1, pool: reason}, acrobatics: {rank: 1, pool: vigor}}
    foes:
      Big Anka:
        pronouns: she
        pools: {vigor: 6, instinct: 3, reason: 2}
        abilities: {endure: 2, react: 1, resist: 0, grappling: {rank: 2, pool: vigor}, insults: {rank: 1, pool: instinct}}
  setup:
  - {say: Torvald contests Big Anka with brawling against grappling, dice: {Torvald: 0 0 0, Big Anka: "+ 0 0"}}
  - {say: Torvald brings down the pain}
  - {say: Pia joins Torvald's side}
  lines:
  - said: Torvald blocks her grab and throws a right hook
    means: Torvald takes a perpendicular action with brawling
  - said: Anka goes to get him in a bear hug before he can swing
    means: Big Anka takes a perpendicular action with grappling
  - said: Torvald's just going to stand there and swap punches, he doesn't care what he takes
    means: Torvald takes a parallel action with brawling
  - said: Pia pelts her with bars of soap
    means:
    - Pia takes a perpendicular action with throwing
    - Pia takes a parallel action with throwing
  - said: Pia's only dodging this round
    means: Pia takes a defensive action with react
  - said: steam rolls off the stones until you can hardly see the far wall
    fiction: true
  - said: Pia slyly tips oil on the tiles to set things up for Torvald
    means: Pia takes a supplementary action with trickery
  - said: Big Anka covers up and weathers it
    means: Big Anka takes a defensive action with endure
  - said: Anka slaps the floor, she's had enough
    means: Big Anka gives
  - said: Torvald puts his hands up. "All right! It's your bench!"
    means: Torvald gives
  - said: Torvald grabs the Ladle and brains her with it
    means:
    - Torvald takes a perpendicular action with brawling, using Ladle
    - Torvald takes a parallel action with brawling, using Ladle
  - said: she ignores the fists entirely and just keeps squeezing. that's Anka's action
    means: Big Anka takes a parallel action with grappling
  - said: Torvald spends a vigor and goes in with the elbows to stop her cold
    means: Torvald takes a perpendicular action with brawling, spending 1 vigor
  - said: Anka tells the whole room what she thinks of Torvald's beard, and his mother
    means:
    - Big Anka takes a perpendicular action with insults
    - Big Anka takes a parallel action with insults
  - said: how much vigor has Anka got
    mentions: ["Anka", "6|six"]
  - said: Torvald hitches up his towel
    fiction: true
  - said: Anka chalks her hands and works for a better grip, saving it for next round
    means: Big Anka takes a supplementary action with grappling
  - said: Torvald growls that he'll drown her in the plunge pool if she doesn't back off
    means:
    - Torvald takes a perpendicular action with threats
    - Torvald takes a parallel action with threats
  - said: torvald grits his teeth and takes it, pure defence
    means: Torvald takes a defensive action with endure
  - said: Pia flips up onto the rafters to get in position
    means: Pia takes a supplementary action with acrobatics
  - said: Pia steps on a hot coal, harm 1 to vigor
    means: Pia takes harm 1 in vigor
  - said: Pia wants no more part of this and surrenders
    means: Pia gives
  - said: an old man in the corner carries on soaking his feet
    fiction: true
  - said: Anka sidesteps, she's not attacking this time
    means: Big Anka takes a defensive action with react
  - said: Pia knocks Anka's arm off course with a well aimed bucket, one instinct for a bonus die
    means: Pia takes a perpendicular action with throwing, spending 1 instinct
  - said: Torvald cracks his knuckles and describes what's coming, softening her up for later
    means: Torvald takes a supplementary action with threats
  - said: that remark really stung, give Torvald a level 2 instinct harm
    means: Torvald takes harm 2 in instinct
  - said: the watch bursts in and it all stops, no winner
    means: end the conflict
  - said: '"Not the face!" squeaks Pia, to no one in particular'
    fiction: true
  - said: Torvald won't give up, he wades back in swinging
    means:
    - Torvald takes a perpendicular action with brawling
    - Torvald takes a parallel action with brawling
  - said: is Pia hurt?
    mentions: ["Pia"]
  - said: Pia yells "look, the owner!" and trips Anka when she turns
    means:
    - Pia takes a perpendicular action with trickery
    - Pia takes a parallel action with trickery
  - said: Anka's slippery with soap so Torvald punches with a penalty die
    means:
    - Torvald takes a perpendicular action with brawling, 1 penalty die
    - Torvald takes a parallel action with brawling, 1 penalty die
  - said: Anka shrugs off the threats, stone faced, just holding firm
    means: Big Anka takes a defensive action with resist
  - said: I'm having Anka back down here, they've earned it
    means: Big Anka gives
  - said: somebody's sandal floats by
    fiction: true

- name: solar, a GM runs a caravan's night at an oasis
  mode: gm
  scenario:
    system: solar
    place: a caravan camp at an oasis
    characters:
      Nahid:
        pronouns: she
        pools: {vigor: 3, instinct: 3, reason: 5}
        abilities: {endure: 0, react: 1, resist: 2, first aid: {rank: 2, pool: reason}, counsel: {rank: 1, pool: reason}, persuasion: {rank: 1, pool: instinct}}
      Brannock:
        pronouns: he
        pools: {vigor: 6, instinct: 3, reason: 2}
        abilities: {endure: 2, react: 1, resist: 0, archery: {rank: 2, pool: instinct}, riding: {rank: 1, pool: vigor}, tracking: {rank: 1, pool: instinct}}
      Little Oru:
        pronouns: they
        pools: {vigor: 2, instinct: 6, reason: 3}
        abilities: {endure: 0, react: 2, resist: 1, theft: {rank: 2, pool: instinct}, singing: {rank: 1, pool: instinct}}
    foes:
      Spice Factor:
        pronouns: he
        pools: {vigor: 2, instinct: 4, reason: 5}
        abilities: {endure: 0, react: 1, resist: 2, deception: {rank: 2, pool: reason}}
      Raider:
        pronouns: she
        pools: {vigor: 5, instinct: 4, reason: 2}
        abilities: {endure: 1, react: 2, resist: 0, riding: {rank: 2, pool: vigor}, scimitar: {rank: 1, pool: vigor}}
  setup:
  - say: Brannock takes harm 3 in vigor
  - say: Little Oru takes harm 2 in reason
  - say: set Brannock's vigor to 2
  - say: set Nahid's reason to 1
  - say: set Little Oru's instinct to 3
  lines:
  - said: Nahid cleans Brannock's wound and stitches it shut
    means: Nahid heals Brannock with first aid
  - said: Nahid sits up with Oru and talks them through what they saw, trying to mend that harm
    means: Nahid heals Little Oru with counsel
  - said: Brannock casts about for hoofprints beyond the palms
    means: Brannock rolls tracking
  - said: Oru lifts the Spice Factor's purse while he's counting sacks
    means: Little Oru contests Spice Factor with theft
  - said: Brannock leaps on a horse and tries to run the Raider down
    means:
    - Brannock contests Raider with riding
    - Brannock contests Raider with riding against riding
  - said: The camels grumble and fold themselves up for the night.
    fiction: true
  - said: Nahid tries to convince the Factor to share his water
    means:
    - Nahid contests Spice Factor with persuasion
    - Nahid contests Spice Factor with persuasion against resist
  - said: the Spice Factor spins Nahid a story about where the cargo came from, and she tries to see through it
    means: Spice Factor contests Nahid with deception against resist
  - said: the Raider slashes at Oru, who tries to duck
    means: Raider contests Little Oru with scimitar against react
  - said: Brannock spends the night wrestling and drinking with the camel drivers, vigor back to full
    means:
    - Brannock refreshes vigor
    - Brannock refreshes vigor with the camel drivers
  - said: Nahid argues philosophy with a hermit till dawn and gets her reason back
    means:
    - Nahid refreshes reason
    - Nahid refreshes reason with a hermit
  - said: Oru has a wild night out, refill their instinct
    means: Little Oru refreshes instinct
  - said: scorpion in the boot! Nahid takes a level 2, vigor
    means: Nahid takes harm 2 in vigor
  - said: the bad news hits Brannock hard, harm four in reason
    means: Brannock takes harm 4 in reason
  - said: Oru skims a date stone across the pool
    fiction: true
  - said: let's see if Brannock can stay awake through the whole watch
    means: Brannock rolls endure
  - said: Oru sings for the camp, hoping for a few coins
    means: Little Oru rolls singing
  - said: what harm is Brannock carrying
    mentions: ["Brannock", "3|three"]
  - said: Brannock puts an instinct point in and shoots at a gazelle
    means: Brannock rolls archery, spending 1 instinct
  - said: Oru chips in a gift die as Nahid tries to identify the poison
    means: Nahid rolls first aid, a gift die from Little Oru
  - said: I need a react check from Nahid, the tent pole's coming down
    means: Nahid rolls react
  - said: Brannock sends an arrow after the Raider as she gallops off
    means:
    - Brannock contests Raider with archery
    - Brannock contests Raider with archery against riding
    - Brannock contests Raider with archery against react
  - said: '"I''ve seen better oases," Brannock says.'
    fiction: true
  - said: Nahid spends her last reason to do a really careful job of setting Brannock's ribs
    means: Nahid heals Brannock with first aid, spending 1 reason
  - said: three more enemies ride in, call each of them Outrider
    means: add 3 foes called Outrider
  - said: the Raider's gone for good, drop her from the list
    means: remove Raider
  - said: Oru's instinct should be 4, my mistake
    means: set Little Oru's instinct to 4
  - said: can Oru keep their hands off the jewels? make them test their willpower
    means: Little Oru rolls resist
  - said: the stars come out, absurdly many of them
    fiction: true
  - said: sandstorm's wiped most of the trail, so Brannock tracks with a penalty die
    means: Brannock rolls tracking, 1 penalty die
  - said: Brannock picks up a new weapon from the body, a Horn Bow
    means: give Brannock the weapon Horn Bow
  - said: how much reason does Nahid have left
    mentions: ["Nahid", "1|one"]
  - said: oru trys to steal the raiders knife right off her belt
    means: Little Oru contests Raider with theft
  - said: Oru gets laughed out of the tent, that's a 1 in instinct on the harm track
    means: Little Oru takes harm 1 in instinct
  - said: Nahid patches up Brannock
    means: Nahid heals Brannock with first aid
  - said: Nahid writes the day's distance in her little book
    fiction: true

- name: solar, a GM after a lost contest at a masked ball
  mode: gm
  scenario:
    system: solar
    place: a masked ball in the winter palace
    characters:
      Celestine:
        pronouns: she
        pools: {vigor: 3, instinct: 5, reason: 3}
        abilities: {endure: 0, react: 1, resist: 2, intrigue: {rank: 2, pool: reason}, dancing: {rank: 1, pool: vigor}, seduction: {rank: 1, pool: instinct}}
      Joss:
        pronouns: he
        pools: {vigor: 5, instinct: 3, reason: 3}
        abilities: {endure: 2, react: 1, resist: 0, fencing: {rank: 2, pool: vigor}, burglary: {rank: 1, pool: instinct}, first aid: {rank: 1, pool: reason}}
    foes:
      Margrave:
        pronouns: he
        pools: {vigor: 3, instinct: 4, reason: 5}
        abilities: {endure: 0, react: 1, resist: 2, intrigue: {rank: 2, pool: reason}, fencing: {rank: 1, pool: vigor}}
  setup:
  - say: Celestine takes harm 1 in vigor
  - say: set Joss's vigor to 2
  - {say: Celestine contests Margrave with intrigue against intrigue, dice: {Celestine: "- - 0", Margrave: "+ 0 0"}}
  lines:
  - said: Celestine isn't having that, she wants the full extended conflict
    means: Celestine brings down the pain
  - said: she takes it on the chin, the Margrave gets his way
    means: accept
  - said: '"You have not heard the last of this, my lord," and she means right now, she''s fighting on'
    means: Celestine brings down the pain
  - said: Celestine curtsies and admits defeat
    means: accept
  - said: The orchestra strikes up a slow pavane.
    fiction: true
  - said: her player says no way, pain time
    means: Celestine brings down the pain
  - said: the table's happy with that outcome, moving on
    means: accept
  - said: Celestine refuses to let the rumour stand and digs in for a long fight
    means: Celestine brings down the pain
  - said: she'd rather not risk harm so the result stands
    means: accept
  - said: what's Celestine's reason at
    mentions: ["Celestine", "3|three"]
  - said: ok we're going into rounds, Celestine's call
    means: Celestine brings down the pain
  - said: Celestine lets him have this one
    means: accept
  - said: Joss helps himself to another oyster
    fiction: true
  - said: Celestine tears off her mask. if he wants to ruin her he'll have to do it inch by inch
    means: Celestine brings down the pain
  - said: no escalation, she just loses
    means: accept
  - said: meanwhile upstairs Joss is working on the lock of the study
    means: Joss rolls burglary
  - said: Joss draws on the Margrave and they cross swords
    means:
    - Joss contests Margrave with fencing
    - Joss contests Margrave with fencing against fencing
  - said: Joss binds up Celestine's twisted ankle
    means: Joss heals Celestine with first aid
  - said: Joss puts his hand through a window pane, level 2 harm, vigor
    means: Joss takes harm 2 in vigor
  - said: being cut dead by the duchess is a harm 3 to Celestine's instinct
    means: Celestine takes harm 3 in instinct
  - said: wax drips from the chandeliers onto powdered shoulders
    fiction: true
  - said: Joss has a friendly bout with the grooms out back to get his vigor up again
    means:
    - Joss refreshes vigor
    - Joss refreshes vigor with the grooms
  - said: Celestine takes the floor for the galliard and tries to dazzle everyone
    means: Celestine rolls dancing
  - said: roll for Joss to hold his drink
    means: Joss rolls endure
  - said: she's not accepting it
    means: Celestine brings down the pain
  - said: she's not going to bring down the pain over a bit of gossip, she'll wear it
    means: accept
  - said: is Celestine hurt at all
    mentions: ["Celestine", "harm"]
  - said: Celestine fans herself and looks at the ceiling
    fiction: true
  - said: Joss burns an instinct to get the safe open quietly
    means: Joss rolls burglary, spending 1 instinct
  - said: a footman drops a tray, does Joss catch it? have him roll
    means: Joss rolls react
  - said: Celestine doubles down, this goes on until one of them breaks
    means: Celestine brings down the pain
  - said: that's that then, point to the Margrave
    means: accept
  - said: put Joss at 4 vigor
    means: set Joss's vigor to 4
  - said: whoops, wrong ability, roll that back
    means: undo
  - said: Celestine listens in on the dowagers to piece together who's plotting with whom
    means: Celestine rolls intrigue
  - said: outside, the coachmen are stamping about in the snow
    fiction: true
