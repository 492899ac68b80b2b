# Arabic, standard and the main dialects. Model-written; docs/languages.md explains the keys and the notation.
labels:
  confirm: نعم
  adjust: تعديل
  cancel: إلغاء
  skip: تخطي
  decline: لا
  dont_know: لا أعرف
  other: أخرى…
  answer: إجابة…
  continue: متابعة
  cancel_skill: إلغاء المهارة
  withdraw: سحب التعديل
  no_objection: لا اعتراض
  take_back: سحب موافقتي
  revoke: إلغاء الموافقة
  accept: موافقة
  standing: نعم، لهذه الجلسة
  reply: إرسال تعليمات…
notices:
  optional: اختياري
  masked: القيم السرية مخفية.
  changes: "التغييرات عن الاقتراح السابق:"
  unchanged: الإجراء هو نفسه في الاقتراح السابق.
  files_changed: الملفات تختلف عن ملفات الاقتراح السابق.
  lines: "عدد الأسطر: {count}"
  cut: "الجزء الأوسط غير معروض هنا. الإجمالي: {size}"
  arriving: لم يصل كل شيء بعد، لذا لا تُحتسب أي موافقة حاليًا.
  cannot_approve_here: تعذّر إرسال بعض المحتوى هنا، لذا لا تُحتسب أي موافقة هنا.
  unsent_file: تعذّر إرسال {name} هنا.
  unsent_gate_file: تعذّر إرسال {name} هنا، لذا لا يمكن الموافقة على هذا الطلب هنا.
  files_welcome: يمكنك الرد بصور أو مستندات أو رسائل صوتية.
  type_integer: عدد صحيح
  type_number: عدد
  type_date: تاريخ ميلادي بصيغة YYYY-MM-DD
  asked_by: طلب من {name}
  requested_by: لصالح {name}
  claimed_by: لصالح {name} (دون تحقق)
  note_from: من {name}
  standing_rule: "يسمح «{button}» أيضًا بكل ما يلي، دون سؤال، حتى تنتهي الجلسة:"
  how_follow_up: يرجى الرد على هذه الرسالة لإعطاء هذه الجلسة تعليماتها التالية.
  continued: البقية في الردود.
  tap_again: كان askgate غير متصل لبعض الوقت. إن لم يتغير شيء بعد الضغط، يرجى الضغط مجددًا.
  tally: "الموافقات: {have} من {need}"
  missing: "المتبقي: {count}"
  on_route: المسار {route}
  awaited: "يمكنهم الموافقة: {names}"
  either: "{names} أو {last}"
  nobody: لا أحد حاليًا
  reason_needed: كل موافقة تحتاج إلى سبب.
  unchecked: يتعذّر التحقق من أعضاء {group}، لذا لا يمكنهم الموافقة حاليًا.
  frozen: تم التجميد من {name}
  outside_hours: "خارج ساعات العمل: {hours}"
  closed_until: لا موافقة ولا تنفيذ حتى {time}
  paused_by: تم الإيقاف مؤقتًا من {names}
  adjusting: متوقف مؤقتًا، بانتظار تعديل من {names}
  undo: ستتم الموافقة بعد قليل، ما لم يوقفها أحد.
  catching_up: جارٍ التحقق من الاعتراضات في {platform}…
  unheard: لم تتم الموافقة بعد، لتعذّر التحقق من الاعتراضات في {platform}.
  approve_without: موافقة بلا {platform}
  expires: تنتهي المهلة في {time}
  answering: الإجابة جارية من {name}
  how_one: يرجى الرد باختيارك.
  how_many: يرجى الرد بخيار أو أكثر، مع الفصل بفواصل.
  how_text: يرجى كتابة إجابتك.
  how_else: "أو الرد بأحد هذه: {words}."
  how_gate: "يرجى الرد بأحد هذه: {words}."
  ended_answered: تمت الإجابة من {names}
  ended_dont_know: «لا أعرف» من {names}
  ended_confirm: تمت الموافقة من {names}
  ended_standing: تمت الموافقة لهذه الجلسة من {names}
  follow_up_closed: لم يعد بالإمكان إرسال تعليمات هنا.
  passed_on: وصلت التعليمات إلى الجلسة.
  session_gone: انتهت تلك الجلسة أو انتقلت إلى أمر آخر، فلم تصلها تعليماتك.
  ended_adjust: طلب تعديل من {names}
  ended_cancel: تم الإلغاء من {names}
  ended_skip: تم التخطي من {names}
  ended_decline: تم الرفض من {names}
  ended_withdrawn: تم سحب الطلب
  ended_closed: "تم الإغلاق: {reason}"
  ended_revoked: تم إلغاء الموافقة من قِبل {name}
  had_voted: "سبق أن أجابوا بنعم: {names}"
  waived: تمت الموافقة دون التحقق من {platform}
  unused: لم تُستخدم الموافقة بعد
  lapsed: انتهت صلاحية الموافقة دون استخدام
  used: استُخدمت الموافقة في {time}
  no_result: لم يُبلَّغ عن نتيجة
  result_running: قيد التنفيذ
  result_succeeded: نجح التنفيذ
  result_failed: فشل التنفيذ
  still_running: كان قيد التنفيذ في {time}، ولا جديد منذ ذلك الحين
  reported: أُبلغ عن النتيجة في {time}
  long_link: الرابط أطول من أن تتسع له هذه البطاقة. وهو لدى صاحب الطلب.
  used_unheard: استُخدمت الموافقة دون التحقق من {platform}
  ended_superseded: حلّ محله اقتراح أحدث
  ended_expired: انتهت المهلة دون قرار
  ended_undeliverable: تعذّر التسليم
  ask_change: ما المطلوب تغييره؟ يرجى كتابته، أو الرد بعبارة «{withdraw}» لرفع إيقافك المؤقت.
  what_change: ما المطلوب تغييره؟
  ask_reason: ما سبب موافقتك؟ تُحتسب موافقتك عند الرد بذكر السبب.
  what_reason: ما سبب موافقتك؟
  send: إرسال
  close: إغلاق
  reminder: "ما زال بانتظار الرد: {title}"
  counted: تم احتساب ردك.
  remarked: لم أفهم ذلك على أنه قرار، لذا يُعدّ ملاحظة. {how}
  remarked_late: حُفظ ذلك كملاحظة. تبقى الموافقة قائمة.
  vote_stands: حُفظ ذلك كملاحظة. تبقى موافقتك قائمة ما لم يتم اختيار «{take_back}».
  hint_options: لم أعرف الخيار المقصود. يرجى الرد باسمه أو رقمه.
  misfit: "الرد لا يطابق المطلوب، فلم يُحتسب. المطلوب: {expected}"
  two_ways: قد يعني ذلك {first} أو {second}. يرجى الرد بالمقصود منهما.
  file_kept: حُفظ ما أرسلته وسيُرفق بإجابتك. ما زال السؤال يحتاج إلى تلك الإجابة.
  big_file: الحد الأقصى للإجابة عشرة ملفات، كل منها حتى 10 ميغابايت، فلم يُحتسب الرد.
  lost_file: تعذّر جلب الملف، فلم يُحتسب. يرجى إرساله مجددًا.
  meant_yes: إن كانت هذه إجابتك، يرجى الرد بكلمة «{yes}».
  meant_other: إن كانت هذه إجابتك، يرجى الرد بكلمة «{other}».
  whose_answer: لم يُرسل. للإجابة عن «{question}» يرجى كتابة «{agree}». ولجلسة أخرى يرجى الرد به على رسالتها.
  press_continue: تم التسجيل. يرجى الضغط على «{onward}» عند الانتهاء.
  still_needed: "هذا السؤال ما زال يحتاج إلى إجابة: {question}"
  own_picks: تعرض البطاقة الآن إجاباتك. يرجى مراجعتها ثم المتابعة.
  already_counted: سبق إرسال ردك، ويُحتسب مرة واحدة فقط.
  offer: لم يُحتسب الرد «{words}». إذا كان المقصود الموافقة، يرجى اختيار «{accept}».
  no_offer: هذا الزر قديم أو يخص شخصًا آخر. يرجى استخدام البطاقة.
  paused: أوقفت هذا الطلب مؤقتًا. سيبقى متوقفًا حتى اتخاذ قرارك أو اختيار «{lift}».
  paused_in_doubt: "تم إيقاف هذه الطلبات مؤقتًا باسمك، تحسبًا لأن تكون هي المقصودة:"
  unpaused: تم رفع إيقافك المؤقت.
  nothing_to_withdraw: ليس لديك إيقاف مؤقت لهذا الطلب.
  taken_back: لم تعد موافقتك محتسبة.
  nothing_to_take_back: ليس لديك موافقة لسحبها.
  nothing_to_waive: هذا الطلب لا ينتظر تلك المنصة.
  out_of_order: ربما أُرسل الرد قبل اعتراضك، فلم يُحتسب. يرجى إرساله مجددًا.
  outdated: جاءت موافقتك بعد إرسال تلك الرسالة، لذا تبقى قائمة.
  indirect: الرسالة المعدّلة أو المعاد توجيهها أو الصوتية أو المرسلة من تطبيق لا تُحتسب ردًا، وكذلك الملف. يرجى كتابة ردك.
  unread: لم أتمكن من معالجة ذلك، فلم يُحتسب. يرجى المحاولة مجددًا.
  not_allowed: لست ممن يمكنهم البت في هذا.
  own_gate: هذا طلبك، لذا يجب أن يوافق عليه شخص آخر.
  no_reason: الموافقة هنا تحتاج إلى سبب، فلم تُحتسب موافقتك. يرجى إرسالها مجددًا مع ملاحظة.
  yes_frozen: هذا المسار مجمّد، فلم تُحتسب موافقتك. يرجى إرسالها مجددًا بعد انتهاء التجميد.
  yes_outside_hours: هذا المسار خارج ساعات عمله، فلم تُحتسب موافقتك. يرجى إرسالها مجددًا عند فتحه.
  group_unchecked: يتعذّر التحقق من أعضاء مجموعتك حاليًا، فلم تُحتسب موافقتك.
  two_accounts: لم تُحتسب موافقتك، إذ قد يكون شخص واحد وراء حسابين هنا. يجب إدراج كليهما تحت `people` في إعدادات askgate.
  too_early: أُرسل الرد قبل عرض كل شيء، فلم يُحتسب. يرجى إرساله مجددًا.
  too_long: تجاوز الرد الحد الأقصى للأحرف ({limit})، فلم يُحتسب.
  bad_button: هذا الزر لا يخص طلبًا مفتوحًا.
  late_answered: سبق البت في هذا، فلم يُحتسب ردك.
  late_redeemed: سبق استخدام الموافقة، فلم يُحتسب ردك.
  late_expired: انتهت المهلة، فلم يُحتسب ردك.
  late_superseded: حلّ اقتراح أحدث محل هذا، فلم يُحتسب ردك.
  late_closed: هذا الطلب غير مفتوح، فلم يُحتسب ردك.
  late_follow_up: انتقلت تلك الجلسة إلى أمر آخر أو انتهت، فلم يصلها هذا. يرجى الرد على أحدث رسائلها، إن وُجدت.
  for_a_colleague: في الرسالة إشارة إلى شخص، فلم تُرسل إلى الوكيل. لإرسالها رغم ذلك، يرجى استخدام «{button}».
  which_session: لم يُرسل هذا إلى أي جهة. يرجى إرساله ردًا على رسالة الجلسة المقصودة.
  not_a_card: هذا ليس ردًا على طلب مفتوح، فلم يُحتسب.
  which_ask: "لم أعرف الطلب المقصود. يرجى استخدام أزراره أو الرد على رسالته مباشرة:"
  has_ended: "{title} (انتهى بالفعل)"
  nothing_pending: لا شيء بانتظارك.
  pending: "بانتظارك:"
  pending_elsewhere: "في محادثات أخرى: {count}. لعرضها يرجى إرسال هذا الأمر إليّ مباشرة."
  whoami: "يرجى إضافة هذا تحت `people` في إعدادات askgate:"
  whoami_known: اسمك في إعدادات askgate هو {name}.
  this_chat: "هذه المحادثة كوجهة: {destination}"
  commands: "الأوامر: {commands}"
  skills: "المهارات التي يمكنك تشغيلها هنا:"
  no_skills: لا يمكنك تشغيل أي مهارة هنا. في إعدادات askgate، يجب أن يدرجها مسار إلى هذه المحادثة تحت `skills`، وأن يرد اسمك في `people` وفي `responders` لذلك المسار إن وُجدت.
  run_usage: "يرجى ذكر المهارة ومدخلاتها، هكذا: {example}"
  run_started: بدأ تشغيل {skill} بطلب من {name}.
  run_completed: اكتملت المهارة {skill}.
  run_cancelled: أُلغيت المهارة {skill}.
  run_failed: "فشلت المهارة {skill}: {error}"
