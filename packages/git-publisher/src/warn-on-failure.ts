import { BugbotError } from '@bugbot/core';

/** A host's refusal of `work` becomes a warning. `action` reads on after "to". */
export async function warnOnFailure(
  api: { warn(message: string): void },
  action: string,
  work: () => Promise<unknown>,
): Promise<void> {
  try {
    await work();
  } catch (error) {
    if (!(error instanceof BugbotError) || error.kind === 'interrupted') throw error;
    const { message } = error;
    api.warn(message.includes(action) ? message : `Could not ${action}. ${message}`);
  }
}
