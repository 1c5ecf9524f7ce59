# Suited to a contest: she is as strong as her hold on the audience.
name: Understudy
kind: anomaly
category: 3
pronouns: she
article: the
description: Nine feet of a dead star's sequins, under thirty years of make-up that was put on twice nightly and never used. She knows everybody's lines.
wants: to go on, as anybody at all, and never to come off
traumas:
  - the one night when she was called and could not be found
  - the stair that she soaped on the last night
  - the cough that Dolly had whenever London wrote

cues:
  enters:
    - A voice regrets that there has been a change to the advertised programme, and {foe} unfolds from behind a curtain.
    - "{foe} comes on sideways, with the half of her that has always faced the stage bleached white."
    - There is a drum roll, and one long glove feels its way round the edge of the light.
    - "{foe} has been standing just out of sight for some time, mouthing, and now she takes one step forward."
  hit:
    - The spotlight slides off {foe}, and she has to scuttle to get back into it.
    - A whole season's make-up drops from {foe's} cheek, and the smile beneath is a year younger and more worried.
    - The house gasps, and {foe} can tell that it was for somebody else.
    - "{foe} fluffs a line that she has known for thirty years."
    - Sequins pour off {foe} like a win on the penny falls.
    - "{foe} is forced to turn her back on the audience, and it is all safety pins."
    - Somebody in the stalls unwraps a toffee during {foe's} big moment, and she shrinks by an inch.
  missed:
    - "{foe} does it back, with a funny walk, and brings the house down."
    - "{foe} saw that done better at a matinee, and tells the front row by whom."
    - The band comes in early at a nod from {foe}, and the whole effect is lost.
    - "{foe} drifts two steps upstage, and nobody is looking when it happens."
    - "{foe} sinks into a curtsey beneath it, and thanks her lovely assistant."
  faltering:
    - Seats are tipping up at the back, and {foe} counts every thud.
    - "{foe} has started taking the songs faster, with one eye on the exits."
    - "{foe} snaps her fingers for a prompt, and remembers who always gave them."
    - Sweat has cut a channel through {foe's} paint, and there is a small plain face at the bottom.
  defeated:
    - "{foe} holds her arms out for the applause, and the sea can be heard going in and out."
    - "{foe} opens her mouth, and has used up everybody else's words."
    - The light closes down on {foe} to the size of a dinner plate, and then of a shirt button.
    - "{foe} backs away until she finds the fire bucket, and stands by it with her hands folded."
  retreats:
    - "{foe} says that one should always leave them wanting more, and drops through the floor."
    - "{foe} exits left, blowing kisses, through a wall."
    - A red curtain swings across where there is nothing to hang it from, and {foe's} shoes withdraw beneath it.
    - "{foe} hears a call that nobody else can, and runs for it with her skirts in her fists."
  triumphs:
    - "{foe} takes a fourteenth call, stepping over whatever is in the way."
    - "{foe} tries on the voices of the fallen, and finds that she can get more out of them."
    - Bouquets of bladderwrack come thumping down round {foe}, who pretends to be astonished.
    - "{foe} says that since they have been so very kind, she will do it all again."

reactions:
  - name: Top Note
    weight: 4
    cues:
      - "{foe} plants her feet and sings at {target}, in a voice built to reach the gallery in a gale."
      - "{foe} goes up for the high one, and it comes out through {target's} fillings."
      - "{foe} holds a note until blood runs from {target's} ears, and then holds it for a bet."
      - A footlight bursts at {foe's} top C, and sprays {target} with hot glass.
      - "{foe} makes it a duet, with an arm round {target's} ribs, squeezing out the harmony."
      - "{foe} changes key without warning, and something in {target's} chest changes with it."
  - name: Patter
    faces: [3, 4, 5, 6]
    weight: 3
    cues:
      - "{foe} does an impression of {target}, so exact that it takes some of the original away."
      - "{foe} asks where {target's} people come from, and what she makes of the answer raises blisters."
      - "{foe} tells the one about {target's} worst night, and the laugh hits like a wave over a sea wall."
      - "{foe} steps on {target's} line, and on the instep under it."
      - "{foe} whips the next words out of {target's} throat like a string of flags, and gets a round for them."
  - name: Slapstick
    faces: [1, 2, 3]
    weight: 3
    cues:
      - "{foe} turns round with a plank on her shoulder, and then turns back to see what happened to {target}."
      - A long crook shoots out of the wings and takes {target} by the windpipe.
      - "{foe} breaks a chair over {target}, and remarks that the balsa one must be in the other room."
      - "{foe} dances {target} down to the edge of the stage, and one step more."
      - The front of a canvas cottage falls on {target}, with the window in the wrong place.
  - name: Notes
    faces: [1, 2]
    effect: {hook: Understudied}
    cues:
      - "{foe} runs a tape round {target's} skull, pulls it until it cuts, and writes down the size."
      - "{foe} presses her wet face against {target's} face, and peels away with a very fair likeness."
      - "{foe} pins a printed slip to {target's} chest, using the whole length of the pin."

  - name: Sandbag
    kind: threat
    weight: 2
    cues:
      - "{foe} coaxes {target} a little to the left, on to a chalk cross."
      - Sand begins to trickle on {target's} shoulder from a long way up.
      - "{foe} whistles, which is never done backstage, and a rope starts to run above {target}."
    lands:
      - Half a hundredweight of wet beach arrives on {target}, to a crash from the drummer.
      - The bag swings in from the side and carries {target} through a view of Sorrento.
      - The counterweight flattens {target}, and {foe} looks at the audience until they laugh.
    ends:
      - The rope jams in its pulley, and the bag hangs there, turning.
      - The sandbag bursts on bare boards, and {foe} has to do a soft-shoe in it.
      - It drops into the pit, and the trombone is not heard again.
  - name: Volunteer
    kind: threat
    weight: 2
    cues:
      - "{foe} asks for somebody from the audience, and every wet finger points at {target}."
      - A spangled cabinet trundles up behind {target} with its door ajar.
      - "{foe} flexes a saw, and asks {target} to confirm that they have never met."
    lands:
      - The cabinet shuts on {target}, and {foe} puts in the swords from memory.
      - "{foe} saws some way into {target} before admitting that she only ever watched this one."
      - "{foe} makes {target} vanish, and brings {target.them} back from somewhere very cold, folded wrong."
    ends:
      - The cabinet falls open on all sides, and everybody sees how it is done.
      - A dove gets out too soon, and {foe} abandons the trick.
      - The saw droops, and plays a few sad notes by itself.

  - name: Rake
    kind: complication
    effect: {complication: hard, hard: [force, coordination, conditioning]}
    cues:
      - The floor tilts towards the footlights until the piano starts to travel.
      - A revolve grinds into motion underfoot, with {foe} at the still centre.
      - Buckets of whitewash are left over from the decorating sketch, and they all go over together.
    lands: [Every step turns into a comic run., The boards slide off with whoever is standing on them.]
    ends: [The stage comes level with a bump., Somebody underneath leaves off winding.]
  - name: Slow Handclap
    kind: complication
    effect: {complication: stress}
    cues:
      - "{foe} gives the gallery a wounded look, and it begins to clap, slowly, at everybody else."
      - A hiss starts in the back stalls, like a wave going out over shingle.
      - Eight hundred people fold their arms, and the pressure in the room goes up.
    lands: [Each clap lands on the back of the neck., Pennies come down from the gods edge first.]
    ends: [One person laughs and the rest lose heart., The clapping gets ragged and turns into coughs.]
  - name: Old Favourite
    kind: complication
    effect: {complication: shield}
    cues:
      - "{foe} goes into the one that they all know, and the house sways round her like a wall."
      - "{foe} mentions her late friend, and dabs an eye, and nobody can think ill of her."
      - A song sheet comes down in front of {foe}, with a bouncing ball.
    lands: [Most of it is drowned in the chorus., The audience takes her side and some of the force.]
    ends: [Nobody knows the second verse., "The goodwill runs out, and {foe} is on her own again."]
  - name: Temperament
    kind: complication
    effect: {complication: fury}
    cues:
      - "{foe} stops the band, and asks very quietly who is supposed to be the star here."
      - "{foe} takes off her earrings and hands them to the conductor."
      - Thirty years of being awfully good about it leave {foe's} face.
    lands: [She plays it to the back of the gallery., She has been saving that one since her first season.]
    ends: ["{foe} recollects that there are people watching.", The smile is hoisted back into position.]
  - name: Finale
    kind: complication
    effect: {complication: countdown}
    cues:
      - The drummer starts a roll, and stagehands are heard dragging something with a fuse.
      - Number cards flick over at the side of the stage, towards one that is edged in black.
      - "{foe} promises that in just a moment they will see the Wreck of the Hesperus, with real water."
    lands:
      - The back wall flies out, and the sea makes its entrance over everybody.
      - Every maroon and flash pot in the building goes off on the last chord.
    ends:
      - The drum roll tires, and peters out in a few taps.
      - The great effect produces a puff of dust and one balloon.
  - name: Transformation
    kind: complication
    effect: {complication: scene}
    cues:
      - A gauze comes down, the lights go green, and it is the Demon King's grotto in every direction.
      - Backcloths drop one behind another, until the way out is only painted on.
      - The stage turns inside out, so that it is all wings, with the show always just round the next curtain.
    lands: [A door turns out to be canvas., The scenery changes again while nobody is looking.]
    ends: [The cloths fly out and show a brick wall., Somebody puts the working lights on.]

  - name: Going On
    kind: severe
    faces: [1]
    weight: 6
    effect: {affliction: Dried, hard: [negotiation, authority]}
    conditions:
      - Somebody has got a laugh from the house.
      - The spotlight is in friendly hands.
      - The target is in costume.
      - The party has let her finish a song.
    cues:
      - "{foe} announces that the part of {target} will now be played by herself, and climbs in through the mouth."
      - "{foe} gives all nine thousand performances at once, at {target}, from a distance of a foot."
      - "{foe} leads {target} to the spot by the fire bucket, and thirty years go by there before the next beat of the music."
