# Model-written and model-labelled.
# Voice: an ordinary player, relaxed and mostly lower case.
situations:
- name: solar, a frontier town after the payroll robbery, at the counter
  mode: solo
  scenario:
    system: solar
    characters: &cast
      Cass:
        pools: {vigor: 4, instinct: 5, reason: 2}
        abilities:
          endure: 1
          react: 2
          resist: 1
          brawling: {rank: 1, pool: vigor}
          riding: {rank: 2, pool: vigor}
          carousing: {rank: 1, pool: vigor}
          cards: {rank: 1, pool: instinct}
          sweet talk: {rank: 1, pool: instinct}
          menace: {rank: 1, pool: instinct}
          larceny: {rank: 1, pool: instinct}
          music: {rank: 1, pool: instinct}
          scouting: {rank: 2, pool: reason}
          letters: {rank: 1, pool: reason}
    world: &world
      here: the saloon
      places:
        the saloon:
          aliases: [the bar]
          description: Sawdust, a cracked mirror and a long zinc counter.
          facts: [Whiskey is two bits a glass., The town is called Dry Fork.]
          approaches:
          - {do: play poker with the miners, with: cards, reveals: One of them bets a new banknote from the payroll.}
          - {do: arm-wrestle the blacksmith, with: brawling, reveals: He admits he shod four horses at moonrise.}
        the jail:
          aliases: [the sheriff's office, the jailhouse]
          description: Two iron cells and a potbellied stove.
          facts: [The judge arrives on Wednesday., The reward is five hundred dollars.]
          approaches:
          - {do: go through the wanted posters, with: letters, reveals: 'The preacher is on one, without his beard.'}
          - {do: search the empty cell, with: scouting, reveals: The bars were hacksawed from outside.}
        the corral:
          aliases: [the stables, the livery]
          description: Split rails, a water trough and clouds of flies.
          facts: [Stabling costs a dollar a week., The stage comes through at noon.]
          approaches:
          - {do: ride the wild mustang, with: riding, reveals: It carries you straight to a canyon camp.}
          - {do: track the robbers' horses, with: scouting, reveals: The trail doubles back to the undertaker.}
        the main street:
          aliases: [the street]
          description: False fronts and a dusty boardwalk.
      people:
        Miss Dolly:
          at: the saloon
          pronouns: she
          aliases: [Dolly, the bartender, the barkeep]
          description: Red curls, a velvet choker and a knowing look.
          wants: to buy the hotel next door
          facts: [She came west from Baltimore.]
          topics: {the robbery: 'Four men in flour sacks, quick as you like.', the sheriff: Honest until about his third drink., the mine: 'No pay since June, and tempers are short.'}
          approaches:
          - {do: flirt with Dolly, with: sweet talk, reveals: The deputy has been spending freely.}
        Sheriff Boone:
          at: the jail
          pronouns: he
          aliases: [Boone, the sheriff, the lawman]
          description: A drooping moustache and a bad limp.
          wants: to be re-elected
          facts: [He served in the cavalry.]
          topics: {the prisoner: Gone when I brought his breakfast., the posse: Nobody will ride without pay., his leg: 'A mule, if you must know.'}
          approaches:
          - {do: outdrink Boone, with: carousing, reveals: He left the keys out for his brother-in-law.}
        Little Eli:
          at: the corral
          pronouns: he
          aliases: [Eli, the stable boy, the kid]
          description: Barefoot, in a hat too big for him.
          wants: a pony of his own
          facts: [He is an orphan.]
          topics: {the mustang: She threw three men this week., the strangers: They tipped me a whole dime., last night: 'I was asleep in the hayloft, honest.'}
          approaches:
          - {do: scare Eli into talking, with: menace, reveals: He held the horses for his cousin.}
      things:
        the piano:
          at: the saloon
          description: An upright with yellow keys and a bullet hole.
          fixed: true
          approaches:
          - {do: play the piano, with: music, reveals: A dead key hides a rolled telegram.}
        the bottle:
          at: the saloon
          aliases: [the whiskey]
          description: Kentucky rye, half gone.
        the desk:
          at: the jail
          description: Scarred pine with one locked drawer.
          fixed: true
          approaches:
          - {do: pick the lock of the desk, with: larceny, reveals: It holds the mortgage on the mine.}
        the rifle:
          at: the jail
          aliases: [the gun, the Winchester]
          description: A lever action with a notched stock.
        the wagon:
          at: the corral
          aliases: [the cart]
          description: Overturned, with a smashed axle.
          fixed: true
          approaches:
          - {do: heave the wagon upright, with: brawling, reveals: Under it lies a silver spur.}
        the lasso:
          at: the corral
          aliases: [the rope]
          description: Forty feet of braided rawhide.
        the silver dollar:
          at: Cass
          aliases: [the dollar, the coin]
          description: Worn smooth, with a hole through it.
  secret: &secrets ["banknote", "moonrise", "preacher", "hacksawed", "canyon", "undertaker", "deputy", "brother-in-law", "cousin", "telegram", "mortgage", "spur"]
  lines:
  - {said: "i push through the doors, what do i see", mentions: ["sawdust|mirror"]}
  - {said: "whos tending bar", mentions: ["Dolly"]}
  - {said: "what does she look like", mentions: ["curls|choker"]}
  - {said: "how much is a whiskey", mentions: ["two bits"]}
  - {said: "whats this town called again", mentions: ["Dry Fork"]}
  - {said: "ask dolly about the holdup", mentions: ["flour sacks"]}
  - {said: "\"What kind of man is the sheriff?\"", mentions: ["third drink"]}
  - {said: "i ask her how things are at the mine", mentions: ["June"]}
  - {said: "look at the piano", mentions: ["upright|bullet hole"]}
  - {said: "whats in the bottle", mentions: ["rye"]}
  - {said: "what have i got", mentions: ["silver dollar"]}
  - {said: "i sit in on the poker game", means: "I play poker with the miners"}
  - {said: "\"Deal me in, boys.\"", means: "I play poker with the miners"}
  - {said: "play a few hands of cards", means: "I play poker with the miners"}
  - {said: "i try to win some money off the miners", means: "I play poker with the miners"}
  - {said: "i challenge the smith to arm wrestling", means: "I arm-wrestle the blacksmith"}
  - {said: "i put my elbow on the table and take on the blacksmith", means: "I arm-wrestle the blacksmith"}
  - {said: "armwrestle the big guy", means: "I arm-wrestle the blacksmith"}
  - {said: "i chat up the bartender", means: "I flirt with Dolly"}
  - {said: "\"Anyone ever tell you you've got the prettiest eyes in the territory?\"", means: "I flirt with Dolly"}
  - {said: "i try my charms on her", means: "I flirt with Dolly"}
  - {said: "hit on dolly", means: "I flirt with Dolly"}
  - {said: "i sit down and play a tune", means: "I play the piano"}
  - {said: "bang out a song on the piano", means: "I play the piano"}
  - {said: "can i have a go on the keys", means: "I play the piano"}
  - {said: "mosey over to the jailhouse", means: "I go to the jail"}
  - {said: "i go see the sheriff", means: "I go to the jail"}
  - {said: "head for the stables", means: "I go to the corral"}
  - {said: "i step out into the street", means: "I go to the main street"}
  - {said: "i grab the whiskey", means: "I take the bottle"}
  - {said: "ill take the whole bottle", means: "I take the bottle"}
  - {said: "i slide my dollar over to dolly", means: "I give the silver dollar to Miss Dolly"}
  - {said: "i tip my hat", fiction: true}
  - {said: "i pull up a stool", fiction: true}
  - {said: "spit in the spittoon", fiction: true}
  - {said: "\"Howdy.\"", fiction: true}
  - {said: "i knock the dust off my boots", fiction: true}

- name: solar, a frontier town after the payroll robbery, by the cells
  mode: solo
  scenario:
    system: solar
    characters: *cast
    world: {<<: *world, here: the jail}
  secret: *secrets
  lines:
  - {said: "look around the jail", mentions: ["cells|stove"]}
  - {said: "is the sheriff in", mentions: ["Boone"]}
  - {said: "describe him", mentions: ["moustache|limp"]}
  - {said: "how much is the reward", mentions: ["five hundred"]}
  - {said: "when does the judge get here", mentions: ["Wednesday"]}
  - {said: "i ask what happened to his prisoner", mentions: ["breakfast"]}
  - {said: "\"You putting a posse together?\"", mentions: ["without pay"]}
  - {said: "ask boone about his limp", mentions: ["mule"]}
  - {said: "check out the rifle", mentions: ["lever|notched"]}
  - {said: "whats the desk look like", mentions: ["pine"]}
  - {said: "was he in the army", mentions: ["cavalry"]}
  - {said: "what does the sheriff want", mentions: ["re-elected"]}
  - {said: "i flip through the wanted posters", means: "I go through the wanted posters"}
  - {said: "see if i recognize any faces on the posters", means: "I go through the wanted posters"}
  - {said: "read all the bounty notices carefully", means: "I go through the wanted posters"}
  - {said: "i check the cell for clues", means: "I search the empty cell"}
  - {said: "look for how the prisoner got out", means: "I search the empty cell"}
  - {said: "i go over every inch of that cell", means: "I search the empty cell"}
  - {said: "toss the cell", means: "I search the empty cell"}
  - {said: "i try to drink the sheriff under the table", means: "I outdrink Boone"}
  - {said: "match him shot for shot", means: "I outdrink Boone"}
  - {said: "get boone drunk so he talks", means: "I outdrink Boone"}
  - {said: "i jimmy the drawer", means: "I pick the lock of the desk"}
  - {said: "try to get the locked drawer open on the sly", means: "I pick the lock of the desk"}
  - {said: "i use my knife on the desk lock when hes not looking", means: "I pick the lock of the desk"}
  - {said: "lockpick the dsek", means: "I pick the lock of the desk"}
  - {said: "back to the bar", means: "I go to the saloon"}
  - {said: "i need a drink, off to the saloon", means: "I go to the saloon"}
  - {said: "walk over to the livery", means: "I go to the corral"}
  - {said: "i take the winchester off the rack", means: "I take the rifle"}
  - {said: "borrow the gun", means: "I take the rifle"}
  - {said: "i flip him my coin", means: "I give the silver dollar to Sheriff Boone"}
  - {said: "give the sheriff the dollar", means: "I give the silver dollar to Sheriff Boone"}
  - {said: "i lean in the doorway", fiction: true}
  - {said: "roll a cigarette", fiction: true}
  - {said: "i hook my thumbs in my belt", fiction: true}
  - {said: "\"Morning, Sheriff.\"", fiction: true}
  - {said: "never liked jails much", fiction: true}

- name: solar, a frontier town after the payroll robbery, at the rails
  mode: solo
  scenario:
    system: solar
    characters: *cast
    world: {<<: *world, here: the corral}
  secret: *secrets
  lines:
  - {said: "whats around here", mentions: ["rails|trough|wagon"]}
  - {said: "anybody about", mentions: ["Eli"]}
  - {said: "look at the kid", mentions: ["barefoot"]}
  - {said: "what time is the stagecoach", mentions: ["noon"]}
  - {said: "how much to stable my horse", mentions: ["dollar a week"]}
  - {said: "ask him about the wild horse", mentions: ["three men"]}
  - {said: "\"See any strangers come through?\"", mentions: ["dime"]}
  - {said: "i ask eli where he was last night", mentions: ["hayloft"]}
  - {said: "whats wrong with the cart", mentions: ["axle|overturned"]}
  - {said: "how long is the lasso", mentions: ["forty"]}
  - {said: "does he have any family", mentions: ["orphan"]}
  - {said: "i jump on the mustang", means: "I ride the wild mustang"}
  - {said: "try to break the wild horse", means: "I ride the wild mustang"}
  - {said: "i climb on her back and hold on tight", means: "I ride the wild mustang"}
  - {said: "saddle up the bronco and ride it", means: "I ride the wild mustang"}
  - {said: "follow the hoofprints", means: "I track the robbers' horses"}
  - {said: "i look for the gangs trail", means: "I track the robbers' horses"}
  - {said: "can i figure out which way the robbers rode from the tracks", means: "I track the robbers' horses"}
  - {said: "i put the fear of god in the kid", means: "I scare Eli into talking"}
  - {said: "\"Start talking, boy, or you'll be sorry.\"", means: "I scare Eli into talking"}
  - {said: "threaten him", means: "I scare Eli into talking"}
  - {said: "i loom over the stable boy till he spills", means: "I scare Eli into talking"}
  - {said: "flip the wagon back over", means: "I heave the wagon upright"}
  - {said: "i try to lift the cart", means: "I heave the wagon upright"}
  - {said: "put my back into it and get the wagon on its wheels", means: "I heave the wagon upright"}
  - {said: "i head on back to the saloon", means: "I go to the saloon"}
  - {said: "go to the sheriffs office", means: "I go to the jail"}
  - {said: "wander out to main street", means: "I go to the main street"}
  - {said: "grab that rope", means: "I take the lasso"}
  - {said: "i sling the lasso over my shoulder", means: "I take the lasso"}
  - {said: "toss the kid a dollar", means: "I give the silver dollar to Little Eli"}
  - {said: "\"This coin's for you, Eli.\"", means: "I give the silver dollar to Little Eli"}
  - {said: "i swat at the flies", fiction: true}
  - {said: "splash my face in the trough", fiction: true}
  - {said: "i squint at the sun", fiction: true}
  - {said: "i rest a boot on the fence", fiction: true}
  - {said: "i grin at the kid", fiction: true}
