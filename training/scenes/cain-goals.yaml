# Model-written and model-labelled.
situations:
- name: cain, alone and chasing a courier through a night market
  mode: solo
  scenario:
    system: cain
    place: a covered night market
    characters:
      Juno: {pronouns: she, stress: 1, pathos: 1, skills: {conditioning: 2, coordination: 2, negotiation: 0, interfacing: 0, authority: 0}}
  setup:
  - say: start a conflict with goal Pursuit of 6, limit 4 rounds
  lines:
  - said: head down, arms pumping, i run after him flat out
    means: I act on Pursuit with conditioning
  - said: vault the noodle counter and keep going
    means:
    - I act on Pursuit with coordination
    - I act on Pursuit with conditioning
  - said: straight thru the plywood wall of the next stall to cut him off
    means: I act on Pursuit with force
  - said: '"POLICE! OUT OF THE WAY!" so the crowd parts for me'
    means: I act on Pursuit with authority
  - said: sweat in my eyes
    fiction: true
  - said: climb on a van and scan the crowd for his yellow jacket
    means: I act on Pursuit with surveillance
  - said: hotwire a delivery moped and go after him
    means: I act on Pursuit with interfacing
  - said: he dropped a ticket stub. work out from that where hes headed
    means: I act on Pursuit with investigation
  - said: ring auntie fen on the east gate, she owes me, get her to shut it
    means: I act on Pursuit with connection
  - said: how far along is the pursuit
    mentions:
    - Pursuit
  - said: twenty quid to the kid if he tells me which alley
    means: I act on Pursuit with negotiation
  - said: hood up, melt into the shoppers, close in while he thinks hes lost me
    means: I act on Pursuit with covert
  - said: reach out with my mind and feel for where his panic is
    means: I act on Pursuit with mental
  - said: forget him, this is a trap. i break off and get out of the market
    means: I flee
  - said: smells like burnt sugar round here
    fiction: true
  - said: lungs on fire but i dont slow down
    means: I act on Pursuit with conditioning
  - said: tightrope along the awning pole to gain on him
    means: I act on Pursuit with coordination
  - said: hes running for the stairs so i take them three at a time
    means: I act on Pursuit with conditioning
  - said: spend a burst and sprint
    means: I act on Pursuit with conditioning, spending a burst
  - said: i mutter that im too old for running
    fiction: true
  - said: throw a wok lid at his ankles
    means: I act on Pursuit with coordination
  - said: ping his phone from mine and follow the dot
    means: I act on Pursuit with interfacing
  - said: shove the fish tanks over, barge past the porters
    means: I act on Pursuit with force
  - said: clipped a hot grill back there, 1 stress for me
    means: I take 1 stress
  - said: a string of lanterns swings where he went by
    fiction: true
  - said: stop dead and listen for his footsteps
    means: I act on Pursuit with surveillance
  - said: not letting him get away. over the fence after him
    means:
    - I act on Pursuit with conditioning
    - I act on Pursuit with coordination
  - said: yank the shutter down ahead of him with a thought, ill take the strain
    means: I act on Pursuit with mental, taking strain
  - said: whats around me
    mentions:
    - market
  - said: slide under the barrier as it drops
    means: I act on Pursuit with coordination
  - said: wet footprints, fish scales. i follow the trail
    means:
    - I act on Pursuit with investigation
    - I act on Pursuit with surveillance
  - said: some old man goes on eating his soup like nothings happening
    fiction: true
  - said: all my pathos on one last dash
    means: I act on Pursuit with conditioning, extreme agony
  - said: im done, let him go, i clear off before his friends turn up
    means: I flee
  - said: swim the canal insted of going round by the bridge
    means: I act on Pursuit with conditioning

- name: cain, two executioners sneak into a records office, by imperatives
  mode: solo
  scenario:
    system: cain
    place: a county records office after hours
    characters:
      Ansel: {pronouns: he, stress: 2, skills: {covert: 2, surveillance: 2, force: 0, authority: 0, connection: 0}}
      Thea: {pronouns: she, skills: {interfacing: 2, negotiation: 2, force: 0, conditioning: 0, coordination: 0}}
  setup:
  - say: start a conflict with goal Infiltration of 7, limit 4 rounds
  lines:
  - said: Have Ansel creep past the front desk on his belly.
    means: Ansel acts on Infiltration with covert
  - said: Get Thea to loop the camera feed.
    means: Thea acts on Infiltration with interfacing
  - said: Make Ansel time the guard's rounds and move in the gap.
    means:
    - Ansel acts on Infiltration with surveillance
    - Ansel acts on Infiltration with covert
  - said: Send Thea up to the cleaner with a sob story about a forgotten handbag.
    means:
    - Thea acts on Infiltration with negotiation
    - Thea acts on Infiltration with covert
  - said: Let Ansel pull his gloves a bit tighter.
    fiction: true
  - said: Ansel, pick the lock on the stairwell.
    means:
    - Ansel acts on Infiltration with covert
    - Ansel acts on Infiltration with interfacing
    - Ansel acts on Infiltration with coordination
  - said: Thea, flash the lanyard and tell the porter this is an inspection and he's to open up.
    means:
    - Thea acts on Infiltration with authority
    - Thea acts on Infiltration with covert
  - said: Have Ansel keep lookout so Thea can work in peace.
    means:
    - Ansel sets up Thea with surveillance
    - Ansel sets up Thea with surveillance for less risk
  - said: Use the floor plan. Thea figures out which corridor has no sensors.
    means:
    - Thea acts on Infiltration with investigation
    - Thea analyzes with investigation
  - said: Show me the Infiltration tag.
    mentions:
    - Infiltration
  - said: Send Ansel up the lift shaft, six floors by the cable.
    means: Ansel acts on Infiltration with conditioning
  - said: Abort for Thea. Get her out of the building and away.
    means: Thea flees
  - said: Make Ansel bend the grille back with the jemmy.
    means: Ansel acts on Infiltration with force
  - said: Note that the photocopier has been left running.
    fiction: true
  - said: Thea, text your friend in facilities for tonight's door code.
    means: Thea acts on Infiltration with connection
  - said: Put both on the card reader, Thea cloning the badge and Ansel helping.
    means: Thea acts on Infiltration with interfacing, helped by Ansel
  - said: Have Ansel step between the beams without touching one.
    means:
    - Ansel acts on Infiltration with coordination
    - Ansel acts on Infiltration with covert
  - said: Keep Ansel close to Thea, and if anything goes wrong let it fall on him.
    means: Ansel defends Thea
  - said: Thea, nudge the guard's mind so he looks the other way.
    means: Thea acts on Infiltration with mental
  - said: Have Thea wrinkle her nose at the dead spider plant.
    fiction: true
  - said: Kill the corridor lights, Thea, to give Ansel a better chance.
    means: Thea sets up Ansel with interfacing
  - said: Ansel, run across the landing in your socks while his back's turned.
    means: Ansel acts on Infiltration with covert
  - said: Spend a burst of Thea's on cracking the alarm panel.
    means: Thea acts on Infiltration with interfacing, spending a burst
  - said: Leave no trace. Ansel wipes the handles and hides in the post trolley as it's wheeled in.
    means: Ansel acts on Infiltration with covert
  - said: Give Ansel a moment to miss his cigarettes.
    fiction: true
  - said: Have Ansel just study the guards for now, and find a weak point in the rota.
    means:
    - Ansel analyzes with surveillance
    - Ansel analyzes with investigation
  - said: Mark one stress on Thea for the shock from that panel.
    means: Thea takes 1 stress
  - said: Tell me Ansel's stress.
    mentions:
    - Ansel
    - 2|two
  - said: Thea, bribe the night porter.
    means: Thea acts on Infiltration with negotiation
  - said: Have Thea whisper, "We were never here."
    fiction: true
  - said: Pull Ansel out, he's blown. Over the wall and home.
    means: Ansel flees
  - said: Let Ansel lead them both through the dark stacks, quietly, with Thea holding the doors.
    means: Ansel acts on Infiltration with covert, helped by Thea
  - said: Start a four-box tag for the Alarm.
    means: add tag Alarm of 4
  - said: Ansel, lift the keys off the sleeping guard's belt.
    means:
    - Ansel acts on Infiltration with covert
    - Ansel acts on Infiltration with coordination
  - said: Make it start to drizzle outside.
    fiction: true

- name: cain, a GM runs a disciplinary tribunal
  mode: gm
  scenario:
    system: cain
    place: a tribunal chamber under headquarters
    characters:
      Perpetua: {pronouns: she, stress: 2, skills: {authority: 2, investigation: 2, covert: 0, force: 0, coordination: 0}}
      Lyle: {pronouns: he, stress: 3, pathos: 1, skills: {negotiation: 2, covert: 2, force: 0, conditioning: 0, interfacing: 0}}
      Okoro: {pronouns: they, skills: {connection: 2, conditioning: 2, covert: 0, surveillance: 0, authority: 0}}
  setup:
  - say: start a conflict with goal Acquittal of 8, limit 3 rounds
  lines:
  - said: Perpetua walks the panel through the timeline and shows the warehouse was already burning when they got there
    means: Perpetua acts on Acquittal with investigation
  - said: Lyle's offering them a deal, he'll take a demotion if the charges against the other two go away
    means: Lyle acts on Acquittal with negotiation
  - said: so Okoro calls their old instructor as a character witness, the two of them go way back
    means: Okoro acts on Acquittal with connection
  - said: Perpetua stands. "I have served for twenty years and you WILL hear me out."
    means: Perpetua acts on Acquittal with authority
  - said: the stenographer changes her ribbon
    fiction: true
  - said: Lyle swaps the incriminating page out of the folder while nobody's looking
    means: Lyle acts on Acquittal with covert
  - said: Okoro just takes it, nine hours of cross-examination on their feet without cracking
    means: Okoro acts on Acquittal with conditioning
  - said: ooh, Perpetua's watching the three judges' faces to find out who's wavering
    means:
    - Perpetua analyzes with surveillance
    - Perpetua analyzes with investigation
  - said: Okoro's recovering the deleted bodycam file on the court laptop to play it for the panel
    means: Okoro acts on Acquittal with interfacing
  - said: Perpetua digs out a precedent and slides it over to Lyle for his speech
    means: Perpetua sets up Lyle with investigation
  - said: that was a great speech, I'm just giving them two ticks on Acquittal
    means: slash Acquittal by 2
  - said: where are we on Acquittal
    mentions:
    - Acquittal
  - said: Okoro says any blame meant for Lyle should land on them
    means: Okoro defends Lyle
  - said: Lyle lies through his teeth about where he was on the ninth
    means:
    - Lyle acts on Acquittal with covert
    - Lyle acts on Acquittal with negotiation
  - said: Lyle pours himself some water and his hand's shaking
    fiction: true
  - said: hearing the victim's name read out costs Perpetua two stress
    means: Perpetua takes 2 stress
  - said: I want a second clock going, Contempt, four segments
    means: add tag Contempt of 4
  - said: Lyle and Okoro make the plea for mercy jointly, Lyle does the talking
    means: Lyle acts on Acquittal with negotiation, helped by Okoro
  - said: oh no. Lyle's leaning on the chairman's mind, psychically, in open court
    means: Lyle acts on Acquittal with mental
  - said: the prosecutor reminds everyone that the last defendant tried to flee
    fiction: true
  - said: Lyle hops the rail and does a runner, he's not waiting for the verdict
    means: Lyle flees
  - said: Okoro has nothing to add this round
    means: Okoro waits
  - said: whatever happens, Perpetua comes out of this with a hook, Marked File
    means: Perpetua gains the hook Marked File
  - said: Perpetua picks apart the witness's story, he said left hand before and now it's right
    means: Perpetua acts on Acquittal with investigation
  - said: Okoro doodles a horse on the charge sheet
    fiction: true
  - said: Okoro snaps the supposedly unbreakable cuffs to prove the prisoner could have got out alone
    means: Okoro acts on Acquittal with force
  - said: Perpetua pulls rank on the prosecutor, and with this lot that's going to be hard
    means: Perpetua acts on Acquittal with authority, hard
  - said: my mistake, Lyle should be on two stress
    means:
    - set Lyle's stress to 2
    - lower Lyle's stress by 1
  - said: how stressed is Perpetua
    mentions:
    - Perpetua
    - 2|two
  - said: Okoro has a quiet word with the clerk, an old flatmate, to smooth the way for Perpetua
    means: Okoro sets up Perpetua with connection
  - said: '"I''m not running from anything," Lyle tells the panel, and pleads with them to think of the lives saved'
    means:
    - Lyle acts on Acquittal with negotiation
    - Lyle acts on Acquittal with connection
  - said: time's running on and the radiators are ticking
    fiction: true
  - said: the chair adjourns, let's wrap this conflict up
    means: end the conflict
  - said: no wait, take that last thing back
    means: undo
  - said: Perpetua squares her papers
    fiction: true

- name: cain, a GM keeps the books on a canal boat between scenes
  mode: gm
  scenario:
    system: cain
    place: a narrowboat moored below a flight of locks
    characters:
      Gwil: {pronouns: he, stress: 4, injuries: 1, skills: {force: 2, interfacing: 2, negotiation: 0, covert: 0, connection: 0}}
      Sabine: {pronouns: she, stress: 2, pathos: 1, skills: {investigation: 2, covert: 2, force: 0, authority: 0, conditioning: 0}}
      Teo: {pronouns: he, stress: 1, skills: {connection: 2, surveillance: 2, force: 0, interfacing: 0, coordination: 0}}
    foes:
      Lockkeeper: {kind: anomaly, category: 2, in_palace: true, pronouns: he}
      Drowned: {kind: lesser, size: group}
  setup:
  - say: add tag Engine of 4
  - say: add tag Suspicion of 6
  - say: Sabine gains the hook Wet Footprints
  lines:
  - said: they all get their heads down for a few hours
    means: rest
  - said: gwil's under the deck with the spanners trying to get the engine going
    means: Gwil acts on Engine with interfacing
  - said: new fuel filter, thats one tick on engine
    means: slash Engine by 1
  - said: the neighbours saw the blood. suspicion up three
    means: slash Suspicion by 3
  - said: kettle's on
    fiction: true
  - said: gwil caught his thumb in the flywheel, 1 stress
    means:
    - Gwil takes 1 stress
    - raise Gwil's stress by 1
  - said: sabine's footprints have dried up, that hook's gone
    means: cure Sabine of Wet Footprints
  - said: teo picks up a hook from the water, Hears Bells
    means: Teo gains the hook Hears Bells
  - said: need a clock for Rising Water, make it 5
    means: add tag Rising Water of 5
  - said: nobody cares about them any more, bin the suspicion clock
    means: remove Suspicion
  - said: cut to the next morning
    means: next scene
  - said: whats gwil on
    mentions:
    - Gwil
    - 4|four
  - said: hands come over the gunwale. its the Drowned, we're fighting
    means: start a conflict against Drowned
  - said: sabine goes through the old toll ledgers for the missing boat
    means: Sabine rolls investigation
  - said: teo sits on the roof with binoculars watching the lock cottage
    means: Teo rolls surveillance
  - said: a heron takes off from the towpath
    fiction: true
  - said: stitches come out, gwil loses the injury
    means:
    - lower Gwil's injuries by 1
    - set Gwil's injuries to 0
  - said: theyve dawdled, bump the tension
    means: raise tension by 1
  - said: pressure goes up one overnight
    means: raise pressure by 1
  - said: teo drank canal water like an idiot, give him the affliction Fever
    means: Teo gains the affliction Fever
  - said: sabine hangs her socks over the stove
    fiction: true
  - said: they take off after the van. its a chase, goal Catch, 5 boxes, 3 rounds to do it
    means: start a conflict with goal Catch of 5, limit 3 rounds
  - said: gwil hauls on the starter crank with teo lending a hand, brute strength on that engine
    means: Gwil acts on Engine with force, helped by Teo
  - said: put a pack of Swans on the board, hostile
    means: add foe Swans, a group
  - said: the drowned sink back for good, scrub them
    means: remove Drowned
  - said: teo deals another hand of patience
    fiction: true
  - said: jo's joining us tonight, her character's called Marit
    means: add character Marit
  - said: sabine had a bath and a cry, wipe her stress
    means:
    - set Sabine's stress to 0
    - lower Sabine's stress by 2
  - said: those visions leave teo with 2 strain
    means: Teo takes 2 strain
  - said: which tags are running
    mentions:
    - Engine
    - Suspicion
  - said: sabine slips into the chandlery after dark without being seen
    means: Sabine rolls covert
  - said: teo asks round his boater mates about the cottage
    means: Teo rolls connection
  - said: gwil pulls a bolt cutter out of his bag
    means: Gwil produces a bolt cutter
  - said: the Lockkeeper steps onto the stern with the Drowned behind him. roll initiative so to speak
    means: start a conflict against Lockkeeper and Drowned
  - said: '"she''ll run till spring," says gwil, patting the tiller'
    fiction: true
