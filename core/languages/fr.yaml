# French. Model-written; docs/languages.md explains the keys and the notation.
words:
  yes: >-
    oui, ouais, ouaip, d'accord, d'acc, dac, [je suis|on est|nous sommes] d'accord,
    bien (sûr|entendu), absolument, tout à fait, exactement, certainement, évidemment,
    effectivement, en effet, volontiers, avec plaisir, c'est [bien|exactement] (ça|cela), vas y,
    allez y, allons y, on y va, fonce, foncez, (fais|faites) le,
    (tu peux|vous pouvez|on peut) (y aller|continuer|lancer|procéder|déployer), j'approuve,
    j'accepte, j'autorise, je (confirme|valide), approuvé, validé, confirmé, accordé, feu vert,
    c'est parti, ça marche, ça roule, (pas de|aucun|sans) (problème|souci), affirmatif,
    c'est bon pour (moi|nous)
  yes_alone: approuver, confirmer, valider, continue, continuez, entendu
  yes_local: si, o, banco
  subject: c'est, ça, cela, tout, le plan, les (informations|détails), pour moi
  copula: est, sont, a l'air
  link: >-
    [me] (semble|paraît), serait
  degree: très, tout, tout à fait, parfaitement, vraiment
  good: >-
    (c'est|est|très|semble|paraît) bien, correct, correcte, corrects, correctes, exact, parfait,
    excellent, impeccable, nickel, ok, en ordre, (me|nous) (va|convient), bonne idée,
    (est|semble|paraît|a l'air|c'est tout|tout) bon, c'est bon
  tail: >-
    pour (moi|nous), de mon côté, comme ça, alors, maintenant, très bien, parfaitement,
    le déploiement
  echo: >-
    super, génial, top, bien, bon, entendu, compris, ça va, continue, continuez, lance, lancez,
    déploie, envoie, je veux bien, ça ira, c'est pas grave
  aside: c'est bon[，] merci
  polite: >-
    s'il (te|vous) plaît, stp, svp, merci [beaucoup|bien|infiniment|à (toi|vous)],
    je (te|vous) remercie, pour (ton|votre) aide, monsieur, madame, chef, mon ami
  lead: et, alors, donc, eh bien, ben, bonjour, salut
  no: >-
    non, nan, jamais, négatif, pas question, hors de question,
    (absolument|certainement|surtout) pas, bien sûr que non,
    pas (du tout|maintenant|encore|aujourd'hui|pour (le moment|l'instant)|ça|besoin), je refuse,
    refusé, rejeté, faux, incorrect, je [ne] (pense|crois|veux) pas
  stop: >-
    annule, annulez, annulé, arrête, arrêtez, arrêter, stoppe, abandonne, abandonner,
    (laisse|laissez) tomber, oublie, oubliez
  skip: passe, passez, saute, sautez, sauter, ignorer, ignore, ignorez
  not: pas, rien
  object: ça, cela, ce, cette, le, la, les, tout, étape, je, je suis, ne, n'est, maintenant
  change: >-
    ajuste, change, changez, changer, modifie, modifiez, modifier, remplace, remplacez, corrige,
    corrigez, corriger, utilise, utilisez, mets, mettez
  instead: plutôt, au lieu, à la place, j'ai changé d'avis, je préfère
  scope: seulement, uniquement, juste, sans, sauf
  value: autre, demain
  detail: en, à, sur, pour, avec, dans
  want: je (veux|voudrais|souhaite), j'aimerais, il faut
  correction: en fait, pardon, désolé, désolée
  reason: trop, plus tard, déjà
  but: mais, cependant, par contre
  doubt: >-
    peut être, je (pense|crois|suppose), attends, attendez, un (instant|moment), pas (sûr|sûre),
    ça dépend, bof, mouais, euh, jusqu'ici, sans doute, à voir
  if: >-
    (seulement|uniquement|sauf) si, si (le|la|les|tu|vous|on|ça|c'est|tout|je), s'il,
    à condition, quand, dès que, tant que, à moins
  question: est ce [que], pourquoi, comment, quoi, qui, quel, quelle, combien, qu'est ce
  ordinary: ya
  pick: >-
    option[s], l'option, choix, numéro, le, la, je (choisis|prends|préfère|veux|voudrais),
    (on part|partons) sur, va pour, utilise, seulement
  and: et, aussi
  through: à
  all: tous, toutes, tout
  last: >-
    (dernier|dernière)
  dont_know: >-
    [je] [ne] sais pas, aucune idée, jsp
  continue: terminé, fini, j'ai fini
  withdraw: retirer
  take_back: >-
    je (retire|révoque|annule) mon (approbation|accord|vote|oui),
    j'annule mon (approbation|accord|vote), retirer mon (approbation|accord|vote)
  no_objection: >-
    je (retire|lève) mon objection, objection (retirée|levée), (pas|plus) d'objection,
    aucune objection
  because: parce que, car
signs:
  wait: >-
    attend*, patient(e|ez), un (instant|moment), une (minute|seconde), pause, suspend*,
    report(e|er|ez|ons), plus tard, doucement, gel, trop tôt
  against: >-
    contre, objection*, veto, oppose, bloqu*, désaccord, refus*, rejet*, retire, révoqu*,
    par erreur, annul*, arrêt*, tais toi, taisez vous
  fault: >-
    cass*, échec*, échou*, erreur*, panne*, plant(e|é|ent|age), rouge*, problème*, souci*, manqu*,
    risqu*, danger*, incident*, bogue*, mauvais*, faux, inqui*, inutile*, HS, aucun*, jamais, ne,
    interdit*, impossible, ni
  need: il faut, doit, doivent, dois, besoin
  condition: avant, après, d'abord, jusqu'à
  demand: devrai*, faudrait, mieux
  nit: petit détail, (pas|non) bloquant
  praise: >-
    bon (travail|boulot), bravo, génial, top, nickel, je suis pour,
    (aucun|pas de|sans) (souci|problème), pas mal
  harmless: bonne (journée|soirée), pas d'urgence
ordinals: >-
  (premier|première|1er), (deuxième|second|seconde), troisième, quatrième, cinquième, sixième,
  septième, huitième, neuvième, dixième
numbers: un, deux, trois, quatre, cinq, six, sept, huit, neuf, dix
