import type { CrashEvent, Finding, Issue } from '@bugbot/core';
import type { IssueSource } from './issue-source.js';

/** Whether an issue stands for a scan's finding. Sentry knows nothing of those. */
export function isFinding({ shortId }: Pick<Issue, 'shortId'>): boolean {
  return /^FINDING-[0-9A-F]{8}$/.test(shortId);
}

export function shortIdOf({ id }: Pick<Finding, 'id'>): string {
  return `FINDING-${id.slice(0, 8).toUpperCase()}`;
}

/** Gives findings to the fix job as its issues, in their order. */
export function findingSource(findings: Finding[]): IssueSource {
  const byShortId = new Map(findings.map((finding) => [shortIdOf(finding), finding]));
  return {
    issues: () => [...byShortId.values()].map(issueOf),
    find(shortId) {
      const finding = byShortId.get(shortId);
      return Promise.resolve(finding ? issueOf(finding) : null);
    },
    event({ shortId }) {
      const finding = byShortId.get(shortId);
      if (finding) return Promise.resolve(eventOf(finding));
      return Promise.reject(new Error(`No finding is ${shortId}.`));
    },
  };
}

function issueOf(finding: Finding): Issue {
  const unknown = {
    id: null,
    url: null,
    events: null,
    users: null,
    firstSeen: null,
    lastSeen: null,
  };
  return { ...unknown, shortId: shortIdOf(finding), project: 'scan', title: finding.title };
}

function eventOf({ path, line, title, body, severity }: Finding): CrashEvent {
  return describedEvent({ title, message: body, level: severity, places: [{ path, line }] });
}

/** The event of a fault that is known only from a description. */
export function describedEvent({
  places,
  ...described
}: Pick<CrashEvent, 'title' | 'message' | 'level'> & {
  places: { path: string; line: number | null }[];
}): CrashEvent {
  const frames = places.map(({ path, line }) => ({
    ...{ absPath: null, module: null, function: null, column: null, variables: null },
    ...{ filename: path, path, line, inApp: true, source: [] },
  }));
  return {
    ...{ id: null, platform: null, timestamp: null, environment: null, transaction: null },
    ...{ release: null, request: null, breadcrumbs: [], tags: {}, extra: {} },
    ...described,
    exceptions: [{ type: null, value: null, module: null, handled: null, frames }],
  };
}
