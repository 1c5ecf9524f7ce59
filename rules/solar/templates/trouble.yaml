# A trouble for `seek trouble`. `companion check` on this file reads it and plays it thirty times.
title: The Miller's Thumb
place: the weighing floor
details: [a pair of scales, a queue of sacks]
arena: debate  # or fight, chase, stealth or contest
opening:
  - Every sack in the valley has weighed light since the new miller came.
stakes: have the scales tested  # to follow "to"

foe:  # as in a foe's file
  name: Miller Grist
  pronouns: he
  description: Floury and jovial, with one very large thumb.
  temperament: cunning
  pools: {vigor: 2, instinct: 2, reason: 3}
  abilities: {resist: 1, deceit: 2, haggle: 1}
  intentions: ["have {target} barred from the mill"]

people:  # as in a scenario's world; `things` go here too
  the mill hand:
    pronouns: she
    voice: Quiet, with an eye on the door.
    topics: {the scales: They are right enough when he is at dinner.}
    approaches: [{do: watch the weighing, with: notice, reveals: His thumb is under the pan., against: Miller Grist}]

# Facing the trouble hits these Keys. Each sentence is told to a character who has the Key.
keys:
  the Even Scales: You have seen what a short sack does to a winter.

endings:
  won: ["The scales are carried out into the daylight, and so is the miller."]
  lost: ["The queue moves up, and nobody looks at you."]
  draw: ["He agrees to weigh with his hands behind his back, on market days."]
changes:  # true of the world from then on, and heard later as news
  won: The valley grinds its own corn now.
  lost: Bread is dear in the valley this year.
  draw: The valley takes its corn to the mill on market days only.

# A `rematch` brings the foe back. It has its own title, place, details, arena, opening, stakes, endings and changes,
# the foe's `intentions` for that day, and `since`, with a sentence for each way that the first meeting ended.
