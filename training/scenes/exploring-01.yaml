# Model-written and model-labelled.
# Voice: terse, lower case, typed on a phone.
situations:
- name: cain, an ice rink that will not thaw, at the rinkside
  mode: solo
  scenario:
    system: cain
    characters: &cast
      Wick: {skills: {investigation: 2, coordination: 2, force: 1, authority: 0, connection: 0}}
    world: &world
      here: the rink
      places:
        the rink:
          aliases: [the ice, rinkside]
          description: Blue plastic seats rise into fog beneath a motionless glitterball.
          facts: [The thermometer reads minus thirty., The building closed to the public in August.]
          approaches:
          - {do: cross the thin ice, with: coordination, reveals: A child's mitten is frozen under the centre spot.}
          - {do: study the skate marks, with: investigation, reveals: The loops spell out the name Ilsabet.}
          - {do: smash open the penalty box, with: force, reveals: Somebody has built a shrine of molars there.}
        the manager's office:
          aliases: [the office, upstairs]
          description: Pine panelling, a camp bed and a shelf of tarnished trophies.
          facts: [The only window overlooks the car park.]
          approaches:
          - {do: hack the computer, with: interfacing, reveals: The insurers at Halberd Mutual paid out twice.}
          - {do: audit the accounts, with: investigation, reveals: A locksmith in Dunmow is paid every week.}
          - {do: pick the safe, with: covert, reveals: It holds an unsent confession.}
        the locker room:
          aliases: [the changing rooms]
          description: Rubber matting and rows of dented steel doors.
        the compressor shed:
          aliases: [the plant room]
          description: Frosted pipes and a reek of ammonia.
          approaches:
          - {do: crawl down the service duct, with: conditioning, reveals: The duct ends in a frozen nursery.}
      people:
        Gus Hallorin:
          at: the rink
          pronouns: he
          aliases: [Gus, the janitor]
          description: A barrel of a man in earmuffs and a hunting vest.
          facts: [He used to play in goal for Tampere.]
          secrets: [He saw the girl go under and went to lunch.]
          topics:
            the cold: We sold the coolant months back and it only gets thicker.
            the missing skater: Junie did one lap on Sunday and never came round the bend.
            the music: Same waltz every night, and the speakers are in a skip.
          approaches:
          - {do: comfort Gus, with: connection, reveals: He saw the first girl go under and went to lunch.}
        Renata Voss:
          at: the manager's office
          pronouns: she
          aliases: [Renata, Voss, the manager]
          description: Lacquered hair, a white tracksuit and a nicotine patch.
          facts: [She won a bronze medal at seventeen.]
          secrets: [She sleepwalks onto the ice.]
          topics:
            the sale: A supermarket wants the land, and we sign on Friday.
            the police: Two constables came, slipped over and left.
            Gus: Loyal as a spaniel. I inherited him with the lease.
          approaches:
          - {do: pull rank on Renata, with: authority, reveals: She sleepwalks onto the ice every night.}
        Milo Tran:
          at: the locker room
          pronouns: he
          aliases: [Milo, the coach]
          description: Lean and unshaven, with a strapped knee.
          topics:
            training: Five in the morning, six days a week.
            the parents: They have papered the town with her face.
            the regionals: She would have walked it.
      things:
        the scoreboard: {at: the rink, fixed: true, description: It shows the visitors leading by ninety.}
        the hockey stick: {at: the rink, aliases: [the stick], description: Splintered at the heel and bound with purple tape.}
        the white skates: {at: the rink, aliases: [the skates], description: "Size three, with the laces double knotted."}
        the key ring: {at: the manager's office, aliases: [the keys], description: A dozen keys on a foam penguin.}
        the team photo: {at: the manager's office, aliases: [the picture], description: "Eight girls in sequins, one face scratched away."}
        the thermos: {at: Wick, aliases: [the flask], description: "Tartan, and half full of oxtail soup."}
        the warrant: {at: Wick, description: "Signed by a magistrate, with the address left blank."}
  secret: &secrets [mitten, Ilsabet, molars, Halberd, Dunmow, confession, nursery, lunch, sleepwalks]
  lines:
  - {said: "ok whats here", mentions: ["plastic seats|glitterball"]}
  - {said: "how cold is it exactly", mentions: [minus thirty]}
  - {said: "when did this place shut", mentions: [August]}
  - {said: "check scoreboard", mentions: ["visitors|ninety"]}
  - {said: "what size are the skates", mentions: [size three]}
  - {said: "x stick", mentions: ["splintered|purple"]}
  - {said: "janitor. description pls", mentions: ["earmuffs|hunting vest"]}
  - {said: "gus ever play hockey?", mentions: [Tampere]}
  - {said: "whats in my flask again", mentions: [oxtail]}
  - {said: "gus why is it so freezing", mentions: [coolant]}
  - {said: "ask about the girl who vanished", mentions: ["Junie|one lap"]}
  - {said: "hey whats that tune playing", mentions: [waltz]}
  - {said: "he know anything re the missing kid?", mentions: ["Junie|one lap"]}
  - {said: "quick scan of the room", mentions: ["plastic seats|glitterball"]}
  - {said: "inch out to the middle, arms wide, light as i can", means: I cross the thin ice}
  - {said: "belly down and slide to the far side. pray it holds", means: I cross the thin ice}
  - {said: "go over the thin bit", means: I cross the thin ice}
  - {said: "those grooves, i work out if theres a pattern", means: I study the skate marks}
  - {said: "trace her last route from the scratches her blades left", means: I study the skate marks}
  - {said: "boot the sin bin door til it gives", means: I smash open the penalty box}
  - {said: "shoulder thru the perspex", means: I smash open the penalty box}
  - {said: "break into penalty box", means: I smash open the penalty box}
  - {said: "hand on his shoulder. tell him none of its his fault, he can talk to me", means: I comfort Gus}
  - {said: "poor guys shaking. try to calm him down", means: I comfort Gus}
  - {said: "upstairs", means: I go to the manager's office}
  - {said: "done w gus. changing rooms next", means: I go to the locker room}
  - {said: "head round to the plant room", means: I go to the compressor shed}
  - {said: "pay the manager a visit", means: I go to the manager's office}
  - {said: "yoink the stick", means: I take the hockey stick}
  - {said: "bag the skates", means: I take the white skates}
  - {said: "need a weapon. hockey stick", means: I take the hockey stick}
  - {said: "pass him my thermos", means: I give the thermos to Gus Hallorin}
  - {said: "gus can have the soup", means: I give the thermos to Gus Hallorin}
  - {said: "serve gus the warrant, his to keep", means: I give the warrant to Gus Hallorin}
  - {said: "stamp my feet", fiction: true}
  - {said: "give gus a nod", fiction: true}
  - {said: "take five", fiction: true}
  - {said: "my fingers go numb", fiction: true}
  - {said: "lean under the scoreboard n yawn", fiction: true}
  - {said: "try to look professional", fiction: true}
  - {said: "warm my hands on the thermos", fiction: true}
  - {said: "zip jacket up", fiction: true}

- name: cain, an ice rink that will not thaw, in the office
  mode: solo
  scenario:
    system: cain
    characters: *cast
    world: {<<: *world, here: the manager's office}
  secret: *secrets
  lines:
  - {said: "room?", mentions: ["panelling|camp bed|trophies"]}
  - {said: "what can u see out the window", mentions: [car park]}
  - {said: "size her up", mentions: ["lacquered|tracksuit|nicotine"]}
  - {said: "did voss ever win anything", mentions: [bronze]}
  - {said: "whos in the picture", mentions: ["sequins|eight girls"]}
  - {said: "glance at keys", mentions: [penguin]}
  - {said: "who signed my warrant", mentions: [magistrate]}
  - {said: "heard ur selling up", mentions: ["supermarket|Friday"]}
  - {said: "cops been round?", mentions: [constables]}
  - {said: "ask what she thinks of the janitor", mentions: [spaniel]}
  - {said: "renata whos buying the place", mentions: [supermarket]}
  - {said: "bring up the police", mentions: [constables]}
  - {said: "take a look at the photo", mentions: ["sequins|scratched"]}
  - {said: "describe where im at", mentions: ["panelling|camp bed|trophies"]}
  - {said: "plug my usb in her pc, crack the login", means: I hack the computer}
  - {said: "get into her emails", means: I hack the computer}
  - {said: "brute force the password", means: I hack the computer}
  - {said: "follow the money", means: I audit the accounts}
  - {said: "go thru the books line by line, anything not add up", means: I audit the accounts}
  - {said: "ear to the dial, feel for the tumblers", means: I pick the safe}
  - {said: "crack the strongbox while shes not looking", means: I pick the safe}
  - {said: "badge out. i outrank everyone in this town so start talking", means: I pull rank on Renata}
  - {said: "tell her its official business and thats an order", means: I pull rank on Renata}
  - {said: "pull rank", means: I pull rank on Renata}
  - {said: "back down to the ice", means: I go to the rink}
  - {said: "go find the coach", means: I go to the locker room}
  - {said: "leave. shed", means: I go to the compressor shed}
  - {said: "lockers now", means: I go to the locker room}
  - {said: "pocket keys", means: I take the key ring}
  - {said: "im keeping that photo", means: I take the team photo}
  - {said: "get picture", means: I take the team photo}
  - {said: "slap the warrant in her hand", means: I give the warrant to Renata Voss}
  - {said: "flask to renata", means: I give the thermos to Renata Voss}
  - {said: "let voss have the paperwork", means: I give the warrant to Renata Voss}
  - {said: "sit on edge of desk", fiction: true}
  - {said: "roll my eyes at renata", fiction: true}
  - {said: "take my gloves off", fiction: true}
  - {said: "give it a sec", fiction: true}
  - {said: "go quiet", fiction: true}
  - {said: "the team photo makes me kinda sad", fiction: true}
  - {said: "pick my teeth", fiction: true}
  - {said: "sneeze", fiction: true}
