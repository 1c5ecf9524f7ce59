# What this style has no line for, or has used up, comes from plain.yaml.
voice: Quiet, exact and uneasy. Small wrong details, cold and damp and silence, understatement in place of gore.

pools:
  opening fight: |
    {others:have} been waiting, and {+be} in no hurry now
    whatever chance there was of avoiding a fight, {others:have} taken it away
  opening debate: |
    it is only going to be talk, but {others:do} not need anything sharper
    this is to be settled with words, and {others:mean} to leave nothing standing
  opening chase: |
    the chase begins, and it will not be kind to whoever is slower
  opening stealth: |
    from here on, the worst thing that can happen is to be noticed
  stakes: |
    someone has to {aim}, and no one else is coming
    there is still a chance to {aim}, though it is not a large one
  arrival by-foe: |
    {actor:be} here, and may have been for some time
    {actor:arrive}, like bad news long expected
    all at once {actor:be} here, and much too close
    something else has joined in, and it is {actor.name}
  round slight: |
    time is passing, and none of it will be given back
    a little more of the time has gone, without anyone seeing it go
    the time that is left is being pared quietly away
  round solid: |
    there is much less time left than there ought to be
    time is running short, and faster than anyone thought
  round great: |
    what time is left would fit in a held breath
    after this there will be no more chances
  ending won: |
    it is won, though it will be a while before it feels so
    the struggle is won, and nothing else comes
    it is finished, and {others:have} come through it
  ending lost: |
    it is lost, and {others:take} all the time in the world over what comes next
    it is over and lost, and there is no one left to say no to {others}
  ending draw: |
    it stops with nobody the winner, which is not the same as ending
  ending fled: |
    it ends in flight, and what was left behind is still there
  ending retreated: |
    it is over for now, but what got away will be back
  ending time: |
    the last moment goes by, looking just like the others, and then it is too late
  aftermath: |
    it will be a long time before anything feels ordinary {there}
    the warmth is slow to come back
    soon there will be very little to show for any of it

  together: |
    {others:join} {actor}, and it is some comfort
    {others:do} not leave {actor} to do it alone
  try force: |
    {actor:strain} until {actor.their} joints creak
    {actor:resort} to force, grimly
    {actor:use} more strength than is safe
  try endurance: |
    {actor:keep} going, though every muscle would rather not
    {actor:drag} in another breath and {+push} on
    {actor:endure}, one moment at a time
  try agility: |
    {actor:move} fast, with no margin at all
    {actor:stake} everything on one exact movement
    {actor:move} before fear can spoil the timing
  try stealth: |
    {actor:try} to be nothing worth noticing
    {actor:go} about it as softly as dust settling
    {actor:take} shallow breaths and great care
  try craft: |
    {actor:work} with a mortician's care
    {actor:force} {actor.their} hands to be steady
    {actor:go} at the problem one small piece at a time
  try reason: |
    {actor:follow} the facts, wherever they may lead
    {actor:lay} one small fact beside another
  try watch: |
    {actor:look}, and {+go} on looking
    {actor:attend} to what most people would sooner miss
  try command: |
    {actor:speak} as though there were still rules here
    {actor's} voice goes out, flat and official
  try empathy/persuasion: |
    {actor:talk} as gently as a visitor at a sickbed
    {actor:choose} each word as if it might break
  try power: |
    {actor:open} the door at the back of {actor.their} mind
    the air around {actor} goes thin and cold
  try-attack blows: |
    {actor:attack} {target} before nerve can fail
    {actor:strike} at {target} with a dry mouth
    {actor:go} for {target}, knowing what a miss will cost
    {actor:wait} one dreadful second, and then {+go} for {target}
    {actor:come} grimly on at {target}
    {actor:go} at {target} in silence
    {actor:look} for somewhere soft on {target}
    {actor:swallow} hard and {+attack} {target}
    {actor:turn} {means} on {target} with stiff fingers
  try-attack blows force: |
    {actor:hit} out as if breaking down a door
    {actor:put} everything into one ugly attack
    {actor:bear} down on {target}, teeth set
    {actor:go} at {target} like someone chopping wood
  try-attack blows agility/stealth: |
    {actor:slide} along the edge of {target's} attention and {+strike}
    {actor:be} suddenly on {target's} blind side
  try-attack blows blade: |
    {actor's} blade makes a small, dry sound in the air
    {actor:feel} for {target} with the point
    what light there is runs down {means} as {actor:cut}
  try-attack blows heavy: |
    {actor:drag} {means} up and {+let} it fall
    {actor:swing} {means} with a workman's patience
    {means:come} around, slow and very heavy, in {actor's} hands
  try-attack blows shot: |
    {actor:shoot}, and there is no calling it back
    {actor:force} {means} to be still and {+shoot}
    {actor:take} a long, cold aim at {target}
  try-attack words: |
    {actor:say} the thing that everyone has been stepping around
    {actor:speak}, and {+spare} {target} nothing
    {actor:put} it to {target} very quietly
    {actor:ask} {target} a simple question
    {actor:go} back to something that {target.they} would rather leave buried
    {actor:hold} {target's} gaze and {+keep} talking
    {actor:set} the words down in front of {target} like instruments on a tray
  try-attack command: |
    {actor:order} {target} back, in a voice that nearly holds
    {actor:address} {target} with cold authority
  try-attack empathy: |
    {actor:speak} to whatever is lonely in {target}
    {actor:offer} {target} a little kindness, at arm's length
  try-attack wits: |
    {actor:look} for the place where {target:do} not add up
    {actor:find} a loose thread in {target} and {+pull}
    {actor:count} {target's} habits and {+wait} for the next
  try-attack uncanny: |
    {actor:let} out the thing that lives behind {actor.their} eyes
    frost creeps out from where {actor:stand}
    {actor:look} at {target}, and the shadows all lean the same way
    {actor:reach} into {target} with something that is not a hand
    a note too low to hear begins in {actor's} chest
    {actor:think} one long, cold thought at {target}
    everyone's ears pop as {actor:take} hold of {target}
    the colour drains from the air in front of {actor}
    {actor's} shadow sets off towards {target} alone
    {actor:stop} breathing, and something else starts
    there is a taste of pennies as {actor:bear} down
    {actor:find} the edge of {target} with {actor.their} mind and {+begin} to peel
  try-attack labour: |
    {actor:try} grimly to get the better of {target}
    {actor:pit} what strength is left against {target}
  try-effort chase untroubled: |
    {actor:plunge} on, not daring to slow
    {actor:pick} a way and {+pray} that it is the right one
    {actor:keep} moving, because stopping does not bear thinking about
  try-effort trouble: |
    {actor:risk} ignoring {target} to deal with the trouble
    {actor:pick} at the edges of what {target:have} done
  try-setup another: |
    {actor:take} a quiet risk for {target's} sake
    {actor:try} to tilt the odds towards {target}
    {actor:work} grimly at giving {target} a chance
  try-study: |
    {actor:look} at {target} for longer than is comfortable
    {actor:study} {target} the way one studies a symptom
    {actor:attend} to the small things
  try-defence: |
    {actor:brace} for the worst
    {actor:keep} {target} in sight and {+do} not blink
  try-avert: |
    {actor:see} what is about to happen and {+move}
    {actor:have} about a heartbeat to stop it
    {actor:try} to stop it before it can happen
  try-flight: |
    {actor:look} for a way out, any way at all

  attack success blows: |
    it lands, and something inside {target} shifts that was not meant to
    it reaches {target}, and does its quiet damage
    {target:take} the hurt without a cry, which is worse
    {actor:have} hurt {target}, and there is no pleasure in it
    {target:fold} a little around the hurt
    it lands, and for a moment {target:sag}
    {target:be} hurt by it, and slow to recover
    {target:make} a small, surprised noise of pain
  attack success blows slight: |
    it does a little damage, and {target:notice}
    {target:twitch}, a little hurt
    it takes a small piece out of {target}
    {target:pause} to consider the slight damage
  attack success blows solid/great: |
    something cracks deep inside {target}, like ice on a pond
    {target:lurch}, badly hurt, and {+come} upright at a new angle
    it hurts {target} in a way that nobody here will forget
    the damage to {target} is deep, and hard to look at
  attack success words: |
    the words get in behind {target's} composure
    the words go home, and {target:go} very still
    {target:be} shaken, and too slow to hide it
    a hairline crack runs through {target's} calm
    {target:flinch} from the words
    {actor:have} touched a nerve, and it is a raw one
    it finds something in {target} that has not healed
    {target:begin} an answer and {+fail} to finish it
  attack success wits: |
    it works, and something in {target} starts to unravel
    it does {target} exactly the harm that was intended
    {target:be} caught, and {+understand} a moment too late
  attack success uncanny: |
    {target:crease} like wet paper
    for an instant there is less of {target} than there was
    something tears in {target}, a long way in
    {target:ring} with it like a struck glass
    {target's} outline shivers and comes back wrong
    {target:be} wrung like a cloth
    the power bites, and a piece of {target} goes dead
    it cuts through {target} like a January wind
    {target:recoil}, hurt by nothing that can be seen
    a stain spreads across {target} from the inside
  attack success labour: |
    {target:lose} ground, a little at a time
    {target:falter}, and {actor:gain} by it
  attack failure: |
    {target:be} unharmed, and {+do} not even trouble to notice
    it does not slow {target} for a moment
    it fails, and {target:keep} coming
    {target:be} none the worse, and now {+regard} {actor} with interest
  attack failure blows: |
    {actor:miss}, and {+feel} suddenly very exposed
    it misses {target} by a horribly small margin
    it does {target} no more harm than it would a wet curtain
    the attack fails, and leaves {target} untouched
    {actor:have} misjudged it, and {target:be} unhurt
    {target:avoid} it, without hurry
  attack failure words: |
    the words drop into {target} like stones down a well, and change nothing
    {target:listen} with terrible patience, quite unmoved
    it sounds like pleading, and {target:be} not moved by it
    {target:let} the words die unanswered
    nothing in {target} so much as stirs
  attack failure uncanny: |
    the power sinks into {target} and does no harm at all
    the power gutters and goes out
    something in {target} pushes the power gently back
    the power misses {target} and closes on nothing
    all that {actor:get} for it is a headache
    {target:drink} it in, unharmed, and {+wait} for more
  attack tie: |
    it comes very near to telling on {target}, and stops
    neither {actor.name} nor {target.name} can gain an inch
  after-attack worn: |
    {target:have} stopped treating this as a formality
    something has come loose in {target}, and the damage shows
    {target:be} weakened, and paying attention now
  after-attack failing: |
    {target:be} kept up by little more than habit
    {target:be} nearly finished, and {+do} not seem to know it
    {target:cannot} last much longer, and {+seem} to know it
  after-attack finished fight blows/uncanny: |
    {target:sink} down by degrees, and at last {+be} still
    whatever was holding {target} up lets go, and that fight is over
    {target:stay} upright a moment longer, out of habit, and then {+drop}
  after-attack finished words: |
    {target:look} for something more to say, and {+be} beaten
    all at once {target:seem} small, and tired, and finished
  effort success: |
    {actor:manage} it, by a margin best not thought about
    {actor:succeed}, and {+do} not quite trust the feeling
    it works for {actor}, almost too easily
    {actor:bring} it off, with a cold sort of relief
    the attempt succeeds, and {actor:remember} to breathe
    {actor:get} the result that was wanted, for whatever comfort that is
  effort success underway: |
    {actor:make} headway, an inch at a time
    {actor:get} a little more of the grim work done
    {actor:have} done that much, at least, though more remains
  effort success chase untroubled: |
    {actor:gain} ground, and {+dare} not waste it
    {actor:get} through another bad stretch, and {+gain} by it
    {actor:make} good speed, for now
    it wins {actor} a few precious yards
  effort success stealth untroubled: |
    {actor:go} unnoticed, this time
    nothing gives {actor} away, not yet
  effort failure: |
    {actor:fail}, and the failure settles in the stomach like cold water
    the attempt goes wrong for {actor}, as if something had nudged it
    {actor:get} nowhere, and the time will not come back
    {actor:come} close and still {+fail}, which is worse
    it does not work, and {actor:feel} a little colder for it
    {actor:have} nothing to show for the attempt but unease
  effort failure chase untroubled: |
    {actor:lose} time that there is no getting back
    {actor:gain} no ground at all, as in a bad dream
    {actor:be} held up, and every second of it is felt
  after-effort failing: |
    the work is so nearly done that it hardly bears looking at
    only a little is left to do, and it is the worst part
  after-effort finished: |
    with that the work is done, and the relief is slow to come
    {actor:finish} the last of it, hardly daring to believe so
  setup success: |
    it works, and {target:have} a chance that will not stay long
    it gives {target} a thin, real advantage
  setup failure/tie: |
    the attempt fails, and {target:be} no better off
    no help comes of it for {target}, none at all
  study success: |
    {actor:see} the pattern, and would rather not have
    {actor:learn} something useful, and it is no comfort
    a detail comes clear to {actor} and will not go away again
  study failure/tie: |
    {actor:learn} nothing, and {+like} that even less
    {target:give} up no secrets at all
  defence success: |
    {actor:hold} it off, with horribly little to spare
    {target:feel} along the defence and {+find} no crack
  avert success: |
    {actor:stop} it, a heartbeat short of too late
    {actor:head} off the danger, and {+try} not to picture the alternative
  avert failure/tie: |
    {actor:be} too late to stop it, and perhaps always would have been
    {actor:cannot} stop it, and it comes on at just the same pace
  flight success: |
    {actor:get} away, or {+be} allowed to
    {actor:escape}, and {+do} not look back

  guard: |
    {actor:move} up close to {target} and {+watch} for what is coming
    {actor:stand} where anything that wants {target} must come past
    {actor:keep} within arm's reach of {target}
  shield: |
    {actor:be} in the way, and some of it stops there
    {actor:drag} {target} clear of the worst
    {actor:spare} {target} a part of it
  counter named: |
    {actor:speak} of {subject}, and something in {target} caves in
    then {actor:remind} {target} of {subject}, and the whole weight of it comes home
    {actor:have} only to mention {subject}, and {target:flinch} like something much smaller
  counter nameless: |
    {actor:name} the old hurt, and {target:shrink} from it

  strike blows: |
    {actor:be} suddenly very close to {target}
    {actor:hit} {target} without seeming to cross the space between
    {actor:hurt} {target}, almost gently
    {actor:choose} a place on {target} and {+strike} it
    {actor:come} down on {target} like a lid
    {actor:attack} {target} with a dreadful patience
    {actor:hit} {target} with no anger at all
    {actor:wait} for {target} to breathe out, and then {+strike}
    {actor:find} {target} unready, and {+strike}
    {actor:do} something quick and painful to {target}
  strike words: |
    {actor:mention} something about {target} that nobody here should know
    {actor:agree} with {target}, softly, and {+go} on to what follows
    {actor:repeat} {target's} words back until they mean something else
    {actor:ask} {target} whether that is really how it happened
    {actor:be} very understanding about {target's} failings
    {actor:let} {target} finish, and then {+make} a small correction
  strike labour: |
    {actor:gain} on {target} without seeming to hurry
    {actor:keep} up the pressure on {target}, never tiring
    whatever {target:try}, {actor:have} thought of it first
  strike unseen: |
    the place itself seems to turn against {target}
    something goes badly for {target}, as if it had been waiting to
  threat: |
    {actor:go} quiet and {+turn}, slowly, towards {target}
    {actor:have} begun to prepare something cruel, and it is meant for {target}
    everything {actor:do} now is a way of getting nearer to {target}
    {actor:look} {target} over like an undertaker, getting ready to strike
  complication: |
    something changes for the worse, and it takes a moment to see how much
    {actor:make} one small alteration, and nothing is safe any more
    things are worse than they were a minute ago, and likely to stay so
  lull by-foe: |
    {actor:make} no move, and that is somehow worse
    {actor:hold} off, as if listening to something else
    {actor:do} nothing yet, and can afford to wait
    {actor:let} the chance go by, and it is no comfort

  harm blows: |
    the cold of it goes on spreading through {target} afterwards
    the hurt reaches {target} slowly, and then all at once
    a sick ache opens in {target} and spreads
    {target's} next breath has a catch in it
    the edges of things go grey for {target}
    {target's} hands have started to shake
    a small, unfamiliar sound of pain gets out of {target}
    the pain lets itself into {target} as though it had a key
    it is a while before {target's} eyes will focus
  harm blows slight: |
    it is only a small hurt, and {target:add} it to the others
    it leaves a numb patch on {target} the size of a hand
    {target.they} will find the mark later
    it barely hurts, but {target's} skin crawls
    it is nothing, or nearly, but {target:be} colder for it
    a thin ache settles into {target} and makes itself at home
    {target:be} let off lightly, as if being saved for later
  harm blows solid/great: |
    {target's} mouth fills with the taste of iron
    for a moment the pain takes {target} somewhere very far away
    something grates when {target:breathe}
    {target's} legs all but give way under the pain
    the ground tilts under {target} and is slow to come back
    {target:come} out of it the colour of candle wax
    {target's} heart misses, and thinks about it, and goes on
  harm blows great: |
    {target:black} out for an instant, and the pain is waiting afterwards
    it is hard to believe that {target:be} still moving
  harm words: |
    the words go into {target} like a splinter and break off
    the colour leaves {target's} face
    {target's} voice, when it comes, is thin and shaken
    it shakes {target}, and everything seems a little further away
    {target:be} suddenly very cold
    the sting of it will come back to {target} in the small hours
    a pulse has started in {target's} temple
  harm uncanny: |
    something walks through {target's} thoughts and leaves them aching
    for one sick moment {target:cannot} remember {target.their} own face
  harm labour: |
    it takes a quiet toll of {target}
    something cold settles in {target's} chest and stays
    {target:be} a little less steady than before
    the strain draws one turn tighter in {target}
    {target's} pulse jumps, and is slow to settle
    it wears {target} a little thinner
    {target:bear} it, and {+be} the worse for it
  harm-all: |
    it takes its toll of {target} alike
    {target:be} each left a little worse for it
  after-harm: |
    {target:be} worn very thin now
    {target:be} holding together by will alone
    {target:be} near the limit, and going on mostly from habit
  unharmed: |
    it passes over {target} like a draught, and does no harm
    {target:be} spared, for no reason that anyone can see
  wound: |
    {target:be} badly hurt, and it will not pass with a rest
    {target:be} injured, and careful not to think how badly
    the harm to {target} is the kind that stays
  wound words/wits/uncanny: |
    it damages something that {target:have} always leaned on
    the hurt goes deep into {target's} mind, and will be slow to heal
  wound labour: |
    {target:be} badly hurt, and the harm will last
  brink: |
    death is standing very near to {target} now, and the next touch will do it
    one more such hurt will be the death of {target}
  condition: |
    some of it stays behind in {target}, and settles
    it has a hold on {target} now, and will not let go easily
    {target:be} marked by it, and will be for some time
    from now on {target:carry} it everywhere, like damp in a wall
  condition uncanny nameless: |
    the thing inside {target} stands up to its full height, and is only just made to sit down again
  death: |
    {target:die} quite quietly, in the middle of a breath
    it takes a moment to understand that {target:be} dead
  death uncanny: |
    the power takes {target} for good, and what looks out of those eyes is a stranger
  reprieve: |
    {target:die} for an instant, and then something that is not mercy undoes it
  recovery: |
    a little warmth finds its way back into {target}
  out: |
    {target:be} beaten, and {+take} no further interest
  surrender: |
    {target:give} in, all at once, like a rotten stair
  retreat: |
    {target:withdraw}, slowly, and {+be} gone
    {target:be} gone, though not far, and not for good

  notice: |
    easy to miss, and hard to forget, {exists} {text}
    it is hard not to keep looking at {text}
    there is something not quite right about {text}
    for no good reason, the eye avoids {text}
    behind it all, unchanged, {exists} {text}
    the cold seems to collect around {text}
  atmosphere: |
    nothing {there} feels quite as it did
    there is a feeling of having been expected
    the air has a used taste
    something seems to move at the corner of the eye
    a chill comes and goes, for no reason
    far away, the ordinary world is going on without any idea
    every sound seems to arrive a little late
    a smell of wet earth comes and goes
    the unease leans in again as soon as there is room
    safety feels further off than it did
  portrait worn: |
    {target:be} fraying, a little, at the edges
  portrait failing: |
    {target:look} very near the end
  veil: |
    the rest, mercifully, goes untold
