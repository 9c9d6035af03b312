import { REPOSITORY_CONFIG, resolveOptions } from '@bugbot/config/internal';
import { bareReport, BugbotError, type Report } from '@bugbot/core/internal';
import { HOSTS, type CiParts } from '@bugbot/git-publisher/internal';
import type { WorkflowSetUp } from '@bugbot/test-environment/internal';
import { stringify } from 'yaml';
import { workingCopyConfig } from '../job/config-files.js';
import { embedded } from '../embedded.generated.js';
import { hostKindOf } from '../hosts/hosting.js';
import type { Job } from '../job/job.js';
import { inWords } from '../job/wording.js';
import type { JobRequest } from '../job/job-request.js';
import { withJob, type JobContext } from '../job/job-context.js';
import { chooseOptions, SENTRY_OPTIONS } from './choose-options.js';
import { modelNeeds } from './model-needs.js';
import { findSentrySettings } from './sentry-settings.js';
import { schemaText } from './schema-text.js';
import { findTestSetUp } from './test-set-up.js';
import { WorkingCopy } from './working-copy.js';

const NOTIFY_STEP =
  'To hear of pull requests in Slack or Mattermost, add an incoming webhook as the secret BUGBOT_NOTIFY_URL.';
const SCHEMA = '.bugbot/config.schema.json';
/**
 * Above the first key, it makes Prettier skip the whole file. No one spelling passes every project's
 * settings, since they change YAML's quotes and indentation.
 */
const PRETTIER_IGNORE = '# prettier-ignore\n';

/** Unlike other jobs, this one adds files to `repo`. The `options` are written into them. */
export interface InitRequest extends JobRequest {
  /** Where CI gets bugbot: on GitHub the workflow's `uses`, on GitLab what npm installs. */
  action?: string;
  /** The jobs to write a workflow for: `fix`, `follow-up`, `review`, `scan`. Default: the first two. */
  jobs?: string[];
  /** Asks for what cannot be found. Without it, or an answer, a repository variable is used. */
  ask?: (question: string) => Promise<string>;
}

export interface InitReport extends Report<'init'> {
  files: { path: string; outcome: 'written' | 'kept' }[];
  /** What was found and what was left out. */
  notes: string[];
  /** What the workflow needs on the host. */
  secrets: string[];
  variables: string[];
  nextSteps: string[];
}

export function writeSetUp(request: InitRequest, jobs: readonly Job[]): Promise<InitReport> {
  const nothing = { files: [], notes: [], secrets: [], variables: [], nextSteps: [] };
  return withJob<InitReport>(
    request,
    async (job) => ({
      ...bareReport('init', null),
      ...nothing,
      ...(await runInit(job, request, jobs)),
    }),
    (error) => ({ ...bareReport('init', error), ...nothing }),
  );
}

async function runInit(
  { repository, env, signal, optionsWith }: JobContext,
  request: InitRequest,
  jobs: readonly Job[],
) {
  const { action, options: given = {} } = request;
  const { ci } = await hostKindOf({ env, repository, optionsWith });
  if (action !== undefined) ci.checkAction(action);
  const copy = await WorkingCopy.open(repository.root);
  const workflows = workflowsNamed(jobs, request.jobs).map((one) => ({
    ...one,
    file: ci.fileFor(one.name),
  }));
  const fixes = workflows.some(({ fixesCrashes }) => fixesCrashes);
  const workflowPaths = workflows.map(({ file }) => file.path);
  const missing = new Set<string>();
  for (const path of [REPOSITORY_CONFIG, ...workflowPaths]) {
    await copy.checkFolderOf(path);
    if (!(await copy.has(path))) missing.add(path);
  }
  const repositoryFile = await workingCopyConfig(repository);
  if (repositoryFile) missing.delete(REPOSITORY_CONFIG);
  const isNewConfig = missing.has(REPOSITORY_CONFIG);
  const isNewWorkflow = workflowPaths.some((path) => missing.has(path));

  const notes: string[] = [];
  for (const { hostName, ci: other } of HOSTS) {
    if (other === ci || !other.entry || !(await copy.has(other.entry.path))) continue;
    notes.push(
      `There is a ${other.entry.path}, but the repository was not found on ${hostName}. If it is there, delete the new workflows and run init with --host ${hostName.toLowerCase()}.`,
    );
  }
  const configured = resolveOptions({ given: {}, env: {}, repositoryFile });
  const { sentryOrg, sentryProject } = configured;
  const paths = [...(await copy.list('.')), ...(await repository.files(await repository.head()))];
  const found = await findSentrySettings(copy, paths);
  const kept = { sentryOrg, sentryProject };
  const ask = fixes && missing.size > 0 ? request.ask : undefined;
  const chosen = await chooseOptions({ given: { ...given }, env, kept, found, ask }, notes);
  const withCi = [...paths, ...(await copy.list(ci.folder))];
  const setUp = await findTestSetUp(ci, copy, withCi, fixes && isNewWorkflow ? notes : []);

  const inConfig = chosen.written.filter(({ operatorOnly }) => isNewConfig && !operatorOnly);
  const inWorkflow = chosen.written.filter((option) => !inConfig.includes(option));
  const unknown = SENTRY_OPTIONS.filter(
    ({ key, question }) => fixes && question && !chosen.options[key]?.length && !kept[key]?.length,
  );
  const model = modelNeeds(chosen.options);
  const common: CiParts['inputs'] = {
    ...model.inputs,
    ...Object.fromEntries(
      inWorkflow.map(({ name, text, value }) => [name, typeof value === 'boolean' ? value : text]),
    ),
  };
  const forFix: CiParts['inputs'] = {
    ...common,
    ...Object.fromEntries(
      unknown.map(({ setting, variable }) => [`sentry-${setting}`, { variable }]),
    ),
    ...Object.fromEntries(sandboxInputs(chosen.options, setUp)),
  };
  const triggerPhrase = chosen.options.triggerPhrase ?? configured.triggerPhrase;
  const { pipeline } = setUp;
  const entries = isNewWorkflow && ci.entry && !(await copy.has(ci.entry.path)) ? [ci.entry] : [];
  const texts = new Map([
    [repositoryFile?.name ?? REPOSITORY_CONFIG, configText(inConfig)],
    [SCHEMA, await schemaText(copy)],
    ...workflows.map(({ file, fixesCrashes }) => {
      const parts = fixesCrashes ? { inputs: forFix, setUp } : { inputs: common };
      const text = file.text({ ...parts, action, pipeline, triggerPhrase });
      return [file.path, PRETTIER_IGNORE + text] as const;
    }),
    ...entries.map(({ path, text }) => [path, PRETTIER_IGNORE + text] as const),
  ]);

  signal.throwIfAborted();
  const files: InitReport['files'] = [];
  for (const [path, text] of texts) {
    files.push({ path, outcome: (await copy.create(path, text)) ? 'written' : 'kept' });
  }
  if (!isNewWorkflow) {
    const nextSteps = ['To have a kept file written anew, delete it and run bugbot init again.'];
    return { files, notes: isNewConfig ? notes : [], nextSteps };
  }
  const needs = {
    secrets: [...(fixes ? ['SENTRY_AUTH_TOKEN'] : []), ...model.secrets],
    variables: unknown.map(({ variable }) => variable),
  };
  const nextSteps = [
    ...ci.stepsLeft({
      ...needs,
      action,
      opensPullRequests: fixes,
      jobs: workflows.map(({ name }) => name),
      hadEntry: entries.length === 0,
      pipeline,
    }),
    ...model.steps,
    ...(fixes ? [NOTIFY_STEP] : []),
    'Run bugbot doctor, then commit and push the files.',
  ];
  return { files, notes, ...needs, nextSteps };
}

function workflowsNamed(jobs: readonly Job[], names: string[] | undefined) {
  const known = new Map(
    jobs.flatMap(({ name, workflow }) => (workflow ? [[name, { name, ...workflow }]] : [])),
  );
  const usual = jobs.flatMap(({ name, workflow }) => (workflow?.fixesCrashes ? name : []));
  const wanted = new Set(names ?? usual);
  const workflows = [...wanted].flatMap((name) => known.get(name) ?? []);
  if (workflows.length > 0 && workflows.length === wanted.size) return workflows;
  const choices = inWords([...known.keys()], 'and');
  throw new BugbotError('setup', `jobs must be one or more of ${choices}.`);
}

function sandboxInputs(given: { passEnv: string[]; forwardPorts: number[] }, setUp: WorkflowSetUp) {
  const lists = {
    'forward-ports': [...given.forwardPorts.map(String), ...setUp.ports],
    'pass-env': [...given.passEnv, ...Object.keys(setUp.env)],
  };
  return Object.entries(lists)
    .filter(([, list]) => list.length > 0)
    .map(([name, list]) => [name, [...new Set(list)].join(', ')] as const);
}

function configText(options: { name: string; value: unknown }[]): string {
  const lines = options.map(({ name, value }) => stringify({ [name]: value }, { lineWidth: 0 }));
  return embedded['config.yml'] + (lines.length > 0 ? `\n${PRETTIER_IGNORE}${lines.join('')}` : '');
}
