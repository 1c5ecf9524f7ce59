system: solar
title: A Light in the Wrong Place
summary: A mystery for one, and then a duel. The lighthouse is dark, your brother's ship is due, and somebody means to show her another light.
arena: fight
stakes: put out the false light
# With nobody to heal them, a lone hero needs both of these.
house_rules: {self_healing: true, shake_out: true}

characters:
  Kerra:
    pronouns: she
    description: The harbour pilot, short and salt-cracked, who knows every rock on this coast by what it has sunk.
    pools: {vigor: 4, instinct: 4, reason: 3}
    abilities: {endure: 2, react: 1, resist: 0, dueling: 2, notice: 1, charm: 1, sailing: 1, counsel: 1, lore: 1, intimidate: 0}
    weapons: {Boathook: 1}
    secrets: [Mighty Blow]
    keys: [the Last Word]

foes:
  Warden Marrack: {use: warden-marrack}

opening:
  - You are Kerra, the harbour pilot of Polwenna. Your brother's ship, the Marigold, comes home on tonight's tide.
  - The lighthouse has just gone dark. Twice this winter that has happened, and twice a ship has steered for some other light and found the reef.

world:
  here: the quay
  places:
    the quay:
      aliases: [the harbour, Polwenna, the village]
      description: The quay is wet granite and rising wind, with every shutter closed. A row of empty handcarts has been drawn up by the steps, with the wheels freshly greased.
      facts:
        - From the quay, paths climb to the lighthouse, the custom house and the churchyard.
      approaches:
        - do: work out where the wrecks were steering
          with: sailing
          reveals: Both ships struck on the same heading. They were steering for a light about a mile east, and high up. Nobody could carry the great lantern so far without a beast, or hide its glare from the lighthouse gallery.
    the lighthouse:
      aliases: [the tower, the lamp room]
      description: Ninety steps, and at the top a cold glass room with a ring in the dust where the great lantern stood. From the gallery the whole black coast lies open.
      approaches:
        - do: scan the coast from the gallery
          with: notice
          reveals: The gulls are up over Gannet Point, and white on their undersides. Something very bright is burning in the mouth of the old lime kiln, where it shows only to the sea.
          finds: [the lime kiln]
    the custom house:
      aliases: [the customs house, the office]
      description: The Warden's office, furnished from other people's cabins. There are five barometers. His chair is empty, and his sword is gone from its hook.
    the churchyard:
      aliases: [the church, the graves, the graveyard]
      description: Nineteen new mounds lie along the north wall, with numbers for names. Beyond them somebody has already cut the turf for more.
    the lime kiln:
      hidden: true
      aliases: [the kiln, Gannet Point, the false light]
      description: A stone throat on the edge of Gannet Point, roaring with light. Straight below is the reef. Beyond it, small and trusting, the Marigold's topsails are coming round.

  people:
    Wenna:
      at: the quay
      pronouns: she
      aliases: [the donkey girl, the girl]
      description: Ten years old, in a sea captain's coat with the sleeves rolled, holding a halter with no donkey in it.
      voice: Scornful and quick. Puts a price on everything.
      wants: to have her donkey back before he catches cold
      facts:
        - Wenna's boots are white to the ankle, and it has not snowed.
      secrets:
        - &wenna Wenna was paid to lend her donkey and not to follow, so she followed. The Warden led him to the old lime kiln on Gannet Point, with the great lantern on his back. She shows you the path.
      approaches:
        - {do: win Wenna over, with: charm, reveals: *wenna, finds: [the lime kiln]}
      topics:
        the donkey: He's called Bishop, and he's been hired. I had a shilling not to say who by, and I don't go back on a shilling for just anybody.
        the handcarts: They're for the morning. Mam says that we don't pray for wrecks, only that if there is one it's here.
        the lighthouse: Old Nance never let it go out in her life. She's still up there. You can hear her not crying.
        the Warden: He gave me this coat. It was still damp.
        the silver flask: That's the Warden's. He had it out on Tuesday, when he was measuring Bishop's back. I never said that.
    Old Nance:
      at: the lighthouse
      pronouns: she
      aliases: [the keeper, Nance, the lighthouse keeper]
      description: The keeper, sitting on the top step with a can of oil in her lap and nothing to pour it into.
      voice: Hoarse and slow. Speaks of the lantern as she, like a relation.
      wants: to see the light back where it belongs, and then be dismissed
      facts:
        - Old Nance smells of brandy, and took the pledge thirty years ago.
      secrets:
        - &nance Three times the Warden has brought Nance a drink in memory of her drowned son, and three times she has woken in the dark. She will swear to it before any magistrate.
      approaches:
        - {do: comfort Old Nance, with: counsel, reveals: *nance}
      topics:
        the great lantern: She weighs as much as a calf. The other times she was back by morning, and warm, and I thought that I had dreamed it.
        the Marigold: She'll be looking for one white light, and she'll keep it on her left hand. Move it a mile east, and that's the reef. You have until the tide.
        the Warden: He has been very good to me. He calls when nobody else remembers.
        the coast: You can see every yard of it from my gallery. My eyes are no use tonight. Try yours.
        the silver flask: Take it away. It was only ever to be the one, for my boy. I did think that brandy used not to be so bitter.
    Mr Pell:
      at: the custom house
      pronouns: he
      aliases: [the clerk, Pell]
      description: The Warden's clerk, thin as a quill, ruling columns by one candle and getting them crooked.
      voice: Whispers, apologises, and is accurate in spite of himself.
      wants: to have been somewhere else all winter
      facts:
        - Mr Pell keeps moving the inkstand so that it covers the day's date.
      secrets:
        - &pell Mr Pell has copied every false entry into a second book, which he wears under his waistcoat. He will post it to the Admiralty, if somebody else will deal with the Warden first.
      approaches:
        - {do: frighten Mr Pell into talking, with: intimidate, reveals: *pell}
      topics:
        the Warden: Out, I'm afraid. Taking the air. He has not been the same since Miss Loveday married that sailor. We are not to say her name, or open her letters.
        the wrecks: A third to the Crown, a third to the finders, a third to the Warden. Provided that nobody comes ashore alive. It's an unfortunately worded law.
        the Marigold: Silk, Madeira and fourteen crew. And one passenger, late booked. I don't think that he looked at the passenger.
        the salvage book: I only write what I am given. I am sometimes given it rather early.
        the sealed letter: It came by the mail coach on Friday. He dropped it in the grate like the others. I may have neglected to light the fire.
    Parson Oake:
      at: the churchyard
      pronouns: he
      aliases: [parson, Oake, vicar]
      description: A big, tired man in his shirtsleeves, who does his own digging now that the sexton has come into money.
      voice: Blunt and low, with a spadeful between sentences.
      wants: to put names on the nineteen graves
      facts:
        - Parson Oake has cut turf for fourteen.
      secrets:
        - The church roof was mended with the first wreck's timber, and he has not preached against anything since.
      topics:
        the graves: Eleven in November, eight at Candlemas. Some had got a good way up the beach, for drowned men.
        the Warden: He told me on Tuesday that I might want fourteen more. He's a fair swordsman, Kerra. Don't go to him with nothing but a boathook and the right.
        Loveday: His only child. He'd have burned the parish to keep her warm. She writes every month, and it all goes in his grate at the custom house.
        the Marigold: I christened your brother. I have left him the place by the thorn tree, God forgive me. Make me a fool.
    Warden Marrack:
      at: the lime kiln
      aliases: [Warden, Marrack]
      voice: Mild and reasonable, like a man explaining a bill.
      wants: to keep the village fed and himself thanked for it
      facts:
        - Warden Marrack has brought a folding stool, a tide table and a cold fowl.
      secrets:
        - He keeps a room aired for his daughter, and has furnished it from the wrecks.
      topics:
        the wrecks: The pilchards failed three years running, and we buried six children. This winter we have buried only strangers. Go home, pilot.
        the Marigold: I had forgotten that you had a brother in her. I am sorry. You shall have a double share.
        Loveday: I have no daughter. She is safe and well in the south, and I have no daughter.
        the sealed letter: That is her hand. It is a trick. She is never to travel in winter, I have always told her so.

  things:
    the handcarts:
      at: the quay
      fixed: true
      aliases: [the carts, the handcart, the cart]
      description: Twenty of them, each with a family's mark, a coil of rope and a hatchet. Your aunt's is third from the end.
    the silver flask:
      at: the lighthouse
      aliases: [the flask, the brandy]
      description: It has rolled under the oil tank. The crest belongs to a ship that was lost in November, and the dregs smell of poppy.
    the salvage book:
      at: the custom house
      fixed: true
      aliases: [the book, the ledger]
      description: Chained to the desk. The Marigold's cargo is already entered, under tomorrow's date, with an allowance for water damage.
    the sealed letter:
      at: the custom house
      aliases: [the letter, the letters, the grate]
      description: It lay unburnt in the grate, addressed to the Warden in a round young hand. The rain has been at it, and inside there is little left but blue stains.
      approaches:
        - do: make out the ruined writing
          with: lore
          reveals: Held to a flame, the scratches of the pen still show. The Warden's daughter Loveday is coming home to show him his grandson. She has taken passage in the Marigold, and he does not know.
          against: Warden Marrack
    the great lantern:
      at: the lime kiln
      fixed: true
      aliases: [the lantern, the lamp, the light]
      description: Brass and bull's-eye glass, chest high, wedged in the kiln's mouth with ship's timber. Behind it a donkey is keeping warm.

endings:
  won:
    - The light goes out. For a long minute there is only surf, and then, thin on the wind, your brother's voice calling all hands to wear ship.
    - The Marigold anchors at dawn. One by one, without looking at each other, people come and take their handcarts home.
  lost:
    - It is not a loud noise, when it comes. Down in the village, twenty handcarts start along the beach.
    - You get a boat off, and bring in five. You are still asking each of them about your brother when the sun comes up.
  draw:
    - The lantern goes over between you, and the gorse takes fire from end to end of the Point. No sailor could mistake that for a lighthouse, and by morning nobody can prove what else it was.
