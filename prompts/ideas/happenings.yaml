# Sorts of happening, the verbs and nouns that call for each, and lines that show it, to follow a sentence that has already told it.
sorts:
  arriving: arrive arrival enter entrance come-in walk-in step-in burst-in barge-in march-in stride-in sweep-in file-in troop-in turn-up show-up return come-back come-home pull-up pull-in draw-up dock moor disembark dismount gather assemble pull-into
  emerging: emerge emergence climb-out crawl-out come-out step-out clamber-out creep-out slither-out pour-out spill-out burst-out break-out squeeze-out wriggle-out scramble-out wade-out swarm-out rise-out rise-from climb-from crawl-from surface resurface break-through push-through come-through hatch protrude poke-out wash-ashore wash-up
  approaching: approach advance come-closer come-nearer come-forward come-towards step-forward step-closer step-up step-towards walk-up walk-towards move-closer move-towards move-forward draw-near draw-closer get-closer edge-closer inch-closer close-in bear-down press-forward push-forward converge loom
  leaving: leave depart departure exit go-away go-out go-home walk-out walk-away walk-off storm-out storm-off stalk-off march-off file-out ride-off ride-away drive-off drive-away sail-away pull-away pull-out move-off set-off set-out set-sail cast-off withdraw recede back-away slip-away wander-off disperse left
  fleeing: flee fled escape bolt run run-away run-off run-for-it take-flight make-off dash-off dart-away scurry scurry-away scuttle scamper scarper scatter stampede retreat rout abscond getaway get-away break-free break-loose turn-tail sprint evacuate ran
  vanishing: vanish disappear disappearance fade fade-away fade-out evaporate dissipate dematerialise dematerialize melt-away wink-out blink-out thin-out turn-invisible go-invisible become-invisible cease-to-exist teleport-away discorporate
  appearing: appear appearance reappear materialise materialize manifest manifestation take-shape take-form form coalesce solidify fade-in come-into-view come-into-sight come-into-being become-visible swim-into-view pop-up teleport teleport-in
  collapsing: collapse fall-apart come-apart fall-down fall-in cave-in give-way crumble crumple buckle slump subside disintegrate implode keel-over pass-out black-out faint swoon fall-to-pieces come-crashing-down tumble-down fold-up landslide avalanche
  breaking: break broke broken breakage shatter smash crack snap split splinter fracture rupture tear rip break-apart break-off break-open break-up crack-open split-open tear-apart fragment shear crunch
  exploding: explode explosion blow-up blow-apart detonate detonation burst blast erupt eruption fly-apart burst-apart go-bang blow-open blow-sky-high blow-to-bits blow-to-pieces rip-apart go-off
  burning: burn burnt blaze ignite catch-fire catch-light catch-alight on-fire ablaze aflame go-up-in-flames burst-into-flames burn-down burn-up smoulder smolder scorch char combust incinerate kindle conflagration inferno immolate
  flooding: flood overflow fill-with-water fill-up take-on-water leak gush pour pour-in rush-in spill spill-over brim-over run-over surge swamp inundate deluge well-up spout spurt spring-a-leak burst-its-banks
  sinking: sink sank sunk submerge go-under slip-under slide-under sink-down sink-back drown founder capsize dive dive-in plunge-in wade-in pulled-under dragged-under sucked-down sucked-under swallowed-up immerse
  freezing: freeze froze frozen frost ice freeze-over freeze-solid freeze-up frost-over ice-over ice-up turn-to-ice chill go-cold grow-cold turn-cold get-cold get-colder grow-colder cool glaciate
  dying: die dying death perish expire demise pass-away drop-dead fall-dead succumb death-throes last-breath give-up-the-ghost lie-dying slain killed wither wilt shrivel decay rot waste-away
  falling: fall fell fallen drop tumble topple plummet plunge trip stumble slip fall-over fall-off fall-from fall-through fall-out topple-over tip-over overturn overbalance pitch-forward crash-down hurtle-down sprawl rain-down shower-down fall-like-rain
  rising: rise risen arise ascend ascent rise-up stand-up get-up rear rear-up straighten straighten-up lift lift-off take-off levitate levitation float-up hover mount climb climb-up go-up tower rose get-to-feet
  waking: wake woke woken wake-up awake awaken awakening waken rouse come-to come-round come-around revive revival regain-consciousness recover-consciousness come-alive come-to-life reanimate resurrect resurrection reawaken sit-up
  sleeping: sleep slept asleep fall-asleep go-to-sleep doze doze-off nod-off drop-off drift-off nap slumber snooze snore drowse dream hibernate bed-down lie-dormant lie-asleep sleep-on
  transforming: transform transformation change change-shape change-form change-into turn-into become shapeshift shift-shape morph mutate mutation metamorphose metamorphosis transmute transfigure warp distort contort reshape rearrange deform swell grow shrink
  attacking: attack assault charge lunge pounce strike strike-out lash-out swing swipe slash stab bite claw maul savage ambush rush leap-at spring-at fly-at go-for set-upon fight brawl hit punch onslaught rampage
  chasing: chase pursue pursuit give-chase run-after come-after go-after race-after ride-after tear-after chase-after run-down ride-down hunt-down hound harry gain-on catch-up overtake dash-after
  stalking: stalk prowl creep sneak slink skulk tiptoe pad tail shadow trail track hunt circle creep-up sneak-up steal-up steal-after sidle creep-after crept
  searching: search seek sought look-for look-through look-around hunt-for rummage ransack rifle scour comb forage scavenge root-around root-through poke-about cast-about sniff sniff-out sniff-around investigate explore frisk probe sift
  watching: watch stare gaze glare peer observe regard study scrutinise survey spy peep peek glower leer gawp gape look-at look-on look-down keep-watch stand-watch stand-guard size-up vigil
  stirring: stir move movement twitch shift squirm writhe wriggle fidget flex uncoil unfurl ripple rustle creak pulse throb undulate breathe
  opening: open swing-open creak-open slide-open fall-open come-open spring-open open-up unlock unbolt unbar unlatch unseal unfasten unfold unroll unwrap gape-open yawn-open cycle hiss-open grind-open
  closing: close shut slam slam-shut swing-shut slide-shut snap-shut creak-shut clang-shut bang-shut fall-shut close-up close-over seal seal-up lock lock-up latch fasten closure
  starting: start begin began start-up strike-up switch-on come-on power-up boot-up fire-up warm-up kick-in activate activation restart resume commence rev whir whirr spin-up roar-to-life sputter-to-life get-going begun click-on turn-on come-online switch-itself-on turn-itself-on
  stopping: stop halt pause cease stall stand-still go-still fall-still fall-silent go-silent go-quiet come-to-a-stop come-to-a-halt grind-to-a-halt standstill wind-down shut-down power-down switch-off cut-out die-down die-away seize-up jam hesitate falter click-off turn-off break-down
  darkening: darken dim go-dark grow-dark turn-dark get-dark go-black turn-black blacken gutter flicker-out snuff-out blow-out burn-out burn-low cloud-over blackout eclipse nightfall lose-power plunge-into-darkness
  glowing: glow shine shone gleam glimmer shimmer glitter sparkle twinkle glint light-up brighten flare flare-up flash radiate illuminate luminesce phosphoresce dazzle blaze-with-light
  shaking: shake shook shaken tremble shudder shiver quake quiver vibrate vibration rattle judder jolt lurch rock wobble rumble convulse convulsion spasm tremor earthquake
  passing: pass pass-by go-by go-past slide-past slide-by slip-past slip-by drift-past drift-by glide-past glide-by float-past float-by roll-past roll-by rush-past sweep-past flash-past walk-past walk-by run-past ride-past march-past file-past fly-past sail-past drive-past brush-past move-past parade speed-past race-past roar-past
  travelling: travel journey voyage trek hike march walk trudge plod tramp ride rode drive sail paddle cruise wander roam drift cross traverse press-on move-on make-way migrate
  dancing: dance waltz jig reel twirl whirl spin swirl pirouette caper cavort prance frolic gambol tango foxtrot polka boogie shimmy take-the-floor
  celebrating: celebrate celebration cheer rejoice revel revelry party carouse toast applaud applause clap whoop exult triumph jubilation festivity make-merry congratulate ovation hurrah
  eating: eat ate eaten feed fed feast dine sup devour gobble gorge guzzle gulp swallow chew gnaw munch nibble graze consume wolf-down tuck-in drink drank slurp lap-up
  working: work toil labour dig build mend repair fix hammer saw haul carry load unload scrub sweep mop clean polish wash cook sew weave tinker tend prepare pack unpack chop harvest
  praying: pray prayer worship genuflect prostrate meditate meditation bless blessing give-thanks say-grace venerate supplicate devotion adore commune make-an-offering kneel-in-prayer say-prayers do-penance
  weeping: weep wept cry sob wail bawl blubber snivel sniffle whimper keen lament mourn grieve burst-into-tears shed-tears in-tears tear-up choke-up despair
  laughing: laugh laughter chuckle giggle cackle snigger snicker titter chortle guffaw hoot burst-out-laughing roar-with-laughter howl-with-laughter crack-up fall-about double-up mirth hilarity merriment
  arguing: argue argument quarrel bicker squabble dispute wrangle object objection protest disagree complain contradict remonstrate heckle interrupt challenge accuse scold berate rant shout-at yell-at have-words speak-against
  speaking: speak spoke spoken speech talk say tell address announce announcement declare proclaim pronounce recite read-out read-aloud preach lecture explain answer reply testify speak-up whisper murmur mutter
  singing: sing sang sung song hum chant croon warble carol serenade trill whistle yodel harmonise intone lullaby hymn chorus burst-into-song break-into-song sing-along
  screaming: scream shriek screech howl roar bellow yell shout holler cry-out call-out squeal yowl bay yelp caterwaul squall ululate outcry give-a-cry let-out-a-cry
  panicking: panic freak-out lose-control lose-nerve go-to-pieces go-wild go-berserk go-mad take-fright flail thrash hyperventilate hysteria hysterics frenzy terror pandemonium uproar riot flap spook panicking
  hiding: hide hid hidden conceal lurk cower crouch duck huddle shelter take-cover take-shelter lie-low lie-in-wait hole-up go-to-ground hunker hunker-down shrink-back blend-in stow-away burrow
  bleeding: bleed bled bleed-out haemorrhage hemorrhage lose-blood drip-blood ooze-blood leak-blood spurt-blood gush-blood cough-blood cough-up-blood spit-blood weep-blood run-with-blood stream-with-blood trail-blood nosebleed bloodletting exsanguinate
  casting: cast spell cast-a-spell conjure summon summoning invoke invocation incant incantation enchant bewitch hex curse channel scry exorcise exorcism banish ritual rite magic sorcery work-magic use-magic use-power use-powers telekinesis telepathy
  landing: land touch-down swoop swoop-down alight perch come-in-to-land
  flying: fly fly-over fly-overhead soar glide wheel circle-overhead take-wing
  emptying: empty empty-out clear-out
  smiling: smile grin smirk beam
  kneeling: kneel bow curtsey surrender
  realising: realise realize recognise understand remember notice
  drawing: draw unsheathe brandish aim raise-sword raise-gun
  firing: fire shoot shot open-fire loose let-fly
  boiling: boil bubble simmer seethe boil-over
  billowing: billow flutter fill flap-in-wind belly
  melting: melt thaw dissolve
  fraying: fray strain give start-to-give
  misfiring: go-wrong misfire malfunction fizzle glitch backfire overload short-out
  dripping: drip trickle ooze seep
  moving: roll slide tumble-along slither crawl skitter
  lowering: lower descend come-down
  flaming: breathe-fire spit-fire
  bursting-open: burst-open crash-open bang-open fly-open slam-open
  grounding: run-aground crash collide ram smash-into
  floating: float bob
  swaying: sway
  pitching: pitch heave wallow
  breaching: breach broach leap-from-water leap-out-of-water jump-out-of-water break-surface
  crushing: crush squash squeeze mash pulp trample flatten pulverise
  turning: turn-slowly revolve rotate go-round grind crank
  flickering: flicker blink stutter strobe
  following: follow keep-pace escort
  calling: trumpet bark neigh whinny bray bleat moo grunt squawk caw croak growl snarl
  swarming: swarm teem mill throng
  pacing: pace walk-up-and-down
  colliding: hit-glass hit-window hit-wall hit-windscreen hit-ground fly-into bump-into
pools:
  happening arriving being: |
    The air of somewhere else comes with {subject.them}, colder than here, and smelling of rain.
    Heads turn, the nearest first, and the talk thins out until one voice is left going on alone.
    {subject.they:stop} just short of the middle, and {+take} in everybody present, one at a time.
    The dirt of the way is still fresh on {subject.them}, and leaves a trail to show where {subject.they} came from.
    Room is made for {subject.them} at once, and rather more of it than {subject.they:need}.
  happening arriving thing: |
    The noise gets here first, and grows until talk has to be given up.
    {subject.they:slow}, {+creep} the last little way, and {+settle} with a long creak.
    A shout goes up from whoever saw it first, and people start gathering their belongings.
    {subject.they:bring} the smell of a long journey, and a coat of dirt from every stage of it.
    There is one last jolt, and then a stillness in which everybody waits to see what has been brought.
  happening emerging being: |
    {subject.they:come} a little at a time, and there is always more to follow.
    At first there is only a shape, working itself free. Then the light finds {subject.them}, and fills in the details.
    The smell of the place {subject.they:have} left comes too, and spreads along the ground ahead of {subject.them}.
    Once clear, {subject.they:hold} quite still, getting used to the open. Then {subject.they:turn} your way.
    {subject.they:move} without any hurry, as though {subject.they} had been waiting a long while for this.
  happening emerging thing: |
    One edge shows first, then a long stretch more, and only then does the shape make sense.
    {subject.they:come} steadily, shedding scraps of whatever covered {subject.them}.
    There is a long, dragging sound, which stops the moment {subject.they:be} clear.
    A stale, shut-in smell comes out with {subject.them}, and rolls slowly over you.
    The light slides along {subject.them} bit by bit, over parts that may not have seen it for years.
  happening approaching being: |
    {subject.they:take} the straightest line, and whatever is in the way gets out of it.
    The gap shrinks to ten paces, then five. Small details begin to show, and {subject.their} attention never wavers.
    {subject.they:come} on at one even pace, leaving plenty of time to be looked at.
    The talk dies on either side as {subject.they:come}, until the only sound is {subject.their} own.
    {subject.they:check} for a moment halfway, as if making up {subject.their} mind, and then {+come} on faster.
  happening approaching thing: |
    For a long while {subject.they:seem} to get no nearer, and then all at once {subject.they:be} very close.
    What was only an outline gains edges, then colours, then every mark and stain.
    {subject.they:grow} steadily, blotting out more and more of what lies behind.
    The air changes ahead of {subject.them}, and a faint, low sound begins to come through it.
    Each time the eye goes back to {subject.them}, a good piece of the distance has gone.
  happening leaving being: |
    {subject.they:do} not look back. The sound of {subject.their} going lasts a little longer than the sight.
    At the last moment {subject.they:pause}, as if there were one thing more. Then {subject.they:go} on.
    The place seems larger without {subject.them}, and small noises begin to be heard again.
    {subject.they:be} in view, then half in view, and then there is only the way {subject.they} went.
    Nobody moves into the space where {subject.they} stood, and for a while nobody speaks.
  happening leaving thing: |
    The gap opens slowly at first, a step, then a long jump, and then much too far.
    {subject.they:dwindle} until a thumb held out would cover {subject.them}.
    The colours go first, then the details, and at last there is only a smudge that might be anything.
    Every sound from that direction grows thinner, until it cannot be told from the wind.
    For a moment the light catches {subject.them}, small and very clear. Then the distance closes over.
  happening fleeing being: |
    {subject.they:take} the nearest gap, whether or not it is wide enough, and something goes over with a crash.
    There is no plan in it and no dignity, only speed.
    {subject.they:look} back once, very nearly {+come} to grief for it, and {+go} on faster than before.
    {subject.they:swerve} one way, then the other, and the noise of {subject.their} going is soon a long way off.
    A track of scuffed ground and upset things shows exactly which way {subject.they} went.
  happening vanishing being: |
    The edges go first. For an instant the background shows through {subject.them}, and then there is only background.
    Air slips in to fill the place, with a sound like a small sigh.
    {subject.their} shadow seems to stay a heartbeat longer, and then that is gone too.
    A few specks of dust go on turning in the spot where {subject.they} had been.
    {subject.they:leave} a faint smell behind, and a patch of air that is not quite as warm as the rest.
  happening vanishing thing: |
    The colour drains first, then the outline, like breath going off a glass.
    What lay behind is suddenly in plain view, looking oddly bare.
    No moment can be picked out when it happens. There is less, and less again, and then there is none.
    The shape hangs on the eye for a blink or two, with nothing there to fit it.
    A small draught moves in from every side, and meets itself in the empty place.
  happening appearing being: |
    One moment the place is empty. The next, {subject.they:seem} to have been there for some time.
    What looked like a trick of the shadows gathers an outline, and the outline moves.
    No sound has announced {subject.them}. There is only a slight push of cool air.
    {subject.they:be} dim at first, then clear, and then clearer than anything else in sight.
    {subject.they:be} already facing your way, as though {subject.they} had known just where you would be.
  happening appearing thing: |
    It begins as a smudge on the air, and sharpens until every edge is hard.
    A few unconnected lines and shadows suddenly join up, and cannot be taken for anything else.
    {subject.they:look} perfectly settled, as if it were everything else that had just arrived.
    The outline comes first, and then the colour soaks in from the edges.
    A moment ago the eye went straight through that spot. Now it stops at {subject.them}.
  happening collapsing being: |
    {subject.they:sway} once, and then all the strength goes out of {subject.them} together.
    {subject.they:go} down by stages, catching at things on the way, and none of them holds.
    There is no attempt to break the fall. The sound is soft and very heavy.
    For a moment {subject.they:seem} about to recover. Then {subject.they:fold}, and {+lie} as {subject.they:land}.
    {subject.they:make} one small, surprised noise, and {+end} in a heap that looks much too small.
  happening collapsing thing: |
    A groan runs through {subject.them} from end to end, and then every straight line bends at once.
    First comes a trickle of dust, then a patter of fragments, and then the whole weight lets go.
    Each part drags the next one after it, with a roar that comes up through the ground.
    One piece stays upright, absurdly, with everything gone from around it. Then it leans, and follows.
    Dust rolls outward in a wall. Behind it, things go on sliding and dropping for a long time.
  happening breaking being: |
    {subject.they:hold} out for one moment more, rigid with the effort, and then it all goes at once.
    A shudder runs through {subject.them}, and what is left afterwards seems a good deal smaller.
    The sound that comes out of {subject.them} is thin and strange, and nothing like {subject.their} own.
    It starts with one small tremor, which spreads until no part of {subject.them} is steady.
    Whatever was holding {subject.them} together has gone, and anybody can see the moment it goes.
  happening breaking thing: |
    There is one small, sharp tick, a moment of quiet, and then a noise that fills the place.
    A line runs across {subject.them} faster than the eye can follow, branching as it goes.
    Bits fly in every direction. One spins on the ground long after the others have stopped.
    The new edges show raw and clean, a different colour from all the rest.
    {subject.they:take} the strain, and {+take} a little more, and then {+give} all at once.
  happening exploding being: |
    For an instant {subject.they:seem} to swell. Then there is a thud, and the air is full of pieces.
    The noise is duller than it should be, and is followed by a long pattering on every side.
    Where {subject.they} stood there is a hanging haze, and a mark on the ground like a star.
    A hot, foul wind slaps outward, and everything facing that way is speckled.
    There is just time for {subject.them} to go very still. The rest is too quick to see.
  happening exploding thing: |
    The shock comes first, through the ground and the air together. The noise lands on top of it.
    Everything loose leaps outward, and a moment later it begins to rain fragments.
    One great thud swallows every other sound, and leaves a thin, high ringing in its place.
    A cloud boils up and outward, with dark pieces turning lazily over at the top of it.
    A hot wind slams past, full of grit. Somewhere far behind, a large piece comes down with a clang.
  happening burning being: |
    The flames run up {subject.them} in a single breath, and stand high above, streaming.
    {subject.they:become} a dark shape inside a bright one, and every shadow around swings as {subject.they:move}.
    Burning scraps drop from {subject.them}, and each starts a small fire of its own.
    The smoke is thick and greasy, and the smell gets into everything.
    The fire makes a soft, steady flapping, like a sheet in the wind. The heat carries for yards.
  happening burning thing: |
    A small flame feels its way along one edge, finds what it wants, and stands up.
    The surface browns, blisters and curls back, and it is all orange underneath.
    Smoke pours off {subject.them} in a thick rope, with sparks climbing through it.
    The crackle deepens to a roar, and the air begins to pull inward to feed it.
    Black flakes sail up on the heat, still glowing at the rims, and come down a long way off.
  happening flooding thing: |
    A thin, shining tongue slides across the ground, finds the lowest place, and begins to widen.
    Small things lift, turn round once, and set off together on the current.
    The trickle becomes a gurgle, and the gurgle a steady rush that has to be shouted over.
    A mark that was well clear a moment ago is touched, then covered, then lost.
    The wet gets in at every crack and corner, pushing a line of scum and litter ahead of it.
  happening sinking being: |
    The surface climbs {subject.them} steadily, and closes over the top with hardly a sound.
    For a little while {subject.they} can still be made out, a blur getting smaller. Then not even that.
    A string of bubbles comes up, then a few more, then one.
    {subject.they:show} once more, for an instant, a little further off and a good deal lower.
    Rings spread from the place where {subject.they} went down, and slowly smooth themselves away.
  happening sinking thing: |
    {subject.they:tilt}, {+hang} for a moment at that angle, and {+begin} to slide.
    Trapped air comes up in great, slow gulps, each smaller than the last.
    It goes by inches for a long while, and then the rest goes all together.
    The highest point stays in sight the longest, and slips under with a small sucking noise.
    A few loose scraps are left on the surface, circling over the spot.
  happening freezing being: |
    The stiffness spreads through {subject.them} from the outside in, until nothing moves at all.
    {subject.they:be} caught halfway through a movement, and the other half never comes.
    The colour leaves {subject.them}, and what remains looks as hard as candle wax.
    One fine tremor goes on running through {subject.them}, and then even that stops.
    {subject.they} might have been carved on the spot. The very air seems colder on that side.
  happening freezing thing: |
    White ferns of frost race across {subject.them}, and meet in the middle.
    The cold comes with a fine ticking and creaking, as everything tightens.
    A drip slows, stretches, and stays where it is.
    A pale mist pours off {subject.them} and creeps along the ground. Every breath nearby turns to smoke.
    The colours dull under a grey bloom, which thickens to a glittering fur.
  happening dying being: |
    The movements grow smaller and further apart. After one of them, there is not another.
    {subject.they:seem} to notice something a long way off, and {+go} on attending to it.
    One long sigh goes out of {subject.them}, and all the strain goes with it.
    {subject.they:make} a last effort to rise, and very nearly {+manage} it. Then it is quiet.
    Hardly anything changes, and yet anybody can tell the moment when {subject.they:be} no longer there.
  happening dying thing: |
    {subject.they:fail} from the edges inward, and the middle holds out for a surprisingly long time.
    There is one brief rally, almost as good as ever, and after that nothing.
    All the colour goes out of {subject.them}, leaving the grey of cold ash.
    A last faint tick or two comes from {subject.them}, with a long wait between.
    What is left has the same shape as before, but looks as though a touch would finish it.
  happening falling being: |
    For an instant {subject.they:hang} at an impossible angle. Then {subject.their} own weight takes over.
    {subject.they:snatch} at the air, and there is nothing in it to hold.
    It seems to take a long time, and then it ends very suddenly, with a thump.
    A cry starts on the way down, and the landing cuts it in half.
    {subject.they:go} down in a tangle, and a few small things come rattling after.
  happening falling thing: |
    {subject.they:go} slowly at first, almost gracefully, and then very fast.
    There is a moment of perfect quiet on the way down, and everybody knows what will end it.
    A shadow on the ground shrinks and darkens, and then {subject.they:land} on it.
    {subject.they:turn} a little in the air, catching the light, before the ground gets in the way.
    Dust jumps in a ring where {subject.they:land}, and drifts slowly back.
  happening rising being: |
    {subject.they:go} up in one smooth movement, and every face tilts to follow.
    It takes longer than expected, and {subject.they:finish} a good deal higher.
    {subject.their} shadow spreads across the ground, and reaches as far as your feet.
    {subject.they:gather} {subject.themself} first, and then {subject.their} weight seems to count for nothing.
    At the top {subject.they:steady}, and {+take} a long look at everything below.
  happening rising thing: |
    {subject.they:pass} knee height, then shoulder height, and {+show} no sign of stopping.
    The movement is so smooth that for a moment everything else seems to be sinking.
    There is a small shudder at the start, and after that a steady, patient climb.
    Little by little {subject.they:cut} off the view, and a shadow creeps out across the ground.
    Loose scraps are carried up with {subject.them}, and drop away one after another.
  happening waking being: |
    A twitch comes first, then a long, dragging breath, and then a stillness of a different kind.
    {subject.they:come} up from a long way down, and plainly {+do} not yet know where this is.
    There is no stage in between. One moment {subject.they:be} slack, and the next entirely alert.
    {subject.they:stretch} by degrees, trying each part to see whether it still answers.
    {subject.their} attention wanders over one thing and another, reaches you, and stops.
  happening waking thing: |
    A small sound comes from deep inside, and is answered by another, further off.
    A shiver passes through {subject.them}, and the dust of the long stillness slides away.
    One part moves, and then its neighbour, until the whole is astir.
    A low murmur builds, so gradually that nobody could say when it began.
    Warmth creeps back into {subject.them}, with a great deal of ticking and creaking.
  happening sleeping being: |
    {subject.their} breathing is long and slow, with a small catch at the top of each breath.
    All the watchfulness has drained out of {subject.them}, and {subject.they:look} much younger for it.
    A dream passes over {subject.them} in a run of small twitches, and moves on.
    At a slight noise {subject.they:stir}, and very nearly {+surface}, and then {+sink} again.
    {subject.they:have} gone heavy and loose, and {+seem} to have been poured into that position.
  happening sleeping thing: |
    Nothing moves but the shadows, and those too slowly to see.
    The quiet is so deep that one small creak seems to go on for a long time.
    A faint, slow sound comes and goes, very like breathing.
    Stillness lies over {subject.them} like a dust sheet, and any voice sounds much too loud.
    Now and then there is a tick or a sigh, as some part settles further.
  happening transforming being: |
    {subject.their} outline slips, bulges, and begins to settle along different lines.
    It comes in waves, and after each wave there is less that can be recognised.
    There is a noise like green wood being twisted, and it goes on much too long.
    Halfway through, {subject.they:be} both things at once. {subject.their} gaze is the last part to change.
    The shadow alters first, and {subject.they:follow} it, piece by piece.
  happening transforming thing: |
    The change starts at one corner, and spreads like ink through wet paper.
    Edges soften and run, and then set again where no edges were before.
    Whichever part is being watched holds still. All the other parts are different when the eye gets back.
    A long creaking comes from {subject.them}, as everything finds a new place to be.
    For a moment the old shape shows through the new one, and then it is gone.
  happening attacking being: |
    There is one instant of gathering, and then {subject.they:cross} the gap faster than seems possible.
    {subject.they:come} in low and hard, with all {subject.their} weight behind it.
    No warning is given. The noise and the rush of air arrive together.
    {subject.they:feint} to one side, and the real blow is already coming from the other.
    {subject.they:keep} nothing back for defence, and whatever stands in between goes flying.
  happening attacking thing: |
    {subject.they:whip} round with a speed that nothing of the kind should have.
    There is a creak of strain, like a bow being drawn, and then {subject.they:let} fly.
    The air hums with the force of it, and dust leaps from everything nearby.
    There is no anger in it and no hesitation, only weight, coming very fast.
    {subject.they:draw} back a little, as if measuring the distance, and {+come} on all at once.
  happening chasing being: |
    {subject.they:cut} every corner, and each one takes a little off the gap.
    Whatever is in the way, {subject.they:go} over it or through it, and {+lose} no speed.
    The sound of {subject.them} keeps coming, steady and tireless, and a little louder each time.
    For a moment {subject.they:be} lost to sight. Then {subject.they:break} into view again, much closer.
    {subject.they:waste} nothing on noise. Everything is going into speed.
  happening chasing thing: |
    {subject.they:take} each turn a moment late, and {+make} it all up on the straight.
    The noise swells from behind, until it seems to come from both sides as well.
    Things go down in {subject.their} path, one after another, each nearer than the last.
    {subject.they:do} not tire, and there is no breath for {subject.them} to run out of.
    The gap holds for a while, and then begins, very steadily, to close.
  happening stalking being: |
    {subject.they:move} only when there is some other noise to cover it.
    {subject.they:flow} from one patch of shadow to the next, and {+be} never quite seen in between.
    A long stillness is followed by a short, smooth advance, and then by another stillness.
    {subject.they:keep} the same distance with great exactness, slowing and quickening to hold it.
    One small sound gives {subject.them} away. After it comes a very long, very patient silence.
  happening searching being: |
    {subject.they:work} from one side to the other, missing nothing, and the part still untried keeps shrinking.
    {subject.they:stop}, {+go} back to a place already tried, and {+try} it again more slowly.
    It begins with care and gets rougher as it goes, and a trail of disorder spreads behind.
    Every so often {subject.they:hold} quite still to listen, and then the rustling starts again.
    {subject.they:fasten} on something, {+examine} it closely, and {+thrust} it aside.
  happening watching being: |
    {subject.they:keep} perfectly still, apart from the slight turn needed to hold things in view.
    {subject.their} attention has a weight to it, and does not lift when it is noticed.
    Other things move and make noises, and {subject.they:spare} none of them a glance.
    Nothing shows of what {subject.they:think}. {subject.they:seem} ready to keep it up all night.
    At each small movement {subject.they:lean} a fraction closer.
  happening watching thing: |
    From whatever angle, {subject.they:seem} to be facing this way.
    A point of light sits on {subject.them} like the gleam in an eye, and does not waver.
    {subject.their} stillness is the kind that comes of holding still.
    The quiet around {subject.them} deepens whenever anybody speaks, as if to catch the words.
    Nothing can be seen to move, and yet {subject.they:be} turned a little further than before.
  happening stirring being: |
    The first movement is so slight that it might be the light. The second leaves no doubt.
    A slow ripple passes through {subject.them}, from one end to the other.
    There is a rustle, a pause, and a longer rustle.
    {subject.their} weight goes over to one side, and something underneath creaks.
    {subject.they:settle} again, but not in the same position, and not so deeply.
  happening stirring thing: |
    It is only a hair's breadth, but a thread of dust slides off to prove it.
    The movement comes again, slow and regular, and there is no draught to account for it.
    {subject.their} shadow stretches a little, and draws back.
    A faint, dry sound goes with it, like a sleeve brushing a wall.
    {subject.they:go} still for just long enough to raise a doubt, and then {+do} it again.
  happening opening thing: |
    A thin line shows first, and widens without any hurry.
    {subject.they:stick} for a moment, and then {+give} with a long, complaining sound.
    A breath of different air slips out through the gap, carrying the smell of what is inside.
    Dust sifts from the edges, and hangs in the space that was not there before.
    The light goes in a little way, and shows just the beginning of what lies beyond.
  happening closing thing: |
    The gap narrows to a hand, then a finger, then a line, and then there is no line.
    A last puff of air is squeezed out, and stirs the dust on this side.
    Every sound from the other side is cut off short.
    The edges meet with a solid, well-fitted sound. A moment later, something inside clicks.
    {subject.they:look} at once as though {subject.they} had never been open at all.
  happening starting being: |
    There is a moment of getting ready, and then {subject.they:be} off, all at once.
    The first attempt goes a little astray. The second is sure.
    {subject.they:go} gently at first, feeling for the pace, and then {+find} it.
    Other noises drop away, one by one, to make room.
    {subject.they:fall} into it so easily that {subject.they} might never have left off.
  happening starting thing: |
    There is a catch, a stumble, and then a rhythm that picks itself up and keeps going.
    The sound begins low and slow, and climbs until it finds its proper pitch.
    After so much quiet, the first moment is shockingly loud.
    A faint buzz runs through everything nearby, and small loose objects join in.
    {subject.they:falter} once, as if thinking better of it, and then {+come} on twice as strong.
  happening stopping being: |
    It happens between one instant and the next, with a movement left half made.
    The last sound {subject.they} made hangs in the air, with nothing coming after it.
    {subject.they:seem} to be listening, with every part of {subject.them}, to something very faint.
    The dust drifts on a little way without {subject.them}, and settles.
    The stillness spreads outward from {subject.them}, until everything nearby is waiting too.
  happening stopping thing: |
    The rhythm drags, misses a beat, manages one more, and is done.
    The silence afterwards is so complete that it seems to press on the ears.
    One last shudder goes through {subject.them}, and a small tick follows, a long while after.
    Little noises come out of hiding: a drip, a creak, somebody's breath.
    There is a gap just long enough for the next beat, and then the gap goes on.
  happening darkening being: |
    The light seems to slide off {subject.them}, leaving little but an outline.
    A shadow climbs {subject.them} from below, like damp going up a wall.
    Whatever was warm in {subject.their} look goes out, and nothing takes its place.
    {subject.they:grow} hard to make out, although everything on either side is as clear as ever.
    The change is slow and quiet, like a cloud coming over a field.
  happening darkening thing: |
    The colours go first, then the edges, and the corners fill up with black.
    The light sinks, rallies for a moment, and sinks much further.
    Shadows creep out from under things, and join up.
    One last gleam hangs on, shrinks to a point, and is gone.
    As the light fails, every sound seems to come a step closer.
  happening glowing being: |
    The light comes from inside {subject.them}, like a candle behind a hand.
    Every shadow nearby swings round to point away from {subject.them}.
    A bright rim runs all round {subject.them}, and trails a little behind each movement.
    The brightness swells and sinks, at about the pace of a pulse.
    Specks of dust catch the light as they drift near, so that {subject.they:seem} to be standing in sparks.
  happening glowing thing: |
    The light starts at a single point, and spreads until every line of {subject.them} is picked out.
    Long shadows spring from everything nearby, and lean away.
    The same colour falls on every face, and puts a small spark in every eye.
    The brightness comes in slow beats, each a little stronger than the last.
    The shape prints itself on the eye, and floats there in green after a blink.
  happening shaking being: |
    It starts small, in one place, and spreads until the whole of {subject.them} is caught up in it.
    {subject.they:brace} against it, and that only makes it worse.
    It comes in fits, with just enough quiet between them to seem to be over.
    Whatever {subject.they:touch} takes up the tremor, and rattles.
    Even {subject.their} breath comes out in pieces.
  happening shaking thing: |
    Every loose part finds its own note, and they all chatter together.
    Dust jumps from each crack and joint, and hangs in a haze.
    The edges blur, and a deep hum comes up through the ground.
    It dies away almost to nothing, and then comes back twice as hard.
    Some small object walks, a hair at a time, to the nearest edge, and drops off.
  happening passing being: |
    {subject.they:come} near enough to stir the air, and {+leave} a smell that is slower to go.
    For one moment every detail is plain. Then there is only a back view, getting smaller.
    {subject.they:turn} neither left nor right, being wholly taken up with somewhere else.
    The sound of {subject.them} swells, draws level, and thins away on the other side.
    Just as {subject.they:draw} level, {subject.they:seem} to slow. Then {subject.they:carry} on.
  happening passing thing: |
    The nearest parts go by quickly, while whatever lies beyond hardly seems to move.
    One detail comes up sharp and close, stays for a breath, and is carried off behind.
    Light and shadow take turns, in long, even stripes.
    A smell comes across the gap, lingers a moment, and is replaced by another.
    By the time the eye has settled on any part of {subject.them}, that part is already going away.
  happening travelling being: |
    {subject.they:settle} to a pace that can be kept up, and the distance slowly gives way to it.
    A landmark stays ahead for a very long time, is briefly alongside, and then is behind.
    The light moves round, the shadows change sides, and still {subject.they:keep} on.
    The dirt of the way builds up on {subject.them}, a new colour for each stretch.
    The halts grow a little longer each time, and each start is a little stiffer.
  happening travelling thing: |
    One small creak comes round again and again, until it seems to be counting off the distance.
    The way opens ahead of {subject.them} and closes up behind, always looking much the same.
    {subject.they:dip} and {+lift} in a slow rhythm, and everything loose keeps time.
    {subject.their} shadow keeps pace alongside, rippling over whatever it meets.
    The starting place shrinks to a speck, and the next time anybody looks, it has gone.
  happening dancing being: |
    {subject.they:catch} the beat and {+ride} it, and all {subject.their} weight seems to have been left somewhere else.
    Each turn is a little faster than the one before, and takes up a little more room.
    {subject.their} shadow leaps and swings behind, always slightly wilder.
    {subject.they:hang} for an instant at the top of the movement, and {+come} down exactly in time.
    The rhythm gets into the ground, and from there into everything standing on it.
  happening dancing thing: |
    {subject.they:dip} and {+turn}, as if to a tune that nobody else can hear.
    Shadows wheel in every direction, crossing and parting.
    The movement slows almost to nothing, and then whirls off the other way.
    There is a pattern in it, which comes round again just as it seems to be lost.
    Flecks of light fly off {subject.them}, and skim over everything nearby.
  happening celebrating being: |
    The noise goes up all at once, and every time it flags, it starts again.
    {subject.they} cannot keep still, and anybody within reach is swept in.
    Something is flung high in the air, and nobody cares where it comes down.
    All the strain of the last while comes out of {subject.them} in one long, ragged whoop.
    Something goes over with a crash, and that is taken as one more reason to be glad.
  happening celebrating thing: |
    Cheering breaks out in one quarter, and is taken up in the next before it has died.
    Every light that can be found has been lit, and everything that will make a noise is making it.
    Three different songs are going at once, and none of them is giving way.
    Strangers hang on one another's necks, and drink is handed over their heads.
    The stamping and clapping find a single beat, and the dust jumps to it.
  happening eating being: |
    {subject.they:give} it {subject.their} whole attention, and the small, wet sounds carry a long way.
    The first of it goes down much too fast to be tasted. After that {subject.they:slow} a little.
    {subject.they:hunch} over {subject.their} share, and {+pause} whenever anybody comes near.
    A little escapes, and {subject.they:go} after it at once. Nothing is going to be left.
    Between one swallow and the next comes a low sound of deep content.
  happening working being: |
    {subject.they:have} found a rhythm, and the same few sounds come round as regularly as a clock.
    No movement is wasted. Each one ends just where the next needs to begin.
    {subject.they:stop}, {+consider} what has been done, and {+go} back over one small part of it.
    The finished part grows very slowly, and the part still to do seems no smaller.
    One stubborn bit holds {subject.them} up, until it gives way to a grunt and a harder try.
  happening working thing: |
    The same few sounds come round in the same order, with a small knock at the end of each turn.
    Each part hands the movement on to the next, and none is ever late.
    Warmth comes off {subject.them} in a steady stream, with a smell of hot dust.
    The note drops as the strain comes on, labours for a moment, and climbs again.
    A fine, even tremor spreads from {subject.them} into everything nearby.
  happening praying being: |
    The words are too low to catch, and worn so smooth that they run together.
    {subject.they:grow} so still that the quiet seems to spread out from {subject.them} in a ring.
    One phrase comes round again and again, a little more urgent each time.
    {subject.they:leave} a silence at the end, about long enough for an answer.
    {subject.they:bow} lower, and for the moment nothing else in the world exists for {subject.them}.
  happening weeping being: |
    At first there is no sound at all, only a shaking. The sound, when it comes, is very small.
    {subject.they:try} to stop, and {+manage} it for about the length of one breath.
    It comes up from somewhere deep, in long heaves, and bends {subject.them} nearly double.
    {subject.they:turn} away to hide it, but it can be heard just as well.
    It wears down at last to a hiccup and a long, unsteady sigh.
  happening laughing being: |
    It starts as a shake and a wheeze, and then gets out all at once.
    It dies down, and there is a moment's peace, and then {subject.they:be} off again.
    The sound is much higher than anybody would have guessed, and carries a long way.
    It goes on a little after the reason for it has run out.
    {subject.they:rock} with it, quite helpless, and {+end} by gasping for air.
  happening arguing being: |
    It begins in a level, reasonable tone, which lasts for about a sentence.
    {subject.they:make} the same point a second time, louder, with a gap after every word.
    Any attempt at a reply is ridden straight over. Bystanders begin to study the ground.
    An old grievance is dragged in, and it is clear that it has been kept ready.
    {subject.they:give} no ground at all, and a murmur from the edges shows that sides are being taken.
  happening speaking being: |
    {subject.they:wait} for quiet, and {+get} it. Every word arrives whole.
    The first words come out rusty, and the rest gather strength as they go.
    {subject.they:take} {subject.their} time, setting each word down as if it might break.
    The sound is not loud, but other noises seem to stand aside for it.
    There is one pause, in an odd place, as though something had been left out.
  happening speaking thing: |
    The voice is flat and close, and takes no breaths.
    The words come wrapped in a faint hiss, which goes on in the gaps between them.
    What begins as a buzz gathers slowly into syllables.
    Every word is given just the same weight, the small ones and the terrible ones alike.
    The sound seems to start a little way behind {subject.them}, and arrives with an echo already on it.
  happening singing being: |
    The first note wavers, finds its place, and holds.
    The tune is a simple one, and climbs each time to the same aching note before it comes home.
    Other noises drop out one by one, until the tune has the air to itself.
    The sound is much larger than {subject.they:look} able to hold, and comes back softly from all round.
    The last note is drawn out so fine that it is hard to say when it ends.
  happening singing thing: |
    One pure note comes first, and then a second slides in underneath it.
    The sound never stops for breath, and seems to come from every part of {subject.them} at once.
    It rises and falls, always on the edge of becoming a tune that everybody knows.
    Small things nearby begin to ring in sympathy.
    The note thins and climbs, until it is more of an itch than a sound.
  happening screaming being: |
    The sound goes through everything, and is still coming back when the next one starts.
    It lasts longer than one breath should allow, and cracks at the end.
    {subject.they:put} the whole of {subject.themself} into it, and {+shake} with the force.
    Somewhere a long way off, a dog hears it and begins to bark.
    It stops as suddenly as it began, and leaves the air ringing.
  happening screaming thing: |
    The noise climbs and climbs, well past the point where it seems bound to stop.
    It is horribly like a voice, except that it never needs to breathe.
    Everything thin or loose nearby buzzes along with it.
    No other sound can get through. Mouths open and shut to no purpose.
    It sinks to a moan, gathers itself, and comes again.
  happening panicking being: |
    {subject.they:start} one way, then another, and {+get} nowhere at great speed.
    A high, thin noise is coming from {subject.them}, with no words in it.
    Things are knocked flying, and each crash makes it worse.
    Nothing that is said gets through. {subject.they:be} looking for a way out, and looking straight past it.
    The fear comes off {subject.them} like heat, and whatever is nearest begins to catch it.
  happening hiding being: |
    {subject.they:fold} into a space that looks much too small, and {+become} part of the shadow there.
    There is a quick rustle, a smaller one, and then a very careful silence.
    One small part still shows. After a moment it is drawn slowly in.
    {subject.they:keep} so still that the eye slides over the place and goes on.
    Only a little stirred dust, hanging in the air, shows where {subject.they} went.
  happening bleeding being: |
    It wells up slowly, very bright, gathers to a bead, and runs.
    The stain spreads outward with a soft edge, and is nearly black in the middle.
    Drops tap on the ground, one after another, and the taps are getting closer together.
    Everything {subject.they:touch} comes away marked, and the air smells of wet iron.
    It seems to have stopped, until {subject.they:move}, and then it starts afresh.
  happening bleeding thing: |
    Dark beads stand out along every crack, swell, and run together.
    It comes slowly and thickly, and steams a little in the air.
    The smell is of wet iron, and leaves no room for any other explanation.
    The flow quickens and slackens, quickens and slackens, like a pulse.
    A red thread reaches the ground, and begins feeling its way towards you.
  happening casting being: |
    The air tightens, as it does before thunder, and takes on a taste of metal.
    Dust and small loose things lift a finger's width, and hang there, turning.
    Every shadow nearby leans in towards {subject.them}, against the light.
    {subject.they:go} rigid with effort. All sound drains away, and then comes back with a thump.
    A ripple spreads from {subject.them}, like heat over a road, and whatever is seen through it bends.
  happening casting thing: |
    A hum starts up in {subject.them}, too low to hear properly, and the dust nearby shivers into rings.
    The air around {subject.them} thickens and bends, like bad glass.
    Warmth drains towards {subject.them} from every side, and leaves a rim of frost on the ground.
    Small sparks crawl over {subject.them}, gather at one point, and leap.
    A single pulse goes out, without a sound, and everything loose rocks once as it passes.
  happening unsorted being: |
    The nearest talk falters, and one head after another turns to see.
    {subject.they:give} it {subject.their} whole attention, as though nobody else were there.
    It is done in plain view, and for a moment nothing else in the place moves.
    A hush opens round {subject.them}, in which every small sound {subject.they:make} is distinct.
    If {subject.they:know} that {subject.they:be} being watched, {subject.they:give} no sign of it.
  happening unsorted thing: |
    Every other sound seems to draw back and leave room for it.
    It takes only a few moments, and each of them is perfectly distinct.
    Anybody near enough to notice stops, with whatever they were doing half done.
    The air shifts a little, and the shadows settle in slightly different places.
    Afterwards there is a short, complete quiet, as if the place were waiting for more.
  happening landing being/thing: |
    A shadow spreads over the ground, and a blast of air flings grit in every face.
    {subject.they:hang} for a moment just above the ground, and then {+give} it {subject.their} whole weight.
    There is a rush, a jolt, and a long moment in which the dust comes down.
  happening flying being/thing: |
    A shadow flicks over you, and is far away by the time that you look up.
    {subject.they:tilt}, {+catch} the light, and {+slide} off along the wind.
    The sound of torn air follows a little way behind {subject.them}.
  happening smiling being: |
    It starts at one corner of the mouth, and takes its time reaching the other.
    The eyes join in a moment late.
    For as long as it lasts, it is quite a different face.
  happening kneeling being: |
    {subject.they:go} down slowly, and {+stay} there, with the back of the neck showing.
    It is done stiffly, like something that has not been needed for years.
    {subject.their} eyes go down last of all.
  happening realising being: |
    {subject.they:stop} halfway through a breath, and the rest of it never comes out.
    You can watch it arrive: a frown, a stillness, and then the eyes going wide.
    {subject.their} lips move, going back over it, and it comes out the same.
  happening drawing being: |
    It is one smooth movement, worn to its shape by practice.
    The hand is perfectly steady, and everybody near finds a reason to be further off.
    {subject.they:do} it without hurry, and without looking away.
  happening closing/emptying place: |
    The last voices move off, and the small creaks of {place} take over.
    Things are being covered, stacked and put away, and somebody is waiting with the keys.
    The lights go from the far end first, and the shadows move in behind the last to leave.
  happening opening/waking place: |
    Bolts are drawn, covers come off, and the first footsteps sound very loud {there}.
    Somebody yawns, something is dragged into position, and the day's first voices start up.
    Fresh air finds its way through {place}, and pushes last night's out ahead of it.
  happening burning place: |
    Smoke rolls through {place}, with an orange glare beating inside it.
    Flames run from one thing to the next, and the heat is like a hand against your face.
    Something heavy gives way with a roar, and sparks go up in a tower.
  happening firing being/thing: |
    The shot is away before anybody can flinch, and everybody flinches afterwards.
    There is a kick and a crack, and something a long way off flies to pieces.
    The air splits, and the sound is still travelling when the shot lands.
  happening boiling thing: |
    A mutter becomes a rattle, and steam begins to climb in a thick, twisting rope.
    Bubbles crowd up, burst, and are shouldered aside by more.
    The hiss rises to a thin scream, and everything near grows damp and warm.
  happening billowing thing: |
    There is a shiver, a slap, and then one long, tight curve.
    {subject.they:swell} and {+slacken} and {+swell} again, like something breathing.
    Everything that holds {subject.them} creaks, and takes the strain.
  happening melting being/thing: |
    The edges soften first, and then the whole shape begins to lean.
    A shine comes over {subject.them}, gathers into beads, and runs.
    What was solid a moment ago is spreading slowly across the ground.
  happening fraying thing: |
    One small part lets go with a tick, and leaves its load to the rest.
    There is a creak, and a tiny lurch, and then a wait that is worse than either.
    {subject.they:hold}, but there is visibly less holding than there was.
  happening misfiring thing: |
    There is a stutter, a smell of scorching, and a noise that was certainly not meant to happen.
    For a moment all seems well. Then a note turns sour, and sparks go skittering across the ground.
    Something kicks back, hard, and leaves a thread of smoke and a taste of metal.
  happening dripping thing: |
    A bead swells, trembles, and lets go, and another is already forming.
    A dark line feels its way downwards, hesitating at every crack.
    Each drop lands in the same place, and the place is spreading.
  happening moving being/thing: |
    {subject.they:start} slowly, and {+gather} way with every foot.
    The sound of {subject.them} runs on ahead, and there is just time to get out of the way.
    {subject.they:catch} on something, {+hang} there for a moment, and {+come} on again.
  happening lowering thing: |
    The noise starts high up, and grows all the way down.
    A shadow comes down ahead of {subject.them}, and the last foot goes all at once.
    {subject.they:land} with a boom, and dust jumps from the ground on either side.
  happening flaming being: |
    There is a long, sucking breath, a glow in the throat, and then the air itself turns orange.
    The heat arrives first, and the flame rolls in behind it with a noise like tearing sailcloth.
    Everything in the way is a black shape for an instant, and then it is alight.
  happening bursting-open thing: |
    The crash makes everything jump, and cold air comes in behind it.
    {subject.they:hit} the limit of {subject.their} swing, and {+shudder} there.
    Dust leaps from the edges, and for a moment nobody moves at all.
  happening grounding thing: |
    There is a long, grinding shriek, and everything loose carries on without {subject.them}.
    {subject.they:stop} dead, {+lift} a little, and {+settle} at a wrong angle.
    The shock comes first, and then the sound of things breaking, one after another, deep inside.
  happening floating thing: |
    {subject.they:rise} and {+dip}, turning slowly, in no hurry to arrive.
    {subject.they:drift} almost within reach, and then a little further off.
    {subject.they:nod} along, now in sight and now not.
  happening swaying being/thing: |
    {subject.they:lean} out, {+hang} there a little too long, and {+come} slowly back.
    Each swing goes slightly further than the one before.
    The movement is slow and wide, and watching it makes your own footing feel doubtful.
  happening pitching thing: |
    Everything loose slides one way, waits, and slides back.
    The deck presses up under your feet, and then is not quite there.
    Somewhere below, something heavy has got free, and thumps at the end of each swing.
  happening breaching being: |
    {subject.they:heave} clear of the water, {+hang} there streaming, and {+fall} back with a crash.
    The water bulges and splits, and for a moment {subject.they:blot} out the sky. Then the spray comes down like rain.
    The smack of {subject.their} landing comes like a cannon shot, and a ring of foam spreads where {subject.they} went under.
  happening crushing thing: |
    The weight comes on slowly. There is a creak, a pause, and then everything gives at once.
    {subject.they:hold} for a moment, and then {+burst}, and what was inside runs out at the edges.
    Little by little {subject.they:be} pressed flat, until there is nothing more to give.
  happening turning thing: |
    {subject.they:go} round at one steady pace, with the same small knock at the same point in every turn.
    You feel it through your feet, a slow grinding that never quite stops.
    Each turn begins with a groan, and seems about to be the last.
  happening flickering thing: |
    The light comes and goes in snatches, and each time the shadows are somewhere else.
    For a moment {subject.they:steady}, and then it begins again, faster.
    In one of the dark instants, something seems to have moved.
  happening following being/thing: |
    {subject.they:keep} the same distance, never gaining and never dropping back.
    Whenever anybody turns to look, {subject.they:be} still there.
    Each change of course is matched, a moment later, without any hurry.
  happening calling being: |
    The sound goes right through you, and every head comes round.
    It comes again, louder, and a long way off something answers.
    The noise fills the place, and leaves it seeming very quiet afterwards.
  happening swarming being: |
    {subject.they:be} everywhere at once, too many to count and never still.
    The whole mass moves like one creature, thickening here and thinning there.
    The noise of {subject.them} rises and falls, and more keep coming.
  happening pacing being: |
    It is so many steps one way and so many back, and the turn comes on the same spot every time.
    Now and then {subject.they:stop}, as if struck by something, and then {+go} on faster.
    The footfalls are as regular as a clock, and everybody in earshot is counting them.
  happening colliding being: |
    There is one flat thud, and everybody jumps.
    It is over before anybody can flinch, and it leaves a mark.
    For a moment afterwards {subject.they:do} not move at all.
