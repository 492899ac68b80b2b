# Japanese. Model-written; docs/languages.md explains the keys and the notation.
labels:
  confirm: はい
  adjust: 修正
  cancel: キャンセル
  skip: スキップ
  decline: いいえ
  dont_know: わかりません
  other: その他…
  answer: 回答…
  continue: 続ける
  cancel_skill: スキルを中止
  withdraw: 変更を取り下げる
  no_objection: 異議なし
  take_back: 賛成を撤回
  revoke: 承認を取消
  accept: 承認する
  standing: はい（このセッション中）
  reply: 返信…
notices:
  optional: 任意
  masked: 機密の値は非表示です。
  changes: 前回の提案からの変更点：
  unchanged: 操作は前回の提案と同じです。
  files_changed: ファイルが前回の提案と異なります。
  lines: "{count}行"
  cut: ここでは途中を省略しています。全体：{size}
  arriving: まだすべてが届いていないため、現時点では賛成は無効です。
  cannot_approve_here: 一部をここに送信できなかったため、ここでの賛成は無効です。
  unsent_file: "{name}をここに送信できませんでした。"
  unsent_gate_file: "{name}をここに送信できなかったため、ここでは承認できません。"
  files_welcome: 画像、ドキュメント、ボイスメッセージでも返信できます。
  type_integer: 整数
  type_number: 数値
  type_date: 日付（YYYY-MM-DD形式）
  asked_by: 依頼元：{name}
  requested_by: "{name} の代理"
  claimed_by: "{name} の代理（自己申告）"
  note_from: 送信元：{name}
  standing_rule: 「{button}」を選ぶと、セッションが終わるまで、次のすべても確認なしで許可されます：
  how_follow_up: このセッションに次の指示を出すには、このメッセージに返信してください。
  continued: 続きは返信にあります。
  tap_again: askgate は一時オフラインでした。タップしても何も変わらなかった場合は、もう一度タップしてください。
  tally: 承認：{have}/{need}
  missing: 残り：{count}
  on_route: ルート {route}
  awaited: 承認できる人：{names}
  either: "{names} または {last}"
  nobody: 現在は該当者なし
  reason_needed: 賛成にはそれぞれ理由が必要です。
  unchecked: "{group} のメンバーを確認できないため、そのメンバーは今のところ承認できません。"
  frozen: "{name} が凍結しました"
  outside_hours: 受付時間外：{hours}
  closed_until: "{time} まで承認も実行もされません"
  paused_by: "{names} が一時停止しました"
  adjusting: 一時停止中：{names} からの変更を待っています
  undo: 誰も止めなければ、まもなく承認されます。
  catching_up: "{platform} で異議がないか確認しています…"
  unheard: "{platform} で異議の有無を確認できないため、まだ承認されていません。"
  approve_without: "{platform} を確認せず承認"
  expires: 期限：{time}
  answering: "{name} が回答中です"
  how_one: 選択肢を返信してください。
  how_many: 選択肢を1つ以上、カンマで区切って返信してください。
  how_text: 回答を返信してください。
  how_else: または次のように返信：{words}。
  how_gate: 次のいずれかを返信してください：{words}。
  ended_answered: "{names} が回答しました"
  ended_dont_know: "{names} の回答は「わかりません」"
  ended_confirm: "{names} が承認しました"
  ended_standing: "{names} がこのセッションに限り承認しました"
  follow_up_closed: 指示の受付は終了しました。
  passed_on: セッションに届きました。
  session_gone: そのセッションは終了したか先に進んだため、指示は届きませんでした。
  ended_adjust: "{names} が変更を依頼しました"
  ended_cancel: "{names} がキャンセルしました"
  ended_skip: "{names} がスキップしました"
  ended_decline: "{names} が辞退しました"
  ended_withdrawn: 依頼元が取り下げました
  ended_closed: 終了：{reason}
  ended_revoked: "{name} が承認を取り消しました"
  had_voted: 賛成していた人：{names}
  waived: "{platform} を確認せずに承認されました"
  unused: 未使用
  lapsed: 未使用のまま失効しました
  used: 使用済み：{time}
  no_result: 結果の報告なし
  result_running: 実行中
  result_succeeded: 成功しました
  result_failed: 失敗しました
  still_running: "{time} 時点で実行中、以降の報告なし"
  reported: 結果の報告：{time}
  long_link: リンクが長すぎるため、このカードには表示できません。リンクは依頼元が持っています。
  used_unheard: "{platform} を確認せずに使用されました"
  ended_superseded: 新しい提案に置き換えられました
  ended_expired: 未決定のまま期限切れになりました
  ended_undeliverable: 送信できませんでした
  ask_change: 何を変更しますか？変更内容を返信してください。一時停止を解除するには「{withdraw}」と返信してください。
  what_change: 何を変更しますか？
  ask_reason: 承認する理由は何ですか？理由を返信すると、あなたの賛成が有効になります。
  what_reason: 承認する理由は何ですか？
  send: 送信
  close: 閉じる
  reminder: 回答待ちです：{title}
  counted: 返信を受け付けました。
  remarked: 判断として読み取れなかったため、コメントとして扱います。{how}
  remarked_late: コメントとして記録しました。承認は有効なままです。
  vote_stands: コメントとして記録しました。「{take_back}」を選ばない限り、あなたの賛成は有効なままです。
  hint_options: どの選択肢かわかりませんでした。名前か番号で返信してください。
  misfit: 条件に合わないため、無効です。必要な回答：{expected}
  two_ways: "{first}とも{second}とも読めます。意図したほうを返信してください。"
  file_kept: 送信された内容は保存され、回答に添付されます。質問への回答はまだ必要です。
  big_file: 回答に添付できるファイルは10個まで、各10 MBまでのため、無効です。
  lost_file: ファイルを取得できなかったため、無効です。もう一度送信してください。
  meant_yes: それが回答であれば「{yes}」と返信してください。
  meant_other: それが回答であれば「{other}」と返信してください。
  whose_answer: どこにも送信されていません。「{question}」への回答であれば「{agree}」と返信してください。別のセッション宛てであれば、そのメッセージへの返信として送ってください。
  press_continue: 記録しました。終わったら「{onward}」を押してください。
  still_needed: この質問は未回答です：{question}
  own_picks: カードにあなたの回答を表示しました。確認してから進んでください。
  already_counted: すでに返信済みです。数えられるのは1回だけです。
  offer: 「{words}」は反映されていません。承認する場合は「{accept}」を選んでください。
  no_offer: このボタンは古いか、ほかの人のものです。カードを使ってください。
  paused: この依頼を一時停止しました。あなたが決定するか「{lift}」を選ぶまで停止したままです。
  paused_in_doubt: 次の依頼を指している可能性があるため、あなたの一時停止を適用しました：
  unpaused: あなたの一時停止を解除しました。
  nothing_to_withdraw: あなたはこの依頼を一時停止していません。
  taken_back: あなたの賛成は撤回されました。
  nothing_to_take_back: 撤回できる賛成はありません。
  nothing_to_waive: この依頼はそのプラットフォームを待っていません。
  out_of_order: あなたの異議より前に送信された可能性があるため、無効です。もう一度送信してください。
  outdated: その送信の後に賛成しているため、あなたの賛成は有効なままです。
  indirect: 編集、転送、ファイル、ボイスメッセージ、アプリからのメッセージでは回答できません。返信を入力してください。
  unread: 処理できなかったため、無効です。もう一度お試しください。
  not_allowed: あなたにはこの件を決定する権限がありません。
  own_gate: ご自身の依頼のため、ほかの人の承認が必要です。
  no_reason: この件の賛成には理由が必要なため、あなたの賛成は無効です。コメントを添えてもう一度送信してください。
  yes_frozen: このルートは凍結中のため、あなたの賛成は無効です。凍結の解除後にもう一度送信してください。
  yes_outside_hours: このルートは受付時間外のため、あなたの賛成は無効です。受付時間内にもう一度送信してください。
  group_unchecked: 現在あなたのグループのメンバーを確認できないため、あなたの賛成は無効です。
  two_accounts: 2 つのアカウントが同一人物のものである可能性があるため、あなたの賛成は無効です。askgate の設定の `people` に両方を登録する必要があります。
  too_early: すべて表示される前に送信されたため、無効です。もう一度送信してください。
  too_long: 上限の{limit}文字を超えているため、無効です。
  bad_button: このボタンは受付中の依頼のものではありません。
  late_answered: すでに決定済みのため、返信は無効です。
  late_redeemed: 承認はすでに使用済みのため、返信は無効です。
  late_expired: 期限切れのため、返信は無効です。
  late_superseded: 新しい提案に置き換えられたため、返信は無効です。
  late_closed: 受付中ではないため、返信は無効です。
  late_follow_up: そのセッションは先に進んだか終了したため、届きませんでした。新しいメッセージがあれば、最新のものに返信してください。
  for_a_colleague: メンションが含まれているため、エージェントには送信されていません。それでも送る場合は「{button}」を使ってください。
  which_session: どこにも送信されていません。対象のセッションのメッセージへの返信として送ってください。
  not_a_card: 受付中の依頼への返信ではないため、反映されていません。
  which_ask: どの依頼かわかりません。該当するボタンを使うか、そのメッセージに直接返信してください：
  has_ended: "{title}（終了済み）"
  nothing_pending: 回答待ちのものはありません。
  pending: あなたの回答待ち：
  more_waiting: ここに表示されていないもの：{count}件。表示中のものに回答すると、順に繰り上がります。
  ago: "{age}前"
  to_card: カードへ移動
  bring_here: ここに表示
  enough_copies: このチャットには、そのカードのコピーがすでに十分あります。上にあるものを使ってください。
  in_console: コンソールで開く
  home_waiting: あなたの回答待ち
  home_asked: あなたの依頼
  login_code: askgate コンソール用のコードです。5分以内に1回だけ使えます。絶対に誰にも教えないでください。
  login_sent: コードをDMで送りました。届かない場合は、このコマンドをDMで送ってください。
  login_slowly: 先ほど複数のコードを発行しました。そのいずれかを使うか、5分お待ちください。
  login_unknown: サインインできるのは、askgate の設定に登録されている人だけです。
  no_console: ここにはコンソールがありません。askgate の設定の `console` で有効にできます。
  pending_elsewhere: ほかのチャット：{count}件。確認するには、このコマンドをDMで送ってください。
  whoami: askgate の設定の `people` にこれを追加してください：
  whoami_known: askgate の設定では、あなたは {name} です。
  this_chat: このチャットの宛先：{destination}
  commands: コマンド：{commands}
  skills: ここで実行できるスキル：
  no_skills: ここで実行できるスキルはありません。askgate の設定で、このチャットへのルートの `skills` にスキルがあり、あなたが `people` と、そのルートの `responders`（ある場合）に含まれている必要があります。
  run_usage: スキルと入力を次のように指定してください：{example}
  run_started: "{name} が {skill} を開始しました。"
  run_completed: "{skill} が完了しました。"
  run_cancelled: "{skill} はキャンセルされました。"
  run_failed: "{skill} が失敗しました：{error}"
