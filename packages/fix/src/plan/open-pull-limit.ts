import type { Issue } from '@bugbot/core';
import type { Verdict } from '../issues/verdict.js';
import type { FixSettings } from '../stages/fix-context.js';
import type { Plan } from './plan.js';

/** Keeps bugbot's open pull requests, with those that this run would open, within `max-open-prs`. */
export class OpenPullLimit {
  readonly #max: number;
  readonly #open: number;
  readonly #pullsPerIssue: number;
  #planned = 0;

  constructor(settings: FixSettings, open: number, publish: Plan['publish']) {
    this.#max = settings.namedByPerson ? Infinity : (settings.maxOpenPrs ?? Infinity);
    this.#open = open;
    this.#pullsPerIssue = publish === 'pr-per-fix' ? 1 : 0;
  }

  /** Counts the issue, or gives the verdict that it has to wait. */
  admit({ shortId }: Issue): Verdict | null {
    if (this.#open + this.#planned < this.#max) {
      this.#planned += this.#pullsPerIssue;
      return null;
    }
    const planned = this.#planned > 0 ? `, this run may open ${this.#planned} more` : '';
    const reason = `bugbot has ${this.#open} open pull request(s)${planned}, and max-open-prs is ${this.#max}. Merge or close one, raise max-open-prs, or name the issue.`;
    return { shortId, outcome: 'skipped', cause: 'max-open-prs', reason };
  }
}
