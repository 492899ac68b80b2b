# German. Model-written; docs/languages.md explains the keys and the notation.
words:
  yes: >-
    ja, jawohl, jep, jup, japp, [na|alles] klar, natürlich, selbstverständlich, auf jeden Fall,
    gerne, gern, sehr (gerne|gern), [ganz] genau, [ich bin] einverstanden, ich stimme zu,
    ich (bestätige|genehmige|akzeptiere), genehmigt, freigegeben, bestätigt, abgemacht,
    Freigabe erteilt, grünes Licht, (mach|macht|machen Sie) (das|es|weiter), mach's, leg los,
    legen Sie los, los geht's,
    (kann|kannst|du kannst|Sie können) (loslegen|weitermachen|fortfahren|starten),
    kann (los|raus), bitte (fortfahren|weitermachen), nur zu, geht klar, kein Problem,
    keine Einwände
  yes_alone: genehmigen, bestätigen, freigeben, weiter, los, fortfahren, mach
  yes_local: j, jo, sicher
  subject: das, es, alles, dies, der Plan, die (Angaben|Daten)
  copula: ist, sind, wäre
  link: klingt, sieht, hört sich
  degree: alles, sehr, ganz, völlig, absolut, so, für mich
  good: >-
    gut [aus|an], richtig, korrekt, perfekt, prima, bestens, ausgezeichnet, ok, okay,
    [geht] in Ordnung, passt, stimmt, gute Idee
  tail: für (mich|uns), von (mir aus|meiner Seite), mir, so, dann, jetzt, damit
  echo: >-
    super, toll, klasse, verstanden, weiter, los, mach, machen, ausführen, deployen, ausrollen,
    sicher, alles gut, passt schon, ist gut
  polite: >-
    bitte, danke [schön|sehr|dir|Ihnen], dankeschön, (vielen|besten|herzlichen) Dank,
    für (die|deine|Ihre) Hilfe, Chef, mein Herr
  lead: und, also, dann, na, ach, hallo
  no: >-
    nein, nee, ne, nö, niemals, auf keinen Fall, keinesfalls,
    (lieber|bitte|noch|jetzt|heute|natürlich) nicht, nicht (jetzt|nötig), abgelehnt, ablehnen,
    ich lehne ab, falsch, ich (glaube|denke) nicht, kein Bedarf
  stop: >-
    stopp, stoppen, halt, anhalten, Abbruch, brich ab, hör auf, aufhören, vergiss es,
    lass (es|das), stornieren
  skip: überspring[e], auslassen, weglassen
  not: nicht, kein, keine, nichts
  object: das, es, den, die, diesen, alles, Schritt, ich, ich bin, jetzt
  change: >-
    ändern, ändere, änder, passe, nimm, nehmen Sie, verwende, benutze, nutze, ersetze,
    verschiebe, korrigiere
  instead: stattdessen, statt, anstatt, anstelle, lieber
  scope: nur, ohne, außer
  value: andere, anderen, morgen
  detail: auf, in, im, mit, für, um
  want: ich (will|möchte|brauche|hätte gern)
  correction: eigentlich, Entschuldigung
  reason: zu (riskant|spät|früh), später, schon
  but: aber, jedoch, sondern, allerdings
  doubt: >-
    vielleicht, eventuell, wahrscheinlich, jein, naja, na ja, ja ja, jaja, warte, warten Sie,
    Moment, ich (glaube|denke), nicht sicher, mal sehen, bisher, kommt drauf an, schon gut,
    na toll, oder
  if: wenn, falls, sofern, sobald, solange, vorausgesetzt, ob
  question: >-
    warum, wieso, was, wie, wer, wann, wo, welche, ist (das|es|alles), (passt|stimmt|geht) das
  ordinary: da, sie
  pick: >-
    Option, Optionen, Nummer, Nr, die, der, das, den, ich (nehme|wähle|möchte|will), nimm,
    nehmen wir, nur
  and: und, sowie, auch
  through: bis
  all: alle, alles
  last: letzte[r|s|n]
  dont_know: >-
    [ich] weiß [es|ich] nicht, keine Ahnung
  continue: fertig, erledigt
  withdraw: zurückziehen
  take_back: >-
    ich (ziehe|nehme) meine (Zustimmung|Freigabe|Genehmigung|Stimme) zurück,
    ich widerrufe meine (Zustimmung|Freigabe|Genehmigung),
    (Zustimmung|Freigabe|Stimme) (zurückziehen|zurückgezogen)
  no_objection: >-
    (Einwand|Einspruch) zurückgezogen, kein Einwand [mehr], keine Einwände [mehr],
    ich ziehe meinen (Einwand|Einspruch) zurück
  because: weil
signs:
  wait: >-
    warte*, wart, abwarten, Moment, Augenblick, Sekunde, halt, langsam, später, noch nicht,
    pausier*, verschieb*, zurückstell*, aufschieb*, Freeze, zu früh
  against: >-
    dagegen, Einspruch, Einwand, Einwände, Veto, Bedenken, widersprech*, widerruf*, blockier*,
    ablehn*, lehne, ziehe, zurückzieh*, nehme [das|es] zurück, versehentlich, aus Versehen,
    abbrech*, abgebrochen, storn*, verweiger*, rückgängig
  fault: >-
    kaputt*, defekt*, Fehler*, fehlgeschlagen, fehlschl*, schlägt fehl, schlagen fehl, fehlt,
    fehlen, rot, Absturz, abgestürzt, stürzt, Ausfall, ausgefallen, Störung*, hängt, Problem*,
    riskant*, Risiko, gefährlich*, schlecht*, falsch*, unsicher*, unnötig*, kein(en|em|er|es), nie,
    niemand*, nix, weder, verboten
  need: muss, müssen, musst, braucht, brauchen
  condition: erst, zuerst, vorher, bevor, nachdem, bis
  demand: sollte*, besser
  nit: Kleinigkeit, nur ein Hinweis
  praise: >-
    super, toll, klasse, top, gute Arbeit, dafür, keine (Bedenken|Probleme|Fehler),
    spricht nichts dagegen, nichts dagegen
  harmless: guten (Morgen|Tag|Abend), keine Eile
ordinals: >-
  erste[r|s|n], zweite[r|s|n], dritte[r|s|n], vierte[r|s|n], fünfte[r|s|n], sechste[r|s|n],
  siebte[r|s|n], achte[r|s|n], neunte[r|s|n], zehnte[r|s|n]
numbers: eins, zwei, drei, vier, fünf, sechs, sieben, acht, neun, zehn
