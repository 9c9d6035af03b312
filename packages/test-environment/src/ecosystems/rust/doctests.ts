import type { TestResult } from '../../runners/test-runner.js';
import type { CargoSession } from './cargo-session.js';

const RESULT = /^test ((.+?) - (.*?) ?\(line (\d+)\))(?: - [a-z ]+)? \.\.\. (ok|FAILED|ignored)/;
const FAILURE = /^---- (.+) stdout ----$/;

/** Runs the examples in documentation. rustdoc has no stable report but its text. */
export async function runDoctests(session: CargoSession, scope: string): Promise<void> {
  const lines: string[] = [];
  const args = ['test', '--offline', '--doc', '--no-fail-fast', scope];
  const result = await session.cargo(args, (line) => lines.push(line));
  const tests = readDoctests(session, lines);
  session.tests.push(...tests);
  const isExplained = result.exitCode === 0 || tests.some(({ status }) => status === 'failed');
  session.report(result, isExplained ? [] : [null]);
}

/** rustdoc names an example by its line, which a patch moves. Here it is counted within its item. */
function readDoctests(session: CargoSession, lines: string[]): TestResult[] {
  const failures = new Map<string, string[]>();
  let failure: string[] = [];
  for (const line of lines) {
    const title = FAILURE.exec(line)?.[1];
    if (title !== undefined) failures.set(title, (failure = []));
    else if (line === 'failures:') failure = [];
    else failure.push(line);
  }
  const counts = new Map<string, number>();
  return lines
    .flatMap((line) => (RESULT.test(line) ? [RESULT.exec(line) ?? []] : []))
    .sort((a, b) => Number(a[4]) - Number(b[4]))
    .map(([, title = '', file = '', item = '', , end]) => {
      const count = (counts.get(`${file} ${item}`) ?? 0) + 1;
      counts.set(`${file} ${item}`, count);
      return {
        file: session.pathOf(file, session.workspace.dir),
        name: [item, `doctest ${count}`].filter(Boolean).join(' > '),
        status: end === 'ok' ? 'passed' : end === 'FAILED' ? 'failed' : 'skipped',
        failure: end === 'FAILED' ? session.failure((failures.get(title) ?? []).join('\n')) : null,
      };
    });
}
