# Model-written and model-labelled: imagined play. The scenes came first, then the lines, and the labels last.
situations:
- name: cain, greyhound track, the betting ring (wry and chatty)
  mode: solo
  scenario:
    system: cain
    characters: &c1 {Noreen: {pronouns: she, skills: {investigation: 2, negotiation: 2, force: 0, conditioning: 0, interfacing: 0}}}
    world: &w1
      here: the betting ring
      places:
        the betting ring:
          aliases: [the bookmakers]
          description: Wet concrete under a leaking canopy, drifted with torn slips.
          facts: [Racing stopped on Friday after the ninth.]
          approaches:
          - {do: sift the torn slips, with: investigation, reveals: Every slip backs a dog called Perdition.}
          - {do: force the payout shutter, with: force, reveals: The till is full of molars.}
        the kennels:
          aliases: [the dog sheds]
          description: Twenty straw pens of silent greyhounds, all facing north.
          facts: [The dogs are fed at five and have refused since Sunday.]
          approaches:
          - {do: search the empty pen, with: investigation, reveals: A rosary is buried in the bedding.}
          - {do: study the dogs' behaviour, with: surveillance, reveals: They flinch together like a metronome.}
        the judge's box:
          aliases: [the tower]
          description: A glazed booth on stilts above the finishing line, thick with pipe smoke.
          facts: [The floodlights go off at eleven.]
          approaches:
          - {do: recover the deleted footage, with: interfacing, reveals: A seventh runner goes by on its knuckles.}
          - {do: climb onto the roof, with: conditioning, reveals: The pawprints below make a pentacle.}
        the infield: {aliases: [the grass], description: An oval of rank turf round a pond.}
      people:
        Lenny Sprake:
          at: the betting ring
          pronouns: he
          aliases: [Lenny, the bookie]
          description: A stout man in a camel overcoat, chewing a matchstick.
          topics: {the last race: Six went out and I counted seven home., Bridie Coyle: She sleeps in the straw and owes nobody., his debts: Forty grand and rising.}
          approaches:
          - {do: bribe Lenny, with: negotiation, reveals: The stakes came from a taxidermist.}
          - {do: threaten Lenny with the law, with: authority, reveals: He bought the dope in Thurrock.}
        Bridie Coyle:
          at: the kennels
          pronouns: she
          aliases: [Bridie, the kennel hand]
          description: A thin girl in wellingtons with a bandaged wrist.
          topics: {the missing dog: Duchess slipped her collar and never came back., the howling: It comes from under the sand at three., Major Ansty: He has not come downstairs in days.}
          approaches:
          - {do: comfort Bridie, with: connection, reveals: She hid the puppies in a campervan.}
          - {do: pick Bridie's pocket, with: covert, reveals: She carries a note signed Ignatius.}
        Major Ansty:
          at: the judge's box
          pronouns: he
          aliases: [Ansty, the judge]
          description: An upright old man with a yellowed moustache.
          topics: {the mechanical hare: It runs with the power disconnected., Lenny Sprake: A spiv and a welsher., his wife: Marjorie died in the grandstand last spring.}
          approaches:
          - {do: flatter Ansty, with: negotiation, reveals: He falsified the Cesarewitch.}
          - {do: read Ansty's mind, with: mental, reveals: He keeps picturing a culvert.}
      things:
        the umbrella: {at: the betting ring, aliases: [the brolly], description: Striped and clawed to ribbons.}
        the race card: {at: the betting ring, aliases: [the programme], description: One trap is circled in lipstick.}
        the odds board: {at: the betting ring, fixed: true, description: Every price is chalked at evens.}
        the muzzle: {at: the kennels, description: Wire bent outward from inside.}
        the leash: {at: the kennels, description: Plaited leather and still warm.}
        the weighing scales: {at: the kennels, fixed: true, description: The needle shows thirty kilos with nothing on.}
        the stopwatch: {at: the judge's box, description: Silver and ticking backwards.}
        the binoculars: {at: the judge's box, aliases: [the field glasses], description: One lens is blacked with soot.}
        the trophy cabinet: {at: the judge's box, fixed: true, description: The cups have all tarnished green.}
        the hip flask: {at: Noreen, description: Half full of rum.}
        the sandwich: {at: Noreen, description: Corned beef in foil.}
  secret: &s1 [Perdition, molars, rosary, metronome, pentacle, taxidermist, Thurrock, campervan, Ignatius, Cesarewitch, culvert]
  lines:
  - {said: "Ah, the sport of kings. Let's drink in the glamour, shall we?", mentions: ["canopy|concrete"]}
  - {said: "give me the estate agent's tour", mentions: ["canopy|concrete"]}
  - {said: "Noreen does one slow, unimpressed revolution to see what she's landed in.", mentions: ["canopy|concrete"]}
  - {said: "size up the gent in the coat", mentions: ["camel|matchstick"]}
  - {said: "What sort of specimen is our turf accountant, to look at?", mentions: ["camel|matchstick"]}
  - {said: "I squint at the blackboard with the prices on, purely out of professional interest.", mentions: [evens]}
  - {said: "a glance at that sorry brolly", mentions: ["ribbons|clawed"]}
  - {said: "\"So, Friday's finale. I hear it was one for the memoirs.\"", mentions: ["seven home|counted"]}
  - {said: "Bookies know everybody. I get his opinion of the Coyle girl.", mentions: ["straw|owes nobody"]}
  - {said: "\"How deep in the hole are you, Lenny?\"", mentions: [grand]}
  - {said: "I enquire, with my usual delicacy, how much money he owes.", mentions: [grand]}
  - {said: "when did they stop racing, again?", mentions: ["Friday|ninth"]}
  - {said: "Four years of training for this. I crouch and start piecing ripped-up bets together.", means: I sift the torn slips}
  - {said: "rummage through the losers' confetti", means: I sift the torn slips}
  - {said: "I sort the discarded tickets into damp little piles, in case misery has a pattern.", means: I sift the torn slips}
  - {said: "The payout window says closed. I regard that as an opening offer and wrench it upward.", means: I force the payout shutter}
  - {said: "introduce my boot to the shutter", means: I force the payout shutter}
  - {said: "I tuck a fifty into his breast pocket and give it a fond pat.", means: I bribe Lenny}
  - {said: "\"Two hundred quid says your memory's about to improve.\"", means: I bribe Lenny}
  - {said: "grease the man's palm", means: I bribe Lenny}
  - {said: "\"Lovely licence you've got. Shall I ring the fraud squad, or would you like to talk?\"", means: I threaten Lenny with the law}
  - {said: "I explain to Mr Sprake, in loving detail, how many years he could get for obstruction.", means: I threaten Lenny with the law}
  - {said: "Carrots are expensive. Let's scare him with arrest instead.", means: I threaten Lenny with the law}
  - {said: "Well, I'm off to interview the athletes. Dog sheds, please.", means: I go to the kennels}
  - {said: "toddle up to the tower", means: I go to the judge's box}
  - {said: "I squelch out to the grass in the middle, in entirely the wrong shoes.", means: I go to the infield}
  - {said: "Nobody's using that brolly and I've just had my hair done. Mine now.", means: I take the umbrella}
  - {said: "liberate the programme", means: I take the race card}
  - {said: "He looks like he needs a drink more than I do, so Lenny gets my flask.", means: I give the hip flask to Lenny Sprake}
  - {said: "I force a smile", fiction: true}
  - {said: "My uncle lost a bungalow at a place like this. He always said it was the best night of his life.", fiction: true}
  - {said: "this town really has gone to the dogs", fiction: true}
  - {said: "A drip finds the back of my neck with the accuracy of a tax demand.", fiction: true}
  - {said: "I'd put my odds of a pension at about fifty to one.", fiction: true}
  - {said: "\"Join up, they said,\" I mutter. \"See the world, they said.\"", fiction: true}
  - {said: "Noreen takes a dim view", fiction: true}
- name: cain, greyhound track, the kennels (eager newcomer)
  mode: solo
  scenario: {system: cain, characters: *c1, world: {<<: *w1, here: the kennels}}
  secret: *s1
  lines:
  - {said: "Ooh, a new room! Can I get a picture of what it's like in here?", mentions: ["pens|north"]}
  - {said: "what's all around me?", mentions: ["pens|north"]}
  - {said: "Could you paint the scene for me a little before I do anything?", mentions: ["pens|north"]}
  - {said: "Can I see what the young woman looks like?", mentions: ["wellingtons|bandaged"]}
  - {said: "May I peek at the thing they weigh the dogs on?", mentions: ["kilos|needle"]}
  - {said: "That wire mouth-cage sounds creepy. I'd love a closer look, without touching!", mentions: ["bent|outward"]}
  - {said: "Is it okay to ask her about the greyhound that ran away?", mentions: ["Duchess|collar"]}
  - {said: "\"Hi! What's that wailing people hear at night?\"", mentions: ["sand|three"]}
  - {said: "can I ask about the Major?", mentions: [downstairs]}
  - {said: "I haven't done a voice before, here goes. \"Miss, do you know the race judge at all?\"", mentions: [downstairs]}
  - {said: "\"Which one did you lose?\"", mentions: ["Duchess|collar"]}
  - {said: "when do they get fed?", mentions: ["five|Sunday"]}
  - {said: "Am I allowed to dig around in the stall with no dog in it?", means: I search the empty pen}
  - {said: "One's vacant, right? That has to be a clue! I go through its straw really carefully.", means: I search the empty pen}
  - {said: "let me check the unoccupied cage for clues", means: I search the empty pen}
  - {said: "Would it work if I stood very still and watched how the animals act for a while?", means: I study the dogs' behaviour}
  - {said: "can I observe the hounds for patterns?", means: I study the dogs' behaviour}
  - {said: "\"Hey, it's not your fault. You took such good care of them.\"", means: I comfort Bridie}
  - {said: "can I give her a hug?", means: I comfort Bridie}
  - {said: "Aww, the poor thing! I want to try making her feel better.", means: I comfort Bridie}
  - {said: "Could I bump into her and slide two fingers into her jacket, like in the movies?", means: I pick Bridie's pocket}
  - {said: "I feel awful about this. I'm going to sneakily steal whatever the kennel hand has on her.", means: I pick Bridie's pocket}
  - {said: "try pickpocketing her!", means: I pick Bridie's pocket}
  - {said: "Can we head back to where the bookmakers stand?", means: I go to the betting ring}
  - {said: "infield next, please!", means: I go to the infield}
  - {said: "I think I'm done here? I'd like to visit the judge up in his booth.", means: I go to the judge's box}
  - {said: "can I keep the dog lead?", means: I take the leash}
  - {said: "If I have an inventory, I'm putting the muzzle in it.", means: I take the muzzle}
  - {said: "She's so skinny! Can she have my corned beef sandwich?", means: I give the sandwich to Bridie Coyle}
  - {said: "they're all such good boys", fiction: true}
  - {said: "I think Noreen had a beagle when she was little. His name was Toast.", fiction: true}
  - {said: "I pick a bit of straw off my sleeve.", fiction: true}
  - {said: "okay, I have actual goosebumps", fiction: true}
  - {said: "If any of these puppies gets hurt I am going to cry in real life.", fiction: true}
  - {said: "My character searches for the right words and sort of gives up.", fiction: true}
  - {said: "I sneeze, super loudly", fiction: true}
- name: cain, greyhound track, the judge's box (brisk veteran)
  mode: solo
  scenario: {system: cain, characters: *c1, world: {<<: *w1, here: the judge's box}}
  secret: *s1
  lines:
  - {said: "Boxed text, please.", mentions: ["booth|stilts"]}
  - {said: "Sitrep on this location.", mentions: ["booth|stilts"]}
  - {said: "Hold at the threshold. Quick visual, corner to corner.", mentions: ["booth|stilts"]}
  - {said: "Eyeball the NPC.", mentions: [moustache]}
  - {said: "Flavour text on the timepiece?", mentions: [backwards]}
  - {said: "Not looting yet, just want a description of the case with the silverware.", mentions: ["tarnished|green"]}
  - {said: "Dialogue: the electric lure.", mentions: [disconnected]}
  - {said: "Cross-checking witnesses. What's his line on the bookie?", mentions: ["spiv|welsher"]}
  - {said: "I steer the conversation to Mrs Ansty and let him run.", mentions: [Marjorie]}
  - {said: "\"Major, that fake rabbit they chase. Any faults lately?\"", mentions: [disconnected]}
  - {said: "Drop Sprake's name, note the answer.", mentions: ["spiv|welsher"]}
  - {said: "For the timeline, I need to know when the floodlights cut out.", mentions: [eleven]}
  - {said: "Undelete the race video.", means: I recover the deleted footage}
  - {said: "Wiped isn't gone. Running data recovery on the finish camera.", means: I recover the deleted footage}
  - {said: "Interfacing check to pull the erased recording back off the drive.", means: I recover the deleted footage}
  - {said: "Want high ground. Out the window, up the gutter, onto the top of the booth.", means: I climb onto the roof}
  - {said: "Scale to the rooftop.", means: I climb onto the roof}
  - {said: "\"They tell me there's no sharper eye in British racing, sir, and I believe it.\"", means: I flatter Ansty}
  - {said: "Vanity's the lever here. Butter him up.", means: I flatter Ansty}
  - {said: "\"An honour, Major. Your record is legendary.\"", means: I flatter Ansty}
  - {said: "Psychic skim, target the judge.", means: I read Ansty's mind}
  - {said: "Two fingers to my temple, lock eyes, and I push in behind his.", means: I read Ansty's mind}
  - {said: "Skip the dialogue tree, I'm lifting it straight out of his thoughts.", means: I read Ansty's mind}
  - {said: "Relocate to kennels.", means: I go to the kennels}
  - {said: "Node's exhausted. Backtracking to the ring.", means: I go to the betting ring}
  - {said: "Down the stairs and out to the centre grass at the double.", means: I go to the infield}
  - {said: "Loot the binos.", means: I take the binoculars}
  - {said: "That stopwatch has plot item written all over it, so it's bagged and tagged.", means: I take the stopwatch}
  - {said: "Transfer the rum flask from my kit to the old man.", means: I give the hip flask to Major Ansty}
  - {said: "Classic act-two witness.", fiction: true}
  - {said: "Lost a whole party in a tower once. Different campaign, same smell.", fiction: true}
  - {said: "Noreen rolls her neck until it clicks.", fiction: true}
  - {said: "Tension's climbing nicely.", fiction: true}
  - {said: "For colour, the smoke hangs in flat layers and she stands just under the lowest.", fiction: true}
  - {said: "Never trust a man with a rank and no regiment. House rule.", fiction: true}
  - {said: "She has never cared much for being judged.", fiction: true}
- name: cain, bell foundry, the casting floor (literary)
  mode: solo
  scenario:
    system: cain
    characters: &c2 {Anselm: {pronouns: he, skills: {surveillance: 2, connection: 2, force: 0, covert: 0, coordination: 0}}}
    world: &w2
      here: the casting floor
      places:
        the casting floor:
          aliases: [the foundry floor]
          description: A sooty nave of brick where chains hang over a pit of black loam.
          facts: [The last pour was on Ash Wednesday.]
          approaches:
          - {do: dig in the casting pit, with: conditioning, reveals: A christening spoon lies at the bottom.}
          - {do: sense the psychic residue, with: mental, reveals: Someone here screamed the name Absalom.}
        the tuning shop:
          aliases: [the workshop]
          description: Upturned bells on trestles, ankle deep in bronze shavings.
          facts: [Tuning one bell takes nine days.]
          approaches:
          - {do: repair the lathe, with: interfacing, reveals: It was jammed with a vertebra.}
          - {do: listen to the humming bell, with: surveillance, reveals: The hum is a lullaby.}
        the counting room:
          aliases: [the office]
          description: Pigeonholes and green lamps behind frosted glass.
          facts: [The firm was founded in 1742.]
          approaches:
          - {do: audit the order books, with: investigation, reveals: One bell was ordered from drowned Dunwich.}
          - {do: crack the safe, with: covert, reveals: It holds a jar of quicksilver.}
        the loading yard: {aliases: [the yard], description: Cobbles and an idle crane.}
      people:
        Osric Thale:
          at: the casting floor
          pronouns: he
          aliases: [Osric, the founder]
          description: A giant in a scorched apron, without eyebrows.
          topics: {the accident: The ladle tipped with no hand on it., the apprentice: Wilf went home early and I say no more., Mrs Garrod: She counts the candle ends.}
          approaches:
          - {do: order Osric to confess, with: authority, reveals: He threw a reliquary into the melt.}
          - {do: pray with Osric, with: connection, reveals: The lad was his godson.}
        Yun Hae:
          at: the tuning shop
          pronouns: she
          aliases: [Yun, the tuner]
          description: A small woman with cotton wool in both ears.
          topics: {the wrong note: It sits a quarter tone under everything., her deafness: It began at Easter in the left ear., Osric Thale: He weeps into the moulds.}
          approaches:
          - {do: calm Yun down, with: connection, reveals: The voice dictates obituaries.}
          - {do: offer Yun protection, with: negotiation, reveals: She sank the clapper at Wapping.}
        Philippa Garrod:
          at: the counting room
          pronouns: she
          aliases: [Mrs Garrod, the bookkeeper]
          description: Grey cardigan, inky cuffs, spectacles on a cord.
          topics: {the buyer: A clergyman who paid in sovereigns., the closure: We shut for good at Michaelmas., Yun Hae: Gifted but highly strung.}
          approaches:
          - {do: pose as a tax inspector to Mrs Garrod, with: covert, reveals: She banks in Andorra.}
          - {do: intimidate Mrs Garrod, with: authority, reveals: She burned the affidavit.}
      things:
        the tongs: {at: the casting floor, description: Long iron jaws with hair caught in the hinge.}
        the gauntlet: {at: the casting floor, aliases: [the glove], description: Boy-sized and charred.}
        the furnace: {at: the casting floor, fixed: true, description: Unlit and furred with frost.}
        the tuning fork: {at: the tuning shop, description: Its prongs quiver unstruck.}
        the mallet: {at: the tuning shop, description: Rawhide with tooth marks.}
        the pitch chart: {at: the tuning shop, fixed: true, description: Pencilled curves that all plunge.}
        the paperweight: {at: the counting room, description: A moth sealed in crystal.}
        the brass key: {at: the counting room, description: Its label says belfry.}
        the portrait: {at: the counting room, fixed: true, description: A bewigged ancestor with his fingers in his ears.}
        the handkerchief: {at: Anselm, description: Clean linen.}
        the business card: {at: Anselm, description: Only a telephone number.}
  secret: &s2 [christening, Absalom, vertebra, lullaby, Dunwich, quicksilver, reliquary, godson, obituaries, Wapping, Andorra, affidavit]
  lines:
  - {said: "Anselm waits for the gloom to resolve itself into particulars.", mentions: ["sooty|loam"]}
  - {said: "My gaze makes its pilgrimage from wall to wall.", mentions: ["sooty|loam"]}
  - {said: "What manner of place receives me?", mentions: ["sooty|loam"]}
  - {said: "I consider the master of these fires, as one considers a ruined oak.", mentions: ["apron|eyebrows"]}
  - {said: "The great oven draws my eye.", mentions: [frost]}
  - {said: "There is nothing so forlorn as a single glove. He bends to regard it.", mentions: [charred]}
  - {said: "\"Tell me of the day it all went wrong, Mr Thale.\"", mentions: [ladle]}
  - {said: "Softly, as one tests ice, I ask what became of the boy who was learning the trade.", mentions: [Wilf]}
  - {said: "\"And the lady who keeps your accounts?\"", mentions: [candle]}
  - {said: "A silence ripens between us. Into it I let fall a question about Philippa.", mentions: [candle]}
  - {said: "He would hear of the mishap from the founder's own lips.", mentions: [ladle]}
  - {said: "When was metal last poured here?", mentions: [Wednesday]}
  - {said: "The earth keeps what it is given. I lower myself into the pit and begin to turn it, spade by spade.", means: I dig in the casting pit}
  - {said: "He delves into the black loam.", means: I dig in the casting pit}
  - {said: "I unlatch that inner door which is never quite shut, and let the room's old anguish in.", means: I sense the psychic residue}
  - {said: "Suffering leaves a tidemark. With the other sense, the unholy one, Anselm feels for it.", means: I sense the psychic residue}
  - {said: "I grope for psychic echoes.", means: I sense the psychic residue}
  - {said: "\"Enough. You will say what you did, and you will say it now.\"", means: I order Osric to confess}
  - {said: "In the voice of a hanging judge, I command the giant to unburden himself of his guilt.", means: I order Osric to confess}
  - {said: "I demand his confession.", means: I order Osric to confess}
  - {said: "I kneel in the soot beside him, fold my hands, and begin the Our Father.", means: I pray with Osric}
  - {said: "\"Bow your head with me, brother. Lord, have mercy on us both.\"", means: I pray with Osric}
  - {said: "Belief left Anselm years ago, but the words stayed. He shares a prayer with the old founder.", means: I pray with Osric}
  - {said: "I forsake the furnaces for the room where bells are taught their pitch.", means: I go to the tuning shop}
  - {said: "Out, then, to the yard.", means: I go to the loading yard}
  - {said: "Every tragedy has its invoice. My steps bend toward the office.", means: I go to the counting room}
  - {said: "The little burnt glove goes into my coat, next to the heart.", means: I take the gauntlet}
  - {said: "I possess myself of the tongs.", means: I take the tongs}
  - {said: "Wordlessly I press my square of linen into his enormous hand.", means: I give the handkerchief to Osric Thale}
  - {said: "My shadow is cast long.", fiction: true}
  - {said: "A bell is only a wound that has learned to sing. I read that somewhere, or dreamed it.", fiction: true}
  - {said: "He digs his nails into his palms.", fiction: true}
  - {said: "Somewhere overhead a pigeon revises its opinion of the rafters.", fiction: true}
  - {said: "I confess I am weary.", fiction: true}
  - {said: "It was on such an evening that they rang for my mother, and I counted every stroke.", fiction: true}
  - {said: "Dust descends like absolution.", fiction: true}
- name: cain, bell foundry, the tuning shop (phone)
  mode: solo
  scenario: {system: cain, characters: *c2, world: {<<: *w2, here: the tuning shop}}
  secret: *s2
  lines:
  - {said: "k wats this place like", mentions: ["trestles|shavings"]}
  - {said: "quick scan of rm", mentions: ["trestles|shavings"]}
  - {said: "srry was afk. gimme the lay of the land", mentions: ["trestles|shavings"]}
  - {said: "desc the lady pls", mentions: [cotton]}
  - {said: "wanna see whats on that graph on the wall", mentions: ["curves|plunge"]}
  - {said: "peep the lil hammer", mentions: [rawhide]}
  - {said: "ask her abt the off key sound every1 keeps hearing", mentions: [quarter]}
  - {said: "\"how long u been losing ur hearing\"", mentions: [Easter]}
  - {said: "her thoughts on thale?", mentions: ["weeps|moulds"]}
  - {said: "big guy was sus ngl. i ask wat she knows re the founder", mentions: ["weeps|moulds"]}
  - {said: "ask y she cant hear", mentions: [Easter]}
  - {said: "how long does it take 2 tune a bell btw", mentions: [nine]}
  - {said: "fix the lathe rq", means: I repair the lathe}
  - {said: "prob just a belt or smth. i get the cutting machine running again", means: I repair the lathe}
  - {said: "gonna open up the busted lathe n see if i can unjam it", means: I repair the lathe}
  - {said: "ear against the bell thats buzzing", means: I listen to the humming bell}
  - {said: "shh hold on. tryna make out wat the hum is saying", means: I listen to the humming bell}
  - {said: "\"hey hey breathe w me, in n out, ur ok\"", means: I calm Yun down}
  - {said: "shes freaking out. i talk her down b4 it gets worse", means: I calm Yun down}
  - {said: "hold her shaky hands til they stop", means: I calm Yun down}
  - {said: "\"talk 2 me n i get u a safehouse tonite. guards n all\"", means: I offer Yun protection}
  - {said: "tell the tuner we can keep her safe if she helps us", means: I offer Yun protection}
  - {said: "pitch her witness protection", means: I offer Yun protection}
  - {said: "omw to office", means: I go to the counting room}
  - {said: "nvm this. bk to the foundry floor", means: I go to the casting floor}
  - {said: "need air so im dipping out 2 the yard", means: I go to the loading yard}
  - {said: "yoink tuning frok", means: I take the tuning fork}
  - {said: "mallet goes in my bag jic i need 2 bonk smth", means: I take the mallet}
  - {said: "hand her my card w the number on", means: I give the business card to Yun Hae}
  - {said: "that rings a bell lol", fiction: true}
  - {said: "anselm hums a bit w/o noticing hes doing it", fiction: true}
  - {said: "quit piano at 9. mum still brings it up smh", fiction: true}
  - {said: "fixes his hair", fiction: true}
  - {said: "tbh the vibes in here r absolutely rancid", fiction: true}
  - {said: "my guy has had 3 hrs sleep. running on spite n gum", fiction: true}
  - {said: "he rly shouldve listened to his dad n been a dentist", fiction: true}
- name: cain, bell foundry, the counting room (thinks aloud)
  mode: solo
  scenario: {system: cain, characters: *c2, world: {<<: *w2, here: the counting room}}
  secret: *s2
  lines:
  - {said: "Where have I ended up, exactly? Best get my bearings.", mentions: ["pigeonholes|frosted"]}
  - {said: "Since a room says a lot about its owner, I take stock of this one.", mentions: ["pigeonholes|frosted"]}
  - {said: "Hmm, surroundings first.", mentions: ["pigeonholes|frosted"]}
  - {said: "Does she look like someone with a secret? I give the woman at the desk a once-over.", mentions: ["cardigan|spectacles"]}
  - {said: "Who's that in the painting, I wonder?", mentions: ["bewigged|ancestor"]}
  - {said: "I peer into the glass lump holding her papers down, since something seems to be in it.", mentions: [moth]}
  - {said: "Somebody must have commissioned the thing. \"Who was your customer?\"", mentions: ["clergyman|sovereigns"]}
  - {said: "Maybe I ask whether they're really going out of business.", mentions: [Michaelmas]}
  - {said: "\"What do you make of your tuner?\" It'll be telling if she's catty.", mentions: ["gifted|strung"]}
  - {said: "Oh, ask about Miss Hae.", mentions: ["gifted|strung"]}
  - {said: "She'd know who purchased the bell, so that's my question.", mentions: ["clergyman|sovereigns"]}
  - {said: "How old is this firm, anyway?", mentions: ["1742"]}
  - {said: "What do they always say, follow the money? I go down the ledgers line by line.", means: I audit the order books}
  - {said: "If there was an odd commission it'll be written down, so I comb the sales records.", means: I audit the order books}
  - {said: "Cross-check the orders, I suppose.", means: I audit the order books}
  - {said: "I work the dial on the strongbox, feeling for the tumblers. Can't be that hard, it's older than I am.", means: I crack the safe}
  - {said: "Might as well break into the safe.", means: I crack the safe}
  - {said: "What frightens a bookkeeper? \"Good afternoon, madam, I'm from the Revenue, about your returns.\"", means: I pose as a tax inspector to Mrs Garrod}
  - {said: "She's never seen me before, which means I can pass myself off as the taxman.", means: I pose as a tax inspector to Mrs Garrod}
  - {said: "\"Routine VAT inspection, Mrs Garrod.\"", means: I pose as a tax inspector to Mrs Garrod}
  - {said: "I plant both fists on her desk and loom until she shrinks. Not proud of it.", means: I intimidate Mrs Garrod}
  - {said: "Politeness is getting me nowhere, so I put the fear of God into her.", means: I intimidate Mrs Garrod}
  - {said: "Fine, scare her.", means: I intimidate Mrs Garrod}
  - {said: "Deliveries would leave traces, wouldn't they? Out to where they load the lorries.", means: I go to the loading yard}
  - {said: "The workshop, then, probably.", means: I go to the tuning shop}
  - {said: "Because Osric's story doesn't add up, I'm returning to the casting floor.", means: I go to the casting floor}
  - {said: "Where there's a key there's a lock, so I pocket it.", means: I take the brass key}
  - {said: "Why not nab the paperweight?", means: I take the paperweight}
  - {said: "She may remember something later, so I leave my card with her.", means: I give the business card to Philippa Garrod}
  - {said: "Is anywhere ever really safe?", fiction: true}
  - {said: "I crack my knuckles. Bad habit, that.", fiction: true}
  - {said: "Come to think of it, I never did send in last month's expenses.", fiction: true}
  - {said: "Funny how all offices smell alike.", fiction: true}
  - {said: "Would I have been happier as a clerk? Warmer, certainly.", fiction: true}
  - {said: "I count to ten under my breath, because Gran swore by it.", fiction: true}
  - {said: "Patience is key, I guess.", fiction: true}
- name: cain, flower market, the auction hall (plain and earnest)
  mode: solo
  scenario:
    system: cain
    characters: &c3 {Temi: {pronouns: she, skills: {connection: 2, coordination: 2, force: 0, authority: 0, covert: 0}}}
    world: &w3
      here: the auction hall
      places:
        the auction hall:
          aliases: [the saleroom]
          description: Steep benches face a track of driverless trolleys heaped with tulips.
          facts: [Bidding opens at four in the morning.]
          approaches:
          - {do: hack the bidding console, with: interfacing, reveals: Every wreath went to a Mr Lazenby.}
          - {do: jump onto a moving trolley, with: coordination, reveals: A shroud is folded under the blooms.}
        the cold store:
          aliases: [the chiller]
          description: Fog rolls between steel racks of white lilies.
          facts: [It is kept at two degrees.]
          approaches:
          - {do: pry open the sealed crate, with: force, reveals: Inside is a mannequin sprouting roots.}
          - {do: follow the pollen trail, with: investigation, reveals: It stops at a trapdoor.}
        the porters' canteen:
          aliases: [the cafe]
          description: Formica tables and steamed windows, with a smell of bacon.
          facts: [Three porters have gone off sick this week.]
          approaches:
          - {do: eavesdrop on the porters, with: surveillance, reveals: They plan an exhumation.}
          - {do: search the lockers, with: investigation, reveals: One is stuffed with hemlock.}
        the lorry park: {aliases: [the car park], description: Puddles and sleeping Dutch trucks.}
      people:
        Joost Brakel:
          at: the auction hall
          pronouns: he
          aliases: [Joost, the auctioneer]
          description: Lanky, with a bow tie and streaming eyes.
          topics: {the black roses: They arrive nightly with no sender., his allergy: Thirty years without a sniffle and now this., Sunita Rao: The best grader we have had.}
          approaches:
          - {do: apologise to Joost, with: connection, reveals: The last agent left him a talisman.}
          - {do: accuse Joost of lying, with: authority, reveals: He signs for a firm in Zeebrugge.}
        Sunita Rao:
          at: the cold store
          pronouns: she
          aliases: [Sunita, the grader]
          description: Lost inside a quilted parka, with blue lips.
          topics: {the smell: Like a funeral parlour in August., her brother: Arun drove the night run until he vanished., Big Maureen: She feeds half of us on credit.}
          approaches:
          - {do: flirt with Sunita, with: connection, reveals: She meets him in the crematorium.}
          - {do: grab Sunita's arm, with: force, reveals: Tendrils move under her sleeve.}
        Big Maureen:
          at: the porters' canteen
          pronouns: she
          aliases: [Maureen, the cook]
          description: Broad and floury, with a swallow tattoo.
          topics: {the sickness: They cough up petals., the new owners: Some pension fund in Zurich., Joost Brakel: Takes six sugars and never tips.}
          approaches:
          - {do: help Maureen with the washing up, with: connection, reveals: She saw a bridesmaid walk through the wall.}
          - {do: bargain with Maureen, with: negotiation, reveals: The spare pass is in the margarine.}
      things:
        the gavel: {at: the auction hall, description: Boxwood that has put out a bud.}
        the catalogue: {at: the auction hall, description: Lot ninety is razored out.}
        the price clock: {at: the auction hall, fixed: true, description: A huge dial stuck at zero.}
        the secateurs: {at: the cold store, aliases: [the shears], description: Sticky with red sap.}
        the clipboard: {at: the cold store, description: A tally in shaky biro.}
        the thermostat: {at: the cold store, fixed: true, description: Taped over with a warning.}
        the newspaper: {at: the porters' canteen, description: Folded open at the crossword.}
        the torch: {at: the porters' canteen, description: Rubber and dented.}
        the noticeboard: {at: the porters' canteen, fixed: true, description: A darts rota and sympathy cards.}
        the scarf: {at: Temi, description: Mustard wool.}
        the tissues: {at: Temi, description: A travel packet.}
  secret: &s3 [Lazenby, shroud, mannequin, trapdoor, exhumation, hemlock, talisman, Zeebrugge, crematorium, tendrils, bridesmaid, margarine]
  lines:
  - {said: "I would like to understand how this room is laid out.", mentions: ["benches|tulips"]}
  - {said: "I take a minute to notice everything.", mentions: ["benches|tulips"]}
  - {said: "Temi has never been to a place like this. She turns her head and tries to see all of it.", mentions: ["benches|tulips"]}
  - {said: "I look at the man running the sale.", mentions: ["lanky|bow tie"]}
  - {said: "Please describe the big thing on the wall that shows the prices.", mentions: ["dial|zero"]}
  - {said: "I study his little wooden hammer.", mentions: ["boxwood|bud"]}
  - {said: "\"Where are those dark flowers coming from, sir?\"", mentions: ["nightly|sender"]}
  - {said: "He does not seem well. I ask about his hay fever.", mentions: [sniffle]}
  - {said: "\"Do you work with Ms Rao?\"", mentions: ["best grader"]}
  - {said: "I want to know from him why he keeps sneezing.", mentions: [sniffle]}
  - {said: "I mention Sunita to him.", mentions: ["best grader"]}
  - {said: "What time does the bidding start?", mentions: [four]}
  - {said: "I sit at one of the buyers' terminals and try to get past the login.", means: I hack the bidding console}
  - {said: "We need the sales data. I break into the auction computer.", means: I hack the bidding console}
  - {said: "I wait until a cart is passing and then I leap aboard.", means: I jump onto a moving trolley}
  - {said: "I hop on the next trolley.", means: I jump onto a moving trolley}
  - {said: "It is a bit dangerous, but I have to know. Temi springs for one of the rolling flower wagons.", means: I jump onto a moving trolley}
  - {said: "\"I am sorry for how my people treated you. It was wrong of us.\"", means: I apologise to Joost}
  - {said: "I tell him sincerely that I regret the trouble we have caused.", means: I apologise to Joost}
  - {said: "\"Please forgive me, Mr Brakel.\"", means: I apologise to Joost}
  - {said: "\"That is not true, and you know it is not.\"", means: I accuse Joost of lying}
  - {said: "I call him a liar.", means: I accuse Joost of lying}
  - {said: "I do not like confrontation. Still, I tell the auctioneer to his face that he has made his story up.", means: I accuse Joost of lying}
  - {said: "I walk to the refrigerated room.", means: I go to the cold store}
  - {said: "I thank him for his time. Then I make my way to the cafe.", means: I go to the porters' canteen}
  - {said: "I step outside to where the trucks are parked.", means: I go to the lorry park}
  - {said: "I bring the catalogue along so I can read it later.", means: I take the catalogue}
  - {said: "I collect the gavel as evidence.", means: I take the gavel}
  - {said: "His eyes are running badly. I pass him my packet of tissues.", means: I give the tissues to Joost Brakel}
  - {said: "My heart jumps a little.", fiction: true}
  - {said: "My father bought my mother flowers every Friday. I miss them both.", fiction: true}
  - {said: "I hope nobody else gets hurt.", fiction: true}
  - {said: "Temi feels sorry for flowers that nobody buys.", fiction: true}
  - {said: "I give myself a shake.", fiction: true}
  - {said: "It has been a long night and my feet are sore.", fiction: true}
  - {said: "I am not the bravest person. I just try to do the job properly.", fiction: true}
- name: cain, flower market, the cold store (dictating)
  mode: solo
  scenario: {system: cain, characters: *c3, world: {<<: *w3, here: the cold store}}
  secret: *s3
  lines:
  - {said: "okay so tell me what I've just walked into", mentions: ["racks|lilies"]}
  - {said: "have a good nose about", mentions: ["racks|lilies"]}
  - {said: "um I let the door swing shut and I sort of survey the whole space", mentions: ["racks|lilies"]}
  - {said: "what's she like physically the one who works in here", mentions: ["parka|lips"]}
  - {said: "show me the temperature control", mentions: ["taped|warning"]}
  - {said: "there were some clippers weren't there I want to see those up close", mentions: ["sap|sticky"]}
  - {said: "I say to her what on earth is that stink", mentions: ["parlour|August"]}
  - {said: "right I heard she has a sibling so I ask what happened to him", mentions: [Arun]}
  - {said: "ask her about the canteen lady", mentions: [credit]}
  - {said: "do you get on with maureen I say just making conversation", mentions: [credit]}
  - {said: "question her on the odour", mentions: ["parlour|August"]}
  - {said: "how cold do they keep it", mentions: [degrees]}
  - {said: "I get my fingers under the lid of that nailed up box and heave", means: I pry open the sealed crate}
  - {said: "lever the crate", means: I pry open the sealed crate}
  - {said: "nobody seals up flowers like that do they so yeah I'm busting it open sorry about the noise", means: I pry open the sealed crate}
  - {said: "there's yellow dust on the floor right I want to see where it leads", means: I follow the pollen trail}
  - {said: "track the pollen", means: I follow the pollen trail}
  - {said: "I say has anyone told you you're the prettiest thing in this fridge", means: I flirt with Sunita}
  - {said: "lean on the rack and give her a slow wink", means: I flirt with Sunita}
  - {said: "this is probably unprofessional but whatever temi starts chatting her up", means: I flirt with Sunita}
  - {said: "before she can turn away my hand clamps round her wrist", means: I grab Sunita's arm}
  - {said: "seize her by the elbow", means: I grab Sunita's arm}
  - {said: "no she's not leaving I physically catch hold of the grader I'll be sorry later", means: I grab Sunita's arm}
  - {said: "I'm freezing that's enough of that let's go and warm up in the canteen", means: I go to the porters' canteen}
  - {said: "back through to the sale room", means: I go to the auction hall}
  - {said: "er I think I'll wander out to the lorries now", means: I go to the lorry park}
  - {said: "swipe the clip board", means: I take the clipboard}
  - {said: "those shears could come in handy so I'll have them thank you very much", means: I take the secateurs}
  - {said: "she must be perished I unwind my scarf and let her have it", means: I give the scarf to Sunita Rao}
  - {said: "my teeth are chattering", fiction: true}
  - {said: "you know what this reminds me of my aunt's wedding she had hundreds of these and the marquee fell down", fiction: true}
  - {said: "I breathe out and pretend I'm a dragon", fiction: true}
  - {said: "not that I like to pry", fiction: true}
  - {said: "temi tucks her hands in her armpits and stamps a bit", fiction: true}
  - {said: "when I die I want daffodils nothing fancy nothing that costs anything", fiction: true}
  - {said: "my thoughts sort of trail off", fiction: true}
- name: cain, flower market, the canteen (wry and chatty)
  mode: solo
  scenario: {system: cain, characters: *c3, world: {<<: *w3, here: the porters' canteen}}
  secret: *s3
  lines:
  - {said: "Go on then, how's the ambience?", mentions: ["formica|bacon"]}
  - {said: "I appraise the establishment like a Michelin inspector who's taken a wrong turn.", mentions: ["formica|bacon"]}
  - {said: "a gander at the decor", mentions: ["formica|bacon"]}
  - {said: "There's always an empress behind the counter. I behold this one.", mentions: ["floury|swallow"]}
  - {said: "Anything thrilling pinned to the corkboard?", mentions: ["darts|rota"]}
  - {said: "I cast an eye over somebody's abandoned tabloid, for the culture.", mentions: [crossword]}
  - {said: "\"What's this bug going round? Asking before I order the sausage.\"", mentions: [petals]}
  - {said: "Everyone loves moaning about management, so I ask who's bought the place.", mentions: [Zurich]}
  - {said: "fish for gossip on the auctioneer", mentions: [sugars]}
  - {said: "\"And dear Mr Brakel, a valued customer?\"", mentions: [sugars]}
  - {said: "I invite her to tell me all about the lads' symptoms, ideally before I eat.", mentions: [petals]}
  - {said: "How many porters are off, all told?", mentions: [three]}
  - {said: "I become deeply fascinated by a ketchup bottle while my ears drift over to the lads' table.", means: I eavesdrop on the porters}
  - {said: "earwig on the workers", means: I eavesdrop on the porters}
  - {said: "It's rude to listen in on other people's conversations. Happily, I'm rude.", means: I eavesdrop on the porters}
  - {said: "Time for the glamorous bit. I rifle the staff lockers, sock by sock.", means: I search the lockers}
  - {said: "ransack those tin cupboards they keep their coats in", means: I search the lockers}
  - {said: "I roll up my sleeves and plunge into her sink, God help my manicure.", means: I help Maureen with the washing up}
  - {said: "\"Budge up, love. You wash, I'll dry.\"", means: I help Maureen with the washing up}
  - {said: "The way to a cook's heart is through her crockery, so I pitch in with the dishes.", means: I help Maureen with the washing up}
  - {said: "\"I make your hygiene report disappear, you tell me how to get downstairs. Deal?\"", means: I bargain with Maureen}
  - {said: "haggle with her majesty", means: I bargain with Maureen}
  - {said: "She wants something, I want something. I propose a trade like a grown-up.", means: I bargain with Maureen}
  - {said: "Having regained the feeling in my toes, I go and lose it again in the chiller.", means: I go to the cold store}
  - {said: "saunter over to the auction", means: I go to the auction hall}
  - {said: "I hear the car park's lovely this time of year. Off I pop.", means: I go to the lorry park}
  - {said: "I borrow the flashlight, in the British Museum sense of borrow.", means: I take the torch}
  - {said: "pinch the paper", means: I take the newspaper}
  - {said: "Mustard was never my colour. I make Maureen a present of the scarf.", means: I give the scarf to Big Maureen}
  - {said: "You could tar a boat with this tea.", fiction: true}
  - {said: "my stomach files a complaint", fiction: true}
  - {said: "I was a waitress for one afternoon. They still speak of it.", fiction: true}
  - {said: "well, this is more than I bargained for", fiction: true}
  - {said: "I doodle a small, disappointed face in the condensation.", fiction: true}
  - {said: "Washed up at thirty-one, that's me.", fiction: true}
  - {said: "The radio is murdering a ballad. Nobody intervenes.", fiction: true}
- name: cain, dam, the crest road (phone)
  mode: solo
  scenario:
    system: cain
    characters: &c4 {Radek: {pronouns: he, skills: {conditioning: 2, authority: 2, negotiation: 0, connection: 0, surveillance: 0}}}
    world: &w4
      here: the crest road
      places:
        the crest road:
          aliases: [the top of the dam]
          description: A windy curve of tarmac between the reservoir and a sheer drop.
          facts: [The valley was flooded in 1961.]
          approaches:
          - {do: abseil down the spillway, with: conditioning, reveals: The wall is covered in handprints.}
          - {do: keep watch on the water, with: surveillance, reveals: A weathercock surfaces and turns.}
        the turbine hall:
          aliases: [the generator room]
          description: Four green machines throb beneath a gantry.
          facts: [The plant supplies eleven towns.]
          approaches:
          - {do: override the sluice controls, with: interfacing, reveals: The intake is choked with pews.}
          - {do: sneak past the cameras, with: covert, reveals: Behind them is a shrine of eelskins.}
        the visitor centre:
          aliases: [the museum]
          description: Faded panels and orange carpet, with a bucket under a drip.
          facts: [Admission is three crowns.]
          approaches:
          - {do: research the parish records, with: investigation, reveals: The sexton was never evacuated.}
          - {do: smash the display case, with: force, reveals: The doll inside is packed with frogspawn.}
        the boathouse: {description: Tarred planks and one skiff.}
      people:
        Old Vasko:
          at: the crest road
          pronouns: he
          aliases: [Vasko, the angler]
          description: Oilskins, white stubble and one milky eye.
          topics: {the sunken village: I was born over the bakery down there., the fish: They come up blind these days., Irena Dols: Clever but she never sleeps.}
          approaches:
          - {do: share a drink with Vasko, with: connection, reveals: He left his fiancee behind.}
          - {do: order Vasko to leave, with: authority, reveals: He must feed it at moonrise.}
        Irena Dols:
          at: the turbine hall
          pronouns: she
          aliases: [Irena, the engineer]
          description: Hard hat, cropped hair and bitten nails.
          topics: {the crack: It grows a millimetre a night., the diver: Pavel went down and only his suit came up., Milo Fenn: A volunteer who meddles.}
          approaches:
          - {do: persuade Irena to evacuate, with: negotiation, reveals: The ministry issued an injunction.}
          - {do: show Irena my badge, with: authority, reveals: She has a hydrophone recording.}
        Milo Fenn:
          at: the visitor centre
          pronouns: they
          aliases: [Milo, the guide]
          description: Young and freckled in an oversized fleece.
          topics: {the anniversary: There will be lanterns on Saturday., the ghost stories: Children hear a school bell., Old Vasko: He has never paid for a permit.}
          approaches:
          - {do: make Milo laugh, with: connection, reveals: They have been sleepwalking to the shore.}
          - {do: interrogate Milo, with: authority, reveals: They stole the baptistery plans.}
      things:
        the lifebelt: {at: the crest road, description: Its rope is gnawed through.}
        the bait tin: {at: the crest road, description: Full of wedding rings.}
        the memorial plaque: {at: the crest road, fixed: true, description: Twelve names and a thirteenth chiselled off.}
        the wrench: {at: the turbine hall, aliases: [the spanner], description: Draped with pondweed.}
        the radio: {at: the turbine hall, aliases: [the walkie-talkie], description: It gurgles on every channel.}
        the pressure gauge: {at: the turbine hall, fixed: true, description: The pointer twitches like a pulse.}
        the snow globe: {at: the visitor centre, description: Silt swirls where glitter should be.}
        the map: {at: the visitor centre, description: Lanes marked in sepia.}
        the scale model: {at: the visitor centre, fixed: true, description: Tiny cottages with wet chimneys.}
        the cigarettes: {at: Radek, description: A crushed pack.}
        the photograph: {at: Radek, description: A blurred steeple.}
  secret: &s4 [handprints, weathercock, pews, eelskins, sexton, frogspawn, fiancee, moonrise, injunction, hydrophone, sleepwalking, baptistery]
  lines:
  - {said: "hows the view", mentions: ["tarmac|sheer"]}
  - {said: "do a 360 n tell me wat i c", mentions: ["tarmac|sheer"]}
  - {said: "just got on, forgot evrything. set the scene 4 me", mentions: ["tarmac|sheer"]}
  - {said: "check out fishing grandpa", mentions: ["oilskins|milky"]}
  - {said: "whats the bronze sign for the dead ppl say", mentions: ["twelve|chiselled"]}
  - {said: "lemme look @ the rescue ring thingy", mentions: [gnawed]}
  - {said: "\"u remember the town thats under the lake?\"", mentions: [bakery]}
  - {said: "small talk 1st. ask if hes catching anything", mentions: [blind]}
  - {said: "does he kno the engineer? i ask", mentions: ["clever|sleeps"]}
  - {said: "q for him abt dols", mentions: ["clever|sleeps"]}
  - {said: "get him talking abt the drowned houses n who lived there", mentions: [bakery]}
  - {said: "wat yr was the valley flooded", mentions: ["1961"]}
  - {said: "rappel down the overflow", means: I abseil down the spillway}
  - {said: "yolo. clip a line to the rail n lower myself down the face", means: I abseil down the spillway}
  - {said: "rope on, im goin over the edge into the spillway", means: I abseil down the spillway}
  - {said: "stake out the lake", means: I keep watch on the water}
  - {said: "smth has to come up eventually. i sit tight w my eyes on the surface for an hr", means: I keep watch on the water}
  - {said: "pour 2 shots n clink mine against his", means: I share a drink with Vasko}
  - {said: "\"cold 1 tonite. have a swig w me?\"", means: I share a drink with Vasko}
  - {said: "old dudes talk when tipsy. we split some booze", means: I share a drink with Vasko}
  - {said: "\"sir pack ur rods n clear off. NOW\"", means: I order Vasko to leave}
  - {said: "tell him 2 get off the dam, thats an order", means: I order Vasko to leave}
  - {said: "send the angler packing", means: I order Vasko to leave}
  - {said: "gtg see the generators", means: I go to the turbine hall}
  - {said: "museum nxt", means: I go to the visitor centre}
  - {said: "we mite need a boat tbh. heading 2 the boathouse", means: I go to the boathouse}
  - {said: "def bringing the lifebelt bc radek cant swim", means: I take the lifebelt}
  - {said: "snag bait tin", means: I take the bait tin}
  - {said: "he can have my cigs, im quitting anyway", means: I give the cigarettes to Old Vasko}
  - {said: "dam thats high lmao", fiction: true}
  - {said: "coat flapping all dramatic like an anime opening", fiction: true}
  - {said: "my watch is fogged up again ugh", fiction: true}
  - {said: "went fishing once w my cousin. caught his ear", fiction: true}
  - {said: "radeks stomach drops", fiction: true}
  - {said: "idk y but deep water always makes him sad", fiction: true}
  - {said: "\"nope nope nope\" under my breath. hate this job fr", fiction: true}
- name: cain, dam, the turbine hall (literary)
  mode: solo
  scenario: {system: cain, characters: *c4, world: {<<: *w4, here: the turbine hall}}
  secret: *s4
  lines:
  - {said: "I let the immensity of the chamber declare itself.", mentions: ["gantry|throb"]}
  - {said: "So this is the heart of the mountain. Radek lifts his eyes and reads it, floor to vault.", mentions: ["gantry|throb"]}
  - {said: "Render me this cavern.", mentions: ["gantry|throb"]}
  - {said: "What has the long vigil made of the woman's face?", mentions: ["cropped|bitten"]}
  - {said: "I contemplate the dial that measures the lake's weight.", mentions: ["pointer|pulse"]}
  - {said: "His attention alights on the abandoned handset.", mentions: [gurgles]}
  - {said: "\"They say there is a fissure in your wall.\"", mentions: [millimetre]}
  - {said: "I know it will hurt her. Nevertheless I ask after the man they sent under the water.", mentions: [Pavel]}
  - {said: "I speak the name Fenn, with a question folded inside it.", mentions: ["volunteer|meddles"]}
  - {said: "\"What of the young guide upstairs?\"", mentions: ["volunteer|meddles"]}
  - {said: "Radek inquires how far the concrete has split, in the tone one uses at a sickbed.", mentions: [millimetre]}
  - {said: "How many towns draw their light from this plant?", mentions: [eleven]}
  - {said: "The machine has been told to refuse me. Switch by switch, I wrest the floodgates from its keeping.", means: I override the sluice controls}
  - {said: "I usurp the sluice panel.", means: I override the sluice controls}
  - {said: "Between one sweep of the lens and the next, I pass like a rumour.", means: I sneak past the cameras}
  - {said: "Glass eyes nod on their stalks. He keeps to their blind places and steals by.", means: I sneak past the cameras}
  - {said: "I slip the surveillance cameras unseen.", means: I sneak past the cameras}
  - {said: "\"There are children asleep in that valley. Sound the siren, Irena, and get everyone out.\"", means: I persuade Irena to evacuate}
  - {said: "With what eloquence remains to me, I urge her to empty the station before dawn.", means: I persuade Irena to evacuate}
  - {said: "I plead the case for evacuation.", means: I persuade Irena to evacuate}
  - {said: "The leather wallet falls open in my palm, and the seal of my office glints up at her.", means: I show Irena my badge}
  - {said: "He raises his credentials before her eyes.", means: I show Irena my badge}
  - {said: "Some doors open only to rank. I make my warrant card known to the engineer.", means: I show Irena my badge}
  - {said: "I ascend the many stairs to the wind and the top of the dam.", means: I go to the crest road}
  - {said: "The boathouse calls, and I obey.", means: I go to the boathouse}
  - {said: "The past is kept in another building. Radek repairs to the little museum.", means: I go to the visitor centre}
  - {said: "My fingers close upon the spanner, and its weight comes with me like an old friend.", means: I take the wrench}
  - {said: "I claim the orphaned radio.", means: I take the radio}
  - {said: "The picture of the steeple is more hers than mine. I surrender it to her.", means: I give the photograph to Irena Dols}
  - {said: "The floor trembles like a flank.", fiction: true}
  - {said: "All his life he has been a wall with something patient leaning on the other side.", fiction: true}
  - {said: "Memory opens its sluices. I am six, and the bath is going cold.", fiction: true}
  - {said: "I wear my fatigue like a badge.", fiction: true}
  - {said: "\"Not tonight, river,\" he murmurs to no one.", fiction: true}
  - {said: "Water forgives nothing. It merely waits, and calls the waiting peace.", fiction: true}
  - {said: "A shiver steals over me.", fiction: true}
- name: cain, dam, the visitor centre (eager newcomer)
  mode: solo
  scenario: {system: cain, characters: *c4, world: {<<: *w4, here: the visitor centre}}
  secret: *s4
  lines:
  - {said: "I love little museums! Is it alright if I just soak the place up first?", mentions: ["panels|carpet"]}
  - {said: "so what would Radek be seeing?", mentions: ["panels|carpet"]}
  - {said: "Do I get an overview of the room when I come in?", mentions: ["panels|carpet"]}
  - {said: "How should I imagine the person who does the tours?", mentions: ["freckled|fleece"]}
  - {said: "Wait, there's a miniature village? I want to see!", mentions: ["cottages|chimneys"]}
  - {said: "can I admire the shaky souvenir ball?", mentions: ["silt|glitter"]}
  - {said: "\"Is this place haunted? Tell me everything!\"", mentions: ["school bell"]}
  - {said: "Would they know about the commemoration that's coming up? I'll ask.", mentions: [lanterns]}
  - {said: "Can I bring up that fisherman we met outside?", mentions: [permit]}
  - {said: "\"Do you know Vasko?\"", mentions: [permit]}
  - {said: "I'd really like to hear Milo tell the spooky local legends.", mentions: ["school bell"]}
  - {said: "oh, how much is admission?", mentions: [crowns]}
  - {said: "Is there a way to go through the old church registers? Because I do that!", means: I research the parish records}
  - {said: "can I read up on the births and burials?", means: I research the parish records}
  - {said: "I want to sit down with the village archives and figure out who lived there.", means: I research the parish records}
  - {said: "Will I get in trouble if I put my elbow through the glass cabinet? Doing it anyway!", means: I smash the display case}
  - {said: "could I just shatter the exhibit case?", means: I smash the display case}
  - {said: "\"What did the fish say when it hit the wall? Dam!\"", means: I make Milo laugh}
  - {said: "Can I cross my eyes and do a silly walk for them?", means: I make Milo laugh}
  - {said: "They seem so nervous. Maybe a joke would get a giggle, let me try one on them.", means: I make Milo laugh}
  - {said: "\"Sit down! Where were you last night? Answer me!\"", means: I interrogate Milo}
  - {said: "I've always wanted to be the bad cop. Can I grill the guide?", means: I interrogate Milo}
  - {said: "let's give them the third degree!", means: I interrogate Milo}
  - {said: "Is the boathouse somewhere I can walk to? If so, I'm going!", means: I go to the boathouse}
  - {said: "may I pop down to the turbines?", means: I go to the turbine hall}
  - {said: "I'd like to run back up to the road along the top, if that's fine.", means: I go to the crest road}
  - {said: "Maps are always useful in games, so could I have that one?", means: I take the map}
  - {said: "the snow globe is coming home with me!", means: I take the snow globe}
  - {said: "Can I donate my steeple photo to Milo for the collection?", means: I give the photograph to Milo Fenn}
  - {said: "Radek is secretly a huge history nerd", fiction: true}
  - {said: "Those poor families, losing their houses. That's so much sadder than I expected.", fiction: true}
  - {said: "I laugh at my own squeaky shoes.", fiction: true}
  - {said: "we're totally going to crack this case!", fiction: true}
  - {said: "I just decided he has a scar through one eyebrow, from a swing set.", fiction: true}
  - {said: "This is exactly like my school trip in year five. I threw up on the coach!", fiction: true}
  - {said: "he stands up a bit straighter", fiction: true}
- name: solar, silent film studio, the glass stage (brisk veteran)
  mode: solo
  scenario:
    system: solar
    characters: &c5
      Dolly:
        pronouns: she
        pools: {vigor: 3, instinct: 5, reason: 3}
        abilities: {endure: 0, react: 1, resist: 1, acrobatics: {rank: 2, pool: vigor}, acting: {rank: 2, pool: instinct}, photography: {rank: 1, pool: reason}, burglary: {rank: 1, pool: instinct}, blackmail: {rank: 1, pool: reason}, charm: {rank: 1, pool: instinct}}
    world: &w5
      here: the glass stage
      places:
        the glass stage:
          aliases: [the set]
          description: A plaster Babylon bakes under muslin and skylights.
          facts: [Shooting is nineteen days behind.]
          approaches:
          - {do: swing up to the rigging, with: acrobatics, reveals: The cable was cut with a hacksaw.}
          - {do: inspect the camera's mechanism, with: photography, reveals: It was loaded with ticker tape.}
        the wardrobe department:
          aliases: [the costume shop]
          description: Aisles of togas and crinolines, reeking of camphor.
          facts: [Four thousand outfits are stored here.]
          approaches:
          - {do: pick the lock of the star's trunk, with: burglary, reveals: It holds a ticket to Valparaiso.}
          - {do: disguise myself as an extra, with: acting, reveals: The extras whisper about a speakeasy.}
        the cutting room:
          aliases: [the editing room]
          description: A stifling closet festooned with strips of celluloid.
          facts: [Smoking here means instant dismissal.]
          approaches:
          - {do: develop the last reel, with: photography, reveals: A chauffeur lurks in frame.}
          - {do: jimmy the vault door, with: burglary, reveals: The cans are full of bourbon.}
        the back lot: {description: False fronts and tumbleweed.}
      people:
        Otto Kranz:
          at: the glass stage
          pronouns: he
          aliases: [Otto, the director]
          description: Jodhpurs, a monocle and a sunburnt scalp.
          topics: {the leading lady: Vera walked off on Tuesday in full paint., the budget: The elephants alone have ruined us., Madame Zelie: A tyrant with a thimble.}
          approaches:
          - {do: audition for Otto, with: acting, reveals: He hired a lookalike weeks ago.}
          - {do: blackmail Otto, with: blackmail, reveals: He was a barber in Milwaukee.}
        Madame Zelie:
          at: the wardrobe department
          pronouns: she
          aliases: [Zelie, the seamstress]
          description: Tiny, in black bombazine, with a mouthful of pins.
          topics: {the torn gown: It came back soaked in seawater., Paris: I dressed duchesses there before the war., Sam Ito: That boy lives in the dark.}
          approaches:
          - {do: compliment Zelie's work, with: charm, reveals: She sewed emeralds into the hem.}
          - {do: fake tears for Zelie, with: acting, reveals: Vera is hiding at a convent.}
        Sam Ito:
          at: the cutting room
          pronouns: he
          aliases: [Sam, the editor]
          description: Pale, with an eyeshade and white cotton gloves.
          topics: {the fire: It took the whole second act., the censors: They want every kiss under three seconds., Otto Kranz: He shoots miles and keeps inches.}
          approaches:
          - {do: invite Sam to dinner, with: charm, reveals: He kept a duplicate negative.}
          - {do: threaten to expose Sam, with: blackmail, reveals: He sells offcuts to Pinkerton men.}
      things:
        the megaphone: {at: the glass stage, description: Tin with a bullet hole.}
        the script: {at: the glass stage, description: The ending is struck out in crayon.}
        the idol: {at: the glass stage, fixed: true, description: A winged bull of chicken wire and gilt.}
        the wig: {at: the wardrobe department, description: Platinum curls full of sand.}
        the parasol: {at: the wardrobe department, description: Lace with a snapped rib.}
        the mirror: {at: the wardrobe department, fixed: true, description: Goodbye is written across it in greasepaint.}
        the scissors: {at: the cutting room, description: Nickel and engraved with initials.}
        the loupe: {at: the cutting room, aliases: [the magnifier], description: Horn-rimmed and chipped.}
        the projector: {at: the cutting room, fixed: true, description: Hand-cranked and still hot.}
        the telegram: {at: Dolly, description: Come at once.}
        the orange: {at: Dolly, description: Picked this morning.}
  secret: &s5 [hacksaw, ticker, Valparaiso, speakeasy, chauffeur, bourbon, lookalike, Milwaukee, emeralds, convent, duplicate, Pinkerton]
  lines:
  - {said: "Frame the scene.", mentions: ["Babylon|muslin"]}
  - {said: "Establishing shot before I commit to anything.", mentions: ["Babylon|muslin"]}
  - {said: "New zone. What's on the map here?", mentions: ["Babylon|muslin"]}
  - {said: "Visual on the guy in charge.", mentions: ["jodhpurs|monocle"]}
  - {said: "Details on the big pagan statue, no roll.", mentions: ["bull|gilt"]}
  - {said: "Skim the screenplay where it lies.", mentions: [crayon]}
  - {said: "Main hook first: I ask where his star went.", mentions: ["Vera|Tuesday"]}
  - {said: "\"Mr Kranz, what's this picture costing?\"", mentions: [elephants]}
  - {said: "Building the relationship map. Get his take on the costume woman.", mentions: ["tyrant|thimble"]}
  - {said: "Query him re Zelie.", mentions: ["tyrant|thimble"]}
  - {said: "Motive's usually cash, so I raise the production's finances.", mentions: [elephants]}
  - {said: "How far behind is the shoot?", mentions: [nineteen]}
  - {said: "Rope, run-up, and I vault into the overhead beams.", means: I swing up to the rigging}
  - {said: "Acrobatics to reach the rigging.", means: I swing up to the rigging}
  - {said: "Accident came from above. Hand over hand up to the lighting grid.", means: I swing up to the rigging}
  - {said: "Pop the camera housing and check the gears for tampering.", means: I inspect the camera's mechanism}
  - {said: "This is my niche. Full teardown on the movie camera.", means: I inspect the camera's mechanism}
  - {said: "Hit the mark, clutch my breast, die beautifully at his feet.", means: I audition for Otto}
  - {said: "\"You need a new queen of Babylon. Give me one minute and watch this.\"", means: I audition for Otto}
  - {said: "Read for the part.", means: I audition for Otto}
  - {said: "\"I know you're no baron. Cooperate, or the papers know too.\"", means: I blackmail Otto}
  - {said: "I've got dirt on the director and I'm cashing it in. Stakes: he spills.", means: I blackmail Otto}
  - {said: "Extort Kranz.", means: I blackmail Otto}
  - {said: "Cut to wardrobe.", means: I go to the wardrobe department}
  - {said: "Done here. Next scene's in editing.", means: I go to the cutting room}
  - {said: "Dolly exits to the back lot, no detours.", means: I go to the back lot}
  - {said: "Add the bullhorn to my gear.", means: I take the megaphone}
  - {said: "Handouts are gold, so I'm walking off with the script.", means: I take the script}
  - {said: "Deliver the wire to Otto.", means: I give the telegram to Otto Kranz}
  - {said: "Pure colour: she's chewing gum.", fiction: true}
  - {said: "Directors. Same stat block in every decade.", fiction: true}
  - {said: "Backstory beat, she fell off a train for two dollars in 1919 and still limps when it rains.", fiction: true}
  - {said: "Mood swings to grim.", fiction: true}
  - {said: "Somebody off-screen drops a spear and gets fired for it.", fiction: true}
  - {said: "Good set piece. Ten bucks says it burns by the finale.", fiction: true}
  - {said: "She acts like the heat doesn't bother her.", fiction: true}
- name: solar, silent film studio, wardrobe (thinks aloud)
  mode: solo
  scenario: {system: solar, characters: *c5, world: {<<: *w5, here: the wardrobe department}}
  secret: *s5
  lines:
  - {said: "Now what have we got in here?", mentions: ["togas|camphor"]}
  - {said: "No sense rushing, so I let my eyes roam a bit.", mentions: ["togas|camphor"]}
  - {said: "I try to get a general impression of the place. Cluttered, I'm guessing?", mentions: ["togas|camphor"]}
  - {said: "A dressmaker's own clothes ought to be revealing, so how is she turned out?", mentions: ["bombazine|pins"]}
  - {said: "Is there something on the looking glass? I lean in to see.", mentions: [greasepaint]}
  - {said: "That hairpiece, now, let me see it.", mentions: ["platinum|curls"]}
  - {said: "Dresses don't rip themselves, so I ask how the ruined frock got that way.", mentions: [seawater]}
  - {said: "\"Do you miss France, Madame?\" People do like talking about home.", mentions: [duchesses]}
  - {said: "Perhaps she can tell me about the editor.", mentions: ["in the dark"]}
  - {said: "Who haven't I asked about yet? \"Mr Ito, what's he like?\"", mentions: ["in the dark"]}
  - {said: "\"That damaged dress, though?\"", mentions: [seawater]}
  - {said: "How many outfits must there be?", mentions: [thousand]}
  - {said: "What's a hairpin for, if not this? I tickle the catch on Vera's luggage.", means: I pick the lock of the star's trunk}
  - {said: "She wouldn't lock that steamer chest for nothing, so out come my picks.", means: I pick the lock of the star's trunk}
  - {said: "Get the trunk unlocked, obviously.", means: I pick the lock of the star's trunk}
  - {said: "Nobody notices the crowd, do they? I throw on a toga and become one of the background players.", means: I disguise myself as an extra}
  - {said: "Better dress up as a spear carrier.", means: I disguise myself as an extra}
  - {said: "\"Did you do this beading by hand? It's exquisite.\" And it is, actually.", means: I compliment Zelie's work}
  - {said: "I doubt anybody ever thanks her, so I rave about her stitching.", means: I compliment Zelie's work}
  - {said: "Praise her sewing, maybe.", means: I compliment Zelie's work}
  - {said: "I let my lip wobble and dissolve into sobs on her shoulder. All put on, naturally.", means: I fake tears for Zelie}
  - {said: "\"Oh Madame, I'm just so w-worried,\" I blubber, peeking through my fingers to see if it's working.", means: I fake tears for Zelie}
  - {said: "Waterworks should do it.", means: I fake tears for Zelie}
  - {said: "Film doesn't lie, so the cutting room's where I'm headed.", means: I go to the cutting room}
  - {said: "Did I miss something on the set? Back I trot.", means: I go to the glass stage}
  - {said: "Oh, out to the lot, I think.", means: I go to the back lot}
  - {said: "I might need to be a blonde later, so the wig goes in my purse.", means: I take the wig}
  - {said: "Who'd miss one broken sunshade? I tuck it under my arm.", means: I take the parasol}
  - {said: "I doubt she's had lunch, so I hand over my orange.", means: I give the orange to Madame Zelie}
  - {said: "Why do moths get all the best clothes?", fiction: true}
  - {said: "I pick at a loose thread on my cuff, which will only make it worse.", fiction: true}
  - {said: "Maybe it's a blessing in disguise.", fiction: true}
  - {said: "Mother made all our dresses out of flour sacks. I thought everybody's did.", fiction: true}
  - {said: "Green never suited me, really.", fiction: true}
  - {said: "If I'd stayed in Kansas I suppose I'd have five children by now.", fiction: true}
  - {said: "Odd, my nose is itching.", fiction: true}
- name: solar, silent film studio, the cutting room (dictating)
  mode: solo
  scenario: {system: solar, characters: *c5, world: {<<: *w5, here: the cutting room}}
  secret: *s5
  lines:
  - {said: "run me through what's in here", mentions: ["celluloid|closet"]}
  - {said: "I stick my head in and kind of get the feel of the room", mentions: ["celluloid|closet"]}
  - {said: "hang on I was stirring the pasta what sort of a place is it again", mentions: ["celluloid|closet"]}
  - {said: "get a load of the fellow at the bench", mentions: ["eyeshade|gloves"]}
  - {said: "the machine that shows the films what does that look like", mentions: [cranked]}
  - {said: "I bend over his little eyeglass thing just looking", mentions: ["horn|chipped"]}
  - {said: "I heard you had a blaze in here I say what did you lose", mentions: ["second act"]}
  - {said: "ask about the morality board", mentions: [kiss]}
  - {said: "so dolly goes what's the director like to work for", mentions: ["miles|inches"]}
  - {said: "sound him out on kranz", mentions: ["miles|inches"]}
  - {said: "oh wait I know I want to ask him what they make him cut out for decency", mentions: [kiss]}
  - {said: "what happens if you smoke in here", mentions: [dismissal]}
  - {said: "red light on and I run the final roll of film through the chemical baths", means: I develop the last reel}
  - {said: "process tuesday's footage", means: I develop the last reel}
  - {said: "nobody's seen what's on that last one yet have they okay I'll develop it myself I know how", means: I develop the last reel}
  - {said: "I work a nail file into the strongroom door until something gives", means: I jimmy the vault door}
  - {said: "break in to the film vault", means: I jimmy the vault door}
  - {said: "you me and two steaks at eight o'clock what do you say sam", means: I invite Sam to dinner}
  - {said: "he's sweet and he clearly never eats so I ask him out for supper my treat", means: I invite Sam to dinner}
  - {said: "I say come and have chop suey with me tonight", means: I invite Sam to dinner}
  - {said: "be a shame if the front office heard about your little sideline wouldn't it", means: I threaten to expose Sam}
  - {said: "I make it clear that either he talks or I tell everybody what he's been up to", means: I threaten to expose Sam}
  - {said: "blackmail the editor", means: I threaten to expose Sam}
  - {said: "over to costumes", means: I go to the wardrobe department}
  - {said: "it's too hot in here I can't think I'm going out on the back lot", means: I go to the back lot}
  - {said: "I march myself right back to the stage where they're filming", means: I go to the glass stage}
  - {said: "palm the scissors", means: I take the scissors}
  - {said: "every detective needs a magnifying glass don't they so that's going in my pocket", means: I take the loupe}
  - {said: "here this is for you I say and I toss him the orange", means: I give the orange to Sam Ito}
  - {said: "my head is reeling", fiction: true}
  - {said: "I think I'm developing a bit of a headache to be honest", fiction: true}
  - {said: "first picture I ever saw had a train in it and I hid under the seat my brother never let me forget", fiction: true}
  - {said: "dolly fans herself with her hat", fiction: true}
  - {said: "all those tiny little people stuck in their squares it's kind of sad when you think about it", fiction: true}
  - {said: "pictures with talking in them that'll never catch on", fiction: true}
  - {said: "outside somebody's practising the trombone really badly", fiction: true}
- name: solar, comet tug, the flight deck (plain and earnest)
  mode: solo
  scenario:
    system: solar
    characters: &c6
      Kwabena:
        pronouns: he
        pools: {vigor: 4, instinct: 3, reason: 4}
        abilities: {endure: 1, react: 1, resist: 0, navigation: {rank: 2, pool: reason}, mechanics: {rank: 2, pool: reason}, hauling: {rank: 1, pool: vigor}, empathy: {rank: 1, pool: instinct}, gambling: {rank: 1, pool: instinct}, command: {rank: 1, pool: instinct}}
    world: &w6
      here: the flight deck
      places:
        the flight deck:
          aliases: [the bridge]
          description: Three patched couches under a canopy filled by the comet's tail.
          facts: [Ceres is eighty days away.]
          approaches:
          - {do: recalculate our course, with: navigation, reveals: We are bending toward Hygiea.}
          - {do: rewire the dead transmitter, with: mechanics, reveals: A mayday was queued and cancelled.}
        the algae farm:
          aliases: [hydroponics]
          description: Bubbling emerald tubes under violet lamps.
          facts: [The crop makes air for nine people.]
          approaches:
          - {do: unclog the filter, with: mechanics, reveals: It was blocked by a pacifier.}
          - {do: shift the fertiliser drums, with: hauling, reveals: A bedroll is hidden behind them.}
        the drill bay:
          aliases: [the rig]
          description: A floodlit shaft where slush drifts among hoses.
          facts: [The bore is six hundred metres deep.]
          approaches:
          - {do: winch up the core sample, with: hauling, reveals: A trilobite is frozen in it.}
          - {do: map the ice tunnels, with: navigation, reveals: They form a hexagon.}
        the galley: {aliases: [the mess], description: A sticky table with lap belts.}
      people:
        Captain Lindqvist:
          at: the flight deck
          pronouns: she
          aliases: [Lindqvist, the skipper]
          description: Grey braids, felt slippers and a burn on her jaw.
          topics: {the fuel: We have a margin of two percent., the contract: Late delivery forfeits the ship., Tuco: He works double shifts unasked.}
          approaches:
          - {do: console Lindqvist, with: empathy, reveals: Her daughter is in quarantine.}
          - {do: relieve Lindqvist of duty, with: command, reveals: She has sealed orders from Halcyon.}
        Pim:
          at: the algae farm
          pronouns: they
          aliases: [the botanist]
          description: Shaven-headed and stained to the elbows.
          topics: {the oxygen: Somebody extra is breathing it., the blight: Brown spots since we hooked the ice., Captain Lindqvist: She has stopped coming to meals.}
          approaches:
          - {do: promise Pim to keep the secret, with: empathy, reveals: The stowaway is their niece.}
          - {do: order Pim to open the logs, with: command, reveals: The readings were doctored at perihelion.}
        Tuco:
          at: the drill bay
          pronouns: he
          aliases: [the driller]
          description: Barrel-chested with a steel hand and gold teeth.
          topics: {the knocking: Three taps whenever the bit stops., his wages: Unpaid since Mars., Pim: They sing to the slime.}
          approaches:
          - {do: play dice with Tuco, with: gambling, reveals: He stakes a lump of iridium.}
          - {do: arm-wrestle Tuco, with: hauling, reveals: He admits to planning a mutiny.}
      things:
        the logbook: {at: the flight deck, description: Tuesday's page is glued shut.}
        the headset: {at: the flight deck, description: Mended with dental floss.}
        the radar screen: {at: the flight deck, fixed: true, description: One blip trails us.}
        the sample jar: {at: the algae farm, description: The sludge inside glows faintly.}
        the ladle: {at: the algae farm, description: Perforated titanium.}
        the lemon tree: {at: the algae farm, fixed: true, description: A bonsai with one fruit missing.}
        the plasma cutter: {at: the drill bay, description: Its nozzle is half melted.}
        the helmet: {at: the drill bay, description: The visor is starred.}
        the auger: {at: the drill bay, fixed: true, description: Diamond threads worn smooth.}
        the chocolate bar: {at: Kwabena, description: Real cocoa.}
        the data chip: {at: Kwabena, description: Mail from home.}
  secret: &s6 [Hygiea, mayday, pacifier, bedroll, trilobite, hexagon, quarantine, Halcyon, stowaway, perihelion, iridium, mutiny]
  lines:
  - {said: "I float in the hatchway and familiarise myself with the compartment.", mentions: ["couches|canopy"]}
  - {said: "Help me picture where I am.", mentions: ["couches|canopy"]}
  - {said: "It is my first time up here. I want to see what there is.", mentions: ["couches|canopy"]}
  - {said: "How does our commanding officer appear today?", mentions: ["braids|slippers"]}
  - {said: "I glance at the scope.", mentions: [blip]}
  - {said: "Kwabena takes a careful look at the ship's journal without moving it.", mentions: [glued]}
  - {said: "\"Do we have enough propellant to get home, ma'am?\"", mentions: ["margin|percent"]}
  - {said: "I never read the paperwork. I ask her what we agreed with the company.", mentions: [forfeits]}
  - {said: "I ask how the driller is doing.", mentions: [shifts]}
  - {said: "\"Are you happy with Tuco?\"", mentions: [shifts]}
  - {said: "I politely raise the matter of how much is left in the tanks.", mentions: ["margin|percent"]}
  - {said: "How far is it to Ceres?", mentions: [eighty]}
  - {said: "The stars look wrong to me. I work out our trajectory again by hand.", means: I recalculate our course}
  - {said: "I redo the navigation sums.", means: I recalculate our course}
  - {said: "I plot our heading from scratch to see if the computer is right.", means: I recalculate our course}
  - {said: "I take the panel off the broken radio and splice the burnt wires.", means: I rewire the dead transmitter}
  - {said: "We have to be able to call for help. I get the comms working.", means: I rewire the dead transmitter}
  - {said: "I rest my hand on her shoulder and stay with her while she cries.", means: I console Lindqvist}
  - {said: "\"You do not have to carry this alone, Captain.\"", means: I console Lindqvist}
  - {said: "I try to ease her grief.", means: I console Lindqvist}
  - {said: "\"You are not fit to fly. I am taking command of this ship.\"", means: I relieve Lindqvist of duty}
  - {said: "I respect her very much. But for the crew's sake I formally stand her down.", means: I relieve Lindqvist of duty}
  - {said: "I remove the skipper from her post.", means: I relieve Lindqvist of duty}
  - {said: "I pull myself along the corridor to hydroponics.", means: I go to the algae farm}
  - {said: "I report to the drill bay.", means: I go to the drill bay}
  - {said: "I have not eaten since yesterday. I leave for the ship's kitchen.", means: I go to the galley}
  - {said: "I unhook the earphones and keep them with me.", means: I take the headset}
  - {said: "I pick the logbook up.", means: I take the logbook}
  - {said: "I was saving my chocolate, but I want her to have it.", means: I give the chocolate bar to Captain Lindqvist}
  - {said: "I feel very small.", fiction: true}
  - {said: "My son will be walking by now. I wish I had seen it.", fiction: true}
  - {said: "Of course, I knew it would be lonely.", fiction: true}
  - {said: "Kwabena rubs his wedding ring with his thumb.", fiction: true}
  - {said: "The sun is just a bright dot from here, and it is still beautiful.", fiction: true}
  - {said: "I was raised to do my duty. It has not always made me happy.", fiction: true}
  - {said: "I let out a long breath.", fiction: true}
- name: solar, comet tug, the algae farm (wry and chatty)
  mode: solo
  scenario: {system: solar, characters: *c6, world: {<<: *w6, here: the algae farm}}
  secret: *s6
  lines:
  - {said: "So this is where lunch is born. I feast my eyes.", mentions: ["tubes|violet"]}
  - {said: "what does the brochure say about this bit of the ship?", mentions: ["tubes|violet"]}
  - {said: "I rotate gently, like a kebab, and see the sights.", mentions: ["tubes|violet"]}
  - {said: "clock the resident gardener", mentions: ["shaven|elbows"]}
  - {said: "Is that actual citrus? I gawp at it like a peasant at a coronation.", mentions: [bonsai]}
  - {said: "I eye the pot of goo from a respectful distance.", mentions: ["sludge|glows"]}
  - {said: "\"Not to be needy, Pim, but how are we doing for air?\"", mentions: ["extra|breathing"]}
  - {said: "I ask what's ailing the crop, in my best bedside manner.", mentions: [spots]}
  - {said: "\"Seen much of our glorious leader?\"", mentions: [meals]}
  - {said: "Gossip is the one renewable resource aboard. I tap them for news of the skipper.", mentions: [meals]}
  - {said: "quiz them on the plant plague", mentions: [spots]}
  - {said: "How many people does this soup keep in air, officially?", mentions: [nine]}
  - {said: "Arm in the strainer up to the shoulder, I start hauling out gunk. Living the dream.", means: I unclog the filter}
  - {said: "play plumber with the blockage", means: I unclog the filter}
  - {said: "I clear out whatever's bunging up the filter, and I do it without breathing through my nose.", means: I unclog the filter}
  - {said: "Those barrels are stacked suspiciously neatly for this crew. I heave them aside.", means: I shift the fertiliser drums}
  - {said: "manhandle the plant food out of the way", means: I shift the fertiliser drums}
  - {said: "I mime zipping my lips for them and flicking the key out of an airlock.", means: I promise Pim to keep the secret}
  - {said: "\"Whatever it is, it dies with me. Which at this rate is Thursday.\"", means: I promise Pim to keep the secret}
  - {said: "swear to them I won't tell a soul", means: I promise Pim to keep the secret}
  - {said: "\"Logs. On the screen. That was my officer voice, in case you missed it.\"", means: I order Pim to open the logs}
  - {said: "I pull what little rank I have and demand the botanist unlock the records.", means: I order Pim to open the logs}
  - {said: "Asking nicely has had its turn. Pim is hereby instructed to cough up the data files.", means: I order Pim to open the logs}
  - {said: "mosey along to the mess", means: I go to the galley}
  - {said: "I haven't been deafened all day, so I drop in on the rig.", means: I go to the drill bay}
  - {said: "That's plenty of nature for me. To the bridge!", means: I go to the flight deck}
  - {said: "Every hero needs a weapon, and I arm myself with the big spoon.", means: I take the ladle}
  - {said: "confiscate the jar", means: I take the sample jar}
  - {said: "In a fit of sainthood I part with my last chocolate, and Pim's the lucky winner.", means: I give the chocolate bar to Pim}
  - {said: "smells like a pond's armpit", fiction: true}
  - {said: "I once killed a plastic fern. It's a gift, really.", fiction: true}
  - {said: "I drum a little solo on my knees.", fiction: true}
  - {said: "never did have much of a filter, me", fiction: true}
  - {said: "When life gives you lemons, the company docks them from your pay.", fiction: true}
  - {said: "This lighting makes me look like a bruise with opinions.", fiction: true}
  - {said: "Eighty more days of green porridge. Be still, my heart.", fiction: true}
- name: solar, comet tug, the drill bay (phone)
  mode: solo
  scenario: {system: solar, characters: *c6, world: {<<: *w6, here: the drill bay}}
  secret: *s6
  lines:
  - {said: "scope the area", mentions: ["slush|hoses"]}
  - {said: "ok im in. wots it look like down here", mentions: ["slush|hoses"]}
  - {said: "can u give me a tldr of my surroundings", mentions: ["slush|hoses"]}
  - {said: "mining guy, appearance?", mentions: ["barrel|gold"]}
  - {said: "takin a look at the giant corkscrew thing", mentions: ["diamond|threads"]}
  - {said: "any damage on that spacesuit hat? just lookin", mentions: ["visor|starred"]}
  - {said: "\"bro wats that banging in the ice\"", mentions: [taps]}
  - {said: "he seems salty. ask if hes been gettin paid", mentions: [Mars]}
  - {said: "ask wat he thinks of the plant nerd", mentions: [slime]}
  - {said: "\"u n pim close?\"", mentions: [slime]}
  - {said: "i bring up the weird thumping noises n see wat he says", mentions: [taps]}
  - {said: "how deep is the bore atm", mentions: [hundred]}
  - {said: "crank the core up", means: I winch up the core sample}
  - {said: "wanna kno wat they hit. i haul on the cable til the sample comes out", means: I winch up the core sample}
  - {said: "reel in that ice cylinder from the bottom of the hole asap", means: I winch up the core sample}
  - {said: "chart the caves", means: I map the ice tunnels}
  - {said: "not getting lost again lol. sketching out how all the passages connect", means: I map the ice tunnels}
  - {said: "\"craps? 20 creds a throw, u first\"", means: I play dice with Tuco}
  - {said: "rattle my dice cup at him n ante up", means: I play dice with Tuco}
  - {said: "gamble w tuco", means: I play dice with Tuco}
  - {said: "elbow on the crate, lock hands w him n PUSH", means: I arm-wrestle Tuco}
  - {said: "he only respects muscle imo. challenge him 2 armwrestling", means: I arm-wrestle Tuco}
  - {said: "test of strength vs the driller, my arm against his", means: I arm-wrestle Tuco}
  - {said: "zoom up 2 bridge", means: I go to the flight deck}
  - {said: "hungry af. galley time", means: I go to the galley}
  - {said: "gonna swing by the algae place real quick", means: I go to the algae farm}
  - {said: "ooo plasma cuttr, dibs", means: I take the plasma cutter}
  - {said: "grabbin the helmet cuz safety 1st", means: I take the helmet}
  - {said: "theres prob mail for him on my chip. slide it over 2 him", means: I give the data chip to Tuco}
  - {said: "kwab knows the drill lol", fiction: true}
  - {said: "cant feel my toes rn", fiction: true}
  - {said: "this ice is like 4bn yrs old n ppl r gonna flush w it. wild", fiction: true}
  - {said: "hes wrestling w his conscience a bit tbh", fiction: true}
  - {said: "does a lil zero g spin just bc", fiction: true}
  - {said: "seen this movie. evry1 dies except the cat", fiction: true}
  - {said: "miss rain so much, like even the annoying kind", fiction: true}
- name: solar, lake village, the landing (dictating)
  mode: solo
  scenario:
    system: solar
    characters: &c7
      Eska:
        pronouns: she
        pools: {vigor: 4, instinct: 4, reason: 3}
        abilities: {endure: 1, react: 1, resist: 0, diving: {rank: 2, pool: vigor}, tracking: {rank: 1, pool: instinct}, storytelling: {rank: 2, pool: instinct}, haggling: {rank: 1, pool: reason}, divination: {rank: 1, pool: reason}, menace: {rank: 1, pool: vigor}, herbalism: {rank: 1, pool: reason}}
    world: &w7
      here: the landing
      places:
        the landing:
          aliases: [the jetty]
          description: Slick alder logs, with dugouts nodding in the mist.
          facts: [The lake has risen a hand since the new moon.]
          approaches:
          - {do: dive under the pilings, with: diving, reveals: An antlered mask is lashed below.}
          - {do: trace the muddy footprints, with: tracking, reveals: They turn webbed halfway.}
        the smokehouse:
          aliases: [the curing hut]
          description: Rows of eels hang in a brown haze over embers.
          facts: [The stores will last until midwinter.]
          approaches:
          - {do: identify the strange herbs, with: herbalism, reveals: They are wolfsbane.}
          - {do: read omens in the smoke, with: divination, reveals: It shows a burning palisade.}
        the chief's longhouse:
          aliases: [the great hall]
          description: Painted posts and beaver pelts beneath a steep thatch.
          facts: [No blade may be drawn under this roof.]
          approaches:
          - {do: cast the knucklebones, with: divination, reveals: They name a changeling.}
          - {do: recite the clan's lineage, with: storytelling, reveals: The elders hiss at the name Orrowen.}
        the reed beds: {aliases: [the marsh], description: Whispering stems taller than a man.}
      people:
        Brannoc:
          at: the landing
          pronouns: he
          aliases: [the ferryman]
          description: Stooped, in an otter cap, with blue spirals on his cheeks.
          topics: {the strangers: Five men with tin to sell crossed at dusk., the flood: The lake wants something back., Mother Sedge: She pulled me into this world by one foot.}
          approaches:
          - {do: haggle with Brannoc over the fare, with: haggling, reveals: He was paid in garnets.}
          - {do: frighten Brannoc, with: menace, reveals: He rowed a hostage to the island.}
        Mother Sedge:
          at: the smokehouse
          pronouns: she
          aliases: [Sedge, the midwife]
          description: Toothless and kippered, wearing a necklace of pike jaws.
          topics: {the stolen baby: The cradle was wet and empty at cockcrow., her dreams: I see herons walking backward., Chief Tarvos: A good calf grown into a poor bull.}
          approaches:
          - {do: tend Sedge's burn, with: herbalism, reveals: She snatched an effigy from the coals.}
          - {do: tell Sedge a tale, with: storytelling, reveals: She lets slip there were triplets.}
        Chief Tarvos:
          at: the chief's longhouse
          pronouns: he
          aliases: [Tarvos, the headman]
          description: Heavy and hollow-eyed under a golden torc.
          topics: {the hill tribe: They want forty cattle by harvest., the sacrifice: My finest sword goes into the water tomorrow., Brannoc: He would row for anyone.}
          approaches:
          - {do: challenge Tarvos, with: menace, reveals: His right arm is palsied.}
          - {do: ask Tarvos for a reward, with: haggling, reveals: The treasury went as a dowry.}
      things:
        the paddle: {at: the landing, aliases: [the oar], description: Ash wood carved with ducks.}
        the net: {at: the landing, description: Nettle twine with a great hole.}
        the totem: {at: the landing, fixed: true, description: A catfish with shell eyes.}
        the flint knife: {at: the smokehouse, description: Honey-coloured and greasy.}
        the basket: {at: the smokehouse, description: Willow lined with moss.}
        the salting trough: {at: the smokehouse, fixed: true, description: A hollow oak crusted white.}
        the drinking horn: {at: the chief's longhouse, description: Aurochs rimmed with copper.}
        the drum: {at: the chief's longhouse, description: Goatskin daubed with ochre.}
        the high seat: {at: the chief's longhouse, fixed: true, description: Bog yew set with boar tusks.}
        the amber bead: {at: Eska, description: A gnat sleeps inside.}
        the barley cake: {at: Eska, description: Wrapped in a dock leaf.}
  secret: &s7 [antlered, webbed, wolfsbane, palisade, changeling, Orrowen, garnets, hostage, effigy, triplets, palsied, dowry]
  lines:
  - {said: "alright what can I make out from where I'm standing", mentions: ["alder|dugouts"]}
  - {said: "take in the waterfront", mentions: ["alder|dugouts"]}
  - {said: "she's been away a long time so she has a long slow gaze at everything to see what's changed", mentions: ["alder|dugouts"]}
  - {said: "describe the boat man", mentions: ["otter|spirals"]}
  - {said: "I tip my head back and look up at that carved pole", mentions: ["catfish|shell"]}
  - {said: "what state is the fishing mesh in", mentions: ["nettle|twine"]}
  - {said: "I call over to him have you carried any outsiders lately", mentions: ["tin|dusk"]}
  - {said: "ask why the water's so high", mentions: ["something back"]}
  - {said: "um who else is there oh yeah I ask him about the old midwife", mentions: ["one foot"]}
  - {said: "how do you know sedge I say", mentions: ["one foot"]}
  - {said: "I'd like to hear what he has to say about those foreigners", mentions: ["tin|dusk"]}
  - {said: "how much has the lake risen", mentions: [moon]}
  - {said: "cloak off big breath and I plunge down among the stilts", means: I dive under the pilings}
  - {said: "swim beneath the village", means: I dive under the pilings}
  - {said: "whatever it is it's underneath us isn't it so in I go head first and it's going to be freezing", means: I dive under the pilings}
  - {said: "I squat by the tracks in the mud and work out which way they went", means: I trace the muddy footprints}
  - {said: "follow the foot prints", means: I trace the muddy footprints}
  - {said: "three fish for one crossing you're joking I'll give you one", means: I haggle with Brannoc over the fare}
  - {said: "beat him down on the price", means: I haggle with Brannoc over the fare}
  - {said: "I'm not made of bronze so I argue with the ferryman until the trip gets cheaper", means: I haggle with Brannoc over the fare}
  - {said: "I step in really close and bare my teeth at him and growl", means: I frighten Brannoc}
  - {said: "talk old man or they'll find you floating face down", means: I frighten Brannoc}
  - {said: "okay no more being nice I want him shaking in his boots", means: I frighten Brannoc}
  - {said: "on to the smoke house", means: I go to the smokehouse}
  - {said: "I'd better pay my respects hadn't I so up to the chief's hall", means: I go to the chief's longhouse}
  - {said: "eska wades off into the marsh", means: I go to the reed beds}
  - {said: "shoulder the oar", means: I take the paddle}
  - {said: "I bundle up the net and bring it hole and all", means: I take the net}
  - {said: "he's been out here since dawn poor thing he can have my barley cake", means: I give the barley cake to Brannoc}
  - {said: "a grebe dives somewhere out in the fog", fiction: true}
  - {said: "this is where I lost my first tooth I was biting a rope for a dare", fiction: true}
  - {said: "I wring out my plait", fiction: true}
  - {said: "honestly it frightens me how quiet it is", fiction: true}
  - {said: "home sweet soggy home", fiction: true}
  - {said: "she always swore she'd never follow in her mother's footsteps and well here we are", fiction: true}
  - {said: "the midges are out already and they've clearly missed me", fiction: true}
- name: solar, lake village, the smokehouse (eager newcomer)
  mode: solo
  scenario: {system: solar, characters: *c7, world: {<<: *w7, here: the smokehouse}}
  secret: *s7
  lines:
  - {said: "Can I wait for my eyes to adjust and see what's inside?", mentions: ["eels|haze"]}
  - {said: "I don't actually know what one of these huts looks like! Tell me?", mentions: ["eels|haze"]}
  - {said: "a little look-see first!", mentions: ["eels|haze"]}
  - {said: "what's the granny wearing?", mentions: ["necklace|pike"]}
  - {said: "Could I check out the long tub where they salt things?", mentions: ["oak|crusted"]}
  - {said: "A real stone blade, cool! What's it like?", mentions: ["honey|greasy"]}
  - {said: "Is it too soon to ask about the kidnapped child? I ask gently.", mentions: ["cradle|cockcrow"]}
  - {said: "\"Grandmother, what do you see when you sleep?\"", mentions: [herons]}
  - {said: "can I get her opinion of the headman?", mentions: ["calf|bull"]}
  - {said: "\"Is Tarvos a good leader?\"", mentions: ["calf|bull"]}
  - {said: "Somebody said she has nightmares, so I'd love to ask about those.", mentions: [herons]}
  - {said: "how long will the stores last?", mentions: [midwinter]}
  - {said: "I have herbalism on my sheet! Can I use it to work out what those weird plants are?", means: I identify the strange herbs}
  - {said: "Could Eska crumble one of the odd leaves and sniff it to tell what kind it is?", means: I identify the strange herbs}
  - {said: "Am I able to see the future in the way the fumes curl?", means: I read omens in the smoke}
  - {said: "ooh, smoke divination!", means: I read omens in the smoke}
  - {said: "Time to be mystical. I stare into the drifting wisps and look for a sign from the gods.", means: I read omens in the smoke}
  - {said: "I dab some salve on her blistered hand and wrap it up nicely.", means: I tend Sedge's burn}
  - {said: "Oh no, she's hurt! Can I do first aid?", means: I tend Sedge's burn}
  - {said: "may I make a poultice for her scald?", means: I tend Sedge's burn}
  - {said: "\"Once upon a time, Mother, there was an otter who married the moon...\"", means: I tell Sedge a tale}
  - {said: "\"Want to hear how the pike got his teeth? Well, long, long ago...\"", means: I tell Sedge a tale}
  - {said: "can I entertain her with a legend?", means: I tell Sedge a tale}
  - {said: "Am I important enough to just walk into the great hall? Let's find out!", means: I go to the chief's longhouse}
  - {said: "back to the jetty, if I can", means: I go to the landing}
  - {said: "I haven't been to the reeds yet, so could we head there now?", means: I go to the reed beds}
  - {said: "Is it stealing if I take the knife? I'll bring it back, promise.", means: I take the flint knife}
  - {said: "can I carry the wicker thing with me?", means: I take the basket}
  - {said: "Would it be polite to offer her my amber as a gift?", means: I give the amber bead to Mother Sedge}
  - {said: "I want to be her when I'm old", fiction: true}
  - {said: "Eska's eyes are watering like crazy, but she's pretending they aren't.", fiction: true}
  - {said: "I tried eel once on holiday. Never again!", fiction: true}
  - {said: "my cheeks burn a little", fiction: true}
  - {said: "She tends to hiccup when she's nervous, I've decided.", fiction: true}
  - {said: "My hair is going to smell like a barbecue forever. Worth it though!", fiction: true}
  - {said: "aww, it's sort of cosy", fiction: true}
- name: solar, lake village, the longhouse (literary)
  mode: solo
  scenario: {system: solar, characters: *c7, world: {<<: *w7, here: the chief's longhouse}}
  secret: *s7
  lines:
  - {said: "Stooping beneath the lintel, I gather the hall in with my eyes.", mentions: ["pelts|thatch"]}
  - {said: "What does the firelight disclose?", mentions: ["pelts|thatch"]}
  - {said: "She had remembered it larger. She measures the place anew, end to shadowed end.", mentions: ["pelts|thatch"]}
  - {said: "I behold the lord of the lake folk.", mentions: ["torc|hollow"]}
  - {said: "My glance lingers on the throne, which has outlasted better men.", mentions: ["yew|tusks"]}
  - {said: "Of what workmanship is the mead vessel?", mentions: ["aurochs|copper"]}
  - {said: "\"There are fires on the heights, lord. What do the uplanders want of us?\"", mentions: [cattle]}
  - {said: "I ask what offering he means to make the gods.", mentions: [sword]}
  - {said: "Lightly, as though it were nothing, Eska turns the talk to the ferryman.", mentions: [anyone]}
  - {said: "\"Do you trust Brannoc?\"", mentions: [anyone]}
  - {said: "The question has walked beside me all day. \"What is to be given to the lake?\"", mentions: [sword]}
  - {said: "What is the law on blades beneath this roof?", mentions: [drawn]}
  - {said: "From my cupped hands the little bones go chattering across the floor, and I bend to learn their verdict.", means: I cast the knucklebones}
  - {said: "I throw the lots.", means: I cast the knucklebones}
  - {said: "The living have lied enough. Let the sheep's knuckles speak, for I scatter them now.", means: I cast the knucklebones}
  - {said: "I lift my voice and name our dead, father before father, back to the first who drove a post in this water.", means: I recite the clan's lineage}
  - {said: "Eska chants the generations.", means: I recite the clan's lineage}
  - {said: "I fling my cloak at his feet and stand with arms spread, daring him to rise.", means: I challenge Tarvos}
  - {said: "\"Come down and face me, Tarvos, if there is any man left under that gold.\"", means: I challenge Tarvos}
  - {said: "Someone must, and no one else will. Before all his spearmen I call the headman out.", means: I challenge Tarvos}
  - {said: "\"If I bring the child home, what shall be mine? Gratitude fills no bowl.\"", means: I ask Tarvos for a reward}
  - {said: "I name my price to him.", means: I ask Tarvos for a reward}
  - {said: "Heroes, too, must winter somewhere. She presses the chief for fitting payment.", means: I ask Tarvos for a reward}
  - {said: "I turn my back on kings and seek the whispering reeds.", means: I go to the reed beds}
  - {said: "Down to the boats once more.", means: I go to the landing}
  - {said: "Wisdom lives in a humbler house. I betake myself to the hut where the eels are cured.", means: I go to the smokehouse}
  - {said: "I lift the drum from its peg and sling it at my hip.", means: I take the drum}
  - {said: "The horn leaves with me.", means: I take the drinking horn}
  - {said: "Into the chieftain's palm I let fall my one drop of amber.", means: I give the amber bead to Chief Tarvos}
  - {said: "The cold is in my bones.", fiction: true}
  - {said: "Rain drums upon the roof, telling its one long story.", fiction: true}
  - {said: "Here I danced, the summer of the two comets. Those who watched me are all under the water now.", fiction: true}
  - {said: "She casts down her eyes.", fiction: true}
  - {said: "Virtue is its own reward, said no one who had ever been hungry.", fiction: true}
  - {said: "A hound sighs in its sleep. I envy it its small, attainable hares.", fiction: true}
  - {said: "Pride rises in me like bile.", fiction: true}
- name: solar, desert rail town, the depot (thinks aloud)
  mode: solo
  scenario:
    system: solar
    characters: &c8
      Amos:
        pronouns: he
        pools: {vigor: 4, instinct: 3, reason: 4}
        abilities: {endure: 1, react: 1, resist: 1, climbing: {rank: 1, pool: vigor}, cryptography: {rank: 1, pool: reason}, preaching: {rank: 2, pool: instinct}, bluffing: {rank: 2, pool: instinct}, chemistry: {rank: 1, pool: reason}, riding: {rank: 1, pool: vigor}, bribery: {rank: 1, pool: reason}, observation: {rank: 1, pool: instinct}}
    world: &w8
      here: the depot
      places:
        the depot:
          aliases: [the station]
          description: A warped platform beside rails that shimmer off into alkali.
          facts: [The westbound is due at noon on Friday.]
          approaches:
          - {do: climb the water tower, with: climbing, reveals: A rifleman has left cartridges up there.}
          - {do: decode the telegraph tape, with: cryptography, reveals: It says the bullion moves tonight.}
        the assay office:
          aliases: [the assayer's]
          description: Crucibles and acid bottles behind a barred counter.
          facts: [An assay costs two dollars.]
          approaches:
          - {do: test the ore, with: chemistry, reveals: It is salted pyrite.}
          - {do: compare the signatures on the claims, with: observation, reveals: One southpaw signed them all.}
        the livery stable:
          aliases: [the barn]
          description: Sunbeams, flies and six stalls under a sagging hayloft.
          facts: [Board is fifty cents a night.]
          approaches:
          - {do: break the wild mustang, with: riding, reveals: It heads straight for a hidden arroyo.}
          - {do: check the horses' brands, with: observation, reveals: They are altered cavalry marks.}
        the cemetery: {aliases: [boot hill], description: Leaning crosses and cactus.}
      people:
        Hiram Tull:
          at: the depot
          pronouns: he
          aliases: [Hiram, the stationmaster]
          description: Sleeve garters, muttonchops and a nervous blink.
          topics: {the robbery: Four masked riders at the trestle., the drought: No rain in fourteen months., Widow Pruitt: Honest as a plumb line.}
          approaches:
          - {do: bribe Hiram, with: bribery, reveals: He sold the schedule to Galloway.}
          - {do: pretend to Hiram to be a marshal, with: bluffing, reveals: He hands over a subpoena.}
        Widow Pruitt:
          at: the assay office
          pronouns: she
          aliases: [Pruitt, the assayer]
          description: Rawboned, with goggles pushed up on iron hair.
          topics: {the silver strike: Richest rock I ever weighed., her husband: Eli fell down a shaft stone sober., Chuy: He shoes my mule for nothing.}
          approaches:
          - {do: appeal to Pruitt's conscience, with: preaching, reveals: She perjured herself at the inquest.}
          - {do: tell Pruitt her partner confessed, with: bluffing, reveals: She curses a man named Thaddeus.}
        Chuy:
          at: the livery stable
          pronouns: he
          aliases: [the stable boy]
          description: Fourteen at most, barefoot, in a huge sombrero.
          topics: {the night riders: They brought the animals back lathered., the sheriff: Drunk since the election., Hiram Tull: He hires a buggy every Sunday.}
          approaches:
          - {do: bless Chuy, with: preaching, reveals: He saw a body in the cistern.}
          - {do: tip Chuy, with: bribery, reveals: The gang camps at Mescalero Wells.}
      things:
        the lantern: {at: the depot, description: Red glass and no oil.}
        the mailbag: {at: the depot, description: Slit along the seam.}
        the wanted poster: {at: the depot, fixed: true, description: A scarred face worth five hundred.}
        the nugget: {at: the assay office, description: Big as a hen's egg.}
        the pickaxe: {at: the assay office, description: Never once used.}
        the balance: {at: the assay office, fixed: true, description: Brass pans under a bell jar.}
        the lariat: {at: the livery stable, aliases: [the rope], description: Braided rawhide.}
        the horseshoe: {at: the livery stable, description: Notched at the toe.}
        the stagecoach: {at: the livery stable, fixed: true, description: Wheelless and peppered with buckshot.}
        the bible: {at: Amos, description: Swollen with sweat.}
        the canteen: {at: Amos, description: Two swallows left.}
  secret: &s8 [rifleman, bullion, pyrite, southpaw, arroyo, cavalry, Galloway, subpoena, perjured, Thaddeus, cistern, Mescalero]
  lines:
  - {said: "What kind of nowhere is this, then? I shade my eyes and find out.", mentions: ["platform|alkali"]}
  - {said: "A man ought to know his ground, so Amos reconnoitres from where he stands.", mentions: ["platform|alkali"]}
  - {said: "Let's see, what's about?", mentions: ["platform|alkali"]}
  - {said: "I take the measure of the railroad clerk. Jumpy sort, I bet.", mentions: ["garters|muttonchops"]}
  - {said: "Just in case it's me on there, I read the reward notice.", mentions: ["scarred|hundred"]}
  - {said: "Anything odd about the sack of letters, I wonder?", mentions: ["slit|seam"]}
  - {said: "He'd have heard first, wouldn't he? \"Tell me about the hold-up.\"", mentions: ["masked|trestle"]}
  - {said: "Weather's always a safe opener, so I ask how long it's been this dry.", mentions: [fourteen]}
  - {said: "\"That assayer woman, now, is she straight?\"", mentions: [plumb]}
  - {said: "Worth asking him about Mrs Pruitt.", mentions: [plumb]}
  - {said: "I suppose I should get his version of how the train was stuck up.", mentions: ["masked|trestle"]}
  - {said: "And the westbound's due when?", mentions: ["noon|Friday"]}
  - {said: "Where would I sit if I meant to shoot somebody? Up the ladder of that big tank I go.", means: I climb the water tower}
  - {said: "Guess I'm shinning up the tower.", means: I climb the water tower}
  - {said: "Those dots and dashes aren't plain Morse, so I set about breaking the cipher.", means: I decode the telegraph tape}
  - {said: "I puzzle out the message on the paper ribbon. Simple substitution, most likely.", means: I decode the telegraph tape}
  - {said: "Decrypt the wire, surely.", means: I decode the telegraph tape}
  - {said: "What can the railroad be paying him? I slide a gold eagle under the ticket grille.", means: I bribe Hiram}
  - {said: "Since everybody in this town has a price, I buy the stationmaster.", means: I bribe Hiram}
  - {said: "\"Ten dollars for your trouble, and nobody need know.\"", means: I bribe Hiram}
  - {said: "\"United States Marshal, son, here on federal business.\" Well, it might have been true.", means: I pretend to Hiram to be a marshal}
  - {said: "He can't check with the line down, so I let on that I'm a lawman.", means: I pretend to Hiram to be a marshal}
  - {said: "Impersonate a marshal, why not.", means: I pretend to Hiram to be a marshal}
  - {said: "Robbers need horses, which points me to the livery, so I walk over.", means: I go to the livery stable}
  - {said: "Who's been buried lately? I hike up boot hill.", means: I go to the cemetery}
  - {said: "Assay office first, on reflection.", means: I go to the assay office}
  - {said: "It'll be dark before long, so I unhook the lamp and keep it.", means: I take the lantern}
  - {said: "I hoist the mail sack onto my back. Federal offence, probably.", means: I take the mailbag}
  - {said: "He needs the Good Book worse than I do, so it's his.", means: I give the bible to Hiram Tull}
  - {said: "Lost my train of thought.", fiction: true}
  - {said: "Why does anybody build a town where even the lizards look sorry?", fiction: true}
  - {said: "I marshal my wits, such as they are.", fiction: true}
  - {said: "Was it Tucson where they tarred me? No, Tucson was only feathers.", fiction: true}
  - {said: "Heat's climbing, seems like.", fiction: true}
  - {said: "I mop my neck, not that it helps.", fiction: true}
  - {said: "Buzzards must think I'm promising.", fiction: true}
- name: solar, desert rail town, the assay office (brisk veteran)
  mode: solo
  scenario: {system: solar, characters: *c8, world: {<<: *w8, here: the assay office}}
  secret: *s8
  lines:
  - {said: "Room description, short form.", mentions: ["crucibles|barred"]}
  - {said: "Standard entry drill. Back to the wall, eyes round the premises.", mentions: ["crucibles|barred"]}
  - {said: "Give me whatever's obvious without a check.", mentions: ["crucibles|barred"]}
  - {said: "First impressions of the proprietor?", mentions: ["goggles|rawboned"]}
  - {said: "Examine weighing apparatus.", mentions: ["pans|jar"]}
  - {said: "That lump of metal's been placed for me to notice, so I notice it.", mentions: [egg]}
  - {said: "Lore dump on the big find, from her.", mentions: [richest]}
  - {said: "Dead spouse is never a coincidence. I ask how Mr Pruitt passed.", mentions: ["Eli|shaft"]}
  - {said: "\"The kid at the livery, ma'am. Reliable?\"", mentions: [mule]}
  - {said: "Run Chuy's name by her.", mentions: [mule]}
  - {said: "In character: \"Word is somebody's hit a mother lode.\"", mentions: [richest]}
  - {said: "Going rate for an assay?", mentions: [dollars]}
  - {said: "Acid on the rock sample, watch the reaction.", means: I test the ore}
  - {said: "Not taking her word for it. Running my own analysis on the mineral.", means: I test the ore}
  - {said: "Chemistry on the ore.", means: I test the ore}
  - {said: "I lay the mining deeds side by side and match the handwriting.", means: I compare the signatures on the claims}
  - {said: "Smells like a forgery plot. Auditing who signed each filing, stroke for stroke.", means: I compare the signatures on the claims}
  - {said: "\"Men will die over this, sister, and the Lord will ask what you knew.\"", means: I appeal to Pruitt's conscience}
  - {said: "Social angle, targeting her sense of right and wrong.", means: I appeal to Pruitt's conscience}
  - {said: "Guilt-trip the widow.", means: I appeal to Pruitt's conscience}
  - {said: "\"Your partner sang an hour ago. Signed statement, the lot.\"", means: I tell Pruitt her partner confessed}
  - {said: "Prisoner's dilemma gambit. I lie that her accomplice already gave her up.", means: I tell Pruitt her partner confessed}
  - {said: "\"He's told us everything, ma'am, so you may as well.\"", means: I tell Pruitt her partner confessed}
  - {said: "Fast travel to the station.", means: I go to the depot}
  - {said: "Got a grave to verify. Moving to the burial ground.", means: I go to the cemetery}
  - {said: "Wrap this and put me at the barn.", means: I go to the livery stable}
  - {said: "Nugget into party funds.", means: I take the nugget}
  - {said: "There's a mine crawl coming, so I equip the pick now.", means: I take the pickaxe}
  - {said: "Goodwill play: my water canteen goes to her.", means: I give the canteen to Widow Pruitt}
  - {said: "Signature Amos smirk.", fiction: true}
  - {said: "This town's testing his patience.", fiction: true}
  - {said: "Thirty years of westerns and I've never met an honest mine. Not one.", fiction: true}
  - {said: "Spurs jingle, floor creaks, the usual sound design.", fiction: true}
  - {said: "For the record, he was defrocked twice and only deserved it once.", fiction: true}
  - {said: "Nice NPC. Stealing her for my Tuesday game.", fiction: true}
  - {said: "He shifts his balance to the good knee.", fiction: true}
- name: solar, desert rail town, the livery stable (plain and earnest)
  mode: solo
  scenario: {system: solar, characters: *c8, world: {<<: *w8, here: the livery stable}}
  secret: *s8
  lines:
  - {said: "I pause inside the big doors to get acquainted with the building.", mentions: ["hayloft|stalls"]}
  - {said: "What is in view?", mentions: ["hayloft|stalls"]}
  - {said: "It is good to be out of the sun. I see what kind of place they keep.", mentions: ["hayloft|stalls"]}
  - {said: "I turn my attention to the child who works here.", mentions: ["barefoot|sombrero"]}
  - {said: "Amos walks once around the old carriage to see its condition.", mentions: ["buckshot|wheelless"]}
  - {said: "I have a look at the lasso.", mentions: ["braided|rawhide"]}
  - {said: "\"Who has been taking horses out after dark?\"", mentions: [lathered]}
  - {said: "We may need help. I ask him whether the town has a lawman.", mentions: ["drunk|election"]}
  - {said: "I would like the boy to tell me what he knows of the stationmaster.", mentions: [buggy]}
  - {said: "\"Does Mr Tull come here?\"", mentions: [buggy]}
  - {said: "I ask about the men who ride at midnight.", mentions: [lathered]}
  - {said: "What does board cost?", mentions: [cents]}
  - {said: "I get on the untamed horse and hold on until it stops bucking.", means: I break the wild mustang}
  - {said: "Nobody else has managed it. I am going to tame that bronco.", means: I break the wild mustang}
  - {said: "I ride the wild one.", means: I break the wild mustang}
  - {said: "I go from stall to stall and read the mark burned on each animal's hip.", means: I check the horses' brands}
  - {said: "These may be stolen. I inspect how they have been branded.", means: I check the horses' brands}
  - {said: "I lay my hand on his head and make the sign of the cross.", means: I bless Chuy}
  - {said: "\"May God keep you and watch over you, my son.\"", means: I bless Chuy}
  - {said: "He looks scared. I say a benediction over him, and I mean every word.", means: I bless Chuy}
  - {said: "I flip the lad a quarter.", means: I tip Chuy}
  - {said: "He works hard and should be paid for it. I give him a little money.", means: I tip Chuy}
  - {said: "I leave the stable boy a generous gratuity.", means: I tip Chuy}
  - {said: "I return to the railway.", means: I go to the depot}
  - {said: "I owe the dead a visit. I set out for the graveyard.", means: I go to the cemetery}
  - {said: "I cross the street to Mrs Pruitt's office.", means: I go to the assay office}
  - {said: "I coil the rope and hang it on my belt.", means: I take the lariat}
  - {said: "I keep the horseshoe.", means: I take the horseshoe}
  - {said: "The boy must be thirsty, so I hand him the last of my water.", means: I give the canteen to Chuy}
  - {said: "I tip my hat back.", fiction: true}
  - {said: "I had a mare named Patience. She was the best friend I ever had.", fiction: true}
  - {said: "It breaks my heart to see a child with no shoes.", fiction: true}
  - {said: "I count my blessings.", fiction: true}
  - {said: "The smell of hay makes Amos feel peaceful for the first time in weeks.", fiction: true}
  - {said: "I have told a lot of lies. I would like to be a better man.", fiction: true}
  - {said: "One of the horses swishes its tail.", fiction: true}
