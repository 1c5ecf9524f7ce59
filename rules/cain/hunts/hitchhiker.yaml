# A case for the hunt generator. docs/content.md explains the keys.
titles: ["No Stopping at Any Time", "Last Services Before {town}", "Anywhere North"]
anomaly: hitchhiker
host: he
breadth: 1
climax: chase
briefings:
  - Drivers on the motorway above {town} keep passing the same man with his thumb out, and afterwards cannot make themselves brake. Six have been found out of petrol, still steering. The only one who pulled over for him was {missing}, whose car is on the hard shoulder with the indicator going.
  - A lorry has passed the camera at {town} every night for a month, northbound, without ever coming south or buying diesel. In the latest picture {missing} is at the wheel, and has never held a licence for one. Somebody very wet is in the passenger seat.
first:
  name: the footbridge at the motorway services
  why: where he was first seen from above
  arrival: It is two in the morning, and the bridge is a glass tube of orange light that shakes with every lorry. A line of wet footprints comes in from the southbound side, and stops halfway over.
  details: [a coin telescope aimed at the road, a puddle with sleet in it, a shuttered sweet counter]
  ways: {surveillance: watch the traffic for a repeat, interfacing: run back the forecourt cameras, connection: put out a call to the night drivers}
  clue: The lorry belongs to {host} {surname}. Eleven winters ago he drove past a hitchhiker called Robbie, who was twenty-three, and who was found frozen in the morning. The figure at the roadside wears Robbie's cagoule, but it has the build of a man of sixty, and a sunburnt right arm.
  setback: {cost: hook, hook: Followed, text: "You look down at the slip road a moment too long. Somebody standing there lowers his thumb, picks up his bag, and walks over to see which car is yours."}
  people:
    the night cleaner:
      pronouns: she
      aliases: [cleaner]
      description: She steers a floor polisher from one end of the bridge to the other, and by the time she arrives the first end needs doing.
      voice: Short sentences, fitted between lorries. Never expects to see anybody twice.
      topics:
        the hitchhiker: He's on the slip road. Then he's under the gantry. Then he's up by the mast. Never see him walk.
        the drivers: They used to come in for the toilet. Now they go by with their faces all wet. One threw his flask out, with a note in, for his wife.
        "{missing}": Bought two coffees. I said, thirsty? No, it was for that poor man outside. You get one like that about once a year.
      approaches:
        - {do: ask how she gets home, with: negotiation, reveals: "She has not been home since August. She sleeps in the baby-changing room on the northbound side and has breakfast on the southbound, so as to feel that she has been somewhere."}
  things:
    a puddle with sleet in it:
      fixed: true
      aliases: [puddle, sleet, footprints]
      description: The heating is full on, and it does not melt. Reflected in it are two red tail lights, getting smaller.
traumas:
  - name: the empty road on which he was the only one to pass
    truth: He believes that his was the only vehicle over the summit that night, because nobody else ever said otherwise. There were two hundred and twelve. He was the one who went to the police.
    mercy: You read him the count, hour by hour, and tell him that his share is one part in two hundred and twelve. He says that it is still a part, and you agree, and it is a size that he can lift.
    keepsake: a curl of tape from a traffic counter
    spoken: You shout across the gap that two hundred and twelve drivers went by that night, and that only one owned up. The Hitchhiker looks behind him for the first time, at all the headlights, and his lead begins to shorten.
    shown: You let the counter's tape stream out in the wind. The Hitchhiker turns his lamps on it and stands reading, with his thumb sinking.
    place:
      name: the summit lay-by
      why: where Robbie stood for four hours
      arrival: It is a crescent of broken tarmac fourteen hundred feet up, with a bin. The rest of the county is having a dry night, but here the sleet comes in sideways.
      details: [a bunch of forecourt flowers wired to a post, a grey cabinet in the nettles, two rubber tubes across the road]
      ways: {force: lever open the grey cabinet, conditioning: stand where he stood until it shows, interfacing: make the traffic counter print its memory}
      clue: The council was counting traffic that winter, and nobody ever collected the tape. Two hundred and twelve vehicles passed Robbie between midnight and four. One of them, a van towing a trailer, pulled out of the lay-by itself at ten past one.
      setback: {cost: stress, amount: 2, text: "The cold gets into your hands, and then it starts to seem quite warm. Nine cars go by while you are on your knees by the bin, and each one moves over a little to give you room."}
      things:
        a bunch of forecourt flowers wired to a post:
          fixed: true
          aliases: [flowers, post, bunch]
          description: Under the cellophane are the wires of hundreds of earlier bunches. The grass is littered with more, which have been thrown from a cab without slowing.
    person:
      name: she
      why: who used to have the tea stall at the summit
      where: a burger trailer under a flyover
      arrival: "{name} has her hatch up and her onions on, at an hour and in a place where there can be no possible trade."
      details: [an urn that is never let go cold, a van with a tow bar, a box of foil blankets]
      ways: {negotiation: order a tea and let it last, authority: ask to see her old pitch licence, surveillance: watch whom she serves for nothing}
      clue: The police appealed for anybody who had passed Robbie that night, and {first} got as far as the station car park. She saw {host} {surname} go in by himself, with his hair combed. The papers called him The Man Who Didn't Stop, and she sold them off her counter.
      want: something to put in her box for people on foot
      price: kit
      thanks: She packs it in with the blankets and the soup. With her head still under the counter, {first} starts to talk.
      setback: {cost: time, text: "{first} says that she is out of gas, and brings the hatch down. You can hear her in there, not moving, and it is two hours before it goes up again."}
      lie:
        about: that night
        exposed: "{first} says that she left the summit at teatime, but a van with a trailer pulled out of that lay-by at ten past one."
        admits: "\"He helped me hitch up,\" says {first}, scraping a clean griddle. \"I had the week's takings on the seat, and I told him there'd be somebody along in a minute.\""
      people:
        "{name}":
          aliases: [stallholder, tea lady]
          description: She wears fingerless gloves and a man's quilted waistcoat, and her forearms are freckled with fat burns.
          voice: Loud, from years of talking over traffic. Calls everybody driver.
          topics:
            that night: I'd packed up and gone by six, driver, with the forecast. Never saw the lad. If I had, he'd have come home with me, wouldn't he?
            "{host}": Bacon, no butter, two sugars. He never pulled in again after. He'd give one toot going by, and then he left off that.
            the hitchhiker: He stands at the edge of my light, some nights. I put a cup out. It's ice right through before I've turned round.
          approaches:
            - {do: look in the cash drawer, with: covert, reveals: "There is nothing in it but a building society book, going steadily down. She has sold her house to keep the urn hot."}
      things:
        a box of foil blankets:
          aliases: [box, blankets, foil blankets]
          description: It is a catering pack of five hundred, about half used. A leaflet on the signs of hypothermia is taped in the lid, and has been learned by heart.
  - name: the nineteenth hour of a fifteen-hour day
    truth: He was far over his legal hours, and a passenger would have been a witness. He slowed to a walk, radioed the office, and was told to keep rolling while they sent the police. The call was never made, and he has never said that he asked.
    mercy: You tell him that the clerk has said it aloud at last, and that he may stop covering for her. He asks if it would be all right, then, to take his break.
    keepsake: a wax tachograph disc
    spoken: You call out that he slowed to four miles an hour, and asked for help, and was told that it was coming. The Hitchhiker's speed falls away just as it did then, and for a hundred yards he is hardly moving.
    shown: You hold the tachograph disc up against the lights. The Hitchhiker stares at the one deep notch in the trace, and his right foot presses on nothing.
    place:
      name: the ministry weighbridge
      why: where he pulled in every week, hoping to be searched
      arrival: A steel plate lies under floodlights, beside a hut with its blind down. Nothing is standing on the plate, and the display says ten stone four.
      details: [a display that will not go back to nought, an inspection pit, a box for drivers' comments]
      ways: {covert: get into the examiner's hut, investigation: read through the old tachograph discs, coordination: hook out what is in the comments box}
      clue: "{host} posted that night's tachograph disc in the comments box, which has never been emptied. It shows nineteen hours at the wheel, and one notch where he slowed to four miles an hour. Beside the notch he has written, \"Radioed office re lad. Office says keep rolling.\""
      setback: {cost: hook, hook: On Camera, text: "A gantry flashes twice. The sign over the road lights up with your registration number, your combined weight, and the words FOLLOW ME."}
      things:
        a display that will not go back to nought:
          fixed: true
          aliases: [display, plate, scales]
          description: An engineer's docket hangs from it, saying No Fault Found. According to the log, one lorry has been over by just that much on every visit for eleven years, loaded or empty.
    person:
      name: she
      why: the night clerk at his haulage firm
      where: a cabin on stilts above a lorry park
      arrival: "{name} has a telephone on each shoulder, and holds up one finger to you without turning from the map."
      details: [a wall map stuck with magnets, a radio with one channel taped over, sticky notes on every surface]
      ways: {authority: call in the radio log, interfacing: tune the set to the taped channel, conditioning: outlast her to the end of the shift}
      clue: "{first} told {host} to keep rolling, and that she would ring the police to fetch the lad. Then the other line went, about some lettuces. She remembered at ten to seven, in the bath, and he sat through the whole inquest without once looking at her."
      want: somebody to mind the radio while she shuts her eyes
      price: strain
      thanks: For an hour you answer a channel on which there is only breathing and windscreen wipers. {first} wakes with the print of a stapler on her cheek, and too tired to keep it in.
      setback: {cost: hook, hook: Complaint, text: "{first} puts you on hold, to your face. You hear her giving your description to the firm's solicitor, spelling the hard words."}
      lie:
        about: the radio
        exposed: "{first} says that {host} never called in that night, but he wrote down on his tachograph disc what the office told him."
        admits: "{first} lays both receivers on the desk, where they go on quacking. \"Nine minutes past two,\" she says. \"He said, there's a lad here with no gloves.\""
      people:
        "{name}":
          aliases: [clerk, night clerk, dispatcher]
          description: She has a headset dent across her hair, and reminders in biro up both arms as far as the elbow.
          voice: Very fast, in junction numbers. Repeats back everything that is said to her.
          topics:
            the radio: Did he call in? No. Not a peep from the docks to the depot. It's in the log, nil traffic, that's my initials.
            "{host}": Never late, never sick, never scratched a trailer. Asked for that same run every night after. I offered him Spain.
            the lorry: Tracker has it at junction thirty-eight. Also thirty-nine. Also forty. I've had to order more magnets.
          approaches:
            - {do: ask what is written on her wrist, with: connection, reveals: "It says EAT. She no longer trusts herself to remember anything, and has a note on her own front door with the name of her cat."}
      things:
        a wall map stuck with magnets:
          fixed: true
          aliases: [map, magnets, wall map]
          description: Each magnet is a lorry. One of them is creeping up the blue line by itself, with a tiny scraping noise, and has worn through to the steel.
  - name: the lift that he was once given himself
    truth: At eighteen he was picked off a verge by a driver who saved his life, and he swore to her that he would never pass anybody. He kept it up for thirty years. She had driven past him herself that night, and took twelve miles to turn round.
    mercy: You tell him about the twelve miles, and that she says it counts however long it takes. He looks for somewhere to turn.
    keepsake: the cup from a tartan flask
    spoken: You yell that the woman who picked him up had already passed him once, and had to go back. The Hitchhiker wavers across two lanes, and an indicator that has not been used for years begins to blink under his cagoule.
    shown: You hold out the cup from the tartan flask. The Hitchhiker checks, and both his hands come up to go round it for the warmth.
    place:
      name: the bypassed transport café
      why: where he used to bring his passengers for breakfast
      arrival: The old road runs beside the new one, behind a fence, with grass down the middle. The café has been shut for years, and the headlights go across its ceiling all night like a lighthouse.
      details: [a wall of snapshots turned face in, sauce bottles shaped like tomatoes, a slate of who owes what]
      ways: {force: pull the boards off the kitchen door, investigation: put the snapshots in order, coordination: climb in over the dead fryers}
      clue: "{host} brought six hundred hitchhikers here, fed them, and pinned up their pictures. The oldest is of himself at eighteen, soaked, holding the cup from a flask, which still hangs on the same nail. On the back is written, \"No charge. Just never you pass one.\""
      setback: {cost: kit, text: "You come back to the car to find the passenger seat wet, and slid all the way back. Somebody has been through the bag, and taken what a person might want for a long night outdoors."}
      things:
        a slate of who owes what:
          fixed: true
          aliases: [slate]
          description: Most drivers are down for a tea or two. Against {surname} there is one full breakfast, paid for in advance eleven years ago, and marked Not Yet Had.
    person:
      name: she
      why: the old driver who taught him the road
      where: a caravan on the motorway embankment
      arrival: "{name} is sitting out in a lorry seat bolted to a pallet, facing the traffic, because she cannot sleep anywhere quieter."
      details: [an oxygen bottle beside an ashtray, a tartan flask with no cup, an air horn on a string]
      ways: {connection: bring greetings from the old night trunkers, negotiation: ask about her first passenger, coordination: reverse her caravan on to its blocks}
      clue: "{first} is the driver who picked {host} up at eighteen, half dead, and he has always thought her a saint. She had gone straight past him, and went twelve miles before she turned round. She never told him, because she liked being looked at like that."
      want: one more run in a cab, as far as the next junction and back
      price: time
      thanks: She is lifted in, and criticises your gear changes for twenty-six miles. On the roundabout, going back the other way, {first} falls quiet and then comes out with it.
      setback: {cost: stress, amount: 1, text: "{first} has heard enough, and pulls the string. The horn came off a tank transporter, and is about level with your ear."}
      people:
        "{name}":
          aliases: [old driver, driver]
          description: She is eighty-six, with a left leg twice as thick as her right from forty years of clutches.
          voice: A gravelly wheeze. Gives directions to everything, including the past, by roads that have been renumbered.
          topics:
            "{host}": I taught him to rope and sheet. He'd stop for anything, that one. He stopped for a scarecrow once, and waited.
            the lorry: Comes by at eight minutes past two. I know the note. She's running on nothing, and he's not had her out of top for a month.
            catching him: You'll not do it from behind. He lifts off at the summit, always, just for a breath. Be alongside.
          approaches:
            - {do: test her on a number plate, with: investigation, reveals: "She cannot see it, or the car either. She drove her last four years by the cat's eyes and from memory, with {host} running in front and talking her round the bends."}
      things:
        a tartan flask with no cup:
          aliases: [flask, tartan flask]
          description: She drinks from the neck, and has for decades. Asked about the cup, she says that it is out on loan.
  - name: the cardboard sign that he swore he could not read
    truth: Robbie's sign said DAD'S, PLEASE, and named a village four miles off the lorry's route. {host} told the inquest that he could not make it out, and so the father has never learned that his son was coming home.
    mercy: You tell him that the father wants only to know what it said, and is still up. He takes the cardboard from round his neck, and asks if you have something to keep it dry in.
    keepsake: a cardboard sign copied from memory
    spoken: You shout that the sign said DAD'S, PLEASE, and that there is an old man at the coach station who still does not know. The words soak up through the Hitchhiker's own cardboard, and he stumbles, trying to cover them with his arm.
    shown: You hold up the copied sign, as anybody would at a roadside. The Hitchhiker cannot go past it a second time, and stands there with the spray blowing through him.
    place:
      name: the coach depot's wash shed
      why: where something of his comes off the night service
      arrival: Coaches stand nose to tail with their destinations wound to blank. One is going through the brushes with all its reading lights on, and a single window steamed up from inside.
      details: [a cage of things left on seats, blue brushes twelve feet tall, a seat that never dries]
      ways: {covert: ride through the wash on board, authority: have the cleaners' cage unlocked, surveillance: see what is carried off the night coach}
      clue: For years {host} has bought a seat on the night coach and sent a piece of cardboard on it, with no address. There are hundreds in the cage, each a careful copy of the sign that he told the coroner he could not read. They give the name of a village, and then DAD'S, PLEASE.
      setback: {cost: time, text: "You are looking along the back seat when the doors sigh shut. The coach goes out on service, and its first stop is fifty miles away."}
      things:
        a seat that never dries:
          fixed: true
          aliases: [seat, wet seat]
          description: It is number thirty-one, by the heater. The ticket tucked into the headrest is a single, for one young person, paid in cash.
    person:
      name: he
      why: Robbie's father, who meets the last coach
      where: the far stand of an all-night coach station
      arrival: "{name} stands up as each coach swings in, watches everybody off it, and sits down again. He has a second overcoat over his arm."
      details: [a young man's overcoat, a road atlas open at a fork, a bundle of returned letters]
      ways: {negotiation: sit through one arrival with him, investigation: ask what the atlas is marked for, connection: have the inspector make an introduction}
      clue: They had quarrelled, and the road forks just past where Robbie stood, left for home and right for the ferry. The sleet turned his sign to porridge. {first} has written to {host} eleven times, with no word of blame, to ask if he could possibly remember which way the boy was going.
      want: somebody to wait out on the cold stand, so that he can go in and get warm
      price: stress
      thanks: You meet three coaches in a wind like a bread knife. When {first} comes back he has brought you a soup, and he explains what he is waiting for.
      setback: {cost: strain, amount: 1, text: "Under the orange lamps {first} takes you for somebody else, and has the overcoat half round you before he sees. Holding still while his face changes makes every departure board in the place spin."}
      people:
        "{name}":
          aliases: [father, Robbie's father]
          description: A retired piano tuner, very clean and thin, whom the drivers all greet by lifting one finger from the wheel.
          voice: Mild and exact. Apologises for taking up your time.
          topics:
            Robbie: He never would dress for the weather. We had words about a job in a bank, and he went out without his coat. I thought, he'll be back for that.
            "{host}": He had cut himself shaving, at the inquest. I remember thinking that somebody ought to take him home.
            the coaches: I do know that he won't be on one. It is simply that this is the time of night when I am no use in the house.
          approaches:
            - {do: notice how the overcoat hangs, with: surveillance, reveals: "One pocket is heavy with twelve pounds in coins. It is the coach fare that Robbie asked him for, and that he refused on a point of principle."}
      things:
        a bundle of returned letters:
          aliases: [letters, bundle]
          description: All have come back unopened, with a diesel thumbprint on the flap. To judge by the creases, each spent a long time behind a sun visor first.
palace:
  name: the motorway past the last junction
  why: where the lorry has been going all this time
  clue: At eight minutes past two, join the northbound side and pass every exit. When the signs have stopped giving distances, and the radio has only wipers on it, look for one pair of tail lights.
  arrival: Three wet lanes climb for ever between orange lamps, with nothing on either side. The same lay-by goes past once a mile. Every vehicle that could not stop is here, in convoy, with frost on the inside of the glass.
  details: [blue signs with nothing on them, an emergency telephone ringing, a convoy doing exactly fifty-six]
  things:
    an emergency telephone ringing:
      fixed: true
      aliases: [telephone, phone]
      description: There is one at every marker post, and they ring in turn, keeping level with you. Whoever gets a hand to one hears a young man say that anywhere would do.
opening: The lorry comes through the convoy with its curtain sides cracking, and {missing} is belted in behind the wheel, grey with sleeplessness, unable to lift a foot. The Hitchhiker turns in the passenger seat to look at you. Then he is on the verge half a mile ahead, with his thumb out, and the lorry surges after him.
stakes: run him down and make him stop
victim:
  deed: haul {missing} out of the moving cab
  skill: conditioning
  freed: You hang from the mirror arm in the spray until the belt gives, and {missing} comes across the gap with both hands still at ten to two. The lorry drives on with nobody at the wheel, and {missing} is asleep before the door is shut.
  left: The lorry rolls to rest in a gravel trap, and {missing} has to be cut from the wheel a finger at a time. Ever afterwards {missing} can sleep only in something that is moving, and lives on the night coaches, going nowhere in particular.
endings:
  execute: The lamps in the hood go yellow, and then out, and a wet cagoule blows across three lanes and wraps itself round the barrier. One after another, for miles, the brake lights come on.
  spare: You pull in ahead of him and open the door. After a long time a heavy, shivering man of sixty gets in, and apologises for the state of your seat, and when you ask where he is going he has to think.
  fail: The motorway above {town} is coned off, for works that never begin. People who live near it hear traffic all night, and every year there is a little more.
omens:
  - There is a man on the verge with his thumb out, and a mile later there he is again, with more snow on him.
  - The seat belt warning chimes for a seat that has nobody in it.
  - You try to stand still, and your legs take four more steps.
  - Every lamp in sight turns sodium orange, and all the red things go black.
returns:
  survivor: A car pulls up beside you in the rain, and it is {missing}, whom you dragged from the Hitchhiker's lorry and who still stops for everybody. You are taken where you were going. At the other end you are made to accept a tow rope, two flares and a flask.
  spared: A community minibus goes by at twenty miles an hour, driven by {host} {surname}, who was the Hitchhiker. It halts for a woman who was only scratching her ear, and he waves to you while he waits. It is restful to see something stop.
  failed: The Hitchhiker has got a lift out of {town}. He is at the end of the platform, and then at the corner of your street, and then on the half landing, with your name on his cardboard.
office:
  execute: Traffic at {town} is reported to be stationary again, as normal. Head office queries your mileage, which exceeds the length of the country.
  spare: The driver from {town} has been given a bed and a bus pass. You are reminded that passengers may not be carried in pool cars.
  fail: Head office advises staff to avoid {town} and go by train. Eleven speeding notices have been forwarded to you, all for the same minute.
rests:
  - You tip the seats back in a lorry park, between two refrigerated trailers. Their motors take it in turns, like people sitting up with you.
  - The motel room is the same as every other in the chain, down to the picture. It is a relief to be nowhere for three hours.
  - You eat an all-day breakfast at four in the morning, in the one section that is not roped off, and doze against the warm side of the toy crane machine.
servant:
  name: Roadmen
  size: group
  article: the
  description: Reflective jackets and trousers that stand up by themselves, visible only where a headlight catches the stripes.
  wants: to keep the traffic moving
  cues:
    enters:
      - A line of cones tapers in from nowhere, and {foe} are standing behind it, leaning on nothing.
    hit:
      - One of {foe} goes flat, and is blown away over the barrier with his arms out.
      - Grit pours from the cuffs of {foe}, and they stand a little shorter.
      - The stripes on one of {foe} go dull, and there is no more of him to see.
      - A hard hat bowls away from among {foe}, and the jacket under it gropes about.
    missed:
      - "{foe} turn edge on to the light, and are gone until it has passed."
      - "{foe} wave it through into the other lane."
      - It upsets one cone, and {foe} put out two more.
    defeated:
      - "{foe} drop where they stand, and are rags on a fence."
      - "{foe} put up a sign apologising for any delay, and go out like pilot lights."
  reactions:
    - name: Shovel
      cues:
        - "{foe} fling rock salt at {target}, hard enough to take off paint."
        - One of {foe} turns a STOP board round to GO, through {target's} jaw.
        - "{foe} start digging a trench, beginning with {target's} shin."
        - "{foe} scrape {target} off the carriageway, as they would a badger."
    - name: Hot Tar
      cues:
        - "{foe} tip a smoking bucket over {target's} boots."
        - "{foe} paint a white line up the road, and carry it on, boiling, over {target}."
        - One of {foe} claps a glove of wet asphalt on the back of {target's} neck.
        - "{foe} hammer a cat's eye into {target's} shoulder, and tamp it level."
    - name: Contraflow
      kind: threat
      cues:
        - "{foe} are setting out cones, briskly, in a funnel that ends at {target}."
        - "{foe} swing a great flashing arrow round until it points at {target}."
      lands:
        - All the traffic goes where it has been told to, and a wing mirror takes {target} off {target.their} feet.
        - A gritter comes down the coned lane backwards, beeping, and bears {target} along with it.
      ends:
        - The cones go over like skittles, and {foe} have to start again from the sign.
        - The arrow fizzles, and {foe} knock off for tea.
