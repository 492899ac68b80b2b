# Vietnamese. Model-written; docs/languages.md explains the keys and the notation.
words:
  yes: >-
    vâng, dạ vâng, oke, [tôi|mình|em|anh|chị] (đồng ý|xác nhận|chấp nhận|phê duyệt|chấp thuận),
    nhất trí, đã duyệt, tất nhiên, dĩ nhiên, đương nhiên, chắc chắn,
    [cứ] (làm|chạy|triển khai|tiếp tục) đi, [cứ|hãy] tiến hành, (cứ|hãy) (làm|tiếp tục),
    không (vấn đề|có vấn đề) [gì], phải rồi
  yes_clause: có, duyệt
  yes_alone: tiếp tục, chốt
  yes_local: dạ, phải, ờ, uh, ừ
  subject: cái (đó|này), điều đó, tất cả, mọi thứ, thông tin, như (vậy|thế), vậy, thế, kế hoạch
  link: đều, là, nghe, trông, thì
  degree: rất, hoàn toàn, quá
  good: đúng, được, tốt, ổn, chính xác, chuẩn, hoàn hảo, tuyệt vời, hợp lý, ok
  tail: rồi, vậy, đó, đấy, lắm, quá, luôn, nhé, nha, đi, hết, với tôi
  echo: tuyệt, hiểu rồi, tiếp tục, làm, gửi, chốt, duyệt, muốn, ừ, được rồi
  polite: >-
    ạ, dạ, làm ơn, vui lòng, [xin] (cảm|cám) ơn [nhiều|rất nhiều], bạn, anh, chị, em, sếp, ông,
    bà
  lead: và, vậy thì, à, ồ, chào
  no: không, ko, khong, chưa, đừng, không (bao giờ|cần|phải|đâu), từ chối, sai, để sau, khỏi
  stop: huỷ, (hủy|huỷ) bỏ, dừng [lại], ngừng, thôi, quên đi
  skip: bỏ qua bước này
  not: không, ko, chưa, đừng, chẳng
  object: nó, này, đó, việc này, bước, tôi, mình, bây giờ
  change: đổi, thay đổi, sửa, chỉnh, chỉnh sửa, chuyển, hãy dùng, sử dụng, dùng
  instead: thay vì, thay vào đó, đổi ý
  scope: chỉ, trừ, ngoại trừ
  value: ngày mai
  detail: trên, ở, vào, sang, cho
  want: >-
    [tôi|mình] (muốn|cần)
  correction: thật ra, thực ra, xin lỗi
  reason: rủi ro, để sau
  but: nhưng, tuy nhiên
  doubt: >-
    có lẽ, có thể, chắc, hình như, chờ, đợi, khoan, không chắc, để xem, tùy,
    (được|đúng|ổn|phải|ok|tốt|đồng ý) (không|ko|chưa), được rồi thôi
  if: nếu, miễn là, khi, với điều kiện
  question: >-
    tại sao, sao, gì, nào, ai, bao giờ, đâu, hả, chứ, nhỉ,
    (vui lòng|làm ơn|xin|nhờ) (phê duyệt|duyệt|xác nhận|đồng ý|chấp thuận)
  ordinary: da, hai, si, vai
  pick: >-
    [tôi|mình] (chọn|muốn|lấy), lựa chọn, phương án, số, cái, dùng, đi, nhé, chỉ
  and: và, với
  through: đến, tới
  all: tất cả, hết
  last: cuối [cùng]
  dont_know: >-
    [tôi|mình|em] (không|ko|chưa) (biết|rõ)
  continue: xong [rồi]
  withdraw: rút lại
  take_back: >-
    [tôi|mình|em|anh] (rút lại|rút|thu hồi) (phê duyệt|sự đồng ý|phiếu|chấp thuận) [của (tôi|mình)]
  no_objection: >-
    [tôi|mình] (rút lại|rút) [ý kiến] phản đối, [tôi|mình] không [còn] phản đối [nữa]
  because: vì, bởi vì
signs:
  wait: chờ, đợi, khoan, từ từ, hoãn, tạm (dừng|ngưng|hoãn), để sau, lát nữa
  against: phản đối, bác bỏ, từ chối, phủ quyết, chặn, rút lại, thu hồi, nhầm, hủy, huỷ, vô hiệu
  fault: >-
    hỏng, hư, lỗi, sập, thất bại, đỏ, sự cố, vấn đề, thiếu, rủi ro, nguy hiểm, sai, tệ, treo, chết,
    lo ngại, chả, hông, cấm
  need: cần, phải
  condition: trước, sau khi, cho đến khi
  demand: nên, tốt hơn
  nit: góp ý nhỏ
  praise: làm tốt, tuyệt, ủng hộ, không [có] (vấn đề|lỗi) [gì]
  harmless: không (vội|gấp)
ordinals: >-
  (thứ nhất|đầu tiên), thứ hai, thứ ba, thứ tư, thứ năm, thứ sáu, thứ bảy, thứ tám, thứ chín,
  thứ mười
numbers: một, hai, ba, bốn, năm, sáu, bảy, tám, chín, mười
