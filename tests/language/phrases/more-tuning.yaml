# Model-written table talk, a second batch that the language layer was tuned on.
fight:
  Talia attacks Drowned Choir with force: |
    alright Talia is just gonna wade in and start breaking heads, force
    Talia bashes the choir. Using force.
    erm, Talia'll hit the choir with, uh, force
    Talia tries a force attack against the drowned choir
    for her action Talia attacks with force
    Talya goes after them with force
    with force, Talia lays into the choir
    Talia attacks with covert, hang on, I mean force
    it's Talia's turn and she attacks with force
    Talia grabs the lectern and swings it at the choir using force
    Talia Attack The Drowned Coir With Force
    let's have Talia smack them with force
  Declan attacks Drowned Choir with conditioning: |
    Declan barrels into the choir with conditioning
    declan is attacking the choir, conditioning
    Deck Lynn attacks them with conditioning.
    Declan uses his conditioning to attack the choir
    Declan attacks with condition in
  Yusuf attacks Drowned Choir with mental: |
    Yusuf lets loose a psychic blast
    Yusef hits the choir with his psyche
    yusuf is blasting the choir
    Yusuf attacks the choir with mental, obviously
  Talia attacks Drowned Choir with coordination, hard: |
    Talia shoots the choir with coordination, that's hard
    Talia attacks with coordination and I'm calling it hard
    this one's hard: Talia attacks the choir with coordination
  Talia attacks Drowned Choir with force, 3 advantages: |
    Talia attacks with force with three extra dice
    three advantages for Talia, attacking with force
    Talia attacks the choir with force, she's got 3 advantages
  Talia attacks Drowned Choir with force, extreme agony: |
    Talia goes into divine agony and smashes the choir with force
    Talia attacks with force using her extreme agony
  Yusuf attacks Drowned Choir with force, helped by Talia: |
    Talia lends a hand as Yusuf attacks the choir with force
    Yusuf attacks them with force, Talia assisting
    Yusuf hits the choir with force, aided by Talia
  Talia defends Yusuf: |
    Talia will protect Yusuf
    Talia's covering Yousuf
    Talia puts herself between the choir and Yusuf
    Yusuf is being guarded by Talia
    Talia takes a defend action for Yusuf
    talia um shields yusuf with her body
    Talia covers Declan, no sorry Yusuf
    Talia keeps Yusuf safe
  Declan flees: |
    Declan's running away
    Declan bails
    Declan decides to flee the fight
    Declan makes a run for it
    okay Declan is getting out
    Declan sprints for the exit
    declan flees, he's had enough
    Declan fleas
  Declan sets up Yusuf with investigation for less risk: |
    Declan sets Yusuf up using investigation to lower the risk
    with investigation Declan sets up Yusuf so that it's not risky
    Declan is setting up Yusuf, investigation, less risk
  Yusuf analyzes with surveillance to create High Ground for advantage: |
    Yusuf analyses with surveillance to make a tag named High Ground
    Yusuf uses surveillance to analyze, creating High Ground for advantage
  Talia takes 2 stress: |
    Talia gets two stress
    put 2 stress on Talia
    talia takes too stress
    two more stress for Talia please
    Talia marks 2 stress
  Talia takes an injury: |
    Talia gets an injury
    Talia suffers an injury
  status Declan: |
    how badly hurt is Declan?
    what's Declan's stress at
  chatter: |
    Talia attacked with force like five minutes ago
    would Declan even be able to defend Talia
    Talia won't flee
    I don't think Yusuf attacks
    remember when Declan fled from the dog
    Talia always attacks with force
    anyone want tea
    my shift starts at six so I have to leave
    they're doing a force field episode
    Declan's player is late again
    is it hard if Talia attacks with coordination
    so the plan is that Yusuf flees if it goes badly
    sorry, that was my stomach
    Subtitles by the community
    Talia, your dice are on the floor
    I said Talia could attack, not that she does
    this game gives me 4 stress a minute
    nice one Declan
    Yusuf needs to defend Talia more often
    wait, whose pencil is this
threat:
  Yusuf answers the threat with surveillance: |
    Yusuf spots it coming, surveillance
    Yusuf counters the threat using surveillance
    Yusuf's going to try and stop that with surveillance
  let the threat land: |
    just let it through
    okay let the threat go off
    we're letting it land
  undo: |
    wait, take that back
    undo the last one
    can we undo that
  chatter: |
    who's going to stop the threat?
    I hate threats
    never let it land
chase:
  Declan acts on Getaway with conditioning: |
    Declan sprints down the alley, conditioning
    Declan pushes the getaway clock with conditioning
    conditioning on Getaway for Declan
    Declan makes a conditioning roll for the getaway
alone:
  Noor attacks Lamplighter with coordination: |
    I shoot it, coordination
    i throw my knife at the lamplighter with coordination
    gonna attack the sin with coordination
    I Attack The Lamp Lighter With Co-ordination.
  Noor attacks Lamplighter with mental: |
    I'll just blast the thing
    psyche attack
    I hit it with a blast
  Noor flees: |
    I leg it
    yeah no I'm running away
    I'm going to retreat
  chatter: |
    I nearly attacked it
    I'd rather not run away
    I need to run the dishwasher
    what does blast do
    I shot a wedding on Saturday
between:
  Noor rolls negotiation: |
    I sweet-talk the guard with negotiation
    negotiation check please
    I'll roll negotiaton
  Noor rolls interfacing, risky: |
    I hotwire the van with interfacing, risky
    make that a risky interfacing roll
  Noor takes 1 nonlethal stress: |
    I take one nonlethal stress
    give me 1 non-lethal stress
  start a conflict against Lamplighter: |
    start combat with the lamplighter
    right, begin a fight against the sin
    let's fight the Lamplighter
  next scene: |
    cut to the next scene
    and, next scene
  chatter: |
    the negotiation with my landlord went badly
    I'm under a lot of stress
    what's the next scene about
peace:
  Rowan rolls react: |
    react check, Rowan
    Rowan is rolling her react
    Roan makes a react roll
    give me a react check from Rowan
  Rowan rolls swordplay, spending 1 vigor: |
    Rowan pays a vigor and makes a swordplay check
    spending one point of vigour, Rowan rolls swordplay
  Piet contests Morlock with resist against deceit: |
    Piet's resist against Morlock's deceit
    Piet opposes Morlock, resist versus deceit
    Piet rolls resist and Morlock opposes with deceit
  Piet heals Rowan with first aid: |
    Piet tends to Rowan's wounds with first aid
    Piet does first aid on Rowan
    Pete treats Rowan using first aid
  Morlock takes harm 3 in reason: |
    Morlock takes level three harm in reason
    Morlock gets a 3 reason harm
    deal harm 3 in reason to Morlock
  chatter: |
    Rowan rolled swordplay last session and got a six
    is first aid a reason ability?
    Piet shouldn't contest Morlock
    my first aid certificate has expired
    there's no harm in asking
lost:
  Rowan brings down the pain: |
    nope, bringing down the pain
    Rowan's gonna bring down the pain on him
    rowan bdtp
    Rowan Brings The Pain
  chatter: |
    do I have to bring down the pain
    what a pain
pain:
  Rowan takes a perpendicular action with swordplay: |
    Rowan presses the attack with swordplay
    rowan's action is perpendicular, using swordplay
    Rowan does a perpendicular swordplay action
    Rowan thrusts at Morlock's chest with swordplay, perpendicular
  Rowan takes a parallel action with savoir-faire: |
    Rowan goes parallel using savoir faire
    in parallel, Rowan charms the crowd with savoir-faire
    Rowan perpendicular, sorry, parallel with savoir faire
  Morlock takes a defensive action with endure: |
    Morlock defends using endure
    Morlock hunkers down, defensive, endure
    Morelock takes a defensive action with endure.
  Morlock takes a supplementary action with deceit: |
    Morlock feints with deceit as a supplemental action
    supplementary for Morlock with deceit
  Rowan changes intention to capture Morlock: |
    Rowan switches her intention to capture Morlock
    Rowan's intention is now to capture Morlock
  Rowan gives: |
    Rowan surrenders
    alright, I yield
    Rowan's giving up
  Piet joins the conflict against Morlock: |
    Piet piles in against Morlock
    Piet is joining the conflict versus Morlock
  Piet joins Rowan's side: |
    Piet takes Rowan's side
    Piet jumps in on Rowan's side
  chatter: |
    Rowan isn't giving up yet
    what gives
    Morlock gave a great speech last week
    should Piet join?
    the roads run parallel there
    Rowan might go defensive
    don't be so defensive
