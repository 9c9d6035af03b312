import { messageOf } from '@bugbot/core/internal';
import { isFinding } from '../issues/finding-source.js';
import { endsTheRun, type FixContext } from '../stages/fix-context.js';
import type { IssueSource } from '../issues/issue-source.js';
import type { Plan } from '../plan/plan.js';

/** Leaves a pull request's URL on its issues. Best effort: a failure is a warning. */
export class BackLinker {
  readonly #context: FixContext;
  #source: IssueSource | null;

  constructor(context: FixContext, source: IssueSource | null) {
    this.#context = context;
    this.#source = source;
  }

  async link({ issue, isFix, pullRequest: { url } }: Plan['backLinks'][number]): Promise<void> {
    if (isFinding(issue)) return;
    const text = `bugbot ${isFix ? 'proposes a fix' : 'wrote investigation notes'}: ${url}`;
    try {
      await this.#source?.ensureComment?.(issue, { key: url, text });
    } catch (error) {
      this.#context.signal.throwIfAborted();
      if (endsTheRun(error)) this.#source = null;
      const subject = this.#source ? `${issue.shortId} gets` : 'The issues get';
      const message = `${subject} no link to the pull request. ${messageOf(error)}`;
      this.#context.onProgress({ type: 'warning', message });
    }
  }
}
