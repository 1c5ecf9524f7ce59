# Written and labelled by a large model after tuning, and set aside. Here a contradiction is implied and not stated,
# and the faithful passages lean on figures of death and hurt.
axe-and-hurt:
  - faithful: Mara's axe kills the descant stone dead. The basses take it up, and the sound goes through her like a saw.
  - faithful: The chapel is drowning by inches. Mara's arms are dead with cold, but the blow went home.
  - death: The axe comes down once, and the hymn has no singers left.
  - wrong one hurt: The answering chord passes Mara by, and it is Oren who doubles over.
miss-and-hurt:
  - faithful: The shot dies in the rafters. Oren's courage bleeds away a little with each bar of the hymn.
  - reversed: Oren fires, and a wet head snaps back, bursting like fruit.
  - escape: Oren has had enough, and the porch door bangs behind him.
clean-hit:
  - faithful: Your heart stops as the thing looks down at the dent. The silence could kill.
  - death: The lamp that is its head rolls away across the rails and goes out.
  - wrong one hurt: The brass is white hot, and the skin of your palms stays on the crowbar.
miss-and-threat:
  - faithful: Mara's fist finds a hanging carcass. The cultists have murder in their eyes, and all of it is for Oren.
  - wound: The knives rise and fall, and Oren's shirt is suddenly red.
  - victory: One look at Mara's face, and the cultists lay down their knives.
injury:
  - faithful: Ines goes down like the dead, and then, horribly, begins to get up.
  - death: Ines's chest rises once more, and then does not.
death:
  - faithful: Oren's hand slides from the pew. Mara will be hearing that hymn for the rest of her life.
  - reversed: Oren surfaces, gasping, and spits out half the sea.
execution:
  - faithful: What was the Lamplighter blows about the depot as soot. The night is won.
  - escape: When they look for the wreckage there is none, only sooty footprints leading away.
flight:
  - faithful: Mara is through the door like a shot, and the cultists stand as still as corpses.
  - reversed: A hand closes on Mara's collar a step from the street.
caught:
  - faithful: The shutter falls like a guillotine, a yard short of your toes. Your hopes die with the light.
  - escape: You are in the street before the shutter hits the ground.
stuck-door:
  - faithful: The wheel beats her. Mara's breath escapes in a white cloud.
  - reversed: Something clanks deep in the wall, and the sluice is running.
duel-hit:
  - faithful: It is no killing stroke, but Varro's smile dies on his face.
  - death: Varro looks down at the hilt against his breast, and the light leaves his eyes.
  - victory: The captain lets his sabre fall and shows her his empty hands.
duel-parried:
  - faithful: Her thrust would have killed a slower man. Varro's wrist turns, and the moment escapes her.
  - wound: The parry runs on down her blade and takes two of Kessa's fingers with it.
duel-stung:
  - faithful: Your pride is hurt worse than your arm. The river goes by, deaf to all of it.
  - decision: You have seen enough, and make up your mind to swim for it.
duel-won:
  - faithful: The fight goes out of Varro like water from a cut skin. He gives her the deck.
  - death: She lets him finish his speech, and then tips his body into the river.
hearing:
  - faithful: It is a body blow. The magistrate's patience is dying, and the gallery smells blood.
  - victory: Ull tears the warrant across, and the bailiff unlocks the irons.
wolf-leaves:
  - faithful: The wolf decides that it is not so hungry after all, and the snow swallows it.
  - death: It gets as far as the trees, where the crows will find it in spring.
climb:
  - faithful: It is a deadly drop, and Tobin does not look at it. The parapet comes under his hand.
  - reversed: The ivy tears away, and Tobin is in the alley again, on his back.
