import type { JobRequest, SavedEvent } from '@bugbot/bugbot';
import { exitCode, type Report } from '@bugbot/core';
import type { Flags } from './flags.js';
import { paint } from './paint.js';
import { showProgress } from './progress.js';

/** Runs a job with live progress and Ctrl-C, prints its report, and sets the exit code. */
export async function runJob<Result extends Report>(
  { repo = '.', config, json, event, ...options }: Flags,
  job: (request: JobRequest & { onReport: (report: Result) => void }) => Promise<Result>,
  render: (report: Result) => string,
): Promise<void> {
  const progress = await showProgress(process.stderr);
  const interrupt = new AbortController();
  const stop = () => {
    if (interrupt.signal.aborted) process.exit(130);
    progress.show({
      type: 'info',
      message: 'Stopping and cleaning up. Ctrl-C again ends at once.',
    });
    interrupt.abort();
  };
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, stop);

  let isPrinted = false;
  const onReport = (report: Result) => {
    if (isPrinted) return;
    isPrinted = true;
    progress.end();
    print(report, json ? JSON.stringify(report, null, 2) : render(report));
  };
  const request = { repo, config, options, env: process.env, now: () => new Date() };
  // A job may hand in its report before it has cleaned up.
  onReport(
    await job({ ...request, signal: interrupt.signal, onProgress: progress.show, onReport }),
  );
}

function print(report: Report, text: string): void {
  // A reader such as `head` may have gone.
  process.stdout.on('error', () => undefined);
  if (text) console.log(text);
  if (report.error)
    console.error(`${paint('red', 'error:', process.stderr)} ${report.error.message}`);
  process.exitCode = exitCode(report);
}

export function savedEvents({ event = [] }: Flags): SavedEvent[] {
  return [event]
    .flat()
    .map((file) => (file === '-' ? { name: 'standard input', content: process.stdin } : file));
}
