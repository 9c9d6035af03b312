import { setTimeout as sleep } from 'node:timers/promises';
import { messageOf, type OnProgress } from '@bugbot/core/internal';
import * as v from 'valibot';
import type { ConfiguredRepository } from '../config/configured-repository.js';
import { FIXING_JOBS } from '../dispatch.js';
import { repeat } from '../queue/repeat.js';
import { forkOrder } from '../runs/fork-run.js';
import type { ReadingResult } from './reading.js';
import { StatusMessageSchema, type StatusOrder } from './status-order.js';
import type { StoredReadings } from './stored-readings.js';

const TIMEOUT_MINUTES = 10;
/** The longest pause before it looks for a repository that is due. */
const LOOK_MS = 30_000;

interface StatusReaderParts {
  readings: Pick<StoredReadings, 'claim' | 'save'>;
  runCommand: readonly [string, ...string[]];
  config: string | undefined;
  now: () => Date;
  onProgress: OnProgress;
}

/** Runs `bugbot status` for the repositories that get fixes, and stores what it says. */
export class StatusReader {
  constructor(private readonly parts: StatusReaderParts) {}

  /** Never rejects: the figures are no reason to fail a run. With no host, there is nothing to read. */
  async read(repository: ConfiguredRepository, signal: AbortSignal): Promise<void> {
    if (!repository.hosted) return;
    const { readings, now, onProgress } = this.parts;
    const warn = (text: string) => {
      onProgress({ type: 'warning', message: `${repository.name} status: ${text}` });
    };
    const startedAt = now();
    const timeout = AbortSignal.timeout(TIMEOUT_MINUTES * 60_000);
    let result = await this.ask(repository, AbortSignal.any([signal, timeout]), warn).catch(
      (error: unknown): ReadingResult => ({ failure: messageOf(error) }),
    );
    if ('failure' in result) {
      if (signal.aborted) return;
      if (timeout.aborted) result = { failure: `It took over ${TIMEOUT_MINUTES} minutes.` };
      warn(result.failure);
    }
    await readings.save(repository.name, startedAt, result).catch((error: unknown) => {
      warn(`It could not be stored: ${messageOf(error)}`);
    });
  }

  /** Merges and recurrences come with no run. Reads one repository at a time, until `signal` aborts. */
  async keepReading(all: ConfiguredRepository[], everyMs: number, signal: AbortSignal) {
    const { readings, now, onProgress } = this.parts;
    const names = all.filter((one) => one.hosted && fixingJob(one)).map(({ name }) => name);
    if (names.length === 0) return;
    const onError = (error: unknown) => {
      onProgress({ type: 'warning', message: `The queue's database failed: ${messageOf(error)}` });
    };
    const pauseMs = Math.min(everyMs, LOOK_MS);
    // The runs that a start brings go first, and each is followed by a reading anyway.
    await sleep(pauseMs, null, { signal }).catch(() => null);
    await repeat({ everyMs: pauseMs, until: signal, onError }, async () => {
      const due = await readings.claim(names, new Date(now().getTime() - everyMs), now());
      const repository = all.find(({ name }) => name === due);
      if (!repository) return 'pause';
      await this.read(repository, signal);
      return 'again';
    });
  }

  private async ask(
    repository: ConfiguredRepository,
    signal: AbortSignal,
    warn: (text: string) => void,
  ): Promise<ReadingResult> {
    const { runCommand, config } = this.parts;
    await repository.updateMirror(signal);
    const options = repository.given(fixingJob(repository) ?? '');
    const order: StatusOrder = { statusOf: { repo: repository.mirror.dir, config, options } };
    const heard: { result?: ReadingResult } = {};
    const onMessage = (message: unknown) => {
      if (!v.is(StatusMessageSchema, message)) return;
      if (message.type === 'warning') warn(message.message);
      else heard.result = message.result;
    };
    const end = await forkOrder(runCommand, { order, env: repository.env, signal, onMessage });
    return heard.result ?? { failure: `Its process ended with no report: ${end}` };
  }
}

/** The job whose options `status` gets. */
function fixingJob({ jobs }: ConfiguredRepository): string | undefined {
  return jobs.find((job) => FIXING_JOBS.includes(job));
}
