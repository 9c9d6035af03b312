import type { Step } from '../model/index.js';
import type { Files } from '../temporary-folder.js';

/** A crash in a small Node project, with the event that it sends and a right fix. */
export interface SampleBug {
  shortId: string;
  /** The crashing function. Only this bug's prompts name it, so it picks the model's script. */
  marker: string;
  file: string;
  testFile: string;
  files: Files;
  event: Record<string, unknown>;
  /** The corrected source and its regression test. */
  fix: Record<string, string>;
}

export const SAMPLE_PROJECT: Files = {
  'package.json': '{ "name": "shop", "type": "module", "scripts": { "test": "node --test" } }\n',
  '.gitignore': 'node_modules/\n.env\n',
  'src/money.js': 'export const cents = (amount) => Math.round(amount * 100);\n',
  'test/money.test.js': nodeTest('src/money.js', 'cents', 'cents(1.5)', 150),
};

export function nodeTest(file: string, name: string, call: string, expected: unknown): string {
  return [
    "import assert from 'node:assert/strict';",
    "import test from 'node:test';",
    `import { ${name} } from '../${file}';`,
    '',
    `test('${name} gives the right result', () => {`,
    `  assert.deepEqual(${call}, ${JSON.stringify(expected)});`,
    '});\n',
  ].join('\n');
}

/** The raw event of an exception thrown in `name`, at `line` of `file`. */
export function nodeEvent(place: { file: string; name: string; line: number }, message: string) {
  const frame = { filename: `/app/${place.file}`, function: place.name, lineno: place.line };
  const stacktrace = { frames: [{ ...frame, in_app: true }] };
  return {
    platform: 'node',
    exception: { values: [{ type: 'TypeError', value: message, stacktrace }] },
  };
}

/** `SHOP-<number>`: a sum with no starting value, which crashes on an empty list. */
export function sampleBug(number: number): SampleBug {
  const marker = `sumOfShelf${number}Items`;
  const file = `src/shelf-${number}.js`;
  const testFile = `test/shelf-${number}.test.js`;
  const source = (start: string) =>
    `export function ${marker}(items) {\n  return items.reduce((sum, item) => sum + item${start});\n}\n`;
  return {
    shortId: `SHOP-${number}`,
    marker,
    file,
    testFile,
    files: { [file]: source('') },
    event: nodeEvent(
      { file, name: marker, line: 2 },
      'Reduce of empty array with no initial value',
    ),
    fix: { [file]: source(', 0'), [testFile]: nodeTest(file, marker, `${marker}([])`, 0) },
  };
}

/** The last step of a scripted agent in the fix job. */
export function fixReply(fields: Record<string, unknown> = {}): Step {
  return {
    reply: {
      decision: 'fix',
      reason: 'The sum has no starting value.',
      findings: 'An empty list reaches reduce.',
      proposedSolution: 'Start the sum at zero.',
      risks: 'None: other lists sum as before.',
      risk: 'low',
      testFiles: [],
      unfixed: [],
      commitMessage: null,
      ...fields,
    },
  };
}

/** The script of a challenger that finds no fault. */
export function upholding(): Step[] {
  return [{ reply: { refuted: false, reason: 'The patch cures the cause.' } }];
}

/** The script of an agent that writes the bug's fix. */
export function fixing(bug: SampleBug, fields: Record<string, unknown> = {}): Step[] {
  return [{ write: bug.fix }, fixReply({ testFiles: [bug.testFile], ...fields })];
}

/** The script of an agent that is asked about the bug's fix in its pull request, and writes `files`. */
export function revising(
  bug: SampleBug,
  files: Files,
  fields: Record<string, unknown> = {},
): Step[] {
  const forThread = { answer: 'Changed as you asked.', houseRule: null, concerns: 'this-fix' };
  return [{ write: files }, fixReply({ testFiles: [bug.testFile], ...forThread, ...fields })];
}
