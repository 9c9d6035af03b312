import { BugbotError, oneLine } from '@bugbot/core';
import * as v from 'valibot';
import type { FixContext } from './fix-context.js';
import type { Stage } from './stage.js';

/** Loads a stage's input, runs it, and checks and saves each of its outputs. */
export async function runStage<In, Out extends { version: 1 }, Parts, Result>(
  stage: Stage<In, Out, Parts, Result>,
  context: FixContext,
  parts: Parts,
): Promise<Result> {
  const save = async (output: Out) => {
    const file = stage.fileOf(output);
    const [fault] = v.safeParse(stage.schema, output).issues ?? [];
    if (fault) {
      const cause = oneLine(`${v.getDotPath(fault) ?? 'data'}: ${fault.message}`, 200);
      throw new BugbotError(
        'setup',
        `The data for ${file ?? 'the report'} is not valid (${cause}). Check what the issue source and any parts of your own return.`,
      );
    }
    if (file) await context.out.writeJson(file, output);
  };
  return stage.run(context, parts, await stage.load(context), save);
}
