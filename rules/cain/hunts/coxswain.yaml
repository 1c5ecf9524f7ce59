# A case for the hunt generator. docs/content.md explains the keys.
titles: ["Six Went Down to the Boat", "The Long Gale at {town}", "Launch Requested"]
anomaly: coxswain
host: she
breadth: 1
climax: fight
briefings:
  - Last winter the lifeboat went out from {town} with six aboard, and did not come back. Now the pagers of the drowned are sounding again, and whoever picks one up walks down to the sea. Five have gone, and the fifth was {missing}. You will be on the last ferry before the weather shuts the island.
  - It has blown a full gale for forty days on one northern island, with flat calm a mile offshore. The weather office sent {missing} to {town} to look at the instruments. The only report received says that there is a boat going out, and that she is short of hands.
first:
  name: the lifeboat slip
  why: where the boat went down to the water
  arrival: The shed doors stand open on an empty cradle, and the wind sings in them. No boat has been here for a year, but the rails are bright with use.
  details: [a row of seven pegs, a board of lives saved, a crew list under glass]
  ways: {investigation: match the crew list to the memorial, conditioning: go down the slip into the spray, connection: take a broom beside the shed keeper}
  clue: Seven were paged on the night, and six came. The seventh was the coxswain, {host} {surname}, who had not missed a launch in nineteen years. Nobody has said one hard word to her, and forty days ago she walked into the sea.
  setback: {cost: stress, amount: 2, text: "A sea comes up the slip, in at the doors and along to the back wall. It knocks you down, turns you over as though to see your face, and leaves you."}
  people:
    the shed keeper:
      pronouns: he
      aliases: [keeper, winchman]
      description: He is seventy, in a boiler suit tied at the ankles, and is sweeping the sea out of the door as it comes in.
      voice: Soft and slow, and drops under the wind where another man would shout over it.
      topics:
        the night: It was north-west, and the ebb running against it. She went down the slip at ten past one. I had the doors open for her coming back until the Thursday.
        the pagers: They came ashore, one and one, and we gave them to the families. There's no battery in any of them now. If you hear it, put your hands in your oxters and keep them there.
        the island: We were ninety, and then we were eighty-four. That was the postman, the teacher, and everybody who could mend an engine.
      approaches:
        - do: ask why he will not touch the hammer
          with: negotiation
          reveals: It was he who knocked out the pin and let the boat go. His hand was slow that night, and he thinks that if it had been slower still, somebody might have thought better of it.
  things:
    a row of seven pegs:
      fixed: true
      aliases: [pegs, peg]
      description: Each has a name over it on a strip of tape, and each is bare. Under all seven the floor is wet.
traumas:
  - name: the pager that she buried in the meal chest
    truth: She was awake when the pager went, and had one boot on, and for the first time in her life she was too frightened to stand. She pushed it down into the oatmeal and sat on the lid, and let the island believe that she had slept.
    mercy: You tell her that her husband was awake too, and thanked God that she was afraid. She sits down on the thwart, and works the one boot off.
    keepsake: a pager with oatmeal in its seams
    spoken: You tell her that she heard it, and was afraid, and sat on the lid until it stopped. The wind drops for the length of a breath, and in the hush her teeth are chattering.
    shown: You hold up the pager, and a little meal sifts out of it on the wind. The Coxswain stands as still as she did that night.
    place:
      name: the meal store at Northhouse
      why: where the coxswain's croft keeps its winter food
      arrival: It is the last roof before the cliff, and is held on with nets and stones. Inside, something small is crying out at intervals, a long way under something else.
      details: [a meal chest with a rock on its lid, one sea boot, salt fish on a line]
      ways: {force: roll the rock off the chest, surveillance: follow the sound between the gusts, coordination: sift the meal by handfuls}
      clue: The pager lies at the bottom of the oatmeal, an arm's length down, in good working order. It shows that the call was received at three minutes to one and read in the same minute. In the edge of the lid are the marks of eight fingernails, made by somebody sitting on it.
      setback: {cost: strain, amount: 2, text: "Her fear is still in the room, and it finds you. You sit down where you are and cannot rise, and listen to boots running by on the road."}
      things:
        one sea boot:
          fixed: true
          aliases: [boot]
          description: It is a left boot, yellow, standing ready with its top turned down. There is a tide in it, which rises and falls with the one outside.
    person:
      name: he
      why: the coxswain's husband, whom she married without changing her name
      where: a stone sheepfold on the hill
      arrival: "{name} is digging ewes out of a drift of sea foam, and does not stop for you."
      details: [ewes crusted with salt, a storm lantern, a flask with two cups]
      ways: {conditioning: work beside him until dark, negotiation: ask what he prayed for, authority: take him through his statement}
      clue: "{first} had heard {host} being sick before every launch for a year. On the night he lay with his eyes shut, and heard her cross the yard and stop, and was glad. He has never told her so, because six men died of the best thing that ever happened to him."
      setback: {cost: time, text: "{first} sees a ewe on the skyline, or says that he does, and goes after her. You wait behind the wall while the short day goes."}
      lie:
        about: the pager
        exposed: "{first} says that the pager was dead and his wife asleep, but it was working, and it was read within the minute and buried by hand."
        admits: "{first} stands the spade in the foam. \"I told the inquiry that I'd forgotten to charge it,\" he says, \"and she let me, and we've not looked straight at each other since.\""
      want: the last nine ewes brought off the cliff
      price: stress
      thanks: You bring them in one at a time, on your knees, with the stones flying upward past you. {first} counts them twice, pours the second cup, and speaks.
      people:
        "{name}":
          aliases: [husband, crofter]
          description: He is a broad, mild man who gets seasick on the ferry. The salt has turned one side of his beard white.
          voice: Plain and level, with long stops.
          topics:
            the pager: It never sounded. The battery was flat, and the fault was mine. She slept through till morning like a bairn.
            "{host}": She took a man off the Stack once with the boat standing on its end. She came home and did the hens.
            the gale: It began the hour that she went in the water. It goes round the house at night and tries the door, and I've stopped barring it.
          approaches:
            - do: notice the paper lining his cap
              with: surveillance
              reveals: It is an agent's picture of a bungalow near Stirling, as far from salt water as he could find. He had paid the deposit before the wreck, and was waiting for a good day to tell her.
      things:
        a storm lantern:
          aliases: [lantern]
          description: He has set it in the gable window for every launch since they married. He carries it about with him now, lit, since he does not know which way she will be coming from.
  - name: the sister's son who went in her jacket
    truth: Her nephew was shore crew, and went to make up the number, wearing the jacket with her name on it. When he was washed in, her sister ran down the beach weeping for her, and turned him over.
    mercy: You give her the jersey that her sister has knitted, and tell her when it was cast on. She holds it against herself, and finds that it has been made to fit a living woman.
    keepsake: a name tape cut from a lifejacket
    spoken: You tell her that he went in her jacket, and that his mother mourned the wrong one for the length of a beach. She puts both hands to her chest, and feels for buckles that are not there.
    shown: You hold out the name tape, cracking in the wind. The Coxswain reads her own name on it, and calls out his.
    place:
      name: the Geo of the Strangers
      why: where the sea gives back what it has finished with
      arrival: The cliff is split to the root, and at the bottom of the split lies a tongue of grey shingle. Whatever is lost off this coast comes here on the ninth day.
      details: [a cairn with a lifejacket under it, a chain down the cliff, driftwood that nobody will burn]
      ways: {coordination: go down the chain between gusts, force: unbuild the cairn stone by stone, investigation: search along the highest tideline}
      clue: The lifejacket under the cairn bears the coxswain's name, with its straps let out as far as they go. In the pocket is a shore helper's card belonging to her sister's son, aged twenty-two. He had never been to sea in the boat, and had been asking her for three years.
      setback: {cost: kit, text: "The wind gets its fingers under the flap of your bag. Something that you will want later goes straight up the cliff and away towards Norway."}
      things:
        driftwood that nobody will burn:
          fixed: true
          aliases: [driftwood, wood]
          description: There is not a tree on the island, and every stick that lands is quarrelled over. These pieces are blue and orange, and have lain a year.
    person:
      name: she
      why: the coxswain's sister, and the mother of the youngest man lost
      where: a kitchen with its back to the sea
      arrival: "{name} is knitting by the stove, and the needles keep on at the same pace while she looks you over."
      details: [a jersey lacking one cuff, a seaward window filled with peats, a young man's guitar]
      ways: {connection: come in with the other bereaved, investigation: read the pattern in the knitting, negotiation: ask who the jersey is for}
      clue: "{first} saw the name on the jacket and ran the whole beach crying for {host}, and it was her own son. She said then that she wished it had been as she thought. That same night she cast on a jersey in her sister's size, having no other way to take it back."
      setback: {cost: stress, text: "{first} tells you what nine days in the sea will do, in order, from the head down. She does not drop a stitch."}
      want: her son's room cleared, since she cannot go in
      price: strain
      thanks: The bed is still thrown back as he left it, and it is still warm. When you have carried down the last box, {first} lays her needles in her lap.
      people:
        "{name}":
          aliases: [sister, knitter]
          description: She is tall and raw-boned, with a leather knitting belt at her hip and her hair cut off with the kitchen scissors.
          voice: Hard and clear. Says the thing itself, and never passed away or lost.
          topics:
            her son: He went out of that door with his laces undone. He was laughing. He said, they're one short, Mam, they'll have to take me.
            "{host}": We shared a bed till I was fifteen. She aye took the side by the wall, for fear of the dark, and look what she went and did for a living.
            the sea: I've had a father and a son off it, and it's had them back. I don't look at it. It can look at me if it likes.
          approaches:
            - do: touch the strings of the guitar
              with: coordination
              reveals: It is in perfect tune. She cannot play, and hated the noise, but she tunes it every night to a note that she has to ring the mainland to hear.
      things:
        a jersey lacking one cuff:
          fixed: true
          aliases: [jersey, knitting]
          description: It is dark blue, in the family's pattern of ladders and ropes. The wool of the last cuff is crinkled from being knitted and pulled out, knitted and pulled out.
  - name: the marks through the sound that she kept to herself
    truth: She never taught her crew the marks for the inner passage, because she liked to be the one who was needed, and she believes that they died for want of them. They had learned them behind her back, and were dead on the line when the sea fell on them.
    mercy: You say the marks over to her, and tell her that the boat was on them. She asks whether he held her well up to the Kirk, and when you say that he did, she nods, as at good work.
    keepsake: a tobacco tin with a rhyme scratched in the lid
    spoken: You tell her that she hoarded the marks, and that the boat found them without her and was lost on the very course that she would have steered. Her hands turn a wheel that is not there, looking for the other way through, and there is none.
    shown: You open the tobacco tin and show her the lid. The Coxswain's lips move along the rhyme, and stop at the initials.
    place:
      name: the white cairn on the Ward
      why: where the leading mark stands above the sound
      arrival: You go up the last of the hill on your belly. From the cairn the whole sound lies below you, white from side to side, with one dark thread running through it.
      details: [a limewashed cairn, a hollow behind a loose stone, the stern post of a boat on the reef]
      ways: {surveillance: sight from the cairn to the wreck, covert: find the hiding place in the stones, conditioning: stand upright long enough to take a bearing}
      clue: The wreck lies exactly on the secret line through the sound, which only the coxswain was supposed to know. In the cairn is a tobacco tin with the marks scratched in its lid, "Kirk on the Cairn and the Calf just clear, hold her there till the bell you hear." It is signed with the old coxswain's initials, for the man who steered that night.
      setback: {cost: time, text: "The hail comes, and there is nothing to do but lie behind the cairn with your arms over your head. When it has passed, so has the best of the light."}
      things:
        a limewashed cairn:
          fixed: true
          aliases: [cairn, mark]
          description: It is twice the height of a man, and is whitened every May by whoever is coxswain. This year it has been done on the seaward side only, with something that smells of shells.
    person:
      name: he
      why: the old coxswain, who taught {host} her trade
      where: a shed roofed with an upturned boat
      arrival: "{name} is blind now, and tells you the force and quarter of the wind before he asks your name."
      details: [a barometer with no glass, a medal used as a sinker, a heap of torn creels]
      ways: {authority: report to him as crew, interfacing: set his barometer right, negotiation: ask to be taken through the sound}
      clue: "{first} taught the passage to the second coxswain in secret, because {host} would not, and he had it perfectly. No hand living could have brought a boat through that night. But without the marks the man would never have dared to launch, and so {first} has held his tongue."
      setback: {cost: hook, hook: Noticed, text: "{first} lifts a hand for silence. The wind has stopped on one side of the shed only, and he says that she is standing there, and has heard you."}
      lie:
        about: the marks
        exposed: "{first} swears that he gave the marks to nobody else, yet they are scratched in a tin on the Ward, over his own initials, for the man who steered."
        admits: "{first} feels for the edge of the bench, and holds it. \"Three Sundays I had him up that hill,\" he says, \"and I have let the lass carry it, for I was too old to lift it.\""
      want: to be led down to the shore, to put his hand in the sea
      price: time
      thanks: It is two hundred yards, and takes an hour. {first} holds his hand in the wash until it is blue, as if taking an oath, and then he tells it.
      people:
        "{name}":
          aliases: [old coxswain, old man]
          description: He is ninety-one, with eyes like skimmed milk and forearms that have not heard the news.
          voice: Half chanted, with the names of rocks in it.
          topics:
            the marks: One tells one, and that's the way of it. My uncle told me, and I told her, and I never told another living soul.
            "{host}": She was the best that I ever saw. She could feel a rock through her feet. But she liked fine to be asked, and she never liked to be done without.
            the sound: There's the Calf, and the Widow, and the Two Brothers, and the Baker's Table. At half ebb in a north-wester they all get up and walk.
          approaches:
            - do: ask how he won the medal
              with: connection
              reveals: He was running for home, against orders, and came on the wreck by accident. He has had sixty years of being called brave, and has fished with the thing ever since.
      things:
        a barometer with no glass:
          fixed: true
          aliases: [barometer]
          description: He took the glass out so that he could read it with his thumb. The needle has gone down past Stormy, and is coming up the other side through the maker's name.
  - name: the last call that she switched off halfway
    truth: She listened on the kitchen radio, and when the boat called her by name she turned it off, sooner than hear herself cursed. They were calling to say that she had been right to stay, and to ask her to stop anybody from coming after them.
    mercy: You give her the rest of the message, word for word, and say over. She is a long while finding her voice, and then she says received.
    keepsake: the knob from a kitchen radio
    spoken: You tell her that she switched them off in the middle of her name, and that what came after it was no curse. Static pours from her hood, and she leans into it with her head on one side.
    shown: You show her the radio knob on your open palm. The Coxswain's finger and thumb close on the air, and turn a little way back.
    place:
      name: the aerial hut on the Noup
      why: where the island's radio calls are relayed
      arrival: The mast is bent like a rod with a fish on. In the hut below it, somebody has left a kitchen radio on the floor, with a heel mark through its face.
      details: [a broken kitchen radio, a logging machine, a guy wire sounding one low note]
      ways: {interfacing: draw the night's log from the machine, covert: pick the lock of the tape cabinet, authority: have the coastguard release the log}
      clue: The boat's last call lasted nineteen seconds, and began with the coxswain's name. The broken radio is from her kitchen, and its knob has been twisted off at the stop. It says the first two seconds over and over, and the tape of the other seventeen has been signed out by the watch officer.
      setback: {cost: strain, text: "Every speaker in the hut opens at once, on every boat that ever called from these waters. They all give their positions, very calmly, and wait for you to answer."}
      things:
        a guy wire sounding one low note:
          fixed: true
          aliases: [wire, guy wire, mast]
          description: It is as taut as a fiddle string. If you put your teeth to it, there is a diesel engine in the note, labouring, and then racing as the screws come out of the water.
    person:
      name: she
      why: the coastguard who kept the watch that night
      where: the only guest room on the island
      arrival: "{name} came over on the ferry forty days ago with something to deliver, and has not unpacked."
      details: [a packed bag, a pair of headphones, a return ticket gone soft]
      ways: {negotiation: ask her to hand over the watch, surveillance: listen to what she says in her sleep, connection: speak as one night worker to another}
      clue: "{first} has the last call by heart. \"{host}, if you're hearing this, you'd the right of it. Let nobody come after us. They'll heed you.\" She took a year to find the courage to bring it, and landed an hour after {host} had gone into the sea."
      setback: {cost: time, text: "{first} asks you to stand by, and goes into the bathroom, and runs the taps. You stand by until the hot water and most of the evening are gone."}
      want: a radio that works, so that she can sleep
      price: kit
      thanks: You give up what is needed, and the set hisses on the empty channel. {first} listens to nobody drowning for a full minute, and is able to begin.
      people:
        "{name}":
          aliases: [coastguard, watch officer]
          description: She is young, from a city, and had never seen the island except as a name on a screen. Her hair is flattened in a band across the top.
          voice: Steady and clear, as she was trained to be, while her hands do as they please.
          topics:
            the night: I called them every two minutes for eleven hours. You don't stop until you're told. Nobody liked to tell me.
            the casualty: It was a timber ship with her engine stopped. They got it going again at half past one. She was in Bergen for breakfast.
            "{host}": I only knew her voice. She used to say goodnight, Coastguard, when they were back on the slip. It isn't procedure.
          approaches:
            - do: see what the headphones are plugged into
              with: interfacing
              reveals: It is a recording of the routine radio checks, one for each Sunday of three years. She was in love with the boat's mechanic, who never said anything to her but loud and clear.
      things:
        a return ticket gone soft:
          aliases: [ticket]
          description: It was good for the same day. On the back she has written an opening sentence, and crossed it out, in smaller and smaller writing.
palace:
  name: the Widow reef
  why: where the lifeboat is always just about to strike
  clue: At three minutes to one a pager sounds, and this time you answer it. Go down the slip and keep walking, and the sea stands back on either hand.
  arrival: The road goes out between two walls of black water, with fish in them. At the end the lifeboat sits upright on the rock, with all her lamps lit, and over her hangs a wave that has been falling for a year.
  details: [a wave that has not yet fallen, a lifeboat with her back broken, a bell buoy lying on its side]
  things:
    a wave that has not yet fallen:
      fixed: true
      aliases: [wave, sea]
      description: It is as high as a church, and green at the top where the searchlight goes through. Now and then a drop comes down from it, and the whole reef flinches.
opening: Five of the six seats are filled, and in the nearest is {missing}, lashed in with the water rising past the belt. The Coxswain turns from the wheel and looks at the empty place. She says that you took your time.
stakes: keep the boat from launching and bring her pressed crew ashore
victim:
  deed: cast off the lashings that hold {missing}
  skill: coordination
  freed: They are good knots, and like all good knots they come undone when asked properly. Over the side comes {missing}, coughing up the sea, and crawls for the land without a look behind.
  left: The water had closed over {missing} before the end, and it is twenty minutes' work on the shingle to bring back a breath. The breath comes, but some of the rest stays out there. Ever after, {missing} gets up at three minutes to one, dresses, and stands in the road.
endings:
  execute: The wave falls at last, and when it has drawn off there is only the rock. The others whom she took are found in the lifeboat shed, asleep under the pegs. On the ninth day a woman comes ashore, and the island cuts a seventh name on the stone, with no space above it.
  spare: The wave comes down as rain, and a grey-haired woman wades ashore in it, driving her pressed crew ahead of her. The wind falls so suddenly that the sheep stumble. There are six doors on the island that she has not knocked at for a year, and she starts with the nearest.
  fail: The boat goes out with every seat filled, and the next night she is wanting six more. In the spring the last of the islanders are taken off by helicopter, and leave their doors open behind them.
returns:
  survivor: A tarry parcel is waiting for you, from {missing}, whom you unlashed from the lifeboat at {town}. It holds twenty fathoms of good line and a knife that will cut it. The card says, For the next one.
  spared: There is a message on your telephone from {host} {surname}, who was coxswain at {town}. She has a new crew to train, she says, and the first thing that she tells them is that they may say no. Behind her voice you can hear a calm sea, and you play it again for that.
  failed: A pager is sounding in your luggage, and you do not own one. The Coxswain has emptied {town} and is working down the coast for hands. All that day the puddles run towards you against the wind.
office:
  execute: The wind at {town} is now light and variable. The islanders have returned head office's wreath, and paid the postage.
  spare: A new lifeboat has been sent to {town}, and eleven people have put their names down for it. Head office, which has to conscript, would like to know how it is done.
  fail: The shipping forecast will no longer mention {town}. Head office asks anybody who is paged at night to let it ring, and is aware of how that sounds.
rests:
  - You are put into a box bed, and the doors are slid shut on you. The gale goes over like a long train, and you sleep beneath it.
  - You sit out the worst of it in a byre, with your back against a cow. She breathes, and after a time you fall in with her.
  - In a house where nobody asks your business you are given salt mutton, and a dead man's dry socks. An old woman sings something with thirty verses, and you wake during the last.
omens:
  - Something trembles at your hip, where a pager would be, and your legs have stood up before you know it.
  - You wring out your sleeve, and wring it again, and the water does not get any less.
  - Six gulls stand in a row on a wall, facing you, with a gap left in the middle.
  - The wind stops dead, and you hear boots running on a road, and then it blows again.
servant:
  name: Oilskins
  size: group
  article: the
  description: The yellow suits of a drowned crew, walking in file, each filled to the collar with sea.
  wants: to knock up one more hand for the boat
  cues:
    enters:
      - There are three knocks, low down, and {foe} are standing in the rain with their hoods brimming.
    hit:
      - One of {foe} splits at the seam, and a ton of cold water goes away downhill.
      - "{foe} slop and stagger, and a small crab climbs out of a collar."
      - A hood falls back among {foe}, and the shape of a head stands for a moment before it spills.
      - "{foe} lose hold of one another, and the wind takes the hindmost over a wall."
    missed:
      - "{foe} lean into it, as they would into any weather."
      - It runs off {foe} and drips from their hems.
      - "{foe} rise all together on a swell that is not there, and it passes beneath."
    defeated:
      - "{foe} drain to the boots, and lie flapping on the stones."
      - "{foe} turn and file down to the water, and the last one shuts the gate."
  reactions:
    - name: Boathook
      cues:
        - One of {foe} gets a boathook into {target's} collar, and some of what is under it.
        - "{foe} fend {target} off with an ash pole, hard, under the ribs."
        - A weighted line flies out from {foe} and takes {target} across the mouth.
        - "{foe} gaff {target} by the belt, and haul away over the rocks."
    - name: Cold Hands
      cues:
        - "{foe} lay their gloves on {target}, and the cold goes in to the marrow."
        - One of {foe} bows over {target}, and empties.
        - "{foe} give {target} the kiss of life, and it is all salt water."
        - "{foe} chafe {target's} hands between their own until the fingers turn white."
    - name: Kitting Out
      kind: threat
      cues:
        - "{foe} hold up an empty suit, and measure it by eye against {target}."
        - "{foe} close round {target} with a lifejacket that is stuffed with stones."
      lands:
        - The zip runs up to {target's} chin, and the suit begins to fill.
        - "{foe} buckle {target} in, and pull each strap until something gives."
      ends:
        - The wind snatches the gear from {foe}, and bowls it out to sea.
        - "{foe} read the name inside the collar, and cannot bring themselves to lend it."
