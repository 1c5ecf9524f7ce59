title: Bread from Elsewhere
place: the guild bakehouse in Manchet Lane
details: [two ovens side by side, a crock of leaven wrapped in a child's coat, three judges with clean napkins]
arena: contest
opening:
  - A foreigner may sell bread in this town only if his loaf beats the guild warden's, and in ninety years none has.
  - Old Ishkhan carried his leaven over the mountains from a city that is no longer there. This morning his hands have seized, and he asks if he may borrow yours.
stakes: win the old man his licence to bake
foe:
  name: Mistress Pomfret
  pronouns: she
  description: Forearms like bolsters and a cap like a cloud. She has made the same perfect loaf every day for thirty years.
  temperament: proud
  pools: {vigor: 3, instinct: 2, reason: 3}
  abilities: {endure: 1, lore: 2, athletics: 1, notice: 1}
  intentions: ["show {target} up as a bungler", "have {target} barred from every trade in town"]
  cues:
    enters: ["{foe} ties her apron with a crack, and asks to see {target's} fingernails."]
    actions:
      perpendicular:
        - "{foe} does it as her grandmother did, without looking and in half the time."
        - "{foe} judges a weight in her palm, and declines to check it."
        - "{foe} brings out a trick that is told only to wardens."
        - "{foe} sets to with the heels of both hands, from the hips."
        - "{foe} recites the ordinance that covers what is wrong with {target's} method."
      parallel:
        - "{foe} attempts something that she has only ever read about."
        - "{foe} works straight through the heat, with her bare hands."
      defensive:
        - "{foe} falls back on the plain way, which has never failed."
        - "{foe} puts her back between {target} and what she is doing."
      supplementary:
        - "{foe} covers something with a cloth, and lets time work for her."
        - "{foe} sniffs, and makes a very small adjustment."
    takes:
      vigor:
        bruised: ["A puff of flour goes up from {foe}.", "{foe} stops to knead her own back."]
        bloodied: ["{foe's} great arms have begun to tremble."]
        broken: ["{foe} sits down like a dropped sack, and thirty years of early mornings arrive at once."]
      instinct:
        bruised: ["{foe} steals a look at {target's} hands.", "{foe's} cap begins to sink."]
        bloodied: ["{foe} says that she had ideas herself once, with caraway."]
        broken: ["{foe} confesses that she has not tasted anything in years."]
      reason:
        bruised: ["{foe} says that it is not done that way, and cannot say why.", "{foe} has to measure something."]
        bloodied: ["{foe} cannot remember whether she put the salt in."]
        broken: ["{foe} has met something that is not in the ordinances, and it is better."]
    escalates: ["{foe} takes off her chain of office, and puts it down as a stake."]
    gives: ["{foe} wipes her hands, and asks gruffly how it is done."]
people:
  Ishkhan:
    pronouns: he
    aliases: [old man, old baker, foreigner]
    description: He stands at your elbow with his knotted hands held up, and they make each movement a moment before yours.
    voice: Has few words of the language, and nearly all are about dough.
    wants: to smell his own street once more
    topics:
      the leaven: She is older than me. In the mountains I slept round her. All of the city that is still alive is in this pot.
      the loaf: Wetter. More wet than you dare. Then fold, like putting a child to bed, and go away.
      the coat: My granddaughter's. She is grown, she is safe, she is in a shop. She says, Grandfather, nobody here wants it.
  the oven boy:
    pronouns: he
    aliases: [boy, apprentice]
    description: He stokes for both sides, and has sesame seeds down his front that he cannot explain.
    voice: Hungry and indiscreet.
    wants: to be given the crust
    topics:
      the ovens: Strangers get the left one. It's cold at the back, so keep yours by the door.
      the judges: Two are her cousins. The deaf one's honest, and the others go by his face.
      Mistress Pomfret: You could set a clock by her loaf. You could eat the clock, too, and not notice.
    approaches:
      - do: ask the oven boy about the sesame seeds
        with: charm
        reveals: The warden has been sending him to the old man's back door every Friday for an unlicensed loaf. She eats it alone in the flour store, and has tried eleven times to copy it.
        against: Mistress Pomfret
things:
  a crock of leaven wrapped in a child's coat:
    aliases: [crock, leaven, pot]
    description: It smells of apples and of some other country's dust. When the room is quiet it can be heard ticking.
endings:
  won: ["The licence is sealed with a floury thumb, and the judges are too busy chewing to read it out.", "Ishkhan holds the broken loaf to his face with his eyes shut, and tells you who lived at each house."]
  lost: ["The judges find for the warden, and your loaf is marked 'irregular'.", "Ishkhan buttons the little coat round the crock, and asks you how far it is to the next town."]
  draw: ["The judges rule that whatever it is, it is not bread, and so needs no licence.", "You help Ishkhan to paint a sign that says CAKE, and he bears it with dignity."]
changes:
  won: Old Ishkhan has a bakery in Manchet Lane, and people from his lost city walk for days to stand outside it.
  lost: The bakers' guild of Manchet Lane has turned away another foreigner, and an old man is on the roads with a crock in a child's coat.
  draw: The best bread in Manchet Lane is sold by old Ishkhan as cake, and the guild warden is a customer.
keys:
  the Far Shore: Nobody can travel to his city now, and this loaf is the only way that you will ever get there.
  the Given Word: When he fed you last week you said that he had only to ask, and you did not mention that you cannot bake.
