# bugbot in one job. Copy it to .github/workflows/bugbot.yml.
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
  fix:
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
      # Set up the toolchain that your tests need here.
      - id: follow-up
        uses: OWNER/bugbot@v0
        with:
          command: follow-up
          sentry-org: ${{ vars.SENTRY_ORG }}
          sentry-token: ${{ secrets.SENTRY_AUTH_TOKEN }}
          notify-url: ${{ secrets.BUGBOT_NOTIFY_URL }}
          credentials-token: ${{ secrets.ANTHROPIC_API_KEY }}
      # Also after a follow-up that failed.
      - if: ${{ !cancelled() && steps.follow-up.outcome != 'skipped' }}
        uses: OWNER/bugbot@v0
        with:
          issues: ${{ inputs.issues }}
          sentry-org: ${{ vars.SENTRY_ORG }}
          sentry-project: ${{ vars.SENTRY_PROJECT }}
          sentry-token: ${{ secrets.SENTRY_AUTH_TOKEN }}
          notify-url: ${{ secrets.BUGBOT_NOTIFY_URL }}
          credentials-token: ${{ secrets.ANTHROPIC_API_KEY }}
