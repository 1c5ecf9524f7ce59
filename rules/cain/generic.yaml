# The reaction tables for a foe that has none of its own, and (`none`) for a scene with no foe at all.
# They are used in brawls, chases and courtrooms alike, so no cue here names a weapon, a body or a place.

lesser:
  kind: lesser
  reactions:
    - name: Hit Back
      weight: 4
      cues:
        - "{foe:come} straight back at {target}, with no pause for breath."
        - "{foe:have} an answer ready, and {target:get} all of it."
        - "{foe:turn} on {target} sooner than seemed possible."
        - "{foe:round} on {target} with real spite."
        - "{foe:repay} {target} on the spot, with something over."
        - "{foe:go} for {target}, and there is nothing clever about it."
    - name: Cheap Shot
      faces: [3, 4, 5, 6]
      weight: 3
      cues:
        - "{foe:wait} until {target's} attention is elsewhere, and then {foe.they:strike}."
        - "{foe:make} a show of one thing and {foe.they:catch} {target} with another."
        - "{foe:find} a sore spot of {target's} and {foe.they:lean} on it."
        - "{foe:get} a small, mean one in at {target}."
        - "{foe:catch} {target} between one breath and the next."
    - name: Onslaught
      faces: [1, 2, 3]
      weight: 3
      cues:
        - "{foe:throw} everything at {target} at once."
        - "{foe:bear} down on {target} and {foe.they:keep} on coming."
        - "{foe:go} at {target} again and again in the same place."
        - "{foe:drop} all caution and {foe.they:tear} into {target}."
        - "{foe:drive} {target} back, and back again."
    - name: Single Out
      kind: threat
      weight: 2
      cues:
        - "{foe:lose} interest in everything but {target}."
        - "{foe:begin} to work {target} into a corner."
        - "{foe:take} a long look at {target}, and {foe.they:get} ready."
      lands:
        - "{foe:have} {target} just where {foe.they:want} {target.them}, and {foe.they:make} the most of it."
        - There is nowhere left for {target} to go when it comes.
        - All that preparation comes down on {target}.
      ends:
        - "{foe's} moment goes by unused."
        - "{foe:have} to break off and think again."
        - The corner turns out to have a way out of it.
    - name: Worst Trick
      kind: threat
      cues:
        - "{foe:have} been keeping something back, and now it is coming out for {target}."
        - "{foe:give} a little ground, much too willingly, to draw {target} on."
        - "{foe:go} quiet. Whatever is coming is meant for {target}."
      lands:
        - "{foe:spring} it, and {target:be} right in the way."
        - It works on {target} exactly as it was meant to.
        - "{target:find} out what {foe} had been saving."
      ends:
        - "{foe's} surprise is out in the open, where it is no use."
        - The trick goes off early and catches nobody.
        - "{foe:be} left holding a plan with no middle."
    - name: Upper Hand
      kind: complication
      effect: {complication: hard}
      cues:
        - "{foe:get} into the best position going, and {foe.they:stay} there."
        - From here on it is all on {foe's} terms.
        - "{foe:start} getting in the way of everything."
      lands: [Even the simple things are uphill now., "{foe:see} it coming a long way off."]
      ends: ["{foe:be} back on level terms, and {foe.they:know} it.", There is room to work again.]
    - name: No Respite
      kind: complication
      effect: {complication: stress}
      cues:
        - "{foe:set} a pace that nobody can keep up for long."
        - "{foe:settle} in to wear everybody down."
        - "{foe:stop} leaving gaps to breathe in."
      lands: [The pace tells on everyone., It goes on and on and takes a little from everybody.]
      ends: [At last there is time to draw breath., "{foe:have} to ease off."]
    - name: Dig In
      kind: complication
      effect: {complication: shield}
      cues:
        - "{foe:close} up and {foe.they:give} nothing away."
        - "{foe:find} something to shelter behind."
        - "{foe:grow} careful."
      lands: [Only part of it gets through., "{foe's} caution pays."]
      ends: ["{foe:be} out in the open again.", "{foe's} guard comes apart."]
    - name: Bad Blood
      kind: complication
      effect: {complication: fury}
      cues:
        - "{foe:have} begun to take this personally."
        - Whatever was holding {foe} back gives way.
        - "{foe:turn} vicious."
      lands: [There is a grudge behind it., "{foe:mean} it to hurt."]
      ends: ["The heat goes out of {foe}.", "{foe's} temper burns down."]
    - name: Borrowed Time
      kind: complication
      effect: {complication: countdown}
      cues:
        - "{foe:set} something going that will not need any more help."
        - "{foe:start} playing for time, and there must be a reason."
        - "{foe:have} only to hold on a little longer, and it shows."
      lands: ["What {foe} had been waiting for arrives, and nobody is spared.", The time is up and everyone pays for it.]
      ends: ["What {foe} had been waiting for is not coming.", It is stopped with very little to spare.]
    - name: New Ground
      kind: complication
      effect: {complication: scene}
      cues:
        - "{foe:shift} the whole business on to ground of {foe.their} own choosing."
        - "{foe:shut} off the easy way out."
        - "{foe:drag} something into it that had been safely to one side."
      lands: [Nothing is where it was., The old plan no longer fits.]
      ends: [Things are back on familiar ground., The way is open again.]

anomaly:
  kind: anomaly
  reactions:
    - name: Lash Out
      weight: 4
      cues:
        - "{foe:be} upon {target} without having crossed the space between."
        - "{foe:strike} at {target}, and the sound of it arrives first."
        - "{foe:reach} {target} from much too far away."
        - "{foe:turn} on {target} in a way that nothing should be able to turn."
        - "{foe:hit} {target's} shadow, and the pain finds its owner."
        - "{foe:flinch}, and the flinch goes through {target} like a slammed door."
    - name: Wrongness
      faces: [3, 4, 5, 6]
      weight: 3
      cues:
        - "{foe:notice} {target}, and being noticed hurts."
        - "{foe:pass} close to {target}, whose teeth all ring."
        - For a moment {target's} heart keeps {foe's} time instead of its own.
        - The air between {foe} and {target} goes bad, like milk.
        - "{foe:leave} a cold place in {target}, about the size of a coin."
    - name: Old Grief
      faces: [1, 2, 3]
      weight: 3
      cues:
        - "{foe:make} {target} carry the worst day of somebody else's life."
        - Everything that was ever done to {foe} is done, briefly, to {target}.
        - "{foe:mistake} {target} for the one who is to blame."
        - "{foe:cry} out, and it is {target's} throat that tears."
        - Years of misery come off {foe} all at once and fall on {target}.
    - name: Draw In
      kind: threat
      weight: 2
      cues:
        - Everything loose begins to slide towards {foe}, {target} included.
        - The distance between {foe} and {target} starts to shrink, though neither has moved.
        - "{foe:open}, and the opening is just {target's} size."
      lands:
        - "{foe:have} {target} for a moment, and a moment is a long time in there."
        - "{foe:close} on {target}, and {foe.they:be} slow to let go."
        - "{target:be} pulled in, wrung, and put back."
      ends:
        - The pull lets go, and small things drop out of the air.
        - "{foe:close} on nothing."
        - Distances go back to what they were.
    - name: Gather
      kind: threat
      cues:
        - The light leans towards {foe}, and every shadow points at {target}.
        - "{foe:draw} in all the sound there is, facing {target}."
        - "{foe:become} perfectly still, and the hairs lift on {target's} arms."
      lands:
        - It all comes out again, through {target}.
        - The stillness breaks over {target}.
        - "{foe:let} go, and {target:be} the only thing in the way."
      ends:
        - What {foe} had gathered leaks away with a long sigh.
        - Ordinary noises come back, a few at a time.
        - "{foe:lose} the thread."
    - name: Warp
      kind: complication
      effect: {complication: hard}
      cues:
        - Near and far change places around {foe}.
        - Everything starts to happen slightly after it is done.
        - Down is no longer quite where it was.
      lands: [Nothing is where the hand expects it., The world is a beat behind.]
      ends: [The angles add up again., Things settle back into their outlines.]
    - name: Bad Air
      kind: complication
      effect: {complication: stress}
      cues:
        - The air around {foe} starts to taste as if it has been breathed already.
        - A note begins, too low to hear, and does not stop.
        - The warmth starts draining towards {foe}.
      lands: [Just being here takes something out of everyone., It works a little further into everybody's bones.]
      ends: [It lifts like a headache., The air is only air again.]
    - name: Harden
      kind: complication
      effect: {complication: shield}
      cues:
        - "{foe:become} a little less here."
        - Something like scar closes over {foe}.
        - "{foe:sink} back behind {foe.their} own outline."
      lands: [Part of it passes through without touching., "It reaches {foe} as if from a long way off."]
      ends: ["{foe:be} all here again, and tender.", "Whatever covered {foe} flakes away."]
    - name: Frenzy
      kind: complication
      effect: {complication: fury}
      cues:
        - "{foe:remember} something, and it makes {foe.them} much worse."
        - "{foe:stop} bothering to keep a shape."
        - A shudder starts in {foe} and keeps on growing.
      lands: [There is far more behind it than before., "{foe:hurt} {foe.themself} to do it."]
      ends: [The shuddering stops., "{foe:forget} again, and {foe.they:slow}."]
    - name: Swell
      kind: complication
      effect: {complication: countdown}
      cues:
        - A pulse starts up around {foe}, each beat sooner than the last.
        - Fine cracks begin to spread from {foe}, across things that cannot crack.
        - Everybody's ears pop, and then pop again.
      lands: [It bursts and goes through everyone., The beats run together and knock everybody flat.]
      ends: [It falters and subsides., The pressure goes off with a tick like a cooling stove.]
    - name: Elsewhere
      kind: complication
      effect: {complication: scene}
      cues:
        - The place turns into somewhere that {foe:remember}.
        - The way out is still there, but it is only a picture of one.
        - Night falls, here and nowhere else.
      lands: [More of the real place goes missing., Every direction leads further in.]
      ends: [The real place shows through and then is all there is., There is an outside again.]
    - name: True Shape
      kind: severe
      faces: [1]
      weight: 6
      conditions:
        - The party knows who it used to be.
        - The party has seen what this attack does.
        - The party has brought something that it cares about.
        - The target has cover, or somebody to hold on to.
      cues:
        - "{foe:stop} pretending, and {target:be} nearest."
        - "{foe:unfold}, and {foe.they:go} on unfolding, and all of it comes down on {target}."
        - "{foe:show} {target} the thing that made {foe.them}, from the inside."

none:
  reactions:
    - name: Mishap
      weight: 4
      cues:
        - Something that {target} had been relying on gives way.
        - A small thing goes wrong for {target}, and brings a bigger one with it.
        - The timing is out by a hair, and it is {target} who pays.
        - What nobody had thought to check catches {target} out.
        - Luck turns on {target} at the worst moment.
    - name: Toll
      faces: [3, 4, 5, 6]
      weight: 3
      cues:
        - It takes more out of {target} than it should.
        - The effort catches up with {target} all at once.
        - "{target's} pulse is hammering, and will not slow."
        - It leaves {target} short of breath and damp with sweat.
        - An ache starts behind {target's} eyes and settles in.
    - name: Backfire
      faces: [1, 2, 3]
      weight: 3
      cues:
        - The whole thing recoils on {target}.
        - There was a price that nobody mentioned, and {target:be} handed the bill.
        - Everything that could go wrong has been waiting for {target}.
        - It comes back on {target} from a side that had looked safe.
        - The consequences reach {target} well ahead of time.
    - name: Thin Ice
      kind: threat
      weight: 2
      cues:
        - "{target:be} further out than is safe, and the way back is going."
        - Something is about to give, with {target} on the wrong side of it.
        - There is a moment's warning, and {target:be} in just the wrong place.
      lands:
        - It gives, and takes {target} with it.
        - The moment runs out on {target}.
        - It is every bit as bad for {target} as it looked.
      ends:
        - It holds, just.
        - The danger goes by, close enough to feel.
        - What was going to happen does not.
    - name: Heavy Going
      kind: complication
      effect: {complication: hard}
      cues: [The easy part turns out to be over., Conditions take a turn for the worse., Everything begins to need a second try.]
      lands: [Nothing comes easily., It is all uphill.]
      ends: [The going eases., Things start to work first time again.]
    - name: Grind
      kind: complication
      effect: {complication: stress}
      cues: [It becomes a matter of how long anyone can keep this up., There will be no more chances to rest., Just carrying on begins to hurt.]
      lands: [It wears everyone a little thinner., Everybody feels it.]
      ends: [There is a chance to breathe., The worst of the slog is over.]
    - name: Deadline
      kind: complication
      effect: {complication: countdown}
      cues: [There is much less time than anyone thought., Something has been set going that will not wait., Trouble is on its way and making good time.]
      lands: [Time runs out on everybody at once., It arrives with everyone still in its path.]
      ends: [There is time enough after all., It is headed off with a moment to spare.]
    - name: Detour
      kind: complication
      effect: {complication: scene}
      cues: [The obvious way is closed., Something turns up that was in nobody's plan., The situation is not the one that it seemed to be.]
      lands: [The old plan no longer fits., It is still in the way.]
      ends: [The way is clear again., Things are back on course.]
