title: After the Great Silence
place: the cloister of the Grey Sisters at Marl
details: [a turning hatch in a blind wall, a row of sandals outside shut doors, one lit window in the infirmary]
arena: stealth
opening:
  - Sister Bede is ninety and failing, and she has begun asking for the twin she has not seen since they were nineteen.
  - The rule allows no visitors, ever. The twin has come sixty miles on a turnip cart, and is standing beside you in the dark with a jar of damsons.
stakes: bring the old woman to her sister's bedside
foe:
  name: Prioress Audrey
  pronouns: she
  description: Gaunt and sleepless, with her keys wrapped in flannel. She kept the rule when it was her own mother at the gate.
  temperament: proud
  pools: {vigor: 1, instinct: 3, reason: 3}
  abilities: {resist: 2, notice: 2, lore: 1}
  intentions: ["have {target} put out at the gate", "have {target} denounced from every pulpit"]
  cues:
    enters: ["{foe} stops walking, and her beads go on swinging for a moment."]
    actions:
      perpendicular:
        - "{foe} listens, with forty years of silence to compare it to."
        - "{foe} raises her candle, and moves it slowly toward {target}."
        - "{foe} murmurs the first half of a verse, and waits for the response."
        - "{foe} catches a smell of the road, and turns her head to follow it."
        - "{foe} goes back, without warning, to a place that she has already searched."
      parallel:
        - "{foe} lets her candle blow out, and comes on by memory."
        - "{foe} speaks aloud, and will do the penance later."
      defensive:
        - "{foe} puts her hands into her sleeves and lowers her eyes."
        - "{foe} recites the rule inwardly, from the beginning."
      supplementary:
        - "{foe} unwraps one key."
        - "{foe} kneels, at a spot from which she can see in three directions."
    takes:
      vigor:
        bruised: ["Hot wax runs over {foe's} knuckles.", "{foe's} knees remind her of all that stone."]
        bloodied: ["{foe} has fasted too long for this, and has to stop."]
        broken: ["{foe} sinks down, and the keys slide out of her lap."]
      instinct:
        bruised: ["{foe} turns toward a sound that was only her own heart.", "{foe} loses her place on the beads."]
        bloodied: ["{foe} says that her mother knocked for two days, and that she counted the knocks."]
        broken: ["{foe} weeps in the way that she has trained herself to, without any noise."]
      reason:
        bruised: ["{foe} remembers a chapter that says otherwise.", "{foe} begins an answer, and finds that it is only a quotation."]
        bloodied: ["{foe} sees that if it can be allowed now, it could have been allowed then."]
        broken: ["{foe} asks what it was all for, and she is not asking {target}."]
    escalates: ["{foe} takes out the handbell that is kept for fire and sacrilege."]
    gives: ["{foe} turns her face away, and begins a very long psalm."]
people:
  the twin:
    pronouns: she
    aliases: [old woman, Nan]
    description: She is bent nearly double, in her best bonnet, and can go about twenty steps between rests.
    voice: Believes that she is whispering.
    wants: to say that she is sorry about the blue dress
    topics:
      Sister Bede: Betty, she is. We had words the night before she went in, and I thought that I'd leave it a week.
      the damsons: Off our own tree. I've sent a jar every year, and I don't know that she's had one.
      the journey: I woke on Sunday with her feet cold. So I came. I've not thought where I'll sleep.
  the laundry sister:
    pronouns: she
    aliases: [lay sister, nun]
    description: She has left the drying-room door unlatched, and is folding the same sheet over and over.
    voice: Rusty from disuse, and helped out with her hands.
    wants: to have disobeyed for a good reason
    topics:
      the infirmary: Across the garth and up eleven steps. We all go in to Matins at two.
      the habits: There are two on that line. I have not counted them tonight.
      the damsons: They go to the poor. But the Prioress takes her the labels.
    approaches:
      - do: read what the laundry sister is saying with her hands
        with: notice
        reveals: The twins still have the same face, and the Prioress loves Sister Bede above anyone living. If she met that face in the cloister, she could not give it an order.
        against: Prioress Audrey
things:
  a jar of damsons:
    aliases: [jar, damsons]
    description: It is the seventy-first. The label says what they have all said, which is 'Betty, these are from Nan.'
endings:
  won: ["You wait outside the infirmary door, and hear a long quiet, and then a spoon.", "After that, two voices that you cannot tell apart begin arguing about a dress."]
  lost: ["The gate is locked behind you, gently, and the jar is put out through the hatch.", "The old woman sits down under the lit window, and tells you that this is nearer than she has been."]
  draw: ["You get her as far as the infirmary grating, which is wide enough for two fingers.", "They have until the bell, and neither of them spends any of it talking."]
changes:
  won: There are said to be two Sister Bedes in the infirmary at Marl, both eating well, and the Prioress declines to count them.
  lost: An old woman has taken lodgings against the convent wall at Marl, and knocks on it every night at bedtime.
  draw: The Grey Sisters of Marl now open a grating to kin for a quarter of an hour each month.
keys:
  the Open Door: She has no bed tonight and no fare home, and she has taken your arm as if it were settled.
  the Given Word: You said on the turnip cart that you would get her in, and you had not then seen the wall.
  the Borrowed Name: One grey habit is very like another, and nobody here is allowed to ask you a question.
