name: bugbot scan

on:
  schedule:
    - cron: '43 2 * * *'
  workflow_dispatch:

permissions: {}

concurrency:
  group: bugbot-scan

jobs:
  bugbot:
    runs-on: ubuntu-latest
    permissions:
      contents: read
      checks: write
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
          fetch-depth: 0
      # The baseline and finished work travel through the Actions cache.
      - uses: actions/cache/restore@v5
        with:
          path: ${{ runner.temp }}/bugbot-state
          key: bugbot-state-${{ github.run_id }}-${{ github.run_attempt }}
          restore-keys: bugbot-state-
      - uses: OWNER/bugbot@v0
        with:
          command: scan
          state-dir: ${{ runner.temp }}/bugbot-state
      - uses: actions/cache/save@v5
        if: always()
        with:
          path: ${{ runner.temp }}/bugbot-state
          key: bugbot-state-${{ github.run_id }}-${{ github.run_attempt }}
