import { BugbotError } from '@bugbot/core';

/** A branch was not where a push expected it, and was left as it is. */
export class HeadMoved extends BugbotError {
  constructor(branch: string) {
    super(
      'provider',
      `The branch ${branch} was changed while bugbot worked on it, so nothing was pushed. Run again.`,
    );
  }
}
