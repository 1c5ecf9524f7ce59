# Lines and veils: the names of a topic, and the words that give it away. Any form of a word counts.
# A topic that is not here is known by its own words. A file of this name in your own prompts folder adds to these.

spiders, arachnids: cobweb, web, tarantula, spinneret
insects, bugs: bee, wasp, hornet, moth, maggot, larva, grub, beetle, ant, cockroach, locust, swarm, hive, louse, flea
bees, wasps: hive, swarm, sting, stung, hornet, honeycomb, drone
snakes: serpent, viper, adder, cobra, python
rats, rodents: mouse, vermin
dogs: hound, puppy, mastiff, terrier
animals, pets: dog, hound, puppy, cat, kitten, horse, pony, bird, rabbit, lamb, calf
children, kids, minors: baby, infant, toddler, boy, girl, schoolboy, schoolgirl, childhood
blood, bleeding: bloody, bloodied, nosebleed, gore, gory, vein, artery
gore, mutilation, dismemberment: blood, bloody, bleed, entrails, guts, sever, flay, disembowel, behead, bone, flesh, skull
body horror: flesh, skin, bone, skull, entrails, tumour, socket, marrow
eyes: eyeball, eyelid, eyelash, socket, blind
teeth, dentistry: dentist, gum, molar, fillings
needles, injections: syringe, inject, hypodermic
drowning: underwater, seawater, waterlogged
suffocation, choking, strangling, strangulation, asphyxiation: suffocate, smother, throttle, throat, noose, airless
fire, burning, burns: flame, blaze, scorch, ember, smoulder, ablaze
torture: torment, thumbscrew, flay, interrogate
suicide, self-harm: overdose, noose, kill himself, kill herself, kill themselves, own life
sex, sexual content, sexual violence, sexual assault, rape: sexual, naked, nude, molest, grope, seduce
vomit, vomiting: retch, bile, nausea, throw up, gag
illness, disease, sickness: plague, fever, cancer, tumour, infection, infect
alcohol, drinking: drunk, wine, beer, whisky, gin, rum, brandy, champagne
drugs: heroin, cocaine, opium, overdose, addict
guns, firearms, shooting: pistol, revolver, rifle, shotgun, musket, bullet, gunshot, shot, trigger
death, dying: dead, corpse, kill, grave, funeral, coffin
corpses, dead bodies: cadaver, carcass, morgue
confinement, claustrophobia, enclosed spaces: buried, coffin, entomb, walled in
abandonment: abandon, left behind, unclaimed, orphan
pregnancy, childbirth, miscarriage: pregnant, womb, stillborn
slavery: slave, enslave, slaver
