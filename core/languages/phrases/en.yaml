# English. Model-written; docs/languages.md explains the keys and the notation.
labels:
  confirm: Yes
  adjust: Adjust
  cancel: Cancel
  skip: Skip
  decline: No
  dont_know: I don't know
  other: Other…
  answer: Answer…
  continue: Continue
  cancel_skill: Cancel skill
  withdraw: Withdraw change
  no_objection: No objection
  take_back: Take back
  revoke: Revoke
  accept: Approve
  standing: Yes, for this session
  reply: Reply…
notices:
  # On a card
  optional: optional
  masked: Secret values are hidden.
  changes: "Changed from the earlier proposal:"
  unchanged: The action is the same as in the earlier proposal.
  files_changed: The files differ from those of the earlier proposal.
  lines: "{count} lines"
  cut: "The middle is left out here. In all: {size}"
  arriving: Not everything has arrived yet, so no yes counts for now.
  cannot_approve_here: Not everything could be sent here, so no yes counts here.
  unsent_file: "{name} could not be sent here."
  unsent_gate_file: "{name} could not be sent here, so this cannot be approved here."
  files_welcome: You can reply with pictures, documents or voice notes.
  type_integer: A whole number
  type_number: A number
  type_date: A date, as YYYY-MM-DD
  asked_by: Asked by {name}
  requested_by: for {name}
  claimed_by: for {name} (as claimed)
  note_from: From {name}
  standing_rule: "“{button}” also allows all of this, unasked, until the session ends:"
  how_follow_up: Reply to this message to give this session its next instruction.
  continued: The rest follows in the replies.
  tap_again: askgate was offline for a while. If you tapped and nothing changed, tap again.
  tally: "Approvals: {have} of {need}"
  missing: "still needed: {count}"
  on_route: route {route}
  awaited: "Can approve: {names}"
  either: "{names} or {last}"
  nobody: nobody at present
  reason_needed: Each yes needs a reason.
  unchecked: The members of {group} cannot be checked, so they cannot approve for now.
  frozen: Frozen by {name}
  outside_hours: "Outside its hours: {hours}"
  closed_until: Nothing is approved or run until {time}
  paused_by: Paused by {names}
  adjusting: Paused, waiting for a change from {names}
  undo: It will be approved shortly, unless someone stops it.
  catching_up: Checking {platform} for objections…
  unheard: Not approved yet, since {platform} cannot be checked for objections.
  approve_without: Approve without {platform}
  expires: Expires {time}
  answering: "{name} is answering"
  how_one: Reply with your choice.
  how_many: Reply with one or more choices, separated by commas.
  how_text: Reply with your answer.
  how_else: "Or reply: {words}."
  how_gate: "Reply with one of: {words}."
  # How it ended
  ended_answered: Answered by {names}
  ended_dont_know: "“I don't know” from {names}"
  ended_confirm: Approved by {names}
  ended_standing: Approved for this session by {names}
  follow_up_closed: This no longer takes an instruction.
  passed_on: The session has it.
  session_gone: That session has gone or moved on, so it did not get your instruction.
  ended_adjust: Change requested by {names}
  ended_cancel: Cancelled by {names}
  ended_skip: Skipped by {names}
  ended_decline: Declined by {names}
  ended_withdrawn: Withdrawn by the asker
  ended_closed: "Closed: {reason}"
  ended_revoked: Approval revoked by {name}
  had_voted: "Had said yes: {names}"
  waived: Approved without checking {platform}
  unused: Not used yet
  lapsed: Lapsed without being used
  used: Used {time}
  no_result: no result reported
  result_running: Running
  result_succeeded: Succeeded
  result_failed: Failed
  still_running: Running as of {time}, with no word since
  reported: Result reported {time}
  long_link: Its link is too long for this card. The asker has it.
  used_unheard: Used without checking {platform}
  ended_superseded: Replaced by a newer proposal
  ended_expired: Expired with no decision
  ended_undeliverable: Could not be delivered
  # Prompts and dialogs
  ask_change: What should change? Reply with it, or with “{withdraw}” to end your pause.
  what_change: What should change?
  ask_reason: Why do you approve? Your yes counts once you reply with a reason.
  what_reason: Why do you approve?
  send: Send
  close: Close
  reminder: "Still waiting: {title}"
  # To one person
  counted: Your reply has been counted.
  remarked: I could not read that as a decision, so it is a remark. {how}
  remarked_late: That is kept as a remark. The approval stands.
  vote_stands: That is kept as a remark. Your yes stands, unless you choose “{take_back}”.
  hint_options: I could not tell which option you meant. Reply with its name or number.
  misfit: "That does not fit, so it did not count. Expected: {expected}"
  two_ways: That could mean {first} or {second}. Reply with the one that you mean.
  file_kept: What you sent is kept, and goes with your answer. The question still needs that answer.
  big_file: An answer can have ten files of 10 MB each, so that did not count.
  lost_file: I could not fetch that file, so it did not count. Please send it again.
  meant_yes: If that was your answer, reply “{yes}”.
  meant_other: If that was your answer, reply “{other}”.
  whose_answer: Not sent. For “{question}”, reply “{agree}”. For another session, reply to its message.
  press_continue: Noted. Press “{onward}” when you are done.
  still_needed: "This still needs an answer: {question}"
  own_picks: The card now shows your own answers. Check them, then go on.
  already_counted: You have already replied, and that counts once.
  offer: "“{words}” has not counted. If you meant to approve this, choose “{accept}”."
  no_offer: That button is out of date, or for someone else. Use the card.
  paused: You have paused this. It stays paused until you decide, or choose “{lift}”.
  paused_in_doubt: "In case you meant them, you have paused these:"
  unpaused: Your pause is lifted.
  nothing_to_withdraw: You have not paused this.
  taken_back: Your yes no longer counts.
  nothing_to_take_back: You have no yes to take back.
  nothing_to_waive: This is not waiting for that platform.
  out_of_order: That may have been sent before your objection, so it did not count. Please send it again.
  outdated: You said yes after sending that, so your yes stands.
  indirect: An edit, a forward, a file, a voice note or a message from an app cannot answer. Please type your reply.
  unread: I could not handle that, so it did not count. Please try again.
  not_allowed: You are not among the people who can decide this.
  own_gate: You requested this, so someone else has to approve it.
  no_reason: A yes here needs a reason, so yours did not count. Send it again with a comment.
  yes_frozen: This route is frozen, so your yes did not count. Say it again once the freeze is over.
  yes_outside_hours: This route is outside its hours, so your yes did not count. Say it again once it opens.
  group_unchecked: The members of your group cannot be checked at present, so your yes did not count.
  two_accounts: Your yes did not count, since one person could be behind two accounts here. Both need listing under `people` in the askgate config.
  too_early: That was sent before everything was shown, so it did not count. Please send it again.
  too_long: That is past the limit of {limit} characters, so it did not count.
  bad_button: That button does not belong to an open request.
  late_answered: This has already been decided, so your reply did not count.
  late_redeemed: The approval has already been used, so your reply did not count.
  late_expired: This has expired, so your reply did not count.
  late_superseded: A newer proposal replaced this one, so your reply did not count.
  late_closed: This is not open, so your reply did not count.
  late_follow_up: That session has moved on or gone, so it did not get this. Reply to its newest message, if there is one.
  for_a_colleague: That mentions someone, so it was not sent to the agent. To send it anyway, use “{button}”.
  which_session: That has not been sent anywhere. Send it as a reply to the message of the session that you mean.
  not_a_card: That is not a reply to an open request, so it did not count.
  which_ask: "I can't tell which of these you mean. Use its buttons, or reply directly to its message:"
  has_ended: "{title} (already ended)"
  # Commands
  nothing_pending: Nothing is waiting for you.
  pending: "Waiting for you:"
  more_waiting: "Not listed here: {count}. They move up as you answer these."
  ago: "{age} ago"
  to_card: Go to the card
  bring_here: Show here
  enough_copies: This chat has enough copies of that card. Use one of those above.
  in_console: Open in the console
  home_waiting: Waiting for you
  home_asked: What you asked for
  login_code: Your code for the askgate console. It works once, within five minutes. Never give it to anyone.
  login_sent: I have sent you a code directly. If none arrives, send me this command there.
  login_slowly: You have had several codes just now. Use one of those, or wait five minutes.
  login_unknown: Only people in the askgate config can sign in.
  no_console: There is no console here. `console` in the askgate config turns it on.
  pending_elsewhere: "In other chats: {count}. Send me this command directly to see them."
  whoami: "Add this under `people` in the askgate config:"
  whoami_known: You are {name} in the askgate config.
  this_chat: "This chat as a destination: {destination}"
  commands: "Commands: {commands}"
  # Skills
  skills: "Skills you can run here:"
  no_skills: You cannot run any skill here. In the askgate config, a route to this chat has to list it under `skills`, and you have to be in `people` and in any `responders` of that route.
  run_usage: "Name a skill and its inputs, like this: {example}"
  run_started: "{name} started {skill}."
  run_completed: "{skill} is done."
  run_cancelled: "{skill} was cancelled."
  run_failed: "{skill} failed: {error}"
