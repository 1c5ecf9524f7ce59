# Model-written and model-labelled.
situations:
- name: cain, a GM runs a fight in a natural history museum
  mode: gm
  scenario:
    system: cain
    place: the great hall of a natural history museum
    characters:
      Marguerite: {pronouns: she, stress: 3, pathos: 2, skills: {force: 2, authority: 2, covert: 0, interfacing: 0, surveillance: 0}}
      Dov: {pronouns: he, stress: 1, skills: {interfacing: 2, investigation: 2, force: 0, authority: 0, conditioning: 0}}
      Kit Ansah: {pronouns: they, skills: {coordination: 2, covert: 2, negotiation: 0, connection: 0, authority: 0}}
    foes:
      Taxidermist: {kind: anomaly, category: 2, in_palace: true, pronouns: he}
      Specimens: {kind: lesser, size: horde}
  setup:
  - say: add tag Shutters of 4
  - say: start a conflict against Taxidermist and Specimens
  lines:
  - said: Marguerite snaps a tusk off the mammoth and goes for the Taxidermist with it
    means: Marguerite attacks Taxidermist with force
  - said: Kit's up on the balcony picking off specimens with the rifle
    means: Kit Ansah attacks Specimens with coordination
  - said: Dov screws his eyes shut and every glass case bursts into the Taxidermist
    means: Dov attacks Taxidermist with mental
  - said: Marguerite says anything that wants Dov goes through her
    means: Marguerite defends Dov
  - said: Dov is on the keypad trying to get the shutters open
    means: Dov acts on Shutters with interfacing
  - said: Marguerite gets her fingers under the Shutters and heaves
    means:
    - Marguerite acts on Shutters with force
    - Marguerite acts on Shutters with conditioning
  - said: Dov kills the lights at just the right moment so Kit can get in close
    means: Dov sets up Kit Ansah with interfacing
  - said: The whale skeleton sways a little on its wires.
    fiction: true
  - said: Kit lays down covering fire to make Marguerite's charge safer
    means:
    - Kit Ansah sets up Marguerite with coordination for less risk
    - Kit Ansah sets up Marguerite with coordination
  - said: Kit and Dov pin his arms while Marguerite batters the Taxidermist
    means: Marguerite attacks Taxidermist with force, helped by Kit Ansah and Dov
  - said: Dov panics and runs out through the gift shop
    means: Dov flees
  - said: Dov's reading the labels on the cases, trying to work out what the Taxidermist is missing
    means:
    - Dov analyzes Taxidermist with investigation
    - Dov analyzes with investigation
  - said: stuffed bear falls on Kit, call it three stress
    means: Kit Ansah takes 3 stress
  - said: that needle went right through Dov's hand, he's injured
    means: Dov takes an injury
  - said: sprinklers are ruining the specimens, tick them twice
    means: slash Specimens by 2
  - said: one more off the shutters
    means: slash Shutters by 1
  - said: Marguerite now has a hook, Glass Eye
    means: Marguerite gains the hook Glass Eye
  - said: a bunch of Night Guards come in from the east wing, and they're not friendly
    means: add foe Night Guards, a group
  - said: the Specimens all go limp, take them off the board
    means: remove Specimens
  - said: Dov apologises to the dodo
    fiction: true
  - said: Dov's player is getting the pizza, skip him
    means: Dov waits
  - said: alright, we'll call the fight there
    means: end the conflict
  - said: who's left this round?
    mentions: ["Marguerite", "Dov", "Kit"]
  - said: Marguerite bellows at the specimens to get back on their plinths
    means: Marguerite attacks Specimens with authority
  - said: kit creeps round the diorama and garottes the taxidermist
    means: Kit Ansah attacks Taxidermist with covert
  - said: Kit stays glued to Marguerite, ready to take whatever comes at her
    means: Kit Ansah defends Marguerite
  - said: knock a stress off Marguerite, I overcounted
    means: lower Marguerite's stress by 1
  - said: '"Mind the exhibits," says Kit, reloading nothing in particular.'
    fiction: true
  - said: Marguerite punches the Taxidermist, and he's on the stairs above her so it's hard
    means: Marguerite attacks Taxidermist with force, hard
  - said: Kit pops a burst and shoots the Taxidermist
    means: Kit Ansah attacks Taxidermist with coordination, spending a burst
  - said: Marguerite shouts orders to Dov, telling him exactly where to hit
    means: Marguerite sets up Dov with authority
  - said: let's have a six segment clock for the Fire
    means: add tag Fire of 6
  - said: there's sawdust all over the floor and more trickling from his cuffs
    fiction: true
  - said: Kit isn't sticking around for this, they're out the skylight
    means: Kit Ansah flees
  - said: Dov and Kit work on the shutters together, Dov leading with the wiring
    means: Dov acts on Shutters with interfacing, helped by Kit Ansah
  - said: how's Marguerite doing
    mentions: ["Marguerite", "3|three"]
  - said: Kit holds still this round and does nothing
    means: Kit Ansah waits
  - said: Dov gets a point of strain for that
    means: Dov takes 1 strain
  - said: Marguerite kicks a stuffed fox across the hall and wades into the rest of the specimens
    means: Marguerite attacks Specimens with force
  - said: Marguerite rolls her shoulders and cracks her neck
    fiction: true

- name: cain, a GM between fights at a motorway services
  mode: gm
  scenario:
    system: cain
    place: a motorway services at four in the morning
    characters:
      Ilse: {pronouns: she, stress: 4, injuries: 1, skills: {investigation: 2, negotiation: 2, force: 0, conditioning: 0, covert: 0}}
      Rafferty: {pronouns: he, stress: 2, pathos: 1, skills: {force: 2, conditioning: 2, interfacing: 0, investigation: 0, connection: 0}}
      Mei: {pronouns: she, stress: 1, skills: {covert: 2, interfacing: 2, authority: 0, force: 0, negotiation: 0}}
      Cosmo: {pronouns: he, skills: {connection: 2, surveillance: 2, force: 0, coordination: 0, authority: 0}}
    foes:
      Hitchhiker: {kind: anomaly, category: 2, in_palace: true}
      Truckers: {kind: lesser, size: group}
  setup:
  - say: add tag Roadblock of 4
  - say: Cosmo gains the hook Wrong Exit
  lines:
  - said: they all crash in the van for a few hours and get some kip
    means: rest
  - said: ok the Hitchhiker stands up from the corner table and it's on
    means: start a conflict against Hitchhiker
  - said: the truckers put down their forks and come over swinging. initiative, so to speak
    means: start a conflict against Truckers
  - said: big fight now, Hitchhiker and the Truckers both
    means: start a conflict against Hitchhiker and Truckers
  - said: Rafferty scalds himself on the urn, 1 stress
    means: Rafferty takes 1 stress
  - said: seeing that photo costs Ilse a stress
    means: Ilse takes 1 stress
  - said: Mei came off the bike badly, give her an injury
    means: Mei takes an injury
  - said: the medic sorts out Ilse's shoulder so rub out that injury
    means:
    - lower Ilse's injuries by 1
    - set Ilse's injuries to 0
  - said: Cosmo stirs a fourth sugar into his tea
    fiction: true
  - said: hot meal, Rafferty can drop two stress
    means:
    - lower Rafferty's stress by 2
    - set Rafferty's stress to 0
  - said: Ilse should be on 3 stress actually
    means:
    - set Ilse's stress to 3
    - lower Ilse's stress by 1
  - said: 'Mei took the coin, so she''s hooked: Owes a Ride'
    means: Mei gains the hook Owes a Ride
  - said: Cosmo's free of Wrong Exit now
    means: cure Cosmo of Wrong Exit
  - said: Wrong Exit ticks up again for Cosmo
    means: Cosmo gains the hook Wrong Exit
  - said: stick a Traffic Cop in as an enemy, just the one
    means: add foe Traffic Cop
  - said: I need a horde of Crows
    means: add foe Crows, a horde
  - said: the truckers drive off, we won't be needing them
    means: remove Truckers
  - said: The fruit machine plays its little tune to an empty room.
    fiction: true
  - said: two ticks on Roadblock
    means: slash Roadblock by 2
  - said: scrap the Roadblock clock
    means: remove Roadblock
  - said: track Sunrise for me, eight boxes
    means: add tag Sunrise of 8
  - said: Mei picks the lock on the manager's office
    means:
    - Mei rolls covert
    - Mei rolls interfacing
  - said: Ilse goes through the lost property box for anything the victims left
    means: Ilse rolls investigation
  - said: Cosmo rings round his haulage mates to ask who's seen it
    means: Cosmo rolls connection
  - said: Rafferty starts dragging the concrete blocks of the roadblock aside
    means:
    - Rafferty acts on Roadblock with force
    - Rafferty acts on Roadblock with conditioning
  - said: Ilse talks the officer at the roadblock into waving them through
    means: Ilse acts on Roadblock with negotiation
  - said: is Ilse injured?
    mentions: ["Ilse", "injur"]
  - said: Rafferty and Mei argue about who had the last of the crisps
    fiction: true
  - said: cut to the next scene
    means: next scene
  - said: bump the tension by one
    means: raise tension by 1
  - said: let's say everyone takes a breather here
    means: rest
  - said: Rafferty gets slapped about by security, 2 stress but nonlethal
    means: Rafferty takes 2 nonlethal stress
  - said: Priya's joining tonight, her character's called Anselm
    means: add character Anselm
  - said: Mei has come down with something. affliction, Carsick
    means: Mei gains the affliction Carsick
  - said: '"We''re not paid enough," Ilse says, to the window.'
    fiction: true
  - said: oops that hook wasn't meant to happen, take it back
    means: undo
  - said: Cosmo keeps an eye on the forecourt from the footbridge
    means: Cosmo rolls surveillance
  - said: 3 strain to Mei for pushing it earlier
    means: Mei takes 3 strain
  - said: how much stress has Rafferty got
    mentions: ["Rafferty", "2|two"]
  - said: a coach pulls in and nobody gets off
    fiction: true

- name: cain, a GM runs a fight in a flooded church
  mode: gm
  scenario:
    system: cain
    place: a flooded church
    characters:
      Yusuf: {pronouns: he, stress: 2, pathos: 3, skills: {conditioning: 2, force: 2, covert: 0, investigation: 0, interfacing: 0}}
      Philippa: {pronouns: she, stress: 5, skills: {authority: 2, negotiation: 2, force: 0, coordination: 0, covert: 0}}
      Gus: {pronouns: he, injuries: 1, skills: {coordination: 2, surveillance: 2, negotiation: 0, connection: 0, authority: 0}}
      Noemi: {pronouns: she, skills: {covert: 2, investigation: 2, force: 0, conditioning: 0, connection: 0}}
    foes:
      Bellringer: {kind: anomaly, category: 3, in_palace: true}
      Choir: {kind: lesser, size: group}
      Verger: {kind: lesser, pronouns: he}
  setup:
  - say: add tag Sluice of 3
  - say: start a conflict against Bellringer and Choir and Verger
  lines:
  - said: yusuf swings a pew at the choir
    means: Yusuf attacks Choir with force
  - said: Philippa gets up in the pulpit and commands the Bellringer to be silent
    means: Philippa attacks Bellringer with authority
  - said: 'Gus: I shoot the Verger'
    means: Gus attacks Verger with coordination
  - said: Noemi slides under the water, comes up behind the Verger and drags him down without a splash
    means: Noemi attacks Verger with covert
  - said: Philippa's on five so Yusuf's going to bodyguard her
    means: Yusuf defends Philippa
  - said: Gus has got Noemi's back
    means: Gus defends Noemi
  - said: Gus calls out the Bellringer's swings from the organ loft so Yusuf knows when to go
    means: Gus sets up Yusuf with surveillance
  - said: Yusuf boosts Noemi up onto his shoulders to give her a better angle
    means:
    - Yusuf sets up Noemi with force
    - Yusuf sets up Noemi with conditioning
  - said: hymn books drift past, face down
    fiction: true
  - said: Philippa keeps the Verger talking, purely so Gus gets a clean shot
    means: Philippa sets up Gus with negotiation
  - said: Yusuf holds his breath and swims down to get the sluice open
    means:
    - Yusuf acts on Sluice with conditioning
    - Yusuf acts on Sluice with force
  - said: Noemi has a go at the sluice mechanism with her multitool
    means: Noemi acts on Sluice with interfacing
  - said: Philippa joins her mind to Noemi's and Noemi blasts the Bellringer with both their strength
    means: Noemi attacks Bellringer with mental, helped by Philippa
  - said: with Gus lending a hand, Yusuf shoulders the font over onto the Verger
    means: Yusuf attacks Verger with force, helped by Gus
  - said: Philippa wades for the porch and doesn't stop, she's out of the fight
    means: Philippa flees
  - said: Noemi's deciphering the inscription on the bell to find what'll hurt the Bellringer
    means:
    - Noemi analyzes Bellringer with investigation
    - Noemi analyzes with investigation
  - said: Philippa lifts the hem of her good coat clear of the water, pointlessly
    fiction: true
  - said: the bell goes and Gus eats 2 stress
    means: Gus takes 2 stress
  - said: Yusuf, that's an injury I'm afraid, cracked ribs
    means: Yusuf takes an injury
  - said: the tower's coming down on the Bellringer, three slashes
    means: slash Bellringer by 3
  - said: mark one on the choir
    means: slash Choir by 1
  - said: Verger's had it, he swims off. delete him
    means: remove Verger
  - said: Eels! a whole horde of them joins in
    means: add foe Eels, a horde
  - said: Noemi heard her own name in the singing. new hook for her, Late for Evensong
    means: Noemi gains the hook Late for Evensong
  - said: Gus passes
    means: Gus waits
  - said: we'll come back to Philippa next round, she's frozen up for this one
    means: Philippa waits
  - said: the bell stops and everything goes still. combat over
    means: end the conflict
  - said: '"I was christened in one of these," Gus says.'
    fiction: true
  - said: Yusuf dumps all his pathos into one almighty punch at the Bellringer
    means: Yusuf attacks Bellringer with force, extreme agony
  - said: Philippa pleads with the choir, they were people, they can still stop
    means:
    - Philippa attacks Choir with negotiation
    - Philippa attacks Choir with connection
  - said: the Choir can't reach Gus up there so there's no risk, he just shoots them
    means: Gus attacks Choir with coordination, not risky
  - said: what's Philippa's stress
    mentions: ["Philippa", "5|five"]
  - said: Gus was going to run but he changes his mind and covers Philippa instead
    means: Gus defends Philippa
  - said: moonlight comes through the east window and turns the water green
    fiction: true
  - said: Noemi takes strain to psychically throttle the Verger
    means: Noemi attacks Verger with mental, taking strain
  - said: give Philippa a pathos for that
    means: raise Philippa's pathos by 1
  - said: gus watches the choir to see if they breathe between verses, looking for an opening
    means:
    - Gus analyzes Choir with surveillance
    - Gus analyzes Choir with investigation
    - Gus analyzes with surveillance
    - Gus analyzes with investigation
  - said: how many slashes on the Sluice so far
    mentions: ["Sluice"]
  - said: Gus and his bad leg are leaving by the vestry, fast as he can
    means: Gus flees
  - said: Noemi hums along under her breath without noticing
    fiction: true

- name: cain, a GM runs a raid on a television studio
  mode: gm
  scenario:
    system: cain
    place: the set of a game show
    characters:
      Lottie: {pronouns: she, stress: 1, pathos: 1, skills: {interfacing: 2, covert: 2, force: 0, authority: 0, connection: 0}}
      Bashir: {pronouns: he, stress: 3, skills: {negotiation: 2, connection: 2, coordination: 0, covert: 0, conditioning: 0}}
      Vic: {pronouns: she, stress: 2, skills: {force: 2, coordination: 2, investigation: 0, negotiation: 0, interfacing: 0}}
    foes:
      Quizmaster: {kind: anomaly, category: 2, in_palace: true, pronouns: he}
      Audience: {kind: lesser, size: horde}
  setup:
  - say: add tag Broadcast of 5
  - say: add tag Cage of 2
  - say: Vic gains the hook Final Answer
  - say: start a conflict against Quizmaster and Audience
  lines:
  - said: right so Vic just picks up a podium and chucks it at the Quizmaster
    means:
    - Vic attacks Quizmaster with force
    - Vic attacks Quizmaster with coordination
  - said: Lottie's in the gallery yanking faders, trying to take the Broadcast off air
    means: Lottie acts on Broadcast with interfacing
  - said: Bashir phones a friend, literally, someone at the network who can pull the broadcast
    means: Bashir acts on Broadcast with connection
  - said: Vic bends the bars of the cage
    means: Vic acts on Cage with force
  - said: Lottie picks the padlock on the Cage
    means:
    - Lottie acts on Cage with covert
    - Lottie acts on Cage with interfacing
    - Lottie acts on Cage with coordination
  - said: Bashir works the audience, winning them over row by row
    means:
    - Bashir attacks Audience with negotiation
    - Bashir attacks Audience with connection
  - said: the APPLAUSE sign flickers on and off
    fiction: true
  - said: lottie drops the lighting rig on the quizmaster from the control desk
    means: Lottie attacks Quizmaster with interfacing
  - said: Vic throws herself in front of Bashir
    means: Vic defends Bashir
  - said: Bashir will take the hit for Lottie if one comes
    means: Bashir defends Lottie
  - said: Lottie swings a spotlight into his eyes to tee Vic up
    means:
    - Lottie sets up Vic with interfacing
    - Lottie sets up Vic with coordination
  - said: Bashir flatters him outrageously so it won't be hard for Lottie to sneak up
    means:
    - Bashir sets up Lottie with negotiation for less difficulty
    - Bashir sets up Lottie with negotiation
  - said: all three of them rush the Quizmaster, Vic in front doing the hitting
    means: Vic attacks Quizmaster with force, helped by Lottie and Bashir
  - said: Bashir holds the torch while Lottie rewires the Cage
    means: Lottie acts on Cage with interfacing, helped by Bashir
  - said: Lottie says sod this and scarpers through the scene dock
    means: Lottie flees
  - said: Bashir waves at camera two. hi mum
    fiction: true
  - said: Bashir goes back over the questions so far, looking for the Quizmaster's pattern
    means:
    - Bashir analyzes Quizmaster with investigation
    - Bashir analyzes Quizmaster with surveillance
    - Bashir analyzes with investigation
    - Bashir analyzes with surveillance
  - said: wrong answer! Bashir gets zapped for two
    means: Bashir takes 2 stress
  - said: Lottie loses a finger to the wheel. injury
    means: Lottie takes an injury
  - said: advance Broadcast by three
    means: slash Broadcast by 3
  - said: I'll give them a free slash on the Quizmaster for that joke
    means: slash Quizmaster by 1
  - said: Vic shakes off the Final Answer hook
    means: cure Vic of Final Answer
  - said: hook on Bashir, let's name it Consolation Prize
    means: Bashir gains the hook Consolation Prize
  - said: here come the Glamorous Assistants, a group of them, add them to the baddies
    means: add foe Glamorous Assistants, a group
  - said: the audience were cardboard all along. get rid of them
    means: remove Audience
  - said: Gold confetti starts falling, and some of it is teeth.
    fiction: true
  - said: Vic's sitting this round out
    means: Vic waits
  - said: and the credits roll, that's the end of the conflict
    means: end the conflict
  - said: Vic fires at the Quizmaster, extra die since he's lit up like Christmas
    means: Vic attacks Quizmaster with coordination, 1 advantage
  - said: has Vic got any hooks
    mentions: ["Final Answer"]
  - said: Bashir does the thing with his mind on the audience
    means: Bashir attacks Audience with mental
  - said: Lottie shoots, sorry, Vic shoots the audience
    means: Vic attacks Audience with coordination
  - said: Vic peels off her name badge and sticks it on upside down
    fiction: true
  - said: Bashir gets one stress back, he's got his second wind
    means: lower Bashir's stress by 1
  - said: put up a 3 box tag for Ad Break
    means: add tag Ad Break of 3
  - said: Lottie, disguised as a runner, brings the Quizmaster a poisoned coffee
    means: Lottie attacks Quizmaster with covert
  - said: we don't need the Cage tag any more
    means: remove Cage
  - said: who can still act
    mentions: ["Lottie", "Bashir", "Vic"]
  - said: Bashir legs it
    means: Bashir flees
  - said: '"Is that your final answer?" he purrs, and the lights go blue'
    fiction: true

- name: cain, a GM keeps the books at a safe house
  mode: gm
  scenario:
    system: cain
    place: a safe house over a kebab shop
    characters:
      Ximena: {pronouns: she, stress: 3, injuries: 2, pathos: 2, skills: {coordination: 2, conditioning: 2, connection: 0, negotiation: 0, interfacing: 0}}
      Aldous: {pronouns: he, stress: 3, skills: {investigation: 2, authority: 2, covert: 0, conditioning: 0, force: 0}}
      Jory: {pronouns: they, stress: 1, pathos: 1, skills: {interfacing: 2, surveillance: 2, force: 0, authority: 0, negotiation: 0}}
    foes:
      Landlord: {kind: anomaly, category: 1, in_palace: true, pronouns: he}
      Bailiffs: {kind: lesser, size: group}
      Informer: {kind: lesser, pronouns: she}
  setup:
  - say: add tag Cipher of 6
  - say: add tag Heat of 4
  - say: Aldous gains the hook Arrears
  - say: Jory gains the affliction Insomnia
  lines:
  - said: downtime. they sleep, they eat, they patch each other up
    means: rest
  - said: the team's going to hole up here and recover for a bit
    means: rest
  - said: door comes off its hinges, Bailiffs pour in, we're in combat
    means: start a conflict against Bailiffs
  - said: they decide to jump the Informer, so let's run that as a proper conflict
    means: start a conflict against Informer
  - said: boss time. kick off the showdown with the Landlord and his Bailiffs
    means: start a conflict against Landlord and Bailiffs
  - said: Ximena lies on the lino with her feet up on the radiator
    fiction: true
  - said: nightmares for Jory, two stress
    means: Jory takes 2 stress
  - said: add 1 to aldous's stress
    means:
    - Aldous takes 1 stress
    - raise Aldous's stress by 1
  - said: wipe Ximena's stress
    means:
    - set Ximena's stress to 0
    - lower Ximena's stress by 3
  - said: one of Ximena's injuries has healed up
    means:
    - lower Ximena's injuries by 1
    - set Ximena's injuries to 1
  - said: Aldous goes down the stairs head first and breaks his collarbone, so an injury there
    means: Aldous takes an injury
  - said: Aldous pays up and that's the Arrears hook gone
    means: cure Aldous of Arrears
  - said: Jory finally sleeps, no more Insomnia
    means: cure Jory of Insomnia
  - said: Ximena signed it?? ok she gets the hook Guarantor
    means: Ximena gains the hook Guarantor
  - said: The whole flat smells of onions and hot fat.
    fiction: true
  - said: they were seen on the way in, Heat goes up one
    means: slash Heat by 1
  - said: the codebook's worth 3 slashes on the Cipher
    means: slash Cipher by 3
  - said: Jory runs the Cipher through their laptop overnight
    means: Jory acts on Cipher with interfacing
  - said: Aldous sits down with the cipher and a pile of old rent books to cross-reference
    means: Aldous acts on Cipher with investigation
  - said: Aldous and Jory tackle the Cipher together, Aldous doing the research and Jory assisting
    means: Aldous acts on Cipher with investigation, helped by Jory
  - said: the Informer turned up dead, cross her off
    means: remove Informer
  - said: 'new enemy: Locksmith'
    means: add foe Locksmith
  - said: prep a mob of Tenants for later, horde size
    means: add foe Tenants, a horde
  - said: what hooks does Aldous have?
    mentions: ["Arrears"]
  - said: Jory labels their shelf in the fridge
    fiction: true
  - said: start a countdown called Eviction with five segments
    means: add tag Eviction of 5
  - said: Heat isn't relevant any more, bin it
    means: remove Heat
  - said: Jory watches the street through the blinds for a tail
    means: Jory rolls surveillance
  - said: Ximena tries to jump across to the roof next door
    means:
    - Ximena rolls conditioning
    - Ximena rolls coordination
  - said: Aldous pulls rank on the constable at the door
    means: Aldous rolls authority
  - said: moving on, new scene
    means: next scene
  - said: pressure goes up by one
    means: raise pressure by 1
  - said: '"Nobody touch the blue mug," says Aldous.'
    fiction: true
  - said: Ximena pulls a first aid box out of her kit
    means: Ximena produces a first aid box
  - said: Jory used a burst off screen, take one away
    means:
    - lower Jory's bursts by 1
    - Jory uses a power
  - said: I had Ximena's pathos wrong, it's 3
    means:
    - set Ximena's pathos to 3
    - raise Ximena's pathos by 1
  - said: hang on, undo that
    means: undo
  - said: how bad is Ximena
    mentions: ["Ximena", "3|three"]
  - said: Aldous racks up two strain
    means: Aldous takes 2 strain
  - said: it starts to snow outside, not settling
    fiction: true

- name: cain, a GM runs a fight on a car ferry, in mid round
  mode: gm
  scenario:
    system: cain
    place: the vehicle deck of a ferry in a gale
    characters:
      Hollis: {pronouns: he, stress: 2, skills: {force: 2, authority: 2, interfacing: 0, covert: 0, investigation: 0}}
      Zuzana: {pronouns: she, stress: 1, pathos: 2, skills: {coordination: 2, conditioning: 2, negotiation: 0, connection: 0, authority: 0}}
      Ade: {pronouns: he, stress: 4, skills: {interfacing: 2, surveillance: 2, force: 0, conditioning: 0, authority: 0}}
      Sasha: {pronouns: they, skills: {covert: 2, negotiation: 2, force: 0, interfacing: 0, surveillance: 0}}
    foes:
      Purser: {kind: anomaly, category: 3, in_palace: true, pronouns: she}
      Deckhands: {kind: lesser, size: group}
  setup:
  - say: add tag Bow Doors of 4
  - say: start a conflict against Purser and Deckhands
  - say: Sasha defends Ade
  lines:
  - said: Hollis whirls a lashing chain and lets the deckhands have it
    means: Hollis attacks Deckhands with force
  - said: Zuzana, flare gun, Purser
    means: Zuzana attacks Purser with coordination
  - said: Ade releases the handbrake on a lorry and steers it into the Purser as the ship rolls
    means:
    - Ade attacks Purser with interfacing
    - Ade attacks Purser with coordination
  - said: Zuzana runs along the car roofs and comes down on the deckhands feet first
    means:
    - Zuzana attacks Deckhands with conditioning
    - Zuzana attacks Deckhands with force
    - Zuzana attacks Deckhands with coordination
  - said: '"I am taking command of this vessel!" Hollis roars at the Deckhands. "Stand down!"'
    means: Hollis attacks Deckhands with authority
  - said: Ade wants to get the hydraulics going and shut the bow doors
    means: Ade acts on Bow Doors with interfacing
  - said: Hollis cranks the Bow Doors by hand with Zuzana on the other handle helping
    means:
    - Hollis acts on Bow Doors with force, helped by Zuzana
    - Hollis acts on Bow Doors with conditioning, helped by Zuzana
  - said: Sasha is quietly sick behind a caravan
    fiction: true
  - said: Hollis shields Zuzana with a car door
    means: Hollis defends Zuzana
  - said: Zuzana's not attacking, she's keeping them off Hollis
    means: Zuzana defends Hollis
  - said: Ade spots a gap in her guard and yells it to Zuzana
    means: Ade sets up Zuzana with surveillance
  - said: Hollis grabs the Purser and holds her steady so that Zuzana can't miss
    means: Hollis sets up Zuzana with force
  - said: Zuzana darts about drawing their attention to take the heat off Ade's next move
    means:
    - Zuzana sets up Ade with conditioning for less risk
    - Zuzana sets up Ade with conditioning
    - Zuzana sets up Ade with coordination for less risk
    - Zuzana sets up Ade with coordination
    - Zuzana sets up Ade with covert for less risk
    - Zuzana sets up Ade with covert
  - said: Ade spots for Zuzana as she snipes the Purser, they're doing it as teamwork
    means: Zuzana attacks Purser with coordination, helped by Ade
  - said: Ade's making for the lifeboats and not coming back
    means: Ade flees
  - said: Hollis goes over the side. he'd rather swim home than fight that
    means: Hollis flees
  - said: ding dong, the tannoy announces that the duty free is now closed
    fiction: true
  - said: Ade just observes the Purser for now, trying to see what sets her off
    means:
    - Ade analyzes Purser with surveillance
    - Ade analyzes Purser with investigation
    - Ade analyzes with surveillance
    - Ade analyzes with investigation
  - said: a wave slams Zuzana into the bulkhead for 3
    means: Zuzana takes 3 stress
  - said: Hollis gets his foot run over by a Volvo. that's going down as an injury
    means: Hollis takes an injury
  - said: Sasha cops a stress from the cold
    means: Sasha takes 1 stress
  - said: couple of deckhands get washed overboard, so two off their tag
    means: slash Deckhands by 2
  - said: Bow Doors gets a slash
    means: slash Bow Doors by 1
  - said: Zuzana swallowed seawater and now she has the hook Salt Lung
    means: Zuzana gains the hook Salt Lung
  - said: a Stowaway climbs out of a car boot, he's hostile, put him in
    means: add foe Stowaway
  - said: lose the deckhands, they're done
    means: remove Deckhands
  - said: Zuzana ties her wet hair back with a cable tie
    fiction: true
  - said: Ade dithers and loses his go
    means: Ade waits
  - said: nothing from Hollis this turn
    means: Hollis waits
  - said: it's late, let's wrap this battle up here
    means: end the conflict
  - said: Zuzana goes into extreme agony and unloads on the Purser with the pistol
    means: Zuzana attacks Purser with coordination, extreme agony
  - said: who are we waiting on
    mentions: ["Hollis", "Zuzana", "Ade"]
  - said: ade lashes out psychicly at the deckhands
    means: Ade attacks Deckhands with mental
  - said: 'deck''s pitching so this is a hard roll: Zuzana throws a boathook at the Purser'
    means:
    - Zuzana attacks Purser with coordination, hard
    - Zuzana attacks Purser with force, hard
  - said: every car on the deck slides a foot to the left, then a foot back
    fiction: true
  - said: Hollis spends a burst and headbutts the Purser
    means: Hollis attacks Purser with force, spending a burst
  - said: the ship's taking water, give me a Sinking clock, size 6
    means: add tag Sinking of 6
  - said: what's Ade on for stress?
    mentions: ["Ade", "4|four"]
  - said: no sorry, Sasha didn't want to do that, rewind
    means: undo
  - said: '"Should have taken the tunnel," says Hollis'
    fiction: true
