import { BugbotError } from '@bugbot/core';
import { loadBatch, type Batch } from '../combine/batch.js';
import { issueResults } from '../issues/issue-result.js';
import { hasNote } from '../issues/verdict.js';
import { loadPlan } from '../plan/load-plan.js';
import type { Plan } from '../plan/plan.js';
import type { Stage } from '../stages/stage.js';
import { publishBatch, type Destination } from './publish-batch.js';
import { PublishedSchema, type Published } from './published.js';

export interface PublishParts {
  /** Called when its turn comes, so that a short-lived token is fresh. */
  connect: () => Promise<Destination>;
  /** Combine ran in another process, so the budget has yet to count what the run has spent. */
  resumes: boolean;
}

/** Commits, pushes, opens the pull requests and links back to them. Runs no repository code. */
export const publishStage: Stage<{ plan: Plan; batch: Batch }, Published, PublishParts> = {
  async load(context) {
    const plan = await loadPlan(context);
    return { plan, batch: await loadBatch(context.out, plan) };
  },
  schema: PublishedSchema,
  fileOf: () => null,
  async run(context, { connect, resumes }, { plan, batch }, save) {
    if (resumes) context.budget.record(batch.usage);
    let published: Published | undefined;
    try {
      const onStep = (soFar: Published) => (published = soFar);
      await save(await publishBatch(context, await connect(), { plan, batch }, onStep));
    } catch (error) {
      const hasWork = batch.verdicts.some(hasNote);
      return { ...published, error: hasWork ? withWayToFinish(error, context.out.dir) : error };
    }
    return {
      ...published,
      beforePublishing: issueResults(plan, batch.verdicts),
      error: batch.error && new BugbotError(batch.error.kind, batch.error.message),
    };
  },
};

function withWayToFinish(error: unknown, out: string): unknown {
  if (!(error instanceof BugbotError)) return error;
  const folder = /^[\w./-]+$/.test(out) ? out : `'${out.replaceAll("'", "'\\''")}'`;
  const way = `The run's work is kept: \`bugbot fix --stage publish --out ${folder}\`, with the same other options, finishes it for free.`;
  return new BugbotError(error.kind, `${error.message}\n${way}`, { cause: error });
}
