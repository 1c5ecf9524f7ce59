title: The Other Set of Books
place: the counting house of Harbottle and Daughters
details: [thirty high stools in the dark, a green ledger on a shelf of black ones, an abacus clicking somewhere]
arena: stealth
opening:
  - The bargemen have been paying off their boats for twenty years, and every year they owe a little more.
  - The true figures are in a green ledger on the first floor. The charwoman has let you in, and only now mentions that the chief cashier never goes home.
stakes: get the green ledger out of the building
foe:
  name: Mr Tace
  pronouns: he
  description: A paper-coloured man in list slippers, who can hear a wrong total through a wall.
  temperament: steady
  pools: {vigor: 1, instinct: 3, reason: 3}
  abilities: {resist: 1, notice: 2, haggle: 2}
  intentions: ["account for {target}", "have {target} bound over for the full sum"]
  cues:
    enters: ["{foe} lifts his head, and observes that there is one more person present than there should be."]
    actions:
      perpendicular:
        - "{foe} holds his own breath, and counts what is left."
        - "{foe} notices that something is a quarter of an inch from where it was."
        - "{foe} begins at one end and checks everything, in order, toward {target}."
        - "{foe} names a sum for giving up now, and says that it falls by a shilling a minute."
        - "{foe} estimates {target's} income aloud, to the penny."
      parallel:
        - "{foe} leaves a column half added, and comes at a shuffling run."
        - "{foe} resolves to find the discrepancy if it takes his health."
      defensive:
        - "{foe} buttons every pocket, from the top down."
        - "{foe} says that the office is closed."
      supplementary:
        - "{foe} slides one bead along a wire."
        - "{foe} carries something forward."
    takes:
      vigor:
        bruised: ["{foe} loses a slipper.", "{foe} is creased, and tries to smooth himself."]
        bloodied: ["{foe} sees red on his cuff, a colour that he has avoided all his life."]
        broken: ["{foe} slides to the ground like a stack of receipts."]
      instinct:
        bruised: ["{foe} challenges a coat.", "{foe} starts at the sound of his own sleeve."]
        bloodied: ["{foe} mentions that in thirty-four years they have never once spelt his name right."]
        broken: ["{foe} would like to go home, and cannot recall the address."]
      reason:
        bruised: ["{foe} is out by a farthing.", "{foe} goes back to the top of the column."]
        bloodied: ["{foe} gets three different answers, and one of them is that he is a thief."]
        broken: ["{foe} draws a double line, and has nothing to write under it."]
    escalates: ["{foe} says that from this point it will be compound."]
    gives: ["{foe} writes it off."]
people:
  the charwoman:
    pronouns: she
    aliases: [cleaner, char]
    description: A bargeman's widow with a bucket, who has dusted the evidence every night for nine years.
    voice: Talks under cover of the scrubbing brush.
    wants: to know the day on which her husband really finished paying
    topics:
      the ledger: The black ones are for showing. The green one's the only one he says good night to.
      the stairs: Third and seventh creak. He had them made to.
      the auditors: Due any day, from the city. They come at all hours, and he has to give them whatever they ask for.
  the junior clerk:
    pronouns: he
    aliases: [clerk, junior]
    description: He is under a desk with a blanket, having been told that he may leave when his page balances. That was on Monday.
    voice: Light-headed and obliging.
    wants: to find elevenpence
    topics:
      Mr Tace: He goes round on the quarter hour. He doesn't carry a candle, because he knows where everything is.
      the debts: There's a charge for working out the charges. Then that has to be worked out.
      the way out: The coal hatch. I think about it a good deal.
    approaches:
      - do: find the junior clerk's elevenpence
        with: haggle
        reveals: In gratitude he tells you that Mr Tace cannot pass a wrong sum. If one is chalked up where he will see it, he has to stop and correct it, whatever else is happening.
        against: Mr Tace
things:
  a green ledger on a shelf of black ones:
    fixed: true
    aliases: [ledger, green ledger, book]
    description: It is kept in a beautiful hand. Against forty boats, years back, somebody has written 'paid' very small, because he could not bear the book to be wrong.
endings:
  won: ["You read the ledger aloud on the wharf at sunrise, boat by boat, and the men take off their caps as their dates come up.", "The charwoman's husband had owned his barge for the last six years of his life."]
  lost: ["You are on the pavement without the ledger, and a green-tinged smoke is rising from the chimney.", "Next morning you receive a bill for wear to the stairs."]
  draw: ["You get out with one gathering of pages, from Abbot to Finch.", "It frees nine boats, and you have to tell the rest of the alphabet."]
changes:
  won: Forty bargemen have been found to own their boats, and Harbottle and Daughters have put up the shutters.
  lost: Harbottle and Daughters have added a charge for night security to every bargeman's debt.
  draw: Every bargeman from Abbot to Finch is clear of debt to Harbottle and Daughters, and the others have stopped paying until they see the book.
keys:
  the Old Debt: Your family has a page in that book, and you have never been allowed to see the bottom of it.
  the Even Scales: Forty boats have been bought and paid for, and some of them twice.
  the Borrowed Name: An auditor could simply ask for the thing, and there is a very auditorial hat on the peg.
rematch:
  title: By Inch of Candle
  place: the auction loft on Bushel Wharf
  details: [an inch of candle with a pin in it, a hat full of small change, the deeds of a wharf]
  arena: contest
  opening:
    - The only free wharf on the river is being sold by the candle, and the last bid before the pin drops will have it.
    - The bargemen have given you their savings in a hat. Bidding against you, for a client, is a man who can tell what is in it by the sound.
  since:
    won: Mr Tace lost his stool when you took the green ledger, and he has entered you in a small book of his own.
    lost: Mr Tace was made to burn his beautiful ledger because of your visit, and he has not forgiven either you or his employers.
    draw: Mr Tace has lived for weeks with a book that begins at G, and he asks in a low voice whether you still have the pages.
  stakes: secure the wharf for the bargemen
  intentions:
    - buy the wharf for his client
    - run {target} to the bottom of the hat
  people:
    the auctioneer:
      pronouns: she
      aliases: [crier]
      description: She has sold by the candle for so long that she no longer blinks.
      voice: Very fast in public and very slow in private.
      wants: to knock it down to somebody who will use it
      topics:
        the candle: The flame stands up tall just before the pin goes. Most people are looking at each other.
        Mr Tace: He has a limit, and he'd not pass it by a farthing to save his soul.
        the client: Wants it for a fence. Just a fence, with the river behind it.
  endings:
    won: ["The pin drops, and the wharf belongs to forty bargemen and a hat.", "Mr Tace checks your change, finds it correct, and tells you that it has been a pleasure."]
    lost: ["The pin drops, and Mr Tace has it by a penny.", "You carry the hat back down, and everybody remembers exactly what they put in."]
    draw: ["The pin drops on two voices, and the auctioneer divides the wharf with a piece of chalk.", "Your half has the crane, and his has the steps."]
  changes:
    won: The bargemen own Bushel Wharf in common, and have hired Mr Tace to keep one set of books.
    lost: Bushel Wharf has been fenced off, and there is nowhere left on the river to tie up for nothing.
    draw: A chalk line runs down the middle of Bushel Wharf, and Mr Tace comes every morning to redraw it.
