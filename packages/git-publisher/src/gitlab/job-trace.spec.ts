import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { traceEnd } from './job-trace.js';

const CLEAR = '\u001B[0K';
const start = (name: string) => `${CLEAR}section_start:1700000000:${name}\r${CLEAR}`;
const end = (name: string) => `section_end:1700000001:${name}\r${CLEAR}`;
const stamped = (flags: string, text: string) => `2026-01-02T03:04:05.123456Z ${flags}${text}\n`;

test('a trace ends with the script and the verdict, without sections or colours', async () => {
  const trace = [
    `${start('step_script[collapsed=true]')}\u001B[36;1mExecuting "step_script"\u001B[0;m`,
    '10%\r100%',
    `1 test failed`,
    `${end('step_script')}${start('after_script')}Running after_script`,
    ...Array.from({ length: 5000 }, () => 'a line of the database log'),
    `${end('after_script')}\u001B[31;1mERROR: Job failed: exit code 1`,
    '\u001B[0;m',
  ];

  expect(await traceEnd([trace.join('\n')])).toBe(
    'Executing "step_script"\n100%\n1 test failed\nERROR: Job failed: exit code 1',
  );
});

test('a trace with no clean-up keeps its end, and an erased one is empty', async () => {
  expect(await traceEnd(['No such image\nERROR: Job failed\n'])).toBe(
    'No such image\nERROR: Job failed',
  );
  expect(await traceEnd([])).toBe('');
});

test("a line is whole again wherever the runner broke it, even around another stream's", async () => {
  const parts = fc.array(fc.stringMatching(/^[a-z+]{1,5}$/), { minLength: 1, maxLength: 5 });
  await fc.assert(
    fc.asyncProperty(parts, parts, async (out, err) => {
      const trace = [0, 1, 2, 3, 4].flatMap((index) =>
        Object.entries({ '01O': out[index], '01E': err[index] }).map(([stream, text]) =>
          text ? stamped(stream + (index > 0 ? '+' : ' '), text) : '',
        ),
      );

      expect(await traceEnd(trace)).toBe(`${out.join('')}\n${err.join('')}`);
    }),
    { seed: 19, numRuns: 100 },
  );
});
