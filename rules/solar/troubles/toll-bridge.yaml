place: the toll bridge at Withy Cross
details: [a chain slung between two posts, a board of charges with the figures painted over, a drover counting his coins again]
arena: fight
opening:
  - The toll at Withy Cross was a penny until last week. Now it is whatever the man on the bridge can see that you have.
  - A drover's girl is sitting on the bank beside forty geese, a long way from the market.
stakes: open the bridge to everyone
foe:
  name: Hob Tollan
  pronouns: he
  description: A wide man in the real toll-keeper's coat, which does not meet in front.
  temperament: reckless
  pools: {vigor: 3, instinct: 1, reason: 1}
  abilities: {endure: 1, brawling: 2, intimidate: 1}
  intentions: ["take {target}'s purse and boots", "throw {target} in the river"]
people:
  the goose girl:
    pronouns: she
    aliases: [girl, drover's girl]
    description: About twelve, with a hazel switch and a running count of forty under her breath.
    voice: Matter-of-fact, and older than her years.
    topics:
      the toll: He wants ten geese. It was four until he saw me count them.
      Hob Tollan: He was the smith's striker until he struck the smith. He goes straight at things. He's never had to learn a second way.
      the toll-keeper: Old Sim? There's somebody knocking in the toll house cellar. It's been getting politer since Tuesday.
things:
  a chain slung between two posts:
    fixed: true
    aliases: [chain, posts]
    description: Each link is as big as a fist, and the padlock is new. The left-hand post is rotten at the foot, and moves when a goose leans on it.
