import type { ExplainReport } from '@bugbot/fix/internal';
import type { Job } from '../job/job.js';

export const explainJob: Job<ExplainReport> = {
  name: 'explain',
  command: {
    description: 'Show a crash as bugbot understands it, with no model call',
    argument: ['[issue]', 'a short id or URL'],
    flags: [['--event <file...>', 'Saved event JSON in place of Sentry; - is standard input.']],
    async run(request, { args, files }) {
      const { explain } = await import('./explain.js');
      return explain({ ...request, issue: args[0], event: files('event') });
    },
    text({ brief, exceptions }) {
      if (brief === null) return '';
      const frames = exceptions.flatMap((exception) => exception.frames);
      const mapped = frames.filter(({ path }) => path !== null).length;
      return `${brief}\n\n${mapped} of ${frames.length} frames map to a tracked file.`;
    },
  },
};
