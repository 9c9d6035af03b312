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
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
