# Model-written and model-labelled.
from:
  system: solar
  title: The White Strike
  place: the pithead
  characters:
    Marta:
      pronouns: she
    Overseer Brandt:
      pronouns: he
  world:
    places:
      the pithead:
        description: The wheel stands still under a crust of salt.
    people:
      Old Josk:
        at: the pithead
        pronouns: he
        topics:
          the strike: Nineteen days and the flour is gone.
seed: 12
mode: gm
stops:
- play: []
  lines:
  - {said: "A white wind blows in off the salt flats.", is: ["fiction"]}
  - {said: "Marta asks the old man how the strike is going.", is: ["ask / Old Josk / the strike"]}
  - {said: "Marta: \"How's that chest of yours, Josk?\"", is: ["greet / Old Josk"]}
  - {said: "Old Josk knocks out his empty pipe.", is: ["fiction"]}
  - {said: "Marta examines the crust on the wheel.", is: ["glimpse"]}
  - {said: "Marta tries to free the seized winding gear.", is: ["roll"], with: ["tinkering"]}
  - {said: "The shift whistle blows, and no one moves.", is: ["fiction"]}
  - {said: "Marta tells Josk that soldiers are on the road.", is: ["tell / Old Josk"]}
  - {said: "Marta takes a long look at the old miner.", is: ["look / Old Josk"]}
  - {said: "Women queue at the pump with their buckets.", is: ["fiction"]}
  - {said: "Marta asks him who built the wheel.", is: ["greet / Old Josk"]}
  - {said: "Marta pleads with Josk to hold out one more week.", is: ["roll"], with: ["orate", "charm"]}
  - {said: "Marta sits down next to him on the wall.", is: ["fiction"]}
  - {said: "Marta squats by him. \"How long have the men been out?\"", is: ["ask / Old Josk / the strike"]}
  - {said: "Who owns the mine?", is: ["wonder"]}
  - {said: "Noon comes, hot and glaring.", is: ["fiction"]}
  - {said: "Overseer Brandt tries to frighten the old man back to work.", is: ["roll"], with: ["intimidate"]}
  - {said: "Marta looks around the pithead.", is: ["around / the pithead"]}
  - {said: "A thin dog noses along the rails.", is: ["fiction"]}
  - {said: "Marta lets loose at a night of drinking and stamping dances.", is: ["refresh / vigor"]}
  - {said: "Marta eyes the overseer.", is: ["look / Overseer Brandt"]}
  - {said: "The pickets share one cigarette between them.", is: ["fiction"]}
  - {said: "Marta climbs the headframe.", is: ["roll"], with: ["athletics"]}
  - {said: "Marta bids Josk good morning.", is: ["greet / Old Josk"]}
  - {said: "Overseer Brandt checks his watch.", is: ["fiction"]}
  - {said: "How do untrained abilities roll?", is: ["rules"]}
  - {said: "What does Josk want out of all this?", is: ["wants / Old Josk"]}
  - {said: "Somewhere a baby is crying.", is: ["fiction"]}
  - {said: "Marta unwinds with a friendly game of draughts.", is: ["refresh / reason"]}
  - {said: "Marta sneaks toward the company store past the guard.", is: ["roll"], with: ["stealth"]}
  - {said: "\"We'll manage,\" Marta murmurs.", is: ["fiction"]}
  - {said: "Marta breaks it to him that the union has no money left.", is: ["tell / Old Josk"]}
  - {said: "Marta peers down the shaft.", is: ["glimpse"]}
  - {said: "Salt creaks underfoot as the day cools.", is: ["fiction"]}
  - {said: "I'd like to add another miner as a character.", is: ["add character"]}
  - {said: "Marta asks whether salt ever strikes sparks down there.", is: ["greet / Old Josk"]}
  - {said: "Marta spends a happy evening singing with her sweetheart.", is: ["refresh / instinct"]}
  - {said: "Lamps come on in the cottages, one by one.", is: ["fiction"]}
  - {said: "What are Marta's pools at?", is: ["sheet"]}
  - {said: "That'll do for tonight.", is: ["end session"]}
