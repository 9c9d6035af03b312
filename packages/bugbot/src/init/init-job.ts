import type { Job, Terminal } from '../job/job.js';
import { splitNames } from '../job/wording.js';
import type { InitReport } from './write-set-up.js';

/** It writes the workflows of the list that it is in, so it reads that list only once it is made. */
export function initJob(allJobs: () => readonly Job[]): Job<InitReport> {
  return {
    name: 'init',
    command: {
      description: 'Write CI jobs and a config, with any options given here',
      optionsOf: 'fix',
      get flags() {
        const names = allJobs().flatMap(({ name, workflow }) => (workflow ? name : []));
        const usual = allJobs().flatMap(({ name, workflow }) =>
          workflow?.fixesCrashes ? name : [],
        );
        return [
          ['-y, --yes', 'Ask nothing.'],
          [
            '--jobs <job,...>',
            `The jobs to write: ${names.join(', ')}. Default: ${usual.join(',')}.`,
          ],
          [
            '--action <uses>',
            'Where CI gets bugbot: the Action as owner/repository@ref, or on GitLab a git or tarball URL.',
          ],
        ] as const;
      },
      async run(request, { flags: { yes, action, jobs }, ask }) {
        const { writeSetUp } = await import('./write-set-up.js');
        const own = {
          action: typeof action === 'string' ? action : undefined,
          jobs: typeof jobs === 'string' ? splitNames(jobs) : undefined,
          ask: yes ? undefined : ask,
        };
        return writeSetUp({ ...request, ...own }, allJobs());
      },
      text: initText,
    },
  };
}

function initText({ files, notes, nextSteps }: InitReport, { paint }: Terminal): string {
  const outcomes = files.map(({ path, outcome }) =>
    outcome === 'written'
      ? `${paint('green', 'Wrote')} ${path}`
      : `${paint('yellow', 'Kept')}  ${path}, which was there already`,
  );
  return [notes, outcomes, nextSteps.map((step, index) => `${index + 1}. ${step}`)]
    .filter((lines) => lines.length > 0)
    .map((lines) => lines.join('\n'))
    .join('\n\n');
}
