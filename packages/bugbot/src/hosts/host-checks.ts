import { resolveOptions } from '@bugbot/config/internal';
import { BRANCH_PREFIX, DEFAULT_HOST, type HostCheck } from '@bugbot/git-publisher/internal';
import { hostJob, hostKindOf } from './hosting.js';
import { remoteBase } from '../job/base.js';
import type { DoctorCheck } from '../doctor/check.js';
import type { UserSetUp } from '../doctor/set-up.js';

/** The checks of the repository's host. Where none is found, the default host's checks say why. */
export async function hostChecks(setUp: UserSetUp): Promise<DoctorCheck[]> {
  // The checks of options and git report what is wrong with those.
  const optionsWith = await setUp
    .optionsWith()
    .catch(() => () => resolveOptions({ given: {}, env: {} }));
  const kind = await setUp.repository().then(
    (repository) => hostKindOf({ env: setUp.bare.env, repository, optionsWith }),
    () => DEFAULT_HOST,
  );
  return kind.doctorChecks.map(toDoctorCheck);
}

function toDoctorCheck(check: HostCheck): DoctorCheck {
  return {
    name: check.name,
    needs: check.needs ?? ['secrets', 'options', 'git'],
    async run(setUp) {
      const job = await setUp.job();
      const { publish, baseBranch } = await setUp.usableOptions();
      const base = async () => baseBranch ?? (await (await setUp.host()).defaultBranch());
      return check.run({
        job: hostJob(job),
        now: job.now,
        opensPullRequests: publish !== 'branch',
        connect: setUp.host,
        branches: async () => ({ base: await base(), own: `${BRANCH_PREFIX}SHOP-1` }),
        fetchBase: async () =>
          remoteBase(job.repository, (await setUp.host()).remote(), await base()),
      });
    },
  };
}
