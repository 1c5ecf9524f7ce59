# Nouns with more than one common sense. Their sort is only a guess, so some of the ideas for them do without it.
sorts:
  doubtful: >-
    cubicle cell station camp base deck landing lot plant works bank bar club court gallery chamber vault hold yard
    wing ward study office hall lodge den shell track trail pass front trench keep stage pitch arena spring pool bath
    nursery pod module capsule platform terminal junction port dock sound channel crossing bridge field green common
    park grounds range row parade square quarter estate colony mine warren lair hollow forge studio mill store
    magazine exchange arcade stack tank stall frame crown queen king drone worker knight bishop pawn host pilot
    mouse crane boom bow horn organ drum key lock chest trunk case table counter monitor screen ring seal scale
    well shaft lift car coach cabin galley mess dome tower retreat sanctuary island planet zoo shed booth pit
pools: {}
