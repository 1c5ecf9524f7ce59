name: Coxswain
kind: anomaly
category: 3
pronouns: she
article: the
description: A woman as tall as a mast, ribbed with a lifeboat's timbers and hooded in black water, with a small red light going on and off where her heart was.
wants: to find six hands for the boat, and this time to go with them
traumas:
  - the pager that she buried in the meal chest
  - the sister's son who went in her jacket
  - the marks through the sound that she kept to herself

cues:
  enters:
    - One wave comes in further than the rest, and stands up, and is {foe}.
    - A thin bleeping comes down the wind, and {foe} comes after it, running, a year late.
    - "{foe} walks out of the rain with one foot booted and one foot bare."
    - A green flare climbs and hangs, and under it stands {foe}, counting heads.
  hit:
    - A plank springs in {foe's} side, and the sea looks out.
    - "{foe} heels over until her sleeve is on the ground, and is slow to come up."
    - The red light in {foe's} breast misses a beat.
    - Copper nails start from {foe} and ring on the stones.
    - "{foe} cries out, and all the gulls go up from the cliff."
    - The water is torn back from {foe's} face, and she is fifty, and has not slept.
    - "{foe} shudders from stem to stern, like a boat that has touched."
  missed:
    - "{foe} puts her head to it and rides it out."
    - The wind takes it, and it comes to land in another country.
    - "{foe} drops into a trough, and it goes over her."
    - "{foe} rolls clean under and rights herself, streaming."
    - The spray closes over {foe}, and when it clears she has not altered course.
  faltering:
    - "{foe} is low in the water now, and answers slowly."
    - "{foe} bails herself with one cupped hand, and it is not enough."
    - The gale is coming from {foe} in gasps, with silence in between.
    - "{foe} calls the roll of six names, and waits longer after each."
  defeated:
    - "{foe} takes the ground, and lies over, and the tide goes out of her."
    - The bleeping stops, and {foe} says into the quiet that she is here.
    - "{foe} lets go of the wheel, one finger at a time."
    - "{foe} kneels among her own timbers, and asks if they are all in."
  retreats:
    - "{foe} hears a call that nobody else can, and is away over the rocks to it."
    - The ebb begins, and {foe} is drawn down the beach with the small stones.
    - A squall of hail goes by, and {foe} goes with it.
    - "{foe} says that she will stand off until daylight, and her red lamp dwindles."
  triumphs:
    - "{foe} counts to six, and calls for the pin to be knocked out."
    - "{foe} turns her face to the north-west, and opens the throttles."
    - "{foe} sees everybody well strapped in, and tries each buckle."
    - "{foe} tells the coastguard that she is launching with a full crew."

reactions:
  - name: Green Water
    weight: 4
    cues:
      - "{foe} swings her arm, and a sea comes with it and breaks on {target}."
      - "{foe} lifts {target} on a swell, and takes the swell away."
      - A wave full of shingle hits {target} in the face.
      - "{foe} leans over {target}, and her hood pours for as long as a breath can be held, and longer."
      - The backwash takes {target's} feet, and the rock does the rest.
      - "{foe} sends three seas at {target}, and the third is the one."
  - name: North-Wester
    faces: [3, 4, 5, 6]
    weight: 3
    cues:
      - "{foe} opens her mouth, and the wind throws {target} the length of a boat."
      - Hail comes level out of {foe's} sleeves and flays {target's} cheek.
      - "{foe} hails {target}, and the shout goes in at one ear like a spike."
      - A slate from a roof three miles away finds {target's} shoulder.
      - "{foe} draws breath, and it is drawn out of {target's} chest."
  - name: Ground Tackle
    faces: [1, 2, 3]
    weight: 3
    cues:
      - "{foe} swings an anchor at {target}, with the weed still on it."
      - Chain roars out of {foe} and across {target's} shins.
      - "{foe} comes alongside {target}, and there is a rock on the other hand."
      - A towline comes taut out of the ground and catches {target} under the chin.
      - "{foe} brings her keel down on {target} from the top of a wave."
  - name: Paged
    faces: [1, 2]
    effect: {hook: On Call}
    cues:
      - "{foe} presses a thumb under {target's} ribs, and leaves something there that bleeps."
      - "{foe} writes {target's} name on the crew list, and the salt eats the same letters into the skin."
      - "{foe} clips a pager to {target's} hip, through the coat and on to the bone."

  - name: Undertow
    kind: threat
    weight: 2
    cues:
      - The water round {target's} ankles goes quiet, and starts to run the other way.
      - "{foe} pays out a long brown arm of kelp towards {target}."
      - The stones begin to roll from under {target's} heels, one and then another.
    lands:
      - The sea takes {target} down to where the six lie, and is slow about bringing {target.them} back.
      - "{foe} drags {target} along the bottom, over every rock that has a name."
      - The kelp comes tight, and the light goes green and then brown over {target's} head.
    ends:
      - It is slack water, for a moment, and the pull is gone.
      - The kelp tears from its root and floats up harmless.
      - "{foe} throws a line before she can stop herself, from nineteen years of habit."
  - name: Maroon
    kind: threat
    weight: 2
    cues:
      - "{foe} breaks the seal on a rocket, and lowers it until it points at {target}."
      - A fuse spits in {foe's} fist, and she tells {target} that nobody will sleep through this one.
      - "{foe} fixes {target} in a searchlight, and feels behind her for the flare gun."
    lands:
      - A bang that was made to wake an island goes off against {target's} breastbone.
      - Red fire sticks to {target}, and burns the brighter for the rain.
      - The rocket strikes {target}, and the line that follows it saws through coat and skin.
    ends:
      - The fuse drowns with a small sigh.
      - The rocket goes wide and high, and lights up a great deal of empty sea.
      - "{foe} looks at the thing in her hand, and cannot think who is left to wake."

  - name: Icing
    kind: complication
    effect: {complication: hard, hard: [force, coordination, conditioning]}
    cues:
      - The wind goes round into the north, and the spray begins to freeze where it falls.
      - "{foe} breathes on the rock, and it is glass."
      - Every sleeve and bootlace thickens with grey ice.
    lands: [Frozen clothes bend like tin., There is no footing and no feeling in the feet.]
    ends: [The ice lets go in plates., The wind backs west and the rain is almost warm.]
  - name: The Tone
    kind: complication
    effect: {complication: stress}
    cues:
      - Six pagers start up under the water, not quite together.
      - The light in {foe's} breast quickens, and the sound that goes with it gets into the teeth.
      - A bleeping begins, of the kind that is made so that nobody can sleep through it.
    lands: [Every heart jumps as if dragged from its bed., It sounds again and nobody comes.]
    ends: [The pagers run down one by one., There is only the wind and it is a mercy.]
  - name: Battened Down
    kind: complication
    effect: {complication: shield}
    cues:
      - "{foe} draws the sea round her like a shawl, and pins it."
      - Hatches slam all over {foe}, and their handles turn.
      - "{foe} pours oil on the water, and stands in a ring of calm that nothing crosses."
    lands: [It breaks on her and the most of it runs off., She ships a little of it and no more.]
    ends: [A hatch bursts and swings., "The sea slides from {foe's} shoulders, and she is thin beneath it."]
  - name: Force Twelve
    kind: complication
    effect: {complication: fury}
    cues:
      - "{foe} throws back her hood, and what has blown until now was only the edge of it."
      - The sea turns white from shore to sky, and {foe} begins to scream at it.
      - "{foe} says that she is not afraid, and says it louder, and the cliff starts to smoke."
    lands: [It has the whole Atlantic at its back., That one would have lifted a roof.]
    ends: [The scream sinks to a common gale., "{foe} runs out of breath, and hangs her head."]
  - name: Ninth Wave
    kind: complication
    effect: {complication: countdown}
    cues:
      - "{foe} starts to count the seas aloud, and each is higher than the last."
      - The water draws back, and back, from rocks that have never seen the sky.
      - Far out, a piece of the horizon stands up and begins to walk in.
    lands:
      - The sea that took the boat comes down, and it takes no more notice of anybody now.
      - There is a green roof over everything, and then the roof falls.
    ends:
      - The great sea trips on the outer reef, and comes in as foam.
      - "{foe} loses count, and the wave lies down again."
  - name: Open Sea
    kind: complication
    effect: {complication: scene}
    cues:
      - The ground tilts and runs down a slip, and there is a deck underfoot and no land anywhere.
      - The lights of the island go out, house by house, and it is the night itself.
      - "{foe} puts the helm over, and the whole world turns keel upward."
    lands: [The deck falls away into another valley., Every quarter of the compass is the same black hill.]
    ends: [A lamp shows in a gable window., The keel grates on shingle and things stand still.]

  - name: All Hands
    kind: severe
    faces: [1]
    weight: 6
    effect: {affliction: Salt Blind, hard: [surveillance, coordination]}
    conditions:
      - A lamp has been lit on the shore.
      - Somebody has said the six names aloud.
      - The target is made fast with a line.
      - The party has answered every call for help.
    cues:
      - "{foe} gives {target} the six deaths, one after another, as she has imagined them every night."
      - "{foe} gathers {target} in under her ribs, and puts to sea, and strikes."
      - "{foe} holds {target} under for nine days, and on the land it is the time between two gusts."
