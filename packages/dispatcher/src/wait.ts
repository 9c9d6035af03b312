/** Why a queued run has not started. */
export interface Wait {
  /**
   * - `worker`: it is next in line, or all workers are busy.
   * - `no-worker`: no machine on the database runs a worker.
   * - `same-job`: its repository is running this job.
   * - `budget`: its repository's other runs hold what it needs of the daily budget.
   * - `back-off`: the model, Sentry or the host was down.
   */
  reason: 'worker' | 'no-worker' | 'same-job' | 'budget' | 'back-off';
  /** For a person, in whole sentences. */
  text: string;
  /** When a back-off ends. The other waits end when something else does. */
  until: string | null;
}
