# Indonesian. Model-written; docs/languages.md explains the keys and the notation.
words:
  yes: >-
    ya, iya, iyah, yoi, oke, okeh, okelah, baik, baiklah, sip, tentu [saja], pastinya, boleh,
    [saya|aku|kami] [sangat|sudah] (setuju|sepakat), (saya|aku|kami) setujui,
    [saya|aku|kami] menyetujui[nya],
    (saya|aku|kami) (konfirmasi|mengonfirmasi|mengkonfirmasi|izinkan), disetujui, dikonfirmasi,
    terkonfirmasi,
    (silakan|silahkan) [lanjut|lanjutkan|dilanjutkan|dilanjut|diproses|proses|jalankan|lakukan],
    lanjutkan, (boleh|bisa) (lanjut|dilanjutkan|dilanjut|diproses), lakukan, jalankan, laksanakan,
    kerjakan, teruskan, gaskeun, (tidak|tak|nggak|gak|ga) [ada] masalah, [saya] tidak keberatan,
    (anda|kamu) benar, (itu|itulah|ini) [dia] yang (saya|aku) (mau|inginkan|maksud|butuhkan|cari),
    itu dia, persis, pasti, dengan senang hati, [saya] (benarkan|membenarkan),
    (itu|ini) (sudah|memang) yang saya (mau|inginkan),
    (persis|sesuai) (seperti|dengan) yang saya (mau|inginkan|minta|harapkan),
    (tolong|mohon) (lanjut|dilanjut|dilanjutkan|diproses|proses),
    (silakan|silahkan) (dipesan|dipesankan|pesan|pesankan|dilakukan|dijalankan|dikirim|ditransfer|diputar),
    (tolong|mohon) segera (diproses|dilanjutkan|proses), itu (maksud|keinginan) saya,
    (seperti itu|begitu)lah,
    (itu|itulah|ini|inilah) (persis|tepat|memang) [seperti] yang (saya|aku) (mau|inginkan|maksud|butuhkan|cari|minta),
    (itu|itulah) yang (saya|aku) (minta|harapkan|maksudkan|perlukan), yups, yap
  yes_alone: lanjut, konfirmasi, setujui, acc
  yes_local: y, siap, gas, bisa, yak
  particle: ya
  subject: >-
    itu, ini, semua, semuanya, segalanya, begitu,
    (data|informasi|detail|rincian|pesanan|rencana|jadwal|info)[nya], tersebut,
    semua (data|informasi|detail)[nya], (waktu|tanggal|alamat|reservasi|pemesanan)[nya],
    hal (itu|tersebut), yang (anda|kamu|kakak) (sebutkan|katakan|sampaikan|tulis),
    (pesanan|permintaan|reservasi|data) saya, (keterangan|perincian|pilihan|harga|jumlah)[nya],
    seluruhnya, di atas
  link: >-
    sudah, udah, sdh, telah, adalah, memang, terdengar, terlihat, tampak, kedengarannya,
    kelihatannya, akan, juga, ya sudah, ya udah
  degree: sangat, cukup, amat, sungguh, semua, semuanya, benar benar, paling
  good: >-
    benar, bener, betul, tepat, sesuai, cocok, bagus, baik, oke, ok, sempurna, pas, aman, akurat,
    mantap, ide [yang] bagus, okeh, baiklah, sip,
    (pilihan|informasi|data|rincian|detail|pesanan|jadwal|rencana) yang (benar|tepat|bagus|sesuai|baik|sempurna)
  tail: >-
    sekali, banget, semua, semuanya, saja, aja, kok, deh, dong, lah, sekarang, itu, ini, begitu,
    seperti itu, (untuk|bagi|buat|menurut|dengan) (saya|aku|kami), untukku, bagiku,
    dengan (itu|ini), dengan (keinginan|permintaan|pesanan) saya,
    (pesanan|proses|pemesanan|reservasi)[nya], kalau begitu, nih, tuh, demikian, adanya,
    sesuai (keinginan|permintaan) saya, sudah,
    dengan (yang saya (mau|inginkan|minta|maksud|butuhkan|harapkan)|kebutuhan saya|rencana saya|anda|semuanya),
    (tiket|pembayaran|transfer|pembelian|transaksi|lagu)[nya], segera, (pesanan|reservasi) saya,
    tersebut, hal (itu|tersebut), (keinginan|permintaan|harapan) saya
  echo: >-
    siap, lanjut, gas, bisa, mau, (saya|aku) (mau|yakin), keren, hebat, luar biasa, proses,
    diproses, pesan, pesankan, kirim, kirimkan, (saya|aku) (suka|puas|senang|siap),
    (saya|aku) (ingin|mau) (itu|melanjutkan|memesannya),
    (tidak|nggak|gak) ada (perubahan|yang salah), lengkap, jelas, menyenangkan, dipesan, dipesankan,
    dikirim, dilakukan, putar, putarkan, diputar, beli, belikan, bayar, transfer,
    (sangat|akan sangat) membantu, (saya|aku) (ingin|mau) (memesan|membelinya|melakukannya),
    buat (reservasi|pesanan|janji)[nya]
  aside: >-
    itu saja, (sudah|itu) cukup, mengerti, paham, (tolong|mohon) (konfirmasi|dikonfirmasi),
    seperti itu, begitu, itu (pesanan|permintaan) saya, (benar|betul|bener|sesuai) ya,
    (atas|untuk) (infonya|informasinya), (jadwal|pesanan|tiket|waktu) yang saya (mau|inginkan)
  polite: >-
    tolong, mohon, (terima kasih|terimakasih|makasih|trims|trima kasih|tks) [banyak],
    (sudah|telah) membantu [saya], pak, bapak, bu, ibu, mas, mbak, mba, kak, kakak, bang, bro, gan,
    bos, tuan, nyonya, nona, om, kawan, teman, saudara, saudari, sobat, dik, dek, sis, pak bos,
    (atas|untuk) (bantuan|layanan|pelayanan|perhatian|kerja sama|waktu)[nya],
    (terima kasih|makasih) sebelumnya, min, admin, asisten, sist, temanku, kawanku,
    (atas|untuk) (bantuannya|bantuan anda|bantuanmu|konfirmasinya),
    (terima kasih|terimakasih|makasih|trims) [banyak] [pak|bu|mas|mbak|kak]， ya,
    (mohon|tolong) (dibantu|bantuannya)
  lead: dan, nah, oh, wah, jadi, halo, kalau begitu
  no: >-
    tidak, tak, nggak, ngga, enggak, engga, gak, ga, ndak, tdk, bukan, jangan, belum, salah,
    keliru, [saya] (tolak|menolak), ditolak, tentu [saja] tidak,
    (tidak|nggak|gak|ga) (usah|perlu|jadi|dulu|sekarang), jangan (dulu|sekarang), lain kali,
    nanti saja
  stop: batalkan, dibatalkan, berhenti, hentikan, setop, lupakan, sudahlah
  skip: lewatkan, lompati, abaikan
  not: tidak, tak, nggak, ngga, enggak, gak, ga, tdk, bukan, jangan, belum, kurang
  object: itu, ini, saya, aku, langkah, semua, dulu, sekarang, saat ini
  change: >-
    ganti, gantikan, diganti, diubah, rubah, sesuaikan, revisi, pindahkan, gunakan, pakai,
    jadikan, kurangi, tambahkan, maksud saya
  instead: sebagai gantinya, alih alih, berubah pikiran
  scope: hanya, cuma, tanpa, kecuali, selain
  value: yang lain, besok
  detail: di, ke, untuk, dengan, pada
  want: >-
    (saya|aku) (ingin|butuh|perlu), ingin, mau, (saya|aku) mau, seharusnya, sebaiknya
  correction: sebenarnya, maaf
  reason: terlalu, nanti, berisiko
  but: tapi, tetapi, namun
  request: bisakah, dapatkah
  doubt: >-
    mungkin, barangkali, sepertinya, kayaknya, tunggu, sebentar, bentar, (tidak|kurang|belum) yakin,
    ragu, terserah, sejauh ini, baik baik saja, boleh juga, boleh jadi, ya sudahlah,
    (ini|itu|begitu|boleh|bisa) ya, oh[，] (ya|iya), halo[，] ya, (yang benar|benar) saja,
    (cek|periksa|lihat) dulu
  if: kalau, kalo, jika, bila, apabila, asal, asalkan, setelah, selama
  question: >-
    apa, apakah, kenapa, mengapa, bagaimana, gimana, kapan, siapa, berapa, mana, kah, kan, benarkah,
    bolehkah, (tolong|mohon) (setuju|setujui|disetujui)
  ordinary: si, da
  pick: >-
    opsi, pilihan, nomor, yang, [saya|aku] (pilih|mau|ambil), pakai, gunakan, saja, aja, hanya
  and: dan, serta, sama
  through: sampai, hingga
  all: semua, semuanya
  last: terakhir
  dont_know: >-
    [saya|aku] (tidak|nggak|gak|ga|kurang) (tahu|tau), entah[lah]
  continue: selesai, lanjut
  withdraw: tarik
  take_back: >-
    [saya] (tarik|menarik|cabut|mencabut) [kembali] (persetujuan|suara) [saya]
  no_objection: >-
    [saya] (tarik|menarik|cabut|mencabut) keberatan [saya], keberatan (ditarik|dicabut),
    [saya] tidak [ada] keberatan [lagi]
  because: karena
signs:
  wait: tunggu*, sebentar, bentar, tahan, tunda*, ditunda, jeda, nanti, sabar, jangan dulu
  against: >-
    keberatan, menolak, tolak, ditolak, veto, blokir, diblokir, menentang, tarik, menarik kembali,
    cabut, mencabut, (tidak|gak|nggak) sengaja, batal*, membatalkan
  fault: >-
    rusak, merusak, gagal, galat, eror, error, mati, tumbang, merah, masalah*, bermasalah,
    gangguan, insiden, hilang, risiko*, berisiko, bahaya, berbahaya, salah, keliru, buruk, macet,
    khawatir, blm, gk, nggk, kagak, dilarang
  need: harus, perlu, butuh, wajib, mesti
  condition: dulu, sebelum, setelah, sesudah, sampai
  demand: sebaiknya, seharusnya, lebih baik
  nit: catatan kecil
  praise: kerja bagus, mantap, keren, saya dukung, (tidak|gak|nggak) [ada] masalah
  harmless: selamat (pagi|siang|sore|malam), sampai jumpa
ordinals: >-
  pertama, kedua, ketiga, keempat, kelima, keenam, ketujuh, kedelapan, kesembilan, kesepuluh
numbers: satu, dua, tiga, empat, lima, enam, tujuh, delapan, sembilan, sepuluh
