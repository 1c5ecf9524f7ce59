# Model-written and model-labelled: imagined play. The scenes came first, then the lines, and the labels last.
situations:
- name: cain, hoverport, the departure hall
  mode: solo
  scenario:
    system: cain
    characters: {Noor: {pronouns: she, skills: {investigation: 2, interfacing: 2, force: 0, authority: 0, conditioning: 0}}}
    world: &port1
      here: the departure hall
      places:
        the departure hall:
          aliases: [the terminal, the waiting room]
          description: Rows of orange bucket seats face a wall of fogged glass, and the carpet squelches underfoot.
          facts: [All crossings to Boulogne have been cancelled since Sunday., The terminal is locked at midnight.]
          approaches:
          - {do: search under the seats, with: investigation, reveals: Every seat in row nine has a live limpet beneath it.}
          - {do: hack the booking computer, with: interfacing, reveals: A passenger called Vasseur has been booked on every crossing for a year.}
        the hangar:
          aliases: [the maintenance shed, the workshop]
          description: A hovercraft stands on jacks under sodium lamps, dripping steadily into an inspection pit.
          facts: [The craft was towed in on Sunday with nobody aboard., The power to the hoist was cut off yesterday.]
          approaches:
          - {do: force the bow door, with: force, reveals: The cars inside are packed to their roofs with bladderwrack.}
          - {do: climb down into the inspection pit, with: conditioning, reveals: A rosary has been wound round the drain.}
        the control tower:
          aliases: [the tower, the radar room]
          description: A glass box on stilts, where a green radar sweep turns over an empty Channel.
          approaches:
          - {do: replay the radio tapes, with: interfacing, reveals: Somebody sings a berceuse under the mayday.}
        the landing pad:
          aliases: [the apron, the slipway]
          description: An acre of cracked concrete slopes down into grey surf.
          approaches:
          - {do: watch the tideline, with: surveillance, reveals: A procession of heads stands just beyond the breakers.}
      people:
        Maureen Tuck:
          at: the departure hall
          pronouns: she
          aliases: [Maureen, the check-in clerk]
          description: A clerk in a navy blazer and a crooked neckerchief, with mascara run down both cheeks.
          facts: [She has worked the desk for nineteen years.]
          secrets: [She sold a ticket to her own drowned stepson.]
          topics:
            the missing passengers: Two hundred and six went out, love. I counted every one through the gate.
            the announcements: They come on at three in the morning, in French, and the microphone is unplugged.
            the captain: Captain Rudge never missed a day, and that morning he shook my hand goodbye.
          approaches: [{do: comfort Maureen, with: connection, reveals: She sold a ticket to her own drowned stepson.}]
        Col Brannock:
          at: the hangar
          pronouns: he
          aliases: [Col, the mechanic, the engineer]
          description: A huge man in oily overalls, with ear defenders clamped on and two fingers missing.
          facts: [He sleeps in a caravan behind the fuel tanks.]
          secrets: [He forged the airworthiness certificate.]
          topics:
            the skirt: Ripped from the inside, all the way round. Rocks don't do that.
            the knocking: Starts at high water and stops at the ebb. That's why I keep my ears covered.
            the engines: Four turbines, tanks bone dry, and they're still warm.
          approaches: [{do: intimidate Col, with: authority, reveals: He forged the airworthiness certificate.}]
        Yves Carpentier:
          at: the control tower
          pronouns: he
          aliases: [Yves, the controller]
          description: A thin Frenchman in a cardigan, lighting one cigarette from another.
          topics:
            the radar: She stopped over the Goodwin Sands for eleven minutes.
            the fog: It came against the wind.
          approaches: [{do: bribe Yves, with: negotiation, reveals: He steered her over the wreck of a minesweeper.}]
      things:
        the teddy bear: {at: the departure hall, aliases: [the teddy], description: "A one-eyed bear in a sailor suit, stiff with salt."}
        the passenger manifest: {at: the departure hall, aliases: [the clipboard], description: A carbon copy on which every name has been ticked twice.}
        the departures board: {at: the departure hall, fixed: true, description: Its flaps clatter round and always settle on BOARDING.}
        the flare gun: {at: the hangar, aliases: [the signal pistol], description: A stubby brass pistol with one red cartridge left.}
        the lifejacket: {at: the hangar, aliases: [the life vest], description: "It is yellow and still buckled, with toothmarks on the whistle."}
        the thermos: {at: Noor, aliases: [the flask], description: A dented tartan flask of sweet tea.}
  secret: &portsecret1 [limpet, Vasseur, bladderwrack, rosary, berceuse, procession, stepson, airworthiness, minesweeper]
  lines:
  - {said: "I shake the rain off my coat and take the place in. What am I looking at?", mentions: ["bucket|fogged|squelches"]}
  - {said: "anybody still on duty in here?", mentions: [Maureen]}
  - {said: "Noor sizes up the woman behind the desk before saying anything.", mentions: ["blazer|mascara|neckerchief"]}
  - {said: "That board keeps rattling. What's it showing?", mentions: ["flaps|BOARDING"]}
  - {said: "are any boats still going over to france", mentions: ["cancelled"]}
  - {said: "\"Mrs Tuck, how many people were on board when it vanished?\"", mentions: ["hundred|counted"]}
  - {said: "I lean on the counter and ask her what's been coming over the tannoy at night", mentions: ["French|microphone|unplugged"]}
  - {said: "\"Tell me about the skipper. Did he seem himself that day?\"", mentions: ["Rudge|goodbye"]}
  - {said: "oh no, there's a kid's toy. I take a closer look at the bear without touching it", mentions: ["sailor|salt"]}
  - {said: "What time do they shut this building for the night?", mentions: [midnight]}
  - {said: "Down on hands and knees, ugh, wet carpet, I work along the rows checking beneath each chair.", means: I search under the seats}
  - {said: "people always drop stuff when they're waiting. feel around under the seating", means: I search under the seats}
  - {said: "While her back's turned I swing the monitor round and break into the reservations system.", means: I hack the booking computer}
  - {said: "Noor cracks her knuckles and has a go at the password on the ticketing PC", means: I hack the booking computer}
  - {said: "I come round the desk and put an arm round her. \"None of this is your fault, you know.\"", means: I comfort Maureen}
  - {said: "Poor woman's in bits. I let her have a good cry and tell her it'll be alright", means: I comfort Maureen}
  - {said: "Right, I want to see the craft itself. Off to the maintenance shed.", means: I go to the hangar}
  - {said: "I take the stairs up to the radar room, two at a time", means: I go to the control tower}
  - {said: "Collar up, she pushes out through the gate onto the apron.", means: I go to the landing pad}
  - {said: "I can't just leave him lying there. The teddy comes with me.", means: I take the teddy bear}
  - {said: "swipe the passenger list", means: I take the passenger manifest}
  - {said: "I slide my flask over to Maureen. \"Keep it, you need it more than me.\"", means: I give the thermos to Maureen Tuck}
  - {said: "I give a long, miserable sigh. I was promised Paris.", fiction: true}
  - {said: "Noor remembers being sick all over her dad's shoes on one of these when she was six.", fiction: true}
  - {said: "I wring out my scarf and tie my hair back", fiction: true}
  - {said: "\"Always the bloody seaside,\" I mutter to no one.", fiction: true}
- name: cain, hoverport, the hangar
  mode: solo
  scenario:
    system: cain
    characters: {Noor: {pronouns: she, skills: {investigation: 2, interfacing: 2, force: 0, authority: 0, conditioning: 0}}}
    world: {<<: *port1, here: the hangar}
  secret: *portsecret1
  lines:
  - {said: "once my eyes adjust, what's it like in here", mentions: ["jacks|sodium|dripping"]}
  - {said: "Have I got company, or is the shed empty?", mentions: [Col]}
  - {said: "I give the big fella a once-over", mentions: ["overalls|defenders|fingers"]}
  - {said: "Is that signal pistol loaded?", mentions: ["cartridge"]}
  - {said: "I crouch by the life vest and study it. Anything odd?", mentions: ["buckled|toothmarks"]}
  - {said: "When did they bring the hovercraft in?", mentions: ["towed|Sunday"]}
  - {said: "I point at the shredded rubber round the bottom. \"What did that, Col?\"", mentions: ["Ripped|Rocks"]}
  - {said: "\"That banging from the hull. How long's it been going on?\" I have to shout it.", mentions: ["ebb|high water"]}
  - {said: "ask him if there was anything wrong with the motors", mentions: ["turbines|warm"]}
  - {said: "I jam a length of pipe in the gap of the front ramp and heave till something gives.", means: I force the bow door}
  - {said: "No time for keys. Noor puts her shoulder to the bow door", means: I force the bow door}
  - {said: "Torch in my teeth, I lower myself into the hole under the craft.", means: I climb down into the inspection pit}
  - {said: "i'm going to regret this but down the ladder into the pit i go", means: I climb down into the inspection pit}
  - {said: "I yank his earmuffs off. \"Start talking, or I'll see you do twenty years for this.\"", means: I intimidate Col}
  - {said: "He's hiding something. I get right up in the mechanic's face and put the fear of God in him.", means: I intimidate Col}
  - {said: "back to the waiting room", means: I go to the departure hall}
  - {said: "Somebody must have been tracking it that night. Let's pay the tower a visit.", means: I go to the control tower}
  - {said: "I need air. I leave him to it and wander down to the slipway", means: I go to the landing pad}
  - {said: "The flare gun goes in my waistband, just in case.", means: I take the flare gun}
  - {said: "Noor can't swim, so she's helping herself to that lifejaket", means: I take the lifejacket}
  - {said: "Peace offering: I hold out my tea for him to have.", means: I give the thermos to Col Brannock}
  - {said: "A drip goes straight down my neck and I yelp, very professionally.", fiction: true}
  - {said: "I take a deep breath and count to ten", fiction: true}
  - {said: "The smell of diesel makes her homesick, of all things.", fiction: true}
  - {said: "I wipe my hands on my trousers. Well, those are ruined.", fiction: true}
  - {said: "quietly humming we do like to be beside the seaside", fiction: true}
- name: solar, eel marsh, the staithe
  mode: solo
  scenario:
    system: solar
    characters: &wren1
      Tobit:
        pronouns: he
        pools: {vigor: 4, instinct: 4, reason: 3}
        abilities: {endure: 1, react: 2, resist: 0, wading: {rank: 2, pool: vigor}, tracking: {rank: 1, pool: instinct}, charm: {rank: 1, pool: instinct}, haggling: {rank: 1, pool: reason}, marsh lore: {rank: 2, pool: reason}}
    world: &marsh1
      here: the staithe
      places:
        the staithe:
          aliases: [the landing, the jetty]
          description: Tarred planks run out over shining mud, and black punts lie tilted among the samphire.
          facts: [The tide turns an hour after sunset., No eels have been caught since the new moon.]
          approaches:
          - {do: follow the footprints in the mud, with: tracking, reveals: The prints end at a buried firkin.}
          - {do: haul up the sunken trap, with: wading, reveals: The trap has been baited with quicklime.}
        the smokehouse:
          aliases: [the smoke shed, the curing hut]
          description: Empty hooks hang in brown gloom above a trench of smouldering alder.
          facts: [The fire has not gone out in sixty years., The building belongs to the abbey.]
          approaches:
          - {do: decipher the marks on the beam, with: marsh lore, reveals: The marks record a covenant with the mother of eels.}
          - {do: rake through the ashes, with: tracking, reveals: A half-burnt wimple lies under the embers.}
        the sluice:
          aliases: [the floodgate]
          description: An oak gate, green with weed, holds the river back from the creeks.
          approaches:
          - {do: dive under the gate, with: wading, reveals: A chainmail net has been stretched across the channel.}
        the drowned chapel:
          aliases: [the chapel, the ruin]
          description: A flint stump stands in the reeds, with herons nesting in its belfry.
          approaches:
          - {do: read the gravestones, with: marsh lore, reveals: One stone covers an anchoress who is not dead.}
      people:
        Hessa Gotobed:
          at: the staithe
          pronouns: she
          aliases: [Hessa, the trap weaver, the old woman]
          description: A bent woman in a sealskin cap, splitting willow with her thumbnail.
          facts: [She has buried three husbands.]
          secrets: [She has pawned her boat to a moneylender.]
          topics:
            the eels: They've not died, boy. They're lying up somewhere, sulking.
            her grandson: Perrin poled out on Friday, and the boat came home dry without him.
            the lights: Blue ones, low over the water. Turn your coat and don't follow.
          approaches: [{do: flatter Hessa, with: charm, reveals: She has pawned her boat to a moneylender.}]
        Osk Marram:
          at: the smokehouse
          pronouns: he
          aliases: [Osk, the smoker]
          description: A round, red-eyed man in a leather apron, cured as brown as a kipper.
          facts: [He has never learned to swim.]
          secrets: [He sells elvers by night to a Flemish boat.]
          topics:
            the rent: Four thousand eels by Martinmas, or the monks take the roofs off.
            the stranger: Came in dry boots, with a measuring chain, and wouldn't eat.
            the great eel: Thick as a mast, my father said, and wears a gold ring through her fin.
          approaches: [{do: bribe Osk, with: haggling, reveals: He sells elvers by night to a Flemish boat.}]
        Reeve Dunnock:
          at: the sluice
          pronouns: he
          aliases: [Dunnock, the reeve]
          description: A long, damp official with a ring of keys.
          topics:
            the gate: It is shut by order and stays shut.
            the abbot: His lordship dreams of wheat.
          approaches: [{do: get Dunnock drunk, with: charm, reveals: The marsh has been mortgaged.}]
      things:
        the eel spear: {at: the staithe, aliases: [the glaive], description: Five barbed tines on a long ash pole.}
        the lantern: {at: the staithe, aliases: [the lamp], description: A horn lantern that stinks of fish oil.}
        the mooring post: {at: the staithe, fixed: true, description: It is carved with a grinning otter and hung with rags.}
        the gutting knife: {at: the smokehouse, aliases: [the blade], description: It has a bone handle and is honed thin as a reed.}
        the tally book: {at: the smokehouse, aliases: [the ledger], description: "Greasy pages of catches, dwindling to a column of noughts."}
        the tobacco pouch: {at: Tobit, aliases: [the baccy], description: "A moleskin pouch, half full of black shag."}
  secret: &marshsecret1 [firkin, quicklime, covenant, wimple, chainmail, anchoress, moneylender, Flemish, mortgaged]
  lines:
  - {said: "Tobit shades his eyes and has a good look up and down the shore.", mentions: ["planks|punts|samphire"]}
  - {said: "who's about this evening?", mentions: [Hessa]}
  - {said: "What does the old girl look like?", mentions: ["sealskin|willow"]}
  - {said: "I run my eye over the post the boats are tied to", mentions: ["otter|rags"]}
  - {said: "how long have I got till the tide changes", mentions: [sunset]}
  - {said: "I squat down next to her. \"Where have all the eels got to, mother?\"", mentions: ["sulking|lying up"]}
  - {said: "As gently as I can, I bring up her daughter's boy, the one who went missing.", mentions: ["Perrin|Friday"]}
  - {said: "\"I saw something glowing out on the marsh last night, Hessa. Know what it is?\"", mentions: ["Blue|coat"]}
  - {said: "what sort of state is the glaive in", mentions: ["tines|barbed"]}
  - {said: "Someone's walked out across the flats. I go where the tracks go.", means: I follow the footprints in the mud}
  - {said: "nose down like a hound, he trails those bootmarks before the water covers them", means: I follow the footprints in the mud}
  - {said: "I slosh in to the thighs, get both hands on the rope and drag that basket up off the bottom.", means: I haul up the sunken trap}
  - {said: "let's see what's in the trap then. heave!", means: I haul up the sunken trap}
  - {said: "\"Finest weaving on this whole coast, and you not looking a day over forty.\" I lay it on thick.", means: I flatter Hessa}
  - {said: "butter the old woman up a bit", means: I flatter Hessa}
  - {said: "I'm frozen. I follow my nose to the curing hut.", means: I go to the smokehouse}
  - {said: "Tobit sets off along the bank for the floodgate, whistling", means: I go to the sluice}
  - {said: "Nothing for it but the ruined church. I want to be there before dark.", means: I go to the drowned chapel}
  - {said: "It'll be black as pitch soon so I'll borrow that lamp", means: I take the lantern}
  - {said: "shoulder the spear", means: I take the eel spear}
  - {said: "I press my baccy into her hand. \"For your pipe.\"", means: I give the tobacco pouch to Hessa Gotobed}
  - {said: "I slap a mosquito on my neck and swear.", fiction: true}
  - {said: "Ten years away and he's surprised how much he missed the stink.", fiction: true}
  - {said: "I tip the water out of my left boot", fiction: true}
  - {said: "A curlew calls somewhere and it goes right through me.", fiction: true}
  - {said: "Tobit spits for luck, the way his da always did", fiction: true}
- name: solar, eel marsh, the smokehouse
  mode: solo
  scenario:
    system: solar
    characters: *wren1
    world: {<<: *marsh1, here: the smokehouse}
  secret: *marshsecret1
  lines:
  - {said: "I duck under the lintel, blinking. What can I make out?", mentions: ["hooks|gloom|alder"]}
  - {said: "is someone in here with me", mentions: [Osk]}
  - {said: "Describe the man tending the fire for me", mentions: ["apron|kipper"]}
  - {said: "I leaf through the ledger where it lies.", mentions: ["noughts|Greasy"]}
  - {said: "who owns this place anyway?", mentions: [abbey]}
  - {said: "\"How much do you lot owe the landlord this year, Osk?\"", mentions: ["Martinmas|thousand"]}
  - {said: "I heard an outsider came through last week. I ask what he made of him.", mentions: ["boots|measuring"]}
  - {said: "\"Go on, tell us the one about the monster eel. Is she real?\"", mentions: ["mast|gold"]}
  - {said: "have a squint at the knife", mentions: ["bone|honed"]}
  - {said: "Gran taught me the old fen signs. I try to work out what those scratches on the rafter say.", means: I decipher the marks on the beam}
  - {said: "Tobit rubs the soot off the beam and puzzles over the carvings, lips moving", means: I decipher the marks on the beam}
  - {said: "Somebody's burnt more than wood here. I poke through the cinders with a stick.", means: I rake through the ashes}
  - {said: "sift the ash", means: I rake through the ashes}
  - {said: "I stack three pennies on the barrel, slowly. \"There's two more if your memory improves.\"", means: I bribe Osk}
  - {said: "every man has his price, so i grease his palm", means: I bribe Osk}
  - {said: "Can't breathe in this. Out and back down to the jetty.", means: I go to the staithe}
  - {said: "I thank him and make tracks for the sluice", means: I go to the sluice}
  - {said: "Next stop is that chapel, ghosts or no ghosts", means: I go to the drowned chapel}
  - {said: "The blade disappears up Tobit's sleeve.", means: I take the gutting knife}
  - {said: "I'll want those figures later, so I tuck the tally book under my arm", means: I take the tally book}
  - {said: "toss him my tobacco, he can have the lot", means: I give the tobacco pouch to Osk Marram}
  - {said: "I cough until my eyes stream.", fiction: true}
  - {said: "My stomach gives a growl you could hear in the next parish", fiction: true}
  - {said: "He stands there steaming gently, warm for the first time all day.", fiction: true}
  - {said: "god I'd kill for a hot pie right now", fiction: true}
  - {said: "I pull off my cap and scratch my head.", fiction: true}
- name: cain, hoverport, a solo fight on the car deck
  mode: solo
  scenario:
    system: cain
    place: the flooded car deck of a hovercraft
    characters: {Emeka: {pronouns: he, stress: 1, pathos: 2, skills: {force: 2, coordination: 2, authority: 0, interfacing: 0, negotiation: 0}}}
    foes:
      Stewardess: {kind: anomaly, category: 1, in_palace: true, pronouns: she}
      Daytrippers: {kind: lesser, size: group}
  setup: [{say: start a conflict against Stewardess and Daytrippers}]
  lines:
  - {said: "I rip the extinguisher off the bulkhead and swing it into her smile.", means: [I attack Stewardess with force]}
  - {said: "two rounds into the stewardess, over the roof of the Cortina", means: [I attack Stewardess with coordination]}
  - {said: "I'm not running from a bunch of soggy tourists. I wade in with my fists.", means: [I attack Daytrippers with force, I attack Daytrippers with conditioning]}
  - {said: "Emeka skims a hubcap at the crowd like a frisbee", means: [I attack Daytrippers with coordination]}
  - {said: "I shut my eyes, find whatever she has for a mind, and squeeze.", means: [I attack Stewardess with mental]}
  - {said: "I creep along behind the coaches and put my knife in her back before she knows I'm there", means: [I attack Stewardess with covert]}
  - {said: "\"ALL PASSENGERS WILL RETURN TO THEIR SEATS. NOW.\" Best parade-ground voice, straight at the mob.", means: [I attack Daytrippers with authority]}
  - {said: "I hotwire the ramp controls so the whole thing comes down on the trippers", means: [I attack Daytrippers with interfacing]}
  - {said: "\"You had a name once. Someone's still waiting for you in Ramsgate.\" I try to reach the girl she used to be.", means: [I attack Stewardess with connection]}
  - {said: "I offer her a deal: let the others off and I'll stay aboard in their place", means: [I attack Stewardess with negotiation]}
  - {said: "Hang back a sec and watch how she moves. There has to be a weak spot.", means: [I analyze Stewardess with surveillance, I analyze with surveillance, I analyze Stewardess with investigation, I analyze with investigation]}
  - {said: "nope nope nope. out the side hatch and away up the beach", means: [I flee]}
  - {said: "I'll burn a burst for the extra die and shoot her between the eyes", means: ["I attack Stewardess with coordination, spending a burst"]}
  - {said: "All my pathos goes into this one. Screaming, I smash her head through the windscreen.", means: ["I attack Stewardess with force, extreme agony"]}
  - {said: "I'll eat the strain and blast the whole drowned lot of them with a psychic wave", means: ["I attack Daytrippers with mental, taking strain"]}
  - {said: "ouch, the drinks trolley got my shins. put me down for two stress", means: [I take 2 stress]}
  - {said: "Emeka sprints the length of the deck and bowls through the daytrippers like a prop forward", means: [I attack Daytrippers with conditioning, I attack Daytrippers with force]}
  - {said: "how stressed am I at this point?", mentions: [stress]}
  - {said: "remind me, any pathos left in the tank", mentions: [pathos]}
  - {said: "I spit out a mouthful of the English Channel.", fiction: true}
  - {said: "It hits me that she has my sister's haircut. Horrible.", fiction: true}
  - {said: "Emeka's teeth won't stop chattering", fiction: true}
- name: solar, eel marsh, a fight on the weir
  mode: solo
  scenario:
    system: solar
    place: an eel weir on a rising tide
    characters:
      Sabra:
        pronouns: she
        pools: {vigor: 4, instinct: 4, reason: 3}
        abilities: {endure: 1, react: 2, resist: 0, spearing: {rank: 2, pool: vigor}, wrestling: {rank: 1, pool: vigor}, net casting: {rank: 2, pool: instinct}, taunting: {rank: 1, pool: instinct}, tide lore: {rank: 1, pool: reason}}
        weapons: {Barbed Leister: [{bonus: 1}]}
    foes:
      Bailiff Crake:
        pronouns: he
        pools: {vigor: 5, instinct: 3, reason: 3}
        abilities: {endure: 2, react: 1, resist: 0, cudgelling: {rank: 2, pool: vigor}}
  setup:
  - {say: Sabra contests Bailiff Crake with spearing against cudgelling, dice: {Sabra: 0 0 0, Bailiff Crake: 0 0 0}}
  - {say: Sabra brings down the pain}
  lines:
  - {said: "I jab the prongs at his thigh, quick, like striking an eel", means: [I take a perpendicular action with spearing, I take a parallel action with spearing, "I take a perpendicular action with spearing, using Barbed Leister", "I take a parallel action with spearing, using Barbed Leister"]}
  - {said: "Let him hit me, I don't care. I drive Dad's leister into his gut.", means: ["I take a parallel action with spearing, using Barbed Leister"]}
  - {said: "As the club comes down I catch his wrist and twist him over my hip", means: [I take a perpendicular action with wrestling]}
  - {said: "Sabra whirls the mesh over her head and lets it fly at him", means: [I take a perpendicular action with net casting, I take a parallel action with net casting]}
  - {said: "I fling the net over his arm to foul the swing before it lands.", means: [I take a perpendicular action with net casting]}
  - {said: "\"Is that all you've got, abbot's lapdog? My nan hits harder, and she's dead!\"", means: [I take a perpendicular action with taunting, I take a parallel action with taunting]}
  - {said: "duck!!", means: [I take a defensive action with react]}
  - {said: "I hunch my shoulders, set my teeth and just soak up the beating.", means: [I take a defensive action with endure]}
  - {said: "He can threaten the gallows all he likes, I hold my nerve and won't be cowed", means: [I take a defensive action with resist]}
  - {said: "Not attacking yet. I read the current to work out where the bank will give way, so I can use it next go.", means: [I take a supplementary action with tide lore]}
  - {said: "I spend this turn gathering up the net and getting the weights right for a proper throw", means: [I take a supplementary action with net casting]}
  - {said: "spending a point of vigor, i grab him round the middle and try to dunk him", means: ["I take a perpendicular action with wrestling, spending 1 vigor", "I take a parallel action with wrestling, spending 1 vigor"]}
  - {said: "\"Enough. Take the damn eels.\" She lets her arms drop.", means: [I give]}
  - {said: "Give up? Never. I get him in a headlock and hang on, whatever he does to my ribs.", means: [I take a parallel action with wrestling]}
  - {said: "I hop back from stake to stake, only trying to stay out of reach", means: [I take a defensive action with react]}
  - {said: "One instinct on this: I laugh in his face and tell the whole marsh what his wife calls him.", means: ["I take a perpendicular action with taunting, spending 1 instinct", "I take a parallel action with taunting, spending 1 instinct"]}
  - {said: "ok this isn't worth drowning for, he wins", means: [I give]}
  - {said: "how much vigor has she got left?", mentions: [vigor]}
  - {said: "what are my pools looking like", mentions: ["instinct|reason"]}
  - {said: "Behind us a skein of geese goes up, clamouring.", fiction: true}
  - {said: "Sabra thinks of the little ones at home, and the empty pot.", fiction: true}
- name: cain, hoverport, a GM's fight on the pad
  mode: gm
  scenario:
    system: cain
    place: a hovercraft landing pad in fog
    characters:
      Priya: {pronouns: she, skills: {coordination: 2, covert: 2, force: 0, authority: 0, negotiation: 0}}
      Gethin: {pronouns: he, skills: {force: 2, conditioning: 2, covert: 0, interfacing: 0, negotiation: 0}}
      Odile: {pronouns: she, skills: {interfacing: 2, authority: 2, force: 0, conditioning: 0, covert: 0}}
    foes:
      Pilot: {kind: anomaly, category: 2, in_palace: true, pronouns: he}
      Gulls: {kind: lesser, size: group}
  setup: [{say: start a conflict against Pilot and Gulls}, {say: Gethin takes 1 stress}]
  lines:
  - {said: "Gethin picks up a snapped propeller blade and brings it down on the Pilot with both hands.", means: [Gethin attacks Pilot with force]}
  - {said: "ok priya's emptying her pistol into the birds", means: [Priya attacks Gulls with coordination]}
  - {said: "Odile rewires the foghorn to go off right in the middle of the flock.", means: [Odile attacks Gulls with interfacing]}
  - {said: "Gethin lays into the Pilot with his fists while Priya lends a hand pinning the arms", means: ["Gethin attacks Pilot with force, helped by Priya"]}
  - {said: "Priya takes a shot at the Pilot, but in this fog I'm calling it hard.", means: ["Priya attacks Pilot with coordination, hard"]}
  - {said: "Odile orders him to stand down, captain to captain. He can't reach her up there so there's no risk.", means: ["Odile attacks Pilot with authority, not risky"]}
  - {said: "He's lit up by the flare, so have an extra die, Odile, as you tear into his mind", means: ["Odile attacks Pilot with mental, 1 advantage"]}
  - {said: "Gethin throws himself in front of Odile as the beaks come down", means: [Gethin defends Odile]}
  - {said: "Priya sneaks round behind the fuel bowser to make an opening for Gethin.", means: [Priya sets up Gethin with covert]}
  - {said: "Odile's had enough, she legs it for the car park", means: [Odile flees]}
  - {said: "Out of the fog, without a sound, Priya comes up behind the Pilot with the garrotte.", means: [Priya attacks Pilot with covert]}
  - {said: "The downdraught bounces Priya off the concrete, that's two stress", means: [Priya takes 2 stress]}
  - {said: "yeah that arm's broken. injury for Gethin", means: [Gethin takes an injury]}
  - {said: "Odile's nose is pouring from the effort, mark her 2 strain.", means: [Odile takes 2 strain]}
  - {said: "Priya comes away from that with a new hook, Salt Lung", means: [Priya gains the hook Salt Lung]}
  - {said: "The fuel goes up under him, so put two slashes on the Pilot.", means: [slash Pilot by 2]}
  - {said: "let's start a four segment tag called Rising Tide", means: [add tag Rising Tide of 4]}
  - {said: "wait, my mistake, Gethin shouldn't have had that. roll it back", means: [undo]}
  - {said: "where's Gethin at for stress?", mentions: [stress]}
  - {said: "How close are they to finishing off the Pilot?", mentions: [Pilot]}
  - {said: "Far out in the murk a bell buoy tolls, and the terminal lights go out one by one.", fiction: true}
- name: cain, the piano showroom
  mode: solo
  scenario:
    system: cain
    characters: &nadia2 {Nadia: {pronouns: she, skills: {investigation: 2, connection: 2, force: 0, authority: 0, conditioning: 0}}}
    world: &pianos2
      here: the showroom
      places:
        the showroom:
          aliases: [the shop floor]
          description: Fourteen pianos stand under dust sheets on a plum carpet, lit by one chandelier, with rain running down the plate glass.
          facts: [The shop has been closed to customers since the ninth of November., The music starts every night at ten past three.]
          approaches:
          - {do: search under the dust sheets, with: investigation, reveals: Every piano has had its middle C pulled out and replaced with a molar.}
          - {do: check the security camera footage, with: interfacing, reveals: On the tape a boy in a cagoule sits down to play and casts no shadow.}
        the landing:
          aliases: [the upstairs corridor]
          description: Brown linoleum and a smell of boiled cabbage run between the doors of three flats, under a bulb on a timer.
          facts: [Flat three has stood empty since the tenant vanished in October., The only way onto the roof is a painted-over skylight.]
          approaches:
          - {do: pick the lock of flat three, with: covert, reveals: Inside the walls are lagged with eiderdowns nailed up six deep.}
          - {do: listen at the wall, with: surveillance, reveals: Someone inside the plaster is counting out a mazurka and sobbing.}
        the workshop:
          aliases: [the repair room]
          description: Gutted uprights lie on trestles among glue pots and coils of wire.
          approaches:
          - {do: force open the packing crate, with: force, reveals: It holds a soundboard branded with the name Zelenka.}
        the attic flat:
          aliases: [the garret]
          description: A sloping room with an iron bed, a gas ring and a view of wet chimneys.
          approaches:
          - {do: search the bed, with: investigation, reveals: A conservatoire rejection is sewn into the mattress.}
      people:
        Ambrose Tull:
          at: the showroom
          pronouns: he
          aliases: [Ambrose, Mr Tull, the proprietor]
          description: A stooped man in a velvet waistcoat, with sticking plasters on every fingertip.
          facts: [He inherited the business from his aunt.]
          secrets: [He owes nine thousand to a pawnbroker.]
          topics:
            the night music: It is always the same waltz, and it always stumbles at the same bar.
            the missing tuner: Felix was the best ear in the county. He left without collecting his wages.
            the business: We have not sold an instrument since Easter. People want keyboards now.
          approaches: [{do: threaten Ambrose, with: authority, reveals: He locked Felix in overnight as a forfeit for a scratched lid.}]
        Olive Marchetti:
          at: the landing
          pronouns: she
          aliases: [Olive, Mrs Marchetti, the piano teacher]
          description: A tiny widow in a quilted dressing gown, red-eyed, with cotton wool in both ears.
          facts: [She has lived in flat one for thirty-one years.]
          secrets: [She takes laudanum to get through the night.]
          topics:
            her pupils: They have all stopped coming. The last one went home with a nosebleed.
            the landlord: He puts the rent up every Christmas and has never once mended the boiler.
            the noises: Scales, dear, up and down inside the pipes, until the milkman comes.
          approaches: [{do: comfort Olive, with: connection, reveals: Felix is her godson and she still leaves supper out for him.}]
        Denny Okoro:
          at: the workshop
          pronouns: he
          aliases: [Denny, the removal man]
          description: A broad young man in a back brace, eating crisps.
          topics:
            the delivery: It took six of us, and it got heavier on every step.
            his back: Slipped a disc, and no sick pay.
          approaches: [{do: bribe Denny, with: negotiation, reveals: The grand came out of a burnt sanatorium.}]
      things:
        the concert grand: {at: the showroom, fixed: true, aliases: [the black piano], description: "Nine feet of black lacquer, warm as a horse, with frost on its pedals."}
        the tuning fork: {at: the showroom, description: "A blued steel fork that hums without being struck."}
        the sales ledger: {at: the showroom, aliases: [the account book], description: "A green cloth volume whose last entries are all refunds."}
        the metronome: {at: the landing, description: "A walnut pyramid left on a doormat, its arm stuck leaning to the left."}
        the umbrella: {at: the landing, aliases: [the brolly], description: "A man's umbrella with a cane handle, still dripping."}
        the photograph: {at: Nadia, aliases: [the photo], description: "A snapshot of a freckled young man squinting on a pier."}
  secret: &s12 [molar, cagoule, eiderdowns, mazurka, Zelenka, conservatoire, pawnbroker, forfeit, laudanum, godson, sanatorium]
  lines:
  - {said: "I shake the rain off my coat and take the place in. What am I seeing?", mentions: ["chandelier|plum carpet|Fourteen"]}
  - {said: "anybody minding the shop?", mentions: ["Ambrose|Tull"]}
  - {said: "Nadia gives the owner a slow once-over, shoes to hairline.", mentions: ["waistcoat|plasters"]}
  - {said: "That big black one in the middle, I walk a circle round it without touching. What's it like up close?", mentions: ["lacquer|frost"]}
  - {said: "what time does the playing usually kick off", mentions: ["ten past three"]}
  - {said: "\"So what is it you hear after dark, Mr Tull? Always the one tune?\"", mentions: ["waltz|stumbles"]}
  - {said: "I ask him, as lightly as I can, what became of the lad who used to tune for him", mentions: ["wages|best ear"]}
  - {said: "\"How's trade been? Can't be many folk buying these nowadays.\"", mentions: ["Easter|keyboards"]}
  - {said: "have a look at the tuning frok", mentions: ["blued|hums"]}
  - {said: "How long has this place been shut?", mentions: ["November"]}
  - {said: "One by one I whip the covers off, coughing, to see what he's keeping underneath.", means: I search under the dust sheets}
  - {said: "Nadia lifts the corner of each sheet and pokes her torch in. Something's been hidden here, she can feel it", means: I search under the dust sheets}
  - {said: "There's CCTV, right? I wind it back to last night and watch.", means: I check the security camera footage}
  - {said: "pull up the camera recordings", means: I check the security camera footage}
  - {said: "I take a step closer to the old man. \"Talk, or I'll have this shop boarded up with you inside it.\"", means: I threaten Ambrose}
  - {said: "Enough being nice. I give Tull a very clear picture of what my employers do to liars.", means: I threaten Ambrose}
  - {said: "I leave him to his fretting and take the stairs up to the landing", means: I go to the landing}
  - {said: "Let's see where they fix the things. Through to the back.", means: I go to the workshop}
  - {said: "She climbs right to the top of the building, to that little flat under the roof.", means: I go to the attic flat}
  - {said: "The fork goes in my inside pocket, wrapped in a hanky so it'll shut up.", means: I take the tuning fork}
  - {said: "\"I'll be borrowing your accounts,\" I say, and tuck the book under my arm.", means: I take the sales ledger}
  - {said: "I press the snapshot into his hand. He can keep it, I hope it haunts him.", means: I give the photograph to Ambrose Tull}
  - {said: "I take a deep breath. Furniture polish. God, it's Sunday at my nan's all over again.", fiction: true}
  - {said: "Nadia had four years of lessons and all she has left is Chopsticks", fiction: true}
  - {said: "i wring my wet hair out onto his nice carpet", fiction: true}
  - {said: "\"Lovely night for it,\" I mutter to nobody.", fiction: true}
- name: cain, the landing of the flats
  mode: solo
  scenario:
    system: cain
    characters: *nadia2
    world: {<<: *pianos2, here: the landing}
  secret: *s12
  lines:
  - {said: "ok I'm at the top of the stairs, set the scene for me", mentions: ["linoleum|cabbage"]}
  - {said: "Are any of the neighbours out here?", mentions: ["Olive|Marchetti"]}
  - {said: "What sort of state is the old lady in? I look her over.", mentions: ["dressing gown|cotton wool|red-eyed"]}
  - {said: "I crouch by the little ticking-thing on the mat, the metronome, and peer at it", mentions: ["walnut|pyramid"]}
  - {said: "Does anyone live in number three?", mentions: ["empty|October"]}
  - {said: "\"Are you still teaching, Mrs Marchetti? Do the children still come round?\"", mentions: ["nosebleed|stopped coming"]}
  - {said: "Nadia wants to know what Olive makes of the man she pays her rent to.", mentions: ["boiler|Christmas"]}
  - {said: "I point at her ears. \"What is it you're trying not to hear?\"", mentions: ["Scales|pipes|milkman"]}
  - {said: "can you get out on the roof from here?", mentions: ["skylight"]}
  - {said: "Two hairpins and a bit of patience. I kneel at number three and start feeling for the pins.", means: I pick the lock of flat three}
  - {said: "No key, no warrant, no problem. She quietly lets herself into the empty flat with her picks.", means: I pick the lock of flat three}
  - {said: "I put my ear flat against the wallpaper and hold my breath.", means: I listen at the wall}
  - {said: "shh. is there something moving behind the wall? i stand dead still and try to catch it", means: I listen at the wall}
  - {said: "I take her cold little hands in mine. \"You're not on your own with this any more, I promise.\"", means: I comfort Olive}
  - {said: "Poor old thing's shaking. Nadia puts an arm round her and lets her have a cry.", means: I comfort Olive}
  - {said: "back down to the shop", means: I go to the showroom}
  - {said: "I wish her goodnight and carry on up to the garret, keeping to the edges of the steps.", means: I go to the attic flat}
  - {said: "Nothing more for me up here. I want a nose round the repair room, so that's where I head.", means: I go to the workshop}
  - {said: "It's chucking it down out there and nobody's using that brolly. Mine now.", means: I take the umbrella}
  - {said: "bag the metronome as evidence", means: I take the metronome}
  - {said: "\"I think you should have this.\" I hand her the picture of the boy on the pier.", means: I give the photograph to Olive Marchetti}
  - {said: "I give an enormous yawn. Nineteen hours on my feet.", fiction: true}
  - {said: "Nadia picks at a loose thread on her cuff, like she always does when she's rattled.", fiction: true}
  - {said: "I grew up in a building just like this and I swore I'd never set foot in another", fiction: true}
  - {said: "my stomach growls, embarassingly loud", fiction: true}
  - {said: "I stop to retie a bootlace, humming under my breath.", fiction: true}
- name: solar, the glassblowers' quay
  mode: solo
  scenario:
    system: solar
    characters: &teo2
      Teodor:
        pronouns: he
        pools: {vigor: 4, instinct: 4, reason: 3}
        abilities: {endure: 1, react: 2, resist: 0, swimming: {rank: 1, pool: vigor}, haggling: {rank: 2, pool: reason}, charm: {rank: 1, pool: instinct}, prowling: {rank: 1, pool: instinct}, glasslore: {rank: 2, pool: reason}}
    world: &glass2
      here: the quay
      places:
        the quay:
          aliases: [the waterfront]
          description: Barges of white sand nudge the mooring posts, and the shingle below glitters with three centuries of broken bottles.
          facts: [The ferry to the mainland leaves at dawn., By law no glassblower may leave the island on pain of death.]
          approaches:
          - {do: dive to the sunken gondola, with: swimming, reveals: Its hull was holed from inside with an auger.}
          - {do: sneak aboard the customs barge, with: prowling, reveals: Under the tarpaulin lie forty mirrors packed in samphire.}
        the furnace hall:
          aliases: [the glassworks]
          description: Three beehive ovens roar under sooty rafters, and the air wobbles over the empty benches.
          facts: [The fires have not gone out in ninety years., The red glass gets its colour from powdered gold.]
          approaches:
          - {do: sift the broken glass, with: glasslore, reveals: The shards were spoiled on purpose with antimony.}
          - {do: reach into the cooling oven, with: endure, reveals: At the back is a half-melted locket of a foreign ambassador.}
        the chapel:
          aliases: [the church]
          description: Blue windows throw an underwater light across rows of votive floats.
          approaches:
          - {do: study the great window, with: glasslore, reveals: One pane is a chart of the smugglers' isthmus.}
        the guildhall:
          description: A marble counting room hung with portraits of dead masters.
          approaches:
          - {do: slip into the archive, with: prowling, reveals: The death warrant was countersigned a fortnight early.}
      people:
        Bastiano Rudd:
          at: the quay
          pronouns: he
          aliases: [Bastiano, the ferryman]
          description: A sun-cracked boatman with one green glass eye and a straw hat.
          facts: [He has rowed the crossing since he was twelve.]
          secrets: [He keeps a second skiff in a grotto.]
          topics:
            the vanished master: Old Corvino? His boat went down in a flat calm, and no body ever washed up.
            the fare: Four pennies a head, and double if you are sick in my boat.
            the weather: Fog by midnight, thick as porridge. My knee is never wrong.
          approaches: [{do: bribe Bastiano, with: haggling, reveals: He rowed a man dressed as an abbess across that night.}]
        Lucetta Vey:
          at: the furnace hall
          pronouns: she
          aliases: [Lucetta, the apprentice]
          description: A wiry young woman with singed eyebrows and a leather apron too big for her.
          facts: [She is in the seventh year of her indenture.]
          secrets: [She has the recipe tattooed on her instep.]
          topics:
            her master: He threw tongs when he was cross, but he taught me everything.
            the guild: Twelve fat men who have not had a blister in decades.
            the duke's order: A chandelier of a thousand lilies, due by midsummer, and we have made sixty.
          approaches: [{do: flatter Lucetta, with: charm, reveals: She made all his late masterpieces because he had the palsy.}]
        Warden Oriel:
          at: the guildhall
          pronouns: she
          aliases: [Oriel, the warden]
          description: A tall official in grey silk with a chain of crystal keys.
          topics:
            the law: The craft stays on the island, and so do those who know it.
            the reward: Two hundred crowns, living or otherwise.
          approaches: [{do: bargain with Oriel, with: haggling, reveals: She has already hired a poisoner.}]
      things:
        the boathook: {at: the quay, description: "An ash pole with a bronze beak and a rag of scarlet wool caught on it."}
        the lantern: {at: the quay, aliases: [the lamp], description: "A storm lantern with amber panes shaped like fish scales."}
        the statue: {at: the quay, fixed: true, description: "The town's founder in green bronze, cheeks puffed, with a gull nesting on his head."}
        the blowpipe: {at: the furnace hall, aliases: [the blowing iron], description: "Five feet of iron, its mouthpiece dented by teeth."}
        the red goblet: {at: the furnace hall, aliases: [the cup], description: "Thin as an onion skin, with a seahorse for a stem."}
        the flask of brandy: {at: Teodor, aliases: [the flask, the brandy], description: "A pewter flask of plum brandy, half full."}
  secret: &s22 [auger, samphire, antimony, ambassador, isthmus, countersigned, grotto, abbess, instep, palsy, poisoner]
  lines:
  - {said: "Teodor steps ashore, shades his eyes and has a good long look about him.", mentions: ["white sand|shingle|mooring"]}
  - {said: "who's around at this hour", mentions: ["Bastiano|Rudd"]}
  - {said: "I size up the fellow with the boat. What's he look like?", mentions: ["glass eye|straw hat"]}
  - {said: "Who's the statue meant to be? I wander over and squint up at it.", mentions: ["founder|gull"]}
  - {said: "When's the next boat off this rock?", mentions: ["dawn"]}
  - {said: "\"They tell me one of your great glassmakers has disappeared. What do you know about that, friend?\"", mentions: ["Corvino|flat calm"]}
  - {said: "I ask what he charges for the crossing", mentions: ["Four pennies|pennies"]}
  - {said: "I nod at the sky. \"Think it'll stay clear tonight?\"", mentions: ["Fog|porridge"]}
  - {said: "are the craftsmen here allowed to leave if they want to?", mentions: ["pain of death|By law"]}
  - {said: "anything odd about that boathook?", mentions: ["scarlet|bronze beak"]}
  - {said: "Boots off, shirt off, big lungful, and down I go to the wreck.", means: I dive to the sunken gondola}
  - {said: "I want to see that gondola for myself even if it's under three fathoms. Teodor takes the plunge.", means: I dive to the sunken gondola}
  - {said: "When the excise men turn their backs I slip over the rail of their boat, quiet as a cat.", means: I sneak aboard the customs barge}
  - {said: "creep onto the customs barge", means: I sneak aboard the customs barge}
  - {said: "I walk a silver piece across my knuckles where he can see it. \"There's two more if your memory improves.\"", means: I bribe Bastiano}
  - {said: "Every ferryman has his price, so I grease his palm", means: I bribe Bastiano}
  - {said: "I follow the smoke up the lane to where they blow the glass.", means: I go to the furnace hall}
  - {said: "The bells are ringing. He takes himself off to church for the first time in years", means: I go to the chapel}
  - {said: "guild hall next", means: I go to the guildhall}
  - {said: "It'll be dark soon, so I unhook the lamp and bring it along.", means: I take the lantern}
  - {said: "I help myself to that long hooked pole, might come in handy", means: I take the boathook}
  - {said: "\"Here, for the cold. Keep it.\" I toss the boatman my flask.", means: I give the flask of brandy to Bastiano Rudd}
  - {said: "I skim a flat pebble over the water. Three bounces. Losing my touch.", fiction: true}
  - {said: "Teodor's legs still think they're at sea and he sways like a drunk.", fiction: true}
  - {said: "my heart sinks a bit, Marta would have loved it here", fiction: true}
  - {said: "I turn my collar up and try to look like a man of means.", fiction: true}
- name: solar, the furnace hall
  mode: solo
  scenario:
    system: solar
    characters: *teo2
    world: {<<: *glass2, here: the furnace hall}
  secret: *s22
  lines:
  - {said: "Once my eyes adjust to the glare, what's in here?", mentions: ["beehive|rafters"]}
  - {said: "Is anyone working, or have I got the place to myself?", mentions: ["Lucetta"]}
  - {said: "describe the girl", mentions: ["singed|apron"]}
  - {said: "I bend down, hands safely behind my back, to admire the crimson wine glass.", mentions: ["seahorse|onion"]}
  - {said: "how do they get the glass so red?", mentions: ["gold"]}
  - {said: "\"What was he like to work under, the old man?\" I have to shout it over the fires.", mentions: ["tongs|taught me"]}
  - {said: "Teodor sounds her out on the guild, and whether she's got any love for them", mentions: ["blister|fat men"]}
  - {said: "\"I hear you've a big commission from the duke. How's that coming along?\"", mentions: ["lilies|midsummer"]}
  - {said: "Do they ever let these fires go out?", mentions: ["ninety"]}
  - {said: "I wrap a rag round my fingers and pick through the heap of shards, holding each to the light.", means: I sift the broken glass}
  - {said: "You learn more from a workshop's failures than its wares. He goes through the smashed rejects.", means: I sift the broken glass}
  - {said: "This is going to hurt. Sleeve up, teeth gritted, I stick my arm into the cooling oven as far as it goes.", means: I reach into the cooling oven}
  - {said: "grope around in the back of the annealer, never mind the heat", means: I reach into the cooling oven}
  - {said: "\"I've seen the glass of five kingdoms, signorina, and no one has hands like yours.\"", means: I flatter Lucetta}
  - {said: "I butter the apprentice up shamelessly, tell her she's a genius wasted on this place", means: I flatter Lucetta}
  - {said: "I can't take this heat. Back down to the water for me.", means: I go to the quay}
  - {said: "Time to pay the guild a visit. I bow to her and set off for their hall.", means: I go to the guildhall}
  - {said: "walk over to the chaple", means: I go to the chapel}
  - {said: "Very, very gently I roll the goblet in my scarf and stow it in my satchel.", means: I take the red goblet}
  - {said: "Teodor hefts the blowing iron onto his shoulder. It's coming with him.", means: I take the blowpipe}
  - {said: "She looks like she needs a drink more than I do, so I pass her the brandy.", means: I give the flask of brandy to Lucetta Vey}
  - {said: "Sweat's running down my back already. I fan myself with my hat.", fiction: true}
  - {said: "I blow out my cheeks and sigh", fiction: true}
  - {said: "For a moment he's six years old again, dozing by his father's bread oven.", fiction: true}
  - {said: "\"Well, now I know how a roast goose feels.\"", fiction: true}
  - {said: "i sneeze twice and wipe my nose on my cuff", fiction: true}
- name: cain, a solo fight among the pianos
  mode: solo
  scenario:
    system: cain
    place: a piano showroom at night
    characters: {Ruben: {pronouns: he, stress: 1, pathos: 2, skills: {force: 2, coordination: 2, authority: 0, interfacing: 0, negotiation: 0}}}
    foes:
      Accompanist: {kind: anomaly, category: 1, in_palace: true, pronouns: she}
      Pupils: {kind: lesser, size: group}
  setup: [{say: start a conflict against Accompanist and Pupils}]
  lines:
  - {said: "I grab the piano stool by one leg and bring it down on the Accompanist's head.", means: [I attack Accompanist with force]}
  - {said: "two rounds, centre mass, right through her sheet music", means: [I attack Accompanist with coordination]}
  - {said: "Those horrible little students are all round my knees. I lay into them with boots and elbows.", means: [I attack Pupils with force, I attack Pupils with conditioning]}
  - {said: "Ruben skims brass castors at the pupils, one after another, like a fairground game.", means: [I attack Pupils with coordination]}
  - {said: "I shut my eyes, find the thread of her thoughts, and yank it with my mind until it snaps.", means: [I attack Accompanist with mental]}
  - {said: "I crawl along under the grands where she can't see me, come up behind her and slip the knife in.", means: [I attack Accompanist with covert]}
  - {said: "\"CLASS DISMISSED!\" I roar at the children, in my best headmaster voice.", means: [I attack Pupils with authority]}
  - {said: "Nope. Out through the shop window and off down the high street.", means: [I flee]}
  - {said: "I'm not running from a music teacher. I headbutt her.", means: [I attack Accompanist with force]}
  - {said: "I hang back and watch her hands for a few bars. There has to be a pattern, a weak spot.", means: [I analyze Accompanist with surveillance, I analyze with surveillance, I analyze Accompanist with investigation, I analyze with investigation]}
  - {said: "Spending a burst on this one: I steady the pistol on a music stand and shoot the Accompanist in the eye", means: ["I attack Accompanist with coordination, spending a burst"]}
  - {said: "All the pathos, all of it, for Felix. I slam the lid on her fingers with everything I have.", means: ["I attack Accompanist with force, extreme agony"]}
  - {said: "I send a psychic shockwave through the whole row of pupils, and I'll take the strain rather than use a burst", means: ["I attack Pupils with mental, taking strain"]}
  - {said: "ouch, that wire caught me across the cheek. put me down for two stress", means: [I take 2 stress]}
  - {said: "I rewire the shop's demo amplifier so it shrieks feedback straight at the Accompanist.", means: [I attack Accompanist with interfacing]}
  - {said: "\"You only ever wanted someone to listen, didn't you? I'm listening.\" I try to reach the woman she used to be.", means: [I attack Accompanist with connection]}
  - {said: "burn a burst, set the Accompanist on fire with my brain", means: [I attack Accompanist with mental]}
  - {said: "how much stress am I carrying right now?", mentions: [stress]}
  - {said: "Remind me, has Ruben got any pathos banked?", mentions: [pathos]}
  - {said: "I spit out a bit of tooth. I always hated this piece.", fiction: true}
  - {said: "It strikes Ruben that nobody at head office even knows he's here.", fiction: true}
  - {said: "my ears are ringing and there's plaster dust all over my good suit", fiction: true}
- name: solar, a fight on the glassworks roof
  mode: solo
  scenario:
    system: solar
    place: the roofs of a glassworks above a canal
    characters:
      Fiora:
        pronouns: she
        pools: {vigor: 4, instinct: 4, reason: 3}
        abilities: {endure: 1, react: 2, resist: 0, fencing: {rank: 2, pool: vigor}, brawling: {rank: 1, pool: vigor}, throwing: {rank: 1, pool: instinct}, mockery: {rank: 1, pool: instinct}, tactics: {rank: 1, pool: reason}}
        weapons: {Glass Rapier: [{bonus: 1}]}
    foes:
      Captain Morosin:
        pronouns: he
        pools: {vigor: 5, instinct: 3, reason: 3}
        abilities: {endure: 2, react: 1, resist: 0, swordplay: {rank: 2, pool: vigor}}
  setup:
  - {say: Fiora contests Captain Morosin with fencing against swordplay, dice: {Fiora: 0 0 0, Captain Morosin: 0 0 0}}
  - {say: Fiora brings down the pain}
  lines:
  - {said: "I catch his cut on my guard, turn it aside and riposte.", means: [I take a perpendicular action with fencing, "I take a perpendicular action with fencing, using Glass Rapier"]}
  - {said: "Let him stab me, I don't care any more. I lunge straight for his heart.", means: [I take a parallel action with fencing, "I take a parallel action with fencing, using Glass Rapier"]}
  - {said: "The glass rapier flashes pink in the sunset as Fiora drives it at his shoulder.", means: ["I take a perpendicular action with fencing, using Glass Rapier", "I take a parallel action with fencing, using Glass Rapier"]}
  - {said: "knee him in the groin", means: [I take a perpendicular action with brawling, I take a parallel action with brawling]}
  - {said: "I prise up a roof tile and send it spinning at his big stupid face.", means: [I take a perpendicular action with throwing, I take a parallel action with throwing]}
  - {said: "\"Did your mother teach you that stroke, Captain, or was it her laundress?\" Loud enough for his men to hear.", means: [I take a perpendicular action with mockery, I take a parallel action with mockery]}
  - {said: "No attack from me this time, I just duck and skip back behind the chimney.", means: [I take a defensive action with react]}
  - {said: "She hunches up, grits her teeth and soaks whatever's coming.", means: [I take a defensive action with endure]}
  - {said: "He's trying to frighten me with talk of the gallows. I steel my mind and refuse to let it in.", means: [I take a defensive action with resist]}
  - {said: "I take a moment to work out where the skylights are and how to steer him onto one. Just setting up my next move.", means: [I take a supplementary action with tactics]}
  - {said: "A couple of feints with the blade, not meant to land, only to open him up for later", means: [I take a supplementary action with fencing, "I take a supplementary action with fencing, using Glass Rapier"]}
  - {said: "I let my sword clatter down the tiles and raise my hands. \"Enough. You've got me.\"", means: [I give]}
  - {said: "Give up? I give him my fist, right in the teeth.", means: [I take a perpendicular action with brawling, I take a parallel action with brawling]}
  - {said: "I'll burn a point of vigor and tackle him round the waist, and never mind what his sword does to me", means: ["I take a parallel action with brawling, spending 1 vigor"]}
  - {said: "As he winds up to swing I fling a paperweight at his wrist to spoil the blow. One instinct on it.", means: ["I take a perpendicular action with throwing, spending 1 instinct"]}
  - {said: "ok he wins, fiora's too tired to go on", means: [I give]}
  - {said: "I grab his sword arm before he can use it and wrestle him down onto the leads.", means: [I take a perpendicular action with brawling]}
  - {said: "what have I got left in my pools?", mentions: ["vigor|instinct"]}
  - {said: "How good is Fiora at fencing again?", mentions: [fencing]}
  - {said: "Far below, the lamplighters are starting along the canal. It really is a beautiful town.", fiction: true}
  - {said: "Fiora's hair has come loose and she can taste soot.", fiction: true}
- name: cain, a GM's fight on the stairs of the flats
  mode: gm
  scenario:
    system: cain
    place: the stairwell of the flats above a piano showroom
    characters:
      Priya: {pronouns: she, stress: 1, pathos: 1, skills: {coordination: 2, covert: 2, force: 0, authority: 0, negotiation: 0}}
      Callum: {pronouns: he, stress: 1, pathos: 2, skills: {force: 2, conditioning: 2, interfacing: 0, covert: 0, negotiation: 0}}
      Wren: {pronouns: they, pathos: 1, skills: {surveillance: 2, connection: 2, force: 0, conditioning: 0, authority: 0}}
    foes:
      Tuner: {kind: anomaly, category: 2, in_palace: true, pronouns: he}
      Lodgers: {kind: lesser, size: group}
  setup: [{say: start a conflict against Tuner and Lodgers}, {say: Callum takes 1 stress}]
  lines:
  - {said: "Callum rips a banister out and wades into the lodgers, swinging it like a cricket bat.", means: [Callum attacks Lodgers with force]}
  - {said: "Priya leans over the rail and fires down at the Tuner. With all those wires in the way it's a hard shot.", means: ["Priya attacks Tuner with coordination, hard"]}
  - {said: "Right, so Callum's shoving the upright down the stairs onto the Tuner and Wren's putting their shoulder in too", means: ["Callum attacks Tuner with force, helped by Wren", "Callum attacks Tuner with conditioning, helped by Wren"]}
  - {said: "Wren's eyes go white and they pour psychic static into the Tuner's skull.", means: [Wren attacks Tuner with mental]}
  - {said: "priya picks off the tenants with her pistol from the top landing, they can't reach her so no risk", means: ["Priya attacks Lodgers with coordination, not risky"]}
  - {said: "The Tuner's tangled in his own strings, so Callum gets an extra die to punch him.", means: ["Callum attacks Tuner with force, 1 advantage"]}
  - {said: "\"Get behind me!\" Callum throws himself between Wren and the wire.", means: [Callum defends Wren]}
  - {said: "Priya sneaks off to kill the stair lights so Callum gets an opening.", means: [Priya sets up Callum with covert]}
  - {said: "Wren has had enough and bolts down the fire escape.", means: [Wren flees]}
  - {said: "Wren keeps a close eye on the thing and calls out to Priya when to shoot, lining her up", means: [Wren sets up Priya with surveillance]}
  - {said: "Out of the airing cupboard, without a sound, Priya drops a garrotte over the Tuner's head.", means: [Priya attacks Tuner with covert]}
  - {said: "A bass string whips across Priya's back, that's two stress for her.", means: [Priya takes 2 stress]}
  - {said: "The lid comes down on Callum's hand and something crunches. Mark an injury.", means: [Callum takes an injury]}
  - {said: "that's going to cost Wren a couple of strain", means: [Wren takes 2 strain]}
  - {said: "Priya can't get the tune out of her head now. Give her a hook, Earworm.", means: [Priya gains the hook Earworm]}
  - {said: "The falling chandelier does some of their work for them, two slashes on the Tuner.", means: [slash Tuner by 2]}
  - {said: "Let's have a new tag, Staircase Collapses, four long.", means: [add tag Staircase Collapses of 4]}
  - {said: "oops, no, Callum shouldn't have had that. Take it back.", means: [undo]}
  - {said: "Where's Callum at for stress?", mentions: [stress]}
  - {said: "does wren have any pathos to spend", mentions: [pathos]}
  - {said: "Somewhere upstairs a kettle starts to whistle, and nobody takes it off the ring.", fiction: true}
- name: cain, recycling depot, the tipping yard
  mode: solo
  scenario:
    system: cain
    characters: &renske3 {Renske: {pronouns: she, skills: {investigation: 2, connection: 2, interfacing: 2, negotiation: 0, authority: 0, conditioning: 0}}}
    world: &depot3
      here: the tipping yard
      places:
        the tipping yard:
          aliases: [the yard, the drop-off]
          description: Twelve numbered skips stand in sleet under a floodlight, and the gulls on the fence all face the same way.
          facts:
          - The depot has been closed to the public since Thursday.
          - Everything thrown away here turns up on its owner's doorstep by morning.
          approaches:
          - {do: search the textile bank, with: investigation, reveals: Forty identical christening gowns lie folded at the bottom.}
          - {do: climb the floodlight mast, with: conditioning, reveals: From above the spilled rubbish forms a whorl that centres on the baler pit.}
          - {do: watch the gulls, with: surveillance, reveals: They flinch together at the pace of a sleeper's heartbeat.}
        the sorting shed:
          aliases: [the shed, the picking line]
          description: A long iron hall that stinks of sour milk, where a conveyor crawls past six empty stools.
          facts:
          - The power to the shed was cut two days ago, yet the belt keeps moving.
          - Five of the six pickers have quit this month.
          approaches:
          - {do: repair the optical scanner, with: interfacing, reveals: It has classed every item since Thursday as keratin.}
          - {do: pry open the dented locker, with: force, reveals: Inside is a shrine of salvaged toys around a sonogram.}
          - {do: sense the psychic residue on the belt, with: mental, reveals: Someone is rummaging for a bassinet and will never stop.}
        the weighbridge office:
          aliases: [the office, the cabin]
          description: A prefab on blocks with a bar heater, a sliding hatch and a wall of clipboards.
          facts: [Every lorry is weighed coming in and going out.]
          approaches:
          - {do: audit the tonnage records, with: investigation, reveals: Each night the site gains the weight of one newborn.}
        the baler pit:
          aliases: [the pit, the compactor]
          description: Steel steps drop to a hydraulic press among sweating cubes of cardboard.
          approaches:
          - {do: cut open a bale, with: force, reveals: The middle is warm and threaded with capillaries.}
      people:
        Osric Tamble:
          at: the tipping yard
          pronouns: he
          aliases: [Osric, the attendant]
          description: A stooped old man in an orange jacket, with a bandaged thumb and pockets full of rescued spoons.
          facts: [He has worked the gate for nineteen years.]
          secrets: [He sells copper on the side to a man in Harwich.]
          topics:
            the noises: Starts about three. Like somebody going through a drawer, only the drawer is the whole site.
            the missing driver: Kenny backed his lorry in on Wednesday. We found the engine running and his flask still hot.
            his thumb: A kettle bit me. Laugh if you like.
          approaches:
          - {do: bribe Osric, with: negotiation, reveals: He lends the gate key at night to a widower called Aldous.}
        Priya Venn:
          at: the sorting shed
          pronouns: she
          aliases: [Priya, the picker]
          description: A hollow-eyed young woman in elbow-length gauntlets, whose hands keep sorting while she talks.
          facts: [She has not gone home for four days.]
          secrets: [She has been sleeping in the mezzanine.]
          topics:
            the night shift: After midnight the stuff comes down the belt clean and gift-wrapped.
            the manager: Mrs Crake docked our wages for screaming.
            her brother: Dev died in April. His trainers have come past me eleven times.
          approaches:
          - {do: comfort Priya, with: connection, reveals: She hummed a lullaby to the chute and something hummed back.}
        Maureen Crake:
          at: the weighbridge office
          pronouns: she
          aliases: [Mrs Crake, the manager]
          description: A square woman with three lanyards and a nicotine patch.
          facts: [She answers to the borough council.]
          secrets: [She shredded the coroner's letter.]
          topics:
            the closure: It is a routine deep clean.
            the complaints: Two hundred this week, all about doorsteps.
          approaches:
          - {do: order Maureen to hand over the files, with: authority, reveals: A house clearance from Larkspur Road began it all.}
      things:
        the litter grabber: {at: the tipping yard, aliases: [the grabber, the claw], description: A yard of aluminium with rubber jaws chewed to ribbons.}
        the cassette player: {at: the tipping yard, aliases: [the tape deck], description: A red plastic machine whose spools turn without batteries.}
        the chest freezer: {at: the tipping yard, fixed: true, aliases: [the freezer], description: "A yellowed hulk, strapped shut, with frost in the shape of handprints."}
        the bolt cutters: {at: the sorting shed, aliases: [the cutters], description: Long blue handles and a notch out of one blade.}
        the photo album: {at: the sorting shed, aliases: [the album], description: "Swollen with damp, and every face has been peeled away."}
        the chocolate bar: {at: Renske, aliases: [the chocolate], description: "Hazelnut, from a station machine, a little squashed."}
  secret: &depotsecret3 [christening, whorl, heartbeat, keratin, sonogram, bassinet, newborn, capillaries, Harwich, Aldous, mezzanine, lullaby, coroner, Larkspur]
  lines:
  - {said: "I pull my hood up against the weather and take the whole sorry place in. What's in front of me?", mentions: ["skips|floodlight"]}
  - {said: "anybody working today or am i on my own out here", mentions: ["Osric"]}
  - {said: "Renske gives the attendant a once-over before she says anything.", mentions: ["stooped|orange|spoons"]}
  - {said: "That freezer's giving me the creeps. I have a look at it, without touching.", mentions: ["handprints|strapped"]}
  - {said: "How long has this dump been shut?", mentions: ["Thursday"]}
  - {said: "So what happens to the stuff people throw away here?", mentions: ["doorstep"]}
  - {said: "\"They tell me you've been hearing things after dark, Mr Tamble. What sort of things?\"", mentions: ["drawer"]}
  - {said: "I ask him about the lorry bloke who vanished", mentions: ["Kenny|flask"]}
  - {said: "I nod at the bandage. \"What did you do to your hand?\"", mentions: ["kettle"]}
  - {said: "whats the tape deck like up close", mentions: ["spools|batteries"]}
  - {said: "Ugh, fine. Sleeves up, and I go through the old clothes bin right to the bottom.", means: I search the textile bank}
  - {said: "I want some height. Up the lighting pole I go, one icy rung at a time.", means: I climb the floodlight mast}
  - {said: "Those birds aren't right. I stand dead still for ten minutes and keep my eyes on them.", means: I watch the gulls}
  - {said: "I fold a fifty and tuck it in with his spoons. \"For your memory, Osric.\"", means: I bribe Osric}
  - {said: "rumage in the textiles", means: I search the textile bank}
  - {said: "Renske lets the old man know there's cash in it for him if he tells her what he's leaving out", means: I bribe Osric}
  - {said: "Enough standing in the sleet, I duck into the building where they sort it all.", means: I go to the sorting shed}
  - {said: "Time to pay the boss a visit. I knock the slush off my boots and let myself into the cabin.", means: I go to the weighbridge office}
  - {said: "I take the steps down to the compactor, hating every one", means: I go to the baler pit}
  - {said: "I'm not touching anything here bare-handed, so that claw thing is coming with me.", means: I take the litter grabber}
  - {said: "bag the cassette player as evidence", means: I take the cassette player}
  - {said: "He looks frozen, poor sod. I let him have my chocolate.", means: I give the chocolate bar to Osric Tamble}
  - {said: "I give a long sigh and watch my breath drift off.", fiction: true}
  - {said: "Renske thinks guiltily of the three years of wine bottles under her own sink.", fiction: true}
  - {said: "\"Join CAIN, see the world,\" I mutter, scraping something off my heel.", fiction: true}
  - {said: "my socks are already soaked through. brilliant", fiction: true}
- name: cain, recycling depot, the sorting shed
  mode: solo
  scenario:
    system: cain
    characters: *renske3
    world: {<<: *depot3, here: the sorting shed}
  secret: *depotsecret3
  lines:
  - {said: "I wait for my eyes to adjust. Describe it for me?", mentions: ["conveyor|stools|sour milk"]}
  - {said: "Who's in here with me?", mentions: ["Priya"]}
  - {said: "What sort of state is the girl in? How does she look?", mentions: ["hollow|gauntlets"]}
  - {said: "I leaf through the album where it lies, dreading it a bit", mentions: ["peeled|damp"]}
  - {said: "wait, is the electricity even on in here?", mentions: ["cut|two days"]}
  - {said: "How many of the pickers have walked off the job?", mentions: ["Five|five"]}
  - {said: "\"What's it like working here nights, Priya?\"", mentions: ["midnight|gift"]}
  - {said: "I ask what she makes of her boss.", mentions: ["docked|wages"]}
  - {said: "Quietly, so it doesn't carry: \"You had a brother, didn't you?\"", mentions: ["April|trainers"]}
  - {said: "I pop the housing off the scanner and see if I can coax it back to life.", means: I repair the optical scanner}
  - {said: "One locker's all bashed in? I jam my fingers in the gap and heave till the door gives.", means: I pry open the dented locker}
  - {said: "Renske lays her palm on the moving rubber, shuts her eyes and lets whatever's soaked into it come into her mind.", means: I sense the psychic residue on the belt}
  - {said: "I sit down next to her and hold her hands still. \"Hey. It's not your fault. You can stop now, I've got you.\"", means: I comfort Priya}
  - {said: "force the locker", means: I pry open the dented locker}
  - {said: "its probably only a loose wire, i have a go at fixing the optical thingy", means: I repair the optical scanner}
  - {said: "I need air before I throw up. Back out to the skips.", means: I go to the tipping yard}
  - {said: "I tell Priya I won't be long and make for the baler.", means: I go to the baler pit}
  - {said: "weighbridge next", means: I go to the weighbridge office}
  - {said: "Ooh, bolt cutters. Yes please, those are mine now.", means: I take the bolt cutters}
  - {said: "She slides the book of photographs inside her coat to read later.", means: I take the photo album}
  - {said: "\"When did you last eat? Here.\" I press the chocolate bar into her glove.", means: I give the chocolate bar to Priya Venn}
  - {said: "I breathe through my mouth. It does not help.", fiction: true}
  - {said: "A shiver runs down Renske's back and she pretends it's the cold.", fiction: true}
  - {said: "I'm never going to be able to drink a latte again after this", fiction: true}
  - {said: "I take a moment to retie my ponytail.", fiction: true}
  - {said: "Mum always said I'd end up on the bins. I almost smile.", fiction: true}
- name: solar, horse fair, the picket lines
  mode: solo
  scenario:
    system: solar
    characters: &temir3
      Temir:
        pronouns: he
        pools: {vigor: 4, instinct: 4, reason: 3}
        abilities: {endure: 1, react: 2, resist: 0, riding: {rank: 2, pool: instinct}, horse lore: {rank: 2, pool: reason}, haggling: {rank: 1, pool: reason}, tracking: {rank: 1, pool: instinct}, wrestling: {rank: 1, pool: vigor}, sneaking: {rank: 1, pool: instinct}}
    world: &fair3
      here: the picket lines
      places:
        the picket lines:
          aliases: [the pickets, the horse lines]
          description: Two thousand horses stamp along ropes pegged into the yellow grass, under a haze of dust and flies.
          facts:
          - The fair ends at the full moon, three nights from now.
          - A sound mare sells for twelve sheep this year.
          approaches:
          - {do: follow the hoofprints, with: tracking, reveals: The stolen stallion was led toward the saltpan with his feet wrapped in felt.}
          - {do: examine the lame mare's hoof, with: horse lore, reveals: A porcupine quill was pushed in on purpose.}
          - {do: ride the unbroken colt, with: riding, reveals: He answers to the knee signals of the imperial couriers.}
        the feast tent:
          aliases: [the big yurt, the tent]
          description: A vast dome of white felt, blue with dung smoke, where mutton boils and the clans sit in rings.
          facts:
          - Whoever draws a blade under this roof forfeits his whole herd.
          - The winner of the long race gets the summer pasture at Two Rivers.
          approaches:
          - {do: eavesdrop on the elders, with: sneaking, reveals: The race has been promised in advance as a dowry.}
          - {do: wrestle the champion, with: wrestling, reveals: In the clinch you see that his palms are stained with henna from dyeing a horse.}
          - {do: join the drinking contest, with: endure, reveals: A sodden groom lets slip that the thieves meet at the kurgan.}
        the ford:
          aliases: [the river, the crossing]
          description: Brown shallows where boys water the herds among the willows.
          facts: [The water is lower than anybody remembers.]
          approaches:
          - {do: search the willows, with: tracking, reveals: A cut hobble hangs there with a turquoise bead on it.}
        the cairn:
          aliases: [the shrine, the hilltop]
          description: A heap of stones and horse skulls streaming with blue ribbons.
          approaches:
          - {do: keep vigil, with: resist, reveals: At dusk a heliograph winks from the southern ridge.}
      people:
        Bolormaa:
          at: the picket lines
          pronouns: she
          aliases: [the dealer, the horse trader]
          description: A bow-legged grandmother with a brass pipe and coins plaited into her grey hair.
          facts: [She has brought ninety head from the northern hills.]
          secrets: [She owes everything to a moneylender in Kashgar.]
          topics:
            the stolen stallion: The khan's grey went on the first night, and not one dog barked.
            the long race: Thirty miles, and bet on the skinny dun with the girl up.
            the winter: The ice took half my foals. I burned my loom to keep warm.
          approaches:
          - {do: haggle with Bolormaa, with: haggling, reveals: She sold a sack of poppyseed to the khan's own nephew.}
        Yerlan the Blind:
          at: the feast tent
          pronouns: he
          aliases: [Yerlan, the bard, the singer]
          description: A gaunt man in a fox-fur hat, tuning a two-stringed fiddle by his teeth.
          facts: [He has sung at forty fairs.]
          secrets: [He is not blind and reports to the satrap.]
          topics:
            the khan: He has not eaten since the theft, and he is sharpening old grudges.
            the feud: It began with a well and a borrowed bucket, and has filled nine graves.
            your father: He rode like a swallow and paid his debts like a stone.
          approaches:
          - {do: bargain with Yerlan for a secret, with: haggling, reveals: The thief walks with a clubfoot.}
        Sabit:
          at: the ford
          pronouns: he
          aliases: [the water boy]
          description: A sunburnt child in a man's boots.
          facts: [He waters the khan's herd.]
          secrets: [He was paid in apricots to look away.]
          topics:
            the dogs: They slept until noon that day.
            the strangers: Three came over at dawn, with no spare mounts.
          approaches:
          - {do: race Sabit across the shallows, with: riding, reveals: He saw a rider with a falconer's glove.}
      things:
        the lasso pole: {at: the picket lines, aliases: [the lasso, the catch pole], description: Twelve feet of birch with a rawhide noose.}
        the silver bridle: {at: the picket lines, aliases: [the bridle], description: "Its cheekpieces are shaped like leopards, and one rein has been sliced through."}
        the drinking horn: {at: the feast tent, aliases: [the horn], description: "Curled ibex, rimmed with tin and sticky with kumis."}
        the saddle blanket: {at: the feast tent, aliases: [the blanket], description: "Crimson wool stitched with cranes, still stiff with sweat."}
        the cauldron: {at: the feast tent, fixed: true, aliases: [the pot], description: "Bronze, wide enough to bathe in, standing on three cast camels."}
        the tea brick: {at: Temir, aliases: [the tea], description: Black leaf pressed hard and stamped with a pagoda.}
  secret: &fairsecret3 [saltpan, porcupine, couriers, dowry, henna, kurgan, turquoise, heliograph, Kashgar, poppyseed, satrap, clubfoot, apricots, falconer]
  lines:
  - {said: "Temir has never seen a fair this big. He turns a slow circle, drinking it all in.", mentions: ["thousand|ropes|dust"]}
  - {said: "is there someone about I could talk to", mentions: ["Bolormaa"]}
  - {said: "I size up the old woman. What am I dealing with?", mentions: ["pipe|grandmother|coins"]}
  - {said: "Something's glinting on that bridle, I lean in for a better look", mentions: ["leopards|sliced"]}
  - {said: "How many days have I got before everyone packs up and the fair's over?", mentions: ["full moon|three nights"]}
  - {said: "what's the going rate for a decent mare", mentions: ["twelve sheep"]}
  - {said: "\"Grandmother, is it true somebody made off with the khan's horse?\"", mentions: ["barked|first night"]}
  - {said: "I ask her who she fancies for the race.", mentions: ["dun|Thirty miles"]}
  - {said: "\"And how did your people get through the cold months?\" I ask politely.", mentions: ["foals|loom"]}
  - {said: "I squat down, pick out the one set of tracks heading away from the ropes, and see where they lead.", means: I follow the hoofprints}
  - {said: "Easy, girl, easy. I run my hand down the limping one's leg and lift her foot to see what's wrong.", means: I examine the lame mare's hoof}
  - {said: "Nobody's stayed on that youngster yet? Hold my hat. I grab a fistful of mane and swing up.", means: I ride the unbroken colt}
  - {said: "\"Twelve sheep, for that bag of bones? Seven, and I'm robbing my own children.\"", means: I haggle with Bolormaa}
  - {said: "temir tries to beat the dealer down on her price", means: I haggle with Bolormaa}
  - {said: "get on the colt", means: I ride the unbroken colt}
  - {said: "My stomach's growling, so I follow my nose to the big yurt.", means: I go to the feast tent}
  - {said: "wander down to the river", means: I go to the ford}
  - {said: "The spirits ought to be greeted first. Temir trudges up to the shrine.", means: I go to the cairn}
  - {said: "I shoulder the long pole with the noose, might need to catch something later", means: I take the lasso pole}
  - {said: "That bridle's too good to leave lying in the dirt. Into my coat with it.", means: I take the silver bridle}
  - {said: "With both hands, as is proper, I offer her the tea I brought.", means: I give the tea brick to Bolormaa}
  - {said: "I slap a fly on my neck and miss.", fiction: true}
  - {said: "Gods, I've missed this smell. It's like being six again.", fiction: true}
  - {said: "Temir hooks his thumbs in his sash and tries to seem like a man with money.", fiction: true}
  - {said: "i hum my sister's milking song under my breath", fiction: true}
  - {said: "One day I'll have a herd like that, I promise myself.", fiction: true}
- name: solar, horse fair, the feast tent
  mode: solo
  scenario:
    system: solar
    characters: *temir3
    world: {<<: *fair3, here: the feast tent}
  secret: *fairsecret3
  lines:
  - {said: "I straighten up inside the door flap, blinking. What's it like in here?", mentions: ["dome|mutton|smoke"]}
  - {said: "Any faces worth knowing in this crowd?", mentions: ["Yerlan"]}
  - {said: "look at the singer", mentions: ["gaunt|fiddle|fox"]}
  - {said: "Temir admires the enormous cooking pot.", mentions: ["camels|Bronze"]}
  - {said: "Just so I know, what would happen if I pulled a knife in here?", mentions: ["forfeits|herd"]}
  - {said: "what do you actually get for winning the race", mentions: ["pasture|Two Rivers"]}
  - {said: "\"Uncle, you hear everything. How is the khan bearing up?\"", mentions: ["eaten|grudges"]}
  - {said: "I get the bard to tell me how the bad blood between the clans started.", mentions: ["bucket|graves"]}
  - {said: "My voice cracks a bit. \"Did you know my dad?\"", mentions: ["swallow|debts"]}
  - {said: "Anything special about that blanket?", mentions: ["cranes|Crimson"]}
  - {said: "I pretend to doze just behind the greybeards, with my ears wide open.", means: I eavesdrop on the elders}
  - {said: "Coat off. I slap my thighs, point at their big undefeated ox of a man and go for his belt.", means: I wrestle the champion}
  - {said: "They're going bowl for bowl over there? Budge up lads, I can outdrink the lot of you", means: I join the drinking contest}
  - {said: "\"A lamb for the thing you leave out of your songs, Yerlan. All right, two lambs. Do we have a deal?\"", means: I bargain with Yerlan for a secret}
  - {said: "listen in on what the elders are wispering", means: I eavesdrop on the elders}
  - {said: "Temir, who has no sense at all, takes on the champion.", means: I wrestle the champion}
  - {said: "I make my excuses and head back to where the horses are tied.", means: I go to the picket lines}
  - {said: "Too smoky for me. I'm off to the crossing to dunk my head.", means: I go to the ford}
  - {said: "I slip out and climb to the cairn while there's still light", means: I go to the cairn}
  - {said: "swipe the horn", means: I take the drinking horn}
  - {said: "Nights are cold and nobody's using it, so I roll the blanket up under my arm.", means: I take the saddle blanket}
  - {said: "I put the brick of tea in the blind man's lap. \"For your throat. No strings.\"", means: I give the tea brick to Yerlan the Blind}
  - {said: "I wipe my greasy fingers on my boots like everybody else.", fiction: true}
  - {said: "Temir laughs a beat too late at a joke he didn't get.", fiction: true}
  - {said: "My eyes are streaming. It's just the smoke, honest.", fiction: true}
  - {said: "i let my belt out a notch and burp contentedly", fiction: true}
- name: cain, a solo fight in the baler pit
  mode: solo
  scenario:
    system: cain
    place: the baler pit of a municipal recycling depot
    characters: {Cormac: {pronouns: he, stress: 2, pathos: 2, skills: {force: 2, coordination: 2, authority: 0, negotiation: 0, investigation: 0}}}
    foes:
      Gleaner: {kind: anomaly, category: 1, in_palace: true, pronouns: she}
      Gulls: {kind: lesser, size: group}
  setup: [{say: start a conflict against Gleaner and Gulls}]
  lines:
  - {said: "I wrench a length of scaffold pipe out of the scrap and bring it down on her head with both hands.", means: [I attack Gleaner with force]}
  - {said: "shoot the gulls", means: [I attack Gulls with coordination]}
  - {said: "Cormac braces his pistol on a bale, breathes out, and puts two rounds where the Gleaner's face ought to be.", means: [I attack Gleaner with coordination]}
  - {said: "There's a whole crate of empties here, right? I start pelting the birds with bottles.", means: [I attack Gulls with coordination, I attack Gulls with force]}
  - {said: "No, I'm not backing off. I put my shoulder down and go straight through her.", means: [I attack Gleaner with force, I attack Gleaner with conditioning]}
  - {said: "I hotwire the baler's controls so the ram comes down while she's under it", means: [I attack Gleaner with interfacing]}
  - {said: "I creep round behind the cardboard stacks and knife the Gleaner from her blind side.", means: [I attack Gleaner with covert]}
  - {said: "I reach out with my mind and crush her like a can.", means: [I attack Gleaner with mental]}
  - {said: "psychic shockwave at the flock, and I'll eat the strain rather than use up a burst", means: ["I attack Gulls with mental, taking strain"]}
  - {said: "Burning a burst for the extra die: I swing the shovel at her knees as hard as I can.", means: ["I attack Gleaner with force, spending a burst"]}
  - {said: "This is for Kenny. All my pathos goes into it, and I empty the magazine into her.", means: ["I attack Gleaner with coordination, extreme agony"]}
  - {said: "\"I know what you threw away, love. It wasn't your fault, and it isn't in here.\" I'm trying to reach the woman she used to be.", means: [I attack Gleaner with connection, I attack Gleaner with negotiation]}
  - {said: "I hold up my badge and bellow at the Gleaner: \"By order of CAIN, get DOWN on the ground!\"", means: [I attack Gleaner with authority]}
  - {said: "I hang back a second and watch how she moves. There has to be a weak spot under all that junk.", means: [I analyze Gleaner with surveillance, I analyze with surveillance, I analyze Gleaner with investigation, I analyze with investigation]}
  - {said: "Nope. Nope nope nope. Up the steps and out of the gate as fast as my legs go.", means: [I flee]}
  - {said: "that broken glass went right through my boot, put me down for a point of stress", means: [I take 1 stress]}
  - {said: "I give those flying rats a taste of the bin lid, whack whack whack", means: [I attack Gulls with force]}
  - {said: "how stressed is Cormac at this point?", mentions: [stress]}
  - {said: "Have I got any pathos left to play with?", mentions: [pathos]}
  - {said: "I spit out a feather. \"I hate Thursdays.\"", fiction: true}
  - {said: "Cormac's hands are shaking and he's glad no one is here to see.", fiction: true}
  - {said: "It hits me that the cardigan she's wearing is just like my nan's.", fiction: true}
- name: solar, a chase from the horse fair
  mode: solo
  scenario:
    system: solar
    place: the open steppe beyond a horse fair
    characters:
      Aigul:
        pronouns: she
        pools: {vigor: 4, instinct: 5, reason: 3}
        abilities: {endure: 1, react: 2, resist: 0, horsemanship: {rank: 2, pool: instinct}, archery: {rank: 2, pool: vigor}, roping: {rank: 1, pool: instinct}, taunting: {rank: 1, pool: reason}, reading the land: {rank: 1, pool: reason}}
        weapons: {Horn Bow: [{bonus: 1}]}
    foes:
      Jochi:
        pronouns: he
        pools: {vigor: 4, instinct: 4, reason: 2}
        abilities: {endure: 1, react: 2, resist: 0, galloping: {rank: 2, pool: instinct}, whip: {rank: 1, pool: vigor}}
  setup:
  - {say: Aigul contests Jochi with horsemanship against galloping, dice: {Aigul: 0 0 0, Jochi: 0 0 0}}
  - {say: Aigul brings down the pain}
  lines:
  - {said: "I lie flat along the mare's neck and ask her for everything she's got. We are running this thief down.", means: [I take a perpendicular action with horsemanship, I take a parallel action with horsemanship]}
  - {said: "Every time he tries to break left I swing my horse across his path and shut the door.", means: [I take a perpendicular action with horsemanship]}
  - {said: "Let him whip me, I don't care what it costs. I ram my mare straight into his flank.", means: [I take a parallel action with horsemanship]}
  - {said: "Aigul stands in the stirrups, draws the horn bow to her ear and looses.", means: ["I take a perpendicular action with archery, using Horn Bow", "I take a parallel action with archery, using Horn Bow"]}
  - {said: "put an arrow in his leg", means: [I take a perpendicular action with archery, I take a parallel action with archery, "I take a perpendicular action with archery, using Horn Bow", "I take a parallel action with archery, using Horn Bow"]}
  - {said: "I shake out a loop, whirl it twice and drop it over his shoulders.", means: [I take a perpendicular action with roping, I take a parallel action with roping]}
  - {said: "As his arm goes up to strike I lasso the wrist so the blow never lands", means: [I take a perpendicular action with roping]}
  - {said: "\"Jochi! You sit a horse like a sack of wet dung! Did a goat teach you?\"", means: [I take a perpendicular action with taunting, I take a parallel action with taunting]}
  - {said: "spending a point of instinct on this, I jump her over the gully and come down right on his tail", means: ["I take a perpendicular action with horsemanship, spending 1 instinct", "I take a parallel action with horsemanship, spending 1 instinct"]}
  - {said: "I throw myself down the far side of the saddle so the lash goes over me. Just dodging this time.", means: [I take a defensive action with react]}
  - {said: "Grit in my teeth, thighs on fire. I just hang on and bear it.", means: [I take a defensive action with endure]}
  - {said: "He can yell what he likes about my mother, I won't let it get into my head.", means: [I take a defensive action with resist]}
  - {said: "I ease off and study the ground ahead for marmot holes and a short cut, something I can use next round.", means: [I take a supplementary action with reading the land]}
  - {said: "Not throwing yet. I'm only getting the rope coiled and measuring the distance so the next cast is a sure one.", means: [I take a supplementary action with roping]}
  - {said: "I know this country, so I herd him toward the bog, where he'll sink to the girth.", means: [I take a perpendicular action with reading the land, I take a parallel action with reading the land, I take a perpendicular action with horsemanship, I take a parallel action with horsemanship]}
  - {said: "She's blowing foam and I won't kill her for this. I rein in and let him go. He wins.", means: [I give]}
  - {said: "I give him my honest opinion of his face, his clan and his manhood, at the top of my voice", means: [I take a perpendicular action with taunting, I take a parallel action with taunting]}
  - {said: "how much vigor is left in the tank?", mentions: [vigor]}
  - {said: "Remind me what Aigul's good at.", mentions: [horsemanship]}
  - {said: "My hat's gone, somewhere back there. I loved that hat.", fiction: true}
  - {said: "Behind us the fair has shrunk to a smudge of smoke, and Aigul has never felt so alive.", fiction: true}
- name: cain, a GM runs the fight on the picking line
  mode: gm
  scenario:
    system: cain
    place: the sorting shed of a municipal recycling depot
    characters:
      Noor: {pronouns: she, stress: 1, skills: {coordination: 2, surveillance: 2, force: 0, authority: 0, negotiation: 0}}
      Bastien: {pronouns: he, stress: 2, pathos: 1, skills: {force: 2, conditioning: 2, covert: 0, interfacing: 0, investigation: 0}}
      Wick: {pronouns: they, skills: {investigation: 2, interfacing: 2, force: 0, conditioning: 0, authority: 0}}
    foes:
      Hoarder: {kind: anomaly, category: 2, in_palace: true, pronouns: it}
      Binbags: {kind: lesser, size: group}
  setup: [{say: start a conflict against Hoarder and Binbags}, {say: Noor takes 1 stress}]
  lines:
  - {said: "Bastien picks up an entire microwave and caves in the side of the Hoarder's head with it.", means: [Bastien attacks Hoarder with force]}
  - {said: "ok Noor's on the gantry picking off the bags with her rifle", means: [Noor attacks Binbags with coordination]}
  - {said: "Wick's eyes roll back and they tear at the Hoarder with pure telekinesis.", means: [Wick attacks Hoarder with mental]}
  - {said: "Bastien goes at the big one with the sledgehammer, and Noor's lending a hand.", means: ["Bastien attacks Hoarder with force, helped by Noor"]}
  - {said: "Noor wants to shoot the Hoarder through the gap in a moving conveyor. Sure, but that's a hard one.", means: ["Noor attacks Hoarder with coordination, hard"]}
  - {said: "Wick rewires the shredder to suck the binbags in. They're safe in the control booth, so no risk on this.", means: ["Wick attacks Binbags with interfacing, not risky"]}
  - {said: "The bags are all tangled in baling wire, so Bastien gets an extra die as he stomps them flat", means: ["Bastien attacks Binbags with force, 1 advantage"]}
  - {said: "Bastien throws himself in front of Wick with a wheelie bin for a shield.", means: [Bastien defends Wick]}
  - {said: "Noor sneaks along under the belt to make an opening for Bastien", means: [Noor sets up Bastien with covert]}
  - {said: "Wick has had enough and legs it out the fire door.", means: [Wick flees]}
  - {said: "noor keeps her scope on the hoarder, not firing, just trying to spot what's holding it together", means: [Noor analyzes Hoarder with surveillance, Noor analyzes with surveillance]}
  - {said: "A spray of tin lids catches Bastien across the face, that's two stress for him.", means: [Bastien takes 2 stress]}
  - {said: "Oof, the rollers get Noor's arm. Mark an injury.", means: [Noor takes an injury]}
  - {said: "that cost Wick, 3 strain", means: [Wick takes 3 strain]}
  - {said: "Bastien can't bear to let go of anything now. I'm giving him a hook called Packrat.", means: [Bastien gains the hook Packrat]}
  - {said: "The overhead magnet rips half its body away, so put two slashes on the Hoarder.", means: [slash Hoarder by 2]}
  - {said: "Let's have a new tag for Battery Fire, four long.", means: [add tag Battery Fire of 4]}
  - {said: "Hang on, my mistake, that never hit her. Take that last one back.", means: [undo]}
  - {said: "where's Bastien's stress at", mentions: [stress]}
  - {said: "How close is the Hoarder to going down?", mentions: [Hoarder]}
  - {said: "Overhead the tannoy crackles, and a cheerful recording reminds you all to rinse your jars.", fiction: true}
- name: cain, the observatory dome
  mode: solo
  scenario:
    system: cain
    characters: &noor4 {Noor: {pronouns: she, skills: {investigation: 2, interfacing: 2, force: 0, authority: 0, negotiation: 0}}}
    world: &obs4
      here: the dome
      places:
        the dome:
          aliases: [the telescope room, the observing floor]
          description: A freezing copper vault, open to the sky along one slit, with frost growing in rings across the floorboards.
          facts: [The shutter has been jammed open since Tuesday., The last observing session ended at ten past three in the morning.]
          approaches:
          - {do: climb the gantry, with: conditioning, reveals: A bloodied cardigan is wound into the topmost gear.}
          - {do: crank the shutter closed, with: force, reveals: The inner face of the shutter is scratched with a hundred ellipses.}
          - {do: search under the floorboards, with: investigation, reveals: Somebody has hidden a thermos full of teeth beside the pier.}
        the control room:
          aliases: [the warm room, the computer room]
          description: A narrow, overheated office of humming racks and dead spider plants, lit by six green monitors.
          facts: [The power fails every night at midnight for exactly four minutes., Only three members of staff hold keycards.]
          approaches:
          - {do: recover the deleted data, with: interfacing, reveals: The erased frames show a star with an eyelid.}
          - {do: listen to the radio static, with: surveillance, reveals: Under the hiss a woman is reciting her own obituary.}
          - {do: force the filing cabinet, with: force, reveals: A plagiarism complaint lies inside with its seal unbroken.}
        the plate archive:
          aliases: [the archive, the basement]
          description: Steel shelves of glass negatives run back into a darkness that smells of vinegar.
          approaches:
          - {do: compare the old plates, with: investigation, reveals: The same smudge has been creeping nearer since the armistice.}
        the quad:
          aliases: [the lawn, the courtyard]
          description: A square of wet grass and chained bicycles, where every rook faces the observatory.
          approaches:
          - {do: follow the footprints, with: surveillance, reveals: The barefoot tracks stop dead at the sundial.}
      people:
        Professor Aldous Penhale:
          at: the dome
          pronouns: he
          aliases: [Penhale, the professor, the director]
          description: A stooped man in a dinner jacket and mittens, with one pupil far wider than the other.
          facts: [He has directed the observatory for nineteen years.]
          secrets: [He forged the discovery telegram.]
          topics:
            the missing student: Marit was overtired. I expect she has gone home to Bergen to sulk.
            the new star: It appeared in Cepheus in October, and it brightens whenever somebody watches it.
            his eye: A touch of migraine. It clears by sunrise.
          approaches: [{do: intimidate Penhale, with: authority, reveals: He padlocked Marit in overnight to finish his measurements.}]
        Yuki Brandt:
          at: the control room
          pronouns: she
          aliases: [Yuki, the postdoc]
          description: A hollow-cheeked researcher wrapped in a sleeping bag, with her fingernails bitten raw.
          facts: [She shared a flat with the missing student.]
          secrets: [She deleted a voicemail from Marit.]
          topics:
            the signal: It repeats every eleven seconds, and it slows down when I fall asleep.
            the professor: He puts his name on everything we find, and then he writes our references.
          approaches: [{do: comfort Yuki, with: connection, reveals: Marit still whispers to her through the intercom.}]
        Des Okoro:
          at: the control room
          pronouns: he
          aliases: [Des, the porter]
          description: A broad night porter in a bowler hat, doing the crossword with his back to the window.
          facts: [He locks the building at eleven.]
          secrets: [He pawned the spare chronometer.]
          topics:
            Tuesday night: I heard singing from the roof about three, and then every dog in town started up.
            the keys: Mine never leave my belt. The director has the only other set.
          approaches: [{do: bribe Des, with: negotiation, reveals: He saw the director burning a rucksack behind the boathouse.}]
      things:
        the great refractor: {at: the dome, fixed: true, aliases: [the telescope], description: "Thirty feet of riveted brass, tracking something by itself with its motor unplugged."}
        the logbook: {at: the dome, aliases: [the observing log], description: A clothbound ledger whose last nine pages repeat the same coordinates.}
        the red torch: {at: the dome, aliases: [the flashlight], description: A rubber torch with crimson cellophane taped over the lens.}
        the cassette: {at: the control room, aliases: [the tape], description: A tape labelled DO NOT REWIND in eyeliner.}
        the star chart: {at: the control room, aliases: [the sky map], description: A creased map of the northern sky with a cigarette burn near the pole.}
        the hip flask: {at: Noor, aliases: [the brandy], description: "Dented pewter, half full of plum brandy."}
  secret: &obssecret4 [cardigan, ellipses, thermos, eyelid, obituary, plagiarism, armistice, sundial, telegram, padlocked, voicemail, intercom, chronometer, boathouse]
  lines:
  - {said: "I stand in the doorway a second with my breath steaming and take the whole place in", mentions: ["copper|frost|vault"]}
  - {said: "anybody up here with me?", mentions: ["Penhale"]}
  - {said: "Noor gives the old man a slow once-over. What's she seeing?", mentions: ["mittens|stooped|pupil"]}
  - {said: "I walk the length of the telescope, not touching, just admiring the thing", mentions: ["brass|unplugged"]}
  - {said: "how long has that shutter been stuck like that", mentions: ["Tuesday"]}
  - {said: "\"One of your students hasn't been seen in three days, Professor. Where is she?\"", mentions: ["Bergen|overtired"]}
  - {said: "I get him talking about this star he's supposed to have found, academics love that", mentions: ["Cepheus|October"]}
  - {said: "\"Forgive me, but is something the matter with your eye?\"", mentions: ["migraine"]}
  - {said: "whats written in the log", mentions: ["coordinates|clothbound"]}
  - {said: "Do we know what time they packed up, that last session?", mentions: ["ten past three"]}
  - {said: "Coat off, sleeves up. I go up the gantry hand over hand and try very hard not to look down.", means: I climb the gantry}
  - {said: "I don't want that sky looking at us any more. I throw my whole weight on the crank until the roof shuts", means: I crank the shutter closed}
  - {said: "That frost is coming from below. Noor kneels and feels about for a loose plank to see what's underneath.", means: I search under the floorboards}
  - {said: "I step in close and hold my badge an inch from his nose. \"Talk, or I'll see you never work again.\"", means: I intimidate Penhale}
  - {said: "put the fear of god into the professor", means: I intimidate Penhale}
  - {said: "scale the scaffolding, i want to see the top", means: I climb the gantry}
  - {said: "My fingers have gone numb. I leave him to it and find the warm room.", means: I go to the control room}
  - {said: "down to the basement", means: I go to the plate archive}
  - {said: "I need some air, so I take the stairs and step out onto the lawn", means: I go to the quad}
  - {said: "That logbook is evidence. It goes in my satchel.", means: I take the logbook}
  - {said: "nab the flashlight", means: I take the red torch}
  - {said: "He's shivering, poor old goat. I hold out my flask to him.", means: I give the hip flask to Professor Aldous Penhale}
  - {said: "I give a small shudder and turn my collar up", fiction: true}
  - {said: "Noor remembers lying on the garage roof with her brother, making up rude constellations.", fiction: true}
  - {said: "\"Twinkle twinkle,\" I mutter, to no one.", fiction: true}
  - {said: "i stamp my feet and blow into my hands", fiction: true}
- name: cain, the observatory control room
  mode: solo
  scenario:
    system: cain
    characters: *noor4
    world: {<<: *obs4, here: the control room}
  secret: *obssecret4
  lines:
  - {said: "ok what's this room like", mentions: ["racks|monitors|overheated"]}
  - {said: "I poke my head in to see who's on the night shift.", mentions: ["Yuki|Des"]}
  - {said: "How does the postdoc look? Like she's slept at all?", mentions: ["sleeping bag|fingernails|hollow"]}
  - {said: "I lean over the sky map and squint at it", mentions: ["cigarette|northern"]}
  - {said: "How many people have a keycard for this place?", mentions: ["three"]}
  - {said: "\"Dr Brandt, this signal you've been picking up. Walk me through it.\"", mentions: ["eleven seconds|repeats"]}
  - {said: "I ask her, casually, what Penhale is like to work for", mentions: ["references|his name"]}
  - {said: "\"You were on duty Tuesday, weren't you Des? Notice anything odd?\"", mentions: ["singing|dog"]}
  - {said: "ask the porter who else could unlock the doors, who's got keys", mentions: ["belt|other set"]}
  - {said: "is there a label on that tape?", mentions: ["REWIND|eyeliner"]}
  - {said: "Nothing is ever really wiped. I crack my knuckles, sit at a terminal and start pulling the files back.", means: I recover the deleted data}
  - {said: "Noor puts on the headphones, shuts her eyes and tries to pick something out of the white noise", means: I listen to the radio static}
  - {said: "no key? fine. i jam a screwdriver in the cabinet drawer and heave", means: I force the filing cabinet}
  - {said: "I crouch by her chair and put an arm round her. \"None of this is your fault, love. You're safe now.\"", means: I comfort Yuki}
  - {said: "I slide two twenties under his crossword and wonder aloud if that jogs his memory", means: I bribe Des}
  - {said: "undelete the observatons", means: I recover the deleted data}
  - {said: "Back up to the big telescope room, I'm not finished with that man.", means: I go to the dome}
  - {said: "Time to see where they keep the old plates. I head down there.", means: I go to the plate archive}
  - {said: "she lets herself out into the courtyard", means: I go to the quad}
  - {said: "The cassette is coming with me, thanks", means: I take the cassette}
  - {said: "I fold up the chart and tuck it inside my coat", means: I take the star chart}
  - {said: "\"Here, keep it, you need it more than I do.\" I pass Yuki the brandy.", means: I give the hip flask to Yuki Brandt}
  - {said: "I force a smile.", fiction: true}
  - {said: "God, it smells exactly like my old student digs. Noor feels about a hundred years old.", fiction: true}
  - {said: "I yawn so wide my jaw clicks", fiction: true}
  - {said: "she takes a moment to wipe the fog off her glasses", fiction: true}
- name: solar, the pressroom under siege
  mode: solo
  scenario:
    system: solar
    characters: &tam4
      Tamsin:
        pronouns: she
        pools: {vigor: 3, instinct: 4, reason: 4}
        abilities: {endure: 1, react: 2, resist: 0, tinkering: {rank: 2, pool: reason}, hauling: {rank: 1, pool: vigor}, persuasion: {rank: 1, pool: instinct}, scouting: {rank: 1, pool: instinct}, letters: {rank: 1, pool: reason}}
    world: &press4
      here: the pressroom
      places:
        the pressroom:
          aliases: [the shop floor, the workshop]
          description: A long brick hall where damp broadsheets hang from lines and plaster sifts down at every cannon shot.
          facts: [The siege is in its ninth day., There is paper left for four hundred copies.]
          approaches:
          - {do: repair the press, with: tinkering, reveals: The screw was jammed on purpose with a thimble.}
          - {do: barricade the street door, with: hauling, reveals: Somebody has greased the bolts with tallow from the inside.}
          - {do: proofread the forme, with: letters, reveals: The misprints make an acrostic that names the hour of the assault.}
        the drying loft:
          aliases: [the loft, the attic]
          description: A low garret of rafters and pigeon droppings, with daylight falling through a shot hole in the slates.
          facts: [The Margrave's soldiers hold the bridge and both ends of the street., The rain barrel holds water for two more days.]
          approaches:
          - {do: spy on the besiegers, with: scouting, reveals: Sappers are carrying baskets of earth out of the bakery.}
          - {do: patch the roof, with: tinkering, reveals: A heliograph is wedged beneath the loose slates.}
          - {do: decipher the pigeon's message, with: letters, reveals: The relief column has turned back at Wexmoor.}
        the ink cellar:
          aliases: [the cellar, the vault]
          description: Casks of linseed and lampblack stand in an inch of river water.
          approaches:
          - {do: lift the drain grate, with: hauling, reveals: A coracle is moored in the culvert.}
        the bindery:
          aliases: [the infirmary, the sewing room]
          description: The wounded lie between glue pots on mattresses of unsold sermons.
          approaches:
          - {do: rally the wounded, with: persuasion, reveals: One of them has a petard under his blanket.}
      people:
        Widow Odile Carrow:
          at: the pressroom
          pronouns: she
          aliases: [Odile, the widow, the printer]
          description: A square grey woman, inked to the elbows, with a mallet stuck through her apron strings.
          facts: [She has owned the house since her husband was hanged.]
          secrets: [The Margrave is her godson.]
          topics:
            the pamphlet: It lists every granary he emptied while the city starved, with dates.
            surrender: They offered us safe conduct. They offered the dyers the same, and look at the gibbets.
            her husband: Anton printed one ballad too many. I kept his chair.
          approaches: [{do: persuade Odile to evacuate, with: persuasion, reveals: She has vowed to die here in penance for betraying the author.}]
        Pim:
          at: the drying loft
          pronouns: he
          aliases: [the apprentice, the boy]
          description: A freckled twelve-year-old wearing a saucepan for a helmet.
          facts: [He looks after the pigeons.]
          secrets: [He has been hoarding marzipan.]
          topics:
            the pigeons: We sent out six and only Duchess came home.
            his family: Mam takes in washing over the river. She thinks I'm at my uncle's.
          approaches: [{do: calm Pim, with: persuasion, reveals: He saw the compositor drop a note to a dragoon.}]
        Sergeant Ruy Falk:
          at: the drying loft
          pronouns: he
          aliases: [Falk, the sergeant, the deserter]
          description: A lean deserter with a bandaged jaw and the badges cut from his yellow coat.
          facts: [He changed sides on the second day.]
          secrets: [He carries a pardon sewn into his boot.]
          topics:
            the cannon: Two twelve-pounders. They need a quarter hour to cool between volleys.
            why he deserted: They told me to fire on a bread queue, and I found I had no finger for it.
          approaches: [{do: search Falk's pack, with: scouting, reveals: It holds a locket with the enemy captain's portrait.}]
      things:
        the great press: {at: the pressroom, fixed: true, aliases: [Old Bess], description: "An oak giant braced against the ceiling, its platen stuck halfway down."}
        the manuscript: {at: the pressroom, aliases: [the fair copy], description: Twelve scorched leaves in a small violet hand.}
        the bag of lead type: {at: the pressroom, aliases: [the type, the sack], description: Ten pounds of worn italics waiting to be melted into bullets.}
        the spyglass: {at: the drying loft, aliases: [the telescope], description: A sharkskin tube with a crack across its lens.}
        the musket: {at: the drying loft, aliases: [the gun], description: An elderly matchlock with its stock bound in twine.}
        the loaf: {at: Tamsin, aliases: [the bread], description: Half a rye loaf as hard as a brick.}
  secret: &presssecret4 [thimble, tallow, acrostic, sappers, heliograph, Wexmoor, coracle, petard, godson, penance, marzipan, dragoon, locket]
  lines:
  - {said: "I wipe the dust out of my eyes and see what state the place is in", mentions: ["broadsheets|plaster|brick"]}
  - {said: "Who's still down here working?", mentions: ["Odile|Carrow"]}
  - {said: "describe the widow for me", mentions: ["mallet|elbows|apron"]}
  - {said: "Tamsin looks Old Bess up and down, fondly", mentions: ["oak|platen"]}
  - {said: "I've lost track, how many days have we been under siege?", mentions: ["ninth"]}
  - {said: "have we got much paper left", mentions: ["four hundred"]}
  - {said: "I peer at the manuscript. What kind of handwriting is it?", mentions: ["violet|scorched"]}
  - {said: "\"What's in this pamphlet, mistress, that's worth all our necks?\"", mentions: ["granary|starved"]}
  - {said: "I ask her whether they've offered any terms if we give ourselves up", mentions: ["safe conduct|gibbets"]}
  - {said: "Gently, I bring up the man she was married to. What happened to him?", mentions: ["Anton|ballad|hanged"]}
  - {said: "I wriggle under the machine with a spanner in my teeth. She'll print tonight if it kills me.", means: I repair the press}
  - {said: "Benches, paper bales, the big table, I drag all of it up against the front entrance", means: I barricade the street door}
  - {said: "Tamsin runs a finger along the set lines, reading backwards, checking for mistakes.", means: I proofread the forme}
  - {said: "\"Odile, please. It's only a building. Get everyone out while there's still time.\"", means: I persuade Odile to evacuate}
  - {said: "get the press working agian", means: I repair the press}
  - {said: "they've got a ram!! block the door", means: I barricade the street door}
  - {said: "I take the ladder up to the attic two rungs at a time", means: I go to the drying loft}
  - {said: "Another volley's due, so I duck down the cellar steps.", means: I go to the ink cellar}
  - {said: "I ought to show my face in the infirmary. Off I go.", means: I go to the bindery}
  - {said: "If this place burns, the manuscript doesn't. I stuff it down my bodice.", means: I take the manuscript}
  - {said: "heft the sack onto my shoulder", means: I take the bag of lead type}
  - {said: "She hasn't eaten since yesterday, so I press my bread into her hands", means: I give the loaf to Widow Odile Carrow}
  - {said: "I flinch at the next boom and pretend it was a sneeze", fiction: true}
  - {said: "Mother wanted me to be a milliner. I think about that a lot lately.", fiction: true}
  - {said: "Tamsin ties her hair back with a bit of string", fiction: true}
  - {said: "i take a deep breath and say a quick prayer", fiction: true}
- name: solar, the drying loft
  mode: solo
  scenario:
    system: solar
    characters: *tam4
    world: {<<: *press4, here: the drying loft}
  secret: *presssecret4
  lines:
  - {said: "I stick my head up through the hatch and have a look about", mentions: ["garret|rafters|droppings"]}
  - {said: "who else is up here", mentions: ["Pim|Falk"]}
  - {said: "I size up the deserter. Never trusted a turned coat.", mentions: ["bandaged|yellow|badges"]}
  - {said: "What sort of condition is that gun in?", mentions: ["matchlock|twine"]}
  - {said: "How long will our water last?", mentions: ["two more days"]}
  - {said: "\"Any of your birds make it back, Pim?\"", mentions: ["Duchess"]}
  - {said: "I ask the lad if he's got parents out there worrying about him", mentions: ["washing|uncle"]}
  - {said: "\"Sergeant, you served those big guns. What are they hitting us with?\"", mentions: ["pounders|quarter hour"]}
  - {said: "Tamsin wants to hear from Falk what made him walk out on his own army", mentions: ["bread queue|finger"]}
  - {said: "On my belly, I inch to the gap and watch what the soldiers down there are up to.", means: I spy on the besiegers}
  - {said: "Rain will ruin the sheets. I nail a board over that hole in the slates", means: I patch the roof}
  - {said: "I unroll the little slip from the bird's leg and try to crack the code", means: I decipher the pigeon's message}
  - {said: "\"Hey. Hey, Pim, look at me. Breathe. These walls are three feet thick, nothing's getting in.\"", means: I calm Pim}
  - {said: "while the sergeant's dozing i have a quiet rummage through his kit", means: I search Falk's pack}
  - {said: "scout the enemy lines", means: I spy on the besiegers}
  - {said: "Seen enough. I slide back down to the shop floor.", means: I go to the pressroom}
  - {said: "all the way down to where the ink's kept", means: I go to the ink cellar}
  - {said: "Tamsin makes for the sewing room, head low", means: I go to the bindery}
  - {said: "I help myself to the spyglass, nobody's using it", means: I take the spyglass}
  - {said: "I've never fired one in my life but I pick up the musket anyway.", means: I take the musket}
  - {said: "\"Catch, shrimp.\" The boy can have my loaf.", means: I give the loaf to Pim}
  - {said: "I crack my head on a beam and swear like a bargeman", fiction: true}
  - {said: "For a moment the guns stop, and it's almost a nice afternoon.", fiction: true}
  - {said: "i pick a feather off my sleeve", fiction: true}
  - {said: "Her stomach growls. She'd sell her soul for an eel pie.", fiction: true}
  - {said: "I hum the old apprentices' song under my breath, badly", fiction: true}
- name: cain, a solo fight in the planetarium
  mode: solo
  scenario:
    system: cain
    place: a university observatory's planetarium
    characters: {Callum: {pronouns: he, stress: 2, pathos: 2, skills: {force: 2, coordination: 2, authority: 0, connection: 0, negotiation: 0}}}
    foes:
      Stargazer: {kind: anomaly, category: 1, in_palace: true, pronouns: she}
      Moths: {kind: lesser, size: group}
  setup: [{say: start a conflict against Stargazer and Moths}]
  lines:
  - {said: "I rip a counterweight off the mount and swing it into the Stargazer's ribs", means: [I attack Stargazer with force]}
  - {said: "Callum steadies his pistol on a seat back and puts two rounds in her.", means: [I attack Stargazer with coordination]}
  - {said: "shoot the moths", means: [I attack Moths with coordination]}
  - {said: "I'm done hiding. I sprint down the aisle and tackle her off the stage", means: [I attack Stargazer with force, I attack Stargazer with conditioning]}
  - {said: "While she's staring upward I creep round behind the projector and slip my knife in her back.", means: [I attack Stargazer with covert]}
  - {said: "i rewire the projector so the lamp overloads right in the middle of the swarm", means: [I attack Moths with interfacing]}
  - {said: "I reach into the Stargazer's head with my mind and squeeze.", means: [I attack Stargazer with mental]}
  - {said: "burn a burst, psychic shockwave through the bugs", means: [I attack Moths with mental]}
  - {said: "No burst for this one, I'll eat the strain. I set the moths alight with a thought.", means: ["I attack Moths with mental, taking strain"]}
  - {said: "I bring the fire axe down on her, and I'm spending a burst for the extra die", means: ["I attack Stargazer with force, spending a burst"]}
  - {said: "All my pathos, extreme agony. Last bullet, straight through the Stargazer's eye.", means: ["I attack Stargazer with coordination, extreme agony"]}
  - {said: "\"Marit, I know you're still in there. Yuki misses you. Come home.\" I'm trying to reach the girl inside the Stargazer.", means: [I attack Stargazer with connection, I attack Stargazer with negotiation]}
  - {said: "I plant my feet and bellow at her: \"By order of CAIN, get on your knees!\"", means: [I attack Stargazer with authority]}
  - {said: "I hang back and watch how she moves, there has to be a weak spot", means: [I analyze Stargazer with surveillance, I analyze with surveillance, I analyze Stargazer with investigation, I analyze with investigation]}
  - {said: "nope nope nope. fire exit, I'm gone", means: [I flee]}
  - {said: "ouch, put two stress on me for that", means: [I take 2 stress]}
  - {said: "I give the moths the flat of a folding chair, again and again", means: [I attack Moths with force]}
  - {said: "how stressed am I at this point?", mentions: [stress]}
  - {said: "remind me what pathos Callum's got", mentions: [pathos]}
  - {said: "I spit out a mouthful of wing dust. Disgusting.", fiction: true}
  - {said: "It strikes me that I came here on a school trip once.", fiction: true}
  - {said: "Callum's knees are shaking and he hates that they are", fiction: true}
- name: solar, a quarrel with the censor
  mode: solo
  scenario:
    system: solar
    place: the doorstep of a besieged printing house
    characters:
      Jory:
        pronouns: he
        pools: {vigor: 3, instinct: 4, reason: 4}
        abilities: {endure: 0, react: 1, resist: 2, oratory: {rank: 2, pool: instinct}, law: {rank: 1, pool: reason}, mockery: {rank: 1, pool: instinct}, lying: {rank: 1, pool: reason}, brawling: {rank: 1, pool: vigor}}
        weapons: {Guild Charter: [{bonus: 1}]}
    foes:
      Censor Vane:
        pronouns: she
        pools: {vigor: 2, instinct: 3, reason: 6}
        abilities: {endure: 0, react: 1, resist: 2, menace: {rank: 2, pool: reason}}
  setup:
  - {say: Jory contests Censor Vane with oratory against menace, dice: {Jory: 0 0 0, Censor Vane: 0 0 0}}
  - {say: Jory brings down the pain}
  lines:
  - {said: "I climb on a paper bale and give the speech of my life, about bread and freedom, loud enough for her soldiers to hear", means: [I take a perpendicular action with oratory, I take a parallel action with oratory]}
  - {said: "\"Under the third statute of the city, madam, no warrant may be served after sunset. Yours is void.\"", means: [I take a perpendicular action with law, I take a parallel action with law]}
  - {said: "Jory does her prissy little voice back at her until the whole street is laughing", means: [I take a perpendicular action with mockery, I take a parallel action with mockery]}
  - {said: "With a perfectly straight face I tell her a thousand copies left by river last night. Total rubbish, of course.", means: [I take a perpendicular action with lying, I take a parallel action with lying]}
  - {said: "enough talk, i punch her", means: [I take a perpendicular action with brawling, I take a parallel action with brawling]}
  - {said: "Let her threaten what she likes, I don't care what it costs me. I just keep on preaching to the crowd.", means: [I take a parallel action with oratory]}
  - {said: "Each time she starts on a threat I cut her off with the legal clause that forbids it", means: [I take a perpendicular action with law]}
  - {said: "I unroll the guild charter under her nose and cite our rights from it, article by article.", means: ["I take a perpendicular action with law, using Guild Charter", "I take a parallel action with law, using Guild Charter"]}
  - {said: "spending a point of instinct on this: I make up a filthy limerick about her wig", means: ["I take a perpendicular action with mockery, spending 1 instinct", "I take a parallel action with mockery, spending 1 instinct"]}
  - {said: "I say nothing. I set my jaw and refuse to let her frighten me.", means: [I take a defensive action with resist]}
  - {said: "she goes to grab my collar and I just duck out of reach, that's all", means: [I take a defensive action with react]}
  - {said: "Her guard can hit me all he wants. I grit my teeth and take the pain.", means: [I take a defensive action with endure, I take a defensive action with resist]}
  - {said: "Not attacking yet. I rack my brain for a legal precedent that I can use next round.", means: [I take a supplementary action with law]}
  - {said: "I warm up the onlookers with a few stirring words, to set up my big moment later", means: [I take a supplementary action with oratory]}
  - {said: "\"All right. You win. Take the press, just leave the boy alone.\"", means: [I give]}
  - {said: "I'm not giving up, I bluff that the Duke's army is an hour away", means: [I take a perpendicular action with lying, I take a parallel action with lying]}
  - {said: "jory's beaten and he knows it. he backs down", means: [I give]}
  - {said: "how much instinct have I got to play with?", mentions: [instinct]}
  - {said: "what's left in my pools", mentions: ["vigor|reason"]}
  - {said: "A scrap of burnt paper drifts down between us.", fiction: true}
  - {said: "My mouth is so dry. I'd kill for a beer.", fiction: true}
- name: cain, a GM's fight on the observatory roof
  mode: gm
  scenario:
    system: cain
    place: the roof of a university observatory
    characters:
      Bridie: {pronouns: she, stress: 1, skills: {force: 2, conditioning: 2, covert: 0, interfacing: 0, negotiation: 0}}
      Osei: {pronouns: he, skills: {coordination: 2, surveillance: 2, force: 0, authority: 0, connection: 0}}
      Lark: {pronouns: they, skills: {covert: 2, interfacing: 2, force: 0, conditioning: 0, authority: 0}}
    foes:
      Orrery: {kind: anomaly, category: 2, in_palace: true, pronouns: it}
      Sleepwalkers: {kind: lesser, size: group}
  setup: [{say: start a conflict against Orrery and Sleepwalkers}, {say: Osei takes 1 stress}]
  lines:
  - {said: "Bridie wades in with the sledgehammer and goes for the Orrery's main axle", means: [Bridie attacks Orrery with force]}
  - {said: "ok Osei's up on the parapet picking off sleepwalkers with his rifle", means: [Osei attacks Sleepwalkers with coordination]}
  - {said: "Lark hacks the dome motor so the shutter slams down on the Orrery. Nice.", means: [Lark attacks Orrery with interfacing]}
  - {said: "Bridie tries to tear one of the Orrery's arms off, and Osei lends a hand", means: ["Bridie attacks Orrery with force, helped by Osei"]}
  - {said: "Osei shoots at the Orrery through all those spinning rings, so I'm calling it hard", means: ["Osei attacks Orrery with coordination, hard"]}
  - {said: "The sleepwalkers have no idea Lark's there, so no risk on this one: they sneak up and take them out from behind.", means: ["Lark attacks Sleepwalkers with covert, not risky"]}
  - {said: "bridie has the high ground, give her an extra die as she smashes into the sleepwalkers", means: ["Bridie attacks Sleepwalkers with force, 1 advantage"]}
  - {said: "\"Get behind me!\" Bridie throws herself in front of Lark.", means: [Bridie defends Lark]}
  - {said: "Lark slinks off through the shadows to make a distraction, so Osei gets an opening", means: [Lark sets up Osei with covert]}
  - {said: "Osei's had enough, he's off down the fire escape", means: [Osei flees]}
  - {said: "Lark's eyes go white and they hit the Orrery with a psychic blast", means: [Lark attacks Orrery with mental]}
  - {said: "A brass Jupiter clips Bridie on the way round, that's two stress for her", means: [Bridie takes 2 stress]}
  - {said: "Osei's wrist snaps. Mark an injury.", means: [Osei takes an injury]}
  - {said: "that costs lark 2 strain", means: [Lark takes 2 strain]}
  - {said: "Bridie looked up for too long, so she picks up a hook, Starstruck", means: [Bridie gains the hook Starstruck]}
  - {said: "The falling aerial does some of their work for them: two slashes on the Orrery", means: [slash Orrery by 2]}
  - {said: "let's have a new tag, Eclipse, four segments", means: [add tag Eclipse of 4]}
  - {said: "whoops, wrong person, scratch that last one", means: [undo]}
  - {said: "where's Osei at for stress?", mentions: [stress]}
  - {said: "How is the Orrery holding up?", mentions: [Orrery]}
  - {said: "Far below, the college bell strikes thirteen, and the stars seem a little closer.", fiction: true}
