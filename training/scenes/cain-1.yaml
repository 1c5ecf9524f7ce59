# Model-written and model-labelled.
situations:
- name: cain, alone against a sin in a multi-storey car park
  mode: solo
  scenario:
    system: cain
    place: the top floor of a multi-storey car park
    characters:
      Mara: {pronouns: she, stress: 2, pathos: 1, skills: {force: 2, coordination: 2, interfacing: 0, negotiation: 0, connection: 0}}
    foes:
      Attendant: {kind: anomaly, category: 2, in_palace: true, pronouns: he}
  setup:
  - say: start a conflict against Attendant
  lines:
  - said: I shoot him in the chest
    means: I attack Attendant with coordination
  - said: I grab a fire extinguisher and swing it at his head
    means: I attack Attendant with force
  - said: I sneak around behind the parked cars and stab him in the back
    means: I attack Attendant with covert
  - said: I watch how he moves and look for an opening
    means:
    - I analyze Attendant with surveillance
    - I analyze Attendant with investigation
    - I analyze with surveillance
    - I analyze with investigation
  - said: I wipe the blood off my lip
    fiction: true
  - said: I tackle the attendant to the ground
    means: I attack Attendant with force
  - said: '"Put that down and step away from the edge. Now."'
    means: I attack Attendant with authority
  - said: I hotwire one of the cars and drive it into him
    means: I attack Attendant with interfacing
  - said: I try to talk him down
    means:
    - I attack Attendant with negotiation
    - I attack Attendant with connection
  - said: how much stress do I have
    mentions:
    - stress
    - 2|two
  - said: I throw my knife at him
    means: I attack Attendant with coordination
  - said: This is too much for me, I run for the stairs and get out
    means: I flee
  - said: I blast him with my mind
    means: I attack Attendant with mental
  - said: I kick him in the knee as hard as I can
    means: I attack Attendant with force
  - said: A car alarm starts going off on the floor below
    fiction: true
  - said: I search his booth for anything that explains what he is
    means:
    - I analyze Attendant with investigation
    - I analyze with investigation
  - said: I slash at him with my sword
    means:
    - I attack Attendant with force
    - I attack Attendant with coordination
  - said: I keep him chasing me up and down the ramps until he's worn out
    means: I attack Attendant with conditioning
  - said: I take carefull aim and fire at his eye
    means: I attack Attendant with coordination
  - said: I tell him I know about his daughter and that I'm sorry for what happened
    means:
    - I attack Attendant with connection
    - I attack Attendant with negotiation
  - said: what does the attendant look like?
    mentions:
    - Attendant
  - said: I spend a burst and punch him in the face
    means: I attack Attendant with force, spending a burst
  - said: I mess with the controls so the barrier comes down on him
    means: I attack Attendant with interfacing
  - said: '"I always hated parking here," I mutter'
    fiction: true
  - said: I shove him over the railing
    means: I attack Attendant with force
  - said: I hide behind a pillar and jump him when he walks past
    means: I attack Attendant with covert
  - said: I try to work out what his weakness is
    means:
    - I analyze Attendant with investigation
    - I analyze Attendant with surveillance
    - I analyze with investigation
    - I analyze with surveillance
  - said: I lift a motorbike telekinetically and drop it on him
    means: I attack Attendant with mental
  - said: I offer to let him go if he tells me where the hostages are
    means: I attack Attendant with negotiation
  - said: I cut my hand on the broken glass, I'll take 1 stress
    means: I take 1 stress
  - said: I pull my hood down
    fiction: true
  - said: I climb down the outside of the building and get away
    means: I flee
  - said: shoot him again
    means: I attack Attendant with coordination

- name: cain, alone against a sin and its pack in a school gym
  mode: solo
  scenario:
    system: cain
    place: a flooded school gym
    characters:
      Declan: {pronouns: he, stress: 3, pathos: 2, skills: {conditioning: 2, surveillance: 2, covert: 0, authority: 0, interfacing: 0}}
    foes:
      Coach: {kind: anomaly, category: 2, in_palace: true, pronouns: she}
      Hounds: {kind: lesser, size: group}
  setup:
  - say: start a conflict against Coach and Hounds
  lines:
  - said: i hit the coach with a baseball bat
    means: I attack Coach with force
  - said: i open fire on the hounds
    means: I attack Hounds with coordination
  - said: i climb the bleachers and watch the coach to see what she does before she attacks
    means:
    - I analyze Coach with surveillance
    - I analyze Coach with investigation
    - I analyze with surveillance
    - I analyze with investigation
  - said: i yell at the dogs to back off
    means: I attack Hounds with authority
  - said: my boots are full of water
    fiction: true
  - said: i kick the nearest hound
    means: I attack Hounds with force
  - said: i rig the scoreboard cable to electrocute the hounds
    means: I attack Hounds with interfacing
  - said: i creep up on the coach while shes distracted and cut her throat
    means: I attack Coach with covert
  - said: im outnumbered, im getting out of here
    means: I flee
  - said: where am i again
    mentions:
    - gym
  - said: i throw a dumbell at the coach
    means:
    - I attack Coach with coordination
    - I attack Coach with force
  - said: i run laps with the hounds behind me till they collapse
    means: I attack Hounds with conditioning
  - said: '"You don''t have to keep doing this. Those kids never blamed you."'
    means:
    - I attack Coach with connection
    - I attack Coach with negotiation
  - said: i send a psychic shockwave through the pack
    means: I attack Hounds with mental
  - said: i take a deep breath
    fiction: true
  - said: i charge the coach and slam her into the wall
    means: I attack Coach with force
  - said: i check the dead hound to see what its made of
    means:
    - I analyze Hounds with investigation
    - I analyze with investigation
  - said: i unload my shotgun into the coach
    means:
    - I attack Coach with coordination
    - I attack Coach with force
  - said: i push the vaulting horse over on top of the hounds
    means: I attack Hounds with force
  - said: whats my stress at
    mentions:
    - stress
    - 3|three
  - said: i use all my pathos and bring the axe down on the coach
    means: I attack Coach with force, extreme agony
  - said: i try to convince the coach to call them off
    means: I attack Coach with negotiation
  - said: i listen to the whistle and try to figure out how she controls them
    means:
    - I analyze Coach with surveillance
    - I analyze Coach with investigation
    - I analyze with surveillance
    - I analyze with investigation
    - I analyze Hounds with surveillance
    - I analyze Hounds with investigation
  - said: a basketball floats past
    fiction: true
  - said: i hold the coach under the water for as long as it takes
    means:
    - I attack Coach with force
    - I attack Coach with conditioning
  - said: i'm not running. i shoot the coach in the leg
    means: I attack Coach with coordination
  - said: i get inside the coach's head and make it hurt, i'll take the strain
    means: I attack Coach with mental, taking strain
  - said: i pick the hounds off one at a time from the shadows
    means:
    - I attack Hounds with covert
    - I attack Hounds with coordination
  - said: i flip off the wall bars and kick the coach in the face
    means:
    - I attack Coach with coordination
    - I attack Coach with conditioning
    - I attack Coach with force
  - said: '"Should have brought a towel"'
    fiction: true
  - said: i call my buddy on the response team and ask him to take out the hounds
    means: I attack Hounds with connection
  - said: i dive out the fire exit and dont look back
    means: I flee
  - said: look at the hounds
    mentions:
    - Hounds

- name: cain, a GM's party fights in a hospital ward
  mode: gm
  scenario:
    system: cain
    place: an abandoned hospital ward
    characters:
      Rosa: {pronouns: she, stress: 1, skills: {coordination: 2, investigation: 2, force: 0, authority: 0, conditioning: 0}}
      Kit: {pronouns: they, stress: 3, pathos: 1, skills: {covert: 2, interfacing: 2, force: 0, connection: 0, negotiation: 0}}
      Hugh: {pronouns: he, stress: 2, skills: {force: 2, authority: 2, covert: 0, interfacing: 0, investigation: 0}}
    foes:
      Matron: {kind: anomaly, category: 3, in_palace: true, pronouns: she}
      Orderlies: {kind: lesser, size: group}
  setup:
  - say: start a conflict against Matron and Orderlies
  lines:
  - said: Rosa shoots the Matron
    means: Rosa attacks Matron with coordination
  - said: Hugh rams a gurney into the orderlies
    means: Hugh attacks Orderlies with force
  - said: Kit slips behind the curtain and stabs the Matron from behind
    means: Kit attacks Matron with covert
  - said: Hugh steps in front of Rosa
    means: Hugh defends Rosa
  - said: The lights flicker overhead
    fiction: true
  - said: Rosa reads through the charts to find out what the Matron wants
    means:
    - Rosa analyzes Matron with investigation
    - Rosa analyzes with investigation
  - said: Kit turns off the lights so Hugh can get close
    means: Kit sets up Hugh with interfacing
  - said: Kit panics and runs out of the ward
    means: Kit flees
  - said: Hugh shouts at the orderlies to get on the floor
    means: Hugh attacks Orderlies with authority
  - said: how much stress does Kit have?
    mentions:
    - Kit
    - 3|three
  - said: Kit overcharges the defibrillator and zaps the Matron
    means: Kit attacks Matron with interfacing
  - said: Hugh holds the Matron still so Rosa can get a clean shot
    means:
    - Hugh sets up Rosa with force
    - Rosa attacks Matron with coordination, helped by Hugh
  - said: Rosa protects Kit while they work
    means: Rosa defends Kit
  - said: Rosa watches the orderlies to see if there's a pattern
    means:
    - Rosa analyzes Orderlies with surveillance
    - Rosa analyzes Orderlies with investigation
    - Rosa analyzes with surveillance
    - Rosa analyzes with investigation
  - said: Hugh cracks his knuckles
    fiction: true
  - said: Hugh swings his hammer at the Matron and Kit helps
    means: Hugh attacks Matron with force, helped by Kit
  - said: Rosa tries to persuade the Matron to let the patients go
    means: Rosa attacks Matron with negotiation
  - said: Kit hits the orderlies with a psychic blast
    means: Kit attacks Orderlies with mental
  - said: Rosa lays down covering fire for Hugh
    means:
    - Rosa sets up Hugh with coordination for less risk
    - Rosa sets up Hugh with coordination
    - Rosa defends Hugh
  - said: Hugh takes the hit for Kit
    means: Hugh defends Kit
  - said: '"I hate hospitals," says Rosa'
    fiction: true
  - said: Rosa throws a scalpel at one of the orderlys
    means: Rosa attacks Orderlies with coordination
  - said: Rosa has had enough and escapes down the laundry chute
    means: Rosa flees
  - said: Kit pulls up the Matron's staff record on the computer, looking for a weakness
    means:
    - Kit analyzes Matron with interfacing
    - Kit analyzes Matron with investigation
    - Kit analyzes with interfacing
    - Kit analyzes with investigation
  - said: what do the orderlies look like
    mentions:
    - Orderlies
  - said: Hugh headbutts the Matron
    means: Hugh attacks Matron with force
  - said: Rosa tells Kit where the weak spot is
    means:
    - Rosa sets up Kit with investigation
    - Rosa sets up Kit with surveillance
  - said: Kit spends a burst and garrotes the Matron before she sees them
    means: Kit attacks Matron with covert, spending a burst
  - said: Hugh holds off this round
    means: Hugh waits
  - said: Kit steps over a puddle and makes a face
    fiction: true
  - said: 'Hugh: "That''s an order, nurse. Stand down."'
    means: Hugh attacks Matron with authority
  - said: Kit makes a noise down the hall to distract her for Rosa
    means: Kit sets up Rosa with covert
  - said: Hugh smashes a window and gets out of there
    means: Hugh flees

- name: cain, alone and chasing a suspect through a station
  mode: solo
  scenario:
    system: cain
    place: a crowded underground station
    characters:
      Nadia: {pronouns: she, stress: 1, pathos: 1, skills: {conditioning: 2, surveillance: 2, force: 0, interfacing: 0, negotiation: 0}}
  setup:
  - say: start a conflict with goal Chase of 6, limit 4 rounds
  lines:
  - said: I run after him
    means: I act on Chase with conditioning
  - said: I jump the ticket barrier
    means:
    - I act on Chase with conditioning
    - I act on Chase with coordination
  - said: I shove my way through the crowd
    means: I act on Chase with force
  - said: I look around to see which way he went
    means: I act on Chase with surveillance
  - said: Someone's coffee goes all over my coat
    fiction: true
  - said: I flash my badge and tell everyone to move
    means: I act on Chase with authority
  - said: I slide down the escalator rail to catch up
    means: I act on Chase with coordination
  - said: I check the map and work out where he'll have to come out
    means: I act on Chase with investigation
  - said: I hack the signals to hold his train at the platform
    means: I act on Chase with interfacing
  - said: how's the chase going?
    mentions:
    - Chase
  - said: I blend in with the commuters and follow him quietly
    means: I act on Chase with covert
  - said: I call my friend in the transport police and ask her to block the exit
    means: I act on Chase with connection
  - said: I ask the guard nicely to let me through the staff door
    means:
    - I act on Chase with negotiation
    - I act on Chase with connection
  - said: I kick the maintenance door open
    means: I act on Chase with force
  - said: I swear under my breath
    fiction: true
  - said: I try to sense where he is with my powers
    means: I act on Chase with mental
  - said: I take the stairs two at a time
    means: I act on Chase with conditioning
  - said: I keep going even though my legs are killing me
    means: I act on Chase with conditioning
  - said: I throw my bag at his feet to trip him
    means: I act on Chase with coordination
  - said: what's my stress
    mentions:
    - stress
    - 1|one
  - said: I use a burst and sprint down the platfrom
    means: I act on Chase with conditioning, spending a burst
  - said: I pull the train doors open before they close
    means: I act on Chase with force
  - said: '"Stop right there!"'
    means: I act on Chase with authority
  - said: A busker is playing something sad by the stairs
    fiction: true
  - said: I follow the drops of blood he's leaving
    means:
    - I act on Chase with investigation
    - I act on Chase with surveillance
  - said: I give the newspaper seller ten pounds to tell me where he went
    means: I act on Chase with negotiation
  - said: I weave between people without slowing down
    means:
    - I act on Chase with coordination
    - I act on Chase with conditioning
  - said: He's got friends waiting. I drop the chase and get out of here
    means: I flee
  - said: I listen for footsteps in the tunnel
    means: I act on Chase with surveillance
  - said: I get into the security cameras on my phone to find him
    means:
    - I act on Chase with interfacing
    - I act on Chase with surveillance
  - said: I twisted my ankle on that landing, 1 stress
    means: I take 1 stress
  - said: '"Sorry, sorry," I say to the woman I bumped'
    fiction: true
  - said: I leap across the tracks to the other platform
    means:
    - I act on Chase with conditioning
    - I act on Chase with coordination

- name: cain, a GM's party fights in a meat plant, with bookkeeping
  mode: gm
  scenario:
    system: cain
    place: a meat packing plant
    characters:
      Anya: {pronouns: she, stress: 4, injuries: 1, skills: {force: 2, conditioning: 2, negotiation: 0, interfacing: 0, covert: 0}}
      Joel: {pronouns: he, stress: 2, pathos: 1, skills: {coordination: 2, interfacing: 2, force: 0, authority: 0, connection: 0}}
    foes:
      Butcher: {kind: anomaly, category: 2, in_palace: true, pronouns: he}
      Pigs: {kind: lesser, size: horde}
  setup:
  - say: add tag Fire of 4
  - say: Joel gains the hook Bad Dreams
  - say: start a conflict against Butcher and Pigs
  lines:
  - said: Anya swings a meat hook at the Butcher
    means: Anya attacks Butcher with force
  - said: Joel fires into the pigs
    means: Joel attacks Pigs with coordination
  - said: Anya takes 2 stress from the cleaver
    means: Anya takes 2 stress
  - said: the fire spreads, tick it once
    means: slash Fire by 1
  - said: It smells awful in here
    fiction: true
  - said: Joel starts up the conveyor to drag the Butcher into the grinder
    means: Joel attacks Butcher with interfacing
  - said: Anya keeps the pigs off Joel
    means: Anya defends Joel
  - said: that breaks Joel's arm, give him an injury
    means: Joel takes an injury
  - said: add a clock called Police with 6 segments
    means: add tag Police of 6
  - said: how is Anya doing on stress
    mentions:
    - Anya
    - 4|four
  - said: Joel studies the Butcher from the catwalk
    means:
    - Joel analyzes Butcher with surveillance
    - Joel analyzes Butcher with investigation
    - Joel analyzes with surveillance
    - Joel analyzes with investigation
  - said: the pigs run off, take them out of the fight
    means: remove Pigs
  - said: Anya knocks the Butcher off balance to give Joel a shot
    means: Anya sets up Joel with force
  - said: oops, Anya should be at 3 stress
    means:
    - set Anya's stress to 3
    - lower Anya's stress by 1
  - said: Joel tries not to look at the carcasses
    fiction: true
  - said: Anya gets the hook Bloodlust
    means: Anya gains the hook Bloodlust
  - said: Anya wrestles the butcher to the floor
    means: Anya attacks Butcher with force
  - said: tension goes up by one
    means: raise tension by 1
  - said: Joel bolts through the loading bay and leaves
    means: Joel flees
  - said: what tags do we have
    mentions:
    - Fire
  - said: a new enemy comes in, call him Foreman
    means: add foe Foreman
  - said: Anya tries to beat out the fire with brute strength and a tarp
    means: Anya acts on Fire with force
  - said: Joel's Bad Dreams hook is gone now
    means: cure Joel of Bad Dreams
  - said: '"I''m going vegetarian after this," Anya says'
    fiction: true
  - said: Joel crushes the Butcher's skull with his mind
    means: Joel attacks Butcher with mental
  - said: give Anya a point of pathos
    means: raise Anya's pathos by 1
  - said: Joel tries for a headshot on the Butcher, it's a hard one
    means: Joel attacks Butcher with coordination, hard
  - said: undo that, wrong character
    means: undo
  - said: Anya barrels through the pigs with her shoulder down
    means: Anya attacks Pigs with force
  - said: The chains overhead rattle
    fiction: true
  - said: the sprinklers put it out, get rid of the Fire clock
    means: remove Fire
  - said: describe the Butcher
    mentions:
    - Butcher
  - said: ok that's the end of the fight
    means: end the conflict
