name: askgate
description: Ask people in Slack or Telegram for an approval or an answer, through an askgate server.
branding:
  icon: check-circle
  color: green

inputs:
  url:
    description: The server's URL.
    required: true
  key:
    description: >-
      A key from `askgate keys add`, kept in a secret. Without one, the job's own ID token is used,
      which needs the permission `id-token: write` and an identity in the server's config.
  audience:
    description: The ID token's audience. The default is askgate.
  route:
    description: A route from the server's config.
    default: default
  title:
    description: Asks for approval of this. The step fails unless it is approved.
  action:
    description: The exact action that the approval covers. The default is the title.
  question:
    description: Asks this question. The step fails unless it is answered.
  options:
    description: The question's options, one a line. With none, it takes free text.
  redeem:
    description: Spends the approval of the gate with this id, for `action` on `route`.
  result:
    description: Reports how the gate in `id` went. Give running, succeeded, failed or job.status.
  id:
    description: With `result`, the id of a gate that was redeemed.
  detail:
    description: With `result`, a line for the cards.
  detach:
    description: If true, asks and returns at once. The step then succeeds with no approval.
    default: "false"
  wait:
    description: Stops waiting after this long, such as 30m. The ask stays open.
  expires:
    description: Ends the ask after this long, such as 1d.
  context:
    description: Background to show with it.
  attach:
    description: Files to show with it, one path a line. An approval covers them, so `redeem` needs them too.
  metadata:
    description: JSON that comes back in webhooks.
  idempotency-key:
    description: The same key returns the same ask.
  requested-by:
    description: A person's name or alias, for routes that forbid self-approval. An ID token outranks it.
    default: github:${{ github.triggering_actor }}

outputs:
  id:
    description: The ask's id.
    value: ${{ steps.ask.outputs.id }}
  status:
    description: open, answered, cancelled, expired, held or undeliverable.
    value: ${{ steps.ask.outputs.status }}
  approved:
    description: true only if this step redeemed an approval.
    value: ${{ steps.ask.outputs.approved }}
  decision:
    description: A gate's decision.
    value: ${{ steps.ask.outputs.decision }}
  comment:
    description: The change that an approver asked for.
    value: ${{ steps.ask.outputs.comment }}
  answer:
    description: A question's answer.
    value: ${{ steps.ask.outputs.answer }}

# Inputs reach the script through the environment only. No expression may appear in a `run`.
runs:
  using: composite
  steps:
    - id: python
      uses: actions/setup-python@v6
      with:
        python-version: "3.12"
        update-environment: false  # The job's later steps keep their own Python.
    - name: Install askgate
      shell: bash
      env:
        PYTHON: ${{ steps.python.outputs.python-path }}
      run: |
        source="$GITHUB_ACTION_PATH/../.."
        # This Python finds libpython by itself only in a hosted runner's tool cache.
        ln -sfn "$(dirname "$PYTHON")/../lib" "$RUNNER_TEMP/askgate-lib"
        export LD_LIBRARY_PATH="$RUNNER_TEMP/askgate-lib${LD_LIBRARY_PATH:+:$LD_LIBRARY_PATH}"
        "$PYTHON" -I -m venv "$RUNNER_TEMP/askgate"
        "$RUNNER_TEMP/askgate/bin/pip" install --quiet -c "$source/constraints.txt" "$source"
    - id: ask
      name: Ask
      shell: bash
      env:
        INPUT_URL: ${{ inputs.url }}
        INPUT_KEY: ${{ inputs.key }}
        INPUT_AUDIENCE: ${{ inputs.audience }}
        INPUT_ROUTE: ${{ inputs.route }}
        INPUT_TITLE: ${{ inputs.title }}
        INPUT_ACTION: ${{ inputs.action }}
        INPUT_QUESTION: ${{ inputs.question }}
        INPUT_OPTIONS: ${{ inputs.options }}
        INPUT_REDEEM: ${{ inputs.redeem }}
        INPUT_RESULT: ${{ inputs.result }}
        INPUT_ID: ${{ inputs.id }}
        INPUT_DETAIL: ${{ inputs.detail }}
        INPUT_DETACH: ${{ inputs.detach }}
        INPUT_WAIT: ${{ inputs.wait }}
        INPUT_EXPIRES: ${{ inputs.expires }}
        INPUT_CONTEXT: ${{ inputs.context }}
        INPUT_ATTACH: ${{ inputs.attach }}
        INPUT_METADATA: ${{ inputs.metadata }}
        INPUT_IDEMPOTENCY_KEY: ${{ inputs.idempotency-key }}
        INPUT_REQUESTED_BY: ${{ inputs.requested-by }}
      # With exec, cancelling the job reaches the script, which withdraws its gate.
      run: |
        export LD_LIBRARY_PATH="$RUNNER_TEMP/askgate-lib${LD_LIBRARY_PATH:+:$LD_LIBRARY_PATH}"
        exec "$RUNNER_TEMP/askgate/bin/python" -I "$GITHUB_ACTION_PATH/step.py"
