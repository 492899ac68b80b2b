# Italian. Model-written; docs/languages.md explains the keys and the notation.
words:
  yes: >-
    sì, certo [che sì], certamente, assolutamente [sì], senz'altro, ovviamente, esatto,
    esattamente, [sono|siamo] d'accordo, volentieri, (procedi|proceda|procedete|procediamo),
    (vai|vada|andiamo) (avanti|pure), fallo, fai pure,
    (puoi|può|potete) (procedere|continuare|andare), [io] (approvo|confermo|accetto|autorizzo),
    approvato, confermato, autorizzato, via libera, nessun problema, proprio così, affermativo
  yes_alone: approva, conferma, vai, continua, avanti
  yes_local: s
  subject: questo, tutto, così, il piano, i dati, per me
  link: è, sono, [mi] sembra, sarebbe
  degree: tutto, molto, proprio, del tutto
  good: >-
    [va|mi sta] (bene|benissimo), giusto, corretto, corretta, corretti, perfetto, ottimo,
    eccellente, ok, (buona|ottima) idea, è [tutto] a posto
  tail: per (me|noi), così, pure, allora, ora, adesso, con il (piano|deploy)
  echo: >-
    vai, continua, avanti, capito, ricevuto, fantastico, esegui, invia, farlo, voglio, procedere,
    tutto a posto, a posto così, va bene così
  polite: >-
    per (favore|piacere|cortesia), grazie [mille|tante], (ti|la) ringrazio, per l'aiuto, signore,
    signora, amico, capo
  lead: e, allora, beh, ciao
  no: >-
    no, mai, assolutamente no, certo che no, meglio di no, per niente, neanche per sogno,
    non (ora|adesso|ancora|credo|serve), sbagliato, errato, falso, rifiuto, rifiutato, respinto,
    negativo
  stop: >-
    annullare, annullato, ferma, fermati, fermo, fermare, basta, interrompi,
    lascia (stare|perdere)
  skip: saltare, saltalo, ignora, ometti
  not: non, niente
  object: questo, il, la, lo, tutto, passaggio, io, ora, adesso, per ora
  change: >-
    modificare, cambia, cambiare, cambialo, usa, utilizza, sostituisci, correggi, metti, sposta
  instead: invece, anziché, al posto, piuttosto, ho cambiato idea, preferisco
  scope: solo, soltanto, solamente, senza, tranne, eccetto
  value: domani
  detail: in, su, a, per, con
  want: voglio, vorrei, ho bisogno
  correction: in realtà, anzi, scusa, scusi
  reason: troppo, dopo, più tardi
  but: ma, però, tuttavia
  doubt: >-
    forse, magari, può darsi, credo, penso, aspetta, aspetti, un (attimo|momento),
    non sono (sicuro|sicura), dipende, finora, mah, boh
  if: se, purché, quando, a patto, a condizione, appena
  question: cosa, come, chi, quale, dove, quanto, vero
  ordinary: da, fine, ano, vale, certa, segue
  pick: >-
    opzione, l'opzione, opzioni, numero, il, la, (scelgo|prendo|preferisco|voglio|vorrei),
    (vai|andiamo|vado) con, usa, solo
  and: e, ed, anche
  through: a, al
  all: tutti, tutte, tutto
  last: >-
    (ultimo|ultima|l'ultimo|l'ultima)
  dont_know: non [lo] so, non saprei, non ne ho idea, boh
  continue: fatto, finito
  withdraw: ritira
  take_back: >-
    (ritiro|revoco) (la mia approvazione|il mio (voto|sì|ok|consenso))
  no_objection: ritiro (la mia obiezione|l'obiezione), obiezione ritirata, nessuna obiezione
  because: perché
signs:
  wait: >-
    aspett*, attend*, un (attimo|momento|secondo|minuto), pausa, sospend*, rimand*, rinvi*,
    più tardi, calma, troppo presto
  against: >-
    contrari(o|a), obiezion*, veto, oppongo, blocc*, disaccordo, rifiut*, ritiro, revoc*,
    per (errore|sbaglio), annull*, nego, respin*, dimentic*, zitto
  fault: >-
    rott(o|a|i|e), romp*, fallit*, fallisc*, error*, guast*, giù, ross(o|a|i|e), problem*, manca*,
    risch*, pericol*, incident*, sbagliat*, male, preoccup*, inutil*, nessun*, né, neanche,
    nemmeno, nulla
  need: bisogna, servono, deve, devi, devono, serve (un|una|il|la)
  condition: prima, dopo, finché
  demand: dovre*, meglio
  nit: piccolo dettaglio, non bloccante
  praise: >-
    (ottimo|buon) lavoro, mi piace, a favore, fantastico, bravo, nessun problema, senza problemi
  harmless: buona (giornata|serata), nessuna fretta
ordinals: >-
  prim(o|a), second(o|a), terz(o|a), quart(o|a), quint(o|a), sest(o|a), settim(o|a),
  ottav(o|a), non(o|a), decim(o|a)
numbers: uno, due, tre, quattro, cinque, sei, sette, otto, nove, dieci
