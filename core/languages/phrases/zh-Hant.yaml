# Chinese, traditional. Model-written; docs/languages.md explains the keys and the notation.
labels:
  confirm: 是
  adjust: 調整
  cancel: 取消
  skip: 略過
  decline: 否
  dont_know: 我不知道
  other: 其他…
  answer: 回答…
  continue: 繼續
  cancel_skill: 取消技能
  withdraw: 撤回修改
  no_objection: 無異議
  take_back: 撤回我的同意
  revoke: 作廢
  accept: 核准
  standing: 是，本次工作階段皆允許
  reply: 回覆…
notices:
  optional: 選填
  masked: 機密內容已隱藏。
  changes: 與上一個提議相比的變更：
  unchanged: 操作與上一個提議相同。
  files_changed: 檔案與上一個提議的不同。
  lines: "{count} 行"
  cut: 此處省略了中間部分。總計：{size}
  arriving: 內容尚未全部送達，因此同意暫不計入。
  cannot_approve_here: 部分內容無法傳送到這裡，因此這裡的同意不會計入。
  unsent_file: "{name} 無法傳送到這裡。"
  unsent_gate_file: "{name} 無法傳送到這裡，因此不能在這裡核准。"
  files_welcome: 你可以用圖片、文件或語音回覆。
  type_integer: 整數
  type_number: 數字
  type_date: 西元日期，格式為 YYYY-MM-DD
  asked_by: 由 {name} 發起
  requested_by: 代表 {name}
  claimed_by: 代表 {name}（未經核實）
  note_from: 來自 {name}
  standing_rule: 「{button}」還會允許以下所有操作，不再詢問，直到工作階段結束：
  how_follow_up: 回覆這則訊息，即可向此工作階段下達下一個指示。
  continued: 其餘內容請見回覆。
  tap_again: askgate 曾離線一段時間。如果你點按後沒有任何變化，請再按一次。
  tally: 核准：{have}/{need}
  missing: 還需：{count}
  on_route: 路由 {route}
  awaited: 可核准的人：{names}
  either: "{names} 或 {last}"
  nobody: 目前沒有人
  reason_needed: 每次同意都需要說明理由。
  unchecked: 無法檢查 {group} 的成員，因此他們暫時不能核准。
  frozen: "{name} 已凍結"
  outside_hours: 不在開放時段內：{hours}
  closed_until: "{time} 之前不會核准或執行任何操作"
  paused_by: "{names} 已暫停此事"
  adjusting: 已暫停，正在等待 {names} 提出修改
  undo: 如果無人阻止，稍後將會核准。
  catching_up: 正在檢查 {platform} 上是否有異議…
  unheard: 無法檢查 {platform} 上是否有異議，因此尚未核准。
  approve_without: 不檢查 {platform} 直接核准
  expires: 到期時間：{time}
  answering: "{name} 正在回答"
  how_one: 請回覆你的選擇。
  how_many: 請回覆一個或多個選項，以逗號分隔。
  how_text: 請回覆你的答案。
  how_else: 或回覆：{words}。
  how_gate: 請回覆其中之一：{words}。
  ended_answered: "{names} 已回答"
  ended_dont_know: "{names} 回答「我不知道」"
  ended_confirm: "{names} 已核准"
  ended_standing: "{names} 已核准，本次工作階段內有效"
  follow_up_closed: 這裡不再接受指示。
  passed_on: 工作階段已收到。
  session_gone: 該工作階段已結束或已轉往其他工作，因此沒有收到你的指示。
  ended_adjust: "{names} 要求修改"
  ended_cancel: "{names} 已取消"
  ended_skip: "{names} 已略過"
  ended_decline: "{names} 已拒絕"
  ended_withdrawn: 發起方已撤回
  ended_closed: 已關閉：{reason}
  ended_revoked: "{name} 已將核准作廢"
  had_voted: 曾表示同意：{names}
  waived: 已核准，但未檢查 {platform}
  unused: 尚未使用
  lapsed: 已失效，未曾使用
  used: 已使用：{time}
  no_result: 未回報結果
  result_running: 執行中
  result_succeeded: 已成功
  result_failed: 已失敗
  still_running: 截至 {time} 仍在執行，此後沒有消息
  reported: 已回報結果：{time}
  long_link: 連結太長，無法在這張卡片上顯示。發起方有該連結。
  used_unheard: 已使用，但未檢查 {platform}
  ended_superseded: 已被新的提議取代
  ended_expired: 已過期，未做決定
  ended_undeliverable: 無法送達
  ask_change: 需要修改什麼？請回覆修改內容，或回覆「{withdraw}」以解除你的暫停。
  what_change: 需要修改什麼？
  ask_reason: 你為什麼核准？回覆理由後，你的同意才會計入。
  what_reason: 你為什麼核准？
  send: 傳送
  close: 關閉
  reminder: 仍在等待：{title}
  counted: 你的回覆已計入。
  remarked: 無法將這則回覆理解為決定，因此記為留言。{how}
  remarked_late: 已記為留言。核准仍然有效。
  vote_stands: 已記為留言。除非你選擇「{take_back}」，否則你的同意仍然有效。
  hint_options: 無法確定你指的是哪個選項。請回覆它的名稱或編號。
  misfit: 這則回覆不符合要求，因此未計入。應為：{expected}
  two_ways: 這可能是 {first}，也可能是 {second}。請回覆你指的那一個。
  file_kept: 你傳送的內容已保留，會隨你的回答一併送出。這個問題還需要回答。
  big_file: 一個回答最多可附 10 個檔案，每個不超過 10 MB，因此未計入。
  lost_file: 無法取得該檔案，因此未計入。請重新傳送。
  meant_yes: 如果這就是你的答案，請回覆「{yes}」。
  meant_other: 如果這就是你的答案，請回覆「{other}」。
  whose_answer: 這則訊息沒有傳送到任何地方。如果它是對「{question}」的回答，請回覆「{agree}」。如果是給另一個工作階段的，請以回覆其訊息的方式傳送。
  press_continue: 已記錄。完成後請按「{onward}」。
  still_needed: 這個問題還需要回答：{question}
  own_picks: 卡片現在顯示的是你自己的答案。請核對後繼續。
  already_counted: 你已經回覆過，只計一次。
  offer: 「{words}」未計入。如果你想核准，請選擇「{accept}」。
  no_offer: 這個按鈕已失效，或是給別人的。請使用卡片。
  paused: 你已暫停此事。在你做出決定或選擇「{lift}」之前，將保持暫停。
  paused_in_doubt: 你指的可能是以下請求，因此已為你暫停：
  unpaused: 你的暫停已解除。
  nothing_to_withdraw: 你沒有暫停此事。
  taken_back: 你的同意已不再計入。
  nothing_to_take_back: 你沒有可撤回的同意。
  nothing_to_waive: 此事沒有在等待該平台。
  out_of_order: 這則回覆可能在你提出異議之前送出，因此未計入。請重新傳送。
  outdated: 你在送出那則訊息之後表示了同意，因此你的同意仍然有效。
  indirect: 編輯過的訊息、轉傳、檔案、語音或應用程式送出的訊息不能作為回答。請直接輸入回覆。
  unread: 無法處理這則回覆，因此未計入。請再試一次。
  not_allowed: 你不在可以決定此事的人員之列。
  own_gate: 這是你發起的請求，需要由其他人核准。
  no_reason: 在這裡同意需要說明理由，因此你的同意未計入。請附上留言重新傳送。
  yes_frozen: 此路由已凍結，你的同意未計入。請在解除凍結後重新傳送。
  yes_outside_hours: 此路由不在開放時段內，你的同意未計入。請在開放後重新傳送。
  group_unchecked: 目前無法檢查你所屬群組的成員，你的同意未計入。
  two_accounts: 這裡可能有兩個帳號屬於同一個人，因此你的同意未計入。兩個帳號都需要列在 askgate 設定的 `people` 下。
  too_early: 這則回覆在內容全部顯示之前送出，因此未計入。請重新傳送。
  too_long: 超過了 {limit} 個字元的上限，因此未計入。
  bad_button: 這個按鈕不屬於進行中的請求。
  late_answered: 此事已有決定，你的回覆未計入。
  late_redeemed: 核准已被使用，你的回覆未計入。
  late_expired: 此請求已過期，你的回覆未計入。
  late_superseded: 此提議已被新的提議取代，你的回覆未計入。
  late_closed: 此請求未開放，你的回覆未計入。
  late_follow_up: 該工作階段已轉往其他工作或已結束，因此沒有收到這則訊息。如果它有較新的訊息，請回覆最新的一則。
  for_a_colleague: 這則訊息提及了其他人，因此沒有傳送給代理程式。若仍要傳送，請使用「{button}」。
  which_session: 這則訊息沒有傳送到任何地方。請找到你所指工作階段的訊息，以回覆的方式傳送。
  not_a_card: 這不是對進行中請求的回覆，因此未計入。
  which_ask: 無法確定你指的是哪一個。請使用它的按鈕，或直接回覆它的訊息：
  has_ended: "{title}（已結束）"
  nothing_pending: 沒有等你處理的事項。
  pending: 等你處理：
  more_waiting: 未在此列出：{count} 項。處理完這些後會依序遞補。
  ago: "{age} 前"
  to_card: 前往卡片
  bring_here: 在此顯示
  enough_copies: 這個聊天中該卡片的副本已經夠多了。請使用上方的任一張。
  in_console: 在主控台中開啟
  home_waiting: 等你處理
  home_asked: 你發起的請求
  login_code: 這是你的 askgate 主控台驗證碼，五分鐘內有效，只能使用一次。切勿告訴任何人。
  login_sent: 我已私訊你一組驗證碼。如果沒收到，請私訊我這個指令。
  login_slowly: 你剛才已收到多組驗證碼。請使用其中一組，或等待五分鐘。
  login_unknown: 只有列在 askgate 設定中的人才能登入。
  no_console: 這裡沒有主控台。可透過 askgate 設定中的 `console` 啟用。
  pending_elsewhere: 其他聊天中：{count} 項。私訊我這個指令即可查看。
  whoami: 請把這段加到 askgate 設定的 `people` 下：
  whoami_known: 你在 askgate 設定中是 {name}。
  this_chat: 此聊天的目標位址：{destination}
  commands: 指令：{commands}
  skills: 你可以在這裡執行的技能：
  no_skills: 你在這裡無法執行任何技能。在 askgate 設定中，通往此聊天的路由須在 `skills` 下列出該技能，且你須在 `people` 以及該路由的 `responders`（如有）中。
  run_usage: 請像這樣寫出技能及其輸入：{example}
  run_started: "{name} 啟動了 {skill}。"
  run_completed: "{skill} 已完成。"
  run_cancelled: "{skill} 已取消。"
  run_failed: "{skill} 失敗：{error}"
