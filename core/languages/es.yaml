# Spanish. Model-written; docs/languages.md explains the keys and the notation.
words:
  yes: >-
    sí, sip, si (por favor|porfa|gracias|claro|señor|señora|adelante|dale|hazlo),
    claro [que (sí|si)], por supuesto, desde luego, sin duda, vale, dale, órale,
    [estoy|estamos] de acuerdo, exacto, exactamente, (eso|así) es, efectivamente,
    [sigue|siga] adelante, hazlo, hágalo, procede, proceda,
    (puedes|puede|podés|pueden) (seguir|continuar|proceder|hacerlo),
    [yo] [lo] (apruebo|confirmo|acepto|autorizo), aprobado, aprobada, confirmado, autorizado,
    visto bueno, luz verde, (sin|no hay) problema[s], afirmativo
  yes_clause: si
  yes_alone: aprobar, confirmar, aceptar, continúa, sigue
  yes_local: s, va, venga, listo, bueno, sale
  subject: eso, esto, todo, así, el plan, los datos, la información, (por|para) mí
  link: está, están, es, son, [me] parece, suena, se ve, sería
  degree: todo, muy, totalmente, completamente
  good: >-
    bien, correcto, correcta, correctos, perfecto, excelente, genial, estupendo, ok, en orden,
    buena idea, me (sirve|vale|funciona)
  tail: >-
    (por|para) mí, así, ahora, entonces, pues, con (eso|el plan|el despliegue), eso
  echo: >-
    listo, bueno, venga, va, vamos, entendido, quiero, sigue, continúa, despliega, despliégalo,
    envíalo, ejecútalo, hagas, lo hagas, sigas, así está bien, está bien así
  polite: >-
    por favor, porfa, [muchas|mil|muchísimas] gracias, por (la|tu|su) ayuda, muy amable, señor,
    señora, amigo, amiga, jefe, equipo
  lead: y, pues, entonces, ah, hola
  no: >-
    no, nop, nunca, jamás, negativo, ni hablar, para nada, de ninguna manera,
    (claro|creo) que no, mejor no, (ahora|todavía|aún|hoy) no, incorrecto, falso, mal, rechazado,
    rechazo, denegado, no creo
  stop: >-
    cancela, cancele, cancélalo, cancelado, detén, detente, detenlo, detener, parar, páralo,
    alto, basta, aborta, abortar, olvídalo, déjalo
  skip: omite, omítelo, saltar, salta, sáltalo, sáltatelo
  not: no, ni, nada, tampoco
  object: eso, esto, el, la, lo, este, esta, todo, paso, yo, ahora, por ahora
  change: >-
    ajusta, cambia, cambie, cambiar, cámbialo, modifica, modificar, usa, use, utiliza, pon,
    ponlo, corrige, reduce
  instead: en (vez|lugar) de, en su lugar, cambié de (idea|opinión), prefiero
  scope: solo, sólo, solamente, únicamente, sin, excepto, salvo, menos
  value: otra, mañana, mejor
  detail: en, a, para, con
  want: quiero, quisiera, necesito, me gustaría
  correction: en realidad, perdón, lo siento
  reason: demasiado, luego, más tarde
  but: pero, aunque, sino
  doubt: >-
    quizá[s], tal vez, a lo mejor, puede ser, creo, supongo, espera, espere,
    un (momento|segundo), no estoy (seguro|segura), depende, hasta ahora, más o menos,
    sí claro claro, ya veremos
  if: si, siempre que, cuando, a menos que, con tal de, en cuanto
  question: por qué, qué, cómo, cuál, quién, dónde, cuándo, cuánto, verdad
  ordinary: ya, da, ano, ja, sin
  pick: >-
    opción, opciones, número, el, la, (quiero|prefiero|elijo|escojo), me quedo con,
    (vamos|voy) con, usa, solo
  and: y, e, también
  through: a, al, hasta
  all: todos, todas, todo
  last: últim(o|a)
  dont_know: >-
    [yo] no [lo] sé, ni idea, no tengo [ni] idea
  continue: listo, hecho, terminé
  withdraw: retirar, deshacer
  take_back: >-
    (retiro|revoco|retirar) mi (aprobación|voto|visto bueno|sí), me retracto
  no_objection: >-
    (retiro|retirar) mi objeción, objeción retirada, sin (objeción|objeciones),
    [ya] no tengo (objeción|objeciones)
  because: porque
signs:
  wait: >-
    esper(a|e|en|ad|á|ar|emos|ate), aguant*, aguard*, un (momento|segundo|minuto), momentito, paus*,
    pospon*, aplaz*, más tarde, luego, frena, congel*
  against: >-
    me opongo, en contra, objeción, objeto, veto, bloque*, desacuerdo, rechaz*, retiro, revoc*,
    me retracto, por error, sin querer, cancel*, anul*, deneg*, niego, olvid*, cállate
  fault: >-
    roto, rota, rotos, rotas, romp*, fall*, error*, caíd*, se cayó, rojo, rojos, rojas, problema*,
    falta*, riesgo*, arriesgad*, peligr*, incidente*, incidencia*, mal, mala, malo, equivocad*,
    preocup*, innecesari*, ningún, ninguna, nadie, prohibid*, imposible
  need: hay que, necesita*, debe, deben, tiene que, tienes que
  condition: antes, después, primero, hasta que
  demand: debería*, mejor
  nit: detalle menor, no es bloqueante
  praise: >-
    buen trabajo, me gusta, a favor, buenísimo, fantástico, sin (problemas|errores),
    ningún problema
  harmless: buenos días, buenas (tardes|noches), no hay prisa, no te preocupes
ordinals: >-
  primer[o|a], segund(o|a), tercer[o|a], cuart(o|a), quint(o|a), sext(o|a), séptim(o|a),
  octav(o|a), noven(o|a), décim(o|a)
numbers: uno, dos, tres, cuatro, cinco, seis, siete, ocho, nueve, diez
