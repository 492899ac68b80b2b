# Turkish. Model-written; docs/languages.md explains the keys and the notation.
words:
  yes: >-
    evet, tamam, tamamdır, tmm, olur, peki, tabii [ki], tabi [ki], elbette, kesinlikle,
    aynen [öyle], hay hay, (onaylıyorum|onayladım|onaylandı|onay veriyorum), kabul [ediyorum],
    katılıyorum, anlaştık, devam (et|edin|edelim|edebilirsin|edebilirsiniz),
    (yapabilirsin|yapabilirsiniz|yapalım), (sorun|sıkıntı|problem|sakıncası|itirazım) yok,
    haklısın[ız]
  yes_alone: onayla, onay, devam, yap
  yes_local: e, he
  subject: bu, şu, her şey, herşey, hepsi, plan, bilgiler, benim için, bence, bana
  degree: çok, gayet, tamamen, oldukça, hepsi
  good: doğru[dur], uygun[dur], iyi, güzel, harika, mükemmel, tamam, ok, yolunda, uyar, iyi fikir
  tail: görünüyor, benim için, şimdi, o zaman, öyle
  echo: süper, anladım, anlaşıldı, devam, yap, yapın, başlat, çalıştır, gönder, istiyorum
  polite: >-
    lütfen, [çok] (teşekkürler|teşekkür ederim), sağ ol[un], sağol[un], tşk, eyvallah,
    rica ederim, efendim, hocam, abi, abla, beyefendi, hanımefendi, dostum
  lead: ve, o zaman, merhaba, hadi, haydi
  no: >-
    hayır, yok, olmaz, asla, kesinlikle (hayır|olmaz), istemiyorum, onaylamıyorum, katılmıyorum,
    kabul etmiyorum, reddediyorum, reddet, reddedildi, yanlış, yapma[yın], devam etme[yin],
    gerek yok, (şimdi|henüz) değil, sanmıyorum
  stop: >-
    iptal (et|edin), dur, durun, durdur, durdurun, vazgeç, vazgeçtim, boş ver, boşver, bırak,
    unut
  skip: atlayın, atlayalım, geç, pas geç
  not: değil, değilim
  object: bu, bunu, şunu, adımı, şimdi, şimdilik, ben, işlemi
  change: düzelt, değiştir, değiştirin, kullan, kullanın, ayarla
  instead: yerine, fikrimi değiştirdim, olarak değiştir
  scope: sadece, yalnızca, hariç, dışında, olmadan, olsun
  value: başka, yarın
  want: istiyorum, isterim
  correction: aslında, pardon
  reason: riskli, sonra
  but: ama, fakat, ancak, lakin
  doubt: >-
    belki, galiba, sanırım, herhalde, olabilir, bekle, bekleyin, bir (dakika|saniye),
    emin değilim, bakalım, şimdiye kadar, tabii tabii, he he
  if: eğer, ise, şartıyla, takdirde, sürece
  question: mi, mı, mu, mü, misin, neden, niye, nasıl, ne, kim, hangi, ne zaman
  ordinary: ya, da, ha, tak, kör, si
  pick: seçenek, seçeneği, numara, olsun, olan, seçiyorum, istiyorum, kullan, sadece
  and: ve, ile
  all: hepsi, tümü, hepsini
  last: sonuncu[su]
  dont_know: bilmiyorum, bilmem, [hiçbir] fikrim yok
  continue: bitti, devam et
  withdraw: geri (al|çek)
  take_back: >-
    (onayımı|oyumu) geri (çekiyorum|alıyorum|çektim|aldım|çek|al)
  no_objection: itirazımı geri (çekiyorum|alıyorum|çektim|aldım), itirazım (yok|kalmadı), itiraz yok
  because: çünkü
signs:
  wait: >-
    bekle*, bir (dakika|saniye), dur, duraklat*, ertele*, askıya, daha sonra, henüz, yavaş, erken
  against: >-
    karşıyım, itiraz*, veto, engel*, katılmıyorum, redd*, geri (çekiyorum|alıyorum|çektim|aldım),
    yanlışlıkla, onaylamıyorum, yapma*, etme, etmeyin, olmaz, iptal*, vazgeç*
  fault: >-
    bozu*, bozdu*, hata*, çök*, başarısız*, kırmızı*, sorun*, problem*, eksik*, risk*, tehlike*,
    yanlış*, kötü*, arıza*, kesinti*, patla*, çalışmı*, geçmi(yor|yorlar), geçmedi, endişe*,
    gereksiz*, değil*, yok, *m(ı|i|u|ü)yor[um|uz|sun|lar], *m(a|e)d(ı|i)[m|k|lar|ler], *m(az|ez),
    *m(ayın|eyin|ayalım|eyelim|ayacak|eyecek|amalı|emeli), hiç*
  need: gerek, gerekiyor, gerekli, lazım, şart
  condition: önce, sonra, kadar
  demand: daha iyi, bence
  nit: küçük bir not, ufak bir not
  praise: eline sağlık, harika*, süper, güzel, destekliyorum, (sorun|problem|sıkıntı) yok
  harmless: iyi (günler|akşamlar), acelesi yok
ordinals: >-
  (birinci[si]|ilk[i]), ikinci[si], üçüncü[sü], dördüncü[sü], beşinci[si], altıncı[sı],
  yedinci[si], sekizinci[si], dokuzuncu[su], onuncu[su]
numbers: bir, iki, üç, dört, beş, altı, yedi, sekiz, dokuz, on
