import type { CommandResult } from '@bugbot/sandbox/internal';
import * as v from 'valibot';
import { jsonLineReader } from '../parse-json.js';
import { explainEarlyEnd } from './explain-early-end.js';
import { failureText } from './failure-text.js';
import { duringFields, resultFields, TextOrNull, thrownFields } from './report-schemas.js';
import type { TestRequest, TestResult, TestRun, Thrown } from './test-runner.js';

const readEntry = jsonLineReader(
  v.variant('kind', [
    // What runs from here on: a test, a file that loads, or neither.
    v.object({ kind: v.literal('running'), ...duringFields }),
    v.object({ kind: v.literal('result'), ...resultFields, failure: TextOrNull }),
    v.object({ kind: v.literal('unloaded'), file: TextOrNull, message: v.string() }),
    v.object({
      kind: v.literal('thrown'),
      ...thrownFields,
      // From a test's own process, whose start PHPUnit reports only once it has ended.
      isEarly: v.optional(v.boolean(), false),
    }),
  ]),
);

/**
 * Reads the log that bugbot's reporters for Ruby and PHP write, one JSON entry to a line. It is
 * written as the tests run, so it outlasts a process that dies.
 */
export function readTestLog(
  log: string | null,
  result: CommandResult,
  { watch }: Pick<TestRequest, 'watch'>,
  workdir: string,
): TestRun {
  if (log === null) return { ...result, tests: null, unloaded: [], thrown: null };
  const tests = new Map<string, TestResult>();
  const unfinished = new Map<string, Pick<TestResult, 'file' | 'name'>>();
  const unloaded: TestRun['unloaded'] = [];
  const thrown: Thrown[] = [];
  const early: Thrown[] = [];
  let during: Thrown['during'] = { file: null, name: null };

  // A test that is tried again has several results, and its first failure stands.
  const settle = ({ file, name, status, failure }: TestResult) => {
    const key = keyOf(file, name);
    const ranAgain = unfinished.delete(key);
    const known = tests.get(key);
    const earlier = known?.status ?? 'passed';
    if (known && ranAgain && earlier === 'failed' && status === 'passed') known.flaky = true;
    if (earlier === 'failed' || (earlier === 'skipped' && status === 'passed')) return;
    tests.set(key, { file, name, status, failure: failure && failureText(failure, workdir) });
  };

  for (const entry of log.split('\n').map(readEntry)) {
    if (entry?.kind === 'running') {
      const { file, name } = entry;
      during = { file, name };
      if (name === null) continue;
      unfinished.set(keyOf(file, name), { file, name });
      for (const each of early.splice(0)) each.during = during;
    } else if (entry?.kind === 'result') {
      settle(entry);
    } else if (entry?.kind === 'unloaded') {
      unloaded.push({ file: entry.file, message: failureText(entry.message, workdir) });
    } else if (entry) {
      const each = { during, types: entry.types, message: entry.message, frames: entry.frames };
      thrown.push(each);
      if (entry.isEarly && during.name === null) early.push(each);
    }
  }
  const failure = `The process ended during this test.\n${result.output}`;
  for (const test of unfinished.values()) settle({ ...test, status: 'failed', failure });

  const run = { ...result, tests: [...tests.values()], unloaded };
  return explainEarlyEnd({ ...run, thrown: watch.length > 0 ? thrown : null }, workdir);
}

function keyOf(file: string | null, name: string): string {
  return JSON.stringify([file, name]);
}
