# The askgate Slack app, over Socket Mode: it needs no public URL.
_metadata:
  major_version: 1
display_information:
  name: askgate
  description: Questions and approvals from your agents, scripts and CI jobs.
features:
  app_home:
    home_tab_enabled: true
    messages_tab_enabled: true
    messages_tab_read_only_enabled: false
  bot_user:
    display_name: askgate
    always_online: false
  slash_commands:
    - command: /askgate
      description: See what waits for you, or run a skill
      usage_hint: pending | login | whoami | skills | run SKILL
      should_escape: false
oauth_config:
  scopes:
    bot:
      - channels:history  # Typed replies in public channels
      - chat:write        # Cards
      - commands          # /askgate
      - files:read        # Files sent as answers, and seeing that an upload has arrived
      - files:write       # Attachments and long actions
      - groups:history    # Typed replies in private channels
      - im:history        # Typed replies in DMs
      - im:write          # Opening a DM
      - usergroups:read   # Who is in a user group that the config names
      - users:read        # The name of whoever answered
settings:
  event_subscriptions:
    bot_events: [app_home_opened, message.channels, message.groups, message.im]
  interactivity:
    is_enabled: true
  socket_mode_enabled: true
  token_rotation_enabled: false
