name: bugbot

on:
  schedule:
    - cron: '17 5 * * *'
  workflow_dispatch:
    inputs:
      issues:
        description: Short ids or URLs of the issues to fix, in place of the top ones.

permissions: {}

# A second run waits, so that two never pay for the same issue.
concurrency:
  group: bugbot

jobs:
  bugbot:
    runs-on: ubuntu-latest
    permissions:
      contents: write
      pull-requests: write
      # To read why a pull request's checks failed.
      actions: read
      checks: read
      statuses: read
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - id: follow-up
        name: Look after the open pull requests
        uses: OWNER/bugbot@v0
        with:
          command: follow-up
          out: ${{ runner.temp }}/bugbot/follow-up
          sentry-token: ${{ secrets.SENTRY_AUTH_TOKEN }}
          notify-url: ${{ secrets.BUGBOT_NOTIFY_URL }}
      - name: Fix the top issues
        # Also after a follow-up that failed.
        if: ${{ !cancelled() && steps.follow-up.outcome != 'skipped' }}
        uses: OWNER/bugbot@v0
        with:
          issues: ${{ inputs.issues }}
          out: ${{ runner.temp }}/bugbot/fix
          sentry-token: ${{ secrets.SENTRY_AUTH_TOKEN }}
          notify-url: ${{ secrets.BUGBOT_NOTIFY_URL }}
      # Not the transcripts: whoever can read the repository can download this.
      - if: ${{ !cancelled() }}
        uses: actions/upload-artifact@v6
        with:
          name: bugbot-${{ github.run_attempt }}
          path: |
            ${{ runner.temp }}/bugbot/*/report.*
            ${{ runner.temp }}/bugbot/*/patches
          if-no-files-found: ignore
          retention-days: 30
