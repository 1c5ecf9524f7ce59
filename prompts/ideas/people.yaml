# Sorts of person and creature, the words and titles that call for each, and portraits of their looks and manner to be read aloud.
sorts:
  child: child children boy girl kid urchin schoolboy schoolgirl schoolchild youngster waif tot moppet nipper bairn tyke schoolchildren toddler infant orphan foundling pupil brat ragamuffin scamp kiddie chorister choirboy altar-boy pageboy paperboy errand-boy stableboy grandchild grandchildren guttersnipe schoolkid tween preteen tomboy newsboy
  youth: youth teenager teen adolescent lad lass apprentice student stripling novice cadet undergraduate trainee intern junior maiden damsel fresher freshman sophomore sixth-former school-leaver debutante greenhorn rookie juvenile prentice ingenue youngling youngblood teenybopper undergrad
  elder: elder grandmother grandfather granny grandma grandpa grandad gran nan crone pensioner greybeard matriarch patriarch gaffer oldster grandparent granddad nana grandam grandsire gammer dotard codger geezer old-timer old-man old-woman old-lady retiree senior octogenarian centenarian dowager babushka great-grandmother great-grandfather grandmama grandpapa nonagenarian septuagenarian beldam
  sentry: sentry guard watchman sentinel lookout gatekeeper doorman doorkeeper bouncer warder gaoler jailer turnkey bodyguard nightwatchman guardsman warden patrol picket security guardian custodian keeper escort gateman watchwoman wardress lifeguard beadle commissionaire concierge minder henchman doorward watchkeeper tollkeeper
  police: police policeman policewoman constable detective inspector sheriff cop copper bobby gendarme marshal deputy superintendent patrolman pc dc ds dci officer constabulary lawman investigator sleuth gumshoe fed bailiff thief-taker peeler mountie posse plainclothesman policemen wpc di interrogator inquisitor patrolwoman watch-captain
  soldier: soldier trooper corporal sergeant sgt lieutenant lt major colonel mercenary warrior infantryman legionary musketeer archer veteran knight army troop squad platoon regiment battalion legion garrison militia militiaman infantry cavalry general commander private recruit conscript marine commando sniper gunner pikeman spearman swordsman paladin samurai centurion dragoon warband grenadier fusilier hussar lancer halberdier crossbowman longbowman rifleman artilleryman cavalryman paratrooper stormtrooper hoplite legionnaire janissary crusader templar sellsword squaddie sapper redcoat brigadier housecarl shieldmaiden
  priest: priest priestess vicar parson rector curate bishop abbot abbess monk nun friar chaplain pastor rabbi imam cleric deacon father fr reverend rev verger sexton clergy clergyman brethren preacher missionary archbishop cardinal pope canon prior prioress acolyte cultist cult druid prophet confessor exorcist padre lama worshipper zealot disciple druidess archdruid archdeacon deaconess prelate pontiff hierophant anchorite anchoress evangelist almoner sacristan churchwarden pardoner mullah monsignor flagellant vestal
  doctor: doctor dr physician surgeon nurse medic healer apothecary midwife paramedic herbalist matron pathologist chirurgeon anaesthetist doc gp dentist vet veterinarian psychiatrist psychologist therapist alienist pharmacist chemist orderly sawbones bonesetter quack barber-surgeon clinician consultant radiographer physiotherapist stretcher-bearer physio medico neurologist paediatrician obstetrician optician pharmacologist corpsman medtech
  clerk: clerk secretary scribe bookkeeper accountant typist receptionist cashier teller copyist scrivener registrar stenographer auditor amanuensis assistant administrator bursar purser actuary treasurer quartermaster postmaster postmistress telegraphist operator dispatcher tallyman pen-pusher office-worker temp aide proofreader paymaster timekeeper storeman telephonist stocktaker
  official: official mayor mayoress councillor alderman governor minister bureaucrat commissioner ambassador envoy senator chancellor reeve consul prefect council committee delegation delegate politician president chairman chairwoman director manager executive diplomat dignitary burgomaster provost vizier chamberlain seneschal herald emissary taxman tax-collector functionary commissar headman legate satrap viceroy tribune castellan ombudsman congressman congresswoman apparatchik exciseman quaestor plenipotentiary
  lawyer: lawyer solicitor barrister attorney advocate counsel judge magistrate prosecutor notary jurist coroner justice litigator conveyancer paralegal silk kc qc proctor procurator arbiter arbitrator adjudicator executor pleader justiciar lawspeaker defender judiciary
  noble: noble nobleman noblewoman lord lady sir dame duke duchess earl count countess baron baroness prince princess king queen marquis viscount aristocrat nobility gentry aristocracy royalty royal courtier emperor empress monarch sultan tsar pharaoh marquess marchioness viscountess baronet squire laird thane jarl heir heiress gentleman gentlewoman patrician archduke archduchess margrave margravine tsarina czar kaiser shah emir caliph rajah maharaja shogun daimyo princeling lordling chieftain dauphin
  merchant: merchant trader shopkeeper dealer pedlar vendor grocer pawnbroker broker salesman saleswoman stallholder hawker draper moneylender peddler seller storekeeper tradesman businessman businesswoman banker financier auctioneer fishmonger ironmonger greengrocer jeweller tailor bookseller florist tobacconist chandler costermonger haberdasher vintner importer usurer shopgirl shopman milliner cobbler furrier goldsmith silversmith perfumer wholesaler huckster moneychanger newsvendor cheesemonger
  host: host hostess innkeeper landlord landlady publican barman barmaid bartender barkeep hotelier taverner alewife tapster restaurateur proprietor proprietress owner licensee victualler barkeeper tavernkeeper saloonkeeper barista sommelier maitre potboy cellarman madam boniface innkeep mixologist barback
  servant: servant maid butler footman valet housekeeper housemaid chambermaid manservant maidservant steward lackey cleaner charwoman waiter waitress staff household retinue entourage attendant retainer handmaid handmaiden parlourmaid nursemaid nanny governess laundress washerwoman caretaker janitor bellboy bellhop usher stewardess flunkey domestic minion servingman houseboy tweeny majordomo cupbearer skivvy charlady lady-in-waiting
  cook: cook chef baker butcher scullion kitchenmaid kitchenhand kitchen-boy pastrycook confectioner caterer sous-chef dinner-lady pieman fryer turnspit potwasher dishwasher brewer patissier dinnerlady lunch-lady tea-lady chocolatier saucier kitchen-porter
  labourer: labourer worker workman docker miner builder navvy porter stevedore woodcutter gravedigger mason blacksmith laborer workforce crewman foreman smith carpenter joiner bricklayer plumber electrician mechanic engineer welder roofer digger collier quarryman lumberjack logger millhand miller weaver tanner cooper stoker handyman dustman longshoreman chimney-sweep shipwright wheelwright cartwright stonemason farrier armourer plasterer roadmender scaffolder machinist riveter glassblower dyer ropemaker lamplighter binman dockhand warehouseman prospector technician ironworker steelworker
  farmer: farmer farmhand ploughman peasant shepherd shepherdess herdsman herder cowherd goatherd swineherd drover crofter smallholder yeoman serf rancher cowboy cowhand milkmaid dairymaid harvester reaper picker planter grower gardener groundskeeper beekeeper sharecropper homesteader peasantry countryman rustic ploughboy cattleman stockman sheepshearer shearer thresher haymaker gaucho villein cottar husbandman goosegirl stablehand ostler
  hunter: hunter huntress huntsman trapper tracker poacher gamekeeper ranger scout woodsman forester stalker deerstalker ghillie falconer fowler ratcatcher rat-catcher molecatcher bounty-hunter frontiersman backwoodsman outdoorsman marksman slayer hunting-party wildfowler woodswoman houndmaster kennelman beastmaster
  sailor: sailor seaman mariner deckhand boatswain bosun skipper helmsman fisherman ferryman boatman pirate midshipman coxswain whaler seafarer crew admiral commodore shipmate navigator steersman oarsman rower bargeman bargee waterman lighterman gondolier buccaneer corsair privateer trawlerman fisher fisherfolk harbourmaster coastguard submariner harpooner harpooneer whaleman lobsterman oysterman yachtsman lifeboatman ferrywoman fisherwoman seadog freebooter shipmaster
  driver: driver coachman cabbie cabby cabman chauffeur carter wagoner waggoner teamster trucker haulier drayman postilion charioteer muleteer motorist courier carrier deliveryman van-driver bus-driver taxi-driver lorry-driver engine-driver wagoneer cameleer mahout coachwoman tram-driver milkman pilot astronaut aviator
  traveller: traveller traveler wanderer wayfarer pilgrim passenger tourist voyager nomad rover drifter explorer adventurer hiker rambler backpacker hitchhiker commuter migrant emigrant immigrant settler sightseer holidaymaker visitor newcomer foreigner outlander tinker rider messenger journeyer globetrotter daytripper tripper caravanner trekker mountaineer vacationer
  scholar: scholar professor prof lecturer academic historian librarian archivist scientist researcher philosopher teacher tutor sage antiquary schoolmaster schoolmistress don dean faculty headmaster headmistress principal curator archaeologist anthropologist astronomer mathematician naturalist botanist biologist physicist linguist translator theologian folklorist cartographer author writer expert schoolteacher geologist zoologist egyptologist xenobiologist entomologist philologist antiquarian chronicler loremaster genealogist lexicographer boffin postgraduate parapsychologist
  witch: witch wizard warlock sorcerer sorceress mage magus magician enchanter enchantress necromancer hag coven shaman seer soothsayer oracle sibyl fortune-teller medium psychic clairvoyant mystic occultist alchemist astrologer diviner spellcaster wisewoman wise-woman hedge-witch cunning-man summoner archmage conjurer thaumaturge illusionist pyromancer demonologist spiritualist palmist augur haruspex witchdoctor prophetess seeress hexer
  performer: performer actor actress singer musician minstrel bard juggler acrobat clown jester comedian busker entertainer conjuror troupe band orchestra choir chorus cast ensemble quartet player ballerina fiddler piper drummer pianist violinist conductor soprano tenor diva mime mummer puppeteer ventriloquist ringmaster showman storyteller troubadour quizmaster compere contortionist strongman fire-eater sword-swallower harpist lutenist organist guitarist trumpeter cellist flautist skald crooner chanteuse showgirl comedienne thespian understudy celebrity film-star pop-star
  reveller: reveller reveler dancer guest partygoer party-goer merrymaker carouser celebrant masquerader masker waltzer drinker drunk drunkard feaster banqueter clubber raver socialite roisterer wassailer toper tippler regular patron gatecrasher couple diners partier wedding-guest
  mourner: mourner widow widower bereaved pallbearer pall-bearer griever weeper keener cortege funeral-goer funeral-party undertaker mortician next-of-kin lamenter
  bride-groom: bride groom bridegroom newlywed fiance fiancee fiancé fiancée betrothed bridesmaid groomsman best-man honeymooner suitor sweetheart bride-to-be wedding-party intended
  beggar: beggar tramp vagrant vagabond pauper mendicant hobo panhandler down-and-out derelict homeless rough-sleeper beggarwoman beggarman outcast wretch scavenger ragpicker mudlark squatter cadger destitute almsman beggar-boy bag-lady
  criminal: criminal thief burglar pickpocket robber bandit smuggler thug gangster crook cutpurse outlaw swindler highwayman brigand racketeer thieves gang mobster mafia hoodlum ruffian rogue villain felon convict murderer killer assassin hitman cutthroat kidnapper blackmailer forger conman mugger footpad looter raider marauder enforcer goon bootlegger housebreaker safecracker shoplifter counterfeiter fraudster embezzler extortionist arsonist poisoner strangler graverobber bodysnatcher rustler desperado gunrunner hijacker slaver mafioso hooligan
  victim: victim casualty patient hostage captive survivor invalid sufferer abductee castaway refugee evacuee prisoner convalescent martyr wounded injured sick inmate detainee internee inpatient outpatient amputee leper consumptive sacrifice prey fugitive runaway escapee
  crowd: crowd mob throng audience congregation gathering multitude rabble horde queue procession assembly townsfolk populace crush people folk townspeople passers-by passersby public masses group jury villagers citizens locals residents inhabitants neighbours onlookers bystanders spectators shoppers customers parishioners protesters rioters marchers fans supporters commoners bathers swimmers public-gallery congregants churchgoers theatregoers concertgoers racegoers demonstrators picketers gawkers rubberneckers lynch-mob townsmen citizenry
  dog: dog hound puppy pup mastiff terrier spaniel collie mongrel cur lurcher greyhound bloodhound sheepdog bulldog alsatian mutt stray watchdog guard-dog lapdog gundog wolfhound deerhound foxhound beagle labrador retriever poodle dachshund whippet husky rottweiler doberman pug corgi setter dalmatian pekingese chihuahua schnauzer bullmastiff staghound boarhound elkhound sighthound pooch doggy pitbull
  horse: horse mare stallion gelding pony colt filly foal steed nag charger carthorse mule donkey palfrey warhorse destrier courser cob packhorse racehorse thoroughbred mustang bronco shire roan piebald dobbin burro ass hinny yearling dray-horse drayhorse plough-horse ploughhorse workhorse steeplechaser palomino appaloosa clydesdale skewbald rouncey jennet
  bird: bird crow raven rook magpie jackdaw pigeon dove gull owl hawk falcon eagle sparrow parrot hen goose heron flock geese duck swan chicken cockerel rooster turkey peacock pheasant starling blackbird thrush wren finch canary swallow seagull cormorant albatross vulture buzzard kestrel stork poultry fowl budgie budgerigar cockatoo macaw parakeet mynah nightingale skylark woodpecker kingfisher cuckoo partridge pelican puffin penguin flamingo ostrich osprey goshawk sparrowhawk gander duckling gosling songbird seabird curlew
  vermin: vermin rat mouse mice rodent cockroach roach beetle spider centipede earwig weevil ant louse insect bug swarm lice flea tick fly moth wasp hornet bee locust maggot grub worm slug leech millipede woodlouse woodlice silverfish termite scorpion mosquito vole shrew pest hamster gerbil dormouse dormice silkworm caterpillar larva larvae bedbug scarab tarantula cicada grasshopper earthworm bluebottle gnat midge bat
  beast: beast animal wolf bear boar fox lion tiger panther leopard lynx hyena jackal badger stag bull cat goat cow sheep ram pig sow ox camel wolves herd cattle oxen livestock deer doe elk moose bison buffalo calf calves lamb ewe hog swine coyote cougar jaguar wildcat otter weasel hare rabbit ape monkey wolfpack reindeer caribou antelope gazelle zebra llama alpaca yak aurochs elephant rhino rhinoceros gorilla chimpanzee baboon cheetah puma lioness tigress wolverine stoat polecat ferret raccoon beaver squirrel heifer bullock piglet kitten tomcat dingo warthog direwolf
  ghost: ghost spirit phantom spectre wraith apparition shade spook phantasm banshee poltergeist haunt presence specter soul wisp will-o-the-wisp fetch eidolon visitant haunting manifestation doppelganger sending lemure shadow-man duppy dybbuk
  undead: undead drowned zombie corpse-walker revenant wight ghoul dead skeleton mummy lich draugr draug walker shambler risen reanimated deadwalker walking-dead living-dead husk vampire nosferatu barrow-wight unliving vampiress strigoi jiangshi ghast deadite
  puppet: puppet mannequin automaton automata robot marionette dummy manikin android golem construct scarecrow animatronic droid cyborg simulacrum homunculus doll clockwork-man bot mech waxworks gynoid replicant servitor
  monster: monster creature fiend demon ogre troll horror abomination monstrosity dragon behemoth chimera werewolf hydra devil imp goblin hobgoblin orc kobold gremlin giant cyclops minotaur harpy gorgon basilisk manticore wyvern wyrm drake kraken leviathan hellhound mutant alien aberration spawn brute bogeyman wendigo lycanthrope wolfman succubus incubus archdemon daemon djinn ifrit griffin gryphon cockatrice bugbear gnoll ogress giantess yeti sasquatch kelpie shoggoth xenomorph shapeshifter hellspawn lizardman cryptid
  stranger: stranger neighbour figure somebody someone witness suspect client informant tenant lodger villager local passer-by customer shopper
  reporter: journalist reporter photographer correspondent editor blogger newsman
  spy: spy agent hacker gambler fixer operative infiltrator
  artist: artist painter poet sculptor composer playwright novelist
  athlete: athlete boxer wrestler gladiator footballer brawler fighter champion fireman firefighter
  baby: baby newborn
  fey: elf elves fairy faerie fey angel god goddess mermaid nymph dryad sprite
  dwarf: dwarf dwarves halfling gnome
  reptile: snake serpent lizard crocodile alligator frog toad adder viper python
  swimmer: whale orca porpoise narwhal walrus fish salmon trout pike carp cod tuna marlin swordfish stingray manta jellyfish shoal shark eel octopus squid dolphin seal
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
  portrait-of-person cook: |
    {target's} forearms are striped with small burns, in every stage from pink to silver.
    {target:smell} of onions and hot fat, and {+have} flour in one eyebrow.
    {target:break} off to sniff the air every so often, keeping track of something that might catch.
    {target:wear} a cloth over one shoulder, and {+use} it for lifting, wiping and making a point.
    {target:look} a stranger up and down, and plainly {+conclude} that somebody has not been feeding them.
    {target:speak} in short shouts, from years of being heard over pans.
  portrait-of-person farmer: |
    {target:be} weathered brick red up to the line of a hat, and quite white above it.
    {target:leave} a long gap before answering, and {+spend} it looking at the distance.
    {target's} coat is held shut with twine, and there are husks in every fold.
    {target:walk} with a slow, high step, as though every floor had just been ploughed.
    The cracks in {target's} hands are lined with earth that no washing will reach.
    {target:look} people over as if they were stock, with particular attention to the legs and teeth.
  portrait-of-person hunter: |
    {target:put} each foot down outer edge first, and {+make} no noise even where it does not matter.
    {target's} eyes go to any small movement, and come back without the head having turned.
    {target:smell} of woodsmoke and old blood, and {+wear} nothing that shines or rustles.
    {target:talk} low and seldom, and {+point} with a tilt of the head.
    {target:read} the ground while others are talking, and {+know} who has been by.
    Four old scars run side by side down {target's} wrist, from something that was not quite dead.
  portrait-of-person driver: |
    {target:talk} straight ahead, or over one shoulder, and hardly ever face to face.
    {target:walk} stiffly and no further than necessary, like somebody who was not built for it.
    {target:give} every place its distance and the state of the road there, whether asked or not.
    {target:be} more weathered on one side of the face than on the other.
    {target:glance} at any luggage first, and {+judge} the owner by the weight.
    {target:have} a gift for waiting, and can be asleep within a minute of stopping.
  portrait-of-person traveller: |
    {target:carry} the dust of several different roads, in layers, from the boots upward.
    {target:keep} one foot through the strap of {target.their} bag, even in friendly company.
    No two things that {target:wear} were bought in the same country.
    {target:sort} through a palmful of mixed coins, looking for any that are good here.
    {target:ask} how far it is to the next place, and {+ask} somebody else a little later.
    {target:stand} tilted slightly forward, from long habit of leaning against a load.
  portrait-of-person witch: |
    {target:look} just over a person's shoulder, and {+nod} slightly, as if to somebody there.
    {target's} fingertips are stained three different colours, and one nail is kept very long.
    Small things click and rustle in {target's} clothing: bones, keys, twists of dried root.
    {target:smell} of bitter herbs and snuffed candles, and the air nearby is oddly still.
    {target:begin} answering a moment before the question is finished, and {+be} never wrong about it.
    {target:pick} a loose hair from somebody's sleeve, and {+put} it carefully away.
  portrait-of-person reveller: |
    {target:be} flushed and shining, and {+talk} as if over a band, whether or not one is playing.
    {target's} finery was perfect some hours ago, and has been coming undone ever since.
    {target:hold} a drink at a dangerous angle, and somehow never quite {+spill} it.
    One of {target's} feet is still keeping time, without any instructions.
    {target:greet} everybody as a dear old friend, and {+look} past them for the next.
    {target:wear} a wide, fixed smile, and above it the eyes are very tired.
  portrait-of-person mourner: |
    {target:wear} dark clothes that were made for somebody else, or for a much earlier funeral.
    {target:have} wrung a handkerchief into a hard little rope, and {+go} on wringing it.
    {target:thank} everybody in the same few words, without seeming to see who they are.
    {target's} eyes are dry and swollen, and slow to move from one thing to another.
    {target:turn} to make some remark to a person at {target.their} side, and {+stop}.
    {target:be} very much concerned with one small arrangement, and {+keep} going back to check it.
  portrait-of-person bride-groom: |
    {target:move} with great care, in clothes that have never been sat down in.
    {target:keep} touching the ring finger with a thumb, as though it were a new tooth.
    {target:have} been smiling for so long that a small muscle has begun to jump.
    A flower pinned to {target} has been crushed flat by other people's embraces.
    {target:search} every gathering for one particular face, and {+lose} the thread until it is found.
    {target:be} scrubbed, brushed and rather pale, and {+have} plainly eaten nothing all day.
  portrait-of-person beggar: |
    {target:wear} everything {target.they:own}, in layers, with string round the outside.
    {target:know} people by their shoes, and {+look} higher only when a pair slows down.
    One of {target's} hands stays a little cupped, even at rest.
    {target:have} a deep, wet cough, and {+wait} it out with the patience of long acquaintance.
    {target:keep} one thing beautifully clean: a small comb, with most of its teeth.
    {target:have} a soft, worn voice for asking, and a much sharper one that misses nothing.
  portrait-of-person undead: |
    {target:draw} breath only when there is a noise to be made, and it bubbles on the way in.
    {target's} skin is the grey of cold fat, and keeps the dent of anything that has pressed it.
    {target:move} one part at a time, as though each had to be remembered separately.
    A fly walks across {target's} open eye, and the eye does not close.
    {target:wear} what is left of {target.their} best clothes, fastened by somebody else.
    Cold comes off {target} as it does off a cellar wall, with a smell of wet earth and something sweet.
  portrait-of-person puppet: |
    {target's} head turns first, all the way, and the rest follows after a short delay.
    {target:wear} one unchanging expression, chipped a little at the corner of the mouth.
    Between movements {target:be} perfectly still, without any of the small sway of the living.
    A faint click and creak comes from inside {target}, just before each gesture.
    One of {target's} hands is a replacement, and slightly too large.
    {target's} eyes are aimed very nearly at whoever is speaking.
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
  portrait-of-group crowd: |
    {target:stand} packed shoulder to shoulder, so that a shove at one edge comes out at the other.
    A murmur runs through {target} from front to back, and returns as a different story.
    {target:give} off a warmth of breath and damp cloth, and a noise like a river under a bridge.
    Faces turn among {target}, a few and then all together, like leaves before rain.
    At the back of {target}, people keep rising on their toes and asking what is happening.
    {target:have} left a small clear space at the front, and nobody wants to be the one pushed into it.
  portrait-of-group sentry: |
    {target:stand} just far enough apart that nobody could pass between without brushing one.
    One of {target} does the talking. The others watch hands.
    {target:carry} on a slow conversation without looking at each other, a remark every minute or so.
    {target:straighten} one after another, as word goes along that somebody is coming.
    The youngest of {target} has been given the draughtiest spot, and is the only one properly awake.
    {target:wear} the same gear and the same blank look, and each has found a different thing to lean on.
  portrait-of-group police: |
    {target:spread} out without a word, and somehow there is now one near every way out.
    One of {target} asks, one writes, and one wanders about picking things up.
    {target:exchange} a short look at each answer, and never {+say} what it means.
    {target:stand} in a knot with their backs turned, talking low, and one glances round at you.
    {target:have} the same heavy shoes and the same grey, up-all-night faces.
    The oldest of {target} hangs back and says nothing, and the rest keep checking that face.
  portrait-of-group soldier: |
    {target:fall} into step without meaning to, even over a few paces.
    {target:have} all been issued the same kit, and no two of them still wear it the same way.
    Whenever {target:halt}, half sit down at once, and the other half face outward.
    {target:smell} of sweat, oil and wet cloth, and {+clink} softly all over as they move.
    Under the dirt, most of {target} are very young.
    {target:pass} one flask along without looking, and {+leave} a gap in the line where somebody used to be.
  portrait-of-group labourer: |
    {target:be} all one colour, with the dust of the same job.
    {target:stop} one after another and {+lean} on whatever they are holding, to have a good look at you.
    {target:have} a language of whistles and single words, and never {+get} in each other's way.
    {target:stand} with their big hands hanging, and {+leave} the talking to the smallest.
    One joke is going round {target}, and has evidently been going round for years.
    {target:share} a single cough, which is handed from one to the next.
  portrait-of-group criminal: |
    {target:stop} talking all together, and something goes from hand to hand and out of sight.
    {target:lounge} about as if by chance, and between them they cover every way out.
    None of {target} will stand with their back to any of the others.
    {target:laugh} when the quiet one laughs, and {+stop} when the quiet one stops.
    Each of {target} wears one expensive thing, which was clearly bought for somebody else.
    One of {target} never looks your way at all, being there to watch the other direction.
  portrait-of-group noble: |
    {target:have} arranged themselves by rank, without appearing to give it a thought.
    The same long nose turns up again and again among {target}, at various ages.
    {target:move} in a cloud of scent and rustling, at the pace of people who are always waited for.
    {target:turn} to look, {+find} nobody they know, and {+turn} back.
    A remark passes among {target} behind a raised hand, and leaves a row of small smiles.
    {target:glitter} at the throat and fingers, and each knows to a penny what the others are wearing.
  portrait-of-group child: |
    {target:stand} in a clump and {+stare}, with the smallest peering through from behind.
    After a lot of whispering, {target:push} one of their number to the front.
    {target:go} everywhere at a run, and all {+talk} at once on arriving.
    {target:fall} silent together, with the shining innocence of people who are hiding something.
    The biggest of {target} has a little one on her hip, and gives the orders.
    {target:have} scabbed knees and sticky mouths, and all the mouths are the same colour.
  portrait-of-group performer: |
    {target:be} splendid from ten paces. Closer to, it is all pins, darns and sweat.
    {target:take} their time from one another, with a lift of an eyebrow and a shared breath.
    Two of {target} are not on speaking terms, and smile brilliantly past each other.
    {target:brighten} all together when looked at, and {+sag} all together afterwards.
    {target:be} never quite quiet. One is always humming, stretching or trying something over.
    Each of {target} has edged a little towards the middle, where the light is.
  portrait-of-group priest: |
    {target:move} at one slow pace, with a sound of cloth and a smell of cold smoke.
    One of {target} murmurs a phrase, and the rest give the answer without thinking.
    {target:bow} their heads together, and one pair of eyes stays up, watching.
    {target:be} dressed so much alike that only the feet tell them apart.
    {target:keep} their hands folded out of sight, and {+wear} the same unshakeable calm.
    The oldest of {target} goes in front, and the others shorten their steps to stay behind.
  portrait-of-group servant: |
    {target:keep} to the edges, with their eyes lowered, and {+miss} nothing whatever.
    A look travels along {target}, and a whole conversation goes with it.
    {target:slip} past one another at speed, with full hands, and never {+touch}.
    {target:stand} in order of importance, from the very stiff down to the very frightened.
    The whispering among {target} stops a moment before anybody is near enough to hear it.
    {target:be} spotless from the front. Behind their backs, the hands are red and restless.
  portrait-of-group ghost: |
    {target:overlap} where they stand, and each shows faintly through the next.
    {target:wear} the clothes of many different years, and none seems aware of the others.
    A whispering comes from {target}, like dry leaves, with now and then a name in it.
    {target:be} hard to count. There is always one more at the edge of the eye.
    {target:stir} together, like weed in a current, in a wind that is not blowing here.
    The nearest of {target} have faces. Further back there are only the places for them.
  portrait-of-group monster: |
    {target:shove} and {+clamber} over one another, so that it is hard to tell where each one ends.
    No two of {target} are wrong in quite the same way.
    A clicking passes among {target}, from one side to the other, and is answered.
    The smaller of {target} keep well out of reach of the larger, and several show why.
    The stink of {target} arrives like a wall, hot and rank.
    {target:go} still at the same instant, and all their attention comes round to one spot.
  portrait-of-group beast: |
    One of {target} lifts its head, and then all the heads are up.
    {target:keep} the young ones in the middle, and a scarred old one stays a little apart.
    A warm, rank smell hangs over {target}, along with a cloud of small flies.
    {target:turn} together, with no signal that can be seen, like one animal in several skins.
    A squabble flares among {target}, and is settled with a single look.
    The light catches the eyes of {target}, pair after pair, further back than expected.
  portrait-of-group vermin: |
    {target:pour} along the edges of things like spilt water, parting and joining again.
    {target:make} a dry, seething rustle, built of hundreds of tiny feet and jaws.
    What looked like a dark patch is {target}, packed tight and climbing over one another.
    {target:shrink} from any movement in a neat ring, and {+close} up again behind it.
    More of {target} keep coming from one small crack, long after it should be empty.
    A sour, musty smell goes with {target}, and a greasy track shows where they always run.
  portrait-of-group bird: |
    {target:sit} evenly spaced, all facing one way, and {+shuffle} along when another arrives.
    One of {target} calls, and the rest take it up until the air is raw with it.
    {target:start} up together with a clap of wings, and {+settle} again almost where they were.
    {target:watch} sideways, each with one bright eye, and not one makes a sound.
    Everything beneath {target} is streaked white, and stuck with small feathers.
    {target:jostle} and {+peck}, and one ragged one is always driven to the outside.
  portrait-of-group undead: |
    {target:stand} close together without any warmth, and no breath shows among them.
    {target:wear} whatever they had on at the end: working clothes, nightclothes, one good suit.
    {target:bump} against one another as they move, and none of them notices.
    Some of {target} might almost pass for living. Others have been at this much longer.
    The heads of {target} come round one after another, slowly, and not all at the proper angle.
    The smell of {target} rolls ahead of them, cold and sweet, like a vase left too long.
  portrait-of-group puppet: |
    {target:have} all been given the same face, and wear and tear has made each a little different.
    {target:move} at the same instant, with one click, and {+stop} at the same instant too.
    One of {target} is always a beat behind the others.
    {target:have} been mended from one another, and several have arms that do not match.
    {target:hold} whatever pose they were last in, with a patience that nothing alive could manage.
    All the eyes of {target} are aimed at one spot, a little to the left of you.
  portrait-of-group reveller: |
    {target:swirl} together and apart, in a hot gust of scent, sweat and spilt drink.
    A shriek of laughter goes up among {target}, and spreads to people who cannot have heard the joke.
    {target:have} reached the stage of loosened collars and shoes carried in the hand.
    {target:hang} on one another's shoulders, and {+sway} in roughly the same direction.
    Every face among {target} is bright and damp, and nobody will be the first to look tired.
    In the thick of {target}, one figure stands quite still, holding a full glass.
  portrait-of-group mourner: |
    {target:stand} close together in the same dark colours, like cattle in rain.
    One of {target} begins to sob, and it passes through the rest as a tightening of jaws.
    {target:speak} in murmurs, and {+keep} touching one another on the arm.
    {target:have} divided into two parties, with a strip of empty ground between.
    The ones at the front of {target} are hollow with grief. At the back, somebody is wondering about lunch.
    A child among {target} looks from face to face, trying to get the expression right.
  portrait-of-group bride-groom: |
    {target:keep} catching each other's eye, and having to look away again.
    {target:stand} stiffly in their new clothes, as though arranged for a portrait.
    {target:have} petals in their hair and down their collars, and {+shed} a few at every step.
    {target:hold} on to each other so tightly that the knuckles show white.
    One of {target} is radiant. Another keeps glancing towards the way out.
    {target:begin} to speak at the same moment, {+stop}, and {+laugh}.
  portrait-of-group farmer: |
    {target:stand} side by side, all facing the same way, and {+talk} without turning their heads.
    {target:have} the same red necks and the same mud, to the same height.
    {target:hear} a thing out in silence, and then one of them spits, on behalf of all.
    A smell of hay, dung and wet wool stands round {target} like a fence.
    {target:glance} at the sky in turn, and each seems to take it personally.
    There are three generations among {target}, with one pair of ears between them.
  portrait-of-group hunter: |
    {target:move} in single file, each stepping where the last one stepped.
    {target:talk} mostly with their hands, and all {+freeze} when one of them does.
    {target:be} dressed in the colours of dead leaves, and {+be} hard to count when they keep still.
    The day's kill hangs among {target}, dripping a little on somebody's boot.
    {target:drift} apart into a wide curve, from habit, with you at about the middle.
    {target:squat} round a mark on the ground, and {+disagree} about it in whispers.
  portrait-of-group witch: |
    {target:finish} one another's sentences, and sometimes {+leave} out the middle altogether.
    However {target:move} about, they always seem to end up in a ring.
    {target:smell} of smoke and bitter herbs, and {+rattle} faintly with charms.
    {target:look} up all together, a moment before there is anything to hear.
    {target:be} elaborately polite to each other, and none will touch what another has poured.
    The shadows of {target} lean a little inward, as if conferring on their own.
  portrait-of-group beggar: |
    {target:sit} a fixed distance apart, each on a patch that has been fought for.
    Hands come up among {target}, one after another, with the same worn murmur.
    {target:be} wrapped in so many rags that it is hard to tell the old from the young.
    {target:have} put the sickest of their number in the warmest place.
    One crust is being divided among {target}, under very close supervision.
    A low whistle passes along {target}, and news of you has already gone ahead.
  portrait-of-group traveller: |
    {target:have} heaped their baggage in the middle, and each keeps a hand or a foot on some part of it.
    {target:be} creased and grey with the same journey, and {+have} run out of things to say.
    {target:look} up together at any sound that might mean moving on.
    Two of {target} are disputing the way, and pointing in nearly opposite directions.
    Several of {target} have fallen asleep against shoulders that were strangers yesterday.
    {target:stare} at perfectly ordinary things, and {+point} them out to each other.
  portrait-of-group cook: |
    {target:be} scarlet and streaming, and {+talk} entirely in shouts.
    {target:swerve} round one another with hot and sharp things, and never {+look}.
    A spoon goes round {target}, and each in turn frowns and reaches for the salt.
    The rank of {target} can be read from their aprons. The cleanest gives the orders.
    {target:have} rolled sleeves and scarred wrists, and hardly a whole fingertip among them.
    A smell of onions and hot fat goes everywhere with {target}.
  portrait-of-group driver: |
    {target:stand} in a huddle with their collars up, each keeping an eye on the way they came.
    {target:be} comparing routes, and every one of them knows a shorter.
    {target:look} round together at the chance of a fare, and {+settle} whose turn it is with a nod.
    {target:stamp} and {+stretch}, and all {+have} a hand to the same place in the back.
    Something hot is going round {target} in a single dented cup.
    {target:know} each other by what they drive, and {+use} no other names.
  portrait-of-group unsorted: |
    {target:keep} close together, and whichever is on the outside works gradually back in.
    {target:look} alike at first. Then the differences start to show: a limp, a stoop, a way of hanging back.
    One of {target} notices you, and the knowledge spreads through the rest without a sound.
    {target:take} their lead from one near the middle, who does the least.
    {target:shift} and {+resettle}, and {+end} a little nearer than they were.
    One of {target} stays somewhat apart, and the others take care not to look that way.
  portrait-of-person stranger: |
    {target:have} the kind of face that you feel you have seen before, and cannot place.
    {target:wear} clothes a little too heavy for the day, done up to the neck.
    {target:take} in each of you in turn, hands first and faces after.
    {target:stand} half turned away, like somebody who may be wanted elsewhere at any moment.
  portrait-of-person reporter: |
    {target:nod} warmly at whatever is said, while one hand writes without being looked at.
    {target:have} slept in those clothes, and {+look} delighted to be here.
    {target:leave} a silence after each answer, just long enough for somebody to fall into.
    {target:read} whatever is lying about, upside down if need be.
  portrait-of-person spy: |
    {target:have} chosen the one spot from which every way out can be seen.
    {target:be} of middling height and no particular age, and {+have} plainly worked at it.
    {target:smile} readily, while the eyes go on with their own business.
    {target:keep} both hands very still. The fingers are long, and the nails are bitten flat.
  portrait-of-person artist: |
    {target:look} at you for slightly too long, as if deciding what to leave out.
    {target:wear} one beautiful thing, and everything else has been mended.
    {target:have} stained fingers, which go on shaping the air after the sentence has ended.
    {target:break} off to stare at the way the light falls, and {+come} back annoyed.
  portrait-of-person athlete: |
    {target:stand} on the balls of the feet, and {+roll} one shoulder every so often.
    {target:have} a nose that has been set twice, and forearms like mooring rope.
    {target:move} slowly and loosely, like somebody with plenty in reserve.
    {target:glance} at each of you, and you have the feeling of having been weighed.
  portrait-of-person baby: |
    {target:stare} at you with enormous gravity, and {+blow} a bubble.
    {target:have} got hold of a fold of cloth, and will not be parted from it.
    {target:yawn} with the whole face, and {+seem} surprised afterwards.
  portrait-of-person fey: |
    {target:have} a young face, and eyes that have been looking at things for a very long time.
    {target:move} without any of the small noises that a body ought to make.
    The light lies a little differently on {target}, as though it came from some other hour of the day.
    {target:hold} perfectly still between one movement and the next, like a heron.
  portrait-of-person dwarf: |
    {target:come} up to about your ribs, and somehow {+contrive} to look down at you.
    {target:stand} with feet planted well apart, and would plainly be hard to shift.
    {target:have} broad, clever hands, and {+price} your belongings at a glance.
  portrait-of-person reptile: |
    {target:lie} so still that only a pulse in the throat gives the game away.
    {target:watch} you with a flat gold eye, which does not blink.
    {target:move} all at once, a yard or so, and {+be} a carving again.
  portrait-of-person swimmer: |
    {target:slide} by just under the surface, and {+take} a long time to finish passing.
    {target:turn} without effort, and one round, dark eye goes over you.
    {target:be} only a shadow in the water, until the shadow changes direction.
