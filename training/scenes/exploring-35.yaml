# Model-written and model-labelled: imagined play. The scenes came first, then the lines, and the labels last.
situations:
- name: greyhound stadium, the grandstand (wry and chatty)
  mode: solo
  scenario:
    system: cain
    characters: {Noreen: {pronouns: she, skills: {investigation: 2, negotiation: 2, force: 0, covert: 0, conditioning: 0}}}
    world: &dogs
      here: the grandstand
      places:
        the grandstand:
          aliases: [the stand, the terraces]
          description: Orange bucket seats face a floodlit oval of wet sand.
          facts: [The last race was run in February., The stadium is owned by a pension fund.]
          approaches:
          - {do: watch the track, with: surveillance, reveals: Barefoot prints circle it widdershins.}
          - {do: sift through the betting slips, with: investigation, reveals: Every stake is on a dog called Threnody.}
        the kennels:
          aliases: [the kennel block]
          description: Twenty tiled pens smell of liniment and straw.
          facts: [The dogs howl at nine every night., The end pen has been padlocked since Easter.]
          approaches:
          - {do: break open the end pen, with: force, reveals: Inside is a nest of waistcoats.}
          - {do: examine the claw marks, with: investigation, reveals: They were made by thumbnails.}
        the control tower:
          aliases: [the tower, the judges' box]
          description: A glass cabin on stilts, crowded with dials and dead wasps.
          facts: [The mains were cut off in March., The mechanical hare can reach fifty miles an hour.]
          approaches:
          - {do: recover the race footage, with: interfacing, reveals: A seventh runner wears a gabardine coat.}
          - {do: climb onto the roof, with: conditioning, reveals: The loudspeaker is packed with molars.}
        the car park: {description: Puddles surround one burnt-out van.}
      people:
        Lenny Sparrow:
          at: the grandstand
          pronouns: he
          aliases: [Lenny, the bookie]
          description: A narrow man in a sheepskin, with chalk on his cuffs.
          facts: [He has held the same pitch for thirty years.]
          topics: {the missing punter: Alfie went over the rail after the sixth and kept running., the odds: Somebody changes my board overnight.}
          approaches:
          - {do: bribe Lenny, with: negotiation, reveals: Alfie wagered his shinbones.}
          - {do: threaten Lenny, with: authority, reveals: He hid the winnings in a samovar.}
        Bridie Quill:
          at: the kennels
          pronouns: she
          aliases: [Bridie, the trainer]
          description: A red-eyed woman in waders, with one wrist bandaged.
          facts: [She sleeps in a caravan behind the pens.]
          topics: {the champion: Bishop dropped dead a yard from the line., the vet: He took one blood sample and emigrated.}
          approaches:
          - {do: comfort Bridie, with: connection, reveals: She buried the dog in her christening shawl.}
        Mr Adeyemi:
          at: the control tower
          pronouns: he
          aliases: [Adeyemi, the steward]
          description: A stiff old gentleman in a blazer and a regimental tie.
          facts: [He was a magistrate until he retired.]
          topics: {the photo finish: The print came out with a smear in front., the hare driver: Colin resigned by postcard.}
          approaches:
          - {do: flatter Mr Adeyemi, with: negotiation, reveals: He signed a codicil voiding the race.}
          - {do: accuse Mr Adeyemi, with: authority, reveals: He kept the hare running out of pique.}
      things:
        the binoculars: {at: the grandstand, aliases: [the field glasses], description: One lens is starred and the strap is chewed.}
        the race card: {at: the grandstand, aliases: [the programme], description: Trap six is ringed in green biro.}
        the tote board: {at: the grandstand, fixed: true, description: Its bulbs spell out HURRY.}
        the muzzle: {at: the kennels, description: A wire basket bent to fit a human jaw.}
        the slip lead: {at: the kennels, aliases: [the leash], description: Blue rope that is frayed and warm.}
        the scales: {at: the kennels, fixed: true, description: The needle shows eleven stone with nothing on the plate.}
        the stopwatch: {at: the control tower, description: A nickel case whose hand sweeps backwards.}
        the starting flag: {at: the control tower, aliases: [the flag], description: Yellow silk scorched at one corner.}
        the lever: {at: the control tower, fixed: true, description: A brass handle taped down at full speed.}
        the thermos: {at: Noreen, aliases: [the flask], description: Tartan and full of oxtail soup.}
  secret: &dogss [widdershins, Threnody, waistcoats, thumbnails, gabardine, molars, shinbones, samovar, christening, codicil, pique]
  lines:
  - {said: "Ah, the glamour of the job. What does this palace of dreams look like, then?", mentions: ["bucket seats|floodlit"]}
  - {said: "Any other poor souls about?", mentions: ["Lenny"]}
  - {said: "I give the bookie the old up-and-down.", mentions: ["sheepskin|chalk"]}
  - {said: "When did anybody last actually race a dog in this dump?", mentions: ["February"]}
  - {said: "And who's the proud owner of the stadium?", mentions: ["pension"]}
  - {said: "\"So, Lenny, I hear you've mislaid a punter, which seems careless.\"", mentions: ["Alfie|rail"]}
  - {said: "I never did understand fractions. Still, I ask him what's going on with the odds.", mentions: ["overnight"]}
  - {said: "Tote board saying anything cheerful?", mentions: ["HURRY"]}
  - {said: "A squint at the programme, please.", mentions: ["biro|Trap six"]}
  - {said: "Are those binoculars in any sort of condition, or are they like everything else here?", mentions: ["starred|chewed"]}
  - {said: "He looks as if he came with the building. How long has he had that pitch?", mentions: ["thirty"]}
  - {said: "I enquire, ever so casually, after the chap who went missing.", mentions: ["Alfie|rail"]}
  - {said: "\"There's fifty quid in my pocket that's dying to meet a man with a good memory.\"", means: I bribe Lenny}
  - {said: "I tuck a folded twenty into his hatband and raise an eyebrow. Expenses will love this.", means: I bribe Lenny}
  - {said: "Time to grease the man's palm.", means: I bribe Lenny}
  - {said: "\"Lovely kneecaps, Lenny. Had them long? Be a pity to lose them over something you could just tell me.\"", means: I threaten Lenny}
  - {said: "I put the frighteners on our turf accountant.", means: I threaten Lenny}
  - {said: "Charm having failed me since 1998, I let him know how nasty his evening could get if he clams up.", means: I threaten Lenny}
  - {said: "I park myself in row C and keep my eyes glued to the sand until something moves on it.", means: I watch the track}
  - {said: "Let's stake out the oval.", means: I watch the track}
  - {said: "Nothing's running, allegedly. I'll keep the circuit under observation for a bit anyway. Beats telly.", means: I watch the track}
  - {said: "Down on my dignified knees I go, sorting other people's losing tickets.", means: I sift through the betting slips}
  - {said: "I rummage in the torn-up bets.", means: I sift through the betting slips}
  - {said: "Off to see a woman about a dog: kennels next.", means: I go to the kennels}
  - {said: "I schlep up to the judges' box.", means: I go to the control tower}
  - {said: "That's enough sport for one lifetime. I wander back out to the car park.", means: I go to the car park}
  - {said: "Finders keepers on the field glasses.", means: I take the binoculars}
  - {said: "The race card goes in my handbag, as a souvenir of a magical night.", means: I take the race card}
  - {said: "He looks perished, bless him. I let Lenny have my flask.", means: I give the thermos to Lenny Sparrow}
  - {said: "I watch my breath drift off to a better life.", fiction: true}
  - {said: "My second husband was a betting man. He bet I wouldn't leave.", fiction: true}
  - {said: "It's threatening rain, naturally.", fiction: true}
  - {said: "I take a dim view of all this.", fiction: true}
  - {said: "\"Join the exorcists, they said,\" I mutter into my scarf.", fiction: true}
  - {said: "A crisp packet tumbles past with more ambition than I've ever had.", fiction: true}
  - {said: "My feet have gone to sleep.", fiction: true}
- name: greyhound stadium, the kennels (eager newcomer)
  mode: solo
  scenario:
    system: cain
    characters: {Noreen: {pronouns: she, skills: {investigation: 2, negotiation: 2, force: 0, covert: 0, conditioning: 0}}}
    world: {<<: *dogs, here: the kennels}
  secret: *dogss
  lines:
  - {said: "Ooh, new room! What can I see?", mentions: ["tiled|liniment"]}
  - {said: "Is there someone in here I could talk to?", mentions: ["Bridie"]}
  - {said: "What's the trainer like to look at?", mentions: ["waders|bandaged"]}
  - {said: "Could I ask her what happened to the champion?", mentions: ["Bishop"]}
  - {said: "Okay, I'll try doing a voice. \"Excuse me, miss, what did the vet make of it all?\"", mentions: ["emigrated|blood sample"]}
  - {said: "Do the dogs howl at a particular time?", mentions: ["nine"]}
  - {said: "Would my character know how long that last pen has been padlocked?", mentions: ["Easter"]}
  - {said: "Can I peek at the muzzle?", mentions: ["wire|jaw"]}
  - {said: "Wait, there are scales? What do they read?", mentions: ["eleven stone"]}
  - {said: "Tell me about the leash!", mentions: ["rope|frayed"]}
  - {said: "Sorry if this is a silly question, but where does Bridie sleep?", mentions: ["caravan"]}
  - {said: "I forgot what's in my thermos, can you remind me?", mentions: ["oxtail"]}
  - {said: "Can I hug her?", means: I comfort Bridie}
  - {said: "\"It wasn't your fault, Bridie, anyone can see how much you loved him.\"", means: I comfort Bridie}
  - {said: "Oh no, the poor thing! I'd like to try making her feel a bit better. I hope that's a skill.", means: I comfort Bridie}
  - {said: "Is it all right if I console the trainer?", means: I comfort Bridie}
  - {said: "Am I allowed to just kick the locked pen in?", means: I break open the end pen}
  - {said: "I know I've got zero in force. I want to smash the padlock off anyway!", means: I break open the end pen}
  - {said: "Let me bust into that last cage!", means: I break open the end pen}
  - {said: "What if I grabbed the gate at the far end and yanked until it gave?", means: I break open the end pen}
  - {said: "May I study the scratches?", means: I examine the claw marks}
  - {said: "This is like a detective show! Can I measure those gouges to work out what animal made them?", means: I examine the claw marks}
  - {said: "I think I'd like to inspect where it's all clawed up, really carefully.", means: I examine the claw marks}
  - {said: "Can we do the tower now?", means: I go to the control tower}
  - {said: "I missed something back there, didn't I? I'm going to run back to the grandstand.", means: I go to the grandstand}
  - {said: "Would it be okay to pop outside to the car park?", means: I go to the car park}
  - {said: "Can I keep the leash?", means: I take the slip lead}
  - {said: "The muzzle has to be important, so please put it in my inventory.", means: I take the muzzle}
  - {said: "Oh, I have soup! Could I hand her the thermos?", means: I give the thermos to Bridie Quill}
  - {said: "Aww, I love greyhounds!", fiction: true}
  - {said: "If anything happens to these dogs it's going to break my heart.", fiction: true}
  - {said: "I hug my own elbows.", fiction: true}
  - {said: "I think Noreen had a spaniel when she was little. His name was Waffles. I just made that up!", fiction: true}
  - {said: "Okay, actual goosebumps.", fiction: true}
  - {said: "I pick a bit of straw off my sleeve and try to seem professional.", fiction: true}
  - {said: "\"You've got this,\" I whisper to myself.", fiction: true}
- name: greyhound stadium, the control tower (brisk veteran)
  mode: solo
  scenario:
    system: cain
    characters: {Noreen: {pronouns: she, skills: {investigation: 2, negotiation: 2, force: 0, covert: 0, conditioning: 0}}}
    world: {<<: *dogs, here: the control tower}
  secret: *dogss
  lines:
  - {said: "Boxed text for this room.", mentions: ["stilts|wasps"]}
  - {said: "NPCs present?", mentions: ["Adeyemi"]}
  - {said: "Quick visual on the steward.", mentions: ["blazer|regimental"]}
  - {said: "Working the dialogue tree. Photo finish first.", mentions: ["smear"]}
  - {said: "\"Your hare driver, sir: where is he now?\"", mentions: ["Colin"]}
  - {said: "Need to know whether this place still has mains power.", mentions: ["March"]}
  - {said: "Top speed on the hare?", mentions: ["fifty"]}
  - {said: "Not touching it. What position is the lever in?", mentions: ["taped|full speed"]}
  - {said: "Give me the item description for the stopwatch.", mentions: ["nickel|backwards"]}
  - {said: "Anything notable on the flag, no roll?", mentions: ["silk|scorched"]}
  - {said: "What did Adeyemi do before he retired?", mentions: ["magistrate"]}
  - {said: "I get his statement on the guy who drove the hare.", mentions: ["Colin"]}
  - {said: "Butter up the steward.", means: I flatter Mr Adeyemi}
  - {said: "\"They tell me no track in England was ever better run, sir, and I can see why.\"", means: I flatter Mr Adeyemi}
  - {said: "Vanity's his lever. I play to his ego, laying it on thick. Negotiation's my best pool.", means: I flatter Mr Adeyemi}
  - {said: "\"You saw a man on that track and you let it happen. This is on you.\"", means: I accuse Mr Adeyemi}
  - {said: "Finger in his face: \"Liar. You fixed it.\"", means: I accuse Mr Adeyemi}
  - {said: "Hard frame, I pin the blame on him and see if he cracks.", means: I accuse Mr Adeyemi}
  - {said: "Interfacing to pull the race video.", means: I recover the race footage}
  - {said: "There's always a tape. I undelete whatever the finish camera recorded.", means: I recover the race footage}
  - {said: "I'll spend the scene salvaging the recordings off their drive.", means: I recover the race footage}
  - {said: "Out the window and up top, conditioning check.", means: I climb onto the roof}
  - {said: "Nobody ever checks the roof. I scale it. Fall damage accepted.", means: I climb onto the roof}
  - {said: "Room cleared. Relocating to the kennel block.", means: I go to the kennels}
  - {said: "Backtrack to the terraces.", means: I go to the grandstand}
  - {said: "Cut to me arriving in the car park, skip the travel.", means: I go to the car park}
  - {said: "Loot the stopwatch.", means: I take the stopwatch}
  - {said: "That flag reads like a quest item, so I'm bagging it.", means: I take the starting flag}
  - {said: "Transfer thermos to Adeyemi.", means: I give the thermos to Mr Adeyemi}
  - {said: "One exit, lots of glass. Classic set piece.", fiction: true}
  - {said: "Tension's climbing nicely.", fiction: true}
  - {said: "Pure flavour: Noreen cracks her neck.", fiction: true}
  - {said: "I lost a character in a room like this back in 2009.", fiction: true}
  - {said: "This light doesn't flatter anyone.", fiction: true}
  - {said: "She's done eleven hunts and stopped being impressed after three.", fiction: true}
  - {said: "Character beat. She takes a breath, lets it go. That's all the therapy she gets.", fiction: true}
- name: show homes, the sales office (GM, plain and earnest)
  mode: gm
  scenario:
    system: cain
    characters: &estatec
      Tobias: {pronouns: he, skills: {force: 2, authority: 2, covert: 0, interfacing: 0, connection: 0}}
      Wren: {pronouns: she, skills: {covert: 2, connection: 2, force: 0, authority: 0, conditioning: 0}}
    world: &estate
      here: the sales office
      places:
        the sales office:
          aliases: [the marketing suite]
          description: A carpeted cabin hung with banners of laughing families.
          facts: [Only three houses have been sold., The estate was built on a drained marsh.]
          approaches:
          - {do: pick the lock on the filing cabinet, with: covert, reveals: Each buyer has a birthmark on file.}
          - {do: hack the sales computer, with: interfacing, reveals: Plot nine is sold in perpetuity.}
        the show home:
          aliases: [the show house]
          description: Beige rooms with undersized furniture and a table laid for four.
          facts: [The plumbing has never been connected., The alarm goes off at dawn.]
          approaches:
          - {do: listen at the nursery wall, with: surveillance, reveals: Someone is humming a berceuse.}
          - {do: peel back the wallpaper, with: investigation, reveals: The plaster has capillaries.}
        the building site:
          aliases: [the site, phase two]
          description: Roofless shells stand in yellow clay behind mesh fencing.
          facts: [Work stopped six weeks ago., The trench floods every evening.]
          approaches:
          - {do: dig up the foundations, with: force, reveals: A coracle lies under the slab.}
          - {do: sense the presence in the trench, with: mental, reveals: It is homesick for bulrushes.}
        the playground: {description: Swings still wrapped in plastic.}
      people:
        Candice Rowe:
          at: the sales office
          pronouns: she
          aliases: [Candice, the agent, the saleswoman]
          description: A fixed smile, a teal suit and muddy heels.
          facts: [She is paid only on commission.]
          topics: {the Hendersons: They came for a viewing and never signed out., the developer: Mr Voss only ever telephones.}
          approaches:
          - {do: pose as a buyer to Candice, with: covert, reveals: The house chooses by deadweight.}
          - {do: order Candice to cooperate, with: authority, reveals: She has a quota of firstborns.}
        Milo:
          at: the show home
          pronouns: he
          aliases: [the boy, the kid]
          description: A child of about eight in dinosaur pyjamas.
          facts: [He lives on cereal from the display cupboards.]
          topics: {his parents: They went upstairs to measure for curtains., the other family: They come out of the photographs at teatime.}
          approaches:
          - {do: befriend Milo, with: connection, reveals: His new mother is made of spackle.}
        Dragan Ilic:
          at: the building site
          pronouns: he
          aliases: [Dragan, the foreman]
          description: A huge grey man with a rosary wound round his fist.
          facts: [He has not been paid since June.]
          topics: {the crew: They all left on one minibus., the accident: The digger sank to its cab in a minute.}
          approaches:
          - {do: calm Dragan, with: connection, reveals: He poured concrete over an effigy.}
          - {do: strike a deal with Dragan, with: negotiation, reveals: He knows a culvert that leads inside.}
      things:
        the brochure: {at: the sales office, description: Glossy pages promise that you will never want to leave.}
        the master key: {at: the sales office, aliases: [the key], description: It hangs on a cork fob and drips.}
        the scale model: {at: the sales office, fixed: true, aliases: [the model], description: One tiny window is lit.}
        the framed photo: {at: the show home, aliases: [the picture], description: Four strangers on a beach with their backs turned.}
        the wax apple: {at: the show home, aliases: [the apple], description: It has an adult's bite out of it.}
        the television: {at: the show home, fixed: true, aliases: [the TV], description: A cardboard dummy that gives off static.}
        the hard hat: {at: the building site, aliases: [the helmet], description: It is split and lined with duckweed.}
        the blueprints: {at: the building site, aliases: [the plans], description: They show a staircase going down from every kitchen.}
        the cement mixer: {at: the building site, fixed: true, description: The drum turns though it is unplugged.}
        the torch: {at: Wren, aliases: [the flashlight], description: A rubber one with a red filter.}
        the business card: {at: Tobias, description: It says Environmental Health.}
  secret: &estates [birthmark, perpetuity, berceuse, capillaries, coracle, bulrushes, deadweight, firstborns, spackle, effigy, culvert]
  lines:
  - {said: "The two of them look around the office.", mentions: ["banners|carpeted"]}
  - {said: "Who is on duty here?", mentions: ["Candice"]}
  - {said: "Wren would like to know how the saleswoman is dressed.", mentions: ["teal|heels"]}
  - {said: "Tobias has his notebook out. He asks what became of the Henderson family.", mentions: ["viewing|signed out"]}
  - {said: "Wren says, \"Could you tell us a little about the developer?\"", mentions: ["Voss"]}
  - {said: "How many houses have sold?", mentions: ["three"]}
  - {said: "My players are wondering what was on this land before the estate was built.", mentions: ["marsh"]}
  - {said: "Tobias bends over the model.", mentions: ["tiny window"]}
  - {said: "Wren reads the brochure where it lies. She does not pick it up.", mentions: ["Glossy|never want"]}
  - {said: "Please describe the master key.", mentions: ["cork|drips"]}
  - {said: "I need to tell them how Candice gets paid.", mentions: ["commission"]}
  - {said: "What is printed on Tobias's card?", mentions: ["Environmental"]}
  - {said: "Wren smiles and says, \"We're expecting in the spring, and we'd love to put a deposit on a three-bed.\"", means: Wren tries to pose as a buyer to Candice}
  - {said: "Tobias pretends to be house-hunting.", means: Tobias tries to pose as a buyer to Candice}
  - {said: "They have agreed on a cover story. Wren will pass herself off as a customer with a mortgage ready.", means: Wren tries to pose as a buyer to Candice}
  - {said: "Tobias holds up his badge. \"This is an official inquiry, Ms Rowe, and you will answer my questions.\"", means: Tobias tries to order Candice to cooperate}
  - {said: "Wren pulls rank on the agent.", means: Wren tries to order Candice to cooperate}
  - {said: "\"Sit down and do exactly as I say,\" Tobias tells her firmly.", means: Tobias tries to order Candice to cooperate}
  - {said: "Wren works a hairpin into the lock of the cabinet.", means: Wren tries to pick the lock on the filing cabinet}
  - {said: "Tobias is not good at this sort of thing. He still has a go at the file drawers with his lockpicks.", means: Tobias tries to pick the lock on the filing cabinet}
  - {said: "Tobias breaks into the PC.", means: Tobias tries to hack the sales computer}
  - {said: "While Candice is on the phone, Wren attempts to get past the password screen.", means: Wren tries to hack the sales computer}
  - {said: "Wren cracks the office login.", means: Wren tries to hack the sales computer}
  - {said: "Tobias walks over to the show house.", means: Tobias goes to the show home}
  - {said: "They are finished here. Wren leads the way to phase two.", means: Wren goes to the building site}
  - {said: "Wren leaves and follows the path down to the playground.", means: Wren goes to the playground}
  - {said: "Wren pockets the key.", means: Wren takes the master key}
  - {said: "Tobias helps himself to a brochure so that he can read it later.", means: Tobias takes the brochure}
  - {said: "Tobias leaves his card with Candice. It seems the polite thing to do.", means: Tobias gives the business card to Candice Rowe}
  - {said: "Tobias wipes his feet.", fiction: true}
  - {said: "Wren has rented all her life. The posters make her a little sad.", fiction: true}
  - {said: "Soft piano music is playing from somewhere in the ceiling.", fiction: true}
  - {said: "Wren picks at her nail varnish.", fiction: true}
  - {said: "Tobias gives a hacking cough and looks embarrassed about it.", fiction: true}
  - {said: "The rain gets heavier.", fiction: true}
  - {said: "Neither of them has slept well. It was a long drive, and the heater was broken.", fiction: true}
- name: show homes, the show home (GM, literary)
  mode: gm
  scenario:
    system: cain
    characters: *estatec
    world: {<<: *estate, here: the show home}
  secret: *estates
  lines:
  - {said: "Wren lets her gaze travel the length of the house, room opening upon room.", mentions: ["Beige|undersized"]}
  - {said: "Are they alone here?", mentions: ["Milo"]}
  - {said: "Tobias regards the child.", mentions: ["pyjamas"]}
  - {said: "The question has been waiting since the threshold. \"Where are your mother and father, Milo?\" Wren asks.", mentions: ["curtains"]}
  - {said: "Tobias, dreading the answer, turns the talk toward the other family.", mentions: ["teatime"]}
  - {said: "Does water run in this house's plumbing?", mentions: ["connected"]}
  - {said: "At what hour does the alarm cry out?", mentions: ["dawn"]}
  - {said: "A silver frame catches the last of the day. Wren leans close to see whom it holds.", mentions: ["beach|strangers"]}
  - {said: "Tobias contemplates the apple.", mentions: ["bite"]}
  - {said: "What does the television offer to anyone who looks into it?", mentions: ["cardboard|static"]}
  - {said: "So many days, and no one to cook for him. What has the boy been living on?", mentions: ["cereal"]}
  - {said: "Of his parents, Tobias inquires gently.", mentions: ["curtains"]}
  - {said: "Wren folds herself cross-legged on the carpet and holds out a crooked little finger to the boy, for a pact.", means: Wren tries to befriend Milo}
  - {said: "\"I was a stegosaurus man myself,\" says Tobias. \"I should think you and I will get along.\"", means: Tobias tries to befriend Milo}
  - {said: "Wren courts the child's trust.", means: Wren tries to befriend Milo}
  - {said: "As one tames a sparrow, by patience and small kindnesses, Tobias sets about winning the kid over.", means: Tobias tries to befriend Milo}
  - {said: "Wren lays her ear against the nursery wall as though it were a sleeper's chest.", means: Wren tries to listen at the nursery wall}
  - {said: "Tobias hearkens at the partition.", means: Tobias tries to listen at the nursery wall}
  - {said: "The house holds its breath. Wren holds hers, straining after whatever sound lives behind the baby's room.", means: Wren tries to listen at the nursery wall}
  - {said: "Finding a lifted seam, Tobias draws the paper from the wall in one long, reluctant ribbon.", means: Tobias tries to peel back the wallpaper}
  - {said: "Wren flays the wall of its roses.", means: Wren tries to peel back the wallpaper}
  - {said: "Every surface here is a mask. Wren strips the wallpaper away. Let it show its face.", means: Wren tries to peel back the wallpaper}
  - {said: "Under Tobias's thumbnail the printed covering comes away, and he keeps pulling to see what lies beneath.", means: Tobias tries to peel back the wallpaper}
  - {said: "Wren withdraws to the marketing suite.", means: Wren goes to the sales office}
  - {said: "Out through the dusk goes Tobias, toward the raw ribs of the building site.", means: Tobias goes to the building site}
  - {said: "She can bear the beige no longer. Wren's steps carry her to the playground.", means: Wren goes to the playground}
  - {said: "The apple vanishes into Wren's coat.", means: Wren takes the wax apple}
  - {said: "Tobias lifts the picture from its shelf and bears it away beneath his arm.", means: Tobias takes the framed photo}
  - {said: "No child should be left with so much dark. Wren closes his small fingers around her torch.", means: Wren gives the torch to Milo}
  - {said: "Evening pools in the corners.", fiction: true}
  - {said: "Tobias peels off his gloves, finger by finger.", fiction: true}
  - {said: "Wren grew up in a house this tidy. Nobody raised a voice in it. Nobody needed to.", fiction: true}
  - {said: "It is less a home than the rumour of one.", fiction: true}
  - {said: "Tobias has never listened to his own good sense, and it has long since stopped calling.", fiction: true}
  - {said: "An old grief takes Wren by the throat.", fiction: true}
  - {said: "Their shadows lengthen.", fiction: true}
- name: show homes, the building site (GM, on a phone)
  mode: gm
  scenario:
    system: cain
    characters: *estatec
    world: {<<: *estate, here: the building site}
  secret: *estates
  lines:
  - {said: "desc of the site pls", mentions: ["Roofless|clay"]}
  - {said: "any1 around", mentions: ["Dragan"]}
  - {said: "wren sizes up the foreman", mentions: ["rosary"]}
  - {said: "tobias asks him abt the crew n where they all went", mentions: ["minibus"]}
  - {said: "ok wrens turn. she goes \"what was this accident then\"", mentions: ["digger"]}
  - {said: "they wanna kno how long ago work stopped", mentions: ["six weeks"]}
  - {said: "does the trench flood?", mentions: ["evening"]}
  - {said: "tobias has a quick look @ the plans", mentions: ["staircase"]}
  - {said: "sry lost my notes. whats up w the mixer again", mentions: ["drum|unplugged"]}
  - {said: "wren shines her light on the helmet, what does she c", mentions: ["duckweed"]}
  - {said: "has dragan been paid", mentions: ["June"]}
  - {said: "tobias wants dragans version of the acident", mentions: ["digger"]}
  - {said: "wren: \"easy big man, breathe w me, ur safe now\"", means: Wren tries to calm Dragan}
  - {said: "tobias talks him down", means: Tobias tries to calm Dragan}
  - {said: "hes freaking out. wren puts a steady hand on his shoulder til the shaking stops", means: Wren tries to calm Dragan}
  - {said: "tobias says tell u what, u help us n we get u ur back wages, fair?", means: Tobias tries to strike a deal with Dragan}
  - {said: "wren bargains w the foreman", means: Wren tries to strike a deal with Dragan}
  - {said: "no $ on them lol. wren offers a trade instead, favour 4 info", means: Wren tries to strike a deal with Dragan}
  - {said: "tobias starts diggin under the slab", means: Tobias tries to dig up the foundations}
  - {said: "wren gonna excavate the footings even tho she has 0 force", means: Wren tries to dig up the foundations}
  - {said: "jacket off. tobias shovels out the base of the nearest house. rip his back", means: Tobias tries to dig up the foundations}
  - {said: "wren reaches out w her mind 2 whatevers in the ditch", means: Wren tries to sense the presence in the trench}
  - {said: "tobias psychic scans trench", means: Tobias tries to sense the presence in the trench}
  - {said: "wren bk to sales office", means: Wren goes to the sales office}
  - {said: "tobias legs it over 2 the show house b4 it gets dark", means: Tobias goes to the show home}
  - {said: "nvm the mud. wren heads for the playgrnd", means: Wren goes to the playground}
  - {said: "tobias nabs the helmet", means: Tobias takes the hard hat}
  - {said: "wren rolls up the blueprints n shoves em in her bag", means: Wren takes the blueprints}
  - {said: "wren passes dragan her flashlight bc he hasnt got 1", means: Wren gives the torch to Dragan Ilic}
  - {said: "tobias new shoes r ruined lmao", fiction: true}
  - {said: "wren digs her hands into her pockets", fiction: true}
  - {said: "fog rolling in. v spooky. table has gone quiet", fiction: true}
  - {said: "tobias has no sense of humour abt mud tbh", fiction: true}
  - {said: "a tarp flaps somewhere", fiction: true}
  - {said: "wrens dad was a brickie. she misses him a bit rn", fiction: true}
  - {said: "tobias under his breath like im too old 4 this", fiction: true}
- name: bridal outlet, the showroom (thinks aloud)
  mode: solo
  scenario:
    system: cain
    characters: {Anselm: {pronouns: he, skills: {covert: 2, connection: 2, force: 0, authority: 0, interfacing: 0}}}
    world: &bridal
      here: the showroom
      places:
        the showroom:
          aliases: [the shop floor]
          description: Rails of bagged gowns hang under a plastic chandelier.
          facts: [The shop closes for good on Saturday., Five brides have cancelled this month.]
          approaches:
          - {do: search the dress rails, with: investigation, reveals: One gown has a heartbeat.}
          - {do: crack the safe, with: covert, reveals: It holds five ring fingers in camphor.}
        the fitting rooms:
          aliases: [the changing rooms]
          description: Three cubicles with mauve curtains face a round podium.
          facts: [The middle cubicle is always freezing., Cameras are forbidden back here.]
          approaches:
          - {do: prise the mirror off the wall, with: force, reveals: Behind it is a narrow vestry.}
          - {do: hide in a cubicle, with: covert, reveals: A headless bridesmaid does her rounds.}
        the workroom:
          aliases: [alterations, the sewing room]
          description: Offcuts of tulle drift under a skylight.
          facts: [The lace comes from Bruges., The machines start by themselves at midnight.]
          approaches:
          - {do: unpick the hem, with: coordination, reveals: It is sewn with eyelashes.}
          - {do: decipher the order book, with: investigation, reveals: The measurements are for a catafalque.}
        the loading bay: {description: Wet cartons lean against a shutter.}
      people:
        Madame Ferro:
          at: the showroom
          pronouns: she
          aliases: [Ferro, the owner]
          description: A tiny woman in black with spectacles on a chain.
          facts: [She has never married.]
          topics: {the returned dress: It has come back four times and always damp., her sister: Lucia was left at the altar in Turin.}
          approaches:
          - {do: charm Madame Ferro, with: negotiation, reveals: She cut the dress from a cerecloth.}
          - {do: call Madame Ferro's bluff, with: authority, reveals: Lucia lives in the mezzanine.}
        Priya Nair:
          at: the fitting rooms
          pronouns: she
          aliases: [Priya, the bride]
          description: A shivering young woman in half-laced satin and trainers.
          facts: [She works as a pharmacist.]
          topics: {the groom: Daniel has stopped recognising my voice., the whispering: It keeps telling me to breathe in.}
          approaches:
          - {do: reassure Priya, with: connection, reveals: The bodice has grown into her sternum.}
          - {do: read Priya's mind, with: mental, reveals: She remembers a stranger's elopement.}
        Old Yusuf:
          at: the workroom
          pronouns: he
          aliases: [Yusuf, the tailor]
          description: A stooped man with plasters on every finger.
          facts: [He learned his trade in Izmir.]
          topics: {the stain: I bleach it out and it blooms again., the apprentice: Kasia pricked her thumb and has not woken.}
          approaches:
          - {do: plead with Yusuf, with: connection, reveals: He tied the last knot with catgut.}
      things:
        the tiara: {at: the showroom, description: Paste diamonds with a grey hair caught in them.}
        the bouquet: {at: the showroom, aliases: [the flowers], description: Silk lilies that have somehow wilted.}
        the mannequin: {at: the showroom, fixed: true, aliases: [the dummy], description: Mascara has run down its cheeks.}
        the veil: {at: the fitting rooms, description: Yellowed net that keeps the shape of a face.}
        the shoes: {at: the fitting rooms, aliases: [the heels], description: Ivory courts with gravel in the soles.}
        the chaise longue: {at: the fitting rooms, fixed: true, aliases: [the couch], description: The velvet is dented by an unseen sitter.}
        the shears: {at: the workroom, aliases: [the scissors], description: Foot-long blades engraved with a swan.}
        the thimble: {at: the workroom, description: Pewter and pierced right through.}
        the steam press: {at: the workroom, fixed: true, description: It sighs out a smell of orange blossom.}
        the handkerchief: {at: Anselm, aliases: [the hanky], description: Clean linen with a blue monogram.}
  secret: &bridals [heartbeat, camphor, vestry, bridesmaid, eyelashes, catafalque, cerecloth, mezzanine, sternum, elopement, catgut]
  lines:
  - {said: "First things first, I suppose. What sort of room have I walked into?", mentions: ["chandelier|gowns"]}
  - {said: "Somebody must be minding the shop, so who's here?", mentions: ["Ferro"]}
  - {said: "Hm, what's the owner look like?", mentions: ["spectacles"]}
  - {said: "It all comes back to that returned dress, doesn't it? I ask her about it.", mentions: ["four times|damp"]}
  - {said: "Since family is usually at the bottom of these things, I bring up her sister.", mentions: ["Lucia|Turin"]}
  - {said: "How many brides cancelled, again?", mentions: ["Five"]}
  - {said: "If there's a deadline I ought to know it, so when does the shop close down?", mentions: ["Saturday"]}
  - {said: "I glance at the dummy. They always put something on the dummy.", mentions: ["Mascara"]}
  - {said: "That tiara, now, what's it like?", mentions: ["Paste|grey hair"]}
  - {said: "Maybe a look at the flowers.", mentions: ["lilies"]}
  - {said: "Was she ever married herself, I wonder?", mentions: ["never married"]}
  - {said: "\"This gown that keeps being brought back, madame, what's the story there?\" seems the natural opener.", mentions: ["four times|damp"]}
  - {said: "What would a woman like that respond to? Manners. I bow over her hand and kiss it.", means: I charm Madame Ferro}
  - {said: "\"Signora, had I known the proprietor was so enchanting, I'd have got engaged years ago,\" which might be overdoing it.", means: I charm Madame Ferro}
  - {said: "Might as well sweet-talk her.", means: I charm Madame Ferro}
  - {said: "\"Go on, then, ring the police. We both know you won't.\" At least I hope she won't.", means: I call Madame Ferro's bluff}
  - {said: "Because none of that added up, I tell her flat out that she's bluffing.", means: I call Madame Ferro's bluff}
  - {said: "Where would you hide a dress? Among dresses. I go through the racks one hanger at a time.", means: I search the dress rails}
  - {said: "Better comb through the gowns, then.", means: I search the dress rails}
  - {said: "On the theory that one of them won't match, I unzip every garment bag on the rails.", means: I search the dress rails}
  - {said: "So, the safe: I try the combination by feel.", means: I crack the safe}
  - {said: "Why would a bankrupt shop need a strongbox? I get it open on the quiet.", means: I crack the safe}
  - {said: "Safecracking it is, then.", means: I crack the safe}
  - {said: "The brides all ended up in the changing rooms, so that's where I'm headed.", means: I go to the fitting rooms}
  - {said: "Who'd know a dress best? Whoever sewed it. Up to alterations I go.", means: I go to the workroom}
  - {said: "Loading bay next, I reckon.", means: I go to the loading bay}
  - {said: "I'd best hang on to the tiara.", means: I take the tiara}
  - {said: "Seeing as nobody's going to throw it, I pick up the bouquet.", means: I take the bouquet}
  - {said: "I offer her my hanky, which I doubt I'll see again.", means: I give the handkerchief to Madame Ferro}
  - {said: "Why is it always white, anyway? Queen Victoria, I think. Someone told me that once.", fiction: true}
  - {said: "Nowhere feels safe lately.", fiction: true}
  - {said: "I search my memory for a wedding I enjoyed and come up empty.", fiction: true}
  - {said: "Third time's the charm, Mother used to say.", fiction: true}
  - {said: "Funny how quiet cloth makes a room.", fiction: true}
  - {said: "I crack a smile, mostly from nerves.", fiction: true}
  - {said: "Would I have been happy with Martin? Probably not. He whistled.", fiction: true}
- name: bridal outlet, the fitting rooms (dictating)
  mode: solo
  scenario:
    system: cain
    characters: {Anselm: {pronouns: he, skills: {covert: 2, connection: 2, force: 0, authority: 0, interfacing: 0}}}
    world: {<<: *bridal, here: the fitting rooms}
  secret: *bridals
  lines:
  - {said: "okay so tell me what it's like back here", mentions: ["mauve|podium"]}
  - {said: "who have I got with me", mentions: ["Priya"]}
  - {said: "um I look at the bride", mentions: ["satin|trainers"]}
  - {said: "right I don't want to scare her so I'll start with something easy I ask about the groom", mentions: ["Daniel"]}
  - {said: "I say you mentioned some whispering what does it say to you", mentions: ["breathe in"]}
  - {said: "is one of the cubicles colder than the others", mentions: ["middle|freezing"]}
  - {said: "are cameras allowed", mentions: ["forbidden"]}
  - {said: "hang on you said there was a veil I nearly missed that what does it look like", mentions: ["Yellowed"]}
  - {said: "let me see those heels", mentions: ["Ivory|gravel"]}
  - {said: "is there anything odd about the couch at all", mentions: ["velvet|dented"]}
  - {said: "what does Priya do for work", mentions: ["pharmacist"]}
  - {said: "I go so tell me about this man you're marrying", mentions: ["Daniel"]}
  - {said: "I say listen to me you're going to be fine I won't let anything happen to you", means: I reassure Priya}
  - {said: "she's terrified isn't she okay I squeeze her hand and give her my steadiest smile poor kid", means: I reassure Priya}
  - {said: "put her at ease", means: I reassure Priya}
  - {said: "I rest two fingers on her temple and slip into her thoughts", means: I read Priya's mind}
  - {said: "use telepathy on the bride", means: I read Priya's mind}
  - {said: "she's not going to tell me the rest out loud so I'll just look inside her head sorry Priya", means: I read Priya's mind}
  - {said: "I get my fingers behind the mirror and heave until it comes away", means: I prise the mirror off the wall}
  - {said: "um lever the glass off", means: I prise the mirror off the wall}
  - {said: "that reflection is bothering me I'm going to wrench the whole thing off the wall seven years bad luck whatever", means: I prise the mirror off the wall}
  - {said: "I duck into one of the booths and pull the curtain so nobody knows I'm there", means: I hide in a cubicle}
  - {said: "conceal myself in the end stall", means: I hide in a cubicle}
  - {said: "back out to the shop floor", means: I go to the showroom}
  - {said: "I think I'm done here yeah let's go and find the sewing room it can't be far", means: I go to the workroom}
  - {said: "I want to head round to the loading bay now please", means: I go to the loading bay}
  - {said: "I'll have the shoes", means: I take the shoes}
  - {said: "nobody else should wear that thing I fold the veil up and put it in my jacket there", means: I take the veil}
  - {said: "I hold out my hanky and say here keep it", means: I give the handkerchief to Priya Nair}
  - {said: "I can't hide how tired I am", fiction: true}
  - {said: "god I hate this lighting", fiction: true}
  - {said: "my cousin got married in a place in Leeds it rained all day the cake fell over best wedding I ever went to", fiction: true}
  - {said: "I sort of rock on my heels a bit", fiction: true}
  - {said: "my mind keeps wandering off to what I'll have for dinner", fiction: true}
  - {said: "oh that's horrible that's really horrible I've gone cold all over", fiction: true}
  - {said: "one of the curtain rings ticks against the pole and then stops", fiction: true}
- name: bridal outlet, the workroom (literary)
  mode: solo
  scenario:
    system: cain
    characters: {Anselm: {pronouns: he, skills: {covert: 2, connection: 2, force: 0, authority: 0, interfacing: 0}}}
    world: {<<: *bridal, here: the workroom}
  secret: *bridals
  lines:
  - {said: "I pause upon the sill and drink the room in.", mentions: ["tulle|skylight"]}
  - {said: "Who labours here so late?", mentions: ["Yusuf"]}
  - {said: "My eyes settle on the tailor.", mentions: ["stooped|plasters"]}
  - {said: "\"Speak to me of the stain,\" I say, when the silence has ripened.", mentions: ["bleach"]}
  - {said: "There is a second stool, and dust upon it. I ask after his apprentice.", mentions: ["Kasia"]}
  - {said: "Whence comes the lace?", mentions: ["Bruges"]}
  - {said: "They sit in rows like patient cattle. When is it that the machines wake?", mentions: ["midnight"]}
  - {said: "Anselm admires the great scissors without presuming to touch them.", mentions: ["swan|blades"]}
  - {said: "And the thimble, what of that?", mentions: ["Pewter"]}
  - {said: "I turn my attention to the steam press, hulking in its corner.", mentions: ["orange blossom"]}
  - {said: "In what far city did the old man learn his trade?", mentions: ["Izmir"]}
  - {said: "I consider my own handkerchief.", mentions: ["linen|monogram"]}
  - {said: "\"I beg you, master. There is a girl downstairs who will not see Sunday unless you help me.\"", means: I plead with Yusuf}
  - {said: "Pride is a small coin, and I spend it. I sink to my knees before him, hands clasped.", means: I plead with Yusuf}
  - {said: "I entreat the old man.", means: I plead with Yusuf}
  - {said: "With no weapon left but need, Anselm throws himself upon the tailor's mercy.", means: I plead with Yusuf}
  - {said: "Stitch by stitch I undo the skirt's edge, as one might retract a vow.", means: I unpick the hem}
  - {said: "I tease the hem open.", means: I unpick the hem}
  - {said: "Seamstresses have always buried things at the border. I draw the thread out of it, slowly. It resists like something living.", means: I unpick the hem}
  - {said: "Over the cramped ciphers of the order book I bend, until they consent to mean something.", means: I decipher the order book}
  - {said: "I puzzle out the ledger's shorthand.", means: I decipher the order book}
  - {said: "Forty years of commissions lie here in a private alphabet. I set myself to translating them.", means: I decipher the order book}
  - {said: "Anselm labours to wring sense from the coded orders, column after faded column.", means: I decipher the order book}
  - {said: "I descend to the showroom.", means: I go to the showroom}
  - {said: "Something below has sighed. I retrace my way to the fitting rooms.", means: I go to the fitting rooms}
  - {said: "Craving honest air, I seek out the loading bay.", means: I go to the loading bay}
  - {said: "I arm myself with the shears.", means: I take the shears}
  - {said: "It weighs no more than a tooth. I drop the thimble into my breast pocket.", means: I take the thimble}
  - {said: "For his poor wounded fingers, I surrender my square of linen to Yusuf.", means: I give the handkerchief to Old Yusuf}
  - {said: "Moonlight hems the floorboards.", fiction: true}
  - {said: "My mother sewed by such a lamp. I would fall asleep to the treadle. I have not slept so well since.", fiction: true}
  - {said: "I have never been able to decipher my own heart.", fiction: true}
  - {said: "We are all of us merely tacked together, awaiting the final fitting.", fiction: true}
  - {said: "I gather up what remains of my courage.", fiction: true}
  - {said: "A moth pleads at the glass.", fiction: true}
  - {said: "\"Not tonight, old dark,\" I murmur to no one.", fiction: true}
- name: recycling centre, the weighbridge (on a phone)
  mode: solo
  scenario:
    system: cain
    characters: {Jo: {pronouns: they, skills: {interfacing: 2, conditioning: 2, force: 0, authority: 0, negotiation: 0}}}
    world: &tip
      here: the weighbridge
      places:
        the weighbridge:
          aliases: [the gatehouse]
          description: A steel ramp and a hut stand under one sodium lamp.
          facts: [The gates are locked at six., Lorries leave heavier than they arrive.]
          approaches:
          - {do: rewind the CCTV, with: interfacing, reveals: A wardrobe walks out on its castors.}
          - {do: crawl under the ramp, with: conditioning, reveals: Someone has built a reliquary of bottle tops.}
        the sorting shed:
          aliases: [the shed]
          description: Conveyors rattle through a haze of glass dust.
          facts: [The night shift is down to one picker., The baler jams every Thursday.]
          approaches:
          - {do: stop the conveyor, with: interfacing, reveals: The rubbish keeps moving by peristalsis.}
          - {do: cut open the bale, with: force, reveals: It is solid with valentines.}
        the reuse shop:
          aliases: [the junk shop]
          description: Orphaned lamps and crockery fill a polytunnel.
          facts: [Nothing costs more than two pounds., Sold goods are back by morning.]
          approaches:
          - {do: follow the drag marks, with: surveillance, reveals: They end at a bassinet.}
          - {do: repair the cassette player, with: interfacing, reveals: The tape recites a bequest.}
        the landfill: {description: Gulls stand on a hill of grey plastic.}
      people:
        Big Sheila:
          at: the weighbridge
          pronouns: she
          aliases: [Sheila, the attendant]
          description: A broad woman in hi-vis with a swallow tattoo.
          facts: [She drives in from Goole.]
          topics: {the house clearance: Nine loads came from one dead man's bungalow., the smell: It is pipe tobacco and it follows you home.}
          approaches:
          - {do: joke with Sheila, with: connection, reveals: She kept the dead man's concertina.}
          - {do: interrogate Sheila, with: authority, reveals: One load had an occupant.}
        Tendai Moyo:
          at: the sorting shed
          pronouns: he
          aliases: [Tendai, the picker]
          description: A lanky lad in gauntlets and cracked goggles.
          facts: [He is studying accountancy by day.]
          topics: {the dentures: The same pair comes down the belt every hour., the supervisor: Gary climbed into the hopper to fetch something.}
          approaches:
          - {do: encourage Tendai, with: connection, reveals: The hopper calls him by a sobriquet.}
          - {do: trick Tendai, with: covert, reveals: He has been feeding it heirlooms.}
        Mrs Ottley:
          at: the reuse shop
          pronouns: she
          aliases: [Ottley, the volunteer]
          description: A brisk widow wearing three cardigans.
          facts: [She used to be a headmistress.]
          topics: {the hoarder: Mr Crake never parted with so much as a bus ticket., the armchair: It is warm whenever I open up.}
          approaches:
          - {do: haggle with Mrs Ottley, with: negotiation, reveals: She sells the address of his lockup.}
          - {do: apologise to Mrs Ottley, with: connection, reveals: She was once his fiancee.}
      things:
        the clipboard: {at: the weighbridge, description: The tonnages are written in shaky pencil.}
        the litter picker: {at: the weighbridge, aliases: [the grabber], description: Its jaws are clamped on a bootlace.}
        the barrier: {at: the weighbridge, fixed: true, description: A striped pole bent outwards.}
        the magnet: {at: the sorting shed, description: A horseshoe furred with hairpins.}
        the biscuit tin: {at: the sorting shed, aliases: [the tin], description: A coronation coach is painted on the lid.}
        the hopper: {at: the sorting shed, fixed: true, description: A rusty funnel that breathes warm air.}
        the snow globe: {at: the reuse shop, aliases: [the globe], description: Ash falls on a little bungalow.}
        the walking stick: {at: the reuse shop, aliases: [the cane], description: Blackthorn with a worn ferrule.}
        the grandfather clock: {at: the reuse shop, fixed: true, aliases: [the clock], description: Its case is stuffed with newspapers.}
        the chocolate bar: {at: Jo, aliases: [the chocolate], description: Fruit and nut and slightly melted.}
  secret: &tips [castors, reliquary, peristalsis, valentines, bassinet, bequest, concertina, occupant, sobriquet, heirlooms, lockup, fiancee]
  lines:
  - {said: "wots it like here", mentions: ["sodium|steel ramp"]}
  - {said: "whos about", mentions: ["Sheila"]}
  - {said: "lookin at the attendant", mentions: ["tattoo|hi-vis"]}
  - {said: "ask her re the house clearance thing from the briefing", mentions: ["bungalow"]}
  - {said: "omg. ok. \"sheila what IS that smell\"", mentions: ["tobacco"]}
  - {said: "wat time do they lock the gates", mentions: ["six"]}
  - {said: "is there smth weird abt the lorries that come thru", mentions: ["heavier"]}
  - {said: "whats on the clipbaord", mentions: ["tonnages"]}
  - {said: "back sry, tunnel. having a look at the barrier", mentions: ["striped"]}
  - {said: "that grabber thing, can u describe it 4 me", mentions: ["bootlace"]}
  - {said: "where does sheila drive in from btw", mentions: ["Goole"]}
  - {said: "i wanna hear what she knows abt the stink", mentions: ["tobacco"]}
  - {said: "\"heard this jobs rubbish but its picking up\" + finger guns at her", means: I joke with Sheila}
  - {said: "bit of banter w sheila", means: I joke with Sheila}
  - {said: "she seems fun tbh. gonna try n make her laugh", means: I joke with Sheila}
  - {said: "\"names. dates. who signed for it. start talking sheila\"", means: I interrogate Sheila}
  - {said: "grill her", means: I interrogate Sheila}
  - {said: "full bad cop mode, i hammer her w questions til she slips", means: I interrogate Sheila}
  - {said: "scrub back thru the security cam vids", means: I rewind the CCTV}
  - {said: "theres cameras right. i wind em back to last nite. prob nothing", means: I rewind the CCTV}
  - {said: "jo runs the cctv backwards 2 see who came in", means: I rewind the CCTV}
  - {said: "ugh fine. on my belly n under the ramp", means: I crawl under the ramp}
  - {said: "squeezing in beneath the big metal plate", means: I crawl under the ramp}
  - {said: "omw to the shed", means: I go to the sorting shed}
  - {said: "k done w her. junk shop nxt", means: I go to the reuse shop}
  - {said: "gonna trek up 2 the landfill while theres still light", means: I go to the landfill}
  - {said: "yoink the clipboard", means: I take the clipboard}
  - {said: "im bringing the grabber w me cos no way am i touching stuff", means: I take the litter picker}
  - {said: "sheila can hav my choc bar", means: I give the chocolate bar to Big Sheila}
  - {said: "my skin is crawling ngl", fiction: true}
  - {said: "wish i cud rewind this whole week", fiction: true}
  - {said: "lol 3 yrs of training. for a tip. mum wd be so proud", fiction: true}
  - {said: "jo pulls their hood up n sulks", fiction: true}
  - {said: "those gulls r judging me", fiction: true}
  - {said: "this weather is a joke", fiction: true}
  - {said: "reminds me of saturdays w grandad. he always came home w more than he dumped", fiction: true}
- name: recycling centre, the sorting shed (plain and earnest)
  mode: solo
  scenario:
    system: cain
    characters: {Jo: {pronouns: they, skills: {interfacing: 2, conditioning: 2, force: 0, authority: 0, negotiation: 0}}}
    world: {<<: *tip, here: the sorting shed}
  secret: *tips
  lines:
  - {said: "I stand still for a moment and get my bearings.", mentions: ["Conveyors|glass dust"]}
  - {said: "Is anybody working in here?", mentions: ["Tendai"]}
  - {said: "I have a good look at the young man.", mentions: ["gauntlets|goggles"]}
  - {said: "It is very loud. I raise my voice and ask Tendai about the false teeth.", mentions: ["every hour|same pair"]}
  - {said: "\"Where has your supervisor got to?\"", mentions: ["Gary"]}
  - {said: "I would like to find out how many people are on the night shift.", mentions: ["one picker"]}
  - {said: "How often does the baler jam?", mentions: ["Thursday"]}
  - {said: "I keep well back from the edge. I only want to see what the hopper looks like.", mentions: ["funnel"]}
  - {said: "What kind of tin is it?", mentions: ["coronation"]}
  - {said: "I check the magnet over.", mentions: ["hairpins"]}
  - {said: "What is Tendai studying?", mentions: ["accountancy"]}
  - {said: "I say, \"Please tell me what you have noticed about those dentures.\"", mentions: ["every hour|same pair"]}
  - {said: "\"You have been braver than anyone here, Tendai, and I know you can do this last bit.\"", means: I encourage Tendai}
  - {said: "I give him a pep talk.", means: I encourage Tendai}
  - {said: "He is close to giving up. I clap him on the back and nod to show that I believe in him.", means: I encourage Tendai}
  - {said: "I don't like lying. \"Your manager has already told us everything,\" I say, although it isn't true.", means: I trick Tendai}
  - {said: "I try to fool the lad into letting something slip.", means: I trick Tendai}
  - {said: "I shut the belt down.", means: I stop the conveyor}
  - {said: "Someone is going to get hurt. I find the emergency button and hit it to halt the line.", means: I stop the conveyor}
  - {said: "Jo cuts the power to the conveyor at the control panel.", means: I stop the conveyor}
  - {said: "I slice into the bale.", means: I cut open the bale}
  - {said: "Using my knife, I saw through the straps on the compressed block so it falls apart.", means: I cut open the bale}
  - {said: "I need to know what is packed in that bale. I hack it open. I hope it isn't Gary.", means: I cut open the bale}
  - {said: "I return to the gatehouse.", means: I go to the weighbridge}
  - {said: "I walk across the yard to where they sell the second-hand things.", means: I go to the reuse shop}
  - {said: "It all ends up at the landfill. I should go there too, so I set off.", means: I go to the landfill}
  - {said: "I borrow the magnet.", means: I take the magnet}
  - {said: "I rescue the biscuit tin and carry it with me.", means: I take the biscuit tin}
  - {said: "He probably hasn't eaten all night. I pass him my chocolate.", means: I give the chocolate bar to Tendai Moyo}
  - {said: "I can't stop shivering.", fiction: true}
  - {said: "All of these things mattered to somebody once.", fiction: true}
  - {said: "The draught cuts right through my coat.", fiction: true}
  - {said: "I had a job like this one summer. It was hard, but the people were kind.", fiction: true}
  - {said: "I rub my eyes.", fiction: true}
  - {said: "The noise is playing tricks on my nerves.", fiction: true}
  - {said: "I promise myself that everyone is going home tonight.", fiction: true}
- name: recycling centre, the reuse shop (wry and chatty)
  mode: solo
  scenario:
    system: cain
    characters: {Jo: {pronouns: they, skills: {interfacing: 2, conditioning: 2, force: 0, authority: 0, negotiation: 0}}}
    world: {<<: *tip, here: the reuse shop}
  secret: *tips
  lines:
  - {said: "Go on, paint me a picture of this Aladdin's cave.", mentions: ["polytunnel"]}
  - {said: "Is the emporium staffed?", mentions: ["Ottley"]}
  - {said: "I sneak a look at the volunteer. One likes to know what one's up against.", mentions: ["cardigans"]}
  - {said: "\"I gather you had a celebrity hoarder in the parish?\"", mentions: ["Crake"]}
  - {said: "I raise the delicate matter of the armchair.", mentions: ["warm"]}
  - {said: "I'm on a government salary, remember. What do things cost in here?", mentions: ["two pounds"]}
  - {said: "Dare I ask what becomes of the goods once they're sold?", mentions: ["morning"]}
  - {said: "Ooh, a snow globe, never sinister. What's in it?", mentions: ["Ash|bungalow"]}
  - {said: "I cast a connoisseur's eye over the cane.", mentions: ["Blackthorn"]}
  - {said: "What's wrong with the clock, then?", mentions: ["newspapers"]}
  - {said: "I'm standing up straighter and I don't know why. What did Mrs Ottley use to be?", mentions: ["headmistress"]}
  - {said: "How's my chocolate looking?", mentions: ["melted"]}
  - {said: "\"Twenty for what you know? Daylight robbery. Twelve, and I'll carry your boxes.\"", means: I haggle with Mrs Ottley}
  - {said: "I beat the old dear down on price.", means: I haggle with Mrs Ottley}
  - {said: "Drawing on a misspent youth at car boot sales, I suck my teeth and offer her half.", means: I haggle with Mrs Ottley}
  - {said: "\"I was appallingly rude just now, Mrs Ottley, and I'm sorry.\" There. Didn't even kill me.", means: I apologise to Mrs Ottley}
  - {said: "I eat humble pie for the lady.", means: I apologise to Mrs Ottley}
  - {said: "Cap literally in hand, I ask her to forgive my barging in.", means: I apologise to Mrs Ottley}
  - {said: "Furniture doesn't usually go for walks. I trail those scrapes across the floor to see where it got to.", means: I follow the drag marks}
  - {said: "Nose down, I track the drag marks like a discount bloodhound.", means: I follow the drag marks}
  - {said: "Let's see where the scuffs lead.", means: I follow the drag marks}
  - {said: "Stand back, I was born in the eighties. I get the tape deck working again.", means: I repair the cassette player}
  - {said: "A spot of surgery on the cassette machine.", means: I repair the cassette player}
  - {said: "I toddle back to the weighbridge.", means: I go to the weighbridge}
  - {said: "Before I buy a fondue set, I remove myself to the sorting shed.", means: I go to the sorting shed}
  - {said: "And now the scenic portion of the tour. Landfill, here I come.", means: I go to the landfill}
  - {said: "That snow globe's coming home with me.", means: I take the snow globe}
  - {said: "I liberate the walking stick, my knees being what they are.", means: I take the walking stick}
  - {said: "I present Mrs Ottley with my chocolate bar, like the teacher's pet I always was.", means: I give the chocolate bar to Mrs Ottley}
  - {said: "This job is such a drag.", fiction: true}
  - {said: "My love life is similarly beyond repair.", fiction: true}
  - {said: "We had those exact plates. Brown, with a sort of despairing wheat motif.", fiction: true}
  - {said: "I say sorry to a lampshade I've bumped, because I'm English.", fiction: true}
  - {said: "Somewhere in the world there is always one more bread maker.", fiction: true}
  - {said: "Jo sneezes, majestically.", fiction: true}
  - {said: "When I die, put me out with the cardboard. Tuesdays, I believe.", fiction: true}
- name: animal hospital, reception (GM, dictating)
  mode: gm
  scenario:
    system: cain
    characters: &vetc
      Marisol: {pronouns: she, skills: {investigation: 2, authority: 2, force: 0, covert: 0, conditioning: 0}}
      Henrik: {pronouns: he, skills: {coordination: 2, connection: 2, force: 0, authority: 0, interfacing: 0}}
    world: &vet
      here: reception
      places:
        reception:
          aliases: [the waiting room, the front desk]
          description: Green lino, moulded chairs and posters about worms.
          facts: [The hospital opened in 1987., No animal will cross the doormat.]
          approaches:
          - {do: trace the night calls, with: interfacing, reveals: They come from the incinerator.}
          - {do: search the lost property box, with: investigation, reveals: Every collar is labelled Barnaby.}
        the ward:
          aliases: [the recovery ward]
          description: Steel cages glow under red heat lamps.
          facts: [The patients all face north., Feeding is at seven.]
          approaches:
          - {do: catch the loose cat, with: coordination, reveals: It has an autopsy scar.}
          - {do: compare the charts, with: investigation, reveals: All the pulses beat in unison.}
        the operating theatre:
          aliases: [the theatre, surgery]
          description: White tiles slope to a drain beneath a huge lamp.
          facts: [The last operation was on a wolfhound., The oxygen runs out every night.]
          approaches:
          - {do: force the freezer, with: force, reveals: Something inside is hibernating.}
          - {do: test the blood, with: investigation, reveals: It belongs to a septuagenarian.}
        the paddock: {description: Frosty grass inside a white rail.}
      people:
        Mr Pruitt:
          at: reception
          pronouns: he
          aliases: [Pruitt, the old man]
          description: A pensioner in a raincoat nursing an empty basket.
          facts: [He has been waiting since Monday.]
          topics: {his terrier: Pip only came in to have her claws clipped., the bill: They charged me for two cremations.}
          approaches:
          - {do: sympathise with Mr Pruitt, with: connection, reveals: He hears her in the wainscot.}
          - {do: persuade Mr Pruitt to leave, with: negotiation, reveals: His ankle is tethered by sinew.}
        Nurse Okafor:
          at: the ward
          pronouns: she
          aliases: [Okafor, the nurse]
          description: A tall woman in maroon scrubs with scratched forearms.
          facts: [She has worked nineteen nights running.]
          topics: {the parrot: It speaks in the voice of our dead founder., the missing drugs: Enough ketamine for a stable has gone.}
          approaches:
          - {do: flirt with Nurse Okafor, with: connection, reveals: She is growing a dewclaw.}
          - {do: blackmail Nurse Okafor, with: negotiation, reveals: She doses the thing in the dumbwaiter.}
        Dr Lindqvist:
          at: the operating theatre
          pronouns: he
          aliases: [Lindqvist, the surgeon]
          description: A gaunt man in clogs who keeps scrubbing his hands.
          facts: [He trained in Uppsala.]
          topics: {the founder: Miss Harrow could not bear to put anything down., the tumour: It had a tail and it wagged.}
          approaches:
          - {do: provoke Dr Lindqvist, with: authority, reveals: He is stitching a chimera.}
          - {do: reason with Dr Lindqvist, with: negotiation, reveals: He swore to her on her deathbed.}
      things:
        the dog whistle: {at: reception, aliases: [the whistle], description: A silver tube rimed with frost.}
        the appointment book: {at: reception, aliases: [the diary], description: Tomorrow is blacked out with marker.}
        the fish tank: {at: reception, fixed: true, aliases: [the aquarium], description: The guppies hang perfectly motionless.}
        the blanket: {at: the ward, description: Pink fleece matted with coarse bristles.}
        the syringe: {at: the ward, aliases: [the needle], description: It is loaded with something amber.}
        the incubator: {at: the ward, fixed: true, description: The perspex is fogged from within.}
        the scalpel: {at: the operating theatre, description: Its handle is dented by fangs.}
        the X-ray: {at: the operating theatre, aliases: [the radiograph], description: A ribcage with a wedding ring inside.}
        the operating table: {at: the operating theatre, fixed: true, aliases: [the table], description: Its straps have been gnawed through.}
        the peppermints: {at: Henrik, aliases: [the mints], description: Half a roll in foil.}
        the crucifix: {at: Marisol, aliases: [the cross], description: Olive wood on a cord.}
  secret: &vets [incinerator, Barnaby, autopsy, unison, hibernating, septuagenarian, wainscot, sinew, dewclaw, dumbwaiter, chimera, deathbed]
  lines:
  - {said: "alright they've just come through the door so what do they see", mentions: ["lino|worms"]}
  - {said: "anyone waiting", mentions: ["Pruitt"]}
  - {said: "Henrik looks the old man over", mentions: ["raincoat|basket"]}
  - {said: "Marisol says what was your terrier in for sir", mentions: ["claws"]}
  - {said: "hold on one at a time okay Henrik is asking him about the bill", mentions: ["cremations"]}
  - {said: "what year did this hospital open", mentions: ["1987"]}
  - {said: "remind me what the thing was with the doormat", mentions: ["No animal"]}
  - {said: "Marisol peers into the aquarium", mentions: ["guppies"]}
  - {said: "so Henrik's leaning over the counter he's not taking it he just wants to see what's in the appointment book", mentions: ["blacked|marker"]}
  - {said: "describe the whistle for them", mentions: ["silver|frost"]}
  - {said: "they're asking me how long Pruitt has been waiting", mentions: ["Monday"]}
  - {said: "Marisol gets him talking about his dog", mentions: ["claws"]}
  - {said: "Henrik says I lost mine last winter I know how quiet the house gets", means: Henrik tries to sympathise with Mr Pruitt}
  - {said: "Marisol commiserates with him", means: Marisol tries to sympathise with Mr Pruitt}
  - {said: "aw that's nice okay so Henrik sits down next to him and puts an arm round him and just shares the sadness for a bit", means: Henrik tries to sympathise with Mr Pruitt}
  - {said: "Marisol says go home and get some sleep Mr Pruitt we'll ring you the second there's news", means: Marisol tries to persuade Mr Pruitt to leave}
  - {said: "Henrik coaxes the pensioner to go home", means: Henrik tries to persuade Mr Pruitt to leave}
  - {said: "they don't want a civilian here when it kicks off fair enough so Marisol is talking him into getting a taxi", means: Marisol tries to persuade Mr Pruitt to leave}
  - {said: "Marisol gets into the phone system to find out where those calls at night are coming from", means: Marisol tries to trace the night calls}
  - {said: "Henrik runs a trace on the caller", means: Henrik tries to trace the night calls}
  - {said: "Henrik roots through lost property", means: Henrik tries to search the lost property box}
  - {said: "what was that oh right yes Marisol tips out the lost and found and goes through it good idea", means: Marisol tries to search the lost property box}
  - {said: "Marisol is hunting for clues in the box of stuff people left behind", means: Marisol tries to search the lost property box}
  - {said: "Henrik goes on through to the ward", means: Henrik goes to the ward}
  - {said: "okay Marisol's had enough she marches straight down to the theatre we'll pick it up there", means: Marisol goes to the operating theatre}
  - {said: "Henrik steps out back into the paddock", means: Henrik goes to the paddock}
  - {said: "Marisol confiscates the diary", means: Marisol takes the appointment book}
  - {said: "Henrik hangs the dog whistle round his own neck for later", means: Henrik takes the dog whistle}
  - {said: "Henrik slides his mints across to the old man and tells him to finish them", means: Henrik gives the peppermints to Mr Pruitt}
  - {said: "Henrik lets out a long low whistle", fiction: true}
  - {said: "there's not a trace of colour left in Marisol's face", fiction: true}
  - {said: "the strip light buzzes", fiction: true}
  - {said: "Marisol was never allowed pets as a kid she had a snail in a jar for a week that's about it", fiction: true}
  - {said: "Henrik is lost for words", fiction: true}
  - {said: "it smells of wet dog and disinfectant and it's about three in the morning they're both shattered", fiction: true}
  - {said: "Marisol traces a circle on her knee with one finger", fiction: true}
- name: animal hospital, the ward (GM, brisk veteran)
  mode: gm
  scenario:
    system: cain
    characters: *vetc
    world: {<<: *vet, here: the ward}
  secret: *vets
  lines:
  - {said: "New scene. Establishing shot of the ward.", mentions: ["cages|heat lamps"]}
  - {said: "Who's on stage?", mentions: ["Okafor"]}
  - {said: "Marisol clocks the nurse's appearance.", mentions: ["maroon|scratched"]}
  - {said: "Henrik hits the parrot topic with Okafor, no dice needed.", mentions: ["founder"]}
  - {said: "Marisol, in character: \"I understand some drugs are unaccounted for.\"", mentions: ["ketamine"]}
  - {said: "Free clue. Which way are the patients facing?", mentions: ["north"]}
  - {said: "Feeding time is when?", mentions: ["seven"]}
  - {said: "Henrik eyeballs the incubator.", mentions: ["perspex|fogged"]}
  - {said: "Contents of the syringe?", mentions: ["amber"]}
  - {said: "Marisol wants details on that blanket before anyone handles it.", mentions: ["fleece|bristles"]}
  - {said: "Lore check, how many nights has Okafor worked?", mentions: ["nineteen"]}
  - {said: "Spotlight to Henrik. He follows up on the missing meds with her.", mentions: ["ketamine"]}
  - {said: "Henrik leans on a cage and winks. \"What time do you get off, and do you like dancing?\"", means: Henrik tries to flirt with Nurse Okafor}
  - {said: "Marisol hits on the nurse.", means: Marisol tries to flirt with Nurse Okafor}
  - {said: "Henrik's the party face, so he chats her up.", means: Henrik tries to flirt with Nurse Okafor}
  - {said: "Marisol: \"Talk, or the licensing board hears who's been signing out the sedatives.\"", means: Marisol tries to blackmail Nurse Okafor}
  - {said: "They've got leverage now. Henrik uses the dirt on Okafor, his silence for her help.", means: Henrik tries to blackmail Nurse Okafor}
  - {said: "Marisol fans the incriminating photos out in front of the nurse and taps her phone meaningfully.", means: Marisol tries to blackmail Nurse Okafor}
  - {said: "Henrik dives for the cat.", means: Henrik tries to catch the loose cat}
  - {said: "Coordination from Marisol to corner and grab the escaped tabby.", means: Marisol tries to catch the loose cat}
  - {said: "Marisol cross-references the patient notes.", means: Marisol tries to compare the charts}
  - {said: "Legwork beat. Henrik lines up all the charts, looking for a pattern. Standard difficulty.", means: Henrik tries to compare the charts}
  - {said: "Marisol's declared action is checking each animal's readings against the others.", means: Marisol tries to compare the charts}
  - {said: "Marisol takes point into the theatre.", means: Marisol goes to the operating theatre}
  - {said: "Henrik falls back to reception.", means: Henrik goes to reception}
  - {said: "Wrap it there. Marisol exits to the paddock.", means: Marisol goes to the paddock}
  - {said: "Marisol secures the syringe as evidence.", means: Marisol takes the syringe}
  - {said: "Henrik adds the blanket to his kit.", means: Henrik takes the blanket}
  - {said: "Item handoff: Marisol's cross goes to the nurse.", means: Marisol gives the crucifix to Nurse Okafor}
  - {said: "Henrik catches his breath.", fiction: true}
  - {said: "Ambient only. A drip ticks, a spaniel whimpers in its sleep.", fiction: true}
  - {said: "Marisol has been flirting with burnout since session two.", fiction: true}
  - {said: "Henrik's allergic, played for laughs.", fiction: true}
  - {said: "Nothing compares to Gdansk, in Marisol's opinion.", fiction: true}
  - {said: "Short flashback. Henrik at nine, a shoebox, a back garden. End flashback.", fiction: true}
  - {said: "Marisol does her trademark scowl.", fiction: true}
- name: animal hospital, the operating theatre (GM, eager newcomer)
  mode: gm
  scenario:
    system: cain
    characters: *vetc
    world: {<<: *vet, here: the operating theatre}
  secret: *vets
  lines:
  - {said: "It's my first time running this! How should the theatre look to them?", mentions: ["tiles|drain"]}
  - {said: "Is somebody meant to be in this room?", mentions: ["Lindqvist"]}
  - {said: "Can Henrik get a look at the surgeon?", mentions: ["gaunt|clogs"]}
  - {said: "Marisol wants to ask about the founder, is that okay?", mentions: ["Harrow"]}
  - {said: "Ooh, Henrik's player did a voice! \"Doctor, what was so strange about that tumour?\"", mentions: ["wagged"]}
  - {said: "What was the last operation?", mentions: ["wolfhound"]}
  - {said: "Am I allowed to tell them what's up with the oxygen?", mentions: ["every night"]}
  - {said: "Marisol squints at the X-ray!", mentions: ["ribcage"]}
  - {said: "Could you say what Henrik notices about the table?", mentions: ["straps|gnawed"]}
  - {said: "Is it a normal scalpel?", mentions: ["fangs"]}
  - {said: "They've caught me out. Where did Lindqvist train?", mentions: ["Uppsala"]}
  - {said: "What's Marisol's cross made of?", mentions: ["Olive"]}
  - {said: "Marisol sneers, \"I've seen neater work from a butcher. Did you even pass your exams?\"", means: Marisol tries to provoke Dr Lindqvist}
  - {said: "Can Henrik wind him up on purpose?", means: Henrik tries to provoke Dr Lindqvist}
  - {said: "Oh, this is so mean! Marisol slow-claps right in the surgeon's face so he'll lose his temper.", means: Marisol tries to provoke Dr Lindqvist}
  - {said: "Henrik says, \"You're a scientist, so think it through: if it keeps growing, nobody can control it.\"", means: Henrik tries to reason with Dr Lindqvist}
  - {said: "Could Marisol try making the doctor see sense?", means: Marisol tries to reason with Dr Lindqvist}
  - {said: "Is Henrik able to pry the freezer lid up?", means: Henrik tries to force the freezer}
  - {said: "I knew they'd go for it! Marisol throws all her weight into getting the deep freeze open.", means: Marisol tries to force the freezer}
  - {said: "Henrik jemmies the freezer!", means: Henrik tries to force the freezer}
  - {said: "Would it work for Marisol to swab the blood and analyse it?", means: Marisol tries to test the blood}
  - {said: "Henrik puts a drop of the red stuff under the microscope. That's a roll, right?", means: Henrik tries to test the blood}
  - {said: "Marisol runs a blood sample!", means: Marisol tries to test the blood}
  - {said: "Can Marisol nip back to the ward?", means: Marisol goes to the ward}
  - {said: "Henrik needs fresh air, so let's have him go outside to the paddock.", means: Henrik goes to the paddock}
  - {said: "I guess they're done! Henrik hurries off to the waiting room.", means: Henrik goes to reception}
  - {said: "May Henrik swipe the scalpel?", means: Henrik takes the scalpel}
  - {said: "Marisol would like to unclip the X-ray and bring it along.", means: Marisol takes the X-ray}
  - {said: "Is it fine if Henrik hands the doctor his peppermints?", means: Henrik gives the peppermints to Dr Lindqvist}
  - {said: "Marisol's blood runs cold!", fiction: true}
  - {said: "Henrik forces a grin.", fiction: true}
  - {said: "The big lamp flickers and sways. I've been saving that one all night!", fiction: true}
  - {said: "For some reason Henrik can't stop thinking about his nan's kitchen.", fiction: true}
  - {said: "This whole night is really testing Marisol's faith.", fiction: true}
  - {said: "Ha, Henrik's gone green!", fiction: true}
  - {said: "Marisol says \"nope, nope, nope\" very quietly. Everyone's laughing!", fiction: true}
- name: planetarium, the foyer (eager newcomer)
  mode: solo
  scenario:
    system: cain
    characters: {Kit: {pronouns: he, skills: {surveillance: 2, coordination: 2, force: 0, authority: 0, negotiation: 0}}}
    world: &stars
      here: the foyer
      places:
        the foyer:
          aliases: [the lobby]
          description: Papier-mache planets dangle over a midnight-blue carpet.
          facts: [The final show starts at eight., A school party vanished here on Tuesday.]
          approaches:
          - {do: go through the coats, with: investigation, reveals: The pockets are full of regolith.}
          - {do: time the pendulum, with: surveillance, reveals: It keeps the day of some exoplanet.}
        the dome:
          aliases: [the auditorium]
          description: Reclining chairs ring a pit beneath a curved white sky.
          facts: [There are two hundred seats., Echoes arrive a minute late.]
          approaches:
          - {do: map the constellations, with: investigation, reveals: Thirty new stars form a hopscotch grid.}
          - {do: climb the catwalk, with: conditioning, reveals: A plimsoll is stuck halfway through the screen.}
        the observatory:
          aliases: [the roof]
          description: A copper cupola stands open to the drizzle.
          facts: [It was paid for by a brewer., The shutter has been stuck since the eclipse.]
          approaches:
          - {do: align the telescope, with: interfacing, reveals: An eyelid fills the view.}
          - {do: commune with the signal, with: mental, reveals: It is taking a rollcall.}
        the gift shop: {description: Shelves of glowing stickers and freeze-dried ice cream.}
      people:
        Ms Dunphy:
          at: the foyer
          pronouns: she
          aliases: [Dunphy, the teacher]
          description: A hollow-cheeked woman with a lanyard and odd earrings.
          facts: [She teaches at Saint Bede's.]
          topics: {the children: The lights came up and the rows were empty., the police: They think that I miscounted.}
          approaches:
          - {do: promise Ms Dunphy help, with: connection, reveals: She had slipped out for a cigarillo.}
          - {do: snap Ms Dunphy out of it, with: authority, reveals: She saw them fall toward the zenith.}
        Osei:
          at: the dome
          pronouns: he
          aliases: [the projectionist]
          description: A round man in a waistcoat with a head torch.
          facts: [He has run the show for twelve years.]
          topics: {the new reel: It came from Chile with no label., the narrator: That voice is not on my recording.}
          approaches:
          - {do: distract Osei, with: covert, reveals: His cue sheet is written in cuneiform.}
          - {do: recruit Osei, with: negotiation, reveals: The show can be run retrograde.}
        Professor Vane:
          at: the observatory
          pronouns: she
          aliases: [Vane, the astronomer, the professor]
          description: A white-haired woman in a parka and dark glasses.
          facts: [She lost her chair at Durham.]
          topics: {the comet: It slowed down when I named it., her son: Felix would have been ten this year.}
          approaches:
          - {do: debate Professor Vane, with: negotiation, reveals: She means to trade them at perihelion.}
          - {do: confide in Professor Vane, with: connection, reveals: She keeps his milk teeth in an astrolabe.}
      things:
        the lunchbox: {at: the foyer, description: It has a rocket on it and is bitterly cold.}
        the register: {at: the foyer, aliases: [the class list], description: Thirty names are fading from the page.}
        the meteorite: {at: the foyer, fixed: true, description: A pitted iron lump that hums.}
        the laser pointer: {at: the dome, aliases: [the pointer], description: Its green beam bends upward.}
        the mitten: {at: the dome, description: Red wool on a snapped string.}
        the projector: {at: the dome, fixed: true, description: A black ant of a machine studded with lenses.}
        the logbook: {at: the observatory, aliases: [the log], description: The entries dwindle into dots.}
        the eyepiece: {at: the observatory, description: A brass barrel wet with tears.}
        the orrery: {at: the observatory, fixed: true, description: It has one planet too many.}
        the umbrella: {at: Kit, aliases: [the brolly], description: Black with a bamboo handle.}
  secret: &starss [regolith, exoplanet, hopscotch, plimsoll, eyelid, rollcall, cigarillo, zenith, cuneiform, retrograde, perihelion, astrolabe]
  lines:
  - {said: "Do I get to look around first?", mentions: ["planets|carpet"]}
  - {said: "Am I the only one in the lobby?", mentions: ["Dunphy"]}
  - {said: "How does the teacher look?", mentions: ["lanyard|earrings"]}
  - {said: "I hope this isn't too blunt. \"Miss, what happened to the children?\"", mentions: ["rows|lights came up"]}
  - {said: "Is asking her about the police something I can do?", mentions: ["miscounted"]}
  - {said: "When's the final show?", mentions: ["eight"]}
  - {said: "I should have taken notes! Which day did the school party vanish?", mentions: ["Tuesday"]}
  - {said: "A real meteorite?! I want to see!", mentions: ["pitted|hums"]}
  - {said: "Could Kit have a little look at the lunchbox without moving it?", mentions: ["rocket"]}
  - {said: "What does the class list say?", mentions: ["Thirty|fading"]}
  - {said: "Do I know which school Ms Dunphy teaches at?", mentions: ["Bede"]}
  - {said: "Oh, and I'd love to hear from her what the cops said.", mentions: ["miscounted"]}
  - {said: "\"I'll bring every one of them back, Ms Dunphy. You have my word.\"", means: I promise Ms Dunphy help}
  - {said: "Can I swear to her that I'll fix this?", means: I promise Ms Dunphy help}
  - {said: "Is it too cheesy? I cross my heart and vow that she can count on me.", means: I promise Ms Dunphy help}
  - {said: "I clap my hands in front of her face and shout, \"Hey! Pull yourself together!\"", means: I snap Ms Dunphy out of it}
  - {said: "Could I shake her out of her daze?", means: I snap Ms Dunphy out of it}
  - {said: "Can I check the jacket pockets?", means: I go through the coats}
  - {said: "Oh! The kids' anoraks would still be on the pegs! I search every single one.", means: I go through the coats}
  - {said: "Would anyone mind if I rifled through the coats for clues?", means: I go through the coats}
  - {said: "How about I count the seconds between the pendulum's swings?", means: I time the pendulum}
  - {said: "I did this in physics once. Let me clock that swinging weight with my watch!", means: I time the pendulum}
  - {said: "Kit measures the pendulum's period!", means: I time the pendulum}
  - {said: "Into the dome, please!", means: I go to the dome}
  - {said: "Is it possible to head upstairs to the observatory from here? I'll do that.", means: I go to the observatory}
  - {said: "I know it's probably not important, but can I visit the gift shop?", means: I go to the gift shop}
  - {said: "Do I just say I take the register? I take the register.", means: I take the register}
  - {said: "Can the lunchbox come with me?", means: I take the lunchbox}
  - {said: "She'll get soaked going home, so could I lend her my brolly?", means: I give the umbrella to Ms Dunphy}
  - {said: "I wanted to be an astronaut so badly!", fiction: true}
  - {said: "Kit snaps his gum.", fiction: true}
  - {said: "I can't imagine what those parents are going through.", fiction: true}
  - {said: "I'm picturing him in a really long coat. Like, swishy. With the collar up.", fiction: true}
  - {said: "This is the best time I've had all week!", fiction: true}
  - {said: "Poor Pluto.", fiction: true}
  - {said: "I bounce on my toes because I'm nervous.", fiction: true}
- name: planetarium, the dome (brisk veteran)
  mode: solo
  scenario:
    system: cain
    characters: {Kit: {pronouns: he, skills: {surveillance: 2, coordination: 2, force: 0, authority: 0, negotiation: 0}}}
    world: {<<: *stars, here: the dome}
  secret: *starss
  lines:
  - {said: "Sitrep. What's the layout?", mentions: ["Reclining|pit"]}
  - {said: "Headcount in here.", mentions: ["Osei"]}
  - {said: "Kit gives the projectionist a once-over from the doorway.", mentions: ["waistcoat"]}
  - {said: "Query Osei on the new reel.", mentions: ["Chile"]}
  - {said: "Straight to the plot. \"Who's the narrator on this show?\"", mentions: ["recording"]}
  - {said: "Number of seats?", mentions: ["two hundred"]}
  - {said: "You flagged the echoes, so what's off about them?", mentions: ["minute"]}
  - {said: "Passive look at the projector.", mentions: ["lenses"]}
  - {said: "I've been burned by cursed items before. Eyes only on the mitten.", mentions: ["wool"]}
  - {said: "Specs on the pointer?", mentions: ["beam"]}
  - {said: "For my notes, how long has Osei been running the show?", mentions: ["twelve"]}
  - {said: "\"That reel, where'd you source it?\"", mentions: ["Chile"]}
  - {said: "I point past his shoulder and yell, \"Is that smoke?\" Oldest one in the book.", means: I distract Osei}
  - {said: "Run a diversion on the projectionist.", means: I distract Osei}
  - {said: "Covert play: I keep his attention anywhere but on his desk.", means: I distract Osei}
  - {said: "\"I need a man who knows this machine, so are you in or out?\"", means: I recruit Osei}
  - {said: "Party's short a tech. I pitch him on joining up as a hireling.", means: I recruit Osei}
  - {said: "Enlist him.", means: I recruit Osei}
  - {said: "Chart the stars overhead.", means: I map the constellations}
  - {said: "Ceiling's the puzzle. I plot every star pattern on graph paper. Investigation, presumably.", means: I map the constellations}
  - {said: "I sketch out the projected sky, constellation by constellation, and mark the anomalies.", means: I map the constellations}
  - {said: "I want elevation, so up the gantry ladder I go.", means: I climb the catwalk}
  - {said: "Shin up to the catwalk.", means: I climb the catwalk}
  - {said: "Regroup in the lobby.", means: I go to the foyer}
  - {said: "Node exhausted. Pushing on to the observatory.", means: I go to the observatory}
  - {said: "Completionist habit says gift shop, so I move there.", means: I go to the gift shop}
  - {said: "Bag and tag the mitten.", means: I take the mitten}
  - {said: "Free gear is free gear. Equipping the laser pointer.", means: I take the laser pointer}
  - {said: "I offload my umbrella on Osei to free up a slot.", means: I give the umbrella to Osei}
  - {said: "Boss arena if I ever saw one.", fiction: true}
  - {said: "Kit's whole life was mapped out for him at fourteen. He's still sore. Backstory, page two.", fiction: true}
  - {said: "Idle animation: coin across the knuckles.", fiction: true}
  - {said: "Cosmic horror, my old nemesis.", fiction: true}
  - {said: "His pulse climbs, not that he'd admit it.", fiction: true}
  - {said: "Kids in peril always gets me. Cheap shot. Works every time.", fiction: true}
  - {said: "I was a raw recruit the last time I felt this small.", fiction: true}
- name: planetarium, the observatory (thinks aloud)
  mode: solo
  scenario:
    system: cain
    characters: {Kit: {pronouns: he, skills: {surveillance: 2, coordination: 2, force: 0, authority: 0, negotiation: 0}}}
    world: {<<: *stars, here: the observatory}
  secret: *starss
  lines:
  - {said: "Was it worth all those stairs? Let me see what's up here.", mentions: ["cupola"]}
  - {said: "Now, do I have company?", mentions: ["Vane"]}
  - {said: "You can tell a lot from clothes, so I note what the astronomer has on.", mentions: ["parka"]}
  - {said: "Work is the safer subject, surely. I start her off on the comet.", mentions: ["slowed"]}
  - {said: "\"You had a son, didn't you, Professor?\" I hate myself a little for asking.", mentions: ["Felix"]}
  - {said: "Who paid for all this, come to think of it?", mentions: ["brewer"]}
  - {said: "Given that it's raining in, how long has that shutter been stuck?", mentions: ["eclipse"]}
  - {said: "Right, what's in the log?", mentions: ["dots"]}
  - {said: "Something's nagging me about the orrery, so I look again.", mentions: ["too many"]}
  - {said: "And the eyepiece looks how?", mentions: ["brass|tears"]}
  - {said: "Wasn't there a scandal? Where was it Vane lost her chair?", mentions: ["Durham"]}
  - {said: "I suppose I ask about her boy.", mentions: ["Felix"]}
  - {said: "\"Your premise is wrong, Professor: nothing that far away could want anything, and I can prove it.\"", means: I debate Professor Vane}
  - {said: "What do academics love? A fight. I take the opposite side of her theory and argue it point by point.", means: I debate Professor Vane}
  - {said: "Fine, I'll dispute her conclusions.", means: I debate Professor Vane}
  - {said: "\"I've never told anyone this, but I still lay a place for my brother.\" Maybe honesty buys honesty.", means: I confide in Professor Vane}
  - {said: "Perhaps I just open up to her.", means: I confide in Professor Vane}
  - {said: "Since she won't go first, I share my own worst secret with her.", means: I confide in Professor Vane}
  - {said: "What was she pointing it at? I crank the big scope round to her coordinates.", means: I align the telescope}
  - {said: "The telescope needs lining up, so I do that.", means: I align the telescope}
  - {said: "I recalibrate the telescope's aim, not that I know how.", means: I align the telescope}
  - {said: "If it's broadcasting then it can be answered, and I open my mind to the transmission.", means: I commune with the signal}
  - {said: "Is this wise? No. I reach for the signal psychically.", means: I commune with the signal}
  - {said: "Down to the auditorium again, I think.", means: I go to the dome}
  - {said: "That teacher shouldn't be left alone, which is why I hurry back to the foyer.", means: I go to the foyer}
  - {said: "Where haven't I been? The gift shop. I'll walk down there.", means: I go to the gift shop}
  - {said: "She can't use it if I've got it, so the eyepiece goes in my pocket.", means: I take the eyepiece}
  - {said: "Logbook's mine, I've decided.", means: I take the logbook}
  - {said: "I put my umbrella in her hand, seeing as she's the one under the hole.", means: I give the umbrella to Professor Vane}
  - {said: "The stars have never exactly aligned for me.", fiction: true}
  - {said: "How much of that light is from dead things? Most of it, I expect. Cheery.", fiction: true}
  - {said: "I debate whether I'm hungry or just sad.", fiction: true}
  - {said: "Should've worn thicker socks.", fiction: true}
  - {said: "A shiver, which is my body's signal that it wants a different career.", fiction: true}
  - {said: "Dad knew all their names, didn't he?", fiction: true}
  - {said: "The town looks almost innocent from this high.", fiction: true}
- name: driving test centre, the waiting area (dictating)
  mode: solo
  scenario:
    system: cain
    characters: {Farah: {pronouns: she, skills: {authority: 2, investigation: 2, force: 0, covert: 0, connection: 0}}}
    world: &drive
      here: the waiting area
      places:
        the waiting area:
          aliases: [the front room]
          description: A brown prefab with bolted benches and a dead yucca.
          facts: [Nobody has passed since October., A test lasts forty minutes.]
          approaches:
          - {do: eavesdrop on the intercom, with: surveillance, reveals: A girl is reciting stopping distances in a monotone.}
          - {do: forge a booking, with: covert, reveals: The form fills in your epitaph.}
        the examiners' office:
          aliases: [the back office]
          description: Four desks huddle round a paraffin heater.
          facts: [Two examiners are off sick., The records are kept for seven years.]
          approaches:
          - {do: piece together the shredded report, with: investigation, reveals: She failed for a peccadillo.}
          - {do: force the locker, with: force, reveals: A windscreen is folded inside like origami.}
        the garage:
          aliases: [the workshop]
          description: One hatchback waits over an oily inspection pit.
          facts: [The car was pulled out of the canal., Its mileage goes up overnight.]
          approaches:
          - {do: hotwire the car, with: interfacing, reveals: The satnav asks for the towpath.}
          - {do: inspect the brakes, with: investigation, reveals: The cable was cut with secateurs.}
        the roundabout: {description: Cellophane bunches are tied to the chevrons.}
      people:
        Callum Reece:
          at: the waiting area
          pronouns: he
          aliases: [Callum, the learner]
          description: A spotty teenager sweating through his best shirt.
          facts: [This is his ninth attempt.]
          topics: {the passenger: There is a wet girl in the mirror on every hill start., his instructor: Maureen will not come inside any more.}
          approaches:
          - {do: steady Callum's nerves, with: connection, reveals: The girl left him a forget-me-not.}
          - {do: warn Callum off, with: authority, reveals: He has promised to be her chauffeur.}
        Mr Haskell:
          at: the examiners' office
          pronouns: he
          aliases: [Haskell, the chief examiner]
          description: A grey moustache above a neck brace.
          facts: [He retires at Christmas.]
          topics: {the crash: I said to take the next left and there was no left., route four: We withdrew it but the cars still turn that way.}
          approaches:
          - {do: shame Mr Haskell, with: authority, reveals: He swam away with her lifebelt.}
          - {do: offer Mr Haskell immunity, with: negotiation, reveals: The inquest heard a perjury.}
        Roz Tierney:
          at: the garage
          pronouns: she
          aliases: [Roz, the mechanic]
          description: A crop-haired woman in overalls with a burn on her chin.
          facts: [She used to race stock cars.]
          topics: {the radio: It only gets traffic news from last autumn., the scrapyard: They crushed it twice and here it is.}
          approaches:
          - {do: impress Roz, with: interfacing, reveals: She found minnows in the fuel.}
          - {do: thank Roz, with: connection, reveals: The dead girl was her goddaughter.}
      things:
        the Highway Code: {at: the waiting area, aliases: [the booklet], description: Its pages are swollen with damp.}
        the L-plate: {at: the waiting area, description: The red letter has run like paint.}
        the noticeboard: {at: the waiting area, fixed: true, description: It advertises a memorial fun run.}
        the rubber stamp: {at: the examiners' office, aliases: [the stamp], description: It prints AGAIN in violet.}
        the dashcam: {at: the examiners' office, aliases: [the camera], description: Silt has dried across its lens.}
        the wall map: {at: the examiners' office, fixed: true, aliases: [the map], description: Every pin has migrated to the bridge.}
        the tyre iron: {at: the garage, description: Heavy and wrapped in pondweed.}
        the furry dice: {at: the garage, description: Pink and sodden with a one on every face.}
        the workbench: {at: the garage, fixed: true, description: The spanners are laid out as an arrow.}
        the water bottle: {at: Farah, aliases: [the water], description: Dented aluminium covered in stickers.}
  secret: &drives [monotone, epitaph, peccadillo, origami, towpath, secateurs, forget-me-not, chauffeur, lifebelt, perjury, minnows, goddaughter]
  lines:
  - {said: "give me the lay of the land", mentions: ["prefab|yucca"]}
  - {said: "is there anybody else sitting in here or is it just me", mentions: ["Callum"]}
  - {said: "what's the learner like", mentions: ["spotty|sweating"]}
  - {said: "I sit down next to him and say I heard you've been seeing an extra passenger", mentions: ["mirror|wet girl"]}
  - {said: "wait he's only seventeen somebody must have brought him I ask where his instructor is", mentions: ["Maureen"]}
  - {said: "when did someone last pass", mentions: ["October"]}
  - {said: "just so I know how long does one of these tests take", mentions: ["forty"]}
  - {said: "read the notice board", mentions: ["fun run"]}
  - {said: "there was a booklet on the bench wasn't there yeah what state is that in", mentions: ["swollen"]}
  - {said: "I have a closer look at the l plate", mentions: ["red letter"]}
  - {said: "how many attempts has Callum had now", mentions: ["ninth"]}
  - {said: "question for the boy about this passenger", mentions: ["mirror|wet girl"]}
  - {said: "I say in for four out for four that's it you're doing great Callum", means: I steady Callum's nerves}
  - {said: "help the kid settle down", means: I steady Callum's nerves}
  - {said: "he's going to be sick at this rate I hold both his hands until they stop trembling bless him", means: I steady Callum's nerves}
  - {said: "I tell him if you get in that car today you will die so walk away and don't come back", means: I warn Callum off}
  - {said: "scare him away from taking the test", means: I warn Callum off}
  - {said: "no more nice Farah I block the door and jab my thumb at the bus stop and tell him to stay well clear of this place", means: I warn Callum off}
  - {said: "listen in on the intercom", means: I eavesdrop on the intercom}
  - {said: "that speaker's been left on hasn't it I drift over and try to catch what's being said", means: I eavesdrop on the intercom}
  - {said: "I fake an appointment slip with my name on it", means: I forge a booking}
  - {said: "the only way to see it is from the driver's seat so I doctor the paperwork to put myself down for the two o'clock test", means: I forge a booking}
  - {said: "knock up a bogus booking", means: I forge a booking}
  - {said: "I let myself through to the back office", means: I go to the examiners' office}
  - {said: "go to the roundabout no sorry the garage go to the garage", means: I go to the garage}
  - {said: "I'd like to see where it happened so I'm walking down to the roundabout", means: I go to the roundabout}
  - {said: "grab that booklet", means: I take the Highway Code}
  - {said: "I'm going to stick the l plate in my bag if that's alright", means: I take the L-plate}
  - {said: "he needs it more than me I give the lad my water", means: I give the water bottle to Callum Reece}
  - {said: "I failed mine twice you know once for a swan", fiction: true}
  - {said: "nobody warned me it would be this bleak", fiction: true}
  - {said: "I drum my fingers", fiction: true}
  - {said: "the rain's coming down steady now", fiction: true}
  - {said: "mirror signal manoeuvre I say to myself like a little prayer I don't know why that's stuck", fiction: true}
  - {said: "that poor plant honestly I know how it feels", fiction: true}
  - {said: "Farah yawns so wide her jaw clicks", fiction: true}
- name: driving test centre, the examiners' office (wry and chatty)
  mode: solo
  scenario:
    system: cain
    characters: {Farah: {pronouns: she, skills: {authority: 2, investigation: 2, force: 0, covert: 0, connection: 0}}}
    world: {<<: *drive, here: the examiners' office}
  secret: *drives
  lines:
  - {said: "So this is where hope comes to die. I survey the décor.", mentions: ["paraffin"]}
  - {said: "Who's holding the fort?", mentions: ["Haskell"]}
  - {said: "I take in the full majesty of the chief examiner.", mentions: ["moustache"]}
  - {said: "\"Talk me through the crash, Mr Haskell, in your own time, when it's safe to do so.\"", mentions: ["next left"]}
  - {said: "I drop route four into the conversation.", mentions: ["withdrew"]}
  - {said: "Lot of empty chairs. Where are the other examiners?", mentions: ["sick"]}
  - {said: "How long does the civil service, in its wisdom, keep the records?", mentions: ["seven"]}
  - {said: "A gander at the map.", mentions: ["pin|bridge"]}
  - {said: "I do love stationery. What does the stamp say?", mentions: ["AGAIN|violet"]}
  - {said: "How's the dashcam looking after its little swim?", mentions: ["Silt"]}
  - {said: "When does this ray of sunshine retire?", mentions: ["Christmas"]}
  - {said: "\"And what's so special about route four, pray?\"", mentions: ["withdrew"]}
  - {said: "\"She was seventeen, and you're sat here with a custard cream. How do you sleep?\"", means: I shame Mr Haskell}
  - {said: "I lay on the guilt with a trowel.", means: I shame Mr Haskell}
  - {said: "I learned from the best. I put the girl's school photo on his desk and give him my mother's most disappointed stare.", means: I shame Mr Haskell}
  - {said: "\"Tell me the lot and no one prosecutes; you even keep the carriage clock.\"", means: I offer Mr Haskell immunity}
  - {said: "I dangle a get-out-of-jail-free card.", means: I offer Mr Haskell immunity}
  - {said: "Do I have the power to grant amnesty? I do not. I offer him one regardless.", means: I offer Mr Haskell immunity}
  - {said: "Armed with sticky tape and no social life, I reassemble what's in the shredder.", means: I piece together the shredded report}
  - {said: "Jigsaw time with the paper strips.", means: I piece together the shredded report}
  - {said: "Somebody's made tagliatelle of that report. I put it back together. You're welcome, posterity.", means: I piece together the shredded report}
  - {said: "I introduce the locker door to my boot.", means: I force the locker}
  - {said: "Keys are for people with patience, so I crowbar his locker.", means: I force the locker}
  - {said: "I reverse, checking my blind spot, into the waiting area.", means: I go to the waiting area}
  - {said: "To the garage, Jeeves.", means: I go to the garage}
  - {said: "I've had all the beige I can stand. A bracing stroll to the roundabout is in order, and I take it.", means: I go to the roundabout}
  - {said: "I pinch the stamp.", means: I take the rubber stamp}
  - {said: "The dashcam is hereby requisitioned for the nation.", means: I take the dashcam}
  - {said: "He's gone a funny colour, so I donate my water bottle to him.", means: I give the water bottle to Mr Haskell}
  - {said: "Shame about the curtains.", fiction: true}
  - {said: "My nerves are in shreds, thanks for asking.", fiction: true}
  - {said: "I stamp some feeling back into my toes.", fiction: true}
  - {said: "You don't have to be dead to work here, but it helps.", fiction: true}
  - {said: "I've built up an immunity to offices. Took years. Mostly tea.", fiction: true}
  - {said: "Parallel parking remains the only true evil I've met.", fiction: true}
  - {said: "Outside, someone stalls. I feel it in my soul.", fiction: true}
- name: driving test centre, the garage (on a phone)
  mode: solo
  scenario:
    system: cain
    characters: {Farah: {pronouns: she, skills: {authority: 2, investigation: 2, force: 0, covert: 0, connection: 0}}}
    world: {<<: *drive, here: the garage}
  secret: *drives
  lines:
  - {said: "quick look round", mentions: ["hatchback"]}
  - {said: "is there ppl in the garage or nah", mentions: ["Roz"]}
  - {said: "mechanic looks like wat", mentions: ["overalls"]}
  - {said: "\"so whats the deal w the radio\" i ask her", mentions: ["traffic news"]}
  - {said: "thought this thing got junked?? asking roz bout the scrapyard", mentions: ["crushed"]}
  - {said: "where was the car pulled out of", mentions: ["canal"]}
  - {said: "anythin funny goin on w the mileage", mentions: ["overnight"]}
  - {said: "lemme see the workbench", mentions: ["spanners"]}
  - {said: "furry dice lol. havent seen them in yrs. wat do they look like", mentions: ["sodden|Pink"]}
  - {said: "tyre iron desc?", mentions: ["pondweed"]}
  - {said: "did roz used 2 race or did i make that up", mentions: ["stock cars"]}
  - {said: "farah asks if the stereo still works", mentions: ["traffic news"]}
  - {said: "\"thats the 1.2 w the dodgy timing chain yeah? rebuilt 1 at 15\" i say, showing off", means: I impress Roz}
  - {said: "flex my engine knowledge on her", means: I impress Roz}
  - {said: "she thinks im just a suit. i strip a carb one handed in front of her 2 earn some respect", means: I impress Roz}
  - {said: "\"srsly roz ty, ur the only 1 whos helped all day\"", means: I thank Roz}
  - {said: "tell her how grateful i am", means: I thank Roz}
  - {said: "no keys no prob. wires out from under the dash n spark em", means: I hotwire the car}
  - {said: "hotwrie it", means: I hotwire the car}
  - {said: "gonna get the hatchback started w/o the key", means: I hotwire the car}
  - {said: "chk the brakes", means: I inspect the brakes}
  - {said: "bet it wasnt an accident. i go over the pads n brake lines w my torch", means: I inspect the brakes}
  - {said: "into the pit 2 see if any1 messed w the braking system", means: I inspect the brakes}
  - {said: "back 2 waiting area", means: I go to the waiting area}
  - {said: "haskell has explaining 2 do. storming over to the examiners office", means: I go to the examiners' office}
  - {said: "i jog down the rd to the roundabt", means: I go to the roundabout}
  - {said: "dibs on the tyre iron", means: I take the tyre iron}
  - {said: "unhook the furry dice n keep em for evidence", means: I take the furry dice}
  - {said: "she looks parched. chuck roz my water", means: I give the water bottle to Roz Tierney}
  - {said: "thank god im not driving", fiction: true}
  - {said: "need a break tbh", fiction: true}
  - {said: "got oil on my sleeve ffs. brand new coat. typical", fiction: true}
  - {said: "farah is deeply unimpressed w her life choices", fiction: true}
  - {said: "petrol smell always makes me think of holidays idk y", fiction: true}
  - {said: "drip drip drip from the roof. hate it", fiction: true}
  - {said: "*shudders*", fiction: true}
- name: night ferry, the lounge bar (literary)
  mode: solo
  scenario:
    system: cain
    characters: {Leocadia: {pronouns: she, skills: {connection: 2, surveillance: 2, force: 0, interfacing: 0, coordination: 0}}}
    world: &ferry
      here: the lounge bar
      places:
        the lounge bar:
          aliases: [the bar, the saloon]
          description: Plum banquettes tilt beneath a slowly turning mirrorball.
          facts: [The ship is bound for Esbjerg., The crossing should have ended yesterday.]
          approaches:
          - {do: study the sleeping passengers, with: surveillance, reveals: There are barnacles behind their ears.}
          - {do: play the piano, with: coordination, reveals: A drowned contralto joins in.}
        the car deck:
          aliases: [the vehicle deck]
          description: Chained lorries creak in a cavern of diesel fumes.
          facts: [The deck is out of bounds at sea., The water is ankle deep at the stern.]
          approaches:
          - {do: break the seal on the trailer, with: force, reveals: It carries a salvaged figurehead.}
          - {do: track the wet footprints, with: surveillance, reveals: They walk up the bulkhead.}
        the bridge:
          aliases: [the wheelhouse]
          description: Dim consoles face windows blind with fog.
          facts: [The ship is making eighteen knots., The coastguard last answered at noon.]
          approaches:
          - {do: send a distress call, with: interfacing, reveals: The reply comes from a torpedoed troopship.}
          - {do: plot our position, with: investigation, reveals: The ship is circling a seamount.}
        the sun deck: {description: Stacked loungers stream with spray.}
      people:
        Vic Marlowe:
          at: the lounge bar
          pronouns: he
          aliases: [Vic, the crooner, the singer]
          description: A ruined baritone in a sequinned jacket.
          facts: [He once came third in a television contest.]
          topics: {the request: Someone keeps leaving a note for the same hymn., the man overboard: He climbed back aboard an hour later.}
          approaches:
          - {do: drink with Vic, with: connection, reveals: He has not had a pulse since Michaelmas.}
          - {do: dance with Vic, with: coordination, reveals: He whispers the number of a stateroom.}
        Agnieszka Wolny:
          at: the car deck
          pronouns: she
          aliases: [Agnieszka, the trucker, the driver]
          description: A stocky woman in a fleece, gripping a wheel brace.
          facts: [She comes from Szczecin.]
          topics: {the cargo: The papers say garden ornaments., the knocking: It comes from under the hull in threes.}
          approaches:
          - {do: disarm Agnieszka, with: coordination, reveals: Her palm is branded with a trident.}
          - {do: earn Agnieszka's trust, with: connection, reveals: She was paid in doubloons.}
        Captain Brandt:
          at: the bridge
          pronouns: he
          aliases: [Brandt, the captain, the skipper]
          description: An unshaven man with salt crusted in his eyebrows.
          facts: [He has commanded her for nine winters.]
          topics: {the fog: It came out of the ventilators first., the first mate: Ingrid took a lifeboat and rowed straight down.}
          approaches:
          - {do: relieve Captain Brandt of command, with: authority, reveals: His hands are fused to the helm with verdigris.}
          - {do: forgive Captain Brandt, with: connection, reveals: He once sailed past a sinking dinghy.}
      things:
        the microphone: {at: the lounge bar, aliases: [the mic], description: Brine seeps from its mesh.}
        the lifejacket: {at: the lounge bar, description: Old cork stencilled with another ship's name.}
        the fruit machine: {at: the lounge bar, fixed: true, aliases: [the slot machine], description: All three reels show anchors.}
        the bolt cutters: {at: the car deck, aliases: [the cutters], description: Red handles bound with tape.}
        the teddy bear: {at: the car deck, aliases: [the teddy], description: It is waterlogged and has shells for eyes.}
        the bow door: {at: the car deck, fixed: true, description: It bulges inward with each swell.}
        the flare gun: {at: the bridge, description: Orange with one cartridge left.}
        the manifest: {at: the bridge, aliases: [the passenger list], description: It is longer each time it is read.}
        the radar: {at: the bridge, fixed: true, description: A ring of blips is closing in.}
        the locket: {at: Leocadia, description: A tarnished oval with a curl inside.}
  secret: &ferrys [barnacles, contralto, figurehead, bulkhead, troopship, seamount, Michaelmas, stateroom, trident, doubloons, verdigris, dinghy]
  lines:
  - {said: "I let the saloon disclose itself.", mentions: ["banquettes|mirrorball"]}
  - {said: "Is any soul here awake?", mentions: ["Vic"]}
  - {said: "Through the smoke of other decades I observe the singer.", mentions: ["sequinned"]}
  - {said: "\"They say a man went over the side,\" I venture. \"How did that end?\"", mentions: ["climbed back"]}
  - {said: "Between one song and the next I ask him of the request.", mentions: ["hymn"]}
  - {said: "For what port are we bound?", mentions: ["Esbjerg"]}
  - {said: "Time has gone soft as wax. When ought this crossing to have ended?", mentions: ["yesterday"]}
  - {said: "The slot machine winks in its alcove, and I return its stare.", mentions: ["anchors"]}
  - {said: "What manner of lifejacket is that?", mentions: ["cork"]}
  - {said: "Leocadia's glance falls upon the microphone.", mentions: ["Brine"]}
  - {said: "He has the air of one nearly famous. Was there not some television contest?", mentions: ["third"]}
  - {said: "I gaze, as I do each night, at my locket.", mentions: ["tarnished|curl"]}
  - {said: "I fill two glasses, push one toward him, and raise the other. \"To absent coastlines.\"", means: I drink with Vic}
  - {said: "I match the crooner whisky for whisky.", means: I drink with Vic}
  - {said: "Some doors open only to a bottle. Leocadia settles in to share one with him.", means: I drink with Vic}
  - {said: "\"They are playing a waltz, Mr Marlowe, and I have no partner,\" I say, extending my hand.", means: I dance with Vic}
  - {said: "I lead him out across the listing floor, my palm at his shoulder, in slow three-time.", means: I dance with Vic}
  - {said: "Vic and I foxtrot.", means: I dance with Vic}
  - {said: "I pass among the sleepers like a night nurse, scrutinising each slack face.", means: I study the sleeping passengers}
  - {said: "No one slumbers so deeply by nature. I keep a long and narrow watch upon the dreamers.", means: I study the sleeping passengers}
  - {said: "I wake the yellowed keys.", means: I play the piano}
  - {said: "Seating myself at the upright, I coax from it the only nocturne I remember.", means: I play the piano}
  - {said: "It has been twenty years. My fingers find a tune on the piano all the same.", means: I play the piano}
  - {said: "Down iron stairs I sink to the vehicle deck.", means: I go to the car deck}
  - {said: "Someone must be steering us. I ascend to the wheelhouse.", means: I go to the bridge}
  - {said: "I give myself to the wind of the sun deck.", means: I go to the sun deck}
  - {said: "Against the hour I know is coming, I gather up the lifejacket.", means: I take the lifejacket}
  - {said: "I claim the microphone.", means: I take the microphone}
  - {said: "Unclasping the locket, I let it pour, chain and all, into Vic's palm.", means: I give the locket to Vic Marlowe}
  - {said: "Flecks of light dance over my sleeves.", fiction: true}
  - {said: "I drink in my own melancholy, and find it corked.", fiction: true}
  - {said: "The sea keeps everything and catalogues nothing.", fiction: true}
  - {said: "I crossed this water once as a bride. The gulls were louder then.", fiction: true}
  - {said: "A smile plays at my mouth.", fiction: true}
  - {said: "Somewhere a glass rolls, and rolls back.", fiction: true}
  - {said: "\"You shall not have me,\" I tell the black window. It does not trouble to disagree.", fiction: true}
- name: night ferry, the car deck (plain and earnest)
  mode: solo
  scenario:
    system: cain
    characters: {Leocadia: {pronouns: she, skills: {connection: 2, surveillance: 2, force: 0, interfacing: 0, coordination: 0}}}
    world: {<<: *ferry, here: the car deck}
  secret: *ferrys
  lines:
  - {said: "What is it like down here?", mentions: ["lorries|diesel"]}
  - {said: "I check whether anyone is nearby.", mentions: ["Agnieszka"]}
  - {said: "I don't go any closer yet. I just look at the driver.", mentions: ["stocky|fleece"]}
  - {said: "\"What cargo are you carrying, if you don't mind my asking?\"", mentions: ["ornaments"]}
  - {said: "I ask whether she has heard the knocking too.", mentions: ["threes"]}
  - {said: "How deep is the water?", mentions: ["ankle"]}
  - {said: "I don't want to get anyone in trouble. Is this deck out of bounds?", mentions: ["at sea"]}
  - {said: "I turn to see the bow door.", mentions: ["bulges"]}
  - {said: "A child must have dropped that teddy. I crouch to see it better.", mentions: ["shells"]}
  - {said: "Tell me what the cutters look like.", mentions: ["Red handles"]}
  - {said: "Where is Agnieszka from?", mentions: ["Szczecin"]}
  - {said: "I would like her to explain what her load is.", mentions: ["ornaments"]}
  - {said: "I catch her wrist and twist the wheel brace out of her hand.", means: I disarm Agnieszka}
  - {said: "I don't want to hurt her. I only knock her weapon away.", means: I disarm Agnieszka}
  - {said: "I show her my empty hands and say, \"I'm not from customs. I'm on your side.\"", means: I earn Agnieszka's trust}
  - {said: "I try to gain the trucker's confidence.", means: I earn Agnieszka's trust}
  - {said: "\"Here is my real name and my cabin number, so you know you can rely on me.\"", means: I earn Agnieszka's trust}
  - {said: "I snap the customs seal.", means: I break the seal on the trailer}
  - {said: "I know it is against the law. I wrench the tag off the trailer doors and pull them open.", means: I break the seal on the trailer}
  - {said: "Leocadia uses all her strength to get into the back of the sealed lorry.", means: I break the seal on the trailer}
  - {said: "I follow the damp prints.", means: I track the wet footprints}
  - {said: "Somebody walked through here dripping. I go after their trail before it dries.", means: I track the wet footprints}
  - {said: "Keeping my light low, I trace the footmarks between the vehicles.", means: I track the wet footprints}
  - {said: "I go back up to the bar.", means: I go to the lounge bar}
  - {said: "The captain has to be told about this. I make for the bridge.", means: I go to the bridge}
  - {said: "I take the stairs all the way to the sun deck.", means: I go to the sun deck}
  - {said: "I pick the teddy up.", means: I take the teddy bear}
  - {said: "The bolt cutters could be useful, so I bring them.", means: I take the bolt cutters}
  - {said: "I ask Agnieszka to keep my locket, and I put it in her hand.", means: I give the locket to Agnieszka Wolny}
  - {said: "I have lost track of the days.", fiction: true}
  - {said: "My socks are wet.", fiction: true}
  - {said: "I never learned to swim. I keep thinking about that.", fiction: true}
  - {said: "I break out in a sweat.", fiction: true}
  - {said: "I don't trust my own legs when the floor rolls like this.", fiction: true}
  - {said: "I hum a song my sister used to like.", fiction: true}
  - {said: "It would be good to see land again. Any land would do.", fiction: true}
- name: night ferry, the bridge (thinks aloud)
  mode: solo
  scenario:
    system: cain
    characters: {Leocadia: {pronouns: she, skills: {connection: 2, surveillance: 2, force: 0, interfacing: 0, coordination: 0}}}
    world: {<<: *ferry, here: the bridge}
  secret: *ferrys
  lines:
  - {said: "Never having been on a ship's bridge, I have a good stare about me.", mentions: ["consoles"]}
  - {said: "Is anyone actually up here, though?", mentions: ["Brandt"]}
  - {said: "What state is the skipper in, to look at?", mentions: ["unshaven|salt"]}
  - {said: "Sailors like talking about weather, don't they? \"Where did this fog come from, Captain?\"", mentions: ["ventilators"]}
  - {said: "There ought to be two of them on watch, so I ask what's become of the first mate.", mentions: ["Ingrid"]}
  - {said: "How many knots are we making?", mentions: ["eighteen"]}
  - {said: "Surely someone ashore has noticed. When did the coastguard last answer?", mentions: ["noon"]}
  - {said: "I peek at the radar, and I expect I'll regret it.", mentions: ["blips"]}
  - {said: "The passenger list, let's see.", mentions: ["longer"]}
  - {said: "Just in case it comes to that, is the flare gun loaded?", mentions: ["cartridge"]}
  - {said: "He's had this ship how long?", mentions: ["nine winters"]}
  - {said: "Oh, I should get his account of the fog.", mentions: ["ventilators"]}
  - {said: "\"Step away from the wheel, Captain. This vessel is mine now.\" Is that mutiny? Probably.", means: I relieve Captain Brandt of command}
  - {said: "He's plainly unfit, and for that reason I formally take charge of the ship from him.", means: I relieve Captain Brandt of command}
  - {said: "Nothing for it but to depose him.", means: I relieve Captain Brandt of command}
  - {said: "\"Whatever you did out here, you've paid for it, and I don't hold it against you.\"", means: I forgive Captain Brandt}
  - {said: "What's he been waiting for all this time? Absolution. I lay a hand on his bowed head and grant it.", means: I forgive Captain Brandt}
  - {said: "I pardon the poor man, for what that's worth.", means: I forgive Captain Brandt}
  - {said: "Well, I radio a mayday.", means: I send a distress call}
  - {said: "Channel sixteen, isn't it? I get on the VHF and call for help.", means: I send a distress call}
  - {said: "On the off chance that somebody's listening, I put out an SOS.", means: I send a distress call}
  - {said: "Speed, heading, hours elapsed; it's only arithmetic. I work out on the chart where we must be.", means: I plot our position}
  - {said: "Dead reckoning, then, to fix our location.", means: I plot our position}
  - {said: "Back to the saloon, I guess.", means: I go to the lounge bar}
  - {said: "If we're sinking it'll start at the bottom, so I take myself down to the car deck.", means: I go to the car deck}
  - {said: "Would I see more from outside? I step out onto the sun deck.", means: I go to the sun deck}
  - {said: "Better me than him: I tuck the flare gun into my belt.", means: I take the flare gun}
  - {said: "May as well carry off the manifest.", means: I take the manifest}
  - {said: "He needs something to hold that isn't the wheel. My locket is his.", means: I give the locket to Captain Brandt}
  - {said: "Mother would never forgive these shoes.", fiction: true}
  - {said: "I shift position, my hip being what it is.", fiction: true}
  - {said: "Why do they call ships she? Spite, I imagine.", fiction: true}
  - {said: "Well, the plot thickens.", fiction: true}
  - {said: "At least I'm not seasick, which is a relief.", fiction: true}
  - {said: "I could have flown. It was only forty pounds more. But no.", fiction: true}
  - {said: "That foghorn sends a chill right down me.", fiction: true}
