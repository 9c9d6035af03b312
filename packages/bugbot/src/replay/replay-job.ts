import type { ReplayReport } from '@bugbot/fix/internal';
import type { Job } from '../job/job.js';
import { splitNames } from '../job/wording.js';

export const replayJob: Job<ReplayReport> = {
  name: 'replay',
  command: {
    description: 'Try bugbot on crashes that you have already fixed, and score it',
    argument: ['[commit...]', 'the fixes to replay, in place of those that it finds'],
    flags: [
      ['--known-fix', "Apply the team's own patch in place of an agent. It needs no key."],
      ['--fresh', 'Try every crash again, and replace the saved results.'],
    ],
    repeatable: { model: 'Repeat it to compare models; codex:NAME also picks the agent.' },
    async run(request, { args, flags }) {
      const { replay } = await import('./replay.js');
      return replay({
        ...request,
        options: { ...request.options, model: undefined },
        commits: args,
        models: [flags.model ?? []].flat().map(String).flatMap(splitNames),
        knownFix: flags.knownFix === true,
        fresh: flags.fresh === true,
      });
    },
    text: async (report, terminal) =>
      (await import('./replay-text.js')).replayText(report, terminal),
  },
};
