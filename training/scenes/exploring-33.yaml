# Model-written and model-labelled.
# Voice: an ordinary player typing quickly, short sentences and a few slips.
situations:
- name: cain, a tower block with one floor too many, by the mailboxes
  mode: solo
  scenario:
    system: cain
    characters: &cast
      Priya:
        skills: {interfacing: 2, authority: 2, investigation: 1, surveillance: 1, coordination: 0, connection: 0}
    world: &world
      here: the lobby
      places:
        the lobby:
          aliases: [the entrance, the ground floor]
          description: Brown tiles, a dead rubber plant and a wall of mailboxes.
          facts: [The building has twelve floors., The rent is due on the first.]
          approaches:
          - {do: break into the mailboxes, with: covert, reveals: One is stuffed with letters for flat 1301.}
          - {do: pry open the lift doors, with: force, reveals: The shaft goes up further than the blueprints allow.}
        the flat:
          aliases: [the apartment]
          description: Stacks of newspapers wall in a single armchair.
          facts: [The tenant was Mr Sobol., The heating has been off since January.]
          approaches:
          - {do: search the bedroom, with: investigation, reveals: A ladder stands under a painted-on hatch.}
          - {do: climb across to the next balcony, with: coordination, reveals: The neighbours are made of plaster.}
        the laundry room:
          aliases: [the laundry, the basement]
          description: A row of dryers thumps under a flickering tube.
          facts: [A wash costs two pounds., The room is locked at eleven.]
          approaches:
          - {do: listen to the pipes, with: surveillance, reveals: Someone is tapping out Morse.}
          - {do: wade into the flooded corridor, with: conditioning, reveals: It comes out on the thirteenth floor.}
        the stairwell:
          aliases: [the stairs]
          description: Bare concrete and old graffiti.
      people:
        Mr Haddad:
          at: the lobby
          pronouns: he
          aliases: [Haddad, the doorman, the concierge]
          description: Elderly and spotless, in a maroon cap.
          wants: to finish his crossword
          facts: [He works nights only.]
          topics: {the lift: 'Out of order, though I hear it moving.', the tenants: 'Fewer every month, and no removal vans.', the landlord: We only ever get postcards.}
          approaches:
          - {do: order Haddad to hand over the visitor book, with: authority, reveals: A surveyor signed in and never out.}
        Tasha:
          at: the flat
          pronouns: she
          aliases: [the daughter, the girl]
          description: A nose ring, a parka and bitten nails.
          wants: to find her father
          facts: [She drove up from Bristol.]
          topics: {her father: He rang to say he was moving upstairs., the newspapers: He never used to keep anything., the neighbours: 'I knock, and the telly just goes quiet.'}
          approaches:
          - {do: calm Tasha down, with: connection, reveals: She has been offered a tenancy as well.}
        Mrs Quill:
          at: the laundry room
          pronouns: she
          aliases: [Quill, the old lady]
          description: Curlers, slippers and a quilted housecoat.
          wants: someone to carry her basket
          facts: [She has lived here since 1971.]
          topics: {the flood: 'Three weeks now, and no plumber.', Mr Sobol: Lovely man. Always borrowing my stepstool., the doorman: He has not aged a day.}
          approaches:
          - {do: coax the gossip out of Mrs Quill, with: negotiation, reveals: The architect is walled up in the building.}
      things:
        the intercom:
          at: the lobby
          aliases: [the buzzer]
          description: A steel panel with worn buttons.
          fixed: true
          approaches:
          - {do: rewire the intercom, with: interfacing, reveals: A voice upstairs offers you the penthouse.}
        the parcel:
          at: the lobby
          aliases: [the package, the box]
          description: Brown paper tied with string.
        the laptop:
          at: the flat
          aliases: [the computer]
          description: An old ThinkPad with a missing key.
          approaches:
          - {do: unlock the laptop, with: interfacing, reveals: He was drawing floorplans in his sleep.}
        the photograph:
          at: the flat
          aliases: [the photo, the picture]
          description: A man and a little girl on a pier.
        the washing machine:
          at: the laundry room
          aliases: [the washer]
          description: Avocado green, and chained shut.
          fixed: true
          approaches:
          - {do: drag the washing machine aside, with: force, reveals: Behind it is a tiny doorbell.}
        the business card:
          at: Priya
          aliases: [the card]
          description: It claims you are from the council.
  secret: &secrets ["1301", "blueprints", "ladder", "plaster", "Morse", "thirteenth", "surveyor", "tenancy", "architect", "penthouse", "floorplans", "doorbell"]
  lines:
  - {said: "Where am I?", mentions: ["lobby|brown tiles"]}
  - {said: "How many floors are there?", mentions: ["twelve"]}
  - {said: "Anyone around?", mentions: ["Haddad"]}
  - {said: "Look at the doorman.", mentions: ["elderly|maroon"]}
  - {said: "Ask him if the elevator works.", mentions: ["out of order"]}
  - {said: "I ask about the people who live here.", mentions: ["removal vans"]}
  - {said: "\"Who's the landlord?\"", mentions: ["postcards"]}
  - {said: "Whats the package look like?", mentions: ["brown paper"]}
  - {said: "I look at the buzzer.", mentions: ["steel panel"]}
  - {said: "What's on my card?", mentions: ["council"]}
  - {said: "When is rent due?", mentions: ["the first"]}
  - {said: "I pick the mailbox locks.", means: "I break into the mailboxes"}
  - {said: "Sneak a look inside the letterboxes.", means: "I break into the mailboxes"}
  - {said: "I quietly jimmy open the post boxes.", means: "I break into the mailboxes"}
  - {said: "Force the elevator open.", means: "I pry open the lift doors"}
  - {said: "I wedge my fingers in the lift doors and pull.", means: "I pry open the lift doors"}
  - {said: "Try to get the elevater doors apart.", means: "I pry open the lift doors"}
  - {said: "I crowbar the lift.", means: "I pry open the lift doors"}
  - {said: "I demand to see the visitor log.", means: "I order Haddad to hand over the visitor book"}
  - {said: "\"Official business. Give me the sign-in book, now.\"", means: "I order Haddad to hand over the visitor book"}
  - {said: "Use my authority to make him hand the book over.", means: "I order Haddad to hand over the visitor book"}
  - {said: "Try to fix the buzzer.", means: "I rewire the intercom"}
  - {said: "I open the panel and reconnect the wires.", means: "I rewire the intercom"}
  - {said: "Hack the intercom.", means: "I rewire the intercom"}
  - {said: "Can I get the intercom working?", means: "I rewire the intercom"}
  - {said: "Go up to the apartment.", means: "I go to the flat"}
  - {said: "I go down to the basement.", means: "I go to the laundry room"}
  - {said: "I'll take the stairs.", means: "I go to the stairwell"}
  - {said: "Take the package.", means: "I take the parcel"}
  - {said: "I pick up teh box.", means: "I take the parcel"}
  - {said: "I give him my card.", means: "I give the business card to Mr Haddad"}
  - {said: "Hand the concierge a business card.", means: "I give the business card to Mr Haddad"}
  - {said: "I put my phone on silent.", fiction: true}
  - {said: "Nod to the doorman.", fiction: true}
  - {said: "I tap my foot.", fiction: true}
  - {said: "\"Quiet night?\"", fiction: true}
  - {said: "I take my gloves off.", fiction: true}

- name: cain, a tower block with one floor too many, behind the newspapers
  mode: solo
  scenario:
    system: cain
    characters: *cast
    world: {<<: *world, here: the flat}
  secret: *secrets
  lines:
  - {said: "Look round the apartment.", mentions: ["newspapers|armchair"]}
  - {said: "Who lived here?", mentions: ["Sobol"]}
  - {said: "Is the heating on?", mentions: ["January"]}
  - {said: "Who's she?", mentions: ["Tasha"]}
  - {said: "Describe Tasha.", mentions: ["nose ring|parka"]}
  - {said: "I ask about her dad.", mentions: ["moving upstairs"]}
  - {said: "Ask her why there's so many papers.", mentions: ["never used to"]}
  - {said: "\"Have you talked to the people next door?\"", mentions: ["telly"]}
  - {said: "Who's in the photo?", mentions: ["little girl|pier"]}
  - {said: "What kind of laptop is it?", mentions: ["ThinkPad"]}
  - {said: "Where did she come from?", mentions: ["Bristol"]}
  - {said: "What stuff is in here?", mentions: ["laptop|photograph"]}
  - {said: "Check his bedroom for clues.", means: "I search the bedroom"}
  - {said: "I turn the bedroom upside down.", means: "I search the bedroom"}
  - {said: "I look under the bed and through the drawers.", means: "I search the bedroom"}
  - {said: "Have a good dig around where he slept.", means: "I search the bedroom"}
  - {said: "I jump over to the neighbours balcony.", means: "I climb across to the next balcony"}
  - {said: "Try to get next door along the outside ledge.", means: "I climb across to the next balcony"}
  - {said: "I go over the railing to the other balcony.", means: "I climb across to the next balcony"}
  - {said: "I try to settle her nerves.", means: "I calm Tasha down"}
  - {said: "\"Breathe. We're going to find him, I promise.\"", means: "I calm Tasha down"}
  - {said: "Reassure the daughter.", means: "I calm Tasha down"}
  - {said: "Guess his password.", means: "I unlock the laptop"}
  - {said: "I hack into the computer.", means: "I unlock the laptop"}
  - {said: "Try to log in to the labtop.", means: "I unlock the laptop"}
  - {said: "I get past the lock screen.", means: "I unlock the laptop"}
  - {said: "Back down to the ground floor.", means: "I go to the lobby"}
  - {said: "Lets try the laundry.", means: "I go to the laundry room"}
  - {said: "I'm taking the computer with me.", means: "I take the laptop"}
  - {said: "Pocket the photo.", means: "I take the photograph"}
  - {said: "I keep the picture.", means: "I take the photograph"}
  - {said: "I leave her my card.", means: "I give the business card to Tasha"}
  - {said: "\"Here's my card, call me.\"", means: "I give the business card to Tasha"}
  - {said: "I step over the newspapers.", fiction: true}
  - {said: "I cough from the dust.", fiction: true}
  - {said: "What a mess.", fiction: true}
  - {said: "I stay by the door.", fiction: true}
  - {said: "I look at my feet, embarrassed.", fiction: true}

- name: cain, a tower block with one floor too many, by the dryers
  mode: solo
  scenario:
    system: cain
    characters: *cast
    world: {<<: *world, here: the laundry room}
  secret: *secrets
  lines:
  - {said: "What's down here?", mentions: ["dryers|washing machine"]}
  - {said: "How much is a wash?", mentions: ["two pounds"]}
  - {said: "What time do they lock up?", mentions: ["eleven"]}
  - {said: "Look at the old lady.", mentions: ["curlers|housecoat"]}
  - {said: "How long has she lived here?", mentions: ["1971"]}
  - {said: "Ask her about all the water.", mentions: ["plumber"]}
  - {said: "\"Did you know Mr Sobol?\"", mentions: ["stepstool"]}
  - {said: "I ask what she thinks of the doorman.", mentions: ["aged a day"]}
  - {said: "Look at the washer.", mentions: ["avocado|chained"]}
  - {said: "Does she need anything?", mentions: ["basket"]}
  - {said: "What are my exits?", mentions: ["lobby|flat|stairwell"]}
  - {said: "I put my ear against the pipe.", means: "I listen to the pipes"}
  - {said: "Try to hear whats in the plumbing.", means: "I listen to the pipes"}
  - {said: "I keep quiet and listen to the noise in the pipes.", means: "I listen to the pipes"}
  - {said: "I walk into the water.", means: "I wade into the flooded corridor"}
  - {said: "Push on down the flooded hallway.", means: "I wade into the flooded corridor"}
  - {said: "I roll up my trousers and wade in.", means: "I wade into the flooded corridor"}
  - {said: "Can I get through the flooded bit?", means: "I wade into the flooded corridor"}
  - {said: "I try to get her gossiping.", means: "I coax the gossip out of Mrs Quill"}
  - {said: "\"Go on, you must know all the dirt. I'll carry your basket if you tell me.\"", means: "I coax the gossip out of Mrs Quill"}
  - {said: "Wheedle some rumours out of the old lady.", means: "I coax the gossip out of Mrs Quill"}
  - {said: "Move the washer.", means: "I drag the washing machine aside"}
  - {said: "I pull the machine away from the wall.", means: "I drag the washing machine aside"}
  - {said: "Shove the washing machine out of the way.", means: "I drag the washing machine aside"}
  - {said: "I try to shift it so I can see behind the washer.", means: "I drag the washing machine aside"}
  - {said: "Return to the entrance.", means: "I go to the lobby"}
  - {said: "Go talk to the doorman.", means: "I go to the lobby"}
  - {said: "I head back up to the flat.", means: "I go to the flat"}
  - {said: "Go check on Tasha.", means: "I go to the flat"}
  - {said: "Out to the stairwel.", means: "I go to the stairwell"}
  - {said: "Give the old lady my card.", means: "I give the business card to Mrs Quill"}
  - {said: "I press my business card into her hand.", means: "I give the business card to Mrs Quill"}
  - {said: "I help her fold a sheet.", fiction: true}
  - {said: "I sit on the bench.", fiction: true}
  - {said: "\"Mind how you go.\"", fiction: true}
  - {said: "I tie my hair back.", fiction: true}
  - {said: "I listen politely and nod.", fiction: true}
