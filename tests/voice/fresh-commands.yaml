# As commands.yaml, on which the listening was tuned. These were written afterwards, and nothing is tuned on them.
fight:
  "":
    - Declan hits the choir with force.
    - Talia shoots at the choir with coordination.
    - Yusuf attacks the choir using mental.
    - Declan attacks with force, one advantage.
    - Yusuf covers Declan.
    - Declan guards Yusuf.
    - Talia retreats.
    - Talia sets up Declan with negotiation.
    - Yusuf studies the choir with surveillance.
    - Declan attacks with conditioning, spending a burst.
    - Yusuf attacks the choir with authority.
    - Talia takes three stress.
    - Declan takes one stress.
    - Yusuf takes an injury.
    - Talia attacks with force, I rolled five and two.
    - Who is left?
    - Status.
  Talia attacks with force:
    - Five, five.
    - A six and a one.
    - I got three and four.
    - One success.
  Talia attacks with force, I rolled 4 6, risk 2:
    - Attack Yusuf.
    - Threat.
    - Two stress.
    - You decide.
threat:
  "":
    - Yusuf stops the threat with coordination.
    - Let it land.
peace:
  "":
    - Piet rolls first aid.
    - Rowan rolls react, spending one instinct.
    - Rowan rolls endure with one bonus die.
    - Morlock contests Rowan with scrapping.
  Rowan rolls swordplay:
    - Minus, minus, plus.
    - Blank, plus, plus.
    - All blank.
lost:
  "":
    - Bring down the pain.
pain:
  "":
    - Morlock attacks with scrapping.
    - Rowan trades blows with swordplay.
    - Morlock defends with endure.
    - Rowan prepares with swordplay.
    - Rowan gives.
