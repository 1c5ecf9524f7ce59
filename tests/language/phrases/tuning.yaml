# Model-written table talk, by situation and meaning. The language layer was tuned on these.
fight:
  Talia attacks Drowned Choir with force: |
    right, so Talia's gonna go at the choir with force
    Talia attacked the choir with force
    force attack from Talia on the choir
    Talia, force, the choir
    Tahlia attacks them with force.
    Talia hits them hard with force
    Talia uses force to smash the choir
    Talia Slams Into The Drowned Choir Using Force.
    talia attacks the drown choir with forse
    Talia attacks the quire with force
    Talia attacks with coordination, sorry, force
    Declan, no, Talia attacks the choir with force
    Talia attacks the choir with force, not coordination
    Talia doesn't hesitate and attacks with force
    the choir gets attacked by Talia with force
    Talia rolls force against the choir
    have Talia attack the choir with force
    Talia will try to punch the nearest chorister, that's force
    attack the choir with force, Talia
    Talia flees, no wait, she attacks with force
    Talia shouts "run away!" and attacks with force
    Talia picks up a pew and hurls it at them. Force.
    Italia attacks the choir with force
    Talia makes a force attack
    Talia attacks with force, I rolled four six, risk two
  Talia attacks Drowned Choir with force?: |
    Talia swings the fire axe at the choir
    Talia kicks the nearest one
    she attacks them
  Talia attacks Drowned Choir with coordination?: |
    Talia shoots at the choir
    Talia throws a hymn book at them
  Yusuf attacks Drowned Choir with mental: |
    Yousef blasts the choir
    Joseph attacks them with psyche
    Yusuf uses his blast on them
    yusuf fires off a blast at the choir
    Yusuf attacks psychically
  Talia attacks Drowned Choir with force, hard: |
    Talia makes a hard force attack on the choir
    Talia attacks with force, make it hard
    hard roll, Talia attacks the choir with force
  Talia attacks Drowned Choir with force, not risky: |
    Talia attacks with force and it isn't risky
    Talia attacks them with force, no risk
  Talia attacks Drowned Choir with force, 1 advantage: |
    Talia attacks with force with advantage
    Talia attacks the choir with force plus one advantage
    Talia has an advantage and attacks with force
  Talia attacks Drowned Choir with force, 2 advantages: |
    Talia attacks with force, to advantages
    Talia attacks with force with one advantage, no, two
    Talia attacks with force and a couple of advantages
    Talia attacks with force +2 advantage
  Talia attacks Drowned Choir with force, spending a burst: |
    Talia spends a burst and attacks with force
    Talia burns a psyche burst to attack with force
    Talia attacks with force, spending a burst for advantage
  Talia attacks Drowned Choir with force, extreme agony: |
    Talia spends her pathos and attacks with force
    extreme agony! Talia attacks with force
  Declan attacks Drowned Choir with force, helped by Talia: |
    Declan attacks with force and Talia helps
    Declan attacks the choir with force with Talia's help
    Declan and Talia attack with force
    with Talia helping, Declan attacks them with force
    Talia assists Declan in attacking the choir with force
  Declan defends Talia: |
    Declan shields Talia
    Decklin guards Talia
    Declan has Talia's back
    Declan watches Talia's back
    Declan throws himself in front of Talia
    Declan steps between Talia and the choir
    Declan's defending Talia
    Talia gets protected by Declan
    Declan defends Yusuf, actually make that Talia
    Declan is going to cover for Talia
    Declan protects Talia from the choir
    Declan the fends Talia
  Yusuf flees: |
    Yusuf legs it
    Yusuf bolts for the door
    Yusuf runs
    Yusuf makes a break for it
    Yusuf is out of here
    Yusuf retreats down the stairs
    Yusuf escapes
    Yusuf fled
    Yusuf runs away from the choir
    Yusuf gets the hell out of there
    Yusuf turns and runs for his life
    Yusuf leaves the scene
  Yusuf sets up Talia with surveillance: |
    Yusuf sets Talia up with surveillance
    Yusuf sets up Talia with surveillance for advantage
    Yusuf uses surveillance to give Talia an opening
    surveillance set-up for Talia from Yusuf
    Yusuf does a setup for Talia using surveillance
  Yusuf sets up Talia with surveillance for less difficulty: |
    Yusuf sets up Talia with surveillance to make it easier
    Yusuf sets Talia up with surveillance so it isn't hard
  Declan analyzes Drowned Choir with investigation: |
    Declan studies the choir with investigation
    Declan analyses them, investigation
    Declan sizes them up using investigation
  Declan analyzes with investigation to create Cracked Font for advantage: |
    Declan analyzes with investigation to create cracked font for advantage
    Declan uses investigation to analyze and create a tag called Cracked Font
    declan analyzes with investigation creating the talisman cracked font for an advantage
  Declan takes 4 stress: |
    Declan suffers four points of stress
    give Declan 4 stress
    Declan takes three, no, four stress
    4 stress to Declan
    okay so Declan is going to take 4 stress from the fall
    Declan took four stress
    Deklan takes 4 stres
    ouch, that's gonna be four stress on Declan
  status Talia: |
    how hurt is Talia?
    how's Talia doing
    how much stress does Talia have
  status: |
    who's left?
    who hasn't acted yet
    whose turn is it
  help: |
    what can I do?
    um, what are my options
  odds Talia attacks Drowned Choir with force: |
    what are the odds if Talia attacks with force?
    odds Talia swings the axe at them
  chatter: |
    Talia is not going to attack with force
    Talia's force is two
    Talia has force 2
    Talia is really good at force
    Talia likes attacking with force
    that attack with force was great
    Talia should probably attack with force
    do you think Declan should defend Talia
    I wish Yusuf would flee
    Yusuf never flees
    Declan defended Talia last session
    my cat attacks everything
    I'll cover the pizza
    Declan covers Talia's bill
    may the force be with you
    the choir attacks Talia
    we need to set up the table
    I need to escape this job
    no one is fleeing
    Talia attacks with force, never mind
    Talia attacks the choir with force next round
    who took my dice
    can someone pass the crisps
    Yusuf's mum called
    I'm thinking Talia might attack
    the connection is really bad
    he has no authority here
    Declan took 4 stress earlier
    Declan doesn't take 4 stress
    when Yusuf flees we're done for
    hold on, my phone is ringing
    Talia attacking with force would be silly
    I'm going to get a drink
    Yusuf runs the shop on Tuesdays
threat:
  Declan answers the threat with conditioning: |
    Declan blocks it with conditioning
    Declan rolls conditioning against the threat
    Declan, conditioning, to stop the threat
    Declan shoves Talia out of the way with conditioning
    Declan responds to the thread with conditioning
  let the threat land: |
    let it happen
    fine, let it land
    the threat lands
    nobody stops it
    yeah we'll just let that hit
  chatter: |
    do not let it land
    what happens if we let it land
    that's a scary threat
    we can't let the threat land
chase:
  Talia acts on Getaway with coordination: |
    Talia works on the getaway with coordination
    Talia leaps the barrier, coordination
    Talia rolls coordination
    coordination for Talia on the get away tag
    Talia uses coordination to make progress on Getaway
alone:
  Noor attacks Lamplighter with force: |
    I hit it with force
    attack with force
    I'll take a swing at the lamp lighter using force
    force attack on the anomaly
    let me try to smash the monster, force
  Noor attacks Lamplighter with mental: |
    blast it
    I use blast
    I blast the sin
  Noor flees: |
    I'm out of here
    run away!
    I get out of there
    time to flee
  chatter: |
    I attacked it last time and nearly died
    I don't want to flee
    I gotta run
    I hit the gym this morning
    I could blast it
    I had a blast
    this is a blast
    I run a bakery
between:
  Noor rolls covert: |
    I sneak past the porter using covert
    covert roll
    I'd like to make a covert check
    roll covert
  Noor rolls force?: |
    I kick the door in
  Noor rolls force, risky: |
    I kick the door in with force, and it's risky.
    risky force roll
  start a conflict against Lamplighter: |
    okay let's start a fight with the lamp lighter
    begin combat against the anomaly
    we start a conflict with the Lamplighter
    new conflict scene versus Lamplighter
  next scene: |
    okay, new scene
    let's move on to the next scene please
    next seen
  roll 2d6+1: |
    roll two d six plus one
    2d6+1
  chatter: |
    that was a good scene
    remember to buy milk
    my covert is terrible
    I need a rest from work
peace:
  Rowan rolls swordplay: |
    swordplay check for Rowan
    Rowen rolls sword play
    Rowan's going to make a swordplay roll
    Rowan tests her swordplay
    Rowan rolls swordplay, plus blank minus
  Rowan rolls savoir-faire: |
    Rowan rolls savoir faire
  Rowan rolls swordplay, spending 1 vigor: |
    Rowan spends a point of vigour and rolls swordplay
    Rowan rolls swordplay with a point of vigor
    Rowan burns one vigor on a swordplay check
    Rowan rolls swordplay and spends a point
    Rowan rolls swordplay, spending a vigor for a bonus die
  Piet rolls resist: |
    Pete makes a resist check.
    Piet steels himself and rolls resist
  Rowan contests Morlock with swordplay against scrapping: |
    Rowan's swordplay vs Morlock's scrapping
    okay so rowan is going to contest morlock her swordplay against his scrapping
    Rowan challenges Warlock with swordplay and he answers with scrapping
    contest: Rowan with swordplay against Morlock with scrapping
    Rowan rolls swordplay against Morlock's scrapping
    Rowan attacks Morlock with swordplay
  Piet heals Rowan with first aid: |
    Piet bandages Rowan
    Piet gives Rowan first aid
    Piet rolls first aid to heal Rowan
    first aid on Rowan from Piet
    Rowan is healed by Piet with first aid
  Rowan takes harm 2 in instinct: |
    Rowan takes two instinct harm
    Rowan suffers a level 2 harm to her instinct
    that's harm two in instinct for Rowan
    Rowan takes harm to in instinct
  chatter: |
    Rowan is great at swordplay
    Rowan's swordplay is 2
    I can't resist cake
    how did he react
    no reason
    Piet healed Rowan last week
    Rowan isn't rolling swordplay
    I can't endure this heat
lost:
  Rowan brings down the pain: |
    bring down the pain
    I'm bringing down the pain!
    no way, Rowan brings down the pain
    B.D.T.P.
    time to bring the pain
    Rowan brought down the pain
  Rowan brings down the pain?: |
    I attack him again
  chatter: |
    Rowan doesn't bring down the pain
    my back is in pain
    Rowan could bring down the pain
pain:
  Rowan takes a perpendicular action with swordplay: |
    Rowan attacks
    Rowan attacks Morlock with swordplay
    I go perpendicular, swordplay
    perpendicular swordplay for Rowan
    Rowan goes perpendiculer with swordplay
    Rowan defends, no wait, attacks with swordplay
  Rowan takes a perpendicular action with swordplay?: |
    I lunge at his throat
    Rowan uses swordplay
  Rowan takes a perpendicular action with swordplay, using Sabre: |
    Rowan slashes with her sabre, swordplay, perpendicular
    Rowan attacks with swordplay using the saber
  Rowan takes a perpendicular action with swordplay, spending 1 vigor: |
    Rowan attacks with swordplay and spends one vigor
  Morlock takes a parallel action with scrapping: |
    morlock is going to go paralel with scrapping
    Morlock trades blows
    Morlock, scrapping, parallel
    he goes parallel with scrapping
  Rowan takes a defensive action with react: |
    Rowan defends
    Rowan plays it defensively with react
    defensive action, react, Rowan
    Rowan dodges with react
  Rowan takes a supplementary action with savoir-faire: |
    Rowan prepares with savoir faire
    Rowan winks at the crowd, savoir-faire, supplementary
  Rowan changes intention to kill Morlock: |
    Rowan now intends to kill Morlock
    Rowan Changes Her Intention To Kill Morlock.
    my new intention is to kill morlock
    Rowan wants to change her intent to kill Morlock
  Rowan gives: |
    I give
    I give up
    Rowan concedes
    Rowan throws in the towel
    Rowan has had enough
    Rowan lowers her sword and gives in
  Morlock gives: |
    Morlock surrenders to Rowan
    Morlock gives.
  Piet joins the conflict against Morlock: |
    Piet wades in against Morlock
    Piet enters the fray against Morlock
    Piet joins the fight
  Piet joins Rowan's side: |
    Piet sides with Rowan
    Piet joins Rowan
    Piet steps in on Rowan's team
  chatter: |
    Rowan won't give
    Rowan gives great speeches
    give me the dice
    I give up on this pizza
    Morlock would never surrender
    parallel parking is the worst
    is defending better?
    Piet can't join
    Rowan went parallel last round
    join us for dinner
