# Vietnamese. Model-written; docs/languages.md explains the keys and the notation.
labels:
  confirm: Đồng ý
  adjust: Điều chỉnh
  cancel: Hủy
  skip: Bỏ qua
  decline: Không
  dont_know: Tôi không biết
  other: Khác…
  answer: Trả lời…
  continue: Tiếp tục
  cancel_skill: Hủy kỹ năng
  withdraw: Rút lại thay đổi
  no_objection: Không phản đối
  take_back: Rút lại phiếu
  revoke: Hủy phê duyệt
  accept: Phê duyệt
  standing: Đồng ý cho phiên này
  reply: Gửi chỉ dẫn…
notices:
  optional: không bắt buộc
  masked: Các giá trị bí mật đã được ẩn.
  changes: "Thay đổi so với đề xuất trước:"
  unchanged: Hành động giống như trong đề xuất trước.
  files_changed: Các tệp khác với tệp trong đề xuất trước.
  lines: "{count} dòng"
  cut: "Phần giữa được lược bớt ở đây. Tổng cộng: {size}"
  arriving: Nội dung chưa đến đủ nên hiện chưa phiếu đồng ý nào được tính.
  cannot_approve_here: Không gửi được đủ nội dung vào đây nên phiếu đồng ý ở đây không được tính.
  unsent_file: Không gửi được {name} vào đây.
  unsent_gate_file: Không gửi được {name} vào đây nên không thể phê duyệt yêu cầu này ở đây.
  files_welcome: Bạn có thể trả lời bằng ảnh, tài liệu hoặc tin thoại.
  type_integer: Một số nguyên
  type_number: Một số
  type_date: Một ngày, theo dạng YYYY-MM-DD (năm-tháng-ngày)
  asked_by: "Người hỏi: {name}"
  requested_by: cho {name}
  claimed_by: cho {name} (theo khai báo)
  note_from: Từ {name}
  standing_rule: "“{button}” cũng cho phép tất cả những việc sau mà không hỏi lại, cho đến khi phiên kết thúc:"
  how_follow_up: Hãy trả lời tin nhắn này để gửi chỉ dẫn tiếp theo cho phiên này.
  continued: Phần còn lại nằm trong các trả lời.
  tap_again: askgate đã ngoại tuyến một lúc. Nếu bạn đã nhấn mà không có gì thay đổi, hãy nhấn lại.
  tally: "Phê duyệt: {have}/{need}"
  missing: "còn thiếu: {count}"
  on_route: tuyến {route}
  awaited: "Có thể phê duyệt: {names}"
  either: "{names} hoặc {last}"
  nobody: hiện không có ai
  reason_needed: Mỗi phiếu đồng ý cần có lý do.
  unchecked: Không thể kiểm tra thành viên của {group} nên họ tạm thời không thể phê duyệt.
  frozen: "{name} đã đóng băng"
  outside_hours: "Ngoài giờ hoạt động: {hours}"
  closed_until: Không có gì được phê duyệt hay chạy cho đến {time}
  paused_by: "{names} đã tạm dừng"
  adjusting: Tạm dừng, đang chờ thay đổi từ {names}
  undo: Việc này sắp được phê duyệt, trừ khi có người dừng lại.
  catching_up: Đang kiểm tra xem có phản đối trên {platform} không…
  unheard: Chưa được phê duyệt vì không thể kiểm tra ý kiến phản đối trên {platform}.
  approve_without: Duyệt không chờ {platform}
  expires: Hết hạn lúc {time}
  answering: "{name} đang trả lời"
  how_one: Hãy trả lời bằng lựa chọn của bạn.
  how_many: Hãy trả lời bằng một hoặc nhiều lựa chọn, cách nhau bằng dấu phẩy.
  how_text: Hãy nhập câu trả lời của bạn.
  how_else: "Hoặc trả lời: {words}."
  how_gate: "Hãy trả lời bằng một trong các từ: {words}."
  ended_answered: "{names} đã trả lời"
  ended_dont_know: "“Tôi không biết” từ {names}"
  ended_confirm: "{names} đã phê duyệt"
  ended_standing: "{names} đã phê duyệt cho phiên này"
  follow_up_closed: Tin này không còn nhận chỉ dẫn.
  passed_on: Phiên đã nhận được chỉ dẫn.
  session_gone: Phiên đó đã kết thúc hoặc chuyển sang việc khác nên không nhận được chỉ dẫn của bạn.
  ended_adjust: "{names} đã yêu cầu thay đổi"
  ended_cancel: "{names} đã hủy"
  ended_skip: "{names} đã bỏ qua"
  ended_decline: "{names} đã từ chối"
  ended_withdrawn: Người hỏi đã rút lại
  ended_closed: "Đã đóng: {reason}"
  ended_revoked: "{name} đã hủy phê duyệt"
  had_voted: "Trước đó đã đồng ý: {names}"
  waived: Đã phê duyệt mà không kiểm tra {platform}
  unused: Chưa dùng
  lapsed: Hết hạn mà chưa được dùng
  used: Đã dùng lúc {time}
  no_result: chưa có kết quả được báo
  result_running: Đang chạy
  result_succeeded: Thành công
  result_failed: Thất bại
  still_running: Vẫn đang chạy lúc {time}, từ đó chưa có tin gì thêm
  reported: Đã báo kết quả lúc {time}
  long_link: Liên kết quá dài đối với thẻ này. Người hỏi có liên kết đó.
  used_unheard: Đã dùng mà không kiểm tra {platform}
  ended_superseded: Đã được thay bằng đề xuất mới hơn
  ended_expired: Hết hạn mà chưa có quyết định
  ended_undeliverable: Không gửi được
  ask_change: Cần thay đổi gì? Hãy nhập thay đổi, hoặc trả lời “{withdraw}” để gỡ lệnh tạm dừng của bạn.
  what_change: Cần thay đổi gì?
  ask_reason: Vì sao bạn phê duyệt? Phiếu đồng ý của bạn sẽ được tính khi bạn trả lời kèm lý do.
  what_reason: Vì sao bạn phê duyệt?
  send: Gửi
  close: Đóng
  reminder: "Vẫn đang chờ: {title}"
  counted: Câu trả lời của bạn đã được tính.
  remarked: Tôi không hiểu đó là quyết định gì nên coi đó là nhận xét. {how}
  remarked_late: Tin đó được lưu làm nhận xét. Phê duyệt vẫn có hiệu lực.
  vote_stands: Tin đó được lưu làm nhận xét. Phiếu đồng ý của bạn vẫn được tính, trừ khi bạn chọn “{take_back}”.
  hint_options: Tôi không rõ bạn chọn mục nào. Hãy trả lời bằng tên hoặc số của mục đó.
  misfit: "Câu trả lời không phù hợp nên không được tính. Cần nhập: {expected}"
  two_ways: Có thể hiểu là {first} hoặc {second}. Hãy trả lời bằng giá trị bạn muốn nói.
  file_kept: Nội dung bạn gửi đã được lưu và sẽ đi kèm câu trả lời của bạn. Câu hỏi vẫn cần được trả lời.
  big_file: Mỗi câu trả lời chỉ có tối đa mười tệp, mỗi tệp 10 MB, nên tin này không được tính.
  lost_file: Tôi không tải được tệp đó nên tệp không được tính. Vui lòng gửi lại.
  meant_yes: Nếu đó là câu trả lời của bạn, hãy nhập “{yes}”.
  meant_other: Nếu đó là câu trả lời của bạn, hãy nhập “{other}”.
  whose_answer: Chưa gửi. Nếu là cho “{question}”, hãy nhập “{agree}”. Với phiên khác, hãy trả lời tin của nó.
  press_continue: Đã ghi nhận. Nhấn “{onward}” khi bạn xong.
  still_needed: "Câu này vẫn cần trả lời: {question}"
  own_picks: Thẻ đang hiển thị câu trả lời của chính bạn. Hãy kiểm tra rồi tiếp tục.
  already_counted: Bạn đã trả lời rồi, và câu trả lời chỉ được tính một lần.
  offer: "“{words}” chưa được tính. Nếu bạn muốn phê duyệt việc này, hãy chọn “{accept}”."
  no_offer: Nút này đã cũ hoặc dành cho người khác. Hãy dùng thẻ.
  paused: Bạn đã tạm dừng việc này. Việc này vẫn tạm dừng cho đến khi bạn quyết định hoặc chọn “{lift}”.
  paused_in_doubt: "Phòng khi bạn muốn nói đến các yêu cầu sau, chúng đã được tạm dừng dưới tên bạn:"
  unpaused: Đã gỡ lệnh tạm dừng của bạn.
  nothing_to_withdraw: Bạn chưa tạm dừng việc này.
  taken_back: Phiếu đồng ý của bạn không còn được tính.
  nothing_to_take_back: Bạn không có phiếu đồng ý nào để rút lại.
  nothing_to_waive: Việc này không chờ nền tảng đó.
  out_of_order: Tin này có thể đã được gửi trước khi bạn phản đối nên không được tính. Vui lòng gửi lại.
  outdated: Bạn đã đồng ý sau khi gửi tin đó nên phiếu đồng ý của bạn vẫn được tính.
  indirect: Tin đã sửa, tin chuyển tiếp, tệp, tin thoại hoặc tin từ ứng dụng không được tính là câu trả lời. Vui lòng nhập câu trả lời.
  unread: Tôi không xử lý được tin đó nên nó không được tính. Vui lòng thử lại.
  not_allowed: Bạn không thuộc những người có thể quyết định việc này.
  own_gate: Bạn là người yêu cầu, nên phải có người khác phê duyệt.
  no_reason: Ở đây đồng ý cần có lý do nên phiếu của bạn không được tính. Hãy gửi lại kèm nhận xét.
  yes_frozen: Tuyến này đang bị đóng băng nên phiếu đồng ý của bạn không được tính. Hãy gửi lại khi hết đóng băng.
  yes_outside_hours: Tuyến này đang ngoài giờ hoạt động nên phiếu đồng ý của bạn không được tính. Hãy gửi lại khi tuyến mở.
  group_unchecked: Hiện không thể kiểm tra thành viên trong nhóm của bạn nên phiếu đồng ý của bạn không được tính.
  two_accounts: Phiếu đồng ý của bạn không được tính vì hai tài khoản ở đây có thể là của cùng một người. Cần thêm cả hai vào mục `people` trong cấu hình askgate.
  too_early: Tin này được gửi trước khi mọi thứ hiển thị nên không được tính. Vui lòng gửi lại.
  too_long: Tin này vượt giới hạn {limit} ký tự nên không được tính.
  bad_button: Nút này không thuộc yêu cầu nào đang mở.
  late_answered: Việc này đã được quyết định nên câu trả lời của bạn không được tính.
  late_redeemed: Phê duyệt đã được sử dụng nên câu trả lời của bạn không được tính.
  late_expired: Yêu cầu đã hết hạn nên câu trả lời của bạn không được tính.
  late_superseded: Đã có đề xuất mới thay thế nên câu trả lời của bạn không được tính.
  late_closed: Yêu cầu này không mở nên câu trả lời của bạn không được tính.
  late_follow_up: Phiên đó đã chuyển sang việc khác hoặc kết thúc nên không nhận được tin này. Hãy trả lời tin nhắn mới nhất của phiên, nếu có.
  for_a_colleague: Tin đó có nhắc đến một người nên chưa được gửi cho tác tử. Nếu vẫn muốn gửi, hãy dùng “{button}”.
  which_session: Tin đó chưa được gửi đi đâu. Hãy gửi lại bằng cách trả lời tin nhắn của phiên mà bạn muốn.
  not_a_card: Tin đó không trả lời yêu cầu nào đang mở nên không được tính.
  which_ask: "Tôi không rõ bạn nói đến yêu cầu nào. Hãy dùng các nút hoặc trả lời trực tiếp tin nhắn của yêu cầu đó:"
  has_ended: "{title} (đã kết thúc)"
  nothing_pending: Không có gì đang chờ bạn.
  pending: "Đang chờ bạn:"
  more_waiting: "Chưa liệt kê ở đây: {count}. Các mục đó sẽ hiện dần khi bạn trả lời những mục này."
  ago: "{age} trước"
  to_card: Đi đến thẻ
  bring_here: Hiện ở đây
  enough_copies: Cuộc trò chuyện này đã có đủ bản sao của thẻ đó. Hãy dùng một bản ở trên.
  in_console: Mở trong bảng điều khiển
  home_waiting: Đang chờ bạn
  home_asked: Yêu cầu của bạn
  login_code: Mã của bạn để vào bảng điều khiển askgate. Mã chỉ dùng được một lần, trong vòng năm phút. Tuyệt đối không đưa cho ai.
  login_sent: Tôi đã nhắn riêng mã cho bạn. Nếu không nhận được, hãy nhắn riêng lệnh này cho tôi.
  login_slowly: Bạn vừa nhận nhiều mã. Hãy dùng một trong các mã đó, hoặc chờ năm phút.
  login_unknown: Chỉ những người có trong cấu hình askgate mới đăng nhập được.
  no_console: Ở đây không có bảng điều khiển. Bật bằng `console` trong cấu hình askgate.
  pending_elsewhere: "Trong các cuộc trò chuyện khác: {count}. Hãy nhắn riêng lệnh này cho tôi để xem."
  whoami: "Thêm dòng này vào mục `people` trong cấu hình askgate:"
  whoami_known: Bạn là {name} trong cấu hình askgate.
  this_chat: "Cuộc trò chuyện này làm nơi nhận: {destination}"
  commands: "Lệnh: {commands}"
  skills: "Các kỹ năng bạn có thể chạy ở đây:"
  no_skills: Bạn không thể chạy kỹ năng nào ở đây. Trong cấu hình askgate, một tuyến đến cuộc trò chuyện này phải có kỹ năng trong `skills`, và bạn phải có trong `people` và `responders` (nếu có) của tuyến đó.
  run_usage: "Hãy nêu kỹ năng và đầu vào, như sau: {example}"
  run_started: "{name} đã chạy {skill}."
  run_completed: "{skill} đã xong."
  run_cancelled: "{skill} đã bị hủy."
  run_failed: "{skill} thất bại: {error}"
