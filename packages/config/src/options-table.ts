import { EVIDENCE_LEVELS, SEVERITIES } from '@bugbot/core/internal';
import * as v from 'valibot';
import { optional, withDefault, type Option } from './option.js';
import { scanOptions } from './scan-options.js';
import {
  assignments,
  brokerUrl,
  choice,
  commands,
  dollars,
  duration,
  integer,
  listKind,
  price,
  textKind,
  toggle,
  url,
  variableName,
} from './value-kinds.js';

export const STAGES = ['plan', 'solve', 'combine', 'publish'] as const;
export const HOST_CHOICES = ['github', 'gitlab'] as const;

const table = {
  agent: withDefault(choice(['claude', 'codex', 'openai-compatible']), 'claude', {
    help: 'The coding agent. openai-compatible is a model at model-url that only reads, for review and scan.',
    operatorOnly: true,
    jobs: ['fix', 'follow-up', 'review', 'scan', 'replay'],
  }),
  model: optional(textKind('name'), {
    help: 'The model.',
    otherwise: "the agent's own",
    jobs: ['fix', 'follow-up', 'review', 'scan', 'replay'],
  }),
  provider: optional(textKind('name'), {
    help: 'Where the model is bought: anthropic, bedrock, mantle, vertex or foundry for claude; openai, azure or local for codex.',
    otherwise: "the one that the agent's variables choose, else its maker",
    operatorOnly: true,
    jobs: ['fix', 'follow-up', 'review', 'scan', 'replay'],
  }),
  modelUrl: optional(url, {
    help: 'Base URL of the model API. Each provider has a variable for it, such as ANTHROPIC_BASE_URL (without /v1) and OPENAI_BASE_URL (with it).',
    otherwise: "the provider's",
    operatorOnly: true,
    jobs: ['fix', 'follow-up', 'review', 'scan', 'replay'],
  }),
  fallbackModels: withDefault(listKind(textKind('endpoint')), [], {
    help: 'OpenAI-compatible models that take over a failed question, in order. Each is "model=NAME url=URL key=env:NAME", or key=file:PATH.',
    operatorOnly: true,
    jobs: ['review', 'scan'],
  }),
  validators: withDefault(listKind(textKind('endpoint')), [], {
    help: 'Up to three models for the second opinion, written as in fallback-models, each with the least severity that it checks: severity=warning.',
    operatorOnly: true,
    jobs: ['scan'],
  }),
  sentryUrl: withDefault(url, 'https://sentry.io', {
    help: 'The Sentry or GlitchTip server. A path is kept.',
    jobs: ['fix', 'follow-up', 'explain', 'status', 'review', 'scan', 'replay'],
    operatorOnly: true,
    variable: 'SENTRY_URL',
  }),
  sentryOrg: optional(textKind('slug'), {
    help: 'The Sentry organization.',
    jobs: ['fix', 'follow-up', 'explain', 'status', 'review', 'scan', 'replay'],
    variable: 'SENTRY_ORG',
  }),
  sentryProject: withDefault(listKind(textKind('slug')), [], {
    help: 'The Sentry projects.',
    variable: 'SENTRY_PROJECT',
    jobs: ['fix', 'review', 'scan', 'replay'],
  }),
  sentryQuery: optional(textKind('query'), {
    help: "Narrows the issues, in Sentry's search syntax.",
    otherwise: 'unresolved errors',
    jobs: ['fix'],
  }),
  period: withDefault(duration, '24h', {
    help: 'Takes the issues seen in this period, most frequent first.',
    jobs: ['fix'],
  }),
  environment: withDefault(listKind(textKind('name')), [], {
    help: 'The Sentry environments.',
    otherwise: 'all',
    jobs: ['fix', 'follow-up', 'explain', 'status', 'replay'],
  }),
  maxIssues: withDefault(integer(1, 500), 5, {
    help: 'How many issues a run works on, or past crashes it replays.',
    alias: 'maxIssues',
    jobs: ['fix', 'replay'],
  }),
  maxOpenPrs: withDefault(integer(1, 500), 5, {
    help: "No new issue is taken while this many of bugbot's pull requests are open. Named issues are.",
    jobs: ['fix'],
  }),
  additionalInstructions: optional(textKind('text'), {
    help: 'Added to every prompt. Outranks style defaults, never the checks.',
    jobs: ['fix', 'follow-up', 'review', 'scan', 'replay'],
  }),
  baseBranch: optional(textKind('branch'), {
    help: 'The branch to fix, scan or replay, or for review --local the one to compare with.',
    otherwise:
      "the remote's default branch; HEAD for a scan, a replay, a local branch or with no remote",
    jobs: ['fix', 'follow-up', 'explain', 'review', 'scan', 'replay'],
    alias: 'baseBranch',
  }),
  publish: optional(choice(['pr', 'pr-per-fix', 'branch']), {
    help: 'pr: one pull request for the run. pr-per-fix: one for each fix or note. branch: a local branch only.',
    otherwise: 'pr; branch with --event',
    jobs: ['fix'],
  }),
  labels: withDefault(listKind(textKind('name')), [], {
    help: 'Labels for the pull request.',
    jobs: ['fix'],
  }),
  reviewers: withDefault(listKind(textKind('name')), [], {
    help: 'People, or teams as org/team, who are asked to review the pull request.',
    jobs: ['fix'],
  }),
  host: optional(choice(HOST_CHOICES), {
    help: "Where the repository lives. With gitlab and no GITLAB_URL, GITLAB_TOKEN goes to the origin's server.",
    otherwise: "found from CI's variables or the origin",
    operatorOnly: true,
    jobs: ['fix', 'follow-up', 'explain', 'status', 'review', 'scan', 'replay', 'accept'],
  }),
  appId: optional(textKind('id'), {
    help: 'A GitHub App to publish as, so that its pull requests start your CI. It needs its private key too.',
    operatorOnly: true,
    jobs: ['fix', 'follow-up', 'review'],
  }),
  brokerUrl: optional(brokerUrl, {
    help: 'A token broker, to publish as its GitHub App with no key in the workflow. It needs id-token: write, and outranks app-id.',
    operatorOnly: true,
    jobs: ['fix', 'follow-up', 'review', 'scan'],
  }),
  revisitAfter: withDefault(duration, '30d', {
    help: 'How long a declined or deferred issue is left alone.',
    jobs: ['fix'],
  }),
  dryRun: withDefault(toggle, false, {
    help: 'No branch, push or comment. The report and patches are kept in out.',
    alias: 'dryRun',
    jobs: ['fix', 'follow-up', 'review'],
  }),
  out: optional(textKind('folder'), {
    help: 'Where the report, patches, transcripts and test output go.',
    otherwise: 'a new temporary folder',
    operatorOnly: true,
    jobs: ['fix', 'follow-up', 'review', 'scan', 'replay'],
  }),
  stage: withDefault(listKind(choice(STAGES)), [], {
    help: 'The stages to run here. They pass their data through out.',
    otherwise: 'all',
    operatorOnly: true,
    jobs: ['fix', 'follow-up'],
  }),
  group: optional(textKind('id'), {
    help: "The one group to solve, from the plan's groups. It gets an equal share of the budget.",
    operatorOnly: true,
    jobs: ['fix'],
  }),
  concurrency: optional(integer(1, 64), {
    help: 'Agents at once.',
    otherwise:
      '4; 1 with forward-ports, since agents would share a database, and for a local model',
    jobs: ['fix', 'follow-up', 'review', 'scan'],
  }),
  attempts: withDefault(integer(1, 10), 3, { help: 'Tries for each group of issues.' }),
  issueTimeout: withDefault(duration, '20m', {
    help: "The agent's time for a group of issues, over all attempts; or for a group of files.",
    jobs: ['fix', 'follow-up', 'review', 'scan', 'replay'],
  }),
  testTimeout: withDefault(duration, '30m', { help: 'The time for one test command.' }),
  maxCost: withDefault(dollars, 25, {
    help: 'What the run may spend on the model, in US dollars.',
    jobs: ['fix', 'follow-up', 'review', 'scan', 'replay'],
  }),
  maxTokens: withDefault(integer(1, 1e12), 50_000_000, {
    help: 'The tokens that the run may use. This also bounds a free model.',
    jobs: ['fix', 'follow-up', 'review', 'scan', 'replay'],
  }),
  prices: withDefault(listKind(price), [], {
    help: 'Dollars for a million tokens, for models that bugbot does not know. A third and a fourth figure price cache reads and writes.',
    operatorOnly: true,
    jobs: ['fix', 'follow-up', 'review', 'scan', 'replay'],
  }),
  contextSize: withDefault(integer(4096, 10_000_000), 32_768, {
    help: "The model's context, in tokens. A scan's requests, and all that openai-compatible reads, fit in it.",
    jobs: ['review', 'scan'],
  }),
  eventDetail: withDefault(choice(['shapes', 'values']), 'shapes', {
    help: 'shapes: words and values that may be private, as their shapes. values: the agent gets them, redacted; no more is published.',
    jobs: ['fix', 'follow-up', 'explain', 'replay'],
  }),
  minEvidence: optional(choice(EVIDENCE_LEVELS), {
    help: 'A fix with weaker evidence is deferred. Only with untested given does a run go on where the tests cannot run.',
    otherwise: 'untested, if the suite runs or there is none',
  }),
  challenge: withDefault(toggle, true, {
    help: 'A second, read-only model call tries to refute each fix or finding.',
    jobs: ['fix', 'follow-up', 'review', 'scan', 'replay'],
  }),
  setupCommand: optional(textKind('command'), {
    help: 'Gets the dependencies. It runs once, on the base commit, with the network.',
    otherwise: 'detected',
  }),
  buildCommand: optional(textKind('command'), {
    help: 'Builds what the tests need. It runs after each patch, offline.',
    otherwise: 'detected',
  }),
  testCommand: optional(textKind('command'), { help: 'Runs all tests.', otherwise: 'detected' }),
  testFileCommand: optional(textKind('command'), {
    help: 'Runs some tests, for a runner that bugbot does not know. {files} stands for their paths, {names} for their names; {names:,} joins them with commas.',
  }),
  testReport: optional(textKind('glob'), {
    help: 'The JUnit XML that test-command and test-file-command write.',
  }),
  testEnv: withDefault(assignments, [], {
    help: 'Variables for set-up, the build and the tests, as NAME=value. For secrets, use pass-env.',
  }),
  checkCommands: optional(commands, {
    help: "The project's type check, linter and format check. A patch may add no fault to what they report. `true` runs none.",
    otherwise: 'detected',
  }),
  protectedPaths: withDefault(listKind(textKind('glob')), [], {
    help: 'Paths that a patch may not touch, added to the built-in list. !glob lifts one.',
  }),
  maxChangedFiles: withDefault(integer(1, 5000), 30, {
    help: 'The files that one patch may change.',
  }),
  maxChangedLines: withDefault(integer(1, 20_000), 1000, {
    help: 'The lines that one patch may add and remove.',
  }),
  fixAgent: withDefault(choice(['claude', 'codex']), 'claude', {
    help: 'The agent that edits the code for scan --fix.',
    jobs: ['scan'],
    operatorOnly: true,
  }),
  fix: withDefault(toggle, false, {
    help: 'Gives confirmed findings to the fix job. Each becomes a pull request only with a test that is red, then green.',
    jobs: ['scan'],
  }),
  stateDir: optional(textKind('folder'), {
    help: "Where scans keep their baseline, finished work and reports, replay its results, and fix a model's recipe.",
    otherwise: "bugbot in the user's state folder",
    jobs: ['fix', 'follow-up', 'scan', 'accept', 'replay'],
    operatorOnly: true,
  }),
  pathFilters: withDefault(listKind(textKind('glob')), [], {
    help: 'The files to read. !glob leaves some out. Generated, vendored and lock files are left out unless named.',
    otherwise: 'all',
    jobs: ['review', 'scan'],
  }),
  failOn: optional(choice(SEVERITIES), {
    help: 'A finding this grave, or a file that could not be read, fails the check and the run.',
    otherwise: 'nothing blocks',
    jobs: ['review', 'scan'],
  }),
  ...scanOptions,
  triggerPhrase: optional(textKind('text'), {
    help: "In a maintainer's comment, it starts a review.",
    otherwise: '/bugbot review, or @boxlite review',
    jobs: [],
  }),
  sandbox: withDefault(choice(['bubblewrap', 'boxlite', 'none']), 'bubblewrap', {
    help: "What contains the agent and the repository's code. It never falls back by itself. boxlite, a microVM, is for review only.",
    operatorOnly: true,
    jobs: ['fix', 'follow-up', 'review', 'scan', 'replay'],
  }),
  boxliteUrl: withDefault(url, 'https://app.boxlite.ai/api', {
    help: 'The BoxLite server. Without a BoxLite API key, the microVM runs on this machine instead.',
    jobs: ['review'],
    operatorOnly: true,
  }),
  boxliteImage: optional(textKind('image'), {
    help: "The microVM's image. It needs sh, tar, and npm unless it holds the agent's pinned version.",
    otherwise: "BoxLite's Node image",
    jobs: ['review'],
    operatorOnly: true,
  }),
  passEnv: withDefault(listKind(variableName), [], {
    help: 'Variables that the tests need. The agent sees them.',
    operatorOnly: true,
  }),
  forwardPorts: withDefault(listKind(integer(1, 65_535)), [], {
    help: 'Ports on localhost that the tests need. The agent reaches them.',
    operatorOnly: true,
  }),
  mounts: withDefault(listKind(textKind('path')), [], {
    help: 'Paths that the tests need, read-only. The agent sees them.',
    operatorOnly: true,
  }),
  setupEnv: withDefault(listKind(variableName), [], {
    help: "Variables for set-up alone, such as a private registry's token.",
    operatorOnly: true,
  }),
};

export const OptionsSchema = v.object(table);

export type Options = v.InferOutput<typeof OptionsSchema>;
/** Options as a program gives them: the names in camel case, the values as in a config file. */
export type GivenOptions = v.InferInput<typeof OptionsSchema>;

/** `name` is the flag, the input and the config key. `key` is the property in `Options`. */
export const OPTIONS: readonly (Option & { name: string; key: string })[] = Object.entries(
  table,
).map(([key, { option }]) => ({
  ...option,
  key,
  name: key.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`),
}));

/** An option's default in words, or null where it has none. */
export function describeDefault({ otherwise, fallback }: Option): string | null {
  if (otherwise) return otherwise;
  const isScalar = ['string', 'number', 'boolean'].includes(typeof fallback);
  return isScalar ? String(fallback) : null;
}
