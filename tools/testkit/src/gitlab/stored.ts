// What the stand-in keeps beside the merge requests.

export const ROLES = { none: 0, guest: 10, reporter: 20, developer: 30, maintainer: 40, owner: 50 };
export type Role = keyof typeof ROLES;

export interface StoredUser {
  id: number;
  username: string;
  isBot: boolean;
  state: 'active' | 'blocked';
  /** Without it, the owner and the collaborators have their roles and the rest have none. */
  role?: Role;
}

export interface StoredToken {
  token: string;
  kind: 'personal' | 'project' | 'group' | 'job';
  username: string;
  scopes: string[];
  /** Such as `2031-01-31`. It ends when that day begins. */
  expiresAt: string | null;
  isRevoked: boolean;
}

export interface StoredJob {
  id: number;
  /** A `status` came through the API of commit statuses, and a `bridge` starts a pipeline. */
  kind: 'build' | 'bridge' | 'status';
  name: string;
  stage: string;
  status: string;
  allowFailure: boolean;
  /** A later job has taken its place. */
  isRetried: boolean;
  author: string;
  /** Null where it was erased. */
  log: string | null;
  failureReason?: string;
  description?: string;
  targetUrl?: string;
  downstreamId?: number;
}

export interface StoredPipeline {
  id: number;
  commit: string;
  /** A branch, or such as `refs/merge-requests/1/head`. */
  ref: string;
  /** Such as `push`, `merge_request_event`, `parent_pipeline` or `external`. */
  source: string;
  /** Without it, the jobs decide. */
  status?: string;
  /** Why it could not start. */
  yamlErrors?: string;
  jobs: StoredJob[];
}

export interface StoredCommitComment {
  id: number;
  commit: string;
  author: string;
  text: string;
  date: Date;
}

export interface ProtectedBranch {
  /** May hold `*`. */
  name: string;
  /** The least role that may push. With `none`, nobody may. */
  push: Role;
}

export function pipelineStatus({ status, jobs }: StoredPipeline): string {
  const states = jobs
    .filter((job) => !job.isRetried && !(job.allowFailure && job.status === 'manual'))
    .map((job) => (job.allowFailure && job.status === 'failed' ? 'success' : job.status));
  if (status) return status;
  if (states.every((one) => one === 'skipped')) return 'skipped';
  if (states.every((one) => one === 'pending')) return 'pending';
  if (states.includes('running') || states.includes('pending')) return 'running';
  return ['manual', 'failed', 'canceled'].find((one) => states.includes(one)) ?? 'success';
}
