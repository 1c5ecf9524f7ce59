title: The Woman Who Calls Them In
place: the old peat road over Hethersay Moor
details: [a lantern that keeps the same distance, small footprints filling with water, a line of white stones that gives out]
arena: chase
opening:
  - The shepherd's youngest got out of bed at moonrise, said that he was being called in for supper, and walked out on to the moor.
  - You can see him far ahead, holding the hand of a woman with a lantern. She is taking him toward a village that went under the moss fifty years ago.
stakes: bring the child back before they reach the moss
foe:
  name: Mother Ling
  pronouns: she
  description: Tall and stooping, in a gown of an old cut that is wet to the waist in all weathers.
  temperament: steady
  pools: {vigor: 2, instinct: 4, reason: 1}
  abilities: {resist: 2, stealth: 2, charm: 1}
  intentions: ["leave {target} walking in circles until dawn", "bring {target} home with her as well"]
  cues:
    enters: ["{foe} lifts her lantern, and asks whose child that is, out so late."]
    actions:
      perpendicular:
        - "{foe} covers her light, and uncovers it somewhere else."
        - "{foe} calls {target} by a pet name that nobody has used for years."
        - "{foe} steps sideways into a shadow too thin to hold her."
        - "{foe} sings a going-to-bed song, and it comes from behind."
        - "{foe} walks on, quite slowly, at a pace that it would take a horse to match."
      parallel:
        - "{foe} hears something boiling over, a long way off, and hurries."
        - "{foe} opens both arms and comes straight on."
      defensive:
        - "{foe} stands so still that she might be a post with a rag on it."
        - "{foe} draws her shawl over the light."
      supplementary:
        - "{foe} listens at the ground."
        - "{foe} trims the wick with her fingers, and takes her time about it."
    takes:
      vigor:
        bruised: ["{foe} stumbles, and brown water runs out of her sleeve.", "{foe} turns out to weigh almost nothing."]
        bloodied: ["{foe's} breath begins to rattle, like any old woman's."]
        broken: ["{foe} sinks down inside her gown, and the lantern rolls away."]
      instinct:
        bruised: ["{foe} loses the tune.", "{foe's} light trembles."]
        bloodied: ["{foe} says that she only went out for a minute, to borrow salt."]
        broken: ["{foe} calls five names, one after another, and for the first time waits for an answer."]
      reason:
        bruised: ["{foe} asks what year it is, and does not care for the reply.", "{foe} counts on her fingers, and has one over."]
        bloodied: ["{foe} looks at the back of her own hand, and wonders whose it is."]
        broken: ["{foe} works out how old they would be by now."]
    escalates: ["{foe} says that she will not tell anybody again, and the air turns cold."]
    gives: ["{foe} opens her hand, and says to mind that everyone is wrapped up warm."]
people:
  the shepherd:
    pronouns: he
    aliases: [father]
    description: He has one boot on, and his dog will not go past the last wall.
    voice: Hoarse, and keeps breaking off to shout the name.
    wants: to carry his son home
    topics:
      the boy: Wyn's five. He's been leaving crusts on the wall for a lady. We thought that it was a game.
      the moss: Keep to the heather. Where it's green and flat and looks like a lawn, it's thirty feet deep.
      the lantern: You can't gain on it by looking at it. My father said to watch the ground and walk.
  the peat cutter:
    pronouns: she
    aliases: [cutter]
    description: A woman of fifty-odd, sitting up by her stack with her back to the light, as she does every night.
    voice: Flat and unwilling.
    wants: to get through one moonrise without listening
    topics:
      Mother Ling: Some say that she's living and some say not. She eats the crusts, or something does.
      the village: Nine houses. The hill came down on them like porridge, at supper time. She had stepped over to the farm.
      the children: She does them no hurt. They come back in a month or so, clean and fed, and they're never quite warm after.
    approaches:
      - do: notice why the peat cutter keeps her back turned
        with: notice
        reveals: She mouths the song as it is sung. She is Tibby, the youngest of Mother Ling's five, who was pulled out alive and raised over the hill, and she has never dared to answer.
        against: Mother Ling
things:
  small footprints filling with water:
    fixed: true
    aliases: [footprints, prints, tracks]
    description: They are bare and evenly spaced, with now and then a skip. Whoever is walking beside him knows how to tread on the tussocks, or else leaves no mark.
endings:
  won: ["You have the boy on your shoulder a few yards short of where the ground turns green.", "He tells you sleepily that it was going to be dumplings, and all the way home you can smell them."]
  lost: ["Dawn finds you beside the first white stone, with your own tracks all round it.", "The boy is on the doorstep a month later with his hair combed, and he calls his father 'sir'."]
  draw: ["She lets go of his hand at the edge of the moss, on the understanding that he is only lent.", "You carry him back, and he watches over your shoulder the whole way."]
changes:
  won: The shepherd's boy was fetched back off Hethersay Moor, and the lantern has not been seen there since.
  lost: The shepherd's boy came home after a month on Hethersay Moor, and he lays five extra places at every meal.
  draw: A lantern stands at the shepherd's wall on Hethersay Moor each night until his youngest is asleep.
keys:
  the Far Shore: Nobody goes beyond the last white stone, and you have been wondering for days what is there.
  the Open Door: You came out for the child, but it strikes you that the woman has had no roof for fifty years.
rematch:
  title: Five Empty Beds
  place: the night nursery of the Foundling House at Sedge
  details: [twenty cots and a rushlight, wet footmarks on a scrubbed floor, a bolt that slides back by itself]
  arena: stealth
  opening:
    - Five of the foundlings have been waking with their hair combed, and tonight their shoes are set ready by the door.
    - A lantern is moving between the cots, and the children will follow it unless somebody can put it out without waking them.
  since:
    won: Mother Ling learned from you that she must not take a child who is wanted, and she has walked thirty miles to find some who are not.
    lost: Mother Ling remembers you as the one who could not keep up, and having kept one child for a month she is ready for all five.
    draw: Mother Ling has grown tired of looking over a wall, and she nods to you as to a neighbour who once borrowed something.
  stakes: put out the lantern before the children follow it
  intentions:
    - lead the children out to the moor
    - leave {target} asleep among the cots
  people:
    the night nurse:
      pronouns: she
      aliases: [nurse]
      description: She is sixteen, has twenty to look after, and is standing on the stairs with a poker.
      voice: A whisper, worn through with tiredness.
      wants: to count twenty in the morning
      topics:
        Mother Ling: She got the baby's cough down. I couldn't. I'm ashamed how glad I was.
        the lantern: She sets it on the floor to tuck them in. It's the only time that it's out of her hand.
        the floor: Walk where she's walked. The wet boards don't creak.
  endings:
    won: ["The lantern goes out, and twenty children turn over and sleep on.", "In the dark you hear an old woman ask the nurse whether there is any mending."]
    lost: ["You find the door open and five cots neatly made.", "Far up the moor road there is a light, and somebody is skipping."]
    draw: ["The children wake at the door and will go no farther, but the lantern is still burning.", "You watch it cross the lane and settle down to wait."]
  changes:
    won: The Foundling House at Sedge has an old woman to sit up nights, who takes no wages and leaves the chair damp.
    lost: Five foundlings from Sedge are living somewhere on Hethersay Moor, and those who have glimpsed them say that they look well fed.
    draw: A light stands opposite the Foundling House at Sedge every night, and the children's shoes are kept locked up.
