# Turns of the story for the GM to read aloud: complications, costs, next beats, motives, and the openings and endings of sessions.
pools:
  twist calm: |
    {actor:stop} in the middle of a breath, {+stare} at {target}, and {+say}, “I've just remembered where I heard your name.”
    Somebody out of sight is calling for {absent}, over and over, and getting nearer with each call.
    {actor:ask} {target}, very quietly, to keep talking and on no account to turn round.
    A thread of smoke is rising from the direction of {elsewhere}. In the time it takes to point, it has become a rope.
    {actor:have} been edging away for some time, and now {+abandon} all pretence and {+run}.
    A slow knocking starts up from the direction of {subject}. It stops whenever anybody speaks.
    {actor:sway}, {+say} that it is nothing, and {+begin} to fold at the knees in the direction of {target}.
    {actor:announce} that something of {actor.their} own has gone missing in the last few minutes, and that nobody is to leave.
    {actor:have} decided to {aim} this very minute, and {+be} setting about it in full view of everybody.
    Somebody has chalked a cross beside {subject} since you came. The dust is still settling from it.
    {actor:let} slip something about {target} that {actor.they} should have no way of knowing, and at once {+start} looking for a way out.
    Somebody sneezes, close by, in a spot where nobody is supposed to be. A second voice says, “Hush.”
    There is a smell of burning, faint and then not faint at all. A flake of ash settles on the nearest sleeve.
    The way that you came in by is no longer as you left it. Somebody has been there since, and has taken trouble to be quiet.
    {target:reach} for something that {target.they} had a few minutes ago, and it is gone.
    Something heavy goes over in the direction of {elsewhere}. There is a pause, and then the sound of it being dragged.
    {absent:appear} without warning, out of breath, and {+demand} to know what you think you are doing {there}.
    {absent:have} followed you, and {+have} been close enough for the last few minutes to hear every word.
    There is a fresh smear of blood on {target's} sleeve, and it is not {target.theirs}.
    {subject:have} been moved since you last looked, and none of you did it.
    {actor:refuse} to say another word until {absent:be} fetched.
    {actor:ask} you to leave, politely, and then again, not politely at all.
    {actor:take} back everything that {actor.they:have} told you, and {+look} frightened while doing it.
    A cry comes from the direction of {elsewhere}, and is cut short. It sounded like {absent}.
    {foe:have} noticed you, and {+begin} working round towards the way that you came in.
    You have less time than you thought. Whatever you came to stop has already started, and you can hear it from here.
  twist calm busy: |
    A messenger arrives with orders to take {subject} in charge, and wants to know who has been interfering.
    Several people are approaching {place} at a steady walk, and they are spreading out as they come.
    A child marches up to {target}, holds out a palm, and says that the other one promised payment on delivery.
    A stranger greets {target} warmly by the wrong name, and whispers, “Play along, they're watching us both.”
    Word comes that {absent:be} on the way here, in a temper, and {+expect} to find the place empty.
    Somebody in authority has arrived {there}, and is taking the name of everybody present, starting with {target}.
    A folded note lands beside {target}. It says, “Make for {elsewhere} now, and tell nobody who is with you.”
    Two strangers arrive from opposite directions, each claiming {subject}, and both turn to {target} for a ruling.
    A runner, badly out of breath, says that {absent:have} not turned up, and that you are supposed to know why.
    A voice just beyond {place} is giving somebody a careful description of {target}. It has got as far as the hands.
    A dog trots past, carrying something that belongs to {target}, and speeds up on being noticed.
    {actor:push} a small, warm parcel at {target} and {+say}, “You've had this all along.” Footsteps are coming.
    A shout goes up from the direction of {elsewhere}, and then a good many more. {actor:say}, “Oh no, not yet.”
    A messenger brings {absent's} answer, which is no. Nobody here has sent a question, and the messenger is waiting for the next.
    Water is creeping across {place} in a thin, quick sheet, and it is carrying somebody's hat.
    An old woman plants herself in front of you and says that she saw everything, and that her silence is very reasonably priced.
    A stranger hurries up, sets a sleeping baby down at your feet, says, “Two minutes,” and keeps going.
    A whistle sounds on your left, and is answered on your right. After a moment, a third answers from the way you came.
    Two porters put down a long box and ask who is going to pay for it. Something inside shifts its weight.
    A young man runs up, begs you to say that he has been with you for an hour, and tries to stop panting.
    Somebody at a distance is sketching your faces. On being seen, the artist passes the page to a child, who runs.
    A small crowd has gathered, having been told that you are the people who will put everything right. The first of them begins on a list.
    A polite stranger returns something of yours that nobody had missed, and mentions that a friend is holding on to the rest.
  twist fight: |
    {foe:break} off and {+make} straight for {actor}. {actor.they:have} nowhere left to back into.
    The struggle is drifting towards {subject}, and the next wild blow is going to land there.
    {foe:give} a long, carrying cry. From the direction of {elsewhere}, something answers.
    {actor:rush} in between the two sides with both arms out, shouting for everybody to stop.
    The footing gives way beside {target}, and the crack is running on towards everybody else.
    {foe:have} worked round behind you, and now {+hold} the only easy way out of {place}.
    Something precious to {target} skids away through the fight, and stops just short of {foe}.
    {foe:stop} dead and {+back} away, attending to something behind you.
    Fire has caught at one edge of {place}, and the smoke is rolling across at the height of a face.
    {actor:seize} {target} by the arm in sheer terror, and {+hang} on with {actor.their} whole weight.
    {foe:abandon} every other quarrel and {+turn}, with complete attention, on {target}.
    Somebody shouts that {absent:be} coming, and will walk straight into the middle of this.
    {foe:begin} to give ground, a little too willingly, and always in the direction of {elsewhere}.
    Something heavy is toppling, quite slowly, towards the spot where the fighting is thickest.
    A cloud of grit bursts over everybody. Friend and enemy are now the same grey, coughing shape.
    A voice from the edge of things calls out that it will help whichever side names the better price, and starts counting.
    A terrified animal bolts through the fight, trailing a long rope that is whipping round every ankle in reach.
    {target's} grip fails at the worst moment, and what {target.they:be} holding goes spinning out of reach.
    {foe:be} less badly hurt than {foe.they} seemed, and {+have} been waiting for you to come closer.
    {absent:blunder} into the middle of the fight, and {+freeze}, two paces from {foe}.
  twist fight busy: |
    Under cover of the fighting, a stranger has crept up to {subject} and is hard at work.
    A child has wandered into the middle of the fight, and stands there with both hands over both ears.
    Armed strangers arrive at a run, take one look, and decide that you started it.
  twist debate: |
    {actor:speak} up in your support, and {+give} away the one thing that you would have kept quiet.
    {foe:fall} silent, and {+wait}. A witness is being brought forward, and the witness nods to {target}.
    A message arrives from {absent}, and the bearer has orders to read it aloud to both sides.
    {foe:give} way on the whole point, at once, on condition that {target:stay} behind as security.
    Somebody demands that {subject} be examined, here and now, before another word is said.
    {actor:cross} over, without meeting anybody's eye, and {+take} up a place beside {foe}.
    A listener repeats, word for word, {target's} earliest remarks, and asks how they square with the latest.
    News of trouble comes from the direction of {elsewhere}, and half the listeners are already turning to go.
    {actor:burst} into tears and {+say} that it is all {actor.their} fault. Everybody turns to see what you will do with that.
    A stranger slips up to {foe} and whispers at length, pointing twice at {target}.
    {foe:lose} all composure, and what is underneath is plainly fright. One more push will end the talking altogether.
    Somebody asks who gave {target} the right to speak {there}, and the question is taken up on all sides.
    {actor:offer}, loudly, to back whichever side will help {actor.them} to {aim}.
    Somebody claims to have heard the very opposite from {absent}, and offers to go and fetch {absent.them}.
    A third party arrives with a claim of its own, and it is uncomfortably better than either of yours.
    Somebody at the back has begun an imitation of your side, and it is good. The laughter is spreading forward.
    An elderly listener calls for it all to be sworn to, on whatever each speaker holds dearest, starting with you.
    A note is passed to your side. It says, “You are right, and if you prove it somebody will die.”
    A supporter whom you have never seen before begins making threats on your behalf, in detail.
    A voice calls out that this has gone on long enough, and that each side may have one more sentence.
  twist chase: |
    {foe:swerve} without warning towards {elsewhere}, by a way that is barely wide enough.
    {actor:step} out directly in front of {target}, looking the other way.
    One of {target's} belongings shakes loose and goes bouncing off in quite the wrong direction.
    {foe:be} suddenly nowhere to be seen or heard, and there are only two places close enough to hide in.
    The chase has come round in a circle, and here is {place} again, with everybody who was upset the first time.
    {actor:beckon} frantically from a gap to one side, swearing that it is quicker.
    {foe:stop} dead and {+turn} about. The distance between you is going very fast.
    What sounds very like {absent's} voice shouts for help, from well off the line of the chase.
    A second pursuer has come in from the side, and is gaining on {target} and {foe} alike.
    {actor:have} tried to keep up, and {+be} now doubled over, far behind and quite alone.
    Ahead, somebody is dragging a barrier across the way to {elsewhere}. The gap is down to the width of a pair of shoulders.
    The way ahead ends in a drop. The far side is a little lower, and very slightly too far.
    A load breaks loose up ahead, and the whole of it is rolling and bounding this way.
    The way forks, and there are fresh marks going down both branches.
    The going turns slick without warning, just where the way bends hard to the left.
  twist chase busy: |
    Somebody raises a cry of thief and points at {target}. Several public-spirited people are joining in.
    The only clear line runs straight past {subject}, and a stranger has just stepped in to block it.
    A stranger draws level with {target}, running easily, and asks what it would be worth to end this now.
    A slow procession is crossing in front, six deep, and neither end of it is in sight.
    A small child sits squarely in the narrowest part of the way, arranging pebbles by size.
  twist stealth: |
    {foe:stop} a few feet from {target}, and {+settle} down with every sign of staying.
    {actor:catch} sight of {target}, {+brighten}, and {+draw} breath to call out a greeting.
    Something shifts beside {subject} and starts to slide, slowly, towards a very loud landing.
    {foe:break} routine, {+turn} about, and {+start} back along the very way that you came.
    A dog has found {target}, and is delighted. Its tail is beginning to thump against things.
    Somebody else is creeping through {place}, far less skilfully, and is about to choose your hiding place.
    {actor's} nose has started to twitch. {actor.they:have} pinched it shut, and {actor.their} eyes are streaming.
    One of {target's} belongings is lying out in the open, exactly where {foe:be} about to pass.
    A voice gives the order to search {place} from end to end, and the searchers begin at yours.
    An alarm goes up from the direction of {elsewhere}. Everybody who answers it will have to come through here.
    {foe:have} found a mark that you left, and {+be} casting about for the next one.
    Somebody has been posted beside {subject} who was not there a moment ago, and is new enough to be keen.
    {actor:whisper} that {actor.they} cannot bear this any longer, and {+begin} to stand up.
    The steady noise that has been covering your movements falters, and stops.
    Somebody calls softly for the password, from very close, and waits.
    Behind you, somebody conscientious is making fast the way that you came in.
    The stretch ahead is strewn with something brittle, far too evenly to have been spilt.
  twist stealth busy: |
    Two people stop within arm's reach and begin discussing {absent}. One of them is feeling about for something to lean on.
    A small child is looking straight at you, and asks, at an ordinary volume, what the game is called.
    Two people arrive to take away the very thing that you are behind, and are discussing how to lift it.
  twist contest: |
    {foe:raise} the stakes in front of everybody, and {+wait} to see whether {target:dare} to match them.
    {actor:cry} foul, and {+point} at {target}. Everything stops for an explanation.
    {foe:have} been holding back until now, and {+choose} this moment to stop.
    {actor:let} {target} know, in a whisper, that everything {actor.they:own} is riding on the other side.
    Word comes from {absent} that it would be very much better for everybody if the victory went to anybody but {target}.
    {foe:falter}, in real difficulty. So far it is hidden from everybody but {target}.
    Somebody declares that {subject} must go to the winner, and the onlookers roar approval before anybody can object.
    A stranger sidles up to {target} and offers to see that {foe:meet} with a small delay. Silence will be taken for yes.
    The onlookers have pressed so far into {place} that there is barely half the room there was.
    Something that {target:be} relying on has been tampered with, and is starting to come apart.
    {actor:be} cheating on your behalf, unasked and very badly, and somebody is about to notice.
    {foe:begin} copying {target} move for move, and each copy is slightly better.
    It is proposed that the whole thing be moved to {elsewhere}, and {foe:agree} with suspicious speed.
    The person who is to judge the matter has just greeted {foe} like family.
    A newcomer pushes to the front and demands to take on both sides at once.
    It emerges that the two sides have been going by different rules, and that by theirs you are behind.
    An old spectator recalls a forfeit that the loser has always had to pay, and somebody is sent to fetch the shears.
    The onlookers have started a slow clap, exactly out of time with what you need to do.
    The prize is being carried quietly away by somebody whom each side takes for a friend of the other.
    Somebody announces that time is nearly up, and starts counting down from twenty, rather fast.

  consequence dire calm/unsure: |
    It costs the rest of the day, and by then what you were trying to prevent has begun.
    The one thing that you most needed to keep quiet is out, and cannot be put back.
  consequence dire calm: |
    The most useful thing that {target:carry} breaks clean across, and the better half drops out of all reach.
    The way back collapses behind {target}, with a noise that goes on for some time. Everybody else is on the other side.
    {actor:see} the whole thing, and whatever trust {actor.they} had in {target} goes out of {actor.their} face like water from a basin.
    Something gives way, and brings ruin on {subject}. The trail of damage leads straight to {target}.
    Word is on its way to {absent}, in the worst possible version, with {target's} name at the front of it.
  consequence dire calm busy: |
    The noise brings everybody within earshot, and they arrive to find {target} in the one position that cannot be explained.
    A witness gets a long, clear look at {target}, and is already away and telling it. The story is growing as it goes.
    A cry goes up, and every way out of {place} is stopped. They are asking for {target} by description.
  consequence worse calm: |
    It takes {target} three times as long as it should, and somebody who was a long way off is now close.
    One of {target's} belongings is left wedged where it will certainly be found, and certainly be recognised.
    {target:come} away with a stain to the elbow, bright and stubborn, that anybody can read at ten paces.
    {actor:get} the blame, and {+know} perfectly well that it belongs to {target}.
    The attempt leaves a mark on {subject} that no rubbing will shift, and {target:be} standing next to it.
    It cannot be finished without {actor's} help, and {actor.they:make} it clear to {target} that there will be a bill.
    The sound carries as far as {elsewhere}. After a pause, footsteps start from there towards {target}.
  consequence worse calm busy: |
    A passer-by has seen just enough, and stops to tell {target} what forgetting it will cost.
  consequence expected calm: |
    It costs {target} a skinned knuckle and several minutes that were wanted for something else.
    One of {target's} small necessaries is used up in the attempt, and there is not another.
    {target:leave} traces that a careless eye would miss, and that a careful one will not.
    {actor:say} nothing, but {+move} a pace further from {target}, and {+stay} there.
    Anybody who looks closely at {subject} will know that there has been a visitor, of roughly {target's} size.
    This will reach {absent} sooner or later, and {target:be} going to need an answer ready.
  consequence expected calm busy: |
    {target:make} one sharp noise in the course of it. Somewhere nearby, a conversation pauses and then goes on.
    {target:be} noticed {there} by somebody who thinks nothing of it now, and will remember if asked.
  consequence better calm: |
    It costs {target} a smear of dirt and a moment's dignity, and nobody is looking at the time.
    Something slips from {target's} grasp, bounces twice, and comes to rest within easy reach.
    The one loud noise that {target:make} is swallowed by a louder one somewhere else.
    {actor:catch} {target} at it, and {+take} a sudden, tactful interest in the distance.
    {target:leave} a single scratch near {subject}, where it is lost among a dozen older ones.
    The delay is short, and it keeps {target} {there} just long enough to miss somebody who would have asked questions.
    {actor:laugh} at {target}, once, and {+seem} a good deal easier for it.
  consequence better calm busy: |
    The only witness is a small child, who gives {target} a grave nod, as between professionals.
  consequence dire fight: |
    {target:go} down hard, with empty hands and no breath, in the very middle of the enemy's ground.
    Something heavy comes down across {target's} legs. Nothing is broken, but it will take two to shift it.
    The press sweeps {target} away from every friend, and closes. There is a drop behind, and one pace of footing.
    A blow sets {target's} head ringing like a pan. Everybody is suddenly twins, and all the shouting is a long way off.
    {foe:pin} {target} flat, and {+make} it plain to everybody else what one more step would cost.
    {target's} move leaves {actor} wide open, and {foe:be} there before anybody can shout.
    {target:be} flung the width of {place}, and {foe:take} the ground that mattered most.
    The fight crashes into {subject}, with a sound of real damage, and {target:end} up underneath everybody.
  consequence worse fight: |
    Whatever {target:be} fighting with is jarred aside, and the arm goes dead from the shoulder down.
    {target:take} a knock under the ribs, and for the next few breaths there are no breaths.
    A faceful of grit leaves {target} with one streaming eye, on the side that the danger is coming from.
    A strap parts, and {target's} belongings scatter underfoot, where everybody is treading on them.
    {foe:drive} {target} back five paces, into a spot with no room to swing.
    {foe:have} seen {target's} best trick now, and will be waiting for it next time.
    {target:be} knocked into {actor}, and it will take a precious moment to sort out whose limbs are whose.
    The exchange leaves {target} on one knee, with {foe} between {target.them} and the way out of {place}.
  consequence expected fight: |
    {target:take} a glancing blow that will be a handsome colour by tomorrow.
    It costs {target} two paces of ground, and they were the two with the best footing.
    {target:come} out of the exchange with a split lip and something torn that was whole before.
    The effort leaves {target} overreached, with one side unguarded for as long as it takes to recover.
    {foe:give} as good as {foe.they:get}, and {target:have} the ringing ear to prove it.
    {target:have} {foe's} full attention now, and will not easily be rid of it.
    The struggle carries {target} several paces from {actor}, who will have to manage alone for a moment.
    {target:fetch} up hard beside {subject}, elbow first, with the fight close behind.
  consequence better fight: |
    The answering blow passes close enough to stir {target's} hair, and that is all it does.
    {target:stumble}, and something that would have hurt a great deal goes by overhead.
    Something that {target:be} carrying takes the whole force of it, and has a dent to show people.
    {target:be} knocked back a step, on to rather better footing than before.
    {foe:lunge} for {target}, and {+come} away with a few threads.
    {actor:yell} just in time, and what was meant for {target's} head only clips a shoulder.
    {foe:shove} {target} clear across {place}, and so, by mistake, out of the worst of it.
    {target:lose} nothing but a little skin, and {foe:be} left facing the wrong way.
  consequence dire debate: |
    The one thing that needed to stay secret is out, in {target's} own voice, and the silence afterwards is perfect.
    {target's} words are taken for a solemn promise, far larger than was meant, and witnesses are already repeating it.
    Somebody catches {target} in one small untruth, and goes back through everything else, pulling it down piece by piece.
    The remark lands on an old grief that nobody had warned {target} about. Nobody here will forgive it soon.
    {actor:look} at {target} for a long moment, and then {+tell} the other side everything that {actor.they:know}.
    {foe:turn} the whole matter round, and now the question is what should be done about {target}.
    {target's} argument has put the blame squarely on {absent}, and somebody has already left to act on it.
    It is declared that {target:be} never to be heard {there} again, and not one voice objects.
  consequence worse debate: |
    One of {target's} phrases comes out badly, and is handed round with relish. It is going to be a nickname.
    To be heard at all, {target:have} to give up the very point that was being saved for last.
    Proof is demanded, and {target:be} given a very short time in which to produce it.
    A listener who had been nodding along with {target} stops, and folds both arms.
    {foe:have} learned what matters most to {target}, and the price goes up accordingly.
    {actor:take} {target's} remark personally, and {+withdraw} to a distance from which no help can be expected.
    {absent's} name gets dragged into it, and the dragging is put down to {target}.
    {foe:let} {target} finish, and then {+leave} a silence in which the weakest part can be heard by everybody.
  consequence expected debate: |
    {target:have} to concede a small point, and will be hearing about it for the rest of the conversation.
    It comes out louder than it needed to, and the manners shown to {target} drop by a degree.
    A favour is asked of {target} in return, nothing large, to be named later.
    {target's} exact words have been noted by somebody who looks likely to keep them.
    {foe:have} the measure of {target} now, and the same approach will not serve twice.
    {actor:wince} on {target's} behalf, and the other side sees it.
    {target:have} taken a side in the open, and the news is on its way to {absent}.
    The argument obliges {target} to show more interest in {subject} than was wise.
  consequence better debate: |
    {target:trip} over a word, and the laugh that follows is a friendly one.
    The only thing that {target:have} to give up is a point that was not worth keeping.
    One listener takes offence at {target}, and it is the one whom all the others enjoy seeing offended.
    There is a hole in {target's} argument, but somebody has a fit of coughing just as it goes by.
    {foe:bristle} at {target}, and then {+subside}, with something like respect.
    {actor:cover} {target's} slip so smoothly that it seems to have been rehearsed.
    {foe:pounce} on the wrong part of {target's} case, and the real weakness goes unvisited.
    Word of {target's} outburst may reach {absent}, but it will only improve in the telling.
  consequence dire chase/stealth/contest: |
    {target:go} full length, with a crash that turns every head, and all the advantage gained so far goes too.
    Something catches {target} by the ankle and holds fast. Every tug makes it tighter, and louder.
    Somebody shouts {target's} name, the whole of it, and now everybody knows who, and exactly where.
    The thing that {target:need} most spins away, and lands at the feet of the other side.
    {foe:have} foreseen it exactly, and {target:be} now in the worst possible spot, with no friend in reach.
    {actor:be} seized for having helped {target}, and {+be} already being asked for names.
    There is a long, expensive noise from the direction of {subject}, and everybody turns from that to {target}.
  consequence dire chase/stealth/contest busy: |
    {target's} mistake rouses the whole of {place}, and every stranger in it takes the other side.
  consequence worse chase/stealth/contest: |
    Cramp takes {target} in the calf, at the moment when that leg is most wanted.
    The easy way is gone, and what remains for {target} is narrow, awkward and in plain view.
    {target:have} to let something go in order to carry on, and there will be no coming back for it.
    {foe:have} worked out {target's} plan, and {+move} to spoil it.
    {actor:have} to step in to cover for {target}, and {+be} now as deep in this as anybody.
    {target:lose} precious moments beside {subject}, and the other side uses every one.
    {target's} whole margin over {foe} is gone, and the next slip will settle it.
  consequence worse chase/stealth/contest busy: |
    A bystander has taken an interest in {target}, and is pointing {target.them} out to a friend.
  consequence expected chase/stealth/contest: |
    It takes most of {target's} breath, and the rest is coming back noisily.
    {target:lose} a few moments, about as many as there were to spare.
    {target:leave} a scrap of cloth and a little skin behind, for anybody who cares to look.
    One head turns in {target's} direction, and is slow to turn back.
    {foe:gain} a little on {target}, and {+grow} bolder for it.
    {target:have} used that trick now, and {foe:be} alert for anything like it.
    {actor:get} a clear view of {target's} methods, and may be asked about them later.
    The effort leaves {target} on the wrong side of {place}, with that much more to make up.
  consequence better chase/stealth/contest: |
    {target:slip}, and the slip turns out to be quicker than doing it properly.
    Something snags {target's} clothing, holds for one heartbeat, and lets go.
    {target:make} a plain blunder, at the one instant when every eye is somewhere else.
    It costs {target} a stubbed toe and a mouthful of dust, and no time at all.
    {target:lose} a moment, but {foe:lose} two in making sense of it.
    {actor:choose} that instant to be a nuisance, and {target's} mistake is lost in the fuss.
    Something rattles near {subject}, and draws off the attention that was about to fall on {target}.
    {foe:notice} something, and {+draw} a conclusion that could hardly suit {target} better.

  next calm: |
    {actor:wait} until nobody else is listening, and {+offer} to show you a quieter way to {elsewhere}.
    A line of damp footprints leads away from {subject}, towards {elsewhere}. They are drying as you watch.
    {actor:mention} that {absent:have} been looking into the very same matter, with more success.
    {actor:set} off towards {elsewhere} at the careful stroll of somebody who would like to run.
    A scrap of paper is lying near {subject}. It has {absent's} name on it, and a time, which is soon.
    {actor:want} to {aim}, and {+offer} to tell all that {actor.they:know} in return for your help.
    {actor:frown} at {subject}, and {+say} that something has been altered, and that the one to ask is {absent}.
    Somebody has been waiting {there} for a long time, to judge by the trodden patch. It has a clear view of the way to {elsewhere}.
    {actor:start} to tell {target} something, {+see} who is in earshot, and {+say}, “Not here.”
    Somebody has scratched a small arrow near {subject}, low down. There is a second one further on, and it is fresher.
    {actor:remember} a promise to meet {absent}, {+turn} rather grey, and {+ask} {target} to come along.
    {absent:come} looking for you, alone, and {+say}, “There's something I didn't tell you before.”
    A sound comes from the direction of {elsewhere}: something falling, and then somebody trying to be quiet about it.
    There are fresh scuffs underfoot, where something heavy has been dragged. They lead towards {elsewhere}.
    You catch sight of {absent} in the distance, making for {elsewhere} and taking care not to be seen.
    {target:notice} a mark beside {subject} that was hidden from where you first stood. It is recent, and somebody has tried to rub it out.
    It goes very quiet {there}. Into the quiet, from the direction of {elsewhere}, comes one slow footstep, and then another.
    Something of {absent's} is lying {there}, where {absent.they} had no reason to be.
    {actor:make} up {actor.their} mind, and {+say}, “If I were you, I'd take a look at {elsewhere}. You didn't hear it from me.”
    {actor:say}, “Ask {absent}. Ask, and watch what happens to that face.”
    {foe:stop} waiting, and {+come} straight towards {target}.
    {foe:draw} off towards {elsewhere}, slowly enough to be followed.
    Whoever is behind all this knows now that you are looking. Not far ahead of you, something is being hurriedly shut away.
    {target:have} the strong feeling of being watched, and {+turn} just in time to see something draw back out of sight.
  next calm busy: |
    A message comes from {absent}, asking to see you alone, and soon. The bearer has been told to wait and bring you.
    A passer-by remarks that {absent:have} been seen near {elsewhere}, in a hurry and looking back a good deal.
    Somebody comes to fetch {actor}, and will say only that it is about {absent}, and that friends may come too.
    A child has been paid to tell {target} to keep away from {elsewhere}, and for a little more will say who paid.
    People are drifting towards {elsewhere} in twos and threes, and the ones coming back are not talking.
    A stranger comes looking for {absent}, with a debt to repay, and asks whether you are going that way.
    A porter asks the way to {elsewhere}, having a heavy delivery for somebody with {target's} name.
    Word arrives that {absent:be} getting ready to leave, and {+have} been giving things away.
    A bell starts up in the direction of {elsewhere}, unevenly, as if rung by somebody who has never done it before.
    An apology arrives from {absent}, handsomely worded, for something that has not happened yet.
    {actor:press} a key on {target}, and {+say} that it fits something at the far end of {elsewhere}.
    An old man who has been listening says that you have it all wrong, and that his sister was there. She lives close by.
    A figure that has been watching from a distance raises one hand, walks off a little way, and waits.
    A girl arrives with an invitation that has all your names on it, correctly spelt. She has orders to lead the way.
    Somebody hurries past with an armful of bandages, and asks over one shoulder whether any of you has a strong stomach.
    A dog comes up with a note tied to its collar. The note says, “He knows the way.”
    A woman stops to ask whether you are with the others, who came this way an hour ago, and she points where they went.
    A thin trail of spilt grain crosses your path. Whoever is carrying the sack has not noticed, and is taking pains to avoid being followed.
    A stranger in mourning asks for a word, and says that the deceased left something to whoever came asking questions.
  next fight/debate/chase/stealth/contest: |
    {foe:check} for an instant, and {+turn} towards {elsewhere}, as though expecting something from that quarter.
    {actor:catch} {target's} eye, and {+nod} hard at {subject}, twice, before anybody else can notice.
    {foe:shift} ground, and it becomes clear that {foe.they:have} been keeping you away from {subject} all along.
    {actor:slip} away towards {elsewhere}, leaving the way open behind {actor.them}.
    {foe:gather} for one great effort, and all of it is aimed at {target}.
    Something drops from {foe's} side of the struggle, unnoticed. It has {absent's} name on it.
    {actor:see} a chance to {aim} while everybody is occupied, and {+start} to move.
    {foe:be} beginning to flag, and {+keep} edging towards the way out of {place}.
    A voice calls out that {absent:have} the means to stop this, if somebody will only go and fetch {absent.them}.
    For a few breaths the way to {elsewhere} lies wide open, and {target:be} nearest.
    Somebody who has watched it all from a distance seems satisfied, and turns to leave.
    A gap opens on the left, where the other side has stopped paying attention. It will not be there long.
    There comes a lull, in which many feet can be heard approaching. The other side seems no better pleased than yours.
  next fight/debate/chase/stealth/contest busy: |
    A runner appears at the edge of {place}, with word from {absent}, and cannot get near enough to deliver it.
    A stranger on the fringe of things is signalling to the other side, and has just realised that it shows.
    An onlooker mouths the words “I can help”, and backs away to a spot where a person might be joined unnoticed.

  motive: |
    {actor:keep} steering the talk back to {absent}, and {+go} very still for the answers.
    {actor:have} moved three times since you came, and each move has been a little nearer to {subject}.
    {actor:agree} with everything, quickly, and {+keep} ending sentences in a way that would let you leave.
    {actor:want} to {aim}, and {+be} rehearsing the request under {actor.their} breath, with gestures.
    {actor:stay} close to {target}, on the side away from everybody else, and {+start} whenever anybody comes near.
    {actor:ask} how long you will be staying, and a little later, in different words, {+ask} again.
    {actor:keep} glancing towards {elsewhere}, and {actor.their} feet are already pointing that way.
    {actor:mention} {actor.their} own part in things, {+wait} to be thanked, and then {+mention} it slightly louder.
    {actor:look} each of you over in turn, plainly deciding which would be the most use in helping {actor.them} to {aim}.
    {actor:price} everything that you are wearing, one item at a time, and {+become} noticeably more helpful.
    {actor:have} placed {actor.themself} between you and {subject}, and {+drift} sideways as needed to stay there.
    {actor:keep} finding one more small thing to tell you, each smaller than the last, so as not to be left alone.
    {actor:get} a simple fact wrong, on purpose, and {+watch} to see whether {target:know} enough to correct it.
    {actor:begin} twice on something that sounds like an apology, and both times {+turn} it into a cough.

  curtain-up: |
    We begin {there}, a few minutes before anybody would have called it trouble.
    The story has been waiting for you {there}, exactly where you put it down.
    Of all the places where sensible people might be just now, you are {there}.
    Let the talk die down, and let the first thing that you hear be your own footsteps, {there}.
    Later on, when people argue about where it all started, some of them will say that it was {there}.
    Everywhere else, people are getting on with their ordinary business, and here you are {there}.
    One thing has led to another, and the other has led to {place}.
    Take one breath as yourselves, and take the next as the people in the story.
    Everybody in this story has been holding still for you, and now they all breathe out.
    The sounds arrive first, then the smell, and then the place itself comes up around you.
    Somewhere a person you have yet to meet is making a mistake, but we begin with you.
    Nothing has gone wrong for several minutes together, so this is a good moment to look about.
    Here is the place as it stands now, before any of you has had a chance to change it.
    Draw in close, because this is the part that you will be asked about afterwards.
  curtain-call: |
    That is how things stand, so who moves first?
    What is the first thing that you do?
    Where is each of you standing, and what is in your hands?
    Nobody has told you to stop yet.
    Which of you breaks the silence, and with what?
    What would a stranger notice first about each of you?
    From here on, it is your doing.
    What do you want a closer look at?
    Who is in front, and who is watching the way you came?
    Let us start with {target}: what happens first?
    {actor:be} waiting to see what you will do.
    What have you come to {place} to get?
    Who is going to be first to go near {subject}?
    {actor:have} just noticed you, so what do you say?
  curtain-down calm: |
    The sounds that you interrupted come back to {place}, one at a time, the smallest first. Soon there is only a scuff or two to show that anybody came.
    {actor:watch} you out of sight, and {+go} on watching the spot for some time. Then {actor.they:try} over, very quietly, the thing that {actor.they} had meant to say.
    Somewhere else, {absent:stop} in the middle of something and {+listen}. It is nothing, or nothing yet, and after a moment {absent.they:carry} on.
    The last thing in view is {subject}, just as before. A speck of dust comes wandering down, takes its time choosing, and settles.
    When the talking is over, a spider lets itself down {there} and starts again on the thread that one of you broke. It expects to be finished before you are.
    {actor:count} something off on {actor.their} fingers, and {+come} out one short. {actor.they:begin} again from the thumb, and there we leave {actor.them}.
    Some while after you have gone, other footsteps come to {place}. They stop where you stopped, and for about as long, and then they go the way that you went.
    For once, nobody is running and nobody is calling your names. Somebody's stomach growls, at length, and it is allowed to be the last word.
    A long way off, somebody is whistling a tune, and keeps going wrong at the same place. Just as we leave, they get it right.
    Your footprints lie behind you, crossing and recrossing, closer together than they were at the start. Ahead there are none at all.
    Somewhere, your names are being mentioned to a person who has never heard them before. The person asks to have them again, more slowly.
    The questions will keep. They settle round you like dogs at the end of a walk, chins down, each with one eye open.
  curtain-down won: |
    Quiet comes back to {place} a little at a time, as if checking that it is safe. Something small rolls out of the confusion, circles twice, and lies down.
    {actor:start} to laugh, and {+have} to sit down to finish. When {actor.they} can speak, {actor.they:ask} for your names again, so as to tell it properly.
    The news is already on its way to {absent}, carried by somebody who keeps breaking into a run. With every stretch of the journey you get a little taller.
    Years from now, somebody will stand {there} and point out where each of you was. They will have every position wrong, and the ending right.
    After all that, {subject:be} still part of the world, and so are you. The dust comes down on both alike, as gently as applause from a long way off.
    {actor:hold} out one hand and {+study} it. For the first time in a long while, it is perfectly still.
    Somebody has already begun putting {place} to rights, and is grumbling about the mess. It is a wonderful thing to have nothing worse to grumble about.
    It is over, and a count of heads comes out right. Somebody counts again, just for the pleasure of it.
    Somewhere, a person who will never hear your names is having a perfectly dull day. That was your doing.
    The bruises will come up tomorrow, and so will the questions. For now there is air, any amount of it, and time to breathe it in.
    A child who saw the end of it is already acting it out for a smaller one. They are quarrelling over who gets to be you.
    For a long moment everything waits for the next bad thing. The moment goes by, and then another, and far off somebody starts calling people in to eat.
  curtain-down lost: |
    Nothing moves {there} but a scrap of something torn, lifting and falling. It goes on long after there is anybody to see it.
    {actor:open} {actor.their} mouth to say that you did all you could. It is a kind thought, and {actor.they:get} nearly halfway through it.
    Somewhere, {absent:have} not heard yet, and {+be} still making plans. Let us leave {absent.them} that for a little longer.
    The marks of it are all over {place}. Anybody could read from them how close you came, and could cover the difference with one hand.
    The last thing in view is {subject}, getting smaller. From a little way off, nobody would know that anything had happened.
    {actor:begin} picking things up, and putting them down again in slightly different places. Nobody has the heart to say that it can wait.
    Somebody will have to tell {absent}. The way there is not long, and for once that is a pity.
    Far off, somebody is celebrating. The sound comes and goes, and between whiles there is only the noise of your own side breathing.
    The dust settles on what you came to do. Under it, something of yours is lying where it fell, and it will be there when you come back.
    The world has the bad manners to carry on. Somewhere a dog wants feeding, and somebody is laughing at an old joke.
    The other side does not even look back. That is their first mistake, and for the present it is all that you have.
    It ends quietly, like a stitch being pulled out. But there is a length of thread left over, and nobody has thought to take it from you.
  last-time: |
    Here is where we left things.
    This is how you came to be in your present position.
    Before we go on, here is the damage so far.
    When we last saw you, this is how things stood.
    The story so far, as a fair-minded witness would tell it, runs like this.
    Let us pick up the thread where we dropped it.
    Some of this you will remember, and some of it others will remember for you.
    Cast your minds back, because all of this still counts.
  next-from-afar: |
    {absent:have} grown tired of waiting, and {+set} about trying to {aim} without you.
    {absent:come} to find you with an offer: help {absent.them} to {aim}, and hear everything that {absent.they:know}.
    {absent:catch} up with you, still determined to {aim}, and {+have} decided that you are what is in the way.
    {absent:be} about to do something rash in order to {aim}, and you have a few minutes in which to prevent it.
  consequence expected calm/unsure: |
    It takes longer than it should, and the other side puts the time to good use.
    Nothing comes of it at once. But it has left a trace, and the trace leads to {target}.
  consequence expected unsure: |
    {actor:say} nothing, but {+have} seen it all, and will be slower to help {target} from now on.
    This will reach {absent} sooner or later, and {target:be} going to need an answer ready.
    It leaves {target} rattled, and the next thing that needs a steady hand will be the harder for it.
  consequence better unsure: |
    It costs {target} a bad moment and a little pride, and nothing more.
    For once nobody is paying attention, and {target:have} time to put it right.
    It goes wrong in a useful way, and shows {target} something that would otherwise have been missed.
  consequence worse unsure: |
    The easy way forward is closed now. There is another, but it is slower, and it means asking a favour.
    The other side learns of it, and now knows what you are after.
    Somebody else gets the blame, and knows perfectly well that it belongs to {target}.
    {actor:want} something in return for keeping quiet about it, and {+want} it from {target}, today.
  consequence dire unsure: |
    It hands the other side the very chance that they have been waiting for, and they take it at once.
    Somebody who trusted {target} pays for it instead, and will not be trusting anybody again.
    The best evidence that you had is lost by it, and what remains points at {target}.
    {absent:hear} the worst possible version, and {+go} over to the other side.
  twist weather: |
    The wind swings round and gets up, and within minutes nobody can hear a word at arm's length.
    Fog comes down, quickly and completely. Whatever you were steering by is gone.
    The rain arrives all at once, and begins washing out the very marks that you needed to follow.
    It turns bitterly cold, far too fast, and none of you is dressed for it.
