import { hideSecrets, redactEvent, type CrashEvent, type TagCounts } from '@bugbot/core/internal';
import type { Background } from '@bugbot/prompt-builder/internal';

const MIN_SHARE = 0.8;
/** Fewer events agree by chance. */
const MIN_EVENTS = 5;
const MAX_TAGS = 6;
/** These hold personal data, or are alike in the events of any issue. */
const LEFT_OUT = /^(?:user|url|level|handled|mechanism|logger|interface_type)(?:\.|$)/;
/** A project's own tags come between these two: most projects have one environment and runtime. */
const FIRST = ['browser', 'os', 'release', 'transaction'];
const LAST = ['environment', 'runtime'];

/** The tags of which one value has nearly all events, redacted like those of `event`. */
export async function lopsidedTags(
  tags: TagCounts[],
  event: CrashEvent,
  secrets: readonly string[],
): Promise<Background['lopsidedTags']> {
  const lopsided = tags.flatMap(({ key: written, total, values: [top] }) => {
    const key = written.replace(/^sentry:/, '');
    const isLopsided = top?.value && total >= MIN_EVENTS && top.count >= total * MIN_SHARE;
    return isLopsided && !LEFT_OUT.test(key) ? { key, ...top, total } : [];
  });
  const keys = new Set(lopsided.map(({ key }) => key));
  const ranked = lopsided
    // `browser` has the name and the version.
    .filter(({ key }) => !(key.endsWith('.name') && keys.has(key.slice(0, -'.name'.length))))
    .sort((a, b) => rankOf(a.key) - rankOf(b.key));

  const labels = ranked.map(({ key, value }) => [key, hideSecrets(value, secrets)] as const);
  const bare = { ...event, exceptions: [], breadcrumbs: [], tags: Object.fromEntries(labels) };
  const safe = new Map(Object.entries((await redactEvent(bare, 'shapes')).tags));
  return ranked
    .flatMap((tag) => {
      const value = safe.get(tag.key);
      return value ? { ...tag, value } : [];
    })
    .slice(0, MAX_TAGS);
}

function rankOf(key: string): number {
  const name = key.replace(/\.name$/, '');
  if (FIRST.includes(name)) return FIRST.indexOf(name);
  return FIRST.length + LAST.indexOf(name) + 1;
}
