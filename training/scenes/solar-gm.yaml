# Model-written and model-labelled.
situations:
- name: solar, a chatty GM runs a boarding action
  mode: gm
  scenario:
    system: solar
    place: the deck of a grain ship
    characters:
      Maelis:
        pronouns: she
        pools: {vigor: 5, instinct: 4, reason: 2}
        abilities: {endure: 1, react: 2, resist: 0, cutlass: {rank: 2, pool: vigor}, command: {rank: 1, pool: reason}}
        weapons: {Boathook: [{bonus: 1}]}
      Tobit:
        pronouns: he
        pools: {vigor: 3, instinct: 4, reason: 4}
        abilities: {endure: 0, react: 1, resist: 2, crossbow: {rank: 2, pool: instinct}, seamanship: {rank: 1, pool: reason}}
    foes:
      Red Hanno:
        pronouns: he
        pools: {vigor: 6, instinct: 3, reason: 3}
        abilities: {endure: 2, react: 1, resist: 0, axe work: {rank: 2, pool: vigor}, terrify: {rank: 1, pool: instinct}}
  setup:
  - say: Maelis contests Red Hanno with cutlass against axe work
    dice: {Maelis: 0 0 0, Red Hanno: + 0 0}
  - say: Maelis brings down the pain
  - say: Tobit joins Maelis's side
  lines:
  - said: okay so Maelis is going to catch his swing on her guard and riposte
    means: Maelis takes a perpendicular action with cutlass
  - said: and my guy Hanno just wades in chopping, he really doesn't care if he gets cut
    means: Red Hanno takes a parallel action with axe work
  - said: Tobit's helping, he's putting the helm over so the deck tilts her way
    means: Tobit takes a supplementary action with seamanship
  - said: Tobit, from the rigging, puts a bolt in him
    means:
    - Tobit takes a perpendicular action with crossbow
    - Tobit takes a parallel action with crossbow
  - said: the sail's flapping like mad through all of this by the way
    fiction: true
  - said: Hanno's going to lick the blood off his axe and tell them what he did to the last crew
    means:
    - Red Hanno takes a perpendicular action with terrify
    - Red Hanno takes a parallel action with terrify
  - said: Maelis says she's only ducking this round, she wants to see what he's got
    means: Maelis takes a defensive action with react
  - said: you know what, Hanno's a businessman, he drops the axe and calls his lads off
    means: Red Hanno gives
  - said: the boom catches Tobit on the way past, let's call that a level two, vigor
    means: Tobit takes harm 2 in vigor
  - said: Maelis is getting the crew into a line, so she'll have them behind her next round
    means: Maelis takes a supplementary action with command
  - said: what's Hanno's vigor again
    mentions:
    - Hanno
    - 6|six
  - said: Hanno hunkers behind the mast and just takes it
    means: Red Hanno takes a defensive action with endure
  - said: Maelis is spending a vigor and hacking away, no thought for her own skin
    means: Maelis takes a parallel action with cutlass, spending 1 vigor
  - said: Tobit's shaking but he's telling himself it's only a man, that's his whole action
    means: Tobit takes a defensive action with resist
  - said: there's grain pouring out of a split sack, everyone's ankle deep
    fiction: true
  - said: Maelis strikes the colours, she's not losing people over barley
    means: Maelis gives
  - said: Hanno bellows at them to surrender and hooks her blade aside to get at her head
    means: Red Hanno takes a perpendicular action with axe work
  - said: Tobit's lending a hand by keeping Hanno pinned with bolts, it's all for Maelis's roll
    means: Tobit takes a supplementary action with crossbow
  - said: seeing the cabin boy go over shakes Maelis badly, harm three to instinct
    means: Maelis takes harm 3 in instinct
  - said: Tobit mutters that they should've surrendered at the last port
    fiction: true
  - said: Maelis grabs the Boathook and fends him off with a jab at the face
    means: Maelis takes a perpendicular action with cutlass, using Boathook
  - said: Hanno's not attacking yet, he's dragging the axe along the rail to get them good and scared for next time
    means: Red Hanno takes a supplementary action with terrify
  - said: Tobit throws himself behind the water butt
    means: Tobit takes a defensive action with react
  - said: is Maelis hurt at all yet
    mentions:
    - Maelis
  - said: Tobit's had enough, he puts the crossbow down and sits on his hands for the rest of it
    means: Tobit gives
  - said: Hanno swings to stop her lunge, but he's on wet planks so a penalty die
    means: Red Hanno takes a perpendicular action with axe work, 1 penalty die
  - said: Hanno's parrot says something unrepeatable
    fiction: true
  - said: Maelis is definitely not giving, she's going straight for his throat
    means:
    - Maelis takes a perpendicular action with cutlass
    - Maelis takes a parallel action with cutlass
  - said: oh, and that burning pitch should've been a one on Hanno, vigor
    means: Red Hanno takes harm 1 in vigor
  - said: Maelis orders him off her ship in a voice that cuts right across his threats
    means: Maelis takes a perpendicular action with command
  - said: I forgot Tobit spent one earlier, he's on three instinct
    means: set Tobit's instinct to 3
  - said: Maelis pushes her wet hair out of her eyes
    fiction: true
  - said: Hanno skips back out of reach, surprisingly nimble
    means: Red Hanno takes a defensive action with react
  - said: right, the navy turns up and everyone scatters, we'll stop the conflict here
    means: end the conflict
  - said: Tobit stands right out in the open to take his shot, and if he gets hit he gets hit
    means: Tobit takes a parallel action with crossbow

- name: solar, a terse GM runs a tomb robbery
  mode: gm
  scenario:
    system: solar
    place: the antechamber of a king's tomb
    characters:
      Hesper:
        pronouns: she
        pools: {vigor: 3, instinct: 4, reason: 5}
        abilities: {endure: 0, react: 1, resist: 2, old tongues: {rank: 2, pool: reason}, surgery: {rank: 1, pool: reason}, persuade: {rank: 1, pool: instinct}}
      Brug:
        pronouns: he
        pools: {vigor: 6, instinct: 3, reason: 2}
        abilities: {endure: 2, react: 1, resist: 0, might: {rank: 2, pool: vigor}, hammer: {rank: 1, pool: vigor}}
      Linnet:
        pronouns: she
        pools: {vigor: 3, instinct: 5, reason: 3}
        abilities: {endure: 0, react: 2, resist: 1, locks: {rank: 2, pool: reason}, prowling: {rank: 1, pool: instinct}}
    foes:
      Sentinel:
        pools: {vigor: 6, instinct: 2, reason: 3}
        abilities: {endure: 2, react: 1, resist: 1, halberd: {rank: 2, pool: vigor}, dread: {rank: 1, pool: instinct}}
  setup:
  - say: Brug takes harm 2 in vigor
  - say: set Brug's vigor to 3
  - say: set Hesper's reason to 3
  lines:
  - said: hesper reads the glyphs over the door
    means: Hesper rolls old tongues
  - said: brug lifts the slab
    means: Brug rolls might
  - said: linnet works the catch on the casket
    means: Linnet rolls locks
  - said: linnet tiptoes past sentinel
    means:
    - Linnet contests Sentinel with prowling
    - Linnet contests Sentinel with prowling against react
  - said: torch gutters
    fiction: true
  - said: brug smashes sentinel
    means:
    - Brug contests Sentinel with hammer
    - Brug contests Sentinel with hammer against halberd
    - Brug contests Sentinel with hammer against endure
    - Brug contests Sentinel with might
    - Brug contests Sentinel with might against halberd
    - Brug contests Sentinel with might against endure
  - said: sentinel chops at linnet, she dodges
    means:
    - Sentinel contests Linnet with halberd
    - Sentinel contests Linnet with halberd against react
  - said: dart gets linnet. 2 vigor harm
    means: Linnet takes harm 2 in vigor
  - said: hesper stiches brug up
    means: Hesper heals Brug with surgery
  - said: brug heaves the portcullis, linnet chips in a gift die
    means: Brug rolls might, a gift die from Linnet
  - said: brug harm?
    mentions:
    - Brug
    - 2|two
  - said: sentinel turns its eyes on hesper, tries to scare her off
    means:
    - Sentinel contests Hesper with dread
    - Sentinel contests Hesper with dread against resist
  - said: hesper talks the sentinel into letting them by
    means:
    - Hesper contests Sentinel with persuade
    - Hesper contests Sentinel with persuade against resist
  - said: floor drops. linnet jumps for it
    means: Linnet rolls react
  - said: brug sneezes, dust evrywhere
    fiction: true
  - said: bad air, see if brug stays up
    means: Brug rolls endure
  - said: what hesper read hurts her mind, lvl 3 reason
    means: Hesper takes harm 3 in reason
  - said: linnet on the big lock, pays 1 reason
    means: Linnet rolls locks, spending 1 reason
  - said: 2 more foes, Jackal
    means: add 2 foes called Jackal
  - said: painted boats on the ceiling
    fiction: true
  - said: hesper n linnet do riddles over supper, hesper gets reason back
    means:
    - Hesper refreshes reason
    - Hesper refreshes reason with Linnet
  - said: gold is whispering to brug. can he keep his hands off
    means: Brug rolls resist
  - said: sentinel crumbles, take it off
    means: remove Sentinel
  - said: describe sentinel
    mentions:
    - Sentinel
  - said: hesper translates the curse, brug gives her a die
    means: Hesper rolls old tongues, a gift die from Brug
  - said: brug shoves sentinel back into its niche
    means:
    - Brug contests Sentinel with might
    - Brug contests Sentinel with might against endure
  - said: linnet chalks an arrow on the wall
    fiction: true
  - said: brug spooked, mark a 1 instinct
    means: Brug takes harm 1 in instinct
  - said: linnet picks it in the dark, penalty
    means: Linnet rolls locks, 1 penalty die
  - said: brug spars w the diggers to refill vigor
    means:
    - Brug refreshes vigor
    - Brug refreshes vigor with the diggers
  - said: hesper says told you so
    fiction: true
  - said: linnet finds a weapon, Bronze Dagger
    means: give Linnet the weapon Bronze Dagger
  - said: hesper spends a reason n sets brugs arm
    means: Hesper heals Brug with surgery, spending 1 reason
  - said: brugs vigor shd be 4
    means: set Brug's vigor to 4
  - said: sand trickling from a crack
    fiction: true

- name: solar, a literary GM runs a battle of wills at a deathbed
  mode: gm
  scenario:
    system: solar
    place: the old queen's bedchamber
    characters:
      Anwen:
        pronouns: she
        pools: {vigor: 2, instinct: 5, reason: 4}
        abilities: {endure: 0, react: 1, resist: 2, entreaty: {rank: 2, pool: instinct}, genealogy: {rank: 1, pool: reason}}
      Brother Coll:
        pronouns: he
        pools: {vigor: 3, instinct: 3, reason: 5}
        abilities: {endure: 2, react: 0, resist: 1, theology: {rank: 2, pool: reason}, gossip: {rank: 1, pool: instinct}}
    foes:
      Regent:
        pronouns: he
        pools: {vigor: 3, instinct: 4, reason: 6}
        abilities: {endure: 0, react: 1, resist: 2, statecraft: {rank: 2, pool: reason}, blackmail: {rank: 1, pool: instinct}}
  setup:
  - say: Anwen contests Regent with entreaty against statecraft
    dice: {Anwen: 0 - 0, Regent: 0 0 0}
  - say: Anwen brings down the pain
  - say: Brother Coll joins Anwen's side
  lines:
  - said: Anwen answers each of his cold reasons with a plea, and will not let one pass.
    means: Anwen takes a perpendicular action with entreaty
  - said: The Regent does not trouble to reply to her; he simply goes on laying out the treaties that will fail without him.
    means: Regent takes a parallel action with statecraft
  - said: Brother Coll murmurs a verse on the duty of kings, for Anwen to make use of.
    means: Brother Coll takes a supplementary action with theology
  - said: The Regent draws a bundle of Anwen's letters from his sleeve and asks whether she would like them read aloud.
    means:
    - Regent takes a perpendicular action with blackmail
    - Regent takes a parallel action with blackmail
  - said: The queen's breath catches, and resumes.
    fiction: true
  - said: Anwen lifts her chin and lets his words break on her like water.
    means: Anwen takes a defensive action with resist
  - said: The Regent looks long at the seal, and lays it on the coverlet. It is over.
    means: Regent gives
  - said: Anwen unrolls the line of descent and shows, against his claim, that his grandfather was born a year too soon.
    means: Anwen takes a perpendicular action with genealogy
  - said: 'That remark about her mother goes home: let Anwen mark a second-level harm in instinct.'
    means: Anwen takes harm 2 in instinct
  - said: Coll, careless of what it will cost him, pronounces the Regent's soul in peril.
    means: Brother Coll takes a parallel action with theology
  - said: How stands the Regent's reason?
    mentions:
    - Regent
    - 6|six
  - said: For now the Regent only lets a corner of the letter show, storing up her fear against the next exchange.
    means: Regent takes a supplementary action with blackmail
  - said: The Regent's face closes like a shutter; he means only to withstand her.
    means: Regent takes a defensive action with resist
  - said: A moth walks along the rim of the medicine glass.
    fiction: true
  - said: Anwen cannot bear to quarrel over that bed any longer. She curtsies, and lets him have the regency.
    means: Anwen gives
  - said: To aid her, Coll passes on what the laundresses say of the Regent's debts.
    means: Brother Coll takes a supplementary action with gossip
  - said: '"You will yield in the end," says the Regent, and meets her appeal with the price of grain and the state of the border.'
    means: Regent takes a perpendicular action with statecraft
  - said: Anwen spends a point of instinct and begs with her whole heart, leaving herself quite open.
    means: Anwen takes a parallel action with entreaty, spending 1 instinct
  - said: Coll remembers a saint who surrendered a crown, though not her name.
    fiction: true
  - said: Coll's faith is shaken, I think; a harm of one, to reason.
    means: Brother Coll takes harm 1 in reason
  - said: Coll has knelt on stone for nine hours and asks only that his body last one more.
    means: Brother Coll takes a defensive action with endure
  - said: Anwen traces the cousins silently on her fingers, preparing what she will say next.
    means: Anwen takes a supplementary action with genealogy
  - said: Describe the chamber for us.
    mentions:
    - bedchamber|chamber
  - said: The old monk's nerve deserts him, and Coll bows out of the quarrel.
    means: Brother Coll gives
  - said: Far from conceding, Anwen seizes his hands and implores him for the child's sake.
    means:
    - Anwen takes a perpendicular action with entreaty
    - Anwen takes a parallel action with entreaty
  - said: Someone in the corridor is winding a clock.
    fiction: true
  - said: The Regent cites divine right, and Coll contradicts him out of the same scripture.
    means: Brother Coll takes a perpendicular action with theology
  - said: The Regent, with a point of reason spent, takes her proposal apart clause by clause as she makes it.
    means: Regent takes a perpendicular action with statecraft, spending 1 reason
  - said: For the first time the Regent doubts himself. Give him harm 3 in reason.
    means: Regent takes harm 3 in reason
  - said: Anwen smooths the sheet, which was already smooth.
    fiction: true
  - said: The Regent quietly counts the council's votes, building towards a later stroke.
    means: Regent takes a supplementary action with statecraft
  - said: Anwen sees the trap in his question just in time, and slips aside from it.
    means:
    - Anwen takes a defensive action with react
    - Anwen takes a defensive action with resist
  - said: The queen dies, and there is nothing left to contend for; let the conflict close.
    means: end the conflict
  - said: Coll remarks, before the whole household, on where the Regent is said to spend his Thursdays.
    means:
    - Brother Coll takes a perpendicular action with gossip
    - Brother Coll takes a parallel action with gossip
  - said: The fire settles.
    fiction: true

- name: solar, a GM gives orders at a snowed-in inn
  mode: gm
  scenario:
    system: solar
    place: a snowed-in coaching inn
    characters:
      Radomir:
        pronouns: he
        pools: {vigor: 5, instinct: 3, reason: 3}
        abilities: {endure: 2, react: 1, resist: 0, sabre: {rank: 2, pool: vigor}, horsemanship: {rank: 1, pool: instinct}, interrogation: {rank: 1, pool: reason}}
      Yevka:
        pronouns: she
        pools: {vigor: 3, instinct: 5, reason: 4}
        abilities: {endure: 0, react: 2, resist: 1, bonesetting: {rank: 1, pool: reason}, pickpocket: {rank: 2, pool: instinct}, cookery: {rank: 1, pool: reason}, comfort: {rank: 1, pool: instinct}}
    foes:
      Pedlar:
        pronouns: he
        pools: {vigor: 3, instinct: 5, reason: 3}
        abilities: {endure: 0, react: 2, resist: 1, swindling: {rank: 2, pool: instinct}, stiletto: {rank: 1, pool: vigor}}
  setup:
  - say: Radomir takes harm 3 in vigor
  - say: set Yevka's instinct to 2
  - say: set Radomir's vigor to 3
  lines:
  - said: Have Radomir grill the Pedlar about where he was at midnight.
    means:
    - Radomir contests Pedlar with interrogation
    - Radomir contests Pedlar with interrogation against resist
    - Radomir contests Pedlar with interrogation against swindling
  - said: Let Yevka dip into the Pedlar's coat for the letter.
    means:
    - Yevka contests Pedlar with pickpocket
    - Yevka contests Pedlar with pickpocket against react
  - said: Make the Pedlar try to sell Radomir a glass ruby as the real thing.
    means:
    - Pedlar contests Radomir with swindling
    - Pedlar contests Radomir with swindling against resist
  - said: Get Yevka to splint Radomir's wrist.
    means: Yevka heals Radomir with bonesetting
  - said: Put another log on the fire.
    fiction: true
  - said: See whether Radomir can dig through to the stable without freezing.
    means: Radomir rolls endure
  - said: Give Yevka a level 1 in vigor for the frostbite.
    means: Yevka takes harm 1 in vigor
  - said: Have the Pedlar go for Yevka with his little knife.
    means:
    - Pedlar contests Yevka with stiletto
    - Pedlar contests Yevka with stiletto against react
  - said: Roll for Yevka to make a decent supper out of turnips and candle ends.
    means: Yevka rolls cookery
  - said: Have Radomir get the mare through the drifts, and let Yevka help with a gift die.
    means: Radomir rolls horsemanship, a gift die from Yevka
  - said: Show Yevka's instinct.
    mentions:
    - Yevka
    - 2|two
  - said: Let Radomir draw steel and drive the Pedlar from the door.
    means:
    - Radomir contests Pedlar with sabre
    - Radomir contests Pedlar with sabre against stiletto
    - Radomir contests Pedlar with sabre against react
  - said: Mark the fourth box on Radomir, reason, for what he found in the cellar.
    means: Radomir takes harm 4 in reason
  - said: Have the landlady wipe the same mug again.
    fiction: true
  - said: Give Yevka her instinct back for an evening of dancing with the postilions.
    means:
    - Yevka refreshes instinct
    - Yevka refreshes instinct with the postilions
  - said: Check if Yevka gets clear when the snow comes off the roof.
    means: Yevka rolls react
  - said: Bring in three enemies named Wolf.
    means: add 3 foes called Wolf
  - said: Take a reason from Radomir for a bonus die and have him sweat the truth out of the Pedlar.
    means:
    - Radomir contests Pedlar with interrogation, spending 1 reason
    - Radomir contests Pedlar with interrogation against resist, spending 1 reason
    - Radomir contests Pedlar with interrogation against swindling, spending 1 reason
  - said: Let Radomir doze with his boots on the fender.
    fiction: true
  - said: Have Yevka soothe the sobbing kitchen maid.
    means: Yevka rolls comfort
  - said: Test Radomir against the lure of the brandy.
    means: Radomir rolls resist
  - said: Put a 2 on the Pedlar's track, vigor, from the fall downstairs.
    means: Pedlar takes harm 2 in vigor
  - said: Describe the inn.
    mentions:
    - inn
  - said: Have Radomir pass Yevka a die as she lifts the keys from the Pedlar.
    means:
    - Yevka contests Pedlar with pickpocket, a gift die from Radomir
    - Yevka contests Pedlar with pickpocket against react, a gift die from Radomir
  - said: Restore Radomir's vigor after a morning's snowball war with the ostlers.
    means:
    - Radomir refreshes vigor
    - Radomir refreshes vigor with the ostlers
  - said: Make the shutters rattle.
    fiction: true
  - said: Drop the Pedlar from the cast, he's gone in the night.
    means: remove Pedlar
  - said: Hand Radomir a weapon, the Colonel's Pistol.
    means: give Radomir the weapon Colonel's Pistol
  - said: Let the Pedlar spin Yevka a tale to get her savings off her.
    means:
    - Pedlar contests Yevka with swindling
    - Pedlar contests Yevka with swindling against resist
  - said: Have Yevka hum over the dishes.
    fiction: true
  - said: Put Yevka's reason down to 3.
    means: set Yevka's reason to 3
  - said: Let Yevka spend a reason on seeing to Radomir's ribs.
    means: Yevka heals Radomir with bonesetting, spending 1 reason
  - said: Make Radomir calm the team in the storm, with a penalty die.
    means: Radomir rolls horsemanship, 1 penalty die
  - said: Scratch that last ruling.
    means: undo
  - said: Let it go on snowing.
    fiction: true
