# Model-written and model-labelled.
# A Louisiana motel. The player writes in American slang.
situations:
- name: cain, a Louisiana motel where guests drown in bed, at check-in
  mode: solo
  scenario:
    system: cain
    characters: &deshawn
      Deshawn: {skills: {force: 2, covert: 1, negotiation: 1, interfacing: 1, investigation: 1, authority: 0, coordination: 0}}
    world: &motel
      here: the motel office
      places:
        the motel office:
          aliases: [the office, check-in]
          description: Fake walnut paneling, a box fan, and a strip of flypaper turning slowly.
          facts: [A night costs forty-nine dollars., The nearest town is Houma.]
          approaches:
          - do: recover the security footage
            with: interfacing
            reveals: A child in a christening gown visits each door before dawn.
          - do: slip into the back room
            with: covert
            reveals: Six suitcases are stacked there, all tagged for Biloxi.
          - do: compare the guest receipts
            with: investigation
            reveals: Everyone who died had once worked for Delacorte Dredging.
        the swimming pool:
          aliases: [the pool]
          description: A kidney of cracked concrete, ringed by toppled loungers and buzzing neon.
          facts: [The deep end is twelve feet., The place reeks of low tide.]
          approaches:
          - do: break into the pump shed
            with: force
            reveals: The filter is packed with rosaries.
          - do: stake out the balcony
            with: surveillance
            reveals: Wet footprints climb to the attic with no one in them.
          - do: snag the bundle from the drain
            with: coordination
            reveals: It is a doll stuffed with molars.
        Room Seven:
          aliases: [the crime scene, room 7]
          description: The mattress is sodden, and minnows lie on the rug.
          approaches:
          - do: reconstruct the death
            with: investigation
            reveals: He was singing a lullaby when it happened.
        the bait shop:
          aliases: [the store]
          description: A tin shack on stilts, loud with crickets.
      people:
        Earlene Guidry:
          at: the motel office
          pronouns: she
          aliases: [Earlene, the manager]
          description: A peroxide beehive, a Saints jersey, and an oxygen tube.
          voice: Slow and sweet. Calls everyone cher.
          wants: to sell up
          facts: [She won the motel in a divorce.]
          secrets: [She picks the rooms with a pendulum.]
          topics:
            the dead man: A salesman out of Tulsa. Paid cash and asked for extra pillows.
            the sheriff: He wrote down sleep apnea and went to lunch.
            the hurricane: Took the levee and the whole Baptist church with it.
            business: Nothing but ghouls with podcasts since June.
          approaches:
          - do: cut a deal with Earlene
            with: negotiation
            reveals: A pendulum tells her who goes in which room.
        Cody Tran:
          at: the swimming pool
          pronouns: he
          aliases: [Cody, the janitor, the pool guy]
          description: A lanky teenager with braces and a peeling sunburn.
          voice: Mumbles, and says sir too much.
          wants: to get out of the parish
          facts: [He drives a purple Camaro.]
          secrets: [He filmed the thing and sold it to a man named Voorhees.]
          topics:
            the water: I empty it every evening, and by sunup it is full of brine.
            finding the body: I came in with towels and he had duckweed in his mouth.
            his boss: She is okay. She owes me three paychecks.
            the noises: Like somebody gargling, way down in the pipes.
          approaches:
          - do: order Cody to talk
            with: authority
            reveals: He sold a video to Voorhees.
        Uncle Alcide:
          at: the bait shop
          pronouns: he
          aliases: [Alcide]
          description: White rubber boots and a voice like gravel.
          topics:
            the bayou: It moves a yard closer every year.
            the old cemetery: You can fish over it now.
            alligators: Even they cleared out.
      things:
        the master key:
          at: the motel office
          aliases: [the key]
          description: It hangs from a plastic crawfish.
        the road map:
          at: the motel office
          aliases: [the map]
          description: Half the coast has been crossed out in lipstick.
        the aquarium:
          at: the motel office
          fixed: true
          aliases: [the fish tank]
          description: One albino catfish stares out of the murk.
        the pack of cigarettes:
          at: Deshawn
          aliases: [the smokes, the cigarettes]
          description: Menthols, with five left.
        the sneaker:
          at: the swimming pool
          aliases: [the shoe]
          description: A toddler's size, crusted with barnacles.
        the jug of bleach:
          at: the swimming pool
          aliases: [the bleach]
          description: Industrial strength, with the seal unbroken.
        the vending machine:
          at: the swimming pool
          fixed: true
          description: Every slot is sold out except the pralines.
  secret: &motel-secrets [christening, Biloxi, Delacorte, rosaries, attic, molars, lullaby, pendulum, Voorhees]
  lines:
  - {said: "aight so what's this dump look like on the inside", mentions: ["paneling|flypaper"]}
  - {said: "what's a night run you in this joint?", mentions: [forty-nine]}
  - {said: "we're way out in the boonies huh. what's the closest town", mentions: [Houma]}
  - {said: "lemme get a load of the manager", mentions: ["beehive|oxygen"]}
  - {said: "yo what's swimming in that tank", mentions: [catfish]}
  - {said: "I scope the map real quick, anything marked?", mentions: [lipstick]}
  - {said: "how many smokes I got on me", mentions: [menthols]}
  - {said: "how'd Earlene wind up owning this place anyhow", mentions: [divorce]}
  - {said: '"So who was the dude that croaked, ma''am?"', mentions: ["salesman|Tulsa"]}
  - {said: "I ask what the cops made of it", mentions: [apnea]}
  - {said: '"Y''all get hit bad by that hurricane?"', mentions: ["levee|Baptist"]}
  - {said: "hey Earlene, how's business been treatin ya", mentions: ["ghouls|podcasts"]}
  - {said: "gonna take a gander at that master key", mentions: [crawfish]}
  - {said: "I hit her up for the scoop on the dead guy", mentions: ["Tulsa|pillows"]}
  - {said: "betcha somebody wiped the cameras. I hook my laptop up and undelete that stuff", means: I recover the security footage}
  - {said: "gonna mess with the DVR til it coughs up that night's video", means: I recover the security footage}
  - {said: "time to work some nerd magic on the CCTV hard drive", means: I recover the security footage}
  - {said: "second she's glued to the TV I ninja through the employees only door", means: I slip into the back room}
  - {said: "I duck behind the counter and creep on in back, real lowkey", means: I slip into the back room}
  - {said: "I lay all the credit card slips side by side, see what the vics got in common", means: I compare the guest receipts}
  - {said: "imma dig thru who paid for what and connect some dots", means: I compare the guest receipts}
  - {said: '"Two hundred bucks and your name stays outta my report. All you gotta do is spill."', means: I cut a deal with Earlene}
  - {said: "she wants to unload this place right? I offer to hook her up with a buyer if she dishes", means: I cut a deal with Earlene}
  - {said: "you scratch my back I scratch yours, lady. name your price", means: I cut a deal with Earlene}
  - {said: "welp, I bounce. headed out to the pool", means: I go to the swimming pool}
  - {said: "let's mosey on over to room 7", means: I go to Room Seven}
  - {said: "I hop in the truck and swing by the bait shop", means: I go to the bait shop}
  - {said: "hoofin it to the crime scene", means: I go to Room Seven}
  - {said: "yoink, master key", means: I take the master key}
  - {said: "no bars out here so I'm snagging that map", means: I take the road map}
  - {said: "I help myself to the key, thank you kindly", means: I take the master key}
  - {said: "map's goin in my back pocket", means: I take the road map}
  - {said: "I fork over my smokes. all yours, Earlene", means: I give the pack of cigarettes to Earlene Guidry}
  - {said: "tryna quit anyway so I let her have the whole pack", means: I give the pack of cigarettes to Earlene Guidry}
  - {said: "I take a load off in the nearest chair", fiction: true}
  - {said: "I shoot Earlene some finger guns", fiction: true}
  - {said: "man I am sweating like a hog", fiction: true}
  - {said: "I make a fish face at the aquarium lol", fiction: true}
  - {said: "I go ahead and crack my knuckles", fiction: true}
  - {said: '"Gimme a break," I say, swatting a skeeter', fiction: true}
  - {said: "Deshawn's lookin real sharp in his shades, just sayin", fiction: true}
  - {said: "I drum a lil beat on the counter next to the map", fiction: true}

- name: cain, a Louisiana motel where guests drown in bed, by the pool
  mode: solo
  scenario:
    system: cain
    characters: *deshawn
    world: {<<: *motel, here: the swimming pool}
  secret: *motel-secrets
  lines:
  - {said: "ok paint me a picture, what's the setup out here", mentions: ["kidney|loungers|neon"]}
  - {said: "how deep's this sucker", mentions: [twelve]}
  - {said: "I take a whiff. what's it smell like", mentions: [low tide]}
  - {said: "I give the pool guy a once-over", mentions: ["braces|sunburn"]}
  - {said: "what kinda ride does Cody have", mentions: [Camaro]}
  - {said: "whoa what's the deal with that shoe", mentions: ["barnacles|toddler"]}
  - {said: "anything good in the vending machine? I'm starvin", mentions: [pralines]}
  - {said: "has that bleach been opened or nah", mentions: [unbroken]}
  - {said: '"Bro, what is up with this water?"', mentions: ["brine|sunup"]}
  - {said: '"Heard you''re the one found the stiff. That''s rough, man."', mentions: ["duckweed|towels"]}
  - {said: "I ask the kid if his boss treats him alright", mentions: [paychecks]}
  - {said: "Cody you ever hear freaky noises around here?", mentions: [gargling]}
  - {said: "I shoot the breeze with him about working for Earlene", mentions: [paychecks]}
  - {said: "I hunker down and peep the sneaker", mentions: ["barnacles|toddler"]}
  - {said: "screw the padlock, I'm kicking that shed door clean off", means: I break into the pump shed}
  - {said: "I go full linebacker on the little hut with the machinery in it", means: I break into the pump shed}
  - {said: "cinder block, meet lock. I'm gettin in that pump house", means: I break into the pump shed}
  - {said: "I post up in the shadows and keep eyes on the second floor all night", means: I stake out the balcony}
  - {said: "binocs, coffee, sit tight. let's see who shows on that upstairs walkway", means: I stake out the balcony}
  - {said: "there's somethin stuck at the bottom. I lean way out with the skimmer and try to hook it", means: I snag the bundle from the drain}
  - {said: "gonna fish that wad outta the grate without falling my ass in", means: I snag the bundle from the drain}
  - {said: 'I flash the badge. "Federal agent, son. Start flapping those gums."', means: I order Cody to talk}
  - {said: "I pull rank on the kid, full drill sergeant", means: I order Cody to talk}
  - {said: '"Cut the crap, Cody. You''re gonna tell me everything, and that ain''t a request."', means: I order Cody to talk}
  - {said: "nope nope nope. back to the office", means: I go to the motel office}
  - {said: "I book it to room seven", means: I go to Room Seven}
  - {said: "peace out Cody, I'm hittin up the bait shop", means: I go to the bait shop}
  - {said: "guess I'll haul my butt over to check-in", means: I go to the motel office}
  - {said: "bag and tag the shoe", means: I take the sneaker}
  - {said: "dibs on the bleach", means: I take the jug of bleach}
  - {said: "that jug might come in clutch, I'm bringing it", means: I take the jug of bleach}
  - {said: "gross, but I pick up the lil sneaker", means: I take the sneaker}
  - {said: "I chuck Cody the smokes. keep em", means: I give the pack of cigarettes to Cody Tran}
  - {said: "poor dude's shook, I hook him up with my pack of cigs", means: I give the pack of cigarettes to Cody Tran}
  - {said: "I give Cody a fist bump", fiction: true}
  - {said: "this place gives me the heebie-jeebies", fiction: true}
  - {said: "I slouch against the vending machine all cool like", fiction: true}
  - {said: "I take five and stretch my back out", fiction: true}
  - {said: '"Well, there goes my weekend."', fiction: true}
  - {said: "I flip my ballcap around backwards", fiction: true}
  - {said: "I look like hell and I know it", fiction: true}
  - {said: "I step over the sneaker and cross myself like my grandma used to", fiction: true}
