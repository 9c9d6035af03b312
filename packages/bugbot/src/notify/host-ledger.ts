import { randomUUID } from 'node:crypto';
import { BugbotError, jsonOrUndefined } from '@bugbot/core/internal';
import type { CodeHost } from '@bugbot/git-publisher';
import * as v from 'valibot';
import type { JobContext } from '../job/job-context.js';
import type { Ledger } from './ledger.js';

/** It is no branch and no tag, so it starts no CI and no clone fetches it. */
const REF = 'refs/bugbot/notified';
/** The oldest are dropped. A run looks back 90 days. */
const MAX_KEYS = 2000;
const TRIES = 5;

const RecordSchema = v.object({ version: v.literal(1), told: v.array(v.string()) });

/** Kept in the repository on its host. `writer` is called only where there is something to change. */
export function hostLedger(
  { repository, now }: Pick<JobContext, 'repository' | 'now'>,
  reader: CodeHost,
  writer: () => Promise<CodeHost>,
): Ledger {
  async function read() {
    const commit = await repository.readRecord(reader.remote(), REF);
    if (!commit) return { from: null, told: [] };
    const record = v.safeParse(RecordSchema, jsonOrUndefined(commit.message));
    if (record.success) return { from: commit.id, told: record.output.told };
    throw new BugbotError(
      'provider',
      `${REF} is not in a form that this bugbot knows. Upgrade it, or run \`git push origin :${REF}\`.`,
    );
  }

  return {
    read: async () => (await read()).told,
    async change({ add, remove }) {
      for (let tries = 0; tries < TRIES; tries++) {
        const { from, told } = await read();
        const kept = told.filter((key) => !remove.includes(key));
        const added = add.filter((key) => !kept.includes(key));
        if (added.length === 0 && kept.length === told.length) return [];
        // Without the id, two runs in one second would make the same commit, and both pushes succeed.
        const record = { version: 1, id: randomUUID(), told: [...kept, ...added].slice(-MAX_KEYS) };
        const host = await writer();
        const commit = { message: JSON.stringify(record), author: host.commitAuthor, date: now() };
        if (await repository.writeRecord(host.remote(), { ref: REF, from }, commit)) return added;
      }
      throw new BugbotError('provider', `Other runs kept changing ${REF}.`, { isOutage: true });
    },
  };
}
