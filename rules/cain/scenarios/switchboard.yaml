system: cain
title: Trying to Connect You
summary: A mystery for one, and then a fight. In the village of Marsh End, those who answer the telephone cannot put it down.
# With nobody to set them up, a lone executioner needs the extra die.
house_rules: {lone_rule: always}

characters:
  Tess:
    pronouns: she
    description: Nine years an ambulance dispatcher, with a level voice and a habit of noting the time.
    gear: [fire axe, torch]
    skills: {force: 2, negotiation: 2, covert: 0, conditioning: 0, authority: 0}

foes:
  Operator: {use: operator, category: 0, in_palace: true}

world:
  here: the green
  places:
    the green:
      aliases: [the village green, the village, Marsh End]
      description: You are Tess, an executioner, sent by head office to deal with anomalies, the things that grief turns into. In Marsh End, seven people have answered the telephone and cannot put it down. Find what is ringing them, and stop it. It is dusk on the village green.
      facts:
        - Lanes lead from the green to the post office, the Ship Inn and the sea wall.
    the post office:
      aliases: [the shop]
      description: One counter, a rack of seed packets, and a smell of string. The telephone has been put in a drawer with a cushion on top, and the drawer is ringing.
      approaches:
        - do: search the undelivered post
          with: investigation
          reveals: Behind the pigeonholes is a parcel from the coroner, never signed for. It holds the log that the night operator kept during the flood.
          finds: [the night log]
    the Ship Inn:
      aliases: [the Ship, the inn, the pub, the bar]
      description: A low bar with a brass line let into the wall, well above the dartboard, to show where the flood came to. The regulars have left their mobiles outside in a bucket.
    the sea wall:
      aliases: [the wall, the sea]
      description: A mile of concrete, three times your height, with the tide coming in behind it. The telegraph poles march up to it and stop. All their wires are humming the same note.
      facts:
        - The sea wall was poured in a hurry, the summer after the flood, and bulges in one place.
    the switchroom:
      hidden: true
      aliases: [the exchange, the old exchange, the telephone exchange, the hatch]
      description: A whole brick room, shut inside the sea wall like a stone in a plum. Black water stands knee deep. There is a coat on a peg, and a calendar sixty years out.

  people:
    Constable Pryce:
      at: the green
      pronouns: he
      aliases: [constable, Pryce, policeman]
      description: Very young, in a wet cape, holding an umbrella over the door of the telephone box.
      voice: Talks like his own notebook until he forgets to. Calls Tess ma'am.
      wants: to be told what to do by somebody who knows
      facts:
        - Constable Pryce has cotton wool in both ears, and takes out one piece to listen.
      secrets:
        - The call was for him. He let it ring, and Colin picked it up.
      topics:
        the calls: They started on Monday, ma'am. A lady says, hold the line, please. And they do. Seven so far, and the doctor gives them until the weekend.
        Colin: Colin Webb, the milkman. Three days he's been stood there. I do his lips with a sponge.
        the flood: Sixty years ago tonight. Only one life lost, and that was Enid Lovell, the night operator. Her sister Ada still has the post office.
        the engineer: Ms Rao. She cut off the old lines on Monday, and has been up at the sea wall ever since, swearing at a cabinet.
        the exchange: There isn't one, ma'am. It's all done from the city. Mr Tuckett at the Ship would know where it used to be.
    Ada Lovell:
      at: the post office
      pronouns: she
      aliases: [the postmistress, Ada, Miss Lovell]
      description: Eighty, and straight as a ruler. She is weighing a parcel that she has weighed already.
      voice: Brisk and correct. Answers a smaller question than the one that was asked.
      wants: to get through tonight without picking up
      facts:
        - Ada Lovell wears a man's signet ring on a bootlace, tucked almost out of sight.
      secrets:
        - &ada Ada was not at home on the night of the flood. She was up the church tower with Enid's young man, safe and dry, listening to her own telephone ring. Enid stayed at the board for a sister who was never in danger.
      approaches:
        - {do: coax the truth out of Ada, with: negotiation, reveals: *ada, against: Operator}
      topics:
        Enid: My sister rang every house in this village and got them all upstairs. She had time to go herself. I have never been able to say why she didn't.
        the flood: I lived at number fourteen. It was a very wet night. Did you want stamps?
        the calls: It rings here first, every evening, and when I don't answer it tries somebody else. I am aware of that, thank you.
        the ring: It was given to me. It had been promised elsewhere.
        the photograph: That is Enid, and that is Frank, whom she was to marry. I don't know what he is looking at. Put it face down, please.
        the night log: That's her sevens. Forty times? I only counted thirty-eight. No. I didn't say that.
    Mr Tuckett:
      at: the Ship Inn
      pronouns: he
      aliases: [the landlord, Tuckett, the barman]
      description: A vast, slow old man, drying a glass with hands that cement has left as smooth as soap.
      voice: Never in a hurry. Calls everybody my beauty, and looks at the glass when he lies.
      wants: to tell somebody what he did at sixteen, and be asked twice first
      facts:
        - Mr Tuckett has turned his own chair so that it does not face the sea wall.
      secrets:
        - &tuckett Mr Tuckett's gang never pulled the exchange down. They could hear the board still clicking, so they poured the wall over it. He left a hatch, and draws you the way to the switchroom on a beer mat.
      approaches:
        - {do: share a drink with Mr Tuckett, with: connection, reveals: *tuckett, finds: [the switchroom]}
      topics:
        the flood: Telephone went at ten past one. Get upstairs, Billy Tuckett, she says, and take the cat. I'd not got to the landing when the door came in.
        Enid: Knew everybody's business and never passed on a word. The one thing that she didn't know, nobody had the heart to tell her.
        the exchange: Pulled down, my beauty. That's what we were paid for, and that's what's in the book. It's a dry old subject, without a drink.
        the sea wall: I was on the gang, at sixteen. We did that stretch in one night, and nobody stopped for tea.
        the brass plug: That's off her board. That's still warm. Take it off my bar, there's a good girl.
    Sunita Rao:
      at: the sea wall
      pronouns: she
      aliases: [the engineer, Sunita, Rao, Ms Rao]
      description: A telephone engineer in ear defenders, sitting on her toolbox at a careful distance from her own work.
      voice: Quick, exact and offended, as if the fault had been rude to her.
      wants: to close the job with a cause that she can put on the form
      facts:
        - Sunita Rao has chalked DEAD on the cabinet three times, and crossed it out three times.
      secrets:
        - One line was still ringing when she cut it on Monday. She listened first, and somebody said, Ada?
      topics:
        the calls: There aren't any. I cut the copper myself on Monday. There's no current, there's no circuit, and it's the busiest night that this village has ever had.
        the cabinet: Sixty-one pairs go in, and there's one more that isn't on my drawing. Trace it if you like. I've been told not to touch anything that's breathing.
        the exchange: My drawing says demolished. My meter says that it's about thirty feet from where we're standing.
        the Operator: If you find her, mind the cords, and don't let her get a headset on you. And find out first who she's trying to reach. It's always the same number.
        the brass plug: That's from a manual board. I've only seen them in the museum. Why is it wet on the inside?
    Operator:
      at: the switchroom
      voice: Bright, clipped and endlessly patient, with water in it.
      topics:
        Ada: I am ringing Marsh End one-four for you now. There is no reply. She is a heavy sleeper. I shall keep trying.
        the flood: There is a little water on the floor, caller. It does not affect the service.
        the calls: I only ask them to hold. Somebody must be able to run round and knock.
        the night log: That is the property of the Post Office, and it is not finished.

  things:
    the telephone box:
      at: the green
      fixed: true
      aliases: [the phone box, the box, the telephone, the phone, the receiver, Colin, the milkman]
      description: Colin the milkman stands inside with the receiver to his ear and his eyes open. The flex has been cut, and hangs by his knee. Sea water is dripping from the end of it.
      approaches:
        - do: listen in on the line
          with: surveillance
          reveals: Under the hiss is a room with water slapping in it, and a young woman saying, come on, Ada, pick up. When a wave hits the sea wall, you hear it in the receiver first.
    the photograph:
      at: the Ship Inn
      aliases: [the photo, the picture, Frank]
      description: A snapshot tucked behind the dartboard, marked Enid and Frank, engaged. Enid is looking at the camera. Frank is looking at the girl on the end, who has the same chin as Enid.
    the night log:
      at: the post office
      hidden: true
      aliases: [the log, the logbook, the parcel]
      description: A ruled book, dried into waves. Sixty numbers have a time and a tick. Number fourteen is entered forty times, no reply, and the writing climbs the page as if the desk were getting wet.
    the cabinet:
      at: the sea wall
      fixed: true
      aliases: [the junction box, the cable, the wires]
      description: A green steel cupboard full of wires, all neatly cut. One more, in plaited brown cloth, comes up through the floor. It swells and slackens about as often as you breathe.
      approaches:
        - do: trace the old cable
          with: interfacing
          reveals: The brown cable runs along the foot of the sea wall and goes in at the bulge. Behind the brambles is an iron hatch, and behind the hatch is the switchroom.
          finds: [the switchroom]
    the brass plug:
      at: the sea wall
      aliases: [the plug, the jack]
      description: A switchboard plug as long as a finger, lying under a crack in the concrete. It is stamped 14, and worn thin with being pushed home.
    the switchboard:
      at: the switchroom
      fixed: true
      aliases: [the board]
      description: Mahogany, with mussels along the bottom. Seven little lamps are burning, each with a pulse in it. An eighth, number fourteen, flashes and flashes.

conflict:
  at: the switchroom
  kind: fight
  limit: 7
  stakes: clear the seven lines
  their_stakes: keep everyone holding until number fourteen answers
  opening:
    - The hatch swings to behind you. All over Marsh End, the telephones stop ringing.
    - Seven cords run taut from the board into the ceiling, and there is a spare one lying ready.
    - The tide is coming in through the bricks, and it will not be long in reaching the hatch.
  endings:
    won:
      - The lamps go out along the board. On the green, Colin hangs up, and asks who has been doing the milk.
      - One line is still open, and on it an old woman's voice says, Enid? It's me. Whether the Operator is executed or spared is yours to decide.
    time:
      - The water lifts you off your feet and posts you out through the hatch. Under it, the seven lamps go on burning.
      - It will be low tide at dawn. On the green, Constable Pryce wets the sponge again.
    lost:
      - An eighth lamp steadies on the board, with a pulse in it.
      - Head office rings the next morning for your report, and is asked to hold.
    fled:
      - The hatch lets you out into the brambles and the rain.
      - Down in the village a telephone starts to ring, and a child's voice calls that she'll get it.
    draw:
      - The tide turns, and the board goes dim. She asks you to try again later.
