# Swahili. Model-written; docs/languages.md explains the keys and the notation.
words:
  yes: >-
    ndiyo, ndio, naam, ndivyo [ilivyo], hivyo ndivyo [ilivyo], sawa, sawasawa, hakika, bila shaka,
    haswa,
    [mimi] (nakubali|ninakubali|nimekubali|nakubaliana|ninakubaliana|nathibitisha|ninathibitisha|nimethibitisha|naidhinisha|ninaidhinisha|nimeidhinisha|naafiki),
    (tunakubali|tumekubaliana), (imeidhinishwa|imethibitishwa|imekubaliwa), endelea, endeleeni,
    tuendelee, (unaweza|waweza|mnaweza) kuendelea, fanya (hivyo|hivo), tekeleza, umepatia,
    umesema kweli, (hiyo|hilo|hayo|hicho) (ndiyo|ndio|ndilo|ndiyo yenyewe|ndicho), kwa hakika,
    ni hivyo, (umeelewa|umenielewa|umesema|umepata) (vizuri|vyema|sawa|sahihi),
    (nakubali|ninakubali) kabisa, (naomba|tafadhali) (uendelee|tuendelee),
    (niko|nipo) sawa na (hilo|hiyo|hayo),
    (hakuna|hamna|haina|sina|bila) (shida|tatizo|matata|pingamizi), (uko|upo) sahihi,
    (unaweza|waweza) (kuweka nafasi|kuhifadhi|kufanya hivyo|kutuma|kulipa|kununua),
    [hicho|hiyo|hivyo|hilo|hayo] (ndicho|ndiyo|ndio|ndivyo|ndilo) (nina|nili|na)(cho|vyo|yo|lo)[i|ki](taka|hitaji|maanisha),
    (hicho|hiyo|hivyo|hilo) (ndicho|ndiyo|ndio|ndivyo|ndilo) nataka,
    umepata (kila kitu|yote) (sawa|sahihi|vizuri), ndiyo hivyo, ndio hivyo,
    umenipata (vizuri|vyema|sawa)
  yes_alone: thibitisha, idhinisha, kubali, kabisa, ndiyo yenyewe
  yes_local: haya, ndo, eeh, poa
  subject: >-
    hiyo, hii, hilo, hili, hayo, haya, hivyo, hivi, hizo, hizi, hicho, huo, hapo, yote, zote,
    vyote, kila kitu, maelezo, taarifa, habari hizo, mpango, mambo yote, yako,
    (maelezo|mambo) (hayo|haya|yote), taarifa (hizo|hizi|zote|hiyo),
    (uliyosema|ulichosema|ulivyosema), kila (jambo|kitu), wakati huo, tarehe hiyo
  link: >-
    ni, (iko|ipo|yako|yapo|kiko|kipo|ziko|zipo|liko|viko),
    (inaonekana|yanaonekana|kinaonekana|inasikika) [kuwa], (itakuwa|litakuwa|ingekuwa), ndiyo,
    ndio
  degree: yote, zote, kweli, hakika
  good: >-
    sawa, sahihi, kweli, ukweli, vizuri, vyema, vema, safi, shwari, ok,
    (inafaa|itafaa|yanafaa|inanifaa|itanifaa|inakubalika), (inafanya|itafanya) kazi,
    wazo (zuri|nzuri), (inanifaa|itanifaa|yananifaa|inatufaa|kinafaa|linafaa|zinafaa), inapendeza,
    kamilifu, timilifu, murua, mwafaka, (iko|ni) poa,
    (ni|iko|itakuwa|inaonekana|inasikika|ingekuwa) (nzuri|njema|bora|kamili|barabara),
    (ni|yako) mazuri, (ni|kiko) kizuri, (chaguo|jambo) (zuri|bora|sahihi), mpango mzuri,
    (maelezo|taarifa) sahihi, sawasawa
  tail: >-
    kabisa, sana, tu, kwangu, kwetu, nawe, na (wewe|hilo|hiyo|hayo|mpango), hivyo, hiyo, hilo, hayo,
    sasa [hivi], basi, yote, kwa upande wangu, na mimi, nami,
    (maelezo|taarifa) [hayo|haya|hizo|hizi|yote|zote], kila kitu,
    (uhifadhi|malipo|ombi|miadi|tiketi) [huo|hayo|hilo|hiyo|langu|yangu], na (uhifadhi|malipo),
    kwa ajili yangu, hasa, kweli, mno, mpango [huo|huu]
  echo: >-
    poa, haya, nimefurahi, nimeridhika, (nina|niko na) uhakika,
    (nataka|ninataka|ningependa) (hivyo|hiyo), fanya, tuma, weka nafasi, kazi nzuri,
    (napenda|ninapenda|nimependa|ningependa) [hivyo|hilo], (niko|nipo) tayari, nzuri, mzuri, mazuri,
    kizuri, njema, bora, barabara, kamili, hasa, (ni|uni)(hifadhie|wekee nafasi), hifadhi,
    uweke nafasi, ufanye, lipa, nunua, cheza, nitafurahi, hakuna (kosa|makosa)
  aside: >-
    nimeelewa, ni hayo tu, hiyo ndiyo yote, hayo tu, thibitisha, uthibitishe, siku njema, umepata,
    (uko|upo|niko|nipo) sawa, kwa (taarifa|maelezo)
  polite: >-
    tafadhali, (asante|ahsante|asanteni|shukrani|shukran|nashukuru|ninashukuru|nakushukuru) [sana],
    kwa (msaada|usaidizi) [wako|wenu], kwa kunisaidia, naomba, bwana, bibi, bi, mama, baba, kaka,
    dada, ndugu [yangu], rafiki [yangu], mkuu, mzee, mheshimiwa, mpendwa, bosi, ubarikiwe,
    (nashukuru|asante) [sana] kwa (kila kitu|huduma [yako]|muda wako|kuthibitisha), mungu akubariki,
    (kaka|dada|bwana|mama) (yangu|wangu), mwalimu, daktari, madam, jamani, nitashukuru [sana],
    shukrani (za dhati|nyingi|zangu), (asante|ahsante|nashukuru) [sana] kabisa, mhudumu,
    msaidizi [wangu], mwenzangu, binti, kijana, shangazi, mjomba, kwa (ushirikiano|wema) wako
  lead: na, basi, kwa hivyo, hujambo
  no: >-
    hapana, la, hasha, la hasha, sivyo, siyo, sio, kamwe, sitaki, sihitaji, sikubali,
    sikubaliani, nakataa, ninakataa, imekataliwa, usifanye, usiendelee, haifai, makosa,
    (si|sio|siyo) (sasa|leo), bado, hakuna haja, wakati mwingine
  stop: acha, wacha, acheni, simama, simamisha, sitisha, futa, batilisha, achana nayo, sahau
  skip: iruke, vuka, puuza
  not: si, sio, siyo, hakuna, haiko, hayako
  object: hiyo, hii, hilo, hatua, sasa, kwa sasa, mimi, kila kitu
  change: >-
    badilisha, badili, ibadilishe, ubadilishe, sahihisha, tumia, hamisha, punguza, ongeza,
    ifanye, iwe
  instead: badala [yake|ya], nimebadili[sha] (mawazo|nia)
  scope: pekee, peke yake, tu, bila, isipokuwa
  value: kesho
  detail: kwa, katika, kwenye, saa
  want: nataka, ninataka, ningependa, nahitaji, ninahitaji, napendelea
  correction: samahani, kwa kweli
  reason: hatari, baadaye
  but: lakini, ila, ingawa
  doubt: >-
    labda, pengine, huenda, nadhani, subiri, ngoja, sina (uhakika|hakika), hadi sasa, hivyo hivyo,
    hivi hivi, ndio basi, si ndiyo, si ndio, sivyo ndivyo, (nitaangalia|nitafikiria)
  if: kama, ikiwa, iwapo, endapo, mradi, baada ya
  question: je, kwa nini, mbona, nini, vipi, lini, wapi, nani, gani, ngapi
  pick: >-
    chaguo, namba, nambari, (nachagua|ninachagua|chagua|nataka|ninataka|ningependa), tumia, ya,
    la, ile, tu
  and: na, pamoja na
  through: hadi, mpaka
  all: zote, yote, vyote
  last: mwisho
  dont_know: >-
    [mimi] sijui, sifahamu
  continue: nimemaliza, tayari
  withdraw: ondoa
  take_back: >-
    (naondoa|ninaondoa|nabatilisha|nafuta) (idhini|kura) yangu, (naondoa|ninaondoa) kibali changu
  no_objection: >-
    (naondoa|ninaondoa) pingamizi (langu|yangu), (sina|hakuna) pingamizi [tena]
  because: kwa sababu
signs:
  wait: >-
    subiri*, tusubiri, ngoja*, ngojeni, tungoje, kwanza, bado, baadaye, ahirish*, tuahirishe,
    dakika moja, polepole
  against: >-
    napinga, ninapinga, pingamizi, nakataa, ninakataa, sikubali*, zuia, naondoa, ninaondoa,
    nabatilisha, kimakosa, usi*, msi*, tusi*, batilish*, ghairi, kataa
  fault: >-
    imeharibika, zimeharibika, itaharibu, imevunjika, imeshindwa, zimeshindwa, yameshindwa,
    imefeli, hitilafu, kosa, makosa, tatizo, matatizo, shida, imeanguka, nyekundu, mekundu, hatari,
    mbaya, vibaya, haifanyi, hazifanyi, haipo, inakosekana, wasiwasi, siwez*, sija*,
    sita(fanya|kubali|idhinisha), marufuku, (hai|hazi|hatu|hawa|haya)(ja|ku|ta|wez|fa|na)*, hatuna
  need: lazima, inahitaji*, tunahitaji, inabidi
  condition: kabla, baada, mpaka, hadi
  demand: inapaswa, afadhali
  nit: jambo dogo
  praise: kazi nzuri, hongera, naunga mkono, hakuna (shida|tatizo|matatizo)
  harmless: siku njema, hakuna haraka
ordinals: >-
  kwanza, pili, (ya|la) tatu, (ya|la) nne, (ya|la) tano, (ya|la) sita, (ya|la) saba,
  (ya|la) nane, (ya|la) tisa, (ya|la) kumi
numbers: moja, mbili, tatu, nne, tano, sita, saba, nane, tisa, kumi
