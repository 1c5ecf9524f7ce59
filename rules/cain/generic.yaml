# The reaction tables for a foe that has none of its own, and (`none`) for a scene with no foe at all.
# They are used in any fight, and outside conflicts, so no cue here names a weapon, a body or a place.

lesser:
  kind: lesser
  reactions:
    - name: Hit Back
      weight: 4
      cues:
        - "{foe:come} straight back at {target}, with no pause for breath."
        - "{foe:be} ready for that, and {+hit} {target} twice as hard."
        - "{foe:turn} on {target} sooner than seemed possible."
        - "{foe:round} on {target} with real spite."
        - "{foe:hit} back at {target} on the spot, with something over."
        - "{foe:go} for {target}, and there is nothing clever about it."
    - name: Cheap Shot
      faces: [3, 4, 5, 6]
      weight: 3
      cues:
        - "{foe:wait} until {target's} attention is elsewhere, and then {+strike}."
        - "{foe:make} a show of one thing and {+catch} {target} with another."
        - "{foe:find} {target's} weak spot and {+go} straight for it."
        - "{foe:get} a small, mean blow in at {target}."
        - "{foe:catch} {target} between one breath and the next."
    - name: Onslaught
      faces: [1, 2, 3]
      weight: 3
      cues:
        - "{foe:throw} everything at {target} at once."
        - "{foe:bear} down on {target} and {+keep} on coming."
        - "{foe:go} at {target} again and again in the same place."
        - "{foe:drop} all caution and {+tear} into {target}."
        - "{foe:drive} {target} back, and back again."
    - name: Single Out
      kind: threat
      weight: 2
      cues:
        - "{foe:lose} interest in everything but {target}."
        - "{foe:begin} to close in on {target}."
        - "{foe:take} a long look at {target}, and {+get} ready to attack."
      lands:
        - "{foe:catch} {target} at last, and {+make} the most of it."
        - The attack comes, and {target:cannot} get out of its way.
        - All that preparation comes down on {target}.
      ends:
        - "{foe:lose} the chance, and the attack never comes."
        - "{foe:have} to break off and think again."
        - The blow that was coming never lands.
    - name: Worst Trick
      kind: threat
      cues:
        - "{foe:have} been keeping a trick back, and {+mean} to use it on {target}."
        - "{foe:give} a little ground, much too willingly, to draw {target} on."
        - "{foe:go} quiet. Whatever is coming is meant for {target}."
      lands:
        - "{foe:spring} the trick, and {target:be} right in the way."
        - The trick works on {target} exactly as it was meant to.
        - "{target:find} out, painfully, what {foe} had been saving."
      ends:
        - "{foe's} surprise is out in the open, where it is no use."
        - The trick goes off early and catches nobody.
        - "{foe's} trick is spoiled before it can be played."
    - name: Upper Hand
      kind: complication
      effect: {complication: hard}
      cues:
        - "{foe:get} into the best position going, and {+stay} there."
        - From here on it is all on {foe's} terms.
        - "{foe:start} getting in the way of everything."
      lands: [Even the simple things are uphill now., "{foe's} advantage makes it that much harder."]
      ends: ["{foe:be} no longer on top, and {+know} it.", There is room to work again.]
    - name: No Respite
      kind: complication
      effect: {complication: stress}
      cues:
        - "{foe:set} a pace that nobody can keep up for long."
        - "{foe:settle} in to wear everybody down."
        - "{foe:stop} leaving gaps to breathe in."
      lands: [The pace tells on everyone., It goes on and on and takes a little from everybody.]
      ends: [At last there is time to draw breath., "{foe:have} to ease off."]
    - name: Dig In
      kind: complication
      effect: {complication: shield}
      cues:
        - "{foe:go} on the defensive and {+leave} no openings."
        - "{foe:dig} in, and will be harder to hurt."
        - "{foe:grow} careful, and harder to hit."
      lands: [Only part of it gets through., "{foe's} caution takes the edge off the attack."]
      ends: ["{foe:be} open to attack again.", "{foe's} guard comes apart."]
    - name: Bad Blood
      kind: complication
      effect: {complication: fury}
      cues:
        - "{foe:have} begun to take this personally."
        - Whatever was holding {foe} back gives way.
        - "{foe:turn} vicious."
      lands: [There is a grudge behind it., "{foe:mean} it to hurt."]
      ends: ["The heat goes out of {foe}.", "{foe's} temper burns down."]
    - name: Borrowed Time
      kind: complication
      effect: {complication: countdown}
      cues:
        - "{foe:set} something in motion, and everyone will suffer unless it is stopped soon."
        - "{foe:start} playing for time. Something bad is on its way."
        - "{foe:need} only hold on a little longer, and then everyone will pay."
      lands: ["What {foe} had been waiting for arrives, and nobody is spared.", The time is up and everyone pays for it.]
      ends: ["What {foe} had been waiting for is not coming.", The danger is stopped with very little time to spare.]
    - name: New Ground
      kind: complication
      effect: {complication: scene}
      cues:
        - "{foe:shift} the whole fight on to less friendly ground."
        - "{foe:shut} off the easy way out."
        - "{foe:turn} the surroundings into a new problem for everyone."
      lands: [The changed ground gets in everybody's way., The old plan no longer fits.]
      ends: [Things are back on familiar ground., The way is open again.]

anomaly:
  kind: anomaly
  reactions:
    - name: Lash Out
      weight: 4
      cues:
        - "{foe:be} upon {target} without having crossed the space between."
        - "{foe:strike} at {target}, and the sound of it arrives first."
        - "{foe:reach} {target} from much too far away."
        - "{foe:turn} on {target} in a way that nothing should be able to turn."
        - "{foe:hit} {target's} shadow, and the pain finds its owner."
        - "{foe:twitch}, and pain goes through {target} like the slam of a door."
    - name: Wrongness
      faces: [3, 4, 5, 6]
      weight: 3
      cues:
        - "{foe:notice} {target}, and being noticed hurts."
        - "{foe:pass} close to {target}, whose teeth all ring with pain."
        - "{foe:make} {target's} heart stumble, painfully, out of its rhythm."
        - The air around {foe} goes bad, like milk, and {target:choke} on it.
        - "{foe:leave} a cold, aching place in {target}, about the size of a coin."
    - name: Old Grief
      faces: [1, 2, 3]
      weight: 3
      cues:
        - "{foe:make} {target} carry the worst day of somebody else's life."
        - Everything that was ever done to {foe} is done, briefly, to {target}.
        - "{foe:mistake} {target} for the one who is to blame, and {+lash} out."
        - "{foe:cry} out, and it is {target's} throat that tears."
        - Years of misery come off {foe} all at once and fall on {target}.
    - name: Draw In
      kind: threat
      weight: 2
      cues:
        - Everything loose begins to slide towards {foe}, {target} included.
        - The distance between {foe} and {target} starts to shrink, though neither has moved.
        - "{foe:gape} open, ready to swallow {target}."
      lands:
        - "{foe:have} {target} for a moment, and a moment is a long time in there."
        - "{foe:close} on {target}, and {+be} slow to let go."
        - "{target:be} pulled in, wrung, and put back."
      ends:
        - The pull lets go, and small things drop out of the air.
        - "{foe:close} on nothing."
        - Distances go back to what they were.
    - name: Gather
      kind: threat
      cues:
        - The light leans towards {foe}, and every shadow points at {target}.
        - "{foe:draw} in all the sound there is, facing {target}."
        - "{foe:become} perfectly still, and the hairs lift on {target's} arms."
      lands:
        - All that gathered force tears through {target}.
        - The stillness breaks, and the force of it hits {target}.
        - "{foe:let} the power loose, and {target:be} the only thing in the way."
      ends:
        - What {foe} had gathered leaks away with a long sigh.
        - The gathered force comes apart, and harms nobody.
        - "{foe:lose} hold of the power, and the attack never comes."
    - name: Warp
      kind: complication
      effect: {complication: hard}
      cues:
        - Near and far change places around {foe}.
        - Time slips out of step, and every movement comes late.
        - The whole world tilts, and even standing takes thought.
      lands: [Nothing is where the hand expects it., The world is a beat behind.]
      ends: [The angles add up again., Things settle back into their outlines.]
    - name: Bad Air
      kind: complication
      effect: {complication: stress}
      cues:
        - The air around {foe} starts to taste as if it has been breathed already.
        - A note begins, too low to hear, and does not stop.
        - The warmth starts draining towards {foe}.
      lands: [Just being here takes something out of everyone., It works a little further into everybody's bones.]
      ends: [The sickness in the air lifts like a headache., The air is only air again.]
    - name: Harden
      kind: complication
      effect: {complication: shield}
      cues:
        - "{foe:turn} thin and unreal, and harder to hurt."
        - Something like scar closes over {foe}.
        - "{foe:blur} at the edges, leaving little to hit."
      lands: [Part of it passes through without touching., "It reaches {foe} as if from a long way off."]
      ends: ["{foe:be} solid again, and can be hurt.", "Whatever covered {foe} flakes away."]
    - name: Frenzy
      kind: complication
      effect: {complication: fury}
      cues:
        - "{foe:remember} some old wrong, and {+fly} into a rage."
        - "{foe:lose} all shape and all restraint."
        - A shudder of rage starts in {foe} and keeps on growing.
      lands: [There is far more behind it than before., "{foe's} frenzy makes it hurt all the more."]
      ends: [The frenzy burns itself out., "{foe:forget} the rage, and {+slow}."]
    - name: Swell
      kind: complication
      effect: {complication: countdown}
      cues:
        - A pulse starts up around {foe}, each beat sooner than the last.
        - Fine cracks begin to spread from {foe}, across things that cannot crack.
        - Everybody's ears pop. A pressure is building, and will soon burst.
      lands: [The pressure bursts and goes through everyone., All that has been building breaks loose and knocks everybody flat.]
      ends: [What was building falters and subsides., The pressure goes off with a tick like a cooling stove.]
    - name: Elsewhere
      kind: complication
      effect: {complication: scene}
      cues:
        - The place turns into somewhere that {foe:remember}.
        - The way out is still there, but it is only a picture of one.
        - An unnatural darkness falls, here and nowhere else.
      lands: [More of the real place goes missing., Every direction leads further in.]
      ends: [The real place shows through and then is all there is., The ordinary world is within reach again.]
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
        - "{foe:drop} all disguise, and the full horror of it falls on {target}."
        - "{foe:unfold}, and {+go} on unfolding, and all of it comes down on {target}."
        - "{foe:force} {target} to live through the horror that began all this."

none:
  reactions:
    - name: Mishap
      weight: 4
      cues:
        - Something that {target} had been counting on goes wrong.
        - A small thing goes wrong for {target}, and brings a bigger one with it.
        - It is only a small piece of bad luck, but {target:pay} for it.
        - What nobody had thought to check catches {target} out.
        - Luck turns on {target} at the worst moment.
    - name: Toll
      faces: [3, 4, 5, 6]
      weight: 3
      cues:
        - It takes more out of {target} than it should.
        - The strain catches up with {target} all at once.
        - "{target's} pulse is hammering, and will not slow."
        - It leaves {target} more shaken than seems reasonable.
        - An ache starts behind {target's} eyes and settles in.
    - name: Backfire
      faces: [1, 2, 3]
      weight: 3
      cues:
        - There is a backlash, and {target:take} the worst of it.
        - It costs {target} far more than anyone expected.
        - Several things go wrong for {target} at once.
        - Trouble hits {target} from a side that had looked safe.
        - The consequences are quick to come, and hard on {target}.
    - name: Thin Ice
      kind: threat
      weight: 2
      cues:
        - "{target:have} pushed too far, and will suffer for it unless somebody acts."
        - Something is about to go badly wrong for {target}.
        - Trouble is heading for {target}, with only a moment left to stop it.
      lands:
        - The danger arrives, and {target:bear} the brunt.
        - The trouble is not stopped in time, and {target:suffer} for it.
        - It is every bit as bad for {target} as it looked.
      ends:
        - The danger is averted, but only just.
        - The danger goes by, close enough to feel.
        - The threat passes, and nobody is hurt by it.
    - name: Heavy Going
      kind: complication
      effect: {complication: hard}
      cues: [The easy part turns out to be over., Conditions take a turn for the worse., From here on everything is going to be harder.]
      lands: [Nothing comes easily., The going is harder than it should be.]
      ends: [The going eases., Things are no harder than usual again.]
    - name: Grind
      kind: complication
      effect: {complication: stress}
      cues: [It becomes a matter of how long anyone can keep this up., The strain sets in and does not let up., Just carrying on begins to hurt.]
      lands: [The strain wears everyone a little thinner., Everybody feels the strain.]
      ends: [There is a chance to breathe., The worst of the slog is over.]
    - name: Deadline
      kind: complication
      effect: {complication: countdown}
      cues: [There is much less time than anyone thought., Something bad is coming and must be stopped soon., Trouble is on its way and making good time.]
      lands: [Time runs out on everybody at once., The trouble arrives and spares nobody.]
      ends: [There is time enough after all., The trouble is headed off with a moment to spare.]
    - name: Detour
      kind: complication
      effect: {complication: scene}
      cues: [The obvious approach is no longer possible., A problem turns up that was in nobody's plan., The situation turns out to be worse than it seemed.]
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
          - The gap is an inch narrower than it looks, and {target:go} through it anyway.
          - The ground dips without warning, and {target's} teeth crack together.
          - "{target:swerve} round one obstacle and {+clip} the next."
      - name: Spill
        faces: [1, 2, 3]
        weight: 3
        effect: {nonlethal: true}
        cues:
          - All grip goes from under {target}, and the world swings round sideways.
          - "{target:look} away for one second, and {+slam} into something solid."
          - "{target:miss} a sharp turn and {+crash} hard."
          - "{target:take} a drop at full speed and {+land} with all the wind knocked out."
      - name: Long Way Round
        faces: [1, 2, 3, 4]
        weight: 3
        effect: {nonlethal: true}
        cues:
          - "{target:take} the wrong turning, and winning back those seconds hurts."
          - Every yard that {target:have} fought for goes in one bad moment.
          - "{target:pull} up with a wrench at a dead end, and must do it all again, faster."
          - The short cut throws {target} out further back than before, rattled to the bone.
      - name: Collision Course
        kind: threat
        weight: 2
        effect: {nonlethal: true}
        cues:
          - Something big and slow is moving out across {target's} path.
          - The gap ahead of {target} is closing, and it is already too late to stop.
          - "{target:be} coming up on a blind corner, and something is coming the other way."
          - A load tips over up ahead and starts rolling towards {target}.
        lands:
          - "{target:hit} the obstacle at full tilt, and it does not give."
          - It catches {target} side on, with a sickening jolt.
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
          - "{target:be} halfway across something that is not meant to take the weight."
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
          - Something spills across the way, and it is greasy.
          - The way slopes steeply down, and stopping becomes a matter of luck.
        lands: [Every turn goes wider than it is meant to., Half the effort goes on not sliding.]
        ends: [There is something to grip again., "The way levels out, firm and dry."]
      - name: Flat Out
        kind: complication
        effect: {complication: stress}
        cues:
          - The pace goes up, and then goes up again.
          - The turns start coming too fast to think between them.
          - The gap stops changing, and it comes down to who can bear this longest.
          - The route turns rough, and every yard of it is a separate jolt.
        lands: [Everybody's legs are starting to shake., "Eyes stream, jaws ache, and nobody dares ease off."]
        ends: [The pace drops to something that a body can stand., "There is a clear, easy stretch, and time to breathe in it."]
      - name: Crush of People
        kind: complication
        effect: {complication: scene}
        cues:
          - People appear ahead, and fill the way from side to side.
          - People start pouring across the way, none of them looking.
          - A knot of people forms ahead, just where there is least room.
          - Onlookers drift out to see what the noise is, and stand just where it is going.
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
          - The only cover is half {target's} size, and the wait in it is long.
          - "{target:go} without air until everything swims."
      - name: Small Noise
        faces: [4, 5, 6]
        weight: 3
        effect: {nonlethal: true}
        cues:
          - Something creaks under {target}, and the whole place seems to listen.
          - "{target:knock} something over, and the noise seems to last for ever."
          - "{target:start} at a movement, and it takes a sick second to see that it is nothing."
          - "{target:make} one small, clear noise, and must wait to learn who heard."
      - name: Bitten Tongue
        faces: [1, 2, 3]
        weight: 3
        effect: {nonlethal: true}
        cues:
          - Something heavy closes on {target's} fingers, and crying out is not possible.
          - "{target:dive} for cover, and the cover is full of sharp edges."
          - "{target:miss} a step and {+take} the whole fall on one knee, to keep it quiet."
          - A weight topples, and the only silent place for it to land is on {target}.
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
          - Something catches hold of {target} from behind, and tearing free hurts.
        ends:
          - The search stops one place short.
          - A noise somewhere else draws the attention off.
      - name: Slipping Hold
        kind: threat
        effect: {nonlethal: true}
        cues:
          - "{target:be} wedged out of sight by the fingertips, and the fingertips are sweating."
          - The thing that {target:be} hiding behind begins, slowly, to lean.
          - Whatever is bearing {target's} weight lets out a tick, and then another.
          - "{target:catch} a falling stack just in time, and now cannot let go of it."
        lands:
          - It all comes down, with {target} underneath.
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
          - Far off, somebody starts on their rounds, and the rounds end here.
          - A voice says that it is only going to fetch the others.
          - Something is lying out of its place, where the next person by must see it.
          - Somebody calls a name, gets no answer, and calls again a little nearer.
        lands: ["The shout goes up, and everybody scrambles over everybody else.", "The place wakes all at once, and there is a bruising rush for cover."]
        ends: [The footsteps turn off another way., "Somebody yawns, and decides that it is nothing."]
      - name: Shut Behind
        kind: complication
        effect: {complication: scene}
        cues:
          - Back along the way in, something is pulled shut and made fast.
          - Two people settle down for a long talk, right across the way out.
          - The watch changes, and the new one stands in all the wrong places.
          - The part that is meant to be empty has somebody sleeping in it.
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
          - The same question comes at {target} a third time, a little more slowly.
          - Yes or no, {target:be} told, and either will do harm.
          - Somebody asks how {target} could possibly know that, and waits.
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
          - "{target:get} one small detail wrong, and nobody will let it go."
          - "{target:say} one sentence too many, and {+regret} it at once."
      - name: Raked Up
        faces: [1, 2, 3]
        weight: 3
        effect: {nonlethal: true}
        cues:
          - "{target's} worst mistake is described to everybody, in order, in a level voice."
          - Somebody says a name that {target:have} been trying hard not to think of.
          - The harm is counted up, item by item, and laid at {target's} feet.
          - The subject stops being what happened, and becomes what sort of person {target:be}.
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
          - Somebody who has been silent so far is staring at {target}, and working up to it.
          - A latecomer slips in, and {target:know} the face.
          - A whisper is passed along, and each person who gets it glances at {target}.
          - It seems that somebody has seen what {target:get} up to, and is willing to say so.
        lands:
          - It is told simply, it is believed, and every head turns to {target}.
          - A finger points at {target}, and it does not shake.
        ends:
          - The witness is suddenly not so sure.
          - The moment for speaking up passes, and the witness says nothing.
      - name: Minds Made Up
        kind: complication
        effect: {complication: hard, hard: [negotiation, authority, connection]}
        cues:
          - Minds are closing, and it will be hard to open them again.
          - Somebody starts to weep, and all the sympathy goes that way.
          - The other side's version is shorter, and people are beginning to repeat it.
          - The one person who needs convincing stops looking up.
        lands: [It sounds like an excuse before it is half said., The heads are shaking already.]
        ends: [Somebody leans forward and asks to hear that again., A doubt goes from face to face.]
      - name: Over and Over
        kind: complication
        effect: {complication: stress}
        cues:
          - It is all to be gone through again, from the beginning.
          - Somebody asks for a rest, and is refused.
          - The worst details are to be heard in full, one at a time.
          - Voices rise, until nobody is allowed to finish a sentence.
        lands: ["Mouths dry, heads pound, and the questions keep coming.", It is worse to hear with every telling.]
        ends: ["A pause is called, and everybody can breathe.", At last the point is allowed to drop.]
      - name: Rush to Judgement
        kind: complication
        effect: {complication: countdown}
        cues:
          - Whoever has the last word has heard very nearly enough.
          - Patience is running out, and a decision is about to be made.
          - It is made plain that this gets settled now, one way or the other.
          - Somebody starts summing up, with half the story still untold.
        lands: ["The point is decided the wrong way, and everybody feels it in the stomach.", "Blame is handed out in a hurry, and there is some for everyone."]
        ends: ["With a sigh, a little more time is allowed.", The decision is put off and there is time to be heard.]

  contest:
    reactions:
      - name: Outdone
        faces: [3, 4, 5, 6]
        weight: 3
        effect: {nonlethal: true}
        cues:
          - "{target's} best effort is matched at once, and made to look easy."
          - "{target:fall} short by the smallest margin that there is."
          - The move that {target:be} proudest of turns out to be expected.
          - "{target:have} about one breath to enjoy doing well before being outdone."
      - name: Fumble
        faces: [4, 5, 6]
        weight: 3
        effect: {nonlethal: true}
        cues:
          - "{target:botch} something that a child could do, and the blush is slow to fade."
          - "{target:go} a moment too soon, and there is no taking it back."
          - A tremble gets into {target's} hands at just the wrong time.
          - "{target:see} the right move, very clearly, just after making the other one."
      - name: Overreach
        faces: [1, 2, 3]
        weight: 3
        effect: {nonlethal: true}
        cues:
          - "{target:push} past the limit, and everything goes grey at the edges."
          - "{target:put} everything into one attempt, and it is not even close."
          - The strain knots {target's} neck so hard that the eyes water.
          - "{target:reach} for one last reserve, and it is already spent."
      - name: Lost Nerve
        faces: [1, 2, 3, 4]
        weight: 3
        effect: {nonlethal: true}
        cues:
          - "{target:think} of what losing will mean, and then cannot think of anything else."
          - Just when it matters, {target's} mind is perfectly blank.
          - One mistake makes {target} hurry, and the hurry makes three more.
          - "{target:work} out how things really stand, and {+go} cold all over."
      - name: Deciding Point
        kind: threat
        weight: 2
        effect: {nonlethal: true}
        cues:
          - The next move could decide everything, and it falls to {target}.
          - "{target:have} room for no more mistakes, and the hardest part is next."
          - The stakes are doubled, just as {target:begin} to flag.
          - One by one, {target's} good options are being taken away.
        lands:
          - It hangs in the balance, and then tips against {target}.
          - "{target:crack}, and there is no hiding it."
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
          - "{target:commit} to it, and only then does the catch show."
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
          - The standard goes up, and good enough no longer is.
          - A handicap is imposed, and it is all on one side.
        lands: [It takes twice the work to get half as far., Nothing less than perfect counts.]
        ends: [The terms are the same for everybody again., At last a close call goes the right way.]
      - name: Long Haul
        kind: complication
        effect: {complication: stress}
        cues:
          - It is too close to call, so it goes on.
          - There are to be no more pauses until somebody gives in.
          - Each effort now follows the last without a break.
          - It stops being about who is best, and becomes about who is left.
        lands: ["Eyes sting, backs ache, and it is time to go again.", Everybody has a little less left than last time.]
        ends: [The deadlock breaks., "There is a lull, and time to unclench."]
      - name: House Rules
        kind: complication
        effect: {complication: scene}
        cues:
          - There turns out to be a rule that nobody has mentioned until now.
          - What counts as winning is changed, halfway through.
          - A newcomer joins in, fresh and on nobody's side.
          - Something is added to the stakes that nobody can afford to lose.
        lands: [The winning move no longer counts., All that practice is for a different game.]
        ends: [The old terms are back., Everybody knows what game this is again.]
