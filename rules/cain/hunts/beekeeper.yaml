# A case for the hunt generator. docs/content.md explains the keys.
titles: ["Telling the Bees", "A Taste of Honey at {town}", "The Late Swarm"]
anomaly: beekeeper
host: he
breadth: 2
climax: fight
briefings:
  - The honey that won at the {town} show makes people remember a kitchen that they have never been in. Three who ate it have walked off to find it, {missing} among them. It is December, and the bees are flying.
  - A district nurse, a meter reader and {missing} have each called at a smallholding outside {town}, and each has telephoned to say that they are staying for tea. That was in September.
first:
  name: the village hall
  why: where the honey was judged
  arrival: The trestles are still up from the show. One jar stands by itself with a red card, and hums.
  details: [a jar with a red card, a judge's abandoned hat, windows furred with bees]
  ways: {investigation: go through the entry forms, conditioning: taste it and keep your head, connection: gossip with the committee}
  clue: The entry is in the name of Mrs {surname}, who was buried in the spring. Her husband {host} brought it in, and kept his veil on.
  setback: {cost: time, text: "The smell of the jar gets to you, and you come to yourself in the hall's back kitchen, drying up. You have done a hundred and twenty cups."}
  people:
    the chairwoman:
      pronouns: she
      aliases: [committee]
      description: She runs the show committee, and is stacking chairs with a tea towel tied over her hair.
      voice: Carrying and cheerful, as if opening something.
      topics:
        the honey: Best in show, and nobody argued. I had only what was on the spoon, and I still know where she keeps the colander.
        the judge: He tasted it, said that he was wanted at home, and walked out across the cricket pitch. He lives the other way.
        the bees: In December! We had the man from the council, and he stood and listened to them, and went off sick.
      approaches:
        - do: ask what became of the judging spoon
          with: negotiation
          reveals: It is in her handbag, unwashed. She has lived alone since her mother died, and she takes it out in the evenings, because somebody in that kitchen is always just about to come in.
  things:
    a jar with a red card:
      fixed: true
      aliases: [jar, honey, card]
      description: First Prize, Clear. Held to the window, it has a small kitchen in it, with the light on. The glass is as warm as a hand.
traumas:
  - name: the news that he could not bring himself to tell the bees
    truth: The bees must be told of a death, and it is the widower who tells them. He went down every evening to do it, and talked about the weather.
    mercy: You knock three times on his chest with her door key, and say it for him. The humming drops by a tone.
    keepsake: a length of black crape
    spoken: You say that he went down to the hives every evening to tell them, and talked about the weather. He begins to answer that it has been very mild, and the bees that make his mouth will not finish it.
    shown: You hold up the black crape, and he stops with one glove in the air. Every bee on the veil walks round to the side where it cannot see.
    place:
      name: the out-apiary
      why: where he kept six hives on the heather
      arrival: Six hives stand in the heather with a kitchen chair in front of them. The chair has sunk a hand's depth into the ground.
      details: [a kitchen chair, a roll of black crape still in its paper, a smoker gone cold]
      ways: {covert: get close without rousing them, surveillance: listen at the hives, coordination: lift a frame very steadily}
      clue: The bees have learned one sentence, and hum it over and over in his voice. "I've something to tell you, but it'll keep."
      setback: {cost: stress, amount: 2, text: "All six hives fall silent, and then empty. You are chased a quarter of a mile through the heather, and stung the whole way."}
      things:
        a kitchen chair:
          fixed: true
          aliases: [chair]
          description: It faces the hives as a visitor's chair faces a bed. The front edge of the seat is worn, where somebody kept getting ready to stand up.
    person:
      name: she
      why: the secretary of the beekeepers' association
      where: a honey shed behind the post office
      arrival: "{name} has been stung so often that she no longer looks to see where."
      details: [an extractor like a dustbin, a book of old customs, wax in loaf tins]
      ways: {negotiation: ask about the old customs, interfacing: mend her extractor, connection: join the association}
      clue: "{first} gave him the crape herself, and told him the words. He said that once the bees knew, it would be true."
      setback: {cost: kit, text: "{first} sniffs, and says that something in your bag is upsetting her bees. She has dropped it in the wax melter before you can ask which thing."}
      want: a hand moving her own hives out of his range
      price: stress
      thanks: They do not care for the journey, and say so. {first} dabs on vinegar, and talks to take your mind off it.
      people:
        "{name}":
          aliases: [secretary]
          description: Broad and weathered, in a smock patched with other smocks. One eyelid is still going down from Tuesday.
          voice: Dry and practical. Speaks of bees as colleagues, and of people as stock.
          topics:
            "{host}": Best hands in the county, and never wore gloves. He's not paid his subscription since the spring, and I haven't liked to send the reminder.
            the bees: They should be in a ball by now, keeping warm. His are out in the frost, working flowers that aren't there.
            the honey: I put it under the glass. It's all apple pollen, from one tree, on what I'd swear was one afternoon.
            her hives: Mine have started to pick up the tune. I want them over the hill before they learn the words.
          approaches:
            - do: look over the subscription book
              with: investigation
              reveals: "{first} has paid his subscription herself, in a different ink. The rules strike off anyone who is six months behind, and she wrote the rules."
      things:
        a book of old customs:
          aliases: [book, customs]
          description: It falls open at Bees. They must not be bought with money, or sworn at, or quarrelled over. The next page has been cut out with a hive tool.
  - name: the swarm that he went out to take on her last afternoon
    truth: She sent him after the swarm on purpose. She knew what afternoon it was, and did not want him to watch.
    mercy: You tell him who made the telephone call. He had thought that he left her; it was she who let him off.
    keepsake: the straw skep that he took that day
    spoken: You tell him that there was no swarm, and that she sent him out so that he would not have to watch. He turns towards the church tower, and for a few breaths the suit hangs slack from the shoulders.
    shown: You hold up the straw skep, and he stoops to look inside it. It is as empty as when he carried it home.
    place:
      name: the churchyard yew
      why: where the swarm was said to be
      arrival: A ladder is still leaning in the yew. The grass under it has been walked into a ring.
      details: [a ladder grown into the branches, a straw skep, a new grave with no flowers near it]
      ways: {conditioning: climb to the top of the yew, investigation: look for traces of wax, surveillance: wait for whoever walks the ring}
      clue: There is not a speck of wax anywhere in the tree. There never was a swarm here, and he searched for it for three hours.
      setback: {cost: time, text: "You find that you have stepped into the ring in the grass, and are going round it with your head tipped back. The church clock has struck twice before you can step out."}
      things:
        a new grave with no flowers near it:
          fixed: true
          aliases: [grave, headstone]
          description: The stone says Mrs {surname}, and a day in May. People have brought flowers, but each bunch has been sucked white and dragged off to the wall.
    person:
      name: he
      why: the neighbour who rang about the swarm
      where: the farm across the lane
      arrival: "{name} is mending a gate that does not need it, with his back to the orchard."
      details: [a gate in pieces, a dog that will not cross the lane, a telephone in the porch]
      ways: {authority: ask who he rang that day, force: hold the gate while he thinks, negotiation: say that she would not mind now}
      clue: She rang {first} at two, hardly able to speak, and made him promise. Tell him there's a swarm, she said. Tell him it's a big one.
      setback: {cost: stress, text: "{first} looks across the lane at the wrong moment, and lets go of the gate. It is oak, and it comes down on your foot."}
      want: the top field fenced before the light goes
      price: time
      thanks: By the last post it is nearly dark, and {first} finds it easier to say in the dark.
      lie:
        about: the swarm
        exposed: "{first} says that he saw the swarm hanging in the yew and dripping wax, but no bee has ever settled in that tree."
        admits: "{first} takes the staples out of his mouth, one at a time. \"I never left this yard,\" he says, \"and it's the only lie I ever told him.\""
      people:
        "{name}":
          aliases: [neighbour, farmer]
          description: A long, stooped farmer with a mouthful of staples, which saves him from a good deal of conversation.
          voice: Few words, mostly to the gate.
          topics:
            "{host}": Forty years over that hedge, and never a cross word. I can't look at him now. Not that there's much to look at, with the veil.
            the wife: She'd send over a jar at Christmas. You couldn't refuse her anything. That was the trouble with her.
            the orchard: Blossom, in December. I keep the cattle this side. One heifer got through, and came back smelling of cake.
            the dog: Used to go over every day for a crust. She's got more sense than the district nurse.
            the swarm: Saw it myself, in the churchyard yew, as big as a ham. It hung there all afternoon, dripping wax. Anybody would have rung him.
          approaches:
            - do: see where he keeps glancing
              with: surveillance
              reveals: Last Christmas's jar is on top of the gatepost, with its seal unbroken. {first} has never been able to abide honey, and has thanked her for it forty years running.
      things:
        a dog that will not cross the lane:
          fixed: true
          aliases: [dog, collie]
          description: An old collie, lying with her nose exactly on the edge of the tarmac. Now and then her tail thumps, as if somebody opposite had called her, and then she whines.
  - name: the final jar with her writing on the label
    truth: He has been living on the last jar that she labelled, a smear a day, and he has reached the bottom. She wrote something on the inside of the label.
    mercy: You turn the empty jar so that he can read through the glass. He reads it twice, and takes off the veil.
    keepsake: a label in her handwriting
    spoken: You say that he has reached the bottom of her last jar, and that she left him a message there. His glove goes to a round bulge in his pocket, and the hum loses its note.
    shown: You hold up the label, and he goes still at the sight of her handwriting. The bees crowd to the front of the veil to make him a better pair of eyes.
    place:
      name: the roadside stall
      why: where she sold the honey
      arrival: The stall is a cupboard on a post, with a tin for the money. Somebody has bought every jar back, and left the coins in a heap.
      details: [an honesty tin overflowing, a pad of gummed labels, a wasp sealed in wax]
      ways: {investigation: look closely at the labels, covert: open the locked drawer, coordination: peel one off whole}
      clue: She wrote on the backs of her labels, where it shows only when the jar is empty. Most are recipes. The top sheet of the pad bears the dent of something longer.
      setback: {cost: hook, hook: Noticed, text: "The heap of coins slides off the shelf and rings all over the road. One bee comes out of the stall, looks you up and down, and flies off in a very straight line."}
      things:
        an honesty tin overflowing:
          fixed: true
          aliases: [tin, coins, money]
          description: A toffee tin with a slot punched in it. The coins on top are stuck together in sixes. At the bottom is a note for the milkman, in a man's capitals, still ordering for two.
    person:
      name: she
      why: the home help
      where: the bus shelter
      arrival: "{name} still catches the bus out here on Tuesdays, and still cannot make herself go up the path."
      details: [a tabard in a carrier bag, a timetable, a dead bee on the bench]
      ways: {negotiation: share the bench, connection: ring the agency first, surveillance: notice what is in the bag}
      clue: "{first} held the jar while his wife stuck the label on. It says, That's the lot, love. Now go and have your dinner with somebody."
      setback: {cost: time, text: "A bus pulls in, and {first} gets on it in a fluster. It goes round by five villages before it brings her back."}
      want: someone to walk up the path with her, as far as the door
      price: strain
      thanks: The air thickens with each step, and you take the weight of it for both. At the door {first} finds that she can say it.
      lie:
        about: the wife
        exposed: "{first} says that the wife never wrote on her jars, but the labels at the stall are written all over the back, and the last had a good deal to say."
        admits: "{first} takes out her indoor shoes, and looks into them. \"It was private,\" she says, \"and he wasn't meant to have it until he'd got to the bottom.\""
      people:
        "{name}":
          aliases: [home help]
          description: A small woman in a big anorak, with her indoor shoes in her pocket, ready.
          voice: Runs on about little things, and stops dead at the edge of big ones.
          topics:
            "{host}": He'd follow me round, putting things back. Not nasty. He just liked them where she could find them.
            the wife: Sharp as a tack to the last week. Always writing little notes. She worried more about his dinners than about herself. She never wrote on the jars, mind, only the year. There's nothing on the back of those labels but gum.
            the house: I got as far as the water butt in September. The door knocker had gone soft. I said, I'll come back with my other shoes.
            the bus: The driver waits a bit for me now. He says, not today, then? And I say, not today.
          approaches:
            - do: get a look at her time sheets
              with: covert
              reveals: "{first} has written down every Tuesday since the spring as worked, so that the agency will not send some young girl instead. The wages are in an envelope, untouched, with his name on it."
      things:
        a tabard in a carrier bag:
          fixed: true
          aliases: [tabard, bag]
          description: Washed and ironed every week, and not worn since the spring. In the pocket are a door key on a loop of wool, and a teaspoon.
  - name: the daughter whom he would not let change anything
    truth: Their daughter moved one chair, to sweep, and he told her to get out of her mother's house. He has been trying to fill the chair ever since.
    mercy: You give him his daughter's message, which is only a day and a time. He asks what day it is now.
    keepsake: a cushion from the wife's chair
    spoken: You tell him that his daughter only wanted to sweep, and that none of these people is going to fit the chair. He starts to say whose house this is, and the voice breaks up into buzzing.
    shown: You hold up the cushion, which still has her dent in it. He stops, and wipes both gloves down his front, as he was always told to.
    place:
      name: the charity shop
      why: where her things were taken
      arrival: One rail of the shop is sticky, and the volunteers have put a bucket under it.
      details: [a rail of cardigans dripping honey, a box marked MUM, a till with a sweet smell]
      ways: {covert: go through the back room, authority: impound the box, investigation: check the pockets}
      clue: The box was brought in by a daughter and fetched back the same day by a man in a veil, all but one cushion. He paid the marked price for everything.
      setback: {cost: kit, text: "The bucket goes over, and most of it goes into your bag. Whatever was at the bottom is now a single amber lump."}
      people:
        the volunteer:
          pronouns: he
          aliases: [volunteers, shop assistant]
          description: A retired bank manager in rubber gloves, who has just emptied the bucket again.
          voice: Courteous, and determined to treat it as a plumbing matter.
          topics:
            the cardigans: We have had them dry-cleaned twice. They come back lovely, and by eleven o'clock they have started again.
            the bucket: About four pints a day. We aren't allowed to sell food, so I'm afraid that it's rather building up.
            the box: Donations are confidential. It is in the back room, and I must ask you not to go in while I am at lunch, from one until two.
          approaches:
            - do: ask where the four pints go
              with: negotiation
              reveals: He takes them home, and has some on toast. In thirty years at the bank nobody ever asked whether he had eaten, and the honey does.
      things:
        a rail of cardigans dripping honey:
          fixed: true
          aliases: [rail, cardigans, cardigan]
          description: Nine, all one size, all with a tissue up the left sleeve. The honey comes from the cuffs. They are warm under the arms.
    person:
      name: she
      why: the daughter, who has changed her name
      where: a flat in town with the windows taped
      arrival: "{name} opens the door on the chain, and looks at your collar for bees."
      details: [tape round every window, a child's drawing of a white man with no face, a telephone off the hook]
      ways: {negotiation: say that you have not come to blame her, connection: come with her cousin, conditioning: stay on the landing until she gives in}
      clue: "{first} only moved it to sweep. She would still have him on Sundays, she says, if he would come as himself."
      setback: {cost: hook, hook: Complaint, text: "A bee walks out from under your lapel, and {first} slams the door. You hear her put the telephone back on its hook, lift it again, and ask for whoever is in charge of you."}
      want: the flat made safe for her little boy
      price: kit
      thanks: It takes mesh, sealant and something from the bottom of the bag. {first} puts the kettle on at last.
      people:
        "{name}":
          aliases: [daughter]
          description: Forty, with her sleeves taped at the wrist and a rolled newspaper that she has forgotten she is holding.
          voice: Flat and guarded. Says my father, never Dad, until she slips.
          topics:
            "{host}": My father is perfectly well. He sends a jar every week. I don't know how, since he hasn't got this address.
            her mother: She did all the talking for both of them. When she went, it was like a house with the wiring out.
            the drawing: My son did it. He says that it's Grandad, and that he stands in the car park. We're on the fourth floor, and he's drawn him level with the window.
            the tape: They get in through the overflow. They don't sting. They just walk about on the chairs, as if they were measuring.
          approaches:
            - do: count the places at her table
              with: surveillance
              reveals: There are two people in the flat, and three mats. {first} has bought a tin of the pilchards that only her father likes every week since the quarrel, and the cupboard will hardly shut.
      things:
        a child's drawing of a white man with no face:
          aliases: [drawing, picture]
          description: Wax crayon, pressed hard. Where the face should be are a great many dots. He is holding out a chair.
palace:
  name: the orchard house
  why: where it is always the same afternoon
  clue: All the bees in the parish are flying one way. Follow them through the gap in the hedge, and it is May.
  arrival: The orchard is in blossom, and the cottage is the colour of toffee. Its walls are warm, and give a little, and are made of six-sided rooms.
  details: [a kitchen table laid for two, a chair with a shape sealed into it, hives as tall as wardrobes]
  things:
    a chair with a shape sealed into it:
      fixed: true
      aliases: [chair, shape]
      description: A wing chair, filled with comb in the form of a small woman with her ankles crossed. It is hollow. It has been opened and resealed several times, to try different people.
opening: The callers are sitting round the parlour, capped in wax to the chin, with their cups in their laps. {missing} is nearest the fire, where the comb has reached the lower lip. There is one chair left.
stakes: cut the callers out of the comb
endings:
  execute: The suit folds at the knees, and winter comes into the orchard all at once. The first of the callers is carried out, sticky and asking for salt.
  spare: The bees go up out of the suit in a long column and away over the hedge. An old man is left standing in the frost, and says that he could eat something.
  fail: The lane to the orchard has grown over. Every autumn a few jars appear at the roadside, and head office sends somebody to buy them all.
victim:
  deed: cut {missing} out of the comb
  skill: force
  freed: The comb comes away in slabs, and {missing} slides out of it on to the hearthrug, still holding a saucer. After a good deal of coughing, a hoarse voice says that it really must be going.
  left: By the time that anyone gets to {missing}, the wax has closed over the top. The doctors get it all out, but {missing} answers only to a dead woman's name now, and frets about who is getting the tea.
returns:
  survivor: A parcel has come from {missing}, whom you cut out of the beekeeper's comb at {town}. In it are a stout folding knife for the bag, and a card that says, Have gone over to marmalade.
  spared: On the way you pass a pub window, and there is {host} {surname}, the beekeeper from {town}, having his dinner with somebody. He is bareheaded, and has gravy on his tie. You go on a little more steadily for having seen it.
  failed: There is a jar on your doorstep, labelled {town}, although the beekeeper's orchard is a hundred miles off. His bees have reached three more parishes since you left him there. One of them gets into your collar, and comes along.
office:
  execute: The apple crop at {town} has failed for want of bees, and the growers have written. Head office has replied that it does not keep any.
  spare: Head office notes that the widower at {town} is alive and eating. He has sent the department a jar, which is being held in a lead box until somebody senior wants it.
  fail: The purchase of honey at {town} now has its own line in the budget. It has been given your initials, for ease of reference.
rests:
  - The pub in {town} has a room over the skittle alley. You stop the keyhole with soap, and sleep until somebody brings up a plate of something salty.
  - There is an apple loft at the cold end of the parish, where the bees do not come. You lie on the sacks among the keepers, and are glad to see your breath.
  - The vicar lends you the vestry, a paraffin stove and the blue bag for your stings. For a few hours the only thing that hums is the kettle.
omens:
  - Your tea tastes of honey, and for a moment you miss a woman whom you never met so badly that you have to sit down.
  - There is a bee in your sleeve, and another, walking in step.
  - Your ears are stopped with something soft. It comes out in two neat six-sided plugs.
  - It is May for about a minute, all down one side of the street.
servant:
  name: Drones
  size: group
  article: the
  description: Earlier callers, furred and amiable, with wax in their smiles.
  wants: to bring one more guest to tea
  cues:
    enters:
      - "{foe} come up the way in their visiting clothes, shoulder to shoulder, humming one note between them."
    hit:
      - One of {foe} cracks across the smile, and goes on smiling in two halves.
      - The fur comes off one of {foe} in a patch, and flies away.
      - One of {foe} sits down suddenly, and asks who is feeding the cat.
      - "{foe} lose the note, and blunder into one another like flies at a pane."
    missed:
      - "{foe} beam, and say that it is no trouble at all."
      - "{foe} shuffle through a figure of eight, and none of them is where it was meant for."
      - It is lost on {foe}, who are muffled in wax to the eardrums.
    defeated:
      - "{foe} lie down on their backs, pedal a little, and begin to snore like ordinary people."
      - The wax drops out of their smiles, and {foe} wander off to look for their cars.
  reactions:
    - name: Embrace
      cues:
        - "{foe} press round {target}, shivering, until the heat is terrible."
        - "{foe} take {target} by both elbows, and will not hear of leaving."
        - "{foe} hug {target} in turn, like aunts, and something in the ribs creaks."
        - A furred cheek is laid against {target's}, and it is all bristles.
    - name: Best China
      cues:
        - One of {foe} pours for {target}, scalding hot, without troubling about a cup.
        - A cake fork goes into {target's} thigh, and {foe} ask whether that is enough.
        - "{foe} pass {target} the plate, edge first, at the height of the teeth."
        - A brown teapot, full of set honey, comes down on {target's} shoulder.
    - name: Spoonful
      kind: threat
      cues:
        - One of {foe} unscrews a jar, and the rest reach for {target's} jaw.
        - "{foe} tie a napkin round {target's} neck, and one of them winds up a great golden spoonful."
      lands:
        - The spoon goes in, and {target's} throat closes on a sweetness like somebody else's whole marriage.
        - "{foe} hold {target's} nose until the jar is empty."
      ends:
        - The jar smashes, and {foe} get down on all fours to save what they can.
        - The spoonful slides off, and {foe} watch it all the way to the ground.
