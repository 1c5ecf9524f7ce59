title: The Empty Granary
place: the granary yard after curfew
details: [a lantern on a pole, sacks with the famine seal still on them, a dog that has not made up its mind]
arena: fight
opening:
  - The granary is said to be empty, so it is odd that carts leave it every night.
  - The sergeant who waves them through has just noticed that he has an audience.
stakes: get a sack of the grain out as proof
foe:
  name: Sergeant Crake
  pronouns: he
  description: Twenty years in the watch, and only the last one for sale.
  temperament: steady
  pools: {vigor: 3, instinct: 2, reason: 2}
  abilities: {endure: 2, dueling: 2, intimidate: 1}
  intentions: ["lock {target} up until the carts are gone", "keep {target} from telling anybody"]
  cues:
    enters: ["{foe} sighs, settles his belt, and gives the warning in the proper form."]
    actions:
      perpendicular:
        - "{foe} steps in and cuts, exactly as he teaches it to recruits."
        - "{foe} brings the flat of the blade round at {target's} knee."
        - "{foe} feints high, and reaches for {target's} wrist with his free hand."
        - "{foe} advances at a walking pace, with his point level."
        - "{foe} says 'Now then' in the voice that has emptied four hundred taverns."
      parallel:
        - "{foe} drops his guard like a man who would not much mind being hit."
        - "{foe} thinks of somebody at home, and comes on hard."
      defensive:
        - "{foe} stands behind his sword and advises everyone to go to bed."
        - "{foe} gives one regulation pace."
      supplementary:
        - "{foe} moves round, without hurry, until he is between {target} and the way out."
        - "{foe} looks {target} up and down, getting the description by heart."
    takes:
      vigor:
        bruised: ["{foe} grunts, and shifts off his bad knee.", "{foe's} badge is knocked crooked, and he leaves it so."]
        bloodied: ["{foe} changes his sword to the other hand, and all at once looks his age."]
        broken: ["{foe} sits down heavily, like a man at the end of a double shift."]
      instinct:
        bruised: ["{foe} looks a little to one side of {target's} face.", "{foe's} moustache works."]
        bloodied: ["{foe} says that she is not to hear of this, and it comes out as a plea."]
        broken: ["{foe} covers his eyes with his hand, and his shoulders shake."]
      reason:
        bruised: ["{foe} says that it is not so simple, and does not go on.", "{foe} begins on an excuse that he has often heard from prisoners."]
        bloodied: ["{foe} says that it was only to be until the spring, and remembers that he meant last spring."]
        broken: ["{foe} goes over the evidence, and finds that he would arrest himself."]
    escalates: ["{foe} turns the blade from the flat to the edge, and wishes aloud that he had not been made to."]
    gives: ["{foe} unpins his badge, rubs it on his sleeve, and holds it out."]
people:
  the carter:
    pronouns: he
    aliases: [driver]
    description: Hunched on the box with his hat pulled down, thinner than his horse.
    wants: to get home with his capful
    voice: Mumbles, and would like it known that he only drives.
    topics:
      the grain: Down to the barges, and sold back to us upriver at treble. I get a capful a night. I've four at home.
      Sergeant Crake: Straightest man in the watch, until his wife took ill. He's not drawn that sword on a townsman yet. I'd not like to be the first.
      the dog: That's Alderman. He belongs to whoever fed him last, same as the other ones.
  the gleaner:
    pronouns: she
    aliases: [old woman, sweeper]
    description: A very small old woman behind the water butt, with a goose feather and a thimble half full of wheat.
    voice: Dry and quick. Gives every quantity exactly.
    wants: to have enough for a loaf by Sunday
    topics:
      the grain: Eleven carts since the new moon, and twenty sacks to a cart. I've had nine thimbles.
      the magistrate: She says bring her one sack with the seal on, and she'll get out of bed for it.
      the sergeant's wife: I sit with her, afternoons. She thinks the doctor comes for love.
    approaches:
      - do: win the gleaner's confidence
        with: charm
        reveals: The sergeant's wife has been giving half her own bread to the children in the lane. She tells them that her husband will catch whoever is starving them, and he has heard her say it.
        against: Sergeant Crake
things:
  sacks with the famine seal still on them:
    fixed: true
    aliases: [sacks, sack, seal, grain]
    description: FOR THE RELIEF OF THE POOR, in red wax. One has split, and somebody has swept up after it, grain by grain, with a feather.
endings:
  won: ["You set a sack down on the magistrate's step, seal upward, and by dawn there is a queue at the granary with bowls.", "Sergeant Crake keeps it in order himself, until they come for him."]
  lost: ["When you next see the yard it is daylight, and the granary is as empty as everyone always said.", "Even the cracks between the cobbles have been swept."]
  draw: ["You come away with the red seal and a yard of sacking, which is enough to frighten somebody and too little to try him.", "The carts do not run the next night, but the doors stay locked."]
changes:
  won: The famine grain has been given out at last, and the neighbours are paying the doctor for Sergeant Crake's wife while he awaits trial.
  lost: The famine grain has all gone down the river, and the town is buying it back at treble.
  draw: The night carts have stopped coming to the town granary, but what is left of the famine grain is still under lock and key.
keys:
  the Even Scales: Every one of those sacks says in red wax whose it is.
  the Borrowed Name: An inspector of granaries has been expected for months, and nobody here knows what the inspector looks like.
