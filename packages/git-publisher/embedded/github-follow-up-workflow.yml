name: bugbot follow-up

on:
  issue_comment:
    types: [created]
  pull_request_review:
    types: [submitted]
  pull_request_review_comment:
    types: [created]
  workflow_run:
    workflows: ['**']
    types: [completed]
    branches: ['sentry-fix/**']
  workflow_dispatch:

permissions: {}

jobs:
  bugbot:
    # Only what concerns one of bugbot's own pull requests. bugbot itself asks who may write.
    if: >-
      github.event_name == 'workflow_dispatch' ||
      (github.event.workflow_run.head_repository.full_name == github.repository &&
      contains(fromJSON('["failure", "timed_out", "startup_failure"]'), github.event.workflow_run.conclusion)) ||
      (github.event.sender.type != 'Bot' && !contains(github.event.comment.body, '<!-- bugbot') &&
      ((github.event.issue.pull_request && github.event.issue.state == 'open' &&
      contains(github.event.issue.body, '<!-- bugbot {') && contains(github.event.comment.body, '/bugbot')) ||
      (github.event.pull_request.head.repo.full_name == github.repository &&
      startsWith(github.event.pull_request.head.ref, 'sentry-fix/') &&
      (github.event.comment || github.event.review.state == 'changes_requested' || contains(github.event.review.body, '/bugbot')))))
    runs-on: ubuntu-latest
    # A new run replaces the one that waits in its group, and does that one's work too.
    concurrency:
      group: bugbot-follow-up-${{ github.event.issue.number || github.event.pull_request.number || github.event.workflow_run.pull_requests[0].number || 'all' }}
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
          # Never the pull request's code: the steps below run outside the sandbox.
          ref: ${{ github.event.repository.default_branch }}
          persist-credentials: false
      - uses: OWNER/bugbot@v0
        with:
          command: follow-up
          out: ${{ runner.temp }}/bugbot
          sentry-token: ${{ secrets.SENTRY_AUTH_TOKEN }}
      # Not the transcripts: whoever can read the repository can download this.
      - if: ${{ !cancelled() }}
        uses: actions/upload-artifact@v6
        with:
          name: bugbot-${{ github.run_attempt }}
          path: |
            ${{ runner.temp }}/bugbot/report.*
            ${{ runner.temp }}/bugbot/patches
          if-no-files-found: ignore
          retention-days: 30
