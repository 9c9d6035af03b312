import { URL_CURE } from '../../notify/post-message.js';
import type { DoctorCheck } from '../check.js';
import type { UserSetUp } from '../set-up.js';

/** None where no URL is given. A webhook could be tried only by posting to it. */
export async function notifyUrlChecks(setUp: UserSetUp): Promise<DoctorCheck[]> {
  const webhook = await setUp.webhook();
  if (!webhook) return [];
  const run: DoctorCheck['run'] = () =>
    'problem' in webhook
      ? { state: 'warning', detail: webhook.problem, cure: URL_CURE }
      : { state: 'ok', detail: 'It is well formed. Nothing was posted to it.' };
  return [{ name: 'notify-url', needs: [], run }];
}
