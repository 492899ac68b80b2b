# Portuguese. Model-written; docs/languages.md explains the keys and the notation.
labels:
  confirm: Sim
  adjust: Ajustar
  cancel: Cancelar
  skip: Pular
  decline: Não
  dont_know: Não sei
  other: Outro…
  answer: Responder…
  continue: Continuar
  cancel_skill: Cancelar skill
  withdraw: Retirar alteração
  no_objection: Sem objeções
  take_back: Retirar meu sim
  revoke: Revogar aprovação
  accept: Aprovar
  standing: Sim, nesta sessão
  reply: Enviar instrução…
notices:
  optional: opcional
  masked: Os valores secretos estão ocultos.
  changes: "Mudanças em relação à proposta anterior:"
  unchanged: A ação é a mesma da proposta anterior.
  files_changed: Os arquivos são diferentes dos da proposta anterior.
  lines: "{count} linhas"
  cut: "O trecho do meio foi omitido aqui. No total: {size}"
  arriving: Ainda não chegou tudo, então nenhum sim conta por enquanto.
  cannot_approve_here: Não foi possível enviar tudo aqui, então nenhum sim conta aqui.
  unsent_file: Não foi possível enviar {name} aqui.
  unsent_gate_file: Não foi possível enviar {name} aqui, então isto não pode ser aprovado aqui.
  files_welcome: Você pode responder com imagens, documentos ou mensagens de voz.
  type_integer: Um número inteiro
  type_number: Um número
  type_date: Uma data, no formato AAAA-MM-DD
  asked_by: Pedido de {name}
  requested_by: para {name}
  claimed_by: para {name} (segundo informado)
  note_from: De {name}
  standing_rule: "“{button}” também permite tudo isto, sem perguntar, até a sessão terminar:"
  how_follow_up: Responda a esta mensagem para dar a próxima instrução a esta sessão.
  continued: O restante segue nas respostas.
  tap_again: O askgate ficou offline por um tempo. Se você tocou e nada mudou, toque de novo.
  tally: "Aprovações: {have} de {need}"
  missing: "ainda em falta: {count}"
  on_route: rota {route}
  awaited: "Podem aprovar: {names}"
  either: "{names} ou {last}"
  nobody: ninguém no momento
  reason_needed: Cada sim precisa de um motivo.
  unchecked: Não é possível verificar os membros de {group}, então eles não podem aprovar por enquanto.
  frozen: Congelado por {name}
  outside_hours: "Fora do horário: {hours}"
  closed_until: Nada é aprovado nem executado até {time}
  paused_by: Pausado por {names}
  adjusting: Pausado, aguardando uma alteração de {names}
  undo: Será aprovado em instantes, a menos que alguém impeça.
  catching_up: Verificando se há objeções no {platform}…
  unheard: "Ainda não aprovado: não é possível verificar se há objeções no {platform}."
  approve_without: Aprovar sem {platform}
  expires: Expira em {time}
  answering: "{name} está respondendo"
  how_one: Responda com a sua escolha.
  how_many: Responda com uma ou mais opções, separadas por vírgulas.
  how_text: Escreva a sua resposta.
  how_else: "Ou responda: {words}."
  how_gate: "Responda com uma destas opções: {words}."
  ended_answered: Respondido por {names}
  ended_dont_know: "“Não sei” de {names}"
  ended_confirm: Aprovado por {names}
  ended_standing: Aprovado para esta sessão por {names}
  follow_up_closed: Isto não aceita mais instruções.
  passed_on: A sessão recebeu a instrução.
  session_gone: Essa sessão terminou ou seguiu adiante, então não recebeu a sua instrução.
  ended_adjust: Alteração pedida por {names}
  ended_cancel: Cancelado por {names}
  ended_skip: Pulado por {names}
  ended_decline: Recusado por {names}
  ended_withdrawn: Retirado por quem perguntou
  ended_closed: "Encerrado: {reason}"
  ended_revoked: Aprovação revogada por {name}
  had_voted: "Tinham dito sim: {names}"
  waived: Aprovado sem verificar o {platform}
  unused: Ainda não usado
  lapsed: Expirou sem ser usado
  used: Usado em {time}
  no_result: nenhum resultado informado
  result_running: Em execução
  result_succeeded: Concluído com sucesso
  result_failed: Falhou
  still_running: Em execução em {time}, sem notícias desde então
  reported: Resultado informado em {time}
  long_link: O link é longo demais para este cartão. Está com quem perguntou.
  used_unheard: Usado sem verificar o {platform}
  ended_superseded: Substituído por uma proposta mais recente
  ended_expired: Expirou sem decisão
  ended_undeliverable: Não foi possível entregar
  ask_change: O que deve mudar? Escreva a alteração, ou responda “{withdraw}” para remover sua pausa.
  what_change: O que deve mudar?
  ask_reason: Por que você aprova? Seu sim conta assim que você responder com um motivo.
  what_reason: Por que você aprova?
  send: Enviar
  close: Fechar
  reminder: "Ainda aguardando: {title}"
  counted: Sua resposta foi contada.
  remarked: Não consegui entender isso como uma decisão, então fica como comentário. {how}
  remarked_late: Isso fica guardado como comentário. A aprovação continua valendo.
  vote_stands: Isso fica guardado como comentário. Seu sim continua valendo, a menos que você escolha “{take_back}”.
  hint_options: Não entendi qual opção você quis dizer. Responda com o nome ou o número dela.
  misfit: "Isso não corresponde ao pedido, então não contou. Esperado: {expected}"
  two_ways: Isso pode significar {first} ou {second}. Responda com o valor que você quis dizer.
  file_kept: O que você enviou foi guardado e vai junto com a sua resposta. Ainda falta responder à pergunta.
  big_file: Uma resposta pode ter até dez arquivos de 10 MB cada, então isso não contou.
  lost_file: Não consegui baixar esse arquivo, então ele não contou. Envie de novo.
  meant_yes: Se essa era a sua resposta, escreva “{yes}”.
  meant_other: Se essa era a sua resposta, escreva “{other}”.
  whose_answer: Não enviado. Para “{question}”, escreva “{agree}”. Para outra sessão, responda à mensagem dela.
  press_continue: Anotado. Toque em “{onward}” quando terminar.
  still_needed: "Ainda falta responder: {question}"
  own_picks: O cartão agora mostra as suas respostas. Confira e continue.
  already_counted: Você já respondeu, e isso conta só uma vez.
  offer: "“{words}” não contou. Se você queria aprovar isto, escolha “{accept}”."
  no_offer: Esse botão não vale mais ou é para outra pessoa. Use o cartão.
  paused: Você pausou isto. Fica pausado até você decidir ou escolher “{lift}”.
  paused_in_doubt: "Caso estivesse se referindo a eles, você pausou estes pedidos:"
  unpaused: Sua pausa foi removida.
  nothing_to_withdraw: Você não pausou isto.
  taken_back: Seu sim não conta mais.
  nothing_to_take_back: Você não tem um sim para retirar.
  nothing_to_waive: Isto não está aguardando essa plataforma.
  out_of_order: Isso pode ter sido enviado antes da sua objeção, então não contou. Envie de novo.
  outdated: Você disse sim depois de enviar isso, então seu sim continua valendo.
  indirect: Um arquivo ou uma mensagem editada, encaminhada, de voz ou enviada por um app não vale como resposta. Digite sua resposta.
  unread: Não consegui processar isso, então não contou. Tente de novo.
  not_allowed: Você não está entre as pessoas que podem decidir isto.
  own_gate: Você fez este pedido, então outra pessoa precisa aprovar.
  no_reason: Aqui um sim precisa de um motivo, então o seu não contou. Envie de novo com um comentário.
  yes_frozen: Esta rota está congelada, então seu sim não contou. Repita quando o congelamento terminar.
  yes_outside_hours: Esta rota está fora do horário, então seu sim não contou. Repita quando ela abrir.
  group_unchecked: Não é possível verificar os membros do seu grupo no momento, então seu sim não contou.
  two_accounts: Seu sim não contou, pois aqui uma mesma pessoa pode estar por trás de duas contas. As duas precisam constar em `people` na configuração do askgate.
  too_early: Isso foi enviado antes de tudo aparecer, então não contou. Envie de novo.
  too_long: Isso passa do limite de caracteres ({limit}), então não contou.
  bad_button: Esse botão não pertence a um pedido em aberto.
  late_answered: Isto já foi decidido, então sua resposta não contou.
  late_redeemed: A aprovação já foi usada, então sua resposta não contou.
  late_expired: Isto expirou, então sua resposta não contou.
  late_superseded: Uma proposta mais recente substituiu esta, então sua resposta não contou.
  late_closed: Isto não está em aberto, então sua resposta não contou.
  late_follow_up: Essa sessão seguiu adiante ou terminou, então não recebeu isto. Responda à mensagem mais recente dela, se houver.
  for_a_colleague: Isso menciona alguém, então não foi enviado ao agente. Para enviar mesmo assim, use “{button}”.
  which_session: Isso não foi enviado a lugar nenhum. Envie como resposta à mensagem da sessão a que você se refere.
  not_a_card: Isso não é uma resposta a um pedido em aberto, então não contou.
  which_ask: "Não sei a qual destes você se refere. Use os botões ou responda diretamente à mensagem dele:"
  has_ended: "{title} (já encerrado)"
  nothing_pending: Nada pendente para você.
  pending: "Aguardando você:"
  more_waiting: "Fora desta lista: {count}. Os demais pedidos aparecem conforme você responde a estes."
  ago: há {age}
  to_card: Ir para o cartão
  bring_here: Mostrar aqui
  enough_copies: Este chat já tem cópias suficientes desse cartão. Use uma das que estão acima.
  in_console: Abrir no console
  home_waiting: Aguardando você
  home_asked: Seus pedidos
  login_code: Seu código para o console do askgate. Vale uma única vez, em até cinco minutos. Nunca o passe a ninguém.
  login_sent: Enviei um código para você no privado. Se não chegar, envie este comando por lá.
  login_slowly: Você acabou de receber vários códigos. Use um deles ou aguarde cinco minutos.
  login_unknown: Só quem está na configuração do askgate pode entrar.
  no_console: Não há console aqui. Ele é ativado com `console` na configuração do askgate.
  pending_elsewhere: "Em outros chats: {count}. Envie este comando no privado para ver tudo."
  whoami: "Adicione isto em `people` na configuração do askgate:"
  whoami_known: Você é {name} na configuração do askgate.
  this_chat: "Este chat como destino: {destination}"
  commands: "Comandos: {commands}"
  skills: "Skills que você pode executar aqui:"
  no_skills: Você não pode executar skills aqui. Na configuração do askgate, uma rota para este chat precisa listá-las em `skills`, e você precisa estar em `people` e nos `responders` dessa rota, se houver.
  run_usage: "Informe a skill e as entradas, assim: {example}"
  run_started: "{name} iniciou {skill}."
  run_completed: "{skill} terminou."
  run_cancelled: A execução de {skill} foi cancelada.
  run_failed: "{skill} falhou: {error}"
