# German. Model-written; docs/languages.md explains the keys and the notation.
labels:
  confirm: Ja
  adjust: Anpassen
  cancel: Abbrechen
  skip: Überspringen
  decline: Nein
  dont_know: Ich weiß nicht
  other: Andere…
  answer: Antworten…
  continue: Weiter
  cancel_skill: Skill abbrechen
  withdraw: Änderung zurückziehen
  no_objection: Kein Einwand
  take_back: Ja zurücknehmen
  revoke: Freigabe widerrufen
  accept: Freigeben
  standing: Ja, für diese Sitzung
  reply: Anweisung senden…
notices:
  optional: optional
  masked: Geheime Werte sind ausgeblendet.
  changes: "Geändert gegenüber dem früheren Vorschlag:"
  unchanged: Die Aktion ist dieselbe wie im früheren Vorschlag.
  files_changed: Die Dateien unterscheiden sich von denen des früheren Vorschlags.
  lines: "{count} Zeilen"
  cut: "Der Mittelteil ist hier ausgelassen. Insgesamt: {size}"
  arriving: Es ist noch nicht alles angekommen, daher zählt vorerst kein Ja.
  cannot_approve_here: Nicht alles konnte hierher gesendet werden, daher zählt hier kein Ja.
  unsent_file: "{name} konnte nicht hierher gesendet werden."
  unsent_gate_file: "{name} konnte nicht hierher gesendet werden, daher ist hier keine Freigabe möglich."
  files_welcome: Du kannst mit Bildern, Dokumenten oder Sprachnachrichten antworten.
  type_integer: Eine ganze Zahl
  type_number: Eine Zahl
  type_date: Ein Datum im Format JJJJ-MM-TT
  asked_by: Anfrage von {name}
  requested_by: für {name}
  claimed_by: für {name} (laut Angabe)
  note_from: Von {name}
  standing_rule: "„{button}“ erlaubt bis zum Ende der Sitzung auch all das, ohne Nachfrage:"
  how_follow_up: Antworte auf diese Nachricht, um dieser Sitzung ihre nächste Anweisung zu geben.
  continued: Der Rest folgt in den Antworten.
  tap_again: askgate war eine Weile offline. Wenn du gedrückt hast und nichts passiert ist, drück noch einmal.
  tally: "Freigaben: {have} von {need}"
  missing: "noch nötig: {count}"
  on_route: Route {route}
  awaited: "Freigeben können: {names}"
  either: "{names} oder {last}"
  nobody: derzeit niemand
  reason_needed: Jedes Ja braucht eine Begründung.
  unchecked: Die Mitglieder von {group} können nicht geprüft werden und daher vorerst nicht freigeben.
  frozen: Eingefroren von {name}
  outside_hours: "Außerhalb der Freigabezeiten: {hours}"
  closed_until: Bis {time} wird nichts freigegeben oder ausgeführt
  paused_by: Pausiert von {names}
  adjusting: Pausiert, Warten auf eine Änderung von {names}
  undo: Das wird in Kürze freigegeben, wenn es niemand stoppt.
  catching_up: "{platform} wird auf Einwände geprüft…"
  unheard: Noch nicht freigegeben, da {platform} nicht auf Einwände geprüft werden kann.
  approve_without: Ohne {platform} freigeben
  expires: "Läuft ab: {time}"
  answering: "{name} antwortet gerade"
  how_one: Antworte mit deiner Wahl.
  how_many: Antworte mit einer oder mehreren Optionen, durch Kommas getrennt.
  how_text: Schreib deine Antwort.
  how_else: "Oder antworte: {words}."
  how_gate: "Mögliche Antworten: {words}."
  ended_answered: Beantwortet von {names}
  ended_dont_know: „Ich weiß nicht“ von {names}
  ended_confirm: Freigegeben von {names}
  ended_standing: Für diese Sitzung freigegeben von {names}
  follow_up_closed: Hier ist keine Anweisung mehr möglich.
  passed_on: Die Sitzung hat die Anweisung erhalten.
  session_gone: Diese Sitzung ist beendet oder schon weiter, deine Anweisung hat sie daher nicht erreicht.
  ended_adjust: Änderung gewünscht von {names}
  ended_cancel: Abgebrochen von {names}
  ended_skip: Übersprungen von {names}
  ended_decline: Abgelehnt von {names}
  ended_withdrawn: Anfrage zurückgezogen
  ended_closed: "Geschlossen: {reason}"
  ended_revoked: Freigabe widerrufen von {name}
  had_voted: "Zugestimmt hatten: {names}"
  waived: Freigegeben, ohne {platform} zu prüfen
  unused: Noch nicht verwendet
  lapsed: Ungenutzt verfallen
  used: "Verwendet: {time}"
  no_result: kein Ergebnis gemeldet
  result_running: Läuft
  result_succeeded: Erfolgreich
  result_failed: Fehlgeschlagen
  still_running: Lief noch am {time}, seitdem keine Meldung
  reported: "Ergebnis gemeldet: {time}"
  long_link: Der Link ist zu lang für diese Karte. Wer angefragt hat, hat ihn.
  used_unheard: Verwendet, ohne {platform} zu prüfen
  ended_superseded: Durch einen neueren Vorschlag ersetzt
  ended_expired: Ohne Entscheidung abgelaufen
  ended_undeliverable: Konnte nicht zugestellt werden
  ask_change: Was soll sich ändern? Schreib es oder antworte mit „{withdraw}“, um deine Pause aufzuheben.
  what_change: Was soll sich ändern?
  ask_reason: Warum gibst du das frei? Dein Ja zählt, sobald du mit einer Begründung antwortest.
  what_reason: Warum gibst du das frei?
  send: Senden
  close: Schließen
  reminder: "Noch offen: {title}"
  counted: Deine Antwort wurde gezählt.
  remarked: Darin konnte ich keine Entscheidung erkennen, es gilt daher als Anmerkung. {how}
  remarked_late: Das ist als Anmerkung gespeichert. Die Freigabe gilt weiter.
  vote_stands: Das ist als Anmerkung gespeichert. Dein Ja gilt weiter, außer du wählst „{take_back}“.
  hint_options: Mir ist nicht klar, welche Option du meinst. Antworte mit ihrem Namen oder ihrer Nummer.
  misfit: "Das passt nicht und zählt daher nicht. Erwartet: {expected}"
  two_ways: Das kann {first} oder {second} bedeuten. Antworte mit dem Wert, den du meinst.
  file_kept: Was du gesendet hast, ist gespeichert und wird deiner Antwort beigefügt. Die Antwort selbst fehlt noch.
  big_file: Eine Antwort darf höchstens zehn Dateien mit je 10 MB enthalten, das zählt daher nicht.
  lost_file: Die Datei konnte ich nicht abrufen, sie zählt daher nicht. Bitte sende sie noch einmal.
  meant_yes: Wenn das deine Antwort war, schreib „{yes}“.
  meant_other: Wenn das deine Antwort war, schreib „{other}“.
  whose_answer: Nicht gesendet. Für „{question}“ schreib „{agree}“. Andere Sitzung? Antworte auf ihre Nachricht.
  press_continue: Notiert. Drück „{onward}“, wenn du fertig bist.
  still_needed: "Hier fehlt noch eine Antwort: {question}"
  own_picks: Die Karte zeigt jetzt deine eigenen Antworten. Prüfe sie und mach dann weiter.
  already_counted: Du hast schon geantwortet, und das zählt nur einmal.
  offer: „{words}“ wurde nicht gezählt. Wenn du das freigeben wolltest, wähle „{accept}“.
  no_offer: Dieser Button ist veraltet oder für jemand anderen. Nutze die Karte.
  paused: Du hast das pausiert. Es bleibt pausiert, bis du entscheidest oder „{lift}“ wählst.
  paused_in_doubt: "Für den Fall, dass du sie gemeint hast, sind diese Anfragen jetzt von dir pausiert:"
  unpaused: Deine Pause ist aufgehoben.
  nothing_to_withdraw: Du hast das nicht pausiert.
  taken_back: Dein Ja zählt nicht mehr.
  nothing_to_take_back: Du hast kein Ja zum Zurücknehmen.
  nothing_to_waive: Auf diese Plattform wird hier nicht gewartet.
  out_of_order: Das wurde vielleicht vor deinem Einwand gesendet und zählt daher nicht. Bitte sende es noch einmal.
  outdated: Du hast nach dieser Nachricht Ja gesagt, dein Ja gilt daher weiter.
  indirect: Bearbeitete, weitergeleitete, gesprochene oder von einer App gesendete Nachrichten sowie Dateien gelten nicht als Antwort. Bitte tippe deine Antwort.
  unread: Das konnte ich nicht verarbeiten, es zählt daher nicht. Bitte versuch es noch einmal.
  not_allowed: Du gehörst nicht zu den Personen, die das entscheiden können.
  own_gate: Du hast das angefragt, deshalb muss jemand anderes es freigeben.
  no_reason: Ein Ja braucht hier eine Begründung, deines zählt daher nicht. Sende es noch einmal mit einer Anmerkung.
  yes_frozen: Diese Route ist eingefroren, dein Ja zählt daher nicht. Wiederhole es, sobald sie nicht mehr eingefroren ist.
  yes_outside_hours: Diese Route ist außerhalb ihrer Freigabezeiten, dein Ja zählt daher nicht. Wiederhole es, sobald sie wieder offen ist.
  group_unchecked: Die Mitglieder deiner Gruppe können derzeit nicht geprüft werden, dein Ja zählt daher nicht.
  two_accounts: Dein Ja zählt nicht, da hier eine Person hinter zwei Konten stehen könnte. Beide müssen in der askgate-Konfiguration unter `people` eingetragen sein.
  too_early: Das kam, bevor alles angezeigt wurde, und zählt daher nicht. Bitte sende es noch einmal.
  too_long: Das überschreitet das Zeichenlimit ({limit}) und zählt daher nicht.
  bad_button: Dieser Button gehört zu keiner offenen Anfrage.
  late_answered: Das ist schon entschieden, deine Antwort zählt daher nicht.
  late_redeemed: Die Freigabe wurde schon verwendet, deine Antwort zählt daher nicht.
  late_expired: Das ist abgelaufen, deine Antwort zählt daher nicht.
  late_superseded: Ein neuerer Vorschlag hat diesen ersetzt, deine Antwort zählt daher nicht.
  late_closed: Das ist nicht offen, deine Antwort zählt daher nicht.
  late_follow_up: Diese Sitzung ist schon weiter oder beendet und hat das daher nicht erhalten. Antworte auf ihre neueste Nachricht, falls es eine gibt.
  for_a_colleague: Darin wird jemand erwähnt, es ging daher nicht an den Agenten. Um es trotzdem zu senden, nutze „{button}“.
  which_session: Das wurde nicht weitergegeben. Sende es als Antwort auf die Nachricht der Sitzung, die du meinst.
  not_a_card: Das ist keine Antwort auf eine offene Anfrage und zählt daher nicht.
  which_ask: "Mir ist nicht klar, welche Anfrage du meinst. Nutze ihre Buttons oder antworte direkt auf ihre Nachricht:"
  has_ended: "{title} (bereits beendet)"
  nothing_pending: Für dich ist nichts offen.
  pending: "Für dich offen:"
  more_waiting: "Hier nicht aufgeführt: {count}. Sie rücken nach, wenn du diese beantwortest."
  ago: vor {age}
  to_card: Zur Karte
  bring_here: Hier anzeigen
  enough_copies: In diesem Chat gibt es schon genug Kopien dieser Karte. Nutze eine davon weiter oben.
  in_console: In der Konsole öffnen
  home_waiting: Für dich offen
  home_asked: Deine Anfragen
  login_code: Dein Code für die askgate-Konsole. Er gilt einmal, innerhalb von fünf Minuten. Gib ihn niemals weiter.
  login_sent: Ich habe dir einen Code direkt geschickt. Falls keiner ankommt, schick mir diesen Befehl im Direktchat.
  login_slowly: Du hast gerade schon mehrere Codes erhalten. Nutze einen davon oder warte fünf Minuten.
  login_unknown: Anmelden kann sich nur, wer in der askgate-Konfiguration steht.
  no_console: Hier gibt es keine Konsole. `console` in der askgate-Konfiguration schaltet sie ein.
  pending_elsewhere: "In anderen Chats: {count}. Schick mir diesen Befehl direkt, um alles zu sehen."
  whoami: "Trag das in der askgate-Konfiguration unter `people` ein:"
  whoami_known: In der askgate-Konfiguration bist du {name}.
  this_chat: "Dieser Chat als Ziel: {destination}"
  commands: "Befehle: {commands}"
  skills: "Skills, die du hier starten kannst:"
  no_skills: Du kannst hier keinen Skill starten. In der askgate-Konfiguration muss ihn eine Route zu diesem Chat unter `skills` nennen, und du musst in `people` und ggf. in den `responders` der Route stehen.
  run_usage: "Nenne einen Skill und seine Eingaben, etwa so: {example}"
  run_started: "{name} hat {skill} gestartet."
  run_completed: "{skill} ist fertig."
  run_cancelled: "{skill} wurde abgebrochen."
  run_failed: "{skill} ist fehlgeschlagen: {error}"
