# A case for the hunt generator. docs/content.md explains the keys.
titles: ["Owing to Indisposition", "For One Night Only at {town}", "Overture and Beginners"]
anomaly: understudy
host: she
breadth: 4
climax: contest
briefings:
  - Five people in {town} have come home to find a printed slip on the door, saying that their part will be played by somebody else. Their families report a marked improvement. The latest is {missing}, who was last seen walking up the pier in February, towards a theatre that shut in September.
  - The variety theatre at {town} has been dark since its star, Dolly Fanshawe, died on the last night of the season. The coastguard complains of applause. The council sent {missing} to read the meter, and has since received a signed photograph.
first:
  name: the stage-door keeper's hutch
  why: where everybody signs in and is talked about
  arrival: Halfway along the pier, between shuttered whelk stalls, one hatch is lit. A loudspeaker over it calls the half hour to an empty building, as it has every ten minutes since the autumn.
  details: [a board of sliding name tags, a one-bar fire, pigeonholes stuffed with wet telegrams]
  ways: {investigation: go back through the signing-in book, connection: trade some scandal through the hatch, authority: announce a fire inspection}
  clue: "{host} {surname} understudied Dolly Fanshawe for thirty years, and never once went on. When Dolly died, the management cancelled the show out of respect. {host} signed in the next evening as usual, and has not signed out."
  setback: {cost: hook, hook: Noticed, text: "The loudspeaker clears its throat and gives you your five-minute call, by name. A fresh tag has appeared on the board, and the paint is still wet."}
  people:
    the stage-door keeper:
      pronouns: he
      aliases: [keeper, doorman, doorkeeper]
      description: He has been built into his hutch by degrees, like a hermit crab, and wears a cardigan that was left by a ventriloquist.
      voice: Confidential and adenoidal. Begins by saying that he is not one to talk.
      topics:
        Dolly Fanshawe: Nine thousand performances. She went on with shingles, she went on with a broken hip, and she went on the day she buried her second husband, who I'm told was not quite ready.
        the company: They're all still in the town, dear, like wasps in a jam jar. None of them's speaking, so you'll find that they have plenty to say.
        the slips: Something came and did the butcher for a fortnight. His wife knew straight off, because it listened to her.
        "{missing}": Went past me with a torch and a little bag. I said, are you expected? And the loudspeaker said yes.
      approaches:
        - {do: ask whose telegrams those are, with: negotiation, reveals: "He sends them himself. Every first night, anybody who had nothing in their pigeonhole got good wishes from an Admirer, and it has cost him about the price of a bungalow."}
  things:
    a board of sliding name tags:
      fixed: true
      aliases: [board, tags, name tags]
      description: Each name slides to IN or OUT. The sea lion has a tag, two places above the lowest human being. Dolly Fanshawe's has been screwed down at IN.
traumas:
  - name: the one night when she was called and could not be found
    truth: Her chance did come, one wet August when Dolly was stranded by the tide until the interval. She heard her call, climbed into a costume hamper and pulled down the lid, and she has told everybody since that she never had any luck.
    mercy: You tell her that the man with the book knew where she was, and that he has seen the greatest in the land be sick in a fire bucket. She asks whether it is too late to say that she was frightened.
    keepsake: a stub of eyebrow pencil
    spoken: You tell the Understudy, in front of the whole house, that she was called once and hid in a hamper. She dries, and for four bars the band goes round and round while her knees try to fold up small.
    shown: You hold up the stub of eyebrow pencil. The Understudy stops to stare, and the print of wickerwork rises through the paint on her cheek.
    place:
      name: the hamper store
      why: where the costumes winter under the pier
      arrival: Sixty wicker hampers stand on slats, with the sea breathing underneath them. Whenever the loudspeaker crackles overhead, all the lids pull themselves a little tighter.
      details: [the back half of a pantomime horse, a hamper marked BABES IN THE WOOD, mothballs rolling with the tide]
      ways: {force: wrench up the tightest lid, conditioning: curl up inside a hamper and wait, surveillance: listen for the one that is breathing}
      clue: One hamper has a loop of tape on the inside, for holding it shut. Under the lid, in eyebrow pencil, are a date in August and the words "They are calling me. I will get out after this number. After this one. After this one. {host}."
      setback: {cost: time, text: "A stack of hampers goes over, and buries the door in forty years of Aladdin. Digging out takes until the tide has turned."}
      things:
        the back half of a pantomime horse:
          fixed: true
          aliases: [horse, pantomime horse]
          description: Two name tapes are sewn into the waistband, and one has been slashed with a razor. The front half left for a summer season at another resort, and is not to be mentioned.
    person:
      name: he
      why: the stage manager, who kept the book
      where: a beach hut run to a strict timetable
      arrival: "{name} says \"Stand by, kettle,\" under his breath, waits for a gull to finish, and says \"Kettle, go.\""
      details: [a stopwatch on a bootlace, a shelf of show reports, furniture with its positions taped on the floor]
      ways: {authority: demand the show report for August, interfacing: get his old cue lights working, negotiation: ask about his worst night}
      clue: "{first} saw a corner of her frock sticking out of a hamper, on the one night that she was wanted. He sat on the lid, told the manager that he had looked everywhere, and sent on the sea lion. He has never let her know, because he thought that it was kinder."
      want: the old safety curtain shifted off his allotment
      price: stress
      thanks: It weighs as much as a bus, and has an advertisement for trusses on it. {first} calls a break of fifteen minutes, and spends them talking.
      setback: {cost: hook, hook: Complaint, text: "{first} clicks his stopwatch, and observes that you have overrun. He writes it up in a report, with a carbon for your employers."}
      lie:
        about: her chance
        exposed: "{first} says that she was never once called, yet somebody lay in a hamper one August and wrote that they were calling her."
        admits: "{first} takes off the stopwatch and lays it face down. \"I called her four times,\" he says, \"and it's the only false entry that I ever made.\""
      people:
        "{name}":
          aliases: [stage manager]
          description: A grey man dressed entirely in black, down to the plimsolls, who can cross shingle without a sound.
          voice: A level murmur, pitched to stop short of the front row.
          topics:
            "{host}": Prompt side, by the fire bucket, in full make-up, twice nightly. When we relaid the floor we had to cut round the dent.
            her chance: It never came. She was not called, on any occasion, in thirty years. You may take that from the man who did the calling.
            Dolly Fanshawe: Miss Fanshawe was a great artiste, and threw only what was to hand. I learned to set the room accordingly.
            the sea lion: Admiral. He's the one true professional that I have worked with, and he drank.
          approaches:
            - {do: watch his lips when the gulls cry, with: surveillance, reveals: "He is giving the gulls their cues, and the tide as well. He stopped for one evening, the night that his wife left, and he has not dared to since."}
      things:
        a shelf of show reports:
          fixed: true
          aliases: [reports, shelf, show reports]
          description: Thirty volumes, in a tiny upright hand. A typical entry reads, "House thin. Conjuror's dove deceased on production. Conjuror continued."
  - name: the stair that she soaped on the last night
    truth: After thirty years she rubbed soap on one tread of Dolly's staircase, hoping for a sprained ankle, and that night Dolly was found dead at the bottom. Dolly had choked on a pickled egg in the wings, and never set foot on it.
    mercy: You tell her about the pickled egg. She is silent for some time, and then says that she might have known that she would not even get to be the murderer.
    keepsake: a worn cake of pink soap
    spoken: You announce that she soaped the stair, and that Dolly Fanshawe died of an egg without ever treading on it. Somebody in the gallery laughs, and the Understudy, who has been playing it as tragedy, loses her place.
    shown: You hold up the cake of pink soap. The Understudy breaks off to look, and begins wiping her long gloves down her sequins, over and over.
    place:
      name: the scene dock
      why: where the finale staircase was put away
      arrival: Among the flats of Venice and Old Peking, twenty silver stairs go up to nowhere. They light one after another from the top, get as far as the ninth, and start again.
      details: [a silver staircase on castors, a wreath in the shape of a top note, a smell of carnation]
      ways: {coordination: climb the staircase along its edge, investigation: examine the treads one by one, interfacing: rewire the stair lights to stay on}
      clue: The ninth tread has been thickly soaped, and the cake is hidden under it in a handkerchief marked {surname}. The soap is as smooth as the day it was put on, and so is the glitter above it. Nobody came down these stairs on the night that Dolly died.
      setback: {cost: stress, amount: 2, text: "The staircase slips its brake and rolls across the dock, twinkling. It pins you to the Bay of Naples, and somewhere a drummer marks the moment with a cymbal."}
      things:
        a wreath in the shape of a top note:
          fixed: true
          aliases: [wreath, note]
          description: It is a crotchet in white chrysanthemums, four feet tall. The card says, "From the Band," and somebody has added in pencil, "Flat to the last."
    person:
      name: she
      why: the first-aider who was on duty when Dolly died
      where: the ambulance brigade's hut on the promenade
      arrival: "{name} is bandaging a rubber torso, and looks you over hopefully for injuries."
      details: [a rubber torso called Maurice, a framed front page, a black and white handbag full of splints]
      ways: {authority: ask to see the accident book, conditioning: volunteer as a practice casualty, covert: slip the cutting out of its frame}
      clue: Dolly Fanshawe died in the quick-change booth, in her vest, of a pickled egg. {first} and two stagehands dressed her in her feathers and arranged her at the foot of the stairs, as she would have wished. {host} came round the corner, saw where she was lying, and screamed that she had only meant the ankle.
      want: a new set of supplies for the hut
      price: kit
      thanks: She signs for each item from your bag, and puts it where it can be admired. Then {first} turns the rubber torso to the wall, and lowers her voice.
      setback: {cost: time, text: "{first} decides that you are a bad colour. You are put in the recovery position under a red blanket, and she will take no questions until she has seen a cup of sweet tea go down."}
      lie:
        about: the death
        exposed: "{first} says that Dolly fell down all twenty stairs, but there is not one footmark in the glitter or the soap."
        admits: "{first} goes as white as her gloves. \"It was in all the papers by morning,\" she says, \"and they'd put such a nice picture of me.\""
      people:
        "{name}":
          aliases: [first-aider, first aider]
          description: Square and shining in a peaked cap, with a medal for attendance. She has seen every show since decimal coinage from the same tip-up seat.
          voice: Brisk, with a relish for the Latin names of things.
          topics:
            the death: She came down those stairs like a queen, missed her footing, and hit all twenty in time to the music. Her last words were, "Give my love to the gallery."
            "{host}": I gave her sal volatile. She kept smelling her own hands, poor soul, and asking if the police would want her in her own clothes.
            the company: The adagio dancers aren't married, and the brother and sister on the xylophone aren't speaking. You learn a lot, doing feet.
            the pier: I've treated three anglers for clapping. They were only walking past the doors, and they couldn't leave off.
          approaches:
            - {do: offer to show her a real cut, with: negotiation, reveals: "She cannot stand the sight of blood, and shuts her eyes. She joined the brigade because it got her into the theatre for nothing."}
      things:
        a framed front page:
          fixed: true
          aliases: [front page, newspaper, cutting, frame]
          description: The headline is SHE DIED AS SHE LIVED, LOUDLY. In the photograph the feathers are fanned out with remarkable evenness, and the ankles are crossed.
  - name: the cough that Dolly had whenever London wrote
    truth: She was offered seven parts of her own, and turned each one down because Dolly looked like failing at last. Dolly was shamming every time, because she knew which of them was the better, and could only do it with her standing there.
    mercy: You pass on what Dolly told her dresser, that she had the finest voice on the coast and frightened the life out of her twice nightly. It is the only notice that she has ever had, and she asks to hear it again.
    keepsake: a stick of sickroom-grey greasepaint
    spoken: You tell the Understudy that Dolly was never ill for a day, and coughed to keep a better singer in the wings. Her note cracks down the middle, and what comes out of the crack is a word that has never been passed for a family show.
    shown: You hold up the stick of grey greasepaint. The Understudy peers at it, and slowly draws one finger under each of her eyes, where Dolly's shadows used to be.
    place:
      name: the Fanshawe Memorial Bungalow
      why: where Dolly's things are on show at fifty pence a head
      arrival: Everything is peach, and most of it is roped off. From the bedroom, where there is nobody, comes a small, brave, beautifully placed cough.
      details: [a dressing table ringed with bulbs, a stuffed Pekinese, eleven portraits of the same woman]
      ways: {covert: duck the rope into the bedroom, coordination: tease open the dressing table's false drawer, connection: pass for one of the fan club}
      clue: Dolly's private drawer holds copies of seven offers from London to {host} {surname}, all steamed open on their way and all later declined. With them is a stick of grey greasepaint, much used. Against the date of each offer Dolly's diary says, "Be ill."
      setback: {cost: hook, hook: On Camera, text: "A wire is tripped, and the bungalow plays Dolly's signature tune in every room. The souvenir camera in the hall takes your picture with a cardboard cut-out of her, and keeps it."}
      things:
        a stuffed Pekinese:
          fixed: true
          aliases: [Pekinese, dog]
          description: The label says that his name was Top Billing. He has been mounted in the act of biting, and there is a scrap of somebody's stocking still in place.
    person:
      name: he
      why: Dolly's dresser, who knows where everything was padded
      where: the back table of an ice-cream parlour
      arrival: "{name} is taking gin from a sundae glass, and has priced everything that you are wearing before the door has shut."
      details: [a lapel full of pins, a manuscript tied with knicker elastic, a wig on the next chair]
      ways: {connection: bring him fresh dirt on the conjuror, conditioning: match him glass for glass, negotiation: ask to hear a chapter}
      clue: Dolly used to listen at the ventilator while {host} practised, with the mascara running down her face. "She's better than me," she told {first}, "and if she ever goes to London I'll have nobody to be frightened of, and I'll be no good at all."
      want: an audience for the whole of his memoirs
      price: time
      thanks: It runs to nineteen chapters, and he does the voices. When it is over {first} blows his nose, and tells you the part that he has left out.
      setback: {cost: stress, amount: 1, text: "{first} looks you up and down, and makes one remark. It is nine words long and perfectly accurate, and the girl at the counter has to go and stand in the stockroom."}
      people:
        "{name}":
          aliases: [dresser]
          description: Tiny and immaculate, with hair of a colour otherwise found on violins. His hands go on doing up hooks while he talks.
          voice: A silky drawl. Calls everybody Mother, and leaves a pause for the gasp.
          topics:
            Dolly Fanshawe: By the end it was mostly me, Mother. I used to put her together from the floor up, and she would come in at about the neck.
            "{host}": Kept herself to Dolly's measurements for thirty years. When Dolly put on a stone, that poor cow sat up all night eating lardy cake.
            the will: The bungalow to the nation, the jewels back to the hire firm, and to me, her hot-water bottle. It was still full.
            the conjuror: He's had four assistants, and only three have ever been accounted for. I say no more. Buy me another and I will.
          approaches:
            - {do: look at how the wig is kept, with: investigation, reveals: "It was set this morning, as it is every morning. He loathed Dolly for thirty-four years, and still orders her a wafer, because he has no idea what else to do at four o'clock."}
      things:
        a manuscript tied with knicker elastic:
          aliases: [manuscript, memoirs]
          description: It is called Breathe In, Madam. A solicitor has been through it with a red pencil, and has spared the dedication and part of a recipe.
  - name: the mother who was told that she topped the bill
    truth: She wrote home every week that she was the star, and found reasons why her mother must never come. Her mother came every summer until she died, and sat in the one seat from which you can see into the wings.
    mercy: You tell her who used to sit in A1, and which way she faced. She turns to look at the seat, and drops it a small, unpractised curtsey.
    keepsake: a joke playbill with her name at the top
    spoken: You tell the Understudy that her mother knew all along, and came every year to watch her stand there. She shades her eyes against the limes, which no professional ever does, and searches the end of the front row.
    shown: You unroll the joke playbill. The Understudy stops to read her own name in red, and her thumb comes up by itself to cover the small print.
    place:
      name: the novelty printer's kiosk
      why: where she had a standing order
      arrival: A sign offers YOUR NAME HERE, as a bullfighter, a wanted man or a star of the halls. Behind the shutter a hand press is thumping away in the dark.
      details: [a hand press working by itself, a tray of wooden capitals, a bin of damp printed slips]
      ways: {force: heave the shutter up, interfacing: stop the press and read the type, surveillance: watch the proofs through the slats}
      clue: Every June {host} had one playbill printed with her own name over Dolly's, and posted it to her mother. The order book has the same instruction thirty times. "Please trim off where it says For Amusement Only."
      setback: {cost: strain, amount: 1, text: "The press spits out a slip regretting that you are unable to appear. For a minute or two it is quite right, and you have to haul yourself back into view by main force."}
      things:
        a bin of damp printed slips:
          fixed: true
          aliases: [bin, slips, slip]
          description: They are the kind that are tucked into programmes. The parts to be recast next week include the mayor, a lollipop lady and somebody's twin.
    person:
      name: she
      why: the box-office manageress, who never forgets a seat
      where: the change booth of the amusement arcade
      arrival: "{name} is wintering behind a different pane of glass, and tells you that there is nothing left for Saturday before she remembers where she is."
      details: [a seating plan worn soft as cloth, towers of pennies, a blind marked POSITION CLOSED]
      ways: {surveillance: see which seat her finger rests on, negotiation: ask for the worst seat in the house, authority: query thirty years of ticket stubs}
      clue: Old Mrs {surname} came by coach each July, and swore {first} to silence. She always took A1, restricted view, which shows nothing but the wings. She said that her girl did the whole show in there, every step, and that it was a pity about the woman making all that noise in the middle.
      want: the laughing sailor in the arcade made to stop
      price: strain
      thanks: It has been unplugged since November, and it takes something from deep down to quiet it. In the hush {first} slides back her glass, for the first time in living memory.
      setback: {cost: kit, text: "{first} asks you to put something in the tray as a deposit. The tray swings round, the blind comes down, and a notice on it explains that there are no refunds."}
      people:
        "{name}":
          aliases: [manageress, cashier]
          description: Nobody in the town has seen her below the third button. Above it she is all lacquer and spectacle chain.
          voice: Refined and final, through a ring of small holes. Refers to people by their seat numbers.
          topics:
            "{host}": She was entitled to two complimentaries a week, and never took up one. She used to ask me if there were any coach parties from up her way.
            the audience: F12 and F13 have been coming since the old king, and are each married to someone in the circle. I say nothing. I merely allocate.
            the bookings: We are shut, and we are sold out until the year after next. I find the money on the mat, with sand in it.
          approaches:
            - {do: ask her opinion of the finale, with: connection, reveals: "She has never seen the show. She has heard it through a wall nine thousand times, and has imagined something so lovely that she does not care to risk it."}
      things:
        a seating plan worn soft as cloth:
          aliases: [plan, seating plan]
          description: Eight hundred little squares, annotated in mauve with codes such as Deaf, Rustles and Died Here. One square has a pencilled flower.
palace:
  name: the Pier Head Hippodrome
  why: where it is always about to be her night
  clue: After dark the pier is longer than it is by day. Keep on past the last lifebelt, towards the sound of a band tuning, and there is a door with the HOUSE FULL boards out.
  arrival: The wings go on for a quarter of a mile, black curtain after black curtain, with a worn place on the floor behind each. Beyond them is a very small, very bright stage, and eight hundred people in wet mackintoshes waiting to be entertained.
  details: [a fire bucket beside two worn footprints, a clapometer as tall as a lamp post, an orchestra pit with the tide in it]
  things:
    a clapometer as tall as a lamp post:
      fixed: true
      aliases: [clapometer, dial, needle]
      description: Its brass needle runs from Pity through Polite to Rapture. Every rope and lamp in the building is wired to it, so that the place belongs to whoever has the house.
opening: High over the stage {missing} hangs in a flying harness, dressed as the Spirit of the Seaside and made to wave, while the other absentees sit roped along the front row. The Understudy steps out of the wings at last. Nothing can shift her while she has the audience, so you will have to take it from her.
stakes: upstage her and bring the curtain down
victim:
  deed: lower {missing} from the flies
  skill: coordination
  freed: The right rope runs out, and {missing} comes down in a shower of tinsel and gets clear of the buckles. It earns the biggest round of the night so far.
  left: It is morning before the fire brigade can reach {missing}, who is still waving. The arm is rested in time, but {missing} never again speaks until somebody else has whispered the line.
endings:
  execute: She takes nine minutes to die, and it is the best thing ever done on that stage. When the working lights come on there is a heap of sequins on the boards, and nobody in the seats to have seen it.
  spare: The paint comes off with cold cream, and underneath is a woman of fifty-eight with bad feet. She sings one verse to the empty stalls in her own voice, and asks if anybody knows what people do in the evenings.
  fail: The run is extended. One by one the people of {town} are replaced by someone who does them better, and visitors remark on what a lot of character the place has.
omens:
  - Somebody just behind your shoulder is saying everything that you say, a quarter of a second early.
  - You drop a spoon, and from under the floor comes a patter of sympathetic applause.
  - Your coat is warm when you put it on, and has been taken in to fit somebody else.
  - A circle of pink light follows you along the empty promenade, and waits outside the lavatory.
returns:
  survivor: A parcel comes from {missing}, whom you once lowered from the flies of a pier theatre. It holds forty feet of flying wire, a quick-release buckle and a stick of rock. The note says that the family have stopped saying that they preferred the other one.
  spared: A poster in a library window has {host} {surname}, once the Understudy, fourth on the bill at a pensioners' lunch club. Through the glass you can see her forget the second verse, make something up, and get her laugh. The tune keeps you company all day.
  failed: The Understudy from {town} has gone on tour. At your lodgings they say that you have already checked in, and were charming, and there is a smear of greasepaint on the pillow.
office:
  execute: Head office notes that the engagement at {town} has closed. Your claim for throat pastilles has been passed to Entertainments, which does not exist.
  spare: The woman from {town} has sent head office a photograph and a list of her accents. It is being kept on file in case anybody is ill.
  fail: Head office has received two reports on {town}, both signed by you. It preferred the other.
rests:
  - A theatrical landlady gives you the room where a famous comic died, and a kipper. The rules on the back of the door are long enough to fall asleep to.
  - You sit out a few hours in a glass shelter on the front, with chips, while the sea goes through its one routine.
  - The man who repairs the deckchairs lets you test them. His shed smells of canvas and paraffin, and he has never been to the theatre in his life.
servant:
  name: Hoofers
  size: group
  article: the
  description: A line of chorus costumes with nobody in them, linked at the elbow, each with a smile hanging at the proper height.
  wants: to dance anybody who pulls focus off the end of the pier
  cues:
    enters:
      - "{foe} come on sideways from behind something much too narrow, tapping."
    hit:
      - One of {foe} goes out of step, and the mistake travels down the line like a shunt in a goods yard.
      - A smile drops from among {foe}, and skitters away on its teeth.
      - "{foe} lose the girl on the end, and close up without a glance."
      - Elastic goes somewhere in {foe}, and several pairs of tights sink to half mast.
    missed:
      - "{foe} peel off to left and right, and it goes down the middle like the star."
      - "{foe} put up their ostrich fans, and are elsewhere when the fans come down."
      - "{foe} have had worse from a Glasgow second house, and do not drop a beat."
    defeated:
      - "{foe} go down into the splits one after another, and stay there, laundry."
      - The tapping thins to a single shoe, which shuffles off by itself.
  reactions:
    - name: Kick Line
      cues:
        - "{foe} advance on {target}, and twelve steel toecaps come up as one."
        - "{foe} do a time step across {target's} feet, and then the repeat."
        - A heel from the end of the line catches {target} under the chin, exactly on the cymbal.
        - "{foe} wheel like a gate, and slam {target} into the nearest wall."
    - name: Hatpins
      cues:
        - "{foe} crowd round {target} to help with a quick change, and leave all the pins in."
        - One of {foe} kisses the air by {target's} cheek, and slides a hatpin between two ribs.
        - "{foe} shake their plumes in {target's} face, and each plume is wired."
        - "{foe} whisper something about {target} down the line, and it arrives with a point on it."
    - name: Big Finish
      kind: threat
      cues:
        - "{foe} link arms with {target} on both sides, and the tempo begins to climb."
        - "{foe} start building a human pyramid, and are leaving the top for {target}."
      lands:
        - "{foe} whirl {target} through sixty-four bars, and let go on the last."
        - "{foe} fling {target} high in the air, and all turn to the front to take the applause."
      ends:
        - "{foe} lose count, and stand about blaming one another."
        - The line snaps in the middle, and each half dances off a different way.
