# A case for the hunt generator. docs/content.md explains the keys.
titles: ["Any Other Business", "A Polite Notice at {town}", "Matters Arising"]
anomaly: chairperson
host: she
breadth: 2
climax: trial
briefings:
  - Larkspur Close, {town}, has been named Best Kept Street, and has gone from fourteen houses to eleven without any demolition. The latest resident to go is {missing}, who left a bin out on a Wednesday. The neighbours say that it was all done properly.
  - Head office has had a laminated letter from Larkspur Close, {town}, about the way that its surveillance van is parked. The van was not due to be sent until next week. It was to look for {missing}, who had two such letters, and then a third.
first:
  name: the turning circle
  why: where the residents' association keeps its noticeboard
  arrival: The houses stand round a disc of perfect grass, with their blinds all lowered to the same slat. You have been here for nine seconds, and there is already a note about you on the board.
  details: [a glazed noticeboard, a gap in the house numbers, a sign forbidding ball games and other games]
  ways: {investigation: read back through the notices, covert: pass for somebody viewing a house, authority: ask to see who is in charge}
  clue: Every notice is signed by {host} {surname}, Chairperson, who has not been seen out of doors since the family at Number Nine left last autumn. She sent them two hundred and twelve letters. Each household that has vanished since had asked her whether there was a forwarding address.
  setback: {cost: hook, hook: On Camera, text: "Eleven doorbells light up blue, one after another, round the circle. Within a minute your picture is on the residents' group, under the words Does anyone know this person."}
  people:
    the man washing his car:
      pronouns: he
      aliases: [man, resident]
      description: He is something in pensions, in a gilet. He has been washing the same door for so long that he is through to the primer.
      voice: Breezy, and pitched to be overheard.
      topics:
        the Close: Lovely spot. Fifty minutes to town, and everybody looks out for each other. All the time.
        the missing houses: I think it's always gone Three, Five, hasn't it? I did have a ladder that I'd borrowed from someone.
        the letters: You get a Friendly Reminder, then a Polite Notice, then you're an Item. I've only had the one, so I'm very relaxed.
      approaches:
        - do: ask why he is home on a weekday
          with: negotiation
          reveals: He was let go in February, and usually spends the day in the station car park. There is a rule about being able to keep up the property, and he seconded it.
  things:
    a gap in the house numbers:
      fixed: true
      aliases: [gap, numbers]
      description: Between two of the houses the lawn has a seam in it, as fine as a paper cut. A cat sits facing it, at about the distance of a back door.
traumas:
  - name: the neighbour who found her on the bathroom floor
    truth: She lay for two days after a fall, and only the woman at Number Nine noticed, and washed her, and never told a soul. She could not bear to go on living opposite somebody who had seen her like that.
    mercy: You tell her that the woman from Number Nine has kept the secret even now. She asks why, and you let the question lie on the table until she can answer it herself.
    keepsake: a casserole dish with a 9 on the bottom
    spoken: You put it to the meeting that the only offence ever committed at Number Nine was to pick her up off the floor. She says that the chair does not recall the occasion, and one of her hands goes to her hip and stays there.
    shown: You hold up the casserole dish with the number showing. The Chairperson stops in the middle of a clause, and says in a much smaller voice that she had been meaning to take it back.
    place:
      name: the utility room at Number One
      why: where the Chairperson keeps what has no proper place
      arrival: Everything in the room has a label, including the label maker. One cupboard is marked NOTHING, and has been taped shut.
      details: [a cupboard marked NOTHING, a kitchen calendar, a walking frame wrapped as a parcel]
      ways: {covert: slit the tape and reseal it, investigation: go back through the calendar, force: have the cupboard door off}
      clue: In the cupboard are a hospital bracelet, a laundered nightdress and a casserole dish from Number Nine, with a note saying "Nobody need know." The calendar has two blank days that March. The first letter of complaint went out on the morning that she could sit at a desk again.
      setback: {cost: stress, amount: 2, text: "Your legs go from under you on the tiles, and for some minutes you cannot get up. You can hear people outside, quite close, putting out their bins."}
      things:
        a walking frame wrapped as a parcel:
          fixed: true
          aliases: [frame, parcel]
          description: It has been done up in brown paper so that the neighbours would take it for a clothes airer. The paper is worn through at the handles, and the feet have only ever been on carpet.
    person:
      name: she
      why: the mother from Number Nine
      where: a family room in a motel on the ring road
      arrival: "{name} is just off a night shift, and flinches at the sight of anything in your hand that might be an envelope."
      details: [four lives in laundry bags, a kettle used for cooking, a front door key on a hook]
      ways: {negotiation: ask how it was before the letters, connection: be introduced by her ward sister, conditioning: keep her company through a night shift}
      clue: "{first} saw that {host}'s blinds had not moved for two days, and climbed in, and found her on the bathroom floor. {host} clung to her and cried and called her Mummy. {first} could have told that story at any hearing and finished her, and it never crossed her mind to."
      setback: {cost: stress, text: "{first} asks whether she is obliged to answer, and under which clause, and how long she has to appeal. She has begun to shake, and you are the one who has done it."}
      want: help with the forty-page form for a council flat
      price: time
      thanks: The form asks whether she made herself homeless, and leaves one line for the answer. {first} watches you continue on a separate sheet, and then tells you the part that is not on it.
      people:
        "{name}":
          aliases: [mother, nurse]
          description: She is a staff nurse with grey coming in at the parting. She shuts doors by turning the handle, so that they make no sound.
          voice: Low and exact. Gives the date of everything, from habit.
          topics:
            "{host}": She brought us a plant when we moved in, with instructions. I liked her. I thought, there's someone who's on her own too much.
            the letters: The fourth of April was the wind chime. The ninth was the smell of cooking. By Christmas it was the manner in which we used the drive.
            the house: We lost it on the costs. Nobody ever shouted, you know, or put anything through the door but paper. I used to wish they would, so that I'd have something to show people.
          approaches:
            - do: notice the route that she drives to work
              with: surveillance
              reveals: It goes four miles out of the way, past the end of the Close. She slows down just enough to see whether the blinds at Number One have moved.
      things:
        a front door key on a hook:
          aliases: [key]
          description: The locks at Number Nine were changed on the day of the sale. She has stuck a hook to the motel wall for it anyway, at the height where the old one was.
  - name: the vote that she cast for a dead man
    truth: The motion to take Number Nine to court passed by a single proxy, from a neighbour who had died that afternoon. She knew it when she raised his hand for him, and everything that she has called due process rests on that.
    mercy: You move that the minutes be corrected, and wait. She uncaps her pen, writes "Not carried", and initials it.
    keepsake: a proxy form in a shaky hand
    spoken: You point out that the member for Number Twelve had been dead for four hours when he voted. She turns to the rule that covers it, and goes on turning, past the end of the book.
    shown: You hold up the proxy form where the back row can see it. The Chairperson lowers her gavel, and reads the signature as though it might have improved.
    place:
      name: the muniment room over the double garage
      why: where the association's papers are kept
      arrival: Thirty years of minutes stand in matching binders, with a dehumidifier to look after them. One binder is breathing slightly faster than the rest.
      details: [a wall of lilac binders, a shredder with a full bin, an answering machine with one saved message]
      ways: {interfacing: recover the saved message, coordination: piece the shreddings together, investigation: recount the votes in the minutes}
      clue: Court action against Number Nine was carried by seven votes to six, at eight in the evening, with Number Twelve voting by proxy. At ten past four a nursing home had rung this machine to say that he was dead. The message was played at five, and the secretary initialled the call book.
      setback: {cost: time, text: "Every paper that you come to refers you to another, and the last refers you to the first. It is two hours before you notice that you have started filing."}
      things:
        a wall of lilac binders:
          fixed: true
          aliases: [binders, binder, minutes]
          description: The first twenty-eight years take up one shelf, and are mostly about a hedge. Number Nine takes up the other five.
    person:
      name: he
      why: the association's honorary secretary
      where: the quiet carriage of the 7.14
      arrival: "{name} is a conveyancing solicitor, and points at the sign about noise before you have made any."
      details: [a first-class season ticket, a shorthand notebook, a crossword filled in with one word]
      ways: {authority: remind him who regulates solicitors, surveillance: read his shorthand in the window, negotiation: offer to speak without prejudice}
      clue: "{first} told {host} before the meeting that a proxy dies with the man. She asked whether that was advice or merely conversation, and he said conversation. Afterwards he heard her being sick in the downstairs cloakroom, with the tap running."
      setback: {cost: hook, hook: Complaint, text: "{first} says nothing whatever, and types for a moment. By the next station the guard, the railway company and your employer have each had four numbered paragraphs."}
      lie:
        about: the vote
        exposed: "{first} says that nobody knew of the death until the next day, but his own initials are against the message, three hours before the vote."
        admits: "{first} waits for a tunnel. \"I may have been imprecise as to when we heard,\" he says, \"in the sense that I was standing next to her.\""
      want: somebody else to carry the association's seal for a day
      price: strain
      thanks: It is no bigger than a stapler, and by the terminus you have thought of something that is wrong with everybody you know. {first} rubs his shoulder, and speaks like a man let out of a collar.
      people:
        "{name}":
          aliases: [secretary, solicitor]
          description: He is pink and well brushed, with a nail on each hand bitten down to nothing and the others perfect.
          voice: A whisper, with every statement qualified.
          topics:
            the vote: Seven to six, and unimpeachable. The old gentleman at Twelve did pass away at about that period, but none of us heard until the following morning.
            "{host}": She was thirty years a clerk to the justices. I have never known her to raise her voice, or to need to.
            Number Nine: They had every opportunity to make representations. They were given twenty-eight days each time. I don't see what more we could have done to them. For them.
          approaches:
            - do: ask to see pictures of his garden
              with: connection
              reveals: His own conservatory is two feet over the building line. She has known for eleven years and has never mentioned it, except by asking him to be secretary.
      things:
        a crossword filled in with one word:
          aliases: [crossword, newspaper]
          description: He has put SECONDED in every light, making the letters smaller where necessary. It seems to work with the clues.
  - name: the wheelchair ramp that she measured twice
    truth: She had the grandfather's ramp taken out for being four centimetres too long, and he never left the house again alive. She had measured it a second time and found it within the rules, and the letter had already been typed.
    mercy: You give her the end of the tape, and walk back with it, and ask her to read out the figure. She reads it correctly, and then asks what the old man's name was.
    keepsake: a steel tape locked at two metres ninety-six
    spoken: You tell the meeting that the ramp was legal, and that she knew so while the old man sat fourteen months at a window. She says that the letter had been typed, and seems to hear for the first time how short a sentence that is.
    shown: You hold up the steel tape, still locked at its figure. The Chairperson puts on her other glasses, and does not take them off again for some time.
    place:
      name: the front step of Number Nine
      why: where something has been unbolted from the path
      arrival: The house has been painted an approved colour and nobody has bought it. In the front window, the carpet is dented by four wheels.
      details: [two rows of bolt holes, a clipped box hedge, a clean patch on the window at sitting height]
      ways: {coordination: measure between the bolt holes, force: heave up the drain cover, surveillance: watch the window until dusk}
      clue: The rule allows a ramp of three metres, and this one was removed for being four centimetres over. The bolt holes make it four centimetres under. Down the drain beside them is a steel tape with the Chairperson's name on it, locked at the true figure.
      setback: {cost: strain, amount: 2, text: "The step is seven inches high, and all at once it is a cliff. You stand at the edge of it with fourteen months of fine afternoons going by in front of you."}
      people:
        the estate agent:
          pronouns: she
          aliases: [agent]
          description: She is twenty-four, and waits outside between viewings, in all weathers.
          voice: Brochure language, with the batteries running down.
          topics:
            the house: It's a deceptively vacant four-bed. It benefits from a very engaged community.
            the window: The previous owner's father made a real feature of it. People say that they can feel him wanting them to move a bit to the left.
            the viewings: We've had nine offers. The association interviews them, and then they remember that they want to live somewhere else.
          approaches:
            - do: ask why her keys smell of tomato leaves
              with: investigation
              reveals: The old man left seedlings on the sill, and she has been letting herself in to water them. Vegetables are not permitted at the front, so she lays them flat when anybody passes.
      things:
        a clean patch on the window at sitting height:
          fixed: true
          aliases: [window, patch]
          description: It is the size of a plate, and was kept clear with a cardigan sleeve. Through it he would have had a view of the noticeboard.
    person:
      name: he
      why: the handyman who took the ramp away
      where: a yard behind the garden centre
      arrival: "{name} has a wheelchair ramp standing by itself in the middle of his yard, leading up to nothing."
      details: [a galvanised ramp, a van with a ladder rack, a cheque pinned up uncashed]
      ways: {interfacing: help him strip down a mower, connection: come with a word from his supplier, authority: ask for the job sheet}
      clue: "{first} held the other end of the tape when {host} checked, and saw her read it. She stood for a full minute, and said that it would be confusing to reopen the matter. The next time that the old man came out of that door, {first} was asked to help with the coffin, because of the step."
      setback: {cost: kit, text: "{first} starts up an angle grinder sooner than go on with the conversation. The sparks go into your open bag, and something in there melts."}
      want: the ramp carried to somebody who can use it
      price: stress
      thanks: It weighs what a ramp weighs and then something more, and it skins your hands. An old woman in the almshouses rolls down it into the sun, and {first} has to go and sit in the van, where he tells you.
      people:
        "{name}":
          aliases: [handyman]
          description: He is big and slow, with a pencil behind each ear because he forgets the first.
          voice: Amiable, and keeps coming back to how long a job took.
          topics:
            the ramp: Twenty minutes, it took. Eight bolts. It was a lovely bit of work, the son-in-law made it.
            the grandfather: He watched me do it. He tapped on the glass, and I thought, here we go. He wanted to know if I took sugar.
            "{host}": Pays on the day, and puts down newspaper for your boots. If I hadn't done it she'd only have got someone else. I say that a lot.
          approaches:
            - do: get a look in the back of the van
              with: covert
              reveals: It is full of ramp sections. He has fitted thirty-one since the funeral, all free, and tells his wife that he has taken up fishing.
      things:
        a cheque pinned up uncashed:
          aliases: [cheque]
          description: It is for forty-five pounds, with two signatures. On the back somebody has written "Making good".
  - name: the motion to stop that nobody would second
    truth: At the last she lost her nerve, and moved that the family be let alone. Her neighbours had come to enjoy it and would not second her, so she declared the motion fallen, and signed the order for sale.
    mercy: You ask her to put her old motion once more, and you second it. She has been waiting so long for the word that she has to look up what comes next.
    keepsake: a motion written on a paper napkin
    spoken: You remind her that she once begged these people to stop, and then let their silence be her excuse. She looks along the rows for a single raised hand, and her own has started to creep up.
    shown: You unfold the paper napkin and hold it out. The Chairperson asks, hardly moving her lips, whether there is a seconder.
    place:
      name: the communal gazebo
      why: where the association holds its summer social
      arrival: The bunting is still up from last year, and has not been allowed to fade. Thirteen garden chairs have been turned to face Number Nine.
      details: [a gas barbecue as big as an organ, a sweepstake chart, a camera left on its tripod]
      ways: {interfacing: charge up the camera, conditioning: dig to the bottom of the compost bin, surveillance: catch what the bunting is whispering}
      clue: At the summer social the Chairperson stood up, read from a napkin that the action against Number Nine be dropped, and asked three times for a seconder. Nobody stirred, until the woman from Number Six laughed and turned the music up. There was a sweepstake on the leaving date, and Number Six won it.
      setback: {cost: hook, hook: Noticed, text: "You find nothing, and turn to go. The garden chairs have all come round to face you, and your name has been added to the sweepstake."}
      things:
        a sweepstake chart:
          fixed: true
          aliases: [sweepstake, chart]
          description: It is a calendar of last autumn, ruled in felt pen, at five pounds a square. A note at the bottom says that a tenth of the takings went to a charity for the homeless.
    person:
      name: she
      why: the nicest woman in the Close
      where: the kitchen island at Number Six
      arrival: "{name} has hugged you and cut you a slice of something before you have said what it is about."
      details: [a wooden sign saying BE KIND, a prize hamper, a telephone that never stops lighting up]
      ways: {connection: get added to the other group chat, covert: scroll back through her telephone, negotiation: agree that some people never fit in}
      clue: "{first} took most of the photographs that went with the letters, and says that the Close had never been so friendly. {host} came to her the night before the sale and begged her, on this stool, to second the motion. {first} told her that it would look so odd, after all her hard work."
      setback: {cost: time, text: "{first} puts her head on one side and says that you look exhausted. An hour and a half later you have told her a great deal, and she has told you about the worktops."}
      lie:
        about: the family
        exposed: "{first} says that she pleaded for the family, yet it was she who turned up the music when the Chairperson tried to stop, and she who won the sweepstake."
        admits: "{first} goes on smiling, and wipes a crumb from the worktop. \"Well, it was something to do,\" she says, \"and you must admit that the parking's easier.\""
      want: something really good for the raffle
      price: kit
      thanks: She goes through your bag herself, and picks what you can least spare. Now that you have contributed, {first} counts you as one of the Close, and tells you the funny story.
      people:
        "{name}":
          aliases: [nice woman, neighbour]
          description: She wears soft oatmeal wool, and her eyes fill easily. There is nothing supernatural about her at all, and you check twice.
          voice: Warm and hushed. Calls everybody lovely.
          topics:
            the family: It broke my heart, lovely. I stood up at the social and pleaded for them, but there was no stopping her. I didn't sleep for weeks.
            "{host}": We're all a bit frightened of her, bless her. Still, somebody has to write the letters, and she hasn't got anything else.
            the new people: There's a couple at Thirteen now, terribly sweet. They've got a camper van. We're giving them until Easter to notice.
          approaches:
            - do: ask why there are no pictures of her childhood
              with: investigation
              reveals: She grew up in a caravan, and was moved on eleven times before she was twelve. She remembers how safe the people looked who stood at their gates and watched.
      things:
        a prize hamper:
          aliases: [hamper, prize]
          description: Only the chutney is left. She uses the basket for things that she is collecting for refugees.
palace:
  name: the through lounge
  why: where an extraordinary general meeting is always about to begin
  clue: An envelope is in your pocket, giving you twenty-one days' notice of a meeting tonight. Ring at Number One, take off your shoes, and say that you are there as an observer.
  arrival: The lounge goes through, and through, and through, with dining chairs in rows as far as the curve of the carpet. The missing houses stand along the mantelpiece, with their lights on.
  details: [a top table with a green cloth, a row of little houses on the mantelpiece, a plate of biscuits that have been counted]
  things:
    a row of little houses on the mantelpiece:
      fixed: true
      aliases: [houses, mantelpiece, ornaments]
      description: Each is the size of a teapot, and stands on a doily. In one of them somebody is going from window to window, trying the catches, as quietly as possible.
opening: The Chairperson declares the extraordinary general meeting open, with a motion that everything was done properly. Item One is {missing}, who is pinned to the flip chart in a plastic sleeve, and is being fed an inch at a time towards the laminator. You have three minutes to speak against, and she has already started the watch.
stakes: defeat the motion and carry a vote of no confidence in the chair
victim:
  deed: have the item concerning {missing} ruled out of order
  skill: authority
  freed: The notice was served a day short, and even she cannot get round that. The sleeve splits, and {missing} slides out on to the carpet, takes on some thickness, and uses a word that is not minuted.
  left: Item One had gone through the rollers before the meeting closed, and it takes two hours to peel {missing} out of the plastic. What comes out is alive, very smooth, and asks permission before sitting down, drinking water or looking out of a window.
endings:
  execute: She is struck from the record a line at a time, and corrects your grammar as she goes. The lost houses are back on their plots by morning, with their people in them. That evening the Close meets to elect a new chair, and there are several candidates.
  spare: The plastic lifts at one corner and peels away, and an elderly woman with a bad hip tenders her resignation. The lost houses come back, and she goes to each door in turn. Then she sits down to write a two hundred and thirteenth letter to Number Nine, and for once cannot think how to put it.
  fail: The motion is carried, and your objection is noted. Larkspur Close is down to five houses by the spring, and they have never been worth so much.
returns:
  survivor: A padded envelope comes from {missing}, whom you got off the agenda at Larkspur Close. Inside is the association's own rubber stamp, which says APPROVED and is believed by everybody. The covering note is written on a pizza box, from a houseboat with a filthy deck.
  spared: You pass an advice centre, and there is {host} {surname}, late of the chair at Larkspur Close, going through a young couple's eviction notice with a ruler. She has found eleven defects in it, and the landlord's solicitor has asked for a glass of water. You walk on with a lighter step.
  failed: There is a laminated notice on your bedroom door, on the inside. It regrets that the boundaries of Larkspur Close have been reviewed, and now include you. The Chairperson has itemised the noises that you make in your sleep.
office:
  execute: The matter at {town} is closed, and was handled in full accordance with procedure. Head office finds that it does not enjoy that phrase as much as it did.
  spare: The former Chairperson at {town} has returned your report with thirty corrections. Head office has checked, and she is right about all of them.
  fail: The residents at {town} have sent a copy of their standing orders. Several people upstairs have read them with admiration, and you may notice some changes.
rests:
  - You lie down in the show home on the next estate, on a bed made three-quarter size so that the room will look bigger.
  - You doze in the garden centre cafe over a pot of tea. Several husbands from the Close are doing the same, at separate tables, and nobody lets on.
  - You ride the stopping train to the end of the line and back, among sleeping commuters, and wake with a stranger's head on your shoulder.
omens:
  - A note under your windscreen wiper thanks you in advance for not doing the thing that you were just thinking of.
  - Your shadow has been trimmed overnight, and the clippings left in a bag on your step.
  - You say something under your breath, and a voice behind you asks for it to be repeated for the minutes.
  - Your fingertips have gone glossy, and rain runs off them without wetting.
servant:
  name: Seconders
  size: group
  article: the
  description: Residents in weekend clothes, each with the right arm permanently raised and a look of sincere regret.
  wants: to be on the side that has the numbers
  cues:
    enters:
      - Front doors open all round, and {foe} come down their paths in slippers, wondering if they could have a quick word.
    hit:
      - One of {foe} remembers something in the oven, and does not come back.
      - A raised arm wavers among {foe}, and pretends to have been scratching.
      - "{foe} reel, and each explains that it was really the others' idea."
      - A smile slides off one of {foe} and breaks on the paving.
    missed:
      - "{foe} are sorry that anybody feels that way."
      - "{foe} draw together like a hedge, and it is lost in the quilting."
      - "{foe} glance at one another, and agree that nothing happened."
    defeated:
      - The arms come down, and {foe} go indoors to have always been against it.
      - "{foe} abstain, one after another, until there is only a row of slippers."
  reactions:
    - name: Quiet Word
      cues:
        - "{foe} tell {target} that people have been saying things, and the things come up as a rash."
        - One of {foe} squeezes {target's} arm in sympathy until the bones meet.
        - "{foe} ask {target} how long the visit is likely to last, from all sides, with no pause for breath."
        - "{foe} ask {target} about home, and then about home originally, and each question draws a tooth."
    - name: Cold Shoulder
      cues:
        - "{foe} turn their backs, and frost forms on {target's} eyelashes."
        - "{foe} walk through the place occupied by {target}, chatting."
        - "{foe} look just past {target}, until the blood is unsure which way to go round."
        - "{foe} stop talking all at once, and the silence bursts something in {target's} ear."
    - name: Petition
      kind: threat
      cues:
        - A clipboard starts to pass from hand to hand among {foe}, with {target's} name at the top.
        - "{foe} form a queue for a pen, and take care not to look at {target}."
      lands:
        - The last name goes down, and every signature is scored into {target's} skin.
        - "{foe} deliver it to {target} by hand, all four hundred sheets, edge first."
      ends:
        - Nobody among {foe} is willing to sign first.
        - The pen runs dry, and {foe} fall out over whose it was.
