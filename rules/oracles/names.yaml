# Names for people and towns. No first name or surname is an everyday word, so each can stand alone in a command.

she: [Agnes, Amara, Bernadette, Bronwen, Carys, Cecily, Delphine, Doreen, Edith, Esme, Farida, Freya, Gwen, Halina, Hester,
  Imogen, Isla, Jacinta, Judith, Kamala, Leonie, Lorna, Maeve, Marisol, Miriam, Nasreen, Noreen, Odile, Philippa, Renata,
  Rosalind, Shirin, Sylvia, Tamsin, Thea, Ursula, Vesna, Winifred, Yolanda, Zofia]
he: [Abel, Alasdair, Anselm, Barnaby, Benedict, Callum, Casimir, Cyril, Desmond, Dmitri, Emeka, Ewan, Fergus, Gideon, Gordon,
  Hamid, Horace, Idris, Ivor, Jerome, Kenji, Kwame, Leopold, Lionel, Malcolm, Mateo, Neville, Norman, Osman, Percy, Rafiq,
  Rupert, Silas, Stanley, Tobias, Tomasz, Vernon, Wilfred, Yusuf, Zachary]
they: [Alex, Avery, Blair, Cameron, Devi, Ellis, Emery, Frankie, Hilary, Jody, Jules, Kerry, Kiran, Lindsay, Marlo, Morgan,
  Noor, Quinn, Remy, Rowan, Sasha, Sidney, Toni, Vivian]
surnames: [Abara, Ackroyd, Adeyemi, Balogun, Barraclough, Bassey, Brannigan, Cardew, Chaudhry, Costello, Dacosta, Devlin,
  Dunmore, Eccles, Entwistle, Fairclough, Farouk, Galbraith, Garrity, Haddad, Halloran, Hepworth, Ibbotson, Iqbal, Jardine,
  Kaminski, Kavanagh, Lacey, Lindqvist, Maddox, Mensah, Molyneux, Nakamura, Naylor, Novak, Ogilvy, Okonkwo, Pargeter, Petrakis,
  Quigley, Rahman, Ramsden, Rosenthal, Sandhu, Sowerby, Szabo, Tennant, Thackeray, Trevelyan, Urquhart, Varga, Vasquez,
  Wainwright, Whitlock, Yardley, Zielinski]
towns: [Ashby Staithe, Barrowcliffe, Birkhope, Carrick Ferry, Cold Harnham, Crale, Dunnerby, East Marram, Fenny Cross,
  Garsthwaite, Hallow Sands, Hexley, Kettlemouth, Long Sallow, Market Orrin, Nether Scaur, Ormsea, Pennick, Quarrendon Bridge,
  Saltby Junction, Skelder, St Osyth's Quay, Thrupp End, Ulverby, Wexcombe, Yarrowgate]
faraway: [Adrisa, Anhel, Baruk, Belisar, Cazimi, Corvane, Dashiel, Dovra, Edrun, Eshka, Fenwe, Galiane, Haruun, Hesper, Ilvane,
  Iskar, Jorun, Kaleth, Kirsa, Lubo, Maelis, Marrec, Nerith, Nyssa, Odrin, Orsolo, Pazia, Quillon, Rhoswen, Ruvo, Sabeth,
  Sorrek, Tavish, Teodra, Ulmar, Vashti, Veyl, Wystan, Yevane, Zoric]
