# A case for the hunt generator. docs/content.md explains the keys.
titles: ["Just a Little More", "The Long Table at {town}", "You Have Hardly Touched It"]
anomaly: caterer
host: he
breadth: 4
climax: fight
briefings:
  - A Georgian restaurant in the middle of {town} has been serving the same lunch for nineteen days, in the worst heat on record. Nothing has been delivered to it and nobody has been charged. The council sent {missing} to inspect the kitchen, and has since received only a doggy bag.
  - In one street in {town}, people are waking with their mouths full. It is thirty-nine degrees, the drains are running with walnut sauce, and {missing}, who went into Deda's restaurant to ask for a glass of water, is said to be on the ninetieth course.
first:
  name: the pavement tables of Inkerman Street
  why: where the lunch has spread out of doors
  arrival: One table comes out of the door of Deda's and runs down the middle of the street, over the zebra crossing and round a bus. Three hundred people are eating at it in their vests, and singing in three parts. Somebody has already put a plate in your hand.
  details: [dishes stacked five deep, a plate that refills from underneath, a paddling pool full of watermelons]
  ways: {conditioning: eat steadily and keep listening, connection: get adopted by an aunt, surveillance: follow one dish back to its source}
  clue: This is funeral food. The cook, who came from Georgia twenty-six years ago and took the name {host} {surname} off the side of a van, lost his mother in June and did not go home to bury her. He lit the stoves on the morning of the funeral, and has not come out of the kitchen since.
  setback: {cost: time, text: "An old man stands up with a horn of wine and proposes your parents, then your grandparents, then peace. Nobody may move during a toast, and he has a good deal to say about peace."}
  people:
    the head waitress:
      pronouns: she
      aliases: [waitress, niece]
      description: She is the cook's niece, with six plates up each arm and a bag of frozen peas down the back of her blouse.
      voice: A local accent at full volume. Breaks off to scream lovingly at relations.
      topics:
        her uncle: He's fine! He's a bit bigger. We pass things through the hatch and tell him we love him, and he passes things back.
        the food: We ran out of flour two weeks ago and it's made no difference. Don't clear your plate, he takes it as a complaint.
        "{missing}": Said no thank you. Twice! So that's the guest of honour now, in the back, and I'd rather not go in there.
        the family: There's thirty-one of us, and everyone's got a theory. Ask anybody on this street, they'll all tell you, you won't be able to stop them.
      approaches:
        - {do: take some plates and work beside her, with: coordination, reveals: "She has a place to study dentistry in September, two hundred miles away. The letter has been in her shoe since June, because nobody in this family leaves the table first."}
  things:
    a plate that refills from underneath:
      aliases: [plate, dumpling, dumplings]
      description: When a dumpling is lifted off, the china bulges, and another crowns. They are the best that you have ever smelled, and each has a faint pulse.
traumas:
  - name: the aeroplane that he watched leave without him
    truth: He had a ticket, and got as far as the gate. The son must speak at the funeral table, and when he tried the speech over he found that after twenty-six years he had only kitchen words left in his own language.
    mercy: You tell him that kitchen words will do, since she taught him those. He says salt, and bread, and careful, it's hot, and it turns out to be the whole speech.
    keepsake: a boarding pass with a speech begun on it
    spoken: You tell him that he turned back at the gate because he had lost the words to bury her with. All his lids lift at once, as if he were going to speak, and only steam comes out.
    shown: You hold up the boarding pass. He wipes one hand after another on his apron, and still does not think any of them clean enough to take it.
    place:
      name: the Five Star minicab hatch
      why: where he booked a car on the night before the funeral
      arrival: The office is a cupboard with a grille, and the fan is stirring a smell of coriander. Car Nine stands outside with its windows steamed up and bread rising on the back seat.
      details: [a cab full of rising dough, a bookings ledger spotted with grease, a radio with everybody chewing on it]
      ways: {force: dig down to the back seat, investigation: run through the bookings for June, interfacing: raise the driver on the radio}
      clue: Car Nine took him to the airport in a black suit, and brought him back five hours later. He left behind a boarding pass for seat 14A, torn at the gate, on which he had begun a speech eleven times and never got past Mother.
      setback: {cost: kit, text: "The cab's door bursts, and warm dough rolls out across the pavement and over your bag. You get most of your things back, and one is baked into a loaf by the heat of the kerb."}
      people:
        the controller:
          pronouns: he
          aliases: [dispatcher]
          description: He fills the hatch, with a wet flannel on his head and his feet in a washing-up bowl.
          voice: Conducts three conversations at once, and calls everybody boss.
          topics:
            "{host}": When my wife was in hospital he sent dinner round for eleven weeks, boss. I never asked. I never even told him.
            Car Nine: We knock it back every morning, and by noon it's up to the mirror. The driver wants to know if he can claim it as a passenger.
            the heat: It's thirty-one in the next street. I've got drivers going round the block just to feel the breeze.
          approaches:
            - {do: ask him the quickest way across town, with: negotiation, reveals: "He cannot drive, and has hardly left this street since he arrived in it. He knows the whole city from the radio, and has a favourite park that he has never seen."}
      things:
        a cab full of rising dough:
          fixed: true
          aliases: [cab, car, dough]
          description: The dough has taken the shape of a passenger, leaning forward with his hands between his knees. It has put its seat belt on.
    person:
      name: she
      why: the travel agent who gets the whole street home
      where: a ticket shop papered with beaches
      arrival: "{name} is fanning herself with a brochure for Norway. Her in-tray is full of stuffed aubergines."
      details: [six clocks for six homelands, a drawer of black ties, a cardboard air hostess wilting]
      ways: {authority: require the passenger list, negotiation: promise that the family will not hear, interfacing: call up the booking on her screen}
      clue: He rang {first} from the gate, and asked her to look up the Georgian for grateful. He had to give the funeral speech, and the only words that he had left were for food. She was still looking when they closed the doors.
      setback: {cost: hook, hook: Complaint, text: "{first} takes offence at the top of her voice. The queue takes her side in four languages, and one of them knows a councillor."}
      want: the morning's queue seen to while she lies on the cool floor
      price: time
      thanks: You get a family to Sylhet and a coffin to Cork. {first} speaks from behind the counter, with her eyes shut.
      lie:
        about: the flight
        exposed: "{first} says that there was no seat to be had, but he left a boarding pass for 14A in the minicab that brought him back from the airport."
        admits: "{first} lowers the brochure. \"In thirty years I have never failed to get anyone to a funeral,\" she says, \"and I let them all think that I had, because he asked me.\""
      people:
        "{name}":
          aliases: [travel agent, agent]
          description: She has two pairs of glasses in her hair and a telephone under her chin, on hold since Tuesday.
          voice: Rapid and hoarse. Thinks in airport codes.
          topics:
            "{host}": Every January he comes in and prices August, and every August he's too busy. I've a folder on him as thick as a mattress.
            the flight: There wasn't a seat, darling. I tried Istanbul, I tried Warsaw, I tried freight. He never left this street, and it's nobody's fault but mine.
            the ties: They come in at three in the morning with a passport and their slippers on. Somebody has to think of a tie.
            the aubergines: They come out of the printer. I did ask him to stop, and now they come with pomegranate.
          approaches:
            - {do: look at the postcards behind the till, with: investigation, reveals: "They are all in her own handwriting. She is terrified of flying, and has customers post them to her so that the shop will look well travelled."}
      things:
        a drawer of black ties:
          aliases: [drawer, ties, tie]
          description: They are lent free, and come back smelling of other countries. One has been returned in its cellophane.
  - name: the funeral table at which the food ran out
    truth: He sent money for a hundred mourners, four hundred came, and he was told that the pots were empty by two o'clock. He hung up before he could hear that the whole village went home and came back with its own dinners.
    mercy: You tell him the rest of that day, pot by pot, and that there were leftovers. He asks who brought the beans, and says that she always did put in too much garlic, and turns off a burner.
    keepsake: a ladle from his mother's village
    spoken: You tell him that the village fetched its own dinners, and that nobody left his mother's funeral hungry. He stands with a full dish in every hand, and for a moment cannot think whom they are for.
    shown: You hold up the dented ladle. He knows the dent, and the whole kitchen comes off the boil.
    place:
      name: the money-wiring booth
      why: where he sent home the price of the funeral
      arrival: The booth is at the back of a shop that sells mangoes and suitcases. Its slot has been paying out hot rice and lamb since June, and the owner has fitted a chute.
      details: [a slot pouring funeral rice, a spike of carbon slips, a screen for calling home]
      ways: {interfacing: replay his last call home, covert: lift his slips off the spike, authority: order the booth's records opened}
      clue: He paid for a hundred mourners. On the booth's last recording his sister says that four hundred came and the pots were scraped by two, and she is drawing breath to go on when he hangs up. He has been cooking for the other three hundred ever since.
      setback: {cost: stress, amount: 1, text: "The chute comes away from the wall. You are in scalding rice to the thighs before the owner can find the shovel."}
      things:
        a slot pouring funeral rice:
          fixed: true
          aliases: [slot, rice, chute]
          description: The rice is rich with mutton and black pepper, and is served in Georgia only when somebody has died. The display above it says that the transfer could not be completed, and that it will try again.
    person:
      name: he
      why: who drives the parcel van to Georgia and back
      where: a railway arch stacked with other people's boxes
      arrival: "{name} is asleep in his underpants on a consignment of nappies, five days' drive from his last bed."
      details: [a van with a goat's bite out of the seat, cola bottles full of wine, a long parcel tied with vine]
      ways: {force: help him shift a washing machine, conditioning: match him glass for glass, connection: bring greetings from a customer}
      clue: "{first} was at the funeral. When the food ran out, the whole village went home and came back carrying its own dinners, and they ate until the stars were out. They sent the ladle to show him, and he will not sign for it."
      setback: {cost: hook, hook: Owing, text: "{first} wakes, embraces you, and has given you a whole cheese before you can explain yourself. It is understood that you will be taking something to somebody for him."}
      want: something from your bag to keep his radiator alive as far as Turkey
      price: kit
      thanks: It fits, after some hammering. {first} kisses the bonnet, pours two glasses, and begins with the weather on the day.
      people:
        "{name}":
          aliases: [driver, van driver]
          description: He is a local man who gave somebody a lift in 2009 and has been doing the run ever since. His right arm is burnt black.
          voice: Slow and amiable. Measures everything in borders.
          topics:
            "{host}": Every trip he sends her a gadget. She had nine food mixers, all in their boxes, with a cloth over them and his photo on top.
            the village: Forty houses and a walnut tree. You can't get through it in under three days, they lie down in the road with trays.
            the parcels: It's trainers and tablets going out, and cheese coming back. Nobody needs any of it. It's just a very slow way of shouting.
          approaches:
            - {do: look behind the van's sun visor, with: covert, reveals: "He keeps a ring there, for a widow who sells petrol outside Kutaisi. It has made the journey fourteen times, and each time he has asked her for a receipt."}
      things:
        a long parcel tied with vine:
          aliases: [parcel]
          description: It has a handle at one end and a bowl at the other. It is addressed to the cook by his old name, in round letters like noodles, and has been marked Too Busy three times.
  - name: the winter when his mother said that she had eaten
    truth: In the winter without bread she told him every night that she had eaten at the neighbour's. He was nineteen, and knew that it was a lie, and ate her share. He has never since believed anybody who says that they are full.
    mercy: You tell him that she knew that he knew, and thought it good manners in him to eat. Then you say that you have had enough, and he looks hard at you, and takes away the plate.
    keepsake: a bread coupon from the bad winter
    spoken: You tell him that his mother saw him guess her lie, and was proud that he ate her share and let her keep it. The oven in his belly sinks to a blue bead, and a thin boy looks out through the door.
    shown: You hold up the bread coupon. He counts something on his fingers, four hundred grams between two people, and it comes out as it always does.
    place:
      name: the clay oven under the bakery
      why: where he went alone every morning before it was light
      arrival: The oven is a well of fire in a cellar floor, with loaves stuck round the inside like swallows' nests. Along the far wall, half loaves are stacked to the ceiling, and the lowest are as hard as bricks.
      details: [a wall of half loaves, a long iron hook, an icon with a coupon tucked in its frame]
      ways: {conditioning: bear the heat and search the cellar, coordination: ease out the oldest loaf, surveillance: listen down the mouth of the oven}
      clue: Every day for twenty-six years he has put by half a loaf, and dated it to a day in the hungry winter of 1993. The oven murmurs in a woman's voice that she has already eaten at the neighbour's, and a young man's voice answers with its mouth full.
      setback: {cost: stress, amount: 2, text: "The oven breathes out. It takes your eyebrows, and leaves you with a hunger so old and sharp that you find yourself looking at the candle."}
      things:
        a wall of half loaves:
          fixed: true
          aliases: [wall, loaves, bread]
          description: There are more than nine thousand, and no mouse has touched one. In every case he has kept the smaller half for himself.
    person:
      name: she
      why: who lived next door to his mother, and has since buried two English husbands
      where: a fourth-floor balcony roofed with a vine
      arrival: "{name} is dressed in black wool from neck to ankle, and says that this is not what she calls hot. She is shouting advice at the street."
      details: [a basket on a rope, strings of walnuts drying, a coffee cup turned upside down]
      ways: {negotiation: lose an argument with her gracefully, connection: send a nephew up ahead, coordination: climb the vine to her balcony}
      clue: In the hungry winter his mother came to {first} each evening, sat for ten minutes, and went home to tell him that she had dined. She knew that he saw through it. She said that he was a good boy to eat her share and spare her the argument.
      setback: {cost: strain, amount: 1, text: "{first} makes you drink a coffee, and looks in the cup. She tells the whole street what she sees there, and it is accurate, and something in you stirs at being described."}
      want: the evil eye taken off her by a professional
      price: strain
      thanks: To your surprise there is one, and it has been on since 1988. {first} rolls her shoulders, says that she had thought it was arthritis, and tells you to sit.
      people:
        "{name}":
          aliases: [old woman, neighbour, widow]
          description: She is about the height of the railing, with three gold teeth and a fly swat that she uses for emphasis.
          voice: A bellow with no articles in it. Insults are how she shows interest.
          topics:
            "{host}": I knew him when he had different name and legs like string. Now he is big man, and cannot see person chew without crying.
            his mother: Terrible woman. Cheated at cards, sang flat. Every day I think of something to tell her.
            the bad winter: No gas, no light, queue for bread from midnight. We burned piano. It was best thing that piano ever did.
            the lunch: Never tell him you are full. Say it needs salt. Then he goes away to think, and you can run.
          approaches:
            - {do: watch what goes down in the basket, with: surveillance, reveals: "Everything that the restaurant sends up, she lowers on the other side to the men who sleep behind the bins. She lives on tinned spaghetti hoops, which she adores, and would die if it were known."}
      things:
        a basket on a rope:
          fixed: true
          aliases: [basket, rope]
          description: She has not used the stairs for six years. The basket has carried shopping, a doctor's bag and, once, a summons, which went down again.
  - name: the call from home that came in the Saturday rush
    truth: His mother rang on her last night, and he shouted that he would ring her back. The receiver was left lying by the hatch, and she listened to him cook for fifty-two minutes, and would not let the nurse take it away.
    mercy: You tell him that she stayed on the line, and heard him feed ninety people and call a waiter a donkey. He asks whether it was a good service, and remembers that it was.
    keepsake: a telephone receiver tacky with flour
    spoken: You tell him that the telephone was never hung up, and that his mother spent her last good hour in his kitchen. He lowers his pans, and listens to his own noise as she must have heard it.
    shown: You hold up the floury receiver. He says, one minute, one minute, and then he stands quite still with his head on one side, to fit it under his chin.
    place:
      name: the pickle store behind Deda's
      why: where the family has put the kitchen telephone
      arrival: The shed is lined with jars, all ticking in the heat. At the back, under a tablecloth and a crate, something is ringing.
      details: [a wall telephone torn out by the roots, jars of green tomatoes about to burst, a shoebox of unopened bills]
      ways: {covert: get past the cousin on guard, investigation: open the telephone bills for June, force: heave the barrels out of the way}
      clue: His mother rang at ten past eight on the Saturday that she died, and the telephone still repeats his shout that he would ring her back. She had reversed the charges, and the bill shows that the call lasted fifty-two minutes.
      setback: {cost: hook, hook: Noticed, text: "A jar goes off, and sets off the shelf. In the quiet afterwards the kitchen's extractor fan turns slowly towards you, and a vast voice asks who that is, and whether they have eaten."}
      things:
        a wall telephone torn out by the roots:
          fixed: true
          aliases: [telephone, phone, receiver]
          description: It is cream-coloured, with plaster still on its screws. It rings with the long single note of a call from abroad, and the receiver is caked with floury fingerprints, too small to be his.
    person:
      name: she
      why: his wife, who kept her own name and keeps the books
      where: the launderette where the tablecloths go
      arrival: "{name} has all twelve machines going, and is feeding in one end of a tablecloth whose other end is still in use. Three sisters-in-law are telling her how."
      details: [a tablecloth with no end, a baby asleep in a basket of napkins, a cash book with nothing coming in]
      ways: {negotiation: take the other corners and fold, authority: clear the room of in-laws, surveillance: wait until she talks to the baby}
      clue: "{first} laid the receiver by the hatch and forgot it. When she picked it up, a nurse said that the old lady had listened to the whole service, smiling, and had told the ward that this was her son, and that every table was taken."
      setback: {cost: time, text: "The sisters-in-law all answer for her, and then fall out over the answer. It goes back to a christening in 2004, and you are asked to judge."}
      want: his clean shirt taken as far as the kitchen hatch
      price: stress
      thanks: Something takes the shirt, gently, and burns your wrist with its thanks. {first} asks how he looked, and you are spared answering, because she has started to tell you.
      lie:
        about: the last call
        exposed: "{first} says that she hung up on his mother after ten seconds, but the bill shows a call of fifty-two minutes."
        admits: "{first} sits down on the washing. \"I left a dying woman on a shelf next to the parsley,\" she says, \"because table six wanted to pay separately.\""
      people:
        "{name}":
          aliases: [wife]
          description: She came in to read the meter twenty-four years ago, and was given soup. Her forearms are scarlet, and there is a pencil through her bun.
          voice: Brisk and funny, and used to being heard over things.
          topics:
            "{host}": He proposed with a cheese pie. He apologises with them, too. I've never had a conversation with that man that I couldn't have cut into eight.
            the last call: It was ten seconds. I said, he'll ring you back, Deda, and she said all right, and I put it on the hook. There's no more to it.
            the family: I was an only child, and we had a clock that you could hear. I haven't been alone in a room since the wedding, and I wouldn't go back.
            the takings: Nineteen days, eleven thousand covers, and not a penny. The accountant came to remonstrate, and he's by the bus stop with a napkin on.
          approaches:
            - {do: praise the famous coriander sauce, with: connection, reveals: "Coriander tastes to her exactly like soap. She said that it was lovely on the first day, because of his face, and has had it at every meal for twenty-four years."}
      things:
        a tablecloth with no end:
          fixed: true
          aliases: [tablecloth, cloth]
          description: It comes in under the door with wine on it and goes out through the window clean. Every few yards the same darn goes by.
palace:
  name: the function room at Deda's
  why: where the table begins
  clue: The table has a head, somewhere behind the restaurant's bead curtain. Pick up a stack of dirty plates, shout that you are coming through, and walk against the waiters.
  arrival: The room is as long as a valley, and it rains butter from the ceiling. The walls are bread, and are breathing. Far off, past hills of beans, the ranges glow like a town being shelled, and everybody that you pass is pleased to see you.
  details: [a photograph with a full plate before it, a cauldron with a ladder up the side, a dumpling the size of a bell tent]
  things:
    a photograph with a full plate before it:
      fixed: true
      aliases: [photograph, photo, mother]
      description: A thin woman in a headscarf is waving the camera away. Her plate is changed every minute for a hotter one. She is the only person here who has been allowed to leave anything.
opening: In the place of honour {missing} has been pleated into an enormous dumpling, up to the neck, and is being fed with a spoon over a pan that is coming to the boil. The kitchen wall turns round, and it is the cook. He cries out with joy at how thin you are.
stakes: bring the lunch to an end before somebody bursts
victim:
  deed: unpleat {missing} from the great dumpling
  skill: coordination
  freed: The last of nineteen pleats comes undone, and {missing} slides out across the floor on a wave of broth. The nearest tables applaud, and somebody throws a towel.
  left: By the time that the family has cut the dumpling open, {missing} has been a long while in the steam. The scalds will heal, but the hospital has to do the feeding by tube, and take the trolley round by another corridor.
endings:
  execute: The burners go out from the far end, one by one, and he cools with a ticking sound. Thunder breaks over Inkerman Street. Thirty-one relations stand in the rain, quiet for the first time, and then one of them starts stacking plates, because there will be a funeral to cater.
  spare: The pans come off him like armour, and leave a stout grey man on an upturned crate. His family lands on him from all sides, shouting. Somebody puts a piece of toast in his hand, badly burnt, and he eats it and howls for his mother while the rain comes on.
  fail: The table reaches the ring road by August, and the buses in {town} are diverted for good. People who live near it say that they have never been so well looked after, and are taken out through the windows when they die.
returns:
  survivor: A cool box arrives from {missing}, whom you let out of the dumpling at {town}, and who now lives happily on crackers. It is packed with burn dressings, a very good knife and a card that says, No need to finish it.
  spared: A picture comes from {host} {surname}, who was the Caterer, sitting by a grave under a walnut tree with all his relations out of focus. He has written that somebody else cooked, and that it needed salt. You find that you have an appetite.
  failed: There is a hot dumpling in your coat pocket, and another in your shoe. The Caterer's table has got out of {town}, and at the end of this street somebody is shaking out a white cloth.
office:
  execute: The street in {town} has been degreased. The family has sent a tray of something to the people responsible, without a note, and nobody here has felt able to lift the foil.
  spare: The cook from {town} has sent lunch for the department, in a quantity that Assessment considers to be just within the natural. Please return the dishes.
  fail: We sent two auditors to {town} to establish what you did wrong. They have written to ask for larger trousers.
rests:
  - You lie on the marble slab at the fishmonger's, which has had no customers for nineteen days. He puts a little ice round you, from habit.
  - Half the street is sleeping on the roofs, and somebody shoves up to give you a corner of mattress. The singing comes up from below, slow now, with the basses holding one note.
  - A grandmother whom you have never met puts you to bed on a heap of coats, with a wet cloth on your neck. You hear her outside the door, bawling at everybody to be quiet.
omens:
  - You cough, and it is a whole walnut, shelled.
  - Your sweat has begun to smell of garlic and marigolds, and a dog is following you with an air of patience.
  - Your belt has let itself out a hole, in readiness.
  - A large, damp, invisible hand pinches your cheek, and then feels your upper arm and sighs.
servant:
  name: Uncles
  size: group
  article: the
  description: They are guests who have been at the table since the first day, glazed and enormous, with their chairs grown into them.
  wants: to see you sit down and have something
  cues:
    enters:
      - "{foe} rise from their places, bringing the places with them, and open their arms."
    hit:
      - One of {foe} splits along the waistcoat, and is rice all the way through.
      - A volley of buttons leaves {foe}, and they sag.
      - One of {foe} goes over backwards, and lies there proposing the ceiling.
      - "{foe} lose the bass line, and bump into each other looking for it."
    missed:
      - "{foe} roar with laughter, and say that you are just like your father."
      - It goes into {foe} like a thumb into dough, and the dent fills.
      - "{foe} all lean over for the salt at just that moment."
    defeated:
      - "{foe} subside against one another with napkins over their faces, and snore in harmony."
      - "{foe} say that perhaps they will just have a coffee, and shrink to the size of men."
  reactions:
    - name: Welcome
      cues:
        - "{foe} hug {target} in turn, and something creaks."
        - "{foe} slap {target} on the back, like men beating a carpet."
        - "{foe} kiss {target} on both cheeks, with chins like graters."
        - "{foe} shove up to make room, with {target} between them."
    - name: Toast
      cues:
        - "{foe} upend a ram's horn into {target}, and it holds three pints."
        - "{foe} clink glasses, and {target's} head is in the way."
        - "{foe} hit a chord that loosens {target's} fillings."
        - "{foe} drink to {target's} dead, by name, and know them all."
    - name: Sit, Sit
      kind: threat
      cues:
        - "{foe} pass a chair over their heads towards {target}, and its seat is wet and open."
        - "{foe} come round behind {target}, twisting a napkin into a rope."
      lands:
        - The chair takes {target} behind the knees, and gets a good mouthful before it is kicked off.
        - The napkin is knotted round {target's} neck, tightly enough to keep anything from coming back up.
      ends:
        - "{foe} fall to arguing over whose guest this is."
        - The chair loses a leg, and hobbles off under the table.
