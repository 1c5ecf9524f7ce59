# Model-written and model-labelled.
# Voice: an ordinary player who thinks aloud a little (okay, I'd like to, let me).
situations:
- name: cain, a dairy farm where the herd faces north, at the table
  mode: solo
  scenario:
    system: cain
    characters: &cast
      Ruth:
        skills: {force: 2, conditioning: 2, investigation: 1, connection: 1, covert: 0, interfacing: 0}
    world: &world
      here: the kitchen
      places:
        the kitchen:
          aliases: [the farmhouse, the house]
          description: A cold stove, a ticking clock and a table laid for four.
          facts: [The family has farmed here since 1890., The calendar still shows April.]
          approaches:
          - {do: search the pantry, with: investigation, reveals: Every jar is filled with soil.}
          - {do: creep upstairs, with: covert, reveals: The son's bed is full of barley.}
        the barn:
          aliases: [the cowshed]
          description: Rows of silent cattle stand in sour straw.
          facts: [The herd numbers sixty., Milking is at five.]
          approaches:
          - {do: inspect the sick cow, with: investigation, reveals: Human molars are growing in its mouth.}
          - {do: move the hay bales, with: force, reveals: They were hiding a shrine of twine.}
        the north field:
          aliases: [the field, the pasture]
          description: Flattened wheat stretches to a black line of woods.
          facts: [The field covers fourteen acres., It was last ploughed in autumn.]
          approaches:
          - {do: dig up the mound, with: conditioning, reveals: A cradle is buried there.}
          - {do: keep watch on the treeline, with: surveillance, reveals: Something with antlers is keeping watch too.}
        the lane:
          aliases: [the road]
          description: Muddy ruts between hawthorn hedges.
      people:
        Mrs Garrow:
          at: the kitchen
          pronouns: she
          aliases: [Garrow, the widow, the farmer]
          description: Raw-boned, in a man's waxed coat.
          wants: to have her son back
          facts: [She is a chapel organist.]
          topics: {her son: Davy went to shut the gate and that was that., the milk: The dairy sent it back. It was warm for days., the neighbours: They cross the road when they see me.}
          approaches:
          - {do: console Mrs Garrow, with: connection, reveals: She left an offering at the old gatepost.}
        Tomas:
          at: the barn
          pronouns: he
          aliases: [the farmhand]
          description: Wiry and unshaven, in green wellingtons.
          wants: a lift into town
          facts: [He was hired at lambing time.]
          topics: {the cows: They have not lain down in a week., Davy: Quiet lad. Talked to the crows., the dog: Ran off on Monday and good luck to her.}
          approaches:
          - {do: pressure Tomas, with: authority, reveals: He heard screams and bolted the door.}
        Constable Pike:
          at: the north field
          pronouns: he
          aliases: [Pike, the policeman, the cop]
          description: Portly and damp, with a sodden notebook.
          wants: to close the case by Friday
          facts: [He is a month from his pension.]
          topics: {the search: Thirty volunteers and we found one sock., the scarecrow: 'It was by the gate yesterday, I would swear.', the woods: Private land. Belongs to the water company.}
          approaches:
          - {do: convince Pike to share his notes, with: negotiation, reveals: Two other boys vanished in 1976.}
      things:
        the answering machine:
          at: the kitchen
          aliases: [the machine]
          description: Cream plastic with a blinking red light.
          fixed: true
          approaches:
          - {do: recover the deleted messages, with: interfacing, reveals: Davy rang from underground.}
        the shotgun:
          at: the kitchen
          aliases: [the gun]
          description: Double-barrelled, with a walnut stock.
        the tractor:
          at: the barn
          description: A red Massey with a flat tyre.
          fixed: true
          approaches:
          - {do: hotwire the tractor, with: interfacing, reveals: Its radio plays a hymn in Davy's voice.}
        the pitchfork:
          at: the barn
          aliases: [the fork]
          description: Three tines, one of them bent.
        the scarecrow:
          at: the north field
          description: A sack head above a school blazer.
          fixed: true
          approaches:
          - {do: tear down the scarecrow, with: force, reveals: It has a ribcage.}
        the boot:
          at: the north field
          aliases: [the shoe]
          description: Size seven, still laced.
        the umbrella:
          at: Ruth
          aliases: [the brolly]
          description: Black, with two broken spokes.
  secret: &secrets ["soil", "barley", "molars", "shrine", "cradle", "antlers", "offering", "bolted", "1976", "underground", "hymn", "ribcage"]
  lines:
  - {said: "Okay, what's the kitchen like?", mentions: ["stove|ticking"]}
  - {said: "Let me get a look at the widow.", mentions: ["raw-boned|waxed"]}
  - {said: "I'd like to ask about her son.", mentions: ["shut the gate"]}
  - {said: "I ask her what's wrong with the milk.", mentions: ["sent it back"]}
  - {said: "\"Have the neighbours been any help?\"", mentions: ["cross the road"]}
  - {said: "What month is on the calendar?", mentions: ["April"]}
  - {said: "How long has the family been here?", mentions: ["1890"]}
  - {said: "What kind of gun is it?", mentions: ["double-barrelled"]}
  - {said: "I glance at the answering machine.", mentions: ["blinking|cream"]}
  - {said: "Remind me what I'm carrying.", mentions: ["umbrella"]}
  - {said: "So who's at home?", mentions: ["Garrow"]}
  - {said: "I'll have a poke around in the pantry.", means: "I search the pantry"}
  - {said: "Let me check the larder for anything strange.", means: "I search the pantry"}
  - {said: "I go through the food shelves.", means: "I search the pantry"}
  - {said: "I'd like to sneak upstairs.", means: "I creep upstairs"}
  - {said: "While her back is turned I tiptoe up the stairs.", means: "I creep upstairs"}
  - {said: "Okay, I try to get to the bedrooms without her hearing.", means: "I creep upstairs"}
  - {said: "I go up the stairs as quietly as I can.", means: "I creep upstairs"}
  - {said: "I try to comfort her.", means: "I console Mrs Garrow"}
  - {said: "I hold her hand and let her talk about her grief.", means: "I console Mrs Garrow"}
  - {said: "\"I'm so sorry. I know what it's like to lose someone.\"", means: "I console Mrs Garrow"}
  - {said: "Let me see if I can get the erased messages back.", means: "I recover the deleted messages"}
  - {said: "I try to restore the old voicemails.", means: "I recover the deleted messages"}
  - {said: "I tinker with the machine to find what was deleted.", means: "I recover the deleted messages"}
  - {said: "Can I undelete the mesages?", means: "I recover the deleted messages"}
  - {said: "Right, out to the barn.", means: "I go to the barn"}
  - {said: "I think I'll go and see the cowshed.", means: "I go to the barn"}
  - {said: "I put my coat on and walk up to the field.", means: "I go to the north field"}
  - {said: "I'm going to take the gun.", means: "I take the shotgun"}
  - {said: "I'd better bring that shotgun.", means: "I take the shotgun"}
  - {said: "I let her have my umbrella.", means: "I give the umbrella to Mrs Garrow"}
  - {said: "I go back out to the road.", means: "I go to the lane"}
  - {said: "I pull out a chair and sit.", fiction: true}
  - {said: "I take my hat off.", fiction: true}
  - {said: "\"No tea for me, thanks.\"", fiction: true}
  - {said: "This place gives me the creeps.", fiction: true}
  - {said: "I wait for her to finish.", fiction: true}

- name: cain, a dairy farm where the herd faces north, with the herd
  mode: solo
  scenario:
    system: cain
    characters: *cast
    world: {<<: *world, here: the barn}
  secret: *secrets
  lines:
  - {said: "Alright, I look around the barn.", mentions: ["cattle|straw"]}
  - {said: "How many cows are there?", mentions: ["sixty"]}
  - {said: "What time is milking?", mentions: ["five"]}
  - {said: "Is anyone working in here?", mentions: ["Tomas"]}
  - {said: "What's the farmhand like?", mentions: ["wiry|wellingtons"]}
  - {said: "I ask him what's up with the cattle.", mentions: ["lain down"]}
  - {said: "\"Did you know Davy well?\"", mentions: ["crows"]}
  - {said: "Let me ask where the dog went.", mentions: ["Monday"]}
  - {said: "I have a quick look at the tractor.", mentions: ["Massey|flat tyre"]}
  - {said: "What state is the pitchfork in?", mentions: ["bent"]}
  - {said: "When was he hired?", mentions: ["lambing"]}
  - {said: "What does Tomas want?", mentions: ["lift"]}
  - {said: "I'd like to examine the ill cow.", means: "I inspect the sick cow"}
  - {said: "Let me see if I can tell what's wrong with that animal.", means: "I inspect the sick cow"}
  - {said: "I give the sick one a proper check-up.", means: "I inspect the sick cow"}
  - {said: "I drag the bales out of the way.", means: "I move the hay bales"}
  - {said: "Okay, I start shifting the hay.", means: "I move the hay bales"}
  - {said: "I want to haul those bales aside and see what's behind them.", means: "I move the hay bales"}
  - {said: "Push the haystack over", means: "I move the hay bales"}
  - {said: "I push him for the truth.", means: "I pressure Tomas"}
  - {said: "\"You're hiding something, Tomas. Out with it.\"", means: "I pressure Tomas"}
  - {said: "I'm going to play bad cop with the farmhand.", means: "I pressure Tomas"}
  - {said: "I put some pressure on him.", means: "I pressure Tomas"}
  - {said: "I try to start the tractor without the key.", means: "I hotwire the tractor"}
  - {said: "Can I hot wire it?", means: "I hotwire the tractor"}
  - {said: "I pull out the ignition wires and try to get it running.", means: "I hotwire the tractor"}
  - {said: "I'll head back to the farmhouse.", means: "I go to the kitchen"}
  - {said: "Let's go and look at the pasture.", means: "I go to the north field"}
  - {said: "I go find the policeman.", means: "I go to the north field"}
  - {said: "I arm myself with the pitchfork.", means: "I take the pitchfork"}
  - {said: "I'll have that fork.", means: "I take the pitchfork"}
  - {said: "I hand him the brolly.", means: "I give the umbrella to Tomas"}
  - {said: "\"Take my umbrella, you'll need it.\"", means: "I give the umbrella to Tomas"}
  - {said: "I wrinkle my nose.", fiction: true}
  - {said: "I step around the cow pats.", fiction: true}
  - {said: "I chew on a bit of straw.", fiction: true}
  - {said: "Poor things.", fiction: true}
  - {said: "I stamp my feet to keep warm.", fiction: true}

- name: cain, a dairy farm where the herd faces north, in the wheat
  mode: solo
  scenario:
    system: cain
    characters: *cast
    world: {<<: *world, here: the north field}
  secret: *secrets
  lines:
  - {said: "What's out here?", mentions: ["wheat|scarecrow"]}
  - {said: "How big is the field?", mentions: ["fourteen"]}
  - {said: "Who's that standing there?", mentions: ["Pike"]}
  - {said: "Describe the cop for me.", mentions: ["portly|notebook"]}
  - {said: "I ask him how the search is going.", mentions: ["one sock"]}
  - {said: "I'll ask Pike about the scarecrow.", mentions: ["yesterday"]}
  - {said: "\"Who owns those woods?\"", mentions: ["water company"]}
  - {said: "What's the scarecrow wearing?", mentions: ["blazer"]}
  - {said: "What size is the boot?", mentions: ["seven"]}
  - {said: "When was this last ploughed?", mentions: ["autumn"]}
  - {said: "Where haven't I been yet?", mentions: ["kitchen|barn|lane"]}
  - {said: "I start digging.", means: "I dig up the mound"}
  - {said: "I want to find out what's buried in that mound.", means: "I dig up the mound"}
  - {said: "Okay, I shovel the loose earth away.", means: "I dig up the mound"}
  - {said: "I'll excavate the heap of dirt.", means: "I dig up the mound"}
  - {said: "I watch the woods for movement.", means: "I keep watch on the treeline"}
  - {said: "I'll crouch down and keep an eye on the trees for a bit.", means: "I keep watch on the treeline"}
  - {said: "Let me scan the edge of the forest with my binoculars.", means: "I keep watch on the treeline"}
  - {said: "I try to persuade him to let me read his notebook.", means: "I convince Pike to share his notes"}
  - {said: "\"We're on the same side, Constable. Show me your notes and I'll show you mine.\"", means: "I convince Pike to share his notes"}
  - {said: "I'd like to talk the cop into sharing what he's written down.", means: "I convince Pike to share his notes"}
  - {said: "I pull the scarecrow off its pole.", means: "I tear down the scarecrow"}
  - {said: "I'm going to rip that scarecrow apart.", means: "I tear down the scarecrow"}
  - {said: "Knock the scarcrow over", means: "I tear down the scarecrow"}
  - {said: "I've had enough of that straw man, I yank it down.", means: "I tear down the scarecrow"}
  - {said: "I trudge back to the barn.", means: "I go to the barn"}
  - {said: "I'll walk down to the lane.", means: "I go to the lane"}
  - {said: "Back to the house, I think.", means: "I go to the kitchen"}
  - {said: "I bag the boot as evidence.", means: "I take the boot"}
  - {said: "Let me pick up that shoe.", means: "I take the boot"}
  - {said: "He's soaked, so I give him my umbrella.", means: "I give the umbrella to Constable Pike"}
  - {said: "I lend the constable my brolly.", means: "I give the umbrella to Constable Pike"}
  - {said: "I turn up my collar.", fiction: true}
  - {said: "I check my watch.", fiction: true}
  - {said: "\"Lovely weather.\"", fiction: true}
  - {said: "I stick my hands in my pockets.", fiction: true}
  - {said: "I shake his hand.", fiction: true}
