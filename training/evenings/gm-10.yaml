# Model-written and model-labelled.
from:
  system: cain
  title: The 23:40 to Stavholm
  summary: A night ferry that has been an hour from port since midnight.
  place: the car deck
  details:
  - lorries straining at their chains
  - a car alarm nobody answers
  - seawater sliding across the steel
  characters:
    Ines:
      pronouns: she
      description: A former coastguard diver with a bad ear.
      gear:
      - boathook
      - flare pistol
      skills:
        force: 2
        conditioning: 2
        covert: 0
        authority: 0
        interfacing: 0
    Dov:
      pronouns: he
      description: An insurance assessor who never sleeps.
      gear:
      - revolver
      - torch
      skills:
        investigation: 2
        connection: 2
        force: 0
        covert: 0
        conditioning: 0
  foes:
    Drowned Deckhands:
      size: group
      description: Men in orange oilskins who leak at the seams.
  world:
    here: the passenger lounge
    places:
      the passenger lounge:
        description: Rows of reclining seats and a fruit machine playing to itself.
        facts:
        - Every clock says ten past one.
      the cafeteria:
        description: Bolted tables and a cold hotplate of beans.
        facts:
        - The tea urn is full of seawater.
      the bridge:
        description: Green radar light and black windows.
        approaches:
        - do: read the logbook
          with: investigation
          reveals: The ferry passed a liferaft last winter and did not stop.
          finds:
          - the brass whistle
          against: Drowned Deckhands
      the car deck:
        description: A steel cavern that stinks of diesel.
      the stern deck:
        description: Wet benches and a wake that goes off into the dark.
    people:
      Mrs Halloran:
        at: the cafeteria
        pronouns: she
        description: A stewardess with a hairnet and swollen ankles.
        voice: Brisk. Calls everyone pet.
        wants: to get her passengers home
        secrets:
        - She heard the people in the raft shouting.
        topics:
          the captain: He hasn't been down for his supper since February, pet.
          the knocking: It comes from under the car deck. We turn the radio up.
      Captain Rusk:
        at: the bridge
        pronouns: he
        description: A grey man with salt dried in his beard.
        voice: Clipped and formal.
        wants: to keep to the timetable
        secrets:
        - He gave the order not to stop.
        topics:
          the delay: We are one hour from Stavholm. We have always been one hour from Stavholm.
      Pim:
        at: the passenger lounge
        pronouns: he
        description: A boy of nine in dinosaur pyjamas.
        wants: to find his father
        topics:
          his father: Dad went down to get my coat from the car. That was ages ago.
    things:
      the brass whistle:
        at: the bridge
        hidden: true
      the lifejacket:
        at: the passenger lounge
  conflict:
    at: the car deck
    kind: fight
    stakes: get Pim's father out of his car
    their_stakes: open the bow doors
    opening:
    - Someone has been undoing the chains.
    endings:
      won:
      - The water drains away through the scuppers.
seed: 10
mode: gm
stops:
- play: []
  lines:
  - {said: "The ferry leans, hangs a moment and comes slowly upright.", is: ["fiction"]}
  - {said: "Ines kneels beside the boy and asks where his parents are.", is: ["ask / Pim / his father"]}
  - {said: "Dov: \"What's your name, little man?\"", is: ["greet / Pim"]}
  - {said: "The fruit machine pays out to nobody.", is: ["fiction"]}
  - {said: "Ines picks up the lifejacket in case they need it.", is: ["take / the lifejacket"]}
  - {said: "Dov goes over to inspect the fruit machine.", is: ["glimpse"]}
  - {said: "Ines drapes her coat round Pim's shoulders.", is: ["fiction"]}
  - {said: "Dov lets the kid have his torch to keep the dark off.", is: ["give / torch / Pim"]}
  - {said: "What time do the clocks show?", is: ["fact / the passenger lounge / Every clock says ten past one."]}
  - {said: "Fog presses up against the windows.", is: ["fiction"]}
  - {said: "Ines wants answers from whoever is steering, and climbs to the bridge.", is: ["go / the bridge"]}
  - {said: "Ines tries to coax the frightened child out from under the seats.", is: ["roll"], with: ["connection", "negotiation"]}
  - {said: "Pim sniffs and wipes his nose on his sleeve.", is: ["fiction"]}
  - {said: "Ines asks Pim whether he can tell the time yet.", is: ["greet / Pim"]}
  - {said: "Dov turns the lifejacket over, looking for a ship's name.", is: ["look / the lifejacket"]}
  - {said: "An empty can rolls the length of the aisle and back.", is: ["fiction"]}
  - {said: "Dov tells the boy they're from the coastguard.", is: ["tell / Pim"]}
  - {said: "Dov follows the signs to the cafeteria", is: ["go / the cafeteria"]}
  - {said: "The engines thud on below.", is: ["fiction"]}
  - {said: "Ines walks the rows, taking in the lounge.", is: ["around / the passenger lounge"]}
  - {said: "Dov tries to get the emergency phone working.", is: ["roll"], with: ["interfacing"]}
  - {said: "Dov drops into a seat with a groan.", is: ["fiction"]}
  - {said: "Dov asks, gently, when Pim last saw his dad.", is: ["ask / Pim / his father"]}
  - {said: "Where was this ferry bound?", is: ["wonder"]}
  - {said: "The two of them wring out their socks.", is: ["fiction"]}
  - {said: "Ines passes the flare pistol to Dov.", is: ["give / flare pistol / Dov"]}
  - {said: "Ines looks the child over for injuries.", is: ["look / Pim"]}
  - {said: "A foghorn sounds a long way off.", is: ["fiction"]}
  - {said: "Ines smiles at him. \"Are you hungry?\"", is: ["greet / Pim"]}
  - {said: "Ines takes the stairs down to the cars.", is: ["go / the car deck"]}
  - {said: "What does spending stress get you?", is: ["rules"]}
  - {said: "\"Lovely night for it,\" says Dov.", is: ["fiction"]}
  - {said: "Ines holds out the boathook for Pim to see.", is: ["show / boathook / Pim"]}
  - {said: "Dov puts his shoulder to the jammed crew door.", is: ["roll"], with: ["force"]}
  - {said: "Half an hour goes by and nobody comes.", is: ["fiction"]}
  - {said: "Dov steps out on the stern for some air.", is: ["go / the stern deck"]}
  - {said: "what is Dov carrying", is: ["carried"]}
  - {said: "Ines explains to Pim that the ship is in trouble.", is: ["tell / Pim"]}
  - {said: "Dov hands Ines the revolver, butt first.", is: ["give / revolver / Ines"]}
  - {said: "Good place to break, we'll pick up next week.", is: ["end session"]}
- play: ["go to the cafeteria"]
  lines:
  - {said: "Cups chatter on their hooks as the ship rolls.", is: ["fiction"]}
  - {said: "Ines asks the stewardess what sort of man the captain is.", is: ["ask / Mrs Halloran / the captain"]}
  - {said: "Dov cocks his head. \"What's that banging, missus?\"", is: ["ask / Mrs Halloran / the knocking"]}
  - {said: "Mrs Halloran wipes the same table again.", is: ["fiction"]}
  - {said: "Dov asks if there's any chance of a bacon roll.", is: ["greet / Mrs Halloran"]}
  - {said: "Ines lifts the lid and peers into the urn.", is: ["glimpse"]}
  - {said: "A radio plays the shipping forecast, faintly.", is: ["fiction"]}
  - {said: "Ines tells her there's a little boy alone in the lounge.", is: ["tell / Mrs Halloran"]}
  - {said: "Ines: \"How many years have you been on this route?\"", is: ["greet / Mrs Halloran"]}
  - {said: "Dov pulls out a chair for the old woman.", is: ["fiction"]}
  - {said: "Ines begs her to lend them the crew pass key.", is: ["roll"], with: ["negotiation", "connection"]}
  - {said: "What's in the tea urn?", is: ["fact / the cafeteria / The tea urn is full of seawate"]}
  - {said: "A skin has formed on the beans.", is: ["fiction"]}
  - {said: "Dov thanks her and heads up to see the skipper.", is: ["go / the bridge"]}
  - {said: "Dov takes a good look at Mrs Halloran.", is: ["look / Mrs Halloran"]}
  - {said: "Spray slaps the portholes.", is: ["fiction"]}
  - {said: "Dov wants to know from her when the captain last came by.", is: ["ask / Mrs Halloran / the captain"]}
  - {said: "Dov tries to slip into the galley while her back is turned.", is: ["roll"], with: ["covert"]}
  - {said: "They sit together a while without speaking.", is: ["fiction"]}
  - {said: "Ines shows her the flare pistol.", is: ["show / flare pistol / Mrs Halloran"]}
  - {said: "Ines asks her who filled the urn.", is: ["greet / Mrs Halloran"]}
  - {said: "The lights brown out and recover.", is: ["fiction"]}
  - {said: "Ines goes below to the vehicle deck.", is: ["go / the car deck"]}
  - {said: "How many lifeboats does a ship like this have?", is: ["wonder"]}
  - {said: "Ines pockets a few sugar sachets.", is: ["fiction"]}
  - {said: "Dov fights to keep his dinner down in the swell.", is: ["roll"], with: ["conditioning"]}
  - {said: "Ines has a look about the cafeteria.", is: ["around / the cafeteria"]}
  - {said: "The stewardess hums an old hymn.", is: ["fiction"]}
  - {said: "Dov tosses Ines the torch.", is: ["give / torch / Ines"]}
  - {said: "Ines brings up the knocking with her.", is: ["ask / Mrs Halloran / the knocking"]}
  - {said: "Ines and Dov get some sleep to recover.", is: ["rest"]}
  - {said: "A gull stares in from the rail.", is: ["fiction"]}
  - {said: "Dov doubles back to check on Pim.", is: ["go / the passenger lounge"]}
  - {said: "Ines flashes her badge and demands the passenger list.", is: ["roll"], with: ["authority"]}
  - {said: "What clues has the table got?", is: ["known"]}
  - {said: "Ines rubs her eyes.", is: ["fiction"]}
  - {said: "Dov mentions to her that every clock has stopped.", is: ["tell / Mrs Halloran"]}
  - {said: "Dov reads the menu board.", is: ["glimpse"]}
  - {said: "Ines wants to raise a skill with her advance.", is: ["advance"]}
  - {said: "Dov inspects his revolver.", is: ["look / revolver"]}
- play: ["go to the bridge", "go to the car deck"]
  lines:
  - {said: "Ines drives the boathook into the nearest oilskin.", is: ["attack / Drowned Deckhands"], with: ["force"]}
  - {said: "Dov steadies the revolver on a bonnet and fires.", is: ["attack / Drowned Deckhands"], with: ["coordination"]}
  - {said: "The whole hull groans.", is: ["fiction"]}
  - {said: "Ines studies the way they leak, looking for a weak point.", is: ["study / Drowned Deckhands"], with: ["investigation", "surveillance"]}
  - {said: "Ines puts herself between Dov and the dead men.", is: ["guard / Dov"]}
  - {said: "Dov struggles to ratchet a lorry's chain tight again.", is: ["roll"], with: ["force", "interfacing"]}
  - {said: "Hazard lights blink orange on the wet steel.", is: ["fiction"]}
  - {said: "Ines sends a flare into the middle of them.", is: ["attack / Drowned Deckhands"], with: ["coordination"]}
  - {said: "Ines lures them into the open lane for Dov.", is: ["set up / Dov"]}
  - {said: "Dov breaks and runs for the stairwell.", is: ["flee"]}
  - {said: "A dog barks inside one of the cars.", is: ["fiction"]}
  - {said: "Ines looks at the straining lorries.", is: ["look / lorries straining at their chains"]}
  - {said: "Dov bellows at them like a bosun to stand down.", is: ["attack / Drowned Deckhands"], with: ["authority"]}
  - {said: "Ines hangs back and passes.", is: ["wait"]}
  - {said: "Dov lets off a van's handbrake so it rolls into them.", is: ["attack / Drowned Deckhands"], with: ["interfacing"]}
  - {said: "Dov crosses himself.", is: ["fiction"]}
  - {said: "Dov gets his first clear look at the deckhands.", is: ["look / Drowned Deckhands"]}
  - {said: "Ines tries to keep her feet as the deck tilts.", is: ["roll"], with: ["coordination"]}
  - {said: "Dov cracks one over the skull with the torch.", is: ["attack / Drowned Deckhands"], with: ["force"]}
  - {said: "Do the deckhands count as one enemy?", is: ["rules"]}
  - {said: "A strand of kelp slides past their boots.", is: ["fiction"]}
  - {said: "Dov watches to see which one gives the orders.", is: ["study / Drowned Deckhands"], with: ["surveillance", "investigation"]}
  - {said: "Ines lays down the boathook and gives up.", is: ["yield"]}
  - {said: "Ines crawls under a trailer and ambushes them from behind.", is: ["attack / Drowned Deckhands"], with: ["covert"]}
  - {said: "Ines pulls Dov behind her and takes the brunt.", is: ["guard / Dov"]}
  - {said: "What are these things after?", is: ["wants / Drowned Deckhands"]}
  - {said: "The cold makes their teeth ache.", is: ["fiction"]}
  - {said: "Ines reminds them of their wives ashore, to break their will.", is: ["attack / Drowned Deckhands"], with: ["connection", "negotiation"]}
  - {said: "Dov glances at the bow doors.", is: ["glimpse"]}
  - {said: "Ines hooks one and holds him still for Dov's shot.", is: ["set up / Dov"]}
  - {said: "dov slams a car door on one", is: ["attack / Drowned Deckhands"], with: ["force"]}
  - {said: "How is Ines doing for health?", is: ["sheet"]}
  - {said: "Something knocks three times under the plates.", is: ["fiction"]}
  - {said: "Dov tries to kill the car alarm.", is: ["roll"], with: ["interfacing"]}
  - {said: "Ines grabs the revolver.", is: ["take / revolver"]}
  - {said: "Ines whirls a loose chain into their legs.", is: ["attack / Drowned Deckhands"], with: ["force", "coordination"]}
  - {said: "Ines shouts \"Out, now!\" and they retreat.", is: ["flee"]}
  - {said: "Diesel makes rainbows on the water.", is: ["fiction"]}
  - {said: "Ines looks at where the water is running.", is: ["look / seawater sliding across the steel"]}
  - {said: "Dov holds his action.", is: ["wait"]}
- play: []
  lines:
  - {said: "A wave booms against the bow.", is: ["fiction"]}
  - {said: "Dov puts two rounds in the big one's chest.", is: ["attack / Drowned Deckhands"], with: ["coordination"]}
  - {said: "Ines sweeps the pole round. \"Back in the sea!\"", is: ["attack / Drowned Deckhands"], with: ["force"]}
  - {said: "Dov racks his brain for what hurts the drowned.", is: ["study / Drowned Deckhands"], with: ["investigation", "mental"]}
  - {said: "Ines bangs on a tanker to distract them for Dov.", is: ["set up / Dov"]}
  - {said: "A child's shoe floats by.", is: ["fiction"]}
  - {said: "Dov wrestles one over the ramp rail.", is: ["attack / Drowned Deckhands"], with: ["force"]}
  - {said: "Ines wades against the flood to reach the pump.", is: ["roll"], with: ["conditioning", "force"]}
  - {said: "Ines stands over Dov to keep them off him.", is: ["guard / Dov"]}
  - {said: "Dov looks for the car whose alarm is going.", is: ["look / a car alarm nobody answers"]}
  - {said: "Ines shoots the diesel slick to set it alight under them.", is: ["attack / Drowned Deckhands"], with: ["coordination", "interfacing"]}
  - {said: "Ines pushes wet hair out of her eyes.", is: ["fiction"]}
  - {said: "Ines skips her go.", is: ["wait"]}
  - {said: "Dov blasts them with the fire hose.", is: ["attack / Drowned Deckhands"], with: ["force", "interfacing"]}
  - {said: "What was wrong with the tea upstairs?", is: ["fact / the cafeteria / The tea urn is full of seawate"]}
  - {said: "Ines scrambles up the ladder to escape.", is: ["flee"]}
  - {said: "The overhead lamps sway in unison.", is: ["fiction"]}
  - {said: "Dov lobs a wheel chock at the leader.", is: ["attack / Drowned Deckhands"], with: ["coordination"]}
  - {said: "Ines tests whether they shy from the light.", is: ["study / Drowned Deckhands"], with: ["surveillance", "investigation"]}
  - {said: "Dov tries not to panic at the sight of their faces.", is: ["roll"], with: ["mental"]}
  - {said: "Ines stamps on a bloated hand.", is: ["attack / Drowned Deckhands"], with: ["force"]}
  - {said: "\"Should've flown,\" Dov mutters.", is: ["fiction"]}
  - {said: "Dov sweeps his eyes over the car deck.", is: ["around / the car deck"]}
  - {said: "Ines cows them with the captain's name.", is: ["attack / Drowned Deckhands"], with: ["authority", "negotiation"]}
  - {said: "Dov stops fighting and lets them take him.", is: ["yield"]}
  - {said: "How far are they from land?", is: ["wonder"]}
  - {said: "Sheep bleat in a livestock truck.", is: ["fiction"]}
  - {said: "Ines calls out targets so Dov can aim better.", is: ["set up / Dov"]}
  - {said: "Dov starts a lorry and reverses over them.", is: ["attack / Drowned Deckhands"], with: ["interfacing"]}
  - {said: "Ines checks her flare pistol.", is: ["look / flare pistol"]}
  - {said: "Ines blocks the swing meant for Dov.", is: ["guard / Dov"]}
  - {said: "Rust flakes down from the girders.", is: ["fiction"]}
  - {said: "Ines rips an oilskin open from collar to hem.", is: ["attack / Drowned Deckhands"], with: ["force"]}
  - {said: "Ines peers through the window of an estate car.", is: ["glimpse"]}
  - {said: "Dov dives clear of a sliding trailer, if he can.", is: ["roll"], with: ["coordination"]}
  - {said: "what happens at zero health", is: ["rules"]}
  - {said: "Dov pounces from the roof of a cab.", is: ["attack / Drowned Deckhands"], with: ["covert", "force"]}
  - {said: "Far above, the ship's horn blows.", is: ["fiction"]}
  - {said: "Give them a nudge, they're out of ideas.", is: ["hint"]}
  - {said: "Dov keeps shooting.", is: ["attack / Drowned Deckhands"], with: ["coordination"]}
