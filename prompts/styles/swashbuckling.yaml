# What this style has no line for, or has used up, comes from plain.yaml.
voice: Quick, bright and gallant, with a dry wit. Flourishes, narrow escapes and good manners under fire.

pools:
  opening fight: |
    {others:bar} the way, and the time for civilities is past
    {others:seem} set on a fight, and it would be rude to refuse
  opening debate: |
    the weapons are to be words, and {others:have} come armed to the teeth
  opening chase: |
    and they are off, with the devil take the hindmost
  opening stealth: |
    this calls for soft feet and a great deal of nerve
  opening contest: |
    the challenge is plain, and there is no declining it
  stakes: |
    all that is required is to {aim}, and what could be simpler?
    there remains the small matter of how to {aim}
  arrival by-foe: |
    enter {actor.name}, with every appearance of meaning business
    {actor:make} an entrance, and {+know} it
    and here, with perfect timing, is trouble in the shape of {actor.name}
  arrival by-player: |
    and here, not a moment too soon, {actor:come}
  round slight: |
    the sand is running, and nobody has thought to turn the glass
    time, that poor sport, declines to wait
  round solid: |
    the margin is now about the width of a playing card
    it is going to be a very near thing
  round great: |
    it has come to the last throw
    now or never, and never is gaining
  ending won: |
    the field belongs to {others}, and handsomely
    and that is victory, with hardly anything on fire
    {others:carry} the day, and the story will only improve with telling
  ending lost: |
    the day goes to {others}, and fortune does not even look ashamed
    it is defeat, and no amount of style will disguise it
  ending draw: |
    honours are even, and both sides will tell it differently
  ending fled: |
    discretion carries the day, at a brisk run
  ending retreated: |
    the field is won, but the last act is still to be played
  ending time: |
    the last grain drops through the glass, and the chance goes with it
  prize won: |
    it remains only to {aim}
  aftermath: |
    the dust settles on {place}, which will be some time recovering
    somebody is going to have to pay for the breakages

  together: |
    {others:have} no intention of missing this
    {others:spring} to {actor's} side
    {actor.name} and {others.name} go at it together
  try force: |
    {actor:apply} the oldest argument, which is muscle
    {actor:spit} on {actor.their} hands and {+heave}
    {actor:go} at it like a bull at a gate
  try endurance: |
    {actor:find} a second wind and {+spend} it freely
    {actor:pelt} on as though the bailiffs were behind
    {actor:set} a pace that would shame a post horse
  try agility: |
    {actor:take} it at a run, with a hop to finish
    {actor:attempt} something that an acrobat would want paying for
    {actor:go} by the shortest way, which is through the air
  try stealth: |
    {actor:become} part of the scenery
    {actor:go} on tiptoe, like a guest leaving before the bill
  try craft: |
    {actor:improvise}, in a way the maker never intended
    {actor:tickle} the works with a knowing finger
  try reason: |
    {actor:put} this and that together at speed
    {actor:resort} to thinking
  try watch: |
    {actor:cast} a weather eye over things
  try command: |
    {actor:use} a voice made for carrying across a gale
    {actor:give} orders as if born to it
  try empathy/persuasion: |
    {actor:bring} the full broadside of {actor.their} charm to bear
  try power: |
    {actor:call} up something not taught in respectable schools
  try-attack blows: |
    {actor:sail} in at {target}
    {actor:pay} {target} {actor.their} compliments, at speed
    {actor:come} at {target} by way of the furniture
    {actor:feint}, {+wheel} and {+fly} at {target}
    {actor:take} the direct route to {target}
    {actor:fall} on {target} like a change in the weather
    {actor:spring} at {target} from a quite unreasonable angle
    {actor:press} {target} with a dazzling flurry
    {actor:introduce} {target} to {means}
    {actor:flourish} {means} and {+charge}
  try-attack blows force: |
    {actor:dispense} with finesse
    {actor:bowl} into {target} like a runaway barrel
    {actor:wind} up a blow that starts somewhere near the floor
  try-attack blows agility/stealth: |
    {actor:duck} under {target's} guard and {+pop} up on the far side
    {actor:dance} in at {target}
  try-attack blows blade: |
    {actor:lunge} at full stretch
    {actor's} point flickers in, out, and in again
    {actor:beat}, {+disengage} and {+thrust}
    steel sings as {actor:drive} at {target}
    {actor:try} a cut that the fencing masters forbid
    {actor:offer} {target} an opening, and a point to go with it
    {actor:whip} {means} around in a bright circle
    {actor:advance} behind a hedge of steel
    {actor:lock} hilts with {target} and {+twist}
    {actor:stamp} and {+go} in low
  try-attack blows heavy: |
    {actor:swing} {means} as if ringing in the new year
    {actor:deliver} {means} to {target} by hand
  try-attack blows shot: |
    {actor:let} fly at {target}
    {actor:shoot} from the hip
    {actor:sight} along {means} with one eye shut
  try-attack words: |
    {actor:favour} {target} with a few well-chosen words
    {actor:open} with a compliment and {+follow} it with the point
    {actor:beg} leave to correct {target}
    {actor:play} to the gallery
    {actor:turn} a phrase and {+send} it at {target}
    {actor:pounce} on {target's} last remark
    {actor:produce} an argument like a card from a sleeve
    {actor:wax} eloquent
  try-attack command: |
    {actor:address} {target} as one would a late coachman
    {actor:fix} {target} with an eye that has quelled better
  try-attack empathy: |
    {actor:appeal} to {target's} better nature, on the chance that there is one
  try-attack taunt: |
    {actor:offer} an opinion of {target's} tailor
    {actor:wonder} aloud who taught {target}
  try-attack deceit: |
    {actor:tell} {target} a lie of real beauty
  try-attack wits: |
    {actor:bait} a hook for {target}
    {actor:have} an idea, and it is a wicked one
    {actor:arrange} a small surprise for {target}
  try-attack uncanny: |
    {actor:fling} out a hand, and the air cracks like a sail
    {actor:send} {target} something with lightning in it
    {actor:let} fly with pure force of character
    sparks run up {actor's} sleeves and leap for {target}
    {actor:snap} {actor.their} fingers at the laws of nature
    {actor:loose} a broadside of sheer will
    a wind from nowhere gets up behind {actor}
    {actor:take} aim with one eyebrow
    {actor:give} {target} a piece of {actor.their} mind, at high velocity
    every hair stands to attention as {actor:let} go
  try-attack labour: |
    {actor:lead} {target} a merry dance
    {actor:show} {target} a clean pair of heels
    {actor:try} a dodge that has no business working
  try-effort chase untroubled: |
    {actor:take} a short cut of doubtful legality
    {actor:go} hell for leather
    {actor:take} the next corner on one heel
  try-effort trouble: |
    {actor:leave} {target} waiting and {+see} to the nuisance
  try-contest: |
    {actor:throw} down the glove to {target}
  try-setup another: |
    {actor:create} a diversion for {target's} benefit
    {actor:set} the stage for {target}
    {actor:hold} the door, so to speak, for {target}
  try-setup self: |
    {actor:manoeuvre} for the high ground
    {actor:give} a little ground, with a purpose
  try-study: |
    {actor:look} {target} over like a horse at a fair
    {actor:take} {target's} measure
  try-defence: |
    {actor:invite} {target} to try
    {actor:stand} fast, with some style
  try-defence blows: |
    {actor:parry} for dear life
    {actor:give} ground by inches, making each one expensive
    {actor:weave} a guard as tight as a miser's purse
  try-avert: |
    {actor:have} other ideas
    {actor:fling} {actor.themself} at the problem
    {actor:leap} in with no time to spare
  try-flight: |
    {actor:remember} an appointment elsewhere

  attack success blows: |
    it is a hit, and a palpable one
    {target:receive} it with very bad grace
    {target:be} sent skipping backwards
    {target's} guard arrives just in time to watch
    it goes home as neatly as a letter
    {target:discover} the flaw in {target.their} technique
    {target:spin} like a weathercock
    the honours of the exchange go to {actor}
  attack success blows slight: |
    it is only a touch, but a touch it is
    {target:lose} a little dignity and a little hide
    it clips {target} in passing
    {target:be} stung, and {+show} it
    it leaves {target} a small souvenir
  attack success blows solid/great: |
    {target:go} over in a magnificent clatter
    it rings {target} like a dinner gong
    {target:be} lifted clean off the ground
    it is the sort of stroke that gets into ballads
    {target:reel} like a sailor on the first night ashore
  attack success words: |
    it goes in up to the hilt, and not a drop spilled
    {target:grope} for a retort and {+come} up empty
    {target's} composure slips over one eye
    even {target:have} to admit the hit
    {target:splutter}
    the wind goes out of {target's} sails
    {target.they} will think of the answer tomorrow, on the stairs
    {target's} dignity takes it squarely
  attack success wits: |
    {target:oblige} beautifully
    {target:take} the bait, the line and part of the rod
    it goes off like clockwork, all over {target}
  attack success uncanny: |
    {target:be} bowled over like a skittle
    it goes off against {target} like a royal salute
    {target:light} up like a festival
    {target:be} picked up and put down somewhere worse
    it rattles {target} from keel to masthead
    {target:take} it square amidships
    {target:come} out of it smoking slightly
  attack success labour: |
    {target:be} left puffing in the wake
    {target:go} the wrong way with great conviction
    {target:be} made to look distinctly slow
  attack failure: |
    {target:decline} to be impressed
    fortune is looking the other way
    it was a lovely idea while it lasted
  attack failure blows: |
    {target:be} so discourteous as to move
    it does terrible damage to the air
    {target:turn} it aside with insulting ease
    only the scenery suffers
    it misses by the thickness of a coat of paint
    {target:skip} out of reach
    the flourish is better than the aim
    {target:step} aside like a footman at a door
  attack failure words: |
    {target:bat} it back without looking
    it falls as flat as yesterday's wine
    {target:have} been called worse by better
    the shaft sails well over {target's} head
    {target:stifle} a yawn
  attack failure uncanny: |
    it fizzles like a damp firework
    it goes off splendidly, in the wrong direction
    {target:shake} it off like rain
    the result is mostly smoke
  attack tie: |
    they come apart with nothing to choose between them
    it is a beautiful exchange, and settles nothing
  after-attack worn: |
    {target:have} stopped enjoying this
    some of the swagger has gone out of {target}
    {target:begin} to suspect a mistake has been made
  after-attack failing: |
    {target:be} listing badly and taking water
    only pride is keeping {target} in it now
    a stiff breeze would finish {target}
  after-attack finished fight blows/uncanny: |
    {target:revolve} once, thoughtfully, and {+measure} {target.their} length on the ground
    down {target:go}, and the argument is closed
    {target:subside} with a crash and {+take} no further part
  after-attack finished words: |
    {target:strike} {target.their} colours
    there is no coming back from that, and {target:do} not try
  effort success: |
    it comes off beautifully
    against all reasonable expectation, it works
    fortune obliges
  effort success underway: |
    matters take a distinct turn for the better
    the thing is coming along handsomely
    that is a slice off the problem
  effort success chase untroubled: |
    the ground fairly flies by
    it gains a length, and then another
    the way opens like a curtain
    it is worth a street's start
  effort failure: |
    the world declines to cooperate
    it is magnificent, and no use whatever
    fortune picks that moment to sneeze
    the less said of the result, the better
  effort failure chase untroubled: |
    it proves to be the scenic route
    something large has been left in exactly the wrong place
  after-effort failing: |
    the prize is almost within a fingertip's reach
    one more such stroke will do it
  after-effort finished: |
    and there it is, done, with a flourish to spare
    the thing is done, and deserves a bow
  contest success: |
    {target:be} thoroughly outshone
  contest failure: |
    {target:take} the trick
  setup success: |
    {target.they} could not ask for a prettier opening
    the chance is served up on a silver dish
  setup failure/tie: |
    nobody takes the cue
    the scheme trips over its own cloak
  study success: |
    there, plain as a pikestaff, is the weakness
    the secret turns out to be badly kept
  study failure/tie: |
    {target:play} {target.their} cards close
    inspiration has the evening off
  defence success: |
    {target:may} as well be attacking a lighthouse
    everything {target:send} is returned unopened
    not a thread is out of place at the end of it
  defence failure: |
    {target:come} in by the side door
  avert success: |
    disaster is turned away at the door
    it is foiled with a whole instant in hand
  avert failure/tie: |
    gallantry is not quite enough
    disaster has the longer legs
  flight success: |
    {actor:be} away, leaving only a draught
    {actor:make} an exit worth remembering

  guard: |
    {actor:appoint} {actor.themself} {target's} bodyguard
    anyone with business for {target} must now apply to {actor}
    {actor:step} smartly to {target's} side
  help: |
    {actor:throw} in {actor.their} lot with {target}
  shield: |
    {actor:intercept} a good part of it
    {actor:whisk} {target} out of the worst
    but {actor:cut} in, as at a dance
  counter named: |
    {actor:play} {actor.their} trump, which is {subject}, and {target:reel}
    {actor:happen} to mention {subject}, and it takes {target} below the waterline
  strike blows: |
    {actor:return} the compliment to {target}, with interest
    {actor:come} roaring back at {target}
    {actor:fetch} {target} a tremendous wallop
    {actor:catch} {target} in mid-flourish
    {actor:fight} dirty, and {target:get} the benefit
    {actor:chase} {target} the length of the floor
    {actor:present} {target} with the bill
    {actor:be} quicker than {target.they} had any right to expect
    {actor:send} {target} sprawling
  strike words: |
    {actor:skewer} {target} with a single polite enquiry
    {actor:have} a riposte ready for {target}, and it has been sharpened
    {actor:get} a laugh at {target's} expense
    {actor:recall} an episode that {target.they} would prefer forgotten
    {actor:thank} {target} warmly for proving the opposite
  strike labour: |
    {actor:come} on at {target's} heels like a creditor
    {actor:run} {target} ragged
    {actor:pop} up exactly where it is least convenient for {target}
  strike unseen: |
    fortune sends {target} her bill
  threat: |
    {actor:wind} up for something spectacular, with {target} as the occasion
    {actor:have} a plan for {target}, and it is not a surprise party
    things look black for {target}, for {actor:be} about to do {actor.their} worst
  complication: |
    just when things were going so well, they stop
    {actor:have} something up {actor.their} sleeve, and out it comes
    the plot, which was thick enough, thickens
  lull by-foe: |
    {actor:pause} to reconsider
    {actor:be} too astonished to reply
    {actor:miss} {actor.their} cue entirely

  harm blows: |
    {target:see} several constellations
    it does nothing for {target's} appearance
    {target:be} obliged to take it seriously
    {target's} teeth rattle like a box of buttons
    {target:come} up rumpled and blowing
    it knocks some of the polish off {target}
    {target.they} will be feeling that on Sunday
    {target:land} without any of the usual grace
  harm blows slight: |
    it is a scratch, though {target's} coat may never recover
    {target:have} had worse from a rose bush
    the chief damage is to {target's} dignity
    it smarts, but {target:be} still in the dance
    {target:collect} a bruise for the memoirs
    it merely rearranges {target's} hair, and some of the head beneath
  harm blows solid/great: |
    {target:fold} like a campaign chair
    all the wind leaves {target} at once
    bells ring for {target}, and not wedding bells
    {target:need} a moment, and something to lean on
    even {target.they} could not call that a scratch
    the ground gets up and hits {target} as well
  harm words: |
    {target:colour} to the ears
    it leaves a dent in {target's} reputation
    for once {target:have} no reply in stock
    {target's} stock falls sharply
    {target's} poise develops a wobble
    it is a hit, and all of {target's} friends would know it
  harm labour: |
    {target:be} blowing like a grampus
    {target's} legs begin to talk of mutiny
    it takes the spring out of {target's} step
    {target:have} rather less breath than plans for it
    {target's} lungs lodge a formal complaint
  harm-all: |
    {target:get} a share apiece
  after-harm: |
    {target:be} running on little but style
    {target's} luck is down to small change
  unharmed: |
    {target:emerge} without a hair out of place
    {target's} luck holds, outrageously
  wound: |
    {target.they} will have a scar to go with this story
    for once {target:have} nothing clever to say
  wound words/wits/uncanny: |
    that one goes past the pride and into {target}, and stays
  brink: |
    {target:have} used the last of {target.their} lives
    one more like that, and {target.they} will be a story other people tell
  condition: |
    {target:come} away with an unwanted keepsake
    that is going to follow {target} about
  death: |
    {target's} luck runs out at last, and {target.they:die} facing the right way
    {target:fall} dead, and all the brightness goes out of the day
  reprieve: |
    death reaches for {target} and comes away with a handful of coat
  recovery: |
    {target:begin} to look like {target.themself} again
  out: |
    {target:retire} from the proceedings, not by choice
  surrender: |
    {target:know} when the game is up, and {+yield}
    {target:give} way with what grace remains
  retreat: |
    {target:quit} the field in haste, with every sign of planning a sequel

  notice: |
    an enterprising person could do something with {text}
    providence has thoughtfully supplied {text}
    so far nobody has made use of {text}
    conveniently to hand {exists} {text}
    the action sweeps past {text}
  atmosphere: |
    it is all going to sound most unlikely afterwards
    nothing so lively has happened {there} in years
    fortune shuffles the pack again
  atmosphere fight: |
    something expensive falls over in the background
    a hat, ownerless, bowls across the scene
    the din must be audible in the next parish
    there is a pause, by common consent, for breathing
    very little {there} is still the right way up
  atmosphere debate: |
    one could hear a glove drop
    the courtesies are growing dangerously elaborate
  atmosphere chase: |
    a great many pigeons leave at once
    shutters bang open all along the way
  portrait worn: |
    {target:be} somewhat frayed, but still in business
  portrait failing: |
    {target:be} held together by obstinacy alone
  veil: |
    here the curtain tactfully falls
