# Model-written and model-labelled.
# Voice: an ordinary player, first person, often "I try to" or "I want to".
situations:
- name: cain, a theatre that rehearses by itself, before the curtain
  mode: solo
  scenario:
    system: cain
    characters: &cast
      Milo:
        skills: {coordination: 2, negotiation: 2, surveillance: 1, covert: 1, conditioning: 0, force: 0}
    world: &world
      here: the stage
      places:
        the stage:
          aliases: [the main stage]
          description: A painted forest stands behind a moth-eaten red curtain.
          facts: [The play is called The Winter Bride., Opening night is on Friday.]
          approaches:
          - {do: walk along the catwalk, with: coordination, reveals: A noose is tied among the ropes.}
          - {do: break open the trapdoor, with: force, reveals: Below sits an audience of mannequins.}
        the dressing room:
          aliases: [backstage, the green room]
          description: Racks of costumes crowd a table of wilted roses.
          facts: [The room was once used by Lila Voss., The only window looks on an alley.]
          approaches:
          - {do: search the costumes, with: investigation, reveals: The wedding gown has a bloodstain.}
          - {do: hide in the wardrobe, with: covert, reveals: A faceless understudy comes in to change.}
        the lighting booth:
          aliases: [the booth, the control room]
          description: A cramped box of cables and cold coffee cups.
          facts: [The wiring dates from 1958., The house has four hundred seats.]
          approaches:
          - {do: watch the audience seats, with: surveillance, reveals: Seat F13 folds down by itself.}
          - {do: trace the stray cable, with: investigation, reveals: It runs into a bricked-up crypt.}
        the foyer:
          aliases: [the lobby]
          description: Gilt cherubs and a shuttered box office.
      people:
        Augustin:
          at: the stage
          pronouns: he
          aliases: [the director]
          description: A silk scarf, a cane and dyed black hair.
          wants: a full house
          facts: [He once worked in Paris.]
          topics: {the accident: A sandbag fell. These things happen., the play: It has never been performed to the end., the lead actress: Clara is a genius when she stops crying.}
          approaches:
          - {do: demand the truth from Augustin, with: authority, reveals: He stole the play from a dead woman.}
        Clara:
          at: the dressing room
          pronouns: she
          aliases: [the actress]
          description: Pale, half made up, in a quilted robe.
          wants: to get out of her contract
          facts: [She is twenty-three.]
          topics: {the voice: It whispers my lines just before I say them., the director: He locks the doors during rehearsal., the flowers: They come every night with no card.}
          approaches:
          - {do: get Clara to open up, with: connection, reveals: She wakes each morning in the cemetery.}
        Benny:
          at: the lighting booth
          pronouns: he
          aliases: [the technician, the tech]
          description: Bearded, with headphones round his neck.
          wants: his overtime pay
          facts: [He is colour-blind.]
          topics: {the spotlight: It follows someone who is not there., the blackout: 'Nine minutes, and every fuse was fine.', the owner: Some trust in Jersey. Never met them.}
          approaches:
          - {do: bargain with Benny for the tapes, with: negotiation, reveals: They caught a second soprano.}
      things:
        the script:
          at: the stage
          aliases: [the playbook]
          description: Dog-eared pages held by a bulldog clip.
          approaches:
          - {do: decode the notes in the script, with: investigation, reveals: They list the cast in order of burial.}
        the prop sword:
          at: the stage
          aliases: [the sword]
          description: Wood, painted silver.
        the mirror:
          at: the dressing room
          description: Oval and ringed with bare bulbs.
          fixed: true
          approaches:
          - {do: pull the mirror off the wall, with: force, reveals: Behind it is a passageway.}
        the mask: {at: the dressing room, description: White porcelain with one gold tear.}
        the lighting desk:
          at: the lighting booth
          aliases: [the board, the console]
          description: Forty sliders labelled with masking tape.
          fixed: true
          approaches:
          - {do: reset the lighting desk, with: interfacing, reveals: A cue named Farewell is set for Friday.}
        the ticket:
          at: Milo
          aliases: [the stub]
          description: Complimentary, for the upper circle.
  secret: &secrets ["noose", "mannequins", "bloodstain", "understudy", "F13", "crypt", "stole", "cemetery", "soprano", "burial", "passageway", "Farewell"]
  lines:
  - {said: "I look around the stage.", mentions: ["painted forest|curtain"]}
  - {said: "What play are they doing?", mentions: ["Winter Bride"]}
  - {said: "When does it open?", mentions: ["Friday"]}
  - {said: "Who else is here?", mentions: ["Augustin"]}
  - {said: "I want to get a look at the director.", mentions: ["scarf|cane"]}
  - {said: "I ask him about the accident.", mentions: ["sandbag"]}
  - {said: "\"Tell me about your leading lady.\"", mentions: ["genius"]}
  - {said: "I ask Augustin about the play.", mentions: ["never been performed"]}
  - {said: "Is the sword real?", mentions: ["wood"]}
  - {said: "What does the script look like?", mentions: ["dog-eared"]}
  - {said: "Do I have anything on me?", mentions: ["ticket"]}
  - {said: "I try to cross the catwalk.", means: "I walk along the catwalk"}
  - {said: "I want to go up on the walkway above the stage.", means: "I walk along the catwalk"}
  - {said: "I carefully edge along the gantry.", means: "I walk along the catwalk"}
  - {said: "I balance my way across the cat walk.", means: "I walk along the catwalk"}
  - {said: "I stomp on the trapdoor until it gives.", means: "I break open the trapdoor"}
  - {said: "I try to smash the hatch in the floor.", means: "I break open the trapdoor"}
  - {said: "I want to force that trap door.", means: "I break open the trapdoor"}
  - {said: "\"Enough lies. Tell me what is really going on.\"", means: "I demand the truth from Augustin"}
  - {said: "I order the director to come clean.", means: "I demand the truth from Augustin"}
  - {said: "I flash my ID and insist on a straight answer.", means: "I demand the truth from Augustin"}
  - {said: "I try to make sense of the scribbles in the margins.", means: "I decode the notes in the script"}
  - {said: "I want to decipher the handwriting in the script.", means: "I decode the notes in the script"}
  - {said: "I go through the script looking for a hidden message.", means: "I decode the notes in the script"}
  - {said: "Can I crack the code in those notes?", means: "I decode the notes in the script"}
  - {said: "I go backstage.", means: "I go to the dressing room"}
  - {said: "I want to go and meet Clara.", means: "I go to the dressing room"}
  - {said: "I make my way up to the booth.", means: "I go to the lighting booth"}
  - {said: "I tuck the script under my arm.", means: "I take the script"}
  - {said: "I pick up the sword.", means: "I take the prop sword"}
  - {said: "I hand him my ticket.", means: "I give the ticket to Augustin"}
  - {said: "I walk out to the lobby.", means: "I go to the foyer"}
  - {said: "I take a little bow.", fiction: true}
  - {said: "I sit on the edge of the stage.", fiction: true}
  - {said: "I clap slowly.", fiction: true}
  - {said: "I try not to laugh.", fiction: true}
  - {said: "\"Sorry to interrupt.\"", fiction: true}

- name: cain, a theatre that rehearses by itself, among the costumes
  mode: solo
  scenario:
    system: cain
    characters: *cast
    world: {<<: *world, here: the dressing room}
  secret: *secrets
  lines:
  - {said: "What's the room like?", mentions: ["racks|roses"]}
  - {said: "I look at the actress.", mentions: ["pale|robe"]}
  - {said: "How old is she?", mentions: ["twenty-three"]}
  - {said: "I ask about the voice she's been hearing.", mentions: ["whispers"]}
  - {said: "\"Who sent the roses?\"", mentions: ["no card"]}
  - {said: "I want to ask her what the director is like.", mentions: ["locks the doors"]}
  - {said: "Whose room did this use to be?", mentions: ["Lila Voss"]}
  - {said: "What's outside the window?", mentions: ["alley"]}
  - {said: "I look at the mask.", mentions: ["porcelain"]}
  - {said: "Describe the mirror.", mentions: ["oval|bulbs"]}
  - {said: "What does Clara want?", mentions: ["contract"]}
  - {said: "Is anyone in here?", mentions: ["Clara"]}
  - {said: "I look through the clothes on the racks.", means: "I search the costumes"}
  - {said: "I check the pockets of all the outfits.", means: "I search the costumes"}
  - {said: "I want to go through the dresses for clues.", means: "I search the costumes"}
  - {said: "I get in the closet and wait to see who comes.", means: "I hide in the wardrobe"}
  - {said: "I try to conceal myself in the wardrobe.", means: "I hide in the wardrobe"}
  - {said: "I duck inside the wardrobe and pull the door shut.", means: "I hide in the wardrobe"}
  - {said: "Can I hide in the cupboard?", means: "I hide in the wardrobe"}
  - {said: "I gently encourage her to tell me what's really wrong.", means: "I get Clara to open up"}
  - {said: "\"You can talk to me, Clara. It stays between us.\"", means: "I get Clara to open up"}
  - {said: "I try to earn her trust.", means: "I get Clara to open up"}
  - {said: "I have a heart to heart with the actress.", means: "I get Clara to open up"}
  - {said: "I rip the mirror down.", means: "I pull the mirror off the wall"}
  - {said: "I try to wrench the miror loose.", means: "I pull the mirror off the wall"}
  - {said: "I get my fingers behind the glass and pull.", means: "I pull the mirror off the wall"}
  - {said: "I go back out on stage.", means: "I go to the stage"}
  - {said: "I leave and head for the control room.", means: "I go to the lighting booth"}
  - {said: "I want to go to the foyer next.", means: "I go to the foyer"}
  - {said: "I put the mask in my bag.", means: "I take the mask"}
  - {said: "I want to take the mask.", means: "I take the mask"}
  - {said: "I give her my ticket.", means: "I give the ticket to Clara"}
  - {said: "I leave the ticket with Clara.", means: "I give the ticket to Clara"}
  - {said: "I fix my hair.", fiction: true}
  - {said: "I perch on a stool.", fiction: true}
  - {said: "I hide a smile.", fiction: true}
  - {said: "\"Break a leg.\"", fiction: true}
  - {said: "I feel sorry for her.", fiction: true}

- name: cain, a theatre that rehearses by itself, above the seats
  mode: solo
  scenario:
    system: cain
    characters: *cast
    world: {<<: *world, here: the lighting booth}
  secret: *secrets
  lines:
  - {said: "What's up here?", mentions: ["cables|coffee|lighting desk"]}
  - {said: "Who runs the lights?", mentions: ["Benny"]}
  - {said: "What does the tech look like?", mentions: ["bearded|headphones"]}
  - {said: "How many seats does the theatre have?", mentions: ["four hundred"]}
  - {said: "How old is the wiring?", mentions: ["1958"]}
  - {said: "I ask him about the spotlight.", mentions: ["not there"]}
  - {said: "\"What happened when the power went out?\"", mentions: ["nine minutes"]}
  - {said: "I ask Benny who owns the place.", mentions: ["Jersey"]}
  - {said: "I take a look at the board.", mentions: ["sliders"]}
  - {said: "What does my ticket say?", mentions: ["complimentary|upper circle"]}
  - {said: "Where can I get to from here?", mentions: ["stage|dressing room|foyer"]}
  - {said: "I keep an eye on the seats below.", means: "I watch the audience seats"}
  - {said: "I want to observe the auditorium for a while.", means: "I watch the audience seats"}
  - {said: "I stay still and watch the stalls for anything moving.", means: "I watch the audience seats"}
  - {said: "I follow that loose wire.", means: "I trace the stray cable"}
  - {said: "I try to find out where the extra cable goes.", means: "I trace the stray cable"}
  - {said: "I want to track the cord to its other end.", means: "I trace the stray cable"}
  - {said: "I offer him cash for the recordings.", means: "I bargain with Benny for the tapes"}
  - {said: "\"Give me the tapes and I'll see you get your overtime.\"", means: "I bargain with Benny for the tapes"}
  - {said: "I try to make a deal for the tapes.", means: "I bargain with Benny for the tapes"}
  - {said: "I negotiate with the tech.", means: "I bargain with Benny for the tapes"}
  - {said: "I reboot the console.", means: "I reset the lighting desk"}
  - {said: "I try turning the board off and on again.", means: "I reset the lighting desk"}
  - {said: "I want to get the light controls working.", means: "I reset the lighting desk"}
  - {said: "I restore the desk to its default settings.", means: "I reset the lighting desk"}
  - {said: "I head down to the stage.", means: "I go to the stage"}
  - {said: "I go back to the director.", means: "I go to the stage"}
  - {said: "I return to the dressing room.", means: "I go to the dressing room"}
  - {said: "I pop over to the green room.", means: "I go to the dressing room"}
  - {said: "Down to the lobby.", means: "I go to the foyer"}
  - {said: "I pass Benny the ticket.", means: "I give the ticket to Benny"}
  - {said: "\"Here, have my ticket.\"", means: "I give the ticket to Benny"}
  - {said: "I duck so I don't hit my head.", fiction: true}
  - {said: "I spin round in the chair.", fiction: true}
  - {said: "I nod at Benny.", fiction: true}
  - {said: "I could really use a coffee.", fiction: true}
  - {said: "I scratch my chin.", fiction: true}
