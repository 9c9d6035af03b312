import { randomUUID } from 'node:crypto';
import path from 'node:path';
import type { Box } from '@bugbot/sandbox';
import * as v from 'valibot';
import { embedded } from '../../../embedded.generated.js';
import { jsonLineReader } from '../../../parse-json.js';
import { QUICK_START } from '../jdks.js';
import { JvmException } from './stack-traces.js';

/** What the probe prints for each exception. */
export const MARK = /\[bugbot-thrown (\w+-\d+)\]\r?\n?/g;

const MANIFEST = `Premain-Class: bugbot.Probe
Boot-Class-Path: probe.jar
Can-Retransform-Classes: true
`;
/** For Java 8, since a toolchain may run the tests on an older JDK than the build's. */
const COMPILE = `cd "$0" && javac -J${QUICK_START} -source 8 -target 8 -proc:none -d . Probe.java && jar -J${QUICK_START} cfm probe.jar manifest bugbot`;
const readLine = jsonLineReader(v.object({ id: v.string(), ...JvmException.entries }));

/** Null where it cannot be compiled. Printed stack traces are then all there is. */
export async function buildProbe(box: Box, watch: readonly string[], signal: AbortSignal) {
  const name = `jvm-probe-${randomUUID()}`;
  await box.write(`${name}/Probe.java`, embedded['jvm-probe.java']);
  await box.write(`${name}/manifest`, MANIFEST);
  const fileNames = watch.map((file) => path.posix.basename(file));
  const folder = path.dirname(await box.write(`${name}/watch`, fileNames.join('\n')));
  const { exitCode } = await box.run({ program: 'sh', args: ['-c', COMPILE, folder], signal });
  if (exitCode !== 0) return null;
  return {
    /** The JVM option that loads it. */
    agent: `-javaagent:${folder}/probe.jar=${folder}`,
    /** What it saw, by the id in its mark. */
    async read() {
      const seen = new Map<string, JvmException>();
      await box.run({
        program: 'sh',
        args: ['-c', 'cat "$0"/thrown-*', folder],
        signal,
        onLine(line) {
          const entry = readLine(line);
          if (entry) seen.set(entry.id, entry);
        },
      });
      return seen;
    },
  };
}
