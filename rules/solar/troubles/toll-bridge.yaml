title: The Toll at Withy Cross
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
  cues:
    enters: ["{foe} spits on both palms, and looks round for something to use them on."]
    actions:
      perpendicular:
        - "{foe} swings from the shoulder, as though there were an anvil at the end of it."
        - "{foe} lowers his head and comes at {target} in a straight line."
        - "{foe} reaches for {target's} collar with a hand like a bread shovel."
        - "{foe} picks up the nearest heavy thing without asking what it is."
        - "{foe} fills his chest, and bellows a list of what he has broken this year."
      parallel:
        - "{foe} shuts his eyes and sets both arms going."
        - "{foe} sticks out his chin by way of a trade, and winds up."
      defensive:
        - "{foe} pulls his head down between his shoulders, where there is plenty of room."
        - "{foe} folds his arms and becomes a wall."
      supplementary:
        - "{foe} rolls up one sleeve, and after some thought the other."
        - "{foe} shuffles his boots until he has all his weight over them."
    takes:
      vigor:
        bruised: ["{foe} grunts, and a seam goes somewhere behind him.", "{foe} takes a step backward, and looks down to see how it is done."]
        bloodied: ["{foe} wipes his nose, and is astonished by the colour."]
        broken: ["{foe} comes down by stages, like a load of hay."]
      instinct:
        bruised: ["{foe's} ears turn red.", "{foe} swings round to see who laughed."]
        bloodied: ["{foe} roars that he is not upset, and his voice cracks on it."]
        broken: ["{foe} stands with his great hands hanging, and his lip begins to go."]
      reason:
        bruised: ["{foe} asks to have that again, slower.", "{foe} starts to check it on his fingers."]
        bloodied: ["{foe} has had two thoughts at once, and they have stuck in the door."]
        broken: ["{foe} can no longer remember why it seemed a good idea."]
    escalates: ["{foe} announces that up to now he has been being nice."]
    gives: ["{foe} mutters that it was a stupid job anyway, and gets out of the way."]
people:
  the goose girl:
    pronouns: she
    aliases: [girl, drover's girl]
    description: About twelve, with a hazel switch and a running count of forty under her breath.
    wants: to reach the market with all forty
    voice: Matter-of-fact, and older than her years.
    topics:
      the toll: He wants ten geese. It was four until he saw me count them.
      Hob Tollan: He was the smith's striker until he struck the smith. He goes straight at things. He's never had to learn a second way.
      the toll-keeper: Old Sim? There's somebody knocking in the toll house cellar. It's been getting politer since Tuesday.
  the drover:
    pronouns: he
    aliases: [girl's father, father]
    description: A long, stooped man with sevenpence, which he moves from hand to hand in case it breeds.
    voice: Mournful and roundabout. Apologises to gateposts.
    wants: to get across without anybody being cross with him
    topics:
      the toll: A penny, it was, and Sim would hold the chain up for you and ask after your chest.
      the river: There's a ford nine miles down. The geese could swim it here, of course, but they'd not stop at the other side.
      the coat: That's Sim's. His wife put those buttons on the winter before she went. He'd never have lent it.
    approaches:
      - do: get the drover to say what he saw at the smithy
        with: charm
        reveals: A carthorse stood on Hob's left foot at Easter, and it has never knit. He cannot turn to that side, and he is terrified that somebody will notice.
        against: Hob Tollan
things:
  a chain slung between two posts:
    fixed: true
    aliases: [chain, posts]
    description: Each link is as big as a fist, and the padlock is new. The left-hand post is rotten at the foot, and moves when a goose leans on it.
endings:
  won: ["The chain comes down, and forty geese go over the bridge ahead of you like a victorious army.", "You draw the bolt of the toll house cellar, and an old man in his shirt asks you for a penny."]
  lost: ["You finish on the bank that you started from, a good deal the poorer.", "The girl counts out ten geese, choosing the ones that she has not named."]
  draw: ["You get the geese across and the old man out of the cellar, but the chain goes up again behind them.", "Hob Tollan repaints the board, and takes care not to meet your eye."]
changes:
  won: The bridge at Withy Cross is a penny again, and old Sim has his coat back.
  lost: Hob Tollan holds the bridge at Withy Cross, and the drovers go nine miles round by the ford.
  draw: The toll at Withy Cross has settled at threepence, though geese go free.
keys:
  the Even Scales: Somebody earned that coat with thirty years of wet mornings, and you can hear him knocking.
  the Far Shore: You have never seen the country over that bridge, and now a man is telling you that you never will.
rematch:
  title: The Sledge at Cobley Wake
  place: the forge green at Cobley
  details: [a sledgehammer with a ribbon on it, a row of pegs in the turf, a smith with a crooked jaw]
  arena: contest
  opening:
    - Whoever throws the sledge farthest at Cobley Wake may name the smith's next striker, and the smith's niece has wanted the place since she could walk.
    - She has sprained her wrist and asked you to stand in, and only then do you see who else has entered.
  since:
    won: Hob Tollan has slept under hedges since you put him off the bridge, and he has thought about you under every one.
    lost: Hob Tollan has grown sleek on tolls, and he greets you as a valued customer.
    draw: Hob Tollan has been telling people that he let you off lightly at Withy Cross, and he is sorry to see a witness.
  stakes: win the striker's place for the smith's niece
  intentions:
    - win the striker's place for himself
    - make {target} the joke of the wake
  people:
    the smith:
      pronouns: he
      aliases: [blacksmith]
      description: He made the rule himself, years ago, in drink.
      voice: Speaks out of the side of his mouth that still opens.
      wants: to turn his back in his own forge without worrying
      topics:
        Hob Tollan: Best arm I ever had. I said 'when I nod my head, hit it', and we've neither of us got over it.
        the sledge: The head's a touch loose. Swing it smooth and it flies. Snatch it and you've thrown a stick.
        the niece: She hits where I'm looking. You can't teach that.
  endings:
    won: ["The smith declares for you, and his niece ties on the apron with her teeth and her good hand.", "When you leave, Hob Tollan is asking gruffly whether anybody is wanted for the bellows."]
    lost: ["Hob Tollan is declared the winner, and names himself.", "You help the niece carry her box to the carrier's cart."]
    draw: ["Nobody can put a straw between your claim and his, so the smith takes on two strikers.", "You can hear them disagreeing in perfect time for a mile down the road."]
  changes:
    won: The smith's niece is striker at Cobley forge, and Hob Tollan works the bellows for her.
    lost: Hob Tollan is striker at Cobley forge again, and the smith has taken to working in a helmet.
    draw: Cobley forge has two strikers who are not on speaking terms, and turns out horseshoes at twice the old rate.
