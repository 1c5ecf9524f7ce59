place: the notary's upstairs room
details: [a will with very fresh ink, a widow's gloves folded on the table, a clerk who will not look up]
arena: debate
opening:
  - The miller has been dead three days, and it appears that he left everything to his notary.
  - His widow cannot read. She has asked you to come with her, and to say something.
stakes: have the will set aside
foe:
  name: Notary Quill
  pronouns: she
  description: Small, grey and exact, with a blot on one cuff that she keeps turned inward.
  temperament: cunning
  pools: {vigor: 1, instinct: 2, reason: 4}
  abilities: {resist: 2, deceit: 2, lore: 2}
  intentions: ["have {target} shown the door", "have {target} charged with slander"]
people:
  the widow:
    pronouns: she
    aliases: [miller's widow]
    description: In borrowed black, with flour still in the seam of her wedding ring.
    voice: Slow and sure of what she saw. Ashamed of nothing but the reading.
    topics:
      the will: He made one at harvest, and read it out to me in bed. It was shorter than that, and I was in it.
      the miller: The stones took his right thumb at midsummer. He did everything left-handed after, and swore at it.
  the clerk:
    pronouns: he
    aliases: [notary's clerk]
    description: Nineteen, and copying the same line for the third time.
    voice: Barely audible. Answers exactly what is asked.
    topics:
      the will: I witnessed it. That is, I witnessed that it was on the table.
      the ink: We opened that bottle yesterday. I am only saying because I have to keep the account.
things:
  a will with very fresh ink:
    fixed: true
    aliases: [will, ink, signature]
    description: It is dated a month ago, and takes a fingerprint. The miller's name is signed in a fine, flowing, right-handed script.
