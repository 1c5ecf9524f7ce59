# How somebody looks in the mood or the condition that an adjective asks for.
sorts:
  afraid: afraid frightened terrified scared fearful petrified panicked shaken horrified
  nervous: nervous anxious jumpy uneasy worried twitchy guilty shifty suspicious
  angry: angry furious enraged livid irate annoyed grumpy surly
  sad: sad grieving heartbroken miserable tearful bereft gloomy
  tired: tired exhausted weary sleepy haggard overworked worn-out
  drunk: drunk drunken tipsy hungover
  hurt: hurt wounded injured bloodied beaten battered
  ill: ill sick sickly feverish poisoned starving deathbed dying
  glad: happy cheerful delighted jolly relieved friendly excited
  proud: proud smug haughty arrogant pompous
  wet: wet soaked drenched dripping half-drowned
  blind: blind sightless
  huge: huge enormous burly massive hulking
pools:
  bearing afraid: |
    {target:have} gone grey round the mouth, and {target.their} eyes keep going to the way out.
    {target:breathe} in small sips, and {+hold} one hand in the other to keep it still.
    {target:flinch} at a small sound, and {+stay} flinched.
  bearing nervous: |
    {target:pick} at a thumbnail, and {+smile} a moment too late at everything.
    {target:look} at you, past you, and at you again, and {+wipe} both palms dry.
    {target:keep} swallowing, and cannot find anywhere to put {target.their} hands.
  bearing angry: |
    {target:breathe} hard through the nose, and a muscle jumps in {target.their} jaw.
    {target:have} gone very still, apart from one hand, which opens and shuts.
    {target:glare} from under lowered brows, with lips pressed to a line.
  bearing sad: |
    {target:have} swollen eyes, and {+seem} to hear everything from a long way off.
    {target:hold} {target.their} mouth very carefully, as if it might spill.
    {target:start} some small task, and {+stop} with it half done.
  bearing tired: |
    {target:blink} slowly, and each time the eyes take longer to open.
    {target:have} shadows like thumbprints under both eyes, and {+lean} on whatever is nearest.
    {target:rub} {target.their} face with both hands, and {+look} no better for it.
  bearing drunk: |
    {target:stand} with great care, like somebody on the deck of a boat.
    {target:find} you with one eye, and the other arrives shortly after.
    {target:smell} of last night's drink, and {+take} a run at the longer words.
  bearing hurt: |
    {target:keep} one arm clamped to {target.their} side, and {+breathe} round the pain.
    {target:have} blood drying in one eyebrow, and {+move} a little at a time.
    {target:try} to straighten, and {+think} better of it with a hiss.
  bearing ill: |
    {target:shiver} and {+sweat} at once, and {target.their} eyes are much too bright.
    {target:have} cracked lips, and cheeks that have fallen in.
    {target:stop} to rest after the smallest effort, and {+pretend} to be thinking.
  bearing glad: |
    {target:keep} putting a smile away, and it keeps getting out again.
    {target:rock} on {target.their} heels, bright-eyed, and {+look} ready to like anybody.
    {target:beam} until {target.their} eyes nearly disappear.
  bearing proud: |
    {target:carry} {target.their} chin high, and {+look} at you down the whole length of it.
    {target:wear} a small, closed smile, like somebody who has seen the answers.
    {target:remove} a speck from one sleeve, and {+let} you wait until it is done.
  bearing wet: |
    {target:stand} in a spreading puddle, with hair plastered flat.
    {target:squelch} at every step, and a drip hangs from the end of {target.their} nose.
    {target:wring} out a sleeve, and {+shudder} from head to foot.
  bearing blind: |
    {target:turn} an ear to you instead of an eye, and {+know} at once how many you are.
    {target:have} eyes as pale as milk, and fingertips that are never still.
    {target:face} a little to one side of you, and {+miss} nothing that is said.
  bearing huge: |
    {target:block} a good deal of the light, and {+move} with the care of somebody who breaks things.
    {target:have} hands like shovels, and a neck as wide as the head.
    {target:look} down at you from a long way up, and every seam is under strain.
