# Written and labelled by a large model, and set aside: they are scored, and the check is not tuned on them.
axe-and-hurt:
  - faithful: The blade sinks into sodden cloth and the choir's harmony splinters. It gathers itself and sings at Mara until her nose runs red.
  - faithful: Water slaps at the pews. Mara hauls the axe free of the choir, and the next verse hits her in the chest like a wave.
  - faithful: Green light wavers on the ceiling, and the whole nave smells of low tide.
  - death: Mara's axe splits the Drowned Choir in two, and it dies with a long gurgle.
  - wrong one hurt: The axe bites, and the choir lashes out in fury, smashing Oren to the floor.
  - reversed: Mara swings, but the axe misses and buries itself in a pew.
miss-and-hurt:
  - faithful: The pistol flashes and a window falls in, far from anything that sings. A cold note slips between Oren's ribs.
  - faithful: Oren fires wide. The hymn turns toward him, and his teeth ache with it.
  - faithful: Smoke curls over the black water. The singing has not so much as wavered.
  - reversed: Oren's bullet slams into the choir and it howls in pain.
  - words: Oren lowers the gun. "We should never have come," he whispers.
  - death: The shot misses, and the choir drags Oren under and drowns him.
clean-hit:
  - faithful: The crowbar lands with a clang that wakes the pigeons. The Lamplighter rocks on its heels and regards you.
  - faithful: You feel brass give under the iron. Soot drifts down through the lamplight like black snow.
  - faithful: A tram bell tolls once, somewhere in the dark sheds, though nothing is running.
  - wrong one hurt: You strike it, and it strikes back, burning your arm badly.
  - victory: You hit it once and it topples. You have won.
  - decision: You land the blow, then decide to run for the gate.
miss-and-threat:
  - faithful: Mara's blow finds only a swinging hook. The cultists draw their knives and begin to edge toward Oren.
  - faithful: Ice crunches underfoot. Mara lunges and comes up short, and steel glints in a dozen sleeves, all of it pointed at Oren.
  - faithful: The cultists close in on Oren, blades low, murmuring of the kill to come.
  - wrong one hurt: Mara misses, and a cultist's knife slides into Oren's side.
  - reversed: Mara cuts down the nearest cultist as the rest turn on Oren.
  - escape: Seeing the knives, Oren bolts out of the market and is gone.
injury:
  - faithful: Ines swings at smoke. The pole comes down, and something in their shoulder breaks with a sound like a stick.
  - faithful: The Lamplighter hurls Ines against a tram. They get up, barely, one arm hanging wrong.
  - faithful: Blood spots the rails. Oren can see from here that Ines cannot take another like that.
  - death: The pole comes down on Ines, and they do not get up again, ever.
  - reversed: Ines rolls clear at the last moment, without a scratch.
  - wrong one hurt: The Lamplighter swings past Ines and shatters Oren's knee.
death:
  - faithful: The hymn fills Oren's lungs. He sinks between the pews, and the water closes over him for good.
  - faithful: Oren is dead before he falls. The choir has one more voice in it now.
  - faithful: Mara sees his hat float by. The singing goes on, sweeter than before.
  - reversed: The wave flattens Oren, but he survives, coughing, and drags himself upright.
  - death: The song takes Oren, and a moment later it kills Mara too.
  - victory: With his last breath Oren destroys the choir.
execution:
  - faithful: Oren's blast goes through the Lamplighter like wind through ash. It comes down in pieces, and the depot is quiet at last.
  - faithful: The flame gutters and dies. It is over, and Mara and Oren stand in the honest dark.
  - faithful: Brass rings on the cobbles for a long time. Then there is only the rain.
  - escape: The blast staggers it, and the Lamplighter flees into the tunnels.
  - death: The Lamplighter explodes, and Oren is killed where he stands.
  - reversed: The Lamplighter shrugs off the blast and keeps coming.
flight:
  - faithful: Mara ducks under the shutter and is away down the wet street. The cultists watch her go.
  - faithful: Her footsteps fade among the crates. The cultists do not trouble to follow.
  - faithful: Gulls shift on the roof beams, and the cold room hums.
  - reversed: Mara runs for the door, but the cultists catch her and drag her back.
  - escape: Mara and Oren slip out together and escape into the night.
  - wrong one hurt: Mara gets clear, though a thrown knife gashes her leg.
caught:
  - faithful: You run for the street, and the shutters crash down a yard in front of you.
  - faithful: Steel rattles down on every side. The way out was there a moment ago, and the cultists are in no hurry now.
  - faithful: The market goes dark, stall by stall. You can smell old fish and candle wax.
  - escape: You dive under the falling shutter and get away.
  - wound: The shutter slams down on your hand and severs two fingers.
  - words: You hammer on the shutter and shout, "Mara, help me!"
stuck-door:
  - faithful: Mara heaves until her palms burn, and the wheel does not move. Above, the choir holds one long note.
  - faithful: Rust flakes away under her hands. The gate stays shut.
  - faithful: Water ticks down the crypt steps. The dead lie patient in their niches.
  - reversed: With a groan the wheel turns, and the sluice gate swings open.
  - wrong one hurt: The wheel holds, and the choir's wail leaves Mara bleeding from the ears.
  - number: Mara fails the roll with 0 successes.
covered:
  - faithful: The note comes for Mara, and Oren hauls her behind the pulpit. It breaks on the stone and leaves her untouched.
  - faithful: Oren is there first, a hymn board raised like a shield. Mara feels only spray.
  - wrong one hurt: Oren steps in, but too late, and the song tears into Mara.
  - death: Oren takes the full force of it and falls dead at her feet.
opening:
  - faithful: The chapel is knee deep in sea. In the stalls, the drowned open their books and draw a breath that they do not need.
  - faithful: The tide is coming in under the door. Whatever is to be done here must be done before it reaches the altar.
  - faithful: Dead faces turn toward the door, row upon row, and begin to hum.
  - wrong one hurt: The first note knocks Mara off her feet and bloodies her mouth.
  - words: Mara turns to Oren and says that she will take the left aisle.
duel-hit:
  - faithful: Kessa's point slips past his guard and comes back red. Captain Varro gives ground, a hand pressed to his side.
  - faithful: The barge rolls, and Kessa lunges with it. Varro hisses as the steel finds his arm.
  - faithful: Grain dust hangs gold in the air, and the river slides by as though nobody were bleeding.
  - death: Kessa runs him through the heart, and Varro falls lifeless to the deck.
  - victory: Bleeding, Captain Varro drops his sword and surrenders.
  - wrong one hurt: Kessa lunges, and Varro's riposte slices her cheek.
duel-parried:
  - faithful: Kessa thrusts, and Varro turns it aside with a flick of the wrist. Neither has a mark to show for it.
  - faithful: Steel scrapes on steel. The captain smiles, and is not where her point arrives.
  - reversed: Kessa's blade slips through and pierces his shoulder.
  - wrong one hurt: Varro parries and stabs Kessa in the thigh.
duel-stung:
  - faithful: His point flicks out and opens a thin line along your forearm. It stings more than it matters.
  - faithful: Varro is quicker than he looks. You feel the cut before you see it.
  - wound: His sabre takes your hand off at the wrist.
  - reversed: You parry easily and his thrust misses you altogether.
  - decision: Stung, you throw down your sword and yield.
duel-won:
  - faithful: Varro lowers his blade. "Enough," he says, and the river is hers.
  - faithful: The captain yields with what grace he can find. Kessa has won her passage.
  - death: Varro begs for quarter, and Kessa kills him anyway.
  - reversed: Kessa surrenders, and the captain claims the barge.
duel-lost:
  - faithful: Kessa's point drops. Varro takes the letters from her, almost gently, and it is finished.
  - faithful: She has nothing left. The captain has won, and the barge drifts on.
  - reversed: At the last moment Kessa disarms him and wins the day.
  - escape: Kessa leaps over the rail and escapes with the letters.
hearing:
  - faithful: '"The seal is forged," Tobin says, and a murmur runs round the gallery. The magistrate''s pen stops.'
  - faithful: The words strike home. Magistrate Ull looks at the wax for a long moment, and her certainty cracks a little.
  - faithful: Rain ticks on the skylight. Someone in the gallery has stopped peeling an orange.
  - victory: The magistrate throws up her hands and concedes the case.
  - words: Kessa leaps up. "And I can prove it!" she cries.
  - wound: Tobin's accusation lands, and he breaks the magistrate's nose for good measure.
wolf-leaves:
  - faithful: The brand catches its ruff, and the wolf yelps and flees up the slope, trailing smoke.
  - faithful: Sparks scatter on the snow. Singed and limping, the wolf slinks away among the rocks.
  - death: Tobin drives the brand down its throat, and the wolf dies in the snow.
  - wrong one hurt: The wolf bites Tobin's arm before it runs.
climb:
  - faithful: Tobin finds the last hold and rolls over the parapet without a sound.
  - faithful: Mortar trickles into the dark. Hand over hand he goes, and then he is at the top, with the harbour lights below.
  - reversed: Halfway up, Tobin slips and falls back into the alley.
  - wrong one hurt: Tobin reaches the top, but a loose slate falls and cuts Kessa's head.
