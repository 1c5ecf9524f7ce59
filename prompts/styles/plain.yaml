# The plain style, on which the others fall back. docs/narration.md explains pools, tags and slots.
# A line is a clause: it gets its capital and its full stop when it is told, alone or joined to another.
voice: Plain, clear and concrete, like a good reporter. Short words, active verbs, no ornament.

pools:
  # ---- Scenes
  opening: |
    there is no avoiding it now
    it begins without much warning
  opening fight: |
    it is going to be a fight, and {others:know} it
    {others:stand} in the way, and talking will not help
    {others:mean} to fight
  opening debate: |
    this will be settled with words, and {others:have} plenty ready
    everyone has had time to prepare a case, and now it must be made
  opening chase: |
    the chase is on
    from here it is a matter of who is faster
  opening stealth: |
    everything depends on not being noticed
    from here on, any noise could be the wrong one
  opening contest: |
    only one side can have its way here
    there is a job to do, and it will not be easy
  stakes: |
    the task is to {aim}
    what matters is to {aim}
    it all comes down to whether anyone can {aim}
  arrival by-foe: |
    {actor:come} into view and {+stop}
    {actor:step} forward, in no hurry
    {actor:be} here, and {+do} not mean to leave
    there is a movement at the edge of things, and it is {actor.name}
    {actor:arrive}, and the odds change
  arrival by-player: |
    {actor:arrive} in the thick of it
    now {actor:be} part of this too
  round slight: |
    time is passing
    there is still time, though less than there was
    the minutes are going faster than they should
    all this is taking longer than anyone can afford
  round solid: |
    time is getting short
    there is not long left now
    whatever is going to be done must be done soon
  round great: |
    this is the last chance
    there is time for one more try, and no more
    it is now or not at all
  ending won: |
    it is over, and {others:have} won
    that settles it, and the day belongs to {others}
    nothing more stands against {others}
    it is over, and won
  ending lost: |
    it is over, and {others:have} won
    there is nothing more to be done, and the day belongs to {others}
    it is over, and lost
  ending draw: |
    it ends with nothing settled
    both sides draw off, and neither has what it came for
  ending fled: |
    it ends in flight, with the ground left to the other side
    nobody is left to carry it on, and the business stays unfinished
  ending retreated: |
    it is over for now, but it is not finished
    the ground is held, though the quarry has got away
  ending time: |
    time runs out with the work undone
    it is too late, and nothing done now will change that
  prize won: |
    {others:be} free to {aim}
    nothing is left to stop {others}, and {others.they} can {aim}
  prize lost/time: |
    {others:be} free to {aim}
    nobody is left to interfere when {others:move} to {aim}
  aftermath: |
    it is suddenly very quiet {there}
    the ordinary sounds come back, a few at a time
    for a while nothing moves

  # ---- The deed, before its result
  together: |
    {others:move} in beside {actor}
    {actor:have} {others} to help this time
    {others:fall} in with {actor}
    {actor:be} not alone in this, for {others:be} there too
    {others:lend} {actor} a hand
    {others:take} a share of the work
  try: |
    {actor:make} the attempt
    {actor:set} to work
    {actor:take} it on
    {actor:give} it a try
  try force: |
    {actor:put} {actor.their} back into it
    {actor:try} plain strength
    {actor:get} a grip and {+heave}
    {actor:throw} {actor.their} whole weight into it
    {actor:plant} {actor.their} feet and {+push}
  try endurance: |
    {actor:put} {actor.their} head down and {+keep} going
    {actor:dig} in for a long effort
    {actor:drive} {actor.themself} on
    {actor:fill} {actor.their} lungs and {+go}
    {actor:set} a hard pace
  try agility: |
    {actor:trust} to speed and balance
    {actor:time} it and {+move}
    {actor:go} at it quickly and lightly
    {actor:pick} a line and {+take} it
    {actor:make} a quick, neat move
  try stealth: |
    {actor:keep} low and {+move} quietly
    {actor:go} about it without a sound
    {actor:work} from cover
    {actor:wait} until no one is looking
    {actor:keep} to the edges
  try craft: |
    {actor:look} for the part that makes it work
    {actor:go} at it with quick fingers
    {actor:rig} something from what is to hand
    {actor:treat} it as a mechanical problem
    {actor:make} a small adjustment
  try reason: |
    {actor:think} it through
    {actor:go} back over what is known
    {actor:look} for the pattern in it
    {actor:put} the facts side by side
  try watch: |
    {actor:watch} for the right moment
    {actor:take} a long, careful look
    {actor:follow} every movement
  try words: |
    {actor:speak} up
    {actor:try} talking
    {actor:choose} {actor.their} words
  try command: |
    {actor:take} charge
    {actor:use} a voice that expects to be obeyed
    {actor:draw} {actor.themself} up and {+give} an order
  try empathy/persuasion: |
    {actor:talk}, low and steady
    {actor:make} an appeal
  try power: |
    {actor:turn} {actor.their} mind on it
    {actor:reach} for {actor.their} power
    {actor:go} still and {+push} with something other than muscle
  try-attack: |
    {actor:take} {target} on
  try-attack blows: |
    {actor:go} for {target}
    {actor:attack} {target} head on
    {actor:come} at {target} from the side
    {actor:wait} for a gap and {+strike}
    {actor:press} {target} hard
    {actor:move} on {target} without warning
    {actor:take} the fight to {target}
    {actor:try} {target's} other side
    {actor:feint} high and {+go} low
    {actor:shift} {actor.their} footing and {+attack}
    {actor:pick} a spot and {+go} for it
    {actor:go} after {target} with {means}
    {actor:turn} {means} on {target}
  try-attack blows force: |
    {actor:drive} into {target} with all {actor.their} weight
    {actor:wade} in, swinging
    {actor:put} {actor.their} shoulder behind the blow
    {actor:close} with {target} and {+hit} hard
    {actor:try} to batter {target} down
    {actor:step} in close and {+swing}
  try-attack blows agility/stealth: |
    {actor:dart} in at {target}
    {actor:slip} to {target's} blind side
    {actor:go} in fast and low
    {actor:circle}, and then {+spring}
  try-attack blows endurance: |
    {actor:stay} on {target} and {+give} no rest
    {actor:try} to wear {target} down
  try-attack blows blade: |
    {actor:lunge} at {target}
    {actor:cut} at {target}, high and then low
    {actor:thrust} from close in
    {actor:beat} at {target's} guard and {+follow} through
    {actor:step} in behind the point
    {actor:drive} {means} at {target}
    {actor:bring} {means} across in a short arc
  try-attack blows heavy: |
    {actor:swing} {means} at {target}
    {actor:bring} {means} down hard
    {actor:take} a fresh grip on {means} and {+swing}
    {actor:heave} {means} up and around
  try-attack blows shot: |
    {actor:take} aim at {target} and {+shoot}
    {actor:get} off a quick shot
    {actor:level} {means} at {target}
    {actor:steady} {means} and {+shoot}
    {actor:shoot} from where {actor.they:stand}
  try-attack words: |
    {actor:put} the case to {target}
    {actor:press} the point
    {actor:try} another line with {target}
    {actor:answer} {target} directly
    {actor:go} to the weak part of {target's} position
    {actor:speak} before {target.they} can
    {actor:take} up what {target:have} left unsaid
    {actor:return} to the main question
    {actor:let} a silence go by, and then {+speak}
    {actor:lay} it out for {target} step by step
  try-attack command: |
    {actor:give} {target} a flat order
    {actor:face} {target} and {+lay} down the law
    {actor:try} to stare {target} down
    {actor:raise} {actor.their} voice
  try-attack empathy: |
    {actor:speak} to {target} gently
    {actor:try} to reach whatever still matters to {target}
    {actor:lower} {actor.their} voice
  try-attack taunt: |
    {actor:needle} {target}
    {actor:aim} a remark at {target's} pride
  try-attack deceit: |
    {actor:offer} {target} a plausible story
    {actor:bluff}
  try-attack wits: |
    {actor:look} for the flaw in {target}
    {actor:set} a trap for {target}
    {actor:put} what {actor.they:know} to use against {target}
    {actor:work} out where {target:be} weakest
    {actor:try} to think a move ahead of {target}
    {actor:watch} for {target's} next mistake
  try-attack craft: |
    {actor:turn} the surroundings against {target}
    {actor:rig} a surprise for {target}
  try-attack uncanny: |
    {actor:turn} {actor.their} mind on {target}
    {actor:let} {actor.their} power loose
    {actor:reach} for {target} without moving a hand
    the air tightens between {actor} and {target}
    {actor:gather} {actor.their} will and {+throw} it
    {actor:fix} on {target} and {+push}
    {actor:go} very still and {+bear} down
    a pressure builds around {actor} and breaks towards {target}
    {actor:feel} for a way into {target}
    loose things rattle as {actor:concentrate}
  try-attack labour: |
    {actor:try} to get the better of {target}
    {actor:force} the pace
    {actor:move} to cut {target} off
    {actor:push} {target} harder
    {actor:try} something that {target:have} not seen yet
    {actor:make} a bid for the lead
  try-attack labour chase: |
    {actor:put} on speed
    {actor:take} a corner tighter than is wise
    {actor:try} to wrong-foot {target} at a turning
  try-attack labour stealth: |
    {actor:try} to draw {target} the wrong way
    {actor:move} when {target:look} elsewhere
  try-effort: |
    {actor:try} to {aim}
    {actor:set} out to {aim}
    {actor:do} what {actor.they:can} to {aim}
    {actor:get} to work with {means}
    {actor:put} {means} to use
  try-effort fight/contest: |
    {actor:turn} to {subject}
    {actor:work} at {subject}
    {actor:give} {subject} {actor.their} full attention
    {actor:tackle} {subject}
  try-effort chase untroubled: |
    {actor:push} on
    {actor:look} for a quicker way
    {actor:make} for the next corner
    {actor:try} to gain some ground
    {actor:cut} across the open
  try-effort stealth untroubled: |
    {actor:edge} forward
    {actor:move} from one shadow to the next
    {actor:cross} a stretch with no cover
  try-effort debate untroubled: |
    {actor:take} up the argument
    {actor:make} the next point
    {actor:come} at the question from another side
  try-effort trouble: |
    {actor:set} about undoing what {target:have} done
    {actor:turn} from {target} to the nearer problem
    {actor:try} to put a stop to it
  try-contest: |
    {actor:match} {actor.themself} against {target}
    {actor:try} {actor.their} luck with {target}
    it comes down to {actor} and {target}
  try-setup another: |
    {actor:work} to give {target} an opening
    {actor:try} to clear the way for {target}
    {actor:draw} attention away from {target}
    {actor:prepare} the ground for {target}
    {actor:move} to make things easier for {target}
  try-setup self: |
    {actor:work} for a better position
    {actor:take} a moment to prepare
    {actor:lay} the ground for {actor.their} next move
    {actor:hold} back and {+look} for an angle
  try-study: |
    {actor:study} {target}
    {actor:watch} how {target:move}
    {actor:hang} back and {+look} {target} over
    {actor:look} for something to use
    {actor:take} stock
  try-defence: |
    {actor:brace} for {target}
    {actor:give} all {actor.their} attention to holding {target} off
    {actor:go} on the defensive
    {actor:wait} for {target} to come
  try-defence blows: |
    {actor:cover} up
    {actor:keep} {actor.their} guard high
    {actor:give} a step and {+get} ready to parry
    {actor:keep} {means} in the way
  try-defence words: |
    {actor:refuse} to be drawn
    {actor:hear} {target} out
    {actor:stick} to {actor.their} position
  try-avert: |
    {actor:move} to stop it
    {actor:see} it coming and {+act}
    {actor:try} to head it off
    {actor:get} in before {target.they} can finish
    {actor:try} to spoil it for {target}
    {actor:go} at it with {means}
  try-flight: |
    {actor:break} away
    {actor:make} for the way out
    {actor:turn} and {+run}

  # ---- How it went
  attack success: |
    it has its effect
    {target:come} off worse
  attack success blows: |
    {target:be} too slow to avoid it
    it gets through
    {target:take} the full force of it
    the attack goes home
    {target:be} caught turning
    this one connects
    {target:have} no answer ready
    it finds the gap
    {target:be} driven back a step
  attack success blows slight: |
    it lands, though not squarely
    {target:catch} the edge of it
    it is enough to make {target} flinch
    some of it gets through
    it leaves a mark on {target}
    {target:give} a little ground
    it does a small, real piece of damage
  attack success blows solid/great: |
    {target:stagger}
    it lands with a sound that everyone hears
    {target:be} knocked sideways
    the shock of it goes right through {target}
    {target:reel} away, badly hit
    it does serious damage
  attack success blows great: |
    it could not have been better placed
    {target:be} all but flattened
  attack success blows shot: |
    the shot goes where it was sent
    {target:jerk} as it hits
  attack success blows blade: |
    the point goes in
    the edge bites
  attack success words: |
    {target:have} no good reply
    it strikes a nerve
    {target:hesitate} a moment too long
    the point sticks
    {target:start} to answer and {+stop}
    some of the certainty goes out of {target}
    {target:be} forced to give ground
    {target:have} to concede the point
    {target:cannot} quite shrug it off
    that one gets under {target's} guard
  attack success words solid/great: |
    {target:be} left with nothing to say
    it shakes {target} badly
    a large part of {target's} position falls in
  attack success wits: |
    {target:walk} straight into it
    the guess is right
    {target:be} caught out
    it works just as it should
    {target:see} it too late
    it costs {target} dearly
  attack success uncanny: |
    {target:buckle} under it
    something in {target} gives
    it hits {target} like a dropped weight
    {target:shudder} from end to end
    there is nothing {target.they} can put in its way
    it takes hold of {target} and twists
    {target:be} shoved back by nothing at all
    the force of it bends {target} over
  attack success labour: |
    {target:lose} ground
    {target:struggle} to keep up
    it throws {target} off
    {target:be} a moment behind
    the effort begins to show on {target}
    {target:have} to work hard to recover
  attack failure: |
    nothing comes of it
    {target:be} ready for it
    {target:be} not troubled
    {target:have} seen it coming
    the moment has already gone
  attack failure blows: |
    it goes wide
    {target:be} already out of the way
    the attack falls short
    {target:turn} it aside
    the timing is off
    it glances off and does nothing
    {target:move} at the last instant
    the gap closes first
    it misses by a hand's width
    the footing is bad and the chance is wasted
  attack failure blows shot: |
    the shot goes high
    the shot hits only the scenery
  attack failure words: |
    {target:be} unmoved
    it comes out wrong
    {target:have} heard it all before
    the words slide off
    {target:wave} it away
    {target:do} not seem to be listening
    it sounds thin, even in the saying
    {target:let} it pass without a flicker
  attack failure wits: |
    {target:do} something else entirely
    a piece of the picture is missing
    the idea does not survive the attempt
  attack failure uncanny: |
    the power slides off {target}
    it scatters before it arrives
    there is nothing there to take hold of
    {target:push} back just as hard
    the pressure leaks away
  attack failure labour: |
    {target:match} it easily
    {target:give} up nothing
    it gains no ground
  attack tie: |
    it is not quite enough to tell
    {target:hold}, just
    nothing gets through to {target}
    neither side gains by it
    it comes out even
  after-attack worn: |
    {target:be} warier now
    it is beginning to show on {target}
    {target:be} not as steady as before
    for the first time {target:look} beatable
  after-attack failing: |
    {target:cannot} take much more
    {target:be} close to the end
    there is not much left in {target}
    {target:be} barely holding together
    a little more would finish this
  after-attack finished: |
    {target:be} beaten
    that is the end of {target's} resistance
  after-attack finished fight blows/uncanny: |
    {target:go} down and {+stay} down
    {target:sway}, {+fold}, and {+fight} no more
    the fight goes out of {target} for good
  last-stand: |
    with that {target:be} spent, and beaten
    but the damage is done, and {target:can} do no more
  last-stand fight: |
    it is a last effort, and after it {target:go} down and {+stay} down
  after-attack finished words: |
    {target:have} nothing left to say
    {target:fall} silent, beaten
  after-attack finished chase: |
    {target:drop} out of the chase
    {target:lose} a stride, and then ten, and the chase is over
  effort success: |
    it works
    {actor:manage} it
    {actor:pull} it off
    it comes off just as {actor:mean} it to
    {actor:get} it right first time
  so success: |
    and it works
    and it is worth the trouble
    to good effect
    and it pays off
    with success
  so failure: |
    but it is no good
    but nothing comes of it
    but without success
    but in vain
    but to no purpose
    but it comes to nothing
  effort success underway: |
    something gives
    the job moves forward
    it is a step in the right direction
    there is a little less to do than there was
    part of the problem goes away
    it begins to come
  effort success underway solid/great: |
    it goes better than anyone could have asked
    a large piece of the work is done at a stroke
  effort success chase untroubled: |
    it gains a good stretch of ground
    the way opens
    another corner falls behind
    it saves precious seconds
    the distance shrinks
    for a while the going is good
  effort success stealth untroubled: |
    nobody looks up
    not a sound gives it away
    another stretch is safely crossed
  effort success debate untroubled: |
    the point is taken
    the mood shifts a little
    nobody can find fault with it
  effort failure: |
    it does not work
    nothing comes of it
    {actor:cannot} manage it
    {actor:have} to give it up, for now
    it is no good
    {actor:get} nowhere
    {actor:fail} at the last moment
  effort failure chase untroubled: |
    the way is blocked
    it costs more time than it saves
    no ground is gained
    it is the wrong turning
  effort failure stealth untroubled: |
    there is no getting past unseen just now
    the cover runs out
  effort failure debate untroubled: |
    nobody is persuaded
    the point gets lost
  after-effort worn: |
    it is a real start
    there is a good way still to go, but it can be done
  after-effort failing: |
    it is nearly done
    one more push might do it
    the end is in sight
  after-effort finished: |
    with that, the job is done
    that is the last of it
    nothing more is needed
  after-effort finished trouble: |
    that is one problem fewer
    the trouble passes
  contest success: |
    {target:be} outmatched, and {+know} it
    {actor:get} the better of {target}
    {target:have} to give ground
  contest success blows: |
    {target:be} driven back, step by step, with no room left to answer
    {target:be} a beat behind from the first exchange to the last
  contest success words: |
    {target:start} on a reply, and {+find} that there is none
    {target:have} the worst of the argument
  contest success great: |
    {target:be} never in it
  contest failure: |
    {target:prove} the better this time
    {target:get} the upper hand, and {+keep} it
  contest failure blows: |
    {target:meet} every stroke, and {+have} the last one
  contest failure words: |
    {target:have} an answer for every point
  contest tie: |
    there is nothing between them
    neither gives an inch
  setup success: |
    the opening is there
    it falls into place
    the next move will be easier for it
    now there is a clear chance
    the way is open for {target}
  setup failure/tie: |
    no opening comes
    it does not come together
    {target:be} no better placed than before
    the chance closes too soon
  study success: |
    a pattern shows itself
    something useful comes to light
    it begins to make sense
    a detail stands out
  study failure/tie: |
    there is nothing to be learned yet
    {target:give} nothing away
    it makes no more sense than before
    too much is happening at once
  advantage: |
    now there is something to work with: {subject}
    {actor:have} found an edge, and it is {subject}
  discovery: |
    something comes to light about {target}: {text}
    at the root of {target} lies {text}
  discovery nameless: |
    a piece of {target's} past comes to light, and it can be used
  defence success: |
    nothing gets through
    {target:find} no way in
    the defence holds
    {target:be} kept at a distance
    {target:spend} the effort for nothing
  defence failure: |
    it is not enough
    {target:find} a way past
    it does not hold
  defence tie: |
    it holds, barely
    neither gains by it
  avert success: |
    the danger passes
    it is stopped just in time
    it comes to nothing
    {target:have} to give it up
  avert failure/tie: |
    it is too late
    it cannot be stopped
    it keeps coming
    {target:be} not to be put off
  flight success: |
    {actor:get} clear
    in a moment {actor:be} gone
    nothing stops {actor} getting away
  flight failure/tie: |
    the way out is not clear yet
    something must be faced first

  # ---- Deeds without dice
  guard: |
    {actor:move} to cover {target}
    {actor:stay} close to {target}, watching for trouble
    whatever comes for {target} will have to get past {actor}
    {actor:take} up a place at {target's} side
    {actor:keep} an eye on {target}, ready to step in
  guard fight: |
    {actor:step} in front of {target}
    {actor:put} {actor.themself} between {target} and the danger
  help: |
    {actor:join} in with {target}
    {actor:back} {target} up
    {actor:lend} {target} a hand
    {actor:add} {actor.their} efforts to {target's}
  shield: |
    {actor:be} there to take the edge off it
    {actor:get} in the way of the worst of it
    it would have been worse without {actor}
    {actor:turn} part of it aside
    {actor:step} in, and {target:be} spared some of it
  counter named: |
    {actor:bring} up {subject}, and {target:falter}
    {actor:confront} {target} with {subject}, and it goes deep
    but {actor:know} about {subject}, and {target:cannot} bear it
  counter nameless: |
    {actor:touch} on an old grief, and {target:falter}
    but {actor:know} where {target:hurt}, and {+use} it
    {actor:turn} {target's} own past into a weapon
  intention named: |
    now {actor:mean} to {aim}

  # ---- The opposition
  strike: |
    {actor:turn} on {target}
    {actor:go} after {target}
  strike blows: |
    {actor:hit} back at {target}
    {actor:lash} out at {target}
    {actor:catch} {target} in the open
    {actor:come} in under {target's} guard
    {actor:be} on {target} in an instant
    {actor:slam} into {target}
    {actor:get} a blow in at {target}
    {actor:drive} {target} backwards
    {actor:strike} while {target:be} still off balance
    {actor:close} the distance and {+hit} {target} hard
    {actor:come} at {target} from an unexpected side
    {actor:knock} {target} aside
  strike words: |
    {actor:have} an answer for {target}, and it is not kind
    {actor:turn} {target's} own words around
    {actor:cut} {target} short
    {actor:bring} up something {target} cannot easily deny
    {actor:put} a question to {target} that has no safe answer
    {actor:make} {target} look foolish
    {actor:find} the hole in {target's} case
    {actor:talk} straight over {target}
  strike labour: |
    {actor:keep} the pressure on {target}
    {actor:force} {target} the long way around
    {actor:give} {target} no time to breathe
    {actor:crowd} {target} into a mistake
    {actor:be} suddenly much nearer to {target}
    {actor:make} {target} work for every step
  strike unseen: |
    something goes wrong for {target}
    it does not come free for {target}
    the trouble catches up with {target}
    luck turns against {target}
  strike unseen everyone: |
    the trouble that was left alone now takes its toll
    it gets worse, and it spares no one
    nobody has dealt with the danger, and everybody pays
  threat: |
    {actor:get} ready for something worse, and {target:be} in its path
    {actor:single} out {target}, and there is only a moment to act
    {actor:be} building up to something, with {target} in mind
    {actor:fix} on {target} and {+begin} to close in
    unless someone stops {actor}, {target:be} about to suffer for it
  threat unseen: |
    something is about to go badly wrong for {target}
    there is a moment's warning, and {target:be} in the way
  complication: |
    things take a turn for the worse
    a new problem arrives on top of the old ones
    {actor:change} the terms, and not for the better
    {actor:do} something that will make all this harder
    the situation shifts in {actor's} favour
  setback: |
    it goes wrong, and the ground that was gained is lost again
    but it does not last, and some of the work is undone
    then comes a slip that costs as much as was won
    for all that effort, the goal is no nearer
  complication unseen at-player named: |
    something that {target:have} been carrying comes due at last
  lull by-foe: |
    {actor:let} the moment pass
    {actor:hold} back, watching
    for once {actor:have} no answer
    no reply comes from {actor}
    {actor:wait}
    {actor:keep} {actor.their} distance for now
  lull by-player: |
    {actor:hold} {actor.their} ground and {+wait}
    {actor:stay} where {actor.they:be}
    for the moment {actor:make} no move

  # ---- What it costs
  harm: |
    it takes something out of {target}
  harm blows: |
    {target:feel} it all the way down
    it knocks the breath out of {target}
    {target:be} slow to straighten up
    the pain reaches {target} a moment later
    {target:stumble} and {+recover}
    it hurts, and {target:cannot} hide it
    for a moment {target:see} nothing but sparks
    {target:come} out of it breathing hard
  harm blows slight: |
    {target.they} will have a bruise to show for it
    it stings, but {target:keep} {target.their} feet
    {target:get} off lightly
    {target:be} jarred, no worse
    it costs {target} some skin
    {target:wince}
    it is not much, but it adds to what {target:be} carrying
  harm blows solid/great: |
    {target:double} over
    {target's} knees nearly go
    {target:taste} blood
    it leaves {target} gasping
    {target:need} a moment to find which way is up
    {target's} ears ring with it
    {target:be} badly shaken
  harm blows great: |
    {target:go} down hard and {+be} a long time rising
    it very nearly finishes {target}
  harm words: |
    it stings, and {target:cannot} hide it
    {target:lose} the thread for a moment
    {target's} voice is less steady after that
    {target:be} put on the back foot
    it leaves {target} with less to stand on
    {target's} mouth goes dry
    {target:look} smaller for it
    it costs {target} some standing
  harm words solid/great: |
    {target:be} badly rattled
    for a moment {target:cannot} find a single word
  harm wits: |
    {target:be} left a move behind
    it throws {target} into confusion
    {target:have} to start again from nothing
  harm uncanny: |
    {target's} head swims
    for a moment {target's} thoughts will not join up
    a cold ache spreads through {target}
  harm labour: |
    {target's} breath comes shorter
    the strain shows in {target's} face
    it leaves {target} shaken
    {target's} hands are not quite steady
    {target:need} a moment before going on
    {target:lose} {target.their} rhythm and {+have} to find it again
    {target's} heart is going like a hammer
    it uses up strength that {target.they} will want later
  harm stealth labour: |
    {target's} nerves are wearing thin
    {target:have} to keep still until every muscle aches
  harm-all: |
    it wears on {target} alike
    {target:be} all the worse for it
    {target:feel} it together
    there is no escaping it for {target}
  after-harm: |
    {target:be} near the limit
    {target:cannot} go on like this for long
    there is very little left in {target}
    another like that will do lasting damage to {target}
  unharmed: |
    {target:come} through untouched
    somehow {target:be} none the worse
    it does {target} no damage
    {target:be} lucky this time
  wound: |
    {target:be} really hurt now, in a way that will last
    this is not something that {target.they} will walk off
    the damage is done, and {target:know} it
    some hurts are gone by morning, but {target's} hurt is not of that kind
    {target:take} a breath, and {+find} out how bad it is
  wound words/wits/uncanny: |
    something in {target} cracks, and it will not mend today
    that goes deep, and {target.they} will carry it for a long time
  wound labour: |
    {target:have} been pushed too far, and the body will not forget it
    exhaustion catches up with {target}, the kind that a rest will not cure
  brink: |
    {target.they} will not survive another
    the next one will kill {target}
  brink words/wits/labour: |
    {target:have} nothing left to lose but everything
    any more of this will be the end of {target}
  old-wound: |
    {target:be} still paying for what happened earlier
    the earlier damage is slowing {target} down
    {target:have} not been the same since taking that hurt
  condition: |
    something of it stays with {target}
    it leaves a mark on {target} that will not rub off
    {target:be} not quite the same afterwards
    it has got a hold on {target} now
  condition uncanny nameless: |
    the power in {target} rises past bearing, and is forced back down
    {target:come} very near to breaking apart, and what holds is not quite what was there before
  death: |
    {target:fall}, and this time {+do} not get up, for {target.they:be} dead
    it is too much, and {target:die} where {target.they:stand}
    {target:be} dead before anyone can help
  death uncanny: |
    the power takes {target} over entirely, and the person who was there is gone
  reprieve: |
    that should have killed {target}, but {target.they:be} still breathing
    {target:go} to the very edge of death and {+come} back
  recovery: |
    {target:be} a little better than before
    some of the weight lifts from {target}
    {target:get} some strength back
    the worst of it passes from {target}
  recovery named: |
    {target:spend} a while in good company, and {+come} away with some strength restored
  out: |
    {target:be} beaten, and {+take} no more part
    {target:can} do no more
  surrender: |
    {target:give} way
    {target:have} had enough, and {+yield}
    {target:stop} resisting
  retreat: |
    {target:break} off and {+be} gone, hurt but not beaten
    {target:pull} back out of reach, and then out of sight
    {target:have} had enough for now, and {+withdraw}

  # ---- Colour
  notice: |
    it would be easy to overlook {text}
    off to one side {exists} {text}
    the light catches {text}
    not far away {exists} {text}
    the eye keeps going back to {text}
    beyond all this {exists} {text}
  looks: |
    {target:be} {text}
  atmosphere: |
    for a moment nobody moves
    somewhere out of sight, something settles
    the air is close {there}
  atmosphere fight: |
    dust hangs in the air
    the noise of it comes back from all over {place}
    there is a short pause, full of breathing
    the ground underfoot is getting treacherous
    something that was knocked loose finally falls
    both sides shift for better footing
  atmosphere debate: |
    the silence afterwards goes on a little too long
    it has grown very warm {there}
    every word seems louder than the last
    nobody looks away
  atmosphere chase: |
    footsteps echo, and it is hard to tell whose
    there is no time to look back
    everything goes by in a blur
  atmosphere stealth: |
    something creaks, and then is quiet
    every small sound seems enormous
  portrait worn: |
    {target:have} been through something, and it shows
    {target:look} the worse for wear
  portrait failing: |
    {target:look} close to collapse
    there is not much left in {target}
  portrait finished/out: |
    {target:be} beaten, and past doing anything more
  portrait fled: |
    {target:be} no longer here
  portrait death: |
    {target:be} dead
  veil: |
    the rest happens out of sight
    the story looks away for a moment
    what follows is not described
  lead-in: |
    once more,
    now
    again
    a moment later
    and now

  known-motive: |
    what {actor:want} is to {aim}
    above all, {actor:mean} to {aim}
    everything {actor:do} has one purpose: to {aim}
  known-motive wordy: |
    what {actor:want} is this: {text}

  # ---- The story so far
  recap opening: |
    it came to a head {there}, against {others.name}
  recap opening nowhere: |
    it came to a head with {others.name}
  recap opening alone: |
    it came to a head {there}
  recap-here another: |
    now {others:be} {there}, with {actor}
  recap-here self: |
    now {others:be} {there}
  recap-prize won/lost: |
    in the end {others:was} free to {aim}
  recap-stakes: |
    the aim was to {aim}
  recap attack: |
    {actor.they} finally brought down {target}
    it was {actor} who beat {target}
  recap effort: |
    {actor.they} managed to {aim}
    {actor.they} finished the work on {subject}
  recap contest: |
    {actor.they} got the better of {target}
  recap counter: |
    {actor.they} shook {target} by bringing up {subject}
  recap flight: |
    {actor.they} got away
    {actor.they} made it out
  recap wound: |
    {target:was} badly hurt
    {target.they} took lasting damage
    it cost {target} dearly
  recap death: |
    {target.they} died
    {target.they} did not survive
  recap reprieve: |
    {target.they} came within a breath of dying
  recap out: |
    {target:was} put out of it
    {target.they} could not go on
  recap surrender: |
    {target.they} gave way
  recap retreat: |
    {target.they} got away, hurt but not beaten
  recap ending won: |
    in the end the day was won
    it ended in victory
  recap ending lost: |
    in the end the day was lost
    it ended in defeat
  recap ending draw: |
    it ended with nothing settled
  recap ending fled: |
    it ended in flight
  recap ending retreated: |
    that business is still unfinished
  recap ending time: |
    then time ran out
  recap-now worn at-foe: |
    {target:be} weakened, but far from beaten
  recap-now worn at-player: |
    {target:be} the worse for wear
  recap-now failing at-foe: |
    {target:be} close to beaten
  recap-now failing at-player: |
    {target:be} near the limit
  recap-task worn: |
    the work is well begun
  recap-task failing: |
    the work is nearly done
  recap-threat: |
    right now {target:be} in danger, and there is a moment left to act
