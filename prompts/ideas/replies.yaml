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
  exterior: |
    From outside, {place:look} well cared for. The step has been swept, and the door has a fresh coat of paint.
    Rain has left long dark streaks down the walls of {place}, and weeds have taken root along the edge of the roof.
    {place:stand} a little back from the road, at the end of a path worn hollow by years of feet.
    The front of {place} is handsome enough. Round the side, the walls are cracked, and propped with timber.
    Birds sit in a row along the roof of {place}. Below them, every window is covered but one.
    {place:have} been added to over the years, and no two walls quite match. The way in is at one corner, under a low porch.
    Ivy has climbed one whole side of {place}, and has been hacked back just far enough to let the door open.
    Seen from the front, {place:be} plain and solid: thick walls, narrow windows, and a single lamp over the entrance.
  reply where: |
    “Where?” {actor:say}, and {+take} a moment over it. “Tell me first why you want to know.”
    “I'd only send you wrong{dear},” {actor:say}. “Ask somebody who was paying attention.”
    “I could tell you where I think,” {actor:say}, “but I wouldn't swear to it.”
    “Never mind where, for now,” {actor:say}. “One thing at a time.”
    “Where have you tried so far?” {actor:ask}. “There's no sense in my telling you what you know.”
    “Give me a moment{dear},” {actor:say}, frowning. “It'll come to me if I don't chase it.”
  reply who: |
    “I'm not going to start naming names{dear},” {actor:say}. “Not on a guess.”
    “Who do you think?” {actor:ask}. “You've somebody in mind. I can see that you have.”
    “I have my suspicions,” {actor:say}, “and that's all they are.”
    “I've been asking myself the same thing,” {actor:say}.
    “If I gave you a name and it was the wrong one,” {actor:say}, “I'd have to live with that.”
    “Nobody has told me{dear},” {actor:say}, “and I haven't liked to ask.”
  reply when: |
    “I wasn't keeping track of the time{dear},” {actor:say}. “I wish now that I had been.”
    {actor:start} to count on {actor.their} fingers, and {+give} up. “I couldn't swear to it.”
    “Does it matter exactly when?” {actor:ask}. “It does, doesn't it? Let me think.”
    “Don't hold me to a time,” {actor:say}. “I'd only be guessing.”
    “It all runs together, lately,” {actor:say}. “Ask me again when I've had a think.”
  reply why: |
    “There'll be a reason{dear},” {actor:say}. “I don't say that it's a good one.”
    “I've wondered that myself,” {actor:say}, “and I don't care for any of the answers.”
    “Why does anybody do anything?” {actor:ask}, not quite looking at you.
    “That would take longer than either of us has,” {actor:say}.
    “You tell me{dear},” {actor:say}. “You've clearly been thinking about it.”
  reply self: |
    “That's my own affair{dear},” {actor:say}, though not unkindly.
    “All I want is to {aim},” {actor:say}. “You can work out the rest from that.”
    “I have my reasons,” {actor:say}. “I may even tell you them, when I know you better.”
    {actor:begin} to answer, and {+think} better of it. “Ask me another time.”
    “What would you have done, in my place?” {actor:ask}.
    “I didn't think that anybody had noticed,” {actor:say}. “Does it matter so much?”
  reply staying: |
    “Because I want to {aim}{dear},” {actor:say}. “It's no more mysterious than that.”
    “I mean to {aim},” {actor:say}. “Until then, here I am.”
    “Where else would I be?” {actor:ask}. “I'm not finished here.”
    “I might ask you the same{dear},” {actor:say}.
  reply topic: |
    “What have you heard about {text}?” {actor:ask}. “You first.”
    “I'd sooner not talk about {text} just now{dear},” {actor:say}. “Ask me later.”
    “Why {text}, of all things?” {actor:ask}, and {+look} at you more carefully.
    “Anything that I told you about {text} would be second-hand,” {actor:say}.
    “I wondered when somebody would ask about {text},” {actor:say}. “I still haven't an answer ready.”
    “You probably know as much about {text} as I do{dear},” {actor:say}.
  reply guarded: |
    {actor:go} very still. “Who have you been talking to?”
    “I don't see that that is any business of yours,” {actor:say}.
    “What a lot of questions you ask,” {actor:say}, and {+answer} none of them.
    “I don't know what you mean,” {actor:say}, a little too quickly.
    “I'd leave that alone, if I were you,” {actor:say} quietly.
    {actor:look} at you for a long moment. “And what would you do with the answer?”
  reply distance: |
    “That depends on how fast you go{dear},” {actor:say}, “and on what you meet.”
    “More than you'd like,” {actor:say}. “It always is.”
    “I've never measured it,” {actor:say}, “and I'd hate you to rely on my guess.”
    “Ask three people and you'll get three answers,” {actor:say}. “I'd believe the worst.”
