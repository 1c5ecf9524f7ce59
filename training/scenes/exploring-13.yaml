# Model-written and model-labelled.
# The Buenos Aires underground. The player mostly speaks in character, in quotation marks.
situations:
- name: cain, a Buenos Aires train that returns short of passengers, on the platform
  mode: solo
  scenario:
    system: cain
    characters: &ximena
      Ximena: {skills: {authority: 2, negotiation: 2, conditioning: 1, interfacing: 1, surveillance: 1, force: 0, covert: 0}}
    world: &subte
      here: the platform
      places:
        the platform:
          aliases: [the station]
          description: Cobalt majolica sweats under iron columns, and the escalator runs for nobody.
          facts: [The last train leaves at eleven forty., The station is named Pasaje Olvido.]
          approaches:
          - do: chase the figure along the tracks
            with: conditioning
            reveals: It vanishes at a bricked arch marked Almagro Viejo.
          - do: record the tannoy whispers
            with: surveillance
            reveals: They are reading the guest list of a quinceanera.
          - do: pull the turnstile data
            with: interfacing
            reveals: Each missing rider used a card issued to Evaristo Luna.
        the workshop:
          aliases: [the depot, the sheds]
          description: Gantries and inspection pits stretch away below grimy skylights.
          facts: [The radio is playing cumbia., The shift changes at four.]
          approaches:
          - do: wrench open the sealed carriage
            with: force
            reveals: The seats are strewn with fresh jasmine.
          - do: examine the wheels for residue
            with: investigation
            reveals: They are caked in ballroom wax.
          - do: sneak into the foreman's cabin
            with: covert
            reveals: He has a standing order from the archbishop.
        the signal box:
          aliases: [the control room]
          description: A board of tiny bulbs, with one more stop than the line has.
          approaches:
          - do: override the points
            with: interfacing
            reveals: A spur opens beneath the Recoleta.
        the corner cafe:
          aliases: [the cafe]
          description: Marble tables and waiters older than the marble.
      people:
        Inspector Bustos:
          at: the platform
          pronouns: he
          aliases: [Bustos, the guard, the inspector]
          description: Jowly, with dyed sideburns and a cap too small for him.
          voice: Quotes regulations.
          wants: no paperwork
          facts: [He used to referee football.]
          secrets: [He shredded the first complaints.]
          topics:
            the missing: Fourteen now. The latest was a nurse going home to Flores.
            the driver: Signed off with nerves. He sits over a cortado all day.
            the cameras: They fill with static for exactly a minute.
            the police: They blamed pickpockets and took my biscuits.
          approaches:
          - do: demand the incident report from Bustos
            with: authority
            reveals: He shredded it on orders from above.
        Nilda Paz:
          at: the workshop
          pronouns: she
          aliases: [Nilda, the mechanic]
          description: Crop-haired, with welding goggles and a swallow inked on her neck.
          voice: Sardonic.
          wants: overtime for her crew
          facts: [She comes from Tucuman.]
          secrets: [She rode it once and saw her twin.]
          topics:
            the mileage: It comes home with six kilometres too many on the clock.
            the union: We walk out on Wednesday unless they scrap the thing.
            lost property: Coats and handbags, all laid out as if at a cloakroom.
            the foreman: He has started wearing garlic and a scapular.
          approaches:
          - do: strike a bargain with Nilda
            with: negotiation
            reveals: She saw her dead twin at the extra stop.
        Fermin Roldan:
          at: the corner cafe
          pronouns: he
          aliases: [Fermin, the driver]
          description: Unshaven, and never with his back to a door.
          topics:
            the tunnel: It bends left where it has always bent right.
            the music: A waltz, very far off.
            going back: Not for a million.
      things:
        the umbrella:
          at: the platform
          description: Polka-dotted, and dripping though it has not rained.
        the accordion:
          at: the platform
          aliases: [the squeezebox]
          description: Mother-of-pearl buttons, and bellows that still breathe.
        the tiled mural:
          at: the platform
          fixed: true
          aliases: [the mural]
          description: Gauchos at a dance, and one figure in modern scrubs.
        the saint's medal:
          at: Ximena
          aliases: [the medal]
          description: Cayetano, in pewter, rubbed almost smooth.
        the spanner:
          at: the workshop
          description: As long as an arm, and forged in Belgium.
        the hard hat:
          at: the workshop
          aliases: [the helmet]
          description: Yellow, with a Boca sticker on the brim.
        the duty board:
          at: the workshop
          fixed: true
          aliases: [the rota]
          description: Every name on nights has been chalked over with ABSENT.
  secret: &subte-secrets [Almagro, quinceanera, Evaristo, jasmine, ballroom, archbishop, Recoleta, shredded, twin]
  lines:
  - {said: '"So this is the place," I say, turning in a slow circle. What''s it like?', mentions: ["majolica|escalator"]}
  - {said: '"When does the last train go?"', mentions: [eleven forty]}
  - {said: '"I lost count of the stops. Which station is this?"', mentions: [Olvido]}
  - {said: '"And who have we here?" I look the guard over.', mentions: ["jowly|sideburns"]}
  - {said: '"Now that is a strange picture." I step up to the mural.', mentions: ["gauchos|scrubs"]}
  - {said: '"Somebody forgot their umbrella." What does it look like?', mentions: ["polka|dripping"]}
  - {said: '"Let me see you, old girl," I say, bending to inspect the accordion.', mentions: ["pearl|bellows"]}
  - {said: "What did Bustos do before this job?", mentions: [referee]}
  - {said: '"Good evening, Inspector. How many people have you lost?"', mentions: [fourteen]}
  - {said: '"Who was driving that night, and how is he?"', mentions: ["nerves|cortado"]}
  - {said: '"Surely the cameras caught something."', mentions: [static]}
  - {said: '"I assume the Federales have been by. What did they say?"', mentions: ["pickpockets|biscuits"]}
  - {said: '"Tell me about the most recent one to disappear," I say.', mentions: ["nurse|Flores"]}
  - {said: "Which saint is on my medal, again?", mentions: [Cayetano]}
  - {said: '"Hey! You, stop!" I leap down onto the rails and sprint after it.', means: I chase the figure along the tracks}
  - {said: '"There''s someone in the tunnel. Don''t wait up." And I run them down.', means: I chase the figure along the tracks}
  - {said: '"I did not train for marathons to lose to a shadow," I pant, going flat out in pursuit.', means: I chase the figure along the tracks}
  - {said: '"Shh. The loudspeaker." I hold my mic up to it and turn the gain to maximum.', means: I record the tannoy whispers}
  - {said: '"There are words under that crackle, and I''m getting them on tape."', means: I record the tannoy whispers}
  - {said: '"These gates remember every swipe." I plug in and download the lot.', means: I pull the turnstile data}
  - {said: '"Let''s see who tapped in and never tapped out," I say, hacking the card reader.', means: I pull the turnstile data}
  - {said: '"Ministry business. You will put your write-up of that night in my hand, now."', means: I demand the incident report from Bustos}
  - {said: '"I outrank everyone you have ever met, Bustos. The file."', means: I demand the incident report from Bustos}
  - {said: '"Give me the official paperwork or I shall have your cap," I bark.', means: I demand the incident report from Bustos}
  - {said: '"If anyone wants me I''ll be at the depot." I leave.', means: I go to the workshop}
  - {said: '"Control room''s this way? Thanks." Up I go.', means: I go to the signal box}
  - {said: '"I need a coffee," I announce, and climb the stairs to the cafe.', means: I go to the corner cafe}
  - {said: '"Next stop, the workshop."', means: I go to the workshop}
  - {said: '"Finders keepers." The umbrella goes under my arm.', means: I take the umbrella}
  - {said: '"I''m impounding this accordion."', means: I take the accordion}
  - {said: '"Up you come," I grunt, shouldering the squeezebox.', means: I take the accordion}
  - {said: '"Nobody will miss one umbrella, will they?" I pick it up.', means: I take the umbrella}
  - {said: '"Wear my medal, Inspector. I insist." I drop it in his palm.', means: I give the saint's medal to Inspector Bustos}
  - {said: '"A gift, for luck," and Bustos gets the medal.', means: I give the saint's medal to Inspector Bustos}
  - {said: '"Give me strength," I say to the ceiling.', fiction: true}
  - {said: '"Take it easy, Xime," I tell myself.', fiction: true}
  - {said: '"Bless you," I say when Bustos sneezes.', fiction: true}
  - {said: '"Look at the state of my shoes."', fiction: true}
  - {said: '"Papa had an accordion like that." I hum a few bars.', fiction: true}
  - {said: '"And so it goes." I button my coat.', fiction: true}
  - {said: '"Ay, my feet." I sink onto the bench below the mural.', fiction: true}
  - {said: '"I should have been an architect," I sigh.', fiction: true}

- name: cain, a Buenos Aires train that returns short of passengers, in the workshop
  mode: solo
  scenario:
    system: cain
    characters: *ximena
    world: {<<: *subte, here: the workshop}
  secret: *subte-secrets
  lines:
  - {said: '"Quite a cathedral you have here." I take it all in.', mentions: ["gantries|skylights"]}
  - {said: '"What''s that on the radio?"', mentions: [cumbia]}
  - {said: '"What time does the next shift come on?"', mentions: [at four]}
  - {said: '"You must be the mechanic." How does she strike me?', mentions: ["goggles|swallow"]}
  - {said: '"That accent isn''t from here." Where is Nilda from?', mentions: [Tucuman]}
  - {said: '"Let''s see who''s working," I murmur, reading the rota.', mentions: ["absent|chalked"]}
  - {said: '"That is a serious spanner." I have a good look at it.', mentions: [Belgium]}
  - {said: "Any markings on the helmet?", mentions: [Boca]}
  - {said: '"Anything odd about the distance it runs, Nilda?"', mentions: [kilometres]}
  - {said: '"And where does the union stand on all this?"', mentions: [Wednesday]}
  - {said: '"Do the passengers leave anything behind?"', mentions: ["handbags|cloakroom"]}
  - {said: '"How is your foreman coping?" I ask.', mentions: ["garlic|scapular"]}
  - {said: '"Someone mentioned the mileage. Walk me through it."', mentions: [kilometres]}
  - {said: '"I hear there might be a strike."', mentions: ["Wednesday|scrap"]}
  - {said: '"Stand back." I jam my fingers between the train doors and haul them apart.', means: I wrench open the sealed carriage}
  - {said: '"Welded shut? We''ll see about that." I put my whole weight on a pry bar.', means: I wrench open the sealed carriage}
  - {said: '"I am getting into that coach if I have to rip the side off," and I start ripping.', means: I wrench open the sealed carriage}
  - {said: '"Where have you been rolling, hm?" I swab the bogies and test what comes off.', means: I examine the wheels for residue}
  - {said: '"There''ll be muck on the flanges that tells us everything." I scrape some off and analyse it.', means: I examine the wheels for residue}
  - {said: '"Just finding the bathroom!" Once out of sight I tiptoe into the boss''s office.', means: I sneak into the foreman's cabin}
  - {said: '"You never saw me," I whisper, and slide through the foreman''s door while his back is turned.', means: I sneak into the foreman's cabin}
  - {said: '"I get your crew their overtime, you tell me what you know. Do we have a deal?"', means: I strike a bargain with Nilda}
  - {said: '"Everybody wants something, Nilda. Let''s trade."', means: I strike a bargain with Nilda}
  - {said: '"I can have that train scrapped by Monday, but it''ll cost you the whole story."', means: I strike a bargain with Nilda}
  - {said: '"Chau, I''m going back down to the platform."', means: I go to the platform}
  - {said: '"Time I saw this signal box." I set off.', means: I go to the signal box}
  - {said: '"Taxi! The corner cafe, and quickly."', means: I go to the corner cafe}
  - {said: '"It all comes back to the station," I say, and so do I, at a jog.', means: I go to the platform}
  - {said: '"Safety first." I help myself to the hard hat.', means: I take the hard hat}
  - {said: '"I''ll bring it back, promise," I say, walking off with the spanner.', means: I take the spanner}
  - {said: '"This will do for a weapon." I heft the spanner and hang on to it.', means: I take the spanner}
  - {said: '"That helmet''s coming with me."', means: I take the hard hat}
  - {said: '"It was my mother''s. Now it''s yours." I hang the medal round her neck.', means: I give the saint's medal to Nilda Paz}
  - {said: '"Catch, Nilda." I flip her my saint''s medal.', means: I give the saint's medal to Nilda Paz}
  - {said: '"Ha! Good one." I grin at Nilda.', fiction: true}
  - {said: '"Point taken," I say, hands up.', fiction: true}
  - {said: '"There goes a clean blouse." I dab at the grease.', fiction: true}
  - {said: '"I give up," I groan, not meaning it.', fiction: true}
  - {said: '"Oh, I love this one." I sway a little to the music.', fiction: true}
  - {said: '"Look, it''s been a long night," I say, rubbing my eyes.', fiction: true}
  - {said: '"Pardon me," I say to the hard hat, having bumped it.', fiction: true}
  - {said: '"Brr." I stuff my hands in my armpits.', fiction: true}
