# Model-written and model-labelled.
situations:
- name: solar, a sailor and a harbourmaster on the quay, before any contest
  mode: solo
  scenario:
    system: solar
    characters:
      Maren:
        pronouns: she
        pools:
          vigor: 5
          instinct: 4
          reason: 3
        abilities:
          endure: 1
          react: 2
          resist: 0
          fighting:
            rank: 2
            pool: vigor
          sailing:
            rank: 2
            pool: instinct
          persuasion:
            rank: 1
            pool: reason
          intimidation:
            rank: 1
            pool: instinct
          lying:
            rank: 1
            pool: instinct
        weapons:
          Boathook: 1
    foes:
      Osric:
        pronouns: he
        pools:
          vigor: 5
          instinct: 3
          reason: 3
        abilities:
          endure: 1
          react: 1
          resist: 1
          cudgel:
            rank: 2
            pool: vigor
          law:
            rank: 1
            pool: reason
    world:
      here: the quay
      places:
        the quay:
          description: Wet cobbles and a chained fishing smack.
        the customs house:
          description: Ledgers behind an iron grille.
        the fish market:
          description: Gutting tables and screaming gulls.
      people:
        Osric:
          at: the quay
          pronouns: he
          aliases:
          - the harbourmaster
          description: A heavy man in a braided coat, with a gouty foot.
          topics:
            the debt: Ninety crowns, due last Friday.
            the bribes: I have never taken a penny.
            her father: He was a better sailor than a bookkeeper.
        Tilly:
          at: the quay
          pronouns: she
          aliases:
          - the net mender
          description: A freckled girl mending nets.
          topics:
            the tide: It turns at noon.
            the chain: They put it on last night.
      things:
        the boathook:
          at: Maren
          description: An ash pole with a bronze hook.
        the oar:
          at: the quay
          description: A long sweep with a split blade.
        the lantern:
          at: the quay
          description: A horn lantern stinking of fish oil.
        the capstan:
          at: the quay
          description: A tarred drum with four bars.
          fixed: true
        the rope:
          at: the quay
          description: A coil of wet hemp.
  lines:
  - said: I knock the cudgel out of his hand with the boathook
    means:
    - I contest Osric with fighting
    - I contest Osric with fighting against cudgel
    - I contest Osric with fighting against react
    - I contest Osric with fighting, using Boathook
    - I contest Osric with fighting against cudgel, using Boathook
    - I contest Osric with fighting against react, using Boathook
  - said: I pick up the rope and sling it over my shoulder
    means: I take the rope
  - said: I pick up the oar and swing it at his head
    means:
    - I contest Osric with fighting
    - I contest Osric with fighting against cudgel
    - I contest Osric with fighting against react
  - said: I slam him against the capstan
    means:
    - I contest Osric with fighting
    - I contest Osric with fighting against cudgel
    - I contest Osric with fighting against react
  - said: I sweep his legs with the oar
    means:
    - I contest Osric with fighting
    - I contest Osric with fighting against cudgel
    - I contest Osric with fighting against react
  - said: '"My father pulled you out of the sea once. Doesn''t that count for anything?"'
    means:
    - I contest Osric with persuasion
    - I contest Osric with persuasion against resist
    - I contest Osric with persuasion against law
  - said: I beg him for one more week on the debt
    means:
    - I contest Osric with persuasion
    - I contest Osric with persuasion against resist
    - I contest Osric with persuasion against law
  - said: I pull my cap down against the drizzle
    fiction: true
  - said: I grab my boathook and go for him
    means:
    - I contest Osric with fighting
    - I contest Osric with fighting against cudgel
    - I contest Osric with fighting against react
    - I contest Osric with fighting, using Boathook
    - I contest Osric with fighting against cudgel, using Boathook
    - I contest Osric with fighting against react, using Boathook
  - said: I level the boathook at his throat and tell him to unlock my boat
    means:
    - I contest Osric with intimidation
    - I contest Osric with intimidation against resist
    - I contest Osric with intimidation against law
    - I contest Osric with intimidation, using Boathook
    - I contest Osric with intimidation against resist, using Boathook
    - I contest Osric with intimidation against law, using Boathook
  - said: I take the lantern and smash it on his head
    means:
    - I contest Osric with fighting
    - I contest Osric with fighting against cudgel
    - I contest Osric with fighting against react
  - said: I kick the lantern at him
    means:
    - I contest Osric with fighting
    - I contest Osric with fighting against cudgel
    - I contest Osric with fighting against react
  - said: A gull lands on the mast
    fiction: true
  - said: I hook his coat with the boathook and drag him off the quay
    means:
    - I contest Osric with fighting
    - I contest Osric with fighting against cudgel
    - I contest Osric with fighting against react
    - I contest Osric with fighting, using Boathook
    - I contest Osric with fighting against cudgel, using Boathook
    - I contest Osric with fighting against react, using Boathook
  - said: I whip him across the face with the rope
    means:
    - I contest Osric with fighting
    - I contest Osric with fighting against cudgel
    - I contest Osric with fighting against react
  - said: '"Take that chain off or you''re going in the harbour."'
    means:
    - I contest Osric with intimidation
    - I contest Osric with intimidation against resist
    - I contest Osric with intimidation against law
  - said: I hit him with the boathook
    means:
    - I contest Osric with fighting
    - I contest Osric with fighting against cudgel
    - I contest Osric with fighting against react
    - I contest Osric with fighting, using Boathook
    - I contest Osric with fighting against cudgel, using Boathook
    - I contest Osric with fighting against react, using Boathook
  - said: I get the rope round his neck and haul on it like a halyard
    means:
    - I contest Osric with fighting
    - I contest Osric with fighting against cudgel
    - I contest Osric with fighting against react
  - said: I give him a whack with the blunt end of my boathook
    means:
    - I contest Osric with fighting
    - I contest Osric with fighting against cudgel
    - I contest Osric with fighting against react
    - I contest Osric with fighting, using Boathook
    - I contest Osric with fighting against cudgel, using Boathook
    - I contest Osric with fighting against react, using Boathook
  - said: I look at him
    mentions:
    - braided|gouty
  - said: '"How much is the debt, exactly?"'
    mentions:
    - ninety|crowns
  - said: '"Please, Osric. I can''t pay the debt without a boat to fish from."'
    means:
    - I contest Osric with persuasion
    - I contest Osric with persuasion against resist
    - I contest Osric with persuasion against law
  - said: I pull a bar out of the capstan and club him
    means:
    - I contest Osric with fighting
    - I contest Osric with fighting against cudgel
    - I contest Osric with fighting against react
  - said: I threaten to tell the duke about the bribes
    means:
    - I contest Osric with intimidation
    - I contest Osric with intimidation against resist
    - I contest Osric with intimidation against law
  - said: I stamp on his bad foot
    means:
    - I contest Osric with fighting
    - I contest Osric with fighting against cudgel
    - I contest Osric with fighting against react
  - said: I hand my boathook to Tilly
    means: I give the boathook to Tilly
  - said: '"I paid the debt to your clerk this morning," I lie'
    means:
    - I contest Osric with lying
    - I contest Osric with lying against resist
    - I contest Osric with lying against law
  - said: I bluff that I have a list of all his bribes
    means:
    - I contest Osric with lying
    - I contest Osric with lying against resist
    - I contest Osric with lying against law
  - said: I ask Tilly about the tide
    mentions:
    - noon
  - said: '"You''ve been taking bribes for years and everyone here knows it."'
    means:
    - I contest Osric with intimidation
    - I contest Osric with intimidation against resist
    - I contest Osric with intimidation against law
    - I contest Osric with persuasion
    - I contest Osric with persuasion against resist
    - I contest Osric with persuasion against law
  - said: I punch him
    means:
    - I contest Osric with fighting
    - I contest Osric with fighting against cudgel
    - I contest Osric with fighting against react
  - said: I jab the boathook into his gut
    means:
    - I contest Osric with fighting
    - I contest Osric with fighting against cudgel
    - I contest Osric with fighting against react
    - I contest Osric with fighting, using Boathook
    - I contest Osric with fighting against cudgel, using Boathook
    - I contest Osric with fighting against react, using Boathook
  - said: My hands smell of tar
    fiction: true
  - said: I take the lantern
    means: I take the lantern
- name: solar, a smith and a tax collector in the forge, before any contest
  mode: solo
  scenario:
    system: solar
    characters:
      Dunstan:
        pronouns: he
        pools:
          vigor: 5
          instinct: 4
          reason: 3
        abilities:
          endure: 1
          react: 2
          resist: 0
          brawling:
            rank: 2
            pool: vigor
          smithing:
            rank: 2
            pool: vigor
          pleading:
            rank: 1
            pool: reason
          threats:
            rank: 1
            pool: instinct
          throwing:
            rank: 1
            pool: instinct
        weapons:
          Hammer: 1
    foes:
      Reeve Hild:
        pronouns: she
        pools:
          vigor: 5
          instinct: 3
          reason: 3
        abilities:
          endure: 1
          react: 1
          resist: 1
          swordplay:
            rank: 2
            pool: vigor
          accounting:
            rank: 1
            pool: reason
    world:
      here: the forge
      places:
        the forge:
          description: Soot, sparks and a low oak roof.
        the yard:
          description: A water butt and a heap of charcoal.
        the lane:
          description: Ruts running down to the village.
      people:
        Reeve Hild:
          at: the forge
          pronouns: she
          aliases:
          - Hild
          - the reeve
          description: A lean woman in a mail shirt, with an inky thumb.
          topics:
            the tax: It has doubled since harvest.
            the apprentice: The boy goes to the army in lieu.
            the baron: He does not hear appeals.
      things:
        the hammer:
          at: Dunstan
          description: A four-pound hammer with a hickory shaft.
        the tongs:
          at: the forge
          description: Long tongs, blackened at the jaws.
        the anvil:
          at: the forge
          description: Pitted, and bolted to an elm stump.
          fixed: true
        the horseshoe:
          at: the forge
          description: Still a dull orange from the fire.
        the bucket:
          at: the forge
          description: Full of scummy quenching water.
  lines:
  - said: '"Please don''t take my apprentice. He''s twelve years old."'
    means:
    - I contest Reeve Hild with pleading
    - I contest Reeve Hild with pleading against resist
    - I contest Reeve Hild with pleading against accounting
  - said: I press the hot horseshoe against her neck
    means:
    - I contest Reeve Hild with brawling
    - I contest Reeve Hild with brawling against swordplay
    - I contest Reeve Hild with brawling against react
  - said: I ignore her and finish shaping the horseshoe on the anvil
    means: I roll smithing
  - said: what does she look like?
    mentions:
    - mail|inky
  - said: I duck her head in the bucket
    means:
    - I contest Reeve Hild with brawling
    - I contest Reeve Hild with brawling against swordplay
    - I contest Reeve Hild with brawling against react
  - said: I grab her by the mail shirt and throw her into the yard
    means:
    - I contest Reeve Hild with brawling
    - I contest Reeve Hild with brawling against swordplay
    - I contest Reeve Hild with brawling against react
  - said: The coals tick as they cool
    fiction: true
  - said: I take the hammer to her knees
    means:
    - I contest Reeve Hild with brawling
    - I contest Reeve Hild with brawling against swordplay
    - I contest Reeve Hild with brawling against react
    - I contest Reeve Hild with brawling, using Hammer
    - I contest Reeve Hild with brawling against swordplay, using Hammer
    - I contest Reeve Hild with brawling against react, using Hammer
  - said: I hammer her like a bar of iron
    means:
    - I contest Reeve Hild with brawling
    - I contest Reeve Hild with brawling against swordplay
    - I contest Reeve Hild with brawling against react
    - I contest Reeve Hild with brawling, using Hammer
    - I contest Reeve Hild with brawling against swordplay, using Hammer
    - I contest Reeve Hild with brawling against react, using Hammer
  - said: I bring the hammer down on her sword hand
    means:
    - I contest Reeve Hild with brawling
    - I contest Reeve Hild with brawling against swordplay
    - I contest Reeve Hild with brawling against react
    - I contest Reeve Hild with brawling, using Hammer
    - I contest Reeve Hild with brawling against swordplay, using Hammer
    - I contest Reeve Hild with brawling against react, using Hammer
  - said: I pick up the tongs and hang them on my belt
    means: I take the tongs
  - said: I heft the hammer and tell her she has three seconds to leave
    means:
    - I contest Reeve Hild with threats
    - I contest Reeve Hild with threats against resist
    - I contest Reeve Hild with threats against accounting
    - I contest Reeve Hild with threats, using Hammer
    - I contest Reeve Hild with threats against resist, using Hammer
    - I contest Reeve Hild with threats against accounting, using Hammer
  - said: '"Who''ll shoe the baron''s horses if you shut me down? Think about it."'
    means:
    - I contest Reeve Hild with pleading
    - I contest Reeve Hild with pleading against resist
    - I contest Reeve Hild with pleading against accounting
  - said: I throw the horseshoe at her
    means:
    - I contest Reeve Hild with throwing
    - I contest Reeve Hild with throwing against swordplay
    - I contest Reeve Hild with throwing against react
  - said: I hurl my hammer at her chest
    means:
    - I contest Reeve Hild with throwing
    - I contest Reeve Hild with throwing against swordplay
    - I contest Reeve Hild with throwing against react
    - I contest Reeve Hild with throwing, using Hammer
    - I contest Reeve Hild with throwing against swordplay, using Hammer
    - I contest Reeve Hild with throwing against react, using Hammer
  - said: I swing my hammer at her
    means:
    - I contest Reeve Hild with brawling
    - I contest Reeve Hild with brawling against swordplay
    - I contest Reeve Hild with brawling against react
    - I contest Reeve Hild with brawling, using Hammer
    - I contest Reeve Hild with brawling against swordplay, using Hammer
    - I contest Reeve Hild with brawling against react, using Hammer
  - said: I bang her head on the anvil
    means:
    - I contest Reeve Hild with brawling
    - I contest Reeve Hild with brawling against swordplay
    - I contest Reeve Hild with brawling against react
  - said: I kick the bucket at her shins
    means:
    - I contest Reeve Hild with brawling
    - I contest Reeve Hild with brawling against swordplay
    - I contest Reeve Hild with brawling against react
    - I contest Reeve Hild with throwing
    - I contest Reeve Hild with throwing against swordplay
    - I contest Reeve Hild with throwing against react
  - said: '"Lay one finger on the apprentice and see what happens."'
    means:
    - I contest Reeve Hild with threats
    - I contest Reeve Hild with threats against resist
    - I contest Reeve Hild with threats against accounting
  - said: I shove her into the coals
    means:
    - I contest Reeve Hild with brawling
    - I contest Reeve Hild with brawling against swordplay
    - I contest Reeve Hild with brawling against react
  - said: I look at the anvil
    mentions:
    - pitted|elm
  - said: elbow her in the ribs
    means:
    - I contest Reeve Hild with brawling
    - I contest Reeve Hild with brawling against swordplay
    - I contest Reeve Hild with brawling against react
  - said: '"You know I can''t pay a doubled tax. Have some mercy."'
    means:
    - I contest Reeve Hild with pleading
    - I contest Reeve Hild with pleading against resist
    - I contest Reeve Hild with pleading against accounting
  - said: I fling the bucket in her face
    means:
    - I contest Reeve Hild with throwing
    - I contest Reeve Hild with throwing against swordplay
    - I contest Reeve Hild with throwing against react
    - I contest Reeve Hild with brawling
    - I contest Reeve Hild with brawling against swordplay
    - I contest Reeve Hild with brawling against react
  - said: '"Get out of my forge or the baron will need a new reeve."'
    means:
    - I contest Reeve Hild with threats
    - I contest Reeve Hild with threats against resist
    - I contest Reeve Hild with threats against accounting
  - said: My grandfather built this place
    fiction: true
  - said: '"Half that tax goes in your own purse, you thief."'
    means:
    - I contest Reeve Hild with threats
    - I contest Reeve Hild with threats against resist
    - I contest Reeve Hild with threats against accounting
    - I contest Reeve Hild with pleading
    - I contest Reeve Hild with pleading against resist
    - I contest Reeve Hild with pleading against accounting
  - said: I grab the tongs and hit her with them
    means:
    - I contest Reeve Hild with brawling
    - I contest Reeve Hild with brawling against swordplay
    - I contest Reeve Hild with brawling against react
  - said: I hand her the hammer as part payment
    means: I give the hammer to Reeve Hild
  - said: I wipe my hands on my apron
    fiction: true
  - said: I ask her about the tax
    mentions:
    - doubled
  - said: I clamp the tongs on her wrist and twist
    means:
    - I contest Reeve Hild with brawling
    - I contest Reeve Hild with brawling against swordplay
    - I contest Reeve Hild with brawling against react
  - said: I plead with her to tell the baron the forge was empty
    means:
    - I contest Reeve Hild with pleading
    - I contest Reeve Hild with pleading against resist
    - I contest Reeve Hild with pleading against accounting
  - said: '"What will happen to my apprentice?"'
    mentions:
    - army
- name: solar, a cook just beaten by a steward in the kitchen
  mode: solo
  scenario:
    system: solar
    characters:
      Berta:
        pronouns: she
        pools:
          vigor: 5
          instinct: 4
          reason: 3
        abilities:
          endure: 1
          react: 2
          resist: 0
          fighting:
            rank: 2
            pool: vigor
          cooking:
            rank: 2
            pool: reason
          persuasion:
            rank: 1
            pool: reason
          scolding:
            rank: 1
            pool: instinct
        weapons:
          Cleaver: 1
    foes:
      Voss:
        pronouns: he
        pools:
          vigor: 5
          instinct: 3
          reason: 3
        abilities:
          endure: 1
          react: 1
          resist: 1
          cane:
            rank: 2
            pool: vigor
          etiquette:
            rank: 1
            pool: reason
    world:
      here: the castle kitchen
      places:
        the castle kitchen:
          description: Smoke-blackened vaults and a long scrubbed table.
        the pantry:
          description: Hams hanging in muslin.
        the herb garden:
          description: Sage and thyme in brick beds.
      people:
        Voss:
          at: the castle kitchen
          pronouns: he
          aliases:
          - the steward
          description: A narrow man in black velvet, with a waxed moustache.
          topics:
            the poison: It was found in your sauce.
            the duke: His grace is resting and will see nobody.
            the keys: They stay with me from now on.
        Midge:
          at: the castle kitchen
          pronouns: she
          aliases:
          - the scullion
          description: A small scullion, wet to the elbows.
          topics:
            the sauce: It was left alone during grace.
            the guards: Two are waiting upstairs.
      things:
        the cleaver:
          at: Berta
          description: Broad, bright and nicked near the heel.
        the skillet:
          at: the castle kitchen
          description: Iron, with a skin of bacon fat.
        the rolling pin:
          at: the castle kitchen
          description: Beechwood, white with flour.
        the spit:
          at: the castle kitchen
          description: A whole boar turning over the fire.
          fixed: true
        the ladle:
          at: the castle kitchen
          description: Dented copper.
  setup:
  - say: Berta contests Voss with fighting against cane
    dice:
      Berta: 0 0 -
      Voss: 0 0 0
  lines:
  - said: The kitchen cat watches from a shelf
    fiction: true
  - said: I grab his moustache and pull him down with me
    means: I bring down the pain
  - said: '"I won''t stop until the duke hears what you did."'
    means: I bring down the pain
  - said: I take the rolling pin to his knees
    means: I bring down the pain
  - said: No. I hit him with the rolling pin
    means: I bring down the pain
  - said: I throw the ladle at him and charge
    means: I bring down the pain
  - said: '"You put that poison there yourself, and I''ll beat the truth out of you!"'
    means: I bring down the pain
  - said: I kick him in the shin and reach for the cleaver
    means: I bring down the pain
  - said: There's flour in my hair
    fiction: true
  - said: ok I lost that one
    means: accept
  - said: cleaver, his face, now
    means: I bring down the pain
  - said: I grab the skillet and swing it at his head
    means: I bring down the pain
  - said: I hack at his cane with my cleaver
    means: I bring down the pain
  - said: I'm not done, I shove him into the spit
    means: I bring down the pain
  - said: I come off the floor and headbutt him
    means: I bring down the pain
  - said: I look up at him
    mentions:
    - velvet|moustache
  - said: My lip is starting to swell
    fiction: true
  - said: I drag him toward the fire by his collar
    means: I bring down the pain
  - said: I fling the hot fat from the skillet in his face
    means: I bring down the pain
  - said: '"This isn''t over, Voss. You poisoned him and you''ll hang for it."'
    means: I bring down the pain
  - said: '"Touch Midge and I''ll joint you like a chicken. Come on then!"'
    means: I bring down the pain
  - said: I bite his hand
    means: I bring down the pain
  - said: I pick up the rolling pin and go at him again
    means: I bring down the pain
  - said: '"All right. Take the keys. You win."'
    means: accept
  - said: I put down the cleaver and let him have his way
    means: accept
  - said: I won't accept that, I bury the cleaver in his shoulder
    means: I bring down the pain
  - said: I get up and go for him with the cleaver
    means: I bring down the pain
  - said: A pot boils over behind me
    fiction: true
  - said: I crack him on the ear with the ladle
    means: I bring down the pain
  - said: I slash at his legs from the floor
    means: I bring down the pain
  - said: what's on the spit?
    mentions:
    - boar
  - said: '"You''ll get my keys over my dead body."'
    means: I bring down the pain
  - said: '"Midge, where are the guards?"'
    mentions:
    - upstairs|two
  - said: I give him the skillet right in the teeth
    means: I bring down the pain
- name: solar, a woodcutter brings down the pain on a bandit at the sawmill
  mode: solo
  scenario:
    system: solar
    characters:
      Ansel:
        pronouns: he
        pools:
          vigor: 5
          instinct: 4
          reason: 3
        abilities:
          endure: 1
          react: 2
          resist: 0
          fighting:
            rank: 2
            pool: vigor
          woodcutting:
            rank: 2
            pool: vigor
          persuasion:
            rank: 1
            pool: reason
          intimidation:
            rank: 1
            pool: instinct
          throwing:
            rank: 1
            pool: instinct
        weapons:
          Axe: 1
    foes:
      Red Sabine:
        pronouns: she
        pools:
          vigor: 5
          instinct: 3
          reason: 3
        abilities:
          endure: 1
          react: 1
          resist: 1
          knives:
            rank: 2
            pool: vigor
          cunning:
            rank: 1
            pool: reason
    world:
      here: the sawmill
      places:
        the sawmill:
          description: Drifts of sawdust beside a thundering race.
        the log pond:
          description: Trunks jostling in brown water.
        the forest road:
          description: A rutted track under firs.
      people:
        Red Sabine:
          at: the sawmill
          pronouns: she
          aliases:
          - Sabine
          - the bandit
          description: A wiry bandit with a scarred chin and a fox-fur hood.
          topics:
            the ransom: Two hundred, by sundown.
            her gang: They are an hour behind me.
            the village: It turned me out one winter.
        Jory:
          at: the sawmill
          pronouns: he
          aliases:
          - the miller
          description: An old miller tied to a post.
          topics:
            the sluice: The lever is by the wheel.
            his granddaughter: They took her up to the caves.
      things:
        the axe:
          at: Ansel
          description: A felling axe with a taped haft.
        the saw:
          at: the sawmill
          description: A toothed blade taller than a man.
          fixed: true
        the plank:
          at: the sawmill
          description: Six feet of green pine.
        the wedge:
          at: the sawmill
          description: A steel splitting wedge.
        the mallet:
          at: the sawmill
          description: Oak, bound with iron hoops.
  setup:
  - say: Ansel contests Red Sabine with fighting against knives
    dice:
      Ansel: 0 0 -
      Red Sabine: 0 0 0
  - say: Ansel brings down the pain
  lines:
  - said: I push her toward the saw
    means:
    - I take a perpendicular action with fighting
    - I take a parallel action with fighting
  - said: I catch her knife on the axe haft and drive the head into her ribs
    means:
    - I take a perpendicular action with fighting
    - I take a perpendicular action with fighting, using Axe
  - said: I beg her to take me instead of the ransom
    means:
    - I take a perpendicular action with persuasion
    - I take a parallel action with persuasion
  - said: I hook her ankle with the axe
    means:
    - I take a perpendicular action with fighting
    - I take a parallel action with fighting
    - I take a perpendicular action with fighting, using Axe
    - I take a parallel action with fighting, using Axe
  - said: I can taste pine resin
    fiction: true
  - said: I bring the mallet down on her wrist
    means:
    - I take a perpendicular action with fighting
    - I take a parallel action with fighting
  - said: I look at her
    mentions:
    - scarred|hood
  - said: I give her the flat of the axe
    means:
    - I take a perpendicular action with fighting
    - I take a parallel action with fighting
    - I take a perpendicular action with fighting, using Axe
    - I take a parallel action with fighting, using Axe
  - said: how big is the saw?
    mentions:
    - toothed|blade
  - said: I throw the wedge at her head
    means:
    - I take a perpendicular action with throwing
    - I take a parallel action with throwing
  - said: I ram the end of the plank into her stomach
    means:
    - I take a perpendicular action with fighting
    - I take a parallel action with fighting
  - said: I dive behind the saw to get out of her way
    means: I take a defensive action with react
  - said: I take the mallet and go for her
    means:
    - I take a perpendicular action with fighting
    - I take a parallel action with fighting
  - said: I raise the axe and roar at her to drop the knives
    means:
    - I take a perpendicular action with intimidation
    - I take a parallel action with intimidation
    - I take a perpendicular action with intimidation, using Axe
    - I take a parallel action with intimidation, using Axe
  - said: I grab her hood and yank her off her feet
    means:
    - I take a perpendicular action with fighting
    - I take a parallel action with fighting
  - said: I kick sawdust in her eyes
    means:
    - I take a perpendicular action with throwing
    - I take a parallel action with throwing
    - I take a perpendicular action with fighting
    - I take a parallel action with fighting
  - said: I punch her on the chin
    means:
    - I take a perpendicular action with fighting
    - I take a parallel action with fighting
  - said: '"Jory, where''s the sluice?"'
    mentions:
    - lever|wheel
  - said: '"Your gang isn''t coming. They''ve left you here to die."'
    means:
    - I take a perpendicular action with intimidation
    - I take a parallel action with intimidation
    - I take a perpendicular action with persuasion
    - I take a parallel action with persuasion
  - said: I hit her with the axe
    means:
    - I take a perpendicular action with fighting
    - I take a parallel action with fighting
    - I take a perpendicular action with fighting, using Axe
    - I take a parallel action with fighting, using Axe
  - said: The wheel groans outside
    fiction: true
  - said: '"Stop. I''ll pay your ransom."'
    means: I give
  - said: '"The village wronged you, Sabine, but that little girl didn''t. Please."'
    means:
    - I take a perpendicular action with persuasion
    - I take a parallel action with persuasion
  - said: I don't care if she cuts me, I just swing the axe with everything I have
    means:
    - I take a parallel action with fighting
    - I take a parallel action with fighting, using Axe
  - said: I pick up the mallet and chuck it at her
    means:
    - I take a perpendicular action with throwing
    - I take a parallel action with throwing
  - said: I grab the plank and swing it at her
    means:
    - I take a perpendicular action with fighting
    - I take a parallel action with fighting
  - said: I chop at her legs with my axe like I'm felling a tree
    means:
    - I take a perpendicular action with fighting
    - I take a parallel action with fighting
    - I take a perpendicular action with fighting, using Axe
    - I take a parallel action with fighting, using Axe
  - said: I let the axe fall and put my hands up
    means: I give
  - said: I block with the plank and knee her
    means: I take a perpendicular action with fighting
  - said: I tell her I'll hang her whole gang from these trees
    means:
    - I take a perpendicular action with intimidation
    - I take a parallel action with intimidation
  - said: I throw my axe at her
    means:
    - I take a perpendicular action with throwing
    - I take a parallel action with throwing
    - I take a perpendicular action with throwing, using Axe
    - I take a parallel action with throwing, using Axe
  - said: '"There won''t be any ransom. There''ll be a grave."'
    means:
    - I take a perpendicular action with intimidation
    - I take a parallel action with intimidation
  - said: '"You burned half the village and you call yourself the victim?"'
    means:
    - I take a perpendicular action with intimidation
    - I take a parallel action with intimidation
    - I take a perpendicular action with persuasion
    - I take a parallel action with persuasion
  - said: Sawdust sticks to my arms
    fiction: true
- name: solar, a tailor brings down the pain on a creditor in her shop
  mode: solo
  scenario:
    system: solar
    characters:
      Lisbet:
        pronouns: she
        pools:
          vigor: 5
          instinct: 4
          reason: 3
        abilities:
          endure: 1
          react: 2
          resist: 0
          knife fighting:
            rank: 2
            pool: vigor
          tailoring:
            rank: 2
            pool: reason
          brawling:
            rank: 1
            pool: vigor
          persuasion:
            rank: 1
            pool: reason
          threats:
            rank: 1
            pool: instinct
        weapons:
          Shears: 1
    foes:
      Lord Carrow:
        pronouns: he
        pools:
          vigor: 5
          instinct: 3
          reason: 3
        abilities:
          endure: 1
          react: 1
          resist: 1
          fencing:
            rank: 2
            pool: vigor
          haggling:
            rank: 1
            pool: reason
    world:
      here: the shop
      places:
        the shop:
          description: Bolts of cloth to the ceiling and a bow window.
        the fitting room:
          description: A curtain and a footstool.
        the street:
          description: Lamplight on wet flagstones.
      people:
        Lord Carrow:
          at: the shop
          pronouns: he
          aliases:
          - Carrow
          - the lord
          description: A powdered dandy in a tall wig and a lace cravat.
          topics:
            the lease: It ends when I say it ends.
            her sister: Anne knew I would never marry her.
            the letters: Burn them and we can talk.
      things:
        the shears:
          at: Lisbet
          description: Ten inches of Sheffield steel.
        the flatiron:
          at: the shop
          description: Hot from the stove.
        the dummy:
          at: the shop
          description: A headless torso stuck with pins.
        the counter:
          at: the shop
          description: Mahogany with a brass rule let in.
          fixed: true
        the yardstick:
          at: the shop
          description: Boxwood, worn smooth.
  setup:
  - say: Lisbet contests Lord Carrow with knife fighting against fencing
    dice:
      Lisbet: 0 0 -
      Lord Carrow: 0 0 0
  - say: Lisbet brings down the pain
  lines:
  - said: I snip at his ear with the shears
    means:
    - I take a perpendicular action with knife fighting
    - I take a parallel action with knife fighting
    - I take a perpendicular action with knife fighting, using Shears
    - I take a parallel action with knife fighting, using Shears
  - said: I vault the counter and kick him in the chest
    means:
    - I take a perpendicular action with brawling
    - I take a parallel action with brawling
  - said: I look at the counter
    mentions:
    - mahogany|brass
  - said: I take a pin from the dummy and jab it in his hand
    means:
    - I take a perpendicular action with brawling
    - I take a parallel action with brawling
    - I take a perpendicular action with knife fighting
    - I take a parallel action with knife fighting
  - said: I pull his wig over his eyes and punch him
    means:
    - I take a perpendicular action with brawling
    - I take a parallel action with brawling
  - said: I let him run me through if it gets my shears into his neck
    means:
    - I take a parallel action with knife fighting
    - I take a parallel action with knife fighting, using Shears
  - said: I threaten to have the letters printed
    means:
    - I take a perpendicular action with threats
    - I take a parallel action with threats
  - said: I keep the dummy between us and just try not to get hit
    means:
    - I take a defensive action with react
    - I take a defensive action with brawling
  - said: '"You ruined my sister and then you laughed about it."'
    means:
    - I take a perpendicular action with threats
    - I take a parallel action with threats
    - I take a perpendicular action with persuasion
    - I take a parallel action with persuasion
  - said: '"Please, my lord. The lease is all we have."'
    means:
    - I take a perpendicular action with persuasion
    - I take a parallel action with persuasion
  - said: A carriage rattles past outside
    fiction: true
  - said: I cut at his sword arm with my shears
    means:
    - I take a perpendicular action with knife fighting
    - I take a parallel action with knife fighting
    - I take a perpendicular action with knife fighting, using Shears
    - I take a parallel action with knife fighting, using Shears
  - said: I knock his thrust aside with the yardstick and crack him on the nose
    means: I take a perpendicular action with brawling
  - said: describe the dummy
    mentions:
    - headless|pins
  - said: I stab him with the shears
    means:
    - I take a perpendicular action with knife fighting
    - I take a parallel action with knife fighting
    - I take a perpendicular action with knife fighting, using Shears
    - I take a parallel action with knife fighting, using Shears
  - said: My hair has come unpinned
    fiction: true
  - said: I put the shears on the counter and give up
    means: I give
  - said: That silk cost me a month's takings
    fiction: true
  - said: A spool rolls across the floor
    fiction: true
  - said: I press the hot iron on his knuckles
    means:
    - I take a perpendicular action with brawling
    - I take a parallel action with brawling
  - said: '"When does the lease run out?"'
    mentions:
    - ends
  - said: '"Leave now, or your wife gets the letters tomorrow."'
    means:
    - I take a perpendicular action with threats
    - I take a parallel action with threats
  - said: I push the dummy over on him
    means:
    - I take a perpendicular action with brawling
    - I take a parallel action with brawling
  - said: '"How do you sleep, after what you did to Anne?"'
    means:
    - I take a perpendicular action with threats
    - I take a parallel action with threats
    - I take a perpendicular action with persuasion
    - I take a parallel action with persuasion
  - said: I throw the flatiron at him
    means:
    - I take a perpendicular action with brawling
    - I take a parallel action with brawling
  - said: I give him six inches of the shears
    means:
    - I take a perpendicular action with knife fighting
    - I take a parallel action with knife fighting
    - I take a perpendicular action with knife fighting, using Shears
    - I take a parallel action with knife fighting, using Shears
  - said: I grab the yardstick and lash him across the face
    means:
    - I take a perpendicular action with brawling
    - I take a parallel action with brawling
  - said: I appeal to whatever he once felt for Anne
    means:
    - I take a perpendicular action with persuasion
    - I take a parallel action with persuasion
  - said: I hit him with the flatiron
    means:
    - I take a perpendicular action with brawling
    - I take a parallel action with brawling
  - said: I choke him with his own cravat
    means:
    - I take a perpendicular action with brawling
    - I take a parallel action with brawling
  - said: I hold the shears up and promise him he'll never father another child
    means:
    - I take a perpendicular action with threats
    - I take a parallel action with threats
    - I take a perpendicular action with threats, using Shears
    - I take a parallel action with threats, using Shears
  - said: I bounce his head off the counter
    means:
    - I take a perpendicular action with brawling
    - I take a parallel action with brawling
  - said: I catch his blade in the shears and slide in to stick him
    means:
    - I take a perpendicular action with knife fighting
    - I take a perpendicular action with knife fighting, using Shears
  - said: what's he wearing?
    mentions:
    - wig|cravat
