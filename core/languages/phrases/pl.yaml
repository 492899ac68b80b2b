# Polish. Model-written; docs/languages.md explains the keys and the notation.
labels:
  confirm: Tak
  adjust: Zmień
  cancel: Anuluj
  skip: Pomiń
  decline: Nie
  dont_know: Nie wiem
  other: Inne…
  answer: Odpowiedz…
  continue: Kontynuuj
  cancel_skill: Anuluj umiejętność
  withdraw: Wycofaj zmianę
  no_objection: Brak sprzeciwu
  take_back: Wycofaj mój głos
  revoke: Unieważnij
  accept: Zatwierdź
  standing: Tak, na tę sesję
  reply: Wyślij instrukcję…
notices:
  optional: opcjonalne
  masked: Poufne wartości są ukryte.
  changes: "Zmiany względem poprzedniej propozycji:"
  unchanged: Działanie jest takie samo jak w poprzedniej propozycji.
  files_changed: Pliki różnią się od tych z poprzedniej propozycji.
  lines: "Wiersze: {count}"
  cut: "Środkową część tu pominięto. Łącznie: {size}"
  arriving: Jeszcze nie wszystko dotarło, więc na razie żadne „tak” się nie liczy.
  cannot_approve_here: Nie wszystko udało się tu wysłać, więc żadne „tak” się tu nie liczy.
  unsent_file: Nie udało się tu wysłać pliku {name}.
  unsent_gate_file: Nie udało się tu wysłać pliku {name}, więc tej prośby nie można tu zatwierdzić.
  files_welcome: Możesz odpowiedzieć zdjęciami, dokumentami lub wiadomościami głosowymi.
  type_integer: Liczba całkowita
  type_number: Liczba
  type_date: Data w formacie RRRR-MM-DD
  asked_by: "Pyta: {name}"
  requested_by: "dla: {name}"
  claimed_by: "dla: {name} (według deklaracji)"
  note_from: "Od: {name}"
  standing_rule: "„{button}” zezwala też na to wszystko, bez pytania, do końca sesji:"
  how_follow_up: Odpowiedz na tę wiadomość, aby przekazać tej sesji kolejną instrukcję.
  continued: Dalsza część jest w odpowiedziach.
  tap_again: askgate był przez jakiś czas offline. Jeśli po naciśnięciu nic się nie zmieniło, naciśnij ponownie.
  tally: "Zatwierdzenia: {have} z {need}"
  missing: "brakuje: {count}"
  on_route: trasa {route}
  awaited: "Mogą zatwierdzić: {names}"
  either: "{names} lub {last}"
  nobody: obecnie nikt
  reason_needed: Każde „tak” wymaga uzasadnienia.
  unchecked: Nie można sprawdzić członków grupy {group}, więc na razie nie mogą zatwierdzać.
  frozen: "Zamrożone przez: {name}"
  outside_hours: "Poza godzinami działania: {hours}"
  closed_until: Do {time} nic nie zostanie zatwierdzone ani uruchomione
  paused_by: "Wstrzymane przez: {names}"
  adjusting: "Wstrzymane, oczekiwanie na zmianę od: {names}"
  undo: Wkrótce zostanie zatwierdzone, chyba że ktoś to zatrzyma.
  catching_up: Sprawdzanie, czy w aplikacji {platform} jest sprzeciw…
  unheard: "Jeszcze niezatwierdzone: nie można sprawdzić, czy w aplikacji {platform} jest sprzeciw."
  approve_without: "Zatwierdź bez: {platform}"
  expires: "Wygasa: {time}"
  answering: "{name} odpowiada"
  how_one: Napisz, co wybierasz.
  how_many: Podaj jedną lub kilka opcji, oddzielając je przecinkami.
  how_text: Napisz swoją odpowiedź.
  how_else: "Albo odpowiedz: {words}."
  how_gate: "Możliwe odpowiedzi: {words}."
  ended_answered: "Odpowiedź od: {names}"
  ended_dont_know: "„Nie wiem” od: {names}"
  ended_confirm: "Zatwierdzone przez: {names}"
  ended_standing: "Zatwierdzone na tę sesję przez: {names}"
  follow_up_closed: Tu nie można już wysłać instrukcji.
  passed_on: Sesja otrzymała instrukcję.
  session_gone: Ta sesja zakończyła się lub poszła dalej, więc nie otrzymała twojej instrukcji.
  ended_adjust: "Prośba o zmianę od: {names}"
  ended_cancel: "Anulowane przez: {names}"
  ended_skip: "Pominięte przez: {names}"
  ended_decline: "Odrzucone przez: {names}"
  ended_withdrawn: Prośba wycofana
  ended_closed: "Zamknięte: {reason}"
  ended_revoked: "Zatwierdzenie unieważnione przez: {name}"
  had_voted: "Wcześniej na „tak”: {names}"
  waived: "Zatwierdzone bez sprawdzenia: {platform}"
  unused: Jeszcze nie użyto
  lapsed: Wygasło bez użycia
  used: "Użyto: {time}"
  no_result: nie zgłoszono wyniku
  result_running: W toku
  result_succeeded: Powiodło się
  result_failed: Nie powiodło się
  still_running: W toku według stanu na {time}, od tego czasu brak wiadomości
  reported: "Wynik zgłoszono: {time}"
  long_link: Link jest za długi na tę kartę. Ma go autor prośby.
  used_unheard: "Użyto bez sprawdzenia: {platform}"
  ended_superseded: Zastąpione nowszą propozycją
  ended_expired: Wygasło bez decyzji
  ended_undeliverable: Nie udało się dostarczyć
  ask_change: Co trzeba zmienić? Napisz to albo odpowiedz „{withdraw}”, aby zdjąć swoje wstrzymanie.
  what_change: Co trzeba zmienić?
  ask_reason: Dlaczego zatwierdzasz? Twoje „tak” będzie się liczyć, gdy odpowiesz z uzasadnieniem.
  what_reason: Dlaczego zatwierdzasz?
  send: Wyślij
  close: Zamknij
  reminder: "Nadal czeka: {title}"
  counted: Twoja odpowiedź została uwzględniona.
  remarked: Nie udało się odczytać tego jako decyzji, więc to komentarz. {how}
  remarked_late: Zapisano to jako komentarz. Zatwierdzenie pozostaje w mocy.
  vote_stands: Zapisano to jako komentarz. Twoje „tak” nadal się liczy, chyba że wybierzesz „{take_back}”.
  hint_options: Nie wiem, o którą opcję chodzi. Podaj jej nazwę lub numer.
  misfit: "Ta odpowiedź nie pasuje, więc się nie liczy. Oczekiwana odpowiedź: {expected}"
  two_ways: To może oznaczać {first} lub {second}. Podaj wartość, o którą ci chodzi.
  file_kept: Przesłane pliki zapisano i zostaną dołączone do twojej odpowiedzi. Samej odpowiedzi wciąż brakuje.
  big_file: Odpowiedź może mieć najwyżej dziesięć plików po 10 MB, więc ta wiadomość się nie liczy.
  lost_file: Nie udało się pobrać pliku, więc się nie liczy. Wyślij go ponownie.
  meant_yes: Jeśli to była twoja odpowiedź, napisz „{yes}”.
  meant_other: Jeśli to była twoja odpowiedź, napisz „{other}”.
  whose_answer: Nie wysłano. Jeśli to do „{question}”, napisz „{agree}”. Inna sesja? Odpowiedz na jej wiadomość.
  press_continue: Zapisano. Gdy skończysz, naciśnij „{onward}”.
  still_needed: "Tu wciąż brakuje odpowiedzi: {question}"
  own_picks: Karta pokazuje teraz twoje odpowiedzi. Sprawdź je i kontynuuj.
  already_counted: Twoja odpowiedź już jest zapisana i liczy się tylko raz.
  offer: Odpowiedź „{words}” się nie liczy. Jeśli chcesz to zatwierdzić, wybierz „{accept}”.
  no_offer: Ten przycisk jest nieaktualny albo dla kogoś innego. Użyj karty.
  paused: Wstrzymujesz tę prośbę. Pozostanie wstrzymana, dopóki nie zdecydujesz albo nie wybierzesz „{lift}”.
  paused_in_doubt: "Na wypadek, gdyby chodziło o nie, wstrzymujesz te prośby:"
  unpaused: Twoje wstrzymanie zostało zdjęte.
  nothing_to_withdraw: Nie wstrzymujesz tej prośby.
  taken_back: Twoje „tak” już się nie liczy.
  nothing_to_take_back: Nie masz „tak” do wycofania.
  nothing_to_waive: Ta prośba nie czeka na tę platformę.
  out_of_order: Wiadomość mogła zostać wysłana przed twoim sprzeciwem, więc się nie liczy. Wyślij ją ponownie.
  outdated: Twoje „tak” padło po tej wiadomości, więc nadal się liczy.
  indirect: Plik ani wiadomość edytowana, przekazana, głosowa lub wysłana przez aplikację nie liczą się jako odpowiedź. Wpisz odpowiedź.
  unread: Nie udało się tego przetworzyć, więc to się nie liczy. Spróbuj ponownie.
  not_allowed: Nie należysz do osób, które mogą o tym zdecydować.
  own_gate: To twoja prośba, więc musi ją zatwierdzić ktoś inny.
  no_reason: Tutaj „tak” wymaga uzasadnienia, więc twoje się nie liczy. Wyślij je ponownie z komentarzem.
  yes_frozen: Ta trasa jest zamrożona, więc twoje „tak” się nie liczy. Powtórz je po jej odmrożeniu.
  yes_outside_hours: Ta trasa jest poza godzinami działania, więc twoje „tak” się nie liczy. Powtórz je po jej otwarciu.
  group_unchecked: Nie można teraz sprawdzić członków twojej grupy, więc twoje „tak” się nie liczy.
  two_accounts: Twoje „tak” się nie liczy, bo za dwoma kontami może tu stać jedna osoba. Oba trzeba wpisać w sekcji `people` w konfiguracji askgate.
  too_early: Wiadomość wysłano, zanim wszystko się wyświetliło, więc się nie liczy. Wyślij ją ponownie.
  too_long: Wiadomość przekracza limit znaków ({limit}), więc się nie liczy.
  bad_button: Ten przycisk nie należy do otwartej prośby.
  late_answered: Decyzja już zapadła, więc twoja odpowiedź się nie liczy.
  late_redeemed: Zatwierdzenie zostało już użyte, więc twoja odpowiedź się nie liczy.
  late_expired: Prośba wygasła, więc twoja odpowiedź się nie liczy.
  late_superseded: Tę propozycję zastąpiła nowsza, więc twoja odpowiedź się nie liczy.
  late_closed: Ta prośba nie jest otwarta, więc twoja odpowiedź się nie liczy.
  late_follow_up: Ta sesja poszła dalej lub się zakończyła, więc tego nie otrzymała. Odpowiedz na jej najnowszą wiadomość, jeśli taka jest.
  for_a_colleague: Ta wiadomość zawiera wzmiankę o kimś, więc nie wysłano jej do agenta. Aby mimo to ją wysłać, użyj przycisku „{button}”.
  which_session: Nigdzie tego nie wysłano. Wyślij to jako odpowiedź na wiadomość sesji, o którą chodzi.
  not_a_card: To nie jest odpowiedź na otwartą prośbę, więc się nie liczy.
  which_ask: "Nie wiem, o którą prośbę chodzi. Użyj jej przycisków albo odpowiedz bezpośrednio na jej wiadomość:"
  has_ended: "{title} (już zakończone)"
  nothing_pending: Nic na ciebie nie czeka.
  pending: "Czeka na ciebie:"
  more_waiting: "Poza tą listą: {count}. Kolejne pojawią się, gdy odpowiesz na te."
  ago: "{age} temu"
  to_card: Przejdź do karty
  bring_here: Pokaż tutaj
  enough_copies: W tym czacie jest już dość kopii tej karty. Użyj jednej z powyższych.
  in_console: Otwórz w konsoli
  home_waiting: Czeka na ciebie
  home_asked: Twoje prośby
  login_code: Twój kod do konsoli askgate. Działa raz, w ciągu pięciu minut. Nigdy nikomu go nie podawaj.
  login_sent: Kod wysłano ci prywatnie. Jeśli nie dotrze, wyślij mi tam to polecenie.
  login_slowly: Przed chwilą wysłano ci kilka kodów. Użyj jednego z nich albo poczekaj pięć minut.
  login_unknown: Zalogować się mogą tylko osoby wpisane w konfiguracji askgate.
  no_console: Nie ma tu konsoli. Włącza ją `console` w konfiguracji askgate.
  pending_elsewhere: "W innych czatach: {count}. Wyślij mi to polecenie prywatnie, aby zobaczyć wszystko."
  whoami: "Dodaj to w sekcji `people` w konfiguracji askgate:"
  whoami_known: "W konfiguracji askgate to ty: {name}."
  this_chat: "Ten czat jako miejsce docelowe: {destination}"
  commands: "Polecenia: {commands}"
  skills: "Umiejętności, które możesz tu uruchomić:"
  no_skills: Nie możesz tu uruchomić żadnej umiejętności. W konfiguracji askgate trasa do tego czatu musi mieć ją w `skills`, a ty musisz być w `people` i w `responders` tej trasy, jeśli je określono.
  run_usage: "Podaj umiejętność i jej dane, na przykład: {example}"
  run_started: "{name} uruchamia {skill}."
  run_completed: "Zakończono: {skill}."
  run_cancelled: "Anulowano: {skill}."
  run_failed: "Błąd w {skill}: {error}"
