# Turkish. Model-written; docs/languages.md explains the keys and the notation.
labels:
  confirm: Evet
  adjust: Düzenle
  cancel: İptal
  skip: Atla
  decline: Hayır
  dont_know: Bilmiyorum
  other: Diğer…
  answer: Yanıtla…
  continue: Devam
  cancel_skill: Beceriyi iptal et
  withdraw: Değişikliği geri çek
  no_objection: İtirazım yok
  take_back: Oyumu geri çek
  revoke: Onayı iptal et
  accept: Onayla
  standing: Evet, bu oturum için
  reply: Talimat ver…
notices:
  optional: isteğe bağlı
  masked: Gizli değerler gösterilmiyor.
  changes: "Önceki öneriye göre değişenler:"
  unchanged: İşlem önceki öneridekiyle aynı.
  files_changed: Dosyalar önceki öneridekilerden farklı.
  lines: "{count} satır"
  cut: "Orta kısım burada gösterilmiyor. Toplam: {size}"
  arriving: Henüz içeriğin tamamı ulaşmadığı için şimdilik evet oyları sayılmıyor.
  cannot_approve_here: İçeriğin tamamı buraya gönderilemediği için burada evet oyları sayılmıyor.
  unsent_file: "{name} buraya gönderilemedi."
  unsent_gate_file: "{name} buraya gönderilemediği için bu istek burada onaylanamaz."
  files_welcome: Resim, belge veya sesli mesajla yanıt verebilirsiniz.
  type_integer: Bir tam sayı
  type_number: Bir sayı
  type_date: YYYY-AA-GG biçiminde bir tarih
  asked_by: "Soran: {name}"
  requested_by: "{name} için"
  claimed_by: "{name} için (beyana göre)"
  note_from: "Gönderen: {name}"
  standing_rule: "“{button}”, oturum bitene kadar şunların tümüne de sormadan izin verir:"
  how_follow_up: Bu oturuma sıradaki talimatını vermek için bu mesajı yanıtlayın.
  continued: Devamı yanıtlarda.
  tap_again: askgate bir süre çevrimdışıydı. Dokunduysanız ve bir şey değişmediyse yeniden dokunun.
  tally: "Onaylar: {have}/{need}"
  missing: "eksik: {count}"
  on_route: "rota: {route}"
  awaited: "Onaylayabilenler: {names}"
  either: "{names} veya {last}"
  nobody: şu anda kimse yok
  reason_needed: Her evet oyu için gerekçe gerekiyor.
  unchecked: "{group} üyeleri kontrol edilemediği için şimdilik onay veremiyorlar."
  frozen: "Donduran: {name}"
  outside_hours: "Çalışma saatleri dışında: {hours}"
  closed_until: "{time} tarihine kadar hiçbir şey onaylanmaz veya çalıştırılmaz"
  paused_by: "Duraklatan: {names}"
  adjusting: "Duraklatıldı, değişiklik bekleniyor: {names}"
  undo: Kimse durdurmazsa birazdan onaylanacak.
  catching_up: "{platform} üzerinde itiraz olup olmadığı kontrol ediliyor…"
  unheard: "{platform} üzerindeki itirazlar kontrol edilemediği için henüz onaylanmadı."
  approve_without: "{platform} olmadan onayla"
  expires: "Bitiş: {time}"
  answering: "{name} yanıtlıyor"
  how_one: Seçiminizi yazın.
  how_many: Bir veya daha fazla seçeneği virgülle ayırarak yazın.
  how_text: Yanıtınızı yazın.
  how_else: "Ya da şunu yazın: {words}."
  how_gate: "Şunlardan birini yazın: {words}."
  ended_answered: "Yanıtlayan: {names}"
  ended_dont_know: "“Bilmiyorum” diyen: {names}"
  ended_confirm: "Onaylayan: {names}"
  ended_standing: "Bu oturum için onaylayan: {names}"
  follow_up_closed: Burada artık talimat verilemez.
  passed_on: Oturum talimatı aldı.
  session_gone: O oturum sona erdiği veya başka işe geçtiği için talimatınızı almadı.
  ended_adjust: "Değişiklik isteyen: {names}"
  ended_cancel: "İptal eden: {names}"
  ended_skip: "Atlayan: {names}"
  ended_decline: "Reddeden: {names}"
  ended_withdrawn: Soran tarafından geri çekildi
  ended_closed: "Kapatıldı: {reason}"
  ended_revoked: "Onayı iptal eden: {name}"
  had_voted: "Daha önce evet diyenler: {names}"
  waived: "{platform} kontrol edilmeden onaylandı"
  unused: Henüz kullanılmadı
  lapsed: Kullanılmadan süresi doldu
  used: "Kullanıldı: {time}"
  no_result: sonuç bildirilmedi
  result_running: Çalışıyor
  result_succeeded: Başarılı oldu
  result_failed: Başarısız oldu
  still_running: "{time} itibarıyla çalışıyordu, o zamandan beri haber yok"
  reported: "Sonuç bildirildi: {time}"
  long_link: Bağlantı bu kart için çok uzun. Soran taraftan alabilirsiniz.
  used_unheard: "{platform} kontrol edilmeden kullanıldı"
  ended_superseded: Yerini daha yeni bir öneri aldı
  ended_expired: Karar verilmeden süresi doldu
  ended_undeliverable: İletilemedi
  ask_change: Ne değişmeli? Değişikliği yazın ya da duraklatmanızı kaldırmak için “{withdraw}” yazın.
  what_change: Ne değişmeli?
  ask_reason: Neden onaylıyorsunuz? Bir gerekçeyle yanıt verdiğinizde evet oyunuz sayılır.
  what_reason: Neden onaylıyorsunuz?
  send: Gönder
  close: Kapat
  reminder: "Hâlâ bekliyor: {title}"
  counted: Yanıtınız sayıldı.
  remarked: Bunu bir karar olarak anlayamadım, bu yüzden yorum sayıldı. {how}
  remarked_late: Bu, yorum olarak kaydedildi. Onay hâlâ geçerli.
  vote_stands: Bu, yorum olarak kaydedildi. “{take_back}” seçeneğini seçmediğiniz sürece evet oyunuz geçerli.
  hint_options: Hangi seçeneği kastettiğinizi anlayamadım. Adını veya numarasını yazın.
  misfit: "Bu, istenene uymadığı için sayılmadı. Beklenen: {expected}"
  two_ways: Bu, {first} veya {second} anlamına gelebilir. Hangisini kastettiyseniz onu yazın.
  file_kept: Gönderdiğiniz saklandı ve yanıtınıza eklenecek. Soru hâlâ yanıtınızı bekliyor.
  big_file: Bir yanıtta her biri en çok 10 MB olan en fazla on dosya olabilir, bu yüzden bu sayılmadı.
  lost_file: Dosyayı alamadığım için sayılmadı. Lütfen yeniden gönderin.
  meant_yes: Yanıtınız buysa “{yes}” yazın.
  meant_other: Yanıtınız buysa “{other}” yazın.
  whose_answer: İletilmedi. “{question}” içinse “{agree}” yazın. Başka oturum içinse onun mesajını yanıtlayın.
  press_continue: Not edildi. Bitirince “{onward}” düğmesine basın.
  still_needed: "Bu soru hâlâ yanıt bekliyor: {question}"
  own_picks: Kartta artık sizin yanıtlarınız görünüyor. Kontrol edip devam edin.
  already_counted: Zaten yanıt verdiniz; yanıtınız bir kez sayılır.
  offer: "“{words}” sayılmadı. Bunu onaylamak istediyseniz “{accept}” seçeneğini seçin."
  no_offer: Bu düğme artık geçerli değil ya da başkası için. Kartı kullanın.
  paused: Bunu duraklattınız. Siz karar verene ya da “{lift}” seçeneğini seçene kadar duraklatılmış kalır.
  paused_in_doubt: "Bunları kastetmiş olabileceğiniz için şu istekler sizin adınıza duraklatıldı:"
  unpaused: Duraklatmanız kaldırıldı.
  nothing_to_withdraw: Bunu siz duraklatmadınız.
  taken_back: Evet oyunuz artık sayılmıyor.
  nothing_to_take_back: Geri çekilecek bir evet oyunuz yok.
  nothing_to_waive: Bu istek o platformu beklemiyor.
  out_of_order: Bu, itirazınızdan önce gönderilmiş olabileceği için sayılmadı. Lütfen yeniden gönderin.
  outdated: Bunu gönderdikten sonra evet dediğiniz için evet oyunuz geçerli.
  indirect: Düzenlenen, iletilen, sesli ya da bir uygulamadan gelen mesajlar ile dosyalar yanıt sayılmaz. Lütfen yanıtınızı yazın.
  unread: Bunu işleyemedim, bu yüzden sayılmadı. Lütfen yeniden deneyin.
  not_allowed: Buna karar verebilecek kişiler arasında değilsiniz.
  own_gate: Bunu siz istediniz, bu yüzden başka birinin onaylaması gerekiyor.
  no_reason: Burada evet için gerekçe gerektiğinden oyunuz sayılmadı. Bir yorumla birlikte yeniden gönderin.
  yes_frozen: Bu rota dondurulduğu için evet oyunuz sayılmadı. Dondurma sona erince yeniden gönderin.
  yes_outside_hours: Bu rota çalışma saatleri dışında olduğu için evet oyunuz sayılmadı. Rota açılınca yeniden gönderin.
  group_unchecked: Grubunuzun üyeleri şu anda kontrol edilemediği için evet oyunuz sayılmadı.
  two_accounts: Burada iki hesabın arkasında aynı kişi olabileceği için evet oyunuz sayılmadı. İkisi de askgate yapılandırmasında `people` altına eklenmeli.
  too_early: Bu, her şey gösterilmeden önce gönderildiği için sayılmadı. Lütfen yeniden gönderin.
  too_long: Bu, karakter sınırını ({limit}) aştığı için sayılmadı.
  bad_button: Bu düğme açık bir isteğe ait değil.
  late_answered: Karar zaten verildiği için yanıtınız sayılmadı.
  late_redeemed: Onay zaten kullanıldığı için yanıtınız sayılmadı.
  late_expired: Süre dolduğu için yanıtınız sayılmadı.
  late_superseded: Bunun yerini daha yeni bir öneri aldığı için yanıtınız sayılmadı.
  late_closed: Bu istek açık olmadığı için yanıtınız sayılmadı.
  late_follow_up: O oturum başka işe geçtiği veya sona erdiği için bunu almadı. Varsa en yeni mesajını yanıtlayın.
  for_a_colleague: Bu mesaj birinden bahsettiği için ajana iletilmedi. Yine de göndermek için “{button}” düğmesini kullanın.
  which_session: Bu, hiçbir yere iletilmedi. Kastettiğiniz oturumun mesajına yanıt olarak gönderin.
  not_a_card: Bu, açık bir isteğe yanıt olmadığı için sayılmadı.
  which_ask: "Hangisini kastettiğinizi anlayamadım. Düğmelerini kullanın veya doğrudan mesajını yanıtlayın:"
  has_ended: "{title} (zaten sona erdi)"
  nothing_pending: Sizi bekleyen bir şey yok.
  pending: "Sizi bekleyenler:"
  more_waiting: "Burada listelenmeyenler: {count}. Siz bunları yanıtladıkça yukarı çıkarlar."
  ago: "{age} önce"
  to_card: Karta git
  bring_here: Burada göster
  enough_copies: Bu sohbette o kartın yeterince kopyası var. Yukarıdakilerden birini kullanın.
  in_console: Konsolda aç
  home_waiting: Sizi bekleyenler
  home_asked: İstekleriniz
  login_code: askgate konsolu için kodunuz. Beş dakika içinde, bir kez kullanılabilir. Asla kimseye vermeyin.
  login_sent: Size özelden bir kod gönderdim. Gelmezse bu komutu bana oradan gönderin.
  login_slowly: Az önce birkaç kod aldınız. Bunlardan birini kullanın ya da beş dakika bekleyin.
  login_unknown: Yalnızca askgate yapılandırmasındaki kişiler giriş yapabilir.
  no_console: Burada konsol yok. askgate yapılandırmasında `console` ile açılır.
  pending_elsewhere: "Diğer sohbetlerde: {count}. Görmek için bu komutu bana özelden gönderin."
  whoami: "Bunu askgate yapılandırmasında `people` altına ekleyin:"
  whoami_known: "askgate yapılandırmasındaki adınız: {name}."
  this_chat: "Hedef olarak bu sohbet: {destination}"
  commands: "Komutlar: {commands}"
  skills: "Burada çalıştırabileceğiniz beceriler:"
  no_skills: Burada hiçbir beceriyi çalıştıramazsınız. askgate yapılandırmasında beceri, bu sohbete giden bir rotanın `skills` listesinde, siz de `people` ve varsa o rotanın `responders` listesinde olmalısınız.
  run_usage: "Bir beceri ve girdilerini şöyle belirtin: {example}"
  run_started: "{name}, {skill} becerisini başlattı."
  run_completed: "{skill} tamamlandı."
  run_cancelled: "{skill} iptal edildi."
  run_failed: "{skill} başarısız oldu: {error}"
