# Dutch. Model-written; docs/languages.md explains the keys and the notation.
labels:
  confirm: Ja
  adjust: Aanpassen
  cancel: Annuleren
  skip: Overslaan
  decline: Nee
  dont_know: Ik weet het niet
  other: Anders…
  answer: Antwoorden…
  continue: Doorgaan
  cancel_skill: Skill annuleren
  withdraw: Wijziging intrekken
  no_objection: Geen bezwaar
  take_back: Mijn ja intrekken
  revoke: Herroepen
  accept: Goedkeuren
  standing: Ja, voor deze sessie
  reply: Instructie geven…
notices:
  optional: optioneel
  masked: Geheime waarden zijn verborgen.
  changes: "Gewijzigd ten opzichte van het eerdere voorstel:"
  unchanged: De actie is dezelfde als in het eerdere voorstel.
  files_changed: De bestanden verschillen van die in het eerdere voorstel.
  lines: "{count} regels"
  cut: "Het middelste deel is hier weggelaten. In totaal: {size}"
  arriving: Nog niet alles is aangekomen, dus voorlopig telt geen enkel ja.
  cannot_approve_here: Niet alles kon hierheen worden verstuurd, dus hier telt geen enkel ja.
  unsent_file: "{name} kon niet hierheen worden verstuurd."
  unsent_gate_file: "{name} kon niet hierheen worden verstuurd, dus dit kan hier niet worden goedgekeurd."
  files_welcome: Je kunt antwoorden met afbeeldingen, documenten of ingesproken berichten.
  type_integer: Een geheel getal
  type_number: Een getal
  type_date: Een datum, als JJJJ-MM-DD
  asked_by: Gevraagd door {name}
  requested_by: voor {name}
  claimed_by: voor {name} (volgens opgave)
  note_from: Van {name}
  standing_rule: "“{button}” staat ook dit allemaal toe, zonder te vragen, tot de sessie eindigt:"
  how_follow_up: Antwoord op dit bericht om deze sessie de volgende instructie te geven.
  continued: De rest volgt in de antwoorden.
  tap_again: askgate was een tijdje offline. Heb je getikt en veranderde er niets, tik dan opnieuw.
  tally: "Goedkeuringen: {have} van {need}"
  missing: "nog nodig: {count}"
  on_route: route {route}
  awaited: "Kunnen goedkeuren: {names}"
  either: "{names} of {last}"
  nobody: momenteel niemand
  reason_needed: Bij elk ja is een reden nodig.
  unchecked: De leden van {group} kunnen niet worden gecontroleerd, dus ze kunnen voorlopig niet goedkeuren.
  frozen: Bevroren door {name}
  outside_hours: "Buiten de openingstijden: {hours}"
  closed_until: Tot {time} wordt niets goedgekeurd of uitgevoerd
  paused_by: Gepauzeerd door {names}
  adjusting: Gepauzeerd, wacht op een wijziging van {names}
  undo: Dit wordt zo goedgekeurd, tenzij iemand het tegenhoudt.
  catching_up: "{platform} wordt gecontroleerd op bezwaren…"
  unheard: Nog niet goedgekeurd, omdat {platform} niet op bezwaren kan worden gecontroleerd.
  approve_without: Keur goed zonder {platform}
  expires: Verloopt op {time}
  answering: "{name} is aan het antwoorden"
  how_one: Antwoord met je keuze.
  how_many: Antwoord met een of meer keuzes, gescheiden door komma's.
  how_text: Typ je antwoord.
  how_else: "Of antwoord: {words}."
  how_gate: "Antwoord met een van deze: {words}."
  ended_answered: Beantwoord door {names}
  ended_dont_know: "“Ik weet het niet” van {names}"
  ended_confirm: Goedgekeurd door {names}
  ended_standing: Voor deze sessie goedgekeurd door {names}
  follow_up_closed: Hier kun je geen instructie meer geven.
  passed_on: De sessie heeft de instructie ontvangen.
  session_gone: Die sessie is gestopt of al verder, dus je instructie is niet aangekomen.
  ended_adjust: Wijziging gevraagd door {names}
  ended_cancel: Geannuleerd door {names}
  ended_skip: Overgeslagen door {names}
  ended_decline: Afgewezen door {names}
  ended_withdrawn: Ingetrokken door de vrager
  ended_closed: "Gesloten: {reason}"
  ended_revoked: Goedkeuring herroepen door {name}
  had_voted: "Hadden ja gezegd: {names}"
  waived: Goedgekeurd zonder {platform} te controleren
  unused: Nog niet gebruikt
  lapsed: Ongebruikt vervallen
  used: Gebruikt op {time}
  no_result: geen resultaat gemeld
  result_running: Bezig
  result_succeeded: Geslaagd
  result_failed: Mislukt
  still_running: Nog bezig op {time}, sindsdien geen bericht
  reported: Resultaat gemeld op {time}
  long_link: De link is te lang voor deze kaart. De vrager heeft hem.
  used_unheard: Gebruikt zonder {platform} te controleren
  ended_superseded: Vervangen door een nieuwer voorstel
  ended_expired: Verlopen zonder besluit
  ended_undeliverable: Kon niet worden bezorgd
  ask_change: Wat moet er anders? Typ het, of antwoord “{withdraw}” om je pauze op te heffen.
  what_change: Wat moet er anders?
  ask_reason: Waarom keur je dit goed? Je ja telt zodra je met een reden antwoordt.
  what_reason: Waarom keur je dit goed?
  send: Versturen
  close: Sluiten
  reminder: "Staat nog open: {title}"
  counted: Je antwoord is meegeteld.
  remarked: Ik kon daar geen besluit in lezen, dus het geldt als opmerking. {how}
  remarked_late: Dat is bewaard als opmerking. De goedkeuring blijft staan.
  vote_stands: Dat is bewaard als opmerking. Je ja blijft staan, tenzij je “{take_back}” kiest.
  hint_options: Ik weet niet welke optie je bedoelt. Antwoord met de naam of het nummer.
  misfit: "Dat past niet en telt dus niet. Verwacht: {expected}"
  two_ways: Dat kan {first} of {second} betekenen. Antwoord met de waarde die je bedoelt.
  file_kept: Wat je stuurde is bewaard en gaat mee met je antwoord. Dat antwoord is nog wel nodig.
  big_file: Een antwoord mag hoogstens tien bestanden van elk 10 MB bevatten, dus dat telt niet.
  lost_file: Ik kon dat bestand niet ophalen, dus het telt niet. Stuur het opnieuw.
  meant_yes: Als dat je antwoord was, typ dan “{yes}”.
  meant_other: Als dat je antwoord was, typ dan “{other}”.
  whose_answer: Niet verstuurd. Voor “{question}” typ je “{agree}”. Andere sessie? Antwoord op dat bericht.
  press_continue: Genoteerd. Druk op “{onward}” als je klaar bent.
  still_needed: "Hier is nog een antwoord nodig: {question}"
  own_picks: De kaart toont nu je eigen antwoorden. Controleer ze en ga dan verder.
  already_counted: Je hebt al geantwoord, en dat telt maar één keer.
  offer: "“{words}” is niet meegeteld. Als je dit wilde goedkeuren, kies dan “{accept}”."
  no_offer: Die knop is verouderd of voor iemand anders. Gebruik de kaart.
  paused: Je hebt dit gepauzeerd. Het blijft gepauzeerd tot je beslist of “{lift}” kiest.
  paused_in_doubt: "Voor het geval je ze bedoelde, heb je deze verzoeken gepauzeerd:"
  unpaused: Je pauze is opgeheven.
  nothing_to_withdraw: Je hebt dit niet gepauzeerd.
  taken_back: Je ja telt niet meer.
  nothing_to_take_back: Je hebt geen ja om in te trekken.
  nothing_to_waive: Dit wacht niet op dat platform.
  out_of_order: Dat is mogelijk vóór je bezwaar verstuurd en telt dus niet. Stuur het opnieuw.
  outdated: Je hebt na dat bericht ja gezegd, dus je ja blijft staan.
  indirect: Een bewerkt, doorgestuurd of ingesproken bericht, een bestand of een bericht van een app, telt niet als antwoord. Typ je antwoord.
  unread: Ik kon dat niet verwerken, dus het telt niet. Probeer het opnieuw.
  not_allowed: Je hoort niet bij de mensen die hierover kunnen beslissen.
  own_gate: Jij hebt dit aangevraagd, dus iemand anders moet het goedkeuren.
  no_reason: Bij een ja is hier een reden nodig, dus je ja telt niet. Stuur het opnieuw met een opmerking.
  yes_frozen: Deze route is bevroren, dus je ja telt niet. Zeg het opnieuw zodra de bevriezing voorbij is.
  yes_outside_hours: Deze route is nu buiten openingstijd, dus je ja telt niet. Zeg het opnieuw zodra de route opengaat.
  group_unchecked: De leden van je groep kunnen momenteel niet worden gecontroleerd, dus je ja telt niet.
  two_accounts: Je ja telt niet, omdat hier één persoon achter twee accounts kan zitten. Beide moeten onder `people` in de askgate-configuratie staan.
  too_early: Dat is verstuurd voordat alles te zien was en telt dus niet. Stuur het opnieuw.
  too_long: Dat is langer dan de tekenlimiet ({limit}) en telt dus niet.
  bad_button: Die knop hoort niet bij een open verzoek.
  late_answered: Hierover is al beslist, dus je antwoord telt niet.
  late_redeemed: De goedkeuring is al gebruikt, dus je antwoord telt niet.
  late_expired: Dit is verlopen, dus je antwoord telt niet.
  late_superseded: Een nieuwer voorstel heeft dit vervangen, dus je antwoord telt niet.
  late_closed: Dit staat niet open, dus je antwoord telt niet.
  late_follow_up: Die sessie is al verder of gestopt, dus dit is niet aangekomen. Antwoord op het nieuwste bericht ervan, als dat er is.
  for_a_colleague: Daarin wordt iemand genoemd, dus het is niet naar de agent gestuurd. Gebruik “{button}” om het toch te sturen.
  which_session: Dat is nergens naartoe gestuurd. Stuur het als antwoord op het bericht van de sessie die je bedoelt.
  not_a_card: Dat is geen antwoord op een open verzoek, dus het telt niet.
  which_ask: "Ik weet niet welke je bedoelt. Gebruik de knoppen of antwoord direct op het bericht:"
  has_ended: "{title} (al afgelopen)"
  nothing_pending: Er wacht niets op je.
  pending: "Wacht op jou:"
  more_waiting: "Hier niet getoond: {count}. Ze schuiven door naarmate je deze beantwoordt."
  ago: "{age} geleden"
  to_card: Naar de kaart
  bring_here: Hier tonen
  enough_copies: In deze chat staan al genoeg kopieën van die kaart. Gebruik een van de kopieën hierboven.
  in_console: Openen in de console
  home_waiting: Wacht op jou
  home_asked: Door jou aangevraagd
  login_code: Je code voor de askgate-console. Hij werkt één keer, binnen vijf minuten. Geef hem nooit aan iemand anders.
  login_sent: Ik heb je privé een code gestuurd. Komt er geen aan, stuur me dit commando dan daar.
  login_slowly: Je hebt net al meerdere codes gekregen. Gebruik er daar een van, of wacht vijf minuten.
  login_unknown: Alleen mensen in de askgate-configuratie kunnen inloggen.
  no_console: Er is hier geen console. Je zet hem aan met `console` in de askgate-configuratie.
  pending_elsewhere: "In andere chats: {count}. Stuur me dit commando privé om alles te zien."
  whoami: "Zet dit onder `people` in de askgate-configuratie:"
  whoami_known: Je bent {name} in de askgate-configuratie.
  this_chat: "Deze chat als bestemming: {destination}"
  commands: "Commando's: {commands}"
  skills: "Skills die je hier kunt starten:"
  no_skills: Je kunt hier geen skills starten. In de askgate-configuratie moet een route naar deze chat ze onder `skills` noemen, en moet jij in `people` en in eventuele `responders` van die route staan.
  run_usage: "Noem een skill en de invoer, zoals: {example}"
  run_started: "{name} heeft {skill} gestart."
  run_completed: "{skill} is klaar."
  run_cancelled: "{skill} is geannuleerd."
  run_failed: "{skill} is mislukt: {error}"
