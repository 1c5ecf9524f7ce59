# The plain style, on which the others fall back. docs/narration.md explains pools, tags and slots.
# A line is a clause: it gets its capital and its full stop when it is told, alone or joined to another.
voice: Plain, clear and concrete, like a good reporter. Short words, active verbs, no ornament.

pools:
  # ---- Scenes
  opening: |
    there is no avoiding trouble now
    the struggle begins without much warning
  opening fight: |
    there is going to be a fight, and {others:be} ready for one
    {others:stand} in the way, and will not give up without a fight
    {others:mean} to fight
  opening debate: |
    the matter will be settled with words, and {others:have} plenty ready
    each side has a case to make, and the argument begins
  opening chase: |
    the chase is on
    from here on, the faster side will win
  opening stealth: |
    everything depends on not being noticed
    from here on, one noise could give everything away
  opening contest: |
    only one side can have its way here
    there is a hard job to do
  stakes: |
    the task is to {aim}
    what matters is to {aim}
    everything depends on whether anyone can {aim}
  arrival by-foe: |
    {actor:be} here, and {+mean} trouble
    {actor:join} the struggle, in no hurry
    {actor:be} here, and {+do} not mean to leave
    {actor:block} the way
    {actor:come} forward, and there is no mistaking what for
  arrival by-player: |
    {actor:arrive} in the thick of the action
    now {actor:join} the struggle too
  round slight: |
    time is passing
    there is still time, though less than there was
    the minutes are going faster than they should
    the work is taking longer than anyone can afford
  round solid: |
    time is getting short
    there is not long left now
    the last few minutes are running out
  round great: |
    this is the last chance
    there is time for one more try, and no more
    the next try will have to be the one that works
  ending won: |
    it is over, and {others:have} won
    the day belongs to {others}
    nothing more stands against {others}
    it is over, and won
  ending lost: |
    it is over, and {others:have} won
    there is nothing more to be done, and the day belongs to {others}
    it is over, and lost
  ending draw: |
    the struggle ends with nothing settled
    both sides give up, and neither has won
  ending fled: |
    the struggle ends in flight, with the ground left to the other side
    nobody is left to carry on, and the business stays unfinished
  ending retreated: |
    the struggle is over for now, but nothing is settled
    the ground is held, though the quarry has got away
  ending time: |
    time runs out with the work undone
    the time is up, and the chance has gone
  entrance single: |
    this is {actor.name}: {text}
  entrance group: |
    these are {actor.name}: {text}
  aftermath: |
    everything is suddenly very quiet {there}
    the ordinary sounds come back, a few at a time
    for a while nothing moves

  # ---- The deed, before its result
  together: |
    {others:join} forces with {actor}
    {actor:have} {others} to help this time
    {others:fall} in with {actor}
    {actor:have} the backing of {others}
    {others:lend} {actor} a hand
    {others:take} a share of the work
  try: |
    {actor:make} the attempt
    {actor:set} to work
    {actor:take} on the task
    {actor:have} a try
  try force: |
    {actor:strain} with all {actor.their} strength
    {actor:try} plain strength
    {actor:get} a grip and {+heave}
    {actor:throw} {actor.their} whole weight into the effort
    {actor:plant} {actor.their} feet and {+push}
  try endurance: |
    {actor:put} {actor.their} head down and {+keep} going
    {actor:dig} in for a long effort
    {actor:drive} {actor.themself} on
    {actor:fill} {actor.their} lungs and {+go}
    {actor:set} a hard pace
  try agility: |
    {actor:trust} to speed and balance
    {actor:judge} the moment and {+move}
    {actor:move} quickly and lightly
    {actor:pick} a line and {+start} along it
    {actor:try} a quick, neat move
  try stealth: |
    {actor:keep} low and {+try} to move quietly
    {actor:try} not to make a sound
    {actor:look} for cover to work from
    {actor:wait} for a moment when no one is looking
    {actor:try} to stay out of sight
  try craft: |
    {actor:look} for a practical way round the problem
    {actor:set} to work with quick fingers
    {actor:try} to make do with what is to hand
    {actor:tackle} the problem one part at a time
    {actor:try} a small adjustment
  try reason: |
    {actor:try} to think the problem through
    {actor:go} back over what is known
    {actor:look} for a pattern in the facts
    {actor:put} the facts side by side
  try watch: |
    {actor:watch} for the right moment
    {actor:take} a long, careful look
    {actor:try} to follow every movement
  try words: |
    {actor:speak} up
    {actor:try} talking
    {actor:choose} {actor.their} words
  try command: |
    {actor:try} to take charge
    {actor:use} a voice that expects to be obeyed
    {actor:draw} {actor.themself} up and {+give} an order
  try empathy/persuasion: |
    {actor:talk}, low and steady
    {actor:make} an appeal
  try power: |
    {actor:bend} {actor.their} mind to the task
    {actor:reach} for {actor.their} power
    {actor:go} still and {+push} with {actor.their} mind alone
  try-attack: |
    {actor:take} {target} on
  try-attack blows: |
    {actor:go} for {target}
    {actor:attack} {target} head on
    {actor:try} to get round {target's} guard
    {actor:wait} for a gap and {+strike}
    {actor:try} to force {target} back
    {actor:move} on {target} without warning
    {actor:take} the fight to {target}
    {actor:test} {target's} defences
    {actor:feint} high and {+go} low
    {actor:shift} {actor.their} footing and {+attack}
    {actor:pick} a spot and {+attack}
    {actor:go} after {target} with {means}
    {actor:turn} {means} on {target}
  try-attack blows force: |
    {actor:throw} {actor.their} whole weight at {target}
    {actor:attack} with all {actor.their} strength
    {actor:put} {actor.their} shoulder behind the blow
    {actor:aim} a heavy blow at {target}
    {actor:try} to batter {target} down
    {actor:set} {actor.their} feet and {+swing}
  try-attack blows agility/stealth: |
    {actor:dart} in at {target}
    {actor:try} for {target's} blind side
    {actor:go} in fast and low
    {actor:circle}, and then {+spring}
  try-attack blows endurance: |
    {actor:try} to give {target} no rest
    {actor:try} to wear {target} down
  try-attack blows blade: |
    {actor:lunge} at {target}
    {actor:cut} at {target}, high and then low
    {actor:make} a short, quick thrust
    {actor:beat} at {target's} guard, looking for a way through
    {actor:attack}, point first
    {actor:drive} {means} at {target}
    {actor:bring} {means} across in a short arc
  try-attack blows heavy: |
    {actor:swing} {means} at {target}
    {actor:swing} {means} down hard
    {actor:take} a fresh grip on {means} and {+swing}
    {actor:heave} {means} up and around
  try-attack blows shot: |
    {actor:take} aim at {target} and {+shoot}
    {actor:get} off a quick shot
    {actor:level} {means} at {target}
    {actor:steady} {means} and {+shoot}
    {actor:shoot} without waiting to aim
  try-attack words: |
    {actor:put} the case to {target}
    {actor:press} the point
    {actor:try} to talk {target} round
    {actor:address} {target} directly
    {actor:probe} for the weak part of {target's} position
    {actor:try} to put {target} on the spot
    {actor:challenge} {target} in plain words
    {actor:come} straight to the point
    {actor:let} a silence go by, and then {+speak}
    {actor:take} {target} through the argument step by step
  try-attack command: |
    {actor:give} {target} a flat order
    {actor:face} {target} and {+lay} down the law
    {actor:try} to stare {target} down
    {actor:raise} {actor.their} voice
  try-attack empathy: |
    {actor:speak} to {target} gently
    {actor:appeal} to {target's} feelings
    {actor:lower} {actor.their} voice
  try-attack taunt: |
    {actor:needle} {target}
    {actor:aim} a remark at {target's} pride
  try-attack deceit: |
    {actor:offer} {target} a plausible story
    {actor:bluff}
  try-attack wits: |
    {actor:look} for {target's} weakness
    {actor:try} to lead {target} into a trap
    {actor:try} to outwit {target}
    {actor:try} to work out where {target:be} weakest
    {actor:try} to think a move ahead of {target}
    {actor:watch} for {target} to make a mistake
  try-attack craft: |
    {actor:try} to turn the surroundings against {target}
    {actor:try} to rig a surprise for {target}
  try-attack uncanny: |
    {actor:turn} {actor.their} mind on {target}
    {actor:let} {actor.their} power loose
    {actor:reach} for {target} without moving a hand
    the air tightens between {actor} and {target}
    {actor:throw} the whole force of {actor.their} will into an attack
    {actor:fix} on {target} and {+push}
    {actor:go} very still and {+bear} down
    a pressure builds around {actor} and breaks towards {target}
    {actor:feel} for a way into {target}
    loose things rattle as {actor:concentrate}
  try-attack labour: |
    {actor:try} to get the better of {target}
    {actor:try} to force the pace
    {actor:move} to cut {target} off
    {actor:try} to put {target} under pressure
    {actor:try} to take {target} by surprise
    {actor:make} a bid for the lead
  try-attack labour chase: |
    {actor:put} on speed
    {actor:risk} a tight corner at full speed
    {actor:try} to wrong-foot {target} at a turning
  try-attack labour stealth: |
    {actor:try} to draw {target} the wrong way
    {actor:wait} for {target} to look elsewhere
  try-effort: |
    {actor:try} to {aim}
    {actor:set} out to {aim}
    {actor:make} an effort to {aim}
    {actor:set} to work with {means}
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
    {actor:try} a short cut
  try-effort stealth untroubled: |
    {actor:edge} forward
    {actor:make} for the next patch of shadow
    {actor:start} across the next stretch, a step at a time
  try-effort debate untroubled: |
    {actor:take} up the argument
    {actor:try} a fresh point
    {actor:come} at the question from another side
  try-effort trouble: |
    {actor:set} about undoing what {target:have} done
    {actor:leave} {target} alone and {+tackle} the other problem
    {actor:try} to put a stop to the trouble
  try-contest: |
    {actor:match} {actor.themself} against {target}
    {actor:try} to outdo {target}
    {actor:take} on {target} directly
  try-setup another: |
    {actor:work} to give {target} an opening
    {actor:try} to clear the way for {target}
    {actor:try} to draw attention away from {target}
    {actor:set} about preparing the ground for {target}
    {actor:move} to make things easier for {target}
  try-setup self: |
    {actor:work} for a better position
    {actor:take} a moment to prepare
    {actor:try} to set up {actor.their} next move
    {actor:hold} back and {+look} for an angle
  try-study: |
    {actor:study} {target}
    {actor:watch} how {target:move}
    {actor:hang} back and {+look} {target} over
    {actor:look} for a weakness to use
    {actor:take} stock
  try-defence: |
    {actor:brace} for {target}
    {actor:give} all {actor.their} attention to holding {target} off
    {actor:go} on the defensive
    {actor:get} ready for {target's} attack
  try-defence blows: |
    {actor:cover} up
    {actor:keep} {actor.their} guard high
    {actor:give} a step and {+get} ready to parry
    {actor:raise} {means} in defence
  try-defence words: |
    {actor:try} not to be drawn
    {actor:try} to keep calm in the face of {target}
    {actor:defend} {actor.their} position
  try-avert: |
    {actor:move} to stop the threat
    {actor:see} the danger coming and {+act}
    {actor:try} to head off the danger
    {actor:try} to act before {target.they} can
    {actor:try} to spoil {target's} plan
    {actor:meet} the threat with {means}
  try-flight: |
    {actor:try} to break away
    {actor:make} for the way out
    {actor:turn} and {+run}

  # ---- How it went
  attack success wits/labour: |
    the move pays off, at {target's} expense
    {target:come} off worse
  attack success blows: |
    {target:be} too slow to avoid the attack
    the attack gets through
    {target:feel} the force of the attack
    the attack goes home
    {target:be} caught off guard
    the attack connects
    {target:fail} to defend in time
    the attack finds a gap in {target's} guard
    {target:be} rocked by the attack
  attack success blows slight: |
    the attack lands, though not squarely
    {target:catch} the edge of the attack
    the attack is enough to make {target} flinch
    the blow is a glancing one, and {target:flinch}
    {target:wince}, and {+give} a step
    {target:give} a little ground
    {target:be} marked, though not deeply
  attack success blows solid/great: |
    {target:stagger}
    the attack lands with a sound that everyone hears
    {target:be} knocked sideways
    the shock of the attack goes right through {target}
    {target:reel}, badly hit
  attack success blows great: |
    the attack could not have been better placed
    {target:be} all but flattened
  attack success blows shot: |
    the shot goes where it was sent
    {target:jerk} as the shot hits
  attack success blows blade: |
    the point goes in
    the edge bites
  attack success words: |
    {target:have} no good reply
    the words strike a nerve
    {target:hesitate} a moment too long
    the point sticks
    {target:falter} at the words
    some of the certainty goes out of {target}
    {target:be} forced to give ground
    the words hit {target} hard
    {target:cannot} shrug the words off
    the words get under {target's} guard
  attack success words solid/great: |
    {target:be} left with nothing to say
    the words shake {target} badly
    {target's} confidence collapses
  attack success wits: |
    {target:be} outwitted
    the idea proves to be a good one
    {target:be} caught out
    the plan works
    {target:see} the danger too late
    the move costs {target} dearly
  attack success uncanny: |
    {target:buckle} under the power
    the power breaks through {target's} defences
    the power hits {target} like a dropped weight
    {target:shudder} from end to end
    {target:have} no way to block the power
    the power takes hold of {target} and twists
    {target:be} shoved back by an unseen force
    the force of the attack bends {target} double
  attack success labour: |
    {target:lose} ground
    {target:struggle} to keep up
    the move throws {target} off
    {target:be} a moment behind
    the strain begins to show on {target}
    {target:have} to work hard to recover
  attack failure: |
    the attempt comes to nothing
    {target:be} ready, and {+come} to no harm
    {target:be} not troubled
    {target:have} seen the attempt coming
    the attempt has no effect
  attack failure blows: |
    the attack goes wide
    {target:avoid} the attack
    the attack falls short
    {target:turn} the attack aside
    the attack is badly timed, and fails
    the attack glances off and does no harm
    {target:twist} clear at the last instant
    {target's} guard holds
    the attack misses by a hand's width
    the attack has too little force to do any harm
  attack failure blows shot: |
    the shot goes high
    the shot hits only the scenery
  attack failure words: |
    {target:be} unmoved
    the words come out wrong
    {target:take} no notice of the words
    the words have no effect
    {target:brush} the words aside
    {target:do} not seem to be listening
    the words sound thin, and convince nobody
    {target:let} the words pass without a flicker
  attack failure wits: |
    {target:do} not behave as expected, and the plan fails
    the plan rests on a wrong guess
    the idea does not work in practice
  attack failure uncanny: |
    the power slides off {target}
    the power scatters before it can do any harm
    the power finds nothing to take hold of
    {target:push} back just as hard
    the pressure leaks away
  attack failure labour: |
    {target:keep} up easily
    {target:give} no ground
    the effort gains no ground
  attack tie: |
    neither gives way
    neither side gains any ground
    for a moment the two are evenly matched
  after-attack worn: |
    {target:be} warier now
    the damage is beginning to show on {target}
    {target:be} not as steady as before
    for the first time {target:look} beatable
  after-attack failing: |
    {target:cannot} take much more
    {target:be} close to the end
    {target:have} very little strength left
    {target:be} barely holding together
    one more good attack could settle the matter
  for-all-that: |
    for all that, {target:cannot} last much longer
    all the same, {target:be} weakening
    even so, {target:be} plainly near the end
  after-attack finished: |
    {target:be} beaten
    that is the end of {target's} resistance
  after-attack finished fight blows/uncanny: |
    {target:go} down and {+stay} down
    {target:sway}, {+fold}, and {+fight} no more
    the fight goes out of {target} for good
  last-stand: |
    but the damage has been done, and {target:can} go on no longer
    it was {target's} last effort, and {target.they:be} beaten
  last-stand fight: |
    but the damage has been done, and {target:go} down for good
    it was {target's} last effort, and a moment later {target.they:collapse}
  after-attack finished words: |
    {target:have} nothing left to say
    {target:fall} silent, beaten
  after-attack finished chase: |
    {target:drop} out of the chase
    {target:fall} further and further off the pace, and the chase is over
  effort success: |
    the attempt works
    {actor:succeed}
    {actor:bring} the job off
    everything goes just as {actor:intend}
    {actor:make} no mistake
  so success: |
    and it works
    and the effort is rewarded
    and it pays off
    and it is enough
  so failure: |
    but cannot bring it off
    but without success
    but in vain
    but it is no good
  in-vain: |
    it does no good
    nothing comes of it
    it makes no difference
  in-vain words: |
    it does not have the effect that {actor:want}
    it is not enough to change anybody's mind
    it falls flat
  effort success underway: |
    the effort starts to pay off
    the job moves forward
    the goal is a step nearer
    there is a little less to do than there was
    one part of the problem is solved
    the work makes some headway
  effort success underway solid/great: |
    the work goes better than anyone could have asked
    a large piece of the work is done at a stroke
  effort success chase untroubled: |
    the effort gains a good stretch of ground
    the way opens
    another corner falls behind
    the move saves precious seconds
    the chase takes a turn for the better
    for a while the going is good
  effort success stealth untroubled: |
    nobody looks up
    there is not a sound to raise the alarm
    another stretch is safely crossed
  effort success debate untroubled: |
    the point is taken
    the mood shifts a little
    nobody can find fault with the argument
  effort failure: |
    the attempt does not work
    nothing comes of the effort
    it is more than {actor:can} manage
    {actor:have} to give up, for now
    the effort is no use
    {actor:get} nowhere
    {actor:fail} at the last moment
  effort failure chase untroubled: |
    the way is blocked
    the move costs more time than it saves
    no ground is gained
    the route turns out to be the wrong one
  effort failure stealth untroubled: |
    there is no getting past unseen just now
    the cover runs out
  effort failure debate untroubled: |
    nobody is persuaded
    the point gets lost
  after-effort worn: |
    the work is off to a real start
    there is a good way still to go, but the job can be done
  after-effort failing: |
    the job is nearly done
    one more push might finish the job
    the end is in sight
  after-effort finished: |
    with that, the job is done
    the last of the work is finished
    nothing more is needed
  after-effort finished trouble: |
    there is one problem fewer to deal with
    the trouble passes
  contest success: |
    {target:be} plainly outmatched
    {actor:get} the better of {target}
    {target:have} to give ground
  contest success blows: |
    {target:be} overpowered, and {+have} to give way
    {target:be} a beat behind from the first exchange to the last
  contest success words: |
    {target:start} on a reply, and {+find} that there is none
    {target:have} the worst of the argument
  contest success great: |
    {target:be} thoroughly outdone
  contest failure: |
    {target:be} one step ahead
    {target:gain} the upper hand
  contest failure blows: |
    {target:hold} off every attack, and {+win} the exchange
  contest failure words: |
    {target:have} an answer for every point
  contest tie: |
    there is nothing to choose between the two sides
    neither side gives an inch
  setup success: |
    the effort makes an opening
    the preparations fall into place
    it is just the chance that was needed
    now there is a clear chance
    the way is open for {target}
  setup failure/tie: |
    no opening comes
    the preparations come to nothing
    nothing useful turns up
    the chance closes too soon
  study success: |
    all at once {actor:see} where {target:be} weakest
    it does not take {actor} long to spot a weakness
    one telling detail stands out
  study failure/tie: |
    there is nothing to be learned yet
    {target:give} nothing away
    the facts make no more sense than before
    no useful detail stands out
  advantage: |
    now there is an advantage to work with: {subject}
    {actor:have} found an edge: {subject}
  discovery: |
    a fact comes to light about {target}: {text}
    the truth about {target} comes out: {text}
  discovery nameless: |
    a useful piece of {target's} past comes to light
  defence success: |
    {target:get} nowhere
    {target:find} no way in
    the defence holds
    {target:be} held off
    {target:spend} the effort for nothing
  defence failure: |
    the defence is not enough
    {target:find} a way past
    the defence gives way
  defence tie: |
    the defence holds, but only just
    the attack is held off, and neither side gains
  avert success: |
    the danger passes
    the threat is stopped just in time
    the threat comes to nothing
    {target:have} to abandon the attack
  avert failure/tie: |
    the attempt comes too late to stop the danger
    the threat cannot be stopped
    {actor:be} a moment too slow
    {target:be} not to be put off
  flight success: |
    {actor:get} clear
    in a moment {actor:be} gone
    nothing stops {actor} getting away
  flight failure/tie: |
    the way out is not clear yet
    the way out is still blocked

  # ---- How a deed in the player's own words went, by its verb. prompts/words.yaml has the verbs.
  outcome effort failure listening: |
    there is too much other noise, and nothing can be made out
    all {actor:can} hear is {actor.their} own pulse
  outcome effort failure watching: |
    nothing stands out, however long {actor:look}
    {actor:look} until {actor.their} eyes water, and {+be} none the wiser
  outcome effort failure searching: |
    nothing useful turns up
    if anything is there, it is too well hidden
  outcome effort success sneaking: |
    no head turns
    {actor:make} no more noise than a draught
  outcome effort failure sneaking: |
    a foot comes down in the wrong place, and the sound carries
    there is less cover than there seemed to be
  outcome effort success climbing: |
    every hold is where it needs to be
    {actor's} arms are burning by the end, but {actor.their} grip holds
  outcome effort failure climbing: |
    a hold gives way, and {actor:slide} back to the start
    there is nothing to grip, and {actor:have} to give it up
  outcome effort success leaping: |
    {actor:land} hard, but just where {actor.they:mean} to
    it is further than it looked, and {actor:make} it by inches
  outcome effort failure leaping: |
    {actor:take} off half a step too early, and {+come} up short
    {actor's} foot slips at the last moment
  outcome effort success running: |
    {actor:get} there with heaving lungs and a moment to spare
    {actor:find} a turn of speed, and {+hold} it to the end
  outcome effort failure running: |
    {actor's} breath gives out too soon
    {actor:be} a few yards short when it matters
  outcome effort success forcing: |
    it takes all {actor's} strength, and that is just enough
    {actor's} arms are shaking by the time that it is done
  outcome effort failure forcing: |
    {actor:strain} until {actor.their} arms shake, and nothing shifts
    {actor's} grip slips, at the cost of some skin
  outcome effort success tinkering: |
    there is a click, and it works
    it takes three tries and a steady hand, and the third try works
  outcome effort failure tinkering: |
    something clicks, and it is the wrong thing
    the workings are more stubborn than they looked
  outcome effort failure reading: |
    the longer {actor:puzzle} over it, the less sense it makes
    the answer is very near, and will not come
  outcome effort success coaxing: |
    it takes patience, but it works
    there is a long pause, and then the resistance melts
  outcome effort failure coaxing: |
    for a moment it seems to be working, and then it is not
    patience is not enough
  outcome effort success cowing: |
    nobody who hears that tone cares to test it
    {actor:do} not have to say it twice
  outcome effort failure cowing: |
    the words come out smaller than they were meant to, and nobody moves
    the only answer is a level stare
  outcome effort success lying: |
    the story holds together, and it is believed
    {actor:say} it so easily that nobody thinks to doubt it
  outcome effort failure lying: |
    there is one detail too many, and it is noticed
    the story is heard out, and plainly not believed
  outcome effort success soothing: |
    little by little the breathing slows
    it takes a while, but it helps
  outcome effort failure soothing: |
    it is kindly meant, and does not get through
    it is too soon for comfort
  outcome effort success pilfering: |
    it is done in a blink, and nobody notices a thing
    {actor's} hand is back in {actor.their} pocket before anybody looks round
  outcome effort failure pilfering: |
    the moment never comes, and {actor:have} to draw back an empty hand
    {actor's} fingers brush it, and no more
  outcome effort success trailing: |
    the trail fades twice, and twice {actor:pick} it up again
    {actor:do} not lose the way once
  outcome effort failure trailing: |
    before long there is nothing left to follow
    one wrong turning is enough to lose it
  outcome attack success blows single: |
    {target:lurch} back, and {+be} slow to recover
    {target:stagger}, and for a moment {+look} like falling
    a shudder runs through {target} from top to bottom
    {target:jerk} away, too late
    {target:be} driven back two full paces
    {target:fold} in the middle, and {+straighten} only by degrees
    {target:reel} sideways, plainly hurt
    it works, and there is an ugly noise to prove it
    the damage is plain for everybody to see
  outcome attack success blows group: |
    one of {target} goes down, and trips another
    the nearest of {target} are sent sprawling
    a gap opens among {target}, and is slow to close
    when the dust settles there are fewer of them standing
    the front rank goes over like skittles
    two of them go down in a heap
  outcome attack failure blows: |
    {target:shrug} it off
    it does not so much as slow {target} down
    {target:see} it coming, and {+be} ready
    it comes within an inch of working
    it is not quick enough
    it is a moment too late, and does no harm
    {target:come} through it without a mark
  outcome attack success words/wits/labour: |
    it hits home
    {target:falter}, and everybody sees it
    for a moment {target:be} completely at a loss
    {target:be} shaken, and cannot hide it
    {target:give} a little ground
    it strikes a nerve
    it is well judged, and it tells
  outcome attack failure words/wits/labour: |
    it makes no impression on {target}
    {target:do} not give an inch
    {target:be} quite unmoved
    {target:brush} it aside
    it changes nothing
    it is not enough
  outcome attack tie: |
    it is not quite enough to do any harm
    {target:waver} for a moment, and no more
    it comes very near to working, but {target:hold} firm
  headway: |
    it is starting to work
    it helps, though it is not enough yet
    it is a start
    a little more of the same should do it
  outcome attack success indirect: |
    it works, and {target:falter}
    the effect on {target} is immediate, and plain to see
    {target:reel} as if struck
    it has just the effect that {actor:want}
    it works better than anybody expected
    {target:recoil}
  outcome attack failure indirect: |
    it makes no difference to {target}
    it is a good idea, and it does not work
    {target:do} not seem to notice
    it does no good at all
  outcome attack success clubbing single: |
    the blow lands with a crack, and {target:lurch} sideways
    {target:buckle} under the weight of the blow
    the jolt runs up {actor's} arms, and {target:reel} back
    there is a heavy, solid thud, and {target:sag}
    {target:take} the blow full on, and {+stagger}
    it lands with a crack that everybody hears
    the jolt runs all the way up {actor's} arms
  outcome attack failure clubbing: |
    the blow whistles through empty air
    the swing comes down a foot wide, and jars {actor's} wrists
    {target:be} out of reach before the swing is half done
    the blow skids off, and does no harm
  outcome attack success cutting single: |
    the edge bites deep, and {target:jerk} away
    the point goes in, and {target:shudder}
    {target:twist} too late, and the blade leaves a long gash
    the edge bites deep
    the stroke goes home
  outcome attack failure cutting: |
    the edge passes a finger's width short
    the point skates off, and leaves only a scratch
    {target:sway} back, and the blade cuts air
  outcome attack success shooting single: |
    the shot punches home, and {target:jerk} backwards
    the shot goes home with a thump, and {target:recoil}
    the shot goes home
    it is a clean hit
    {target:stop} short as the shot strikes
  outcome attack failure shooting: |
    the shot goes high, and brings down a little dust
    the shot smacks into something far behind {target}
    {target:shift} just as {actor:fire}, and the shot goes wide
  outcome attack success punching single: |
    it lands with a smack, and {target:rock} back
    {actor:feel} it connect, and {target:fold} round the blow
    the blow snaps {target} sideways
    it lands with a smack
  outcome attack failure punching: |
    {target:roll} with the blow, and it does nothing
    it hurts {actor} more than {target}
    the blow finds only air
  outcome attack success grappling single: |
    {target:be} thrown off balance, and {+come} down hard
    {target:give} way under the weight, with a crash
    there is a moment's straining, and then {target:go} over
    there is a moment's straining, and then a crash
  outcome attack failure grappling: |
    {target:do} not budge an inch
    {target:wrench} free
    {actor:cannot} get a grip, and {+stumble} past
  outcome attack success hurling single: |
    the throw is true, and {target:reel} from the impact
    it turns once in the air, and strikes {target} squarely
    the throw is true
  outcome attack failure hurling: |
    the throw sails past {target}, and clatters away
    it falls a yard short
  outcome avert failure/tie: |
    {actor:be} half a second too slow
    it is already too late
    there is no stopping {target}
  outcome avert success: |
    it is just in time
    {target:have} to break off
    with that the danger is past

  # ---- Deeds without dice
  guard: |
    {actor:move} to cover {target}
    {actor:stay} close to {target}, watching for trouble
    any attack on {target} will have to get past {actor}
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
    {actor:soften} the blow
    {actor:get} in the way of the worst harm
    the harm would have been worse without {actor}
    {actor:turn} part of the harm aside
    {actor:step} in, and {target:be} spared the worst
  counter named: |
    {actor:bring} up {subject}, and {target:falter}
    {actor:confront} {target} with {subject}, and the words go deep
    but {actor:speak} of {subject}, and {target:cannot} bear the reminder
  counter nameless: |
    {actor:touch} on an old grief, and {target:falter}
    but {actor:bring} up the one memory that {target:cannot} bear
    {actor:turn} {target's} own past into a weapon
  quarrel: |
    the matter will not end there. {actor:mean} to {aim}, and {target:stand} in the way
    neither side will let it rest. {actor:be} determined to {aim}, whatever {target:have} to say about it
    now it is in earnest, for {actor:mean} to {aim}, and only {target} can prevent it
  intention named: |
    now {actor:mean} to {aim}

  # ---- The opposition
  strike: |
    {actor:turn} on {target}
    {actor:go} after {target}
  strike blows: |
    {actor:hit} out at {target}
    {actor:lash} out at {target}
    {actor:launch} an attack on {target}
    {actor:attack}, trying to get under {target's} guard
    {actor:go} for {target} without warning
    {actor:put} full force into an attack on {target}
    {actor:aim} a blow at {target}
    {actor:try} to drive {target} backwards
    {actor:pick} a moment and {+strike} at {target}
    {actor:attack} {target} hard and fast
    {actor:feint} once, and then {+go} for {target}
    {actor:try} to knock {target} down
  strike words: |
    {actor:have} harsh words for {target}
    {actor:try} to put {target} in the wrong
    {actor:speak} sharply to {target}
    {actor:throw} an accusation at {target}
    {actor:put} an awkward question to {target}
    {actor:try} to make {target} look foolish
    {actor:look} for the hole in {target's} case
    {actor:try} to shout {target} down
  strike labour: |
    {actor:put} pressure on {target}
    {actor:try} to throw {target} off course
    {actor:try} to leave {target} no time to breathe
    {actor:try} to hurry {target} into a mistake
    {actor:make} a sudden push against {target}
    {actor:set} out to wear {target} down
  strike unseen: |
    events take a bad turn for {target}
    there is a price for {target} to pay
    the trouble catches up with {target}
    {target:run} into trouble
  strike unseen everyone: |
    the trouble that was left alone takes its toll
    nobody has dealt with the danger, and everybody pays
  threat: |
    {actor:get} ready to attack {target}
    {actor:single} out {target}, and there is only a moment to act
    {actor:be} building up to an attack on {target}
    {actor:fix} on {target} and {+prepare} to strike
    unless someone stops {actor}, {target:be} about to suffer
  threat unseen: |
    {target:be} in danger, and will suffer unless somebody acts
    trouble is about to hit {target}, and there is only a moment's warning
  complication: |
    things take a turn for the worse
    a new problem gets in everybody's way
    {actor:change} tactics, and everybody has to think again
    {actor:put} a new obstacle in everybody's way
    the situation shifts in {actor's} favour
  setback: |
    the work goes wrong, and the ground that was gained is lost again
    but the gain does not last, and some of the work is undone
    then comes a slip that costs as much as was won
    for all that effort, the goal is no nearer
  complication unseen at-player named: |
    an old trouble catches up with {target} at last
  lull by-foe: |
    {actor:let} the moment pass
    {actor:hold} back, watching
    {actor:do} not attack this time
    {actor:circle}, and {+keep} {actor.their} distance
    {actor:wait}
    {actor:make} no move for now
  lull by-player: |
    {actor:hold} {actor.their} ground and {+wait}
    {actor:stay} put
    for the moment {actor:make} no move

  # ---- What it costs
  harm: |
    the strain tells on {target}
  harm blows: |
    pain shoots through {target} from head to foot
    the breath is knocked out of {target}
    {target:be} slow to straighten up
    the pain reaches {target} a moment later
    {target:stumble} and {+recover}
    {target:cannot} hide the pain
    for a moment {target:see} nothing but sparks
    {target:be} left breathing hard
  harm blows slight: |
    {target.they} will have a bruise by morning
    {target:be} sore, but {+keep} going
    {target:get} off lightly
    {target:be} jarred, no worse
    {target:come} away with a graze
    {target:wince}
    {target:be} only a little hurt
  harm blows solid/great: |
    {target:double} over
    {target's} knees nearly go
    {target:taste} blood
    {target:be} left gasping
    {target:need} a moment to find which way is up
    {target's} ears ring
    {target:be} badly shaken
  harm blows great: |
    {target:go} down hard and {+be} a long time rising
    the pain very nearly finishes {target}
  harm words: |
    the words sting, and {target:flush}
    {target:lose} the thread for a moment
    {target's} voice is less steady after that
    {target:be} put on the back foot
    {target's} confidence takes a knock
    {target's} mouth goes dry
    {target's} shoulders drop
    {target:lose} face
  harm words solid/great: |
    {target:be} badly rattled
    for a moment {target:cannot} find a single word
  harm wits: |
    {target:be} left a move behind
    {target:be} thrown into confusion
    {target's} plans are badly upset
  harm uncanny: |
    {target's} head swims
    for a moment {target's} thoughts will not join up
    a cold ache spreads through {target}
  harm labour: |
    {target's} breath comes shorter
    the strain shows in {target's} face
    {target:be} left shaken
    {target's} hands are not quite steady
    {target:need} a moment before going on
    {target:lose} {target.their} rhythm and {+have} to find it again
    {target's} heart is going like a hammer
    the effort drains {target's} strength
  harm stealth labour: |
    {target's} nerves are wearing thin
    {target:have} to keep still until every muscle aches
  harm-all: |
    the strain tells on {target} alike
    {target:be} each left shaken
    {target:suffer} together
    there is no escaping the harm for {target}
  after-harm: |
    {target:be} near the limit
    {target:cannot} go on much longer
    {target:be} swaying, and barely upright
    {target's} legs are beginning to give
  unharmed: |
    {target:come} through untouched
    {target:be} none the worse
    no harm comes to {target}
    {target:be} not hurt
  wound: |
    something tears, and {target:go} white with pain
    {target:cry} out, and {+come} up clutching the wound
    {target:be} bleeding badly now
    {target:be} hurt too badly to hide the damage
    {target:be} badly hurt, and {+struggle} to carry on
  wound words/wits/uncanny: |
    {target's} nerve cracks, and will not mend today
    the hurt goes deep, and {target.they} will be a long time recovering
  wound labour: |
    {target:have} been pushed too far, and will be weak for a long while
    exhaustion catches up with {target}, the kind that a rest will not cure
  brink: |
    {target:be} barely on {target.their} feet, and will not survive another like it
    death is standing very close to {target} now
  brink words/wits/labour: |
    {target:be} at breaking point
    one more such hurt will be the end of {target}
  old-wound: |
    {target:be} still suffering from an earlier hurt
    the earlier damage is slowing {target} down
    {target:have} not been the same since taking that hurt
  condition nameless: |
    {target:be} left with a lasting trouble
    a new trouble takes hold of {target}
    {target:have} a new burden to carry
    the ill effects will stay with {target} for some time
  condition named: |
    {target:come} away with a new trouble: {subject}
    from now on {target:have} one more burden to carry: {subject}
    the trouble that now grips {target} has a name: {subject}
    {target:be} left with a problem that will not soon go away: {subject}
  condition uncanny nameless: |
    the power in {target} rises past bearing, and is forced back down
    {target:shake} from head to foot, and only just {+keep} the power under control
  death: |
    {target:fall} dead
    the harm is too great, and {target:die}
    {target:be} dead before anyone can help
  death uncanny: |
    the power takes {target} over entirely, and the person who was there is gone
  reprieve: |
    {target:be} still breathing, after harm that should have been fatal
    {target:go} to the very edge of death and {+come} back
  recovery: |
    {target:be} a little better than before
    some of the weight lifts from {target}
    {target:get} some strength back
    {target:begin} to recover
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
    a quick glance might miss {text}
    off to one side {exists} {text}
    the light catches {text}
    not far away {exists} {text}
    the eye keeps going back to {text}
    in the background {exists} {text}
  looks: |
    {target:be} {text}
  atmosphere: |
    for a moment nobody moves
    a faint creak comes from somewhere out of sight
    the air is close {there}
  atmosphere fight: |
    dust hangs in the air
    the noise of the fight carries all over {place}
    there is a short pause in the fighting
    the ground underfoot is getting treacherous
    a scatter of loose grit skitters underfoot
    both sides shift for better footing
  atmosphere debate: |
    a silence falls, and goes on a little too long
    tempers are rising {there}
    every word seems louder than the last
    nobody looks away
  atmosphere chase: |
    the sounds of the chase echo back from all sides
    there is no time to look back
    everything goes by in a blur
  atmosphere stealth: |
    there is one creak, and then silence
    every small sound seems enormous
  portrait worn: |
    {target:show} the signs of a hard struggle
    {target:look} the worse for wear
  portrait failing: |
    {target:look} close to collapse
    {target:have} almost no strength left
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
    {actor:have} one aim: {text}

  listening: |
    {actor:hear} you out, and slowly {+nod}
    {actor:take} that in, and {+say} nothing for a moment
    {actor:give} you a long look
    {actor:have} nothing to say to that, but {+seem} to have heard
    {actor:be} quiet for a while after that

  # ---- The story so far
  recap opening: |
    matters came to a head {there}, against {others.name}
  recap opening nowhere: |
    matters came to a head with {others.name}
  recap opening alone: |
    matters came to a head {there}
  recap-here another: |
    now {others:be} {there}, with {actor}
  recap-here self: |
    now {others:be} {there}
  recap-learned first: |
    it has come out that {text}
    it has come to light that {text}
  recap-learned second: |
    it has also turned out that {text}
    on top of that, {text}
  recap-learned last: |
    the latest discovery is that {text}
    and now it is known that {text}
  recap intention: |
    it came to a head with {actor.name}, who meant to {aim}
  recap-stakes: |
    the task was to {aim}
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
    {actor.they} escaped
  recap wound: |
    {target:was} badly hurt
    {target.they} took lasting damage
    the struggle cost {target} dearly
  recap death: |
    {target.they} died
    {target.they} did not survive
  recap reprieve: |
    {target.they} came within a breath of dying
  recap out: |
    {target:was} put out of action
    {target.they} could not go on
  recap surrender: |
    {target.they} gave way
  recap retreat: |
    {target.they} got away, hurt but not beaten
  recap ending won: |
    {others.name} won through
    it was a hard struggle, but {others.they} won it
    that ended in victory
  recap ending lost: |
    that ended in defeat
    the other side had the best of it
  recap ending draw: |
    the struggle ended with nothing settled
  recap ending fled: |
    the struggle ended in flight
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
