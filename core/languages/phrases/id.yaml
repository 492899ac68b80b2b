# Indonesian. Model-written; docs/languages.md explains the keys and the notation.
labels:
  confirm: Ya
  adjust: Ubah
  cancel: Batal
  skip: Lewati
  decline: Tidak
  dont_know: Saya tidak tahu
  other: Lainnya…
  answer: Jawab…
  continue: Lanjutkan
  cancel_skill: Batalkan skill
  withdraw: Tarik perubahan
  no_objection: Tidak keberatan
  take_back: Tarik suara saya
  revoke: Batalkan persetujuan
  accept: Setujui
  standing: Ya, untuk sesi ini
  reply: Balas…
notices:
  optional: opsional
  masked: Nilai rahasia disembunyikan.
  changes: "Perubahan dari usulan sebelumnya:"
  unchanged: Tindakannya sama dengan usulan sebelumnya.
  files_changed: Filenya berbeda dari file pada usulan sebelumnya.
  lines: "{count} baris"
  cut: "Bagian tengah tidak ditampilkan di sini. Total: {size}"
  arriving: Belum semuanya sampai, jadi untuk sementara jawaban ya tidak dihitung.
  cannot_approve_here: Tidak semuanya dapat dikirim ke sini, jadi jawaban ya di sini tidak dihitung.
  unsent_file: "{name} tidak dapat dikirim ke sini."
  unsent_gate_file: "{name} tidak dapat dikirim ke sini, jadi ini tidak dapat disetujui di sini."
  files_welcome: Anda dapat membalas dengan gambar, dokumen, atau pesan suara.
  type_integer: Bilangan bulat
  type_number: Angka
  type_date: Tanggal, dengan format TTTT-BB-HH
  asked_by: Ditanyakan oleh {name}
  requested_by: untuk {name}
  claimed_by: untuk {name} (menurut pengakuan)
  note_from: Dari {name}
  standing_rule: "“{button}” juga mengizinkan semua ini, tanpa bertanya lagi, sampai sesi berakhir:"
  how_follow_up: Balas pesan ini untuk memberi sesi ini instruksi berikutnya.
  continued: Lanjutannya ada di balasan.
  tap_again: askgate sempat offline. Jika Anda sudah mengetuk dan tidak ada yang berubah, ketuk lagi.
  tally: "Persetujuan: {have} dari {need}"
  missing: "masih kurang: {count}"
  on_route: rute {route}
  awaited: "Dapat menyetujui: {names}"
  either: "{names} atau {last}"
  nobody: saat ini tidak ada
  reason_needed: Setiap jawaban ya memerlukan alasan.
  unchecked: Anggota {group} tidak dapat diperiksa, jadi untuk sementara mereka tidak dapat menyetujui.
  frozen: Dibekukan oleh {name}
  outside_hours: "Di luar jam operasional: {hours}"
  closed_until: Tidak ada yang disetujui atau dijalankan hingga {time}
  paused_by: Dijeda oleh {names}
  adjusting: Dijeda, menunggu perubahan dari {names}
  undo: Ini akan segera disetujui, kecuali ada yang menghentikannya.
  catching_up: Memeriksa apakah ada keberatan di {platform}…
  unheard: Belum disetujui, karena keberatan di {platform} tidak dapat diperiksa.
  approve_without: Setujui tanpa {platform}
  expires: Kedaluwarsa pada {time}
  answering: "{name} sedang menjawab"
  how_one: Balas dengan pilihan Anda.
  how_many: Balas dengan satu pilihan atau lebih, dipisahkan koma.
  how_text: Balas dengan jawaban Anda.
  how_else: "Atau balas: {words}."
  how_gate: "Balas dengan salah satu: {words}."
  ended_answered: Dijawab oleh {names}
  ended_dont_know: "“Saya tidak tahu” dari {names}"
  ended_confirm: Disetujui oleh {names}
  ended_standing: Disetujui untuk sesi ini oleh {names}
  follow_up_closed: Ini tidak lagi menerima instruksi.
  passed_on: Sesi sudah menerimanya.
  session_gone: Sesi itu sudah berakhir atau beralih ke hal lain, jadi tidak menerima instruksi Anda.
  ended_adjust: Perubahan diminta oleh {names}
  ended_cancel: Dibatalkan oleh {names}
  ended_skip: Dilewati oleh {names}
  ended_decline: Ditolak oleh {names}
  ended_withdrawn: Ditarik oleh penanya
  ended_closed: "Ditutup: {reason}"
  ended_revoked: Persetujuan dibatalkan oleh {name}
  had_voted: "Sebelumnya menjawab ya: {names}"
  waived: Disetujui tanpa memeriksa {platform}
  unused: Belum digunakan
  lapsed: Kedaluwarsa tanpa digunakan
  used: Digunakan pada {time}
  no_result: tidak ada hasil yang dilaporkan
  result_running: Sedang berjalan
  result_succeeded: Berhasil
  result_failed: Gagal
  still_running: Masih berjalan pada {time}, belum ada kabar sejak itu
  reported: Hasil dilaporkan pada {time}
  long_link: Tautannya terlalu panjang untuk kartu ini. Penanya memilikinya.
  used_unheard: Digunakan tanpa memeriksa {platform}
  ended_superseded: Diganti usulan yang lebih baru
  ended_expired: Kedaluwarsa tanpa keputusan
  ended_undeliverable: Tidak dapat dikirim
  ask_change: Apa yang perlu diubah? Tuliskan, atau balas “{withdraw}” untuk mengakhiri jeda Anda.
  what_change: Apa yang perlu diubah?
  ask_reason: Mengapa Anda menyetujui? Jawaban ya Anda dihitung setelah Anda membalas dengan alasan.
  what_reason: Mengapa Anda menyetujui?
  send: Kirim
  close: Tutup
  reminder: "Masih menunggu: {title}"
  counted: Balasan Anda sudah dihitung.
  remarked: Saya tidak dapat membacanya sebagai keputusan, jadi itu dianggap komentar. {how}
  remarked_late: Itu disimpan sebagai komentar. Persetujuan tetap berlaku.
  vote_stands: Itu disimpan sebagai komentar. Jawaban ya Anda tetap berlaku, kecuali Anda memilih “{take_back}”.
  hint_options: Saya tidak tahu pilihan mana yang Anda maksud. Balas dengan nama atau nomornya.
  misfit: "Itu tidak sesuai, jadi tidak dihitung. Yang diminta: {expected}"
  two_ways: Itu bisa berarti {first} atau {second}. Balas dengan yang Anda maksud.
  file_kept: Kiriman Anda disimpan dan akan disertakan dengan jawaban Anda. Pertanyaannya masih perlu dijawab.
  big_file: Satu jawaban dapat memuat maksimal sepuluh file, masing-masing 10 MB, jadi itu tidak dihitung.
  lost_file: Saya tidak dapat mengambil file itu, jadi tidak dihitung. Silakan kirim lagi.
  meant_yes: Jika itu jawaban Anda, balas “{yes}”.
  meant_other: Jika itu jawaban Anda, balas “{other}”.
  whose_answer: Belum dikirim. Untuk “{question}”, balas “{agree}”. Untuk sesi lain, balas pesan sesi itu.
  press_continue: Dicatat. Tekan “{onward}” jika sudah selesai.
  still_needed: "Ini masih perlu dijawab: {question}"
  own_picks: Kartu kini menampilkan jawaban Anda sendiri. Periksa, lalu lanjutkan.
  already_counted: Anda sudah membalas, dan itu hanya dihitung sekali.
  offer: "“{words}” belum dihitung. Jika Anda bermaksud menyetujui ini, pilih “{accept}”."
  no_offer: Tombol itu sudah tidak berlaku, atau untuk orang lain. Gunakan kartunya.
  paused: Anda menjeda ini. Ini tetap dijeda sampai Anda memutuskan atau memilih “{lift}”.
  paused_in_doubt: "Kalau-kalau ini yang Anda maksud, Anda telah menjeda permintaan berikut:"
  unpaused: Jeda Anda sudah diakhiri.
  nothing_to_withdraw: Anda tidak menjeda ini.
  taken_back: Jawaban ya Anda tidak dihitung lagi.
  nothing_to_take_back: Anda tidak punya jawaban ya untuk ditarik.
  nothing_to_waive: Ini tidak sedang menunggu platform itu.
  out_of_order: Itu mungkin dikirim sebelum keberatan Anda, jadi tidak dihitung. Silakan kirim lagi.
  outdated: Anda menjawab ya setelah mengirim itu, jadi jawaban ya Anda tetap berlaku.
  indirect: Pesan yang diedit, pesan terusan, file, pesan suara, atau pesan dari aplikasi tidak dihitung sebagai jawaban. Silakan ketik balasan Anda.
  unread: Saya tidak dapat memprosesnya, jadi itu tidak dihitung. Silakan coba lagi.
  not_allowed: Anda tidak termasuk orang yang dapat memutuskan ini.
  own_gate: Anda yang meminta ini, jadi orang lain yang harus menyetujuinya.
  no_reason: Jawaban ya di sini memerlukan alasan, jadi jawaban Anda tidak dihitung. Kirim lagi dengan komentar.
  yes_frozen: Rute ini dibekukan, jadi jawaban ya Anda tidak dihitung. Ulangi setelah pembekuan berakhir.
  yes_outside_hours: Rute ini sedang di luar jam operasional, jadi jawaban ya Anda tidak dihitung. Ulangi setelah rute dibuka.
  group_unchecked: Anggota grup Anda saat ini tidak dapat diperiksa, jadi jawaban ya Anda tidak dihitung.
  two_accounts: Jawaban ya Anda tidak dihitung, karena dua akun di sini mungkin milik satu orang. Keduanya perlu dicantumkan di bawah `people` dalam konfigurasi askgate.
  too_early: Itu dikirim sebelum semuanya tampil, jadi tidak dihitung. Silakan kirim lagi.
  too_long: Itu melebihi batas {limit} karakter, jadi tidak dihitung.
  bad_button: Tombol itu bukan milik permintaan yang masih terbuka.
  late_answered: Ini sudah diputuskan, jadi balasan Anda tidak dihitung.
  late_redeemed: Persetujuan sudah digunakan, jadi balasan Anda tidak dihitung.
  late_expired: Ini sudah kedaluwarsa, jadi balasan Anda tidak dihitung.
  late_superseded: Usulan ini sudah diganti yang lebih baru, jadi balasan Anda tidak dihitung.
  late_closed: Ini tidak terbuka, jadi balasan Anda tidak dihitung.
  late_follow_up: Sesi itu sudah beralih ke hal lain atau berakhir, jadi tidak menerima ini. Balas pesan terbarunya, jika ada.
  for_a_colleague: Pesan itu menyebut seseorang, jadi tidak dikirim ke agen. Untuk tetap mengirimnya, gunakan “{button}”.
  which_session: Itu belum dikirim ke mana pun. Kirim sebagai balasan untuk pesan dari sesi yang Anda maksud.
  not_a_card: Itu bukan balasan untuk permintaan yang masih terbuka, jadi tidak dihitung.
  which_ask: "Saya tidak tahu mana yang Anda maksud. Gunakan tombolnya, atau balas langsung pesannya:"
  has_ended: "{title} (sudah berakhir)"
  nothing_pending: Tidak ada yang menunggu Anda.
  pending: "Menunggu Anda:"
  more_waiting: "Tidak ditampilkan di sini: {count}. Sisanya akan naik seiring Anda menjawab yang ini."
  ago: "{age} yang lalu"
  to_card: Ke kartu
  bring_here: Tampilkan lagi
  enough_copies: Obrolan ini sudah punya cukup salinan kartu itu. Gunakan salah satu yang di atas.
  in_console: Buka di konsol
  home_waiting: Menunggu Anda
  home_asked: Permintaan Anda
  login_code: Kode Anda untuk konsol askgate. Berlaku sekali, dalam lima menit. Jangan pernah berikan kepada siapa pun.
  login_sent: Saya sudah mengirim kode langsung kepada Anda. Jika tidak sampai, kirim perintah ini ke saya di sana.
  login_slowly: Anda baru saja menerima beberapa kode. Gunakan salah satunya, atau tunggu lima menit.
  login_unknown: Hanya orang yang tercantum dalam konfigurasi askgate yang bisa masuk.
  no_console: Tidak ada konsol di sini. Aktifkan dengan `console` dalam konfigurasi askgate.
  pending_elsewhere: "Di obrolan lain: {count}. Kirim perintah ini langsung ke saya untuk melihatnya."
  whoami: "Tambahkan ini di bawah `people` dalam konfigurasi askgate:"
  whoami_known: Anda adalah {name} dalam konfigurasi askgate.
  this_chat: "Obrolan ini sebagai tujuan: {destination}"
  commands: "Perintah: {commands}"
  skills: "Skill yang dapat Anda jalankan di sini:"
  no_skills: Anda tidak dapat menjalankan skill di sini. Dalam konfigurasi askgate, rute ke obrolan ini harus mencantumkannya di `skills`, dan Anda harus ada di `people` serta di `responders` rute itu, jika ada.
  run_usage: "Sebutkan skill dan masukannya, seperti ini: {example}"
  run_started: "{name} menjalankan {skill}."
  run_completed: "{skill} selesai."
  run_cancelled: "{skill} dibatalkan."
  run_failed: "{skill} gagal: {error}"
