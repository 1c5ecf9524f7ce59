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
    the struggle is won
  conceded: |
    that leaves {others} free to {aim}
  ending lost: |
    it is over, and {others:have} won
    there is nothing more to be done, and the day belongs to {others}
    the struggle is lost
  ending draw: |
    the struggle ends with nothing settled
    both sides give up, and neither has won
  ending fled: |
    the struggle ends in flight, with the ground left to the other side
    the struggle is broken off, and the business stays unfinished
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
    {actor:have} {others} to help
    {actor:have} the backing of {others}
    {others:back} {actor} up
    {others:be} at {actor's} side
  repeat: |
    {actor:try} the same thing again
    {actor:keep} at it
    {actor:go} on just as before
    {actor:do} the same again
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
  try agility: |
    {actor:trust} to speed and balance
    {actor:judge} the moment and {+move}
    {actor:move} quickly and lightly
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
    {actor:go} for {target's} weak point
    {actor:try} to lead {target} into a trap
    {actor:try} to outwit {target}
    {actor:pick} {actor.their} moment, and {+move} against {target}
    {actor:try} to catch {target} out
    {actor:look} for an opening, and {+go} for it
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
    {actor:try} to hold {target} off
    {actor:give} all {actor.their} attention to defence
    {actor:go} on the defensive
  try-defence blows: |
    {actor:try} to fend {target} off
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
    the attack goes home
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
    {target:walk} straight into the trap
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
    {target:begin} to look beatable
  after-attack failing: |
    {target:cannot} take much more
    {target:be} close to the end
    {target:have} very little strength left
    {target:be} barely holding together
    {target:be} all but spent
  after-attack finished debate/chase/stealth/contest words/wits/labour: |
    {target:be} beaten
    {target:can} do no more
  after-attack finished fight blows/uncanny/wits/labour single: |
    {target:go} down and {+stay} down
    {target:sway}, {+fold}, and {+fight} no more
    {target:drop}, and {+do} not get up
  after-attack finished fight blows/uncanny/wits/labour group: |
    the last of {target} goes down, and stays down
    one after another {target:fall}, until none is left to fight
  last-stand debate/chase/stealth/contest: |
    but the damage has been done, and {target:be} beaten
    that is a last effort, and a moment later {target:be} beaten
  last-threat: |
    {target:be} all but finished, but {+have} the strength for that one last attack
  last-stand fight group: |
    but too few are left to fight on, and the last of {target} soon goes down
    but {target:have} lost too many, and the rest soon fall
  last-stand fight single: |
    but the damage has been done, and {target:go} down for good
    that is a last effort, and a moment later {target:collapse}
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
    the goal is a step nearer
    it helps, though it is not enough yet
    the work makes some headway
  effort success underway solid/great: |
    the work goes better than anyone could have asked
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
  contest success solid/great: |
    {actor:get} the better of {target}
    {target:come} off second best
    {actor:come} out ahead of {target}
  contest success slight: |
    it is close, but {actor:have} the edge over {target}
    {target:come} off second best, but only just
    there is very little in it, but {actor:get} the better of {target}
  contest success great: |
    {target:be} thoroughly outdone
    {target:be} no match for {actor}
  contest failure solid/great: |
    {target:get} the better of {actor}
    {actor:come} off second best
    {target:be} one step ahead
  contest failure slight: |
    it is close, but {target:have} the edge
    {actor:come} off second best, but only just
    there is very little in it, but {target:get} the better of {actor}
  contest tie: |
    there is nothing to choose between the two sides
    neither side gives an inch
  contest-by success deceit: |
    {target:be} taken in
    {target:hesitate}, and then {+fall} for it
  contest-by failure deceit: |
    {target:be} not fooled
    {target:see} through it
  contest-by success stealth: |
    {target:notice} nothing
  contest-by failure stealth: |
    {target:be} too alert for that
  contest-by success persuasion/empathy/command: |
    {target:hold} out for a while, and then {+give} way
    in the end {target:give} in
  contest-by failure persuasion/empathy/command: |
    {target:be} not to be moved
    it makes no impression on {target}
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
    that is an advantage worth having
    it is something that {actor:can} use
  discovery: |
    a fact comes to light about {target}: {text}
    the truth about {target} comes out: {text}
  discovery nameless: |
    a useful piece of {target's} past comes to light
  defence success: |
    {target:get} nowhere
    {target:find} no way in
    {target:cannot} get through
    {target:spend} the effort for nothing
  held success: |
    {actor:be} ready, and {+come} to no harm
    {actor:hold} {target} off
    {actor:see} the attack coming, and {+be} not caught
    {actor's} defence holds
  held tie: |
    {actor:hold} {target} off, but only just
    the attack very nearly gets past {actor}, but not quite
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
  # A line must be true of every deed that can select it, so it assumes no limb, tool, audience or manner.
  # Nor does it call the deed's object "it": there may be none, or several.
  outcome effort success listening: |
    the sounds sort themselves out, and {actor:can} hear well enough
    {actor:keep} still, and {+miss} very little
  feat listening: |
    {actor:catch} every sound, down to the faintest
  outcome effort failure listening: |
    the sounds run together, and {actor:can} make nothing of them
    {actor:strain} {actor.their} ears, and {+be} none the wiser
  outcome effort success watching: |
    before long, something catches {actor.their} eye
    {actor:get} a good, clear look
  feat watching: |
    nothing gets past {actor.their} eyes, however small
  outcome effort failure watching: |
    nothing stands out, however long {actor:look}
    {actor:cannot} make out enough to be sure of anything
  outcome effort success searching: |
    it takes a while, but the search pays off
    {actor:be} about to give up when {actor.their} luck turns
    {actor:be} thorough, and {+do} not come away empty-handed
  feat searching: |
    the search pays off almost at once
    the very first place that {actor:try} is the right one
  outcome effort failure searching: |
    {actor:go} over everything twice, and {+come} away empty-handed
    if anything is there, {actor:miss} it
    {actor:have} nothing to show for the search
  outcome effort success finding: |
    it takes a wrong guess or two, but {actor:get} there
  feat finding: |
    it takes {actor} no time at all
  outcome effort failure finding: |
    every guess leads nowhere, and {actor:end} no wiser than before
  outcome effort success inspecting: |
    {actor:take} {actor.their} time, and one detail begins to stand out
    {actor:know} what to look for, and {+be} soon sure of the answer
  feat inspecting: |
    not the smallest detail gets past {actor}
  outcome effort failure inspecting: |
    even after a second look, {actor:cannot} be sure of anything
    if there is anything to notice, {actor:miss} it
  outcome effort success sensing: |
    the impression is faint at first, and then quite distinct
  feat sensing: |
    the impression is sharp and unmistakable
  outcome effort failure sensing: |
    {actor:get} nothing clear enough to go on
  outcome effort success judging: |
    the signs are small, but clear enough
  feat judging: |
    every flicker is as plain to {actor} as print
  outcome effort failure judging: |
    the signs point both ways, and {actor:cannot} choose between them
  outcome effort success reading: |
    the going is slow at first, and then the sense comes clear
    little by little, {actor:get} at the meaning
  feat reading: |
    the whole meaning is plain to {actor} at once
  outcome effort failure reading: |
    {actor:learn} nothing of any use
    a second reading leaves {actor} none the wiser
  outcome effort success remembering: |
    after a moment the memory comes back
    one detail surfaces, and brings the rest with it
  feat remembering: |
    the memory comes at once, down to the smallest particular
  outcome effort failure remembering: |
    the answer stays on the tip of {actor.their} tongue
    the harder {actor:think}, the less {actor:remember}
  outcome effort success reckoning: |
    {actor:check} twice, and {+get} the same answer both times
    one thing follows from another, and soon {actor:have} the answer
  feat reckoning: |
    the answer comes at once, with every piece in its place
  outcome effort failure reckoning: |
    {actor:check} twice, and {+get} two different answers
    something is missing, and the answer will not come
  outcome effort success writing: |
    {actor:read} the result over, and {+be} satisfied
  feat writing: |
    there is not a word to alter
  outcome effort failure writing: |
    after three false starts, the words are still not right
  outcome effort success forging: |
    the result is a close match
  feat forging: |
    nobody could tell the result from the real thing
  outcome effort failure forging: |
    the result would not stand a second glance
  outcome effort success crafting: |
    the result is plain, but will serve
  feat crafting: |
    the result is as neat a piece of work as anybody could want
  outcome effort failure crafting: |
    the work goes wrong, and no amount of fiddling will put it right
    one slip near the end spoils the whole piece
  outcome effort success sneaking: |
    {actor:make} no more noise than a draught
    {actor:pick} {actor.their} moment, and nobody is any the wiser
  feat sneaking: |
    {actor:pass} like a shadow
    a cat would have made more noise
  outcome effort failure sneaking: |
    {actor:move} at the wrong moment, and the sound carries
    {actor:be} not quite quiet enough
  outcome effort success hiding: |
    a passing glance would find nothing out of place
    when it is done, there is nothing to catch the eye
  feat hiding: |
    somebody could stand an arm's length away and suspect nothing
  outcome effort failure hiding: |
    the hiding place is a poor one
    anybody who looks that way is bound to see
  outcome effort success disguising: |
    the act is good enough to pass
  feat disguising: |
    the act would stand up to the closest look
  outcome effort failure disguising: |
    the act would not fool anybody for more than a moment
  outcome effort success climbing: |
    it is an awkward climb, but {actor:manage} it
    {actor:go} carefully, and {+get} there in one piece
  feat climbing: |
    {actor:make} it look as easy as a flight of stairs
  outcome effort failure climbing: |
    {actor:slip}, and {+end} up back at the start
    {actor:get} part of the way, and {+have} to go back
  outcome effort success leaping: |
    {actor:land} hard, but on the right spot
    {actor:make} it by inches
  feat leaping: |
    {actor:land} as lightly as a cat, with room to spare
  outcome effort failure leaping: |
    {actor:misjudge} the distance, and {+come} up short
    {actor.their} foot slips at the last moment
  outcome effort success running: |
    {actor:be} just fast enough
    {actor:find} a turn of speed, and {+hold} it to the end
  feat running: |
    {actor:be} fast enough, with breath to spare
  outcome effort failure running: |
    {actor.their} breath gives out too soon
    {actor:be} not quite fast enough
  outcome effort success swimming: |
    the water drags at {actor}, but {actor:get} there
    {actor:be} soaked, but safe
  feat swimming: |
    the water hardly slows {actor} at all
  outcome effort failure swimming: |
    the water is too much for {actor}, and {actor:have} to turn back
  outcome effort success balancing: |
    {actor:wobble} once, and then {+be} steady
  feat balancing: |
    {actor:do} not so much as wobble
  outcome effort failure balancing: |
    {actor.their} weight goes the wrong way, and {actor:lose} {actor.their} balance
  outcome effort success dodging: |
    {actor:get} clear with an inch to spare
  feat dodging: |
    {actor:be} well clear, with time to spare
  outcome effort failure dodging: |
    {actor:go} the wrong way, and there is no time to go back
    {actor:move} a heartbeat too late
  outcome effort success squeezing: |
    it is a tight fit, but {actor:manage} it
  feat squeezing: |
    {actor:be} as slippery as an eel
  outcome effort failure squeezing: |
    there is just not enough room, however {actor:twist}
  outcome effort success catching: |
    {actor:be} just in time
  feat catching: |
    {actor:time} it perfectly
  outcome effort failure catching: |
    {actor:be} a moment too late
  outcome effort success aiming: |
    {actor:judge} the distance well, and {+hit} the mark
  feat aiming: |
    {actor.their} aim is perfect
  outcome effort failure aiming: |
    {actor:misjudge} the distance
    {actor.their} aim is off from the start
  outcome effort success riding: |
    it is a rough ride, but {actor:keep} {actor.their} seat
  feat riding: |
    {actor:ride} as if born to it
  outcome effort failure riding: |
    {actor:lose} control, and very nearly {actor.their} seat
  outcome effort success driving: |
    there is one bad lurch, and then {actor:be} in control
  feat driving: |
    {actor.their} judgement is right to the inch
  outcome effort failure driving: |
    {actor:lose} control at just the wrong moment
  outcome effort success boating: |
    there is one bad moment, but {actor:judge} the water well
  feat boating: |
    {actor:judge} the water perfectly
  outcome effort failure boating: |
    the water has its own way, whatever {actor:do}
  outcome effort success forcing: |
    the first try does nothing, and the second does the job
    it takes some doing, but {actor:be} strong enough
  feat forcing: |
    one try is all it takes
    it is done at the first go, with strength to spare
  outcome effort failure forcing: |
    {actor:strain} and {+strain}, and nothing gives
    {actor:try} twice, as hard as {actor:can}, and {+get} nowhere
  outcome effort success barring: |
    that should hold for a while
  feat barring: |
    nothing will get through there in a hurry
  outcome effort failure barring: |
    nothing that {actor:try} will hold
  outcome effort success carrying: |
    it is hard work, but {actor:do} not let go
    {actor:get} a good grip, and {+take} the weight
  feat carrying: |
    the weight gives {actor} no trouble at all
  outcome effort failure carrying: |
    the weight is too much, and {actor:have} to let go
  outcome effort success digging: |
    it is slow, dirty work, but it gets done
  feat digging: |
    {actor:fall} into a rhythm, and it is done in half the time
  outcome effort failure digging: |
    it is heavy going, and {actor:have} to give it up
  outcome effort success enduring: |
    it is hard, but {actor:see} it through
    {actor:set} {actor.their} jaw, and {+hold} out to the end
  feat enduring: |
    at the end {actor:look} ready to do it all again
  outcome effort failure enduring: |
    {actor:hold} out for a while, but not for long enough
  outcome effort success steeling: |
    {actor:take} one slow breath, and the moment passes
    it is a struggle, but {actor:hold} firm
  feat steeling: |
    not so much as an eyelid flickers
  outcome effort failure steeling: |
    {actor:hold} out for a moment, and no longer
  outcome effort success drinking: |
    the world tilts a little, but {actor:keep} a clear head
  feat drinking: |
    at the end of it {actor.their} hand is perfectly steady
  outcome effort failure drinking: |
    the drink goes straight to {actor.their} head
    {actor:have} to stop, green in the face
  outcome effort success gambling: |
    it could go either way, but luck is with {actor}
    {actor:keep} {actor.their} nerve, and {+come} out the winner
  feat gambling: |
    everything falls {actor.their} way, and {actor:win} handsomely
  outcome effort failure gambling: |
    luck is against {actor}, and {actor:lose}
  outcome effort success tinkering: |
    the first two tries do nothing, and the third does the trick
    once {actor:see} what to do, the rest is simple
  feat tinkering: |
    {actor:be} done in no time, as if from long habit
  outcome effort failure tinkering: |
    nothing that {actor:try} has the right effect
    the job is harder than it looked, and {actor:have} to leave off
  outcome effort success unlocking: |
    there is a long, delicate pause, and then a click
    the lock holds out for a minute, and then gives
  feat unlocking: |
    it is the work of a few seconds
  outcome effort failure unlocking: |
    the lock very nearly gives, and then sticks
    the lock is too good for {actor}
  outcome effort success mending: |
    the repair is not pretty, but it holds
    {actor:find} the trouble, and patiently {+put} it right
  feat mending: |
    the repair is as good as new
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
    a small flame takes hold, and grows
  feat kindling: |
    the flame catches at once, and burns up bright
  outcome effort failure kindling: |
    the flame will not take
  outcome effort success cooking: |
    the result is good
  feat cooking: |
    the result could not be better
  outcome effort failure cooking: |
    something goes wrong along the way, and the food is spoiled
  outcome effort success mixing: |
    the mixture looks right and smells right
  feat mixing: |
    the mixture comes out exactly as it should
  outcome effort failure mixing: |
    the proportions are wrong, and the mixture is useless
  outcome effort success tending: |
    {actor.their} hands are steady, and the treatment does some good
    the work is careful, and does some good
  feat tending: |
    it is deftly done, and the change for the better is plain
  outcome effort failure tending: |
    for all {actor.their} care, there is no change for the better
    more is needed than {actor:can} do here
  outcome effort success taming: |
    it takes patience, but {actor:have} a way with animals
  feat taming: |
    {actor:have} a gift for it, and there is no more trouble
  outcome effort failure taming: |
    no amount of patience does any good
  outcome effort success performing: |
    the timing is good, and the performance goes down well
  feat performing: |
    it is a wonderful performance, from first to last
  outcome effort failure performing: |
    the performance goes wrong halfway through
    the performance falls flat
  outcome effort success playing: |
    the notes come true, and the tune carries
  feat playing: |
    every note is perfect, and the last seems to hang in the air
  outcome effort failure playing: |
    a wrong note creeps in, and brings others after it
  outcome effort success dancing: |
    {actor:find} the beat, and {actor.their} feet do the rest
  feat dancing: |
    {actor:do} not put a foot wrong
  outcome effort failure dancing: |
    {actor.their} feet are half a beat behind from start to finish
  outcome effort success speaking: |
    the words are well chosen, and they go home
  feat speaking: |
    {actor:have} never spoken better, and every word tells
  outcome effort failure speaking: |
    the words come out in the wrong order, and fall flat
  outcome effort success coaxing: |
    it takes patience, but in the end {actor:get} {actor.their} way
    one by one the objections run out
    it hangs in the balance for a moment, and then it works
  feat coaxing: |
    {actor:find} exactly the right words, and there is no more argument
    {actor:put} it so well that there is nothing to be said against it
  outcome effort failure coaxing: |
    for a moment it seems to be working, but the moment passes
    no amount of persuasion does any good
    nothing that {actor:say} makes any difference
  outcome effort success charming: |
    the mood warms by several degrees
  feat charming: |
    it works even better than {actor.they} had hoped
  outcome effort failure charming: |
    {actor:lay} it on too thick, and the mood cools
  outcome effort success haggling: |
    the talk goes back and forth, and ends in terms that suit {actor}
  feat haggling: |
    {actor:get} far better terms than anybody had a right to expect
  outcome effort failure haggling: |
    the other side will not budge
  outcome effort success asking: |
    {actor:ask} the right way, and the answers start to come
  feat asking: |
    one answer leads to the next, and {actor:have} only to listen
  outcome effort failure asking: |
    {actor:get} no answer worth having
  outcome effort success cowing: |
    {actor:mean} it, and that is understood
    it has the effect that {actor:want}
  feat cowing: |
    it works at once, and there is no argument
  outcome effort failure cowing: |
    it makes no impression at all
    it does not have the effect that {actor.they} wanted
  outcome effort success lying: |
    {actor:be} just convincing enough
    it is done so easily that nobody thinks to doubt it
  feat lying: |
    {actor:be} entirely convincing
  outcome effort failure lying: |
    {actor:overdo} it, and nobody is fooled
    something does not ring true
  outcome effort success distracting: |
    it works, for just long enough
  feat distracting: |
    it works perfectly, and buys plenty of time
  outcome effort failure distracting: |
    that wins a moment's attention, and no more
  outcome effort success taunting: |
    the barb goes in, and it shows
  feat taunting: |
    the words find the very sorest spot
  outcome effort failure taunting: |
    the barb falls flat
  outcome effort success soothing: |
    little by little, calm returns
    it takes a while, but the worst passes
  feat soothing: |
    it is just what was needed, and calm returns
  outcome effort failure soothing: |
    it is kindly meant, and does not get through
  outcome effort success praying: |
    a stillness settles on {actor}
  feat praying: |
    a deep quiet comes over {actor}, and stays
  outcome effort failure praying: |
    {actor.their} thoughts keep wandering, and nothing comes of it
  outcome effort success pilfering: |
    it is quickly done, and nobody notices a thing
  feat pilfering: |
    it is so smoothly done that nobody suspects a thing
  outcome effort failure pilfering: |
    the right moment never comes, and {actor:be} left empty-handed
  outcome effort success trailing: |
    the trail fades twice, and twice {actor:pick} it up again
    the signs are faint, but they lead {actor} steadily on
  feat trailing: |
    the trail is as plain to {actor} as a signposted road
  outcome effort failure trailing: |
    before long there is nothing left to follow
  outcome effort success tailing: |
    it takes care, but {actor:do} not lose track
  feat tailing: |
    {actor:do} not lose track for an instant
  outcome effort failure tailing: |
    somewhere along the way, {actor:lose} track
  outcome effort success sparring: |
    the bout goes back and forth, until {actor:slip} through and {+win}
  feat sparring: |
    {actor:win} the bout in three moves
  outcome effort failure sparring: |
    {actor:be} a beat too slow, and {+lose} the bout
  outcome-by effort success stealth: |
    it is quietly done
    {actor:pick} {actor.their} moment, and it passes unnoticed
  feat-by stealth: |
    it is done without a sound
  outcome-by effort failure stealth: |
    {actor:be} clumsy just once, and once is enough
  outcome-by effort failure persuasion/empathy/command: |
    {actor:strike} the wrong note
    it is the wrong approach, and it gets {actor} nowhere
  outcome-by effort success power: |
    the power comes when it is called, and does as it is asked
    {actor:feel} the power take hold
  feat-by power: |
    the power comes in a flood, and {actor:guide} every drop
  outcome-by effort failure power: |
    the power flickers, and slips out of {actor.their} grasp
  outcome-any effort success: |
    it is not easy, but {actor:manage} it
    it goes just as {actor.they} hoped
    it is a near thing, but {actor:bring} it off
    it takes some doing, but {actor:succeed}
    for a moment it is in doubt, and then it comes right
    all goes well
    it all goes to plan
    it turns out as well as {actor.they} could wish
  feat-any: |
    {actor:make} it look easy
    it goes perfectly
    it could hardly have gone better
    {actor:have} no trouble at all
    it goes even better than {actor.they} hoped
    it goes without a hitch
  outcome-any effort failure: |
    it is no good
    nothing comes of it
    {actor:have} no luck
    it is harder than it looked, and {actor:get} nowhere
    {actor:come} close, but not close enough
    try as {actor:may}, it is no use
    it does not go as {actor.they} hoped
    {actor:do} {actor.their} best, and it is not enough
  outcome attack success blows single: |
    {target:lurch}, hurt
    the attack goes home
    {target:jerk} away, too late
    {target:reel}, plainly hurt
    {target:recoil} in pain
  outcome attack success blows single slight: |
    {target:flinch}, hurt but still steady
    the attack lands, though not squarely
    {target:escape} the worst, but not unhurt
  outcome attack success blows single solid/great: |
    {target:stagger}
    the attack lands hard
    {target:buckle}, badly hurt
    {target:take} the full force of the attack, and {+reel}
  outcome attack success blows group: |
    one of {target} reels back into another
    the nearest of {target} goes down
    a gap opens among {target}
    one of {target} drops
  outcome attack success blows group solid/great: |
    {target:scatter}, and fewer come back
    two of {target} go down in a heap, and the rest close up
  outcome attack failure blows: |
    {target:get} out of the way just in time
    the attack does not so much as slow {target} down
    {target:see} the attack coming, and {+be} ready
    the attack misses by an inch
    the attack comes to nothing
    {target:come} through without a mark
  outcome attack success words/wits/labour: |
    {target:falter}
    {target:be} shaken, and cannot hide it
    {target:stiffen}, stung
    some of the certainty goes out of {target}
  outcome attack success words/wits/labour slight: |
    {target:hesitate}, just for a moment
    that stings, though {target:try} not to show it
    {target:be} put a little off {target.their} stride
  outcome attack success words/wits/labour solid/great: |
    {target:be} thrown badly off {target.their} stride
    {target:be} badly shaken
    that hits {target} hard
  outcome attack failure words/wits/labour: |
    it makes no impression
    {target:do} not give an inch
    {target:be} quite unmoved
    {target:pay} no heed
    {target:be} ready for that, and {+do} not waver
    the attempt has no effect
  outcome attack tie: |
    it is not quite enough to do any harm
    {target:waver} for a moment, and no more
    it comes very near to working, but {target:hold} firm
  past-defence blows slight: |
    it is not quite enough, and {target:be} a little hurt
    it is very nearly enough, and {target:get} off lightly
  past-defence blows solid/great: |
    it is not nearly enough, and {target:reel}
    it is no use, and {target:take} the full force of the attack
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
    it is starting to work
    it helps, though it is not enough yet
    it has some effect, but more will be needed
    little by little, {actor:be} getting somewhere
  outcome attack success indirect: |
    {target:falter}, caught unawares
    {target:reel} as if struck
    {target:recoil}
    {target:shudder}
  outcome attack failure indirect: |
    that makes no difference
    nothing comes of it
    {target:be} none the worse for it
    {target:do} not so much as pause
  outcome attack success thrusting single: |
    the blow goes home, and {target:be} driven back
    the blow lands squarely
    {target:twist} too late, and the blow lands
  outcome attack failure thrusting: |
    the blow falls a hand's width short
    {target:sway} aside, and the blow goes past
  outcome attack success clubbing single: |
    the blow lands with a crack, and {target:lurch} sideways
    {target:buckle} under the weight of the blow
    there is a heavy, solid thud, and {target:sag}
    {target:take} the blow full on, and {+stagger}
    the blow lands with a thud
  outcome attack failure clubbing: |
    the blow whistles through empty air
    the blow goes a foot wide
    {target:be} out of reach just in time
    the blow skids off, and does no harm
  outcome attack success cutting single: |
    the stroke bites, and {target:jerk} away
    {target:twist} too late, and the stroke lands
    {target:shudder} as the stroke goes home
    the stroke finds its mark
  outcome attack failure cutting: |
    the stroke passes a finger's width short
    the stroke skates off, and does no harm
    {target:sway} back, and the stroke cuts air
  outcome attack success shooting single: |
    the shot punches home, and {target:jerk} backwards
    the shot goes home with a thump, and {target:recoil}
    {target:stop} short as the shot strikes
    the shot finds its mark
  outcome attack failure shooting: |
    the shot goes high
    the shot passes {target} by a foot
    {target:shift} just as {actor:fire}, and the shot goes wide
  outcome attack success punching single: |
    the blow lands with a smack, and {target:rock} back
    the blow connects
    the blow snaps {target} sideways
  outcome attack failure punching: |
    {target:roll} with the blow, unhurt
    the blow finds only air
  outcome attack success grappling single: |
    {target:be} thrown off balance
    there is a short struggle, and {target:get} the worst of it
  outcome attack failure grappling: |
    {target:do} not budge an inch
    {target:be} too strong for that
    {actor:misjudge} the distance, and {+stumble} past
  outcome attack success hurling single: |
    the throw is true, and {target:reel} from the impact
    {target:be} caught full on
  outcome attack failure hurling: |
    the throw sails past {target}
    the throw falls a yard short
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
    now it is in earnest, and {actor:mean} to {aim}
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
    {actor:do} not attack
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
    {target:be} sore, but {+keep} going
    {target:get} off lightly
    {target:be} jarred, no worse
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
    {target:go} white with pain
    {target:cry} out, badly hurt
    {target:be} hurt too badly to hide it
    {target:be} badly hurt, and {+struggle} to carry on
    this is a hurt that {target:cannot} shake off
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
    the ill effects will stay with {target} for some time
    {target:cannot} shake off the effects
    it leaves its mark on {target}
    {target:be} not the same afterwards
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
    close by {exists} {text}
    off to one side {exists} {text}
    not far away {exists} {text}
    in the background {exists} {text}
  looks: |
    {target:be} {text}
  sight: |
    you take a look at {target}: {text}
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

  given: |
    {actor:take} {subject}, and {+look} {subject.them} over
    {actor:accept} {subject} with a nod
    {actor:hesitate}, and then {+take} {subject}
    {actor:reach} out and {+take} {subject}
    {actor:take} charge of {subject}
    {actor:glance} at {subject}, and {+take} {subject.them}
  shown: |
    {actor:lean} in for a closer look at {subject}
    {actor:look} {subject} over carefully
    {actor:look} at {subject}, and then up again, waiting for more
    {actor:study} {subject} for a moment
    {actor:give} {subject} a long look
    {actor:take} a good look at {subject}, but {+make} no comment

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
  recap-source: |
    it paid to {aim}: {text}
    it was worth the trouble to {aim}: {text}
    as for {subject}, it turns out that {text}
    something has come out about {subject}: {text}
    {there}, it came to light that {text}
  recap-source-alone: |
    it paid to {aim}
    something has come out about {subject}
    something came to light {there}
  recap-again opening: |
    after that came the trouble with {others.name}
    next there was a struggle with {others.name}
  recap-again intention: |
    after that came the trouble with {actor.name}, who meant to {aim}
  recap-hurt: |
    {others:was} badly hurt
    the struggle cost {others.name} dearly
  recap-terms: |
    it all ended in a bargain
    in the end, the two sides came to terms
  recap-gain won: |
    in the end {others.name} managed to {aim}
    {others.name} had set out to {aim}, and succeeded
  recap-gain lost: |
    {others.name} had the best of it, and went on to {aim}
  recap intention: |
    it came to a head with {actor.name}, who meant to {aim}
  recap-stakes: |
    the task was to {aim}
  recap attack: |
    {actor.name} finally brought down {target.name}
    it was {actor.name} who beat {target.name}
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
    in the end the day went to {others.name}
  recap ending lost: |
    that ended in defeat
    the other side had the best of it
  recap ending draw: |
    the struggle ended with no winner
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
