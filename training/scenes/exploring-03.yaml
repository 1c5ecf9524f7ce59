# Model-written and model-labelled.
# Voice: a GM relaying two players, third person, with table talk.
situations:
- name: cain, a night ferry with one passenger too many, on the car deck
  mode: gm
  scenario:
    system: cain
    characters: &cast
      Odile: {skills: {investigation: 2, surveillance: 2, negotiation: 1, force: 0, conditioning: 0}}
      Bram: {skills: {force: 2, conditioning: 2, interfacing: 1, covert: 0, connection: 0}}
    world: &world
      here: the car deck
      places:
        the car deck:
          aliases: [the hold, the vehicle deck]
          description: Chained lorries creak under sodium lamps, ankle deep in seawater.
          facts: [The bow doors were welded shut in Ostend., There are forty-one vehicles aboard.]
          approaches:
          - {do: pry open the refrigerated truck, with: force, reveals: It is fitted with church pews.}
          - {do: search the hearse, with: investigation, reveals: The coffin is addressed to Skerrow.}
          - {do: swim through the flooded hatch, with: conditioning, reveals: Barnacles there have grown eyelids.}
        the bridge:
          aliases: [the wheelhouse]
          description: Green dials glow behind slanted windows and labouring wipers.
          facts: [The ship is making fourteen knots., Landfall is due at six twenty.]
          approaches:
          - {do: recover the radar history, with: interfacing, reveals: The ship has circled the wreck of the Marigold.}
          - {do: watch the security monitors, with: surveillance, reveals: A dripping bride is on every screen at once.}
          - {do: sneak into the captain's cabin, with: covert, reveals: The bunk is full of kelp.}
        the cafeteria:
          aliases: [the canteen]
          description: Bolted tables and a smell of old chips.
        the chapel:
          aliases: [the prayer room]
          description: A cupboard with an electric candle.
          approaches:
          - {do: trace the handwriting in the visitors' book, with: investigation, reveals: Every entry is by Evadne.}
      people:
        Kofi Mensah:
          at: the car deck
          pronouns: he
          aliases: [Kofi, the deckhand]
          description: Orange overalls, a shaved head and a Saint Christopher.
          facts: [This is only his second crossing.]
          secrets: [He hauled the stowaway up in a net.]
          topics:
            the knocking: It starts under the keel, three at a time.
            the headcount: Two hundred tickets, and always one more head.
            the captain: She takes her meals on a tray and sends them back salted.
          approaches:
          - {do: bargain with Kofi, with: negotiation, reveals: He hauled the stowaway up himself.}
        Captain Lindqvist:
          at: the bridge
          pronouns: she
          aliases: [Lindqvist, the captain, the skipper]
          description: A grey plait, bloodshot eyes and a jersey worn inside out.
          facts: [She commanded an icebreaker before this.]
          secrets: [She ignored a mayday.]
          topics:
            the weather: Gale nine by midnight, and backing.
            the radio: Nothing on any channel but hymns.
            turning back: The company docks my pension if I do.
          approaches:
          - {do: order the captain to explain, with: authority, reveals: She ignored a mayday here last winter.}
        Mrs Pruitt:
          at: the cafeteria
          pronouns: she
          aliases: [Pruitt, the cook]
          description: A hairnet and forearms like hams.
          topics:
            the passengers: None of them has touched a bite.
            the taps: They run brine after dark.
            the crew: Half of them signed off at Harwich.
      things:
        the motorbike: {at: the car deck, fixed: true, aliases: [the bike], description: A red Ducati with a crab on the saddle.}
        the fire axe: {at: the car deck, aliases: [the axe], description: The edge is notched and the haft is hickory.}
        the life jacket: {at: the car deck, aliases: [the vest], description: "Cork and canvas, a century out of date."}
        the binoculars: {at: the bridge, description: "Zeiss, with one eyepiece taped over."}
        the passenger list: {at: the bridge, aliases: [the manifest], description: A printout whose last line is a wet thumbprint.}
        the walkie-talkie: {at: Bram, aliases: [the handset], description: "Yellow, and down to one bar of battery."}
        the rosary: {at: Odile, aliases: [the beads], description: Olive wood from Lourdes.}
  secret: &secrets [pews, Skerrow, eyelids, Marigold, bride, kelp, Evadne, stowaway, mayday]
  lines:
  - {said: "They come down the ladder. What do they see?", mentions: ["lorries|sodium"]}
  - {said: "Odile wants to know how many cars are down here", mentions: [forty-one]}
  - {said: "Bram's player is asking if the bow doors can open", mentions: [welded]}
  - {said: "Odile gives the deckhand a once-over", mentions: ["overalls|Christopher"]}
  - {said: "Has Kofi been on this ship long?", mentions: [second crossing]}
  - {said: "Bram wanders over to admire the bike", mentions: ["Ducati|crab"]}
  - {said: "What state is the axe in? Bram's asking", mentions: ["notched|hickory"]}
  - {said: "Odile shines her light on the life jacket", mentions: ["cork|canvas"]}
  - {said: "Bram checks how much charge his handset has", mentions: [one bar]}
  - {said: "Odile asks him what that banging is", mentions: [keel]}
  - {said: 'Bram: "Heard your numbers don''t add up. How many on board?"', mentions: ["two hundred|tickets"]}
  - {said: "Odile gets Kofi's opinion of his skipper", mentions: ["tray|salted"]}
  - {said: "what does Kofi say when Bram raises the headcount", mentions: ["two hundred|tickets"]}
  - {said: "Bram has a look about while Odile catches up", mentions: ["lorries|sodium"]}
  - {said: "Bram jams a tyre iron between the doors of the freezer lorry and heaves", means: Bram pries open the refrigerated truck}
  - {said: "Odile says she can do it herself and wrenches at the back of the reefer", means: Odile pries open the refrigerated truck}
  - {said: "ok Bram's going to rip the padlock off that chilled wagon", means: Bram pries open the refrigerated truck}
  - {said: "Odile turns the undertaker's car inside out, glovebox, seats, everything", means: Odile searches the hearse}
  - {said: "While Odile holds the light, Bram rummages through the funeral car", means: Bram searches the hearse}
  - {said: "Bram strips to his shorts, takes a huge breath and goes under", means: Bram swims through the flooded hatch}
  - {said: "Against everyone's advice Odile dives into the submerged opening", means: Odile swims through the flooded hatch}
  - {said: "Odile offers him a deal, immunity and a ride home for whatever he's not telling them", means: Odile bargains with Kofi}
  - {said: 'Bram goes "Two hundred quid for the real story. Fine, three."', means: Bram bargains with Kofi}
  - {said: "Odile haggles with the deckhand for information", means: Odile bargains with Kofi}
  - {said: "Odile heads up to the wheelhouse", means: Odile goes to the bridge}
  - {said: "Bram's hungry, so it's the canteen for him", means: Bram goes to the cafeteria}
  - {said: "Odile slips off to find the prayer room", means: Odile goes to the chapel}
  - {said: "Bram takes the stairs up to see the captain", means: Bram goes to the bridge}
  - {said: "Bram lifts the axe off its bracket, naturally", means: Bram takes the fire axe}
  - {said: "Odile can't swim so she's claiming the life jacket", means: Odile takes the life jacket}
  - {said: "Odile beats Bram to the axe and hangs on to it", means: Odile takes the fire axe}
  - {said: "Odile hangs her beads round Kofi's neck and tells him to keep them", means: Odile gives the rosary to Kofi Mensah}
  - {said: "Bram tosses Odile the walkie", means: Bram gives the walkie-talkie to Odile}
  - {said: "Kofi gets Bram's handset so he can call for help", means: Bram gives the walkie-talkie to Kofi Mensah}
  - {said: "Bram goes a bit green as the ship rolls", fiction: true}
  - {said: "Odile gives Bram a withering look", fiction: true}
  - {said: "Bram takes the joke badly and sulks", fiction: true}
  - {said: "Odile rolls up her trouser legs", fiction: true}
  - {said: "Bram makes vroom noises next to the motorbike", fiction: true}
  - {said: "Odile stands a little closer to Kofi, out of the drip", fiction: true}
  - {said: "Bram pries the lid off his coffee and blows on it", fiction: true}
  - {said: "Odile mutters that she should have flown", fiction: true}

- name: cain, a night ferry with one passenger too many, on the bridge
  mode: gm
  scenario:
    system: cain
    characters: *cast
    world: {<<: *world, here: the bridge}
  secret: *secrets
  lines:
  - {said: "Give me something to read out for this room", mentions: ["dials|wipers"]}
  - {said: "Bram wonders how fast they're going", mentions: [fourteen]}
  - {said: "When are they supposed to dock?", mentions: [six twenty]}
  - {said: "How does the skipper look to Odile?", mentions: ["plait|bloodshot"]}
  - {said: "what was Lindqvist's previous ship", mentions: [icebreaker]}
  - {said: "Odile reads the manifest over her shoulder", mentions: [thumbprint]}
  - {said: "Bram eyes the binoculars. Any good?", mentions: ["Zeiss|eyepiece"]}
  - {said: "Remind us where Odile's rosary came from", mentions: [Lourdes]}
  - {said: "Bram asks if it's going to get any rougher out there", mentions: [gale]}
  - {said: 'Odile says "Have you been able to raise the coastguard?"', mentions: [hymns]}
  - {said: "Bram asks why she doesn't just head back to port", mentions: [pension]}
  - {said: "Odile makes small talk with the captain about the forecast", mentions: [gale]}
  - {said: '"Radio working?" says Bram', mentions: [hymns]}
  - {said: "Odile takes stock of the wheelhouse", mentions: ["dials|wipers"]}
  - {said: "Bram cables his laptop to the nav console to undelete the old sweeps", means: Bram recovers the radar history}
  - {said: "Odile's going to try pulling the wiped track data out of the system", means: Odile recovers the radar history}
  - {said: "Bram restores the radar logs", means: Bram recovers the radar history}
  - {said: "Odile parks herself at the CCTV and waits for something to move", means: Odile watches the security monitors}
  - {said: "Bram flicks from camera to camera hunting for their extra passenger", means: Bram watches the security monitors}
  - {said: "Odile keeps her talking so that Bram can creep into her quarters", means: Bram sneaks into the captain's cabin}
  - {said: "The moment her back's turned Odile is through the door marked MASTER, quiet as a mouse", means: Odile sneaks into the captain's cabin}
  - {said: 'Bram slams his ID down. "This vessel is under our command now. Talk."', means: Bram orders the captain to explain}
  - {said: "Odile does her headmistress voice and demands a full account from Lindqvist", means: Odile orders the captain to explain}
  - {said: "Odile invokes emergency powers to make the skipper come clean", means: Odile orders the captain to explain}
  - {said: "Bram clatters back down to the hold", means: Bram goes to the car deck}
  - {said: "Odile would like a word with the cook, so off she goes", means: Odile goes to the cafeteria}
  - {said: "Next stop for Bram is the chapel", means: Bram goes to the chapel}
  - {said: "Odile returns to the vehicle deck", means: Odile goes to the car deck}
  - {said: "Odile folds the manifest into her coat", means: Odile takes the passenger list}
  - {said: "Bram nicks the binoculars", means: Bram takes the binoculars}
  - {said: "The passenger list goes in Bram's back pocket", means: Bram takes the passenger list}
  - {said: "Bram leaves his walkie-talkie with the captain", means: Bram gives the walkie-talkie to Captain Lindqvist}
  - {said: "Odile thinks Bram needs the rosary more and hands it over", means: Odile gives the rosary to Bram}
  - {said: "Odile presses the beads on Lindqvist", means: Odile gives the rosary to Captain Lindqvist}
  - {said: "Bram gives the captain a sloppy salute", fiction: true}
  - {said: "Odile takes off her glasses and polishes them", fiction: true}
  - {said: "Bram goes on and on about his uncle's dinghy", fiction: true}
  - {said: "Odile looks exhausted", fiction: true}
  - {said: "Odile clicks through her rosary, lips moving", fiction: true}
  - {said: "Bram draws a smiley in the condensation", fiction: true}
  - {said: "Odile and Bram swap a glance", fiction: true}
  - {said: "Bram recovers his dignity and straightens his tie", fiction: true}
