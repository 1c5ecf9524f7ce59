# What the companion draws on when it plays the Admin between conflicts.
# A cost is time (tension), stress (nonlethal), strain, kit or a hook. {name} is the place or the person.
# A setback must be true anywhere, indoors or out, at any hour, whatever was tried.

place_setbacks:
  - {cost: time, text: "It is all going rather well until it turns out to have rested on a mistake made in the first five minutes."}
  - {cost: time, text: "Head office picks this moment to want a progress report, and then wants it again for somebody more senior."}
  - {cost: time, text: "The same few yards get gone over three times. They go on looking like a different few yards."}
  - {cost: time, text: "Something promising comes to light, and takes hours to prove that it belongs to some other sorrow altogether."}
  - {cost: time, text: "You stop for a moment to think. When you move again your legs are stiff, and two hours have been removed."}
  - {cost: time, text: "It very nearly works, and so it gets tried again. It very nearly works eleven times."}
  - {cost: time, text: "What you came for slips your mind, like a word. It has to be worked out afresh from the first page of the case file."}
  - {cost: stress, amount: 2, text: "A foot comes down on something that is not where it was. It is not a long fall, but it has edges."}
  - {cost: stress, amount: 2, text: "For as long as it takes to breathe in, the place is exactly as it was on the day. Then it is only a place again, and very cold."}
  - {cost: stress, amount: 2, text: "Something that cannot be seen goes by in a hurry, and you are in its way."}
  - {cost: stress, text: "Something takes hold of your hand, gently, and lets go."}
  - {cost: stress, text: "Nothing comes of it but a headache that ticks."}
  - {cost: stress, text: "Somebody is crying, very close by, and trying to be quiet about it. It stops whenever you do."}
  - {cost: stress, text: "You are suddenly sure that you are being stood behind. Turning round only moves it."}
  - {cost: strain, amount: 2, text: "Ordinary means get nowhere, so the other sense opens by itself. It finds nothing either, and it does not want to close."}
  - {cost: strain, amount: 2, text: "The thing inside you offers to help, and has started before it can be refused. It is no help, and it is slow to go back in."}
  - {cost: strain, text: "The grief here has soaked in like damp. Some of it comes away on the skin, and feels at home."}
  - {cost: kit, text: "Your attention is elsewhere for a moment. Afterwards your bag is lighter, and has been neatly fastened."}
  - {cost: kit, text: "Something in your bag has aged a hundred years since you arrived, and comes out as a handful of brown flakes."}
  - {cost: kit, text: "There is nothing to show for it but a wet patch, spreading from the bottom of your bag. Whatever that was, it was signed for."}
  - {cost: hook, hook: Noticed, text: "Nothing is learned. But every trace of your having been here is tidied away, a moment after you leave it."}
  - {cost: hook, hook: Noticed, text: "It goes wrong, and everything falls quiet. A long way off, something has stopped what it was doing."}
  - {cost: hook, hook: On Camera, text: "The attempt draws a blank, and at its least dignified moment there is the click of a shutter. Whoever took the picture is not to be found."}
  - {cost: hook, hook: On Camera, text: "Only after it has failed do you see the small red light. Somebody has left a camera running, and it is sending its pictures elsewhere."}

person_setbacks:
  - {cost: time, text: "{name} talks for an hour and a half, warmly and in detail, about something else."}
  - {cost: time, text: "{name} has just remembered something that must be seen to first, and it is a long wait."}
  - {cost: time, text: "{name} would like to see some identification, and then to think about it."}
  - {cost: time, text: "{name} gets as far as the first word. Then the moment passes, and has to be built again from the bottom."}
  - {cost: time, text: "{name} has taken you for somebody else, and it is an hour before either of you finds out."}
  - {cost: time, text: "{name} is willing to help, but must begin at the beginning, which is a grandmother."}
  - {cost: time, text: "{name} gives a long, clear and useful account, and then recalls that all that was a different year."}
  - {cost: time, text: "{name} decides to say nothing until you give up, and turns out to have a gift for it."}
  - {cost: stress, amount: 2, text: "{name} asks, quite mildly, what sort of person does this for a living, and waits for the answer."}
  - {cost: stress, amount: 2, text: "{name} turns, and for a moment has the face of somebody whom you were too late for."}
  - {cost: stress, text: "It was the wrong way to go about it. {name} does not cry, and it would be easier to watch."}
  - {cost: stress, text: "{name} says that the last people who came asking had the same shoes, and that they did no good either."}
  - {cost: stress, text: "{name} wants a promise that nobody will be hurt, and sees how long you take."}
  - {cost: stress, text: "{name} gives you nothing, and then says, with real concern, that you do not look at all well."}
  - {cost: strain, amount: 2, text: "{name} will not say it, but thinks it so loudly that the shape of it gets in, without the words."}
  - {cost: strain, amount: 2, text: "The thing inside you points out how easily {name} could be opened. Holding it back takes all your attention."}
  - {cost: strain, text: "Your hold on yourself slips, and the air goes cold for a yard around. {name} pretends not to have felt it."}
  - {cost: strain, text: "{name} keeps the secret, but the dread that goes with it comes across to you like a yawn."}
  - {cost: kit, text: "{name} asks for a closer look at your official pass, and afterwards neither of you can find it."}
  - {cost: kit, text: "{name} starts back from you, and in the muddle your bag gets trodden on. Something in it goes crunch."}
  - {cost: hook, hook: Complaint, text: "{name} says nothing at all, and is plainly getting your description by heart."}
  - {cost: hook, hook: Complaint, text: "{name} has had enough of this, and asks who is over you, and how that is spelled."}
  - {cost: hook, hook: Noticed, text: "{name} starts to answer, looks at something just behind you, and says that it was all a long time ago."}
  - {cost: hook, hook: Noticed, text: "{name} says good day to you, by name, in somebody else's voice, and does not remember doing it."}

# When tension fills in a generated hunt. An omen takes its words from the case.
moves:
  - {name: Omen, effect: omen, weight: 4}
  - name: Ambush
    effect: servant
    weight: 3
    texts:
      - The questions have been heard, and something has been sent to put a stop to them.
      - For some time now there has been one more set of footsteps than there are people.
      - The ordinary noises stop, one at a time, like guests leaving.
      - It has other hands than its own, and they have been told what you look like.
      - Somebody asks whether you are the ones from head office. It is not asked in order to find out.
      - What you had taken for part of the background has been getting nearer whenever you blink.
      - The way that you came in by is occupied, and so, on inspection, is the way out.
      - There is just time to notice that this would be a very good spot for an ambush.
  - name: Visitation
    effect: anomaly
    weight: 2
    texts:
      - It has come out to see who is asking. This far from its palace it will not stay long, if it is hurt.
      - The air goes wrong, and the edges of things begin to belong somewhere else. It has not waited to be found.
      - Your back teeth start to ache, and every shadow swings round to point at the same spot.
      - A piece of its palace arrives first, like a carpet being unrolled, and then it comes along the carpet.
      - You have said its host's name once too often, and it has come to ask what you want.
      - It is out looking for somebody else to take, and is as surprised as you are.
      - A sorrow that is not yours comes over you so hard that you look about for the owner. The owner is here.
      - It has left its palace unattended for a few minutes, which is as long as it expects this to take.
  - name: Covered Tracks
    effect: place
    weight: 2
    texts:
      - Word comes that something has been through {name} in the night, tidying.
      - The council has put up boards round {name}. Nobody at the council remembers ordering it.
      - Somebody who means well has been over {name} with bleach and a stiff brush.
      - The police have taken an interest in {name}, and left a very young constable to keep it.
      - A fog has come down on {name}, and on nowhere else.
      - Something has been at {name}, and has left everything there a few inches from where it belongs.
      - Head office sent a team ahead to preserve {name} for you. They have trodden on all of it.
      - The anomaly has remembered {name}, and is doing its best to forget it. The place is already hard to keep in focus.
  - name: Frightened Witness
    effect: person
    weight: 2
    texts:
      - "{name} has had a visit in the small hours, and is no longer answering the telephone."
      - "{name} has dreamt about this conversation, and about what happened afterwards."
      - Somebody has told {name} what your job is called.
      - "{name} has found something on the pillow, and has understood it."
      - A relative has advised {name} to say nothing to anybody, and has written it on a card.
      - "{name} began to tell a friend about it, and could make no sound for an hour."
      - Head office has sent {name} a letter of reassurance. It has had the usual effect.
      - "{name} has been seen buying a suitcase, and asking about trains."
  - name: Another Taken
    effect: growth
    weight: 2
    texts:
      - Head office rings with another name for the list. It happened an hour ago, two streets away.
      - There is a new photograph taped to the lamp posts, and the tape is still clean.
      - Somebody who gave you directions when you arrived has not come home.
      - A dog goes by, trailing its lead, and looking into every face.
      - A fresh page comes for the case file. It has a name on it, an age, and what the person had gone out to buy.
      - Something swallows, a long way off, and you feel it in your own throat.
      - A neighbour went to have it out with the thing, alone, taking a golf club. The golf club has been found.
      - The figure in your briefing has gone up by one. The ink is dry, and looks as though it always said that.
  - name: Fellow Feeling
    effect: strain
    amount: 2
    texts:
      - For a moment the anomaly's reasons seem perfectly good ones. The moment leaves a mark.
      - The thing that makes an executioner useful turns over in its sleep, and answers a call that was not meant for it.
      - You catch yourself missing somebody terribly, and it is somebody out of the case file.
      - A tune has been going round your head for an hour. It is the host's, and you have never heard it.
      - It comes to you just what your own palace would look like, down to the light switches.
      - Your pulse drops a beat, and picks up again in time with something on the other side of town.
      - You find that you have written we in your notes, and it does not mean you and head office.
      - The anomaly has a bad moment, wherever it is, and the tears come out of your eyes.
  - name: Audit
    effect: kit
    texts:
      - A courier from head office arrives with a form, and leaves with some of the equipment. It is needed for a training day.
      - Stores have found an irregularity in a docket, and want the item back until it is cleared up.
      - An item in your bag has been recalled by the makers. The man who collects it uses tongs.
      - It is the end of the financial year in one of the departments, and something of yours has been found to be theirs.
      - An inspector catches up with you, tests your equipment until a piece of it breaks, and fails that piece.
      - Another executioner has put in for the same item, and has been with the service a week longer.
      - You open a box from Stores, and find a slip to say that the contents are to follow.
      - Head office is trying out a lighter bag, and you have been chosen for the trial.
  - name: Marked
    effect: hook
    hook: Noticed
    texts:
      - There is a message at the lodgings, in no handwriting, that has every executioner's name right.
      - Every dog in the street turns to watch, and then looks at something a few paces behind.
      - A stranger stops dead, looks you over on somebody else's behalf, and walks on with no memory of it.
      - Your photograph in the official pass has turned its head, as though it had been called.
      - Somebody has chalked a small, neat cross on your back. It was done through the coat.
      - There is a new page at the end of the case file, and it is about you.
      - For a moment you see yourself from behind and a little above, through eyes that are taking an interest.
      - You say something under your breath, and a long way off it is repeated, carefully.

# When tension fills in a hunt of the table's own. These cost nothing unless the table says so.
prompts:
  - The anomaly takes somebody else, and it is somebody the executioners have met.
  - Something that serves the anomaly has picked up the executioners' trail.
  - The police close off the very place that matters.
  - A witness loses their nerve and starts packing.
  - The anomaly shows itself, briefly, somewhere crowded.
  - Head office wants results by morning, and is sending someone to watch.
  - The palace spreads, and an ordinary street is now partly inside it.
  - Somebody who loves the host has started destroying evidence.
  - A reporter has a photograph of one of the executioners.
  - The anomaly makes an offer, through a mouth that is not its own.
  - A safe place stops being safe.
  - Somebody tries to deal with the anomaly alone, tonight.

hooks_due:
  - It has been gathering for days, and it comes all at once, between one step and the next.
  - What was put off has kept count. It takes what it is owed, from somewhere that does not show.
  - There is a bad quarter of an hour, out of everybody's sight, and afterwards your face is slow to fit.
  - It had been quiet for so long that it seemed to have gone. It was only getting a better grip.
  - Something that has been paying out behind you like a line comes to the end of its length.
  - It picks a moment when nothing else is happening, so as to have your whole attention.

rests:
  - Somewhere out of the wind, with your boots off, you get five hours that are very like sleep.
  - There is tea from a flask and a cold egg sandwich, eaten with your back against something solid.
  - You find a spot where nobody will think to look, and it is nearly long enough to lie down in.
  - You wash your socks, and watch them dry. For a while that is all that happens.
  - A coat does for a blanket, and the case file for a pillow. Some of the print comes off on your cheek.
  - You see to your cuts, one at a time, with the stinging stuff that Stores issue.
  - You mean only to shut your eyes, and wake hours later with the pencil still in your hand.
  - You tip out the bag, clean everything in it, and put it all back in the same order.
  - Somebody has left a newspaper with the crossword half done. You put right two of their answers, and doze.
  - Head office allows a break of four hours, unpaid. You take all of it lying down.

# What a kit point produces, by the skill that it helps.
tools:
  force: [a crowbar, a pair of bolt cutters, a car jack]
  conditioning: [a climbing rope, a pair of waders, a flask of strong coffee]
  coordination: [a set of lock picks, a folding ladder, a pair of long tweezers]
  covert: [a workman's tabard, a shaded torch, a skeleton key]
  interfacing: [a roll of small screwdrivers, a borrowed password, a circuit tester]
  investigation: [a fingerprint kit, an ultraviolet lamp, a file of press cuttings]
  surveillance: [a pair of binoculars, a pocket recorder, a long lens]
  negotiation: [an envelope of banknotes, a bottle of something good, a book of vouchers]
  authority: [a warrant card, a letter on ministry paper, a clipboard]
  connection: [a box of cakes, an old photograph, a packet of cigarettes]
