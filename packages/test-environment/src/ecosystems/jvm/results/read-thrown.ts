import type { Thrown } from '../../../runners/test-runner.js';
import { MARK } from './probe.js';
import type { JvmCase } from './read-cases.js';
import type { SourceIndex } from './source-index.js';
import { stackTraces, type JvmException } from './stack-traces.js';

/**
 * What the probe saw, and what the tests printed: the JVM makes a StackOverflowError without its
 * constructor, and a Surefire that does not fork loads no agent.
 */
export function readThrown(
  cases: readonly JvmCase[],
  probed: ReadonlyMap<string, JvmException>,
  index: SourceIndex,
  watch: readonly string[],
): Thrown[] {
  const thrown = new Map<string, Thrown>();
  const add = (during: Thrown['during'], { type, message, frames: all }: JvmException) => {
    const frames = all.flatMap(({ className, fileName, method }) => {
      const watched = watch.find((file) => index.fileOfFrame(className, fileName, file) === file);
      const file = watched ?? index.fileOfFrame(className, fileName, during.file ?? '');
      return file ? [{ file, function: method }] : [];
    });
    const entry = { during, types: [type], message, frames };
    if (frames.some(({ file }) => watch.includes(file))) thrown.set(JSON.stringify(entry), entry);
  };

  const unmarked = new Map(probed);
  for (const { file, name, failure, output } of cases) {
    for (const [, id = ''] of output.matchAll(MARK)) {
      const exception = probed.get(id);
      if (exception) add({ file, name }, exception);
      unmarked.delete(id);
    }
    for (const exception of stackTraces(`${failure}\n\n${output.replace(MARK, '')}`))
      add({ file, name }, exception);
  }
  // Surefire 2, and any with reruns on, keeps no output of a test that passed.
  for (const exception of unmarked.values()) add({ file: null, name: null }, exception);
  return [...thrown.values()];
}
