# French. Model-written; docs/languages.md explains the keys and the notation.
labels:
  confirm: Oui
  adjust: Ajuster
  cancel: Annuler
  skip: Passer
  decline: Non
  dont_know: Je ne sais pas
  other: Autre…
  answer: Répondre…
  continue: Continuer
  cancel_skill: Annuler le skill
  withdraw: Retirer la modification
  no_objection: Pas d'objection
  take_back: Retirer mon oui
  revoke: Révoquer
  accept: Approuver
  standing: Oui, pour cette session
  reply: Donner une consigne…
notices:
  optional: facultatif
  masked: Les valeurs secrètes sont masquées.
  changes: "Changements par rapport à la proposition précédente :"
  unchanged: L'action est la même que dans la proposition précédente.
  files_changed: Les fichiers diffèrent de ceux de la proposition précédente.
  lines: "{count} lignes"
  cut: "Le milieu est omis ici. Au total : {size}"
  arriving: "Tout n'est pas encore arrivé : aucun oui ne compte pour l'instant."
  cannot_approve_here: "Tout n'a pas pu être envoyé ici : aucun oui n'y compte."
  unsent_file: Impossible d'envoyer {name} ici.
  unsent_gate_file: "Impossible d'envoyer {name} ici : cette demande ne peut donc pas y être approuvée."
  files_welcome: Vous pouvez répondre avec des images, des documents ou des messages vocaux.
  type_integer: Un nombre entier
  type_number: Un nombre
  type_date: Une date, au format AAAA-MM-JJ
  asked_by: Demandé par {name}
  requested_by: pour {name}
  claimed_by: pour {name} (non vérifié)
  note_from: De {name}
  standing_rule: "« {button} » autorise aussi tout ceci, sans redemander, jusqu'à la fin de la session :"
  how_follow_up: Répondez à ce message pour donner à cette session sa prochaine consigne.
  continued: La suite est dans les réponses.
  tap_again: askgate a été hors ligne un moment. Si vous avez appuyé et que rien n'a changé, appuyez de nouveau.
  tally: "Approbations : {have} sur {need}"
  missing: "encore à obtenir : {count}"
  on_route: route {route}
  awaited: "Peuvent approuver : {names}"
  either: "{names} ou {last}"
  nobody: personne pour le moment
  reason_needed: Chaque oui doit être motivé.
  unchecked: Les membres de {group} ne peuvent pas être vérifiés et ne peuvent donc pas approuver pour le moment.
  frozen: Gelé par {name}
  outside_hours: "En dehors des horaires : {hours}"
  closed_until: Rien n'est approuvé ni exécuté avant le {time}
  paused_by: Mis en pause par {names}
  adjusting: En pause, en attente d'une modification par {names}
  undo: La demande sera approuvée sous peu, sauf si quelqu'un l'arrête.
  catching_up: Recherche d'objections sur {platform}…
  unheard: "Pas encore approuvé : impossible de vérifier s'il y a des objections sur {platform}."
  approve_without: Approuver sans {platform}
  expires: Expire le {time}
  answering: "{name} est en train de répondre"
  how_one: Répondez avec votre choix.
  how_many: Répondez avec un ou plusieurs choix, séparés par des virgules.
  how_text: Écrivez votre réponse.
  how_else: "Ou répondez : {words}."
  how_gate: "Réponses possibles : {words}."
  ended_answered: Réponse donnée par {names}
  ended_dont_know: "« Je ne sais pas » : {names}"
  ended_confirm: Approuvé par {names}
  ended_standing: Approuvé pour cette session par {names}
  follow_up_closed: Il n'est plus possible de donner une consigne ici.
  passed_on: La session l'a reçue.
  session_gone: Cette session est terminée ou passée à autre chose, elle n'a donc pas reçu votre consigne.
  ended_adjust: Modification demandée par {names}
  ended_cancel: Annulé par {names}
  ended_skip: Passé par {names}
  ended_decline: Refusé par {names}
  ended_withdrawn: Demande retirée
  ended_closed: "Fermé : {reason}"
  ended_revoked: Approbation révoquée par {name}
  had_voted: "Avaient dit oui : {names}"
  waived: Approuvé sans vérifier {platform}
  unused: Pas encore utilisé
  lapsed: Expiré sans avoir été utilisé
  used: Utilisé le {time}
  no_result: aucun résultat signalé
  result_running: En cours
  result_succeeded: Réussi
  result_failed: Échec
  still_running: En cours le {time}, sans nouvelles depuis
  reported: Résultat signalé le {time}
  long_link: Le lien est trop long pour cette carte. L'auteur de la demande en dispose.
  used_unheard: Utilisé sans vérifier {platform}
  ended_superseded: Remplacé par une proposition plus récente
  ended_expired: Expiré sans décision
  ended_undeliverable: Envoi impossible
  ask_change: Que faut-il changer ? Écrivez-le, ou répondez « {withdraw} » pour lever votre pause.
  what_change: Que faut-il changer ?
  ask_reason: Pourquoi approuvez-vous ? Votre oui comptera dès que vous aurez répondu avec un motif.
  what_reason: Pourquoi approuvez-vous ?
  send: Envoyer
  close: Fermer
  reminder: "Toujours en attente : {title}"
  counted: Votre réponse a été prise en compte.
  remarked: Je n'y ai pas reconnu de décision, c'est donc une remarque. {how}
  remarked_late: C'est conservé comme remarque. L'approbation est maintenue.
  vote_stands: C'est conservé comme remarque. Votre oui est maintenu, sauf si vous choisissez « {take_back} ».
  hint_options: Je n'ai pas compris quelle option vous vouliez. Répondez avec son nom ou son numéro.
  misfit: "Cette réponse ne convient pas et ne compte pas. Réponse attendue : {expected}"
  two_ways: Cela peut vouloir dire {first} ou {second}. Répondez avec la valeur voulue.
  file_kept: Votre envoi est conservé et sera joint à votre réponse. La question attend toujours cette réponse.
  big_file: "Une réponse peut contenir au plus dix fichiers de 10 Mo chacun : cet envoi ne compte pas."
  lost_file: Je n'ai pas pu récupérer ce fichier, il ne compte donc pas. Merci de le renvoyer.
  meant_yes: Si c'était votre réponse, écrivez « {yes} ».
  meant_other: Si c'était votre réponse, écrivez « {other} ».
  whose_answer: "Non transmis. Pour « {question} », tapez « {agree} ». Autre session : répondez à son message."
  press_continue: C'est noté. Appuyez sur « {onward} » quand vous avez fini.
  still_needed: "Il manque encore une réponse : {question}"
  own_picks: La carte affiche maintenant vos propres réponses. Vérifiez-les, puis continuez.
  already_counted: Vous avez déjà répondu, et cela ne compte qu'une fois.
  offer: « {words} » n'a pas compté. Si vous vouliez approuver, choisissez « {accept} ».
  no_offer: Ce bouton n'est plus valable ou est destiné à quelqu'un d'autre. Utilisez la carte.
  paused: Vous avez mis la demande en pause. Elle le reste jusqu'à ce que vous décidiez ou choisissiez « {lift} ».
  paused_in_doubt: "Au cas où vous parliez d'elles, vous avez mis ces demandes en pause :"
  unpaused: Votre pause est levée.
  nothing_to_withdraw: Vous n'avez pas mis cette demande en pause.
  taken_back: Votre oui ne compte plus.
  nothing_to_take_back: Vous n'avez aucun oui à retirer.
  nothing_to_waive: Cette demande n'attend pas cette plateforme.
  out_of_order: Ce message a peut-être été envoyé avant votre objection et ne compte pas. Merci de le renvoyer.
  outdated: Vous avez dit oui après avoir envoyé ce message, votre oui est donc maintenu.
  indirect: Un fichier ou un message modifié, transféré, vocal ou envoyé par une application ne vaut pas réponse. Merci de taper votre réponse.
  unread: Je n'ai pas pu traiter ce message, il ne compte donc pas. Merci de réessayer.
  not_allowed: Vous ne faites pas partie des personnes qui peuvent en décider.
  own_gate: "La demande vient de vous : quelqu'un d'autre doit l'approuver."
  no_reason: Ici, un oui doit être motivé, le vôtre ne compte donc pas. Renvoyez-le avec un commentaire.
  yes_frozen: Cette route est gelée, votre oui ne compte donc pas. Redites-le une fois le gel terminé.
  yes_outside_hours: Cette route est en dehors de ses horaires, votre oui ne compte donc pas. Redites-le à son ouverture.
  group_unchecked: Les membres de votre groupe ne peuvent pas être vérifiés pour le moment, votre oui ne compte donc pas.
  two_accounts: Votre oui ne compte pas, car une même personne pourrait être derrière deux comptes ici. Les deux doivent figurer sous `people` dans la configuration d'askgate.
  too_early: Ce message a été envoyé avant que tout soit affiché et ne compte pas. Merci de le renvoyer.
  too_long: Ce message dépasse la limite de caractères ({limit}) et ne compte pas.
  bad_button: Ce bouton ne correspond à aucune demande ouverte.
  late_answered: La décision est déjà prise, votre réponse ne compte donc pas.
  late_redeemed: L'approbation a déjà été utilisée, votre réponse ne compte donc pas.
  late_expired: La demande a expiré, votre réponse ne compte donc pas.
  late_superseded: Une proposition plus récente a remplacé celle-ci, votre réponse ne compte donc pas.
  late_closed: La demande n'est pas ouverte, votre réponse ne compte donc pas.
  late_follow_up: Cette session est passée à autre chose ou terminée, elle n'a donc pas reçu ceci. Répondez à son dernier message, s'il y en a un.
  for_a_colleague: Ce message mentionne quelqu'un, il n'a donc pas été transmis à l'agent. Pour l'envoyer quand même, utilisez « {button} ».
  which_session: Ce message n'a pas été transmis. Envoyez-le en réponse au message de la session concernée.
  not_a_card: Ce message ne répond à aucune demande ouverte, il ne compte donc pas.
  which_ask: "Je ne sais pas de quelle demande il s'agit. Utilisez ses boutons ou répondez directement à son message :"
  has_ended: "{title} (déjà terminé)"
  nothing_pending: Rien ne vous attend.
  pending: "En attente de votre réponse :"
  more_waiting: "Demandes non affichées ici : {count}. Elles remonteront à mesure que vous répondrez à celles-ci."
  ago: il y a {age}
  to_card: Aller à la carte
  bring_here: Afficher ici
  enough_copies: Cette discussion contient déjà assez de copies de cette carte. Utilisez l'une de celles ci-dessus.
  in_console: Ouvrir dans la console
  home_waiting: En attente de votre réponse
  home_asked: Vos demandes
  login_code: Votre code pour la console askgate. Il ne sert qu'une fois, dans les cinq minutes. Ne le donnez jamais à personne.
  login_sent: Je vous ai envoyé un code en privé. Si rien n'arrive, envoyez-moi cette commande en privé.
  login_slowly: Vous venez de recevoir plusieurs codes. Utilisez l'un d'eux ou attendez cinq minutes.
  login_unknown: Seules les personnes figurant dans la configuration d'askgate peuvent se connecter.
  no_console: Il n'y a pas de console ici. Elle s'active avec `console` dans la configuration d'askgate.
  pending_elsewhere: "Dans d'autres discussions : {count}. Envoyez-moi cette commande en privé pour tout voir."
  whoami: "Ajoutez ceci sous `people` dans la configuration d'askgate :"
  whoami_known: Vous êtes {name} dans la configuration d'askgate.
  this_chat: "Cette discussion comme destination : {destination}"
  commands: "Commandes : {commands}"
  skills: "Skills que vous pouvez lancer ici :"
  no_skills: Vous ne pouvez lancer aucun skill ici. Dans la config d'askgate, une route vers cette discussion doit le lister sous `skills`, et vous devez être dans `people` et dans ses éventuels `responders`.
  run_usage: "Indiquez un skill et ses paramètres, comme ceci : {example}"
  run_started: "{name} a lancé {skill}."
  run_completed: Le skill {skill} est terminé.
  run_cancelled: Le skill {skill} a été annulé.
  run_failed: "Le skill {skill} a échoué : {error}"
