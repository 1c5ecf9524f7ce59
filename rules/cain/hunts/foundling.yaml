# A case for the hunt generator. docs/content.md explains the keys.
titles: ["Left Luggage", "Until Called For", "The Waiting Room at {town}"]
anomaly: foundling
host: he
breadth: 2
climax: fight
briefings:
  - Five people have gone missing from {town} station since the clocks went back, each while waiting for somebody who was late. The latest is {missing}, whose lift arrived to find a coat, folded. Head office would like it stopped before the school holidays.
  - The lost property returns from {town} have listed, this quarter, ninety umbrellas, a tuba and {missing}. Head office has queried the last item and had no reply.
first:
  name: the station forecourt
  why: where {missing} was last seen
  arrival: The forecourt has a taxi rank, a dead clock and one bench that nobody sits on. People swerve round it without noticing that they do.
  details: [a bench worn pale at one end, a taxi rank with no taxis, a camera with a pigeon on it]
  ways: {surveillance: watch the bench until the last train, interfacing: get at the camera's tapes, connection: stand the drivers a tea}
  clue: At nine minutes past the hour, something tall sits down beside whoever has waited longest, and ties a label to their wrist. The labels all bear one name, {host} {surname}, and a date forty years ago.
  setback: {cost: time, text: "It seems best to give it five more minutes, and then five more. When you next think to look, your feet are numb and the pigeon has gone to bed."}
  people:
    the taxi driver:
      pronouns: he
      aliases: [driver, drivers, cabbie]
      description: He has parked round the corner, and comes to the edge of the forecourt on foot, with a flask.
      voice: Aggrieved and confiding. Everything reminds him of a fare.
      topics:
        "{missing}": Stood just there, looking at the road every time a car came. I nearly said, hop in, no charge. I looked down to do my lid up, and there was the coat.
        the bench: What bench? Oh, that. Funny, I've been on this rank for twenty years, and I'd have said that it was a flower bed.
        the rank: We don't wait here now. It's the waiting that does it. You ring, and we come at a run.
      approaches:
        - do: ask whose fare he was late for
          with: negotiation
          reveals: The first of the missing had booked him, for ten past. He stopped for chips, and he has not been able to go by the shop since.
  things:
    a bench worn pale at one end:
      fixed: true
      aliases: [bench]
      description: The worn patch is about ten inches wide. Below it, well clear of the ground, two heels have kicked the paint off the iron.
traumas:
  - name: the mother who was only going to buy the tickets
    truth: She did go to buy the tickets. She bought one, and then stood on the far platform for three trains, watching him be good.
    mercy: You tell it that she looked back, and for how long. It had always supposed that she did not.
    keepsake: the unused half of a child's ticket
    spoken: You tell it that she bought one ticket, and then stood on the far platform for three trains, watching. It turns to look across a railway line that is not there, and a coat slips off its shoulder.
    shown: You hold up the half of a child's ticket. It bends all the way down to read where they were going.
    place:
      name: the old booking hall
      why: boarded up behind the new one
      arrival: Behind the hoarding the booking hall is just as it was shut, with the brass worn bright where elbows went.
      details: [a ticket window with the blind down, ledgers swollen with damp, a queue rail leading nowhere]
      ways: {investigation: go through the ledgers, force: lever the ticket window, covert: slip past the contractors}
      clue: The day's ledger has a sale struck out and written again. One adult and one child to the coast has become one adult, single.
      setback: {cost: time, text: "You brush against the queue rail, and take your place behind nobody. It is nearly two hours before you reach the front."}
      people:
        the site manager:
          pronouns: she
          aliases: [contractors, contractor, manager]
          description: Hard hat, clipboard, and a schedule that has been rubbed out until it is furry.
          voice: Tired and literal. Counts things off on her fingers.
          topics:
            the booking hall: Three days' work, and we're in week nine. The lads go in with a sledgehammer, and I find them standing at the rail, queueing.
            the ledgers: Skipped them twice. They're back on the shelf in the morning, with the same one sticking out.
            the schedule: One, strip out. Two, knock through. Three, make good. We have been about to do two since September.
          approaches:
            - do: read what is rubbed out on her schedule
              with: investigation
              reveals: She has been putting the job back herself. Her father worked the parcels counter, and his pencilled sums are on the wall that comes down next.
      things:
        a ticket window with the blind down:
          fixed: true
          aliases: [window, ticket window, blind]
          description: POSITION CLOSED. Low down on the woodwork, where a child would hold on while somebody paid, the varnish is still sticky with sherbet.
    person:
      name: she
      why: who sold tickets here for thirty years
      where: a sheltered flat overlooking the line
      arrival: "{name} has her chair turned to the window, and checks each train against her watch."
      details: [a timetable annotated in red, a tin of boiled sweets, a budgerigar that does the door alarm]
      ways: {negotiation: let her come to it in her own time, connection: bring word from her old colleagues, authority: make it an official inquiry}
      clue: "{first} remembers a woman in a green coat who asked for the child's fare back. She crossed the footbridge, and let three trains go."
      setback: {cost: stress, text: "The budgerigar does the door alarm, and {first} turns round with her whole face lit up. You have to watch her work out that nobody else has come."}
      want: to ride to the end of the line and back, once more
      price: time
      thanks: It takes all afternoon. {first} names every signal box, and at the terminus, without being asked, she begins.
      lie:
        about: the line
        exposed: "{first} says that she sold no child's fare that day and never altered a sale, but the ledger in the booking hall shows her doing both."
        admits: '{first} lets a train go by without looking at her watch. "I used a ruler to cross it out," she says, "and I remember being pleased with how neat it was."'
      people:
        "{name}":
          aliases: [ticket clerk, clerk]
          description: Tiny and powdered, with a railway watch on a ribbon and a rubber thimble that she has never left off.
          voice: Exact about times and fares, and vague on purpose about people.
          topics:
            "{host}": I never knew the name until it was in the paper. One saw only the top of his cap. That's the 4.12, two minutes down.
            the station: We had a fire in the waiting room, and a man to see to it. Nobody minded waiting then. Or so I thought.
            the missing: All on the up side, and all being met. I could have told them. It's never the ones with nobody coming.
            the line: Forty-one miles to the sea. I sold it eleven times a day, and I have been twice. I sold no child's fare on the day that boy was left, and I never altered a sale in my life.
          approaches:
            - do: ask who the boiled sweets are for
              with: connection
              reveals: "{first} cannot eat them, with her teeth. For thirty years she left one on the forecourt bench every night as she went home, and now she pays the warden's boy to do it."
      things:
        a timetable annotated in red:
          fixed: true
          aliases: [timetable]
          description: Forty years out of date, and corrected daily. On one page, three afternoon trains have been ringed so often that the pen has gone through.
  - name: the name that the station announcer got wrong
    truth: They called for him four times, by a name that was nearly his. He had been told to stay put unless he was called, and so he stayed.
    mercy: You say his name, properly, and say that he is wanted at the barrier. It stands up at once.
    keepsake: the announcer's slip, with the name spelled right
    spoken: You tell it that they did call, four times, and that the name they were getting wrong was his. All its collars turn up like ears, and it whispers that it thought that was some other boy.
    shown: You hold up the announcer's slip. It stops, and follows the letters with the tip of its mitten, and every one is right.
    place:
      name: the signal box
      why: where the old address system was run from
      arrival: The signal box is up twenty iron steps. Inside, an amplifier that has not been plugged in for years is warm.
      details: [a microphone on a brass stalk, a spike of message slips, levers gone stiff with paint]
      ways: {interfacing: coax the amplifier into playing, conditioning: climb in over the broken stair, investigation: sort through the message slips}
      clue: The speaker clears its throat and asks a little boy to come to the barrier. The name is not {host}. It is one letter off.
      setback: {cost: strain, amount: 2, text: "Every speaker on the line lets out a howl, and the other sense howls back. For some time afterwards you can feel each person in {town} who is listening for a name."}
      things:
        a microphone on a brass stalk:
          fixed: true
          aliases: [microphone, mic]
          description: The mesh is beaded with breath. Press the key, and from every platform below comes the sound of somebody small sitting up straight.
    person:
      name: he
      why: who was the voice of the station
      where: the bingo hall
      arrival: "{name} calls the numbers now, in the most beautiful voice in {town}, and checks each ball twice."
      details: [a cage of numbered balls, a glass of water with a lid, forty people not breathing]
      ways: {negotiation: catch him kindly in the interval, surveillance: notice which number he stumbles on, authority: stop the game}
      clue: "{first} had been to a leaving do, and could not read his own writing. He saw the boy on the bench as he went home, and thought, that can't be him."
      setback: {cost: hook, hook: Complaint, text: "{first} catches your eye, and for the first time in his career he drops a ball. Forty people turn round to see who did it, and one of them starts a petition."}
      want: somebody to hear him say it, all of it, without interrupting
      price: stress
      thanks: It is very hard to listen to. When he has finished, {first} goes back to the part that matters and says it slowly.
      people:
        "{name}":
          aliases: [caller, announcer]
          description: Silver hair, a velvet jacket, and two pairs of spectacles, one on a cord in case the other fails.
          voice: Rich and unhurried, with every consonant in place. Spells out names.
          topics:
            "{host}": I don't believe that I... Would you spell it? No, don't. Eyes down, ladies.
            the station: Nineteen years. They used to say that I could make a cancellation sound like a knighthood. I left of my own accord.
            the water: Only water. It has been only water for forty years, come November.
            the missing: I hear the new machine calling for them, from my bedroom. It gets the stresses wrong. One can't expect people to come, for that.
          approaches:
            - do: look in his jacket during the raffle
              with: covert
              reveals: "{first} carries a miniature of whisky, with a price on it forty years old. He stands it on the dressing table every night, says no thank you, and puts it back."
        the woman with six cards:
          pronouns: she
          aliases: [players, regular, woman]
          description: The nearest of the forty, with a marker in each fist and a row of lucky trolls.
          voice: A whisper out of the side of the mouth, with her eyes on the cards.
          topics:
            the caller: Never made a mistake, not one. He did a raffle for my sister, and went round to her house afterwards to check that it was her.
            the station: I get the bus. My Len was late for me there once, and something ever so kind started to do up my coat.
            the trolls: Don't touch the green one. I've had two lines and a ham off him since Easter.
          approaches:
            - do: notice whose name is on her cards
              with: surveillance
              reveals: Three of the six are marked Len. He died two winters ago, and she has not mentioned it here, because they would give away his chair.
      things:
        a cage of numbered balls:
          fixed: true
          aliases: [cage, balls]
          description: Each ball has had its number painted again, larger, and the sixes and nines are underlined twice. One is not a ball, but a child's coat button.
  - name: the red suitcase that turned out to be empty
    truth: He was told to mind the suitcase, and nobody leaves a suitcase. When the police opened it in front of him, there was nothing inside.
    mercy: You open the red suitcase and show it what you have packed. It is not much, but it is meant for him.
    keepsake: the key of the red suitcase
    spoken: You say that the suitcase was empty, and that it was given to him to keep him on the bench. It says that nobody leaves a suitcase, and then says it again, with less of its voice.
    shown: You hold up the little tin key. It goes quiet, and pats its pockets, one after another, all the way down.
    place:
      name: the police property store
      why: where the case was taken
      arrival: The store is a cellar under the magistrates' court. Something has been tidying it, from the inside, by date.
      details: [bicycles hung like bats, a cage with a new padlock, a register on a chain]
      ways: {authority: have the cage unlocked, covert: borrow the sergeant's keys, investigation: trace the number through the register}
      clue: On the shelf is a clean oblong in the dust. The label is still there. One suitcase, red, child's. Contents, nil.
      setback: {cost: kit, text: "Whatever does the tidying gets to your bag while your back is turned. Part of your kit is now somewhere among nine thousand items, correctly labelled."}
      people:
        the sergeant:
          pronouns: he
          aliases: [desk sergeant, policeman]
          description: Two years from his pension, with the keys on his belt and his chair moved out into the corridor.
          voice: Ponderous. Says allegedly of things that he has seen himself.
          topics:
            the tidying: I lock up at six on a shambles, and I open at eight on that. It has allegedly done the bicycles by size.
            the cage: Third padlock this month. They aren't forced. They're handed in, upstairs, with a label on.
            the register: Not without a form. It goes back to before my time, and some of it is in crayon.
          approaches:
            - do: ask what is in his tunic pocket
              with: negotiation
              reveals: It is a luggage label with his own name on it, which he found tied to his chair. Nobody has asked what he will do when he retires, and he is keeping it in case.
      things:
        a cage with a new padlock:
          fixed: true
          aliases: [cage, padlock]
          description: Floor-to-ceiling mesh, for things that nobody has claimed. Tufts of coat wool are caught in it all the way up, on the inside.
    person:
      name: she
      why: the constable who found him
      where: the allotments by the gasworks
      arrival: "{name} is lifting potatoes, and goes on lifting them."
      details: [a shed with a police lamp, a row of canes, a flask going cold]
      ways: {conditioning: pick up a fork and keep pace, negotiation: ask as one professional to another, connection: mention her old sergeant}
      clue: "{first} opened it to look for an address. He had been guarding it for eleven hours, and he leaned over to see. She has never forgiven her own hands."
      setback: {cost: hook, hook: On Camera, text: "{first} straightens up, takes a small camera from her apron, and photographs you full face and in profile. She says that it is for the allotment committee, and goes back to her row."}
      want: the case file, so that she can burn it
      price: kit
      thanks: A pass and a favour get the file out of the building. {first} feeds it to the brazier a page at a time, reading aloud.
      lie:
        about: the suitcase
        exposed: "{first} says that the suitcase was packed with pyjamas and a bear, but the label in the police store gives its contents as nil."
        admits: '{first} drives the fork into the ground, and stands to attention beside it. "I wish to correct my statement," she says. "There was no bear."'
      people:
        "{name}":
          aliases: [constable]
          description: Seventy and square, in uniform trousers with the crease still in. She looks at your hands before your face.
          voice: "Gives evidence: time, place, and no adjectives."
          topics:
            "{host}": Male, five years, clean. Found at 23.40. He asked me if I was the lady who was coming, and I said that I was a lady.
            the suitcase: Red. Fibreboard. I have nothing to add to my statement. It says that the case held pyjamas, two vests and a bear, nicely packed.
            the file: Four pages, and I'm on all of them. It's in a cellar where anyone might read it. I think about that more than I think about my husband.
            the potatoes: I know what's under them. That's what I like about potatoes.
          approaches:
            - do: check the date on the biscuits
              with: surveillance
              reveals: They were bought this week, as they are every week. {first} applied to adopt the boy, and was told that a single woman on shifts was not a home.
      things:
        a shed with a police lamp:
          fixed: true
          aliases: [shed, lamp]
          description: The blue lamp is wired to a car battery, and left on all night. Inside are a camp bed, a blanket and a packet of iced biscuits, in case anybody should be found.
  - name: the foster family who drove past the gate
    truth: A family was found for him, and he waited on the step with his hair combed. They slowed down, looked, and did not stop.
    mercy: You tell it why the car did not stop, and that it was nothing that he did. It asks to hear the last part again.
    keepsake: a small comb with a name tape on it
    spoken: You say that he was ready on the step, with his hair combed, and that the car should have stopped. A sleeve creeps up to flatten a parting that it no longer has, and it loses its place.
    shown: You hold up the comb with the name tape on it. It stands up straight to be inspected, and asks whether it is Saturday.
    place:
      name: the children's home
      why: where he was sent afterwards
      arrival: The home is being turned into flats. The builders have done everything except the front step, which they cannot seem to get to.
      details: [a row of low coat hooks, a skip full of iron beds, a front step worn in one place]
      ways: {force: break into the matron's cupboard, surveillance: look at what the builders avoid, covert: go in after the shift}
      clue: Every Saturday in the day book says the same thing. {host} ready by nine. Not collected. It goes on for six years.
      setback: {cost: stress, amount: 2, text: "All at once you are four feet tall, with wet hair, and a car is slowing down outside. It lasts only a moment, and you have bitten through your lip."}
      people:
        the foreman:
          pronouns: he
          aliases: [builders, builder]
          description: A plasterer by trade, white to the eyebrows, who has been using a ladder and a first-floor window to get in and out.
          voice: Friendly, and quick to change the subject to materials.
          topics:
            the step: It's on the list. I go to lift it, and I think, no, he's not done with it. Then I think, who isn't? Then it's dinner time.
            the flats: Twelve, luxury. The show flat's lovely, only the beds keep getting made. Hospital corners.
            the cupboard: Matron's? We've boarded round it. It's full of old day books, and it's got a better lock than the bank.
          approaches:
            - do: ask about the sandwich by the door
              with: connection
              reveals: He leaves half of his dinner on the step every day. He was in a home himself, in another town, and none of the lads knows it.
      things:
        a front step worn in one place:
          fixed: true
          aliases: [step, doorstep]
          description: The hollow is at the left-hand end, where you can see furthest down the road. It is dry in the rain, and smells faintly of hair oil.
    person:
      name: he
      why: who was in the back of the car
      where: a driving school office
      arrival: "{name} is a large, careful man who has never been late for anything."
      details: [a wall of pass certificates, three clocks that agree, a road atlas with one page gone]
      ways: {negotiation: ask about the brother he nearly had, investigation: lay the dates in front of him, authority: tell him that people are missing}
      clue: "{first} was seven and did not want a brother. As the car slowed he said that he felt sick, and his father drove on to find a lay-by, and kept going."
      setback: {cost: time, text: "All three clocks reach the hour, and {first} has a pupil. He will not be late for her, or for the two after her."}
      want: to be shown, just once, what became of the boy
      price: strain
      thanks: You let a little of what you sense spill over. {first} holds the edge of the desk, and then he tells you.
      people:
        "{name}":
          aliases: [instructor, driving instructor]
          description: Two watches, and a tube of travel-sickness tablets that he turns end over end on the desk.
          voice: Slow and soothing. Signals well before he changes the subject.
          topics:
            "{host}": I never met him. I want to be clear about that. I saw him once, for about four seconds, on the left.
            his parents: Good people. They did out the box room, with aeroplanes. Afterwards Mother kept the ironing in it.
            the atlas: It's a road that I don't use. There's a perfectly good way round, and it only adds eleven miles.
            the clocks: If you have told somebody that you'll be there, you are there. I fail people for it, and it isn't even on the test.
          approaches:
            - do: count the tablets in the tube
              with: investigation
              reveals: The foil has never been broken, and the maker went out of business years ago. {first} has not been carsick in his life, and buys old stock by post.
      things:
        a road atlas with one page gone:
          aliases: [atlas]
          description: The page has been taken out with a razor and a ruler. On the one beneath, a fingernail has left the dent of a single street, over and over, never stopping at the same gate.
palace:
  name: the lost property office
  why: down a stair that is not on the station plans
  clue: Laid side by side, the clues all point the same way, to a door behind the ticket hall that everybody takes for a cupboard.
  arrival: The stairs go down for much longer than they should, and end at a counter with a bell. Beyond it the shelves run out of sight.
  details: [a shelf of sleeping commuters with labels on, a bin of umbrellas still dripping, a station clock with its hands tied together]
  things:
    a shelf of sleeping commuters with labels on:
      fixed: true
      aliases: [shelf, commuters, sleepers, labels]
      description: They lie with their knees drawn up, each tucked in under somebody else's coat. Every label gives the time that they were to be met. {missing} is on the end, with a boiled sweet left ready.
opening: The missing are filed between the hats and the walking sticks. {missing} lies at the end of a high shelf, buttoned into a stranger's overcoat and tied to the rack by a label. Nobody has come for them, and it does not believe that you have.
stakes: bring the missing passengers back up the stairs
endings:
  execute: It comes apart into coats. Along the shelves the sleepers wake, one after another, and ask whether they have missed it.
  spare: The coats slide off one by one, until there is only a man of forty-five, blinking. He holds your sleeve all the way up the stairs.
  fail: The door behind the ticket hall is a cupboard again. In {town}, people have begun to be very punctual.
victim:
  deed: claim {missing} from the shelf
  skill: authority
  freed: You say that you have come for {missing}, and that you are sorry to be late, and the label unties itself. {missing} climbs down the rack, stiff and cross, and wants to know what kept you.
  left: "{missing} is lifted down last of all, and the label has already been stamped UNCLAIMED. The family come at once, but {missing} only smiles at them politely, and goes on looking past them at the door."
returns:
  survivor: "{missing}, whom you claimed from the lost property office at {town}, is waiting at your stop, twenty minutes early. You are handed a very good torch for the bag. It was in the pocket of that overcoat, and nobody has come for it."
  spared: From the train you see {host} {surname}, who was the Foundling of {town}, on a platform in a coat that fits. He looks at the clock, shrugs, and goes off to get himself a bun. The thought of it keeps you in good heart for miles.
  failed: The Foundling that you left under {town} has spread down the line, and four more stations have a bench that nobody sits on. This morning there is a mitten on a string caught in your bag. However often you drop it, it is a few yards behind you.
office:
  execute: The railway has sent head office eleven hundred coats from {town}, carriage forward. Staff may apply for one, but should go through the pockets first.
  spare: The man from {town} was given an appointment for ten o'clock, and somebody came for him at ten. Head office does not wish this to be taken as a precedent.
  fail: This quarter's lost property return from {town} runs to a second page of surnames. Head office has stopped querying it.
rests:
  - The woman in the station buffet lets you have the corner by the urn. You are careful to tell her that you are not waiting for anybody, and you doze over a rock cake.
  - A carriage has been left in the sidings at {town} with its heating on. You stretch out in first class, and the goods trains rock you as they pass.
  - The Railway Hotel has forty rooms and no other guests. You ask for a call in four hours, and it comes on the dot.
omens:
  - There is a luggage label tied to your wrist. The knot is a child's, and the space for the owner is blank.
  - Every public address speaker in the street clicks on, breathes, and asks someone to stay where they are.
  - You have been sitting on this wall for two hours, quite sure that someone is coming. You cannot think who.
  - All the umbrellas in a shop window have turned to follow you.
servant:
  name: Porters
  size: group
  article: the
  description: Railway uniforms with nobody much inside, pushing a trolley the right size for a person.
  wants: to take anything unattended downstairs
  cues:
    enters:
      - A wheel squeaks, and {foe} come round the corner with their caps resting on their collars, asking whether anybody is with you.
    hit:
      - A cap flies off one of {foe}, and the uniform feels about for it.
      - One of {foe} crumples at the waist, and lets out a breath of old steam.
      - Brass buttons spray from {foe}, and a pair of trousers walks on alone.
      - "{foe} reel, and the trolley sheds a wheel."
    missed:
      - "{foe} touch their caps, and say that it is not their platform."
      - A serge jacket swells and sinks again, with nobody in it to mind.
      - "{foe} load it on to the trolley with everything else."
    defeated:
      - "{foe} fold themselves into a neat pile on the trolley, and it rolls away by itself."
      - A whistle goes a long way off, and {foe} drop where they stand, one empty glove held out for a tip.
  reactions:
    - name: Trolley
      cues:
        - "{foe} run the trolley into {target's} shins, apologising."
        - "{foe} take {target} by the handle, as it were, and lift."
        - The trolley's iron wheel goes over {target's} foot, and {foe} back up to see what it was.
        - "{foe} call out to mind the doors, and ram {target} amidships."
    - name: Luggage Strap
      cues:
        - A leather strap whips round {target's} chest, and {foe} take it in by three holes.
        - One of {foe} swings a buckle at {target's} ear.
        - "{foe} strap {target's} knees together, and stand {target.them} on the wrong end."
        - "{foe} sling a mailbag at {target}, and it is full of something with corners."
    - name: Label
      kind: threat
      cues:
        - One of {foe} licks a label and looks {target} over for somewhere to put it.
        - "{foe} ask three times whether anybody owns {target}, and begin to unwind some string."
      lands:
        - The label goes on, and {foe} throw {target} as they throw anything marked FRAGILE.
        - The gum takes hold of {target's} forehead, and burns like a whole night on a cold bench.
      ends:
        - The label blows away, and {foe} watch it go with their empty collars.
        - "{foe} conclude that the item is accompanied after all."
