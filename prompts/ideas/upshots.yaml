# Turns that are built on the words of the request, and those for animals and crowds, which do not act as one person does.
sorts:
  footing: ice crust thin rotten rickety crumbling plank ledge tightrope rope-bridge scree quicksand bog
  crossing: cross traverse ford walk-across walk-along walk-out-along walk-out-on edge-along trek march travel press-on push-on short-cut shortcut
  tampering: cut-power switch-off switch-on turn-off turn-on shut-off shut-down release-brake pull-lever pull-plug override unplug restart disconnect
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
    Something is badly wrong with {subject}, and it is getting worse while you watch.
    Somebody has been at {subject} while your backs were turned, and it was no accident.
    There is trouble with {subject}, and the one person who would know what to do is nowhere to be found.
    You were counting on {subject}. So, it turns out, was somebody else, who has got there first.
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
