# Model-written and model-labelled.
from:
  system: cain
  title: Everything Must Grow
  summary: Three people have vanished at a garden centre that shut two years ago.
  place: the tropical house
  details:
  - dripping misters
  - split sacks of compost
  - faded sale banners
  characters:
    Imogen:
      pronouns: she
      description: A former tree surgeon with a short temper.
      gear:
      - billhook
      - torch
      skills:
        force: 2
        conditioning: 2
        covert: 0
        authority: 0
        interfacing: 0
    Dev:
      pronouns: he
      description: An insurance assessor who notices too much.
      gear:
      - service pistol
      - lighter
      skills:
        investigation: 2
        connection: 2
        force: 0
        conditioning: 0
        covert: 0
  foes:
    Head Gardener:
      size: horde
      description: A tall shape of bindweed and bamboo canes in a green staff apron.
  world:
    here: the car park
    places:
      the car park:
        description: Buddleia has split the tarmac, and a chain of trolleys rusts beneath the Harbottle's sign.
        facts:
        - Fresh wheelbarrow tracks lead to the shop.
      the shop:
        aliases:
        - the tills
        description: Racks of bleached seed packets stand among Christmas stock that nobody took down.
        facts:
        - Every seed packet has sprouted.
        approaches:
        - do: go through the order book
          with: investigation
          reveals: The Head Gardener cannot bear frost.
          finds:
          - the brass key
          against: Head Gardener
      the tea room:
        aliases:
        - the cafe
        description: Chairs are stacked on every table but one, and the urn is warm.
      the statuary yard:
        aliases:
        - the yard
        description: Concrete cherubs and birdbaths stand in rows in the rain.
        facts:
        - All the gnomes face the gate.
      the potting shed:
        description: Clay pots line the bench, each labelled with a person's name.
        facts:
        - Two new labels read Imogen and Dev.
      the tropical house:
        aliases:
        - the greenhouse
        description: Wet leaves press against every pane, and the heat is like breath.
    people:
      Clive:
        at: the car park
        pronouns: he
        description: A security guard with a flask and a heavy cold.
        voice: Grumbles. Short sentences.
        wants: to keep his job
        secrets:
        - He unlocks the gate for the victims.
        topics:
          the missing people: Three since Easter. They come for the free plants and their cars stay put.
          the owner: Old Harbottle died the week it shut. His wife still comes in.
      Mrs Harbottle:
        at: the tea room
        pronouns: she
        description: A small widow in a quilted gilet, with soil under her nails.
        voice: Bright and brittle. Calls everyone dear.
        wants: to keep her husband alive
        secrets:
        - She buried her husband under the banana palm.
        topics:
          her husband: Arthur never could leave the place, dear. He is just resting until spring.
          the tropical house: Do keep the door shut. He feels the cold.
      Poppy:
        at: the potting shed
        pronouns: she
        description: A student buried to the knees in a tub of compost.
        wants: to go home
        topics:
          the others: He planted them out on Sunday. They were still talking.
    things:
      the brass key:
        at: the shop
        hidden: true
      the weedkiller:
        at: the potting shed
      the boiler:
        at: the tropical house
        fixed: true
  conflict:
    at: the tropical house
    kind: fight
    stakes: dig out the missing people
    their_stakes: plant two more
    opening:
    - The misters hiss on, and something among the palms puts down its watering can.
    endings:
      won:
      - Cold air pours through the broken glass, and the leaves blacken.
seed: 3
mode: gm
stops:
- play: []
  lines:
  - {said: "Drizzle blows across the tarmac.", is: ["fiction"]}
  - {said: "Imogen asks Clive who has gone missing.", is: ["ask / Clive / the missing people"]}
  - {said: "Dev asks, \"Who owns this place?\"", is: ["ask / Clive / the owner"]}
  - {said: "Clive sneezes twice.", is: ["fiction"]}
  - {said: "Dev asks whose trolleys those are.", is: ["greet / Clive"]}
  - {said: "Imogen crouches by the wheelbarrow tracks.", is: ["glimpse"]}
  - {said: "The sign creaks.", is: ["fiction"]}
  - {said: "Imogen follows the tracks to the shop.", is: ["go / the shop"]}
  - {said: "Imogen asks the guard how long his shift is.", is: ["greet / Clive"]}
  - {said: "They lock the van and pull on their gloves.", is: ["fiction"]}
  - {said: "Dev combs the weeds for anything dropped.", is: ["roll"], with: ["investigation"]}
  - {said: "Dev gives Clive the once-over.", is: ["look / Clive"]}
  - {said: "Moths crowd the buddleia.", is: ["fiction"]}
  - {said: "Imogen tells him they're from the council.", is: ["tell / Clive"]}
  - {said: "Dev offers twenty quid for the gate keys.", is: ["roll"], with: ["negotiation"]}
  - {said: "Imogen offers round her cough sweets.", is: ["fiction"]}
  - {said: "Where do the tracks lead?", is: ["fact / the car park / Fresh wheelbarrow tracks lead"]}
  - {said: "Dev goes looking for the tea room.", is: ["go / the tea room"]}
  - {said: "A lorry rumbles by on the bypass.", is: ["fiction"]}
  - {said: "Dev wants to hear about the disappearances", is: ["ask / Clive / the missing people"]}
  - {said: "Imogen looks round the car park.", is: ["around / the car park"]}
  - {said: "Dev says his nan bought her roses here.", is: ["fiction"]}
  - {said: "Imogen passes Dev the torch.", is: ["give / torch / Dev"]}
  - {said: "\"Do you ever go inside?\" Imogen asks him.", is: ["greet / Clive"]}
  - {said: "It is nearly dark.", is: ["fiction"]}
  - {said: "Dev scales the fence.", is: ["roll"], with: ["coordination", "conditioning"]}
  - {said: "When did the garden centre close?", is: ["wonder"]}
  - {said: "A fox trots between the bays.", is: ["fiction"]}
  - {said: "Imogen brings up Harbottle himself.", is: ["ask / Clive / the owner"]}
  - {said: "Dev looks up at the sign.", is: ["glimpse"]}
  - {said: "The guard shifts from foot to foot.", is: ["fiction"]}
  - {said: "Imogen sets off for the big glasshouse.", is: ["go / the tropical house"]}
  - {said: "Imogen flashes her ID and demands his logbook.", is: ["roll"], with: ["authority"]}
  - {said: "The air smells of wet peat.", is: ["fiction"]}
  - {said: "What has Dev got on him?", is: ["carried"]}
  - {said: "Imogen takes the lighter.", is: ["take / lighter"]}
  - {said: "Dev says evening to the watchman.", is: ["greet / Clive"]}
  - {said: "They're dithering. Give me a nudge.", is: ["hint"]}
  - {said: "Imogen checks the billhook's edge.", is: ["look / billhook"]}
  - {said: "Dev strolls round to the statues.", is: ["go / the statuary yard"]}
- play: []
  lines:
  - {said: "The rain thickens.", is: ["fiction"]}
  - {said: "Dev pushes on into the garden centre's shop.", is: ["go / the shop"]}
  - {said: "How do they earn scrip?", is: ["rules"]}
  - {said: "Clive blows his nose like a trumpet.", is: ["fiction"]}
  - {said: "Imogen says, \"These people who vanished. How many?\"", is: ["ask / Clive / the missing people"]}
  - {said: "Dev asks if the shop still has power.", is: ["greet / Clive"]}
  - {said: "A trolley rolls a few inches and stops.", is: ["fiction"]}
  - {said: "How much scrip does Imogen have?", is: ["sheet"]}
  - {said: "Dev enquires after the proprietor.", is: ["ask / Clive / the owner"]}
  - {said: "Imogen turns up her collar.", is: ["fiction"]}
  - {said: "Dev yanks at the rusted trolley chain to snap it.", is: ["roll"], with: ["force"]}
  - {said: "Imogen makes for the potting shed.", is: ["go / the potting shed"]}
  - {said: "Everyone shelters under the awning for a minute.", is: ["fiction"]}
  - {said: "Dev lets Clive keep the lighter.", is: ["give / lighter / Clive"]}
  - {said: "Imogen has a look at the buddleia.", is: ["glimpse"]}
  - {said: "A church clock strikes nine.", is: ["fiction"]}
  - {said: "Imogen asks whether he's missing any tools.", is: ["greet / Clive"]}
  - {said: "Imogen watches the windows for movement.", is: ["roll"], with: ["surveillance"]}
  - {said: "Dev kicks a pebble across the bays.", is: ["fiction"]}
  - {said: "Dev warns Clive to stay out here tonight.", is: ["tell / Clive"]}
  - {said: "Imogen rests in the van to recover.", is: ["rest"]}
  - {said: "Crows settle along the roof.", is: ["fiction"]}
  - {said: "Dev shows the guard his pistol.", is: ["show / service pistol / Clive"]}
  - {said: "What clues do they have so far?", is: ["known"]}
  - {said: "\"Lovely spot,\" says Imogen drily.", is: ["fiction"]}
  - {said: "Imogen gently talks Clive into coming along.", is: ["roll"], with: ["connection", "negotiation"]}
  - {said: "Which places can they reach from here?", is: ["exits"]}
  - {said: "The security light clicks off.", is: ["fiction"]}
  - {said: "Dev spends an advance.", is: ["advance"]}
  - {said: "Dev asks about that cold of his.", is: ["greet / Clive"]}
  - {said: "Puddles shiver in the wind.", is: ["fiction"]}
  - {said: "Imogen looks at Dev.", is: ["look / Dev"]}
  - {said: "Imogen fancies a cuppa and heads to the cafe.", is: ["go / the tea room"]}
  - {said: "Is there any phone signal?", is: ["wonder"]}
  - {said: "The watchman thinks longingly of his bed.", is: ["fiction"]}
  - {said: "Dev tries to get into the CCTV.", is: ["roll"], with: ["interfacing"]}
  - {said: "What would Clive like out of this?", is: ["wants / Clive"]}
  - {said: "Imogen relieves Dev of the pistol.", is: ["take / service pistol"]}
  - {said: "Dev inspects the trolleys.", is: ["glimpse"]}
  - {said: "That's it for this week, folks.", is: ["end session"]}
- play: ["go to the tea room", "go to the statuary yard", "go to the potting shed", "go to the tropical house"]
  lines:
  - {said: "Imogen hacks at the Gardener with the billhook.", is: ["attack / Head Gardener"], with: ["force"]}
  - {said: "Dev shoots at the shape among the palms.", is: ["attack / Head Gardener"], with: ["coordination"]}
  - {said: "Water drips from every leaf.", is: ["fiction"]}
  - {said: "Imogen looks for where it's rooted.", is: ["study / Head Gardener"], with: ["investigation", "surveillance"]}
  - {said: "Imogen shields Dev with her body.", is: ["guard / Dev"]}
  - {said: "Dev tries to shut down the boiler.", is: ["roll"], with: ["interfacing"]}
  - {said: "The panes fog over.", is: ["fiction"]}
  - {said: "Imogen hooks its arm aside so Dev can fire.", is: ["set up / Dev"]}
  - {said: "Dev sets light to a banner and flings it at the thing.", is: ["attack / Head Gardener"], with: ["coordination"]}
  - {said: "Imogen glances at the boiler.", is: ["look / the boiler"]}
  - {said: "Dev turns and runs for it.", is: ["flee"]}
  - {said: "A palm frond sags to the floor.", is: ["fiction"]}
  - {said: "Imogen swings a sack of compost into it.", is: ["attack / Head Gardener"], with: ["force"]}
  - {said: "Dev waits.", is: ["wait"]}
  - {said: "Imogen bellows, \"You're sacked! This place is closed!\"", is: ["attack / Head Gardener"], with: ["authority"]}
  - {said: "Imogen kicks out a pane to let the cold in.", is: ["roll"], with: ["force"]}
  - {said: "Dev's shirt sticks to his back.", is: ["fiction"]}
  - {said: "Dev stares at the Head Gardener.", is: ["look / Head Gardener"]}
  - {said: "Dev lashes out with his mind.", is: ["attack / Head Gardener"], with: ["mental"]}
  - {said: "Imogen looks at the watering can.", is: ["glimpse"]}
  - {said: "Dev watches what it's protecting.", is: ["study / Head Gardener"], with: ["surveillance"]}
  - {said: "Rain drums on the glass roof.", is: ["fiction"]}
  - {said: "Imogen slips through the ferns and strikes from behind.", is: ["attack / Head Gardener"], with: ["covert"]}
  - {said: "Imogen grabs the lighter.", is: ["take / lighter"]}
  - {said: "Dev kneels and gives himself up.", is: ["yield"]}
  - {said: "Imogen struggles free of the vines round her ankle.", is: ["roll"], with: ["coordination", "force"]}
  - {said: "dev stomps on its roots", is: ["attack / Head Gardener"], with: ["force"]}
  - {said: "Whose names were on the new labels?", is: ["fact / the potting shed / Two new labels read Imogen and"]}
  - {said: "Something small scuttles under the staging.", is: ["fiction"]}
  - {said: "Imogen lures it into the open for Dev.", is: ["set up / Dev"]}
  - {said: "Dev vents scalding steam right at it.", is: ["attack / Head Gardener"], with: ["interfacing"]}
  - {said: "What does studying a foe give them?", is: ["rules"]}
  - {said: "Imogen takes in the whole hothouse.", is: ["around / the tropical house"]}
  - {said: "Imogen mutters that she hates gardening.", is: ["fiction"]}
  - {said: "Imogen chops low. \"Time for a pruning.\"", is: ["attack / Head Gardener"], with: ["coordination", "force"]}
  - {said: "Imogen keeps the tendrils off Dev.", is: ["guard / Dev"]}
  - {said: "Dev tries not to pass out in the heat.", is: ["roll"], with: ["conditioning"]}
  - {said: "Dev peers up at the misters.", is: ["look / dripping misters"]}
  - {said: "The pipes knock.", is: ["fiction"]}
  - {said: "Dev smashes a pot over its head.", is: ["attack / Head Gardener"], with: ["force"]}
- play: []
  lines:
  - {said: "An orchid opens slowly.", is: ["fiction"]}
  - {said: "Imogen throws the billhook end over end at it.", is: ["attack / Head Gardener"], with: ["coordination"]}
  - {said: "Dev tears into it with bare hands.", is: ["attack / Head Gardener"], with: ["force"]}
  - {said: "Dev feels for whatever mind is in there.", is: ["study / Head Gardener"], with: ["mental"]}
  - {said: "Imogen wrenches at the valve to stop the misters.", is: ["roll"], with: ["interfacing", "force"]}
  - {said: "The sale banners stir in the damp.", is: ["fiction"]}
  - {said: "Imogen trips it, leaving it wide open for Dev.", is: ["set up / Dev"]}
  - {said: "Dev holds the flame to its dry side.", is: ["attack / Head Gardener"], with: ["coordination"]}
  - {said: "Imogen eyes the split sacks.", is: ["look / split sacks of compost"]}
  - {said: "Imogen jumps in front of Dev.", is: ["guard / Dev"]}
  - {said: "Dev laughs, a little too high.", is: ["fiction"]}
  - {said: "Imogen tries to break its will, saying the garden is over and it can rest.", is: ["attack / Head Gardener"], with: ["negotiation", "connection"]}
  - {said: "Imogen calls the retreat and they pelt outside.", is: ["flee"]}
  - {said: "Imogen thinks back over the clues for its weak spot.", is: ["study / Head Gardener"], with: ["investigation"]}
  - {said: "Dev rams it with a wheelbarrow.", is: ["attack / Head Gardener"], with: ["force"]}
  - {said: "Lightning whitens the glass.", is: ["fiction"]}
  - {said: "Dev looks at the palms.", is: ["glimpse"]}
  - {said: "Dev ducks under a bench to hide.", is: ["roll"], with: ["covert"]}
  - {said: "Dev puts three rounds through its chest", is: ["attack / Head Gardener"], with: ["coordination"]}
  - {said: "Imogen hangs back and passes.", is: ["wait"]}
  - {said: "Which way were the gnomes facing?", is: ["fact / the statuary yard / All the gnomes face the gate."]}
  - {said: "The stink of rot is everywhere.", is: ["fiction"]}
  - {said: "Imogen grapples it toward the hot boiler.", is: ["attack / Head Gardener"], with: ["force", "conditioning"]}
  - {said: "Imogen takes Dev's gun.", is: ["take / service pistol"]}
  - {said: "How hurt is Dev?", is: ["sheet"]}
  - {said: "Imogen leaps across the pond.", is: ["roll"], with: ["coordination"]}
  - {said: "Imogen wills the thing to wither.", is: ["attack / Head Gardener"], with: ["mental"]}
  - {said: "A frog plops into a bucket.", is: ["fiction"]}
  - {said: "Dev reads the banners.", is: ["look / faded sale banners"]}
  - {said: "Imogen holds the torch on it so Dev can aim.", is: ["set up / Dev"]}
  - {said: "Imogen lets the blade fall; she's beaten.", is: ["yield"]}
  - {said: "Imogen splits it from shoulder to hip.", is: ["attack / Head Gardener"], with: ["force"]}
  - {said: "What is the Gardener trying to do?", is: ["wants / Head Gardener"]}
  - {said: "Imogen wipes her forehead.", is: ["fiction"]}
  - {said: "Dev notes what it flinches from.", is: ["study / Head Gardener"], with: ["surveillance", "investigation"]}
  - {said: "Dev jeers, \"You couldn't grow cress!\"", is: ["attack / Head Gardener"], with: ["authority", "mental"]}
  - {said: "Does the boiler run on gas?", is: ["wonder"]}
  - {said: "Imogen guards Dev's back.", is: ["guard / Dev"]}
  - {said: "Dev drags a bench over to barricade the door.", is: ["roll"], with: ["force"]}
  - {said: "Imogen checks on how Dev looks.", is: ["look / Dev"]}
