# Model-written and model-labelled.
# Voice: a chatty GM relaying three players, with asides about the table.
situations:
- name: solar, a circus wintering on a frozen canal, under the canvas
  mode: gm
  scenario:
    system: solar
    characters: &cast
      Fenna:
        pools: {vigor: 3, instinct: 5, reason: 3}
        abilities:
          endure: 0
          react: 2
          resist: 1
          acrobatics: {rank: 2, pool: vigor}
          burglary: {rank: 1, pool: instinct}
          charm: {rank: 1, pool: instinct}
      Gorse:
        pools: {vigor: 5, instinct: 3, reason: 3}
        abilities:
          endure: 2
          react: 1
          resist: 0
          brawn: {rank: 2, pool: vigor}
          beastcraft: {rank: 1, pool: instinct}
          gambling: {rank: 1, pool: instinct}
      Lucan:
        pools: {vigor: 2, instinct: 3, reason: 6}
        abilities:
          endure: 0
          react: 1
          resist: 2
          physic: {rank: 2, pool: reason}
          reckoning: {rank: 1, pool: reason}
          charm: {rank: 1, pool: instinct}
    world: &world
      here: the big top
      places:
        the big top:
          aliases: [the tent, the ring]
          description: Patched canvas sags with snow over a circle of frozen sawdust.
          facts: [The next show is on Midwinter Eve., The king pole is seventy feet high.]
          approaches:
          - {do: walk the high wire, with: acrobatics, reveals: The far bracket was sawn half through.}
          - {do: lift the fallen seating, with: brawn, reveals: Kegs of gunpowder lie beneath.}
        the menagerie:
          aliases: [the animal barge]
          description: Steaming straw and gilt cages line a low hold.
          facts: [The animals are fed at dusk., There is hay for nine more days.]
          approaches:
          - {do: soothe the tiger, with: beastcraft, reveals: Its collar bears the crest of Prince Valdemar.}
          - {do: diagnose the sick elephant, with: physic, reveals: She has been dosed with laudanum.}
        the pay wagon:
          aliases: [the office, the box office]
          description: A hot little stove and walls papered with playbills.
          facts: [A ticket costs three stivers., The company numbers forty-four.]
          approaches:
          - {do: crack the strongbox, with: burglary, reveals: The coin inside is counterfeit.}
          - {do: audit the accounts, with: reckoning, reveals: The flyer was insured last week.}
        the towpath:
          aliases: [the bank]
          description: Pollard willows and rutted ice.
        the Eel Pot:
          aliases: [the tavern, the inn]
          description: Low beams and hot gin.
      people:
        Madame Zorn:
          at: the big top
          pronouns: she
          aliases: [Zorn, the ringmistress]
          description: A scarlet tailcoat and a silver-topped crutch.
          wants: to reach the capital by spring
          facts: [She was once a human cannonball.]
          topics:
            the fall: Mirabel never missed in eleven seasons.
            the rival circus: Bellamy's lot would steal the smell off a goat.
            the thaw: Six weeks, if the geese are honest.
          approaches:
          - {do: flatter Madame Zorn, with: charm, reveals: The dead flyer was a runaway heiress.}
        Osk:
          at: the menagerie
          pronouns: he
          aliases: [the keeper]
          description: A huge shy man with a marmoset in his beard.
          wants: warm blankets for the animals
          facts: [He comes from the Skarn Islands.]
          secrets: [He is a deserter.]
          topics:
            the prowler: Somebody in a grey cloak, smelling of cloves.
            his scars: A swan did that, not the cat.
            the escape: The zebra got as far as the windmill.
        Tibbet:
          at: the pay wagon
          pronouns: he
          aliases: [the cashier, the clerk]
          description: Fingerless mittens and a green eyeshade.
          wants: a post in a proper counting house
          facts: [He is Madame's nephew.]
          topics:
            wages: Nobody has had a coin since harvest.
            the bailiffs: Due Monday, with sledges.
            the takings: Eleven paying customers last night, and a dog.
          approaches:
          - {do: beat Tibbet at cards, with: gambling, reveals: The flyer has a twin in town.}
      things:
        the cannon: {at: the big top, fixed: true, description: Painted with stars and worked by a spring.}
        the whip: {at: the big top, description: Plaited eelskin with an ivory grip.}
        the meat hook: {at: the menagerie, description: Black iron with a tuft of grey wool on the point.}
        the poster: {at: the pay wagon, description: A girl in spangles flying over the moon.}
        the spyglass: {at: Fenna, aliases: [the telescope], description: Dented copper in three draws.}
        the sausage: {at: Gorse, description: A yard of smoked garlic pork.}
        the warrant: {at: Lucan, description: Signed by the burgomaster and good until Friday.}
  secret: &secrets [Valdemar, laudanum, deserter, counterfeit, heiress, sawn, gunpowder, twin, insured]
  lines:
  - {said: "Okay, we're back from pizza and all three duck through the flap. What's it look like inside?", mentions: ["canvas|sawdust"]}
  - {said: "Fenna's player wasn't listening, who's in here with them?", mentions: ["Zorn"]}
  - {said: "Gorse is openly staring at the lady in charge, what does he see", mentions: ["tailcoat|crutch"]}
  - {said: "Quick one for me, what's she actually after?", mentions: ["capital"]}
  - {said: "Lucan's curious what her act was back in the day", mentions: ["cannonball"]}
  - {said: "They're arguing about how tall the centre pole is, do we know?", mentions: ["seventy"]}
  - {said: "when's the next performance, Fenna wants to be in it apparently", mentions: ["Midwinter"]}
  - {said: "Naturally Gorse has spotted the big gun and wants a closer look", mentions: ["stars|spring"]}
  - {said: "Lucan peers at the whip but he's very clear he's not touching it", mentions: ["eelskin|ivory"]}
  - {said: "Lucan takes his hat off and asks how the trapeze girl came to die", mentions: ["Mirabel|eleven seasons"]}
  - {said: "Fenna's asking her whether they've got any competitors who'd wish them harm", mentions: ["Bellamy"]}
  - {said: "Gorse, bless him, just asks when the ice is going to melt", mentions: ["six weeks|geese"]}
  - {said: "Hang on, what's Lucan carrying again?", mentions: ["warrant"]}
  - {said: "They want their options, where can they go from here?", mentions: ["menagerie|pay wagon"]}
  - {said: "Fenna goes \"so who else is touring round here, anyone you hate?\"", mentions: ["Bellamy"]}
  - {said: "Someone's asking how long Lucan's warrant is good for", mentions: ["Friday"]}
  - {said: "So of course Fenna kicks off her boots and steps out on the tightrope", means: "Fenna walks the high wire"}
  - {said: "Everyone's telling her not to, but Fenna's crossing that cable with her arms out", means: "Fenna walks the high wire"}
  - {said: "Gorse spits on his hands and heaves the collapsed benches up", means: "Gorse lifts the fallen seating"}
  - {said: "While the other two bicker, Gorse gets his back under the wrecked bleachers and pushes", means: "Gorse lifts the fallen seating"}
  - {said: "Lucan's laying it on thick, saw her perform as a boy, never forgot it, greatest artiste of the age", means: "Lucan flatters Madame Zorn"}
  - {said: "Fenna tries buttering up the ringmistress, this should be good", means: "Fenna flatters Madame Zorn"}
  - {said: "Fenna's having the whip, she's already written it on her sheet", means: "Fenna takes the whip"}
  - {said: "After some debate it's Gorse who picks up the whip", means: "Gorse takes the whip"}
  - {said: "Lucan hands the old lady his warrant with a little bow", means: "Lucan gives the warrant to Madame Zorn"}
  - {said: "Fenna chucks her telescope over to Lucan", means: "Fenna gives the spyglass to Lucan"}
  - {said: "Gorse heard there's an elephant and that's it, he's off to the animals", means: "Gorse goes to the menagerie"}
  - {said: "Lucan says follow the money and heads for the box office", means: "Lucan goes to the pay wagon"}
  - {said: "Right, Fenna's leading everybody to the pub", means: "Fenna goes to the Eel Pot"}
  - {said: "Gorse needs some air so he steps out on the towpath", means: "Gorse goes to the towpath"}
  - {said: "A sandbag's coming down right on Lucan and he tries to jump clear", means: "Lucan rolls react"}
  - {said: "Gorse is going to hang on to the burning rope no matter how much it hurts", means: "Gorse rolls endure"}
  - {said: "ok Lucan reckons he can get under those toppled seats and raise them, with his arms, good luck", means: "Lucan lifts the fallen seating"}
  - {said: "Fenna takes a bow to the empty seats, ha", fiction: true}
  - {said: "Gorse lifts an eyebrow at Lucan", fiction: true}
  - {said: "Lucan's leaning on the cannon trying to look casual", fiction: true}
  - {said: "Fenna says she's always wanted to run away with the circus", fiction: true}
  - {said: "Gorse is a bit scared of Madame Zorn, honestly", fiction: true}
  - {said: "Lucan whips out a hanky and blows his nose", fiction: true}
  - {said: "A bit of snow slides off the big top and they all jump", fiction: true}

- name: solar, a circus wintering on a frozen canal, with the animals
  mode: gm
  scenario:
    system: solar
    characters: *cast
    world: {<<: *world, here: the menagerie}
  secret: *secrets
  lines:
  - {said: "Right, down the gangplank they go, set the scene for me", mentions: ["straw|gilt"]}
  - {said: "Is there anybody about or is it just animals?", mentions: ["Osk"]}
  - {said: "Fenna's sizing up the big fella", mentions: ["marmoset|shy"]}
  - {said: "Lucan can't place the accent, where's this guy from?", mentions: ["Skarn"]}
  - {said: "what does he want, in case they try to trade", mentions: ["blankets"]}
  - {said: "Gorse's player would like to know when feeding time is, for reasons", mentions: ["dusk"]}
  - {said: "How long is the fodder going to last them?", mentions: ["nine"]}
  - {said: "Lucan has a squint at that butcher's hook thing", mentions: ["grey wool|black iron"]}
  - {said: "Fenna asks him if he's seen anyone sneaking about at night", mentions: ["cloak|cloves"]}
  - {said: "Gorse, zero tact, asks what chewed up his arms", mentions: ["swan"]}
  - {said: "Lucan wants to hear from Osk whether any of the beasts ever got loose", mentions: ["zebra|windmill"]}
  - {said: "and then Fenna's like \"any strangers hanging round the cages?\"", mentions: ["cloak|cloves"]}
  - {said: "We've lost track, what has Gorse got on him?", mentions: ["sausage"]}
  - {said: "Describe Gorse's sausage please, the table insists", mentions: ["garlic|smoked"]}
  - {said: "Where haven't they been, what other places are there?", mentions: ["pay wagon|towpath"]}
  - {said: "Fenna's checking her telescope over after that tumble", mentions: ["copper|dented"]}
  - {said: "Gorse crouches by the bars and makes low rumbly noises till the big cat settles", means: "Gorse soothes the tiger"}
  - {said: "Oh no. Gorse wants to gentle the stripy one. He's doing it.", means: "Gorse soothes the tiger"}
  - {said: "With the others well back, Fenna has a go at calming the tiger down", means: "Fenna soothes the tiger"}
  - {said: "Lucan rolls up his sleeves and tries to work out what's ailing the elephant", means: "Lucan diagnoses the sick elephant"}
  - {said: "Our doctor's finally useful, Lucan's giving Jumbo a full medical", means: "Lucan diagnoses the sick elephant"}
  - {said: "Lucan checks the poor thing's trunk, gums and pulse to find what the illness is", means: "Lucan diagnoses the sick elephant"}
  - {said: "Lucan bags the hook as evidence", means: "Lucan takes the meat hook"}
  - {said: "Fenna says ooh, weapon, and grabs the hook off the wall", means: "Fenna takes the meat hook"}
  - {said: "Big sacrifice here, Gorse lets the keeper have his sausage", means: "Gorse gives the sausage to Osk"}
  - {said: "Lucan doesn't want it getting mucky so Fenna gets the warrant", means: "Lucan gives the warrant to Fenna"}
  - {said: "Fenna's had enough of the smell and goes back to the tent", means: "Fenna goes to the big top"}
  - {said: "Next up Lucan's paying the cashier a visit", means: "Lucan goes to the pay wagon"}
  - {said: "Gorse says he needs a drink after that, so, tavern", means: "Gorse goes to the Eel Pot"}
  - {said: "Fenna hops off the barge onto the bank", means: "Fenna goes to the towpath"}
  - {said: "Gorse is going to try bending the cage bars apart with his bare hands", means: "Gorse rolls brawn"}
  - {said: "Fenna wants to somersault clean over the crocodile tank, sure, why not", means: "Fenna rolls acrobatics"}
  - {said: "The snake's doing the hypno eyes and Lucan's fighting it with sheer willpower", means: "Lucan rolls resist"}
  - {said: "Lucan has stepped in something and is being very dramatic about it", fiction: true}
  - {said: "Gorse has decided the elephant is called Susan", fiction: true}
  - {said: "Fenna feels a bit sick from the stink", fiction: true}
  - {said: "Gorse and Osk just sort of nod at each other, big man to big man", fiction: true}
  - {said: "Fenna pulls a face at the tiger from a very safe distance", fiction: true}
  - {said: "Lucan soothes his own nerves with a peppermint", fiction: true}
  - {said: "Gorse is hugging his sausage protectively", fiction: true}

- name: solar, a circus wintering on a frozen canal, in the office
  mode: gm
  scenario:
    system: solar
    characters: *cast
    world: {<<: *world, here: the pay wagon}
  secret: *secrets
  lines:
  - {said: "They all squeeze in, it's tiny. What's in here?", mentions: ["stove|playbills"]}
  - {said: "who's behind the desk?", mentions: ["Tibbet"]}
  - {said: "Fenna gives the clerk the old up and down", mentions: ["mittens|eyeshade"]}
  - {said: "Is he related to anybody? Lucan has a theory", mentions: ["nephew"]}
  - {said: "And what's in it for him, what does he want?", mentions: ["counting house"]}
  - {said: "Gorse wants to know what it costs to get in to the show", mentions: ["three stivers"]}
  - {said: "How many people are in this troupe altogether?", mentions: ["forty-four"]}
  - {said: "Lucan's having a good look at the advert on the wall", mentions: ["spangles|moon"]}
  - {said: "Gorse asks if the performers are getting paid", mentions: ["harvest"]}
  - {said: "Lucan asks him, all innocent, whether any debt collectors have been in touch", mentions: ["Monday|sledges"]}
  - {said: "Fenna wants him to say how business has been lately", mentions: ["eleven|a dog"]}
  - {said: "Lucan: \"Sell many tickets yesterday?\"", mentions: ["eleven|a dog"]}
  - {said: "Remind me what Fenna's got in her pockets", mentions: ["spyglass"]}
  - {said: "Who signed that warrant of Lucan's, they're asking", mentions: ["burgomaster"]}
  - {said: "ok where else could they head", mentions: ["menagerie|towpath"]}
  - {said: "sorry, dog was barking, tell me about the room again", mentions: ["stove|playbills"]}
  - {said: "While Gorse blocks the view, Fenna gets her picks into the safe", means: "Fenna cracks the strongbox"}
  - {said: "Fenna's been waiting all night for this, she's tickling the cash chest open", means: "Fenna cracks the strongbox"}
  - {said: "Lucan pulls up a stool and goes through the books column by column", means: "Lucan audits the accounts"}
  - {said: "Lucan's player is an actual accountant so yes, he's checking whether the ledgers add up", means: "Lucan audits the accounts"}
  - {said: "Gorse slaps down a deck and plays the clerk for what he knows", means: "Gorse beats Tibbet at cards"}
  - {said: "New plan, Gorse is going to clean him out at poker", means: "Gorse beats Tibbet at cards"}
  - {said: "Fenna peels the poster off the wall and rolls it up for later", means: "Fenna takes the poster"}
  - {said: "Gorse wants the poster as a souvenir so he's nabbing it", means: "Gorse takes the poster"}
  - {said: "Lucan serves the warrant, puts it right in Tibbet's hand", means: "Lucan gives the warrant to Tibbet"}
  - {said: "Gorse passes the sausage to Fenna so his hands are free", means: "Gorse gives the sausage to Fenna"}
  - {said: "Fenna lends Gorse the spyglass", means: "Fenna gives the spyglass to Gorse"}
  - {said: "That's all Lucan needed, he marches back to confront Madame Zorn", means: "Lucan goes to the big top"}
  - {said: "Gorse misses the animals and wanders back to their barge", means: "Gorse goes to the menagerie"}
  - {said: "It's getting late so Fenna calls it and heads to the inn", means: "Fenna goes to the Eel Pot"}
  - {said: "The wagon's starting to tip into the canal and Gorse tries to hold it up by main strength", means: "Gorse rolls brawn"}
  - {said: "Stovepipe bursts, Fenna ducks, or tries to", means: "Fenna rolls react"}
  - {said: "Gorse cracks his knuckles", fiction: true}
  - {said: "Lucan's warming his backside at the stove", fiction: true}
  - {said: "Fenna winks at Tibbet and he goes pink", fiction: true}
  - {said: "By all accounts Gorse is having a lovely time", fiction: true}
  - {said: "Fenna strikes the same pose as the girl on the poster", fiction: true}
  - {said: "Lucan grumbles that the Eel Pot overcharged him last night", fiction: true}
  - {said: "Gorse bumps his head on the ceiling, again", fiction: true}
