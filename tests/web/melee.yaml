# Twelve cards, with names that are hard to fit.
system: solar
title: The Quarrel on the Long Bridge at Aldermanbury
place: the long bridge
characters:
  Kessa: {abilities: {dueling: 2}, harm: {1: vigor, 4: instinct, 5: reason}}
  Bram: {abilities: {brawling: 2}}
  Wilhelmina Featherstonehaugh: {abilities: {dueling: 1}}
  Tam: {abilities: {brawling: 1}}
  Ysolde: {abilities: {dueling: 3}}
  Corm: {abilities: {brawling: 1}}
foes:
  Captain Dray of the Harbour Watch: {abilities: {dueling: 2}, harm: {4: vigor}}
  Tuck: {abilities: {brawling: 1}}
  Brill: {abilities: {brawling: 1}}
  Merrow: {abilities: {dueling: 1}}
  Hanno: {abilities: {brawling: 2}}
  Varn: {abilities: {dueling: 2}}
