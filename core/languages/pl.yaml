# Polish. Model-written; docs/languages.md explains the keys and the notation.
words:
  yes: >-
    tak, tak jest, okej, oczywiście, jasne, pewnie, naturalnie, jak najbardziej, zdecydowanie,
    dokładnie, owszem, zgoda, zgadzam się, dobra, spoko,
    (potwierdzam|zatwierdzam|akceptuję|zezwalam), (zatwierdzone|potwierdzone|zaakceptowane),
    działaj[cie], rób, zrób to, śmiało, dawaj, jedziemy, lecimy,
    (możesz|można|proszę) (kontynuować|działać|wdrażać), zielone światło,
    nie ma (problemu|sprawy), bez problemu, no (tak|jasne|pewnie|dobra|dobrze|to jazda), chętnie
  yes_alone: zatwierdź, potwierdź, kontynuuj
  yes_local: t, git, może być
  subject: to, wszystko, plan, dane, dla mnie
  copula: jest, są, będzie
  link: wygląda, brzmi
  degree: wszystko, bardzo, całkiem, zupełnie
  good: >-
    dobrze, w porządku, poprawnie, poprawne, prawidłowe, świetnie, doskonale, idealnie, ok, okej,
    (zgadza się|się zgadza), [mi] pasuje, dobry pomysł, racja
  tail: dla (mnie|nas), mi, z mojej strony, teraz, to
  echo: super, ekstra, fajnie, fantastycznie, git, rozumiem, kontynuuj, wdrażaj, wysyłaj, chcę
  polite: >-
    proszę [bardzo|pana|pani], poproszę, [bardzo] dziękuję [bardzo], dzięki [wielkie], za pomoc,
    szefie
  lead: i, więc, no to, cześć
  no: >-
    nie, nigdy, (absolutnie|oczywiście że|raczej|jeszcze|lepiej) nie,
    nie (teraz|dziś|trzeba|sądzę|ma mowy), w żadnym (wypadku|razie), odmawiam, odrzucam,
    odrzucone, zaprzeczam, źle, błędnie
  stop: anulować, zatrzymaj, przerwij, przestań, wstrzymaj, zapomnij, nieważne, rezygnuję
  skip: pomijamy, pominąć, przeskocz
  not: nie, nic
  object: to, tego, ten, tę, wszystko, krok, teraz, na razie
  change: zmienić, zamień, popraw, użyj, ustaw, przenieś, dostosuj
  instead: zamiast, wolę, (zmieniłem|zmieniłam) zdanie
  scope: tylko, jedynie, bez, oprócz, poza
  value: inny, jutro
  detail: na, w, do, z, dla
  want: chcę, (chciałbym|chciałabym), potrzebuję
  correction: właściwie, przepraszam
  reason: zbyt, później
  but: ale, jednak, lecz
  doubt: >-
    może, chyba, być może, czekaj, poczekaj, chwila, chwileczkę, moment,
    nie jestem (pewien|pewna), zależy, tak sobie, jak dotąd, no nie wiem
  if: jeśli, jeżeli, gdy, o ile, pod warunkiem, chyba że
  question: czy, dlaczego, czemu, co, jak, kto, kiedy, gdzie, ile
  ordinary: ja, no, da, ano, akurat, go
  pick: opcja, opcję, opcje, numer, nr, wybieram, biorę, wolę, chcę, użyj, niech będzie, tylko
  and: i, oraz
  through: do
  all: wszystkie, wszystko
  last: ostatni[a|e|ą]
  dont_know: nie wiem, nie mam pojęcia
  continue: gotowe, dalej
  withdraw: wycofaj, cofnij
  take_back: >-
    (wycofuję|cofam) [moją|swoją|mój|swój] (zgodę|akceptację|głos|zatwierdzenie)
  no_objection: >-
    (wycofuję|cofam) [mój|swój] sprzeciw, sprzeciw wycofany, (brak|bez) sprzeciwu,
    nie mam [już] zastrzeżeń
  because: bo, ponieważ
signs:
  wait: >-
    czekaj*, poczek*, zaczek*, chwil*, moment, momencik, sekund*, wstrzym*, pauz*, odłóż*, przełóż*,
    później, jeszcze nie, za wcześnie
  against: >-
    przeciw*, sprzeciw*, weto, blok*, zastrzeż*, odrzuc*, wycofuj*, cofam, przez pomyłkę,
    przypadkiem, unieważn*, odm(ów|aw|ow)*, zaprzecz*, wycof*, cofn*, anul*, rezygn*
  fault: >-
    zepsu*, popsu*, psuje, błąd, błęd*, awari*, padł*, leży, czerwon*, problem*, brak*, ryzyk*,
    niebezpiecz*, źle, zły, zła, złe, wywal*, sypi*, incydent*, obaw*, niepotrzebn*,
    żad(en|na|ne|nych|nego), nikt, ani, niemożliw*
  need: trzeba, musi*, wymaga*, należy
  condition: najpierw, zanim, przed, dopiero, dopóki
  demand: powin*, lepiej
  nit: drobiazg*, drobna uwaga
  praise: >-
    dobra robota, super, świetn*, fajn*, ekstra, fantastyczn*, wspaniał*, doskonal*, spoko, git*,
    jestem za, bez (problemu|zastrzeżeń), brak (uwag|zastrzeżeń)
  harmless: dzień dobry, dobry wieczór, bez pośpiechu
ordinals: >-
  pierwsz(y|a|e|ą), drug(i|a|ie|ą), trzeci[a|e|ą], czwart(y|a|e|ą), piąt(y|a|e|ą),
  szóst(y|a|e|ą), siódm(y|a|e|ą), ósm(y|a|e|ą), dziewiąt(y|a|e|ą), dziesiąt(y|a|e|ą)
numbers: jeden, dwa, trzy, cztery, pięć, sześć, siedem, osiem, dziewięć, dziesięć
