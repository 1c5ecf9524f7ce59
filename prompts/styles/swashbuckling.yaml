# What this style has no line for, or has used up, comes from plain.yaml.
voice: Quick, bright and gallant, with a dry wit. Flourishes, narrow escapes and good manners under fire.

pools:
  opening fight: |
    {others:bar} the way, and the time for civilities is past
    {others:seem} set on a fight, and manners forbid a refusal
  opening debate: |
    the weapons are to be words, and {others:have} come armed to the teeth
  opening chase: |
    the chase is on, and the devil take the hindmost
  opening stealth: |
    the occasion calls for soft feet and a great deal of nerve
  opening contest: |
    the challenge is plain, and cannot in honour be declined
  stakes: |
    all that is required is to {aim}, and what could be simpler?
    there remains the small matter of how to {aim}
  arrival by-foe: |
    enter {actor.name}, with every appearance of meaning business
    {actor:make} a shamelessly grand entrance
    and here, with perfect timing, is trouble in the shape of {actor.name}
  arrival by-player: |
    not a moment too soon, {actor:join} the proceedings
  round slight: |
    the sands of time are running, and nobody can turn the glass
    time, that poor sport, declines to wait
  round solid: |
    the time in hand has worn as thin as a playing card
    time is short, and the finish will be a very near thing
  round great: |
    there is time for one last throw of the dice
    the last grains are running through the glass
  ending won: |
    the field belongs to {others}, and handsomely
    the victory is won, and in tolerable style
    {others:carry} the day, and the story will only improve with telling
  ending lost: |
    the day goes to {others}, and fortune does not even look ashamed
    the day is lost, and no amount of style will disguise the fact
  ending draw: |
    honours are even, and each side will tell the tale differently
  ending fled: |
    the affair ends in flight, discretion being the better part of valour
  ending retreated: |
    the field is won, but the last act is still to be played
  ending time: |
    time runs out to the last grain, and the chance is gone
  prize won: |
    all that remains is to {aim}
  aftermath: |
    things settle down {there}, by degrees
    somebody is going to have a great deal of explaining to do

  together: |
    {others:have} no intention of missing the fun
    {others:spring} to {actor's} side
    {actor.name} and {others.name} set to work together
  try force: |
    {actor:apply} the oldest argument, which is muscle
    {actor:try} brute strength, and plenty of it
    {actor:go} at the task like a bull at a gate
  try endurance: |
    {actor:call} on a second wind
    {actor:toil} as though the bailiffs were coming
    {actor:set} a pace that would shame a post horse
  try agility: |
    {actor:step} out as nimbly as a dancing master
    {actor:attempt} a feat that an acrobat would want paying for
    {actor:trust} to quick feet and sheer nerve
  try stealth: |
    {actor:do} {actor.their} best to pass for part of the scenery
    {actor:proceed} as discreetly as a guest leaving before the bill
  try craft: |
    {actor:improvise}, with more confidence than method
    {actor:bring} a knowing touch to the business
  try reason: |
    {actor:rack} {actor.their} brains at speed
    {actor:resort} to thinking
  try watch: |
    {actor:cast} a weather eye over the scene
  try command: |
    {actor:take} the tone of an admiral on a bad morning
    {actor:give} orders like a born captain
  try empathy/persuasion: |
    {actor:bring} the full broadside of {actor.their} charm to bear
  try power: |
    {actor:call} on arts not taught in respectable schools
  try-attack blows: |
    {actor:sail} in at {target}
    {actor:salute} {target} and {+attack}
    {actor:come} at {target} with tremendous dash
    {actor:feint}, {+wheel} and {+fly} at {target}
    {actor:take} the direct route to {target}
    {actor:fly} at {target} like a squall
    {actor:spring} at {target} from a quite unreasonable angle
    {actor:attack} {target} with dazzling cheek
    {actor:offer} to introduce {target} to {means}
    {actor:flourish} {means} and {+attack}
  try-attack blows force: |
    {actor:dispense} with finesse and {+charge}
    {actor:hurtle} at {target} like a runaway barrel
    {actor:go} at {target} with all the subtlety of a cannonball
  try-attack blows agility/stealth: |
    {actor:try} to duck under {target's} guard
    {actor:dance} in at {target}
  try-attack blows blade: |
    {actor:lunge} at full stretch
    {actor:tempt} {target} with an opening, and then {+thrust}
    {actor:whip} {means} around in a circle
    {actor:spring} at {target} with a shout
    {actor:stamp} and {+go} in low
  try-attack blows blade armed: |
    {actor's} point flickers in, out, and in again
    {actor:beat}, {+disengage} and {+thrust}
    steel sings as {actor:drive} at {target}
    {actor:try} a cut that the fencing masters forbid
    {actor:advance} behind a hedge of steel
  try-attack blows heavy: |
    {actor:swing} {means} as if ringing in the new year
    {actor:swing} {means} at {target} with a hearty cry
  try-attack blows shot: |
    {actor:let} fly at {target}
    {actor:shoot} from the hip
    {actor:sight} along {means} with one eye shut
  try-attack words: |
    {actor:favour} {target} with a few well-chosen words
    {actor:open} with a compliment and {+follow} with a barb
    {actor:beg} leave to correct {target}
    {actor:hold} forth as if to a packed gallery
    {actor:aim} a polished phrase at {target}
    {actor:challenge} {target} with a bow and a raised eyebrow
    {actor:produce} an argument like a card from a sleeve
    {actor:wax} eloquent
  try-attack command: |
    {actor:address} {target} as one would a late coachman
    {actor:try} to quell {target} with a look
  try-attack empathy: |
    {actor:appeal} to {target's} better nature, on the chance that there is one
  try-attack taunt: |
    {actor:offer} a frank opinion of {target's} taste
    {actor:wonder} aloud who taught {target} manners
  try-attack deceit: |
    {actor:tell} {target} a lie of real beauty
  try-attack wits: |
    {actor:bait} a hook for {target}
    {actor:try} out a thoroughly wicked idea
    {actor:set} about arranging a small surprise for {target}
  try-attack uncanny: |
    {actor:fling} out a hand, and the air cracks like a sail
    {actor:hurl} a crackling bolt of power at {target}
    {actor:let} fly with pure force of character
    sparks run up {actor's} arms and leap for {target}
    {actor:snap} {actor.their} fingers at the laws of nature
    {actor:loose} a broadside of sheer will
    a wind from nowhere gets up behind {actor}
    {actor:arch} one eyebrow and {+let} the power fly
    {actor:fling} {actor.their} power at {target} like a gauntlet
    every hair stands to attention as {actor:let} go
  try-attack labour: |
    {actor:try} to lead {target} a merry dance
    {actor:set} out to give {target} a lesson in style
    {actor:try} a thoroughly impudent dodge
  try-effort chase untroubled: |
    {actor:gamble} on a short cut
    {actor:go} hell for leather
    {actor:put} on a gallant burst of speed
  try-effort trouble: |
    {actor:leave} {target} waiting and {+turn} to the nuisance
  try-contest: |
    {actor:throw} down the glove to {target}
  try-setup another: |
    {actor:try} to contrive an opening for {target}
    {actor:hurry} to set the stage for {target}
    {actor:undertake} to smooth the way for {target}
  try-setup self: |
    {actor:manoeuvre} for the advantage
    {actor:try} to slip a card up one sleeve for later
  try-study: |
    {actor:look} {target} over like a horse at a fair
    {actor:try} to take {target's} measure
  try-defence: |
    {actor:invite} {target} to attack
    {actor:strike} a defiant pose
  try-defence blows: |
    {actor:defend} for dear life
    {actor:prepare} to dispute every inch of ground
    {actor:try} for a guard as tight as a miser's purse
  try-avert: |
    {actor:spring} to head off disaster
    {actor:fling} {actor.themself} at the problem
    {actor:leap} in with no time to spare
  try-flight: |
    {actor:remember} an appointment elsewhere, and {+try} to leave

  attack success blows: |
    {actor:score} a hit, and a palpable one
    {target:receive} the hit with very bad grace
    {target:be} sent skipping backwards
    {target's} guard arrives a moment after the attack
    the attack is delivered to {target} as neatly as a letter
    {target:discover}, painfully, a gap in the defences
    the hit spins {target} like a weathercock
    {actor:land} the attack with a flourish
  attack success blows slight: |
    the hit is only a touch, but {target:feel} the sting
    {target:lose} a little dignity to a glancing hit
    the attack clips {target} in passing
    {target:be} stung, and {+bristle}
    the hit leaves {target} a small dent for a souvenir
  attack success blows solid/great: |
    {target:take} a magnificent battering
    the hit rings {target} like a dinner gong
    {target:be} very nearly knocked into next week
    {actor:land} the sort of hit that gets into ballads
    {target:reel} like a sailor on the first night ashore
  attack success words: |
    the remark runs {target} through, and not a drop spilled
    {target:grope} for a retort and {+come} up empty
    {target's} composure is knocked askew like a cheap wig
    even {target:cannot} pretend that the words have missed
    {target:splutter}, thoroughly stung
    the wind goes out of {target's} sails
    {target.they} will not think of a reply until tomorrow
    {target's} dignity takes a direct hit
  attack success wits: |
    {target:fall} for the ruse beautifully
    {target:take} the bait, the line and part of the rod
    the scheme works like clockwork, at {target's} expense
  attack success uncanny: |
    {target:be} bowled over like a skittle
    the power goes off against {target} like a royal salute
    the power hits, and {target:light} up like a festival
    {target:be} whirled off the ground and dropped with a crash
    the power rattles {target} from keel to masthead
    {target:take} the blast square amidships
    {target:be} left singed and smoking slightly
  attack success labour: |
    {target:be} handsomely outdone
    {target:be} thoroughly wrong-footed
    {target:be} made to look distinctly slow
  attack failure: |
    {target:decline} to be impressed
    the attempt is all flourish, and {target:be} none the worse
    the attempt on {target} fails, for all its dash
  attack failure blows: |
    {target:be} so discourteous as to dodge
    {actor:miss}, doing terrible damage to the air
    {target:turn} the attack aside with insulting ease
    {target:escape}, and only the scenery suffers
    the attack misses {target} by the thickness of a coat of paint
    {target:skip} out of reach
    the flourish is better than the aim, and {target:be} untouched
    {target:evade} the attack as smoothly as a footman with a tray
  attack failure words: |
    {target:bat} the remark away without effort
    the words fall as flat with {target} as yesterday's wine
    {target:have} heard better, and {+be} quite unmoved
    the point sails harmlessly over {target's} head
    {target:stifle} a yawn, unpersuaded
  attack failure uncanny: |
    {actor's} power fizzles like a damp firework
    the power goes off splendidly, and misses {target} altogether
    {target:shake} the power off like rain
    the result is mostly smoke, and {target:be} unharmed
  attack tie: |
    there is nothing to choose between {actor} and {target}
    the exchange is beautiful, and settles nothing
  after-attack worn: |
    {target:have} stopped enjoying the contest
    some of the swagger has gone out of {target}
    {target:begin} to look distinctly ruffled
  after-attack failing: |
    {target:be} listing badly and taking water
    only obstinacy is keeping {target} going now
    a stiff breeze would finish {target}
  after-attack finished fight blows/uncanny single: |
    {target:spin} round once and {+topple} full length
    down {target:go}, with no thought of getting up
    {target:subside} with a crash and {+take} no further part
  after-attack finished words: |
    {target:strike} {target.their} colours
    {target:have} no answer left, and {+bow} to defeat
  effort success: |
    {actor:bring} the feat off beautifully
    {actor:succeed}, with a flourish
    {actor:manage} the business in style
    {actor:succeed}, and {+contrive} to make the feat look easy
    the attempt works, as {actor.they} will claim to have known all along
  effort success underway: |
    {actor:give} matters a distinct turn for the better
    {actor:bring} the job along handsomely
    {actor:carve} a good slice off the problem
  effort success chase untroubled: |
    {actor:gain} ground at a spanking pace
    {actor:gain} a length, and then another
    {actor:make} splendid time
    the dash wins {actor} a handsome stretch of ground
  effort failure: |
    the world declines to cooperate, and {actor:fail}
    {actor's} attempt is magnificent, and no use whatever
    {actor:bungle} the attempt, though with great style
    {actor:fail}, and the less said the better
  effort failure chase untroubled: |
    {actor:lose} time, however picturesquely
    {actor:gain} not a yard for all that dash
  after-effort failing: |
    the job is within a whisker of done
    one more such effort will finish the job
  after-effort finished: |
    {actor:finish} the job, with a flourish to spare
    the job is done, and {actor:have} earned a bow
  contest success solid/great: |
    {actor:win}, and {target:be} thoroughly outshone
  contest failure solid/great: |
    {target:win} the bout, and {actor:must} take defeat with good grace
  setup success: |
    the scheme works, and {target.they} could not ask for a prettier opening
    {target:be} served an advantage on a silver dish
  setup failure/tie: |
    the scheme falls flat, and {target:be} no better off
    the plan comes apart at the seams, and gains {target} nothing
  study success: |
    {actor:spot} a useful detail, plain as a pikestaff
    {actor:ferret} out a useful fact in a trice
  study failure/tie: |
    {target:remain} a closed book
    inspiration fails to call, and {actor:learn} nothing
  defence success: |
    {target:may} as well be attacking a lighthouse
    every attack that {target:make} is turned smartly aside
    {actor:hold} firm, with not a hair out of place
  defence failure: |
    {target:get} past the defence without so much as knocking
  avert success: |
    {actor:stop} the threat, and disaster must call another day
    {actor:foil} the threat with a whole instant in hand
  avert failure/tie: |
    gallantry is not enough, and {actor:fail} to stop the threat
    {actor:be} one stride too late to head off disaster
  flight success: |
    {actor:be} away, leaving only a draught
    {actor:get} clear, with an exit worth remembering

  feat climbing: |
    {actor:make} the climb with a hand to spare for waving
  feat leaping: |
    {actor:land} with a flourish, and only just {+resist} a bow
  outcome effort failure dancing: |
    it is a spirited performance, of some other dance entirely
  outcome effort success haggling: |
    both sides swear that they are ruined, and agree
  feat lying: |
    it is so handsome a lie that the truth would be ashamed to contradict it
  outcome-any effort success: |
    it is touch and go, but {actor:carry} it off with a grin
  feat-any: |
    {actor:carry} it off as if there were a crowd to please
  outcome-any effort failure: |
    it is a gallant attempt, and a failure

  guard: |
    {actor:appoint} {actor.themself} {target's} bodyguard
    anyone wishing to harm {target} must now apply to {actor}
    {actor:step} smartly to {target's} side
  help: |
    {actor:throw} in {actor.their} lot with {target}
  shield: |
    {actor:intercept} a good part of the damage
    {actor:whisk} {target} out of the worst
    {actor:cut} in, as at a dance, and {+spare} {target} the worst
  counter named: |
    {actor:play} {actor.their} trump, which is {subject}, and {target:reel}
    {actor:happen} to mention {subject}, and the words hole {target} below the waterline
  strike blows: |
    {actor:let} fly at {target} with gusto
    {actor:go} roaring at {target}
    {actor:aim} a tremendous wallop at {target}
    {actor:attack} {target} without so much as a salute
    {actor:try} a thoroughly dirty blow on {target}
    {actor:set} out to give {target} a brisk drubbing
    {actor:set} about beating {target} black and blue
    {actor:strike} at {target} as quick as a whip
    {actor:try} to send {target} sprawling
  strike words: |
    {actor:try} to skewer {target} with a single polite enquiry
    {actor:aim} a freshly sharpened remark at {target}
    {actor:try} for a laugh at {target's} expense
    {actor:hint} at an episode that {target.they} would prefer forgotten
    {actor:pay} {target} a compliment with a sting in its tail
  strike labour: |
    {actor:hound} {target} like a creditor
    {actor:try} to run {target} ragged
    {actor:set} out to make life as inconvenient as possible for {target}
  strike unseen: |
    trouble pounces on {target} like a footpad
  threat: |
    {actor:wind} up for a spectacular attack on {target}
    {actor:be} plainly about to do {target} a mischief
    the outlook is black for {target}, as {actor:prepare} to strike
  complication: |
    a fresh obstacle turns up, at the least convenient moment
    {actor:produce} a fresh nuisance, like a card from a sleeve
    the plot thickens, and entirely for the worse
  lull by-foe: |
    {actor:hold} off, to reconsider
    {actor:let} the chance sail by
    {actor:miss} the cue entirely, and {+do} nothing

  harm blows: |
    the pain shows {target} several new constellations
    {target:yelp}, in a most unheroic manner
    {target:be} hurt, and {+forget} for a moment to look dashing
    {target's} teeth rattle like a box of buttons
    {target:come} up rumpled and blowing
    {target:be} left winded and badly dishevelled
    {target.they} will still be aching next week
    {target:grimace}, and {+bite} back an oath
  harm blows slight: |
    {target:be} only scratched, but deeply offended
    {target:have} had worse from a rose bush
    the chief damage is to {target's} dignity
    {target:smart} a little, but {+be} still in the dance
    {target:collect} a bruise for the memoirs
    {target:be} ruffled, and a little sore
  harm blows solid/great: |
    {target:fold} like a campaign chair
    all the wind leaves {target} at once
    {target's} head rings like a belfry
    {target:totter}, and {+grope} for support
    even {target.they} could not pass the hurt off as a scratch
    {target:try} for a careless smile, and {+manage} a groan
  harm words: |
    {target:smart} under the words
    the words leave a dent in {target's} reputation
    for once {target:have} no reply in stock
    {target's} credit takes a sharp fall
    {target's} smile slips badly
    the words score a hit, and {target:redden}
  harm labour: |
    {target:be} left puffing and a little dishevelled
    {target's} nerves are close to mutiny
    the spring goes out of {target's} step
    {target:mop} a damp brow, and {+hope} that nobody saw
    {target's} knees wobble like a new recruit's
  harm-all: |
    {target:get} a share of the damage apiece
  after-harm: |
    {target:be} nearly spent, and running on little but style
    {target:cannot} afford much more punishment, even on credit
  unharmed: |
    {target:emerge} without a hair out of place
    {target:come} through without so much as a lost button
  wound: |
    {target:be} badly hurt, and will be a long time mending
    {target:be} hurt in earnest, and past joking
  wound words/wits/uncanny: |
    the hurt goes deeper than {target's} pride, and will last
  brink: |
    {target:be} down to the last of nine lives
    one more injury, and {target.they} will live on only in ballads
  condition nameless: |
    {target:come} away with a new trouble for a keepsake
    the ill effects are going to follow {target} about like a bad debt
  death: |
    {target:die}, game to the end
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
    {target:quit} the field in haste, plainly meaning to return

  notice: |
    an enterprising person could find a use for {text}
    providence has thoughtfully supplied {text}
    an eye for opportunity might light on {text}
    ready for any bold hand {exists} {text}
    no adventurer should overlook {text}
  atmosphere: |
    the whole affair is going to sound most unlikely afterwards
    nothing so lively has happened {there} in years
    a breeze springs up, just right for billowing a cloak
  atmosphere fight: |
    the fight is acquiring a certain grandeur
    a fencing master would weep to see such a brawl
    the rules of polite combat have been quietly mislaid
    there is a pause, by common consent, for breathing
    nobody could complain of a dull day {there}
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
