# What this style has no line for, or has used up, comes from plain.yaml.
voice: Quiet, exact and uneasy. Small wrong details, cold and damp and silence, understatement in place of gore.

pools:
  opening fight: |
    {others:mean} to fight, and {+make} no secret of it
    the air goes cold, and {others:get} ready to fight
  opening debate: |
    the only weapons will be words, and {others:know} which ones hurt
    the argument begins, and {others:mean} to show no mercy
  opening chase: |
    the chase begins, and one stumble could decide it
  opening stealth: |
    from here on, even a breath sounds too loud
  stakes: |
    someone has to {aim}, and no one else is coming
    there is still a slim chance to {aim}
  arrival by-foe: |
    {actor:be} here, and the air has turned cold
    every small sound stops, for {actor:be} here
    {actor:be} here, and {+mean} harm
    skin prickles and mouths go dry, for {actor.name:be} here
  round slight: |
    the seconds tick by, as loud as a pulse in the ear
    another minute has gone, and the cold is deepening
    time is draining away, drip by drip
  round solid: |
    there is much less time left than there ought to be
    time is running short, and faster than anyone thought
  round great: |
    there are only a few heartbeats of time left
    after this there will be no more chances
  ending won: |
    the struggle is won, though hands will go on shaking for a while
    the struggle is over, and {others:have} come through
  ending lost: |
    the struggle is lost, and {others:have} no more need to hurry
    the struggle is over and lost, and there is no one left to stop {others}
  ending draw: |
    the struggle stops with nobody the winner, and both sides still watching
  ending fled: |
    the struggle ends in flight, and the danger is still back there
  ending retreated: |
    the struggle is over for now, but the enemy will be back
  ending time: |
    the last second goes by in silence, and the chance is gone
  aftermath: |
    a sour smell of sweat and fear hangs {there}
    the warmth is slow to come back
    ears go on ringing in the silence

  together: |
    {others:join} {actor} without a word
    {others:do} not leave {actor} to struggle alone
  try force: |
    {actor:strain} until {actor.their} joints creak
    {actor:heave}, with the veins standing out in {actor.their} neck
    {actor:use} more strength than is safe
  try endurance: |
    {actor:push} on, with every muscle burning
    {actor:drag} in another breath and {+push} on
    {actor:clench} {actor.their} teeth and {+try} to hold out
  try agility: |
    {actor:move} fast, with no margin at all
    {actor:stake} everything on one exact movement
    {actor:move} before fear can spoil the timing
  try stealth: |
    {actor:hold} {actor.their} breath and {+try} to go unnoticed
    {actor:try} to move as softly as a moth
    {actor:take} shallow breaths and great care
  try craft: |
    {actor:work} with a mortician's care
    {actor:try} to keep {actor.their} hands steady
    {actor:go} at the problem one small piece at a time
  try reason: |
    {actor:go} over the facts, with a dry mouth
    {actor:lay} one small fact beside another
  try watch: |
    {actor:stare} until {actor.their} eyes water
    {actor:look} closely, hardly blinking
  try command: |
    {actor:give} an order, and {+try} to keep {actor.their} voice level
    {actor's} voice goes out, flat and official
  try empathy/persuasion: |
    {actor:talk} as gently as a visitor at a sickbed
    {actor:choose} each word with care, barely above a whisper
  try power: |
    {actor:reach} for {actor.their} power, and {+taste} blood
    the air around {actor} goes thin and cold
  try-attack blows: |
    {actor:suck} in a breath and {+attack} {target}
    {actor:steel} {actor.themself} and {+strike} at {target}
    {actor:go} for {target}, heart pounding
    {actor:wait} one dreadful second, and then {+go} for {target}
    {actor:grit} {actor.their} teeth and {+attack} {target}
    {actor:go} at {target} in silence
    {actor:aim} for a weak place in {target's} guard
    {actor:swallow} hard and {+attack} {target}
    {actor:turn} {means} on {target} with stiff fingers
  try-attack blows force: |
    {actor:hit} out as if breaking down a door
    {actor:put} everything into one ugly attack
    {actor:bear} down on {target}, teeth set
    {actor:go} at {target}, grunting with the effort
  try-attack blows agility/stealth: |
    {actor:wait} for {target's} attention to slip, and {+strike}
    {actor:try} to slip round to {target's} blind side
  try-attack blows blade: |
    {actor:jab} at {target}, quick and low
  try-attack blows blade armed: |
    {actor's} blade makes a small, dry sound in the air
    what light there is runs down {means} as {actor:cut}
  try-attack blows heavy: |
    {actor:drag} {means} up and {+swing}
    {actor:swing} {means} with a workman's patience
    {means:come} around, slow and very heavy, in {actor's} hands
  try-attack blows shot: |
    {actor:hold} a breath and {+shoot}
    {actor:try} to keep {means} from shaking, and {+shoot}
    {actor:take} a long, cold aim at {target}
  try-attack words: |
    {actor:speak}, in a voice gone hoarse
    {actor:speak}, and {+spare} {target} nothing
    {actor:speak} to {target} very quietly
    {actor:ask} {target} a simple question
    {actor:probe} for a subject that {target.they} would rather leave buried
    {actor:face} {target} and {+talk}, dry-mouthed
    {actor:address} {target} slowly, one word at a time
  try-attack command: |
    {actor:order} {target} back, in a voice that nearly holds
    {actor:address} {target} with cold authority
  try-attack empathy: |
    {actor:speak} softly to {target}, as to a frightened child
    {actor:try} kindness on {target}, in an unsteady voice
  try-attack wits: |
    {actor:go} for {target's} weak point, hardly blinking
    {actor:try} to lure {target} into a mistake
  try-attack uncanny: |
    {actor:let} the power out, and {actor.their} eyes turn black
    frost creeps out from where {actor:stand}
    {actor:look} at {target}, and the shadows all lean the same way
    {actor:reach} for {target} with cold, invisible fingers
    a note too low to hear begins in {actor's} chest
    {actor:stare} at {target} until a thread of blood runs from one nostril
    everyone's ears pop as {actor:turn} the power on {target}
    the colour drains from the air in front of {actor}
    {actor's} shadow sets off towards {target} alone
    {actor:stop} breathing, and the air begins to hum
    the air tastes of metal as {actor:bear} down
    {actor:claw} at {target} with {actor.their} mind
  try-attack labour: |
    {actor:try} grimly to get the better of {target}
    {actor:strain} against {target}, slick with cold sweat
  try-effort chase untroubled: |
    {actor:plunge} on, not daring to slow
    {actor:pick} a route and {+plunge} ahead
    {actor:push} on, with burning lungs
  try-effort trouble: |
    {actor:risk} ignoring {target} to deal with the trouble
    {actor:try}, with stiff fingers, to undo what {target:have} done
  try-setup another: |
    {actor:take} a quiet risk for {target's} sake
    {actor:try} to tilt the odds towards {target}
    {actor:work} grimly at giving {target} a chance
  try-study: |
    {actor:stare} at {target} without blinking
    {actor:look} {target} over, inch by inch
    {actor:keep} very still and {+watch} for small details
  try-defence: |
    {actor:try} grimly to hold {target} off
  try-avert: |
    {actor:see} the danger and {+move}, heart pounding
    {actor:have} about a heartbeat to stop the threat
    {actor:try} to head off the danger, with no breath left to shout
  try-flight: |
    {actor:look} for a way out, any way at all

  attack success blows: |
    the attack lands with a dull crack, and {target:shudder}
    the attack sinks into {target} with hardly a sound
    {target:jerk} under the attack, and {+make} no cry
    {actor:hurt} {target}, and the sound is sickening
    {target:crumple} for a moment under the attack
    the attack lands, and for a moment {target:sag}
    {target:be} hurt, and {+show} it
    the attack forces a thin, high noise out of {target}
  attack success blows slight: |
    the attack does a little damage, and {target:stiffen}
    {target:twitch}, a little hurt
    {target:shiver} under the attack, slightly hurt
    {target:flinch}, only slightly damaged
  attack success blows solid/great single: |
    a crack sounds deep inside {target}, like ice on a pond
    {target:lurch}, badly hurt, and {+come} upright crooked
    the attack tears into {target} with a noise that sets teeth on edge
    the damage to {target} is deep, and hard to look at
  attack success words: |
    the words get in behind {target's} composure
    the words go home, and {target:go} very still
    {target:be} visibly shaken
    a tremor runs through {target} at the words
    {target:flinch} from the words
    {actor:have} touched a raw nerve
    the words hurt, and {target:shrink} from them
    the words drag a low moan out of {target}
  attack success wits: |
    the plan works, and {target:falter} in mid-movement
    the move finds a weak point, and {target:shudder}
    {target:be} caught, and {+understand} a moment too late
  attack success uncanny: |
    the power crumples {target} like wet paper
    the power strikes, and frost spreads over {target}
    the power rips through {target} with a sound of tearing cloth
    the power sets {target} ringing like a struck glass
    {target's} outline shivers and comes back wrong
    the power wrings {target} like a cloth
    the power bites, and {target:go} rigid
    the power cuts through {target} like a winter wind
    {target:recoil} from an invisible blow
    a dark stain spreads across {target} where the power has struck
  attack success labour: |
    {target:lose} ground, a little at a time
    {target:falter}, and {actor:gain} ground
  attack failure: |
    {target:be} unharmed, and {+do} not even trouble to notice
    the attempt does not slow {target} for a moment
    the attempt fails, and {target:do} not so much as twitch
    {target:be} none the worse, and now {+pay} close attention to {actor}
  attack failure blows: |
    {actor:miss}, and {+lurch} off balance
    the attack misses {target} by a finger's width
    the attack does no more harm to {target} than to a wet curtain
    the attack fails, and leaves {target} untouched
    {actor:misjudge} the attack, and {target:be} unhurt
    {target:avoid} the attack, without hurry
  attack failure words: |
    the words fall into silence, and {target:be} unmoved
    {target:listen} with terrible patience, quite unmoved
    the words come out thin and shaky, and do not move {target}
    {target:let} the words die unanswered
    {target:do} not so much as stir at the words
  attack failure uncanny: |
    the power sinks into {target} and does no harm at all
    the power gutters and goes out
    {target:push} the power slowly back
    the power misses {target} and closes on nothing
    all that {actor:get} for the effort is a nosebleed
    {target:soak} up the power, unharmed
  attack tie: |
    the attempt comes within a hair of hurting {target}, and no nearer
    neither {actor.name} nor {target.name} can gain an inch
  after-attack worn: |
    {target:move} stiffly now, and with more care
    a tremor has started in {target}, and does not stop
    {target:be} weakened, and paying attention now
  after-attack failing: |
    {target:sag}, and can barely keep going
    {target:be} nearly finished, and {+move} in jerks
    {target:shake} all over, and cannot last much longer
  after-attack finished fight blows/uncanny single: |
    {target:sink} down by degrees, and at last {+be} still
    {target:collapse} all at once, and {+do} not stir again
    {target:sway} for a long moment, and then {+drop}
  after-attack finished words: |
    {target:make} one last, faint sound, and {+be} beaten
    all at once {target:seem} small, and tired, and finished
  effort success: |
    {actor:succeed}, with sweat running cold
    {actor:succeed}, and only then {+start} to tremble
    the attempt works, and {actor:let} out a shaky breath
    {actor:manage} the task, heart thudding
    the attempt succeeds, and {actor:remember} to breathe
    {actor:succeed}, and {+unclench} an aching jaw
  effort success underway: |
    {actor:make} headway, an inch at a time
    it is starting to work, though slowly
  effort success chase untroubled: |
    {actor:gain} ground, breath rasping
    {actor:get} through a bad stretch without slowing
    {actor:make} good speed, for now
    the effort wins {actor} a few precious yards
  effort success stealth untroubled: |
    {actor:go} unnoticed, for now
    nothing gives {actor} away, not yet
  effort failure: |
    {actor:fail}, and {+break} out in a cold sweat
    the attempt goes wrong, and {actor's} stomach drops
    {actor:get} nowhere, and the seconds tick by
    {actor:come} within a hair of success, and still {+fail}
    {actor:have} nothing to show for the attempt but shaking hands
  effort failure chase untroubled: |
    {actor:lose} time that there is no getting back
    {actor:gain} no ground at all, as in a bad dream
    {actor:be} held up for several long, sick seconds
  after-effort failing: |
    the work is nearly done, and every hand is shaking
    only a little of the work is left to do
  after-effort finished: |
    with that the work is done, and the relief is slow to come
  setup success: |
    for a few heartbeats {target:have} a clear chance
    it buys {target} a moment, and there may not be another
  setup failure/tie: |
    the attempt fails, and {target:be} no better off
    the effort is wasted, and {target:get} no help
  study success: |
    {actor:see} where {target:be} weakest
    one telling detail comes clear, and {actor's} scalp prickles
  study failure/tie: |
    {actor:stare} until both eyes ache, and {+learn} nothing
    {target:give} up no secrets at all
  defence success: |
    {actor:hold} off the attack, shaking with the effort
    {target:feel} along the defence and {+find} no crack
  avert success: |
    {actor:stop} the threat with a heartbeat to spare
    {actor:head} off the danger, and {+be} left trembling
  avert failure/tie: |
    {actor:be} a heartbeat too late to stop the danger
    {actor:strain} to stop the threat, and {+fail}
  flight success: |
    {actor:get} away, with lungs on fire
    {actor:escape}, and {+do} not look back

  outcome effort success listening: |
    {actor:listen} past {actor.their} own heartbeat, and every small sound comes clear
  outcome effort success sneaking: |
    {actor:breathe} in sips, and nothing turns to look
  outcome effort failure sneaking: |
    something creaks, and the silence afterwards is worse
  outcome effort success sensing: |
    the impression seeps in like cold water, until there is no mistaking it
  outcome-any effort success: |
    it works, and {actor:let} out a breath
  feat-any: |
    it goes so smoothly that it is almost unsettling
  outcome-any effort failure: |
    it is no use, and {actor's} stomach sinks

  guard: |
    {actor:move} up close to {target} and {+watch} for danger
    {actor:stand} guard over {target}, hardly breathing
    {actor:keep} within arm's reach of {target}
  shield: |
    {actor:get} in the way, and {+blunt} the worst of the harm
    {actor:drag} {target} clear of the worst
    {actor:spare} {target} a part of the pain
  counter named: |
    {actor:speak} of {subject}, and {target:sag} as if struck
    then {actor:remind} {target} of {subject}, and a long moan is the only answer
    {actor:have} only to mention {subject}, and {target:cower}
  counter nameless: |
    {actor:name} an old hurt, and {target:cringe}

  strike blows: |
    {actor:strike} at {target} too fast for the eye to follow
    {actor:lash} out at {target} without a sound
    {actor:aim} a blow at {target's} throat
    {actor:strike} at the soft place under {target's} ribs
    {actor:attack} {target} with enough force to break bone
    {actor:attack} {target} slowly and steadily, again and again
    {actor:go} for {target's} eyes
    {actor:wait} for {target} to breathe out, and then {+strike}
    {actor:go} still for one heartbeat, and then {+attack} {target}
    {actor:tear} at {target} with a sudden, jerking violence
  strike words: |
    {actor:whisper} {target's} name, and then an accusation
    {actor:tell} {target}, softly, how badly the day is going to end
    {actor:mimic} {target's} voice, down to the breathing
    {actor:ask} {target}, very quietly, who would come to the funeral
    {actor:list} {target's} failings in a flat, unhurried voice
    {actor:let} a silence stretch, and then {+threaten} {target} in a murmur
  strike labour: |
    {actor:work} against {target} without seeming to hurry
    {actor:put} steady pressure on {target}, never tiring
    {actor:wait}, perfectly still, for {target} to slip
  strike unseen: |
    the air turns icy, and trouble closes in on {target}
    trouble hits {target} with no more warning than a prickle at the neck
  threat: |
    {actor:go} quiet, and slowly {+get} ready to hurt {target}
    {actor:prepare} to strike, and the hairs rise on {target's} neck
    {actor:fix} on {target} and {+go} rigid, about to attack
    {actor:size} {target} up from head to foot, getting ready to strike
  complication: |
    the air turns cold enough to hurt the teeth, and frost creeps over everything
    {actor:change} tactics without a sound, and everybody is in worse danger
    a shudder runs through the ground, and nothing is quite where it was
  lull by-foe: |
    {actor:go} perfectly still, and {+do} not attack
    {actor:hold} off, as if listening to a distant sound
    {actor:wait}, and the only sound is somebody's breathing
    {actor:let} the chance go by, and only {+watch}

  harm blows: |
    a cold numbness spreads through {target's} limbs
    the pain reaches {target} a second late, and all at once
    a sick ache opens in {target} and spreads
    {target's} next breath catches, and comes out as a wheeze
    {target's} sight goes grey at the edges
    {target's} hands have started to shake
    a thin whimper escapes through {target's} teeth
    the pain brings a cold sweat out on {target's} face
    {target's} eyes will not focus for a while
  harm blows slight: |
    {target:be} only a little hurt, but cannot stop shivering
    {target:be} shaken, but no worse
    {target:be} hardly marked, but {target.their} skin crawls
    {target:be} barely hurt, but cold to the fingertips
    a thin ache settles into {target's} bones
    {target:flinch}, and {+keep} going
  harm blows solid/great: |
    {target's} mouth fills with the taste of iron
    the pain is so sharp that {target:retch}
    a rib grates when {target:breathe}
    {target's} legs all but give way under the pain
    the ground seems to tilt under {target}
    {target's} face turns the colour of candle wax
    {target's} heart misses a beat, and then another
  harm blows great: |
    {target:black} out for an instant, and the pain is waiting afterwards
    {target:curl} up round the pain, unable even to scream
  harm words: |
    the words turn {target's} stomach
    the colour leaves {target's} face
    {target's} voice, when it comes, is thin and shaken
    {target's} throat tightens until swallowing hurts
    {target:be} suddenly very cold
    a cold sweat prickles along {target's} hairline
    a pulse has started in {target's} temple
  harm uncanny: |
    a needle of pain slides in behind {target's} eyes
    for one sick moment {target:cannot} remember {target.their} own face
  harm labour: |
    {target's} hands turn cold and clammy
    a cold weight settles in {target's} chest
    {target's} knees have started to tremble
    a muscle starts to twitch under {target's} eye
    {target's} pulse jumps, and is slow to settle
    sweat runs cold down {target's} back
    {target:swallow} hard against a wave of sickness
  harm-all: |
    a wave of sickness goes through {target} alike
    {target:be} each left pale and shaking
  after-harm: |
    {target:be} grey in the face, and cannot take much more
    {target:be} shaking badly, and close to collapse
    {target's} breath comes in short, ragged gasps now
  unharmed: |
    {target:feel} a breath of cold air, but no pain
    {target:wait} for the pain, and none comes
  wound: |
    {target:be} badly hurt, and cannot stop shaking
    {target:be} seriously hurt, and white to the lips
    {target:be} so badly hurt that every breath is an effort
  wound words/wits/uncanny: |
    {target:be} deeply hurt, and {+stare} for a while at nothing
    the hurt goes deep into {target's} mind, and will be slow to heal
  wound labour: |
    {target:be} badly hurt, and can hardly stand
  brink: |
    {target's} pulse is faint and ragged, and will not stand another blow
    one more such hurt will be the death of {target}
  condition nameless: |
    a chill sinks into {target's} bones, and does not leave
    {target:start} to shiver, and cannot stop
    {target's} skin turns clammy, and stays that way
    {target:shudder} once, and {+be} not quite the same afterwards
  condition uncanny nameless: |
    the power swells under {target's} skin, and is only just forced back down
  death: |
    {target:die} quite quietly, in the middle of a breath
    {target:be} dead, with both eyes still open
  death uncanny: |
    the power takes {target} for good, and what looks out of those eyes is a stranger
  reprieve: |
    {target's} heart stops for three long seconds, and then kicks again
  recovery: |
    a little warmth finds its way back into {target}
  out: |
    {target:be} beaten, and {+go} limp
  surrender: |
    {target:sag}, and {+give} in
  retreat: |
    {target:withdraw}, slowly, and {+be} gone
    {target:be} gone, though not far, and not for good

  notice: |
    a little way off {exists} {text}
  atmosphere: |
    the air {there} has turned damp and cold
    a slow drip starts up, somewhere out of sight
    the air tastes stale, as if already breathed
    a shadow shifts at the corner of the eye
    a chill comes and goes, for no reason
    far away, a dog howls and is suddenly quiet
    every sound seems to arrive a little late
    a smell of wet earth comes and goes
    a faint scratching starts, and stops when anyone listens
    the light dims for a moment, and comes back weaker
  portrait worn: |
    {target:look} worn, and {+move} stiffly
  portrait failing: |
    {target:look} very near the end
  veil: |
    the rest, mercifully, goes untold
