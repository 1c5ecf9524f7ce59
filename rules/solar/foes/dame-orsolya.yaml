name: Dame Orsolya
pronouns: she
nicknames: [the dame]
description: Mistress of the Bellfounders' Guild for thirty years, with an ear trumpet that she lowers when others speak.
temperament: cunning
traits: [noble]
pools: {vigor: 1, instinct: 3, reason: 5}
abilities: {endure: 0, react: 1, resist: 2, orate: 2, taunt: 2, deceit: 1}
intentions:
  - have the apprentice blamed for the cracked bell
  - have {target} struck from the guild roll as well
  - see {target} leave town by nightfall
cues:
  enters:
    - "{foe} had begun to put on her gloves. She takes them off again, a finger at a time."
  actions:
    perpendicular:
      reason:
        - "{foe} has the clerk read out the ninth bylaw, and then read it again, more slowly."
        - "{foe} agrees warmly with {target}, and shows where that leads."
        - "{foe} asks for the date, the weight and the name of the witness."
        - "{foe} recalls a very similar case, and how sadly it ended."
        - "{foe} turns to the benches and wonders what their customers would think."
      instinct:
        - "{foe} gets {target's} name slightly wrong."
        - "{foe} asks after {target's} mother, with terrible kindness."
        - "{foe} lowers her ear trumpet and examines the ceiling."
      vigor:
        - "{foe} brings her stick down across the table."
    parallel:
      - "{foe} simply talks over {target}, in the voice that she uses across the foundry."
      - "{foe} answers nothing, and begins on a list of her own."
    defensive:
      - "{foe} is afraid that she did not quite catch that."
      - "{foe} refers the point to a committee."
      - "{foe} sends for a glass of water, and everyone waits while it comes."
    supplementary:
      - "{foe} writes a short note and has it passed along the front bench."
      - "{foe} lets {target} run on, nodding, with one finger marking a page."
      - "{foe} catches the eye of each master who owes her money."
  deals:
    reason:
      bruised:
        - "{foe} finds one figure that is wrong, and holds it up like a hair from the soup."
        - "{foe} quotes {target} against {target.themself}, word for word."
      bloodied:
        - "{foe} produces the casting book, and there in the margin is a signature that should not be."
      broken:
        - "{foe} sums up in four sentences, and there is no door left in any of them."
    instinct:
      bruised: ["{foe} says \"my dear\", and it goes in like a pin."]
      bloodied: ["{foe} tells the hall a small true story about {target's} first year, and the benches rock."]
      broken: ["{foe} pities {target}, publicly and at length, and old friends look at the floor."]
    vigor:
      bruised: ["{foe's} stick is iron under the lacquer."]
  takes:
    reason:
      bruised:
        - "{foe} turns over a page that she has not finished reading."
        - "The clerk's pen stops, and {foe} has to nod at it to go on."
        - "Two of the masters put their heads together, and {foe} notes which two."
      bloodied:
        - "{foe} looks for the answer in her papers, and the whole hall watches her look."
        - "The front bench has moved, very slightly, away from {foe}."
      broken:
        - "{foe} begins a sentence three times. Thirty years of being right are running out of her like sand."
    instinct:
      bruised:
        - "Someone at the back turns a laugh into a cough. {foe} heard it perfectly well."
        - "A spot of colour appears under {foe's} powder."
      bloodied:
        - "It is the first time that this hall has laughed at {foe}, and it finds that it likes it."
      broken:
        - "{foe} looks round for one friendly face, and all at once she is just an old woman in a big chair."
    vigor:
      bruised: ["{foe's} cap is knocked askew, and the hall gasps."]
      bloodied: ["{foe} has to be helped back into her chair."]
      broken: ["{foe} cannot get her breath, and the ushers are running."]
  escalates:
    - "{foe} asks the clerk to bring the guild roll, and a ruler, and the red ink."
    - "{foe} remarks that she had hoped to keep this within the family."
  gives:
    - "{foe} lays the ear trumpet on the table. She says that she has heard enough, and for once it is true."
