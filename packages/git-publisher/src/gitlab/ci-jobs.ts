import { BugbotError, shellWord } from '@bugbot/core/internal';
import { isMap, isScalar, isSeq, parseDocument, type YAMLMap } from 'yaml';
import { embedded } from '../embedded.generated.js';
import type { CiParts, HostCi } from '../host-ci.js';
import { ciSteps, DEFAULT_PACKAGE, INCLUDED } from './ci-steps.js';

/** By the name of the job that each runs. Each gets the keys of `gitlab-job.yml` that it lacks. */
const TEMPLATES: Record<string, string> = {
  fix: embedded['gitlab-fix-job.yml'],
  'follow-up': embedded['gitlab-follow-up-job.yml'],
  review: embedded['gitlab-review-job.yml'],
  scan: embedded['gitlab-scan-job.yml'],
};

const PACKAGES = ['bubblewrap', 'ca-certificates', 'curl', 'git'];
const SECRETS = ['GITLAB_TOKEN', 'SENTRY_AUTH_TOKEN', 'BUGBOT_NOTIFY_URL'];
const ON_PUSH = '$CI_PIPELINE_SOURCE == "push" && $CI_COMMIT_BRANCH && $CI_OPEN_MERGE_REQUESTS';
const WHY_ON_PUSH = [
  ' Your tests run in branch pipelines. A merge request pipeline would hold only this job, and',
  ' its success would count in place of theirs.',
].join('\n');

export const gitlabCi: HostCi = {
  syntax: 'pipeline',
  folder: '.gitlab/bugbot',
  checkAction(action) {
    if (/^((git\+)?https:\/\/[\w.:-]+\/[\w./#~%+-]+|npm:[\w@./~^-]+)$/.test(action)) return;
    throw new BugbotError(
      'setup',
      `On GitLab, action is where npm gets bugbot, with no login in it: ${DEFAULT_PACKAGE}, the https URL of a tarball, or npm:NAME@VERSION.`,
    );
  },
  fileFor(job) {
    const template = TEMPLATES[job];
    if (!template) throw new Error(`GitLab has no job for ${job}.`);
    return { path: INCLUDED.replace('*', job), text: (parts) => jobText(job, template, parts) };
  },
  entry: { path: '.gitlab-ci.yml', text: `include:\n  - local: ${INCLUDED}\n` },
  stepsLeft: ciSteps,
};

function jobText(name: string, template: string, parts: CiParts): string {
  const { action = DEFAULT_PACKAGE, inputs, setUp, pipeline } = parts;
  const document = parseDocument(template);
  const job = document.get(`bugbot-${name}`);
  const shared = parseDocument(embedded['gitlab-job.yml']).contents;
  if (!isMap(job) || !isMap(shared)) throw new Error('The job template has no job.');
  const added = shared.items.filter(({ key }) => !job.has(key));
  job.items.splice(1, 0, ...added.filter(({ key }) => String(key) !== 'before_script'));
  const scriptAt = job.items.findIndex(({ key }) => String(key) === 'script');
  job.items.splice(scriptAt, 0, ...added.filter(({ key }) => String(key) === 'before_script'));

  // `.pre` and `.post` always exist, but GitLab starts no pipeline that has only those.
  if (pipeline?.stage) job.set('stage', pipeline.stage);
  job.setIn(['variables', 'BUGBOT_PACKAGE'], action);
  if (name === 'review' && pipeline?.isForBranchesOnly) runOnPush(job);

  const { image = null, packages = [], forwards = [] } = (setUp && pipeline) ?? {};
  if (image) job.setIn(['image', 'name'], withDebian(image));
  const services = Object.values(setUp?.services ?? {});
  if (services.length > 0) job.set('services', document.createNode(services));
  for (const [variable, value] of Object.entries(setUp?.env ?? {})) {
    job.setIn(
      ['variables', variable],
      String(value).replaceAll('$', () => '$$'),
    );
  }
  const needed = [...PACKAGES, ...(forwards.length > 0 ? ['socat'] : []), ...packages];
  const secrets = Object.values(inputs).flatMap((value) =>
    typeof value === 'object' && 'secret' in value ? value.secret : [],
  );
  fillIn(job, 'before_script', 'PACKAGES', [...new Set(needed)].map(shellWord));
  fillIn(job, 'before_script', 'SECRETS', [...SECRETS, ...secrets].map(shellWord));
  const flags = Object.entries(inputs).flatMap(flagOf);
  fillIn(job, 'script', 'OPTIONS', flags);
  // Such as fix's `bugbot-doctor`, which extends it.
  for (const other of isMap(document.contents) ? document.contents.items.slice(1) : []) {
    if (isMap(other.value)) fillIn(other.value, 'script', 'OPTIONS', flags);
  }
  // The sandbox forwards only ports of localhost, and a Docker runner gives each service a host.
  for (const { host, port } of forwards) {
    const forward = `socat TCP-LISTEN:${port},bind=127.0.0.1,fork,reuseaddr ${shellWord(`TCP:${host}:${port}`)}`;
    job.addIn(['before_script'], `(${forward} >/dev/null 2>&1 &)`);
  }
  // GitLab reads YAML 1.1, in which a bare `yes` or `on` is no text.
  document.setSchema('1.2', { compat: 'yaml-1.1' });
  return document.toString({ lineWidth: 0, singleQuote: true });
}

function runOnPush(job: YAMLMap): void {
  job.setIn(['rules', 0, 'if'], ON_PUSH);
  const rules = job.items[0]?.key;
  if (isScalar(rules)) rules.commentBefore = WHY_ON_PUSH;
  job.commentBefore = null;
  // The runner leaves HEAD detached, and bugbot finds the merge request by its branch.
  job.addIn(['before_script'], 'git checkout -q -B "$CI_COMMIT_BRANCH"');
}

/** An official image's Alpine form has no apt, and the same tag without that ending has. */
function withDebian(image: string): string {
  if (image.includes('/')) return image;
  return image.replace(/:alpine[\d.]*$/, '').replace(/-alpine[\d.]*$/, '');
}

function fillIn(job: YAMLMap, key: string, placeholder: string, words: string[]): void {
  const lines = job.get(key);
  if (!isSeq(lines)) throw new Error(`The job template has no ${key}.`);
  const text = words.map((word) => ` ${word}`).join('');
  for (const line of lines.items.filter(isScalar)) {
    line.value = String(line.value).replace(` ${placeholder}`, () => text);
  }
}

/**
 * GitLab expands nothing in a script, so the shell's quotes are all that text needs. bugbot reads a
 * secret from the job's environment by itself.
 */
function flagOf([name, value]: [string, CiParts['inputs'][string]]): string[] {
  if (typeof value === 'boolean') return [value ? `--${name}` : `--no-${name}`];
  if (typeof value === 'string') return [shellWord(`--${name}=${value}`)];
  return 'variable' in value ? [`--${name}="\${${value.variable}:-}"`] : [];
}
