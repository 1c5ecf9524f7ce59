# Suggestions for a new executioner. The agendas, defiances and powers are ours: enter your book's with `my own`.

# Skills run from the likeliest strength to the likeliest weakness.
backgrounds:
  - look: A night porter with a boxer's ears, who has never once been seen to hurry.
    gear: [heavy torch]
    skills: [force, surveillance, conditioning, authority, covert, connection, investigation, negotiation, coordination, interfacing]
  - look: A struck-off pharmacist in a well-brushed coat, who reads every label.
    gear: [doctor's bag]
    skills: [investigation, negotiation, interfacing, coordination, connection, surveillance, covert, authority, conditioning, force]
  - look: A bicycle courier with scabbed elbows, who knows the back way into everywhere.
    gear: [bicycle chain]
    skills: [coordination, covert, conditioning, connection, surveillance, force, negotiation, interfacing, investigation, authority]
  - look: A former hospice nurse, soft-spoken and very hard to shock.
    gear: [dressing scissors]
    skills: [connection, conditioning, investigation, authority, coordination, negotiation, surveillance, force, interfacing, covert]
  - look: A deputy head who was asked to leave after the business with the windows.
    gear: [steel ruler]
    skills: [authority, investigation, negotiation, surveillance, connection, conditioning, interfacing, force, coordination, covert]
  - look: A telephone engineer who began hearing the calls that people had decided not to make.
    gear: [lineman's knife]
    skills: [interfacing, surveillance, coordination, investigation, covert, conditioning, connection, force, negotiation, authority]
  - look: A market trader with a beautiful voice and three previous names.
    gear: [walking stick]
    skills: [negotiation, covert, connection, surveillance, coordination, authority, force, investigation, interfacing, conditioning]
  - look: The only one of a lifeboat's crew to come back, and still a little damp.
    gear: [boathook]
    skills: [conditioning, force, coordination, connection, authority, surveillance, investigation, interfacing, covert, negotiation]
  - look: A store detective, forgettable by training and lately by nature.
    gear: [handcuffs]
    skills: [surveillance, covert, investigation, authority, force, negotiation, coordination, conditioning, interfacing, connection]
  - look: An undertaker's youngest, brought up to be good with the families.
    gear: [spade]
    skills: [connection, force, negotiation, covert, conditioning, investigation, authority, coordination, surveillance, interfacing]

# Each follows "did they".
agendas:
  - {name: Shepherd, always: do a stranger a kindness, bold: take harm that was meant for someone else}
  - {name: Coroner, always: find out how it really began, bold: go back for a truth that was not needed}
  - {name: Company Hand, always: do the job by the book, bold: follow an order that seemed wrong}
  - {name: Soft Touch, always: listen to someone to the end, bold: show mercy at a real cost}
  - {name: Terrier, always: try again after failing, bold: go on when it was time to rest}
  - {name: Magpie, always: keep something from the scene, bold: risk the hunt for a keepsake}
  - {name: Short Fuse, always: take the direct way in, bold: stand and fight when there was a way out}
  - {name: Candle, always: use a power where a tool would do, bold: take strain gladly}

# A new executioner has the first power, and advances buy the others.
defiances:
  - name: Draught
    text: doors, gaps and the cold air that comes through them
    powers:
      - {name: Ajar, effect: not hard, text: "Whatever is shut turns out not to have quite caught."}
      - {name: Slam, effect: attack, cost: 2, amount: 2, text: "Every door for a street around bangs at once, and all of it arrives in one place."}
      - {name: Next Room, effect: not risky, text: "For a moment there is a wall in between, with wallpaper."}
  - name: Arrears
    text: what is owed, and collecting it
    powers:
      - {name: Final Notice, effect: slash, cost: 2, amount: 2, text: "An old hurt that was never felt falls due, with interest."}
      - {name: Credit, effect: advantage, text: "A little of next week's luck is drawn early."}
      - {name: Write Off, effect: heal, amount: 3, text: "The pain is moved to another column, and a line is ruled under it."}
  - name: Hearth
    text: warmth, from a comfort to a house fire
    powers:
      - {name: Banked Coals, effect: heal, amount: 3, text: "There is a smell of toast, and the shaking stops."}
      - {name: Chimney Fire, effect: attack, cost: 2, amount: 2, text: "Years of soot go up with a noise like a train."}
      - {name: Night Light, effect: not risky, text: "A small steady glow, inside which nothing has ever happened to anyone."}
  - name: Echo
    text: sounds that have not finished happening
    powers:
      - {name: Playback, effect: advantage, text: "The walls repeat what they last heard, a little flat."}
      - {name: Feedback, effect: attack, cost: 2, amount: 2, text: "One thin note is handed back to itself until something has to give."}
      - {name: Dead Air, effect: not risky, text: "All the sound goes out, and nothing can find its way."}
  - name: Thread
    text: the lines that tie one thing to another
    powers:
      - {name: Loose End, effect: not hard, text: "There is always one, and it only has to be pulled."}
      - {name: Unpick, effect: slash, cost: 2, amount: 2, text: "A seam that nobody knew was there runs from top to bottom."}
      - {name: Darn, effect: heal, amount: 3, text: "The torn place is drawn together, in a colour that nearly matches."}
  - name: Undertow
    text: deep water, wherever it is needed
    powers:
      - {name: Drag, effect: attack, cost: 2, amount: 2, text: "The floor stays dry, and the current takes hold at the knees."}
      - {name: Slack Water, effect: not risky, text: "Everything that was coming slows, and hangs, and turns about."}
      - {name: Flotsam, effect: advantage, text: "Something useful washes up, with weed on it."}

arrivals:
  - "{name} signs in three places, and is issued with a lanyard, a travel warrant and a number to ring if it starts to feel good."
  - "The interview is in a room with a drain in the floor. At the end of it {name} is told that the post is permanent."
  - "Head office has had a file on {name} since the incident. Now it has a second one, marked STAFF."
successions:
  - "{name} is given a locker with {fallen} still written on the tape, and a case file that somebody has wiped."
  - "Head office regrets {fallen} in two lines. The third says that {name} will be on the next train."
  - "{name} reads the notes that {fallen} left, as far as the place where they stop, and turns to a clean page."
