# Suited to a chase: he is always a little further up the road.
name: Hitchhiker
kind: anomaly
category: 3
pronouns: he
article: the
description: A lorry driver who has turned into what he saw in his mirror, a streaming cagoule with a cardboard sign and two dipped headlamps in the hood. He is never seen to walk.
wants: to be left at the roadside for ever, and for nobody to be able to stop
traumas:
  - the empty road on which he was the only one to pass
  - the nineteenth hour of a fifteen-hour day
  - the lift that he was once given himself

cues:
  enters:
    - The lamps come on one after another up the road, and {foe} is standing under the last.
    - "{foe} is in the mirror, getting smaller, and then he is in front, getting bigger."
    - Sleet blows in from nowhere, and puts out a thumb.
    - "{foe} lifts his hood, and switches to full beam."
  hit:
    - "{foe} turns up one lamp post short of where he meant to be."
    - One of the lights in {foe's} hood pops, and comes back dim and crooked.
    - "{foe} sheds a long strip of himself, like the tread off a tyre."
    - "{foe} clips the barrier, and goes along it in a fan of sparks."
    - The gap closes until you can hear {foe's} teeth chattering.
    - "{foe} misses a gear, somewhere deep in his chest."
    - A strap goes on {foe's} rucksack, and years of road maps burst out behind him.
  missed:
    - "{foe} was at that marker post a moment ago, and is now at the next."
    - A tanker goes between, and when it has passed {foe} is a speck on a bridge.
    - It is lost in the wall of spray that {foe} drags behind him.
    - "{foe} lets it go by, as he is used to things doing."
    - "{foe} catches hold of a passing coach, and is whipped away by one arm."
  faltering:
    - "{foe} can be seen between one place and the next now, running, an elderly man with a bad back."
    - Steam is pouring from {foe's} collar, and a red light has come on in his chest.
    - "{foe} keeps drifting on to the rumble strip, and jerking awake."
    - "{foe} is holding up his thumb with his other hand."
  defeated:
    - "{foe} coasts, slower and slower, and comes to rest with a long sigh of air brakes."
    - The white lines come apart into dashes, and the dashes stop, and {foe} is sitting on his bag.
    - "{foe} pulls over. In the silence something can be heard ticking as it cools."
    - "{foe} runs out of road at a farm gate, and stands there with both lamps blinking amber."
  retreats:
    - A cab door slams somewhere in the dark, and {foe} has got his lift.
    - "{foe} dwindles to two red points, and they go over the hill."
    - The wipers cross once, and {foe} is wiped off.
    - "{foe} steps over the barrier and down the bank, where there is no bank."
  triumphs:
    - "{foe} watches the wreck go by in his mirror, and does not slow."
    - "{foe} turns his cardboard over, and prints the name of somewhere further off."
    - The convoy opens to let in one more vehicle, and {foe} flashes it through.
    - Sleet begins to settle on whatever is lying on the hard shoulder, and {foe} is already miles away.

reactions:
  - name: Slipstream
    weight: 4
    cues:
      - "{foe} goes by with forty tons of air behind him, and it throws {target} against the nearest hard thing."
      - A sheet of black slush comes off {foe's} heels, and hits {target} like a wet mattress.
      - Loose chippings fly back from {foe}, and star {target's} forehead.
      - "{foe} cuts in without warning, and {target's} ribs meet the barrier."
      - A slab of ice slides off {foe's} shoulders, and turns over twice on its way to {target}.
      - "{foe} sounds a horn from somewhere under the cagoule, and it loosens {target's} teeth."
  - name: Exposure
    faces: [3, 4, 5, 6]
    weight: 3
    cues:
      - "{foe} looks back, and four hours of a January night go through {target's} clothes."
      - "{foe} is alongside for an instant, and lays a blue hand over {target's} knuckles."
      - Sleet drives out of {foe's} hood into {target's} eyes, as fine as pins.
      - "{foe} breathes on the glass, and the frost goes on spreading across {target's} cheek."
      - "{foe} asks {target} how far it is, and the cold of the voice splits both lips."
  - name: Shed Load
    faces: [1, 2, 3]
    weight: 3
    cues:
      - "{foe} shrugs, and a pallet comes cartwheeling down the road at {target}."
      - A ratchet strap cracks out behind {foe}, and the buckle finds {target's} collarbone.
      - "{foe} hooks his thumb round a road sign in passing, and skims it back at {target}."
      - A wheel comes out of the dark by itself, bouncing higher than a house, and lands on {target}.
      - "{foe} stops dead for one second, and it is like running {target} into the back of a trailer."
  - name: Lift
    faces: [1, 2]
    effect: {hook: Passenger}
    cues:
      - "{foe} presses his thumb into {target's} neck, and leaves a white print that will not warm."
      - Something soaking wet climbs on to {target's} back, says that this is very good of you, and digs in.
      - "{foe} hangs a loop of string over {target's} head, and the cardboard on it weighs as much as a man."

  - name: Jackknife
    kind: threat
    weight: 2
    cues:
      - "{foe} jerks his thumb sideways, and a trailer begins to swing out across {target's} path."
      - Smoke spurts from twelve locked tyres just ahead of {target}.
      - A high-sided van leans over {target} in the wind, and {foe} is standing on top, leaning too.
    lands:
      - The trailer comes round like a door, and shuts on {target}.
      - Steel and canvas sweep {target} two hundred yards up the road.
      - The whole load lies down on {target}, and slides, screaming.
    ends:
      - The trailer snakes twice, and falls back into line.
      - A gap opens under the chassis, just high enough, and is gone behind.
      - It goes over the other way, and fills the ditch with lettuces.
  - name: Nodding Off
    kind: threat
    weight: 2
    cues:
      - "{foe} sets the lamps going by in a slow, soft rhythm, in time with {target's} eyelids."
      - A lovely warmth creeps up {target's} legs, and {foe} murmurs that there is a long way to go yet.
      - "{foe} holds up his sign for {target}, and it has a picture of a bed."
    lands:
      - Three seconds go missing, and they end with {target} and a bridge support.
      - The dream is of getting home, and broken glass wakes {target} from it.
      - "{target's} head goes down, and comes up again bleeding, facing the wrong way."
    ends:
      - The rumble strip roars, and everybody is horribly awake.
      - A blast of night air gets in and slaps the sleep away.
      - The radio bursts into the shipping forecast, and {foe} loses the rhythm.

  - name: Black Ice
    kind: complication
    effect: {complication: hard, hard: [force, coordination, conditioning]}
    cues:
      - The road behind {foe} turns glossy, and all the tyre noise stops.
      - Diesel spreads from {foe's} trouser cuffs in a long rainbow.
      - The shelter of the cutting ends, and a side wind gets hold of everything.
    lands: [Whatever is pointed one way goes another., There is nothing to push against.]
    ends: [Grit rattles underneath and the grip comes back., The surface changes to good rough concrete.]
  - name: Full Beam
    kind: complication
    effect: {complication: stress}
    cues:
      - "{foe} turns his head right round, and travels on with both lamps blazing backwards."
      - Every mirror fills with white light, and in each there is somebody waving.
      - The orange lamps begin to strobe, faster than they could possibly be going by.
    lands: [The glare goes in like two thumbs., Everybody's eyes run and the tears freeze.]
    ends: ["{foe} dips his lights from old habit.", A bend takes the dazzle off into the fields.]
  - name: Convoy
    kind: complication
    effect: {complication: shield}
    cues:
      - Two lorries draw level behind {foe}, and neither will ever finish overtaking.
      - "{foe} slips in among the sleepless traffic, and it closes round him."
      - Fog rolls off the moor, and {foe} pulls it on like a blanket.
    lands: [Some of it is spent on the back of a caravan., Only a few yards are gained by it.]
    ends: [A lane opens up the middle., "The road clears, and there is {foe} with nothing round him."]
  - name: Downhill
    kind: complication
    effect: {complication: fury}
    cues:
      - The road tips over the summit, and {foe} knocks himself out of gear.
      - "{foe} looks at his wrist, sees how late he is, and begins to roar."
      - A smell of burning brakes comes off {foe}, and then there are no brakes to smell.
    lands: [It has the whole hill behind it., At this speed even a touch is a collision.]
    ends: [The gradient eases and the roar drops., "{foe} labours on the next rise."]
  - name: Road Ends
    kind: complication
    effect: {complication: countdown}
    cues:
      - A marker with three stripes goes by, and there is no exit for it to be counting down to.
      - The gantries all light up with QUEUE AHEAD, and {foe} goes faster.
      - Far in front, the lamps march out along a viaduct that has only been built halfway.
    lands:
      - Everything on the road arrives at the same place, and goes on arriving for some time.
      - The tarmac stops, and there is a long quiet moment before everybody comes down.
    ends:
      - The gantries blink, and change to END.
      - A slip road peels off at the last instant, and the whole chase pours down it.
  - name: Interchange
    kind: complication
    effect: {complication: scene}
    cues:
      - The road splits into eleven, and they knot themselves overhead on concrete legs.
      - "{foe} swerves in at a service area, and the chase goes on through miles of shuttered food hall."
      - A tunnel swallows everything, tiled and orange, and turns steadily downwards.
    lands: [Every lane is marked for the same nowhere., The same burnt-out car goes by on the other side.]
    ends: [The lanes plait back into three., There is open sky again and a smell of sheep.]

  - name: Driving On
    kind: severe
    faces: [1]
    weight: 6
    effect: {affliction: Frozen Through, hard: [conditioning, coordination]}
    conditions:
      - Somebody has offered him a lift.
      - A door is being held open.
      - The target is dressed for the cold.
      - The party has left nobody behind on the road.
    cues:
      - "{foe} changes places with {target}, and there is a verge, and sleet, and a whole night of lights that slow down and then pick up again."
      - "{foe} meets {target's} eye, and plainly sees, and then all eighteen wheels go over."
      - "{foe} unzips the cagoule, and eleven winters come out of it at {target} at fifty-six miles an hour."
