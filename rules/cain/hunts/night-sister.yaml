# A case for the hunt generator. docs/content.md explains the keys.
titles: ["A Comfortable Night", "The Small Hours at {town}", "No Change to Report"]
anomaly: night-sister
host: she
breadth: 2
climax: sneaking
briefings:
  - The infirmary at {town} has babies at one end and old people at the other, and most of the middle is shut. Nobody has died on its top ward for three years, including several who ought to have. Visitors come away very tired, and {missing} has not come away at all.
  - The registrar at {town} has written to ask why the infirmary no longer sends him any deaths. An auditor, {missing}, went in to count the beds, and rang at four in the morning to whisper that there was one more than there had been, and that it was turned down.
first:
  name: the hut called Rose Cottage
  why: where the infirmary used to send its dead
  arrival: It stands behind the boiler house, and has that name so that it can be mentioned in front of the patients. The refrigerators are switched off, and there are tomato seedlings on every tray.
  details: [a register with a ribbon in it, seedlings in kidney dishes, a covered trolley with a flat tyre]
  ways: {investigation: read the last pages of the register, negotiation: help to prick out the seedlings, surveillance: watch the top windows from the step}
  clue: The same nineteen names have been pencilled into the register night after night, and every one is crossed out in red and initialled by Sister {host} {surname}. She went on duty three years ago last November. No one has seen her go off.
  setback: {cost: hook, hook: Noticed, text: "A steel tray slides off its runners, and rings round the yard. On the top floor a small shaded light stops moving, comes to the window, and is lifted a little."}
  people:
    the mortuary attendant:
      pronouns: he
      aliases: [attendant, mortician]
      description: A big, slow man in white wellingtons, who still knocks before he opens a drawer.
      voice: Soft and unhurried, and used to getting no reply.
      topics:
        the top ward: They ring down about three, and I get my trolley out. By the time I'm at the lift they've rung again to say it was a mistake.
        the patients: There's a lady up there of a hundred and eleven. You can read the newspaper through her hand. It's beautiful nursing, and I wouldn't wish it on a dog.
        "{missing}": Asked me the way, and I said wait till it's light. Had a bit of a sniffle, too. You don't want to go up there with anything that she could look after.
      approaches:
        - {do: ask why one drawer is still cold, with: connection, reveals: "He keeps it ready for his own father, who is on the top ward. He has aired a sheet for it every Sunday for two years, and thinks that he must be a wicked son."}
  things:
    seedlings in kidney dishes:
      fixed: true
      aliases: [seedlings, tomatoes, dishes]
      description: Those on the side nearest the main building have been seedlings for three years. One was snapped by accident, and has been given a splint by somebody in the night.
traumas:
  - name: the twenty minutes that she slept at the desk
    truth: In her first week of nights she dozed, and woke to find old Mr Pask dead, and she has heard him ringing for her ever since. He never touched the bell. He saw that she was asleep, and took care not to wake her.
    mercy: You tell her who put the dressing gown round her, and that he was pleased to have somebody to look after. She says that she will just rest her eyes, then, if you will listen out.
    keepsake: the cord of a plaid dressing gown
    spoken: You whisper that Mr Pask never rang, and that he let her sleep on purpose. The lamp dips, and an enormous yawn, forty years old, begins under her mask and has to be fought down.
    shown: You hold out the dressing-gown cord. The Night Sister stops with her lamp over it, and her free hand goes up to her shoulder, where something warm once was.
    place:
      name: the bell-board landing
      why: where every call from every bed was recorded
      arrival: A mahogany case of little numbered flags hangs outside a ward that has been shut for years. The lino in front of it is worn through to the boards.
      details: [rows of numbered brass flags, a cupboard of paper rolls, a desk with drawing pins set in the chair]
      ways: {interfacing: test the circuit to each bed, investigation: unroll the record of her first week, coordination: ease the case open without a tinkle}
      clue: One night's record has been tied up with a dressing-gown cord, and labelled "Mr Pask, bed four, found dead, Nurse {surname} asleep." The knot has never been undone. Inside, the trace shows that his bell was tested at midnight, worked perfectly, and was not pressed again.
      setback: {cost: strain, amount: 1, text: "Every flag drops at once, and thirty empty beds want somebody. It takes all that you have to hold the bells silent until the clappers tire."}
      things:
        a desk with drawing pins set in the chair:
          fixed: true
          aliases: [desk, chair, drawing pins, pins]
          description: The pins are taped along the backrest, points outward, where they would trouble only a person who leaned back. They have been polished by use.
    person:
      name: he
      why: the night porter, who has been here longer than the lifts
      where: the oxygen store
      arrival: "{name} is rolling a cylinder across the floor on its rim, so gently that it makes no more noise than a cat."
      details: [cylinders standing like a congregation, boots soled with carpet, a flask with two cups]
      ways: {conditioning: walk his whole round with him, authority: reopen the inquiry into Mr Pask, negotiation: accept the second cup and wait}
      clue: "{first} saw old Mr Pask get out of bed on the night that he died, and put his own dressing gown round the sleeping nurse. \"Leave her be,\" he said, \"she's only a bairn, and I can manage this by myself.\" She has always supposed that it was the porter who covered her."
      want: forty cylinders carried upstairs without a sound
      price: stress
      thanks: The lift has not been trusted since she took to listening for it. On the last landing {first} sits down on a step, and talks while you get your breath.
      setback: {cost: time, text: "His bleep goes, and {first} is wanted with a wheelchair at the far end of the building. It is a quarter of a mile each way, and he does not believe in hurrying at night."}
      lie:
        about: Mr Pask
        exposed: "{first} says that the bell at bed four was broken, but the record shows that it was in perfect order that night."
        admits: "\"I cut the wire after, so they'd not sack her,\" says {first}. \"It never struck me she'd think of him lying there, pressing and pressing.\""
      people:
        "{name}":
          aliases: [porter, night porter]
          description: Bent to the exact height of a wheelchair's handles, and as pale as a thing found under a pot.
          voice: A husky undertone. Has not raised it since he was twenty.
          topics:
            Mr Pask: His bell was broke. He could have rung all night, and she'd not have heard, asleep or awake. I told the inquiry so, and I showed them the wire.
            "{host}": She came here at nineteen with a cardboard suitcase. From that first week on I've never seen her sit. She has her dinner walking.
            the round: She goes every quarter of an hour, up the left side and down the right. Go when the radiators knock, and stop when they stop.
            the closures: They shut a ward every spring. I still take the trolley through, or it feels like leaving them out.
          approaches:
            - {do: look at the date on his pass, with: investigation, reveals: "He was retired six years ago, with a clock. He tried sleeping at night and could not get the knack, so he came back, and nobody on days knows."}
      things:
        boots soled with carpet:
          aliases: [boots, carpet]
          description: He cuts the soles from the old boardroom Axminster. There is a row of spare pairs in several sizes, for anybody who has to go upstairs.
  - name: the promise that she made in the delivery room
    truth: As a young midwife she told a frightened woman that nobody was going to die on her shift, and the woman bled to death before morning. The baby lived because of her, and she has never counted him.
    mercy: You tell her what the baby weighs now, and that he is downstairs waiting for one of his own. She asks if he is a good colour, and then she asks again, to hear it.
    keepsake: a blue cot card with the weight filled in
    spoken: You tell her that she lost one that night and saved one, and that he is thirty-four and going thin on top. Her arm crooks by itself to take a weight of five pounds, and she loses her place in the round.
    shown: You hold the blue cot card in the edge of the lamplight. The Night Sister bends to read it, and begins very slightly to rock.
    place:
      name: the milk kitchen
      why: where a light still shows on the closed side of Maternity
      arrival: The nurseries on either hand are full of stacked chairs. In here the tiles are spotless, and one glass bottle is standing in a jug of hot water.
      details: [a bottle at blood heat, a steriliser ticking, a rack of blank cot cards]
      ways: {covert: hide in the pram bay until two, surveillance: follow the drips along the corridor, force: pull the steriliser away from the wall}
      clue: A feed is made up here at two every morning, and left outside the old delivery room. Behind the steriliser is a blue cot card, for a boy of five pounds whose mother did not live. On the back {host} has written, "I told her that nobody dies on my shift."
      setback: {cost: stress, amount: 1, text: "The steriliser lifts its lid and breathes out over your wrist. By the time that you have found the cold tap, the scald has been neatly dressed."}
      things:
        a bottle at blood heat:
          aliases: [bottle, feed, jug]
          description: It is the old boat-shaped kind, holding two ounces. There is a drop on the draining board, where somebody has tried it on the inside of a wrist.
    person:
      name: he
      why: an expectant father who was born here himself
      where: the corridor outside the last two maternity beds
      arrival: "{name} has been sent out to get some air, and has got as far as the drinks machine. All is going well, they keep telling him, and he keeps asking."
      details: [a car seat with the label still on, a row of untouched teas, a wallet fat with old birthday cards]
      ways: {connection: get news for him from the midwife, interfacing: work out the straps of the car seat, negotiation: ask why he chose this hospital}
      clue: "{first} was born blue on the night that his mother died, and Nurse {surname} breathed for him for forty minutes. His father always said that the last thing his mother heard was somebody telling her that she was safe, and that she believed it, and he was grateful."
      want: company until there is news
      price: time
      thanks: Hours later a thin, cross cry comes through the doors, and a midwife puts her thumb up. {first} tells you everything while he is being tied into a gown.
      setback: {cost: kit, text: "{first} discovers that he has left the hospital bag on the roof of the car, some miles back. By the time that he is calm, a fair part of your own has gone through the swing doors."}
      people:
        "{name}":
          aliases: [father, expectant father]
          description: He is thirty-four, in a jumper put on inside out, and is holding a very small hat.
          voice: Quick, hushed and apologetic. Breaks off whenever a door moves.
          topics:
            his wife: She's marvellous. She's told me to go away twice. They say that it's all completely ordinary, and I wish they'd put that in writing.
            "{host}": I've never met her, to remember. I asked at the desk if I could go up, and the girl dropped her pen.
            the birthday cards: One every year, with no name. They never say happy birthday. They say things like, keep your chest covered.
          approaches:
            - {do: notice which way he will not look, with: surveillance, reveals: "He has not let himself paint the nursery or settle on a name. He has an idea that it runs in families, and that it was his fault the first time."}
      things:
        a wallet fat with old birthday cards:
          aliases: [wallet, cards, birthday cards]
          description: All have the hospital's franking mark. The latest says only, "Have that mole looked at," and he has, and it was just as well.
  - name: the friend in bed one who has asked to go
    truth: Miss Adair in bed one, who is down on the form as no relation, has shared her life for thirty-one years. She has been ready to die since that November, and Sister will not sit down by the bed, because she knows what she would be asked.
    mercy: You give her Miss Adair's message, and put a chair by bed one. She takes off her cap before she sits, so as to be there as a visitor.
    keepsake: half of a crossword, done in two inks
    spoken: You say under your breath what Miss Adair is to her, which nobody has ever said in this building, and that Miss Adair is tired. The Night Sister looks towards bed one, and for the first time her shoes make a sound.
    shown: You hold up the unfinished crossword. The Night Sister stands quite still, and feels along her bib for a pen that is not the red one.
    place:
      name: the top corridor of the nurses' home
      why: where she had a room until it was condemned
      arrival: Forty doors stand open on forty stripped mattresses. The two at the far end are locked, and share a doormat.
      details: [two doors with one mat, a pair of bicycles leaning together, a notice forbidding guests after ten]
      ways: {force: put a shoulder to the end door, covert: go along the gutter to the window, investigation: pace out the two end rooms}
      clue: The backs of two wardrobes have been taken out, so that Sister {surname} could step from her room into Miss Adair's. Between them they made a home, with one teapot and thirty-one years of holiday snaps. A crossword lies half done in two inks, dated the November day on which Miss Adair was admitted to bed one.
      setback: {cost: stress, amount: 2, text: "The corridor was condemned for a reason. You go through it to the armpits, and hang there above the sisters' sitting room, among the laths."}
      things:
        a pair of bicycles leaning together:
          fixed: true
          aliases: [bicycles, bikes, bicycle]
          description: Both have baskets, and one padlock does for the two. The tyres of the smaller one have been kept pumped up.
    person:
      name: she
      why: the chaplain, who sits with the top ward when she is let
      where: a chapel full of surplus commodes
      arrival: "{name} has cleared one pew, and is lying along it with her shoes off, looking at the sanctuary lamp."
      details: [a small bottle of oil with the seal unbroken, a board of prayer requests, a bag of knitting]
      ways: {authority: ask who is Miss Adair's next of kin, connection: come with the bishop's blessing, surveillance: watch her face as the names are read}
      clue: Miss Adair, in bed one, can still manage a few words a night, and {first} has been collecting them. They come to, "Tell {host} it has all been lovely, and I should like to stop now, and I can't while she's standing up."
      want: someone to keep watch while she says the prayers for the dying
      price: strain
      thanks: Something upstairs leans against every word, and you lean back until the amen. {first} wipes her glasses, and says that she has been carrying a message.
      setback: {cost: hook, hook: Owing, text: "{first} listens so well that you come away having told her a good deal and learned nothing. She has also lent you her key to the back stairs, and will be wanting a favour for it."}
      lie:
        about: Miss Adair
        exposed: "{first} says that Sister hardly knew Miss Adair, yet the two of them had one teapot and a door through the wardrobe."
        admits: "\"I blessed the rings, in here, with the door locked,\" says {first}. \"They asked me never to tell, and I've been so pleased with myself for keeping one promise.\""
      people:
        "{name}":
          aliases: [chaplain, vicar, padre]
          description: A rumpled woman with a clerical collar cut from a washing-up bottle, and a pager that has not gone off in years.
          voice: Low and humorous, and comfortable with long gaps.
          topics:
            Miss Adair: Bed one. She was our dispenser, and has no family. I don't think that she and Sister ever had much to do with each other, beyond good morning.
            "{host}": I have never known anybody love people so thoroughly, or listen to them less.
            the dying: They get as far as the door, and you see their faces clear. Then there's a rustle, and they're fetched back and given a drink of water.
            the visitors: She takes a little from each of them, to make up the difference. An afternoon here, a weekend there. They think that it's the central heating.
          approaches:
            - {do: ask whom the knitting is for, with: negotiation, reveals: "It is for nobody, and she unpicks it every morning. She has been dizzy for a month and has seen no doctor, because she is terrified of being admitted."}
      things:
        a board of prayer requests:
          fixed: true
          aliases: [board, prayers, requests]
          description: The cards at the bottom ask that Mum may get better. Those pinned over them, in the same handwritings, have been worded with great care, and ask for whatever is best.
  - name: the twelve whom she signed fit to travel
    truth: When the east wing closed she signed twelve old people fit to be moved, in January, and nine were dead by Easter. The coach had been booked before she was asked. She believes that whoever leaves her sight will die of it.
    mercy: You tell her that it was all settled without her, and that the twelve arrived warm. She unclips the keys from her belt, and has to be helped with her fingers.
    keepsake: a knitted hot-water bottle cover
    spoken: You tell her that the coach was booked before ever she signed, and that she could not have kept the twelve. She starts to count her beds, gets a different answer, and has to start again.
    shown: You hold up the knitted cover. The Night Sister knows at once whose it was, and stands there with the name half said.
    place:
      name: the east wing sun lounge
      why: where twelve patients waited for a coach
      arrival: Twelve high-backed chairs face the glass doors, with moonlight in their laps. It is far colder in here than it is outside.
      details: [twelve chairs with luggage labels, a dry fish tank, a padlocked notes trolley]
      ways: {conditioning: sit out the cold in the thirteenth place, force: break open the notes trolley, coordination: fish behind the radiator with a splint}
      clue: Twelve transfer forms say Fit To Travel, over Sister {surname}'s signature. She has pinned a death notice from the local paper to nine of them, and amended the cause in each to her own name. They are kept in a knitted hot-water bottle cover that was left behind.
      setback: {cost: time, text: "One of the chairs takes you behind the knees, and a blanket is somehow over your legs. You are next aware that the moon has moved to the other end of the room."}
      things:
        twelve chairs with luggage labels:
          fixed: true
          aliases: [chairs, labels, luggage labels]
          description: Each label has a name and an address sixty miles away. On the backs, in small writing, are such things as "Likes the crusts" and "Say who you are before you touch her."
    person:
      name: she
      why: the manager who has been closing the place by instalments
      where: an office of packing cases, with one lamp on
      arrival: "{name} works nights now, so as not to meet anybody in the car park. She has an orange sticker on her cuff, meaning For Disposal."
      details: [a floor plan mostly shaded grey, rolls of coloured stickers, a shredder that has jammed]
      ways: {authority: requisition the east wing file, covert: read what is stuck in the shredder, interfacing: recover her old diary from the computer}
      clue: "{first} booked the coach that emptied the east wing six weeks before Sister {surname} was asked to sign, and had a locum waiting in case she refused. The homes at the other end all rang to say the same thing. They had never had people arrive so well wrapped up."
      want: something to get her through the locked wards to do her inventory
      price: kit
      thanks: She takes your torch and whatever opens doors, and gives you a receipt. Then {first} shuts the office door, although there is nobody on the floor to overhear.
      setback: {cost: hook, hook: Complaint, text: "{first} retreats into the passive voice, and says that lessons have been learned. Before you are down the stairs she has logged you as an untoward incident."}
      people:
        "{name}":
          aliases: [manager, administrator]
          description: She wears a good suit with a hospital blanket over it, and has bitten her nails until they need plasters.
          voice: Fluent in the language of reports, and halting in any other.
          topics:
            "{host}": She brought me cocoa, the night after the east wing went. She stood there until I had drunk it. I'd have preferred to be hit.
            the closure: The building can be sold when the last bed is vacated. That was projected for three years ago. I am asked about it monthly.
            the figures: We have the best survival rate in Europe. They keep wanting to send a minister, and I keep saying that we have sickness and diarrhoea.
          approaches:
            - {do: ask about her Sunday mileage claims, with: authority, reveals: "She drives sixty miles each week to see the three from the east wing who are still alive. They think that she is from the library."}
      things:
        a floor plan mostly shaded grey:
          fixed: true
          aliases: [plan, floor plan]
          description: Only the two ends are still white, the way in and the way out. The top ward has been extended past the margin on to a second sheet, and nobody in this office did it.
palace:
  name: the long ward under the roof
  why: where it has been ten to four for three years
  clue: Take the back stairs, in stockinged feet, and go on up for one more flight than the building has. There is a pair of doors with a duster tied between the handles, so that they will not bang.
  arrival: Two rows of white beds run away into a blue dusk, and everybody in them is breathing in time. All the windows are screwed shut. A long way off, a shaded lamp is going from pillow to pillow.
  details: [a window with a dozen screws in it, a clock with its hands bandaged, rubber tubing that runs from bed to bed]
  things:
    a window with a dozen screws in it:
      fixed: true
      aliases: [window, screws]
      description: Nurses used to open this one a few inches when somebody had died, to let them out. The inside of the glass is clouded with fingerprints, all near the top.
opening: In the newest bed, halfway down, {missing} is tucked in as flat as a letter, with a tube in each arm that feeds all the rest. The window that would let the old people go is at the very end. Between you and it the Night Sister is doing her round, and she can hear an eyelid open.
stakes: get down the ward unheard and open the window
victim:
  deed: take {missing} off the drip
  skill: interfacing
  freed: You close the little taps in the right order, and slide out the needles, and no alarm sounds. Colour comes back into {missing}, who has the sense to leave a pillow under the blankets and crawl.
  left: The day staff find {missing} at seven, still connected, with white hair and a stranger's spotted hands. The doctors think that about thirty years were drawn off, and there is no way of putting them back.
endings:
  execute: The lamp goes out, and the apron slides to the floor with nothing in it but starch. Nineteen people let go of one breath in the dark, and there is nobody to go round and close their eyes until you do it.
  spare: A small grey woman opens the window herself. She goes from bed to bed until it gets light, holding each hand for as long as it is needed, and then she writes her report and asks who is relieving her.
  fail: The infirmary is shut and boarded, and the top floor stays faintly lit. People in {town} who feel a cold coming on have learned to go and have it somewhere else.
omens:
  - Two cool fingers rest on the inside of your wrist for exactly fifteen seconds.
  - A moth that you saw trodden on is walking along the skirting board, with a very small bandage round it.
  - Your bed has been made with hospital corners, and there is a chart on the end of it that goes back to your birth.
  - Every sound drops to a murmur, and far down the corridor a spoon goes round and round in a glass.
returns:
  survivor: You are stopped in the street by {missing}, whom you unhooked from the Night Sister's drip, and who is pink and out of breath from running for pleasure. You are handed a roll of dressings and ampoules that came home in the hospital bag. They have never been known to fail.
  spared: Through the open door of a hospice you see {host} {surname}, who was the Night Sister, in a cardigan and a volunteer's badge. She is fast asleep in a chair, and the old man in the bed puts a finger to his lips. You go on your way more quietly, and more easily.
  failed: The Night Sister of {town} has begun making home visits. You wake pinned by your own sheets, with a taste of thermometer, and rubber soles are going away down the landing.
office:
  execute: The registrar at {town} has had nineteen deaths in one morning, and has written to complain. Head office regards the figures as reconciled.
  spare: The nurse at {town} has put in for three years of overtime. Head office has looked for a reason to refuse, and is still looking.
  fail: Head office has removed {town} from the staff medical scheme. If taken ill in that area, you are asked to look well.
rests:
  - The linen room is warm from the pipes, and the second shelf is just long enough. You lie among clean draw sheets while the building ticks.
  - A midwife with nothing to do makes you toast, the kind that is given to new mothers, and lets you have the beanbag.
  - The relatives' room has a couch, a box of tissues and a picture of a jetty. Nobody has needed it for so long that you are not disturbed.
servant:
  name: Probationers
  size: group
  article: the
  description: Folded bed screens that go about on their castors in little starched caps, with a pair of red, chapped hands showing at each join.
  wants: to get everybody back into bed before Sister sees
  cues:
    enters:
      - A castor squeaks and is hushed, and {foe} are standing all round, a little closer than furniture.
    hit:
      - One of {foe} rips from rail to rail, and tries to hold herself together for decency's sake.
      - A cap comes off among {foe}, and the rest stop to pin it on again.
      - "{foe} collide, and there is a muffled clash of bedpans."
      - One of {foe} loses a castor, and goes round in a small, mortified circle.
    missed:
      - "{foe} fold flat, and open out again a yard away."
      - It billows the green cloth of {foe}, and there is nobody behind.
      - "{foe} have been told to expect this from the confused ones, and take no notice."
    defeated:
      - "{foe} topple one against the next, and somehow do it without waking anybody."
      - The hands let go, and {foe} are some old screens with orange stickers on.
  reactions:
    - name: Blanket Bath
      cues:
        - "{foe} close round {target}, and scrub with carbolic until the flannel comes away pink."
        - "{foe} turn {target} over on a count of three, although there is no bed."
        - One of {foe} tips a basin over {target}, having forgotten to put in the cold.
        - "{foe} rub {target's} heels with spirit, down to about the bone."
    - name: Practice
      cues:
        - "{foe} take turns at finding a vein in {target's} arm."
        - "{foe} bandage {target's} head from a diagram, leaving no gaps."
        - One of {foe} pumps up a cuff on {target's} throat, and forgets what comes next.
        - "{foe} set {target's} wrist, which until then had nothing wrong with it."
    - name: Fetch Sister
      kind: threat
      cues:
        - "{foe} whisper together about {target}, and one of them starts edging towards a bell."
        - "{foe} wheel up a bed with the cot sides raised, and pat it, looking at {target}."
      lands:
        - The bell gives one ting, and from a great way off a look arrives that takes the legs from under {target}.
        - "{foe} heave {target} on to the mattress, and slam the rails up on whatever is sticking out."
      ends:
        - None of {foe} dares to be the one who disturbs her.
        - "{foe} remember something left boiling in the sluice, and scatter."
