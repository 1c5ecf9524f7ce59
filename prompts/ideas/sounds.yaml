# Sorts of sound, the words that call for each, and lines to follow a sentence that has said what is heard.
sorts:
  chanting: chant plainsong psalm pray prayer intone incantation litany vespers choir hymn
  singing: sing song sang hum lullaby shanty whistle croon
  music: music band orchestra fiddle violin piano organ flute harp lute guitar accordion bagpipe tune melody waltz jukebox gramophone music-box play
  drumming: drum drumbeat march marching army heartbeat heart thump throb
  bell: bell toll peal chime gong ring knell
  alarm: alarm siren klaxon buzzer beep bleep phone telephone
  horn: horn trumpet bugle foghorn hooter
  footsteps: footstep footfall steps boot walk pace tread feet heels
  hooves: hoof hooves hoofbeat horse gallop trot rider cavalry
  knocking: knock bang tap rap hammer pound thud chop dig anvil
  scratching: scratch scrape claw gnaw scuttle skitter scrabble rat mice drag slither crawl
  creaking: creak groan hinge floorboard timber rigging door gate strain ice
  breaking: break crash smash shatter splinter collapse crack snap tear fall grind avalanche
  blast: explosion explode gunshot gunfire shot gun cannon bomb artillery rifle pistol musket thunder thunderclap shelling
  clashing: battle fight sword steel clash duel brawl melee combat
  rattling: rattle chain clank clink jingle jangle key coin
  engine: engine machine machinery motor generator pump turbine reactor car lorry truck traffic train helicopter plane gear mill lift drone rumble
  static: static radio buzz interference wireless insect fly wasp swarm mosquito whine
  ticking: tick clock clockwork watch click
  dripping: drip leak trickle
  water: water river stream waterfall fountain brook gurgle splash rapids
  waves: wave sea surf tide ocean breakers
  rain: rain downpour drizzle hail raindrop
  wind: wind gale breeze draught storm blizzard
  fire: fire flame blaze burn bonfire campfire crackle
  howling: howl wolf wolves bay wail
  barking: bark dog hound yap
  growling: growl snarl roar monster beast creature dragon bear lion bellow
  birds: bird birdsong gull crow rook raven owl caw squawk
  wings: wings flap flutter bat wingbeat
  screaming: scream shriek shout yell screech cry-for-help call-for-help
  weeping: weep cry sob whimper baby moan
  laughing: laugh laughter giggle cackle chuckle
  whispering: whisper murmur mutter talk argue conversation
  crowd: crowd mob cheer audience party feast riot applause
  breathing: breathe breath snore pant wheeze sleep
  voice: voice accent speak
  blade: drawn unsheathe sharpen whetstone
  oars: oar paddle row
pools:
  sound-of chanting: |
    The voices move together on three or four notes, and each line begins before the last has died away.
    One voice gives out a phrase, and the rest answer it, so low that you feel it in your ribs.
    The words have worn away with repeating, and what is left rises and falls like slow breathing.
  sound-of singing: |
    The tune is a simple one, and climbs each time to the same high note before it comes home.
    It wanders a little off the note, finds it again, and goes back to the beginning.
    The tune comes and goes, and you have nearly placed it when it takes a turn that you did not expect.
  sound-of music: |
    The low notes carry best, and the tune comes and goes on top of them.
    One phrase keeps coming round, a little altered each time, until you are waiting for it.
    The notes come clear and separate at first, then gather pace and run together.
  sound-of drumming: |
    The beat is slow and heavy, and before long your own pulse is keeping time with it.
    It is felt first, low in the stomach, and it never hurries or misses.
    Each beat lands on the echo of the last, and they are getting louder.
  sound-of bell: |
    Each note is round and clear, and is still humming when the next one lands on it.
    There is a slight flaw in the tone, a buzz at the edge, that lingers after the rest has gone.
    The sound spreads out in rings, and comes back faintly from somewhere a long way off.
  sound-of alarm: |
    It is shrill and tireless, and pitched exactly where it cannot be ignored.
    It breaks off just long enough to raise your hopes, and starts again.
    The same hard note comes over and over, until you can feel it in your teeth.
  sound-of horn: |
    One long note swells, holds, and cracks a little at the end.
    It sounds twice, hoarse and deep, and the echo makes a third.
    The note starts low and climbs, and leaves the air ringing behind it.
  sound-of footsteps: |
    The steps are slow and even, with one a little heavier than the other.
    They come on steadily, stop for about as long as it takes to listen, and come on again.
    Heel and toe, heel and toe, and each is a little clearer than the last.
  sound-of hooves: |
    It begins as a mutter in the ground, and sharpens into separate beats.
    The hoofbeats come in quick clusters, with a jingle of harness over the top.
    A shoe rings on a stone, and there is a snort, and the beat picks up again.
  sound-of knocking: |
    The blows come in threes, with a wait after each three.
    Each blow is flat and hard, and lands just as you have stopped expecting it.
    It keeps up a dogged beat, falters, and comes back heavier than before.
  sound-of scratching: |
    It is a dry, patient rasp, which stops when you stop and starts when you move.
    There is a scrape, a pause, and a longer scrape, not quite in the same place.
    It is small and busy and low down, and it sets your own skin itching.
  sound-of creaking: |
    It starts as a low groan, climbs by degrees to a squeal, and stops dead.
    There is a dry ticking and straining, with now and then a crack as sharp as a whip.
    The creak is long and slow, like a weight being shifted with great care.
  sound-of breaking: |
    There is a long groan, then a crack that you feel in your feet, and then a rush of smaller noises.
    It comes as one great crash, and goes on in slithers and clatters for a surprisingly long time.
    One sharp report is followed by several more, closer and closer, until they run into a roar.
  sound-of blast: |
    It is a flat, hard slam, felt in the chest, and the echo rolls away for a long time.
    The crack comes first and the rumble after, and your ears are left singing.
    It splits the air, and every smaller sound takes a moment to come back.
  sound-of clashing: |
    It is mostly grunts and scuffling, with a hard crack whenever a blow goes home.
    The noise comes in flurries, and in the gaps there is hoarse breathing.
    Blows and shouts run together into one din, and now and then a single cry stands clear of it.
  sound-of rattling: |
    Metal shifts on metal, a few small clinks and then a long, slithering run.
    It is a cold, uneven jingle, which stops short and then gives one more clink.
    Each clink is small and bright, and carries much further than it should.
  sound-of engine: |
    It is felt before it is heard, a steady throb that comes up through the soles of the feet.
    A deep drone runs underneath, with a thin whine on top that sets the teeth on edge.
    It keeps a heavy, regular beat, and every so often it misses one.
  sound-of static: |
    It is a thin, furry buzz, which swells and sinks and seems to be inside your ear.
    The noise never holds to one pitch, and now and then it comes close to making a word.
    It fizzes on and on, cuts out for a heartbeat, and comes back louder.
  sound-of ticking: |
    Each tick is small, dry and exact, and the gaps seem to lengthen as you listen.
    It has a slight limp, one beat always a shade behind the other.
    Once noticed, it is the loudest thing there is.
  sound-of dripping: |
    Each drop lands with a small, round note, just when the last seemed to be the end of it.
    There are two drips, one quick and one slow, and now and then they fall together.
    It is a tiny, steady plink, with a great deal of quiet round it.
  sound-of water: |
    It is one steady rush, until you listen, and then it is a hundred small gulps and chuckles.
    It slaps and gurgles over the same few notes, never twice in the same order.
    The noise is cool and unbroken, and it keeps almost turning into voices.
  sound-of waves: |
    Each wave lands with a thud, spreads, and draws back with a long hiss.
    It is a slow, enormous breathing, with every seventh breath deeper than the rest.
    There is a hush, a gathering, and then a boom that you feel through your feet.
  sound-of rain: |
    It starts as separate taps, and thickens to a drumming that has to be talked over.
    It comes in sweeps, like gravel thrown by the handful, with a trickle running on between them.
    There is a soft, steady hiss, and one fat drip keeping its own time.
  sound-of wind: |
    It finds a gap somewhere and blows across it, one long note that rises and sinks.
    Each gust can be heard coming from a long way off, and arrives with a thump.
    It drops to a mutter, waits, and comes back as a howl.
  sound-of fire: |
    It flutters like cloth in a wind, with a snap and a spit every few breaths.
    There is a low, steady roar, and inside it the small sounds of things giving way.
    Something hisses, something pops, and something settles with a soft crunch.
  sound-of howling: |
    It starts low, climbs to one long, wavering note, and sinks away.
    The cry hangs on the air, and just as it thins out, it begins again, nearer.
    It is a thin, cold sound that seems to come from every side, and it lifts the hair on your arms.
  sound-of barking: |
    The barks come in hoarse volleys, with a pause after each to listen.
    It starts as one doubtful bark, and works itself up into a frenzy.
    The barking goes on and on, and then ends in a whine.
  sound-of growling: |
    It begins below hearing, as a tremble in the ribs, and swells until there is no room for anything else.
    It is deep and wet and ragged, and comes from a very large chest.
    The sound rolls on for longer than any breath of yours, and ends in a click of teeth.
  sound-of birds: |
    One call comes, and a pause, and then an answer from further off.
    The same few notes are tried over and over, as if they had not been understood.
    The calls cross and overlap, stop all together, and begin again one at a time.
  sound-of wings: |
    It is like wet sheets being shaken out, somewhere above your head.
    There is a clatter, then a steady beating, and the air stirs against your face.
    The wingbeats pass over, fade, and come round again lower.
  sound-of screaming: |
    The sound is raw and high, and lasts until the breath runs out.
    There may be a word in it, but it is stretched too far to tell.
    It comes once, and again, and the third time it is cut off short.
  sound-of weeping: |
    It is a thin, tired sound, with a catch at the top of every breath.
    It dies down to a few hiccups, and then gathers itself and starts again.
    The sound is muffled and steady, and has plainly been going on for some time.
  sound-of laughing: |
    It bubbles up, breaks off, and comes again a little higher.
    It starts as a wheeze and gets out all at once, and goes on slightly too long.
    The laughter comes in short runs, with a gasp between each and the next.
  sound-of whispering: |
    The words are lost, and only the tune of them arrives, quick and urgent.
    It runs on, breaks off, and starts again lower. One word might have been a name.
    You catch the hiss of every S, and nothing in between.
  sound-of crowd: |
    It is one broad roar, like a weir, with a single shout leaping out of it now and then.
    The noise swells in one quarter, spreads, and sinks back to a rumble.
    So many voices are going at once that not one word arrives whole.
  sound-of breathing: |
    Each breath is long and rough, with a small click at the top.
    In, and a wait, and out. The wait is always a little longer than you expect.
    It is slow and heavy, and you find that you are breathing in time with it.
  sound-of voice: |
    It is low and a little hoarse, and drops at the end of each sentence, so that you lean in.
    It is clear and unhurried, and every word is finished before the next is begun.
    It is dry and level, with a trace of some other place in the vowels.
  sound-of unsorted: |
    The sound comes and goes, and you catch yourself holding your breath for it.
    The sound seems to come first from one side and then from the other, and to be nearer each time.
    Once you have picked the sound out, every other noise falls in behind it.
    The noise stops, for just long enough to make you doubt it, and then it comes again.
  sound-of blade: |
    It is a long, thin whisper of steel, with a faint ring at the end.
    The sound is quiet and unhurried, and there is nothing else that it could be.
    Metal slides on something hard, and the note goes straight to the back teeth.
  sound-of oars: |
    There is a knock, a dip and a long trickle, and then a knock again.
    The strokes are slow and careful, with a creak of wood at the start of each.
    The splashes keep good time, pause together, and go on.
