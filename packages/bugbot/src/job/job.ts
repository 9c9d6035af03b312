import type { Report } from '@bugbot/core';
import type { SavedEvent } from '../sentry/saved-events.js';
import type { Account } from './account.js';
import type { JobRequest } from './job-request.js';

/**
 * What the CLI, the Action, `serve` and `init` know of a job. Every command loads every such
 * description, so it imports the job's own code only when it runs.
 */
export interface Job<Result extends Report = Report> {
  /** The command, the report's `job`, and its name in the rows of the options table. */
  name: string;
  command: CliCommand<Result>;
  /** Where the Action can run it. */
  action?: JobAction<Result>;
  /** Where `serve` can run it. */
  serve?: JobServing<Result>;
  /** Where `init` can write a workflow for it. Each host's `ci` has the file. */
  workflow?: {
    /** It is written by default, and needs Sentry, the project's tests, and the right to open pull requests. */
    fixesCrashes: boolean;
  };
}

/** A job may hand its report to `onReport` before it has cleaned up. It returns it as well. */
type ReportingRequest<Result> = JobRequest & {
  onReport?: (report: Result) => void | Promise<void>;
};

/** In Commander's syntax, such as `--event <file...>` or `[issue]`. */
type CommandParameter = readonly [usage: string, help: string];

interface CliCommand<Result> {
  description: string;
  argument?: CommandParameter;
  /** Those that are not in the options table. */
  flags?: readonly CommandParameter[];
  /** Options that take one value elsewhere, and several here, each with a sentence for its help. */
  repeatable?: Readonly<Record<string, string>>;
  /** The job whose options its help lists. Default: itself. */
  optionsOf?: string;
  run(request: ReportingRequest<Result>, line: CommandLine): Promise<Result>;
  /** The report for a person. The CLI prints its error. */
  text(report: Result, terminal: Terminal): string | Promise<string>;
}

export interface CommandLine {
  args: string[];
  /** The flags that were given, by their names in camel case. */
  flags: Readonly<Record<string, unknown>>;
  /** The files that a flag names, with standard input for `-`. */
  files: (flag: string) => SavedEvent[];
  /** The answer is empty where the person gives none, or there is no terminal. */
  ask: (question: string) => Promise<string>;
}

export type Colour = 'red' | 'green' | 'yellow' | 'cyan' | 'dim' | 'bold';
export type TableCell = string | { text: string; colour: Colour };

export interface Terminal {
  paint: (colour: Colour, text: string) => string;
  table: (header: string[], rows: TableCell[][]) => string;
}

interface JobAction<Result> {
  /** The help of each input that is not in the options table. */
  inputs?: Record<string, string>;
  /** Where it runs though no `command` is given. `when` says so in the input's help. */
  byDefault?: { when: string; applies: (step: ActionStep) => boolean };
  run(request: ReportingRequest<Result>, step: ActionStep): Promise<Result>;
  /** Besides `report` and `cost-usd`. */
  outputs(report: Result): Record<string, string | number | null | undefined>;
  /** Why there was nothing to do. Then no output is set, since a count of 0 would look like a pass. */
  skipped?(report: Result): string | null;
}

export interface ActionStep {
  /** Empty where the workflow gives none. */
  input: (name: string) => string;
  eventName: string;
  /** The payload of the event that started the workflow. */
  event: () => Promise<unknown>;
}

interface JobServing<Result> {
  /** The webhook that queues it. */
  startedBy: 'crash' | 'pull-request' | 'feedback' | 'push';
  /** It can run with nothing named, so cron, polling, a watched folder and the dashboard can start it. */
  isSchedulable: boolean;
  /** What a person can name for it. */
  takes?: 'issues' | 'pull-request';
  /** What to ask for in order to repeat a run, given its stored reports. Null for the same again. */
  repeat?(asked: IssueScope, reports: unknown[]): IssueScope | null;
  /** The calls that a run makes, in order. They share its budget. */
  steps(work: QueuedWork): ((request: ReportingRequest<Result>) => Promise<Result>)[];
  /**
   * Finishes a step that paid a model and then met an outage of the host, from its files in `out`.
   * The result replaces `earlier`, usage included. `onUsage` hears only of new spending.
   */
  resume(
    request: JobRequest,
    earlier: Result,
    step: (request: JobRequest) => Promise<Result>,
  ): Promise<Result>;
  account(report: Result): Account;
  /** Where its runs make or change fixes. Their cost counts for those, and `status` is read after each. */
  fixWork?: {
    /** How many issues one run's reports tried to fix, each once. Null where they do not say. */
    attempted(reports: Result[]): number | null;
  };
}

interface IssueScope {
  /** A trigger named nothing. */
  whole: boolean;
  /** Named by a program, so the usual rules choose among them. */
  issues: string[];
  /** The issues that a person named. */
  named: string[];
}

/** What the triggers of one run asked for. */
interface QueuedWork extends IssueScope {
  pullRequests: { number: number; event?: unknown }[];
}
