import { setTimeout as sleep } from 'node:timers/promises';
import { isRefusal, LostAnswer } from './host-refusal.js';

const PAUSES_MS = [500, 2000, 4500];

/** A create whose answer was lost may have succeeded, so `find` is asked before each new try. */
export async function createOnce<T>(
  create: () => Promise<T>,
  find: () => Promise<T | undefined>,
): Promise<T> {
  for (let tries = 0; ; tries++) {
    try {
      return await create();
    } catch (error) {
      if (!(error instanceof LostAnswer) && !isRefusal(error, 500, 502, 503, 504)) throw error;
      const pause = PAUSES_MS[tries];
      await sleep(pause ?? 0);
      const found = await find();
      if (found !== undefined) return found;
      if (pause === undefined) throw error;
    }
  }
}
