# Sorts of taste, the words that call for each, and lines about it.
sorts:
  beer: beer ale stout porter lager wort bitter brew
  wine: wine claret port sherry mead cider champagne
  spirits: rum whisky whiskey gin brandy vodka grog moonshine liquor liqueur spirits cocktail absinthe
  hot-drink: tea coffee cocoa
  water: water spring snow ice rain
  savoury: stew soup broth meat roast pie sausage bacon fish venison mutton beef chicken curry noodles dinner supper meal food cheese burger
  plain: bread loaf ration biscuit hardtack porridge gruel oatcake rice paste
  sweet: cake scone pudding honey chocolate sweet pastry tart jam bun sugar toffee energy-drink lemonade cola
  fruit: fruit apple pear berry berries plum peach grape orange cherry
  physic: potion medicine poison elixir tonic draught pill herb antidote tincture mushroom drug
  tang: blood air smoke ash dust fear magic metal
  brine: salt brine spray seawater oyster
pools:
  taste-of beer: |
    {subject:taste} of toasted bread and treacle, with a bitterness that arrives after you swallow.
    {subject:be} cool and thick on the tongue, nutty at first and then dry.
    There is malt in {subject}, and a little smoke, and it is a good deal stronger than it lets on.
  taste-of wine: |
    {subject:be} sweet at the first sip and sharp at the second, and {+leave} a slow warmth behind.
    {subject:taste} of late fruit and old wood, and {+dry} the mouth just enough to want more.
    There is honey somewhere in {subject}, and then a sourness that tightens the jaw.
  taste-of spirits: |
    {subject:go} down like a hot wire, and {+leave} a taste of burnt sugar.
    For a moment {subject:taste} of nothing at all. Then your eyes fill, and your chest lights up.
    {subject:be} oily and fierce, and {+numb} the lips on the way past.
  taste-of hot-drink: |
    {subject:be} hot, strong and bitter, and you can feel the whole way down.
    {subject:have} stood too long, and {+leave} a fur on the teeth, but the warmth is welcome.
    {subject:taste} dark and a little smoky, with all the sweetness in the last mouthful.
  taste-of water: |
    {subject:be} cold enough to hurt the teeth, and {+taste} faintly of stone.
    {subject:taste} flat, with a trace of iron that stays on the tongue.
    There is a hint of earth in {subject}, and then nothing but cold.
  taste-of savoury: |
    {subject:be} rich and salty, with a slow burn of pepper at the back.
    {subject:taste} of smoke and onion, and better with every mouthful.
    The first taste of {subject} is mostly salt. The second is deep and savoury, and you find that you were starving.
  taste-of plain: |
    {subject:taste} of very little, and {+take} a long time to swallow.
    {subject:be} plain and heavy, with a faint, nutty sweetness for anybody who keeps at it.
    There is a pinch of salt in {subject}, and you are grateful whenever you meet it.
  taste-of sweet: |
    {subject:be} sweet and buttery, and {+cling} to the roof of the mouth.
    {subject:taste} of warm sugar, with one sharp note to keep it honest.
    The sweetness of {subject} makes your back teeth ache, and you lick your fingers anyway.
  taste-of fruit: |
    {subject:be} sharp at the skin and sweet in the middle, and the juice runs down your wrist.
    {subject:taste} a day past ripe, heavy and almost like wine.
    The first bite of {subject} is so tart that one eye closes. The sweetness comes after.
  taste-of physic: |
    {subject:be} bitter as bark, and {+leave} the tongue numb at the tip.
    {subject:taste} of aniseed at first, and then of what the aniseed was meant to hide.
    {subject:go} down cold and chalky, and a slow heat spreads out from your stomach.
  taste-of tang: |
    {subject:taste} of old coins, and no amount of swallowing shifts it.
    The taste of {subject} is flat and bitter, and gathers at the back of the tongue.
    {subject:leave} a sour film on the teeth, and a great wish for water.
  taste-of unsorted: |
    The taste of {subject} is mild at first, and then opens into something sharp that lingers.
    {subject:taste} salt, then sweet, then faintly bitter, and like nothing that you can name.
    The taste of {subject} is stronger than you were ready for, and is still there a long while after.
  taste-of brine: |
    The taste of {subject} is clean and bitter, and finds every crack in your lips.
    {subject:leave} a crust on the mouth, and a thirst behind it.
    You taste {subject} whenever you swallow, cold and sharp, with a trace of weed.
