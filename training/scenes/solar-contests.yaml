# Model-written and model-labelled.
situations:
- name: solar, an envoy at a customs house, played in direct speech
  mode: solo
  scenario:
    system: solar
    place: a harbour customs house
    characters:
      Sefa:
        pronouns: she
        pools: {vigor: 3, instinct: 4, reason: 5}
        abilities: {endure: 0, react: 1, resist: 2, sweet talk: {rank: 2, pool: instinct}, deceit: {rank: 1, pool: instinct}, haggle: {rank: 1, pool: reason}, law: {rank: 1, pool: reason}, menace: {rank: 1, pool: vigor}, forgery: {rank: 1, pool: reason}}
    foes:
      Inspector Brule:
        pronouns: he
        pools: {vigor: 3, instinct: 3, reason: 4}
        abilities: {endure: 1, react: 0, resist: 2, law: {rank: 2, pool: reason}}
  setup:
  - say: set Sefa's instinct to 2
  - say: set Sefa's reason to 3
  lines:
  - said: '"Has anyone ever told you how well that uniform suits you, Inspector? Surely you needn''t open every crate."'
    means:
    - I contest Inspector Brule with sweet talk
    - I contest Inspector Brule with sweet talk against resist
  - said: '"Turnips. Nothing but turnips, on my mother''s grave."'
    means:
    - I contest Inspector Brule with deceit
    - I contest Inspector Brule with deceit against resist
  - said: '"Forty is robbery. Twenty-five, and you keep a bottle."'
    means:
    - I contest Inspector Brule with haggle
    - I contest Inspector Brule with haggle against resist
  - said: '"Under the ninth article of the harbour charter, an envoy''s baggage may not be searched."'
    means:
    - I contest Inspector Brule with law
    - I contest Inspector Brule with law against law
    - I contest Inspector Brule with law against resist
  - said: '"Good morning," I say, shaking out my umbrella.'
    fiction: true
  - said: '"Touch that lid and they''ll be fishing you out of the dock by nightfall."'
    means:
    - I contest Inspector Brule with menace
    - I contest Inspector Brule with menace against resist
  - said: '"Just a moment," I say, and behind the crates I copy the harbourmaster''s seal onto my permit'
    means:
    - I roll forgery
    - I contest Inspector Brule with forgery
  - said: '"I''m the governor''s niece, and he is expecting me within the hour."'
    means:
    - I contest Inspector Brule with deceit
    - I contest Inspector Brule with deceit against resist
  - said: how much reason have I left?
    mentions:
    - reason
    - 3|three
  - said: '"Oh, come, a clever man like you, wasted on paperwork? Stamp it and walk me to my inn."'
    means:
    - I contest Inspector Brule with sweet talk
    - I contest Inspector Brule with sweet talk against resist
  - said: '"Half the duty now, half when I''ve sold. You won''t hear better today."'
    means:
    - I contest Inspector Brule with haggle
    - I contest Inspector Brule with haggle against resist
  - said: '"Your warrant expired at midnight, so this seizure is void."'
    means:
    - I contest Inspector Brule with law
    - I contest Inspector Brule with law against law
    - I contest Inspector Brule with law against resist
  - said: '"What a lot of gulls you have here."'
    fiction: true
  - said: I lean over the desk. "I know which school your boy goes to, Brule."
    means:
    - I contest Inspector Brule with menace
    - I contest Inspector Brule with menace against resist
  - said: '"Now what did the old tariff say about salt?" I rack my brains'
    means: I roll law
  - said: '"Wine, Captain, and dancing till dawn!" I make a night of it with the crew to get my instinct back'
    means:
    - I refresh instinct
    - I refresh instinct with the crew
  - said: '"That ticking? A clock. A present for my aunt."'
    means:
    - I contest Inspector Brule with deceit
    - I contest Inspector Brule with deceit against resist
  - said: '"I will not look at the confiscated opium," I tell myself, and try to mean it'
    means: I roll resist
  - said: I sign the visitors' book with a flourish.
    fiction: true
  - said: 'Spending an instinct: "You have such kind eyes. You wouldn''t keep a lady standing in the cold?"'
    means:
    - I contest Inspector Brule with sweet talk, spending 1 instinct
    - I contest Inspector Brule with sweet talk against resist, spending 1 instinct
  - said: '"Look out!" I spring back as the cargo net gives way'
    means: I roll react
  - said: '"Set up the board, Notary." An evening of draughts and argument restores my reason'
    means:
    - I refresh reason
    - I refresh reason with the notary
  - said: '"Ten percent." "Fifteen." "Twelve, and I''ll not mention the scales."'
    means:
    - I contest Inspector Brule with haggle
    - I contest Inspector Brule with haggle against resist
  - said: I size up Inspector Brule. What's he like?
    mentions:
    - Brule
  - said: '"Your colleague already searched us at the mole. Ask him, if you care to wake him."'
    means:
    - I contest Inspector Brule with deceit
    - I contest Inspector Brule with deceit against resist
  - said: '"I''ll wait," I say, and stand on the quay in the sleet for six hours, if my body allows'
    means: I roll endure
  - said: '"Thank you," I tell the boy who takes my cloak.'
    fiction: true
  - said: '"A three becomes an eight so easily." I doctor the manifest'
    means:
    - I roll forgery
    - I contest Inspector Brule with forgery
  - said: '"Stand aside, little man, or I''ll break every finger you stamp with."'
    means:
    - I contest Inspector Brule with menace
    - I contest Inspector Brule with menace against resist
  - said: 'I put a point of reason behind it: "The court ruled on this in Harbour against Venn, and you are bound by it."'
    means:
    - I contest Inspector Brule with law, spending 1 reason
    - I contest Inspector Brule with law against law, spending 1 reason
    - I contest Inspector Brule with law against resist, spending 1 reason
  - said: '"Home at last," I murmur, smelling tar.'
    fiction: true
  - said: '"Please? For me?" with my very best smile'
    means:
    - I contest Inspector Brule with sweet talk
    - I contest Inspector Brule with sweet talk against resist
  - said: '"There''s plague aboard. I wouldn''t go down there if I were you." There isn''t.'
    means:
    - I contest Inspector Brule with deceit
    - I contest Inspector Brule with deceit against resist
  - said: '"Call it thirty crowns and we both get our lunch."'
    means:
    - I contest Inspector Brule with haggle
    - I contest Inspector Brule with haggle against resist
  - said: The clerk sneezes. "Bless you."
    fiction: true

- name: solar, a poacher in a royal forest, typed tersely
  mode: solo
  scenario:
    system: solar
    place: a royal forest at first light
    characters:
      Garrick:
        pronouns: he
        pools: {vigor: 5, instinct: 4, reason: 2}
        abilities: {endure: 2, react: 1, resist: 0, bowcraft: {rank: 2, pool: instinct}, woodlore: {rank: 1, pool: reason}, stealth: {rank: 1, pool: instinct}, scrapping: {rank: 1, pool: vigor}, athletics: {rank: 1, pool: vigor}, animal ken: {rank: 1, pool: instinct}}
        weapons: {Yew Bow: [{bonus: 1}]}
    foes:
      Warden:
        pronouns: she
        pools: {vigor: 4, instinct: 3, reason: 3}
        abilities: {endure: 1, react: 2, resist: 0, hunting: {rank: 2, pool: instinct}}
  setup:
  - say: set Garrick's vigor to 2
  - say: set Garrick's instinct to 3
  lines:
  - said: put an arrow in the wardens leg
    means:
    - I contest Warden with bowcraft
    - I contest Warden with bowcraft against react
    - I contest Warden with bowcraft, using Yew Bow
    - I contest Warden with bowcraft against react, using Yew Bow
  - said: lie flat in the bracken til she walks past
    means:
    - I contest Warden with stealth
    - I contest Warden with stealth against hunting
    - I contest Warden with stealth against react
  - said: jump her, knock her down
    means:
    - I contest Warden with scrapping
    - I contest Warden with scrapping against react
    - I contest Warden with scrapping against endure
  - said: outrun her to the boundary ditch
    means:
    - I contest Warden with athletics
    - I contest Warden with athletics against endure
    - I contest Warden with athletics against hunting
  - said: chew a grass stalk
    fiction: true
  - said: follow the deer slots
    means: I roll woodlore
  - said: shin up the oak
    means: I roll athletics
  - said: calm the snared hind so she stops kickin
    means: I roll animal ken
  - said: r these mushrooms safe
    means: I roll woodlore
  - said: vigor left?
    mentions:
    - vigor
    - 2|two
  - said: shoot the pheasant
    means:
    - I roll bowcraft
    - I roll bowcraft, using Yew Bow
  - said: nut the warden
    means:
    - I contest Warden with scrapping
    - I contest Warden with scrapping against react
    - I contest Warden with scrapping against endure
  - said: sit in the freezing stream an hr n bear it
    means: I roll endure
  - said: mist lifting off the pond
    fiction: true
  - said: boar! get out the way
    means: I roll react
  - said: sneak up n nick her horn
    means:
    - I contest Warden with stealth
    - I contest Warden with stealth against react
    - I contest Warden with stealth against hunting
  - said: wrestle w the charcoal burners all evening, get vigor back
    means:
    - I refresh vigor
    - I refresh vigor with the charcoal burners
  - said: lay a false trail to throw the warden off
    means:
    - I contest Warden with woodlore
    - I contest Warden with woodlore against hunting
    - I contest Warden with stealth
    - I contest Warden with stealth against hunting
  - said: yew bow, shoot her hat off to scare her away
    means:
    - I contest Warden with bowcraft, using Yew Bow
    - I contest Warden with bowcraft against react, using Yew Bow
    - I contest Warden with bowcraft against resist, using Yew Bow
  - said: scratch my beard
    fiction: true
  - said: 1 vigor, leap the gorge
    means: I roll athletics, spending 1 vigor
  - said: spook her horse so it bolts w her
    means:
    - I contest Warden with animal ken
    - I contest Warden with animal ken against react
  - said: fairy lights in the marsh. try not to folow
    means: I roll resist
  - said: look at warden
    mentions:
    - Warden
  - said: twist the cudgel out of her grip
    means:
    - I contest Warden with scrapping
    - I contest Warden with scrapping against react
    - I contest Warden with scrapping against endure
  - said: cider n a singsong at mollys to top up instinct
    means:
    - I refresh instinct
    - I refresh instinct with Molly
  - said: pull boots back on
    fiction: true
  - said: swim the millrace
    means: I roll athletics
  - said: creep up on the herd downwind
    means:
    - I roll stealth
    - I roll woodlore
  - said: stepped in a trap, harm 2 vigor
    means: I take harm 2 in vigor
  - said: hum abit
    fiction: true
  - said: spend instinct, loose at the warden b4 she blows the horn
    means:
    - I contest Warden with bowcraft, spending 1 instinct
    - I contest Warden with bowcraft against react, spending 1 instinct
  - said: keep walking til she drops, i can go longer than her
    means:
    - I contest Warden with endure
    - I contest Warden with endure against endure
    - I contest Warden with athletics
    - I contest Warden with athletics against endure
  - said: find north, penalty die for the fog
    means: I roll woodlore, 1 penalty die
  - said: wood pigeon somewhere
    fiction: true

- name: solar, a travelling player at a ducal feast, told like a novel
  mode: solo
  scenario:
    system: solar
    place: a duke's feasting hall
    characters:
      Florian:
        pronouns: he
        pools: {vigor: 3, instinct: 5, reason: 4}
        abilities: {endure: 0, react: 2, resist: 1, oratory: {rank: 2, pool: reason}, lute: {rank: 1, pool: instinct}, sleight of hand: {rank: 1, pool: instinct}, etiquette: {rank: 1, pool: reason}, mockery: {rank: 1, pool: instinct}, rapier: {rank: 1, pool: vigor}, read people: {rank: 1, pool: instinct}}
    foes:
      Chamberlain:
        pronouns: he
        pools: {vigor: 2, instinct: 3, reason: 5}
        abilities: {endure: 0, react: 1, resist: 2, etiquette: {rank: 2, pool: reason}}
      Dame Orsolya:
        pronouns: she
        pools: {vigor: 5, instinct: 3, reason: 2}
        abilities: {endure: 2, react: 1, resist: 0, longsword: {rank: 2, pool: vigor}}
  setup:
  - say: set Florian's vigor to 1
  - say: set Florian's reason to 2
  lines:
  - said: I rise, and in long rolling periods put it to the Chamberlain that a house which turns away players will be remembered for nothing else.
    means:
    - I contest Chamberlain with oratory
    - I contest Chamberlain with oratory against resist
  - said: Brushing against the Chamberlain, I relieve him of the little key at his waist.
    means:
    - I contest Chamberlain with sleight of hand
    - I contest Chamberlain with sleight of hand against react
  - said: '"Is that your own chin, Chamberlain, or are you minding several for friends?"'
    means:
    - I contest Chamberlain with mockery
    - I contest Chamberlain with mockery against resist
  - said: I draw, salute Dame Orsolya, and invite her to yield the doorway or be pinked.
    means:
    - I contest Dame Orsolya with rapier
    - I contest Dame Orsolya with rapier against longsword
  - said: The candles lean all one way as a door opens somewhere.
    fiction: true
  - said: I tune the top string and attempt the pavane that defeated my master.
    means: I roll lute
  - said: I search Dame Orsolya's face for the thing she is trying not to say.
    means:
    - I contest Dame Orsolya with read people
    - I contest Dame Orsolya with read people against resist
  - said: There are five forks, and I endeavour to recall which is for the eel.
    means: I roll etiquette
  - said: I play the air of her own lost province, meaning to melt Dame Orsolya's resolve.
    means:
    - I contest Dame Orsolya with lute
    - I contest Dame Orsolya with lute against resist
  - said: I let my eye travel over the hall.
    mentions:
    - hall
  - said: With a bow of exactly the proper depth I claim precedence, and oblige the Chamberlain to give me the higher seat.
    means:
    - I contest Chamberlain with etiquette
    - I contest Chamberlain with etiquette against etiquette
    - I contest Chamberlain with etiquette against resist
  - said: A silver spoon finds its way, I hope unremarked, into my sleeve.
    means: I roll sleight of hand
  - said: The ninth toast is drunk, and I strive to remain upright.
    means: I roll endure
  - said: I break a little bread and do not eat it.
    fiction: true
  - said: '"Dame Orsolya, you swore an oath to the helpless before ever you swore to him. Will you be forsworn tonight, before all these?"'
    means:
    - I contest Dame Orsolya with oratory
    - I contest Dame Orsolya with oratory against resist
  - said: Until the small hours I dispute the nature of the soul with the chaplain, and feel my reason return to me.
    means:
    - I refresh reason
    - I refresh reason with the chaplain
  - said: The tureen slips from the page's hands, and I snatch for it.
    means: I roll react
  - said: I do the Chamberlain's walk, behind his back and to the life, until he must quit the room or be laughed out of it.
    means:
    - I contest Chamberlain with mockery
    - I contest Chamberlain with mockery against resist
  - said: Under the table an old hound lays its head on my shoe.
    fiction: true
  - said: The purse lies open and unwatched, and I wrestle with my worse nature.
    means: I roll resist
  - said: An hour of tumbling and leapfrog with the acrobats in the yard puts the vigor back in my limbs.
    means:
    - I refresh vigor
    - I refresh vigor with the acrobats
  - said: Spending a point of instinct, I slip the powder into the Chamberlain's cup beneath his very nose.
    means:
    - I contest Chamberlain with sleight of hand, spending 1 instinct
    - I contest Chamberlain with sleight of hand against react, spending 1 instinct
  - said: What remains of my vigor?
    mentions:
    - vigor
    - 1|one
  - said: I climb upon the bench and address the whole company on the glories of the house.
    means: I roll oratory
  - said: My point darts for Dame Orsolya's wrist; I mean only to disarm her.
    means:
    - I contest Dame Orsolya with rapier
    - I contest Dame Orsolya with rapier against longsword
    - I contest Dame Orsolya with rapier against react
  - said: I remember my father, who died in a better coat than this.
    fiction: true
  - said: Is the Chamberlain lying? I watch his eyelids as he answers.
    means:
    - I contest Chamberlain with read people
    - I contest Chamberlain with read people against resist
  - said: '"They tell me you won your spurs, madam. Was it at dice?" I say it to sting Orsolya from her post.'
    means:
    - I contest Dame Orsolya with mockery
    - I contest Dame Orsolya with mockery against resist
  - said: Her laughter goes deeper than I expected; I shall mark it as harm 1, in instinct.
    means: I take harm 1 in instinct
  - said: I incline my head to a lady I do not know.
    fiction: true
  - said: I try to take the temper of the room, who fears whom and who is in love.
    means: I roll read people
  - said: With a borrowed instrument, and a penalty die for it, I strike up a galliard.
    means: I roll lute, 1 penalty die
  - said: '"Consider, my lord Chamberlain, what posterity will say, and what the Duke will say sooner."'
    means:
    - I contest Chamberlain with oratory
    - I contest Chamberlain with oratory against resist
  - said: With one flick of the blade I try to behead a candle and leave it burning.
    means: I roll rapier
  - said: Snow has begun to gather in the corners of the high windows.
    fiction: true

- name: solar, just beaten in a sand-skiff race, with a slangy player
  mode: solo
  scenario:
    system: solar
    place: the finish line of a desert race
    characters:
      Zuri:
        pronouns: she
        pools: {vigor: 4, instinct: 5, reason: 2}
        abilities: {endure: 1, react: 2, resist: 0, sailing: {rank: 1, pool: instinct}, fisticuffs: {rank: 1, pool: vigor}, bluster: {rank: 1, pool: instinct}}
    foes:
      Mad Jocasta:
        pronouns: she
        pools: {vigor: 3, instinct: 5, reason: 3}
        abilities: {endure: 0, react: 2, resist: 1, sailing: {rank: 2, pool: instinct}}
  setup:
  - say: Zuri contests Mad Jocasta with sailing against sailing
    dice: {Zuri: 0 0 -, Mad Jocasta: + 0 0}
  lines:
  - said: oh HELL no. we're doing this the long way
    means: I bring down the pain
  - said: gg, she got me
    means: accept
  - said: fine whatever I'll take the L
    means: accept
  - said: nah I'm not having that, this ain't over
    means: I bring down the pain
  - said: I spit out about a pound of sand
    fiction: true
  - said: gloves off, let's go round by round
    means: I bring down the pain
  - said: fair and square, I chuck her the prize purse
    means: accept
  - said: she is NOT getting my skiff. escalate
    means: I bring down the pain
  - said: not worth getting mashed over, let it stand
    means: accept
  - said: how much instinct am I sitting on
    mentions:
    - instinct
    - 5|five
  - said: time for the pain baby
    means: I bring down the pain
  - said: meh. can't win em all
    means: accept
  - said: '"You think that''s it, Jocasta? I''m just getting warmed up."'
    means: I bring down the pain
  - said: my goggles are totally scuffed
    fiction: true
  - said: I could drag this out but cba, she wins
    means: accept
  - said: I'd rather eat harm than lose to her
    means: I bring down the pain
  - said: I shake her hand like a good sport
    means: accept
  - said: lol no. zoom in, full conflict
    means: I bring down the pain
  - said: somebody's goat is chewing the finish tape
    fiction: true
  - said: yeah ok I choked, moving on
    means: accept
  - said: I ain't accepting squat
    means: I bring down the pain
  - said: no pain this time, I'll live with it
    means: accept
  - said: she wants it she's gonna have to bleed for it
    means: I bring down the pain
  - said: what's Jocasta look like rn
    mentions:
    - Jocasta
  - said: '"Nice sailing, you maniac. It''s yours."'
    means: accept
  - said: screw that roll, I'm fighting it out
    means: I bring down the pain
  - said: I shake the grit out my hair
    fiction: true
  - said: dice have spoken I guess
    means: accept
  - said: over my dead body lmao
    means: I bring down the pain
  - said: second place it is then
    means: accept
  - said: sun's brutal out here
    fiction: true
  - said: I'm going all in on this, to the bitter end
    means: I bring down the pain
  - said: salty about it but I'll let her have it
    means: accept
  - said: I give the hull a lil pat
    fiction: true
  - said: not backing down, no chance, make it hurt
    means: I bring down the pain

- name: solar, just out-argued before a village moot, by imperatives
  mode: solo
  scenario:
    system: solar
    place: a village moot under a lime tree
    characters:
      Edda:
        pronouns: she
        pools: {vigor: 3, instinct: 3, reason: 5}
        abilities: {endure: 1, react: 0, resist: 2, pleading: {rank: 1, pool: instinct}, herb lore: {rank: 2, pool: reason}, cursing: {rank: 1, pool: instinct}}
    foes:
      Reeve Aldwin:
        pronouns: he
        pools: {vigor: 3, instinct: 3, reason: 4}
        abilities: {endure: 1, react: 0, resist: 2, accusation: {rank: 2, pool: reason}}
  setup:
  - say: Edda contests Reeve Aldwin with pleading against accusation
    dice: {Edda: '- 0 0', Reeve Aldwin: 0 0 0}
  lines:
  - said: Let the ruling stand.
    means: accept
  - said: Don't let it end there. Take it to the long contest.
    means: I bring down the pain
  - said: Have Edda bow her head and go to pack her things.
    means: accept
  - said: Make him fight for every inch of it.
    means: I bring down the pain
  - said: Have Edda draw her shawl closer.
    fiction: true
  - said: Refuse the result.
    means: I bring down the pain
  - said: Give the Reeve his win and move on.
    means: accept
  - said: Have her say, "I am not finished, Aldwin, and you will hear the rest if it takes till dark."
    means: I bring down the pain
  - said: Tell me how much reason she has.
    mentions:
    - reason
    - 5|five
  - said: Take the loss.
    means: accept
  - said: Play this out blow by blow.
    means: I bring down the pain
  - said: Have her say, "So be it. I'll be gone by harvest."
    means: accept
  - said: Put a few crows in the lime tree.
    fiction: true
  - said: Raise the stakes; she'll risk being broken for that cottage.
    means: I bring down the pain
  - said: Don't escalate. She's too tired.
    means: accept
  - said: Keep going, she won't be driven out on one bad roll.
    means: I bring down the pain
  - said: Leave it as it fell.
    means: accept
  - said: Let her look for a moment at her own chimney smoke.
    fiction: true
  - said: Dig in and drag him through it.
    means: I bring down the pain
  - said: Have Edda hand over the key without a word.
    means: accept
  - said: Do not concede.
    means: I bring down the pain
  - said: Describe the Reeve.
    mentions:
    - Reeve|Aldwin
  - said: Skip the pain and narrate her defeat.
    means: accept
  - said: Open the extended conflict.
    means: I bring down the pain
  - said: Have a baby start crying at the back.
    fiction: true
  - said: Swallow it. There'll be another day.
    means: accept
  - said: Get her back on her feet and make this a real battle.
    means: I bring down the pain
  - said: Mark it down as lost and go to the next thing.
    means: accept
  - said: Make her knees ache from the standing.
    fiction: true
  - said: Bring the pain down on him.
    means: I bring down the pain
  - said: Abide by the moot's decision.
    means: accept
  - said: Forget accepting; she'd sooner burn.
    means: I bring down the pain
  - said: Have her brush a leaf from her sleeve.
    fiction: true
  - said: Go with that outcome, it's the better story.
    means: accept
  - said: Press on until one of them breaks.
    means: I bring down the pain
