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
    {actor:close} in
    {actor:be} here, and {+do} not mean to leave
    {actor:block} the way
    {actor:come} forward, and there is no mistaking what for
  arrival by-player: |
    {actor:step} in to take a hand
    now {actor:be} in the thick of it too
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
    {actor:strike} at {target}, high and then low
    {actor:make} a short, quick thrust
    {actor:beat} at {target's} guard, looking for a way through
    {actor:attack} at full stretch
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
    {actor:square} up to {target}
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
    {target:be} caught on the wrong foot
    {target:come} off worse
  attack success blows: |
    {target:be} too slow to avoid the attack
    {target:rock} back on {target.their} heels
    {target:feel} the force of it
    it goes home with a thud
    {target:be} caught off guard
    {target:jerk} back, hurt
    {target:turn} a moment too late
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
  attack success blows blade armed: |
    the point goes in
    the edge bites
  attack success words: |
    {target:have} no good reply
    the words strike a nerve
    {target:hesitate} a moment too long
    the words bring {target} up short
    {target:falter} at the words
    some of the certainty goes out of {target}
    {target:cannot} shrug the words off
    the words get under {target's} guard
  attack success words solid/great: |
    {target:be} left with nothing to say
    the words shake {target} badly
    {target's} confidence collapses
    the words hit {target} hard
  attack success wits: |
    {target:be} outwitted
    {target:walk} straight into it
    {target:be} caught out
    {target:be} taken by surprise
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
    {target:be} all but spent
  for-all-that: |
    for all that, {target:cannot} last much longer
    all the same, {target:be} weakening
    even so, {target:be} plainly near the end
  after-attack finished words/wits/labour: |
    {target:be} beaten
    {target:can} do no more
  after-attack finished fight blows/uncanny single: |
    {target:go} down and {+stay} down
    {target:sway}, {+fold}, and {+fight} no more
    {target:drop}, and {+do} not get up
  after-attack finished fight blows/uncanny group: |
    the last of {target} goes down, and stays down
    one after another {target:fall}, until none is left to fight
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
    {target:try} hard, but cannot match {actor}
    it is close for a while, and then {target:have} to admit defeat
    {actor:stay} a step ahead of {target} to the end
  contest success blows: |
    {target:be} overpowered, and {+have} to give way
    {target:be} a beat behind from the first exchange to the last
  contest success words: |
    {target:start} on a reply, and {+find} that there is none
    {target:have} the worst of the argument
  contest success great: |
    {target:be} thoroughly outdone
  contest failure: |
    {target:be} one step ahead of {actor} the whole way
    {actor:try} hard, but {+be} no match for {target}
  contest failure blows: |
    {target:hold} off every attack, and {+win} the exchange
  contest failure words: |
    {target:have} an answer for every point
  contest tie: |
    there is nothing to choose between the two sides
    neither side gives an inch
  setup success another: |
    it buys {target} a clear moment to act
    that leaves the way wide open for {target}
    {target:see} the chance, and {+get} ready to take it
    suddenly {target:have} room to move
  setup success self: |
    it leaves {actor} well placed for whatever comes next
    now {actor:be} ready, and only waiting for the moment
    {actor:have} the edge now, and {+know} it
  setup failure/tie: |
    the timing is wrong, and {target:be} no better placed than before
    the moment passes before {target:can} use it
    it leaves {target} no better off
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
    {target:try} again, and still cannot get through
    {target:cannot} get past that
    {target:spend} the effort for nothing
  defence failure: |
    the defence is not enough
    {target:find} a way past
    the defence gives way
  defence tie: |
    {target:come} within a hair of getting through
    it is just enough to keep {target} off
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
  # `feat` is for a great success. `-by` goes by the skill where the verb is unknown, and `-any` fits any task.
  outcome effort success listening: |
    the sounds sort themselves out, until each one is distinct
    {actor:hold} {actor.their} breath, and what there is to hear comes through clearly
    it takes a moment for {actor.their} ears to adjust, and then {actor:miss} very little
  feat listening: |
    not the smallest sound escapes {actor}
    {actor:catch} everything, down to the faintest rustle
  outcome effort failure listening: |
    all {actor:can} hear is {actor.their} own pulse
    the sounds run together, and {actor:can} make nothing of them
    {actor:strain} {actor.their} ears, and {+be} none the wiser
  outcome effort success watching: |
    {actor:take} {actor.their} time, and little by little the details come clear
    {actor.their} eyes adjust, and {actor:get} a good, clear look
    {actor:keep} looking until there is no doubt about what is there and what is not
  feat watching: |
    nothing in sight escapes {actor}, however small
    one sweep of the eyes, and {actor:have} every detail by heart
  outcome effort failure watching: |
    nothing stands out, however long {actor:look}
    {actor:look} until {actor.their} eyes water, and {+be} none the wiser
    {actor:cannot} make out enough to be sure of anything
  outcome effort success searching: |
    {actor:work} from one end to the other, and {+leave} nowhere untried
    {actor:go} about it in good order, and nothing gets overlooked
    {actor:know} where things get put, and {+try} those places first
  feat searching: |
    {actor:be} so quick and so thorough that nothing could stay hidden
    it is the work of moments, and not an inch is missed
  outcome effort failure searching: |
    {actor:go} over everything twice, and {+come} away empty-handed
    if anything is there, it is too well hidden
    {actor:keep} coming back to the same few places, with nothing to show for it
  outcome effort success finding: |
    it takes a wrong guess or two, but in the end there is no doubt
    one small sign leads to another, and the last leaves no room for doubt
  feat finding: |
    {actor:go} straight to the answer, without one false step
  outcome effort failure finding: |
    every guess leads nowhere, and {actor:end} no wiser than before
  outcome effort success inspecting: |
    {actor:go} over every inch, and by the end {+know} just how things stand
    a slow, close look tells {actor} what a glance would have missed
    {actor:know} what to look for, and {+be} soon sure of the answer
  feat inspecting: |
    not the smallest detail gets past {actor}
    {actor:take} it all in at once, as plainly as if it were labelled
  outcome effort failure inspecting: |
    {actor:look} from every side, and still cannot be sure
    if there is anything to notice, {actor:miss} it
    the closer {actor:look}, the less certain it all seems
  outcome effort success sensing: |
    the impression is faint at first, and then quite distinct
    {actor:shut} {actor.their} eyes, and it comes through clearly
  feat sensing: |
    it comes to {actor} all at once, sharp and unmistakable
    the impression is so strong that {actor:catch} {actor.their} breath
  outcome effort failure sensing: |
    there is a hint of something, gone before {actor:can} name it
    {actor:get} only a muddle, with nothing clear in it
  outcome effort success judging: |
    {actor:watch} the eyes and the hands, and they say enough
    the small signs are there, and {actor:read} them
  feat judging: |
    every flicker is as plain to {actor} as print
  outcome effort failure judging: |
    the signs point both ways, and {actor:cannot} choose between them
    {actor:might} as well try to read a mask
  outcome effort success reading: |
    it is slow going at first, and then the sense comes clear
    line by line, it gives up its meaning
    {actor:go} back over the hard parts until they make sense
  feat reading: |
    {actor:follow} every word, and what lies between the lines as well
    the whole meaning is plain to {actor} at the first reading
  outcome effort failure reading: |
    the longer {actor:puzzle} over it, the less sense it makes
    {actor:get} a word here and there, but they will not join up
  outcome effort success remembering: |
    it takes a moment, and then it comes back
    one detail surfaces, and brings the rest with it
  feat remembering: |
    it all comes back, as fresh as if it were yesterday
    {actor:have} it at once, down to the smallest particular
  outcome effort failure remembering: |
    it is on the tip of {actor.their} tongue, and there it stays
    the harder {actor:think}, the further off it slips
  outcome effort success reckoning: |
    {actor:work} it through twice, and {+get} the same answer both times
    one thing follows from another, and soon {actor:have} the answer
  feat reckoning: |
    the answer comes at once, with every piece in its place
    {actor:see} the whole pattern, as clear as a map
  outcome effort failure reckoning: |
    {actor:work} it through twice, and {+get} two different answers
    there is a piece missing somewhere, and it will not add up
  outcome effort success writing: |
    the words come steadily, and the result will bear a close reading
    {actor:read} it over, {+change} one word, and {+be} satisfied
  feat writing: |
    it comes out perfect at the first attempt, without a stroke to alter
  outcome effort failure writing: |
    after three false starts it is mostly crossings-out
    the result would not stand a second glance
  outcome effort success crafting: |
    it takes shape under {actor.their} hands, plain but sound
    the result is no beauty, but it will serve
  feat crafting: |
    the result is so neat that anybody would be proud to own it
  outcome effort failure crafting: |
    it comes out lopsided, and no amount of fiddling will put it right
    one slip near the end spoils the whole piece
  outcome effort success sneaking: |
    {actor:make} no more noise than a draught
    {actor:move} when it is safe and {+freeze} when it is not, and no head turns
    one careful step follows another, and nobody is any the wiser
  feat sneaking: |
    {actor:pass} like a shadow, and {+leave} no sign of having been there
    a cat would have made more noise
  outcome effort failure sneaking: |
    a foot comes down in the wrong place, and the sound carries
    there is less cover than there seemed, and {actor:be} left in plain view
  outcome effort success hiding: |
    a passing glance would find nothing out of place
    when it is done, there is nothing to catch the eye
  feat hiding: |
    somebody could stand an arm's length away and suspect nothing
  outcome effort failure hiding: |
    it is a poor hiding place, and there is no time to find a better
    anybody who looks that way is bound to see
  outcome effort success disguising: |
    {actor:get} the walk right, and the rest follows
    nobody gives {actor} a second glance
  feat disguising: |
    {actor.their} own mother would pass by without a nod
  outcome effort failure disguising: |
    the look is nearly right, but the manner gives it away
    it would not fool anybody for more than a moment
  outcome effort success climbing: |
    every hold is where it needs to be
    {actor.their} arms are burning by the end, but {actor.their} grip holds
    {actor:test} each hold before trusting it, and {+get} there in one piece
  feat climbing: |
    {actor:make} it look as easy as a flight of stairs
    hand follows hand without a pause, and {actor:be} not even out of breath
  outcome effort failure climbing: |
    {actor.their} grip fails, and {actor:end} up back at the start
    {actor:run} out of holds, and {+have} to go back
  outcome effort success leaping: |
    {actor:land} hard, but on the right spot
    it is further than it looked, and {actor:make} it by inches
  feat leaping: |
    {actor:land} as lightly as a cat, with room to spare
  outcome effort failure leaping: |
    {actor:take} off half a step too early, and {+come} up short
    {actor.their} foot slips at the last moment
  outcome effort success running: |
    {actor:get} there with heaving lungs and a moment to spare
    {actor:find} a turn of speed, and {+hold} it to the end
  feat running: |
    {actor.their} feet hardly seem to touch down, and {actor:have} breath to spare at the end
  outcome effort failure running: |
    {actor.their} breath gives out too soon
    {actor:be} a few yards short when it matters
  outcome effort success swimming: |
    the water drags at {actor}, but {actor:keep} going and {+get} there
    {actor:come} through it dripping and gasping, but safe
  feat swimming: |
    {actor:go} through the water like an otter
  outcome effort failure swimming: |
    the water is too much for {actor}, and {actor:turn} back coughing
    {actor:get} a mouthful of water, and {+flounder} back the same way
  outcome effort success balancing: |
    {actor:wobble} once, arms out, and then {+be} steady
    {actor:keep} {actor.their} eyes ahead and {actor.their} weight low, and {+do} not slip
  feat balancing: |
    {actor:be} as steady as if it were a broad, level road
  outcome effort failure balancing: |
    {actor.their} weight goes the wrong way, and {actor:have} to grab for a hold
    one foot shoots out from under {actor}
  outcome effort success dodging: |
    {actor:get} clear with an inch to spare
    {actor.their} body moves before there is time to think, and that is enough to get clear
  feat dodging: |
    one neat step, and {actor:be} well out of the way
  outcome effort failure dodging: |
    {actor:go} the wrong way, and there is no time to go back
    {actor:move} a heartbeat too late
  outcome effort success squeezing: |
    {actor:breathe} out, {+twist}, and {+come} free with a scraped elbow
  feat squeezing: |
    {actor:slide} through like an eel
  outcome effort failure squeezing: |
    {actor:stick} fast, and every wriggle makes it worse
  outcome effort success catching: |
    {actor.their} hands get there just in time
    it is an awkward catch, but {actor:hold} on
  feat catching: |
    {actor:be} there so early that it looks rehearsed
  outcome effort failure catching: |
    {actor.their} fingers close on air
    {actor:get} a hand there, but cannot hold on
  outcome effort success aiming: |
    {actor:judge} the distance well, and it lands on the mark
  feat aiming: |
    it flies dead straight, and lands on the very spot
  outcome effort failure aiming: |
    it drops a yard short
    the aim is off from the start, and it goes wide
  outcome effort success riding: |
    {actor:find} the rhythm, and {+stay} with it all the way
    it is a jolting ride, but {actor:keep} {actor.their} seat
  feat riding: |
    mount and rider move like one creature
  outcome effort failure riding: |
    the animal has ideas of its own, and {actor:can} only cling on
    {actor:lose} the rhythm, and very nearly {actor.their} seat
  outcome effort success driving: |
    there is one bad lurch, and then {actor:have} it under control
    {actor:hold} a steady line, and {+come} through without a scrape
  feat driving: |
    {actor:judge} every turn to the inch
  outcome effort failure driving: |
    {actor:turn} a moment too late, and there is a long, ugly scrape
    it slews off line, and {actor:have} to bring it to a stop
  outcome effort success boating: |
    the boat rocks, steadies, and goes where it is told
    {actor:read} the water well, and the boat holds its line
  feat boating: |
    the boat slips along as if it knew the way, with hardly a ripple
  outcome effort failure boating: |
    the boat swings broadside, and water slops in over the side
    the water has its own way, and the boat drifts off course
  outcome effort success forcing: |
    for a moment nothing moves, and then everything moves at once
    it takes all {actor.their} strength, but inch by inch the thing is done
    {actor:set} {actor.their} feet, and the second heave does it
  feat forcing: |
    one heave is all it takes
    it is done at the first go, with strength to spare
  outcome effort failure forcing: |
    {actor:strain} until {actor.their} arms shake, and nothing shifts
    {actor.their} grip slips, at the cost of some skin
  outcome effort success carrying: |
    {actor.their} back complains all the way, but {actor:do} not let go
    {actor:get} a good grip, and {+take} the weight
  feat carrying: |
    {actor:take} the weight as if it were a bundle of washing
  outcome effort failure carrying: |
    the weight is too much, and {actor:have} to let go
    {actor:manage} a few inches before {actor.their} arms give out
  outcome effort success digging: |
    it is slow, dirty work, but the hole grows steadily
  feat digging: |
    {actor:fall} into a rhythm, and it is done in half the time
  outcome effort failure digging: |
    the sides slide in as fast as {actor:can} clear them
  outcome effort success enduring: |
    every minute is worse than the last, but {actor:see} it through
    {actor:set} {actor.their} jaw, and {+hold} out to the end
  feat enduring: |
    {actor:come} through it looking ready to do it all again
  outcome effort failure enduring: |
    {actor:hold} out for a while, but {actor.their} body has the last word
    it goes on just a little longer than {actor:can} bear
  outcome effort success steeling: |
    {actor:take} one slow breath, and the moment passes
    it is a struggle, but none of it shows on {actor.their} face
  feat steeling: |
    not so much as an eyelid flickers
  outcome effort failure steeling: |
    {actor:hold} out for a moment, and then it is all there on {actor.their} face
    {actor.their} resolve lasts about three breaths
  outcome effort success drinking: |
    the world tilts a little, but {actor:be} still upright at the end
    it goes down like fire, and {actor:keep} a clear head
  feat drinking: |
    at the end of it {actor.their} hand is perfectly steady, and so is {actor.their} voice
  outcome effort failure drinking: |
    it goes straight to {actor.their} head, and from there to {actor.their} knees
    {actor:have} to stop, green in the face
  outcome effort success gambling: |
    the game goes back and forth, and ends with {actor} ahead
    {actor:keep} {actor.their} nerve, and {+come} out the winner
  feat gambling: |
    everything falls {actor.their} way, and {actor:win} handsomely
  outcome effort failure gambling: |
    it starts well, and ends with {actor} the loser
    {actor:take} one risk too many, and {+lose}
  outcome effort success tinkering: |
    the first two tries do nothing, and the third does the trick
    {actor:work} out what leads to what, and after that it is simple
  feat tinkering: |
    {actor:have} it done in seconds, as if from long habit
    it does just what {actor:want}, at the first touch
  outcome effort failure tinkering: |
    something happens, but it is the wrong thing
    the workings are more stubborn than they looked, and {actor:have} to leave off
  outcome effort success unlocking: |
    there is a long, delicate pause, and then a click
    the lock holds out for a minute, and then turns
  feat unlocking: |
    the lock opens as sweetly as it would for its own key
  outcome effort failure unlocking: |
    the lock turns halfway, and sticks
    something slips inside the lock, and it stays shut
  outcome effort success mending: |
    the repair is not pretty, but it holds
    {actor:find} the trouble, and patiently {+put} it right
  feat mending: |
    by the end it is as good as new, and perhaps better
  outcome effort failure mending: |
    the repair holds for a moment, and then goes again
    putting one part right only puts another wrong
  outcome effort success tying: |
    {actor:give} the knot a hard tug, and it holds
  feat tying: |
    the knots are quick and neat, and will never slip
  outcome effort failure tying: |
    the knot slides loose at the first pull
  outcome effort success kindling: |
    a thread of smoke rises, and then a small flame takes hold
  feat kindling: |
    it catches at once, and burns up bright
  outcome effort failure kindling: |
    there is a little smoke, and then not even that
  outcome effort success cooking: |
    it smells good, and tastes as good as it smells
    it turns out plain, hot and welcome
  feat cooking: |
    it is the sort of cooking that stops all conversation
  outcome effort failure cooking: |
    it comes out burnt in some places and raw in others
    one taste is enough to show that it has gone wrong
  outcome effort success tending: |
    {actor.their} hands are steady, and the worst of the pain eases
    it is careful work, and the patient breathes more easily for it
  feat tending: |
    it is so deftly done that the patient hardly feels a thing
  outcome effort failure tending: |
    for all {actor.their} care, the patient is no better
    it needs more than {actor:can} do here
  outcome effort success taming: |
    the animal trembles, lets out a long breath, and stands quiet
    little by little the animal settles under {actor.their} voice
  feat taming: |
    in a moment the animal is nosing at {actor.their} hand like an old friend
  outcome effort failure taming: |
    the animal rolls its eyes, and will not let {actor} near
    the animal shies away, more upset than before
  outcome effort success performing: |
    it starts quietly, but soon {actor:have} everybody's attention
    the timing is good, and it goes down well
  feat performing: |
    nobody stirs until it is over, and then they all want more
  outcome effort failure performing: |
    {actor:lose} the thread halfway, and never {+get} it back
    it ends in an awkward silence
  outcome effort success playing: |
    the notes come true, and the tune carries
    it is simply done, and good to hear
  feat playing: |
    it is so lovely that the last note seems to hang in the air
  outcome effort failure playing: |
    a wrong note creeps in, and brings others after it
    {actor:start} too high, and the tune falls apart
  outcome effort success dancing: |
    {actor:find} the beat, and {actor.their} feet do the rest
    after a few careful steps, {actor:be} moving with the music
  feat dancing: |
    {actor:move} so well that people stop to watch
  outcome effort failure dancing: |
    {actor:turn} left when the dance goes right, and never {+find} the beat again
    {actor.their} feet are half a beat behind from start to finish
  outcome effort success speaking: |
    {actor.their} voice carries, and heads begin to nod
    the words are simple and well chosen, and they are heard to the end
  feat speaking: |
    there is a hush at the last word, and then a roar of approval
    every face is turned to {actor}, and nobody is left unmoved
  outcome effort failure speaking: |
    the words come out in the wrong order, and the listeners grow restless
    attention drifts away long before the end
  outcome effort success coaxing: |
    there is a long pause, and then a slow nod
    it takes patience, but in the end the answer is yes
    one by one the objections run out
  feat coaxing: |
    {actor:find} exactly the right words, and there is no more argument
    the doubts melt away, and the answer is a wholehearted yes
  outcome effort failure coaxing: |
    for a moment it seems to be working, and then comes a shake of the head
    {actor:be} heard out, but the answer is no
  outcome effort success charming: |
    it earns {actor} a smile, unwilling at first and then real
    the mood warms by several degrees
  feat charming: |
    within a minute they are talking like old friends
  outcome effort failure charming: |
    the smile that comes back is polite, and no more
    {actor:lay} it on too thick, and the mood cools
  outcome effort success haggling: |
    there is much sighing and shaking of heads, and then a fair deal is struck
    offer follows offer, until they meet at terms that suit {actor}
  feat haggling: |
    {actor:get} far better terms than anybody had a right to expect
  outcome effort failure haggling: |
    the other side will not budge, and the terms stay as they were
    {actor:look} a little too eager, and the terms only get worse
  outcome effort success asking: |
    {actor:ask} the right way, and the answers start to come
  feat asking: |
    one answer leads to the next, and {actor:have} only to listen
  outcome effort failure asking: |
    {actor:get} shrugs, and very little else
  outcome effort success cowing: |
    nobody who hears that tone cares to test it
    {actor:do} not have to say it twice
  feat cowing: |
    there is dead silence, and then a great hurry to oblige
  outcome effort failure cowing: |
    it comes out smaller than it was meant to, and nobody moves
    the only answer is a level stare
  outcome effort success lying: |
    the story holds together, and it is believed
    it comes out so easily that nobody thinks to doubt it
  feat lying: |
    it is so convincing that {actor:could} almost believe it too
  outcome effort failure lying: |
    there is one detail too many, and it is noticed
    it is met with a long look of plain disbelief
  outcome effort success distracting: |
    attention swings the wrong way, for just long enough
  feat distracting: |
    for a good long while, nobody looks at anything else
  outcome effort failure distracting: |
    it earns one glance, and no more
  outcome effort success taunting: |
    the barb goes in, and it shows
  feat taunting: |
    it finds the very sorest spot, and there is no hiding that
  outcome effort failure taunting: |
    the barb falls flat, and {actor:be} the one who looks foolish
  outcome effort success soothing: |
    little by little the breathing slows
    it takes a while, but the worst of the distress passes
  feat soothing: |
    the distress drains away, and leaves a deep calm
  outcome effort failure soothing: |
    it is kindly meant, and does not get through
    it is too soon for comfort
  outcome effort success praying: |
    {actor.their} breathing slows, and a stillness settles on {actor}
  feat praying: |
    a deep quiet comes over {actor}, and stays
  outcome effort failure praying: |
    {actor.their} thoughts keep wandering, and no peace comes
  outcome effort success pilfering: |
    it is done in a blink, and nobody notices a thing
    {actor.their} hand is back at {actor.their} side before anybody looks round
  feat pilfering: |
    it is so smoothly done that it will not be missed for hours
  outcome effort failure pilfering: |
    the moment never comes, and {actor:have} to draw back an empty hand
    {actor.their} fingers come within an inch, and no nearer
  outcome effort success trailing: |
    the trail fades twice, and twice {actor:pick} it up again
    the signs are faint, but they lead {actor} steadily on
  feat trailing: |
    the trail is as plain to {actor} as a signposted road
  outcome effort failure trailing: |
    before long there is nothing left to follow
    the trail doubles back on itself, and {actor:lose} it
  outcome effort success tailing: |
    {actor:hang} well back, and never {+lose} sight for long
  feat tailing: |
    {actor:stay} close the whole way, and never {+draw} a glance
  outcome effort failure tailing: |
    {actor:look} away for one moment, and the quarry is gone
  outcome effort success sparring: |
    it goes back and forth, until {actor:slip} through and {+win} the bout
  feat sparring: |
    the bout is over in three moves, and all of them are {actor's}
  outcome effort failure sparring: |
    {actor:be} a beat behind throughout, and {+lose} the bout
  outcome-by effort success force: |
    it takes all {actor.their} strength, and that is enough
    {actor.their} arms are shaking by the time it is done
    {actor:put} {actor.their} back into it, and {+get} it done
  feat-by force: |
    {actor:do} it in one go, with strength to spare
    it hardly seems to cost {actor} a breath
  outcome-by effort failure force: |
    {actor:strain} until {actor.their} arms shake, and {+have} to leave off
    it needs more strength than {actor:have}
  outcome-by effort success endurance: |
    {actor:be} breathing hard by the end, but it is done
    it is a long, hard effort, and {actor:see} it through
  feat-by endurance: |
    {actor:finish} as fresh as at the start
  outcome-by effort failure endurance: |
    {actor.their} strength runs out before the job does
    {actor:have} to stop, bent double and blowing
  outcome-by effort success agility/blade/shot: |
    hand and eye work together, and it comes off neatly
    {actor:pick} the right instant, and {+do} not fumble
    it is a near thing, but {actor:be} just quick enough
  feat-by agility/blade/shot: |
    it is all one smooth movement, over almost before it is seen
    {actor:make} it look like the easiest thing in the world
  outcome-by effort failure agility/blade/shot: |
    {actor.their} timing is out by a fraction, and that spoils it
    {actor:fumble} at the one moment that matters
  outcome-by effort success stealth: |
    it is quietly done, and nobody looks round
    {actor:pick} {actor.their} moment, and it passes unnoticed
  feat-by stealth: |
    there is not a sound, and not a trace left afterwards
  outcome-by effort failure stealth: |
    {actor:be} clumsy just once, and once is enough to be noticed
    there is no way to do it unseen, and {actor:have} to draw back
  outcome-by effort success persuasion/empathy: |
    {actor:strike} the right note, and it is well received
    the answer is slow in coming, but it is a warm one
  feat-by persuasion/empathy: |
    it could not have been better put, and it is taken to heart
  outcome-by effort failure persuasion/empathy: |
    {actor:strike} the wrong note, and {+feel} it at once
    it is met with a cool, polite silence
  outcome-by effort success command: |
    {actor.their} voice is steady, and it carries the day
    {actor:sound} so sure that nobody argues
  feat-by command: |
    {actor:have} everybody's full attention, and not a murmur against
  outcome-by effort failure command: |
    {actor.their} voice wavers at the wrong moment, and nobody is impressed
    it is met with folded arms
  outcome-by effort success nerve: |
    it costs {actor} an effort, but {actor.their} resolve holds
  feat-by nerve: |
    {actor:do} not waver for an instant
  outcome-by effort failure nerve: |
    {actor.their} resolve wavers, and then it goes
  outcome-by effort success taunt/deceit: |
    {actor:keep} a perfectly straight face, and it has just the effect intended
  feat-by taunt/deceit: |
    it is beautifully timed, and nobody sees it coming
  outcome-by effort failure taunt/deceit: |
    {actor:overdo} it, and nobody is taken in
  outcome-by effort success craft: |
    it is fiddly work, but {actor.their} hands know their business
    after one false start, it all comes right
  feat-by craft: |
    the work is quick and clean, and needs no second try
  outcome-by effort failure craft: |
    it nearly comes right, twice, and then goes wrong for good
    {actor:go} at it three different ways, and none of them works
  outcome-by effort success reason: |
    {actor:take} it a step at a time, and it begins to make sense
    it takes some thought, but the picture comes clear
  feat-by reason: |
    everything falls into place at once
    {actor:see} straight to the heart of it
  outcome-by effort failure reason: |
    {actor:can} make neither head nor tail of it
    it leaves {actor} with more questions than before
  outcome-by effort success watch: |
    {actor:pay} close attention, and the details come clear
    {actor.their} patience is repaid, and very little gets past {actor}
  feat-by watch: |
    not one detail escapes {actor}
  outcome-by effort failure watch: |
    whatever there is to notice, it gets past {actor}
    {actor:cannot} pick out anything to be sure of
  outcome-by effort success power: |
    the power comes when it is called, and does as it is asked
    the air tightens, and {actor:feel} the power take hold
  feat-by power: |
    the power comes in a flood, and {actor:guide} every drop
  outcome-by effort failure power: |
    the power flickers, and slips out of {actor.their} grasp
    all that comes is an ache behind the eyes
  outcome-any effort success: |
    it takes some care, but {actor:bring} it off
    after a shaky start, {actor:get} the knack of it
    {actor:take} {actor.their} time, and it comes out right
    there is one bad moment, and after that it goes smoothly
  feat-any: |
    {actor:do} it so well that it looks like no work at all
    it goes perfectly, from the first move to the last
    an old hand could not have done it better
  outcome-any effort failure: |
    it starts well enough, and then comes apart in {actor.their} hands
    {actor:make} two attempts, and the second is worse than the first
    {actor:misjudge} it from the start, and {+have} to give it up
    it is harder than it looked, and {actor:cannot} get the knack
  outcome attack success blows single: |
    {target:lurch}, and {+be} slow to recover
    a shudder runs through {target} from top to bottom
    {target:jerk} away, too late
    {target:reel}, plainly hurt
  outcome attack success blows single slight: |
    {target:flinch}, hurt but still steady
    it only clips {target}, but it hurts
    {target:twist} away from the worst of it, but not from all
  outcome attack success blows single solid/great: |
    {target:stagger}, and very nearly {+fall}
    {target:fold} in the middle, and {+straighten} only by degrees
    {target:take} the full force of it, and {+reel}
  outcome attack success blows group: |
    one of {target} reels back into another
    the nearest of {target} goes down, and the rest falter
    a gap opens among {target}, and is slow to close
    one of {target} drops, and the others have to crowd past
  outcome attack success blows group solid/great: |
    {target:scatter}, and fewer come back
    two of {target} go down in a heap
  outcome attack failure blows: |
    {target:get} out of the way just in time
    it does not so much as slow {target} down
    {target:see} it coming, and {+be} ready
    it misses {target} by an inch
    {target:come} through it without a mark
  outcome attack success words/wits/labour: |
    {target:falter}, and it shows
    {target:be} shaken, and cannot hide it
    {target:stiffen}, and {+be} slow to recover
    some of the certainty goes out of {target}
  outcome attack success words/wits/labour slight: |
    {target:hesitate}, just for a moment
    it stings, though {target:try} not to show it
    {target:be} put a little off {target.their} stride
  outcome attack success words/wits/labour solid/great: |
    for a moment {target:be} completely at a loss
    {target:rock} as if from a slap
    it shakes {target} to the core
    {target's} composure cracks wide open
  outcome attack failure words/wits/labour: |
    it makes no impression on {target}
    {target:do} not give an inch
    {target:be} quite unmoved
    {target:brush} it aside
    {target:be} ready for that, and {+do} not waver
    it slides off {target} like rain
  outcome attack tie: |
    it is not quite enough to do any harm
    {target:waver} for a moment, and no more
    it comes very near to working, but {target:hold} firm
  past-defence blows slight: |
    that takes the worst out of it, but {target:be} still a little hurt
    it is very nearly enough, and {target:get} off with a knock
    {target:be} clipped all the same
  past-defence blows solid/great: |
    it is not nearly enough, and {target:reel}
    {target:take} the full force of it all the same
    it comes too late, and {target:stagger}, badly hurt
  past-defence words/wits/labour/uncanny slight: |
    even so, {target:be} a little shaken
    it stings all the same
    for all that, {target:be} less sure than before
  past-defence words/wits/labour/uncanny solid/great: |
    it is no use, and anybody can see how badly {target:be} shaken
    for all that, {target:be} badly rattled
    there is no hiding how hard {target:have} been hit
  headway: |
    it is slow going, but {actor:be} getting somewhere
    that is one part of the job done, with more to come
    {actor:make} real headway, though it is not finished yet
    it goes well, and there is that much less left to do
  outcome attack success indirect: |
    {target:falter}, caught unawares
    {target:reel} as if struck
    {target:recoil}, and {+be} slow to recover
    a shudder goes through {target}
  outcome attack failure indirect: |
    it makes no difference to {target}
    {target:be} none the worse for it
    {target:do} not so much as pause
  outcome attack success thrusting single: |
    the thrust catches {target} squarely, and drives {target} back
    {target:twist} too late, and the thrust goes home
  outcome attack failure thrusting: |
    the thrust falls a hand's width short
    {target:sway} aside, and the thrust goes past
  outcome attack success clubbing single: |
    the blow lands with a crack, and {target:lurch} sideways
    {target:buckle} under the weight of the blow
    the jolt runs up {actor's} arms, and {target:reel} back
    there is a heavy, solid thud, and {target:sag}
    {target:take} the blow full on, and {+stagger}
    it lands with a crack that everybody hears
  outcome attack failure clubbing: |
    the blow whistles through empty air
    the swing comes down a foot wide, and jars {actor's} wrists
    {target:be} out of reach before the swing is half done
    the blow skids off, and does no harm
  outcome attack success cutting single: |
    the stroke bites, and {target:jerk} away
    {target:twist} too late, and the stroke leaves a gash
    {target:shudder} as the stroke goes home
  outcome attack failure cutting: |
    the stroke passes a finger's width short
    the stroke skates off, and does no harm
    {target:sway} back, and the stroke cuts air
  outcome attack success shooting single: |
    the shot punches home, and {target:jerk} backwards
    the shot goes home with a thump, and {target:recoil}
    {target:stop} short as the shot strikes
  outcome attack failure shooting: |
    the shot goes high over {target}
    the shot passes {target} by a foot
    {target:shift} just as {actor:fire}, and the shot goes wide
  outcome attack success punching single: |
    it lands with a smack, and {target:rock} back
    {actor:feel} it connect, and {target:fold} round the blow
    the blow snaps {target} sideways
  outcome attack failure punching: |
    {target:roll} with the blow, and it does nothing
    it hurts {actor} more than {target}
    the blow finds only air
  outcome attack success grappling single: |
    {target:be} thrown off balance, and {+come} down hard
    {target:give} way under the weight, with a crash
    there is a moment's straining, and then {target:go} over
  outcome attack failure grappling: |
    {target:do} not budge an inch
    {target:wrench} free
    {actor:cannot} get a grip, and {+stumble} past
  outcome attack success hurling single: |
    the throw is true, and {target:reel} from the impact
    it turns once in the air, and strikes {target} squarely
  outcome attack failure hurling: |
    the throw sails past {target}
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
    {target.they} will have a bruise to show for it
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
    {target:wince} at the words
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
    the air is thick with the noise of the fight
    the noise of the fight carries all over {place}
    there is a short pause in the fighting
    the ground underfoot is getting treacherous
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
