# Model-written and model-labelled.
from:
  system: cain
  title: Closed for the Season
  place: the ballroom
  details:
  - sheeted tables
  - a rack of old skis
  characters:
    Ines:
      pronouns: she
      gear:
      - ice axe
      skills:
        force: 2
        coordination: 2
        covert: 0
        authority: 0
        interfacing: 0
    Tobias:
      pronouns: he
      gear:
      - flare gun
      skills:
        investigation: 2
        conditioning: 2
        force: 0
        covert: 0
        connection: 0
  foes:
    Frozen Guests:
      size: group
      description: Dancers in rimed evening dress.
    Lift Crew:
      size: group
      description: Men trailing steel cable.
  world:
    here: the lobby
    places:
      the lobby:
        description: Snow has drifted under the shutters.
        facts:
        - The register was signed last night.
      the ballroom:
        description: Icicles hang from the chandelier.
    people:
      Frau Egger:
        at: the lobby
        pronouns: she
        description: A caretaker in two cardigans.
        topics:
          the avalanche: It took the east wing during the waltz.
    things:
      the brass key:
        at: the lobby
  conflict:
    at: the ballroom
    kind: fight
    stakes: end the dance
    their_stakes: keep two more guests
seed: 11
mode: gm
stops:
- play: []
  lines:
  - {said: "The storm rattles every shutter in the hotel.", is: ["fiction"]}
  - {said: "Ines asks the caretaker about the night the snow came down.", is: ["ask / Frau Egger / the avalanche"]}
  - {said: "Tobias: \"Have you two rooms free?\"", is: ["greet / Frau Egger"]}
  - {said: "Frau Egger buttons her outer cardigan.", is: ["fiction"]}
  - {said: "Tobias lifts the brass key off its hook.", is: ["take / the brass key"]}
  - {said: "Ines leafs through the register.", is: ["glimpse"]}
  - {said: "A cuckoo clock whirs, but no bird comes out.", is: ["fiction"]}
  - {said: "Ines asks her whether the snowplough comes on Sundays.", is: ["greet / Frau Egger"]}
  - {said: "Ines pushes on through to the ballroom.", is: ["go / the ballroom"]}
  - {said: "They hang their wet things by the stove.", is: ["fiction"]}
  - {said: "Tobias tries to charm her into unlocking the office.", is: ["roll"], with: ["negotiation", "connection"]}
  - {said: "When was the register last signed?", is: ["fact / the lobby / The register was signed last n"]}
  - {said: "Tobias blows into his cupped hands.", is: ["fiction"]}
  - {said: "Ines examines the key's tag.", is: ["look / the brass key"]}
  - {said: "Ines tells the old woman that the road is blocked.", is: ["tell / Frau Egger"]}
  - {said: "Daylight is failing.", is: ["fiction"]}
  - {said: "Tobias looks Frau Egger over.", is: ["look / Frau Egger"]}
  - {said: "Tobias lowers his voice. \"What did the avalanche hit?\"", is: ["ask / Frau Egger / the avalanche"]}
  - {said: "A log settles in the grate.", is: ["fiction"]}
  - {said: "Ines gives Tobias the axe to carry.", is: ["give / ice axe / Tobias"]}
  - {said: "Ines tries to tell whether the signature is forged.", is: ["roll"], with: ["investigation"]}
  - {said: "The old woman's hands tremble a little.", is: ["fiction"]}
  - {said: "How high up is this hotel?", is: ["wonder"]}
  - {said: "Tobias asks why she stays on here alone.", is: ["greet / Frau Egger"]}
  - {said: "Faint violin music comes and goes.", is: ["fiction"]}
  - {said: "Tobias wanders about, looking over the lobby.", is: ["around / the lobby"]}
  - {said: "Tobias shows the caretaker the flare gun.", is: ["show / flare gun / Frau Egger"]}
  - {said: "Ines brushes the snow from Tobias's collar.", is: ["fiction"]}
  - {said: "Tobias heaves at the frozen shutter.", is: ["roll"], with: ["force"]}
  - {said: "Both of them bed down to recover.", is: ["rest"]}
  - {said: "The evening drags on.", is: ["fiction"]}
  - {said: "Tobias studies the old photographs over the desk.", is: ["glimpse"]}
  - {said: "Can one character help another's roll?", is: ["rules"]}
  - {said: "Tobias hands over the flare gun to Ines.", is: ["give / flare gun / Ines"]}
  - {said: "\"Five stars,\" Ines says drily.", is: ["fiction"]}
  - {said: "Tobias excuses himself and heads for the dance floor.", is: ["go / the ballroom"]}
  - {said: "Tobias lets her know they saw lights in the windows.", is: ["tell / Frau Egger"]}
  - {said: "Ines leans on her hard, threatening the police.", is: ["roll"], with: ["authority"]}
  - {said: "Wrapping up here for today.", is: ["end session"]}
  - {said: "What is Frau Egger hoping for?", is: ["wants / Frau Egger"]}
- play: ["go to the ballroom"]
  lines:
  - {said: "Ines buries the ice axe in the nearest dancer.", is: ["attack / Frozen Guests"], with: ["force"]}
  - {said: "Tobias fires a flare at the lift men.", is: ["attack / Lift Crew"], with: ["coordination"]}
  - {said: "The waltz plays on, a little flat.", is: ["fiction"]}
  - {said: "Ines follows the guests' steps, looking for a weakness.", is: ["study / Frozen Guests"], with: ["investigation", "surveillance"]}
  - {said: "Tobias tries to figure out what drives the crew.", is: ["study / Lift Crew"], with: ["investigation", "surveillance"]}
  - {said: "Ines plants herself in front of Tobias.", is: ["guard / Tobias"]}
  - {said: "Icicles tinkle overhead.", is: ["fiction"]}
  - {said: "Tobias swings an old ski at the men with the cable.", is: ["attack / Lift Crew"], with: ["force"]}
  - {said: "Ines draws them off to give Tobias a clean shot.", is: ["set up / Tobias"]}
  - {said: "Tobias flees back through the doors.", is: ["flee"]}
  - {said: "Frost creeps across the mirrors.", is: ["fiction"]}
  - {said: "Tobias shoots the chandelier down on the waltzing couples.", is: ["attack / Frozen Guests"], with: ["coordination"]}
  - {said: "Ines glances at the ski rack.", is: ["look / a rack of old skis"]}
  - {said: "Ines stays put and waits.", is: ["wait"]}
  - {said: "Ines orders the workmen off shift in a foreman's voice.", is: ["attack / Lift Crew"], with: ["authority"]}
  - {said: "Tobias whispers a prayer.", is: ["fiction"]}
  - {said: "Ines tries to cross the iced parquet without slipping.", is: ["roll"], with: ["coordination"]}
  - {said: "Tobias overturns a table into the guests.", is: ["attack / Frozen Guests"], with: ["force"]}
  - {said: "Tobias looks at the dancers' faces.", is: ["look / Frozen Guests"]}
  - {said: "How does it work with two groups of foes?", is: ["rules"]}
  - {said: "A champagne glass cracks in the cold.", is: ["fiction"]}
  - {said: "Ines hacks at the crew's foreman.", is: ["attack / Lift Crew"], with: ["force"]}
  - {said: "Ines lowers her axe and submits.", is: ["yield"]}
  - {said: "Ines tells the guests they are dead, to shatter their dream.", is: ["attack / Frozen Guests"], with: ["connection", "negotiation"]}
  - {said: "What does the Lift Crew want?", is: ["wants / Lift Crew"]}
  - {said: "Tobias tries to stop the gramophone.", is: ["roll"], with: ["interfacing"]}
  - {said: "Moonlight falls through the tall windows.", is: ["fiction"]}
  - {said: "Ines catches the blow aimed at Tobias on her haft.", is: ["guard / Tobias"]}
  - {said: "Tobias ducks under the tables and takes a liftman from behind.", is: ["attack / Lift Crew"], with: ["covert"]}
  - {said: "Ines looks up at the chandelier.", is: ["glimpse"]}
  - {said: "ines shoves a frozen lady over", is: ["attack / Frozen Guests"], with: ["force"]}
  - {said: "How much stress is on Tobias?", is: ["sheet"]}
  - {said: "Their breath hangs in clouds.", is: ["fiction"]}
  - {said: "Ines tips a table to make a firing rest for Tobias.", is: ["set up / Tobias"]}
  - {said: "Ines has a look at the lift crew.", is: ["look / Lift Crew"]}
  - {said: "Ines yanks the cable to pull the men off their feet.", is: ["attack / Lift Crew"], with: ["force", "coordination"]}
  - {said: "Old confetti skitters over the floor.", is: ["fiction"]}
  - {said: "Tobias searches the dancers for the one who leads.", is: ["study / Frozen Guests"], with: ["surveillance", "investigation"]}
  - {said: "Ines takes the flare gun.", is: ["take / flare gun"]}
  - {said: "Ines grabs his sleeve and they run.", is: ["flee"]}
- play: []
  lines:
  - {said: "The mountain rumbles somewhere above the roof.", is: ["fiction"]}
  - {said: "Ines chops at the arm holding the cable. \"Last lift's gone!\"", is: ["attack / Lift Crew"], with: ["force"]}
  - {said: "Tobias sends a flare into the ballgowns.", is: ["attack / Frozen Guests"], with: ["coordination"]}
  - {said: "Ines watches the liftmen for a gap in their guard.", is: ["study / Lift Crew"], with: ["surveillance", "investigation"]}
  - {said: "Ines trips one so that Tobias can finish it.", is: ["set up / Tobias"]}
  - {said: "A dance card flutters to the ground.", is: ["fiction"]}
  - {said: "Tobias ploughs into the couples with a ski held crosswise.", is: ["attack / Frozen Guests"], with: ["force"]}
  - {said: "Ines guards Tobias's back.", is: ["guard / Tobias"]}
  - {said: "Tobias peeks at the tables under their sheets.", is: ["look / sheeted tables"]}
  - {said: "Tobias throws a ski pole like a javelin at the crew.", is: ["attack / Lift Crew"], with: ["coordination"]}
  - {said: "Ines's lips have gone blue.", is: ["fiction"]}
  - {said: "Tobias fights off the numbing cold.", is: ["roll"], with: ["conditioning"]}
  - {said: "Tobias lets his turn go by.", is: ["wait"]}
  - {said: "Ines announces to the guests, with all her command, that the ball is over.", is: ["attack / Frozen Guests"], with: ["authority"]}
  - {said: "Why are the guests doing this, what do they want?", is: ["wants / Frozen Guests"]}
  - {said: "The tune ends and begins again.", is: ["fiction"]}
  - {said: "Tobias jams the winch so the crew's own cable crushes them.", is: ["attack / Lift Crew"], with: ["interfacing"]}
  - {said: "Tobias thinks through what heat might do to the frozen dancers.", is: ["study / Frozen Guests"], with: ["investigation", "mental"]}
  - {said: "Ines backs out and makes her escape.", is: ["flee"]}
  - {said: "Ines shatters the gentleman in tails.", is: ["attack / Frozen Guests"], with: ["force"]}
  - {said: "Snow sifts through a hole in the ceiling.", is: ["fiction"]}
  - {said: "Tobias looks round the ballroom.", is: ["around / the ballroom"]}
  - {said: "tobias punches the lift guy", is: ["attack / Lift Crew"], with: ["force"]}
  - {said: "Ines resists the urge to join the waltz.", is: ["roll"], with: ["mental"]}
  - {said: "What year did these people die?", is: ["wonder"]}
  - {said: "\"I never could dance,\" Tobias says.", is: ["fiction"]}
  - {said: "Tobias drops a dust sheet over a couple and topples them.", is: ["attack / Frozen Guests"], with: ["covert", "coordination"]}
  - {said: "Tobias surrenders to them.", is: ["yield"]}
  - {said: "Ines hauls Tobias out of harm's way and covers him.", is: ["guard / Tobias"]}
  - {said: "Ines checks the edge of her axe.", is: ["look / ice axe"]}
  - {said: "Tobias taunts the crew about the lift they let fall.", is: ["attack / Lift Crew"], with: ["negotiation", "connection"]}
  - {said: "Out in the lobby a telephone rings.", is: ["fiction"]}
  - {said: "Tobias looks at the bandstand.", is: ["glimpse"]}
  - {said: "Ines pitches a bottle at the lead dancer.", is: ["attack / Frozen Guests"], with: ["coordination"]}
  - {said: "Tobias studies how the cable is fixed to the men.", is: ["study / Lift Crew"], with: ["investigation", "surveillance"]}
  - {said: "Quick recap for the player who just came back?", is: ["recap"]}
  - {said: "The candles burn low and green.", is: ["fiction"]}
  - {said: "Ines shouts where to aim, helping Tobias line it up.", is: ["set up / Tobias"]}
  - {said: "Ines tries to smash open the terrace door.", is: ["roll"], with: ["force"]}
  - {said: "Ines lashes out at whichever of them is closest.", is: ["attack / Frozen Guests", "attack / Lift Crew"], with: ["force"]}
