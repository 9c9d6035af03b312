// Times `bugbot --help` and the Action's start against a bare `node`, in turns, so that all meet the
// same noise. An argument names another build of the Action's main.mjs.
import { spawnSync } from 'node:child_process';
import path from 'node:path';
import { CLI, WORKSPACE } from '@bugbot/testkit';
import { percentile } from './percentile.js';

const ROUNDS = 100;
const ACTION = process.argv[2] ?? path.join(WORKSPACE, 'apps/action/bundle/main.mjs');

function milliseconds(args: string[], output: RegExp, env: Record<string, string> = {}): number {
  const start = performance.now();
  // A variable such as NODE_EXTRA_CA_CERTS slows all alike, and would flatter the ratio.
  const { stdout, stderr } = spawnSync(process.execPath, args, { env, encoding: 'utf8' });
  const took = performance.now() - start;
  if (stderr || !output.test(stdout)) throw new Error(`node ${args.join(' ')} failed. ${stderr}`);
  return took;
}

const rounds = Array.from({ length: ROUNDS }, () => ({
  node: milliseconds(['--eval', '0'], /^$/),
  '--help': milliseconds([CLI, '--help'], /Usage/),
  // It stops at the first input that it checks.
  Action: milliseconds([ACTION], /^::error::.*no-such-job/, { INPUT_COMMAND: 'no-such-job' }),
}));
const median = (side: keyof (typeof rounds)[number]) =>
  percentile(
    rounds.map((round) => round[side]),
    0.5,
  );
console.log(`node: ${median('node')} ms`);
for (const side of ['--help', 'Action'] as const) {
  const ratio = Number(median(side)) / Number(median('node'));
  console.log(`${side}: ${median(side)} ms; ${ratio.toFixed(2)} times`);
}
