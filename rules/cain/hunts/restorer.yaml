# A case for the hunt generator. docs/content.md explains the keys.
titles: ["By Another Hand", "The Master of the {town} Likeness", "Portrait of a Woman, Twice"]
anomaly: restorer
host: she
breadth: 2
climax: trial
briefings:
  - The same woman has been noticed in sixty-two pictures in and around {town}, painted between 1380 and 1910. She has now begun to appear on the congregation. An expert, {missing}, went down to say that this was impossible, and has not been seen since except in oils.
  - The Dean of {town} writes that all twelve apostles have become the same young woman, and asks whether this is a matter for us or for the Synod. He adds in a postscript that {missing}, who came to value them, has been mislaid. The thing responsible is said to be open to argument.
first:
  name: the view day at Pargeter's saleroom
  why: where the likeness was first remarked on
  arrival: Two hundred lots are hung from floor to skylight, and the dealers are going round them very quietly. An admiral, a shepherdess and a prize heifer all have the same grey eyes, and the same air of being about to interrupt.
  details: [a portrait of an admiral, a catalogue fat with correction slips, a rostrum smelling of turpentine]
  ways: {investigation: compare the labels on the backs, surveillance: eavesdrop on the dealers' ring, authority: have every lot withdrawn for questioning}
  clue: Every one of them has been cleaned by Miss {host} {surname}, of the Close. The face belongs to her twin, Damaris, who fell from the cathedral scaffolding in 1987. Miss {surname} has lately given notice that she will prove, before a committee, that it was the other one who fell.
  setback: {cost: hook, hook: Owing, text: "You raise a hand at the wrong moment, and a clerk writes something down. You appear to have left a bid on a stuffed pike, and there is no other interest."}
  people:
    the head porter:
      pronouns: he
      aliases: [porter]
      description: He wears a green baize apron, and has carried more old masters than most professors have seen.
      voice: Lugubrious. Judges pictures by weight, and is never wrong.
      topics:
        the pictures: They've all put on about a pound since Easter. Paint doesn't do that. It's like carrying somebody who is pretending to be asleep.
        "{missing}": Looked at the admiral through a glass, said, this is by a living hand, and asked the way to Sallow Court. The umbrella's still here.
        the catalogue: By means by. Attributed to means we'd like it to be. Circle of means he may have heard of him, and After means run.
        the dealers: There's one from Bond Street who had a moustache on Monday. He's got grey eyes now, and a very pretty chin.
      approaches:
        - {do: ask which lot he would take home, with: negotiation, reveals: "It is a small brown picture of some onions. He has hung it behind a pillar at every sale for eleven years, so that it will go unsold until he has saved enough."}
  things:
    a portrait of an admiral:
      fixed: true
      aliases: [admiral, portrait]
      description: It is dated 1782, and the cracks run across the face as honestly as across the sky. Under the wig is a woman of twenty-four. Her ear has been pierced twice.
traumas:
  - name: the face that she has been taking from the mirror
    truth: She forgot her sister's face within a few years, and has been copying her own ever since. She thinks that to have lost it was a second killing, and has never dared to look at what she paints.
    mercy: You tell her that everybody loses the face, and ask what she has kept. She says, slowly, that Damaris sneezed in threes, and finds that there is a great deal more.
    keepsake: a hand mirror spotted with flesh tint
    spoken: You put it to her that every one of these faces has a scar that Damaris did not live to get, and that the sitter is herself. She begins to say that the passage is damaged, and her finger goes up to her own eyebrow.
    shown: You enter the spotted hand mirror in evidence. She looks into it from long habit, and for once does not know whom to greet.
    place:
      name: the north triforium
      why: where she spent nine years cleaning the painted angels
      arrival: The passage is eighteen inches wide and sixty feet up, with choir practice going on underneath. Forty angels of about 1380 lean out from the wall, and they are all the same angel.
      details: [a procession of painted angels, a hand mirror wired to a pillar, her initials and a date under each wing]
      ways: {coordination: edge along to the last angel, conditioning: climb up and study all forty, surveillance: wait for the raking evening light}
      clue: She dated each angel as she finished it. Up to March 1994 they grow steadily vaguer, as though done from memory. After that they are suddenly exact, and each has a small scar through one eyebrow, which is in no photograph of Damaris.
      setback: {cost: stress, amount: 1, text: "The angel beside you turns over a page of her music. You step back on to nothing, and hang by one elbow through the whole of the Nunc Dimittis."}
      things:
        a hand mirror wired to a pillar:
          aliases: [mirror, hand mirror]
          description: The vergers suppose that it was for throwing light into corners. It is set at the wrong angle for that, and at the right one for a woman of five feet four.
    person:
      name: he
      why: an emeritus professor who has catalogued the likenesses
      where: a set of rooms in the Hospital of Saint Osyth
      arrival: "{name} has laid out six hundred index cards on the floor, and is marooned on the sofa with the sherry."
      details: [index cards in chronological order, a lantern for showing slides, a review that he has been answering since 1979]
      ways: {interfacing: get his slide lantern working, negotiation: propose a theory for him to demolish, connection: claim to have been his rival's pupil}
      clue: In March 1994 {first} drove {host} to have her eyebrow stitched, and she wept in the car because she could no longer remember her sister's face. Every likeness since has had that scar. He believes them to be the longest series of self-portraits in Western art.
      setback: {cost: time, text: "Your coat brushes the fifteenth century into the eighteenth. {first} says that it is of no consequence whatever, and watches you put back every card."}
      want: a pair of younger eyes to look into the worst of his slides
      price: strain
      thanks: The slide looks back, and has a good rummage. {first} notes down what you say while it does so, and declares himself in your debt.
      people:
        "{name}":
          aliases: [professor, don]
          description: He is eighty-eight and very long, in a cardigan done up on the wrong buttons.
          voice: High and leisurely. Speaks in paragraphs, with footnotes.
          topics:
            "{host}": The finest hand in England, and she has spent it on being invisible. I once told her so, and she sent me a bill for the afternoon.
            attribution: Never look at the eyes, because everybody tries at the eyes. Look at the ear, where the painter was thinking about lunch.
            the twins: They were the looking-glass sort. Damaris was left-handed, and her hair turned the other way. Across a table they were like a blot.
            the committee: She will argue that she is her sister, and she will be extremely good. Don't shout. Ask her for dates.
          approaches:
            - {do: read a few of the latest cards, with: investigation, reveals: "The writing runs off the edges. He has been nearly blind for three years, and has gone on giving opinions by smell and malice, with no falling off in his reputation."}
      things:
        index cards in chronological order:
          fixed: true
          aliases: [cards, index cards, index]
          description: Each has a small photograph of an ear. They begin at the fender in 1380 and reach the door in 1910, and the newest, out on the landing, is of the postman.
  - name: the masterpiece that she signed with her sister's name
    truth: Damaris is remembered as the gifted twin on the strength of one great picture, and she never painted it. Her sister made it for their parents to find, and has been told ever since what a pity it is that she has no such talent.
    mercy: You tell her that it is a very good picture, and use her own name. She says that the sky is overworked, and goes pink, as no painted thing can.
    keepsake: a canvas-maker's label with the wrong telephone number
    spoken: You submit that The Water Meadows is on a canvas made years after Damaris died, and that only one person living could have painted it. She is bound to object that it is too good for her, and cannot get the sentence out.
    shown: You pass the canvas-maker's label up to her. She reads the telephone number, and shuts her eyes at such a beginner's mistake.
    place:
      name: the memorial room over Saint Ethelbert's Gate
      why: where the dead twin's one great picture hangs
      arrival: The Water Meadows, signed Damaris and dated 1986, has a wall to itself, and deserves it. Her other works are in a portfolio, which visitors are not encouraged to open.
      details: [a landscape behind a silk rope, a portfolio of bad horses, an alarm on the picture rail]
      ways: {interfacing: quieten the alarm and unhook it, covert: get a look at the back, force: prise off the backing board}
      clue: The canvas-maker's label gives a London number beginning 071, a code that did not exist until May 1990. The picture dated 1986 was therefore begun at least two and a half years after Damaris died, and the brushstrokes are right-handed, which she was not.
      setback: {cost: hook, hook: Complaint, text: "A Friend of the Cathedral has been sitting behind the door throughout, with her knitting. She says nothing at all, and goes away to write to the Dean."}
      things:
        a portfolio of bad horses:
          aliases: [portfolio, horses, drawings]
          description: There are thirty, all signed with a flourish, and all standing in long grass so as to avoid the hooves. Whoever drew them was having a lovely time.
    person:
      name: he
      why: the senior partner of the saleroom, who vouched for the dead twin's picture
      where: a back office lined with marked catalogues
      arrival: "{name} looks you over from the shoes up, and you feel an estimate being arrived at."
      details: [an ivory gavel with no handle, a framed letter of authentication, a safe with a cake in it]
      ways: {authority: mention the fraud squad in passing, negotiation: offer him a way to retract, investigation: check his diary for 1986}
      clue: "{host} brought The Water Meadows to {first} in 1991, smelling of new varnish, and asked him to find it in an attic. Her parents had nothing of Damaris's to be proud of. It is the only picture of her own that she ever painted, and the best that he has handled."
      setback: {cost: time, text: "{first} is called to the rostrum for five minutes, and sells three hundred lots of fish knives. The office door has been locked for your comfort."}
      want: something out of your bag for his sale of curiosities
      price: kit
      thanks: "{first} tickets it as Continental, probably ecclesiastical. Having been paid, he becomes perfectly honest."
      lie:
        about: The Water Meadows
        exposed: "{first} says that he watched Damaris paint the picture in 1986, but its canvas bears a telephone code that was invented in 1990."
        admits: "{first} closes his hand over the gavel. \"Forty years of fakes,\" he says, \"and I am undone by the only one that I took no commission on.\""
      people:
        "{name}":
          aliases: [auctioneer, senior partner]
          description: He is pink and silver, in a chalk-striped suit that has been expertly relined.
          voice: Purring, and quickening towards the end of each sentence.
          topics:
            "{host}": Give her a hole and she will give you back a Gainsborough. One never sees where she has been. One has been known to forget that she is in the room.
            The Water Meadows: I stood behind Damaris while she painted it, in the summer of 1986. I remember the wasps. You will find my letter to that effect on the wall.
            the likenesses: We describe them as having later additions. The embarrassing thing is that they are fetching rather more.
          approaches:
            - {do: trace the ancestors over his desk, with: connection, reveals: "They were bought in one lot, in 1978. His father drove the saleroom's van, and is in a small photograph inside the safe, where he gets a good morning every day."}
      things:
        a framed letter of authentication:
          aliases: [letter, authentication]
          description: It runs to two pages, and says undoubtedly four times. His letters about genuine pictures are three lines long.
  - name: the morning when her sister went up the scaffold in her place
    truth: She has always believed that she overslept, and that Damaris died covering her shift. Damaris had stolen the alarm clock, because she wanted the shift for herself and had somebody to meet at the top.
    mercy: You tell her where her alarm clock went, and why. She says, the little beast, in a much younger voice, and is angry with her sister as one can only be with somebody else.
    keepsake: a travelling alarm clock set for six
    spoken: You put it to her that she slept because Damaris took the clock, and that Damaris went up that ladder to please herself. She asks for the date of this information, and a long flake falls from her cheek.
    shown: You stand the alarm clock where she can see it. She says that she looked everywhere for that, and loses her place in her notes.
    place:
      name: the muniment room
      why: where the Chapter keeps the papers about the accident
      arrival: The room is up a stair in the thickness of a wall, and is arranged on a system devised by a canon who died without explaining it. The box for 1987 has been taken down so often that it has worn a pale track on the shelf.
      details: [the scaffold signing-in book, an oak chest with three locks, a dead woman's satchel tied with pink tape]
      ways: {investigation: work out the dead canon's system, authority: call for the sealed effects, covert: try the three locks in turn}
      clue: On the Thursday of the fall, and on five Thursdays before it, the name of {host} {surname} is signed in the scaffold book by somebody left-handed. In Damaris's satchel, never opened, is a note from the cathedral glazier that says, Top lift at seven as usual, bring buns.
      setback: {cost: kit, text: "A shelf of tithe maps lets go, and buries your bag. The archivist recovers all but one item, which she has already accessioned and cannot release without a faculty."}
      people:
        the archivist:
          pronouns: she
          aliases: [librarian, keeper]
          description: She is young and severe, and wears a duffel coat indoors, with a pencil on a string.
          voice: A whisper with a great deal of force behind it.
          topics:
            "{host}": She orders the same box every October, and sits with her hands on the lid. I have never seen her lift it.
            the accident: It was the fifteenth of October 1987, at twenty past seven, from a loose board. The great storm came that night, so it got four lines in the paper.
            the records: Somebody has been improving the burial register. It is the right ink and the right hand, and I know only because I remember it saying something else.
          approaches:
            - {do: notice what she does with her sleeve, with: surveillance, reveals: "She keeps it over a ring on a charter of King Stephen, which she made with a mug in her first week. It has since been published as the trace of a lost seal."}
      things:
        the scaffold signing-in book:
          fixed: true
          aliases: [book, signing-in book]
          description: It has a column for Time Up and a column for Time Down. One line has nothing in the second column, and the paper there is soft with being looked at.
    person:
      name: he
      why: the cathedral glazier, who was first to reach the body
      where: a glazing shop against the cloister wall
      arrival: "{name} is leading up a window flat on the bench, with his face stained blue and ruby from below."
      details: [racks of old glass sorted by colour, a locker painted shut, a paper bag with two buns in it]
      ways: {coordination: hold the glass while he solders, force: get his old locker open, connection: be brought in by the masons}
      clue: Damaris used to beg her sister's early shift so as to breakfast with {first} on the scaffold. That week she was refused, and got it by stealing the alarm clock, and showed it to him, laughing. He has it still, and has let {host} think that she overslept.
      setback: {cost: stress, amount: 1, text: "{first} turns away sharply, and a sheet of fourteenth-century blue slides off the bench. You catch it, by the edge, and he sees to the glass before he sees to your hand."}
      want: a pane carried to the top of the north scaffold, where he has not been since
      price: stress
      thanks: It is a hundred and ten feet, and one board is newer than the rest. When you come down, {first} has put out the second bun for you.
      lie:
        about: Damaris
        exposed: "{first} says that he never spoke to Damaris, yet her satchel held the glazier's note asking her up the scaffold as usual."
        admits: "{first} puts the iron back on its stand. \"Six Thursdays,\" he says, \"and I could tell them apart from the far end of the nave, with my back turned.\""
      people:
        "{name}":
          aliases: [glazier]
          description: He is a bachelor of sixty-five, with small white cuts all over his hands like a kind of writing.
          voice: Soft and local, with long gaps while he looks at an edge.
          topics:
            "{host}": We've said good morning across that cloister ever since. It's hard, seeing how the other would have gone grey.
            Damaris: I never spoke to her. I couldn't have told you which was which. I just happened to be in early that day.
            the windows: She's got into the glass now, and nobody's touched that but me. Noah went on Friday.
          approaches:
            - {do: search the new window for his mark, with: investigation, reveals: "Every glazier hides a device in his work. His is a currant bun, a quarter of an inch across, and there is one in the hand of the infant Samuel."}
      things:
        a paper bag with two buns in it:
          aliases: [bag, buns, bun]
          description: The baker puts it by for him without being asked. The cloister pigeons, who get one of them, are the fattest in the diocese.
  - name: the wrong name that her mother cried out in relief
    truth: For two hours their mother was told that the wrong twin had died. When the survivor walked in, she cried, Damaris, thank God, and her daughter has been trying ever since to make it true.
    mercy: You tell her whose name her mother had been screaming for the two hours before that door opened. She tries it over herself, quietly, and answers to it.
    keepsake: a mother's glove bitten through
    spoken: You tell her that she heard only the last three words of that morning, and that her mother had spent two hours howling for her. She says that she was not aware of any earlier state, and asks for a glass of water.
    shown: You lay the bitten glove before her. She examines the marks through her lens for a long time, and cannot find that they are anything but genuine.
    place:
      name: the shuttered gallery at Sallow Court
      why: where the twins' godmother hung their portrait
      arrival: The furniture is under sheets, and buckets stand about beneath the cornice. At the far end hangs a picture of a young woman on a sofa, with her arm affectionately round a large urn.
      details: [a portrait of a girl and an urn, a sofa under a dust sheet, an infra-red lamp left on its stand]
      ways: {interfacing: put the picture under the lamp, force: unbar the shutters for some light, conditioning: outstare the urn until it moves}
      clue: Under the urn is {host}, who has painted herself out. Across her own face she first wrote, as restorers note their authority for a change, "Mother, in this room, on seeing me come in alive, said Damaris, thank God."
      setback: {cost: strain, amount: 2, text: "The daylight yellows and sets. You stand varnished in an attitude of enquiry until you can crack it from the inside, and it takes more than muscle."}
      things:
        a sofa under a dust sheet:
          fixed: true
          aliases: [sofa, sheet, glove]
          description: It is the sofa in the picture. One arm has been clawed down to the horsehair, and a grey kid glove is pushed deep behind the cushion, with the thumb bitten through.
    person:
      name: she
      why: the twins' godmother, and the last of her family at Sallow Court
      where: the old lamp room, which is the only one that she can heat
      arrival: "{name} is eating a boiled egg in a fur coat, under a small Rubens that keeps out the draught."
      details: [a one-bar fire, a shelf of engagement diaries, a spaniel of great antiquity]
      ways: {connection: turn out to know her cousins, negotiation: ask without any tact at all, covert: borrow her diary for 1987}
      clue: The police rang at eight to say that {host} was dead, and the girl herself walked in at ten. Her mother cried, "Damaris, thank God," knowing no better. {first} had held that woman down for the two hours between, while she screamed for {host} and bit through her glove.
      setback: {cost: hook, hook: Followed, text: "{first} takes you for the Inland Revenue, and rings a bell for a butler who died in 1970. Out in the passage, something gets down from a frame to answer it."}
      want: the buckets emptied in all forty bedrooms
      price: time
      thanks: The last is in a room that she had forgotten she owned. {first} is so pleased to hear of it that she turns on the fire.
      people:
        "{name}":
          aliases: [godmother, dowager, old lady]
          description: She is ninety-three, with a diamond clip holding her spectacles together.
          voice: Clipped and appallingly frank. Has never raised a painful subject, and never ducked one.
          topics:
            "{host}": I lent her the octagon room to work in, and she has rather spread. She came to luncheon last week, and I could see the weave.
            the mother: A canon's wife, and my greatest friend. She said one stupid thing in her life, and the two of them were polite about it for twenty years.
            the ancestors: All Damaris now, even the horses. I can't say that it isn't an improvement. We were a very plain family.
          approaches:
            - {do: make her swear to the Rubens, with: authority, reveals: "She sold the real one in 1968 to pay the village's doctor for life, and did this one herself from a biscuit tin. It has been lent to two exhibitions."}
      things:
        a shelf of engagement diaries:
          fixed: true
          aliases: [diaries, diary, shelf]
          description: There is one for every year since 1950, in red morocco. Her wedding is entered as Church, wet. The volume for 1987 stands a little proud of the others.
palace:
  name: the octagon room at Sallow Court
  why: where the committee of attribution is sitting
  clue: A stiff card has come for you, requesting your opinion. Present it at Sallow Court, go through the door that is only painted on the wall, and keep on towards the vanishing point.
  arrival: The light is brown, and comes from the upper left whichever way you turn. Portraits rise in tiers on all eight sides, like a senate, and every one has the same face and a copy of the agenda. There is a lectern for the opposing view.
  details: [a committee of portraits, a great panel on an easel, a blank brass label with four screws]
  things:
    a blank brass label with four screws:
      fixed: true
      aliases: [label, brass, plate]
      description: It lies on a cushion beside an engraving tool. Whatever name is cut in it today will always have been correct, and the other will be found on a grave.
opening: In the great panel on the easel {missing} has been painted into a crowd at a martyrdom, and is blinking, with half of a young woman's face already laid in. The Restorer steps out of a frame and taps a glass. The question is whether she is {host} or Damaris, and she will hear any objections before it dries.
stakes: prove before the committee which twin she is
victim:
  deed: find {missing} under the overpaint
  skill: investigation
  freed: One ear in the crowd is by a different hand, and you clean outwards from it until {missing} topples from the panel, reeking of linseed. The committee minutes the loss of a figure.
  left: The paint has dried by the time that {missing} is lifted from the panel. The surgeons save the voice and the walk, but the left side of the face is a stranger's, twenty-four years old, and will stay so.
endings:
  execute: She takes the finding well, and holds still. She comes away in flakes, down to the bare ground, and all over {town} admirals and apostles get their own dull faces back. There is no likeness of either sister left anywhere.
  spare: The varnish clouds and lifts, and under it is a woman past sixty with a scar through one eyebrow, in fair condition for her age. She takes up the engraving tool and cuts {host} {surname} into the brass. It takes her two tries to get the capital right, never having signed anything.
  fail: The committee finds for Damaris, with none against. The name on a grave in the Close is found to have been misread, and visitors to {town} remark on what a strong family look the people have.
returns:
  survivor: A flat parcel comes from {missing}, whom you cleaned out of a painting at {town}. It holds a lens, a pocket lamp that shows what has been covered up, and an offprint in which you are thanked in the ninth footnote.
  spared: You pass a small gallery showing new work by {host} {surname}, who was the Restorer. The pictures are of gateposts, drainpipes and weather, signed very large, and there is not a face among them. You stand there for some time, and go on lighter.
  failed: The woman on the banknote in your hand has grey eyes, and so has the man who gives you your change. The Restorer's work has been touring from {town}. In your own pass, the chin has been very sensitively altered.
office:
  execute: The pictures at {town} are themselves again, and have lost about a third of their value. The Dean thanks you, and encloses an appeal for the roof.
  spare: The lady from {town} has been let loose on the portrait of our founder, under supervision. She reports that there is somebody else underneath, and has been asked to stop.
  fail: We have read the committee's finding at {town}, and regret to say that we were persuaded by it. Your report has been catalogued as School of.
rests:
  - You sit through evensong in a back stall, under a carving of a fox preaching to geese. Nothing is required of you for an hour but to stand up twice.
  - A canon's widow gives you seed cake and the spare bed, with a stone hot-water bottle. She has turned the pictures to the wall, and does not refer to it.
  - You fall asleep in the saleroom's furniture store, on a day bed said to have been Lord Byron's. You wake much restored, with a lot number on your lapel.
omens:
  - The back of your hand has a fine net of cracks on it, and the dirt in them is two hundred years old.
  - A woman in an advertisement for insurance has grey eyes, and so has her husband, and so has the dog.
  - Something small and wet strokes the corner of your mouth, stands back, and does it again.
  - You sign for something, and find that you have used the other hand.
servant:
  name: Donors
  size: group
  article: the
  description: They are small kneeling benefactors from the corners of altarpieces, flat as playing cards, who all have the same young woman's face.
  wants: to see that the picture they paid for is not questioned
  cues:
    enters:
      - "{foe} shuffle in along the skirting on their knees, in order of height, with their hands pressed together."
    hit:
      - One of {foe} splits down the grain, and is full of worm.
      - Gold leaf flies up from {foe} like startled moths.
      - The face drops off one of {foe}, and there is a cross old wool merchant behind it.
      - "{foe} are knocked out of perspective, and the farthest is now the largest."
    missed:
      - "{foe} go on gazing piously at something above and to the left."
      - "{foe} prove to be much farther off than they were painted."
      - A patron saint leans in, and takes it on behalf of {foe}.
    defeated:
      - "{foe} fall on their faces one after another, with a noise like a dropped tray."
      - "{foe} fold shut on their hinges, and show only grey backs and a dealer's stencil."
  reactions:
    - name: Devotions
      cues:
        - "{foe} drive their joined fingertips into {target's} knees."
        - "{foe} flail {target} with coral rosaries, keeping count."
        - "{foe} come at {target} edge on, and are as sharp as slates."
        - One of {foe} presents {target} with a model of a church, spire first.
    - name: Inscription
      cues:
        - A scroll unrolls from the mouths of {foe}, and binds {target} in tight Latin.
        - "{foe} recite what they gave, in marks and shillings, and the weight of it settles on {target}."
        - "{foe} pray for {target's} soul, and it is felt to come a little loose."
        - "{foe} stamp their coat of arms on {target's} shin."
    - name: Triptych
      kind: threat
      cues:
        - "{foe} form two wings, with {target} as the centre panel, and there is a creak of hinges."
        - "{foe} kneel round {target} expectantly, and one has brought the arrows."
      lands:
        - The wings slam on {target}, as they do for Lent.
        - "{foe} make a small martyrdom of {target}, and look on with composure."
      ends:
        - A hinge gives, and half of {foe} swing away into the wall.
        - "{foe} cannot agree who is to kneel nearest, and the composition breaks up."
