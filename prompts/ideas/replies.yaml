# What a minor character answers when the players ask something that the GM has not written, by kind of question; and a building seen from outside.
pools:
  reply wellbeing: |
    “I'm all right{dear},” {actor:say}. “It's good of you to ask.”
    “A little tired, but I'm managing,” {actor:say}.
    “I've had better days, and I've had worse,” {actor:say}.
    “I haven't been sleeping well{dear},” {actor:admit}. “Otherwise I'm all right.”
    “Better for having some company,” {actor:say}.
    “Not quite myself, to be honest,” {actor:say}, “but I will be.”
    “Well enough, thank you,” {actor:say}. “And how are you?”
  reply plan: |
    “Get some rest first{dear},” {actor:say}. “I'll decide in the morning.”
    “Carry on as usual, as far as I can,” {actor:say}.
    “I'll stay where I am for now, in case I'm needed,” {actor:say}.
    “I have family I ought to see,” {actor:say}. “I'll start with them.”
    “Finish what needs doing here, and then go away for a while,” {actor:say}.
    “I'll talk it over with an old friend,” {actor:say}. “I don't want to decide alone.”
    “I owe somebody a letter{dear},” {actor:say}. “I'll write that, and then I'll see.”
  reply invitation: |
    “Yes, of course{dear},” {actor:say}. “Give me a moment to get ready.”
    “I will,” {actor:say}. “I'm glad you asked me.”
    “You can count on me,” {actor:say}. “Just tell me what to do.”
    “I'm sorry{dear}, I can't,” {actor:say}. “I'm needed elsewhere.”
    “Thank you for asking, but no,” {actor:say} gently. “I don't feel up to it.”
    “I will, if you tell me everything you know first,” {actor:say}.
    “All right,” {actor:say}, “so long as my name is kept out of it.”
  reply price: |
    “The price of a hot meal will do{dear},” {actor:say}.
    “A day's wages,” {actor:say}. “I think that's fair.”
    “Just cover my costs, and we'll call it even,” {actor:say}.
    “A week's pay,” {actor:say}. “Half now, and half later.”
    “It'll be a month's wages, I'm afraid,” {actor:say}. “I can't take less.”
    “Keep your money{dear},” {actor:say}. “Owe me a favour instead.”
    “Deliver a letter for me,” {actor:say}, “and I'll ask nothing more.”
  reply whether: |
    “Yes{dear},” {actor:say}, without hesitating.
    {actor:nod}. “Yes. I'm sure of that.”
    “As it happens, yes,” {actor:say}.
    “No{dear},” {actor:say}, shaking {actor.their} head.
    “No,” {actor:say}. “I'm quite certain.”
    {actor:think} for a moment. “No. In all honesty, no.”
    “I'm not sure{dear},” {actor:say}, “and I'd hate to tell you wrong.”
  reply where: |
    “Not far{dear},” {actor:say}. “A few minutes' walk. I can show you.”
    “North of here, about an hour on foot,” {actor:say}.
    “Down by the water,” {actor:say}. “I'll point you the way.”
    “Near the market,” {actor:say}. “Anybody there can direct you.”
    “Back the way you came, and off to the left,” {actor:say}.
    “A good way off, I'm afraid,” {actor:say}. “Two days' journey south.”
    “Out past the last houses, where the road forks,” {actor:say}.
  reply who: |
    “A neighbour of mine{dear},” {actor:say}. “I can introduce you.”
    “A tall woman with grey hair,” {actor:say}. “I never learned her name.”
    “My cousin,” {actor:say}, “though we haven't spoken lately.”
    “A man I used to work with,” {actor:say}. “I can tell you where he lives.”
    “Somebody new to these parts,” {actor:say}. “A young man, quietly spoken.”
    “An old friend of the family,” {actor:say}. “I'd like a word with her before you go.”
    “I don't know who{dear},” {actor:say}, “but my sister might.”
  reply when: |
    “Around sunset{dear},” {actor:say}.
    “Early in the morning, before most people are up,” {actor:say}.
    “Midday, or very near it,” {actor:say}.
    “Late in the evening,” {actor:say}. “I can't tell you the exact hour.”
    {actor:think} for a moment. “A little after midnight.”
    “The middle of the afternoon, as near as I can say,” {actor:say}.
    “About suppertime{dear},” {actor:say}, “give or take an hour.”
  reply why: |
    “Because of a promise{dear},” {actor:say}, “made a long time ago.”
    “It comes down to money, I'm afraid,” {actor:say}.
    “Family reasons,” {actor:say}. “I'd rather not say more in public.”
    “There wasn't much choice, as I see it,” {actor:say}.
    “It seemed for the best at the time,” {actor:say}.
    “Habit, more than anything,” {actor:say}. “It's been that way for years.”
    “I've wondered that myself{dear},” {actor:say}. “Fear, I think.”
  reply self: |
    “There's not much to tell{dear},” {actor:say}. “I work, I go home, and I see a few friends.”
    “I've lived round here most of my life,” {actor:say}, “and one day is much like another.”
    “I came here for work, and never meant to stay so long,” {actor:say}.
    “I keep to myself, mostly,” {actor:say}. “A quiet life suits me.”
    “Most of my time goes on looking after other people,” {actor:say}.
    “I've done a bit of everything{dear},” {actor:say}. “These days I go where I'm needed.”
    “I do much as my parents did before me,” {actor:say}. “I never thought of another life.”
  reply topic: |
    “I know more about {text} than I ever wanted to,” {actor:say}. “I've lost sleep over it, and I'm not ashamed to say so.”
    “People talk such nonsense about {text},” {actor:say}. “There's more good there than they'll tell you.”
    “I had my doubts about {text} from the start{dear},” {actor:say}, “and nothing since has changed my mind.”
    “I was wrong about {text} at first,” {actor:say}. “It takes a second look, and most people don't trouble.”
    “I wouldn't put too much trust in {text},” {actor:say}. “I did once, and it cost me dear.”
    “You're the second to ask me about {text} this week,” {actor:say}. “The first one offered money.”
    “There's a history to {text}{dear},” {actor:say}, “and it isn't a happy one. Somebody was badly wronged.”
    “I've a soft spot for {text},” {actor:admit}, “though I'd thank you not to repeat it.”
  reply distance: |
    “No distance at all{dear},” {actor:say}. “You'll be there in five minutes.”
    “About a mile,” {actor:say}. “Twenty minutes, at a walk.”
    “An hour, if nothing holds you up,” {actor:say}. “I'd allow two.”
    “Half a day{dear},” {actor:say}. “Set off at dawn, and you'll be there by noon.”
    “Farther than you'd think,” {actor:say}. “You won't get there before tomorrow.”
    {actor:count} on {actor.their} fingers. “Three days in good weather. Five in bad.”
  exterior: |
    From outside, {place:look} well cared for. The step has been swept, and the door has a fresh coat of paint.
    Rain has left long dark streaks down the walls of {place}, and weeds have taken root along the edge of the roof.
    {place:stand} a little back from the road, at the end of a path worn hollow by years of feet.
    The front of {place} is handsome enough. Round the side, the walls are cracked, and propped with timber.
    Birds sit in a row along the roof of {place}. Below them, every window is covered but one.
    {place:have} been added to over the years, and no two walls quite match. The way in is at one corner, under a low porch.
    Ivy has climbed one whole side of {place}, and has been hacked back just far enough to let the door open.
    Seen from the front, {place:be} plain and solid: thick walls, narrow windows, and a single lamp over the entrance.
