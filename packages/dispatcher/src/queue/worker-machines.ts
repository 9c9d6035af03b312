import { randomUUID } from 'node:crypto';
import type { Sql } from './database.js';

/** The machines with workers. One that was silent for `silentMs`, by the database's clock, is gone. */
export function workerMachines(sql: Sql, silentMs: number) {
  const own = randomUUID();
  const isHeard = `seen_at > clock_timestamp() - $1::float8 * interval '1 millisecond'`;
  return {
    announce: () =>
      sql.executeSql(
        `with gone as (delete from bugbot.machines where not (${isHeard}) and id <> $2)
        insert into bugbot.machines values ($2, clock_timestamp())
        on conflict (id) do update set seen_at = excluded.seen_at`,
        [silentMs, own],
      ),
    leave: () => sql.executeSql('delete from bugbot.machines where id = $1', [own]),
    async hasAny(): Promise<boolean> {
      const text = `select 1 from bugbot.machines where ${isHeard} limit 1`;
      return (await sql.executeSql(text, [silentMs])).rows.length > 0;
    },
  };
}
