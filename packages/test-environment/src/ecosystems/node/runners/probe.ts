import type { Box } from '@bugbot/sandbox';
import * as v from 'valibot';
import { embedded } from '../../../embedded.generated.js';
import { inCheckout } from '../../../folders.js';
import { jsonLineReader } from '../../../parse-json.js';
import { failureText } from '../../../runners/failure-text.js';
import { duringFields, thrownFields } from '../../../runners/report-schemas.js';
import type { TestRequest, TestResult, Thrown } from '../../../runners/test-runner.js';
import { isNodeTest } from './node-tests.js';
import { addNodeOption } from './package-shell.js';

const readThrown = jsonLineReader(v.object({ during: v.object(duringFields), ...thrownFields }));
const MAX_THROWN = 10_000;
const OVERFLOW = 'Maximum call stack size exceeded';
const PRINTED_OVERFLOW = new RegExp(`RangeError: ${OVERFLOW}.*((?:\\n\\s+at .*)+)`, 'g');
const PRINTED_FRAME = /^\s+at (?:async )?(?:([^/\n]*?) \()?([^/\n].*):\d+:\d+\)?$/gm;

/** Writes the probe into `folder` under HOME. Resolves with the commands that make Node load it. */
export async function installNodeProbe(
  box: Box,
  folder: string,
  { watch }: TestRequest,
  tool: string | null,
): Promise<string[]> {
  if (watch.length === 0) return [];
  await box.write(`${folder}/probe.json`, JSON.stringify({ root: box.workdir, watch, tool }));
  await box.write(`${folder}/running-test.cjs`, embedded['node-running-test.cjs']);
  const probe = await box.write(`${folder}/probe.cjs`, embedded['node-probe.cjs']);
  // The probe sets the limit for its own context only. The flag reaches all, but slows Node's start.
  const usesContexts = tool === 'jest' || tool === 'vitest';
  const deepStacks = usesContexts ? [addNodeOption('--stack-trace-limit', '100')] : [];
  return [addNodeOption('--require', probe), ...deepStacks];
}

interface Watched {
  request: TestRequest;
  output: string;
  tests: TestResult[] | null;
  /** The repository's name for a test file that a tool ran. */
  sourceOf?: (file: string) => string;
}

/** What the probe wrote, from all processes. Null where none loaded it. */
export async function readProbe(box: Box, folder: string, run: Watched): Promise<Thrown[] | null> {
  const lines = await box.read(`${folder}/thrown.jsonl`);
  if (lines === null) return null;
  const probed = [...new Set(lines.split('\n'))]
    .slice(0, MAX_THROWN)
    .flatMap((line) => readThrown(line) ?? []);
  return [...probed, ...overflows(run, box.workdir)].map((thrown) => ({
    ...thrown,
    during: asReported(thrown, run, box.workdir),
  }));
}

/** V8 does not pause on a stack overflow, so it is read from a failure, or else from the output. */
function overflows({ request, output, tests }: Watched, workdir: string): Thrown[] {
  const failed = (tests ?? []).filter(({ failure }) => failure?.includes(OVERFLOW));
  const printed = { file: null, name: null, failure: failureText(fromOverflow(output), workdir) };
  return (failed.length > 0 ? failed : [printed]).flatMap(({ file, name, failure }) =>
    [...(failure ?? '').matchAll(PRINTED_OVERFLOW)].slice(0, 1).flatMap(([, stack = '']) => {
      const frames = [...stack.matchAll(PRINTED_FRAME)]
        .map(([, name, file = '']) => ({ file, function: name ?? null }))
        .filter((frame) => !/^node:|(^|\/)node_modules\/| \(\//.test(frame.file));
      if (!frames.some((frame) => request.watch.includes(frame.file))) return [];
      return [{ during: { file, name }, types: ['RangeError'], message: OVERFLOW, frames }];
    }),
  );
}

function fromOverflow(output: string): string {
  const at = output.indexOf(`RangeError: ${OVERFLOW}`);
  return at < 0 ? '' : output.slice(at, at + 8000);
}

function asReported({ during, frames }: Thrown, run: Watched, workdir: string): Thrown['during'] {
  const { request, tests, sourceOf = (name: string) => inCheckout(workdir, name) } = run;
  const asked = request.files ?? [];
  const reported = during.file && sourceOf(during.file);
  const onStack = frames.findLast(({ file }) => asked.includes(file))?.file;
  // A worker or a child process reports its own script, which is no test file.
  const isRun = (file: string) => (request.files ? asked.includes(file) : isNodeTest(file));
  const file =
    [reported, onStack].find((each) => each && isRun(each)) ??
    (asked.length === 1 ? asked[0] : null) ??
    null;
  // jest joins a concurrent test's name with spaces.
  const namesakes = (tests ?? []).filter(
    ({ name }) => name === during.name || name.replaceAll(' > ', ' ') === during.name,
  );
  const test =
    namesakes.find((each) => each.file === file) ?? (namesakes.length === 1 ? namesakes[0] : null);
  return test ? { file: test.file, name: test.name } : { file, name: tests ? during.name : null };
}
