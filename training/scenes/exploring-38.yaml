# Model-written and model-labelled: imagined play. The scenes came first, then the lines, and the labels last.
situations:
- name: cain, auction house, the saleroom (wry)
  mode: gm
  scenario:
    system: cain
    characters:
      Odile: {pronouns: she, skills: {investigation: 2, negotiation: 2, force: 0, conditioning: 0, interfacing: 0}}
      Barnaby: {pronouns: he, skills: {covert: 2, interfacing: 2, authority: 0, connection: 0, negotiation: 0}}
    world: &w1
      here: the saleroom
      places:
        the saleroom:
          description: Rows of gilt chairs face a rostrum under a leaking skylight.
          facts: [Three bidders fainted during Friday's sale.]
          approaches:
          - {do: search the rostrum, with: investigation, reveals: A molar is glued beneath the ledge.}
          - {do: trace the telephone bids, with: interfacing, reveals: Every call came from a columbarium.}
        the strongroom:
          aliases: [the vault]
          description: Steel racks of tagged lots run back into the cold.
          facts: [The door locks itself at midnight.]
          approaches:
          - {do: crack the safe, with: covert, reveals: Inside lies a christening gown.}
          - {do: prise open the crate, with: force, reveals: It is packed with wet samphire.}
        the restoration studio:
          aliases: [the workshop]
          description: Easels stand about in a reek of turpentine.
          facts: [The only window faces north over the canal.]
          approaches:
          - {do: sense the presence in the portrait, with: mental, reveals: A governess is screaming under the paint.}
          - {do: climb to the drying loft, with: conditioning, reveals: Nine facsimiles hang there.}
        the loading bay: {description: A van idles by a roller shutter.}
      people:
        Crispin Vole:
          at: the saleroom
          pronouns: he
          aliases: [Crispin, Vole, the auctioneer]
          description: A pink man in a velvet waistcoat.
          facts: [He has run the house for twenty years.]
          topics: {lot forty: It is a portrait that keeps being returned., the buyer: A widow who pays in sovereigns.}
          approaches: [{do: bargain with Crispin for the client list, with: negotiation, reveals: Every owner was named Thackeray.}]
        Dot Mabey:
          at: the strongroom
          pronouns: she
          aliases: [Dot, the guard]
          description: A broad woman with a bandaged thumb.
          facts: [She works nights alone.]
          topics: {the knocking: It starts at three and comes in fives., the keys: Only the directors hold copies.}
          approaches: [{do: order Dot to show the visitor log, with: authority, reveals: A dead archdeacon signed in.}]
        Yusuf Kaplan:
          at: the restoration studio
          pronouns: he
          aliases: [Yusuf, the restorer]
          description: A stooped young man with stained cuffs.
          facts: [He trained in Florence.]
          topics: {the varnish: It never dries and tastes of salt., his apprentice: She left for Leeds without her coat.}
          approaches: [{do: comfort Yusuf, with: connection, reveals: He painted the eyes while somnambulant.}]
      things:
        the gavel: {at: the saleroom, aliases: [the hammer], description: Ivory with a split handle.}
        the catalogue: {at: the saleroom, description: Glossy with one page razored out.}
        the clock: {at: the saleroom, fixed: true, description: A walnut longcase stopped at nine.}
        the snuffbox: {at: the strongroom, description: Enamelled with a hunting scene.}
        the lantern: {at: the strongroom, description: A dented railway lamp.}
        the scalpel: {at: the restoration studio, description: Its blade is crusted with umber.}
        the apron: {at: the restoration studio, description: Small and embroidered with daisies.}
        the photograph: {at: Odile, aliases: [the photo], description: A family on a pier.}
        the hip flask: {at: Barnaby, aliases: [the flask], description: Pewter and full of brandy.}
  secret: [molar, columbarium, christening, samphire, governess, facsimiles, Thackeray, archdeacon, somnambulant]
  lines:
  - {said: "So, what sort of room have our two philistines wandered into?", mentions: ["gilt|skylight"]}
  - {said: "Odile sizes up the auctioneer", mentions: ["velvet|waistcoat"]}
  - {said: "Barnaby, subtle as a dropped piano, asks Vole what's so special about lot forty.", mentions: ["portrait|returned"]}
  - {said: "Odile tries on her best smile. It doesn't fit. 'And who bought the thing, Mr Vole?'", mentions: ["widow|sovereigns"]}
  - {said: "Remind me what went wrong at Friday's sale", mentions: ["fainted"]}
  - {said: "Barnaby squints at the clock", mentions: ["walnut|longcase"]}
  - {said: "Anybody home besides our heroes?", mentions: ["Crispin"]}
  - {said: "Odile has a look at the catalogue, purely to find out what she can't afford.", mentions: ["razored|glossy"]}
  - {said: "How long has old Crispin been running this racket?", mentions: ["twenty"]}
  - {said: "Barnaby has never seen a gavel outside of daytime telly. He leans in to admire it.", mentions: ["ivory|split"]}
  - {said: "Odile frisks the rostrum", means: Odile tries to search the rostrum}
  - {said: "There goes the dry-cleaning budget. Barnaby is on all fours behind the auctioneer's podium, feeling for anything hidden.", means: Barnaby tries to search the rostrum}
  - {said: "With the tenderness of a customs officer, Odile goes through every cranny of that lectern.", means: Odile tries to search the rostrum}
  - {said: "Barnaby back-traces the phone bids", means: Barnaby tries to trace the telephone bids}
  - {said: "Finally, something with wires in it. Barnaby plugs into the bidding phones to find where Friday's calls came from. He's humming, God help us.", means: Barnaby tries to trace the telephone bids}
  - {said: "Odile, who can barely work a toaster, has a stab at pulling the callers' numbers off the telephones.", means: Odile tries to trace the telephone bids}
  - {said: "Odile haggles for the client list", means: Odile tries to bargain with Crispin for the client list}
  - {said: "'Your customers' names, and we forget about the VAT,' says Odile, dangling it in front of Vole like a sardine.", means: Odile tries to bargain with Crispin for the client list}
  - {said: "Everyone has a price, and Crispin's is practically on a sticker. Barnaby offers him two hundred for the list of clients.", means: Barnaby tries to bargain with Crispin for the client list}
  - {said: "Barnaby picks Vole's pocket, naturally", means: Barnaby rolls covert}
  - {said: "Odile has run out of nice. She backs the auctioneer against the wall and barks that he'll cancel tomorrow's sale or be arrested.", means: Odile rolls authority}
  - {said: "From clear across the room, Barnaby tries to bean the skylight catch with his hip flask.", means: Barnaby rolls coordination}
  - {said: "Off they toddle to the vault", means: go to the strongroom}
  - {said: "Having lowered the tone sufficiently, the pair repair to the restoration studio.", means: go to the restoration studio}
  - {said: "Odile wants a cigarette. She drags Barnaby out to the loading bay. He is not consulted.", means: go to the loading bay}
  - {said: "Barnaby liberates the gavel", means: Barnaby takes the gavel}
  - {said: "The catalogue goes into Odile's handbag, where so much has gone before.", means: Odile takes the catalogue}
  - {said: "Odile slides the photo over to Crispin and tells him to keep it, she's sick of the sight.", means: Odile gives the photograph to Crispin Vole}
  - {said: "Rain plinks into a priceless bucket", fiction: true}
  - {said: "Vole searches his pockets for a lozenge, and finds, to his evident grief, only fluff.", fiction: true}
  - {said: "Odile thanks him through her teeth", fiction: true}
  - {said: "Barnaby takes a nip from the flask. It's medicinal. The condition is Tuesday.", fiction: true}
  - {said: "Somewhere upstairs a cleaner is murdering Puccini.", fiction: true}
  - {said: "Barnaby traces a smiley in the dust", fiction: true}
  - {said: "'We'll be out of your hair by six,' Odile promises, tactlessly, given the hair.", fiction: true}
  - {said: "A telephone rings once and thinks better of it. Crispin goes the colour of lard. Lovely.", fiction: true}
- name: cain, auction house, the strongroom (newcomer)
  mode: gm
  scenario:
    system: cain
    characters:
      Odile: {pronouns: she, skills: {investigation: 2, negotiation: 2, force: 0, conditioning: 0, interfacing: 0}}
      Barnaby: {pronouns: he, skills: {covert: 2, interfacing: 2, authority: 0, connection: 0, negotiation: 0}}
    world: {<<: *w1, here: the strongroom}
  secret: [molar, columbarium, christening, samphire, governess, facsimiles, Thackeray, archdeacon, somnambulant]
  lines:
  - {said: "Can they have a look around?", mentions: ["racks|tagged"]}
  - {said: "Ooh, what does the guard look like?", mentions: ["broad|bandaged"]}
  - {said: "Is it okay if Odile asks Dot about that knocking everybody keeps hearing?", mentions: ["three|fives"]}
  - {said: "My player just did a voice, it was so good! Barnaby goes, 'Who else has keys to this place, then?'", mentions: ["directors"]}
  - {said: "Wait, when does the door lock?", mentions: ["midnight"]}
  - {said: "Could Odile peek at the snuffbox without touching it?", mentions: ["enamelled|hunting"]}
  - {said: "Sorry, I lost my notes. Who's down here with them?", mentions: ["Dot"]}
  - {said: "Barnaby checks out the lantern!", mentions: ["dented|railway"]}
  - {said: "They'd like to know whether Dot has anybody with her on nights.", mentions: ["alone"]}
  - {said: "Odile still has that photograph, right? She wants to see what's in it again.", mentions: ["pier|family"]}
  - {said: "Can Barnaby crack the safe?", means: Barnaby tries to crack the safe}
  - {said: "Oh this is like a film! Barnaby puts his ear to the safe and turns the dial really slowly. Hope that's allowed.", means: Barnaby tries to crack the safe}
  - {said: "Would Odile be able to work out the combination by feel, because she's going for it!", means: Odile tries to crack the safe}
  - {said: "Odile yanks the crate lid off!", means: Odile tries to prise open the crate}
  - {said: "Could Barnaby wedge his heel against the big wooden box and heave until the nails pop?", means: Barnaby tries to prise open the crate}
  - {said: "I did warn her she's not strong. Odile wants to lever that packing case open anyway!", means: Odile tries to prise open the crate}
  - {said: "May Odile demand the visitor log?", means: Odile tries to order Dot to show the visitor log}
  - {said: "Barnaby stands up super straight and says, 'This is official business, show us the sign-in book now!'", means: Barnaby tries to order Dot to show the visitor log}
  - {said: "They're sort of police, aren't they? Then Odile pulls rank on the guard to see the record of who's visited.", means: Odile tries to order Dot to show the visitor log}
  - {said: "Can Barnaby hack the security camera?", means: Barnaby rolls interfacing}
  - {said: "Aw, Dot's thumb is bleeding through! Odile wants to try stitching the cut properly. I guess that's dice?", means: [Odile rolls connection, Odile rolls coordination]}
  - {said: "Is Odile allowed to reach out psychically and read the guard's mind, because that's what she's doing.", means: Odile rolls mental}
  - {said: "Can they go back to the saleroom?", means: go to the saleroom}
  - {said: "Both players have voted for the workshop, so that's where they head next!", means: go to the restoration studio}
  - {said: "Okay, they're spooked. They run off to the loading bay together. I'm so proud!", means: go to the loading bay}
  - {said: "Can Odile keep the snuffbox?", means: Odile takes the snuffbox}
  - {said: "It might get dark later, so could Barnaby bring that lantern along?", means: Barnaby takes the lantern}
  - {said: "Barnaby feels bad for her. Can he let Dot have his flask?", means: Barnaby gives the hip flask to Dot Mabey}
  - {said: "The lights flicker spookily!", fiction: true}
  - {said: "Dot cracks her knuckles", fiction: true}
  - {said: "Odile tells Dot she's perfectly safe now that they're here.", fiction: true}
  - {said: "It's so cold they can see their breath. I read that in a book once and always wanted to use it!", fiction: true}
  - {said: "Barnaby gives a big thumbs up", fiction: true}
  - {said: "The guard unwraps a cheese sandwich and eats it without taking her eyes off them.", fiction: true}
  - {said: "Odile fans herself with the photograph, even though it's freezing, just to look fancy.", fiction: true}
  - {said: "Barnaby says thank you very much!", fiction: true}
- name: cain, auction house, the studio (veteran)
  mode: gm
  scenario:
    system: cain
    characters:
      Odile: {pronouns: she, skills: {investigation: 2, negotiation: 2, force: 0, conditioning: 0, interfacing: 0}}
      Barnaby: {pronouns: he, skills: {covert: 2, interfacing: 2, authority: 0, connection: 0, negotiation: 0}}
    world: {<<: *w1, here: the restoration studio}
  secret: [molar, columbarium, christening, samphire, governess, facsimiles, Thackeray, archdeacon, somnambulant]
  lines:
  - {said: "Boxed text for this room", mentions: ["easels|turpentine"]}
  - {said: "NPCs present?", mentions: ["Yusuf"]}
  - {said: "Odile eyeballs the restorer", mentions: ["stooped|cuffs"]}
  - {said: "Barnaby opens the interview with the varnish, straight question to Yusuf.", mentions: ["dries|salt"]}
  - {said: "Follow-up from Odile, in character. 'Where's your apprentice got to?'", mentions: ["Leeds"]}
  - {said: "Table wants sightlines. Which way does the window face?", mentions: ["north|canal"]}
  - {said: "Item description, scalpel", mentions: ["umber|crusted"]}
  - {said: "Free look at the apron for Barnaby, nothing hands-on.", mentions: ["daisies|embroidered"]}
  - {said: "Give me Kaplan's background, specifically where he trained.", mentions: ["Florence"]}
  - {said: "Inventory query. What's in Barnaby's flask?", mentions: ["brandy"]}
  - {said: "Odile psi-scans the portrait", means: Odile tries to sense the presence in the portrait}
  - {said: "Barnaby drops his shields and feels for whatever entity is riding that painting.", means: Barnaby tries to sense the presence in the portrait}
  - {said: "Classic haunted canvas. Odile pings it with her mind for an occupant. Stakes are on the table.", means: Odile tries to sense the presence in the portrait}
  - {said: "Barnaby free-climbs to the loft", means: Barnaby tries to climb to the drying loft}
  - {said: "No ladder, no kit. Odile goes up the shelving hand over hand for the drying loft.", means: Odile tries to climb to the drying loft}
  - {said: "Declared action for Barnaby is a jump and pull-up into the space where they dry the pictures.", means: Barnaby tries to climb to the drying loft}
  - {said: "Odile talks Yusuf down, gently", means: Odile tries to comfort Yusuf}
  - {said: "Good-cop play from Barnaby: sits with the restorer, lets him cry, works on getting him to open up.", means: Barnaby tries to comfort Yusuf}
  - {said: "Witness is cracking. Odile consoles him until he can say what's eating him. Soft social, no threats.", means: Odile tries to comfort Yusuf}
  - {said: "Barnaby shoulder-charges the jammed fire door", means: Barnaby rolls force}
  - {said: "Odile posts up at the window and sweeps the towpath for a tail.", means: Odile rolls surveillance}
  - {said: "Yusuf's writing a text. Barnaby tries to shoulder-surf it without getting made.", means: [Barnaby rolls covert, Barnaby rolls surveillance]}
  - {said: "Cut to the strongroom", means: go to the strongroom}
  - {said: "Room's tapped out. Party backtracks to the saleroom.", means: go to the saleroom}
  - {said: "Both PCs exfil to the loading bay, same marching order.", means: go to the loading bay}
  - {said: "Odile loots the scalpel", means: Odile takes the scalpel}
  - {said: "Barnaby bags and tags the apron as evidence.", means: Barnaby takes the apron}
  - {said: "Handoff: photograph, Odile to Yusuf", means: Odile gives the photograph to Yusuf Kaplan}
  - {said: "Beat of silence", fiction: true}
  - {said: "Yusuf climbs onto his stool and goes back to cleaning brushes.", fiction: true}
  - {said: "Pure flavour here. Fog rolls up off the water and a barge horn sounds.", fiction: true}
  - {said: "Odile clicks her pen twice", fiction: true}
  - {said: "Barnaby gives his word they'll keep the kid's name out of the report.", fiction: true}
  - {said: "Establishing shot, dust turning in grey light, one rag dripping on the boards.", fiction: true}
  - {said: "Barnaby screws the flask shut", fiction: true}
  - {said: "Character moment. Odile remembers her father's shed smelling like this. Doesn't share.", fiction: true}
- name: cain, night train, the dining car (literary)
  mode: gm
  scenario:
    system: cain
    characters: &c2
      Marit: {pronouns: she, skills: {surveillance: 2, connection: 2, force: 0, interfacing: 0, authority: 0}}
      Teo: {pronouns: he, skills: {force: 2, conditioning: 2, negotiation: 0, covert: 0, investigation: 0}}
    world: &w2
      here: the dining car
      places:
        the dining car:
          aliases: [the restaurant]
          description: Rose lampshades tremble above white linen.
          facts: [The next stop is Brasov at dawn.]
          approaches:
          - {do: eavesdrop on the card players, with: surveillance, reveals: They are wagering on an exhumation.}
          - {do: examine the spilled wine, with: investigation, reveals: It was laced with henbane.}
        the baggage van:
          aliases: [the luggage car]
          description: Trunks sway in nets beneath one caged bulb.
          facts: [The coffin was loaded at Vienna.]
          approaches:
          - {do: force the coffin lid, with: force, reveals: It holds a tailor's mannequin.}
          - {do: pick the lock of the mail cage, with: covert, reveals: Every letter is addressed to Zenobia.}
        the sleeper:
          aliases: [the sleeping car]
          description: A mahogany corridor of numbered berths.
          facts: [The missing judge slept in berth eleven.]
          approaches:
          - {do: rewire the call board, with: interfacing, reveals: A bell rings from a nonexistent berth.}
          - {do: crawl along the roof, with: conditioning, reveals: Barefoot prints cross the soot.}
        the observation deck: {description: An iron balcony over the receding rails.}
      people:
        Countess Irina:
          at: the dining car
          pronouns: she
          aliases: [Irina, the countess]
          description: An old woman in moulting sables.
          facts: [She is travelling to her sister's funeral.]
          topics: {the judge: He left his soup unfinished., the tunnel: It lasted an hour too long.}
          approaches: [{do: win Irina's trust, with: connection, reveals: She perjured herself for him.}]
        Pavel Dusek:
          at: the baggage van
          pronouns: he
          aliases: [Pavel, the porter]
          description: A lanky boy with chilblains.
          facts: [He joined the railway last month.]
          topics: {the dog: It howled until the border., the undertaker: He wore yellow gloves.}
          approaches: [{do: bribe Pavel, with: negotiation, reveals: He unbolted the door at the viaduct.}]
        Madame Roux:
          at: the sleeper
          pronouns: she
          aliases: [Roux, the attendant]
          description: A starched woman with a silver plait.
          facts: [She speaks six languages.]
          topics: {the scream: She took it for the brakes., the passports: They are held until morning.}
          approaches: [{do: command Roux to unlock the berth, with: authority, reveals: The bunk is full of mayflies.}]
      things:
        the menu: {at: the dining car, description: Tasselled and offering carp.}
        the corkscrew: {at: the dining car, description: It has a staghorn grip.}
        the samovar: {at: the dining car, fixed: true, description: Brass and stamped with eagles.}
        the hatbox: {at: the baggage van, description: Striped and oddly heavy.}
        the signal flag: {at: the baggage van, aliases: [the flag], description: Red and frayed.}
        the spectacles: {at: the sleeper, aliases: [the glasses], description: Tortoiseshell with a cracked lens.}
        the blanket: {at: the sleeper, description: Tartan and still warm.}
        the telegram: {at: Marit, description: It says COME AT ONCE.}
        the lighter: {at: Teo, description: Chrome with a regimental crest.}
  secret: &s2 [exhumation, henbane, mannequin, Zenobia, nonexistent, Barefoot, perjured, viaduct, mayflies]
  lines:
  - {said: "Marit pauses on the threshold and lets the whole carriage come to her, detail by detail.", mentions: ["lampshades|linen"]}
  - {said: "Teo's gaze settles on the countess", mentions: ["sables"]}
  - {said: "The wheels count off a mile. Then Marit, softly: 'You dined with the judge, madame. How did he seem?'", mentions: ["soup"]}
  - {said: "Of the tunnel, and what she recalls of it, Teo now inquires.", mentions: ["hour"]}
  - {said: "Where does this train next come to rest?", mentions: ["Brasov"]}
  - {said: "Marit contemplates the samovar", mentions: ["brass|eagles"]}
  - {said: "What other souls keep this late table?", mentions: ["Irina"]}
  - {said: "He has not been hungry since Trieste. Still, Teo lets his eye travel down the menu.", mentions: ["carp|tasselled"]}
  - {said: "And what errand has brought the countess so far from home in winter?", mentions: ["funeral"]}
  - {said: "Once more Marit reads the telegram", mentions: ["ONCE"]}
  - {said: "Marit lends the gamblers a secret ear", means: Marit tries to eavesdrop on the card players}
  - {said: "Feigning sleep, Teo sifts the murmur of the men at cards for one word worth keeping.", means: Teo tries to eavesdrop on the card players}
  - {said: "People grow careless between hands. Marit knows it, and strains to overhear the card table. Her tea goes cold.", means: Marit tries to eavesdrop on the card players}
  - {said: "Teo pores over the wine stain", means: Teo tries to examine the spilled wine}
  - {said: "A dark continent has spread across the cloth. Marit wets a fingertip in the spilt claret and tests it for what should not be there.", means: Marit tries to examine the spilled wine}
  - {said: "Patient as an augur, Teo studies the sediment where the glass went over.", means: Teo tries to examine the spilled wine}
  - {said: "Marit courts the old woman's confidence", means: Marit tries to win Irina's trust}
  - {said: "One grief may unlock another. Teo tells Irina of his own dead brother, in the hope that she will come to trust him.", means: Teo tries to win Irina's trust}
  - {said: "By small kindnesses and long silences Marit sets about making a friend of the countess.", means: Marit tries to win Irina's trust}
  - {said: "The carriage lurches; a tureen takes flight. Teo flings out a hand to catch it before it scalds her.", means: Teo rolls coordination}
  - {said: "Unseen, Marit's fingers steal into the countess's reticule", means: Marit rolls covert}
  - {said: "Drawing himself up to a terrible height, Teo orders the card players to turn out their pockets.", means: Teo rolls authority}
  - {said: "They drift rearward to the baggage van", means: go to the baggage van}
  - {said: "Through one clashing vestibule after another the two make their way into the sleeping car.", means: go to the sleeper}
  - {said: "The warmth has become unbearable. They seek the observation deck, and the night.", means: go to the observation deck}
  - {said: "The corkscrew finds Teo's pocket", means: Teo takes the corkscrew}
  - {said: "As a keepsake of an evening she would rather forget, Marit folds the menu into her coat.", means: Marit takes the menu}
  - {said: "Into the countess's ringed hand Marit surrenders the telegram.", means: Marit gives the telegram to Countess Irina}
  - {said: "Snow hurries past the glass", fiction: true}
  - {said: "The countess examines her own reflection and appears to find it wanting.", fiction: true}
  - {said: "Teo thumbs the lighter. A small flame stands up, bows to the draught, and is gone.", fiction: true}
  - {said: "Marit murmurs her gratitude", fiction: true}
  - {said: "At the far table someone lays down a queen, and someone else sighs like a punctured bellows.", fiction: true}
  - {said: "'You shall reach your sister in time,' Teo tells her. It is the sort of thing one says.", fiction: true}
  - {said: "A waiter goes by, bearing nothing", fiction: true}
  - {said: "Marit's thoughts go back to a kitchen in Bergen, and a clock that was always slow.", fiction: true}
- name: cain, night train, the baggage van (phone)
  mode: gm
  scenario: {system: cain, characters: *c2, world: {<<: *w2, here: the baggage van}}
  secret: *s2
  lines:
  - {said: "desc of van pls", mentions: ["trunks|nets"]}
  - {said: "whos in here w them", mentions: ["Pavel"]}
  - {said: "teo looks @ the porter", mentions: ["lanky|chilblains"]}
  - {said: "marit asks pavel whats up w the dog bc she heard it earlier", mentions: ["howled|border"]}
  - {said: "ok back, sry. teo says 'u see the undertaker at all kid?'", mentions: ["yellow|gloves"]}
  - {said: "where did the coffin get put on", mentions: ["Vienna"]}
  - {said: "marit has a quick squint at the hatbox b4 anything else", mentions: ["striped|heavy"]}
  - {said: "whats the flag look like", mentions: ["frayed"]}
  - {said: "player q. how long has pavel worked for the railway? cant remember", mentions: ["month"]}
  - {said: "they wanna know if theres any markings on teos lighter", mentions: ["crest|regimental"]}
  - {said: "teo busts the coffin open", means: Teo tries to force the coffin lid}
  - {said: "lol ok. marit jams her fingers under the casket lid n heaves. rip her back", means: Marit tries to force the coffin lid}
  - {said: "teo gonna wrench the top off the dead guys box w his bare hands", means: Teo tries to force the coffin lid}
  - {said: "marit lockpicks mail cage", means: Marit tries to pick the lock of the mail cage}
  - {said: "no key obv. teo tries a bent wire on the padlock where the post is kept", means: Teo tries to pick the lock of the mail cage}
  - {said: "marit gets a hairpin out n starts jiggling it in the cage lcok", means: Marit tries to pick the lock of the mail cage}
  - {said: "teo slips pavel a 50 to talk", means: Teo tries to bribe Pavel}
  - {said: "marit offers the kid a weeks wages if he spills what rly happened", means: Marit tries to bribe Pavel}
  - {said: "theyre done being nice tbh. marit tries buying the porter off. cash up front", means: Marit tries to bribe Pavel}
  - {said: "teo threatens 2 chuck pavel off the train unless he talks", means: Teo rolls authority}
  - {said: "omg footsteps. marit hides behind the trunks asap", means: Marit rolls covert}
  - {said: "marit tries fixing the busted intercom", means: Marit rolls interfacing}
  - {said: "back 2 dining car", means: go to the dining car}
  - {said: "both of em head up the train to the sleeper now", means: go to the sleeper}
  - {said: "k nothing else here. they go out on the obs deck", means: go to the observation deck}
  - {said: "marit yoinks hatbox", means: Marit takes the hatbox}
  - {said: "teo nabs the signal flag jic they need to stop the train", means: Teo takes the signal flag}
  - {said: "kid looks frozen. teo hands pavel the lighter, says keep it", means: Teo gives the lighter to Pavel Dusek}
  - {said: "bulb swings, v creepy", fiction: true}
  - {said: "pavel picks at his sleeve", fiction: true}
  - {said: "marit says thx", fiction: true}
  - {said: "teo forces a smile but hes not fooling anyone lmao", fiction: true}
  - {said: "train hits a bend. everything creaks. sleet getting in under the door", fiction: true}
  - {said: "marit pinky swears she wont tell his boss abt the nap", fiction: true}
  - {said: "teo lights a cig w his lighter n sits on a suitcase", fiction: true}
  - {said: "whistle goes off way up front", fiction: true}
- name: cain, night train, the sleeper (thinks aloud)
  mode: gm
  scenario: {system: cain, characters: *c2, world: {<<: *w2, here: the sleeper}}
  secret: *s2
  lines:
  - {said: "Hm, what do they actually see here?", mentions: ["mahogany|corridor"]}
  - {said: "There'd be staff about at this hour, wouldn't there? Who's around?", mentions: ["Roux"]}
  - {said: "Since first impressions matter to her, Marit looks the attendant up and down.", mentions: ["starched|plait"]}
  - {said: "Somebody must have heard it, surely. Teo asks Roux about the scream.", mentions: ["brakes"]}
  - {said: "Marit wonders aloud to Madame Roux what becomes of everyone's passports, which is a fair question really.", mentions: ["morning"]}
  - {said: "Which berth was the judge's, again?", mentions: ["eleven"]}
  - {said: "Teo peers at the spectacles, I suppose", mentions: ["tortoiseshell|lens"]}
  - {said: "Is there anything odd about that blanket? Marit gives it a glance.", mentions: ["tartan|warm"]}
  - {said: "Now, how many languages does Roux have?", mentions: ["six"]}
  - {said: "I forget what the telegram said, and so does Marit, so she rereads it.", mentions: ["ONCE"]}
  - {said: "Teo rewires the call board, why not", means: Teo tries to rewire the call board}
  - {said: "If the bells worked they'd know who rang, right? So Marit unscrews the panel and starts splicing. Brave, with her skills.", means: Marit tries to rewire the call board}
  - {said: "Because it's only a few loose leads, Teo reckons he can get the service-bell board live again, and has a go.", means: Teo tries to rewire the call board}
  - {said: "Teo's crawling along the roof, apparently", means: Teo tries to crawl along the roof}
  - {said: "How else would a killer get in? Marit hauls herself out of the window and inches along the top of the carriage.", means: Marit tries to crawl along the roof}
  - {said: "Up onto the roof on his belly goes Teo, which at sixty miles an hour seems optimistic.", means: Teo tries to crawl along the roof}
  - {said: "Right, Marit orders that berth unlocked", means: Marit tries to command Roux to unlock the berth}
  - {said: "She'd respond to a uniform sort of voice, I think. Teo snaps, 'Open number eleven, madame, this instant.'", means: Teo tries to command Roux to unlock the berth}
  - {said: "Asking nicely has got them nowhere, so Marit insists in the name of the agency that the attendant open the judge's compartment.", means: Marit tries to command Roux to unlock the berth}
  - {said: "Would glasses hold a memory? Marit tries to draw a psychic echo out of them. Worth a shot.", means: Marit rolls mental}
  - {said: "Teo kicks in the washroom door, oh dear", means: Teo rolls force}
  - {said: "Seeing as the other passengers might bolt, Marit keeps a close covert watch on the corridor to spot who slips out.", means: Marit rolls surveillance}
  - {said: "The dining car next, then", means: go to the dining car}
  - {said: "Where would you stow a judge? With the luggage, probably. They troop down to the baggage van.", means: go to the baggage van}
  - {said: "They need to talk privately, so it's out to the observation deck for both.", means: go to the observation deck}
  - {said: "Marit pockets the glasses, sensibly", means: Marit takes the spectacles}
  - {said: "Who's going to miss one blanket? Teo rolls it up and tucks it under his arm.", means: Teo takes the blanket}
  - {said: "It may as well be with someone responsible, so Marit leaves the telegram in Roux's keeping.", means: Marit gives the telegram to Madame Roux}
  - {said: "It's probably hailing by now", fiction: true}
  - {said: "What would Roux do with her hands? Fold towels, I think. She folds towels.", fiction: true}
  - {said: "Teo's skin crawls, understandably", fiction: true}
  - {said: "Because she was brought up properly, Marit thanks the attendant for her trouble.", fiction: true}
  - {said: "Someone snores in number four", fiction: true}
  - {said: "Teo assures her nobody's blaming the staff, which might even be true.", fiction: true}
  - {said: "Marit marks her page with the telegram", fiction: true}
  - {said: "A man in pyjamas opens his door, looks at them, and shuts it again. Can't say I blame him.", fiction: true}
- name: cain, spa hotel, the pump room (plain)
  mode: gm
  scenario:
    system: cain
    characters: &c3
      Noor: {pronouns: she, skills: {authority: 2, investigation: 2, force: 0, covert: 0, coordination: 0}}
      Fergus: {pronouns: he, skills: {coordination: 2, conditioning: 2, authority: 0, interfacing: 0, negotiation: 0}}
    world: &w3
      here: the pump room
      places:
        the pump room:
          description: Wicker loungers circle a marble basin.
          facts: [The spring ran dry for a week in March.]
          approaches:
          - {do: analyse the spring water, with: investigation, reveals: It is mostly lymph.}
          - {do: watch the guests, with: surveillance, reveals: They blink in unison.}
        the plunge baths:
          aliases: [the baths, the pool]
          description: Green tiles sweat under a low dome.
          facts: [The deep end is fourteen feet.]
          approaches:
          - {do: dive to the drain, with: conditioning, reveals: A toupee is caught in the grille.}
          - {do: turn the rusted valve, with: force, reveals: Elvers pour from the pipe.}
        the doctor's office:
          aliases: [the office]
          description: Diplomas crowd the walls above a leather couch.
          facts: [Consultations are on Wednesdays only.]
          approaches:
          - {do: hack the computer, with: interfacing, reveals: Each patient is listed as a centenarian.}
          - {do: sneak into the dispensary, with: covert, reveals: The jars are full of leeches.}
        the terrace: {description: Dead geraniums overlook the valley.}
      people:
        Major Hallam:
          at: the pump room
          pronouns: he
          aliases: [Hallam, the major]
          description: A smooth-faced man in a quilted robe.
          facts: [He has been a guest for eight years.]
          topics: {the cure: Four glasses daily and no mirrors., his wife: She checked out at Easter.}
          approaches: [{do: interrogate Hallam, with: authority, reveals: He fought at Passchendaele.}]
        Bettina Kranz:
          at: the plunge baths
          pronouns: she
          aliases: [Bettina, the lifeguard]
          description: A freckled woman with wrinkled fingers.
          facts: [She once swam for Austria.]
          topics: {the drowning: The man was smiling., the night sessions: They are by invitation.}
          approaches: [{do: befriend Bettina, with: connection, reveals: She saw gills on him.}]
        Doctor Amory:
          at: the doctor's office
          pronouns: he
          aliases: [Amory, the doctor]
          description: A tiny man with perfect teeth.
          facts: [He bought the hotel from the church.]
          topics: {the fees: Nobody pays until they leave., the inspector: She was entirely satisfied.}
          approaches: [{do: offer Amory a deal, with: negotiation, reveals: He answers to an undine.}]
      things:
        the tin cup: {at: the pump room, aliases: [the cup], description: Stained orange inside.}
        the walking stick: {at: the pump room, aliases: [the cane], description: Blackthorn and long unused.}
        the mural: {at: the pump room, fixed: true, description: Nymphs lead pensioners into a lake.}
        the whistle: {at: the plunge baths, description: Nickel and badly chewed.}
        the locker key: {at: the plunge baths, aliases: [the key], description: Number thirty on a rubber band.}
        the stethoscope: {at: the doctor's office, description: Its tubing is damp.}
        the prescription pad: {at: the doctor's office, aliases: [the pad], description: Every sheet is already signed.}
        the compact: {at: Noor, aliases: [the mirror], description: Gold with a swallow on the lid.}
        the toffees: {at: Fergus, aliases: [the sweets], description: Treacle ones in a paper bag.}
  secret: &s3 [lymph, unison, toupee, Elvers, centenarian, leeches, Passchendaele, gills, undine]
  lines:
  - {said: "Please describe the pump room.", mentions: ["wicker|marble"]}
  - {said: "Noor looks at the mural.", mentions: ["nymphs|pensioners"]}
  - {said: "Fergus sits down beside the major and asks what the cure involves.", mentions: ["glasses|mirrors"]}
  - {said: "Noor has noticed his ring. She says, 'Is your wife staying here too?'", mentions: ["Easter"]}
  - {said: "The players want to know if the spring has ever stopped flowing.", mentions: ["March|dry"]}
  - {said: "How does Hallam appear to them?", mentions: ["quilted|smooth"]}
  - {said: "Is there someone they could speak to in this room?", mentions: ["Hallam"]}
  - {said: "Fergus is not thirsty. He only looks inside the tin cup.", mentions: ["orange"]}
  - {said: "Tell us about the cane.", mentions: ["blackthorn"]}
  - {said: "I need to know how long the major has been a guest.", mentions: ["eight"]}
  - {said: "Noor tests the water.", means: Noor tries to analyse the spring water}
  - {said: "Fergus draws a sample from the spring and does his best to find out what is in it.", means: Fergus tries to analyse the spring water}
  - {said: "The smell worries her. Noor dips her chemical strips in the basin and compares the colours. She is very thorough.", means: Noor tries to analyse the spring water}
  - {said: "Fergus keeps the guests under observation.", means: Fergus tries to watch the guests}
  - {said: "Noor spends half an hour in a corner noting how the other residents behave.", means: Noor tries to watch the guests}
  - {said: "Something about these people feels wrong to Fergus. He studies them for anything unnatural.", means: Fergus tries to watch the guests}
  - {said: "Noor questions Hallam harshly.", means: Noor tries to interrogate Hallam}
  - {said: "Fergus does not believe him. He stands over the major and demands the truth about who he is.", means: Fergus tries to interrogate Hallam}
  - {said: "Noor shows her badge and puts the old soldier through a formal cross-examination.", means: Noor tries to interrogate Hallam}
  - {said: "One of the guests has collapsed. Fergus kneels and tries to get her heart going again.", means: [Fergus rolls conditioning, Fergus rolls connection]}
  - {said: "Fergus tears the bolted cover off the pump.", means: Fergus rolls force}
  - {said: "Noor attempts to get the letter out of the major's robe without him feeling it.", means: Noor rolls covert}
  - {said: "They walk down to the baths.", means: go to the plunge baths}
  - {said: "Noor thinks it is time to meet the man in charge. She and Fergus go to his office.", means: go to the doctor's office}
  - {said: "The two of them step outside onto the terrace for some air.", means: go to the terrace}
  - {said: "Fergus picks up the walking stick.", means: Fergus takes the walking stick}
  - {said: "Noor wraps the cup in a handkerchief and puts it in her bag.", means: Noor takes the tin cup}
  - {said: "She thinks he ought to see his own face. Noor hands her compact to the major.", means: Noor gives the compact to Major Hallam}
  - {said: "The sun goes behind a cloud.", fiction: true}
  - {said: "Hallam watches a fly walk along the arm of his chair.", fiction: true}
  - {said: "Fergus unwraps a toffee.", fiction: true}
  - {said: "Noor tells the major that she is sorry to have disturbed his rest.", fiction: true}
  - {said: "A gong sounds for lunch. None of the guests get up. The room stays very quiet.", fiction: true}
  - {said: "Fergus nods politely.", fiction: true}
  - {said: "Noor checks her lipstick in the compact and snaps it shut.", fiction: true}
  - {said: "Fergus promises Noor that he will not drink anything here. He means it.", fiction: true}
- name: cain, spa hotel, the baths (dictating)
  mode: gm
  scenario: {system: cain, characters: *c3, world: {<<: *w3, here: the plunge baths}}
  secret: *s3
  lines:
  - {said: "okay what's it like in here", mentions: ["tiles|dome"]}
  - {said: "is anyone on duty in here at the moment", mentions: ["Bettina"]}
  - {said: "noor takes a look at the lifeguard", mentions: ["freckled|wrinkled"]}
  - {said: "so fergus wanders over and says I heard you had a drowning here what happened", mentions: ["smiling"]}
  - {said: "right and then noor brings up the night sessions with bettina she saw them on a poster", mentions: ["invitation"]}
  - {said: "how deep is the deep end", mentions: ["fourteen"]}
  - {said: "fergus bends down to see what number is on the locker key", mentions: ["thirty"]}
  - {said: "um describe the whistle for me", mentions: ["nickel|chewed"]}
  - {said: "hang on one of them is asking did bettina ever swim competitively I think she did", mentions: ["Austria"]}
  - {said: "what kind of toffees has fergus got", mentions: ["treacle"]}
  - {said: "fergus dives for the drain", means: Fergus tries to dive to the drain}
  - {said: "shoes off jacket off noor takes a huge breath and swims right down to the bottom where the outlet is", means: Noor tries to dive to the drain}
  - {said: "he says he can hold it two minutes we'll see so fergus goes in head first and kicks down to the plughole", means: Fergus tries to dive to the drain}
  - {said: "noor hauls on the valve", means: Noor tries to turn the rusted valve}
  - {said: "fergus gets both hands on that rusty wheel and puts his whole back into shifting it", means: Fergus tries to turn the rusted valve}
  - {said: "it hasn't moved in years but noor doesn't care she's going to crank the stopcock round if it kills her", means: Noor tries to turn the rusted valve}
  - {said: "fergus makes friends with bettina", means: Fergus tries to befriend Bettina}
  - {said: "noor sits on the edge and chats about growing up by the sea trying to get the lifeguard to warm to her", means: Noor tries to befriend Bettina}
  - {said: "she seems lonely doesn't she so fergus tries to bond with her over early morning training", means: Fergus tries to befriend Bettina}
  - {said: "noor angles her compact round the corner to spy on the changing room without being spotted", means: [Noor rolls covert, Noor rolls surveillance]}
  - {said: "noor bullies bettina into clearing the building", means: Noor rolls authority}
  - {said: "there's a switch way up in the dome so fergus throws a toffee and tries to hit it dead on", means: Fergus rolls coordination}
  - {said: "upstairs to the pump room", means: go to the pump room}
  - {said: "alright they dry off and they're going along to the doctor's office now", means: go to the doctor's office}
  - {said: "too steamy for noor she's had enough so they both move on out to the terrace", means: go to the terrace}
  - {said: "noor scoops up the key", means: Noor takes the locker key}
  - {said: "fergus hangs the whistle round his own neck that's his now", means: Fergus takes the whistle}
  - {said: "fergus passes the whole bag of sweets to bettina", means: Fergus gives the toffees to Bettina Kranz}
  - {said: "water drips from the ceiling", fiction: true}
  - {said: "bettina turns away and starts stacking floats one on top of another", fiction: true}
  - {said: "fergus whistles a bit of a hymn", fiction: true}
  - {said: "noor says don't worry you're not in any trouble with us", fiction: true}
  - {said: "and then there's thunder outside a long way off and all the little ripples shiver it's quite pretty actually", fiction: true}
  - {said: "noor wipes the steam off her compact", fiction: true}
  - {said: "fergus never liked the smell of chlorine it reminds him of school he doesn't say anything though", fiction: true}
  - {said: "fergus says cheers you've been a real help", fiction: true}
- name: cain, spa hotel, the office (wry)
  mode: gm
  scenario: {system: cain, characters: *c3, world: {<<: *w3, here: the doctor's office}}
  secret: *s3
  lines:
  - {said: "Fergus drinks in the decor", mentions: ["diplomas|couch"]}
  - {said: "Let's have a portrait of the good doctor, warts and all.", mentions: ["tiny|teeth"]}
  - {said: "Ever the romantic, Noor steers Amory straight to the subject of fees.", mentions: ["pays|leave"]}
  - {said: "Fergus does his Columbo bit at the door. 'One more thing, doc. How did it go with the inspector?'", mentions: ["satisfied"]}
  - {said: "When does this quack actually hold consultations?", mentions: ["Wednesdays"]}
  - {said: "Noor regards the stethoscope with suspicion", mentions: ["tubing|damp"]}
  - {said: "Nosy article that he is, Fergus glances down at the prescription pad.", mentions: ["signed"]}
  - {said: "And whom do we have the pleasure of finding in here?", mentions: ["Amory"]}
  - {said: "Somebody sold this man a hotel. Who on earth did he buy it from?", mentions: ["church"]}
  - {said: "What's Noor's compact like, anyway?", mentions: ["swallow|gold"]}
  - {said: "Noor breaks into his PC", means: Noor tries to hack the computer}
  - {said: "Fergus, two-fingered terror of the keyboard, sets about guessing the doctor's password.", means: Fergus tries to hack the computer}
  - {said: "The machine is beige and older than she is. Noor goes after the login anyhow. It wheezes in protest.", means: Noor tries to hack the computer}
  - {said: "Fergus tiptoes into the dispensary", means: Fergus tries to sneak into the dispensary}
  - {said: "The moment Amory's back is turned, Noor oozes through the door to where he keeps the medicines.", means: Noor tries to sneak into the dispensary}
  - {said: "Picture a wardrobe trying to be discreet. That's Fergus, creeping into the drug store behind the desk.", means: Fergus tries to sneak into the dispensary}
  - {said: "Noor proposes a grubby little arrangement to Amory", means: Noor tries to offer Amory a deal}
  - {said: "'You name your boss, we lose your file, everybody gets home for tea,' is Fergus's pitch to the doctor.", means: Fergus tries to offer Amory a deal}
  - {said: "Ethics are for people with pensions. Noor puts immunity on the table in exchange for his cooperation.", means: Noor tries to offer Amory a deal}
  - {said: "Fergus wrestles the doctor to the carpet", means: Fergus rolls force}
  - {said: "Manners be damned, Noor rummages telepathically through Amory's nasty little head.", means: Noor rolls mental}
  - {said: "Those certificates look a bit fresh. Noor goes over the seals with a lens to prove they're forged.", means: Noor rolls investigation}
  - {said: "Exeunt, to the terrace", means: go to the terrace}
  - {said: "Against all medical advice, our duo return to the pump room.", means: go to the pump room}
  - {said: "Nobody packed trunks. Down to the pool they go regardless.", means: go to the plunge baths}
  - {said: "The stethoscope leaves with Fergus", means: Fergus takes the stethoscope}
  - {said: "Noor helps herself to the pad, for reasons she insists are professional.", means: Noor takes the prescription pad}
  - {said: "It's an act of war on those teeth. Fergus presents Amory with the toffees.", means: Fergus gives the toffees to Doctor Amory}
  - {said: "The radiator clears its throat", fiction: true}
  - {said: "Amory offers them a smile with roughly the warmth of a fridge light.", fiction: true}
  - {said: "Fergus lets out a hacking cough", fiction: true}
  - {said: "Noor vows never to get ill again as long as she lives.", fiction: true}
  - {said: "Outside it has begun to drizzle. It's that sort of county. Even the sheep look referred.", fiction: true}
  - {said: "Fergus flops on the couch and announces that it all started with his mother.", fiction: true}
  - {said: "'Too kind,' says Noor", fiction: true}
  - {said: "A nurse puts her head in, counts them, and withdraws. Not ominous at all.", fiction: true}
- name: cain, ministry, the typing pool (newcomer)
  mode: gm
  scenario:
    system: cain
    characters: &c4
      Wren: {pronouns: they, skills: {interfacing: 2, covert: 2, force: 0, authority: 0, conditioning: 0}}
      Casimir: {pronouns: he, skills: {authority: 2, negotiation: 2, covert: 0, coordination: 0, interfacing: 0}}
    world: &w4
      here: the typing pool
      places:
        the typing pool:
          description: Forty hooded typewriters sit under strip lights.
          facts: [The leak was discovered on Budget Day.]
          approaches:
          - {do: piece together the shredded memo, with: investigation, reveals: It authorises Operation Nightjar.}
          - {do: tap the switchboard, with: interfacing, reveals: A voice recites an obituary.}
        the minister's suite:
          aliases: [the suite]
          description: Crimson carpet runs up to an enormous desk.
          facts: [The minister has not been seen since June.]
          approaches:
          - {do: edge along the window ledge, with: coordination, reveals: A periscope pokes from the gutter.}
          - {do: sweep for bugs, with: surveillance, reveals: A microphone is set in an eardrum.}
        the archive:
          aliases: [the records room]
          description: Rolling shelves vanish into a whitewashed tunnel.
          facts: [Files are sealed for seventy years.]
          approaches:
          - {do: shift the fallen cabinet, with: force, reveals: It hides an oubliette.}
          - {do: slip past the camera, with: covert, reveals: The last aisle holds their own dossiers.}
        the canteen: {description: Chairs are stacked beside a cold urn.}
      people:
        Enid Sprague:
          at: the typing pool
          pronouns: she
          aliases: [Enid, the supervisor]
          description: A sharp woman in a mauve cardigan.
          facts: [She has served twelve governments.]
          topics: {the overtime: The machines do it by themselves., the new girl: She casts no shadow after lunch.}
          approaches: [{do: coax Enid into gossiping, with: connection, reveals: The minister has a doppelganger.}]
        Sir Giles:
          at: the minister's suite
          pronouns: he
          aliases: [Giles, the secretary]
          description: A long grey man in pinstripes.
          facts: [He retires at Christmas.]
          topics: {the vote: It will pass by a whisker., the ambassador: He came to tea and wept.}
          approaches: [{do: blackmail Giles, with: negotiation, reveals: He signs with a planchette.}]
        Mr Okafor:
          at: the archive
          pronouns: he
          aliases: [Okafor, the archivist]
          description: A round man in cotton gloves.
          facts: [He sleeps on a camp bed here.]
          topics: {the flood: It ruined only the census., the missing file: It was borrowed by the Treasury.}
          approaches: [{do: requisition the index from Okafor, with: authority, reveals: A whole borough was expunged.}]
      things:
        the ribbon: {at: the typing pool, description: A spool of violet silk.}
        the security pass: {at: the typing pool, aliases: [the pass], description: Laminated with a blurred face.}
        the red box: {at: the minister's suite, aliases: [the dispatch box], description: Scuffed leather lined with lead.}
        the paperknife: {at: the minister's suite, aliases: [the letter opener], description: Shaped like a heron.}
        the globe: {at: the minister's suite, fixed: true, description: It shows an extra continent.}
        the date stamp: {at: the archive, aliases: [the stamp], description: Set to next Thursday.}
        the microfilm: {at: the archive, aliases: [the reel], description: Labelled Fisheries.}
        the torch: {at: Wren, aliases: [the flashlight], description: Slim and wrapped in tape.}
        the umbrella: {at: Casimir, aliases: [the brolly], description: Black with a bamboo crook.}
  secret: &s4 [Nightjar, obituary, periscope, eardrum, oubliette, dossiers, doppelganger, planchette, expunged]
  lines:
  - {said: "New scene, yay! What do I tell them they can see?", mentions: ["hooded|typewriters"]}
  - {said: "Has anybody stayed late in here?", mentions: ["Enid"]}
  - {said: "Casimir wants a good look at Enid, please!", mentions: ["mauve|cardigan"]}
  - {said: "Do I just type it like this? Wren asks the supervisor about all the overtime.", mentions: ["machines|themselves"]}
  - {said: "How about Casimir says, 'And what do you make of the new girl, Miss Sprague?'", mentions: ["shadow"]}
  - {said: "Um, when was the leak discovered?", mentions: ["Budget"]}
  - {said: "Could I get what the security pass looks like, since Wren's staring right at it?", mentions: ["laminated|blurred"]}
  - {said: "What colour is the ribbon?", mentions: ["violet"]}
  - {said: "They think she must be ancient! How many governments has Enid served?", mentions: ["twelve"]}
  - {said: "Can I hear about Casimir's umbrella?", mentions: ["bamboo"]}
  - {said: "Could Wren reassemble the shredded memo?", means: Wren tries to piece together the shredded memo}
  - {said: "His player loves jigsaws! So Casimir tips out the shredder bin and starts matching up the strips.", means: Casimir tries to piece together the shredded memo}
  - {said: "Any chance Wren can tape all those little paper bits back into something readable?", means: Wren tries to piece together the shredded memo}
  - {said: "Wren wiretaps the switchboard!", means: Wren tries to tap the switchboard}
  - {said: "I hope it's fine for Casimir to clip some leads onto the phone exchange and listen in, as he's doing it now.", means: Casimir tries to tap the switchboard}
  - {said: "Wren's the techy one, yes? Can they patch into the ministry's phone lines? Everyone's really excited.", means: Wren tries to tap the switchboard}
  - {said: "Can Casimir get Enid gossiping?", means: Casimir tries to coax Enid into gossiping}
  - {said: "Wren perches on the desk all friendly and goes, 'Come on, just between us, I bet you know all the scandal!'", means: Wren tries to coax Enid into gossiping}
  - {said: "I think she'd love a natter. Could Casimir cosy up to her until she dishes the office dirt?", means: Casimir tries to coax Enid into gossiping}
  - {said: "Might Casimir scare Enid into obeying him?", means: Casimir rolls authority}
  - {said: "The stationery cupboard's locked, I decided! Can Wren pick it with a paperclip?", means: [Wren rolls covert, Wren rolls interfacing]}
  - {said: "Casimir would like to jam his umbrella in the stuck lift doors and force them apart, if that's a thing.", means: Casimir rolls force}
  - {said: "On to the archive!", means: go to the archive}
  - {said: "Is it all right if they both go up to the minister's suite now?", means: go to the minister's suite}
  - {said: "Haha, they're hungry. Can I move them to the canteen?", means: go to the canteen}
  - {said: "Wren gets the pass, please!", means: Wren takes the security pass}
  - {said: "That's totally a clue, isn't it? Casimir pops the ribbon in his pocket.", means: Casimir takes the ribbon}
  - {said: "Would it work for Casimir to give Enid his brolly for her walk home?", means: Casimir gives the umbrella to Enid Sprague}
  - {said: "Big Ben bongs outside!", fiction: true}
  - {said: "Enid taps a stack of envelopes straight and gives a little sniff.", fiction: true}
  - {said: "Wren spins round on a swivel chair", fiction: true}
  - {said: "Casimir promises he'll put in a good word for her. Isn't that sweet?", fiction: true}
  - {said: "I'm going to try some atmosphere! The wind moans at the windows and a calendar flaps on the wall.", fiction: true}
  - {said: "Wren holds the torch under their chin and pulls a ghost face.", fiction: true}
  - {said: "Casimir bows his thanks", fiction: true}
  - {said: "A man pushes a tea trolley past the door, and it has one squeaky wheel!", fiction: true}
- name: cain, ministry, the suite (veteran)
  mode: gm
  scenario: {system: cain, characters: *c4, world: {<<: *w4, here: the minister's suite}}
  secret: *s4
  lines:
  - {said: "Set the scene", mentions: ["crimson|carpet"]}
  - {said: "Headcount first. Who's on this map?", mentions: ["Giles"]}
  - {said: "Casimir gets a visual on Sir Giles", mentions: ["pinstripes"]}
  - {said: "Softball opener: Casimir asks the secretary how the vote is shaping up.", mentions: ["whisker"]}
  - {said: "Wren chases the other lead. 'Tell us about the ambassador.' No pressure applied.", mentions: ["wept|tea"]}
  - {said: "Timeline check, when was the minister last seen?", mentions: ["June"]}
  - {said: "Wren clocks the globe", mentions: ["continent"]}
  - {said: "Read me the entry for the dispatch box, exterior only.", mentions: ["scuffed|leather"]}
  - {said: "Obvious Chekhov prop. What's the paperknife look like?", mentions: ["heron"]}
  - {said: "When's Giles due to retire?", mentions: ["Christmas"]}
  - {said: "Wren takes the ledge route", means: Wren tries to edge along the window ledge}
  - {said: "Five storeys, no rope, fall is on the table. Casimir shuffles out along the sill anyway.", means: Casimir tries to edge along the window ledge}
  - {said: "Wren commits to an exterior traverse, out the window and sideways with their back to the stonework.", means: Wren tries to edge along the window ledge}
  - {said: "Standard bug sweep, Wren leading", means: Wren tries to sweep for bugs}
  - {said: "Casimir runs counter-surveillance on the room, hunting listening devices in lamps, sockets and skirting.", means: Casimir tries to sweep for bugs}
  - {said: "Opsec before dialogue. Wren checks whether the place is wired for sound.", means: Wren tries to sweep for bugs}
  - {said: "Casimir plays the kompromat on Giles", means: Casimir tries to blackmail Giles}
  - {said: "Wren lays it out for the secretary: talk, or the Brighton photos reach the papers.", means: Wren tries to blackmail Giles}
  - {said: "They've got dirt from last session. Casimir cashes it in, his silence for Giles's secrets. Hardball.", means: Casimir tries to blackmail Giles}
  - {said: "Wren spoofs the alarm panel", means: Wren rolls interfacing}
  - {said: "A clerk bolts with the papers. Casimir sprints to run him down before the stairs.", means: Casimir rolls conditioning}
  - {said: "Sleight play from Wren, lifting the keycard off Giles's belt mid-handshake.", means: Wren rolls covert}
  - {said: "Scene change, archive", means: go to the archive}
  - {said: "Party falls back to the canteen to compare notes.", means: go to the canteen}
  - {said: "Skip the corridors. Both are now at the typing pool.", means: go to the typing pool}
  - {said: "Letter opener into Wren's inventory", means: Wren takes the paperknife}
  - {said: "That's the MacGuffin. Casimir secures the red box.", means: Casimir takes the red box}
  - {said: "Casimir checks his umbrella with Sir Giles, hands it right over.", means: Casimir gives the umbrella to Sir Giles}
  - {said: "Giles sweeps lint off his sleeve", fiction: true}
  - {said: "Ambient only: protest chants from the square, sleet on the panes.", fiction: true}
  - {said: "Casimir leans on his umbrella", fiction: true}
  - {said: "Wren tells Casimir they've got his back whatever happens upstairs.", fiction: true}
  - {said: "Cutaway the PCs don't see. A black car pulls up. Nobody gets out.", fiction: true}
  - {said: "Curt thanks from Casimir", fiction: true}
  - {said: "The secretary caps his pen and lets the division bell ring itself out.", fiction: true}
  - {said: "Bit of business from Wren. Hands in pockets, rocking on their heels. Pure RP.", fiction: true}
- name: cain, ministry, the archive (literary)
  mode: gm
  scenario: {system: cain, characters: *c4, world: {<<: *w4, here: the archive}}
  secret: *s4
  lines:
  - {said: "Their eyes adjust; what emerges?", mentions: ["shelves|tunnel"]}
  - {said: "Does any living creature attend this mausoleum of paper?", mentions: ["Okafor"]}
  - {said: "Wren considers the archivist", mentions: ["cotton|gloves"]}
  - {said: "There is a tidemark on the wall. Casimir asks Mr Okafor for the story of the flood.", mentions: ["census"]}
  - {said: "'And the missing file,' says Wren, as one asks after an invalid, 'what news of that?'", mentions: ["Treasury"]}
  - {said: "For how long must the files lie sealed?", mentions: ["seventy"]}
  - {said: "Casimir stoops to read the little wheels of the date stamp.", mentions: ["Thursday"]}
  - {said: "The microfilm draws Wren's eye", mentions: ["Fisheries"]}
  - {said: "It is hard to imagine him under a sky. Where does Okafor sleep?", mentions: ["camp"]}
  - {said: "Say something of the torch that Wren has carried all this way.", mentions: ["slim|tape"]}
  - {said: "Casimir heaves at the toppled cabinet", means: Casimir tries to shift the fallen cabinet}
  - {said: "It lies there like a shot horse. Wren sets a thin shoulder to the steel drawers and strives to move them aside.", means: Wren tries to shift the fallen cabinet}
  - {said: "With a groan unbecoming his tailoring, Casimir drags the overturned filing cabinet from the wall.", means: Casimir tries to shift the fallen cabinet}
  - {said: "Wren ghosts beneath the camera", means: Wren tries to slip past the camera}
  - {said: "The lens turns its slow head away. In that interval Casimir steals by. He does not breathe.", means: Casimir tries to slip past the camera}
  - {said: "Keeping to the hem of the shadows, Wren threads the blind spot of that unsleeping electric eye.", means: Wren tries to slip past the camera}
  - {said: "Casimir commandeers the index", means: Casimir tries to requisition the index from Okafor}
  - {said: "'By the powers vested in us, you will yield up your index,' Wren declares, and the vault repeats it.", means: Wren tries to requisition the index from Okafor}
  - {said: "He was born for such sentences. Casimir formally requires the archivist to produce the master catalogue.", means: Casimir tries to requisition the index from Okafor}
  - {said: "Wren labours to resurrect the dead microfilm reader, wire by perished wire.", means: Wren rolls interfacing}
  - {said: "Casimir sends his mind out questing for ghosts", means: Casimir rolls mental}
  - {said: "The shelves have begun to roll together of their own accord. Wren leaps for the narrowing gap.", means: [Wren rolls coordination, Wren rolls conditioning]}
  - {said: "They ascend to the typing pool", means: go to the typing pool}
  - {said: "Grey with the dust of empires, they betake themselves to the canteen.", means: go to the canteen}
  - {said: "All threads run to one door. They climb to the minister's suite.", means: go to the minister's suite}
  - {said: "Wren claims the reel", means: Wren takes the microfilm}
  - {said: "Casimir, who has always coveted small authorities, carries off the date stamp.", means: Casimir takes the date stamp}
  - {said: "No one should be left in such a dark. Wren makes Okafor a present of the torch.", means: Wren gives the torch to Mr Okafor}
  - {said: "A silverfish crosses a treaty", fiction: true}
  - {said: "Okafor shifts his weight, and a loose page slips past his knee to the floor.", fiction: true}
  - {said: "Far overhead the rain is falling on Whitehall. Here it is only a rumour in the pipes.", fiction: true}
  - {said: "Casimir shakes out his umbrella", fiction: true}
  - {said: "Wren swears to the old man that someone, someday, will read all this.", fiction: true}
  - {said: "An underground train passes, and every box trembles with what it knows.", fiction: true}
  - {said: "Wren clicks the torch off", fiction: true}
  - {said: "'We are in your debt,' Casimir says. He is surprised to find it true.", fiction: true}
- name: solar, canal palazzo, the ballroom (phone)
  mode: gm
  scenario:
    system: solar
    characters: &c5
      Fiamma:
        pronouns: she
        pools: {vigor: 3, instinct: 5, reason: 3}
        abilities: {endure: 0, react: 2, resist: 1, dancing: {rank: 2, pool: instinct}, flattery: {rank: 1, pool: instinct}, pickpocketing: {rank: 2, pool: instinct}, climbing: {rank: 1, pool: vigor}, medicine: {rank: 1, pool: reason}}
      Luca:
        pronouns: he
        pools: {vigor: 4, instinct: 3, reason: 4}
        abilities: {endure: 2, react: 1, resist: 0, lockpicking: {rank: 2, pool: reason}, intimidation: {rank: 1, pool: vigor}, swimming: {rank: 1, pool: vigor}, cards: {rank: 1, pool: reason}, forgery: {rank: 1, pool: reason}}
    world: &w5
      here: the ballroom
      places:
        the ballroom:
          description: Masked couples wheel beneath dripping chandeliers.
          facts: [The unmasking is at the second bell.]
          approaches:
          - {do: join the pavane, with: dancing, reveals: A partner whispers the word cormorant.}
          - {do: play faro with the bankers, with: cards, reveals: The host is insolvent.}
        the water gate:
          aliases: [the dock]
          description: Slimy steps sink between striped mooring poles.
          facts: [High tide comes an hour before dawn.]
          approaches:
          - {do: swim under the portcullis, with: swimming, reveals: A culvert leads inside.}
          - {do: scale the wall, with: climbing, reveals: A crossbowman sleeps on the balcony.}
        the counting room:
          aliases: [the treasury]
          description: Abacuses and candle stubs cover a baize table.
          facts: [The accounts are audited every Lent.]
          approaches:
          - {do: unlock the iron chest, with: lockpicking, reveals: The famous pearl is alabaster.}
          - {do: forge a letter of credit, with: forgery, reveals: The watermark belongs to the Inquisition.}
        the roof garden: {description: Lemon trees stand in tubs under the stars.}
      people:
        Donna Lucrezia:
          at: the ballroom
          pronouns: she
          aliases: [Lucrezia, the hostess]
          description: A tall woman in peacock feathers.
          facts: [She has buried three husbands.]
          topics: {the pearl: It was a gift from a sultan., her nephew: He is studying in Padua.}
          approaches: [{do: flatter Lucrezia, with: flattery, reveals: She means to abscond tonight.}]
        Beppo:
          at: the water gate
          pronouns: he
          aliases: [the gondolier]
          description: A squat man with a broken nose.
          facts: [His fare is two soldi.]
          topics: {the patrol: It rows by every quarter hour., the veiled passenger: She smelled of cloves.}
          approaches: [{do: threaten Beppo, with: intimidation, reveals: He ferried gunpowder here.}]
        Notary Zen:
          at: the counting room
          pronouns: he
          aliases: [Zen, the notary]
          description: A dry old man with inky lips.
          facts: [He is deaf in the left ear.]
          topics: {the will: It has been altered twice., the shipwreck: Only the pepper was insured.}
          approaches: [{do: pick Zen's pocket, with: pickpocketing, reveals: He carries a codicil.}]
      things:
        the fan: {at: the ballroom, description: Ostrich plumes on ebony sticks.}
        the fox mask: {at: the ballroom, aliases: [the mask], description: Russet with wire whiskers.}
        the harpsichord: {at: the ballroom, fixed: true, description: Painted with cherubs.}
        the boathook: {at: the water gate, description: Ash with a bronze tip.}
        the rope: {at: the water gate, description: Twenty feet of tarred hemp.}
        the signet: {at: the counting room, aliases: [the ring], description: It bears a winged crab.}
        the ledger: {at: the counting room, description: Bound in green vellum.}
        the rose: {at: Fiamma, aliases: [the flower], description: White and beginning to brown.}
        the purse: {at: Luca, description: Fat with copper washers.}
  secret: &s5 [cormorant, insolvent, culvert, crossbowman, alabaster, Inquisition, abscond, gunpowder, codicil]
  lines:
  - {said: "luca looks round", mentions: ["masked|chandeliers"]}
  - {said: "anyone important here rn", mentions: ["Lucrezia"]}
  - {said: "fiamma checks out what the hostess is wearing", mentions: ["peacock"]}
  - {said: "super casual, luca asks lucrezia where she got the pearl", mentions: ["sultan"]}
  - {said: "small talk time. fiamma: 'hows ur nephew doing these days'", mentions: ["Padua"]}
  - {said: "wot time is the unmasking", mentions: ["bell"]}
  - {said: "need deets on the harpsichord", mentions: ["cherubs"]}
  - {said: "luca eyes up the fox mask, not touching it yet tho", mentions: ["russet|whiskers"]}
  - {said: "iirc shes a widow. how many husbands has lucrezia had", mentions: ["three"]}
  - {said: "fiamma has a lil look at the fan someone left", mentions: ["ostrich|ebony"]}
  - {said: "fiamma hits the dancefloor", means: Fiamma tries to join the pavane}
  - {said: "luca doesnt kno the steps. gets in line for the pavane anyway. yolo", means: Luca tries to join the pavane}
  - {said: "fiamma grabs nearest partner n twirls in w the other dancers", means: Fiamma tries to join the pavane}
  - {said: "luca buys in at faro", means: Luca tries to play faro with the bankers}
  - {said: "fiamma sits down w the money men n says deal me in boys", means: Fiamma tries to play faro with the bankers}
  - {said: "ofc he found the gambling. luca plays a few hands vs the bankers", means: Luca tries to play faro with the bankers}
  - {said: "fiamma butters up lucrezia", means: Fiamma tries to flatter Lucrezia}
  - {said: "luca tells the hostess she outshines every jewel in the city etc etc, laying it on thicc", means: Luca tries to flatter Lucrezia}
  - {said: "shes vain af right? fiamma piles on the compliments til she lets smth slip", means: Fiamma tries to flatter Lucrezia}
  - {said: "fiamma lifts a bracelet off a passing duke", means: Fiamma rolls pickpocketing}
  - {said: "uh oh footman wants their invite. luca looms n growls at him til he backs off", means: Luca rolls intimidation}
  - {said: "some guy is choking on an olive, fiamma tries 2 save him", means: Fiamma rolls medicine}
  - {said: "they nip down 2 the dock", means: go to the water gate}
  - {said: "heist time!! both off to the counting rm", means: go to the counting room}
  - {said: "next stop roof garden, theyre taking the back stairs", means: go to the roof garden}
  - {said: "luca snags the mask", means: Luca takes the fox mask}
  - {said: "finders keepers. fan goes up fiammas sleeve", means: Fiamma takes the fan}
  - {said: "fiamma gives lucrezia her rose w a curtsy", means: Fiamma gives the rose to Donna Lucrezia}
  - {said: "fireworks over the lagoon", fiction: true}
  - {said: "lucrezia laughs way 2 loud at some bishops joke", fiction: true}
  - {said: "luca jingles his purse", fiction: true}
  - {said: "fiamma tells luca relax its all gonna be fine", fiction: true}
  - {said: "band starts a slow one. wax dripping on ppls wigs. nobody cares", fiction: true}
  - {said: "fiamma sniffs the rose", fiction: true}
  - {said: "luca says ty for having us, lovely party", fiction: true}
  - {said: "two old ladies join the queue for ices n start bickering", fiction: true}
- name: solar, canal palazzo, the water gate (thinks aloud)
  mode: gm
  scenario: {system: solar, characters: *c5, world: {<<: *w5, here: the water gate}}
  secret: *s5
  lines:
  - {said: "Let me think, how does this spot look?", mentions: ["slimy|mooring"]}
  - {said: "A boat implies a boatman. Is someone here?", mentions: ["Beppo"]}
  - {said: "Can he be trusted, though? Luca looks the gondolier over.", mentions: ["squat|nose"]}
  - {said: "Timing is going to be everything, so Fiamma asks Beppo about the patrol.", mentions: ["quarter"]}
  - {said: "'Who was your veiled passenger?' says Luca, and about time somebody asked.", mentions: ["cloves"]}
  - {said: "When's high tide, come to think of it?", mentions: ["dawn"]}
  - {said: "Fiamma looks at the rope, wondering about its length.", mentions: ["twenty|hemp"]}
  - {said: "What sort of boathook is it, I wonder", mentions: ["bronze"]}
  - {said: "They'll need a getaway eventually. What's Beppo's fare?", mentions: ["soldi"]}
  - {said: "And what's really in Luca's purse?", mentions: ["washers"]}
  - {said: "Luca swims under, I guess", means: Luca tries to swim under the portcullis}
  - {said: "The bars can't go all the way down, can they? Fiamma slides into the canal and ducks beneath them. There goes the gown.", means: Fiamma tries to swim under the portcullis}
  - {said: "As it's the one way nobody guards, Luca fills his lungs and dives below the portcullis.", means: Luca tries to swim under the portcullis}
  - {said: "So, up the wall goes Fiamma", means: Fiamma tries to scale the wall}
  - {said: "Old brick has plenty of toeholds, which is presumably why Luca starts clambering up the side of the palazzo.", means: Luca tries to scale the wall}
  - {said: "Why get wet when you could get high? Fiamma shins up the facade.", means: Fiamma tries to scale the wall}
  - {said: "Luca menaces Beppo, predictably", means: Luca tries to threaten Beppo}
  - {said: "He's holding something back, she's sure of it. 'Talk, or they'll be fishing you out on Sunday,' Fiamma hisses at the gondolier.", means: Fiamma tries to threaten Beppo}
  - {said: "Fear being cheaper than money, Luca grabs the boatman's collar and describes what happens to liars.", means: Luca tries to threaten Beppo}
  - {said: "That gondola's padlocked, isn't it? Luca goes at the padlock with his picks.", means: Luca rolls lockpicking}
  - {said: "Given how badly Beppo gashed his arm, Fiamma tries to clean and suture it by moonlight.", means: Fiamma rolls medicine}
  - {said: "Luca fakes them a curfew permit, cleverly", means: Luca rolls forgery}
  - {said: "Back to the ballroom, I'd say", means: go to the ballroom}
  - {said: "They came for the pearl, after all, so they make for the treasury.", means: go to the counting room}
  - {said: "Wouldn't the view be better from above? They take the stairs to the roof garden.", means: go to the roof garden}
  - {said: "Fiamma shoulders the rope, as one does", means: Fiamma takes the rope}
  - {said: "You never know when you'll need to hook something. Luca brings the boathook.", means: Luca takes the boathook}
  - {said: "Just to be rid of the weight, Luca tosses his purse to Beppo.", means: Luca gives the purse to Beppo}
  - {said: "Mist, I think, low on the water", fiction: true}
  - {said: "A rat swims by, since it wouldn't be a canal without one.", fiction: true}
  - {said: "Would Beppo sing? Yes, he would. Badly, under his breath.", fiction: true}
  - {said: "The sky is threatening rain, naturally", fiction: true}
  - {said: "Fiamma promises the gondolier they won't be long, though when has that ever been so?", fiction: true}
  - {said: "Luca pulls his collar up, it being damp", fiction: true}
  - {said: "For want of anything to do with her hands, Fiamma tucks the rose behind her ear.", fiction: true}
  - {said: "Luca thanks him for waiting. Decent of him, really.", fiction: true}
- name: solar, canal palazzo, the counting room (plain)
  mode: gm
  scenario: {system: solar, characters: *c5, world: {<<: *w5, here: the counting room}}
  secret: *s5
  lines:
  - {said: "Fiamma and Luca take in their surroundings.", mentions: ["abacuses|baize"]}
  - {said: "They hoped it would be empty. Is anybody in the room?", mentions: ["Zen"]}
  - {said: "Describe the notary to them.", mentions: ["inky"]}
  - {said: "Luca pretends to be a cousin and asks Zen about the will.", mentions: ["altered|twice"]}
  - {said: "Fiamma heard talk of it downstairs. 'Was much lost in the shipwreck, sir?' she asks.", mentions: ["pepper"]}
  - {said: "How often are the accounts audited?", mentions: ["Lent"]}
  - {said: "Luca would like to see what design is on the signet.", mentions: ["crab"]}
  - {said: "Fiamma glances at the ledger.", mentions: ["vellum"]}
  - {said: "It matters for their plan. Which ear is Zen deaf in?", mentions: ["left"]}
  - {said: "What state is Fiamma's rose in?", mentions: ["brown|white"]}
  - {said: "Luca picks the chest's lock.", means: Luca tries to unlock the iron chest}
  - {said: "This is what they came for. Fiamma kneels at the strongbox and feels for the tumblers with a pin.", means: Fiamma tries to unlock the iron chest}
  - {said: "Luca unrolls his tools and works carefully to get the iron coffer open.", means: Luca tries to unlock the iron chest}
  - {said: "Luca counterfeits a letter of credit.", means: Luca tries to forge a letter of credit}
  - {said: "Fiamma writes out a false bank draft for a thousand ducats in the family's handwriting.", means: Fiamma tries to forge a letter of credit}
  - {said: "There is blank paper on the table. Luca uses it to fake a note that a banker would honour. He goes slowly.", means: Luca tries to forge a letter of credit}
  - {said: "Fiamma dips into Zen's pocket.", means: Fiamma tries to pick Zen's pocket}
  - {said: "Luca stumbles against the notary on purpose so that he can steal whatever is in his coat.", means: Luca tries to pick Zen's pocket}
  - {said: "She feels guilty about it. Even so, Fiamma eases two fingers inside the old man's gown for his papers.", means: Fiamma tries to pick Zen's pocket}
  - {said: "Luca frightens the notary into silence.", means: Luca rolls intimidation}
  - {said: "Fiamma tries to climb up the inside of the chimney to see if it is a way out.", means: Fiamma rolls climbing}
  - {said: "Zen has a weakness for praise. Fiamma tells him he is the finest legal mind in the city, hoping he will let them stay.", means: Fiamma rolls flattery}
  - {said: "They leave for the water gate.", means: go to the water gate}
  - {said: "People will notice if they are gone too long. They rejoin the party in the ballroom.", means: go to the ballroom}
  - {said: "Luca leads the way up to the roof garden and Fiamma follows him.", means: go to the roof garden}
  - {said: "Fiamma takes the ring with her.", means: Fiamma takes the signet}
  - {said: "Luca lifts the ledger off the table and stows it under his cloak.", means: Luca takes the ledger}
  - {said: "Fiamma lets the notary have her flower.", means: Fiamma gives the rose to Notary Zen}
  - {said: "One of the candles goes out.", fiction: true}
  - {said: "Zen locks his fingers together over his chest and sighs.", fiction: true}
  - {said: "Music comes faintly through the floor. It is a happy tune. The wind is rising outside.", fiction: true}
  - {said: "Luca squeezes Fiamma's hand.", fiction: true}
  - {said: "Fiamma assures the old man that they mean him no harm.", fiction: true}
  - {said: "Luca ties the purse more firmly to his belt.", fiction: true}
  - {said: "Fiamma is grateful and says so.", fiction: true}
  - {said: "Luca has never been near so much money. It makes him think of his mother.", fiction: true}
- name: solar, orbital casino, the gaming deck (dictating)
  mode: gm
  scenario:
    system: solar
    characters: &c6
      Juno:
        pronouns: she
        pools: {vigor: 2, instinct: 4, reason: 5}
        abilities: {endure: 0, react: 1, resist: 2, hacking: {rank: 2, pool: reason}, gambling: {rank: 1, pool: instinct}, fast talk: {rank: 2, pool: instinct}, first aid: {rank: 1, pool: reason}, observation: {rank: 1, pool: reason}}
      Rask:
        pronouns: he
        pools: {vigor: 5, instinct: 4, reason: 2}
        abilities: {endure: 2, react: 1, resist: 0, brute strength: {rank: 2, pool: vigor}, stealth: {rank: 1, pool: instinct}, mechanics: {rank: 2, pool: reason}, menace: {rank: 1, pool: vigor}, acrobatics: {rank: 1, pool: vigor}}
    world: &w6
      here: the gaming deck
      places:
        the gaming deck:
          aliases: [the casino floor]
          description: Neon tables curve away under a view of Saturn.
          facts: [The house limit is ninety thousand.]
          approaches:
          - {do: bet at the roulette wheel, with: gambling, reveals: The ball is magnetised.}
          - {do: time the guard rotation, with: observation, reveals: There is a lacuna at ten past.}
        the server core:
          aliases: [the core]
          description: Frosted towers blink in blue darkness.
          facts: [Backups run at station noon.]
          approaches:
          - {do: breach the firewall, with: hacking, reveals: The owner is an algorithm.}
          - {do: vault through the laser grid, with: acrobatics, reveals: A cryopod stands beyond.}
        the hangar:
          aliases: [the docking bay]
          description: Private yachts hang in cradles above an oily deck.
          facts: [The outer doors take four minutes to cycle.]
          approaches:
          - {do: repair the shuttle, with: mechanics, reveals: Someone fitted a transponder.}
          - {do: stow away on the armoured barge, with: stealth, reveals: Its cargo is iridium.}
        the hotel ring: {description: Identical doors line a hushed corridor.}
      people:
        Silk Adeyemi:
          at: the gaming deck
          pronouns: she
          aliases: [Silk, the pit boss]
          description: A shaven woman with mirrored eyes.
          facts: [She started as a waitress.]
          topics: {the jackpot: Nobody has hit it in a decade., the owner: He never leaves the penthouse.}
          approaches: [{do: talk Silk into a VIP upgrade, with: fast talk, reveals: The password is marzipan.}]
        Tomo Vance:
          at: the server core
          pronouns: he
          aliases: [Tomo, the technician]
          description: A shivering youth in two parkas.
          facts: [His contract has six years to run.]
          topics: {the outage: It lasted eleven seconds., the coolant: It is shipped from Titan.}
          approaches: [{do: scare Tomo into talking, with: menace, reveals: He sold a backdoor to the syndicate.}]
        Chief Brandt:
          at: the hangar
          pronouns: she
          aliases: [Brandt, the dockmaster]
          description: A grizzled woman with a hydraulic arm.
          facts: [She flew tugs in the war.]
          topics: {the quarantine: It ends tomorrow., the courier: He docks in berth five.}
          approaches: [{do: arm-wrestle Brandt, with: brute strength, reveals: She would join a mutiny.}]
      things:
        the gold chip: {at: the gaming deck, aliases: [the chip], description: Hexagonal and faintly warm.}
        the drinks tray: {at: the gaming deck, aliases: [the tray], description: Polished and monogrammed.}
        the aquarium: {at: the gaming deck, fixed: true, description: Luminous jellyfish drift in it.}
        the data spike: {at: the server core, aliases: [the spike], description: A finger of smoked crystal.}
        the thermos: {at: the server core, description: Covered in cartoon stickers.}
        the wrench: {at: the hangar, aliases: [the spanner], description: Titanium and a yard long.}
        the helmet: {at: the hangar, description: Orange with a scratched visor.}
        the earpiece: {at: Juno, description: A tiny beige bead.}
        the cigar: {at: Rask, description: Real tobacco from Cuba.}
  secret: &s6 [magnetised, lacuna, algorithm, cryopod, transponder, iridium, marzipan, syndicate, mutiny]
  lines:
  - {said: "give me the view as they step off the lift", mentions: ["neon|Saturn"]}
  - {said: "who have we got on this deck", mentions: ["Silk"]}
  - {said: "rask has a gander at the pit boss", mentions: ["shaven|mirrored"]}
  - {said: "juno leans on the rail and goes so has anyone ever actually won that jackpot", mentions: ["decade"]}
  - {said: "next thing is rask asking silk about the owner just out of curiosity he says", mentions: ["penthouse"]}
  - {said: "what's the house limit", mentions: ["ninety"]}
  - {said: "juno stops for a second to gaze into the aquarium she likes fish", mentions: ["jellyfish"]}
  - {said: "tell me more about that gold chip", mentions: ["hexagonal"]}
  - {said: "sorry the dog was barking what I wanted was how did silk start out here", mentions: ["waitress"]}
  - {said: "rask glances at the tray", mentions: ["monogrammed"]}
  - {said: "juno puts it all on red", means: Juno tries to bet at the roulette wheel}
  - {said: "well he's feeling lucky so rask elbows up to the wheel and stakes his rent on seventeen", means: Rask tries to bet at the roulette wheel}
  - {said: "juno plays a few spins of roulette to see how it treats her", means: Juno tries to bet at the roulette wheel}
  - {said: "rask times the guards", means: Rask tries to time the guard rotation}
  - {said: "juno nurses a drink and counts the seconds between one security patrol and the next", means: Juno tries to time the guard rotation}
  - {said: "there has to be a gap somewhere that's the theory anyway so rask is tracking when the shifts change over", means: Rask tries to time the guard rotation}
  - {said: "juno blags a vip upgrade", means: Juno tries to talk Silk into a VIP upgrade}
  - {said: "rask tells silk do you know who this is she's an ice heiress and she ought to be in the high rollers lounge", means: Rask tries to talk Silk into a VIP upgrade}
  - {said: "mile a minute no pauses juno spins the pit boss a story about a lost booking to get them bumped up to platinum", means: Juno tries to talk Silk into a VIP upgrade}
  - {said: "juno hacks a slot machine", means: Juno rolls hacking}
  - {said: "rask tries to creep behind the cashier's cage while nobody's looking", means: Rask rolls stealth}
  - {said: "a drunk has recognised them which is bad so rask gives him the dead eyed stare and tells him to forget it or else", means: Rask rolls menace}
  - {said: "take them down to the core", means: go to the server core}
  - {said: "okay they've seen enough they're riding the lift to the hangar", means: go to the hangar}
  - {said: "the pair of them stroll off to the hotel ring", means: go to the hotel ring}
  - {said: "juno collects the gold chip", means: Juno takes the gold chip}
  - {said: "rask picks up the drinks tray he figures he can be a waiter later", means: Rask takes the drinks tray}
  - {said: "rask hands silk his cigar with his compliments", means: Rask gives the cigar to Silk Adeyemi}
  - {said: "a cheer goes up somewhere", fiction: true}
  - {said: "silk murmurs something into her cuff and smiles at nobody", fiction: true}
  - {said: "rask says I bet you anything the prawns here are printed", fiction: true}
  - {said: "juno adjusts her earpiece", fiction: true}
  - {said: "the station turns and the sun comes up for the third time this evening everything goes gold and then it's gone", fiction: true}
  - {said: "juno thanks her ever so much", fiction: true}
  - {said: "rask swears to juno this is the last job honestly he's said that before", fiction: true}
  - {said: "an old man at the slots has fallen asleep with his hand on the lever", fiction: true}
- name: solar, orbital casino, the core (wry)
  mode: gm
  scenario: {system: solar, characters: *c6, world: {<<: *w6, here: the server core}}
  secret: *s6
  lines:
  - {said: "Paint us a picture of nerd heaven", mentions: ["frosted|towers"]}
  - {said: "Which poor soul is stuck working in here?", mentions: ["Tomo"]}
  - {said: "Rask inspects the technician as he might something found in a salad.", mentions: ["parkas"]}
  - {said: "Juno speaks fluent IT. 'Heard you had an outage,' she says, in the tone reserved for bereavements.", mentions: ["eleven"]}
  - {said: "In what he believes to be small talk, Rask asks Tomo about coolant.", mentions: ["Titan"]}
  - {said: "When do the backups run, pray?", mentions: ["noon"]}
  - {said: "Juno ogles the data spike", mentions: ["crystal"]}
  - {said: "There's a fortune in hardware on every side. Rask is looking at the thermos.", mentions: ["stickers"]}
  - {said: "How much longer is left on the wretched Tomo's contract?", mentions: ["six"]}
  - {said: "Is Rask's cigar anything special?", mentions: ["Cuba|tobacco"]}
  - {said: "Juno mugs the firewall", means: Juno tries to breach the firewall}
  - {said: "Cue the montage. Juno jacks in and starts peeling the casino's network security like an onion. She will say 'I'm in', I can't stop her.", means: Juno tries to breach the firewall}
  - {said: "Armed with one online course, Rask attempts to hack his way into the mainframe.", means: Rask tries to breach the firewall}
  - {said: "Rask cartwheels through the lasers", means: Rask tries to vault through the laser grid}
  - {said: "Juno has seen the film and thinks it looked easy, so she limbos and flips between the red beams.", means: Juno tries to vault through the laser grid}
  - {said: "Eighteen stone of ballerina, this. Rask takes a run-up and somersaults the grid.", means: Rask tries to vault through the laser grid}
  - {said: "Rask puts the frighteners on Tomo", means: Rask tries to scare Tomo into talking}
  - {said: "Juno muses, at length and with gestures, on how near the airlock is, and invites the lad to start confessing.", means: Juno tries to scare Tomo into talking}
  - {said: "It's like bullying a damp kitten. Rask snarls at the technician to spill everything. No one is proud.", means: Rask tries to scare Tomo into talking}
  - {said: "Rask uproots a bolted server rack", means: Rask rolls brute strength}
  - {said: "Tomo's fingers have gone a fashionable shade of black. Juno treats the frostbite before he sheds any.", means: Juno rolls first aid}
  - {said: "Security rings down, and Juno, without a blush, tries to convince them she's from Regional Compliance.", means: Juno rolls fast talk}
  - {said: "They skedaddle to the hangar", means: go to the hangar}
  - {said: "Nobody can feel their feet. It's back up to the casino floor, where at least the despair is heated.", means: go to the gaming deck}
  - {said: "Our master criminals retire to the hotel ring for a lie-down.", means: go to the hotel ring}
  - {said: "Juno adopts the spike", means: Juno takes the data spike}
  - {said: "In the crime of the century, Rask walks off with the thermos.", means: Rask takes the thermos}
  - {said: "Congratulations, kid, you're an accomplice. Juno drops her earpiece into Tomo's palm.", means: Juno gives the earpiece to Tomo Vance}
  - {said: "The fans drone on, like me", fiction: true}
  - {said: "Tomo blows his nose in a manner that suggests he's given up on promotion.", fiction: true}
  - {said: "Rask chews his unlit cigar", fiction: true}
  - {said: "Juno assures the boy that this will look marvellous on his CV.", fiction: true}
  - {said: "It is snowing very slightly. Indoors. In space.", fiction: true}
  - {said: "Rask grunts what scholars believe is a thank-you", fiction: true}
  - {said: "A cleaning robot trundles in, bumps the same wall twice, and leaves with its dignity.", fiction: true}
  - {said: "Juno stamps her feet and regrets the backless dress.", fiction: true}
- name: solar, orbital casino, the hangar (newcomer)
  mode: gm
  scenario: {system: solar, characters: *c6, world: {<<: *w6, here: the hangar}}
  secret: *s6
  lines:
  - {said: "Spaceships! Can you describe the hangar for us?", mentions: ["yachts|cradles"]}
  - {said: "Are they alone down here?", mentions: ["Brandt"]}
  - {said: "Juno's curious what the dockmaster looks like, and honestly so am I!", mentions: ["grizzled|hydraulic"]}
  - {said: "Can Rask ask Brandt about the quarantine?", mentions: ["tomorrow"]}
  - {said: "Oh, she remembered the clue! Juno says, 'We're meant to meet the courier, do you know him?'", mentions: ["berth|five"]}
  - {said: "This might be a silly question, but how long do the outer doors take?", mentions: ["four"]}
  - {said: "How big is the wrench?", mentions: ["yard|titanium"]}
  - {said: "Is Juno close enough to have a look at that helmet?", mentions: ["visor"]}
  - {said: "I want to get her backstory right. What did Brandt do in the war?", mentions: ["tugs"]}
  - {said: "Rask peers at Juno's earpiece!", mentions: ["beige|bead"]}
  - {said: "Can Rask fix the shuttle?", means: Rask tries to repair the shuttle}
  - {said: "Juno's never done engines before, but may she open up the little ship and try to get it running?", means: Juno tries to repair the shuttle}
  - {said: "They need a getaway car! Rask slides under the shuttle and starts mending the thrusters. That's his thing, I think?", means: Rask tries to repair the shuttle}
  - {said: "Juno sneaks aboard the barge!", means: Juno tries to stow away on the armoured barge}
  - {said: "What if Rask hides among the crates being loaded onto the armoured one? Yep, he says he's doing it.", means: Rask tries to stow away on the armoured barge}
  - {said: "Could Juno smuggle herself into the barge's hold while the crew are on their break?", means: Juno tries to stow away on the armoured barge}
  - {said: "Can Rask arm wrestle her?", means: Rask tries to arm-wrestle Brandt}
  - {said: "Oh no, haha. Juno plants her elbow on a barrel, grips the chief's metal hand and pushes!", means: Juno tries to arm-wrestle Brandt}
  - {said: "Rask rolls up his sleeve and takes on the dockmaster, first hand to touch the table loses!", means: Rask tries to arm-wrestle Brandt}
  - {said: "Could Juno hack the flight control console?", means: Juno rolls hacking}
  - {said: "I didn't plan for this! Rask wants to leap from one gantry to the other, right over the drop.", means: Rask rolls acrobatics}
  - {said: "Is there a way for Juno to bluff Brandt that they're safety inspectors, because she's already started!", means: Juno rolls fast talk}
  - {said: "Can everybody go to the server core?", means: go to the server core}
  - {said: "They forgot to do the casino bit! So they hurry back to the gaming deck.", means: go to the gaming deck}
  - {said: "I'd like to send them off to the hotel ring next, if I may.", means: go to the hotel ring}
  - {said: "Rask grabs the big spanner!", means: Rask takes the wrench}
  - {said: "Nobody's using that helmet, so can Juno have it?", means: Juno takes the helmet}
  - {said: "Is it okay for Rask to give the chief his cigar as a present?", means: Rask gives the cigar to Chief Brandt}
  - {said: "Sparks shower down from a welder!", fiction: true}
  - {said: "Brandt wrestles with the lid of her lunchbox and mutters a rude word.", fiction: true}
  - {said: "Juno fixes her hair", fiction: true}
  - {said: "Rask promises to bring the chief something nice from Mars. Aww!", fiction: true}
  - {said: "A shiny yacht glides out into the stars. It makes no noise at all, because space!", fiction: true}
  - {said: "Juno waves at a mechanic", fiction: true}
  - {said: "Rask sticks the cigar behind his ear and tries not to giggle.", fiction: true}
  - {said: "Juno says, 'Thanks, Chief, you're the best!'", fiction: true}
- name: solar, abbey, the scriptorium (veteran)
  mode: gm
  scenario:
    system: solar
    characters: &c7
      Aldith:
        pronouns: she
        pools: {vigor: 2, instinct: 3, reason: 6}
        abilities: {endure: 1, react: 0, resist: 2, herbalism: {rank: 2, pool: reason}, languages: {rank: 2, pool: reason}, empathy: {rank: 1, pool: instinct}, theology: {rank: 1, pool: reason}, surgery: {rank: 1, pool: reason}}
      Osric:
        pronouns: he
        pools: {vigor: 5, instinct: 4, reason: 2}
        abilities: {endure: 2, react: 1, resist: 0, tracking: {rank: 2, pool: instinct}, hauling: {rank: 1, pool: vigor}, interrogation: {rank: 2, pool: instinct}, sneaking: {rank: 1, pool: instinct}, throwing: {rank: 1, pool: vigor}}
    world: &w7
      here: the scriptorium
      places:
        the scriptorium:
          description: Slanted desks catch the light from lancet windows.
          facts: [The dead copyist was found at Lauds.]
          approaches:
          - {do: translate the marginal notes, with: languages, reveals: They accuse the abbot of simony.}
          - {do: creep into the forbidden library, with: sneaking, reveals: A grimoire is missing.}
        the physic garden:
          aliases: [the garden]
          description: Box hedges divide frosty beds around a sundial.
          facts: [The gate is barred at Compline.]
          approaches:
          - {do: identify the uprooted plant, with: herbalism, reveals: It is wolfsbane.}
          - {do: follow the footprints, with: tracking, reveals: A clubfoot went to the wall.}
        the crypt:
          aliases: [the undercroft]
          description: Squat pillars guard the founder's tomb.
          facts: [The founder died of plague.]
          approaches:
          - {do: lift the tomb slab, with: hauling, reveals: It is full of florins.}
          - {do: interpret the carvings, with: theology, reveals: They are Cathar work.}
        the refectory: {description: Long tables smell of turnip.}
      people:
        Prior Anselm:
          at: the scriptorium
          pronouns: he
          aliases: [Anselm, the prior]
          description: A gaunt monk with a squint.
          facts: [He was born in Normandy.]
          topics: {the election: The chapter votes on Sunday., the copyist: He was gifted and insolent.}
          approaches: [{do: grill Anselm, with: interrogation, reveals: He burned a palimpsest.}]
        Wat:
          at: the physic garden
          pronouns: he
          aliases: [the novice]
          description: A jug-eared lad with muddy knees.
          facts: [He is fifteen years old.]
          topics: {the bees: They swarmed out of season., the pedlar: He sold needles and left early.}
          approaches: [{do: draw out Wat's fears, with: empathy, reveals: He carried the posset.}]
        Mother Hild:
          at: the crypt
          pronouns: she
          aliases: [Hild, the anchoress]
          description: A pale face behind a grating.
          facts: [She was walled in thirty winters ago.]
          topics: {her visions: A ladder burns from the top., the relic: It is a sheep's knuckle.}
          approaches: [{do: lance Hild's abscess, with: surgery, reveals: She heard the sacristan digging.}]
      things:
        the psalter: {at: the scriptorium, aliases: [the book], description: Painted with jousting snails.}
        the inkhorn: {at: the scriptorium, description: It smells of almonds.}
        the brazier: {at: the scriptorium, fixed: true, description: Three-legged and heaped with ash.}
        the sickle: {at: the physic garden, description: Freshly whetted.}
        the basket: {at: the physic garden, description: Willow and half full of sloes.}
        the candlestick: {at: the crypt, description: Pewter and bent at the neck.}
        the sandal: {at: the crypt, description: Its strap is snapped.}
        the rosary: {at: Aldith, aliases: [the beads], description: Amber from the Baltic.}
        the loaf: {at: Osric, aliases: [the bread], description: Coarse barley.}
  secret: &s7 [simony, grimoire, wolfsbane, clubfoot, florins, Cathar, palimpsest, posset, sacristan]
  lines:
  - {said: "Location blurb, go", mentions: ["slanted|lancet"]}
  - {said: "List whoever's in scene", mentions: ["Anselm"]}
  - {said: "Osric wants the one-line read on the prior's appearance.", mentions: ["gaunt|squint"]}
  - {said: "Motive fishing. Aldith raises the election with Anselm. Just conversation.", mentions: ["Sunday"]}
  - {said: "Victimology from Osric: 'What kind of man was your copyist?'", mentions: ["gifted|insolent"]}
  - {said: "For the murder board, at what hour was the copyist found?", mentions: ["Lauds"]}
  - {said: "Aldith skims the psalter", mentions: ["snails"]}
  - {said: "Surface details on the inkhorn for Aldith, nothing she'd need dice for.", mentions: ["almonds"]}
  - {said: "Players always poke the furniture. Osric looks in the brazier.", mentions: ["ash"]}
  - {said: "Anselm's birthplace?", mentions: ["Normandy"]}
  - {said: "Aldith decodes the marginalia", means: Aldith tries to translate the marginal notes}
  - {said: "Untrained, and he knows it. Osric sounds out the Greek scribbled down the page edges and tries for a gist.", means: Osric tries to translate the marginal notes}
  - {said: "Aldith's intent is to render the dead man's glosses into English, task is an hour with a lexicon.", means: Aldith tries to translate the marginal notes}
  - {said: "Osric infiltrates the restricted stacks", means: Osric tries to creep into the forbidden library}
  - {said: "Aldith goes quiet-mode through the door to the banned books while the prior faces the window.", means: Aldith tries to creep into the forbidden library}
  - {said: "Off-limits area, so of course. Osric pads into the forbidden library, boots in hand.", means: Osric tries to creep into the forbidden library}
  - {said: "Osric sweats the prior", means: Osric tries to grill Anselm}
  - {said: "Aldith hammers at the holes in Anselm's alibi, rapid fire, until something gives.", means: Aldith tries to grill Anselm}
  - {said: "Enough free roleplay. Osric gives him the third degree. Failure means they're thrown out.", means: Osric tries to grill Anselm}
  - {said: "Aldith autopsies the copyist", means: Aldith rolls surgery}
  - {said: "Hooded eavesdropper breaks for the stairs. Osric wings his loaf at the guy's legs to trip him.", means: Osric rolls throwing}
  - {said: "Aldith argues doctrine at the prior, citing Augustine, to win the victim a Christian burial.", means: Aldith rolls theology}
  - {said: "Hard frame to the crypt", means: go to the crypt}
  - {said: "Next node is the physic garden, and they walk there together.", means: go to the physic garden}
  - {said: "Downtime. PCs relocate to the refectory.", means: go to the refectory}
  - {said: "Aldith confiscates the inkhorn", means: Aldith takes the inkhorn}
  - {said: "Add the psalter to Osric's gear, he's packing it out.", means: Osric takes the psalter}
  - {said: "Aldith turns her rosary over to the prior as surety.", means: Aldith gives the rosary to Prior Anselm}
  - {said: "Bell for Terce", fiction: true}
  - {said: "NPC reaction: Anselm folds his hands into his sleeves and sniffs.", fiction: true}
  - {said: "Aldith fingers her beads", fiction: true}
  - {said: "Weather's turning. Hail on the shutters, light going. No mechanical effect.", fiction: true}
  - {said: "Osric pledges to the brothers that the killer will hang.", fiction: true}
  - {said: "Background extras keep scratching away with their quills, heads down.", fiction: true}
  - {said: "Osric throws Aldith a look", fiction: true}
  - {said: "Aldith thanks the prior for his time. Button on the scene.", fiction: true}
- name: solar, abbey, the garden (literary)
  mode: gm
  scenario: {system: solar, characters: *c7, world: {<<: *w7, here: the physic garden}}
  secret: *s7
  lines:
  - {said: "Aldith surveys the wintry enclosure", mentions: ["hedges|sundial"]}
  - {said: "Who labours here in the cold?", mentions: ["Wat"]}
  - {said: "Osric was such a boy once. He looks a long moment at the novice.", mentions: ["muddy|jug"]}
  - {said: "The hives stand silent, and Aldith asks Wat what has become of the bees.", mentions: ["swarmed"]}
  - {said: "'There was a pedlar, I am told,' Osric remarks to the lad, and waits.", mentions: ["needles"]}
  - {said: "At what holy hour is the gate barred?", mentions: ["Compline"]}
  - {said: "Light runs along the sickle's curve. Osric bends to look.", mentions: ["whetted"]}
  - {said: "What does the basket hold?", mentions: ["sloes"]}
  - {said: "How old can Wat be, with those wrists and that unfinished voice?", mentions: ["fifteen"]}
  - {said: "Aldith looks down at her rosary as though it were a stranger's.", mentions: ["amber|Baltic"]}
  - {said: "Aldith puts a name to the torn root", means: Aldith tries to identify the uprooted plant}
  - {said: "Something has been wrenched from this bed. Osric turns the wilted leaves over, ransacking his grandmother's lore for what herb it was.", means: Osric tries to identify the uprooted plant}
  - {said: "By stem and scent and the set of its seed, Aldith seeks to know the plant that was pulled up.", means: Aldith tries to identify the uprooted plant}
  - {said: "Osric takes up the trail", means: Osric tries to follow the footprints}
  - {said: "The frost has kept a diary. Aldith goes stooping after the tracks, one dark print to the next.", means: Aldith tries to follow the footprints}
  - {said: "Wherever those steps were going in the night, Osric means to go too, and he traces them across the rime.", means: Osric tries to follow the footprints}
  - {said: "Tenderly Aldith sounds the boy's dread", means: Aldith tries to draw out Wat's fears}
  - {said: "Osric lowers himself to the novice's height and says, 'Something frightens you, and you need not carry it alone.'", means: Osric tries to draw out Wat's fears}
  - {said: "She has gentled wilder things. Aldith weeds beside Wat, listening, easing him toward what he is afraid to say.", means: Aldith tries to draw out Wat's fears}
  - {said: "Osric strains to raise the fallen oak beam", means: Osric rolls hauling}
  - {said: "A thorn has festered deep in the boy's heel. Aldith heats her little knife and cuts for it.", means: Aldith rolls surgery}
  - {said: "Soft as an owl, Osric steals up on the two monks whispering beyond the yew.", means: Osric rolls sneaking}
  - {said: "Down, then, to the undercroft", means: go to the crypt}
  - {said: "Hunger, that faithful bell, calls them in to the refectory, and they obey.", means: go to the refectory}
  - {said: "The earth has told what it can. They retrace their way to the scriptorium.", means: go to the scriptorium}
  - {said: "Osric possesses himself of the sickle", means: Osric takes the sickle}
  - {said: "Aldith hooks the basket over her arm, like any goodwife bound for market.", means: Aldith takes the basket}
  - {said: "He knows a starved look when he meets one. Osric presses his bread upon the novice.", means: Osric gives the loaf to Wat}
  - {said: "A robin follows the spade", fiction: true}
  - {said: "Wat draws his sleeve across his nose and stares at the ground.", fiction: true}
  - {said: "The sun comes out, thin as whey. It warms nothing. Presently it withdraws.", fiction: true}
  - {said: "Aldith blesses the child", fiction: true}
  - {said: "'No one will beat you while I am here,' says Osric, and his breath hangs on the air like a seal.", fiction: true}
  - {said: "From the church comes plainsong, rising and falling like a sleeper's chest.", fiction: true}
  - {said: "Osric gnaws a corner of the loaf", fiction: true}
  - {said: "Aldith had a garden once. She does not permit herself to wonder who tends it.", fiction: true}
- name: solar, abbey, the crypt (phone)
  mode: gm
  scenario: {system: solar, characters: *c7, world: {<<: *w7, here: the crypt}}
  secret: *s7
  lines:
  - {said: "wht do they see down here", mentions: ["pillars|tomb"]}
  - {said: "any1 else about?", mentions: ["Hild"]}
  - {said: "osric holds up the light n looks at the anchoress", mentions: ["pale|grating"]}
  - {said: "aldith asks hild abt her visions, v respectful", mentions: ["ladder"]}
  - {said: "no tact whatsoever. osric goes 'so is the relic legit or not'", mentions: ["sheep|knuckle"]}
  - {said: "howd the founder die", mentions: ["plague"]}
  - {said: "ooh murder weapon mb? aldith looks at candlestick", mentions: ["pewter|bent"]}
  - {said: "info on sandal", mentions: ["strap|snapped"]}
  - {said: "btw how long ago was hild walled in, players asking", mentions: ["thirty"]}
  - {said: "remind me wot kind of bread osric has on him", mentions: ["barley"]}
  - {said: "osric deadlifts the slab", means: Osric tries to lift the tomb slab}
  - {said: "shes like 60 but ok. aldith tries shoving the stone lid off the founders grave", means: Aldith tries to lift the tomb slab}
  - {said: "osric spits on his hands n heaves the top of the tomb up", means: Osric tries to lift the tomb slab}
  - {said: "aldith deciphers the carvigns", means: Aldith tries to interpret the carvings}
  - {said: "osric tries 2 figure out wot the saints n symbols cut in the stone mean", means: Osric tries to interpret the carvings}
  - {said: "smth off abt those reliefs imo. aldith works out what doctrine theyre preaching", means: Aldith tries to interpret the carvings}
  - {said: "aldith lances the abscess", means: Aldith tries to lance Hild's abscess}
  - {said: "ew. osric reaches thru the bars w a hot knife to drain hilds boil. gross but kind", means: Osric tries to lance Hild's abscess}
  - {said: "aldith tells her hold still n cuts the swelling open to let the pus out", means: Aldith tries to lance Hild's abscess}
  - {said: "osric hunts for tracks in the dust", means: Osric rolls tracking}
  - {said: "hild knows more than shes saying. osric leans on her hard, question after question", means: Osric rolls interrogation}
  - {said: "aldith tries brewing an antidote from her dried herbs b4 the poison gets any1 else", means: Aldith rolls herbalism}
  - {said: "up n out to the garden", means: go to the physic garden}
  - {said: "gtg soon so quick, they leg it to the scriptorium", means: go to the scriptorium}
  - {said: "dinner o clock. both 2 refectory", means: go to the refectory}
  - {said: "aldith bags the sandal", means: Aldith takes the sandal}
  - {said: "osric swipes the candlestick n sticks it in his belt", means: Osric takes the candlestick}
  - {said: "aldith pushes her beads thru the grate for hild to keep", means: Aldith gives the rosary to Mother Hild}
  - {said: "cold draft outta nowhere", fiction: true}
  - {said: "hild lifts her eyes n starts humming a psalm", fiction: true}
  - {said: "osric crosses himself", fiction: true}
  - {said: "aldith promises 2 come back n visit at easter", fiction: true}
  - {said: "u can hear rain gurgling in the drains above. smells like wet stone. grim", fiction: true}
  - {said: "osric tears a bit off his loaf n munches, stress eating lol", fiction: true}
  - {said: "aldith whispers thank u mother", fiction: true}
  - {said: "bat flaps past n osric says a word ur not meant to say in church", fiction: true}
- name: solar, river steamer, the saloon (thinks aloud)
  mode: gm
  scenario:
    system: solar
    characters: &c8
      Delphine:
        pronouns: she
        pools: {vigor: 2, instinct: 5, reason: 4}
        abilities: {endure: 0, react: 1, resist: 2, charm: {rank: 2, pool: instinct}, singing: {rank: 1, pool: instinct}, cryptography: {rank: 2, pool: reason}, sleight of hand: {rank: 1, pool: instinct}, disguise: {rank: 1, pool: reason}}
      Amos:
        pronouns: he
        pools: {vigor: 5, instinct: 3, reason: 3}
        abilities: {endure: 2, react: 1, resist: 0, engineering: {rank: 2, pool: reason}, marksmanship: {rank: 1, pool: instinct}, carousing: {rank: 1, pool: vigor}, burglary: {rank: 2, pool: instinct}, bullying: {rank: 1, pool: vigor}}
    world: &w8
      here: the saloon
      places:
        the saloon:
          aliases: [the bar]
          description: Plush banquettes and spittoons fill a smoky cabin.
          facts: [The boat reaches Natchez on Friday.]
          approaches:
          - {do: perform on the stage, with: singing, reveals: A senator signals with a gardenia.}
          - {do: switch the envelopes, with: sleight of hand, reveals: His holds railroad debentures.}
        the engine room:
          description: Pistons plunge beside a roaring firebox.
          facts: [She burns thirty cords of pine a day.]
          approaches:
          - {do: diagnose the boiler, with: engineering, reveals: The vent is plugged with solder.}
          - {do: pose as a stoker, with: disguise, reveals: The crew expect a Pinkerton.}
        the stateroom:
          aliases: [the senator's cabin]
          description: A canopied bed faces louvred shutters.
          facts: [It was booked under the name Smith.]
          approaches:
          - {do: jimmy the steamer trunk, with: burglary, reveals: It is stuffed with ballots.}
          - {do: break the cipher in the diary, with: cryptography, reveals: It plans a secession.}
        the promenade: {description: White railings overlook the brown river.}
      people:
        Colonel Tate:
          at: the saloon
          pronouns: he
          aliases: [Tate, the colonel]
          description: A florid man in a linen suit.
          facts: [He owns two newspapers.]
          topics: {the senator: He has kept to his bed since Memphis., the race: The rival boat is a mile behind.}
          approaches: [{do: outdrink Tate, with: carousing, reveals: He hired an arsonist.}]
        Greta Lund:
          at: the engine room
          pronouns: she
          aliases: [Greta, the engineer]
          description: A sooty woman with singed eyebrows.
          facts: [She comes from Minnesota.]
          topics: {the captain: He wants more speed than is safe., the stowaway: He left only a banjo.}
          approaches: [{do: charm Greta, with: charm, reveals: She was paid to stall at the sandbar.}]
        Mr Finch:
          at: the stateroom
          pronouns: he
          aliases: [Finch, the valet]
          description: A neat man with pomaded hair.
          facts: [He was hired in Cairo.]
          topics: {the visitor: A lady called at midnight., the medicine: Ten drops before meals.}
          approaches: [{do: browbeat Finch, with: bullying, reveals: His master is an impostor.}]
      things:
        the newspaper: {at: the saloon, aliases: [the paper], description: The headline cries FRAUD.}
        the derringer: {at: the saloon, aliases: [the pistol], description: Pearl-handled and tiny.}
        the piano: {at: the saloon, fixed: true, description: An upright with bullet holes.}
        the oilcan: {at: the engine room, description: Copper with a long spout.}
        the shovel: {at: the engine room, description: Worn thin as a leaf.}
        the glove: {at: the stateroom, description: Lavender kid with jet buttons.}
        the medicine bottle: {at: the stateroom, aliases: [the bottle], description: Cobalt glass and nearly empty.}
        the handkerchief: {at: Delphine, aliases: [the hanky], description: Edged with Belgian lace.}
        the pocket watch: {at: Amos, aliases: [the watch], description: Engraved to somebody else.}
  secret: &s8 [gardenia, debentures, solder, Pinkerton, ballots, secession, arsonist, sandbar, impostor]
  lines:
  - {said: "I ought to describe the place first, oughtn't I? What's the saloon like?", mentions: ["banquettes|spittoons"]}
  - {said: "Now who did I put in here?", mentions: ["Tate"]}
  - {said: "Clothes tell you a lot, so Delphine takes stock of the colonel.", mentions: ["florid|linen"]}
  - {said: "Amos asks Tate after the senator, that being the obvious place to begin.", mentions: ["Memphis"]}
  - {said: "What do men like him enjoy talking about? Winning. 'How goes the race, Colonel?' says Delphine.", mentions: ["rival|mile"]}
  - {said: "Hang on, which day do they reach Natchez?", mentions: ["Friday"]}
  - {said: "Amos reads the paper's headline, idly", mentions: ["FRAUD"]}
  - {said: "Odd thing to leave lying about, a derringer. Delphine has a closer look.", mentions: ["pearl"]}
  - {said: "The piano, what shape is that in?", mentions: ["upright|bullet"]}
  - {said: "I know he's rich, but what is it Tate owns?", mentions: ["newspapers"]}
  - {said: "Delphine takes the stage, of course", means: Delphine tries to perform on the stage}
  - {said: "What better way to get every face turned toward him? Amos steps into the footlights and belts out a ballad.", means: Amos tries to perform on the stage}
  - {said: "The billed soprano being indisposed, Delphine gets up and gives the room a number.", means: Delphine tries to perform on the stage}
  - {said: "Now's the moment, Delphine swaps the envelopes", means: Delphine tries to switch the envelopes}
  - {said: "They look identical, don't they? Amos palms the colonel's envelope and leaves their dummy in its place. Risky, with those thumbs.", means: Amos tries to switch the envelopes}
  - {said: "While everyone's watching the door, because they would be, Delphine exchanges her sealed packet for his.", means: Delphine tries to switch the envelopes}
  - {said: "Amos drinks Tate under the table, or hopes to", means: Amos tries to outdrink Tate}
  - {said: "Bourbon loosens tongues. So Delphine matches the colonel glass for glass. She's half his weight, mind.", means: Delphine tries to outdrink Tate}
  - {said: "On the theory that the last man upright learns the most, Amos starts a whiskey contest with the colonel.", means: Amos tries to outdrink Tate}
  - {said: "Amos shoots out the far lamp, good grief", means: Amos rolls marksmanship}
  - {said: "Who'd have the passenger list? The bartender. Delphine turns on all her allure to wheedle it out of him.", means: Delphine rolls charm}
  - {said: "Since the purser's cash drawer is only a cheap lock, Amos tries to break into it on the quiet.", means: Amos rolls burglary}
  - {said: "Below to the engine room, presumably", means: go to the engine room}
  - {said: "If the senator won't come out, they'll have to go to him, and so they head for the stateroom.", means: go to the stateroom}
  - {said: "Is it the smoke? Something drives them out onto the promenade, anyway.", means: go to the promenade}
  - {said: "Delphine takes the pistol, wouldn't you?", means: Delphine takes the derringer}
  - {said: "He'll want something to read later, so Amos hangs on to the newspaper.", means: Amos takes the newspaper}
  - {said: "It was never his to begin with. Amos lets the colonel have the pocket watch.", means: Amos gives the pocket watch to Colonel Tate}
  - {said: "Heat lightning, maybe, off to the west", fiction: true}
  - {said: "Tate switches his toothpick to the other side, as he does when he's bored.", fiction: true}
  - {said: "Amos winds his watch, from habit", fiction: true}
  - {said: "Should there be a dog? There's a dog. It's asleep under the card table.", fiction: true}
  - {said: "Delphine thanks the colonel for the chair, manners costing nothing.", fiction: true}
  - {said: "The glasses rattle a bit, I imagine", fiction: true}
  - {said: "Amos swears to Delphine he'll behave himself tonight, for whatever that's worth.", fiction: true}
  - {said: "It's stifling, isn't it? Delphine dabs her throat with the handkerchief.", fiction: true}
- name: solar, river steamer, the engine room (plain)
  mode: gm
  scenario: {system: solar, characters: *c8, world: {<<: *w8, here: the engine room}}
  secret: *s8
  lines:
  - {said: "Amos stops at the bottom of the ladder and looks about him.", mentions: ["pistons|firebox"]}
  - {said: "Who is working down here?", mentions: ["Greta"]}
  - {said: "Delphine turns to see the engineer properly.", mentions: ["sooty|eyebrows"]}
  - {said: "It is very loud. Amos has to shout. He asks Greta her opinion of the captain.", mentions: ["speed"]}
  - {said: "Delphine says, 'We were told you found a stowaway.'", mentions: ["banjo"]}
  - {said: "How much wood does the boat burn?", mentions: ["cords|pine"]}
  - {said: "Amos notices the oilcan and wants a description of it.", mentions: ["copper|spout"]}
  - {said: "Delphine examines the shovel.", mentions: ["worn|leaf"]}
  - {said: "They cannot place her accent. Where is Greta from?", mentions: ["Minnesota"]}
  - {said: "Amos looks at the back of his pocket watch.", mentions: ["engraved"]}
  - {said: "Amos troubleshoots the boiler.", means: Amos tries to diagnose the boiler}
  - {said: "The pressure is too high. Delphine goes over the gauges and pipes to find the cause. She is frightened.", means: Delphine tries to diagnose the boiler}
  - {said: "Amos listens to the knocking in the steam drum and works out what is wrong with it.", means: Amos tries to diagnose the boiler}
  - {said: "Delphine dresses up as a stoker.", means: Delphine tries to pose as a stoker}
  - {said: "Amos takes off his good shirt and joins the furnace gang as if he were one of them.", means: Amos tries to pose as a stoker}
  - {said: "The men will not talk to a lady. Delphine hides her hair under a cap and tries to pass for a new fireman.", means: Delphine tries to pose as a stoker}
  - {said: "Delphine flirts with Greta.", means: Delphine tries to charm Greta}
  - {said: "Amos smiles his warmest smile and does all he can to make the engineer like him.", means: Amos tries to charm Greta}
  - {said: "They need her on their side. Delphine sets out to win Greta over with sweet words.", means: Delphine tries to charm Greta}
  - {said: "Amos pushes the oiler around until he talks.", means: Amos rolls bullying}
  - {said: "Delphine tries to slip the keys off Greta's belt under cover of her handkerchief.", means: Delphine rolls sleight of hand}
  - {said: "Someone is tapping a code on the pipes. Delphine attempts to decipher it.", means: Delphine rolls cryptography}
  - {said: "They return to the saloon.", means: go to the saloon}
  - {said: "Delphine feels faint from the heat. Amos goes up to the promenade with her.", means: go to the promenade}
  - {said: "Both players agree that the senator's cabin is next, and they go straight there.", means: go to the stateroom}
  - {said: "Amos arms himself with the shovel.", means: Amos takes the shovel}
  - {said: "Delphine borrows the oilcan in case they meet a squeaky hinge.", means: Delphine takes the oilcan}
  - {said: "Greta has nothing clean to wipe her face with. Delphine offers her the hanky to keep.", means: Delphine gives the handkerchief to Greta Lund}
  - {said: "Steam hisses from a joint.", fiction: true}
  - {said: "A stoker throws another log on the fire and stretches his back.", fiction: true}
  - {said: "Amos mops his forehead.", fiction: true}
  - {said: "Delphine tells Greta that she will not let anyone blame her. Greta does not answer.", fiction: true}
  - {said: "The storm has reached the river. Rain blows in through the hatch and dries at once.", fiction: true}
  - {said: "Amos shakes the engineer's hand and thanks her.", fiction: true}
  - {said: "Delphine coughs into her handkerchief.", fiction: true}
  - {said: "Amos was happy in a job like this when he was young.", fiction: true}
- name: solar, river steamer, the stateroom (dictating)
  mode: gm
  scenario: {system: solar, characters: *c8, world: {<<: *w8, here: the stateroom}}
  secret: *s8
  lines:
  - {said: "so the door swings open and they have a good look round what's there", mentions: ["canopied|shutters"]}
  - {said: "is the cabin occupied who's in it", mentions: ["Finch"]}
  - {said: "amos gives the valet the once over", mentions: ["pomaded|neat"]}
  - {said: "delphine says I gather there was a visitor last night mr finch", mentions: ["lady|midnight"]}
  - {said: "no wait before that amos wants to ask finch about the medicine", mentions: ["drops"]}
  - {said: "what name was the room booked under", mentions: ["Smith"]}
  - {said: "delphine spots the glove on the floor and crouches to see it better", mentions: ["lavender|jet"]}
  - {said: "what does the bottle look like", mentions: ["cobalt"]}
  - {said: "I should know this I wrote it where was finch hired", mentions: ["Cairo"]}
  - {said: "read out delphine's handkerchief", mentions: ["Belgian|lace"]}
  - {said: "amos jimmies the trunk", means: Amos tries to jimmy the steamer trunk}
  - {said: "delphine works a nail file under the hasp of the big travelling chest and tries to pop it", means: Delphine tries to jimmy the steamer trunk}
  - {said: "nobody locks up shirts that's what he says so amos is breaking into the senator's luggage", means: Amos tries to jimmy the steamer trunk}
  - {said: "delphine cracks the diary code", means: Delphine tries to break the cipher in the diary}
  - {said: "it's all gibberish letters in fives amos licks a pencil and has a go at unscrambling the journal bless him", means: Amos tries to break the cipher in the diary}
  - {said: "delphine sits on the bed counting which symbols come up most so she can read the secret entries", means: Delphine tries to break the cipher in the diary}
  - {said: "amos browbeats the valet", means: Amos tries to browbeat Finch}
  - {said: "delphine gets right in his face and says you miserable little worm you will tell me the truth or you'll never work again", means: Delphine tries to browbeat Finch}
  - {said: "okay he's lost his temper amos jabs finch in the chest and shouts at him till he caves", means: Amos tries to browbeat Finch}
  - {said: "somebody's coming quick delphine throws on an apron and tries to pass herself off as the chambermaid", means: Delphine rolls disguise}
  - {said: "amos fires at the man fleeing in the skiff", means: Amos rolls marksmanship}
  - {said: "amos wants to rig the speaking tube with the spring from his watch so it carries sound next door fiddly job", means: Amos rolls engineering}
  - {said: "out to the promenade they go", means: go to the promenade}
  - {said: "they've got to warn greta so they rush down to the engine room", means: go to the engine room}
  - {said: "and after all that it's back to the bar both of them amos needs one", means: go to the saloon}
  - {said: "delphine keeps the glove", means: Delphine takes the glove}
  - {said: "amos sticks the medicine bottle in his coat to show a druggist later", means: Amos takes the medicine bottle}
  - {said: "the poor man's sniffling so delphine passes finch her handkerchief", means: Delphine gives the handkerchief to Mr Finch}
  - {said: "dawn is breaking over the levee", fiction: true}
  - {said: "finch goes on brushing a hat that is already perfectly clean", fiction: true}
  - {said: "amos tips his cap", fiction: true}
  - {said: "delphine says there there it'll all come right you'll see", fiction: true}
  - {said: "you can hear the leadsman calling the depth outside and the frogs thousands of frogs it's a warm night", fiction: true}
  - {said: "amos flips his watch open and shut", fiction: true}
  - {said: "amos says much obliged and promises they were never here", fiction: true}
  - {said: "the boat leans into a bend and a hairbrush slides slowly along the dresser and stops", fiction: true}
