import type { CommandLine, Job } from '@bugbot/bugbot/internal';
import { OPTIONS } from '@bugbot/config/table';
import { exitCode, type Report } from '@bugbot/core';
import { ask } from './ask.js';
import { paint } from './paint.js';
import { showProgress } from './progress.js';
import { table } from './table.js';

/** What Commander parsed: the CLI's flags, the job's own and the options, in camel case. */
interface Flags extends Record<string, unknown> {
  repo?: string;
  config?: string;
  json?: boolean;
}

/** Runs a job with live progress and Ctrl-C, prints its report, and sets the exit code. */
export async function runJob(
  { command }: Job,
  args: string[],
  { repo = '.', config, json, ...flags }: Flags,
): Promise<void> {
  const progress = showProgress(process.stderr);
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
  const onReport = async (report: Report) => {
    if (isPrinted) return;
    isPrinted = true;
    progress.end();
    print(
      report,
      json ? JSON.stringify(report, null, 2) : await command.text(report, { paint, table }),
    );
  };
  const { signal } = interrupt;
  const options = Object.fromEntries(
    Object.entries(flags).filter(([flag]) => OPTIONS.some(({ key }) => key === flag)),
  );
  const request = { repo, config, options, signal, onProgress: progress.show, onReport };
  const line: CommandLine = {
    args,
    flags,
    files: (flag) => [flags[flag] ?? []].flat().map(String).map(fileOrInput),
    ask: (question) => ask(question, signal),
  };
  await onReport(await command.run(request, line));
}

function print(report: Report, text: string): void {
  // A reader such as `head` may have gone.
  process.stdout.on('error', () => undefined);
  if (text) console.log(text);
  if (report.error)
    console.error(`${paint('red', 'error:', process.stderr)} ${report.error.message}`);
  process.exitCode = exitCode(report);
}

function fileOrInput(file: string) {
  return file === '-' ? { name: 'standard input', content: process.stdin } : file;
}
