# Model-written and model-labelled.
situations:
- name: cain, alone against a sin in a family home
  mode: solo
  scenario:
    system: cain
    place: the upstairs of a suburban house
    characters:
      Priscilla: {pronouns: she, stress: 1, pathos: 1, skills: {connection: 2, surveillance: 2, force: 0, interfacing: 0, coordination: 0}}
    foes:
      Mother: {kind: anomaly, category: 2, in_palace: true, pronouns: she}
  setup:
  - say: start a conflict against Mother
  lines:
  - said: I try to calm her down and tell her the baby is safe
    means:
    - I attack Mother with connection
    - I attack Mother with negotiation
  - said: I slam the door into her face
    means: I attack Mother with force
  - said: I pull my gun and shoot
    means: I attack Mother with coordination
  - said: I peek through the keyhole to see what she's doing and how she moves
    means:
    - I analyze Mother with surveillance
    - I analyze with surveillance
  - said: There's a music box playing in the nursery
    fiction: true
  - said: I push her down the stairs
    means: I attack Mother with force
  - said: I hide in the wardrobe and stab her when she turns her back
    means: I attack Mother with covert
  - said: I look through the family photos for what made her like this
    means:
    - I analyze Mother with investigation
    - I analyze with investigation
  - said: '"Sit down and listen to me. This is over."'
    means: I attack Mother with authority
  - said: where am I
    mentions:
    - house|upstairs
  - said: I climb out the bathroom window and run away
    means: I flee
  - said: I hit her with a wave of psychic force
    means: I attack Mother with mental
  - said: I hug her and tell her it wasn't her fault
    means: I attack Mother with connection
  - said: I grab the lamp and bash her with it
    means: I attack Mother with force
  - said: My hands won't stop shaking
    fiction: true
  - said: I tamper with the boiler so it blows up next to her
    means: I attack Mother with interfacing
  - said: I try to bargain, she can keep the house if she lets the children go
    means: I attack Mother with negotiation
  - said: I throw the scissors at her
    means: I attack Mother with coordination
  - said: I listen to what she's muttering in case it gives something away
    means:
    - I analyze Mother with surveillance
    - I analyze Mother with investigation
    - I analyze with surveillance
    - I analyze with investigation
  - said: what's my stress like
    mentions:
    - stress
    - 1|one
  - said: I read her the coroner's report and make her face what really happened
    means:
    - I attack Mother with investigation
    - I attack Mother with authority
    - I attack Mother with negotiation
  - said: I spend a burst and appeal to her as one mother to another
    means:
    - I attack Mother with connection, spending a burst
    - I attack Mother with negotiation, spending a burst
  - said: I strangle her with the curtain cord
    means: I attack Mother with force
  - said: I step over the toys on the landing
    fiction: true
  - said: I go for her legs with the axe
    means: I attack Mother with force
  - said: I reach into her memories to find her weak spot
    means:
    - I analyze Mother with mental
    - I analyze with mental
  - said: i shoot her point blank
    means:
    - I attack Mother with coordination
    - I attack Mother with force
  - said: I threaten to burn the house down unless she stops
    means:
    - I attack Mother with authority
    - I attack Mother with negotiation
  - said: I'm leaving, I'll come back with a team
    means: I flee
  - said: '"What a lovely home," I say quietly'
    fiction: true
  - said: I use my pathos and tear into her with my powers
    means: I attack Mother with mental, extreme agony
  - said: She scratched me so I mark a stress
    means: I take 1 stress
  - said: I dodge past her and slice her accross the back
    means:
    - I attack Mother with coordination
    - I attack Mother with force
    - I attack Mother with covert

- name: cain, alone against a sin and its staff in an office
  mode: solo
  scenario:
    system: cain
    place: an open-plan office on the twentieth floor
    characters:
      Leon: {pronouns: he, stress: 2, pathos: 1, skills: {coordination: 2, conditioning: 2, connection: 0, authority: 0, investigation: 0}}
    foes:
      Manager: {kind: anomaly, category: 3, in_palace: true, pronouns: he}
      Clerks: {kind: lesser, size: horde}
  setup:
  - say: start a conflict against Manager and Clerks
  lines:
  - said: Leon shoots the manager in the head
    means: I attack Manager with coordination
  - said: I flip a desk onto the clerks
    means: I attack Clerks with force
  - said: I spray the clerks with my SMG
    means: I attack Clerks with coordination
  - said: I log into his computer to dig up something on the manager
    means:
    - I analyze Manager with interfacing
    - I analyze Manager with investigation
    - I analyze with interfacing
    - I analyze with investigation
  - said: All the phones start ringing at once
    fiction: true
  - said: I run across the desks and dropkick the manager
    means:
    - I attack Manager with force
    - I attack Manager with coordination
    - I attack Manager with conditioning
  - said: I crawl between the cubicles and take the manager by surprise
    means: I attack Manager with covert
  - said: '"Everybody out! That''s an order!" I shout at the clerks'
    means: I attack Clerks with authority
  - said: I try to get the clerks to see they don't owe him anything
    means:
    - I attack Clerks with negotiation
    - I attack Clerks with connection
  - said: how many bursts do i have
    mentions:
    - burst
    - 3|three
  - said: I take the elevator down and get out of the building
    means: I flee
  - said: I throw the manager through the window
    means: I attack Manager with force
  - said: I short out the power strips under the clerks
    means: I attack Clerks with interfacing
  - said: I watch the clerks to see who they take orders from
    means:
    - I analyze Clerks with surveillance
    - I analyze Clerks with investigation
    - I analyze with surveillance
    - I analyze with investigation
  - said: I loosen my tie
    fiction: true
  - said: I use telekinesis to hurl the printer at the manager
    means: I attack Manager with mental
  - said: I make the clerks chase me up ten flights of stairs to tire them out
    means: I attack Clerks with conditioning
  - said: I stab the manger with a letter opener
    means:
    - I attack Manager with force
    - I attack Manager with coordination
  - said: I line up a shot on the manager and spend a burst
    means: I attack Manager with coordination, spending a burst
  - said: describe the clerks
    mentions:
    - Clerks
  - said: I offer the manager my resignation in exchange for the hostages
    means: I attack Manager with negotiation
  - said: I cut my way through the clerks
    means:
    - I attack Clerks with force
    - I attack Clerks with coordination
  - said: I study the manager, is there anything he avoids?
    means:
    - I analyze Manager with surveillance
    - I analyze Manager with investigation
    - I analyze with surveillance
    - I analyze with investigation
  - said: '"I really don''t miss working in an office"'
    fiction: true
  - said: I call in a favour and get our sniper to take a shot at the manager
    means: I attack Manager with connection
  - said: I elbow the clerk holding me
    means: I attack Clerks with force
  - said: no way am I running now, I fire at the manager again
    means: I attack Manager with coordination
  - said: I fry the clerks' brains, taking strain
    means: I attack Clerks with mental, taking strain
  - said: there's too many of them, I bail
    means: I flee
  - said: A motivational poster falls off the wall
    fiction: true
  - said: that's an injury for me
    means: I take an injury
  - said: I whip a stapler at the manager
    means: I attack Manager with coordination
  - said: what can I see around me
    mentions:
    - office

- name: cain, a GM's party fights in a theatre
  mode: gm
  scenario:
    system: cain
    place: the stage of an old theatre
    characters:
      Jade: {pronouns: she, stress: 3, pathos: 2, skills: {covert: 2, negotiation: 2, force: 0, conditioning: 0, interfacing: 0}}
      Tom: {pronouns: he, stress: 1, skills: {force: 2, coordination: 2, connection: 0, investigation: 0, negotiation: 0}}
      Arun: {pronouns: he, stress: 2, skills: {surveillance: 2, interfacing: 2, authority: 0, force: 0, covert: 0}}
    foes:
      Magician: {kind: anomaly, category: 3, in_palace: true, pronouns: he}
      Puppets: {kind: lesser, size: group}
  setup:
  - say: start a conflict against Magician and Puppets
  lines:
  - said: Tom charges the Magician with his greatsword.
    means: Tom attacks Magician with force
  - said: Jade comes up through the trapdoor behind the Magician and stabs him.
    means: Jade attacks Magician with covert
  - said: Arun works the winch and drops the scenery on the puppets.
    means: Arun attacks Puppets with interfacing
  - said: Tom is going to defend Arun.
    means: Tom defends Arun
  - said: The curtains sway a little.
    fiction: true
  - said: Arun watches the Magician's hands to see how the trick is done.
    means:
    - Arun analyzes Magician with surveillance
    - Arun analyzes Magician with investigation
    - Arun analyzes with surveillance
    - Arun analyzes with investigation
  - said: Arun shines the spotlight in his eyes to help Tom.
    means: Arun sets up Tom with interfacing
  - said: Jade ducks out the stage door and doesn't come back.
    means: Jade flees
  - said: Tom shoots the puppets' strings.
    means: Tom attacks Puppets with coordination
  - said: How much pathos does Jade have?
    mentions:
    - Jade
    - 2|two
  - said: Jade flatters the Magician and tries to talk him into ending the show.
    means: Jade attacks Magician with negotiation
  - said: Jade pretends to be a volunteer from the audience so Tom gets an opening.
    means:
    - Jade sets up Tom with covert
    - Jade sets up Tom with negotiation
  - said: Arun throws himself in front of Jade.
    means: Arun defends Jade
  - said: Jade looks through the dressing room for the Magician's secret.
    means:
    - Jade analyzes Magician with investigation
    - Jade analyzes with investigation
  - said: Tom takes a little bow.
    fiction: true
  - said: Tom smashes the puppets to pieces.
    means: Tom attacks Puppets with force
  - said: Arun attacks the Magician psychically, and Jade is helping.
    means: Arun attacks Magician with mental, helped by Jade
  - said: '"Show''s over. Hands where I can see them," Tom tells the Magician.'
    means: Tom attacks Magician with authority
  - said: Tom fires a few shots to keep the puppets busy while Jade moves in.
    means:
    - Tom sets up Jade with coordination for less risk
    - Tom sets up Jade with coordination
    - Tom defends Jade
  - said: What do the puppets look like?
    mentions:
    - Puppets
  - said: Arun decides it isn't worth dying for and heads for the exit.
    means: Arun flees
  - said: Jade throws her dagger at the Magican.
    means: Jade attacks Magician with coordination
  - said: '"Don''t touch him!" Jade gets between the puppets and Tom.'
    means: Jade defends Tom
  - said: Arun says he saw a panto here once.
    fiction: true
  - said: Arun tells Jade which of the mirror images is the real one.
    means:
    - Arun sets up Jade with surveillance
    - Arun sets up Jade with investigation
  - said: Jade uses all her pathos to backstab the Magician.
    means: Jade attacks Magician with covert, extreme agony
  - said: Arun skips his turn.
    means: Arun waits
  - said: Tom swings on a rope and kicks the Magician off the stage.
    means:
    - Tom attacks Magician with coordination
    - Tom attacks Magician with force
    - Tom attacks Magician with conditioning
  - said: Arun takes a broken puppet apart to see what drives them.
    means:
    - Arun analyzes Puppets with investigation
    - Arun analyzes Puppets with interfacing
    - Arun analyzes with investigation
    - Arun analyzes with interfacing
  - said: Someone in the empty seats is clapping slowly.
    fiction: true
  - said: Tom breaks the cabinet open so Arun can get at the wiring.
    means: Tom sets up Arun with force
  - said: Tom runs too, he's not fighting this alone.
    means: Tom flees
  - said: Jade hits the puppets with a fire axe.
    means: Jade attacks Puppets with force

- name: cain, alone before a board of inquiry
  mode: solo
  scenario:
    system: cain
    place: a hearing room at headquarters
    characters:
      Marcus: {pronouns: he, stress: 2, pathos: 1, skills: {negotiation: 2, investigation: 2, force: 0, coordination: 0, interfacing: 0}}
  setup:
  - say: start a conflict with goal Verdict of 6, limit 3 rounds
  lines:
  - said: I explain calmly why I had no other choice
    means: I act on Verdict with negotiation
  - said: I present the evidence I collected at the scene
    means: I act on Verdict with investigation
  - said: I lie and say I was never in the building
    means:
    - I act on Verdict with covert
    - I act on Verdict with negotiation
  - said: '"I''ve given this organisation ten years. You will show me some respect."'
    means: I act on Verdict with authority
  - said: I take a sip of water
    fiction: true
  - said: I ask my old partner to speak up for me
    means: I act on Verdict with connection
  - said: I watch the judges to see who is on my side
    means:
    - I analyze with surveillance
    - I analyze with investigation
    - I act on Verdict with surveillance
  - said: I point out the holes in the witness's story
    means: I act on Verdict with investigation
  - said: I offer to take a pay cut if they drop the charge
    means: I act on Verdict with negotiation
  - said: how am I doing on the verdict
    mentions:
    - Verdict
  - said: I recover the deleted footage and play it for them
    means: I act on Verdict with interfacing
  - said: I sit through hours of questioning without breaking
    means: I act on Verdict with conditioning
  - said: I use my powers to nudge the chairwoman's opinion
    means: I act on Verdict with mental
  - said: I tell them about the girl I saved and try to make them feel something
    means:
    - I act on Verdict with connection
    - I act on Verdict with negotiation
  - said: The clock on the wall ticks loudly
    fiction: true
  - said: I quietly take the bad page out of the file
    means: I act on Verdict with covert
  - said: I slam my hand on the table and demand to see my accuser
    means: I act on Verdict with authority
  - said: I look through the regulations for a loophole
    means:
    - I act on Verdict with investigation
    - I analyze with investigation
  - said: I beg them for one more chance
    means:
    - I act on Verdict with negotiation
    - I act on Verdict with connection
  - said: how much stress have I got
    mentions:
    - stress
    - 2|two
  - said: I spend a burst on my closing argument
    means: I act on Verdict with negotiation, spending a burst
  - said: I remind the director that he owes me a favor
    means:
    - I act on Verdict with connection
    - I act on Verdict with negotiation
  - said: I glare at the witness until he changes his story
    means: I act on Verdict with authority
  - said: I straighten my jacket and sit down
    fiction: true
  - said: I go through the timeline step by step to prove I couldn't have done it
    means: I act on Verdict with investigation
  - said: This is rigged. I bolt out of the room and escape
    means: I flee
  - said: I listen in on what the prosecutor is whispering
    means:
    - I act on Verdict with surveillance
    - I analyze with surveillance
  - said: '"If you lock me up, who''s going to stop the next one? You need me."'
    means:
    - I act on Verdict with negotiation
    - I act on Verdict with authority
  - said: Hearing her name again gives me 1 stress
    means: I take 1 stress
  - said: I nod to the guard by the door
    fiction: true
  - said: I hand them a forged letter from my comander
    means: I act on Verdict with covert
  - said: I offer them the name of the real traitor in exchange for my freedom
    means: I act on Verdict with negotiation
  - said: what does the room look like
    mentions:
    - hearing|room

- name: cain, a GM's party fights in a sewer, with bookkeeping
  mode: gm
  scenario:
    system: cain
    place: a storm sewer junction
    characters:
      Hana: {pronouns: she, stress: 3, pathos: 1, skills: {conditioning: 2, coordination: 2, negotiation: 0, authority: 0, interfacing: 0}}
      Derek: {pronouns: he, stress: 1, injuries: 1, skills: {force: 2, investigation: 2, covert: 0, connection: 0, surveillance: 0}}
      Zoe: {pronouns: she, stress: 4, skills: {covert: 2, connection: 2, force: 0, interfacing: 0, conditioning: 0}}
    foes:
      Glutton: {kind: anomaly, category: 2, in_palace: true}
      Leeches: {kind: lesser, size: horde}
  setup:
  - say: add tag Flood of 6
  - say: Zoe gains the hook Infected Bite
  - say: start a conflict against Glutton and Leeches
  lines:
  - said: Hana shoots the Glutton with her crossbow
    means: Hana attacks Glutton with coordination
  - said: The water's rising, mark 2 on Flood
    means: slash Flood by 2
  - said: Derek burns through the leeches with his psychic fire
    means: Derek attacks Leeches with mental
  - said: Zoe gets bitten again, one stress
    means: Zoe takes 1 stress
  - said: Water drips from the ceiling
    fiction: true
  - said: Derek hits the Glutton with a manhole cover
    means: Derek attacks Glutton with force
  - said: Derek and his big shield are protecting Zoe
    means: Derek defends Zoe
  - said: Hana is injured by that hit
    means: Hana takes an injury
  - said: Zoe swims underwater and stabs the Glutton without being seen
    means: Zoe attacks Glutton with covert
  - said: Where is the flood clock at?
    mentions:
    - Flood
  - said: Give Derek the hook Always Hungry
    means: Derek gains the hook Always Hungry
  - said: Derek looks at what the Glutton has been eating to work out its weakness
    means:
    - Derek analyzes Glutton with investigation
    - Derek analyzes with investigation
  - said: I need a tag for Air, 4 slashes
    means: add tag Air of 4
  - said: Hana lures it down the tunnel at a run so Derek can hit it from the side
    means:
    - Hana sets up Derek with conditioning
    - Hana sets up Derek with coordination
  - said: Zoe holds her nose
    fiction: true
  - said: Zoe's bite is healed, remove the hook
    means: cure Zoe of Infected Bite
  - said: The leeches get washed away, they're gone
    means: remove Leeches
  - said: Zoe climbs the ladder and escapes to the street
    means: Zoe flees
  - said: Hana's stress goes back to zero
    means:
    - set Hana's stress to 0
    - lower Hana's stress by 3
  - said: how much stress does Zoe have
    mentions:
    - Zoe
    - 4|four
  - said: A horde of Crabs pours out of the pipe, add them
    means: add foe Crabs, a horde
  - said: Hana opens the sluice valve to blast the leeches
    means: Hana attacks Leeches with interfacing
  - said: Derek's injury should be gone, I forgot to clear it
    means:
    - lower Derek's injuries by 1
    - set Derek's injuries to 0
  - said: '"I''m burning these clothes," says Derek'
    fiction: true
  - said: Zoe gains 1 pathos
    means: raise Zoe's pathos by 1
  - said: Derek tries to pry the Glutton's jaws apart and break them, with Hana's help
    means: Derek attacks Glutton with force, helped by Hana
  - said: Hana takes 1 strain
    means: Hana takes 1 strain
  - said: Increase pressure by one
    means: raise pressure by 1
  - said: Hana wrings out her sleeve
    fiction: true
  - said: Zoe holds her action
    means: Zoe waits
  - said: They opened the drain so we don't need the Flood tag anymore
    means: remove Flood
  - said: sorry, undo
    means: undo
  - said: End combat
    means: end the conflict
