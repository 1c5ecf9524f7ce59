# Model-written, and spoken by synthetic voices. Nothing in the listening was tuned on it.
scenario:
  system: cain
  characters:
    Siobhan: {pronouns: she, skills: {investigation: 2}}
    Thaddeus: {pronouns: he, skills: {force: 2}}
    Oyelaran: {pronouns: he, skills: {connection: 2}}
    Maerwyn: {pronouns: she, skills: {covert: 2}}
    Xiomara: {pronouns: she, skills: {surveillance: 2}}
    Ketterick: {pronouns: he, skills: {authority: 2}}
  world:
    here: the boathouse
    places:
      the boathouse: {description: Skiffs hang from the rafters over black water.}
      Vellacott Hall: {description: A shuttered house at the top of the lawn.}
      the jetty: {description: Half of its planks are gone.}
    people:
      Mrs Azubuike: {at: the boathouse, pronouns: she, topics: {the regatta: Nobody came in last.}}
      Gorlois: {at: the boathouse, pronouns: he, topics: {the key: I threw it in the lake.}}
    things:
      the lantern: {at: the boathouse, description: Its glass is sooted on the inside.}
      the ledger: {at: the boathouse, description: Every boat is signed out to one name.}
# Each name is said in the first line, put right if it was misheard, and then said in the second.
names: [Siobhan, Thaddeus, Oyelaran, Maerwyn, Xiomara, Ketterick]
with a name: ["{} takes two stress.", "{} takes one stress."]
own words:
  - Siobhan picks up the lantern.
  - Thaddeus has a good look at the ledger.
  - Who is here with us?
  - Oyelaran asks Mrs Azubuike about the regatta.
  - Xiomara asks Gorlois what happened to the key.
  - We head up to Vellacott Hall.
  - Let's walk out onto the jetty.
  - What does Gorlois look like?
  - Where can we go from here?
  - Ketterick pockets the ledger.
  - Maerwyn examines the lantern closely.
  - Have a look around.
