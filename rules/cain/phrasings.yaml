# CAIN's words and phrasings. docs/talking.md explains the notation and how to add your own.

words:
  verb:
    attack: >-
      attack, hit, strike, fight, swing, shoot, stab, slash, punch, smash, charge, bash, club, batter, whack, clobber, tackle, smack, wallop, thump, bludgeon, rush,
      hack, chop, slice, pummel, assault, lunge, open fire, fire at, fire on, fire into, go for, go after, go at, lay into,
      lash out, wade into, take a swing, take a shot, take on, take down, take out, cleave, maul, ram, slam, headbutt, kill, engage
    blast: blast, zap, psychic blast, mind blast
    act: act, work on, work at, push on, make progress, progress, go for the goal, press on, chip away, clear
    roll: roll, use, check, test, make a roll
    defend: >-
      defend, cover, protect, guard, shield, shelter, screen, watch over, look after, stand guard over, stand over, step in front of,
      get in front of, stand in front of, jump in front of, dive in front of, take the hit for, body block, bodyguard,
      in front of, step between, get between, stand between, the fend, herself between, himself between, myself between,
      themselves between, interpose, look out for, watch out for, take the blow for, take a hit for, take a bullet for, defence of, defense of, defence for, defense for, defense, defence, stand by, ward
    set: set, line, tee
    set up: set up, setup, line up, tee up, make an opening, create an opening, open a gap, pave the way, an opening
    analyze: analyze, analyse, analysis, study, size up, size them up, size it up, size him up, size her up, assess, scrutinise, scrutinize, weakness, weak point, look for a weak spot
    create: create
    make a tag: make a tag, make a talisman, create a tag, create a talisman
    flee: >-
      flee, flea, fleas, run away, run off, run for it, escape, retreat, get out, get away, bolt, bail, bail out, leg it, withdraw, make a run for it,
      make a break for it, take off, scarper, book it, run for the door, run for the exit, run for her life, run for his life, run for my life,
      get the hell out, turn tail, sprint for the exit, sprint for the door, dash for the exit, dash for the door, head for the exit,
      head for the door, make for the exit, make for the door, sprint away, back away, back out, fall back, pull out, clear out, hightail, skedaddle,
      beat a retreat, nope out, peace out, dip, disengage, get going, break off, slip away, scram, exit, abandon the fight,
      out of here, outta here
    answer: answer, stop, deal with, counter, block, intercept, prevent, interrupt, cancel, respond, handle, avert, negate, head off, foil, resist
    search: search, investigate, examine, inspect, look around, look through, look into, explore, comb, poke around, snoop
    talk: talk, speak, question, interview, ask, chat, interrogate
  skill:
    force: force, brute force
    conditioning: conditioning
    coordination: coordination, co ordination, coord
    covert: covert
    interfacing: interfacing
    investigation: investigation
    surveillance: surveillance
    negotiation: negotiation
    authority: authority
    connection: connection
    mental: mental, psyche, psych, psychic, psychically, mentally, blasphemy, defiance
  effort:
    advantage: advantage, adv, bonus die, bonus dice, extra die, extra dice, more dice, additional dice, plus one die, +1d, +1 die, +1 dice
    hard: hard, difficult
    not hard: not hard, is not hard, not a hard, not difficult, no longer hard
    risky: risky, dangerous
    not risky: not risky, not a risky, safe roll, without risk, no risk, no risk die, without a risk die
    burst: burst, psyche burst, mental burst
    strain: with strain, take the strain, eat the strain, with sin, take strain, take sin, for strain, pay strain, pay with strain, pay in strain, gain strain, gain sin, strain instead, sin instead
    agony: agony, extreme agony, divine agony, pathos
    kit: with kit, kit point, use kit, spend kit
  boon:
    advantage: advantage
    not risky: less risk, less risky, safer, lower risk, reduce the risk, remove the risk, lower the risk
    not hard: less difficulty, less hard, easier, less difficult
  thing:
    threat: threat
    tag: tag, talisman, goal, obstacle, complication
    foe: foe, enemy, opponent, bad guys
    nothing: against nothing, on nothing, at nothing
    again: again, same again, same thing, another go
    naming: called, named
    scene: scene, fight, room, building, battle, conflict, area, here, there
    instead: instead of a burst, in place of a burst, not a burst, rather than a burst
  roll:
    action: action, pool
    risk: risk, risked, wrist, brisk
    defend: defend, defence, defense
    counter: counter
    strain: strain
    severe: severe
  option:
    attack: attack, hit, hit back, strike, strike back, attack back, plain attack
    threat: threat, threaten, make a threat
    complication: complication, complicate, complicate things
    severe: severe, severe attack
    none: none, nothing, no reaction, do nothing, nothing happens, pass, skip it
    "yes": counter, defy, defy fate, use it, use the trauma, use a trauma, resist
  what:
    stress: stress
    injuries: injuries
    pathos: pathos
    bursts: bursts, psyche bursts
    strain: strain, sin
    strain_marks: strain marks, sin marks
    category: category, cat
    kit: kit, kit points
    xp: xp, experience
    scrip: scrip, script
    hunts_survived: hunts survived, hunts
    max_stress: max stress, maximum stress, stress limit, stress track
    max_injuries: max injuries, maximum injuries, injury limit
    max_strain: max strain, maximum strain, strain limit, strain cap, sin cap
    marked: slashes, marks, marked
    length: length, size
    traumas_known: traumas known, known traumas, traumas
    in_palace: palace
  clock:
    tension: tension
    pressure: pressure
    limit: limit, round limit, time limit
  size:
    one: one, single, loner
    group: group, gang, pack
    horde: horde, hoard, mob, swarm
  conflict:
    fight: fight, battle, combat, brawl
    chase: chase, pursuit
    sneaking: sneaking scene, stealth scene, infiltration
    contest: contest
    trial: trial, debate, hearing
  purchase:
    power: power
    ability: ability
    scrip: scrip
  standing:
    standing: stress, slashes, injuries, bursts, pathos, strain

# The manners of doing a deed that each skill covers. training/lines/README.md defines them.
manners:
  force: strength, blade
  conditioning: athletics, endure
  coordination: shoot, agility
  covert: stealth
  interfacing: tinker
  investigation: search, lore
  surveillance: watch
  negotiation: persuade, bargain, deceive, charm, mock
  authority: intimidate, orate, resist
  connection: empathy, charm
  mental: psychic

only_in_slots: what, clock, size, conflict, purchase
heard_for_four: force

slots:
  foe: foe
  foes: foe+
  tag: tag foe
  subject: player foe tag
  lead: lead
  name: name
  value: number
  limit: number

parts:
  takes: (takes|suffers|gains|gets|marks|has taken|is taking|receives|picks up)
  deals: (mark|deal|add|put|give|apply|(that|it) ('s|is) [be])
  stress: "{amount} [more|extra] [points [of]] [(nonlethal|non lethal) {nonlethal=true}] (stress|stressed|dress|damage) [[,] (nonlethal|non lethal) {nonlethal=true}]"
  cause: "[(from|because|due to) {_}]"
  tagword: (tag|talisman)
  start: (start|begin|open|kick off|enter|run|new)
  against: (against|with|versus|vs|verses)
  goal: (goal|goals|the goal|goal $tagword)
  of: (of|length|of length|with length|with|at|size)
  terms: >-
    <$against {foes} [and];
    (with|) $goal $called {goals.0.name:name} [[,] $of {goals.0.length:number}]
    [and (goal|) {goals.1.name:name} [$of {goals.1.length:number}]] [and (goal|) {goals.2.name:name} [$of {goals.2.length:number}]];
    , [and|with] (their|the (opposition|enemy|other side) 's) (goal|clock) $called {their_goals.0.name:name} [$of {their_goals.0.length:number}]
    [and {their_goals.1.name:name} $of {their_goals.1.length:number}];
    , [and|with] (limit [of]|time limit [of]|limited to|within|in|lasting) {limit} (rounds|)>
  strain: "[, (with|taking|for|paying) (strain|sin) {strain=true}]"
  risk: "[, risky {risky=true}|, not risky {risky=false}]"
  character: (character|executioner|exorcist|player|pc)

commands:
  take_stress:
    - "[{who}] $takes $stress $cause"
    - "[$deals] $stress (on|to|for) {who} $cause"
    - "[give|deal] {who} $stress"
  take_injury:
    - "[{who}] $takes an (injury|wound) $cause"
    - "(injure {who}|{who} (is|gets) injured|$deals an injury (on|to|for) {who})"
  take_strain:
    - "[{who}] $takes {amount} [more] [points [of]] (strain|sin) $cause"
    - "[$deals] {amount} (strain|sin) (on|to|for) {who}"
  gain_affliction:
    - "[{who}] (gains|takes|gets|suffers) the affliction $called {name} [, (making|makes|which makes) {hard:skill+} hard]"
    - "{who} is afflicted (with|by) {name} [, (making|makes|which makes) {hard:skill+} hard]"
  gain_hook:
    - "[{who}] (gains|takes|gets) the hook $called {name}"
    - "(give {who} the hook|hook {who} with) $called {name}"
  spring_hook:
    - "spring {who} 's (hook|) {name}"
  cure:
    - "(cure {who} of|{who} (loses|is cured of) the (hook|affliction)|(remove|clear) {who} 's (hook|affliction)) {name}"
  let_threat_land:
    - "[we|I] (let|allow) (the threat|it|that) [to] (land|hit|happen|through|go through|come|resolve|go off|play out)"
    - "(the threat (lands|hits|happens|goes through)|[we|I] (ignore|accept) the threat|[we|I|{_:player}] (take|takes) the hit)"
    - "(nobody|no one) (answers|stops) (the threat|it)"
  roll_fate:
    - "([I] roll [for]|make) fate [roll|die]"
    - "fate roll"
  hold:
    - "{who} (waits|holds [back|position|still]|passes|does nothing|stands (still|by)|skips [(her|his|their|my) turn]) $risk"
  give_up:
    - "(we|the party|the executioners) (give up|surrender|concede|yield|give in)"
    - "(the other side|they|the (foes|enemy|opposition)|{_:foe}) (gives up|surrenders|concedes|yields|gives in) {side=opposition}"
    - "I (give up|surrender|concede)"
    - "((the other side|they|the (foes|enemy|opposition)|{_:foe}) (win|has won)|(we|the party|the executioners) lose)"
    - "(we|the party|the executioners) (win|have won) {side=opposition}"
  start_rivalry:
    - "[we|I] $start a [friendly] (contest|race|competition) between {who:player+} [, (to|first to|of) {length}]"
  add_side:
    - "add [third|another|new] side $called {name} , [with] goal {goal:name} $of {length}"
  add_ally:
    - "add ally $called {name}"
    - "{name} ((joins|takes|is on|comes over to) (our|the (party|executioners) 's) side|changes sides|is an ally)"
  start_conflict:
    - "[we|I] $start a (conflict [scene]|{kind:conflict}) $terms"
    - "([we|I] confront|roll initiative (against|with)) {foes}"
  join_conflict:
    - "{foe} (joins|enters) (the (conflict|fight|battle)|in|)"
    - "(add|bring) {foe} (to|into) the (conflict|fight)"
  settle_conflict:
    - "(end|stop|call off|settle) the (conflict|fight|chase|battle) [on terms : {terms:text}]"
    - "([we|they|both sides] agree [on|to] terms|terms|(we|they|both sides) agree) (:|that) {terms:text}"
    - "(we|they|both sides) (settle on|settle for|come to|reach|strike|make|take|accept) (terms|a deal|a agreement) (:|that) {terms:text}"
    - "({_:person foe}|they) (offers|offer) (a deal|terms) [,] and (we|they) (take it|accept [it]|agree) : {terms:text}"
  set_stakes:
    - "(our|[set] [our]) stakes (:|are to|are|to|is) {stakes:text}"
    - "[set] their stakes (:|are to|are|to|is) {stakes:text} {side=opposition}"
  next_scene:
    - "[(moving|move|go|going|cut|skip) [on] [to]|on to|start] (next|new) (scene|seen) [(:|in|at) {place}]"
    - "(end [of] the scene|the scene (ends|passes|is over)|time passes)"
  end_session:
    - "(end|finish|close|wrap up) [of] [game] session"
    - "(the session (is over|ends)|that 's (the session|it for tonight))"
  discover_trauma:
    - "[we|I] (discover|reveal|uncover|learn|find) a trauma [(of|for|on) {foe}]"
  new_hunt:
    - "(new|next|(start|begin|generate) [new|next|another]|another) (hunt|mission|case|adventure) [of (my|our) own {own=true}]"
  new_character:
    - "(new|(make|create|roll [me] up|build|give me) [me] [new]) (quick {quick=true}|random {quick=true}|) $character [$called {name}]"
    - "(quick|random) {quick=true} $character [$called {name}]"
  new_foe:
    - "(new|(make|create|build) [new]) (foe|enemy|anomaly|sin) [$called {name}]"
  add_power:
    - "(add|enter|new) a power [$called {name}] [(for|to) {who}]"
  add_character:
    - "add [new] $character $called {sheet.name:name}"
  add_foe:
    - "add [lesser] (foe|enemy) $called {foe.name:name} [, [as|of] a {foe.size:size}]"
    - "add (anomaly|sin) {foe.kind=anomaly} $called {foe.name:name} [, [of] category {foe.category:number}] [, in [its] palace {foe.in_palace=true}]"
    - "add a {foe.size:size} of {foe.name:name}"
  add_tag:
    - "$add ($tagword {kind=obstacle}|obstacle [$tagword]|goal [$tagword] {kind=goal}|exit [$tagword] {kind=exit}|(their (goal|clock)|clock) {kind=their goal}) $called {name} [,] (of|$of|) {length} [segments|slashes]"
  set_reactions:
    - "{foe} (reacts (from|with|using)|uses) [reaction] table {table:text}"
    - "give {foe} the [reaction] table {table:text}"
  slash:
    - "(slash|mark|tick) {tag} [$tagword] [(by|for|) {by:number} [times|slashes]|twice {by=2}]"
    - "(mark|add|put) {by:number} slashes (on|to) {tag} [$tagword]"
  correct:
    - "$set {what:clock} {subject=none} $to {value} [rounds]"
    - "$set {subject} 's {what:what skill} $to {value}"
    - "$set {what:what skill} (of|for|on) {subject} $to {value}"
    - "$set {subject:tag foe} [$tagword] to {value} {what=marked}"
    - "(raise|increase) {relative=true} ({what:clock} {subject=none}|{subject} 's {what:what skill}) by {value}"
    - "(lower|reduce|decrease) {relative=true} ({what:clock} {subject=none}|{subject} 's {what:what skill}) by {value:number negative}"
    - "add {relative=true} {value} {what:clock} {subject=none}"
    - "{subject:player} (loses|heals|clears|recovers|removes) {relative=true} {value:number negative} [points [of]] (stress {what=stress}|injury {what=injuries}|strain {what=strain})"
    - "{subject:player} (gains|gets|regains|earns) {relative=true} {value} (pathos {what=pathos}|bursts {what=bursts}|xp {what=xp}|scrip {what=scrip})"
    - "({subject:foe} is [now|back] (in|inside)|(we|they) follow {subject:foe} into) (its|his|her|their) palace {what=in_palace} {value=1}"
  set_line:
    - "{who:player} (has|gains|gets|forms) (a|) [new] (bond {shelf=bond}|[strain|sin] mark {shelf=mark}) (with|called|named|to|) {name:name} : {text:text}"
    - "{who:player} (loses|no longer has) (bond {shelf=bond}|[strain|sin] mark {shelf=mark}) (with|called|named|to|) {name:name}"
  correct_several:
    - "{who:player+} [each|all|both] (lose|clear|heal|recover) {by:number negative} [points [of]] (stress {what=stress}|injury {what=injuries}|strain {what=strain})"
    - "{who:player+} [each|all|both] (gain|get|regain|earn) {by:number} (pathos {what=pathos}|bursts {what=bursts}|xp {what=xp}|scrip {what=scrip})"
  rule_on_several:
    - "{who:player+} [each|all|both] (take|suffer|gain|get) {words:text}"
  remove:
    - "(remove|delete) [$character|foe|$tagword] {subject}"
  use_power:
    - "[{who}] (uses|pays for) a (power|blasphemy|defiance) $strain"
    - "[{who}] spends a burst [on a power]"
  invoke:
    - "[{who}] (uses|invokes|casts|activates|calls on) {power:power} [(on|at|against|for) {target:player foe tag}] $strain"
  go_to:
    - "[we|I|{_:player}] (go [back|over] to|(head|walk|drive|travel|return|move) [back|over] (to|for|into)|visit|enter|go (into|see)|call on) {lead}"
  oblige:
    - "[{who}] (obliges|helps|does a (favour|favor) for) {lead} [out]"
    - "[{who}] (gives {lead}|does) what (she|he|they|{lead}) (wants|asks)"
    - "[{who}] obliges [her|him|them]"
  confront:
    - "[{who}] confronts {lead}"
  speak_truth:
    - "[{who}] (speaks|tells [it|him|her]) the truth [with {effort.skill:skill}] [(of|about|:) {trauma:text}]"
  show_keepsake:
    - "[{who}] (shows|holds up) [it|him|her] a keepsake [with {effort.skill:skill}] [: {keepsake:text}]"
  free_victim:
    - "[{who}] (frees|rescues|saves) the victim [with {effort.skill:skill}]"
  take_day_off:
    - "[{who}] (takes a day off|downtime|takes (downtime|time off|the day off)|day off) [with {friend:text}]"
    - "[{who}] (visits|rings|phones|goes to see|spends the day with) {friend:text}"
  shop:
    - "([go to|visit] (shop|stores)|go shopping|what can (I|we) buy [with (my|our) scrip]|spend [my] scrip|what (is|'s) for sale)"
  rest:
    - "[we|I|{_:player}] (rest|take a (rest|break|breather)|get some (rest|sleep)|rest up)"
  produce:
    - "[{who}] produces {gear:name} [(for|with|spending) {points:number} kit [points]]"
    - "[{who}] spends {points:number} kit [points] (on|for|to produce) {gear:name}"
  buy:
    - "[{who}] buys {gear:name} (for|with) {scrip:number} scrip"
  requisition:
    - "[{who}] (buys|requisitions) {ware:text}"
  end_hunt:
    - "[we|I|{_:player}] execute [it|him|her|them|{_:foe}] {verdict=execute}"
    - "[we|I|{_:player}] spare [it|him|her|them|{_:foe}] {verdict=spare}"
    - "[we|I] (abandon the hunt|walk away|(fail|give up) the hunt) {verdict=fail}"
  advance:
    - "[{who}] (advances|(buys|takes) an advance|levels up) [[in|for|with|:] {buy:purchase skill}]"
  leads:
    - "$show [my|our|open] (leads|clues|case|briefing)"
    - "what (leads|clues) (do (I|we) have|have (I|we) got|are there|are (open|left))"
    - "where (can|do|should) (I|we) go [next]"
  react:
    - "(react|reactions) [on|at|for|with] (risk|) {risk:number} [(against|at|on|to) {target:player}]"
    - "(react|reactions) [for] [{foe:foe}|{foe:name}] [on|at|for|with] [risk] {risk:number} [(against|at|on|to) {target:player}]"

examples:
  hints: [attacks, defends, sets up, analyzes, flees, threat, complication, risk, stress, advantage, burst, counter, mental, undo, status]
  conflict:
    - "or just what NAME does, in your own words"
    - "after a roll: hard, not risky, 2 advantages, spending a burst, extreme agony, helped by someone"
    - "NAME analyzes with investigation to create Weak Spot for advantage"
    - "NAME takes 2 stress; add foe Cultists, a group; add tag Barricade of 3"
  between:
    - "NAME rolls investigation, risky"
    - "start a conflict with goal Escape of 5, limit 3 rounds"
    - "new character; new foe; new hunt; add a power"
    - "set NAME's stress to 0; add character Tobias; add foe Cultists, a group"
  hunt:
    - "leads; go to a lead; rest"
    - "NAME produces a crowbar; NAME uses a power by its name"
    - "scene: and what you expect; thread: and what is open; journal: and a line"
