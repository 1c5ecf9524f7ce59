# What follows from the very thing that the GM names: the costs of deeds, twists and lore on a subject, reactions and moves, and the hinges of a story.
sorts:
  noise: noise noisy noisily loud loudly shout yell scream shriek holler bellow bang clang clatter racket din commotion ruckus uproar whistle knock stomp sneeze cough bell gong horn call-out cry-out alarm trip-alarm
  forcing: force pry prise lever wrench bash batter ram break broke broken barge breach jemmy crowbar unlock lock lockpick padlock bolt latch hinge door gate hatch shutter window kick-down kick-in break-in pick-the-lock pick-lock force-open prise-open pry-open break-open kick-open smash-open wrench-open lever-open
  tampering: tamper meddle fiddle tinker sabotage rewire wire wiring cable circuit fuse switch button dial valve machine machinery mechanism engine generator device gear pump boiler computer hack hotwire disable disarm dismantle repair fix
  sneaking: sneak snuck creep crept tiptoe skulk slink lurk prowl crawl hide hid hidden stealth stealthy stealthily unseen unnoticed eavesdrop spy peek peep sentry patrol slip-past slip-by listen-in
  stealing: steal stole thieve thief rob burgle burglary pickpocket pocket pilfer pinch nick filch swipe snatch shoplift loot plunder poach embezzle purse wallet valuables make-off
  searching: search rummage ransack rifle-through scour comb sift dig dug forage scavenge investigate examine inspect snoop probe explore drawer cupboard desk wardrobe luggage belongings look-for look-through look-under hunt-for poke-around
  reading: read study research decipher decode translate skim peruse browse consult pore book tome diary journal letter ledger scroll manuscript inscription document papers records archive file cipher look-up
  lying: lie lying lied liar fib bluff deceive deception trick fool con dupe mislead pretend feign fake forge forgery impersonate disguise alias alibi falsehood untruth pose-as cover-story
  threatening: threaten threat intimidate intimidation menace bully browbeat coerce blackmail extort interrogate interrogation ultimatum pressure loom brandish terrorise strong-arm lean-on stare-down demand cow
  bribing: bribe bribery pay paid payment payoff backhander kickback sweetener inducement tip grease corrupt suborn money cash coin gift pay-off buy-off hush-money
  persuading: persuade persuasion convince coax cajole wheedle plead beg urge entreat appeal argue reason negotiate bargain haggle barter promise recruit lobby diplomacy favour talk-round talk-into win-over sweet-talk charm impress
  insulting: insult mock taunt jeer sneer ridicule offend humiliate belittle snub slight scorn tease goad provoke heckle rude rudeness disrespect cheek sass slander badmouth swear-at laugh-at
  flirting: flirt flirtation seduce seduction woo romance romantic kiss wink ogle flatter compliment serenade proposition courtship tryst lover sweetheart chat-up make-eyes
  violence: violence violent attack hit strike struck punch kick slap stab slash fight fought brawl wrestle grapple tackle shove choke strangle beat assault headbutt thump club fist knife sword axe knock-out rough-up duel
  shooting: shoot shot gunshot gunfire snipe aim gun pistol revolver rifle shotgun musket cannon bullet bow crossbow arrow sling trigger volley ammunition open-fire fire-at fire-on fire-gun fire-pistol fire-shot
  climbing: climb clamber scale scramble ascend ascent descend descent abseil rappel shin shinny dangle cliff wall ladder rope ledge drainpipe ivy tree rigging scaffold scaffolding handhold foothold
  jumping: jump leap leapt vault spring sprang bound hop hurdle pounce somersault swing swung gap chasm ravine crevasse pit drop-down
  swimming: swim swam swum wade ford dive paddle float plunge splash submerge underwater river stream lake pond canal moat water current rapids flood tide tread-water
  running: run ran sprint dash rush hurry hasten scurry scarper flee fled escape retreat jog leg-it run-away run-off get-away make-a-break
  driving: drive drove driven ride rode ridden sail steer row pilot gallop canter swerve overtake speed car van truck lorry motorbike bicycle cart wagon carriage coach horse boat ship reins helm
  waiting: wait rest dawdle linger loiter delay dither hesitate stall tarry idle pause sleep slept nap doze camp procrastinate hang-about hang-around stay-put sit-tight waste-time do-nothing take-too-long late too-long too-slow take-time
  burning: burn burnt fire flame blaze ignite kindle torch arson scorch smoke candle bonfire campfire tinder petrol paraffin incinerate explode explosive dynamite blow-up set-fire set-alight
  magic: magic magical spell cast conjure summon invoke enchant hex curse ritual rite incantation sorcery witchcraft occult psychic telepathy telekinesis power blasphemy scry divination banish exorcise ward sigil teleport levitate necromancy
  touching: touch handle poke prod stroke rub lick taste eat ate eaten drink drank sip swallow bite sniff inhale sample potion mushroom berry slime ooze fungus powder liquid pick-up
  healing: heal cure treat treatment tend nurse bandage stitch suture splint operate surgery medicine remedy antidote salve poultice dose inject revive resuscitate patient wound injury first-aid patch-up
  following: follow tail trail track shadow stalk pursue pursuit chase trace hunt footprint spoor scent quarry go-after keep-tabs
  trespassing: trespass intrude intrusion infiltrate encroach gatecrash uninvited forbidden restricted private prohibited fence boundary border territory off-limits out-of-bounds keep-out sneak-in
  splitting-up: split separate scatter disperse divide alone solo apart stray straggle split-up spread-out fan-out wander-off go-off stay-behind part-ways
  performing: perform performance sing sang sung song dance recite recital juggle entertain busk improvise joke poem ballad music tune speech stage encore lute piano violin guitar show-off
  gambling: gamble bet wager stake odds dice card poker roulette blackjack whist faro casino lottery jackpot ante bookie bookmaker cheat double-or-nothing
  event: wedding marriage engagement betrothal elopement funeral wake burial memorial christening baptism birthday anniversary party ball masquerade banquet feast dinner supper luncheon picnic reception gala festival fair fete carnival parade pageant ceremony coronation inauguration initiation celebration concert premiere rehearsal exhibition unveiling launch auction sale trial hearing inquest inquiry execution election vote meeting conference summit council interview appointment rendezvous visit negotiation truce treaty alliance deal trade exchange handover delivery shipment ransom contract merger journey voyage trip tour expedition pilgrimage mission quest errand job plan plot scheme heist raid ambush siege invasion campaign rebellion protest evacuation tournament match race competition contest experiment excavation investigation inspection harvest seance séance vigil
  shock: shock stun horror horrify horrific gruesome grisly appal appalled aghast death dead die corpse blood bloodshed gore massacre collapse explosion revelation reveal truth confession unmask expose scandal accusation astonish surprise bombshell bad-news infected dying doomed
  anger: anger angry angrily furious fury rage enrage outrage livid irate wrath temper annoy irritate indignant resent resentful seethe fume infuriate incensed hostile betrayal affront swindle vandalise defy refusal theft stolen robbery
  joy: joy joyful happy happily happiness delight glad pleased cheer cheerful rejoice celebrate elated overjoyed thrilled jubilant triumph victory win won success relief relieved grateful gratitude reunite reward praise applaud good-news return rescue rescued save saved reunion alive
  fear: fear fearful afraid scare frighten fright terrify terror panic dread nervous anxious worry uneasy spook petrified cower tremble danger peril ghost monster apparition haunt howl omen darkness
  dropping: drop fumble spill let-go let-fall knock-over
  abandoning: abandon desert ditch leave-behind leave-to-die walk-away walk-out leave-alone leave-there
  killing: kill murder execute slay slain assassinate finish-off
  sparing: spare mercy release free let-live let-off let-escape
  refusing: refuse ignore decline reject disobey turn-down say-no
  betraying: betray double-cross renege break-promise break-word break-oath break-deal go-back-on sell-out
  telling: tell told blab confide admit report inform call-police go-to-police give-away let-slip
  accusing: accuse blame denounce arrest confront
  drinking: drunk drunken get-drunk booze carouse drinking-contest tipsy
  opening: open unseal unwrap uncover
  trusting: trust rely believe
  smashing: smash shatter smash-glass break-glass break-window smash-window
pools:
  # What a deed costs, whether it works or fails.
  cost noise slight: |
    The noise sets a dog barking, and that dog starts another, further off.
    A cross voice calls out to ask who is making that racket, and waits for an answer.
    Birds go clattering up at the noise and circle over {place}, marking the spot for anybody who cares to look.
  cost noise grave: |
    The noise carries a long way. Several pairs of feet stop, turn, and start towards {place} at a run.
    As the noise dies away, the slow breathing of a very large sleeper stops. It starts again, quicker and nearer.
    A whistle answers the noise, and then a voice gives the order to cover every way out of {place}.
    The din has covered the sound of people coming. The first that {target:know} of them is a voice saying, “Stay exactly where you are.”
  cost forcing slight: |
    The strain leaves a long, bright gouge, and nobody who passes this way could take it for an accident.
    A jagged edge catches {target's} sleeve, and keeps a piece that would be easy to match.
    A sliver of metal snaps off under the pressure and goes ringing away across {place}.
  cost forcing grave: |
    The first hard shove trips an alarm. It is ringing {there}, and a moment later it is ringing further off as well.
    A crack runs upward from the spot where {target:have} been straining. Grit trickles down, and everything overhead begins to sag.
    All that wrenching has been heard on the other side. A voice there says softly, “Let them come through first.”
    The jolt releases a hidden catch, and heavy bars begin to grind down across the way back.
  cost tampering slight: |
    A small part springs out of the workings and rolls out of sight. It looked important.
    The works spit black grime over {target's} hands, and wiping only spreads the evidence.
    The meddling sets off a thin, steady whine, and putting things back as they were does not stop it.
  cost tampering grave: |
    Sparks spray out past {target's} hands, and smoke begins to pour from a part that nobody can reach.
    Everything connected to the works stops dead, here and a long way off. Somebody shouts for a party to go and find out why.
    The whole system surges into life, far harder than it was built to run, and the means of stopping it comes away in {target's} hand.
    The workings were rigged against exactly this kind of meddling. Deep inside, a quick, even ticking begins.
  cost sneaking slight: |
    A bit of litter crunches under {target's} foot. Somebody nearby stops humming, and does not start again.
    The only cover {there} is thick with dust, and {target:be} now leaving a neat line of pale footprints.
    A cat discovers {target} keeping out of sight, and follows along, asking loudly to be fed.
  cost sneaking grave: |
    A watcher stops a pace from {target} and settles in for a long stay. A second takes up a post on the way back.
    The hiding place is already taken. A hand closes over {target's} mouth, and a voice breathes, “Who sent you?”
    Somebody has found {target's} tracks. Searchers form a line across {place}, an arm's length apart, and start walking.
    A lookout has been watching {target} creep along from the start, and now lifts a hand to signal the others.
  cost stealing slight: |
    The owner starts counting things over, frowns, and begins again from the beginning.
    The gap where it used to be is very plain, and will be noticed within the hour.
    It is marked with its owner's name, too deeply to scratch out, and cannot be shown or sold.
  cost stealing slight busy: |
    A child has seen exactly where {target's} hand went, and would like a share.
    Word goes round that there is a thief about, and everything of value {there} is moved out of reach.
  cost stealing grave: |
    The goods were only being minded here. Their real owner makes examples of thieves, and now has {target's} description.
  cost stealing grave busy: |
    The cry of thief goes up. Every way out of {place} is blocked, and people are being searched one by one.
    A servant is seized for what {target} did, and is being dragged off, swearing to know nothing about it.
    The prize was left out as bait. Three people who seemed to be strangers to each other turn towards {target} together.
  cost searching slight: |
    The search brings a whole heap of odds and ends sliding down, and there is no telling what order they were in.
    {target's} rummaging breaks open a nest, and small, quick insects pour out over everything.
    The search takes far longer than it should, and leaves {place} looking plainly searched.
  cost searching slight busy: |
    A passer-by asks what {target:have} lost, and insists on staying to help look.
  cost searching grave: |
    {target:be} still in the thick of the search when a voice behind says, “Tell me what you're after, and I'll tell you if I've moved it.”
    Another searcher got here first, and has been hiding ever since. The next place to look bursts open in {target's} face.
  cost searching grave busy: |
    A thread stretched across the likeliest hiding place snaps under {target's} fingers. Not far off, a bell starts to jangle.
    The search uncovers a bundle of bloody clothes, just as two witnesses arrive to see {target} standing over it.
  cost reading slight: |
    The writing flakes away at a breath, and the last few lines are gone before anybody can copy them.
    The writer used private abbreviations throughout, and puzzling over them eats up most of an hour.
  cost reading slight busy: |
    Somebody has been reading over {target's} shoulder, and walks off quickly on being noticed.
  cost reading grave: |
    Partway down, {target's} own name appears in a list. Every name above it has been struck through.
    The last line says that nobody who has seen these words may be allowed to leave. Behind {target}, somebody coughs.
    The writing has been dusted with a bitter grey powder, meant for whoever came to read it. It is all over {target's} fingers.
    A voice close by has been murmuring the words along with {target}. It carries on past the place where the writing stops.
  cost lying slight: |
    A listener takes a friendly interest in {target's} story, and keeps asking for names and dates.
    The lie is already being passed on, with improvements that {target} will have to remember.
    Somebody carefully writes down what {target} said, and reads it back to be sure of the details.
    The story holds for now, but it will fall apart the moment that anybody speaks to {absent}.
  cost lying grave: |
    The one person who knows for certain that the story is false has just arrived {there}, and is being waved over.
    {target's} story has thrown suspicion on somebody innocent, and an angry party is already setting out to find them.
    The tale happens to match the one that a wanted murderer has been telling. Somebody slips away to claim the reward.
    The lie is seen through at once, and politely allowed to stand. Nothing that {target:be} told from now on will be true either.
  cost lying grave busy: |
    A bystander backs up every word of the lie, and then murmurs to {target}, “Now you're going to tell one for me.”
  cost threatening slight: |
    Word of the threat runs ahead. The next person whom {target:need} to see has brought a large friend.
    {target:get} an answer, but it is only what a frightened person thinks will make it stop.
    It works for now. But there will be no more help offered freely, and no warnings either.
  cost threatening slight busy: |
    The threat is overheard, and all the friendly talk {there} dries up whenever {target:come} near.
    A child who heard the threat bursts into tears, and people come to see who is responsible.
  cost threatening grave: |
    The person whom {target} threatened pays good money for protection, and the protectors are on their way to earn it.
    An answer to the threat arrives within the hour: a list of the people dear to {target}, and where each of them sleeps.
    Somebody else carries out {target's} threat, to the letter. Three witnesses remember who made it.
  cost threatening grave busy: |
    The threat frightens a bystander most of all. A weapon comes out, held in two shaking hands, and points at {target}.
  cost bribing slight: |
    A second palm appears beside the first. Its owner saw the offer, and has a family to feed as well.
    Word spreads that {target:pay} for favours, and every small courtesy {there} suddenly has a price.
    The money is taken, and turns out to have been only the first instalment.
  cost bribing slight busy: |
    A hanger-on saw where {target:keep} the money, and has started following at a hopeful distance.
  cost bribing grave: |
    The other side hears what {target} offered and doubles it, with a little extra for handing {target.them} over.
    A note arrives giving the time, the place and the size of the bribe. The writer will want the same sum every week.
    Somebody takes a close look at the bribe, and recognises part of it as the property of a missing man.
  cost bribing grave busy: |
    The offer was made in the hearing of an official who is here to root out bribery, and who now asks for {target's} name.
  cost persuading slight: |
    All this talk has been taken for a promise, and {target:be} now expected to run a tiresome errand in return.
    In making the case, {target:have} shown how much this matters, and the price of any further help goes up.
  cost persuading slight busy: |
    A bystander joins in on {target's} side, with arguments so bad that they have to be answered too.
  cost persuading grave: |
    {target's} arguments are carried, word for word, to the one person who most needed to be kept in the dark.
    Talk is no longer enough. Before things go any further, one of {target's} friends must stay behind as a pledge.
    The appeal has stirred a young listener far too well, and the young fool has gone off alone to deal with the matter.
    A rival faction hears of the approach, decides that {target:have} picked a side, and withdraws its protection.
  cost insulting slight: |
    Somebody who was about to offer help hears the remark, and thinks better of it.
    It is received with a thin smile, and stored away. {target:be} made to wait for everything from now on.
  cost insulting slight busy: |
    The insult is repeated all round {place}, and by the time it comes back {target:have} a nickname to match.
    A friend of the injured party tips a drink over {target's} feet, slowly, and calls it an accident.
  cost insulting grave: |
    A relative of the injured party steps forward and asks {target} to name a time, a place and a weapon.
    The remark reaches somebody powerful, who gives orders that {target:be} to have no food, shelter or help from anybody.
    The jibe has hit on a real secret by pure chance. Its keeper now believes that {target:know} everything, and must be silenced.
  cost insulting grave busy: |
    The insult is taken to cover everybody {there}. They put down what they are holding, and close in.
  cost flirting slight: |
    The wrong person believes that the compliments were meant for them, and is coming over, glowing.
    It is taken far more seriously than {target} meant it, and there will be a hurt look to face later.
  cost flirting slight busy: |
    A watchful aunt has noticed {target's} attentions, and plants herself squarely in between.
    The local gossip saw every glance, and within the hour has the pair as good as married.
  cost flirting grave: |
    A jealous lover has watched the whole performance, and is crossing {place} with two friends and no smile.
    The family takes {target's} attentions for an offer of marriage. They announce it publicly, and they do not forgive a jilting.
    All through the sweet talk, an accomplice has been going through {target's} things, and is now leaving with the best of them.
    The object of {target's} attentions is promised to somebody powerful, whose spy has just slipped away to report.
  cost violence slight: |
    The scuffle leaves {target's} clothes torn and spotted with blood, and people will ask why.
    Everything in {target's} pockets spills out in the struggle, and is kicked all over {place}.
  cost violence slight busy: |
    A bystander's belongings are trampled in the fight, and the bystander wants paying, now.
  cost violence grave busy: |
    The law arrives in time to see {target's} last blow, and nothing of what led up to it.
    The other side has family close by. They are coming at a run, picking up whatever is heavy on the way.
    The violence spreads. Old scores are being settled all over {place}, and a child is caught in the middle.
    A witness takes one long look at {target's} face and runs, screaming murder.
  cost shooting slight: |
    The weapon fouls after the shot, and will need a moment's attention before it can be trusted again.
    The shot sends every bird and beast near {place} bolting, and heads turn to see what startled them.
    {target's} spare ammunition spills, and scatters into the most awkward corners of {place}.
  cost shooting grave: |
    The shot gives away exactly where {target:be}. An answering shot comes at once, from a direction that nobody was watching.
    A cry goes up from beyond the mark, where nobody was supposed to be standing.
    The shot carries on and splits a support. The load above it tilts, and begins to slide towards the people below.
    Everybody who was holding back takes the shot for a signal, and weapons come out on all sides of {place}.
  cost climbing slight: |
    A foothold crumbles behind {target}. Whoever climbs next will have to find another way.
    One of {target's} belongings works loose on the climb, and bounces all the way to the bottom.
    A nesting bird bursts out beside {target's} hand, and circles there, screaming.
  cost climbing grave: |
    The whole stretch that {target:be} clinging to starts to peel away, slowly, from the top.
    A face appears above {target}, and then a pair of hands, holding a large stone.
    The climb puts {target} in plain view, with both hands full. Below, somebody points, and somebody else takes aim.
    The holds break away above and below, leaving {target} on a lip no wider than a hand. Cracks are spreading along it.
  cost jumping slight: |
    The edge breaks off as {target:leave} it, and the jump is a good foot longer for whoever comes next.
    The leap jolts one of {target's} belongings loose, and it lands on the wrong side.
    {target:come} down in a deep patch of muck, with a smack that is heard all over {place}.
  cost jumping grave: |
    The landing place is rotten right through. It drops a foot under {target's} weight, and hangs there, creaking.
    The spot that {target} jumped from collapses altogether. There is no way back, and no way for anybody to follow.
    A strap snags in mid-leap and leaves {target} dangling. The stitches are going, one at a time.
    {target:come} down among people who were keeping out of sight, and who get to their feet all round {target.them}.
  cost swimming slight: |
    The water finds its way into everything that {target:be} carrying, and the food and papers have the worst of it.
    The water tugs off one of {target's} shoes, which bobs away just out of reach.
    The water leaves {target} coated in green slime, with a smell that will arrive everywhere first.
  cost swimming grave: |
    A current takes hold of {target} from below, and pulls hard towards a place where the water roars.
    A long ripple turns and heads for {target}. Whatever is making it is bigger than a person.
    A sunken net wraps itself round {target's} legs, and draws tighter with every movement of the water.
    Figures appear at the water's edge, just where {target} must come out, and spread out to wait.
  cost running slight: |
    The turnings go by too fast to count, and nothing round {target} looks familiar any more.
    {target:turn} an ankle, and can still run, but not for long and not quietly.
  cost running slight busy: |
    {target's} headlong rush sends a loaded basket flying, and its owner follows, shouting for payment.
    A dog takes the running for a game, and races along beside {target}, barking the whole way.
  cost running grave: |
    The way that looked clear at a run turns out to be a dead end, and footsteps are closing in behind.
    Running looks like guilt. A patrol that had no interest in {target} a moment ago is now giving chase.
    The ground ahead simply stops, and {target:be} coming up to the edge at full speed.
  cost running grave busy: |
    The one thing that {target} could least afford to drop is lying twenty paces back, and a stranger is stooping for it.
  cost driving slight: |
    A hard jolt throws some of the baggage off, and it is dwindling quickly behind.
    A near miss leaves another traveller shaking a fist, and taking careful note of {target's} face.
    The way is blocked ahead, and the only way round will add an hour to the journey.
  cost driving grave: |
    Nothing that {target:do} to slow down has any effect, and there is a sharp turn coming.
    A family of travellers is crossing dead ahead, and there is room to miss them only by hitting the rocks.
    There is a crack from underneath, and a long, slewing halt. This is as far as anybody rides, and help is miles away.
    A chain springs taut across the way in front of {target}, and people rise from cover on both sides.
  cost waiting slight: |
    While {target:wait}, the person most worth talking to finishes for the day and goes home.
    The weather turns during the delay, and the next stretch will be wet and slow.
    The trail goes cold in the meantime, and what would have been easy to follow will now take work.
  cost waiting slight busy: |
    Staying so long {there} has been noticed, and somebody comes over to ask {target's} business.
  cost waiting grave: |
    The delay has given the other side time to catch up. There is now somebody standing at every way out of {place}.
    While the time slips by, a rival gets there first, and is already carrying off what {target} came for.
    Somebody has come and gone during the lull. {target's} bags have been slit open, and a warning is pinned to what is left.
  cost waiting grave busy: |
    A messenger finds {target} still {there}, and says, “They couldn't wait for you. They went in alone.”
  cost burning slight: |
    The smoke rolls back over {target}, and leaves a reek that anybody will notice for the rest of the day.
    A spark lands among {target's} belongings, and a small brown hole begins to widen.
  cost burning slight busy: |
    The smoke is seen, and a helpful neighbour comes hurrying towards {place} with a bucket.
  cost burning grave: |
    A stray flame finds a trail of spilt oil, and runs along it between {target} and the way out.
    From behind the thickening smoke comes the sound of coughing. Somebody is in there.
    A draught carries the embers clear across {place}, and three new fires start up at once.
  cost burning grave busy: |
    Sparks drift onto a stack of kegs. A bystander sees what is painted on them, and runs without a word.
  cost magic slight: |
    The power leaves a rime of frost on everything near {target}, in a ring with {target.them} plainly at the centre.
    For an hour afterwards, {target's} shadow moves a moment later than it should.
    Every animal near {place} feels the power stir, and none of them will now come within ten paces of {target}.
  cost magic grave: |
    The power is felt a long way off. A voice close to {target's} ear says, “There you are. Stay where I can find you.”
    The power does not stop when {target:do}. Loose objects are rising all over {place}, and beginning to circle.
    A thin black split hangs in the air where the power passed. Fingers come through, and start to widen it.
  cost magic grave busy: |
    The power spills over into a bystander, who turns to {target} and speaks in the voice of somebody long dead.
  cost touching slight: |
    The contact leaves a vivid blue stain on {target's} skin, and washing only brightens it.
    A sweet, rotten smell now clings to {target}, and the flies have noticed.
  cost touching slight busy: |
    A local stares at {target} and says, “You didn't. Tell me you didn't,” and then keeps well out of reach.
  cost touching grave: |
    Fine dark lines appear where the stuff met {target's} skin, and begin to creep towards the heart.
    Too late, {target:see} the dead mice. They lie all round the spot, and each got about three steps.
    A small lump rises under the skin of {target's} wrist. It waits a moment, and then moves an inch up the arm.
  cost touching grave busy: |
    Somebody screams that {target:be} contaminated, and must never be allowed to leave {place}. The others seem to agree.
  cost healing slight: |
    The treatment uses up the last clean dressing, and the next will have to be torn from somebody's shirt.
    The patient yells at the first touch, loudly enough to be heard well beyond {place}.
  cost healing slight busy: |
    Word gets round that {target:be} a healer, and people start arriving with their coughs and boils.
  cost healing grave: |
    The treatment uncovers a spreading grey rash. It looks catching, and {target:have} had both hands on it.
    The patient starts to shake, and cannot safely be moved for an hour. The people approaching {place} will be here in minutes.
    The remedy smells wrong, now that the dose is given. Somebody has changed what was in {target's} supplies.
    The patient's friends arrive, see the blood on {target's} hands, and draw their weapons.
  cost following slight: |
    The trail leads through a stinking ditch, twice, and comes out close to where it started.
    The quarry has doubled back for a look, and will know {target's} face another time.
  cost following slight busy: |
    An acquaintance hails {target} by name, at the top of their voice, just as the quarry pauses to listen.
  cost following grave: |
    The trail ends in a narrow place with one way out. The quarry is standing in it, with friends.
    {target:have} been followed in turn, every step of the way, and the footsteps behind are no longer troubling to be quiet.
    Somewhere along the way, the quarry changed places with a decoy. The real one is heading for the people whom {target} left behind.
    The pursuit has drawn {target} deep into hostile ground, and the way back is filling with people.
  cost trespassing slight: |
    An old caretaker spots {target} {there}, and sets off in slow pursuit, reciting the rules.
    The way in is made fast behind {target} by somebody doing the rounds. Leaving will take another route.
  cost trespassing slight busy: |
    Everybody who belongs {there} wears the same token, and people are starting to glance at where {target's} token should be.
  cost trespassing grave: |
    A chain rattles loose, and then another. The owner keeps dogs for trespassers, and they make no sound as they run.
    {target:have} walked in on a meeting that nobody was meant to see. One of those present says, “That's a pity.”
    The ground clicks under {target's} foot. This is why nobody troubles to guard {place}.
    No outsider may set foot {there} and leave again. The keepers explain this quite gently, as they form a ring.
  cost splitting-up slight: |
    Only after the parting does it turn out that the thing {target:need} most has gone off in somebody else's bag.
    There are two spots that match the agreed meeting place, and they are a long way apart.
    Sound carries oddly {there}, and every call from the others reaches {target} from the wrong direction.
  cost splitting-up grave: |
    Somebody has been waiting to catch {target} away from the others, and steps out as soon as their footsteps fade.
    The way between {target} and the others comes down in a roar of dust. Nothing can be heard from the far side.
    From a distance, {target:hear} {target.their} own voice, calling the others to come quickly.
    At the meeting place there is nobody, only a dropped bag and two long marks where heels were dragged.
  cost performing slight: |
    A heckler takes a dislike to {target}, and has a carrying voice and nowhere else to be.
    The regular entertainer {there} has lost an audience to {target}, and wants paying for it.
    One listener is smitten, and trails after {target} from then on, begging for more.
  cost performing grave: |
    The piece is taken for a mockery of the most powerful person present, who rises and beckons to the guards.
    With every eye on {target}, somebody at the back remembers where they have seen that face, and goes to tell.
    Part of the performance was a secret signal, as it turns out. All round {place}, strangers are drawing weapons.
    Thieves have worked through the audience during the act, and the victims decide that {target} must be in on it.
  cost gambling slight: |
    A sour onlooker mutters about {target's} sleeves, and from now on every move is closely watched.
    The house turns out to take a fee on every wager, won or lost, and {target's} share is overdue.
    Another player decides that {target:bring} luck, and will not hear of {target.them} leaving.
  cost gambling grave: |
    A set of loaded dice drops from under {target's} seat. Whoever put them there, everybody has seen them fall.
    The stakes were being counted in hundreds all along. A quiet person with a ledger would like a word with {target}.
    The money in play was stolen this morning. Its owners have arrived, and mean to collect from everybody who touched it.
    The game is raided. The other players scatter, leaving {target} alone with the stakes and the blame.

  # Complications, hearsay and lore about whatever is named.
  twist-on person: |
    {subject:have} vanished, leaving a meal half eaten and a seat knocked over.
    {subject:have} had a better offer from the other side, and {+give} you one hour to beat it.
    {subject:have} been taken suddenly ill, and {+keep} saying that it was the drink you sent.
    {subject:have} overheard you, misunderstood the worst part, and gone to tell somebody.
    {subject:turn} up with everything {subject.they:own} in a bundle, begging to be hidden. The pursuers are a minute behind.
    {subject:have} been lying to you about one thing, and {+have} just realised that you know.
    {subject:lose} {subject.their} nerve, and {+want} to take back everything that {subject.they} agreed to.
    {subject:have} gone off alone to put things right, taking something of yours.
    {subject:owe} the other side a favour, and it has just been called in.
  twist-on person busy: |
    Officers arrive with orders to arrest {subject}, and ask you to point {subject.them} out.
    A stranger takes one look at {subject}, turns pale, and says, “I don't know who you've been told that is, but it's a lie.”
    Creditors have caught up with {subject}, and have been told that you will be paying.
  twist-on thing: |
    Somebody has been meddling with {subject}, and has left a glove of yours at the scene.
    Everybody who has been near {subject} today is coming out in the same red rash.
    The one person who knows all about {subject} takes a single look, turns pale, and runs.
    Somebody has been keeping watch on {subject} all along. The watcher has seen your faces, and is slipping away to report.
    Somebody has deliberately damaged {subject}, and putting it right will take hours that you do not have.
    Somebody turns up with a written claim to {subject}, and will not let you near until it is settled.
    {absent:know} a good deal more about {subject} than {absent.they} said, and {+be} on the way to keep you from finding out.
    The other side has been counting on you to trust {subject}, and has made its plans accordingly.
  twist-on thing busy: |
    An order has been given to get rid of {subject}, and the people who will do it are on their way.
    Guards arrive to keep everybody away from {subject}. They want the names of all who have shown an interest.
    A child is missing, and was last seen near {subject}. The family is coming, and wants answers from you.
    A wild story about {subject} has got out, and a crowd is gathering to see whether it is true.
    Two rival groups have come to blows over {subject}, and each believes that you are on its side.
  twist-in-fight: |
    The fight swings round, and suddenly {subject:be} between {target} and the only way out.
    {target:be} driven back against {subject}, with no room left to dodge.
    For one moment {subject:hide} the enemy from {target}, and the next attack comes from the blind side.
    {target:stumble} into {subject} and {+lose} {target.their} footing, just as the enemy closes in.
    A sudden noise from {subject} drowns the shout that was meant to warn {target}.
    The enemy gets to {subject} first, and now {target} cannot strike without hitting {subject.them} too.
    A wild blow lands on {subject}, and the din brings more enemies running, straight at {target}.
    The struggle spills round {subject} and splits in two, leaving {target} on the wrong side, cut off from help.
  twist-on place: |
    Water is pouring into {subject} from below, and has already covered the easiest way out.
    The very people whom you hoped to avoid have chosen {subject} for their meeting, and are arriving early.
    A crack has opened right across {subject}, and it is wider every time that anybody looks.
    The way into {subject} has been blocked, recently, and from the inside.
    Somebody has been through {subject} ahead of you, in a hurry, and may not have left.
    {absent:have} gone to {subject} alone, and {+have} not come back.
  twist-on place busy: |
    {subject:have} been closed off by order, and the guards will not say whose.
    Smoke is rising from {subject}, and somebody is counting heads and coming up one short.
    A body has been found at the edge of {subject}, and everybody who has been near is wanted for questioning.
    {subject:have} changed hands. The new owner wants everybody out within the hour, and has brought dogs.
    Somebody has moved into {subject}, and is barricading the way in.
  twist-on event: |
    {subject:have} been brought forward, and everything that was to take days must now be done in an hour.
    The one person without whom {subject} cannot go ahead is nowhere to be found.
    The money for {subject} has disappeared, and you were the last to be seen near it.
    An official arrives with an order forbidding {subject}, and starts taking the names of all concerned.
    Every detail of {subject} has reached the person with most reason to interfere.
    A stranger turns up with an old signed promise which, if it is real, puts a stop to {subject}.
    An unsigned note is found. It says that unless {subject:be} called off, somebody will die.
    The two people in charge of {subject} have stopped speaking, and each is giving orders that undo the other's.
  rumour-on anybody: |
    They say that {subject:talk} at night to somebody who is dead, and {+wait} for the answers.
    Word is that {subject:keep} a letter that has never been opened, and {+know} quite well what is in it.
    It is whispered that {subject} once went by another name, and that somebody here remembers it.
    People say that {subject} once let somebody else take the blame for a death, and that it was no accident.
  rumour-on person: |
    They say that {subject:leave} a plate of food outside every night, and that it always comes back washed.
    A traveller swears to having seen {subject} buried, years ago, in another town.
    People say that {subject:have} been selling things off quietly, and asking about the quickest way to the border.
    It is whispered that {subject} came home before dawn last week, soaked to the waist and carrying a spade.
    The story goes that {subject:be} paid every month, by somebody important, to keep quiet about a drowning.
    According to the neighbours, {subject:buy} far more bread than the household could possibly eat.
    Word is that {subject} once walked out of a burning house without a mark, and that nobody else got out at all.
    Some say that there is a price on {subject} in the next district, under quite another name.
  rumour-on thing: |
    They say that the last three people to own {subject} all left town by night, and in the same month of the year.
    Word is that a foreign buyer offered the price of a house for {subject}, and was turned down flat.
    The children say that if you stay beside {subject} until midnight, you will hear your own name.
    It is whispered that {subject} had a part in a death that was put down to fever.
    People say that somebody comes to look at {subject} every week, measures carefully, and goes away more worried.
    The story goes that a dying thief was asked where the money was, and would talk of nothing but {subject}.
    An old servant claims to have seen {subject} destroyed, years ago, and will not come near to check.
    They say that no dog will go past {subject}, and that this only began last winter.
  rumour-on place: |
    They say that a light moves about {subject} after midnight, at the height of somebody crawling.
    Word is that a passage runs under {subject}, and that smugglers still pay somebody to keep it clear.
    People say that six workers were sent to {subject} last spring, and that seven came back.
    The story goes that a fortune in stolen wages is hidden somewhere about {subject}, and that the thief is due out of prison.
    It is whispered that certain respectable people visit {subject} once a month, in masks.
    The old folk say that music can be heard from {subject} on the night before a death. Two of them heard it yesterday.
    A girl who went missing years ago is said to have been seen near {subject}, not a day older.
    They say that somebody is buying up everything round {subject}, and paying double to those who ask no questions.
  rumour-on event: |
    They say that {subject:be} being paid for by somebody who is supposed to be dead.
    Word is that large bets have been laid on {subject} ending in disaster, all by one person.
    It is whispered that {subject:be} only a distraction, meant to keep certain people away from home.
    People say that one of those involved in {subject} agreed only after being shown a bundle of old letters.
    A fortune-teller was asked about {subject}, they say, and gave the money back and left town.
    The gossip is that somebody has been hired to wreck {subject}, and is already among the helpers.
    The gravedigger is said to have asked for the date of {subject}, and then taken on an extra hand.
    According to the servants, the outcome of {subject} was settled weeks ago, over a private supper.
  secret-on person: |
    {subject:be} living under a borrowed name, and the family it belongs to has started asking questions.
    {subject:be} sheltering a fugitive, and stealing a little every day to feed the extra mouth.
    Years ago, {subject} let somebody else take the blame for a fire. That person is about to be released.
    {subject:report} everything that you say to a paymaster, but lately {+have} begun leaving things out.
    {subject:owe} more than {subject.they} could earn in ten years, and {+have} pledged somebody else's property against the debt.
    {subject:have} witnessed a killing, and {+have} to greet the killer politely every day.
    {subject:be} raising a child in another town, and the child is heir to a great deal.
    {subject:have} never learned to read, and {+have} been hiding an urgent letter for a week rather than admit it.
  secret-on thing: |
    {subject:do} not belong to the supposed owner, who forged the papers and lives in dread of an expert.
    Smugglers use {subject} to pass messages, and one is waiting to be collected now.
    {subject:be} being used to hide a small key, wrapped in oilcloth, which two people have died looking for.
    {subject:have} been pledged against three separate loans, and all three fall due this month.
    Somebody has been treating {subject} with poison, a little at a time, with one particular victim in mind.
    {subject} caused a death last year. The household cleaned up, agreed on a story, and has kept to it.
    What everybody takes for {subject} is a substitute. The switch was made by the person trusted to keep watch.
    {subject:be} bait. Somebody out of sight writes down the name of everyone who shows an interest.
  secret-on place: |
    A hidden stair leads down from {subject}, and the steps have been swept this week.
    Somebody has been living in a hollow beneath {subject} for months, and has heard everything said there.
    A person who is supposed to have moved abroad lies buried at the edge of {subject}.
    {subject:be} where a banned society meets, and the official who is hunting it never misses a meeting.
    Stolen goods pass through {subject} one night in every week, and the caretaker is paid to sleep soundly.
    {subject:be} close to collapsing into old tunnels. The owner has had the report for a year, and has told nobody.
    By a will that was hidden, {subject:belong} to the poorest person in the district.
    There is a spyhole overlooking {subject}, with a stool behind it and twenty years of notes.
  clue-on person: |
    {subject:claim} to have been indoors all day, but there is wet red clay on {subject.their} heels.
    {subject:mention} a detail that has not been made public, and then {+talk} rather quickly about the weather.
    There is a smell of smoke about {subject}, under a great deal of fresh soap.
    A half-burnt note in {subject's} handwriting gives a time, a place, and the words “come alone”.
    {subject:keep} tugging at {subject.their} cuffs. Underneath are fresh scratches, in rows of four.
    A shopkeeper remembers selling {subject} a rope and a sack, the day before the trouble started.
    {subject:have} been paying for everything with brand-new money, and a week ago {subject.they} had none.
    Among {subject's} belongings is a lump of wax, bearing the clear impression of a key.
  clue-on thing: |
    Everything round {subject} is filthy, except for one patch that has been scrubbed within the last day.
    Two sets of footprints lead up to {subject}. Only one leads away, and it is deeper than before.
    A strand of costly green thread is caught beside {subject}, torn from somebody who left in a hurry.
    Drips of wax beside {subject} show where somebody worked for an hour or more in the dark.
    Somebody has dropped a careful sketch of {subject}, marked with a price and tomorrow's date.
    There is a smell of cloves about {subject}, the sort that clings to somebody nursing a toothache.
    Drag marks run right up to {subject}, and somebody has tried to sweep them out with a branch.
    Close by {subject} lies a broken fingernail, with a line of dried blood along the edge.
  clue-on place: |
    A line of small, bare footprints crosses {subject}, and a line of large boots follows it exactly.
    In a corner of {subject}, a flattened patch and a heap of nutshells show where somebody watched for hours.
    One stretch of {subject} has been sluiced down. At its edge, the cracks are still dark red.
    Chalk arrows, low down and easy to miss, lead from the edge of {subject} to one loose stone.
    The way into {subject} shows signs of a struggle, and all the marks point outwards.
    Two cups have been left in a quiet part of {subject}. One is empty, and the other has a white crust round the rim.
    A torn piece of uniform has been pushed into a crack at the edge of {subject}, with the badge cut off.
    Somebody has been burning letters in a corner of {subject}. One scrap still says, “before they find out”.
  quirk-on person: |
    {subject:repeat} the last few words of whatever you say, softly, before answering.
    {subject:straighten} anything within reach, including other people's collars.
    {subject:hum} the same four notes while thinking, and {+deny} it if asked.
    {subject:count} off every point on {subject.their} fingers, and {+start} again from the first if interrupted.
    {subject:be} always eating seeds out of a pocket, and {+offer} you some in place of an apology.
    {subject:drop} to a whisper for people's names, however harmless the rest of the sentence.
    {subject} will never stand with an open space behind {subject.them}, and {subject.they:edge} round you until that is put right.
    {subject:laugh} once, sharply, just before giving bad news.
  motive-on person: |
    {subject:want} enough money to leave this place for good, and {+be} only a little short.
    {subject:want} to clear the family name, and {+need} one living witness to do it.
    More than anything, {subject:want} to keep a young relative out of this, and will lie to anybody to manage it.
    {subject:want} a public apology for an old wrong, and {+have} already refused money instead.
    {subject:be} looking for a friend who disappeared last year, and will help anybody who has news.
    {subject:want} to get a certain letter back before the person it was sent to comes home.
    After years of taking orders, {subject:want} to be in charge, and {+think} that your arrival may be the chance.
    {subject:want} everything to stay exactly as it is for one more week, until a debt is safely paid.
  history-on person: |
    {subject} came here with nothing after a flood, and {subject.they:remember} exactly who opened a door and who did not.
    {subject} once had money and servants, and lost both by standing surety for a friend.
    In the last war, {subject} carried messages for the losing side. One was never delivered.
    {subject} grew up among travelling players, and can still pass for almost anybody.
    {subject} spent three years in prison rather than give up a name, and nobody came to visit.
    When the fever came, {subject} stayed to nurse the sick. Half the families here are still in {subject.their} debt.
    {subject} once gave the evidence that ruined a powerful man, whose children are now grown up.
    Ten years ago, {subject} set out with a large expedition. The rest of it has never been found.
  history-on thing: |
    {subject} changed hands in a single night's gambling, and the loser's family still calls it theft.
    {subject} came through a fire that took everything else for fifty paces round.
    Two brothers fought over {subject} for thirty years, and died in the same week without making it up.
    {subject:was} part of a dowry, for a bride who never arrived.
    During the last war, the neighbours kept {subject} hidden from the soldiers, and one of them was hanged for it.
    {subject:was} handed over to end a feud, and the peace is to last only as long as the gift does.
    The first owner of {subject} left money to pay a keeper for ever, and somebody is still drawing the wage.
    {subject} once figured in a famous trial, and the verdict has been doubted ever since.
  history-on place: |
    In the year of the fever, the sick were carried to {subject} and left. Their relatives still bring flowers.
    {subject:was} the scene of a rebels' last stand, and the name of the one who betrayed them has never come out.
    A great fire stopped just short of {subject}, and people have thought the spot lucky ever since.
    There was a shrine on the site of {subject} long before anything else, and a few old people still bow in passing.
    Two families went to law over {subject} for forty years, and in the end their lawyer got the lot.
    A famous duel was fought at the edge of {subject}. The winner came back on the same day every year, to weep.
    {subject:was} shut up for twenty years after a child vanished there, and opened again only when the mother died.
    In the great flood, sixty people were stranded for a week near {subject}. None of them would ever say what they ate.

  # How people take things, and what they do next.
  reaction person calm: |
    {actor:take} a moment over that, and then {+ask} to hear it again from the beginning.
    {actor:nod} slowly, and {+look} at you with rather more attention than before.
    “Well,” {actor:say}, “that isn't what I expected today.”
    {actor:glance} round to see who else has noticed, and {+move} a step closer.
    {actor:frown}, {+start} to speak, and {+decide} to see what you do next.
    {actor:stop} what {actor.they:be} doing, and {+say}, “Go on, then. You have my attention.”
  reaction person shock: |
    {actor:go} quite grey, and {+feel} about behind {actor.them} for somewhere to sit.
    “No,” {actor:say}, quite reasonably. “No, that's not right. No.”
    Whatever {actor:be} holding slips and falls. {actor.they:do} not look down.
    {actor:stare}, and {+try} twice to speak before any sound comes.
    {actor:turn} away, doubled over, and {+stay} like that, breathing hard.
    {actor:begin} tidying, very fast, with hands that keep missing things.
  reaction person anger: |
    {actor:flush} dark red, and {+say}, “How dare you. How dare you!”
    {actor:go} very quiet, and {+ask} for your full name, and how it is spelt.
    {actor:snatch} up the nearest loose object and {+hurl} it at the ground.
    {actor:walk} five paces off, {+turn} round, and {+come} back shouting.
    “Get out of my sight,” {actor:say}, shaking, “while I can still ask nicely.”
    {actor:step} in much too close, jaw tight, and {+demand} an explanation.
  reaction person joy: |
    {actor:let} out a whoop, and {+seize} the nearest person by both hands.
    {actor:start} to laugh, and {+end} up in tears, still laughing.
    “Oh, tell me again,” {actor:say}, beaming. “I want to hear it twice.”
    {actor:try} hard to stay dignified, but the smile keeps breaking through.
    {actor:let} out a long breath, and all at once {+look} ten years younger.
    {actor:declare} that this calls for a drink, and that nobody else is to pay for anything.
  reaction person fear: |
    {actor:back} away, palms out, until there is nowhere further to go.
    “We should go,” {actor:whisper}. “Please. We should go now.”
    {actor:freeze}, and only {actor.their} eyes move, hunting for a way out.
    {actor:get} behind you, and {+take} a tight grip on your clothes.
    {actor:begin} gabbling a childhood prayer, and {+keep} losing the place.
    {actor:insist} that there is nothing to worry about, through teeth that are audibly chattering.
  reaction crowd calm: |
    A murmur passes through {actor}, as those in front explain to those behind.
    {actor:draw} a little closer, and the talk drops away to let you be heard.
    Opinion divides among {actor}, and two or three small arguments break out.
    Heads turn among {actor}, one after another. Nobody wants to be the first to speak.
    {actor:look} to one elderly woman for a lead, and she is still making up her mind.
    There are a few nods from {actor}, a few shrugs, and one voice asking what happens now.
  reaction crowd shock: |
    {actor:fall} silent all at once. Somewhere a dropped cup rolls, and goes on rolling.
    One scream goes up from among {actor}, and then everybody is talking at the same time.
    {actor:draw} back in a single movement, leaving a wide, empty ring.
    Somebody among {actor} faints, and the people on either side are staring too hard to notice.
    A gasp runs through {actor}. Hands go to mouths, and the youngest are turned to face the other way.
    {actor:stand} rooted, while a voice at the back keeps asking, “What is it? What's happened?”
  reaction crowd anger: |
    A low growl starts among {actor}, and those at the back begin pushing forward.
    {actor:erupt} in shouts, and the first thrown thing sails past your head.
    A single cry of “Shame!” spreads through {actor}, and feet begin stamping in time.
    {actor:close} ranks, arms folded, and the gap that you came in by disappears.
    The children are being sent away from among {actor}. Those who stay are rolling up their sleeves.
    A red-faced man pushes out from among {actor} to shout at you, and every sentence gets a roar of agreement.
  reaction crowd joy: |
    A cheer bursts from {actor}, dies down, and comes back twice as loud.
    {actor:surge} round you, everybody trying to shake the same hand.
    Somebody starts a song, and {actor:join} in, in several different keys.
    All through {actor}, people who have not spoken in years are hugging each other.
    {actor:break} into applause, and a child is lifted up to see.
    Laughter spreads through {actor}, and food and drink start appearing from nowhere.
  reaction crowd fear: |
    {actor:make} for the way out all together, and it is not nearly wide enough.
    {actor:huddle} close, with the smallest pushed into the middle.
    A whisper runs through {actor}, and those at the edges begin slipping away.
    Somebody among {actor} starts to pray aloud, and more and more voices join in.
    {actor:scatter} for cover, leaving a litter of bags and one shoe.
    {actor:turn} to you, a mass of frightened faces, and somebody says, “Tell us what to do.”
  reaction foe calm: |
    {actor:go} still, and {+study} you for an uncomfortably long time.
    {actor:shift} a little to one side, to keep all of you in view.
    {actor:give} no sign of having noticed, except that {actor.they:be} now slightly nearer.
    {actor:draw} back a short way and {+wait}, leaving the next move to you.
    {actor's} attention passes over each of you in turn, and comes back to one.
    {actor:make} a low sound, more curious than hostile, for now.
  reaction foe shock: |
    {actor:stop} dead in the middle of a movement, and {+leave} it unfinished.
    {actor:reel} back, and for a moment {+seem} to have forgotten that you are there.
    A thin, startled sound escapes {actor}, unlike any that {actor.they:have} made before.
    {actor:turn} one way and then the other, wholly at a loss.
    All the menace drops out of {actor} for the space of a breath, and what is left looks lost.
    {actor:recoil}, {+edge} forward as if to make sure, and {+recoil} again.
  reaction foe anger: |
    {actor:let} out a roar that you can feel through the soles of your feet.
    {actor:lash} out at the nearest object, and pieces of it skitter past you.
    {actor:go} silent, quivering with rage, and {+start} slowly towards you.
    {actor:rise} to {actor.their} full height, and every trace of caution is gone.
    {actor:single} out the one who gave offence, and {+cease} to notice anybody else.
    {actor:storm} back and forth, faster at every turn, working up to a rush.
  reaction foe joy: |
    {actor:give} a cry of triumph, and {+let} it ring until the echoes are done.
    {actor:circle} you at leisure, plainly savouring the moment.
    A low, contented sound comes from {actor}, and goes on far too long.
    {actor:swell} with satisfaction, and for once {+forget} to keep watch.
    A shiver of delight runs through {actor}, and {actor.they:press} eagerly closer.
    {actor:turn} almost playful, darting at you and drawing off again for the fun of it.
  reaction foe fear: |
    {actor:shrink} back, suddenly seeming a good deal smaller.
    {actor:give} ground, a little and then a lot, casting about for a way out.
    {actor:make} a great show of menace, but {+come} not an inch nearer.
    A high, unsteady sound comes from {actor}. It takes a moment to recognise it as terror.
    {actor:bolt} for the nearest cover, and {+stay} pressed behind it.
    {actor:strike} out wildly at empty air, desperate to keep everything at a distance.
  move person calm: |
    {actor:draw} you aside, and {+ask} how much you really know.
    {actor:gather} up {actor.their} things and {+start} to leave, then {+look} back to see whether you are coming.
    {actor:hold} out a folded paper, and {+say}, “Read that, and tell me if I should be worried.”
    {actor:set} out food and drink, and {+wait}, pointedly, for you to sit.
    {actor:step} into your path, and {+say}, “Whatever you're going to do, I want to be part of it.”
    {actor:go} off to find {absent}, walking fast, and {+do} not say why.
    {actor:decide} that there will be no better chance to {aim}, and {+set} about it.
    {actor:wait} until you seem to be busy, and {+slip} something out of sight.
    {actor:think} it over, and {+come} back with one thing that {actor.they} left out before.
  move person calm busy: |
    {actor:call} a child over, {+whisper} a message, and {+point} the way. The child looks at you before setting off.
  move foe calm: |
    {actor:move} across to the only easy way out, and {+settle} there.
    {actor:come} slowly forward, and {+stop} just beyond your reach.
    {actor:begin} going through the things that you put down, one at a time.
    {actor:lose} interest in you, and {+turn} towards the sound of other people's voices.
    {actor:drop} a torn piece of clothing in front of you, and {+wait} for you to recognise it.
    {actor:withdraw} a short way, {+pause}, and {+withdraw} again. You are meant to follow.
  move foe fight: |
    {actor:gather} {actor.themself}, and {+charge} straight at whoever is nearest.
    {actor:circle} wide, working round towards the one of you who is least protected.
    {actor:heave} up a mass of wreckage, and {+swing} it back to throw.
    {actor:feint} high, and {+come} in low, going for your legs.
    {actor:press} forward, blow after blow, trying to herd you into a corner.
    {actor:lunge} for your weapon, meaning to tear it away.
  move foe debate: |
    {actor:turn} away from you, and {+ask} the listeners what they really know about these strangers.
    {actor:demand} proof, here and now, and {+wait} in a lengthening silence.
    {actor:offer} to meet you halfway, provided that you answer before conferring.
    {actor:repeat} two things that you have said, and {+ask} which of them was the lie.
    {actor:pick} out the quietest of you, and {+say}, “You don't agree with your friends, do you?”
    {actor:bring} up an old failure of yours, in detail, and {+invite} you to deny it.
  move foe chase/stealth/contest: |
    {actor:break} away to one side, aiming to get to the crucial spot before you.
    {actor:stop} short, and {+wait} for you to make the first mistake.
    {actor:send} a heap of clutter toppling across the way that you will need to go.
    {actor:give} a sharp call, and {+pause} for an answer from somewhere behind you.
    {actor:put} on a sudden burst of effort, holding nothing back for later.
    {actor:seem} to falter, and {+leave} an opening that is almost too inviting.
  move person fight/chase: |
    {actor:snatch} up the nearest heavy object, and {+shout}, “Tell me what to do with this!”
    {actor:make} a dash for cover, straight across the most open stretch.
    {actor:stumble}, {+go} down, and {+call} out to you for help.
    {actor:point} to a narrow gap, and {+yell}, “This way, quickly!”
    {actor:start} waving and shouting, trying to draw all the attention away from you.
    {actor:turn} back for a dropped bag, right into the path of the trouble.
  move person debate/stealth/contest: |
    {actor:catch} your eye, and {+nod} urgently towards somebody whom you had overlooked.
    {actor:lean} close, and {+whisper}, “I can cause a distraction. Just say when.”
    {actor:take} a deep breath, and {+start} forward to deal with the matter in person.
    {actor:slip} you a scribbled note. It says, “Stop now. They know.”
    {actor:begin} edging away from you, towards the other side.
    {actor:tug} at your sleeve, and {+ask}, very low, whether it is too late to give up.

  # The hinges of a story.
  cliffhanger calm: |
    {actor:wait} until everything is quiet, and {+say}, “It's time I told you who sent me.”
    A parcel is delivered to you {there}. Inside are {absent's} clothes, neatly folded and still warm.
    A stranger stops in front of {subject}, turns white, and says, “Who else has seen this? How long have we got?”
    {absent:stumble} into view, soaked and barefoot, and {+manage} three words: “They followed me.”
    A child hands you a drawing of your whole company, very well done. One of the faces has been scratched out.
    You hear three slow knocks. They come from directly under your feet.
    An officer walks up with six armed men, unfolds a warrant for murder, and begins to read out your names.
    A letter arrives, warning you to trust nobody after tonight. The handwriting is your own.
  cliffhanger fight/debate/chase/stealth/contest: |
    A new voice rings out across {place}: “That will do.” Every one of your opponents obeys it.
    {actor:look} at you, {+say}, “I'm sorry, they got to me first,” and {+give} a signal.
    Everything stops, as {absent:be} dragged into view, bound and blindfolded. A voice says, “Now choose.”
    In the thick of it all, a crack runs from one side of {place} to the other, and your half begins to tilt.
    Just as the advantage is within reach, a cold edge comes to rest against the neck of the hindmost of you.
    Your opponents stop, all at once, and stare past you. A long shadow slides over your feet.
    A horn sounds, very near. The other side's friends have arrived, and they are still arriving.
    In a sudden hush, everybody hears the hiss of a burning fuse. Nobody can see where it is.
  epilogue won: |
    A year on, there are children playing {there}. Their game is the story of what you did, and they quarrel over who gets to be you.
    Months later, a parcel from {actor} catches up with you. It holds a cake, badly squashed, and a note that says, “We all sleep through the night now.”
    By spring, {absent:be} telling the story to anybody who will listen. The odds against you get longer every time, but the ending never needs improving.
    Years afterwards, travellers still go out of their way to see {subject}. A local shows them where you stood, and will not take a penny for it.
    Within a few weeks, the families who fled begin to come back. Shutters open, gardens are dug, and somebody puts up a new sign.
    Ten years later, a young stranger stops you on the road. “You won't remember me,” the stranger says, “but I'm alive because of you.”
    The scars on the place take a summer to mend. At harvest there is a feast, and seats are kept for you at that one and at every one after.
    In time, people forget that there was ever anything to fear. They leave their doors unlocked and grumble about the weather. That is what you won.
  epilogue lost: |
    A year later, nobody goes near {place}. The path has grown over, and parents give their children some other reason.
    {actor:write} once, months afterwards, from a long way off. The letter does not blame you. It gives no address.
    For years, {absent:keep} a light burning for those who did not come back. One winter the neighbours notice that it has gone out.
    By autumn, the winners have put a guard on {subject} and their own names on everything else. People learn to lower their voices.
    The families leave one by one, with their bedding tied in bundles. The last to go shuts the gate, out of habit.
    The official account comes out some weeks later, and lays the blame on you. A few people know better, and they keep it to themselves.
    Grass covers the worst of it within three summers. There is a stone with names on it, and room has been left at the bottom.
    Years pass under the new order. Then one evening a young stranger finds you, and says, “They tell me you nearly stopped it. Show me how.”
  epilogue calm: |
    Some weeks later, life {there} has found its old pace. Now and then somebody pauses at the spot where you stood, and then gets on with the day.
    {actor:settle} down at last, in a small place with a garden. There is always a bed made up, in case you should pass that way.
    A letter from {absent} finds you the following spring. It is mostly weather and other people's babies, and it ends by asking when you are coming back.
    Years later, somebody asks about {subject}, and gets three different stories. You are in two of them.
    The seasons turn, and the talk moves on to prices and weddings. What happened becomes a thing that people date other things by.
    Long afterwards, a scrap from those days turns up at the bottom of a bag. It still smells faintly of the place.
    Five years on, the road brings you back that way. The trees are taller, the faces are new, and one old dog gets up to greet you.
    The whole affair is written down that winter, tied up and put on a high shelf. It waits there for the next person who needs it.
  transition: |
    Time passes, and the light shifts. When we take up the story again, you are {there}.
    We leave that behind for now, and turn to {place}, where things have not been standing still.
    A little later, {actor:be} waiting for you, and {+have} plainly been waiting for some time.
    Somewhere else, {absent:be} hearing the first news of all this. You, meanwhile, have arrived.
    The voices fade behind you. For a while there are only footsteps, and then there are new voices ahead.
    Nothing on the way is worth the telling. We join you again at the moment of arrival.
    An hour goes by in small, necessary things, and then it is time.
    Let that picture fade. The next begins with a change in the air, and the sounds of a different place.
  battle-opening: |
    The talking stops. All across {place}, people who want no part in this are getting out of the way.
    {actor:look} from one side to the other, and {+say}, very softly, “Here they come.”
    There are ten paces between you and the enemy, with {subject} off to one side. Then there are eight.
    For one breath, nothing moves {there}. Then a stone skitters, and everything moves at once.
    The enemy fans out, without hurry, until there is no way past but through.
    Every small thing is suddenly clear: the grit underfoot, the nearest cover, the distance to the first foe.
    A cry goes up from the other side, and the ground begins to drum with the charge.
    The first missile whips past your heads and shatters behind you. There will be no more warnings.
  victory: |
    Quiet comes back to {place}, a little at a time. You are still here, and nobody is left to stand against you.
    {actor:look} all round, twice, and {+say}, “Is that it? Have we won?” You have.
    The last resistance gives way, and the path to {subject} lies open.
    Somebody is already running to tell {absent} the news, and shouting it to everybody on the way: you have won.
    The other side wavers, and then breaks all at once. The day is yours.
    You wait for the next attack, and it does not come. Somewhere, a bird starts up.
    One voice raises a cheer, cracked and unbelieving. Then the rest join in, and it is your names that they are shouting.
    It is over, and you have done it. The dust drifts down on everything that you were trying to save.
  defeat: |
    It is over, and {place:belong} to the other side now.
    {actor:say}, “Stop. Please, stop. It's lost,” and nobody can find an answer.
    The winners go past you to {subject}, and do not even trouble to hurry.
    You have lost, and somebody will have to tell {absent}, who may even now be preparing a welcome.
    The last chance comes, and is a moment too short. After that there are no more.
    A shout of triumph goes up, and it is not from your side.
    Those who were counting on you look for a little longer. Then, one by one, they turn away.
    The noise dies down, and leaves the plain fact behind: you are beaten. What happens next is for the winners to say.
  cost dropping slight: |
    It lands with a noise that carries, and rolls to the one spot that is awkward to reach.
    It is still in one piece when {target:get} it back, but something inside now rattles.
    Finding it again takes {target} a full minute on hands and knees, attending to nothing else.
  cost dropping grave: |
    It breaks where it lands, past any mending, and there is not another.
    It bounces once and is gone, somewhere that none of you can follow.
    It comes to rest in plain view, exactly where the other side will find it and know whose it is.
  cost abandoning slight: |
    Whoever is left behind does not stay put, and will turn up again at the worst moment.
    It is remembered. The next time that {target:ask} for help, the answer is, “As you helped me?”
  cost abandoning grave: |
    When you come back there is nobody there, only signs of a struggle and one shoe.
    The other side gets there before you return, and is kinder than you were. Now they know all that you said.
    A cry comes from behind you, just when you have gone too far to get back in time.
  cost killing slight: |
    There is a body to be hidden now, and blood on {target's} cuffs that will not wash out.
    The answer to your most important question has died too, and will have to be found the long way.
  cost killing grave: |
    The dead have family. One of them learns {target's} name, and sells everything in order to follow it.
    On the body is a letter, not yet sent, offering to help you.
    Somebody saw, and has already got away. From now on {target:be} wanted for murder.
  cost sparing slight: |
    Mercy is taken for weakness, and the next threat that {target:make} is not believed.
    Those who suffered most hear that you let it go, and they stop helping you.
  cost sparing grave: |
    The one you let go runs straight to the other side, with your numbers, your names and your plans.
    Within a day it happens again, to somebody else, and {target:be} asked to explain why it was allowed to.
  cost refusing slight: |
    Nothing is said, but the small kindnesses stop. From now on {target:pay} full price for everything.
    The matter is taken to a rival of yours instead, who is delighted to be asked.
  cost refusing grave: |
    The trouble does not go away for being left. It comes back twice the size, and this time there is no choice.
    Somebody less able tries to deal with it in your place, and does not come back.
    It is taken as a declaration of sides, and {target:be} now counted among the enemy.
  cost betraying slight: |
    {target's} word is no longer good here. Everything from now on must be paid for in advance.
    Your other friends hear of it, and each begins quietly making arrangements of their own.
  cost betraying grave: |
    The injured party knows one thing that could ruin {target}, and no longer has a reason to keep it quiet.
    Nothing happens until the day when you most need help. Then it is promised, warmly, and does not come.
  cost telling slight: |
    It is passed on to just one other person, in strict confidence, and so is everywhere within a day.
    It raises more questions than it answers, and {target:be} kept a long while answering them.
  cost telling grave: |
    Every word reaches the other side, who now know exactly how much you have found out.
    It is believed, and acted on at once, clumsily, in a way that wrecks your own plan.
    Suspicion turns on {target}, who seems to know a great deal too much about it.
  cost accusing slight: |
    Everybody who might have talked now thinks twice, in case they are named next.
    Proof is demanded, and {target:be} given one day to find it or apologise.
  cost accusing grave: |
    Whoever has most to hide takes fright, and starts destroying the evidence.
    The accused has powerful friends, and by tomorrow it is {target} who is being investigated.
  cost violence grave: |
    The blow does far more harm than {target} meant, and the one who took it is not getting up.
  move away: |
    {actor:be} getting rid of something that would be hard to explain, and {+keep} stopping to listen.
    {actor:have} given up waiting for you, and {+be} trying to {aim} alone.
    {actor:be} on the way to find you, rehearsing what to say.
    {actor:be} talking in a low voice with {absent}, and your names keep coming up.
    {actor:be} gathering a few things together, in case it becomes necessary to leave quickly.
    {actor:be} going over the ground that you have covered, to learn how much you know.
  reaction person accused: |
    {actor:go} red, and then white. “Say that again,” {actor.they:say}, “and think very carefully first.”
    {actor:laugh}, {+see} that you mean it, and {+stop}. “Me? You think it was me?”
    {actor:go} quite still, and {+ask}, in a level voice, who else you have said this to.
    “After all the help I've given you,” {actor:say}, and {actor.their} voice is not steady.
    {actor:start} on a denial, much too quickly, and {+answer} a charge that you have not made yet.
  reaction person mocked: |
    {actor:colour} to the ears, and {+say} stiffly, “I'm glad that somebody is enjoying this.”
    {actor:join} in the joke, a moment late, with eyes that are not laughing at all.
    {actor:draw} {actor.themself} up, and {+become} extremely polite. It will not be forgotten.
    {actor:look} as if slapped, and then {+find} something to do that means turning away.
    “Have you finished?” {actor:ask} quietly. “Then so have I.”
  reaction person flattered: |
    {actor:turn} pink, {+say} “Oh, get on with you,” and {+stand} a little straighter.
    {actor:look} behind {actor.them}, to see who was meant, and then {+do} not know where to look.
    {actor:try} not to smile, and {+fail}. “And what is it you're after?”
    “Nobody has said that to me in years,” {actor:say}, and {+clear} {actor.their} throat.
    {actor:wave} it away, but {+be} noticeably warmer from then on.
  reaction person tempted: |
    {actor:hesitate}, and {+make} sure that nobody is listening. “And what would I have to do?”
    “What do you take me for?” {actor:ask}, but {+do} not walk away.
    {actor:think} it over, lips moving slightly, and {+ask} whether you could do a little better.
    {actor:stiffen}. “I'll pretend that I didn't hear that. Don't let me hear it twice.”
    {actor:look} suddenly tired, like somebody who cannot afford to say no.
  reaction person shown: |
    {actor:look}, and {+look} away too quickly. “Where did you get that?”
    {actor:bend} closer, and the colour leaves {actor.their} face. “Who else has seen this?”
    {actor:start} to reach out, and {+think} better of it. “Put it away. Please.”
    {actor:study} it for a long moment, and {+say}, rather carefully, that it means nothing to {actor.them}.
    “I wondered when that would turn up,” {actor:say}, very quietly.
  reaction person refused: |
    {actor:nod} several times. “I see. Well, I shan't ask again.”
    {actor:stare}, plainly having made no plan for this, and then {+ask} what would change your mind.
    “You'll think differently by tomorrow,” {actor:say}, “and I may not be so willing then.”
    {actor:take} it in silence, and {+seem} to get a little smaller.
  reaction person softened: |
    {actor:let} out a long breath, and {actor.their} shoulders come down. “Well. That's more than I expected.”
    {actor:look} hard at you for the catch, and {+find} none. “Thank you,” {actor.they:say}, gruffly.
    {actor:have} to look away for a moment, and {+blame} it on something in {actor.their} eye.
    “It doesn't mend everything,” {actor:say}, “but it's a start.”
  reaction person grief: |
    {actor:sink} down slowly, and {+say}, “But we only just spoke,” as if that settled it.
    {actor:press} a hand over {actor.their} mouth, and {+shake} {actor.their} head, and {+go} on shaking it.
    {actor:ask} whether it was quick. {actor.they:do} not seem to hear the answer.
    {actor:thank} you for telling {actor.them}, quite steadily, and then {actor.their} face gives way.
  rumour-on foe: |
    They say that {subject:have} been beaten just once, and that the one who did it is still living, under another name.
    The story goes that there is one place where {subject} will not go, and that it is not far from here.
    It is whispered that somebody respectable has an arrangement with {subject}, and has done very well out of it.
    People say that {subject:be} looking for something that was taken long ago, and will not rest until it is given back.
    Some say that {subject} once let a victim go, on hearing a certain name. Nobody agrees on the name.
    Word is that the last people who went after {subject} came back one short, and have not spoken to each other since.
  cost drinking slight: |
    {target:wake} with a splitting head, an empty pocket and somebody else's hat.
    {target:become} very friendly and rather loud, and {+tell} a new acquaintance most of the plan.
  cost drinking grave: |
    There is an hour that {target} cannot remember, and everybody else evidently can.
    {target:have} signed something. The other party has it safe, and will be calling in the morning.
  move foe-away: |
    {actor:have} heard that you are coming, and {+be} making ready.
    {actor:bring} the whole plan forward. Whatever was to happen tomorrow will now happen within the hour.
    {actor:set} about getting rid of whatever could lead you any closer.
    {actor:go} after {absent}, who knows too much and is alone.
    {actor:leave} something in your path, where you cannot miss it, as a warning.
  cost opening slight: |
    It opens with a shriek that carries a long way, and it will not shut again.
    Whatever was being kept in, or kept out, is no longer. You will find out which.
  cost opening grave: |
    It was shut for a good reason. {target:get} the full force of that reason, from a foot away.
    Somewhere else, something signals that it has been opened, and whoever was waiting for that is on the way.
  cost trusting slight: |
    The help is real, but it comes late, and with a condition that was not mentioned before.
    You are told the truth, all but one part, and that is the part that you will trip over.
  cost trusting grave: |
    All goes well until you are too far in to turn back. Then you look round, and you are on your own.
    Your trust is honestly meant and honestly returned, but the other side knows where to press, and presses.
  twist-on matter: |
    The other side knows all about {subject}, and has known for longer than you have.
    Whoever told you about {subject} was paid to mislead you, and has just been seen leaving in a hurry.
    {absent:have} a stake in {subject}, and {+have} been working against you to protect it.
    There is far less time for dealing with {subject} than you thought: minutes, where you had counted on hours.
    Somebody has been interfering with {subject}, and has arranged for the blame to fall on you.
  rumour-on matter: |
    They say that there is a good deal more money behind {subject} than anybody admits, and that none of it is clean.
    Word is that the last person to ask questions about {subject} went away suddenly, and has not written.
    It is whispered that there was a death to do with {subject}, and that the family was paid to call it an accident.
    People say that {absent:know} the truth about {subject}, and {+have} it written down somewhere safe.
    The story goes that all this trouble over {subject} has happened once before, and was hushed up.
  reaction person event: |
    {actor:start} violently, and then {+pretend} not to have. “That's not supposed to happen.”
    {actor:freeze}, listening. “Tell me that was one of you.”
    {actor:swear} under {actor.their} breath, and {+move} a good deal closer to you.
    “Nobody move,” {actor:say}, in a voice that is very nearly calm.
    {actor:say}, “Oh, not again,” and at once {+look} sorry to have said it.
  cost smashing slight: |
    The pieces go everywhere, and one of them opens the back of {target's} hand.
    It makes far more noise than anybody expected, and goes on making it as the last bits fall.
  cost smashing grave: |
    It was holding something back. With it gone, there is nothing between that and you.
    The damage runs further than {target} meant, and takes with it the one thing that you needed whole.
  reaction person struck: |
    {actor:stagger}, and {+put} a hand to the place, more astonished than hurt. The hurt comes a moment later.
    {actor:go} down, and {+stay} there, one arm up against the next blow.
    {actor:straighten} slowly. “You get one of those,” {actor.they:say}. “That was it.”
    {actor:come} straight back at you, all caution forgotten.
  backlash slight: |
    {actor:have} taken {target's} measure now, and will give nothing more without something in return.
    {actor:turn} cold and correct. From here on, {target:get} short answers and no favours.
    {actor:let} it pass, but {+begin} to watch {target}, and {+make} no secret of it.
    {actor:want} an apology from {target}, in front of the others, before another word is said.
    {actor:ask} a question in return, and it is the very one that {target:have} been hoping to avoid.
  backlash grave: |
    {actor:have} had enough, and {+tell} {target} to go. Anything else will have to be got the hard way.
    {actor:say} nothing more, and at the first chance {+send} a warning to the last person {target:want} warned.
    {actor:decide} that {target:be} the real danger here, and {+start} quietly working against you all.
    Whatever {actor:be} keeping back will be moved or destroyed before {target} can come at it again.
  backlash threatening slight: |
    {actor:have} been leaned on by better than {target}, and {+say} so, loudly enough to be overheard.
  backlash threatening grave: |
    {actor:call} {target's} bluff, and {+promise} to take the matter to somebody with real authority.
  backlash lying slight: |
    {actor:ask} {target} to go through the story once more, slowly, and {+stop} at the weak place.
  backlash lying grave: |
    {actor:pretend} to believe every word, and {+give} {target} a lie in return.
  backlash bribing slight/grave: |
    {actor:keep} what was offered, as evidence, and {+give} {target} nothing for it.
  backlash stealing/sneaking slight/grave: |
    {actor:look} round at exactly the wrong moment, and {+wait} for {target} to explain.
  reaction crowd debate: |
    A murmur of agreement starts among {actor}, and a murmur of the other kind rises to meet it.
    {actor:look} from one speaker to the other and back, waiting to see how that will be answered.
    “Answer that!” somebody calls from among {actor}, and several voices take it up.
    Here and there among {actor} a head begins to nod. Others fold their arms, and wait to be convinced.
    {actor:hush} one another, so as not to miss the reply.
    The argument spreads to {actor}, where neighbours are taking sides in fierce whispers.
  reaction crowd fight: |
    {actor:scramble} back out of reach, and then {+stop}, unable to look away.
    {actor:flinch} at each blow. Somebody is shouting for help, and nobody is going for it.
    A few of {actor} run. The rest press together, with the smallest in the middle.
    One of {actor} starts forward to stop it, and is hauled back by the sleeve.
  reaction crowd chase: |
    {actor:scatter} to either side, and {+close} again behind, shouting.
    Arms go up among {actor}, pointing the way, and not all in the same direction.
    {actor:turn} to stare, a moment too late to be of use to anybody.
  reaction crowd contest: |
    {actor:groan} and {+cheer} by turns, and the odds change with every breath.
    {actor:crane} for a better view, and those at the back demand to be told who is winning.
    A hush falls on {actor}. Even those who came to jeer are leaning forward.
  reaction crowd performance: |
    There is a moment's quiet, and then applause breaks out among {actor}, and spreads.
    {actor:leave} off talking, a few at a time, until everybody is listening.
    Somebody among {actor} calls out, “Hear, hear!” and is not the only one.
    {actor:clap} politely, and {+glance} at one another to see whether that was right.
  reaction crowd wedding/feast/dance: |
    The merriment falters among {actor}, and then picks up again, a little louder than before.
    {actor:nudge} one another, delighted. This will be talked about long after the food is forgotten.
    Faces turn to the hosts from all through {actor}, to learn whether this is part of the festivities.
    Cups stop halfway to mouths all through {actor}, and the whispering begins.
  reaction crowd funeral: |
    {actor:keep} their heads bowed, but every eye has slid sideways.
    A shocked whisper goes through {actor}, and is hushed at once.
    {actor:draw} closer round the family, without a word.
  twist-on outdoors: |
    The weather turns, fast, and there is no shelter to be had on this side of {subject}.
    Somebody has got to {subject} ahead of you, and is waiting where you will have to pass.
    The usual way is blocked, and the only other one takes you through the worst part of {subject}.
    There is a cry for help, some way off. It might be honest, and it will certainly cost time.
    You have been seen. Far behind you, somebody is signalling, and far ahead somebody answers.
  reaction person paid: |
    {actor:look} it over with care, twice, and only then {+allow} you a smile.
    {actor:make} it vanish, and {+become} noticeably easier to talk to.
    “Well, now,” {actor:say}. “I had quite given up expecting that.”
  reaction person/crowd mishap: |
    {actor:cry} out, and {+start} forward, much too late to help.
    {actor:stare} for a moment. Then comes a great deal of advice, all at once.
    A laugh escapes from {actor}, and stops short, in case it is serious.
  reaction person reunited: |
    {actor:stand} quite still for a moment, not daring to believe it, and then {+push} straight past you.
    {actor:sit} down suddenly, and {+cover} {actor.their} face.
    {actor:begin} to scold, and to thank you, and {+get} to the end of neither.
  reaction crowd event: |
    Every head among {actor} comes up at once. Nobody moves, because nobody else has.
    {actor:look} about for somebody in charge, and a dozen voices ask what that was.
    A few of {actor} start for the way out, walking, and then not quite walking.
