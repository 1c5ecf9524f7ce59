# Model-written and model-labelled.
# Voice: two players at one table, each naming their character; plain and drawling, often two sentences.
situations:
- name: solar, a mining town after the payroll robbery, in the livery stable
  mode: gm
  scenario:
    system: solar
    characters: &cast
      Hattie:
        pools: {vigor: 3, instinct: 5, reason: 3}
        abilities:
          endure: 0
          react: 2
          resist: 1
          riding: {rank: 2, pool: vigor}
          scouting: {rank: 1, pool: instinct}
          menace: {rank: 1, pool: instinct}
          figuring: {rank: 1, pool: reason}
      Amos:
        pools: {vigor: 4, instinct: 2, reason: 5}
        abilities:
          endure: 2
          react: 0
          resist: 1
          doctoring: {rank: 2, pool: reason}
          figuring: {rank: 1, pool: reason}
          riding: {rank: 1, pool: vigor}
          scouting: {rank: 1, pool: instinct}
          menace: {rank: 1, pool: instinct}
    world: &world
      here: the livery stable
      places:
        the livery stable:
          aliases: [the stable, the barn]
          description: Ten stalls, a leaning hayloft and swallows in the beams.
          facts: [Board is two bits a night., The back door opens on Coyote Wash.]
          approaches:
          - {do: break the wild mustang, with: riding, reveals: It heads straight for Widow's Notch.}
          - {do: read the hoofprints, with: scouting, reveals: One robber rode an army remount.}
          - {do: treat the wounded mule, with: doctoring, reveals: The bullet came from a derringer.}
        the assay office:
          aliases: [the assayer's]
          description: Brass bars, rows of crucibles and a hole where the vault door was.
          facts: [The thieves got twelve thousand dollars., The place stinks of sulphur.]
          approaches:
          - {do: check the ledgers, with: figuring, reveals: The mine has been barren since Easter.}
          - {do: examine the dead guard, with: doctoring, reveals: He died of laudanum.}
          - {do: comb the wreckage, with: scouting, reveals: The blast was set from inside with a corset lace.}
        the saloon:
          aliases: [the bar]
          description: Sawdust, a pianola and a painting of Niagara.
        the mine:
          aliases: [the diggings]
          description: A timbered mouth in a red hillside.
          approaches:
          - {do: dig out the collapsed tunnel, with: endure, reveals: The strongbox is there and full of washers.}
      people:
        Eli Stroud:
          at: the livery stable
          pronouns: he
          aliases: [Eli, the hostler, the stable boy]
          description: All elbows and freckles, in a dead man's hat.
          facts: [He came west on an orphan train.]
          secrets: [He held the horses for the preacher.]
          topics:
            the robbery: Four riders in flour sacks, right at sunup.
            the sheriff: Gone fishing, same as whenever there is trouble.
            horses for hire: Only Duchess, and she bites.
          approaches:
          - {do: scare Eli, with: menace, reveals: He held the horses for the preacher.}
        Cornelia Pike:
          at: the assay office
          pronouns: she
          aliases: [Cornelia, Pike, the assayer]
          description: Pince-nez, sleeve garters and singed eyebrows.
          facts: [She studied chemistry in Philadelphia.]
          secrets: [She has a ticket to Valparaiso.]
          topics:
            the combination: Known to me and Colonel Rusk, and nobody else.
            the reward: Five hundred, alive or otherwise.
            the miners: Unpaid by Saturday, they will torch the town.
          approaches:
          - {do: catch Cornelia in a lie, with: figuring, reveals: She has booked passage to Valparaiso.}
        Big Lupe:
          at: the saloon
          pronouns: she
          aliases: [Lupe, the barkeep]
          description: Six feet tall, with a cheroot.
          topics:
            strangers: One drummer, selling trusses.
            credit: Not since the flood.
            the colonel: Drinks milk and cheats at dominoes.
      things:
        the anvil: {at: the livery stable, fixed: true, description: Stamped Sheffield and cracked across the horn.}
        the lariat: {at: the livery stable, aliases: [the rope, the lasso], description: "Braided rawhide, stiff with tallow."}
        the lantern: {at: the livery stable, aliases: [the lamp], description: Railroad issue with a ruby chimney.}
        the stick of dynamite: {at: the assay office, aliases: [the dynamite], description: "Sweating badly, with an inch of fuse."}
        the gold nugget: {at: the assay office, aliases: [the nugget], description: The size and shape of a pecan.}
        the canteen: {at: Hattie, description: "Blanket-covered, and patched with solder."}
        the telegram: {at: Amos, aliases: [the wire], description: It reads COME AT ONCE TRUST NO ONE.}
  secret: &secrets [Notch, remount, derringer, Easter, laudanum, corset, washers, preacher, Valparaiso]
  lines:
  - {said: "Hattie shoves the door open. What's the barn like?", mentions: ["stalls|hayloft|swallows"]}
  - {said: "Amos is counting pennies. What's it cost to keep a horse here?", mentions: [two bits]}
  - {said: "Where's that back door lead?", mentions: [Coyote]}
  - {said: "Hattie squints at the boy. What's she see?", mentions: ["freckles|elbows"]}
  - {said: "How'd Eli wind up in these parts?", mentions: [orphan]}
  - {said: "Amos has a gander at the anvil.", mentions: [Sheffield]}
  - {said: "That rope any good? Hattie's only looking, mind.", mentions: ["rawhide|tallow"]}
  - {said: "Amos unfolds his wire and reads it one more time.", mentions: ["trust no one|come at once"]}
  - {said: "What sort of lamp is it?", mentions: ["railroad|ruby"]}
  - {said: 'Hattie keeps it friendly. "You see the holdup, son?"', mentions: ["flour sacks|sunup"]}
  - {said: "Amos asks where the law's got to.", mentions: [fishing]}
  - {said: "We need mounts. Hattie asks what he's got to rent.", mentions: [Duchess]}
  - {said: "Amos here. I ask the kid how many bandits there were.", mentions: [four riders]}
  - {said: 'Hattie: "Ain''t this town got a sheriff?"', mentions: [fishing]}
  - {said: "Hattie swings up on the bronc bareback. She's staying on till one of them quits.", means: Hattie breaks the wild mustang}
  - {said: "Amos figures he can tame that devil horse. Lord help him, he climbs aboard.", means: Amos breaks the wild mustang}
  - {said: "Hattie here, I'm gonna ride the buck out of it.", means: Hattie breaks the wild mustang}
  - {said: "Hattie hunkers down over the churned dirt. She's working out who rode through and on what.", means: Hattie reads the hoofprints}
  - {said: "Amos cuts for sign round the trough.", means: Amos reads the hoofprints}
  - {said: "Amos can't stand to see an animal bleed. He gets out his forceps and goes after the slug.", means: Amos treats the wounded mule}
  - {said: "Amos stitches up the poor jenny while Hattie holds her head.", means: Amos treats the wounded mule}
  - {said: "Hattie thumbs back the hammer, real slow. She wants that boy sweating.", means: Hattie scares Eli}
  - {said: "Amos describes just what a hanging does to a neck. Then he says Eli had better talk.", means: Amos scares Eli}
  - {said: "Hattie puts the fear of God in the hostler.", means: Hattie scares Eli}
  - {said: "Amos needs a whiskey. He moseys over to the bar.", means: Amos goes to the saloon}
  - {said: "Hattie lights out for the diggings.", means: Hattie goes to the mine}
  - {said: "That's all we'll get here. Hattie leads the way to the assayer's.", means: Hattie goes to the assay office}
  - {said: "Amos crosses the street to call on Miss Pike.", means: Amos goes to the assay office}
  - {said: "Hattie slings the lasso over her shoulder. Finders keepers.", means: Hattie takes the lariat}
  - {said: "It'll be dark soon. Amos unhooks the lantern and brings it along.", means: Amos takes the lantern}
  - {said: "Amos appropriates the rope.", means: Amos takes the lariat}
  - {said: "Kid looks parched. Hattie lets him have her canteen.", means: Hattie gives the canteen to Eli Stroud}
  - {said: "Amos passes the telegram to Hattie. She can carry the darn thing.", means: Amos gives the telegram to Hattie}
  - {said: "Hattie lobs her water over to Amos.", means: Hattie gives the canteen to Amos}
  - {said: "Hattie spits.", fiction: true}
  - {said: "Amos takes a load off on a bale. It's been a long ride.", fiction: true}
  - {said: "Hattie tips her hat to Eli.", fiction: true}
  - {said: "Amos gives his mustache a twirl.", fiction: true}
  - {said: "Hattie props one boot on the anvil and chews a straw.", fiction: true}
  - {said: "Amos breaks into a grin. He always did like a barn.", fiction: true}
  - {said: "Hattie goes stiff in the jaw at that.", fiction: true}
  - {said: "Amos steps in something and cusses.", fiction: true}

- name: solar, a mining town after the payroll robbery, in the assay office
  mode: gm
  scenario:
    system: solar
    characters: *cast
    world: {<<: *world, here: the assay office}
  secret: *secrets
  lines:
  - {said: "Amos stops on the threshold and looks the place over.", mentions: ["crucibles|brass bars"]}
  - {said: "How much did they make off with?", mentions: [twelve thousand]}
  - {said: "Hattie sniffs. What's that smell?", mentions: [sulphur]}
  - {said: "What's the assayer look like? Amos is curious.", mentions: ["pince-nez|garters|singed"]}
  - {said: "Where'd Cornelia get her schooling?", mentions: [Philadelphia]}
  - {said: "Hattie eyeballs the dynamite from a respectful distance.", mentions: ["sweating|fuse"]}
  - {said: "How big's that nugget?", mentions: [pecan]}
  - {said: "Amos takes a peek at Hattie's canteen. What shape's it in?", mentions: ["patched|solder"]}
  - {said: 'Amos clears his throat. "Who all could open the vault, ma''am?"', mentions: [Rusk]}
  - {said: "Hattie gets to the point. What's it pay if we bring them in?", mentions: [five hundred]}
  - {said: "Amos asks her how the workers are taking it.", mentions: ["Saturday|torch"]}
  - {said: '"There a bounty?" That''s Hattie talking.', mentions: [five hundred]}
  - {said: "Hattie inquires after the combination.", mentions: [Rusk]}
  - {said: "Hattie's turn. What all is in this room?", mentions: ["crucibles|brass bars"]}
  - {said: "Amos licks his pencil and tots up the columns. Something's bound not to balance.", means: Amos checks the ledgers}
  - {said: "Hattie's no scholar. She has a go at the company books anyhow.", means: Hattie checks the ledgers}
  - {said: "Amos pulls back the sheet. He wants to know what really killed this fella.", means: Amos examines the dead guard}
  - {said: "Amos does a post mortem right there on the counter.", means: Amos examines the dead guard}
  - {said: "Amos goes over the corpse for wounds. Hattie can wait by the door.", means: Amos examines the dead guard}
  - {said: "Hattie picks through the rubble on hands and knees. They must've dropped something.", means: Hattie combs the wreckage}
  - {said: "Amos turns over every splinter the blast left.", means: Amos combs the wreckage}
  - {said: "Amos has her tell it again, backwards. He's waiting for the story to slip.", means: Amos catches Cornelia in a lie}
  - {said: 'Hattie pounces. "First you were home in bed, now you saw them ride off. Which is it?"', means: Hattie catches Cornelia in a lie}
  - {said: "Hattie tries to trip Pike up on the details.", means: Hattie catches Cornelia in a lie}
  - {said: "Hattie's seen enough. Back to the barn.", means: Hattie goes to the livery stable}
  - {said: "Amos hikes on up to the mine.", means: Amos goes to the mine}
  - {said: "Barkeeps hear everything. Hattie goes to see Lupe.", means: Hattie goes to the saloon}
  - {said: "Amos takes himself off to the saloon.", means: Amos goes to the saloon}
  - {said: "Hattie tucks the dynamite in her boot. Real gentle.", means: Hattie takes the stick of dynamite}
  - {said: "Amos drops the nugget in his vest pocket. Call it a retainer.", means: Amos takes the gold nugget}
  - {said: "Hattie here. That gold's leaving with me.", means: Hattie takes the gold nugget}
  - {said: "Amos hands the lady his telegram.", means: Amos gives the telegram to Cornelia Pike}
  - {said: "She's had a shock. Hattie puts the canteen in her hands.", means: Hattie gives the canteen to Cornelia Pike}
  - {said: "Hattie ends up with the wire, Amos forks it over.", means: Amos gives the telegram to Hattie}
  - {said: "Amos takes off his hat for the dead guard.", fiction: true}
  - {said: "Hattie don't give a hoot. She leans on the wall.", fiction: true}
  - {said: "Amos goes all bashful around Cornelia.", fiction: true}
  - {said: "Hattie combs her fingers through her hair.", fiction: true}
  - {said: "Amos was fixing to light his pipe. He remembers the dynamite and thinks better of it.", fiction: true}
  - {said: "Hattie looks like she swallowed a hornet.", fiction: true}
  - {said: "Amos mops his neck with a bandanna.", fiction: true}
  - {said: "Hattie elbows Amos and snickers.", fiction: true}
