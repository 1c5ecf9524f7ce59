# What this style has no line for, or has used up, comes from plain.yaml.
voice: Quick, bright and gallant, with a dry wit. Flourishes, narrow escapes and good manners under fire.

pools:
  opening fight: |
    {others:bar} the way, and the time for civilities is past
    {others:seem} set on a fight, and it would be rude to refuse
  opening debate: |
    the weapons are to be words, and {others:have} come armed to the teeth
  opening chase: |
    the chase is on, and the devil take the hindmost
  opening stealth: |
    this calls for soft feet and a great deal of nerve
  opening contest: |
    the challenge is plain, and there is no declining it
  stakes: |
    all that is required is to {aim}, and what could be simpler?
    there remains the small matter of how to {aim}
  arrival by-foe: |
    enter {actor.name}, with every appearance of meaning business
    {actor:make} an entrance, and {+milk} it shamelessly
    and here, with perfect timing, is trouble in the shape of {actor.name}
  arrival by-player: |
    not a moment too soon, {actor:join} the proceedings
  round slight: |
    the sands of time are running, and nobody can turn the glass
    time, that poor sport, declines to wait
  round solid: |
    the time in hand is now about as thick as a playing card
    time is short, and it is going to be a very near thing
  round great: |
    there is time for one last throw of the dice
    now or never, and never is gaining
  ending won: |
    the field belongs to {others}, and handsomely
    that is victory, and in tolerable style
    {others:carry} the day, and the story will only improve with telling
  ending lost: |
    the day goes to {others}, and fortune does not even look ashamed
    it is defeat, and no amount of style will disguise it
  ending draw: |
    honours are even, and both sides will tell it differently
  ending fled: |
    it ends in flight, discretion being the better part of valour
  ending retreated: |
    the field is won, but the last act is still to be played
  ending time: |
    time runs out to the last grain, and the chance goes with it
  prize won: |
    it remains only to {aim}
  aftermath: |
    things settle down {there}, by degrees
    somebody is going to have a great deal of explaining to do

  together: |
    {others:have} no intention of missing this
    {others:spring} to {actor's} side
    {actor.name} and {others.name} go at it together
  try force: |
    {actor:apply} the oldest argument, which is muscle
    {actor:give} it brute strength, and plenty of it
    {actor:go} at it like a bull at a gate
  try endurance: |
    {actor:find} a second wind and {+spend} it freely
    {actor:keep} at it as though the bailiffs were coming
    {actor:show} a stamina that would shame a post horse
  try agility: |
    {actor:go} at it as nimbly as a dancing master
    {actor:attempt} something that an acrobat would want paying for
    {actor:trust} to quickness and a charmed life
  try stealth: |
    {actor:do} {actor.their} best impression of the scenery
    {actor:proceed} as discreetly as a guest leaving before the bill
  try craft: |
    {actor:improvise}, with more confidence than method
    {actor:bring} a knowing touch to the business
  try reason: |
    {actor:put} this and that together at speed
    {actor:resort} to thinking
  try watch: |
    {actor:cast} a weather eye over things
  try command: |
    {actor:take} the tone of an admiral on a bad morning
    {actor:give} orders as if born to it
  try empathy/persuasion: |
    {actor:bring} the full broadside of {actor.their} charm to bear
  try power: |
    {actor:call} up something not taught in respectable schools
  try-attack blows: |
    {actor:sail} in at {target}
    {actor:pay} {target} {actor.their} compliments, at speed
    {actor:come} at {target} with tremendous dash
    {actor:feint}, {+wheel} and {+fly} at {target}
    {actor:take} the direct route to {target}
    {actor:fall} on {target} like a change in the weather
    {actor:spring} at {target} from a quite unreasonable angle
    {actor:press} {target} with dazzling cheek
    {actor:introduce} {target} to {means}
    {actor:flourish} {means} and {+attack}
  try-attack blows force: |
    {actor:dispense} with finesse
    {actor:bowl} into {target} like a runaway barrel
    {actor:go} at {target} with all the subtlety of a cannonball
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
    {actor:close} with {target}, blade first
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
    {actor:hold} forth as if to a packed gallery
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
    {actor:offer} a frank opinion of {target's} taste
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
    sparks run up {actor's} arms and leap for {target}
    {actor:snap} {actor.their} fingers at the laws of nature
    {actor:loose} a broadside of sheer will
    a wind from nowhere gets up behind {actor}
    {actor:take} aim with one eyebrow
    {actor:give} {target} a piece of {actor.their} mind, at high velocity
    every hair stands to attention as {actor:let} go
  try-attack labour: |
    {actor:lead} {target} a merry dance
    {actor:set} out to show {target} how the thing is done
    {actor:try} a dodge that has no business working
  try-effort chase untroubled: |
    {actor:try} for a short cut, on no authority at all
    {actor:go} hell for leather
    {actor:put} on a gallant burst of speed
  try-effort trouble: |
    {actor:leave} {target} waiting and {+see} to the nuisance
  try-contest: |
    {actor:throw} down the glove to {target}
  try-setup another: |
    {actor:contrive} a little something for {target's} benefit
    {actor:set} the stage for {target}
    {actor:undertake} to smooth the way for {target}
  try-setup self: |
    {actor:manoeuvre} for the advantage
    {actor:lay} in an advantage for later
  try-study: |
    {actor:look} {target} over like a horse at a fair
    {actor:take} {target's} measure
  try-defence: |
    {actor:invite} {target} to try
    {actor:stand} fast, with some style
  try-defence blows: |
    {actor:defend} for dear life
    {actor:give} ground by inches, making each one expensive
    {actor:weave} a guard as tight as a miser's purse
  try-avert: |
    {actor:have} other ideas
    {actor:fling} {actor.themself} at the problem
    {actor:leap} in with no time to spare
  try-flight: |
    {actor:remember} an appointment elsewhere, and {+make} for it

  attack success blows: |
    {actor:score} a hit, and a palpable one
    {target:receive} the hit with very bad grace
    {target:be} sent skipping backwards
    {target's} guard arrives just in time to watch it land
    the attack is delivered to {target} as neatly as a letter
    {target:discover}, painfully, a gap in the defences
    the hit spins {target} like a weathercock
    the honours of the exchange go to {actor}
  attack success blows slight: |
    it is only a touch, but {target:feel} it
    {target:lose} a little dignity and a little hide
    it clips {target} in passing
    {target:be} stung, and {+show} it
    it leaves {target} a small, sore souvenir
  attack success blows solid/great: |
    {target:take} a magnificent battering
    it rings {target} like a dinner gong
    {target:be} very nearly knocked into next week
    {actor:land} the sort of hit that gets into ballads
    {target:reel} like a sailor on the first night ashore
  attack success words: |
    the remark runs {target} through, and not a drop spilled
    {target:grope} for a retort and {+come} up empty
    {target's} composure is knocked askew like a cheap wig
    even {target:have} to admit the hit
    {target:splutter}, thoroughly stung
    the wind goes out of {target's} sails
    {target.they} will think of the answer tomorrow, on the stairs
    {target's} dignity takes a direct hit
  attack success wits: |
    {target:fall} for it beautifully
    {target:take} the bait, the line and part of the rod
    the scheme works like clockwork, at {target's} expense
  attack success uncanny: |
    {target:be} bowled over like a skittle
    it goes off against {target} like a royal salute
    the power hits, and {target:light} up like a festival
    {target:be} picked up and put down somewhere worse
    it rattles {target} from keel to masthead
    {target:take} it square amidships
    {target:come} out of it smoking slightly
  attack success labour: |
    {target:be} handsomely outdone
    {target:be} wrong-footed, and with great conviction
    {target:be} made to look distinctly slow
  attack failure: |
    {target:decline} to be impressed
    fortune is looking the other way, and {target:be} none the worse
    the attempt on {target} fails, lovely idea though it was
  attack failure blows: |
    {target:be} so discourteous as to dodge
    {actor:miss}, doing terrible damage to the air
    {target:turn} it aside with insulting ease
    {target:escape}, and only the scenery suffers
    it misses {target} by the thickness of a coat of paint
    {target:skip} out of reach
    the flourish is better than the aim, and {target:be} untouched
    {target:step} aside like a footman at a door
  attack failure words: |
    {target:bat} the remark away without effort
    the words fall as flat with {target} as yesterday's wine
    {target:have} heard better, and {+be} quite unmoved
    the point sails harmlessly over {target's} head
    {target:stifle} a yawn, unpersuaded
  attack failure uncanny: |
    {actor's} power fizzles like a damp firework
    it goes off splendidly, and misses {target} altogether
    {target:shake} it off like rain
    the result is mostly smoke, and {target:be} unharmed
  attack tie: |
    there is nothing to choose between {actor} and {target}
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
    {actor:bring} it off beautifully
    against all reasonable expectation, {actor:succeed}
    fortune obliges, and {actor:manage} it in style
    {actor:succeed}, and {+contrive} to make it look easy
    it works, as {actor.they} will claim to have known all along
  effort success underway: |
    {actor:give} matters a distinct turn for the better
    {actor:bring} the job along handsomely
    {actor:carve} a good slice off the problem
  effort success chase untroubled: |
    {actor:gain} ground at a spanking pace
    {actor:gain} a length, and then another
    {actor:make} splendid time
    it is worth a handsome stretch of ground to {actor}
  effort failure: |
    the world declines to cooperate, and {actor:fail}
    {actor's} attempt is magnificent, and no use whatever
    fortune picks that moment to sneeze, and {actor:muff} it
    {actor:fail}, and the less said of it the better
  effort failure chase untroubled: |
    {actor:lose} time, however picturesquely
    {actor:gain} not a yard for all that dash
  after-effort failing: |
    the job is within a whisker of done
    one more such effort will finish the job
  after-effort finished: |
    {actor:finish} the job, with a flourish to spare
    the thing is done, and {actor:have} earned a bow
  contest success: |
    {actor:win}, and {target:be} thoroughly outshone
  contest failure: |
    {target:win} this one, and {actor:must} grin and bear it
  setup success: |
    it works, and {target.they} could not ask for a prettier opening
    {target:be} served an advantage on a silver dish
  setup failure/tie: |
    the scheme falls flat, and {target:be} no better off
    the plan trips over its own cloak, and gains {target} nothing
  study success: |
    {actor:spot} something useful, plain as a pikestaff
    the secret is badly kept, and {actor:have} it in a trice
  study failure/tie: |
    {target:remain} a closed book, and a clasped one
    inspiration is not at home to callers, and {actor:learn} nothing
  defence success: |
    {target:may} as well be attacking a lighthouse
    everything {target:send} is returned unopened
    {actor:hold} firm, with not a hair out of place
  defence failure: |
    {target:get} past the defence without so much as knocking
  avert success: |
    {actor:stop} it, and disaster must call another day
    {actor:foil} it with a whole instant in hand
  avert failure/tie: |
    gallantry is not enough, and {actor:fail} to stop it
    {actor:be} too late, disaster having the longer legs
  flight success: |
    {actor:be} away, leaving only a draught
    {actor:get} clear, with an exit worth remembering

  guard: |
    {actor:appoint} {actor.themself} {target's} bodyguard
    anyone with business for {target} must now apply to {actor}
    {actor:step} smartly to {target's} side
  help: |
    {actor:throw} in {actor.their} lot with {target}
  shield: |
    {actor:intercept} a good part of the damage
    {actor:whisk} {target} out of the worst
    {actor:cut} in, as at a dance, and {+spare} {target} the worst
  counter named: |
    {actor:play} {actor.their} trump, which is {subject}, and {target:reel}
    {actor:happen} to mention {subject}, and it takes {target} below the waterline
  strike blows: |
    {actor:land} one on {target}, with compliments
    {actor:come} roaring back at {target}
    {actor:fetch} {target} a tremendous wallop
    {actor:catch} {target} in mid-flourish
    {actor:fight} dirty, and {target:get} the benefit
    {actor:give} {target} a brisk drubbing
    {actor:make} {target} pay, in bruises
    {actor:strike} quicker than {target.they} had any right to expect
    {actor:send} {target} sprawling
  strike words: |
    {actor:skewer} {target} with a single polite enquiry
    {actor:have} a riposte ready for {target}, and it has been sharpened
    {actor:get} a laugh at {target's} expense
    {actor:recall} an episode that {target.they} would prefer forgotten
    {actor:thank} {target} warmly for proving the opposite
  strike labour: |
    {actor:press} {target} like a creditor
    {actor:run} {target} ragged
    {actor:make} things as inconvenient as possible for {target}
  strike unseen: |
    fortune turns her coat, and {target:suffer} for it
  threat: |
    {actor:wind} up for something spectacular, with {target} as the occasion
    {actor:have} a plan for {target}, and it is not a surprise party
    things look black for {target}, for {actor:be} about to do {actor.their} worst
  complication: |
    the luck changes, and not for the better
    {actor:produce} a fresh nuisance, like a card from a sleeve
    the plot thickens, and entirely for the worse
  lull by-foe: |
    {actor:hold} off, to reconsider
    {actor:let} the chance sail by
    {actor:miss} the cue entirely, and {+do} nothing

  harm blows: |
    the pain shows {target} several new constellations
    it hurts, and does nothing for {target's} appearance
    {target:be} hurt, and obliged to take it seriously
    {target's} teeth rattle like a box of buttons
    {target:come} up rumpled and blowing
    it knocks some of the polish off {target}
    {target.they} will still be feeling that next week
    {target:take} the hurt without any of the usual grace
  harm blows slight: |
    it is only a scratch, though {target:resent} it deeply
    {target:have} had worse from a rose bush
    the chief damage is to {target's} dignity
    it smarts, but {target:be} still in the dance
    {target:collect} a bruise for the memoirs
    it ruffles {target}, and smarts a little
  harm blows solid/great: |
    {target:fold} like a campaign chair
    all the wind leaves {target} at once
    {target's} head rings like a belfry
    {target:need} a moment, and something to lean on
    even {target.they} could not call that a scratch
    it hurts {target} more than style can cover
  harm words: |
    {target:smart} under the words
    it leaves a dent in {target's} reputation
    for once {target:have} no reply in stock
    {target's} credit takes a sharp fall
    {target's} poise develops a wobble
    the words score a hit, and {target:know} it
  harm labour: |
    it takes a little of the shine off {target}
    {target's} nerves begin to talk of mutiny
    it takes the spring out of {target's} step
    {target:be} rather the worse for that, and would deny it
    {target's} constitution lodges a formal complaint
  harm-all: |
    {target:get} a share of the damage apiece
  after-harm: |
    {target:be} nearly spent, and running on little but style
    {target:cannot} afford much more of this, even on credit
  unharmed: |
    {target:emerge} without a hair out of place
    {target's} luck holds, outrageously, and no harm is done
  wound: |
    {target.they} will have a scar to go with this story
    {target:be} badly hurt, and for once it is no joke
  wound words/wits/uncanny: |
    that one goes past {target's} pride, and does lasting harm
  brink: |
    {target:be} down to the last of nine lives
    one more like that, and {target.they} will be a story other people tell
  condition: |
    {target:come} away with a new trouble for a keepsake
    the effects are going to follow {target} about like a bad debt
  death: |
    {target:die}, out of luck at last but game to the end
    {target:fall} dead, and all the brightness goes out of the adventure
  reprieve: |
    death snatches at {target} and misses by a whisker
  recovery: |
    {target:be} on the mend, and some of the old dash returns
  out: |
    {target:be} beaten, and {+retire} from the proceedings
  surrender: |
    {target:know} when the game is up, and {+yield}
    {target:give} way with what grace remains
  retreat: |
    {target:quit} the field in haste, with every sign of planning a sequel

  notice: |
    an enterprising person could do something with {text}
    providence has thoughtfully supplied {text}
    an eye for opportunity might light on {text}
    conveniently to hand {exists} {text}
    it would be a pity to overlook {text}
  atmosphere: |
    it is all going to sound most unlikely afterwards
    nothing so lively has happened {there} in years
    fortune shuffles the pack again
  atmosphere fight: |
    the fight is acquiring a certain grandeur
    a fencing master would weep to see it
    the rules of polite combat have been quietly mislaid
    there is a pause, by common consent, for breathing
    nobody could call it dull {there}
  atmosphere debate: |
    wit is at a premium, and mercy is not to be had
    the courtesies are growing dangerously elaborate
  atmosphere chase: |
    dignity has been left a long way behind
    the pace would alarm a jockey
  portrait worn: |
    {target:be} somewhat frayed, but still in business
  portrait failing: |
    {target:be} held together by obstinacy alone
  veil: |
    here the story tactfully draws a curtain
