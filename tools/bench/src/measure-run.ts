import assert from 'node:assert';
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { temporaryFolder, type World } from '@bugbot/testkit';

export interface Measured {
  seconds: number;
  /** Of bugbot's own process. */
  megabytes: number;
  /** To Sentry and GitHub. */
  requests: number;
  modelCalls: number;
  stdout: string;
}

const RECORDER = `import { writeFileSync } from 'node:fs';
process.on('exit', () => writeFileSync(new URL('peak', import.meta.url), String(process.resourceUsage().maxRSS)));`;

/** Runs the built CLI once. A run that fails is no measurement. */
export async function measureRun(world: World, args: string[]): Promise<Measured> {
  const dir = temporaryFolder({ 'record.mjs': RECORDER });
  const recorder = pathToFileURL(path.join(dir, 'record.mjs')).href;
  const count = () => world.sentry.requests.length + world.github.requests.length;
  const [requests, calls] = [count(), world.model.calls.length];
  const run = world.spawn([...args, '--json'], { NODE_OPTIONS: `--import=${recorder}` });
  const start = performance.now();
  const { exitCode, stdout, all } = await run;
  const seconds = (performance.now() - start) / 1000;
  if (exitCode !== 0) throw new Error(all);
  return {
    seconds,
    megabytes: Number(readFileSync(path.join(dir, 'peak'), 'utf8')) / 1024,
    requests: count() - requests,
    modelCalls: world.model.calls.length - calls,
    stdout,
  };
}

/** For a short run that changes nothing, where one measurement is mostly noise. */
export function medianRun(world: World, args: string[]): Promise<Measured> {
  return medianOfNine(() => measureRun(world, args));
}

export async function medianOfNine(measure: () => Promise<Measured>): Promise<Measured> {
  const runs: Measured[] = [];
  while (runs.length < 9) runs.push(await measure());
  const median = runs.toSorted((a, b) => a.seconds - b.seconds)[4];
  assert(median);
  return median;
}

export function describeRun({ seconds, megabytes, requests, modelCalls }: Measured): string {
  return `${seconds.toFixed(2)} s, ${megabytes.toFixed(0)} MB, ${requests} requests, ${modelCalls} model calls`;
}
