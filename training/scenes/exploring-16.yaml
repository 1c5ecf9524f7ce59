# Model-written and model-labelled.
# Voice: long literary sentences in the first person, with the deed often arriving late.
situations:
- name: solar, a bell foundry on a tidal island, beside the furnace
  mode: solo
  scenario:
    system: solar
    characters: &cast
      Isaude:
        pools: {vigor: 3, instinct: 4, reason: 4}
        abilities:
          endure: 1
          react: 1
          resist: 2
          climbing: {rank: 1, pool: vigor}
          swimming: {rank: 1, pool: vigor}
          stealth: {rank: 1, pool: instinct}
          sympathy: {rank: 2, pool: instinct}
          music: {rank: 1, pool: instinct}
          letters: {rank: 2, pool: reason}
          metalcraft: {rank: 1, pool: reason}
    world: &world
      here: the casting floor
      places:
        the casting floor:
          aliases: [the foundry]
          description: A pit of black sand lies beneath soot-furred rafters, lit by a sullen furnace.
          facts: [The furnace has burned for sixty years without going out., The tin comes by barge from Carrow.]
          approaches:
          - {do: assay the slag, with: metalcraft, reveals: The melt was spoiled with wedding rings.}
          - {do: climb the hoist chain, with: climbing, reveals: Someone has built a little gallows in the roof.}
        the muniment room:
          aliases: [the archive, the library]
          description: Deed boxes rise to a vaulted ceiling, and silverfish scatter from the light.
          facts: [The oldest charter dates from the reign of Queen Maud., Nothing may be borrowed without the abbot's seal.]
          approaches:
          - {do: decipher the scraped parchment, with: letters, reveals: It promises a thirteenth bell to the sea.}
          - {do: creep behind the tapestry, with: stealth, reveals: A closet there is stocked with arsenic.}
        the sea stairs:
          aliases: [the landing, the jetty]
          description: Weed-slick steps descend into grey water between two leaning posts.
          facts: [The tide turns an hour after vespers., The mainland is three miles off.]
          approaches:
          - {do: dive to the sunken belfry, with: swimming, reveals: Its ropes have been newly spliced by smugglers.}
          - {do: sing to the seals, with: music, reveals: They answer with the name Ilvane.}
        the orchard:
          aliases: [the garden]
          description: Wind-bent quinces behind a drystone wall.
        the guesthouse:
          description: Six cots and a peat fire.
      people:
        Mother Brannoch:
          at: the casting floor
          pronouns: she
          aliases: [Brannoch, the founder]
          description: Broad and eyebrowless, in a scorched leather apron.
          wants: to cast one flawless bell before her hearing fails
          facts: [She learned the trade from her uncle.]
          secrets: [She melted down her own dowry.]
          topics:
            the crack: It opened on the first stroke, like a mouth.
            her apprentice: He walked out on the sands at Candlemas and left his boots.
            payment: The duke owes me for two winters.
          approaches:
          - {do: console Brannoch, with: sympathy, reveals: She melted down her own dowry.}
        Brother Aumery:
          at: the muniment room
          pronouns: he
          aliases: [Aumery, the archivist, the monk]
          description: Stooped and inky, with spectacles tied on by string.
          wants: to complete his catalogue
          facts: [He has not left the island in thirty years.]
          topics:
            the flood: It took the lower village in a single night.
            the abbot: He keeps to his bed and will see only the barber.
            the missing pages: Cut with a razor, and very neatly.
          approaches:
          - {do: dispute doctrine with Aumery, with: letters, reveals: He has pawned the relics.}
        Old Tace:
          at: the sea stairs
          pronouns: she
          aliases: [Tace, the ferrywoman]
          description: A walnut face under a tarred hat.
          wants: a new sail
          facts: [Her boat is called the Patience.]
          secrets: [The drowned girl was her daughter.]
          topics:
            the fare: Two pence living, one penny dead.
            the lights: Green ones, under the water, in procession.
            the weather: Fog by morning, thick as fleece.
      things:
        the great bell: {at: the casting floor, fixed: true, description: "Tall as a doorway, girdled with bronze herons and split from lip to shoulder."}
        the tuning fork: {at: the casting floor, description: Blued steel with a handle of bone.}
        the tide chart: {at: the muniment room, aliases: [the map], description: Sandbanks in faded violet on calfskin.}
        the iron key: {at: the muniment room, description: Its bow is wrought as a mermaid.}
        the lantern: {at: the sea stairs, description: Horn panes crusted with salt.}
        the duke's letter: {at: Isaude, aliases: [the commission], description: Three curt lines beneath a yellow seal.}
        the pear brandy: {at: Isaude, aliases: [the bottle], description: A wicker-bound pint from your father's still.}
  secret: &secrets [Ilvane, dowry, wedding rings, smugglers, daughter, arsenic, thirteenth, gallows, pawned]
  lines:
  - {said: "I pause upon the threshold until my eyes have made their peace with the gloom, and then let them travel over whatever the place contains.", mentions: ["black sand|rafters"]}
  - {said: "Is there any other living soul in this cavern of a workshop, or have I only the fire for company?", mentions: ["Brannoch"]}
  - {said: "I turn my attention to the woman herself, curious what a lifetime of such labour has made of her.", mentions: ["eyebrowless|apron"]}
  - {said: "What is it, beneath all her gruffness, that she most desires?", mentions: ["flawless"]}
  - {said: "I find myself wondering from whom she can have learned so unlikely a trade.", mentions: ["uncle"]}
  - {said: "How long, I wonder, has that fire been kept alight?", mentions: ["sixty"]}
  - {said: "There being no mines on so small an island, where do they get their tin?", mentions: ["Carrow"]}
  - {said: "Slowly, as one might circle a wounded animal, I walk around the enormous ruined bell and take in every inch.", mentions: ["herons|doorway"]}
  - {said: "I bend over the little two-pronged instrument, without touching it, to see how it is made.", mentions: ["blued|bone"]}
  - {said: "Raising my voice above the roar, I ask her how so fine a casting came to be broken.", mentions: ["first stroke"]}
  - {said: "I inquire, as delicately as I am able, what has become of the boy who used to work for her.", mentions: ["Candlemas"]}
  - {said: "Since money is at the bottom of most griefs, I ask whether she has ever been given what she is owed.", mentions: ["two winters"]}
  - {said: "I unfold my commission once more and read it over by the red light.", mentions: ["curt|yellow seal"]}
  - {said: "Supposing I tired of this heat, to what other parts of the island might I go?", mentions: ["muniment|orchard"]}
  - {said: "I take a moment to recollect what, after so long a journey, I still have about my person.", mentions: ["letter|brandy"]}
  - {said: "\"And your apprentice,\" I say, when the silence has gone on long enough, \"where is he?\"", mentions: ["Candlemas"]}
  - {said: "Crouching by the heap of clinker, I crumble a piece and test it grain by grain for whatever does not belong in honest bronze.", means: "I assay the slag"}
  - {said: "It occurs to me that the dross will remember what the bell has forgotten, and so I set about determining its composition.", means: "I assay the slag"}
  - {said: "With acid and touchstone I put the furnace's leavings to the proof.", means: "I assay the slag"}
  - {said: "Having knotted my skirts above the knee, I go up the great hanging chain, link over link, into the dark.", means: "I climb the hoist chain"}
  - {said: "Though I have never loved heights, I seize the lifting tackle and haul myself toward the roof.", means: "I climb the hoist chain"}
  - {said: "I sit down beside her and tell her, as gently as I know how, that the fault was not hers and she need not bear it alone.", means: "I console Brannoch"}
  - {said: "Seeing her shoulders begin to shake, I do what I can to ease the old woman's grief.", means: "I console Brannoch"}
  - {said: "The tuning fork, which nobody seems likely to miss, finds its way into my sleeve.", means: "I take the tuning fork"}
  - {said: "After a moment's hesitation I lift the fork from the bench and make it my own.", means: "I take the tuning fork"}
  - {said: "Without a word, for it will speak well enough for itself, I place the duke's letter in her blackened hand.", means: "I give the duke's letter to Mother Brannoch"}
  - {said: "Judging her need to be greater than mine, I make her a present of the bottle.", means: "I give the pear brandy to Mother Brannoch"}
  - {said: "I leave her to her fire and make my way along the cloister to where the records are kept.", means: "I go to the muniment room"}
  - {said: "Longing suddenly for cold air, I descend to the landing.", means: "I go to the sea stairs"}
  - {said: "My feet, wiser than I, carry me out among the fruit trees.", means: "I go to the orchard"}
  - {said: "There is nothing more to be learned tonight, and I retire to the guesthouse.", means: "I go to the guesthouse"}
  - {said: "As the crucible tips and the white metal leaps toward me, I fling myself aside with whatever quickness I possess.", means: "I roll react"}
  - {said: "I plunge my bare arm into the scalding sand and hold it there, determined to outlast the pain.", means: "I roll endure"}
  - {said: "A blush climbs my throat, which I am content to blame upon the furnace.", fiction: true}
  - {said: "I stand a while in the shadow of the great bell, feeling very small and rather foolish.", fiction: true}
  - {said: "I console myself with the thought of supper.", fiction: true}
  - {said: "Sparks drift up through the foundry like the souls in an old altarpiece, and go out.", fiction: true}
  - {said: "I incline my head to Mother Brannoch, as one does to a mourner in the street.", fiction: true}
  - {said: "One thought follows another in a long and melancholy chain, and I let it run.", fiction: true}
  - {said: "I take off my gloves, finger by finger, and sigh.", fiction: true}

- name: solar, a bell foundry on a tidal island, among the charters
  mode: solo
  scenario:
    system: solar
    characters: *cast
    world: {<<: *world, here: the muniment room}
  secret: *secrets
  lines:
  - {said: "Holding my breath against the dust, I survey the chamber from floor to vault.", mentions: ["deed boxes|silverfish"]}
  - {said: "I hear a cough somewhere among the shelves; who is here with me?", mentions: ["Aumery"]}
  - {said: "I regard the little man over the top of his desk, and try to fix his likeness in my mind.", mentions: ["stooped|spectacles"]}
  - {said: "How long can it be since he last set foot on the mainland?", mentions: ["thirty years"]}
  - {said: "What does such a man hope for, at the end of his days?", mentions: ["catalogue"]}
  - {said: "To what age does the most ancient of these documents belong?", mentions: ["Maud"]}
  - {said: "Would a visitor be permitted, I wonder, to borrow anything from these shelves?", mentions: ["abbot's seal"]}
  - {said: "I let my gaze wander over the map, with all its shoals and channels.", mentions: ["violet|calfskin"]}
  - {said: "There is a key lying there, and I should like to know what manner of key it is.", mentions: ["mermaid"]}
  - {said: "I ask him to tell me of the time the sea came over the wall.", mentions: ["lower village"]}
  - {said: "Lowering my voice, I ask why the head of his house has not come down to receive me.", mentions: ["barber"]}
  - {said: "I remark that several leaves seem to have gone from the register, and ask what he knows of it.", mentions: ["razor"]}
  - {said: "When he has finished sharpening his pen, I ask after the health of his superior.", mentions: ["barber"]}
  - {said: "I hold my bottle up to the window and consider it.", mentions: ["wicker"]}
  - {said: "Whither might one go from here?", mentions: ["casting floor|orchard"]}
  - {said: "Remind me what I have brought with me in my satchel.", mentions: ["letter|brandy"]}
  - {said: "Tilting the skin until the light rakes across it, I labour to make out the words that someone took such pains to erase.", means: "I decipher the scraped parchment"}
  - {said: "I draw up a stool and give the afternoon to the palimpsest, coaxing its ghostly under-writing into sense.", means: "I decipher the scraped parchment"}
  - {said: "The moment his back is turned I slip, soundless as a draught, between the hanging and the wall.", means: "I creep behind the tapestry"}
  - {said: "On the very tips of my toes I steal round the edge of the arras to learn what it conceals.", means: "I creep behind the tapestry"}
  - {said: "Knowing that no scholar can leave an error uncorrected, I engage him in a quarrel over the nature of grace, and press it hard.", means: "I dispute doctrine with Aumery"}
  - {said: "I cite three of the Fathers against him and defy him to answer my theology.", means: "I dispute doctrine with Aumery"}
  - {said: "I roll the chart into a tight cylinder and tuck it beneath my arm.", means: "I take the tide chart"}
  - {said: "Reflecting that every key implies a door, I help myself to this one.", means: "I take the iron key"}
  - {said: "My fingers close upon the cold iron of the key, and I drop it in my pocket.", means: "I take the iron key"}
  - {said: "By way of credentials I surrender my commission to the archivist.", means: "I give the duke's letter to Brother Aumery"}
  - {said: "He has the look of one who has not been warm since boyhood, so I press the brandy upon him.", means: "I give the pear brandy to Brother Aumery"}
  - {said: "With my head full of dead men's bargains, I retrace my steps to the foundry.", means: "I go to the casting floor"}
  - {said: "I thank him for his trouble and go down in search of the ferrywoman.", means: "I go to the sea stairs"}
  - {said: "A door stands open on the garden, and I pass gratefully through it.", means: "I go to the orchard"}
  - {said: "It is toward my bed in the guesthouse that I turn at last.", means: "I go to the guesthouse"}
  - {said: "The whispering from the boxes bids me lie down and forget my name, and I set my whole will against it.", means: "I roll resist"}
  - {said: "As the tall press comes toppling down I spring out from beneath it.", means: "I roll react"}
  - {said: "A chill creeps along my spine, and I draw my shawl the closer.", fiction: true}
  - {said: "I sneeze three times, with a violence that does no credit to my upbringing.", fiction: true}
  - {said: "It strikes me that Brother Aumery would have got on famously with my late aunt.", fiction: true}
  - {said: "I scrape a little dried mud from my hem with a thumbnail.", fiction: true}
  - {said: "The afternoon light lies across the tide chart like a sleeping cat.", fiction: true}
  - {said: "I think of the orchard at home, and am for a moment unbearably sad.", fiction: true}
  - {said: "Patience, I tell myself, is the key to all such places.", fiction: true}

- name: solar, a bell foundry on a tidal island, at the water's edge
  mode: solo
  scenario:
    system: solar
    characters: *cast
    world: {<<: *world, here: the sea stairs}
  secret: *secrets
  lines:
  - {said: "I stand with the wind in my teeth and take in the whole desolate prospect.", mentions: ["weed|posts"]}
  - {said: "Does anybody wait here at so forsaken an hour?", mentions: ["Tace"]}
  - {said: "I steal a sidelong look at the figure in the boat.", mentions: ["walnut|tarred"]}
  - {said: "By what name does her vessel go?", mentions: ["Patience"]}
  - {said: "What could a creature so weathered still want from the world?", mentions: ["new sail"]}
  - {said: "At what hour may the tide be expected to turn?", mentions: ["vespers"]}
  - {said: "How great a distance lies between this rock and the mainland?", mentions: ["three miles"]}
  - {said: "I stoop to examine the lamp that someone has left upon the step.", mentions: ["horn|salt"]}
  - {said: "I ask her what she would charge to row me across.", mentions: ["two pence"]}
  - {said: "Half ashamed of the question, I ask whether she too has seen something glimmering in the bay by night.", mentions: ["green|procession"]}
  - {said: "With an eye on the clouds, I ask what sort of day she expects tomorrow.", mentions: ["fog|fleece"]}
  - {said: "\"What does the crossing cost, grandmother?\" I call down to her.", mentions: ["two pence"]}
  - {said: "I have quite forgotten how the duke's letter looks, and glance over it again.", mentions: ["curt|yellow seal"]}
  - {said: "What roads lie open to me, if I will not take the sea?", mentions: ["casting floor|orchard"]}
  - {said: "I pat my pockets, to be certain what I am carrying.", mentions: ["letter|brandy"]}
  - {said: "I should like a fuller portrait of this ferrywoman.", mentions: ["walnut|tarred"]}
  - {said: "I leave my clothes folded on the step, fill my lungs, and strike downward for the drowned tower.", means: "I dive to the sunken belfry"}
  - {said: "There is no help for it but to go under, down through the cold to where the old steeple stands.", means: "I dive to the sunken belfry"}
  - {said: "Commending my soul to whoever will have it, I plunge in and swim for the church beneath the waves.", means: "I dive to the sunken belfry"}
  - {said: "To the round dark heads that watch me from the swell I offer the only ballad I know, as sweetly as I can.", means: "I sing to the seals"}
  - {said: "Feeling a perfect fool, I clear my throat and serenade the creatures on the rocks.", means: "I sing to the seals"}
  - {said: "I lift up my voice in the old air that is said to call the seal-folk in.", means: "I sing to the seals"}
  - {said: "Since the dusk is coming on apace, I possess myself of the lantern.", means: "I take the lantern"}
  - {said: "I hook a finger through the ring of the lamp and bring it away with me.", means: "I take the lantern"}
  - {said: "I hand the bottle down into the boat and tell her she may keep it.", means: "I give the pear brandy to Old Tace"}
  - {said: "Lest it should be spoiled by the wet, I entrust the letter to Tace.", means: "I give the duke's letter to Old Tace"}
  - {said: "Chilled to the marrow, I climb back toward the warmth of the casting floor.", means: "I go to the casting floor"}
  - {said: "What she has said must be written somewhere, and I hurry to the archive.", means: "I go to the muniment room"}
  - {said: "I bid her good night and betake myself to the guest lodgings.", means: "I go to the guesthouse"}
  - {said: "I have a question yet for Brother Aumery, and set off to find him.", means: "I go to the muniment room"}
  - {said: "Finding my fingerholds where the gulls have found theirs, I attempt the sheer face of the cliff.", means: "I roll climbing"}
  - {said: "I brace myself as the freezing breaker falls on me, and try only to bear it.", means: "I roll endure"}
  - {said: "My heart, which has been sinking since morning, touches bottom.", fiction: true}
  - {said: "A cormorant dives, and the water closes over it without a mark.", fiction: true}
  - {said: "I sit down on the sea stairs and hug my knees like a child.", fiction: true}
  - {said: "Tace and I share a silence, and it is not an unfriendly one.", fiction: true}
  - {said: "The wind sings in the mooring ropes, and my hair comes loose from its pins.", fiction: true}
  - {said: "I give myself up to the smell of tar and distance.", fiction: true}
  - {said: "How my father would laugh to see his pear brandy so far from home.", fiction: true}
