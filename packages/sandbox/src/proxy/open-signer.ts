import { setTimeout as sleep } from 'node:timers/promises';
import { BugbotError, hideSecrets, messageOf, oneLine, untilAborted } from '@bugbot/core/internal';
import type {
  Credential,
  ModelProvider,
  Signer,
  SignerContext,
} from '../providers/model-provider.js';
import { ProxyRefusal } from './proxy-refusal.js';

/** Not every cloud's library has a time-out of its own. */
const TIMEOUT_S = 60;
const RENEWAL_WAITS_MS = [500, 1500];

/**
 * The provider's signer, tried once on `url`, so that a missing credential is a `setup` error before
 * an agent starts. A later failure, such as a renewal's, is tried again and then refused with a 401.
 */
export async function openSigner(
  provider: ModelProvider,
  credential: Credential | null,
  { url, secrets, ...context }: SignerContext & { url: URL; secrets: readonly string[] },
): Promise<Signer> {
  const { signal } = context;
  const causeOf = (error: unknown) =>
    oneLine(hideSecrets(messageOf(error), secrets), 600).replace(/\.$/, '');

  async function inTime<T>(work: () => T | Promise<T>): Promise<T> {
    const timeout = AbortSignal.timeout(TIMEOUT_S * 1000);
    try {
      return await untilAborted(Promise.resolve(work()), AbortSignal.any([signal, timeout]));
    } catch (error) {
      throw timeout.aborted ? new Error(`no answer in ${TIMEOUT_S} seconds`) : error;
    }
  }

  const sign = await inTime(async () => {
    const signer = await provider.signer(credential, context);
    await signer({ url, headers: {}, body: Buffer.alloc(0) });
    return signer;
  }).catch((error: unknown) => {
    signal.throwIfAborted();
    if (error instanceof BugbotError) throw error;
    throw new BugbotError(
      'setup',
      `bugbot got no credential for the provider ${provider.name}: ${causeOf(error)}. ${provider.credentialAdvice}`,
    );
  });

  return async (request) => {
    for (let tries = 0; ; tries += 1) {
      try {
        return await inTime(() => sign(request));
      } catch (error) {
        const wait = RENEWAL_WAITS_MS[tries];
        if (wait === undefined) {
          throw new ProxyRefusal(401, `bugbot could not renew the credential: ${causeOf(error)}`);
        }
        await sleep(wait, undefined, { signal });
      }
    }
  };
}
