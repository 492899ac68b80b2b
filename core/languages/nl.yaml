# Dutch. Model-written; docs/languages.md explains the keys and the notation.
words:
  yes: >-
    ja, jazeker, jawel, jep, oké, [ik ga|ik ben] akkoord, natuurlijk, uiteraard, zeker weten,
    absoluut, precies, inderdaad, [heel] graag, [ik ben het er] mee eens,
    ik (keur het goed|bevestig|stem in), goedgekeurd, bevestigd, afgesproken, doe (maar|het),
    ga (je|uw) gang, ga [maar] (door|verder), ga ervoor, (je|u) (mag|kan|kunt) doorgaan,
    groen licht, geen (probleem|bezwaar)
  yes_alone: goedkeuren, bevestigen, doorgaan, doen, zeker
  yes_local: j, top
  subject: dat, het, dit, alles, het plan, de gegevens
  copula: zijn
  link: is, klinkt, lijkt me, ziet er
  degree: helemaal, heel, erg, zeer, allemaal
  good: >-
    goed [uit], prima, correct, juist, perfect, uitstekend, ok, oké, in orde, klopt,
    goed (idee|plan)
  tail: voor (mij|ons), wat mij betreft, zo, hoor, dan, nu, helemaal
  echo: >-
    top, super, mooi, begrepen, zeker, doorgaan, doen, uitvoeren, het is goed zo, het is al goed
  polite: >-
    alsjeblieft, alstublieft, aub, svp, [hartelijk] bedankt, dank (je|u) [wel], dankjewel,
    dankuwel, dank, voor (de|je|uw) hulp, meneer, mevrouw
  lead: en, nou, dus, hoi, hallo
  no: >-
    nee, neen, nooit, (liever|nog|nu|absoluut|zeker|natuurlijk) niet, niet (nu|nodig),
    geen sprake van, afgewezen, afgekeurd, fout, onjuist, ik denk (het|van) niet, hoeft niet
  stop: annuleer, stoppen, afbreken, breek af, hou op, laat maar [zitten], vergeet het
  skip: sla (over|dit over|maar over|deze stap over)
  not: niet, geen, niets
  object: dat, het, dit, de, deze, alles, stap, ik, nu
  change: wijzig, wijzigen, verander, veranderen, pas, gebruik, vervang, verplaats, maak er
  instead: in plaats (van|daarvan), liever
  scope: alleen, enkel, slechts, zonder, behalve
  value: andere, morgen
  detail: op, in, naar, met, voor
  want: ik (wil|zou graag)
  correction: eigenlijk
  reason: te (riskant|laat), later
  but: maar, echter
  doubt: >-
    misschien, wellicht, waarschijnlijk, wacht [even], momentje, ik denk, niet zeker, tot nu toe,
    hangt ervan af, ja ja, nou ja, toch
  if: als, indien, mits, tenzij, zodra, zolang
  question: >-
    waarom, wat, hoe, wie, wanneer, waar, welke, is (dat|het|dit|alles), klopt (dat|het|dit),
    graag (goedkeuren|bevestigen|akkoord), (akkoord|goedkeuren|bevestigen) graag
  ordinary: naam, da
  pick: >-
    optie[s], nummer, de, het, ik (kies|wil|neem) [voor], doe [maar], ga voor, gebruik, alleen
  and: en, ook
  through: tot [en met]
  all: alle, alles, allemaal
  last: laatste
  dont_know: >-
    [ik] weet [het|ik] niet, geen idee
  continue: klaar, gereed
  withdraw: intrekken
  take_back: >-
    ik trek mijn (goedkeuring|akkoord|stem) in, (goedkeuring|akkoord|stem) (intrekken|ingetrokken)
  no_objection: ik trek mijn bezwaar in, bezwaar ingetrokken, geen bezwaar [meer]
  because: omdat, want
signs:
  wait: >-
    wacht*, afwachten, moment, momentje, ogenblik, pauze*, uitstel*, later, nog niet, ho,
    rustig aan, te vroeg
  against: >-
    tegen, bezwaar, bezwaren, veto, blokk*, oneens, afgekeurd, afwijz*, trek, intrek*, ingetrokken,
    per ongeluk, herroep*, weiger*, ongedaan
  fault: >-
    kapot*, stuk, fout*, faal*, falen, gefaald, mislukt*, crash*, rood, plat, ligt eruit, proble*,
    ontbre*, mist, risico*, riskant, gevaar*, slecht, slechte, verkeerd*, zorgen, onnodig*,
    (een|grote) storing, storingen, niks, niemand, nergens
  need: moet, moeten, nodig
  condition: eerst, voordat, nadat, totdat
  demand: zou, beter, liever
  nit: kleinigheid*, niet blokkerend
  praise: goed (werk|gedaan), mooi, top, super, geweldig, geen (probleem|problemen)
  harmless: geen haast, geen zorgen
ordinals: eerste, tweede, derde, vierde, vijfde, zesde, zevende, achtste, negende, tiende
numbers: één, twee, drie, vier, vijf, zes, zeven, acht, negen, tien
