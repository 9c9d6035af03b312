import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { FailureCause } from './failure-cause.js';

const FRAMES = '    at step (/app/node_modules/compiler/index.js:1:1)\n'.repeat(5000);
const describe = (log, phase = 'set-up') =>
  FailureCause.in(log, phase).describe('It failed', 'Other.');

test.each([
  ['TypeError: the plugin is too old', 'Other.'],
  ['npm error 401 Unauthorized - GET https://registry.test/a', 'setup-env'],
  ['src/a.c:3:10: fatal error: curl/curl.h: No such file or directory', 'system package'],
  ['sh: 1: protoc: not found', 'on PATH'],
  ['npm error nospc ENOSPC: no space left on device, write', 'disk space'],
  ["src/a.ts(3,1): error TS2307: Cannot find module 'b'.", 'Other.'],
])('%s is found anywhere in a log', (line, advice) => {
  const log = `npm warn deprecated a: Error: old\nnpm error code 1\n${FRAMES}\u001b[31m${line}\u001b[0m\r\n${FRAMES}`;

  expect(describe(log)).toContain(`It failed (${line}). `);
  expect(describe(log)).toContain(advice);
});

test('a refused connection has another remedy after set-up', () => {
  const log = 'Error: connect ECONNREFUSED 127.0.0.1:5432';

  expect(describe(log, 'offline')).toContain('forward-ports');
  expect(describe(log, 'set-up')).toContain('proxy');
});

test('any log gives one short line', () => {
  const line = fc.oneof(
    fc.string({ unit: 'binary' }),
    fc.string().map((text) => `Error: ${text.repeat(99)}`),
  );
  fc.assert(
    fc.property(fc.array(line), (lines) => /^[^\n\r]{1,450}$/.test(describe(lines.join('\n')))),
    { seed: 14 },
  );
});
