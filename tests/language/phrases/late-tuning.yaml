# Model-written table talk, a third batch that the language layer was tuned on.
fight:
  Declan attacks Drowned Choir with force: |
    so Declan just clobbers the lead singer, with force
    Declan's going in with force against the choir
    um Declan will attack the, uh, choir using force
    Declin attacks the drowned choir with fours.
    Declan Strikes At The Choir With Force.
    Declan attacks with conditioning, actually force
    I think Declan charges them, force roll
    force, Declan, on the choir
    Declan brings a candlestick down on them with force
    Talia attacks, no wait, Declan attacks with force
  Yusuf attacks Drowned Choir with negotiation: |
    Yusuf tries to talk the choir down with negotiation
    yousuf attacks them with negotiations
    using negotiation Yusuf goes after the choir
    Yusuf rolls negotiation at the choir
  Talia attacks Drowned Choir with mental: |
    Talia blasts the drowned choir
    Tanya attacks the choir with psyche
    talia wants to blast em
    Talia Uses Psyche On The Choir.
  Declan attacks Drowned Choir with conditioning, hard: |
    Declan attacks with conditioning but it's hard
    it's a hard roll, Declan attacks the choir with conditioning
  Declan attacks Drowned Choir with conditioning, 1 advantage: |
    Declan attacks the choir with conditioning and gets an advantage die
    with one advantage Declan tackles them, conditioning
    Declan attacks with conditioning, won advantage
  Talia attacks Drowned Choir with coordination, spending a burst: |
    Talia uses a burst and shoots them with coordination
    Talia attacks with coordination, and she'll spend a burst
  Talia attacks Drowned Choir with force, helped by Yusuf: |
    Yusuf helps Talia smash the choir with force
    Talia attacks them with force while Yusuf helps
    Talia attacks with force with Yusef's assistance
  Yusuf defends Declan: |
    Yusuf guards Declan
    okay Yusuf's going to be protecting Declan
    Yusuf Shields Deklan.
    Yusuf gets in front of Declan
    Declan is defended by Yusuf
    Yusuf defends Talia, or rather Declan
    Yusuf uses his action to cover Declan
    Yusuf stands guard beside Declan
  Talia flees: |
    Talia runs for it
    Talia is fleeing
    that's it, Talia's out of here
    Talia Tries To Escape.
    Talia backs out through the vestry door
    talia runs off
    Talia attacks, no, forget that, she runs away
  Talia sets up Declan with coordination: |
    Talia sets Declan up with coordination
    Talia rolls coordination to set up Declan
    Talia set up Decklan with cordination to give him advantage
  Talia sets up Declan with coordination for less risk: |
    Talia sets up Declan with coordination to make it safer
    Talia uses coordination to set Declan up for less risk
  Declan analyzes with investigation to create Loose Rafter for less risk: |
    Declan analyzes with investigation and creates a talisman named Loose Rafter for less risk
    Declan analyses, investigation, to create loose rafter so it's less risky
  Yusuf takes 3 stress: |
    Yusuf is taking three stress
    three stress on Yusuf
    Yusuf takes tree stress
    okay give Yousef 3 stress
    Yusuf takes 2, sorry, 3 stress
  status: |
    who still has to go?
    what round is it
  chatter: |
    Declan didn't attack
    could Yusuf blast them from here
    Talia ran away in the first session, remember
    if Declan covers Talia she'll be fine
    has anyone seen my character sheet
    I'm not sure Yusuf should flee
    the air force is hiring
    we attacked the buffet pretty hard
    Talia's the strongest one
    Thanks for listening, see you next time
    honestly Declan defending Talia was the best bit
    why would Talia flee
    my knee is under a lot of strain
    Yusuf, can you pass the salt
    don't attack with force
    mm-hmm
threat:
  Talia answers the threat with coordination: |
    Talia dodges it with coordination
    Talia Will Handle The Threat With Coordination.
    coordination from Talia to stop the threat
  let the threat land: |
    we just let it happen
    alright, the threat goes through
    let that threat land
  chatter: |
    should we let it land
    we shouldn't let the threat hit
    that sounded like a threat
chase:
  Yusuf acts on Getaway with surveillance: |
    Yusuf looks for a shortcut with surveillance
    Yusuf works the getaway talisman using surveillance
    Yusuf rolls surveillance on the getaway
  chatter: |
    how long is the getaway tag?
    we had a lovely getaway in June
alone:
  Noor attacks Lamplighter with force: |
    I punch it, force
    okay I'm going to attack the anomaly with force
    i swing at the lamb lighter with force
    I blast it, no wait, I hit it with force
  Noor attacks Lamplighter with mental: |
    I wanna blast the lamplighter
    I attack with psyche
  Noor flees: |
    I run for my life
    flee
    I'm getting out of here
  chatter: |
    I can't attack it
    maybe I run
    I have to go to the shop
    am I allowed to flee
between:
  Noor rolls surveillance: |
    I keep an eye on the house with surveillance
    I'm going to roll surveilance
    surveillance check
  Noor takes 2 stress: |
    I'll take 2 stress
    mark two stress for me
  start a conflict against Lamplighter: |
    start a fight against the anomaly
    Let's Begin A Conflict With The Lamp Lighter.
  next scene: |
    okay next scene then
    go to the next scene
  chatter: |
    surveillance cameras are everywhere now
    two stress balls and a coffee
    I started a fight with my brother once
peace:
  Piet rolls scrapping: |
    Piet makes a scrapping roll
    scraping check for Piet
    Piet rolls resist, I mean scrapping
  Piet rolls resist, spending 1 reason: |
    Piet spends a reason and rolls resist
    Piet rolls resist, burning one point of reason
  Rowan contests Morlock with react against deceit: |
    Rowan's react vs. Morlock's deceit
    Rowan contests more lock with react against his deceit
    it's Rowan against Morlock, react versus deceit
  Piet heals Rowan with first aid: |
    Piet patches up Rowan with first aid
    Piet Heels Rowan With First Aid.
    Piet uses first aid to treat Rowan
  Piet takes harm 4 in vigor: |
    Piet takes a level four vigour harm
    mark harm 4 in vigor on Piet
    Piet takes harm for in vigor
  chatter: |
    Piet never rolls well
    can Rowan contest Morlock with react
    Morlock beat Piet at scrapping ages ago
    for some reason I'm hungry
lost:
  Rowan brings down the pain: |
    okay Rowan is so bringing down the pain
    I want to bring down the pain
    Rowen brings down the pane
  chatter: |
    what does bringing down the pain do
    Rowan won't bring down the pain
pain:
  Rowan takes a perpendicular action with swordplay: |
    Rowan attacks perpendicular with swordplay
    swordplay, perpendicular, Rowan
    Rowan's gonna go perpendicular and use sword play
  Rowan takes a perpendicular action with swordplay, using Sabre: |
    Rowan cuts at him with the sabre, perpendicular swordplay
  Morlock takes a parallel action with deceit: |
    Morlock lies through his teeth, parallel, deceit
    Morlock Takes A Parallel Action With The Seat.
    parallel deceit for Morlock
  Rowan takes a defensive action with endure: |
    Rowan goes defensive with endure
    Rowan defends herself with indoor
    Rowan blocks, using endure
  Morlock takes a supplementary action with scrapping: |
    Morlock does a supplementary with scrapping
    Morlock prepares using scrapping
  Morlock changes intention to escape: |
    Morlock's new intention is to escape
    Morlock changes his intention to escape
  Morlock gives: |
    Morlock gives in
    Morlock throws down his club and yields
    okay Morlock concedes
  Piet joins the conflict against Morlock: |
    Piet jumps in against Morlock
    Piet enters the conflict against Warlock
  Piet joins Rowan's side: |
    Piet joins in on Rowan's side
    Piet's siding with Rowan
  chatter: |
    Morlock never yields
    who gives a damn
    Rowan could go parallel here
    Piet joined a gym
    that gives Rowan an idea
    what was Morlock's intention again
