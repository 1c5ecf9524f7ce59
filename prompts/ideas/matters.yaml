# What a complication is asked to be with, and the troubles that each sort has of its own.
sorts:
  airing: broadcast transmission livestream live-feed programme camera microphone
  signal: radio signal phone telephone radar intercom aerial antenna transmitter comms
  papers: papers passport permit visa warrant licence pass ticket documents paperwork contract deed charter manifest
  stores: food water supplies rations provisions stores flour grain fuel oil medicine insulin antidote vaccine cargo harvest
  money: money payment ransom wages pay bribe funds loan debt
  works: engine generator pump machine machinery winch press boiler motor lift elevator brakes power wiring
  plan: plan mutiny heist escape ambush plot rescue raid robbery rebellion
  wheels: wagon cart carriage coach car van truck lorry bus caravan
pools:
  twist-on airing: |
    A red light comes on. Everything that you have said for the last minute has gone out live.
    The picture cuts without warning, and now it is your own faces that are going out to everybody.
    The sound drops out, and another voice comes on in its place, reading out your names.
  twist-on signal: |
    A second voice breaks in on {subject}, claiming to be you, and is believed.
    There is a crack and a smell of burning from {subject}. You will get one more message through, at most.
    Somebody else has been listening in on {subject} all along, and has just coughed.
  twist-on papers: |
    One of the names on {subject} belongs to somebody who is known to be dead, and it has just been noticed.
    The ink on {subject} has run in the damp, right across the part that matters.
    The signature on {subject} is that of an official who has just been arrested.
  twist-on stores: |
    Somebody has been stealing from {subject}, and there is not half as much left as you counted on.
    Something foul has got into {subject}, and nobody can tell how much is spoiled.
    Word has got out that there is not enough to go round, and people are coming to take their share of {subject} by force.
  twist-on money: |
    {subject:come} to only half of what was agreed, and you were the last to do the counting.
    A second claimant turns up for {subject}, with a signed paper and two large friends.
    Whoever was bringing {subject} set out three hours ago, and has not arrived.
  twist-on works: |
    Something shears inside {subject} with a bang, and the only spare is a long way off.
    Smoke begins to curl out of {subject}. It can be stopped now, or be ruined in five minutes.
    A small and vital part has been taken out of {subject}, neatly, by somebody who knew which.
  twist-on plan: |
    One of those who know about {subject} has lost their nerve, and is on the way to confess.
    Somebody has mistaken the signal, and {subject:have} begun an hour early, without you.
    A list of everybody who is in on {subject} has gone missing.
  twist-on wheels: |
    An axle cracks under {subject}, and nothing will move until another is found.
    Somebody has been hiding in {subject}, and begs you not to give the alarm.
    A wheel has been loosened on {subject}, on purpose, and it chooses this moment to come off.
