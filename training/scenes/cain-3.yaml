# Model-written and model-labelled.
situations:
- name: cain, alone against a sin in a scrapyard
  mode: solo
  scenario:
    system: cain
    place: a scrapyard by the motorway
    characters:
      Jonah: {pronouns: he, stress: 2, pathos: 2, skills: {interfacing: 2, force: 2, negotiation: 0, covert: 0, surveillance: 0}}
    foes:
      Wrecker: {kind: anomaly, category: 2, in_palace: true}
  setup:
  - say: start a conflict against Wrecker
  lines:
  - said: I hit it with a lead pipe.
    means: I attack Wrecker with force
  - said: I get in the crane and drop a car on it.
    means: I attack Wrecker with interfacing
  - said: I empty my revolver into it.
    means: I attack Wrecker with coordination
  - said: I circle it slowly, looking for a gap in its armor.
    means:
    - I analyze Wrecker with surveillance
    - I analyze Wrecker with investigation
    - I analyze with surveillance
    - I analyze with investigation
  - said: I roll my shoulders and spit.
    fiction: true
  - said: I try to rip its arm off.
    means: I attack Wrecker with force
  - said: I turn on the crusher while it's standing inside.
    means: I attack Wrecker with interfacing
  - said: I wait inside an old van until it passes and then strike.
    means: I attack Wrecker with covert
  - said: I throw a hubcap at its head.
    means: I attack Wrecker with coordination
  - said: What does this thing look like?
    mentions:
    - Wrecker
  - said: Nope. I climb the fence and run.
    means: I flee
  - said: I focus and try to crumple it with my mind.
    means: I attack Wrecker with mental
  - said: '"Hey! Back off! Get back in your hole!"'
    means: I attack Wrecker with authority
  - said: I look at the wreckage it left behind to figure out how it fights.
    means:
    - I analyze Wrecker with investigation
    - I analyze Wrecker with surveillance
    - I analyze with investigation
    - I analyze with surveillance
  - said: Trucks keep going by on the motorway.
    fiction: true
  - said: I jump on its back and start hammering.
    means: I attack Wrecker with force
  - said: I wire a car battery to the fence and shock it.
    means: I attack Wrecker with interfacing
  - said: I shoot the gas tank next to it.
    means: I attack Wrecker with coordination
  - said: I speak to it gently and use the name it had when it was human.
    means:
    - I attack Wrecker with connection
    - I attack Wrecker with negotiation
  - said: How much pathos have I got?
    mentions:
    - pathos
    - 2|two
  - said: I use a burst and swing the sledgehammer.
    means: I attack Wrecker with force, spending a burst
  - said: I keep running it around the yard until it overheats.
    means: I attack Wrecker with conditioning
  - said: I scan it with my equipment to see what's powering it.
    means:
    - I analyze Wrecker with interfacing
    - I analyze Wrecker with investigation
    - I analyze Wrecker with surveillance
    - I analyze with interfacing
    - I analyze with investigation
    - I analyze with surveillance
  - said: I wipe the grease off my hands.
    fiction: true
  - said: I duck under its arm and stab it in the joint.
    means:
    - I attack Wrecker with coordination
    - I attack Wrecker with force
  - said: I promise it we'll find the driver who did this if it stops now.
    means: I attack Wrecker with negotiation
  - said: I drive the forklift straight into it.
    means:
    - I attack Wrecker with interfacing
    - I attack Wrecker with force
  - said: I dump all my pathos into one big punch.
    means: I attack Wrecker with force, extreme agony
  - said: That hurt. I take two stress.
    means: I take 2 stress
  - said: '"You''re even uglier than the photo." I grin.'
    fiction: true
  - said: I get on my bike and leave before it kills me.
    means: I flee
  - said: I atack it with my axe.
    means: I attack Wrecker with force
  - said: I set a hidden tripwire and lure it in.
    means:
    - I attack Wrecker with covert
    - I attack Wrecker with interfacing

- name: cain, alone against a sin and its bodyguard in a nightclub
  mode: solo
  scenario:
    system: cain
    place: a basement nightclub
    characters:
      Yuki: {pronouns: she, stress: 3, pathos: 1, skills: {authority: 2, connection: 2, interfacing: 0, conditioning: 0, investigation: 0}}
    foes:
      Diva: {kind: anomaly, category: 2, in_palace: true, pronouns: she}
      Bouncer: {kind: lesser, pronouns: he}
  setup:
  - say: start a conflict against Diva and Bouncer
  lines:
  - said: I smash a bottle over the bouncer's head
    means: I attack Bouncer with force
  - said: I tell the bouncer to get out of my way if he knows what's good for him
    means: I attack Bouncer with authority
  - said: I fire at the Diva from behind the bar
    means: I attack Diva with coordination
  - said: '"I was your friend before any of this. Please come home."'
    means:
    - I attack Diva with connection
    - I attack Diva with negotiation
  - said: The bass is making my teeth hurt
    fiction: true
  - said: I watch the Diva sing and try to spot what she's protecting
    means:
    - I analyze Diva with surveillance
    - I analyze Diva with investigation
    - I analyze with surveillance
    - I analyze with investigation
  - said: I crank the speakers to blast her with feedback
    means: I attack Diva with interfacing
  - said: I knee him in the stomach
    means: I attack Bouncer with force
  - said: I slip through the dancers and stick a knife in the Diva before she notices
    means: I attack Diva with covert
  - said: who's the bouncer, what's he look like
    mentions:
    - Bouncer
  - said: I offer the bouncer double what she's paying him
    means: I attack Bouncer with negotiation
  - said: I push into her mind and try to shut it down
    means: I attack Diva with mental
  - said: I lose myself in the crowd and leave the club
    means: I flee
  - said: I cut at the Diva with my katana
    means:
    - I attack Diva with force
    - I attack Diva with coordination
  - said: I fix my lipstick in the mirror
    fiction: true
  - said: I order her to stop singing
    means: I attack Diva with authority
  - said: I go through her handbag for clues about what she is
    means:
    - I analyze Diva with investigation
    - I analyze with investigation
  - said: I flip the bouncer over my shoulder
    means:
    - I attack Bouncer with force
    - I attack Bouncer with coordination
  - said: Yuki throws a glass at the Diva's face
    means: I attack Diva with coordination
  - said: am I close to maxing out on stress?
    mentions:
    - stress
    - 3|three
  - said: I get my old gang on the phone and have them come deal with the bouncer
    means: I attack Bouncer with connection
  - said: I size up the bouncer, does he favour one side?
    means:
    - I analyze Bouncer with surveillance
    - I analyze Bouncer with investigation
    - I analyze with surveillance
    - I analyze with investigation
  - said: I drag her off the stage by her hair
    means: I attack Diva with force
  - said: Glitter is falling from the ceiling
    fiction: true
  - said: spending a burst, I scream at the Diva to kneel
    means: I attack Diva with authority, spending a burst
  - said: I throw the bouncer across the room without touching him
    means: I attack Bouncer with mental
  - said: I argue with her that none of these people did anything to her
    means: I attack Diva with negotiation
  - said: I trade punches with the bouncer until he runs out of breath
    means:
    - I attack Bouncer with conditioning
    - I attack Bouncer with force
  - said: time to go, I sprint up the stairs and out to the street
    means: I flee
  - said: '"I used to like this song"'
    fiction: true
  - said: I shoot the bouncer in the knee cap
    means: I attack Bouncer with coordination
  - said: I hack the lighting rig and drop it on the diva
    means: I attack Diva with interfacing
  - said: what's this place like
    mentions:
    - nightclub|club

- name: cain, a GM's party fights on a farm
  mode: gm
  scenario:
    system: cain
    place: a farmyard at dusk
    characters:
      Carla: {pronouns: she, stress: 2, skills: {force: 2, surveillance: 2, interfacing: 0, negotiation: 0, covert: 0}}
      Ed: {pronouns: he, stress: 4, pathos: 1, skills: {investigation: 2, connection: 2, force: 0, conditioning: 0, coordination: 0}}
      Nico: {pronouns: they, stress: 1, skills: {coordination: 2, conditioning: 2, authority: 0, investigation: 0, connection: 0}}
    foes:
      Scarecrow: {kind: anomaly, category: 2, in_palace: true}
      Rats: {kind: lesser, size: horde}
  setup:
  - say: start a conflict against Scarecrow and Rats
  lines:
  - said: Carla goes at the scarecrow with a pitchfork
    means: Carla attacks Scarecrow with force
  - said: Nico is going to shoot it, the scarecrow
    means: Nico attacks Scarecrow with coordination
  - said: Ed wants to figure out what's keeping the scarecrow alive
    means:
    - Ed analyzes Scarecrow with investigation
    - Ed analyzes Scarecrow with surveillance
    - Ed analyzes with investigation
    - Ed analyzes with surveillance
  - said: Carla stands between Ed and the rats
    means: Carla defends Ed
  - said: The sun is almost down now
    fiction: true
  - said: Nico starts the tractor and runs over the rats
    means: Nico attacks Rats with interfacing
  - said: Nico runs around drawing its attention so Carla can hit it
    means:
    - Nico sets up Carla with conditioning
    - Nico sets up Carla with coordination
  - said: Ed says he's out and runs for the road
    means: Ed flees
  - said: Carla whacks the rats with a shovel
    means: Carla attacks Rats with force
  - said: what's Ed's stress right now
    mentions:
    - Ed
    - 4|four
  - said: Ed talks to the scarecrow about the farmer's wife and tries to reach him
    means:
    - Ed attacks Scarecrow with connection
    - Ed attacks Scarecrow with negotiation
  - said: Carla climbs the hayloft to see where the rats are coming from
    means:
    - Carla analyzes Rats with surveillance
    - Carla analyzes Rats with investigation
    - Carla analyzes with surveillance
    - Carla analyzes with investigation
  - said: Ed explains to Nico exactly where to aim
    means:
    - Ed sets up Nico with investigation
    - Ed sets up Nico with surveillance
  - said: Nico throws a molotov at the rats
    means: Nico attacks Rats with coordination
  - said: Ed sneezes from all the hay
    fiction: true
  - said: '"Stay behind me, Carla," Nico says'
    means: Nico defends Carla
  - said: Ed uses his power to set the scarecrow alight
    means: Ed attacks Scarecrow with mental
  - said: Carla pins the scarecrow against the barn so Nico can't miss
    means: Carla sets up Nico with force
  - said: Nico sneaks through the corn and takes the scarecrow by suprise
    means: Nico attacks Scarecrow with covert
  - said: can you describe the scarecrow
    mentions:
    - Scarecrow
  - said: Carla tears the scarecrow off its post with Ed and Nico helping
    means: Carla attacks Scarecrow with force, helped by Ed and Nico
  - said: Ed bangs on a bucket and yells to drive the rats back
    means: Ed attacks Rats with authority
  - said: Nico and their bad knee are leaving, they retreat to the van
    means: Nico flees
  - said: Carla says "I grew up on a farm like this"
    fiction: true
  - said: Ed tries to block the attack on Nico
    means: Ed defends Nico
  - said: Carla spends her turn doing nothing
    means: Carla waits
  - said: Nico spends a burst on a trick shot at the scarecrow
    means: Nico attacks Scarecrow with coordination, spending a burst
  - said: Carla warns Ed when it's about to swing, to make it safer for him
    means:
    - Carla sets up Ed with surveillance for less risk
    - Carla sets up Ed with surveillance
  - said: Ed searches the farmhouse for something about the rats
    means:
    - Ed analyzes Rats with investigation
    - Ed analyzes with investigation
  - said: A cow moos in the distance
    fiction: true
  - said: Ed just kicks the scarecrow
    means: Ed attacks Scarecrow with force
  - said: Ed gives Carla a pep talk before she goes in
    means:
    - Ed sets up Carla with connection
    - Ed sets up Carla with authority
  - said: Carla gives up on the fight and takes off across the field
    means: Carla flees

- name: cain, two executioners perform a sealing ritual
  mode: solo
  scenario:
    system: cain
    place: a cellar with a chalk circle
    characters:
      Agnes: {pronouns: she, stress: 2, pathos: 1, skills: {investigation: 2, authority: 2, force: 0, covert: 0, interfacing: 0}}
      Ravi: {pronouns: he, stress: 3, skills: {conditioning: 2, coordination: 2, negotiation: 0, connection: 0, investigation: 0}}
  setup:
  - say: start a conflict with goal Ritual of 7, limit 4 rounds
  lines:
  - said: Agnes looks up the right words in the old book
    means:
    - Agnes acts on Ritual with investigation
    - Agnes analyzes with investigation
  - said: Ravi carefully draws the symbols on the floor
    means: Ravi acts on Ritual with coordination
  - said: Agnes commands the spirit to go back where it came from
    means: Agnes acts on Ritual with authority
  - said: Ravi keeps chanting for hours without a break
    means: Ravi acts on Ritual with conditioning
  - said: The candles flicker
    fiction: true
  - said: Agnes pours her psychic energy into the circle
    means: Agnes acts on Ritual with mental
  - said: Ravi drags the stone lid back over the well
    means: Ravi acts on Ritual with force
  - said: Agnes offers the spirit something in return if it goes quietly
    means: Agnes acts on Ritual with negotiation
  - said: Ravi watches the circle for any place it's starting to break
    means:
    - Ravi acts on Ritual with surveillance
    - Ravi analyzes with surveillance
  - said: how much of the ritual is done
    mentions:
    - Ritual
  - said: Agnes phones her old teacher and asks him to talk her through the next part
    means: Agnes acts on Ritual with connection
  - said: Ravi fixes the generator so the warding lamps come back on
    means: Ravi acts on Ritual with interfacing
  - said: Ravi guards Agnes while she reads
    means: Ravi defends Agnes
  - said: Agnes translates the latin inscription
    means:
    - Agnes acts on Ritual with investigation
    - Agnes analyzes with investigation
  - said: Ravi wipes the sweat off his forehead
    fiction: true
  - said: '"By the authority of CAIN, I bind you!" Agnes shouts'
    means: Agnes acts on Ritual with authority
  - said: Ravi holds the door shut so Agnes can concentrate
    means:
    - Ravi sets up Agnes with force for less risk
    - Ravi sets up Agnes with force
    - Ravi sets up Agnes with conditioning for less risk
    - Ravi sets up Agnes with conditioning
    - Ravi defends Agnes
  - said: Agnes channels her power into the seal and Ravi helps
    means: Agnes acts on Ritual with mental, helped by Ravi
  - said: Ravi pours the salt in a perfect line without spilling any
    means: Ravi acts on Ritual with coordination
  - said: what's Ravi's stress
    mentions:
    - Ravi
    - 3|three
  - said: Agnes comforts the possessed girl and tells her she's not alone
    means:
    - Agnes acts on Ritual with connection
    - Agnes acts on Ritual with negotiation
  - said: Ravi holds the burning bowl and just puts up with the pain
    means: Ravi acts on Ritual with conditioning
  - said: Agnes works out what order the candles go in so Ravi can get it right
    means: Agnes sets up Ravi with investigation
  - said: '"I hope this works," says Agnes'
    fiction: true
  - said: Ravi slips the charm into the girl's pocket without the spirit noticing
    means:
    - Ravi acts on Ritual with covert
    - Ravi acts on Ritual with coordination
  - said: Agnes cuts her palm for the blood and takes 1 stress
    means: Agnes takes 1 stress
  - said: Ravi loses his nerve and runs out of the house
    means: Ravi flees
  - said: Agnes uses a burst and forces the rift closed with her mind
    means: Agnes acts on Ritual with mental, spending a burst
  - said: Ravi hammers the iron nails into the floor
    means:
    - Ravi acts on Ritual with force
    - Ravi acts on Ritual with coordination
  - said: It's getting very cold down here
    fiction: true
  - said: Agnes checks their work for mistakes
    means:
    - Agnes acts on Ritual with investigation
    - Agnes acts on Ritual with surveillance
    - Agnes analyzes with investigation
    - Agnes analyzes with surveillance
  - said: Ravi waits for now
    means: Ravi waits
  - said: Agnes tricks the spirt into saying its own name
    means:
    - Agnes acts on Ritual with covert
    - Agnes acts on Ritual with negotiation

- name: cain, a GM's party fights on a night train, with bookkeeping
  mode: gm
  scenario:
    system: cain
    place: the dining car of a night train
    characters:
      Bruno: {pronouns: he, stress: 4, injuries: 1, skills: {force: 2, negotiation: 2, covert: 0, investigation: 0, interfacing: 0}}
      Wendy: {pronouns: she, stress: 2, pathos: 1, skills: {interfacing: 2, surveillance: 2, force: 0, conditioning: 0, authority: 0}}
    foes:
      Conductor: {kind: anomaly, category: 2, in_palace: true, pronouns: he}
      Passengers: {kind: lesser, size: group}
  setup:
  - say: add tag Derailment of 5
  - say: Bruno gains the hook Lost Ticket
  - say: start a conflict against Conductor and Passengers
  lines:
  - said: bruno throws the conductor through a table
    means: Bruno attacks Conductor with force
  - said: wendy takes 3 stress
    means: Wendy takes 3 stress
  - said: train speeds up, derailment goes up one
    means: slash Derailment by 1
  - said: wendy shuts the automatic doors on the passengers
    means: Wendy attacks Passengers with interfacing
  - said: the plates are rattling on the tables
    fiction: true
  - said: bruno gets another injury
    means: Bruno takes an injury
  - said: wendy jumps in to protect bruno
    means: Wendy defends Bruno
  - said: bruno tries to talk the passengers into sitting back down
    means: Bruno attacks Passengers with negotiation
  - said: add 2 more enemies called Porter
    means: add 2 foes called Porter
  - said: how bad is brunos stress
    mentions:
    - Bruno
    - 5|five
  - said: wendy watches the conductor in the window reflection to learn his routine
    means:
    - Wendy analyzes Conductor with surveillance
    - Wendy analyzes Conductor with investigation
    - Wendy analyzes with surveillance
    - Wendy analyzes with investigation
  - said: take 2 stress off bruno
    means:
    - lower Bruno's stress by 2
    - set Bruno's stress to 3
  - said: wendy hits the brakes to throw him off balance for bruno
    means: Wendy sets up Bruno with interfacing
  - said: 'new hook for wendy: Motion Sick'
    means: Wendy gains the hook Motion Sick
  - said: bruno grabs a bread roll and takes a bite
    fiction: true
  - said: bruno found his ticket so clear that hook
    means: cure Bruno of Lost Ticket
  - said: wendy tasers the conductor
    means:
    - Wendy attacks Conductor with coordination
    - Wendy attacks Conductor with interfacing
  - said: start a 3 box clock for Tunnel
    means: add tag Tunnel of 3
  - said: bruno jumps off the train to escape
    means: Bruno flees
  - said: show me the derailment clock
    mentions:
    - Derailment
  - said: passengers all go back to sleep, delete them
    means: remove Passengers
  - said: bruno punches the conductor, hard roll because of the swaying
    means: Bruno attacks Conductor with force, hard
  - said: wendy used a burst earlier, knock one off
    means: lower Wendy's bursts by 1
  - said: '"is this our stop?" wendy jokes'
    fiction: true
  - said: raise the tension
    means: raise tension by 1
  - said: wendy lashes out at the passengers with her mind and takes the strain
    means: Wendy attacks Passengers with mental, taking strain
  - said: wendys pathos should be 2
    means:
    - set Wendy's pathos to 2
    - raise Wendy's pathos by 1
  - said: sam just got here, add his character Otto
    means: add character Otto
  - said: they pass through an empty station
    fiction: true
  - said: bruno clotheslines the passengers in the aisle with wendy helping
    means: Bruno attacks Passengers with force, helped by Wendy
  - said: wait no go back
    means: undo
  - said: what's the conductor look like
    mentions:
    - Conductor
  - said: let's call the fight there
    means: end the conflict
