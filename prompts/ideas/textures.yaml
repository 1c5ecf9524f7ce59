# Sorts of thing to the touch, the words that call for each, and lines about it.
sorts:
  stone: stone rock wall brick statue marble altar floor pillar idol gravestone tomb bone skull
  metal: metal iron steel blade sword knife key coin chain bars gun ring amulet armour hull brass gold silver handle
  wood: wood bark root tree branch door table plank staff rope vine
  cloth: cloth silk velvet cloak robe dress blanket curtain wool sheet fabric coat tapestry fleece
  paper: paper parchment page letter book map vellum scroll leather
  fur: fur pelt hair mane feather moss grass dog cat horse
  skin: skin hand handshake flesh face finger grip touch corpse body
  scales: scale hide shell snake dragon lizard carapace
  slime: slime ooze mud goo tentacle jelly blood clay fungus mould weed
  grains: sand soil earth compost ash dust gravel grain
  glass: glass mirror crystal orb gem jewel egg porcelain window
  chill: ice snow water rain wind air fog mist cold ghost
  web: web cobweb thread
pools:
  touch-of stone: |
    {subject:be} cold and faintly gritty, and {+draw} the warmth out of your palm.
    Your fingers find small pits and ridges in {subject} that the eye had missed.
    {subject:feel} hard and a little damp, and worn smooth wherever other hands have been.
  touch-of metal: |
    {subject:be} so cold as to feel wet, and slow to take any warmth from you.
    {subject:feel} smooth and hard, with one small burr that your thumb keeps going back to.
    {subject:be} slick under the fingers, and {+leave} a smell of pennies on them.
  touch-of wood: |
    {subject:be} rough and ridged, and warmer to the touch than you expected.
    {subject:feel} tough and fibrous, and a splinter catches at your skin.
    Your hand runs easily one way along {subject}, and snags all the way back.
  touch-of cloth: |
    {subject:slide} through the fingers, cool at first and then as warm as skin.
    {subject:be} soft with handling, and {+catch} on every rough place on your hand.
    {subject:feel} close-woven and heavy, and thin as breath along the folds.
  touch-of paper: |
    {subject:be} dry and smooth, and gone as soft as cloth at the corners.
    {subject:feel} faintly greasy, with a fine grain like the back of a hand.
    {subject:crackle} under your fingers, and {+leave} a little dust on them.
  touch-of fur: |
    {subject:be} coarse on top, and deep and soft underneath.
    Your fingers sink into {subject}, and come out slightly damp.
    {subject:feel} sleek one way, and {+prickle} the other.
  touch-of skin: |
    {subject:be} dry and cool, and you can feel every bone beneath.
    {subject:feel} cold and slightly damp, and the feeling stays with you afterwards.
    {subject:be} rough in some places and oddly smooth in others, like an old glove.
  touch-of scales: |
    {subject:be} dry and hard, and smooth as a row of fingernails.
    Your hand glides one way over {subject}. The other way, every edge bites.
    {subject:feel} like warm horn, with a slight give underneath.
  touch-of slime: |
    {subject:be} cold and slick, and {+cling} in strings when you pull away.
    {subject:give} under your fingers with a small, wet sound.
    {subject:feel} like the white of an egg, and wiping your hand only spreads it.
  touch-of grains: |
    {subject:crumble} between the fingers, and {+work} in under every nail.
    {subject:be} dry on top, and cool and close a knuckle down.
    {subject:feel} soft by the handful and gritty by the pinch.
  touch-of glass: |
    {subject:be} cold and perfectly smooth, and your fingertips squeak and skid.
    Your nail finds one hair-fine flaw in {subject}, and nothing else to hold on to.
    {subject:feel} as slick as still water, and {+keep} the print of your fingers.
  touch-of chill: |
    {subject:be} so cold that at first it feels like a burn.
    The chill of {subject} goes through the skin and settles in the small bones.
    {subject:sting} for a moment, and after that you feel very little.
  touch-of web: |
    {subject:be} hardly there at all, until you try to let go.
    {subject:cling} to the skin, and {+stretch} a long way before parting.
    You go on feeling {subject} long after you have brushed yourself clean.
  touch-of unsorted: |
    {subject:be} colder to the touch than you expected, and not quite smooth.
    Your fingers find a fine roughness in {subject} that the eye had missed.
    The feel of {subject} stays in your fingertips after you have let go, like a faint tingle.
