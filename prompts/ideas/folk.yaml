# Names for somebody of a people or a country. Each line is a list of names.
sorts:
  dwarf: dwarf dwarves dwarven dwarfish
  elf: elf elves elven elvish fey fae fairy
  orc: orc orcish ogre troll barbarian
  goblin: goblin kobold imp gnome
  halfling: halfling
  norse: norse viking
  roman: roman
  french: french frenchman frenchwoman parisian
  german: german austrian prussian
  italian: italian venetian sicilian
  spanish: spanish spaniard mexican
  russian: russian soviet
  japanese: japanese samurai
  chinese: chinese
  indian: indian
  arab: arab arabic egyptian
  irish: irish irishman irishwoman
  scottish: scottish scots scotsman highlander
  welsh: welsh welshman
pools:
  forenames dwarf he: Brokk Dorrin Haldrek Torvald Orm
  forenames dwarf she: Hildra Dagna Brunna Torhild Ketta
  surnames dwarf: Flintlode Deepdelve Coalbrow Tinvein Underscarp
  forenames elf he: Aelric Saerith Ilvane Thalion Erevain
  forenames elf she: Ysolwen Liraeth Maerwyn Sileth Naivara
  surnames elf: Ashenbough Dewmantle Larkmere Rowanshade Evenfall
  forenames orc he: Gharok Murg Drusk Harg Vorgul
  forenames orc she: Urzha Grenna Shagra Brakka Molg
  surnames orc: Splitjaw Ninescars Oxbreaker Blacktusk Halfear
  forenames goblin he: Snik Grib Nobbet Wizzle Skrat
  forenames goblin she: Nixa Tibbet Mizzle Yeva Pockle
  surnames goblin: Potlicker Wickthief Threetoes Rattlebag Underfoot
  forenames halfling he: Tobbin Wilby Perrin Odo Barnaby
  forenames halfling she: Posy Marigold Tansy Dilly Hetty
  surnames halfling: Applegarth Butterby Thistledown Puddifoot Goodbarrel
  forenames norse he: Ulf Ketil Eirik Hakon Leif
  forenames norse she: Sigrid Astrid Gudrun Thora Ragnhild
  surnames norse: Crowfoot Longshanks Seafarer Frosthair Oarbreaker
  forenames roman he: Marcus Lucius Gaius Titus Quintus
  forenames roman she: Livia Claudia Flavia Julia Aurelia
  surnames roman: Cotta Scaeva Sura Nerva Galba
  forenames french he: Étienne Luc Armand Gaspard Henri
  forenames french she: Colette Margot Odile Céleste Hélène
  surnames french: Marchand Delorme Fournier Vasseur Roche
  forenames german he: Anton Dieter Matthias Otto Konrad
  forenames german she: Greta Liesel Hedwig Ilse Marthe
  surnames german: Brandt Vogel Kessler Hartmann Lindner
  forenames italian he: Matteo Enzo Paolo Lorenzo Silvio
  forenames italian she: Chiara Lucia Ottavia Bianca Rosa
  surnames italian: Bellandi Ferraro Conti Moretti Galli
  forenames spanish he: Mateo Diego Ramón Esteban Joaquín
  forenames spanish she: Inés Pilar Carmen Lucía Marisol
  surnames spanish: Ortega Salazar Vidal Herrera Quintero
  forenames russian he: Pavel Grigori Anatoly Lev Mikhail
  forenames russian she: Irina Galina Nadia Vera Katya
  surnames russian: Bondar Chernykh Melnik Koval Sedykh
  forenames japanese he: Haruki Kenji Isamu Takeshi Ren
  forenames japanese she: Aiko Yumi Haruka Michiko Sayo
  surnames japanese: Morita Hayashi Okada Fujimoto Ishikawa
  forenames chinese he: Wei Jun Hao Ming Bo
  forenames chinese she: Mei Lan Xiu Ying Hua
  surnames chinese: Chen Zhao Liang Huang Tang
  forenames indian he: Arjun Ravi Vikram Sanjay Anil
  forenames indian she: Priya Meera Anjali Kavita Lakshmi
  surnames indian: Nair Mehta Rao Banerjee Desai
  forenames arab he: Karim Yusuf Tariq Samir Idris
  forenames arab she: Layla Nadia Samira Huda Mariam
  surnames arab: Haddad Mansour Khalil Nasser Saleh
  forenames irish he: Declan Cormac Eamon Fergal Niall
  forenames irish she: Maeve Orla Bridie Niamh Sorcha
  surnames irish: Devlin Hanratty Quigley Tierney Malone
  forenames scottish he: Hamish Alasdair Ewan Fergus Callum
  forenames scottish she: Morag Isla Elspeth Ailsa Kirsty
  surnames scottish: Munro Buchan Rennie Drummond Baird
  forenames welsh he: Emrys Gethin Huw Iolo Rhodri
  forenames welsh she: Carys Nia Bronwen Eleri Sian
  surnames welsh: Pritchard Bevan Probert Gwynne Howells
