# Hebrew. Model-written; docs/languages.md explains the keys and the notation.
labels:
  confirm: כן
  adjust: שינוי
  cancel: ביטול
  skip: דילוג
  decline: לא
  dont_know: לא ידוע לי
  other: אחר…
  answer: תשובה…
  continue: המשך
  cancel_skill: ביטול המיומנות
  withdraw: משיכת השינוי
  no_objection: אין התנגדות
  take_back: משיכת ההצבעה
  revoke: ביטול האישור
  accept: אישור
  standing: כן, לסשן הזה
  reply: שליחת הוראה…
notices:
  optional: לא חובה
  masked: ערכים סודיים מוסתרים.
  changes: "שינויים לעומת ההצעה הקודמת:"
  unchanged: הפעולה זהה לזו שבהצעה הקודמת.
  files_changed: הקבצים שונים מאלה שבהצעה הקודמת.
  lines: "{count} שורות"
  cut: "החלק האמצעי הושמט כאן. בסך הכול: {size}"
  arriving: עדיין לא הכול הגיע, ולכן בינתיים שום ״כן״ לא נספר.
  cannot_approve_here: לא ניתן היה לשלוח לכאן את הכול, ולכן שום ״כן״ לא נספר כאן.
  unsent_file: לא ניתן היה לשלוח לכאן את {name}.
  unsent_gate_file: לא ניתן היה לשלוח לכאן את {name}, ולכן אי אפשר לאשר את הבקשה כאן.
  files_welcome: אפשר להשיב בתמונות, במסמכים או בהודעות קוליות.
  type_integer: מספר שלם
  type_number: מספר
  type_date: תאריך בתבנית YYYY-MM-DD
  asked_by: בקשה מאת {name}
  requested_by: עבור {name}
  claimed_by: עבור {name} (לפי הצהרה)
  note_from: מאת {name}
  standing_rule: "בחירה ב״{button}״ מתירה גם את כל אלה, בלי לשאול, עד סוף הסשן:"
  how_follow_up: אפשר להשיב להודעה הזו כדי לתת לסשן הזה את ההוראה הבאה.
  continued: ההמשך בתגובות.
  tap_again: השירות askgate היה מנותק לזמן מה. אם לחצת ושום דבר לא השתנה, נא ללחוץ שוב.
  tally: "אישורים: {have} מתוך {need}"
  missing: "עוד נדרש: {count}"
  on_route: נתיב {route}
  awaited: "יכולים לאשר: {names}"
  either: "{names} או {last}"
  nobody: אף אחד כרגע
  reason_needed: כל ״כן״ דורש נימוק.
  unchecked: אי אפשר לבדוק את חברי {group}, ולכן בינתיים הם לא יכולים לאשר.
  frozen: הוקפא על ידי {name}
  outside_hours: "מחוץ לשעות הפעילות: {hours}"
  closed_until: שום דבר לא יאושר ולא יופעל עד {time}
  paused_by: הושהה על ידי {names}
  adjusting: מושהה, בהמתנה לשינוי מאת {names}
  undo: הבקשה תאושר בקרוב, אלא אם מישהו יעצור אותה.
  catching_up: מתבצעת בדיקת התנגדויות ב־{platform}…
  unheard: עדיין לא אושר, כי אי אפשר לבדוק אם יש התנגדויות ב־{platform}.
  approve_without: אישור בלי {platform}
  expires: "התוקף יפוג: {time}"
  answering: תשובה בכתיבה אצל {name}
  how_one: נא להשיב עם הבחירה שלך.
  how_many: נא להשיב עם אפשרות אחת או יותר, בהפרדת פסיקים.
  how_text: נא לכתוב את התשובה.
  how_else: "או להשיב: {words}."
  how_gate: "תשובות אפשריות: {words}."
  ended_answered: נענה על ידי {names}
  ended_dont_know: ״לא ידוע לי״ מאת {names}
  ended_confirm: אושר על ידי {names}
  ended_standing: אושר לסשן הזה על ידי {names}
  follow_up_closed: כבר אי אפשר לשלוח כאן הוראה.
  passed_on: ההוראה הגיעה לסשן.
  session_gone: הסשן הסתיים או המשיך הלאה, ולכן לא קיבל את ההוראה שלך.
  ended_adjust: בקשת שינוי מאת {names}
  ended_cancel: בוטל על ידי {names}
  ended_skip: דולג על ידי {names}
  ended_decline: נדחה על ידי {names}
  ended_withdrawn: הבקשה נמשכה
  ended_closed: "נסגר: {reason}"
  ended_revoked: האישור בוטל על ידי {name}
  had_voted: "אמרו כן קודם: {names}"
  waived: אושר בלי לבדוק את {platform}
  unused: עדיין לא נעשה שימוש
  lapsed: פג התוקף ללא שימוש
  used: "נעשה שימוש: {time}"
  no_result: לא דווחה תוצאה
  result_running: בביצוע
  result_succeeded: הצליח
  result_failed: נכשל
  still_running: בביצוע נכון ל־{time}, ומאז אין עדכון
  reported: "התוצאה דווחה: {time}"
  long_link: הקישור ארוך מדי לכרטיס הזה. הוא נמצא אצל מי ששלח את הבקשה.
  used_unheard: נעשה שימוש בלי לבדוק את {platform}
  ended_superseded: הוחלף בהצעה חדשה יותר
  ended_expired: פג התוקף ללא החלטה
  ended_undeliverable: המסירה נכשלה
  ask_change: מה צריך לשנות? אפשר לכתוב את השינוי, או להשיב ״{withdraw}״ כדי להסיר את ההשהיה שלך.
  what_change: מה צריך לשנות?
  ask_reason: מה הנימוק לאישור? ה״כן״ שלך ייספר אחרי שליחת תשובה עם נימוק.
  what_reason: מה הנימוק לאישור?
  send: שליחה
  close: סגירה
  reminder: "עדיין בהמתנה: {title}"
  counted: התשובה שלך נספרה.
  remarked: לא הצלחתי להבין את זה כהחלטה, ולכן זו הערה. {how}
  remarked_late: זה נשמר כהערה. האישור נשאר בתוקף.
  vote_stands: זה נשמר כהערה. ה״כן״ שלך נשאר בתוקף, אלא אם בוחרים ב״{take_back}״.
  hint_options: לא ברור לאיזו אפשרות הכוונה. נא להשיב בשמה או במספרה.
  misfit: "התשובה לא מתאימה, ולכן לא נספרה. נדרש: {expected}"
  two_ways: אפשר להבין זאת בתור {first} או {second}. נא להשיב בערך הרצוי.
  file_kept: מה ששלחת נשמר ויצורף לתשובה שלך. התשובה עצמה עדיין חסרה.
  big_file: תשובה יכולה לכלול עד עשרה קבצים של 10 מגה־בייט כל אחד, ולכן ההודעה לא נספרה.
  lost_file: לא הצלחתי להוריד את הקובץ, ולכן הוא לא נספר. נא לשלוח שוב.
  meant_yes: אם זו הייתה התשובה שלך, נא להשיב ״{yes}״.
  meant_other: אם זו הייתה התשובה שלך, נא להשיב ״{other}״.
  whose_answer: לא נשלח. אם זו תשובה ל״{question}״, נא להשיב ״{agree}״. לסשן אחר יש לשלוח בתגובה להודעה שלו.
  press_continue: נרשם. בסיום יש ללחוץ על ״{onward}״.
  still_needed: "עדיין חסרה תשובה: {question}"
  own_picks: הכרטיס מציג עכשיו את התשובות שלך. נא לבדוק אותן ולהמשיך.
  already_counted: כבר השבת, והתשובה נספרת פעם אחת בלבד.
  offer: התשובה ״{words}״ לא נספרה. אם התכוונת לאשר, יש לבחור ״{accept}״.
  no_offer: הכפתור הזה כבר לא בתוקף, או מיועד למישהו אחר. נא להשתמש בכרטיס.
  paused: השהית את הבקשה. היא תישאר מושהית עד להחלטה שלך או לבחירה ב״{lift}״.
  paused_in_doubt: "למקרה שהתכוונת אליהן, השהית את הבקשות האלה:"
  unpaused: ההשהיה שלך הוסרה.
  nothing_to_withdraw: לא השהית את הבקשה הזאת.
  taken_back: ה״כן״ שלך כבר לא נספר.
  nothing_to_take_back: אין לך ״כן״ למשוך.
  nothing_to_waive: הבקשה לא ממתינה לפלטפורמה הזאת.
  out_of_order: ייתכן שההודעה נשלחה לפני ההתנגדות שלך, ולכן לא נספרה. נא לשלוח שוב.
  outdated: אמרת כן אחרי שליחת ההודעה הזאת, ולכן ה״כן״ שלך נשאר בתוקף.
  indirect: עריכה, הודעה שהועברה, קובץ, הודעה קולית או הודעה מאפליקציה לא נחשבים לתשובה. נא להקליד את התשובה.
  unread: לא הצלחתי לטפל בזה, ולכן זה לא נספר. נא לנסות שוב.
  not_allowed: אין לך הרשאה להחליט בעניין הזה.
  own_gate: זו בקשה שלך, ולכן מישהו אחר צריך לאשר אותה.
  no_reason: כאן ״כן״ דורש נימוק, ולכן ה״כן״ שלך לא נספר. נא לשלוח אותו שוב עם הערה.
  yes_frozen: הנתיב הזה מוקפא, ולכן ה״כן״ שלך לא נספר. נא לשלוח אותו שוב בתום ההקפאה.
  yes_outside_hours: הנתיב הזה מחוץ לשעות הפעילות, ולכן ה״כן״ שלך לא נספר. נא לשלוח אותו שוב כשהנתיב ייפתח.
  group_unchecked: אי אפשר לבדוק כרגע את חברי הקבוצה שלך, ולכן ה״כן״ שלך לא נספר.
  two_accounts: ה״כן״ שלך לא נספר, כי ייתכן שאדם אחד עומד כאן מאחורי שני חשבונות. יש לרשום את שניהם תחת `people` בהגדרות askgate.
  too_early: ההודעה נשלחה לפני שהכול הוצג, ולכן לא נספרה. נא לשלוח שוב.
  too_long: ההודעה חורגת ממגבלת התווים ({limit}), ולכן לא נספרה.
  bad_button: הכפתור הזה לא שייך לבקשה פתוחה.
  late_answered: כבר התקבלה החלטה, ולכן התשובה שלך לא נספרה.
  late_redeemed: כבר נעשה שימוש באישור, ולכן התשובה שלך לא נספרה.
  late_expired: פג התוקף, ולכן התשובה שלך לא נספרה.
  late_superseded: הצעה חדשה יותר החליפה את זו, ולכן התשובה שלך לא נספרה.
  late_closed: הבקשה אינה פתוחה, ולכן התשובה שלך לא נספרה.
  late_follow_up: הסשן המשיך הלאה או הסתיים, ולכן לא קיבל את זה. נא להשיב להודעה האחרונה שלו, אם יש כזו.
  for_a_colleague: ההודעה מזכירה מישהו, ולכן לא הועברה לסוכן. כדי לשלוח אותה בכל זאת, יש ללחוץ על ״{button}״.
  which_session: ההודעה לא הועברה לשום מקום. נא לשלוח אותה בתגובה להודעה של הסשן הרצוי.
  not_a_card: זו לא תשובה לבקשה פתוחה, ולכן היא לא נספרה.
  which_ask: "לא ברור לאיזו בקשה הכוונה. אפשר להשתמש בכפתורים שלה או להשיב ישירות להודעה שלה:"
  has_ended: "{title} (כבר הסתיים)"
  nothing_pending: שום דבר לא ממתין לך.
  pending: "בהמתנה לך:"
  more_waiting: "בקשות שלא מוצגות כאן: {count}. הן יעלו ברשימה לאחר מענה על אלה."
  ago: לפני {age}
  to_card: מעבר לכרטיס
  bring_here: הצגה כאן
  enough_copies: בצ׳אט הזה כבר יש מספיק עותקים של הכרטיס. נא להשתמש באחד מאלה שלמעלה.
  in_console: פתיחה בקונסולה
  home_waiting: בהמתנה לך
  home_asked: הבקשות שלך
  login_code: הקוד שלך לקונסולה של askgate. הוא תקף לשימוש אחד, בתוך חמש דקות. לעולם אין למסור אותו לאיש.
  login_sent: שלחתי לך קוד בפרטי. אם הוא לא מגיע, יש לשלוח לי את הפקודה שם.
  login_slowly: קיבלת כמה קודים ממש עכשיו. נא להשתמש באחד מהם, או להמתין חמש דקות.
  login_unknown: רק אנשים שמופיעים בהגדרות askgate יכולים להתחבר.
  no_console: אין כאן קונסולה. אפשר להפעיל אותה באמצעות `console` בהגדרות askgate.
  pending_elsewhere: "בצ׳אטים אחרים: {count}. כדי לראות הכול, יש לשלוח לי את הפקודה בפרטי."
  whoami: "יש להוסיף את זה תחת `people` בהגדרות askgate:"
  whoami_known: השם שלך בהגדרות askgate הוא {name}.
  this_chat: "הצ׳אט הזה כיעד: {destination}"
  commands: "פקודות: {commands}"
  skills: "מיומנויות שאפשר להפעיל כאן:"
  no_skills: אין מיומנות שבאפשרותך להפעיל כאן. בהגדרות askgate, נתיב לצ׳אט הזה צריך לכלול אותה תחת `skills`, ועליך להופיע ב־`people` וגם ב־`responders` של אותו נתיב, אם הוגדרו.
  run_usage: "יש לציין מיומנות ואת הקלט שלה, כך: {example}"
  run_started: המיומנות {skill} הופעלה על ידי {name}.
  run_completed: המיומנות {skill} הסתיימה.
  run_cancelled: המיומנות {skill} בוטלה.
  run_failed: "המיומנות {skill} נכשלה: {error}"
