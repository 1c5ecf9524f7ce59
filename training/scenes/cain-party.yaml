# Model-written and model-labelled.
situations:
- name: cain, two executioners in a launderette, typed tersely
  mode: solo
  scenario:
    system: cain
    place: an all-night launderette
    characters:
      Bex: {pronouns: she, stress: 2, pathos: 1, skills: {force: 2, conditioning: 2, interfacing: 0, negotiation: 0, investigation: 0}}
      Tomasz: {pronouns: he, stress: 4, skills: {interfacing: 2, coordination: 2, force: 0, authority: 0, connection: 0}}
    foes:
      Washerwoman: {kind: anomaly, category: 2, in_palace: true, pronouns: she}
      Sheets: {kind: lesser, size: group}
  setup:
  - say: start a conflict against Washerwoman and Sheets
  lines:
  - said: bex rips door off a dryer, smacks washerwoman w it
    means: Bex attacks Washerwoman with force
  - said: tomasz 2 rounds in the washerwomans chest
    means: Tomasz attacks Washerwoman with coordination
  - said: bex runs at the washerwomen and headbuts her
    means: Bex attacks Washerwoman with force
  - said: tomasz rewires the big machine to spin w the sheets caught in it
    means: Tomasz attacks Sheets with interfacing
  - said: bex gets infront of tomasz
    means: Bex defends Tomasz
  - said: bex spits out some lint
    fiction: true
  - said: tomasz out the back door. gone. not coming bk
    means: Tomasz flees
  - said: bex tears the sheets in half barehanded
    means: Bex attacks Sheets with force
  - said: tomasz sets sheets on fire w his brain
    means: Tomasz attacks Sheets with mental
  - said: bex crawls behind the machines, shanks washerwoman b4 she notices
    means: Bex attacks Washerwoman with covert
  - said: tomasz stress?
    mentions:
    - stress
    - 4|four
  - said: tomasz watchs how the washerwoman moves, lookin for a tell
    means:
    - Tomasz analyzes Washerwoman with surveillance
    - Tomasz analyzes Washerwoman with investigation
    - Tomasz analyzes with surveillance
    - Tomasz analyzes with investigation
  - said: bex boots the bench over to give tomasz a clear shot
    means: Bex sets up Tomasz with force
  - said: soap running all down the windows lol
    fiction: true
  - said: both of em on the washerwoman, bex swinging tomasz holding her
    means: Bex attacks Washerwoman with force, helped by Tomasz
  - said: bex aint leaving. crowbar, washerwoman, face
    means: Bex attacks Washerwoman with force
  - said: bex yells at sheets to GET DOWN and STAY down
    means: Bex attacks Sheets with authority
  - said: tomasz offers washerwoman a trade, his coat for the kids name
    means: Tomasz attacks Washerwoman with negotiation
  - said: tomasz wishes hed left an hr ago
    fiction: true
  - said: bex legs it up the high st
    means: Bex flees
  - said: tomasz digs thru the ticket book for anythng on the washerwoman
    means:
    - Tomasz analyzes Washerwoman with investigation
    - Tomasz analyzes with investigation
  - said: tomasz sticks by bex n takes the next hit for her
    means: Tomasz defends Bex
  - said: bex hangs on to the sheets and outlasts em til they go limp
    means:
    - Bex attacks Sheets with conditioning
    - Bex attacks Sheets with force
  - said: tomasz burns a burst, headshot washerwoman
    means: Tomasz attacks Washerwoman with coordination, spending a burst
  - said: bex ties hair back
    fiction: true
  - said: tomasz pops the fusebox so bex can get her in the dark
    means: Tomasz sets up Bex with interfacing
  - said: tomasz rings his mate at the water board, gets the mains blasted at washerwoman
    means: Tomasz attacks Washerwoman with connection
  - said: wat does washerwoman look like
    mentions:
    - Washerwoman
  - said: sheets are tryna get away so tomasz shoots em
    means: Tomasz attacks Sheets with coordination
  - said: bex says "nice night for a run"
    fiction: true
  - said: bex grabs washerwoman by the hair n slams her in the sink
    means: Bex attacks Washerwoman with force
  - said: nope nope nope tomasz bails
    means: Tomasz flees
  - said: tomasz spots for bex, calls out when the arms are coming
    means: Tomasz sets up Bex with surveillance
  - said: bex lobs a box of powder rite in washerwomans eyes
    means: Bex attacks Washerwoman with coordination
  - said: tomasz nose is running
    fiction: true

- name: cain, three executioners in a winter garden, told like a novel
  mode: solo
  scenario:
    system: cain
    place: the winter garden of a shuttered hotel
    characters:
      Leocadia: {pronouns: she, stress: 1, skills: {negotiation: 2, investigation: 2, force: 0, conditioning: 0, interfacing: 0}}
      Ambrose: {pronouns: he, stress: 3, pathos: 2, skills: {force: 2, authority: 2, covert: 0, interfacing: 0, surveillance: 0}}
      Wren: {pronouns: they, skills: {covert: 2, coordination: 2, authority: 0, connection: 0, force: 0}}
    foes:
      Bride: {kind: anomaly, category: 3, in_palace: true, pronouns: she}
      Ushers: {kind: lesser, size: group}
  setup:
  - say: start a conflict against Bride and Ushers
  lines:
  - said: Ambrose lifts the stone urn as though it weighed no more than a hat, and brings it down upon the Bride.
    means: Ambrose attacks Bride with force
  - said: Wren is a shadow among the palms, and then a wire about the throat of the hindmost of the Ushers.
    means: Wren attacks Ushers with covert
  - said: Softly, as one speaks to a sleepwalker, Leocadia begins to persuade the Bride that he is never coming and she may stop waiting.
    means:
    - Leocadia attacks Bride with negotiation
    - Leocadia attacks Bride with connection
  - said: Rain runs down the glass roof in long, uncertain threads.
    fiction: true
  - said: Without a word Ambrose steps across, so that whatever is meant for Leocadia must pass through him.
    means: Ambrose defends Leocadia
  - said: Leocadia turns the pages of the ruined guest book, hunting for the name that would explain the Bride.
    means:
    - Leocadia analyzes Bride with investigation
    - Leocadia analyzes with investigation
  - said: Wren lets out half a breath and sends a bolt through the Bride's veil.
    means: Wren attacks Bride with coordination
  - said: Her courage, so long overdrawn, fails at last; Leocadia gathers her skirts and is gone down the terrace steps into the night.
    means: Leocadia flees
  - said: There was a time when Ambrose would have fled. He puts his fist through the nearest of the Ushers instead.
    means: Ambrose attacks Ushers with force
  - said: Leocadia thinks of the train she ought to have left on, and smiles a little.
    fiction: true
  - said: In the voice that once held a regiment still, Ambrose bids the Ushers kneel.
    means: Ambrose attacks Ushers with authority
  - said: Leocadia keeps the Bride talking, sweetly and at length, so that Wren may come at her unregarded.
    means: Leocadia sets up Wren with negotiation
  - said: Something opens behind Leocadia's eyes, and the Bride is flung against the ironwork by no hand at all.
    means: Leocadia attacks Bride with mental
  - said: From the gallery Wren attends to the Bride's slow circuit of the room, marking where she falters.
    means:
    - Wren analyzes Bride with surveillance
    - Wren analyzes Bride with investigation
    - Wren analyzes with surveillance
    - Wren analyzes with investigation
  - said: What sort of place is this, now that we see it properly?
    mentions:
    - winter garden|hotel
  - said: Wren and Leocadia each seize an end of the train and hold the Bride fast while Ambrose swings the sledgehammer.
    means: Ambrose attacks Bride with force, helped by Wren and Leocadia
  - said: Ambrose runs the Bride through with a length of railing.
    means:
    - Ambrose attacks Bride with force
    - Ambrose attacks Bride with coordination
  - said: A petal detaches itself from the bouquet and takes a long time to fall.
    fiction: true
  - said: Wren finds a broken pane, folds through it, and leaves the others to their fate.
    means: Wren flees
  - said: Wren coaxes the old boiler's valves until the pipes scream and scald the Ushers where they stand.
    means: Wren attacks Ushers with interfacing
  - said: Ambrose makes a stirrup of his hands and hurls Wren up towards the chandelier, whence the shot will be easy.
    means: Ambrose sets up Wren with force
  - said: Leocadia lays the facts before the Bride one by one, the unsent letter, the cancelled cake, until the lie cannot bear its own weight.
    means:
    - Leocadia attacks Bride with investigation
    - Leocadia attacks Bride with negotiation
  - said: '"We might all simply go home," Wren remarks, not moving an inch.'
    fiction: true
  - said: Leocadia will not have Wren hurt again; she spreads her coat before them like a wing.
    means: Leocadia defends Wren
  - said: Every grief he has hoarded goes into the blow, all his pathos at once, as Ambrose strikes the Bride.
    means: Ambrose attacks Bride with force, extreme agony
  - said: Ambrose draws the Ushers after him, up the stair and down again, tireless, until they stagger and come apart.
    means: Ambrose attacks Ushers with conditioning
  - said: Ambrose winds his watch.
    fiction: true
  - said: Leaving the shelter of the fountain, Wren flicks three knives into the Ushers.
    means: Wren attacks Ushers with coordination
  - said: How much stress does Ambrose bear by now?
    mentions:
    - Ambrose
    - 3|three
  - said: Leocadia takes the Bride's cold hand and tells her that she too was once left at a church door, and knows.
    means:
    - Leocadia attacks Bride with connection
    - Leocadia attacks Bride with negotiation
  - said: There is nothing more to be done here. Ambrose turns his back on the fight and makes for the road.
    means: Ambrose flees
  - said: Wren waits for the one instant, long foreseen in the mirrors, when the Bride lifts her veil, and strikes then.
    means:
    - Wren attacks Bride with surveillance
    - Wren attacks Bride with coordination
    - Wren attacks Bride with covert
  - said: Leocadia points out to Ambrose the seam where the dress was let out; there, she tells him, and nowhere else.
    means:
    - Leocadia sets up Ambrose with investigation
    - Leocadia sets up Ambrose with surveillance
  - said: The colour has quite fled from Leocadia's cheeks.
    fiction: true
  - said: Leocadia considers the Ushers' buttonholes, reasoning out what binds such creatures to their mistress.
    means:
    - Leocadia analyzes Ushers with investigation
    - Leocadia analyzes Ushers with surveillance
    - Leocadia analyzes with investigation
    - Leocadia analyzes with surveillance

- name: cain, four executioners in a bowling alley, with a slangy player
  mode: solo
  scenario:
    system: cain
    place: a bowling alley on a retail park
    characters:
      Dez: {pronouns: he, stress: 2, skills: {force: 2, coordination: 2, investigation: 0, negotiation: 0, interfacing: 0}}
      Priya: {pronouns: she, skills: {interfacing: 2, surveillance: 2, force: 0, conditioning: 0, authority: 0}}
      Moss: {pronouns: they, stress: 5, skills: {covert: 2, conditioning: 2, authority: 0, connection: 0, interfacing: 0}}
      Yolanda: {pronouns: she, pathos: 1, skills: {authority: 2, connection: 2, covert: 0, coordination: 0, surveillance: 0}}
    foes:
      Pinsetter: {kind: anomaly, category: 2, in_palace: true}
      Leaguers: {kind: lesser, size: horde}
  setup:
  - say: start a conflict against Pinsetter and Leaguers
  lines:
  - said: Dez yeets a sixteen pounder straight at the Pinsetter's dome
    means:
    - Dez attacks Pinsetter with coordination
    - Dez attacks Pinsetter with force
  - said: Priya jacks into the lane computer and makes the machinery chew the Pinsetter up
    means: Priya attacks Pinsetter with interfacing
  - said: moss goes full ninja on the leaguers, they never see it coming
    means: Moss attacks Leaguers with covert
  - said: Yolanda does the mum voice at the Leaguers. sit your arses DOWN
    means: Yolanda attacks Leaguers with authority
  - said: Moss is one hit from toast so Dez is tanking for them
    means: Dez defends Moss
  - said: Dez nicks a cold chip off somebody's tray, no shame
    fiction: true
  - said: yeah nah Moss dips. peace out
    means: Moss flees
  - said: Dez is gonna run these hands all over the Pinsetter
    means: Dez attacks Pinsetter with force
  - said: Priya's on the cctv scoping out the Pinsetter's attack pattern
    means:
    - Priya analyzes Pinsetter with surveillance
    - Priya analyzes Pinsetter with interfacing
    - Priya analyzes with surveillance
    - Priya analyzes with interfacing
  - said: Yolanda hits up her cousin's biker crew to come stomp the Leaguers
    means: Yolanda attacks Leaguers with connection
  - said: whole squad dogpiles the Pinsetter, Dez doing the punching, Moss and Yolanda on its legs
    means: Dez attacks Pinsetter with force, helped by Moss and Yolanda
  - said: lmao Priya's phone is running on like 2 percent
    fiction: true
  - said: Priya cranks the disco lights to hand Moss a free opening
    means: Priya sets up Moss with interfacing
  - said: Yolanda goes full Carrie on the Pinsetter, nosebleed and everything
    means: Yolanda attacks Pinsetter with mental
  - said: how cooked is Moss rn
    mentions:
    - Moss
    - 5|five
  - said: Dez mag dumps into the leaguers
    means: Dez attacks Leaguers with coordination
  - said: Priya's like "I don't get paid enough" and books it out the fire exit
    means: Priya flees
  - said: run away? lol no. Dez suplexes the Pinsetter
    means: Dez attacks Pinsetter with force
  - said: Yolanda's got Priya's back, nothing's touching her
    means: Yolanda defends Priya
  - said: Moss kites the Leaguers round all twenty lanes till they're gassed
    means: Moss attacks Leaguers with conditioning
  - said: Yolanda reckons whoever picked this carpet should've been run out of town
    fiction: true
  - said: Yolanda sweet talks the Leaguers, free games for life if they just drop it
    means: Yolanda attacks Leaguers with negotiation
  - said: Priya googles the hell out of the 98 accident to figure out the Pinsetter's deal
    means:
    - Priya analyzes Pinsetter with investigation
    - Priya analyzes Pinsetter with interfacing
    - Priya analyzes with investigation
    - Priya analyzes with interfacing
  - said: Yolanda barks the play at Dez, go left, go low, NOW, so his next one lands
    means: Yolanda sets up Dez with authority
  - said: gimme a look at this Pinsetter thing
    mentions:
    - Pinsetter
  - said: Dez pops a burst and absolutely decks the Pinsetter
    means: Dez attacks Pinsetter with force, spending a burst
  - said: Moss does a lil finger guns at Priya
    fiction: true
  - said: Moss sneaks off round the shoe counter and pops up to shiv the Pinsetter in the back
    means: Moss attacks Pinsetter with covert
  - said: Dez has seen enough, man's halfway to the bus stop
    means: Dez flees
  - said: Priya and Moss tag team it, Priya shorting the ball return into the Leaguers while Moss holds the cables
    means: Priya attacks Leaguers with interfacing, helped by Moss
  - said: Dez keeps the Pinsetter's head down with potshots so it's less sketchy for Yolanda
    means:
    - Dez sets up Yolanda with coordination for less risk
    - Dez sets up Yolanda with coordination
  - said: the jukebox is still running, it's Abba obviously
    fiction: true
  - said: Priya brain-zaps the leaguers, she'll eat the strain
    means: Priya attacks Leaguers with mental, taking strain
  - said: Moss bodyblocks for Yolanda
    means: Moss defends Yolanda
  - said: Dez goes "when we get outta here I'm having a kebab"
    fiction: true

- name: cain, three executioners in a signal box yard, played in direct speech
  mode: solo
  scenario:
    system: cain
    place: a railway marshalling yard in fog
    characters:
      Hask: {pronouns: he, stress: 1, skills: {authority: 2, force: 2, covert: 0, interfacing: 0, connection: 0}}
      Imogen: {pronouns: she, stress: 3, skills: {investigation: 2, coordination: 2, force: 0, authority: 0, conditioning: 0}}
      Sunil: {pronouns: he, skills: {negotiation: 2, interfacing: 2, force: 0, covert: 0, surveillance: 0}}
    foes:
      Signalman: {kind: anomaly, category: 2, in_palace: true, pronouns: he}
  setup:
  - say: start a conflict against Signalman
  lines:
  - said: 'Hask: "Signalman! You are relieved of duty. Step away from those levers."'
    means: Hask attacks Signalman with authority
  - said: '"Get behind me, Imogen," says Hask.'
    means: Hask defends Imogen
  - said: '"Hold still, you horror," Imogen mutters, and pulls the trigger.'
    means: Imogen attacks Signalman with coordination
  - said: 'Sunil: "Let''s be sensible. You let the 11:40 through, and we''ll see your name''s cleared. Fair?"'
    means: Sunil attacks Signalman with negotiation
  - said: '"Anyone else''s feet wet?" asks Sunil.'
    fiction: true
  - said: '"I''m sorry, I can''t, I can''t," and Sunil bolts down the embankment'
    means: Sunil flees
  - said: '"Run? With my knees?" Hask swings the coupling pole at him.'
    means: Hask attacks Signalman with force
  - said: 'Imogen: "Give me a second, there''s something in this logbook. Why does he always stop at lever nine?"'
    means:
    - Imogen analyzes Signalman with investigation
    - Imogen analyzes with investigation
  - said: '"Switching the points now, that wagon''s going right through him," says Sunil at the panel'
    means: Sunil attacks Signalman with interfacing
  - said: '"I''ll put the floodlights on him, Imogen, you take the shot," Sunil calls'
    means: Sunil sets up Imogen with interfacing
  - said: 'Imogen: "My grandad ran away to join the railways, you know."'
    fiction: true
  - said: '"On three, Sunil, help me ram him!" Hask and Sunil charge with the sleeper between them'
    means: Hask attacks Signalman with force, helped by Sunil
  - said: '"Feel that? That''s me, inside your head," whispers Imogen, and squeezes'
    means: Imogen attacks Signalman with mental
  - said: '"You''ll not lay a finger on the old man," says Sunil, planting himself before Hask'
    means: Sunil defends Hask
  - said: what's Imogen's stress at?
    mentions:
    - Imogen
    - 3|three
  - said: 'Hask: "That''s it, I''m pulling out. See you at the van."'
    means: Hask flees
  - said: '"Shh. He hasn''t seen me." Imogen comes up under the box with her knife out'
    means: Imogen attacks Signalman with covert
  - said: 'Sunil: "Control? It''s Sunil. You owe me for Leeds. Drop everything you''ve got on the Signalman."'
    means: Sunil attacks Signalman with connection
  - said: '"Last train left years ago," Hask says to nobody.'
    fiction: true
  - said: '"I''m just going to watch his hands for a bit. He''s got a rhythm," says Sunil'
    means:
    - Sunil analyzes Signalman with surveillance
    - Sunil analyzes Signalman with investigation
    - Sunil analyzes with surveillance
    - Sunil analyzes with investigation
  - said: 'Imogen: "The signal was green at 11:38. You changed it. It''s in your own handwriting!"'
    means:
    - Imogen attacks Signalman with investigation
    - Imogen attacks Signalman with authority
  - said: Hask roars, "Chin up, Sunil! Do exactly as I say and you can't miss!"
    means: Hask sets up Sunil with authority
  - said: '"Nobody''s leaving," says Imogen, and gives him the second barrel'
    means: Imogen attacks Signalman with coordination
  - said: '"Mint?" Imogen holds out the packet.'
    fiction: true
  - said: '"I can keep this up all night, son." Hask clamps on and lets him thrash himself tired'
    means:
    - Hask attacks Signalman with conditioning
    - Hask attacks Signalman with force
  - said: 'Imogen: "Do your thing, Sunil, I''ll keep him off you."'
    means: Imogen defends Sunil
  - said: '"Catch!" Sunil flings a lamp at the Signalman''s face'
    means: Sunil attacks Signalman with coordination
  - said: what can we see of the yard
    mentions:
    - yard|fog
  - said: '"This is worth a burst," grunts Hask, and kicks him through the window'
    means: Hask attacks Signalman with force, spending a burst
  - said: Imogen shouts "Don't wait up!" and sprints off along the tracks for good
    means: Imogen flees
  - said: 'Sunil: "If we had any sense we''d have scarpered at dusk."'
    fiction: true
  - said: '"Hask, his left shoulder''s the one that broke in the crash. Go for that," says Imogen'
    means:
    - Imogen sets up Hask with investigation
    - Imogen sets up Hask with surveillance
  - said: 'Sunil: "I lost someone on that train too. I don''t hate you. Please, put it down."'
    means:
    - Sunil attacks Signalman with connection
    - Sunil attacks Signalman with negotiation
  - said: '"You''re not getting away this time," Hask says, and drags him off the ladder by the neck'
    means: Hask attacks Signalman with force
  - said: Hask turns his collar up. "Filthy night."
    fiction: true

- name: cain, a chatty GM runs two executioners through a dental school
  mode: gm
  scenario:
    system: cain
    place: the teaching clinic of a dental school
    characters:
      Noor: {pronouns: she, stress: 2, pathos: 2, skills: {coordination: 2, surveillance: 2, force: 0, negotiation: 0, connection: 0}}
      Big Col: {pronouns: he, stress: 1, skills: {force: 2, connection: 2, covert: 0, interfacing: 0, investigation: 0}}
    foes:
      Hygienist: {kind: anomaly, category: 2, in_palace: true, pronouns: she}
      Mannequins: {kind: lesser, size: group}
  setup:
  - say: start a conflict against Hygienist and Mannequins
  lines:
  - said: okay so Col has decided the chair comes off its bolts and he's going to hit the Hygienist with it, love that
    means: Big Col attacks Hygienist with force
  - said: right, Noor's going to take her time and put one neatly through the Hygienist's mask
    means: Noor attacks Hygienist with coordination
  - said: they did talk about running but no, Noor's opening fire on the mannequins
    means: Noor attacks Mannequins with coordination
  - said: Col, bless him, is making himself into a wall for Noor
    means: Big Col defends Noor
  - said: so there's this little tap running in the corner the whole time, just so you can picture it
    fiction: true
  - said: and Noor's player says absolutely not, she's down the stairwell and out of the building
    means: Noor flees
  - said: Noor would like to hang back and see which way the Hygienist turns when she hears a noise, get a read on her
    means:
    - Noor analyzes Hygienist with surveillance
    - Noor analyzes Hygienist with investigation
    - Noor analyzes with surveillance
    - Noor analyzes with investigation
  - said: oh nice, Noor's turning the compressor way past the red so the drills go off in the Mannequins' hands
    means: Noor attacks Mannequins with interfacing
  - said: Col takes a run-up and goes through the Mannequins like skittles
    means:
    - Big Col attacks Mannequins with force
    - Big Col attacks Mannequins with conditioning
  - said: they're doing it together, Noor lining up the shot on the Hygienist with Col steadying her arm
    means: Noor attacks Hygienist with coordination, helped by Big Col
  - said: Col's remembering how he did a runner from his last check-up, and he's a bit embarrassed
    fiction: true
  - said: Col's going to wrench the cabinet out of the way, which should give Noor a lovely angle
    means: Big Col sets up Noor with force
  - said: hang on, how many bursts has Noor got
    mentions:
    - Noor
    - 3|three
  - said: so Noor does the scary thing where her eyes go white and all the scalpels fly at the Hygienist
    means: Noor attacks Hygienist with mental
  - said: Col actually knew her mum, so he's appealing to that, trying to reach whatever's left of the Hygienist
    means:
    - Big Col attacks Hygienist with connection
    - Big Col attacks Hygienist with negotiation
  - said: Noor puts on a white coat, passes for a student and gets the needle in the Hygienist's neck
    means: Noor attacks Hygienist with covert
  - said: Noor leaves her jacket on the hook by the door, very tidy
    fiction: true
  - said: Col's had it with teeth, he's clearing off, straight through the double doors and away
    means: Big Col flees
  - said: let's see, Noor's going through the patient files to learn what made the Hygienist like this
    means:
    - Noor analyzes Hygienist with investigation
    - Noor analyzes with investigation
  - said: Noor says it's her turn to look after Col for once, she'll intercept anything aimed at him
    means: Noor defends Big Col
  - said: Col draws himself up and orders the Mannequins back in their cupboard, full sergeant major
    means: Big Col attacks Mannequins with authority
  - said: the Hygienist is backing towards the exit and Col's not having it, he rugby tackles her
    means: Big Col attacks Hygienist with force
  - said: there's a poster of a smiling molar, and somebody's drawn fangs on it
    fiction: true
  - said: Noor's watching the mirrors and telling Col when to duck, so it's safer for him
    means:
    - Noor sets up Big Col with surveillance for less risk
    - Noor sets up Big Col with surveillance
  - said: Noor's cashing in all that pathos on one shot at the Hygienist, here we go
    means: Noor attacks Hygienist with coordination, extreme agony
  - said: Col tries bargaining with the Hygienist, she can have one of his molars if she lets the students go
    means: Big Col attacks Hygienist with negotiation
  - said: describe the Mannequins for them would you
    mentions:
    - Mannequins
  - said: Col's just going to breathe the gas and keep wrestling the Hygienist until she's the one who tires
    means:
    - Big Col attacks Hygienist with conditioning
    - Big Col attacks Hygienist with force
  - said: Col runs his tongue over his fillings
    fiction: true
  - said: before anyone leaves, Noor wants to bounce a tray off the lead mannequin's head
    means: Noor attacks Mannequins with coordination
  - said: Noor isn't doing anything this round, she's frozen up
    means: Noor waits
  - said: I think Noor's retreating for real this time, out of the window and down the scaffolding
    means: Noor flees
  - said: Col bashes the Mannequins and Noor pitches in by tripping them towards him
    means: Big Col attacks Mannequins with force, helped by Noor
  - said: Col's having a poke at a fallen one to see what the Mannequins are actually made of
    means:
    - Big Col analyzes Mannequins with investigation
    - Big Col analyzes Mannequins with surveillance
    - Big Col analyzes with investigation
    - Big Col analyzes with surveillance
  - said: '"rinse and spit," goes the tannoy, very cheerfully'
    fiction: true
