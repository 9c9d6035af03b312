import { pullSubject } from '@bugbot/bugbot/internal';
import { oneLine } from '@bugbot/core';
import type { Trigger } from './dispatch.js';
import type { RunSubject } from './run-outcome.js';

const MAX_SUBJECTS = 200;

/** Null where the repository's config does not tell. */
interface Links {
  issueUrl(id: string): string | null;
  pullUrl(number: number): string | null;
}

/** What a trigger names, as far as is known without asking Sentry or the host. */
export function askedSubjects(trigger: Trigger, links: Links): RunSubject[] {
  const { issue, shortId, pullRequest, exactly } = trigger;
  const issues = exactly ? [...exactly.named, ...exactly.issues] : [issue ?? []].flat();
  const numbers = exactly?.pullRequests ?? [pullRequest?.number ?? []].flat();
  return [
    ...issues.map((name) => ({ ...issueSubject(name, links), ...(shortId && { label: shortId }) })),
    ...numbers.map((number): RunSubject => {
      const url = links.pullUrl(number);
      return { ...pullSubject({ number, url: url ?? '' }), url };
    }),
  ];
}

/** Issues, then pull requests, each once. Where two lists name the same one, the earlier list's words stay. */
export function joinSubjects(...lists: (RunSubject[] | undefined)[]): RunSubject[] {
  const seen = new Set<string>();
  const isNew = ({ kind, label, url }: RunSubject) => {
    const id = kind === 'issue' && url && issueIdIn(url);
    const names = id ? [label, id] : [label];
    const wasSeen = names.some((name) => seen.has(name));
    for (const name of names) seen.add(name);
    return !wasSeen;
  };
  const all = lists.flatMap((list) => list ?? []).filter(isNew);
  return ['issue', 'pull-request'].flatMap((wanted) =>
    all.filter(({ kind }) => kind === wanted).slice(0, MAX_SUBJECTS),
  );
}

/** `name` is a short id, a numeric id or a URL. */
function issueSubject(name: string, links: Links): RunSubject {
  const isUrl = /^https?:\/\//i.test(name);
  const id = isUrl ? issueIdIn(name) : /^\d+$/.exec(name)?.[0];
  if (id) return { kind: 'issue', label: `Issue ${id}`, url: isUrl ? name : links.issueUrl(id) };
  return {
    kind: 'issue',
    label: oneLine(isUrl ? name : name.toUpperCase(), 100),
    url: isUrl ? name : null,
  };
}

function issueIdIn(url: string): string | undefined {
  return /\/issues\/(\d+)(?![\w-])/.exec(url)?.[1];
}
