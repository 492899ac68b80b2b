# Swedish. Model-written; docs/languages.md explains the keys and the notation.
words:
  yes: >-
    ja, japp, jupp, jajamän, jajamen, javisst, okej, absolut, självklart, naturligtvis, givetvis,
    gärna, precis, exakt, kör [på|igång], sätt igång, gör (det|så),
    (du kan|ni kan) (köra|fortsätta), jag (godkänner|bekräftar|accepterar|håller med), godkänt,
    godkänd, godkänns, bekräftat, grönt ljus, inga (problem|invändningar)
  yes_alone: godkänn, bekräfta, fortsätt, visst
  yes_local: j, jo, säkert
  subject: det, detta, det här, allt, allting, planen, uppgifterna
  copula: är, blir, vore
  link: låter, ser, verkar, går
  degree: helt, mycket, väldigt, alldeles
  good: >-
    bra [ut], jättebra, rätt, korrekt, perfekt, utmärkt, ok, okej, i ordning, stämmer, funkar,
    fungerar, bra idé
  tail: för (mig|oss), för min del, så, då, nu, det, bra
  echo: toppen, kanon, fint, visst, uppfattat, fortsätt, skicka
  polite: tack [så mycket|ska du ha], tusen tack, för hjälpen, snälla, är du snäll
  lead: och, så, då, hej
  no: >-
    nej, nä, nix, aldrig, (absolut|helst|självklart) inte, inte (nu|än|alls|idag), fel,
    felaktigt, avslås, avslag, nekat, jag tror inte det, behövs inte
  stop: stopp, stoppa, sluta, avbryta, avsluta, glöm det, strunt samma, lägg ner
  skip: skippa
  not: inte, ej, inget, ingen
  object: det, den, detta, det här, allt, steget, jag, nu
  change: ändra, byt, använd, ersätt, flytta, korrigera
  instead: istället, i stället, hellre
  scope: bara, endast, enbart, utan, utom, förutom
  value: annan, imorgon
  detail: på, i, till, med, för
  want: >-
    [jag] (vill|behöver)
  correction: egentligen, förlåt
  reason: för (riskabelt|sent), senare
  but: men, fast, dock
  doubt: >-
    kanske, möjligen, nog, nja, vänta, ett ögonblick, jag tror, osäker, inte säker, hittills,
    det beror på, ja ja, eller
  if: om, ifall, förutsatt, så länge, när, såvida
  question: varför, vad, hur, vem, vilken, är (det|allt), (stämmer|går|funkar) det
  ordinary: tak, igen, klar, fortsatt
  pick: >-
    alternativ[et], nummer, nr, den, det, jag (väljer|tar|vill ha), (vi kör|kör) [på|med], ta,
    använd, bara
  and: och, samt
  through: till
  all: alla, allt, allihop
  last: sista
  dont_know: >-
    [jag] vet (inte|ej), ingen aning
  continue: klar, klart, färdig
  withdraw: ångra
  take_back: jag (tar tillbaka|drar tillbaka|återkallar) (mitt (godkännande|ja)|min röst)
  no_objection: >-
    jag (tar|drar) tillbaka min invändning, invändningen (tillbakadragen|återkallad),
    ingen invändning, inga invändningar
  because: eftersom
signs:
  wait: >-
    vänt*, avvakt*, ett ögonblick, en sekund, paus*, skjut upp, senare, inte än, håll an, lugn,
    för tidigt
  against: >-
    emot, invänd*, veto, blocker*, protester*, motsätter, avslå*, (tar|drar) tillbaka, återkall*,
    av misstag, avbryt*, neka*, vägra*, ångra*
  fault: >-
    trasig*, sönder, fel, felet, felar, felaktig*, misslyck*, krasch*, nere, röd, röda, rött,
    problem*, sakna*, risk*, farlig*, dålig*, avbrott*, incident*, orolig, onödig*, inga,
    ingenting, icke, förbjud*
  need: måste, behöver, krävs
  condition: först, innan, före, efter, tills
  demand: borde, bör, bättre, hellre
  nit: småsak*, inte blockerande
  praise: bra jobbat, snyggt, toppen, kanon, grymt, inga problem
  harmless: god (morgon|kväll), ingen brådska
ordinals: första, andra, tredje, fjärde, femte, sjätte, sjunde, åttonde, nionde, tionde
numbers: ett, två, tre, fyra, fem, sex, sju, åtta, nio, tio
