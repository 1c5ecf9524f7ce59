# Model-written and model-labelled.
situations:
- name: cain, a sin strung with cords in a telephone exchange
  mode: solo
  scenario:
    system: cain
    characters:
      Imogen:
        pronouns: she
        stress: 0
        skills:
          force: 2
          connection: 2
          interfacing: 0
          covert: 0
        gear:
        - a fire axe
        - a torch
        - a pistol
    foes:
      Operator:
        kind: anomaly
        category: 2
        in_palace: true
        pronouns: she
    world:
      here: the switch room
      places:
        the switch room:
          description: Rows of oak switchboards under a cracked skylight.
        the stairwell:
          description: Concrete steps going down into the dark.
        the canteen:
          description: Stacked chairs and a cold tea urn.
      people:
        Operator:
          at: the switch room
          pronouns: she
          aliases:
          - the woman
          description: A grey woman in a headset, hanging from hundreds of cords.
          topics:
            her son: Peter said he would ring on Sunday.
            the last call: It came at midnight and I let it ring.
            the voices: They are all holding, every one of them.
        Mr Baines:
          at: the switch room
          pronouns: he
          aliases:
          - Baines
          - the watchman
          description: A stout watchman crouched behind a desk.
          topics:
            the exit: The stairwell is the only way down.
            the power: It was cut off in March.
      things:
        the switchboard:
          at: the switch room
          description: Brass sockets, each with a tiny red bulb.
          fixed: true
        the fuse box:
          at: the switch room
          description: A rusty cabinet that hums.
          fixed: true
        the stool:
          at: the switch room
          description: A heavy steel stool with a split seat.
        the logbook:
          at: the switch room
          description: Every entry is in green ink.
  setup:
  - say: start a conflict against Operator
  lines:
  - said: '"Peter isn''t going to call. I''m so sorry. You have to stop waiting."'
    means:
    - I attack Operator with connection
    - I attack Operator with negotiation
  - said: I rewire the fuse box to send a surge through her
    means: I attack Operator with interfacing
  - said: chop at her hands
    means:
    - I attack Operator with force
    - I attack Operator with coordination
  - said: I creep round the back of the switchboard and put the axe in her spine
    means: I attack Operator with covert
  - said: I look at her
    mentions:
    - headset|cords
  - said: what's on the switchboard?
    mentions:
    - brass|sockets
  - said: '"I never liked phones," I mutter'
    fiction: true
  - said: I put the logbook in my bag
    means: I take the logbook
  - said: '"You let that last call ring, and now you''re making everyone else pay for it!"'
    means:
    - I attack Operator with authority
    - I attack Operator with connection
  - said: I kick the stool at her
    means:
    - I attack Operator with force
    - I attack Operator with coordination
  - said: I shoot her in the headset
    means: I attack Operator with coordination
  - said: I throw the logbook at her face
    means:
    - I attack Operator with coordination
    - I attack Operator with force
  - said: I club her with the torch
    means: I attack Operator with force
  - said: I use my mind to twist the cords around her neck
    means: I attack Operator with mental
  - said: Somewhere a phone rings once and stops
    fiction: true
  - said: I hit her with the axe
    means: I attack Operator with force
  - said: '"Mr Baines, where''s the exit?"'
    mentions:
    - stairwell
  - said: '"Do you think your son wanted this? Do you?"'
    means:
    - I attack Operator with connection
    - I attack Operator with negotiation
    - I attack Operator with authority
  - said: '"Please, Mr Baines never did anything to you. Let him go home."'
    means:
    - I attack Operator with negotiation
    - I attack Operator with connection
  - said: I slam her into the switchboard
    means: I attack Operator with force
  - said: I hand Baines my torch
    means: I give the torch to Mr Baines
  - said: I give her the sharp end of the fire axe
    means: I attack Operator with force
  - said: '"Let the voices go or I''ll cut every wire in this building."'
    means: I attack Operator with authority
  - said: I pick up the stool and smash it over her head
    means: I attack Operator with force
  - said: I shine my torch in her eyes and shoot while she's blinded
    means: I attack Operator with coordination
  - said: My palms are sweating on the axe handle
    fiction: true
  - said: I tell her that her son would hate to see her like this
    means:
    - I attack Operator with connection
    - I attack Operator with negotiation
  - said: I grab a fistful of cords and rip them out of her back
    means: I attack Operator with force
  - said: I go for her again with the axe
    means: I attack Operator with force
  - said: I draw my pistol and fire twice
    means: I attack Operator with coordination
  - said: I run for the stairwell and leave her behind
    means: I flee
  - said: I swing my axe at the cords
    means:
    - I attack Operator with force
    - I attack Operator with coordination
  - said: I cross the lines on the switchboard so the feedback screams in her headset
    means: I attack Operator with interfacing
  - said: I take the axe to her legs
    means: I attack Operator with force
- name: cain, a drowned ferryman in a boathouse
  mode: solo
  scenario:
    system: cain
    characters:
      Tobias:
        pronouns: he
        stress: 0
        skills:
          coordination: 2
          negotiation: 2
          authority: 0
        gear:
        - a shotgun
        - a hunting knife
        - a flare gun
    foes:
      Ferryman:
        kind: anomaly
        category: 2
        in_palace: true
        pronouns: he
    world:
      here: the boathouse
      places:
        the boathouse:
          description: Black water slaps between two rotten walkways.
        the jetty:
          description: Slick planks running out into fog.
        the towpath:
          description: A muddy track lined with willows.
      people:
        Ferryman:
          at: the boathouse
          pronouns: he
          aliases:
          - the drowned man
          description: A bloated man in oilskins, with weed for a beard.
          topics:
            the sinking: There were forty aboard and I had been drinking.
            his wife: Ada was on the lower deck.
            the fare: Two pennies, and nobody rides free.
      things:
        the lantern:
          at: the boathouse
          description: A storm lantern burning with a blue flame.
        the boathook:
          at: the boathouse
          description: Eight feet of ash with an iron tip.
        the winch:
          at: the boathouse
          description: A greasy drum that holds a skiff overhead.
          fixed: true
        the ticket:
          at: the boathouse
          description: A sodden stub dated 1974.
  setup:
  - say: start a conflict against Ferryman
  lines:
  - said: I fire the flare gun into his beard
    means: I attack Ferryman with coordination
  - said: '"Ada wouldn''t want you down here. Please, go to her."'
    means:
    - I attack Ferryman with connection
    - I attack Ferryman with negotiation
  - said: I throw my hunting knife at his throat
    means: I attack Ferryman with coordination
  - said: I slip into the water and come up behind him with the knife
    means: I attack Ferryman with covert
  - said: '"You were drunk. Forty people drowned because of you."'
    means:
    - I attack Ferryman with authority
    - I attack Ferryman with connection
  - said: I grab him by the oilskins and wrestle him off the walkway
    means:
    - I attack Ferryman with force
    - I attack Ferryman with conditioning
  - said: I ask him about his wife
    mentions:
    - Ada
  - said: Water drips down the back of my collar
    fiction: true
  - said: I grab a boathook and go for him
    means:
    - I attack Ferryman with force
    - I attack Ferryman with coordination
  - said: I stick my knife in his belly
    means:
    - I attack Ferryman with force
    - I attack Ferryman with coordination
  - said: I take the lantern and break it across his face
    means: I attack Ferryman with force
  - said: I give him both barrels
    means:
    - I attack Ferryman with coordination
    - I attack Ferryman with force
  - said: I shove the ticket in his face and tell him he killed every one of them
    means:
    - I attack Ferryman with authority
    - I attack Ferryman with connection
  - said: I boil the water in his lungs with my mind
    means: I attack Ferryman with mental
  - said: A spent shell rolls off the walkway
    fiction: true
  - said: I've had enough, I get out and run off down the towpath
    means: I flee
  - said: I hook his ankle with the boathook and pull
    means:
    - I attack Ferryman with force
    - I attack Ferryman with coordination
  - said: I beg him to forgive himself for the sinking
    means:
    - I attack Ferryman with connection
    - I attack Ferryman with negotiation
  - said: I pick up the boathook
    means: I take the boathook
  - said: I reload and blast him
    means:
    - I attack Ferryman with coordination
    - I attack Ferryman with force
  - said: i slash at his fingers with teh knife
    means:
    - I attack Ferryman with force
    - I attack Ferryman with coordination
  - said: I look down the barrel and shoot him between the eyes
    means: I attack Ferryman with coordination
  - said: I ram his head against the winch
    means: I attack Ferryman with force
  - said: '"How much is the fare?"'
    mentions:
    - pennies
  - said: '"One more step and I''ll put you back on the bottom of the river."'
    means: I attack Ferryman with authority
  - said: '"I''ll pay the fare for all of them if you let them go."'
    means: I attack Ferryman with negotiation
  - said: I take a look at the lantern
    mentions:
    - blue|flame
  - said: what does he look like?
    mentions:
    - oilskins|bloated
  - said: I release the winch so the skiff drops on him
    means: I attack Ferryman with interfacing
  - said: I crack him across the jaw with the butt of the shotgun
    means: I attack Ferryman with force
  - said: I pocket the ticket
    means: I take the ticket
  - said: I aim the shotgun at his knee and pull the trigger
    means: I attack Ferryman with coordination
  - said: I think of my dad teaching me to row
    fiction: true
  - said: I kick the lantern at him
    means:
    - I attack Ferryman with force
    - I attack Ferryman with coordination
- name: cain, a wax bride in a chapel of rest
  mode: solo
  scenario:
    system: cain
    characters:
      Priya:
        pronouns: she
        stress: 0
        skills:
          covert: 2
          coordination: 2
          force: 0
          authority: 0
        gear:
        - a sabre
        - a revolver
        - a lighter
    foes:
      Bride:
        kind: anomaly
        category: 2
        in_palace: true
        pronouns: she
    world:
      here: the chapel
      places:
        the chapel:
          description: White lilies and six short pews.
        the embalming room:
          description: Steel tables and a floor drain.
        the garage:
          description: A hearse on flat tyres.
      people:
        Bride:
          at: the chapel
          pronouns: she
          aliases:
          - the wax woman
          description: A tall figure of yellow wax under a scorched veil.
          topics:
            the wedding: It was set for the ninth of June.
            her sister: Clara wore my dress better than I did.
            the groom: Edwin is only late.
        Father Doyle:
          at: the chapel
          pronouns: he
          aliases:
          - Doyle
          - the priest
          description: An old priest with a bleeding ear.
          topics:
            the funeral: Nobody came but the florist.
            the back door: It is bolted from outside.
      things:
        the candlestick:
          at: the chapel
          description: Solid pewter, as long as an arm.
        the coffin:
          at: the chapel
          description: Walnut, lined with pink satin.
          fixed: true
        the vase:
          at: the chapel
          description: Blue china full of stale water.
        the ring:
          at: the chapel
          description: A thin gold band, never worn.
  setup:
  - say: start a conflict against Bride
  lines:
  - said: I hurl the vase at her
    means:
    - I attack Bride with coordination
    - I attack Bride with force
  - said: I snatch up the candlestick and brain her with it
    means: I attack Bride with force
  - said: I ask Father Doyle about the funeral
    mentions:
    - florist
  - said: There's wax all down my sleeve
    fiction: true
  - said: I empty the gun into her
    means: I attack Bride with coordination
  - said: I grab the veil and drag her to the floor
    means: I attack Bride with force
  - said: I pistol whip her
    means: I attack Bride with force
  - said: '"Edwin isn''t late. He was never coming."'
    means:
    - I attack Bride with connection
    - I attack Bride with negotiation
    - I attack Bride with authority
  - said: '"Look at me. The wedding is over. Sit down."'
    means: I attack Bride with authority
  - said: describe the coffin
    mentions:
    - walnut|satin
  - said: I put a bullet in the crack in her cheek
    means: I attack Bride with coordination
  - said: I jab the candlestick at her eyes
    means:
    - I attack Bride with force
    - I attack Bride with coordination
  - said: I slam the coffin lid on her arm
    means: I attack Bride with force
  - said: I try to take her head off with my sword
    means:
    - I attack Bride with force
    - I attack Bride with coordination
  - said: I cross myself out of habit
    fiction: true
  - said: I lift the candlestick with my mind and drive it through her chest
    means: I attack Bride with mental
  - said: I crawl along under the pews and slash her ankles from behind
    means: I attack Bride with covert
  - said: I run her through
    means:
    - I attack Bride with force
    - I attack Bride with coordination
  - said: I cut at her veil with the sabre
    means:
    - I attack Bride with force
    - I attack Bride with coordination
  - said: '"You killed your own sister over a dress!"'
    means:
    - I attack Bride with authority
    - I attack Bride with connection
  - said: I shoot her with the revolver
    means: I attack Bride with coordination
  - said: I pick up the ring and keep it
    means: I take the ring
  - said: I turn and run out of the chapel
    means: I flee
  - said: sabre to the neck
    means:
    - I attack Bride with force
    - I attack Bride with coordination
  - said: I take a good look at her
    mentions:
    - wax|veil
  - said: I shove her backwards into the coffin
    means: I attack Bride with force
  - said: '"You deserved a real wedding. But this won''t give you one. Please stop."'
    means:
    - I attack Bride with connection
    - I attack Bride with negotiation
  - said: The smell of lilies makes me feel sick
    fiction: true
  - said: I offer her the ring if she'll let us all walk out
    means: I attack Bride with negotiation
  - said: '"Get away from the priest or I''ll melt you down for candles."'
    means: I attack Bride with authority
  - said: I pass my revolver to the priest
    means: I give the revolver to Father Doyle
  - said: I snap her wax fingers back
    means: I attack Bride with force
  - said: I plead with her to remember how much Clara loved her
    means:
    - I attack Bride with connection
    - I attack Bride with negotiation
  - said: I flick my lighter and set her dress on fire
    means:
    - I attack Bride with coordination
    - I attack Bride with covert
- name: cain, a many-armed cook in a hotel kitchen
  mode: solo
  scenario:
    system: cain
    characters:
      Lamar:
        pronouns: he
        stress: 0
        skills:
          force: 2
          conditioning: 2
          negotiation: 0
          covert: 0
        gear:
        - a sledgehammer
        - a taser
        - a length of chain
    foes:
      Chef:
        kind: anomaly
        category: 2
        in_palace: true
        pronouns: he
    world:
      here: the kitchen
      places:
        the kitchen:
          description: Steam, copper pans and a greasy tiled floor.
        the cold store:
          description: Sides of beef furred with frost.
        the dining room:
          description: Fifty tables laid for nobody.
      people:
        Chef:
          at: the kitchen
          pronouns: he
          aliases:
          - the cook
          description: A huge man with six arms and a stained apron.
          topics:
            the review: One star, after thirty years.
            the guests: They will stay until they clear their plates.
            his brother: Marco took the recipes and left.
        Nell:
          at: the kitchen
          pronouns: she
          aliases:
          - the waitress
          description: A young waitress hiding under the pass.
          topics:
            the gas: The valve is behind the range.
            the soup: Nobody who tasted it has woken up.
      things:
        the frying pan:
          at: the kitchen
          description: Cast iron, black with use.
        the stockpot:
          at: the kitchen
          description: Ten gallons of something at a rolling boil.
        the oven:
          at: the kitchen
          description: An enamel monster with its door hanging open.
          fixed: true
        the cleaver:
          at: the kitchen
          description: Freshly sharpened, with a bone handle.
  setup:
  - say: start a conflict against Chef
  lines:
  - said: '"And I skipped lunch for this," I say to myself'
    fiction: true
  - said: I can't win this, I bolt out through the dining room
    means: I flee
  - said: I toss hot soup in his face
    means:
    - I attack Chef with force
    - I attack Chef with coordination
  - said: I turn up the gas on the oven and rig it to blow in his face
    means: I attack Chef with interfacing
  - said: I bring the sledgehammer down on his foot
    means: I attack Chef with force
  - said: I give him a taste of his own frying pan
    means: I attack Chef with force
  - said: I send every pan in the room flying at him with my powers
    means: I attack Chef with mental
  - said: I whip the chain across his eyes
    means:
    - I attack Chef with force
    - I attack Chef with coordination
  - said: '"Please let Nell go, she''s just a kid."'
    means:
    - I attack Chef with negotiation
    - I attack Chef with connection
  - said: I promise to get the review retracted if he stands down
    means: I attack Chef with negotiation
  - said: My stomach growls, embarrassingly
    fiction: true
  - said: I take the cleaver and hack at one of his arms
    means:
    - I attack Chef with force
    - I attack Chef with coordination
  - said: I get my chain around his neck and pull until he drops
    means:
    - I attack Chef with force
    - I attack Chef with conditioning
  - said: what's in the stockpot?
    mentions:
    - boil|gallons
  - said: I look him over
    mentions:
    - arms|apron
  - said: A timer pings somewhere
    fiction: true
  - said: '"Marco didn''t steal anything. You drove him away."'
    means:
    - I attack Chef with authority
    - I attack Chef with connection
  - said: I push his head into the oven
    means: I attack Chef with force
  - said: I whack him with the frying pan
    means: I attack Chef with force
  - said: I let him have it with the hammer
    means: I attack Chef with force
  - said: I tase him
    means:
    - I attack Chef with coordination
    - I attack Chef with interfacing
  - said: '"Release the guests right now, or I take those arms off one at a time."'
    means: I attack Chef with authority
  - said: I throw the cleaver at him
    means: I attack Chef with coordination
  - said: I raise the hammer and order him to back off
    means: I attack Chef with authority
  - said: I go for his ribs with the sledge
    means: I attack Chef with force
  - said: I tip the stockpot over him
    means:
    - I attack Chef with force
    - I attack Chef with coordination
  - said: I sneak up through the steam and jam the taser in his neck
    means: I attack Chef with covert
  - said: I give Nell the taser
    means: I give the taser to Nell
  - said: '"It was one review. It isn''t worth all these lives."'
    means:
    - I attack Chef with connection
    - I attack Chef with negotiation
  - said: I grab his apron and headbutt him
    means: I attack Chef with force
  - said: '"Nell, where''s the gas?"'
    mentions:
    - valve
  - said: I wipe the steam off my glasses
    fiction: true
  - said: break his elbow
    means: I attack Chef with force
  - said: '"What happened with your brother?"'
    mentions:
    - Marco
- name: cain, a moth thing in a library basement
  mode: solo
  scenario:
    system: cain
    characters:
      Wen:
        pronouns: they
        stress: 0
        skills:
          interfacing: 2
          coordination: 2
          force: 0
          connection: 0
        gear:
        - a crowbar
        - a nail gun
        - a can of lighter fluid
    foes:
      Archivist:
        kind: anomaly
        category: 2
        in_palace: true
        pronouns: it
    world:
      here: the archive
      places:
        the archive:
          description: Rolling shelves under one bare bulb.
        the reading room:
          description: Green lamps on long tables.
        the loading dock:
          description: Wet cartons and a steel shutter.
      people:
        Archivist:
          at: the archive
          pronouns: it
          aliases:
          - the moth
          - the creature
          description: A stooped thing with paper wings and feathery antennae.
          topics:
            the fire: It took the east wing and all my work.
            the students: They are filed under their surnames.
            the manuscript: Twenty years, and only one copy.
      things:
        the shelves:
          at: the archive
          description: Steel stacks that move on a crank.
          fixed: true
        the trolley:
          at: the archive
          description: A book trolley with one bad wheel.
        the dictionary:
          at: the archive
          description: Two thousand pages bound in calfskin.
        the scissors:
          at: the archive
          description: Long binding shears, spotted with glue.
  setup:
  - say: start a conflict against Archivist
  lines:
  - said: I stab it in the eye with the scissors
    means:
    - I attack Archivist with force
    - I attack Archivist with coordination
  - said: I beg it to think about the students' parents
    means:
    - I attack Archivist with connection
    - I attack Archivist with negotiation
  - said: I hit it with the crowbar
    means: I attack Archivist with force
  - said: I take a swing at it
    means: I attack Archivist with force
  - said: The bulb swings gently overhead
    fiction: true
  - said: I take the dictionary with me
    means: I take the dictionary
  - said: I slip the scissors into my coat for later
    means: I take the scissors
  - said: I pick up the dictionary and swat it
    means: I attack Archivist with force
  - said: I squirt lighter fluid over it and strike a match
    means: I attack Archivist with coordination
  - said: shoot it with the nailgun again
    means: I attack Archivist with coordination
  - said: '"You started that fire yourself, didn''t you? Admit it!"'
    means:
    - I attack Archivist with authority
    - I attack Archivist with connection
  - said: I remember I still have an overdue book at home
    fiction: true
  - said: The dust makes me sneeze
    fiction: true
  - said: I threaten to rip up the manuscript unless it gets down
    means: I attack Archivist with authority
  - said: I grab the scissors and cut its antennae off
    means:
    - I attack Archivist with force
    - I attack Archivist with coordination
  - said: I kick the trolley at its legs
    means:
    - I attack Archivist with force
    - I attack Archivist with coordination
  - said: I look at it, what does the creature look like?
    mentions:
    - wings|antennae
  - said: I duck under the shutter and get away
    means: I flee
  - said: I chuck the dictionary at its head
    means:
    - I attack Archivist with coordination
    - I attack Archivist with force
  - said: I wait behind the shelves and ambush it with the crowbar
    means: I attack Archivist with covert
  - said: I hook the crowbar under its jaw and heave
    means: I attack Archivist with force
  - said: '"I know what the fire took from you. Hurting them won''t bring it back."'
    means:
    - I attack Archivist with connection
    - I attack Archivist with negotiation
  - said: I tear at its wings with my bare hands
    means: I attack Archivist with force
  - said: I have a look at the dictionary
    mentions:
    - calfskin|pages
  - said: I pin it against the shelves with the crowbar and hold it there
    means:
    - I attack Archivist with force
    - I attack Archivist with conditioning
  - said: '"Give me the students or this whole place burns."'
    means: I attack Archivist with authority
  - said: I fire the nail gun at its wings
    means: I attack Archivist with coordination
  - said: I nail its hand to the shelf
    means:
    - I attack Archivist with coordination
    - I attack Archivist with force
  - said: I shred its wings with a psychic blast
    means: I attack Archivist with mental
  - said: I override the safety on the nail gun and spray it on full auto
    means: I attack Archivist with interfacing
  - said: I ram the trolley into it
    means: I attack Archivist with force
  - said: I crank the shelves shut with it in between
    means:
    - I attack Archivist with force
    - I attack Archivist with interfacing
  - said: '"Let them go and I''ll help you write the manuscript again."'
    means: I attack Archivist with negotiation
  - said: '"Where are the students?"'
    mentions:
    - filed|surnames
