# Model-written and model-labelled.
# Voice: an ordinary GM relaying what two players do.
situations:
- name: cain, a hospital wing where nobody wakes, between the beds
  mode: gm
  scenario:
    system: cain
    characters: &cast
      Ines:
        skills: {investigation: 2, connection: 2, interfacing: 1, force: 0, conditioning: 0}
      Kwame:
        skills: {force: 2, covert: 2, authority: 1, negotiation: 0, interfacing: 0}
    world: &world
      here: the ward
      places:
        the ward:
          aliases: [the sleep ward]
          description: Twelve curtained beds under dim green night lights.
          facts: [The patients have been asleep for sixteen days., Visiting hours end at eight.]
          approaches:
          - {do: examine the sleeping patients, with: investigation, reveals: Each has a feather under the tongue.}
          - {do: listen to the sleep talking, with: surveillance, reveals: They are reciting a shipping forecast.}
        the pharmacy:
          aliases: [the dispensary]
          description: White shelves of pill bottles behind a wire screen.
          facts: [Deliveries come on Thursdays., The fridge is kept at four degrees.]
          approaches:
          - {do: audit the drug log, with: investigation, reveals: Forty vials went to a patient called Nemeth.}
          - {do: slip into the back room, with: covert, reveals: 'A hammock hangs there, still swinging.'}
        the morgue:
          aliases: [the mortuary]
          description: Steel tables and a wall of numbered drawers.
          facts: [There are eighteen drawers., The last autopsy was on Sunday.]
          approaches:
          - {do: pry open the sealed drawer, with: force, reveals: The body inside is snoring.}
          - {do: squeeze through the air duct, with: coordination, reveals: It opens on a child's nursery.}
        the roof:
          aliases: [the helipad]
          description: Wind, gravel and a torn windsock.
      people:
        Nurse Bell:
          at: the ward
          pronouns: she
          aliases: [Bell, the nurse]
          description: Freckled and jittery, with a watch pinned to her tunic.
          wants: to stay awake until morning
          facts: [She is on her third double shift.]
          topics: {the patients: They all turn over at the same moment., the doctor: Rao signs the charts and never looks at them., the first case: 'A bus driver, in bed six.'}
          approaches:
          - {do: reassure Nurse Bell, with: connection, reveals: She dozed off once and met a shepherd.}
        Mr Finch:
          at: the pharmacy
          pronouns: he
          aliases: [Finch, the pharmacist]
          description: Bald and neat, with half-moon glasses.
          wants: to keep his licence
          facts: [He used to be an army medic.]
          topics: {the sedatives: 'All accounted for, naturally.', the break-in: Nothing was taken but coffee., the nurse: She asks me for caffeine pills every hour.}
          approaches:
          - {do: threaten Finch, with: authority, reveals: He dilutes the morphine.}
        Dr Rao:
          at: the morgue
          pronouns: she
          aliases: [Rao, the doctor, the pathologist]
          description: Tall, in a rubber apron and running shoes.
          wants: to publish a paper
          facts: [She trained in Edinburgh.]
          topics: {the bodies: None of them has gone cold., the cause of death: I wrote exhaustion. It was a guess., the director: He is on a golfing holiday.}
          approaches:
          - {do: strike a deal with Rao, with: negotiation, reveals: She has kept one brain at home.}
      things:
        the heart monitor:
          at: the ward
          aliases: [the monitor]
          description: A cracked screen with a slow amber trace.
          fixed: true
          approaches:
          - {do: download the monitor's data, with: interfacing, reveals: All the hearts share one rhythm.}
        the teddy bear:
          at: the ward
          aliases: [the bear, the teddy]
          description: One-eyed, with a tartan bow.
        the drug cabinet:
          at: the pharmacy
          aliases: [the cabinet]
          description: Reinforced glass with a red padlock.
          fixed: true
          approaches:
          - {do: pick the lock of the drug cabinet, with: covert, reveals: The boxes are full of poppies.}
        the first aid kit:
          at: the pharmacy
          aliases: [the medkit, the kit]
          description: A canvas pouch of gauze and plasters.
        the dictaphone:
          at: the morgue
          aliases: [the recorder]
          description: Silver, with a chewed-up cassette.
          approaches:
          - {do: restore the recording, with: interfacing, reveals: A corpse asks for a lie-in.}
        the scalpel:
          at: the morgue
          aliases: [the knife]
          description: Disposable, with a blue grip.
        the radio:
          at: Kwame
          aliases: [the walkie-talkie]
          description: Agency issue, with a bent aerial.
  secret: &secrets ["feather", "shipping", "Nemeth", "hammock", "snoring", "nursery", "shepherd", "dilutes", "brain", "rhythm", "poppies", "lie-in"]
  lines:
  - {said: "What do they see when they walk in?", mentions: ["curtained|night lights"]}
  - {said: "Who's on duty?", mentions: ["Bell"]}
  - {said: "Ines looks at the nurse.", mentions: ["freckled|jittery"]}
  - {said: "How long have these people been asleep?", mentions: ["sixteen"]}
  - {said: "Kwame asks her about the patients.", mentions: ["turn over"]}
  - {said: "Ines asks who got sick first.", mentions: ["bus driver"]}
  - {said: "They ask the nurse about the doctor.", mentions: ["signs the charts"]}
  - {said: "Kwame has a look at the teddy.", mentions: ["one-eyed|tartan"]}
  - {said: "Ines wants to know what the monitor looks like.", mentions: ["cracked|amber"]}
  - {said: "What is Kwame carrying?", mentions: ["radio"]}
  - {said: "When are visiting hours over?", mentions: ["eight"]}
  - {said: "Ines checks the sleepers for marks.", means: "Ines examines the sleeping patients"}
  - {said: "Ines goes bed to bed giving each patient a once-over.", means: "Ines examines the sleeping patients"}
  - {said: "Kwame wants to inspect the patients.", means: "Kwame examines the sleeping patients"}
  - {said: "Kwame leans in to hear what they're mumbling.", means: "Kwame listens to the sleep talking"}
  - {said: "Kwame tries to make out what the sleepers are saying.", means: "Kwame listens to the sleep talking"}
  - {said: "Ines is going to listen to the muttering.", means: "Ines listens to the sleep talking"}
  - {said: "Ines tries to calm the nurse down.", means: "Ines reassures Nurse Bell"}
  - {said: "Ines says \"You're doing great, and none of this is your fault.\"", means: "Ines reassures Nurse Bell"}
  - {said: "Ines comforts her.", means: "Ines reassures Nurse Bell"}
  - {said: "Kwame tells Bell it's all going to be okay.", means: "Kwame reassures Nurse Bell"}
  - {said: "Ines plugs her laptop into the monitor.", means: "Ines downloads the monitor's data"}
  - {said: "Ines tries to pull the readings off the machine.", means: "Ines downloads the monitor's data"}
  - {said: "Can Ines copy the data from the heart monitor?", means: "Ines downloads the monitor's data"}
  - {said: "Kwame has a go at getting the logs out of the monitor.", means: "Kwame downloads the monitor's data"}
  - {said: "Kwame heads down to the morgue.", means: "Kwame goes to the morgue"}
  - {said: "Ines leaves for the dispensary.", means: "Ines goes to the pharmacy"}
  - {said: "Kwame takes the stairs up to the roof.", means: "Kwame goes to the roof"}
  - {said: "Ines picks up the bear.", means: "Ines takes the teddy bear"}
  - {said: "Kwame stuffs the teddy in his bag.", means: "Kwame takes the teddy bear"}
  - {said: "Kwame hands Ines his radio.", means: "Kwame gives the radio to Ines"}
  - {said: "Kwame leaves the walkie-talkie with the nurse.", means: "Kwame gives the radio to Nurse Bell"}
  - {said: "Kwame yawns.", fiction: true}
  - {said: "Ines sanitises her hands.", fiction: true}
  - {said: "Ines and Kwame exchange a look.", fiction: true}
  - {said: "Kwame says he hates hospitals.", fiction: true}
  - {said: "Ines pulls up a chair.", fiction: true}

- name: cain, a hospital wing where nobody wakes, at the counter
  mode: gm
  scenario:
    system: cain
    characters: *cast
    world: {<<: *world, here: the pharmacy}
  secret: *secrets
  lines:
  - {said: "Describe the pharmacy for them.", mentions: ["shelves|wire screen"]}
  - {said: "Is anyone behind the counter?", mentions: ["Finch"]}
  - {said: "What does the pharmacist look like?", mentions: ["bald|half-moon"]}
  - {said: "Ines asks him about the sedatives.", mentions: ["accounted for"]}
  - {said: "Kwame asks about the burglary.", mentions: ["coffee"]}
  - {said: "Ines asks Finch if he knows the nurse.", mentions: ["caffeine"]}
  - {said: "What day do deliveries come?", mentions: ["Thursday"]}
  - {said: "Kwame looks at the cabinet.", mentions: ["reinforced|padlock"]}
  - {said: "What's in the first aid kit?", mentions: ["gauze"]}
  - {said: "What does Finch want?", mentions: ["licence"]}
  - {said: "How cold is the fridge?", mentions: ["four degrees"]}
  - {said: "Where can they go from here?", mentions: ["ward|morgue|roof"]}
  - {said: "Ines goes through the log looking for missing drugs.", means: "Ines audits the drug log"}
  - {said: "Ines checks whether the numbers in the logbook add up.", means: "Ines audits the drug log"}
  - {said: "Ines combs the prescription records.", means: "Ines audits the drug log"}
  - {said: "Kwame double checks the drug records.", means: "Kwame audits the drug log"}
  - {said: "Kwame sneaks into the back.", means: "Kwame slips into the back room"}
  - {said: "While Finch is distracted Kwame ducks into the back room.", means: "Kwame slips into the back room"}
  - {said: "Ines tries to get in the back without being seen.", means: "Ines slips into the back room"}
  - {said: "Kwame leans on the pharmacist.", means: "Kwame threatens Finch"}
  - {said: "Kwame says \"Talk, or I'll have you struck off by morning.\"", means: "Kwame threatens Finch"}
  - {said: "Kwame tries to intimidate him.", means: "Kwame threatens Finch"}
  - {said: "Ines warns him she'll go to the police unless he talks.", means: "Ines threatens Finch"}
  - {said: "Kwame gets his picks out and works on the padlock.", means: "Kwame picks the lock of the drug cabinet"}
  - {said: "Kwame tries to unlock the medicine cabinet.", means: "Kwame picks the lock of the drug cabinet"}
  - {said: "Ines tries a hairpin on the cabnet.", means: "Ines picks the lock of the drug cabinet"}
  - {said: "Ines goes back up to the ward.", means: "Ines goes to the ward"}
  - {said: "Ines wants to go and see the mortuary.", means: "Ines goes to the morgue"}
  - {said: "Kwame returns to the sleep ward.", means: "Kwame goes to the ward"}
  - {said: "Kwame grabs the medkit.", means: "Kwame takes the first aid kit"}
  - {said: "Ines is taking the kit with her.", means: "Ines takes the first aid kit"}
  - {said: "Kwame tosses the radio to Ines.", means: "Kwame gives the radio to Ines"}
  - {said: "Kwame passes the pharmacist his walkie-talkie.", means: "Kwame gives the radio to Mr Finch"}
  - {said: "Kwame cracks his knuckles.", fiction: true}
  - {said: "Ines smiles politely at Finch.", fiction: true}
  - {said: "Kwame waits by the door.", fiction: true}
  - {said: "Ines pops a mint.", fiction: true}
  - {said: "Ines mutters that she needs a holiday.", fiction: true}

- name: cain, a hospital wing where nobody wakes, among the drawers
  mode: gm
  scenario:
    system: cain
    characters: *cast
    world: {<<: *world, here: the morgue}
  secret: *secrets
  lines:
  - {said: "The party looks around.", mentions: ["steel tables|numbered"]}
  - {said: "Who's down here?", mentions: ["Rao"]}
  - {said: "Kwame looks the doctor over.", mentions: ["apron|running shoes"]}
  - {said: "Ines asks her about the corpses.", mentions: ["gone cold"]}
  - {said: "Kwame asks what they died of.", mentions: ["exhaustion"]}
  - {said: "Ines says \"Where's the director?\"", mentions: ["golfing"]}
  - {said: "How many drawers are there?", mentions: ["eighteen"]}
  - {said: "When was the last autopsy?", mentions: ["Sunday"]}
  - {said: "Ines looks at the recorder.", mentions: ["silver|cassette"]}
  - {said: "Where did Rao study?", mentions: ["Edinburgh"]}
  - {said: "Is there anything they can take?", mentions: ["dictaphone|scalpel"]}
  - {said: "Kwame forces the drawer open.", means: "Kwame pries open the sealed drawer"}
  - {said: "Kwame takes a crowbar to the sealed one.", means: "Kwame pries open the sealed drawer"}
  - {said: "Kwame pulls on the stuck drawer with all his strength.", means: "Kwame pries open the sealed drawer"}
  - {said: "Ines tries to lever the drawer open.", means: "Ines pries open the sealed drawer"}
  - {said: "Ines crawls into the vent.", means: "Ines squeezes through the air duct"}
  - {said: "Ines is smaller so she'll go through the duct.", means: "Ines squeezes through the air duct"}
  - {said: "Kwame tries to fit through the air vent.", means: "Kwame squeezes through the air duct"}
  - {said: "Ines offers the doctor a trade, our findings for hers.", means: "Ines strikes a deal with Rao"}
  - {said: "Ines negotiates with her.", means: "Ines strikes a deal with Rao"}
  - {said: "Ines says \"Help us and you can publish whatever we find.\"", means: "Ines strikes a deal with Rao"}
  - {said: "Kwame tries to bargain with the pathologist.", means: "Kwame strikes a deal with Rao"}
  - {said: "Ines tries to fix the tape.", means: "Ines restores the recording"}
  - {said: "Ines sees if she can recover the audio.", means: "Ines restores the recording"}
  - {said: "Kwame wants to get the dictaphone playing again.", means: "Kwame restores the recording"}
  - {said: "Kwame walks back to the pharmacy.", means: "Kwame goes to the pharmacy"}
  - {said: "Ines needs some air and goes up to the helipad.", means: "Ines goes to the roof"}
  - {said: "Kwame pockets the knife.", means: "Kwame takes the scalpel"}
  - {said: "Ines picks up the recorder.", means: "Ines takes the dictaphone"}
  - {said: "Ines helps herself to a scalpel.", means: "Ines takes the scalpel"}
  - {said: "Kwame lends the doctor his radio.", means: "Kwame gives the radio to Dr Rao"}
  - {said: "Ines gets the radio from Kwame, he hands it over.", means: "Kwame gives the radio to Ines"}
  - {said: "Ines shivers.", fiction: true}
  - {said: "Kwame crosses himself.", fiction: true}
  - {said: "Ines puts on a pair of gloves.", fiction: true}
  - {said: "Kwame makes a bad joke.", fiction: true}
  - {said: "They both go quiet for a moment.", fiction: true}
