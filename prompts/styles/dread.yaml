# What this style has no line for, or has used up, comes from plain.yaml.
voice: Quiet, exact and uneasy. Small wrong details, cold and damp and silence, understatement in place of gore.

pools:
  opening fight: |
    {others:have} been waiting, and {+be} in no hurry now
    whatever chance there was of leaving quietly, {others:have} taken it away
  opening debate: |
    no one will be touched here, and {others:do} not need to touch anyone
    it is all going to be very civil, and {others:mean} to leave nothing standing
  opening chase: |
    there is a moment when nobody has started running yet, and then it is gone
  opening stealth: |
    somewhere ahead, something is listening
  stakes: |
    someone has to {aim}, and no one else is coming
    there is still a chance to {aim}, though it is not a large one
  arrival by-foe: |
    {actor:be} there, and may have been for some time
    the quiet changes shape, and {actor:come} out of it
    nobody sees {actor} arrive
    a piece of the dark turns out to be {actor.name}
  round slight: |
    somewhere a clock is getting on with it
    a little more of the time has gone, without anyone seeing it go
    the minutes are being taken away, quietly, from the far end
  round solid: |
    there is much less time than there ought to be
    it is later than anyone thought
  round great: |
    what time is left would fit in a held breath
    after this there will be no more chances
  ending won: |
    it is over, and the silence that follows is only silence
    nothing else comes, and after a while it is clear that nothing will
    it is finished, and {others:be} still here
  ending lost: |
    it is lost, and {others:take} all the time in the world over what comes next
    that is the end of it, and there is no one left to say no to {others}
  ending draw: |
    it stops, which is not the same as ending
  ending fled: |
    the running stops eventually, and what was left behind is still there
  ending retreated: |
    it is over for tonight, and somewhere a wound is being nursed
  ending time: |
    the last moment goes by, looking just like the others, and then it is too late
  aftermath: |
    something goes on dripping {there} for a long time
    the warmth is slow to come back
    by morning there will be very little to show for any of it

  together: |
    {others:close} up beside {actor}, near enough to hear breathing
    {others:do} not leave {actor} to do it alone
  try force: |
    {actor:haul} until {actor.their} joints creak
    {actor:set} {actor.their} shoulder to it in the cold
    {actor:bear} down with white knuckles
  try endurance: |
    {actor:keep} going on legs that would rather not
    {actor:drag} in another breath and {+push} on
    {actor:take} the weight and {+do} not look behind
  try agility: |
    {actor:move} fast, with no margin at all
    {actor:thread} a gap that is barely there
    {actor:trust} {actor.their} feet in the bad light
  try stealth: |
    {actor:borrow} a shadow and {+keep} inside it
    {actor:move} between one sound and the next
    {actor:breathe} through {actor.their} mouth and {+inch} along
  try craft: |
    {actor:work} by touch, in too little light
    {actor:coax} cold metal with colder fingers
    {actor:feel} for the piece that moves
  try reason: |
    {actor:follow} the facts to where they do not want to go
    {actor:lay} one small wrong thing beside another
  try watch: |
    {actor:look}, and {+go} on looking
    {actor:listen} to what is underneath the noise
  try command: |
    {actor:speak} as though there were still rules here
    {actor's} voice goes out, flat and official
  try empathy/persuasion: |
    {actor:talk} the way one talks to someone on a ledge
    {actor:keep} {actor.their} voice soft and even
  try power: |
    {actor:open} the door at the back of {actor.their} mind
    the air around {actor} goes thin and cold
  try-attack blows: |
    {actor:go} in close, closer than anyone should be to {target}
    {actor:strike} at what can be seen of {target}
    {actor:cross} the last few feet to {target}
    {actor:wait} until {target:be} almost near enough to touch
    {actor:come} out of the gloom at {target}
    {actor:go} at {target} in silence
    {actor:aim} for wherever {target.they} might be soft
    {actor:step} into the cold around {target} and {+strike}
    {actor:turn} {means} on {target} with stiff fingers
  try-attack blows force: |
    {actor:hit} out as if breaking down a door
    {actor:put} everything into one ugly swing
    {actor:bear} down on {target}, teeth set
    {actor:go} at {target} like someone chopping wood
  try-attack blows agility/stealth: |
    {actor:slide} along the edge of {target's} attention and {+strike}
    {actor:be} suddenly behind {target}
  try-attack blows blade: |
    {actor's} blade makes a small, dry sound in the air
    {actor:feel} for {target} with the point
    what light there is runs down {means} as {actor:cut}
  try-attack blows heavy: |
    {actor:drag} {means} up and {+let} it fall
    {actor:swing} {means} with a workman's patience
    {means:come} around, slow and very heavy, in {actor's} hands
  try-attack blows shot: |
    {actor:shoot}, and the sound is much too big
    {actor:hold} {means} as still as {actor.they:can} and {+shoot}
    {actor:find} {target} in {actor.their} sights
  try-attack words: |
    {actor:say} the thing that everyone has been stepping around
    {actor:speak} into the hush
    {actor:put} it to {target} very quietly
    {actor:ask} {target} a simple question
    {actor:go} back to something {target.they} hoped was forgotten
    {actor:hold} {target's} gaze and {+keep} talking
    {actor:set} the words down in front of {target} like instruments on a tray
  try-attack command: |
    {actor:order} {target} back, in a voice that nearly holds
    {actor:address} {target} as though {actor.they:have} the right
  try-attack empathy: |
    {actor:speak} to whatever is lonely in {target}
    {actor:offer} {target} a little kindness, at arm's length
  try-attack wits: |
    {actor:look} for the place where {target:do} not add up
    {actor:find} a loose thread in {target} and {+pull}
    {actor:count} {target's} habits and {+wait} for the next
  try-attack uncanny: |
    {actor:let} out the thing that {actor.they:keep} behind {actor.their} eyes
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
    {actor:try} to put some darkness between {actor.themself} and {target}
    {actor:spend} breath {actor.they:cannot} spare to get ahead of {target}
  try-effort chase untroubled: |
    {actor:plunge} on into the dark
    {actor:take} a turning with no light in it
    {actor:keep} moving, with the sound behind never any further off
  try-effort trouble: |
    {actor:turn} {actor.their} back on {target} to deal with it
    {actor:pick} at the edges of what {target:have} done
  try-setup another: |
    {actor:make} {actor.themself} the easier thing to look at, for {target's} sake
    {actor:try} to buy {target} a few clear seconds
    {actor:work} quietly at making room for {target}
  try-study: |
    {actor:look} at {target} for longer than is comfortable
    {actor:keep} very still and {+watch} {target}
    {actor:attend} to the small things
  try-defence: |
    {actor:make} {actor.themself} small and {+wait} for it
    {actor:keep} {target} in sight and {+do} not blink
  try-avert: |
    {actor:see} what is about to happen and {+move}
    {actor:have} about a heartbeat, and {+use} it
    {actor:reach} into the middle of it
  try-flight: |
    {actor:back} away, and then {+run}

  attack success blows: |
    something inside {target} shifts that was not meant to
    it goes in with a soft, final sound
    {target:take} it without a cry, which is worse
    the shock travels all the way back up {actor's} arm
    {target:fold} a little around the place
    for a moment {target:forget} how to stand
    it turns out that {target:can} be hurt
    {target:make} a small, surprised noise
  attack success blows slight: |
    it does a little damage, and {target:notice}
    {target:twitch}, like a sleeper touched
    it takes a small piece out of {target}
    {target:pause} to consider the damage
  attack success blows solid/great: |
    something cracks, deep down, like ice on a pond
    {target:lurch} and {+come} upright at a new angle
    the sound is one that nobody here will forget
    {target:be} a different shape afterwards
  attack success words: |
    something moves behind {target's} composure
    {target:go} very still
    the answer, when it comes, is a little too quick
    a hairline crack runs through {target's} calm
    {target:be} the first to look away
    the silence that follows belongs to {actor}
    it finds something in {target} that has not healed
    {target:begin} a sentence that has no end
  attack success wits: |
    something in {target} starts to unravel
    it is exactly as bad for {target} as it should be
    {target:understand} a moment too late
  attack success uncanny: |
    {target:crease} like wet paper
    for an instant there is less of {target} than there was
    something tears in {target}, a long way in
    {target:ring} with it like a struck glass
    {target's} outline shivers and comes back wrong
    {target:be} wrung like a cloth
    a piece of {target} simply stops
    it goes through {target} like cold through a wall
    {target:recoil} from nothing that can be seen
    a stain spreads across {target} from the inside
  attack success labour: |
    {target:fall} back a little into the murk
    for the first time {target:miss} a step
  attack failure: |
    {target:do} not even trouble to notice
    {target:wait} politely for it to be over
    it makes no difference at all
    {target:regard} {actor} with something like interest
  attack failure blows: |
    it meets only cold air
    {target:be} a little to the left of where {target.they:was}
    it is like hitting a wet curtain
    the dark takes it and gives nothing back
    the distance was not what it seemed
    {target:lean} out of the way, without hurry
  attack failure words: |
    the words drop into the quiet and do not touch bottom
    {target:listen} with terrible patience
    it sounds, out loud, like pleading
    {target:let} the silence answer
    nothing in {target} so much as stirs
  attack failure uncanny: |
    it goes into {target} like a stone down a well
    the power gutters and goes out
    something on the other side pushes gently back
    it closes on a place where {target.they} should be, and {+be} not
    all that comes back is a headache
    {target:drink} it in and {+wait} for more
  attack tie: |
    it sinks in a little way and stops
    nothing moves, on either side
  after-attack worn: |
    {target:have} stopped treating this as a formality
    something has come loose in {target}, and it rattles
    {target:be} paying attention now
  after-attack failing: |
    {target:be} kept up by little more than habit
    what is left of {target} has not yet understood
    it will not be long now, and {target:seem} to know
  after-attack finished fight blows/uncanny: |
    {target:sink} down by degrees, and at last {+be} still
    whatever was holding {target} up lets go
    {target:stay} upright a moment longer, out of habit, and then {+drop}
  after-attack finished words: |
    {target:look} for something more to say, and there is nothing there
    all at once {target:seem} small, and tired, and finished
  effort success: |
    something yields, grudgingly
    for once, nothing goes wrong
    it works, almost too easily
  effort success underway: |
    it gives by an inch
    a little of the weight comes off
    that much, at least, is done
  effort success chase untroubled: |
    the sounds behind grow a little fainter
    another stretch of dark is got through
    the way ahead is, for now, empty
    it buys a few yards of night
  effort success stealth untroubled: |
    whatever is listening does not hear
    the silence closes again without a ripple
  effort failure: |
    it will not give, and the noise carries
    it slips, as if something had nudged it
    everything is exactly as it was, only later
    it almost works, which is worse
  effort failure chase untroubled: |
    the way bends back on itself
    the distance is just what it was before
    it ends in a wall that should not be there
  after-effort failing: |
    it is so nearly done that it hardly bears looking at
    only a little is left, and it is the worst part
  after-effort finished: |
    then it is done, and there is a ringing quiet
    the last of it gives way all at once
  setup success: |
    a small door opens in the moment, just wide enough for {target}
    for a breath or so, nothing is watching {target}
  setup failure/tie: |
    the moment closes like water
    it is noticed, and quietly undone
  study success: |
    the pattern is there, and it would have been nicer not to see it
    something that seemed like chance turns out to be habit
    a detail comes clear and will not go away again
  study failure/tie: |
    the longer the look, the less there is to see
    {target:look} back
  defence success: |
    it passes close enough to stir the hair
    {target:feel} along the defence and {+find} no crack
  avert success: |
    it stops, a finger's width short
    the thing that was going to happen does not
  avert failure/tie: |
    it was always going to be too late
    it comes on at just the same pace
  flight success: |
    the dark lets {actor} go
    {actor's} footsteps dwindle and are gone

  guard: |
    {actor:move} up close to {target} and {+watch} the dark
    {actor:stand} where anything that wants {target} must come past
    {actor:keep} within arm's reach of {target}
  shield: |
    {actor:be} in the way, and some of it stops there
    {actor:drag} {target} clear of the worst
    a part of it finds {actor} there instead
  counter named: |
    {actor:speak} of {subject}, and something in {target} caves in
    then {actor:remind} {target} of {subject}, and the whole weight of it comes home
    {actor:have} only to mention {subject}, and {target:flinch} like something much smaller
  counter nameless: |
    {actor:name} the old hurt, and {target:shrink} from it

  strike blows: |
    {actor:be} suddenly very close to {target}
    {actor:reach} {target} without seeming to cross the space between
    {actor:take} hold of {target}, almost gently
    {actor:choose} a place on {target} and {+strike} it
    {actor:come} down on {target} like a lid
    {actor:turn} {actor.their} whole attention on {target}, and then {actor.their} weight
    {actor:hit} {target} with no anger at all
    {actor:wait} for {target} to breathe out, and then {+strike}
    {actor:find} {target} in the gloom
    {actor:do} something quick to {target}
  strike words: |
    {actor:mention} something about {target} that nobody here should know
    {actor:agree} with {target}, softly, and {+go} on to what follows
    {actor:repeat} {target's} words back until they mean something else
    {actor:ask} {target} whether that is really how it happened
    {actor:be} very understanding about {target's} failings
    {actor:let} {target} finish, and then {+make} a small correction
  strike labour: |
    {actor:be} nearer to {target} than a moment ago, without having hurried
    {actor:keep} just behind {target}, never tiring
    wherever {target:turn}, {actor:have} been there first
  strike unseen: |
    the place itself seems to turn against {target}
    something that has been waiting for a mistake finds {target's}
  threat: |
    {actor:go} quiet and {+turn}, slowly, towards {target}
    {actor:have} begun to prepare something, and it is about {target's} size
    everything {actor:do} now is a way of getting nearer to {target}
    {actor:look} at {target} as if measuring for something
  complication: |
    something changes, and it takes a moment to see how bad it is
    {actor:make} one small alteration, and nothing is safe any more
    the place is not as it was a minute ago
  lull by-foe: |
    {actor:do} nothing, and {+go} on doing it
    {actor:seem} to be listening to something else
    {actor:can} afford to wait
    no answer comes, and the lack of it is no comfort

  harm blows: |
    the cold of it goes on spreading through {target} afterwards
    at first {target:hear} it more than anything
    something warm runs down inside {target's} collar
    {target's} next breath has a catch in it
    the edges of things go grey for {target}
    {target's} hands have started to shake
    {target:make} a sound {target.they:have} never made before
    the pain arrives in {target} like someone letting themselves in
    it is a while before {target's} eyes will focus
  harm blows slight: |
    it is only a small hurt, and {target:add} it to the others
    it leaves a numb patch on {target} the size of a hand
    {target.they} will find the mark later
    {target's} skin crawls where it touched
    it is nothing, or nearly, but {target:be} colder for it
    a thin ache settles into {target} and makes itself at home
    {target:be} let off lightly, as if being saved for later
  harm blows solid/great: |
    {target's} mouth fills with the taste of iron
    for a moment {target:be} somewhere very quiet and far away
    something grates when {target:breathe}
    {target's} legs belong, briefly, to somebody else
    the ground tilts under {target} and is slow to come back
    {target:come} out of it the colour of candle wax
    {target's} heart misses, and thinks about it, and goes on
  harm blows great: |
    the world goes out for {target}, and comes back smaller
    it is hard to believe that {target:be} still moving
  harm words: |
    it goes into {target} like a splinter and breaks off
    the colour leaves {target's} face
    {target's} voice, when it comes, is someone else's
    the room seems to move a little further away from {target}
    {target:be} suddenly very cold
    it will come back to {target} in the small hours
    a pulse has started in {target's} temple
  harm uncanny: |
    something walks through {target's} thoughts and leaves the doors open
    for a moment {target:cannot} remember {target.their} own face
  harm labour: |
    {target's} breath has begun to whistle
    the cold air saws at {target's} lungs
    {target's} legs feel like wet rope
    a stitch opens under {target's} ribs
    {target's} pulse is loud enough to follow
    black specks swim at the edge of {target's} sight
  harm-all: |
    it works its way into {target} alike
    {target:be} each a little less for it
  after-harm: |
    {target:be} worn very thin now
    there is not much of {target} left between this and something permanent
    {target:be} standing mostly because falling takes a decision
  unharmed: |
    it passes over {target} like a draught
    {target:be} spared, for no reason that anyone can see
  wound: |
    part of {target} does not get up with the rest
    {target:be} careful, afterwards, not to look
    something has been taken from {target} that will not be handed back
  wound words/wits/uncanny: |
    something that {target:have} always leaned on is not there any more
    a light goes out somewhere in {target}, in a room that was in use
  wound labour: |
    something in {target} that has been fraying all this while finally parts
  brink: |
    death is standing very near to {target} now, and the next touch will do it
    {target:have} no more of those to give
  condition: |
    something stays behind in {target}, and settles
    it has left a little of itself with {target}
    {target:be} marked now, in a way that certain things can read
    from now on, something knows where {target:be}
  condition uncanny nameless: |
    the thing inside {target} stands up to its full height, and is only just made to sit down again
  death: |
    {target:die} quite quietly, in the middle of a breath
    {target:lie} where {target.they} fell, and it takes a moment to understand that {target.they:be} dead
  death uncanny: |
    what looks out of {target's} eyes now is not {target.name}, and never will be again
  reprieve: |
    {target:stop}, entirely, and then something that is not mercy starts {target.them} again
  recovery: |
    a little warmth finds its way back into {target}
  out: |
    {target:sink} down and {+take} no further interest
  surrender: |
    something goes out of {target}, and {target.they:give} way
  retreat: |
    {target:draw} back into the dark, and the dark closes over
    {target:be} gone, though not far, and not for good

  notice: |
    at the edge of the light {exists} {text}
    it is hard not to keep looking at {text}
    nobody has gone near {text}
    a shadow slides over {text} and off again
    behind it all, unchanged, {exists} {text}
    the cold seems to collect around {text}
  atmosphere: |
    the shadows {there} are a little longer than they were
    somewhere water is dripping, and then it is not
    the air has a used taste
    something small runs along the edge of the light
    breath has begun to show in the cold
    far away, the ordinary world is going on without any idea
    the echoes come back a little late, and one too many
    a smell of wet earth comes and goes
    the quiet leans in again as soon as there is room
    the way out looks further off than it did
  portrait worn: |
    {target:be} fraying, a little, at the edges
  portrait failing: |
    there is hardly enough of {target} left to cast a shadow
  veil: |
    the light, mercifully, does not reach that far
