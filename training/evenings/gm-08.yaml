# Model-written and model-labelled.
from:
  system: cain
  title: Everything Must Go
  summary: Three night staff have vanished from Harbottle's department store, and the window displays have grown by three.
  place: the bridal salon
  details:
  - a three-way mirror
  - rails of gowns in plastic
  - a carpet full of dropped pins
  characters:
    Imogen:
      pronouns: she
      description: A former bailiff with a bad knee.
      gear:
      - crowbar
      - torch
      skills:
        force: 2
        authority: 2
        covert: 0
        interfacing: 0
        connection: 0
    Dev:
      pronouns: he
      description: A locksmith who talks when he is nervous.
      gear:
      - service pistol
      - lockpicks
      skills:
        investigation: 2
        coordination: 2
        force: 0
        authority: 0
        conditioning: 0
  foes:
    Floorwalker:
      size: horde
      pronouns: he
      article: the
      description: A tall shape in a morning coat with a carnation and a wax smile.
  world:
    here: the perfume hall
    places:
      the perfume hall:
        description: Glass counters under dust sheets, and the air still thick with violets.
        facts:
        - Every tester bottle has been turned to face the escalator.
      the security office:
        description: Nine monitors, a kettle and one swivel chair.
        approaches:
        - do: review the tapes
          with: investigation
          reveals: The Floorwalker cannot refuse a customer who holds a receipt.
          finds:
          - the old receipt
          against: Floorwalker
      the toy department:
        description: A model railway runs round a mountain of bears.
        facts:
        - A cleaner's tabard is folded on the rocking horse.
      the bridal salon:
        description: White gowns in ranks around a low pink dais.
      the loading bay:
        description: Wet concrete, flattened boxes and a steel shutter.
    people:
      Mr Okafor:
        at: the security office
        pronouns: he
        description: A night guard with a flask and a rosary.
        voice: Slow and formal.
        wants: to reach his pension
        secrets:
        - He locked the staff door on the night Lena vanished.
        topics:
          the missing staff: Three in three weeks. Their coats are still on the pegs.
          the tannoy: It was disconnected in March. It still says my name.
      Bernice:
        at: the toy department
        pronouns: she
        description: A cleaner with a mop held like a pike.
        voice: Blunt. Calls everyone duck.
        wants: to find her niece Lena
        topics:
          Lena: She went up to do Bridal on Tuesday, duck, and now there's a dummy with her freckles.
    things:
      the old receipt:
        at: the security office
        hidden: true
      the master keys:
        at: the security office
      the escalator:
        at: the perfume hall
        fixed: true
  conflict:
    at: the bridal salon
    kind: fight
    stakes: get Lena off the dais alive
    their_stakes: add two more to the display
seed: 8
mode: gm
stops:
- play: []
  lines:
  - {said: "Rain ticks against the display windows.", is: ["fiction"]}
  - {said: "Imogen walks over and examines the escalator.", is: ["look / the escalator"]}
  - {said: "Dev sneezes at the violets.", is: ["fiction"]}
  - {said: "Dev peers under one of the dust sheets.", is: ["glimpse"]}
  - {said: "Imogen leads them off to find the night guard.", is: ["go / the security office"]}
  - {said: "A night bus goes by outside.", is: ["fiction"]}
  - {said: "Imogen hands Dev the torch.", is: ["give / torch / Dev"]}
  - {said: "Dev tries to pick the lock on the till.", is: ["roll"], with: ["covert", "interfacing"]}
  - {said: "The strip lights buzz and flicker.", is: ["fiction"]}
  - {said: "Which way are the testers facing?", is: ["fact / the perfume hall / Every tester bottle has been t"]}
  - {said: "Dev heads up to toys", is: ["go / the toy department"]}
  - {said: "Imogen dabs a little scent on her wrist.", is: ["fiction"]}
  - {said: "Imogen has a slow look round the hall.", is: ["around / the perfume hall"]}
  - {said: "Imogen dusts the bottles for fingerprints.", is: ["roll"], with: ["investigation"]}
  - {said: "The two of them shake out their wet coats.", is: ["fiction"]}
  - {said: "How long has the store been shut?", is: ["wonder"]}
  - {said: "Dev passes his pistol to Imogen.", is: ["give / service pistol / Imogen"]}
  - {said: "Somewhere overhead a lift chimes.", is: ["fiction"]}
  - {said: "Imogen makes for the bridal department.", is: ["go / the bridal salon"]}
  - {said: "Dev listens hard for footsteps on the floor above.", is: ["roll"], with: ["surveillance"]}
  - {said: "\"Smells like my nan,\" says Dev.", is: ["fiction"]}
  - {said: "Dev shows Imogen his picks.", is: ["show / lockpicks / Imogen"]}
  - {said: "What has Imogen got on her?", is: ["carried"]}
  - {said: "It is a quarter to midnight.", is: ["fiction"]}
  - {said: "Dev goes round the back to the loading bay.", is: ["go / the loading bay"]}
  - {said: "Imogen levers at the locked cabinet with her crowbar.", is: ["roll"], with: ["force"]}
  - {said: "A dust sheet stirs in the draught.", is: ["fiction"]}
  - {said: "Dev checks over his service pistol.", is: ["look / service pistol"]}
  - {said: "Imogen reads the store directory.", is: ["glimpse"]}
  - {said: "Imogen squeezes Dev's shoulder.", is: ["fiction"]}
  - {said: "How does pushing a roll work?", is: ["rules"]}
  - {said: "Imogen takes the lockpicks.", is: ["take / lockpicks"]}
  - {said: "Drunks sing their way down the high street.", is: ["fiction"]}
  - {said: "The pair take a proper rest to recover.", is: ["rest"]}
  - {said: "Imogen fights down the dizziness the perfume brings on.", is: ["roll"], with: ["mental"]}
  - {said: "Their footsteps echo on the marble.", is: ["fiction"]}
  - {said: "what other departments can they reach", is: ["exits"]}
  - {said: "Imogen lets Dev have the crowbar.", is: ["give / crowbar / Dev"]}
  - {said: "Dev spends an advance.", is: ["advance"]}
  - {said: "Imogen looks Dev over.", is: ["look / Dev"]}
- play: ["go to the security office"]
  lines:
  - {said: "The kettle clicks off.", is: ["fiction"]}
  - {said: "Imogen asks the guard about the people who vanished.", is: ["ask / Mr Okafor / the missing staff"]}
  - {said: "Dev: \"What's going on with the loudspeakers?\"", is: ["ask / Mr Okafor / the tannoy"]}
  - {said: "Mr Okafor's thumb moves along his rosary.", is: ["fiction"]}
  - {said: "Dev sits down and winds back through last night's footage.", is: ["approach / review the tapes"]}
  - {said: "Imogen asks how long he has worked nights.", is: ["greet / Mr Okafor"]}
  - {said: "One monitor rolls with static.", is: ["fiction"]}
  - {said: "Imogen pockets the master keys.", is: ["take / the master keys"]}
  - {said: "Dev asks Okafor whether the staff get a discount.", is: ["greet / Mr Okafor"]}
  - {said: "Dev spins once in the swivel chair.", is: ["fiction"]}
  - {said: "Imogen orders him to hand over the incident log, or else.", is: ["roll"], with: ["authority"]}
  - {said: "Imogen studies the guard.", is: ["look / Mr Okafor"]}
  - {said: "Everyone has a cup of tea.", is: ["fiction"]}
  - {said: "Dev tells him about the turned perfume bottles.", is: ["tell / Mr Okafor"]}
  - {said: "Imogen gives Mr Okafor her torch.", is: ["give / torch / Mr Okafor"]}
  - {said: "The radiator knocks twice.", is: ["fiction"]}
  - {said: "Dev leans in. \"How many have gone missing?\"", is: ["ask / Mr Okafor / the missing staff"]}
  - {said: "Imogen looks at the calendar on the wall.", is: ["glimpse"]}
  - {said: "The guard looks as if he has not slept in days.", is: ["fiction"]}
  - {said: "Imogen says goodnight and goes to the toy floor.", is: ["go / the toy department"]}
  - {said: "Dev offers him fifty quid to walk the rounds with them.", is: ["roll"], with: ["negotiation"]}
  - {said: "Ten minutes crawl by.", is: ["fiction"]}
  - {said: "Dev has a look at the bunch of keys.", is: ["look / the master keys"]}
  - {said: "Imogen says hello and introduces them both.", is: ["greet / Mr Okafor"]}
  - {said: "Imogen pats the old man's arm.", is: ["fiction"]}
  - {said: "Dev lets Okafor see the gun.", is: ["show / service pistol / Mr Okafor"]}
  - {said: "Imogen questions him on the tannoy.", is: ["ask / Mr Okafor / the tannoy"]}
  - {said: "A siren passes in the distance.", is: ["fiction"]}
  - {said: "Imogen goes through the CCTV recordings.", is: ["approach / review the tapes"]}
  - {said: "Who owns this store?", is: ["wonder"]}
  - {said: "A moth batters the desk lamp.", is: ["fiction"]}
  - {said: "Dev tries to rewire the alarm panel.", is: ["roll"], with: ["interfacing"]}
  - {said: "Dev sets off for the bridal salon.", is: ["go / the bridal salon"]}
  - {said: "Dev: \"What's in the flask?\"", is: ["greet / Mr Okafor"]}
  - {said: "\"Cosy,\" Imogen remarks.", is: ["fiction"]}
  - {said: "List the clues they have.", is: ["known"]}
  - {said: "Imogen warns the guard to stay in here tonight.", is: ["tell / Mr Okafor"]}
  - {said: "The rain comes on harder.", is: ["fiction"]}
  - {said: "Dev pokes about the office.", is: ["around / the security office"]}
  - {said: "Let's call it a night.", is: ["end session"]}
- play: ["go to the toy department", "go to the bridal salon"]
  lines:
  - {said: "Imogen swings the crowbar at that wax smile.", is: ["attack / Floorwalker"], with: ["force"]}
  - {said: "Dev fires twice at the carnation.", is: ["attack / Floorwalker"], with: ["coordination"]}
  - {said: "The wedding march crackles from the ceiling.", is: ["fiction"]}
  - {said: "Imogen watches how it moves, hunting for a weakness.", is: ["study / Floorwalker"], with: ["investigation", "surveillance"]}
  - {said: "Imogen steps in front of Dev.", is: ["guard / Dev"]}
  - {said: "Lena's eyes flick from side to side.", is: ["fiction"]}
  - {said: "Imogen draws its gaze so Dev gets a clear shot.", is: ["set up / Dev"]}
  - {said: "Dev topples the mirror onto it.", is: ["attack / Floorwalker"], with: ["force"]}
  - {said: "Imogen tries to drag Lena off the dais.", is: ["roll"], with: ["force", "coordination"]}
  - {said: "Dev turns and runs for it.", is: ["flee"]}
  - {said: "The gowns rustle in their plastic.", is: ["fiction"]}
  - {said: "Imogen holds still and lets her turn pass.", is: ["wait"]}
  - {said: "Dev glances into the three-way mirror.", is: ["look / a three-way mirror"]}
  - {said: "Imogen barks at it that the store is closed and it is dismissed.", is: ["attack / Floorwalker"], with: ["authority"]}
  - {said: "Dev swears under his breath.", is: ["fiction"]}
  - {said: "Dev tries to work out what keeps it standing.", is: ["study / Floorwalker"], with: ["investigation", "mental"]}
  - {said: "Dev creeps behind the rails and jumps it from the back.", is: ["attack / Floorwalker"], with: ["covert"]}
  - {said: "Whose turn comes after Dev's?", is: ["rules"]}
  - {said: "The lights dim to pink.", is: ["fiction"]}
  - {said: "Imogen drops the crowbar and surrenders.", is: ["yield"]}
  - {said: "Imogen rams a rail of dresses into its legs.", is: ["attack / Floorwalker"], with: ["force"]}
  - {said: "Imogen gets a look at the Floorwalker.", is: ["look / Floorwalker"]}
  - {said: "Dev tries to cross the pins without falling.", is: ["roll"], with: ["coordination"]}
  - {said: "A veil drifts to the floor.", is: ["fiction"]}
  - {said: "Imogen shields her partner from the blow.", is: ["guard / Dev"]}
  - {said: "Dev whips a gown round its neck and hauls.", is: ["attack / Floorwalker"], with: ["coordination", "force"]}
  - {said: "What does it want with Lena?", is: ["wants / Floorwalker"]}
  - {said: "Imogen pins its arm to give Dev an opening.", is: ["set up / Dev"]}
  - {said: "The smell of hot wax fills the room.", is: ["fiction"]}
  - {said: "Imogen rattles it with a loud customer complaint.", is: ["attack / Floorwalker"], with: ["negotiation", "connection"]}
  - {said: "How hurt is Dev?", is: ["sheet"]}
  - {said: "Dev looks at the ticket on Lena's wrist.", is: ["glimpse"]}
  - {said: "imogen kicks its knee in", is: ["attack / Floorwalker"], with: ["force"]}
  - {said: "They both bolt out of the salon.", is: ["flee"]}
  - {said: "A clock downstairs strikes one.", is: ["fiction"]}
  - {said: "Imogen snatches the pistol.", is: ["take / service pistol"]}
  - {said: "Dev shoots again, aiming for the head.", is: ["attack / Floorwalker"], with: ["coordination"]}
  - {said: "Where did they see that tabard?", is: ["fact / the toy department / A cleaner's tabard is folded o"]}
  - {said: "Imogen struggles to keep her nerve.", is: ["roll"], with: ["mental"]}
  - {said: "Dev waits.", is: ["wait"]}
- play: []
  lines:
  - {said: "Pins glitter in the carpet like frost.", is: ["fiction"]}
  - {said: "Dev shoulder-charges the tall thing.", is: ["attack / Floorwalker"], with: ["force"]}
  - {said: "Dev checks its seams for a soft spot.", is: ["study / Floorwalker"], with: ["surveillance", "investigation"]}
  - {said: "Imogen hooks its ankle with the bar and yanks.", is: ["attack / Floorwalker"], with: ["force", "coordination"]}
  - {said: "Imogen shines the torch on it for Dev to aim by.", is: ["set up / Dev"]}
  - {said: "A tear runs down Lena's stiff cheek.", is: ["fiction"]}
  - {said: "Dev empties the magazine into its waistcoat.", is: ["attack / Floorwalker"], with: ["coordination"]}
  - {said: "Imogen covers Dev while he reloads.", is: ["guard / Dev"]}
  - {said: "Imogen looks along the rails of gowns.", is: ["look / rails of gowns in plastic"]}
  - {said: "Imogen hurls a shoe at its face. \"Catch, you dummy!\"", is: ["attack / Floorwalker"], with: ["coordination"]}
  - {said: "The tannoy announces a sale in haberdashery.", is: ["fiction"]}
  - {said: "Dev tries to trip the sprinklers from the fuse box.", is: ["roll"], with: ["interfacing"]}
  - {said: "Imogen yells to get out, and flees.", is: ["flee"]}
  - {said: "Dev slides a lockpick into the joint of its neck.", is: ["attack / Floorwalker"], with: ["covert", "coordination"]}
  - {said: "Imogen does nothing this round.", is: ["wait"]}
  - {said: "Imogen's breath comes quick and shallow.", is: ["fiction"]}
  - {said: "Imogen sizes up the Floorwalker for a pattern in its steps.", is: ["study / Floorwalker"], with: ["investigation", "surveillance"]}
  - {said: "Dev roars \"Police! On your knees!\" to cow it.", is: ["attack / Floorwalker"], with: ["authority"]}
  - {said: "Dev looks down at the pins.", is: ["look / a carpet full of dropped pins"]}
  - {said: "Dev puts his hands up, beaten.", is: ["yield"]}
  - {said: "Wind moans in the air ducts.", is: ["fiction"]}
  - {said: "Imogen prises its jaw off.", is: ["attack / Floorwalker"], with: ["force"]}
  - {said: "Imogen tries to talk Lena out of her trance.", is: ["roll"], with: ["connection"]}
  - {said: "can two characters attack together", is: ["rules"]}
  - {said: "Imogen herds it toward Dev, setting him up.", is: ["set up / Dev"]}
  - {said: "Dev pistol-whips it.", is: ["attack / Floorwalker"], with: ["force"]}
  - {said: "Headlights sweep across the ceiling and are gone.", is: ["fiction"]}
  - {said: "Imogen takes a quick look round the salon.", is: ["around / the bridal salon"]}
  - {said: "Dev turns the dress steamer on its wax face.", is: ["attack / Floorwalker"], with: ["interfacing", "coordination"]}
  - {said: "Is there a fire alarm on this floor?", is: ["wonder"]}
  - {said: "Imogen throws herself between it and Dev.", is: ["guard / Dev"]}
  - {said: "\"I hate weddings,\" Dev mutters.", is: ["fiction"]}
  - {said: "Imogen slams its head into the glass.", is: ["attack / Floorwalker"], with: ["force"]}
  - {said: "What does Dev look like now?", is: ["look / Dev"]}
  - {said: "Dev strains to carry Lena clear.", is: ["roll"], with: ["conditioning", "force"]}
  - {said: "Imogen eyes the pink dais.", is: ["glimpse"]}
  - {said: "A mannequin's bouquet drops with a soft thud.", is: ["fiction"]}
  - {said: "Dev trips it onto the pins.", is: ["attack / Floorwalker"], with: ["force", "coordination"]}
  - {said: "Any hint on how to beat it?", is: ["hint"]}
  - {said: "Dev legs it down the stairs.", is: ["flee"]}
