title: A Few Lines About a Friend
place: the long table at the vintners' feast
details: [a laurel wreath on a cushion, a candle marked off in minutes, a patron pretending to be asleep]
arena: debate
opening:
  - The town's favourite poet has risen, glass in hand, with a few lines about a friend of yours.
  - They scan perfectly, and by tomorrow every errand boy will have them by heart.
stakes: make him take it back before the whole table
foe:
  name: Lucan Merrow
  pronouns: he
  description: Beautiful, and never more than a glance from a mirror.
  temperament: proud
  pools: {vigor: 1, instinct: 4, reason: 2}
  abilities: {react: 1, resist: 1, taunt: 2, charm: 1}
  intentions: ["make {target} the joke of the evening", "make {target} a byword in three provinces"]
  cues:
    enters: ["{foe} shakes back his curls, and waits until he has been sufficiently looked at."]
    actions:
      perpendicular:
        - "{foe} finds a rhyme for {target's} name, and holds it up by the tail."
        - "{foe} does {target's} voice, and then the walk."
        - "{foe} begins a compliment that has a sting folded into its last word."
        - "{foe} offers three lines of a quatrain, and leaves the fourth to the imagination."
        - "{foe} asks tenderly who makes {target's} clothes, and whether they were caught."
      parallel:
        - "{foe} abandons the metre and is simply rude."
        - "{foe} launches into the long version, deaf to all replies."
      defensive:
        - "{foe} examines his nails, and finds them excellent."
        - "{foe} applauds with two fingers."
      supplementary:
        - "{foe} counts syllables against his thigh."
        - "{foe} turns so that the light falls on the better side."
    takes:
      vigor:
        bruised: ["{foe} yelps, in prose.", "One of {foe's} curls comes off."]
        bloodied: ["{foe} feels his nose all over, and begs to be told the truth."]
        broken: ["{foe} swoons, and for once does not look first to see where he will land."]
      instinct:
        bruised: ["{foe} laughs a beat too late.", "{foe's} smile stays up, but it is being held there."]
        bloodied: ["{foe} forgets himself, and out comes the accent of the eel market where he was born."]
        broken: ["{foe} looks about for an admirer, and has to go on looking."]
      reason:
        bruised: ["{foe} drops a syllable, and hears it fall.", "{foe} steals a glance at something written on his cuff."]
        bloodied: ["{foe} has arrived at the end of a line with the word 'month'."]
        broken: ["{foe} opens his mouth, and there is nothing prepared in it."]
    escalates: ["{foe} says that he had meant to keep this out of print."]
    gives: ["{foe} bows, and says that the piece was an early draft."]
people:
  the cupbearer:
    pronouns: they
    aliases: [servant, waiter]
    description: They have filled the poet's glass five times, and have heard all of this before.
    wants: to clear the table before two
    voice: Murmurs at your shoulder while pouring.
    topics:
      Lucan Merrow: He makes it all up on the spot. I've heard him making it up on the spot since Thursday, in the pantry.
      the patron: Wide awake. He pays whoever gets the last laugh, and he is a little tired of paying the same man.
      the candle: You each get an inch. He always spends the first quarter on his hair.
    approaches:
      - do: find out what the cupbearer heard in the pantry
        with: charm
        reveals: Lucan Merrow buys his verses from his laundress at a penny the couplet. He is six weeks behind with her, and she has not given him the last stanza.
        against: Lucan Merrow
  the patron:
    pronouns: he
    aliases: [master vintner, old man]
    description: A large old vintner with a napkin over his face, which stops rising and falling whenever anything interesting is said.
    voice: A comfortable rumble from under the linen.
    wants: to be surprised once more before the cheese
    topics:
      Lucan Merrow: I've kept him six years. I had a peacock before, and it's much the same outlay.
      the verses: Your friend yawned at one of his readings. That's the whole offence. I've had to learn to do it under a napkin.
      the wreath: It's bay, from the kitchen. It was going in the soup until somebody thought of literature.
things:
  a laurel wreath on a cushion:
    fixed: true
    aliases: [wreath, laurel, cushion]
    description: It goes to the best verse of the night. It has already been let out at the back to fit Lucan Merrow's curls.
endings:
  won: ["Lucan Merrow takes it back, line by line, and the patron removes the napkin in order to watch.", "You bring your friend the wreath, and it does very well in a stew."]
  lost: ["The table calls for the verses again, and this time there is a stanza about you.", "Somebody is already whistling it as you walk home."]
  draw: ["He will not unsay the poem, but he changes the name in it to one that belongs to nobody.", "Your friend thanks you, and stays indoors for only a week."]
changes:
  won: Lucan Merrow ate his own verses at the vintners' feast, and the errand boys have his apology by heart.
  lost: Lucan Merrow's lampoon from the vintners' feast has been set to music, and is sung on every barge on the river.
  draw: Lucan Merrow's new lampoon is going round with a false name in it, and four different aldermen have taken offence.
keys:
  the Last Word: He has left a pause for the laugh, and it is exactly the size of what you want to say.
  the Given Word: You got your friend to come tonight by promising that you would let nobody laugh.
