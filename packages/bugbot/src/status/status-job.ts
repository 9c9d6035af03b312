import type { StatusReport } from '@bugbot/fix/internal';
import type { Job } from '../job/job.js';

export const statusJob: Job<StatusReport> = {
  name: 'status',
  command: {
    description: 'Tell what became of earlier fixes',
    run: async (request) => (await import('./status.js')).status(request),
    text: async (report, terminal) =>
      (await import('./status-text.js')).statusText(report, terminal),
  },
  action: {
    run: async (request) => (await import('./status.js')).statusWithFiles(request),
    outputs: () => ({}),
  },
};
