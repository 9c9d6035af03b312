import { BugbotError } from '@bugbot/core';

/** The model was reached and paid for, but did not end with the reply that it was asked for. */
export class NoValidReply extends BugbotError {
  constructor(cause: string) {
    super('provider', `${cause}. Try again, or choose another model.`);
  }
}
