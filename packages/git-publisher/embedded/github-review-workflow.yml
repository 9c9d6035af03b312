name: bugbot review

on:
  pull_request:
    types: [opened, synchronize, reopened, ready_for_review]
  issue_comment:
    types: [created]

permissions: {}

jobs:
  bugbot:
    # A fork's pull request gets no secrets. A maintainer's `/bugbot review` starts its review.
    # With a trigger-phrase of your own, put it in place of the two phrases here.
    if: >-
      (github.event.issue.pull_request && github.event.comment.user.type != 'Bot' &&
      (contains(github.event.comment.body, '/bugbot review') || contains(github.event.comment.body, '@boxlite review'))) ||
      (github.event.pull_request.head.repo.full_name == github.repository && !github.event.pull_request.draft)
    runs-on: ubuntu-latest
    # A new run cancels the one that waits in its group. Anyone can comment, so each comment has its own.
    concurrency:
      group: bugbot-review-${{ github.event.pull_request.number || github.event.issue.number }}-${{ github.event.comment.id || 'push' }}
    permissions:
      contents: read
      pull-requests: write
      checks: write
    # No checkout: bugbot fetches the pull request, and runs none of its code.
    steps:
      - uses: OWNER/bugbot@v0
        with:
          command: review
