# Swedish. Model-written; docs/languages.md explains the keys and the notation.
labels:
  confirm: Ja
  adjust: Justera
  cancel: Avbryt
  skip: Hoppa över
  decline: Nej
  dont_know: Jag vet inte
  other: Annat…
  answer: Svara…
  continue: Fortsätt
  cancel_skill: Avbryt skill
  withdraw: Dra tillbaka ändringen
  no_objection: Ingen invändning
  take_back: Ta tillbaka mitt ja
  revoke: Återkalla
  accept: Godkänn
  standing: Ja, för den här sessionen
  reply: Ge instruktion…
notices:
  optional: valfritt
  masked: Hemliga värden är dolda.
  changes: "Ändrat sedan det tidigare förslaget:"
  unchanged: Åtgärden är densamma som i det tidigare förslaget.
  files_changed: Filerna skiljer sig från dem i det tidigare förslaget.
  lines: "{count} rader"
  cut: "Mittendelen är utelämnad här. Totalt: {size}"
  arriving: Allt har inte kommit fram än, så inget ja räknas just nu.
  cannot_approve_here: Allt kunde inte skickas hit, så inget ja räknas här.
  unsent_file: "{name} kunde inte skickas hit."
  unsent_gate_file: "{name} kunde inte skickas hit, så det går inte att godkänna här."
  files_welcome: Du kan svara med bilder, dokument eller röstmeddelanden.
  type_integer: Ett heltal
  type_number: Ett tal
  type_date: Ett datum, som ÅÅÅÅ-MM-DD
  asked_by: Fråga från {name}
  requested_by: för {name}
  claimed_by: för {name} (enligt uppgift)
  note_from: Från {name}
  standing_rule: "”{button}” tillåter också allt det här, utan att fråga, tills sessionen är slut:"
  how_follow_up: Svara på det här meddelandet för att ge sessionen nästa instruktion.
  continued: Resten följer i svaren.
  tap_again: askgate var offline en stund. Om du tryckte och inget hände, tryck igen.
  tally: "Godkännanden: {have} av {need}"
  missing: "saknas: {count}"
  on_route: rutt {route}
  awaited: "Kan godkänna: {names}"
  either: "{names} eller {last}"
  nobody: ingen just nu
  reason_needed: Varje ja kräver en motivering.
  unchecked: Medlemmarna i {group} går inte att kontrollera, så de kan inte godkänna just nu.
  frozen: Fryst av {name}
  outside_hours: "Utanför öppettiderna: {hours}"
  closed_until: Inget godkänns eller körs förrän {time}
  paused_by: Pausat av {names}
  adjusting: Pausat, väntar på en ändring från {names}
  undo: Det godkänns strax, om ingen stoppar det.
  catching_up: Söker efter invändningar i {platform}…
  unheard: Inte godkänt än, eftersom det inte går att söka efter invändningar i {platform}.
  approve_without: Godkänn utan {platform}
  expires: Går ut {time}
  answering: "{name} svarar"
  how_one: Svara med ditt val.
  how_many: Svara med ett eller flera val, åtskilda med kommatecken.
  how_text: Skriv ditt svar.
  how_else: "Eller svara: {words}."
  how_gate: "Svara med något av: {words}."
  ended_answered: Besvarat av {names}
  ended_dont_know: ”Jag vet inte” från {names}
  ended_confirm: Godkänt av {names}
  ended_standing: Godkänt för den här sessionen av {names}
  follow_up_closed: Det går inte längre att ge en instruktion här.
  passed_on: Sessionen har fått den.
  session_gone: Den sessionen har avslutats eller gått vidare, så den fick inte din instruktion.
  ended_adjust: Ändring begärd av {names}
  ended_cancel: Avbrutet av {names}
  ended_skip: Överhoppat av {names}
  ended_decline: Avböjt av {names}
  ended_withdrawn: Återkallat av den som frågade
  ended_closed: "Stängt: {reason}"
  ended_revoked: Godkännandet återkallat av {name}
  had_voted: "Hade sagt ja: {names}"
  waived: Godkänt utan kontroll av {platform}
  unused: Inte använt än
  lapsed: Gick ut utan att användas
  used: Användes {time}
  no_result: inget resultat rapporterat
  result_running: Körs
  result_succeeded: Lyckades
  result_failed: Misslyckades
  still_running: Kördes fortfarande {time}, inget besked sedan dess
  reported: Resultat rapporterat {time}
  long_link: Länken är för lång för det här kortet. Den som frågade har den.
  used_unheard: Användes utan kontroll av {platform}
  ended_superseded: Ersatt av ett nyare förslag
  ended_expired: Gick ut utan beslut
  ended_undeliverable: Kunde inte levereras
  ask_change: Vad ska ändras? Skriv det, eller svara ”{withdraw}” för att häva din paus.
  what_change: Vad ska ändras?
  ask_reason: Varför godkänner du? Ditt ja räknas när du svarar med en motivering.
  what_reason: Varför godkänner du?
  send: Skicka
  close: Stäng
  reminder: "Väntar fortfarande: {title}"
  counted: Ditt svar har räknats.
  remarked: Jag kunde inte tolka det som ett beslut, så det räknas som en kommentar. {how}
  remarked_late: Det sparas som en kommentar. Godkännandet gäller fortfarande.
  vote_stands: Det sparas som en kommentar. Ditt ja gäller, om du inte väljer ”{take_back}”.
  hint_options: Jag förstod inte vilket alternativ du menade. Svara med dess namn eller nummer.
  misfit: "Det passar inte och räknades därför inte. Förväntat svar: {expected}"
  two_ways: Det kan betyda {first} eller {second}. Svara med det du menar.
  file_kept: Det du skickade är sparat och följer med ditt svar. Frågan behöver fortfarande det svaret.
  big_file: Ett svar kan ha högst tio filer på 10 MB var, så det räknades inte.
  lost_file: Jag kunde inte hämta filen, så den räknades inte. Skicka den igen.
  meant_yes: Om det var ditt svar, skriv ”{yes}”.
  meant_other: Om det var ditt svar, skriv ”{other}”.
  whose_answer: Inte skickat. Gäller det ”{question}”, skriv ”{agree}”. Annan session? Svara på dess meddelande.
  press_continue: Noterat. Tryck på ”{onward}” när du är klar.
  still_needed: "Det här behöver fortfarande ett svar: {question}"
  own_picks: Kortet visar nu dina egna svar. Kontrollera dem och fortsätt sedan.
  already_counted: Du har redan svarat, och det räknas bara en gång.
  offer: ”{words}” har inte räknats. Om du ville godkänna det här, välj ”{accept}”.
  no_offer: Den knappen är inaktuell eller till för någon annan. Använd kortet.
  paused: Du har pausat det här. Det är pausat tills du fattar ett beslut eller väljer ”{lift}”.
  paused_in_doubt: "Ifall det var dem du menade har du pausat de här:"
  unpaused: Din paus är hävd.
  nothing_to_withdraw: Du har inte pausat det här.
  taken_back: Ditt ja räknas inte längre.
  nothing_to_take_back: Du har inget ja att ta tillbaka.
  nothing_to_waive: Det här väntar inte på den plattformen.
  out_of_order: Det kan ha skickats före din invändning och räknades därför inte. Skicka det igen.
  outdated: Du sa ja efter att du skickade det, så ditt ja gäller.
  indirect: En redigering, en vidarebefordran, en fil, ett röstmeddelande eller ett meddelande från en app räknas inte som svar. Skriv ditt svar.
  unread: Jag kunde inte hantera det, så det räknades inte. Försök igen.
  not_allowed: Du är inte en av dem som kan avgöra det här.
  own_gate: Du begärde det här, så någon annan måste godkänna det.
  no_reason: Ett ja kräver en motivering här, så ditt räknades inte. Skicka det igen med en kommentar.
  yes_frozen: Den här rutten är fryst, så ditt ja räknades inte. Säg det igen när frysningen är över.
  yes_outside_hours: Den här rutten har inte öppet nu, så ditt ja räknades inte. Säg det igen när den öppnar.
  group_unchecked: Medlemmarna i din grupp går inte att kontrollera just nu, så ditt ja räknades inte.
  two_accounts: Ditt ja räknades inte, eftersom en person kan stå bakom två konton här. Båda måste stå under `people` i askgates konfiguration.
  too_early: Det skickades innan allt hade visats och räknades därför inte. Skicka det igen.
  too_long: Det överskrider gränsen på {limit} tecken och räknades därför inte.
  bad_button: Den knappen hör inte till någon öppen förfrågan.
  late_answered: Det här är redan avgjort, så ditt svar räknades inte.
  late_redeemed: Godkännandet har redan använts, så ditt svar räknades inte.
  late_expired: Det här har gått ut, så ditt svar räknades inte.
  late_superseded: Ett nyare förslag har ersatt det här, så ditt svar räknades inte.
  late_closed: Det här är inte öppet, så ditt svar räknades inte.
  late_follow_up: Den sessionen har gått vidare eller avslutats, så den fick inte det här. Svara på dess senaste meddelande, om det finns något.
  for_a_colleague: Det nämner någon, så det skickades inte till agenten. Använd ”{button}” för att skicka det ändå.
  which_session: Det har inte skickats någonstans. Skicka det som svar på meddelandet från den session du menar.
  not_a_card: Det är inte ett svar på någon öppen förfrågan, så det räknades inte.
  which_ask: "Jag vet inte vilken du menar. Använd dess knappar eller svara direkt på dess meddelande:"
  has_ended: "{title} (redan avslutat)"
  nothing_pending: Inget väntar på dig.
  pending: "Väntar på dig:"
  more_waiting: "Visas inte här: {count}. De flyttas upp allteftersom du svarar på de här."
  ago: för {age} sedan
  to_card: Gå till kortet
  bring_here: Visa här
  enough_copies: Den här chatten har redan tillräckligt många kopior av det kortet. Använd en av dem ovan.
  in_console: Öppna i konsolen
  home_waiting: Väntar på dig
  home_asked: Det du har begärt
  login_code: Din kod till askgates konsol. Den fungerar en gång, inom fem minuter. Ge den aldrig till någon.
  login_sent: Jag har skickat en kod direkt till dig. Om den inte kommer fram, skicka kommandot till mig där.
  login_slowly: Du har just fått flera koder. Använd en av dem eller vänta fem minuter.
  login_unknown: Bara personer i askgates konfiguration kan logga in.
  no_console: Det finns ingen konsol här. Den slås på med `console` i askgates konfiguration.
  pending_elsewhere: "I andra chattar: {count}. Skicka kommandot direkt till mig för att se allt."
  whoami: "Lägg till det här under `people` i askgates konfiguration:"
  whoami_known: Du är {name} i askgates konfiguration.
  this_chat: "Den här chatten som mål: {destination}"
  commands: "Kommandon: {commands}"
  skills: "Skills du kan köra här:"
  no_skills: Du kan inte köra någon skill här. I askgates konfiguration måste en rutt till den här chatten ange den under `skills`, och du måste finnas i `people` och i ruttens eventuella `responders`.
  run_usage: "Ange en skill och dess indata, så här: {example}"
  run_started: "{name} startade {skill}."
  run_completed: "{skill} har slutförts."
  run_cancelled: "{skill} avbröts."
  run_failed: "{skill} misslyckades: {error}"
