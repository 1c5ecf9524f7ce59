# What the hearing benchmark says, by situation in tests/language/phrases/situations.yaml, and then by the line that
# opens a question if one is to be answered. Each is scored against the same words typed.
fight:
  "":
    - Talia attacks the choir with force.
    - Declan attacks the choir with conditioning.
    - Yusuf blasts the choir.
    - Talia attacks with coordination, two advantages.
    - Declan defends Talia.
    - Talia protects Yusuf.
    - Yusuf flees.
    - Declan runs away.
    - Yusuf sets up Talia with surveillance.
    - Declan analyzes the choir with investigation.
    - Talia attacks with force, helped by Declan.
    - Talia attacks with force, it's hard.
    - Declan takes two stress.
    - Yusuf takes four stress.
    - Talia takes an injury.
    - Talia attacks with force, I rolled four, six.
    - How hurt is Declan?
    - Undo that.
  Talia attacks with force:
    - Four, six.
    - I rolled a two and a five.
    - Three, one.
    - Two successes.
  Talia attacks with force, I rolled 4 6, risk 2:
    - Attack Declan.
    - Complication.
    - No reaction.
    - You choose.
threat:
  "":
    - Declan answers the threat with conditioning.
    - Let the threat land.
peace:
  "":
    - Rowan rolls swordplay.
    - Piet rolls resist, spending one reason.
    - Rowan contests Morlock with swordplay.
    - Piet heals Rowan with first aid.
  Rowan rolls swordplay:
    - Plus, blank, minus.
    - Two plus, rest blank.
lost:
  "":
    - Rowan brings down the pain.
pain:
  "":
    - Rowan attacks with swordplay.
    - Morlock goes parallel with scrapping.
    - Rowan defends with react.
    - Morlock gives up.
    - Piet joins Rowan's side.
