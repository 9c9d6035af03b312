# The follow-up that goes with split.yml. Copy it to .github/workflows/bugbot-follow-up.yml.
# solve runs the repository's code, so it gets no write token and no Sentry token.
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
  schedule:
    - cron: '17 4 * * *'
  workflow_dispatch:

permissions: {}

# A comment that starts no job has a group of its own, so it replaces no run that waits.
concurrency:
  group: >-
    bugbot-follow-up-${{ github.event.issue.number || github.event.pull_request.number || github.event.workflow_run.pull_requests[0].number || 'all' }}-${{
    (github.event_name == 'schedule' || github.event_name == 'workflow_dispatch' ||
    (github.event.workflow_run.head_repository.full_name == github.repository &&
    contains(fromJSON('["failure", "timed_out", "startup_failure"]'), github.event.workflow_run.conclusion)) ||
    (github.event.sender.type != 'Bot' && !contains(github.event.comment.body, '<!-- bugbot') &&
    ((github.event.issue.pull_request && github.event.issue.state == 'open' &&
    contains(github.event.issue.body, '<!-- bugbot {') && contains(github.event.comment.body, '/bugbot')) ||
    (github.event.pull_request.head.repo.full_name == github.repository &&
    startsWith(github.event.pull_request.head.ref, 'sentry-fix/') &&
    (github.event.comment || github.event.review.state == 'changes_requested' || contains(github.event.review.body, '/bugbot')))))) || github.run_id }}

jobs:
  plan:
    # Only what concerns one of bugbot's own pull requests. bugbot itself asks who may write.
    if: >-
      github.event_name == 'schedule' || github.event_name == 'workflow_dispatch' ||
      (github.event.workflow_run.head_repository.full_name == github.repository &&
      contains(fromJSON('["failure", "timed_out", "startup_failure"]'), github.event.workflow_run.conclusion)) ||
      (github.event.sender.type != 'Bot' && !contains(github.event.comment.body, '<!-- bugbot') &&
      ((github.event.issue.pull_request && github.event.issue.state == 'open' &&
      contains(github.event.issue.body, '<!-- bugbot {') && contains(github.event.comment.body, '/bugbot')) ||
      (github.event.pull_request.head.repo.full_name == github.repository &&
      startsWith(github.event.pull_request.head.ref, 'sentry-fix/') &&
      (github.event.comment || github.event.review.state == 'changes_requested' || contains(github.event.review.body, '/bugbot')))))
    runs-on: ubuntu-latest
    permissions:
      contents: read
      # For the reaction that shows that a wish was heard.
      pull-requests: write
      actions: read
      checks: read
      statuses: read
    outputs:
      groups: ${{ steps.plan.outputs.groups }}
      # Another job could replace an artifact under its name, but not under its id.
      artifact: ${{ steps.upload.outputs.artifact-id }}
    steps:
      - uses: actions/checkout@v6
        with:
          ref: ${{ github.event.repository.default_branch }}
          persist-credentials: false
      - id: plan
        uses: OWNER/bugbot@v0
        with:
          command: follow-up
          stage: plan
          out: ${{ runner.temp }}/bugbot
          sentry-org: ${{ vars.SENTRY_ORG }}
          sentry-token: ${{ secrets.SENTRY_AUTH_TOKEN }}
      - id: upload
        uses: actions/upload-artifact@v6
        with:
          name: plan
          path: ${{ runner.temp }}/bugbot
          overwrite: true
          retention-days: 1

  solve:
    needs: plan
    if: needs.plan.outputs.groups != '[]'
    runs-on: ubuntu-latest
    permissions:
      contents: read
    steps:
      - uses: actions/checkout@v6
        with:
          ref: ${{ github.event.repository.default_branch }}
          persist-credentials: false
      # Set up the toolchain that your tests need here.
      - uses: actions/download-artifact@v7
        with:
          artifact-ids: ${{ needs.plan.outputs.artifact }}
          path: ${{ runner.temp }}/bugbot
      - uses: OWNER/bugbot@v0
        with:
          command: follow-up
          stage: solve
          out: ${{ runner.temp }}/bugbot
          credentials-token: ${{ secrets.ANTHROPIC_API_KEY }}
      - if: ${{ !cancelled() }}
        uses: actions/upload-artifact@v6
        with:
          name: revisions
          path: |
            ${{ runner.temp }}/bugbot
            !${{ runner.temp }}/bugbot/transcripts
          overwrite: true
          retention-days: 1

  publish:
    needs: [plan, solve]
    # With nothing to solve it still runs, to answer and to finish what a killed run left.
    if: ${{ !cancelled() && needs.plan.result == 'success' }}
    runs-on: ubuntu-latest
    permissions:
      contents: write
      pull-requests: write
    steps:
      - uses: actions/checkout@v6
        with:
          ref: ${{ github.event.repository.default_branch }}
          persist-credentials: false
      - if: needs.plan.outputs.groups != '[]'
        uses: actions/download-artifact@v7
        with:
          name: revisions
          path: ${{ runner.temp }}/bugbot
      # Last, so that it replaces the plan that has been on a machine that ran the repository's code.
      - uses: actions/download-artifact@v7
        with:
          artifact-ids: ${{ needs.plan.outputs.artifact }}
          path: ${{ runner.temp }}/bugbot
      - uses: OWNER/bugbot@v0
        with:
          command: follow-up
          stage: publish
          out: ${{ runner.temp }}/bugbot
