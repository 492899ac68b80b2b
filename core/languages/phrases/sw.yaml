# Swahili. Model-written; docs/languages.md explains the keys and the notation.
labels:
  confirm: Ndiyo
  adjust: Rekebisha
  cancel: Ghairi
  skip: Ruka
  decline: Hapana
  dont_know: Sijui
  other: Nyingine…
  answer: Jibu…
  continue: Endelea
  cancel_skill: Ghairi ujuzi
  withdraw: Ondoa badiliko
  no_objection: Sina pingamizi
  take_back: Ondoa kura yangu
  revoke: Batilisha idhini
  accept: Idhinisha
  standing: Ndiyo, kwa kipindi hiki
  reply: Tuma agizo…
notices:
  optional: si lazima
  masked: Thamani za siri zimefichwa.
  changes: "Mabadiliko kutoka pendekezo la awali:"
  unchanged: Kitendo ni kilekile cha pendekezo la awali.
  files_changed: Faili ni tofauti na zile za pendekezo la awali.
  lines: Mistari {count}
  cut: "Sehemu ya katikati imeachwa hapa. Jumla: {size}"
  arriving: Si kila kitu kimefika bado, kwa hiyo hakuna kura ya ndiyo inayohesabiwa kwa sasa.
  cannot_approve_here: Baadhi ya vitu havikuweza kutumwa hapa, kwa hiyo hakuna kura ya ndiyo inayohesabiwa hapa.
  unsent_file: "{name} haikuweza kutumwa hapa."
  unsent_gate_file: "{name} haikuweza kutumwa hapa, kwa hiyo hili haliwezi kuidhinishwa hapa."
  files_welcome: Unaweza kujibu kwa picha, hati au ujumbe wa sauti.
  type_integer: Namba kamili
  type_number: Namba
  type_date: Tarehe, kwa muundo YYYY-MM-DD (mwaka-mwezi-siku)
  asked_by: Imeulizwa na {name}
  requested_by: kwa ajili ya {name}
  claimed_by: kwa ajili ya {name} (kama ilivyodaiwa)
  note_from: Kutoka kwa {name}
  standing_rule: "“{button}” pia huruhusu haya yote, bila kuuliza, hadi kipindi kiishe:"
  how_follow_up: Jibu ujumbe huu ili kukipa kipindi hiki agizo linalofuata.
  continued: Sehemu iliyobaki iko kwenye majibu.
  tap_again: askgate haikuwa mtandaoni kwa muda. Ikiwa ulibonyeza na hakuna kilichobadilika, bonyeza tena.
  tally: "Idhini: {have} kati ya {need}"
  missing: "bado: {count}"
  on_route: njia {route}
  awaited: "Wanaoweza kuidhinisha: {names}"
  either: "{names} au {last}"
  nobody: hakuna mtu kwa sasa
  reason_needed: Kila kura ya ndiyo inahitaji sababu.
  unchecked: Haiwezekani kukagua wanachama wa {group}, kwa hiyo hawawezi kuidhinisha kwa sasa.
  frozen: Imegandishwa na {name}
  outside_hours: "Nje ya saa zake za kazi: {hours}"
  closed_until: Hakuna kitakachoidhinishwa wala kuendeshwa hadi {time}
  paused_by: Imesitishwa kwa muda na {names}
  adjusting: Imesitishwa kwa muda, inasubiri badiliko kutoka kwa {names}
  undo: Itaidhinishwa hivi punde, isipokuwa mtu aizuie.
  catching_up: Inakagua kama kuna pingamizi kwenye {platform}…
  unheard: Bado haijaidhinishwa, kwa sababu haiwezekani kukagua pingamizi kwenye {platform}.
  approve_without: Idhinisha bila {platform}
  expires: Muda unaisha {time}
  answering: "{name} anajibu"
  how_one: Jibu kwa chaguo lako.
  how_many: Jibu kwa chaguo moja au zaidi, ukitenganisha kwa koma.
  how_text: Andika jibu lako.
  how_else: "Au jibu: {words}."
  how_gate: "Jibu kwa mojawapo ya: {words}."
  ended_answered: Imejibiwa na {names}
  ended_dont_know: "“Sijui” kutoka kwa {names}"
  ended_confirm: Imeidhinishwa na {names}
  ended_standing: Imeidhinishwa kwa kipindi hiki na {names}
  follow_up_closed: Hapa hapapokei agizo tena.
  passed_on: Kipindi kimelipokea.
  session_gone: Kipindi hicho kimeisha au kimesonga mbele, kwa hiyo hakikupokea agizo lako.
  ended_adjust: Badiliko limeombwa na {names}
  ended_cancel: Imeghairiwa na {names}
  ended_skip: Imerukwa na {names}
  ended_decline: Imekataliwa na {names}
  ended_withdrawn: Imeondolewa na aliyeuliza
  ended_closed: "Imefungwa: {reason}"
  ended_revoked: Idhini imebatilishwa na {name}
  had_voted: "Waliokuwa wamesema ndiyo: {names}"
  waived: Imeidhinishwa bila kukagua {platform}
  unused: Bado haijatumika
  lapsed: Muda umeisha bila kutumika
  used: Imetumika {time}
  no_result: hakuna matokeo yaliyoripotiwa
  result_running: Inaendelea
  result_succeeded: Imefanikiwa
  result_failed: Imeshindwa
  still_running: Ilikuwa ikiendelea kufikia {time}, hakuna taarifa tangu hapo
  reported: Matokeo yameripotiwa {time}
  long_link: Kiungo chake ni kirefu mno kwa kadi hii. Aliyeuliza anacho.
  used_unheard: Imetumika bila kukagua {platform}
  ended_superseded: Imebadilishwa na pendekezo jipya
  ended_expired: Muda umeisha bila uamuzi
  ended_undeliverable: Haikuweza kufikishwa
  ask_change: Nini kibadilike? Kiandike, au jibu “{withdraw}” ili kuondoa usitishaji wako.
  what_change: Nini kibadilike?
  ask_reason: Kwa nini unaidhinisha? Kura yako ya ndiyo itahesabiwa ukijibu kwa kutoa sababu.
  what_reason: Kwa nini unaidhinisha?
  send: Tuma
  close: Funga
  reminder: "Bado inasubiri: {title}"
  counted: Jibu lako limehesabiwa.
  remarked: Sikuweza kuelewa hilo kama uamuzi, kwa hiyo ni maoni. {how}
  remarked_late: Hilo limehifadhiwa kama maoni. Idhini inabaki.
  vote_stands: Hilo limehifadhiwa kama maoni. Kura yako ya ndiyo inabaki, isipokuwa uchague “{take_back}”.
  hint_options: Sikuelewa ulimaanisha chaguo gani. Jibu kwa jina au namba yake.
  misfit: "Jibu hilo halifai, kwa hiyo halikuhesabiwa. Kinachotarajiwa: {expected}"
  two_ways: Hilo linaweza kumaanisha {first} au {second}. Jibu kwa thamani unayomaanisha.
  file_kept: Ulichotuma kimehifadhiwa na kitaambatishwa na jibu lako. Swali bado linahitaji jibu hilo.
  big_file: Jibu linaweza kuwa na hadi faili kumi za MB 10 kila moja, kwa hiyo ujumbe haukuhesabiwa.
  lost_file: Sikuweza kupakua faili hiyo, kwa hiyo haikuhesabiwa. Tafadhali tuma tena.
  meant_yes: Kama hilo lilikuwa jibu lako, andika “{yes}”.
  meant_other: Kama hilo lilikuwa jibu lako, andika “{other}”.
  whose_answer: Halijatumwa. Kwa “{question}”, andika “{agree}”. Kwa kipindi kingine, jibu ujumbe wake.
  press_continue: Nimepokea. Bonyeza “{onward}” ukimaliza.
  still_needed: "Swali hili bado linahitaji jibu: {question}"
  own_picks: Kadi sasa inaonyesha majibu yako. Yakague, kisha uendelee.
  already_counted: Umeshajibu, na jibu lako linahesabiwa mara moja tu.
  offer: Jibu “{words}” halijahesabiwa. Ikiwa ulitaka kuidhinisha hili, chagua “{accept}”.
  no_offer: Kitufe hicho kimepitwa na wakati, au ni cha mtu mwingine. Tumia kadi.
  paused: Umesitisha hili kwa muda. Litabaki limesitishwa hadi uamue, au uchague “{lift}”.
  paused_in_doubt: "Kwa kuwa huenda ulimaanisha maombi haya, umeyasitisha kwa muda:"
  unpaused: Usitishaji wako umeondolewa.
  nothing_to_withdraw: Hujasitisha hili.
  taken_back: Kura yako ya ndiyo haihesabiwi tena.
  nothing_to_take_back: Huna kura ya ndiyo ya kuondoa.
  nothing_to_waive: Hili halisubiri jukwaa hilo.
  out_of_order: Huenda ujumbe ulitumwa kabla ya pingamizi lako, kwa hiyo haukuhesabiwa. Tafadhali tuma tena.
  outdated: Ulisema ndiyo baada ya kutuma ujumbe huo, kwa hiyo kura yako ya ndiyo inabaki.
  indirect: Ujumbe uliohaririwa, uliosambazwa, wa faili, wa sauti au kutoka kwa programu hauhesabiwi kama jibu. Tafadhali andika jibu lako.
  unread: Sikuweza kushughulikia hilo, kwa hiyo halikuhesabiwa. Tafadhali jaribu tena.
  not_allowed: Wewe si miongoni mwa wanaoweza kuamua hili.
  own_gate: Wewe ndiye uliyeomba hili, kwa hiyo lazima mtu mwingine aidhinishe.
  no_reason: Hapa kura ya ndiyo inahitaji sababu, kwa hiyo yako haikuhesabiwa. Itume tena pamoja na maoni.
  yes_frozen: Njia hii imegandishwa, kwa hiyo kura yako ya ndiyo haikuhesabiwa. Itume tena ugandishaji ukiisha.
  yes_outside_hours: Njia hii iko nje ya saa zake za kazi, kwa hiyo kura yako ya ndiyo haikuhesabiwa. Itume tena njia ikifunguliwa.
  group_unchecked: Haiwezekani kukagua wanachama wa kikundi chako kwa sasa, kwa hiyo kura yako ya ndiyo haikuhesabiwa.
  two_accounts: Kura yako ya ndiyo haikuhesabiwa, kwa sababu huenda akaunti mbili hapa ni za mtu mmoja. Zote mbili lazima ziorodheshwe chini ya `people` katika usanidi wa askgate.
  too_early: Ujumbe ulitumwa kabla ya yote kuonyeshwa, kwa hiyo haukuhesabiwa. Tafadhali tuma tena.
  too_long: Ujumbe umezidi kikomo cha herufi {limit}, kwa hiyo haukuhesabiwa.
  bad_button: Kitufe hicho si cha ombi lililo wazi.
  late_answered: Hili limeshaamuliwa, kwa hiyo jibu lako halikuhesabiwa.
  late_redeemed: Idhini imeshatumika, kwa hiyo jibu lako halikuhesabiwa.
  late_expired: Muda umeisha, kwa hiyo jibu lako halikuhesabiwa.
  late_superseded: Pendekezo jipya limechukua nafasi ya hili, kwa hiyo jibu lako halikuhesabiwa.
  late_closed: Ombi hili haliko wazi, kwa hiyo jibu lako halikuhesabiwa.
  late_follow_up: Kipindi hicho kimesonga mbele au kimeisha, kwa hiyo hakikupokea hili. Jibu ujumbe wake wa karibuni zaidi, kama upo.
  for_a_colleague: Ujumbe huo unamtaja mtu, kwa hiyo haukutumwa kwa wakala. Ili kuutuma hata hivyo, tumia “{button}”.
  which_session: Hilo halijatumwa popote. Litume kama jibu la ujumbe wa kipindi unachomaanisha.
  not_a_card: Hilo si jibu la ombi lililo wazi, kwa hiyo halikuhesabiwa.
  which_ask: "Sijui unamaanisha lipi kati ya haya. Tumia vitufe vyake, au jibu ujumbe wake moja kwa moja:"
  has_ended: "{title} (tayari imeisha)"
  nothing_pending: Hakuna kinachokusubiri.
  pending: "Yanayokusubiri:"
  more_waiting: "Yasiyoorodheshwa hapa: {count}. Yatapanda kadiri unavyojibu haya."
  ago: "{age} zilizopita"
  to_card: Nenda kwenye kadi
  bring_here: Onyesha hapa
  enough_copies: Mazungumzo haya yana nakala za kutosha za kadi hiyo. Tumia mojawapo ya zilizo juu.
  in_console: Fungua kwenye dashibodi
  home_waiting: Yanayokusubiri
  home_asked: Uliyoomba
  login_code: Msimbo wako wa dashibodi ya askgate. Unatumika mara moja tu, ndani ya dakika tano. Usimpe mtu yeyote kamwe.
  login_sent: Nimekutumia msimbo moja kwa moja. Usipofika, nitumie amri hii huko.
  login_slowly: Umepokea misimbo kadhaa sasa hivi. Tumia mmojawapo, au subiri dakika tano.
  login_unknown: Ni watu walio katika usanidi wa askgate pekee wanaoweza kuingia.
  no_console: Hakuna dashibodi hapa. Huwashwa kwa `console` katika usanidi wa askgate.
  pending_elsewhere: "Katika mazungumzo mengine: {count}. Nitumie amri hii moja kwa moja ili uone yote."
  whoami: "Ongeza hii chini ya `people` katika usanidi wa askgate:"
  whoami_known: Wewe ni {name} katika usanidi wa askgate.
  this_chat: "Mazungumzo haya kama mahali pa kutuma: {destination}"
  commands: "Amri: {commands}"
  skills: "Ujuzi unaoweza kuendesha hapa:"
  no_skills: Huwezi kuendesha ujuzi wowote hapa. Katika usanidi wa askgate, njia ya mazungumzo haya lazima iuorodheshe chini ya `skills`, nawe uwe katika `people` na katika `responders` za njia hiyo, kama zipo.
  run_usage: "Taja ujuzi na data zake, hivi: {example}"
  run_started: "{name} ameanzisha {skill}."
  run_completed: Ujuzi {skill} umekamilika.
  run_cancelled: Ujuzi {skill} umeghairiwa.
  run_failed: "Ujuzi {skill} umeshindwa: {error}"
