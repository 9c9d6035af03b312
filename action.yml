# Written by `npm run generate` from packages/config.
name: bugbot
description: Turns Sentry issues into pull requests that carry their own proof.
branding:
  icon: check-circle
  color: purple
inputs:
  command:
    description: 'The job to run: fix, follow-up, status, review or scan. Default: review on a pull request or a comment where no Sentry input is given, else fix.'
  issues:
    description: Short ids or URLs of the issues to fix, in place of the top ones.
  pull-request:
    description: "The number of the pull request to review or follow up. Default: the event's; with none, follow-up takes all of bugbot's."
  sentry-token:
    description: A Sentry token with event:read, project:read and org:read; with event:write, issues get a link to the pull request.
  github-token:
    description: For the push and the pull request.
    default: ${{ github.token }}
  app-private-key:
    description: The private key of the App in app-id.
  credentials-type:
    description: 'api-key, or auth_token for a Claude subscription token. Default: api-key.'
  credentials-token:
    description: The model's credential. For a cloud's key, set provider too.
  anthropic-api-key:
    description: In place of credentials-token.
  claude-code-oauth-token:
    description: In place of credentials-token with auth_token.
  boxlite-api-key:
    description: For a review in a hosted BoxLite microVM.
  smtp-password:
    description: The password of the user in smtp-url.
  notify-url:
    description: An incoming webhook of Slack or Mattermost, which is told of a new pull request, a crash that came back and a broken set-up.
  agent:
    description: 'The coding agent. openai-compatible is a model at model-url that only reads, for review and scan. Default: claude.'
  model:
    description: "The model. Default: the agent's own."
  provider:
    description: "Where the model is bought: anthropic, bedrock, mantle, vertex or foundry for claude; openai, azure or local for codex. Default: the one that the agent's variables choose, else its maker."
  model-url:
    description: "Base URL of the model API. Each provider has a variable for it, such as ANTHROPIC_BASE_URL (without /v1) and OPENAI_BASE_URL (with it). Default: the provider's."
  fallback-models:
    description: OpenAI-compatible models that take over a failed question, in order. Each is "model=NAME url=URL key=env:NAME", or key=file:PATH.
  validators:
    description: 'Up to three models for the second opinion, written as in fallback-models, each with the least severity that it checks: severity=warning.'
  sentry-url:
    description: 'The Sentry or GlitchTip server. A path is kept. Default: https://sentry.io.'
  sentry-org:
    description: The Sentry organization.
  sentry-project:
    description: The Sentry projects.
  sentry-query:
    description: "Narrows the issues, in Sentry's search syntax. Default: unresolved errors."
  period:
    description: 'Takes the issues seen in this period, most frequent first. Default: 24h.'
  environment:
    description: 'The Sentry environments. Default: all.'
  max-issues:
    description: 'How many issues a run works on, or past crashes it replays. Default: 5.'
  max-open-prs:
    description: "No new issue is taken while this many of bugbot's pull requests are open. Named issues are. Default: 5."
  additional-instructions:
    description: Added to every prompt. Outranks style defaults, never the checks.
  base-branch:
    description: "The branch to fix, scan or replay, or for review --local the one to compare with. Default: the remote's default branch; HEAD for a scan, a replay, a local branch or with no remote."
  publish:
    description: 'pr: one pull request for the run. pr-per-fix: one for each fix or note. branch: a local branch only. Default: pr; branch with --event.'
  labels:
    description: Labels for the pull request.
  reviewers:
    description: People, or teams as org/team, who are asked to review the pull request.
  host:
    description: "Where the repository lives. With gitlab and no GITLAB_URL, GITLAB_TOKEN goes to the origin's server. Default: found from CI's variables or the origin."
  app-id:
    description: A GitHub App to publish as, so that its pull requests start your CI. It needs its private key too.
  broker-url:
    description: 'A token broker, to publish as its GitHub App with no key in the workflow. It needs id-token: write, and outranks app-id.'
  revisit-after:
    description: 'How long a declined or deferred issue is left alone. Default: 30d.'
  dry-run:
    description: 'No branch, push or comment. The report and patches are kept in out. Default: false.'
  out:
    description: 'Where the report, patches, transcripts and test output go. Default: a new temporary folder.'
  stage:
    description: 'The stages to run here. They pass their data through out. Default: all.'
  group:
    description: The one group to solve, from the plan's groups. It gets an equal share of the budget.
  concurrency:
    description: 'Agents at once. Default: 4; 1 with forward-ports, since agents would share a database, and for a local model.'
  attempts:
    description: 'Tries for each group of issues. Default: 3.'
  issue-timeout:
    description: "The agent's time for a group of issues, over all attempts; or for a group of files. Default: 20m."
  test-timeout:
    description: 'The time for one test command. Default: 30m.'
  max-cost:
    description: 'What the run may spend on the model, in US dollars. Default: 25.'
  max-tokens:
    description: 'The tokens that the run may use. This also bounds a free model. Default: 50000000.'
  prices:
    description: Dollars for a million tokens, for models that bugbot does not know. A third and a fourth figure price cache reads and writes.
  context-size:
    description: "The model's context, in tokens. A scan's requests, and all that openai-compatible reads, fit in it. Default: 32768."
  event-detail:
    description: 'shapes: words and values that may be private, as their shapes. values: the agent gets them, redacted; no more is published. Default: shapes.'
  min-evidence:
    description: 'A fix with weaker evidence is deferred. Only with untested given does a run go on where the tests cannot run. Default: untested, if the suite runs or there is none.'
  challenge:
    description: 'A second, read-only model call tries to refute each fix or finding. Default: true.'
  setup-command:
    description: 'Gets the dependencies. It runs once, on the base commit, with the network. Default: detected.'
  build-command:
    description: 'Builds what the tests need. It runs after each patch, offline. Default: detected.'
  test-command:
    description: 'Runs all tests. Default: detected.'
  test-file-command:
    description: Runs some tests, for a runner that bugbot does not know. {files} stands for their paths, {names} for their names; {names:,} joins them with commas.
  test-report:
    description: The JUnit XML that test-command and test-file-command write.
  test-env:
    description: Variables for set-up, the build and the tests, as NAME=value. For secrets, use pass-env.
  check-commands:
    description: "The project's type check, linter and format check. A patch may add no fault to what they report. `true` runs none. Default: detected."
  protected-paths:
    description: Paths that a patch may not touch, added to the built-in list. !glob lifts one.
  max-changed-files:
    description: 'The files that one patch may change. Default: 30.'
  max-changed-lines:
    description: 'The lines that one patch may add and remove. Default: 1000.'
  fix-agent:
    description: 'The agent that edits the code for scan --fix. Default: claude.'
  fix:
    description: 'Gives confirmed findings to the fix job. Each becomes a pull request only with a test that is red, then green. Default: false.'
  state-dir:
    description: "Where scans keep their baseline, finished work and reports, replay its results, and fix a model's recipe. Default: bugbot in the user's state folder."
  path-filters:
    description: 'The files to read. !glob leaves some out. Generated, vendored and lock files are left out unless named. Default: all.'
  fail-on:
    description: 'A finding this grave, or a file that could not be read, fails the check and the run. Default: nothing blocks.'
  strategy:
    description: 'exhaustive: a changed file is read whole. adaptive: its changed lines, with 20 around them. Default: exhaustive.'
  time-budget:
    description: 'After this long, a scan starts no new cluster. The rest waits for the next scan. Default: no limit.'
  model-planning:
    description: 'The model regroups the files of a scan. With adaptive, it may defer unchanged ones. Default: false.'
  always-plan:
    description: Files that the planning model is always shown, such as a page on the architecture.
  keep-reports:
    description: 'How many days a report stays in state-dir. -1 keeps it for ever. Default: 31.'
  smtp-url:
    description: The mail server, as smtp://user@host:port or smtps://. The password comes from BUGBOT_SMTP_PASSWORD.
  mail-to:
    description: Who gets e-mail about new findings and failed scans.
  mail-from:
    description: 'The sender of that e-mail. Default: the first of mail-to.'
  mail-severity:
    description: 'A new finding this grave is mailed. Default: warning.'
  trigger-phrase:
    description: "In a maintainer's comment, it starts a review. Default: /bugbot review, or @boxlite review."
  sandbox:
    description: "What contains the agent and the repository's code. It never falls back by itself. boxlite, a microVM, is for review only. Default: bubblewrap."
  boxlite-url:
    description: 'The BoxLite server. Without a BoxLite API key, the microVM runs on this machine instead. Default: https://app.boxlite.ai/api.'
  boxlite-image:
    description: "The microVM's image. It needs sh, tar, and npm unless it holds the agent's pinned version. Default: BoxLite's Node image."
  pass-env:
    description: Variables that the tests need. The agent sees them.
  forward-ports:
    description: Ports on localhost that the tests need. The agent reaches them.
  mounts:
    description: Paths that the tests need, read-only. The agent sees them.
  setup-env:
    description: Variables for set-up alone, such as a private registry's token.
  maxIssues:
    description: Use max-issues.
    deprecationMessage: Use max-issues.
  baseBranch:
    description: Use base-branch.
    deprecationMessage: Use base-branch.
  dryRun:
    description: Use dry-run.
    deprecationMessage: Use dry-run.
  githubToken:
    description: Use github-token.
    deprecationMessage: Use github-token.
outputs:
  report:
    description: The path of report.json.
  pull-request-url:
    description: The pull request's URL, if one was opened or followed up.
  branch:
    description: The branch with the fixes, if one was made.
  fixed:
    description: How many issues were fixed.
  deferred:
    description: How many issues got a note and no code.
  failed:
    description: How many issues failed; for follow-up, how many tasks.
  findings:
    description: How many findings are open.
  groups:
    description: The plan's groups as a JSON list, for a matrix of solve jobs. For follow-up, the numbers of the pull requests whose tasks are still to solve.
  cost-usd:
    description: The model's cost in US dollars. Empty where the price is unknown.
runs:
  using: node24
  main: apps/action/bundle/main.mjs
