# Chinese, simplified. Model-written; docs/languages.md explains the keys and the notation.
labels:
  confirm: 是
  adjust: 调整
  cancel: 取消
  skip: 跳过
  decline: 否
  dont_know: 我不知道
  other: 其他…
  answer: 回答…
  continue: 继续
  cancel_skill: 取消技能
  withdraw: 撤回修改
  no_objection: 无异议
  take_back: 撤回我的同意
  revoke: 作废
  accept: 批准
  standing: 是，本次会话均允许
  reply: 回复…
notices:
  optional: 可选
  masked: 机密内容已隐藏。
  changes: 与上一个提议相比的变化：
  unchanged: 操作与上一个提议相同。
  files_changed: 文件与上一个提议的不同。
  lines: "{count} 行"
  cut: 此处省略了中间部分。总计：{size}
  arriving: 内容尚未全部送达，因此同意暂不计入。
  cannot_approve_here: 部分内容无法发送到这里，因此这里的同意不会计入。
  unsent_file: "{name} 无法发送到这里。"
  unsent_gate_file: "{name} 无法发送到这里，因此不能在这里批准。"
  files_welcome: 你可以用图片、文档或语音回复。
  type_integer: 整数
  type_number: 数字
  type_date: 日期，格式为 YYYY-MM-DD
  asked_by: 由 {name} 发起
  requested_by: 代表 {name}
  claimed_by: 代表 {name}（未经核实）
  note_from: 来自 {name}
  standing_rule: “{button}”还会允许以下全部操作，不再询问，直到会话结束：
  how_follow_up: 回复这条消息，即可向此会话发出下一条指令。
  continued: 其余内容见回复。
  tap_again: askgate 曾离线一段时间。如果你点击后没有任何变化，请再点一次。
  tally: 批准：{have}/{need}
  missing: 还需：{count}
  on_route: 路由 {route}
  awaited: 可批准的人：{names}
  either: "{names} 或 {last}"
  nobody: 目前没有人
  reason_needed: 每次同意都需要说明理由。
  unchecked: 无法检查 {group} 的成员，因此他们暂时不能批准。
  frozen: "{name} 已冻结"
  outside_hours: 不在开放时段内：{hours}
  closed_until: "{time} 之前不会批准或运行任何操作"
  paused_by: "{names} 已暂停此事"
  adjusting: 已暂停，正在等待 {names} 提出修改
  undo: 如果无人阻止，稍后将获批准。
  catching_up: 正在检查 {platform} 上是否有异议…
  unheard: 无法检查 {platform} 上是否有异议，因此尚未批准。
  approve_without: 不检查 {platform} 直接批准
  expires: 到期时间：{time}
  answering: "{name} 正在回答"
  how_one: 请回复你的选择。
  how_many: 请回复一个或多个选项，用逗号分隔。
  how_text: 请回复你的答案。
  how_else: 或回复：{words}。
  how_gate: 请回复其中之一：{words}。
  ended_answered: "{names} 已回答"
  ended_dont_know: "{names} 回答“我不知道”"
  ended_confirm: "{names} 已批准"
  ended_standing: "{names} 已批准，本次会话内有效"
  follow_up_closed: 这里不再接受指令。
  passed_on: 会话已收到。
  session_gone: 该会话已结束或已转入其他工作，因此没有收到你的指令。
  ended_adjust: "{names} 要求修改"
  ended_cancel: "{names} 已取消"
  ended_skip: "{names} 已跳过"
  ended_decline: "{names} 已拒绝"
  ended_withdrawn: 发起方已撤回
  ended_closed: 已关闭：{reason}
  ended_revoked: "{name} 已将批准作废"
  had_voted: 曾表示同意：{names}
  waived: 已批准，但未检查 {platform}
  unused: 尚未使用
  lapsed: 已失效，未曾使用
  used: 已使用：{time}
  no_result: 未报告结果
  result_running: 运行中
  result_succeeded: 已成功
  result_failed: 已失败
  still_running: 截至 {time} 仍在运行，此后没有消息
  reported: 已报告结果：{time}
  long_link: 链接太长，无法在这张卡片上显示。发起方有该链接。
  used_unheard: 已使用，但未检查 {platform}
  ended_superseded: 已被新的提议取代
  ended_expired: 已过期，未作决定
  ended_undeliverable: 无法送达
  ask_change: 需要修改什么？请回复修改内容，或回复“{withdraw}”以解除你的暂停。
  what_change: 需要修改什么？
  ask_reason: 你为什么批准？回复理由后，你的同意才会计入。
  what_reason: 你为什么批准？
  send: 发送
  close: 关闭
  reminder: 仍在等待：{title}
  counted: 你的回复已计入。
  remarked: 无法将这条回复理解为决定，因此记为留言。{how}
  remarked_late: 已记为留言。批准仍然有效。
  vote_stands: 已记为留言。除非你选择“{take_back}”，否则你的同意仍然有效。
  hint_options: 无法确定你指的是哪个选项。请回复它的名称或编号。
  misfit: 这条回复不符合要求，因此未计入。应为：{expected}
  two_ways: 这可能是 {first}，也可能是 {second}。请回复你指的那一个。
  file_kept: 你发送的内容已保留，会随你的回答一并提交。这个问题还需要回答。
  big_file: 一个回答最多可附 10 个文件，每个不超过 10 MB，因此未计入。
  lost_file: 无法获取该文件，因此未计入。请重新发送。
  meant_yes: 如果这就是你的答案，请回复“{yes}”。
  meant_other: 如果这就是你的答案，请回复“{other}”。
  whose_answer: 这条消息没有发往任何地方。如果它是对“{question}”的回答，请回复“{agree}”。如果是给另一个会话的，请以回复该会话消息的方式发送。
  press_continue: 已记录。完成后请点“{onward}”。
  still_needed: 这个问题还需要回答：{question}
  own_picks: 卡片现在显示的是你自己的答案。请核对后继续。
  already_counted: 你已经回复过，只计一次。
  offer: "“{words}”未计入。如果你想批准，请选择“{accept}”。"
  no_offer: 这个按钮已失效，或是给别人的。请使用卡片。
  paused: 你已暂停此事。在你作出决定或选择“{lift}”之前，将保持暂停。
  paused_in_doubt: 你指的可能是以下请求，因此已为你暂停：
  unpaused: 你的暂停已解除。
  nothing_to_withdraw: 你没有暂停此事。
  taken_back: 你的同意已不再计入。
  nothing_to_take_back: 你没有可撤回的同意。
  nothing_to_waive: 此事没有在等待该平台。
  out_of_order: 这条回复可能在你提出异议之前发出，因此未计入。请重新发送。
  outdated: 你在发出那条消息之后表示了同意，因此你的同意仍然有效。
  indirect: 编辑过的消息、转发、文件、语音或应用发出的消息不能作为回答。请直接输入回复。
  unread: 无法处理这条回复，因此未计入。请重试。
  not_allowed: 你不在可以决定此事的人员之列。
  own_gate: 这是你发起的请求，需要由其他人批准。
  no_reason: 在这里同意需要说明理由，因此你的同意未计入。请附上留言重新发送。
  yes_frozen: 此路由已冻结，你的同意未计入。请在解冻后重新发送。
  yes_outside_hours: 此路由不在开放时段内，你的同意未计入。请在开放后重新发送。
  group_unchecked: 目前无法检查你所在群组的成员，你的同意未计入。
  two_accounts: 这里可能有两个账号属于同一个人，因此你的同意未计入。两个账号都需要列在 askgate 配置的 `people` 下。
  too_early: 这条回复在内容全部显示之前发出，因此未计入。请重新发送。
  too_long: 超过了 {limit} 个字符的上限，因此未计入。
  bad_button: 这个按钮不属于进行中的请求。
  late_answered: 此事已有决定，你的回复未计入。
  late_redeemed: 批准已被使用，你的回复未计入。
  late_expired: 此请求已过期，你的回复未计入。
  late_superseded: 此提议已被新的提议取代，你的回复未计入。
  late_closed: 此请求未开放，你的回复未计入。
  late_follow_up: 该会话已转入其他工作或已结束，因此没有收到这条消息。如果它有更新的消息，请回复最新的一条。
  for_a_colleague: 这条消息提及了其他人，因此没有发给智能体。如果仍要发送，请使用“{button}”。
  which_session: 这条消息没有发往任何地方。请找到你所指会话的消息，以回复的方式发送。
  not_a_card: 这不是对进行中请求的回复，因此未计入。
  which_ask: 无法确定你指的是哪一个。请使用它的按钮，或直接回复它的消息：
  has_ended: "{title}（已结束）"
  nothing_pending: 没有等你处理的事项。
  pending: 等你处理：
  more_waiting: 未在此列出：{count} 项。处理完这些后会依次补上。
  ago: "{age} 前"
  to_card: 前往卡片
  bring_here: 在此显示
  enough_copies: 这个聊天中该卡片的副本已经够多了。请使用上方的任意一张。
  in_console: 在控制台中打开
  home_waiting: 等你处理
  home_asked: 你发起的请求
  login_code: 这是你的 askgate 控制台验证码，五分钟内有效，只能使用一次。切勿告诉任何人。
  login_sent: 我已私信你一个验证码。如果没收到，请私信我这条命令。
  login_slowly: 你刚才已收到多个验证码。请使用其中一个，或等待五分钟。
  login_unknown: 只有列在 askgate 配置中的人才能登录。
  no_console: 这里没有控制台。可通过 askgate 配置中的 `console` 启用。
  pending_elsewhere: 其他聊天中：{count} 项。私信我这条命令即可查看。
  whoami: 请把这段加到 askgate 配置的 `people` 下：
  whoami_known: 你在 askgate 配置中是 {name}。
  this_chat: 此聊天的目标地址：{destination}
  commands: 命令：{commands}
  skills: 你可以在这里运行的技能：
  no_skills: 你在这里无法运行任何技能。在 askgate 配置中，通往此聊天的路由须在 `skills` 下列出该技能，且你须在 `people` 以及该路由的 `responders`（如有）中。
  run_usage: 请像这样写出技能及其输入：{example}
  run_started: "{name} 启动了 {skill}。"
  run_completed: "{skill} 已完成。"
  run_cancelled: "{skill} 已取消。"
  run_failed: "{skill} 失败：{error}"
