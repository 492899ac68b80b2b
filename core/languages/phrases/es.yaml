# Spanish. Model-written; docs/languages.md explains the keys and the notation.
labels:
  confirm: Sí
  adjust: Ajustar
  cancel: Cancelar
  skip: Omitir
  decline: No
  dont_know: No lo sé
  other: Otro…
  answer: Responder…
  continue: Continuar
  cancel_skill: Cancelar skill
  withdraw: Retirar cambio
  no_objection: Sin objeciones
  take_back: Retirar mi sí
  revoke: Revocar aprobación
  accept: Aprobar
  standing: Sí, para esta sesión
  reply: Dar instrucción…
notices:
  optional: opcional
  masked: Los valores secretos están ocultos.
  changes: "Cambios respecto a la propuesta anterior:"
  unchanged: La acción es la misma que en la propuesta anterior.
  files_changed: Los archivos son distintos de los de la propuesta anterior.
  lines: "{count} líneas"
  cut: "Aquí se omite la parte central. En total: {size}"
  arriving: Aún no ha llegado todo, así que por ahora no cuenta ningún sí.
  cannot_approve_here: No se pudo enviar todo aquí, así que aquí no cuenta ningún sí.
  unsent_file: No se pudo enviar {name} aquí.
  unsent_gate_file: No se pudo enviar {name} aquí, así que esto no se puede aprobar aquí.
  files_welcome: Puedes responder con imágenes, documentos o notas de voz.
  type_integer: Un número entero
  type_number: Un número
  type_date: Una fecha, con el formato AAAA-MM-DD
  asked_by: Solicitud de {name}
  requested_by: para {name}
  claimed_by: para {name} (según se indica)
  note_from: De {name}
  standing_rule: "“{button}” también permite todo esto, sin preguntar, hasta que termine la sesión:"
  how_follow_up: Responde a este mensaje para dar a esta sesión su siguiente instrucción.
  continued: El resto sigue en las respuestas.
  tap_again: askgate estuvo un rato sin conexión. Si pulsaste y no cambió nada, vuelve a pulsar.
  tally: "Aprobaciones: {have} de {need}"
  missing: "por conseguir: {count}"
  on_route: ruta {route}
  awaited: "Pueden aprobar: {names}"
  either: "{names} o {last}"
  nobody: nadie por ahora
  reason_needed: Cada sí necesita un motivo.
  unchecked: No se puede comprobar quiénes son miembros de {group}, así que por ahora no pueden aprobar.
  frozen: Congelado por {name}
  outside_hours: "Fuera de su horario: {hours}"
  closed_until: No se aprueba ni se ejecuta nada hasta el {time}
  paused_by: Pausado por {names}
  adjusting: En pausa, esperando un cambio de {names}
  undo: Se aprobará en breve, salvo que alguien lo detenga.
  catching_up: Comprobando si hay objeciones en {platform}…
  unheard: "Aún sin aprobar: no se puede comprobar si hay objeciones en {platform}."
  approve_without: Aprobar sin {platform}
  expires: "Caduca: {time}"
  answering: "{name} está respondiendo"
  how_one: Responde con tu elección.
  how_many: Responde con una o varias opciones, separadas por comas.
  how_text: Escribe tu respuesta.
  how_else: "O responde: {words}."
  how_gate: "Responde con una de estas opciones: {words}."
  ended_answered: Respondido por {names}
  ended_dont_know: "“No lo sé” de {names}"
  ended_confirm: Aprobado por {names}
  ended_standing: Aprobado para esta sesión por {names}
  follow_up_closed: Esto ya no admite instrucciones.
  passed_on: La sesión la ha recibido.
  session_gone: Esa sesión terminó o pasó a otra cosa, así que no recibió tu instrucción.
  ended_adjust: Cambio solicitado por {names}
  ended_cancel: Cancelado por {names}
  ended_skip: Omitido por {names}
  ended_decline: Rechazado por {names}
  ended_withdrawn: Retirado por quien preguntó
  ended_closed: "Cerrado: {reason}"
  ended_revoked: Aprobación revocada por {name}
  had_voted: "Habían dicho que sí: {names}"
  waived: Aprobado sin comprobar {platform}
  unused: Aún sin usar
  lapsed: Caducó sin usarse
  used: "Usado: {time}"
  no_result: sin resultado notificado
  result_running: En ejecución
  result_succeeded: Completado con éxito
  result_failed: Falló
  still_running: Seguía en ejecución el {time}, sin noticias desde entonces
  reported: "Resultado notificado: {time}"
  long_link: El enlace es demasiado largo para esta tarjeta. Lo tiene quien preguntó.
  used_unheard: Usado sin comprobar {platform}
  ended_superseded: Sustituido por una propuesta más reciente
  ended_expired: Caducó sin decisión
  ended_undeliverable: No se pudo entregar
  ask_change: ¿Qué hay que cambiar? Escríbelo, o responde “{withdraw}” para quitar tu pausa.
  what_change: ¿Qué hay que cambiar?
  ask_reason: ¿Por qué lo apruebas? Tu sí contará cuando respondas con un motivo.
  what_reason: ¿Por qué lo apruebas?
  send: Enviar
  close: Cerrar
  reminder: "Sigue pendiente: {title}"
  counted: Tu respuesta se ha contado.
  remarked: No pude entenderlo como una decisión, así que queda como comentario. {how}
  remarked_late: Queda guardado como comentario. La aprobación se mantiene.
  vote_stands: Queda guardado como comentario. Tu sí se mantiene, a menos que elijas “{take_back}”.
  hint_options: No sé a qué opción te refieres. Responde con su nombre o su número.
  misfit: "No se ajusta a lo pedido, así que no cuenta. Se espera: {expected}"
  two_ways: Eso puede significar {first} o {second}. Responde con el valor que quieres decir.
  file_kept: Lo que enviaste queda guardado e irá con tu respuesta. Aún falta responder a la pregunta.
  big_file: Una respuesta admite hasta diez archivos de 10 MB cada uno, así que eso no cuenta.
  lost_file: No pude descargar ese archivo, así que no cuenta. Envíalo de nuevo.
  meant_yes: Si esa era tu respuesta, escribe “{yes}”.
  meant_other: Si esa era tu respuesta, escribe “{other}”.
  whose_answer: No se envió. Para “{question}”, escribe “{agree}”. Para otra sesión, responde a su mensaje.
  press_continue: Anotado. Pulsa “{onward}” cuando termines.
  still_needed: "Falta responder a esto: {question}"
  own_picks: La tarjeta muestra ahora tus propias respuestas. Revísalas y continúa.
  already_counted: Ya respondiste, y eso cuenta una sola vez.
  offer: "“{words}” no ha contado. Si querías aprobar esto, elige “{accept}”."
  no_offer: Ese botón ya no es válido o es para otra persona. Usa la tarjeta.
  paused: Has pausado esto. Seguirá en pausa hasta que decidas o elijas “{lift}”.
  paused_in_doubt: "Por si te referías a ellas, has pausado estas solicitudes:"
  unpaused: Se ha quitado tu pausa.
  nothing_to_withdraw: No has pausado esto.
  taken_back: Tu sí ya no cuenta.
  nothing_to_take_back: No tienes ningún sí que retirar.
  nothing_to_waive: Esto no está esperando a esa plataforma.
  out_of_order: Puede que se enviara antes de tu objeción, así que no cuenta. Envíalo de nuevo.
  outdated: Dijiste que sí después de enviar eso, así que tu sí se mantiene.
  indirect: Una edición, un reenvío, un archivo, una nota de voz o un mensaje de una app no valen como respuesta. Escribe tu respuesta.
  unread: No pude procesarlo, así que no cuenta. Inténtalo de nuevo.
  not_allowed: No estás entre las personas que pueden decidir esto.
  own_gate: Tú lo solicitaste, así que debe aprobarlo otra persona.
  no_reason: Aquí un sí necesita un motivo, así que el tuyo no cuenta. Envíalo de nuevo con un comentario.
  yes_frozen: Esta ruta está congelada, así que tu sí no cuenta. Repítelo cuando se descongele.
  yes_outside_hours: Esta ruta está fuera de su horario, así que tu sí no cuenta. Repítelo cuando abra.
  group_unchecked: Ahora no se puede comprobar quiénes son miembros de tu grupo, así que tu sí no cuenta.
  two_accounts: Tu sí no cuenta, porque aquí podría haber una misma persona detrás de dos cuentas. Ambas deben figurar bajo `people` en la configuración de askgate.
  too_early: Se envió antes de que se mostrara todo, así que no cuenta. Envíalo de nuevo.
  too_long: Supera el límite de caracteres ({limit}), así que no cuenta.
  bad_button: Ese botón no pertenece a una solicitud abierta.
  late_answered: Esto ya se decidió, así que tu respuesta no cuenta.
  late_redeemed: La aprobación ya se usó, así que tu respuesta no cuenta.
  late_expired: Esto ha caducado, así que tu respuesta no cuenta.
  late_superseded: Una propuesta más reciente sustituyó a esta, así que tu respuesta no cuenta.
  late_closed: Esto no está abierto, así que tu respuesta no cuenta.
  late_follow_up: Esa sesión pasó a otra cosa o terminó, así que no recibió esto. Responde a su mensaje más reciente, si lo hay.
  for_a_colleague: Eso menciona a alguien, así que no se envió al agente. Para enviarlo de todos modos, usa “{button}”.
  which_session: Eso no se envió a ningún sitio. Envíalo como respuesta al mensaje de la sesión a la que te refieres.
  not_a_card: Eso no es una respuesta a una solicitud abierta, así que no cuenta.
  which_ask: "No sé a cuál de estas te refieres. Usa sus botones o responde directamente a su mensaje:"
  has_ended: "{title} (ya terminó)"
  nothing_pending: No tienes nada pendiente.
  pending: "Tienes pendiente:"
  more_waiting: "Sin mostrar aquí: {count}. Irán apareciendo a medida que respondas a estas solicitudes."
  ago: hace {age}
  to_card: Ir a la tarjeta
  bring_here: Mostrar aquí
  enough_copies: Este chat ya tiene suficientes copias de esa tarjeta. Usa una de las de arriba.
  in_console: Abrir en la consola
  home_waiting: Tienes pendiente
  home_asked: Lo que solicitaste
  login_code: Tu código para la consola de askgate. Sirve una sola vez, en un plazo de cinco minutos. Nunca se lo des a nadie.
  login_sent: Te envié un código por privado. Si no llega, envíame este comando por allí.
  login_slowly: Acabas de recibir varios códigos. Usa uno de ellos o espera cinco minutos.
  login_unknown: Solo pueden iniciar sesión las personas que figuran en la configuración de askgate.
  no_console: Aquí no hay consola. Se activa con `console` en la configuración de askgate.
  pending_elsewhere: "En otros chats: {count}. Envíame este comando por privado para verlo todo."
  whoami: "Añade esto bajo `people` en la configuración de askgate:"
  whoami_known: Eres {name} en la configuración de askgate.
  this_chat: "Este chat como destino: {destination}"
  commands: "Comandos: {commands}"
  skills: "Skills que puedes ejecutar aquí:"
  no_skills: No puedes ejecutar skills aquí. En la configuración de askgate, una ruta a este chat debe incluirlas en `skills`, y tú debes estar en `people` y en los `responders` de esa ruta, si los tiene.
  run_usage: "Indica un skill y sus datos, así: {example}"
  run_started: "{name} inició {skill}."
  run_completed: "{skill} ha terminado."
  run_cancelled: "{skill} se canceló."
  run_failed: "{skill} falló: {error}"
