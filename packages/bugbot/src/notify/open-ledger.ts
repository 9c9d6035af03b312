import { BugbotError, isHostOutage, messageOf } from '@bugbot/core/internal';
import { connectHost, findHosting, hostJob } from '../hosts/hosting.js';
import type { JobContext } from '../job/job-context.js';
import { stateFolder } from '../job/state-folder.js';
import { diskLedger } from './disk-ledger.js';
import { hostLedger } from './host-ledger.js';
import type { Ledger } from './ledger.js';

const CI_VARIABLES = ['CI', 'GITHUB_ACTIONS', 'GITLAB_CI'];

/**
 * The host's ledger, which all machines share. What the host does not take, as with a token that
 * has expired or may only read, is kept on the disk, unless that is gone after the run.
 */
export async function openLedger(
  job: JobContext,
  checkout: string,
  mayPush: boolean,
): Promise<Ledger> {
  const { stateDir, publish } = job.optionsWith(null);
  const isDiskKept = Boolean(stateDir) || !CI_VARIABLES.some((name) => job.env[name]);
  const disk = await stateFolder(job, 'notified', checkout).then(diskLedger, () => null);
  let refusal: unknown = 'This run has no host, or no token for it.';
  let host: Ledger | null = null;
  let onHost: string[] = [];
  try {
    const found = publish === 'branch' ? null : await findHostLedger(job, mayPush);
    onHost = (await found?.read()) ?? [];
    host = found;
  } catch (error) {
    // During an outage, what the host knows is unknown. A later run can ask.
    if (!(error instanceof BugbotError) || !['access', 'setup'].includes(error.kind)) throw error;
    refusal = error;
  }

  return {
    read: async () => [...onHost, ...((await disk?.read()) ?? [])],
    async change({ add, remove }) {
      await disk?.change({ add: [], remove });
      try {
        if (host) {
          const added = await host.change({ add, remove });
          onHost.push(...added);
          return added;
        }
      } catch (error) {
        // After an outage, another machine would not know what this disk does.
        const isPassing = job.signal.aborted || isHostOutage(error);
        if (isPassing || remove.some((key) => onHost.includes(key))) throw error;
        refusal = error;
      }
      if (add.length === 0) return [];
      if (disk && isDiskKept) return disk.change({ add, remove: [] });
      throw new BugbotError(
        'setup',
        `There is nowhere to record a message, so each run would repeat it. Give a token that may push, or a state-dir that is kept between runs. ${messageOf(refusal)}`,
      );
    },
  };
}

async function findHostLedger(job: JobContext, mayPush: boolean): Promise<Ledger | null> {
  const hosting = await findHosting(job);
  if (!hosting.remote?.token) return null;
  const reader = connectHost(job, hosting);
  return hostLedger(job, reader, async () =>
    mayPush ? reader.asWriter(hostJob(job), 'fix') : reader,
  );
}
