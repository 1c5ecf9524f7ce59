# Model-written table talk, composed after tuning and set aside: the benchmark scores it, and nothing is tuned on it.
fight:
  Talia attacks Drowned Choir with force: |
    okay Talia piles into the choir, force
    Talia's gonna smack the nearest singer using force
    talia atacks the chior with force
    with force, Talia goes at the drowned choir
    Talia attacks with covert, sorry, force
    right, Talia takes a run at them and swings, that's a force roll
    Tahlia attacks the drown choir with force.
    I'll have Talia hit them with force
  Declan attacks Drowned Choir with investigation: |
    Declan uses investigation against the choir
    Declan rolls investigation to hurt them
    er, Declan strikes at the choir with, um, investigation
  Yusuf attacks Drowned Choir with mental: |
    Yusuf hits them with a psychic blast
    Yusuf lets rip with psyche at the choir
    Yousef blasts them
  Talia attacks Drowned Choir with coordination, 2 advantages: |
    Talia shoots them with coordination and two bonus dice
    Talia attacks, coordination, +2 advantage
    with two advantages Talia fires on the choir using coordination
  Yusuf attacks Drowned Choir with surveillance, hard: |
    Yusuf attacks with surveillance but it's a hard roll
    hard surveillance roll for Yusuf against the choir
  Declan attacks Drowned Choir with conditioning, helped by Talia: |
    Declan attacks with conditioning and Talia helps
    with Talia's help Declan charges the choir using conditioning
  Declan defends Yusuf: |
    Declan keeps Yusuf covered
    Declan throws himself in front of Yusuf
    Declan is going to protect Yusuf this round
    declan defneds yusuf
    Declan shields Talia, I mean Yusuf
    Yusuf is defended by Declan
  Yusuf flees: |
    Yusuf's out of here
    Yusuf turns and runs away
    yeah Yusuf is legging it
    Yusuf makes a break for the door
  Yusuf sets up Declan with negotiation: |
    Yusuf sets Declan up using negotiation
    Yusuf makes an opening for Declan with negotiation
    using negotiation Yusuf tees up Declan
  Talia takes 2 stress: |
    two stress to Talia
    Talia suffers 2 stress
    Talia takes a couple of stress
    put two stress on Talia
  Declan takes an injury: |
    Declan gets an injury
    give Declan an injury
  undo: |
    undo that please
    oops, take that back
  status: |
    who hasn't gone yet?
    how are we all doing?
    where do things stand
  chatter: |
    does anyone want the last samosa
    Talia attacked them with force last time and it went badly
    Declan is not going to flee
    should Yusuf defend Talia?
    if Talia hits them again they might run
    my cat attacks the curtains every morning
    I can't believe Declan rolled two ones
    Yusuf would never run away
    hang on, I've dropped a die under the sofa
    what happens if Declan defends?
    we should probably order food
    Talia is terrible at covert
    the bus was forty minutes late
    honestly the choir is the creepiest thing you've made
    don't attack yet, Talia
    I'm thinking Yusuf could blast them
threat:
  Declan answers the threat with conditioning: |
    Declan tries to stop it with conditioning
    Declan deals with the threat, conditioning
    conditioning, Declan, to block the threat
  let the threat land: |
    we just let it happen
    let it land I guess
  chatter: |
    who's got the best dice for this
    oh that sounds nasty
chase:
  Talia acts on Getaway with coordination: |
    Talia works on the getaway with coordination
    Talia rolls coordination for the getaway
    coordination from Talia towards getaway
  chatter: |
    how many rounds have we got
    I hate chases
alone:
  Noor attacks Lamplighter with coordination: |
    I shoot it, coordination
    attack with coordination
    I'll fire at the lamp lighter using coordination
    coordination attack on the lamplighter
  Noor attacks Lamplighter with mental: |
    blast it
    I use psyche on it
  Noor flees: |
    I run for my life
    time to get out of here
  chatter: |
    I wonder if it can be spared
    I don't attack
    I almost ran away there
between:
  Noor rolls covert: |
    I roll covert
    covert check for Noor
    Noor sneaks in, rolling covert
  next scene: |
    on to the next scene
  chatter: |
    that was a good session
peace:
  Rowan rolls swordplay: |
    Rowan makes a swordplay check
    roll sword play for Rowan
    Rowan tests her swordplay
  Piet rolls first aid, spending 1 reason: |
    Piet rolls first aid and spends a point of reason
    spending one reason, Piet checks first aid
  Piet contests Morlock with resist against deceit: |
    Piet's resist versus Morlock's deceit
    Piet contests Morlock, resist against deceit
  Piet heals Rowan with first aid: |
    Piet patches Rowan up with first aid
    Piet uses first aid to heal Rowan
  Rowan takes harm 3 in instinct: |
    Rowan takes level three instinct harm
    harm 3 to Rowan in instinct
  chatter: |
    is swordplay vigor or instinct?
    Piet healed her yesterday
    Morlock is such a creep
lost:
  Rowan brings down the pain: |
    no way, Rowan is bringing down the pain
    let's bring down the pain
    Rowan bdtp
  chatter: |
    should we bring down the pain?
    I brought down the pain last week and regretted it
pain:
  Rowan takes a perpendicular action with swordplay: |
    Rowan lunges at him with swordplay
    Rowan goes perpendicular, swordplay
    swordplay attack from Rowan
    Rowen attacks Morlock with sword play
  Morlock takes a parallel action with scrapping: |
    Morlock just trades blows, scrapping
    Morlock's action is parallel with scrapping
  Rowan takes a defensive action with react: |
    Rowan dodges with react
    Rowan goes on the defensive using react
    Rowan attacks, no wait, defends with react
  Morlock takes a supplementary action with deceit: |
    Morlock prepares something with deceit
    supplementary deceit for Morlock
  Rowan gives: |
    Rowan yields
    okay Rowan gives in
    Rowan surrenders
  Piet joins Rowan's side: |
    Piet comes in on Rowan's side
    Piet joins in with Rowan
  chatter: |
    Rowan will never give up
    what does parallel mean again?
    if Morlock defends can he change his intention
    give me the crisps
    Morlock nearly gave there
