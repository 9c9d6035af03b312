import * as v from 'valibot';
import type { TestResult, Thrown } from '../../runners/test-runner.js';

const text = v.nullable(v.string());
const OwnReport = v.object({
  tests: v.array(
    v.object({
      file: text,
      name: v.string(),
      status: v.picklist(['passed', 'failed', 'skipped']),
      failure: text,
    }),
  ),
  unloaded: v.array(v.object({ file: text, message: v.string() })),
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
          failureMessages: v.nullish(v.array(text), []),
        }),
      ),
    }),
  ),
});
const ThrownLine = v.object({
  types: v.array(v.string()),
  message: v.string(),
  frames: v.array(v.object({ file: v.string(), function: text })),
});
const MAX_THROWN = 1000;

/** Results with absolute paths and raw failures. */
export type Report = v.InferOutput<typeof OwnReport>;

function parsed<T>(schema: v.GenericSchema<unknown, T>, json: string): T | null {
  const result = v.safeParse(v.pipe(v.string(), v.parseJson(), schema), json);
  return result.success ? result.output : null;
}

/** What the embedded reporters write. */
export function ownReport(json: string): Report | null {
  return parsed(OwnReport, json);
}

/** The JSON of jest, which vitest imitates. */
export function jestReport(json: string): Report | null {
  const files = parsed(JestReport, json)?.testResults;
  if (!files) return null;
  return {
    tests: files.flatMap(({ name: file, assertionResults }) =>
      assertionResults.map(({ ancestorTitles, title, status, failureMessages }): TestResult => ({
        file,
        name: [...ancestorTitles.filter(Boolean), title].join(' > '),
        status: status === 'passed' || status === 'failed' ? status : 'skipped',
        failure: status === 'failed' ? failureMessages.join('\n') : null,
      })),
    ),
    unloaded: files
      .filter(({ status, assertionResults }) => status === 'failed' && !assertionResults.length)
      .map(({ name, message }) => ({ file: name, message })),
  };
}

/** What the probe wrote, from all processes. A line that a kill cut short is left out. */
export function thrownIn(lines: string): Thrown[] {
  return [...new Set(lines.split('\n'))]
    .slice(0, MAX_THROWN)
    .flatMap((line) => parsed(ThrownLine, line) ?? [])
    .map((thrown) => ({ ...thrown, during: { file: null, name: null } }));
}
