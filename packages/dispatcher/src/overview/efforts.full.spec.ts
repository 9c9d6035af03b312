import { temporaryFolder } from '@bugbot/testkit';
import { expect, test } from '@jest/globals';
import { openDatabase } from '../queue/database.js';
import { migrate } from '../queue/migrate.js';
import { effortsSince, recordPastEfforts } from './efforts.js';

const ENDED = new Date('2030-03-01T12:00:00Z');
const usage = { inputTokens: 1, outputTokens: 1, costUsd: 1 };
const fix = (issues) => JSON.stringify({ version: 1, job: 'fix', usage, error: null, issues });

test('an old run with an odd report keeps its cost, and its attempts are unknown', async () => {
  const reports = [fix([{ shortId: 'A', outcome: 'fixed' }]), fix(), fix([null]), '{"cut', '7'];
  const database = await openDatabase({ dir: temporaryFolder() }, () => undefined);
  try {
    await migrate(database);
    for (const [index, report] of reports.entries()) {
      const id = `run-${index}`;
      await database.executeSql(
        `insert into bugbot.runs (id, repository, job, source, state, scope, queued_at, ended_at, ended_order, earlier_usage)
        values ($1, 'shop', 'fix', 'cron', 'done', '{"whole":false,"issues":[]}', $2, $2, $3, $4)`,
        [id, ENDED, index + 1, JSON.stringify(usage)],
      );
      await database.executeSql('insert into bugbot.reports values ($1, now(), $2)', [id, report]);
    }

    await recordPastEfforts(database);

    expect(await effortsSince(database, ['shop'], ENDED)).toMatchObject([
      { attempted: 1, costUsd: 5 },
      { attempted: null, costUsd: 0 },
    ]);
  } finally {
    await database.close();
  }
});
