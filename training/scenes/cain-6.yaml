# Model-written and model-labelled.
situations:
- name: cain, a puppeteer on a theatre stage
  mode: solo
  scenario:
    system: cain
    characters:
      Odile:
        pronouns: she
        stress: 0
        skills:
          coordination: 2
          authority: 2
          force: 0
          interfacing: 0
        gear:
        - a machete
        - a crossbow
        - a rope
    foes:
      Puppeteer:
        kind: anomaly
        category: 2
        in_palace: true
        pronouns: he
    world:
      here: the stage
      places:
        the stage:
          description: Bare boards in front of a painted forest.
        the dressing room:
          description: Mirrors ringed with dead bulbs.
        the foyer:
          description: Red carpet and a shuttered kiosk.
      people:
        Puppeteer:
          at: the stage
          pronouns: he
          aliases:
          - the showman
          description: A thin man in a porcelain mask, with strings growing from his fingers.
          topics:
            his daughter: Lily was the best dancer I ever had.
            the audience: They have not missed a night since autumn.
            the accident: The trapdoor should have been locked.
        Josie:
          at: the stage
          pronouns: she
          aliases:
          - the usher
          description: An usher with string marks on her wrists.
          topics:
            the lights: They run from the desk in the wings.
            the show: It starts again whenever it ends.
      things:
        the sandbag:
          at: the stage
          description: Thirty pounds of sand in patched canvas.
        the spotlight:
          at: the stage
          description: A carbon lamp, too hot to touch.
          fixed: true
        the chair:
          at: the stage
          description: A gilt throne made of plywood.
        the programme:
          at: the stage
          description: It lists a single dancer.
  setup:
  - say: start a conflict against Puppeteer
  lines:
  - said: I seize his strings with my mind and turn them on him
    means: I attack Puppeteer with mental
  - said: I put a crossbow bolt through his mask
    means: I attack Puppeteer with coordination
  - said: I hand the rope to Josie
    means: I give the rope to Josie
  - said: I jump off the stage and run for the street
    means: I flee
  - said: '"Who was your daughter?"'
    mentions:
    - Lily
  - said: Someone in the stalls claps twice
    fiction: true
  - said: I slash his strings with the machete
    means:
    - I attack Puppeteer with force
    - I attack Puppeteer with coordination
  - said: I hack off his fingers
    means:
    - I attack Puppeteer with force
    - I attack Puppeteer with coordination
  - said: I read the programme
    mentions:
    - dancer
  - said: '"You left that trapdoor open. The accident was your fault."'
    means:
    - I attack Puppeteer with authority
    - I attack Puppeteer with connection
  - said: another bolt, this time at his hand
    means: I attack Puppeteer with coordination
  - said: I break the chair over his back
    means: I attack Puppeteer with force
  - said: I rip the mask off and drive my knee into his face
    means: I attack Puppeteer with force
  - said: I grab his strings and haul him into the orchestra pit
    means: I attack Puppeteer with force
  - said: '"Lily is gone. Making these people dance won''t change that."'
    means:
    - I attack Puppeteer with connection
    - I attack Puppeteer with negotiation
  - said: I swing the sandbag into him
    means:
    - I attack Puppeteer with force
    - I attack Puppeteer with coordination
  - said: I turn the spotlight on him to burn his face
    means:
    - I attack Puppeteer with interfacing
    - I attack Puppeteer with coordination
  - said: I slip through the wings and strangle him from behind with the rope
    means: I attack Puppeteer with covert
  - said: I drop the sandbag on his head
    means:
    - I attack Puppeteer with coordination
    - I attack Puppeteer with force
  - said: I always did get stage fright
    fiction: true
  - said: '"Cut the audience loose, or I''ll cut you loose."'
    means: I attack Puppeteer with authority
  - said: I fold up the programme and pocket it
    means: I take the programme
  - said: I punch him right in the mask
    means: I attack Puppeteer with force
  - said: '"What kind of father does this?"'
    means:
    - I attack Puppeteer with authority
    - I attack Puppeteer with connection
  - said: I push his face against the spotlight
    means: I attack Puppeteer with force
  - said: I shoot him with the crossbow
    means: I attack Puppeteer with coordination
  - said: I throw the chair at him
    means:
    - I attack Puppeteer with coordination
    - I attack Puppeteer with force
  - said: I lasso him with my rope and yank him off his feet
    means: I attack Puppeteer with coordination
  - said: let me see what he looks like
    mentions:
    - porcelain|mask
  - said: I draw the machete and rush him
    means:
    - I attack Puppeteer with force
    - I attack Puppeteer with coordination
  - said: The boards creak under my boots
    fiction: true
  - said: I ask Josie about the lights
    mentions:
    - desk|wings
  - said: '"Take me instead of Josie. Please."'
    means:
    - I attack Puppeteer with negotiation
    - I attack Puppeteer with connection
  - said: I hold up the programme and beg him to stop for his daughter's sake
    means:
    - I attack Puppeteer with connection
    - I attack Puppeteer with negotiation
- name: cain, a thorn-covered gardener in a glasshouse
  mode: solo
  scenario:
    system: cain
    characters:
      Callum:
        pronouns: he
        stress: 0
        skills:
          force: 2
          coordination: 2
          negotiation: 0
          connection: 0
        gear:
        - a hatchet
        - a rifle
        - a blowtorch
    foes:
      Gardener:
        kind: anomaly
        category: 2
        in_palace: true
        pronouns: she
    world:
      here: the glasshouse
      places:
        the glasshouse:
          description: Dripping palms under panes gone green.
        the potting shed:
          description: Clay pots and a smell of creosote.
        the lawn:
          description: Knee-high grass around a sundial.
      people:
        Gardener:
          at: the glasshouse
          pronouns: she
          aliases:
          - the old woman
          description: An old woman wound in brambles, with roots for feet.
          topics:
            her husband: Arthur is under the roses, where he can be useful.
            the developers: They wanted it for a car park.
            the children: They came over the wall, so I planted them.
      things:
        the spade:
          at: the glasshouse
          description: A worn spade with clay on the blade.
        the weedkiller:
          at: the glasshouse
          description: A yellow jug with a skull on the label.
        the boiler:
          at: the glasshouse
          description: An iron boiler feeding the steam pipes.
          fixed: true
        the flowerpot:
          at: the glasshouse
          description: Terracotta, holding one black orchid.
  setup:
  - say: start a conflict against Gardener
  lines:
  - said: I wade through the brambles and tackle her
    means:
    - I attack Gardener with force
    - I attack Gardener with conditioning
  - said: Sweat runs into my eyes
    fiction: true
  - said: I turn the blowtorch on her
    means:
    - I attack Gardener with coordination
    - I attack Gardener with interfacing
  - said: I grab the spade and hit her in the face
    means: I attack Gardener with force
  - said: I open the valve on the boiler and scald her with the steam
    means: I attack Gardener with interfacing
  - said: I drive the spade down through her foot
    means: I attack Gardener with force
  - said: Rain starts ticking on the glass
    fiction: true
  - said: what's in the flowerpot
    mentions:
    - orchid|terracotta
  - said: I hide in the palms and snipe at her
    means: I attack Gardener with covert
  - said: I throw my hatchet at her chest
    means:
    - I attack Gardener with coordination
    - I attack Gardener with force
  - said: I shoot out the glass above her so it comes down on her head
    means: I attack Gardener with coordination
  - said: '"Dig those children up or I''ll salt this whole garden."'
    means: I attack Gardener with authority
  - said: I splash the weedkiller all over her
    means: I attack Gardener with coordination
  - said: I smack her with the rifle stock
    means: I attack Gardener with force
  - said: '"I can''t even keep a cactus alive," I mutter'
    fiction: true
  - said: I bury the hatchet in her shoulder
    means: I attack Gardener with force
  - said: I pick up the weedkiller
    means: I take the weedkiller
  - said: I chop at her roots with the hatchet
    means: I attack Gardener with force
  - said: I burn the brambles on her arms with my torch
    means:
    - I attack Gardener with coordination
    - I attack Gardener with interfacing
  - said: I lob the flowerpot at her
    means:
    - I attack Gardener with coordination
    - I attack Gardener with force
  - said: '"You used to love it when the children visited. Please remember that."'
    means:
    - I attack Gardener with connection
    - I attack Gardener with negotiation
  - said: '"I can stop the developers. Just let the kids go and it''s done."'
    means: I attack Gardener with negotiation
  - said: A petal lands on my shoulder
    fiction: true
  - said: I ask her what the developers wanted
    mentions:
    - car park
  - said: I look at her more closely
    mentions:
    - brambles|roots
  - said: I force the weedkiller down her throat
    means: I attack Gardener with force
  - said: I back out of the door and run away across the lawn
    means: I flee
  - said: '"You murdered Arthur and you know it."'
    means:
    - I attack Gardener with authority
    - I attack Gardener with connection
  - said: I tell her that her husband would have forgiven her
    means:
    - I attack Gardener with connection
    - I attack Gardener with negotiation
  - said: I take the spade to her
    means: I attack Gardener with force
  - said: I shove her against the boiler
    means: I attack Gardener with force
  - said: I cut the vines round her throat with my hatchet
    means:
    - I attack Gardener with force
    - I attack Gardener with coordination
  - said: I wither her roots with my powers
    means: I attack Gardener with mental
  - said: I shoot her with my rifle
    means: I attack Gardener with coordination
- name: cain, a rusted foreman in a tram depot
  mode: solo
  scenario:
    system: cain
    characters:
      Zofia:
        pronouns: she
        stress: 0
        skills:
          interfacing: 2
          conditioning: 2
          authority: 0
          covert: 0
        gear:
        - a pipe wrench
        - a submachine gun
        - a stun baton
    foes:
      Foreman:
        kind: anomaly
        category: 2
        in_palace: true
        pronouns: he
    world:
      here: the depot
      places:
        the depot:
          description: Dead trams lined up over oily pits.
        the office:
          description: A punch clock and a wall of cards.
        the yard:
          description: Rails vanishing into weeds.
      people:
        Foreman:
          at: the depot
          pronouns: he
          aliases:
          - the boss
          description: A giant of rusted plate, with a furnace grille for a chest.
          topics:
            the strike: I gave the company eleven names.
            the night shift: Nobody clocks off until I say.
            his pension: They cancelled it a week before I was due.
        Bea:
          at: the depot
          pronouns: she
          aliases:
          - the apprentice
          description: An apprentice in overalls two sizes too big.
          topics:
            the crane: The green button lowers it.
            the others: They are still down in the pits.
      things:
        the crane:
          at: the depot
          description: A gantry crane with a wheelset dangling from it.
          fixed: true
        the oil can:
          at: the depot
          description: A dented can with a long spout.
        the extinguisher:
          at: the depot
          description: A red foam extinguisher, still sealed.
        the whistle:
          at: the depot
          description: Tin, on a greasy bootlace.
  setup:
  - say: start a conflict against Foreman
  lines:
  - said: I swing the crane hook at him
    means:
    - I attack Foreman with force
    - I attack Foreman with interfacing
  - said: '"They robbed you of your pension, I know. These people didn''t."'
    means:
    - I attack Foreman with connection
    - I attack Foreman with negotiation
  - said: I sneak under a tram and zap him from behind with the baton
    means: I attack Foreman with covert
  - said: I spray him with the submachine gun
    means: I attack Foreman with coordination
  - said: I leg it out to the yard and keep going
    means: I flee
  - said: I give him one in the teeth with the pipe wrench
    means: I attack Foreman with force
  - said: I take the whistle and put it round my neck
    means: I take the whistle
  - said: My ears are ringing
    fiction: true
  - said: I use the crane to drop the wheelset on him
    means: I attack Foreman with interfacing
  - said: I smash his grille with the wrench
    means: I attack Foreman with force
  - said: '"Bea, how does the crane work?"'
    mentions:
    - green
  - said: I swing the extinguisher at his head
    means: I attack Foreman with force
  - said: I shoulder him into the pit
    means: I attack Foreman with force
  - said: '"The night shift is over. Stand down."'
    means: I attack Foreman with authority
  - said: I give my stun baton to Bea so she has something
    means: I give the stun baton to Bea
  - said: Pigeons shuffle in the rafters
    fiction: true
  - said: I kick the oil can into his face
    means:
    - I attack Foreman with force
    - I attack Foreman with coordination
  - said: I wipe my oily hands on my jeans
    fiction: true
  - said: I crumple his armour with my mind
    means: I attack Foreman with mental
  - said: describe him
    mentions:
    - rusted|grille
  - said: I aim for the gap in his plates and fire a burst
    means: I attack Foreman with coordination
  - said: I jab the stun baton into his knee joint
    means:
    - I attack Foreman with force
    - I attack Foreman with coordination
  - said: '"Please, they have families. Let the night shift go home."'
    means:
    - I attack Foreman with negotiation
    - I attack Foreman with connection
  - said: '"Touch Bea and I''ll sell you for scrap."'
    means: I attack Foreman with authority
  - said: I blow the whistle and order him to clock off
    means: I attack Foreman with authority
  - said: I climb on his back and undo his neck bolts with my wrench
    means:
    - I attack Foreman with interfacing
    - I attack Foreman with force
  - said: '"You sold out your own men in the strike. Traitor!"'
    means:
    - I attack Foreman with authority
    - I attack Foreman with connection
  - said: I throw the oil can into the fire in his chest
    means: I attack Foreman with coordination
  - said: '"What happened in the strike?"'
    mentions:
    - eleven|names
  - said: I empty the extinguisher into his furnace
    means:
    - I attack Foreman with coordination
    - I attack Foreman with force
  - said: I offer to get him his pension if he lets the workers leave
    means: I attack Foreman with negotiation
  - said: I pry the plate off his shoulder with the wrench
    means: I attack Foreman with force
  - said: I shoot his hand
    means: I attack Foreman with coordination
  - said: I look up at the crane
    mentions:
    - gantry|wheelset
- name: cain, a glass dancer in a ballet studio
  mode: solo
  scenario:
    system: cain
    characters:
      Emeka:
        pronouns: he
        stress: 0
        skills:
          connection: 2
          force: 2
          coordination: 0
          interfacing: 0
        gear:
        - a baseball bat
        - a handgun
        - brass knuckles
    foes:
      Madame:
        kind: anomaly
        category: 2
        in_palace: true
        pronouns: she
    world:
      here: the studio
      places:
        the studio:
          description: A sprung floor dusted with rosin.
        the changing room:
          description: Rows of tiny lockers.
        the fire escape:
          description: Iron steps above an alley.
      people:
        Madame:
          at: the studio
          pronouns: she
          aliases:
          - the teacher
          - the dancer
          description: A woman of cracked glass balanced on needle points.
          topics:
            her injury: My ankle went on opening night.
            the pupils: They will rest when they are perfect.
            her mother: She never once applauded.
        Anton:
          at: the studio
          pronouns: he
          aliases:
          - the pianist
          description: A pianist with bandaged fingertips.
          topics:
            the music: She slows down during the waltz.
            the door: It locks when the lesson starts.
      things:
        the mirror:
          at: the studio
          description: It fills the wall and shows an empty room.
          fixed: true
        the piano:
          at: the studio
          description: A black upright with yellow keys.
          fixed: true
        the metronome:
          at: the studio
          description: A wooden pyramid, still ticking.
        the cane:
          at: the studio
          description: Ebony with a silver knob.
  setup:
  - say: start a conflict against Madame
  lines:
  - said: '"You''re crippling those pupils because you can''t dance any more."'
    means:
    - I attack Madame with authority
    - I attack Madame with connection
  - said: I beat her with her own cane
    means: I attack Madame with force
  - said: I hand Anton my gun
    means: I give the handgun to Anton
  - said: '"Your mother was wrong about you. You were good enough."'
    means:
    - I attack Madame with connection
    - I attack Madame with negotiation
  - said: I stamp on her foot
    means: I attack Madame with force
  - said: I scream in her head until the glass splits
    means: I attack Madame with mental
  - said: hit her w the bat
    means: I attack Madame with force
  - said: I point the gun at her and tell her to release the pupils
    means: I attack Madame with authority
  - said: I pick up the cane
    means: I take the cane
  - said: I swing the bat at her ankle
    means: I attack Madame with force
  - said: '"How many more children are you going to break?"'
    means:
    - I attack Madame with authority
    - I attack Madame with connection
  - said: I match her spin and kick her in the back
    means:
    - I attack Madame with coordination
    - I attack Madame with conditioning
  - said: I bat the metronome straight at her face
    means:
    - I attack Madame with force
    - I attack Madame with coordination
  - said: I go out the window onto the fire escape and run
    means: I flee
  - said: '"Open that door or I''ll smash you to pieces."'
    means: I attack Madame with authority
  - said: The bat feels heavier than it did this morning
    fiction: true
  - said: I fire at the crack in her chest
    means: I attack Madame with coordination
  - said: I take my bat to her
    means: I attack Madame with force
  - said: My shoes squeak on the floor
    fiction: true
  - said: I put my shoulder to the piano and roll it into her
    means: I attack Madame with force
  - said: what do I see in the mirror?
    mentions:
    - empty|wall
  - said: I tell her gently that the injury wasn't her fault
    means:
    - I attack Madame with connection
    - I attack Madame with negotiation
  - said: I slam the piano lid on her fingers
    means: I attack Madame with force
  - said: I duck behind the piano and hit her as she spins past
    means: I attack Madame with covert
  - said: I have two left feet at the best of times
    fiction: true
  - said: '"Anton can''t play another note. I''m begging you, let him stop."'
    means:
    - I attack Madame with negotiation
    - I attack Madame with connection
  - said: I throw her into the mirror
    means: I attack Madame with force
  - said: I fling the metronome at her
    means:
    - I attack Madame with coordination
    - I attack Madame with force
  - said: I look at her
    mentions:
    - glass|needle
  - said: I shoot her with the handgun
    means: I attack Madame with coordination
  - said: I grab the cane and sweep her legs
    means:
    - I attack Madame with force
    - I attack Madame with coordination
  - said: I break off a shard of the mirror and stab her with it
    means:
    - I attack Madame with force
    - I attack Madame with coordination
  - said: I ask the pianist about the music
    mentions:
    - waltz
  - said: I slip on my brass knuckles and punch her
    means: I attack Madame with force
- name: cain, an antlered huntsman in a lodge
  mode: solo
  scenario:
    system: cain
    characters:
      Ruth:
        pronouns: she
        stress: 0
        skills:
          coordination: 2
          covert: 2
          conditioning: 0
          negotiation: 0
        gear:
        - a spear
        - a sawn-off shotgun
        - a flashbang
    foes:
      Huntsman:
        kind: anomaly
        category: 2
        in_palace: true
        pronouns: he
    world:
      here: the trophy room
      places:
        the trophy room:
          description: Mounted heads crowd the log walls.
        the kennels:
          description: Empty runs and chewed bowls.
        the porch:
          description: Snow drifted up to the rail.
      people:
        Huntsman:
          at: the trophy room
          pronouns: he
          aliases:
          - the hunter
          description: A man in a bloody tweed coat, with antlers bursting from his skull.
          topics:
            his friend: I took Daniel for a deer in the dusk.
            the hikers: I gave them an hour to run.
            his dogs: They would not come near me afterwards.
      things:
        the poker:
          at: the trophy room
          description: Wrought iron, glowing at the tip.
        the fireplace:
          at: the trophy room
          description: A granite hearth heaped with embers.
          fixed: true
        the bear trap:
          at: the trophy room
          description: Toothed jaws, already set.
        the whisky bottle:
          at: the trophy room
          description: A single malt, half gone.
  setup:
  - say: start a conflict against Huntsman
  lines:
  - said: '"It was an accident. Your friend wouldn''t want this. Please."'
    means:
    - I attack Huntsman with connection
    - I attack Huntsman with negotiation
  - said: Snow is melting in my hair
    fiction: true
  - said: My spear has left a blister on my thumb
    fiction: true
  - said: '"Leave the hikers alone and you can hunt me instead. Deal?"'
    means: I attack Huntsman with negotiation
  - said: I throw the whisky over him so his coat catches fire
    means: I attack Huntsman with coordination
  - said: I plead with him to let the hikers live
    means:
    - I attack Huntsman with connection
    - I attack Huntsman with negotiation
  - said: I stick the shotgun under his chin and fire
    means:
    - I attack Huntsman with coordination
    - I attack Huntsman with force
  - said: I thrust my spear at his stomach
    means:
    - I attack Huntsman with force
    - I attack Huntsman with coordination
  - said: I brand him with the poker
    means: I attack Huntsman with force
  - said: I blast his antlers off with the sawn-off
    means:
    - I attack Huntsman with coordination
    - I attack Huntsman with force
  - said: I get him in the leg with my spear
    means:
    - I attack Huntsman with force
    - I attack Huntsman with coordination
  - said: I toss the flashbang at his feet
    means: I attack Huntsman with coordination
  - said: I grab the poker and go for his eyes
    means:
    - I attack Huntsman with force
    - I attack Huntsman with coordination
  - said: '"You knew it was Daniel when you pulled the trigger."'
    means:
    - I attack Huntsman with authority
    - I attack Huntsman with connection
  - said: '"What happened to your dogs?"'
    mentions:
    - near|afterwards
  - said: I hide the bear trap under the rug and lure him onto it
    means: I attack Huntsman with covert
  - said: I smash the whisky bottle on his head
    means: I attack Huntsman with force
  - said: I run out onto the porch and off into the snow
    means: I flee
  - said: I brace the spear and let him run onto it
    means:
    - I attack Huntsman with force
    - I attack Huntsman with conditioning
  - said: I look at the bear trap
    mentions:
    - jaws|set
  - said: I use my mind to tear the heads off the wall and pelt him with them
    means: I attack Huntsman with mental
  - said: I snap off an antler and stab him with it
    means: I attack Huntsman with force
  - said: describe the fireplace
    mentions:
    - granite|embers
  - said: I stash the whisky bottle in my pack
    means: I take the whisky bottle
  - said: I scoop embers from the fireplace and fling them in his face
    means: I attack Huntsman with coordination
  - said: I kick the bear trap under his foot
    means:
    - I attack Huntsman with coordination
    - I attack Huntsman with force
  - said: what's he wearing?
    mentions:
    - antlers|tweed
  - said: I throw the spear at him
    means:
    - I attack Huntsman with coordination
    - I attack Huntsman with force
  - said: '"Call off the hunt or your head goes on that wall."'
    means: I attack Huntsman with authority
  - said: I try not to meet all those glass eyes
    fiction: true
  - said: A log settles in the grate
    fiction: true
  - said: I give him the other barrel
    means:
    - I attack Huntsman with coordination
    - I attack Huntsman with force
  - said: I tell him even his dogs could see he's a monster
    means:
    - I attack Huntsman with authority
    - I attack Huntsman with connection
  - said: I take him by the antlers and force him into the fireplace
    means: I attack Huntsman with force
