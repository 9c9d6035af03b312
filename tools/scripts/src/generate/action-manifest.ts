import { actionInputs } from '@bugbot/bugbot/internal';
import { stringify } from 'yaml';

const OUTPUTS = {
  report: 'The path of report.json.',
  'pull-request-url': "The pull request's URL, if one was opened or followed up.",
  branch: 'The branch with the fixes, if one was made.',
  fixed: 'How many issues were fixed.',
  deferred: 'How many issues got a note and no code.',
  failed: 'How many issues failed; for follow-up, how many tasks.',
  findings: 'How many findings are open.',
  groups:
    "The plan's groups as a JSON list, for a matrix of solve jobs. For follow-up, the numbers of the pull requests whose tasks are still to solve.",
  'cost-usd': "The model's cost in US dollars. Empty where the price is unknown.",
};

export function actionManifest(): string {
  const inputs = actionInputs().map(({ name, help, replacedBy }) => {
    // Any other default would hide an alias or the config file: the runner fills defaults in.
    const fallback = name === 'github-token' ? '${{ github.token }}' : undefined;
    const deprecationMessage = replacedBy && `Use ${replacedBy}.`;
    return [name, { description: help, default: fallback, deprecationMessage }] as const;
  });
  const outputs = Object.entries(OUTPUTS).map(
    ([name, description]) => [name, { description }] as const,
  );
  const manifest = {
    name: 'bugbot',
    description: 'Turns Sentry issues into pull requests that carry their own proof.',
    branding: { icon: 'check-circle', color: 'purple' },
    inputs: Object.fromEntries(inputs),
    outputs: Object.fromEntries(outputs),
    runs: { using: 'node24', main: 'apps/action/bundle/main.mjs' },
  };
  return `# Written by \`npm run generate\` from packages/config.\n${stringify(manifest, { lineWidth: 0 })}`;
}
