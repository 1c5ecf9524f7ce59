title: The Forty-First Day
place: the quarantine stairs at Port Lazar
details: [a barge under a faded yellow flag, a basket on a long pole, a bowl of vinegar with coins in it]
arena: debate
opening:
  - Sixty people from a burnt town have lain off the quay for their forty days, and not one of them has so much as sneezed.
  - This morning the port physician has ordered forty more. His brother sells them their water.
stakes: have the barge passed and its people landed
foe:
  name: Doctor Sull
  pronouns: he
  description: Long and clean, in lavender gloves, with a clove orange that he holds between himself and the poor.
  temperament: cunning
  pools: {vigor: 1, instinct: 2, reason: 4}
  abilities: {resist: 1, deceit: 2, lore: 1, intimidate: 1}
  intentions: ["have {target} shunned as a carrier", "have {target} shut up for forty days"]
  cues:
    enters: ["{foe} raises his orange, and asks {target} to stand a little farther off."]
    actions:
      perpendicular:
        - "{foe} explains that the absence of symptoms is the most sinister symptom of all."
        - "{foe} asks how long {target's} eyes have been that colour."
        - "{foe} gives the number who died somewhere else, and has rounded it up."
        - "{foe} quotes an ancient authority whom he has just made up."
        - "{foe} wonders aloud whose children will be the first."
      parallel:
        - "{foe} stakes his diploma on it."
        - "{foe} cries contagion at the top of his voice, without caring who is trampled."
      defensive:
        - "{foe} regrets that it is difficult to explain to the laity."
        - "{foe} shuts his eyes and inhales cloves."
      supplementary:
        - "{foe} counts {target's} breaths against his watch, and says 'Hm.'"
        - "{foe} fills in a certificate, all but the name."
    takes:
      vigor:
        bruised: ["{foe} has been touched, and stares at the place.", "{foe's} orange gets away from him."]
        bloodied: ["{foe} takes his own pulse, and does not like it."]
        broken: ["{foe} lies flat, and calls for a proper doctor."]
      instinct:
        bruised: ["{foe} has begun to sweat through his gloves.", "{foe} gives a small dry cough, and wishes that he had not."]
        bloodied: ["{foe} snaps that he stayed through a real plague once, and was never paid for it."]
        broken: ["{foe} looks at his clean hands, and cannot find anywhere to put them."]
      reason:
        bruised: ["{foe} says that the authorities differ.", "{foe} gives the disease a different name from last time."]
        bloodied: ["{foe} is heard to say 'customers' for 'patients'."]
        broken: ["{foe} cannot name one thing that is wrong with anybody."]
    escalates: ["{foe} takes a stick of yellow chalk from his case, and asks for {target's} address."]
    gives: ["{foe} discovers a marked improvement, and takes the credit."]
people:
  the barge mistress:
    pronouns: she
    aliases: [skipper, bargewoman]
    description: She stands in the bow, twelve feet from land, with forty notches cut in the tiller behind her.
    voice: Carries easily. Has finished with saying please.
    wants: to see the children walk in a straight line for as long as they like
    topics:
      the water: Sixpence a bucket. We paid in money, then in spoons. Yesterday it was my wedding ring, and he dipped it in vinegar first.
      the sickness: We came with sixty and we're sixty-one. That's the only thing anybody's been brought to bed with.
      home: Harrowmere, beyond the falls. You'll not have been. The pear trees may have come through.
  the pole man:
    pronouns: he
    aliases: [porter, quay porter]
    description: He passes the basket out and back, and has lately been putting his own dinner in it.
    voice: Mutters, facing the other way.
    wants: to hand somebody something with his hand
    topics:
      Doctor Sull: He examines them from the top step, through a spyglass.
      the rules: One signature and the flag comes down. Or if he goes aboard, he has to stop there with them.
      the town: They're frightened, that's all. They'd be bringing blankets if he told them that they could.
    approaches:
      - do: get the pole man to say where the takings go
        with: haggle
        reveals: A lace collar came off the barge on Monday to pay for water, and was never fumigated. The doctor's own daughter wore it to church.
        against: Doctor Sull
things:
  a bowl of vinegar with coins in it:
    aliases: [bowl, vinegar, coins]
    description: Under the coins are a thimble, a ring, and the silver bell off a baby's rattle.
endings:
  won: ["The flag comes down, and sixty-one people come up the stairs, walking as though the stone were rolling.", "The barge mistress shakes your hand, and then goes along the quay shaking everybody's."]
  lost: ["The order is nailed up, and people draw in their skirts as you pass.", "Across twelve feet of water, you hear a knife begin on the forty-first notch."]
  draw: ["The children may land today and the rest in a fortnight, with water free from the town pump.", "You take the baby off the end of the pole, while her mother tells you how she likes to be held."]
changes:
  won: The Harrowmere people have landed at Port Lazar, and Doctor Sull's brother has been made to give back the spoons.
  lost: The Harrowmere barge still lies off Port Lazar under the yellow flag, and its people are selling their shoes for water.
  draw: The children of the Harrowmere barge were landed ahead of their parents, and Port Lazar households are quarrelling over who may keep them to supper.
keys:
  the Open Door: They are twelve feet from a town full of spare beds.
  the Far Shore: They come from beyond the falls, where your map stops, and you have been forbidden even to talk to them.
  the Last Word: The doctor says that it is for their own good, and turns to go in to luncheon.
