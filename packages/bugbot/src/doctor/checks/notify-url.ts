import { problemOfUrl, URL_CURE } from '../../notify/post-message.js';
import type { DoctorCheck } from '../check.js';
import type { UserSetUp } from '../set-up.js';

/** None where no URL is given. A webhook could be tried only by posting to it. */
export function notifyUrlChecks(setUp: UserSetUp): DoctorCheck[] {
  const url = setUp.notifyUrl();
  if (!url) return [];
  const problem = problemOfUrl(url);
  const run: DoctorCheck['run'] = () =>
    problem
      ? { state: 'warning', detail: problem, cure: URL_CURE }
      : { state: 'ok', detail: 'It is well formed. Nothing was posted to it.' };
  return [{ name: 'notify-url', needs: [], run }];
}
