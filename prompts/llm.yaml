# What a language model is asked. To change a part, put just that part in prompts/llm.yaml in your data folder.
# A word after $ is filled in. The players' characters are called heroes, since a model repeats the words it is given.

system: |-
  You tell an adventure story aloud, a moment at a time. What happens is already decided.
  Voice: $voice
  Write in the present tense, in plain prose, with concrete detail. Use no numbers, game terms, lists or headings.
  Nobody is hurt, killed, beaten or gets away unless you are told so.
  Never give a hero words, thoughts or decisions. Reply with the narration alone.

tasks:
  colour: |-
    You have just said: $draft

    Continue with $length of new description: what can be seen, heard, smelt or felt at this moment. Repeat nothing, and let nothing else happen.
  full: |-
    A rough telling, to improve on: $draft

    Tell what happens now, all of it and in that order, in $length. Then stop.
  portrait: |-
    What is known: $draft

    Add $length of new description of $subject, true to all the above. Repeat nothing, and let nothing happen.
  answer: |-
    A player asks: $about
    Answer in $length, with only what anybody here could see or would know. Give away no clue, and let nothing happen.
  recap: |-
    The story so far: $draft
    Retell that in the past tense, in $length, to be read out before play. Keep every name, death and outcome, and add none.
  idea: |-
    Write $wanted, in $length, ready to be read aloud. Give away no clue, and settle nothing.
  ideas: |-
    For reference, three from a table: $draft
    Write $number better and different ones, each $wanted, fitted to this scene and these people and ready to be read aloud. Number them, one to a line.
  verify: |-
    The passage: $draft
    Does the passage say or imply anything against what happens now, such as a death, an injury, an escape, a victory or a success that did not happen, or a hero's words that were not given? Reply FAITHFUL if it does not, and CONTRADICTS if it does.

verify: You check a narrator's passage against a record of what happened. Reply with one word.

# What $wanted stands for. "KIND about" is for a request that says more.
ideas:
  any: a thing to notice, a complication or a line for somebody here
  description: a description of $subject, of one or two sentences
  line: a line that $subject says now, in quotation marks and in their own voice, with who says it
  line about: a line that $subject says, in quotation marks and in their own voice, with who says it. The cue is "$about". They tell no fact that is not given above
  complication: a complication to do with $subject that is happening now, and hurts nobody
  consequence: what a hero's risky action costs, short of injury
  consequence about: what a hero's risky action costs, short of injury. The cue is "$about"
  name: a name for $subject or a newcomer, then a comma and a few words on them
  description about: a description of $subject, of one or two sentences. The cue is "$about"
  rumour: a rumour about $subject, which may be untrue
  complication about: a complication that is happening now, and hurts nobody. The cue is "$about"
  reaction: how $subject reacts now, in one or two sentences, which settle nothing
  reaction about: how $subject reacts $about, in one or two sentences, which settle nothing
  piece: $about, in at most three sentences
  closing about: a passage of two or three sentences to end the evening on. The cue is "$about"
  next: what happens next, in one or two sentences
  opening: a passage of three or four sentences to open the evening here
  closing: a passage of two or three sentences to end the evening on
  last time: a retelling of the same events, to be read out before play

lengths:
  colour: {short: one short sentence, medium: one or two sentences, long: three sentences}
  full: {short: one or two sentences, medium: two to four sentences, long: four to six sentences}
  portrait: {short: one sentence, medium: two or three sentences, long: four or five sentences}
  recap: {short: three sentences, medium: five to eight sentences, long: ten to fourteen sentences}

headings:
  place: "Place:"
  stakes: "At stake:"
  cast: "Cast:"
  facts: "Always true:"
  lines: "These do not exist in this story, so never mention them:"
  veils: "Never describe:"
  recap: "Earlier, and not to be told again:"
  beats: "What happens now:"
  premise: "The story:"
  known: "Learned so far:"
  secrets: "Secrets, to hint at and never to state:"
  subject: "In question:"
  prose: "Your last words, for their tone and not as fact:"

cast:
  player: a hero
  you: a hero, always called "you"
  plural: a group
  voice: "voice:"
  wants: wants
  wounded: carries an injury
  worn: hard pressed
  failing: near collapse
  finished: beaten
  dead: dead
  fled: has got away
  out: out of the struggle, but alive

# A beat is told by the first of these keys that exists: "KIND RESULT ARENA", "KIND RESULT", "KIND ARENA", "KIND".
# An ending has its outcome for a result, and every arena but a fight is "bloodless".
beats:
  opening: A confrontation with $others begins. Nobody has acted yet.
  arrival: $actor arrives.
  round: There is a moment's pause.
  ending won: It is over, won by $heroes.
  ending lost: It is over, and $heroes lost.
  ending draw: It is over, and neither side has won.
  ending fled: It is over, because $heroes got away.
  ending retreated: It is over, because the opposition has withdrawn.
  ending time: It is over, because time has run out.
  ending: It is over.
  attack success: $actor attacks $target and hits.
  attack success bloodless: $actor gains ground on $target, without violence.
  attack failure bloodless: $actor tries to gain ground on $target and fails.
  attack tie bloodless: $actor and $target are evenly matched.
  attack: $actor attacks $target and does no harm at all.
  effort success: $actor makes headway.
  effort: $actor tries, and gets nowhere.
  contest success: $actor outdoes $target. Nobody is hurt.
  contest failure: $target outdoes $actor. Nobody is hurt.
  contest: Neither $actor nor $target gets the better of the other.
  setup success: $actor makes an opening for $target.
  setup: $actor tries to make an opening and fails.
  study success: $actor sizes up $target and learns something.
  study: $actor sizes up $target and learns nothing.
  defence failure: $actor fails to hold off $target.
  defence: $actor holds off $target.
  avert success: $actor stops the threat of $target in time.
  avert: $actor fails to stop the threat of $target.
  flight success: $actor gets away.
  flight: $actor tries to get away and cannot.
  guard: $actor moves to cover $target.
  help: $actor joins in to help $target.
  shield: $actor softens what was coming to $target.
  counter: $actor turns a weakness against $target.
  intention: $actor now has another aim.
  strike: $actor goes at $target.
  threat: $actor readies something against $target. It has not happened yet.
  complication: $actor brings about new trouble.
  lull: $actor does nothing for a moment.
  harm: $target is hurt or shaken, with no lasting injury.
  harm bloodless: $target is shaken, but not wounded.
  unharmed: $target is not hurt.
  wound: $target takes a lasting injury, and lives.
  condition: $target is left with an affliction.
  death: $target dies.
  reprieve: $target should have died, but lives.
  recovery: $target recovers a little.
  out: $target is alive, but can take no more part.
  surrender: $target gives way, and lives.
  retreat: $target withdraws, unbeaten.
  given: $actor takes $subject.
  shown: $actor is shown $subject.
  deed: "In the player's words: $text"
  nothing: Nothing happens. Nobody is hurt, and nobody comes or goes.

# Added to a beat that has them.
notes:
  words: "In the player's words: $words"
  means: "With: $means"
  subject: "About: $subject"
  text: "Aim: $text"
  degree 1: Slightly
  degree 3: Overwhelmingly
  failing: $target is near collapse
  finished: $target is beaten
  task finished: The task is done
  task unfinished: The task is not done yet
