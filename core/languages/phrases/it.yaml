# Italian. Model-written; docs/languages.md explains the keys and the notation.
labels:
  confirm: Sì
  adjust: Modifica
  cancel: Annulla
  skip: Salta
  decline: No
  dont_know: Non lo so
  other: Altro…
  answer: Rispondi…
  continue: Continua
  cancel_skill: Annulla skill
  withdraw: Ritira modifica
  no_objection: Nessuna obiezione
  take_back: Ritira il mio sì
  revoke: Revoca approvazione
  accept: Approva
  standing: Sì, per questa sessione
  reply: Invia istruzione…
notices:
  optional: facoltativo
  masked: I valori segreti sono nascosti.
  changes: "Modifiche rispetto alla proposta precedente:"
  unchanged: L'azione è la stessa della proposta precedente.
  files_changed: I file sono diversi da quelli della proposta precedente.
  lines: "{count} righe"
  cut: "Qui la parte centrale è omessa. In tutto: {size}"
  arriving: Non è ancora arrivato tutto, quindi per ora nessun sì conta.
  cannot_approve_here: Non è stato possibile inviare tutto qui, quindi qui nessun sì conta.
  unsent_file: Non è stato possibile inviare {name} qui.
  unsent_gate_file: Non è stato possibile inviare {name} qui, quindi la richiesta non si può approvare qui.
  files_welcome: Puoi rispondere con immagini, documenti o messaggi vocali.
  type_integer: Un numero intero
  type_number: Un numero
  type_date: Una data, nel formato AAAA-MM-GG
  asked_by: Richiesta di {name}
  requested_by: per {name}
  claimed_by: per {name} (non verificato)
  note_from: Da {name}
  standing_rule: "“{button}” consente anche tutto questo, senza chiedere, fino alla fine della sessione:"
  how_follow_up: Rispondi a questo messaggio per dare a questa sessione la prossima istruzione.
  continued: Il resto segue nelle risposte.
  tap_again: askgate è rimasto offline per un po'. Se hai premuto e non è cambiato nulla, premi di nuovo.
  tally: "Approvazioni: {have} su {need}"
  missing: "ancora da ottenere: {count}"
  on_route: percorso {route}
  awaited: "Possono approvare: {names}"
  either: "{names} o {last}"
  nobody: nessuno al momento
  reason_needed: Ogni sì richiede una motivazione.
  unchecked: Non è possibile verificare i membri di {group}, quindi per ora non possono approvare.
  frozen: Congelato da {name}
  outside_hours: "Fuori orario: {hours}"
  closed_until: Nulla viene approvato o eseguito fino al {time}
  paused_by: Messo in pausa da {names}
  adjusting: In pausa, in attesa di una modifica da {names}
  undo: Sarà approvato a breve, a meno che qualcuno non lo fermi.
  catching_up: Verifica delle obiezioni su {platform}…
  unheard: "Non ancora approvato: impossibile verificare se ci sono obiezioni su {platform}."
  approve_without: Approva senza {platform}
  expires: "Scadenza: {time}"
  answering: "{name} sta rispondendo"
  how_one: Rispondi con la tua scelta.
  how_many: Rispondi con una o più scelte, separate da virgole.
  how_text: Scrivi la tua risposta.
  how_else: "Oppure rispondi: {words}."
  how_gate: "Risposte possibili: {words}."
  ended_answered: Risposta di {names}
  ended_dont_know: "“Non lo so” da {names}"
  ended_confirm: Approvato da {names}
  ended_standing: Approvato per questa sessione da {names}
  follow_up_closed: Qui non è più possibile dare istruzioni.
  passed_on: La sessione l'ha ricevuta.
  session_gone: Quella sessione è terminata o è andata avanti, quindi non ha ricevuto la tua istruzione.
  ended_adjust: Modifica richiesta da {names}
  ended_cancel: Annullato da {names}
  ended_skip: Saltato da {names}
  ended_decline: Rifiutato da {names}
  ended_withdrawn: Richiesta ritirata
  ended_closed: "Chiuso: {reason}"
  ended_revoked: Approvazione revocata da {name}
  had_voted: "Avevano detto sì: {names}"
  waived: Approvato senza verificare {platform}
  unused: Non ancora usato
  lapsed: Scaduto senza essere usato
  used: "Usato: {time}"
  no_result: nessun esito comunicato
  result_running: In esecuzione
  result_succeeded: Riuscito
  result_failed: Non riuscito
  still_running: In esecuzione al {time}, poi nessuna notizia
  reported: "Esito comunicato: {time}"
  long_link: Il link è troppo lungo per questa scheda. Ce l'ha chi ha fatto la richiesta.
  used_unheard: Usato senza verificare {platform}
  ended_superseded: Sostituito da una proposta più recente
  ended_expired: Scaduto senza decisione
  ended_undeliverable: Impossibile consegnare
  ask_change: Cosa va cambiato? Scrivilo, oppure rispondi “{withdraw}” per togliere la tua pausa.
  what_change: Cosa va cambiato?
  ask_reason: Perché approvi? Il tuo sì conterà quando risponderai con una motivazione.
  what_reason: Perché approvi?
  send: Invia
  close: Chiudi
  reminder: "Ancora in attesa: {title}"
  counted: La tua risposta è stata registrata.
  remarked: Non sono riuscito a leggerla come una decisione, quindi vale come commento. {how}
  remarked_late: Resta come commento. L'approvazione rimane valida.
  vote_stands: Resta come commento. Il tuo sì rimane valido, a meno che tu non scelga “{take_back}”.
  hint_options: Non ho capito quale opzione intendi. Rispondi con il nome o il numero.
  misfit: "La risposta non è valida, quindi non conta. Risposta attesa: {expected}"
  two_ways: Può voler dire {first} o {second}. Rispondi con il valore che intendi.
  file_kept: Ciò che hai inviato è stato salvato e accompagnerà la tua risposta. La risposta, però, manca ancora.
  big_file: Una risposta può avere al massimo dieci file da 10 MB ciascuno, quindi questo invio non conta.
  lost_file: Non ho potuto scaricare il file, quindi non conta. Invialo di nuovo.
  meant_yes: Se questa era la tua risposta, scrivi “{yes}”.
  meant_other: Se questa era la tua risposta, scrivi “{other}”.
  whose_answer: Non inviato. Per “{question}” scrivi “{agree}”. Per altre sessioni rispondi al loro messaggio.
  press_continue: Annotato. Premi “{onward}” quando hai finito.
  still_needed: "Manca ancora una risposta: {question}"
  own_picks: Ora la scheda mostra le tue risposte. Controllale e prosegui.
  already_counted: Hai già risposto, e conta una volta sola.
  offer: La risposta “{words}” non è stata contata. Se volevi approvare, scegli “{accept}”.
  no_offer: Questo pulsante non è più valido o è per un'altra persona. Usa la scheda.
  paused: Hai messo in pausa la richiesta. Resta in pausa finché non decidi o scegli “{lift}”.
  paused_in_doubt: "Nel caso ti riferissi a queste richieste, le hai messe in pausa:"
  unpaused: La tua pausa è stata tolta.
  nothing_to_withdraw: Non hai messo in pausa questa richiesta.
  taken_back: Il tuo sì non conta più.
  nothing_to_take_back: Non hai un sì da ritirare.
  nothing_to_waive: Questa richiesta non sta aspettando quella piattaforma.
  out_of_order: Il messaggio potrebbe essere partito prima della tua obiezione, quindi non conta. Invialo di nuovo.
  outdated: Hai detto sì dopo quel messaggio, quindi il tuo sì resta valido.
  indirect: Un file o un messaggio modificato, inoltrato, vocale o inviato da un'app non vale come risposta. Scrivi la tua risposta.
  unread: Non sono riuscito a elaborare il messaggio, quindi non conta. Riprova.
  not_allowed: Non sei tra le persone che possono decidere.
  own_gate: La richiesta è tua, quindi deve approvarla qualcun altro.
  no_reason: Qui un sì richiede una motivazione, quindi il tuo non conta. Invialo di nuovo con un commento.
  yes_frozen: Questo percorso è congelato, quindi il tuo sì non conta. Ripetilo quando non lo sarà più.
  yes_outside_hours: Questo percorso è fuori orario, quindi il tuo sì non conta. Ripetilo quando riapre.
  group_unchecked: Al momento non è possibile verificare i membri del tuo gruppo, quindi il tuo sì non conta.
  two_accounts: Il tuo sì non conta, perché qui dietro due account potrebbe esserci la stessa persona. Vanno elencati entrambi sotto `people` nella configurazione di askgate.
  too_early: Il messaggio è partito prima che fosse mostrato tutto, quindi non conta. Invialo di nuovo.
  too_long: Il messaggio supera il limite di caratteri ({limit}), quindi non conta.
  bad_button: Questo pulsante non appartiene a una richiesta aperta.
  late_answered: È già stato deciso, quindi la tua risposta non conta.
  late_redeemed: L'approvazione è già stata usata, quindi la tua risposta non conta.
  late_expired: La richiesta è scaduta, quindi la tua risposta non conta.
  late_superseded: Una proposta più recente ha sostituito questa, quindi la tua risposta non conta.
  late_closed: La richiesta non è aperta, quindi la tua risposta non conta.
  late_follow_up: Quella sessione è andata avanti o è terminata, quindi non l'ha ricevuto. Rispondi al suo messaggio più recente, se c'è.
  for_a_colleague: Il messaggio menziona qualcuno, quindi non è stato inviato all'agente. Per inviarlo comunque, usa “{button}”.
  which_session: Non è stato inviato a nessuno. Invialo come risposta al messaggio della sessione che intendi.
  not_a_card: Non è una risposta a una richiesta aperta, quindi non conta.
  which_ask: "Non capisco quale di queste intendi. Usa i suoi pulsanti o rispondi direttamente al suo messaggio:"
  has_ended: "{title} (già concluso)"
  nothing_pending: Non hai nulla in sospeso.
  pending: "In attesa della tua risposta:"
  more_waiting: "Richieste non elencate qui: {count}. Compariranno man mano che rispondi a queste."
  ago: "{age} fa"
  to_card: Vai alla scheda
  bring_here: Mostra qui
  enough_copies: In questa chat ci sono già abbastanza copie di quella scheda. Usane una qui sopra.
  in_console: Apri nella console
  home_waiting: In attesa della tua risposta
  home_asked: Le tue richieste
  login_code: Il tuo codice per la console di askgate. Vale una sola volta, entro cinque minuti. Non darlo mai a nessuno.
  login_sent: Ti ho inviato un codice in privato. Se non arriva, inviami lì questo comando.
  login_slowly: Hai appena ricevuto diversi codici. Usane uno o attendi cinque minuti.
  login_unknown: Può accedere solo chi è nella configurazione di askgate.
  no_console: Qui non c'è una console. Si attiva con `console` nella configurazione di askgate.
  pending_elsewhere: "In altre chat: {count}. Inviami questo comando in privato per vedere tutto."
  whoami: "Aggiungi questo sotto `people` nella configurazione di askgate:"
  whoami_known: Nella configurazione di askgate sei {name}.
  this_chat: "Questa chat come destinazione: {destination}"
  commands: "Comandi: {commands}"
  skills: "Skill che puoi avviare qui:"
  no_skills: Qui non puoi avviare nessuna skill. Nella configurazione di askgate, un percorso verso questa chat deve elencarla in `skills`, e tu devi essere in `people` e nei suoi eventuali `responders`.
  run_usage: "Indica una skill e i suoi dati, così: {example}"
  run_started: "{name} ha avviato {skill}."
  run_completed: La skill {skill} è terminata.
  run_cancelled: La skill {skill} è stata annullata.
  run_failed: "La skill {skill} non è riuscita: {error}"
