# Model-written and model-labelled.
situations:
- name: cain, one executioner under a threat in a bell foundry
  mode: gm
  scenario:
    system: cain
    place: a bell foundry
    characters:
      Ines: {pronouns: she, stress: 2, skills: {force: 2, coordination: 2, negotiation: 0, connection: 0, investigation: 0}}
    foes:
      Founder: {kind: anomaly, category: 1, in_palace: true, pronouns: he}
  setup:
  - say: start a conflict against Founder
  - say: Ines attacks Founder with force
    dice: {action: 6 2, risk: '2'}
    choose: {reaction: threat}
  lines:
  - said: I catch the swinging crucible on my shoulder and heave it back
    means: Ines answers the threat with force
  - said: dive sideways and roll
    means:
    - Ines answers the threat with coordination
    - Ines answers the threat with conditioning
  - said: I shoot the chain before it can tip
    means: Ines answers the threat with coordination
  - said: nothing I can do. I shut my eyes and take it
    means: let it land
  - said: My mouth has gone very dry.
    fiction: true
  - said: I slam the emergency stop on the crane
    means: Ines answers the threat with interfacing
  - said: hold the whole thing in mid air with my mind
    means: Ines answers the threat with mental
  - said: '"PUT. THAT. DOWN."'
    means: Ines answers the threat with authority
  - said: I run like hell for the far end of the pit, faster than it can pour
    means: Ines answers the threat with conditioning
  - said: let it hit me
    means: let it land
  - said: I drop behind the moulds where he can't see me, so he loses his aim
    means: Ines answers the threat with covert
  - said: '"Wait! Stop, and I''ll tell you where your daughter''s buried."'
    means: Ines answers the threat with negotiation
  - said: what's my stress before I decide
    mentions:
    - stress
    - 2|two
  - said: I watch his shadow to see it coming and simply not be there
    means:
    - Ines answers the threat with surveillance
    - Ines answers the threat with coordination
  - said: dont bother rolling, it happens
    means: let it land
  - said: I'm not going to just let that land. I kick the ladle out of his hands
    means:
    - Ines answers the threat with force
    - Ines answers the threat with coordination
  - said: Sparks drift up into the rafters like midges.
    fiction: true
  - said: I saw the plans for this place, there's a drain under here somewhere, I work out where the metal won't reach
    means: Ines answers the threat with investigation
  - said: I yell down the radio for Maddox outside to cut the gas, he owes me
    means: Ines answers the threat with connection
  - said: Ines stands her ground and accepts what's coming
    means: let it land
  - said: block it w the anvil
    means: Ines answers the threat with force
  - said: I hold my breath and push through the fumes on sheer stamina
    means: Ines answers the threat with conditioning
  - said: I think, absurdly, of the washing I left out.
    fiction: true
  - said: duck!!
    means:
    - Ines answers the threat with coordination
    - Ines answers the threat with conditioning
  - said: go on then, do your worst
    means: let it land
  - said: jam the winch gears with my screwdriver
    means: Ines answers the threat with interfacing
  - said: psychic wall, right now
    means: Ines answers the threat with mental
  - said: what does the Founder look like up close
    mentions:
    - Founder
  - said: I grab his wrist and force it back before he can finish
    means: Ines answers the threat with force
  - said: '"Oh, that''s not good," I say.'
    fiction: true
  - said: I throw my coat one way as a decoy and slip the other
    means:
    - Ines answers the threat with covert
    - Ines answers the threat with coordination
  - said: I'll eat this one
    means: let it land
  - said: I beg him to remember he was a kind man once
    means:
    - Ines answers the threat with connection
    - Ines answers the threat with negotiation
  - said: one of the bells is still humming from before
    fiction: true
  - said: no answer to that, carry on
    means: let it land

- name: cain, a chatty GM with a threat over three executioners in an aquarium
  mode: gm
  scenario:
    system: cain
    place: the shark tunnel of an aquarium
    characters:
      Rook: {pronouns: he, stress: 3, skills: {coordination: 2, covert: 2, authority: 0, connection: 0, negotiation: 0}}
      Dilys: {pronouns: she, stress: 1, skills: {interfacing: 2, authority: 2, force: 0, covert: 0, conditioning: 0}}
      Mandla: {pronouns: he, skills: {force: 2, conditioning: 2, interfacing: 0, investigation: 0, covert: 0}}
    foes:
      Diver: {kind: anomaly, category: 1, in_palace: true}
  setup:
  - say: start a conflict against Diver
  - say: Rook attacks Diver with coordination
    dice: {action: 5 1, risk: '3'}
    choose: {reaction: threat}
  lines:
  - said: okay Mandla's going to put his back against the glass and literally hold it up
    means:
    - Mandla answers the threat with force
    - Mandla answers the threat with conditioning
  - said: Dilys thinks she can get the flood doors shut from the panel in time
    means: Dilys answers the threat with interfacing
  - said: Rook says he'll shoot the harpoon out of the air, sure, why not
    means: Rook answers the threat with coordination
  - said: they're all looking at each other and nobody's got anything, so it goes off
    means: let it land
  - said: a ray slides over their heads, completely unbothered
    fiction: true
  - said: Dilys rounds on the thing and commands it to stop, proper headmistress
    means: Dilys answers the threat with authority
  - said: Mandla sprints down the tunnel to get Rook clear before it hits
    means: Mandla answers the threat with conditioning
  - said: Rook's player shrugs and says he'll take the hit
    means: let it land
  - said: oh that's clever, Rook vanishes into the fake kelp so it's got nothing to aim at
    means: Rook answers the threat with covert
  - said: Dilys is going to push the water back with her mind, Moses style
    means: Dilys answers the threat with mental
  - said: remind me what Rook's stress is
    mentions:
    - Rook
    - 3|three
  - said: Mandla tries to talk it out of it, he's offering himself as a guide to the sea
    means: Mandla answers the threat with negotiation
  - said: the table votes to let it happen
    means: let it land
  - said: Dilys has been keeping an eye on the cracks, she's trying to spot which pane goes first and shout a warning
    means: Dilys answers the threat with surveillance
  - said: Mandla says a very bad word
    fiction: true
  - said: no no, they're not letting that through, Mandla grabs the air hose and yanks it off its feet
    means: Mandla answers the threat with force
  - said: Dilys knows the night keeper, she's on the phone begging him to dump the tank
    means: Dilys answers the threat with connection
  - said: Rook does a sort of backflip over the handrail out of the way
    means:
    - Rook answers the threat with coordination
    - Rook answers the threat with conditioning
  - said: right, time's up, nobody stopped it
    means: let it land
  - said: the gift shop music is still playing somewhere, by the way
    fiction: true
  - said: Dilys remembers from the case file how it did this last time and works out the counter
    means: Dilys answers the threat with investigation
  - said: Mandla will hold his breath and swim against the surge for as long as it takes
    means: Mandla answers the threat with conditioning
  - said: Dilys could step in but she's still cross with Rook, so no, it lands
    means: let it land
  - said: Rook wants to cut the line with a thrown knife before it goes taut
    means: Rook answers the threat with coordination
  - said: Dilys's glasses have steamed up
    fiction: true
  - said: Mandla's just punching it in the helmet to interrupt
    means: Mandla answers the threat with force
  - said: can you describe the Diver again for them
    mentions:
    - Diver
  - said: they'd rather not roll for it, go ahead and resolve the threat against them
    means: let it land
  - said: Dilys reverses the pumps, she says that'll suck it back off him
    means: Dilys answers the threat with interfacing
  - said: Rook goes "well, I always wanted a burial at sea"
    fiction: true
  - said: Rook fakes being already dead so it'll pass him over
    means: Rook answers the threat with covert
  - said: Mandla handles it, he's wedging a bench across the gap with all his weight
    means: Mandla answers the threat with force
  - said: yeah Rook's just going to stand there and get walloped
    means: let it land
  - said: Rook reaches out psychically and scrambles its aim
    means: Rook answers the threat with mental
  - said: there's a child's mitten floating past at ankle height
    fiction: true

- name: cain, a threat over two executioners in a funfair, typed fast
  mode: gm
  scenario:
    system: cain
    place: a funfair closed for the winter
    characters:
      Kaz: {pronouns: she, stress: 4, skills: {force: 2, authority: 2, covert: 0, investigation: 0, interfacing: 0}}
      Emeka: {pronouns: he, stress: 1, skills: {negotiation: 2, surveillance: 2, force: 0, conditioning: 0, authority: 0}}
    foes:
      Barker: {kind: anomaly, category: 1, in_palace: true, pronouns: he}
  setup:
  - say: start a conflict against Barker
  - say: Kaz attacks Barker with force
    dice: {action: 4 3, risk: '2'}
    choose: {reaction: threat}
  lines:
  - said: kaz catches the dodgem n chucks it back
    means: Kaz answers the threat with force
  - said: emeka stalls him, double or nothing, one more game
    means: Emeka answers the threat with negotiation
  - said: w/e let it thru
    means: let it land
  - said: kaz jukes left
    means:
    - Kaz answers the threat with coordination
    - Kaz answers the threat with conditioning
  - said: emeka gulps
    fiction: true
  - said: emeka yanks the plug on the waltzer
    means: Emeka answers the threat with interfacing
  - said: kaz screams at him to back tf off
    means: Kaz answers the threat with authority
  - said: kaz facetanks it, no roll
    means: let it land
  - said: emeka clocks the wind up and calls it out b4 it comes
    means: Emeka answers the threat with surveillance
  - said: kaz outruns it
    means: Kaz answers the threat with conditioning
  - said: kaz stress??
    mentions:
    - Kaz
    - 4|four
  - said: emeka brain shield over kaz
    means: Emeka answers the threat with mental
  - said: rip kaz. it lands
    means: let it land
  - said: emeka ducks in the mirror maze so barker cant tell which ones real
    means: Emeka answers the threat with covert
  - said: bulbs flickerin on the big wheel
    fiction: true
  - said: kaz aint taking that lying down, smashes the mallet outta his hand
    means: Kaz answers the threat with force
  - said: emeka pings the rope w the air rifle
    means: Emeka answers the threat with coordination
  - said: nobody stops it
    means: let it land
  - said: emeka figures out the trick, its rigged same as the coconut shy
    means: Emeka answers the threat with investigation
  - said: 'kaz: "i hate clowns"'
    fiction: true
  - said: emeka whistles for his carny pals to drag her clear
    means: Emeka answers the threat with connection
  - said: skip the save just do the dmg
    means: let it land
  - said: kaz clings on to the ride til it runs out of spin
    means:
    - Kaz answers the threat with conditioning
    - Kaz answers the threat with force
  - said: kaz parrys
    means:
    - Kaz answers the threat with coordination
    - Kaz answers the threat with force
  - said: candyfloss stuck to emekas boot
    fiction: true
  - said: emeka goes woah woah lets talk abt this, name ur price
    means: Emeka answers the threat with negotiation
  - said: pass, we take it
    means: let it land
  - said: look round the fair
    mentions:
    - funfair|fair
  - said: kaz stares him down til he flinches
    means: Kaz answers the threat with authority
  - said: emeka hacks the ride controls n slams it in reverse
    means: Emeka answers the threat with interfacing
  - said: emeka kinda wants to run tbh
    fiction: true
  - said: kaz holds the gate shut w her whole body
    means: Kaz answers the threat with force
  - said: bring it on, not even dodging
    means: let it land
  - said: kaz shoves it away w tk
    means: Kaz answers the threat with mental
  - said: organ music gets louder
    fiction: true

- name: cain, alone with a beaten anomaly in a nursery, told like a novel
  mode: solo
  scenario:
    system: cain
    place: an attic nursery
    characters:
      Marisol: {pronouns: she, stress: 1, skills: {force: 2, connection: 2, covert: 0, interfacing: 0, authority: 0}}
    foes:
      Governess: {kind: anomaly, category: 1, in_palace: true, pronouns: she}
  setup:
  - say: start a conflict against Governess
  - say: slash Execution by 6
  - say: Marisol attacks Governess with force
    dice: {action: 6 6, risk: '6'}
  lines:
  - said: I set the muzzle against her brow and do what I was sent to do.
    means: execute
  - said: I lower the axe. There has been enough of that in this room.
    means: spare
  - said: '"Go," I tell her. "Before I think better of it."'
    means: spare
  - said: One stroke, as clean as I can make it.
    means: execute
  - said: The rocking horse slows, and is still.
    fiction: true
  - said: She looks up at me and I find that I cannot. Let her live.
    means: spare
  - said: I would like to spare her. I think of the four children, and I bring the blade down.
    means: execute
  - said: I kneel, put my coat around her shoulders, and tell her nobody is going to hurt her now.
    means: spare
  - said: '"I''m sorry," I say, and pull the trigger.'
    means: execute
  - said: I look at the Governess, what is left of her.
    mentions:
    - Governess
  - said: The report will say she was destroyed. The report will be a lie; I leave the window open for her.
    means: spare
  - said: There is no mercy left in me tonight.
    means: execute
  - said: I wipe my hands slowly on my skirt.
    fiction: true
  - said: I put her out of her misery.
    means: execute
  - said: I will not be their butcher. Not this time.
    means: spare
  - said: I hum the lullaby she used to sing, and on the last note I break her neck.
    means: execute
  - said: I sheathe my knife and offer her my hand.
    means: spare
  - said: Dawn is coming, grey as dishwater, at the little window.
    fiction: true
  - said: Orders are orders. I finish it.
    means: execute
  - said: She was only ever frightened. I choose mercy.
    means: spare
  - said: '"You don''t get to walk away from this." I drive the poker through her heart.'
    means: execute
  - said: '"How long were you up here alone?" I wonder aloud.'
    fiction: true
  - said: Killing her would mend nothing, and so I don't.
    means: spare
  - said: I close her eyes with one hand and with the other I end her.
    means: execute
  - said: How much stress has this night cost me?
    mentions:
    - stress
  - said: Let headquarters do what they like to me; she goes free.
    means: spare
  - said: I cannot let her live, knowing what she would do again.
    means: execute
  - said: I set a fallen doll back on its shelf.
    fiction: true
  - said: I empty the cartridges onto the floorboards, one by one, and step away from her.
    means: spare
  - said: I tip the lamp over her and watch until there is only ash.
    means: execute
  - said: '"I forgive you. Live, if you can bear to."'
    means: spare
  - said: My arms have begun to tremble, now that there is time for it.
    fiction: true
  - said: The sentence is death, and I carry it out.
    means: execute
  - said: I stay my hand.
    means: spare
  - said: It is quick. I owe her that much, and I see that she does not rise again.
    means: execute

- name: cain, a GM's table decides about a beaten anomaly in an arcade
  mode: gm
  scenario:
    system: cain
    place: a seafront amusement arcade
    characters:
      Fitz: {pronouns: he, stress: 1, skills: {coordination: 2, interfacing: 2, authority: 0, connection: 0, negotiation: 0}}
      Oona: {pronouns: she, stress: 2, skills: {connection: 2, force: 2, covert: 0, interfacing: 0, surveillance: 0}}
    foes:
      Champion: {kind: anomaly, category: 1, in_palace: true, pronouns: he}
  setup:
  - say: start a conflict against Champion
  - say: slash Execution by 6
  - say: Fitz attacks Champion with coordination
    dice: {action: 6 6, risk: '6'}
    choose: {reaction: none}
  lines:
  - said: Fitz double taps him. game over
    means: execute
  - said: they're letting the kid go
    means: spare
  - said: ok they've argued it out and it's thumbs down, he dies
    means: execute
  - said: Oona pushes Fitz's gun aside and Fitz lets her. nobody's killing him
    means: spare
  - said: all the machines go back to their attract screens
    fiction: true
  - said: waste him
    means: execute
  - said: aww they're going soft, he gets to live
    means: spare
  - said: Oona caves his head in, she's not even sorry
    means: execute
  - said: Fitz holsters up and goes "scram, kid"
    means: spare
  - said: how's Oona's stress after all that
    mentions:
    - Oona
    - 2|two
  - said: pacifist route obviously
    means: spare
  - said: no second chances, they put him down
    means: execute
  - said: Fitz checks the coin tray out of habit
    fiction: true
  - said: they thought about executing him but nah, they're sneaking him out the back
    means: spare
  - said: they were going to let him off until they saw the photos. Oona does the deed
    means: execute
  - said: Oona gives him a hug and says he can go home now
    means: spare
  - said: FINISH HIM
    means: execute
  - said: Oona sits down on the dance mat, knackered
    fiction: true
  - said: he's fourteen, they can't do it, he walks
    means: spare
  - said: they want the full bounty so he's getting the chop
    means: execute
  - said: Fitz cuts him loose and they'll tell Control he got away
    means: spare
  - said: what state is the Champion in, what do they see
    mentions:
    - Champion
  - said: lights out for the Champion, permanently
    means: execute
  - said: don't kill him
    means: spare
  - said: a gull's wandered in and is eyeing the carpet
    fiction: true
  - said: don't spare him
    means: execute
  - said: verdict's mercy, two votes to nil
    means: spare
  - said: Fitz says "nothing personal" and slits his throat
    means: execute
  - said: '"was it worth it, for a high score?" Oona asks him'
    fiction: true
  - said: they give him another chance, on condition he never comes back
    means: spare
  - said: yeah they off him
    means: execute
  - said: weapons down, they leave him breathing
    means: spare
  - said: Fitz has a bit of a laugh, mostly nerves
    fiction: true
  - said: Oona holds his hand while Fitz makes it painless
    means: execute
  - said: both of them refuse the kill order
    means: spare
