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
palace:
  name: the lost property office
  why: down a stair that is not on the station plans
  clue: Laid side by side, the clues all point the same way, to a door behind the ticket hall that everybody takes for a cupboard.
  arrival: The stairs go down for much longer than they should, and end at a counter with a bell. Beyond it the shelves run out of sight.
  details: [a shelf of sleeping commuters with labels on, a bin of umbrellas still dripping, a station clock with its hands tied together]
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
