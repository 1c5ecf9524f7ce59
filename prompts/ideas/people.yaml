# Sorts of person and creature, the words and titles that call for each, and portraits of their looks and manner to be read aloud.
sorts:
  child: child children boy girl kid urchin schoolboy schoolgirl schoolchild youngster waif tot moppet nipper bairn tyke
  youth: youth teenager teen adolescent lad lass apprentice student stripling novice cadet undergraduate trainee intern junior
  elder: elder grandmother grandfather granny grandma grandpa grandad gran nan crone pensioner greybeard matriarch patriarch gaffer oldster
  sentry: sentry guard watchman sentinel lookout gatekeeper doorman doorkeeper bouncer warder gaoler jailer turnkey bodyguard nightwatchman guardsman
  police: police policeman policewoman constable detective inspector sheriff cop copper bobby gendarme marshal deputy superintendent patrolman pc dc ds dci
  soldier: soldier trooper corporal sergeant sgt lieutenant lt major colonel mercenary warrior infantryman legionary musketeer archer veteran knight
  priest: priest priestess vicar parson rector curate bishop abbot abbess monk nun friar chaplain pastor rabbi imam cleric deacon father fr reverend rev verger sexton
  doctor: doctor dr physician surgeon nurse medic healer apothecary midwife paramedic herbalist matron pathologist chirurgeon anaesthetist
  clerk: clerk secretary scribe bookkeeper accountant typist receptionist cashier teller copyist scrivener registrar stenographer auditor amanuensis
  official: official mayor mayoress councillor alderman governor minister bureaucrat commissioner ambassador envoy senator chancellor reeve consul prefect
  lawyer: lawyer solicitor barrister attorney advocate counsel judge magistrate prosecutor notary jurist coroner justice litigator conveyancer
  noble: noble nobleman noblewoman lord lady sir dame duke duchess earl count countess baron baroness prince princess king queen marquis viscount aristocrat
  merchant: merchant trader shopkeeper dealer pedlar vendor grocer pawnbroker broker salesman saleswoman stallholder hawker draper moneylender
  host: host hostess innkeeper landlord landlady publican barman barmaid bartender barkeep hotelier taverner alewife tapster restaurateur
  servant: servant maid butler footman valet housekeeper housemaid chambermaid manservant maidservant steward lackey cleaner charwoman waiter waitress
  labourer: labourer worker workman farmhand farmer docker miner builder navvy porter stevedore ploughman woodcutter gravedigger mason peasant blacksmith
  sailor: sailor seaman mariner deckhand boatswain bosun skipper helmsman fisherman ferryman boatman pirate midshipman coxswain whaler seafarer
  scholar: scholar professor prof lecturer academic historian librarian archivist scientist researcher philosopher teacher tutor sage antiquary schoolmaster schoolmistress
  performer: performer actor actress singer dancer musician minstrel bard juggler acrobat clown jester comedian busker entertainer conjuror
  criminal: criminal thief burglar pickpocket robber bandit smuggler thug gangster crook cutpurse outlaw swindler highwayman brigand racketeer
  victim: victim casualty patient hostage captive survivor invalid sufferer abductee castaway refugee evacuee prisoner convalescent martyr
  crowd: crowd mob throng audience congregation gathering multitude rabble horde queue procession assembly townsfolk populace crush
  dog: dog hound puppy pup mastiff terrier spaniel collie mongrel cur lurcher greyhound bloodhound sheepdog bulldog alsatian
  horse: horse mare stallion gelding pony colt filly foal steed nag charger carthorse mule donkey palfrey warhorse
  bird: bird crow raven rook magpie jackdaw pigeon dove gull owl hawk falcon eagle sparrow parrot hen goose heron
  vermin: vermin rat mouse mice rodent cockroach roach beetle spider centipede earwig weevil ant louse insect bug
  beast: beast animal wolf bear boar fox lion tiger panther leopard lynx hyena jackal badger stag bull cat goat cow sheep ram pig sow ox camel whale
  ghost: ghost spirit phantom spectre wraith apparition shade spook phantasm revenant banshee poltergeist haunt wight presence
  monster: monster creature fiend demon ogre troll ghoul horror abomination monstrosity dragon behemoth chimera werewolf hydra
pools:
  portrait-of-person child: |
    {target:stand} on one leg, scratching the back of it with the other foot, and {+stare} without any embarrassment.
    {target:keep} one fist shut tight round something, and {+check} now and then that it is still there.
    {target:have} a scab on one knuckle, and {+be} lifting the edge of it with a scholar's patience.
    {target:fold} {target.their} arms and {+sigh}, in an exact copy of some tired adult.
    {target:have} been washed recently, in a circle that stops just short of the ears.
    {target:take} a great breath before speaking, and {+try} to get everything out before it is used up.
  portrait-of-person youth: |
    {target:try} {target.their} hands in several places, and {+end} by tucking them under {target.their} arms.
    {target:have} been practising a look of boredom, which slips whenever anything happens.
    {target:blush} from the neck upwards, and {+scowl} until it has gone down again.
    {target:lean} on things in a way that has clearly been copied from somebody older.
    {target:start} to nod before an instruction is finished, and {+look} stricken a moment afterwards.
    {target:have} bitten every nail flat, and {+be} now making a start on the side of a thumb.
  portrait-of-person elder: |
    {target:turn} the better ear towards whoever is speaking, and {+let} the other one deal with objections.
    {target:move} in stages, with a small grunt to mark the completion of each.
    The skin of {target's} hands is as thin as an onion's. The grip underneath is surprisingly hard.
    {target:search} each new face for a while, as though working out whose grandchild it is.
    {target:carry} something to suck in a twist of paper, and {+unwrap} it at length during other people's remarks.
    {target:wear} a ring that will never again pass the knuckle, and {+turn} it while remembering.
  portrait-of-person sentry: |
    {target:shift} from one foot to the other at long, regular intervals, like a horse asleep.
    {target:look} at hands first, then at belts, and only afterwards at faces.
    {target:have} learned to yawn with the mouth shut. Only the nostrils give it away.
    {target:keep} something to eat just out of sight, and {+stop} chewing when looked at.
    {target:have} a way of drifting half a step sideways, and turning out to be in the way.
    {target:address} a point just over the visitor's head, in words worn smooth with use.
  portrait-of-person police: |
    {target:let} a silence run on after each answer, in case anything else should fall into it.
    {target:rock} gently from heel to toe, on feet that have obviously hurt for years.
    {target:repeat} every name once, slowly, as if trying it against a list.
    {target:carry} a few dog-eared notes, and {+consult} them most when {target.they:know} the answer already.
    {target:stand} a little to one side and a little too close, within easy reach of an elbow.
    {target:give} every face the same short look, from hairline to chin, like a tailor taking a measurement.
  portrait-of-person soldier: |
    {target:stand} with {target.their} weight spread and {target.their} shoulders set for a load that is not there.
    {target:keep} every strap and fastening tucked in, so that nothing about {target.them} rattles.
    {target:go} quite still at any sudden noise, and then {+finish} the sentence.
    {target:carry} a spoon, worn flat on one side, and {+take} better care of it than of most things.
    {target:glance} over any piece of ground as if choosing where to lie down in a hurry.
    {target:have} the knack of resting completely for a few breaths at a time, with the eyes open.
  portrait-of-person priest: |
    {target:listen} with {target.their} head on one side, and the face of somebody who has heard much worse.
    {target:have} a voice built for large, cold spaces, and {+keep} having to bring it down.
    {target:carry} a small book of prayers, swollen with slips of paper bearing other people's names.
    {target's} knees crack at every bend, and {target.they:pause} for them as if for a response.
    {target:take} an offered hand in both of {target.their} own, and {+be} in no hurry to return it.
    {target's} lips move briefly before a reply. It may be a blessing, or counting to ten.
  portrait-of-person doctor: |
    {target:have} very clean hands, cracked across the knuckles from being kept that way.
    {target:look} at the whites of a person's eyes while saying hello, and {+seem} to have seen better.
    {target:smell} of something sharp and medicinal, and {+have} a cough that {target.they:do} nothing about.
    {target:warm} {target.their} fingers under {target.their} arms before touching anything, even a cup.
    {target:meet} all news, good or dreadful, with the same small hum through the nose.
    {target:have} the creased cheek and slow blink of somebody who sleeps in short instalments.
  portrait-of-person clerk: |
    {target:have} a dent in the middle finger, with ink in it too deep for soap.
    {target:square} the edges of whatever is nearest, and then {+square} them again.
    {target:keep} one finger in the air when interrupted, marking the place in a column that is no longer there.
    {target:ask} how a name is spelt, and {+receive} the answer with faint regret.
    {target:carry} a pen of {target.their} own, and {+watch} it all the way there and back if it is borrowed.
    {target:lick} a thumb before turning to a new subject, whether or not there is any paper involved.
  portrait-of-person official: |
    {target:nod} all the way through a request, in a manner that commits {target.them} to nothing.
    {target:carry} a sheaf of papers everywhere, and {+raise} it slightly when approached, like a shield.
    {target:have} a smile that arrives complete, stays for a set time, and is put away.
    {target:deliver} good news as a personal gift, and bad news as something decided elsewhere.
    {target:hold} a hand out to one side for things, without looking, and {+seem} puzzled when nothing is put in it.
    {target:clear} {target.their} throat on two notes before speaking, and {+leave} small gaps for applause.
  portrait-of-person lawyer: |
    {target:put} {target.their} fingertips together one pair at a time, and {+speak} when the last pair meets.
    {target:wince} very slightly whenever anybody makes a promise aloud, as if at a wrong note.
    {target:hand} people's own words back to them a little later, in a much less comfortable order.
    {target:carry} a bundle of papers tied with tape, and {+pat} it from time to time like a dangerous dog.
    {target:listen} with {target.their} eyes shut, and {+open} them at the one detail that was meant to slip by.
    {target:look} at the back of any piece of paper before troubling with the front.
  portrait-of-person noble: |
    {target:walk} straight at doors and people alike, having always found that they get out of the way.
    {target:speak} rather quietly, and {+leave} to others the work of getting close enough to hear.
    {target:wear} a ring made for an ancestor's larger finger, packed at the back with thread.
    {target:let} go of things when {target.they:have} finished with them, without checking that anybody is there.
    {target:ask} people what they do, and {+find} each answer equally extraordinary.
    {target:hold} {target.their} chin at an angle that was taught early, and probably with a ruler.
  portrait-of-person merchant: |
    {target:look} a stranger over from the shoes up, and {+have} reached a total by the collar.
    {target:weigh} in one palm whatever {target.they:be} handed, even if it is another hand.
    {target:greet} any mention of a price with a small, pained breath, as at a bad tooth.
    {target's} thumb runs over {target.their} fingertips during any talk, carrying figures from one column to the next.
    {target:call} everybody friend, and {+keep} one hand resting lightly on the place where the money is.
    {target:carry} a little book of who owes what, tied shut with a cord and warm from the body.
  portrait-of-person host: |
    {target:wipe} {target.their} hands before and after everything, on a cloth that is past helping.
    {target:listen} to one person while watching three others, and {+know} how much each has had.
    {target:have} a large, ready laugh, which can be stopped in the middle if something breaks.
    {target:lean} on both fists, with the arms straight, taking the weight off two long-suffering feet.
    {target:count} every party as it comes near, and {+glance} at the state of its boots.
    {target:carry} a great many keys, and can pick out any of them without breaking off a sentence.
  portrait-of-person servant: |
    {target:have} a way of standing that takes up no room, and of arriving without having been seen to walk.
    {target:keep} {target.their} face perfectly empty. All the opinions have gone into one eyebrow.
    {target's} hands are red to the wrist, and {target.they:put} them out of sight when spoken to.
    {target:notice} a smear on something, and {+suffer} visibly until there is a chance to deal with it.
    {target:keep} {target.their} head a little turned, listening through the conversation for a call from elsewhere.
    {target:have} two voices, a smooth one for answering and a much quicker one for afterwards.
  portrait-of-person labourer: |
    {target's} hands stay half closed when they are empty, round a handle that is not there.
    {target:straighten} up by degrees, with a fist pushed into the small of the back.
    {target:have} one black thumbnail, with the bruise about halfway through growing out.
    {target:move} at one steady pace, which looks slow and can be kept up until dark.
    {target:carry} {target.their} dinner knotted in a cloth, and {+know} to a mouthful how much is left.
    {target:wipe} a palm down one thigh before offering it, and {+shake} hands gently, as if handling eggs.
  portrait-of-person sailor: |
    {target:stand} with {target.their} feet well apart, not entirely trusting anything to stay level.
    {target:work} knots into a short end of cord while talking, without once looking at it.
    {target:have} deep creases round the eyes, from years of looking at things a long way off.
    {target:glance} upwards every so often to see what the weather is doing, roof or no roof.
    A shiny rope scar crosses {target's} palm, and two of the fingers no longer quite straighten.
    {target:set} things down well away from any edge, and {+wedge} them with something else.
  portrait-of-person scholar: |
    {target:carry} a book with a finger shut in it, and evidently {+expect} to be back there shortly.
    {target:begin} an answer by dividing it into three parts, and {+find} a fourth on the way.
    {target:peer} at things from very close, and at people as though they were a long way off.
    {target:have} a note inked on the back of one hand, with a correction above it.
    {target:brighten} at a mistake, as other people do at the smell of dinner.
    {target:stop} in the middle of a sentence to think, and {+resume} much later at the very next word.
  portrait-of-person performer: |
    {target:find} the best of the light without appearing to look, and {+turn} one particular cheek to it.
    {target:have} a line of old face paint behind one ear, where the cloth never reaches.
    {target:leave} a little pause after each remark, about the length of a laugh.
    {target:count} any gathering at a glance, and {+grow} slightly taller for each person in it.
    {target:pick} up the gestures of whoever is talking, and {+try} them over quietly with one hand.
    Between one listener and the next, {target's} face goes slack and tired, like a coat on a peg.
  portrait-of-person criminal: |
    {target:keep} {target.their} hands in plain view, with an ease that has taken practice.
    {target:talk} with hardly any movement of the lips, in a voice that carries exactly one pace.
    {target:look} once at anything valuable, and then {+take} care never to look at it again.
    {target:answer} to {target.their} name a fraction late, as though picking it out from several.
    {target:stand} with one foot already pointing towards the best way out.
    {target:have} two fingers that were broken at the same time, and set by a friend.
  portrait-of-person victim: |
    One of {target's} hands is closed on a scrap of cloth, so tightly that the knuckles are white.
    {target:have} dirt under every nail, and one nail torn down to the quick.
    A clean track runs through the grime on {target's} face, from the corner of the eye to the ear.
    {target:have} a thread tied round one finger, as a reminder of some errand from before all this.
    {target's} lips are cracked and pale, with the mark of {target.their} own teeth in the lower one.
    Somebody has tried to tidy {target's} appearance, with a wet thumb and more kindness than skill.
  portrait-of-person crowd: |
    A piece of news passes through {target} from front to back, turning heads as it goes.
    {target:give} off a warmth of breath and damp cloth, with onions in it somewhere.
    A child rides on a pair of shoulders above {target}, facing the wrong way and perfectly content.
    {target:fall} quiet by accident, all at once, leaving one voice to finish a remark about feet.
    At the back of {target}, people keep rising on their toes and asking each other what it is.
    A dropped hat is travelling through {target} from hand to hand, steadily further from its owner.
  portrait-of-person dog: |
    {target:have} one ear turned inside out, and {+carry} on with great seriousness regardless.
    {target:read} every boot within range, thoroughly, and {+sneeze} at the conclusion.
    {target:keep} {target.their} head quite still and {+follow} events with the eyebrows.
    {target:stand} with one forepaw lifted, and a growl ticking over too low to be more than a tremor.
    {target:have} earth on {target.their} nose, and an old nick out of one ear.
    {target:yawn} with a squeak at the end, showing a spotted gum and a full set of teeth.
  portrait-of-person horse: |
    {target:keep} one ear on the conversation, and the other on something a long way behind.
    {target:rest} a hind hoof on its tip, and {+let} out a sigh that goes on for some time.
    A patch of skin shivers on {target's} shoulder, all by itself, to shift a fly.
    {target:search} the nearest sleeve with a soft, whiskery lip, leaving a streak of green.
    {target:show} a rim of white round the eye, and {+blow} hard at something perfectly ordinary.
    {target:have} a burr in {target.their} tail, and a small bald scar on one knee.
  portrait-of-person bird: |
    {target:examine} the company with one eye, and then {+turn} to get a second opinion from the other.
    {target:have} one feather sticking out crooked, and {+return} to it again and again.
    {target:swell} to nearly twice the size, {+shake} all over, and {+subside}.
    {target:wipe} {target.their} beak on both sides, like a carver getting ready for the joint.
    A pale lid slides across {target's} eye and back. Nothing else about {target.them} moves.
    {target:be} short of a toe, and {+stand} with the bad foot drawn up into the feathers.
  portrait-of-person vermin: |
    {target:move} in short dashes, with a dead stop between each and the next.
    {target:keep} to the edges of things, following a route that is evidently in daily use.
    {target:pause} for a wash, going over the whole head with surprising fussiness.
    {target:make} a tiny, dry scratching, like a pen being tried on rough paper.
    {target:try} a crack that is plainly too narrow, and {+turn} out to fit with room to spare.
    {target:have} found a crumb of something, and {+be} turning it round to find the best side.
  portrait-of-person beast: |
    {target:lift} {target.their} nose and {+take} the air in small sips, sorting through it.
    An old scar runs along {target's} flank, and the hair has grown back over it the wrong way.
    {target:put} each foot down with care, and the shoulders roll loosely under the hide.
    {target:look} a little to one side of whoever is nearest. The ears stay pointed straight at them.
    A warm, rank smell comes off {target}, of wet hair and flattened bracken.
    {target:have} one torn ear, and a fly that keeps coming back to it.
  portrait-of-person ghost: |
    {target:step} carefully round something that is no longer there, and {+put} out a hand to steady it.
    {target:be} lit from one side by the light of some other day, which falls on nothing else.
    {target's} voice arrives a little after the words are shaped, and from somewhat lower down.
    {target:be} clearest about the hands. The face comes and goes, like a name half remembered.
    {target:remember} to breathe now and then, for a few breaths together, and then {+forget} again.
    A smell of cold ashes and shut cupboards goes with {target}, and lingers where {target.they:have} paused.
  portrait-of-person monster: |
    {target:breathe} so slowly that each breath seems to be the last, until the next one drags in.
    {target:move} with horrible delicacy, and {+disturb} much less than {target.they} should.
    The broken end of a weapon is lodged in {target}, and has been there long enough to be grown over.
    {target:smell} of old meat and wet stone, and the smell arrives some way ahead.
    {target:go} still when anybody speaks, and {target.their} mouth works a little, trying the shapes.
    Small pale lice live in the creases of {target}, and hurry for cover whenever {target.they:move}.
  portrait-of-person unsorted: |
    {target:rub} a thumb over a pale band on one finger, where a ring used to be.
    {target:listen} with {target.their} lips slightly moving, a word or so behind the speaker.
    {target:stand} with {target.their} hands behind {target.their} back, one holding the other firmly by the wrist.
    {target:carry} a smooth grey pebble, and {+turn} it over once before answering anything.
    {target:have} a chipped front tooth, and the tongue goes to it at every pause.
    {target:laugh} without any sound, in a few short shakes, and {+wipe} one eye afterwards.
    A small white scar divides one of {target's} eyebrows, and lends a doubtful air to everything {target.they:say}.
    {target:pat} the same spot over the ribs every so often, making sure of something kept there.
    {target:take} a breath as if to speak, {+think} better of it, and {+let} it out through the nose.
    {target:smell} faintly of aniseed, and {+shift} a seed from cheek to cheek while thinking.
    {target:hum} the same few notes when unoccupied, and always {+stick} at the same place.
    {target:point} with {target.their} chin, keeping both hands in reserve for more important matters.
    {target:have} a strip of rag round one finger, tied with the other hand and the teeth.
    {target:blink} seldom and thoroughly, as though it were a job to be got out of the way.
    {target:crack} {target.their} knuckles in order, and {+go} back for any that fail to answer.
    {target:favour} one knee, and {+give} it a short, reproachful rub when the talk turns elsewhere.
