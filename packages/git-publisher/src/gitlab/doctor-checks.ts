import type { HostCheck } from '../host-kind.js';

export const GITLAB_CHECKS: readonly HostCheck[] = [];
