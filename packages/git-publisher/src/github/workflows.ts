import { BugbotError } from '@bugbot/core';
import { isMap, isSeq, parseDocument } from 'yaml';
import { embedded } from '../embedded.generated.js';
import type { CiNeeds, CiParts, HostCi } from '../host-ci.js';

const DEFAULT_ACTION = 'OWNER/bugbot@v0';
const DEFAULT_PHRASES_TEST = /contains\(.*?\) \|\| contains\(.*?\)/;

interface Workflow {
  path: string;
  /** It has a job named `bugbot`. The set-up and the Action's step go before its first step with an `if`. */
  template: string;
  inputs: Record<string, string>;
}

/** By the name of the job that each runs. */
const WORKFLOWS: Record<string, Workflow> = {
  fix: {
    path: '.github/workflows/bugbot.yml',
    template: embedded['github-fix-workflow.yml'],
    inputs: { issues: '${{ inputs.issues }}', 'sentry-token': '${{ secrets.SENTRY_AUTH_TOKEN }}' },
  },
  review: {
    path: '.github/workflows/bugbot-review.yml',
    template: embedded['github-review-workflow.yml'],
    inputs: { command: 'review' },
  },
  scan: {
    path: '.github/workflows/bugbot-scan.yml',
    template: embedded['github-scan-workflow.yml'],
    inputs: { command: 'scan', 'state-dir': '${{ runner.temp }}/bugbot-state' },
  },
};

export const githubCi: HostCi = {
  folder: '.github/workflows',
  checkAction(action) {
    if (/^(\.\/[\w./-]*|[\w-]+\/[\w./-]+@[\w./-]+)$/.test(action)) return;
    throw new BugbotError(
      'setup',
      'action must be owner/repository@ref, or a ./path to the Action.',
    );
  },
  fileFor(job) {
    const workflow = WORKFLOWS[job];
    if (!workflow) throw new Error(`GitHub has no workflow for ${job}.`);
    return { path: workflow.path, text: (parts) => workflowText(workflow, parts) };
  },
  stepsLeft,
};

function workflowText(
  { path, template, inputs: own }: Workflow,
  { action = DEFAULT_ACTION, inputs, setUp, triggerPhrase }: CiParts,
): string {
  const { steps, services, env } = setUp ?? { steps: [], services: {}, env: {} };
  const given = Object.entries(inputs).map(([name, value]) => [name, inputText(value)] as const);
  const document = parseDocument(template);
  const job = ['jobs', 'bugbot'];
  const last = {
    uses: action,
    with: { ...own, ...Object.fromEntries(given) },
    ...(Object.keys(env).length > 0 && { env }),
  };
  const list = document.getIn([...job, 'steps']);
  if (!isSeq(list)) throw new Error(`The template for ${path} has no steps.`);
  const cleanUp = list.items.findIndex((step) => isMap(step) && step.has('if'));
  const added = [...steps, last].map((step) => document.createNode(step));
  list.items.splice(cleanUp === -1 ? list.items.length : cleanUp, 0, ...added);
  list.flow = false;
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
  // Keeps GitHub from reading an expression in the text.
  if (typeof value === 'string') return value.replaceAll('${{', () => "${{ '${{' }}");
  return 'secret' in value ? `\${{ secrets.${value.secret} }}` : `\${{ vars.${value.variable} }}`;
}

function stepsLeft({ action = DEFAULT_ACTION, secrets, variables, opensPullRequests }: CiNeeds) {
  return [
    action === DEFAULT_ACTION &&
      `In the workflow, replace OWNER in ${action} with the account that hosts bugbot.`,
    `Add the secrets ${secrets.join(' and ')}, under Settings > Secrets and variables > Actions.`,
    variables.length > 0 &&
      `There too, add what was not found as repository variables: ${variables.join(', ')}.`,
    opensPullRequests &&
      'Under Settings > Actions > General, turn on "Allow GitHub Actions to create and approve pull requests".',
  ].filter((step) => step !== false);
}
