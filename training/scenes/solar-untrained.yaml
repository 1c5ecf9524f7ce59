# Model-written and model-labelled. Deeds for which the sheet has no ability.
situations:
- name: solar, a clerk loses her temper
  mode: solo
  scenario:
    system: solar
    characters:
      Odalie:
        abilities: {orate: 2, law: {rank: 2, pool: reason}}
    foes:
      Notary: {pronouns: he}
  setup:
  - say: Odalie contests Notary with orate
  - say: Odalie brings down the pain
  lines:
  - said: I hit him with a chair
    means: [I take a perpendicular action with brawling, I take a parallel action with brawling]
  - said: I throw the inkpot at his head
    means: [I take a perpendicular action with aim, I take a parallel action with aim]
  - said: I punch him in the mouth
    means: [I take a perpendicular action with brawling, I take a parallel action with brawling]
  - said: I snatch a knife off the table and stab at him
    means: [I take a perpendicular action with dueling, I take a parallel action with dueling]
  - said: kick him in the shins
    means: [I take a perpendicular action with brawling, I take a parallel action with brawling]
  - said: I grab him by the collar and slam him into the wall
    means: [I take a perpendicular action with brawling, I take a parallel action with brawling]
  - said: I break a bottle over his head
    means: [I take a perpendicular action with brawling, I take a parallel action with brawling]
  - said: I hurl a boot at her
    means: [I take a perpendicular action with aim, I take a parallel action with aim]
  - said: I headbutt him
    means: [I take a perpendicular action with brawling, I take a parallel action with brawling]
  - said: I slap him across the face
    means: [I take a perpendicular action with brawling, I take a parallel action with brawling]
  - said: I pull the sabre off the wall and slash at him
    means: [I take a perpendicular action with dueling, I take a parallel action with dueling]
  - said: tackle him to the ground
    means: [I take a perpendicular action with brawling, I take a parallel action with brawling]
  - said: I argue that the charter is on my side
    means: [I take a perpendicular action with orate, I take a parallel action with orate]
  - said: I lay out my reasons one by one
    means: [I take a perpendicular action with orate, I take a parallel action with orate]
  - said: I make a speech to the room
    means: [I take a perpendicular action with orate, I take a parallel action with orate]
- name: solar, a fencer in a tavern quarrel
  mode: solo
  scenario:
    system: solar
    characters:
      Benno:
        abilities: {dueling: 2, taunt: 1, orate: 1}
    foes:
      Drover: {pronouns: he}
  setup:
  - say: Benno contests Drover with orate
  - say: Benno brings down the pain
  lines:
  - said: I swing a bench at him
    means: [I take a perpendicular action with brawling, I take a parallel action with brawling]
  - said: I smash my tankard into his face
    means: [I take a perpendicular action with brawling, I take a parallel action with brawling]
  - said: I knee him in the groin
    means: [I take a perpendicular action with brawling, I take a parallel action with brawling]
  - said: I whack him with the poker
    means: [I take a perpendicular action with brawling, I take a parallel action with brawling]
  - said: I clout him with a frying pan
    means: [I take a perpendicular action with brawling, I take a parallel action with brawling]
  - said: I fling a plate at him
    means: [I take a perpendicular action with aim, I take a parallel action with aim]
  - said: I draw my rapier and lunge
    means: [I take a perpendicular action with dueling, I take a parallel action with dueling]
  - said: I cut at his arm
    means: [I take a perpendicular action with dueling, I take a parallel action with dueling]
  - said: I laugh at his hat
    means: [I take a perpendicular action with taunt, I take a parallel action with taunt]
  - said: I tell him a pack of lies about my brothers in the watch
    means: [I take a perpendicular action with deceit, I take a parallel action with deceit]
  - said: I loom over him and promise to break his neck
    means: [I take a perpendicular action with intimidate, I take a parallel action with intimidate]
  - said: I shove him into the fire
    means: [I take a perpendicular action with brawling, I take a parallel action with brawling]
  - said: I offer him ten crowns to go away
    means: [I take a perpendicular action with haggle, I take a parallel action with haggle]
- name: solar, a wrestler in a dispute over a mule
  mode: solo
  scenario:
    system: solar
    characters:
      Haska:
        abilities: {brawling: 3, athletics: 2}
    foes:
      Reeve: {pronouns: he}
  setup:
  - say: Haska contests Reeve with brawling
  - say: Haska brings down the pain
  lines:
  - said: I explain calmly why the mule is mine
    means: [I take a perpendicular action with orate, I take a parallel action with orate]
  - said: I mock his squeaky voice
    means: [I take a perpendicular action with taunt, I take a parallel action with taunt]
  - said: I flatter him shamelessly
    means: [I take a perpendicular action with charm, I take a parallel action with charm]
  - said: I lie and say I have a receipt at home
    means: [I take a perpendicular action with deceit, I take a parallel action with deceit]
  - said: I offer him half the price to drop it
    means: [I take a perpendicular action with haggle, I take a parallel action with haggle]
  - said: I threaten to pull his arms off
    means: [I take a perpendicular action with intimidate, I take a parallel action with intimidate]
  - said: I pick him up and drop him in the trough
    means: [I take a perpendicular action with brawling, I take a parallel action with brawling]
  - said: I quote the old law of strays
    means: [I take a perpendicular action with lore, I take a parallel action with lore]
  - said: I punch him
    means: [I take a perpendicular action with brawling, I take a parallel action with brawling]
