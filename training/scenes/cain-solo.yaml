# Model-written and model-labelled.
situations:
- name: cain, alone in a drained swimming baths
  mode: solo
  scenario:
    system: cain
    place: a drained municipal swimming baths
    characters:
      Odile: {pronouns: she, stress: 2, pathos: 1, skills: {force: 2, conditioning: 2, interfacing: 0, connection: 0, negotiation: 0}}
    foes:
      Lifeguard: {kind: anomaly, category: 2, in_palace: true, pronouns: he}
      Bathers: {kind: lesser, size: group}
  setup:
  - say: start a conflict against Lifeguard and Bathers
  lines:
  - said: I grab the long rescue hook and bring it round into the Lifeguard's ribs
    means: I attack Lifeguard with force
  - said: kneel, breathe out, squeeze. one shot at the whistle round the lifeguard's neck
    means: I attack Lifeguard with coordination
  - said: I reach into the Lifeguard's skull with my mind and twist
    means: I attack Lifeguard with mental
  - said: the bathers are coming up the ladder so I stamp on every hand I see
    means: I attack Bathers with force
  - said: I sprint the length of the diving board, jump, and land on the Lifeguard with both knees
    means:
    - I attack Lifeguard with conditioning
    - I attack Lifeguard with force
    - I attack Lifeguard with coordination
  - said: slip through the changing cubicles without a sound and knife the last bather in the line
    means: I attack Bathers with covert
  - said: I hotwire the pump controls and open the main drain right under the bathers
    means: I attack Bathers with interfacing
  - said: '"OUT OF THE POOL. ALL OF YOU. NOW." in my best swimming teacher bark'
    means: I attack Bathers with authority
  - said: I try to talk the Lifeguard down. his shift ended thirty years ago, he can go home, nobody blames him
    means:
    - I attack Lifeguard with negotiation
    - I attack Lifeguard with connection
  - said: screw this, I'm over the turnstile and into the car park
    means: I flee
  - said: what's he protecting? I go through everything I remember from the coroner's report looking for the Lifeguard's weakness
    means:
    - I analyze Lifeguard with investigation
    - I analyze with investigation
  - said: I stay up on the spectator gallery and just watch the lifeguard for a round to learn his habits
    means:
    - I analyze Lifeguard with surveillance
    - I analyze Lifeguard with investigation
    - I analyze with surveillance
    - I analyze with investigation
  - said: I wring the water out of my sleeve
    fiction: true
  - said: punch the lifegaurd
    means: I attack Lifeguard with force
  - said: Odile hurls a rubber brick at the Lifeguard's head
    means:
    - I attack Lifeguard with coordination
    - I attack Lifeguard with force
  - said: I'll pay a burst for this. axe, overhead, into the Lifeguard
    means: I attack Lifeguard with force, spending a burst
  - said: psychic shockwave across the shallow end at the bathers, and I'll take strain rather than use a burst
    means: I attack Bathers with mental, taking strain
  - said: I let the Bathers chase me lap after lap round the pool until they're dropping
    means: I attack Bathers with conditioning
  - said: no way am I leaving. I wrap the lane rope round the Lifeguard's neck and haul
    means: I attack Lifeguard with force
  - said: what's my stress looking like
    mentions: ["stress", "2|two"]
  - said: The chlorine stings my eyes. It smells exactly like being nine.
    fiction: true
  - said: can't win this one. I scramble up the tiles and leg it through the foyer
    means: I flee
  - said: 'I get on the radio and call in the favour Control owes me: I want their marksman on the Lifeguard right now'
    means: I attack Lifeguard with connection
  - said: both barrels at the bathers
    means: I attack Bathers with coordination
  - said: I wait until I catch the Lifeguard's blind side in the wall mirror and hit him the exact moment he looks away
    means:
    - I attack Lifeguard with surveillance
    - I attack Lifeguard with covert
    - I attack Lifeguard with force
    - I attack Lifeguard with coordination
  - said: all the pathos I've got goes into this, I drive my elbow through the Lifeguard's teeth
    means: I attack Lifeguard with force, extreme agony
  - said: I slipped on the steps back there, that should have been a point of stress
    means: I take 1 stress
  - said: '"No running," I read off the sign, and almost laugh'
    fiction: true
  - said: I tip the lifeguard's high chair over with him still in it
    means: I attack Lifeguard with force
  - said: lift the tiles off the floor telekinetically and shred the Bathers with them
    means: I attack Bathers with mental
  - said: I take a good look at the marks on the bathers to work out what's keeping them moving
    means:
    - I analyze Bathers with investigation
    - I analyze Bathers with surveillance
    - I analyze with investigation
    - I analyze with surveillance
  - said: I play dead in the deep end, and when the Lifeguard bends to rescue me he gets the blade
    means:
    - I attack Lifeguard with covert
    - I attack Lifeguard with coordination
    - I attack Lifeguard with force
  - said: somewhere overhead a strip light buzzes and steadies
    fiction: true
  - said: I read the inquest findings out at the Lifeguard, every time and date, proving he wasn't at his post
    means:
    - I attack Lifeguard with investigation
    - I attack Lifeguard with authority
  - said: Time to go. Odile backs through the footbath and runs for the street.
    means: I flee
  - said: shoot the bathers, no wait, the Lifeguard
    means: I attack Lifeguard with coordination
  - said: how many bursts am I on
    mentions: ["burst", "3|three"]
  - said: I barge through the bathers like a prop forward
    means:
    - I attack Bathers with force
    - I attack Bathers with conditioning
  - said: I rig the hand dryer's cable to the wet handrail the Lifeguard is holding and throw the breaker
    means: I attack Lifeguard with interfacing
  - said: I think about my dad holding the back of my armbands
    fiction: true

- name: cain, alone on the roof of a multi-storey car park
  mode: solo
  scenario:
    system: cain
    place: the top deck of a multi-storey car park
    characters:
      Tariq: {pronouns: he, stress: 3, pathos: 3, skills: {interfacing: 2, coordination: 2, force: 0, authority: 0, connection: 0}}
    foes:
      Attendant: {kind: anomaly, category: 1, in_palace: true}
  setup:
  - say: start a conflict against Attendant
  lines:
  - said: I get the hatchback started and reverse into it at full speed
    means:
    - I attack Attendant with interfacing
    - I attack Attendant with coordination
    - I attack Attendant with force
  - said: pistol out, three shots
    means: I attack Attendant with coordination
  - said: tyre iron. kneecaps.
    means: I attack Attendant with force
  - said: I stare at it until the air between us catches fire
    means: I attack Attendant with mental
  - said: I patch my laptop into the barrier and slam the arm down on it over and over
    means: I attack Attendant with interfacing
  - said: duck between the parked cars, lose it, then jump it from behind
    means: I attack Attendant with covert
  - said: '"I am a senior officer and you WILL stand aside." I shove my badge at its face'
    means: I attack Attendant with authority
  - said: I offer it a deal. it lets the drivers go and I pay every fine on its list
    means: I attack Attendant with negotiation
  - said: down the ramp as fast as my legs go, I'm done here
    means: I flee
  - said: I pull up the cctv on my phone and scrub through for anything it avoids
    means:
    - I analyze Attendant with interfacing
    - I analyze Attendant with surveillance
    - I analyze Attendant with investigation
    - I analyze with interfacing
    - I analyze with surveillance
    - I analyze with investigation
  - said: I pick up one of the tickets it dropped and try to figure out what rules it's bound by
    means:
    - I analyze Attendant with investigation
    - I analyze with investigation
  - said: I zip my jacket up to the chin. bloody freezing up here
    fiction: true
  - said: hit it again
    means: I attack Attendant with force
  - said: Tariq flings a hubcap at it like a frisbee
    means: I attack Attendant with coordination
  - said: three pathos, the lot. I pick up a van with my brain and drop it on the Attendant
    means: I attack Attendant with mental, extreme agony
  - said: use a burst to steady my aim and shoot out its eyes
    means: I attack Attendant with coordination, spending a burst
  - said: I keep it chasing me up and down the stairwell, I can run all night and it's coming apart
    means: I attack Attendant with conditioning
  - said: is the Attendant close to dead?
    mentions: ["Attendant|Execution"]
  - said: all the car alarms stop at once
    fiction: true
  - said: I grab the drainpipe and slide down six floors, let someone else deal with it
    means: I flee
  - said: I act like I'm making a break for the lift, then turn and fire point blank
    means:
    - I attack Attendant with coordination
    - I attack Attendant with covert
  - said: I ring my cousin at the council and get the car park condemned, effective tonight. let's see how it likes that
    means: I attack Attendant with connection
  - said: listen hard. is there a rhythm to that clicking it makes before it moves? I want to find an opening
    means:
    - I analyze Attendant with surveillance
    - I analyze with surveillance
  - said: i atack with interfacing, overloading the charging point its standing next to
    means: I attack Attendant with interfacing
  - said: '"I only stayed ten minutes," I mutter'
    fiction: true
  - said: mind blast, and put it on my strain
    means: I attack Attendant with mental, taking strain
  - said: I rugby tackle it toward the edge
    means:
    - I attack Attendant with force
    - I attack Attendant with conditioning
  - said: forget the gun, I'm using my fists
    means: I attack Attendant with force
  - said: I spotted the crack in its chest plate when it turned, so I track it with my eyes and jab right there
    means:
    - I attack Attendant with surveillance
    - I attack Attendant with coordination
    - I attack Attendant with force
  - said: give me one stress for the glass in my palm
    means: I take 1 stress
  - said: Tariq looks out over the ring road, all those little lights going home
    fiction: true
  - said: I show it the bylaw I dug out of the archive, the one that says its contract lapsed in 1988
    means:
    - I attack Attendant with investigation
    - I attack Attendant with authority
    - I attack Attendant with negotiation
  - said: retreat!!
    means: I flee
  - said: I roll under the lorry and slash at its ankles from where it can't see me
    means:
    - I attack Attendant with covert
    - I attack Attendant with coordination
  - said: how much pathos have I built up
    mentions: ["pathos", "3|three"]
  - said: '"Please. You were a person once. You had a flask and a radio. Just stop."'
    means:
    - I attack Attendant with negotiation
    - I attack Attendant with connection
  - said: before I commit to anything I open my psychic senses and feel around for what it really is
    means:
    - I analyze Attendant with mental
    - I analyze with mental
  - said: send the drone straight into its face, rotors first
    means:
    - I attack Attendant with interfacing
    - I attack Attendant with coordination
  - said: I wipe my glasses on my shirt and put them back on
    fiction: true
  - said: I slam the car door on its head until the hinge gives out
    means: I attack Attendant with force

- name: cain, alone in an abattoir with its dogs
  mode: solo
  scenario:
    system: cain
    place: the cold room of an abattoir
    characters:
      Bronagh: {pronouns: she, stress: 1, pathos: 2, skills: {covert: 2, surveillance: 2, authority: 0, interfacing: 0, conditioning: 0}}
    foes:
      Mother Tallow: {kind: anomaly, category: 3, in_palace: true, pronouns: she}
      Hounds: {kind: lesser, size: horde}
      Foreman: {kind: lesser, pronouns: he}
  setup:
  - say: start a conflict against Mother Tallow and Hounds and Foreman
  lines:
  - said: I hide among the carcasses and when the Foreman walks past I cut his throat
    means: I attack Foreman with covert
  - said: cleaver into the first dog that jumps
    means: I attack Hounds with force
  - said: I put the bolt gun against Mother Tallow and pull the trigger
    means:
    - I attack Mother Tallow with coordination
    - I attack Mother Tallow with force
  - said: scream inside all the hounds' heads at once
    means: I attack Hounds with mental
  - said: '"SIT." I point at the floor and stare the pack down'
    means: I attack Hounds with authority
  - said: I start up the overhead rail and send a whole row of hooks into Tallow
    means: I attack Mother Tallow with interfacing
  - said: '"Whatever she''s paying you, Foreman, I''ll double it. Put the saw down."'
    means: I attack Foreman with negotiation
  - said: my breath hangs in the air in front of me
    fiction: true
  - said: there's too many. I dive down the offal chute and get out
    means: I flee
  - said: peering through the strip curtain, I keep my eyes on Mother Tallow and note which side she favours
    means:
    - I analyze Mother Tallow with surveillance
    - I analyze Mother Tallow with investigation
    - I analyze with surveillance
    - I analyze with investigation
  - said: I flip through the kill ledger for some clue to how Tallow can be hurt
    means:
    - I analyze Mother Tallow with investigation
    - I analyze with investigation
  - said: knee the foreman in the groin
    means: I attack Foreman with force
  - said: throwing knives at the hounds, one, two, three
    means: I attack Hounds with coordination
  - said: I swing across on a chain and kick Mother Tallow with both boots
    means:
    - I attack Mother Tallow with conditioning
    - I attack Mother Tallow with coordination
    - I attack Mother Tallow with force
  - said: Bronagh drops out of the rafters onto Mother Tallow, who never heard her coming
    means: I attack Mother Tallow with covert
  - said: burst on this one please, I sneak round and hamstring the Foreman
    means: I attack Foreman with covert, spending a burst
  - said: I hate dogs. I have always hated dogs.
    fiction: true
  - said: who's still standing against me?
    mentions: ["Tallow", "Hounds", "Foreman"]
  - said: I lure the dogs into the blast freezer with a steak and quietly bolt the door on them
    means:
    - I attack Hounds with covert
    - I attack Hounds with interfacing
  - said: cash in my pathos and melt Mother Tallow with everything my mind has
    means: I attack Mother Tallow with mental, extreme agony
  - said: I know the Foreman's brother from the old estate, and I lean on that. what would Declan say if he saw this?
    means:
    - I attack Foreman with connection
    - I attack Foreman with negotiation
  - said: I hold the Foreman in a headlock and just hang on until he runs out of air
    means:
    - I attack Foreman with force
    - I attack Foreman with conditioning
  - said: not dying in a fridge. loading bay, van, gone
    means: I flee
  - said: I cross myself, though I haven't been to mass in years
    fiction: true
  - said: turn the steam hose on the hounds
    means:
    - I attack Hounds with coordination
    - I attack Hounds with interfacing
    - I attack Hounds with force
  - said: I ignore the dogs and shoot Mother Tallow
    means: I attack Mother Tallow with coordination
  - said: which hound is the leader? I watch who the others look to
    means:
    - I analyze Hounds with surveillance
    - I analyze Hounds with investigation
    - I analyze with surveillance
    - I analyze with investigation
  - said: the bite from before counts as an injury I think, mark it
    means: I take an injury
  - said: swing a frozen leg of lamb at the forman lol
    means: I attack Foreman with force
  - said: '"You smell like a chip shop," I tell her'
    fiction: true
  - said: I take the strain and crush the Foreman's heart from across the room
    means: I attack Foreman with mental, taking strain
  - said: in the dark I pick out the hounds by the sound of their claws and strike at each noise
    means:
    - I attack Hounds with surveillance
    - I attack Hounds with coordination
    - I attack Hounds with force
  - said: I run at Mother Tallow with the boning knife held low
    means:
    - I attack Mother Tallow with force
    - I attack Mother Tallow with coordination
  - said: I'd like to get away now, while they're busy with the meat
    means: I flee
  - said: '"On your knees, Foreman. Hands where I can see them!"'
    means: I attack Foreman with authority
  - said: am I hurt
    mentions: ["stress"]
  - said: study the foreman for a weak point
    means:
    - I analyze Foreman with investigation
    - I analyze Foreman with surveillance
    - I analyze with investigation
    - I analyze with surveillance
  - said: I lob my lit lighter at Mother Tallow. she's made of fat isn't she
    means: I attack Mother Tallow with coordination
  - said: A radio in the next room is playing the shipping forecast.
    fiction: true
  - said: the Foreman swings at me so I step inside it and break his arm
    means:
    - I attack Foreman with force
    - I attack Foreman with coordination

- name: cain, alone in a call centre, with a server to wreck
  mode: solo
  scenario:
    system: cain
    place: the night floor of a call centre
    characters:
      Emeka: {pronouns: he, pathos: 1, skills: {negotiation: 2, authority: 2, covert: 0, coordination: 0, conditioning: 0}}
    foes:
      Supervisor: {kind: anomaly, category: 2, in_palace: true, pronouns: she}
      Operators: {kind: lesser, size: horde}
  setup:
  - say: add tag Switchboard of 4
  - say: start a conflict against Supervisor and Operators
  lines:
  - said: '"I want to speak to your manager, Supervisor. That is an order, not a request."'
    means: I attack Supervisor with authority
  - said: I tell the Operators they can just take the headsets off. nobody will dock their pay, I promise
    means:
    - I attack Operators with negotiation
    - I attack Operators with authority
    - I attack Operators with connection
  - said: monitor off the desk and over the Supervisor's head
    means: I attack Supervisor with force
  - said: I get the back off the Switchboard and start pulling the right cables
    means: I act on Switchboard with interfacing
  - said: take a fire axe to the switchboard
    means: I act on Switchboard with force
  - said: I push a spike of pure static into the Supervisor's mind
    means: I attack Supervisor with mental
  - said: I loosen my tie
    fiction: true
  - said: crank the gain on every headset so the feedback floors the operators
    means: I attack Operators with interfacing
  - said: I've had enough of this place, I'm taking the fire stairs three at a time
    means: I flee
  - said: I read through the call scripts pinned in the cubicle, there must be something the Supervisor isn't allowed to hear
    means:
    - I analyze Supervisor with investigation
    - I analyze with investigation
  - said: I pick up a spare headset and eavesdrop on the Supervisor to learn what she's planning
    means:
    - I analyze Supervisor with surveillance
    - I analyze Supervisor with interfacing
    - I analyze Supervisor with investigation
    - I analyze with surveillance
    - I analyze with interfacing
    - I analyze with investigation
  - said: 'Emeka haggles with the Supervisor: one name off her list for every minute he stays on the line'
    means: I attack Supervisor with negotiation
  - said: I phone the union rep I drink with and have him call the operators out on strike
    means: I attack Operators with connection
  - said: taser the nearest operator
    means:
    - I attack Operators with coordination
    - I attack Operators with force
  - said: the hold music is Greensleeves. of course it is
    fiction: true
  - said: hurdle the partitions one after another and flying-kick the Supervisor
    means:
    - I attack Supervisor with conditioning
    - I attack Supervisor with force
    - I attack Supervisor with coordination
  - said: spending a burst, I roar at the operators to get back in their seats
    means: I attack Operators with authority, spending a burst
  - said: how far along is the Switchboard tag?
    mentions: ["Switchboard"]
  - said: I pass myself off as a temp until I'm right beside the Supervisor, then in goes the letter opener
    means: I attack Supervisor with covert
  - said: fry the Switchboard psychically
    means: I act on Switchboard with mental
  - said: I confront the Supervisor with her own personnel file. dismissed, March, gross misconduct. I've done my homework
    means:
    - I attack Supervisor with investigation
    - I attack Supervisor with authority
  - said: '"Your call is important to us," I say to nobody, and giggle'
    fiction: true
  - said: I'm not going to hit her. I sit on the edge of the desk and reason with the Supervisor, gently
    means:
    - I attack Supervisor with negotiation
    - I attack Supervisor with connection
  - said: ok talking's failed, I deck the supervisor
    means: I attack Supervisor with force
  - said: lift doors are open so I'm in them, hammering G. bye
    means: I flee
  - said: shove the photocopier down the aisle into the operators
    means:
    - I attack Operators with force
    - I attack Operators with conditioning
  - said: shoot the switchboard
    means: I act on Switchboard with coordination
  - said: I throw my pathos behind it and command the Supervisor to kneel
    means: I attack Supervisor with authority, extreme agony
  - said: someone has left half a birthday cake on the filing cabinet
    fiction: true
  - said: I watch the operators' eyes to see who's giving them their cues
    means:
    - I analyze Operators with surveillance
    - I analyze Operators with investigation
    - I analyze with surveillance
    - I analyze with investigation
  - said: I take two stress from that ringing, it's right inside my teeth
    means: I take 2 stress
  - said: strain me, I don't care, I knock the whole row of operators flat with a thought
    means: I attack Operators with mental, taking strain
  - said: staple gun, Supervisor, between the eyes, from across the room
    means: I attack Supervisor with coordination
  - said: I log in as admin and start deleting the Supervisor's account, and her with it
    means: I attack Supervisor with interfacing
  - said: do I have any injuries
    mentions: ["stress|injur"]
  - said: Emeka abandons the mission and climbs out onto the window cleaner's cradle to escape
    means: I flee
  - said: I sweet talk the supervsior into letting everyone take their break
    means: I attack Supervisor with negotiation
  - said: I ask the Supervisor a few innocent questions, just fishing for what she's scared of
    means:
    - I analyze Supervisor with negotiation
    - I analyze Supervisor with investigation
    - I analyze with negotiation
    - I analyze with investigation
  - said: I catch my reflection in a dead screen and I look about sixty
    fiction: true
  - said: pour my coffee into the Switchboard while nobody's looking
    means:
    - I act on Switchboard with covert
    - I act on Switchboard with interfacing

- name: cain, alone and hurt in a hedge maze
  mode: solo
  scenario:
    system: cain
    place: a hedge maze behind a country hotel
    characters:
      Sunniva: {pronouns: she, stress: 4, injuries: 1, pathos: 2, skills: {investigation: 2, conditioning: 2, negotiation: 0, interfacing: 0, covert: 0}}
    foes:
      Gardener: {kind: anomaly, category: 2, in_palace: true, pronouns: he}
      Wasps: {kind: lesser, size: horde}
  setup:
  - say: start a conflict against Gardener and Wasps
  lines:
  - said: Sunniva wrenches a spade out of the border and chops at the Gardener's shins.
    means: I attack Gardener with force
  - said: She levels the crossbow, waits for the wind to drop, and looses at the Gardener.
    means: I attack Gardener with coordination
  - said: hairspray + lighter = no more wasps
    means:
    - I attack Wasps with coordination
    - I attack Wasps with interfacing
    - I attack Wasps with force
  - said: my eyes go white and the wasps start dropping out of the air
    means: I attack Wasps with mental
  - said: I'm at four stress, I can't take another hit. running
    means: I flee
  - said: I crouch by his bootprints and try to piece together where the Gardener draws his strength from
    means:
    - I analyze Gardener with investigation
    - I analyze with investigation
  - said: can I climb the sundial and get a view of what the Gardener's doing? I want to scope him out
    means:
    - I analyze Gardener with surveillance
    - I analyze Gardener with investigation
    - I analyze with surveillance
    - I analyze with investigation
  - said: Sunniva presses a hand to her side and it comes away red.
    fiction: true
  - said: I get the ride-on mower going and aim it at the Gardener
    means:
    - I attack Gardener with interfacing
    - I attack Gardener with coordination
  - said: I grit my teeth, wade straight through the stings and tear the wasps' nest apart
    means:
    - I attack Wasps with conditioning
    - I attack Wasps with force
  - said: '"This is my family''s land and you are dismissed, Gardener. Leave your keys."'
    means: I attack Gardener with authority
  - said: wriggle through the bottom of the hedge and stab the Gardener in the back before he knows I've moved
    means: I attack Gardener with covert
  - said: swat the wasps with my coat
    means:
    - I attack Wasps with force
    - I attack Wasps with coordination
  - said: how close am I to another injury?
    mentions: ["stress"]
  - said: I beg the Gardener to let the children out, I'll tend his roses for a year if he does
    means: I attack Gardener with negotiation
  - said: far off, the wedding band is doing Come On Eileen
    fiction: true
  - said: last ditch. extreme agony, and I ram the shears through the Gardener's chest
    means: I attack Gardener with force, extreme agony
  - said: I'll burn a burst and outlast him, wrestling the Gardener round and round until he tires
    means:
    - I attack Gardener with conditioning, spending a burst
    - I attack Gardener with force, spending a burst
  - said: left hand on the hedge and sprint till I find the exit. he can keep his maze
    means: I flee
  - said: 'I''ve worked it out: the Gardener dies if the first rose is cut, the diary said so. I use that against him'
    means: I attack Gardener with investigation
  - said: going to try and blast the Gardener
    means: I attack Gardener with mental
  - said: I follow the wasps with my eyes to see where they keep going back to
    means:
    - I analyze Wasps with surveillance
    - I analyze Wasps with investigation
    - I analyze with surveillance
    - I analyze with investigation
  - said: '"Lovely begonias," I manage.'
    fiction: true
  - said: I whistle up the hotel porters I tipped so well this morning and set them on the Gardener
    means:
    - I attack Gardener with connection
    - I attack Gardener with authority
  - said: sling a stone at the gardner
    means: I attack Gardener with coordination
  - said: turn the sprinkler timer to full and drown the wasps
    means: I attack Wasps with interfacing
  - said: the Gardener thinks I'm running away. I'm not, I'm taking a run-up. dropkick
    means:
    - I attack Gardener with force
    - I attack Gardener with conditioning
    - I attack Gardener with coordination
  - said: that last power should've cost me 1 strain
    means: I take 1 strain
  - said: I topple the stone cherub onto the Gardener
    means: I attack Gardener with force
  - said: I pick a leaf out of my hair
    fiction: true
  - said: no bursts for this, I'll strain for it. I rip the Gardener's roots out of the ground with my will
    means: I attack Gardener with mental, taking strain
  - said: Sunniva drops the spade and bolts for the hotel.
    means: I flee
  - said: I catch a wasp in my flask and examine it properly
    means:
    - I analyze Wasps with investigation
    - I analyze with investigation
  - said: what round is it
    mentions: ["round"]
  - said: bite him. I actually bite the Gardener
    means: I attack Gardener with force
  - said: birdshot into the swarm
    means: I attack Wasps with coordination
  - said: I watch his shadow through the hedge, time it, and thrust the rake through just as the Gardener passes
    means:
    - I attack Gardener with surveillance
    - I attack Gardener with coordination
    - I attack Gardener with force
    - I attack Gardener with covert
  - said: I analyse the Gardener, going over my case notes
    means:
    - I analyze Gardener with investigation
    - I analyze with investigation
  - said: If I get out of this I'm moving to a flat with no garden.
    fiction: true
  - said: I let the gardener have it with the hedge trimmer
    means:
    - I attack Gardener with force
    - I attack Gardener with interfacing
