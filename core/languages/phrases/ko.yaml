# Korean. Model-written; docs/languages.md explains the keys and the notation.
labels:
  confirm: 예
  adjust: 수정
  cancel: 취소
  skip: 건너뛰기
  decline: 아니요
  dont_know: 모르겠어요
  other: 기타…
  answer: 답변…
  continue: 계속
  cancel_skill: 스킬 취소
  withdraw: 변경 철회
  no_objection: 이의 없음
  take_back: 찬성 철회
  revoke: 무효화
  accept: 승인
  standing: 예, 이 세션 동안
  reply: 답장…
notices:
  optional: 선택 사항
  masked: 비밀 값은 숨겨져 있습니다.
  changes: "이전 제안에서 바뀐 점:"
  unchanged: 작업은 이전 제안과 같습니다.
  files_changed: 파일이 이전 제안과 다릅니다.
  lines: "{count}줄"
  cut: "여기서는 중간 부분을 생략했습니다. 전체: {size}"
  arriving: 아직 내용이 모두 도착하지 않아 지금은 찬성이 반영되지 않습니다.
  cannot_approve_here: 일부 내용을 여기로 보내지 못해 여기서는 찬성이 반영되지 않습니다.
  unsent_file: "{name} 파일을 여기로 보내지 못했습니다."
  unsent_gate_file: "{name} 파일을 여기로 보내지 못해 여기서는 승인할 수 없습니다."
  files_welcome: 사진, 문서, 음성 메시지로 답장할 수 있습니다.
  type_integer: 정수
  type_number: 숫자
  type_date: 날짜(YYYY-MM-DD 형식)
  asked_by: "요청: {name}"
  requested_by: "{name} 님 대신"
  claimed_by: "{name} 님 대신(미확인)"
  note_from: "보낸 이: {name}"
  standing_rule: "“{button}” 선택 시 세션이 끝날 때까지 다음 항목도 모두 묻지 않고 허용됩니다:"
  how_follow_up: 이 세션에 다음 지시를 내리려면 이 메시지에 답장해 주세요.
  continued: 나머지는 답글에 이어집니다.
  tap_again: askgate가 한동안 오프라인이었습니다. 눌렀는데 아무 변화가 없었다면 다시 눌러 주세요.
  tally: "승인: {have}/{need}"
  missing: "남은 승인: {count}"
  on_route: 경로 {route}
  awaited: "승인 가능: {names}"
  either: "{names} 또는 {last}"
  nobody: 현재 없음
  reason_needed: 찬성할 때마다 사유가 필요합니다.
  unchecked: "{group}의 구성원을 확인할 수 없어 해당 구성원은 지금 승인할 수 없습니다."
  frozen: "{name} 님이 동결함"
  outside_hours: "운영 시간 외: {hours}"
  closed_until: "{time}까지 아무것도 승인되거나 실행되지 않음"
  paused_by: "{names} 님이 일시 중지함"
  adjusting: 일시 중지됨, {names} 님의 변경을 기다리는 중
  undo: 아무도 멈추지 않으면 곧 승인됩니다.
  catching_up: "{platform}에 이의가 있는지 확인하는 중…"
  unheard: "{platform}에 이의가 있는지 확인할 수 없어 아직 승인되지 않았습니다."
  approve_without: "{platform} 확인 없이 승인"
  expires: "기한: {time}"
  answering: "{name} 님이 답변 중"
  how_one: 선택한 항목을 답장해 주세요.
  how_many: 하나 이상의 항목을 쉼표로 구분해 답장해 주세요.
  how_text: 답변을 입력해 주세요.
  how_else: "또는 이렇게 답장하세요: {words}."
  how_gate: "다음 중 하나로 답장해 주세요: {words}."
  ended_answered: "{names} 님이 답변함"
  ended_dont_know: "{names} 님의 답변: “모르겠어요”"
  ended_confirm: "{names} 님이 승인함"
  ended_standing: "{names} 님이 이 세션에 한해 승인함"
  follow_up_closed: 더 이상 지시를 받지 않습니다.
  passed_on: 세션에 전달되었습니다.
  session_gone: 해당 세션이 종료되었거나 다음 작업으로 넘어가서 지시가 전달되지 않았습니다.
  ended_adjust: "{names} 님이 변경을 요청함"
  ended_cancel: "{names} 님이 취소함"
  ended_skip: "{names} 님이 건너뜀"
  ended_decline: "{names} 님이 거절함"
  ended_withdrawn: 요청자가 철회함
  ended_closed: "종료됨: {reason}"
  ended_revoked: "{name} 님이 승인을 무효화함"
  had_voted: "찬성했던 사람: {names}"
  waived: "{platform} 확인 없이 승인됨"
  unused: 아직 사용되지 않음
  lapsed: 사용되지 않고 만료됨
  used: "사용됨: {time}"
  no_result: 보고된 결과 없음
  result_running: 실행 중
  result_succeeded: 성공함
  result_failed: 실패함
  still_running: "{time} 기준 실행 중, 이후 소식 없음"
  reported: "결과 보고됨: {time}"
  long_link: 링크가 너무 길어 이 카드에 표시할 수 없습니다. 링크는 요청자에게 있습니다.
  used_unheard: "{platform} 확인 없이 사용됨"
  ended_superseded: 새 제안으로 대체됨
  ended_expired: 결정 없이 만료됨
  ended_undeliverable: 전달하지 못함
  ask_change: 무엇을 바꿀까요? 변경 내용을 적거나, 일시 중지를 해제하려면 “{withdraw}”이라고 답장해 주세요.
  what_change: 무엇을 바꿀까요?
  ask_reason: 승인 사유가 무엇인가요? 사유를 답장해 주시면 찬성이 반영됩니다.
  what_reason: 승인 사유가 무엇인가요?
  send: 보내기
  close: 닫기
  reminder: "아직 대기 중: {title}"
  counted: 답장이 반영되었습니다.
  remarked: 결정으로 이해하지 못해 의견으로 남겼습니다. {how}
  remarked_late: 의견으로 남겼습니다. 승인은 유지됩니다.
  vote_stands: 의견으로 남겼습니다. “{take_back}” 항목을 선택하지 않으시면 본인의 찬성이 유지됩니다.
  hint_options: 어떤 항목인지 알 수 없습니다. 이름이나 번호로 답장해 주세요.
  misfit: "조건에 맞지 않아 반영되지 않았습니다. 필요한 답변: {expected}"
  two_ways: "{first} 또는 {second}의 뜻일 수 있습니다. 의도한 값으로 답장해 주세요."
  file_kept: 보낸 내용은 보관되며 답변과 함께 전달됩니다. 질문에는 아직 답변이 필요합니다.
  big_file: 답변에는 각 10 MB 이하의 파일을 10개까지만 첨부할 수 있어 반영되지 않았습니다.
  lost_file: 파일을 가져오지 못해 반영되지 않았습니다. 다시 보내 주세요.
  meant_yes: 그것이 답변이었다면 “{yes}”라고 답장해 주세요.
  meant_other: 그것이 답변이었다면 “{other}”라고 답장해 주세요.
  whose_answer: 전달되지 않았습니다. “{question}”의 답변이면 “{agree}”라고 답장해 주세요. 다른 세션에 보내려면 그 세션의 메시지에 답장으로 보내 주세요.
  press_continue: 기록했습니다. 끝나면 “{onward}” 버튼을 눌러 주세요.
  still_needed: "아직 답변이 필요합니다: {question}"
  own_picks: 이제 카드에 본인의 답변이 표시됩니다. 확인한 뒤 계속하세요.
  already_counted: 이미 답장하셨으며, 한 번만 반영됩니다.
  offer: "“{words}” 답장은 반영되지 않았습니다. 승인하려면 “{accept}” 항목을 선택해 주세요."
  no_offer: 이 버튼은 만료되었거나 다른 사람의 것입니다. 카드를 사용해 주세요.
  paused: 이 요청을 일시 중지하셨습니다. 결정하거나 “{lift}” 항목을 선택하실 때까지 중지됩니다.
  paused_in_doubt: "다음 요청을 뜻하셨을 수 있어 본인 이름으로 일시 중지했습니다:"
  unpaused: 본인의 일시 중지가 해제되었습니다.
  nothing_to_withdraw: 이 요청을 일시 중지하지 않으셨습니다.
  taken_back: 본인의 찬성이 더 이상 반영되지 않습니다.
  nothing_to_take_back: 철회할 찬성이 없습니다.
  nothing_to_waive: 이 요청은 해당 플랫폼을 기다리고 있지 않습니다.
  out_of_order: 이의를 제기하기 전에 보낸 것일 수 있어 반영되지 않았습니다. 다시 보내 주세요.
  outdated: 그 메시지를 보낸 뒤에 찬성하셨으므로 찬성이 유지됩니다.
  indirect: 수정한 메시지, 전달한 메시지, 파일, 음성 메시지, 앱에서 보낸 메시지로는 답할 수 없습니다. 답장을 직접 입력해 주세요.
  unread: 처리하지 못해 반영되지 않았습니다. 다시 시도해 주세요.
  not_allowed: 이 건을 결정할 권한이 없습니다.
  own_gate: 본인이 요청한 건이므로 다른 사람이 승인해야 합니다.
  no_reason: 이 건은 찬성에 사유가 필요해 찬성이 반영되지 않았습니다. 의견과 함께 다시 보내 주세요.
  yes_frozen: 이 경로가 동결되어 찬성이 반영되지 않았습니다. 동결이 해제되면 다시 보내 주세요.
  yes_outside_hours: 이 경로의 운영 시간이 아니어서 찬성이 반영되지 않았습니다. 운영 시간에 다시 보내 주세요.
  group_unchecked: 현재 소속 그룹의 구성원을 확인할 수 없어 찬성이 반영되지 않았습니다.
  two_accounts: 한 사람이 두 계정을 쓰고 있을 수 있어 찬성이 반영되지 않았습니다. 두 계정 모두 askgate 설정의 `people` 아래에 등록해야 합니다.
  too_early: 내용이 모두 표시되기 전에 보내서 반영되지 않았습니다. 다시 보내 주세요.
  too_long: "{limit}자 제한을 넘어 반영되지 않았습니다."
  bad_button: 이 버튼은 진행 중인 요청의 것이 아닙니다.
  late_answered: 이미 결정되어 답장이 반영되지 않았습니다.
  late_redeemed: 승인이 이미 사용되어 답장이 반영되지 않았습니다.
  late_expired: 만료되어 답장이 반영되지 않았습니다.
  late_superseded: 새 제안으로 대체되어 답장이 반영되지 않았습니다.
  late_closed: 진행 중인 요청이 아니어서 답장이 반영되지 않았습니다.
  late_follow_up: 해당 세션이 다음 작업으로 넘어갔거나 종료되어 전달되지 않았습니다. 그 세션의 최신 메시지가 있다면 거기에 답장해 주세요.
  for_a_colleague: 다른 사람을 멘션한 메시지여서 에이전트에 전달되지 않았습니다. 그래도 보내려면 “{button}” 버튼을 사용해 주세요.
  which_session: 어디에도 전달되지 않았습니다. 원하는 세션의 메시지에 답장으로 보내 주세요.
  not_a_card: 진행 중인 요청에 대한 답장이 아니어서 반영되지 않았습니다.
  which_ask: "어느 요청인지 알 수 없습니다. 해당 버튼을 누르거나 그 메시지에 직접 답장해 주세요:"
  has_ended: "{title} (이미 종료됨)"
  nothing_pending: 대기 중인 요청이 없습니다.
  pending: "답변을 기다리는 요청:"
  more_waiting: "여기에 표시되지 않은 요청: {count}건. 표시된 요청에 답하면 차례로 올라옵니다."
  ago: "{age} 전"
  to_card: 카드로 이동
  bring_here: 여기에 표시
  enough_copies: 이 채팅에는 해당 카드의 사본이 이미 충분합니다. 위에 있는 것 중 하나를 사용해 주세요.
  in_console: 콘솔에서 열기
  home_waiting: 답변을 기다리는 요청
  home_asked: 내가 한 요청
  login_code: askgate 콘솔용 코드입니다. 5분 안에 한 번만 사용할 수 있습니다. 절대 다른 사람에게 알려 주지 마세요.
  login_sent: 코드를 DM으로 보냈습니다. 오지 않으면 이 명령을 DM으로 보내 주세요.
  login_slowly: 방금 코드를 여러 개 받으셨습니다. 그중 하나를 사용하거나 5분 동안 기다려 주세요.
  login_unknown: askgate 설정에 등록된 사람만 로그인할 수 있습니다.
  no_console: 여기에는 콘솔이 없습니다. askgate 설정의 `console` 항목으로 켤 수 있습니다.
  pending_elsewhere: "다른 채팅: {count}건. 보려면 이 명령을 DM으로 보내 주세요."
  whoami: "askgate 설정의 `people` 아래에 다음을 추가하세요:"
  whoami_known: askgate 설정에 등록된 이름은 {name}입니다.
  this_chat: "이 채팅의 대상 주소: {destination}"
  commands: "명령: {commands}"
  skills: "여기서 실행할 수 있는 스킬:"
  no_skills: 여기서 실행할 수 있는 스킬이 없습니다. askgate 설정에서 이 채팅으로 오는 경로의 `skills`에 스킬이 있어야 하고, 본인이 `people` 및 그 경로의 `responders`(있는 경우)에 포함되어야 합니다.
  run_usage: "스킬과 입력값을 이렇게 적어 주세요: {example}"
  run_started: "{name} 님이 {skill} 스킬을 시작했습니다."
  run_completed: "{skill} 스킬이 완료되었습니다."
  run_cancelled: "{skill} 스킬이 취소되었습니다."
  run_failed: "{skill} 스킬이 실패했습니다: {error}"
