# Model-written and model-labelled.
# Voice: past tense, like a plain account written up afterwards.
situations:
- name: cain, a sugar factory in the fens during the beet harvest, at the gate
  mode: solo
  scenario:
    system: cain
    characters: &cast
      Thea: {skills: {investigation: 2, surveillance: 1, authority: 2, conditioning: 1, coordination: 1, negotiation: 0}}
    world: &world
      here: the weighbridge
      places:
        the weighbridge:
          aliases: [the yard, the gate]
          description: Hills of muddy beet steam under arc lights beside a tin hut.
          facts: [Two hundred lorries come through each day., The gates are shut at midnight.]
          approaches:
          - {do: dig through the beet pile, with: conditioning, reveals: A jawbone has taken root in it.}
          - {do: stake out the loading lane, with: surveillance, reveals: An unmarked tanker leaves with no driver.}
        the boiling house:
          aliases: [the pan floor, the factory floor]
          description: Copper vats thud beneath gantries furred with caramel.
          facts: [The syrup is kept at eighty degrees., The night shift is six men short.]
          approaches:
          - {do: cross the broken gantry, with: coordination, reveals: A scarecrow in overalls tends the last vat.}
          - {do: wrench open the drain valve, with: force, reveals: The syrup comes out singing a hymn.}
        the laboratory:
          aliases: [the lab]
          description: White benches and rows of amber jars, with wasps at the window.
          facts: [Samples are drawn every two hours., The results are sent to Peterborough.]
          approaches:
          - {do: test the red crystals, with: investigation, reveals: They match the blood of a packer named Agnieszka.}
          - {do: restore the deleted emails, with: interfacing, reveals: The board calls the silo the hive.}
        the caravans:
          aliases: [the workers' camp]
          description: Mouldy vans on bricks along a dyke.
        the silo:
          description: A windowless concrete tower.
      people:
        Len Garrod:
          at: the weighbridge
          pronouns: he
          aliases: [Len, Garrod, the gateman]
          description: A donkey jacket, a hearing aid and no teeth.
          wants: to see out his last season quietly
          facts: [He used to be a mole catcher.]
          topics:
            the weights: They go out heavier than they come in.
            the smell: Like burnt hair, since Bonfire Night.
            the police: One constable came, and left with a free bag.
          approaches:
          - {do: coax Len into talking, with: connection, reveals: His godson was the first to go.}
        Dorota:
          at: the boiling house
          pronouns: she
          aliases: [the forewoman]
          description: A blue hard hat and burn-spotted wrists.
          wants: to get her crew out alive
          facts: [She was a nurse in Lublin.]
          topics:
            the missing men: Their sandwiches are still in the fridge.
            the manager: He only speaks over the tannoy now.
            overtime: Sixteen hours, and nobody feels tired.
          approaches:
          - {do: demand the truth from Dorota, with: authority, reveals: The firm has locked up their passports.}
        Dr Finch:
          at: the laboratory
          pronouns: he
          aliases: [Finch, the chemist]
          description: A sticky lab coat and a bow tie.
          wants: to publish his findings
          facts: [He is diabetic.]
          secrets: [He is planning arson.]
          topics:
            the yield: A hundred and four per cent, which is impossible.
            the insects: They ought to have died in October.
            his assistant: Priya tasted batch nine and resigned by postcard.
      things:
        the beet knife: {at: the weighbridge, description: A hooked blade with initials burned in the handle.}
        the delivery book: {at: the weighbridge, aliases: [the ledger], description: Carbon pages swollen with damp.}
        the clocking machine: {at: the boiling house, fixed: true, aliases: [the time clock], description: Its hands are stuck at twenty to four.}
        the respirator: {at: the boiling house, aliases: [the mask], description: The filters are clogged with pink floss.}
        the sample jar: {at: the laboratory, description: It is labelled Batch Nine and something turns in it.}
        the hip flask: {at: Thea, description: Pewter and full of sloe gin.}
        the radio: {at: Thea, description: Army surplus with a bent aerial.}
  secret: &secrets [Agnieszka, jawbone, passports, hymn, scarecrow, arson, hive, godson, unmarked]
  lines:
  - {said: "I got out of the car and had a look at where I was.", mentions: ["muddy|arc lights"]}
  - {said: "Was anybody on duty?", mentions: ["Len"]}
  - {said: "I looked the old man over.", mentions: ["donkey jacket|hearing aid"]}
  - {said: "What had he done for a living before this?", mentions: ["mole"]}
  - {said: "I wondered what he wanted out of life.", mentions: ["last season"]}
  - {said: "How many trucks did they get in a day?", mentions: ["two hundred"]}
  - {said: "What time did they lock up?", mentions: ["midnight"]}
  - {said: "I asked him whether the loads ever came up wrong on the scales.", mentions: ["heavier"]}
  - {said: "I wrinkled my nose and asked what that stink was.", mentions: ["burnt hair"]}
  - {said: "I asked Len if the law had been round yet.", mentions: ["constable"]}
  - {said: "The blade caught my eye, so I bent to see it better.", mentions: ["hooked|initials"]}
  - {said: "I glanced over the ledger.", mentions: ["carbon|damp"]}
  - {said: "What had I brought with me?", mentions: ["hip flask|radio"]}
  - {said: "Where could I have gone from there?", mentions: ["boiling house|laboratory"]}
  - {said: "\"Did anyone report this to the cops?\" I said.", mentions: ["constable"]}
  - {said: "I checked what was in my flask.", mentions: ["sloe"]}
  - {said: "I took off my coat and burrowed into the heap of roots with both hands.", means: "I dig through the beet pile"}
  - {said: "I shovelled beets aside until my back ached, hunting for whatever was underneath.", means: "I dig through the beet pile"}
  - {said: "I found a dark corner and kept watch on the lorry lane for an hour.", means: "I stake out the loading lane"}
  - {said: "Once the hut light went off, I settled in to observe who came and went where they loaded.", means: "I stake out the loading lane"}
  - {said: "I sat down with him and gently drew him out, one old soldier to another.", means: "I coax Len into talking"}
  - {said: "I told the gateman about my own dad, hoping he would open up.", means: "I coax Len into talking"}
  - {said: "I slid the knife into my belt.", means: "I take the beet knife"}
  - {said: "Before leaving I helped myself to the ledger.", means: "I take the delivery book"}
  - {said: "He looked perished, so I handed him my flask.", means: "I give the hip flask to Len Garrod"}
  - {said: "I left my radio with Len.", means: "I give the radio to Len Garrod"}
  - {said: "I crossed over to the factory floor.", means: "I go to the boiling house"}
  - {said: "Having thanked him, I went looking for the lab.", means: "I go to the laboratory"}
  - {said: "I trudged out to where the workers slept.", means: "I go to the caravans"}
  - {said: "The silo was my next stop.", means: "I go to the silo"}
  - {said: "I put my shoulder to the chained side door and tried to burst it.", means: "I roll force"}
  - {said: "I tried to slip past the guard dogs without being noticed.", means: "I roll covert"}
  - {said: "The delivery book went into my bag.", means: "I take the delivery book"}
  - {said: "I dug my hands into my pockets.", fiction: true}
  - {said: "It had started to drizzle over the weighbridge.", fiction: true}
  - {said: "I gave Len a tired smile.", fiction: true}
  - {said: "I kicked a stray beet into a puddle.", fiction: true}
  - {said: "I had never liked the fens.", fiction: true}
  - {said: "My radio knocked against my hip as I stood there.", fiction: true}
  - {said: "There was a lot at stake, and I felt it.", fiction: true}

- name: cain, a sugar factory in the fens during the beet harvest, among the vats
  mode: solo
  scenario:
    system: cain
    characters: *cast
    world: {<<: *world, here: the boiling house}
  secret: *secrets
  lines:
  - {said: "I stood in the doorway and took it all in.", mentions: ["copper|caramel"]}
  - {said: "Who was working in there?", mentions: ["Dorota"]}
  - {said: "I studied the woman in charge.", mentions: ["hard hat|wrists"]}
  - {said: "What was her job back home?", mentions: ["nurse"]}
  - {said: "What did she want?", mentions: ["alive"]}
  - {said: "How hot did they keep the stuff?", mentions: ["eighty"]}
  - {said: "Were they fully staffed that night?", mentions: ["six men"]}
  - {said: "I asked her about the workers who had vanished.", mentions: ["sandwiches"]}
  - {said: "Over the din, I asked where I could find her boss.", mentions: ["tannoy"]}
  - {said: "I asked Dorota how long their shifts had been running.", mentions: ["sixteen"]}
  - {said: "I had a look at the punch clock.", mentions: ["twenty to four"]}
  - {said: "I peered at the gas mask on its peg.", mentions: ["filters|floss"]}
  - {said: "\"Where did those lads go?\" I shouted to her.", mentions: ["sandwiches"]}
  - {said: "I went through my pockets to see what I had.", mentions: ["hip flask|radio"]}
  - {said: "What other parts of the site were open to me?", mentions: ["laboratory|silo"]}
  - {said: "I inspected my radio for damage.", mentions: ["aerial|surplus"]}
  - {said: "Arms out, I edged along what was left of the catwalk.", means: "I cross the broken gantry"}
  - {said: "I waited for the steam to clear and then picked my way over the damaged walkway.", means: "I cross the broken gantry"}
  - {said: "I gripped the wheel at the bottom of the vat and hauled until it turned.", means: "I wrench open the drain valve"}
  - {said: "Although she begged me not to, I forced the outlet cock.", means: "I wrench open the drain valve"}
  - {said: "I showed her my credentials and told her to stop lying to me.", means: "I demand the truth from Dorota"}
  - {said: "I rounded on the forewoman and insisted she tell me everything, at once.", means: "I demand the truth from Dorota"}
  - {said: "I unhooked the mask and kept it.", means: "I take the respirator"}
  - {said: "Thinking of the fumes, I grabbed the respirator.", means: "I take the respirator"}
  - {said: "I pressed the radio into her hand.", means: "I give the radio to Dorota"}
  - {said: "Dorota got my gin; she had earned it.", means: "I give the hip flask to Dorota"}
  - {said: "I walked back out to the yard.", means: "I go to the weighbridge"}
  - {said: "After that I went up to see the chemist.", means: "I go to the laboratory"}
  - {said: "I made for the concrete tower.", means: "I go to the silo"}
  - {said: "I left by the side door and headed to the camp.", means: "I go to the caravans"}
  - {said: "I held my breath and ran the whole length of the scalding steam.", means: "I roll conditioning"}
  - {said: "I tried to override the runaway boiler's computer before it blew.", means: "I roll interfacing"}
  - {said: "Sweat ran down my back.", fiction: true}
  - {said: "I crossed my arms and waited.", fiction: true}
  - {said: "The colour drained from my face.", fiction: true}
  - {said: "I decided I rather liked Dorota.", fiction: true}
  - {said: "I rested my elbow on the clocking machine.", fiction: true}
  - {said: "My soles stuck to the floor with every step.", fiction: true}
  - {said: "I swore off sugar for good.", fiction: true}

- name: cain, a sugar factory in the fens during the beet harvest, in the lab
  mode: solo
  scenario:
    system: cain
    characters: *cast
    world: {<<: *world, here: the laboratory}
  secret: *secrets
  lines:
  - {said: "I switched on the light and looked about.", mentions: ["benches|amber"]}
  - {said: "Was I alone?", mentions: ["Finch"]}
  - {said: "What did the scientist look like?", mentions: ["lab coat|bow tie"]}
  - {said: "Did he have any health problems?", mentions: ["diabetic"]}
  - {said: "What was he hoping for?", mentions: ["publish"]}
  - {said: "How often did they take samples?", mentions: ["two hours"]}
  - {said: "Where did the results end up?", mentions: ["Peterborough"]}
  - {said: "I asked him how much sugar they were getting out of the crop.", mentions: ["hundred and four|impossible"]}
  - {said: "I asked why there were so many wasps about.", mentions: ["October"]}
  - {said: "I asked Finch what had become of the girl who worked with him.", mentions: ["Priya|postcard"]}
  - {said: "I squinted at the specimen in its glass.", mentions: ["Batch Nine"]}
  - {said: "\"Do you run this place on your own?\" I asked. \"No helper?\"", mentions: ["Priya|postcard"]}
  - {said: "I reminded myself what I was carrying.", mentions: ["hip flask|radio"]}
  - {said: "Where was there left to go?", mentions: ["caravans|silo"]}
  - {said: "I took a good look at him while he fussed.", mentions: ["lab coat|bow tie"]}
  - {said: "I brought up the production figures with him.", mentions: ["hundred and four|impossible"]}
  - {said: "I put a few of the crimson grains under the microscope to find out what they were.", means: "I test the red crystals"}
  - {said: "Borrowing his reagents, I ran an analysis on the ruby sugar.", means: "I test the red crystals"}
  - {said: "I dissolved a pinch of the red stuff and checked how it reacted.", means: "I test the red crystals"}
  - {said: "I sat down at his computer and undeleted the mail.", means: "I restore the deleted emails"}
  - {said: "While he was making tea I dredged the wiped messages back off the server.", means: "I restore the deleted emails"}
  - {said: "I wrapped the jar in my scarf and bagged it.", means: "I take the sample jar"}
  - {said: "I confiscated the specimen.", means: "I take the sample jar"}
  - {said: "I passed him the flask and told him to keep it.", means: "I give the hip flask to Dr Finch"}
  - {said: "In case he needed me, I lent the chemist my walkie-talkie.", means: "I give the radio to Dr Finch"}
  - {said: "I ran back down to the vats.", means: "I go to the boiling house"}
  - {said: "There was nothing for it but the silo, so I went.", means: "I go to the silo"}
  - {said: "I returned to Len at the gate.", means: "I go to the weighbridge"}
  - {said: "By dawn I had walked over to the caravans.", means: "I go to the caravans"}
  - {said: "I lunged to catch the acid bottle before it hit the floor.", means: "I roll coordination"}
  - {said: "I tried to smash the reinforced window out with a stool.", means: "I roll force"}
  - {said: "I had a go at getting the erased correspondence back.", means: "I restore the deleted emails"}
  - {said: "My eyes were red from lack of sleep.", fiction: true}
  - {said: "Finch was beginning to test my patience.", fiction: true}
  - {said: "I perched on a stool and rubbed my neck.", fiction: true}
  - {said: "A wasp settled on the sample jar and flew off again.", fiction: true}
  - {said: "I thought about the people in the caravans and felt ashamed.", fiction: true}
  - {said: "I took my time.", fiction: true}
  - {said: "I put my hair back up, which restored some dignity.", fiction: true}
