# Triage without a server. Save this as .github/workflows/buildmedic.yml on the default branch.
name: buildmedic

on:
  issues:
    types: [opened, edited, reopened]
  issue_comment:
    types: [created, edited, deleted]

permissions:
  issues: write # the comment and the labels
  contents: read # .github/buildmedic.yml, and links into the source
  actions: read # job logs that an issue links to

jobs:
  triage:
    # Of all comments, only the reporter's can change the diagnosis.
    if: >-
      !github.event.issue.pull_request && github.event.issue.user.type != 'Bot'
      && (github.event_name == 'issues' || github.event.comment.user.id == github.event.issue.user.id)
    runs-on: ubuntu-latest
    timeout-minutes: 10
    # Two runs at once on one issue could both post.
    concurrency:
      group: buildmedic-${{ github.event.issue.number }}
      cancel-in-progress: false
    steps:
      # Optional: with the project's history it can tell what is already fixed.
      - uses: actions/checkout@v5
        with:
          fetch-depth: 0
          persist-credentials: false
      # Name the repository that holds buildmedic, and one of its tags or commits.
      - uses: OWNER/buildmedic@main
