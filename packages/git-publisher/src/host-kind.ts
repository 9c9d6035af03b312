import type { Diagnosis, Environment } from '@bugbot/core/internal';
import type { CodeHost, HostFacts, HostJob } from './code-host.js';
import type { HostCi } from './host-ci.js';
import type { HostWebhook } from './host-webhook.js';
import type { ReviewTrigger } from './pull-request-review.js';

/** What bugbot knows of a host before it has a repository there. */
export interface HostKind extends HostFacts {
  /** Its tokens: each one's key in a job's `credentials`, and the variables that may hold it. */
  readonly credentials: { name: string; variables: [string, ...string[]] }[];
  readonly ci: HostCi;
  readonly webhook: HostWebhook;
  /** The variables that say where its server is. They hold no secret. */
  readonly serverVariables: readonly string[];
  /** How to name a repository that has no origin. It reads on after "or". */
  readonly namingAdvice: string;
  /** The message for a repository that was found, but has no token. */
  readonly noTokenMessage: string;
  /** In the order in which `doctor` runs them. */
  readonly doctorChecks: readonly HostCheck[];
  /**
   * Null unless the variables or the origin name a repository on this host. A malformed variable
   * throws. With `isChosen`, the user has said that it is on this host.
   */
  locate(env: Environment, originUrl: string | null, isChosen?: boolean): HostedRepository | null;
  /** Whether a variable names a repository here, whatever the origin is. */
  outranksOrigin?(env: Environment): boolean;
  /** Where this host's CI has kept its secrets from the run, says so and what to do. */
  whyNoSecrets?(env: Environment): string | undefined;
  /** For a CI that has no payload: the review that its variables ask for in the repository at `path`, or why none may start. */
  reviewInCi?(env: Environment, path: string): ReviewTrigger | string | undefined;
}

/** A repository whose host is known. Nothing has been sent there yet. */
export interface HostedRepository {
  readonly kind: HostKind;
  /** Such as `acme/shop`. */
  readonly path: string;
  /** It holds no credentials. */
  readonly cloneUrl: string;
  /** The page of one of its pull requests. */
  pullUrl(number: number): string;
  /** Replaces the host's, where the cure may be to name the server. */
  readonly noTokenMessage?: string;
  /** A token for this host and no other, if the job has one. With `fetch`, it need only serve git. */
  token(job: HostJob, use: 'fetch' | 'read'): Promise<string | undefined>;
  connect(token: string, job: Pick<HostJob, 'signal' | 'onProgress'>): CodeHost;
}

export interface HostCheck {
  name: string;
  /** Earlier checks of this host. Where one of them failed or was skipped, this one is skipped. */
  needs?: string[];
  /** What it throws is its failure. */
  run(setUp: HostSetUp): Promise<Diagnosis>;
}

/** What `doctor` gives to a host's checks. */
interface HostSetUp {
  job: HostJob;
  now: () => Date;
  /** False with `publish: branch`. */
  opensPullRequests: boolean;
  /** Throws where there is no repository or no token. */
  connect: () => Promise<CodeHost>;
  /** The base branch, and a name such as bugbot gives its own. */
  branches: () => Promise<{ base: string; own: string }>;
  /** Fetches the base branch, as a job would. */
  fetchBase: () => Promise<unknown>;
}
