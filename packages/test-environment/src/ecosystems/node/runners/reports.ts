import * as v from 'valibot';
import { parseJsonAs } from '../../../parse-json.js';
import { failureText } from '../../../runners/failure-text.js';
import { resultFields, TextOrNull } from '../../../runners/report-schemas.js';
import type { TestResult } from '../../../runners/test-runner.js';

/** What the embedded reporters write. */
const OwnReport = v.object({
  tests: v.array(
    v.object({ ...resultFields, flaky: v.exactOptional(v.boolean()), failure: TextOrNull }),
  ),
  unloaded: v.array(v.object({ file: TextOrNull, message: v.string() })),
});
const JestReport = v.object({
  testResults: v.array(
    v.object({
      name: v.string(),
      status: v.string(),
      message: v.nullish(v.string(), ''),
      assertionResults: v.array(
        v.object({
          ancestorTitles: v.array(v.string()),
          title: v.string(),
          status: v.string(),
          failureMessages: v.nullish(v.array(TextOrNull), []),
          invocations: v.nullish(v.number(), 1),
        }),
      ),
    }),
  ),
});

/** A tool's `report.json`, with the repository's names for its files. */
export function readReport(
  json: string | null,
  workdir: string,
  sourceOf: (file: string) => string,
) {
  const report = parseJsonAs(OwnReport, json) ?? jestReport(json);
  if (!report) return null;
  const named = (file: string | null) => file && sourceOf(file);
  return {
    tests: report.tests.map((test) => ({
      ...test,
      file: named(test.file),
      failure: test.failure && failureText(test.failure, workdir),
    })),
    unloaded: report.unloaded.map(({ file, message }) => ({
      file: named(file),
      message: failureText(message, workdir),
    })),
  };
}

/** vitest fails no test for a `beforeAll` that throws. It fails the file, and skips the tests. */
function wasStopped(tests: { status: string }[]): boolean {
  const statuses = new Set(tests.map(({ status }) => status));
  return !statuses.has('failed') && !statuses.has('passed');
}

/** The JSON of jest, which vitest imitates. */
function jestReport(json: string | null): v.InferOutput<typeof OwnReport> | null {
  const files = parseJsonAs(JestReport, json)?.testResults;
  if (!files) return null;
  return {
    tests: files.flatMap(({ name: file, assertionResults }) =>
      assertionResults.map((test): TestResult => {
        const { ancestorTitles, title, status, failureMessages, invocations } = test;
        const name = [...ancestorTitles.filter(Boolean), title].join(' > ');
        // jest counts the tries, and vitest keeps the errors of the earlier ones.
        const wasRetried = status === 'passed' && (invocations > 1 || failureMessages.length > 0);
        if (status !== 'failed' && !wasRetried)
          return { file, name, status: status === 'passed' ? status : 'skipped', failure: null };
        const failure = failureMessages.join('\n');
        return { file, name, status: 'failed', ...(wasRetried && { flaky: true }), failure };
      }),
    ),
    unloaded: files
      .filter(({ status, assertionResults }) => status === 'failed' && wasStopped(assertionResults))
      .map(({ name, message }) => ({ file: name, message })),
  };
}
