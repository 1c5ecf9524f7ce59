# A case for the hunt generator. docs/content.md explains the keys.
titles: ["Left Luggage", "Until Called For", "The Waiting Room at {town}"]
anomaly: foundling
host: he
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
    place:
      name: the old booking hall
      why: boarded up behind the new one
      arrival: Behind the hoarding the booking hall is just as it was shut, with the brass worn bright where elbows went.
      details: [a ticket window with the blind down, ledgers swollen with damp, a queue rail leading nowhere]
      ways: {investigation: go through the ledgers, force: lever the ticket window, covert: slip past the contractors}
      clue: The day's ledger has a sale struck out and written again. One adult and one child to the coast has become one adult, single.
      people:
        the site manager:
          pronouns: she
          aliases: [contractors, contractor, manager]
          description: Hard hat, clipboard, and a schedule that has been rubbed out until it is furry.
          voice: Tired and literal. Counts things off on her fingers.
          topics:
            the booking hall: Three days' work, and we're in week nine. The lads go in with a sledgehammer, and I find them standing at the rail, queueing.
            the ledgers: Skipped them twice. They're back on the shelf in the morning, with the same one sticking out.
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
      want: to ride to the end of the line and back, once more
      price: time
      thanks: It takes all afternoon. {first} names every signal box, and at the terminus, without being asked, she begins.
      people:
        "{name}":
          aliases: [ticket clerk, clerk]
          description: Tiny and powdered, with a railway watch on a ribbon and a rubber thimble that she has never left off.
          voice: Exact about times and fares, and vague on purpose about people.
          topics:
            "{host}": I never knew the name until it was in the paper. One saw only the top of his cap. That's the 4.12, two minutes down.
            the station: We had a fire in the waiting room, and a man to see to it. Nobody minded waiting then. Or so I thought.
            the missing: All on the up side, and all being met. I could have told them. It's never the ones with nobody coming.
            the line: Forty-one miles to the sea. I sold it eleven times a day, and I have been twice.
      things:
        a timetable annotated in red:
          fixed: true
          aliases: [timetable]
          description: Forty years out of date, and corrected daily. On one page, three afternoon trains have been ringed so often that the pen has gone through.
  - name: the name that the station announcer got wrong
    truth: They called for him four times, by a name that was nearly his. He had been told to stay put unless he was called, and so he stayed.
    mercy: You say his name, properly, and say that he is wanted at the barrier. It stands up at once.
    keepsake: the announcer's slip, with the name spelled right
    place:
      name: the signal box
      why: where the old address system was run from
      arrival: The signal box is up twenty iron steps. Inside, an amplifier that has not been plugged in for years is warm.
      details: [a microphone on a brass stalk, a spike of message slips, levers gone stiff with paint]
      ways: {interfacing: coax the amplifier into playing, conditioning: climb in over the broken stair, investigation: sort through the message slips}
      clue: The speaker clears its throat and asks a little boy to come to the barrier. The name is not {host}. It is one letter off.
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
        the woman with six cards:
          pronouns: she
          aliases: [players, regular, woman]
          description: The nearest of the forty, with a marker in each fist and a row of lucky trolls.
          voice: A whisper out of the side of the mouth, with her eyes on the cards.
          topics:
            the caller: Never made a mistake, not one. He did a raffle for my sister, and went round to her house afterwards to check that it was her.
            the station: I get the bus. My Len was late for me there once, and something ever so kind started to do up my coat.
      things:
        a cage of numbered balls:
          fixed: true
          aliases: [cage, balls]
          description: Each ball has had its number painted again, larger, and the sixes and nines are underlined twice. One is not a ball, but a child's coat button.
  - name: the red suitcase that turned out to be empty
    truth: He was told to mind the suitcase, and nobody leaves a suitcase. When the police opened it in front of him, there was nothing inside.
    mercy: You open the red suitcase and show it what you have packed. It is not much, but it is meant for him.
    keepsake: the key of the red suitcase
    place:
      name: the police property store
      why: where the case was taken
      arrival: The store is a cellar under the magistrates' court. Something has been tidying it, from the inside, by date.
      details: [bicycles hung like bats, a cage with a new padlock, a register on a chain]
      ways: {authority: have the cage unlocked, covert: borrow the sergeant's keys, investigation: trace the number through the register}
      clue: On the shelf is a clean oblong in the dust. The label is still there. One suitcase, red, child's. Contents, nil.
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
      want: the case file, so that she can burn it
      price: kit
      thanks: A pass and a favour get the file out of the building. {first} feeds it to the brazier a page at a time, reading aloud.
      people:
        "{name}":
          aliases: [constable]
          description: Seventy and square, in uniform trousers with the crease still in. She looks at your hands before your face.
          voice: "Gives evidence: time, place, and no adjectives."
          topics:
            "{host}": Male, five years, clean. Found at 23.40. He asked me if I was the lady who was coming, and I said that I was a lady.
            the suitcase: Red. Fibreboard. I have nothing to add to my statement.
            the file: Four pages, and I'm on all of them. It's in a cellar where anyone might read it. I think about that more than I think about my husband.
            the potatoes: I know what's under them. That's what I like about potatoes.
      things:
        a shed with a police lamp:
          fixed: true
          aliases: [shed, lamp]
          description: The blue lamp is wired to a car battery, and left on all night. Inside are a camp bed, a blanket and a packet of iced biscuits, in case anybody should be found.
  - name: the foster family who drove past the gate
    truth: A family was found for him, and he waited on the step with his hair combed. They slowed down, looked, and did not stop.
    mercy: You tell it why the car did not stop, and that it was nothing that he did. It asks to hear the last part again.
    keepsake: a small comb with a name tape on it
    place:
      name: the children's home
      why: where he was sent afterwards
      arrival: The home is being turned into flats. The builders have done everything except the front step, which they cannot seem to get to.
      details: [a row of low coat hooks, a skip full of iron beds, a front step worn in one place]
      ways: {force: break into the matron's cupboard, surveillance: look at what the builders avoid, covert: go in after the shift}
      clue: Every Saturday in the day book says the same thing. {host} ready by nine. Not collected. It goes on for six years.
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
opening: The missing are filed between the hats and the walking sticks. Nobody has come for them, and it does not believe that you have.
stakes: bring the missing passengers back up the stairs
endings:
  execute: It comes apart into coats. Along the shelves the sleepers wake, {missing} first, and ask whether they have missed it.
  spare: The coats slide off one by one, until there is only a man of forty-five, blinking. He holds your sleeve all the way up the stairs.
  fail: The door behind the ticket hall is a cupboard again. In {town}, people have begun to be very punctual.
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
  reactions:
    - {name: Trolley, cues: ["{foe} run the trolley into {target's} shins, apologising.", "{foe} take {target} by the handle, as it were, and lift."]}
    - {name: Label, kind: threat, cues: ["One of {foe} licks a label and looks {target} over for somewhere to put it."]}
