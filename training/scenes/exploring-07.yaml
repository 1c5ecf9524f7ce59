# Model-written and model-labelled.
# Voice: a hesitant, chatty player who hedges, asks leave, and drifts between first and third person.
situations:
- name: cain, a department store whose mannequins move, in womenswear
  mode: solo
  scenario:
    system: cain
    characters: &cast
      Teodor: {skills: {covert: 2, surveillance: 2, interfacing: 1, force: 0, authority: 0}}
    world: &world
      here: the fashion floor
      places:
        the fashion floor:
          aliases: [womenswear, the shop floor]
          description: Rails of evening gowns stand between mirrored pillars and a stalled escalator.
          facts: [The store was founded in 1926., The fire exit is behind the hosiery.]
          approaches:
          - {do: stake out the mannequins, with: surveillance, reveals: They all turn towards haberdashery.}
          - {do: search the fitting rooms, with: investigation, reveals: A shed skin hangs on one hook.}
          - {do: raise the security shutter, with: force, reveals: Behind it a banquet is laid.}
        the workshop:
          aliases: [the basement, the display department]
          description: Bins of plaster limbs surround a paint-spattered trestle.
          facts: [The radiators are kept at blood heat., The goods lift has been broken since Christmas.]
          approaches:
          - {do: test the wax, with: investigation, reveals: It contains marrow.}
          - {do: restart the kiln controller, with: interfacing, reveals: The last firing was named Rosalind.}
          - {do: squeeze behind the false wall, with: coordination, reveals: The missing staff stand there in shrinkwrap.}
        the roof garden:
          aliases: [the roof]
          description: Concrete flamingos and a drained pond.
          approaches:
          - {do: climb the clock tower, with: conditioning, reveals: A nest of wigs fills the works.}
        the food hall:
          aliases: [the deli]
          description: Shrouded counters and pyramids of tea.
      people:
        Shazia Malik:
          at: the fashion floor
          pronouns: she
          aliases: [Shazia, the guard]
          description: A clip-on tie, a stab vest and nails bitten to the quick.
          facts: [She is studying for a law degree.]
          secrets: [She erased the footage of her cousin.]
          topics:
            the disappearances: Three Saturday girls, and their coats are still in the cloakroom.
            the cameras: They cut to static for a minute every hour.
            the window dresser: Mr Fabian wishes each dummy goodnight by name.
          approaches:
          - {do: reassure Shazia, with: connection, reveals: She erased the footage of her cousin.}
        Lucien Fabian:
          at: the workshop
          pronouns: he
          aliases: [Lucien, Fabian, the window dresser]
          description: A cravat, a pincushion at the wrist and a curiously unlined face.
          facts: [He has been employed here for fifty-two years.]
          secrets: [He is hollow below the collar.]
          topics:
            the new collection: It is called Stillness, and it opens at the weekend.
            the supplier: A family firm in Trieste. They deliver by night.
            the management: Accountants. They want to replace my darlings with screens.
            retirement: One would simply seize up.
          approaches:
          - {do: strike a deal with Lucien, with: negotiation, reveals: He is hollow below the collar.}
        Bev:
          at: the food hall
          pronouns: she
          aliases: [the cleaner]
          description: A tabard and enormous headphones.
          topics:
            the floors: Little pointed prints, every morning.
            the overtime: Not for triple pay.
            the mice: They moved out in spring.
      things:
        the till: {at: the fashion floor, fixed: true, aliases: [the register], description: Its drawer is full of buttons.}
        the silk scarf: {at: the fashion floor, aliases: [the scarf], description: Printed with peacocks and still knotted.}
        the name badge: {at: the fashion floor, aliases: [the badge], description: "It says Kirsty, happy to help."}
        the scalpel: {at: the workshop, aliases: [the knife], description: The handle is wrapped in chamois.}
        the sketchbook: {at: the workshop, aliases: [the drawings], description: Page after page of necks in charcoal.}
        the lighter: {at: Teodor, aliases: [the Zippo], description: Engraved with an anchor.}
        the polaroid: {at: Teodor, aliases: [the photo], description: A blurred figure waves from a bridal display.}
  secret: &secrets [haberdashery, skin, banquet, marrow, Rosalind, shrinkwrap, wigs, cousin, hollow]
  lines:
  - {said: "sorry, could you tell me again what's around me?", mentions: ["gowns|pillars|escalator"]}
  - {said: "Would Teodor know how old this shop is?", mentions: ["1926"]}
  - {said: "just in case, um, where's the nearest way out", mentions: [hosiery]}
  - {said: "I'm not sure I'm picturing the guard right, what's she wearing?", mentions: ["clip-on|stab vest"]}
  - {said: "is Shazia studying or anything, outside of this job?", mentions: [law degree]}
  - {said: "Can I have a peek in the register? Not stealing!", mentions: [buttons]}
  - {said: "oh wait, is there a name on that badge", mentions: [Kirsty]}
  - {said: "I don't want to pick the scarf up, just see the pattern", mentions: [peacocks]}
  - {said: "I've forgotten what my photo shows, sorry", mentions: ["blurred|bridal"]}
  - {said: "I guess I should ask her who's gone missing?", mentions: ["Saturday girls|cloakroom"]}
  - {said: "maybe he says something like, did the CCTV catch anything", mentions: [static]}
  - {said: "Does she know the person who does the displays at all? I'd ask that", mentions: [goodnight]}
  - {said: "ok so Teodor sort of casually mentions the disappearances", mentions: ["Saturday girls|cloakroom"]}
  - {said: "I think I'll just get my bearings first", mentions: ["gowns|pillars|escalator"]}
  - {said: "Could I hide in a clothes rack and wait to see if the dummies do anything? Yeah, let's do that", means: I stake out the mannequins}
  - {said: "I think he settles in for a few hours and doesn't take his eyes off those figures", means: I stake out the mannequins}
  - {said: "this is probably a bad idea but I keep watch on them all night", means: I stake out the mannequins}
  - {said: "maybe I go cubicle by cubicle, pulling the curtains back, hunting for clues?", means: I search the fitting rooms}
  - {said: "I'd like to have a proper rummage where people try things on", means: I search the fitting rooms}
  - {said: "he's not strong at all but he'll try hauling that metal grille up", means: I raise the security shutter}
  - {said: "um, fingers under the roller door and heave, I suppose", means: I raise the security shutter}
  - {said: "I want to tell her I believe her and she's not in trouble, so she feels safe talking", means: I reassure Shazia}
  - {said: "aw, she's terrified. Can I try to settle her nerves?", means: I reassure Shazia}
  - {said: "Teodor says he gets scared too and that he won't let anything happen to her", means: I reassure Shazia}
  - {said: "I suppose it has to be the basement, doesn't it. ok, going", means: I go to the workshop}
  - {said: "can we pop up to the roof?", means: I go to the roof garden}
  - {said: "actually no, changed my mind, food hall first", means: I go to the food hall}
  - {said: "I think he'd go and find this Mr Fabian now", means: I go to the workshop}
  - {said: "is it ok if I hang on to the badge? I'll do that", means: I take the name badge}
  - {said: "he probably stuffs the scarf in his pocket without thinking", means: I take the silk scarf}
  - {said: "might as well bring the scarf along", means: I take the silk scarf}
  - {said: "I feel like she should have the photo, so I hand it to her", means: I give the polaroid to Shazia Malik}
  - {said: "oh, she can borrow my Zippo, here", means: I give the lighter to Shazia Malik}
  - {said: "Teodor kind of shyly offers up the lighter as a present", means: I give the lighter to Shazia Malik}
  - {said: "I think he just shuffles his feet a bit", fiction: true}
  - {said: "honestly I'd give anything to be at home right now", fiction: true}
  - {said: "he takes a moment to pull himself together", fiction: true}
  - {said: "I probably say sorry to a mannequin after bumping it, lol", fiction: true}
  - {said: "Teodor raises an eyebrow at Shazia", fiction: true}
  - {said: "my mind goes completely blank", fiction: true}
  - {said: "he's flicking the lighter open and shut, it's a thing he does", fiction: true}
  - {said: "can I tie my shoelace? I tie my shoelace", fiction: true}

- name: cain, a department store whose mannequins move, in the workshop
  mode: solo
  scenario:
    system: cain
    characters: *cast
    world: {<<: *world, here: the workshop}
  secret: *secrets
  lines:
  - {said: "oh no. ok. what's down here", mentions: ["plaster limbs|trestle"]}
  - {said: "is it warm or cold in this room, out of interest?", mentions: [blood heat]}
  - {said: "silly question but does the lift work", mentions: ["broken|Christmas"]}
  - {said: "I'd like to get a look at him without being rude about it", mentions: ["cravat|pincushion|unlined"]}
  - {said: "do we know how long Fabian's had this job?", mentions: [fifty-two]}
  - {said: "I'm almost afraid to ask what's in the sketchbook", mentions: ["necks|charcoal"]}
  - {said: "could you describe the knife a bit more", mentions: [chamois]}
  - {said: "did my lighter have something on it? I think it did", mentions: [anchor]}
  - {said: "I'll ask, politely, what he's working on at the moment", mentions: [Stillness]}
  - {said: "maybe ask where he buys them from?", mentions: [Trieste]}
  - {said: "Teodor wonders aloud whether the bosses treat him well", mentions: ["accountants|darlings"]}
  - {said: "um, has he ever thought of giving up work? I ask him that", mentions: [seize up]}
  - {said: "I'd say something like, so tell me about the new collection", mentions: [Stillness]}
  - {said: "before anything else can I just see what the room's like", mentions: ["plaster limbs|trestle"]}
  - {said: "I've got a little chemistry kit, right? I try it on the stuff in the melting pot", means: I test the wax}
  - {said: "I think he shaves off a sliver of that tallowy gunk and works out what it's made from", means: I test the wax}
  - {said: "could I run a test on the wax maybe", means: I test the wax}
  - {said: "would turning the oven's computer off and on again work? trying it", means: I restart the kiln controller}
  - {said: "he fiddles with the dead panel on the furnace to get it to boot", means: I restart the kiln controller}
  - {said: "Teodor's pretty skinny so I reckon he breathes in and wriggles through that gap", means: I squeeze behind the false wall}
  - {said: "I'm going to regret this, but I edge sideways round the back of the partition", means: I squeeze behind the false wall}
  - {said: "what if I offer to leave his workshop out of my report, in return for the truth? I put that to him", means: I strike a deal with Lucien}
  - {said: "I'd like to try a sort of you help me, I help you thing with him", means: I strike a deal with Lucien}
  - {said: "he asks Fabian to name his price and tries to meet him halfway", means: I strike a deal with Lucien}
  - {said: "I think I'd like to be back in womenswear now please", means: I go to the fashion floor}
  - {said: "he needs air. all the way up to the roof I think", means: I go to the roof garden}
  - {said: "let's maybe try the deli next", means: I go to the food hall}
  - {said: "I make some excuse and scurry back to Shazia", means: I go to the fashion floor}
  - {said: "I'd feel a lot better if I had that scalpel, so I pick it up", means: I take the scalpel}
  - {said: "the drawings are evidence, aren't they? into the satchel", means: I take the sketchbook}
  - {said: "sorry Lucien, I'm walking off with your sketchbook", means: I take the sketchbook}
  - {said: "I suppose I let him have the polaroid", means: I give the polaroid to Lucien Fabian}
  - {said: "is it mad to hand him my lighter? doing it anyway", means: I give the lighter to Lucien Fabian}
  - {said: "Teodor reluctantly parts with the photo, it's Fabian's now", means: I give the polaroid to Lucien Fabian}
  - {said: "I think I just gulp, audibly", fiction: true}
  - {said: "he takes an instant dislike to Lucien", fiction: true}
  - {said: "I give a sort of nervous giggle", fiction: true}
  - {said: "his knees go a bit wobbly", fiction: true}
  - {said: "I try very hard not to think about the scalpel", fiction: true}
  - {said: "Teodor looks down at his shoes, embarrassed", fiction: true}
  - {said: "I squeeze my eyes shut and count to three", fiction: true}
  - {said: "he'd probably loosen his collar about now", fiction: true}
