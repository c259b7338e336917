name: gputriage
description: Answers issues about NVIDIA GPU failures with the root cause, its evidence and a fix.
branding:
  icon: cpu
  color: green

inputs:
  token:
    description: A token that may write to issues.
    default: ${{ github.token }}
  config:
    description: The bot's config file, in a checkout made by an earlier step.
    default: ''
  version:
    description: The release to run. By default it is the one that this action belongs to.
    default: ''

# Values reach the scripts through the environment, where they cannot become code.
runs:
  using: composite
  steps:
    - name: Install gputriage
      shell: bash
      env:
        REPOSITORY: ${{ github.action_repository }}
        VERSION: ${{ inputs.version }}
      run: '"$GITHUB_ACTION_PATH/bot/action/install.sh" "$RUNNER_TEMP/gputriage"'
    - name: Answer the issue
      shell: bash
      env:
        GPUTRIAGE_TOKEN: ${{ inputs.token }}
        CONFIG: ${{ inputs.config }}
      run: '"$RUNNER_TEMP/gputriage/gputriage-bot" action ${CONFIG:+--config "$CONFIG"}'
