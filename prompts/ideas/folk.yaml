# Names for somebody of a people or a country. Each line of forenames or surnames is a list.
# They also show whose country a scenario is set in, by the names of its own people.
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
  forenames norse he: Ulf Ketil Eirik Hakon Leif Bjorn Erik Ragnar Olaf Harald Sven Gunnar Ivar Knut Einar Torsten
  forenames norse she: Sigrid Astrid Gudrun Thora Ragnhild Ingrid Freya Helga Solveig Runa Inga Gunnhild Yrsa
  surnames norse: Crowfoot Longshanks Seafarer Frosthair Oarbreaker
  forenames roman he: Marcus Lucius Gaius Titus Quintus Publius Decimus Aulus Sextus Cassius Octavius Tiberius Felix
  forenames roman she: Livia Claudia Flavia Julia Aurelia Cornelia Octavia Valeria Antonia Drusilla Marcia
  surnames roman: Cotta Scaeva Sura Nerva Galba
  forenames french he: Étienne Luc Armand Gaspard Henri Pierre Jean Jacques Marcel Remy Louis Antoine Claude Philippe
  forenames french she: Colette Margot Odile Céleste Hélène Marie Camille Amélie Juliette Yvette Madeleine Simone
  surnames french: Marchand Delorme Fournier Vasseur Roche
  forenames german he: Anton Dieter Matthias Otto Konrad Hans Klaus Fritz Karl Wolfgang Heinrich Jürgen
  forenames german she: Greta Liesel Hedwig Ilse Marthe Gretchen Ursula Heidi Frieda Gisela Lotte
  surnames german: Brandt Vogel Kessler Hartmann Lindner
  forenames italian he: Matteo Enzo Paolo Lorenzo Silvio Marco Giovanni Luca Giuseppe Antonio Carlo Vittorio
  forenames italian she: Chiara Lucia Ottavia Bianca Rosa Giulia Francesca Isabella Caterina Alessandra Beatrice
  surnames italian: Bellandi Ferraro Conti Moretti Galli
  forenames spanish he: Mateo Diego Ramón Esteban Joaquín Carlos Miguel José Juan Pablo Rodrigo Alonso
  forenames spanish she: Inés Pilar Carmen Lucía Marisol Dolores Consuelo Mercedes Catalina Ximena Paloma
  surnames spanish: Ortega Salazar Vidal Herrera Quintero
  forenames russian he: Pavel Grigori Anatoly Lev Mikhail Ivan Dmitri Sergei Boris Yuri Alexei Nikolai
  forenames russian she: Irina Galina Nadia Vera Katya Olga Natasha Svetlana Anya Tatiana Ludmila
  surnames russian: Bondar Chernykh Melnik Koval Sedykh
  forenames japanese he: Haruki Kenji Isamu Takeshi Ren Hiro Akira Taro Jiro Kaito Daisuke Goro Hideo
  forenames japanese she: Aiko Yumi Haruka Michiko Sayo Yuki Hana Keiko Sakura Emi Tomoe Akiko Rin
  surnames japanese: Morita Hayashi Okada Fujimoto Ishikawa
  forenames chinese he: Wei Jun Hao Ming Bo Jian Lei Feng Tao Long
  forenames chinese she: Mei Lan Xiu Ying Hua Li Lin Jing Yan Fang
  surnames chinese: Chen Zhao Liang Huang Tang
  forenames indian he: Arjun Ravi Vikram Sanjay Anil Raj Amit Rahul Deepak Kiran
  forenames indian she: Priya Meera Anjali Kavita Lakshmi Asha Sita Deepa Nisha Sunita
  surnames indian: Nair Mehta Rao Banerjee Desai
  forenames arab he: Karim Yusuf Tariq Samir Idris Harun Qasim Omar Hassan Ali Ahmed Khalid Rashid Faisal Jamal Mustafa Ibrahim Hamid Malik Nuri Salim
  forenames arab she: Layla Nadia Samira Huda Mariam Leyla Zohra Fatima Amina Yasmin Zainab Salma Farida Aisha Noor Soraya
  surnames arab: Haddad Mansour Khalil Nasser Saleh
  forenames irish he: Declan Cormac Eamon Fergal Niall Sean Liam Colm Padraig Ciaran Seamus
  forenames irish she: Maeve Orla Bridie Niamh Sorcha Siobhan Aoife Roisin Deirdre Nuala
  surnames irish: Devlin Hanratty Quigley Tierney Malone
  forenames scottish he: Hamish Alasdair Ewan Fergus Callum Angus Duncan Rory Dougal Lachlan
  forenames scottish she: Morag Isla Elspeth Ailsa Kirsty Moira Fiona Catriona Shona Mhairi
  surnames scottish: Munro Buchan Rennie Drummond Baird
  forenames welsh he: Emrys Gethin Huw Iolo Rhodri Dai Rhys Owain Dafydd Ifor
  forenames welsh she: Carys Nia Bronwen Eleri Sian Gwen Megan Angharad Rhian Myfanwy
  surnames welsh: Pritchard Bevan Probert Gwynne Howells
  local-name animal arab: |
    Qamar
    Sahab
    Anbar
    Zaytun
    Rih
    Sukkar
  local-name town arab: |
    Bir al-Hamra
    Ain Safra
    Qasr al-Milh
    Wadi Nakhl
    Ras al-Raml
  local-name animal norse: |
    Faxi
    Hrafn
    Grani
    Snorri
    Kolur
  local-name town norse: |
    Ulfsvik
    Hrafnsey
    Kaldnes
    Saltfjord
    Eikdal
  local-name animal roman: |
    Ferox
    Celer
    Nigra
    Aquilo
    Margarita
  local-name town roman: |
    Aquae Albae
    Castra Nova
    Pons Longus
    Forum Livii
    Vicus Salis
  local-name animal french: |
    Filou
    Biscotte
    Marquis
    Praline
    Réglisse
  local-name town french: |
    Saint-Aubrac
    Villeneuve-les-Saules
    Pont-Marais
    Beaurive
    Clairfont
  local-name animal german: |
    Blitz
    Waldi
    Mohrle
    Flocke
    Kaiser
  local-name town german: |
    Eschenbrück
    Falkenau
    Mühlried
    Salzhausen
    Tannfeld
  local-name animal italian: |
    Nerone
    Briciola
    Fulmine
    Stella
    Pepe
  local-name town italian: |
    Montesecco
    Roccabruna
    San Fiorano
    Pontevecchio
    Valdombra
  local-name animal spanish: |
    Canela
    Lucero
    Trueno
    Chispa
    Moro
  local-name town spanish: |
    Las Cruces
    Villaseca
    San Telmo
    Piedra Blanca
    Tres Pozos
  local-name animal russian: |
    Sharik
    Zorka
    Buran
    Dymka
    Ryzhik
  local-name town russian: |
    Berezovka
    Krasny Brod
    Sosnovo
    Belaya Gora
    Tikhoye
  local-name animal japanese: |
    Kuro
    Shiro
    Momo
    Hayate
    Tama
  local-name town japanese: |
    Kawabata
    Matsuzaki
    Shirahama
    Takamori
    Yukisawa
  local-name animal chinese: |
    Xiaobai
    Doudou
    Wangcai
    Laohu
    Huahua
  local-name town chinese: |
    Baishui
    Qingshan
    Liuhe
    Shiqiao
    Longtan
  local-name animal indian: |
    Moti
    Badal
    Rani
    Sheru
    Bijli
  local-name town indian: |
    Ramgarh
    Chandanpur
    Devkot
    Sonapur
    Nilgaon
  local-name animal irish: |
    Bran
    Púca
    Rua
    Finn
    Dubh
  local-name town irish: |
    Ballynagree
    Kilbrack
    Drumcarrow
    Knockbeg
    Lisduff
  local-name animal scottish: |
    Bracken
    Laddie
    Corrie
    Tam
    Skye
  local-name town scottish: |
    Inverlair
    Kilbrennan
    Auchendrum
    Glenvarra
    Balnacraig
  local-name animal welsh: |
    Mot
    Seren
    Carlo
    Fflei
    Taran
  local-name town welsh: |
    Aberllyn
    Llanfedw
    Pentre Du
    Cwm Isaf
    Trefelin
