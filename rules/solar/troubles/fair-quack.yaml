title: The Elixir of Youth
place: the booths of Gossamer Fair
details: [a false beard lying in the straw, a greasy pole with a ham on top, a procession of morris men with no way round it]
arena: chase
opening:
  - A man who claims to be three hundred years old has sold the whole almshouse his elixir of youth, for the contents of its burial club.
  - He has just been asked for the money back, and is getting through the fair remarkably well for his age.
stakes: get the burial club's box back
foe:
  name: Professor Zabulon
  pronouns: he
  description: About twenty-eight, in a robe with moons on it, under which he wears running shoes.
  temperament: cunning
  pools: {vigor: 2, instinct: 2, reason: 3}
  abilities: {react: 1, deceit: 2, athletics: 1, charm: 1}
  intentions: ["give {target} the slip", "have {target} taken up in his place"]
  cues:
    enters: ["{foe} beams at {target} like a long-lost uncle, and gathers up his skirts."]
    actions:
      perpendicular:
        - "{foe} points at {target} and cries 'Stop, thief!'"
        - "{foe} turns his robe inside out, and tries being a clergyman."
        - "{foe} dashes a bottle on the ground, and makes use of the purple smoke."
        - "{foe} calls back that he is his own twin, and is after the rogue himself."
        - "{foe} gives helpful directions to where he has just gone."
      parallel:
        - "{foe} abandons science and sprints."
        - "{foe} tells three different lies at once, in the hope that one will take."
      defensive:
        - "{foe} is overtaken by great age, and begs a moment for his heart."
        - "{foe} stands perfectly still with something on his head."
      supplementary:
        - "{foe} sorts through a pocketful of noses."
        - "{foe} asks under what star {target's} birthday falls, and notes the exits."
    takes:
      vigor:
        bruised: ["Something breaks in {foe's} pocket, and smells of aniseed.", "{foe} treads on his own moons."]
        bloodied: ["{foe} has a stitch, and is desperate enough to try his own mixture."]
        broken: ["{foe} lies wheezing, and at last looks three hundred."]
      instinct:
        bruised: ["{foe's} foreign accent slips to a different country.", "One of {foe's} eyebrows comes unstuck."]
        bloodied: ["{foe} answers to the name of Wilf before he can stop himself."]
        broken: ["{foe} asks that his grandmother should not be told."]
      reason:
        bruised: ["{foe} forgets which emperor he attended.", "{foe} says that results vary."]
        bloodied: ["{foe} has lost track of who he is being."]
        broken: ["{foe} is reduced to the truth, and is very bad at it."]
    escalates: ["{foe} uncorks the black bottle, which even he keeps at arm's length."]
    gives: ["{foe} announces that, for today only, there is a full refund."]
people:
  the almswoman:
    pronouns: she
    aliases: [treasurer, old woman]
    description: She is eighty-six, has had three bottles, and is keeping up with you out of spite.
    voice: Piercing, with hiccups.
    wants: to be buried in elm, as arranged
    topics:
      the box: Nineteen years of halfpence. There's fourteen funerals in there, with ham.
      the elixir: Mr Tibbs has proposed to two people and been sick. So it does something.
      Professor Zabulon: He said that he knew my great-grandmother, and that I had her ankles.
  the stilt walker:
    pronouns: they
    aliases: [stilts, walker]
    description: A pair of striped legs, with somebody at the top who can see the entire fair.
    voice: Arrives from above, a little late.
    wants: to have fewer people running about down there
    topics:
      Professor Zabulon: He's behind the gingerbread. No, he's a nun now.
      the fair: There's two ways out, and the bear's asleep in one.
      the morris men: They go left every eighth bar. You can get through if you count.
    approaches:
      - do: strike a bargain with the stilt walker
        with: haggle
        reveals: He keeps a saddled mule behind the waxworks, and every dodge is a way of circling back to it. He also cannot hear anybody ask the price of anything without stopping to answer.
        against: Professor Zabulon
things:
  a bottle of the elixir:
    aliases: [bottle, elixir]
    description: It is river water, gin and aniseed. The tadpole in it does look very young.
endings:
  won: ["You put the box in the almswoman's arms, and she counts it twice in front of you.", "She says that she has not run like that for sixty years, and looks thoughtfully at the bottle."]
  lost: ["You are left holding a robe with moons on it, still warm.", "The almswoman says that there is nothing else for it, and that none of them can afford to die."]
  draw: ["The box bursts, and it rains halfpence on the morris men.", "You gather up about seven funerals, and by then the Professor has gone."]
changes:
  won: The almshouse has its burial money back from Professor Zabulon, and has taken up running.
  lost: Professor Zabulon left Gossamer Fair with the almshouse burial club, and all fourteen members have resolved to live for ever.
  draw: Half the almshouse burial money was lost at Gossamer Fair, and the members have agreed to go two at a time.
keys:
  the Old Debt: That club buried your grandfather when he was two years behind with his halfpence.
  the Long Odds: He must come out at one gate or the other, and you could put everything on guessing which.
rematch:
  title: The Miraculous Well
  place: the pump room at Little Marvel
  details: [a wall hung with brand-new crutches, a hermit with a familiar nose, a queue of people carrying other people]
  arena: debate
  opening:
    - A holy hermit has discovered a healing spring, at a shilling a cup, and a carter is about to sell his horse to buy his wife the full course.
    - The hermit lifts his hood to bless the queue, and you both say 'Oh, no.'
  since:
    won: Professor Zabulon lost his whole capital to you at the fair, and has had to grow this beard himself.
    lost: Professor Zabulon bought the spring with fourteen funerals, and he thinks of you as a sort of mascot.
    draw: Professor Zabulon got away from you with only enough to rent a pump, and he whispers that he could use a partner.
  stakes: make him own up before the horse is sold
  intentions:
    - keep the queue believing
    - have {target} hissed out of the pump room
  people:
    the carter's wife:
      pronouns: she
      aliases: [wife, invalid]
      description: She is sitting in a wheelbarrow with a rug over her bad hip, missing nothing.
      voice: Low, so that her husband will not hear.
      wants: to keep the horse without breaking her husband's heart
      topics:
        the water: It tastes of aniseed. I know it's nonsense, but he does so need to be doing something.
        the crutches: They're all the same length. Did he only cure people of five foot six?
        the horse: She's our living. And she's how I get to see anything.
  endings:
    won: ["The hermit confesses from the top of the pump, and it is the best performance that he ever gave.", "You ride out of town on the carter's tailboard, with a free pair of crutches for his wife."]
    lost: ["The hermit forgives you publicly, and the queue is much moved.", "You pass the carter on the road that evening, between the shafts himself."]
    draw: ["The hermit has a sudden vision that carters are to drink free.", "The horse goes home, and behind you the queue moves up one."]
  changes:
    won: The hermit of Little Marvel has confessed to being one Wilf, and is working off his shillings at the pump.
    lost: The well at Little Marvel is drawing pilgrims from three counties, and its hermit keeps a carriage.
    draw: The holy well at Little Marvel is free to carters, and a surprising number of pilgrims now arrive with whips.
