import { BugbotError } from '@bugbot/core';
import { isMap, isSeq, parseDocument } from 'yaml';
import { embedded } from '../embedded.generated.js';
import type { CiNeeds, CiParts, HostCi } from '../host-ci.js';

const DEFAULT_ACTION = 'OWNER/bugbot@v0';
const DEFAULT_PHRASES_TEST = /contains\(.*?\) \|\| contains\(.*?\)/;

/** By the name of the job that each runs. Each has a job named `bugbot`, which uses the default Action. */
const TEMPLATES: Record<string, string> = {
  fix: embedded['github-fix-workflow.yml'],
  'follow-up': embedded['github-follow-up-workflow.yml'],
  review: embedded['github-review-workflow.yml'],
  scan: embedded['github-scan-workflow.yml'],
};

export const githubCi: HostCi = {
  syntax: 'workflow',
  folder: '.github/workflows',
  checkAction(action) {
    if (/^(\.\/[\w./-]*|[\w-]+\/[\w./-]+@[\w./-]+)$/.test(action)) return;
    throw new BugbotError(
      'setup',
      'action must be owner/repository@ref, or a ./path to the Action.',
    );
  },
  fileFor(job) {
    const template = TEMPLATES[job];
    if (!template) throw new Error(`GitHub has no workflow for ${job}.`);
    const path = `.github/workflows/${job === 'fix' ? 'bugbot' : `bugbot-${job}`}.yml`;
    return { path, text: (parts) => workflowText(template, parts) };
  },
  stepsLeft,
};

function workflowText(
  template: string,
  { action = DEFAULT_ACTION, inputs, setUp, triggerPhrase }: CiParts,
): string {
  const { steps, services, env } = setUp ?? { steps: [], services: {}, env: {} };
  const document = parseDocument(template);
  const job = ['jobs', 'bugbot'];
  const list = document.getIn([...job, 'steps']);
  if (!isSeq(list)) throw new Error('The workflow template has no steps.');
  const own = list.items.filter(isMap).filter((step) => step.get('uses') === DEFAULT_ACTION);
  for (const step of own) {
    step.set('uses', action);
    for (const [name, value] of Object.entries(inputs))
      step.setIn(['with', name], inputText(value));
    if (Object.keys(env).length > 0) step.set('env', document.createNode(env));
  }
  const setUpSteps = steps.map((step) => document.createNode(step));
  list.items.splice(list.items.indexOf(own[0]), 0, ...setUpSteps);
  if (Object.keys(services).length > 0) document.setIn([...job, 'services'], services);
  const condition = document.getIn([...job, 'if']);
  if (triggerPhrase && typeof condition === 'string') {
    const test = `contains(github.event.comment.body, '${triggerPhrase.replaceAll("'", "''")}')`;
    document.setIn(
      [...job, 'if'],
      condition.replace(DEFAULT_PHRASES_TEST, () => test),
    );
  }
  return document.toString({ lineWidth: 0, singleQuote: true });
}

function inputText(value: CiParts['inputs'][string]): string {
  if (typeof value === 'boolean') return String(value);
  // Keeps GitHub from reading an expression in the text.
  if (typeof value === 'string') return value.replaceAll('${{', () => "${{ '${{' }}");
  return 'secret' in value ? `\${{ secrets.${value.secret} }}` : `\${{ vars.${value.variable} }}`;
}

function stepsLeft({ action = DEFAULT_ACTION, secrets, variables, opensPullRequests }: CiNeeds) {
  return [
    action === DEFAULT_ACTION &&
      `In each workflow, replace OWNER in ${action} with the account that hosts bugbot.`,
    secrets.length > 0 &&
      `Add the secrets ${secrets.join(' and ')}, under Settings > Secrets and variables > Actions.`,
    variables.length > 0 &&
      `There too, add what was not found as repository variables: ${variables.join(', ')}.`,
    opensPullRequests &&
      'Under Settings > Actions > General, turn on "Allow GitHub Actions to create and approve pull requests".',
  ].filter((step) => step !== false);
}
