# Model-written and model-labelled.
from:
  system: cain
  title: Closedown
  summary: A regional station keeps broadcasting a programme that was cancelled in 1983.
  place: Studio One
  details:
  - three pedestal cameras
  - a beige sofa
  - a red ON AIR lamp
  characters:
    Nadia:
      pronouns: she
      description: A former bailiff in a wet raincoat.
      gear:
      - crowbar
      - torch
      skills:
        force: 2
        authority: 2
        covert: 0
        interfacing: 0
        connection: 0
    Colm:
      pronouns: he
      description: A lapsed seminarian who mends radios.
      gear:
      - pistol
      - wire cutters
      skills:
        interfacing: 2
        investigation: 2
        force: 0
        authority: 0
        conditioning: 0
  foes:
    Uncle Barnaby:
      description: A children's presenter in a mustard cardigan whose smile lags behind his voice.
  world:
    here: reception
    places:
      reception:
        aliases:
        - the lobby
        description: Brown carpet, a dying rubber plant and signed photographs of weathermen.
        facts:
        - Forty people signed the visitors' book on Friday and none signed out.
      the gallery:
        aliases:
        - the control room
        description: A wall of monitors above a desk of sticky faders.
        facts:
        - Every monitor is running nine seconds ahead of the room.
        approaches:
        - do: trace the signal
          with: interfacing
          reveals: Barnaby cannot move unless a camera is on him.
          against: Uncle Barnaby
      the prop store:
        description: Wire cages full of puppets and plywood clouds.
        approaches:
        - do: search the shelves
          with: investigation
          reveals: The last episode was never allowed to finish.
          finds:
          - the master tape
      the make-up room:
        description: Three chairs face a mirror ringed with hot bulbs.
      Studio One:
        aliases:
        - the studio floor
        description: A painted cottage stands under the lights, facing six rows of seats.
    people:
      Maureen:
        at: reception
        pronouns: she
        description: A receptionist with her coat on and her handbag on her knees.
        voice: Brisk. Calls everyone pet.
        wants: to get her grandson back
        secrets:
        - She posted the free tickets herself.
        topics:
          the audience: They went in on Friday, pet. I can still hear them clapping.
          Barnaby: He died in that studio. I did the collection for the wreath.
      Desmond Pike:
        at: the gallery
        pronouns: he
        description: A director grey with lack of sleep.
        voice: Clipped and vain.
        wants: to keep the ratings
        secrets:
        - He cut to the test card while Barnaby was dying.
        topics:
          the broadcast: We pulled the plug on Saturday. The figures went up.
      Priya:
        at: the make-up room
        pronouns: she
        description: A weather presenter hiding under a counter.
        voice: Fast and frightened.
        wants: to get out
        topics:
          the autocue: It told me what I was going to say. Then it told me when I would scream.
    things:
      the master tape:
        at: the prop store
        hidden: true
      the studio key:
        at: Maureen
      the mixing desk:
        at: the gallery
        fixed: true
  conflict:
    at: Studio One
    kind: fight
    stakes: get the audience out
    their_stakes: stay on air for ever
    opening:
    - The applause sign lights, and forty pairs of raw hands obey.
    endings:
      won:
      - The red lamp goes out and the picture shrinks to a dot.
seed: 1
mode: gm
stops:
- play: []
  lines:
  - {said: "Rain ticks against the glass doors.", is: ["fiction"]}
  - {said: "Nadia asks Maureen what became of the forty people in the book.", is: ["ask / Maureen / the audience"]}
  - {said: "Colm leans on the desk. \"Tell us about this Barnaby.\"", is: ["ask / Maureen / Barnaby"]}
  - {said: "Nadia asks who signed the weathermen's photographs.", is: ["greet / Maureen"]}
  - {said: "A phone rings somewhere upstairs, and stops.", is: ["fiction"]}
  - {said: "Colm leafs through the visitors' book.", is: ["glimpse"]}
  - {said: "Colm wants to know if she has eaten today", is: ["greet / Maureen"]}
  - {said: "Maureen dabs her nose with a tissue.", is: ["fiction"]}
  - {said: "Nadia thanks her and leads the way to the gallery.", is: ["go / the gallery"]}
  - {said: "Colm tries to lift the desk keys while her back is turned.", is: ["roll"], with: ["covert"]}
  - {said: "Nadia tips the last of her water into the rubber plant.", is: ["fiction"]}
  - {said: "Nadia takes stock of the lobby.", is: ["around / reception"]}
  - {said: "They all wipe their feet.", is: ["fiction"]}
  - {said: "\"How long have you worked here?\" Nadia asks.", is: ["greet / Maureen"]}
  - {said: "Nadia begs the receptionist to trust them with what she's hiding.", is: ["roll"], with: ["negotiation", "connection"]}
  - {said: "Colm sizes up the woman at the desk.", is: ["look / Maureen"]}
  - {said: "Ten minutes crawl by.", is: ["fiction"]}
  - {said: "Nadia tells Maureen they've come to get everyone out.", is: ["tell / Maureen"]}
  - {said: "Colm heads straight for Studio One.", is: ["go / Studio One"]}
  - {said: "Colm mutters that he never liked television.", is: ["fiction"]}
  - {said: "Nadia leaves her torch with Maureen.", is: ["give / torch / Maureen"]}
  - {said: "How many signed in on Friday?", is: ["fact / reception / Forty people signed the visito"]}
  - {said: "Is there a night watchman in this building?", is: ["wonder"]}
  - {said: "The strip light buzzes and steadies.", is: ["fiction"]}
  - {said: "Colm pockets the studio key.", is: ["take / the studio key"]}
  - {said: "Colm: \"And Friday's audience, where are they now?\"", is: ["ask / Maureen / the audience"]}
  - {said: "A bus goes past outside, empty.", is: ["fiction"]}
  - {said: "Nadia peers at the signed photos", is: ["glimpse"]}
  - {said: "Colm barks at her to hand over the staff records, now.", is: ["roll"], with: ["authority"]}
  - {said: "Nadia goes off to find where the props are kept.", is: ["go / the prop store"]}
  - {said: "Nadia gives Maureen's shoulder a squeeze.", is: ["fiction"]}
  - {said: "Nadia asks whether the studio has a fire exit.", is: ["greet / Maureen"]}
  - {said: "The table is stuck, what could they try?", is: ["hint"]}
  - {said: "The place smells of floor polish and old smoke.", is: ["fiction"]}
  - {said: "Colm opens his jacket so Maureen can see the pistol.", is: ["give / pistol / Maureen", "show / pistol / Maureen"]}
  - {said: "Nadia asks if she knew Uncle Barnaby well.", is: ["ask / Maureen / Barnaby"]}
  - {said: "how much stress has Colm got", is: ["sheet"]}
  - {said: "Faint applause drifts down the corridor.", is: ["fiction"]}
  - {said: "Colm wanders along to make-up.", is: ["go / the make-up room"]}
  - {said: "Nadia puts an ear to the inner door, straining to make out voices.", is: ["roll"], with: ["surveillance"]}
- play: ["go to the gallery"]
  lines:
  - {said: "The monitors hum.", is: ["fiction"]}
  - {said: "Nadia asks Desmond why the show is still going out.", is: ["ask / Desmond Pike / the broadcast"]}
  - {said: "Colm follows the cables to work out where the signal comes from.", is: ["approach / trace the signal"], with: ["interfacing", "investigation"]}
  - {said: "Desmond rubs his eyes with the heels of his hands.", is: ["fiction"]}
  - {said: "Nadia asks when he last slept.", is: ["greet / Desmond Pike"]}
  - {said: "Colm bends over the mixing desk for a look.", is: ["look / the mixing desk"]}
  - {said: "On screen Nadia sneezes, and nine seconds later she does.", is: ["fiction"]}
  - {said: "Nadia watches the top left monitor.", is: ["glimpse"]}
  - {said: "Colm says, \"Can't you just take it off air?\"", is: ["ask / Desmond Pike / the broadcast"]}
  - {said: "Colm waves at himself, feeling foolish.", is: ["fiction"]}
  - {said: "Colm asks the director who pays his wages.", is: ["greet / Desmond Pike"]}
  - {said: "How far ahead are the screens running?", is: ["fact / the gallery / Every monitor is running nine"]}
  - {said: "A cup of coffee has grown a skin.", is: ["fiction"]}
  - {said: "Nadia forces herself to keep watching as her own image starts to scream.", is: ["roll"], with: ["mental"]}
  - {said: "Colm lets Pike know that Maureen is still downstairs.", is: ["tell / Desmond Pike"]}
  - {said: "Nadia has seen enough and makes for the studio floor.", is: ["go / Studio One"]}
  - {said: "Midnight comes and goes.", is: ["fiction"]}
  - {said: "Nadia takes a good look at Pike.", is: ["look / Desmond Pike"]}
  - {said: "Colm slams the desk and orders Desmond to pull himself together.", is: ["roll"], with: ["authority"]}
  - {said: "Everyone crowds in and the door sighs shut.", is: ["fiction"]}
  - {said: "Nadia patches into the desk and hunts for the source of the feed", is: ["approach / trace the signal"], with: ["interfacing"]}
  - {said: "Colm glances round the control room.", is: ["around / the gallery"]}
  - {said: "Nadia drapes her coat over the director's shoulders.", is: ["fiction"]}
  - {said: "\"Who installed these monitors?\" asks Nadia.", is: ["greet / Desmond Pike"]}
  - {said: "Colm goes back down to Maureen.", is: ["go / reception"]}
  - {said: "Thunder rolls over the transmitter mast.", is: ["fiction"]}
  - {said: "Colm hands Nadia the crowbar.", is: ["give / crowbar / Nadia"]}
  - {said: "Does this room have a window?", is: ["wonder"]}
  - {said: "Colm tries to wrench the locked tape cabinet open.", is: ["roll"], with: ["force"]}
  - {said: "A jingle leaks from a pair of abandoned headphones.", is: ["fiction"]}
  - {said: "What is Desmond hoping for?", is: ["wants / Desmond Pike"]}
  - {said: "Nadia slips out to check the make-up room.", is: ["go / the make-up room"]}
  - {said: "\"Well, that's horrible,\" says Colm.", is: ["fiction"]}
  - {said: "Remind me what the group has found out.", is: ["known"]}
  - {said: "Nadia introduces herself to the man at the desk.", is: ["greet / Desmond Pike"]}
  - {said: "The director starts to cry, very quietly.", is: ["fiction"]}
  - {said: "Colm reads the running order taped to the wall.", is: ["glimpse"]}
  - {said: "Colm suggests the prop store, and off they go.", is: ["go / the prop store"]}
  - {said: "We'll stop there for tonight.", is: ["end session"]}
  - {said: "Nadia grabs the wire cutters.", is: ["take / wire cutters"]}
- play: ["go to the prop store", "go to the make-up room", "go to Studio One"]
  lines:
  - {said: "Nadia swings the crowbar at Barnaby's grin.", is: ["attack / Uncle Barnaby"], with: ["force"]}
  - {said: "Colm fires twice from the aisle.", is: ["attack / Uncle Barnaby"], with: ["coordination"]}
  - {said: "The clapping swells.", is: ["fiction"]}
  - {said: "Nadia watches how he moves, hunting for a weakness.", is: ["study / Uncle Barnaby"], with: ["surveillance", "investigation"]}
  - {said: "Nadia steps between Colm and the presenter.", is: ["guard / Colm"]}
  - {said: "Nadia draws Barnaby's eye so Colm gets a clear shot.", is: ["set up / Colm"]}
  - {said: "A woman in row three weeps as she applauds.", is: ["fiction"]}
  - {said: "Colm rams a pedestal camera into him.", is: ["attack / Uncle Barnaby"], with: ["force"]}
  - {said: "Colm tries to short out the applause sign.", is: ["roll"], with: ["interfacing"]}
  - {said: "Nadia glances up at the red lamp.", is: ["look / a red ON AIR lamp"]}
  - {said: "Nadia shouts, \"You're dead, Barnaby, and nobody is watching!\"", is: ["attack / Uncle Barnaby"], with: ["authority", "mental"]}
  - {said: "Dust sifts down through the lights.", is: ["fiction"]}
  - {said: "Colm bolts for the doors.", is: ["flee"]}
  - {said: "Nadia holds still and lets the moment pass.", is: ["wait"]}
  - {said: "Colm creeps behind the cottage and stabs at his back.", is: ["attack / Uncle Barnaby"], with: ["covert"]}
  - {said: "Nadia looks at the audience's hands.", is: ["glimpse"]}
  - {said: "Colm swallows hard.", is: ["fiction"]}
  - {said: "Nadia hauls a struggling man out of his seat.", is: ["roll"], with: ["force", "conditioning"]}
  - {said: "Colm gets his first proper look at Uncle Barnaby.", is: ["look / Uncle Barnaby"]}
  - {said: "Nadia hurls a burst of psychic force at the thing.", is: ["attack / Uncle Barnaby"], with: ["mental"]}
  - {said: "How does helping work in a fight?", is: ["rules"]}
  - {said: "Colm tries to figure out what keeps him going.", is: ["study / Uncle Barnaby"], with: ["investigation"]}
  - {said: "The theme tune starts again, slightly flat.", is: ["fiction"]}
  - {said: "Nadia snatches the pistol.", is: ["take / pistol"]}
  - {said: "Colm tackles him over the sofa", is: ["attack / Uncle Barnaby"], with: ["force"]}
  - {said: "Nadia drops her weapon and surrenders.", is: ["yield"]}
  - {said: "Colm scans the studio.", is: ["around / Studio One"]}
  - {said: "One of the cameras squeaks on its wheels.", is: ["fiction"]}
  - {said: "Nadia flings the torch at his head.", is: ["attack / Uncle Barnaby"], with: ["coordination"]}
  - {said: "Nadia pins his arm for Colm to hit.", is: ["set up / Colm"]}
  - {said: "Colm scrambles up the ladder to the lighting rig.", is: ["roll"], with: ["coordination", "conditioning"]}
  - {said: "Is Nadia injured yet?", is: ["sheet"]}
  - {said: "Colm jams a live cable against the presenter's leg.", is: ["attack / Uncle Barnaby"], with: ["interfacing"]}
  - {said: "It is stiflingly hot on the set.", is: ["fiction"]}
  - {said: "Nadia covers Colm while he reloads.", is: ["guard / Colm"]}
  - {said: "Nadia checks out the cameras.", is: ["look / three pedestal cameras"]}
  - {said: "Nadia kicks his knee out. \"Say goodnight, children.\"", is: ["attack / Uncle Barnaby"], with: ["force", "coordination"]}
  - {said: "Are there sprinklers in here?", is: ["wonder"]}
  - {said: "Nadia whispers that she used to love this show.", is: ["fiction"]}
  - {said: "Colm fights the urge to clap along.", is: ["roll"], with: ["mental"]}
- play: []
  lines:
  - {said: "A paper cloud drops from the rafters.", is: ["fiction"]}
  - {said: "Colm brings a stool down on Uncle Barnaby.", is: ["attack / Uncle Barnaby"], with: ["force"]}
  - {said: "Nadia steadies the gun on the sofa back and squeezes the trigger.", is: ["attack / Uncle Barnaby"], with: ["coordination"]}
  - {said: "Colm listens for the gap between the voice and the mouth.", is: ["study / Uncle Barnaby"], with: ["surveillance"]}
  - {said: "Nadia smashes the ON AIR lamp.", is: ["roll"], with: ["force"]}
  - {said: "The audience laughs on cue.", is: ["fiction"]}
  - {said: "Nadia drags Colm behind her, out of reach.", is: ["guard / Colm"]}
  - {said: "Colm stares him down and commands him to get off the air.", is: ["attack / Uncle Barnaby"], with: ["mental", "authority"]}
  - {said: "Colm eyes the beige sofa.", is: ["look / a beige sofa"]}
  - {said: "Nadia shines the torch in his eyes to give Colm an opening.", is: ["set up / Colm"]}
  - {said: "Somebody's shoe lies in the aisle.", is: ["fiction"]}
  - {said: "nadia just punches him", is: ["attack / Uncle Barnaby"], with: ["force"]}
  - {said: "Nadia yells to run, and they all scatter out of the studio.", is: ["flee"]}
  - {said: "Colm snips at the camera cables to kill the feed.", is: ["roll"], with: ["interfacing", "coordination"]}
  - {said: "Colm does nothing this round.", is: ["wait"]}
  - {said: "Nadia goes for his heart, telling him gently that the children have all grown up.", is: ["attack / Uncle Barnaby"], with: ["negotiation", "connection"]}
  - {said: "Colm squints at the painted cottage.", is: ["glimpse"]}
  - {said: "Sweat runs down Nadia's neck.", is: ["fiction"]}
  - {said: "Nadia reaches out with her mind to sense what he really is.", is: ["study / Uncle Barnaby"], with: ["mental"]}
  - {said: "Colm slashes at the cardigan with the wire cutters.", is: ["attack / Uncle Barnaby"], with: ["coordination", "force"]}
  - {said: "What does Barnaby actually want from them?", is: ["wants / Uncle Barnaby"]}
  - {said: "Nadia calls on the front row to get up and leave.", is: ["roll"], with: ["authority", "negotiation"]}
  - {said: "The autocue rolls on with nobody reading it.", is: ["fiction"]}
  - {said: "Nadia topples the scenery onto him.", is: ["attack / Uncle Barnaby"], with: ["force"]}
  - {said: "What was odd about the monitors again?", is: ["fact / the gallery / Every monitor is running nine"]}
  - {said: "Nadia picks up the cutters.", is: ["take / wire cutters"]}
  - {said: "Colm uses the monitor's nine-second lead to shoot where he is about to be.", is: ["attack / Uncle Barnaby"], with: ["surveillance", "coordination"]}
  - {said: "Colm crosses himself.", is: ["fiction"]}
  - {said: "Colm puts his hands up. \"All right, you win.\"", is: ["yield"]}
  - {said: "Colm looks Nadia over.", is: ["look / Nadia"]}
  - {said: "Nadia tries to hide among the seats.", is: ["roll"], with: ["covert"]}
  - {said: "Nadia gets him in a headlock and hangs on.", is: ["attack / Uncle Barnaby"], with: ["conditioning", "force"]}
  - {said: "What ways out are there?", is: ["exits"]}
  - {said: "Nadia herds him toward Colm's line of fire.", is: ["set up / Colm"]}
  - {said: "A bulb pops high overhead.", is: ["fiction"]}
  - {said: "Nadia looks for a seam in that smile, anything they could use.", is: ["study / Uncle Barnaby"], with: ["investigation", "surveillance"]}
  - {said: "Colm empties the magazine into him.", is: ["attack / Uncle Barnaby"], with: ["coordination"]}
  - {said: "what is Colm carrying", is: ["carried"]}
  - {said: "Nadia takes the blow meant for Colm.", is: ["guard / Colm"]}
  - {said: "Colm heaves at the jammed fire door.", is: ["roll"], with: ["force"]}
