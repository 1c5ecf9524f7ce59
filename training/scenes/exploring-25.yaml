# Model-written and model-labelled.
# Voice: an ordinary player, casual lower case.
situations:
- name: cain, a school where the last bell keeps ringing, among the desks
  mode: solo
  scenario:
    system: cain
    characters: &cast
      Theo:
        skills: {surveillance: 2, connection: 2, investigation: 1, coordination: 1, force: 0, negotiation: 0}
    world: &world
      here: the classroom
      places:
        the classroom:
          aliases: [the class, the homeroom]
          description: Tiny chairs face a smeared blackboard under paper snowflakes.
          facts: [The class has twenty-six pupils., The clock stopped at quarter past three.]
          approaches:
          - {do: search the desks, with: investigation, reveals: Every one holds the same note signed Pippin.}
          - {do: force the supply cupboard, with: force, reveals: The inside is covered in small handprints.}
        the gym:
          aliases: [the gymnasium, the sports hall]
          description: Blue mats and wall bars stand around a squeaky varnished floor.
          facts: [The gym was rebuilt after a fire in 1994., Assembly is held here on Mondays.]
          approaches:
          - {do: climb the rope, with: conditioning, reveals: A satchel is wedged in the rafters.}
          - {do: crawl under the bleachers, with: coordination, reveals: Someone has laid out a tea party there.}
        the head's office:
          aliases: [the office, the principal's office]
          description: A big oak desk, dusty trophies and closed blinds.
          facts: [The school is due to close in July., The phone line is dead.]
          approaches:
          - {do: review the security footage, with: surveillance, reveals: An extra child joins the line at recess.}
          - {do: read through the pupil records, with: investigation, reveals: 'One name, Corin, has been on the roll since 1950.'}
        the playground:
          aliases: [the yard]
          description: Wet hopscotch squares and a single swing.
      people:
        Miss Adeyemi:
          at: the classroom
          pronouns: she
          aliases: [Adeyemi, the teacher]
          description: Young and hollow-eyed, with chalk on her skirt.
          wants: to get her pupils home safe
          facts: [She started here in September.]
          topics: {the bell: It rings and then the afternoon starts again., the children: They are so well behaved now. I hate it., the headmaster: He has not left his office since Easter.}
          approaches:
          - {do: win Miss Adeyemi's trust, with: connection, reveals: She left a boy in detention and forgot him.}
        Stan:
          at: the gym
          pronouns: he
          aliases: [the janitor, the caretaker]
          description: Stocky, in brown overalls, with a hearing aid.
          wants: a quiet smoke
          facts: [He was a pupil here himself.]
          topics: {the fire: 'Started in the changing rooms, they said.', the bell: 'I cut the wire myself, weeks ago.', the keys: The head took them all off me.}
          approaches:
          - {do: bribe Stan, with: negotiation, reveals: He bricked up a door on orders.}
        Dr Lomax:
          at: the head's office
          pronouns: he
          aliases: [Lomax, the headmaster, the principal]
          description: Tall and silver-haired, in a pinstripe suit.
          wants: to avoid a scandal
          facts: [He has run the school for thirty years.]
          topics: {the parents: They have been sent a letter., the teacher: 'Capable, but prone to imagining things.', the closure: 'A matter of budgets, nothing more.'}
          approaches:
          - {do: interrogate Lomax, with: authority, reveals: He paid off the coroner.}
      things:
        the drawings:
          at: the classroom
          aliases: [the pictures]
          description: Crayon houses, each with a black sun.
          fixed: true
          approaches:
          - {do: work out the pattern in the drawings, with: investigation, reveals: Side by side they make a plan of the basement.}
        the scissors: {at: the classroom, description: 'Round-tipped, with red handles.'}
        the fuse box:
          at: the gym
          aliases: [the breakers]
          description: Grey metal, scorched at one corner.
          fixed: true
          approaches:
          - {do: rewire the fuse box, with: interfacing, reveals: The lights show thirty extra shadows.}
        the whistle: {at: the gym, description: 'Chrome, on a yellow cord.'}
        the safe:
          at: the head's office
          aliases: [the strongbox]
          description: Squat and green, with a brass dial.
          fixed: true
          approaches:
          - {do: crack the safe, with: covert, reveals: It holds a burnt plimsoll.}
        the yearbook:
          at: the head's office
          aliases: [the book]
          description: Bound in maroon cloth with a gold crest.
        the chocolate bar:
          at: Theo
          aliases: [the chocolate, the candy]
          description: Fruit and nut, slightly melted.
  secret: &secrets ["Pippin", "handprints", "satchel", "tea party", "recess", "Corin", "detention", "bricked", "coroner", "basement", "shadows", "plimsoll"]
  lines:
  - {said: "what does the classroom look like", mentions: ["tiny chairs|blackboard"]}
  - {said: "is the teacher here", mentions: ["Adeyemi"]}
  - {said: "i look at her", mentions: ["hollow-eyed|chalk"]}
  - {said: "what time does the clock say", mentions: ["quarter past three"]}
  - {said: "how many kids are in this class", mentions: ["twenty-six"]}
  - {said: "i ask her about the bell", mentions: ["starts again"]}
  - {said: "ask how the kids are doing", mentions: ["well behaved"]}
  - {said: "i ask the teacher about the principal", mentions: ["Easter"]}
  - {said: "look at the pictures", mentions: ["crayon|black sun"]}
  - {said: "whats in my pockets", mentions: ["chocolate"]}
  - {said: "how long has she been teaching here", mentions: ["September"]}
  - {said: "i check inside all the desks", means: "I search the desks"}
  - {said: "go through the kids desks", means: "I search the desks"}
  - {said: "i go desk to desk looking for anything odd", means: "I search the desks"}
  - {said: "rummage in the desks", means: "I search the desks"}
  - {said: "i yank the cupboard open", means: "I force the supply cupboard"}
  - {said: "break into the supply closet", means: "I force the supply cupboard"}
  - {said: "i try to pry the closet door off", means: "I force the supply cupboard"}
  - {said: "i try to get her to trust me", means: "I win Miss Adeyemi's trust"}
  - {said: "i tell her im on her side and she can confide in me", means: "I win Miss Adeyemi's trust"}
  - {said: "try to build some rapport with the teacher", means: "I win Miss Adeyemi's trust"}
  - {said: "\"I believe you. I'm here to help, you can be honest with me.\"", means: "I win Miss Adeyemi's trust"}
  - {said: "i compare the drawings to see what they have in common", means: "I work out the pattern in the drawings"}
  - {said: "is there a pattern to the pictures? i try to find it", means: "I work out the pattern in the drawings"}
  - {said: "try to figure out what the kids drawings mean", means: "I work out the pattern in the drawings"}
  - {said: "lets check the gym next", means: "I go to the gym"}
  - {said: "i go to the sports hall", means: "I go to the gym"}
  - {said: "i head for the principals office", means: "I go to the head's office"}
  - {said: "go out to the yard", means: "I go to the playground"}
  - {said: "i pocket the scissors", means: "I take the scissors"}
  - {said: "take the sissors", means: "I take the scissors"}
  - {said: "i give her my chocolate", means: "I give the chocolate bar to Miss Adeyemi"}
  - {said: "i squeeze into one of the tiny chairs", fiction: true}
  - {said: "i doodle a cat on my hand", fiction: true}
  - {said: "this place takes me back", fiction: true}
  - {said: "i clear my throat", fiction: true}
  - {said: "i nod along", fiction: true}

- name: cain, a school where the last bell keeps ringing, on the mats
  mode: solo
  scenario:
    system: cain
    characters: *cast
    world: {<<: *world, here: the gym}
  secret: *secrets
  lines:
  - {said: "i look around", mentions: ["mats|wall bars"]}
  - {said: "whos in the gym", mentions: ["Stan"]}
  - {said: "whats the janitor look like", mentions: ["stocky|overalls"]}
  - {said: "ask him how the fire started", mentions: ["changing rooms"]}
  - {said: "i ask stan why the bell keeps going off", mentions: ["cut the wire"]}
  - {said: "\"Do you have the keys?\"", mentions: ["took them"]}
  - {said: "when was this place rebuilt", mentions: ["1994"]}
  - {said: "take a look at the fuse box", mentions: ["scorched|grey metal"]}
  - {said: "look at whistle", mentions: ["chrome|yellow"]}
  - {said: "what does stan want", mentions: ["smoke"]}
  - {said: "did he go to school here", mentions: ["pupil"]}
  - {said: "where can i go", mentions: ["classroom|office|playground"]}
  - {said: "i go up the rope", means: "I climb the rope"}
  - {said: "i try to shimmy up to the ceiling", means: "I climb the rope"}
  - {said: "haul myself up the climbing rope", means: "I climb the rope"}
  - {said: "i squeeze in under the seats", means: "I crawl under the bleachers"}
  - {said: "get on my hands and knees and go under the bleachers", means: "I crawl under the bleachers"}
  - {said: "can i wriggle underneath the stands", means: "I crawl under the bleachers"}
  - {said: "i crawl beneath the benches to see whats there", means: "I crawl under the bleachers"}
  - {said: "i slip him a twenty", means: "I bribe Stan"}
  - {said: "offer the janitor some money to talk", means: "I bribe Stan"}
  - {said: "\"Would fifty quid help your memory?\"", means: "I bribe Stan"}
  - {said: "i pay him for what he knows", means: "I bribe Stan"}
  - {said: "i try to get the power back on", means: "I rewire the fuse box"}
  - {said: "fix the breakers", means: "I rewire the fuse box"}
  - {said: "i open the box and mess with the wiring", means: "I rewire the fuse box"}
  - {said: "back to the classroom", means: "I go to the classroom"}
  - {said: "i go talk to the teacher again", means: "I go to the classroom"}
  - {said: "time to visit the headmaster", means: "I go to the head's office"}
  - {said: "i grab the whistle", means: "I take the whistle"}
  - {said: "i hang the whistle round my neck and keep it", means: "I take the whistle"}
  - {said: "toss stan the candy", means: "I give the chocolate bar to Stan"}
  - {said: "he can have my chocolate bar", means: "I give the chocolate bar to Stan"}
  - {said: "i flop down on a mat", fiction: true}
  - {said: "i always hated gym class", fiction: true}
  - {said: "i stretch my legs", fiction: true}
  - {said: "i give stan a thumbs up", fiction: true}
  - {said: "i tie my shoelace", fiction: true}

- name: cain, a school where the last bell keeps ringing, before the desk
  mode: solo
  scenario:
    system: cain
    characters: *cast
    world: {<<: *world, here: the head's office}
  secret: *secrets
  lines:
  - {said: "describe the office", mentions: ["oak desk|trophies"]}
  - {said: "who is in here", mentions: ["Lomax"]}
  - {said: "i size up the principal", mentions: ["silver-haired|pinstripe"]}
  - {said: "does the phone work", mentions: ["dead"]}
  - {said: "when is the school closing", mentions: ["July"]}
  - {said: "i ask him if the parents know", mentions: ["letter"]}
  - {said: "ask lomax what he thinks of the teacher", mentions: ["imagining"]}
  - {said: "\"Why is the school being shut down?\"", mentions: ["budgets"]}
  - {said: "whats the safe look like", mentions: ["squat|brass dial"]}
  - {said: "i glance at the yearbook", mentions: ["maroon|crest"]}
  - {said: "how long has he been in charge", mentions: ["thirty years"]}
  - {said: "i check the cctv", means: "I review the security footage"}
  - {said: "watch the camera recordings", means: "I review the security footage"}
  - {said: "i rewind the tapes and look for anything weird", means: "I review the security footage"}
  - {said: "can i go through the security video", means: "I review the security footage"}
  - {said: "i dig through the student files", means: "I read through the pupil records"}
  - {said: "look through the enrolment records for anything strange", means: "I read through the pupil records"}
  - {said: "i go over the kids files one by one", means: "I read through the pupil records"}
  - {said: "i grill him", means: "I interrogate Lomax"}
  - {said: "i show my badge and demand answers", means: "I interrogate Lomax"}
  - {said: "\"You're going to tell me the truth, right now.\"", means: "I interrogate Lomax"}
  - {said: "question the headmaster hard until he cracks", means: "I interrogate Lomax"}
  - {said: "i try to open the safe", means: "I crack the safe"}
  - {said: "i put my ear to it and turn the dial", means: "I crack the safe"}
  - {said: "try to work the combination on the strongbox", means: "I crack the safe"}
  - {said: "i step out to the playground", means: "I go to the playground"}
  - {said: "leave and go to the gymnasium", means: "I go to the gym"}
  - {said: "i walk back to class", means: "I go to the classroom"}
  - {said: "im taking the yearbook", means: "I take the yearbook"}
  - {said: "put the book in my bag", means: "I take the yearbook"}
  - {said: "i swipe the year book", means: "I take the yearbook"}
  - {said: "i offer him the chocolate", means: "I give the chocolate bar to Dr Lomax"}
  - {said: "i take a seat", fiction: true}
  - {said: "i fold my arms", fiction: true}
  - {said: "i roll my eyes", fiction: true}
  - {said: "i dont feel safe in here", fiction: true}
  - {said: "i straighten my tie", fiction: true}
