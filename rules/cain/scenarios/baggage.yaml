system: cain
title: Unclaimed Baggage
summary: A fight. Three executioners go down into a station's lost property office, where something has begun to keep people.
place: the lost property office under Harker Street station
details:
  - a bench worn pale at one end
  - a bin of umbrellas, still dripping
  - a station clock with its hands tied together
  - a luggage trolley with a bad wheel
  - a shelf of sleeping commuters, each with a label
  - the announcer's microphone on its brass stalk

characters:
  Nadia:
    pronouns: she
    description: A former bailiff, broad and unhurried, who wipes her feet before she breaks a door.
    gear: [crowbar, bolt cutters]
    skills: {force: 3, authority: 2, covert: 0, interfacing: 0, negotiation: 0}
  Felix:
    pronouns: he
    description: A thin night-shift electrician whose hair lifts when he is about to do something unnatural.
    gear: [flare pistol, torch]
    skills: {coordination: 3, interfacing: 2, force: 0, authority: 0, connection: 0}
  Ruth:
    pronouns: she
    description: A retired coroner's officer in a good cardigan, who has read the file twice.
    gear: [service revolver, case file]
    skills: {investigation: 3, connection: 2, force: 0, conditioning: 0, covert: 0}

foes:
  Foundling: {use: foundling, category: 3, in_palace: true, traumas_known: 2}

conflict:
  kind: fight
  limit: 5
  stakes: bring the missing passengers back up the stairs
  their_stakes: keep them until somebody comes
  opening:
    - Since November, people who are kept waiting at Harker Street station have not been there when their lift arrives.
    - The stairs behind the ticket hall go down much further than the plans allow, to a room where the shelves run out of sight.
    - The missing passengers are filed between the hats and the walking sticks, asleep, with labels on their wrists.
    - At midnight the shutter comes down, and it is ten to.
  endings:
    won:
      - One after another the passengers wake, and ask whether they have missed it.
      - What is left of the Foundling stays on its bench. Head office will want to know if it was executed or spared, and that is still to be decided.
    time:
      - Somewhere overhead the station clock strikes, and the shutter starts down. There is just time to roll under it.
      - On the other side, somebody is told that it will not be long now.
    lost:
      - Upstairs, a van sits on a double yellow line until it is towed.
      - Anything not collected within three months becomes the property of the railway.
    fled:
      - The stairs come out in the ticket hall, in the ordinary noise of the evening.
      - By the barrier a girl with a cello case checks her watch, and sits down to wait.
    draw:
      - The shutter comes down between the two sides, and the card on it says BACK SOON.
