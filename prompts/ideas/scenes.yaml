# Lines to open a scene on somebody, and to close an evening in the tone that is asked for.
sorts:
  hopeful: hope hopeful happy warm upbeat cheerful uplifting cosy triumphant
  ominous: ominous dark creepy sinister eerie spooky dread foreboding unsettling menacing
  sad: sad sombre somber melancholy bittersweet mournful bleak wistful
  peaceful: quiet calm peaceful gentle restful
pools:
  discovered: |
    {actor:look} up as you come, and {+stop} what {actor.they:be} doing.
    {actor:have} seen you, and {+be} waiting to learn what you want.
    {actor:be} here, and {+have} not noticed you yet.
    {actor:glance} your way, and then again, for longer.
  parting hopeful: |
    Somebody laughs, for the first time in a long while, and it turns out to be catching. Whatever comes next, you will be meeting it together.
    {actor:catch} your eye, and {+nod}. It is not much, but it is more than you had this morning.
    A little light finds its way to {place}, and rests on each of you in turn. Tomorrow looks as if it might be managed.
    Somebody finds a bit of food in a pocket, and it is shared out exactly. It tastes like the start of better luck.
  parting ominous: |
    You turn to go. Behind you, {there}, something that has kept still all this while lets out its breath.
    {actor:wait} until you are out of hearing, and {+say}, to nobody that you could have seen, “They suspect.”
    Somewhere, a list of names is unfolded, and yours are added at the bottom in a neat hand.
    Your footsteps fade from {place}. After a moment, another set begins.
  parting sad: |
    Somebody starts to say that it could have been worse, and lets it go. You stay a little longer {there}, not looking at each other.
    {actor:watch} you go, with one hand half raised, and {+forget} to lower it.
    The light thins over {place}. There are things that you would do differently, and all night to count them.
    You gather up what is yours. It does not take as long as it used to.
  parting peaceful: |
    The small sounds of {place} come back, one at a time. For now, nothing needs you.
    Somebody yawns, and it goes round the whole company. The rest can wait for morning.
    {actor:let} out a long breath, and {+sit} down at last. Nobody speaks, and nobody needs to.
    You ease your shoulders and your boots, and listen to nothing happening. It is a good sound.
