# A case for the hunt generator. docs/content.md explains the keys.
titles: ["Men Riding", "The Count at {town}", "Solid to the End"]
anomaly: banksman
host: he
breadth: 4
climax: fight
briefings:
  - The pit at {town} was capped with nine feet of concrete after the strike. For a month the village has been woken at five by the winding engine, and people have found brass tallies on their pillows. Seven have got up and gone to work, {missing} among them.
  - A developer sent {missing} to measure the old colliery at {town} for a retail park. The last message from the site was three rings of a bell. Nobody in the village has spoken to a policeman since the strike, and they see no reason to start.
first:
  name: the banner room at the Welfare
  why: where the lodge of a shut pit still meets
  arrival: Eleven old men are sitting under a silk banner, with a gangway down the middle that has not been crossed in forty years. Both sides stop talking to look at your shoes.
  details: [a lodge banner with a gap in it, a bottle of champagne with a prime minister's name on the tag, a bucket of warm brass tallies]
  ways: {connection: get a steward to vouch, conditioning: match the committee pint for pint, surveillance: listen to both sides of the gangway}
  clue: Only one man ever handed out tallies at this pit. {host} {surname} worked the cage, and stayed at his post all through the strike as safety cover. His door has stood open for a month, and everybody here has a different reason for not having looked in.
  setback: {cost: time, text: "Somebody moves that the visitor be thrown out, and somebody else moves an amendment about which door. The debate takes two hours, and is the best that they have had in years."}
  people:
    the lodge treasurer:
      pronouns: he
      aliases: [treasurer, old men]
      description: He has blue scars on his forehead and an oxygen bottle on a trolley, with a union sticker on it.
      voice: Four or five words to the breath, and none of them forgiving.
      topics:
        the strike: Twelve month, we were out. They said we'd have nowt left if we lost. No, tell a lie. It was us said that.
        the gangway: This side stopped out till March. That side went back in the last week. We do funerals together. We don't share a car.
        the tallies: You gave one in going down. You got it back coming up. That way they knew who to dig for.
        the missing: Seven gone down a shaft that's not there. It's the first start anybody's been offered round here since the biscuit factory.
      approaches:
        - do: ask why the subscriptions always balance
          with: investigation
          reveals: He pays the dues of thirty dead men out of his pension. Below forty members the lodge would be wound up, and the banner would go to a museum.
  things:
    a lodge banner with a gap in it:
      fixed: true
      aliases: [banner, gap, silk]
      description: It shows the pithead at sunrise, over the words ALL OUT TOGETHER. The little figure who stood at the cage gate has gone, and a line of painted bootprints leads off to the fringe.
traumas:
  - name: the tally that he slipped into his pocket for his brother
    truth: His brother broke the strike for one night, and he kept the tally off the board so that the village need never know. When the roof came in the board showed nobody below, and he stood for an hour before he could make himself say otherwise.
    mercy: You hang his brother's tally on its hook, and tell him that the man was dead before the dust settled. He signals the last one up, and takes his hand off the bell.
    keepsake: a brass tally worn smooth by a thumb
    spoken: You tell him that he had his brother in his pocket for an hour, while the board said that the pit was clear. The count stops in his mouth, and he has to go back to one.
    shown: You hold up the worn tally by its edges. The Banksman slaps his waistcoat pocket, and then stands with his hand flat on the place.
    place:
      name: the colliery lamp room
      why: where the tally board still hangs
      arrival: Nine hundred hooks cover one wall of a shed with a birch tree growing through it. In the racks behind you, the cap lamps are on charge.
      details: [a board of numbered hooks, a lampman's register swollen with damp, a waistcoat on a nail]
      ways: {investigation: check the register against the hooks, interfacing: trace which lamp is still drawing current, force: lever open the lampman's desk}
      clue: On a January night in the strike, one lamp went underground and no tally went on the board. The lamp was issued to the banksman's brother. The roof fell at ten past two, and the rescue team was rung at a quarter past three.
      setback: {cost: stress, amount: 2, text: "Every lamp goes out, and the shed is suddenly a yard high. You lie with half a mile of rock on your back until a lorry passes on the bypass."}
      things:
        a waistcoat on a nail:
          fixed: true
          aliases: [waistcoat, nail, pocket]
          description: It is a small man's waistcoat, and it hangs all to one side. The nail that holds it is six inches long, and has been bent nearly straight down by the weight of one pocket.
    person:
      name: she
      why: his brother's widow, who has gone back to her own name
      where: the aged miners' bungalows
      arrival: "{name} is polishing a plaque from the union on her front step, where the whole street can see her do it."
      details: [a plaque to a martyr of the strike, a bunker with no coal in it, a gas bill behind the clock]
      ways: {negotiation: ask about that winter's bills, authority: demand the coroner's letter, covert: get a look behind the clock}
      clue: "{first} packed her husband's sandwiches herself, because the bailiffs were due. The coroner wrote to her that he died in the first second of the fall. She has never shown {host} the letter, since she needed somebody else to be to blame."
      setback: {cost: hook, hook: Followed, text: "{first} raises her voice just enough to carry. Three doors open along the row, and a large nephew puts on his coat and falls in twenty yards behind you."}
      lie:
        about: her husband
        exposed: "{first} says that her husband died digging for coal on the tip, yet the colliery issued him a lamp that night and he took it underground."
        admits: "{first} folds the duster into a very small square. \"The rescue men carried him out to the tip before it got light,\" she says, \"so that he could have the banner at his funeral.\""
      want: her husband's headstone set upright again
      price: stress
      thanks: The old workings have tipped every stone in the row, and this one fights you all the way. {first} looks at it standing straight, and says that it may as well all be straight.
      people:
        "{name}":
          aliases: [widow, sister-in-law]
          description: She is thin and very upright, and wears an enamel strike badge where another woman would wear a brooch.
          voice: Has told it from platforms, and still leaves room for the applause.
          topics:
            her husband: He was solid to the day he died. He was up on the tip, riddling coal to keep us warm, and the side came down on him. He never set foot in that yard.
            "{host}": He leaves a bag of coal at my gate every January. I've been on gas for thirty years. I let it stand till the bin men take it.
            the government: They had it all planned, with the coal stocked up and the police on overtime. I'd like it put on my grave that I noticed.
          approaches:
            - do: admire the second cup on the draining board
              with: connection
              reveals: A retired police sergeant from Kent has come to tea on the first Monday of the month for nineteen years. He arrested her twice. He parks in the next village.
      things:
        a plaque to a martyr of the strike:
          fixed: true
          aliases: [plaque]
          description: It says that he gave his life and never gave in. She has polished the second half so hard that it can scarcely be read.
  - name: the number that he read out wrong to the lodge
    truth: The lodge asked him who had gone back to work, and he read one tally upside down. He saw his mistake the same night, and was so afraid of the village that he has let a loyal man be called a scab ever since.
    mercy: You tell him that the man he named wants only to hear it read out properly. He turns the brass the right way up, and gives the number in a voice that reaches every street.
    keepsake: a page of numbers from the lodge minutes
    spoken: You tell him that the number was 168, and that he has known it since the night he said 891. Every tally on his body turns over by itself, and for a moment he cannot read any of them.
    shown: You hold out the page from the lodge minutes. The Banksman tilts his lamp at it, and his head goes slowly over to one side until it is nearly upside down.
    place:
      name: the gable end in Ladysmith Terrace
      why: where one word is repainted every year
      arrival: The word SCAB stands four feet high on the end of an empty house. It has had so many coats that the letters cast a shadow.
      details: [a word in forty coats of paint, a boarded window, a letterbox screwed shut]
      ways: {force: break in through the boards, coordination: climb in by the coal hatch, investigation: sort the old post on the mat}
      clue: Inside lies a page of the lodge minutes, listing the tallies that the banksman saw go in. One is 891, which belonged to this house. Somebody has pencilled 168 beside it, upside down, and got as far as writing "I am very" underneath.
      setback: {cost: hook, hook: Complaint, text: "A woman across the road wants to know what business anybody has with that house. She takes your description, and rings the council while looking straight at you."}
      things:
        a word in forty coats of paint:
          fixed: true
          aliases: [word, paint, letters]
          description: Where a corner has chipped, it has rings like a tree. The latest coat is very neat, and was put on by somebody too young to have seen a piece of coal.
    person:
      name: he
      why: the man whom nobody has spoken to since the strike
      where: a pigeon loft beyond the last allotment
      arrival: "{name} looks behind him when you say good morning, to see who is meant."
      details: [a loft with wire over the windows, a racing clock, a tin of picket's pay slips]
      ways: {negotiation: ask for his side of it, surveillance: listen while he talks to the birds, conditioning: sit out his silence in the sleet}
      clue: "{first} was in a police cell sixty miles away on the day that {host} named him to the lodge for going back. He was too proud to prove it to people who should have known. He has seen {host} get as far as the allotment gate some two thousand times, and all he wants is to have it read out right."
      setback: {cost: time, text: "{first} is out of practice at being spoken to, and goes into the loft to get over it. He stays there until the last bird is in."}
      want: somebody to stand beside him at the bar of the Welfare for one pint
      price: strain
      thanks: Forty years of ill will come down on you both like a low roof, and you hold your end up. {first} drinks it slowly, remarks that the beer has gone off, and starts to talk.
      people:
        "{name}":
          aliases: [pigeon man, pigeon fancier]
          description: He is a neat, grey man in a collar and tie, with a hen pigeon tucked inside his jacket.
          voice: Rusty and a little too loud. Clicks his tongue at the ends of sentences, as he does for the birds.
          topics:
            the village: I put my money on the counter and they put the change on the counter. When the wife died, the undertaker came from out of the district.
            "{host}": He searched me for matches every morning for eleven years. He'd very gentle hands. He was always frightened of a room full of folk.
            leaving: Why should I? You can take one of these to France in a basket, and it'll come back to this. I've no more sense than they have.
          approaches:
            - do: read the rings on his best birds
              with: investigation
              reveals: Half of them belong to men who will not speak to him. He takes in their strays, mends them, and lets them go at night, so that the owners can think they found their own way.
      things:
        a racing clock:
          aliases: [clock]
          description: It is sealed with lead, so that nobody can say he cheated. He has timed every race for forty years, for a club that will not take his entry.
  - name: the wage packets that he could not bear to open
    truth: The union kept him on full pay while his neighbours burned their furniture, and he put every packet through the soup kitchen door in secret. His wife went as hungry as any striker's and was spat at as well, and she left without ever being told why.
    mercy: You tell him that his wife was told in the end, and that she called him a bloody fool and kept his photograph. He asks which photograph.
    keepsake: a wage packet with the name torn off
    spoken: You tell him that he fed the whole village for a year and let his own wife go without. The gates of his chest rattle, and he says that it would have looked like showing off.
    shown: You hold up the little brown wage packet. The Banksman puts both hands behind his back, and looks round to see whether anybody has noticed.
    place:
      name: the Bethesda chapel kitchen
      why: where the wives fed four hundred a day
      arrival: The chapel is a food bank now, run from the same hatch with the same ladle. At the back a boiler that was disconnected years ago is simmering.
      details: [a boiler of thin stew, a row of tea caddies marked Donations, a thank-you letter in French]
      ways: {covert: go through the caddies unobserved, connection: take a turn at the hatch, investigation: audit the strike kitchen's accounts}
      clue: The gifts entered as From the Miners of Belgium came in fifty-one Coal Board wage packets, still sealed, with the name torn off each. The sum is a banksman's pay to the penny. Nothing was ever kept back for his own house.
      setback: {cost: kit, text: "Your bag is taken for a donation while your back is turned. By the time that you find it, something useful has gone home with a family in Alma Street."}
      people:
        the food bank organiser:
          pronouns: she
          aliases: [organiser]
          description: She is about thirty, has a warehouse scanner still strapped to her wrist, and is sorting tins by how much anybody could want them.
          voice: Quick and tired, with no patience for the old days.
          topics:
            the strike: I'm sick of hearing about it. At least they'd somebody to shout at. I get my shifts off a phone.
            the boiler: It started up a month ago. You can eat it all day and be just as hungry, so my nana says it's the right recipe.
            the queue: Same surnames as in the old dinner book. They even stand in the same order.
          approaches:
            - do: ask about the cards under the cornflakes
              with: negotiation
              reveals: They are union cards, and she has signed up sixty at the warehouse. She has not told her grandmother, who would be unbearable.
      things:
        a thank-you letter in French:
          aliases: [letter]
          description: It was composed with a school dictionary and signed by ninety women. Its envelope has never had an address on it.
    person:
      name: she
      why: the woman who ran the strike kitchen
      where: a councillor's surgery in the mobile library
      arrival: "{name} has just finished with a man about his damp, and has enough left over for you."
      details: [a megaphone held together with tape, a Belgian flag, a pile of casework]
      ways: {authority: ask for it on the record, connection: come recommended by the women's group, interfacing: get her old megaphone working}
      clue: "{first} saw {host} put his wages through the kitchen door, and still turned his wife away from the hatch as a wage earner's woman. She went to the hospice years later and told her everything. The wife called him a bloody fool, and asked for his photograph to be moved where she could see it."
      setback: {cost: stress, text: "{first} asks who you work for, who they answer to, and whether you are organised. She has reduced ministers to tears, and does not need to go further than second gear."}
      lie:
        about: the money
        exposed: "{first} says that the kitchen's money came from Belgium, but it came in the colliery's own wage packets, one for every week of the strike."
        admits: "{first} shuts the library door on the next constituent. \"I invented Belgium,\" she says, \"because they'd have starved before they ate Coal Board money, and they needed to think that somebody out there had heard of us.\""
      want: five hundred leaflets delivered about the bus service
      price: time
      thanks: Every letterbox in the village has a spring or a dog. {first} meets you at the last one with a flask, and says that she trusts people who finish a street.
      people:
        "{name}":
          aliases: [councillor]
          description: She is five feet tall, and leans on a stick that began life as the pole of a placard.
          voice: Speaks in numbered points, and calls you comrade when she is annoyed.
          topics:
            the money: That was the Belgian miners, every Friday without fail. International solidarity, comrade. We're twinned with them on the strength of it.
            "{host}": He had a permit from the lodge, so he wasn't a scab. He was just a man with a wage in a street with none. We hadn't a word for that, so we used the one we had.
            the kitchen: I went in there a woman who asked her husband how to vote. It was the best year of my life, and I've to be careful who I say that to.
          approaches:
            - do: notice which leaflets she never signs
              with: surveillance
              reveals: She tore up her party card eleven years ago. She goes on standing for them because the voters are old and would be upset.
      things:
        a Belgian flag:
          aliases: [flag]
          description: It was presented at the twinning by a mayor who kept saying that there must be some mistake. The interpreter was her sister.
  - name: the night that he shut the gate on the pumpmen
    truth: He refused to wind the pumpmen down, on the lodge secretary's word, and the pit flooded and never reopened. He believes that he drowned nine hundred jobs, but the closure had been signed before the strike began.
    mercy: You give him the date on which the pit was condemned, and he counts back on his fingers. He has not been angry with anybody else for forty years, and it straightens his back.
    keepsake: a closure order with the date left showing
    spoken: You tell him that the pit was killed in an office, a year before he shut that gate. The water stops running from his sleeves, and he asks hoarsely who else knew.
    shown: You unfold the closure order under his lamp. The Banksman reads it with a finger beneath the words, and the finger stays at the date.
    place:
      name: the minewater pumping station
      why: where the flooded pit is still being emptied
      arrival: A pipe as wide as a door pours orange water into a reed bed. The Coal Board's files were dumped in the pump house, and the water has been reading through them.
      details: [an outfall the colour of soup, filing cabinets up to their waists, a depth gauge marked in names]
      ways: {conditioning: wade out to the cabinets, interfacing: run the pumps to clear the floor, authority: have the attendant fetch the files}
      clue: The pit was said to have shut because the banksman let it flood. The order to close it is dated eleven months before the strike, and names flooding as the reason to be given. At the foot is written "Seen, for the lodge", with the secretary's initials.
      setback: {cost: strain, amount: 2, text: "The outfall surges and drenches you. The water is as warm as a pithead bath, and it has nine hundred men's Monday mornings dissolved in it."}
      things:
        a depth gauge marked in names:
          fixed: true
          aliases: [gauge, names]
          description: The feet and inches have been scratched out, and the men of the pit put in by length of service. The water has got as far as the apprentices.
    person:
      name: he
      why: the lodge secretary, who now sits in the House of Lords
      where: the former colliery manager's house
      arrival: "{name} opens the door himself, and his accent arrives a moment after he does."
      details: [a presentation miner's lamp that has never been lit, the proofs of a memoir, a gravel drive]
      ways: {authority: outrank him for once, covert: read the chapter that he cut, negotiation: appeal to his place in history}
      clue: "{first} told {host} to keep the pumpmen out, knowing that the pit was already lost, because he wanted it to go down fighting. When the village asked who had given the order, he looked at the floor. {host} has never given him away."
      setback: {cost: hook, hook: Owing, text: "{first} tells you nothing, most warmly, and makes a telephone call to smooth your way in the county. You had not asked him to, and he writes it in a little book."}
      want: his name got off the wall of the bus shelter, along with what is written after it
      price: kit
      thanks: It takes all the solvent that you carry, and the shape of it still shows. {first} reads it through once more, and says that it is fair comment, really.
      people:
        "{name}":
          aliases: [lord, peer, lodge secretary]
          description: He has a silver mane, a beautiful overcoat and one blue scar, which he keeps towards the light.
          voice: Rolling and confidential. Says thee and tha when he remembers.
          topics:
            the flood: A tragedy. Feelings ran high, and things were done at the pit top that one would not have wished. I devote a paragraph to it.
            "{host}": Salt of the earth. Tell him a thing once and he'd do it till he dropped. The movement was built on such men, quite literally.
            the title: I took it for the village. I also got them the roundabout, with the half a winding wheel on it.
          approaches:
            - do: ask to be shown the bathroom
              with: connection
              reveals: He has lived in the manager's house for twenty years, and has never dared to go upstairs. He sleeps in the scullery, where deputations used to wait.
      things:
        the proofs of a memoir:
          aliases: [proofs, memoir, book]
          description: It is called From the Coalface. The chapters run from eight to ten, and the publisher has put a query in the margin.
palace:
  name: the Number Two heapstead
  why: where it is always the last winter of the strike
  clue: At five in the morning the boots start, down every street and all one way. Walk with them past the brazier at the gate, and the headgear is standing against the stars again.
  arrival: Iron stairs climb to a shed full of wind, with the wheels turning overhead. The concrete cap lies to one side like a saucepan lid, and the shaft is breathing out.
  details: [a signal bell with a brass push, a notice of the shaft signals, a rope as thick as a wrist]
  things:
    a notice of the shaft signals:
      fixed: true
      aliases: [notice, signals]
      description: One is for stop, two is for lower, and three is for men riding. The list goes on in chalk, down the wall and across the floor, and the signal for sorry is so long that he has never got to the end of it.
opening: The cage hangs over the shaft with its gate locked, and {missing} is crouched inside in a dead man's helmet. The Banksman counts his tallies, makes it one short, and turns his lamp on you.
stakes: stop the winding and bring the shift back up
victim:
  deed: wrench the cage gate open and haul {missing} out
  skill: force
  freed: The gate goes up with a shriek, and {missing} comes over the gap on hands and knees. The cage drops away empty, and you never hear it land.
  left: The cage has been to the bottom and back by the time that anybody gets it open. It was four minutes by the clock, but {missing} comes out with a collier's cough and thirty years gone, and will never again stand quite upright.
endings:
  execute: The rope parts, and he goes down the shaft in a long rattle of brass. By morning the rest of the shift are lying on the concrete cap, black and breathing. The lodge debates whether to bring out the banner for him, and the vote is tied.
  spare: The tallies slide off him until a small old man is standing up to his knees in them. He winds the rest of the shift up himself, and counts them out, and it comes right. At the Welfare somebody puts a chair in the gangway, and says that he had better start at the beginning.
  fail: The wheels go on turning over {town}, and each week another street is called to work. The government notes that unemployment in the district has fallen.
returns:
  survivor: A heavy parcel comes from {missing}, whom you pulled out of the cage at {town}. It holds a miner's safety lamp, filled and trimmed. The note says that the flame goes blue when something is wrong, and that the sender now takes the stairs.
  spared: A television in a shop window is showing a miners' gala. There is {host} {surname}, the banksman from {town}, holding one cord of the lodge banner while the man on the other cord argues with him. He is arguing back, and you feel better for it all morning.
  failed: The lift at head office rings three times and goes down for much longer than the building allows. When the doors open you are holding a warm brass tally stamped {town} COLLIERY. The Banksman has started taking on men from outside the district.
office:
  execute: The colliery at {town} has now been closed twice. Head office has been asked by the lodge for a copy of the order, and is checking the date on it.
  spare: The lodge at {town} has passed a vote of thanks to you, by six to five. It has also sent membership forms, which head office has mislaid.
  fail: Output at {town} is up for the third week running. Head office does not know of what, and would like you to stop being the reason that it is asked.
rests:
  - You sleep on a bench in the Welfare's snooker room, under a dust sheet. Somebody who has not said a word to you leaves a plate of pie and peas on the baulk line.
  - A widow in Inkerman Street runs you a bath in front of the fire, because she misses having somebody filthy come in at the back door.
  - You lie for a few hours on the grassed-over tip, among the larks. The ground is still faintly warm from something that caught fire in it before you were born.
omens:
  - You cough, and what comes up is black and glitters.
  - There is a brass disc under your tongue, and the number on it is the one on your staff pass.
  - Somewhere beneath the pavement a bell rings three times, and your stomach drops half a mile.
  - Every curtain in the street closes as you pass, including those of the houses that were pulled down.
servant:
  name: Reinforcements
  size: group
  article: the
  description: A line of police greatcoats as the village remembers them, eight feet tall, with no numbers on the shoulders and nothing under the helmets.
  wants: to get one more worker through the gates, willing or otherwise
  cues:
    enters:
      - A coach with mesh on its windows draws up, and {foe} file out of it for much too long.
    hit:
      - A helmet rolls away from {foe}, and the coat beneath it gropes about.
      - "{foe} give a yard, and a gap shows in the shields."
      - One of {foe} bursts at the buttons, and is stuffed with overtime slips.
      - Two of {foe} fold over like washing, and are trodden on by the rest.
    missed:
      - "{foe} lock shields, and it slides off the plastic."
      - "{foe} wave ten-pound notes, and do not budge."
      - "{foe} write down that it happened in a different order, all in the same words."
    defeated:
      - "{foe} collapse into a row of wet coats, and no inquiry is held."
      - A whistle blows a long way south, and {foe} are stood down where they stand.
  reactions:
    - name: Truncheons
      cues:
        - "{foe} drum on their shields, and then carry on the same beat on {target's} shoulders."
        - An arm comes over the top of {foe} and cracks {target} behind the ear.
        - "{foe} get {target} against a garden wall, and take turns."
        - A shield edge comes down on {target's} instep, and {foe} look straight ahead.
    - name: Horses
      cues:
        - "{foe} open their ranks, and something made of breath and hooves goes over {target}."
        - "{foe} drive {target} down a railway bank, through the brambles, at a canter."
        - A long stick swings down at {target} from higher up than any of {foe} could reach.
        - "{foe} back a grey flank into {target}, and lean until something creaks."
    - name: Escort
      kind: threat
      cues:
        - "{foe} close round {target} with a blanket, and say that every man has the right to work."
        - A van door slides open behind {target}, and {foe} start to shuffle towards it.
      lands:
        - "{foe} run {target} head first through the colliery gates, with half bricks coming down on all sides."
        - The blanket goes over {target's} head, and what happens under it is left out of the notebooks.
      ends:
        - "{foe} find that they have arrested one of themselves, and fall back to sort it out."
        - The van drives off with nobody in it but the blanket.
