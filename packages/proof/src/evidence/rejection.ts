import { truncate } from '@bugbot/core';

const MAX_DETAILS = 10;
const MAX_DETAIL_LENGTH = 3000;

/** A failed check. Its message is one sentence, then the details that an agent needs. */
export class Rejection extends Error {
  constructor(summary: string, details: readonly string[] = []) {
    const shown = details.slice(0, MAX_DETAILS).map((text) => truncate(text, MAX_DETAIL_LENGTH));
    const more = details.length - shown.length;
    super([summary, ...shown, ...(more > 0 ? [`…and ${more} more.`] : [])].join('\n\n'));
  }
}

/** A test did not work, which is no fault of the patch if no test works here. */
export class TestTrouble extends Rejection {}
