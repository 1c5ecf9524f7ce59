# The reaction tables for a foe that has none of its own, and (`none`) for a scene with no foe at all.
# They are used in any fight, and outside conflicts, so no cue here names a weapon, a body or a place.

lesser:
  kind: lesser
  reactions:
    - name: Hit Back
      weight: 4
      cues:
        - "{foe:strike} back hard at {target}."
        - "{foe:close} in, and {+hit} {target} hard."
        - "{foe:turn} on {target}, and {+land} a heavy blow."
        - "{foe:round} on {target}, and {+strike} with real spite."
        - "{foe:lash} out, and the blow jars {target} to the teeth."
        - "{foe:go} for {target} with plain brute force."
    - name: Cheap Shot
      faces: [3, 4, 5, 6]
      weight: 3
      cues:
        - "{foe:wait} for {target} to blink, and then {+strike}."
        - "{foe:feint} high and {+hit} {target} low."
        - "{foe:hit} {target} just where a blow hurts most."
        - "{foe:duck} in close, and {+catch} {target} under the ribs."
        - "{foe:strike} {target} between one breath and the next."
    - name: Onslaught
      faces: [1, 2, 3]
      weight: 3
      cues:
        - "{foe:batter} {target} with a storm of blows."
        - "{foe:pound} at {target} and {+do} not let up."
        - "{foe:hit} {target} again and again in the same place."
        - "{foe:drop} all caution and {+tear} into {target}."
        - "{foe:drive} {target} back, and back again."
    - name: Single Out
      kind: threat
      weight: 2
      cues:
        - "{foe:single} out {target} for the next attack."
        - "{foe:gather} strength for an attack on {target}."
        - "{foe:take} a long look at {target}, and {+get} ready to attack."
      lands:
        - "{foe:strike} at last, and {+hit} {target} with full force."
        - The attack comes, and hits {target} squarely.
        - The threatened blow comes down on {target}.
      ends:
        - "{foe:lose} the chance, and the attack never comes."
        - "{foe:have} to break off and think again."
        - The blow that was coming never lands.
    - name: Worst Trick
      kind: threat
      cues:
        - "{foe:sidle} towards {target}, keeping something just out of sight."
        - "{foe:back} away, and {+seem} a little too eager for {target} to follow."
        - "{foe:go} quiet, and {+start} edging round behind {target}."
      lands:
        - "{foe:spring} the trap, and {target:be} caught."
        - The trick works, and {target:be} hurt before there is time to flinch.
        - "{foe's} hidden attack takes {target} painfully by surprise."
      ends:
        - "{foe's} trick is seen through, and is no use now."
        - The move is seen just in time, and comes to nothing.
        - "{foe's} trick is spoiled before it can be played."
    - name: Upper Hand
      kind: complication
      effect: {complication: hard}
      cues:
        - "{foe:crowd} in so close that there is hardly room to lift an arm."
        - "{foe:surge} forward, and everybody is driven back a step."
        - "{foe:start} blocking every move that anyone makes."
      lands: [Even simple tasks are a struggle now., "{foe's} advantage makes the attempt harder."]
      ends: ["{foe:lose} the upper hand.", There is room to work again.]
    - name: No Respite
      kind: complication
      effect: {complication: stress}
      cues:
        - "{foe:come} on again and again, until nobody can draw breath."
        - "{foe:harry} everybody at once, first from one side and then from the other."
        - "{foe:press} in, until nobody can catch a breath."
      lands: [The pace is wearing everybody down., Every breath is harder to come by than the last.]
      ends: [At last there is time to draw breath., "{foe:have} to ease off."]
    - name: Dig In
      kind: complication
      effect: {complication: shield}
      cues:
        - "{foe:draw} back behind a guard that shows no gap."
        - "{foe:hunch} down, and {+become} hard to get at."
        - "{foe:turn} wary, and {+keep} just out of reach."
      lands: [Half the force is lost on the way., Only part of it gets through.]
      ends: ["{foe:be} open to attack again.", "{foe's} guard comes apart."]
    - name: Bad Blood
      kind: complication
      effect: {complication: fury}
      cues:
        - "{foe:fly} into a rage, and {+start} hitting harder."
        - "{foe:stop} holding back, and every blow will hurt more."
        - "{foe:turn} vicious."
      lands: [There is real spite behind the blow., "{foe:mean} the blow to hurt."]
      ends: ["The rage goes out of {foe}.", "{foe's} temper burns down."]
    - name: Borrowed Time
      kind: complication
      effect: {complication: countdown}
      cues:
        - "{foe:start} building up to an attack on everyone, and must be stopped soon."
        - "{foe:play} for time, while preparing one great blow against everybody."
        - "{foe:be} only moments from unleashing an attack that will hit everyone."
      lands: ["{foe's} great attack comes at last, and nobody is spared.", "The time is up, and {foe:strike} at everyone at once."]
      ends: ["{foe's} great attack will never come now.", The danger is stopped with very little time to spare.]
    - name: New Ground
      kind: complication
      effect: {complication: scene}
      cues:
        - "{foe:drive} everybody back into the most cramped corner of the place."
        - "{foe:circle} round, and {+plant} {foe.themself} across the way out."
        - "{foe:smash} whatever is nearest, and the wreckage is soon underfoot."
      lands: [The changed ground gets in everybody's way., The old plan no longer fits.]
      ends: [Things are back on familiar ground., The way is open again.]

anomaly:
  kind: anomaly
  reactions:
    - name: Lash Out
      weight: 4
      cues:
        - "{foe:hit} {target} without seeming to move at all."
        - "{foe:strike} {target}, and the sound comes before the blow."
        - "{foe:stretch} like a shadow at dusk, and {+strike} {target}."
        - "{foe:bend} at an impossible angle and {+lash} {target}."
        - "{foe:hit} {target's} shadow, and the pain is real."
        - "{foe:twitch}, and pain goes through {target} like the slam of a door."
    - name: Wrongness
      faces: [3, 4, 5, 6]
      weight: 3
      cues:
        - "{foe:stare}, and a splitting pain starts behind {target's} eyes."
        - "{foe:give} off a thin whine that makes {target's} teeth ring with pain."
        - "{foe:make} {target's} heart stumble, painfully, out of its rhythm."
        - The air around {foe} goes bad, like milk, and {target:choke} on it.
        - "{foe:reach} for {target}, and the touch leaves a cold, deep ache."
    - name: Old Grief
      faces: [1, 2, 3]
      weight: 3
      cues:
        - "{foe:flood} {target} with a stranger's grief, until breathing hurts."
        - "{foe's} old wounds open, for a moment, on {target's} skin."
        - "{foe:shriek} at {target} about some old wrong, and {+lash} out."
        - "{foe:cry} out, and the scream tears {target's} own throat."
        - Years of misery pour out of {foe} and crush the breath from {target}.
    - name: Draw In
      kind: threat
      weight: 2
      cues:
        - Everything loose begins to slide towards {foe}, {target} included.
        - "{foe:begin} to drag {target} in, as a drain drags water."
        - "{foe:gape} open, and {+begin} to pull {target} in."
      lands:
        - "{foe:swallow} {target} for one long, airless moment."
        - "{foe:close} on {target}, and {+be} slow to let go."
        - "{target:be} pulled in, wrung, and put back."
      ends:
        - The pull slackens, and lets go.
        - "{foe:close} on nothing."
        - "{foe:lose} hold, and the pull stops."
    - name: Gather
      kind: threat
      cues:
        - The light leans towards {foe}, and every shadow points at {target}.
        - "{foe:draw} in all the sound there is, facing {target}."
        - "{foe:become} perfectly still, about to strike, and the hairs lift on {target's} arms."
      lands:
        - All that gathered force tears through {target}.
        - The gathered power breaks loose and hits {target}.
        - "{foe:let} the power loose, straight at {target}."
      ends:
        - "{foe's} gathered power leaks away with a long sigh."
        - The gathered force comes apart, and harms nobody.
        - "{foe:lose} hold of the power, and the attack never comes."
    - name: Warp
      kind: complication
      effect: {complication: hard}
      cues:
        - Distances stretch and shrink around {foe}, and every reach falls wrong.
        - Time slips out of step, and every movement comes late.
        - The whole world tilts, and even standing takes thought.
      lands: [Nothing is where the hand expects it., Every movement comes a beat too late.]
      ends: [Up and down are where they belong again., The world stops swimming.]
    - name: Bad Air
      kind: complication
      effect: {complication: stress}
      cues:
        - The air around {foe} turns thick and stale, and every breath hurts.
        - A low hum begins, deep enough to make bones ache, and does not stop.
        - The warmth drains towards {foe}, and everybody's fingers go numb.
      lands: [Every breath of the air here hurts., The ache works further into everybody's bones.]
      ends: [The sickness in the air lifts like a headache., The air is fit to breathe again.]
    - name: Harden
      kind: complication
      effect: {complication: shield}
      cues:
        - "{foe:turn} thin and unreal, like smoke across a window."
        - A thick, grey hide like scar tissue closes over {foe}.
        - "{foe:blur} at the edges, leaving little to hit."
      lands: [The attack slides off and does little harm., "{foe:seem} hardly to feel the attack."]
      ends: ["{foe:be} open to attack again.", "{foe's} protection is gone."]
    - name: Frenzy
      kind: complication
      effect: {complication: fury}
      cues:
        - "{foe:remember} some old wrong, and {+fly} into a rage."
        - "{foe:lose} all shape and all restraint."
        - A shudder of rage starts in {foe} and keeps on growing.
      lands: [The blow lands far harder than before., "{foe's} frenzy makes the blow hurt all the more."]
      ends: [The frenzy burns itself out., "{foe:forget} the rage, and {+slow}."]
    - name: Swell
      kind: complication
      effect: {complication: countdown}
      cues:
        - A pulse starts up around {foe}, each beat sooner than the last.
        - Fine cracks spread out from {foe} through the air itself, which will soon shatter.
        - Everybody's ears pop. A pressure is building, and will soon burst.
      lands: [The pressure bursts and goes through everyone., The pent-up force breaks loose and knocks everybody flat.]
      ends: [The mounting pressure falters and subsides., The pressure fades with a tick like a cooling stove.]
    - name: Elsewhere
      kind: complication
      effect: {complication: scene}
      cues:
        - The surroundings melt and reshape themselves into a place from {foe's} past.
        - The way out goes flat, like a picture painted on a wall.
        - An unnatural darkness falls, here and nowhere else.
      lands: [More of the real place goes missing., Every direction leads further in.]
      ends: [The real surroundings come back into view., The ordinary world is within reach again.]
    - name: True Shape
      kind: severe
      faces: [1]
      weight: 6
      conditions:
        - The party knows who it used to be.
        - The party has seen what this attack does.
        - The party has brought something that it cares about.
        - The target has cover, or somebody to hold on to.
      cues:
        - "{foe:drop} all disguise, and the sight hits {target} like a blow."
        - "{foe:unfold} to a monstrous size, and {+come} down on {target}."
        - "{foe:force} {target} to live through the horror that started the trouble."

none:
  reactions:
    - name: Mishap
      weight: 4
      cues:
        - "{target:make} one small slip, and {+get} a nasty jolt."
        - One mistake leads to another, and {target:be} left shaken.
        - "{target:misjudge} the moment, and {+pay} with a stab of pain."
        - A hazard that nobody had noticed catches {target} out.
        - A mishap catches {target} at the worst moment.
    - name: Toll
      faces: [3, 4, 5, 6]
      weight: 3
      cues:
        - The effort leaves {target} drained and short of breath.
        - The strain catches up with {target} all at once.
        - "{target's} pulse is hammering, and will not slow."
        - "{target's} hands start to shake, and will not stop."
        - An ache starts behind {target's} eyes and settles in.
    - name: Backfire
      faces: [1, 2, 3]
      weight: 3
      cues:
        - The attempt backfires, and {target:take} the brunt.
        - The effort costs {target} far more than anyone expected.
        - Several things go wrong for {target} at once.
        - Trouble hits {target} from a side that had looked safe.
        - The consequences are quick to come, and hard on {target}.
    - name: Thin Ice
      kind: threat
      weight: 2
      cues:
        - "{target:have} pushed too far, and will be hurt unless somebody acts."
        - "{target:be} a moment away from getting badly hurt."
        - Trouble is heading for {target}, with only a moment left to stop it.
      lands:
        - The danger arrives, and {target:bear} the brunt.
        - The trouble is not stopped in time, and {target:be} hurt.
        - The threat comes true, and hits {target} hard.
      ends:
        - The danger is averted, but only just.
        - The danger goes by, close enough to feel.
        - The threat passes, and nobody is hurt.
    - name: Heavy Going
      kind: complication
      effect: {complication: hard}
      cues: [The easy part turns out to be over., Conditions take a turn for the worse., From here on everything is going to be harder.]
      lands: [Nothing comes easily., The going is harder than it should be.]
      ends: [The going eases., Things are no harder than usual again.]
    - name: Grind
      kind: complication
      effect: {complication: stress}
      cues: [The work turns into a test of endurance., The strain sets in and does not let up., Just carrying on begins to hurt.]
      lands: [The strain wears everyone a little thinner., Everybody feels the strain.]
      ends: [There is a chance to breathe., The worst of the slog is over.]
    - name: Deadline
      kind: complication
      effect: {complication: countdown}
      cues: [There is much less time than anyone thought., Disaster is coming and must be stopped soon., Trouble is on its way and will soon reach everybody.]
      lands: [Time runs out on everybody at once., The trouble arrives and spares nobody.]
      ends: [There is time enough after all., The trouble is headed off with a moment to spare.]
    - name: Detour
      kind: complication
      effect: {complication: scene}
      cues: [The obvious approach is no longer possible., A problem turns up that was in nobody's plan., A new obstacle blocks the way forward.]
      lands: [The old plan no longer fits., The new problem is still in the way.]
      ends: [The way is clear again., Things are back on course.]

# By the risk die, the slashes that a reaction puts on a goal of the other side. It is our ruling.
clock_slashes: [3, 2, 2, 1, 1, 1]

# In a conflict that is not a fight, these take the place of the tables above. There may be no foe to name.
scenes:
  chase:
    reactions:
      - name: Stitch
        faces: [3, 4, 5, 6]
        weight: 3
        effect: {nonlethal: true}
        cues:
          - A pain hooks in under {target's} ribs and tugs at every turn.
          - "{target:forget} to breathe for one long stretch, and the next breath burns."
          - Cramp takes hold of {target's} leg, and there is no stopping to ease it.
          - "{target's} mouth fills with the taste of iron, and still the pace goes up."
      - name: Clipped
        faces: [4, 5, 6]
        weight: 3
        effect: {nonlethal: true}
        cues:
          - "{target:cut} a corner too fine, and the jolt goes from elbow to neck."
          - "{target:scrape} through a gap that is an inch too narrow."
          - The ground dips without warning, and {target's} teeth crack together.
          - "{target:swerve} round one obstacle and {+clip} the next."
      - name: Spill
        faces: [1, 2, 3]
        weight: 3
        effect: {nonlethal: true}
        cues:
          - All grip goes from under {target}, and the world swings round sideways.
          - "{target:look} away for one second, and {+slam} into an obstacle."
          - "{target:miss} a sharp turn and {+crash} hard."
          - "{target:take} a drop at full speed and {+land} with all the wind knocked out."
      - name: Long Way Round
        faces: [1, 2, 3, 4]
        weight: 3
        effect: {nonlethal: true}
        cues:
          - "{target:take} the wrong turning, and winning back those seconds hurts."
          - "{target:stumble}, and {+lose} several hard-won yards."
          - "{target:pull} up with a wrench at a dead end, and must double back, faster."
          - The short cut throws {target} out further back than before, rattled to the bone.
      - name: Collision Course
        kind: threat
        weight: 2
        effect: {nonlethal: true}
        cues:
          - A big, slow load is moving out across {target's} path.
          - The gap ahead of {target} is closing, and there is no room to stop.
          - "{target:be} about to meet traffic head on, at a blind corner."
          - A load tips over up ahead and starts rolling towards {target}.
        lands:
          - "{target:hit} a solid obstacle at full tilt."
          - The collision catches {target} side on, with a sickening jolt.
        ends:
          - The danger goes by with a slap of air and nothing worse.
          - A gap opens, just wide enough and for just long enough.
      - name: Sheer Drop
        kind: threat
        effect: {nonlethal: true}
        cues:
          - A little way ahead of {target}, the ground simply stops.
          - The way narrows under {target}, with a long fall on one side.
          - Each turn carries {target} wider, and the edge is getting close.
          - "{target:be} halfway across a rotten span that is starting to give."
        lands:
          - There is a moment of quiet, and then {target:hit} the bottom.
          - "{target:go} over the edge, and {+find} every bump on the way down."
        ends:
          - The drop is avoided, by inches.
          - There is solid ground again, and plenty of it.
      - name: Slick Going
        kind: complication
        effect: {complication: hard, hard: [coordination, conditioning]}
        cues:
          - The surface ahead has a wet shine on it from side to side.
          - The smooth going gives out, and the footing turns treacherous.
          - A greasy spill spreads across the way.
          - The way slopes steeply down, and stopping becomes a matter of luck.
        lands: [Every turn goes wider than it is meant to., Half the effort goes on not sliding.]
        ends: [The footing is sound again., "The way levels out, firm and dry."]
      - name: Flat Out
        kind: complication
        effect: {complication: stress}
        cues:
          - The pace goes up, and then goes up again.
          - The turns start coming too fast to think between them.
          - The chase settles into a test of who can bear the pace longest.
          - The route turns rough, and every yard of it is a separate jolt.
        lands: [Everybody's legs are starting to shake., "Eyes stream, jaws ache, and nobody dares ease off."]
        ends: [The pace drops to one that a body can stand., "There is a clear, easy stretch, and time to breathe."]
      - name: Crush of People
        kind: complication
        effect: {complication: scene}
        cues:
          - People appear ahead, and fill the way from side to side.
          - People start pouring across the way, none of them looking.
          - A knot of people forms ahead, just where there is least room.
          - Onlookers drift out to see what the noise is, and block the way.
        lands: [There is somebody in every gap., "Hunter and hunted lose sight of each other among the heads."]
        ends: [The last stragglers jump clear., "The crowd falls away behind, still shouting."]

  sneaking:
    reactions:
      - name: Near Discovery
        faces: [1, 2, 3, 4]
        weight: 3
        effect: {nonlethal: true}
        cues:
          - Footsteps stop an arm's length from {target}, and are a long time moving on.
          - Somebody's gaze slides over {target}, goes past, and comes back for a second look.
          - Somebody looks straight at {target}, frowns, and is called away.
          - A voice asks who is there. {target's} heart is almost loud enough to answer.
      - name: Held Breath
        faces: [3, 4, 5, 6]
        weight: 3
        effect: {nonlethal: true}
        cues:
          - "{target:have} to freeze in mid-step, and stay so until every muscle shakes."
          - A cough climbs {target's} throat, and keeping it down brings tears.
          - "{target:have} to fold into a tiny hiding place, and the wait is long."
          - "{target:go} without air until everything swims."
      - name: Small Noise
        faces: [4, 5, 6]
        weight: 3
        effect: {nonlethal: true}
        cues:
          - The footing creaks under {target}, and the whole place seems to listen.
          - "{target:send} a loose object clattering, and the noise seems to last for ever."
          - "{target:start} at a movement, and {+need} a sick second to see that it is only a shadow."
          - "{target:make} one small, clear noise, and must wait to learn who heard."
      - name: Bitten Tongue
        faces: [1, 2, 3]
        weight: 3
        effect: {nonlethal: true}
        cues:
          - A heavy weight pins {target's} fingers, and crying out is not possible.
          - "{target:dive} for cover, and the cover is full of sharp edges."
          - "{target:miss} a step and {+take} the whole fall on one knee, to keep it quiet."
          - A weight topples, and {target:have} to take the blow in silence.
      - name: Closing Search
        kind: threat
        weight: 2
        effect: {nonlethal: true}
        cues:
          - Somebody is checking the hiding places one by one, and {target's} is next but one.
          - A search is working its way along towards {target}, missing nothing.
          - "{target:have} left a trail of marks, and somebody is bending over the first."
          - An animal lifts its head, sniffs, and starts towards {target}.
        lands:
          - "{target:get} out with a second to spare, through a gap that takes skin."
          - A hand grabs {target} from behind, and tearing free hurts.
        ends:
          - The search stops one place short.
          - A noise somewhere else draws the attention off.
      - name: Slipping Hold
        kind: threat
        effect: {nonlethal: true}
        cues:
          - "{target:be} wedged out of sight by the fingertips, and the fingertips are sweating."
          - "{target's} cover begins, slowly, to topple."
          - The support under {target} lets out a crack, and then another.
          - "{target:catch} a falling stack just in time, and now cannot let go of it."
        lands:
          - The whole lot comes down, with {target} underneath.
          - "{target's} grip goes, and the landing is hard and horribly loud."
        ends:
          - The danger is eased away without a sound.
          - Everything steadies, and nothing falls.
      - name: Lights Up
        kind: complication
        effect: {complication: hard, hard: [covert]}
        cues:
          - The light grows stronger, and the shadows shrink to nothing.
          - The next stretch is well lit, just where shadow is needed.
          - The cover runs out, and everything beyond is bright and bare.
          - A glare falls across the only way through, and stays.
        lands: [Every movement throws a long shadow., There is nothing to hide behind that is wider than a hand.]
        ends: [There is cover to be had again., There are shadows enough for everybody again.]
      - name: Next Rounds
        kind: complication
        effect: {complication: countdown}
        cues:
          - Far off, a guard starts on a patrol that will end here.
          - A voice calls out, promising to come back with the others.
          - A telltale mark has been left where the next person to pass must see it.
          - Somebody calls a name, gets no answer, and calls again a little nearer.
        lands: ["The shout goes up, and everybody scrambles over everybody else.", "The place wakes all at once, and there is a bruising rush for cover."]
        ends: [The footsteps turn off another way., "Somebody yawns, and gives up looking."]
      - name: Shut Behind
        kind: complication
        effect: {complication: scene}
        cues:
          - Back along the way in, a gate is pulled shut and made fast.
          - Two people settle down for a long talk, right across the way out.
          - The watch changes, and the new one stands in all the wrong places.
          - Somebody is lying asleep, right across the planned route.
        lands: [The only way left leads further in., The route in everybody's head is no use now.]
        ends: [Another way out comes to light., The way stands open and unwatched.]

  trial:
    reactions:
      - name: Cutting Question
        faces: [2, 3, 4, 5]
        weight: 3
        effect: {nonlethal: true}
        cues:
          - "{target:be} asked, quite gently, the one question that has no good answer."
          - One question is put to {target} three times over, more slowly each time.
          - "{target:be} told to answer yes or no, and either answer will do harm."
          - Somebody demands proof from {target}, and waits.
      - name: Cold Reception
        faces: [4, 5, 6]
        weight: 3
        effect: {nonlethal: true}
        cues:
          - "{target:finish} speaking, and the silence goes on much too long."
          - Somebody laughs in the middle of {target's} best point.
          - "{target:be} cut off in mid-sentence and told to keep to the facts."
          - "{target's} words are met with a look of open disbelief."
      - name: Quoted Back
        faces: [1, 2, 3, 4, 5, 6]
        weight: 2
        effect: {nonlethal: true}
        cues:
          - "{target's} own words are repeated back, exactly, and they sound dreadful."
          - Two things that {target:have} said are laid side by side, and both cannot be true.
          - "{target:get} one small detail wrong, and nobody will let the slip go."
          - "{target:say} one sentence too many, and every face hardens."
      - name: Raked Up
        faces: [1, 2, 3]
        weight: 3
        effect: {nonlethal: true}
        cues:
          - "{target's} worst mistake is described to everybody, in order, in a level voice."
          - Somebody says a name that {target:have} been trying hard not to think of.
          - The harm is counted up, item by item, and laid at {target's} feet.
          - The talk turns from the facts to {target's} character, and is not kind.
      - name: Leading Questions
        kind: threat
        weight: 2
        effect: {nonlethal: true}
        cues:
          - The questions put to {target} turn easy, and they all lead the same way.
          - "{target:be} asked to confirm one small thing, and then one more."
          - "{target:be} invited to think very carefully before answering."
          - Somebody would like to go back over {target's} story, just to be clear.
        lands:
          - The last question comes, and {target:have} already agreed to the answer.
          - "{target's} account comes apart, with everybody watching."
        ends:
          - The thread is broken, and cannot be picked up again.
          - The dangerous question arrives, and has a perfectly dull answer.
      - name: Surprise Witness
        kind: threat
        effect: {nonlethal: true}
        cues:
          - Somebody who has been silent so far is staring at {target}, and getting ready to speak.
          - A latecomer slips in, and {target:know} the face.
          - A whisper is passed along, and each person who gets it glances at {target}.
          - A witness has seen what {target:get} up to, and is willing to tell.
        lands:
          - The witness speaks simply and is believed, and every head turns to {target}.
          - The witness points a steady finger at {target}.
        ends:
          - The witness is suddenly not so sure.
          - The moment for speaking up passes, and the witness says nothing.
      - name: Minds Made Up
        kind: complication
        effect: {complication: hard, hard: [negotiation, authority, connection]}
        cues:
          - Arms fold and faces harden, as the listeners make up their minds.
          - Somebody starts to weep, and all the sympathy goes that way.
          - The other side's version is shorter, and people are beginning to repeat it.
          - The one person who needs convincing stops looking up.
        lands: [Every argument sounds like an excuse now., The heads are shaking already.]
        ends: [Somebody leans forward and asks to hear more., A doubt goes from face to face.]
      - name: Over and Over
        kind: complication
        effect: {complication: stress}
        cues:
          - The whole story is to be gone through again, from the beginning.
          - Somebody asks for a rest, and is refused.
          - The worst details are to be heard in full, one at a time.
          - Voices rise, until nobody is allowed to finish a sentence.
        lands: ["Mouths dry, heads pound, and the questions keep coming.", The story is worse to hear with every telling.]
        ends: ["A pause is called, and everybody can breathe.", At last the point is allowed to drop.]
      - name: Rush to Judgement
        kind: complication
        effect: {complication: countdown}
        cues:
          - Whoever has the last word has heard very nearly enough.
          - Patience is running out, and a decision is about to be made.
          - Word is given that the matter must be settled now, one way or the other.
          - Somebody starts summing up, with half the story still untold.
        lands: ["The point is decided the wrong way, and every stomach sinks.", "Blame is handed out in a hurry, and there is some for everyone."]
        ends: ["With a sigh, a little more time is allowed.", The decision is put off and there is time to be heard.]

  contest:
    reactions:
      - name: Outdone
        faces: [3, 4, 5, 6]
        weight: 3
        effect: {nonlethal: true}
        cues:
          - "{target's} best effort is matched at once, and made to look easy."
          - "{target:be} outdone by the narrowest of margins, and the loss stings."
          - The move that {target:be} proudest of turns out to be expected.
          - "{target:have} about one breath to enjoy doing well before being outdone."
      - name: Fumble
        faces: [4, 5, 6]
        weight: 3
        effect: {nonlethal: true}
        cues:
          - "{target:fumble} a simple move, and the blush is slow to fade."
          - "{target:go} a moment too soon, and must scramble to recover."
          - A tremble gets into {target's} hands at just the wrong time.
          - "{target:see} the right move, very clearly, just after making the other one."
      - name: Overreach
        faces: [1, 2, 3]
        weight: 3
        effect: {nonlethal: true}
        cues:
          - "{target:push} past the limit, and everything goes grey at the edges."
          - "{target:put} everything into one effort, and {+be} left gasping."
          - The strain knots {target's} neck so hard that the eyes water.
          - "{target:reach} for a last reserve of strength, and {+find} none."
      - name: Lost Nerve
        faces: [1, 2, 3, 4]
        weight: 3
        effect: {nonlethal: true}
        cues:
          - "{target:think} of what losing will mean, and then cannot think of anything else."
          - At the worst possible moment, {target's} mind goes blank.
          - One mistake makes {target} hurry, and the hurry makes three more.
          - "{target:see} how close defeat is, and {+go} cold all over."
      - name: Deciding Point
        kind: threat
        weight: 2
        effect: {nonlethal: true}
        cues:
          - The next move could decide everything, and {target:have} to make it.
          - "{target:have} room for no more mistakes, and the hardest part is next."
          - The stakes are doubled, just as {target:begin} to flag.
          - One by one, {target's} good options are being taken away.
        lands:
          - The deciding point goes against {target}.
          - "{target:crack} under the pressure, in front of everybody."
        ends:
          - The point is saved, and there is still everything to play for.
          - Things are level again, and the breath goes out of everyone.
      - name: Too Good to Be True
        kind: threat
        effect: {nonlethal: true}
        cues:
          - An opening appears in front of {target}, wide and suspiciously easy.
          - "{target:be} being led on, and there is a catch somewhere ahead."
          - A trap is waiting for {target}, in what looks like the safest move.
          - A risky move starts to look, to {target}, like a certainty.
        lands:
          - "{target:take} the bait, and the trap closes."
          - All of {target's} gains go in a single stroke.
        ends:
          - The catch is spotted just in time.
          - The bait is left lying where it is.
      - name: Uneven Odds
        kind: complication
        effect: {complication: hard}
        cues:
          - Every close call starts going the other way.
          - The conditions turn unfair, and everything takes more doing.
          - The standard goes up, and only the very best will do.
          - A handicap is imposed, on one side only.
        lands: [Twice the work now gets half as far., Nothing less than perfect counts.]
        ends: [The terms are the same for everybody again., At last a close call goes the right way.]
      - name: Long Haul
        kind: complication
        effect: {complication: stress}
        cues:
          - The result is too close to call, so the contest grinds on.
          - There are to be no more pauses until somebody gives in.
          - Each effort now follows the last without a break.
          - The contest stops being a test of skill, and becomes one of stamina.
        lands: ["Eyes sting, backs ache, and the next bout begins.", Everybody has a little less strength than last time.]
        ends: [The deadlock breaks., "There is a lull, and time to unclench."]
      - name: House Rules
        kind: complication
        effect: {complication: scene}
        cues:
          - There turns out to be a rule that nobody has mentioned until now.
          - What counts as winning is changed, halfway through.
          - A newcomer joins in, fresh and on nobody's side.
          - The stakes are raised beyond what anybody can afford to lose.
        lands: [The winning move no longer counts., All that practice is for a different game.]
        ends: [The old terms are back., Everybody knows what game this is again.]
