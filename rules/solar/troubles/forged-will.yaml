title: A Will in Wet Ink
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
  cues:
    enters: ["{foe} puts on her spectacles, and asks how {target's} name is spelt."]
    actions:
      perpendicular:
        - "{foe} cites a statute, with the year, and dares the company to look it up."
        - "{foe} repeats {target's} own words with one small alteration."
        - "{foe} draws a paper from her sleeve that happens to cover this very case."
        - "{foe} asks a short question with a trapdoor in it."
        - "{foe} recalls a conversation, in detail, to which the other party cannot now be called."
      parallel:
        - "{foe} reads on over every interruption, in a voice like a pen scratching."
        - "{foe} swears to it, and does not stop to think what she swore to before."
      defensive:
        - "{foe} says that she would need to see that in writing."
        - "{foe} polishes her spectacles, one lens at a time."
      supplementary:
        - "{foe} makes a note, and underlines part of it."
        - "{foe} agrees pleasantly to a small point, and puts it by for later."
    takes:
      vigor:
        bruised: ["{foe's} spectacles are left hanging from one ear.", "{foe} drops her papers, and they land out of order."]
        bloodied: ["{foe} holds her writing hand against her chest, and breathes through her teeth."]
        broken: ["{foe} folds up along her creases and stays there."]
      instinct:
        bruised: ["{foe} turns her cuff a little farther in.", "A spot of colour appears on {foe's} cheek, like a seal."]
        bloodied: ["{foe} says that she was owed something after thirty years, and hears herself say it."]
        broken: ["{foe} rubs and rubs at the blot on her cuff, in front of everybody."]
      reason:
        bruised: ["{foe} calls that a slip of the pen.", "{foe} has to go back and correct a date."]
        bloodied: ["{foe} has now given two accounts, and both were very exact."]
        broken: ["{foe} looks for the clause that saves her, and finds that she drafted it out."]
    escalates: ["{foe} observes that there are penalties, and begins to list them from the bottom."]
    gives: ["{foe} caps her ink, and says that there appears to have been a clerical error."]
people:
  the widow:
    pronouns: she
    aliases: [miller's widow]
    description: In borrowed black, with flour still in the seam of her wedding ring.
    wants: to go on living in the house where she was married
    voice: Slow and sure of what she saw. Ashamed of nothing but the reading.
    topics:
      the will: He made one at harvest, and read it out to me in bed. It was shorter than that, and I was in it.
      the miller: The stones took his right thumb at midsummer. He did everything left-handed after, and swore at it.
      Notary Quill: She ate at our table every quarter day. I did think she looked at the ceilings a good deal.
  the clerk:
    pronouns: he
    aliases: [notary's clerk]
    description: Nineteen, and copying the same line for the third time.
    wants: to be asked the right question, so that it will not be his fault
    voice: Barely audible. Answers exactly what is asked.
    topics:
      the will: I witnessed it. That is, I witnessed that it was on the table.
      the ink: We opened that bottle yesterday. I am only saying because I have to keep the account.
      Notary Quill: She has never thrown away a piece of paper. I mention it as an example of her good habits.
    approaches:
      - do: coax the clerk into talking
        with: charm
        reveals: The notary could not bring herself to burn a properly drawn document. The harvest will is in her own cabinet, filed under Superseded.
        against: Notary Quill
things:
  a will with very fresh ink:
    fixed: true
    aliases: [will, ink, signature]
    description: It is dated a month ago, and takes a fingerprint. The miller's name is signed in a fine, flowing, right-handed script.
endings:
  won: ["The fresh will is struck through from corner to corner, and the mill is the widow's.", "On the stairs she asks you to show her which of the words was her name."]
  lost: ["The will is sealed and entered, and you are given a receipt for your objection.", "The widow puts on her gloves, thanks you for coming, and asks whether you know of anyone who needs washing done."]
  draw: ["The matter is put off to the assizes, and until then the widow keeps the house and the notary keeps the mill key.", "You walk her home past a wheel that is not turning."]
changes:
  won: The miller's widow has her mill back from Notary Quill, and is learning her letters from the notary's former clerk.
  lost: Notary Quill owns the mill now, and the miller's widow takes in washing below the weir.
  draw: The mill stands idle while the widow and Notary Quill wait for the assizes, and bread is up a farthing.
keys:
  the Even Scales: She carried sacks in that mill for thirty-one years, and the paper does not leave her a spoon.
  the Given Word: You once told the miller that you would see her right, at a time when he looked good for twenty years.
rematch:
  title: A Correction to the Register
  place: the muniment loft at Saint Osyth's
  details: [a parish register on a chain, a scraping knife and a saucer of pounce, a floor that reports every step]
  arena: stealth
  opening:
    - Three orphans will inherit an orchard on Friday, provided that the register still shows that their parents were married.
    - There is a light in the church loft at midnight, and a small, exact sound of scraping.
  since:
    won: Notary Quill lost her brass plate over the miller's will, and now does by night, for cousins, what she used to do by day.
    lost: Notary Quill found the mill so easy that she has acquired a taste for property, and she keeps your name on file.
    draw: Notary Quill needs money for the assizes, thanks to you, and she has learned to let her ink dry.
  stakes: get the register away before the marriage is scraped out of it
  intentions:
    - finish her correction undisturbed
    - have {target} taken for a church robber
  people:
    the verger:
      pronouns: he
      aliases: [old man]
      description: He is sitting on the bottom stair in his nightshirt, holding a crown piece as though it were hot.
      voice: Whispers, with a whistle in it.
      wants: to give the money back
      topics:
        the register: The chain's stout enough, but the staple is only pushed into the plaster.
        the wedding: I rang for it. It hailed, and they danced in the porch.
        Notary Quill: She said that she was tracing her family. She has to take her spectacles off for the close work.
  endings:
    won: ["You come out under the stars with the register in your arms and the marriage still in it.", "She had got as far as the first letter of the bride."]
    lost: ["By the time that you see the page, it has a smooth pale gap between two christenings.", "Notary Quill wishes you good night by your full name."]
    draw: ["The page tears, and you are left holding the bride while she has the groom.", "It will be enough to keep the cousins out, for a while."]
  changes:
    won: The three orphans of Saint Osyth's have their orchard, and the verger sleeps with the register under his bolster.
    lost: The orphans' orchard at Saint Osyth's has gone to a cousin, who sends Notary Quill a tenth of the cider.
    draw: The orchard at Saint Osyth's is held by the court for want of half a page, and the orphans pick it by night.
