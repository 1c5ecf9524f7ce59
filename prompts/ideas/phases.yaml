# The verbs by which a light, a weather or the like comes, goes or wavers. The lines are in elements.yaml.
sorts:
  waxing: come come-on come-in come-up come-out come-back switch-on turn-on light light-up lit kindle catch flare rise arrive start begin hit strike break roll-in close-in set-in move-in creep-in gather thicken build grow spread approach pick-up get-up appear emerge break-through dawn go-off ring sound toll blare chime wail surge fill swell roar-to-life lengthen rush-in pour-in descend open play strike-up erupt snap-on click-on flick-on blaze-up go-on switch-itself-on turn-itself-on
  waning: go-out gone-out die die-down die-away dim fail fade stop cease end lift clear ease pass set go-down sink ebb recede retreat drop thin melt blow-out burn-out burn-low cut-out switch-off turn-off shut-down go-dark go-quiet go-silent fall-silent fall-quiet hush snuff wink-out go-behind disappear vanish let-up blow-over wind-down power-down break-down stall dying dying-down dying-away burn-away shut-off go-black
  wavering: flicker gutter sputter stutter waver blink flash strobe pulse dance buzz
  swinging: swing sway bob sweep crash pound lash batter
