# Model-written and model-labelled.
situations:
- name: cain, alone against a sin in a library
  mode: solo
  scenario:
    system: cain
    place: a university library at night
    characters:
      Felix: {pronouns: he, stress: 1, pathos: 1, skills: {investigation: 2, negotiation: 2, force: 0, conditioning: 0, authority: 0}}
    foes:
      Librarian: {kind: anomaly, category: 2, in_palace: true, pronouns: she}
  setup:
  - say: start a conflict against Librarian
  lines:
  - said: I push a bookcase over onto her
    means: I attack Librarian with force
  - said: I go through her diary looking for something I can use
    means:
    - I analyze Librarian with investigation
    - I analyze with investigation
  - said: I draw my pistol and fire twice
    means: I attack Librarian with coordination
  - said: '"Let''s make a deal. You give me the boy and I leave you your books."'
    means: I attack Librarian with negotiation
  - said: I push my glasses back up my nose
    fiction: true
  - said: I move quietly through the stacks and attack from behind
    means: I attack Librarian with covert
  - said: I show her the evidence that she started the fire herself
    means:
    - I attack Librarian with investigation
    - I attack Librarian with negotiation
  - said: I hit her with a chair
    means: I attack Librarian with force
  - said: I stay still and observe her for a moment
    means:
    - I analyze Librarian with surveillance
    - I analyze Librarian with investigation
    - I analyze with surveillance
    - I analyze with investigation
  - said: What's the room like?
    mentions:
    - library
  - said: I set her on fire with my powers
    means: I attack Librarian with mental
  - said: I can't win this. I make a run for the exit.
    means: I flee
  - said: I switch on the rolling shelves so they crush her
    means: I attack Librarian with interfacing
  - said: I stare her down and demand that she release them
    means: I attack Librarian with authority
  - said: Loose pages drift down from the balcony
    fiction: true
  - said: I lunge at her with my knife
    means:
    - I attack Librarian with force
    - I attack Librarian with coordination
  - said: I remind her of her sister and how much she misses her
    means:
    - I attack Librarian with connection
    - I attack Librarian with negotiation
  - said: I shoot the chain so the chandelier falls on her
    means: I attack Librarian with coordination
  - said: I think back over the case notes. What hurts this kind of sin?
    means:
    - I analyze Librarian with investigation
    - I analyze with investigation
  - said: I grab her by the arm and throw her across the table
    means: I attack Librarian with force
  - said: How many bursts do I have left?
    mentions:
    - burst
    - 3|three
  - said: I pretend to surrender and then stab her when she gets close
    means: I attack Librarian with covert
  - said: I plead with her to stop
    means:
    - I attack Librarian with negotiation
    - I attack Librarian with connection
  - said: I think about how much I used to love this place
    fiction: true
  - said: I put everything into one shot, using my pathos
    means: I attack Librarian with coordination, extreme agony
  - said: I try to read her mind to learn what she's afraid of
    means:
    - I analyze Librarian with mental
    - I analyze with mental
  - said: I throw a lamp at the libarian
    means:
    - I attack Librarian with coordination
    - I attack Librarian with force
  - said: I hang on to her and don't let go until she tires herself out
    means:
    - I attack Librarian with conditioning
    - I attack Librarian with force
  - said: I back away, slip out the side door and go home
    means: I flee
  - said: '"Sorry about the noise," I say'
    fiction: true
  - said: I spend a burst and try to reason with her
    means: I attack Librarian with negotiation, spending a burst
  - said: I stomp on her hand
    means: I attack Librarian with force
  - said: I make the books fly off the shelves and pelt her
    means: I attack Librarian with mental

- name: cain, alone against a sin and its followers on a pier
  mode: solo
  scenario:
    system: cain
    place: a seaside pier in a storm
    characters:
      Tess: {pronouns: she, stress: 4, pathos: 1, skills: {covert: 2, coordination: 2, authority: 0, connection: 0, force: 0}}
    foes:
      Fisherman: {kind: anomaly, category: 3, in_palace: true, pronouns: he}
      Cultists: {kind: lesser, size: group}
  setup:
  - say: start a conflict against Fisherman and Cultists
  lines:
  - said: shoot the fisherman with my rifle
    means: I attack Fisherman with coordination
  - said: sneak up on one of the cultists and choke him out
    means: I attack Cultists with covert
  - said: punch the closest cultist
    means: I attack Cultists with force
  - said: get a good look at the fisherman through my scope, any weak points?
    means:
    - I analyze Fisherman with surveillance
    - I analyze Fisherman with investigation
    - I analyze with surveillance
    - I analyze with investigation
  - said: the rain is soaking through my jacket
    fiction: true
  - said: tell the cultists to drop their weapons or else
    means: I attack Cultists with authority
  - said: use the crane to swing a crate into the fisherman
    means: I attack Fisherman with interfacing
  - said: throw a harpoon at him, the fisherman I mean
    means:
    - I attack Fisherman with coordination
    - I attack Fisherman with force
  - said: jump in the sea and swim away
    means: I flee
  - said: how stressed am I
    mentions:
    - stress
    - 4|four
  - said: convince the cultists that he's been lying to them
    means: I attack Cultists with negotiation
  - said: chop at the fisherman with my machete
    means:
    - I attack Fisherman with force
    - I attack Fisherman with coordination
  - said: hide under the boards and stab up at the fisherman as he passes
    means: I attack Fisherman with covert
  - said: freeze the cultists with my power
    means: I attack Cultists with mental
  - said: I spit out some seawater
    fiction: true
  - said: knock the cultists off the pier with a plank
    means: I attack Cultists with force
  - said: look at the symbols on the cultists robes and try to work out what they mean
    means:
    - I analyze Cultists with investigation
    - I analyze with investigation
  - said: toss a grenade into the middle of the cultists
    means: I attack Cultists with coordination
  - said: radio my contact at the coastguard and have him fire on the fisherman
    means: I attack Fisherman with connection
  - said: what does the fisherman look like
    mentions:
    - Fisherman
  - said: burn a burst and snipe the fisherman
    means: I attack Fisherman with coordination, spending a burst
  - said: '"Your crew is dead, Tom. I lost people too. Let them rest."'
    means:
    - I attack Fisherman with connection
    - I attack Fisherman with negotiation
  - said: wrap the anchor chain round the fishermans neck and pull
    means: I attack Fisherman with force
  - said: lightning flashes out over the water
    fiction: true
  - said: eavesdrop on the cultists to find out what they're planning
    means:
    - I analyze Cultists with surveillance
    - I analyze Cultists with covert
    - I analyze with surveillance
    - I analyze with covert
  - said: I'm too hurt for this, retreat back to town
    means: I flee
  - said: put on one of their robes and knife the cultists from inside the group
    means: I attack Cultists with covert
  - said: lead the cultists up and down the pier until they're exhausted
    means: I attack Cultists with conditioning
  - said: that wave knocked me around, mark 1 stress
    means: I take 1 stress
  - said: I touch my lucky necklace
    fiction: true
  - said: hit the fisherman with a psychic bolt and take the strain
    means: I attack Fisherman with mental, taking strain
  - said: he's trying to get away so I shoot the fisherman in the back
    means: I attack Fisherman with coordination
  - said: look around
    mentions:
    - pier

- name: cain, a GM's party fights in a shopping centre
  mode: gm
  scenario:
    system: cain
    place: a shopping centre after closing
    characters:
      Omar: {pronouns: he, stress: 2, pathos: 1, skills: {force: 2, conditioning: 2, investigation: 0, negotiation: 0, interfacing: 0}}
      Lucy: {pronouns: she, stress: 5, skills: {surveillance: 2, coordination: 2, force: 0, connection: 0, authority: 0}}
      Ben: {pronouns: he, stress: 1, skills: {negotiation: 2, interfacing: 2, force: 0, conditioning: 0, covert: 0}}
    foes:
      Santa: {kind: anomaly, category: 2, in_palace: true, pronouns: he}
      Dolls: {kind: lesser, size: horde}
  setup:
  - say: start a conflict against Santa and Dolls
  lines:
  - said: omar picks up a bench and throws it at santa
    means: Omar attacks Santa with force
  - said: lucy shoots at the dolls from the balcony
    means: Lucy attacks Dolls with coordination
  - said: ben reverses the escalator to grind up the dolls
    means: Ben attacks Dolls with interfacing
  - said: omar shields lucy since she's nearly down
    means: Omar defends Lucy
  - said: christmas music is still playing on the speakers
    fiction: true
  - said: lucy keeps an eye on santa to see where he's vulnerable
    means:
    - Lucy analyzes Santa with surveillance
    - Lucy analyzes Santa with investigation
    - Lucy analyzes with surveillance
    - Lucy analyzes with investigation
  - said: ben keeps santa talking so omar can get behind him
    means:
    - Ben sets up Omar with negotiation
    - Ben sets up Omar with covert
  - said: lucy gets out while she still can
    means: Lucy flees
  - said: omar stomps on as many dolls as he can
    means: Omar attacks Dolls with force
  - said: what's lucy's stress
    mentions:
    - Lucy
    - 5|five
  - said: ben says "we can get you what you want, just let the kids go first" to santa
    means: Ben attacks Santa with negotiation
  - said: lucy calls out santa's position to ben
    means: Lucy sets up Ben with surveillance
  - said: ben pulls omar out of the way if anything comes at him
    means: Ben defends Omar
  - said: ben picks up a doll and examines it to see how they work
    means:
    - Ben analyzes Dolls with investigation
    - Ben analyzes Dolls with interfacing
    - Ben analyzes with investigation
    - Ben analyzes with interfacing
  - said: lucy blows her hair out of her face
    fiction: true
  - said: omar and ben rush santa together, omar leading
    means: Omar attacks Santa with force, helped by Ben
  - said: lucy hides in the photo booth and ambushes santa
    means: Lucy attacks Santa with covert
  - said: ben uses his powers to rip the dolls apart
    means: Ben attacks Dolls with mental
  - said: omar gives lucy a boost up to a better firing spot
    means:
    - Omar sets up Lucy with force
    - Omar sets up Lucy with conditioning
  - said: lucy watches ben's back
    means:
    - Lucy defends Ben
    - Lucy sets up Ben with surveillance for less risk
    - Lucy sets up Ben with surveillance
  - said: '"worst christmas ever" says omar'
    fiction: true
  - said: omar roars at the dolls to scare them off
    means: Omar attacks Dolls with authority
  - said: ben runs to the car park and drives off
    means: Ben flees
  - said: lucy puts a bullet between santas eyes
    means: Lucy attacks Santa with coordination
  - said: what does santa look like up close
    mentions:
    - Santa
  - said: ben drops the shutters to box santa in for lucy
    means: Ben sets up Lucy with interfacing
  - said: omar uses a burst and uppercuts santa
    means: Omar attacks Santa with force, spending a burst
  - said: ben passes, he doesn't know what to do
    means: Ben waits
  - said: omar lets the dolls chase him round the food court until they fall apart
    means: Omar attacks Dolls with conditioning
  - said: ben looks sadly at his ruined shoes
    fiction: true
  - said: lucy tries to get through to the man inside the santa suit, she knew him as a kid
    means:
    - Lucy attacks Santa with connection
    - Lucy attacks Santa with negotiation
  - said: omar gaurds ben
    means: Omar defends Ben
  - said: where are they exactly
    mentions:
    - shopping

- name: cain, a GM's party sneaks into a mansion
  mode: gm
  scenario:
    system: cain
    place: the grounds of a guarded mansion
    characters:
      Vera: {pronouns: she, stress: 1, pathos: 1, skills: {covert: 2, coordination: 2, force: 0, authority: 0, connection: 0}}
      Paul: {pronouns: he, stress: 2, skills: {interfacing: 2, surveillance: 2, force: 0, conditioning: 0, negotiation: 0}}
      Dana: {pronouns: she, stress: 3, skills: {negotiation: 2, connection: 2, covert: 0, interfacing: 0, force: 0}}
  setup:
  - say: start a conflict with goal Entry of 8, limit 4 rounds
  lines:
  - said: Vera sneaks across the lawn, keeping to the shadows
    means: Vera acts on Entry with covert
  - said: Paul disables the alarm
    means: Paul acts on Entry with interfacing
  - said: Dana chats up the guard at the gate to get him to let them in
    means:
    - Dana acts on Entry with negotiation
    - Dana acts on Entry with connection
  - said: Vera climbs the drainpipe to the second floor
    means:
    - Vera acts on Entry with conditioning
    - Vera acts on Entry with coordination
  - said: There's a party going on inside, they can hear the piano
    fiction: true
  - said: Paul watches the patrols to find a gap
    means:
    - Paul acts on Entry with surveillance
    - Paul analyzes with surveillance
  - said: Vera picks the lock on the kitchen door
    means:
    - Vera acts on Entry with covert
    - Vera acts on Entry with interfacing
    - Vera acts on Entry with coordination
  - said: Dana calls a caterer she knows and gets their names on the staff list
    means: Dana acts on Entry with connection
  - said: Paul forces the cellar hatch with a crowbar
    means: Paul acts on Entry with force
  - said: how close are they on Entry?
    mentions:
    - Entry
  - said: Dana distracts the butler so Vera can slip past
    means:
    - Dana sets up Vera with negotiation
    - Dana sets up Vera with covert
  - said: Paul goes over the blueprints to find another way in
    means:
    - Paul acts on Entry with investigation
    - Paul analyzes with investigation
  - said: Dana puts on a maid's uniform and walks in like she works there
    means: Dana acts on Entry with covert
  - said: '"Health inspector. Open this door," says Dana'
    means:
    - Dana acts on Entry with authority
    - Dana acts on Entry with covert
  - said: Vera checks her watch
    fiction: true
  - said: Paul keeps lookout for Vera
    means:
    - Paul sets up Vera with surveillance for less risk
    - Paul sets up Vera with surveillance
  - said: Vera walks along the top of the wall to the balcony
    means: Vera acts on Entry with coordination
  - said: Dana puts the dogs to sleep with her mind
    means: Dana acts on Entry with mental
  - said: Vera steals a keycard from a waiter's pocket
    means:
    - Vera acts on Entry with covert
    - Vera acts on Entry with coordination
  - said: '"Nice house," Paul whispers'
    fiction: true
  - said: Paul hacks the gate with Dana helping
    means: Paul acts on Entry with interfacing, helped by Dana
  - said: Dana gets cold feet and leaves
    means: Dana flees
  - said: the open window is worth one slash on Entry
    means: slash Entry by 1
  - said: Vera hides in the back of the delivery van as it drives in
    means: Vera acts on Entry with covert
  - said: how much stress is Dana on
    mentions:
    - Dana
    - 3|three
  - said: Dana slips the driver some cash to look the other way
    means: Dana acts on Entry with negotiation
  - said: Paul swims across the lake to the boathouse
    means: Paul acts on Entry with conditioning
  - said: Vera stays next to Paul to protect him if they're spotted
    means: Vera defends Paul
  - said: Paul snags himself on the barbed wire, 1 stress
    means: Paul takes 1 stress
  - said: An owl hoots somewhere in the trees
    fiction: true
  - said: Paul spends a burst to shut down the camreas
    means: Paul acts on Entry with interfacing, spending a burst
  - said: Vera listens at the door to check the hall is empty before they go
    means:
    - Vera acts on Entry with surveillance
    - Vera analyzes with surveillance
  - said: Paul jams the guards' radios to make it easier for Dana
    means: Paul sets up Dana with interfacing

- name: cain, a GM's party fights in a church, with bookkeeping
  mode: gm
  scenario:
    system: cain
    place: a half-collapsed church
    characters:
      Silas: {pronouns: he, stress: 3, pathos: 2, skills: {authority: 2, force: 2, interfacing: 0, covert: 0, negotiation: 0}}
      Mei: {pronouns: she, stress: 1, skills: {coordination: 2, covert: 2, authority: 0, force: 0, connection: 0}}
      Greg: {pronouns: he, stress: 2, injuries: 1, skills: {investigation: 2, conditioning: 2, coordination: 0, covert: 0, interfacing: 0}}
    foes:
      Vicar: {kind: anomaly, category: 3, in_palace: true, pronouns: he}
      Choir: {kind: lesser, size: group}
  setup:
  - say: add tag Collapse of 6
  - say: Mei gains the hook Ringing Ears
  - say: start a conflict against Vicar and Choir
  lines:
  - said: Silas smashes the Vicar with a candlestick
    means: Silas attacks Vicar with force
  - said: Mei throws knives at the choir
    means: Mei attacks Choir with coordination
  - said: everything's shaking, put two on Collapse
    means: slash Collapse by 2
  - said: Greg gets hit by falling stone for 1 stress
    means: Greg takes 1 stress
  - said: Dust falls from the rafters
    fiction: true
  - said: Greg reads the inscription on the altar to learn how to hurt the Vicar
    means:
    - Greg analyzes Vicar with investigation
    - Greg analyzes with investigation
  - said: Silas commands the choir to be silent
    means: Silas attacks Choir with authority
  - said: Mei takes an injury from that
    means: Mei takes an injury
  - said: bring in a group of Gargoyles
    means: add foe Gargoyles, a group
  - said: How much pathos does Silas have?
    mentions:
    - Silas
    - 2|two
  - said: Greg covers Mei with his body
    means: Greg defends Mei
  - said: Silas clears one stress
    means:
    - lower Silas's stress by 1
    - set Silas's stress to 2
  - said: Mei crawls under the pews and gets the Vicar from behind
    means: Mei attacks Vicar with covert
  - said: Silas picks up the hook Doubt
    means: Silas gains the hook Doubt
  - said: Silas crosses himself
    fiction: true
  - said: The choir is finished, remove them
    means: remove Choir
  - said: Silas kicks the pulpit over to open a path for Mei
    means: Silas sets up Mei with force
  - said: pressure up by 1
    means: raise pressure by 1
  - said: Greg limps out the front door, he's done
    means: Greg flees
  - said: Where's Collapse at?
    mentions:
    - Collapse
  - said: Mei's ears stop ringing so take that hook off
    means: cure Mei of Ringing Ears
  - said: Greg throws the Vicar into the wall psychically
    means: Greg attacks Vicar with mental
  - said: Greg takes 2 strain for that
    means: Greg takes 2 strain
  - said: '"I was never much of a churchgoer," says Mei'
    fiction: true
  - said: make a new tag, Dawn, 4 boxes
    means: add tag Dawn of 4
  - said: Mei shoots the vicar while Greg helps her aim
    means: Mei attacks Vicar with coordination, helped by Greg
  - said: set Mei to 4 stress
    means: set Mei's stress to 4
  - said: Silas pulls a flare gun out of his kit
    means: Silas produces a flare gun
  - said: The bell rings once by itself
    fiction: true
  - said: Greg is now afflicted with Blindness
    means: Greg gains the affliction Blindness
  - said: Mei listens to the singing to figure out which of the choir is leading
    means:
    - Mei analyzes Choir with surveillance
    - Mei analyzes Choir with investigation
    - Mei analyzes with surveillance
    - Mei analyzes with investigation
  - said: scratch that last one
    means: undo
  - said: the Vicar vanishes, combat's over
    means:
    - end the conflict
    - remove Vicar
