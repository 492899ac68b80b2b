# Every section is optional. ${NAME} reads the environment, then a .env beside this file.
# Relative paths start at this file. Check your edits with `askgate doctor`.

database: sqlite:///askgate.db      # Or postgresql://USER:PASSWORD@HOST/NAME
listen: 127.0.0.1:8750              # Where `askgate serve` takes HTTP
language: en

slack:
  bot_token: ${SLACK_BOT_TOKEN}
  app_token: ${SLACK_APP_TOKEN}     # Socket Mode. For HTTP, give signing_secret instead

telegram:
  token: ${TELEGRAM_BOT_TOKEN}      # Long polling. For a webhook, add webhook_url and webhook_secret

# `/askgate whoami` in Slack and `/whoami` in Telegram show a person's line, and the chat's id.
people:
  ana: {slack: U01, telegram: 1001, aliases: ["github:ana-s"], language: pt-BR}
  bo: {slack: U02, telegram: 1002}
  cy: {slack: U03}
  dee: {slack: U04}

groups:
  sre: [ana, bo, cy]

routes:
  default:                          # Used when an ask names no route
    to: ["slack:C01"]
    responders: [sre]               # Who may answer questions. Default: anyone in the chat
  deploys:
    to: ["slack:C02", "telegram:-1001/42"]
    approvers: [sre]                # Who may decide gates
    quorum: 2
    self_approval: false
    expires: 1d
    redeem_within: 1h
    remind: 30m
    escalate: {after: 2h, to: ["slack:U04"], approvers: [dee]}
    when:                           # Tighter terms for the actions that match
      - {action: "*prod*", require: {dee: 1}, reason: required}
  terminal:
    to: session

# skills: [./skills]
# model: {provider: openai, name: some-model, base_url: "http://localhost:11434/v1"}
# tools:
#   github: {command: [github-mcp], approval_route: deploys}
# webhooks:
#   - {url: "https://ci.example.com/hook", secret: "${HOOK_SECRET}", events: [ask.answered]}
#   - {github_repo: acme/api, token: "${GH_TOKEN}", routes: [deploys]}
# identities:
#   api-ci:
#     issuer: https://token.actions.githubusercontent.com
#     claims: {repository_id: "4242", ref: refs/heads/main}
#     requester: "github:{actor}"
#     routes: [deploys]
# console: {url: "https://askgate.example.com", auditors: [sre]}
# hosts: {hermes: clarify}
# limits: {asks_per_minute: 600}
