# bugbot with a machine for each group of issues. Copy it to .github/workflows/bugbot.yml.
# solve and combine run the repository's code, so they get no write token and no Sentry token.
# Put other options in the repository's config file, where every stage reads the same ones.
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
  plan:
    runs-on: ubuntu-latest
    permissions:
      contents: read
      pull-requests: read
    outputs:
      groups: ${{ steps.plan.outputs.groups }}
      # Another job could replace an artifact under its name, but not under its id.
      artifact: ${{ steps.upload.outputs.artifact-id }}
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - id: plan
        uses: OWNER/bugbot@v0
        with:
          stage: plan
          out: ${{ runner.temp }}/bugbot
          issues: ${{ inputs.issues }}
          sentry-org: ${{ vars.SENTRY_ORG }}
          sentry-project: ${{ vars.SENTRY_PROJECT }}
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
    # GitHub refuses an empty matrix.
    if: needs.plan.outputs.groups != '[]'
    runs-on: ubuntu-latest
    permissions:
      contents: read
    strategy:
      fail-fast: false
      matrix:
        group: ${{ fromJSON(needs.plan.outputs.groups) }}
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      # Set up the toolchain that your tests need here.
      - uses: actions/download-artifact@v7
        with:
          artifact-ids: ${{ needs.plan.outputs.artifact }}
          path: ${{ runner.temp }}/bugbot
      - uses: OWNER/bugbot@v0
        with:
          stage: solve
          group: ${{ matrix.group }}
          out: ${{ runner.temp }}/bugbot
          credentials-token: ${{ secrets.ANTHROPIC_API_KEY }}
      # A failed solve still tells why it failed and what it cost.
      - if: ${{ !cancelled() }}
        uses: actions/upload-artifact@v6
        with:
          name: solution-${{ matrix.group }}
          path: |
            ${{ runner.temp }}/bugbot
            !${{ runner.temp }}/bugbot/transcripts
          overwrite: true
          retention-days: 1

  combine:
    needs: [plan, solve]
    # A failed solve job costs only its own group.
    if: ${{ !cancelled() && needs.plan.result == 'success' && needs.plan.outputs.groups != '[]' }}
    runs-on: ubuntu-latest
    permissions:
      contents: read
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      # Set up the same toolchain as in solve here.
      - uses: actions/download-artifact@v7
        with:
          pattern: solution-*
          merge-multiple: true
          path: ${{ runner.temp }}/bugbot
      - uses: actions/download-artifact@v7
        with:
          artifact-ids: ${{ needs.plan.outputs.artifact }}
          path: ${{ runner.temp }}/bugbot
      - uses: OWNER/bugbot@v0
        with:
          stage: combine
          out: ${{ runner.temp }}/bugbot
          # Without it, a fix that conflicts with another waits for the next run.
          credentials-token: ${{ secrets.ANTHROPIC_API_KEY }}
      - uses: actions/upload-artifact@v6
        with:
          name: batch
          path: |
            ${{ runner.temp }}/bugbot
            !${{ runner.temp }}/bugbot/transcripts
          overwrite: true
          retention-days: 1

  publish:
    needs: [plan, combine]
    # With no groups it still runs, to finish what a killed run left.
    if: ${{ !cancelled() && needs.plan.result == 'success' && needs.combine.result != 'failure' }}
    runs-on: ubuntu-latest
    permissions:
      contents: write
      pull-requests: write
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - if: needs.plan.outputs.groups != '[]'
        uses: actions/download-artifact@v7
        with:
          name: batch
          path: ${{ runner.temp }}/bugbot
      # Last, so that it replaces the plan.json that has been on machines that ran the repository's code.
      - uses: actions/download-artifact@v7
        with:
          artifact-ids: ${{ needs.plan.outputs.artifact }}
          path: ${{ runner.temp }}/bugbot
      - uses: OWNER/bugbot@v0
        with:
          stage: publish
          out: ${{ runner.temp }}/bugbot
          sentry-org: ${{ vars.SENTRY_ORG }}
          sentry-token: ${{ secrets.SENTRY_AUTH_TOKEN }}
          notify-url: ${{ secrets.BUGBOT_NOTIFY_URL }}

  # A message is recorded on the host, which plan's token may only read. So a plan that failed is tried
  # once more with one that may write. It runs none of the repository's code and asks no model.
  notify:
    needs: plan
    if: ${{ !cancelled() && needs.plan.result == 'failure' }}
    runs-on: ubuntu-latest
    permissions:
      contents: write
      pull-requests: read
    env:
      BUGBOT_NOTIFY_URL: ${{ secrets.BUGBOT_NOTIFY_URL }}
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - if: env.BUGBOT_NOTIFY_URL != ''
        uses: OWNER/bugbot@v0
        with:
          stage: plan
          issues: ${{ inputs.issues }}
          sentry-org: ${{ vars.SENTRY_ORG }}
          sentry-project: ${{ vars.SENTRY_PROJECT }}
          sentry-token: ${{ secrets.SENTRY_AUTH_TOKEN }}
