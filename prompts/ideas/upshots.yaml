# Turns that are built on the words of the request, and those for animals and crowds, which do not act as one person does.
sorts:
  footing: ice crust thin rotten rickety crumbling plank ledge tightrope rope-bridge scree quicksand bog
  crossing: cross traverse ford walk-across walk-along walk-out-along walk-out-on edge-along trek march travel press-on push-on short-cut shortcut
  tampering: cut-power switch-off switch-on turn-off turn-on shut-off shut-down release-brake pull-lever pull-plug override unplug restart disconnect
  straying: get-lost got-lost become-lost be-lost being-lost are-lost is-lost lose-way lost-way lose-bearings wrong-turn wrong-turning wrong-way go-astray off-course
  outdone: lose-argument lose-debate lose-race lose-contest lose-duel lose-fight lose-match lose-vote lose-case lose-face
  shaken-off: lose-trail lose-track lose-scent lose-sight lose-suspect lose-quarry
  rattled: lose-nerve lose-temper lose-head lose-control lose-patience
  losing: lose lost mislay
pools:
  cost footing slight: |
    A foot goes through to the knee, and comes out without its boot.
    There is a crack underfoot, and it runs back the way that you came. Nobody will be returning by it.
    The footing sags, and {target:have} to let something heavy go to keep from going with it.
  cost footing grave: |
    Halfway over, the footing gives way, and {target:be} left hanging on by the elbows.
    A whole stretch breaks away underfoot, and takes the best of the supplies with it.
  cost crossing slight: |
    It is much further than it looked, and {target:arrive} late, sore and very thirsty.
    Something works loose on the way, and is not missed until it is too far to go back.
  cost crossing grave: |
    At the halfway point, where going back is as bad as going on, an ankle turns.
    There is no cover at all in the middle, and somebody has been watching the whole way.
  upshot slight: |
    It sets you back a good hour, and that was an hour that you could not spare.
    It does not go unnoticed. Nothing is said yet, but there will be questions, and {target:have} no good answer ready.
    Nothing seems to come of it at first. Then {target:see} the damage, which is small, and spreading.
    At once it is plain that this was a mistake, and that putting it right will take the rest of the day.
  upshot grave: |
    For a moment it seems that no harm is done. Then the harm begins, and it is too late to take anything back.
    Word of it travels fast, and somebody whose help you were counting on wants no more to do with you.
    It goes further than anybody meant, and closes the easy way forward for good.
    Somebody has seen the whole thing, and is already hurrying off to tell the last person you would want to know.
  upshot-after: |
    For a moment nobody moves. Then everybody does, in different directions, and somebody is hurt in the confusion.
    That is the end of the easy way forward. There is another, but it is slower, and a good deal less safe.
    The harm is worse than it first looks, and it will take every pair of hands to keep it from spreading.
    You had hours in hand, and now you have minutes.
  upshot-of slight/grave: |
    Word of {text} gets about, and grows in the telling. By the time that it comes back, it is all {target's} fault.
    Somebody has to answer for {text}, and every eye turns to {target}.
    It takes hours to put things right after {text}, and they were hours that you could not spare.
  twist-on beasts: |
    Something has frightened {subject}, and in another moment there will be no holding {subject.them}.
    {subject:have} got loose, and {+be} heading for the very worst place to go.
    {subject:be} sickening. It came on within the hour, and it does not look like chance.
    {subject:have} turned savage, and will let nobody near, not even those who could always manage it before.
    {subject:have} gone quite still, and will not be moved. Something is coming that you cannot sense yet.
  twist-on crowd: |
    A rumour is running through {subject} that all this is your doing, and heads are starting to turn.
    {subject:have} split into two camps, and each demands to know which you are in.
    One of {subject} is missing, and the rest are about to go searching in all directions.
    {subject:have} waited long enough, and {+be} about to take matters in hand, in the worst possible way.
    One of {subject} cries out and points, and the panic spreads faster than anybody can ask why.
  twist-on anything: |
    The one person who could tell you about {subject} has just collapsed, and cannot be woken.
    Somebody has noticed your interest in {subject}, and wants paying within the hour to keep quiet about it.
    Somebody has been tampering with {subject}, and a witness is swearing that it was you.
    {absent:have} been lying to you about {subject}, and {+have} just slipped away with the only proof.
  rumour-on beasts: |
    They say that {subject:know} a day beforehand when somebody is going to die.
    Word is that somebody has been visiting {subject} by night, and leaves no tracks.
    The story goes that a stranger offered a fortune for {subject}, and would not say why.
    People say that {subject:have} not been the same since last winter, and that somebody knows the reason.
  reaction beasts: |
    {subject:go} very still, and then {+draw} back, all at once.
    A shiver of unease goes through {subject}, and does not quite die away.
    {subject:turn} towards you, more curious than afraid, and {+come} a little closer.
    {subject:take} fright, noisily, and will be a long time settling.
  move beasts: |
    {subject:grow} restless, and {+begin} to make for {elsewhere}.
    {subject:fall} quiet all at once, intent on something that none of you can hear.
    {subject:take} a sudden interest in {target}, and will not be put off.
    {subject:shy} away from one particular spot, and will not go near it again.
  move crowd: |
    {subject:confer} in low voices, and {+push} one of their number forward to ask what you mean to do.
    {subject:begin} to drift towards {elsewhere}, in twos and threes, and then all together.
    {subject:close} in round you, all asking questions at once.
    A quarrel breaks out among {subject}, and both halves appeal to {target}.
  weather-coming storm/rain/wind: |
    It has not broken yet. The air is close and still, and the clouds are darker each time that you look.
    The light has turned yellow, and one cold gust runs ahead of the weather and dies away.
    It is dry for now, but a wall of cloud stands along one side of the sky, and it is nearer than it was.
    The birds have gone quiet, and the air smells of rain that has not yet fallen.
  weather-coming snow/cold: |
    The sky is low and yellow-grey, and the air has the smell of snow in it.
    Nothing has fallen yet, but the cold is sharpening by the hour.
    The wind has gone round to the north, and the far distance has already turned white.
  weather-coming fog: |
    It is clear here for now, but the distance has gone soft and white.
    A low grey bank lies a good way off, and takes one landmark after another.
    The air has turned damp and still, and the first wisps are collecting in the hollows.
  weather-coming heat: |
    It is bearable for now, but there is not a cloud anywhere, and the air is already warm.
    The last of the cool is going, and the distance has begun to shake.
    The shadows are shrinking, and what breeze there was has given up.
  cost straying slight: |
    {target:come} out, a long while later, at the very spot where {target.they} went wrong.
    By the time that anything looks familiar again, an hour has gone, and whatever you were ahead of has caught up.
    Every turning looks like the last, and {target:have} to shout for help, which tells everybody in earshot where to look.
  cost straying grave: |
    {target:end} up far from anybody who could help, and something close by has stopped to listen.
    The way back is not where it ought to be, and the only way on leads exactly where you did not want to go.
  cost outdone slight: |
    Everybody saw who came off worse, and {target:be} not going to be allowed to forget it.
    The winner names a forfeit, and {target:be} in no position to refuse.
  cost outdone grave: |
    Those who were wavering have made up their minds, and it is not {target} that they will follow.
    The winner takes charge from here, and the first order is that you be kept out of it.
  cost shaken-off slight/grave: |
    It takes an hour of casting about to find the trail again, and by then it is cold.
    Whoever you were after has doubled back, and is now following you.
    They will get where they are going long before you do, and have time to make ready.
  view-down town: |
    Roofs run away to the edge of sight, and the streets between them are no more than cracks.
    From up here {place:look} like a model, and all the noise comes up as one low murmur.
    Street after street lies spread out beneath you, full of people who have no idea that you are here.
  view-down lit: |
    {place:glitter} all the way to the horizon, and every street is a string of lights.
    Thousands of lit windows lie spread out beneath you, each too small to have anybody in it.
  view-down unsorted: |
    It is a long way down to {place}, and from here you can take in all of it at a glance.
    {place:lie} spread out beneath you, and what sound there is arrives late and very small.
    Seen from above, {place:be} all pattern, like a map that somebody has left open.
  cost rattled slight/grave: |
    It lasts only a moment, but everybody sees it, and they will not be so quick to rely on {target} again.
    By the time that {target:be} steady again, the chance has gone by.
    Something is blurted out that was meant to stay secret, and the wrong person hears it.
  cost losing slight/grave: |
    The loss is not noticed until the very moment when it matters most.
    An hour goes on searching, and at the end of it you have nothing to show.
    Somebody else turns out to have gained by your loss, and will want a great deal to make it good.
