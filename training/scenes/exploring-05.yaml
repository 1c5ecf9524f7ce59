# Model-written and model-labelled.
# Voice: mostly quoted speech, in character.
situations:
- name: cain, a care home where nobody dies, in the day room
  mode: solo
  scenario:
    system: cain
    characters: &cast
      Marguerite: {skills: {connection: 2, negotiation: 2, authority: 1, force: 0, coordination: 0}}
    world: &world
      here: the day room
      places:
        the day room:
          aliases: [the lounge]
          description: Wingback chairs face a muted television, under last year's tinsel.
          facts: [Visiting ends at eight., Twenty-six residents live here.]
          approaches:
          - {do: observe the sleeping residents, with: surveillance, reveals: They all breathe in unison.}
          - {do: dismantle the piano, with: coordination, reveals: It is strung with catheters.}
          - {do: sift the ashes in the fireplace, with: investigation, reveals: They are death certificates signed Ormerod.}
        the dispensary:
          aliases: [the pharmacy, the nurses' station]
          description: White tiles, a buzzing striplight and towers of paper cups.
          facts: [Deliveries come on Wednesdays., The room was once a butler's pantry.]
          approaches:
          - {do: compare the medical charts, with: investigation, reveals: Every pulse has been forty since Candlemas.}
          - {do: break into the drugs fridge, with: force, reveals: The vials hold embalming fluid.}
          - {do: tap the telephone, with: interfacing, reveals: The night calls go to a crematorium.}
        the conservatory:
          aliases: [the sun room]
          description: Wicker, geraniums and dead wasps.
        the attic:
          aliases: [the loft]
          description: Suitcases to the rafters, each with a luggage label.
          approaches:
          - {do: creep up on the rocking chair, with: covert, reveals: Something hooded is shackled to it.}
      people:
        Major Tibbs:
          at: the day room
          pronouns: he
          aliases: [Tibbs, the major, the old man]
          description: A blazer three sizes too big and a whistling hearing aid.
          facts: [He is a hundred and twelve.]
          secrets: [He trapped the visitor with a cribbage bet.]
          topics:
            the food: Tapioca, madam. Eternally tapioca.
            the night visitor: Tall chap. Used to call for one of us each winter, then stopped.
            his wife: Winifred went ahead in the nineties, and I am keeping her waiting.
            the matron: Runs the place like a submarine.
          approaches:
          - {do: befriend the major, with: connection, reveals: He beat the visitor at cribbage.}
        Matron Achebe:
          at: the dispensary
          pronouns: she
          aliases: [Matron, Achebe, the nurse]
          description: Starched navy cotton and a fob watch with no hands.
          facts: [She trained in Enugu.]
          secrets: [Her own mother is in room four.]
          topics:
            the death rate: None in six years. We were given a plaque.
            the staff: Agency girls. They last a fortnight.
            the families: They have stopped bringing flowers and started bringing solicitors.
          approaches:
          - {do: threaten the matron with closure, with: authority, reveals: Her own mother is upstairs.}
        Denny:
          at: the conservatory
          pronouns: he
          aliases: [the gardener]
          description: Muddy knees and a roll-up behind one ear.
          topics:
            the roses: They will not drop a petal.
            the cat: Run over twice and still comes in for tea.
            the ladder: She had me saw it up.
      things:
        the fish tank: {at: the day room, fixed: true, aliases: [the aquarium], description: One skeletal guppy is still doing lengths.}
        the walking cane: {at: the day room, aliases: [the cane, the stick], description: "Blackthorn, with a duck for a handle."}
        the photo album: {at: the day room, aliases: [the album], description: The same faces at outing after outing to Skegness.}
        the syringe: {at: the dispensary, aliases: [the needle], description: An antique of glass and nickel.}
        the staff pass: {at: the dispensary, aliases: [the lanyard], description: It belongs to somebody called Bernadette.}
        the box of toffees: {at: Marguerite, aliases: [the sweets, the toffees], description: A Highland terrier is on the lid.}
        the business card: {at: Marguerite, aliases: [my card], description: It says only Department of Continuity.}
  secret: &secrets [unison, catheters, Ormerod, Candlemas, embalming, crematorium, shackled, cribbage, mother]
  lines:
  - {said: '"Well, isn''t this cosy," I say, having a good look round.', mentions: ["wingback|tinsel"]}
  - {said: '"How late am I allowed to stay?"', mentions: [ends at eight]}
  - {said: '"And how many of you live here altogether?"', mentions: [twenty-six]}
  - {said: '"Let me have a look at you, Major."', mentions: ["blazer|hearing aid"]}
  - {said: '"Forgive me, but how old are you?"', mentions: [hundred and twelve]}
  - {said: '"Anything alive in there?" I peer into the aquarium.', mentions: [guppy]}
  - {said: '"What a handsome stick." What''s it like?', mentions: ["blackthorn|duck"]}
  - {said: '"May I?" I leaf through the album where it lies.', mentions: [Skegness]}
  - {said: '"Are they feeding you properly?"', mentions: [tapioca]}
  - {said: '"I hear somebody used to come round after dark."', mentions: [tall chap]}
  - {said: '"Were you ever married, Major?"', mentions: [Winifred]}
  - {said: '"Between ourselves, what do you make of the woman in charge?"', mentions: [submarine]}
  - {said: '"Tell me about your wife," I say.', mentions: [Winifred]}
  - {said: '"Now which tin did I bring?" I check the toffees.', mentions: [terrier]}
  - {said: '"Don''t mind me." I sit very still and keep an eye on the dozers for a good half hour.', means: I observe the sleeping residents}
  - {said: '"There''s something off about how they nap." I watch until I can say what.', means: I observe the sleeping residents}
  - {said: '"I''m here to tune it," I announce, and start easing the panels off the upright.', means: I dismantle the piano}
  - {said: '"Lid first, then the keys, then the hammers." Out comes my little screwdriver.', means: I dismantle the piano}
  - {said: '"Somebody''s been burning paperwork." I rake through the grate for scraps.', means: I sift the ashes in the fireplace}
  - {said: '"A fire, in June?" I kneel at the hearth and pick over the cinders.', means: I sift the ashes in the fireplace}
  - {said: '"Let''s see what''s left in these ashes, shall we."', means: I sift the ashes in the fireplace}
  - {said: '"My grandad served too. I miss his stories. I''d love to be someone you can talk to."', means: I befriend the major}
  - {said: '"Call me Margie. You and I are going to be great pals." I do my best to win him over.', means: I befriend the major}
  - {said: 'I hold his hand and keep him company until he warms to me. "No hurry. I''ve got all day."', means: I befriend the major}
  - {said: '"Do excuse me, I must pop along to the pharmacy."', means: I go to the dispensary}
  - {said: '"I think I''ll get some sun." Through to the conservatory.', means: I go to the conservatory}
  - {said: '"Which stairs for the loft? Thank you." And up I go.', means: I go to the attic}
  - {said: '"Time I met Matron," I say, and go looking.', means: I go to the dispensary}
  - {said: '"I''ll bring it back, promise." The album goes in my handbag.', means: I take the photo album}
  - {said: '"Nobody''s using this cane? Then I shall."', means: I take the walking cane}
  - {said: '"I''m confiscating these photographs."', means: I take the photo album}
  - {said: '"I brought you some sweets. Mind your teeth."', means: I give the box of toffees to Major Tibbs}
  - {said: '"Here''s my card. Ring any time."', means: I give the business card to Major Tibbs}
  - {said: '"No, have the whole box, Major, I insist."', means: I give the box of toffees to Major Tibbs}
  - {said: '"Oof, my knees," I say, sitting down.', fiction: true}
  - {said: '"Give me strength," I mutter.', fiction: true}
  - {said: '"Bless you, Major."', fiction: true}
  - {said: '"Here we go again." I unbutton my coat.', fiction: true}
  - {said: '"You and me both," I tell the fish tank.', fiction: true}
  - {said: '"I take that back," I say, blushing.', fiction: true}
  - {said: '"Look at me, getting sentimental." I dab my eyes.', fiction: true}
  - {said: '"Shoot me before I end up somewhere like this," under my breath.', fiction: true}

- name: cain, a care home where nobody dies, in the dispensary
  mode: solo
  scenario:
    system: cain
    characters: *cast
    world: {<<: *world, here: the dispensary}
  secret: *secrets
  lines:
  - {said: '"Knock knock." What''s it like in here?', mentions: ["striplight|paper cups"]}
  - {said: '"What day do your supplies arrive?"', mentions: [Wednesdays]}
  - {said: '"Funny little room. What was it originally?"', mentions: [pantry]}
  - {said: '"You must be Matron." I take her in from head to toe.', mentions: ["starched|fob watch"]}
  - {said: '"Where did you do your training?"', mentions: [Enugu]}
  - {said: '"Goodness, that''s a big needle." I lean in to see.', mentions: ["antique|nickel"]}
  - {said: '"Whose lanyard is that?"', mentions: [Bernadette]}
  - {said: 'What does my card actually say? "One forgets."', mentions: [Continuity]}
  - {said: '"When did you last lose a resident?"', mentions: ["six years|plaque"]}
  - {said: '"Surely you don''t manage all this alone. Who else works here?"', mentions: ["agency|fortnight"]}
  - {said: '"And how do the relatives feel about it all?"', mentions: [solicitors]}
  - {said: '"Your mortality figures are remarkable," I say, and wait.', mentions: ["six years|plaque"]}
  - {said: '"Much turnover among the staff?"', mentions: ["agency|fortnight"]}
  - {said: '"Do their children still visit?"', mentions: ["solicitors|flowers"]}
  - {said: '"Let''s lay everyone''s notes side by side and see what they have in common."', means: I compare the medical charts}
  - {said: '"These can''t all be right." I cross-check one patient''s records against the next.', means: I compare the medical charts}
  - {said: '"Lost the key? What a pity." I bring the extinguisher down on the cooler''s padlock.', means: I break into the drugs fridge}
  - {said: '"Stand back, please." I wrench the door off the cold cabinet.', means: I break into the drugs fridge}
  - {said: '"That fridge is coming open one way or another," and I put my boot to it.', means: I break into the drugs fridge}
  - {said: '"Just checking the line," I say, wiring a bug into the receiver.', means: I tap the telephone}
  - {said: '"I wonder who she rings." I rig it so I can hear her calls.', means: I tap the telephone}
  - {said: '"One word from me and this place is boarded up by Monday. Your choice."', means: I threaten the matron with closure}
  - {said: '"You will cooperate, or I will have your licence and every bed emptied."', means: I threaten the matron with closure}
  - {said: '"I can shut you down, Ms Achebe." I let her see that I mean it.', means: I threaten the matron with closure}
  - {said: '"I''ll be in the lounge if you want me." I leave.', means: I go to the day room}
  - {said: '"I''m going up to the attic, and no, I don''t need showing."', means: I go to the attic}
  - {said: '"I''ll just have a word with your gardener." Off I trot.', means: I go to the conservatory}
  - {said: '"Good day to you." Back to the major.', means: I go to the day room}
  - {said: '"This is going to the lab." I wrap the syringe in a hanky and pocket it.', means: I take the syringe}
  - {said: '"I''ll need to get about the building." I hang the pass round my neck.', means: I take the staff pass}
  - {said: '"I''ll have that lanyard, thank you."', means: I take the staff pass}
  - {said: '"A little something for you and the girls." I hand over the toffees.', means: I give the box of toffees to Matron Achebe}
  - {said: '"My card. Keep it."', means: I give the business card to Matron Achebe}
  - {said: '"Peace offering," I say, pushing the sweets into her arms.', means: I give the box of toffees to Matron Achebe}
  - {said: '"Hm," I say, and tap my pen against my teeth.', fiction: true}
  - {said: '"Point taken, Matron."', fiction: true}
  - {said: '"Ugh, needles." I shudder and look away from the syringe.', fiction: true}
  - {said: '"Take your time," I say, folding my hands.', fiction: true}
  - {said: '"There goes my afternoon," I sigh.', fiction: true}
  - {said: 'I give a small dry cough. "Pardon me."', fiction: true}
  - {said: '"Disinfectant always reminds me of school," I remark.', fiction: true}
  - {said: '"Quite," I say, matching Achebe''s frosty smile.', fiction: true}
