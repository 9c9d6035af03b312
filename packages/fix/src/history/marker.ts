import { EVIDENCE_LEVELS, ShortIdSchema, type Issue } from '@bugbot/core/internal';
import * as v from 'valibot';
import { EncodedRecipeSchema, encodeRecipe } from '../environment/stored-recipe.js';
import type { Verdict } from '../issues/verdict.js';
import { ImpactSchema, type Impact } from './impact.js';

/** A marker takes no more impacts at this length, which leaves most of a body to its text. */
const MAX_LENGTH = 16_000;

const MAX_FOLLOW_UPS = 20;

/** What a pull request did about an issue: a fix with its evidence, a note, or nothing in time. */
export const MARKS = [...EVIDENCE_LEVELS, 'deferred', 'timeout'] as const;

const CommitIdSchema = v.pipe(v.string(), v.hexadecimal(), v.maxLength(64));

/** An issue that a person took out of the pull request. `commit` was the last head to have its note. */
const DeclinedSchema = v.object({
  shortId: ShortIdSchema,
  was: v.picklist(MARKS),
  date: v.pipe(v.string(), v.isoTimestamp()),
  commit: v.optional(CommitIdSchema),
});

const FollowUpCostSchema = v.object({
  at: v.pipe(v.string(), v.isoTimestamp()),
  costUsd: v.pipe(v.number(), v.minValue(0)),
});

const MarkerSchema = v.object({
  version: v.literal(1),
  /** When the run started, which is also the date in its notes. */
  run: v.string(),
  costUsd: v.nullable(v.number()),
  /** The parts of `costUsd` that the latest follow-ups added, so that `serve` can tell its own. */
  followUps: v.fallback(v.optional(v.array(FollowUpCostSchema)), undefined),
  issues: v.record(v.picklist(MARKS), v.optional(v.array(ShortIdSchema))),
  /** By short id, the id that stays when a project is renamed. */
  ids: v.optional(v.record(v.string(), v.string())),
  /** The issues that the run worked on, less those that its other pull requests count. */
  attempted: v.fallback(v.optional(v.pipe(v.number(), v.safeInteger(), v.minValue(0))), undefined),
  /** By short id, as it was when the run took the issue. */
  impact: v.fallback(v.optional(v.record(ShortIdSchema, ImpactSchema)), undefined),
  recipe: EncodedRecipeSchema,
  /** The commit that the body describes. Absent until the body is first rewritten. */
  head: v.optional(CommitIdSchema),
  declined: v.optional(v.array(DeclinedSchema)),
  /** Taken out and not declined: the base no longer has the fault, or it built on a dropped fix. */
  needless: v.optional(v.array(ShortIdSchema)),
  /** Nothing is left, and it has yet to be closed: the trailers that a push would have had. */
  emptied: v.optional(v.array(v.pipe(v.string(), v.regex(/^[\w.: -]+$/)))),
});

/** What a marker says of its run. */
export type RunFacts = Omit<Marker, 'version' | 'issues' | 'ids'>;
export type Mark = (typeof MARKS)[number];
export type Marker = v.InferOutput<typeof MarkerSchema>;

/** The hidden first line of a pull request's body. `kept` are marks for which no verdict is at hand. */
export function formatMarker(
  about: RunFacts,
  verdicts: Verdict[],
  named: Pick<Issue, 'id' | 'shortId'>[] = [],
  kept: { mark: Mark; shortId: string }[] = [],
): string {
  const issues: Marker['issues'] = {};
  const idOf = new Map(named.map(({ shortId, id }) => [shortId, id]));
  let ids: Marker['ids'];
  const keepId = (shortId: string) => {
    const id = idOf.get(shortId);
    // A source of one's own may give any text, which could end the comment.
    if (id && /^\w{1,40}$/.test(id)) (ids ??= {})[shortId] = id;
  };
  const marked = verdicts.map((verdict) => ({ mark: markOf(verdict), shortId: verdict.shortId }));
  for (const { mark, shortId } of [...marked, ...kept]) {
    if (!mark) continue;
    (issues[mark] ??= []).push(shortId);
    keepId(shortId);
  }
  for (const { shortId } of about.declined ?? []) keepId(shortId);
  const { run, attempted, head, declined, needless, emptied } = about;
  const costUsd = about.costUsd === null ? null : rounded(about.costUsd);
  const followUps = about.followUps
    ?.slice(-MAX_FOLLOW_UPS)
    .map(({ at, costUsd }) => ({ at, costUsd: rounded(costUsd) }));
  const recipe = about.recipe && encodeRecipe(about.recipe);
  const fields = {
    run,
    costUsd,
    followUps,
    issues,
    ids,
    attempted,
    recipe,
    head,
    declined,
    needless,
    emptied,
  };
  const fixed = EVIDENCE_LEVELS.flatMap((mark) => issues[mark] ?? []);
  // A deferred or dropped issue can still be fixed in this pull request.
  const others = [...(issues.deferred ?? []), ...(declined ?? []).map(({ shortId }) => shortId)];
  const room = MAX_LENGTH - JSON.stringify(fields).length;
  const impact = impactWithin(room, [fixed, others], about.impact ?? {});
  return `<!-- bugbot ${JSON.stringify({ version: 1, ...fields, impact })} -->`;
}

function rounded(usd: number): number {
  return Number(usd.toFixed(4));
}

/** As many as fit: list by list, and of each the most frequent first. */
function impactWithin(room: number, lists: string[][], known: Record<string, Impact>) {
  const ranked = lists.flatMap((shortIds) =>
    shortIds
      .flatMap((shortId) => (known[shortId] ? [[shortId, known[shortId]] as const] : []))
      .sort(([, a], [, b]) => (b.eventsPerDay ?? 0) - (a.eventsPerDay ?? 0)),
  );
  let length = 0;
  const kept = ranked.filter((entry) => (length += JSON.stringify(entry).length) <= room);
  return kept.length > 0 ? Object.fromEntries(kept) : undefined;
}

/** Only a line above the table counts: below it stands text from events. */
export function readMarker(body: string): Marker | null {
  const [top = ''] = body.split(/^\|/m, 1);
  const json = /^<!-- bugbot (\{.*\}) -->\r?$/m.exec(top)?.[1];
  const marker = v.safeParse(v.pipe(v.string(), v.parseJson(), MarkerSchema), json);
  return marker.success ? marker.output : null;
}

function markOf(verdict: Verdict): Mark | null {
  if (verdict.outcome === 'fixed') return verdict.proof.evidence;
  if (verdict.outcome === 'deferred') return 'deferred';
  return verdict.cause === 'timeout' ? 'timeout' : null;
}
