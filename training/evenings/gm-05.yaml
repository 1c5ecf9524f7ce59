# Model-written and model-labelled.
from:
  system: cain
  title: Last Night at Golden Sands
  summary: A holiday camp closed in September and the guests have not come home.
  place: the Starlight Ballroom
  details:
  - a glitter ball
  - stacked gilt chairs
  - a net of sagging balloons
  characters:
    Bridie:
      pronouns: she
      description: A former lifeguard with a broken nose.
      gear:
      - boathook
      - torch
      skills:
        force: 2
        conditioning: 2
        covert: 0
        authority: 0
        interfacing: 0
    Kwame:
      pronouns: he
      description: A tired insurance assessor in a good raincoat.
      gear:
      - revolver
      skills:
        investigation: 2
        authority: 2
        force: 0
        covert: 0
        conditioning: 0
    Ash:
      pronouns: they
      description: A fairground electrician, barely twenty.
      gear:
      - wire cutters
      skills:
        interfacing: 2
        covert: 2
        force: 0
        authority: 0
        connection: 0
  foes:
    Uncle Sunny: {}
  world:
    here: the reception
    places:
      the reception:
        description: A long formica counter, and two hundred hooks without keys.
        facts:
        - The calendar has been stuck on the ninth of September.
        approaches:
        - do: read the guest register
          with: investigation
          reveals: Every guest has signed in again each night for six weeks.
      the chalets:
        description: Rows of pastel huts with wet towels on every rail.
        facts:
        - None of the beds has been slept in.
      the swimming pool:
        aliases:
        - the pool
        - the lido
        description: Green water under a concrete diving board.
      the radio hut:
        description: A shed full of valves, wired to every loudspeaker in the camp.
        approaches:
        - do: search the record shelves
          with: investigation
          reveals: Uncle Sunny must stand still when the goodnight song is played.
          finds:
          - the goodnight record
          against: Uncle Sunny
      the Starlight Ballroom:
        aliases:
        - the ballroom
        description: A sprung maple floor worn into a ring.
    people:
      Mrs Tranter:
        at: the reception
        pronouns: she
        description: The manageress, with a lacquered perm and bitten nails.
        voice: Bright and brittle. Calls everyone campers.
        wants: to keep the camp from being sold
        secrets:
        - She hid the goodnight record herself.
        topics:
          the guests: They are all having a lovely time, and nobody has asked to leave.
          Uncle Sunny: Dennis wore the head for thirty years. We buried him in August.
      Pip:
        at: the chalets
        pronouns: she
        description: A girl of nine in a rubber ring.
        voice: Blunt and solemn.
        wants: to get her parents back
        topics:
          her parents: They went dancing. They said they would be ten minutes.
      Len Mossop:
        at: the radio hut
        pronouns: he
        description: A handyman with cotton wool in both ears.
        voice: Shouts. Grumbles about his knees.
        wants: a night's sleep
        topics:
          the music: I pulled the fuses a month ago and it never missed a beat.
    things:
      the goodnight record:
        at: the radio hut
        hidden: true
      the tannoy:
        at: the radio hut
        fixed: true
      the guest register:
        at: the reception
  conflict:
    at: the Starlight Ballroom
    kind: fight
    stakes: end the season and free the guests
    their_stakes: keep everyone dancing
    opening:
    - Two hundred people are waltzing in shoes worn through to the skin.
    endings:
      won:
      - The house lights come up
      - and everyone sits down where they are.
seed: 5
mode: gm
stops:
- play: []
  lines:
  - {said: "Gulls scream outside.", is: ["fiction"]}
  - {said: "Bridie asks where all the guests are.", is: ["ask / Mrs Tranter / the guests"]}
  - {said: "Kwame asks, \"Who's Uncle Sunny?\"", is: ["ask / Mrs Tranter / Uncle Sunny"]}
  - {said: "Mrs Tranter pats her perm.", is: ["fiction"]}
  - {said: "Ash goes through the register name by name.", is: ["approach / read the guest register"], with: ["investigation"]}
  - {said: "Bridie asks where the keys went.", is: ["greet / Mrs Tranter"]}
  - {said: "Dance music carries on the wind.", is: ["fiction"]}
  - {said: "Kwame looks at the calendar.", is: ["glimpse"]}
  - {said: "Ash heads out to the chalets.", is: ["go / the chalets"]}
  - {said: "They drop their bags.", is: ["fiction"]}
  - {said: "Bridie orders her to open the office.", is: ["roll"], with: ["authority"]}
  - {said: "Kwame asks how much a guest pays.", is: ["greet / Mrs Tranter"]}
  - {said: "The ceiling fan turns.", is: ["fiction"]}
  - {said: "Ash sizes up the manageress.", is: ["look / Mrs Tranter"]}
  - {said: "What date does the calendar show?", is: ["fact / the reception / The calendar has been stuck on"]}
  - {said: "Kwame drums on the counter.", is: ["fiction"]}
  - {said: "Bridie tells her they're inspectors.", is: ["tell / Mrs Tranter"]}
  - {said: "Ash walks off with the register.", is: ["take / the guest register"]}
  - {said: "Fog rolls in off the sea.", is: ["fiction"]}
  - {said: "Ash: \"Are the campers all right?\"", is: ["ask / Mrs Tranter / the guests"]}
  - {said: "Kwame sneaks behind the counter.", is: ["roll"], with: ["covert"]}
  - {said: "A wasp dies on the sill.", is: ["fiction"]}
  - {said: "Bridie looks round reception.", is: ["around / the reception"]}
  - {said: "Kwame follows the music to the ballroom.", is: ["go / the Starlight Ballroom"]}
  - {said: "\"Cheery,\" says Ash.", is: ["fiction"]}
  - {said: "Ash wishes her good evening.", is: ["greet / Mrs Tranter"]}
  - {said: "Bridie gives Ash the torch.", is: ["give / torch / Ash"]}
  - {said: "The tannoy crackles.", is: ["fiction"]}
  - {said: "How big is the camp?", is: ["wonder"]}
  - {said: "Kwame coaxes her to drop the act.", is: ["roll"], with: ["negotiation", "connection"]}
  - {said: "Evening draws in.", is: ["fiction"]}
  - {said: "Bridie glances at the guest book.", is: ["look / the guest register"]}
  - {said: "They need a hint.", is: ["hint"]}
  - {said: "Bridie pockets a postcard.", is: ["fiction"]}
  - {said: "Ash wanders to the pool.", is: ["go / the swimming pool"]}
  - {said: "Bridie asks if she lives on site.", is: ["greet / Mrs Tranter"]}
  - {said: "Everything smells of chips.", is: ["fiction"]}
  - {said: "Kwame shows Mrs Tranter the revolver.", is: ["show / revolver / Mrs Tranter"]}
  - {said: "Ash peers at the empty hooks.", is: ["glimpse"]}
  - {said: "Stop here for today.", is: ["end session"]}
- play: ["go to the chalets"]
  lines:
  - {said: "Towels drip on the rails.", is: ["fiction"]}
  - {said: "Bridie kneels. \"Where are your mum and dad?\"", is: ["ask / Pip / her parents"]}
  - {said: "Kwame asks the girl her name.", is: ["greet / Pip"]}
  - {said: "Pip's rubber ring squeaks.", is: ["fiction"]}
  - {said: "Ash looks into the nearest hut.", is: ["glimpse"]}
  - {said: "Bridie wraps her scarf round the child.", is: ["fiction"]}
  - {said: "Kwame searches the chalets for clues.", is: ["roll"], with: ["investigation"]}
  - {said: "Ash tells Pip they'll find her family.", is: ["tell / Pip"]}
  - {said: "A door swings in the breeze.", is: ["fiction"]}
  - {said: "Bridie gives the girl her torch.", is: ["give / torch / Pip"]}
  - {said: "Ash asks whether she can swim.", is: ["greet / Pip"]}
  - {said: "They walk along the row together.", is: ["fiction"]}
  - {said: "Kwame looks Pip over.", is: ["look / Pip"]}
  - {said: "Ash goes on to the pool.", is: ["go / the swimming pool"]}
  - {said: "The lamps flicker on.", is: ["fiction"]}
  - {said: "Kwame asks who's looking after her", is: ["ask / Pip / her parents"]}
  - {said: "Have the beds been used?", is: ["fact / the chalets / None of the beds has been slep"]}
  - {said: "Kwame pulls a funny face.", is: ["fiction"]}
  - {said: "Bridie tries to win the frightened child's trust.", is: ["roll"], with: ["connection"]}
  - {said: "Kwame sets off for the radio hut.", is: ["go / the radio hut"]}
  - {said: "The tide is coming in.", is: ["fiction"]}
  - {said: "Bridie looks around.", is: ["around / the chalets"]}
  - {said: "\"Are you hungry?\" asks Bridie.", is: ["greet / Pip"]}
  - {said: "A beach ball rolls past.", is: ["fiction"]}
  - {said: "Ash shoulders a locked door.", is: ["roll"], with: ["force"]}
  - {said: "What does Pip want?", is: ["wants / Pip"]}
  - {said: "The little girl sniffs.", is: ["fiction"]}
  - {said: "Bridie strides to the ballroom.", is: ["go / the Starlight Ballroom"]}
  - {said: "Kwame examines a wet towel.", is: ["glimpse"]}
  - {said: "Far off, a waltz begins.", is: ["fiction"]}
  - {said: "Are the huts numbered?", is: ["wonder"]}
  - {said: "Ash takes a rest.", is: ["rest"]}
  - {said: "Ash shivers.", is: ["fiction"]}
  - {said: "Bridie takes the revolver.", is: ["take / revolver"]}
  - {said: "Kwame asks what her parents do for work.", is: ["greet / Pip"]}
  - {said: "It starts to spit with rain.", is: ["fiction"]}
  - {said: "Sum up the story so far.", is: ["recap"]}
  - {said: "Ash listens for anyone following.", is: ["roll"], with: ["surveillance"]}
  - {said: "Kwame doubles back to reception.", is: ["go / the reception"]}
  - {said: "Bridie lends Kwame the boathook.", is: ["give / boathook / Kwame"]}
- play: ["go to the swimming pool", "go to the radio hut", "go to the Starlight Ballroom"]
  lines:
  - {said: "Bridie drives the boathook into his chest.", is: ["attack / Uncle Sunny"], with: ["force"]}
  - {said: "Kwame shoots at the big head.", is: ["attack / Uncle Sunny"], with: ["coordination"]}
  - {said: "The waltz goes round again.", is: ["fiction"]}
  - {said: "Ash watches Sunny for a weak point.", is: ["study / Uncle Sunny"], with: ["surveillance", "investigation"]}
  - {said: "Bridie stands in front of Kwame.", is: ["guard / Kwame"]}
  - {said: "Kwame distracts him so Ash can strike.", is: ["set up / Ash"]}
  - {said: "Spots of light wheel over the walls.", is: ["fiction"]}
  - {said: "Ash breaks a gilt chair on him.", is: ["attack / Uncle Sunny"], with: ["force"]}
  - {said: "Kwame shoots down the glitter ball.", is: ["roll"], with: ["coordination"]}
  - {said: "Kwame covers Ash.", is: ["guard / Ash"]}
  - {said: "A balloon bursts.", is: ["fiction"]}
  - {said: "Bridie yells, \"Nobody's happy, Sunny!\"", is: ["attack / Uncle Sunny"], with: ["authority", "mental"]}
  - {said: "Ash flees.", is: ["flee"]}
  - {said: "Kwame stares up at the entertainer.", is: ["look / Uncle Sunny"]}
  - {said: "Bridie fights to keep her feet from dancing.", is: ["roll"], with: ["mental"]}
  - {said: "A dancer sobs.", is: ["fiction"]}
  - {said: "Bridie hooks his leg for Kwame.", is: ["set up / Kwame"]}
  - {said: "Ash blasts him psychically.", is: ["attack / Uncle Sunny"], with: ["mental"]}
  - {said: "Kwame holds off this turn.", is: ["wait"]}
  - {said: "Bridie looks at the dancers' feet.", is: ["glimpse"]}
  - {said: "Ash stabs from among the couples.", is: ["attack / Uncle Sunny"], with: ["covert"]}
  - {said: "The floor creaks.", is: ["fiction"]}
  - {said: "Bridie works out what's under the head.", is: ["study / Uncle Sunny"], with: ["investigation"]}
  - {said: "Ash grabs the revolver.", is: ["take / revolver"]}
  - {said: "kwame tackles his knees", is: ["attack / Uncle Sunny"], with: ["force"]}
  - {said: "Bridie surrenders.", is: ["yield"]}
  - {said: "Who acts next in a round?", is: ["rules"]}
  - {said: "Ash goes pale.", is: ["fiction"]}
  - {said: "Kwame drags a woman out of the dance.", is: ["roll"], with: ["force"]}
  - {said: "Ash looks up at the glitter ball.", is: ["look / a glitter ball"]}
  - {said: "Bridie lobs her torch at his face.", is: ["attack / Uncle Sunny"], with: ["coordination"]}
  - {said: "Bridie pulls Ash behind her.", is: ["guard / Ash"]}
  - {said: "Confetti drifts down.", is: ["fiction"]}
  - {said: "Ash tries to cut the speakers.", is: ["roll"], with: ["interfacing"]}
  - {said: "Kwame scans the ballroom.", is: ["around / the Starlight Ballroom"]}
  - {said: "Ash rips at the blazer with the cutters.", is: ["attack / Uncle Sunny"], with: ["force", "coordination"]}
  - {said: "What's Kwame's stress?", is: ["sheet"]}
  - {said: "The air reeks of sweat.", is: ["fiction"]}
  - {said: "Ash lights him up for Kwame's shot.", is: ["set up / Kwame"]}
  - {said: "Bridie batters him back.", is: ["attack / Uncle Sunny"], with: ["force"]}
- play: []
  lines:
  - {said: "The band changes key.", is: ["fiction"]}
  - {said: "Kwame fans off three shots.", is: ["attack / Uncle Sunny"], with: ["coordination"]}
  - {said: "Bridie tries to lever the head off.", is: ["attack / Uncle Sunny"], with: ["force"]}
  - {said: "Ash senses for the man inside.", is: ["study / Uncle Sunny"], with: ["mental"]}
  - {said: "Bridie boosts Ash up for a swing.", is: ["set up / Ash"]}
  - {said: "A shoe skids across the maple.", is: ["fiction"]}
  - {said: "Ash weaves through the waltzers to the stage.", is: ["roll"], with: ["coordination"]}
  - {said: "Ash shields Kwame.", is: ["guard / Kwame"]}
  - {said: "Ash drops the balloon net on him.", is: ["attack / Uncle Sunny"], with: ["coordination"]}
  - {said: "Kwame eyes the stacked chairs.", is: ["look / stacked gilt chairs"]}
  - {said: "Bridie catches her breath.", is: ["fiction"]}
  - {said: "Kwame wears him down: \"The season's over. Let go.\"", is: ["attack / Uncle Sunny"], with: ["connection", "negotiation"]}
  - {said: "Bridie gets everyone running for the exit.", is: ["flee"]}
  - {said: "Kwame orders the crowd to stop.", is: ["roll"], with: ["authority"]}
  - {said: "Kwame heaves a table at Sunny.", is: ["attack / Uncle Sunny"], with: ["force"]}
  - {said: "Rain lashes the skylight.", is: ["fiction"]}
  - {said: "Bridie times his steps.", is: ["study / Uncle Sunny"], with: ["surveillance"]}
  - {said: "Ash bides their time.", is: ["wait"]}
  - {said: "Kwame takes the hit for Ash.", is: ["guard / Ash"]}
  - {said: "Bridie bends her will on him until he cracks.", is: ["attack / Uncle Sunny"], with: ["mental"]}
  - {said: "Ash looks at the bandstand.", is: ["glimpse"]}
  - {said: "The couples smile on.", is: ["fiction"]}
  - {said: "Bridie takes the wire cutters.", is: ["take / wire cutters"]}
  - {said: "Kwame wrestles him down.", is: ["attack / Uncle Sunny"], with: ["conditioning", "force"]}
  - {said: "What does Sunny want?", is: ["wants / Uncle Sunny"]}
  - {said: "Ash hides behind the curtain.", is: ["roll"], with: ["covert"]}
  - {said: "Bridie turns him round so Kwame has his back.", is: ["set up / Kwame"]}
  - {said: "Plaster dust falls.", is: ["fiction"]}
  - {said: "Ash swings a sparking lead into him.", is: ["attack / Uncle Sunny"], with: ["interfacing"]}
  - {said: "Kwame gives up and joins the dance.", is: ["yield"]}
  - {said: "Bridie looks at the balloons.", is: ["look / a net of sagging balloons"]}
  - {said: "Bridie jabs for the eyehole.", is: ["attack / Uncle Sunny"], with: ["coordination", "force"]}
  - {said: "Had anyone slept in the chalets?", is: ["fact / the chalets / None of the beds has been slep"]}
  - {said: "Kwame swears softly.", is: ["fiction"]}
  - {said: "Bridie forces the fire doors.", is: ["roll"], with: ["force"]}
  - {said: "Bridie keeps him off Kwame.", is: ["guard / Kwame"]}
  - {said: "What's Ash holding?", is: ["carried"]}
  - {said: "Ash heckles him mercilessly.", is: ["attack / Uncle Sunny"], with: ["authority"]}
  - {said: "A clock strikes ten.", is: ["fiction"]}
  - {said: "Kwame looks for cracks in the papier-mache.", is: ["study / Uncle Sunny"], with: ["investigation", "surveillance"]}
